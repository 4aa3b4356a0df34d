"""Training through `ray job submit`, on a real head node that is started in the project's root."""

import psutil
import pytest
from labelled import write_traces
from servers import ROOT, head_node, wait_for

import raygpr
from raygpr.core.errors import TrainingError
from raygpr.distributed.capacity import Workers, size_workers
from raygpr.training.run_folder import RunFolder


@pytest.fixture(scope="module")
def head():
    with head_node() as node:
        yield node


def test_the_readmes_line_trains_with_two_workers_and_score_loads_the_model(head, folder):
    (line,) = (
        one
        for one in (ROOT / "README.md").read_text().splitlines()
        if one.startswith("ray job submit") and "train" in one
    )
    assert "--workers 2" in line
    code, output = head.run(f"{line.partition('#')[0]} --steps 10")
    assert code == 0, output
    assert "step 10 of 10" in output
    assert len(raygpr.inspect(folder, models=head.home / "raygpr-models/cpyolox")) > 10


def test_two_workers_outlive_a_killed_worker_and_driver_and_match_one(head, tmp_path):
    data, out = (
        write_traces(tmp_path / "data", {"train": 420, "val": 40, "test": 40}),
        tmp_path / "two",
    )
    command = (
        f"ray job submit -- jobs/train_cnn1d.py --data {data} --out {out} --workers 2 --steps 400"
    )
    folder = RunFolder(str(out))

    job = head.start(command)
    wait_for(lambda: folder.status().rounds)
    workers = head.own("ray::RayTrainWorker")
    assert len(workers) == 2
    workers[-1].kill()
    psutil.wait_procs(workers, 120)
    n_rounds = len(folder.status().rounds)
    wait_for(lambda: len(folder.status().rounds) > n_rounds)
    head.own("jobs/train_cnn1d.py")[-1].kill()
    assert head.ended(job)[0] != 0
    wait_for(lambda: not head.own("ray::RayTrainWorker"))
    before = folder.status()
    assert not before.finished

    code, output = head.run(command)
    assert code == 0, output
    assert f"resuming from step {before.rounds[-1].step}" in output
    rounds = folder.status().rounds
    assert rounds[: len(before.rounds)] == before.rounds
    assert [done.step for done in rounds] == list(range(20, 401, 20))
    alone = raygpr.train("cnn1d", data, tmp_path / "one", raygpr.Options(steps=400))
    assert rounds[-1].val_loss == pytest.approx(alone.rounds[-1].val_loss, abs=0.02)
    assert raygpr.evaluate(out, data)["accuracy"] > 0.97


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--gpus 4", "the run needs 4 GPUs, and the cluster can give 0"),
        ("--workers 2 --learning-rate 1e30", "the loss became nan"),
        ("--out model", "inside the job's temporary copy"),
    ],
)
def test_a_job_that_cannot_succeed_ends_with_its_cause(head, tmp_path, flags, message):
    data = write_traces(tmp_path / "data")
    code, output = head.run(
        "ray job submit --working-dir jobs -- python train_cnn1d.py "
        f"--data {data} --out {tmp_path / 'model'} {flags}"
    )
    assert code != 0
    assert message in output
    assert "Traceback" not in output


@pytest.mark.parametrize(
    ("nodes", "n_workers", "n_gpus", "expected"),
    [
        ([{"CPU": 2}], None, None, Workers(1, 2, False)),
        ([{"CPU": 3}, {"CPU": 3}], 3, None, Workers(3, 1, False)),
        ([{"CPU": 0}, {"CPU": 16, "GPU": 4}], None, None, Workers(4, 4, True)),
        ([{"CPU": 16, "GPU": 4}], 2, 0, Workers(2, 8, False)),
        ([{"CPU": 0}], None, 8, Workers(8, 1, True)),  # from a cluster that has yet to grow
    ],
)
def test_workers_fit_the_nodes(nodes, n_workers, n_gpus, expected):
    assert size_workers(nodes, {"CPU": 32, "GPU": 8}, n_workers, n_gpus) == expected


def test_more_workers_than_cores_are_refused():
    with pytest.raises(TrainingError, match="needs 3 cores, and the cluster can give 2"):
        size_workers([{"CPU": 2}], {"CPU": 2}, 3, None)
