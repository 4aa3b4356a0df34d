"""The commands, flags and exit statuses that the documentation of commit 909450c shows."""

import csv
import json
import os
import re
import struct
import sys
from pathlib import Path

import pytest

from .interface import (
    COMMAND_ARGUMENTS,
    COMMAND_CHOICES,
    SCORING_FLAGS,
    SUMMARY_KEYS,
    SUMMARY_TOTAL_KEYS,
    TRAINING_FLAGS,
)
from .support import (
    RAYGPR_EXECUTABLE,
    TIMEOUT_S,
    create_http_session,
    read_files,
    run_command,
    run_server,
)

JOBS_DIRECTORY = Path(__file__).parents[2] / "jobs"


@pytest.mark.parametrize("command", COMMAND_ARGUMENTS)
def test_command_parses_its_documented_flags(tmp_path, command):
    """The parser rejects an unknown flag before `--help` ends the command."""
    environment = os.environ | {"COLUMNS": "500", "TERMINAL_WIDTH": "500", "NO_COLOR": "1"}
    arguments = COMMAND_ARGUMENTS[command]
    help_text = run_command(command, *arguments, "--help", cwd=tmp_path, env=environment)
    assert set(re.findall(r"[\w-]+", help_text)) >= {command, *COMMAND_CHOICES.get(command, ())}


def test_unknown_flag_exits_with_status_2_despite_help(tmp_path):
    run_command("score", "--no-such-flag", "--help", cwd=tmp_path, expected_status=2)


@pytest.mark.parametrize(
    ("script_name", "flags"),
    [
        ("score_surveys.py", SCORING_FLAGS),
        ("train_cpyolox.py", TRAINING_FLAGS),
        ("train_svit.py", TRAINING_FLAGS),
        ("train_cnn1d.py", TRAINING_FLAGS),
    ],
)
def test_job_script_parses_the_flags_of_its_command(tmp_path, script_name, flags):
    program = sys.executable, JOBS_DIRECTORY / script_name
    assert run_command(*flags, "--help", program=program, cwd=tmp_path)


def test_training_module_parses_its_documented_flags(tmp_path):
    flags = "--out", "--seed", "--work", "--share"
    program = sys.executable, "-m", "raygpr.training"
    help_text = run_command("--help", program=program, cwd=tmp_path)
    assert all(flag in help_text for flag in flags)


def test_score_reports_a_failure_with_status_1_and_scores_the_rest(copy_fixture, tmp_path):
    source_directory, output_directory = copy_fixture("recordings/line"), tmp_path / "inventory"
    (tmp_path / "empty.DZT").write_bytes(b"")
    arguments = source_directory, tmp_path / "empty.DZT", "--out", output_directory
    flags = "--engine", "local", "--runtime", "openvino-f32", "--trace-map", "--json"
    summary = json.loads(run_command("score", *arguments, *flags, expected_status=1))

    assert summary.keys() >= SUMMARY_KEYS
    assert summary["scored"].keys() >= SUMMARY_TOTAL_KEYS
    assert summary["all"].keys() >= SUMMARY_TOTAL_KEYS
    assert summary["scored"]["n_surveys"] == 1
    (failure,) = summary["failures"]
    assert failure["source"] == str(tmp_path / "empty.DZT")
    assert failure["cause"]
    names = read_files(output_directory).keys()
    assert names >= {"inventory.json", "report/index.html"}
    assert names >= {"report/summary.json", "report/summary.txt"}
    directories = {name.partition("/")[0] for name in names}
    assert directories >= {"findings", "coverage", "results", "runs", "summaries", "models"}


def test_score_reports_an_unassessed_survey_with_status_0(copy_fixture, tmp_path):
    arguments = copy_fixture("recordings/line"), "--out", tmp_path / "inventory"
    summary = json.loads(run_command("score", *arguments, "--trace-spacing-m", 0.5, "--json"))
    (not_assessed,) = summary["not_assessed"]
    assert not_assessed.keys() >= {"source", "cause"}


def test_score_rejects_a_missing_model_with_status_2(copy_fixture, tmp_path):
    arguments = copy_fixture("recordings/line"), "--out", tmp_path / "inventory"
    run_command("score", *arguments, "--model", tmp_path / "missing", expected_status=2)


def test_info_lists_the_parts_of_a_dzt_with_two_time_windows(copy_fixture):
    path = copy_fixture("recordings/two-channel") / "pair.DZT"
    content = bytearray(path.read_bytes())
    struct.pack_into("<f", content, 1024 + 26, 20.0)  # the second channel's time window in ns
    path.write_bytes(content)
    description = json.loads(run_command("info", path, "--json", "--full"))
    assert len(description["parts"]) == 2
    assert "pair.DZT#channel2" in json.dumps(description["parts"][1])


def test_export_writes_sections_with_a_weights_file(inventory_directory, tmp_path):
    weights_path, output_path = tmp_path / "weights.toml", tmp_path / "worst.csv"
    weights_path.write_text("[kind]\nvoid = 1000\n[status]\ngrown = 2\n[layer]\n")
    flags = "--table", "sections", "--section", "0.1mi", "--weights", weights_path
    run_command("export", inventory_directory, output_path, *flags)
    rows = csv.DictReader(output_path.read_text(encoding="utf-8-sig").splitlines())
    (worst_section,) = [row for row in rows if row["rank"] == "1"]
    assert int(worst_section["n_void"]) > 0


def test_report_writes_its_pages(inventory_directory, tmp_path):
    run_command("report", inventory_directory, "--out", tmp_path / "pages")
    assert read_files(tmp_path / "pages").keys() >= {"index.html", "defects.html"}


def test_review_serves_its_page_for_the_stored_inventory(inventory_directory):
    command = [RAYGPR_EXECUTABLE, "review", inventory_directory]
    command += ["--reviewer", "reviewer-3", "--route", "G45"]
    with run_server(command, ready_path="/") as base_url, create_http_session() as session:
        response = session.get(base_url, timeout=TIMEOUT_S)
    assert response.headers["Content-Type"].startswith("text/html")


def test_evaluate_prints_its_metric_as_json(copy_fixture):
    model_directory, dataset_directory = map(
        copy_fixture, ("models/images-cpyolox", "datasets/boxes")
    )
    output = run_command(
        "evaluate", "--model", model_directory, "--data", dataset_directory, "--json"
    )
    assert 0 <= json.loads(output)["ap50"] <= 1
