"""The shipped backends, one file for each framework. Workers import these."""
