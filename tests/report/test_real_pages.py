"""The pages of real runs in Chromium: twelve backends, two devices, a sweep, a hang and a failing agreement."""

import re
from itertools import pairwise

import pytest
from report_visits import NEEDS_CHROMIUM, browser, drawn, entry, expect, shown_ops, visit  # noqa: F401
from support import SPEC, Project

pytestmark = NEEDS_CHROMIUM

PLAIN = [f"plain{number}" for number in range(9)]
BACKENDS = """
def mod(x, y):
    return np.fmod(x, np.where(np.abs(y) < np.finfo(y.dtype).tiny, 0 * y, y))

def hanging(x):
    while (x > 1e5).any():
        pass
    return np.log(x)

class Plain(Toy):
    bindings = dict(log=np.log, fmod=np.fmod)

class Hangs(Toy):
    bindings = dict(log=hanging)

class Flushes(Toy):
    peers = ("toy",)
    bindings = dict(log=np.log, fmod=Binding(mod, refuses="lambda x, y: x < -3"))
    def flushes_subnormals(self, device, dtype):
        return "by design"
"""
FMOD = """
op: fmod
args: [x, y]
aliases: [leftover]
dtypes: [float32]
regions: {all: {x: {uniform: [-90, 9]}, y: {log: [0.1, 9]}, samples: 256}}
edges: [{x: 1, y: [least, 2]}]
"""
KNOWN = "if x.dtype == np.float32: y[(x > 2.1) & (x < 2.3)] = 0"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("real"))
    project.write("pyproject.toml", '[tool.conformance]\nspecs = "specs"\ntimeout = 0.1\n')
    project.write("specs/log.yaml", f"{SPEC}agreement: {{}}\n")
    project.write("specs/fmod.yaml", FMOD)
    project.entry_points(
        "toy = toy:Toy", "hangs = toy:Hangs", "flushes = toy:Flushes", *(f"{name} = toy:Plain" for name in PLAIN)
    )

    def write(body):
        project.kernel(body)
        project.write("site/toy.py", (project.root / "site/toy.py").read_text() + BACKENDS)

    write(KNOWN)
    project.run("baseline --backend toy")
    project.run("run --backend toy --out old")
    write(f"{KNOWN}\nif x.dtype == np.float64: y[x > 9e5] *= 1 + 1e-14")
    everyone = " ".join(f"--backend {name}" for name in ["toy", "hangs", "flushes", *PLAIN])
    project.run(f"run {everyone} --out cpu", status=1)
    project.run("run --backend plain0 --device tpu --out tpu")
    project.run("sweep log --backend toy --dtype float32 --range 2 2.125 --out sweep", status=1)
    project.run("merge cpu tpu sweep --out reports", status=1)
    project.run("diff old reports --out reports/apart", status=1)
    return project.root / "reports"


def card(page, backend):
    return page.locator(f'.card[data-backend="{backend}"]')


def test_cards_give_shares_under_the_filters(visit):
    page = visit("index.html")
    expect(page.locator(".card")).to_have_count(12)
    expect(card(page, "toy").locator(".bar")).to_have_text("✗ 100%")
    page.get_by_label("Dtype").select_option("float64")
    expect(card(page, "toy").locator(".bar")).to_have_text("~ 100%")
    card(page, "toy").get_by_role("link", name="1 finding").click()
    expect(page.locator("#findings li:visible")).to_have_text([re.compile("minor.*log is off by", re.DOTALL)])
    page.locator("#findings li:visible a").click()
    expect(page.locator(".fault[open] > summary")).to_contain_text("log is off by")


def test_a_count_leads_to_its_cells(visit):
    page = visit("index.html")
    count = page.get_by_role("link", name=re.compile(r"\d+ fail"))
    number = count.inner_text().split()[0]
    count.click()
    expect(page.locator("#shown")).to_have_text(f"{number} cells in 1 of 2 ops")


def test_a_square_with_news_opens_the_new_fault(visit):
    page = visit("index.html#check=values")
    expect(entry(page, "log", 0)).to_have_text("✗ zero f32 new")
    entry(page, "log", 0).click()
    expect(page.locator(".fault[open] > summary .tag")).to_have_text("new")
    expect(page.locator(".fault", has_text="log returns 0").last.locator("summary .tag")).to_have_text("known")
    page.go_back()
    expect(entry(page, "log", 0)).to_be_focused()


def test_the_dtype_stays_as_it_was(visit):
    page = visit("index.html#dtype=float64")
    page.locator('tr[data-op="log"] th a').click()
    for backend in ("toy", "hangs", "plain3"):
        page.locator(f"#backend-{backend}").click()
        expect(page.locator(".lead").first).to_contain_text(f"On {backend} in float64")


@pytest.mark.parametrize(
    "view",
    [
        "index.html#dtype=float8",
        "findings.html#owner=nobody",
        "op.html#op=log&dtype=float8",
        "op.html#op=log&region=far",
    ],
)
def test_an_unknown_value_in_a_link_is_named(visit, view):
    expect(visit(view).locator(".alert:visible")).to_contain_text(f"“{view.rpartition('=')[2]}”")


def test_points_without_a_result_are_drawn(visit):
    page = visit("op.html#op=log&backend=hangs")
    expect(page.locator("#choose-region")).to_have_value("high")
    texts = drawn(page.locator("#values .chart")).evaluate("chart => chart.data.flatMap(trace => trace.text)")
    assert any("no result: a hang" in (text or "") for text in texts)


def test_an_excused_answer_is_shown_with_its_excuse(visit):
    row = visit("op.html#op=fmod").locator("#edges tbody tr", has_text="e-45")
    expect(row).to_contain_text("≠ nanexcused: subnormals are flushed")


def test_backends_neither_hide_each_other_nor_have_other_axes(visit):
    page = visit("op.html#op=fmod")
    marks = drawn(page.locator("#values .chart").first).evaluate(
        "chart => chart.data.filter(t => t.mode == 'markers' && t.text).flatMap(t => t.x.map((x, i) => [t.xaxis, x, t.y[i]].join()))"
    )
    assert len(marks) == len(set(marks)) > 50
    axes = set()
    for chart in page.locator(".heat-maps .chart").all()[:3]:
        chart.scroll_into_view_if_needed()
        expect(chart.locator(".hm image")).to_be_attached()
        axes.add(chart.evaluate("chart => [chart.layout.xaxis.ticktext, chart.layout.yaxis.ticktext].join()"))
    assert len(axes) == 1


def test_a_link_keeps_the_zoom(visit):
    page = visit("op.html#op=log&region=low")
    drawn(page.locator("#values .chart")).evaluate("chart => Plotly.relayout(chart, {'xaxis.range': [0.35, 0.4]})")
    page = visit(page.url.rpartition("/")[2])
    drawn(page.locator("#values .chart"))
    page.wait_for_function("() => String(document.querySelector('.chart').layout.xaxis.range) == '0.35,0.4'")


def test_a_second_device_a_sweep_and_a_disagreement(visit):
    page = visit("op.html#op=log&dtype=float32&device=cpu")
    expect(page.locator("#searches")).to_contain_text("spurious-zero at")
    expect(page.locator("#agreement tbody tr").first.locator(".chip")).to_have_text("✗ fail")
    page.get_by_label("Device").select_option("tpu")
    expect(page.locator("#cells thead th")).to_have_text(["Check and region", "Limit", "plain0"])
    assert shown_ops(visit("index.html#device=tpu&q=leftover")) == ["fmod"]


def test_the_changes_page_of_a_diff_leads_to_the_report(visit):
    page = visit("apart/changes.html")
    page.locator("#broke a").first.click()
    expect(page.locator("#cell")).to_contain_text("log is off by")


def test_on_a_phone(visit):
    page = visit("index.html")
    page.set_viewport_size({"width": 380, "height": 800})
    visit("op.html#op=log&region=(all)")
    chart = drawn(page.locator("#values .chart"))
    assert chart.evaluate("chart => chart.layout.dragmode") is False
    boxes = sorted(
        (each.bounding_box() for each in chart.locator(".xtick text:visible").all()), key=lambda box: box["x"]
    )
    assert all(left["x"] + left["width"] <= right["x"] for left, right in pairwise(boxes))
    frame = page.locator("#cells .frame")
    frame.evaluate("frame => frame.scrollLeft = 600")
    assert frame.locator("tbody th").first.bounding_box()["x"] > 0
