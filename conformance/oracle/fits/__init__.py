"""The fast reference: local polynomials with a proved error, fitted from the one definition of an op."""
