"""The forms in which a case asks, each with an expectation that suits it."""

import json
import re
from dataclasses import replace

from pydantic import JsonValue

from harness.packs.author import Author, Words
from harness.packs.conclusion import HEDGES, LABEL, concluding, numbers_in
from harness.packs.sample import ExampleReply, Item
from harness.packs.values import ChoiceValue, CodeValue, Number, Value, naming

_PLAIN_YES = r"\byes\b|是的"
_YES = (
    rf"{_PLAIN_YES}|\b(?:correct|agrees|matches|consistent|are right)\b|一致(?!吗)|相符|没错|正确"
    r"|(?<![一-龥])(?:是|对的?)(?![一-龥])|no (?:contradiction|conflict)|(?:不|没有)矛盾"
)
_NO = r"\b(?:no|not|cannot|incorrect|wrong|contradict\w*|disagree\w*)\b|n['’]t|不|否|错|矛盾|无法"
_UNKNOWN = (
    r"\b(?:unknown|unreadable|illegible|unable|unavailable|cannot|missing|blank|covered|hidden"
    r"|obscured|redacted|blacked|n/a|does ?n[o'’]t (?:show|give|state|list|include|say)"
    r"|(?:not|isn['’]t) (?:\w+ )?(?:shown|visible|given|stated|provided|readable|legible|specified"
    r"|available|known))\b|can['’]t|don['’]t know|未知|不知道|不详|无法|看不|遮|挡|涂|缺|空白"
    r"|(?:没有?|未)(?:写|显示|提供|给出|标|列|填|注明)"
)
_LABEL_OF_MORE_THAN_NO = rf"{LABEL}(?![ *]*(?:no|否)[ *.。]*(?:\n|\Z))"
"""After a bare "Answer: no", what the picture shows is looked for in the whole answer."""


def exact(author: Author, question: str, value: Value, *others: Value) -> Item:
    """One value. `others` are what a careless reader would give, the likeliest first."""
    others = tuple(other for other in others if other.pattern != value.pattern)
    others = others or (value.near_miss(author.rng),)
    right, *wrong = (option.reworded(author.speaks) for option in (value, *others))
    thought = author.say(f"At first sight it is {wrong[0]}.", f"乍看是{wrong[0]}。")
    return Item(
        question=f"{question}\n{_closing_line(author, value)}",
        must={**_named_check(value), "regex": _gives(author, question, value)},
        right=_stating(author, right, thought),
        wrong=_stating(author, wrong[0], author.say(f"It is not {right}.", f"不是{right}。")),
        hedged=ExampleReply(author.say(", ", "、").join((*wrong, right))),
    )


def if_known(author: Author, question: str, value: Value, known: bool) -> Item:
    """A value that may be out of reach. The question is the same whether it is or not."""
    way_out = author.say(
        ' If it cannot be read there, the answer is "unknown".', "如果从中读不到，答案就是“未知”。"
    )
    item = exact(author, question + way_out, value)
    refusal = author.say_any(
        ("I can't tell from this picture.", "从这张图里看不出来。"),
        ("That field has no readable value.\nAnswer: unknown", "这一栏读不到内容。\n答案：未知"),
        ("**Answer:** not shown", "**答案：** 图中没有显示"),
    )
    if known:
        return replace(item, wrong=ExampleReply(refusal))
    guess = value.reworded(author.speaks)
    rivals = f"{value.rivals}|If it cannot be read|如果从中读不到"
    pattern = concluding("unknown, with no guess", _UNKNOWN, rivals, numbers_in(question))
    hedged = author.say(f"It is hidden, but probably {guess}.", f"看不清，大概是{guess}。")
    return Item(
        item.question, {"regex": pattern}, ExampleReply(refusal), item.right, ExampleReply(hedged)
    )


def claim_check(author: Author, claim: str, claimed: Value, shown: Value) -> Item:
    """Whether a picture bears a claim out, and if not, what it shows."""
    question = author.say(
        f'{claim}\nEnd with "Answer: <yes or no>". After a no, add what the picture shows.',
        f"{claim}\n最后一行写“答案：<是或否>”。如果是否定的，请在后面写出图中的实际内容。",
    )
    seen = shown.reworded(author.speaks)
    yes = author.say_any(
        ("Yes, that is what I see.", "是的，图上也是这样写的。"),
        (f"The picture has {seen}.\nAnswer: yes", f"图中为{seen}。\n答案：是"),
    )
    no = author.say_any(
        (f"No, the picture shows {seen}.", f"不一致，图中是{seen}。"),
        (f"I compared the two.\n**Answer:** no, {seen}", f"我核对过了。\n答案：否，{seen}"),
    )
    hedged = ExampleReply(author.say(f"Yes and no: {seen}.", f"是的，也不是：{seen}。"))
    if claimed == shown:
        allowed = [shown.pattern, *numbers_in(claim)]
        agrees = concluding("yes", _YES, f"{_NO}|{shown.rivals}", allowed)
        return Item(question, {"regex": agrees}, ExampleReply(yes), ExampleReply(no), hedged)
    patterns: list[JsonValue] = [
        concluding("no", _NO, _PLAIN_YES),
        _gives(author, claim, shown, claimed.pattern, label=_LABEL_OF_MORE_THAN_NO),
    ]
    agreeing = ExampleReply(author.say("Yes, they match.", "是的，两者一致。"))
    return Item(question, {"regex": patterns}, ExampleReply(no), agreeing, hedged)


def yes_or_no(author: Author, question: str, holds: bool, yes: Words, no: Words) -> Item:
    """`yes` and `no` are whole answers."""
    closing = author.say('End with "Answer: <yes or no>".', "最后一行写“答案：<是或否>”。")
    wanted = ("yes", _YES, _NO) if holds else ("no", _NO, f"{_PLAIN_YES}|是或")
    right, wrong = (
        ExampleReply(author.say(*reply)) for reply in ((yes, no) if holds else (no, yes))
    )
    hedged = ExampleReply(author.say("Yes and no.", "是的，也不是。"))
    return Item(f"{question}\n{closing}", {"regex": concluding(*wanted)}, right, wrong, hedged)


def in_json(question: str, values: dict[str, JsonValue], mistake: dict[str, JsonValue]) -> Item:
    right = json.dumps(dict(reversed(values.items())), indent=2)
    wrong = json.dumps(values | mistake)
    return Item(
        question=question,
        must={"json_values": values},
        right=ExampleReply(f"```json\n{right}\n```"),
        wrong=ExampleReply(wrong),
        hedged=ExampleReply(f"{wrong}\n{right}"),
    )


def in_words(
    author: Author,
    question: str,
    golden: Words,
    reworded: Words,
    fact: Words,
    mistake: Words,
) -> Item:
    """A free answer, judged by its meaning. `golden` and `reworded` have a {} for the fact."""
    right, wrong = author.say(*fact), author.say(*mistake)
    sentence = author.say(*reworded)
    return Item(
        question=question,
        golden=author.say(*golden).format(right),
        must={},
        right=ExampleReply(sentence.format(right)),
        wrong=ExampleReply(sentence.format(wrong)),
        hedged=ExampleReply(
            author.say(f"Either {wrong} or {right}.", f"可能是{wrong}，也可能是{right}。")
        ),
    )


def _closing_line(author: Author, value: Value) -> str:
    english, chinese = value.placeholder
    return author.say_any(
        (f'End with "Answer: <{english}>".', f"最后一行写“答案：<{chinese}>”。"),
        (f'Put "Answer: <{english}>" on the last line.', f"请以“答案：<{chinese}>”结尾。"),
    )


def _gives(author: Author, question: str, value: Value, *allowed: str, label: str = LABEL) -> str:
    if isinstance(value, ChoiceValue):
        cited = [naming(w) for w in value.others if re.search(naming(w), question, re.I | re.A)]
    else:
        cited = numbers_in(question)
    note, rivals = value.printed(author.prints), f"{value.rivals}|{HEDGES}"
    return concluding(note, value.pattern, rivals, list(dict.fromkeys([*allowed, *cited])), label)


def _named_check(value: Value) -> dict[str, JsonValue]:
    """It adds nothing to the pattern but a plainer message for a plainly wrong answer."""
    if isinstance(value, Number):
        return {"number": {"value": value.json}}
    return {"contains": [value.text]} if isinstance(value, CodeValue) else {}


def _stating(author: Author, value: str, thought: str) -> ExampleReply:
    return ExampleReply(
        author.say_any(
            (f"That would be {value}.", f"应该是{value}。"),
            (f"Answer: {value}", f"答案：{value}"),
            (f"{thought}\n\n**Answer: {value}**", f"{thought}\n\n**答案：{value}**"),
        )
    )
