import json
import subprocess
import sys

import pytest
import typer
from recordings import plain_road, write_mala
from typer.testing import CliRunner

import raygpr
from raygpr.cli import app


def test_simulate_then_info_then_score(cli, tmp_path):
    assert cli("simulate", "road", "--length-m", 30, "--seed", 4).returncode == 0
    facts = json.loads(cli("info", "road", "--json").stdout)
    assert facts["assessable"]
    assert facts["length_m"] == pytest.approx(30, abs=0.1)
    done = cli("score", "road", "--out", "out", "--route", "G45", "--start-chainage", "K1+000")
    assert (done.returncode, done.stderr) == (0, "")
    assert f"{tmp_path}/out/report/index.html" in done.stdout
    assert "trained on simulation and is not validated" in done.stdout
    row = raygpr.Inventory(tmp_path / "out").coverage().to_pylist()[0]
    assert (row["route"], row["chainage_start_m"]) == ("G45", 1000)


def test_each_bad_file_gives_one_line_and_the_rest_is_scored(cli, copy, findings, tmp_path):
    (copy.parent / "empty.dzt").touch()
    (copy.parent / "foreign\n.dzt").write_bytes(b"%PDF-1.7 " * 500)
    (copy.parent / "stub.dzt").write_bytes(bytes(100))
    done = cli("score", "missing.rd3", copy.parent, "--out", "out")
    assert done.returncode == 1
    causes = ("missing.rd3: no such", "empty.dzt: the file is empty", "not a GSSI", "cut short")
    assert all(cause in line for cause, line in zip(causes, done.stderr.splitlines(), strict=True))
    assert raygpr.Inventory(tmp_path / "out").raw_findings() == findings


def test_a_dry_run_writes_nothing_and_the_summary_is_kept(cli, copy, findings, tmp_path):
    (copy.parent / "empty.dzt").touch()
    done = cli("score", copy.parent, "--out", "out", "--dry-run")
    assert done.stdout.splitlines() == [
        f"{copy}/road.rd3: 200 m, new",
        "Would score 1 survey (200 m) in process; 1 failed. Nothing was written.",
    ]
    assert not (tmp_path / "out").exists()
    summary = json.loads(cli("score", copy.parent, "--out", "out", "--json").stdout)
    assert summary == json.loads(next(tmp_path.glob("out/summaries/*")).read_text())
    assert summary["scored"]["km_assessed"] == 0.2
    assert sum(summary["all"]["distress"].values()) == sum(findings["is_distress"].to_pylist())
    assert summary["failures"] == [
        {
            "source": f"{copy.parent}/empty.dzt",
            "code": "unreadable",
            "cause": "the file is empty; copy it again",
        }
    ]
    assert "the file is empty" in (tmp_path / "out/report/summary.txt").read_text()
    other = raygpr.Settings(runtime="openvino-f32")
    (due,) = raygpr.score(copy, tmp_path / "out", settings=other, dry_run=True).due
    assert due.reason == "another model or setting"


def test_a_folder_without_surveys_is_a_failure(cli):
    done = cli("score", ".", "--out", "out")
    assert done.returncode == 1
    assert "no radar files" in done.stderr


def test_an_inventory_that_cannot_be_written_is_named(cli, folder, tmp_path):
    (tmp_path / "taken").touch()
    done = cli("score", folder, "--out", "taken")
    assert done.returncode == 1
    assert "taken" in done.stderr


@pytest.mark.parametrize(
    "flags", [(), ("--out", "o", "--permittivity", "0"), ("--out", "o", "--model", "nowhere")]
)
def test_a_wrong_call_exits_with_2(cli, folder, flags):
    assert cli("score", folder, *flags).returncode == 2


def test_scoring_in_process_imports_neither_torch_nor_ray(folder, tmp_path):
    program = (
        "import sys, raygpr;"
        "raygpr.score(*sys.argv[1:], settings=raygpr.Settings(runtime='openvino'));"
        "print(sorted({'openvino', 'ray', 'torch'} & sys.modules.keys()))"
    )
    imported = subprocess.check_output([sys.executable, "-c", program, folder, tmp_path], text=True)
    assert imported == "['openvino']\n"


def test_the_help_imports_nothing_that_is_slow():
    program = "import sys, raygpr.cli; print({'numpy', 'pyarrow', 'pydantic'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"


def test_repeated_errors_are_one_line_and_a_count(cli, tmp_path):
    for index in range(78):
        (tmp_path / f"line{index}.dzt").write_bytes(bytes(100 + index))
    done = cli("score", ".", "--out", "out", "--json")
    (line,) = done.stderr.splitlines()
    assert "line0.dzt: 100 bytes is too short" in line
    assert "77 more like it: line1.dzt, line2.dzt" in line
    assert len(json.loads(done.stdout)["failures"]) == 78


def test_info_on_a_directory_lists_each_survey_and_its_quality(cli, tmp_path):
    (tmp_path / "day").mkdir()
    samples = plain_road(20).astype("<i2")
    write_mala(tmp_path / "day/good.rd3", samples)
    samples[100:300] = 0
    write_mala(tmp_path / "day/gap.rd3", samples)
    write_mala(tmp_path / "day/blank.rd3", 0 * samples)
    (tmp_path / "day/empty.dzt").touch()
    done = cli("info", "day", "--route", "G45")
    rows = {line.split()[0]: line for line in done.stdout.splitlines() if line}
    assert done.returncode == 1
    assert all(cell in rows["good.rd3"] for cell in ("G45", "20.0 m", "100 %", "no faults"))
    assert all(cell in rows["gap.rd3"] for cell in ("50 %", "blank traces or dead channels (10 m)"))
    assert "not assessable" in rows["blank.rd3"]
    assert "not read: the file is empty" in rows["empty.dzt"]
    assert "4 surveys, 60.0 m: 3 to correct or drive again" in done.stdout
    listing = json.loads(cli("info", "day", "--json").stdout)
    assert [survey.get("usable_fraction") for survey in listing["surveys"]] == [None, 0.5, 1]
    assert [failure["source"] for failure in listing["failures"]] == [f"{tmp_path}/day/empty.dzt"]


@pytest.mark.parametrize("runtime", ["gpu", "CUDA", "open-vino"])
def test_unknown_runtime_is_an_error_that_lists_the_values(runtime):
    with pytest.raises(raygpr.RaygprError, match="auto, openvino, openvino-f32, torch, cuda"):
        raygpr.Settings(runtime=runtime)


def test_help_has_whole_summaries_groups_and_a_valid_example_for_each_command():
    runner, group = CliRunner(), typer.main.get_command(app)
    overview = " ".join(runner.invoke(app, ["-h"]).output.split())
    assert len(group.commands) == 14
    for name, command in group.commands.items():
        assert command.help in overview
        example = runner.invoke(app, [name, "-h"]).output.splitlines()[-1].split()
        assert example[:2] == ["raygpr", name]
        command.make_context(name, example[2:])
    score_help = runner.invoke(app, ["score", "--help"]).output
    assert all(f"\n{title}:\n" in score_help for title in ("Compute", "Road files", "Geometry"))
    defaults = {parameter.name: parameter.default for parameter in group.commands["score"].params}
    assert defaults["window_m"] == raygpr.Settings().window_m
