"""Each model's precision on these roads, from the findings that were reviewed at random."""

from collections import defaultdict
from dataclasses import dataclass

from raygpr.core.kinds import LOOK_ALIKES
from raygpr.evaluation.intervals import wilson_interval
from raygpr.inventory.decisions import Decision


@dataclass(frozen=True)
class Precision:
    """Of distress findings, how many were distress of any kind. The interval is 95 %."""

    model_id: str
    n_reviewed: int
    n_true: int
    share: float
    low: float
    high: float

    def __str__(self) -> str:
        return (
            f"{self.share:.0%} ({self.low:.0%} to {self.high:.0%}), "
            f"from {self.n_reviewed:,} findings drawn at random"
        )


def precisions(decisions: list[Decision]) -> dict[str, Precision]:
    """A finding that reviewers disagree on counts as false."""
    verdicts: dict[str, dict[str, bool]] = defaultdict(dict)
    for one in decisions:
        if one.sampled and one.model_id and one.verdict != "withdrawn":
            own, is_true = (
                verdicts[one.model_id],
                one.verdict != "rejected" and one.kind not in LOOK_ALIKES,
            )
            own[one.finding_id] = own.get(one.finding_id, True) and is_true
    counts = {model_id: (len(own), sum(own.values())) for model_id, own in verdicts.items()}
    return {
        model_id: Precision(model_id, n, n_true, n_true / n, *wilson_interval(n_true, n))
        for model_id, (n, n_true) in counts.items()
    }
