"""Measurements that tell a side remark of a golden text from an essential fact."""

import math

from harness.judge.language import cues
from harness.judge.text.segments import share_in
from harness.judge.text.support import ClauseReading
from harness.judge.text.weights import Signals


def remark_signals(clause: ClauseReading) -> Signals:
    """Each is signed so that more means likelier to be a remark."""
    whole, text = clause.whole, clause.parsed.text
    pair, fact = whole.pair, whole.fact
    statement, question, lead = fact.statement, pair.question, pair.facts[0]
    is_item = statement.is_item
    opens, is_lead = clause.span.start == 0, lead.statement is statement
    is_own_case = bool(cues.ASKS_ABOUT_OWN_CASE.search(question.text))
    describes = pair.rule_share < 0.2 and not is_own_case
    points_back = bool(cues.POINTS_BACK.match(fact.text))
    is_plain = len(pair.facts) <= 3 and not pair.facts[-1].statement.block
    stands_alone = is_plain and not points_back and not fact.own.is_unspaced
    has_condition = bool(cues.CONDITION.search(text) or cues.REQUIREMENT.search(fact.text))
    # Where the answer has the words, the clause's tone does not matter, and costs an embedding.
    is_apart = clause.coverage < 0.6 and len(clause.parsed.words) > 1 and not fact.is_enumeration
    tone = 0.0 if whole.is_certain else pair.readers.remark_tone(fact.text)
    own_tone = pair.readers.remark_tone(text) if is_apart and len(whole.clauses) > 1 else tone
    return {
        "tone": tone,
        "own_tone": own_tone * (not clause.values),
        "exclaims": fact.text.endswith("!") and not (fact.own.values or fact.own.is_negated),
        "is_lead": -is_lead * (1 - tone),
        "opens_sentence": -opens,
        "opens_lead": -(is_lead and opens) * (1 - tone),
        "opens_item": -(is_item and opens and statement.start == 0),
        "is_listed_name": -(is_item and len(fact.text.encode()) < 20),
        "is_cell": -bool(statement.cell),
        "introduces": fact.text.endswith(":"),
        "in_enumeration": -(fact.is_enumeration and (is_lead or stands_alone or not describes)),
        "in_brackets": clause.span.text.lstrip().startswith("("),
        "is_working": "=" in fact.text and fact is not pair.facts[-1] and not is_lead,
        "follows_the_answer": (not is_lead) * describes * share_in(question.stems, lead.own.stems),
        "elaborates_description": describes and not (is_lead and opens) and not stands_alone,
        "repeats_question": -share_in(question.stems, fact.own.stems) * opens,
        "points_back": points_back and not is_lead,
        "stands_alone": -(stands_alone and opens),
        "has_value": -bool(clause.values),
        "has_condition": -has_condition,
        "has_negation": -clause.parsed.is_negated,
        "is_specific_rule": -(not describes)
        * bool(clause.values or clause.names or fact.own.is_negated or is_item or has_condition),
        "is_aside": bool(cues.ASIDE.search(fact.text)),
        "is_filler": bool(cues.FILLER.search(text)) and not clause.values,
        "is_for_reference": bool(cues.BY_THE_WAY.match(fact.text)),
        "golden_gives_rules": -pair.rule_share,
        "asks_for_several": -bool(cues.ASKS_FOR_SEVERAL.search(question.text)),
        "golden_size": math.log(min(len(pair.facts), 12)) / 2,
        "sentence_size": math.log(min(len(whole.clauses), 8)) / 2,
        "is_short_golden": pair.is_short,
        "contradicted": -(clause.own or whole.forward).contradicts * whole.is_aligned,
        "rest_is_kept": -clause.rest_kept * (not describes),
        "answer_is_terse": -(len(pair.answer.text.encode()) < 80),
    }
