"""Sentences, clauses and the words that carry their content."""

import re
import unicodedata

from harness.judge.language.spelling import HAN, UNSPACED

_SENTENCE_END = re.compile(
    r"""\n|[。!?]+["')]?|(?<!\b[A-Z])(?<!\b(?:Mr|Ms|Dr|St|Jr|No|vs|Co))(?<!\b(?:Mrs|Inc|Ltd))"""
    r"""\.["')]?(?= +[^a-z ])|(?<=\bNo)\.(?= +[A-Z])"""
)
CLAUSE_END = re.compile(r"[\n。!?;—]|[,.](?!\d)| - | (?:and|but|while|whereas) |但是?|而(?=是)")
_WORD = re.compile(rf"[{UNSPACED}]+|[^\W\d_{UNSPACED}]+")
_IS_UNSPACED = re.compile(f"[{UNSPACED}]")
_EMPTY_HAN = re.compile(
    "什么|多少|哪[个些里一]?|怎么样?|[的了是吗呢吧啊呀和与及为在这那您你我它请]"
)
_STOP_WORDS = frozenset(
    [
        "a",
        "an",
        "the",
        "of",
        "in",
        "on",
        "at",
        "to",
        "for",
        "from",
        "by",
        "with",
        "as",
        "and",
        "or",
        "but",
        "if",
        "than",
        "then",
        "so",
        "is",
        "are",
        "was",
        "were",
        "be",
        "been",
        "being",
        "am",
        "do",
        "does",
        "did",
        "has",
        "have",
        "had",
        "it",
        "its",
        "this",
        "that",
        "these",
        "those",
        "there",
        "here",
        "he",
        "she",
        "they",
        "them",
        "his",
        "her",
        "their",
        "you",
        "your",
        "i",
        "we",
        "our",
        "my",
        "me",
        "s",
        "t",
        "what",
        "which",
        "who",
        "whom",
        "whose",
        "when",
        "where",
        "why",
        "how",
        "many",
        "much",
        "will",
        "would",
        "can",
        "could",
        "shall",
        "should",
        "may",
        "might",
        "must",
        "also",
        "about",
        "into",
        "per",
        "yes",
        "no",
        "not",
    ]
)


def sentences(text: str) -> list[str]:
    ends = [found.end() for found in _SENTENCE_END.finditer(text)]
    parts = (text[start:end].strip() for start, end in zip([0, *ends], [*ends, None], strict=True))
    return [part for part in parts if any(map(str.isalnum, part))]


def _stem(word: str) -> str:
    bare = "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))
    return re.sub(r"(?<=...)(?:ies|ied|ing|ed|es|(?<!s)s|e|y)$", "", bare)


def content_words(text: str) -> list[str]:
    """Word stems, in order. Chinese gives overlapping pairs of characters."""
    words: list[str] = []
    for run in _WORD.findall(_EMPTY_HAN.sub(" ", text.casefold())):
        if _IS_UNSPACED.match(run):
            words += [run[at : at + 2] for at in range(max(1, len(run) - 1))]
        elif run not in _STOP_WORDS:
            words.append(_stem(run))
    return words


def han_share(text: str) -> float:
    """The share of a text's words that are Chinese."""
    words = content_words(text)
    return sum(bool(re.match(f"[{HAN}]", word)) for word in words) / max(1, len(words))


def clause_around(text: str, start: int, end: int, reach: int = 120) -> tuple[str, str]:
    """What stands before and after a span, within its clause."""
    before = CLAUSE_END.split(text[max(0, start - reach) : start])[-1]
    return before, CLAUSE_END.split(text[end : end + reach], maxsplit=1)[0]
