"""Training in process, from labelled folders to models that `evaluate` and `score` load."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch
from labelled import NAMES, scene, write_boxes, write_sections, write_traces
from PIL import ImageOps
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

import raygpr
from raygpr import Options
from raygpr.bundle import Bundle
from raygpr.core.boxes import plan_iou
from raygpr.core.errors import DataError, ModelError, TrainingError
from raygpr.core.schemas import PIXELS
from raygpr.datasets import open_dataset
from raygpr.datasets.samples import Sample
from raygpr.evaluation.defects import compare
from raygpr.service.stages import Stage
from raygpr.simulate.draws import Draws
from raygpr.training import batches, recipes, step
from raygpr.training.job import plan_job
from raygpr.training.vary_images import varied

SHORT = Options(steps=40, batch_size=32)


@pytest.fixture(scope="module")
def traces(tmp_path_factory):
    return write_traces(tmp_path_factory.mktemp("traces"))


@pytest.fixture(scope="module")
def boxes(tmp_path_factory):
    root = tmp_path_factory.mktemp("boxes")
    write_boxes(root, "yolo")
    return root


@pytest.fixture(scope="module")
def detector(boxes, tmp_path_factory):
    return raygpr.train(
        "cpyolox", boxes, tmp_path_factory.mktemp("detector"), Options(steps=200)
    ).bundle


class KilledError(Exception):
    pass


def die_at_step_20(done):
    if done.step == 20:
        raise KilledError


def test_a_detector_learns_its_classes_and_stores_its_threshold(detector, boxes, cli, tmp_path):
    manifest = detector.manifest
    assert manifest.labels == {"Pumping": None, "void": "void"}
    assert manifest.view == "horizontal"
    assert manifest.scores["f1"] > 0.85
    shutil.copytree(boxes / "test", tmp_path / "only" / "test")
    shutil.copy(boxes / "data.yaml", tmp_path / "only")
    done = cli("evaluate", "--model", detector.url, "--data", "only", "--json", "--out", "page")
    figures = json.loads(done.stdout)
    assert figures["n_examples"] == 12
    assert figures["threshold"] == manifest.thresholds.image == manifest.thresholds.finding
    assert 0.85 < figures["intervals"]["ap50"][1] >= figures["ap50"] > 0.85
    charts = {path.stem for path in (tmp_path / "page").glob("*.png")}
    assert charts == {"confusion", "precision-recall", "loss", "t-sne"}


def test_a_detector_of_slice_images_scores_a_survey_under_its_own_names(detector, folder, tmp_path):
    summary = raygpr.score(folder, tmp_path, models=detector.url)
    inventory = raygpr.Inventory(tmp_path)
    assert not summary.failures
    assert inventory.coverage()["kinds"][0].as_py() == ["Pumping", "void"]
    assert not {"crack", "repair", "debonding"} & set(inventory.raw_findings()["kind"].to_pylist())


def test_that_detector_finds_its_boxes_in_image_files(detector, tmp_path):
    truth = write_boxes(tmp_path, "yolo", {"new": 10})
    rows = raygpr.inspect(tmp_path / "new/images", models=detector.url).to_pylist()
    n_found = sum(
        any(
            (row["image"].endswith(name), row["kind"]) == (True, NAMES[label])
            and plan_iou(np.array(box), np.array([row[edge] for edge in PIXELS])) > 0.5
            for row in rows
        )
        for name, boxes in truth.items()
        for label, *box in boxes
    )
    assert n_found >= 0.75 * max(len(rows), sum(map(len, truth.values())))


def test_a_model_of_colour_maps_scores_only_colour_images(detector, folder, tmp_path):
    form = replace(detector.manifest.images, coloured=True)
    detector.updated(images=form).save(tmp_path / "model")
    with pytest.raises(raygpr.RaygprError, match="trained on colour maps"):
        raygpr.inspect(folder, models=tmp_path / "model")
    grey, _ = scene(np.random.default_rng(1))
    grey.save(tmp_path / "grey.png")
    with pytest.raises(raygpr.SurveyError, match="it is grey"):
        raygpr.inspect(tmp_path / "grey.png", models=tmp_path / "model")
    ImageOps.colorize(grey, "navy", "yellow").save(tmp_path / "colour.png")
    assert len(raygpr.inspect(tmp_path / "colour.png", models=tmp_path / "model"))


def test_the_service_names_bare_traces(traces, tmp_path):
    raygpr.train("cnn1d", traces, tmp_path, SHORT)
    stage = Stage("tracer", "auto", copies := (str(tmp_path),))
    void, sound = (np.load(next(traces.glob(f"test/{name}/*"))).T for name in ("void", "sound"))
    items = [(one.astype(np.float32), None, raygpr.Site()) for one in (void, sound, void[:, :99])]
    ((*answers, short),) = stage([(copies, items)])
    shares = [np.mean([row["void"] for row in one["probabilities"]]) for one in answers]
    assert shares[0] > 0.5 > shares[1]
    assert "have 99 samples" in str(short)


def test_a_classifier_of_crops_is_measured_with_the_detector(detector, boxes, tmp_path):
    raygpr.train("svit", boxes, tmp_path, Options(steps=60, batch_size=16))
    assert raygpr.evaluate(tmp_path, boxes)["accuracy"] > 0.9
    assert raygpr.evaluate([detector.url, tmp_path], boxes)["cascade"]["ap50"] > 0.8


def test_a_classifier_of_vertical_sections_learns_and_is_never_run_on_slices(tmp_path, folder, cli):
    write_sections(tmp_path / "data", ("<b>$flat", "wavy"))
    done = cli(
        "train", "svit", "--data", "data", "--out", "model", "--steps", 60, "--batch-size", 16
    )
    assert "look like vertical sections" in done.stderr
    assert "step 60 of 60" in done.stderr.splitlines()[-1]
    assert raygpr.evaluate(tmp_path / "model", tmp_path / "data", out=tmp_path)["accuracy"] > 0.9
    assert "&lt;b&gt;$flat" in (tmp_path / "index.html").read_text()
    with pytest.raises(ModelError, match="trained on vertical sections"):
        raygpr.inspect(folder, models=tmp_path / "model")


@pytest.mark.parametrize("model", ["cpyolox", "svit"])
def test_tuning_on_a_survey_keeps_what_the_starter_knew(model, folder, road, findings, tmp_path):
    trained = raygpr.train(model, folder, tmp_path, Options(steps=10, batch_size=8))
    assert trained.rounds[0].step == 0
    tuned, before = (
        compare(one, road.truth) for one in (raygpr.inspect(folder, models=tmp_path), findings)
    )
    assert tuned.f1 > before.f1 - 0.2
    assert tuned.n_right_kind > 0.8 * tuned.n_found
    figures = raygpr.evaluate(tmp_path, folder)
    assert figures["simulated"]
    assert 0 < figures["by_defect"]["length_km"] < 0.06


def test_a_killed_run_resumes_and_a_finished_one_is_not_redone(traces, tmp_path):
    with pytest.raises(KilledError):
        raygpr.train("cnn1d", traces, tmp_path, SHORT, on_round=die_at_step_20)
    assert not (tmp_path / "manifest.json").exists()
    seen = []
    trained = raygpr.train("cnn1d", traces, tmp_path, SHORT, on_round=seen.append)
    assert [done.step for done in seen] == [30, 40]
    assert seen[0].train_loss < trained.rounds[0].train_loss
    raygpr.train("cnn1d", traces, tmp_path, SHORT, on_round=seen.append)
    assert len(seen) == 2
    logged = EventAccumulator(str(tmp_path / "run/tensorboard")).Reload().Scalars("loss/val")
    assert [one.value for one in logged] == pytest.approx(
        [done.val_loss for done in trained.rounds]
    )


@pytest.mark.parametrize(
    "schedule", [step.Schedule(6, 1e-2), step.StagedSchedule(6, (1e-2,), 0.9, 1)]
)
def test_a_restored_trainer_goes_on_exactly(schedule):
    def trainer(seed):
        torch.manual_seed(seed)
        return step.Trainer(
            step.ClassifierLoss(torch.nn.Linear(20, 16)), schedule, torch.device("cpu")
        )

    first, second, batch = trainer(0), trainer(1), (torch.randn(8, 20), torch.arange(8))
    for _ in range(3):
        first.step(batch)
    second.restore({name: one.clone() for name, one in first.state().items()})
    assert [second.step(batch) for _ in range(3)] == [first.step(batch) for _ in range(3)]


def test_another_configuration_or_other_data_is_never_resumed_unasked(tmp_path):
    data, out = write_traces(tmp_path / "data"), tmp_path / "model"
    raygpr.train("cnn1d", data, out, SHORT)
    with pytest.raises(TrainingError, match=r"other learning_rates; .*--restart"):
        raygpr.train("cnn1d", data, out, replace(SHORT, learning_rate=0.01))
    (data / "train/void/line 1.npy").rename(data / "train/sound/line 1.npy")
    with pytest.raises(TrainingError, match="other data"):
        raygpr.train("cnn1d", data, out, SHORT)
    assert raygpr.train("cnn1d", data, out, Options(steps=10), restart=True).rounds[-1].step == 10
    shutil.rmtree(out / "run")
    with pytest.raises(TrainingError, match="already holds a model"):
        raygpr.train("cnn1d", data, out, SHORT)


def test_a_loss_that_is_not_finite_ends_the_run_and_leaves_no_model(traces, cli, tmp_path):
    done = cli("train", "cnn1d", "--data", traces, "--out", "model", "--learning-rate", 1e30)
    assert done.returncode == 1
    assert "the loss became nan by step 10; give a lower --learning-rate" in done.stderr
    assert not (tmp_path / "model/manifest.json").exists()


def test_a_run_stops_early_and_keeps_its_best_weights(tmp_path):
    data = write_traces(tmp_path / "data")
    for old, new in (("void", "swap"), ("sound", "void"), ("swap", "sound")):
        (data / "val" / old).rename(data / "val" / new)
    rounds, options = [], Options("paper-16-8", patience=3)
    with pytest.raises(TrainingError, match="training failed"):  # its validation labels are swapped
        raygpr.train("cnn1d", data, tmp_path / "model", options, on_round=rounds.append)
    assert [done.kept for done in rounds[-4:]] == [True, False, False, False]
    assert rounds[-1].step < rounds[-1].n_steps
    assert Bundle.load(str(tmp_path / "model")).manifest.scores["accuracy"] == pytest.approx(
        rounds[-4].val["accuracy"], abs=0.05
    )


def test_a_folder_without_splits_is_tested_only_on_what_was_not_learnt_from(tmp_path):
    data = write_traces(tmp_path / "data", {"": 80})
    raygpr.train("cnn1d", data, tmp_path / "model", SHORT)
    figures = raygpr.evaluate(tmp_path / "model", data)
    assert 5 * 8 <= figures["n_examples"] <= 5 * 16
    assert figures["accuracy"] > 0.9


def test_unusable_data_is_refused_before_anything_is_written(traces, boxes, tmp_path):
    def refused(model, data, message, options=SHORT, **settings):
        with pytest.raises(raygpr.RaygprError, match=message):
            raygpr.train(model, data, tmp_path / "model", options, **settings)
        assert not (tmp_path / "model").exists()

    refused("cpyolox", traces, "it holds class folders of traces")
    refused("cnn1d", traces, "has no preset 'svit-3'", Options("svit-3"))
    refused("cnn1d", tmp_path / "none", "no such file")
    refused("svit", boxes, "schemes are for HD1", Options(classes=4))
    refused(
        "cnn1d", write_traces(tmp_path / "a", {"val": 4, "test": 4}), "the train split is empty"
    )
    data = write_traces(tmp_path / "b")
    (data / "val/void").rename(data / "val/gravel")
    refused("cnn1d", data, "its class 'gravel' is unknown")


def test_evaluate_refuses_data_of_another_sort_and_an_empty_split(detector, traces, tmp_path):
    with pytest.raises(DataError, match="it holds traces"):
        raygpr.evaluate(detector.url, traces)
    write_boxes(tmp_path, "voc", {"train": 2})
    with pytest.raises(DataError, match="its test split is empty"):
        raygpr.evaluate(detector.url, tmp_path)


def test_a_gpu_that_is_not_there_is_refused(traces, cli):
    done = cli(
        "train",
        "cnn1d",
        "--data",
        traces,
        "--out",
        "m",
        "--gpus",
        1,
        env={"CUDA_VISIBLE_DEVICES": ""},
    )
    assert done.returncode == 1
    assert "this process can use 0" in done.stderr


def test_float16_learns_with_a_scaled_loss(traces, tmp_path, monkeypatch):
    monkeypatch.setattr(step, "fastest_precision", lambda device: torch.float16)
    options = Options("paper-16-8", epochs=10)
    assert raygpr.train("cnn1d", traces, tmp_path, options).bundle.manifest.scores["accuracy"] > 0.9


@pytest.mark.parametrize(
    ("model", "preset"),
    [("cpyolox", "paper"), ("svit", "svit-3"), ("svit", "resnet18"), ("svit", "mobilenet")],
)
def test_a_large_preset_trains_exports_and_evaluates(model, preset, tmp_path):
    write_boxes(tmp_path / "data", "voc", {"train": 4, "val": 2, "test": 2})
    raygpr.train(
        model, tmp_path / "data", tmp_path / "model", Options(preset, steps=1, batch_size=2)
    )
    assert Bundle.load(str(tmp_path / "model")).manifest.images.height_px in (224, 416)
    assert raygpr.evaluate(tmp_path / "model", tmp_path / "data")["n_examples"] >= 2


def test_the_papers_schedule_starts_again_at_each_of_three_stages():
    recipe = recipes.PAPER_DETECTOR
    schedule = step.StagedSchedule(10 * recipe.epochs, recipe.learning_rates, recipe.decay, 10)
    rates = [schedule.rate(10 * epoch) for epoch in (0, 1, 99, 100, 200, 299)]
    assert rates == pytest.approx([1e-3, 0.97e-3, 1e-3 * 0.97**99, 1e-4, 5e-5, 5e-5 * 0.97**99])


@pytest.mark.parametrize("pool_bytes", [2**31, 2000])
@pytest.mark.parametrize(("balance", "share"), [(0, 0.1), (1, 0.5)])
def test_classes_are_balanced_in_memory_and_streamed(
    traces, monkeypatch, pool_bytes, balance, share
):
    monkeypatch.setattr(batches, "POOL_BYTES", pool_bytes)
    job = plan_job("cnn1d", open_dataset(traces), Options("paper"), [])
    job = replace(job, recipe=replace(job.recipe, balance=balance))
    samples = [Sample(k, (np.full((10, 1, 8), k),), np.arange(10) // 9) for k in range(20)]
    inputs, labels = batches.Batches(job, lambda: samples, 1000, Draws(0)).take(torch.device("cpu"))
    assert labels.float().mean() == pytest.approx(share, abs=0.03)
    assert len(inputs.unique()) == 20


@pytest.mark.parametrize("from_above", [False, True])
@pytest.mark.parametrize("seed", range(5))
def test_a_varied_image_takes_its_boxes_along(from_above, seed):
    image = torch.zeros(1, 64, 200)
    image[:, 10:30, 120:150] = 1
    how = replace(recipes.IMAGE_DETECTOR.variation, noise=0, gain=0, splice=0, overlay=0, slope=0)
    examples = [(image, np.array([[120, 10, 150, 30, 0.0]]))] * 8
    shown = [
        one for one in varied(Draws(seed), examples, how, 128, from_above=from_above) if len(one[1])
    ]
    assert shown
    for moved, boxes in shown:
        rows, columns = np.nonzero(moved[0].abs().numpy() > 0.4)
        edges = [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]
        assert boxes[0, :4] == pytest.approx(edges, abs=1.01)
