"""Check math kernels against a proved reference."""
