"""Start Chromium for tests and screenshots. Run this file to retake the README's picture of the report:

python tests/report/report_browser.py RUN docs/images/report.png
"""

import argparse
import shutil
from contextlib import contextmanager
from pathlib import Path

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=flags)
        yield browser
        browser.close()


def main():
    parser = argparse.ArgumentParser(description="Take a picture of a run's HTML report.")
    parser.add_argument("run", type=Path, help="a run's folder")
    parser.add_argument("image", type=Path)
    parser.add_argument("--view", default="index.html", help="such as 'op.html#op=log1p&backend=jax'")
    parser.add_argument("--size", type=int, nargs=2, default=[1440, 1150], metavar=("WIDTH", "HEIGHT"))
    options = parser.parse_args()
    if not (options.run / "index.html").is_file():
        parser.error(f"{options.run} holds no index.html")
    with chromium() as browser:
        page = browser.new_page(viewport=dict(zip(["width", "height"], options.size, strict=True)), offline=True)
        page.goto(f"{options.run.resolve().as_uri()}/{options.view}")
        page.locator("h1").wait_for()
        for chart in page.locator(".chart").all():
            if chart.bounding_box()["y"] < options.size[1]:
                chart.locator(".main-svg").first.wait_for()
        page.screenshot(path=options.image)


if __name__ == "__main__":
    main()
