"""The mathematics of each op, and the form of its arguments and results."""
