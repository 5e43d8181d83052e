"""The formulas of array ops."""
