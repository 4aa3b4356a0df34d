"""Train the starter model's two networks on an endless supply of simulated roads."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import asdict
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import load

from raygpr.bundle import WEIGHTS, Bundle, Manifest, Supported, Thresholds
from raygpr.core.kinds import BACKGROUND, KINDS
from raygpr.core.storage import write_bytes
from raygpr.models import cpyolox, svit
from raygpr.runtimes.on_torch import load_module
from raygpr.training.pools import SlabPool, ViewPool
from raygpr.training.starter.recipe import Recipe
from raygpr.training.starter.roads import broadening_roads, training_roads
from raygpr.training.starter.supply import Roads, stream
from raygpr.training.step import Batch, ClassifierLoss, DetectorLoss, Schedule
from raygpr.training.tuning import fit, in_half, training_device, tuned_classifier, tuned_detector

_log = logging.getLogger(__name__)
_ROADS_TO_A_MEASURED_ONE = 16
# The simulator's ranges, and the scatter of the centre frequency as it is measured.
SUPPORTED = Supported(
    n_channels=(4, 40),
    centre_mhz=(200, 3000),
    trace_spacing_m=(0.0005, 0.105),
    channel_spacing_m=(0.035, 0.21),
    length_m=(1.4, 1_000_000),
)


def train_networks(recipe: Recipe, work: Path) -> tuple[Bundle, Bundle]:
    """The detector and the classifier, without graphs. Stages already in `work` are not redone."""
    work.mkdir(parents=True, exist_ok=True)
    device = training_device()
    torch.backends.cudnn.benchmark = True
    loosened: list[tuple[np.ndarray, ...]] = []

    @cache
    def true_boxes() -> ViewPool:
        if not loosened:
            roads = stream(Roads(training_roads, recipe.seed), range(recipe.classifier_roads))
            loosened.extend(item[-1] for item in roads)
        return ViewPool(loosened[: recipe.classifier_roads], device)

    def stage(name: str, train: Callable[[], bytes]) -> bytes:
        path = work / f"{name}.safetensors"
        if not path.exists():
            write_bytes(path, train())
        return path.read_bytes()

    def as_detector(weights: bytes) -> Bundle:
        return _bundle(recipe, "cpyolox", cpyolox.PRESETS["compact"], KINDS, weights)

    def as_classifier(weights: bytes) -> Bundle:
        return _bundle(recipe, "svit", svit.PRESETS["compact"], (*KINDS, BACKGROUND), weights)

    unsettled = as_detector(
        stage("cpyolox-unsettled", lambda: _train_detector(recipe, device, loosened))
    )
    untuned = stage("svit-untuned", lambda: _train_classifier(recipe, device, true_boxes()))
    tuned = stage(
        "svit", lambda: _tune_classifier(recipe, device, true_boxes(), untuned, unsettled)
    )
    settled = as_detector(stage("cpyolox", lambda: _settle_detector(recipe, device, unsettled)))
    loosened = []
    detector = as_detector(
        stage("cpyolox-broad", lambda: _broaden_detector(recipe, device, settled, loosened))
    )
    broad = stage(
        "svit-broad",
        lambda: _broaden_classifier(recipe, device, as_classifier(tuned), detector, loosened),
    )
    return (
        as_detector(_blended(settled.contents[WEIGHTS], detector.contents[WEIGHTS], recipe)),
        as_classifier(_blended(tuned, broad, recipe)),
    )


def _blended(before: bytes, after: bytes, recipe: Recipe) -> bytes:
    first = load(before)
    return in_half(
        {
            name: first[name].float().lerp(one.float(), recipe.broad_blend).to(one.dtype)
            for name, one in load(after).items()
        }
    )


def _slab_batches(
    recipe: Recipe,
    device: torch.device,
    roads: Iterator[Any],
    n_rows: int,
    loosened: list[tuple[np.ndarray, ...]],
) -> Callable[[int], Batch]:
    """Also collects the roads' true boxes in `loosened`, which spares simulating them again."""
    pool = SlabPool(recipe.pool_roads, recipe.seed, device)

    def take(n_roads: int) -> None:
        for planes, slabs, targets, views in islice(roads, n_roads):
            pool.add(planes, slabs, targets)
            loosened.append(views)

    def batch(step: int) -> Batch:
        take((step + 1) % recipe.steps_a_road == 0)
        return pool.batch(n_rows)

    take(recipe.roads_for(0))
    return batch


def _train_detector(
    recipe: Recipe, device: torch.device, loosened: list[tuple[np.ndarray, ...]]
) -> bytes:
    roads = stream(Roads(training_roads, recipe.seed), range(recipe.detector_roads))
    torch.manual_seed(recipe.seed)
    loss = DetectorLoss(cpyolox.CPYOLOX(cpyolox.PRESETS["compact"]))
    batch = _slab_batches(recipe, device, roads, recipe.detector_batch_rows, loosened)
    return fit(loss, Schedule(recipe.detector_steps, 3e-3), batch)


def _settle_detector(recipe: Recipe, device: torch.device, detector: Bundle) -> bytes:
    first = recipe.detector_roads + recipe.detected_roads
    numbers = range(first, first + recipe.roads_for(recipe.settling_steps))
    roads = stream(Roads(partial(training_roads, by_hand=True), recipe.seed), numbers)
    batch = _slab_batches(recipe, device, roads, recipe.settling_batch_rows, [])
    network = load_module(detector)  # in evaluation mode, which the trainer leaves as it is
    assert isinstance(network, cpyolox.CPYOLOX)
    loss = DetectorLoss(network)
    return fit(loss, Schedule(recipe.settling_steps, 2e-4), batch)


def _broad_pool(
    recipe: Recipe, device: torch.device, n_roads: int, loosened: list[tuple[np.ndarray, ...]]
) -> SlabPool:
    pool = SlabPool(n_roads, recipe.seed, device)
    for planes, slabs, targets, views in stream(
        Roads(broadening_roads, recipe.seed), recipe.broad_numbers[:n_roads]
    ):
        pool.add(planes, slabs, targets)
        loosened.append(views)
    return pool


def usual_slabs(recipe: Recipe) -> list[np.ndarray]:
    """What the detector's steps of 8 bits are measured on."""
    n_roads = -(-recipe.broad_roads // _ROADS_TO_A_MEASURED_ONE)
    torch.manual_seed(recipe.seed)
    return _broad_pool(recipe, torch.device("cpu"), n_roads, []).usual(-(-n_roads // 2))


def _broaden_detector(
    recipe: Recipe, device: torch.device, detector: Bundle, loosened: list[tuple[np.ndarray, ...]]
) -> bytes:
    pool = _broad_pool(recipe, device, recipe.broad_roads, loosened)
    torch.manual_seed(recipe.seed)
    schedule = Schedule(recipe.broad_steps, 3e-4)
    return tuned_detector(detector, pool, schedule, recipe.broad_batch_cells).contents[WEIGHTS]


def _broaden_classifier(
    recipe: Recipe,
    device: torch.device,
    classifier: Bundle,
    detector: Bundle,
    loosened: list[tuple[np.ndarray, ...]],
) -> bytes:
    numbers, n_first = recipe.broad_numbers, recipe.broad_roads
    first = Roads(broadening_roads, recipe.seed)
    loosened = loosened or [item[-1] for item in stream(first, numbers[:n_first])]
    detected = stream(Roads(broadening_roads, recipe.seed, detector), numbers[n_first:])
    pool = ViewPool([*loosened, *detected], device)
    torch.manual_seed(recipe.seed)
    schedule = Schedule(recipe.broad_classifier_steps, 4e-4, 0.2)
    return tuned_classifier(classifier, pool, schedule, recipe.classifier_batch // 8).contents[
        WEIGHTS
    ]


def _train_classifier(recipe: Recipe, device: torch.device, true_boxes: ViewPool) -> bytes:
    torch.manual_seed(recipe.seed)
    network = svit.SViT(svit.PRESETS["compact"])
    schedule = Schedule(recipe.classifier_steps, 2e-3, 0.2)
    return fit(
        ClassifierLoss(network),
        schedule,
        lambda _: true_boxes.batch(recipe.classifier_batch),
    )


def _tune_classifier(
    recipe: Recipe, device: torch.device, true_boxes: ViewPool, untuned: bytes, detector: Bundle
) -> bytes:
    numbers = range(recipe.detector_roads, recipe.detector_roads + recipe.detected_roads)
    detected = ViewPool(list(stream(Roads(training_roads, recipe.seed, detector), numbers)), device)
    _log.info("%d loosened true boxes, and %d of the detector's", len(true_boxes), len(detected))
    torch.manual_seed(recipe.seed)
    network = svit.SViT(svit.PRESETS["compact"])
    network.load_state_dict(load(untuned))
    n_detected = min(recipe.classifier_batch // 2, len(detected))

    def batch(_: int) -> Batch:
        parts = true_boxes.batch(recipe.classifier_batch - n_detected), detected.batch(n_detected)
        return tuple(map(torch.cat, zip(*parts, strict=True)))

    return fit(ClassifierLoss(network), Schedule(recipe.tuning_steps, 5e-4, 0.2), batch)


def _bundle(
    recipe: Recipe, architecture: Any, settings: Any, labels: tuple[str, ...], weights: bytes
) -> Bundle:
    manifest = Manifest(
        architecture=architecture,
        settings=asdict(settings),
        labels={label: None if label == BACKGROUND else label for label in labels},
        thresholds=Thresholds(box=0.05),
        supported=SUPPORTED,
        trained_on=f"simulated roads: {recipe}",
        simulated=True,
    )
    return Bundle(architecture, manifest, {WEIGHTS: weights})
