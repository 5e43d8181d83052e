# What j0, j1, y0 and y1 share.
extends: unary
args: [x]
tolerance: {conditioned: true}
why: the zeros are irrational, and next to one the result is a difference of two larger terms
regions:
  # The condition number grows with x and would excuse a wrong phase, so these hold the error to the
  # height of the wave, √(2/πx): to about 16 eps of it where each range starts. glibc meets all four. Kernels
  # that come from Cephes round x - π/4 first, and fail the last three.
  first-waves:
    x: {log: [0.5, 64]}
    dtypes: [float32, float64]
    tolerance: {float32: {rtol: 1e-6, atol: 1e-6}, float64: {rtol: 2e-15, atol: 2e-15}}
    samples: 4096
  later-waves:
    x: {log: [64, 4096]}
    dtypes: [float32, float64]
    tolerance: {float32: {atol: 2e-7}, float64: {atol: 4e-16}}
  large:
    why: x - π/4 cannot be rounded before its cosine is taken
    x: {log: [4096, 1e9]}
    dtypes: [float32, float64]
    tolerance: {float32: {atol: 2.4e-8}, float64: {atol: 4.5e-17}}
  huge:
    why: with exact range reduction, as in the C library, the leading digit is right however large x is
    x: {log: [1e9, max]}
    dtypes: [float32, float64]
    tolerance: {rtol: 0.1}
    samples: 256
edges:
  - {x: inf, is: [0, -0], why: the waves die away}
  - {x: nan, is: nan}
