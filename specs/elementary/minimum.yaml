op: minimum
summary: The smaller of two numbers
extends: extremes
