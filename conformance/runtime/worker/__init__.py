"""The code that runs beside the framework, perhaps under another environment's Python."""
