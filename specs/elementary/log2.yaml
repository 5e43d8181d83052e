op: log2
summary: Logarithm to base 2
extends: other-base
