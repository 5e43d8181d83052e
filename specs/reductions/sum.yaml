op: sum
aliases: [reduce_sum]
summary: the sum along an axis
extends: [sums, millions]
