"""The results at which a script exits with 0."""

from contextlib import suppress
from dataclasses import dataclass

from conformance.results.faults import Witness
from conformance.results.fields import Interval


@dataclass(frozen=True)
class Membership:
    intervals: list[Interval]
    answers: list[str]
    """As `repr` writes them, which tells the zeros apart and makes all NaNs one."""
    wrong_zero: str | None
    """The failing result, if it is a zero inside an interval. A comparison cannot see its sign."""
    may_raise: bool

    @classmethod
    def of(cls, witness: Witness) -> "Membership | None":
        """None if the witness does not say what is accepted."""
        intervals = [*filter(None, [witness.within]), *(witness.also_within or [])]
        if witness.accepts is None and not intervals:
            return None

        def is_inside(value: float) -> bool:
            return any(float(low) <= value <= float(high) for low, high in intervals)

        wrong_zero = None
        with suppress(ValueError):  # `got` may be a cause
            wrong_zero = repr(float(witness.got)) if float(witness.got) == 0 and is_inside(0) else None
        accepts = witness.accepts or []
        values = [float(answer) for answer in accepts if answer != "raises"]
        return cls(intervals, [repr(each) for each in values if not is_inside(each)], wrong_zero, "raises" in accepts)
