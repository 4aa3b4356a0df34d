"""The HTTP calls that commit 909450c documents, on the inventory that its service stored.

The tests share one service. None depends on another, and each restores the models that it switches.
"""

import shutil
from functools import partial

import numpy as np
import pytest

from .support import (
    DATA_DIRECTORY,
    DATASETS_DIRECTORY,
    INVENTORY_URL,
    MODELS_DIRECTORY,
    RAYGPR_EXECUTABLE,
    RECORDINGS_DIRECTORY,
    SURVEYS_URL,
    TIMEOUT_S,
    assert_same_rows,
    create_http_session,
    read_files,
    read_json,
    run_command,
    run_server,
    select_rows,
    wait_for_inspection,
)

EXPECTED_INVENTORY = read_json("expected/inventory.json")
EXPECTED_SERVICE = read_json("expected/service.json")
TOKEN = "compatibility-test-token"
IMAGE_PATH = DATASETS_DIRECTORY / "boxes" / "test" / "test-0.png"
BOX_FIELDS = {"kind", "is_distress", "confidence", "kind_probability", "probabilities"}
BOX_FIELDS |= {"x_min_px", "y_min_px", "x_max_px", "y_max_px"}


class ServiceClient:
    def __init__(self, session, base_url):
        self.session, self.base_url = session, base_url

    def request(self, method, path, *, expected_status=200, **options):
        response = self.session.request(method, self.base_url + path, timeout=TIMEOUT_S, **options)
        assert response.status_code == expected_status, response.text
        return response

    def get_json(self, path, **parameters):
        return self.request("GET", path, params=parameters).json()

    def run_inspection(self, **options):
        accepted = self.request("POST", "/v1/inspections", expected_status=202, **options).json()
        assert accepted["status"] in ("waiting", "running", "done")
        return wait_for_inspection(self.session, self.base_url, accepted["id"])


@pytest.fixture(scope="module")
def service(compatibility_store, tmp_path_factory):
    for name in ("inventory-format-2", "service-model-switch"):
        compatibility_store.upload_directory(DATA_DIRECTORY / name, INVENTORY_URL)
    model_root = shutil.copytree(MODELS_DIRECTORY, tmp_path_factory.mktemp("service") / "models")
    command = [RAYGPR_EXECUTABLE, "serve", "--inventory", INVENTORY_URL, "--root", SURVEYS_URL]
    command += ["--model-root", model_root, "--runtime", "openvino-f32", "--max-replicas", 1]
    environment = compatibility_store.environment | {"RAYGPR_TOKEN": TOKEN}
    with (
        run_server(command, ready_path="/healthz", environment=environment) as base_url,
        create_http_session() as session,
    ):
        session.headers["Authorization"] = f"Bearer {TOKEN}"
        client = ServiceClient(session, base_url)
        client.initial_models = client.get_json("/v1/models")
        yield client


@pytest.fixture
def switch_models(service):
    def put_models(*urls):
        return service.request("PUT", "/v1/models", json={"urls": urls}).json()

    yield put_models
    put_models("traces-cnn1d")


def test_stored_inspection_is_returned(service):
    expected = EXPECTED_SERVICE["inspection"]
    inspection = service.get_json(f"/v1/inspections/{expected['id']}", offset=0, limit=10)
    assert_same_rows(inspection["findings"], expected["findings"])
    for field in expected.keys() - {"findings"}:
        assert inspection[field] == expected[field]


def test_stored_model_switch_outlasts_the_upgrade(service):
    (network,) = select_rows(service.initial_models["networks"], stage="cnn1d")
    assert (network["is_starter"], network["kinds"]) == (False, ["void"])


def test_bare_traces_get_the_recorded_probabilities(service):
    body = {"traces": EXPECTED_SERVICE["traces"]}
    response = service.request("POST", "/v1/traces", json=body).json()
    assert response["model_id"]
    assert response["probabilities"] == [
        pytest.approx(expected, abs=0.02) for expected in EXPECTED_SERVICE["probabilities"]
    ]


def test_findings_are_filtered_and_paged(service):
    expected_rows = select_rows(EXPECTED_INVENTORY["findings"], route="L2")
    filters = {"route": "L2", "date_from": "2025-06-01", "date_to": "2025-06-30"}
    first_page = service.get_json("/v1/findings", limit=4, **filters)
    last_page = service.get_json("/v1/findings", offset=first_page["next_offset"], **filters)

    assert (first_page["total"], last_page["next_offset"]) == (len(expected_rows), None)
    assert_same_rows(first_page["findings"] + last_page["findings"], expected_rows)
    page = service.get_json("/v1/findings", route="L2", from_m=520, to_m=525)
    assert_same_rows(page["findings"], select_rows(expected_rows, kind="debonding"))


def test_findings_are_returned_as_geojson(service):
    collection = service.get_json("/v1/findings", route="L2", kind="void", format="geojson")
    assert collection["type"] == "FeatureCollection"
    assert_same_rows(
        [feature["properties"] for feature in collection["features"]],
        select_rows(EXPECTED_INVENTORY["findings"], route="L2", kind="void"),
    )


def test_coverage_is_filtered(service):
    filters = {"from_m": 12000, "to_m": 12100, "date_from": "2025-01-01", "date_to": "2025-12-31"}
    page = service.get_json("/v1/coverage", route="G45", offset=0, limit=10, **filters)
    expected_rows = select_rows(EXPECTED_INVENTORY["coverage"], route="G45", date="2025-05-14")
    assert_same_rows(page["coverage"], [row | {"source": "road.rd3"} for row in expected_rows])
    assert (page["total"], page["next_offset"]) == (len(expected_rows), None)


def test_slices_are_scored_by_the_switched_models(service, switch_models):
    served = switch_models("images-cpyolox", "images-svit")
    post_slices = partial(service.request, "POST", "/v1/slices")
    image = IMAGE_PATH.read_bytes()
    scale = {"image_length_m": 4.8, "image_width_m": 1.6, "image_direction": "right"}

    response = post_slices(data=image, params=scale).json()
    assert response["model_id"] == served["model_id"] == service.get_json("/v1/models")["model_id"]
    (result,) = response["images"]
    assert result["boxes"]
    assert all(box.keys() >= BOX_FIELDS for box in result["boxes"])
    assert post_slices(data=image, params={"annotate": "true"}).content.startswith(b"\x89PNG")

    files = [("files", ("a.png", image)), ("files", ("b.png", b"not an image"))]
    readable, unreadable = post_slices(files=files).json()["images"]
    assert readable["assessed"]
    assert (unreadable["assessed"], unreadable["boxes"]) == (False, None)
    assert unreadable["reason"]


def test_line_of_traces_is_scored_by_the_default_model(service, switch_models):
    assert all(network["is_starter"] for network in switch_models()["networks"])
    traces = np.fromfile(RECORDINGS_DIRECTORY / "line" / "road.rd3", "<i2").reshape(-1, 128)
    body = {"traces": traces[:200].tolist(), "dt_ns": 0.125, "dx_m": 0.05, "permittivity": 6}
    response = service.request("POST", "/v1/traces", json=body).json()
    assert isinstance(response["findings"], list)
    assert isinstance(response["runs"], list)
    assert any(row["assessed"] for row in response["coverage"])


def test_uploaded_survey_is_inspected(service, tmp_path):
    run_command("simulate", tmp_path / "road", "--length-m", 5, "--seed", 1)
    contents = read_files(tmp_path / "road")
    files = [("files", (name, contents[name])) for name in ("road.rd3", "road.rad")]
    inspection = service.run_inspection(files=files, data={"route": "U7"})

    assert inspection.keys() >= EXPECTED_SERVICE["inspection"].keys()
    assert (inspection["status"], inspection["progress"]) == ("done", 1)
    assert service.get_json("/v1/coverage", route="U7")["total"] > 0


def test_survey_is_inspected_by_url(service):
    inspection = service.run_inspection(json={"url": "array", "site": {"route": "U8"}})
    assert (inspection["status"], inspection["failures"]) == ("done", [])
    assert service.get_json("/v1/coverage", route="U8")["total"] > 0


def test_only_the_health_check_and_schemas_need_no_token(service):
    get_without_token = partial(service.request, "GET", headers={"Authorization": None})
    assert get_without_token("/v1/findings", expected_status=401).json()["error"]
    assert get_without_token("/healthz").ok
    assert get_without_token("/docs").headers["Content-Type"].startswith("text/html")
    assert "/v1/inspections" in get_without_token("/openapi.json").json()["paths"]
    assert "# TYPE" in service.request("GET", "/metrics").text
