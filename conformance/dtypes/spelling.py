"""The names that people give dtypes."""

from conformance.dtypes.dtype import DTYPES
from conformance.errors import UsageError, suggest

DTYPE_SPELLINGS = {spelling: name for name, row in DTYPES.items() for spelling in (name, *row.spellings)}
DTYPE_GROUPS = {"16-bit": [name for name, row in DTYPES.items() if row.bits == 16]}


def dtype_name(spelling: object) -> str:
    """The format that a name, or a NumPy, JAX, PyTorch or TensorFlow dtype, stands for."""
    text = str(getattr(spelling, "__name__", None) or getattr(spelling, "name", spelling)).strip()
    try:
        return DTYPE_SPELLINGS[text.lower().removeprefix("torch.")]
    except KeyError:
        raise UsageError(f"unknown dtype '{text}'. {suggest(text, DTYPES)}") from None
