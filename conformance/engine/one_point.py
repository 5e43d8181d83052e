"""Run one chosen point on each backend, outside any cell."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from conformance.backends.protocol import Backend, Differentiation
from conformance.checks.gradients import has_derivative
from conformance.checks.subject import Subject
from conformance.checks.task import lack_of_binding
from conformance.dtypes.dtype import DTYPES
from conformance.dtypes.numbers import exact_text, parse_number, resolve
from conformance.dtypes.spelling import dtype_name
from conformance.engine.settings import Settings
from conformance.errors import UsageError, suggest
from conformance.judge.block import Block
from conformance.judge.contract import Contract
from conformance.judge.judgement import Judgement, judge
from conformance.judge.scope import Scope
from conformance.judge.scoring import Clause
from conformance.judge.tally import Tally
from conformance.judge.witness import limit_text, point_at
from conformance.ops.signature import Args
from conformance.oracle.process import OracleError
from conformance.oracle.settle import Kind
from conformance.results.faults import Cause
from conformance.results.fields import Point, Record, Ulp
from conformance.results.records import Verdict
from conformance.runtime.evaluation import Culprit, Evaluation
from conformance.runtime.runners import CallFailed
from conformance.runtime.session import Session
from conformance.runtime.worker.validation import BackendError
from conformance.spec.fields import parse_attribute
from conformance.spec.models import Spec


class Outcome(Record):
    backend: str
    got: str | list[str] | None = None
    ulp: Ulp | None = None
    verdict: Verdict
    cause: Cause | None = None
    message: str | None = None


class Outcomes(Record):
    op: str
    dtype: str
    args: Point
    want: str | list[str]
    limit: str
    results: list[Outcome]


def scope_for(spec: Spec, dtype: str | None, device: str) -> Scope:
    """By default in the op's widest dtype."""
    if spec.has_arrays and not spec.has_values:
        raise UsageError(f"{spec.op} takes whole arrays, and no one point. Use `conformance run --op {spec.op}`")
    if not spec.has_values:
        raise UsageError(f"{spec.op} draws at random, so it has no one value. Use `conformance run --op {spec.op}`")
    dtype = dtype_name(dtype) if dtype else max(spec.dtypes, key=list(DTYPES).index)
    if dtype not in spec.dtypes:
        raise UsageError(f"the spec of {spec.op} has no {dtype}. {suggest(dtype, spec.dtypes)}")
    return Scope(spec, DTYPES[dtype], device)


@dataclass(frozen=True)
class DerivativeAsked:
    names: Sequence[str]
    forward: bool = False
    incoming: float = 1.0


def block_asked(
    scope: Scope, texts: Sequence[str], region: str | None, attributes: Sequence[str], derivative: DerivativeAsked
) -> Block:
    """Under the named region's limit alone, or else under every limit that holds at the point."""
    spec, args = scope.spec, _parse_arguments(scope, texts)
    given: dict[str, Any] = {}
    for name, _, value in (text.partition("=") for text in attributes):
        if name not in spec.attributes:
            raise UsageError(f"{spec.op} has no attribute '{name}'. {suggest(name, spec.attributes)}")
        given[name] = parse_attribute(value)
    scope = replace(scope, differentiation=_differentiation(scope, derivative))
    if region is None:
        return Block(scope, args, spec.attributes | given)
    claims = {claim.name: claim for claim in scope.regions}
    if region not in claims:
        raise UsageError(f"{spec.op} has no region '{region}' in {scope.dtype.name}. {suggest(region, claims)}")
    return Block(scope, args, {**claims[region].attributes, **given}, [Clause(claims[region].limit)])


def _parse_arguments(scope: Scope, texts: Sequence[str]) -> Args:
    spec, dtype, parameters = scope.spec, scope.dtype, scope.signature.arguments
    if option := next((text for text in texts if text.startswith("--")), None):
        raise UsageError(f"no such option: {option}")
    if len(parameters) == 1 and parameters[0].core:  # one vector may be typed as plain numbers
        texts = [" ".join(texts)]
    if len(texts) != len(parameters):
        raise UsageError(f"{spec.op} takes {len(spec.args)} arguments ({', '.join(spec.args)}), not {len(texts)}")
    args = []
    for parameter, text in zip(parameters, texts, strict=True):
        words = text.strip("[] ").replace(",", " ").split() if parameter.core else [text]
        numbers = dtype.round([resolve(parse_number(word), dtype) for word in words or [text]])
        args.append(numbers[None] if parameter.core else numbers)
    return tuple(args)


def _differentiation(scope: Scope, asked: DerivativeAsked) -> Differentiation | None:
    spec, incoming = scope.spec, float(scope.dtype.round([asked.incoming])[0])
    if not asked.names:
        if asked != DerivativeAsked(asked.names):
            raise UsageError("--forward and --incoming go with --grad")
        return None
    for name in asked.names:
        if name not in spec.differentiable:
            raise UsageError(f"{spec.op} has no derivative in '{name}'. {suggest(name, spec.differentiable)}")
    if len(asked.names) > 2 - asked.forward:
        raise UsageError("give --grad once, or twice for a second derivative in reverse mode")
    if not np.isfinite(incoming) or not incoming:
        raise UsageError("--incoming is a finite number other than 0")
    positions = tuple(map(spec.args.index, asked.names))
    return Differentiation(positions, "forward" if asked.forward else "reverse", incoming)


def outcomes_at(block: Block, backends: Sequence[Backend], settings: Settings) -> Outcomes:
    scope, how = block.scope, block.scope.differentiation
    with Session(scope.device) as session, ThreadPoolExecutor(settings.jobs) as pool:
        try:
            want = [block.truth.text(0, output) for output in range(block.width)]
        except OracleError as error:
            raise UsageError(str(error)) from None
        if how and (
            (block.truth.kind == Kind.UNDECIDED).any() or not has_derivative(scope, block.args, block.attributes)
        ):
            raise UsageError(f"{scope.spec.op} has no such derivative at this point")
        results = list(pool.map(lambda backend: _outcome(block, backend, session, settings.timeout), backends))
    return Outcomes(
        op=scope.spec.op,
        dtype=scope.dtype.name,
        args=point_at(block.args, 0),
        want=want if scope.signature.result.core else want[0],
        limit=limit_text(Contract(scope, Backend()).acceptance(block), 0),
        results=results,
    )


def _outcome(block: Block, backend: Backend, session: Session, seconds: float) -> Outcome:
    scope = block.scope
    if skip := Contract(scope, backend).acceptance(block).limits_at(0)[0].skip:
        return Outcome(backend=backend.name, verdict="skipped", message=skip)
    if lack_of_binding(scope, backend):
        return Outcome(backend=backend.name, verdict="unsupported")
    if lack := scope.differentiation and backend.lacks(scope.spec.op, scope.differentiation):
        return Outcome(backend=backend.name, verdict="unsupported", message=lack)
    tally = Tally()
    try:
        with session.lane() as lane:
            subject = Subject(lane.runner(backend), seconds)
            judgement = subject.observe(block, rows=np.zeros(1, np.intp))
            if alone := _failing_alone(judgement, subject):
                judgement = alone
            tally.add(judgement)
    except (BackendError, OracleError) as error:
        return Outcome(backend=backend.name, verdict="error", message=str(error))
    cell = tally.fields()
    verdict, worst = cell["verdict"], cell["worst"]
    return Outcome(
        backend=backend.name,
        got=_got(judgement),
        ulp=worst.ulp if worst else float(np.abs(judgement.scores.error).max()) if judgement.excused.any() else None,
        verdict="skipped" if tally.unjudged > tally.refused and not tally.faults else verdict,
        cause=next(iter(cell["causes"]), None),
        message=("in a call of one element; in a longer one it passes" if alone else cell["reason"])
        or (worst and worst.message)
        or "; ".join(f"documented: {each.says} ({each.source})" for each in tally.documented.values())
        or ("subnormal flushed, as declared" if tally.flushed else None),
    )


def _failing_alone(padded: Judgement, subject: Subject) -> Judgement | None:
    """A run's `shapes` cells reach the scalar path, so a point must pass there too."""
    if not (padded.judged & padded.evaluation.returned).all() or not padded.scores.passed.all():
        return None
    block = padded.block
    try:
        evaluation = Evaluation.of(subject.caller(block)(block.args, length=1))
    except CallFailed as failure:
        evaluation = Evaluation.empty(1, block.width)
        evaluation.culprit = Culprit(failure.cause, failure.message, block.args, 1)
    alone = judge(padded.acceptance, evaluation)
    return alone if evaluation.culprit or not alone.scores.passed.all() else None


def _got(judgement: Judgement) -> str | list[str] | None:
    if not judgement.evaluation.returned[0]:
        return None
    got = list(map(exact_text, judgement.evaluation.got[0]))
    return got if judgement.block.scope.signature.result.core else got[0]
