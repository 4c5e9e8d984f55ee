"""`results.json`, one case a line."""

from typing import Any, TextIO

from pydantic_core import to_json

from harness.records.blob import Upload
from harness.records.document import Document
from harness.records.results import Attempt, CaseResult, JudgedTurn
from harness.records.verdict import Scores
from harness.report.folder import EvidenceFiles
from harness.report.overview import Overview
from harness.store import StatusRow
from harness.store.attempts import is_cached, last_turn

FORMAT = 1
_NOT_PUBLIC = ("capture", "reading", "document", "earlier_prompts")


class ResultsJson:
    def __init__(self, file: TextIO, overview: Overview, files: EvidenceFiles) -> None:
        self._file = file
        self._overview = overview
        self._files = files
        self._separator = "\n"
        head = {
            "format": FORMAT,
            "run_id": overview.run.id,
            **overview.run.model_dump(mode="json", exclude={"id"}),
            "partial": overview.partial,
            "exit_code": overview.exit_code,
            "counts": overview.counts,
        }
        file.write(to_json(head).decode().removesuffix("}") + ',"cases":[')

    def add(self, row: StatusRow, result: CaseResult) -> None:
        case = {
            "id": row.key.case,
            "chain": row.key.chain,
            "target": row.key.target,
            "variant": row.key.variant,
            "tags": result.case.tags,
            "description": result.case.description,
            "role": result.case.role,
            "status": result.status,
            "cause": result.cause,
            "reason": result.reason,
            "standing": self._overview.standing(row),
            "quarantined": result.quarantined,
            "cached": is_cached(result),
            "pass_rate": result.pass_rate,
            "attempts": [self._attempt(attempt, result) for attempt in result.attempts],
        }
        self._file.write(self._separator + to_json(case).decode())
        self._separator = ",\n"

    def finish(self) -> None:
        self._file.write("\n]}\n")

    def _attempt(self, attempt: Attempt, result: CaseResult) -> dict[str, Any]:
        turns = [self._turn(turn) for turn in attempt.turns]
        unanswered = {
            "prompt": result.case.turns[0].label if result.case.turns else "",
            "answer": "",
            "ocr_text": None,
            "screenshot": None,
            "scores": Scores(),
        }
        last = self._turn(turn) if (turn := last_turn(attempt)) else unanswered
        return {
            **{name: value for name, value in attempt if name != "turns"},
            **{name: last[name] for name in unanswered},
            "checks": [check for each in turns for check in each["checks"]],
            "turns": turns,
        }

    def _turn(self, turn: JudgedTurn) -> dict[str, Any]:
        evidence, verdict = turn.evidence, turn.verdict
        path = self._files.path
        document = evidence.document or Document()

        def files(uploads: tuple[Upload, ...]) -> list[dict[str, str | None]]:
            return [{"name": each.name, "path": path(each.content)} for each in uploads]

        return {
            **{name: value for name, value in evidence if name not in _NOT_PUBLIC},
            "uploads": files(evidence.uploads),
            "downloads": files(evidence.downloads),
            "sources": document.sources,
            "links": document.links,
            "buttons": document.buttons,
            "files": document.files,
            "facts": verdict.text.facts if verdict and verdict.text else (),
            "page_screenshot": evidence.page_screenshot and path(evidence.page_screenshot),
            "ocr_text": evidence.reading.text if evidence.reading else None,
            "screenshot": path(evidence.capture.screenshot) if evidence.capture else None,
            "expected": turn.expect.text,
            "outcome": verdict and verdict.outcome,
            "cause": verdict and verdict.cause,
            "reason": verdict.reason if verdict else "",
            "scores": verdict.scores if verdict else Scores(),
            "thresholds": verdict.thresholds if verdict else Scores(),
            "checks": verdict.checks if verdict else (),
            "text": verdict and verdict.text,
            "marks": verdict.marks if verdict else (),
            "claim_steps": verdict.claim_steps if verdict else (),
            "images": [
                dict(image)
                | {
                    "actual": path(image.actual),
                    "golden": image.golden and path(image.golden),
                    "heat_map": image.heat_map and path(image.heat_map),
                }
                for image in (verdict.images if verdict else ())
            ],
        }
