import csv
import json
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from histoscout.cohort.listing import save_columns
from histoscout.cohort.report import write_report
from tests.helpers import histoscout, summary

ODD_NAME, ODD_CELL = "=1+1 <img src=x onerror=alert(1)> #?%é.svs", "</script><script>alert(1)</script>"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("no Chromium on the path")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=[*QUIET, "--host-resolver-rules=MAP * ~NOTFOUND"]
        )


@pytest.fixture
def show(browser):
    page, faults = browser.new_page(), []
    for event in ("pageerror", "dialog", "requestfailed"):
        page.on(event, lambda fault: faults.append(fault))
    page.on("request", lambda request: request.url.startswith(("file:", "data:")) or faults.append(request.url))
    yield lambda out: page.goto((out / "report.html").as_uri()) and page
    assert not faults
    page.close()


def column(page, title):
    index = page.locator("#slides th").all_inner_texts().index(title)
    return [text.split("\n")[0] for text in page.locator(f"#slides td:nth-child({index + 1})").all_inner_texts()]


def test_the_page_sorts_filters_and_compares_and_text_stays_text(cohort, show, tmp_path):
    out = shutil.copytree(cohort.out, tmp_path / "out")
    spoiled = summary((out / "a/slide 0.svs").rename(out / ODD_NAME))
    spoiled["artifacts_on_tissue_mm2"]["fold"], spoiled["model"]["name"] = 99, "another"
    (out / ODD_NAME / "tissue.json").write_text(json.dumps(spoiled))
    rows = [["slide", "Dose"], ["a/slide 1", "high"], ["b/slide 3", "high"], ["b/slide 0", "low"], [ODD_NAME, ODD_CELL]]
    with (tmp_path / "study.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    assert histoscout("report", out, "--manifest", tmp_path / "study.csv").returncode == 0
    assert f"'{ODD_NAME},ok,automatic" in (out / "report.csv").read_text("utf-8-sig")

    page = show(out)
    assert column(page, "Slide")[:2] == ["a/slide 1.svs", "b/slide 3.svs"] and ODD_CELL in column(page, "Dose")
    expect(page.locator("#mixed")).to_contain_text("1 from another")
    page.fill("#least-usable", "0")
    expect(page.locator("#groups tr", has_text="high").locator("td").nth(3)).to_contain_text("100.0% (34.2% to")
    page.get_by_role("button", name="Usable mm²").click()
    areas = [float(text) for text in column(page, "Usable mm²")[:10]]
    assert areas == sorted(areas) != areas[::-1]
    page.select_option("#show", "failed")
    assert len(column(page, "Slide")) == 2
    page.locator("circle.outlier", has_text="onerror").click()
    assert column(page, "Slide") == [ODD_NAME]
    picture = page.locator("#slides img")
    expect(picture).to_have_js_property("naturalWidth", 448)
    with_overlay = picture.screenshot()
    page.uncheck("#overlay")
    assert picture.screenshot() != with_overlay


def test_five_thousand_slides_are_shown_a_page_at_a_time(cohort, show, tmp_path):
    text = (cohort.out / "a/slide 0.svs/tissue.json").read_bytes()
    for n in range(5000):
        (tmp_path / f"{n}.svs").mkdir()
        (tmp_path / f"{n}.svs/tissue.json").write_bytes(text)
    save_columns(tmp_path, {"lost.svs": {"Dose": "high"}})
    page = show(write_report(tmp_path).parent)
    assert column(page, "Status")[0] == "not run"
    page.click("#next")
    expect(page.locator("#range")).to_have_text("51 to 100 of 5001")
    page.fill("#search", "4999")
    assert column(page, "Slide") == ["4999.svs"]
