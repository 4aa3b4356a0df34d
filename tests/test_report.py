import base64
import io
import re
from pathlib import Path

import pytest
from browsers import watched
from inventories import Builder, thing
from PIL import Image
from playwright.sync_api import expect
from recordings import counts, write_dzt

import raygpr
from raygpr.core.places import format_chainage

HOSTILE = "</script><script>alert(1)</script>"


def opened(browser, url):
    page, faults = watched(browser, Path(url).parent.as_uri())
    page.goto(Path(url).as_uri())
    return page, faults


def test_the_report_leads_from_the_worst_section_to_three_views_of_a_defect(
    folder, tmp_path, browser, cli
):
    site = raygpr.Site(route=HOSTILE, exclude="100 to 130 <b>bridge")
    raygpr.score(folder, tmp_path / "inventory", site=site)
    defects = raygpr.Network(tmp_path / "inventory").defects()
    defects = defects.filter(defects["is_distress"]).to_pylist()
    assert cli("report", "inventory", "--out", "pages").returncode == 0
    page, faults = opened(browser, tmp_path / "pages/index.html")
    for text in ("trained on simulation", "76 % of 1200 defects found", "Not measured", "void 5"):
        expect(page.locator("body")).to_contain_text(text)
    page.locator(".sections a").first.click()
    expect(page.locator("h1")).to_contain_text(HOSTILE)
    gap, chart = page.locator(".unassessed"), page.locator(".strip")
    expect(gap).to_have_text("Not assessed: excluded: <b>bridge")
    assert gap.bounding_box()["width"] / chart.bounding_box()["width"] == pytest.approx(
        150 / 1080, rel=0.05
    )
    expect(page.locator(".atlas circle")).to_have_count(len(defects))

    rows = page.locator("#list tbody tr")
    expect(rows).to_have_count(len(defects))
    page.locator("select[name=kind]").select_option("segregation")
    for _ in range(2):
        page.get_by_role("button", name="Depth, m").click()
    loose = sorted(
        (one for one in defects if one["kind"] == "segregation"),
        key=lambda one: -one["depth_top_m"],
    )
    assert rows.locator("a").all_inner_texts() == [
        format_chainage(one["chainage_start_m"]) for one in loose
    ]
    rows.locator("a").first.click()
    card = page.locator(".card:target")
    expect(card).to_have_id(f"f{loose[0]['finding_id']}")
    view = card.locator(".along")
    box_px, bar_px = (view.locator(part).bounding_box()["width"] for part in (".box", "b"))
    bar_m = float(view.locator("b").inner_text().split()[0])
    assert box_px / bar_px * bar_m == pytest.approx(
        loose[0]["chainage_end_m"] - loose[0]["chainage_start_m"], rel=0.03
    )
    assert (
        card.locator("img").evaluate_all("all => all.map(one => one.naturalWidth > 0)")
        == [True] * 3
    )
    assert page.pdf().startswith(b"%PDF")
    page.get_by_role("link", name="All defects").click()
    page.get_by_label("Search").fill("nowhere")
    expect(page.locator("output")).to_have_text("0 of 0 shown")
    assert faults == []


def test_a_long_road_has_pages_and_says_when_the_model_changed(tmp_path, browser):
    built = Builder(tmp_path / "inventory")
    for year, model_id in ((2025, "m1"), (2026, "m2")):
        built.add(
            [thing(at_m) for at_m in range(50, 12_000, 400)], year, (0, 12_000), model_id=model_id
        )
    (tmp_path / "pages").mkdir()
    (tmp_path / "pages/road-9-9.html").touch()
    page, faults = opened(browser, raygpr.write_report(built.network(), tmp_path / "pages"))
    expect(page.locator("body")).to_contain_text(
        "The model changed between the surveys of 30 defects"
    )
    page.locator(".sections a").first.click()
    expect(page.locator("body")).to_contain_text("These surveys have no positions")
    n_listed = page.locator("#list tbody tr").count()
    for _ in range(2):
        page.get_by_role("link", name="Next page").click()
        page.wait_for_load_state()
        n_listed += page.locator("#list tbody tr").count()
    assert (n_listed, len(list(tmp_path.glob("pages/road-*"))), faults) == (30, 3, [])


def test_inventories_with_nothing_placed_still_say_what_is_known(tmp_path, browser):
    def text_of(inventory, page_name="index.html"):
        raygpr.write_report(inventory, tmp_path / "pages")
        page, faults = opened(browser, tmp_path / "pages" / page_name)
        assert faults == []
        return page.locator("body").inner_text()

    assert "No road has been assessed" in text_of(Builder(tmp_path / "empty").network())
    raygpr.score(
        write_dzt(tmp_path / "a.dzt", counts((99, 64), "<u2"), traces_per_m=0), tmp_path / "timed"
    )
    assert "No road has been assessed" in text_of(tmp_path / "timed")
    assert "no trace spacing" in text_of(tmp_path / "timed", "road-1-1.html")
    assert "From above" in text_of(
        Path(__file__).parent / "data/inventory-format-1", "road-1-1.html"
    )
    (tmp_path / "pages/index.html").write_text("mine")
    with pytest.raises(raygpr.RaygprError, match="another index"):
        raygpr.write_report(tmp_path / "timed", tmp_path / "pages")


def test_scoring_pictures_every_finding_and_nothing_is_fetched(folder, findings, tmp_path):
    page = Path(raygpr.score(folder, tmp_path).report_url).read_text()
    sources = re.findall(r'src="([^,"]*),?([^"]*)"', page)
    assert [kind for kind, _ in sources] == ["data:image/png;base64"] * 3 * len(findings)
    for _, content in sources[::3]:
        darkest, lightest = Image.open(io.BytesIO(base64.b64decode(content))).getextrema()
        assert lightest - darkest > 100
    assert "trained on simulation and is not validated" in page


def test_users_text_stays_text_and_unassessed_road_is_marked(copy, tmp_path):
    write_dzt(copy.parent / "<img onerror=x>.dzt", counts((99, 64), "<u2"))
    (copy.parent / "<b onclick=x>.dzt").touch()
    raygpr.score(copy.parent, tmp_path / "out", site=raygpr.Site(route="<script>x</script>"))
    pages = {path.name: path.read_text() for path in (tmp_path / "out/report").glob("*.html")}
    assert len(pages) == 3
    for page in pages.values():
        assert "&lt;script&gt;" in page
        assert not re.search("<script|<img onerror|<b onclick", page)
    assert "Not assessed: the traces are blank" in pages["index.html"]
    assert "the file is empty" in pages["index.html"]


@pytest.mark.parametrize(
    ("at_m", "written"), [(12345, "K12+345.0"), (999.97, "K1+000.0"), (-2.5, "-2.5 m")]
)
def test_chainage_is_written_as_a_kilometre_post(at_m, written):
    assert format_chainage(at_m) == written
