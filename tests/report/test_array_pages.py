"""The page of an op of whole arrays, in a browser."""

import numpy as np
import pytest
from report_visits import NEEDS_CHROMIUM, browser, drawn, expect, visit  # noqa: F401

import conformance

pytestmark = NEEDS_CHROMIUM


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    def kernel(a, b):
        result = (a.astype(np.float16) @ b.astype(np.float16).astype(np.float32)).astype(np.float32)
        return np.where(np.arange(b.shape[1]) < 24, a @ b, result)

    shapes = [[(4, k), (k, 48)] for k in (8, 64, 512)]
    conformance.check(kernel, "matmul", shapes=shapes).write(path := tmp_path_factory.mktemp("arrays"))
    return path


def test_error_against_length_the_wrong_outputs_and_the_arithmetic(visit):
    page = visit("op.html#op=matmul&arrays=values/sparse")
    assert drawn(page.locator("#lengths .chart")).locator(".point").count() >= 6
    first_row = page.locator(".failure-map i").evaluate_all(
        "patches => patches.slice(0, 48).map(each => !!each.style.opacity)"
    )
    assert not any(first_row[:24]) and any(first_row[24:])
    expect(page.locator("#arithmetic")).to_contain_text("products keep 11 bits, as TF32 does")
    expect(page.locator("#faults")).to_contain_text("products keep 11 bits")
