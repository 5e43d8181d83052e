op: cumsum
summary: the sums of the first 1, 2, … elements along an axis
extends: sums
