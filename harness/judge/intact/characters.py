"""Characters, spaces and line breaks that were lost on the way."""

import re
from collections.abc import Iterator
from itertools import pairwise

from harness.judge.intact.sample import Sample
from harness.judge.language.dictionary import zipf
from harness.judge.language.spelling import HAN

_LOST = re.compile(
    r"""[\ufffd\ud800-\udfff\x00-\x08\x0e-\x1f] | 锟斤拷 | 烫烫烫 | 屯屯屯""", re.VERBOSE
)
_QUESTION_MARKS = re.compile(
    rf"""(?<![?\w])\?{{4,}}(?![?\w]) | [{HAN}]\?{{2,3}}[{HAN}]
    | (?<![\w/=&?.])[A-Za-z]+\?{{1,3}}[a-z]{{2,}}\b(?![=\w])""",
    re.VERBOSE,
)
_MAY_BE_MOJIBAKE = re.compile("[\xc2-\xf4][^\x00-\x7f]|[√‚][^\x00-\x7f]|[РС][\u0402-\u040f°-ї]")
_WIDE_RUN = re.compile(r"[\u0400-\ud7ff\ue000-\ufffb]{3,}")

_TOKEN = re.compile(r"(?<![\w#@/\\.-])[A-Za-z][A-Za-z\d',]*+(?![\w/\\(@]|[.-][a-z])")
_GRAMMAR = frozenset(
    re.findall(
        r"\w+",
        """the a an is are was were be of to in on at for by with from and or it its you your we our
        i my have has can will not all this that he she they do does up""",
    )
)
_INNER_NUMBER = re.compile(r"[a-z]\d+[a-z]")
_SPACED_OUT = re.compile(rf"(?:[A-Za-z\d{HAN},，'] +){{6,}}[.!?。！？]")
_LONG_TOKEN = 16
_LONG_ON_AVERAGE = 7.5
_LONGEST_WORD = 20
_LONGEST_TOKEN = 300
_SHORT_WORDS = {1: 7.0, 2: 5.5, 3: 4.0}
"""The least Zipf frequency for a word of this length. Rarer ones would spell out any name."""
_RAREST_WORD = 2.5


def lost_characters(sample: Sample) -> Iterator[str]:
    """Also in code blocks: no program needs a replacement character."""
    text = sample.document.words
    for found in _LOST.finditer(text):
        yield text[max(0, found.start() - 12) : found.end() + 12]
    for found in _QUESTION_MARKS.finditer(sample.unquoted):
        halves = found[0].replace("?", " ").split()
        # "Why?because" has lost a space at most, but "Z?rich" has lost a letter.
        if not (found[0].isascii() and halves and all(len(w) > 1 and zipf(w) > 4 for w in halves)):
            yield found[0]


def mojibake(sample: Sample) -> Iterator[str]:
    """UTF-8 that was read as another encoding. ftfy knows the Western ones, and not GBK."""
    if _MAY_BE_MOJIBAKE.search(sample.unquoted):
        from ftfy import fix_encoding

        for line in sample.unquoted.splitlines():
            if (fixed := fix_encoding(line)) != line:
                at = next(
                    i
                    for i, pair in enumerate(zip(line, f"{fixed}\0", strict=False))
                    if len(set(pair)) > 1
                )
                yield line[max(0, at - 12) : at + 12]
    for run in _WIDE_RUN.findall(sample.unquoted):
        meant = run.encode("gb18030").decode(errors="replace")
        common = meant.encode("gb2312", "ignore").decode("gb2312")
        is_rare = len(run.encode("gb2312", "ignore")) < 2 * len(run)
        if is_rare and len(re.findall(f"[{HAN}]", common)) >= max(2, 0.55 * len(run)):
            yield run


def glued_words(sample: Sample) -> Iterator[str]:
    """Tokens that are no word, but split into everyday English words."""
    known = {word.lower() for word in re.findall("[A-Za-z]{3,}", sample.context)}
    for line in sample.unquoted.splitlines():
        tokens = [token.strip("',") for token in _TOKEN.findall(line)]
        is_dense = sum(map(len, tokens)) >= _LONG_ON_AVERAGE * len(tokens)
        suspects = [
            token[:_LONGEST_TOKEN]
            for token in tokens
            if len(token) >= (6 if is_dense else _LONG_TOKEN) and token.lower() not in known
        ]
        splits = {token: _split(token, known) for token in suspects if not zipf(token)}
        glued = [token for token, words in splits.items() if len(words) > 1]
        for token in glued:
            words = splits[token]
            has_grammar = not _GRAMMAR.isdisjoint(word.lower() for word in words)
            is_one_of_many = len(glued) >= 3 and len(glued) * 2 >= len(tokens) and has_grammar
            is_the_line = len(tokens) == 1 and line.rstrip().endswith((".", "!", "?"))
            enough = 3 if is_the_line else 4 if len(token) >= _LONG_TOKEN else 5
            enough += (1 if is_the_line else 2) * (not has_grammar)
            if is_one_of_many or len(words) + bool(_INNER_NUMBER.search(token)) >= enough:
                yield token


def split_words(sample: Sample) -> Iterator[str]:
    """Tokens that were joined with spaces, which also leaves one before each full stop."""
    text = sample.unquoted
    if not re.search(r"\w [.!?。！？]$", text):
        return
    if (found := _SPACED_OUT.match(text)) and any(map(str.isalpha, found[0])):
        yield found[0]
    split = [
        f"{left} {right}"
        for left, right in pairwise(text.split())
        if right.isalpha() and right.islower() and zipf(left + right) > max(zipf(right), 3.5)
    ]
    if len(split) >= 2:
        yield split[0]


def _split(token: str, known: set[str]) -> list[str]:
    """The likeliest words. Empty if they do not cover the token, or it is a name in camel case."""
    best: list[tuple[float, int, tuple[str, ...]]] = [(0, 0, ())]
    for end in range(1, len(token) + 1):
        cost, unread, words = best[-1]
        is_letter = token[end - 1].isalpha()
        options = [(cost + 8 * is_letter, unread + is_letter, words)]
        for start in range(max(0, end - _LONGEST_WORD), end):
            word = token[start:end]
            frequency = max(zipf(word), 4 * (word.lower() in known))
            is_name = len(word) > 3 and word.istitle() and word.isalpha() and start > 0
            if frequency >= _SHORT_WORDS.get(len(word), _RAREST_WORD) or is_name:
                cost, unread, words = best[start]
                price = 9 - frequency if frequency else 2 * len(word)
                options.append((cost + price, unread, (*words, word)))
        best.append(min(options))
    _, unread, words = best[-1]
    is_camel_case = sum(word[0].islower() for word in words[1:]) * 2 < len(words) - 1
    return [] if unread > len(token) // 25 or is_camel_case else list(words)
