# Whole rows of logits. An element of -inf is a mask.
extends: along-an-axis
arrays:
  regions:
    rows: {core: true, sizes: [lengths, vocabulary, layouts, axes], x: {normal: 2}}
    rising: {why: an online kernel must rescale at every step, core: true, sizes: few, x: {ramp: [-6, 6]}}
    peak: {why: one element holds nearly all the weight, core: true, sizes: [few, vocabulary], x: {normal: 1, spike: 14}}
    far: {why: each row needs a shift of its own, sizes: few, dtypes: [float32, float64], x: {normal: 2, plus: [0, 800, -800]}}
    mostly-masked:
      why: 'masks cost no rounding, and whole tiles of them give inf - inf'
      core: true
      sizes: [lengths, vocabulary]
      x: {normal: 2, keep: 4, rest: -inf, spike: 0.5}
  gradients:
    positive: {why: the term that comes from the sum is as large as the other, sizes: backward, x: {normal: 1}, incoming: {uniform: [0.25, 2]}}
