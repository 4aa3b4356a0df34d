"""CUDA graphs. Without them, small networks wait on Python."""

import threading
from collections.abc import Callable

import torch
from torch import Tensor

Batch = tuple[Tensor, ...]
_WARM_UP_CALLS, _MOST_GRAPHS = 2, 64
# A graph has one set of inputs, and no thread may wait for the device while another records.
_TURN = threading.Lock()


class Replayed:
    """Records a graph for each shape of batch that keeps coming."""

    def __init__(self, work: Callable[[Batch], Tensor]) -> None:
        self._work = work
        self._stream = torch.cuda.Stream()
        self._seen: dict[tuple[torch.Size, ...], int] = {}
        self._graphs: dict[tuple[torch.Size, ...], tuple[torch.cuda.CUDAGraph, Batch, Tensor]] = {}

    def __call__(self, batch: Batch) -> Tensor:
        with _TURN:
            return self._result(batch)

    def _result(self, batch: Batch) -> Tensor:
        shapes = tuple(one.shape for one in batch)
        if shapes not in self._graphs:
            self._seen[shapes] = self._seen.get(shapes, 0) + 1
            if self._seen[shapes] <= _WARM_UP_CALLS or len(self._graphs) == _MOST_GRAPHS:
                self._stream.wait_stream(torch.cuda.current_stream())
                with torch.cuda.stream(self._stream):
                    result = self._work(batch)
                torch.cuda.synchronize()
                return result
            graph, inputs = torch.cuda.CUDAGraph(), tuple(one.clone() for one in batch)
            with torch.cuda.graph(graph, stream=self._stream, capture_error_mode="thread_local"):
                self._graphs[shapes] = graph, inputs, self._work(inputs)
        graph, inputs, result = self._graphs[shapes]
        for held, one in zip(inputs, batch, strict=True):
            held.copy_(one)
        graph.replay()
        return result.clone()
