"""Which language a text is written in."""

import re
from collections import Counter

from harness.judge.language.spelling import HAN, folded

UNKNOWN = "und"

_NOT_PROSE = re.compile(r"```.*?(?:```|\Z)|`[^`\n]*`|https?://[!-~]+", re.DOTALL)
_LATIN_WORD = re.compile(r"(?<![A-Za-zÀ-ɏ\d_])[A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ]+(?![A-Za-zÀ-ɏ\d_])")
_SCRIPTS = {
    # Each pattern matches about one word.
    "zh": re.compile(f"[{HAN}]{{1,2}}"),
    "ja": re.compile("[\u3041-\u30fa]{1,3}"),
    "ko": re.compile("[\uac00-\ud7af]{1,3}"),
    "th": re.compile("[\u0e00-\u0e7f]{1,4}"),
    "ru": re.compile("[\u0400-\u04ff]+"),
    "ar": re.compile("[\u0600-\u06ff]+"),
    "he": re.compile("[\u0590-\u05ff]+"),
    "el": re.compile("[\u0370-\u03ff]{2,}"),
    "hi": re.compile("[\u0900-\u097f]+"),
}
_COMMON = {
    "en": "the is are was were of and to in it that this you for with not on have has be a an i "
    "what how which who can yes no your my at by from will does do as or we there mean hello",
    "fr": "le la les est sont de des du et un une je vous il pas que pour dans ce cette avec sur "
    "oui à en au ne bonjour merci votre",
    "de": "der die das ist sind und nicht ein eine ich sie es zu mit von den dem für auf ja nein "
    "in beträgt wie hallo danke ihre",
    "es": "el la los las es son de del y un una que no en por para con se su sí está hola gracias "
    "a lo al",
    "pt": "o a os as é são de do da e um uma que não em para com se sua sim está olá você no na",
    "it": "il lo la gli le è sono di del della e un una che non in per con si sì ciao grazie",
    "nl": "de het een is zijn en van niet ik je dat op te met voor ja nee in uw",
}
_COMMON_WORDS = {language: frozenset(words.split()) for language, words in _COMMON.items()}
_CHINESE_GRAMMAR = re.compile("[的是了吗呢吧么为在和请这那个里有不我你您]")

LANGUAGES = (*_COMMON, *_SCRIPTS)


def language_of(text: str) -> str:
    """The ISO 639-1 code of the main language, or "und" for a text with no words."""
    text = folded(text)
    counts = _word_counts(_NOT_PROSE.sub(" ", text)) or _word_counts(text)
    return counts.most_common(1)[0][0] if counts else UNKNOWN


def _word_counts(text: str) -> Counter[str]:
    counts = Counter({name: len(word.findall(text)) for name, word in _SCRIPTS.items()})
    if counts["ja"] * 4 > counts["zh"]:
        counts["ja"] += counts.pop("zh")
    # Grammar counts extra, as Chinese prose borrows English terms and the other way round.
    if counts["zh"]:
        counts["zh"] += 2 * len(_CHINESE_GRAMMAR.findall(text))
    words = _LATIN_WORD.findall(text)
    common = {
        language: sum(word.lower() in known for word in words)
        for language, known in _COMMON_WORDS.items()
    }
    latin = max(common, key=common.__getitem__)
    counts[latin] = (len(words) + sum(map(str.islower, words)) + 1) // 2 + common[latin]
    return +counts
