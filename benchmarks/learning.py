"""How soon `raygpr train` reaches the best validation AP50 of Ultralytics YOLO26n, on one core."""

import csv
import os
from contextlib import suppress
from pathlib import Path

import numpy as np
import torch
from peer_training import train, write_yaml
from runs import header, parser, row

import raygpr
from raygpr.datasets import open_dataset
from raygpr.training.run_folder import Round

_EPOCHS, _SIZE_PX = 60, 224


def as_yolo(data: Path, folder: Path) -> Path:
    dataset = open_dataset(str(data))
    names = tuple(sorted({label for item in dataset.items for label in item.labels}))
    for split in ("train", "val"):
        images, labels = (folder / split / part for part in ("images", "labels"))
        for part in (images, labels):
            part.mkdir(parents=True, exist_ok=True)
        for k, item in enumerate(dataset.split(split)):
            (images / f"{k}{item.file.suffix}").write_bytes(item.file.read())
            corners = item.boxes.reshape(-1, 2, 2) / item.size_wh
            kinds = list(map(names.index, item.labels))
            rows = np.c_[kinds, corners.mean(axis=1), np.diff(corners, axis=1)[:, 0]]
            np.savetxt(labels / f"{k}.txt", rows, "%g")
    return write_yaml(folder, names)


def peer_curve(data: Path, work: Path) -> list[tuple[float, float]]:
    """Seconds and AP50 after each epoch, with its own defaults otherwise."""
    run = train(work, as_yolo(data, work / "data"), epochs=_EPOCHS, imgsz=_SIZE_PX, cache="ram")
    with (run / "results.csv").open() as table:
        return [
            (float(one["time"]), float(one["metrics/mAP50(B)"])) for one in csv.DictReader(table)
        ]


def own_curve(data: Path, out: Path, goal: float) -> list[tuple[float, float]]:
    """With the default recipe, which is stopped once it reaches the goal."""
    curve = []

    def note(done: Round) -> None:
        curve.append((done.seconds, done.val["ap50"]))
        print(f"{done.seconds:.0f} s: AP50 {done.val['ap50']:.3f}", flush=True)
        if done.val["ap50"] >= goal:
            raise StopIteration

    with suppress(StopIteration):
        raygpr.train("cpyolox", data, out, restart=True, on_round=note)
    return curve


def main() -> None:
    arguments = parser(__doc__, "the folder of cavity-boxes").parse_args()
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    torch.set_num_threads(1)
    work = arguments.work.resolve()
    peer = peer_curve(arguments.data, work / "cavity-peer")
    goal = max(ap50 for _, ap50 in peer)
    ours = own_curve(arguments.data, work / "cavity-race", goal)
    header("Real images", "Best validation AP50", f"Minutes to {goal:.3f}", "Minutes in all")
    for name, curve in (("YOLO26n", peer), ("raygpr", ours)):
        reached = next((f"{time_s / 60:.1f}" for time_s, ap50 in curve if ap50 >= goal), "never")
        row(name, f"{max(ap50 for _, ap50 in curve):.3f}", reached, f"{curve[-1][0] / 60:.1f}")


if __name__ == "__main__":
    main()
