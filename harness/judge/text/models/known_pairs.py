"""Trying a model on texts whose relation is known. Damaged weights load without an error."""

from collections.abc import Callable, Sequence

from harness.judge.text.models.folder import Role
from harness.records.errors import HarnessError

Run = Callable[..., Sequence[float]]
"""The model's output for one text or a pair, never from a cache."""

# Each row holds a text, one that follows from it, and one that does not.
_KNOWN = (
    ("Tom bought three red apples.", "Tom bought apples.", "Nobody has ever opened the zoo."),
    ("小明买了三个红苹果。", "小明买了苹果。", "动物园从来都没有营业过。"),
)


def check_known_pairs(role: Role, source: str, labels: Sequence[str], run: Run) -> None:
    """One language is enough, as a user's own model may know only one."""

    def is_right(text: str, follows: str, other: str) -> bool:
        if role == "embedding":
            vector = run(text)
            return _cosine(vector, run(follows)) > _cosine(vector, run(other)) + 0.02
        entailment = labels.index("entailment")
        yes, no = run(text, follows)[:3], run(text, other)[:3]
        return yes[entailment] == max(yes) and no[entailment] < max(no)

    if not any(is_right(*row) for row in _KNOWN):
        raise HarnessError(
            f'The {role} model "{source}" gets a simple example wrong, so it cannot judge. '
            "If its files are damaged, repair them with: harness doctor --fetch"
        )


def _cosine(first: Sequence[float], second: Sequence[float]) -> float:
    def dot(a: Sequence[float], b: Sequence[float]) -> float:
        return sum(x * y for x, y in zip(a, b, strict=True))

    return dot(first, second) / (float((dot(first, first) * dot(second, second)) ** 0.5) or 1)
