"""Where a model lives once it has been downloaded and converted."""

import hashlib
import re
import shutil
import subprocess
import sys
import zlib
from pathlib import Path
from typing import Literal

from filelock import FileLock
from platformdirs import user_cache_path

from harness.records.base import Record
from harness.records.errors import HarnessError

Role = Literal["entailment", "embedding"]

GRAPH = "model.onnx"
TOKENIZER = "tokenizer.json"
MANIFEST = "manifest.json"
WEIGHTS = "weights.bin"
REVISIONS = {
    "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7": (
        "b5113eb38ab63efdd7f280f8c144ea8b13f978ce"
    ),
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli": "6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": (
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
    ),
}
"""The commits of the default models that the judge was measured with."""
ADAPTERS = {
    source: Path(__file__).parent / "adapters" / f"{name}.safetensors"
    for source, name in zip(REVISIONS, ("multilingual", "english"), strict=False)
}
"""Low-rank changes to the default entailment models, which make them label each token."""
TUNED_LABELS = ("entailment", "neutral", "contradiction", "essential", "harmful")
_FORMAT = 2


class Manifest(Record):
    max_tokens: int
    labels: tuple[str, ...] = ()
    digest: str = ""
    """Of the weights, so that outputs cached for another revision are never used."""


def _folder_for(role: Role, source: str) -> Path:
    identity: list[object] = [_FORMAT, role, source, REVISIONS.get(source)]
    if source in ADAPTERS:
        identity.append(zlib.crc32(ADAPTERS[source].read_bytes()))
    if (local := Path(source).expanduser()).is_dir():
        files = sorted(local.resolve().rglob("*"))
        identity += [(str(file), file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    digest = hashlib.sha256(repr(identity).encode()).hexdigest()[:12]
    name = re.sub(r"[^\w.-]", "-", local.name)[:60]
    return user_cache_path("chat-harness") / "text-models" / f"{name}-{digest}"


def is_prepared(role: Role, source: str) -> bool:
    return _folder_for(role, source).is_dir()


def prepared(role: Role, source: str) -> Path:
    """The model's folder, made on first use. It appears whole or not at all."""
    folder = _folder_for(role, source)
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not folder.is_dir():
                _convert(role, source, folder)
    return folder


def prepare_again(role: Role, source: str) -> None:
    """Replace a damaged model. Its download may be damaged too, so that is repeated."""
    folder = _folder_for(role, source)
    with FileLock(f"{folder}.lock"):
        shutil.rmtree(folder, ignore_errors=True)
        _convert(role, source, folder, "--download-again")


def is_whole(folder: Path) -> bool:
    """Whether the weights are those that the conversion wrote."""
    try:
        return digest_of_weights(folder) == manifest_in(folder).digest
    except (OSError, HarnessError):
        return False


def digest_of_weights(folder: Path) -> str:
    with (folder / WEIGHTS).open("rb") as weights:
        return hashlib.file_digest(weights, "sha256").hexdigest()


def _convert(role: Role, source: str, folder: Path, *options: str) -> None:
    print(f"Preparing the {role} model {source}. This is done once.", file=sys.stderr)
    draft = Path(f"{folder}.partial")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    try:
        # In a process of its own, which gives back the gigabytes that torch takes.
        done = subprocess.run(
            [sys.executable, "-P", "-m", f"{__package__}.export", role, source, draft, *options],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            text=True,
            errors="replace",
            check=False,
        )
        if done.returncode:
            cause = done.stdout.strip() or f"the conversion ended with code {done.returncode}"
            raise HarnessError(
                f'The {role} model "{source}" could not be prepared: {cause}\n'
                f"Check models.{role} in harness.yaml. It names a model on huggingface.co or a "
                "folder. If that site is out of reach, set HF_ENDPOINT to a mirror."
            )
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def manifest_in(folder: Path) -> Manifest:
    try:
        return Manifest.model_validate_json((folder / MANIFEST).read_bytes())
    except (OSError, ValueError) as error:
        raise HarnessError(
            f"{folder}: the model is damaged. Repair it with: harness doctor --fetch"
        ) from error
