op: softplus
summary: log(1 + exp(x))
extends: [rectifier, exp-range]
tails: negligible
regions:
  nearly-linear:
    why: returning x from 20 on, as some frameworks document, is right in float32 but loses six digits in float64
    dtypes: [float32, float64]
    x: {uniform: [10, 40]}
gradients: {second: true}
