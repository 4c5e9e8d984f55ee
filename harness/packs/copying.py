"""Putting a pack, which is the cases with one tag, into a user's folder."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.records.errors import HarnessError, did_you_mean

EVERYTHING = "all"


@dataclass(frozen=True)
class _Offer:
    name: str
    tags: tuple[str, ...]
    files: Callable[[], dict[str, bytes]]


def copy_pack(name: str, destination: Path, seed: int | None) -> int:
    """Write the shipped cases with a tag, or fresh ones for a seed, and return how many.

    A case whose folder exists is left as it is, and is not counted.
    """
    offers = list(_shipped() if seed is None else _fresh(seed))
    tag, known = name.strip().lower(), {tag for offer in offers for tag in offer.tags}
    if tag != EVERYTHING and tag not in known:
        hint = did_you_mean(tag, [EVERYTHING, "ui", *known])
        raise HarnessError(f'There is no pack "{name}". {hint}')
    chosen = (offer for offer in offers if tag == EVERYTHING or tag in offer.tags)
    try:
        new = [offer for offer in chosen if not (destination / offer.name).exists()]
        for offer in new:
            _write(destination / offer.name, offer.files())
    except OSError as error:
        raise HarnessError(
            f"{destination}: cannot write cases there ({error.strerror}). Choose another folder."
        ) from error
    return len(new)


def shipped_folder() -> Path:
    """Inside the package when it is installed from a wheel, and beside it in a checkout."""
    installed = Path(__file__).with_name("golden_dataset")
    return installed if installed.is_dir() else Path(__file__).parents[2] / "golden_dataset"


def _shipped() -> Iterator[_Offer]:
    for file in sorted(shipped_folder().glob("*/expectation.json")):
        tags = json.loads(file.read_bytes()).get("tags", ())
        yield _Offer(file.parent.name, tuple(tags), partial(_read, file.parent))


def _fresh(seed: int) -> Iterator[_Offer]:
    from harness.packs.generator import generate

    for case in generate(seed):
        yield _Offer(case.name, case.tags, case.files)


def _read(folder: Path) -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


def _write(folder: Path, files: dict[str, bytes]) -> None:
    """A case appears whole or not at all, so an interrupted copy can be run again."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".", dir=folder.parent) as scratch:
        draft = Path(scratch, folder.name)
        draft.mkdir()
        for name, data in files.items():
            (draft / name).write_bytes(data)
        draft.rename(folder)
