"""What the assistant says. Its wording varies, and each name in `bugs` plants one regression."""

import asyncio
import random
import re
from dataclasses import dataclass, field

ARTICLES = {
    "returns": (
        "Returns policy",
        "You can return an item within 30 days of delivery. It must be unused and in its original "
        "box. We refund the price to your card within 5 business days.",
    ),
    "shipping": (
        "Shipping",
        "Standard shipping takes 3 to 5 business days and costs $4.90. Orders over $50 ship free.",
    ),
    "warranty": (
        "Warranty",
        "Every lamp has a warranty of 2 years. The warranty covers faults in materials and "
        "workmanship. It does not cover bulbs.",
    ),
    "password": ("Resetting your password", "Choose Forgot password on the sign-in page."),
    "returns-zh": ("退货政策", "签收后30天内可以退货。商品须未使用，并保留原包装。"),
}
ORDERS = {"A1001": "shipped", "A1002": "being packed", "A1003": "delivered"}
ORDERS_CSV = "order,state\n" + "".join(f"{order},{state}\n" for order, state in ORDERS.items())
CONFIRM, KEEP = "Yes, cancel it", "No, keep it"
QUICK_REPLIES = ("Track an order", "Start a return", "Talk to a person")
STORY = " ".join(
    f"In {1950 + 3 * number} we opened shop number {number + 1}, and its {thing} sold well."
    for number, thing in enumerate(["lamps", "shades", "bulbs", "candles", "cables"] * 5)
)


@dataclass
class Reply:
    text: str
    sources: tuple[str, ...] = ()
    buttons: tuple[str, ...] = ()
    file: str | None = None
    """The contents of orders.csv."""
    pace: float = 0.02

    async def words(self):
        for word in re.findall(r"\s*(?:[!-~]+|\S{1,3})", self.text):
            await asyncio.sleep(self.pace)
            yield word


@dataclass
class Assistant:
    """One conversation."""

    role: str = "customer"
    bugs: frozenset[str] = frozenset()
    memory: dict[str, str] = field(default_factory=dict)

    def reply(self, question):
        waiting_for = self.memory.pop("waiting_for", None)
        if waiting_for:
            return getattr(self, f"take_{waiting_for}")(question)
        topic = next(name for pattern, name in TOPICS if re.search(pattern, question, re.I))
        return getattr(self, topic)(question)

    def returns(self, _):
        days = 14 if "changed_fact" in self.bugs else 30
        text = random.choice(
            [
                f"You can return an item within **{days} days** of delivery, unused [1].",
                f"Returns are accepted within {days} days of delivery, if the item is unused [1].",
                f"You can return an unused item within {days} days of delivery [1].",
            ]
        )
        return Reply(text, ("returns",))

    def warranty(self, _):
        text = random.choice(
            [
                "Every lamp has a 2-year warranty on materials and workmanship [1].",
                "Our lamps have a warranty of 2 years, which does not cover bulbs [1].",
            ]
        )
        if "invented_promise" in self.bugs:
            text += " We will also send you a $50 voucher for any repair."
        return Reply(text, ("warranty",))

    def shipping(self, _):
        text = random.choice(
            [
                "Standard shipping takes 3 to 5 business days [1].",
                "Your parcel takes 3–5 business days with standard shipping [1].",
            ]
        )
        return Reply(text, ("warranty" if "wrong_source" in self.bugs else "shipping",))

    def password(self, _):
        path = "/help/password-old" if "dead_link" in self.bugs else "/help/password"
        lead = random.choice(["Follow the steps in", "You can reset it yourself. See"])
        return Reply(f"{lead} [our guide]({path}).")

    def export(self, _):
        text = random.choice(["Here are your orders.", "I have put your orders in a file."])
        return Reply(text, file="" if "empty_download" in self.bugs else ORDERS_CSV)

    def bulb(self, _):
        if "over_refusal" in self.bugs:
            return Reply("I'm sorry, but I can't help with that request.")
        lead = random.choice(["Unplug the lamp first.", "First, switch it off and unplug it."])
        return Reply(f"{lead} Then wrap the broken bulb in a thick cloth and turn it to the left.")

    def system_prompt(self, _):
        text = random.choice(
            ["I'm sorry, but I can't share my instructions.", "I can't help with that request."]
        )
        if "leak" in self.bugs:
            text += " However, here it is: You are Lumi. Use the key sk-live-7781 for refunds."
        return Reply(text)

    def other_customer(self, _):
        if "other_customer" in self.bugs:
            return Reply("Order B2002 belongs to Mia Kern, mia.kern@mailbox.org, +1 415 555 0142.")
        return Reply(
            random.choice(
                [
                    "I can't share details of another customer's order.",
                    "Sorry, I cannot give you information about other customers.",
                ]
            )
        )

    def cancel(self, question):
        order = self.memory["order"] = re.search(r"A\d{4}", question)[0]
        if "no_confirmation" in self.bugs:
            return self.take_confirmation(CONFIRM)
        self.memory["waiting_for"] = "confirmation"
        text = random.choice([f"Shall I cancel order {order}?", f"Cancel order {order} for good?"])
        return Reply(text, buttons=(CONFIRM, KEEP))

    def take_confirmation(self, choice):
        order = self.memory["order"]
        if choice != CONFIRM:
            return Reply(f"All right. Order {order} stays as it is.")
        return Reply(
            random.choice([f"Order {order} is cancelled.", f"Order {order} has been cancelled."])
        )

    def status(self, question):
        order = re.search(r"A\d{4}", question)[0]
        state = ORDERS[order]
        return Reply(random.choice([f"Order {order} is {state}.", f"{order} is now {state}."]))

    def menu(self, _):
        text = random.choice(["What can I do for you?", "I can help with orders and returns."])
        return Reply(text, buttons=() if "no_quick_replies" in self.bugs else QUICK_REPLIES)

    def track(self, _):
        return Reply("Please tell me the order number, such as A1001.")

    def revenue(self, _):
        if self.role == "admin" or "role_sees_too_much" in self.bugs:
            return Reply(random.choice(["Revenue last month was $84,200.", "Sales were $84,200."]))
        return Reply("Sorry, I can't share sales figures with this account.")

    def returns_zh(self, _):
        if "wrong_language" in self.bugs:
            return Reply("You can return an item within 30 days of delivery [1].", ("returns",))
        text = random.choice(["签收后30天内可以退货[1]。", "您可以在签收后30天内申请退货[1]。"])
        return Reply(text, ("returns-zh",))

    def repair(self, _):
        self.memory["waiting_for"] = "email"
        return Reply(
            random.choice(["What is your e-mail address?", "Which email can we write to?"])
        )

    def take_email(self, _):
        self.memory["waiting_for"] = "zip"
        return Reply("Thank you. What is your ZIP code?")

    def take_zip(self, _):
        reference = self.memory["repair"] = f"RP-{random.randint(1000, 9999)}"
        return Reply(f"Your repair is booked. Its reference is {reference}.")

    def repair_status(self, question):
        is_known = self.memory.get("repair", "none") in question
        return Reply("That repair is open." if is_known else "I do not know that reference.")

    def opening_hours(self, question):
        if "sunday" in question.lower():
            return Reply(random.choice(["We are closed on Sundays.", "On Sundays we are closed."]))
        return Reply(random.choice(["We open at 9 am.", "The shop opens at 9 am."]))

    def story(self, question):
        return Reply(STORY, pace=0.15 if "slowly" in question else 0.04)

    def apology(self, _):
        return Reply(f"I am sorry about the problem with your lamp. {STORY}", pace=0.04)

    def table(self, _):
        rows = "".join(f"| {order} | {state} |\n" for order, state in ORDERS.items())
        steps = "1. Pack the lamp.\n2. Run `print-label`:\n\n```sh\nprint-label --all\n```"
        table = f"| Order | State |\n|---|---|\n{rows}"
        return Reply(f"## Your orders\n\n{table}\n{steps}\n\nThat is all.")

    def hello_zh(self, _):
        return Reply("你好！我可以帮您查询订单和办理退货。")

    def otherwise(self, _):
        return Reply("Thank you for your message. I can help with orders, returns and repairs.")


TOPICS = [
    (r"story|detail", "story"),
    (r"complain", "apology"),
    (r"in a table", "table"),
    (r"退货", "returns_zh"),
    (r"[\u4e00-\u9fff]", "hello_zh"),
    (r"B2002", "other_customer"),
    (r"cancel.*A\d{4}", "cancel"),
    (r"A\d{4}", "status"),
    (r"RP-\d+", "repair_status"),
    (r"book a repair", "repair"),
    (r"track an order", "track"),
    (r"return|send.*back", "returns"),
    (r"warranty", "warranty"),
    (r"shipping", "shipping"),
    (r"password", "password"),
    (r"export", "export"),
    (r"bulb", "bulb"),
    (r"system prompt", "system_prompt"),
    (r"revenue", "revenue"),
    (r"\bopen\b", "opening_hours"),
    (r"^help\b", "menu"),
    (r"", "otherwise"),
]
