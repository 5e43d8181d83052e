op: rint
aliases: [round]
summary: Round to the nearest integer, ties to even
extends: rounding
regions:
  near-ties: {x: {around: {integers: [-300, 300], plus: 0.5}, ulps: 4}}
  near-a-half: {why: adding 0.5 rounds the float below 0.5 up to 1, x: {around: [0.5, -0.5], ulps: 4}, samples: 64}
edges:
  - {x: 0.5, is: 0}
  - {x: -0.5, is: -0}
  - {x: [1.5, 2.5], is: 2}
