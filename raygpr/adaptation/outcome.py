"""Tune, keep whichever model does better on road that was kept out, and chart it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from raygpr.adaptation.pieces import Piece
from raygpr.adaptation.trials import TRIAL_COLUMNS, cells, sown, trial
from raygpr.adaptation.tuning import Work, tuned
from raygpr.bundle import Bundle
from raygpr.core.detectability import Detectability
from raygpr.core.kinds import DOUBTFUL
from raygpr.core.physics import COLUMN_M, speed_m_per_ns
from raygpr.evaluation.defects import Comparison
from raygpr.pipeline.plan import Settings
from raygpr.pipeline.window import Inspector
from raygpr.processing.texture import spanned, textures
from raygpr.simulate.draws import Draws
from raygpr.simulate.measured import interfaces_ns
from raygpr.stages import Models

_N_VALIDATIONS, _N_CHARTED = 30, 70
# The tuned model must win by this many standard errors.
_MARGIN = 2
# One antenna's measured frequency differs by this factor from road to road.
_DRIFT = 1.15


@dataclass(frozen=True)
class Adapted:
    """The networks for arrays, or the one for lines."""

    bundles: tuple[Bundle, ...]
    # Whether the tuned weights were kept. If not, they are the starter's.
    is_tuned: bool
    # What was measured of each survey, and what was done: a line each.
    lines: list[str]

    @property
    def detectability(self) -> Detectability:
        assert self.bundles[0].manifest.detectability
        return self.bundles[0].manifest.detectability


def adapted(starter: Models, pieces: Sequence[Piece], work: Work) -> Adapted:
    candidate, marked = tuned(starter, pieces, work)
    val, charted = ([piece.split(name) for piece in marked] for name in ("val", "chart"))
    n_validations = work.n_roads(_N_VALIDATIONS, val)
    before, after = _trials(
        "Validating", (starter, candidate), val, work, n_validations, physical=False
    )
    is_tuned = _is_better(after, before)
    models = candidate if is_tuned else starter
    (result,) = _trials(
        "Charting", (models,), charted, work, work.n_roads(_N_CHARTED, charted), physical=True
    )

    sources = list(dict.fromkeys(piece.source for piece in pieces))
    chart = Detectability(sources=sources, kept_out_m=_length_m(charted), cells=cells(result))
    length_km = n_validations * TRIAL_COLUMNS * COLUMN_M / 1000
    scores = {
        "data": f"simulated defects, planted in {_length_m(val):g} m of these roads that "
        "chose the weights; a real defect there counts as false",
        "volumes" if not starter.on_line else "by_defect": (after if is_tuned else before).figures(
            length_km
        ),
    }
    seen = np.concatenate([textures(one.road.slices, one.road.calibration) for one in pieces])
    centres_mhz = [1000 * piece.road.calibration.echo.centre_ghz for piece in pieces]
    bundles = [
        replace(bundle, is_starter=False).updated(
            trained_on=f"simulation, {'then' if is_tuned else 'and only checked on'} "
            f"simulated defects in {_length_m(pieces):g} m of your road",
            familiar=spanned(seen, bundle.manifest.familiar)
            if is_tuned
            else bundle.manifest.familiar,
            scores=scores,
            detectability=chart,
        )
        for bundle in with_band(models, min(centres_mhz) / _DRIFT, max(centres_mhz) * _DRIFT).used
    ]
    n_suspects = sum(np.sum(piece.road.labels == DOUBTFUL) for piece in marked)
    lines = [
        *map(_measured, {piece.source: piece for piece in pieces}.values()),
        f"It learnt from {_length_m(pieces) - _length_m(val) - _length_m(charted):,.1f} m, less "
        f"{n_suspects:,} boxes that may hold real defects.",
        *_verdict(after, before, is_tuned=is_tuned),
    ]
    return Adapted(tuple(bundles), is_tuned, lines)


def with_band(models: Models, low_mhz: float, high_mhz: float) -> Models:
    """The same models, allowed to run on these centre frequencies too."""

    def widened(bundle: Bundle) -> Bundle:
        supported = bundle.manifest.supported
        low, high = supported.centre_mhz
        band = float(round(min(low, low_mhz))), float(round(max(high, high_mhz)))
        return bundle.updated(supported=supported.model_copy(update={"centre_mhz": band}))

    detector, classifier, tracer = map(widened, (models.detector, models.classifier, models.tracer))
    return Models(detector, classifier, tracer, models.on_line)


def _trials(
    stage: str,
    models: Sequence[Models],
    pieces: Sequence[Piece],
    work: Work,
    n_roads: int,
    *,
    physical: bool,
) -> list[Comparison]:
    """Each model on the same planted roads."""
    inspectors = [Inspector(one, Settings()) for one in models]

    def one_road(k: int) -> list[Comparison]:
        piece, truth = sown(
            Draws(work.seed, 16, physical, k), pieces, to_learn=False, physical=physical
        )
        return [trial(piece, truth, inspector) for inspector in inspectors]

    return [
        Comparison.total(list(own))
        for own in zip(*work.each(stage, one_road, n_roads), strict=True)
    ]


def _verdict(after: Comparison, before: Comparison, *, is_tuned: bool) -> list[str]:
    if not len(before.defects):
        return [
            "Suspects fill the validation road, so nothing could be planted there and the "
            "starter's weights were kept. Give it more road."
        ]
    return [
        f"Of {len(before.defects):,} simulated defects on other road, the starter found "
        f"{before.n_found:,} and the tuned model {after.n_found:,}. They listed "
        f"{len(before.false_findings):,} and {len(after.false_findings):,} other things.",
        "The tuned weights were kept."
        if is_tuned
        else "That is no clear gain, so the starter's weights were kept.",
    ]


def _is_better(after: Comparison, before: Comparison) -> bool:
    """What else is listed may be real, so listing less of it counts only if it is far less."""
    found = [one.defects["found_as"].is_valid().to_numpy() for one in (after, before)]
    gain, spread = after.n_found - before.n_found, math.sqrt(np.sum(found[0] != found[1]))
    n_after, n_before = len(after.false_findings), len(before.false_findings)
    finds_more = gain > _MARGIN * spread and n_after - n_before < gain / 4
    lists_less = gain >= 0 and 2 * n_after + _MARGIN * math.sqrt(n_before) < n_before
    return len(before.defects) > 0 and (finds_more or lists_less)


def _length_m(pieces: Sequence[Piece]) -> float:
    return round(sum(piece.n_columns for piece in pieces) * COLUMN_M, 1)


def _measured(piece: Piece) -> str:
    calibration = piece.road.calibration
    depths_m = (
        interfaces_ns(calibration, piece.permittivity) * speed_m_per_ns(piece.permittivity) / 2
    )
    layers = (
        f"layers end at {', '.join(f'{m:.2f}' for m in depths_m)} m"
        if len(depths_m)
        else "no layer shows"
    )
    clutter_db = 20 * np.log10(np.median(calibration.clutter))
    return (
        f"{piece.source}: the pulse measures {1000 * calibration.echo.centre_ghz:,.0f} MHz, "
        f"{layers}, and clutter and noise are {clutter_db:.0f} dB of the surface echo."
    )
