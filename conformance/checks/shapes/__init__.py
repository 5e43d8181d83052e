"""`shapes`: the same answers whatever the shape, length, layout or mix of dtypes."""
