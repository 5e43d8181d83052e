op: mean
aliases: [reduce_mean]
summary: the mean along an axis
extends: [sums, millions]
arrays:
  regions:
    integers: {why: 'in float16 their sum overflows, and their mean does not', x: {integers: [1, 64]}}
