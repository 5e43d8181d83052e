"""Arrays that carry their error through a formula: the truth of an array op, and what any sound kernel may return."""
