"""Writing a run's output folder, in one pass over its cases."""

from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TextIO

from harness.records.errors import HarnessError
from harness.report.figures import Figures
from harness.report.folder import RECORDS, EvidenceFiles
from harness.report.junit import Junit
from harness.report.markdown import summary
from harness.report.overview import Overview
from harness.report.results_json import ResultsJson
from harness.report.run_page import run_page
from harness.report.spreadsheet import Spreadsheet
from harness.report.translation import Language, using_language
from harness.store import History
from harness.system.text_files import shown

OUTPUTS = (RECORDS, "results.csv", "summary.md", "report.html", "junit.xml", "results.json")


def write_reports(history: History, run_id: str, out: Path, language: Language = "en") -> None:
    """No file in `out` is replaced until all the new ones are whole."""
    overview = Overview.of(history, run_id)
    try:
        out.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=out, prefix=".partial-") as temporary:
            staging = Path(temporary)
            evidence = EvidenceFiles(history, out, staging)
            with ExitStack() as stack:
                files: dict[str, TextIO] = {
                    name: stack.enter_context(
                        (staging / name).open("w", encoding="utf-8", errors="replace", newline="")
                    )
                    for name in OUTPUTS
                }
                _write(history, overview, files, evidence, language)
            for name in OUTPUTS:
                (staging / name).replace(out / name)
            evidence.drop_others()
    except OSError as error:
        raise HarnessError(
            f"{shown(out)}: the reports cannot be written here: {error.strerror}. The run is safe "
            f'in the history. Fix that, or use "harness report {overview.run.id} --out FOLDER".'
        ) from error


def _write(
    history: History,
    overview: Overview,
    files: dict[str, TextIO],
    evidence: EvidenceFiles,
    language: Language,
) -> None:
    figures = Figures(history, overview.run.id)
    writers = (
        ResultsJson(files["results.json"], overview, evidence),
        Junit(files["junit.xml"], overview),
        Spreadsheet(files["results.csv"], overview),
    )
    files[RECORDS].write(overview.run.model_dump_json() + "\n")
    for row in overview.rows:
        if result := history.result(overview.run.id, row.key):
            record = result.model_dump_json()
            files[RECORDS].write(record + "\n")
            evidence.add_all_in(record)
            figures.add(result)
            for writer in writers:
                writer.add(row, result)
    for writer in writers:
        writer.finish()
    with using_language(language):
        files["summary.md"].write(summary(overview, figures))
        files["report.html"].writelines(run_page(history, overview, figures))
