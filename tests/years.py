"""Score two simulated years of a road, and compare each defect's status with its fate."""

import numpy as np

import raygpr
from raygpr.simulate import Road, write_survey
from raygpr.simulate.years import two_years

DRIFT_M, WHEEL_ERROR = 2.0, 0.001


def write_years(scene, folder, *, unchanged=False):
    """The second year begins 2 m out, and its wheel reads a thousandth long."""
    *years, fates = two_years(Road(scene), unchanged=unchanged)
    for k, road in enumerate(years):
        write_survey(road, folder / str(2025 + k))
        with open(folder / f"{2025 + k}/survey.toml", "a") as file:
            file.write(f"date = {2025 + k}-05-14\nstart_chainage = {1000 + k * DRIFT_M}\n")
            file.write(f"trace_spacing_m = {road.antenna.dx_m * (1 + k * WHEEL_ERROR)}\n")
    return fates


def fates_and_statuses(inventory, fates):
    """For each true defect that was found in either year: its fate, and the status it was given."""
    rows = [row for row in raygpr.Network(inventory).defects().to_pylist() if row["is_distress"]]
    ends_m = (
        np.array([(row["chainage_start_m"], row["chainage_end_m"]) for row in rows]).reshape(-1, 2)
        - 1000
    )
    later = np.array([row["date"].year == 2026 for row in rows], bool)
    ends_m[later] = (ends_m[later] - DRIFT_M) / (1 + WHEEL_ERROR)
    truths = [one for one in fates if one[0].body.kind in raygpr.core.kinds.DISTRESS]
    given = {}
    for row, (start_m, end_m) in sorted(
        zip(rows, ends_m, strict=True), key=lambda pair: np.ptp(pair[1])
    ):
        near = [
            ((one.body.kind != row["kind"]) + abs(one.body.depth_top_m - row["depth_top_m"]), k)
            for k, (one, _) in enumerate(truths)
            if one.extent_m[0] - 0.3 < (start_m + end_m) / 2 < one.extent_m[1] + 0.3
            and abs(one.body.depth_top_m - row["depth_top_m"]) <= 0.1
        ]
        if near:  # of a defect's pieces, the longest speaks for it
            given[min(near)[1]] = row["status"]
    return [(truths[k][1], status, truths[k][0]) for k, status in given.items()]
