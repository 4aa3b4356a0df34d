"""The charts of an evaluation, as PNG."""

import io
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from raygpr.evaluation.ranking import RECALLS

# A class may be called $x$, and must not be read as a formula.
_AS_TEXT = rc_context({"text.parse_math": False})
_MOST_NUMBERED = 15

# Corners (box, 4), a caption for each, and their colour.
Drawn = tuple[np.ndarray, list[str], str]


def _png(figure: Figure) -> bytes:
    content = io.BytesIO()
    figure.savefig(content, format="png", dpi=110)
    return content.getvalue()


def _figure(width_in: float, height_in: float, n_panels: int = 1) -> tuple[Figure, Any]:
    figure = Figure((width_in, height_in), layout="constrained")
    return figure, figure.subplots(1, n_panels)


@_AS_TEXT
def confusion(matrix: np.ndarray, labels: list[str]) -> bytes:
    figure, axes = _figure(5, 4.2)
    shares = matrix / matrix.sum(axis=1, keepdims=True).clip(1)
    axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
    axes.set(xlabel="found as", ylabel="true")
    if len(labels) <= _MOST_NUMBERED:
        axes.set_xticks(range(len(labels)), labels, rotation=45, ha="right")
        axes.set_yticks(range(len(labels)), labels)
        for (row, column), count in np.ndenumerate(matrix):
            colour = "white" if shares[row, column] > 0.5 else "black"
            axes.text(column, row, count or "", ha="center", va="center", color=colour, size=8)
    return _png(figure)


@_AS_TEXT
def precision_recall(curves: dict[str, np.ndarray]) -> bytes:
    figure, axes = _figure(5, 4.2)
    lines = [axes.plot(RECALLS, precision)[0] for precision in curves.values()]
    axes.set(xlabel="recall", ylabel="precision", xlim=(0, 1), ylim=(0, 1.02))
    axes.legend(lines[:_MOST_NUMBERED], list(curves)[:_MOST_NUMBERED], fontsize=8)
    return _png(figure)


def losses(rounds: list[dict[str, Any]]) -> bytes:
    figure, (left, right) = _figure(10, 3.4, 2)
    steps, score = [one["step"] for one in rounds], next(iter(rounds[0]["val"]))
    left.plot(steps, np.array([one["train_loss"] for one in rounds], float), label="training")
    left.plot(steps, [one["val_loss"] for one in rounds], label="validation")
    left.set(xlabel="step", ylabel="loss")
    left.legend()
    right.plot(steps, [one["val"][score] for one in rounds])
    right.axvline(max(one["step"] for one in rounds if one["kept"]), color="grey", ls=":")
    right.set(xlabel="step (the dotted one was kept)", ylabel=f"validation {score}")
    return _png(figure)


@_AS_TEXT
def embeddings(points: dict[str, np.ndarray], classes: np.ndarray, labels: list[str]) -> bytes:
    figure, panels = _figure(2.4 * len(points) + 1.2, 2.8, len(points))
    present = np.unique(classes)[:_MOST_NUMBERED]
    for axes, (name, places) in zip(panels, points.items(), strict=True):
        marks = [axes.scatter(*places[classes == one].T, s=9) for one in present]
        axes.set(title=name, xticks=[], yticks=[])
    figure.legend(marks, [labels[one] for one in present], loc="outside right upper", fontsize=8)
    return _png(figure)


@_AS_TEXT
def example(values: np.ndarray, boxes: list[Drawn]) -> bytes:
    """An image (row, column), or a trace."""
    figure, axes = _figure(4, 2.8)
    if values.ndim == 1:
        axes.plot(values, color="black", lw=1)
    else:
        axes.imshow(values, cmap="gray", aspect="auto", extent=(0, *values.shape[::-1], 0))
    for corners, captions, colour in boxes:
        for (left, top, right, bottom), caption in zip(corners, captions, strict=True):
            axes.add_patch(
                Rectangle((left, top), right - left, bottom - top, fill=False, color=colour)
            )
            place = {"y": top, "va": "bottom"} if colour == "lime" else {"y": bottom, "va": "top"}
            axes.text(left, s=caption, color=colour, size=7, clip_on=True, **place)
    axes.set(xticks=[], yticks=[])
    return _png(figure)
