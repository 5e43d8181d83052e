"""Which machine ran which part of a run."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from conformance.backends.isa import CHOICES, plain_isa
from conformance.results.platforms import isa_of
from conformance.results.records import Cell, Host, Machine, Results


def machines_of(results: Results) -> list[Machine]:
    if (environment := results.environment).machines:
        return environment.machines
    ran: dict[str, set[str]] = defaultdict(set)
    for cell in results.cells:
        ran[cell.backend].add(cell.op)
    platforms = sorted({results.platform_of(cell) for cell in results.cells if cell.was_judged})
    ops = {backend: sorted(own) for backend, own in ran.items()}
    return [Machine(**_host(environment), commands=environment.commands, ran=ops, platforms=platforms)]


def host_of(results: Results, cell: Cell) -> Host:
    own = (each for each in results.environment.machines if cell.op in each.ran.get(cell.backend, ()))
    return max(own, key=lambda each: cell.platform in each.platforms, default=results.environment)


def held_isa(results: Results, cell: Cell) -> str | None:
    """The instruction set that the cell ran on, if that is not its CPU's own."""
    isa = isa_of(results.platform_of(cell))
    return isa if isa in CHOICES and isa != plain_isa(host_of(results, cell).instruction_set) else None


def joined(machines: Iterable[Machine]) -> list[Machine]:
    """Parts from like hosts become one."""
    found: dict[str, Machine] = {}
    for machine in machines:
        whole = found.setdefault(repr(_host(machine)), Machine(**_host(machine)))
        whole.commands = list(dict.fromkeys([*whole.commands, *machine.commands]))
        whole.platforms = sorted({*whole.platforms, *machine.platforms})
        whole.ran |= {backend: sorted({*whole.ran.get(backend, ()), *ops}) for backend, ops in machine.ran.items()}
    return list(found.values())


def machine_text(machine: Machine) -> str:
    return f"{machine.cpu or 'an unknown CPU'} ({machine.instruction_set}), as {', '.join(machine.platforms)}"


def _host(host: Host) -> dict[str, Any]:
    return {name: getattr(host, name) for name in Host.model_fields}
