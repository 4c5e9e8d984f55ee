"""Commands for unattended runs."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from harness.records.settings.daily import Schedule

app = typer.Typer()


@app.command()
def schedule(
    context: typer.Context,
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[PATH]...", help="Chains to run on the schedule given by --cron."),
    ] = None,
    cron: Annotated[
        str | None,
        typer.Option(metavar="EXPR", help='As in "30 6 * * mon-fri". Seconds may go first.'),
    ] = None,
    timezone: Annotated[
        str | None,
        typer.Option(metavar="TZ", help="Such as Asia/Shanghai. Default: the machine's."),
    ] = None,
    options: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help='Options for each run, as in "--tag smoke --ocr off".'),
    ] = None,
) -> None:
    """Run chains on a schedule, until Ctrl-C or SIGTERM.

    With no arguments, it runs the schedules in harness.yaml. Runs never overlap, a run that was
    missed is made up once, and chains are read afresh each time. Alerts are set in harness.yaml.
    """
    from harness.daily.scheduler import run_schedules
    from harness.records.errors import HarnessError
    from harness.suite import load_settings
    from harness.system.text_files import shown

    if paths or cron or timezone or options:
        schedules: tuple[Schedule, ...] = (_from_flags(paths, cron, timezone, options),)
    else:
        schedules = load_settings(Path.cwd()).schedules
    if not schedules:
        raise HarnessError('nothing to run. Add "schedules" to harness.yaml, or give PATH --cron.')
    for each in schedules:
        if missing := [shown(path) for path in each.chains if not path.exists()]:
            raise HarnessError(f"{missing[0]}: does not exist. Correct the schedule.")
        _check_run_options(context, each)
    run_schedules(schedules)


def _from_flags(
    paths: list[Path] | None, cron: str | None, timezone: str | None, options: str | None
) -> "Schedule":
    import shlex

    from harness.records.errors import HarnessError
    from harness.records.settings.daily import Schedule

    if not paths or not cron or not cron.strip():
        raise HarnessError("give both PATH and --cron, or no arguments to use harness.yaml.")
    try:
        words = tuple(shlex.split(options or ""))
    except ValueError as error:
        raise HarnessError(f"--options: {error}. Check its quotes.") from None
    chains = tuple(path.absolute() for path in paths)
    zone = (timezone or "").strip() or None
    return Schedule(cron=cron, chains=chains, timezone=zone, options=words)


def _check_run_options(context: typer.Context, schedule: "Schedule") -> None:
    """A mistyped option is refused now, and not at the first firing."""
    root = context.find_root()
    run = root.command.get_command(root, "run")  # type: ignore[attr-defined]
    run.make_context("run", [*map(str, schedule.chains), *schedule.options], parent=root)
