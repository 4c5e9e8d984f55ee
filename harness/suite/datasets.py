"""A chain's `dataset`: folders of cases, and tables."""

from harness.suite.cases import WrittenCase
from harness.suite.columns import Columns, is_known, key_of, suggestion_for
from harness.suite.defaults import Defaults
from harness.suite.files import BaseFolder, absolute
from harness.suite.folders import read_folders
from harness.suite.forms import DatasetForm
from harness.suite.parsed_file import ParsedFile
from harness.suite.problems import Problems
from harness.suite.rows import TABLE_SUFFIXES
from harness.suite.tables import read_table
from harness.system.text_files import shown


def read_dataset(
    written: ParsedFile, base: BaseFolder, defaults: Defaults, problems: Problems
) -> list[WrittenCase]:
    """`written` is a path, or `{file, columns, sheet}`."""
    form = dataset_form(written)
    path = absolute(base.folder, form.file)
    known = problems.count
    if path.is_dir():
        if form.columns or form.sheet:
            raise written.error(f'"columns" and "sheet" are for tables. {shown(path)} is a folder.')
        cases = read_folders(path, defaults, problems)
    elif path.is_file() and path.suffix.lower() in TABLE_SUFFIXES:
        cases = read_table(path, defaults, problems, Columns(form.columns), form.sheet)
    else:
        raise written.error(
            f"{shown(path)} is no folder and no {'/'.join(TABLE_SUFFIXES)} table. "
            "Paths start from this file's folder."
        )
    if not cases and problems.count == known:
        raise written.error(
            f"{shown(path)} holds no cases. "
            "A case is a folder with question.txt and expectation.json."
        )
    return cases


def dataset_form(written: ParsedFile) -> DatasetForm:
    is_path = isinstance(written.data, str)
    form = (written.with_data({"file": written.data}) if is_path else written).validate(DatasetForm)
    with Problems() as problems:
        for name, headings in form.columns.items():
            if not (headings and is_known(key_of(name))):
                hint = suggestion_for(name) or "Ours comes first, as in {question: Customer query}."
                problem = f'"{name}" is not one of our columns. {hint}' if headings else None
                problems.add(
                    written.error(problem or f'"{name}" needs a heading.', "columns", name)
                )
    return form
