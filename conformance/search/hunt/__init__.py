"""Search for the worst input where a sweep is impossible."""
