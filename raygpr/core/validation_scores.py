"""Interpret the `scores` of a model's manifest."""

from collections.abc import Mapping
from typing import Any

# The keys of the whole pipeline's scores: for lines or after `train`, and for arrays.
_DEFECT_KEYS = ("by_defect", "volumes")


def find_validation_failure(scores: Mapping[str, Any], *, class_count: int | None) -> str | None:
    """Return why `scores` show a useless model, or None. `class_count` is None for a detector."""
    if scores.get("f1") == 0:
        return "its validation F1 is 0"
    if class_count and (recall := scores.get("recall")) is not None:
        # Any constant guess has a mean recall of 1 / (classes in the validation split). Where that
        # was not recorded, 1 / class_count is its lower bound.
        baseline = scores.get("constant_guess_recall", round(1 / class_count, 4))
        if recall <= baseline:
            return (
                f"its mean validation recall of {recall:.2f} is no better than a constant "
                f"guess's {baseline:.2f}"
            )
    by_defect = _get_defect_scores(scores)
    if by_defect and by_defect["recall"] == 0:
        return f"it found 0 of {by_defect['defects']:,} validation defects"
    return None


def format_validation_scores(scores: Mapping[str, Any], *, is_simulated: bool) -> str | None:
    """Return the main scores as one phrase, or None if none is recorded."""
    parts = [f"F1 {scores['f1']:.2f}"] if "f1" in scores else []
    if by_defect := _get_defect_scores(scores):
        text = f"defect recall {_format_recall(by_defect)} false/km"
        if from_images := scores.get("single_slice_images"):
            text += f" (slice images: {_format_recall(from_images)})"
        parts.append(text)
    return f"{', '.join(parts)} on {'simulated ' * is_simulated}validation data" if parts else None


def _get_defect_scores(scores: Mapping[str, Any]) -> Mapping[str, Any] | None:
    """Recall is undefined with no validation defect, so such scores are skipped."""
    return next((scores[key] for key in _DEFECT_KEYS if scores.get(key, {}).get("defects")), None)


def _format_recall(by_defect: Mapping[str, Any]) -> str:
    return f"{by_defect['recall']:.2f} at {by_defect['false_per_km']:.1f}"
