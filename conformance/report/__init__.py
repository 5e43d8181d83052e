"""Reports. Each is a pure function of the records in `results.json`."""
