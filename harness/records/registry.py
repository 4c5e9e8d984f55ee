"""Named plug-ins: the built-in ones, and the entry points of other packages."""

from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from typing import Any, Generic, TypeVar

from pydantic import JsonValue, TypeAdapter

from harness.records.errors import HarnessError, did_you_mean


@dataclass(frozen=True)
class Plugin:
    argument: Any
    """The type of what users write after its name. Pydantic validates it when the file loads."""

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.argument)

    def parse(self, written: object) -> Any:
        return self.adapter.validate_python(written)

    def to_json(self, written: object) -> JsonValue:
        """The validated argument, in a form that can be stored and parsed again."""
        dumped: JsonValue = self.adapter.dump_python(
            self.parse(written), mode="json", exclude_unset=True
        )
        return dumped


P = TypeVar("P", bound=Plugin)


class Registry(Generic[P]):
    def __init__(self, noun: str, group: str, kind: type[P], package: str) -> None:
        """`package` lists the built-in plug-ins in `BUILT_IN`. `group` is for other packages."""
        self._package = package
        self.noun = noun
        self._group = group
        self._kind = kind
        self._loaded: dict[str, P] = {}

    @cached_property
    def _entry_points(self) -> dict[str, EntryPoint]:
        listed = import_module(self._package).BUILT_IN
        built_in = [EntryPoint(name, value, self._group) for name, value in listed.items()]
        return {point.name: point for point in (*built_in, *entry_points(group=self._group))}

    def names(self) -> list[str]:
        return sorted(self._entry_points)

    def __getitem__(self, name: str) -> P:
        if name not in self._loaded:
            self._loaded[name] = self._load(name)
        return self._loaded[name]

    def _load(self, name: str) -> P:
        if name not in self._entry_points:
            raise HarnessError(f'unknown {self.noun} "{name}". {did_you_mean(name, self.names())}')
        point = self._entry_points[name]
        try:
            plugin = point.load()
        except Exception as error:
            raise HarnessError(
                f'the {self.noun} "{name}" ({point.value}) could not be imported: {error}'
            ) from error
        if not isinstance(plugin, self._kind):
            raise HarnessError(f"{point.value} must be a harness.{self._kind.__name__}.")
        return plugin
