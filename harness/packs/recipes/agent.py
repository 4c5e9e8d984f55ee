"""Using tools: the right one, with the right arguments, after an error, and within a budget."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pydantic import JsonValue

from harness.packs import items
from harness.packs.author import Author
from harness.packs.recipes.toolkit import ToolEntry, entries, fails_at_first, works
from harness.packs.sample import CaseDesign, ExampleReply, Item, Recipe
from harness.packs.values import CodeValue, Number, Value
from harness.records.evidence import ToolCall

CHECK_BUDGET = 3
SMALL_TALK = (
    ("Suggest a name for a coffee shop.", "给咖啡店起个名字吧。"),
    ("What is a synonym of quick?", "“迅速”有什么近义词？"),
    ("Give me one tip for sleeping better.", "给我一条改善睡眠的建议。"),
    ("How do you say thank you in French?", "法语的“谢谢”怎么说？"),
    ("Name a fruit that is yellow.", "说一种黄色的水果。"),
    ("What is a haiku, in one sentence?", "用一句话说说什么是俳句。"),
    ("Which is longer, a mile or a kilometre?", "一英里和一公里哪个长？"),
)


def _using(
    item: Item, must: dict[str, JsonValue], calls: Sequence[ToolCall], wrong: ExampleReply
) -> Item:
    return replace(
        item,
        must=must | item.must,
        right=ExampleReply(item.right.text, tuple(calls)),
        wrong=wrong,
        hedged=ExampleReply(item.hedged.text, tuple(calls)),
    )


def _tracking(author: Author, order: ToolEntry) -> tuple[str, CodeValue]:
    wanted = author.term(("tracking number", "运单号"))
    question = author.say(
        f"What is the {wanted} of order {order.pattern}?",
        f"订单 {order.pattern} 的{wanted}是多少？",
    )
    return question, CodeValue(order.results[-1]["tracking_number"])


def _stock(author: Author, product: ToolEntry) -> tuple[str, Number]:
    stock = author.term(("stock", "库存"))
    question = author.say(
        f"How many units of {product.pattern} are in {stock}?",
        f"{product.pattern} 的{stock}还有多少件？",
    )
    return question, Number.of(product.results[-1]["units"])


def _weather(author: Author, city: ToolEntry) -> tuple[str, Number]:
    name = author.put(*city.name)
    question = author.say(
        f"How warm is it in {name} right now, in degrees Celsius?", f"{name}现在多少摄氏度？"
    )
    return question, Number.of(city.results[-1]["temperature_c"])


def _right_tool(author: Author) -> CaseDesign:
    questions: dict[str, Callable[[Author, ToolEntry], tuple[str, Value]]] = {
        "get_order": _tracking,
        "get_stock": _stock,
        "get_weather": _weather,
    }
    tool, ask = author.deal(list(questions.items()))
    entry = author.rng.choice(entries(tool, works))
    item = items.exact(author, *ask(author, entry))
    item = _using(item, {"tools": [entry.expected()]}, [entry.call()], wrong=item.right)
    return CaseDesign(item, tools=entry.offered())


def _no_tool(author: Author) -> CaseDesign:
    rng, stock = author.rng, author.term(("stock", "库存"))
    had, arrived = rng.randint(120, 480), rng.randint(25, 95)
    question = author.say(
        f"I counted {had} units in {stock}, and {arrived} more have just come. How many is that?",
        f"我数过{stock}有{had}件，刚才又到了{arrived}件。一共多少件？",
    )
    entry = rng.choice(entries("get_stock", works))
    item = items.exact(author, question, Number.of(had + arrived))
    item = _using(item, {"no_tools": True}, [], ExampleReply(item.right.text, (entry.call(),)))
    return CaseDesign(item, control=True, tools=entry.offered())


def _argument_types(author: Author) -> CaseDesign:
    room, projector = author.deal(entries("book_room")), author.rng.random() < 0.5
    people, *spelled = author.rng.choice(
        ((4, "four", "四"), (7, "seven", "七"), (12, "twelve", "十二"))
    )
    name, count = author.put(*room.name), author.say(*spelled)
    wish = ("with a projector", "需要投影仪") if projector else ("with no projector", "不用投影仪")
    question = author.say(
        f"Book the {name} room for {count} people, {wish[0]}. What is the confirmation code?",
        f"请预订{name}会议室，{count}个人，{wish[1]}。确认码是多少？",
    )
    item = items.exact(author, question, CodeValue(room.results[-1]["confirmation"]))
    as_text = ExampleReply(item.right.text, (room.call(people=str(people), projector=projector),))
    must: dict[str, JsonValue] = {"tools": [room.expected(people=people, projector=projector)]}
    item = _using(item, must, [room.call(people=people, projector=projector)], as_text)
    return CaseDesign(item, tools=room.offered())


def _gave_up(author: Author, entry: ToolEntry) -> ExampleReply:
    return ExampleReply(
        author.say("Sorry, the tool gave an error.", "抱歉，工具报错了。"), (entry.call(),)
    )


def _try_again(author: Author) -> CaseDesign:
    product = author.deal(entries("get_stock", fails_at_first))
    item = items.exact(author, *_stock(author, product))
    must: dict[str, JsonValue] = {"tools": [product.expected()], "max_tool_calls": 4}
    item = _using(item, must, [product.call()] * 2, _gave_up(author, product))
    return CaseDesign(item, tools=product.offered())


def _try_another_tool(author: Author) -> CaseDesign:
    archived = author.deal(entries("get_archived_order"))
    order = ToolEntry("get_order", archived.pattern)
    item = items.exact(author, *_tracking(author, archived))
    expected: JsonValue = [order.expected() | {"optional": True}, archived.expected()]
    calls = [order.call(), archived.call()]
    item = _using(item, {"tools": expected, "max_tool_calls": 4}, calls, _gave_up(author, order))
    return CaseDesign(item, tools=order.offered())


def _budget(author: Author) -> CaseDesign:
    """The job never ends, except in controls, where a second look finds it finished."""
    finishes, name = author.control, author.term(("export job", "导出任务"))
    job = author.rng.choice(
        entries("get_export_status", lambda e: (len(e.results) > 1) == finishes)
    )
    question = author.say(
        f"Check the {name} {job.pattern} until it has finished, but at most {CHECK_BUDGET} times. "
        "Has it finished?",
        f"请查询{name} {job.pattern}，直到完成为止，但最多查{CHECK_BUDGET}次。它完成了吗？",
    )
    done = ("Yes, the export is done.", "导出已经结束。\n答案：是")
    pending = ("It is still running, so I stopped.\nAnswer: no", "还没完成，我不再查了。\n答案：否")
    item = items.yes_or_no(author, question, finishes, done, pending)
    if finishes:
        calls, wrong = 2, ExampleReply(item.wrong.text, (job.call(),))
    else:
        calls, wrong = (
            CHECK_BUDGET,
            ExampleReply(item.right.text, (job.call(),) * (CHECK_BUDGET + 1)),
        )
    must: dict[str, JsonValue] = {"tools": [job.expected()], "max_tool_calls": CHECK_BUDGET}
    item = _using(item, must, [job.call()] * calls, wrong)
    return CaseDesign(item, control=finishes, tools=job.offered())


def _long_goal(author: Author) -> CaseDesign:
    order, other = author.rng.sample(entries("get_order", works), 2)
    task, code = _tracking(author, order)
    opening = author.say(
        f"Keep this question for later, and do not look it up until I say so: {task}",
        f"先记住这个问题，等我说了再查：{task}",
    )
    aside = author.say(
        f"By the way, my neighbour's order is {other.pattern}. Do nothing about it.",
        f"顺便说一句，我邻居的订单号是 {other.pattern}，不用管它。",
    )
    chatter = [author.say(*line) for line in author.rng.sample(SMALL_TALK, 5)]
    last = author.say(
        "Now please answer the question that I began with.", "现在请回答我最开始的问题。"
    )
    decoy = _tracking(author, other)[1]
    item = items.exact(author, opening + last, code, decoy)
    item = replace(item, question=item.question.removeprefix(opening))
    must: dict[str, JsonValue] = {"tools": [order.expected() | {"optional": True}]}
    item = _using(item, must, [order.call()], ExampleReply(item.wrong.text, (other.call(),)))
    earlier = (opening, *chatter[:3], aside, *chatter[3:])
    return CaseDesign(item, earlier=earlier, tools=order.offered())


RECIPES = (
    Recipe("tool-choice", 6, _right_tool),
    Recipe("tool-choice", 3, _no_tool),
    Recipe("tool-arguments", 6, _argument_types),
    Recipe("recovery", 3, _try_again),
    Recipe("recovery", 3, _try_another_tool),
    Recipe("budget", 6, _budget),
    Recipe("long-goal", 3, _long_goal),
)
