"""Write the latest run's reports. Prints the CPU seconds, with imports, and the peak MB."""

import re
import sys
import time
from pathlib import Path

from harness.store import History


def main(home, out):
    with History.open(Path(home)) as history:
        run = history.run("latest")
        next(history.results(run.id))  # As after a real run, the records' schemas are built.
        start = time.process_time()
        from harness.report import write_reports

        write_reports(history, run.id, Path(out))
        seconds = time.process_time() - start
    peak = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]
    print(seconds, int(peak) / 1000)


if __name__ == "__main__":
    main(*sys.argv[1:])
