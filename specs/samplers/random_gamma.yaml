op: random_gamma
summary: draws from the gamma distribution with shape a and scale 1
args: [a]
distribution:
  everyday: {core: true, rows: [0.5, 1, 2.5, 30], draws: 32768}
  extreme: {rows: [0.001, 0.05, 1000, 20000], draws: 32768, repeats: false}
  one-per-row: {core: true, dtypes: [float32], rows: [0.5, 4], one_per_row: true, repeats: false}
