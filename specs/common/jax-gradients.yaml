# JAX's own limit for first derivatives, on the op's region `jax`.
gradients:
  regions:
    jax: {core: true, tolerance: {rtol: 0.1, atol: 1e-3}, devices: {tpu: {rtol: 0.1, atol: 0.1}}}
