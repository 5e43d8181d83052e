"""`conformance list`"""

from conformance.cli import options


def list_all(op: options.Ops = None, specs: options.Specs = None, as_json: options.Json = False) -> None:
    """List the ops and the backends. With --op, list that op's regions and their limits."""
    import json

    from conformance.backends.protocol import Backend
    from conformance.backends.registry import backend_names, install_hint, is_installed, load_backend
    from conformance.dtypes.dtype import DTYPES
    from conformance.engine.settings import load_settings
    from conformance.errors import UsageError
    from conformance.spec.loader import headings, load_specs

    settings = load_settings(specs=specs)
    backends: dict[str, Backend] = {}
    states = {}
    for name in backend_names():
        try:
            backend = backends[name] = load_backend(name)
            states[name] = "installed" if is_installed(backend) else f"not installed: {install_hint(backend)}"
        except UsageError as error:
            states[name] = str(error)
    if not op and not as_json:
        _print_rows(
            [[f"{name}({', '.join(args)})", family, text] for family, name, args, text in headings(settings.specs)]
        )
        print()
        _print_rows([[name, state] for name, state in states.items()])
        return
    found = sorted(load_specs(settings.specs, op or ()), key=lambda spec: (spec.family, spec.op))
    having = {
        spec.op: [
            name
            for name, each in backends.items()
            if spec.op in each.samplers or any(each.binding(spec.op, d, "cpu") for d in spec.dtypes)
        ]
        for spec in found
    }
    if as_json:
        fields = {"op", "args", "aliases", "family", "summary", "dtypes"}
        ops = [
            spec.model_dump(include=fields)
            | {"regions": [*spec.regions, *spec.arrays.regions], "backends": having[spec.op]}
            for spec in found
        ]
        print(json.dumps({"ops": ops, "backends": states}, indent=1))
        return
    from conformance.judge.arrays.claims import array_claims  # these load Arb, which the plain list does without
    from conformance.judge.scope import Scope

    for spec in found:
        print(f"{spec.op}({', '.join(spec.args)}): {spec.summary}\nbackends: {', '.join(having[spec.op])}")
        rows = [["region", *spec.dtypes]]
        limits = [
            {claim.name: str(claim.limit) for claim in scope.regions}
            | {claim.name: claim.limit_text for claim in array_claims(scope, spec.arrays.regions)}
            for scope in (Scope(spec, DTYPES[dtype], settings.device) for dtype in spec.dtypes)
        ]
        for name, region in (spec.regions | spec.arrays.regions).items():
            rows.append([f"{name} (core)" if region.core else name, *(each.get(name, "") for each in limits)])
        _print_rows(rows if rows[1:] else [["cases:", ", ".join(spec.distribution)]])


def _print_rows(rows: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(entry.ljust(width) for entry, width in zip(row, widths, strict=True)).rstrip())
