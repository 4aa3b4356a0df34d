"""A model that failed validation is never used in silence."""

import asyncio
from dataclasses import replace

import pytest
from labelled import write_traces

import raygpr
from raygpr import Options
from raygpr.adaptation.outcome import Adapted
from raygpr.bundle import SIMULATION_NOTICE, Bundle
from raygpr.cli import main
from raygpr.core.detectability import Detectability
from raygpr.core.errors import DataError, ModelError, TrainingError
from raygpr.core.validation_scores import find_validation_failure
from raygpr.distributed.serve import prepare
from raygpr.service.app import Routes
from raygpr.service.config import Config
from raygpr.service.refusal import RefusalError
from raygpr.service.schemas import Switch
from raygpr.stages import Models


@pytest.fixture
def failed_model(tmp_path):
    Bundle.starter("cpyolox").updated(scores={"f1": 0.0}).save(tmp_path / "models/failed")
    return tmp_path / "models/failed"


@pytest.fixture
def identical_traces(tmp_path):
    """Both classes of the validation split hold the same traces, so no model can separate them."""
    directory = write_traces(tmp_path / "data")
    content = next(directory.glob("val/sound/*")).read_bytes()
    for path in directory.glob("val/*/*"):
        path.write_bytes(content)
    return directory


@pytest.mark.parametrize(
    ("scores", "class_count", "is_failure"),
    [
        ({}, None, False),
        ({"f1": 0.0, "recall": 0.0}, None, True),
        ({"f1": 0.1, "recall": 0.1}, None, False),
        ({"accuracy": 0.95, "f1": 0.32, "recall": 0.3333}, 3, True),
        ({"f1": 0.4, "recall": 0.5}, 5, False),
        ({"f1": 0.4, "recall": 0.5, "constant_guess_recall": 0.5}, 5, True),
        ({"f1": 0.3, "by_defect": {"defects": 9, "recall": 0.0}}, None, True),
        ({"volumes": {"defects": 9, "recall": 0.0}}, 10, True),
        ({"volumes": {"defects": 0, "recall": 0.0}}, 10, False),
    ],
)
def test_scores_decide_whether_validation_failed(scores, class_count, is_failure):
    assert bool(find_validation_failure(scores, class_count=class_count)) == is_failure


def test_failed_training_exits_1_and_its_model_is_only_evaluated(
    identical_traces, tmp_path, capsys
):
    model = tmp_path / "model"
    with pytest.raises(SystemExit) as exit_info:
        main(["train", "cnn1d", f"--data={identical_traces}", f"--out={model}", "--steps=20"])
    assert exit_info.value.code == 1
    assert "training failed: its mean validation recall of 0.50" in capsys.readouterr().err
    with pytest.raises(TrainingError, match="training failed"):
        raygpr.train("cnn1d", identical_traces, model, Options(steps=20))
    assert raygpr.evaluate(model, identical_traces)["n_examples"] > 0
    with pytest.raises(ModelError, match="failed validation"):
        Models.load([model])


def test_failed_trial_warns_and_its_model_is_refused(identical_traces, tmp_path):
    with pytest.warns(UserWarning, match=r"trial \(steps=1\) is unusable"):
        raygpr.train("cnn1d", identical_traces, tmp_path / "model", Options(steps=1))
    with pytest.raises(ModelError, match="failed validation"):
        Models.load([tmp_path / "model"])


def test_scoring_needs_force_and_then_every_row_has_a_notice(failed_model, folder, tmp_path):
    with pytest.raises(ModelError, match=r"F1 is 0.*--force-model"):
        raygpr.inspect(folder, models=failed_model)
    with pytest.raises(ModelError, match="--force-model"):
        raygpr.score(folder, tmp_path / "out", models=failed_model)
    assert not (tmp_path / "out").exists()
    table = raygpr.inspect(folder, models=failed_model, settings=raygpr.Settings(force_model=True))
    (notice,) = set(table["model_notice"].to_pylist())
    assert notice.startswith("The cpyolox model failed validation")
    assert notice.endswith(SIMULATION_NOTICE)


def test_a_notice_of_failure_does_not_mark_a_model_as_simulated():
    tracer = Bundle.starter("cnn1d").updated(scores={"f1": 0.0}, simulated=False)
    assert Models.of([tracer]).on_lines.model_id.startswith("model-")


def test_the_service_needs_force_to_start_switch_or_restart(failed_model, tmp_path):
    def switch_model(config):
        routes = Routes(*prepare(config), lambda *_: asyncio.sleep(0), lambda: None)
        return asyncio.run(routes.switch(Switch(urls=["failed"])))

    config = Config(inventory=str(tmp_path / "out"), model_roots=(str(failed_model.parent),))
    with pytest.raises(ModelError, match="failed validation"):
        prepare(config.model_copy(update={"models": (str(failed_model),)}))
    with pytest.raises(RefusalError, match=r"422.*failed validation"):
        switch_model(config)
    served = switch_model(config.model_copy(update={"force_model": True}))
    assert "failed validation" in served.model_notice
    with pytest.raises(ModelError, match="failed validation"):
        prepare(config)


def test_the_summary_gives_the_scores_of_each_network_in_use():
    starter = Models.load()
    assert starter.validation_summary.startswith("starter cpyolox and starter svit: defect recall")
    assert starter.on_lines.validation_summary.startswith("starter cnn1d: defect recall")
    detector = replace(starter.detector, is_starter=False)
    models = Models.of([detector.updated(scores={"f1": 0.871}, simulated=False)])
    assert models.validation_summary.startswith("cpyolox: F1 0.87 on validation data; starter svit")
    assert Models.of([starter.tracer.updated(scores={})]).on_lines.validation_summary is None


def test_notes_on_a_dataset_precede_its_error(tmp_path):
    directory, notes = write_traces(tmp_path / "data", {"val": 4, "test": 4, "other": 4}), []
    with pytest.raises(DataError, match="the train split is empty"):
        raygpr.train("cnn1d", directory, tmp_path / "model", on_note=notes.append)
    assert any("in no split" in note for note in notes)


def test_adapt_reports_a_model_that_failed_validation(failed_model, folder, tmp_path, monkeypatch):
    chart = Detectability(sources=[], kept_out_m=0, cells=[])
    bundle = Bundle.load(str(failed_model)).updated(detectability=chart)
    outcome = Adapted((bundle,), is_tuned=True, lines=[])
    monkeypatch.setattr("raygpr.api.adapting.adapted", lambda *arguments: outcome)
    (failure,) = raygpr.adapt(folder, tmp_path / "adapted").failures
    assert "failed validation" in failure
