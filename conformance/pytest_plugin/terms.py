"""Terms such as `backend=jax` in pytest's `-k`, which has no `=` and matches only substrings.

Each term is replaced by a word that occurs in no test's name, and that word is given to the cells that it fits.
pytest then evaluates the expression itself.
"""

import ast
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

FIELDS = ("backend", "op", "dtype", "device", "check")
TERM = re.compile(rf"""(?<![^\s()])({"|".join(FIELDS)})\s*==?\s*(["']?)([\w.+-]+)\2(?![^\s()])""")
_FIRST_MARK = 0x4E00


@dataclass(frozen=True)
class Expression:
    rewritten: str
    terms: dict[str, tuple[str, str]]
    """By its replacement, each term's field and value."""
    tree: ast.expr | None

    @classmethod
    def parse(cls, text: str, normalise: Callable[[str, str], str] = lambda field, value: value) -> "Expression":
        terms: dict[str, tuple[str, str]] = {}

        def replace(match: re.Match[str]) -> str:
            word = f"ǂ{chr(_FIRST_MARK + len(terms))}ǂ"
            terms[word] = match[1], normalise(match[1], match[3])
            return word

        rewritten = TERM.sub(replace, text)
        python = re.sub(r"[^\s()]+", lambda m: m[0] if m[0] in (*terms, "and", "or", "not") else "word", rewritten)
        try:
            tree = ast.parse(" ".join(python.split()), mode="eval").body
        except (SyntaxError, RecursionError, MemoryError):  # pytest will say what is wrong
            tree = None
        return cls(rewritten, terms, tree)

    def words_for(self, fields: Mapping[str, str]) -> set[str]:
        return {word for word, (field, value) in self.terms.items() if fields[field] == value}

    def values(self, field: str) -> list[str]:
        return list(dict.fromkeys(value for name, value in self.terms.values() if name == field))

    def may_match(self, **fields: str) -> bool:
        """False if no cell with these fields can match, whatever its other fields and the plain words."""

        def truth(node: ast.expr | None) -> bool | None:
            if isinstance(node, ast.Name) and node.id in self.terms:
                field, value = self.terms[node.id]
                return fields[field] == value if field in fields else None
            if isinstance(node, ast.UnaryOp):
                return None if (inner := truth(node.operand)) is None else not inner
            if isinstance(node, ast.BoolOp):
                parts, decisive = [truth(part) for part in node.values], isinstance(node.op, ast.Or)
                return decisive if decisive in parts else None if None in parts else not decisive
            return None

        return truth(self.tree) is not False

    def asks_for(self, field: str) -> list[str]:
        """The values of a field that the expression names in order to select them, and not to leave them out."""

        def wanted(node: ast.expr | None, positive: bool) -> list[str]:
            if isinstance(node, ast.Name) and node.id in self.terms:
                return [self.terms[node.id][1]] if positive and self.terms[node.id][0] == field else []
            if isinstance(node, ast.UnaryOp):
                return wanted(node.operand, not positive)
            return [v for part in node.values for v in wanted(part, positive)] if isinstance(node, ast.BoolOp) else []

        return list(dict.fromkeys(wanted(self.tree, True)))
