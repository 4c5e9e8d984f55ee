import random

import pytest

from harness.judge.visual.agreement import agreement


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Claim AB-1649-O4", "Claim AB-1649-04"),
        ("I'll run systemctl", "I'l run systemct1"),
        ("and I'll connect you", "and I'\" connect you"),
        ("got it, I'll check", "got it, l’u check"),
        ("the mix-up. I'll", "the mix-up. lu"),
        ("in Lille. I'll run", "in Lille. I'u run"),
        ("We’ll bill Jill", "We'l bil Ji!l"),
        ("`a` | b }", "a 1 b 3"),
        ("申请，审核结果", "申请,申核结果"),
        ("x² − 3x", "x2 一 3x"),
        ("It is 1000000", "It is 10000"),
        ("São Paulo", "SAO PAULO"),
    ],
)
def test_the_slips_of_ocr_agree(written, read):
    assert agreement(written, read, "").agrees


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("The total is 4,217 euros", "The total is 4,21 euros"),
        ("The total is 217 euros", "The total is 2170 euros"),
        ("共三十五元", "共三十六元"),
        ("You may not cancel the order at any time", "You may cancel the order at any time"),
        ("You may cancel the order at any time", "You may not cancel the order at any time"),
        ("and I'll connect you", "and we connect you"),
        ("Room 11 was free", "Room 1 was free"),
        ("Paris", "□□□□□"),
        ("No", ""),
    ],
)
def test_another_text_does_not(written, read):
    assert not agreement(written, read, "").agrees


def test_any_other_digit_is_a_fault():
    rng = random.Random(0)
    for _ in range(300):
        digits = rng.choices("0123456789", k=rng.randint(1, 12))
        written = f"Pay {''.join(digits)} now"
        place = rng.randrange(len(digits))
        digits[place] = str((int(digits[place]) + rng.randint(1, 9)) % 10)
        assert not agreement(written, f"Pay {''.join(digits)} now", "").agrees


def test_what_the_model_does_not_know_is_reported():
    assert agreement("Việt Nam 1️⃣ 41", "Vi t Nam 41", "ệ1️⃣") == (True, "Việt 1️⃣")
    assert not agreement("Việt Nam 1️⃣ 41", "Vi t Nam 47", "ệ1️⃣").agrees
