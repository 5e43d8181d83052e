"""Join the results of shards, or of runs on different backends, into those of one run."""

from collections import defaultdict
from collections.abc import Mapping

from conformance.errors import UsageError
from conformance.results.machines import joined, machines_of
from conformance.results.records import BackendInfo, Cell, CellId, Results, in_order


def merge(runs: Mapping[str, Results]) -> Results:
    """`runs` are keyed by the names that messages should use for them."""
    _require_whole(runs)
    # A sweep or a hunt draws its own points, so its seed and options need not match.
    is_search = {name: bool(run.cells) and all(cell.search for cell in run.cells) for name, run in runs.items()}
    first_name, first = min(runs.items(), key=lambda item: is_search[item[0]])
    cells: dict[CellId, tuple[str, Cell]] = {}
    backends: dict[str, tuple[str, BackendInfo]] = {}
    for name, run in runs.items():
        for what, mine, theirs in (
            ("seed", run.seed, first.seed),
            ("sample count", run.samples or "default", first.samples or "default"),
            ("--strict", run.strict, first.strict),
            ("--fail-on", run.fail_on, first.fail_on),
            ("version of conformance", run.environment.conformance, first.environment.conformance),
        ):
            if mine != theirs and not is_search[name]:
                raise UsageError(f"{first_name} and {name} differ in {what}: {theirs} and {mine}")
        for backend, info in run.environment.backends.items():
            source, seen = backends.setdefault(backend, (name, info))
            both = {"functions": seen.functions | info.functions, "orders": seen.orders | info.orders}
            backends[backend] = source, (seen if seen.versions else info).model_copy(update=both)
            if seen.versions and info.versions and (info.version, info.flags) != (seen.version, seen.flags):
                raise UsageError(
                    f"{source} and {name} ran {backend} with different versions or flags: {seen.version} and "
                    f"{info.version}. To compare them, use `conformance diff`"
                )
        for cell in run.cells:
            cell = cell.model_copy(update={"platform": run.platform_of(cell)}) if _lacks_platform(cell) else cell
            source, earlier = cells.setdefault(cell.id, (name, cell))
            if earlier != cell:
                platforms = f"from {earlier.platform} and {cell.platform}. To compare them, use `conformance diff`"
                how = "with different results" if earlier.platform == cell.platform else platforms
                raise UsageError(f"{source} and {name} conflict: both hold {cell.id}, {how}")
    commands = list(dict.fromkeys(command for run in runs.values() for command in run.environment.commands))
    infos = {backend: info for backend, (_, info) in backends.items()}
    machines = joined(machine for run in runs.values() for machine in machines_of(run))
    whole = {"commands": commands, "backends": infos, "machines": machines if len(machines) > 1 else []}
    return first.model_copy(
        update={
            "shard": None,
            "environment": first.environment.model_copy(update=whole),
            "ops": dict(sorted({op: info for run in runs.values() for op, info in run.ops.items()}.items())),
            "stale": sorted({entry for run in runs.values() for entry in run.stale}),
            "cells": in_order(cell for _, cell in cells.values()),
        }
    )


def _lacks_platform(cell: Cell) -> bool:
    return cell.was_judged and not cell.platform


def _require_whole(runs: Mapping[str, Results]) -> None:
    sets: dict[tuple[str, int], dict[int, str]] = defaultdict(dict)
    for name, run in runs.items():
        if not run.complete:
            raise UsageError(f"{name} is incomplete: its run was interrupted. Run it again")
        shard = run.shard
        if shard and (other := sets[shard.plan, shard.count].setdefault(shard.index, name)) != name:
            raise UsageError(f"{other} and {name} are both shard {shard.index}/{shard.count}")
    for (_, count), present in sets.items():
        if missing := [f"{index}/{count}" for index in range(1, count + 1) if index not in present]:
            mixed = " Other shards here were run with another selection or count." if len(sets) > 1 else ""
            name = next(iter(present.values()))
            raise UsageError(f"the set with {name} is incomplete: shard {', '.join(missing[:10])} is missing.{mixed}")
