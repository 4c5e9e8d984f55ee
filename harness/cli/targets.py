"""Commands that look at a chat."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from harness.records.secrets import Secrets
    from harness.records.target import TargetSpec
    from harness.targets.browser.first_look import Look

app = typer.Typer()

_DATASET = "golden_dataset"


@app.command()
def init(
    url: Annotated[
        str | None,
        typer.Argument(metavar="[URL]", help="The chat's address. Optional with --pack."),
    ] = None,
    folder: Annotated[
        Path, typer.Option("--dir", metavar="DIR", help="Where to write.", file_okay=False)
    ] = Path(),
    pack: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="Also add ready-made cases: ui for the chat's own behaviour, or a tag of the "
            "golden dataset.",
        ),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="With --pack, draw fresh cases from this seed.")
    ] = None,
) -> None:
    """Look at a chat and write a working chain.

    Asks the chat one question. Writes chain.yaml with a first case, and a screenshot that marks
    the parts it found. Overwrites nothing.
    """
    from harness.records.errors import HarnessError
    from harness.system.text_files import shown
    from harness.targets.browser.first_chain import (
        free_chain_file,
        public_address,
        spec_at,
        write_chain,
    )

    if not url and not pack:
        raise HarnessError("give the chat's address, as in: harness init http://127.0.0.1:8000")
    tests_ui = pack is not None and pack.strip().lower() == "ui"
    if tests_ui and not url:
        raise HarnessError("--pack ui looks for the chat's controls. Give the chat's address too.")
    if seed is not None and (tests_ui or not pack):
        raise HarnessError("--seed draws the cases of a dataset pack. Add --pack NAME, but not ui.")
    file = free_chain_file(folder)
    spec = spec_at(url) if url else None
    dataset = _DATASET if pack and not tests_ui else None
    if pack and dataset:
        from harness.packs import copy_pack

        print(f"Copied {copy_pack(pack, folder / dataset, seed)} cases to {folder / dataset}")
    look = _look(spec, folder) if spec else None
    write_chain(file, spec, look, dataset, _ui_cases(spec, folder) if spec and tests_ui else None)
    print(f"Wrote {shown(file)}")
    if variables := spec and public_address(spec).variables:
        print(f"The address has a secret, which is not in that file. Set {', '.join(variables)}.")
    print(f"Next: harness run {shown(file)}{'' if url else ' --url URL'}")


@app.command()
def login(
    chat: Annotated[
        str, typer.Argument(metavar="URL|CHAIN", help="The chat's address, or a chain that has it.")
    ],
) -> None:
    """Log in by hand in a browser window, and keep the login for later runs.

    For single sign-on and second factors. The login is saved in the history, in a file that only
    you can read. Run this again when it expires.
    """
    import asyncio

    from harness.store.history import History
    from harness.suite import load_chain
    from harness.system.text_files import shown
    from harness.targets.browser.first_chain import spec_at
    from harness.targets.browser.manual_login import log_in_by_hand

    is_chain = "://" not in chat and chat.endswith((".yaml", ".yml", ".json"))
    specs = load_chain(Path(chat)).targets.values() if is_chain else [spec_at(chat)]
    with History.open() as history:
        for spec in specs:
            print(
                "Log in in the window. If it stays open after that, press Enter here.", flush=True
            )
            print(f"Saved to {shown(asyncio.run(log_in_by_hand(spec, history.home)))}")


@contextmanager
def _explaining_faults(spec: "TargetSpec", folder: Path) -> Iterator["Secrets"]:
    """Turns a fault into a message with no secret, and keeps its picture of the page."""
    from harness.records.errors import Fault, HarnessError
    from harness.system.log import mask_in_log
    from harness.system.text_files import shown
    from harness.targets.browser.first_chain import public_address, save_screenshot

    secrets = public_address(spec).secrets
    mask_in_log("init", secrets.mask)
    try:
        yield secrets
    except Fault as fault:
        seen = fault.evidence and fault.evidence.capture
        said = secrets.mask(str(fault))
        # An error that quotes a secret shows it in the picture too.
        if seen and said == str(fault):
            said += f" The page: {shown(save_screenshot(seen.screenshot.data, folder))}"
        raise HarnessError(said) from None


def _ui_cases(spec: "TargetSpec", folder: Path) -> str:
    import asyncio

    from harness.store.history import home_folder
    from harness.targets.browser.ui_pack import find_ui_pack

    with _explaining_faults(spec, folder):
        pack = asyncio.run(find_ui_pack(spec, home_folder()))
    print(pack.summary)
    return pack.cases


def _look(spec: "TargetSpec", folder: Path) -> "Look":
    import asyncio

    from harness.store.history import home_folder
    from harness.system.text_files import shown
    from harness.targets.browser.first_chain import save_screenshot
    from harness.targets.browser.first_look import look_at_chat

    with _explaining_faults(spec, folder) as secrets:
        look = asyncio.run(look_at_chat(spec, home_folder(), secrets))
    kind = "a chat with no preset" if look.preset == "auto" else f"a {look.preset} chat"
    print(f"Found {kind}, and its {', '.join(look.parts)}.")
    print(f"The answer's end was known by: {look.evidence.ended_by}.")
    print(f"Screenshot: {shown(save_screenshot(look.screenshot, folder))}")
    return look
