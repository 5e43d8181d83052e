"""Reproducers exit with 1 while the fault is there and with 0 once it is gone, and quote only what can stand alone."""

import functools
import math
from math import floor as round

import numpy as np
import pytest

from conformance.backends.adapters.scipy import SciPy
from conformance.backends.protocol import Backend, Script
from conformance.backends.quoting import bound_to, source_of, undefined_names
from conformance.backends.registry import is_installed, load_backend
from conformance.engine.backend_info import describe_backend
from conformance.report.reproducers.bug_report import issue_text
from conformance.report.reproducers.script import reproducer_script
from conformance.results.details import AgreementDetails, ArrayPattern, GapLimit, SamplerDetails, ShapeDetails
from conformance.results.faults import Fault, Witness
from conformance.results.findings.ranking import findings_of
from conformance.results.records import Agreement, BackendInfo, Cell, Derivative, Environment, OpInfo, Recipe, Results

PLAIN = Recipe(setup="", call="got = f(*args)", array_dtype="float64")
LARGEST = float(np.finfo("float32").max)


def fault(backends, witness, cause="inaccurate", op="log", args=("x",), integers=(), **fields):
    """The arguments of `reproducer_script`, for a cell of the first backend."""
    fields = {"dtype": "float64", "check": "values", "limit": "8 ULP"} | fields
    faults = {cause: Fault(count=1, max_ulp=9, witness=witness)}
    cell = Cell(op=op, backend=next(iter(backends)), device="cpu", name="low", verdict="fail", faults=faults, **fields)
    ops = {op: OpInfo(args=list(args), integers=list(integers))}
    return Results(environment=Environment(backends=backends), ops=ops, cells=[cell]), cell, cause, witness


def toy(source, adapter="toy", dtype="float64", recipe=PLAIN):
    return {adapter: BackendInfo(adapter=adapter, recipes={dtype: recipe}, functions={"log": source})}


def giving(value, **options):
    return toy(f"lambda x: np.full(x.shape, float({str(value)!r}))", **options)


def shipped(name, op):
    if not is_installed(backend := load_backend(name)):
        pytest.skip(f"{name} is not installed")
    return {name: describe_backend(backend, "cpu", [op], {})}


def status(script):
    try:
        exec(script, {})
    except SystemExit as stop:
        return stop.code
    return 0


def run_apart(project, name, script, status):
    assert "conformance" not in script
    project.env |= load_backend(name).caches(project.root / "compiled")
    return project.python(project.write("script.py", script), status=status)


def one_expression(x: float, axis: int = -1) -> float:
    """A docstring."""
    import cmath

    return cmath.log(x).real * abs(axis)


def uses_a_module(x):
    return [math.log(each) for each in x]


def uses_a_default(x, largest=LARGEST):
    return min(x, largest)


def uses_a_shadowed_builtin(x):
    return round(x)


def calls_itself(x):
    return x and calls_itself(x - 1)


@functools.wraps(one_expression)
def wrapper(x):
    return x


def closure(scale):
    def scaled(x):
        return scale * x

    return scaled


def test_a_function_is_quoted_as_briefly_as_the_setup_allows():
    assert source_of("lambda x:  x") == "lambda x:  x"
    assert source_of(one_expression, "import cmath") == "lambda x, axis=-1: cmath.log(x).real * abs(axis)"
    exec(bound_to("f", source_of(one_expression)), namespace := {})
    assert namespace["f"](math.e, axis=2) == 2


@pytest.mark.parametrize(
    "function",
    [
        *(uses_a_module, uses_a_default, uses_a_shadowed_builtin, calls_itself, wrapper, closure(2)),
        *(lambda x: x, np.log, functools.partial(one_expression, axis=0), SciPy().compile),
    ],
)
def test_a_function_that_cannot_stand_alone_is_not_quoted(function):
    assert source_of(function) is None


def test_undefined_names_are_found_at_any_depth():
    assert undefined_names("import a.b\nf = lambda x: [a.b(c, x, y) for y in len(d)]") == {"c", "d"}


@pytest.mark.parametrize(
    ("got", "accepted", "passing", "failing"),
    [
        ("3.0", {"within": ("1", "2"), "accepts": ["1.5"]}, [1, 2], [0.99, 3, "nan"]),
        ("3.0", {"within": ("1", "2"), "also_within": [("-2", "-1")]}, [1.5, -1.5], [0, 3]),
        ("3.0", {"within": ("1e308", "1.7e308"), "accepts": ["1.5e308", "inf"]}, [1e308, "inf"], [3, "-inf"]),
        ("3.0", {"within": ("-1e-9", "1e-9"), "accepts": ["1e-30"]}, [0.0, -0.0, -1e-9], [3]),
        ("-0.0", {"within": ("-1e-9", "1e-9"), "accepts": ["0.0"]}, [0.0, 1e-10], [-0.0]),
        ("0.0", {"accepts": ["-0.0", "nan"]}, [-0.0, "nan"], [0.0]),
        ("0.0", {"accepts": ["raises"]}, ["no number"], [0.0]),
    ],
)
def test_the_verdict_is_membership(got, accepted, passing, failing):
    witness = Witness(args=["2.0"], got=got, want="1.5", ulp=9, **accepted)
    statuses = [status(reproducer_script(*fault(giving(value), witness))) for value in passing + failing]
    assert statuses == [0] * len(passing) + ["FAIL: inaccurate"] * len(failing)


def test_a_script_that_knows_no_right_answer_neither_passes_nor_accuses():
    assert status(reproducer_script(*fault(giving(3), Witness(args=["2.0"], got="3.0", want="1.5")))) == 2


def test_an_exception_is_named_as_the_fault():
    witness = Witness(args=["2.0"], got="raised", want="1.5")
    statuses = [status(reproducer_script(*fault(giving(value), witness, "raised"))) for value in ("no number", 1.5)]
    assert statuses == ["FAIL: raised", 0]


def test_the_limit_shown_is_the_witnesss_own():
    witness = Witness(args=["2.0"], got="3.0", want="1.5", ulp=9, limit="4 ULP", accepts=["1.5"])
    results = fault(giving(3), witness)[0]
    text = issue_text(results, findings_of(results)[0], witness)
    assert "within 4 ULP" in text
    assert "print('limit', '4 ULP')" in text
    assert "8 ULP" not in text


@pytest.mark.parametrize(
    ("limit", "one", "other", "agree"),
    [
        ({"rtol": 0.5}, 1.0, 2.0, True),  # only 1 is near 2
        ({"rtol": 0.5}, 1.0, 2.5, False),
        ({"ulp": 4}, 1.0, 1 + 4 * 2.0**-23, True),
        ({"ulp": 4}, 1.0, 1 + 5 * 2.0**-23, False),
        ({"ulp": 4}, 2 - 8 * 2.0**-23, 2.0, True),
        ({"ulp": 4}, 0.0, 4 * 2.0**-149, True),
        ({"ulp": 4}, LARGEST, math.inf, True),
        ({"ulp": 4}, LARGEST, -math.inf, False),
        ({"ulp": 4}, 0.0, -0.0, False),
        ({"ulp": 4}, math.nan, math.nan, True),
        ({"ulp": 4}, math.nan, 1.0, False),
        ({"ulp": 4, "floor": 0.125}, 0.0, 0.125, True),
        ({"atol": 0.125}, 0.0, 0.25, False),
        ({"exact": True}, 1.0, 1 + 2.0**-23, False),
        ({"exact": True}, 1.0, 1.0, True),
    ],
)
def test_two_results_agree_if_either_is_within_the_limit_of_the_other(limit, one, other, agree):
    details = AgreementDetails(peer_got="0.0", attributes={}, limit=GapLimit(**limit))
    witness = Witness(args=["2.0"], got="3.0", want="1.5", details=details)
    agreement = Agreement(peer="peer", identical=0, nearer=0, peer_nearer=0)
    for own, peer in ((one, other), (other, one)):
        backends = giving(own, dtype="float32") | giving(peer, adapter="peer", dtype="float32")
        case = fault(backends, witness, "disagrees", check="agreement", dtype="float32", agreement=agreement)
        assert status(reproducer_script(*case)) == (0 if agree else "FAIL: disagrees")


@pytest.mark.parametrize("source", ["mine.log", "lambda x: helper(x)"])
def test_text_that_the_setup_leaves_undefined_goes_through_the_adapter(source):
    script = reproducer_script(*fault(toy(source), Witness(args=["2.0"], got="3.0", want="1.5", accepts=["1.5"])))
    assert "adapter_function('toy'" in script
    assert source not in script


def test_a_recipe_that_converts_arrays_is_not_trusted_with_their_alignment():
    recipe = Recipe(setup="", call="got = f(*args)", array_dtype="float32")
    for layout, is_quoted in (("strided", True), ("offset", False)):
        array = ArrayPattern(values=["2.0"], shape=[3], layout=layout, dtype="bfloat16")
        details = ShapeDetails(arrays=[array], axis=-1, backward=False, index=[0])
        witness = Witness(args=["2.0"], got="3.0", want="1.5", accepts=["1.5"], details=details)
        case = fault(giving(3, dtype="bfloat16", recipe=recipe), witness, check="shapes", dtype="bfloat16")
        assert ("adapter_function" not in reproducer_script(*case)) == is_quoted


def test_a_witness_without_its_details_is_refused():
    for check in ("agreement", "shapes", "calls", "distribution"):
        with pytest.raises(ValueError, match="lacks the details"):
            reproducer_script(*fault(giving(3), Witness(args=[], got="raised", want=""), "raised", check=check))


class MoreBindings(SciPy):
    modules = (*SciPy.modules, "cmath")
    bindings = {"log": one_expression, "cos": uses_a_module}


class OtherCall(SciPy):
    def compile(self, function):
        return lambda x: function(x.astype("float32")).astype(x.dtype)


class OtherCallAndScript(OtherCall):
    def script(self, device, dtype):
        return Script("", "got = f(args[0].astype('float32'))")


class Text(Backend):
    bindings = {"log": "lambda x: np.log(x) + 1"}

    def script(self, device, dtype):
        return Script("", "got = f(*args)")


@pytest.mark.parametrize(
    ("plugin", "functions"),
    [
        (MoreBindings, {"log": "lambda x, axis=-1: cmath.log(x).real * abs(axis)"}),
        (OtherCall, {}),
        (OtherCallAndScript, {"log": "np.log", "cos": "np.cos"}),
        (Text, Text.bindings),
    ],
)
def test_a_plug_in_is_quoted_where_the_script_does_what_its_worker_does(plugin, functions):
    assert describe_backend(plugin(), "cpu", ["log", "cos"], {}).functions == functions


@pytest.mark.slow
@pytest.mark.parametrize("name", ["jax", "torch", "tf-xla", "paddle-static"])
def test_a_second_derivative_on_a_framework(project, name):
    derivative = Derivative(args=["x", "x"], mode="reverse", incoming=3.0)
    witness = Witness(args=["2.0"], got="0.0", want="-0.75", within=("-0.7501", "-0.7499"), length=4)
    case = fault(shipped(name, "log"), witness, check="gradients", derivative=derivative)
    run_apart(project, name, reproducer_script(*case), 0)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["scipy", "torch", "jax-eager"])
def test_an_axis_and_a_layout_on_a_framework(project, name):
    array = ArrayPattern(values=[["0.0", "0.0"], ["1.0", "1.0"]], shape=[3], layout="strided", dtype="float64")
    details = ShapeDetails(arrays=[array], axis=0, backward=False, index=[1])
    witness = Witness(args=[["1.0", "1.0"]], got="0.0", want="1.693", within=("1.693", "1.694"), details=details)
    case = fault(shipped(name, "logsumexp"), witness, op="logsumexp", check="shapes")
    run_apart(project, name, reproducer_script(*case), 0)


@pytest.mark.slow
def test_a_bfloat16_script_for_torch_keeps_strides(project):
    backends = shipped("torch", "log")
    backends["torch"].functions["log"] = "lambda x: torch.full_like(x, x.stride(0) * x.element_size())"
    array = ArrayPattern(values=["2.0"], shape=[3], layout="strided", dtype="bfloat16")
    details = ShapeDetails(arrays=[array], axis=-1, backward=False, index=[0])
    witness = Witness(args=["2.0"], got="2.0", want="4", accepts=["4.0"], details=details)
    run_apart(project, "torch", reproducer_script(*fault(backends, witness, check="shapes", dtype="bfloat16")), 0)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["scipy", "torch", "tf-xla", "paddle-static"])
def test_a_sampler_on_a_framework(project, name):
    backends, sampler = shipped(name, "random_normal"), load_backend(name).samplers["random_normal"]
    details = SamplerDetails(
        function=source_of(sampler.function),
        set_seed=sampler.set_seed,
        tensor_seed=sampler.tensor_seed,
        rows=[["5.0", "1.0"]],
        draws=1000,
        one_per_row=False,
        seeds=[1],
        band=("-inf", "5.0"),
        plausible=(400, 600),
    )
    witness = Witness(args=[], got="0%", want="50%", details=details)
    case = fault(backends, witness, "bad-fit", op="random_normal", check="distribution")
    run_apart(project, name, reproducer_script(*case), 0)
