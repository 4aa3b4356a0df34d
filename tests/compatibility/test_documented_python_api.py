"""The Python names and calls that the documentation of commit 909450c shows."""

import inspect
import json
import zipfile
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyogrio
import pytest

import raygpr
from raygpr.simulate import Road, Scene, write_survey
from raygpr.simulate.years import two_years

from .interface import MODEL_FILES, PRESETS, SIGNATURES, SITE_KEYS, SUMMARY_KEYS
from .support import read_files, read_json

FINDING_COLUMNS = set(read_json("expected/inventory.json")["column_types"]["findings"])


@pytest.mark.parametrize("name", SIGNATURES)
def test_callable_accepts_its_documented_arguments(name):
    positional_count, keywords = SIGNATURES[name]
    signature = inspect.signature(getattr(raygpr, name))
    arguments = signature.bind(*[None] * positional_count, **dict.fromkeys(keywords)).arguments
    assert len(arguments) == positional_count + len(keywords)


@pytest.mark.parametrize("key", SITE_KEYS)
def test_survey_toml_accepts_the_key(copy_fixture, key):
    directory = copy_fixture("recordings/line")
    (directory / "survey.toml").write_text(f"{key} = {json.dumps(SITE_KEYS[key])}\n")
    assert raygpr.open_survey(directory / "road.rd3").n_traces == 500


def test_survey_has_its_attributes_and_samples(copy_fixture):
    directory = copy_fixture("recordings/array")
    survey = raygpr.open_survey(directory, raygpr.Site(route="G45"))

    assert (survey.n_traces, survey.n_channels, survey.n_samples) == (280, 6, 128)
    assert (survey.dt_ns, survey.dx_m) == pytest.approx((0.125, 0.05))
    samples = survey.read(0, 100).samples
    counts = np.fromfile(directory / "road.rd3", "<i2").reshape(280, 6, 128)
    np.testing.assert_array_equal(samples, counts[:100].astype(np.float32), strict=True)
    assert survey.to_xarray(0, 1000).shape == (280, 6, 128)
    assert survey.plot(0, 1000) is not None
    assert [opened.n_traces for opened in raygpr.open_surveys(directory)] == [280]


def test_inspect_returns_a_table_of_findings(copy_fixture):
    directory = copy_fixture("recordings/array")
    settings = raygpr.Settings(window_m=800, runtime="openvino", from_images=True)
    for table in (
        raygpr.inspect(str(directory)),
        raygpr.inspect(raygpr.open_survey(directory), settings=settings),
    ):
        assert isinstance(table, pa.Table)
        assert set(table.column_names) >= FINDING_COLUMNS


def test_inspect_raises_the_documented_errors(copy_fixture):
    directory = copy_fixture("recordings/array")
    with pytest.raises(raygpr.NotAssessedError):
        raygpr.inspect(raygpr.open_survey(directory, raygpr.Site(trace_spacing_m=0.5)))
    path = directory / "road.rd3"
    path.write_bytes(path.read_bytes()[:200_000])
    with pytest.raises(raygpr.SurveyError):
        raygpr.inspect(directory)
    assert issubclass(raygpr.NotAssessedError, raygpr.RaygprError)
    assert issubclass(raygpr.SurveyError, raygpr.RaygprError)


def test_score_writes_an_inventory_and_returns_a_summary(copy_fixture, tmp_path):
    directory, output_directory = copy_fixture("recordings/line"), tmp_path / "inventory"
    log_path = tmp_path / "crew.csv"
    log_path.write_text("File,Route,Lane,Start chainage,Notes\nroad.rd3,S9,2,K12+345,wet\n")
    options = {
        "models": [copy_fixture("models/surveys-cnn1d")],
        "road_files": raygpr.RoadFiles(log=log_path),
    }

    (due,) = raygpr.score([directory], output_directory, dry_run=True, **options).as_dict()["due"]
    assert due.keys() >= {"source", "length_m", "reason"}
    assert not output_directory.exists()

    summary = raygpr.score([directory], output_directory, **options)
    assert not summary.failures
    assert Path(summary.report_url) == output_directory / "report" / "index.html"
    assert summary.as_dict().keys() >= SUMMARY_KEYS
    inventory = raygpr.Inventory(output_directory)
    assert set(inventory.findings().column_names) >= FINDING_COLUMNS
    coverage = inventory.coverage().to_pylist()
    assert {(row["route"], row["lane"]) for row in coverage} == {("S9", "2")}
    assert min(row["chainage_start_m"] for row in coverage) == pytest.approx(12345, abs=0.1)
    assert raygpr.score([directory], output_directory, **options).as_dict()["n_already_done"] == 1


def test_export_writes_each_format(inventory_directory, tmp_path):
    network, where = (
        raygpr.Network(inventory_directory),
        raygpr.Filter(route=["A1", "L2"], kind=["void"]),
    )
    raygpr.export(network, tmp_path / "voids.gpkg", tables=["findings"], where=where, crs=3857)
    layer = pyogrio.read_info(tmp_path / "voids.gpkg", layer="findings")
    assert (layer["crs"], layer["features"]) == ("EPSG:3857", 4)

    for extension in ("csv", "xlsx", "gpkg", "geojson", "kml"):
        raygpr.export(network, tmp_path / f"network.{extension}")
    layer_names = set(pyogrio.list_layers(tmp_path / "network.gpkg")[:, 0])
    assert layer_names >= {"findings", "sections", "coverage"}
    assert zipfile.is_zipfile(tmp_path / "network.xlsx")
    assert "finding_id" in (tmp_path / "network.csv").read_text(encoding="utf-8")
    assert json.loads((tmp_path / "network.geojson").read_bytes())["type"] == "FeatureCollection"
    assert b"<Placemark" in (tmp_path / "network.kml").read_bytes()


def test_write_slices_writes_both_views(copy_fixture, tmp_path):
    cutting = raygpr.Cutting(length_m=20, slice_step=16, channel_step=4)
    raygpr.write_slices(copy_fixture("recordings/array"), tmp_path / "images", cutting)
    names = read_files(tmp_path / "images")
    views = {name.partition("/")[0] for name in names if name.endswith(".png")}
    assert views == {"horizontal", "vertical"}
    assert any(name.endswith("predefined_classes.txt") for name in names)


def test_train_writes_a_model_that_evaluate_measures(copy_fixture, tmp_path):
    dataset_directory, model_directory = copy_fixture("datasets/traces"), tmp_path / "model"
    options = raygpr.Options(epochs=10, batch_size=16)
    trained = raygpr.train("cnn1d", dataset_directory, model_directory, options)

    assert trained.bundle.manifest.scores
    assert {path.name for path in model_directory.iterdir()} >= MODEL_FILES
    assert (model_directory / "run" / "tensorboard").is_dir()
    assert 0 <= raygpr.evaluate(model_directory, dataset_directory)["accuracy"] <= 1


@pytest.mark.parametrize("model", PRESETS)
def test_train_accepts_the_documented_presets(tmp_path, model):
    def get_error_message(preset):
        with pytest.raises(raygpr.RaygprError) as error:
            raygpr.train(
                model, tmp_path / "missing", tmp_path / "model", raygpr.Options(preset=preset)
            )
        return str(error.value)

    # An unknown preset has an error of its own. An accepted one fails on the missing dataset.
    missing_dataset_message = get_error_message("default")
    assert {get_error_message(preset) for preset in PRESETS[model]} == {missing_dataset_message}


def test_simulator_writes_a_survey_with_its_ground_truth(tmp_path):
    road = Road(Scene(length_m=5, seed=1, structure="jointed", antenna={"n_channels": 16}))
    write_survey(road, tmp_path / "road")

    assert isinstance(road.truth, pa.Table)
    expected_names = {"road.rd3", "road.rad", "road.cor", "survey.toml", "truth.csv"}
    assert read_files(tmp_path / "road").keys() >= expected_names
    assert raygpr.open_survey(tmp_path / "road").n_channels == 16
    first_year, second_year, _ = two_years(Road(Scene(length_m=5, antenna={"n_channels": 4})))
    assert isinstance(first_year, Road)
    assert isinstance(second_year, Road)
