"""Networks in OpenVINO, one thread each, in the fastest precision that the processor has."""

import os
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import Any

import numpy as np

from raygpr.bundle import GRAPH, GRAPH_WEIGHTS, Bundle
from raygpr.core.errors import ModelError
from raygpr.runtimes import int8

# A pass reads all the weights, so it pays to batch until the inputs outgrow the cache.
_MOST_ITEMS, _MOST_VALUES = 32, 2_000_000
_ONE_THREAD = {"INFERENCE_NUM_THREADS": 1, "ENABLE_CPU_PINNING": False}
_WARMING = threading.Lock()


def import_openvino() -> Any:
    """OpenVINO reports its import to its maker unless this is set first."""
    os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
    import openvino

    return openvino


@cache
def _warm_up() -> None:
    """Two threads that make OpenVINO's first inference at once can deadlock.

    Its bindings fill static tables on first use, and release the interpreter's lock meanwhile.
    """
    openvino = import_openvino()
    given = openvino.op.Parameter(openvino.Type.f32, openvino.Shape([1]))
    graph = openvino.Model([given], [given])
    graph.reshape({0: [1]})
    request = openvino.Core().compile_model(graph, "CPU", _ONE_THREAD).create_infer_request()
    request.infer([np.zeros(1, np.float32)], share_inputs=True)


def read_graph(bundle: Bundle) -> Any:
    try:
        core = import_openvino().Core()
        return core.read_model(bundle.contents[GRAPH], bundle.contents[GRAPH_WEIGHTS])
    except RuntimeError as error:
        raise ModelError(f"{bundle.url}: {GRAPH} cannot be read; copy the folder again") from error


class OpenVINONetwork:
    """No answer depends on what it was batched with. Each thread gets a compiled graph."""

    def __init__(self, bundle: Bundle, *, full_precision: bool) -> None:
        with _WARMING:
            _warm_up()
        self._core, self._graph = import_openvino().Core(), read_graph(bundle)
        may_round = not full_precision and int8.is_measured(self._graph)
        if greatest := may_round and int8.greatest_weight():
            int8.quantise(import_openvino(), self._graph, greatest)
        has_bf16 = "BF16" in self._core.get_property("CPU", "OPTIMIZATION_CAPABILITIES")
        in_bf16 = has_bf16 and not full_precision and not greatest
        self._options = {"INFERENCE_PRECISION_HINT": "bf16" if in_bf16 else "f32", **_ONE_THREAD}
        self._lock = threading.Lock()
        # Compiling takes longer than reading a short survey, so it begins at once.
        self._idle = [self._compiling()]

    def _compiling(self) -> Future[Any]:
        graph, pool = self._graph.clone(), ThreadPoolExecutor(1)
        request = pool.submit(
            lambda: self._core.compile_model(graph, "CPU", self._options).create_infer_request()
        )
        pool.shutdown(wait=False)
        return request

    def __call__(self, *inputs: np.ndarray) -> np.ndarray:
        with self._lock:
            request = self._idle.pop() if self._idle else self._compiling()
        most = np.clip(_MOST_VALUES // inputs[0][0].size, 1, _MOST_ITEMS)
        n_batches = -(-len(inputs[0]) // most)
        parts = (np.array_split(np.ascontiguousarray(one), n_batches) for one in inputs)
        outputs = [
            request.result().infer(batch, share_inputs=True)[0]
            for batch in zip(*parts, strict=True)
        ]
        self._idle.append(request)
        return np.concatenate(outputs)
