import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import torch
from torch.overrides import TorchFunctionMode

import raygpr
from raygpr.bundle import Bundle
from raygpr.pipeline.local import LocalEngine
from raygpr.pipeline.plan import plan
from raygpr.pipeline.window import Inspector
from raygpr.processing.calibration import calibrate
from raygpr.processing.slicing import slice_survey
from raygpr.processing.tiles import assemble, volume_slabs
from raygpr.runtimes import int8, load_network
from raygpr.simulate import Road
from raygpr.simulate.suites import standard_scene
from raygpr.stages import Models
from raygpr.training.export import with_graph


@pytest.fixture(scope="module")
def reference(folder):
    return raygpr.inspect(folder, settings=raygpr.Settings(runtime="torch"))


@pytest.fixture(scope="module")
def slabs(folder):
    survey = raygpr.open_survey(folder)
    calibration = calibrate(survey)
    slices = slice_survey(survey, calibration, 0, 1000)
    tiles = (volume_slabs(slices, calibration, tile) for tile in range(3))
    return np.concatenate([assemble(one.planes, one.index, one.constants) for one in tiles])


@pytest.mark.parametrize(
    ("runtime", "greatest_weight", "tolerance_m", "tolerance"),
    [
        ("openvino-f32", None, 0.005, 0.005),
        *(("openvino", one, 0.1, 0.1) for one in dict.fromkeys((None, 63, int8.greatest_weight()))),
    ],
)
def test_openvino_agrees_with_torch(
    folder, reference, monkeypatch, runtime, greatest_weight, tolerance_m, tolerance
):
    monkeypatch.setattr(int8, "greatest_weight", lambda: greatest_weight)
    engine = LocalEngine(Inspector(Models.load(), raygpr.Settings(runtime=runtime)))
    found = engine.inspect(raygpr.open_survey(folder)).findings
    for first, second in ((found, reference), (reference, found)):
        sure = (first["confidence"].to_numpy() > 0.85) & (
            first["kind_probability"].to_numpy() > 0.8
        )
        assert sure.mean() > 0.7
        starts_m = (one["chainage_start_m"].to_numpy() for one in (first.filter(sure), second))
        own, other = first.filter(sure), second.take(abs(np.subtract.outer(*starts_m)).argmin(1))
        assert own["kind"] == other["kind"]
        for name in ("chainage_start_m", "chainage_end_m", "offset_min_m", "depth_top_m"):
            assert own[name].to_numpy() == pytest.approx(other[name].to_numpy(), abs=tolerance_m)
        confidence = other["confidence"].to_numpy()
        assert own["confidence"].to_numpy() == pytest.approx(confidence, abs=tolerance)


@pytest.mark.parametrize("runtime", ["openvino", "openvino-f32"])
def test_no_answer_depends_on_its_batch(slabs, runtime):
    rng = np.random.default_rng(0)
    views = [rng.normal(size=(40, *shape)).astype("f4") for shape in ((3, 32, 32), (40,))]
    traces = [rng.normal(size=(40, 18, 128)).astype("f4")]
    for stage, inputs in (("cpyolox", [slabs]), ("svit", views), ("cnn1d", traces)):
        network = load_network(Bundle.starter(stage), runtime)
        together = network(*inputs)
        for part in (slice(3, 4), slice(5, 12)):
            assert np.array_equal(network(*(one[part] for one in inputs)), together[part])


@pytest.mark.skipif(not int8.greatest_weight(), reason="this processor does not run 8 bits")
def test_a_detector_that_was_tuned_on_quiet_road_keeps_its_range_in_8_bits(slabs):
    starter, quiet = Bundle.starter("cpyolox"), [slabs[:4] / 20]
    exact = load_network(starter, "openvino-f32")(slabs)[..., 6]
    kept, narrow = (
        np.abs(load_network(with_graph(starter, quiet, before), "openvino")(slabs)[..., 6] - exact)
        for before in (starter, None)
    )
    assert 0.05 < kept[exact > 0].mean() < 0.3 < 1 < narrow[exact > 0].mean()


class AsOnAGpu(TorchFunctionMode):
    """A tensor on a CPU mixes with NumPy's arrays in silence. One on a GPU does not."""

    def __init__(self):
        super().__init__()
        self.calls = set()

    def __torch_function__(self, function, types, arguments=(), named=None):
        self.calls.add(name := function.__name__)
        values = [*arguments, *(named or {}).values()]
        assert name != "__array__"
        assert name == "__getitem__" or not any(isinstance(one, np.ndarray) for one in values)
        return function(*arguments, **(named or {}))


def test_the_path_of_a_gpu_runs_on_tensors_and_finds_the_same():
    scene = standard_scene(60, seed=5)
    survey = Road(replace(scene, antenna=scene.antenna | {"stagger_traces": 7})).survey()
    samples = survey.read().samples
    samples[300:500, 4] = 0
    samples[800:900] = samples[800]
    survey = replace(survey, reader=lambda start, stop: samples[start:stop])
    usual, on_tensors = (
        Inspector(Models.load(), raygpr.Settings(runtime=name))
        for name in ("openvino-f32", "torch")
    )
    (window,) = plan(survey, usual.models, usual.settings).windows
    on_tensors.load(survey)
    # A tensor that is made with no thought of its device is then on another one.
    with torch.device("meta"), AsOnAGpu() as watch:
        found = on_tensors(window)
    wanted = usual(window)
    assert {"matmul", "copysign", "log1p", "stack", "conv2d"} <= watch.calls
    assert len(np.unique(wanted.states)) > 2
    assert np.array_equal(found.states, wanted.states)
    assert len(wanted.boxes) > 3
    assert found.boxes.bounds == pytest.approx(wanted.boxes.bounds, abs=0.1)
    assert found.boxes.scores == pytest.approx(wanted.boxes.scores, abs=0.005)


def test_threads_that_begin_at_once_do_not_deadlock_in_openvino():
    program = """
import sys, threading
from raygpr.bundle import Bundle
from raygpr.runtimes import load_network, on_openvino
load_network(Bundle.starter("cnn1d"), "openvino")
kind, together = on_openvino.import_openvino().Type.f32, threading.Barrier(4)
sys.setswitchinterval(1e-5)
for _ in range(4):
    threading.Thread(target=lambda: (together.wait(), kind.to_dtype())).start()
"""
    assert subprocess.run([sys.executable, "-c", program], timeout=120).returncode == 0
