extends: along-an-axis
arrays:
  regions:
    dense: {core: true, sizes: [lengths, long, layouts, axes], x: {normal: 1, plus: [0, 2]}}
    outlier: {why: one term holds most of the sum, core: true, sizes: lengths, x: {normal: 1, spike: 100}}
    offset:
      why: the mean of the squares minus the square of the mean loses every digit
      core: true
      sizes: short
      x: {float32: {normal: 1, plus: 4000}, float64: {normal: 1, plus: 1e8}, 16-bit: {normal: 1, plus: 8}}
