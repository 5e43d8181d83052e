op: rfft
summary: the first n // 2 + 1 terms of the transform of real rows
extends: transforms
