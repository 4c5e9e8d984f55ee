"""Users' JSON Schemas: checked when they load, never fetched, and bounded in time."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from jsonschema import Draft202012Validator, FormatChecker, SchemaError
from jsonschema.exceptions import best_match
from jsonschema.validators import validator_for
from pydantic import JsonValue
from referencing import Registry, Resource
from referencing.exceptions import Unresolvable
from referencing.jsonschema import specification_with

from harness.judge.patterns import compiled
from harness.judge.structured.keywords import bounded
from harness.judge.wording import one_line, quoted
from harness.records.errors import HarnessError, did_you_mean

# Keywords that a draft has no function for, as they only describe or work through another.
_PASSIVE = {
    *("$anchor", "$comment", "$defs", "$dynamicAnchor", "$id", "$schema", "definitions", "id"),
    *("default", "deprecated", "description", "discriminator", "example", "examples", "title"),
    *("readOnly", "writeOnly", "then", "else", "maxContains", "minContains"),
    *("contentEncoding", "contentMediaType", "contentSchema"),
}


@dataclass(frozen=True)
class Schema:
    _validator: Any

    @staticmethod
    def of(written: JsonValue) -> "Schema":
        """Raises `ValueError` if the schema is invalid, or would not check what it seems to."""
        return _load(json.dumps(written))

    def flaw_in(self, value: JsonValue) -> str | None:
        """Only inside `time_limit`."""
        try:
            error = best_match(self._validator.iter_errors(value))
        except RecursionError as endless:
            raise HarnessError("the schema refers to itself without end.") from endless
        if error is None:
            return None
        where = error.json_path.removeprefix("$").removeprefix(".")
        message = error.message.replace(repr(error.instance), quoted(error.instance), 1)
        return one_line(f"{where}: {message}" if where else message, 200)


@lru_cache(maxsize=1024)
def _load(source: str) -> Schema:
    schema = json.loads(source)
    if not isinstance(schema, dict):
        raise ValueError("a schema is a mapping, such as {type: object, required: [total]}")
    draft: Any = Draft202012Validator
    if isinstance(schema.get("$schema"), str):
        draft = validator_for(schema, default=draft)
    try:
        draft.check_schema(schema, format_checker=None)
    except SchemaError as error:
        raise ValueError(f"not a JSON Schema: at {error.json_path}, {error.message}") from error

    root = specification_with(draft.ID_OF(draft.META_SCHEMA)).create_resource(schema)
    parts = list(_parts(root, Registry().resolver_with_root(root)))
    _refuse_idle_keywords(schema, parts, set(draft.VALIDATORS))
    _refuse_unbounded_patterns(parts)
    for part in parts:
        # Where a part names its draft, jsonschema goes back to that draft's unbounded keywords.
        part.pop("$schema", None)
    if "type" not in schema and schema.keys() & {"properties", "required"}:
        schema["type"] = "object"
    # With a registry of its own, jsonschema retrieves nothing.
    validator = bounded(draft)(schema, registry=Registry(), format_checker=FormatChecker())
    return Schema(validator)


def _parts(resource: Resource[Any], resolver: Any) -> Iterator[dict[str, Any]]:
    """The schema and all schemas in it, having checked that their references lead somewhere."""
    if not isinstance(resource.contents, dict):
        return
    resolver = resolver.in_subresource(resource)
    for keyword in ("$ref", "$dynamicRef"):
        if reference := resource.contents.get(keyword):
            try:
                resolver.lookup(reference)
            except Unresolvable as error:
                raise ValueError(
                    f"{keyword} {quoted(reference)} is not in this schema, and nothing is "
                    "fetched. Copy that part into $defs"
                ) from error
    yield resource.contents
    for inner in resource.subresources():
        yield from _parts(inner, resolver)


def _refuse_idle_keywords(
    schema: dict[str, Any], parts: list[dict[str, Any]], active: set[str]
) -> None:
    """JSON Schema ignores a keyword that it does not know, so a typo would pass any answer."""
    known = active | _PASSIVE
    for part in parts:
        for keyword in part.keys() - known:
            is_typo = get_close_matches(keyword, known, n=1, cutoff=0.8)
            is_field = isinstance(part[keyword], dict) or active.isdisjoint(part)
            if not keyword.startswith("x-") and (is_typo or is_field):
                hint = did_you_mean(keyword, known) if is_typo else "Put fields under `properties`."
                raise ValueError(f'"{keyword}" is not a keyword of JSON Schema. {hint}')
    if active.isdisjoint(schema):
        raise ValueError("this schema allows anything. Give at least a `type`")


def _refuse_unbounded_patterns(parts: list[dict[str, Any]]) -> None:
    for part in parts:
        for pattern in (part.get("pattern", ""), *part.get("patternProperties", ())):
            compiled(pattern)
    if {"patternProperties", "unevaluatedProperties"} <= {key for part in parts for key in part}:
        raise ValueError(
            "unevaluatedProperties cannot be used with patternProperties. Use additionalProperties"
        )
