import ipaddress
import os
import sys
from contextlib import suppress
from dataclasses import replace

import psutil
import pytest

import raygpr
from raygpr.core.boxes import Boxes
from raygpr.distributed.data import ray_engine
from raygpr.distributed.session import ray_session
from raygpr.pipeline.tasks import Task
from raygpr.stages import Models

SHORT_WINDOWS = raygpr.Settings(window_m=40)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's view of processes")


@pytest.fixture(autouse=True)
def _no_cluster(monkeypatch):
    monkeypatch.delenv("RAY_ADDRESS", raising=False)


def test_ray_finds_what_one_process_finds_and_leaves_nothing_behind(folder, findings, tmp_path):
    environment, children = dict(os.environ), psutil.Process().children(recursive=True)
    summary = raygpr.score(folder, tmp_path, engine="ray", settings=SHORT_WINDOWS)
    assert not summary.failures
    assert raygpr.Inventory(tmp_path).raw_findings() == findings
    assert os.environ.get("HOME") == environment.get("HOME")
    assert "RAY_AUTH_TOKEN" not in os.environ.keys() - environment.keys()
    assert not set(psutil.Process().children(recursive=True)) - set(children)


@on_linux
def test_the_embedded_ray_listens_on_loopback_with_reports_off():
    import ray  # as in a program that imported it first

    with ray_session():
        seen = ray.get(ray.remote(lambda: dict(os.environ)).remote())
        addresses = []
        for process in (psutil.Process(), *psutil.Process().children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                addresses += [
                    ipaddress.ip_address(connection.laddr.ip)
                    for connection in process.net_connections()
                    if connection.status == psutil.CONN_LISTEN
                ]
    assert len(addresses) >= 3
    assert all((getattr(one, "ipv4_mapped", None) or one).is_loopback for one in addresses)
    assert (seen["RAY_USAGE_STATS_ENABLED"], seen["OPENVINO_TELEMETRY_OPTOUT"]) == ("0", "1")


@on_linux
def test_the_demo_runs_on_one_core_and_prints_only_its_summary(cli, tmp_path):
    core = min(os.sched_getaffinity(0))
    done = cli(
        *("demo", "--length-m", 100),
        env={"TMPDIR": str(tmp_path)},  # too long a path for Ray's sockets
        preexec_fn=lambda: os.sched_setaffinity(0, {core}),
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert "through Ray Data" in done.stdout
    assert "Against the simulated truth" in done.stdout


def test_a_killed_worker_is_replaced_and_a_task_that_always_kills_fails_alone(folder, tmp_path):
    models, survey = Models.load(), raygpr.open_survey(folder)
    marker = tmp_path / "died"

    def die_once(start, stop):
        if not marker.exists():
            marker.touch()
            os._exit(1)
        return survey.reader(start, stop)

    fatal = replace(survey, url="fatal", reader=lambda start, stop: os._exit(1))
    tasks = [Task(fatal), Task(replace(survey, reader=die_once)), Task(survey), Task(fatal)]
    with ray_engine(models, SHORT_WINDOWS, 60) as engine:
        outcomes = dict(engine(tasks))
    assert marker.exists()
    assert [str(outcomes[k])[:21] for k in (0, 3)] == ["fatal: scoring failed"] * 2
    again, sound = (Boxes.concatenate([one.boxes for one in outcomes[k].inspected]) for k in (1, 2))
    assert again.bounds.tolist() == sound.bounds.tolist() != []


def test_the_cluster_that_ray_address_names_is_used(cli, folder, findings, tmp_path):
    import ray

    with ray_session():
        address = ray.get_runtime_context().gcs_address
        done = cli("score", folder, "--out", "out", env={"RAY_ADDRESS": address})
        assert len(ray._private.state.jobs()) == 2
    assert done.returncode == 0
    assert "through Ray Data" in done.stdout
    assert raygpr.Inventory(tmp_path / "out").raw_findings() == findings
