"""Look for inputs: the simplest that fails, and the worst."""
