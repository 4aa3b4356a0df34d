"""Scoring of real roads, and accuracy on simulated roads under unusual antennas."""

import argparse
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np
from runs import header, row, seconds

import raygpr
from raygpr.core.kinds import LOOK_ALIKES
from raygpr.core.survey import Survey
from raygpr.evaluation.defects import Comparison, compare
from raygpr.processing.time_zero import shift_traces
from raygpr.simulate import Road, Scene, write_survey
from raygpr.simulate.suites import ROAD_M, reporting_scenes, standard_scene

VOLUME = {"n_channels": 8, "pitch_m": 0.12, "stagger_traces": 0}
LOW_FREQUENCY = {"centre_ghz": 0.3, "time_zero_ns": 10, "window_ns": 70, "n_samples": 256}
ANTENNAS = {
    "8 channels 0.12 m apart": VOLUME,
    "The same, with time zero wandering by 2 periods": VOLUME,
    "The same at 300 MHz": VOLUME | LOW_FREQUENCY,
    "4 profiles 0.45 m apart": VOLUME | {"n_channels": 4, "pitch_m": 0.45},
    "1 profile": VOLUME | {"n_channels": 1},
    "1 profile at 300 MHz": VOLUME | LOW_FREQUENCY | {"n_channels": 1},
}
# Prints the peak resident memory in MB after the command.
COMMAND = (
    "import atexit, resource; from raygpr.cli import main; "
    "atexit.register(lambda: print(resource.getrusage(0).ru_maxrss / 1024)); main()"
)


def report_findings(roads: Path, work_directory: Path) -> None:
    sets = defaultdict(list)
    for entry in raygpr.score(roads, work_directory / "real").entries:
        sets[Path(entry.source).relative_to(roads.resolve()).parts[0]].append(entry)
    header("Real", "m", "Assessed", "Distress", "Distress a km", "Look-alikes")
    for name, entries in sets.items():
        assessed_m = sum(entry.assessed_m for entry in entries)
        length_m = assessed_m + sum(entry.not_assessed_m for entry in entries)
        kinds = [kind for entry in entries for kind, n in entry.counts.items() for _ in range(n)]
        count = sum(kind not in LOOK_ALIKES for kind in kinds)
        rate = f"{1000 * count / assessed_m:.0f}"
        row(
            name, f"{length_m:.0f}", f"{assessed_m / length_m:.1%}", count, rate, len(kinds) - count
        )


def report_speed(roads: Path, work_directory: Path) -> None:
    sources = {
        "Start: 2 m": Path(write_survey(Road(standard_scene(2)), work_directory / "short")),
        "Standard kilometre": Path(write_survey(Road(standard_scene()), work_directory / "km")),
        "Real roads": roads,
    }
    durations_s, peaks_mb = defaultdict(list), {}

    def run_command(name: str) -> None:
        output_directory = tempfile.mkdtemp(dir=work_directory)
        command = [sys.executable, "-c", COMMAND, "score", sources[name], "--out", output_directory]
        output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        peaks_mb[name] = float(output.split()[-1])

    for name in 5 * list(sources):
        durations_s[name].append(seconds(lambda name=name: run_command(name)))
    start_s = statistics.median(durations_s["Start: 2 m"])
    header("Command", "MB", "Seconds", "Seconds a GB beyond the start", "Peak, MB")
    for name, source in sources.items():
        size_mb = sum(path.stat().st_size for path in source.rglob("*") if path.is_file()) / 1e6
        duration_s = statistics.median(durations_s[name])
        rate = f"{1000 * (duration_s - start_s) / size_mb:.0f}"
        row(name, f"{size_mb:.0f}", f"{duration_s:.1f}", rate, f"{peaks_mb[name]:.0f}")


def add_wander(survey: Survey, period_ns: float) -> Survey:
    along_m = np.arange(survey.n_traces)[:, None] * survey.dx_m + np.zeros(survey.n_channels)
    delays = (0.5 + np.sin(along_m / 5)) * period_ns / survey.dt_ns
    samples = shift_traces(survey.read().samples, -delays, step=0.02)
    return replace(survey, reader=lambda start, stop: samples[start:stop])


def report_antennas(scenes: list[Scene]) -> None:
    header("Simulated", "Defects", "Recall", "False a km", "Right kind")
    for name, antenna in ANTENNAS.items():
        results = []
        for scene in scenes:
            road = Road(replace(scene, antenna=antenna))
            survey = road.survey()
            if "wandering" in name:
                survey = add_wander(survey, road.antenna.period_ns)
            results.append(compare(raygpr.inspect(survey), road.truth))
        total = Comparison.total(results)
        figures = total.figures(len(scenes) * ROAD_M / 1000)
        row(
            name,
            len(total.defects),
            *(figures[key] for key in ("recall", "false_per_km", "right_kind")),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("findings", "speed", "antennas"))
    parser.add_argument("roads", type=Path, nargs="?", help="A directory for each set of roads.")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as work_directory:
        if arguments.what == "antennas":
            report_antennas(reporting_scenes(12))
        else:
            report = report_findings if arguments.what == "findings" else report_speed
            report(arguments.roads, Path(work_directory))


if __name__ == "__main__":
    main()
