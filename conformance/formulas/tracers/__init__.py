"""Each framework's tracer, and what its ops mean."""
