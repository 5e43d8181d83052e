"""`distribution`: a sampler's draws against their law."""
