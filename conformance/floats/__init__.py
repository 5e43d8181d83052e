"""Float formats: rounding, ordering and spelling."""
