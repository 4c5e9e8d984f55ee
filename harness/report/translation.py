"""The language of pages. Messages are English in the code, and `locale/` has the catalogues."""

import gettext
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Literal, get_args

Language = Literal["en", "zh"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
LOCALE = Path(__file__).with_name("locale")
DOMAIN = "messages"

_current: ContextVar[Language] = ContextVar("language", default="en")


def language_of(tag: str) -> Language | None:
    """The language that a tag such as `zh`, `zh-CN` or `en_US.UTF-8` names, if we have it."""
    primary = re.split(r"[-_.]", tag.strip().lower())[0]
    return next((language for language in LANGUAGES if language == primary), None)


def current_language() -> Language:
    return _current.get()


@contextmanager
def using_language(language: Language) -> Iterator[None]:
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


def _(message: str) -> str:
    return _catalogue(_current.get()).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(_current.get()).ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Marks a message for the catalogue. `_` translates it later, when the language is known."""
    return message


@cache
def _catalogue(language: Language) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, LOCALE, [language], fallback=True)
