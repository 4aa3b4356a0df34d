"""Scoring from S3 beside scoring from a disk, and a night on which nothing is new."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from recordings import export_slices, write_variants
from runs import header, row
from servers import Link, Store

from raygpr.simulate import Road, write_survey
from raygpr.simulate.suites import standard_scene

SHAPES = {"6 km in one survey": (1, 6000), "4 x 1 km": (4, 1000), "40 x 100 m": (40, 100)}


def score(source: object, out: object, environment: dict[str, str], *flags: str) -> dict:
    """The summary, with the time of the whole command."""
    command = [sys.executable, "-m", "raygpr", "score", source, "--out", out, "--json", *flags]
    started_s = time.perf_counter()
    said = subprocess.check_output(list(map(str, command)), env=os.environ | environment)
    return json.loads(said) | {"seconds": time.perf_counter() - started_s}


def compared(store: Store, folder: Path, engine: str, n_runs: int) -> tuple[dict, list[str]]:
    """From a disk, from the store, and from the store through a link that delays and counts."""
    bucket, times_s = store.bucket(), [[], [], []]
    store.files.put(str(folder), f"{bucket}/in", recursive=True)
    n_bytes = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    for k in range(n_runs):
        with Link(store, delay_s=0.03) as link, tempfile.TemporaryDirectory() as out:
            for own, (source, inventory, environment) in zip(
                times_s,
                [
                    (folder, out, {}),
                    (f"{bucket}/in", f"{bucket}/near{k}", store.environment),
                    (f"{bucket}/in", f"{bucket}/far{k}", link.environment),
                ],
                strict=True,
            ):
                summary = score(source, inventory, environment, "--engine", engine)
                own.append(summary["seconds"])
    store.files.rm(f"{bucket}/in", recursive=True)
    disk_s, near_s, far_s = map(statistics.median, times_s)
    shares = [f"{100 * disk_s / one_s:.0f} %" for one_s in (near_s, far_s)]
    return summary["scored"] | {"seconds": disk_s}, [*shares, f"{link.n_bytes_read / n_bytes:.2f}"]


def surveys(store: Store, work: Path, n_runs: int) -> None:
    header("Simulated surveys", "Engine", "Disk, s", "S3", "S3 + 30 ms", "Reads of each byte")
    for name, (n_surveys, length_m) in SHAPES.items():
        with tempfile.TemporaryDirectory(dir=work) as folder:
            for seed in range(n_surveys):
                write_survey(Road(standard_scene(length_m, seed=seed)), f"{folder}/{seed}")
            for engine in ("local", "ray"):
                scored, cells = compared(store, Path(folder), engine, n_runs)
                row(name, engine, f"{scored['seconds']:.1f}", *cells)


def images(store: Store, work: Path, n_runs: int) -> None:
    header("Simulated slices of 60 m", "Images a second", "S3", "S3 + 30 ms", "Reads of each byte")
    survey = Road(standard_scene(1800)).survey()
    for name, options in {
        "Grey PNG, 1200 x 12": {},
        "Grey JPEG, 1200 x 120": {"suffix": "jpg", "height_px": 120},
        "Colour PNG, 1200 x 120": {"colours": "jet", "height_px": 120},
    }.items():
        with tempfile.TemporaryDirectory(dir=work) as folder:
            export_slices(survey, Path(folder), **options)
            scored, cells = compared(store, Path(folder), "local", n_runs)
            row(name, f"{scored['n_images'] / scored['seconds']:.0f}", *cells)


def idle(store: Store, work: Path, n_runs: int, n_surveys: int = 5000) -> None:
    bucket = store.bucket()
    write_variants(work / "idle", n_surveys)
    store.files.put(str(work / "idle"), f"{bucket}/in", recursive=True)
    header("Night", "Scored", "Already done", "Seconds", "Requests")
    for name, delay_s in [("The first", 0), *[("Nothing new", 0), ("With 30 ms", 0.03)] * n_runs]:
        with Link(store, delay_s=delay_s) as link:
            night = score(f"{bucket}/in", f"{bucket}/out", link.environment, "--engine", "local")
        counts = night["scored"]["n_surveys"], night["n_already_done"]
        row(name, *counts, f"{night['seconds']:.1f}", len(link.requests))


def main() -> None:
    parts = {"surveys": surveys, "images": images, "idle": idle}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as work, Store(f"{work}/store") as store:
        parts[arguments.part](store, Path(work), arguments.runs)


if __name__ == "__main__":
    main()
