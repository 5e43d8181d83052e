"""Run one chosen point on each backend, outside any cell."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import numpy as np

from conformance.backends.protocol import Backend
from conformance.checks.pointwise import observe
from conformance.checks.single import block_for, gradient_block
from conformance.checks.task import Scope, Subject
from conformance.dtypes.dtype import DTYPES, dtype_name
from conformance.dtypes.numbers import exact_text, parse_number, resolve
from conformance.engine.settings import Settings
from conformance.errors import UsageError, suggest
from conformance.judge.judgement import Block, Judgement
from conformance.judge.tally import Tally, point_at
from conformance.results.fields import Point, Record, Ulp
from conformance.results.records import Cause, Verdict
from conformance.runtime.runners import BackendError, Runner, Worker
from conformance.spec.fields import parse_attribute
from conformance.spec.loader import load_specs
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


@contextmanager
def started(backend: Backend, device: str, seconds: float, in_process: Runner | None = None) -> Iterator[Subject]:
    if backend.is_oracle or in_process:
        yield Subject(backend, in_process)
        return
    with closing(Worker(backend, device)) as worker:
        worker.start()
        yield Subject(backend, worker, seconds)


def scope_for(spec: Spec, dtype: str | None, device: str) -> Scope:
    """By default in the op's widest dtype."""
    if not (spec.regions or spec.edges):
        raise UsageError(f"{spec.op} draws at random, so it has no one value. Use `conformance run --op {spec.op}`")
    dtype = dtype_name(dtype) if dtype else max(spec.dtypes, key=list(DTYPES).index)
    if dtype not in spec.dtypes:
        raise UsageError(f"the spec of {spec.op} has no {dtype}. {suggest(dtype, spec.dtypes)}")
    return Scope(spec, DTYPES[dtype], device)


def parse_question(
    settings: Settings,
    op: str,
    texts: Sequence[str],
    dtype: str | None,
    region: str | None,
    attributes: Sequence[str],
    grad: Sequence[str],
) -> Block:
    [spec] = load_specs(settings.specs, [op])
    scope = scope_for(spec, dtype, settings.device)
    if option := next((text for text in texts if text.startswith("--")), None):
        raise UsageError(f"no such option: {option}")
    if list(spec.vectors) == list(spec.args[:1]) == list(spec.args):  # one vector may be typed as plain numbers
        texts = [" ".join(texts)]
    if len(texts) != len(spec.args):
        raise UsageError(f"{spec.op} takes {len(spec.args)} arguments ({', '.join(spec.args)}), not {len(texts)}")
    args = []
    for name, text in zip(spec.args, texts, strict=True):
        words = text.strip("[] ").replace(",", " ").split() if name in spec.vectors else [text]
        numbers = scope.dtype.round([resolve(parse_number(word), scope.dtype) for word in words or [text]])
        args.append(numbers[None] if name in spec.vectors else numbers)
    given = {}
    for name, _, value in (text.partition("=") for text in attributes):
        if name not in spec.attributes:
            raise UsageError(f"{spec.op} has no attribute '{name}'. {suggest(name, spec.attributes)}")
        given[name] = parse_attribute(value)
    return gradient_block(scope, tuple(args), grad, given) if grad else block_for(scope, tuple(args), region, given)


def answers_at(block: Block, backends: Sequence[Backend], settings: Settings) -> Outcomes:
    scope = block.scope
    _, _, limit = block.groups[-1]
    if scope.differentiation and block.unjudged.any():
        raise UsageError(f"{scope.spec.op} has no such derivative at this point")
    want = [block.truth.text(0, output) for output in range(block.truth.kind.shape[1])]
    with ThreadPoolExecutor(settings.jobs) as pool:
        results = list(pool.map(lambda backend: _answer(block, backend, settings), backends))
    return Outcomes(
        op=scope.spec.op,
        dtype=scope.dtype.name,
        args=point_at(block.args, 0),
        want=want if scope.definition.outputs else want[0],
        limit=str(limit),
        results=results,
    )


def _answer(block: Block, backend: Backend, settings: Settings) -> Outcome:
    scope = block.scope
    if skip := block.groups[-1][2].skip:
        return Outcome(backend=backend.name, verdict="skipped", message=skip)
    if not backend.binding(scope.spec.op, scope.dtype.name, scope.device):
        return Outcome(backend=backend.name, verdict="unsupported")
    if lack := scope.differentiation and backend.lacks(scope.spec.op, scope.differentiation):
        return Outcome(backend=backend.name, verdict="unsupported", message=lack)
    try:
        with started(backend, scope.device, settings.timeout) as subject:
            judgement = observe(block, subject, rows=np.zeros(1, np.intp))
    except BackendError as error:
        return Outcome(backend=backend.name, verdict="error", message=str(error))
    tally = Tally()
    tally.add(judgement)
    cell = tally.fields()
    verdict, worst = cell["verdict"], cell["worst"]
    return Outcome(
        backend=backend.name,
        got=_got(judgement),
        ulp=worst.ulp if worst else float(np.abs(judgement.scores.error).max()) if tally.flushed else None,
        verdict="skipped" if tally.unjudged > tally.refused and not tally.faults else verdict,
        cause=next(iter(cell["causes"]), None),
        message=cell["reason"]
        or (worst and worst.message)
        or ("subnormal flushed, as declared" if tally.flushed else None),
    )


def _got(judgement: Judgement) -> str | list[str] | None:
    if not judgement.evaluation.returned[0]:
        return None
    got = list(map(exact_text, judgement.evaluation.got[0]))
    return got if judgement.block.scope.definition.outputs else got[0]
