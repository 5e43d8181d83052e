"""The one judge: what is accepted at each point, whether a result is that, and the count."""
