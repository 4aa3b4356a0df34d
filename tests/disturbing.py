"""Runs over S3 that are broken at a random moment, for the tests and for benchmarks/faults.py."""

import os
import subprocess
import sys
import time

import psutil
import pyarrow as pa
from pyarrow import parquet
from servers import ROOT, Link, descendants, kill

FAULTS = ("worker", "driver", "outage")


def published(store, inventory):
    """The rows that a Parquet reader sees."""
    tables = {}
    for name in ("findings", "coverage"):
        folder = f"{inventory}/{name}"
        contents = store.files.cat(f"{folder}/*.parquet") if store.files.exists(folder) else {}
        parts = [parquet.read_table(pa.BufferReader(contents[key])) for key in sorted(contents)]
        tables[name] = [row for part in parts for row in part.to_pylist()]
    return tables


def start(source, inventory, environment, *flags):
    command = [sys.executable, ROOT / "jobs/score_surveys.py", source, "--out", inventory, *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    return subprocess.Popen(command, env=os.environ | environment, **pipes)


def disturb(store, source, inventory, fault, after_requests, *flags, outage_s=2.0):
    """Strike once the run has made so many requests. Returns its exit status and its output.

    Counting requests reaches every stage of a run, however fast the machine is.
    """
    with Link(store) as link:
        run = start(source, inventory, link.environment, *flags)

        def workers():
            return descendants(run.pid, "ray::MapWorker")

        while len(link.requests) < after_requests or (fault == "worker" and not workers()):
            if run.poll() is not None:
                return None, run.communicate()[0]
            time.sleep(0.002)
        if fault == "worker":
            kill(workers()[:1])
        elif fault == "driver":
            driver = psutil.Process(run.pid)
            driver.suspend()
            kill([driver, *descendants(run.pid)])
        else:
            link.is_down, until_s = True, time.monotonic() + outage_s
            while run.poll() is None and time.monotonic() < until_s:
                time.sleep(0.1)
            link.is_down = False
        output = run.communicate(timeout=400)[0]
        return run.returncode, output
