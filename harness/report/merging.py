"""Joining the output folders of shards into one run of the local history."""

import hashlib
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import cache
from pathlib import Path

from harness.records.base import replace_all
from harness.records.blob import Blob, blobs_in
from harness.records.case import CaseKey
from harness.records.errors import HarnessError
from harness.records.results import CaseResult, Run
from harness.report.folder import RunFolder
from harness.store import History
from harness.system.text_files import shown

_MUST_AGREE: dict[str, Callable[[Run], object]] = {
    "numbers of shards": lambda run: run.shard and run.shard.count,
    "cases, targets or retry policies": lambda run: run.fingerprint,
    "labels": lambda run: run.label,
    "values of --fail-on": lambda run: (set(run.fail_on), run.fail_on_new),
}


def merge(history: History, paths: Sequence[Path]) -> Run:
    """Nothing is stored unless all is in order. Merging the same shards again changes nothing."""
    folders = [RunFolder(path) for path in paths]
    _check_shards(folders)
    _check_contents(folders)
    run = _merged([folder.run for folder in folders])
    history.save_run(run.model_copy(update={"state": "running"}))
    in_this_checkout = cache(_in_this_checkout)
    for folder in folders:
        for result in folder.results():
            move = in_this_checkout(result.case.origin.chain_file)
            local: CaseResult = replace_all(result, Path, move)
            history.finish_case(run.id, replace_all(local, Blob, folder.filled))
    history.save_run(run)
    return run


def _check_shards(folders: Sequence[RunFolder]) -> None:
    first = folders[0]
    seen: dict[int, RunFolder] = {}
    count = 0
    for folder in folders:
        run, name = folder.run, shown(folder.path)
        if run.shard is None:
            raise HarnessError(f"{name}: is not a shard. Merge runs that were made with --shard.")
        for what, value_of in _MUST_AGREE.items():
            if value_of(run) != value_of(first.run):
                raise HarnessError(
                    f"{shown(first.path)} and {name} are not shards of one run: they have "
                    f"different {what}. Run every shard from the same files and options."
                )
        index, count = run.shard.index, run.shard.count
        if index in seen:
            raise HarnessError(
                f"shard {index}/{count} is given twice: {shown(seen[index].path)} and {name}. "
                "Leave one out."
            )
        if run.state != "complete":
            why = f" ({run.note})" if run.note else ""
            raise HarnessError(f"{name}: shard {index}/{count} is partial{why}. Run it again.")
        seen[index] = folder
    if missing := [f"{index}/{count}" for index in range(1, count + 1) if index not in seen]:
        raise HarnessError(f"missing shards: {', '.join(missing)}. Give the folder of every shard.")


def _check_contents(folders: Sequence[RunFolder]) -> None:
    keys: Counter[CaseKey] = Counter()
    for folder in folders:
        count = 0
        checked: set[str] = set()
        for result in folder.results():
            count += 1
            keys[result.case.key] += 1
            for blob in blobs_in(result):
                if blob.address not in checked:
                    checked.add(folder.filled(blob).address)
        if count != folder.run.case_count:
            raise HarnessError(
                f"{shown(folder.path)}: holds {count} of its {folder.run.case_count} cases. "
                "Copy the folder again, or run the shard again."
            )
    if doubled := next((key for key, times in keys.items() if times > 1), None):
        raise HarnessError(f'"{doubled}" is in more than one shard. Run the shards again.')


def _merged(shards: list[Run]) -> Run:
    # It starts just before its shards. Where they ran in this history, they are then not
    # taken for the run before it, which would make every new failure a known one.
    started = min(run.started_at for run in shards) - timedelta(milliseconds=1)
    digest = hashlib.sha256(" ".join(sorted(run.id for run in shards)).encode()).hexdigest()
    models: dict[str, set[str]] = {}
    for run in shards:
        for role, model in run.models.items():
            models.setdefault(role, set()).add(model)
    return shards[0].model_copy(
        update={
            "id": f"{started:%Y%m%d-%H%M%S}-m{digest[:6]}",
            "started_at": started,
            "ended_at": max(run.ended_at or run.started_at for run in shards),
            "note": "; ".join(sorted({run.note for run in shards if run.note})),
            "case_count": sum(run.case_count for run in shards),
            "shard": None,
            "models": {role: ", ".join(sorted(names)) for role, names in models.items()},
        }
    )


def _in_this_checkout(chain_file: Path) -> Callable[[Path], Path]:
    """Decisions edit a case's files, so another machine's paths must become this one's."""
    here = Path.cwd()
    for root in () if chain_file.exists() else reversed(chain_file.parents):
        if (here / chain_file.relative_to(root)).exists():
            break
    else:
        return lambda path: path
    return lambda path: here / path.relative_to(root) if path.is_relative_to(root) else path
