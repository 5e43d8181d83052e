"""A small run that holds every kind of cell, and text that tries to be markup."""

import numpy as np

from conformance.judge.binning import ErrorBins
from conformance.results.faults import Fault, Witness
from conformance.results.records import (
    Agreement,
    BackendInfo,
    Cell,
    Derivative,
    EdgeRow,
    Environment,
    Frequencies,
    OpInfo,
    Recipe,
    Results,
)
from conformance.results.sites import site_of

MARKUP = '</script><img src="marker.png" id="injected"><b>bold</b>'


def profile_of(args, errors, limit=2):
    errors = np.asarray(errors, float).reshape(len(args[0]), -1)
    profiler = ErrorBins()
    profiler.add_errors(tuple(args), errors, np.abs(errors) > limit, np.ones(errors.shape, bool))
    return profiler.profile()


def cell(op, backend, check="values", name="everyday", dtype="float32", cause=None, witness=None, **fields):
    if cause:
        site = site_of(cause, witness, dtype).model_copy(update={"allowed": 2, "count": 3})
        fault = Fault(count=3, max_ulp=witness.ulp or 0, witness=witness, sites=[site])
        fields = {"verdict": "fail", "failing": 3, "causes": {cause: 3}, "faults": {cause: fault}} | fields
    if witness:
        fields = {"worst": witness, "max_ulp": witness.ulp or 0} | fields
    fields = {"verdict": "pass", "core": True, "points": 1000, "limit": "2 ULP"} | fields
    return Cell(
        op=op, backend=backend, dtype=dtype, check=check, name=name, **{"device": "cpu", "closest": (0.5, 2)} | fields
    )


def sample_results():
    x = np.linspace(-0.9, 3, 1000)
    noise = np.random.default_rng(0).uniform(-0.5, 0.5, 1000)
    spiked = np.where(np.abs(x - x[125]) < 0.005, 128, noise)
    smooth, rough = profile_of([x], noise), profile_of([x], spiked)
    right = Witness(args=["1.5"], got="0.9162907", want="0.91629073187415506518", ulp=0.5)
    wrong = Witness(args=["-0.40625"], got="-0.5213", want="-0.52129692363328608707", ulp=129, accepts=["-0.5212969"])
    nan = Witness(args=["2.0", "3.0"], got="nan", want="8", ulp=np.inf, accepts=["8.0"])
    said = Witness(args=[], got="", want="", message=MARKUP)
    pair = [x + 1, np.random.default_rng(1).uniform(-4, 4, 1000)]
    pole = EdgeRow(witness=Witness(args=["-1.0"], got="-inf", want="-inf", ulp=0), accepts=["-inf"], why=MARKUP)
    missed = Witness(args=["-1.0"], got="nan", want="-inf", ulp=np.inf, accepts=["-inf"])
    missed_pole = pole.model_copy(update={"witness": missed, "cause": "spurious-nan"})
    derivative = Derivative(args=["x"], mode="reverse", incoming=1.0)
    agreement = Agreement(peer="good", identical=997, nearer=0, peer_nearer=3)
    counts = Frequencies(
        labels=["0", "1", MARKUP], observed=[48, 31, 21], expected=[50, 30, 20], p_value=0.9, significance=1e-7
    )
    cells = [
        cell("log1p", "good", witness=right, profile=smooth),
        cell("log1p", "good", dtype="float64", witness=right, profile=smooth),
        cell("log1p", "good", "edges", "table", witness=pole.witness, rows=[pole], core=False),
        cell("log1p", "good", "shapes", "layouts", reason="the result varies with the layout"),
        cell("log1p", "poor", cause="inaccurate", witness=wrong, profile=rough),
        cell("log1p", "poor", name="wide", cause="inaccurate", witness=wrong, profile=rough, core=False),
        cell("log1p", "poor", dtype="float64", witness=right, profile=smooth),
        cell("log1p", "poor", "edges", "table", "float32", "spurious-nan", missed, rows=[missed_pole], core=False),
        cell("log1p", "poor", "gradients", "reverse-x-core", witness=right, profile=smooth, derivative=derivative),
        cell("log1p", "poor", "agreement", "good-core", witness=right, agreement=agreement),
        cell("log1p", "poor", "calls", "integers", cause="did-not-raise", witness=said, notes=[MARKUP], core=False),
        cell("poisson", "good", "distribution", "small", frequencies=counts),
        cell("poisson", "poor", "distribution", "small", verdict="unsupported", reason=MARKUP),
        cell("power", "good", verdict="error", reason=MARKUP),
        cell(
            "power",
            "poor",
            cause="spurious-nan",
            witness=nan,
            verdict="known",
            profile=profile_of(pair, np.where(x > 2.99, np.inf, noise)),
        ),
    ]
    info = BackendInfo(
        adapter="poor",
        versions={"poor": MARKUP},
        flags={"POOR_FLAGS": MARKUP},
        conventions={"ties": "to even"},
        recipes={"float32": Recipe(setup="", call="got = f(*args)", array_dtype="float32")},
        functions={"log1p": "np.log1p", "power": "np.power"},
    )
    return Results(
        seed=7,
        environment=Environment(commands=[MARKUP], backends={"good": BackendInfo(adapter="good"), "poor": info}),
        ops={
            "log1p": OpInfo(args=["x"], family="elementary", summary=MARKUP),
            "poisson": OpInfo(args=["rate"], family="samplers"),
            "power": OpInfo(args=["x", "y"], aliases=["raise"], family="elementary", oracle_covers=MARKUP),
        },
        cells=cells,
    )


def older_results():
    """The sample run, before log1p broke."""
    results = sample_results()
    cells = [
        cell(*each.id[:2], each.check, each.name, each.dtype) if each.op == "log1p" else each for each in results.cells
    ]
    return results.model_copy(update={"cells": cells})
