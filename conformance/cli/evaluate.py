"""`conformance eval`"""

from typing import Annotated

from typer import Argument, Exit, Option

from conformance.cli import options


def evaluate(
    op: Annotated[str, Argument(metavar="OP")],
    args: Annotated[list[str], Argument(metavar="ARG...", help="Numbers, or [1,2,3] for a vector.")],
    backend: options.Backends = None,
    dtype: Annotated[str | None, Option(metavar="D", help="Default: float64, if the op has it.")] = None,
    device: options.Device = None,
    isa: options.Isas = None,
    region: Annotated[str | None, Option(metavar="NAME", help="Judge by this region's limit alone.")] = None,
    attribute: Annotated[list[str] | None, Option(metavar="NAME=VALUE", help="Such as num_bits=4. Repeats.")] = None,
    grad: Annotated[
        list[str] | None, Option(metavar="ARG", help="The derivative in ARG. Twice for the second.")
    ] = None,
    forward: Annotated[bool, Option("--forward", help="With --grad: in forward mode.")] = False,
    incoming: Annotated[float, Option(metavar="G", help="With --grad: the incoming gradient. Runs use -0.75.")] = 1.0,
    specs: options.Specs = None,
    timeout: options.Timeout = None,
    env: options.Environments = None,
    as_json: options.Json = False,
) -> None:
    """Evaluate an op at one point on each backend, and judge it by the spec alone."""
    import json

    from conformance.cli.console import stdout, warn
    from conformance.dtypes.numbers import ulp_text
    from conformance.engine.one_point import DerivativeAsked, block_asked, outcomes_at, scope_for
    from conformance.engine.plan import chosen_backends
    from conformance.engine.settings import load_settings
    from conformance.report.terminal import print_table, say
    from conformance.results.fields import point_text
    from conformance.spec.loader import load_specs

    environments = options.environments(env)
    settings = load_settings(
        backends=backend, device=device, isa=isa, specs=specs, timeout=timeout, environments=environments
    )
    scope = scope_for(load_specs(settings.specs, [op])[0], dtype, settings.device)
    block = block_asked(scope, args, region, attribute or [], DerivativeAsked(grad or [], forward, incoming))
    report = outcomes_at(block, chosen_backends(settings, warn), settings)
    if as_json:
        print(json.dumps(report.model_dump(mode="json")))
    else:
        call = (
            f"{incoming} × " * (incoming != 1)
            + "".join(f"d/d{name} " for name in grad or [])
            + f"{report.op}({point_text(report.args)})"
        )
        say(stdout, f"{call} in {report.dtype} = {point_text([report.want])}, limit {report.limit}")
        rows = []
        for each in report.results:
            remark = ": ".join(filter(None, [each.cause, each.message]))
            rows.append([each.backend, point_text([each.got or ""]), ulp_text(each.ulp), each.verdict, remark])
        print_table(stdout, ["backend", "result", "ULP", "verdict", ""], rows)
    raise Exit(int(any(each.verdict in ("fail", "error") for each in report.results)))
