"""The oracle, correctly rounded. It shows that every limit can be met, and that edges agree with the truth."""

from conformance.backends.adapters.numpy_samplers import SOUND
from conformance.backends.protocol import Backend, Binding


class Reference(Backend):
    is_oracle = True
    samplers = SOUND

    def binding(self, op: str, dtype: str, device: str) -> Binding:
        return Binding(op)
