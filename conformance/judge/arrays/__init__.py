"""Judge one call of an op of whole arrays."""
