"""Small labelled sets with known answers, written as labelling tools write them."""

import json
from pathlib import Path

import numpy as np
from PIL import Image

NAMES = ("void", "Pumping")
SIZES = {"train": 40, "val": 12, "test": 12}


def scene(rng, size_wh=(96, 32)):
    """Noise with bright and dark patches. Returns the image, and each (label, x1, y1, x2, y2)."""
    pixels, boxes = rng.normal(128, 6, size_wh[::-1]), []
    for first in range(0, size_wh[0], 48):
        if rng.random() < 0.8:
            label, x, y = rng.integers(2), first + rng.integers(20), rng.integers(8)
            width, height = rng.integers(16, 26), rng.integers(16, 24)
            # Texture, and not sign, tells them apart, since an export may be inverted.
            pixels[y : y + height, x : x + width] += 70 * (
                1 - 2 * label * (np.arange(width) // 3 % 2)
            )
            boxes.append(tuple(map(int, (label, x, y, x + width, y + height))))
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8)), boxes


def write_boxes(root, layout, sizes=SIZES):
    """Returns each image's boxes by its file name. A split called "" is no split."""
    rng, truth = np.random.default_rng(0), {}
    for split, n_images in sizes.items():
        folder = Path(root, split)
        (folder / "images").mkdir(parents=True)
        own = {}
        for _ in range(n_images):
            image, boxes = scene(rng)
            name = f"road_{len(truth) + len(own)}.png"
            image.save(folder / "images" / name)
            own[name] = boxes
        {"voc": _voc, "yolo": _yolo, "coco": _coco}[layout](folder, own)
        truth |= own
    if layout == "yolo":
        Path(root, "data.yaml").write_text(
            f"path: /gone\ntrain: train/images\nval: val/images\n"
            f"names:\n  0: {NAMES[0]}\n  1: {NAMES[1]}\n"
        )
    return truth


def _voc(folder, truth):
    (folder / "annotations").mkdir()
    for name, boxes in truth.items():
        objects = "".join(
            f"<object><name>{NAMES[label]}</name><bndbox><xmin>{x1}</xmin><ymin>{y1}</ymin>"
            f"<xmax>{x2}</xmax><ymax>{y2}</ymax></bndbox></object>\n"
            for label, x1, y1, x2, y2 in boxes
        )
        if boxes:
            (folder / "annotations" / name).with_suffix(".xml").write_text(
                f"<annotation>\n<size><width>96</width><height>32</height></size>\n{objects}</annotation>\n"
            )


def _yolo(folder, truth):
    (folder / "labels").mkdir()
    for name, boxes in truth.items():
        (folder / "labels" / name).with_suffix(".txt").write_text(
            "".join(
                f"{label} {(x1 + x2) / 192} {(y1 + y2) / 64} {(x2 - x1) / 96} {(y2 - y1) / 32}\n"
                for label, x1, y1, x2, y2 in boxes
            )
        )


def _coco(folder, truth):
    coco = {
        "images": [{"id": k, "file_name": name} for k, name in enumerate(truth)],
        "categories": [{"id": 7 + k, "name": name} for k, name in enumerate(NAMES)],
        "annotations": [
            {"image_id": k, "category_id": 7 + label, "bbox": [x1, y1, x2 - x1, y2 - y1]}
            for k, boxes in enumerate(truth.values())
            for label, x1, y1, x2, y2 in boxes
        ],
    }
    (folder / "_annotations.coco.json").write_text(json.dumps(coco))


def write_sections(root, labels=("flat", "wavy"), sizes=SIZES):
    """Class folders of layered images. Each class's layers undulate more than the last's."""
    rng, (down, along) = np.random.default_rng(0), np.mgrid[:80, :80]
    for split, n_images in sizes.items():
        for k in range(n_images):
            label = k % len(labels)
            bend = 1.5 * label * np.sin(along / 7 + rng.uniform(0, 7))
            pixels = (
                128
                + 60 * np.sin(down / 2 + bend + rng.uniform(0, 7))
                + rng.normal(0, 3, down.shape)
            )
            path = Path(root, split, labels[label], f"{k}.png")
            path.parent.mkdir(parents=True, exist_ok=True)
            Image.fromarray(pixels.astype(np.uint8)).save(path)
    return root


def write_traces(root, sizes=SIZES, *, transposed=False):
    """Files of (128 samples, 5 traces) about 32768. Those of a void have a second echo."""
    rng, times = np.random.default_rng(0), np.arange(128)[:, None]

    def pulse(at):
        return (1 - ((times - at) / 3) ** 2) * np.exp(-(((times - at) / 3) ** 2) / 2)

    for split, n_files in sizes.items():
        for k in range(n_files):
            traces = (
                pulse(20)
                - 0.5 * (k % 2) * pulse(rng.uniform(50, 90, 5))
                + rng.normal(0, 0.02, (128, 5))
            )
            counts = (32768 + 9000 * traces).astype(np.int32)
            path = Path(root, split, ("sound", "void")[k % 2], f"line {k}.npy")
            path.parent.mkdir(parents=True, exist_ok=True)
            np.save(path, counts.T if transposed else counts)
    return root
