# The ends of the range of e^x, for ops that grow or decay as it does. The 16-bit types are exhaustive already.
extends: unary
args: [x]
regions:
  large:
    why: out to where e^|x| overflows and e^-|x| underflows
    x: {float32: {uniform: [10, 110], signs: both}, float64: {uniform: [10, 760], signs: both}}
  last-stretch:
    why: e^|x| overflows here, and e^-|x| turns subnormal
    x: {float32: {uniform: [86, 92], signs: both}, float64: {uniform: [707, 716], signs: both}}
