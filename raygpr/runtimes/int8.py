"""A network's convolutions in 8 bits.

A graph stays in float, and notes the step of each channel that feeds a convolution. NNCF has
one step for a whole layer, which rounds more coarsely, and its graph would not fit in the package.
"""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

_NOTE = "int8_steps"
# These only move values, so what they are given is rounded, and they work on whole numbers.
_MOVERS = ("Concat", "MaxPool", "Interpolate")
# Of the 256 levels, how many lie below zero. SiLU gives little that is negative.
_INPUT_ZERO, _ZERO = 128, 16
# Room for echoes that are stronger than any that were measured.
_HEADROOM = 1.2
_STEP_UNIT = 1e-3


@cache
def greatest_weight() -> int | None:
    """None, where 8 bits are not known to be faster.

    Without VNNI, each two products are summed in 16 bits, which only weights of 7 cannot overflow.
    """
    path = Path("/proc/cpuinfo")
    flags = path.read_text() if path.exists() else ""
    return 127 if "_vnni" in flags else 63 if "avx2" in flags else None


def is_measured(graph: Any) -> bool:
    return graph.has_rt_info(_NOTE)


def _convolutions(graph: Any) -> list[Any]:
    return [node for node in graph.get_ordered_ops() if node.get_type_name() == "Convolution"]


def _moved(node: Any) -> list[Any]:
    """The inputs that hold values, and not sizes."""
    return node.inputs()[: None if node.get_type_name() == "Concat" else 1]


def _sources(output: Any) -> Iterator[Any]:
    """Where the channels of this tensor were computed, in their order."""
    if output.get_node().get_type_name() in _MOVERS:
        for one in _moved(output.get_node()):
            yield from _sources(one.get_source_output())
    else:
        yield output


def _rounded(graph: Any) -> list[Any]:
    """The same order each time that the graph is read."""
    feeding = (_sources(node.input_value(0)) for node in _convolutions(graph))
    return list(dict.fromkeys(output for own in feeding for output in own))


def _zero(output: Any) -> int:
    node = output.get_node()
    while node.inputs() and node.get_type_name() != "Convolution":
        node = node.input_value(0).get_node()
    return _INPUT_ZERO if node.get_type_name() == "Parameter" else _ZERO


def _noted(graph: Any) -> list[list[int]]:
    return json.loads(graph.get_rt_info(_NOTE).astype(str))


def measure(openvino: Any, graph: Any, usual: Iterable[np.ndarray], before: Any = None) -> None:
    """Note the steps that span these batches of inputs, and those of the graph `before` tuning."""
    ops, outputs, axes = openvino.opset13, _rounded(graph), np.array([0, 2, 3])
    needed = [
        ops.maximum(
            ops.divide(ops.reduce_max(one, axes), np.float32(255 - _zero(one))),
            ops.divide(ops.reduce_min(one, axes), np.float32(-_zero(one))),
        )
        for one in outputs
    ]
    meter = openvino.Core().compile_model(
        openvino.Model(needed, graph.get_parameters()), "CPU", {"INFERENCE_PRECISION_HINT": "f32"}
    )
    steps = [
        np.max(own, axis=0) for own in zip(*(meter(one).values() for one in usual), strict=True)
    ]
    # A channel that was quiet may answer to something that these inputs lacked.
    steps = [_HEADROOM * own.clip(np.median(own) / 2) / _STEP_UNIT for own in steps]
    if before is not None and is_measured(before):
        steps = list(map(np.maximum, steps, _noted(before), strict=True))
    counts = [np.ceil(own).clip(1).astype(int).tolist() for own in steps]
    graph.set_rt_info(json.dumps(counts, separators=(",", ":")), _NOTE)


def quantise(openvino: Any, graph: Any, greatest: int) -> None:
    """Convolutions then read each value as a count of its steps, which their weights take over."""
    ops, outputs, convolutions = openvino.opset13, _rounded(graph), _convolutions(graph)
    steps = {
        output: np.array(own, np.float32)[None, :, None, None] * _STEP_UNIT
        for output, own in zip(outputs, _noted(graph), strict=True)
    }
    for node in convolutions:
        stored = node.input_value(1).get_node()
        stored = stored.input_value(0).get_node() if stored.inputs() else stored
        own = np.concatenate([steps[one] for one in _sources(node.input_value(0))], axis=1)
        weights = stored.get_data() * own
        scale = np.abs(weights).max(axis=(1, 2, 3), keepdims=True).clip(1e-12) / greatest
        whole = ops.convert(ops.constant(np.rint(weights / scale).astype(np.int8)), "f32")
        node.input(1).replace_source_output(ops.multiply(whole, scale).output(0))
    for output, step in steps.items():
        low, high = np.float32(-_zero(output)), np.float32(255 - _zero(output))
        readers = output.get_target_inputs()
        counted = ops.fake_quantize(output, low * step, high * step, low, high, 256).output(0)
        for reader in readers:
            if reader.get_node().get_type_name() in ("Convolution", *_MOVERS):
                reader.replace_source_output(counted)
    graph.validate_nodes_and_infer_types()
