"""Numbers in digits, English words and Chinese numerals, with their signs and units."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from harness.judge.language.units import CURRENCY, Unit, units_at, units_named
from harness.judge.language.value import Quantity

SCALES = {
    **{"hundred": 2, "thousand": 3, "million": 6, "billion": 9, "trillion": 12},
    **{"k": 3, "m": 6, "mn": 6, "b": 9, "bn": 9},
    **{"百": 2, "千": 3, "万": 4, "十万": 5, "百万": 6, "千万": 7, "亿": 8, "千亿": 11, "万亿": 12},
}
_ORDINAL = (
    "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|thirteenth|"
    "fourteenth|fifteenth|sixteenth|seventeenth|eighteenth|nineteenth|twentieth"
)
_SMALL = (
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|"
    "fifteen|sixteen|seventeen|eighteen|nineteen|twenty|thirty|forty|fifty|sixty|seventy|eighty|"
    "ninety"
)
_LARGE = "hundred|thousand|million|billion|trillion"
_DIGIT_HAN = "零〇一二两三四五六七八九壹贰叁肆伍陆柒捌玖"
_POWER_HAN = "十百万亿拾佰仟萬億"
_KILO = "千(?!克|米|瓦|伏|卡)"
_TRADITIONAL = str.maketrans("〇萬億", "零万亿")

_NUMERAL = re.compile(
    rf"""
    (?P<mixed>(?:\d{{1,4}}[亿万千]){{1,3}}\d{{1,4}}(?:[万千百]|(?![\d.,年月])))
  | (?P<fraction>(?<![\d/.])(?P<above>\d{{1,2}})/(?P<below>[1-9]\d?)(?![\d/]))
  | (?P<digits>
        (?<!\d)(?:
            (?P<continental>[1-9]\d{{0,2}}(?:\.\d{{3}}){{1,5}},\d{{1,2}}(?!\d)
                           |[1-9]\d{{0,2}}(?:\.\d{{3}}){{2,5}}(?!\d)
                           |(?<!,)\d{{1,9}},\d\d?(?=\ ?(?:€|%|eur|k[gm]\b)))
          | (?<![\d.,]\ )[1-9]\d{{0,2}}(?:(?:\ \d{{3}}){{2,5}}|\ 000)(?![\d-])(?:\.\d+)?
          | [1-9]\d{{0,2}}(?:(?:,\d{{3}}){{1,6}}|(?:,\d\d){{1,3}},\d{{3}}|(?:'\d{{3}}){{1,6}})
            (?!\d)(?:\.\d+)?
          | (?:\d+(?:\.\d+)?|(?<![\w.])\.\d+)(?:e[+-]?\d{{1,2}}(?!\w))?
        )
    )
    (?:\ ?(?P<scale>(?:{_LARGE}|bn|mn)(?![a-z])|[十百千万]?[万亿]|百(?!分)|{_KILO})
      |(?P<letter>[kmb])(?![a-z\d²³/])|(?P<nth>st|nd|rd|th)(?![a-z]))?
  | (?<![a-z])(?P<words>
        (?:{_SMALL}|a(?=\ (?:{_LARGE})))
        (?:[ -](?:{_SMALL}|{_LARGE})(?![a-z])|(?<=[dn])\ and(?=\ (?:{_SMALL})(?![a-z]))
          |\ point(?=\ (?:{_SMALL})(?![a-z]))){{0,20}}
    )(?![a-z])
  | (?<![a-z])(?P<ordinal>{_ORDINAL})(?![a-z])
  | (?<![a-z])(?P<one>an?)(?=\ [a-z]{{3,5}}\ and\ a\ half|\ dozen)
  | (?<![a-z])(?P<article>an?(?=\ (?:minute|hour|day|week|month|year)\b)|once\b|twice\b)
  | (?<![a-z])(?P<quarter>(?:a\ )?quarter\ of\ an?(?![a-z]))
  | (?P<half>half\ an?(?![a-z])|半(?=年|个|小时|天|升|斤|公斤|米|分钟))
  | (?P<han>[{_DIGIT_HAN}十拾](?:[{_DIGIT_HAN}{_POWER_HAN}]|{_KILO}|点(?=[{_DIGIT_HAN}])){{0,30}})
    """,
    re.VERBOSE | re.IGNORECASE,
)
_MINUS = (
    r"(?<![a-z\d%)/-])(?<![\d%] )(?<![年月日点时元米岁天克斤周钟人万亿折])-"
    r"|minus |negative |负|零下"
)
_BEFORE = re.compile(
    rf"(?P<minus>{_MINUS})?(?:(?P<unit>{CURRENCY}|百分之) ?(?P<inner>-)?)?\Z", re.IGNORECASE
)
_LABEL_BEFORE = re.compile(
    r"(?:(?<![a-z])(?:page|section|clause|step|figure|table|line|row|chapter|article|version|"
    r"no\.|p\.) ?|[#第§])\Z",
    re.IGNORECASE,
)
_BELOW_ZERO = re.compile(r" below zero", re.IGNORECASE)
_AND_A_HALF = re.compile(r" and a half|个?半")
_LOSS_BEFORE = re.compile(
    r"(?:overdrawn|overdraft|deficit|loss|lost|down|fell|drop|decrease|decline|reduc|"
    r"亏损?|透支|欠|下[降跌滑]|减?少|降低)[a-z]*(?: by| of|了)? ?\Z",
    re.IGNORECASE,
)
_LOSS_AFTER = re.compile(
    r" (?:\w+ ){0,2}off\b| (?:is )?(?:discount|deducted|loss)|的?(?:优惠|减免|亏损)", re.IGNORECASE
)
_COUNTED = re.compile(
    "[个张件台人位名次条项份本家只辆间层页种款笔箱包瓶套场部座颗封倍届号折成片粒袋杯遍档枚级]"
)
_STANDS_ALONE = re.compile(r"(?:^|[是为有于共:\s])[^\W\d](?:[\W]|$)")
_SMALL_CHANGE = re.compile(f"(?:([{_DIGIT_HAN}\\d])[角毛])?零?(?:([{_DIGIT_HAN}\\d])分(?!钟))?")
_RANGE_JOINT = re.compile(r" ?(?:-|~|—|to|到|至) ?")
_PART_JOINT = re.compile(r" ?(?:and |零|又)?")
_ROUGH_BEFORE = re.compile(
    r"(?:\b(?:about|around|approximately|roughly|nearly|almost)"
    r"|约为?|大概|将近|可超过|可达到?) ?\Z",
    re.IGNORECASE,
)
_ROUGH_AFTER = re.compile(" ?(?:左右|or so)")
_PERIODS = "hour|day|week|month|year|小时|天|日|周|月|年"
_PER_AFTER = re.compile(rf"(?: (?:per|an?|each|every) | ?/ ?)({_PERIODS})", re.IGNORECASE)
_PER_BEFORE = re.compile(rf"每个?({_PERIODS}) ?\Z")
_DOUBTFUL_POINT = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_SWAPPED_SEPARATORS = str.maketrans(".,", ",.")
_BETWEEN_DIGITS = re.compile(r"(?<=\d)[.,](?=\d)")
_LONGEST_NUMBER = 40


def han_number(numerals: str) -> float | None:
    from cn2an import cn2an

    try:
        return float(cn2an(numerals.translate(_TRADITIONAL), "smart"))
    except (ValueError, KeyError, IndexError):
        return None


def _english_number(words: str) -> float | None:
    from text_to_num import text2num

    whole, _, decimals = words.lower().replace("-", " ").partition(" point ")
    digits = decimals.split()
    scale = SCALES[digits.pop()] if digits and digits[-1] in SCALES else 0
    try:
        number = text2num(re.sub("^a ", "one ", whole), "en")
        fraction = "".join(str(text2num(digit, "en")) for digit in digits)
    except ValueError:
        return None
    return float(f"{number}.{fraction}0e{scale}")


def _written(found: re.Match[str], is_money: bool) -> tuple[float, float, float, int]:
    """Of a number in digits: the amount, the place of its last digit, its scale and its end."""
    digits = found["digits"]
    if found["continental"]:
        digits = digits.replace(".", "").replace(",", ".")
    scale, end = found["scale"] or found["letter"] or "", found.end()
    if scale in ("m", "b") and not is_money:
        scale, end = "", found.end("digits")
    power = SCALES.get(scale.lower(), 0)
    number = Decimal(re.sub("[,' ]", "", digits)).scaleb(power)
    return float(number), 10.0 ** int(number.as_tuple().exponent), 10.0**power, end


def _spoken(found: re.Match[str]) -> float | None:
    if found["fraction"]:
        return int(found["above"]) / int(found["below"])
    if found["ordinal"]:
        return _ORDINAL.split("|").index(found["ordinal"].casefold()) + 1
    if found["article"]:
        return 2 if found["article"].lower() == "twice" else 1
    if found["quarter"] or found["half"] or found["one"]:
        return 0.25 if found["quarter"] else 0.5 if found["half"] else 1
    return _english_number(found["words"]) if found["words"] else han_number(found[0])


def _is_part_of_a_word(found: re.Match[str], units: tuple[Unit, ...]) -> bool:
    """As the numerals in 张三, 一般 and 十分 are."""
    text, (start, end) = found.string, found.span()
    if units or _COUNTED.match(text, end) or text.endswith("第", 0, start):
        return found[0] == "一" and text.endswith(tuple("统唯同每这那哪"), 0, start)
    if len(found[0]) > 1:
        return not re.search(f"[{_POWER_HAN}千点]", found[0]) and len(found[0]) < 3
    return not _STANDS_ALONE.fullmatch(text[max(0, start - 1) : end + 1])


def _quantity(found: re.Match[str], free_from: int) -> Quantity | None:
    text, start = found.string, found.start()
    before = _BEFORE.search(text, max(free_from, start - 14), start)
    assert before, "the pattern matches the empty string"
    prefix = units_named((before["unit"] or "").replace("百分之", "%"))
    amount: float | None
    amount, step, scale, end = (
        _written(found, bool(prefix)) if found["digits"] else (_spoken(found), 1, 1, found.end())
    )
    if amount is None:
        return None
    if text.startswith(" dozen", end):
        amount, end = amount * 12, end + len(" dozen")
    if half := _AND_A_HALF.match(text, end):
        amount, end = amount + 0.5, half.end()
    is_nth = bool(found["nth"] or found["ordinal"])
    suffix, unit_end = ((), end) if is_nth else units_at(text, end)
    units = prefix if prefix and not _is_money(suffix) else suffix
    end = unit_end if units is suffix else end
    if found["han"] and _is_part_of_a_word(found, units):
        return None
    amount, end = _with_remainder(text, amount, units, end)
    if before["minus"] or before["inner"] or _BELOW_ZERO.match(text, end):
        amount = -amount
    quantity = Quantity(
        start=before.start(),
        end=end,
        spelled=text[before.start() : end],
        amount=amount,
        units=units,
        step=step,
        scale=scale,
        other_reading=_other_reading(found["digits"] or "", amount),
        has_decimal_comma=bool(found["continental"]),
        per=_period(text, before.start(), end),
        is_rough=bool(
            _ROUGH_BEFORE.search(text, max(0, before.start() - 16), before.start())
            or _ROUGH_AFTER.match(text, end)
        ),
        is_loss=bool(
            _LOSS_BEFORE.search(text, max(0, before.start() - 16), before.start())
            or _LOSS_AFTER.match(text, end)
        ),
    )
    return _with_role(quantity, found, is_nth)


def _other_reading(digits: str, amount: float) -> float | None:
    return round(amount * 1000, 6) if _DOUBTFUL_POINT.fullmatch(digits) else None


def _period(text: str, start: int, end: int) -> Unit | None:
    found = _PER_AFTER.match(text, end) or _PER_BEFORE.search(text, max(0, start - 5), start)
    return units_named(found[1])[0] if found else None


def _with_remainder(
    text: str, amount: float, units: tuple[Unit, ...], end: int
) -> tuple[float, int]:
    """With what may follow a unit, as in 五元六角 and "an hour and a half"."""
    if _is_money(units) and (change := _SMALL_CHANGE.match(text, end)) and any(change.groups()):
        tenths, hundredths = (han_number(digit or "0") or 0 for digit in change.groups())
        return round(amount + tenths / 10 + hundredths / 100, 2), change.end()
    if units and (half := _AND_A_HALF.match(text, end)):
        return amount + 0.5, half.end()
    return amount, end


def _joined(text: str, first: Quantity, second: Quantity) -> Quantity | None:
    """One quantity from two such as "1 hour 30 minutes"."""
    if not (first.units and second.units and _PART_JOINT.fullmatch(text, first.end, second.start)):
        return None
    large, small = first.units[0], second.units[0]
    remainder = second.amount * small.size / large.size
    if large.dimension != small.dimension or small.size >= large.size or not 0 < remainder < 1:
        return None
    spelled = text[first.start : second.end]
    return replace(first, end=second.end, spelled=spelled, amount=first.amount + remainder)


def _is_money(units: tuple[Unit, ...]) -> bool:
    return bool(units) and units[0].dimension.startswith("money")


def _with_role(quantity: Quantity, found: re.Match[str], is_nth: bool) -> Quantity:
    start = quantity.start
    if is_nth or _LABEL_BEFORE.search(found.string, max(0, start - 9), start):
        return replace(quantity, role="label", units=())
    if re.fullmatch(r"(?:1\d|20)\d\d ?(?:年|s)?|[一二][零〇九八]\w\w年", quantity.spelled):
        return replace(quantity, role="year", units=())
    if quantity.spelled.lower() in ("one", "一") or found["article"]:
        return replace(quantity, role="article")
    return quantity


def _is_range(text: str, first: Quantity, second: Quantity) -> bool:
    joint = text[first.end : second.start]
    is_between = joint == " and " and text.endswith("etween ", 0, first.start)
    return is_between or bool(_RANGE_JOINT.fullmatch(joint))


def _start_of_range(first: Quantity, second: Quantity) -> Quantity:
    """The unit of "3-5 days" and the scale of "3-5 million" belong to both ends."""
    if first.units and not first.spelled[-1].isdigit():
        return first
    if first.scale == 1 and first.amount * second.scale < second.amount:
        scale = second.scale
        first = replace(first, amount=first.amount * scale, step=first.step * scale, scale=scale)
    role = second.role if first.role == "article" else first.role
    return replace(first, units=first.units or second.units, per=second.per, role=role)


def quantities_in(text: str, decimal_comma: bool = False) -> Iterator[Quantity]:
    """The numbers of a plain text, in order."""
    if not decimal_comma:
        yield from _quantities(text)
        return
    swapped = _BETWEEN_DIGITS.sub(lambda mark: mark[0].translate(_SWAPPED_SEPARATORS), text)
    for one in _quantities(swapped):
        yield replace(one, spelled=text[one.start : one.end], other_reading=None)


def _quantities(text: str) -> Iterator[Quantity]:
    last: Quantity | None = None
    for found in _NUMERAL.finditer(text):
        if len(found["digits"] or "") > _LONGEST_NUMBER or (last and found.start() < last.end):
            continue
        if (quantity := _quantity(found, last.end if last else 0)) is None:
            continue
        if last and (whole := _joined(text, last, quantity)):
            quantity = whole
        elif last and _is_range(text, last, quantity):
            yield _start_of_range(last, quantity)
            if last.is_money and not quantity.units:
                quantity = replace(quantity, units=last.units)
            quantity = replace(quantity, is_rough=last.is_rough)
        elif last:
            yield last
        last = quantity
    if last:
        yield last
