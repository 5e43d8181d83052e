"""The shipped definitions, by the kind of number that they take."""
