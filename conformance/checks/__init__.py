"""The checks. Each module plans tasks from a spec, and a task turns a backend's behaviour into a cell."""
