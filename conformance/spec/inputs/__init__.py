"""The sets of points that a spec names, and how they are sampled."""
