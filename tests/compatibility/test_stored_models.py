"""The format 1 model directories of commit 909450c load and compute the recorded outputs."""

from contextlib import contextmanager

import numpy as np
import pytest
import torch
from safetensors.torch import load_file
from torch.nn.modules import module as torch_module

import raygpr

from .support import DATA_DIRECTORY, convert_to_rows, overlaps_in_chainage, read_json

EXPECTED = read_json("expected/models.json")
# The source to inspect, the value of `models`, and the networks that those directories hold.
SCENARIOS = {
    "images": ("datasets/boxes/test", ["images-cpyolox", "images-svit"], None),
    "traces": ("recordings/line", ["traces-cnn1d"], None),
    "surveys-array": ("recordings/array", ["surveys-cpyolox", "surveys-svit"], None),
    "surveys-line": ("recordings/line", ["surveys-cnn1d"], None),
    "adapted-array": ("recordings/array", ["adapted"], ["adapted/cpyolox", "adapted/svit"]),
    "adapted-line": ("recordings/line", ["adapted"], ["adapted/cnn1d"]),
}
NETWORK_NAMES = [name for _, models, networks in SCENARIOS.values() for name in networks or models]


def load_recorded_arrays(network_name):
    """Return a network's fixed inputs, and its outputs by runtime."""
    path = DATA_DIRECTORY / "expected" / "networks" / f"{network_name.replace('/', '-')}.npz"
    with np.load(path) as arrays:
        inputs = [arrays[name] for name in sorted(arrays) if name.startswith("input_")]
        return inputs, {runtime: arrays[f"{runtime}_output"] for runtime in ("torch", "openvino")}


def inspect_scenario(copy_fixture, scenario, runtime):
    source, model_names, _ = SCENARIOS[scenario]
    table = raygpr.inspect(
        copy_fixture(source),
        models=[copy_fixture(f"models/{name}") for name in model_names],
        settings=raygpr.Settings(runtime=runtime),
    )
    return convert_to_rows(table)


@contextmanager
def capture_torch_modules():
    """Collect the modules that are built or called, since no documented name returns a network."""
    modules = set()
    with (
        torch_module.register_module_module_registration_hook(
            lambda parent, name, child: modules.add(parent)
        ),
        torch_module.register_module_forward_pre_hook(lambda module, inputs: modules.add(module)),
    ):
        yield modules


def find_loaded_network(modules, weights_path):
    """Return the outermost module that holds the most weight matrices of `weights_path`."""
    weights = [weight for weight in load_file(weights_path).values() if weight.ndim > 1]
    children = {child for module in modules for child in module.children()}

    def count_loaded_weights(module):
        return sum(
            any(torch.equal(parameter, weight.to(parameter.dtype)) for weight in weights)
            for parameter in module.parameters()
        )

    network = max(modules - children, key=count_loaded_weights)
    assert count_loaded_weights(network), f"no network holds the weights of {weights_path}"
    return network


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_torch_weights_load_and_give_the_recorded_outputs(copy_fixture, scenario):
    with capture_torch_modules() as modules:
        inspect_scenario(copy_fixture, scenario, "torch")

    _, model_names, network_names = SCENARIOS[scenario]
    for name in network_names or model_names:
        weights_path = DATA_DIRECTORY / "models" / name / "weights.safetensors"
        network = find_loaded_network(modules, weights_path)
        inputs, expected_outputs = load_recorded_arrays(name)
        with torch.inference_mode():
            output = network(*map(torch.from_numpy, inputs))
        np.testing.assert_allclose(output, expected_outputs["torch"], rtol=1e-3, atol=1e-3)


@pytest.mark.parametrize("network_name", NETWORK_NAMES)
def test_openvino_graph_gives_the_recorded_outputs(copy_fixture, monkeypatch, network_name):
    monkeypatch.setenv("OPENVINO_TELEMETRY_OPTOUT", "1")
    import openvino

    graph_path = copy_fixture(f"models/{network_name}") / "graph.xml"
    options = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1}
    network = openvino.Core().compile_model(graph_path, "CPU", options)
    inputs, expected_outputs = load_recorded_arrays(network_name)
    output = network(inputs)[0]
    np.testing.assert_allclose(output, expected_outputs["openvino"], rtol=1e-3, atol=1e-3)


@pytest.mark.parametrize("runtime", ["openvino", "openvino-f32"])
@pytest.mark.parametrize("scenario", EXPECTED["findings"])
def test_survey_model_still_finds_a_recorded_defect(copy_fixture, scenario, runtime):
    """Preprocessing and linking may change, so the findings need not be the recorded ones."""
    rows = inspect_scenario(copy_fixture, scenario, runtime)
    assert any(
        overlaps_in_chainage(row, expected)
        for row in rows
        for expected in EXPECTED["findings"][scenario]
    )


def test_image_models_keep_their_own_label(copy_fixture):
    rows = inspect_scenario(copy_fixture, "images", "openvino")
    assert {row["kind"] for row in rows} >= {"void", "pumping"}


@pytest.mark.parametrize(
    ("model_name", "dataset_name"),
    [("images-cpyolox", "boxes"), ("images-svit", "boxes"), ("traces-cnn1d", "traces")],
)
def test_evaluation_gives_the_recorded_metric(copy_fixture, model_name, dataset_name):
    ((metric, expected_value),) = EXPECTED["metrics"][model_name].items()
    metrics = raygpr.evaluate(
        copy_fixture(f"models/{model_name}"), copy_fixture(f"datasets/{dataset_name}")
    )
    assert metrics[metric] == pytest.approx(expected_value, abs=0.06)
