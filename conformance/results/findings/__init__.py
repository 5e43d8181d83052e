"""From a run's cells to its findings: one for each root cause, ranked by harm and addressed to its owner."""
