"""Each cause in words, as what an op does."""

from conformance.results.faults import Cause

SYMPTOMS: dict[Cause, str] = {
    "inaccurate": "is inaccurate",
    "wrong-value": "returns a wrong value",
    "spurious-nan": "returns NaN for a valid input",
    "missing-nan": "does not return NaN",
    "spurious-inf": "returns infinity for a finite result",
    "spurious-zero": "returns zero for a result that is not",
    "sign-of-zero": "returns a zero of the wrong sign",
    "subnormal": "mishandles a subnormal number",
    "hang": "hangs",
    "crash": "crashes",
    "raised": "raises an exception",
    "disagrees": "disagrees between modes or targets",
    "wrong-shape": "returns the wrong shape",
    "wrong-dtype": "returns the wrong dtype",
    "changed-input": "changes its input",
    "did-not-raise": "accepts a call that it should refuse",
    "warned": "warns about a valid call",
    "out-of-range": "draws impossible values",
    "bad-fit": "draws from the wrong distribution",
    "not-random": "repeats its draws",
    "not-repeatable": "ignores its seed",
    "dependent": "draws rows that are not independent",
}
