from dataclasses import replace

import numpy as np
import pyarrow as pa
import pytest
import torch
from browsers import watched
from recordings import as_survey, plain_road, write_mala

import raygpr
from raygpr.adaptation.outcome import _is_better
from raygpr.adaptation.pieces import read_pieces
from raygpr.adaptation.screening import screened
from raygpr.adaptation.trials import sown, trial
from raygpr.adaptation.tuning import Work, suspects
from raygpr.bundle import STAGES, Bundle
from raygpr.core.anchors import anchors
from raygpr.core.boxes import START, STOP, TOP, plan_area, shared_area
from raygpr.core.kinds import DISTRESS, DOUBTFUL
from raygpr.datasets.stretches import line_samples
from raygpr.datasets.strips import classifier_examples, detector_examples, in_cells
from raygpr.evaluation.defects import Comparison
from raygpr.models.detection_loss import detection_loss
from raygpr.pipeline.plan import Settings, plan
from raygpr.pipeline.window import Inspector
from raygpr.processing.grid import expand
from raygpr.simulate import Road, write_survey
from raygpr.simulate.draws import Draws
from raygpr.simulate.measured import interfaces_ns
from raygpr.simulate.suites import standard_scene
from raygpr.stages import Models
from raygpr.training import vary_surveys


def piece_of(survey):
    planned = plan(survey, Models.load(), Settings())
    (piece,) = read_pieces(planned, range(planned.windows[0].calibration.grid.n_columns))
    return piece


@pytest.fixture(scope="module")
def plain():
    return piece_of(as_survey(plain_road(30, n_channels=8)))


@pytest.fixture(scope="module")
def marked(folder):
    piece = piece_of(raygpr.open_survey(folder))
    return screened(
        piece,
        *suspects(Models.load(), [piece], Work(0, 1, lambda *_: None)),
        Models.load().least_confidence,
    )


def test_the_one_layer_of_a_plain_road_is_measured(plain):
    assert interfaces_ns(plain.road.calibration, 6) == pytest.approx([4], abs=0.25)


def test_the_three_parts_of_a_piece_share_no_road(plain):
    parts = [plain.split(name).road.slices.values for name in ("train", "val", "chart")]
    assert np.array_equal(np.concatenate(parts), plain.road.slices.values)


@pytest.mark.parametrize("to_learn", [False, True])
def test_planted_echoes_lie_where_their_labels_say(plain, to_learn):
    n_checked = 0
    for seed in range(4):
        piece, truth = sown(Draws(seed), [plain], to_learn=to_learn)
        over_clutter = np.abs(expand(piece.road.slices.values))
        for box in piece.road.bounds.round().astype(int):
            near = over_clutter[box[START] : box[STOP] + 1, :, box[TOP] + 1 : box[TOP] + 12]
            n_checked += 1
            assert near.max() > 2.5
        assert len(truth) == len(piece.road.labels)
    assert n_checked > 20


def test_the_starter_finds_most_of_what_is_planted_in_plain_road(plain):
    inspector = Inspector(Models.load(), Settings())
    roads = (sown(Draws(seed), [plain], to_learn=False) for seed in range(5))
    result = Comparison.total([trial(*road, inspector) for road in roads])
    assert result.n_found > 0.6 * len(result.defects) > 15


def test_defects_that_are_already_there_are_marked(road, marked):
    true = in_cells(road.truth, marked.road.slices.grid)
    true = true[np.isin(road.truth["kind"], DISTRESS) & (plan_area(true) > 0)]
    doubtful = marked.road.bounds[marked.road.labels == DOUBTFUL]
    assert shared_area(true[:, None], doubtful).any(axis=1).mean() >= 0.9


@pytest.mark.parametrize("seed", range(4))
def test_marks_follow_their_road_when_it_is_folded_and_mirrored(plain, seed):
    values = np.zeros_like(plain.road.slices.values)
    values[100:120, 1:3] = 1
    mark = {"bounds": np.array([[100.0, 1, 120, 3, 5, 9]]), "labels": np.array([DOUBTFUL])}
    road = replace(
        plain.road, slices=replace(plain.road.slices, values=values), echo_ends=np.ones(1), **mark
    )
    drawn = replace(plain, road=road).drawn(Draws(seed), 1500).road
    covered = np.zeros(drawn.slices.live.shape, bool)
    for start, left, stop, right in drawn.bounds[:, :4].astype(int):
        covered[start:stop, left:right] = True
    assert covered.any()
    assert np.array_equal(covered, drawn.slices.values[..., 0] > 0)


def test_no_network_is_taught_that_a_doubtful_place_is_sound(plain):
    whole = np.array([[0.0, 0, plain.n_columns, 8, 5, 9]])
    road = replace(plain.road, bounds=whole, labels=np.array([DOUBTFUL]), echo_ends=np.ones(1))
    assert not list(line_samples(road, range(8)))
    assert not len(classifier_examples(Draws(0), [road], None)[2])

    targets = torch.from_numpy(detector_examples(Draws(0), [road])[1][:2])
    places = torch.tensor(anchors(8, 256, ((2, 8), (4, 16), (4, 32))))
    sure_of_a_defect = torch.full((2, len(places), 16), 5.0)
    sure_of_a_defect[..., :2] = -5
    assert detection_loss(sure_of_a_defect, places, targets) == 0
    targets[..., -1] = -1
    assert detection_loss(sure_of_a_defect, places, targets) > 100


def test_a_cut_slab_keeps_its_target_on_its_echo():
    torch.manual_seed(0)
    images, targets = torch.zeros(50, 24, 4, 256), torch.full((50, 2, 7), -1.0)
    images[..., 150:170] = 1
    targets[:, 0] = torch.tensor([150, 0, 170, 4, 0, 0, 2])
    images, targets = vary_surveys.cut(images, targets, 96)
    for image, (start, _, stop, *_, label) in zip(images, targets[:, 0].int(), strict=True):
        assert label == 2
        assert image[0, 0].nonzero().ravel().tolist() == list(range(start, stop))


@pytest.mark.parametrize(
    ("after", "before", "is_better"),
    [
        ((90, 3), (70, 3), True),
        ((72, 3), (70, 3), False),
        ((90, 30), (70, 3), False),
        ((70, 2), (70, 40), True),
        ((60, 0), (70, 40), False),
    ],
)
def test_tuned_weights_are_kept_only_for_a_clear_gain(after, before, is_better):
    def outcome(n_found, n_other):
        found_as = pa.array(["void"] * n_found + [None] * (100 - n_found))
        return Comparison(pa.table({"found_as": found_as}), pa.table({"kind": ["void"] * n_other}))

    assert _is_better(outcome(*after), outcome(*before)) == is_better


def test_tuned_weights_are_not_kept_when_nothing_could_be_planted():
    nothing = pa.table({"found_as": pa.array([], pa.string())})
    after, before = (Comparison(nothing, pa.table({"kind": ["void"] * n})) for n in (1, 90))
    assert not _is_better(after, before)


def test_an_adapted_model_scores_and_its_chart_reaches_both_reports(cli, folder, tmp_path, browser):
    line = write_mala(tmp_path / "line.rd3", plain_road(20, 1, centre_ghz=0.9).astype("<i2"))
    (tmp_path / "broken.dzt").write_bytes(b"not radar")
    done = cli("adapt", folder, line, "broken.dzt", "--out", "mine", "--effort", 0.04)
    assert done.returncode == 1
    assert "broken.dzt" in done.stderr
    assert "nanobind" not in done.stderr
    assert "Simulated defects found in 40 m" in done.stdout
    bundles = Bundle.load_all([tmp_path / "mine"])
    assert [one.manifest.stage for one in bundles] == ["cpyolox", "svit", "cnn1d"]
    n_found, n_planted = bundles[0].manifest.detectability.count()
    assert 0 < n_found <= n_planted

    raygpr.score(folder, tmp_path / "inventory", models=tmp_path / "mine")
    assert set(raygpr.Inventory(tmp_path / "inventory").raw_findings()["model_id"].to_pylist()) == {
        Models.of(bundles).model_id
    }
    raygpr.write_report(tmp_path / "inventory", tmp_path / "report")
    page, faults = watched(browser, tmp_path.as_uri())
    for name in ("mine/detectability.html", "inventory/report/index.html", "report/index.html"):
        page.goto((tmp_path / name).as_uri())
        assert "This chart measures simulated targets" in page.inner_text("body")
        assert f"of {n_planted}" in page.locator(".detectability").first.inner_text()
    assert not faults

    with pytest.raises(raygpr.RaygprError, match="already holds a model"):
        raygpr.adapt(folder, tmp_path / "mine")


def test_evaluate_takes_the_networks_of_an_adapted_directory_that_fit_the_data(tmp_path):
    for stage in STAGES:
        Bundle.starter(stage).save(tmp_path / "mine" / stage)
    write_survey(Road(standard_scene(30, seed=1)), tmp_path / "data")
    metrics = raygpr.evaluate(tmp_path / "mine", tmp_path / "data")
    assert metrics["model"] == f"{tmp_path}/mine/cpyolox"
    assert metrics["by_defect"]["recall"] > 0
    assert metrics["notes"][-1].endswith(f"not measured: {tmp_path}/mine/cnn1d")


def test_nothing_is_written_when_no_survey_can_be_used(tmp_path):
    samples = plain_road(5, 3).astype("<i2")
    sparse = write_mala(tmp_path / "sparse.rd3", samples, DISTANCE_INTERVAL=0.5)
    with pytest.raises(raygpr.RaygprError, match=r"sparse\.rd3.*traces are 0\.5 m apart"):
        raygpr.adapt(sparse, tmp_path / "mine")
    assert not (tmp_path / "mine").exists()
