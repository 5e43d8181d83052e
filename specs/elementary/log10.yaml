op: log10
summary: Logarithm to base 10
extends: other-base
