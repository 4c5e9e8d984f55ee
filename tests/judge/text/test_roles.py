import pytest

from harness.judge.text.agreement import pairings
from harness.judge.text.roles import converse


def converse_of(golden, answer):
    return converse(pairings("", [golden], answer)[0][1])


@pytest.mark.parametrize(
    ("golden", "same", "opposite"),
    [
        ("Lena reports to Victor.", "Victor is Lena's manager.", "Lena is Victor's manager."),
        ("Lena reports to Victor.", "Lena's boss is Victor.", "The boss of Victor is Lena."),
        ("Ines manages Karl.", "Karl is managed by Ines.", "Ines works for Karl."),
        ("Omar sold it to Priya.", "Priya bought it from Omar.", "Omar bought it from Priya."),
        ("The bank lent it to the farm.", "The farm owes the bank.", "The bank owes the farm."),
        ("王芳是李明的老师。", "李明是王芳的学生。", "王芳是李明的学生。"),
        ("红队击败了蓝队。", "蓝队被红队击败了。", "红队输给了蓝队。"),
    ],
)
def test_a_relation_is_read_from_either_end(golden, same, opposite):
    assert (converse_of(golden, same), converse_of(golden, opposite)) == (1, -1)
    assert (converse_of(same, golden), converse_of(opposite, golden)) == (1, -1)


@pytest.mark.parametrize(
    ("golden", "answer"),
    [
        ("The manager is Anna Berg.", "Anna Berg is the manager."),
        ("The store manager is Anna Berg.", "Anna Berg is the store manager."),
        ("The Berlin manager is Anna.", "Anna is the manager in Berlin."),
        ("Omar sold the car.", "It is the car that Omar sold."),
        ("The manager approved the budget.", "The budget was approved by the manager."),
        ("The customer wants a refund.", "A refund is what the customer wants."),
        ("The shop sells bread.", "Bread is sold at the shop."),
        ("The shop sells bread.", "The shop has bread for customers to buy."),
        ("Ada sent the parcel.", "The parcel was sent on Monday by Ada."),
        ("Tom received the prize.", "The prize was given to Tom."),
        ("Ada gave Bo the key.", "Bo was given the key by Ada."),
        ("Lena reports to Victor.", "Lena is not Victor's manager."),
        ("门店经理是王芳。", "王芳是门店经理。"),
        ("李明买了这本书。", "这本书是李明买的。"),
    ],
)
def test_another_order_is_not_a_reversal(golden, answer):
    assert converse_of(golden, answer) >= 0
    assert converse_of(answer, golden) >= 0
