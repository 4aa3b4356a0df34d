"""An inventory's reviews as labelled data: a few metres of road around each decision."""

import numpy as np

from raygpr.core.boxes import START, STOP, TOP
from raygpr.core.errors import DataError, RaygprError
from raygpr.core.kinds import UNKNOWN
from raygpr.core.physics import COLUMN_M
from raygpr.core.storage import Url
from raygpr.datasets.items import Dataset, Item, Stretch
from raygpr.formats.identity import digest
from raygpr.network import Network
from raygpr.network.reopening import reopened
from raygpr.network.reviewed import boxes_in_survey
from raygpr.network.spans import numbers, union
from raygpr.processing.calibration import calibrate

# A reviewer sees about this much road on either side of a finding.
_MARGIN_COLUMNS = round(2.5 / COLUMN_M)
# Reviews of one place in any year or pass stay in one split.
_GROUP_M = 25.0
_DECIDED = ("confirmed", "relabelled", "rejected", "added")


def reviewed_dataset(url: Url, *, arrays_only: bool) -> Dataset:
    network, notes = Network(url), list[str]()
    items: list[Item] = []
    for k in range(len(network.passes)):
        try:
            own = _stretches(network, k) if network.decided(k) else []
        except RaygprError as error:
            notes.append(f"{error} (its reviews are left out)")
            continue
        items += [one for one in own if not (arrays_only and one.is_line)]
    if not items:
        advice = "review some findings" + " of an array" * arrays_only
        raise DataError(
            *notes, f"{url}: it has no reviews to learn from; {advice} with raygpr review"
        )
    notes.append(f"using {len(items):,} reviewed segments, and no other road of this inventory")
    simulated = all((road.route or "").startswith("simulated-") for road in network.roads)
    return Dataset(
        network.inventory.url, "surveys", items, False, notes, simulated, of_reviews=True
    )


def _stretches(network: Network, k: int) -> list[Stretch]:
    """Each stops short of unreviewed findings. One that it cannot avoid keeps its label."""
    one, table = network.passes[k], network.reviewed(k).table
    reviews, kinds = (np.array(table[name].to_pylist(), object) for name in ("review", "kind"))
    survey = reopened(one.entry)
    calibration, is_decided = calibrate(survey), np.isin(reviews, _DECIDED)
    physical = np.c_[boxes_in_survey(one, table), numbers(table, "time_top_ns", "time_bottom_ns")]
    bounds = calibration.grid.to_cells(physical)
    spans = np.c_[np.floor(bounds[:, START]), np.ceil(bounds[:, STOP])].astype(int)
    extents_m = np.c_[survey.alignment.to_road(physical[:, :4]), physical[:, TOP:] * one.m_per_ns]
    wanted, others = [], spans[~is_decided]
    for start, stop in spans[is_decided].tolist():
        before, after = others[others[:, 1] <= start, 1], others[others[:, 0] >= stop, 0]
        first = before.max(initial=max(start - _MARGIN_COLUMNS, 0))
        wanted.append(
            (first, after.min(initial=min(stop + _MARGIN_COLUMNS, calibration.grid.n_columns)))
        )
    stretches = []
    for start, stop in union(np.reshape(wanted, (-1, 2))).tolist():
        inside = (spans[:, 1] > start) & (spans[:, 0] < stop) & (reviews != "rejected")
        at_m = float(one.alignment.chainage(np.array((start + stop) / 2 * COLUMN_M)))
        stretches.append(
            Stretch(
                name=one.entry.source,
                labels=tuple(kinds[inside]),
                group=f"{one.road.name}:{at_m // _GROUP_M}",
                mark=digest(one.entry.fingerprint, start, stop),
                span_mark=f"{digest(one.entry.fingerprint)}:{start}:{stop}",
                survey=survey,
                calibration=calibration,
                columns=range(start, stop),
                bounds=bounds[inside],
                extents_m=extents_m[inside],
            )
        )
    # Nothing can be learnt of a thing that nobody has named.
    return [one for one in stretches if UNKNOWN not in one.labels]
