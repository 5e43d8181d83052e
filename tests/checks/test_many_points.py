"""Large float32 regions take their truth from the fast reference, and are judged exactly as with Arb alone."""

import numpy as np
import pytest
from scipy import special

import conformance
from conformance.oracle.fits import enclosing as truths


@pytest.mark.slow
@pytest.mark.parametrize(("op", "function"), [("exp", np.exp), ("gammaln", special.gammaln), ("tanh", np.tanh)])
def test_fits_give_the_same_cells(op, function, monkeypatch):
    def kernel(x):
        y = function(x.astype(np.float64)).astype(x.dtype)
        return y * (1 + (x.view(np.int32) % 41 - 20).astype(x.dtype) * np.float32(2**-23))

    def cells():
        return conformance.check(kernel, op, checks="values", range=(-100, 100), samples=3000).cells

    exact, used = cells(), []
    monkeypatch.setattr(truths, "WORTHWHILE_POINTS", 3000)
    monkeypatch.setattr(truths, "_evaluated", lambda *args, real=truths._evaluated: used.append(1) or real(*args))
    for fitted, cell in zip(cells(), exact, strict=True):
        assert (fitted.verdict, fitted.causes, fitted.points) == (cell.verdict, cell.causes, cell.points)
        assert fitted.max_ulp == pytest.approx(cell.max_ulp, abs=2**-17)
        proved = conformance.reference(op, float(fitted.worst.args[0]))
        assert float(fitted.worst.want) == pytest.approx(proved, rel=3e-16)
    assert used
    assert any(cell.failing for cell in exact)
