# Each pattern makes the bound for any order tight in its own way.
extends: along-an-axis
arrays:
  regions:
    integers:
      why: every order sums them exactly, so a lost or doubled term shows
      core: true
      sizes: &all [lengths, long, layouts, axes]
      x: {integers: [1, 64], float16: {integers: [0, 1]}}
    balanced: {why: 'large partial sums cancel, so a narrow one shows in a narrow result too', core: true, sizes: *all, x: {balanced: 13}}
    sparse: {why: zeros cost no rounding, core: true, sizes: [lengths, long], x: {normal: 1, keep: 4, spike: 1.7}}
    dense: {core: true, sizes: [lengths], x: {normal: 1}}
  edges:
    one-inf: {sizes: few, x: {normal: 1, spike: inf}}
    both-infs: {sizes: few, x: {normal: 1, keep: 4, rest: -inf, spike: inf}}
