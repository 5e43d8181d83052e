"""The style sheets and scripts that are copied beside the pages."""

from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path

_CHART_LIBRARY = "assets/plotly.min.js"


def asset_names() -> list[str]:
    return [*own_assets(".css", ".js"), _CHART_LIBRARY]


def own_assets(*suffixes: str) -> dict[str, bytes]:
    entries = sorted((files(__package__) / "static").iterdir(), key=lambda entry: entry.name)
    return {f"assets/{entry.name}": entry.read_bytes() for entry in entries if entry.name.endswith(suffixes)}


def chart_library() -> dict[str, bytes]:
    """Found without importing plotly, which is slow. If it is missing, op pages say so and show their tables."""
    package = find_spec("plotly")
    script = Path(package.origin).parent / "package_data" / "plotly.min.js" if package and package.origin else None
    return {_CHART_LIBRARY: script.read_bytes()} if script and script.is_file() else {}
