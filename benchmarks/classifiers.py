"""The first paper's studies: classifiers compared, and accuracy against the number of images."""

import shutil
import statistics
import timeit
from pathlib import Path
from typing import Any

import numpy as np
from runs import Run, header, parser, row, run

from raygpr.datasets import open_dataset
from raygpr.runtimes import load_network
from raygpr.runtimes.on_torch import load_module
from raygpr.training.presets import BASELINES, PRESETS

_BATCH_SIZE = 16
_SHARES = (0.25, 0.5)


def image_ms(done: Run) -> float:
    """The network alone, on one image and one thread, as scoring runs it."""
    form, network = done.trained.bundle.manifest.images, load_network(done.trained.bundle)
    assert form
    image = np.ones((1, form.channels, form.height_px, form.height_px), np.float32)
    return 1000 * statistics.median(timeit.repeat(lambda: network(image), number=1, repeat=31))


def with_fewer(data: Path, share: float, out: Path) -> int:
    """Copy the folder with this share of each class's training images, and return their number."""
    items, kept = open_dataset(data).items, []
    for labels in sorted({item.labels for item in items}):
        own = [item for item in items if item.labels == labels and item.split == "train"]
        order = np.random.default_rng(0).permutation(len(own))
        kept += [own[k] for k in order[: max(1, round(share * len(own)))]]
    for item in kept + [item for item in items if item.split != "train"]:
        (out / item.name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(data / item.name, out / item.name)
    return len(kept)


def main() -> None:
    flags = parser(__doc__, "class folders of images, in train, val and test")
    flags.add_argument("--steps", type=int, default=40, help="for each preset but the default")
    presets = [one for one in PRESETS["svit"] if one != "paper"]
    flags.add_argument("--presets", nargs="*", choices=presets, default=presets)
    arguments = flags.parse_args()

    def trained(data: Path, preset: str) -> Run:
        if preset == "default":
            return run("svit", data, arguments.work / data.name)
        options: dict[str, Any] = {"preset": preset, "pretrained": preset in BASELINES}
        # A step of ViT costs as much as ten of SViT-9.
        options["steps"] = -(-arguments.steps // 4) if preset == "vit" else arguments.steps
        out = arguments.work / f"{data.name}-{preset}"
        return run("svit", data, out, batch_size=_BATCH_SIZE, **options)

    header("Preset", "Parameters", "Steps", "Training loss", "Test accuracy", "ms an image")
    for preset in arguments.presets:
        done = trained(arguments.data, preset)
        n_weights = sum(one.numel() for one in load_module(done.trained.bundle).parameters())
        first, last = (done.trained.rounds[k].train_loss for k in (0, -1))
        cells = done.steps, f"{first:.2f} to {last:.2f}", done.figure("accuracy")
        row(preset, f"{n_weights / 1e6:.2f} M", *cells, f"{image_ms(done):.1f}")

    compared = [one for one in ("default", "resnet18") if one in arguments.presets]
    header("Training images", *compared)
    for share in _SHARES:
        data = arguments.work / "fewer" / f"{arguments.data.name}-{share:g}"
        n_images = with_fewer(arguments.data, share, data)
        row(n_images, *(trained(data, preset).figure("accuracy") for preset in compared))


if __name__ == "__main__":
    main()
