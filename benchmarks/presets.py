"""A short run of each of the first paper's presets, to show that it learns."""

from pathlib import Path

from runs import Run, header, parser, row, run

from raygpr.datasets.simulated import write_simulated
from raygpr.models.svit import PAPER_LAYERS


def show(name: str, done: Run, measure: str) -> None:
    row(name, done.steps, f"{measure} {done.figure(measure)}")


def main() -> None:
    flags = parser(__doc__, "images with boxes, for CP-YOLOX. SViT gets simulated slices")
    flags.add_argument("--models", nargs="*", default=["cpyolox", "svit"])
    arguments = flags.parse_args()
    work = arguments.work / "presets"
    header("Preset", "Steps", "Test")
    if "cpyolox" in arguments.models:
        options = {"preset": "paper", "steps": 144, "batch_size": 4}
        show("CP-YOLOX", run("cpyolox", arguments.data, work / "cpyolox", **options), "ap50")
    if "svit" in arguments.models:
        roads = Path(write_simulated(str(work / "roads"), as_lines=False))
        for preset in (f"svit-{n_layers}" for n_layers in PAPER_LAYERS):
            done = run("svit", roads, work / preset, preset=preset, steps=80, batch_size=8)
            show(f"{preset}, simulated", done, "recall")
        print(f"\nBy chance, the mean recall would be {1 / len(done.test['classes']):.3f}")


if __name__ == "__main__":
    main()
