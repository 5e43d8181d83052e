"""Help with writing a spec: a commented template, and a JSON Schema for editors."""

import json
from contextlib import suppress
from typing import Any

from conformance.dtypes.spelling import DTYPE_GROUPS, DTYPE_SPELLINGS
from conformance.errors import UsageError
from conformance.spec.fields import BY_DTYPE
from conformance.spec.loader import load_specs
from conformance.spec.models import Spec

SCHEMA_FILE = "spec.schema.json"

_TEMPLATE = """\
# yaml-language-server: $schema={schema}
{head}

# The default limit: ulp, or rtol with atol, or exact. Dtype keys make exceptions.
# tolerance: {{ulp: 4, 16-bit: {{ulp: 2}}}}
# devices:
#   cuda: {{ulp: 8}}
{body}"""
_BODY = """
regions:
  # Each argument takes a number, a list, or one of: uniform, log, integers, normal, bits, every, near, around.
  mine:
    core: true  # everyday inputs, which decide the op's grade
{draws}

# Special points. `is` takes a number, nan, raises, or a list if several answers are defensible.
edges:
  - {{{edge}, why: the oracle gives the answer where no `is` does}}
"""
_ARRAY_TEMPLATE = """\
# yaml-language-server: $schema={schema}
{head}

arrays:
  # devices:
  #   cuda: {{product_bits: 11}}  # TF32. Or an `accumulator`
  regions:
    # `all`, or each argument, takes a number or one of: normal, uniform, integers, balanced, ramp.
    mine:
      sizes: {sizes}  # some of: {names}
      all: {{uniform: [0.25, 0.75]}}
"""


def starter(op: str) -> str:
    head = (
        f"op: {op}  # it needs a definition: see conformance.register\n"
        "args: [x]\nextends: unary  # every binade, special values, and all of float16 and bfloat16"
    )
    spec = None
    with suppress(UsageError):
        [spec] = load_specs(ops=[op])
        head = (
            f"extends: {spec.op}  # keeps the shipped regions and edges; what follows adds to them, or overrides them"
        )
    if spec and spec.has_arrays and not spec.regions:
        sizes = next(iter(spec.arrays.sizes))
        return _ARRAY_TEMPLATE.format(schema=SCHEMA_FILE, head=head, sizes=sizes, names=", ".join(spec.arrays.sizes))
    if spec and (not spec.regions or spec.args == spec.integers):
        return _TEMPLATE.format(schema=SCHEMA_FILE, head=head, body="")
    draws, edge = [], []
    for name in spec.args if spec else ["x"]:
        is_order, is_vector = (bool(spec and name in getattr(spec, kind)) for kind in ("integers", "vectors"))
        draws.append(
            f"    {name}: " + ("[1, 2]" if is_order else f"{{uniform: [0.25, 0.75]{', length: 4' * is_vector}}}")
        )
        edge.append(f"{name}: {1 if is_order else [0.5, 1] if is_vector else 0.5}")
    return _TEMPLATE.format(
        schema=SCHEMA_FILE, head=head, body=_BODY.format(draws="\n".join(draws), edge=", ".join(edge))
    )


def schema_json() -> str:
    """The models' own schema, widened by the short forms that their validators accept."""
    schema = Spec.model_json_schema()
    models, scalar = schema["$defs"], {"type": ["number", "string"]}
    for model in [schema, *models.values()]:
        properties = model.get("properties", {})
        for name, field in properties.items():
            if '"array"' in json.dumps(field):
                if field.get("items", {}).get("type") == "array":
                    field["items"] = {"anyOf": [field["items"], scalar]}
                properties[name] = {"anyOf": [field, scalar, *[{"type": "object"}] * (name == "sizes")]}
        if model is models["Sizes"]:
            model["additionalProperties"] = True
        if by_dtype := properties.pop(BY_DTYPE, None):
            properties |= dict.fromkeys([*DTYPE_SPELLINGS, *DTYPE_GROUPS], by_dtype["additionalProperties"])
        if properties:
            properties["<<"] = {}
    short_forms: dict[str, list[Any]] = {"Draw": [scalar, {"type": "array", "items": scalar}]}
    short_forms["Fill"] = [scalar]
    short_forms |= {name: [{"const": "exact"}] for name in ("Limit", "Tolerance")}
    for name, forms in short_forms.items():
        models[name] = {"anyOf": [models[name], *forms]}
    del schema["required"]  # `extends` may supply them
    return json.dumps({"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}, indent=1) + "\n"
