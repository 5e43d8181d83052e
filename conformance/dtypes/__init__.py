"""Number formats: rounding, ordering and spelling."""
