"""The part of a sweep that runs beside the framework."""
