"""Adapters, and the protocol that they follow. A plug-in needs only the names below."""

from conformance.backends.protocol import Backend, Binding, Convention, DeviceAbsent, DocumentedLimit, FellBack

__all__ = ["Backend", "Binding", "Convention", "DeviceAbsent", "DocumentedLimit", "FellBack"]
