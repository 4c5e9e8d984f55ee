"""Units and currencies, by their English and Chinese names."""

import re
from typing import NamedTuple


class Unit(NamedTuple):
    dimension: str
    size: float
    """In the dimension's base unit."""


_DAY = 86_400
_NAMES: dict[str, dict[float, str]] = {
    "percent": {1: "%|percent|per cent|pct", 0.1: "‰"},
    "points": {1: "percentage point|pp|个百分点|百分点", 0.01: "basis point|bps|个基点"},
    "money:usd": {1: "$|us$|usd|dollar|us dollar|buck|美元|美金", 0.01: "cent|美分"},
    "money:eur": {1: "€|eur|euro|欧元"},
    "money:gbp": {1: "£|gbp|pounds sterling|英镑"},
    "money:cny": {1: "¥|cny|rmb|yuan|元|圆|块钱|块|人民币|元人民币"},
    "money:jpy": {1: "jpy|yen|日元|円"},
    "money:hkd": {1: "hk$|hkd|港元|港币"},
    "money:chf": {1: "chf|franc|swiss franc|瑞士法郎"},
    "money:inr": {1: "₹|inr|rupee|卢比"},
    "money:cad": {1: "c$|cad|canadian dollar|加元"},
    "money:aud": {1: "a$|aud|australian dollar|澳元"},
    "mass": {
        0.000001: "mcg|μg|microgram|微克",
        0.001: "mg|milligram|毫克",
        1: "g|gram|克",
        28.3495: "oz|ounce|盎司",
        453.592: "lb|pound|磅",
        500: "斤",
        1000: "kg|kilo|kilogram|千克|公斤",
        1e6: "ton|tonne|metric ton|吨",
    },
    "length": {
        1e-9: "nm|nanometer|nanometre|纳米",
        0.001: "mm|millimeter|millimetre|毫米",
        0.01: "cm|centimeter|centimetre|厘米|公分",
        0.0254: "in|inch|inches|英寸",
        0.3048: "ft|foot|feet|英尺",
        0.9144: "yd|yard",
        1: "m|meter|metre|米",
        1000: "km|kilometer|kilometre|千米|公里",
        1609.344: "mi|mile|英里",
    },
    "area": {
        0.092903: "sq ft|square feet|square foot|平方英尺",
        1: "m²|sqm|square meter|square metre|平方米|平米",
        4046.86: "acre|英亩",
        1e4: "hectare|公顷",
        1e6: "km²|square kilometer|square kilometre|平方公里|平方千米",
        2_589_988: "sq mi|square mile|平方英里",
    },
    "volume": {
        0.001: "ml|milliliter|millilitre|毫升",
        1: "l|liter|litre|升",
        3.78541: "gallon|加仑",
        1000: "m³|cubic meter|cubic metre|立方米",
    },
    "speed": {1: "km/h|kph|公里/小时|公里每小时", 1.609344: "mph|miles per hour", 3.6: "m/s|米/秒"},
    "duration": {
        0.001: "ms|millisecond|毫秒",
        1: "s|sec|second|秒|秒钟",
        60: "min|minute|分钟",
        900: "刻钟",
        3600: "h|hr|hour|小时|个小时|个钟头",
        _DAY: "day|calendar day|天|日|个自然日",
        7 * _DAY: "week|周|星期|个星期",
        30.4 * _DAY: "month|个月|月",
        12 * 30.4 * _DAY: "yr|year|年|岁|周岁",
        120 * 30.4 * _DAY: "decade",
    },
    "working days": {_DAY: "business day|working day|workday|个工作日|工作日"},
    "data": {
        1: "byte|字节",
        1e3: "kb|kib|kilobyte",
        1e6: "mb|mib|megabyte|兆",
        1e9: "gb|gib|gigabyte",
        1e12: "tb|tib|terabyte",
    },
    "data rate": {1e3: "kbps|kbit/s", 1e6: "mbps|mbit/s", 1e9: "gbps|gbit/s", 8e6: "mb/s"},
    "degrees:c": {1: "°c|° c|celsius|degrees celsius|degrees c|摄氏度"},
    "degrees:f": {1: "°f|° f|fahrenheit|degrees fahrenheit|degrees f|华氏度"},
    "degrees": {1: "°|degree|度"},
    "power": {
        0.001: "milliwatt|毫瓦",
        1: "w|watt|瓦",
        1e3: "kw|kilowatt|千瓦",
        1e6: "mw|megawatt|兆瓦",
        1e9: "gw|gigawatt",
    },
    "current": {0.001: "ma|milliamp|毫安", 1: "amp|ampere|安培"},
    "charge": {0.001: "mah|毫安时", 1: "ah"},
    "energy": {1: "wh", 1e3: "kwh|千瓦时|度电", 1e6: "mwh"},
    "voltage": {0.001: "mv|毫伏", 1: "v|volt|伏", 1e3: "kv|千伏"},
    "frequency": {1: "hz|赫兹", 1e3: "khz", 1e6: "mhz", 1e9: "ghz"},
}
_UNITS = {
    name: Unit(dimension, size)
    for dimension, sizes in _NAMES.items()
    for size, names in sizes.items()
    for name in names.split("|")
}
_CASE_MATTERS = {
    "mW": Unit("power", 0.001),
    "mWh": Unit("energy", 0.001),
    "mHz": Unit("frequency", 0.001),
    "MV": Unit("voltage", 1e6),
    "Mb": Unit("data", 1e6 / 8),
    "Gb": Unit("data", 1e9 / 8),
    "Mb/s": Unit("data rate", 1e6),
    "MBps": Unit("data rate", 8e6),
    "GBps": Unit("data rate", 8e9),
}
_SHARED_SIGNS = {
    "$": ("money:hkd", "money:cad", "money:aud"),
    "¥": ("money:jpy",),
    "pound": ("money:gbp",),
}


def _spelling(name: str) -> str:
    if name == "in":
        return r"(?<=\d)in(?![a-z])"
    if not name[-1].isascii() or not name[-1].isalpha():
        return re.escape(name)
    return re.escape(name) + ("s?" if len(name) > 1 else "") + "(?![a-z])"


_ANY_UNIT = "|".join(map(_spelling, sorted(_UNITS, key=len, reverse=True)))
_AFTER = re.compile(rf"[ -]?(?:多|or more |more |full |whole )?({_ANY_UNIT})", re.IGNORECASE)
_SIGNS = r"(?:(?<![a-z])(?:us|hk|c|a))?\$|[€£¥₹]|人民币"
CURRENCY = rf"{_SIGNS}|(?<![a-z])(?:usd|eur|gbp|cny|rmb|jpy|hkd|chf|inr)"


def units_named(name: str) -> tuple[Unit, ...]:
    """What a name may stand for, the likeliest first."""
    if name in _CASE_MATTERS:
        return (_CASE_MATTERS[name],)
    name = name.lower() if name.lower() in _UNITS else name.lower().removesuffix("s")
    if name not in _UNITS:
        return ()
    return (_UNITS[name], *(Unit(other, 1) for other in _SHARED_SIGNS.get(name, ())))


def units_at(text: str, at: int) -> tuple[tuple[Unit, ...], int]:
    """The unit that follows a number, and where it ends."""
    found = _AFTER.match(text, at)
    return (units_named(found[1]), found.end()) if found else ((), at)
