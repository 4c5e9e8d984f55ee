"""What the bots in this folder answer. The question "document 7" gets the same one each time."""

import random

WORDS = [
    *("the", "parcel", "refund", "arrives", "within", "days", "after", "your", "order", "and"),
    *("we'll", "send", "it", "back"),
    *("30", "4,217", "12.5%", "退货", "需要七天", "max_retry_count", "m²", "A1001", "café"),
]
RETURNS = "Unused items can be returned within 30 days."
SHIPPING = "Parcels leave our warehouse in Leeds."
SAID = "You have 14 days [1]. See Shipping for more."
CODE = "Run this:\n\n```python\ndef total(rows):\n\n    return rows[1]\n```\n\nIt is $x^2$."


def random_markdown(seed):
    chance = random.Random(seed)

    def words(most=4):
        return " ".join(chance.choices(WORDS, k=chance.randint(1, most)))

    def sentence(most=3):
        forms = ["{}", "{}", "**{}**", "*{}*", "`{}`", "~~{}~~", "[{}](https://shop.example/help)"]
        parts = [chance.choice(forms).format(words()) for _ in range(chance.randint(0, most))]
        mark = chance.choice(["", "", " [1]", "[2]", "【3】", " [ID:4]"])
        return " ".join(["So", *parts, "today"]) + mark + "."

    def items(indent=""):
        first = chance.choice([None, 1, 1, 1 if indent else 7])
        lines = []
        for place in range(chance.randint(1, 4)):
            marker = "- " if first is None else f"{first + place}. "
            lines.append(indent + marker + sentence(2))
            if not indent and chance.random() < 0.25:
                lines.append(items(" " * len(marker)))
        return "\n".join(lines)

    def table():
        width = chance.randint(2, 4)
        header = [f"Column {name}" for name in "ABCD"[:width]]
        cells = [lambda: words(2), lambda: sentence(1), lambda: ""]
        rows = [
            [words(1), *(chance.choices(cells, [4, 2, 1])[0]() for _ in header[1:])]
            for _ in range(chance.randint(1, 3))
        ]
        return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * width, *rows))

    kinds = [
        sentence,
        lambda: f"{sentence()} {sentence()}",
        lambda: f"{'#' * chance.randint(1, 4)} About {words()}",
        lambda: f"{sentence()}\n\n{items()}",
        table,
        lambda: f"> {sentence()}",
        lambda: f"```{chance.choice(['python', 'json', ''])}\nrows[1] = 2\n\n    # {words()}\n```",
    ]
    blocks = [sentence(), *(chance.choice(kinds)() for _ in range(chance.randint(2, 6)))]
    if chance.random() < 0.4:
        title = chance.choice(["### Sources", "**References:**", "参考资料"])
        blocks.append(f"{title}\n\n1. [Returns](https://shop.example/returns): {RETURNS}\n2. FAQ")
    return "\n\n".join(blocks)


def markdown_for(question):
    name, _, seed = question.partition(" ")
    if name == "footer":
        return f"{RETURNS}\n\n---\n42 tokens · gpt-4o\n\n*Powered by Acme*"
    if name == "footnote":
        return f"You have 14 days[^1].\n\n[^1]: Returns policy: {RETURNS}"
    return random_markdown(int(seed)) if name == "document" else CODE if name == "code" else SAID
