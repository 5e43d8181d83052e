arrays:
  sizes:
    millions: {batch: 2, n: 3000001, axis: [-1, 0]}
  regions:
    millions:
      why: one running sum loses percents of equal terms, and any blocking avoids that
      sizes: millions
      fixed_sizes: true
      dtypes: float32
      x: 0.7
      bound: {depth: 8192}
