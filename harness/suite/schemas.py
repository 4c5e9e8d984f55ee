"""JSON Schemas of the file formats, generated from the models and the registries."""

import ast
import inspect
import json
from functools import reduce
from itertools import pairwise
from operator import or_
from pathlib import Path
from typing import Any, Literal, cast

from pydantic import BaseModel, Field, create_model
from pydantic.json_schema import GenerateJsonSchema

from harness.records.base import Many, Record
from harness.records.checks import CHECKS
from harness.records.errors import HarnessError, did_you_mean
from harness.records.policy import RetryPolicy
from harness.records.settings import Settings
from harness.records.settings.ocr import OcrMode, OcrSettings
from harness.records.steps import STEPS
from harness.records.target import TargetSpec
from harness.suite.forms import (
    CaseForm,
    ChainForm,
    DatasetForm,
    DefaultsForm,
    ExpectationFile,
    Matrix,
    RoleForm,
)

KINDS = ("chain", "expectation", "retry_policy", "settings")


def schema_text(kind: str) -> str:
    if kind not in KINDS:
        raise HarnessError(f'there is no schema "{kind}". {did_you_mean(kind, KINDS)}')
    schema = _models()[kind].model_json_schema(schema_generator=_AsWritten)
    definitions = schema.setdefault("$defs", {})
    if holders := [part for part in (schema, *definitions.values()) if _holds_checks(part)]:
        checks = _all_of("Checks", CHECKS).model_json_schema(schema_generator=_AsWritten)
        for name, argument in checks["properties"].items():  # A case can turn a default off.
            checks["properties"][name] = {"anyOf": [argument, {"enum": [None, False]}]}
        definitions |= checks.pop("$defs", {}) | {"Checks": checks}
        for holder in holders:
            holder["properties"] |= {key: {"$ref": "#/$defs/Checks"} for key in ("must", "should")}
    if "TargetSpec" in definitions:
        definitions["TargetSpec"].pop("required")  # --url or the matrix may give it.
    schema = {"$schema": GenerateJsonSchema.schema_dialect, **schema}
    return json.dumps(schema, indent=1, ensure_ascii=False) + "\n"


def _models() -> dict[str, type[BaseModel]]:
    step: Any = reduce(or_, (Literal[name] for name in STEPS.names())) | _all_of("Step", STEPS)
    role: Any = create_model("Role", __base__=RoleForm, setup=(Many[step], ()))
    chain = create_model(
        "Chain",
        __base__=ChainForm,
        target=(TargetSpec | str, None),
        cases=(Many[CaseForm], ()),
        dataset=(Many[Path | DatasetForm], ()),
        defaults=(DefaultsForm, None),
        roles=(dict[str, role | None], {}),
        setup=(Many[step], ()),
        steps=(Many[step], ()),
        matrix=(create_model("Matrix", __base__=Matrix, targets=(Many[TargetSpec], ())), None),
    )
    return {
        "chain": chain,
        "expectation": ExpectationFile,
        "retry_policy": create_model(
            "RetryPolicy", __base__=RetryPolicy, json_schema=(str, Field("", alias="$schema"))
        ),
        "settings": create_model("Settings", __base__=Settings, ocr=(OcrMode | OcrSettings, None)),
    }


def _all_of(name: str, registry: Any) -> type[BaseModel]:
    fields: dict[str, Any] = {key: (registry[key].argument, None) for key in registry.names()}
    return create_model(name, __base__=Record, **fields)


def _holds_checks(part: dict[str, Any]) -> bool:
    return "must" in part.get("properties", {})


def _attribute_docstrings(model: type) -> dict[str, str]:
    """Pydantic can gather these too, but only as it imports a model, which slows every command."""
    found = {}
    for cls in reversed(model.__mro__):
        if issubclass(cls, Record) and getattr(inspect.getmodule(cls), cls.__name__, None) is cls:
            [definition] = cast(list[ast.ClassDef], ast.parse(inspect.getsource(cls)).body)
            for pair in pairwise(definition.body):
                match pair:
                    case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                        found[name] = inspect.cleandoc(text)
    return found


class _AsWritten(GenerateJsonSchema):
    """Also allows what the loader allows: short forms, numbers as text, and text as numbers."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: Any) -> dict[str, Any]:
        full = super().model_schema(schema)
        for name, text in _attribute_docstrings(schema["cls"]).items():
            full.get("properties", {}).get(name, {})["description"] = text
        return full

    def default_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])

    def str_schema(self, schema: Any) -> dict[str, Any]:
        return super().str_schema(schema) | {"type": ["string", "number", "boolean"]}

    def float_schema(self, schema: Any) -> dict[str, Any]:
        return super().float_schema(schema) | {"type": ["number", "string"]}

    def function_before_schema(self, schema: Any) -> dict[str, Any]:
        full = super().function_before_schema(schema)
        if full.get("type") == "array":
            return {"anyOf": [full, full.get("items", {})]}
        if schema["schema"]["type"] == "model-fields":
            return {key: value for key, value in full.items() if key != "type"}
        if "$ref" in full or schema["schema"]["type"] in ("model", "definition-ref"):
            return {"anyOf": [full, {"not": {"type": "object"}}]}
        return full
