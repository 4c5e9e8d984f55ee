"""Commands that look at a chat."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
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
        str | None, typer.Option(metavar="NAME", help="Also copy a pack of ready-made cases.")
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
    if seed is not None and not pack:
        raise HarnessError("--seed draws the cases of a pack. Add --pack NAME.")
    file = free_chain_file(folder)
    spec = spec_at(url) if url else None
    if pack:
        from harness.packs import copy_pack

        print(f"Copied {copy_pack(pack, folder / _DATASET, seed)} cases to {folder / _DATASET}")
    write_chain(file, spec, _look(spec, folder) if spec else None, _DATASET if pack else None)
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


def _look(spec: "TargetSpec", folder: Path) -> "Look":
    import asyncio

    from harness.records.errors import Fault, HarnessError
    from harness.store.history import home_folder
    from harness.system.log import mask_in_log
    from harness.system.text_files import shown
    from harness.targets.browser.first_chain import public_address, save_screenshot
    from harness.targets.browser.first_look import look_at_chat

    secrets = public_address(spec).secrets
    mask_in_log("init", secrets.mask)
    try:
        look = asyncio.run(look_at_chat(spec, home_folder(), secrets))
    except Fault as fault:
        seen = fault.evidence and fault.evidence.capture
        page = f" The page: {shown(save_screenshot(seen.screenshot.data, folder))}" if seen else ""
        raise HarnessError(f"{secrets.mask(str(fault))}{page}") from None
    kind = "a chat with no preset" if look.preset == "auto" else f"a {look.preset} chat"
    print(f"Found {kind}, and its {', '.join(look.parts)}.")
    print(f"The answer's end was known by: {look.evidence.ended_by}.")
    print(f"Screenshot: {shown(save_screenshot(look.screenshot, folder))}")
    return look
