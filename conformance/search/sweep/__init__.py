"""Judge every float of a range."""
