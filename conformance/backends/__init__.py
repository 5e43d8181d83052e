"""Adapters, and the killable workers that run them. A plug-in needs only the names below."""

from conformance.backends.protocol import Backend, Binding, Convention, DeviceAbsent, FellBack

__all__ = ["Backend", "Binding", "Convention", "DeviceAbsent", "FellBack"]
