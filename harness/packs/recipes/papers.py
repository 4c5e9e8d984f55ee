"""What the recipes that use printed documents share."""

from pydantic import JsonValue

from harness.packs.author import Author
from harness.packs.subjects.bills import invoice, receipt
from harness.packs.subjects.labels import parcel, product_card, ticket
from harness.packs.subjects.paper import Field, Paper

PAPERS = (invoice, receipt, parcel, ticket, product_card)


def asking_for(author: Author, paper: Paper, entry: Field) -> str:
    label, name = author.term(entry.label), author.say(*paper.name)
    return author.say_any(
        (f"What is the {label} on this {name}?", f"这张{name}上的{label}是什么？"),
        (f"Please read me the {label} from the attached {name}.", f"请读出附图{name}的{label}。"),
        (
            f"I am filing this {name} and need its {label}.",
            f"我在登记这张{name}，需要它的{label}。",
        ),
    )


def json_keys(author: Author, paper: Paper) -> str:
    code, day, amount = (author.quote(entry.label) for entry in paper.fields[:3])
    return author.say(
        f"code ({code}, a string), date ({day}, as YYYY-MM-DD) and amount ({amount}, a number)",
        f"code（{code}，字符串）、date（{day}，格式 YYYY-MM-DD）和 amount（{amount}，数字）",
    )


def json_values(paper: Paper) -> dict[str, JsonValue]:
    return {"code": paper.code.json, "date": paper.day.json, "amount": paper.amount.json}
