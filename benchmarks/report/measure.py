"""How long reports take to write and to open, how large they are, and the memory they need.

Run it from the top of the repository: python -m benchmarks.report.measure
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from harness.store import History
from harness.targets.browser.executable import find_browser
from tests.report.samples import a_case, a_result, picture, store_run

RUNS = [(1, 0), (48, 0), (200, 0.05), (2000, 0.05), (2000, 1)]
"""The number of cases, and the share of them that fail all four attempts."""
REPEATS = 3


def results(count, failing):
    """Each case has its own screenshot, of about 25 kB. Each failure has a 1080p input image."""
    inputs = [picture(f"input {n}", (1920, 1080), noise=60) for n in range(100 if failing else 0)]
    for n in range(count):
        case = a_case(f"case_{n:04}", tags=(f"tag{n % 8}",))
        shot = picture(f"answer {n}", (760, 240), noise=8)
        if failing and n % round(1 / failing) == 0:
            upload = inputs[int(n * failing) % len(inputs)]
            yield a_result(case, "failed", shot=shot, upload=upload)
        else:
            yield a_result(case, shot=shot)


def write_in_new_process(home, out):
    command = [sys.executable, "-m", "benchmarks.report.write_once", home, out]
    return [float(figure) for figure in subprocess.check_output(command).split()]


def seconds_to_open(browser, file):
    """By the clock, and in CPU time of the page's process."""
    page = browser.new_page()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")
    start = time.perf_counter()
    page.goto(file.as_uri())
    page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
    seconds = time.perf_counter() - start
    metrics = {m["name"]: m["value"] for m in devtools.send("Performance.getMetrics")["metrics"]}
    page.close()
    return seconds, metrics["ProcessTime"]


def medians(trials):
    return map(statistics.median, zip(*trials, strict=True))


def main():
    print("| Cases | Failing | Write, CPU s | Peak MB | Page, MB | Open, s | Open, CPU s |")
    print("|---" * 7 + "|")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        for count, failing in RUNS:
            home = Path(scratch) / f"{count}-{failing}"
            with History.open(home) as history:
                store_run(history, results(count, failing), case_count=count)
            figures = [write_in_new_process(home, home / f"out{n}") for n in range(REPEATS)]
            seconds, memory = medians(figures)
            page = home / "out0/report.html"
            opening, opening_cpu = medians(seconds_to_open(browser, page) for _ in range(REPEATS))
            size = page.stat().st_size / 1e6
            print(
                f"| {count:,} | {failing:.0%} | {seconds:.2f} | {memory:.0f} | {size:.2f} "
                f"| {opening:.2f} | {opening_cpu:.2f} |"
            )


if __name__ == "__main__":
    main()
