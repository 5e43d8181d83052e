"""Open a `folder` of pages from disk. A visit also fails its test on a console error or a network request."""

import pytest
from report_browser import CHROMIUM, chromium

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=60_000)
NEEDS_CHROMIUM = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on PATH")]


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, folder):
    context = browser.new_context(offline=True, permissions=["clipboard-read", "clipboard-write"])
    context.set_default_timeout(60_000)
    page, problems = context.new_page(), []
    local = (folder.as_uri(), "data:", "blob:")
    page.on("console", lambda message: message.type == "error" and problems.append(message.text))
    page.on("pageerror", lambda error: problems.append(str(error)))
    page.on("request", lambda request: request.url.startswith(local) or problems.append(request.url))

    def visit(view):
        page.goto("about:blank")
        page.goto(f"{folder.as_uri()}/{view}")
        expect(page.locator("h1")).to_be_visible()
        return page

    yield visit
    context.close()
    assert problems == []


def shown_ops(page):
    return page.locator("#matrix tbody tr:visible th a").all_inner_texts()


def entry(page, op, column):
    return page.locator(f'tr[data-op="{op}"] td a').nth(column)


def drawn(chart):
    chart.scroll_into_view_if_needed()
    expect(chart.locator(".point").first).to_be_attached()
    return chart
