import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
WRITTEN = [
    *PROJECT["dependencies"],
    *(r for e in PROJECT["optional-dependencies"].values() for r in e),
]
DECLARED = {canonicalize_name(each.name): each for each in map(Requirement, WRITTEN)}


def imported_modules():
    for file in (ROOT / "harness").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_all_that_is_imported_is_declared():
    owners = packages_distributions()
    # Only pytest loads the plug-in, so it is there whenever it is imported.
    foreign = set(imported_modules()) - sys.stdlib_module_names - {"harness", "pytest"}
    assert not [m for m in foreign if not DECLARED.keys() & map(canonicalize_name, owners[m])]


def test_each_lower_bound_is_the_release_that_is_tested():
    pins = re.findall(r"^([\w.-]+)==(\S+)", (ROOT / "constraints.txt").read_text(), re.M)
    tested = {(name, Version(version).release[:2]) for name, version in pins}
    bounds = {
        (name, (*Version(clause.version).release, 0)[:2])
        for name, requirement in DECLARED.items()
        for clause in requirement.specifier
        if clause.operator == ">="
    }
    assert not bounds - tested
