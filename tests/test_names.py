import ast
from collections import Counter
from pathlib import Path

import conformance


def test_a_class_name_means_one_thing():
    trees = [ast.parse(path.read_text()) for path in Path(conformance.__file__).parent.rglob("*.py")]
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    # The manual fixes the name of a call's contract, beside the judge's.
    assert [name for name, count in names.items() if count > 1 and name[0] != "_"] == ["Contract"]
