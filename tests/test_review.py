import json
import shutil

import numpy as np
import pytest
import requests
from browsers import reviewing, watched
from drives import centreline, write_geojson
from inventories import Builder, thing
from playwright.sync_api import expect

import raygpr
from raygpr.bundle import Bundle
from raygpr.core.kinds import DISTRESS
from raygpr.datasets import open_dataset
from raygpr.inventory.decisions import Decision
from raygpr.network import Filter
from raygpr.review.browsing import mark_missed
from raygpr.review.desk import Desk


@pytest.fixture(scope="module")
def scored(folder, tmp_path_factory):
    out = tmp_path_factory.mktemp("scored")
    raygpr.score(folder, out, site=raygpr.Site(route="<script>alert(1)</script>"))
    return out


@pytest.fixture
def inventory(scored, tmp_path):
    return shutil.copytree(scored, tmp_path / "inventory")


def reviews(inventory):
    rows = raygpr.Network(inventory).defects().to_pylist()
    return [row for row in sorted(rows, key=lambda row: row["confidence"] or 2) if row["review"]]


def press(page, key, message=None):
    expect(page.locator("body")).to_have_attribute("aria-busy", "false", timeout=30_000)
    page.keyboard.press(key)
    if message:
        expect(page.locator("#message")).to_contain_text(message)
    expect(page.locator("body")).to_have_attribute("aria-busy", "false", timeout=30_000)


def decide(desk, pair, verdict, kind=None, *, sampled=False):
    case = desk.case(*pair)
    desk.decide(
        case, verdict, kind, seen=[one.id for one in case.decisions], sampled=sampled, reviewer="r"
    )


def test_the_keyboard_reviews_the_most_doubtful_first_and_each_decision_is_on_disk(
    inventory, findings, browser
):
    doubts = sorted(findings.filter(findings["is_distress"])["confidence"].to_pylist())
    with reviewing(inventory, "first") as (url, process):
        page, faults = watched(browser, url)
        page.goto(url)
        expect(page.locator("#case img")).to_have_count(3)
        expect(page.locator("#case")).to_contain_text("<script>alert(1)</script>")
        for n_saved, (key, message) in enumerate(
            (("x", "rejected"), ("c", "confirmed"), ("7", "relabelled pipe")), 1
        ):
            press(page, key, f"Saved: {message}")
            assert len(list(inventory.glob("reviews/*.json"))) == n_saved
        press(page, "x", "Saved: rejected")
        press(page, "ArrowLeft")
        press(page, "u", "Saved: withdrawn")

        press(page, "m")
        box = page.locator("#plan").bounding_box()
        page.mouse.move(box["x"] + 0.05 * box["width"], box["y"] + 0.25 * box["height"])
        page.mouse.down()
        page.mouse.move(box["x"] + 0.1 * box["width"], box["y"] + 0.75 * box["height"])
        page.mouse.up()
        first_m = float(page.locator("#first").inner_text().split()[0])
        page.locator("[name=depth]").fill("0.9")
        page.locator("[name=kind]").select_option("void")
        page.get_by_role("button", name="Save").click()
        expect(page.locator("#message")).to_contain_text("Saved: a missed void")
        press(page, "ArrowLeft")
        expect(page.locator("#case")).to_contain_text("added")
        expect(page.locator("#case img")).to_have_count(3)
        assert faults == []
        process.kill()
        press(page, "c", "Nothing was saved")
    rows = reviews(inventory)
    assert [(row["review"], row["is_distress"]) for row in rows] == [
        ("rejected", False),
        ("confirmed", True),
        ("relabelled", False),
        ("added", True),
    ]
    assert [row["confidence"] for row in rows[:3]] == doubts[:3]
    added = [
        rows[3][name]
        for name in ("chainage_start_m", "chainage_end_m", "offset_max_m", "depth_top_m")
    ]
    assert added == pytest.approx([first_m + 1, first_m + 2, 0.225, 0.9], abs=0.08)
    assert rows[3]["latitude"] is not None


def test_a_second_reviewer_is_told_and_another_site_is_refused(inventory, browser):
    with reviewing(inventory, "first") as (one, _), reviewing(inventory, "second") as (other, _):
        first, second = (watched(browser, url)[0] for url in (one, other))
        for page, url in ((first, one), (second, other)):
            page.goto(url)
            expect(page.locator("#case img")).to_have_count(3)
        press(first, "x", "Saved")
        press(second, "c", "Not saved: first has just rejected it")
        assert reviews(inventory)[0]["review"] == "rejected"
        press(second, "c", "Saved")
        assert (reviews(inventory)[0]["review"], reviews(inventory)[0]["reviewer"]) == (
            "confirmed",
            "second",
        )

        survey_id, finding_id = requests.get(f"{one}api/queue").json()["findings"][0]
        body = {
            "survey_id": survey_id,
            "finding_id": finding_id,
            "verdict": "rejected",
            "seen": [],
            "reviewer": "x",
        }
        second.goto(f"{other}api/queue")  # another origin, with no policy of its own
        send = "([url, body]) => fetch(url, {method: 'POST', mode: 'no-cors', body}).then(() => 1)"
        second.evaluate(send, [f"{one}api/decisions", json.dumps(body)])
        for headers in ({"Origin": other.rstrip("/")}, {"Origin": "null"}, {"Host": "example.org"}):
            assert (
                requests.post(f"{one}api/decisions", json=body, headers=headers).status_code == 403
            )
        assert len(reviews(inventory)) == 1
        assert requests.post(f"{one}api/decisions", json=body).ok
        assert "frame-ancestors 'none'" in requests.get(one).headers["Content-Security-Policy"]


def test_decisions_made_at_the_same_moment_are_disputed_and_come_first(inventory):
    desk = Desk(raygpr.Network(inventory), Filter())
    pair = desk.queue(sampled=False)["findings"][5]
    case = desk.case(*pair)
    for verdict in ("confirmed", "rejected"):
        desk.decide(case, verdict, None, seen=[], sampled=False, reviewer=verdict)
    assert [(row["review"], row["is_distress"]) for row in reviews(inventory)] == [
        ("disputed", True)
    ]
    assert desk.queue(sampled=False)["findings"][0] == pair
    decide(desk, pair, "rejected")
    assert reviews(inventory)[0]["review"] == "rejected"


def test_decisions_survive_a_new_model_and_new_chainages(ground, tmp_path):
    van, out = ground.drive(tmp_path / "van", backward=True), tmp_path / "out"
    raygpr.score(van, out)
    desk = Desk(raygpr.Network(out), Filter())
    queue = desk.queue(sampled=False)["findings"]
    n_distress = desk.network.defects()["is_distress"].to_numpy().sum()
    for pair in queue[:6]:
        decide(desk, pair, "confirmed")
    decide(desk, queue[n_distress - 1], "rejected")
    decide(desk, queue[n_distress - 2], "confirmed", "manhole")
    before = reviews(out)
    Bundle.starter("cpyolox").with_thresholds(finding=before[5]["confidence"]).save(
        tmp_path / "strict"
    )
    write_geojson(
        van / "centrelines.json",
        (centreline(-60, 100), {"route": "A1"}),
        (centreline(100, 300), {"route": "B2"}),
    )
    raygpr.score(van, out, models=tmp_path / "strict")
    after = reviews(out)
    assert {row["review"] for row in after} >= {"added", "rejected", "relabelled"}
    by_place = (sorted(rows, key=lambda row: row["northing"]) for rows in (before, after))
    for old, new in zip(*by_place, strict=True):
        assert (new["kind"], new["model_id"] != old["model_id"]) == (old["kind"], True)
        assert (new["easting"], new["northing"]) == pytest.approx(
            (old["easting"], old["northing"]), abs=0.2
        )
    assert raygpr.export(out, tmp_path / "a.csv", where=Filter(review="rejected")) == {
        "findings": 1
    }
    assert sum(len(item.labels) for item in open_dataset(out).items) == 7


def test_a_random_sample_measures_precision_though_doubtful_ones_were_reviewed_first(tmp_path):
    rng = np.random.default_rng(0)
    things = [thing(5 * k, confidence=confidence) for k, confidence in enumerate(rng.random(150))]
    desk = Desk(Builder(tmp_path).add(things, span_m=(0, 800)).network(), Filter())
    for sampled, count in ((False, 30), (True, 60)):
        for pair in desk.queue(sampled=sampled)["findings"][:count]:
            is_true = things[int(pair[1][3:])]["confidence"] > 0.3
            decide(desk, pair, "confirmed" if is_true else "rejected", sampled=sampled)
    measured = raygpr.Network(tmp_path).precision()["m1"]
    assert measured.n_reviewed == 60
    assert (
        measured.low
        < np.mean([one["confidence"] > 0.3 for one in things])
        < measured.high
        < measured.low + 0.25
    )


def test_a_rejection_holds_next_year_unless_the_thing_has_grown(tmp_path):
    built = Builder(tmp_path).add([thing(10), thing(50)])
    desk = Desk(built.network(), Filter())
    for pair in desk.queue(sampled=False)["findings"]:
        decide(desk, pair, "rejected")
    network = built.add([thing(10), thing(50, length_m=3)], 2026).network()
    assert network.defects()["review"].to_pylist() == ["rejected", None]
    assert network.sections()["n_defects"][0].as_py() == 1
    assert Desk(network, Filter()).queue(sampled=False)["findings"] == [("s1", "s1-1")]


def test_a_missed_defect_that_the_model_misses_again_has_not_gone(tmp_path):
    built = Builder(tmp_path).add([])
    network = built.network()
    mark_missed(network.passes[0], network.decisions, np.array([5, 0, 6, 0.3]), 0.2, "void", "r")
    network = built.add([], 2026).network()
    assert network.defects()["status"].to_pylist() == ["not resurveyed"]
    assert network.sections()["n_void"][0].as_py() == 1


def test_a_stored_review_of_format_1_opens(tmp_path):
    stored = {
        "format_version": 1,
        "id": "a",
        "decided": "2027-01-04T10:00:00Z",
        "reviewer": "r",
        "verdict": "confirmed",
        "kind": "crack",
        "replaces": [],
        "sampled": True,
        "survey_id": "s0",
        "source": "s0",
        "finding_id": "old",
        "key": "k0",
        "model_id": "m0",
        "model_kind": "void",
        "box": [10, -0.2, 11, 0.2],
        "image": None,
        "times_ns": [3, 4],
    }
    Builder(tmp_path).add([thing(10)]).network().inventory.write(
        "reviews/a.json", json.dumps(stored).encode()
    )
    assert [(row["review"], row["kind"]) for row in reviews(tmp_path)] == [("relabelled", "crack")]
    assert set(stored) == set(Decision.model_fields)


def test_training_on_reviews_keeps_every_kind_and_the_threshold(
    inventory, folder, tmp_path, monkeypatch
):
    monkeypatch.setattr("raygpr.datasets.simulated._SPLITS", {"train": 2})
    desk = Desk(raygpr.Network(inventory), Filter())
    for k, pair in enumerate(desk.queue(sampled=False)["findings"][:14]):
        decide(desk, pair, "confirmed" if k else "rejected")
    mark_missed(
        desk.network.passes[0],
        desk.network.decisions,
        np.array([2, -0.2, 3, 0.2]),
        0.3,
        "void",
        "r",
    )
    assert sum(len(item.labels) for item in open_dataset(inventory).items) == 14
    manifest = raygpr.train(
        "cpyolox", inventory, tmp_path / "model", raygpr.Options(steps=4)
    ).bundle.manifest
    starter = Bundle.starter("cpyolox").manifest
    assert set(manifest.kinds) > set(DISTRESS)
    assert manifest.thresholds.finding == starter.thresholds.finding
    metrics = raygpr.evaluate(tmp_path / "model", inventory)
    assert metrics["by_defect"]["defects"] > 0
    assert "were learnt from, and are left out" in metrics["notes"][-1]
    raygpr.score(folder, inventory, models=tmp_path / "model")
    assert sum(row["review"] != "rejected" for row in reviews(inventory)) == 14
