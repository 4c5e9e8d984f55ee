"""Measurements that tell a side remark of a golden text from an essential fact."""

import math

from harness.judge.language import cues
from harness.judge.text.segments import share_in
from harness.judge.text.support import ClauseReading
from harness.judge.text.weights import Signals


def remark_signals(clause: ClauseReading) -> Signals:
    """They may have either sign."""
    whole, text = clause.whole, clause.parsed.text
    pair, fact = whole.pair, whole.fact
    statement, question = fact.statement, pair.question
    is_item = bool(statement.cell or statement.intro or statement.step)
    opens = clause.span.start == 0
    answers_first = share_in(question.stems, pair.facts[0].own.stems) if question.stems else 0
    is_in_lead = fact.index == 0 or pair.facts[0].statement is statement
    rules = pair.rule_share
    first_item = next(
        (one for one in pair.facts[:8] if one.own.values or one.statement.intro), fact
    )
    is_preamble = (
        len(pair.facts) > 5
        and fact.statement.block < first_item.statement.block
        and not fact.own.is_negated
    )
    is_plain = not any(one.statement.block for one in pair.facts[:4]) and len(pair.facts) <= 3
    is_own_case = bool(cues.ASKS_ABOUT_OWN_CASE.search(question.text))
    points_back = bool(cues.POINTS_BACK.match(fact.text))
    describes = not rules and not is_own_case
    is_specific = bool(
        clause.values
        or clause.names
        or fact.own.is_negated
        or is_item
        or cues.CONDITION.search(text)
    )
    return {
        "is_lead": is_in_lead,
        "opens_sentence": opens,
        "opens_lead": is_in_lead and opens,
        "opens_item": is_item and opens and statement.start == 0,
        "is_cell": bool(statement.cell),
        "is_step": bool(statement.step or cues.SEQUENCE.match(fact.text)) and not describes,
        "is_last": fact.index == len(pair.facts) - 1 and len(pair.facts) > 3,
        "is_preamble": is_preamble,
        "in_enumeration": fact.is_enumeration,
        "in_leading_enumeration": fact.is_enumeration and is_in_lead,
        "in_brackets": clause.span.text.lstrip().startswith("("),
        "lead_answers_question": answers_first * (not is_in_lead),
        "repeats_question": share_in(question.stems, fact.own.stems) if question.stems else 0,
        "only_repeats_question": share_in(clause.parsed.terms, question.terms),
        "points_back": points_back and not is_in_lead,
        "stands_alone": is_plain and not points_back and opens and not fact.own.is_unspaced,
        "has_value": bool(clause.values),
        "has_name": bool(clause.names),
        "has_condition": bool(cues.CONDITION.search(text) or cues.REQUIREMENT.search(fact.text)),
        "has_negation": clause.parsed.is_negated,
        "is_instruction": bool(cues.INSTRUCTION.search(fact.text)),
        "is_specific_rule": is_specific and not describes,
        "is_aside": bool(cues.ASIDE.search(text)),
        "in_aside": bool(cues.ASIDE.search(fact.text)),
        "is_filler": bool(cues.FILLER.search(text)) and not clause.values,
        "in_filler": bool(
            cues.FILLER.match(fact.text) if fact.own.values else cues.FILLER.search(fact.text)
        ),
        "is_for_reference": bool(cues.BY_THE_WAY.match(fact.text)),
        "golden_gives_rules": rules,
        "elaborates_description": describes and not is_in_lead and not is_item,
        "describes": describes,
        "asks_own_case": is_own_case,
        "asks_for_steps": bool(cues.ASKS_FOR_STEPS.search(question.text)),
        "asks_for_several": bool(cues.ASKS_FOR_SEVERAL.search(question.text)),
        "golden_size": math.log(min(len(pair.facts), 12)) / 2,
        "sentence_size": math.log(min(len(whole.clauses), 8)) / 2,
        "is_short_golden": pair.is_short,
        "is_unspaced": pair.golden.is_unspaced,
        "contradicted": (clause.own or whole.forward).contradicts * whole.is_aligned,
        "rest_is_kept": clause.rest_kept,
        "is_replaced": whole.similarity
        * (1 - share_in(whole.evidence[0].own.terms, pair.golden.terms))
        * whole.is_aligned,
        "similarity": whole.similarity,
        "rule_is_half_kept": whole.is_aligned and not describes,
        "answer_is_terse": len(pair.answer.text.encode()) < 80,
    }
