"""The language of pages. Messages are English in the code, and `locale/` has the catalogues."""

import gettext
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Literal, TypeVar, get_args

Language = Literal["en", "zh"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
Message = TypeVar("Message", bound=str)
LOCALE = Path(__file__).with_name("locale")
DOMAIN = "messages"

_ACCEPTED = re.compile(r"([A-Za-z][\w-]*)\s*(?:;\s*q=([01](?:\.\d*)?))?")
_current: ContextVar[Language] = ContextVar("language", default="en")


def language_of(tag: str) -> Language | None:
    """The language that a tag such as `zh`, `zh-CN` or `en_US.UTF-8` names, if we have it."""
    primary = re.split(r"[-_.]", tag.strip().lower())[0]
    return next((language for language in LANGUAGES if language == primary), None)


def preferred_language(accept_language: str) -> Language:
    """The best that we have of those in a browser's header, as in `de, zh-CN;q=0.9, en;q=0.8`."""
    weights: dict[Language, float] = {}
    for tag, weight in _ACCEPTED.findall(accept_language):
        if (language := language_of(tag)) and float(weight or 1):
            weights.setdefault(language, float(weight or 1))
    return max(weights, key=weights.__getitem__, default="en")


def current_language() -> Language:
    return _current.get()


@contextmanager
def using_language(language: Language) -> Iterator[None]:
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


def _(message: str, **values: object) -> str:
    """The message in the current language, with each `{name}` replaced by its value."""
    return translated(message).format(**values)


def ngettext(singular: str, plural: str, count: int, **values: object) -> str:
    return translated_for(singular, plural, count).format(count=f"{count:,}", **values)


def translated(message: str) -> str:
    return _catalogue(_current.get()).gettext(message)


def translated_for(singular: str, plural: str, count: int) -> str:
    return _catalogue(_current.get()).ngettext(singular, plural, count)


def N_(message: Message) -> Message:
    """Marks a message for the catalogue. `_` translates it later, when the language is known."""
    return message


@cache
def _catalogue(language: Language) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, LOCALE, [language], fallback=True)
