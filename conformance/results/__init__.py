"""What a run found: cell records, baselines, and comparisons between runs."""
