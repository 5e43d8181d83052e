"""Run one chosen point on each backend, outside any cell."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import numpy as np

from conformance.backends.protocol import Backend
from conformance.backends.worker import BackendError, Runner, Worker
from conformance.checks.criteria import Block, Judgement
from conformance.checks.pointwise import observe
from conformance.checks.single import block_for, gradient_block
from conformance.checks.tally import Tally, point_at
from conformance.checks.task import Scope, Subject
from conformance.engine.settings import Settings
from conformance.errors import UsageError, suggest
from conformance.floats.formats import FORMATS, dtype_name
from conformance.floats.text import exact_text, parse_number, resolve
from conformance.results.records import Cause, Point, Record, Ulp, Verdict
from conformance.spec.fields import parse_attribute
from conformance.spec.loader import load_specs
from conformance.spec.models import Spec


class Answer(Record):
    backend: str
    got: str | list[str] | None = None
    ulp: Ulp | None = None
    verdict: Verdict
    cause: Cause | None = None
    message: str | None = None


class Answers(Record):
    op: str
    dtype: str
    args: Point
    want: str | list[str]
    limit: str
    results: list[Answer]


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
    dtype = dtype_name(dtype) if dtype else max(spec.dtypes, key=list(FORMATS).index)
    if dtype not in spec.dtypes:
        raise UsageError(f"the spec of {spec.op} has no {dtype}. {suggest(dtype, spec.dtypes)}")
    return Scope(spec, dtype, device)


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
    fmt, args = scope.fmt, []
    for name, text in zip(spec.args, texts, strict=True):
        words = text.strip("[] ").replace(",", " ").split() if name in spec.vectors else [text]
        numbers = fmt.round([resolve(parse_number(word), fmt) for word in words or [text]])
        args.append(numbers[None] if name in spec.vectors else numbers)
    given = {}
    for name, _, value in (text.partition("=") for text in attributes):
        if name not in spec.attributes:
            raise UsageError(f"{spec.op} has no attribute '{name}'. {suggest(name, spec.attributes)}")
        given[name] = parse_attribute(value)
    return gradient_block(scope, tuple(args), grad, given) if grad else block_for(scope, tuple(args), region, given)


def answers_at(block: Block, backends: Sequence[Backend], settings: Settings) -> Answers:
    scope = block.scope
    _, _, limit = block.groups[-1]
    if scope.differentiation and block.unjudged.any():
        raise UsageError(f"{scope.spec.op} has no such derivative at this point")
    want = [block.truth.text(0, output) for output in range(block.truth.kind.shape[1])]
    with ThreadPoolExecutor(settings.jobs) as pool:
        results = list(pool.map(lambda backend: _answer(block, backend, settings), backends))
    return Answers(
        op=scope.spec.op,
        dtype=scope.dtype,
        args=point_at(block.args, 0),
        want=want if scope.definition.outputs else want[0],
        limit=str(limit),
        results=results,
    )


def _answer(block: Block, backend: Backend, settings: Settings) -> Answer:
    scope = block.scope
    if skip := block.groups[-1][2].skip:
        return Answer(backend=backend.name, verdict="skipped", message=skip)
    if not backend.binding(scope.spec.op, scope.dtype, scope.device):
        return Answer(backend=backend.name, verdict="unsupported")
    if lack := scope.differentiation and backend.lacks(scope.spec.op, scope.differentiation):
        return Answer(backend=backend.name, verdict="unsupported", message=lack)
    try:
        with started(backend, scope.device, settings.timeout) as subject:
            judgement = observe(block, subject, rows=np.zeros(1, np.intp))
    except BackendError as error:
        return Answer(backend=backend.name, verdict="error", message=str(error))
    tally = Tally()
    tally.add(judgement)
    cell = tally.fields()
    verdict, worst = cell["verdict"], cell["worst"]
    return Answer(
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
