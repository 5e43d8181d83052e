"""The shipped backends: for each framework its modes, and the tables of its functions. Workers import these.

Reproducers quote the plain functions here, so each imports its own framework and uses no other name of its module.
"""
