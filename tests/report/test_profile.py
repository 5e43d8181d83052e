import re

import numpy as np
import pytest
from report_samples import profile_of

from conformance.judge.binning import ErrorBins
from conformance.results.error_profile import KEY_FRACTION_BITS, LETTERS, LEVELS


def read_run(run):
    bins, key = {}, 0
    for gap, letter, marks in re.findall(r"(-?\d*)([^\d!*-])([!*]*)", run):
        key += int(gap or 0)
        bins[key], key = (LEVELS[LETTERS.index(letter)], marks), key + 1
    return bins


def bin_of(values, shift):
    magnitude = np.abs(values).view(np.int64) >> (52 - KEY_FRACTION_BITS + int(shift))
    return np.where(np.signbit(values), ~magnitude, magnitude)


def expected_bins(bins, errors):
    expected = {}
    for key in np.unique(bins):
        own = np.abs(errors[bins == key])
        level = next(level for level in LEVELS if level >= own[np.isfinite(own)].max(initial=0))
        expected[key] = level, "!" * bool((own > 2).any()) + "*" * bool(np.isinf(own).any())
    return expected


def histogram(profile):
    return {LEVELS[LETTERS.index(letter)]: int(n) for letter, n in re.findall(r"(\D)(\d+)", profile.histogram)}


@pytest.fixture(params=["narrow", "everyday", "binades"])
def points(request):
    rng = np.random.default_rng(0)
    shape = (2, 3000)
    args = {
        "narrow": rng.uniform(0.3, 0.5, shape),
        "everyday": rng.uniform(-10, 10, shape),
        "binades": np.ldexp(rng.uniform(-1, 1, shape), rng.integers(-1080, 1024, shape)),
    }[request.param]
    errors = rng.normal(size=3000) * 0.4
    errors[rng.integers(0, 3000, 12)] = [np.inf, np.inf, 1e308, -1e9, 700, 33, 17, 3, 2, 0.5, 0, 5e-324]
    return *args, errors


def test_each_bin_keeps_its_maximum_and_its_marks(points):
    x, y, errors = points
    for args in ([x], [x, y]):
        for values, curve in zip(args, profile_of(args, errors).curves, strict=True):
            shift, run = curve.split(":")
            assert read_run(run) == expected_bins(bin_of(values, shift), errors)


def test_so_does_each_square_of_a_heat_map(points):
    *args, errors = points
    shifts, run = profile_of(args, errors).heat.split(":")
    bins = map(bin_of, args, shifts.split(","))
    rows, columns = (np.unique(each, return_inverse=True)[1] for each in bins)
    assert read_run(run) == expected_bins(rows * (columns.max() + 1) + columns, errors)


def test_blocks_merge_into_the_profile_of_the_whole(points):
    x, y, errors = points
    profiler = ErrorBins()
    for rows in np.array_split(np.argsort(x), 7):
        part = errors[rows, None]
        profiler.add_errors((x[rows], y[rows]), part, np.abs(part) > 2, np.ones(part.shape, bool))
    assert profiler.profile() == profile_of([x, y], errors)


def test_a_narrow_spike_is_resolved_and_size_is_bounded():
    x = np.random.default_rng(0).uniform(-1, -0.37, 300_000)
    profile = profile_of([x], np.where(np.abs(x + 0.41) < 0.001, 100, 0.5))
    bins = read_run(profile.curves[0].split(":")[1])
    assert sum(marks == "!" for _, marks in bins.values()) <= 2 < 64 <= len(bins)
    assert len(profile.model_dump_json()) < 300


def test_vectors_get_a_distribution_and_outliers_stay_out_of_the_bias():
    profile = profile_of([np.ones((2, 3))], [[0, -0.5, 0.51], [0.99, 1e9, np.inf]])
    assert histogram(profile) == {0: 1, 0.5: 1, 0.625: 1, 1: 1, 2**32: 1, np.inf: 1}
    assert (profile.bias, profile.curves) == (0.25, None)


def test_points_that_do_not_count_stay_out():
    x, errors, profiler = np.array([1.0, 2.0, np.nan]), np.array([[np.inf], [1.0], [0.0]]), ErrorBins()
    profiler.add_errors((x,), errors, errors > 2, errors < 0)
    assert profiler.profile() is None
    profiler.add_errors((x,), errors, errors > 2, errors < 2)
    assert histogram(profiler.profile()) == {0: 1, 1: 1}
    assert list(read_run(profiler.profile().curves[0].split(":")[1]).values()) == [(1, "")]
