"""Time a training step of each paper preset on simulated examples, and show that its loss falls."""

import argparse
import time

import numpy as np
import torch
from torch.nn import functional

from raygpr.datasets.strips import classifier_examples, detector_examples
from raygpr.models import cpyolox, svit
from raygpr.processing.tiles import assemble
from raygpr.simulate.draws import Draws
from raygpr.training.starter.roads import training_roads
from raygpr.training.step import Batch, ClassifierLoss, DetectorLoss, Schedule, Trainer


def examples(n_roads: int) -> tuple[Batch, Batch]:
    """Slices stretched as the paper stretches them, with boxes; and padded crops, with labels."""
    images, boxes, crops, labels = [], [], [], []
    for number in range(n_roads):
        draws, roads = Draws(number), training_roads(0, number)
        slabs, targets = detector_examples(draws, roads)
        chosen = (targets[:, 0, -1] >= 0) & ~slabs.constants.any(axis=1)
        strips = (
            torch.from_numpy(assemble(slabs.planes, slabs.index[chosen], slabs.constants[chosen]))
            .float()
            .sum(1, keepdim=True)
        )
        images.append(
            functional.interpolate(strips, (416, 416), mode="bilinear").expand(-1, 3, -1, -1)
        )
        scale = 416 / np.tile(strips.shape[:1:-1], 2)
        boxes.append(
            np.concatenate(
                [targets[chosen, :, :4] * scale, targets[chosen, :, -1:].clip(max=0)], axis=2
            )
        )
        views, _, kinds = classifier_examples(draws, roads, None)
        crops.append(functional.pad(torch.from_numpy(views[kinds < 5, :1]).float(), (96,) * 4))
        labels.append(torch.from_numpy(kinds[kinds < 5]))
    return (torch.cat(images), torch.from_numpy(np.concatenate(boxes)).float()), (
        torch.cat(crops),
        torch.cat(labels),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=300)
    parser.add_argument("--roads", type=int, default=12)
    arguments = parser.parse_args()
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    torch.manual_seed(0)
    slices, crops = examples(arguments.roads)
    for name, loss, data, size, rate in (
        ("CP-YOLOX", DetectorLoss(cpyolox.CPYOLOX(cpyolox.PRESETS["paper"])), slices, 16, 1e-3),
        ("SViT-9", ClassifierLoss(svit.SViT(svit.PRESETS["paper"])), crops, 32, 1e-4),
    ):
        trainer = Trainer(loss, Schedule(arguments.steps, rate), device)
        data = tuple(column.to(device) for column in data)
        losses, times_s = [], []
        for _ in range(arguments.steps):
            pick = torch.randint(len(data[0]), (size,), device=device)
            started_s = time.perf_counter()
            losses.append(trainer.step(tuple(column[pick] for column in data)).item())
            times_s.append(time.perf_counter() - started_s)
        first, last = (
            np.mean(part)
            for part in np.array_split(losses, min(10, len(losses)))[:: min(10, len(losses)) - 1]
        )
        print(
            f"Paper {name} on {device}: {1000 * np.median(times_s):.1f} ms a step of {size}; "
            f"training loss {first:.2f} to {last:.2f} on {len(data[0])} simulated examples"
        )


if __name__ == "__main__":
    main()
