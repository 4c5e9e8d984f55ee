"""One attempt to make, with the files that it needs, so that any machine can make it."""

import glob
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from harness.records.base import replace_all
from harness.records.blob import Blob, Upload
from harness.records.case import Case
from harness.records.errors import Fault, HarnessError
from harness.records.evidence import Evidence
from harness.records.expectation import Expectation, golden_path
from harness.records.limits import MAX_ATTACHMENT_BYTES
from harness.records.policy import FallbackPrompt
from harness.records.steps import StepCall
from harness.runner.variants import varied
from harness.system.text_files import read_bytes

Files = Mapping[Path, Upload]


@dataclass(frozen=True)
class Job:
    case: Case
    files: Files
    fallback: FallbackPrompt | None = None


def files_of_case(case: Case, steps: Iterable[StepCall]) -> Files:
    files = dict(files_of_steps(steps))
    for turn in case.turns:
        files |= {path: varied(_load(path), case.variant) for path in turn.attach}
        files |= golden_files(turn.expect)
    return files


def files_of_steps(steps: Iterable[StepCall]) -> Files:
    files: dict[Path, Upload] = {}
    named: list[Path] = []
    for call in steps:
        if isinstance(call.argument, Expectation):
            files |= golden_files(call.argument)
        else:
            replace_all(call.argument, Path, named.append)
    return files | {path: _load(path) for path in named}


def golden_files(expectation: Expectation) -> Files:
    """For every rendering: only the machine that takes the screenshot knows which it is."""
    declared = expectation.golden_images.values()
    return {path: _load(path) for each in declared for path in _renderings_of(each)}


def goldens_for(expectation: Expectation, evidence: Evidence, files: Files) -> dict[str, Blob]:
    rendering = evidence.capture.rendering if evidence.capture else ""
    return {
        name: golden.content
        for name, declared in expectation.golden_images.items()
        if (golden := files.get(golden_path(declared, rendering)) or files.get(declared))
    }


def _renderings_of(declared: Path) -> Iterator[Path]:
    if declared.is_file():
        yield declared
    found = declared.parent.glob(f"{glob.escape(declared.stem)}.*.png")
    yield from (path for path in found if not path.is_symlink())


def _load(path: Path) -> Upload:
    try:
        data = read_bytes(path, MAX_ATTACHMENT_BYTES)
    except HarnessError as error:
        raise Fault("setup", str(error)) from error
    return Upload(name=path.name, content=Blob.of(data, path.suffix))
