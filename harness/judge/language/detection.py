"""Which language a text is written in.

The script decides where it can. Languages that share one are told apart by py3langid, which is
loaded only then.
"""

import logging
import re
from collections import Counter
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from harness.judge.language.dictionary import zipf
from harness.judge.language.spelling import HAN, folded

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

log = logging.getLogger(__name__)

UNKNOWN = "und"


class _Script(NamedTuple):
    word: re.Pattern[str]
    """Matches about one word."""
    languages: list[str]


_SCRIPTS = {
    name: _Script(re.compile(word), languages.split())
    for name, (word, languages) in {
        "Latin": (
            r"(?<![A-Za-zÀ-ɏ\d_])[A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ]+(?:'[a-z]+)?(?![A-Za-zÀ-ɏ\d_])",
            "en af ca cs cy da de es et eu fi fr hr hu id is it lt lv ms nl no pl pt ro sk sl sq "
            "sv sw tl tr vi",
        ),
        "Han": (f"[{HAN}]{{1,2}}", "zh"),
        "kana": ("[\u3041-\u30fa]{1,3}", "ja"),
        "Hangul": ("[\uac00-\ud7af]{1,3}", "ko"),
        "Thai": ("[\u0e00-\u0e7f]{1,4}", "th"),
        "Cyrillic": ("[\u0400-\u04ff]+", "ru uk bg sr mk be kk"),
        "Arabic": ("[\u0600-\u06ff]+", "ar fa ur"),
        "Hebrew": ("[\u0590-\u05ff]+", "he"),
        "Greek": ("[\u0370-\u03ff]{2,}", "el"),
        "Devanagari": ("[\u0900-\u097f]+", "hi mr ne"),
        "Bengali": ("[\u0980-\u09ff]+", "bn"),
        "Tamil": ("[\u0b80-\u0bff]+", "ta"),
    }.items()
}
LANGUAGES = tuple(code for script in _SCRIPTS.values() for code in script.languages)
LATIN_LANGUAGES = _SCRIPTS["Latin"].languages

_NOT_PROSE = re.compile(
    r"```.*?(?:```|\Z)|`[^`\n]*`|https?://[!-~]+|[A-Za-z\d.+-]{1,64}@[!-~]+", re.DOTALL
)
_CHINESE_GRAMMAR = re.compile("[的是了吗呢吧么为在和请这那个里有不我你您]")
_ENGLISH_GRAMMAR = re.compile(
    r"\b(?:the|and|you|your|with|this|that|what|which|where|when|how|from|have|been|there|they"
    r"|would|should|not|our|it|its|please|thanks|hello|yes)\b",
    re.IGNORECASE,
)
_INTERNATIONAL = frozenset(["ok", "okay", "no", "hi", "ha", "hm", "hmm", "a", "i", "test", "stop"])
_CLOSE = 6.0
"""A language this near the best one in log-probability cannot be ruled out."""
_EVERYDAY = 3.0
"""The Zipf frequency from which a word is taken as English, and not as a name or a loan."""
_LONGEST_SAMPLE = 400


class Detected(NamedTuple):
    languages: tuple[str, ...]
    """Those that the text could be in, the likeliest first. Empty if it has no words."""
    certainty: int
    """0 for a name or "OK", 1 for a word or two that suggest a language, 2 for prose."""


def is_chinese(text: str) -> bool:
    """Loads no library."""
    return _main_script(_prose(text)) == "Han"


def language_of(text: str) -> str:
    """The ISO 639-1 code of the main language, or "und" for a text with no words."""
    return next(iter(detect(text).languages), UNKNOWN)


def detect(text: str) -> Detected:
    prose = _prose(text)
    name = _main_script(prose)
    if name is None:
        return Detected((), 0)
    script = _SCRIPTS[name]
    words = script.word.findall(prose)[:_LONGEST_SAMPLE]
    if len(script.languages) == 1:
        found = Detected(tuple(script.languages), 2)
    elif name == "Latin":
        found = _in_latin_script(words)
    else:
        found = Detected(_likeliest(words, script.languages), 2)
    log.debug("language: %s script, %d words: %s", name, len(words), found)
    return found


def _prose(text: str) -> str:
    text = folded(text)
    prose = _NOT_PROSE.sub(" ", text)
    return prose if any(map(str.isalpha, prose)) or "`" not in text else text


def _main_script(text: str) -> str | None:
    counts = Counter({name: len(script.word.findall(text)) for name, script in _SCRIPTS.items()})
    if counts["kana"] * 4 > counts["Han"]:
        counts["kana"] += counts.pop("Han")
    # Grammar counts extra, as Chinese prose borrows English terms and the other way round.
    if counts["Han"]:
        counts["Han"] += 2 * len(_CHINESE_GRAMMAR.findall(text))
    words = _SCRIPTS["Latin"].word.findall(text)
    grammar = len(_ENGLISH_GRAMMAR.findall(text)) + sum(w in ("is", "of", "to") for w in words)
    counts["Latin"] = (len(words) + sum(map(str.islower, words)) + 1) // 2 + grammar
    latin_last = sorted(+counts, key=lambda name: name == "Latin")
    return max(latin_last, key=counts.__getitem__, default=None)


def _in_latin_script(words: list[str]) -> Detected:
    """The library is weak on a few words, so an English dictionary has a vote too."""
    latin = LATIN_LANGUAGES
    if len(words) >= 4 and len(_ENGLISH_GRAMMAR.findall(" ".join(words))) * 6 >= len(words) + 6:
        return Detected(("en",), 2)
    # A capital marks a name, which says nothing of the language. A first word may be either.
    lower = [word for word in words[1:] if word.islower()]
    has_opening = zipf(words[0]) >= _EVERYDAY or words[0].islower() or len(words) == 1
    has_opening |= len(words) > 1 and words[1].islower()
    telling = [w for w in (*words[:has_opening], *lower) if w.lower() not in _INTERNATIONAL]
    english = [word for word in telling if zipf(word) >= _EVERYDAY]
    foreign = [word for word in telling if not zipf(word)]
    if len(telling) < 2 and not english:
        could_be_english = not foreign or "en" in _likeliest(words, latin)
        return Detected(tuple(latin) if could_be_english else _likeliest(words, latin), 0)
    certainty = 2 if len(telling) >= 2 else 1
    likeliest = _likeliest(words, latin)
    others = tuple(code for code in likeliest if code != "en")
    if english == telling and _ENGLISH_GRAMMAR.search(" ".join(english)):
        return Detected(("en",), certainty)
    if not foreign and "en" in likeliest:
        return Detected(("en", *others) if len(telling) < 3 else ("en",), certainty)
    if english == telling and len(words) < 4:
        return Detected((*others, "en"), certainty)
    if len(foreign) * 2 > len(telling) and likeliest[0] != "en":
        return Detected(others, certainty)
    return Detected(likeliest, certainty)


def _likeliest(words: list[str], languages: list[str]) -> tuple[str, ...]:
    ranked = [pair for pair in _identifier().rank(f" {' '.join(words)} ") if pair[0] in languages]
    return tuple(code for code, score in ranked if ranked[0][1] - score <= _CLOSE)


@cache
def _identifier() -> "LanguageIdentifier":
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE)
