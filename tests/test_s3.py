import io
import json
import random

import botocore.session
import pytest
import s3fs
from disturbing import disturb, published, start
from labelled import write_traces
from recordings import write_variants
from servers import HAS_MINIO, ROOT, Link, Store, free_port

import raygpr
from raygpr.core import storage
from raygpr.core.errors import OutageError
from raygpr.service.config import Config
from raygpr.service.inspections import Inspections
from raygpr.simulate import Road, write_survey
from raygpr.simulate.suites import standard_scene

checks_credentials = pytest.mark.skipif(not HAS_MINIO, reason="moto accepts any credentials")
IN_PROCESS = ("--engine", "local")


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with Store(tmp_path_factory.mktemp("store")) as running:
        yield running


@pytest.fixture
def use(monkeypatch):
    """Points this process, and those that it starts, at a store or a link."""

    def point(environment):
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        s3fs.S3FileSystem.clear_instance_cache()

    yield point
    s3fs.S3FileSystem.clear_instance_cache()


@pytest.fixture
def bucket(store, use):
    use(store.environment)
    return store.bucket()


@pytest.fixture(scope="module")
def night(store, tmp_path_factory):
    """A prefix of surveys, and the rows and the number of requests of an undisturbed run."""
    work, bucket = tmp_path_factory.mktemp("night"), store.bucket()
    for seed in range(4):
        write_survey(Road(standard_scene(40, seed=seed)), work / f"day 1/{seed}")
    store.files.put(str(work), f"{bucket}/surveys", recursive=True)
    with Link(store) as link:
        start(f"{bucket}/surveys", f"{bucket}/calm", link.environment, *IN_PROCESS).communicate()
    rows = published(store, f"{bucket}/calm")
    assert len(rows["findings"]) > 8
    return f"{bucket}/surveys", rows, len(link.requests)


@pytest.mark.parametrize(
    ("fault", "flags", "seed"),
    [("worker", (), 0), ("outage", IN_PROCESS, 1), *(("driver", IN_PROCESS, k) for k in range(4))],
)
def test_a_broken_run_and_the_next_give_the_undisturbed_rows(
    store, night, bucket, fault, flags, seed
):
    source, rows, n_requests = night
    # Each of the driver's deaths falls in another quarter of the run.
    share = (seed + random.Random(seed).random()) / 4 * 0.97
    status, output = disturb(store, source, f"{bucket}/out", fault, 1 + share * n_requests, *flags)
    assert status == (-9 if fault == "driver" else 0), output
    seen = published(store, f"{bucket}/out")["findings"]
    begun = {row["survey_id"] for row in seen}
    assert seen == [row for row in rows["findings"] if row["survey_id"] in begun]

    n_stored = len(store.files.glob(f"{bucket}/out/results/*/*/result.json"))
    summary = raygpr.score(source, f"{bucket}/out")
    assert (summary.n_reused, summary.failures) == (n_stored, [])
    assert published(store, f"{bucket}/out") == rows


def test_two_runs_at_once_give_the_rows_of_one(store, night, bucket):
    source, rows, _ = night
    runs = [start(source, f"{bucket}/out", store.environment, *IN_PROCESS) for _ in range(2)]
    assert all("Scored" in run.communicate()[0] and not run.returncode for run in runs)
    assert published(store, f"{bucket}/out") == rows
    assert len(raygpr.Inventory(f"{bucket}/out").raw_findings()) == len(rows["findings"])


def test_throttling_and_dropped_connections_are_retried(store, night, bucket, use):
    source, rows, _ = night
    with Link(store, fault_share=0.15) as link:
        use(link.environment)
        assert not raygpr.score(source, f"{bucket}/out").failures
    assert link.n_faults > 2
    assert published(store, f"{bucket}/out") == rows


def test_a_long_outage_ends_the_run_with_one_message(store, night, bucket, use, monkeypatch):
    monkeypatch.setattr(storage, "PATIENCE_S", 0.1)
    monkeypatch.setattr(s3fs.S3FileSystem, "retries", 1)
    with Link(store) as link:
        use(link.environment | {"AWS_MAX_ATTEMPTS": "1"})

        def cut(stage, share):
            link.is_down |= stage == "Scoring"

        with pytest.raises(OutageError, match="run the same command again"):
            raygpr.score(night[0], f"{bucket}/out", progress=cut)


def test_each_byte_is_read_about_once(store, bucket, use, folder, findings):
    store.files.put(str(folder), f"{bucket}/in", recursive=True)
    with Link(store) as link:
        use(link.environment)
        raygpr.score(f"{bucket}/in", f"{bucket}/out", settings=raygpr.Settings(window_m=40))
        assert 1 < link.n_bytes_read / (folder / "road.rd3").stat().st_size < 1.1
        assert raygpr.Inventory(f"{bucket}/out").raw_findings() == findings


def test_a_night_with_nothing_new_reads_no_survey_past_one_page(store, bucket, use, tmp_path):
    write_variants(tmp_path / "in/z", 3)
    store.files.put(str(tmp_path / "in"), f"{bucket}/in", recursive=True)
    store.files.pipe({f"{bucket}/in/notes/{k}.txt": b"" for k in range(1000)})
    assert len(raygpr.score(f"{bucket}/in", f"{bucket}/out").scored) == 3
    with Link(store) as link:
        use(link.environment)
        assert raygpr.score(f"{bucket}/in", f"{bucket}/out").n_reused == 3
    assert any("continuation-token" in request for request in link.requests)
    assert not [request for request in link.requests if "/in/" in request]


def test_what_is_wrong_with_a_store_is_named(store, night, bucket, cli):
    done = cli("score", f"{bucket}/no", "s3://nowhere/in", "--out", f"{bucket}/out")
    assert done.returncode == 1
    assert done.stderr.splitlines() == [
        f"error: {bucket}/no: no such file or folder; check the path",
        "error: s3://nowhere/in: no such bucket; check its name, and AWS_ENDPOINT_URL",
    ]
    with pytest.raises(raygpr.RaygprError, match="s3://nowhere/out: no such bucket"):
        raygpr.score(night[0], "s3://nowhere/out")
    silent = {"AWS_ENDPOINT_URL": f"http://127.0.0.1:{free_port()}", "AWS_MAX_ATTEMPTS": "1"}
    assert "does not answer" in cli("score", night[0], "--out", f"{bucket}/out", env=silent).stderr


@checks_credentials
def test_wrong_credentials_are_named(night, bucket, use):
    use({"AWS_SECRET_ACCESS_KEY": "wrong"})
    with pytest.raises(raygpr.RaygprError, match="check your AWS credentials"):
        raygpr.score(night[0], f"{bucket}/out")


def credentials(store, bucket, role):
    """MinIO's, limited to what the bucket policy allows the role."""
    text = (ROOT / "cluster/aws/bucket-policy.json").read_text()
    policy = json.loads(text.replace("YOUR_BUCKET", bucket.removeprefix("s3://")))
    policy["Statement"] = [one for one in policy["Statement"] if role in str(one.pop("Principal"))]
    address = store.environment["AWS_ENDPOINT_URL"]
    given = (
        botocore.session.get_session()
        .create_client("sts", endpoint_url=address)
        .assume_role(
            RoleArn=f"arn:minio:iam:::role/{role}", RoleSessionName=role, Policy=json.dumps(policy)
        )["Credentials"]
    )
    return {
        "AWS_ACCESS_KEY_ID": given["AccessKeyId"],
        "AWS_SECRET_ACCESS_KEY": given["SecretAccessKey"],
        "AWS_SESSION_TOKEN": given["SessionToken"],
    }


@checks_credentials
def test_the_bucket_policy_allows_the_job_and_no_more(store, bucket, use, tmp_path):
    store.files.put(str(write_variants(tmp_path / "in", 2)), f"{bucket}/surveys", recursive=True)
    head, worker = (credentials(store, bucket, role) for role in ("raygpr-head", "raygpr-worker"))
    use(head)
    assert len(raygpr.score(f"{bucket}/surveys", f"{bucket}/inventory").scored) == 2
    with pytest.raises(raygpr.RaygprError, match="access is refused"):
        raygpr.score(f"{bucket}/surveys", f"{bucket}/surveys/out")
    with pytest.raises(PermissionError):
        s3fs.S3FileSystem().rm_file(f"{bucket}/inventory/inventory.json")
    use(worker)
    assert len(storage.read_bytes(f"{bucket}/surveys/0/road.rd3", 0, 9)) == 9
    with pytest.raises(PermissionError):
        storage.read_bytes(f"{bucket}/inventory/inventory.json", 0)


def test_files_get_their_content_type(store, bucket):
    storage.write_bytes(f"{bucket}/index.html", b"<p>")
    storage.write_stream(f"{bucket}/a.PNG", io.BytesIO(b"image"))
    types = [
        store.files.info(f"{bucket}/{name}")["ContentType"] for name in ("index.html", "a.PNG")
    ]
    assert types == ["text/html; charset=utf-8", "image/png"]


def test_a_directory_marker_and_an_empty_record_block_no_inspection(store, bucket):
    for key in ("queue/", f"queue/{'a' * 32}", f"inspections/{'a' * 32}.json"):
        store.files.call_s3("put_object", Bucket=bucket[5:], Key=f"out/service/{key}")
    service = Inspections(Config(inventory=f"{bucket}/out"))
    assert service.waiting() == ["a" * 32]
    service.work(None)
    assert service.waiting() == []


def test_ray_trains_from_a_bucket_into_a_bucket(store, bucket, cli, tmp_path):
    store.files.put(str(write_traces(tmp_path / "data")), f"{bucket}/data", recursive=True)
    command = (
        f"train cnn1d --data {bucket}/data --out {bucket}/model --steps 60 --workers 2".split()
    )
    done = cli(*command)
    assert done.returncode == 0, done.stderr
    assert raygpr.evaluate(f"{bucket}/model", f"{bucket}/data")["accuracy"] > 0.9
    assert store.files.exists(f"{bucket}/model/run/checkpoint.safetensors")
    assert "already finished" in cli(*command).stderr
