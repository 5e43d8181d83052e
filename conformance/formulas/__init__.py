"""A user's formula in PyTorch, JAX or NumPy, traced and then evaluated on bounded arrays."""
