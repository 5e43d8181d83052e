op: cumprod
summary: the products of the first 1, 2, … elements along an axis
extends: products
arrays:
  sizes:
    backward: [{batch: 5, n: [1, 2, 7, 64, 513]}, {batch: [3, 5], n: 33, axis: 1}, {batch: 33, n: 129}]
  gradients:
    dense: {x: {uniform: [0.6, 1.9], keep: 4, rest: 1}, incoming: {uniform: [0.25, 2]}}
