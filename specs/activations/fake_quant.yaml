op: fake_quant
aliases: [fake_quant_with_min_max_args, fake_quantize]
summary: Round to an even grid between min and max, nudged so that zero lies on it
extends: standard
args: [x]
attributes: {min: -6, max: 6, num_bits: 8, narrow_range: false}
dtypes: [float32]
tails: negligible
tolerance: {ulp: 4}
why: >-
  the step is rounded to float32 before it is multiplied, and points that this may move across a tie are not judged.
  Counting steps from zero meets the limit. Adding the nudged minimum last cancels, and can miss zero itself
regions:
  iree: {core: true, x: [-0.123, 0.1234, 0.743, 4.3]}
  everyday: {core: true, x: {uniform: [-7, 7]}, samples: 8192}
  near-ties: {x: {near: 0.023529411764705882, within: 0.5, closest: 1e-3, signs: both}, samples: 512}
  narrow: {core: true, attributes: {narrow_range: true}, x: {uniform: [-7, 7]}}
  four-bits: {attributes: {min: -1, max: 2.5, num_bits: 4}, x: {uniform: [-2, 3]}}
  sixteen-bits: {attributes: {min: -3, max: 4, num_bits: 16}, x: {uniform: [-4, 5]}}
  above-zero: {why: the range moves down to start at 0, attributes: {min: 1, max: 5}, x: {uniform: [-1, 6]}}
  below-zero: {why: the range moves up to end at 0, attributes: {min: -5, max: -1}, x: {uniform: [-6, 1]}}
edges:
  - {x: [0, -0], is: [0, -0], why: the range is nudged so that zero is exact}
  - {x: inf, is: 5.976470588235294}
  - {x: -inf, is: -6.023529411764706}
  - {x: nan, is: nan}
  - &tie {attributes: {min: -128, max: 127}, x: 0.5, is: [0, -0, 1], why: TensorFlow rounds a tie up and PyTorch to even}
  - {<<: *tie, x: 2.5, is: [2, 3]}
  - {<<: *tie, x: -1.5, is: [-2, -1]}
gradients: {args: [], why: frameworks pass gradients straight through it by design}
