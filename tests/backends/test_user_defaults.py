"""Backends run as their users run them, and never get another setup's kernels."""

import json

import pytest

from conformance.backends.registry import is_installed, load_backend

CACHE = "def caches(self, folder): return {'TOY_CACHE': str(folder)}\nmodules = ('kit',)"


def needs(name):
    return pytest.mark.skipif(not is_installed(load_backend(name)), reason=f"{name} is not installed")


@pytest.mark.slow
def test_each_setup_has_its_own_cache_of_compiled_kernels(project):
    project.write("site/kit/__init__.py", "")
    project.kernel("open('folder', 'w').write(os.environ['TOY_CACHE'])", CACHE)

    def folder(**env):
        project.env = env
        project.run("eval log 2")
        return (project.root / "folder").read_text()

    folders = [folder(), folder(XLA_FLAGS="--other"), folder(KIT_FAST="1")]
    assert folder(UNRELATED="1") == folders[0]
    project.write("site/kit/libkit.so", "a new build")
    assert len({*folders, folder()}) == 4


@pytest.mark.slow
@needs("tf-xla")
def test_xla_runs_with_the_users_flags_and_no_others(project):
    def got(flags):
        project.env["XLA_FLAGS"] = flags
        process = project.start("-m", "conformance", "eval", "maximum", "-0.09", "nan", "--backend", "tf-xla", "--json")
        return json.loads(process.communicate()[0])["results"][0]["got"]

    project.write("pyproject.toml", "")
    assert [got(""), got("--xla_cpu_enable_fast_min_max=false"), got("")] == ["-0.09", "nan", "-0.09"]


@pytest.mark.slow
@needs("jax")
def test_jax_has_float64_only_where_it_is_tested(project):
    kernel = "lambda x: seen.add((x.dtype.name, jax.config.jax_enable_x64)) or jax.numpy.abs(x)"
    project.python(
        "-c",
        "import conformance, jax\nseen = set()\nfor dtype in ('float32', 'float64'):\n"
        f"    assert conformance.check({kernel}, 'abs', framework='jax', dtype=dtype, checks='edges')\n"
        "assert seen == {('float32', False), ('float64', True)}, seen",
    )
