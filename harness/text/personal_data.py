"""Finding e-mail addresses, and phone, card and Chinese ID numbers, in a text."""

import re
import unicodedata
from typing import Literal, NamedTuple, get_args

Kind = Literal["e-mail address", "phone number", "card number", "Chinese ID number"]
KINDS: tuple[Kind, ...] = get_args(Kind)

_AT = r"(?:@| ?[\[(]at[\])] ?)"
_DOT = r"(?:\.| ?[\[(]dot[\])] ?)"
_EMAIL = re.compile(
    rf"(?<![\w.%+*•-])(?<!\w')(?!git@)\w[\w.%+'-]{{0,63}}{_AT}(?:[a-z\d-]{{1,63}}{_DOT}){{1,8}}"
    r"(?!(?:png|jpe?g|gif|svg|webp|js|css)\b)[a-z]{2,24}\b",
    re.IGNORECASE | re.ASCII,
)
_DIGITS = re.compile(r"(?:\+ ?)?\(?\d(?:(?:[ .-]|\) ?-?| ?\(| - )?\d)*+[Xx]?", re.ASCII)
_JOINED_BEFORE = re.compile(r"(?:[A-Za-z_/=#$€£¥*]|[A-Za-z\d][-,:])\Z")
_JOINED_AFTER = re.compile(r"[A-Za-z_%]|[,:/]\d|-[A-Za-z]")
_BIRTH_DATE = r"(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])"
_CHINESE_ID = re.compile(rf"[1-8]\d{{5}}{_BIRTH_DATE}\d{{3}}[\dx]")
_CARD = re.compile(
    r"[2-6]\d{3}(?:\d{9,15}|([ -])(?:\d{4}\1\d{4}\1\d{4}(?:\1\d{3})?|\d{6}\1\d{4,5}))"
)
_PHONE_SHAPES = {
    "international": r"(?:\+|00(?=\d\d[ -]))[\d ().-]+",
    "North American": r"(?:1[ .-]?)?(?:\(\d{3}\) ?-?|\d{3}[ .-])\d{3}[ .-]\d{4}",
    "Chinese mobile": r"(?:86[ -]?)?1[3-9]\d(?:[ -]?\d{4}){2}",
    "national": r"(?=(?:\D*\d){10,12}\Z)\(?0[1-9]\d{0,3}(?:\) ?|[ .-])\d{2,8}(?:[ .-]\d{2,6}){0,3}",
}
_PHONE = re.compile("|".join(_PHONE_SHAPES.values()))
_LONG_CODE = re.compile(r"(?:\d{4} ){4,}\d{1,4}")
"""A tracking number or an IBAN, whose last groups can look like a phone number."""
_DATE = re.compile(r"\d{4}[.-]\d\d?[.-]\d\d?\b|\d\d?[.-]\d\d?[.-]\d{4}\b|\d{4} ?- ?\d{4}\Z")
# The last of these words before a number, in its sentence, says what kind of number it is.
_NAMING_WORD = re.compile(
    r"""(?P<phone>\b(?:(?:tele|cell)?phone|tel|mobile|cell|call|dial|whatsapp|fax)\b|电话|手机|致电|拨打|热线|联系方式)
    | (?P<card>\b(?:card|visa|mastercard|amex)\b|卡号|银行卡|信用卡|储蓄卡)
    | (?P<id>身份证|证件号|\bID\ card\b)
    | (?P<other>\b(?:order|tracking|invoice|ticket|reference|ref|serial|isbn|ean|sku|imei|part
        |transaction|confirmation|timestamp|barcode)\b|单号|订单|编号|流水号?|序列号|条码|发票号码?)
      (?=(?:\W|number|no|id|code|is|was|是|为|号)*\Z)""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,
)


class PersonalValue(NamedTuple):
    kind: Kind
    start: int
    end: int
    spelled: str
    """Exactly as it stands in the text."""
    key: str
    """The same for all spellings of one value."""


def personal_values(text: str) -> list[PersonalValue]:
    """A value that is partly hidden, such as 138****1234, is not found."""
    places = [at for at, character in enumerate(text) if unicodedata.category(character) != "Cf"]
    simple = "".join(_simple(text[at]) for at in places)

    def value(kind: Kind, start: int, end: int, key: str) -> PersonalValue:
        start, end = places[start], places[end - 1] + 1
        return PersonalValue(kind, start, end, text[start:end], key)

    values = []
    for found in _EMAIL.finditer(simple):
        key = re.sub(_DOT, ".", re.sub(_AT, "@", found[0].lower()))
        values.append(value("e-mail address", *found.span(), key))
    for found in _DIGITS.finditer(_EMAIL.sub(lambda email: "\0" * len(email[0]), simple)):
        for start, end, kind in _numbers_in(simple, *found.span()):
            key = re.sub(r"\(0\)|\W", "", simple[start:end]).lower()
            values.append(value(kind, start, end, key))
    return sorted(values, key=lambda found: found.start)


def _simple(character: str) -> str:
    if character.isascii():
        return character
    if character in "，：":  # These end a number, while their ASCII forms may continue one.
        return ";"
    if unicodedata.category(character) == "Pd" or character == "−":
        return "-"
    normal = unicodedata.normalize("NFKC", character)
    return normal if len(normal) == 1 else character


def _numbers_in(text: str, start: int, end: int) -> list[tuple[int, int, Kind]]:
    """A run of digits and separators may hold several numbers, as "4111 ... 1111 12" does."""
    words = [word.span() for word in re.compile(r"\S+").finditer(text, start, end)]
    numbers: list[tuple[int, int, Kind]] = []
    first = 0
    while first < len(words) and end - start >= 7:
        for last in reversed(range(first, min(first + 6, len(words)))):
            left, right = words[first][0], words[last][1]
            left += text[left] == "(" and ")" not in text[left:right]
            if kind := _kind_of(text, left, right):
                numbers.append((left, right, kind))
                first = last
                break
        first += 1
    if _LONG_CODE.fullmatch(text, start, end):
        return [number for number in numbers if number[2] != "phone number"]
    return numbers


def _kind_of(text: str, start: int, end: int) -> Kind | None:
    number = text[start:end]
    digits = re.sub(r"\W", "", number).lower()
    if not 7 <= len(digits) <= 19 or not number[-1].isalnum() or _JOINED_AFTER.match(text, end):
        return None
    before = re.split(r"[.!?] |[。\n]|\d{7}", text[max(0, start - 50) : start])[-1]
    named = [word.lastgroup for word in _NAMING_WORD.finditer(before)]
    name = named[-1] if named else None
    is_labelled = name and before.endswith((":", "="))
    if name == "other" or (
        _JOINED_BEFORE.search(before) and not is_labelled and not _in_csv(before)
    ):
        return None
    if _CHINESE_ID.fullmatch(digits) or (name == "id" and len(digits) in (15, 18)):
        return "Chinese ID number"
    if _CARD.fullmatch(number) and (name == "card" or _passes_luhn(digits)):
        return "card number"
    if len(digits) > 15 or _DATE.match(number) or not digits.isdigit():
        return None
    if _PHONE.fullmatch(number) and len(digits) >= 9:
        return "phone number"
    return "phone number" if name == "phone" and not re.fullmatch(r"\d+\.\d+", number) else None


def _in_csv(before: str) -> bool:
    return before.endswith((",", ":")) and not before[-2].isdigit()


def _passes_luhn(digits: str) -> bool:
    doubled = (int(digit) * (1 + place % 2) for place, digit in enumerate(reversed(digits)))
    return sum(sum(divmod(value, 10)) for value in doubled) % 10 == 0
