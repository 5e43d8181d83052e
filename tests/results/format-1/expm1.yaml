extends: expm1
dtypes: [float32]
omit: [binades, dense]
regions:
  everyday: {tolerance: {ulp: 0.5}, samples: 64}
