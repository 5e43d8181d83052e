"""The report in Chromium, opened from disk."""

import pytest
from report_samples import MARKUP, older_results, sample_results
from report_visits import NEEDS_CHROMIUM, browser, drawn, entry, expect, shown_ops, visit  # noqa: F401

from conformance.files import write_atomically
from conformance.report.html import files_with_changes, html_files
from conformance.report.reproducers.script import reproducer_script
from conformance.results.diff import diff
from conformance.results.findings.ranking import findings_of

pytestmark = NEEDS_CHROMIUM

VIEWS = [
    "index.html",
    "findings.html",
    "provenance.html",
    "changes.html",
    *(f"op.html#op={op}" for op in ["log1p", "power", "poisson"]),
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder, results = tmp_path_factory.mktemp("report"), sample_results()
    for name, content in (
        html_files(results, findings_of(results)) | files_with_changes(diff(older_results(), results))
    ).items():
        write_atomically(folder / name, content)
    return folder


def test_from_the_matrix_to_a_copied_reproducer(visit):
    page = visit("index.html")
    page.get_by_label("Verdict").select_option("fail")
    assert shown_ops(page) == ["log1p"]
    entry(page, "log1p", 1).click()
    page.get_by_label("Region").first.select_option("everyday")
    points = drawn(page.locator("#values .chart")).evaluate(
        "chart => chart.data.filter(t => t.name == 'poor' && t.xaxis == 'x')"
        ".flatMap(t => t.x.map((x, i) => [t.y[i], x]))"
    )
    assert max(points) == [128, pytest.approx(0.41, abs=0.03)]
    labels = page.locator("#values .xtick text").all_text_contents()
    assert labels and all(label.startswith("−") for label in labels)
    fault = page.locator("#faults .fault", has_text="is off by up to 129 ULP")
    fault.evaluate("card => card.open = true")
    expect(fault).to_contain_text("-0x1.ap-2")
    expect(fault).to_contain_text("-0.52129692363328608707")
    fault.get_by_role("button", name="Copy reproducer").click()
    expect(fault.get_by_role("button", name="Copied")).to_be_visible()
    results = sample_results()
    lead = next(each.lead for each in findings_of(results) if each.lead.cause == "inaccurate")
    script = reproducer_script(results, lead.cell, lead.cause, lead.witness)
    assert page.evaluate("navigator.clipboard.readText()") == script


def test_filters_regrade_the_matrix_and_live_in_the_url(visit):
    page = visit("index.html")
    page.get_by_label("Check").select_option("edges")
    expect(entry(page, "log1p", 1)).to_have_text("▲ NaN f32 new")
    page.get_by_label("Check").select_option("values")
    expect(entry(page, "log1p", 1)).to_have_text("▲ 129/2 f32 new")
    page.get_by_label("Dtype").select_option("float64")
    page.reload()
    expect(entry(page, "log1p", 1)).to_have_text("✓ 0.5/2 f64")
    assert shown_ops(page) == ["log1p"]


@pytest.mark.parametrize(
    ("fragment", "ops"),
    [
        ("q=PO", ["poisson", "power"]),
        ("family=samplers", ["poisson"]),
        ("verdict=known&device=cpu", ["power"]),
        ("sort=worst", ["power", "log1p", "poisson"]),
        ("dtype=float8", ["log1p", "poisson", "power"]),
    ],
)
def test_views_of_the_matrix(visit, fragment, ops):
    assert shown_ops(visit(f"index.html#{fragment}")) == ops


def test_with_no_filter_the_script_agrees_with_the_written_page(visit, browser, folder):
    plain = browser.new_page(java_script_enabled=False)
    plain.goto(f"{folder.as_uri()}/index.html")

    def shown(page):
        parts = page.locator("td a, .bar span, .judged, #findings li:visible a").all()
        return [(each.get_attribute("class"), each.inner_text().split(), each.get_attribute("href")) for each in parts]

    assert shown(plain) == shown(visit("index.html"))


def test_a_known_fault_looks_like_a_failure(visit):
    known = entry(visit("index.html"), "power", 1)
    expect(known).to_have_text("✗ NaN f32 known")
    expect(known).to_have_class("critical")


def test_the_matrix_works_by_keyboard(visit):
    page = visit("index.html")
    entry(page, "log1p", 0).focus()
    for key in ["ArrowDown", "ArrowDown", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator(".lead").first).to_contain_text("On poor in float32: critical fault")
    expect(page.locator("h1")).to_have_text("power(x, y)")


def test_the_sections_of_an_op(visit):
    page = visit("op.html#op=log1p&region=everyday")
    figures = page.locator("#values tbody tr", has_text="poor").locator("td").all_inner_texts()
    assert (figures[0], figures[2:5], figures[-1]) == ("1,000", ["≤ 0.5", "129 sampled", "99.7%"], "✗ 3")
    assert page.locator("#edges tbody .chip").all_inner_texts() == ["✓ -inf", "✗ nan"]
    expect(page.locator("#agreement")).to_contain_text("99.7%")
    expect(page.locator("#cells")).to_contain_text("the result varies with the layout")
    expect(page.locator("#faults .fault")).to_have_count(3)
    drawn(page.locator("#gradients .chart"))
    page.get_by_label("Dtype").select_option("float64")
    expect(page.locator("#values h2")).to_contain_text("float64")
    page.go_back()
    expect(page.locator("#values h2")).to_contain_text("float32")


def test_two_arguments_get_a_heat_map_and_nan_is_marked(visit):
    page = visit("op.html#op=power")
    expect(drawn(page.locator("#values .chart").first)).to_contain_text("infinite error")
    heat_map = drawn(page.locator(".heat-maps .chart"))
    expect(heat_map.locator(".hm image")).to_be_attached()
    marked = heat_map.evaluate("chart => chart.data[0].text.flat().filter(text => text?.includes('NaN'))")
    assert marked
    assert all(" to 4<br>y" in text or text.startswith("x from 4 ") for text in marked)


def test_search_knows_the_frameworks_own_names(visit):
    expect(visit("index.html#q=raise").locator("#matrix tbody tr:visible")).to_have_count(1)


def test_what_was_never_judged_is_not_said_to_be_free_of_faults(visit):
    expect(visit("op.html#op=power&backend=good").locator("#faults")).to_contain_text("Nothing was judged")


def test_a_change_links_to_its_cell(visit):
    page = visit("index.html")
    page.get_by_role("link", name="Changes").click()
    page.locator("#broke").get_by_role("link", name="cpu/float32/values/wide").click()
    expect(page.locator("#cell")).to_contain_text("conformance repro log1p/poor/cpu/float32/values/wide")
    expect(page.locator("#choose-region")).to_have_value("wide")


def test_a_link_to_what_the_report_lacks_says_so(visit):
    expect(visit("op.html#op=nothing").locator("h1")).to_contain_text("no op “nothing”")
    expect(visit("op.html#op=log1p&cell=gone").locator(".alert")).to_contain_text("no cell “gone”")


@pytest.mark.parametrize("view", VIEWS)
def test_text_stays_text_and_pages_fit_a_dark_phone(visit, view):
    page = visit("index.html")
    page.set_viewport_size({"width": 380, "height": 800})
    page.emulate_media(color_scheme="dark")
    visit(view)
    for chart in page.locator(".chart").all():
        drawn(chart)
    assert MARKUP in page.locator("main").text_content()
    expect(page.locator("#injected")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") <= 380
    expect(page.locator("body")).to_have_css("background-color", "rgb(15, 20, 26)")
