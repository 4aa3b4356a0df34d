"""The service's rules that need no Ray."""

import asyncio
import io
import re
import sys
from itertools import count
from types import SimpleNamespace

import pytest
from PIL import Image
from prometheus_client import CollectorRegistry
from starlette.responses import Response

import raygpr
from raygpr.core.file import HeldFile
from raygpr.distributed.serve import prepare
from raygpr.service import body_reader, inspections
from raygpr.service.app import Routes, create_app
from raygpr.service.config import Config, digest_of
from raygpr.service.docs_page import render_docs_page
from raygpr.service.guard import Guard
from raygpr.service.refusal import RefusalError
from raygpr.service.roots import Roots
from raygpr.service.slices import check_sizes

TOKEN = "a token for this test"


@pytest.mark.parametrize(
    ("token", "client", "sent", "path", "status"),
    [
        (None, "127.0.0.1", "", "/v1/models", 200),
        (None, "192.0.2.1", "", "/v1/models", 403),
        (TOKEN, "127.0.0.1", "", "/v1/models", 401),
        (TOKEN, "192.0.2.1", "Bearer another", "/metrics", 401),
        (TOKEN, "192.0.2.1", f"bearer {TOKEN}", "/v1/models", 200),
        (TOKEN, "192.0.2.1", "", "/healthz", 200),
    ],
)
def test_another_machine_needs_the_token(token, client, sent, path, status):
    digest = token and digest_of(token.encode())
    guard = Guard(Response(), token_digest=digest, max_requests=1, registry=CollectorRegistry())
    headers, said = [(b"host", b"localhost"), (b"authorization", sent.encode())], asyncio.Queue()
    scope = {"type": "http", "path": path, "client": (client, 1), "headers": headers}
    asyncio.run(guard(scope, None, said.put))
    assert said.get_nowait()["status"] == status


def test_an_open_address_without_a_token_is_refused_at_the_start(cli):
    done = cli("serve", "--host", "0.0.0.0", env={"RAYGPR_TOKEN": ""})
    assert (done.returncode, "set RAYGPR_TOKEN" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    "url",
    [
        "../beside",
        "{root}-beside/a.dzt",
        "link/a.dzt",
        "s3://roads/in-beside/a.dzt",
        "s3://roads/in/../a.dzt",
        "s3://roads/in/a::memory://b",
        "memory://roads/in/a.dzt",
        "~/a.dzt",
    ],
)
def test_no_url_leads_out_of_the_roots(tmp_path, url):
    (root := tmp_path / "in").mkdir()
    (root / "link").symlink_to(tmp_path)
    roots = Roots([str(root), "s3://roads/in/"], "--root")
    assert [roots("a b.dzt"), roots("s3://roads/in/x")] == [f"{root}/a b.dzt", "s3://roads/in/x"]
    with pytest.raises(RefusalError):
        roots(url.format(root=root))


@pytest.fixture
def queue(copy, tmp_path):
    config, choice = prepare(Config(inventory=str(tmp_path / "out"), roots=(str(copy),)))
    return inspections.Inspections(config), choice


def test_a_link_out_of_a_root_fails_the_inspection(queue, copy, folder):
    waiting, choice = queue
    (copy / "road.cor").unlink()
    (copy / "road.cor").symlink_to(folder / "road.cor")
    accepted = waiting.accept_url("road.rd3", raygpr.Site())
    waiting.work(choice)
    assert "not under a --root" in waiting.record(accepted.id).shown.failures[0]


def test_the_queue_is_bounded_and_a_survey_that_stops_the_service_is_given_up(queue, monkeypatch):
    waiting, choice = queue
    monkeypatch.setattr(inspections, "MAX_WAITING_INSPECTIONS", 1)
    accepted = waiting.accept_url(".", raygpr.Site())
    with pytest.raises(RefusalError, match="503"):
        waiting.accept_files([("a.dzt", io.BytesIO())], raygpr.Site())
    monkeypatch.setattr(inspections, "run_batch", lambda *given, **named: sys.exit())
    for _ in range(3):
        with pytest.raises(SystemExit):
            waiting.work(choice)
    waiting.work(choice)
    assert "stopped 3 times" in waiting.record(accepted.id).shown.failures[0]
    assert not waiting.waiting()


def test_a_directory_link_that_leads_out_of_the_roots_is_refused(tmp_path):
    for name in ("root/survey", "root/other", "outside"):
        (tmp_path / name).mkdir(parents=True)
    roots, survey = Roots([f"{tmp_path}/root"], "--root"), tmp_path / "root/survey"
    (survey / "loop").symlink_to(survey)
    (survey / "other").symlink_to("../other")
    roots.check_links(str(survey))
    (tmp_path / "root/other/out").symlink_to(tmp_path / "outside")
    with pytest.raises(RefusalError):
        roots.check_links(str(survey))


async def send_request(app, path, receive=None, content_type="application/json"):
    """Call an ASGI application from loopback. Return the status, the headers and the body."""
    scope = {
        "type": "http",
        "method": "POST" if receive else "GET",
        "path": path,
        "query_string": b"",
        "client": ("127.0.0.1", 1),
        "headers": [(b"host", b"localhost"), (b"content-type", content_type.encode())],
    }
    messages = asyncio.Queue()
    await app(scope, receive, messages.put)
    start, body = messages.get_nowait(), messages.get_nowait()
    return start["status"], dict(start["headers"]), body["body"].decode()


@pytest.fixture
def app(tmp_path):
    routes = Routes(*prepare(Config(inventory=str(tmp_path / "out"))), None, lambda: None)
    return create_app(routes, token_digest=None, max_requests=2)


@pytest.mark.parametrize("interval_s", [3600, 0.002], ids=["stall", "trickle"])
@pytest.mark.parametrize(
    ("path", "content_type"),
    [
        ("/v1/inspections", "multipart/form-data; boundary=b"),
        ("/v1/inspections", "application/json"),
        ("/v1/slices", "image/png"),
        ("/v1/traces", "application/json"),
    ],
)
def test_a_slow_body_gets_408_and_frees_its_slot(app, monkeypatch, path, content_type, interval_s):
    async def stream_body():
        chunk = b'--b\r\nContent-Disposition: form-data; name="a"; filename="a"\r\n\r\n'
        while True:
            yield {"type": "http.request", "body": chunk, "more_body": True}
            chunk = b"a"
            await asyncio.sleep(interval_s)

    async def get_statuses(request_count):
        requests = [
            send_request(app, path, stream_body().__anext__, content_type)
            for _ in range(request_count)
        ]
        return [status for status, _, _ in await asyncio.gather(*requests)]

    monkeypatch.setattr("raygpr.service.config.BODY_TIMEOUT_S", 0.05)
    assert asyncio.run(get_statuses(3)).count(408) >= 2
    assert asyncio.run(get_statuses(2)) == [408, 408]


def test_a_steady_body_may_take_longer_than_the_timeout(monkeypatch):
    async def receive():
        return {"type": "http.request", "body": bytes(2**18), "more_body": True}

    async def read_chunks():
        read_body = body_reader.BodyReader({}, receive, 2**30)
        return [await read_body() for _ in range(10)]

    monkeypatch.setattr(body_reader, "time", SimpleNamespace(monotonic=count(0, 20).__next__))
    assert len(asyncio.run(read_chunks())) == 10


def test_the_docs_page_lists_the_routes_and_runs_nothing(app):
    status, headers, page = asyncio.run(send_request(app, "/docs"))
    assert status == 200
    assert headers[b"content-security-policy"].startswith(b"default-src 'none';")
    assert all(path in page for path in app.openapi()["paths"])
    assert not re.search(r"<script|<link|src=|https?://", page)
    assert "<script" not in render_docs_page(app.openapi() | {"info": {"title": "<script>"}})


def test_the_status_of_a_bad_image_does_not_depend_on_its_name(monkeypatch):
    monkeypatch.setattr("raygpr.formats.images.MAX_PIXELS", 10)
    Image.new("L", (8, 8)).save(large_image := io.BytesIO(), "PNG")
    files = [HeldFile.of("pixels.png", b"corrupt"), HeldFile.of("a.png", large_image.getvalue())]
    assert [error.status for error in check_sizes(files)] == [422, 413]


def test_damaged_queue_entries_are_logged_and_block_no_inspection(
    queue, tmp_path, monkeypatch, caplog
):
    service, choice = queue
    truncated, empty, missing, valid = (service.accept_url(".", raygpr.Site()).id for _ in range(4))
    directory = tmp_path / "out/service"
    (directory / f"inspections/{truncated}.json").write_text('{"format_version": 1, "sho')
    (directory / f"inspections/{empty}.json").write_text("")
    (directory / f"inspections/{missing}.json").unlink()
    (directory / "queue" / ("0" * 32)).mkdir()
    (directory / "queue/0_$folder$").touch()
    monkeypatch.setattr(inspections, "run_batch", lambda *_, **__: inspections.Summary())
    service.work(choice)
    assert (service.record(valid).shown.status, service.waiting()) == ("done", [])
    names = truncated, empty, missing, "0" * 32, "0_$folder$"
    assert [caplog.text.count(name) for name in names] == [1] * 5
    with pytest.raises(RefusalError, match="is damaged; submit the survey again"):
        service.record(truncated)


def test_an_upload_is_stored_under_a_path_with_two_colons(tmp_path):
    service = inspections.Inspections(Config(inventory=str(tmp_path / "a::b")))
    accepted = service.accept_files([("a.dzt", io.BytesIO(b"radar"))], raygpr.Site())
    assert (tmp_path / f"a::b/service/uploads/{accepted.id}/a.dzt").read_bytes() == b"radar"
