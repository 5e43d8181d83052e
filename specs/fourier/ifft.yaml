op: ifft
summary: the inverse transform of real rows, divided by n
extends: transforms
