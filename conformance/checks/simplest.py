"""Ask Hypothesis for the simplest value that shows a fault."""

import random
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

T = TypeVar("T")


def simplest(strategy: "SearchStrategy[T]", condition: Callable[[T], Any], examples: int = 100) -> T | None:
    from hypothesis import HealthCheck, find, settings
    from hypothesis.errors import Flaky, NoSuchExample

    quiet = settings(max_examples=examples, database=None, deadline=None, suppress_health_check=list(HealthCheck))
    try:
        return find(strategy, lambda value: bool(condition(value)), settings=quiet, random=random.Random(0))
    except (NoSuchExample, Flaky):
        return None
