op: prod
aliases: [reduce_prod]
summary: the product along an axis
extends: products
arrays:
  gradients:
    one-zero: {sizes: backward, x: {uniform: [0.6, 1.9], keep: 4, rest: 1, spike: 0}}
