op: maximum
summary: The larger of two numbers
extends: extremes
