"""Scoring through each interface, on small and large surveys. Also Ray beside bare processes."""

import argparse
import contextlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

import numpy as np
import psutil
import requests
from runs import header, peak_mb, row, seconds
from servers import Service

import raygpr
from raygpr.distributed.session import ray_session
from raygpr.pipeline.local import usable_cores
from raygpr.simulate import Road, Scene, write_survey
from raygpr.simulate.suites import as_line, standard_scene

WIDE = {
    "centre_ghz": 2.4,
    "n_channels": 40,
    "pitch_m": 0.05,
    "dx_m": 0.05,
    "n_samples": 512,
    "window_ns": 25.0,
    "time_zero_ns": 1.0,
}
# Each scene, and how many times it is laid end to end.
SCENES = {
    "2 m": (replace(standard_scene(2, 11), defects_per_km=500), 1),
    "100 m": (standard_scene(100, 12), 1),
    "1 km": (standard_scene(1000, 13), 1),
    "10 km": (standard_scene(1000, 13), 10),
    "50 km": (standard_scene(1000, 13), 50),
    "1 km of sound road": (replace(standard_scene(250, 14), defects_per_km=0), 4),
    "1 km, badly damaged": (replace(standard_scene(250, 15), defects_per_km=1000), 4),
    "1 km, 1 channel": (as_line(standard_scene(1000, 16)), 1),
    "1 km, 40 channels at 2.4 GHz": (Scene(125, 7, structure="flexible", antenna=WIDE), 8),
}
_RAY_KM, _MOST_COLD_S = 20, 3


def written(scene: Scene, n_times: int, out: str) -> str:
    road = Road(scene)
    blocks = list(road.blocks())

    def repeated() -> Iterator[np.ndarray]:
        return (block for block, _ in zip(cycle(blocks), range(n_times * len(blocks))))

    road.blocks, road.n_traces = repeated, n_times * road.n_traces
    folder = write_survey(road, out)
    os.sync()
    return folder


def start(*arguments: object) -> psutil.Popen:
    # An installed package has its bytecode.
    cached = {
        name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"
    }
    command = [sys.executable, "-m", "raygpr", *map(str, arguments)]
    return psutil.Popen(command, stdout=subprocess.DEVNULL, env=cached)


def command(*arguments: object) -> tuple[float, float]:
    """Seconds, and the most megabytes resident in any process that inspects windows."""
    started_s, most_mb, process = time.perf_counter(), 0.0, start(*arguments)
    while process.poll() is None:
        with contextlib.suppress(psutil.Error, subprocess.TimeoutExpired):
            workers = [process]
            if "ray" in arguments:
                children = process.children(recursive=True)
                workers = [one for one in children if "MapWorker" in " ".join(one.cmdline())]
            most_mb = max([most_mb, *(peak_mb(one.pid) for one in workers)])
            process.wait(0.5)
    if process.returncode:
        raise SystemExit(f"raygpr {arguments} failed")
    return time.perf_counter() - started_s, most_mb


def over_http(service: Service, folder: str) -> None:
    answer = requests.post(f"{service.url}/v1/inspections", json={"url": folder}).json()
    while answer["status"] in ("waiting", "running"):
        time.sleep(0.1)
        answer = requests.get(f"{service.url}/v1/inspections/{answer['id']}").json()
    assert answer["status"] == "done", answer


def interfaces(work: str) -> None:
    command("--help")
    print(f"--help: {statistics.median(command('--help')[0] for _ in range(9)):.2f} s")
    folders = {name: written(*pair, f"{work}/{k}") for k, (name, pair) in enumerate(SCENES.items())}
    first = [
        written(change(standard_scene(200, 10)), 1, f"{work}/first-{k}")
        for k, change in enumerate((replace, as_line))
    ]
    with Service(work, "--root", work) as service:
        for folder in first:
            over_http(service, folder)
        http_s = [seconds(lambda one=one: over_http(service, one)) for one in folders.values()]
    raygpr.score(first, f"{work}/out")
    header("Simulated survey", "Python", "HTTP", "Command", "MB", "On Ray", "A worker's MB")
    for (name, folder), served_s in zip(folders.items(), http_s, strict=True):
        python_s = seconds(lambda own=folder: raygpr.score(own, f"{own}-python", engine="local"))
        cold = [
            command("score", folder, "--out", f"{folder}-{k}", "--engine", "local")
            for k in range(5 if python_s < _MOST_COLD_S / 4 else 1)
        ]
        on_ray = command("score", folder, "--out", f"{folder}-ray", "--engine", "ray")
        pairs = (f"{wall_s:.1f} | {mb:.0f}" for wall_s, mb in (np.median(cold, axis=0), on_ray))
        row(name, f"{python_s:.2f}", f"{served_s:.1f}", *pairs)


def beside_processes(work: str, n_rounds: int) -> None:
    """Both start their workers anew. Ray itself is running, as on a cluster."""
    scene, n_cores = SCENES["1 km"][0], usable_cores()
    whole, part = (written(scene, _RAY_KM // n, f"{work}/{n}") for n in (1, n_cores))

    def bare(number: int) -> None:
        processes = []
        for core in os.sched_getaffinity(0):
            processes.append(start("score", part, "--out", f"{work}/bare-{number}-{core}"))
            processes[-1].cpu_affinity([core])
        assert {process.wait() for process in processes} == {0}

    times_s = []
    with ray_session():
        for k in range(n_rounds):
            on_ray_s = seconds(lambda k=k: raygpr.score(whole, f"{work}/ray-{k}", engine="ray"))
            times_s.append((on_ray_s, seconds(lambda k=k: bare(k))))
    ray_s, bare_s = np.median(times_s, axis=0)
    print(f"Each round: {np.round(times_s, 1).tolist()}")
    print(f"{_RAY_KM} km: Ray Data {ray_s:.1f} s, {n_cores} bare processes {bare_s:.1f} s")
    print(f"Ray's share of their rate: {100 * bare_s / ray_s:.0f} %")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("study", choices=("interfaces", "ray"))
    parser.add_argument("--rounds", type=int, default=3, help="For ray.")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        if arguments.study == "ray":
            beside_processes(work, arguments.rounds)
        else:
            interfaces(work)


if __name__ == "__main__":
    main()
