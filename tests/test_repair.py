"""`score` rebuilds an inventory's damaged files, and records its own errors."""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest
from small_roads import list_codes, read_rows, reject_all, upload

import raygpr
from raygpr.cli import main
from raygpr.core.errors import IncompleteCoverageWarning
from raygpr.pipeline import conclude
from raygpr.stages import Models


@pytest.fixture
def survey(tmp_path):
    return upload(tmp_path / "survey", 0, has_positions=True)


@pytest.fixture
def out(survey, tmp_path):
    raygpr.score(survey, tmp_path / "out")
    return tmp_path / "out"


def read_tables(out):
    inventory = raygpr.Inventory(out)
    published = [pd.read_parquet(out / name).to_csv() for name in ("findings", "coverage")]
    return inventory.findings(), inventory.coverage(), published


@pytest.mark.parametrize("damage", ["truncated", "deleted"])
@pytest.mark.parametrize(
    "pattern",
    [
        "results/*/*/findings.parquet",
        "results/*/*/track.parquet",
        "results/*/*/result.json",
        "findings/*",
        "coverage/*",
        "runs/*",
        "inventory.json",
    ],
)
def test_a_damaged_file_is_rebuilt(survey, out, pattern, damage):
    reject_all(out)
    raygpr.score(survey, out)
    expected, path = read_tables(out), min(out.glob(pattern))
    if damage == "truncated":
        path.write_bytes(path.read_bytes()[:10])
    else:
        path.unlink()
    assert raygpr.score(survey, out).failures == []
    assert read_tables(out) == expected
    assert path.stat().st_size > 10


def test_a_damaged_result_without_its_source_is_named(survey, out, tmp_path):
    next(out.glob("results/*/*/findings.parquet")).unlink()
    summary = raygpr.score(upload(tmp_path / "other", 1), out)
    assert (list_codes(summary), len(summary.scored)) == (["damaged_inventory"], 1)
    assert summary.failure_records[0].source == str(survey / "road.rd3")


def test_surveys_are_recovered_when_both_copies_of_a_run_record_are_damaged(out, tmp_path):
    expected = read_rows(out, "finding_id")
    for path in (*out.glob("runs/*"), *out.glob("backups/runs/*")):
        path.write_text("{")
    assert list_codes(raygpr.score(upload(tmp_path / "other", 1), out)) == ["damaged_inventory"]
    assert set(expected) < set(read_rows(out, "finding_id"))


def test_a_withdrawal_survives_the_loss_of_all_run_records(survey, out):
    raygpr.withdraw(out, survey)
    shutil.rmtree(out / "runs")
    assert raygpr.score(survey, out).n_withdrawn == 1


def test_a_path_with_a_colon_is_one_field_of_the_summary(tmp_path):
    (path := tmp_path / "day 1: north.dzt").write_bytes(b"short")
    raygpr.score(path, tmp_path / "out")
    (failure,) = json.loads((tmp_path / "out/report/summary.json").read_text())["failures"]
    assert (failure["source"], failure["code"]) == (str(path), "unreadable")
    assert "north" not in failure["cause"]


@pytest.mark.parametrize("flags", [[], ["--verbose"]])
def test_an_unexpected_exception_has_one_line_and_a_logged_traceback(
    survey, tmp_path, monkeypatch, capsys, flags
):
    def raise_error(*arguments, **options):
        raise ZeroDivisionError("x" * 400 + "\nend")

    monkeypatch.setattr(conclude, "shared_columns", raise_error)
    monkeypatch.setattr(raygpr.core.run_log.LOGGER, "handlers", [])
    with pytest.raises(SystemExit, match="1"):
        main(["score", str(survey), "--out", str(tmp_path / "out"), *flags])
    assert ("Traceback" in capsys.readouterr().err) == bool(flags)
    summary = json.loads((tmp_path / "out/report/summary.json").read_text())
    (failure,) = summary["failures"]
    assert (failure["code"], "\n" in failure["cause"]) == ("internal_error", False)
    assert "in raise_error" in Path(summary["log"]).read_text()


def test_inspect_warns_of_the_stretches_that_it_did_not_assess(copy):
    with open(copy / "road.rd3", "r+b") as file:
        file.seek(1000 * 12 * 256 * 2)
        file.write(bytes(1600 * 12 * 256 * 2))
    with pytest.warns(IncompleteCoverageWarning, match=r"not assessed: 50\.0 to 130\.0 m \(blank"):
        raygpr.inspect(copy)


@pytest.mark.parametrize(
    "url",
    [
        "s3://user:hunter2@roads/day 1",
        "s3://roads/a.dzt?X-Amz-Signature=hunter2",
        "https://user:hunter2@roads.invalid/a.dzt?sig=hunter2",
    ],
)
def test_a_secret_in_a_source_url_is_never_stored_or_printed(survey, out, cli, url):
    results = [
        cli("score", url, survey, "--out", out, "--verbose"),
        cli("score", survey, "--out", url),
        cli("score", survey, "--out", out, "--log", url),
        cli("withdraw", out, url),
        cli("info", url),
    ]
    assert all(one.returncode and "hunter2" not in one.stdout + one.stderr for one in results)
    assert not any(b"hunter2" in path.read_bytes() for path in out.rglob("*") if path.is_file())


def test_rows_carry_the_validation_scores_of_their_model(out):
    inventory = raygpr.Inventory(out)
    for table in (inventory.findings(), inventory.coverage()):
        (summary,) = set(table["model_validation"].to_pylist())
        assert summary == Models.load().validation_summary is not None
