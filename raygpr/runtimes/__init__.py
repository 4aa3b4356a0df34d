"""Run a model folder's network: OpenVINO on a CPU, PyTorch on CUDA."""

import shutil
from collections.abc import Callable
from importlib.util import find_spec
from typing import Literal

import numpy as np

from raygpr.bundle import Bundle
from raygpr.core.arrays import HOST, Array
from raygpr.core.errors import ModelError
from raygpr.runtimes import int8

# Takes float32 arrays, on the host or at the runtime's place, and returns one on the host. Their
# first axis is the batch. Threads may share one.
Network = Callable[..., np.ndarray]
Runtime = Literal["auto", "openvino", "openvino-f32", "torch", "cuda"]


def resolve(runtime: Runtime) -> Runtime:
    """What `auto` means on this machine. PyTorch is imported only if there is an NVIDIA driver."""
    if runtime != "auto":
        return runtime
    if shutil.which("nvidia-smi") and find_spec("torch"):
        import torch

        if torch.cuda.is_available():
            return "cuda"
    return "openvino"


def describe_runtime(runtime: Runtime) -> str:
    """Return what runs on this machine, with the precision where that depends on the processor."""
    runtime = resolve(runtime)
    return "openvino-int8" if runtime == "openvino" and int8.greatest_weight() else runtime


def place_of(runtime: Runtime) -> Array:
    """Where this runtime keeps a survey's slices and the networks' inputs."""
    runtime = resolve(runtime)
    if runtime.startswith("openvino"):
        return HOST
    if not find_spec("torch"):
        raise ModelError(
            f"the {runtime} runtime needs PyTorch; install raygpr with its [torch] extra"
        )
    from raygpr.runtimes.on_torch import place

    return place("cuda" if runtime == "cuda" else "cpu")


def load_network(bundle: Bundle, runtime: Runtime = "auto") -> Network:
    if (place := place_of(runtime)) is HOST:
        from raygpr.runtimes.on_openvino import OpenVINONetwork

        return OpenVINONetwork(bundle, full_precision=runtime == "openvino-f32")
    from raygpr.runtimes.on_torch import TorchNetwork

    return TorchNetwork(bundle, place)
