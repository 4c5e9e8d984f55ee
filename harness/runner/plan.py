"""Which cases a run takes, and at what pace."""

import hashlib
import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from pydantic_core import to_jsonable_python

from harness.records.base import replace_all
from harness.records.case import Case
from harness.records.chain import Chain
from harness.records.errors import HarnessError, did_you_mean
from harness.records.results import NEEDS_REVIEW
from harness.runner.options import RunOptions
from harness.store import History
from harness.system.cpu import cores

_API_CONCURRENCY = 8
_MOST_BY_DEFAULT = 8


@dataclass(frozen=True)
class Plan:
    chains: tuple[Chain, ...]
    options: RunOptions
    fingerprint: str

    @property
    def case_count(self) -> int:
        return sum(len(chain.cases) for chain in self.chains)

    @property
    def concurrency(self) -> int:
        """The lowest that any chain asks for. A core can follow about two streaming pages."""
        asked = [chain.settings.concurrency for chain in self.chains]
        by_machine = min(_MOST_BY_DEFAULT, 2 * cores()) if self.uses_browser else _API_CONCURRENCY
        return min(filter(None, asked), default=by_machine)

    @property
    def requests_per_minute(self) -> float | None:
        return min(
            filter(None, (c.settings.requests_per_minute for c in self.chains)), default=None
        )

    @property
    def uses_browser(self) -> bool:
        return any(chain.uses_browser for chain in self.chains)


def plan_run(chains: Sequence[Chain], options: RunOptions, history: History) -> Plan:
    if lacking := [problem for chain in chains for problem in chain.lacking]:
        raise HarnessError("\n".join(dict.fromkeys(lacking)))
    chains = selected(chains, options.tag, options.case)
    if options.last_failed:
        latest = history.latest_statuses()
        chains = _only(chains, lambda case: latest.get(case.key) in NEEDS_REVIEW)
        if not chains:
            raise HarnessError("none of these cases failed last time. Leave out --last-failed.")
    fingerprint = _fingerprint(chains, options)
    if shard := options.shard:
        keys = sorted((c.key for chain in chains for c in chain.cases), key=repr)
        if shard.count > len(keys):
            raise HarnessError(f"{len(keys)} cases cannot fill {shard.count} shards. Use fewer.")
        mine = set(keys[shard.index - 1 :: shard.count])
        chains = _only(chains, lambda case: case.key in mine)
    return Plan(tuple(chains), options, fingerprint)


def selected(chains: Sequence[Chain], tags: Sequence[str], ids: Sequence[str]) -> list[Chain]:
    """Cases with any of the tags and any of the ids. A name that matches nothing is refused."""
    cases = [case for chain in chains for case in chain.cases]
    known_tags = {tag.casefold() for case in cases for tag in case.tags}
    known_ids = {case.key.case for case in cases}
    wanted_tags = {name for tag in tags for name in _matching(tag.casefold(), known_tags, "tag")}
    wanted_ids = {name for each in ids for name in _matching(each, known_ids, "id")}

    def wanted(case: Case) -> bool:
        tagged = any(tag.casefold() in wanted_tags for tag in case.tags)
        return (tagged or not tags) and (case.key.case in wanted_ids or not ids)

    if not (chosen := _only(chains, wanted)):
        raise HarnessError("no case has both one of these tags and one of these ids.")
    return chosen


def _matching(written: str, known: set[str], noun: str) -> Iterable[str]:
    if written in known:
        return [written]
    found: list[str] = []
    for pattern in map(str.strip, written.split(",")):
        if not (matches := [name for name in known if fnmatchcase(name, pattern)]):
            hint = did_you_mean(pattern, known) if known else "None has any."
            raise HarnessError(f'no case has the {noun} "{pattern}". {hint}')
        found += matches
    return found


def _only(chains: Sequence[Chain], wanted: Callable[[Case], bool]) -> list[Chain]:
    narrowed = (replace(chain, cases=tuple(filter(wanted, chain.cases))) for chain in chains)
    return [chain for chain in narrowed if chain.cases]


def _fingerprint(chains: Sequence[Chain], options: RunOptions) -> str:
    """The same on any machine and with any credentials."""

    @cache
    def content(path: Path) -> str:
        return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else path.name

    digest = hashlib.sha256(repr((options.repeat, options.min_pass_rate)).encode())
    for chain in sorted(chains, key=lambda chain: chain.name):
        secret = {"url", "headers", "basic_auth", "proxy", "ca_file"}
        targets = [spec.model_dump(exclude=secret) for spec in chain.targets.values()]
        rules = (targets, chain.timeout, chain.setup, chain.roles, chain.steps, chain.policy)
        cases = (case.model_dump(exclude={"origin"}) for case in chain.cases)
        judging = (chain.settings.scoring, chain.settings.ocr.mode == "off")
        for part in (chain.secrets.mask(rules), judging, *cases):
            plain = to_jsonable_python(
                replace_all(part, Path, lambda p: Path(content(p))), fallback=repr
            )
            digest.update(json.dumps(plain, sort_keys=True).encode())
    return digest.hexdigest()
