"""Headless Chromium, and the review server."""

import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

_QUIET = "--disable-background-networking --disable-component-update --disable-sync --disable-quic"


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=_QUIET.split()
        )
        yield browser
        browser.close()


def watched(browser, home):
    """A page, and a list of its console's errors and of its requests beyond `home`."""
    page, faults = browser.new_page(viewport={"width": 1200, "height": 900}), []
    page.set_default_timeout(30_000)
    page.on("console", lambda line: line.type == "error" and faults.append(line.text))
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("dialog", lambda dialog: faults.append(dialog.message))
    page.on("request", lambda one: one.url.startswith((home, "data:")) or faults.append(one.url))
    return page, faults


@contextmanager
def reviewing(inventory, reviewer):
    """Its URL and its process."""
    command = [
        sys.executable,
        "-m",
        "raygpr",
        "review",
        inventory,
        "--port",
        "0",
        "--reviewer",
        reviewer,
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().split()[1], process
        finally:
            process.send_signal(signal.SIGINT)
