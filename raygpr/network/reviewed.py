"""Lay reviewers' decisions over the current findings, whichever model those came from."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa

from raygpr.core.grids import to_grid
from raygpr.core.kinds import LOOK_ALIKES
from raygpr.core.schemas import PIXELS, REVIEWED
from raygpr.inventory import InventoryStore
from raygpr.inventory.decisions import Decision
from raygpr.network.passes import Pass
from raygpr.network.spans import BOX_COLUMNS, boxes_of, numbers, shared, sizes
from raygpr.processing.depth import layers_at

# Two models draw a thin crack's box a little apart, so boxes are widened before they are compared.
_MARGIN_M, _LEAST_OVERLAP = 0.15, 0.25


def same_depth(a_ns: np.ndarray, b_ns: np.ndarray) -> np.ndarray:
    """To about 0.1 m. Times are compared, since the permittivity may be stated anew. NaN fits."""
    return ~(np.abs(a_ns - b_ns) > 1.6 + 0.05 * (a_ns + b_ns))


@dataclass(frozen=True)
class Reviewed:
    """One survey's findings, and the decisions that stand on each row that has any."""

    table: pa.Table
    decisions: dict[int, list[Decision]]


def boxes_in_survey(one: Pass, findings: pa.Table) -> np.ndarray:
    """As a `Decision` holds them."""
    if one.entry.n_loose_images:
        return numbers(findings, *PIXELS)
    return one.alignment.from_road(boxes_of(findings))


def by_pass(
    passes: list[Pass], decisions: list[Decision], inventory: InventoryStore
) -> dict[int | None, list[Decision]]:
    """Give each decision to the part of its recording that holds it, by index in `passes`.

    None has those whose survey was replaced by one with other offsets. Decisions on recordings
    that are not among `passes`, such as withdrawn ones, are left out.
    """
    found: dict[int | None, list[Decision]] = defaultdict(list)
    if not decisions:
        return found
    state, indices = inventory.get_state(), {one.entry.survey_id: k for k, one in enumerate(passes)}
    parts = defaultdict(list)
    for entry in sorted(state.entries.values(), key=lambda entry: entry.first_m):
        parts[entry.recording_key, entry.antenna_name].append(entry)
    for decision in decisions:
        if (successor := state.find_successor(decision.survey_id)) is None:
            found[None].append(decision)
            continue
        first, *later = parts[successor.recording_key, successor.antenna_name]
        middle_m = (decision.box[0] + decision.box[2]) / 2
        part = [first, *(entry for entry in later if entry.first_m <= middle_m)][-1]
        if part.survey_id in indices:
            found[indices[part.survey_id]].append(decision)
    return found


def reviewed(one: Pass, findings: pa.Table, decisions: list[Decision]) -> Reviewed:
    """What a reviewer saw and the current model does not is added as a row."""
    rows, boxes = findings.to_pylist(), boxes_in_survey(one, findings)
    places = {row["finding_id"]: k for k, row in enumerate(rows)}
    tops_ns = findings["time_top_ns"].to_numpy()
    images = np.array([(row["image"] or "").rpartition("/")[2] for row in rows], str)
    standing = defaultdict(list)
    for decision in decisions:
        if (k := places.get(decision.finding_id)) is None:
            fit = _overlaps(np.array(decision.box), boxes)
            fit *= same_depth(tops_ns, np.array(decision.times_ns or [np.nan])[0])
            fit *= decision.image is None or images == decision.image
            if fit.max(initial=0) >= _LEAST_OVERLAP:
                k = int(fit.argmax())
            elif decision.verdict in ("confirmed", "missed"):
                k = places[decision.finding_id] = len(rows)
                rows.append(_added(one, decision))
            else:
                continue
        standing[k].append(decision)
    for k, row in enumerate(rows):
        row["model_kind"] = row["kind"] if k < len(findings) else None
        row |= _outcome(row["model_kind"], standing.get(k, []))
    return Reviewed(pa.Table.from_pylist(rows, REVIEWED), standing)


def _overlaps(box: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    common = (shared(box, boxes) + 2 * _MARGIN_M).clip(0).prod(axis=-1)
    areas = [(sizes(one) + 2 * _MARGIN_M).prod(axis=-1) for one in (box, boxes)]
    return common / (areas[0] + areas[1] - common)


def _outcome(model_kind: str | None, decisions: list[Decision]) -> dict[str, Any]:
    held = [one for one in decisions if one.verdict != "withdrawn"]
    opinions = {None if one.verdict == "rejected" else one.kind for one in held}
    who = {"reviewer": ", ".join(dict.fromkeys(one.reviewer for one in held)) or None}
    if len(opinions) != 1:
        return who | {"review": "disputed" if opinions else None}
    if (kind := opinions.pop()) is None:
        return who | {"review": "rejected", "is_distress": False}
    review = "added" if not model_kind else "confirmed" if kind == model_kind else "relabelled"
    return who | {"review": review, "kind": kind, "is_distress": kind not in LOOK_ALIKES}


def _added(one: Pass, decision: Decision) -> dict[str, Any]:
    entry, site = one.entry, one.entry.site
    row = {name: value for name, value in one.about.items() if not name.endswith("_m")}
    row |= {"finding_id": decision.finding_id, "kind": decision.kind}
    row["is_distress"] = decision.kind not in LOOK_ALIKES
    if decision.image:
        return (
            row
            | dict(zip(PIXELS, decision.box, strict=True))
            | {"image": f"{entry.source}/{decision.image}"}
        )
    box = one.alignment.to_road(np.array(decision.box)).round(3)
    degrees = one.locate(*((box[:2] + box[2:]) / 2)[:, None])
    values = dict(zip(BOX_COLUMNS, box, strict=True))
    values |= zip(("latitude", "longitude"), degrees[0].round(8), strict=True)
    if site and site.crs:
        row["crs"] = site.crs
        values |= zip(("easting", "northing"), to_grid(site.crs, degrees)[0], strict=True)
    if decision.times_ns:
        depths_m = (np.array(decision.times_ns) * one.m_per_ns).round(3)
        values |= zip(("time_top_ns", "time_bottom_ns"), decision.times_ns, strict=True)
        values |= zip(("depth_top_m", "depth_bottom_m"), depths_m, strict=True)
        row["layer"] = layers_at(site.layers if site else None, depths_m[:1], np.zeros(1))[0]
    return row | {name: float(value) for name, value in values.items() if np.isfinite(value)}
