"""Train Ultralytics YOLO26n on strips of the starter's training roads, and export it."""

import json
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np
from PIL import Image
from threadpoolctl import threadpool_limits

from raygpr.core.boxes import START, STOP
from raygpr.core.kinds import KINDS
from raygpr.datasets.strips import Labelled
from raygpr.pipeline.local import usable_cores
from raygpr.processing.grid import HEADROOM, Slices
from raygpr.runtimes.on_openvino import import_openvino
from raygpr.simulate.draws import Draws
from raygpr.training.starter.roads import broadening_roads
from raygpr.training.starter.thresholds import in_processes

ROWS, COLUMNS = 32, 416
_N_ROADS, _N_VALIDATION_ROADS, _STRIPS_A_COLUMN = 300, 12, 0.04
_GREYS_A_UNIT = 32


def strips(slices: Slices, start: int) -> np.ndarray:
    """(slice, row, column, colour). The colours are a slice and its two neighbours."""
    values = slices.cut(start, start + COLUMNS, slice(HEADROOM - 1, None))
    grey = (128 + _GREYS_A_UNIT * values).clip(0, 255).astype(np.uint8).T
    grey = np.concatenate([grey, grey[-1:]])
    colours = np.stack([grey[:-2], grey[1:-1], grey[2:]], axis=3)
    return colours.take((2 * np.arange(ROWS) + 1) * slices.grid.n_rows // (2 * ROWS), axis=1)


def _write_road(draws: Draws, road: Labelled, folder: Path, name: str) -> None:
    grid = road.slices.grid
    shown = road.shown(np.arange(grid.n_slices))
    for start in range(0, grid.n_columns, COLUMNS):
        bounds = road.bounds[:, :4].copy()
        bounds[:, [START, STOP]] = (bounds[:, [START, STOP]] - start).clip(0, COLUMNS)
        inside = shown & (bounds[:, STOP] - bounds[:, START] >= 2)
        corners = bounds.reshape(-1, 2, 2) / (COLUMNS, grid.n_rows)
        rows = np.c_[road.labels, corners.mean(axis=1), np.diff(corners, axis=1)[:, 0]]
        odds, images = np.where(inside.any(axis=1), 4, 1), strips(road.slices, start)
        n_strips = round(_STRIPS_A_COLUMN * min(COLUMNS, grid.n_columns - start))
        for depth in set(draws.rng.choice(len(odds), n_strips, p=odds / odds.sum())):
            stem = f"{name}-{start}-{depth}"
            Image.fromarray(images[depth]).save(folder / f"images/{stem}.png", compress_level=1)
            np.savetxt(folder / f"labels/{stem}.txt", rows[inside[depth]], "%g")


def write_yaml(folder: Path, names: tuple[str, ...]) -> Path:
    splits = {name: f"{name}/images" for name in ("train", "val")}
    (path := folder / "data.yaml").write_text(
        json.dumps({"path": str(folder), "names": names, **splits})
    )
    return path


@threadpool_limits.wrap(1)
def _write_roads(folder: Path, number: int) -> None:
    split = folder / ("train" if number < _N_ROADS else "val")
    for k, road in enumerate(broadening_roads(0, 10**6 + number)):
        _write_road(Draws(number, k), road, split, f"{number}-{k}")


def _dataset(folder: Path) -> Path:
    if not (folder / "data.yaml").exists():
        for split, part in product(("train", "val"), ("images", "labels")):
            (folder / split / part).mkdir(parents=True, exist_ok=True)
        in_processes(partial(_write_roads, folder), range(_N_ROADS + _N_VALIDATION_ROADS))
    return write_yaml(folder, KINDS)


def train(work: Path, data: Path, **options: object) -> Path:
    """From scratch, as raygpr's networks are trained. Returns the run's folder."""
    import torch
    from ultralytics import YOLO

    run = work / "run"
    if not (run / "finished").exists():
        on_gpu = torch.cuda.is_available()
        fixed = {"device": 0 if on_gpu else "cpu", "workers": on_gpu * usable_cores()}
        fixed |= {"amp": False, "plots": False, "exist_ok": True}
        model = YOLO("yolo26n.yaml")
        # It would choose from the machine's cores, and not from this process's.
        model.add_callback("on_train_start", lambda _: torch.set_num_threads(usable_cores()))
        model.train(data=data, project=work, name=run.name, **fixed, **options)
        (run / "finished").touch()
    return run


def trained(work: Path, minutes: float) -> tuple[Path, Path]:
    """Its weights, and its data's description."""
    import torch

    data, batch = _dataset(work / "strips"), 256 if torch.cuda.is_available() else 64
    unvaried = dict.fromkeys(("mosaic", "scale", "translate", "hsv_h", "hsv_s", "hsv_v"), 0.0)
    learning = {"optimizer": "AdamW", "lr0": 2e-3, "warmup_epochs": 0.2, "batch": batch}
    shape = {"imgsz": COLUMNS, "rect": True, "flipud": 0.5}
    run = train(work, data, time=minutes / 60, **unvaried, **learning, **shape)
    return run / "weights/best.pt", data


def exported(work: Path, minutes: float) -> dict[str, Path]:
    """The folders of the square model and of the strips' two, made unless `work` has them."""
    forms = {
        "square": {"imgsz": COLUMNS},
        "float": {"imgsz": (ROWS, COLUMNS), "dynamic": True},
        "int8": {"imgsz": (ROWS, COLUMNS), "dynamic": True, "quantize": 8},
    }
    folders = {name: work / f"{name}_openvino_model" for name in forms}
    if not all(folder.exists() for folder in folders.values()):
        import_openvino()
        from ultralytics import YOLO

        weights, data = trained(work, minutes)
        for name, options in forms.items():
            if not folders[name].exists():
                model = YOLO(weights)
                Path(model.export(format="openvino", data=data, **options)).rename(folders[name])
    return folders
