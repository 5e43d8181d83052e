import numpy as np
import pytest
from scipy import stats

import conformance
from conformance.backends import Backend
from conformance.backends.adapters import numpy_samplers as sound
from conformance.checks.samplers import examination as draws
from conformance.checks.samplers import inference, laws
from conformance.checks.samplers import task as distribution
from conformance.checks.subject import Subject
from conformance.dtypes.dtype import DTYPES
from conformance.errors import UsageError
from conformance.judge.scope import Scope
from conformance.results.news import SAME_PLATFORM, as_known, news_in
from conformance.runtime.runners import InProcess
from conformance.spec.loader import load_specs

OPS = list(sound.SOUND)


def tasks(op, dtype="float32", seed=0, samples=None):
    [spec] = load_specs(ops=[op])
    return {task.name: task for task in distribution.plan(Scope(spec, DTYPES[dtype], seed=seed, samples=samples))}


def run(function, task):
    backend = Backend()
    backend.name, backend.bindings = "mine", {task.op: function}
    return task.run(Subject(InProcess(backend, "cpu")))


def biased(share):
    def categorical(logits, n, seed):
        return sound.categorical(logits, n, seed) * (np.random.default_rng([seed, 1]).random((len(logits), n)) >= share)

    return categorical


@pytest.mark.parametrize("op", OPS)
def test_a_sound_callable_passes(op):
    conformance.check(getattr(sound, op), op).assert_passed()


@pytest.mark.slow
def test_sound_samplers_pass_on_200_seeds():
    dtypes, p_values = list(DTYPES), []
    for seed in range(200):
        for op in OPS:
            cases = tasks(op, dtypes[seed % 4], seed, samples=2048).values()
            cases = [task for task in cases if task.case.seeded]
            cell = run(getattr(sound, op), cases[seed // 4 % len(cases)])
            assert cell.verdict == "pass", (seed, cell)
            p_values.append(cell.frequencies.p_value)
    assert np.mean(np.array(p_values) < 0.01) <= 0.01


def test_a_categorical_bias_of_two_percent_is_caught():
    result = conformance.check(biased(0.02), "categorical")
    [cell] = [cell for cell in result.cells if cell.name == "long"]
    assert not result.passed
    assert list(cell.causes) == ["bad-fit"]
    assert sum(cell.frequencies.observed) == pytest.approx(sum(cell.frequencies.expected)) == cell.points


@pytest.mark.parametrize("op", [op for op in OPS if op != "categorical"])
def test_a_parameter_off_by_two_percent_is_caught(op):
    def sampler(*args):
        *others, last, n, seed = args
        return getattr(sound, op)(*others, last * np.float32(0.98), n, seed)

    assert "bad-fit" in run(sampler, tasks(op)["everyday"]).causes


def shares_noise(logits, n, seed):
    return (logits[:, None] + np.random.default_rng(seed).gumbel(size=(n, logits.shape[1]))).argmax(axis=2)


def stutters(logits, n, seed):
    return sound.categorical(logits, n // 2, seed).repeat(2, axis=1)


def refuses(logits, n, seed):
    raise ValueError("no")


fresh = np.random.default_rng(5)
MUTANTS = {
    "constant": (lambda logits, n, seed: np.zeros((len(logits), n), int), "batch", {"not-random", "bad-fit"}),
    "own seed": (lambda logits, n, seed: sound.categorical(logits, n, 7), "batch", {"not-random"}),
    "no seed": (lambda logits, n, seed: sound.categorical(logits, n, fresh), "batch", {"not-repeatable"}),
    "shared noise": (shares_noise, "batch", {"dependent"}),
    "stutter": (stutters, "batch", {"dependent"}),
    "first row": (lambda logits, n, seed: sound.categorical(logits[[0, 0, 0]], n, seed), "batch", {"bad-fit"}),
    "from one": (lambda *args: sound.categorical(*args) + 1, "batch", {"out-of-range", "bad-fit"}),
    "floats": (lambda *args: sound.categorical(*args).astype(float), "batch", {"wrong-dtype"}),
    "always int64": (lambda logits, n, seed, dtype: sound.categorical(logits, n, seed), "int32", {"wrong-dtype"}),
    "transposed": (lambda *args: sound.categorical(*args).T, "batch", {"wrong-shape"}),
    "even classes": (lambda *args: sound.categorical(*args) // 8 * 8, "classes-1000", {"bad-fit"}),
    "raises": (refuses, "batch", {"raised"}),
}


@pytest.mark.parametrize("name", MUTANTS)
def test_each_fault_gets_its_cause(name):
    function, case, causes = MUTANTS[name]
    assert set(run(function, tasks("categorical")[case]).causes) == causes


def test_one_draw_of_a_class_of_probability_zero_fails():
    def sampler(logits, n, seed):
        result = sound.categorical(logits, n, seed)
        result[0, 9] = 2
        return result

    assert run(sampler, tasks("categorical")["extreme"]).causes == {"out-of-range": 1}


def test_one_draw_per_row_must_differ_between_rows():
    cell = run(shares_noise, tasks("categorical", samples=4096)["one-per-row"])
    assert "bad-fit" in cell.causes


def test_a_known_bias_stays_known_on_other_seeds_and_a_worse_one_is_news():
    def cell(share, seed):
        return run(biased(share), tasks("categorical", seed=seed)["skewed"])

    known = as_known(cell(0.3, 0), 0)
    assert not any(news_in(cell(0.3, seed), known, seed, SAME_PLATFORM) for seed in range(30))
    assert all(news_in(cell(1.0, seed), known, seed, SAME_PLATFORM) for seed in (0, 1))
    assert news_in(cell(0.36, 0), known, 0, SAME_PLATFORM)


@pytest.mark.parametrize("n", [8, 60])
def test_p_values_hold_where_expected_counts_are_small(n):
    law = laws.categorical(np.array([1, 1e-3, 1e-3]))
    p_values, chances = [], []
    for second, third in np.ndindex(6, 4):
        counts = [n - second - third, second, third]
        p_values.append(inference.fit(np.repeat([0.0, 1, 2], counts), law).p_value)
        chances.append(stats.multinomial.pmf(counts, n, law.classes))
    p_values, chances = np.array(p_values), np.array(chances)
    assert p_values.min() < draws.SIGNIFICANCE
    assert all(chances[p_values <= level].sum() <= level for level in p_values[p_values < 1])


def test_a_few_draws_that_repeat_by_chance_are_no_fault():
    for seed in range(20):
        assert run(sound.categorical, tasks("categorical", seed=seed, samples=1)["skewed"]).verdict == "pass"


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
def test_a_uniform_grid_as_coarse_as_the_dtype_passes(dtype):
    def sampler(low, high, n, seed):
        steps = round(1 / DTYPES[dtype].eps)
        unit = (np.random.default_rng(seed).integers(steps, size=(len(low), n)) / steps).astype(low.dtype)
        return low[:, None] + (high - low)[:, None] * unit

    conformance.check(sampler, "random_uniform", dtype=dtype).assert_passed()


@pytest.mark.parametrize(("op", "parameter"), [("gamma", 0.001), ("gamma", 20000), ("poisson", 10), ("poisson", 1e5)])
def test_the_laws_agree_with_the_oracle(op, parameter):
    law = getattr(laws, op)(DTYPES["float64"], parameter)
    edges, cdf = law.edges[law.edges > 1e-300], law.cdf[law.edges > 1e-300]
    if op == "gamma":
        true = conformance.reference("gammainc", parameter, edges)
    else:
        true = conformance.reference("gammaincc", edges + 1, parameter)
    assert cdf == pytest.approx(true, abs=1e-9)


@pytest.mark.parametrize(
    ("op", "case", "message"),
    [
        ("random_gamma", "rows: [0]", "one positive shape"),
        ("random_normal", "rows: [1]", "a mean and a positive std"),
        ("random_gamma", "rows: [1e300]", "not finite"),
        ("random_gamma", "rows: [1], output: int32", "samplers of integers"),
        ("random_gama", "rows: [1]", "random_gamma"),
        ("categorical", "rows: [[-inf, -inf]]", "not all -inf"),
        ("categorical", "rows: [[0, 0], [0]]", "differ in length"),
        ("categorical", "rows: [[0]], spread: 1000000", "too large"),
    ],
)
def test_a_bad_case_is_explained(tmp_path, op, case, message):
    (spec := tmp_path / "spec.yaml").write_text(f"op: {op}\nargs: [x]\ndistribution:\n  mine: {{{case}}}\n")
    with pytest.raises(UsageError, match=message):
        conformance.check(sound.random_gamma, op, specs=spec)
