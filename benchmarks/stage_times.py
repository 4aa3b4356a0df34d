"""Where the time of one core goes, beside the least that the bytes and the arithmetic need."""

import os
import statistics
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from pkgutil import resolve_name
from time import perf_counter
from unittest.mock import patch

import numpy as np
from runs import header, row, seconds
from threadpoolctl import threadpool_limits

import raygpr
from raygpr.bundle import Bundle
from raygpr.pipeline.local import local_engine
from raygpr.processing.calibration import calibrate
from raygpr.processing.tiles import SLAB_CHANNELS, SLAB_STEP, TILE_COLUMNS, count_tiles
from raygpr.runtimes import int8
from raygpr.runtimes.on_openvino import import_openvino

READING, FILTERS, DETECTOR = "Reading", "Filters, quality checks and background", "The detector"
# Each stage's function. A stage's time leaves out that of the stages which it calls.
STAGES = {
    "Calibration": "pipeline.scoring.plan",
    READING: "core.survey.Survey.read",
    FILTERS: "pipeline.window.slice_survey",
    DETECTOR: "inference.detector.Detector.__call__",
    "Slabs, merging and views": "pipeline.window.find_candidates",
    "The classifier": "inference.classifier.Classifier.__call__",
    "Strong echoes and texture": "pipeline.window.Inspector.beyond_networks",
    "Pictures": "pipeline.window.picture",
    "Linking and storing": "pipeline.scoring.Scoring._stored",
    "The report": "batch.publish",
}
_ROUNDS, _SIDE = 5, 1024


def _measured(survey: str, out: str) -> Counter:
    """On one core, one window is inspected at a time, so the stages nest."""
    times_s, inner_s = Counter(), [0.0]

    def timed(stage: str, work: Callable) -> Callable:
        def run(*arguments: object, **named: object) -> object:
            started_s = perf_counter()
            inner_s.append(0.0)
            result = work(*arguments, **named)
            whole_s = perf_counter() - started_s
            times_s[stage] += whole_s - inner_s.pop()
            inner_s[-1] += whole_s
            return result

        return run

    with ExitStack() as stack:
        for stage, name in STAGES.items():
            work = timed(stage, resolve_name(f"raygpr.{name}"))
            stack.enter_context(patch(f"raygpr.{name}", work))
        settings = raygpr.Settings(runtime="openvino")
        times_s["All"] = seconds(
            lambda: raygpr.score(survey, out, engine="local", settings=settings)
        )
    return times_s


def _wide_convolution() -> tuple[Callable[[], object], int]:
    """In the detector's precision, with its count of operations."""
    openvino, inputs = import_openvino(), np.ones((1, 256, 32, 32), np.float32)
    given, weights = openvino.opset13.parameter(inputs.shape), np.ones((256, 256, 3, 3), np.float32)
    graph = openvino.Model([openvino.opset13.convolution(given, weights, *[[1, 1]] * 4)], [given])
    if greatest := int8.greatest_weight():
        int8.measure(openvino, graph, [inputs])
        int8.quantise(openvino, graph, greatest)
    compiled = openvino.Core().compile_model(graph, "CPU", {"INFERENCE_NUM_THREADS": 1})
    return lambda: compiled(inputs, share_inputs=True), 2 * weights.size * inputs[0, 0].size


def _floors_s(folder: str) -> dict[str, float]:
    """At the speed of one bare read, a product of large matrices, and a wide convolution."""
    import torch
    from torch.utils.flop_counter import FlopCounterMode

    from raygpr.runtimes.on_torch import load_module

    def best_s(work: Callable[[], object]) -> float:
        return min(seconds(work) for _ in range(_ROUNDS))

    def read() -> None:
        with Path(survey.data_files[0].url).open("rb", buffering=0) as file:
            while file.readinto(buffer):
                pass

    torch.set_num_threads(1)
    survey, buffer = raygpr.open_survey(folder), bytearray(2**20)
    grid, floats = calibrate(survey).grid, np.ones((_SIDE, _SIDE), np.float32)
    with FlopCounterMode(display=False) as counter:
        load_module(Bundle.starter("cpyolox"))(
            torch.zeros(1, SLAB_CHANNELS, grid.n_rows, TILE_COLUMNS)
        )
    n_slabs = count_tiles(grid.n_columns) * -(-grid.n_slices // SLAB_STEP)
    n_filtering = 2 * survey.n_traces * grid.n_rows * survey.n_samples * grid.n_slices
    convolve, n_convolving = _wide_convolution()
    return {
        READING: best_s(read),
        FILTERS: n_filtering / (2 * _SIDE**3) * best_s(lambda: floats @ floats),
        DETECTOR: n_slabs * counter.get_total_flops() / n_convolving * best_s(convolve),
    }


@threadpool_limits.wrap(1)
def print_stages(survey: str, work: str) -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    local_engine.cache_clear()
    runs = [_measured(survey, f"{work}/stages-{k}") for k in range(1 + _ROUNDS)][1:]
    floors_s = _floors_s(survey)
    floors_s["All"] = sum(floors_s.values())
    header("One core, simulated standard kilometre", "Seconds", "Floor")
    for stage in (*STAGES, "All"):
        floor = f"{floors_s[stage]:.2f}" if stage in floors_s else ""
        row(stage, f"{statistics.median(run[stage] for run in runs):.2f}", floor)
