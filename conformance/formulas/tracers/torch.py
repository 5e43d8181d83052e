"""Trace with `make_fx`. Ops that have no rule are broken up by PyTorch's own decompositions."""

import logging
import operator
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from typing import Any

import numpy as np
import torch
from torch._decomp import decomposition_table
from torch.fx.experimental.proxy_tensor import make_fx
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.overrides import TorchFunctionMode

from conformance.errors import UsageError
from conformance.formulas.program import Program, Ref, Step, Uncovered, is_float
from conformance.formulas.tensors import as_array, dtype_of
from conformance.formulas.tracers.torch_rules import FILLS, SEQUENCES, aten_rule, filling
from conformance.formulas.trees import leaves, mapped


class _GradientWatch(TorchFunctionMode):
    """A trace shows neither `no_grad` nor a custom backward."""

    is_hidden = False

    def __torch_function__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        self.is_hidden |= not torch.is_grad_enabled()
        return function(*args, **(kwargs or {}))


@contextmanager
def _quiet() -> Iterator[None]:
    """A step that fails is raised, and PyTorch would log it too."""
    logger = logging.getLogger("torch._subclasses.fake_tensor")
    before, logger.disabled = logger.disabled, True
    try:
        yield
    finally:
        logger.disabled = before


@cache
def _decompositions() -> dict[Any, Any]:
    def is_known(name: str) -> bool:
        return bool(name in FILLS or name in SEQUENCES or aten_rule(name))

    return {op: rule for op, rule in decomposition_table.items() if not is_known(_name(op))}


def _name(op: Any) -> str:
    name = str(op.__name__).partition(".")[0]
    return name if name in ("_to_copy", "index_copy") else name.removesuffix("_copy")


def _native(op: Any, *args: Any, **keywords: Any) -> Any:
    args, keywords = mapped(lambda each: torch.tensor(each) if isinstance(each, np.ndarray) else each, [args, keywords])
    return mapped(as_array, op(*args, **keywords | ({"device": "cpu"} if "device" in keywords else {})))


def trace(formula: Callable[..., Any], arguments: Sequence[Ref], device: str) -> Program:
    program, watch = Program(list(arguments)), _GradientWatch()

    def watched(*tensors: Any) -> Any:
        with watch:
            result = formula(*(each.clone() for each in tensors))
        program.has_several = isinstance(result, tuple | list)
        return list(result) if program.has_several else [result]

    if device.startswith("cuda") and not torch.cuda.is_available():
        raise UsageError("PyTorch finds no cuda device")
    examples = [torch.empty(each.shape, dtype=getattr(torch, each.dtype), device=device) for each in arguments]
    with (
        _quiet(),
        torch.inference_mode(False),
        torch.enable_grad(),
        sdpa_kernel(SDPBackend.MATH),
        torch.compiler.set_stance("force_eager"),
    ):
        tracer = partial(make_fx, tracing_mode="fake", _allow_non_fake_inputs=True)
        module = tracer(watched, _decompositions())(*examples)
        if any(getattr(getattr(node.target, "_schema", None), "is_mutable", False) for node in module.graph.nodes):
            module = tracer(torch.func.functionalize(module), _decompositions())(*examples)
    refs: dict[Any, Any] = dict(zip(module.graph.find_nodes(op="placeholder"), arguments, strict=True))
    for node in module.graph.nodes:
        args, keywords = mapped(
            lambda each: refs[each] if isinstance(each, torch.fx.Node) else each, [node.args, node.kwargs]
        )
        if node.op == "get_attr":
            constant = operator.attrgetter(node.target)(module)
            refs[node] = program.constant(as_array(constant))
        elif node.op == "output":
            program.results = leaves(args[0])
        elif node.target is operator.getitem:
            refs[node] = args[0][args[1]]
        elif node.op == "call_function":
            refs[node] = _add_step(program, node, args, keywords)
    if watch.is_hidden:
        program.no_gradients = "the formula has steps under no_grad, or a backward of its own"
    return program


def _add_step(program: Program, node: Any, args: Sequence[Any], keywords: dict[str, Any]) -> Any:
    name, found = _name(node.target), node.meta.get("val")
    if found is None:
        return None
    if not all(torch.is_tensor(each) and all(type(size) is int for size in each.shape) for each in leaves(found)):
        raise Uncovered(f"`{name}`, whose result is a Python number or has a shape that depends on the data")
    results = mapped(lambda each: Ref(tuple(each.shape), dtype_of(each)), found)
    native, rule = partial(_native, node.target), aten_rule(name, results)
    is_adding = (name == "index_put" and any(args[3:])) or "reduce" in keywords
    if is_adding or node.target is torch.ops.aten.view.dtype:
        rule = None
    if name in FILLS or name in SEQUENCES:
        values = FILLS[name](*args) if name in FILLS else native(*args, **keywords | {"dtype": torch.float64})
        if not is_float(results.dtype):
            return program.constant(np.broadcast_to(values, results.shape).astype(results.dtype))
        args, keywords, rule = [program.constant(values) if name in SEQUENCES else values], {}, filling
    if "fft" in name:
        program.no_gradients = "the gradient of a Fourier transform is not judged"
    program.steps.append(Step(name, rule, args, keywords, leaves(results), native))
    return results
