"""The files in cluster/, against KubeRay's, Ray's and EC2's schemas, and the real autoscaler."""

import json
import os
import re
import tomllib
from functools import cache
from importlib.resources import files
from pathlib import Path

import botocore.session
import jsonschema
import pytest
import ray
import yaml
from botocore.validate import validate_parameters
from packaging.requirements import Requirement
from ray.autoscaler._private.kuberay.autoscaling_config import (
    _derive_autoscaling_config_from_ray_cr,
)
from ray.autoscaler._private.util import prepare_config, validate_config
from ray.serve.schema import ServeDeploySchema
from recordings import write_variants
from servers import ROOT, head_node, listens, wait_for

import raygpr
from raygpr.distributed.capacity import Pool, size_pool
from raygpr.service.config import Config

CLUSTER = ROOT / "cluster"


def manifest(name):
    return yaml.safe_load((CLUSTER / name).read_text())


def closed(schema):
    """Kubernetes would drop an unknown key in silence."""
    if isinstance(schema, dict):
        if isinstance(schema.get("properties"), dict) and "type" in schema:
            schema.setdefault("additionalProperties", False)
        for part in schema.values():
            closed(part)
    return schema


@cache
def kuberay_schema(kind):
    if not os.environ.get("RAYGPR_TEST_DATA"):
        pytest.skip("RAYGPR_TEST_DATA is not set")
    path = Path(os.environ["RAYGPR_TEST_DATA"], "kuberay", f"{kind.lower()}s.crd.yaml")
    versions = yaml.load(path.read_text(), yaml.CSafeLoader)["spec"]["versions"]
    (version,) = (one for one in versions if one["name"] == "v1")
    return jsonschema.Draft7Validator(closed(version["schema"]["openAPIV3Schema"]))


@pytest.mark.parametrize("kind", ["RayCluster", "RayJob", "RayService"])
def test_a_kuberay_manifest_fits_its_schema_and_a_misspelt_key_does_not(kind):
    written = manifest(f"kuberay/{kind.lower()}.yaml")
    assert (written["apiVersion"], written["kind"]) == ("ray.io/v1", kind)
    kuberay_schema(kind).validate(written)
    misspelt = re.sub("minReplicas|activeDeadlineSeconds", "oops", json.dumps(written))
    assert not kuberay_schema(kind).is_valid(json.loads(misspelt))


def test_the_nightly_job_is_the_rayjob_and_its_script_is_in_the_image():
    spec = manifest("kuberay/rayjob.yaml")["spec"]
    assert manifest("kuberay/nightly.yaml")["spec"]["jobTemplate"] == spec
    assert (ROOT / spec["entrypoint"].split()[1].removeprefix("/app/")).exists()
    name = manifest("kuberay/raycluster.yaml")["metadata"]["name"]
    assert spec["clusterSelector"] == {"ray.io/cluster": name}


def test_kuberays_autoscaler_sees_gpu_workers_that_scale_from_zero():
    cluster = manifest("kuberay/raycluster.yaml")
    nodes = _derive_autoscaling_config_from_ray_cr(cluster)["available_node_types"]
    assert (nodes["gpu"]["min_workers"], nodes["gpu"]["resources"]["GPU"]) == (0, 1)
    assert nodes["headgroup"]["resources"]["CPU"] == 0
    for spec in (cluster["spec"], manifest("kuberay/rayservice.yaml")["spec"]["rayClusterConfig"]):
        assert (spec["rayVersion"], spec["authOptions"]["mode"]) == (ray.__version__, "token")
        assert spec["headGroupSpec"]["serviceType"] == "ClusterIP"


def test_the_rayservice_starts_the_application_of_serve_yaml():
    inner = yaml.safe_load(manifest("kuberay/rayservice.yaml")["spec"]["serveConfigV2"])
    for config in (inner, manifest("serve.yaml")):
        (application,) = ServeDeploySchema.model_validate(config).applications
        assert application.import_path == "raygpr.distributed.serve:build"
        Config.model_validate(application.args)
    assert manifest("serve.yaml")["http_options"]["host"] == "127.0.0.1"


def test_the_aws_launcher_file_fits_rays_schema_and_ec2s_and_opens_nothing():
    config = manifest("aws/cluster.yaml")
    schema = json.loads((files("ray.autoscaler") / "ray-schema.json").read_text())
    schema["properties"]["provider"]["additionalProperties"] = False
    jsonschema.validate(config, schema)
    config = prepare_config(config)
    validate_config(config)
    ec2 = botocore.session.get_session().get_service_model("ec2")
    for name, node in config["available_node_types"].items():
        own = dict(node["node_config"], MinCount=1, MaxCount=1)
        assert own.pop("SubnetIds")  # Ray's own key
        validate_parameters(own, ec2.operation_model("RunInstances").input_shape)
        assert own["InstanceType"] in ec2.shape_for("InstanceType").enum
        assert own["SecurityGroupIds"]
        assert own["IamInstanceProfile"]
        assert ("InstanceMarketOptions" in own) == (name != "head")
    assert not re.search(r"0\.0\.0\.0|pip install", json.dumps(config))
    assert (config["auth_mode"], config["provider"]["use_internal_ips"]) == ("token", True)


def test_the_image_pins_a_version_of_each_requirement_that_the_project_allows():
    lines = (CLUSTER / "constraints.txt").read_text().splitlines()
    pinned = dict(line.lower().split("==") for line in lines if not line.startswith("#"))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = project["optional-dependencies"]
    for wanted in map(Requirement, project["dependencies"] + extras["torch"] + extras["train"]):
        assert wanted.name == "raygpr" or pinned[wanted.name.lower()] in wanted.specifier
    text = "".join(path.read_text() for path in CLUSTER.rglob("*.yaml"))
    assert set(re.findall(r"/raygpr:(\S+)", text)) == {raygpr.__version__}


HEAD, LARGE = {"memory": 4e9}, {"CPU": 64, "memory": 2e11}


@pytest.mark.parametrize(
    ("nodes", "gpu_share", "pool"),
    [
        ([{"CPU": 1, "memory": 1e9}], 0, Pool(1)),
        ([HEAD, LARGE, LARGE], 0, Pool(128)),
        ([LARGE | {"memory": 7e9}], 0, Pool(4, 15)),
        ([HEAD, LARGE, LARGE | {"GPU": 2}], 0.25, Pool(8, 1, 0.25)),
    ],
)
def test_the_pool_fits_the_nodes(nodes, gpu_share, pool):
    assert size_pool(nodes, gpu_share) == pool


def test_the_autoscaler_goes_from_no_workers_to_two_and_back(tmp_path):
    if listens(6379):
        pytest.skip("the fake node provider needs port 6379")
    surveys = write_variants(tmp_path / "surveys", 40, length_m=100)
    with head_node("--rehearse") as head:

        def n_workers():
            return len(head.own("raylet/raylet")) - 1

        assert n_workers() == 0
        job = head.start(
            f"ray job submit --working-dir . -- python jobs/score_surveys.py {surveys} "
            f"--out {tmp_path}/out"
        )
        wait_for(lambda: job.poll() is not None or len(head.own("ray::MapWorker")) == 2)
        assert n_workers() == 2
        code, output = head.ended(job)
        assert code == 0, output
        assert "Scored 40 surveys through Ray Data" in output
        wait_for(lambda: n_workers() == 0)
