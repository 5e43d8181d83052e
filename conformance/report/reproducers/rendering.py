"""Fill in a template, and write values as Python."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from conformance.backends.quoting import bound_to
from conformance.dtypes.numbers import literal
from conformance.report.markdown import escaped
from conformance.results.faults import Witness
from conformance.results.findings.symptoms import SYMPTOMS

if TYPE_CHECKING:
    from jinja2 import Environment

_Details = TypeVar("_Details")


def render(template: str, **values: Any) -> str:
    return _environment().get_template(f"{template}.jinja").render(values)


@cache
def _environment() -> "Environment":
    """One for the process, so that each template is compiled once."""
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader(__package__),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.filters.update(literal=literal, numbers=numbers, tuple=tuple, escaped=escaped, statement=_statement)
    environment.filters.update(bound_to=lambda source, name: bound_to(name, source))
    environment.globals.update(symptoms=SYMPTOMS)
    return environment


def numbers(text: str | Sequence[Any]) -> str:
    """The float that a text stands for, or nested lists of them."""
    return literal(float(text)) if isinstance(text, str) else f"[{', '.join(map(numbers, text))}]"


def _statement(source: str) -> str:
    """With the blank lines that a `def` has around it."""
    return f"\n{source}\n\n" if source.startswith("def ") else source


def details_of(witness: Witness, kind: type[_Details], *fields: str) -> _Details:
    """`fields` are optional ones that the script cannot do without."""
    if not isinstance(witness.details, kind) or any(getattr(witness.details, name) is None for name in fields):
        raise ValueError(f"the witness lacks the details that its script needs: {' '.join([kind.__name__, *fields])}")
    return witness.details
