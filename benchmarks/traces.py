"""The second paper's studies on its simulated line and cavity, and the starter on unseen scenes."""

import warnings
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from runs import header, parser, row, run
from scipy import stats
from sklearn.ensemble import AdaBoostClassifier
from sklearn.exceptions import DataDimensionalityWarning
from sklearn.linear_model import RidgeClassifier
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, StandardScaler
from sklearn.random_projection import GaussianRandomProjection
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

import raygpr
from raygpr.training.presets import PRESETS

BASELINES = {
    "BP network": [MLPClassifier((32,), max_iter=3000, random_state=0)],
    "SVM": [SVC(C=10)],
    # A random hidden layer, and least squares for the output.
    "ELM": [
        GaussianRandomProjection(100, random_state=0),
        FunctionTransformer(np.tanh),
        RidgeClassifier(0.01),
    ],
    "AdaBoost": [
        AdaBoostClassifier(DecisionTreeClassifier(max_depth=3), n_estimators=100, random_state=0)
    ],
}


def eight_statistics(traces: np.ndarray) -> np.ndarray:
    sizes = np.abs(traces)
    measures = (np.mean, np.std, np.max, np.min, stats.skew, stats.kurtosis)
    columns = [measure(traces, axis=1) for measure in measures]
    return np.stack([*columns, sizes.mean(axis=1), sizes.max(axis=1) / traces.std(axis=1)], axis=1)


def baselines(data: Path) -> None:
    warnings.simplefilter("ignore", DataDimensionalityWarning)  # the ELM widens on purpose
    train, test = (sorted(data.glob(f"{split}/*/*.npy")) for split in ("train", "test"))

    def accuracy(steps: list[Any], features: Any) -> str:
        learnt, tried = (
            (features(paths), [path.parent.name for path in paths]) for paths in (train, test)
        )
        return f"{make_pipeline(StandardScaler(), *steps).fit(*learnt).score(*tried):.3f}"

    def raw(paths: list[Path]) -> np.ndarray:
        return np.array(list(map(np.load, paths)), float)

    header("Simulated line", "From eight statistics", "From the raw trace")
    for name, steps in BASELINES.items():
        row(name, accuracy(steps, lambda paths: eight_statistics(raw(paths))), accuracy(steps, raw))
    copied = accuracy([KNeighborsClassifier(1)], lambda paths: [[int(one.stem)] for one in paths])
    print(f"\nCopying the nearest training trace's label, with no radar data: {copied}")


def main() -> None:
    arguments = parser(__doc__, "holds `raygpr gprmax`'s line, cavity and scenes").parse_args()
    line, work = arguments.data / "line/traces", arguments.work / "traces"
    header("Simulated test accuracy", "default", "paper")
    for name in ("line", "cavity"):
        data = arguments.data / name / "traces"
        presets = ("default", "paper")
        runs = [run("cnn1d", data, work / f"{name}-{one}", preset=one) for one in presets]
        row(name, *(one.figure("accuracy") for one in runs))

    on_line = partial(run, "cnn1d", line, preset="paper")
    for option, values in (
        ("preset", [one for one in PRESETS["cnn1d"] if one.startswith("paper-")]),
        ("learning_rate", (0.0005, 0.001, 0.002, 0.003, 0.004)),
        ("epochs", (5, 10, 25, 50, 100)),
    ):
        header(option, "Simulated test accuracy", "Seconds")
        for value in values:
            done = on_line(work / f"{option}-{value}", **{option: value})
            row(value, f"{done.test['accuracy']:.3f}", f"{done.seconds:.0f}")
    baselines(line)

    unseen = raygpr.evaluate([], arguments.data / "scenes")
    print(f"\nThe starter on {unseen['n_examples']:,} simulated traces of unseen scenes:")
    for name in ("accuracy", "f1", "intervals", "classes", "by_defect"):
        print(f"{name}: {unseen[name]}")


if __name__ == "__main__":
    main()
