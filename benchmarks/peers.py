"""Ultralytics YOLO26n as the detector, inside raygpr's filters, linking and report."""

import threading
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from pathlib import Path

import numpy as np
from peer_training import COLUMNS, ROWS, strips

import raygpr
from raygpr.batch import run_batch
from raygpr.bundle import Calibrated
from raygpr.core.boxes import BOTTOM, START, STOP, TOP, Boxes
from raygpr.core.kinds import KINDS
from raygpr.inference.detector import merge_boxes
from raygpr.pipeline.local import LocalEngine
from raygpr.pipeline.plan import Settings, Window
from raygpr.pipeline.window import Inspector
from raygpr.processing.grid import Slices
from raygpr.runtimes.on_openvino import import_openvino
from raygpr.stages import Models

STEP = 400
_LEAST_SCORE = 0.05
# Takes strips, and gives each box's strip, corners and score for each kind.
Finder = Callable[[np.ndarray], tuple[np.ndarray, np.ndarray, np.ndarray]]


class Tuned:
    """OpenVINO with nothing around it: bytes in, a batch of one shape, a graph for each thread."""

    _BATCH = 11

    def __init__(self, folder: Path, precision: str) -> None:
        openvino = import_openvino()
        self._core, self._own = openvino.Core(), list[object]()
        graph = self._core.read_model(next(folder.glob("*.xml")))
        graph.reshape([self._BATCH, 3, ROWS, COLUMNS])
        steps = openvino.preprocess.PrePostProcessor(graph)
        steps.input().tensor().set_element_type(openvino.Type.u8).set_layout(
            openvino.Layout("NHWC")
        )
        steps.input().model().set_layout(openvino.Layout("NCHW"))
        steps.input().preprocess().convert_element_type(openvino.Type.f32).scale(255.0)
        self._graph = steps.build()
        self._options = {
            "INFERENCE_PRECISION_HINT": precision,
            "INFERENCE_NUM_THREADS": 1,
            "ENABLE_CPU_PINNING": False,
        }

    def __call__(self, images: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        try:
            request = self._own.pop()
        except IndexError:
            compiled = self._core.compile_model(self._graph, "CPU", self._options)
            request = compiled.create_infer_request()
        n_images, size = len(images), self._BATCH
        if n_images % size:
            images = np.resize(images, (n_images + -n_images % size, *images.shape[1:]))
        batches = np.split(images, len(images) // size)
        outputs = np.concatenate([request.infer([one], share_inputs=True)[0] for one in batches])
        self._own.append(request)
        image, anchor = np.nonzero(outputs[:n_images, 4:].max(axis=1) > _LEAST_SCORE)
        centre, size_wh, scores = np.hsplit(outputs[image, :, anchor], [2, 4])
        return image, np.c_[centre - size_wh / 2, centre + size_wh / 2], scores


class Usual:
    """`predict` on the exported square model, which pads each strip."""

    def __init__(self, folder: Path) -> None:
        import_openvino()
        from ultralytics import YOLO

        self._model, self._turn = YOLO(folder, task="detect"), threading.Lock()

    def __call__(self, images: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        with self._turn:  # it uses every core itself
            boxes = [
                self._model.predict(one[..., ::-1], conf=_LEAST_SCORE, verbose=False)[0].boxes.data
                for one in images
            ]
        rows = np.concatenate(boxes)
        scores = np.eye(len(KINDS))[rows[:, 5].astype(int)] * rows[:, 4:5]
        return np.repeat(np.arange(len(boxes)), list(map(len, boxes))), rows[:, :4], scores


class PeerInspector(Inspector):
    """It has no classifier to run, and is spared the checks for strong echoes and strange road."""

    def __init__(self, finder: Finder, threshold: float) -> None:
        models = Models.load().with_thresholds(finding=threshold)
        plain = (one.updated(calibrated=Calibrated()) for one in models.used)
        super().__init__(Models.of(plain), Settings(runtime="openvino"))
        self._finder = finder

    def load(self, survey: object) -> None:
        pass

    def candidates(self, window: Window, slices: Slices, mapper: object = map) -> Iterable[Boxes]:
        grid = slices.grid
        for start in window.columns[::STEP]:
            depths, corners, scores = self._finder(strips(slices, start))
            n_columns = min(
                COLUMNS, grid.n_columns - start, slices.first_column + len(slices.live) - start
            )
            bounds = np.zeros((len(depths), 6))
            bounds[:, :TOP] = (corners * ((1, grid.n_rows / ROWS) * 2)).clip(
                0, (n_columns, grid.n_rows) * 2
            )
            bounds[:, TOP] = bounds[:, BOTTOM] = slices.tops(depths)
            kept = (bounds[:, 2:4] > bounds[:, :2]).all(axis=1)
            kept &= bounds[:, START] < window.columns.stop - start
            bounds[:, [START, STOP]] += start
            shares = scores / scores.sum(axis=1, keepdims=True)
            yield merge_boxes(Boxes(bounds, scores.max(axis=1), shares)[kept], from_images=True)[0]

    def classified(self, candidates: Iterable[Boxes]) -> Boxes:
        return Boxes.concatenate(list(candidates))

    def beyond_networks(self, window: Window, slices: Slices) -> tuple[Boxes, None]:
        return Boxes.empty(len(KINDS)), None


def score_with(inspector: Inspector, survey: str, out: str) -> None:
    """What `raygpr.score` does in process."""
    engine = LocalEngine(inspector)
    run_batch(
        [survey],
        raygpr.Inventory(out),
        inspector.models,
        inspector.settings,
        site=None,
        choose=lambda _: ("local", nullcontext(engine)),
        progress=lambda *_: None,
    )
