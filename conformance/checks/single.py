"""Judge chosen points by the spec alone."""

from collections.abc import Mapping
from typing import Any

from conformance.checks import values
from conformance.checks.criteria import Block
from conformance.checks.task import Scope
from conformance.errors import UsageError, suggest
from conformance.spec.points import Args


def block_for(
    scope: Scope, args: Args, region: str | None = None, attributes: Mapping[str, Any] | None = None
) -> Block:
    """Under the named region's limit. Otherwise under the op's own, or the ULP limit of a region that holds them."""
    tasks = {task.name: task for task in values.plan(scope)}
    if region is not None:
        if region not in tasks:
            raise UsageError(f"{scope.spec.op} has no region '{region}' in {scope.dtype}. {suggest(region, tasks)}")
        block = tasks[region].block(args)
        return Block(scope, args, {**block.attributes, **(attributes or {})}, block.limit)
    wanted = {**scope.spec.attributes, **(attributes or {})}
    blocks = [block for task in tasks.values() if (block := task.block_at(args)) and block.attributes == wanted]
    # Regions overlap, and the one that knows why the point is hard has the say.
    limits = [block.limit for block in blocks if block.limit.ulp is not None]
    default = scope.spec.limit(None, scope.dtype, scope.device)
    return Block(scope, args, wanted, max(limits, key=lambda limit: (limit.conditioned, limit.ulp), default=default))
