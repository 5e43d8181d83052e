import json

import jsonschema
import pytest
import yaml
from support import SPEC

from conformance.engine.spec_review import validate_files
from conformance.files import shipped
from conformance.spec.authoring import schema_json, starter
from conformance.spec.loader import load_spec


@pytest.mark.slow
def test_a_new_spec_validates_and_runs(project):
    project.run("new cos --out mine")
    assert "0 errors, 0 warnings" in project.run("validate mine")
    project.run("run --specs mine --dtype float32 --check values --samples 64")
    assert "float32/mine" in project.with_verdict("pass")
    assert "exists" in project.run("new cos --out mine", status=2)
    assert "not a valid name" in project.run("new ../up", status=2)


@pytest.mark.parametrize("op", ["polygamma", "softmax", "bernoulli", "categorical", "unheard-of"])
def test_the_template_loads_for_any_op(tmp_path, op):
    (tmp_path / "spec.yaml").write_text(starter(op))
    assert load_spec(tmp_path / "spec.yaml").op == op


def test_validate_reports_every_error_and_gap(project):
    project.write(
        "specs/a.yaml", SPEC.replace("op: log", "op: cos").replace("ulp: 8", "ulps: 8").replace("[2, 3]", "[3, 2]")
    )
    project.write("specs/b.yaml", SPEC.replace("op: log", "op: lgo"))
    output = project.run("validate specs", status=2)
    assert all(words in output for words in ("a.yaml:5", "a.yaml:7", "b.yaml:2", "Did you mean 'log'", "3 errors"))
    assert "log.yaml:6: no region reaches x in [1.18e-38, 2], [4, 64], [1.05e+06, 3.4e+38]" in output


def test_the_schema_accepts_the_shipped_specs_and_refuses_a_typo():
    validator = jsonschema.Draft202012Validator(json.loads(schema_json()))
    for path in shipped("specs").glob("*/*.yaml"):
        validator.validate(yaml.load(path.read_text(), yaml.CSafeLoader))
    assert not validator.is_valid(yaml.safe_load(SPEC.replace("uniform", "unifrom")))


def test_the_shipped_specs_leave_no_gap():
    assert validate_files([shipped("specs")])[1:] == ([], [])
