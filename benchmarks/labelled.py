"""`raygpr train` with its default settings, on four public sets of real radar data."""

from runs import header, parser, row, run

SETS = {
    "wall-boxes": ("cpyolox", "ap50"),
    "cavity-boxes": ("cpyolox", "ap50"),
    "road-classes": ("svit", "accuracy"),
    "deck-traces": ("cnn1d", "accuracy"),
}


def main() -> None:
    flags = parser(__doc__, f"the folder that holds {', '.join(SETS)}")
    flags.add_argument("--sets", nargs="*", choices=SETS, default=list(SETS))
    arguments = flags.parse_args()
    header("Set", "Model", "Test examples", "Measure", "Test", "Steps", "Minutes")
    for name in arguments.sets:
        model, measure = SETS[name]
        done = run(model, arguments.data / name, arguments.work / name)
        cells = done.test["n_examples"], measure, done.figure(measure), done.steps
        row(name, model, *cells, f"{done.seconds / 60:.1f}")


if __name__ == "__main__":
    main()
