"""The one exception that users see for their own mistakes, and the wording of errors."""

from collections.abc import Iterable
from difflib import get_close_matches

MESSAGE_LIMIT = 600


class UsageError(ValueError):
    """Wrong usage or a bad file. The message names the cause and the fix."""


def suggest(word: str, choices: Iterable[str]) -> str:
    """The sentence that follows "unknown ...": the nearest choice, or else the choices."""
    names = list(choices)
    if not names:
        return "It has none."
    if close := get_close_matches(word.lower(), names, n=1):
        return f"Did you mean '{close[0]}'?"
    return f"Choose from: {', '.join(names[:24])}{', ...' if len(names) > 24 else ''}."


def describe(error: BaseException) -> str:
    """On one line of a report."""
    return f"{type(error).__name__}: {' '.join(str(error).split())}"[:MESSAGE_LIMIT]
