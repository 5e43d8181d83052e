extends: along-an-axis
arrays:
  regions:
    sparse:
      why: ones cost no rounding
      core: true
      sizes: [lengths, long, layouts, axes]
      x: {uniform: [-1.9, -0.6], keep: 4, rest: 1, spike: 1.7}
    dense: {core: true, sizes: lengths, x: {uniform: [0.98, 1.02]}}
  edges:
    one-nan: {x: {uniform: [0.98, 1.02], spike: nan}}
    one-inf: {sizes: few, x: {uniform: [0.98, 1.02], spike: inf}}
    one-zero: {sizes: few, x: {uniform: [0.98, 1.02], spike: 0}}
  gradients:
    dense: {x: {uniform: [-1.9, -0.6], keep: 4, rest: 1}}
