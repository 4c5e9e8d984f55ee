"""The demo shop's help articles. The bot cites them, and the app serves them under /help/."""

ARTICLES = {
    "returns": (
        "Returns policy",
        "You can return an item within 30 days of delivery. It must be unused.",
    ),
    "shipping": ("Shipping", "Standard shipping takes 3 to 5 business days."),
    "warranty": ("Warranty", "Every lamp has a warranty of 2 years. It does not cover bulbs."),
    "password": ("Resetting your password", "Choose Forgot password on the sign-in page."),
}
"""The title and the text of each, by its name."""
