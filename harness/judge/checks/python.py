"""`python`: a function in a local file, from `Subject` to `bool` or `Finding`."""

import ast
import hashlib
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Annotated

from pydantic import AfterValidator, Field

from harness.records.base import Many
from harness.records.checks import Check, Finding, Subject
from harness.records.errors import HarnessError, did_you_mean


def _parts(reference: str) -> tuple[Path, str]:
    file, _, name = reference.rpartition(":")
    if not file.endswith(".py") or not name.isidentifier():
        raise ValueError("give a file and a function in it, such as checks.py:no_promises")
    return Path(file), name


def _defined(reference: str) -> str:
    """Reads the file without running it, so that a wrong name is reported when the chain loads."""
    file, name = _parts(reference)
    if not file.is_absolute():
        return reference
    try:
        tree = ast.parse(file.read_bytes(), file.name)
    except OSError as error:
        raise ValueError(f"{file} cannot be read: {error.strerror}") from error
    except SyntaxError as error:
        raise ValueError(f"{file.name}, line {error.lineno}: {error.msg}") from error
    nodes = list(ast.walk(tree))
    functions = [node.name for node in nodes if isinstance(node, ast.FunctionDef)]
    imported = [node.asname or node.name for node in nodes if isinstance(node, ast.alias)]
    variables = [node.id for node in nodes if isinstance(node, ast.Name)]
    if {name, "*"}.isdisjoint([*functions, *imported, *variables]):
        hint = did_you_mean(name, functions) if functions else "Define it with `def`."
        raise ValueError(f'{file.name} has no function "{name}". {hint}')
    return reference


@contextmanager
def _importing_from(folder: Path) -> Iterator[None]:
    """Lets a check import the files beside it."""
    sys.path.append(str(folder))
    try:
        yield
    finally:
        sys.path.remove(str(folder))


@cache
def _module(file: Path, source: bytes) -> ModuleType:
    """The source is part of the key, so a long-lived process sees an edit."""
    name = f"harness_check_{hashlib.sha256(bytes(file)).hexdigest()[:12]}"
    spec = spec_from_file_location(name, file)
    assert spec is not None
    module = sys.modules[name] = module_from_spec(spec)
    exec(compile(source, file, "exec"), vars(module))
    return module


def _call(reference: str, subject: Subject) -> Finding:
    file, name = _parts(reference)
    if not file.is_absolute():
        raise HarnessError("a `python` check can only be written in a chain.")
    try:
        with _importing_from(file.parent):
            result = getattr(_module(file, file.read_bytes()), name)(subject)
    except AssertionError as error:
        return Finding.of(False, f"{name}: {str(error) or _last_line(error, file)}")
    except HarnessError:
        raise
    except (Exception, SystemExit) as error:
        where = _last_line(error, file)
        raise HarnessError(f"{name} raised {type(error).__name__}: {error} ({where})") from error
    if isinstance(result, Finding):
        return result.model_copy(update={"detail": f"{name}: {result.detail or result.outcome}"})
    if type(result).__name__ in ("bool", "bool_"):  # NumPy has a bool of its own.
        return Finding.of(bool(result), f"{name} returned {result}")
    raise HarnessError(f"{name} returned {type(result).__name__}. Return a bool or a Finding.")


def _last_line(error: BaseException, file: Path) -> str:
    frames = [one for one in traceback.extract_tb(error.__traceback__) if one.filename == str(file)]
    return f"{file.name}, line {frames[-1].lineno}: {frames[-1].line}" if frames else file.name


def _python(references: tuple[str, ...], subject: Subject) -> Finding:
    findings = [_call(reference, subject) for reference in references]
    for outcome in ("cannot_run", "fail", "unsure"):
        if details := [finding.detail for finding in findings if finding.outcome == outcome]:
            return Finding(outcome=outcome, detail="; ".join(details))
    return Finding.of(True, "; ".join(finding.detail for finding in findings))


_Reference = Annotated[str, AfterValidator(_defined)]
python = Check(Annotated[Many[_Reference], Field(min_length=1)], _python)
