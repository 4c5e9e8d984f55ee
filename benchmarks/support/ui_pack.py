"""Write the ui pack for the support assistant in each front-end, run it, and time it.

python -m benchmarks.support.ui_pack FOLDER [plain|chainlit|gradio|streamlit ...]
"""

import sys
from pathlib import Path

from benchmarks.support.run import harness, run_chain
from tests.chats.support import serve_support


def main(folder, *kinds):
    for kind in kinds or ("plain", "chainlit", "gradio", "streamlit"):
        with serve_support(kind) as url:
            (own := Path(folder, kind)).mkdir(parents=True)
            print(kind, harness(own, "init", url, "--pack", "ui").stdout, sep="\n")
            for case in run_chain(own, url):
                print(f"  {case['id']}: {case['status']} {case['reason']}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
