"""Arguments and results as nested tuples, lists and dicts."""

from collections.abc import Callable
from typing import Any


def mapped(function: Callable[[Any], Any], tree: Any) -> Any:
    if isinstance(tree, list | tuple):
        return (list if isinstance(tree, list) else tuple)(mapped(function, each) for each in tree)
    if isinstance(tree, dict):
        return {key: mapped(function, each) for key, each in tree.items()}
    return function(tree)


def leaves(tree: Any) -> list[Any]:
    found: list[Any] = []
    mapped(found.append, tree)
    return found
