"""Count findings against true defects, one to one."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
from pyarrow import compute
from scipy.sparse import csr_array
from scipy.sparse.csgraph import min_weight_full_bipartite_matching

from raygpr.core.kinds import LOOK_ALIKES, UNKNOWN

_EXTENT = ("chainage_start_m", "chainage_end_m", "offset_min_m", "offset_max_m", "depth_top_m")
_UNMATCHED_COST = 1000.0


@dataclass(frozen=True)
class Comparison:
    """True distress, with the kind each was found as (or null), and the false distress findings."""

    defects: pa.Table
    false_findings: pa.Table

    @property
    def n_found(self) -> int:
        return len(self.defects) - self.defects["found_as"].null_count

    @property
    def n_right_kind(self) -> int:
        pairs = zip(
            self.defects["kind"].to_pylist(), self.defects["found_as"].to_pylist(), strict=True
        )
        return sum(kind == found_as for kind, found_as in pairs)

    @property
    def f1(self) -> float:
        return (
            2 * self.n_found / max(self.n_found + len(self.defects) + len(self.false_findings), 1)
        )

    def confidences(self) -> tuple[np.ndarray, np.ndarray]:
        """Of every distress finding, and whether each is a defect."""
        true, false = self.defects["confidence"].drop_null(), self.false_findings["confidence"]
        return np.r_[true, false], np.arange(len(true) + len(false)) < len(true)

    def kind_probabilities(self) -> tuple[np.ndarray, np.ndarray]:
        """Of every defect that was found and named, and whether its kind is right."""
        named = self.defects.filter(compute.not_equal(self.defects["found_as"], UNKNOWN))
        is_right = compute.equal(named["kind"], named["found_as"])
        return named["kind_probability"].to_numpy(), is_right.to_numpy()

    def figures(self, length_km: float) -> dict[str, float]:
        return {
            "defects": len(self.defects),
            "recall": round(self.n_found / max(len(self.defects), 1), 3),
            "false_per_km": round(len(self.false_findings) / length_km, 2),
            "right_kind": round(self.n_right_kind / max(self.n_found, 1), 3),
        }

    @staticmethod
    def total(parts: list[Comparison]) -> Comparison:
        return Comparison(
            pa.concat_tables(part.defects for part in parts),
            pa.concat_tables(part.false_findings for part in parts),
        )


def compare(findings: pa.Table, truth: pa.Table) -> Comparison:
    """Match one survey's distress findings to its true distress.

    A pair may match when the centres are within 0.3 m plus a quarter of the defect's length along
    the road, they overlap across it, the tops are within 0.1 m, and neither is longer than three
    times the other plus 0.5 m. As many pairs as possible are made, the nearest first. The kind
    plays no part, and neither do offsets or depths that the truth leaves out.
    """
    findings, truth = (
        table.filter(
            pa.array([kind not in LOOK_ALIKES for kind in table["kind"].to_pylist()], pa.bool_())
        )
        for table in (findings, truth)
    )
    start, end, left, right, top = (findings[name].to_numpy() for name in _EXTENT)
    centre, length = (start + end) / 2, end - start
    order = np.argsort(centre)
    rising = centre[order]
    edges = []
    for defect, (its_start, its_end, its_left, its_right, its_top) in enumerate(
        zip(*(truth[name].to_numpy() for name in _EXTENT), strict=True)
    ):
        its_centre, its_length = (its_start + its_end) / 2, its_end - its_start
        reach_m = 0.3 + its_length / 4
        for k in order[
            np.searchsorted(rising, its_centre - reach_m) : np.searchsorted(
                rising, its_centre + reach_m, "right"
            )
        ]:
            apart = left[k] > its_right or its_left > right[k] or abs(top[k] - its_top) > 0.1
            sized = length[k] <= 3 * its_length + 0.5 and its_length <= 3 * length[k] + 0.5
            if sized and not apart:
                edges.append((1 + abs(centre[k] - its_centre) / reach_m, defect, k))
        edges.append((_UNMATCHED_COST, defect, len(findings) + defect))

    partner = np.empty(0, int)
    if edges:
        cost, defects, partners = np.array(edges).T
        graph = csr_array(
            (cost, (defects.astype(np.int32), partners.astype(np.int32))),
            (len(truth), len(findings) + len(truth)),
        )
        partner = min_weight_full_bipartite_matching(graph)[1]
    found = findings.take(pa.array(partner, mask=partner >= len(findings)))
    for name in sorted({"confidence", "kind_probability"} & set(found.column_names)):
        truth = truth.append_column(name, found[name])
    unmatched = pa.array(np.setdiff1d(np.arange(len(findings)), partner))
    return Comparison(truth.append_column("found_as", found["kind"]), findings.take(unmatched))
