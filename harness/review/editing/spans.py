"""Where each value of a YAML or JSON text stands."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from harness.suite.parsing import YAML_LOADER

# JSON allows these where YAML does not. Only positions matter, so any letter can stand in.
_NOT_YAML = re.compile(r"\\.|[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


@dataclass
class ValueSpan:
    kind: Literal["scalar", "alias", "mapping", "sequence"]
    start: int
    end: int
    block: bool = False
    """Whether it is a collection laid out by indentation, not by brackets."""
    text: str = ""
    keys: list["ValueSpan"] = field(default_factory=list)
    values: list["ValueSpan"] = field(default_factory=list)


def spans_of(text: str, is_json: bool) -> ValueSpan | None:
    """None if the text holds no value."""
    if is_json:
        text = _NOT_YAML.sub(lambda found: "x" * len(found[0]), text).replace("\t", " ")
    events = iter(yaml.parse(text, Loader=YAML_LOADER))
    roots = (_span(event, events, text) for event in events if isinstance(event, yaml.NodeEvent))
    return next((root for root in roots if root.end > root.start), None)


def _span(event: Any, events: Iterator[Any], text: str) -> ValueSpan:
    start, end = event.start_mark.index, event.end_mark.index
    if isinstance(event, yaml.AliasEvent):
        return ValueSpan("alias", start, end)
    if isinstance(event, yaml.ScalarEvent):
        # The mark of a `|` or `>` scalar lies past the line breaks that follow it.
        return ValueSpan("scalar", start, start + len(text[start:end].rstrip()), text=event.value)
    children = []
    for last in events:
        if isinstance(last, yaml.CollectionEndEvent):
            break
        children.append(_span(last, events, text))
    block = not event.flow_style
    end = children[-1].end if block else last.end_mark.index
    if isinstance(event, yaml.MappingStartEvent):
        return ValueSpan("mapping", start, end, block, keys=children[::2], values=children[1::2])
    return ValueSpan("sequence", start, end, block, values=children)
