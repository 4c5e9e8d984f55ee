import json

import pytest

from harness.judge.judge import Judge
from harness.judge.stepwise import prompts
from harness.records.expectation import Expectation
from harness.records.settings import Settings
from tests.judge.verdicts import answered
from tests.targets.api.scripted_endpoint import completion, serving

ANSWER = "The total is 4,217 euros, due in May."


class Grader:
    """A scripted model. Unless told otherwise, it is sure of each claim and denies the opposite."""

    def __init__(self, endpoint, home):
        self.endpoint, self.home = endpoint, home
        self.plans = [["total"]]
        self.opinions = {}
        """By the start of a claim: its replies in turn, of which the last repeats."""
        self.asked = []
        endpoint.respond = self._respond

    def judge(self, answer=ANSWER, must=None, text=None, uploads=(), **settings):
        llm = {"url": self.endpoint.url, "model": "m", "samples": 1, **settings}
        must = {"rubric": "States the total."} if must is None else must
        evidence = answered(answer, uploads=uploads)
        judge = Judge(Settings(llm_judge=llm), self.home)
        return judge.judge(evidence, Expectation(text=text, must=must), {})

    def _respond(self, body):
        instructions, content = (message["content"] for message in body["messages"])
        text = content if isinstance(content, str) else content[-1]["text"]
        data = json.loads(text.partition("\n")[0])
        self.asked.append(data)
        if instructions == prompts.CHECK:
            reply = self._opinion(data["claim"])
        elif instructions == prompts.PLAN:
            reply = _claims(_next(self.plans))
        else:
            endings = ["'"] if instructions == prompts.REPHRASE else ["1", "2"]
            reply = _claims([data["claim"] + ending for ending in endings])
        return completion(reply if isinstance(reply, str) else f"```json\n{json.dumps(reply)}\n```")

    def _opinion(self, claim):
        sure = {"quote": "4,217 euros", "holds": "fails" not in claim, "confidence": 0.95}
        starts = [start for start in self.opinions if claim.startswith(start)]
        scripted = _next(self.opinions[max(starts, key=len)]) if starts else {}
        return scripted if isinstance(scripted, str) else sure | scripted


def _next(replies):
    return replies.pop(0) if len(replies) > 1 else replies[0]


def _claims(claims):
    written = [{"claim": claim} if isinstance(claim, str) else claim for claim in claims]
    return {"claims": [{"layer": "perceive", **claim} for claim in written]}


@pytest.fixture
def grader(tmp_path):
    with serving() as endpoint:
        yield Grader(endpoint, tmp_path)
