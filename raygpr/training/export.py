"""Give a trained network its OpenVINO graph."""

import tempfile
import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from torch.export import Dim

from raygpr.bundle import GRAPH, GRAPH_WEIGHTS, Bundle, Manifest
from raygpr.runtimes import int8
from raygpr.runtimes.on_openvino import import_openvino, read_graph
from raygpr.runtimes.on_torch import load_module

_ANY, _EXAMPLE_SIZE = -1, 64


def with_graph(
    bundle: Bundle, usual: Sequence[np.ndarray] = (), before: Bundle | None = None
) -> Bundle:
    """The graph takes any batch, and a detector's any image. Its weights are stored in float16.

    Given batches of a convolutional network's `usual` inputs, it can also run in 8 bits. They may
    hold few defects, so a tuned detector also keeps the ranges that it had `before`.
    """
    openvino, shapes = import_openvino(), _input_shapes(bundle.manifest)
    example = tuple(
        torch.zeros(2, *(_EXAMPLE_SIZE if n == _ANY else n for n in one)) for one in shapes
    )
    free = [[Dim.AUTO if n == _ANY else Dim.STATIC for n in (_ANY, *one)] for one in shapes]
    with warnings.catch_warnings(action="ignore"), tempfile.TemporaryDirectory() as folder:
        program = torch.export.export(load_module(bundle), example, dynamic_shapes=free)
        graph = openvino.convert_model(program, input=[[_ANY, *one] for one in shapes])
        if usual:
            int8.measure(openvino, graph, usual, read_graph(before) if before else None)
        # The names that PyTorch gives are a fifth of the graph's text.
        for number, node in enumerate(graph.get_ordered_ops()):
            node.set_friendly_name(str(number))
        openvino.save_model(graph, Path(folder, GRAPH), compress_to_fp16=True)
        files = {name: Path(folder, name).read_bytes() for name in (GRAPH, GRAPH_WEIGHTS)}
    return replace(bundle, contents=bundle.contents | files)


def _input_shapes(manifest: Manifest) -> list[tuple[int, ...]]:
    settings = manifest.settings
    if manifest.stage == "cpyolox":
        return [(settings["in_channels"], _ANY, _ANY)]
    if manifest.stage == "cnn1d":
        return [(settings["in_channels"], settings["n_samples"])]
    if form := manifest.images:
        return [(form.channels, form.height_px, form.height_px)]
    size = settings["image_size"]
    return [(settings["n_views"], size, size), (settings["n_context"],)]
