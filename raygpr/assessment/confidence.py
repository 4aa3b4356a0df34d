"""Turn a model's scores into probabilities, from what its findings proved to be."""

import numpy as np

from raygpr.bundle import Calibrated
from raygpr.evaluation.defects import Comparison
from raygpr.evaluation.probabilities import fitted_odds

_LEAST_FINDINGS = 30


def calibrated(listed: Comparison, lowest: Comparison, threshold: float) -> Calibrated:
    """From findings with raw scores: at the threshold, and at a lower one for the weaker scores."""
    (scores, hits), (weaker, weaker_hits) = listed.confidences(), lowest.confidences()
    if len(weaker) < _LEAST_FINDINGS:
        return Calibrated()
    scores, hits = (
        np.r_[scores, weaker[weaker < threshold]],
        np.r_[hits, weaker_hits[weaker < threshold]],
    )
    return Calibrated(
        finding=fitted_odds(scores, hits), kind=fitted_odds(*listed.kind_probabilities())
    )
