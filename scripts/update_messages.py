"""Bring the message catalogues up to date with the code, and compile them.

A new message gets an empty translation in `messages.po`. Fill it in, and run this again.
"""

import io
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from harness.report.translation import DOMAIN, LANGUAGES, LOCALE

PACKAGE = Path(__file__).parents[1] / "harness"
SOURCES = [("**.py", "python"), ("**.html", "jinja2")]


def messages() -> Catalog:
    found = Catalog()
    for folder in ("report", "review"):
        options = {"**.html": {"silent": "false"}}
        for file, _, message, *_rest in extract_from_dir(PACKAGE / folder, SOURCES, options):
            found.add(message, locations=[(f"{folder}/{file}", 0)])
    return found


def catalogue_files() -> dict[Path, bytes]:
    """What each file should hold."""
    files, template = {}, messages()
    for language in set(LANGUAGES) - {"en"}:
        path = LOCALE / language / "LC_MESSAGES" / f"{DOMAIN}.po"
        catalogue = read_po(io.BytesIO(path.read_bytes()))
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        for message in catalogue:
            # Babel takes the "% i" of "95% interval" for a printf format.
            message.flags.discard("python-format")
        source, compiled = io.BytesIO(), io.BytesIO()
        write_po(
            source, catalogue, 100, ignore_obsolete=True, include_lineno=False, sort_by_file=True
        )
        write_mo(compiled, catalogue)
        files |= {path: source.getvalue(), path.with_suffix(".mo"): compiled.getvalue()}
    return files


if __name__ == "__main__":
    for path, content in catalogue_files().items():
        path.write_bytes(content)
