"""What is true: one Arb definition for each op, settled to a proved accuracy and cached."""
