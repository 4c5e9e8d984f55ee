"""The paths on a command line to chains."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from harness.records.chain import Chain
from harness.records.errors import HarnessError
from harness.suite.chains import Overrides, load_chain
from harness.suite.settings import POLICY_FILES, SETTINGS_FILES
from harness.system.text_files import shown


def load_chains(paths: Sequence[Path], overrides: Overrides | None = None) -> list[Chain]:
    files = dict.fromkeys(file.absolute() for path in paths for file in _chain_files(path))
    chains, problems = [], []
    for file in files:
        try:
            chains.append(load_chain(file, overrides))
        except HarnessError as error:
            problems.append(str(error))
    if problems or not chains:
        raise HarnessError("\n".join(dict.fromkeys(problems)) or "name at least one chain.")
    refuse_doubled_names(chains)
    return chains


def refuse_doubled_names(chains: Sequence[Chain]) -> None:
    named: dict[str, Chain] = {}
    for chain in chains:
        if (first := named.setdefault(chain.name, chain)) is not chain:
            raise HarnessError(
                f'{shown(chain.file)}: the name "{chain.name}" is also that of '
                f'{shown(first.file)}. Give one of them another "name".'
            )


def _is_chain_file(path: Path) -> bool:
    name = path.name.lower()
    not_a_chain = name in (*SETTINGS_FILES, *POLICY_FILES) or name.endswith(".review.yaml")
    return name.endswith((".yaml", ".yml")) and not name.startswith(".") and not not_a_chain


def _chain_files(path: Path) -> Iterator[Path]:
    """A folder stands for the chains in it. With none, it is a dataset."""
    if not path.exists():
        raise HarnessError(f"{shown(path)}: there is no such file or folder.")
    inside = _chains_under(path) if path.is_dir() else []
    yield from inside or [path]


def _chains_under(folder: Path) -> list[Path]:
    return sorted(file for file in folder.iterdir() if _is_chain_file(file))
