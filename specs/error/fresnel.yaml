op: fresnel
summary: Fresnel integrals S and C
extends: [unary, jax-gradients]
args: [x]
why: the phase is x² modulo 4, which one exact product gives, so large arguments need no looser limit
regions:
  jax: {core: true, dtypes: [float32, float64], x: {normal: 30}, tolerance: {rtol: 1e-3, atol: 1e-3}}
  everyday: {x: {uniform: [-5, 5]}}
  fading:
    why: the ripple around 1/2 shrinks as 1/x, until it is below one ULP
    x: {float32: {log: [4096, 1e8], signs: both}, float64: {log: [4096, 1e17], signs: both}}
edges:
  - {x: 0, is: 0}
  - {x: -0, is: -0}
  - {x: inf, is: 0.5}
  - {x: -inf, is: -0.5}
  - {x: nan, is: nan}
