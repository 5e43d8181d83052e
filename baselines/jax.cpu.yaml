# Known faults, written by `conformance baseline`. Add a `note:` or a `link:` beside `seen:`; updates keep them.
# Each cell gives its failing points of all points, its largest error in ULP, an input that fails, and where they lie.
# `judged` lists every cell that was seen, with a digest of its points and limits for each dtype.
format: 2
backend: jax
device: cpu
ops:
  arccosh:
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 27/812, ulp: 1.59e+07, at: [4.6831465336709684e+20], where: AEHho}
        float32/gradients/reverse-x-wide: {failing: 27/812, ulp: 1.59e+07, at: [4.6831465336709684e+20], where: AEHho}
        float64/gradients/forward-x-wide: {failing: 30/811, ulp: 8.97e+15, at: [6.908409600453139e+251], where: AEGh4}
        float64/gradients/reverse-x-wide: {failing: 30/811, ulp: 8.97e+15, at: [6.908409600453139e+251], where: AEGh4}
  arcsin:
    spurious-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/values/exhaustive: {failing: 252/65280, ulp: 255, at: [2.341805152028776e-38], where: AAP0CB+AIIB+}
        float32/values/binades: {failing: 45/12288, ulp: 1.68e+07, at: [-2.3435825590009255e-38], where: AAr2BcAf4Fg}
        float64/values/binades: {failing: 6/12288, ulp: 8.29e+15, at: [-4.093256214602051e-308], where: AAuzMAmD}
  arcsinh:
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 53/780, ulp: 1.68e+07, at: [2.4423835488171407e+32], where: AQoaAOiGQ}
        float32/gradients/reverse-x-wide: {failing: 53/780, ulp: 1.68e+07, at: [2.4423835488171407e+32], where: AQoaAOiGQ}
        float64/gradients/forward-x-wide: {failing: 62/780, ulp: 8.94e+15, at: [-3.430361540560559e+279], where: AQIfAOcHg}
        float64/gradients/reverse-x-wide: {failing: 62/780, ulp: 8.94e+15, at: [-3.430361540560559e+279], where: AQIfAOcHg}
  arctan:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/shapes/lengths: {failing: 1/9, ulp: 5.17, at: [0.0009660730720497668]}
  arctan2:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 1/1437, ulp: 16400, at: [-3.6254506822404893e-19, -1.197050707605706e-20], where: APn}
        float32/gradients/forward-y-wide: {failing: 2/1437, ulp: 334000, at: [7.494673171210975e-20, -4.469538091032277e-19], where: AHCQTQ, bits: 8}
        float32/gradients/reverse-x-wide: {failing: 1/1437, ulp: 16400, at: [-3.6254506822404893e-19, -1.197050707605706e-20], where: APn}
        float32/gradients/reverse-y-wide: {failing: 2/1437, ulp: 334000, at: [7.494673171210975e-20, -4.469538091032277e-19], where: AHCQTQ, bits: 8}
        float64/gradients/forward-y-wide: {failing: 1/1437, ulp: 1.96e+12, at: [8.522505996041485e-156, 5.312305508490629e-154], where: AHVQ}
        float64/gradients/reverse-y-wide: {failing: 1/1437, ulp: 1.96e+12, at: [8.522505996041485e-156, 5.312305508490629e-154], where: AHVQ}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 75/1437, ulp: inf, at: [2.2809776809788232e-20, -2.5930771266216287e-20], where: APoOIKwxB2wGaYGRgkEYR}
        float32/gradients/forward-y-wide: {failing: 75/1437, ulp: inf, at: [2.2809776809788232e-20, -2.5930771266216287e-20], where: APoOIKwxB2wGaYGRgkEYR}
        float32/gradients/reverse-x-wide: {failing: 75/1437, ulp: inf, at: [2.2809776809788232e-20, -2.5930771266216287e-20], where: APoOIKwxB2wGaYGRgkEYR}
        float32/gradients/reverse-y-wide: {failing: 75/1437, ulp: inf, at: [2.2809776809788232e-20, -2.5930771266216287e-20], where: APoOIKwxB2wGaYGRgkEYR}
        float64/gradients/forward-x-wide: {failing: 80/1437, ulp: inf, at: [1.6101339736323915e-156, 6.89357233447121e-156], where: APyWu4hEDhAcqgFygcnCIYh}
        float64/gradients/forward-y-wide: {failing: 80/1437, ulp: inf, at: [1.6101339736323915e-156, 6.89357233447121e-156], where: APyWu4hEDhAcqgFygcnCIYh}
        float64/gradients/reverse-x-wide: {failing: 80/1437, ulp: inf, at: [1.6101339736323915e-156, 6.89357233447121e-156], where: APyWu4hEDhAcqgFygcnCIYh}
        float64/gradients/reverse-y-wide: {failing: 80/1437, ulp: inf, at: [1.6101339736323915e-156, 6.89357233447121e-156], where: APyWu4hEDhAcqgFygcnCIYh}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 107/1437, ulp: 1.67e+07, at: [-4.896637782042241e+32, 4.888826879076251e+29], where: NhOzFyooUsCPACN0CSKp1MJalK0E}
        float32/gradients/forward-y-wide: {failing: 100/1437, ulp: 1.68e+07, at: [1.679848532092841e-23, -5.804976377765141e+25], where: KSS4gO4TyICEgFpAlICQQHjwCpICA8CEUB/ICQe6BWNs}
        float32/gradients/reverse-x-wide: {failing: 107/1437, ulp: 1.67e+07, at: [-4.896637782042241e+32, 4.888826879076251e+29], where: NhOzFyooUsCPACN0CSKp1MJalK0E}
        float32/gradients/reverse-y-wide: {failing: 100/1437, ulp: 1.68e+07, at: [1.679848532092841e-23, -5.804976377765141e+25], where: KSS4gO4TyICEgFpAlICQQHjwCpICA8CEUB/ICQe6BWNs}
        float64/gradients/forward-x-wide: {failing: 122/1437, ulp: 8.91e+15, at: [-4.456678109354782e+175, -3.67489514887611e+176], where: QWlIVCiEhXwAnonWWIIyGIq7ImKn}
        float64/gradients/forward-y-wide: {failing: 122/1437, ulp: 9.01e+15, at: [4.465833418617715e-133, 5.004795739823031e+240], where: QW1D4iNUCEQAgcCIcCAQB+QI5AenAhlAXUCKwIiQuIJBIEQ}
        float64/gradients/reverse-x-wide: {failing: 122/1437, ulp: 8.91e+15, at: [-4.456678109354782e+175, -3.67489514887611e+176], where: QWlIVCiEhXwAnonWWIIyGIq7ImKn}
        float64/gradients/reverse-y-wide: {failing: 122/1437, ulp: 9.01e+15, at: [4.465833418617715e-133, 5.004795739823031e+240], where: QW1D4iNUCEQAgcCIcCAQB+QI5AenAhlAXUCKwIiQuIJBIEQ}
    subnormal:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 4/361, ulp: inf, at: [9.183549615799121e-41, 9.183549615799121e-41], where: AQUsE8R}
        bfloat16/values/binades: {failing: 3/4096, ulp: inf, at: [2.938735877055719e-39, 1.0285575569695016e-38], where: AD2/AUE}
        bfloat16/values/subnormal: {failing: 511/512, ulp: inf, at: [1.065291755432698e-38, 9.918233585063051e-39], where: gFwgI8}
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [1.401298464324817e-45, 1.401298464324817e-45], where: AQUsE8R}
        float32/values/binades: {failing: 29/4096, ulp: inf, at: [5.944124515567047e-39, -2.9569401454057625e-39], where: ADl9wEAEAECcD3Ol}
        float32/values/subnormal: {failing: 512/512, ulp: inf, at: [1.1225066316012339e-38, 3.1154802510625436e-39], where: gC}
        float64/edges/specials: {failing: 5/361, ulp: 1.42e+16, at: [5e-324, -1.0], where: AT1VVQ}
        float64/values/binades: {failing: 27/4096, ulp: 1.42e+16, at: [1.42578580385e-312, -2.7825492465654144e+22], where: ABAEvZFKZ0taoiN}
  arctanh:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float64/values/dense: {failing: 97/16384, ulp: 126, at: [0.41388092781710695], where: AB5YCcABCuAn, bits: 221}
        float64/values/everyday: {failing: 186/4096, ulp: 128, at: [-0.414176262665606], where: ACWAEoAMGgSg, bits: 431}
  attention:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float64/edges/one-nan: {failing: 1/2, ulp: 5.88e+08, at: [], case: "(1, 1, 2, 1) with (1, 1, 33, 1) with (1, 1, 33, 1), causal=True", where: U}
        float64/gradients/whole-k: {failing: 6/6, ulp: 3.1e+10, at: [], case: "(1, 1, 1, 1) with (1, 1, 5, 1) with (1, 1, 5, 1)", where: m, bits: 117}
        float64/gradients/whole-q: {failing: 6/6, ulp: 1.1e+11, at: [], case: "(1, 1, 1, 1) with (1, 1, 5, 1) with (1, 1, 5, 1)", where: m, bits: 119}
        float64/gradients/whole-v: {failing: 6/6, ulp: 2.79e+09, at: [], case: "(1, 1, 1, 1) with (1, 1, 5, 1) with (1, 1, 5, 1)", where: m, bits: 112}
        float64/values/dense: {failing: 4/4, ulp: 1.48e+09, at: [], case: "(1, 1, 1, 1) with (1, 1, 47, 1) with (1, 1, 47, 1)", where: k, bits: 70}
        float64/values/far: {failing: 1/2, ulp: 6.26e+11, at: [], case: "(1, 1, 2, 1) with (1, 1, 33, 1) with (1, 1, 33, 1), causal=True", where: U}
        float64/values/flat: {failing: 6/6, ulp: 4.93e+08, at: [], case: "(1, 1, 3, 4) with (1, 1, 33, 4) with (1, 1, 33, 4), causal=True", where: 5, bits: 93}
        float64/values/rising: {failing: 2/2, ulp: 4.54e+08, at: [], case: "(1, 1, 1, 1) with (1, 1, 16, 1) with (1, 1, 16, 1)", where: o, bits: 31}
        float64/values/sparse: {failing: 6/6, ulp: 1.8e+09, at: [], case: "(1, 1, 2, 8) with (1, 1, 33, 8) with (1, 1, 33, 8), causal=True", where: m, bits: 121}
    raised:
      seen: jax 0.10.2
      cells:
        float16/edges/one-nan: {failing: 2/2, ulp: inf, at: [], case: "(1, 1, 1, 1) with (1, 1, 1, 1) with (1, 1, 1, 1), causal=True", where: o}
        float16/gradients/whole-k: {failing: 6/6, ulp: inf, at: [], case: "(1, 1, 1, 1) with (1, 1, 1, 1) with (1, 1, 1, 1)", where: m}
        float16/gradients/whole-q: {failing: 6/6, ulp: inf, at: [], case: "(1, 1, 1, 1) with (1, 1, 1, 1) with (1, 1, 1, 1)", where: m}
        float16/gradients/whole-v: {failing: 6/6, ulp: inf, at: [], case: "(1, 1, 1, 1) with (1, 1, 1, 1) with (1, 1, 1, 1)", where: m}
        float16/values/dense: {failing: 4/4, ulp: inf, at: [], case: "(1, 1, 1, 1) with (1, 1, 1, 1) with (1, 1, 1, 1)", where: k}
        float16/values/flat: {failing: 6/6, ulp: inf, at: [], case: "(1, 1, 1, 1) with (1, 1, 1, 1) with (1, 1, 1, 1), causal=True", where: m}
        float16/values/rising: {failing: 2/2, ulp: inf, at: [], case: "(1, 1, 1, 1) with (1, 1, 1, 1) with (1, 1, 1, 1)", where: o}
        float16/values/sparse: {failing: 6/6, ulp: inf, at: [], case: "(1, 1, 1, 1) with (1, 1, 1, 1) with (1, 1, 1, 1), causal=True", where: m}
  bernoulli:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float64/values/everyday: {failing: 1/1, ulp: 1.22e+10, at: [12.0], where: w}
        float64/values/odd-n: {failing: 1/1, ulp: 1.22e+10, at: [31.0], where: w}
        float64/values/past-overflow: {failing: 1/1, ulp: 1.22e+10, at: [264.0], where: w}
  beta:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 547/2048, ulp: 24.4, at: [-1.2218952178955078e-05, -2.442824197802566e-38], where: APY9sTZd/wWbXqUqa1yarapbNCuWptzV9KpEkIqQapD1a8/M06daStqgpadXVyxqU9EIkgT3cTUsqcic1QzFy6c8sTSESwQW9ciE2RFT12sM7RqSxRZOtlq3C7z11KkZEapCEroKOSTTfKZJNy0yIkM7nLdp6kvEwWIr8hpqBrqqJIrVZsHKoiKnyKgb5UxNeSgdqYfWpHw, bits: 980}
        bfloat16/values/everyday: {failing: 276/8192, ulp: 14.9, at: [0.09814453125, 7.90625], where: AIZAEbzQGbATiAiQPsBfIBOQAdAQlAPZOg8g, bits: 26}
        bfloat16/values/large-a: {failing: 221/2048, ulp: 7, at: [2179072.0, 0.0010833740234375], where: PLAnxSUdUCDEwK08CUj8RAk/Ar1UbwFZAswCORUCjJLArwLMCtAuQK3oCxoBfV, bits: 57}
        bfloat16/values/large-b: {failing: 208/2048, ulp: 6.73, at: [0.007049560546875, 7503872.0], where: fpXokic3BBDFydxkVFINxEDnBLPVw3CiBzFQYQ, bits: 45}
        bfloat16/values/near-poles: {failing: 1/1024, ulp: 8.18, at: [-9.75, 0.01165771484375]}
        bfloat16/values/negative: {failing: 4/2048, ulp: 14.2, at: [28.5, -3.34375], where: ACAU}
        bfloat16/values/positive: {failing: 818/2048, ulp: 25.1, at: [3.187554387107383e-17, 6.72084247699335e-24], where: Ew3CsklWyaLPLE0vp2sklXSVrEMiSXEEpXV9xpHcRNKtVtJXyVJKqveqEdCta0mqL6aM0k+/5+3pKf6kMqabTta6+UmRJHVFSpoh2Qoi19VLRK6+WTcuWRaaptUqSTkVq9nuyEKa2pkkWTSkkv1NmIjImmlVWhCos0kt/dx7TT6xCwpLCSc6Rfv1UkkF3pNHuiU3wbci1Td8HOlJWkbXrUGupKVKkanB41pJdF1Bzft2ZaAjprISQH+yrkZKqkTBoNSrW7etwUR7SpEr, bits: 1461}
        bfloat16/values/small: {failing: 861/2048, ulp: 23, at: [0.0002689361572265625, 0.003753662109375], where: k33pfd0fculFpyun0taJaUzbyTIRU0VeIm9Kq/0qLdboQj2icl/fESJz8r1UfFaJRCLJNBy7rNFQmhN0lwvL1Hc3PckZLCiMz23zTEN2iIkd/3LOizyxMegsRIks8dJFQQJVssklTaJcl+sasUrULyobJFQ7XGIRyVExcPXaxVM3XXU0E9TT1cJfCEEHFxkRcGKyx6LB9dsIQIt1DE1zQSJwUIGFRHAo+iQ, bits: 522}
        float16/edges/specials: {failing: 2/361, ulp: 2.01, at: [-6.103515625e-05, -6.103515625e-05]}
        float16/values/binades: {failing: 350/2048, ulp: 171, at: [-0.04150390625, -101.4375], where: AYacJS8GJQmZMG6UdwIFw1yQxFXGvyxcO+lJaoIxcX8ICFa8OciLNEkUEyzRk0AvpGhF8N1Js0kYSRLUMI1cVFk8TcKInV9RdREREw3XBgn8KokVDcbAoRyzQZzaAk88I0sGEiw3/, bits: 341}
        float16/values/everyday: {failing: 468/8192, ulp: 30.5, at: [5.17578125, 5.546875], where: HoCvHWwFl8CBA1I1yoHMkBXQPVQFZHIBaQC5QHXAJZGwFfAX0BQQARmQFLUBdRyAXMBU+jSUiQEpxKFyQtGQPEk8, bits: 82}
        float16/values/large-a: {failing: 261/2048, ulp: 7.77, at: [47040.0, 0.00382232666015625], where: cTAvxECKg2gf6VSRUCJJGQJCGIqArcCVBFAkyrAqaAlRs7AU8CtCyAmICyh8CvAm1ArdTXAlzzQKMQslwJFw, bits: 88}
        float16/values/large-b: {failing: 246/2048, ulp: 7.47, at: [0.01439666748046875, 770.5], where: ctS8XEobE1oMckbGw7NFQVRMbBVEcOx0KSRsC+khsEEkfExkTJLESwr, bits: 62}
        float16/values/near-poles: {failing: 5/1024, ulp: 97.9, at: [-19.359375, -0.9609375], where: Aek}
        float16/values/negative: {failing: 14/2048, ulp: 78.4, at: [-25.203125, 2.025390625], where: Ae0AbtA5w, bits: 4}
        float16/values/positive: {failing: 404/2048, ulp: 15.2, at: [0.00010502338409423828, 1.913309097290039e-05], where: AMLIgW66ZjI1aot3JEUZH+t0sTKskv8NJWVrELFdTQ5CkkMwn6vVSxsRxULTR8ZUZNHfPE8VNBdkIQ8HcVcKQVMCn3UCLEIIQZpJwJakXAkzoCRAkI7AizwJ3NpXB48, bits: 263}
        float16/values/small: {failing: 917/2048, ulp: 15.8, at: [0.00016129016876220703, 0.0008983612060546875], where: ZCb3adE5uWq1UQ/xBMpKTVLIddGVVdU2hUQq9J0kWiJvUtMnURLWv6aCCJHSwhx/9aqnFxEkZCUYqtTyoJIMcREkSqjSbzzol3cs0lRLSCEdpc6FQzav6NPPUQmvx8bCaEcdcRUKxb06JEx+l1BIldXFxMJxloIdXaFI8V8Fclvc8sVbBYIJdVWi3JBn689yT88GRHcJx0RBK9LIjVEQasqExqSBslHtQlBgqwKvD8, bits: 591}
        float32/edges/specials: {failing: 26/361, ulp: 78, at: [1.1754943508222875e-38, 1.1754943508222875e-38], where: AyQ1FwKKFS/DcEi, bits: 22}
        float32/gradients/forward-a-wide: {failing: 7/2422, ulp: 140000, at: [5.344587326049805, 8.615424303570762e-05], where: AGRQMUBzwHb, bits: 11}
        float32/gradients/forward-b-wide: {failing: 6/2422, ulp: 130000, at: [2.4611355797787837e-07, 0.08071377128362656], where: AEQQOMDp, bits: 8}
        float32/gradients/reverse-a-wide: {failing: 4/2422, ulp: 112000, at: [5.344587326049805, 8.615424303570762e-05], where: ACNsB2w, bits: 6}
        float32/gradients/reverse-b-wide: {failing: 5/2422, ulp: 107000, at: [2.4611355797787837e-07, 0.08071377128362656], where: AFJQOk, bits: 5}
        float32/values/binades: {failing: 365/2048, ulp: 684000, at: [0.0034811131190508604, -80522.3671875], where: AMl8vTp26wYwnGtw7HRMRUVB5LcyNFwdl/JfxtrEQhHtWldxm9rH6UtQxHIbGSQbQUIFiJWiMTld1V0s1cLoX1H0wpEwmgRInBnH8fBw3LxcFJAZoQgLSEwJUC3oCMghEw, bits: 474}
        float32/values/everyday: {failing: 184/8192, ulp: 62.5, at: [0.06225895509123802, 6.50018835067749], where: GQCYoAQrAAm3wTw, bits: 8}
        float32/values/large-a: {failing: 3/2048, ulp: 21.8, at: [101820.859375, 0.0019142529927194118]}
        float32/values/large-b: {failing: 5/2048, ulp: 25.5, at: [0.022749755531549454, 1032448.375]}
        float32/values/negative: {failing: 34/2048, ulp: 1.32e+06, at: [21.34412956237793, -20.67514419555664], where: AvQKcCxAxQKcCvUC1sCZAtwBCkCkwLSAWkClwFh, bits: 82}
        float32/values/positive: {failing: 481/2048, ulp: 667000, at: [0.06061036139726639, 1.0138331798505478e+38], where: A5xtzwTxERGIn6XdlO6JN63fLo7asqp1y0RzVPcm3CrWsOSTR11E8ZAn8dPAjcISweWQfwItIJwfc3AjJRC1wJPCPApwLfywK8lQJiJAq9W8ClIgJ01RCAkpJaDcGVKg2g, bits: 272}
        float32/values/small: {failing: 167/2048, ulp: 36, at: [1.600680947303772, 0.0009856309043243527], where: AIPAmQAp1AJV, bits: 4}
        float64/edges/specials: {failing: 26/361, ulp: 372, at: [2.2250738585072014e-308, 2.2250738585072014e-308], where: AtRMMcX/wJKEr/wghCDSEI, bits: 80}
        float64/gradients/forward-a-core: {failing: 47/512, ulp: 2.82e+10, at: [8.569163414909683, 0.5104198031894168], where: AIsgUoF8FUSqITcmR8UrLyVN, bits: 124}
        float64/gradients/forward-a-wide: {failing: 41/2471, ulp: 1.39e+12, at: [-17.95607665151126, 19.420522808151105], where: AvSQMJQLjUDMgB4EFFwY8/UTTB/, bits: 83}
        float64/gradients/forward-b-core: {failing: 48/512, ulp: 2.81e+10, at: [-0.01250406202572914, 8.477541576943004], where: AWIgEpwYoFJAWwVMIdXJ6SJ, bits: 138}
        float64/gradients/forward-b-wide: {failing: 43/2471, ulp: 1.79e+12, at: [-12.460884245953293, 13.73437523967938], where: AvSQMJwLToDOgNXAaMA7UBSwUJQYwxcCB, bits: 93}
        float64/gradients/reverse-a-core: {failing: 47/512, ulp: 2.82e+10, at: [8.569163414909683, 0.5104198031894168], where: AIsgUoF8FUSqITcmR8UrLyVN, bits: 124}
        float64/gradients/reverse-a-wide: {failing: 41/2471, ulp: 1.39e+12, at: [-17.95607665151126, 19.420522808151105], where: AvSQMJQLjUDMgB4EFFwY8/UTTB/, bits: 83}
        float64/gradients/reverse-b-core: {failing: 48/512, ulp: 2.81e+10, at: [-0.01250406202572914, 8.477541576943004], where: AWIgEpwYoFJAWwVMIdXJ6SJ, bits: 138}
        float64/gradients/reverse-b-wide: {failing: 43/2471, ulp: 1.79e+12, at: [-12.460884245953293, 13.73437523967938], where: AvSQMJwLToDOgNXAaMA7UBSwUJQYwxcCB, bits: 90}
        float64/values/before-underflow: {failing: 1/1024, ulp: 12300, at: [531.579802846811, 480.8449781093127]}
        float64/values/binades: {failing: 865/2048, ulp: 2.57e+14, at: [-20479934290626.66, 6.23611525282345e-221], where: APGap4goiWanHQ5qPeeJXYjqgwa74hEj2WIRQ0eScxImaIaqg446NkR+EA2+SRNtPSm5q5FClLpa6MVKV0yPRZgkOiSuNRZI8LOSZCrmRor6mCptC0VC0LqprCyQqNjamRCNLw0SXWeo4cg/RiFoheZMHArmurRQa5UuRj8HGNk5ZsH5koio0, bits: 2793}
        float64/values/everyday: {failing: 3929/8192, ulp: 1.07e+10, at: [8.063765146477895, 1.961426418033527], where: A8g/A7VHAuA+A6ARQLAEkCQBCgxA8g9AQQNAEKDEBBgzAR4JwECDUBFgrA/g3AQgMgEYCoBDgvAQ4LwEmCMBGAqARALgESC0DyD4BDgvAQANgEADYD0DwBAA2AQ4LwEeCcBGgpwEGDEjAQQLri4IYflqSCCACAU, bits: 76941}
        float64/values/large: {failing: 794/2048, ulp: 7.99e+08, at: [10.434484538094287, 18.097197638257192], where: g7BGDkEgNsEoOgRg7BED0EANAUgzUE4OwRA6BGDgEoLFwWgsBkk7bKnV1w, bits: 6311}
        float64/values/large-a: {failing: 124/2048, ulp: 2.51e+07, at: [52.26429707132623, 7.103804759661674], where: qkeBPD1S3cySIlRlV6w, bits: 881}
        float64/values/large-b: {failing: 125/2048, ulp: 2.31e+07, at: [9.563372829026198, 58.800134007131774], where: sC2gLaAtnArMC0cCsQCyQCyQCywLTAtEAtDQKBgK4gCqIAqmAriAKogCqwLRQLBg, bits: 911}
        float64/values/negative: {failing: 914/2048, ulp: 6.54e+14, at: [-19.58968578259099, 20.25534978839847], where: AvQKxwKimAnyCQJQTAkqEQJYSB+HgbgmB4CEHQIweAiB6CAE0sITBkEYOg4BBDYEILgRhYFIUBTOBWgV5, bits: 19925}
        float64/values/positive: {failing: 1273/2048, ulp: 8.59e+09, at: [1.2061626035324519e+306, 1.5856795372516335e-06], where: N0pdL0lyJVzdN0iUrJRY3hGFJY20IkkhqpIWhi5YlDImGIpC2Nl4Rir4Tmq04SpHSmuPpHpEtC1QUkkuEEEU2Ijpppq+eXnVaWihia7luO7iuVi5JU0991tSaojPXWEe0T7xMXC0nMJkklS9MHRY/iaSBmLhOTwZqPpEnsG7kqf5ohpQYCoVVwaiUaLl0gbCYhisHQyP5sGme9BHtwZD+IkuYmg, bits: 3434}
        float64/values/small: {failing: 107/2048, ulp: 43.1, at: [0.0001184259797732668, 0.00013218346112278548], where: JAwxkDn, bits: 5}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 30/361, ulp: 161, at: [3.3895313892515355e+38, 0.5], where: AtRMMcX/wJKEr/wghCDSEI}
        bfloat16/values/binades: {failing: 308/2048, ulp: 136, at: [-99.5, 4.385380947269368e-15], where: APndzRHfBXHSlTIvUGc8X9qvosE1Sd6p/1W1ac1VPw006utkRE/SnohEgRlTyXXUxCSU8lQz5tkxDIvMlRFJ5Ay7deQpqKip6/VQolaNNTqiydVE3JDX/Is8yLcbUMR2neQRAjtoQtQIdX0jwItNEUlQJMmyfwIkhGqcCJO6aqg}
        bfloat16/values/everyday: {failing: 35/8192, ulp: 294, at: [28.25, 29.375], where: AA6MwEVAasBlwFkg}
        bfloat16/values/large: {failing: 42/2048, ulp: 560, at: [91.0, 27.75], where: AMbAVEDPAqQ}
        bfloat16/values/large-a: {failing: 1/2048, ulp: 222, at: [8925478912.0, 3.1875]}
        bfloat16/values/negative: {failing: 43/2048, ulp: 66500, at: [8.0625, -7.625], where: AW0AmUAWxAmwGfASEBawGZ}
        bfloat16/values/positive: {failing: 409/2048, ulp: 139, at: [4.960586160470053e-36, 3.4042316399813446e-35], where: Ec3Wna/2khEsYyypJt8yX17IRNbpK1ktkSfnLe6pbm5CO5uVkWl2npZF9bVXotV/ofXIlKvaSPactxMyIlPNLtUm2nJE89TxcSjWQ6K8Rdc/8RwjsvLFoyB6iFFST1Bq0ZcsCOqiRvB++VRECVSaAoE5CXIgfLLqixCwe9SUtwIx2s0CM6EIkCO6kafUCK9lJIgIakGo80Gy7iSVS}
        float16/values/binades: {failing: 25/2048, ulp: 2270, at: [-576.5, 0.1285400390625], where: AR0GC1wrXSAIxAU+gJ0AQ+gJiArw}
        float16/values/near-poles: {failing: 1/1024, ulp: 242, at: [-19.953125, -0.0088653564453125]}
        float32/edges/specials: {failing: 4/361, ulp: 9.65e+06, at: [3.4028234663852886e+38, 0.5], where: A3QEHBtGw}
        float32/gradients/forward-a-wide: {failing: 43/2422, ulp: 1.06e+32, at: [0.6557772159576416, 1.18720484595037e-33], where: BzAObC8H+yMkjUCMwCYQO8Ak0AYsimArqglLekkiw}
        float32/gradients/forward-b-wide: {failing: 38/2422, ulp: 7.1e+35, at: [-2.2022900552325935e-38, 0.03926263749599457], where: APubBHdpcRfPC0EdxMXkWRckDbAY8A1E}
        float32/gradients/reverse-a-wide: {failing: 14/2422, ulp: 3.67e+12, at: [0.011393987573683262, 1.7404834058972547e-15], where: AFgMDBAE3QGxAFSIPJRU}
        float32/gradients/reverse-b-wide: {failing: 14/2422, ulp: 8.92e+14, at: [3.701072412719488e-17, 1.599676489830017], where: AFKQpXJA2wGPANRARcyWg}
        float32/values/binades: {failing: 12/2048, ulp: 5.09e+08, at: [2.5605751956559035e-37, -7185417.5], where: AMfEpRVwbQFrAOygL8Cz}
        float32/values/negative: {failing: 5/2048, ulp: 1.85e+27, at: [26.099666595458984, -25.714313507080078], where: AuQBDkAV5AWMAs0}
        float64/edges/specials: {failing: 4/361, ulp: 5.18e+15, at: [1.7976931348623157e+308, 0.5], where: A3QEHBtGw}
        float64/gradients/forward-a-wide: {failing: 42/2471, ulp: 2.72e+275, at: [4.696274870682632e-13, 8.36029641828603e-289], where: ANbAswlC8HCH1JS2gfEAGfQBMMDPE3pJQJWgQSUJ}
        float64/gradients/forward-b-wide: {failing: 52/2471, ulp: 5.73e+248, at: [4.366065958819293e-250, -51935.32500017292], where: BjAOhwVzU6EJ7y1FsEHZOlsXIrsroDWgBbs}
        float64/gradients/reverse-a-wide: {failing: 16/2471, ulp: 2.02e+98, at: [1.0015902230597043e-05, 5.051215886192801e-105], where: AFooAZ7AaUsVAEkVBLRKw}
        float64/gradients/reverse-b-wide: {failing: 22/2471, ulp: 1.3e+135, at: [3.5777556402946425e-136, 2.393509156278564], where: AEs1B8YMyugNaAFuwEZcRL}
        float64/values/negative: {failing: 9/2048, ulp: 7.74e+79, at: [9.568777139804327, -9.229521329773982], where: AWcC1AtaAnwMMAY1w}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 19/361, ulp: inf, at: [-0.5, -0.5], where: AsQvBJAvIEiBGxnE//w}
        bfloat16/edges/table: {failing: 4/12, ulp: inf, at: [-1.5, 0.5], where: V0g}
        bfloat16/values/near-poles: {failing: 48/1024, ulp: inf, at: [-7.09375, -1.8828125], where: BUjySwnHx3DFXCsfGREGEQh0IxssJzQ/CiBlGTwxCFQkgWQRIagY3AmQeRMbAR8}
        bfloat16/values/negative: {failing: 348/2048, ulp: inf, at: [-5.28125, 1.2734375], where: Un7KhSU6JJLaOlJZTyRMIzBuWIkKhMJJ0RxPJaJc/DuTu9OWplDjXNXPPP6U9wsIifwT+vxE3PCMSeginGRMIxGgS3Ezx0ENR0PTQnBFwWp1DUbAlrLBDNBZBbBtRq5bSBcHsHx25YirB2MnaA9ipJVJAT+9o}
        bfloat16/values/positive: {failing: 3/2048, ulp: inf, at: [7.019985352739087e+36, 4.1704528367751736e+37], where: AD/z}
        float16/edges/specials: {failing: 19/361, ulp: inf, at: [-0.5, -0.5], where: AsQvBJAvIEiBGxnE//w}
        float16/edges/table: {failing: 4/12, ulp: inf, at: [-1.5, 0.5], where: V0g}
        float16/values/binades: {failing: 26/2048, ulp: inf, at: [-24.828125, 14.2734375], where: AT0JsyBogJhANEAIIQK/AlwKxAKDAd6}
        float16/values/large: {failing: 1/2048, ulp: inf, at: [9360.0, 8792.0], where: AD/8}
        float16/values/near-poles: {failing: 4/1024, ulp: inf, at: [-9.390625, -3.61328125], where: A4wExPAIV}
        float16/values/negative: {failing: 364/2048, ulp: inf, at: [3.451171875, -9.453125], where: NDkVNUw+EAcnh0CDhrCsIQwGsEUMyDVAniJlCdwVCQKhAIkJwRwCVwE2CLB0OhIHhuEFAgB8CAEgJQXAlDNQJ4g}
        float16/values/positive: {failing: 16/2048, ulp: inf, at: [13240.0, 13952.0], where: AD1JwJAk}
        float32/edges/specials: {failing: 19/361, ulp: inf, at: [-0.5, -0.5], where: AsQvBJAvIEiBGxnE//w}
        float32/edges/table: {failing: 4/12, ulp: inf, at: [-1.5, 0.5], where: V0g}
        float32/gradients/forward-a-wide: {failing: 176/2422, ulp: inf, at: [1.7789841890335083, -1.7789841890335083], where: ApjaAukA/JJW1yv4gxW13DdTPV63KhPJJNSvwIElQCnIDFWwLxERNWqArqWpTCO6RVaBlypkMr63ugaFslICl}
        float32/gradients/forward-b-wide: {failing: 176/2422, ulp: inf, at: [1.7789841890335083, -1.7789841890335083], where: ApjaAukA/JJW1yv4gxW13DdTPV63KhPJJNSvwIElQCnIDFWwLxERNWqArqWpTCO6RVaBlypkMr63ugaFslICl}
        float32/gradients/reverse-a-core: {failing: 113/512, ulp: inf, at: [1.0385113954544067, -1.6612921953201294], where: goVh+sYPKgxBcQFRFBQYFBAVw}
        float32/gradients/reverse-a-wide: {failing: 706/2422, ulp: inf, at: [-1.997926115989685, 1.4967573881149292], where: gX6QF8oFsQGYYuI6jJcWFquNuoRSS+kKERNUzo8knUvRA6y5UWRFRLSwTdW7oDFAxEAwklAsnhKQCgEIqEYqwZCuXaua5gaFslIZAiwCUwMkDCgMZQL4kCz0GL0g}
        float32/gradients/reverse-b-core: {failing: 113/512, ulp: inf, at: [1.0385113954544067, -1.6612921953201294], where: goVh+sYPKgxBcQFRFBQYFBAVw}
        float32/gradients/reverse-b-wide: {failing: 708/2422, ulp: inf, at: [-1.997926115989685, 1.4967573881149292], where: g5glpAXygWxAZhi4jqMlxYWq426hFJL6QoQIsO4Zm6hGUMjxMiVZBFZIsDHAxMDESQC0eEqApBCKhGKsGQrl2rmuYGhbJSApQBjfCxL0g}
        float32/values/binades: {failing: 3/2048, ulp: inf, at: [-36500.6015625, 35181.4375], where: AN4gAyD}
        float32/values/negative: {failing: 280/2048, ulp: inf, at: [9.372495651245117, -9.737743377685547], where: BwCTAghOgfhUCWGQIo4CcK8CqSgJJKAP1VS1Ajh2weBcCME8CQEqAkBICWJAqCAKqw}
        float64/edges/specials: {failing: 19/361, ulp: inf, at: [-0.5, -0.5], where: AsQvBJAvIEiBGxnE//w}
        float64/edges/table: {failing: 4/12, ulp: inf, at: [-1.5, 0.5], where: V0g}
        float64/gradients/forward-a-wide: {failing: 48/2471, ulp: inf, at: [-1.5, 0.5], where: AqCpFAuMC/AQ0KMAV3AYu9IC2J7sCl}
        float64/gradients/forward-b-wide: {failing: 48/2471, ulp: inf, at: [-1.5, 0.5], where: AqCpFAuMC/AQ0KMAV3AYu9IC2J7sCl}
        float64/gradients/reverse-a-core: {failing: 139/512, ulp: inf, at: [-1.574141663514046, -1.0035060953025396], where: goOCg4YCxQVQWigSiATGBS6}
        float64/gradients/reverse-a-wide: {failing: 634/2471, ulp: inf, at: [1.886988704288246, -1.8869918330652669], where: gXZFgXhAFkYHSHy0T6U6JaVckwYkpZ7ka9CNclrVEEWi3ScXLLPywR0f4uWvu6oFFpGAZKAxJOgLjVNq3SwKRXZGjJuuRlIsGY8xHqvS3SBiJ5wKUA/cDKwM48CpQIJK}
        float64/gradients/reverse-b-core: {failing: 139/512, ulp: inf, at: [-1.574141663514046, -1.0035060953025396], where: goOCg4YCxQVQWigSiATGBS6}
        float64/gradients/reverse-b-wide: {failing: 631/2471, ulp: inf, at: [1.886988704288246, -1.8869918330652669], where: gXZFgXhAFkYHSHy0T6U6JaVckwYkpZ7ka9CNclrVEOYEYWiIq6hINBIyJXLJZXRwGbAxpOgLjVNq3SwKRXZGjJuuRlIsGY8xHqvS3SBiJ5wKUAZdTDmShM}
        float64/values/jax: {failing: 1/2048, ulp: inf, at: [-10.353631970093183, 8.218996896322201], where: AvQ}
        float64/values/negative: {failing: 255/2048, ulp: inf, at: [14.805410669730742, -15.04029715457957], where: Agh0HYaAkhIkCEE1AkiKArHAtkAnoA+dw5BwCAHocAghaQCEFKAjCcCkKApn}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        bfloat16/values/negative: {failing: 8/2048, ulp: inf, at: [-12.625, 12.6875], where: AK2gELE8DRATMATX}
        float16/values/negative: {failing: 18/2048, ulp: inf, at: [8.265625, -6.62109375], where: AOLXwLWgJJAFXAEHcC1ArwFhAwQ}
        float32/gradients/forward-a-wide: {failing: 4/2422, ulp: inf, at: [3.784116683197558e-12, 5.2713980162306715e-36], where: AEERMCpL}
        float32/gradients/forward-b-wide: {failing: 1/2422, ulp: inf, at: [-1.4365906560876223e-33, -3.3408379029306045e-17], where: AEBQ}
        float32/values/negative: {failing: 10/2048, ulp: inf, at: [-11.611364364624023, 11.837349891662598], where: AOAgK0C5AnwBkEC3AuQKn}
        float64/gradients/forward-a-wide: {failing: 12/2471, ulp: inf, at: [-9.487632847699615, 9.556230678972357], where: AJLAdEyAtW0lAGdQ}
        float64/gradients/forward-b-wide: {failing: 12/2471, ulp: inf, at: [-9.487632847699615, 9.556230678972357], where: AJLAcEEmlTUCfAGXw}
        float64/values/negative: {failing: 8/2048, ulp: inf, at: [9.852094629905665, -9.589487936085874], where: AWkC1AV8Ab1AV0C1AowCGw}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-a-wide: {failing: 51/2422, ulp: 1.61e+07, at: [5.2069810061752214e+35, 2.0634228548033207e-08], where: AECSTxECXL2gJcDHAyQHDAGKwGMUC+UDENklvc}
        float32/gradients/forward-b-wide: {failing: 57/2422, ulp: 1.64e+07, at: [8.550312301337967e-36, 50581.57421875], where: AP7UEXpoiJLXqEfBBfx0KrkiQMs}
        float64/gradients/forward-a-wide: {failing: 65/2471, ulp: 8.87e+15, at: [1.7975845515977998e-84, 1.7480375125082206e-304], where: AEERMJywIDcidvNAiwGRACoBawLFAgko}
        float64/gradients/forward-b-wide: {failing: 49/2471, ulp: 9e+15, at: [4.7455220934408306e-144, 2.722818326101645e-89], where: AEB8FNySVKmt+6iwUSSLDNldH}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/edges/specials: {failing: 4/361, ulp: inf, at: [5.960464477539063e-08, inf], where: AS0G8BByw}
        float16/values/binades: {failing: 4/2048, ulp: 10.8, at: [2.2351741790771484e-05, 5.358457565307617e-05], where: AGHQ1AOT}
        float16/values/positive: {failing: 3/2048, ulp: 11.4, at: [3.361701965332031e-05, 4.118680953979492e-05], where: ANvAjw}
    disagrees:
      seen: jax 0.10.2
      cells:
        bfloat16/agreement/jax-eager-core: {failing: 38/1639, ulp: 15, at: [7.875, 1.328125]}
        bfloat16/agreement/jax-eager-wide: {failing: 50/16384, ulp: 98, at: [-17.25, 0.059326171875]}
  betainc:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 2/256, ulp: 6.16, at: [0.00070953369140625, 4186940278571008.0, 3.442599775592184e-33], where: Ac0}
        bfloat16/values/tiny-parameters: {failing: 1/512, ulp: 10.4, at: [9.379164112033322e-13, 3.144186300207963e-17, 0.94921875], where: Ab0}
        float16/edges/specials: {failing: 3/6859, ulp: 55.1, at: [1.0, 65504.0, 5.960464477539063e-08], where: AAt6QJcCf, bits: 6}
        float16/values/binades: {failing: 4/256, ulp: 80.9, at: [1.21875, 50656.0, 3.5762786865234375e-06], where: AWEPSw, bits: 9}
        float16/values/tiny-parameters: {failing: 19/512, ulp: 97.3, at: [0.01290130615234375, 9.5367431640625e-07, 0.8076171875], where: A4zQRMqDFXeQ, bits: 40}
        float32/edges/specials: {failing: 3/6859, ulp: 104, at: [1.1754943508222875e-38, 1.1754943508222875e-38, 1.1754943508222875e-38], where: AAio3c, bits: 7}
        float32/values/binades: {failing: 44/256, ulp: 714000, at: [0.0008379531791433692, 4.16884751742801e+22, 5.662611826916364e-26], where: FVPDU0OSxUi1HRCBVBDClQ, bits: 53}
        float32/values/everyday: {failing: 1174/6144, ulp: 2620, at: [5.877691268920898, 0.05468982830643654, 0.8708285689353943], where: i4tC2lXXJSJOQySVP7KMibGwzJICEFgcsHQ8CWko0HilUBHyBKMxMEx1SWlpC5MlskSgiiLotcmSdaB3YrkrwcE5dWnB2/Ak/AS4I6UE/QiLkUFKcqxUSiS9wUwwhEiAncsAmAXlB6FugTUWtPa6NAcnAIIKiwYjanUHRalaTwFbAKOPB8o4CDqqmAmqsA03koGZgIZL8CDRMugDimUCIQCjVweQKvJAhwCSQJDAlQEWgKaAry8BKw, bits: 1158}
        float32/values/large: {failing: 71/1024, ulp: 195000, at: [277.6104736328125, 7342.93798828125, 0.026824310421943665], where: AgwMUGEBG8GcTBZBZN8DAw/Be7BpLBVKgZME3LBP3BTU, bits: 84}
        float32/values/large-a: {failing: 4/256, ulp: 1.01e+06, at: [8627.5615234375, 0.3431735336780548, 0.9998977780342102], where: EQ}
        float32/values/large-b: {failing: 351/1024, ulp: 1.53e+06, at: [1.8637937307357788, 369959168.0, 1.0288977669858923e-08], where: lljJ9OSCCWaaW0P+IS9eMGSS65OXvyJOruW0pYmTRlbn1lvFZu8juIqhSkl7RAvoIx9IsPJWwKN8MU3NDBAS6UEVIFsELBJS3sCE1oPc, bits: 2703}
        float32/values/lower-tail: {failing: 39/2048, ulp: 398, at: [0.2925565242767334, 48.25027084350586, 1.330838922137395e-13], where: ACxdcHEB+vOiVBBFMHc, bits: 27}
        float32/values/near-one: {failing: 8/2048, ulp: 2580, at: [37.13530349731445, 0.08266894519329071, 0.973935067653656], where: AdkHS, bits: 4}
        float32/values/outside: {failing: 2/512, ulp: 61.9, at: [1.471523642539978, 1.2586891651153564, 0.5511934757232666]}
        float32/values/ridge: {failing: 147/256, ulp: 1.25e+06, at: [48282.69921875, 48268.9296875, 0.5000147819519043], where: GKtr9X3TxP1VScTYqLqNqVDJa1H3a0QxDNImXic, bits: 445}
        float32/values/skew-ridge: {failing: 184/256, ulp: 1.38e+06, at: [16705.009765625, 150278.1875, 0.09998936951160431], where: tb0TWpHmlpDep1Wk4iWCBBKtRU3SJ+mTtJKTi, bits: 707}
        float32/values/small: {failing: 1221/2048, ulp: 5140, at: [1.3975811004638672, 0.01143067330121994, 0.793397068977356], where: hSVZp+dKS4jJ1hvb3HYcaGThcEfhkFNhSEXFS38otCYipZWruRNggZadLUcobBEEgU1giC4b7Dw6kl/T2vak18jaJWmE8ZCGLn6wWGioQD4aBMEwVUYi5WsvDMJlrp1UEzRPXOF1BKFyw8OUExIUwSIXcCoNrBiIk0g6EMFH5fRMFCJN, bits: 1694}
        float32/values/tiny-parameters: {failing: 218/512, ulp: 1.01e+06, at: [7.121623603334459e-12, 1.769289302367479e-16, 0.502801239490509], where: 1auypR0TF8kNz9oeXKQItIi3TV1GSVGX2h6VKSgmkpgzSMshC0sRFumIGC0hprJUJytKqRCI, bits: 427}
        float64/edges/specials: {failing: 12/6859, ulp: 248, at: [2.2250738585072014e-308, 2.2250738585072014e-308, 2.2250738585072014e-308], where: AAio2lAkQBQs, bits: 15}
        float64/values/binades: {failing: 148/256, ulp: 4.42e+08, at: [6.721137967828542e-10, 4.779700939005992e+31, 5.299382770311514e-106], where: eWW0VJGWqkEERimV/777nStkVJEda1uiJdQgbfSPFL, bits: 391}
        float64/values/everyday: {failing: 2188/6144, ulp: 9420, at: [8.266892809298506, 0.052047715794689205, 0.9071810189954186], where: gJOBGRYUqkyK9AnGy/ySQ3Y4GEpQJQgCGUCcBPgURQFBhe9JYIAhJE7CVjQe0KAioCaQHbQJnWZcxDAinkSIBKzhmSSVhwTxOizXUXePsCkpwIhQI9ICaHQbh1UwRAhlkqqSVcWGKk5KSkNVRnEX0gr/qVMHm6qgeIsBVDKwYh8HQfBVk4WqvFwUdyNJT0gI0ycCTLdwIUC2EwcjwdDe5AcBAtMFRqpkcRBrd1URAqwF6NwIAvB6MwdigIMugJmgNcBcGwIBQfEAhZwILTAuQE/AwxUDUgLbAltwbp6wIvIgJPAkSwJrcJw, bits: 3802}
        float64/values/large: {failing: 80/1024, ulp: 150000, at: [4784.334037049294, 3139.7992232045262, 0.5201103910124304], where: CNwXwQQaQYxKwT6BrwLVWwYrUEEGlwZcGUEcRJBXNBFUlQVoGtQWQTSTQ, bits: 109}
        float64/values/large-a: {failing: 27/256, ulp: 1.08e+10, at: [564537831.8972842, 1.0430414354987472, 0.999999998682326], where: FwXQMnwaw7, bits: 11}
        float64/values/large-b: {failing: 656/1024, ulp: 4.51e+13, at: [0.26539108344339024, 749210384692.4025, 1.4869607868103628e-12], where: 4qGylniI+0ek7WMe4+eSmS0T1W2uCMaFhQIzglKHr6ICAIggFBHGhvCAaaMPCIWC4eC41QmEPCg0KDsPCMOhWg0M, bits: 9888}
        float64/values/lower-tail: {failing: 4/2048, ulp: 189, at: [0.3736483236388029, 36.53875011812533, 0.0002028773422230148], where: ACzMAu8Hs, bits: 6}
        float64/values/near-one: {failing: 10/2048, ulp: 2160, at: [19.83845723620747, 0.07804899980117627, 0.9734726403649571], where: AInwCzw, bits: 4}
        float64/values/outside: {failing: 15/512, ulp: 233, at: [1.6131322431201625, 0.7124618512225918, 0.7094683588114292], where: AKgqD8C6g, bits: 14}
        float64/values/ridge: {failing: 191/256, ulp: 1.78e+07, at: [748032.3278024687, 747402.318956592, 0.5000074369267844], where: XMRq0s6S0i1F6UYkkKh6eEcUDq7, bits: 688}
        float64/values/skew-ridge: {failing: 205/256, ulp: 2.54e+07, at: [78951.64110476203, 710364.1318297191, 0.09969511758284982], where: XpOKkZ/mk7rkTb9E4JIc9R4Pw, bits: 958}
        float64/values/small: {failing: 1734/2048, ulp: 12800, at: [1.5113977634938256, 0.011238242084067783, 0.7827195082727855], where: gOzipIcoiXdEfHOA9oQiVhMilTV18QoKOqJX4hgMGM4UaSTMtRIJwyGyVSNVVpdAuuBV7hVVUklEScSC7BMF8EoR13NEo4ekqXIqQctBCj9bd8kikpJUOwUjgXhOgWC8EQV6C0WSmYtEc, bits: 4262}
        float64/values/tiny-parameters: {failing: 348/512, ulp: 5.64e+14, at: [2.623688566281635e-13, 1.0963015074961711e-25, 0.8092167308615269], where: iZOk2SLhnMvJhYIhMJBPS9CYuGUlkhAIBMcFtVagpCIwKDh4WpNa, bits: 2614}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 11/6859, ulp: inf, at: [1.1754943508222875e-38, 1.0, 0.0], where: AAij/x8AV3/AFl3}
        bfloat16/values/binades: {failing: 2/256, ulp: 8.59e+10, at: [4.119968255444917e-17, 2.6808944825870323e-31, 0.609375], where: B3AWE}
        bfloat16/values/tiny-parameters: {failing: 73/512, ulp: 7.27e+22, at: [0.021240234375, 2.8241220406912223e-28, 0.984375], where: DcTHOqwiLCQUBzDZEsJjwMsIZw}
        float32/edges/specials: {failing: 11/6859, ulp: inf, at: [1.1754943508222875e-38, 1.0, 0.0], where: AAij/x8AV3/AFl3}
        float32/values/binades: {failing: 4/256, ulp: 1.12e+07, at: [0.0812697485089302, 3307813.25, 1.3341229513049684e-22], where: AUFwIi}
        float32/values/large-a: {failing: 18/256, ulp: 3.23e+21, at: [133731152.0, 0.2763668894767761, 0.9999999403953552], where: BP8EbBbJApQ69Q}
        float32/values/large-b: {failing: 241/1024, ulp: 5.34e+52, at: [8.209900856018066, 95382256.0, 1.3319462199845589e-09], where: AZ3fkSdXcSlLEyaHz6yxqzd63cNRXaFhAeaPpECAQVQkoZCvj1CAymg2YLhLUMCLwVSSR40E+lpQ8cNZHBD}
        float32/values/ridge: {failing: 26/256, ulp: 8.09e+07, at: [784278.4375, 784214.5, 0.49987515807151794], where: AXyWiGIZpEy8}
        float32/values/skew-ridge: {failing: 27/256, ulp: 8.2e+06, at: [91145.3203125, 820348.1875, 0.09990004450082779], where: AWuTpE/TJ2klJw}
        float32/values/tiny-parameters: {failing: 88/512, ulp: 6.05e+25, at: [2.872854111046763e-06, 1.6153805117022548e-30, 0.5790277719497681], where: DsKKLxYUCQ4G0RCJKnCQ4DsK}
        float64/edges/specials: {failing: 11/6859, ulp: inf, at: [2.2250738585072014e-308, 1.0, 0.0], where: AAij/x8AV3/AFl3}
        float64/values/tiny-parameters: {failing: 38/512, ulp: 4.68e+30, at: [0.03485915182398268, 1.4503718880925445e-30, 0.6233000774225567], where: AjZl5MLBECzDKSyQ}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 53/6859, ulp: inf, at: [3.3895313892515355e+38, 1.0, 1.0], where: AAjv/y//AFd/y//AESJIySSBskjJJIGrsqST}
        bfloat16/values/binades: {failing: 41/256, ulp: inf, at: [0.00012111663818359375, 8.531619134090668e+19, 0.2734375], where: AWXW/ZREyiSrvSbk}
        float32/edges/specials: {failing: 53/6859, ulp: inf, at: [3.4028234663852886e+38, 1.0, 1.0], where: AAjv/y//AFd/y//AESJIySSBskjJJIGrsqST}
        float32/values/binades: {failing: 36/256, ulp: inf, at: [20757.376953125, 5.87015424418926e+23, 1.5842357470319257e-06], where: AWvVrfMknrkNdYxw}
        float32/values/huge-a: {failing: 16/256, ulp: inf, at: [6.483828728420757e+36, 0.9375393986701965, 0.9996076822280884], where: B7JEdwd9TdfUsCl}
        float64/edges/specials: {failing: 53/6859, ulp: inf, at: [1.7976931348623157e+308, 1.0, 1.0], where: AAjv/y//AFd/y//AESJIySSBskjJJIGrsqST}
        float64/values/binades: {failing: 45/256, ulp: inf, at: [1.0581933121969854e-53, 1.9022452963224645e+172, 2.1162251546572878e-42], where: AWXrluz3JR4gxW7}
        float64/values/huge-a: {failing: 2/256, ulp: inf, at: [4.1282109923738703e+306, 0.40698896432735016, 0.9999999999989065], where: ApwFN}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float32/values/large-a: {failing: 1/256, ulp: inf, at: [46377892.0, 2.1362056732177734, 0.999999463558197], where: ATs}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 5/6859, ulp: 226, at: [0.5, 1.1754943508222875e-38, 0.5], where: AAisXAloCV}
        bfloat16/values/binades: {failing: 1/256, ulp: 191, at: [5.25, 2.115620184325601e+25, 9.855081516745056e-26], where: AdU}
        float32/edges/specials: {failing: 5/6859, ulp: 1.48e+07, at: [0.5, 1.1754943508222875e-38, 0.5], where: AAisXAloCV}
        float32/values/large-b: {failing: 30/1024, ulp: 1.67e+07, at: [5.979861736297607, 187439696.0, 1.0725110036191587e-11], where: AEJwVwFFEQ2FMBL8E6c}
        float64/edges/specials: {failing: 5/6859, ulp: 7.94e+15, at: [0.5, 2.2250738585072014e-308, 0.5], where: AAisXAloCV}
        float64/values/skew-ridge: {failing: 1/256, ulp: 6.47e+15, at: [22695.19521048527, 204100.19291808293, 0.07808942009947867], where: AWk}
    subnormal:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 15/6859, ulp: inf, at: [1.1754943508222875e-38, 1.0, -9.183549615799121e-41], where: AAih8BQ8ARXwFDwBFcYgJSAko}
        bfloat16/values/binades: {failing: 1/256, ulp: inf, at: [7.37257477290143e-18, 6.770755103529415e+36, 9.183549615799121e-41], where: AZE}
        float16/values/binades: {failing: 1/256, ulp: 9.1, at: [0.07635498046875, 4.172325134277344e-07, 0.671875], where: Agw}
        float16/values/tiny-parameters: {failing: 12/512, ulp: 102, at: [0.03424072265625, 1.1920928955078125e-07, 0.87353515625], where: AXTq0sk}
        float32/edges/specials: {failing: 15/6859, ulp: inf, at: [1.1754943508222875e-38, 1.0, -1.401298464324817e-45], where: AAih8BQ8ARXwFDwBFcYgJSAko}
        float64/edges/specials: {failing: 15/6859, ulp: inf, at: [2.2250738585072014e-308, 1.0, -5e-324], where: AAih8BQ8ARXwFDwBFcYgJSAko}
  betaln:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 8/361, ulp: 2.5, at: [3.3895313892515355e+38, -0.5]}
        bfloat16/values/binades: {failing: 24/2048, ulp: 16.2, at: [9.317231911677486e+31, 1.9509935019137593e+30], where: ADcaAsJwLBQLHo, bits: 28}
        bfloat16/values/everyday: {failing: 84/8192, ulp: 13.1, at: [7.875, 0.6171875], where: ACu0ACPhBxACuM, bits: 4}
        bfloat16/values/large: {failing: 279/2048, ulp: 6.16, at: [59.0, 107.0], where: APbArQNUJwFFC8CvD0G8JwIkVAsQ3NAX0G0LwKsUtRsCEnyfAlcJLAny0gf1C6, bits: 56}
        bfloat16/values/near-poles: {failing: 4/1024, ulp: 14.2, at: [-18.25, 0.98046875]}
        bfloat16/values/negative: {failing: 27/2048, ulp: 11.3, at: [0.98046875, -22.625], where: ACBUAY3, bits: 2}
        bfloat16/values/positive: {failing: 100/2048, ulp: 17.7, at: [2.284610617755324e+35, 1.8984335389017964e+34], where: ACTEC4sCnUDQ2gK0qAvyXUCk8CysCxlLAo3rU, bits: 70}
        float16/values/binades: {failing: 109/2048, ulp: 168, at: [-975.5, 4.172325134277344e-07], where: A7xHB+pKdjUgasJossTBBUBy6UCegKRKAsUpMBhkqgG/AsIClAPV, bits: 198}
        float16/values/everyday: {failing: 290/8192, ulp: 97.4, at: [6.125, 0.43896484375], where: ACAsBbSwF7AVnAWcBdQBDkAtcAQtAYMAWNAZMAWrAIZEVBDATUBUo1IqEMHsCZcPQA8dAXs, bits: 46}
        float16/values/large: {failing: 292/2048, ulp: 10.7, at: [2526.0, 2772.0], where: AEhQCUwvAh80CzHTxMCLzxUCHNUJQJ8sVArwLkRwaQ2gK6fHQcVCtVSAqLAlz8, bits: 63}
        float16/values/large-a: {failing: 4/2048, ulp: 2.87, at: [80.1875, 8.3203125]}
        float16/values/large-b: {failing: 2/2048, ulp: 2.29, at: [0.06671142578125, 49376.0]}
        float16/values/near-poles: {failing: 7/1024, ulp: 16, at: [-18.8125, 1.0478515625], where: AT0}
        float16/values/negative: {failing: 32/2048, ulp: 41.7, at: [1.0224609375, -18.203125], where: AKvAFfwBXc, bits: 4}
        float16/values/positive: {failing: 28/2048, ulp: 6.3, at: [4744.0, 3910.0], where: ADgUClwJ6, bits: 6}
        float32/edges/specials: {failing: 10/361, ulp: 132000, at: [3.4028234663852886e+38, -0.5], where: A3QEHBKh8b+g, bits: 129}
        float32/gradients/forward-a-wide: {failing: 11/2078, ulp: 1.41e+06, at: [2.4628020608816942e-17, 1.273153658988864e-23], where: AIpAQKAoTQMd3B9, bits: 35}
        float32/gradients/forward-b-wide: {failing: 5/2078, ulp: 717000, at: [-1.2655885990281198e-20, -9.305539533919528e-15], where: AtwCYwGzACrs, bits: 18}
        float32/gradients/reverse-a-wide: {failing: 1/2078, ulp: 560000, at: [-10.313491821289062, 11.03425121307373], where: AIp}
        float32/gradients/reverse-b-wide: {failing: 1/2078, ulp: 212000, at: [-24.83357048034668, 25.68350601196289], where: Atw}
        float32/gradients/second-a-wide: {failing: 1/2078, ulp: 175000, at: [15.56812572479248, -14.495079040527344]}
        float32/gradients/second-b-wide: {failing: 1/2078, ulp: 342000, at: [-28.37085723876953, 29.424142837524414]}
        float32/values/before-overflow: {failing: 152/512, ulp: 118, at: [2.0978276497126643e+35, 2.5981326985975836e+35], where: IsTcOqr3w+tJJQlH2u/wt6o7IpDRU0R6ApQZSQ, bits: 92}
        float32/values/binades: {failing: 46/2048, ulp: 949000, at: [6.186787627343593e-12, -7059509.5], where: AMSsnfEtT6cGCSB/CbArMA6UC4gMDAsIBR6AMTBbU, bits: 310}
        float32/values/everyday: {failing: 47/8192, ulp: 762, at: [0.4243699908256531, 6.806238651275635]}
        float32/values/near-poles: {failing: 1/1024, ulp: 39.2, at: [-20.298154830932617, 1.0071218013763428]}
        float32/values/negative: {failing: 28/2048, ulp: 1.26e+06, at: [18.155122756958008, -17.40868377685547], where: AW6AN0gK7AsIATRUBWc, bits: 46}
        float32/values/positive: {failing: 16/2048, ulp: 7770, at: [0.003701502922922373, 2.9040480835568485e+36], where: ACAkC9AEPwF1ARy, bits: 29}
        float64/edges/specials: {failing: 10/361, ulp: 8.8e+12, at: [1.7976931348623157e+308, 0.5], where: A3QEHBKh8b+g, bits: 389}
        float64/gradients/forward-a-core: {failing: 56/512, ulp: 1.89e+10, at: [8.666989023898754, 0.4777473368027864], where: AQ8FJAVMGsFTBXBdGJJpUnZRTS6Jr2ms, bits: 142}
        float64/gradients/forward-a-wide: {failing: 65/2217, ulp: 9.94e+11, at: [-14.550496427562202, 15.947503944853004], where: AsSIC4wLTAKFANRAStaQ8iUGgTU, bits: 234}
        float64/gradients/forward-b-core: {failing: 58/512, ulp: 2.43e+10, at: [0.12674719511411567, 8.598574728527437], where: AQ5QSnBOJBegUlBSwWIemlSdEoNw, bits: 172}
        float64/gradients/forward-b-wide: {failing: 67/2217, ulp: 2.35e+12, at: [-11.046530595805262, 12.09909146738849], where: AsSLAtGAriALJwLyAmIOQPUAn5ANCBTLVEEql3Bcg, bits: 236}
        float64/gradients/reverse-a-core: {failing: 56/512, ulp: 1.89e+10, at: [8.666989023898754, 0.4777473368027864], where: AQ8FJAVMGsFTBXBdGJJpUnZRTS6Jr2ms, bits: 142}
        float64/gradients/reverse-a-wide: {failing: 64/2217, ulp: 9.94e+11, at: [-14.550496427562202, 15.947503944853004], where: AsSIC4wLTAF1wErWkPIlBoE1, bits: 225}
        float64/gradients/reverse-b-core: {failing: 58/512, ulp: 2.43e+10, at: [0.12674719511411567, 8.598574728527437], where: AQ5QSnBOJBegUlBSwWIemlSdEoNw, bits: 172}
        float64/gradients/reverse-b-wide: {failing: 66/2217, ulp: 2.35e+12, at: [-11.046530595805262, 12.09909146738849], where: AsSLAtGAriALJwLyAmIBLwCfkA0IFMtUQSqXcFy, bits: 232}
        float64/gradients/second-a-core: {failing: 68/512, ulp: 3.56e+11, at: [-5.774923626832658, -2.317616355378897], where: NzQGfBvBUwV8FkYkmlSdNRTS61kqWQ, bits: 205}
        float64/gradients/second-a-wide: {failing: 77/2217, ulp: 7.66e+13, at: [-5.227563063014983, -3.0507258460112006], where: AcsIwtGcbArQDvwFEgNSBTWkFjcFoTWqGI, bits: 347}
        float64/gradients/second-b-core: {failing: 69/512, ulp: 1.01e+14, at: [-5.508976530222572, -3.046017646321359], where: N3UEFQKZgSCQSigXIFJQUsFhQjdJ0JBf, bits: 266}
        float64/gradients/second-b-wide: {failing: 95/2217, ulp: 7.91e+14, at: [-6.002185178261597, -2.1975435091679065], where: CXCMGMiwRwV3yGHQoj/VTJ3LFCC3wJpzwKyAmIA65QM5gZIi0lReiQKE, bits: 463}
        float64/values/before-overflow: {failing: 244/512, ulp: 1220, at: [1.177216455776265e+304, 1.1832867980196727e+304], where: ibpGq9EygjvVCIUu6pBKZ6XbablsEGrsEnTsEKjMPEu5g2Qm8ELRdJQ, bits: 631}
        float64/values/binades: {failing: 27/2048, ulp: 8.44e+13, at: [-1.441061819998733e-144, -2146410591618997.2], where: APRIlETpLJcFiAxoBcIC1AXaAWUA10DH, bits: 493}
        float64/values/everyday: {failing: 3810/8192, ulp: 3.89e+11, at: [0.3758095289912107, 10.252118384027805], where: AQQNgEMDABEAuAQ4LwEKDEBEAuARYKwEOC8BBgzA9g7AQYMwEWCsBEgtARoKQEKDEDoBCAQoMQEIDIBEgtARYKwEGDMBEgtAQ4MAEIDIBAA2ARYKwESC0BDAwAQgMgEWCsBEAuAQYMwESC6NiLhfhuIhqACBE, bits: 76163}
        float64/values/large: {failing: 801/2048, ulp: 3.19e+07, at: [10.744518292472023, 15.01848866275545], where: g9BCDcEwOwRA6wQg9BADkEgEAOg4BKD0EALIRD4K4tQRgxBaCkGl/ye2kl, bits: 6619}
        float64/values/large-a: {failing: 118/2048, ulp: 1.87e+06, at: [52.16746059648861, 0.5720031262528571], where: 6kgVAUUqLLk0nVXdI, bits: 824}
        float64/values/large-b: {failing: 126/2048, ulp: 1.67e+07, at: [0.273664740079301, 50.41867649100052], where: oC4wLTAtQLjAW5QLAgCqwLRALJQLAoCocCsQCywLRgK4nApGAriQKhwKxwKws, bits: 864}
        float64/values/negative: {failing: 947/2048, ulp: 7.14e+14, at: [-15.439403106630454, 16.177924565356022], where: AuQKuIAqiAJKhECoJAiBkCMFwfKHAfKHAeggBqCgHoIQbAnBfcgJQ8D8NAQwuBGCgEkaSBLEAVTgVjAVw, bits: 20918}
        float64/values/positive: {failing: 16/2048, ulp: 8.95e+06, at: [1.4232577864461605e+304, 3.179133334489973e-08], where: AC2cBiwCRwaIFNQ, bits: 46}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 1/2048, ulp: 27.7, at: [1.7366813223126743e+32, 1.1852533112133945e+32], where: AD/0}
        bfloat16/values/everyday: {failing: 7/8192, ulp: 107, at: [0.416015625, 7.40625], where: ABIN}
        bfloat16/values/negative: {failing: 18/2048, ulp: 4.33e+07, at: [20.875, -20.75], where: AK1ASsC5Av8CJAGNS9UgEOw}
        bfloat16/values/positive: {failing: 7/2048, ulp: 54.2, at: [2.8179633510640217e+38, 0.038818359375], where: ADQMC7AwQLqAuQ}
        float16/values/binades: {failing: 12/2048, ulp: 757, at: [0.048431396484375, -491.25], where: A6QpAE3wMEAQXUClAVs}
        float16/values/everyday: {failing: 5/8192, ulp: 246, at: [0.427978515625, 6.16015625]}
        float32/gradients/forward-a-wide: {failing: 185/2078, ulp: 2.03e+31, at: [-7.0842725108377635e-06, -1.407345683769703e-37], where: BbAQ8BqzQFTUcyQIGgL8DzAWkAt0C+gKsQgKcOJEUiH5+93xxlU0F4RgqvxEkaPXafp6zLXybSI2iKSK}
        float32/gradients/forward-b-wide: {failing: 205/2078, ulp: 6.65e+35, at: [3.551260027185914e-37, -1324.65771484375], where: AWsC9A0ROsZVQWSrKmgQkVa8sPsE/ToWkSlA0MC9Aa8A4iAskAslAoO+wiqmgvB5fiJI0KNP09Zlr5NpEYlQ}
        float32/gradients/reverse-a-wide: {failing: 161/2078, ulp: 6.05e+23, at: [0.0027512141969054937, 1.8219701719191572e-27], where: AWsA8SAvwPMBaQBQcOJaER+fvd8cZVNAggqvxEkPASF}
        float32/gradients/reverse-b-wide: {failing: 169/2078, ulp: 7.74e+25, at: [1.1756387714939922e-27, 0.22321003675460815], where: AWsC9AQ9QWREBJOgxA1QL0BrwDiICyQCyUCg77CKqaBABXfiJIcAlKSK}
        float32/gradients/second-a-core: {failing: 2/512, ulp: 6.61e+26, at: [-7.854987144470215, -2.3680691719055176], where: yQ}
        float32/gradients/second-a-wide: {failing: 354/2078, ulp: 5.23e+27, at: [-9.79464340209961, 21.02971649169922], where: Rf75L8lIVyTfQxiJaIQ3VTd0hFxCIuInQmiKq8iUXzwukppX6AmQCOQL8Cug+vVQeiOgSwXG08CfAOihilWuXkliITiiwVIlis/K1WwiqmgvAgXWj2jQ}
        float32/gradients/second-b-core: {failing: 3/512, ulp: 1.33e+27, at: [-7.854987144470215, -2.3680691719055176], where: yQC3w}
        float32/gradients/second-b-wide: {failing: 431/2078, ulp: 1.49e+34, at: [22.035839080810547, -9.892767906188965], where: WRfhwijJoRcmWOiYiaSFLqQ6niEK0dt/PC85ZUugJaAnwE3IhsCsGQJAbSBF1UFYS+0wSwSBKYCfiwJ8BdQLKAXsCanfHlVTQIYJgcWn6esyw}
        float32/values/negative: {failing: 12/2048, ulp: 9.84e+23, at: [-18.613903045654297, 18.627716064453125], where: At8AtEAbjAWSArwLHAswKv}
        float64/gradients/forward-a-wide: {failing: 233/2217, ulp: 2.84e+278, at: [-390818387.3374758, 1.739331409710734e-279], where: BUwDdU3TfNwIdVkV/AhIupeRXAhQD18A78uwKOgqV0+tk1qJSw8PR28Ew6H0v8mgyE1XU2iLq5FRbpEXcQTl}
        float64/gradients/forward-b-wide: {failing: 234/2217, ulp: 6.52e+237, at: [1.432350223195256e-239, -1778368.1208071792], where: APATUQhMkhgRotohFCESW3qpC1zwZb8ESQtMBiwCV8A7UCuJAjpYTDSO3gmBcl/k0GQprqbRF1ciot0iLj8}
        float64/gradients/reverse-a-wide: {failing: 180/2217, ulp: 4.93e+260, at: [0.011978094302242726, 7.122848216437805e-264], where: AFUTzzQIUA9fAEd1DtfrZNaiUsPD0dvBqH0v8mgWgRO5Nw}
        float64/gradients/reverse-b-wide: {failing: 181/2217, ulp: 7.59e+227, at: [2.99769242521801e-241, 5.362063258634626e-13], where: AEFIF8kGhAJsFIhMBiwCV8A7UCuJAjpYTDSO3g0BAl/k0CwCL3Jvl}
        float64/gradients/second-a-core: {failing: 8/512, ulp: 7.16e+50, at: [-3.2314066191413593, -6.817360720131649], where: vawSQ}
        float64/gradients/second-a-wide: {failing: 328/2217, ulp: 5.56e+284, at: [-9.999999999996644, -1.973406953041921], where: hWmvnJlT1IiYcV+ipqLJl7WRNcjh1b1EK/WiXaLKik5SwK6kAJksBRoLQJSBx8FJAfwQDa0gJLAExcjJXUVXimQNI7eCYFyX+TbRlfo}
        float64/gradients/second-b-core: {failing: 7/512, ulp: 7.16e+50, at: [-3.2314066191413593, -6.817360720131649], where: vaBN}
        float64/gradients/second-b-wide: {failing: 388/2217, ulp: 2.04e+90, at: [-1.2796079634875641e-111, 1.7059768339474813e-20], where: hHhG2CuRYI4K72jDrj27+qaKssKlvAqnAQcFnARkENIDmgtAlIHHwUkB/BAFwJA8ATkRLBKIR28GofS/wbV1Noi6uRQ}
        float64/values/negative: {failing: 17/2048, ulp: 3.98e+22, at: [25.45293460787599, -25.33110341482535], where: AuoCglAWEDJAmQFnAvwBXUC5AtwFXUCxU}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 38/361, ulp: inf, at: [1.0, inf], where: GcTwwhCCMRExkn8MwfL8MIEiBGxnE//w}
        bfloat16/edges/table: {failing: 3/12, ulp: inf, at: [inf, 0.5], where: NS}
        bfloat16/values/binades: {failing: 482/2048, ulp: inf, at: [-314.0, 23.75], where: CIWIGAXhmFgZhuFwTBZDAdBFhbDFbi6NN1EoZcLhMCSGQIgRAlhwCDuuSpgI+acCqEwJQdB+GAIoZAhhQ}
        bfloat16/values/negative: {failing: 255/2048, ulp: inf, at: [9.8125, -11.9375], where: A7g4RUgEGHFtQP47UCUNUC7AjQBAxJulqqBQHwfDgKDQRl9wN4VrfATZLw}
        float16/edges/specials: {failing: 38/361, ulp: inf, at: [1.0, inf], where: GcTwwhCCMRExkn8MwfL8MIEiBGxnE//w}
        float16/edges/table: {failing: 3/12, ulp: inf, at: [inf, 0.5], where: NS}
        float16/values/binades: {failing: 205/2048, ulp: inf, at: [10.1328125, -19.0], where: EuFAsGcynmQkLD5eiq31GQ5FmFEB1GzmAnGAmkAoEwJxgBCyAoMCiSgJpnAlnAmDAJA0CO0QCdApwJ0}
        float16/values/large: {failing: 1/2048, ulp: inf, at: [8520.0, 9112.0], where: ABAB}
        float16/values/near-poles: {failing: 1/1024, ulp: inf, at: [-20.0, 4.99609375], where: B9}
        float16/values/negative: {failing: 369/2048, ulp: inf, at: [-6.62890625, 8.1015625], where: B0CUHYJgbgjUCMFAhBqEgfhUCgMAqEsClwDIQhAiB0HwdoHgVAkBPAjhgCQF0gIw0CiM}
        float16/values/positive: {failing: 10/2048, ulp: inf, at: [13288.0, 10072.0], where: AD1RMCYU}
        float32/edges/specials: {failing: 38/361, ulp: inf, at: [1.0, inf], where: GcTwwhCCMRExkn8MwfL8MIEiBGxnE//w}
        float32/edges/table: {failing: 3/12, ulp: inf, at: [inf, 0.5], where: NS}
        float32/gradients/forward-a-wide: {failing: 35/2078, ulp: inf, at: [-13.125266075134277, 8.736790657043457], where: AlDjwKTAGDQMBqpQJzAHLxU}
        float32/gradients/forward-b-wide: {failing: 35/2078, ulp: inf, at: [-13.125266075134277, 8.736790657043457], where: AlDjwKTAGDQMBqpQJzAHLxU}
        float32/gradients/reverse-a-core: {failing: 112/512, ulp: inf, at: [1.2098039388656616, -1.705475926399231], where: giRModXGhE6AhoFhwUGBQcFE}
        float32/gradients/reverse-a-wide: {failing: 548/2078, ulp: inf, at: [-1.9999994039535522, 1.8651971817016602], where: gtgpOBWEAVxANZJUS7lxAZR1kSlSruYMtK6Nbqq0SlrwSnFh0FySAsEAsiOk50gJg+SkLlUGhqpQJzAHLxU}
        float32/gradients/reverse-b-core: {failing: 112/512, ulp: inf, at: [1.2098039388656616, -1.705475926399231], where: giRModXGhE6AhoFhwUGBQcFE}
        float32/gradients/reverse-b-wide: {failing: 548/2078, ulp: inf, at: [-1.9999994039535522, 1.8651971817016602], where: gtgpOBWEAVxANZJUS7lxAZR1kSlSruYMtK6Nbqq0SlrwSnFh0FySAsEAsiOk50gJg+SkLlUGhqpQJzAHLxU}
        float32/gradients/second-a-wide: {failing: 318/2078, ulp: inf, at: [-1.0300549268722534, 1.0300548076629639], where: BbwPUEqFaEI99S88kGiaOjIQkRIVUT8qRKVMtWurlA8kxblkiFUFzoCxUC22smRJPAsk2WpaUCXAK9TAr2UCvRQLLKPBc93ylIZVNAggqvxEkOYEhSRU}
        float32/gradients/second-b-wide: {failing: 341/2078, ulp: inf, at: [-1.0300549268722534, 1.0300548076629639], where: BfA9QSoVoQj31LzyQaJo6MhCREhVRIgQJstWurlCf00g9RKWvIT5+XRLDuNkTya3VUsvIgLFQLbayZEkwLZNlqWlAEDQLaAuICg77CKqaBABXfiJIcAlKE}
        float32/values/before-overflow: {failing: 165/512, ulp: inf, at: [4.382500738874131e+36, 4.093873810485266e+36], where: AICGAmGxoIgsGAqGggHg}
        float32/values/binades: {failing: 424/2048, ulp: inf, at: [37.05104446411133, -80.67342376708984], where: CoYFBcEgUFBkOAiOHAQB44UCJ0UZ8vGXzXtQiFwIwTAlDwJoVAkBQCbfFXAkzwKo0CgNAoBICUEQJgwCiXqag}
        float32/values/negative: {failing: 283/2048, ulp: inf, at: [-10.96905517578125, 8.928274154663086], where: B2CAH4dB+GAJAUAmBACINArlArMA/UCkHwfBsCEGAIoRwJQQAmjlAmHUCn}
        float64/edges/specials: {failing: 38/361, ulp: inf, at: [1.0, inf], where: GcTwwhCCMRExkn8MwfL8MIEiBGxnE//w}
        float64/edges/table: {failing: 3/12, ulp: inf, at: [inf, 0.5], where: NS}
        float64/gradients/forward-a-wide: {failing: 38/2217, ulp: inf, at: [8.798290518980282, -12.177901019990543], where: AnCpFAsoAeoKqtICVAHZSo}
        float64/gradients/forward-b-wide: {failing: 38/2217, ulp: inf, at: [8.798290518980282, -12.177901019990543], where: AnCpFAsoAeoKqtICVAHZSo}
        float64/gradients/reverse-a-core: {failing: 129/512, ulp: inf, at: [-1.5185990032038719, 1.1591269558513855], where: grqCIaNNDSBawVjARjARMFjw}
        float64/gradients/reverse-a-wide: {failing: 603/2217, ulp: inf, at: [1.1058366907554005, -1.161651413457047], where: gV5FgWjAVxAI09LV/slXrEThlL5Sf0tlnVUQYJlmZESZd+iV1DgMwWomflepQE2KarcCWmstc6pf1SRAZE6ROanRaohOQFI2tICVAHZSo}
        float64/gradients/reverse-b-core: {failing: 129/512, ulp: inf, at: [-1.5185990032038719, 1.1591269558513855], where: grqCIaNNDSBawVjARjARMFjw}
        float64/gradients/reverse-b-wide: {failing: 603/2217, ulp: inf, at: [1.1058366907554005, -1.161651413457047], where: gV5FgWjAVxAI09LV/slXrEThlL5Sf0tlnVUQYJlmZESZd+iV1DgMwWomflepQE2KarcCWmstc6pf1SRAZE6ROanRaohOQFI2tICVAHZSo}
        float64/gradients/second-a-wide: {failing: 271/2217, ulp: inf, at: [-9.99999999999999, 2.402925051590481], where: BUwFNHwQwG2iURV2iapwd3+qUsSywZIgRepgeQBhUC+gLo8CtYVDEi50sJuhAxHbwah9L/JoFgEXuTfKg}
        float64/gradients/second-b-wide: {failing: 258/2217, ulp: inf, at: [-9.99999999999999, 2.402925051590481], where: BWgFNHwQwG0JwoSbBEy9yEwpICpCGWUM6mACMsCRWEw0jt4NAQJf5NAsAi9ybiQ}
        float64/values/before-overflow: {failing: 226/512, ulp: inf, at: [2.6041033252338884e+305, 2.7075152664307657e+305], where: ATkz0v30hwIBoIhwIAiHgmGwgHwoGg}
        float64/values/binades: {failing: 463/2048, ulp: inf, at: [-1.6522354966344466e-17, -5.722070699546563e+25], where: CoXQYBgGYUBaFmFgYhSFAaBRBcMOKqx1cdXBAPAnBcCMFwIwXAjUrRZAJDktnUCKFwIwVAkBECYFwI4T}
        float64/values/negative: {failing: 270/2048, ulp: inf, at: [-11.012359208543842, 9.474315967461571], where: B8HgfhRQIAfByGAKgTAhCwLRgK8ASWHgfhoCGEpAIwSwJI0CgIAqugK6o}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float16/values/binades: {failing: 8/2048, ulp: inf, at: [-103.875, 1.8837890625], where: AWdcGEMRcCTApQ}
        float16/values/large: {failing: 5/2048, ulp: inf, at: [7160.0, 8188.0], where: AD0UCyQ}
        float16/values/near-poles: {failing: 8/1024, ulp: inf, at: [-2.923828125, -2.07421875], where: BFDsCBA+wHPAtIArc}
        float16/values/negative: {failing: 36/2048, ulp: inf, at: [13.0390625, -9.9609375], where: BRAmwFGsEEHDoIVB+hzAgSQK3CcbBnDcAU1ApwLWgLqAupw}
        float16/values/positive: {failing: 3/2048, ulp: inf, at: [7440.0, 26112.0], where: ADrkCjAmQ}
        float32/values/before-overflow: {failing: 3/512, ulp: inf, at: [3.952444251406353e+36, 6.180567914737797e+37], where: AcckB8w}
        float32/values/negative: {failing: 2/2048, ulp: inf, at: [-15.048033714294434, 15.049627304077148], where: AELwApt}
        float64/values/before-overflow: {failing: 1/512, ulp: inf, at: [7.167768060700747e+307, 2.5561519534541695e+305], where: ANn}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-a-wide: {failing: 12/2078, ulp: 1.67e+07, at: [-5.842442582417097e-20, -6.070860793324538e-31], where: AMjcBTxracCBAbK}
        float32/gradients/forward-b-wide: {failing: 12/2078, ulp: 1.59e+07, at: [9.818185539112435e-18, 4.976848125457764], where: AMRCkH8P1PAsLyV}
        float32/gradients/reverse-a-wide: {failing: 2/2078, ulp: 1.37e+07, at: [0.6916604042053223, 2.0851960964847072e-17], where: AG4o}
        float32/gradients/reverse-b-wide: {failing: 3/2078, ulp: 1.59e+07, at: [9.818185539112435e-18, 4.976848125457764], where: AM7AZtQ}
        float32/gradients/second-a-wide: {failing: 27/2078, ulp: 1.65e+07, at: [3.177397342025965e+21, 5214667538432.0], where: ADePAwBECd8}
        float32/gradients/second-b-wide: {failing: 33/2078, ulp: 1.68e+07, at: [8.3689846414056425e+37, 1.248751019166061e+35], where: ADJEC4gCPbT9PWZa}
        float64/gradients/forward-a-wide: {failing: 16/2217, ulp: 8.79e+15, at: [1.0586040717088762e-68, 5.456586639738951e-232], where: APbGSQIt3yQKXUvIs}
        float64/gradients/forward-b-wide: {failing: 19/2217, ulp: 8.78e+15, at: [-8.176425793802034e-208, -1.3406397939037234e-81], where: APJwzAh1G32i29VJAkw}
        float64/gradients/reverse-a-wide: {failing: 4/2217, ulp: 7.99e+15, at: [8.180069036929865e-16, 5.159975431552208e-85], where: AFZTL}
        float64/gradients/reverse-b-wide: {failing: 2/2217, ulp: 6.01e+15, at: [2.0654241062500306e-199, 3.572307469061532e-21], where: AE6SQ}
        float64/gradients/second-a-wide: {failing: 31/2217, ulp: 8.89e+15, at: [3.3363394879320156e+304, 1.6429845067635106e+308], where: AFcTQAk9NLA4jgKBaok}
        float64/gradients/second-b-wide: {failing: 28/2217, ulp: 8.7e+15, at: [3.5332124868874166e+307, 3.408168084289268e+304], where: ADkcCfAbGuptEXVyKg}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/edges/specials: {failing: 20/361, ulp: inf, at: [5.960464477539063e-08, -1.0], where: CEsPIiD0sKfwzPVVBNAQcs}
        float16/values/binades: {failing: 101/2048, ulp: inf, at: [-6.031990051269531e-05, -203.0], where: BCFgfKI5gIFJcCzAOOUsCSEVUBYhgBJJF}
    disagrees:
      seen: jax 0.10.2
      cells:
        bfloat16/agreement/jax-eager-core: {failing: 14/1639, ulp: 256, at: [0.427734375, 5.8125]}
        bfloat16/agreement/jax-eager-wide: {failing: 191/14336, ulp: inf, at: [-11072.0, 6.84375]}
  categorical:
    bad-fit:
      seen: jax 0.10.2
      cells:
        bfloat16/distribution/classes-1000: {failing: 136/3072, ulp: 0, at: []}
        bfloat16/distribution/classes-1000-one-per-row: {failing: 29/128, ulp: 0, at: []}
        bfloat16/distribution/classes-50000: {failing: 31/64, ulp: 0, at: []}
        bfloat16/distribution/extreme: {failing: 225/63000, ulp: 0, at: [[-1000.0, -1000.0, -1004.0, -inf, -2000.0]]}
        float16/distribution/classes-1000: {failing: 29/3072, ulp: 0, at: []}
        float16/distribution/classes-50000: {failing: 28/64, ulp: 0, at: []}
        float16/distribution/extreme: {failing: 39/63000, ulp: 0, at: [[-1000.0, -1000.0, -1004.0, -inf, -2000.0]]}
  cbrt:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float64/values/binades: {failing: 112/12288, ulp: 3.01, at: [-3.4301569629015123e+279]}
        float64/values/dense: {failing: 191/16384, ulp: 3.08, at: [-1542.1867937757302]}
        float64/values/everyday: {failing: 23/4096, ulp: 2.56, at: [-5.554070295955571]}
        float64/values/near-cubes: {failing: 9/2048, ulp: 2.71, at: [26.999999999999908]}
    subnormal:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: 206, at: [9.183549615799121e-41], where: EV}
        bfloat16/values/exhaustive: {failing: 254/65280, ulp: 256, at: [1.1663108012064884e-38], where: AAP4CB/QH8}
        bfloat16/values/near-cubes: {failing: 104/2048, ulp: 256, at: [1.1663108012064884e-38], where: AHkAa}
        float32/edges/specials: {failing: 2/19, ulp: 1.59e+07, at: [1.401298464324817e-45], where: EV}
        float32/values/binades: {failing: 1021/12288, ulp: 2.06e+07, at: [4.203895392974451e-45], where: AAsBgD/Q}
        float32/values/near-cubes: {failing: 132/2048, ulp: 1.69e+07, at: [1.1754942106924411e-38], where: AHgAIQ}
  cos:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float64/values/hardest: {failing: 2/4, ulp: 7.96, at: [5.319372648326541e+255]}
  cosh:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/values/binades: {failing: 147/12288, ulp: 23.9, at: [36.02744674682617], where: ABUQCAIoIQANQMWCE, bits: 138}
        float32/values/dense: {failing: 1920/16384, ulp: 24.3, at: [-63.76312255859375], where: ADKABqMRBhEoEEEUXAiwXwOSBdDMMweoABXmoPQ5DMNwIUDag9HQIcLxSAyYBq, bits: 1805}
        float32/values/everyday: {failing: 508/4096, ulp: 8.56, at: [-9.004531860351562], where: B8i6AQRFJUAHJyVdQEOTw, bits: 25}
        float32/values/large: {failing: 1596/2048, ulp: 24.4, at: [-65.1552734375], where: AagAkU88GEKxsKQCNx0Nx4AkU, bits: 2436}
        float32/values/last-stretch: {failing: 1166/2048, ulp: 24.4, at: [-88.02691650390625], where: AN0AEjg, bits: 2428}
        float32/values/overflow: {failing: 231/512, ulp: 23.7, at: [88.69542694091797], where: ASYDn, bits: 518}
        float64/values/binades: {failing: 32/12288, ulp: 412, at: [-669.3947391624093], where: ABc4EAAMVQQ, bits: 63}
        float64/values/dense: {failing: 3167/16384, ulp: 493, at: [623.1336879643682], where: AFyACaIFqAJRhGJiImE4qCxBiLQyMQcjoIIQAAW7Y9B5Do6NQxC4ZQWimIgghOIQEWAE6Q, bits: 6192}
        float64/values/large: {failing: 1894/2048, ulp: 496, at: [660.5683977511688], where: AigDnoTCaj0AOf, bits: 5592}
        float64/values/last-stretch: {failing: 792/2048, ulp: 496, at: [710.4758172035549], where: AE6gDG, bits: 5113}
        float64/values/overflow: {failing: 254/512, ulp: 496, at: [710.4758597253046], where: AQAD+, bits: 1748}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float32/values/overflow: {failing: 26/512, ulp: 19.9, at: [89.41598510742188], where: AQw0BzjQ}
  cumprod:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/one-inf: {failing: 2/2, ulp: 207, at: [], case: "(1, 257)", where: o, bits: 12}
        bfloat16/edges/one-nan: {failing: 2/2, ulp: 217, at: [], case: "(1, 257)", where: o, bits: 12}
        bfloat16/edges/one-zero: {failing: 2/2, ulp: 209, at: [], case: "(1, 257)", where: o, bits: 13}
        bfloat16/values/dense: {failing: 2/2, ulp: 210, at: [], case: "(1, 257)", where: o, bits: 14}
        bfloat16/values/sparse: {failing: 7/8, ulp: 1.76, at: [], case: "(5, 127)", where: qU, bits: 9}
        float16/edges/one-inf: {failing: 2/2, ulp: 345, at: [], case: "(1, 769)", where: o, bits: 12}
        float16/edges/one-nan: {failing: 2/2, ulp: 354, at: [], case: "(1, 769)", where: o, bits: 13}
        float16/edges/one-zero: {failing: 2/2, ulp: 332, at: [], case: "(1, 769)", where: o, bits: 11}
        float16/values/dense: {failing: 2/2, ulp: 324, at: [], case: "(1, 513)", where: o, bits: 13}
        float16/values/sparse: {failing: 8/8, ulp: 2.39, at: [], case: "(5, 127)", where: i, bits: 12}
  cumsum:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/one-inf: {failing: 2/2, ulp: 606, at: [], case: "(1, 27)", where: o, bits: 12}
        bfloat16/edges/one-nan: {failing: 2/2, ulp: 176, at: [], case: "(1, 31)", where: o, bits: 13}
        bfloat16/gradients/whole-x: {failing: 2/2, ulp: 97.8, at: [], case: "(2, 129)", where: o, bits: 9}
        bfloat16/values/balanced: {failing: 7/8, ulp: 61600, at: [], case: "(5, 95)", where: lo, bits: 79}
        bfloat16/values/dense: {failing: 2/2, ulp: 78.8, at: [], case: "(3, 64)", where: o, bits: 11}
        bfloat16/values/integers: {failing: 7/8, ulp: 4.17, at: [], case: "(4097, 19), axis=0", where: lo, bits: 16}
        bfloat16/values/sparse: {failing: 3/4, ulp: 8, at: [], case: "(5, 64)", where: 6, bits: 7}
        float16/edges/one-inf: {failing: 2/2, ulp: 56.5, at: [], case: "(1, 29)", where: o, bits: 6}
        float16/edges/one-nan: {failing: 2/2, ulp: 112, at: [], case: "(8, 33)", where: o, bits: 9}
        float16/gradients/whole-x: {failing: 2/2, ulp: 22.4, at: [], case: "(4, 129)", where: o, bits: 6}
        float16/values/balanced: {failing: 3/8, ulp: 11300, at: [], case: "(2, 2049)", where: SJ, bits: 40}
        float16/values/dense: {failing: 2/2, ulp: 55, at: [], case: "(1, 111)", where: o, bits: 5}
        float16/values/integers: {failing: 3/8, ulp: 2.88, at: [], case: "(2, 16385)", where: ac, bits: 5}
        float16/values/sparse: {failing: 3/4, ulp: 6, at: [], case: "(5, 64)", where: s, bits: 5}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float16/values/balanced: {failing: 1/8, ulp: inf, at: [], case: "(1, 20481)", where: J}
  dawsn:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 36/784, ulp: 1.27e+06, at: [1397.9935302734375], where: AYOLwC3JDc0, bits: 116}
        float32/gradients/reverse-x-wide: {failing: 36/784, ulp: 1.27e+06, at: [1397.9935302734375], where: AYOLwC3JDc0, bits: 116}
        float64/gradients/forward-x-wide: {failing: 1/784, ulp: 2.64e+14, at: [-18747709.270663507], where: AYE}
        float64/gradients/reverse-x-wide: {failing: 1/784, ulp: 2.64e+14, at: [-18747709.270663507], where: AYE}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 351/784, ulp: 5.36e+44, at: [6.830978141184818e+37], where: CQCvwDGZoCo}
        float32/gradients/reverse-x-wide: {failing: 351/784, ulp: 5.36e+44, at: [6.830978141184818e+37], where: CQCvwDGZoCo}
        float64/gradients/forward-x-wide: {failing: 344/784, ulp: 1e+308, at: [2.9068187764355395e+307], where: CgCsAMkAr}
        float64/gradients/reverse-x-wide: {failing: 344/784, ulp: 1e+308, at: [2.9068187764355395e+307], where: CgCsAMkAr}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 30/784, ulp: inf, at: [2.010210709523905e+38], where: Y8AXcP}
        float32/gradients/reverse-x-wide: {failing: 30/784, ulp: inf, at: [2.010210709523905e+38], where: Y8AXcP}
        float64/gradients/forward-x-wide: {failing: 34/784, ulp: inf, at: [1.2291142615557988e+308], where: YRAF1BE}
        float64/gradients/reverse-x-wide: {failing: 34/784, ulp: inf, at: [1.2291142615557988e+308], where: YRAF1BE}
  digamma:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-core: {failing: 1/512, ulp: 1.31e+06, at: [-8.422598838806152], where: Cs}
        float32/gradients/reverse-x-core: {failing: 1/512, ulp: 1.31e+06, at: [-8.422598838806152], where: Cs}
        float32/gradients/second-x-core: {failing: 1/512, ulp: 384000, at: [-8.302970886230469]}
        float32/values/above-the-zero: {failing: 2/2048, ulp: 22.8, at: [2.1105759143829346]}
        float64/gradients/forward-x-core: {failing: 11/512, ulp: 6.79e+14, at: [-8.420538198737134], where: CpUY, bits: 74}
        float64/gradients/forward-x-wide: {failing: 2/1726, ulp: 2.51e+13, at: [-8.249344300227827], where: AEI3, bits: 16}
        float64/gradients/reverse-x-core: {failing: 11/512, ulp: 6.79e+14, at: [-8.420538198737134], where: CpUY, bits: 74}
        float64/gradients/reverse-x-wide: {failing: 2/1726, ulp: 2.51e+13, at: [-8.249344300227827], where: AEI3, bits: 16}
        float64/gradients/second-x-core: {failing: 9/512, ulp: 2.69e+14, at: [-8.320087219023407], where: CzZQ, bits: 47}
        float64/gradients/second-x-wide: {failing: 2/1726, ulp: 4.54e+13, at: [-8.249344300227827], where: AEI3, bits: 16}
        float64/values/above-the-zero: {failing: 5/2048, ulp: 25.3, at: [2.0357430632183795]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-core: {failing: 20/512, ulp: 9.6e+39, at: [-9.938922882080078], where: hQ}
        float32/gradients/forward-x-wide: {failing: 99/1707, ulp: 4.72e+12, at: [-10.81949234008789], where: ASUJwIliruWaIPHQlHwvJHSw/GxcVNdyxiUnUtQ}
        float32/gradients/reverse-x-core: {failing: 20/512, ulp: 9.6e+39, at: [-9.938922882080078], where: hQ}
        float32/gradients/reverse-x-wide: {failing: 99/1707, ulp: 4.72e+12, at: [-10.81949234008789], where: ASUJwIliruWaIPHQlHwvJHSw/GxcVNdyxiUnUtQ}
        float32/gradients/second-x-core: {failing: 21/512, ulp: 1.23e+41, at: [-9.938922882080078], where: hU}
        float32/gradients/second-x-wide: {failing: 49/1707, ulp: 1.81e+13, at: [-10.81949234008789], where: AIiqER0EULyR0sPxsXFTXcsYlJ1LU}
        float64/gradients/forward-x-core: {failing: 20/512, ulp: 8.79e+55, at: [-9.970315995801462], where: hQ}
        float64/gradients/forward-x-wide: {failing: 250/1726, ulp: 1.6e+231, at: [-10.000000000704729], where: AQYCStOlPTUrLSSJ+ldKlVLN1VpJW2mjpIVoR9yJESS2TTVVWyS9F}
        float64/gradients/reverse-x-core: {failing: 20/512, ulp: 8.79e+55, at: [-9.970315995801462], where: hQ}
        float64/gradients/reverse-x-wide: {failing: 250/1726, ulp: 1.6e+231, at: [-10.000000000704729], where: AQYCStOlPTUrLSSJ+ldKlVLN1VpJW2mjpIVoR9yJESS2TTVVWyS9F}
        float64/gradients/second-x-core: {failing: 21/512, ulp: 1.16e+57, at: [-9.970315995801462], where: hU}
        float64/gradients/second-x-wide: {failing: 245/1726, ulp: 2.65e+232, at: [-10.000000000704729], where: AQYCStOlPTUrLSSJ+ldLdUs3UySVtpo6UahH3IkRJLZNNVVbJPRQ}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 3/1707, ulp: inf, at: [-10.00001049041748], where: AEAs}
        float32/gradients/reverse-x-wide: {failing: 3/1707, ulp: inf, at: [-10.00001049041748], where: AEAs}
        float32/gradients/second-x-wide: {failing: 3/1707, ulp: inf, at: [-10.00001049041748], where: AEAs}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 27/1707, ulp: 1.61e+07, at: [1.8540292282219338e+21], where: ADRwa}
        float32/gradients/reverse-x-wide: {failing: 27/1707, ulp: 1.61e+07, at: [1.8540292282219338e+21], where: ADRwa}
        float32/gradients/second-x-wide: {failing: 9/1707, ulp: 1.47e+07, at: [1.0688650088944763e+18], where: ADQgk}
        float64/gradients/forward-x-wide: {failing: 31/1726, ulp: 8.71e+15, at: [1.5719564467242582e+177], where: ADUAf}
        float64/gradients/reverse-x-wide: {failing: 31/1726, ulp: 8.71e+15, at: [1.5719564467242582e+177], where: ADUAf}
        float64/gradients/second-x-wide: {failing: 10/1726, ulp: 8.28e+15, at: [5.805031287522243e+133], where: ADSoo}
  divide:
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-y-wide: {failing: 14/1466, ulp: inf, at: [-1.2461183196421644e-08, -4.469698005885757e-22], where: ANE9pQDoQJUCJoUg}
        float32/gradients/reverse-y-wide: {failing: 14/1466, ulp: inf, at: [-1.2461183196421644e-08, -4.469698005885757e-22], where: ANE9pQDoQJUCJoUg}
        float64/gradients/forward-y-wide: {failing: 16/1474, ulp: inf, at: [-1.1054484785935669e-61, 3.0639780136218095e-166], where: ANjoqoASJskjw}
        float64/gradients/reverse-y-wide: {failing: 16/1474, ulp: inf, at: [-1.1054484785935669e-61, 3.0639780136218095e-166], where: ANjoqoASJskjw}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-y-wide: {failing: 77/1466, ulp: 1.67e+07, at: [-7.160659582207854e+37, -4.243876490573523e+36], where: CAgOGDxgRQUQi1AHwcC3xJLBMQExPCIoNic}
        float32/gradients/reverse-y-wide: {failing: 78/1466, ulp: 1.67e+07, at: [-7.160659582207854e+37, -4.243876490573523e+36], where: CAgOGDxgRQUQi1AHwcC3xBbBMQExPCIoNic}
        float64/gradients/forward-y-wide: {failing: 78/1474, ulp: 8.9e+15, at: [2.783584491939346e+307, -5.448776678473602e+306], where: CZw8UELBIUOQrUAIeqQIlBQUEDwy4gNm}
        float64/gradients/reverse-y-wide: {failing: 78/1474, ulp: 8.9e+15, at: [2.783584491939346e+307, -5.448776678473602e+306], where: CZw8UELBIUOQrUAIeqQIlBQUEDwy4gNm}
  elu:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 1/782, ulp: 379000, at: [-14.194758415222168], where: Aww}
        float32/gradients/reverse-x-wide: {failing: 1/782, ulp: 379000, at: [-14.194758415222168], where: Aww}
        float32/gradients/second-x-wide: {failing: 1/782, ulp: 379000, at: [-14.194758415222168], where: Aww}
        float64/gradients/forward-x-wide: {failing: 3/782, ulp: 8.12e+13, at: [-33.11554981915636], where: Aws, bits: 32}
        float64/gradients/reverse-x-wide: {failing: 3/782, ulp: 8.12e+13, at: [-33.11554981915636], where: Aws, bits: 32}
        float64/gradients/second-x-wide: {failing: 3/782, ulp: 8.12e+13, at: [-33.11554981915636], where: Aws, bits: 32}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 1/782, ulp: 2.1e+06, at: [-16.481647491455078], where: AwQ}
        float32/gradients/reverse-x-wide: {failing: 1/782, ulp: 2.1e+06, at: [-16.481647491455078], where: AwQ}
        float32/gradients/second-x-wide: {failing: 1/782, ulp: 2.1e+06, at: [-16.481647491455078], where: AwQ}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 11/782, ulp: 1.62e+07, at: [-60.747745513916016], where: Aqiw}
        float32/gradients/reverse-x-wide: {failing: 11/782, ulp: 1.62e+07, at: [-60.747745513916016], where: Aqiw}
        float32/gradients/second-x-wide: {failing: 11/782, ulp: 1.62e+07, at: [-60.747745513916016], where: Aqiw}
        float64/gradients/forward-x-wide: {failing: 20/782, ulp: 8.97e+15, at: [-614.5384485109302], where: AmhQ}
        float64/gradients/reverse-x-wide: {failing: 20/782, ulp: 8.97e+15, at: [-614.5384485109302], where: AmhQ}
        float64/gradients/second-x-wide: {failing: 20/782, ulp: 8.97e+15, at: [-614.5384485109302], where: AmhQ}
  erf:
    spurious-nan:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 1/528, ulp: inf, at: [2.8716452102101986e+38], where: AEHQ}
  erfc:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/values/binades: {failing: 6/12288, ulp: 38.9, at: [9.139167785644531], where: AASllI, bits: 3}
        float32/values/dense: {failing: 72/16384, ulp: 55.8, at: [8.890339851379395], where: AAa3aKQ/fES2l, bits: 22}
        float32/values/tail: {failing: 542/2048, ulp: 59.7, at: [8.813637733459473], where: AHPwBZFSyenESqhCXFREQnJIqJO/ozzzsWlvJaU/N/aoTKUSQqOsWqMlJySoRaSL1LOskia9zEIg, bits: 162}
        float32/values/underflow: {failing: 225/2048, ulp: 59.8, at: [9.160483360290527], where: F+i3S9UpBLVxPtGS38lxKNEotLSdItqj7XP8601JVKhETPbJ0ipSRtI, bits: 134}
        float64/values/binades: {failing: 6/12288, ulp: 170, at: [23.33310892724373], where: AASKr, bits: 6}
        float64/values/dense: {failing: 471/16384, ulp: 423, at: [25.64077940601008], where: AAa3qyI6LScvLFLPU6VzfaJaZCzedV79LWqfpKZe4j5rbrbk+6X0brnmRImTjJrnippIu0JWOi4PJg, bits: 783}
        float64/values/tail: {failing: 1484/2048, ulp: 457, at: [24.12530450123968], where: AMBMQlcvpNIUnLFUsclfSct7VXUlxclx0qGd6UlVffPPpVUiyyp1T65LTm4quzP9tlISSSfSXlI8mk1X5oivKRlmpUbmp5Pum+29JsrQl0uOZGVH+rra21qSurRLkm4vXtamkuLqJQR5YqO/kpG6R+eWMjriJNNmhiaEkpaSl559ZEeWoqeWkJ4iSojqZZLiUCZBWSSfikaLiZqS6up2/QXnhCSH4yLhLkQ+SFoqFJIQqNhVCoXk, bits: 2931}
        float64/values/underflow: {failing: 750/2048, ulp: 501, at: [26.228284266604323], where: j0CSWFJY2KlmhepYbpBSfh+NmQqIllhSOia4ZQpDI5OEIlEgnlmlqPjJPniIb4Rh9CouKhSNhPh+J, bits: 2475}
  erfcx:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 36/1423, ulp: 1.05e+06, at: [1907.9105224609375], where: ACElhfokk, bits: 121}
        float32/gradients/reverse-x-wide: {failing: 36/1423, ulp: 1.05e+06, at: [1907.9105224609375], where: ACElhfokk, bits: 121}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-core: {failing: 5/256, ulp: 1.81e+09, at: [9.414212226867676], where: AeJQ}
        float32/gradients/forward-x-wide: {failing: 300/1423, ulp: 6.04e+44, at: [7.942816228476355e+37], where: ACH/RJIBIg}
        float32/gradients/reverse-x-core: {failing: 5/256, ulp: 1.81e+09, at: [9.414212226867676], where: AeJQ}
        float32/gradients/reverse-x-wide: {failing: 300/1423, ulp: 6.04e+44, at: [7.942816228476355e+37], where: ACH/RJIBIg}
        float64/gradients/forward-x-wide: {failing: 283/1397, ulp: 1e+308, at: [3.344482564129505e+307], where: ACG4BGw}
        float64/gradients/reverse-x-wide: {failing: 283/1397, ulp: 1e+308, at: [3.344482564129505e+307], where: ACG4BGw}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 30/1423, ulp: inf, at: [3.00811073827416e+38], where: ACuAe}
        float32/gradients/reverse-x-wide: {failing: 30/1423, ulp: inf, at: [3.00811073827416e+38], where: ACuAe}
        float64/gradients/forward-x-wide: {failing: 34/1397, ulp: inf, at: [1.0275871772731882e+308], where: ACqQIg}
        float64/gradients/reverse-x-wide: {failing: 34/1397, ulp: inf, at: [1.0275871772731882e+308], where: ACqQIg}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 59/4096, ulp: 249, at: [9.25], where: AB4WDs}
        bfloat16/values/exhaustive: {failing: 3/65280, ulp: 249, at: [9.25], where: AAGBKs}
        float16/values/everyday: {failing: 71/4096, ulp: 2000, at: [9.1953125], where: AB4GBH}
        float16/values/exhaustive: {failing: 29/63488, ulp: 2000, at: [9.1953125], where: AAGJNB0}
        float32/values/binades: {failing: 1/12288, ulp: 1.61e+07, at: [9.375426292419434], where: AASmM}
        float32/values/dense: {failing: 10/8192, ulp: 1.64e+07, at: [9.211941719055176], where: AAr5ig}
        float32/values/everyday: {failing: 71/4096, ulp: 1.64e+07, at: [9.196873664855957], where: AB4GBH}
        float64/values/dense: {failing: 2/8192, ulp: 6.11e+15, at: [26.598179325691223], where: AAvZI}
  erfinv:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/values/near-the-ends: {failing: 137/2048, ulp: 64.7, at: [0.9998276233673096], where: AGYAgFMArsYH, bits: 96}
        float32/values/tails: {failing: 541/4096, ulp: 64, at: [-0.9998294711112976], where: AHAVgbwYmAD2xwVgaQ, bits: 349}
        float64/values/dense: {failing: 6/12288, ulp: 19.4, at: [0.6430675030487574]}
        float64/values/everyday: {failing: 10/4096, ulp: 20.9, at: [0.6432459461419286]}
        float64/values/near-the-ends: {failing: 598/2048, ulp: 491000, at: [-0.9999999926658474], where: AFMAEB0biEqASUjmgET, bits: 4300}
        float64/values/tails: {failing: 2362/4096, ulp: 498000, at: [-0.9999999925702113], where: AOgAMVgJ+eF465Yioi54lF6YmRKql0uXI6Zd95R0Aa3IqyaJ2qVKubl4tiaipYniJIqKkhWEYA7I, bits: 17018}
  exp:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/values/large: {failing: 1/2048, ulp: 4.53, at: [88.71292114257812]}
        float32/values/last-stretch: {failing: 6/2048, ulp: 5.05, at: [88.7184829711914]}
        float32/values/overflow: {failing: 161/512, ulp: 5.46, at: [88.72220611572266]}
  exp1:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: 4.65, at: [1.0], where: HQ}
        bfloat16/values/everyday: {failing: 122/4096, ulp: 5.56, at: [0.95703125], where: ALKg09xci, bits: 12}
        bfloat16/values/exhaustive: {failing: 14/65280, ulp: 4.65, at: [1.0], where: AAF+Aw}
        float16/edges/specials: {failing: 1/19, ulp: 2.81, at: [1.0]}
        float16/values/everyday: {failing: 167/4096, ulp: 6.49, at: [0.9765625], where: AMFUkjAEfQ, bits: 10}
        float16/values/exhaustive: {failing: 356/63488, ulp: 8.92, at: [0.9501953125], where: AAFu8zciySZJHPIRxUy+UKQvACYc, bits: 49}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [inf], where: CU}
        bfloat16/edges/table: {failing: 1/6, ulp: inf, at: [inf], where: L}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [inf], where: CU}
        float16/edges/table: {failing: 1/6, ulp: inf, at: [inf], where: L}
        float16/values/everyday: {failing: 109/4096, ulp: inf, at: [1.095703125], where: AM3lVERJFIl0lOndxUVO1d1Yi7560ltImhUt1yaJ3UfEfSPPLHRELyywJSBjDMTAFUQ}
        float16/values/exhaustive: {failing: 277/63488, ulp: inf, at: [1.001953125], where: AAFwBpCb5e0Wia7WVfrXWUn9rrVXfLfV7VU/XHy0zXJU0TF+v8QiVUt2oiIZ4lriJLf+ilVpUVvMkn7Ly10noToyJprctqhVXOi8VJCNpzRSa8knG2jz9R0VCfUTF8HMfHQVx0MQM8H0PxkAan}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [inf], where: CU}
        float32/edges/table: {failing: 1/6, ulp: inf, at: [inf], where: L}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [inf], where: CU}
        float64/edges/table: {failing: 1/6, ulp: inf, at: [inf], where: L}
    hang:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 1/4096, ulp: inf, at: [0.002227783203125], length: 2, not_run: 24, left_out: hk}
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: inf, at: [3.34281206015088e-38], length: 2, not_run: 16256, left_out: AAP8AAA/gQ}
        float32/values/binades: {failing: 1/12288, ulp: inf, at: [7.513151623786978e-37], length: 2, not_run: 3112, left_out: AAwAgAwp}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [2.2250738585072014e-308], length: 2, left_out: GQ}
        float64/values/binades: {failing: 1/12288, ulp: inf, at: [5.869705571560468e-308], length: 2, not_run: 3144, left_out: AAwAgAxJ}
        float64/values/dense: {failing: 1/12288, ulp: inf, at: [2.8341350722043213e-05], length: 2, not_run: 4680, left_out: gASSQ}
  exp2:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 1330/4096, ulp: 7.76, at: [9.875], where: Cg0MjgZjQyMA6DQyNDQ0YNBuYacPnCZhpxhxhwPJhxhggYcJHAXRgAQAGAWhhpgMBwcnGHGjAaGGmBMcacYYKGGHA4DRowNDQLQwaNDI4YGg, bits: 506}
        bfloat16/values/exhaustive: {failing: 739/65280, ulp: 23.3, at: [-24.125], where: AAeRkZLdRCUtJS3XUldSV1JJXUlVV1VXVVdaV1o1a6rrquuta66qqpUqqkqqkqpUqpKqupJ+uq6rrqu1SqlSqqSqqVJVVJVVV1rWnUlRNVxFS3VVCdVVw7AAECgw5UfE1SEVNVXUT1P1okmuiVSrdKqVUqpVSpVSpL+q66kqSSpK5UqpKqpKquqqkqq6qWSpK66rrqSStVa1VrVJVVJVV1VSV1JXXVddSV1ctJS0hFRNTVU, bits: 975}
        float16/values/everyday: {failing: 1323/4096, ulp: 7.54, at: [7.98046875], where: HwvaMjIWj2qdJ3aa26dNJ0mskmmqJTVpWpDQUI6NFo893aMj3SapyUkj00nVpJJNQcT8TFS8/ERPCi9VVyyVJ1XolQURUNoTEz98JcShPWiTyST8sAEY0BTxXxHUnRAXRUJxKy8/omj89ci+iEU1NVonWvBVCOj3LE6FyyVJP1W1c1fVV6JIs7DkzFIyJPPaNOj2jJ0mjTp00klJTUlSaaoJoJwpMmzT2j2qaol0mqaSSapN7STRlaU, bits: 509}
        float16/values/exhaustive: {failing: 2406/63488, ulp: 13.8, at: [15.9609375], where: AAYTEfE1NUTU1VdVSLVJVV1VXVKlVKlVKlSqlSpUqpUqpUqpKqpVVJVSVVSVUqVUqVUqVKqSqlSqlSqlVVdVV1SpVSVUqXXVeta611rXWuussZ1JXUklSSV1JJXXWtda111rFR1SSVJJXXXVdda111XXWtdaJDMkk8kldSSV11XUmtddawnC0ZGRNRNRNTVE1E1E1NVXVUlVXVVdVV1VXVUlVQZxkEcZGRNXVRNTVU1VNVXVVdVdVU1VNAAEV8QGlVTVV1VXVVSUHUZDMZU1RNVNUTUTVTVVJVV1VUlVXVVSVVBpC1RMs0ZUTLNVXVVdVV1VXVVdVVJVSVVSVVSoJSTyVJJUkklSV1JJWtda111xkZGSVJJUlddV11XXVda61yTySVJJUldSV1rXXVdda1rrWuqcklSSTyV1XWtddKlVKlSqlSqlSpVSVVdVVJVSpVSpVSpVSpVSqlSqkqqklVUqVUqVUqVUqVKqVKqVKqpKqVKqp1VKlVKlVKlVKlVKqSqlSqqSqqSqqtVVKlSpVSqlSqlSqqSqlSqrqquqq6, bits: 1458}
        float32/values/binades: {failing: 121/12288, ulp: 64.8, at: [-103.00812530517578], where: ABT6J+SmqpqmiFJGwANOsIZPTI95q5JpQ, bits: 155}
        float32/values/dense: {failing: 1506/16384, ulp: 60.1, at: [95.84725189208984], where: AC35o9BOJjkri7Tn+G9FJYiSkRKdk1RERKeqnbv4moupuW5Vl+rknlTnj0SkXWS0pKb93WrUhCEftOkzKm3M3tNJV60UmpDVovlEpVUiVppU68rzcqy92nyoiqglBJBVAlTwqiQ7DkkABZecnC8QgsgxDM9wYwhrHwVwjLq/Sf008shDS5VS6ukSukZk0toyyURxFvv9dJJMslPUl/ctSJtSf0StrRVk4yIyY7RGWpufVOWmXa7qS0JQque+S4z2RPqKqojpKSaSTqSPuEJoqaLSqLagg, bits: 2078}
        float32/values/everyday: {failing: 119/4096, ulp: 4.63, at: [-6.001467704772949]}
        float32/values/integers: {failing: 1251/2048, ulp: 34, at: [104.0], where: AYo4QBIEB04JTh04dOPOPOc4844QIMPOPOIMPEDjiDjjjziDjhA4LHCxwscLHCxwC5nCxwscLHCxwsOEDjiDjzjznEDjjhBzjzjznOPOPOc48484dOBJEB0wEo4d, bits: 1974}
        float32/values/large: {failing: 1379/2048, ulp: 63.9, at: [115.94115447998047], where: AX7QQQeikEJZEpY7QpGmlSib+ORIXlkWKquSp+RUI65LRiFioQ6n0WeW0omq76qWRS+4Q0m9KkVqKW0oqIqfkjZyeq1TZFJVSKlb9E0syydVa7SLLKm1WkYnPDkrBHAVsLwb2qUnt3ayImlWlyiKtNVearUiVEnRSJ1V0viJEpkqlqWql+ekkp+Ra5lRal16lnmk1iEXX7qv+RO0Sb/plVuq3jOqrvl0evv4xiuFYjikLQb5p5eF7lhCMtKVD5JM, bits: 2576}
        float32/values/range-ends: {failing: 613/2048, ulp: 64.2, at: [127.99889373779297], where: ACBQI7QWiIm+MqqWJuSW+eSpJuP5oxZpL+kkaVGYm+aG4hETQVhCEriPhCSKiYVhKaIhK5o6EIuMQN, bits: 1669}
        float64/values/binades: {failing: 33/12288, ulp: 221, at: [-779.2139751594603], where: ABc2e5AAMVq3n, bits: 84}
        float64/values/dense: {failing: 3284/16384, ulp: 632, at: [971.9455056228397], where: AElgY4Rgogvg5hiFIEWLhiPhqoxOG4IZJIVmiY+IkqG0HZYioaiLjPhvQiE5OJiajp4j4mIjZ4ahSJlknR066mtPtee5ETiUWVq5pFfuRF50XVmmlk5JYi4qqVUe7pPrhDupk/d9K16rSWlWRm1c3Soz/pqt0tZLZFekySJWmShBMmVVTrdSI3tdJWj6UVaESyR6XLNUWj/p93PERKCWi1HVDkIRM0tewhAAWVyXFx2grU0NLEclSehEqEWzp6FsVfJU0tS1xLob7IiJEr61rpdOQZffnWVMWt3z/VPZSZ+XyVk1b3SRKMq05qIpaXTyvzkqLqEkXReUh0l7l+TuOj6p7WSX4uTuTZJKiIlKKkTqWTrlj7R4WiWLmkh5DKuNnmjEEYZlqSSIQmSerlgggvheEY2LkjNDrheWFEOjYK4dhKJh6BygIyIg5, bits: 9736}
        float64/values/everyday: {failing: 315/4096, ulp: 5.62, at: [9.98380501846788]}
        float64/values/integers: {failing: 1855/2048, ulp: 359, at: [994.0], where: BsC1AdUHIFiHEHEHIOkDlByHYdh2HI6NY1DY1DUOgqQ6NRo6ZGjppp5pkaeruanS+/ywYRDu06dK6SSq7VGRpkVGmnmQ1Gmh1DY1DY5DEOhxDYK2DlByHYdhthyHIFhAV4dQFeHYLw, bits: 7543}
        float64/values/large: {failing: 1889/2048, ulp: 703, at: [-992.0143864448557], where: BuEYI4G6aJi4G+GoyKhOMgigkgmuBXioEKFI6ELhbghkh2Kl4ieoiKhKSW5ZqiLZFTEVapQ3PWXpyukIRku5ZJbnqH+LkiZYqEYXQVlhOJhqIhmCWF4nngghbgR4qBMkgT542Oh6COCKKlgZw, bits: 8371}
        float64/values/range-ends: {failing: 659/2048, ulp: 725, at: [1023.9999999710973], where: ACDIEKGYO2BJ4VhSCqBogXITguhKBD, bits: 3684}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/exhaustive: {failing: 268/65280, ulp: 101, at: [-117.5], where: AAeQmaqmqrqqpKqpKquupK6krquutbVKqVKqVKqVUqVUqVVJXUldSVJJPEVE1E1GQABB1kZGQhGSVJJUklVVJVVJVVKlVKlSqlT1rrWuq66krq6qkqqkqqrqquqq6o}
  expi:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: 4.65, at: [-1.0]}
        bfloat16/values/everyday: {failing: 8/4096, ulp: 4.8, at: [-0.94921875]}
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: 4.65, at: [-1.0]}
        float16/edges/table: {failing: 1/37, ulp: 4.76, at: [-0.94775390625]}
        float16/values/everyday: {failing: 128/4096, ulp: 93.5, at: [8.1640625], where: ABzQB6, bits: 257}
        float16/values/exhaustive: {failing: 146/63488, ulp: 93.5, at: [8.1640625], where: AAIBlD0JoAAQc2BM, bits: 165}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 5/19, ulp: inf, at: [0.0], where: zoy}
        bfloat16/edges/table: {failing: 4/37, ulp: inf, at: [0.0], where: wQM}
        bfloat16/values/exhaustive: {failing: 257/65280, ulp: inf, at: [0.0], where: AAP8AgAD9AAP8}
        float16/edges/specials: {failing: 10/19, ulp: inf, at: [1.0], where: zno}
        float16/edges/table: {failing: 4/37, ulp: inf, at: [0.0], where: wQM}
        float16/values/around-the-zero: {failing: 1024/1024, ulp: inf, at: [0.5], where: gB}
        float16/values/everyday: {failing: 636/4096, ulp: inf, at: [1.802734375], where: ACcyAKnCMMQS1CMZV0mxVXaSaT/uS/VId6LpG6WgGcAZoALigKE}
        float16/values/exhaustive: {failing: 28795/63488, ulp: inf, at: [1.0], where: AAcH8AanGQ/B9AzwxHQVx0fBzxcTXCcVHVzzpxvJJ6aFTWnCMkVyo91FKnLemsiMsStpdS8r9pI22VUnRSr/bkiOmJnYiIp3LVSIR/rxcTNUlzNSx/XtVT3Xcvd1Wun/IXXWv0XT6yKVPl7iUgAHgCAAQAIAETYAdlACAAACf/}
        float16/values/near-the-zero: {failing: 1024/1024, ulp: inf, at: [0.3837890625], where: gB}
        float32/edges/specials: {failing: 5/19, ulp: inf, at: [0.0], where: zoy}
        float32/edges/table: {failing: 4/37, ulp: inf, at: [0.0], where: wQM}
        float32/values/binades: {failing: 45/12288, ulp: inf, at: [1.4736084299605583e+38], where: AAX6gLQ}
        float64/edges/specials: {failing: 5/19, ulp: inf, at: [0.0], where: zoy}
        float64/edges/table: {failing: 4/37, ulp: inf, at: [0.0], where: wQM}
        float64/values/binades: {failing: 6/12288, ulp: inf, at: [8.774981954796166e+307], where: AAX/Zg}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        bfloat16/values/exhaustive: {failing: 8/65280, ulp: inf, at: [89.0], where: AAGEZi}
        float16/values/everyday: {failing: 126/4096, ulp: inf, at: [8.6796875], where: AB3EB+}
        float16/values/exhaustive: {failing: 79/63488, ulp: inf, at: [8.6015625], where: AAGInATw}
        float32/gradients/forward-x-wide: {failing: 127/1893, ulp: inf, at: [91.70340728759766], where: ADX4H8}
        float32/gradients/reverse-x-wide: {failing: 127/1893, ulp: inf, at: [91.70340728759766], where: ADX4H8}
        float32/values/binades: {failing: 1/12288, ulp: inf, at: [90.90633392333984], where: AASvU}
        float32/values/dense: {failing: 27/4096, ulp: inf, at: [89.1989517211914], where: ABWcGw}
        float32/values/overflow: {failing: 662/1024, ulp: inf, at: [91.29448699951172], where: AfoApY}
        float64/gradients/forward-x-wide: {failing: 158/1966, ulp: inf, at: [715.0604830366146], where: ADeQCe}
        float64/gradients/reverse-x-wide: {failing: 158/1966, ulp: inf, at: [715.0604830366146], where: ADeQCe}
        float64/values/dense: {failing: 4/4096, ulp: inf, at: [715.2254070295232], where: AB50Q}
        float64/values/overflow: {failing: 747/1024, ulp: inf, at: [710.4293406650158], where: AZgAus}
    subnormal:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [9.183549615799121e-41], where: EV}
        bfloat16/values/exhaustive: {failing: 127/65280, ulp: inf, at: [5.877471754111438e-39], where: AAP8EB/}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [1.401298464324817e-45], where: EV}
        float32/values/binades: {failing: 510/12288, ulp: inf, at: [7.442772585506974e-39], where: AAwAgH+}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [5e-324], where: EV}
        float64/values/binades: {failing: 152/12288, ulp: inf, at: [2.0061662527569e-308], where: AAwAgJg}
    hang:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/table: {failing: 1/37, ulp: inf, at: [-3.7028072050902057e-37], length: 2, not_run: 15, left_out: CQQ}
        bfloat16/values/everyday: {failing: 1/4096, ulp: inf, at: [-0.01092529296875], length: 2, left_out: AD/0}
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: inf, at: [-0.0048828125], length: 2, not_run: 16254, left_out: AAIACAA/fw}
        float32/edges/table: {failing: 1/37, ulp: inf, at: [-4.58221243686211e-36], length: 2, not_run: 16, left_out: CIR}
        float32/values/binades: {failing: 1/12288, ulp: inf, at: [-7.490886640908016e-15], length: 2, not_run: 3112, left_out: ABewADCk}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-2.2250738585072014e-308], length: 2, left_out: P}
        float64/edges/table: {failing: 1/37, ulp: inf, at: [-9.413129930030545e-296], length: 2, not_run: 15, left_out: CQQ}
        float64/values/binades: {failing: 1/12288, ulp: inf, at: [-7.913499771309298e-307], length: 2, not_run: 3144, left_out: ABdwADEk}
        float64/values/negative: {failing: 1/8192, ulp: inf, at: [-1.581448995600054e-05], length: 2, not_run: 2993, left_out: AAongAuy}
  expit:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 7/4096, ulp: 2.05, at: [-5.59375]}
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: 2.05, at: [-5.59375]}
        float32/gradients/forward-x-wide: {failing: 6/1040, ulp: 211000, at: [14.015823364257812], where: AFac, bits: 3}
        float32/gradients/reverse-x-wide: {failing: 6/1040, ulp: 211000, at: [14.015823364257812], where: AFac, bits: 3}
        float32/gradients/second-x-wide: {failing: 39/1040, ulp: 373000, at: [9.819157185120275e-07], where: ANojZ2QD01nAwc, bits: 78}
        float64/gradients/forward-x-wide: {failing: 6/1040, ulp: 5.75e+14, at: [36.13248582735778], where: AFYF, bits: 52}
        float64/gradients/reverse-x-wide: {failing: 6/1040, ulp: 5.75e+14, at: [36.13248582735778], where: AFYF, bits: 52}
        float64/gradients/second-x-wide: {failing: 8/1040, ulp: 5.75e+14, at: [36.13248582735778], where: AOPAdBQ, bits: 55}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 3/1040, ulp: 9.32e+06, at: [16.40496253967285], where: AFbs}
        float32/gradients/reverse-x-wide: {failing: 3/1040, ulp: 9.32e+06, at: [16.40496253967285], where: AFbs}
        float32/gradients/second-x-wide: {failing: 4/1040, ulp: 1.45e+07, at: [1.4132554326806712e-07], where: AEiwOL}
        float64/gradients/second-x-wide: {failing: 1/1040, ulp: 1.04e+15, at: [4.50251983647246e-16], where: AEkw}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 98/1040, ulp: 1.68e+07, at: [34.37378692626953], where: AFdAYQ}
        float32/gradients/reverse-x-wide: {failing: 98/1040, ulp: 1.68e+07, at: [34.37378692626953], where: AFdAYQ}
        float32/gradients/second-x-wide: {failing: 187/1040, ulp: 1.68e+07, at: [-4.405411474577108e-24], where: AOYCwEQKwOoGE}
        float64/gradients/forward-x-wide: {failing: 136/1040, ulp: 9e+15, at: [324.79922485434514], where: AFagIg}
        float64/gradients/reverse-x-wide: {failing: 136/1040, ulp: 9e+15, at: [324.79922485434514], where: AFagIg}
        float64/gradients/second-x-wide: {failing: 254/1040, ulp: 9e+15, at: [324.79922485434514], where: AOQDsWDsDYAi}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/values/exhaustive: {failing: 621/63488, ulp: 256, at: [-11.09375], where: AAYMIAhQ}
  expm1:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float16/values/exhaustive: {failing: 4/63488, ulp: 2.11, at: [0.055755615234375]}
        float32/gradients/forward-x-wide: {failing: 6/991, ulp: 702000, at: [-15.614211082458496], where: AK0U, bits: 14}
        float32/gradients/reverse-x-wide: {failing: 6/991, ulp: 702000, at: [-15.614211082458496], where: AK0U, bits: 14}
        float32/gradients/second-x-wide: {failing: 6/991, ulp: 702000, at: [-15.614211082458496], where: AK0U, bits: 14}
        float32/values/binades: {failing: 10/12288, ulp: 4.63, at: [0.003590937936678529]}
        float32/values/dense: {failing: 113/16384, ulp: 4.6, at: [0.007459581829607487]}
        float32/values/everyday: {failing: 8/4096, ulp: 3.64, at: [0.3385196626186371]}
        float32/values/large: {failing: 1/2048, ulp: 3.06, at: [88.69554901123047]}
        float32/values/last-stretch: {failing: 5/2048, ulp: 4.12, at: [88.70677185058594]}
        float32/values/overflow: {failing: 148/512, ulp: 5.46, at: [88.7224349975586]}
        float32/values/small: {failing: 15/2048, ulp: 4, at: [-0.003608476836234331]}
        float64/gradients/forward-x-wide: {failing: 6/996, ulp: 2.86e+13, at: [-35.13075407319603], where: AK2Y, bits: 52}
        float64/gradients/reverse-x-wide: {failing: 6/996, ulp: 2.86e+13, at: [-35.13075407319603], where: AK2Y, bits: 52}
        float64/gradients/second-x-wide: {failing: 6/996, ulp: 2.86e+13, at: [-35.13075407319603], where: AK2Y, bits: 52}
        float64/values/binades: {failing: 1/12288, ulp: 3.35, at: [0.00012048641358775708]}
        float64/values/dense: {failing: 3/16384, ulp: 4.02, at: [-0.27864503817049807]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 4/991, ulp: 1.04e+07, at: [-17.163949966430664], where: AKsQ}
        float32/gradients/reverse-x-wide: {failing: 4/991, ulp: 1.04e+07, at: [-17.163949966430664], where: AKsQ}
        float32/gradients/second-x-wide: {failing: 4/991, ulp: 1.04e+07, at: [-17.163949966430664], where: AKsQ}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 96/991, ulp: 1.64e+07, at: [-77.37217712402344], where: Ae4F8}
        float32/gradients/reverse-x-wide: {failing: 96/991, ulp: 1.64e+07, at: [-77.37217712402344], where: Ae4F8}
        float32/gradients/second-x-wide: {failing: 96/991, ulp: 1.64e+07, at: [-77.37217712402344], where: Ae4F8}
        float64/gradients/forward-x-wide: {failing: 132/996, ulp: 8.97e+15, at: [-443.33108275384967], where: Aa4CE}
        float64/gradients/reverse-x-wide: {failing: 132/996, ulp: 8.97e+15, at: [-443.33108275384967], where: Aa4CE}
        float64/gradients/second-x-wide: {failing: 132/996, ulp: 8.97e+15, at: [-443.33108275384967], where: Aa4CE}
  expn:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 3/361, ulp: 4.65, at: [1.0, 1.0], where: AIl}
        bfloat16/values/binades: {failing: 4/4096, ulp: 5.85, at: [2.0, 0.93359375], where: ABQEg, bits: 3}
        bfloat16/values/everyday: {failing: 111/4096, ulp: 5.8, at: [4.0, 0.92578125], where: AHfoTwC9wC2Q, bits: 8}
        bfloat16/values/medium-n: {failing: 43/2048, ulp: 3.12, at: [65.0, 1.5546875]}
        float16/edges/specials: {failing: 1/361, ulp: 2.81, at: [1.0, 1.0]}
        float16/values/binades: {failing: 29/4096, ulp: 7.03, at: [2.0, 0.908203125], where: ABS1F2g, bits: 6}
        float16/values/everyday: {failing: 89/4096, ulp: 6.83, at: [3.0, 0.916015625], where: AHZ1AL9ALPCCAC48, bits: 9}
        float16/values/medium-n: {failing: 10/2048, ulp: 3.26, at: [107.0, 0.884765625]}
        float32/edges/specials: {failing: 1/361, ulp: 19.4, at: [1.0, 1.0]}
        float32/values/binades: {failing: 1/4096, ulp: 20.8, at: [1.0, 0.9648105502128601]}
        float32/values/dense: {failing: 8/10240, ulp: 22.6, at: [3.0, 0.920583963394165]}
        float32/values/everyday: {failing: 22/4096, ulp: 24, at: [4.0, 0.9826105833053589]}
        float64/edges/specials: {failing: 1/361, ulp: 48.5, at: [3.0, 1.0], where: AJx}
        float64/values/dense: {failing: 35/10240, ulp: 48.6, at: [3.0, 0.9126524222229845], where: AA5nD, bits: 17}
        float64/values/everyday: {failing: 13/4096, ulp: 47.7, at: [3.0, 0.9180925522210343], where: ACnj, bits: 4}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/table: {failing: 2/12, ulp: 64, at: [2.0, 0.0], where: Eo}
        float16/edges/table: {failing: 2/12, ulp: 512, at: [2.0, 0.0], where: Eo}
        float32/edges/table: {failing: 2/12, ulp: 4.2e+06, at: [2.0, 0.0], where: Eo}
        float64/edges/table: {failing: 2/12, ulp: 2.26e+15, at: [2.0, 0.0], where: Eo}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/table: {failing: 3/12, ulp: inf, at: [1.0, inf], where: Iiw}
        float16/edges/table: {failing: 3/12, ulp: inf, at: [1.0, inf], where: Iiw}
        float16/values/binades: {failing: 55/4096, ulp: inf, at: [1.0, 1.28125], where: ADNCRUQAfqLtJQB8gZG1}
        float16/values/everyday: {failing: 236/4096, ulp: inf, at: [1.0, 1.4111328125], where: AEp3St00qAKuHqEwCjjpwhLJEzwCaAhuiWhcAm4IAgjwCzIlSQCyCKBJAJ2EgQwCWjQTKk3DegCJjQ2N}
        float16/values/medium-n: {failing: 19/2048, ulp: inf, at: [12.0, 1.3671875], where: B9cBhwJPGdQJCKiVAmwGfAOXAtwFn}
        float32/edges/table: {failing: 3/12, ulp: inf, at: [1.0, inf], where: Iiw}
        float32/gradients/forward-x-core: {failing: 13/512, ulp: inf, at: [0.0, 0.8094462156295776], where: jQ}
        float32/gradients/reverse-x-core: {failing: 13/512, ulp: inf, at: [0.0, 0.8094462156295776], where: jQ}
        float64/edges/table: {failing: 3/12, ulp: inf, at: [1.0, inf], where: Iiw}
        float64/gradients/forward-x-core: {failing: 16/256, ulp: inf, at: [0.0, 0.5728451503285823], where: rIohok}
        float64/gradients/reverse-x-core: {failing: 16/256, ulp: inf, at: [0.0, 0.5728451503285823], where: rIohok}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float16/edges/specials: {failing: 1/361, ulp: 1980, at: [3.0, 2.0], where: AJ1}
        float16/values/binades: {failing: 16/4096, ulp: 2020, at: [5.0, 4.72265625], where: ABUTAH6n1FKixc}
        float16/values/everyday: {failing: 296/4096, ulp: 2050, at: [7.0, 3.908203125], where: AH6wCgoMDgDO3HwCaifGn2iwCWBpLrCFEIlwCYAiFhf6AJSGQkCAJwCHjBoIJQzAI6JGhsfSvCE}
        float16/values/medium-n: {failing: 292/2048, ulp: 2050, at: [110.0, 2.220703125], where: B27lApDAKI+IB0figJyRUTAmqIAqiwKowCgEAKQoCYJAojQK4oCWEwKA0CSJArDgKYkCcEQJ48CmLAiBI}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/values/binades: {failing: 1/4096, ulp: 11.2, at: [5.0, 11.4375], where: AB1/}
        float16/values/everyday: {failing: 35/4096, ulp: 358, at: [10.0, 7.90234375], where: ABQfALpRMAtqrALKaiQCwiyw}
        float16/values/medium-n: {failing: 121/2048, ulp: 1010, at: [57.0, 5.6015625], where: AllArHAxGAkLoCxsCmcCyQC6YC0QCwwKQgCsUC4sC3AtkAnFoC4YCsQC2UCyYCwJAml}
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [2.0, -1.401298464324817e-45], where: AIPBJ}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [2.0, -5e-324], where: AIPBJ}
    hang:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 1/361, ulp: inf, at: [3.3895313892515355e+38, -inf], length: 2, not_run: 84, left_out: BKgSIEiBIgwqqqqqqrBIQcbECP/6/E+v/////s}
        bfloat16/values/binades: {failing: 1/4096, ulp: inf, at: [2.0, 2.938735877055719e-38], length: 2, not_run: 2582, left_out: gBiMA7oB/wBAIB9Q}
        bfloat16/values/everyday: {failing: 1/4096, ulp: inf, at: [1.0, 0.01068115234375], length: 2, not_run: 635, left_out: gGSAKsGgCthwArIbAKyHgCrBkArYVALAF8ArgbAKyGg}
        float16/edges/specials: {failing: 1/361, ulp: inf, at: [inf, nan], length: 2, not_run: 92, left_out: BKgSIEiBIgwqqqqqqrBIQcQYK/+f+J/////+w}
        float32/edges/specials: {failing: 1/361, ulp: inf, at: [3.4028234663852886e+38, -inf], length: 2, not_run: 85, left_out: BKgSIEiBIgwqqqqqqrBIQcIECP/6/E+v/////s}
        float32/gradients/forward-x-wide: {failing: 1/1310, ulp: inf, at: [0.0, 3.467591420403535e-16], length: 2, not_run: 427, left_out: DItepql6vkuBselC1QhJciy8RVykdIqEciPSJz3LdTRKGKx0lxCN9ciHrUurNuvJIhdo0vcUqHSTXJOs1XNbPVRE0jQGoAh07JLJc9WssRy/FW20yNzVzzEcIRPJ1FR0tSyy1U}
        float32/gradients/reverse-x-wide: {failing: 1/1310, ulp: inf, at: [0.0, 3.467591420403535e-16], length: 2, not_run: 427, left_out: DItepql6vkuBselC1QhJciy8RVykdIqEciPSJz3LdTRKGKx0lxCN9ciHrUurNuvJIhdo0vcUqHSTXJOs1XNbPVRE0jQGoAh07JLJc9WssRy/FW20yNzVzzEcIRPJ1FR0tSyy1U}
        float32/values/binades: {failing: 1/4096, ulp: inf, at: [1.0, 1.5255386489398792e-21], length: 2, not_run: 2597, left_out: gBh0A8YAggA/AAgE}
        float64/edges/specials: {failing: 1/361, ulp: inf, at: [1.7976931348623157e+308, -inf], length: 2, not_run: 85, left_out: BKgSIEiBIgwqqqqqqrBIQcIECP/6/E+v/////s}
        float64/gradients/forward-x-wide: {failing: 1/1313, ulp: inf, at: [0.0, 4.320827353416772e-93], length: 2, not_run: 559, left_out: GktFsg25pJoCmFNyTS8SndWnLbEJoXEwj6Xyxd3V3zVEJd1zdyRTcQiI81c0yx8tySSVUicSmslJIQnLSVUSB8EIeUWIMIEocQZGx5BjGIcQYYVGmFx++iyppcKdpTV1VzR3vPL9NVLMiRMRE3FXzzaJab}
        float64/gradients/reverse-x-wide: {failing: 1/1313, ulp: inf, at: [0.0, 4.320827353416772e-93], length: 2, not_run: 559, left_out: GktFsg25pJoCmFNyTS8SndWnLbEJoXEwj6Xyxd3V3zVEJd1zdyRTcQiI81c0yx8tySSVUicSmslJIQnLSVUSB8EIeUWIMIEocQZGx5BjGIcQYYVGmFx++iyppcKdpTV1VzR3vPL9NVLMiRMRE3FXzzaJab}
        float64/values/binades: {failing: 1/4096, ulp: inf, at: [2.0, 5.857769620672966e-308], length: 2, not_run: 2573, left_out: gBhkA84B8ABCAAgU}
        float64/values/dense: {failing: 1/10240, ulp: inf, at: [2.0, 1.540109186998091e-05], length: 2, not_run: 5081, left_out: gAsKACewAuAAKQAC/gAoEALy}
  factorial:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 2137/4096, ulp: 20.3, at: [19.75], where: ACsgIQwDQw4C+NOYCGNBmNBmNDQwEw4CAMDIbBkNDQJg0GgyCcMhoMgnGhkNBoYCYaGhoaDIZGhoYGxgZDQaGjRoZGhkaGRwZGjQ0NGBoaDMaDMaCwNAZgJoCaATIBDQ, bits: 3031}
        bfloat16/values/exhaustive: {failing: 231/65280, ulp: 21.6, at: [25.875], where: AAGAslIIoes0klXLSJTSTSTpK6pKqpLqqrWpJKkZjDzGZG007uroiJ2ycjKkl, bits: 324}
        bfloat16/values/integers: {failing: 27/256, ulp: 18.1, at: [19.0], where: CCaUivcpg, bits: 40}
        float16/values/everyday: {failing: 471/4096, ulp: 24.2, at: [7.88671875], where: AE5SXr277x0LSaJcyStO75GixETFc/F6A/wJUAzv0FKt6arqdqXIJUlYquIKl5fKZUMiHqKkEMQzkKU, bits: 402}
        float16/values/exhaustive: {failing: 693/63488, ulp: 24.2, at: [7.88671875], where: AAF8ETy33f9933/3///33/cEsXFy8TPPPy8vLy8t3ffy/y/3/3/3////f/8JywjLcbd3ct3d393d//AT8C7AEB/+Gb/////n///+L//43/////n/+f/5/4n/l/7Kiojb, bits: 558}
        float16/values/integers: {failing: 3/256, ulp: 4, at: [8.0], where: Go, bits: 2}
        float32/values/before-overflow: {failing: 1710/2048, ulp: 277, at: [31.0347900390625], where: W54iTTk9Gm+XtU7qLJfIlSWWuquSkoySvrSZNKa26VKJjk5PSm+SpepLf4iasnvqubS60qu+bREXVXqVUbakqZZp6k6X+lSkk5ZGbuKYlO9riNYq8jv4mWkpb+1TknnhCWUnpOvl7r5FRJJJiWtu/XSRJYhb+mkNr6VKSW3TRZZr5KtCal6pbSqLiKiaVFTWWTi5L4W1iiKQjdKuMiJkVknvkkrltKutuMS9WZZalll0tZ5uapo6RKrVtClimvrqROaNuOqI/tblNkpETSQQk6y6muVkkT5Gu55klyapZaSlLj4nqjXi2RmT6m5UZ15FulkqVvhSIiJGZFkR1m+b5L, bits: 3142}
        float32/values/below-powers-of-two: {failing: 415/512, ulp: 240, at: [31.653791427612305], where: 93dPWZdNPpczMtsi2ySu2sl3ITqiIpC2iEdKzrEqR6mM5aQipluI1qTur0kZaVFljdEiLuSTku1iaZOSb6TWdJPfptl, bits: 614}
        float32/values/binades: {failing: 64/12288, ulp: 210, at: [31.633655548095703], where: AASkkvSaaS62+kSg, bits: 48}
        float32/values/dense: {failing: 749/16384, ulp: 185, at: [29.49692726135254], where: AAaGUDhBEgVQo6Kh0qCLEfPEckXUjFTx3NEdzV/aEQ4stbJIhF8jS2ldTqrEVN33p/2stSbZCMrzX6ZHpohS3Lqk+viEQimRLeXpEfpaS9aTruepakuk1ELTQjMJo8u1uqkTSRYie7l6qRCw, bits: 594}
        float32/values/everyday: {failing: 2235/4096, ulp: 149, at: [19.74916648864746], where: AEMTQOMCtAvJRkF8JSxcsGECFERyJcssEMXJ1xCdIPSxcfd1bDsRIjSIs0LxUTNPInsGyvIgzGSItpJaDKE9IV6pXDcMfNbCNSoIV5FVRFSdy/N13bJwxXXIy6WW0ndvNKvVU61CssUQieTZBCFzWVTK0nHyoS9SJEtxMIf3pdNUtQx1VLKtcTFLJXVdW6WnESUlM1+lRKKi0jzrUl2q8UiozLMuTt0lVdp0RvKdRlXKqkLmnE5DV66KWxi2ndVdqlkrfIt0isk9VkUsnLEVrYpSySXRfnr/VU1pVa7oxKWhUpSpE9MyP1fS0lpFRqej3ci11auqSSy82XTkf3t01Kl6N+Qu7W0TybulJEpEVV9bL6FZNr23yEZD1uv9a0SRPXTeqJvpEkPo0qytP5JKvWWhFESkSIl19E/a70qPiveeqIQiSKTIkrldJ11IReRapIikr3VtL/0n1VkRIic1CvSRf/qZJdKnrSZPX3cr1MWaIVf3aiUkphTnWpHSna+mdZK0pQ, bits: 1799}
        float32/values/integers: {failing: 35/256, ulp: 155, at: [29.0], where: HOa2tSl1, bits: 39}
        float64/values/before-overflow: {failing: 2026/2048, ulp: 2800, at: [165.47947337042942], where: h+B8hSLgXoIoSg7gbYWgigLGHY2EoehGEocgcIFeSBRgvgY4chaF4CwgRoWgNKIuB6, bits: 10581}
        float64/values/below-powers-of-two: {failing: 498/512, ulp: 1840, at: [127.09678937002076], where: nqKgSp424yW5IqFYIuWDCDOEppoPIEuO, bits: 2241}
        float64/values/binades: {failing: 12/12288, ulp: 365, at: [91.27570440099217], where: AASKdEs, bits: 20}
        float64/values/dense: {failing: 1159/16384, ulp: 2320, at: [166.29490610686423], where: AAaicL3CuglDGg/oJ1CMSmhSFXcTLaBHCsFssTCv3LJJUWyL0j/JN3ERCzlUk/y0iSffTIhFyRCN9ovppySXqSZEWll719VWp1uZE5EaTmiapCNCKSRYlFmltGRI65oMYirjKhSDWGIKIMYDLhaKhOCI, bits: 3044}
        float64/values/everyday: {failing: 1510/4096, ulp: 105, at: [15.682965590725038], where: ACAUHcRLywVQM0CHcEcKQjaBTPUTJ/GwWoNVUV1ER1QZVOwWSRfyQjH8VPUGURGoMo9y0nBzSD0KywawhDNJySw3dSxENTxNRFSodDsawjNGTTwTT83BJTNLw5G3wRxcyLET3Gt9S8MS9yVyQlCErJdQ/LfL3Fo1TdXKQIcfKiNxkkKSUtyyok1z60qE1J3OQRa2tRGiyWlo93M1pSy2R9N8YnUQQ7PCHcTayRMbFREQiSzps326E3CiqltVLFoiXVdELNfUkVGxSlVVpq+nEd0tcspFNE1IyU96clI/W1ypoqKi0iPVJU6o93VydyS8l9ouqEpKkvPMlq9IlFVWySyWapRk/V6RCUiclXRGtKRP, bits: 776}
        float64/values/integers: {failing: 215/256, ulp: 2360, at: [139.0], where: CCGEEFpURAzQIkBIREGQ, bits: 875}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 128/4096, ulp: 25, at: [18.25], where: ABroGQ0GgE0GQ0GgyGg}
        bfloat16/values/exhaustive: {failing: 44/65280, ulp: 61.8, at: [31.625], where: AAGCEc3wj83JySTxVERG2RkZUkg}
        bfloat16/values/integers: {failing: 9/256, ulp: 60.9, at: [29.0], where: DiVyl}
    disagrees:
      seen: jax 0.10.2
      cells:
        bfloat16/agreement/jax-eager-core: {failing: 86/1366, ulp: 42, at: [15.5625]}
  fmod:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-y-wide: {failing: 33/1134, ulp: 1.58e+06, at: [1.2898976802825928, 0.11726342886686325], where: AQ8nBgmqEVEx1RKBLLU3EVFwDxRkk1wJkbHQYQ, bits: 225}
        float32/gradients/reverse-y-wide: {failing: 33/1134, ulp: 1.58e+06, at: [1.2898976802825928, 0.11726342886686325], where: AQ8nBgmqEVEx1RKBLLU3EVFwDxRkk1wJkbHQYQ, bits: 225}
        float64/gradients/forward-y-wide: {failing: 35/1134, ulp: 8.45e+14, at: [-2.0291674972034595, 0.18446977247304178], where: AYcVNC8WiwQ3MsISc0A60lcbcFi9wvbXPN, bits: 757}
        float64/gradients/reverse-y-wide: {failing: 35/1134, ulp: 8.45e+14, at: [-2.0291674972034595, 0.18446977247304178], where: AYcVNC8WiwQ3MsISc0A60lcbcFi9wvbXPN, bits: 757}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-y-wide: {failing: 7/1134, ulp: 3.15e+06, at: [0.1593160182237625, -0.03186320513486862], where: AIDAEWx1xMRDE}
        float32/gradients/reverse-y-wide: {failing: 7/1134, ulp: 3.15e+06, at: [0.1593160182237625, -0.03186320513486862], where: AIDAEWx1xMRDE}
        float64/gradients/forward-y-wide: {failing: 4/1134, ulp: 1.69e+15, at: [15.872714006011964, -3.174542801202393], where: AMpAMogK0}
        float64/gradients/reverse-y-wide: {failing: 4/1134, ulp: 1.69e+15, at: [15.872714006011964, -3.174542801202393], where: AMpAMogK0}
  fresnel:
    sign-of-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: inf, at: [-0.0], where: AAP8D}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        float16/values/exhaustive: {failing: 1/63488, ulp: inf, at: [-0.0], where: AAPgD}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
  gamma:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 307/4096, ulp: 7.37, at: [8.1875]}
        bfloat16/values/exhaustive: {failing: 14675/65280, ulp: 25.1, at: [6.72084247699335e-24], where: AAevdz/F1ohC0kkknIRVLsV8RszGfFxM1dy9UnXABqiwsUInHCBQgJMMkChQgcYIFFDTC5QiccIFCAig0QKlCBxgkScMILlCRxwgWIBWQKmCBxogSICzDBAkcecWIEyw4wqYICBggUICqDBAmcecYcSw+wqYIiBpxQgKQyYJlCBxggSQOsLFCJxwgUICTDJAoUIHGCBRQ0wuUInHCBQkIw0QKlCAgYIEnDCC5QkccIFiAVkCpggcaIEiAswwQJHHnFiBMsOMKmCAgYIFCAqgwQJnHnGHEsPkCxAiIGnFCApDJgmYecYIEkDrCxQiccIFCAmgyLEiQgKECRQ0WKC4oUJHChAkIixYkKihIoYKOcMCxIoJCxIkWKMIDYsUKCAsQJFChokMCxIkeKOJEyixYoKixIoYLOICosWJCYsQJGCjFDooWJCIsQJFChQkMixYkeLOJEjxYoLCxIoaLOICYoWKCgsQJGCjmDQoWKCIsQKFChAkNCxIoIChAoSLGCguLFCRws4kICxYkKixIkaKOICwoWKCQsSJFijnDgoUKCAsQJFChYoMCxQkeKECBLQsYKCwoSKGijiAoKGCgmLEChgk5Q4LEigiLEiRQoSKDIsUJCAo4kUNFiguKFCRwoQJCIsWJCooSKGCjnDAsSKCQsSJFijiQ2KEiggLECRQoaJDAsSJHijiRMosWKCosSKGCziAqLFiQmLECRgoxQ6KFiQiLEiRQoSJDIsWJHiziRI8WKCwsSKGiziAmKFigoLECRgo5g0KFigiLEChQoQJDQsWJCAo4oSLGCguLFCRws4kICxYkKixQkaKMICwoYKCQsQKFijHDgoUKCAsQJFChYoMCxQkeKECRKYsWKCwoSKGijiAoKGCgmLEChgk5Q4LFiQiLECRQoSKDIsUJCAo4kUNFiguKFiRwo4kIixYkKigYHDAsHIkWKB+KCAsGIkMCwZCRMosHwoYLB0JCYsFpQ6KByJFCgIIkeLBmKCwsGQgJigeCRgoHooIiwWiQ0LBsJFDAIAkcLBsJCosGAgLCgdihYoHwoICwXigwLBoJEpiwfChooHIoJiwXFDgsHAkUKAgiQgKBkKC4oGYkIiweChgoHgkJCwWiQ2KBsJFCgIQkeKBsKCosGAgKiwdCRgoHwoICwYCQyLBmJEjwfihosG4oKCwXlDYsHAkWKAgCQgKAKIKCAkCAKFiQcCw0YF4sKCgbixooH48SJBmLDIkGAsICgfChgkHQsKiAYCwqKBsKHiQIQoUJBsKDYkFosJCQeChgoHgsIiQZiguKBkKCAkCCKFCQcCw4UFwsJigcihooHwtMSJBoLDAoF4sICgfChYoHYoLCAYCwqJBsLHCQIAwUJBsLDQkFosIigeihgkHgoJiAZCwsKBmLHiQIIoUJByKDpQWiwmJB0LGCgfCyISJBkLDAkGIsICgfihYkHIsLiAYCgqJFiwiJOKHCRYoLihY0UJOKCAkULDIoSKFCRAsIiRYsOFOJGChAsJihgoKCDihooSKCwoWLTEiRAoeJFCwwKFihQkQLCAoUKDhzChYoQLCQoYKCwgwoaJFCwqJFizxAk4scJFCwuKGCxIo4oICRYsNCRAoUKECwiKFigyc4oYJECwoKFigmIOLGihIsLChY8SJOLHiRYsMiRIoUJEiwiJFig6UwoYJECwmJFiwqIOLGChIsKihYsiEiTih4kSLDAkaKFCRAsIChIoNiTihYkSLCQoSLC4g4oYKEigqJFiwiJEChwkUKC4oWNFCTiggJFCwyKEihQkSLCIoSLDhTiRgoQLCYoYKCgg4oaKEigsKGC5BIgQKHiRQsMChYoUJECwgKFCg4c4oWJEiwkKFigsIOKGiRIsKiRYs8QJOLHCRQsLihgsSKECggKEiw0JEChQoQLCIoWKDJzihgkQLCgoWKCYg4saKEiwsKFjxIk4seJFiwyJFChQkQLCIkWKDpTChgkQLCYkWLCog4sYKEiwqKFiyISJOKHiRIsMCRooUJECwgKFCw2IMKFiRIsJChIsLiDihgoSKCokWLCIkQKHCRQoLihY0UJECggJEiwygmIFCBxwiULMOFEiBhx5gmYMwoIFHGiAiQLEDxBJxhx5wmQMIKiBQgYICBgqw5IhIgWcecJEDDCwgSIGnCBgqQFYgWIHHCRQuguIEiBggIFCpA1CIkUIHHCJQuwyYUIGHCBQoQMsJCBQgccIlCzDhRIgYcIFCZgzCggUcaICJgqw8QScYcecJkDCCogUIGCAgYKsOSISIFnHnCRAwwsIEiBpwgYKkBWIFiBxwkULoLiBIkYcIFCpA0giIFCBxwiULsMmFCBhwgUKEDLCQgUIHHCJQswBjkAFHFppJJzVdSpVUtSSXIikP//zkKyJpOmqoRL3NyJJJQ, bits: 13707}
        bfloat16/values/integers: {failing: 19/256, ulp: 18.1, at: [20.0], where: CjOh5g, bits: 18}
        bfloat16/values/near-poles: {failing: 434/2048, ulp: 20.1, at: [-30.625], where: ALSEwTHBUUJCCkAiMLnYoE44ECKLDg8w0LnFiA+Fw2xJAQGKEAJjMkQH5ggYG4gFy2gTwVoQyKUKkESwkEDIlI, bits: 410}
        float16/values/everyday: {failing: 128/4096, ulp: 7.74, at: [9.2109375]}
        float16/values/exhaustive: {failing: 1851/63488, ulp: 8.29, at: [0.00024437904357910156], where: AAO+lABhrAH8w, bits: 3}
        float16/values/near-poles: {failing: 9/2048, ulp: 5.23, at: [-8.203125]}
        float32/edges/specials: {failing: 2/19, ulp: 52, at: [1.1754943508222875e-38], where: GQ}
        float32/values/before-overflow: {failing: 1699/2048, ulp: 263, at: [30.579866409301758], where: ium1rUhMQlT42qZ5flkSkQS2+SX9eerbTm06qMqkfdPJnqfqpJiZpIqIkmvtfVJFRUXkqiJGIpJfnlRKRCuImuRLeWquXRtFVE5U+RGRW63qVE+oRliedkq0K56lZomub/iETk5URkqf7W60Zkknmn6pL+pLXKlRdOrupJon1u68ii1qqViYtCfrWlqYmW+StGWefRK/kyKqohOtGipYiRJOrpbudUuIQhKrpdHi5Z6++WeTu/+VEjKVaiImqWSb6kqSSli7TvW0ThCrndNF1ivrrRZqiN50eIvqVL6u1TmpFQ+W1VdHSub/WVPkuTvpSSOq3rq1Sip58hcxJJZO+pKlSRl, bits: 3199}
        float32/values/binades: {failing: 1713/12288, ulp: 187, at: [33.06413650512695], where: ABVQbKLt1J6ERMAIdQvAkQUQIkBNQLEDZA2VArwrAQsDIyrEzfLy9FKxM92pFFbJaEs8QkQsrNIskRrVS1IhlSfyVJ1xKUqU/y6Ja1V1Fx0/fMkybNaonFffGSVo91vJE1TERHzUtLzRXck7aFapUicuksk3IxlS/Py/MjqwB/9xERJTFFuQZ3c5OkhZaCKH3okiJZFMu2h7UkUrXJGTzpfSoQ91NSunGJV8t8tXLUyE0I3LkyJSaSJFxHF6yrNKtcQTVJfSyySV3JyXV6aE+rKiU9RfrkHKQRelGICzArVAJrCUC3AQMDegEFcJQAiVdRLLKvtGS8, bits: 710}
        float32/values/dense: {failing: 1481/16384, ulp: 296, at: [-31.790945053100586], where: AD81KqkRpZWVKT6tdW5ERdKrI+SuZpdLrW0tZZ+tbZK0yWSsil2Td/WTomRuW81kuvS1VXkWklL0dNr3rTPM+cmlNTLIqXJNIhHFRrWiW1ayJJSehCPSEJM96PSFIklJ3xUdEVcsZGcfEQpCM8bDMZCkEXAArHwAJ0tQWQ3NDEL1C1wsgTcRNETo9qjwlE6xUiPE1LfJVyctLd3ROtyrcnX3dfUkhNNfJPOs33M2kmlN6qm70r9e0QqTlqQnUntWsykSVLI6pUm9a5JrITnXT+TROvW4zVPRUg, bits: 1113}
        float32/values/everyday: {failing: 1475/4096, ulp: 78, at: [9.152729988098145], where: Ur8tOQWj9xfELXVd107LfFcta7P3qgxck3yTUsvWlSaEUlPSH3rUkIzRNTVoZ3yy9o/NNvPckRRMsRWiIQU02h0kTdIiERlcMySM80TFVrDaPC8lTx8ISxdXNG8nUkk8ITRsbyTJx8II8KXNCMEkTGzIVbB/JBFAlMDBApwhACgUAkkShdwJFR0HMJUwWxMsnFQRxlQnS0glFz9QxegxNJFxGmloNR8hVcS8E12lPNCEfLEpVIqaDsvdSI8OVkJNJVVXWzQwkxvVGxkkXIz9VFIMQ, bits: 484}
        float32/values/integers: {failing: 31/256, ulp: 155, at: [30.0], where: HNETdEKSl, bits: 43}
        float32/values/near-poles: {failing: 1142/2048, ulp: 260, at: [-30.118322372436523], where: AWCaBhRAQ7spdQjRshjlmRPq4huIZaurQrZXkm5YpH0QhEaSSpPuj6stJEW+mqpJuI79JL2yqZEM62mbrK+kW4uR9ykshl+WSnarXS76StPiFaVHRWSXVohNHROS0r7iJDCDEIlTTPkvRFXbpMpden/062iahAhuiUZIyd0nqnIWmR01qlkWq8stMX2kiolaSZfFI9Vry0iEaIkk9L3K3EsjpaG5CsQ99XkoeiPV1UlqjImyVyX9JyUjXeiXJslQlyTdx8RUKI8dEp1fF8kXPBUnD1wJM, bits: 1498}
        float32/values/near-zero: {failing: 158/512, ulp: 65.4, at: [-4.826561805077798e-38], where: 1EbLfJXwj6Lfx9IlJWqAIxbSNEzr3xUqJfuQnL, bits: 87}
        float32/values/negative-tail: {failing: 494/2048, ulp: 277, at: [-31.730749130249023], where: ACqqA4pmquRKW4ipka+dqWlrl/QpYmMrpFl+WeXiJJVkVKX7W7uvWaORUqQ6JqL5LvqL5el15Z0p5v6QVlR0ikiNORZKpukm6upM, bits: 986}
        float64/edges/specials: {failing: 2/19, ulp: 124, at: [2.2250738585072014e-308], where: PJ, bits: 6}
        float64/values/before-overflow: {failing: 2012/2048, ulp: 2870, at: [162.39382672349575], where: gtgjhuPjYF2AhoCBiYCfh6CuCOIgR4bmg/gigghaB4pBuLn4HqAv6hGNg2h6CqDKBjgkg8nhyNioT, bits: 10533}
        float64/values/binades: {failing: 4994/12288, ulp: 1570, at: [-167.49733937873097], where: ABdELwEdJDcDUtcnct8yUiXELdpydyS8ktc6t0RJ/PdcRVUnInLLqtcVJXoulR4i1kVJCJEKvVCYhLm6TjoqXtYmaohhGWJ5e5525ZLjOJammnTiojlqpZqRYuVOptHq5ekKk7S55KkmqXqITpHkQ6aTRp7qWP49FqEIZmip0qtKWVUNpOWStE6iPXlk4qWNq4nRCir+/pieITlRoyKRK77R5JaQ6opiZ0SE424uTQmSNha5oiJhSFvni7Rbl/u1quORvn7RJ+I64vnlj7kqepUIvipZoqppZYy+mSSEEWEImCW7gqnRYYhObgjiYSjobg8hDmljYRkqoiHJomSDKSGohYRqLkniYMoQuNiKgnj4JwCY4zjI5KG4Y1R4WliIJYRmliPkjrqOkjkFoIoQjYenhiF5JqhHiL4iIhCLjYiMgkmheeIYWki+Nr4RhFHlheO+L4uMTqWVE4lZb5ueaImQ6JmqfmRe5IlFYyeeaWKQv7riGeXlrmi0InmSqqmnmub5oyfeepZ0qknnReIhGLlk0I9iJyau5EMQS0JqMipJJJEaLh5KSMiZ2uOi5auPiEIRuo/r4iaSEIuabiYi46pIzklmaVK0VvRUXiraiJKmlrpHqW5r5kppZY+KhFNDbmqWpJ5kSrljNFY1KZCLqS6miq0STiVSk0aT6Ti4yJmnTUIxMnEsdar2nr12hEqXU0qJVI2zrVafLJfIs8rEW8qPcDnHQE3ZQ, bits: 12766}
        float64/values/dense: {failing: 2401/16384, ulp: 2620, at: [-145.86157757492686], where: ACn45AyiKnhWKg6hSDqWNgkguh6SH4+JqIi4uWeMhSaJhiKhKJki4I5OSWTQhOWa76k55JKqSekpavZFS5F6XlXJ8tLfZfIRbXIeifWnKqqk8lv6dzakE7JNpRUbGxsdH3JySyXEcJwSwjXLLCUicnHJQdRCAjXAkwAK+cACh9LBxJCMfFwQQslC8TwrCMXLE9xNTIskkkkkdExCeitIiNXFycs0qaXd/kRCo2qSqsZW1Xrb99ytLq3a+qu70+uL6niE+k050tO1iUVHlliY5CUe4cjIRQqMkhGCqpYR5eFIRg8gbYE+DKCg, bits: 6120}
        float64/values/everyday: {failing: 793/4096, ulp: 68.2, at: [-7.8174593709746105], where: ExtyweTS3JolzRVSVE8vFyyQtGIJcM3cZSUdNPBewnCkRXESTIRU8JMRD8mhaKg5PJNCHNBlFSTQTRcCJAowYwUQNNwARGwSwKHwXwosGEVxEGUIxEFERFIFkZdWqw5CaCEF0TBZNoTU0JQjEzQ, bits: 171}
        float64/values/integers: {failing: 220/256, ulp: 2360, at: [140.0], where: CCFlOZaREDNAbZYZ, bits: 908}
        float64/values/near-poles: {failing: 1235/2048, ulp: 291, at: [-40.000030938502505], where: 654tOKmNiI2WNnv6iukSdFkiOmKmnr66ie2LRJ4zk6kRup6mTue5tKSpot47jE0aq5ovkQiISWSfRLiJr6uuuMk/k5PVZF5UeqTIRm+KWeT00eq5f2kulqqZ6ZK1KWRkiV3XTzUuII2yydTU9608qaLS6KbJSyVpUt2jclfVbPWidKhfq3L8tohOXNW/ckvrNfXus5CI6U/KjS1y1sn+ssbcyPPVxEqVcXayIlwhEp8klTTQlUfoE9wSQpGzQ1CtT3GQzCkTExkGkGUZAtwZzw, bits: 1879}
        float64/values/near-zero: {failing: 157/512, ulp: 593, at: [-4.621194032511519e-308], where: uJn4tKHLiKAKyPhyoIw, bits: 525}
        float64/values/negative-tail: {failing: 725/2048, ulp: 2870, at: [-160.56361202114306], where: ACZsCEUNAKaEIK4EKCKKhKKgwgsh2IgLCCk, bits: 3796}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: 46, at: [1.1754943508222875e-38], where: PJ}
        bfloat16/values/exhaustive: {failing: 7546/65280, ulp: 70, at: [9.4039548065783e-38], where: AAevKSeiaZl0siC0ktRiay6c0ADJ8JBGIBALBWKBCIBKLBQJBAcFQkE4kPGBcKBKIDo0FgkERwRiwVCQQnBQLBOID5gWCwSiA6KBaLBGcEIsFYkERwSiwUiA+cFQsEwgPCAXCQSCA8MBYKBEcEgsFIkEBwUCwTiQ8cFooEogOiwWigRCAQjAVCQQnBMMBQID5wWCQTCQ6JBcKBGcEAsFYoEIgEosFAkEBwVCQTiQ8cFwkEogOjQWCQRHBGLBUJBCcFAsE4gPmBYLBKJDokFosEZwQiwViQRHBKLBSID5wVCwTCA8IBcLBGcPDAWCgRHBILBSKBAYFAwE4gPmBaKBKIDosFooEQgEQsFQkEJwTDAUCA+cFgsEogOiQXCgRnBALBWLBCcEosFAMAVA5DwPwSgxBYDIEYPgQg6BOC0FgOQ6BBBGDMFYMgSg8D4PQTAtBcDYPgQARA2BSDAFAOw+D4EoLwWg0BED4EIOQUAuBYDgOgQQRgyBWDMEoPAQA8BMC0FwNg6BCBEDYFQMAUA6D4PgSgwBaDMEIPwRA3BSC8FYOA8BABGCIAgAIgRgQA8DgFYLwUg3BED8EIMwWgwBKD4Pg6BQDAFQNgRAQg6DYFwLQTA8BADwEoMwVgyBGBBDoOAWAuBQDkEIPgRA0BaC8EoPg+DsFAMAUg2BEBAD4NgXAtBMD0Pg8BKDIFYMwRgQQ6DkFgLQTg6BCD4EYMgWAxBKD8PA5BUDAFAsEpwQiwViwQHBGKBcJDogEosFhw+IBQMBMcEIkFQsEQgEQoFosOiASigWmD4gE4wFBgQCgUiwSHBEKBYMDxwRiwXCA8IBMLBUcPiAUiwSnBEJBWLBCcEYsFokOiQSiwWGD4gE4sFBwQiQVCwRnBEJBYNDogEokFxw8JBOJBUcEAkFAsEogEIoFYsEBwRigXCQ6JBMJBYcPiAUDATHBCJBUMBCIBEKBaLDogEooFpw8JBOLBQcEAkFIsEhwRCgWDA8IBIJBcIDwgEwsFRw+IBSLBKcEQkFYsEJwRiwWig6IBKLBYYPiATiwUHBCJBULBGcEQkFg0OiASigXGDwkE4kFRwQCQUCwSiAQigViwQCARiQAMoXN8I/Nyckk8VRERtkZEkkg}
        bfloat16/values/integers: {failing: 9/256, ulp: 60.9, at: [30.0], where: DiVIx}
        bfloat16/values/near-poles: {failing: 216/2048, ulp: 68.5, at: [-28.25], where: AKgGQUhAPspASlILD4aCpTsULCYkccBHsEBwUiSnAqjBYkIlCJggEAkcPig}
  gammainc:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/values/binades: {failing: 378/4096, ulp: 215000, at: [32807.609375, 30875.4375], where: AJx3a/VVJJJMnAlJLUrtUlr6drUCETsharUmuZVoCZ2XSWT1u5EktQI6cTSE1E8C/dyXHtcCDNFRiLIgL0k0XNArVHINwMkKcAcD, bits: 232}
        float32/values/everyday: {failing: 1/2048, ulp: 142, at: [21.567119598388672, 21.2078800201416]}
        float32/values/ridge: {failing: 844/2048, ulp: 1.53e+06, at: [1848449.125, 1850600.5], where: AI5HxsJo82hPUI/Jcs5BHaV8RWiT8iREqr9Jpd9mTKmk7Pa5K395VRLJVi2qkTakkR15aSr6lTqtKJnISKu5rmiZuKkifTl9UGJu4ia5bZEe4Xi0HkfSRJLq4upJ0COS7qJnnlkqruSWa6rR26Xk3S720qTkpdchBKaX1KZVJ6npc8VVwXZBPciJXaTOhEJyTwnNUTDUKQPs8, bits: 2657}
        float32/values/tiny-a: {failing: 386/1024, ulp: 116, at: [9.156431882713222e-29, 0.0020506044384092093], where: rZau7uWckfRHaUlqriGcQmVEk6V3eYIXIIuvSpO0rHNpMnVr9JKwqtVc2ktwzJSLIn2TzQ3z1EXEIJMvxH8IwkiTyVJEI8JxSx1SQ, bits: 379}
        float64/edges/specials: {failing: 1/361, ulp: 124, at: [2.2250738585072014e-308, 2.2250738585072014e-308], where: AdM}
        float64/values/binades: {failing: 798/4096, ulp: 385, at: [3.189189461577826e-264, 0.3926251330646547], where: HJRUkRcqzwIo2WEU50FcGgR4RjJAI4SiYqEgJii7miKhKSW6BlWWR5ZE6RJk5wfGVallpru5e7tFoHBm05ektGrXSqTB8OkSrmqpbQsHovu0IuuuozAh0tbjpSFr6fAiOWWTkWWRCkqAlVjK6nkSke6oHqWi//KQ+05AJFSN9t/8TJAq6w/x8, bits: 1765}
        float64/values/everyday: {failing: 1/2048, ulp: 104, at: [44.695160826008866, 49.33009478619723]}
        float64/values/ridge: {failing: 1477/2048, ulp: 4.25e+10, at: [98240562.42273614, 98240591.85706276], where: AaERBDEwhMkrdxLddUtVbprT/celuronMmYQRLzd3bMq2b3SW9DdKSpPReatHir+kvqkvkk+5eTZqrkQi4qZOWSSp6hIhK/jLrqp5kWRC4nQ5uuHSH6lnu4UvjUNmIpeopDbh6Mk55YlCKqP4ieF5Zo+5o2pJo5kiIy57quIuK+MYmMm4qMq5Kqo1iY3uIkTnmnqa7Trmi4ip0tCK+7jY2qlidG65eqbmVCKq0KpLikaRUrmiJpEeLstEqakpU4V6ZWtOqlb5US74iWekQ, bits: 7658}
        float64/values/tiny-a: {failing: 647/1024, ulp: 547, at: [1.1106641452624102e-268, 0.0005722172979352953], where: iJ7jZ5aGhSE4ge42oiSSLGkQmIqJiAm4jkQqOCJpZoQiwgkbtGm6jhpoypep0wmLupJ40JBImW0ToLEam6kqKoK1kkVFfWLCLyEjYirCskmj0ntpwrVJSJyF3p68dcfJcXS, bits: 1548}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/ridge: {failing: 11/2048, ulp: 1.27e+06, at: [5079040.0, 5079040.0], where: ADMsdCE0FEOITVwt}
        float32/values/ridge: {failing: 322/2048, ulp: 5.17e+17, at: [10349647.0, 10349647.0], where: ACNcF0RLNdVURJScmkiXSJLGVp6KkRNL1rPSV8VSZeeqSIpEISmqTXyqyvKSn0irekrRb9ae9PW7ka78lKkWSrSu5GpEWaXqTkSqW5FT9Lkm5tKp0fKRbSpUg}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 5/361, ulp: inf, at: [inf, 1.0], where: AJ7BB/}
        bfloat16/values/binades: {failing: 30/4096, ulp: inf, at: [8.241213573866478e+37, 248.0], where: AB+ZUjratNOmkc}
        float16/edges/specials: {failing: 4/361, ulp: inf, at: [inf, 1.0], where: AK9/}
        float32/edges/specials: {failing: 5/361, ulp: inf, at: [inf, 1.0], where: AJ7BB/}
        float32/gradients/forward-a-wide: {failing: 1/552, ulp: inf, at: [6.133176543518145e+37, 8.318331681004429e+27], where: AESQ}
        float32/gradients/forward-x-wide: {failing: 1/552, ulp: inf, at: [6.133176543518145e+37, 8.318331681004429e+27], where: AESQ}
        float32/gradients/reverse-a-wide: {failing: 1/552, ulp: inf, at: [6.133176543518145e+37, 8.318331681004429e+27], where: AESQ}
        float32/gradients/reverse-x-wide: {failing: 1/552, ulp: inf, at: [6.133176543518145e+37, 8.318331681004429e+27], where: AESQ}
        float32/values/binades: {failing: 31/4096, ulp: inf, at: [1.414936489579595e+38, 16.34007453918457], where: AB+VyaaIlWqmTqU}
        float64/edges/specials: {failing: 5/361, ulp: inf, at: [inf, 1.0], where: AJ7BB/}
        float64/gradients/forward-a-wide: {failing: 1/552, ulp: inf, at: [1.97883536304255e+306, 1.1583832713713488e+147], where: AEPQ}
        float64/gradients/forward-x-wide: {failing: 1/552, ulp: inf, at: [1.97883536304255e+306, 1.1583832713713488e+147], where: AEPQ}
        float64/gradients/reverse-a-wide: {failing: 1/552, ulp: inf, at: [1.97883536304255e+306, 1.1583832713713488e+147], where: AEPQ}
        float64/gradients/reverse-x-wide: {failing: 1/552, ulp: inf, at: [1.97883536304255e+306, 1.1583832713713488e+147], where: AEPQ}
        float64/values/binades: {failing: 6/4096, ulp: inf, at: [2.0968696893301277e+306, 1.1327613715927668e+103], where: AB+pHSIsV}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: 256, at: [1.1754943508222875e-38, 0.5], where: AdP}
        bfloat16/values/tiny-a: {failing: 1/1024, ulp: 128, at: [1.67140603007544e-38, 0.63671875], where: Bb}
        float32/edges/specials: {failing: 2/361, ulp: 1.68e+07, at: [1.1754943508222875e-38, 0.5], where: AdP}
        float32/gradients/forward-a-wide: {failing: 14/552, ulp: 1.59e+07, at: [5.594226079784757e-28, 28.2773494720459], where: D1oGDBjBUQF8Fq}
        float32/gradients/reverse-a-wide: {failing: 14/552, ulp: 1.59e+07, at: [5.594226079784757e-28, 28.2773494720459], where: D1oGDBjBUQF8Fq}
        float32/values/binades: {failing: 1/4096, ulp: 1.68e+07, at: [1.2396839098373073e-38, 0.36112719774246216], where: ALd}
        float32/values/tiny-a: {failing: 1/1024, ulp: 8.39e+06, at: [1.5904851075262284e-38, 0.541532039642334], where: Bf}
        float64/edges/specials: {failing: 1/361, ulp: 4.51e+15, at: [2.2250738585072014e-308, 0.5], where: Adc}
        float64/gradients/forward-a-wide: {failing: 4/552, ulp: 7.11e+15, at: [3.0653674241687037e-295, 49.402490504199136], where: D3a}
        float64/gradients/reverse-a-wide: {failing: 4/552, ulp: 7.11e+15, at: [3.0653674241687037e-295, 49.402490504199136], where: D3a}
    hang:
      seen: jax 0.10.2
      cells:
        float64/edges/specials: {failing: 1/361, ulp: inf, at: [1.7976931348623157e+308, 1.7976931348623157e+308], left_out: AJ/}
        float64/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [6.71710453436625e+29, 6.717104534314586e+29], not_run: 1023, left_out: gB}
  gammaincc:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 20/4096, ulp: 17.8, at: [1.2293457984924316e-07, 8.29913915367797e-12], where: ADUrGL2s83wPc, bits: 29}
        bfloat16/values/tiny-a: {failing: 14/1024, ulp: 19.3, at: [1.825392246246338e-07, 0.000194549560546875], where: AGlXUIQTSxvPw, bits: 21}
        float16/edges/specials: {failing: 1/361, ulp: 7.23, at: [6.103515625e-05, 0.5], where: Adc}
        float16/values/binades: {failing: 38/4096, ulp: 30.8, at: [0.00010275840759277344, 0.94140625], where: ACIU2qUDPIwM8, bits: 23}
        float16/values/tiny-a: {failing: 45/1024, ulp: 30.1, at: [0.00010263919830322266, 0.461181640625], where: CcXJkoHMWsGskG8BDw, bits: 32}
        float32/gradients/forward-a-core: {failing: 1/1536, ulp: 94800, at: [6404.77392578125, 6394.46875]}
        float32/gradients/forward-x-core: {failing: 1/1536, ulp: 133000, at: [6404.77392578125, 6394.46875]}
        float32/gradients/reverse-a-core: {failing: 1/1536, ulp: 94800, at: [6404.77392578125, 6394.46875]}
        float32/gradients/reverse-x-core: {failing: 1/1536, ulp: 133000, at: [6404.77392578125, 6394.46875]}
        float32/values/binades: {failing: 98/4096, ulp: 1.17e+06, at: [5.334319652661179e-08, 1.9032798526832753e-27], where: ADlO6iEXQuXoiAiEiIuLjAJ8OwpJw, bits: 843}
        float32/values/everyday: {failing: 102/2048, ulp: 413, at: [0.07810479402542114, 0.9115899801254272], where: MkTJSloCYlplWgcVGSIRdoCXGQM8Cv, bits: 82}
        float32/values/huge-ridge: {failing: 1/1024, ulp: 53.1, at: [105176544.0, 105135168.0]}
        float32/values/ridge: {failing: 916/2048, ulp: 1.66e+06, at: [463729.375, 463732.5625], where: AbaNddzWhFI6xqGSIksl/peqKmlLSK28unpO1paWTOlu6SyEyJ6SRP6cmSutNCVkrRK5KlS5GlqS5ZWv0kSuLtaqIkuSaMubqR7hLuIkqIjomJRbiKiLniZIYkmWepY+5JIZl5EM4qSE4U+W5tK42apJZUk+tCkrSFV+p7PrrSaiEI3tPUSpMm9P+jff8sRCMEtJVIkkq0lU8sZD8iac11EQVwpBf, bits: 2998}
        float32/values/tiny-a: {failing: 91/1024, ulp: 1.11e+06, at: [7.470385412489122e-07, 0.01547667384147644], where: AGlyItRdwsHrmUKeVElrVOSMo, bits: 732}
        float64/values/binades: {failing: 40/4096, ulp: 3.55e+14, at: [1.7718303163373636e-16, 7.692771700286146e-79], where: ADxFXuy2tXTkSJAlyySxDaJU0, bits: 850}
        float64/values/everyday: {failing: 98/2048, ulp: 420, at: [43.87164420369975, 48.18876225834104], where: NKnIboCBFtXL9cCtXVwI8db, bits: 60}
        float64/values/ridge: {failing: 1509/2048, ulp: 1.03e+11, at: [98672539.1583724, 98672543.73647124], where: AUcIWj9rzpVdoszKl06aRVPSfe5KtsnRiNWVTZPlnlRUpNmkqTmS02u7tEX5epeRJeu0IpNEmXliUX0aKZIWpLK6R7QnRLl5E6QakQ6S4ioi5SCoRqpomEZZF4UmnIoQheMibhFb4qrlVCZEKiI6ap54I+aJibkhREnha5WKlqEbkWdk5ItCUSeVZ5+OqGKuepZCupUu49FRo2Mv2WKakk647pGnmniKviPqunv7REuSIbouLuuST6k9ErhVHSqkWX/WrYR65IjkyCZZPWpn+5e6ValSo, bits: 7995}
        float64/values/tiny-a: {failing: 116/1024, ulp: 3.86e+14, at: [2.6127236679269253e-14, 0.4923073055800138], where: BvoFZpqB4QGqkoCHAgIDqgd5FB+gfLBuiQPECkXkT0ROu6qw, bits: 915}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: 1.09e+40, at: [1.1754943508222875e-38, 0.5], where: AdP}
        bfloat16/values/binades: {failing: 758/4096, ulp: 7.96e+33, at: [1.9560960681652128e-38, 0.00469970703125], where: KitpPWlc1KiKi1WsDICiFQIoNwJANwIoEQHeG4doCAOkghAlOD4HAEACCPlhuOB85Y7i4YAigliwI4JIYAhTS0iUiUuqNl}
        bfloat16/values/ridge: {failing: 39/2048, ulp: 6.92e+26, at: [33292288.0, 33292288.0], where: ADG8EUkkIQhNHIkIw7FItwvEsyFxEkXFcTFJyoXFRkZBN}
        bfloat16/values/tiny-a: {failing: 663/1024, ulp: 1.89e+34, at: [3.948926334793622e-38, 0.2470703125], where: guCQJIQFjYJBxYLRoLQmCvCYXjISEglix4MR4MxoJ5MJAjlnHhGWSSKCx7qEI4GPw}
        float32/edges/specials: {failing: 2/361, ulp: 7.14e+44, at: [1.1754943508222875e-38, 0.5], where: AdP}
        float32/values/binades: {failing: 682/4096, ulp: 9.04e+37, at: [4.915206824892214e-38, 2.6318146410631016e-05], where: AJ470RFmVpNaqwIIEUHwNQJIJkGwfAuoCSE5YJaAgA9B8DwCGSHoQAlB2CCwfDoRjQJpJ4uG0wJXdRCLoIyaR}
        float32/values/huge-ridge: {failing: 5/1024, ulp: 1.68e+07, at: [212663088.0, 212663088.0], where: 3NS}
        float32/values/ridge: {failing: 357/2048, ulp: 1.1e+18, at: [9166401.0, 9166402.0], where: ACSEVXHyVzRFRZRfLCu9pyaXPk3V31p9L+WIiKbkl4qWdUiLSVyWi18qlvQin5epEm5V6VEqiHn5KolKeW4qqerkeI9LlWnRJGSIX5O6tZImeaq1iJg}
        float32/values/tiny-a: {failing: 655/1024, ulp: 7.14e+44, at: [1.7394519624642817e-38, 0.9509379863739014], where: jofCRYKggeCYJBqOC4NBgMhwLgkDUWCOKCQMxoMR5YUnkDIMxorpFqLucFtzI}
        float64/edges/specials: {failing: 2/361, ulp: 1e+308, at: [2.2250738585072014e-308, 0.5], where: AdP}
        float64/values/binades: {failing: 938/4096, ulp: 1e+308, at: [8.288346892425373e-308, 5.444544978471203e-15], where: Fpddo6IhFc8CKBDB6DsCMDcCUDoCED0COMg1B4BDB4BLBmCSHgfgRgdAQgIIOwIB4yDAHoLYoCQ9PdltaunIkQ}
        float64/values/tiny-a: {failing: 728/1024, ulp: 1e+308, at: [1.955662595810376e-307, 0.10818965984489758], where: g2FAlDYMR4KgsCGFRINRYNBgLgkCwKAxHgzGgvCIMhwLQmCwOSSTp13VQ}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 6/361, ulp: inf, at: [inf, 1.0], where: AJ7w9/}
        bfloat16/values/binades: {failing: 33/4096, ulp: inf, at: [1.2893511559113684e+38, 334.0], where: AB+dfeTmTlTqr}
        float16/edges/specials: {failing: 4/361, ulp: inf, at: [inf, 1.0], where: AK9/}
        float32/edges/specials: {failing: 6/361, ulp: inf, at: [inf, 1.0], where: AJ7w9/}
        float32/gradients/forward-a-wide: {failing: 3/552, ulp: inf, at: [1.0211312978861818e+38, 2501.229248046875], where: AEJxi}
        float32/gradients/forward-x-wide: {failing: 3/552, ulp: inf, at: [1.0211312978861818e+38, 2501.229248046875], where: AEJxi}
        float32/gradients/reverse-a-wide: {failing: 3/552, ulp: inf, at: [1.0211312978861818e+38, 2501.229248046875], where: AEJxi}
        float32/gradients/reverse-x-wide: {failing: 3/552, ulp: inf, at: [1.0211312978861818e+38, 2501.229248046875], where: AEJxi}
        float32/values/binades: {failing: 34/4096, ulp: inf, at: [2.5683684241296763e+38, 8.553098678588867], where: AB+X9TtUuWLuQ}
        float64/edges/specials: {failing: 6/361, ulp: inf, at: [inf, 1.0], where: AJ7w9/}
        float64/gradients/forward-a-wide: {failing: 1/552, ulp: inf, at: [2.4211834464586235e+307, 1.492851740710947e+235], where: AEQQ}
        float64/gradients/forward-x-wide: {failing: 1/552, ulp: inf, at: [2.4211834464586235e+307, 1.492851740710947e+235], where: AEQQ}
        float64/gradients/reverse-a-wide: {failing: 1/552, ulp: inf, at: [2.4211834464586235e+307, 1.492851740710947e+235], where: AEQQ}
        float64/gradients/reverse-x-wide: {failing: 1/552, ulp: inf, at: [2.4211834464586235e+307, 1.492851740710947e+235], where: AEQQ}
        float64/values/binades: {failing: 7/4096, ulp: inf, at: [1.0192830112763701e+306, 1.462883589802742e+81], where: AB+dLwnFz8}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        bfloat16/values/ridge: {failing: 11/2048, ulp: inf, at: [58720256.0, 58720256.0], where: AD1E08kkRPxkcg}
        float32/values/huge-ridge: {failing: 3/1024, ulp: inf, at: [112569264.0, 112569264.0], where: c1Q}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 18/4096, ulp: 256, at: [9.844984097158227e-27, 0.0029754638671875], where: AbkAqkBAQ3DsChJA3QCDSw3Anyx3FwEFAf8}
        bfloat16/values/tiny-a: {failing: 16/1024, ulp: 234, at: [1.4551915228366852e-11, 0.01483154296875], where: AywUQbwFLBXGQIEBgyQbSwTyySQ/}
        float32/gradients/forward-a-wide: {failing: 13/552, ulp: 1.68e+07, at: [2.2404120996948573e-38, 16.278026580810547], where: BEQGSBYQFUGM}
        float32/gradients/reverse-a-wide: {failing: 13/552, ulp: 1.68e+07, at: [2.2404120996948573e-38, 16.278026580810547], where: BEQGSBYQFUGM}
        float32/values/binades: {failing: 21/4096, ulp: 1.64e+07, at: [1.5191451652185606e-08, 2.781034646006427e-14], where: ALPALmgEPAvSwSwCgQ9A7wQQJ8IwL08XDaA6z3}
        float32/values/huge-ridge: {failing: 7/1024, ulp: 1.68e+07, at: [199536928.0, 199536928.0], where: Jk1}
        float32/values/tiny-a: {failing: 11/1024, ulp: 1.6e+07, at: [9.79000205347802e-08, 5.4698863095836714e-05], where: HwbQIMClAacDpAUMKTwNMEk}
        float64/gradients/forward-a-wide: {failing: 3/552, ulp: 8.3e+15, at: [6.124543183823231e-291, 87.50032522126156], where: BSgLs}
        float64/gradients/reverse-a-wide: {failing: 3/552, ulp: 8.3e+15, at: [6.124543183823231e-291, 87.50032522126156], where: BSgLs}
        float64/values/binades: {failing: 6/4096, ulp: 8.53e+15, at: [6.808713667914039e-42, 2.4051257407583225e-45], where: AGKQDJQDxRkBNQK8}
        float64/values/tiny-a: {failing: 3/1024, ulp: 8.07e+15, at: [4.142385721724546e-19, 0.00031105915934750094], where: AJFAFPQp}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/edges/specials: {failing: 2/361, ulp: 17, at: [5.960464477539063e-08, 5.960464477539063e-08], where: AXNQ}
        float16/values/binades: {failing: 494/4096, ulp: 38.4, at: [1.2516975402832031e-06, 1.710653305053711e-05], where: lR5q+dHhW6ku1bqaurmuITeNTvqriYtqk5EJYm9E6vnTWeWmV+ZPmmlkjJa6vkk4qwCMk0pS6riYqT5Af8k0iIjf1S50XwJXMq0J}
    hang:
      seen: jax 0.10.2
      cells:
        float64/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [3.3305415530060965e+29, 3.3305415530060866e+29], not_run: 1023, left_out: gB}
  gammaln:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float16/values/everyday: {failing: 1/4096, ulp: 12.5, at: [-2.45703125], where: ADBM}
        float16/values/exhaustive: {failing: 2/63488, ulp: 12.5, at: [-2.45703125], where: AAdi0}
        float16/values/near-zeros: {failing: 51/2048, ulp: 2.44, at: [1.9990234375]}
        float32/edges/table: {failing: 1/42, ulp: 177, at: [-2.575721025466919]}
        float32/gradients/second-x-core: {failing: 2/512, ulp: 470000, at: [-8.401887893676758], where: Cq, bits: 4}
        float32/values/binades: {failing: 43/12288, ulp: 373, at: [2.0124921798706055], where: ABX/AAzzCKiokk, bits: 68}
        float32/values/dense: {failing: 544/16384, ulp: 36500, at: [2.000654697418213], where: ABhCTAeMABIfwMNzTodTFXEyUye3bqPgnjY6W0tL2T5akmW70yfpWqW22ZdieiWRPmqpi7XZrQpK5EG7uWebIYmvybyNoVMlFSRc, bits: 898}
        float32/values/everyday: {failing: 410/4096, ulp: 3500, at: [2.0013628005981445], where: AC89KwBVfPNWVUoatmrpomvtn6RH0u75JJtl6rLiNCHhG4+MhOqeVE11fb2RKvPNoZptTpa, bits: 644}
        float32/values/near-zeros: {failing: 1451/2048, ulp: 1.56e+06, at: [1.9999650716781616], where: iIf4NYDQniKucnIjRzCpQGeQciMtnh2ZAOaCWCaHeXhaEYD1hXRKlpJxK0ivOhcJFAY5yFJaZSOR9PQSgOWFobSh25g, bits: 13616}
        float64/gradients/second-x-core: {failing: 13/512, ulp: 7.7e+14, at: [-8.428347053181838], where: CpYg, bits: 83}
        float64/gradients/second-x-wide: {failing: 2/1388, ulp: 4.46e+12, at: [-8.1763611290879], where: AEASw, bits: 16}
        float64/values/binades: {failing: 4/12288, ulp: 383, at: [0.9846870667250034], where: AASJT, bits: 9}
        float64/values/dense: {failing: 491/16384, ulp: 50000, at: [2.0004351821692676], where: ABg/AASz0TEsiLSNLLdX0RbVpZ55bhySpb6VEZpdH1S8t/7MkIOrrkm7tCJFISmJRCWTaosmuqmnnYTjbk79e6yLyeu12kxSJdxcX, bits: 794}
        float64/values/everyday: {failing: 322/4096, ulp: 7110, at: [2.000926863436949], where: AC81rAY0A+xlWSLiyLuaTqvVSUkSSky6qtJre/KTXvavWi5OaImqEJ+MnSrkEfadqkl8kkVxfUJQ, bits: 531}
        float64/values/near-zeros: {failing: 1800/2048, ulp: 7.22e+14, at: [1.0000000000000113], where: 5+AaaqZWiSQJ0zJSJ1WAaaLjo2MheAYdG9aU5AL8+R6gGiqW8, bits: 42830}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [1.0], where: HQ}
        bfloat16/edges/table: {failing: 1/10, ulp: inf, at: [1.0], where: P}
        bfloat16/values/everyday: {failing: 1/4096, ulp: inf, at: [1.0], where: ABGb}
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: inf, at: [1.0], where: AAF+Aw}
        bfloat16/values/near-zeros: {failing: 321/2048, ulp: inf, at: [1.0], where: ALmAUE}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [1.0], where: HQ}
        float16/edges/table: {failing: 1/10, ulp: inf, at: [1.0], where: P}
        float16/values/everyday: {failing: 1/4096, ulp: inf, at: [1.0], where: ABGb}
        float16/values/exhaustive: {failing: 1/63488, ulp: inf, at: [1.0], where: AAFwAw}
        float16/values/near-zeros: {failing: 171/2048, ulp: inf, at: [1.0], where: ANGAqw}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.0], where: HQ}
        float32/edges/table: {failing: 1/42, ulp: inf, at: [1.0], where: BP}
        float32/gradients/second-x-core: {failing: 20/512, ulp: 5.67e+38, at: [-9.93160343170166], where: hQ}
        float32/gradients/second-x-wide: {failing: 161/1442, ulp: 6.47e+31, at: [-10.1370267868042], where: iH1oIQQwME8sUjSVN3JS1/aXaSJRdzRKaJIqKiSsly26JE1I2iSI7kHJplPTdETdJN0iI}
        float32/values/near-zeros: {failing: 422/2048, ulp: inf, at: [1.0], where: AJlPEVc5ORGjmFSmIFAgBNBAYIlKYogg5EZbPDsyAE9QrolS0k4laRXnQuEhIg4JQehsaCo5CktMpHI+noJQ}
        float64/gradients/second-x-core: {failing: 20/512, ulp: 7.59e+47, at: [-9.934061493052152], where: hQ}
        float64/gradients/second-x-wide: {failing: 237/1388, ulp: 7.62e+248, at: [-9.99999999987958], where: ARMZcgmBsTkpNuiT0iJOSiUk6RFVEEK3aPRUSlSeyWhCNKkzqRq0TJ}
        float64/values/near-zeros: {failing: 156/2048, ulp: 7.97e+16, at: [1.9999999999999998], where: ANnVMrRJIi4spAiUIH02SkTqsAb4jetKc9DUUpwyPZUefI9Q}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 4/1442, ulp: inf, at: [-10.000081062316895], where: APeQ}
        float64/gradients/second-x-wide: {failing: 1/1388, ulp: inf, at: [-9.99999999999999], where: APz}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 139/1442, ulp: 1.67e+07, at: [5.56426946757903e+19], where: ACTYb}
        float32/values/near-zeros: {failing: 103/2048, ulp: 1.6e+07, at: [1.999998927116394], where: AMuQKBACaCAwRKUxQBppBBwPo0}
        float64/gradients/second-x-wide: {failing: 202/1388, ulp: 8.86e+15, at: [1.7567495036607554e+164], where: ACUYDK}
        float64/values/near-zeros: {failing: 42/2048, ulp: 8.1e+15, at: [1.9999999999999962], where: AOxcWUNBASgB3LoailBeyo}
  gelu:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float16/values/exhaustive: {failing: 1/63488, ulp: 3.4, at: [-1.4150390625]}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float32/gradients/second-x-wide: {failing: 100/1038, ulp: inf, at: [2.6175248720450865e+38], where: AHVgZ}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float64/gradients/second-x-wide: {failing: 100/1038, ulp: inf, at: [1.5190987076580592e+308], where: AHVgZ}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 2/1038, ulp: 1.56e+07, at: [-13.259025573730469]}
        float32/values/dense: {failing: 5/16384, ulp: 1.65e+07, at: [-13.09514331817627], where: ABLyU}
        float32/values/left-tail: {failing: 25/2048, ulp: 1.62e+07, at: [-13.096304893493652], where: AJ6GQ}
        float64/values/dense: {failing: 2/16384, ulp: 8.46e+15, at: [-37.59912350864451], where: AD3i}
        float64/values/left-tail: {failing: 5/2048, ulp: 8.86e+15, at: [-37.59789688289153], where: Anl}
  gelu_tanh:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 38/4096, ulp: 19.4, at: [-2.234375]}
        bfloat16/values/exhaustive: {failing: 18/65280, ulp: 19.4, at: [-2.234375]}
        float16/values/everyday: {failing: 156/4096, ulp: 171, at: [-3.3984375], where: ACn5GQMkbGMhCkZJUcpWZkRGRIiaaSd0ldVVVBp, bits: 163}
        float16/values/exhaustive: {failing: 438/63488, ulp: 187, at: [-3.396484375], where: AAcjog4oH4kQKDggUKGCjiyCyhMUOEDTjDCjCinEkEEEEOQ7OzMzMysrIyoqAQk, bits: 402}
        float32/edges/specials: {failing: 1/19, ulp: 209, at: [-3.0]}
        float32/gradients/forward-x-wide: {failing: 11/1038, ulp: 1.42e+06, at: [-4.703492641448975], where: AJdIyQ, bits: 12}
        float32/gradients/reverse-x-wide: {failing: 11/1038, ulp: 1.42e+06, at: [-4.703492641448975], where: AJdIyQ, bits: 12}
        float32/gradients/second-x-core: {failing: 5/256, ulp: 1.01e+06, at: [4.644189357757568], where: AkQOM, bits: 3}
        float32/gradients/second-x-wide: {failing: 14/1038, ulp: 1.03e+06, at: [-4.703492641448975], where: AJdI1wC2w, bits: 16}
        float32/values/binades: {failing: 12/12288, ulp: 658000, at: [-4.743468761444092], where: ABXMaT, bits: 62}
        float32/values/dense: {failing: 209/16384, ulp: 1.63e+06, at: [-4.7820611000061035], where: ABY4r2vQPIIEMh66rl/qtoXJEzyxE, bits: 880}
        float32/values/everyday: {failing: 356/4096, ulp: 1.67e+06, at: [-4.781702518463135], where: ACD8Vt7ekW4HKEbh6WaKmljpLhBKSTTS4jqLV+0Rpo+ghCfT, bits: 1730}
        float32/values/left-tail: {failing: 417/2048, ulp: 1.53e+06, at: [-4.567522048950195], where: ADEazJuRUsm4iLmgWYFGD2uSSpEapuWEdqK0aWW2kftJclT1LJJ, bits: 2184}
        float64/edges/specials: {failing: 1/19, ulp: 328, at: [-3.0], where: c}
        float64/gradients/forward-x-core: {failing: 4/256, ulp: 7.26e+14, at: [-6.926584143489002]}
        float64/gradients/forward-x-wide: {failing: 16/1038, ulp: 2.39e+14, at: [-6.7804445204141786], where: AJuP, bits: 109}
        float64/gradients/reverse-x-core: {failing: 4/256, ulp: 7.26e+14, at: [-6.926584143489002]}
        float64/gradients/reverse-x-wide: {failing: 16/1038, ulp: 2.39e+14, at: [-6.7804445204141786], where: AJuP, bits: 109}
        float64/gradients/second-x-core: {failing: 28/256, ulp: 5.34e+14, at: [6.892704112355435], where: BQKoBLjg, bits: 82}
        float64/gradients/second-x-wide: {failing: 18/1038, ulp: 3.3e+14, at: [-6.7804445204141786], where: AJuPAK+g, bits: 118}
        float64/values/binades: {failing: 4/12288, ulp: 2.22e+13, at: [-6.683421105743194], where: ABdeQ, bits: 63}
        float64/values/dense: {failing: 366/16384, ulp: 5.44e+14, at: [-6.993471229976255], where: ABUE2A+Ybmkua9fTqzyIQvPcK8, bits: 4527}
        float64/values/everyday: {failing: 822/4096, ulp: 7.44e+14, at: [-6.914974193869203], where: AE0sgq4AiCDWF5pof4U5EEeufkqu7qsletWkncVERcR, bits: 12366}
        float64/values/left-tail: {failing: 412/2048, ulp: 5.13e+14, at: [-6.867229290937485], where: ADKSXQBI4LZO4SI3TSqold26, bits: 6404}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: 146, at: [-3.0], where: c}
        bfloat16/values/everyday: {failing: 91/4096, ulp: 185, at: [-3.046875], where: ACyAZDQTCwoEb}
        bfloat16/values/exhaustive: {failing: 29/65280, ulp: 185, at: [-3.046875], where: AAfnogQY7Fw}
        float16/values/everyday: {failing: 71/4096, ulp: 1830, at: [-3.583984375], where: ACkYcFhkUMFlFw}
        float16/values/exhaustive: {failing: 179/63488, ulp: 1830, at: [-3.583984375], where: AAcaoEgMg/DYcDgwOE}
        float32/gradients/forward-x-wide: {failing: 4/1038, ulp: 6.04e+06, at: [-4.825774669647217], where: AJeQ}
        float32/gradients/reverse-x-wide: {failing: 4/1038, ulp: 6.04e+06, at: [-4.825774669647217], where: AJeQ}
        float32/gradients/second-x-core: {failing: 3/256, ulp: 3.18e+06, at: [4.846313953399658], where: Ah1A8Q}
        float32/gradients/second-x-wide: {failing: 4/1038, ulp: 4.57e+06, at: [-4.825774669647217], where: AJeQ}
        float32/values/binades: {failing: 1/12288, ulp: 2.55e+06, at: [-4.85942268371582], where: ABXL}
        float32/values/dense: {failing: 9/16384, ulp: 2.81e+06, at: [-4.79487943649292], where: ABY9e16}
        float32/values/everyday: {failing: 25/4096, ulp: 7.99e+06, at: [-4.820954322814941], where: ACDjkl29vSLc}
        float32/values/left-tail: {failing: 25/2048, ulp: 5.63e+06, at: [-4.818933963775635], where: ADEuZNyKlk3ERc0}
        float64/gradients/forward-x-core: {failing: 5/256, ulp: 2.66e+17, at: [-7.2667085957989785], where: BGQ}
        float64/gradients/forward-x-wide: {failing: 7/1038, ulp: 5.56e+17, at: [-7.33595640792951], where: AJgc}
        float64/gradients/reverse-x-core: {failing: 5/256, ulp: 2.66e+17, at: [-7.2667085957989785], where: BGQ}
        float64/gradients/reverse-x-wide: {failing: 7/1038, ulp: 5.56e+17, at: [-7.33595640792951], where: AJgc}
        float64/gradients/second-x-core: {failing: 10/256, ulp: 2.11e+17, at: [7.280299761855488], where: BGUBZF}
        float64/gradients/second-x-wide: {failing: 7/1038, ulp: 4.43e+17, at: [-7.33595640792951], where: AJgc}
        float64/values/dense: {failing: 22/16384, ulp: 4.56e+17, at: [-7.323953872219848], where: ABTeE2w}
        float64/values/everyday: {failing: 78/4096, ulp: 4.58e+17, at: [-7.3418261599591865], where: AEQgSGQVc}
        float64/values/left-tail: {failing: 43/2048, ulp: 4.58e+17, at: [-7.343599336200516], where: ADFgJkug}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float32/gradients/forward-x-wide: {failing: 316/1038, ulp: inf, at: [-1.1565924440785027e+19], where: YeAFoAEe}
        float32/gradients/reverse-x-wide: {failing: 316/1038, ulp: inf, at: [-1.1565924440785027e+19], where: YeAFoAEe}
        float32/gradients/second-x-wide: {failing: 334/1038, ulp: inf, at: [-16105790767104.0], where: YJwBXwBJw}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float64/gradients/forward-x-wide: {failing: 318/1038, ulp: inf, at: [8.17907553848825e+158], where: YfAFnAEf}
        float64/gradients/reverse-x-wide: {failing: 318/1038, ulp: inf, at: [8.17907553848825e+158], where: YfAFnAEf}
        float64/gradients/second-x-wide: {failing: 340/1038, ulp: inf, at: [5.295333398176583e+104], where: YKgBXABKg}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 849/4096, ulp: 256, at: [-3.1875], where: AGFmMcMnMYacxxhzDTmGHOMONMMOAZ8}
        bfloat16/values/exhaustive: {failing: 163/65280, ulp: 256, at: [-3.1875], where: AAfXXJ11rWqqBf}
        float16/values/everyday: {failing: 90/4096, ulp: 2040, at: [-3.7265625], where: ACZIFo}
        float16/values/exhaustive: {failing: 218/63488, ulp: 2040, at: [-3.8828125], where: AAb/YDa}
        float32/gradients/forward-x-core: {failing: 1/256, ulp: 8.98e+06, at: [-4.9106364250183105]}
        float32/gradients/forward-x-wide: {failing: 174/1038, ulp: 1.68e+07, at: [-7.2606706619262695], where: AQACu}
        float32/gradients/reverse-x-core: {failing: 1/256, ulp: 8.98e+06, at: [-4.9106364250183105]}
        float32/gradients/reverse-x-wide: {failing: 174/1038, ulp: 1.68e+07, at: [-7.2606706619262695], where: AQACu}
        float32/gradients/second-x-core: {failing: 9/256, ulp: 1.67e+07, at: [4.997778415679932], where: AgMD6w}
        float32/gradients/second-x-wide: {failing: 183/1038, ulp: 1.67e+07, at: [-10.150824546813965], where: A+ALIAvZ}
        float32/values/binades: {failing: 23/12288, ulp: 1.61e+07, at: [-6.333019733428955], where: ABWcFw}
        float32/values/dense: {failing: 308/16384, ulp: 1.68e+07, at: [-5.095545291900635], where: ABPQATQ}
        float32/values/everyday: {failing: 1051/4096, ulp: 1.68e+07, at: [-9.5371732711792], where: gBBs}
        float32/values/left-tail: {failing: 1340/2048, ulp: 1.68e+07, at: [-4.994241237640381], where: Ac4AU8}
        float64/gradients/forward-x-wide: {failing: 194/1038, ulp: 8.92e+15, at: [-10.19394734908563], where: A3AMI}
        float64/gradients/reverse-x-wide: {failing: 194/1038, ulp: 8.92e+15, at: [-10.19394734908563], where: A3AMI}
        float64/gradients/second-x-wide: {failing: 201/1038, ulp: 9.01e+15, at: [-18.22516829092807], where: A3AMIAu5w}
        float64/values/binades: {failing: 4/12288, ulp: 6.95e+15, at: [-14.102486071437138], where: ABdWQ}
        float64/values/dense: {failing: 447/16384, ulp: 9.01e+15, at: [-19.22959765021312], where: ABFgAb8}
        float64/values/everyday: {failing: 544/4096, ulp: 8.98e+15, at: [-8.941058792718529], where: gCI}
        float64/values/left-tail: {failing: 1490/2048, ulp: 9.01e+15, at: [-19.55901022407548], where: AtABdI}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/values/everyday: {failing: 219/4096, ulp: 1040, at: [-4.02734375], where: ACAQDH}
        float16/values/exhaustive: {failing: 275/63488, ulp: 1060, at: [-4.0234375], where: AAbgQD5}
    disagrees:
      seen: jax 0.10.2
      cells:
        float32/agreement/jax-eager-core: {failing: 8/1366, ulp: 7.59e+06, at: [-4.820954322814941]}
        float32/agreement/jax-eager-wide: {failing: 48/5881, ulp: 3.76e+06, at: [-4.771584510803223]}
        float64/agreement/jax-eager-core: {failing: 5/1366, ulp: 4.9e+14, at: [-6.956910136130819]}
        float64/agreement/jax-eager-wide: {failing: 13/5881, ulp: 1.47e+15, at: [-6.943335046951365]}
  hyp1f1:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 1/1024, ulp: 2.63, at: [0.01141357421875, 4.875, 7.8125]}
        bfloat16/values/everyday: {failing: 21/6144, ulp: 3.34, at: [0.1552734375, 17.375, 16.125]}
        bfloat16/values/negative-parameters: {failing: 1/2048, ulp: 2.29, at: [0.1640625, 18.375, 14.625]}
        bfloat16/values/small: {failing: 2/2048, ulp: 2.35, at: [1.1953125, 1.21875, 0.9765625]}
        float16/edges/specials: {failing: 1/6859, ulp: 2.09, at: [5.960464477539063e-08, 6.103515625e-05, 3.0]}
        float16/values/everyday: {failing: 36/6144, ulp: 3.45, at: [0.1273193359375, 8.0625, 8.4921875]}
        float16/values/negative-parameters: {failing: 3/2048, ulp: 2.86, at: [0.00785064697265625, 11.953125, 19.1875]}
        float16/values/small: {failing: 5/2048, ulp: 3.02, at: [1.4619140625, 0.65234375, 0.5478515625]}
        float32/gradients/forward-a-wide: {failing: 1/2589, ulp: 416000, at: [1.52422332025913e-13, 7.176001459718861e-10, 0.07866863906383514], where: AHgQ}
        float32/gradients/forward-b-wide: {failing: 1/2589, ulp: 362000, at: [1.52422332025913e-13, 7.176001459718861e-10, 0.07866863906383514], where: AHgQ}
        float32/gradients/reverse-a-wide: {failing: 1/2589, ulp: 416000, at: [1.52422332025913e-13, 7.176001459718861e-10, 0.07866863906383514], where: AHgQ}
        float32/gradients/reverse-b-wide: {failing: 1/2589, ulp: 362000, at: [1.52422332025913e-13, 7.176001459718861e-10, 0.07866863906383514], where: AHgQ}
        float64/gradients/forward-a-wide: {failing: 14/2670, ulp: 7.28e+14, at: [0.7083048418754797, 5.50936457947186, 233.5377544629886], where: AHlIBBwCXwL6AUEAy8A1KAswIU, bits: 107}
        float64/gradients/forward-b-wide: {failing: 14/2670, ulp: 4.27e+14, at: [0.7083048418754797, 5.50936457947186, 233.5377544629886], where: AHlIBBwCXwL6AUEAy8A1KAswIU, bits: 107}
        float64/gradients/reverse-a-wide: {failing: 14/2670, ulp: 7.28e+14, at: [0.7083048418754797, 5.50936457947186, 233.5377544629886], where: AHlIBBwCXwL6AUEAy8A1KAswIU, bits: 107}
        float64/gradients/reverse-b-wide: {failing: 14/2670, ulp: 4.27e+14, at: [0.7083048418754797, 5.50936457947186, 233.5377544629886], where: AHlIBBwCXwL6AUEAy8A1KAswIU, bits: 107}
        float64/values/large-parameters: {failing: 3/512, ulp: 5.02e+14, at: [553.4338949048552, 57.29503337753208, 85.31719646584177], where: ATdQME, bits: 52}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float64/gradients/forward-a-wide: {failing: 147/2670, ulp: 8.98e+15, at: [8.39938688757724, 0.28260105928009077, 430.4339212699348], where: AHmMEQwPjgTDwCQlAuCANYsEYsAjJgNxwMwkEYkBuFBQOAmHB4L}
        float64/gradients/forward-b-wide: {failing: 147/2670, ulp: 8.95e+15, at: [0.8592173188789058, 43.434858654634084, 471.4172809201613], where: AHmMEQwPjgTDwCQlAuCANYsEYsAjJgNxwMwkEYkBuFBQOAmHB4L}
        float64/gradients/reverse-a-wide: {failing: 157/2670, ulp: 8.98e+15, at: [8.39938688757724, 0.28260105928009077, 430.4339212699348], where: AHmMEQwPjgTDwCQlAuCANYsEYsAjJgNwkDIJBGJAbhgThCgI4gHY0}
        float64/gradients/reverse-b-wide: {failing: 158/2670, ulp: 8.95e+15, at: [0.8592173188789058, 43.434858654634084, 471.4172809201613], where: AHmMEQwPjgTDwCQlAuCANYsEYsAjJgNwkDIJBGJAbhgThMCOIB2N}
        float64/values/large-parameters: {failing: 3/512, ulp: 1.52e+63, at: [29.532967753819065, 118.26926547866918, 100.8876845122558], where: A+Q7Ayw}
        float64/values/large-x: {failing: 2/2048, ulp: 7.32e+50, at: [0.08857369458031225, 38.04873157434434, 103.37190440253613], where: ADWC}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 24/6859, ulp: inf, at: [0.5, 1.0, inf], where: AAi1wBZpwI1wBP6SAjJIAUAgJSAlI}
        bfloat16/values/binades: {failing: 1/1024, ulp: inf, at: [77.5, 39.25, 584.0], where: ACAE}
        bfloat16/values/huge-x: {failing: 60/256, ulp: inf, at: [0.58203125, 17.0, 1966080.0], where: AyxUiCsEK4TV4SlI86Jc}
        bfloat16/values/large-parameters: {failing: 35/512, ulp: inf, at: [28.5, 59.0, 102.0], where: BYQFBQRIOoOQRsCSgZoOEDSBOYNwx}
        float16/edges/specials: {failing: 31/6859, ulp: inf, at: [0.5, 1.0, inf], where: AAiLVVQJcAT5VVAklAlQBF8sCSkgI1oARhAnoCUgJS}
        float16/values/binades: {failing: 1/1024, ulp: inf, at: [52.4375, 0.0113677978515625, 337.25], where: AEzQ}
        float16/values/huge-x: {failing: 95/256, ulp: inf, at: [1.611328125, 5.61328125, 2446.0], where: AgNUypIJRcNpydtpYKIjWZpERr}
        float16/values/large-parameters: {failing: 35/512, ulp: inf, at: [21.0, 79.625, 125.8125], where: BBCrAjIECDbD6DqDUEJQ+g2QEKBCwzDi}
        float32/edges/specials: {failing: 24/6859, ulp: inf, at: [0.5, 1.0, inf], where: AAi1wBZpwI1wBP6SAjJIAUAgJSAlI}
        float32/gradients/forward-a-wide: {failing: 9/2589, ulp: inf, at: [1.0759919881820679, 7.21791410446167, 100.59868621826172], where: ACCMAa7AvQDdsCZAhI}
        float32/gradients/forward-b-wide: {failing: 8/2589, ulp: inf, at: [1.0759919881820679, 7.21791410446167, 100.59868621826172], where: ADt8C9AN2wJkCEg}
        float32/gradients/forward-x-wide: {failing: 8/2589, ulp: inf, at: [0.1459464728832245, 3.0546329021453857, 100.83966064453125], where: AH3wQwB3cA3jAR6}
        float32/gradients/reverse-x-wide: {failing: 5/2589, ulp: inf, at: [0.5003970265388489, 19.89949607849121, 119.07193756103516], where: ABMUwEeg}
        float32/values/binades: {failing: 1/1024, ulp: inf, at: [49.91462707519531, 0.5209373235702515, 460.40533447265625], where: AGaQ}
        float32/values/huge-x: {failing: 66/256, ulp: inf, at: [0.2564445734024048, 15.469590187072754, 12556906.0], where: AyXI8LyQ+GWaJiTr9fw}
        float32/values/large-parameters: {failing: 34/512, ulp: inf, at: [57.32698440551758, 46.3306999206543, 188.20700073242188], where: B4g0wRsPIERA7DcOFDcHxQ6QOoH8}
        float32/values/large-x: {failing: 81/2048, ulp: inf, at: [1.226061463356018, 24.788789749145508, 118.38973999023438], where: AKDJEMApaP6AKc1AKcusApMSgUEeIBMKwVmuwWlrwWfVUgZor}
        float64/edges/specials: {failing: 24/6859, ulp: inf, at: [0.5, 1.0, inf], where: AAi1wBZpwI1wBP6SAjJIAUAgJSAlI}
        float64/gradients/forward-a-wide: {failing: 15/2670, ulp: inf, at: [0.5809255126641727, 5.416441843432244, 723.2909998228486], where: AEjwJUmgAsMgC9QaqgJ0CMg}
        float64/gradients/forward-b-wide: {failing: 11/2670, ulp: inf, at: [0.5809255126641727, 5.416441843432244, 723.2909998228486], where: ABBCgC9QalAnQIy}
        float64/gradients/forward-x-wide: {failing: 5/2670, ulp: inf, at: [1.7674097563044537e-32, 1.2136933016925558e-237, 1.6634781568032608e-84], where: AEjwJUmg}
        float64/values/huge-x: {failing: 60/256, ulp: inf, at: [2.628015214261984, 19.068606847380966, 1.1167008891226072e+22], where: AvxXJUbcsEa+EEuFXUt8vw}
        float64/values/large-parameters: {failing: 20/512, ulp: inf, at: [48.44957125374957, 233.5518073011476, 111.53907977233881], where: AtwQkAUMNwQ6DaB0w6wQo}
    missing-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 177/6859, ulp: inf, at: [1.0, nan, 1.0], where: ABtmqA4EA3EA3EBn3xPffffffRADPKgCDfy///wDUKgCDfy///wDUKgCDfy///wC3oiFIiIiIiIiKqBGkjJJJJIFySMkkkkgXJIySSSSBa7K7u7}
        float16/edges/specials: {failing: 216/6859, ulp: inf, at: [1.0, nan, 1.0], where: ABtmIA2kA3EA3EBn////////30QAzyoAg3////8A1CoAg3////8A1CoAg3////8At7bbbbbbbaIqoEaSSSSSSSBckkkkkkkgXJJJJJJJIFru7u7s}
        float32/edges/specials: {failing: 177/6859, ulp: inf, at: [1.0, nan, 1.0], where: ABtmqA4EA3EA3EBn3xPffffffRADPKgCDfy///wDUKgCDfy///wDUKgCDfy///wC3oiFIiIiIiIiKqBGkjJJJJIFySMkkkkgXJIySSSSBa7K7u7}
        float64/edges/specials: {failing: 177/6859, ulp: inf, at: [1.0, nan, 1.0], where: ABtmqA4EA3EA3EBn3xPffffffRADPKgCDfy///wDUKgCDfy///wDUKgCDfy///wC3oiFIiIiIiIiKqBGkjJJJJIFySMkkkkgXJIySSSSBa7K7u7}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 3/2589, ulp: inf, at: [1.0759919881820679, 7.21791410446167, 100.59868621826172], where: ADt8C9AEFQ}
        float32/gradients/reverse-x-wide: {failing: 4/2589, ulp: inf, at: [1.0759919881820679, 7.21791410446167, 100.59868621826172], where: ADt8C6gBBU}
        float32/values/large-x: {failing: 65/2048, ulp: inf, at: [1.2449244260787964, 5.854960918426514, 102.00240325927734], where: ACEkGTAJiW3BUKoEgqdoFKcEsDy8HGgX3BrXBZ9c}
        float64/gradients/forward-x-wide: {failing: 11/2670, ulp: inf, at: [0.5809255126641727, 5.416441843432244, 723.2909998228486], where: ABBCgC9QalAnQIy}
        float64/gradients/reverse-x-wide: {failing: 11/2670, ulp: inf, at: [0.5809255126641727, 5.416441843432244, 723.2909998228486], where: ABBCgC9QalAnQIy}
        float64/values/large-parameters: {failing: 2/512, ulp: inf, at: [105.47967183643155, 205.5012655490738, 104.04708884570883], where: AJ7BH}
        float64/values/large-x: {failing: 84/2048, ulp: inf, at: [0.7393808398976047, 2.9760062648204246, 720.8965151266234], where: AGHQCvsH0BmoCIUG2wXFWgXwNITBsJBYIBYJBfeIBRdo}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-a-wide: {failing: 41/2589, ulp: 1.66e+07, at: [0.0, 1.0, 1.0], where: AHAQbwCbpJJJJJJJQD7JJJJJJJJEAEDo}
        float32/gradients/reverse-a-wide: {failing: 41/2589, ulp: 1.66e+07, at: [0.0, 1.0, 1.0], where: AHAQbwCbpJJJJJJJQD7JJJJJJJJEAEDo}
        float64/gradients/forward-a-wide: {failing: 46/2670, ulp: 8.91e+15, at: [0.0, 1.0, 1.0], where: AG/RcFqAKykkkkkkkloAQQkkkkkkkkwBB+w}
        float64/gradients/forward-b-wide: {failing: 4/2670, ulp: 6.28e+15, at: [5.5361798580812294e-95, 6.232521715728095e-34, 8.158820396582127e-266], where: AG/RcFq}
        float64/gradients/reverse-a-wide: {failing: 46/2670, ulp: 8.91e+15, at: [0.0, 1.0, 1.0], where: AG/RcFqAKykkkkkkkloAQQkkkkkkkkwBB+w}
        float64/gradients/reverse-b-wide: {failing: 4/2670, ulp: 6.28e+15, at: [5.5361798580812294e-95, 6.232521715728095e-34, 8.158820396582127e-266], where: AG/RcFq}
    subnormal:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 60/6859, ulp: inf, at: [9.183549615799121e-41, 1.0, nan], where: ABtrRAOCA4IDggay/yyyyyyyyIAz1QCG8A31QCG8A31QCG8AwstssssssstVBUgJSAlICSw}
        float16/edges/specials: {failing: 8/6859, ulp: inf, at: [1.0, 5.960464477539063e-08, 6.103515625e-05], where: ABv5LA1oiA1Sw}
        float16/values/tiny: {failing: 9/1024, ulp: inf, at: [0.04913330078125, 1.7881393432617188e-07, 0.022979736328125], where: AFEWmyf}
        float32/edges/specials: {failing: 60/6859, ulp: inf, at: [1.401298464324817e-45, 1.0, nan], where: ABtrRAOCA4IDggay/yyyyyyyyIAz1QCG8A31QCG8A31QCG8AwstssssssstVBUgJSAlICSw}
        float64/edges/specials: {failing: 60/6859, ulp: inf, at: [5e-324, 1.0, nan], where: ABtrRAOCA4IDggay/yyyyyyyyIAz1QCG8A31QCG8A31QCG8AwstssssssstVBUgJSAlICSw}
  hypot:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 18/1525, ulp: 930000, at: [9.05065006105189e+37, -2.5053572650381077e+37], where: Aob8kGVwAmgmksRDU, bits: 96}
        float32/gradients/forward-y-wide: {failing: 27/1525, ulp: 1.08e+06, at: [1.8563292447441656e+26, 6.226221060344032e+26], where: EQvBhEoFT1JACatIk3DhNKs, bits: 140}
        float32/gradients/reverse-x-wide: {failing: 18/1525, ulp: 930000, at: [9.05065006105189e+37, -2.5053572650381077e+37], where: Aob8kGVwAmgmksRDU, bits: 96}
        float32/gradients/reverse-y-wide: {failing: 27/1525, ulp: 1.08e+06, at: [1.8563292447441656e+26, 6.226221060344032e+26], where: EQvBhEoFT1JACatIk3DhNKs, bits: 140}
        float64/gradients/forward-x-wide: {failing: 25/1524, ulp: 6.39e+14, at: [-9.570752656543751e+189, -3.011878810930689e+189], where: AoJciBY1UAJnLV1/BNcl8, bits: 476}
        float64/gradients/forward-y-wide: {failing: 30/1524, ulp: 4.95e+14, at: [3.57041307130367e+159, -1.2963887223466607e+160], where: AmoSn8EfIlRAAmbJN0gSOssE0, bits: 571}
        float64/gradients/reverse-x-wide: {failing: 25/1524, ulp: 6.39e+14, at: [-9.570752656543751e+189, -3.011878810930689e+189], where: AoJciBY1UAJnLV1/BNcl8, bits: 476}
        float64/gradients/reverse-y-wide: {failing: 30/1524, ulp: 4.95e+14, at: [3.57041307130367e+159, -1.2963887223466607e+160], where: AmoSn8EfIlRAAmbJN0gSOssE0, bits: 571}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 81/1525, ulp: 8.32e+06, at: [-1.963638646240192e+38, 1.877052836818107e+38], where: FV4mqKeXu0hs8GnACdCAhd1hy3Uk}
        float32/gradients/forward-y-wide: {failing: 85/1525, ulp: 8.81e+06, at: [-1.8862261650336465e+38, -1.898681592771249e+38], where: n68TU08vdpDHPBvACaTF3UE02Eu6w5bqSY}
        float32/gradients/reverse-x-wide: {failing: 81/1525, ulp: 8.32e+06, at: [-1.963638646240192e+38, 1.877052836818107e+38], where: FV4mqKeXu0hs8GnACdCAhd1hy3Uk}
        float32/gradients/reverse-y-wide: {failing: 85/1525, ulp: 8.81e+06, at: [-1.8862261650336465e+38, -1.898681592771249e+38], where: n68TU08vdpDHPBvACaTF3UE02Eu6w5bqSY}
        float64/gradients/forward-x-wide: {failing: 82/1524, ulp: 4.78e+15, at: [-6.40263480635254e+307, 6.398587126519921e+307], where: FaK7khGSkqoNwAoHUsCVnR5mIbqg}
        float64/gradients/forward-y-wide: {failing: 77/1524, ulp: 4.72e+15, at: [-1.0408008805776794e+308, -1.0494598053996589e+308], where: idFdyQjJSVUKVI0E8AJyQYwgMzo8It1Q8}
        float64/gradients/reverse-x-wide: {failing: 82/1524, ulp: 4.78e+15, at: [-6.40263480635254e+307, 6.398587126519921e+307], where: FaK7khGSkqoNwAoHUsCVnR5mIbqg}
        float64/gradients/reverse-y-wide: {failing: 77/1524, ulp: 4.72e+15, at: [-1.0408008805776794e+308, -1.0494598053996589e+308], where: idFdyQjJSVUKVI0E8AJyQYwgMzo8It1Q8}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 43/1525, ulp: inf, at: [-4.36388583337083e-21, -3.3633499748529955e-20], where: AEBoZBGuRdQ1laoAjTqsyFLXXpQ}
        float32/gradients/forward-y-wide: {failing: 36/1525, ulp: inf, at: [4.6311399729097574e-20, 2.2270359730762758e-20], where: AECoGHIusLPK1AJFWYZ66dI}
        float32/gradients/reverse-x-wide: {failing: 43/1525, ulp: inf, at: [-4.36388583337083e-21, -3.3633499748529955e-20], where: AEBoZBGuRdQ1laoAjTqsyFLXXpQ}
        float32/gradients/reverse-y-wide: {failing: 36/1525, ulp: inf, at: [4.6311399729097574e-20, 2.2270359730762758e-20], where: AECoGHIusLPK1AJFWYZ66dI}
        float64/gradients/forward-x-wide: {failing: 40/1524, ulp: inf, at: [-1.8971262811574646e-160, 5.247522997095343e-160], where: AEhIhSQil0pACHHI7CSJ0U}
        float64/gradients/forward-y-wide: {failing: 35/1524, ulp: inf, at: [-6.151456402771875e-157, 1.7647142260886113e-158], where: AEFxcFCRCkodS9wCMkcK5OgYxU}
        float64/gradients/reverse-x-wide: {failing: 40/1524, ulp: inf, at: [-1.8971262811574646e-160, 5.247522997095343e-160], where: AEhIhSQil0pACHHI7CSJ0U}
        float64/gradients/reverse-y-wide: {failing: 35/1524, ulp: inf, at: [-6.151456402771875e-157, 1.7647142260886113e-158], where: AEFxcFCRCkodS9wCMkcK5OgYxU}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 35/1525, ulp: inf, at: [4.6311399729097574e-20, 2.2270359730762758e-20], where: AECoGHIusLPK1AJFWYdrp0g}
        float32/gradients/forward-y-wide: {failing: 42/1525, ulp: inf, at: [-4.36388583337083e-21, -3.3633499748529955e-20], where: AEBoZBGuRdQ1laoAjTqsyF9del}
        float32/gradients/reverse-x-wide: {failing: 35/1525, ulp: inf, at: [4.6311399729097574e-20, 2.2270359730762758e-20], where: AECoGHIusLPK1AJFWYdrp0g}
        float32/gradients/reverse-y-wide: {failing: 42/1525, ulp: inf, at: [-4.36388583337083e-21, -3.3633499748529955e-20], where: AEBoZBGuRdQ1laoAjTqsyF9del}
        float64/gradients/forward-x-wide: {failing: 34/1524, ulp: inf, at: [-6.151456402771875e-157, 1.7647142260886113e-158], where: AEFxcFCRCkodS9wCMkcLk6BjFQ}
        float64/gradients/forward-y-wide: {failing: 39/1524, ulp: inf, at: [-1.8971262811574646e-160, 5.247522997095343e-160], where: AEhIhSQil0pACHHI7CcnRQ}
        float64/gradients/reverse-x-wide: {failing: 34/1524, ulp: inf, at: [-6.151456402771875e-157, 1.7647142260886113e-158], where: AEFxcFCRCkodS9wCMkcLk6BjFQ}
        float64/gradients/reverse-y-wide: {failing: 39/1524, ulp: inf, at: [-1.8971262811574646e-160, 5.247522997095343e-160], where: AEhIhSQil0pACHHI7CcnRQ}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 100/1525, ulp: 1.68e+07, at: [2.079505967582973e+38, 2.333331602336544e+38], where: ia8TVRcvdpDQIllAjQFxAnICFAKpAlwI0AgUCOZIG04S7rDlupJg}
        float32/gradients/forward-y-wide: {failing: 100/1525, ulp: 1.68e+07, at: [2.2545981277925127e+38, -2.0112972382063725e+38], where: FV4mq2eXu0gRkH1VIsHEAJBwQoZFkUS8EvdYct1J}
        float64/gradients/forward-x-wide: {failing: 104/1524, ulp: 9e+15, at: [-9.776372782206955e+307, 1.0964755582364827e+308], where: idFdyQjJSVUKAiyGAiMAhMCDEVB9wChUTAgcAg7AjkAipjM6PNFN1Q8}
        float64/gradients/forward-y-wide: {failing: 106/1524, ulp: 8.83e+15, at: [1.1776521453347821e+308, -1.0151503927504097e+308], where: FaK7khGSkqoETxypScGksAI63BxFUhbkFQpnR5uIbqg}
  i0:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 35/590, ulp: 392000, at: [-1.2217948324177996e-06], where: AbNKVkA9Fsiv, bits: 74}
        float32/gradients/reverse-x-wide: {failing: 40/590, ulp: 1.11e+06, at: [-2.075205202345387e-06], where: AafdUZEA9Cuic, bits: 102}
        float64/gradients/forward-x-wide: {failing: 3/612, ulp: 9.21e+13, at: [-8.90456072372988e-15], where: AeKAQM, bits: 47}
        float64/gradients/reverse-x-wide: {failing: 3/612, ulp: 2.17e+13, at: [-8.90456072372988e-15], where: AeKAQM, bits: 45}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 101/590, ulp: 5.36e+44, at: [0.0], where: AdYMBZBQMQ}
        float32/gradients/reverse-x-wide: {failing: 53/590, ulp: 5.36e+44, at: [0.0], where: AJMQUDE}
        float64/gradients/forward-x-wide: {failing: 5/612, ulp: 1e+308, at: [0.0], where: AJiQH0}
        float64/gradients/reverse-x-wide: {failing: 5/612, ulp: 1e+308, at: [0.0], where: AJiQH0}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        bfloat16/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float16/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float32/gradients/forward-x-wide: {failing: 98/590, ulp: inf, at: [89.0958023071289], where: DQMgDcgw}
        float32/gradients/reverse-x-wide: {failing: 98/590, ulp: inf, at: [89.0958023071289], where: DQMgDcgw}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float64/gradients/forward-x-wide: {failing: 123/612, ulp: inf, at: [712.4720796559106], where: C4PQDfA+}
        float64/gradients/reverse-x-wide: {failing: 123/612, ulp: inf, at: [712.4720796559106], where: C4PQDfA+}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        bfloat16/values/exhaustive: {failing: 12/65280, ulp: inf, at: [89.0], where: AAeZJgABCshg}
        float16/values/exhaustive: {failing: 564/63488, ulp: inf, at: [11.09375], where: AAYrYBGgABJjABGg}
        float32/values/binades: {failing: 1/12288, ulp: inf, at: [90.35626220703125], where: AASvU}
        float32/values/dense: {failing: 29/16384, ulp: inf, at: [90.4789047241211], where: ADIg8ABmujg}
        float32/values/overflow: {failing: 1182/2048, ulp: inf, at: [90.84683990478516], where: A4gCTwBQQAk8}
        float64/values/dense: {failing: 6/16384, ulp: inf, at: [710.725321684147], where: AFxMAB0cM}
        float64/values/overflow: {failing: 1324/2048, ulp: inf, at: [710.4999428828594], where: ApAClgBGQApY}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/reverse-x-wide: {failing: 45/590, ulp: 1.64e+07, at: [-2.4974603487093207e-34], where: AdYLQ}
        float64/gradients/forward-x-wide: {failing: 117/612, ulp: 8.96e+15, at: [1.7325109384433132e-200], where: AeYOhYOw}
        float64/gradients/reverse-x-wide: {failing: 117/612, ulp: 8.96e+15, at: [1.7325109384433132e-200], where: AeYOhYOw}
  i0e:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 9/784, ulp: 930000, at: [1026425.625], where: AWpADQk, bits: 31}
        float32/gradients/reverse-x-wide: {failing: 9/784, ulp: 930000, at: [1026425.625], where: AWpADQk, bits: 31}
        float32/gradients/second-x-wide: {failing: 33/784, ulp: 1.38e+06, at: [605.6708374023438], where: AXd7i6UAs9qbo, bits: 128}
        float64/gradients/forward-x-wide: {failing: 2/784, ulp: 2.8e+12, at: [738878279939579.1], where: AEpI, bits: 19}
        float64/gradients/reverse-x-wide: {failing: 2/784, ulp: 2.8e+12, at: [738878279939579.1], where: AEpI, bits: 19}
        float64/gradients/second-x-wide: {failing: 1/784, ulp: 6.63e+13, at: [-8895990.324290328], where: AYE}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 305/784, ulp: 7.26e+24, at: [2.658852874175127e+24], where: YTi6iIZu5rh+rqqiKRkWJ6ANUIiYiWIlIH+p76hmVVplhU}
        float32/gradients/reverse-x-wide: {failing: 305/784, ulp: 7.26e+24, at: [2.658852874175127e+24], where: YTi6iIZu5rh+rqqiKRkWJ6ANUIiYiWIlIH+p76hmVVplhU}
        float32/gradients/second-x-wide: {failing: 334/784, ulp: 9.51e+29, at: [919858447384576.0], where: YTi6iIZu5rh+rqqiKRkWJ4i9wDC9BiJiJYiUgf6nvqGZVWmWFQ}
        float64/gradients/forward-x-wide: {failing: 1/784, ulp: 1.29e+15, at: [-1967424513201154.0], where: AX0}
        float64/gradients/reverse-x-wide: {failing: 1/784, ulp: 1.29e+15, at: [-1967424513201154.0], where: AX0}
        float64/gradients/second-x-wide: {failing: 4/784, ulp: 3.16e+30, at: [-1967424513201154.0], where: AXyAMkg}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 8/784, ulp: 1.62e+07, at: [-3.3822330069691924e+19], where: AT6LE8A1cREw}
        float32/gradients/reverse-x-wide: {failing: 8/784, ulp: 1.62e+07, at: [-3.3822330069691924e+19], where: AT6LE8A1cREw}
        float32/gradients/second-x-wide: {failing: 3/784, ulp: 1.59e+07, at: [-21702460.0], where: AWHANp}
        float64/gradients/forward-x-wide: {failing: 76/784, ulp: 8.97e+15, at: [2.5817923426024726e+46], where: ATIJQDLAm}
        float64/gradients/reverse-x-wide: {failing: 76/784, ulp: 8.97e+15, at: [2.5817923426024726e+46], where: ATIJQDLAm}
        float64/gradients/second-x-wide: {failing: 42/784, ulp: 8.93e+15, at: [7.336952658789852e+35], where: AVIVAMsFQ}
  i1:
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        bfloat16/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float16/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float32/gradients/forward-x-wide: {failing: 97/590, ulp: inf, at: [90.21517181396484], where: DYLwDdAy}
        float32/gradients/reverse-x-wide: {failing: 97/590, ulp: inf, at: [90.21517181396484], where: DYLwDdAy}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float64/gradients/forward-x-wide: {failing: 124/613, ulp: inf, at: [712.8678199051409], where: CwPgDfg+}
        float64/gradients/reverse-x-wide: {failing: 124/613, ulp: inf, at: [712.8678199051409], where: CwPgDfg+}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        bfloat16/values/exhaustive: {failing: 12/65280, ulp: inf, at: [89.0], where: AAeZJgABCshg}
        float16/values/exhaustive: {failing: 574/63488, ulp: inf, at: [11.09375], where: AAYqwBHwABJjABHw}
        float32/values/binades: {failing: 3/12288, ulp: inf, at: [89.35285186767578], where: ABUPAA14o}
        float32/values/dense: {failing: 30/16384, ulp: inf, at: [88.91875457763672], where: ADIg8ABmujw}
        float32/values/overflow: {failing: 1185/2048, ulp: inf, at: [90.3808822631836], where: A4ACUABQQAlE}
        float64/values/dense: {failing: 3/16384, ulp: inf, at: [712.215892585873], where: AFxIAB0dQ}
        float64/values/overflow: {failing: 1324/2048, ulp: inf, at: [712.8793751073067], where: ApAClgBGQApY}
  i1e:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 12/784, ulp: 968000, at: [-1936709.25], where: AWjANGQ, bits: 36}
        float32/gradients/reverse-x-wide: {failing: 12/784, ulp: 968000, at: [-1936709.25], where: AWjANGQ, bits: 36}
        float64/gradients/forward-x-wide: {failing: 4/784, ulp: 2.18e+13, at: [-781762689397387.5], where: AXyAMkg, bits: 37}
        float64/gradients/reverse-x-wide: {failing: 4/784, ulp: 2.18e+13, at: [-781762689397387.5], where: AXyAMkg, bits: 37}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 295/784, ulp: 7.26e+24, at: [-4.23908311718629e+24], where: YS2VUW4akWq6qHXuW+qh0A1RIi2IS+WqkKHLm7QWhSqqoQ}
        float32/gradients/reverse-x-wide: {failing: 295/784, ulp: 7.26e+24, at: [-4.23908311718629e+24], where: YS2VUW4akWq6qHXuW+qh0A1RIi2IS+WqkKHLm7QWhSqqoQ}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 5/784, ulp: 1.52e+07, at: [1.3918100595115295e+18], where: AExRFs}
        float32/gradients/reverse-x-wide: {failing: 5/784, ulp: 1.52e+07, at: [1.3918100595115295e+18], where: AExRFs}
        float64/gradients/forward-x-wide: {failing: 76/784, ulp: 8.95e+15, at: [1.7780189422754801e+174], where: ATAJgDLAm}
        float64/gradients/reverse-x-wide: {failing: 76/784, ulp: 8.95e+15, at: [1.7780189422754801e+174], where: ATAJgDLAm}
  kl_div:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 4/361, ulp: 18.5, at: [3.0, 2.0], where: AJ1}
        bfloat16/values/binades: {failing: 57/4096, ulp: 16.8, at: [2.4215183626939123e-36, 1.2673298469802787e-38], where: ABClAQBAPTsBB6A8QBSvA+0gO6AQ8BEqgPiA+3, bits: 55}
        bfloat16/values/close: {failing: 868/4096, ulp: 24, at: [38.0, 23.125], where: bEXwL6IuT0WjS/UCrIm0qTTyICHET42iGwVQeTqW2lVVBXDkR1kW6SlaNAvNFVadWgIUNrS+miOkmXBtHV+RWiKKXrAixs0t6SLVUu99JRPAiXTSUqXd+wvBpS/qlM9V1iBEZBlCF9lSESpNVEQTwpGl1JP3XqmsCd0gxNqqVsE0TDiLxUcIfBtxalEwjJUJQnBfz1LET6foEcFfIlLJCVsCq0QTdlExPBtDFdETeslXAl0ktWQS0JoCVCSHZNKk1FoCTEyaSXKsRw7Hw0n+kpN9bWnUZAn0ku1quqAsXIl2qe7rSAkx9diO8RArRG0n9KSuxCAqL+l+1B1BU2kmarpUgnAl/0krSTIgJUkkR, bits: 1352}
        bfloat16/values/everyday: {failing: 640/4096, ulp: 17, at: [0.009033203125, 0.003143310546875], where: BXL751yIDFLFNV+gKsldXLZabcC1JJVk8jSqzQIMbfUVS1bA012v90J3Ajz1JaEFAtStrpappwLURNSxKSA3csjNUDNGdPAtS8+QDqtKQsDqr6kAuxSM9kAQECrDcDXHRSA88kD3ACe0AgM, bits: 347}
        bfloat16/values/extreme-ratios: {failing: 206/4096, ulp: 25.1, at: [1.541463129877527e+33, 2.059932225370873e+31], where: LAWSwPKsDzK61A21LJwNsX0gPaJA9wO0RaA9zQPrwPcnrAQGgEHAQcDvAINARUDygPsBF1A2XAQvLA87VQPCaA5cnAQTPUDbdID10QkD4lc, bits: 186}
        float16/edges/specials: {failing: 2/361, ulp: 3.29, at: [3.0, 2.0]}
        float16/values/binades: {failing: 83/4096, ulp: 105, at: [2.564453125, 2.244140625], where: ABQ9TMgNewMk5AO/wMywOKA6QOJANZEgOBAOJANFQO0, bits: 122}
        float16/values/close: {failing: 1449/4096, ulp: 175, at: [40.53125, 47.09375], where: qo3rLzR0GEQIk7pFqNGyy8NxkR7j065kx08F8JCtJYQSIglKiw3HrQ7uJisKVBhdtH54ZAhRJbldULZcVPEQScJCO5XiYhIFURcIUMejW9fqW3NUKxdRlXLqS9P375IysTyyVd3CEQlblaSsVnqqGR8TFTwhyLVVSE1kqbUEMIxUsINxKOn5MmlF18sXPUspHX271FzkStTRCGIdJNdSSF3UTPdKZExcbyfNFRcXRyTwj6FRMiLcRFTcstRBcIkER8RciJLPJUTEJyLCaX7JFxyGRMITl8s0bK5BMej1Ewnc1KeioQlT7vFTxvTJxlIavW0lVoziskQlHzVwnJ+W0sjNllvGQnG8TGoU4rsiIWT3wlDEbLHCGrcmrqWSrxENQpcIk3U36VdLCsREwVT7VL17mo88FlTolq05/X4uVMGly1UWer0NUIaUd3UFBLi0SKuW8RPUVCcsK5bmTiPSiNRlcFMWTiUsglEUkE80NXtEnyGvsZEUglETwq4R5w, bits: 3807}
        float16/values/everyday: {failing: 592/4096, ulp: 26.4, at: [0.005168914794921875, 0.0020599365234375], where: FTqnLM0mt09pVAm8s1k5GUDXUkjwKstR8u6UpFUCLCSzXJ3kJAixMnzJy9EwKs1XJPrwMUsYur6wLEFKqulB5C8YhHKSgJENS1SpIDatUgNUZEoDxa/A1xFVVIDzvUDNC6A0wvA5wENVVACf8B2otQ, bits: 326}
        float16/values/extreme-ratios: {failing: 297/4096, ulp: 131, at: [129.5, 109.375], where: AHhVAtyaXEMC1L5F8CmlWUDcWugL8hgMl10sDHLy8DAmQDLUkDZUDcgOGwOrAypwNycDGRsDYklAtPwMmk2gMN6kwN5MDMlToDEtdcDHkTAvWQv, bits: 412}
        float32/gradients/reverse-y-wide: {failing: 38/1217, ulp: 1.11e+06, at: [2.9931664560540934e+37, 3.4028234663852886e+38], where: ACAZQW48EpJfpNQ, bits: 256}
        float32/values/binades: {failing: 5/4096, ulp: 158, at: [0.016933072358369827, 0.019648326560854912], where: ABTDUD7AMT, bits: 8}
        float32/values/close: {failing: 1198/4096, ulp: 1.48e+06, at: [1.6391339302062988, 1.638537049293518], where: IiotCKXdNPzctVOhFpWi1XUVffSO0y3H0haWbpJLD7ydaJo81si9cTGrSUsOIipL1vJcqpVaNU1y0kiJywvbraySR8tS0sUv0ksEfb9WjycyfLFdVN1OQM1IkS3V1z9S09NJXeifVErcI2l1FXJJbyoXe8k6mBDIjT+iJctoiXVVF1doiw6lKyXVJd8nLegikjVeghHy8dJNc1xMkksToEU2QTFpzVV3P1aVzQV6FJaSSNLFdTSIiUFnresKXLVIVyKtoGHUk/EVK2tyXI3IvBalOxUklRVSI/UHci6VSVckl8ss9zLNBFOyS1cuixslSyEUF8bpwvVIRE83BPNUIRtctXIi/OrcEletMWsyF3VUhtSrPDiOsnrddRU886LLUqBJpSVV3dJVNPJNo8QxEMpSoiJSHS1CHcV6UEMVzy8v8vyxLy6/1KyQx6kb9p9o0kuiIyGtpLFRyWlXWh00sbfzcmZTw6yIkqL6fSWi1a+u2i79VCfyCjfJJ1JSSUtJf+ioylJwz5REv0sRfdfSC6NSDttyV83WsuQT8jkGF0sKSzekiS1Kioqk2zy/fb, bits: 5363}
        float32/values/dense: {failing: 21/8192, ulp: 32.9, at: [0.00021808718156535178, 8.05115996627137e-05], where: ACUs}
        float32/values/everyday: {failing: 7/4096, ulp: 20.2, at: [0.0044478378258645535, 0.0016786673804745078]}
        float32/values/extreme-ratios: {failing: 65/4096, ulp: 3020, at: [7087799296.0, 8013079552.0], where: AJ5A9IAg6wO8kBAwEHwELUDtUBAQPFcBE1A7wEAgCEQH/AQcvA+wEJSwPEBB1A/QCGQPDARMD1c, bits: 146}
        float32/values/overflow: {failing: 58/1024, ulp: 228, at: [1.0883827799267788e+36, 3.9938738460074995e+35], where: D6kB+7oFNFsGl6, bits: 52}
        float64/edges/specials: {failing: 1/361, ulp: 16.3, at: [2.0, 3.0]}
        float64/gradients/reverse-y-wide: {failing: 37/1215, ulp: 5.25e+14, at: [1.3964559988765978e+307, 1.7976931348623157e+308], where: ACABMFXhAEpVK1qg, bits: 813}
        float64/values/binades: {failing: 13/4096, ulp: 40800, at: [1.563919274593038e-261, 1.3285427379116488e-261], where: ABGDUAxUAhkAgPAIPAMbAQM, bits: 34}
        float64/values/close: {failing: 1722/4096, ulp: 7.72e+14, at: [0.0011393976330560576, 0.0011393977512239044], where: FJC8idpO1PSqvaWtnIktWh00shUnUlIhO5ElrVU+TZA1L9KpK6S7WXqlImVJ1VFMQnC1Xu3RnKu4q0sjZDWJcKT2ZJNt1VpNd8jWV2qUtQ81RdUJ0lq5OR1a6a0nbXDPMW0yKStHVEWlRO+0TpIsPSEIyrI9SK6pV3+rWiPFw1aI9uRK7vdTJdsikJacEVkVVyrX9VfSMtUlLfokEU1LMvpK+t3TRPdcyWwS1ZKp0uqK618nSoiTI/NBO7V/XrfSt60lkkdVdIsOXPr3JslN0ZTtbJ0gZy2l9pFIlSuSW3p0QHGkzVE92lVPlq2kwYxa1S+6TWlTd9vzQUP6NSJVUTlI/NtpPtQSoZci9dSqnTdOUi1PNBPUtIsS5SMusiey8qBRUiLSr6SqQl6pJpJOSncNSRFsy03Uh0l1k2uzF3BM0VrRE/+30l2mZpMEsqypKTZuS76aSWnIu1b9oNdyEapMm7lpSNb3tNeiXC10hVFmyE10t1TyondEw7XJdFkr9eloqZqW16oyetLcLyNZLutlqSl0l11QhJ+zwknJZSU3Tqy6ovWkr0iUmltQxJeVdVrfRlLTSpKvsiSWgnci1REm92zEoT0nqlNqlJ3CiUxJWiKvVevSIdO0VLqJU, bits: 23707}
        float64/values/dense: {failing: 26/8192, ulp: 47.3, at: [0.00015700315257501253, 5.776343280202067e-05], where: AqQC7wBCs, bits: 4}
        float64/values/everyday: {failing: 6/4096, ulp: 23.9, at: [0.0024364507512448707, 0.0009058760276280585]}
        float64/values/extreme-ratios: {failing: 39/4096, ulp: 21900, at: [4.599238835280094e-209, 5.311308939577168e-209], where: AIRAMZAQvwBBiAFIQBB0BFQPKAIVAEJQCDUgCAc, bits: 68}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 15/4096, ulp: 470, at: [2.1141942363467336e-17, 1.328147661294743e-17], where: ABCosBAQPcBGwOsBDwCA8AxMD9AQtQDDQ}
        bfloat16/values/close: {failing: 920/4096, ulp: 459000, at: [350.0, 352.0], where: piL5VU11UiGSVdyxKJR2RcJvkVqUv8tcuhNSSSbdTNNIZJdNNxCUv6Vcaki0IkrCBDa0nzzXc1zWuQnaxFSshXE996TJxUm/cTqxCVa79R9StK6ciWrUTSa99TVM1UlPFRKq0dyz3L3PLWjo6Uqd6Ct1Pkc/sXPJLLJTp8JRS8WhXLx0bUt2lGaSw5LpIRJE1JGT1NHELEw4Z6dyIR2lGyxFQSxkkdFoQiIXGT38sEURdXxFxFck9To7Og/wnU9NVGSQ1B7JPF8sKy31BpG8dHwfR8LxlxSNFVBHPUsEMZPJURBXzRMRVVLCMkegxO3LH8bJJ9oO2lBF0iIqdcnc8kZRX2lBFUyNGWlcqPGQgIV8NxKEI8kRLxE6LJ1VLdMfOTWiXVSpd3LJyMRUr/HVXa069r2tN3cfNNIt3NraHVOYt/ERU3XNw07E3cVWkKPNNNOlGSRNEtQheIdcTUk/X8iNV9REniNxkVMdapUxMVLpJ1GqWZRfziMTGxCXxhBV1d5MsyFXSpCAtNSLNUTpdS0pf1NaSZExHJWkiJXUss3K2tdV}
        bfloat16/values/everyday: {failing: 1/4096, ulp: 22.2, at: [0.00101470947265625, 0.0003948211669921875], where: Ahw}
        bfloat16/values/extreme-ratios: {failing: 55/4096, ulp: 12200, at: [30870077440.0, 31675383808.0], where: AWyWgPMBEQP0BAQEAwPsBCoBB8AgWgCCQELAECoB9oB/kAQiAQN6A+sDr8BFaA8QECgPkiSA9I}
        float16/values/binades: {failing: 10/4096, ulp: 11300, at: [3056.0, 3214.0], where: ABRRA3wOcDvAKlAc0ArB}
        float16/values/close: {failing: 516/4096, ulp: 2.94e+07, at: [299.25, 299.0], where: BPPE/o8uhHU0kiBfLOxUasR9RKLBYnNSCTdrcTbF3BWR30iIQt+11pcRGVBvJET81I2lJcHV+lGI3ELcR1NBg1zSKlSUsnJ3xyPBbNFPIjdItSSxE0GVyIslyxOlx0lxUkFk1I2lNJdz8TAmVd3SKjTySTdQZcI1yTRUbci1NLBjVzxPBVBfEywtGQJEbzxkOSzQcwVwjFQcQQxkiAizVc8JRUk1QJXFSRklSSRMG0IJ6yxVc6LSJAnyzRcRScGfNEXUZ1G9IJwWoTLyy1RKcITclQYRRBizXJVdqjzckGNwxHelLEVSFw9FRPLVVay6Gc9tXBTJV/NUlIRxEyzTQTmIQIoTqtfM1E3wYRMyxEtycj3LVTQcVaaUqLc1XolTcs0OIiGSXIksIxEksRdoOcRaUZE3L1PS1Ks}
        float16/values/extreme-ratios: {failing: 30/4096, ulp: 17800, at: [10.5859375, 10.46875], where: ACGfA2wG5wG0lA28DOgCnwCrwOaA1wOKAxQOCA2QPcDOlA2wOK}
        float32/gradients/reverse-y-wide: {failing: 60/1217, ulp: 7.96e+08, at: [3.3595381675778475e+38, 3.4028234663852886e+38], where: ACG0FQokv0mgsCk}
        float32/values/binades: {failing: 1/4096, ulp: 3.15e+06, at: [7.338809131399944e-38, 2.3946349449129e-38], where: ABG5}
        float32/values/close: {failing: 451/4096, ulp: 1.98e+15, at: [0.0032869610004127026, 0.003286961233243346], where: BK8kRo0cmtJTTwU6ySSomic3rCM8F9Ty1EzREnEV01BrfD2sRSyTxcGkrNt8rEzQL8uj3cvJKnzQdXUrFPJyREfB3PU0qoslpSoHsTEoTcvSJWvfCMCBywvEUhK1Bn3aEVzRM6LVTIHCXSCCc1w3B1dRt0hKyILwf7KnJF1NAmTRUISx8CDBDAVsE0kJxcbEwJcsXJJC0RdcHFzQrFR8nJBrFoZNXMkhHNrLAoS1d00lN1B5wlExCcXUiJBqRIREV1KvySVXEQcxUJ9J1JL8VLBchMi3UlIbNJpfBvzTVG2tyy/EICA1xEqFSaFRiUGcn0hMiUSiI9yVJUGeiXxJTREVJaLSaBjIhUXcSknERyBwSlVxEIyaOhs}
        float32/values/extreme-ratios: {failing: 1/4096, ulp: 1.77e+06, at: [5.621362599500034e-38, 1.8934015544817812e-38], where: AJx}
        float64/gradients/reverse-y-wide: {failing: 67/1215, ulp: 4.28e+17, at: [1.7779313484928896e+308, 1.7976931348623157e+308], where: ACF/wYkKpWtR4MQ}
        float64/values/close: {failing: 846/4096, ulp: 2.44e+32, at: [18.97740804634401, 18.977408046344014], where: DORO0na5aVV7UuzoiBq6TpLJLIktapXybBhJXSXaPyqRMqTqlKYGLo3lJHWl1aMWgaJJtuqSSa762srp31BkqE9rVzSNbJTXaTBpaJJWjqiLSo0TPSBvpbJqRTXrv9SdMHOxF3d6SSUuydSpwZSLket1V2kUtJKtdwYpbonSURpOmieyVSSwWoU9yXp1X08sid8RBu/XJvU02kskk0kG9yXLELPHzQIyNGwlLHwJMAgvC1MZFwZTIalo/JaEkVawaU3VSUhsyEdrdJweaVXSLInyUmklE0wYSFXI6xSVdSfXfB81okl8qLSaaOiSQW7URoTJd9dJVaSfasGEnLITPELonf8TwYZKLNkJroqqnqlrugfV+vS2QkSirJVSfBajXdbESX91XqhCTwZLovJVl1RddJXpEpJrBcmtVS6PlVpUlX3oHSek2YlCWmiUpsq8GLbVda8mkQ6doqUk}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 38/361, ulp: inf, at: [1.0, inf], where: oEiBIgSQSoG6BAkgQJIO7X/99//}
        bfloat16/edges/table: {failing: 2/83, ulp: inf, at: [1.0, inf], where: Ak3}
        bfloat16/values/binades: {failing: 14/4096, ulp: inf, at: [4.2036835366697964e+37, 6560.0], where: AB/MnJ7kS}
        bfloat16/values/extreme-ratios: {failing: 42/4096, ulp: inf, at: [2.339441272581452e+38, 22.75], where: AB+Clp9WkkLlm7R}
        float16/edges/specials: {failing: 43/361, ulp: inf, at: [1.0, inf], where: oEiBIgSIEjBlaBAkgQJIO7X/////}
        float16/edges/table: {failing: 2/83, ulp: inf, at: [1.0, inf], where: AkX}
        float16/values/binades: {failing: 23/4096, ulp: inf, at: [26112.0, 13.8984375], where: AB8ZUC4FQ}
        float16/values/extreme-ratios: {failing: 73/4096, ulp: inf, at: [41920.0, 11.3203125], where: AB4dI0kXoCZIHAKAe}
        float32/edges/specials: {failing: 38/361, ulp: inf, at: [1.0, inf], where: oEiBIgSQSoG6BAkgQJIO7X/99//}
        float32/edges/table: {failing: 2/83, ulp: inf, at: [1.0, inf], where: Ak3}
        float32/values/binades: {failing: 8/4096, ulp: inf, at: [3.040719376666239e+38, 7117536.5], where: AB/Ndy3Kw}
        float32/values/extreme-ratios: {failing: 34/4096, ulp: inf, at: [2.410025680594928e+38, 258367248.0], where: AB+fdCUXu9OXw}
        float32/values/overflow: {failing: 776/1024, ulp: inf, at: [4.567408812064972e+36, 1.0745935416166645e+33], where: AbU9cqFSkgC/Q}
        float64/edges/specials: {failing: 38/361, ulp: inf, at: [1.0, inf], where: oEiBIgSQSoG6BAkgQJIO7X/99//}
        float64/edges/table: {failing: 2/83, ulp: inf, at: [1.0, inf], where: Ak3}
        float64/values/binades: {failing: 2/4096, ulp: inf, at: [3.5855349629687357e+307, 1.2930175668340815e+47], where: AB/NN}
        float64/values/extreme-ratios: {failing: 5/4096, ulp: inf, at: [8.576095956944754e+306, 2.840481556192659e+79], where: AB+uiTx8}
        float64/values/overflow: {failing: 1024/1024, ulp: inf, at: [1.016148618836444e+306, 1.0434058307529842e+302], where: gB}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 1/4096, ulp: 44.4, at: [4.2369142365644193e+36, 22937600.0], where: AB/Z}
        bfloat16/values/extreme-ratios: {failing: 2/4096, ulp: 55.1, at: [4.1746066742620014e+36, 250609664.0], where: AB+V}
        float16/values/binades: {failing: 6/4096, ulp: inf, at: [8456.0, 410.75], where: AB8BXpQ}
        float16/values/extreme-ratios: {failing: 26/4096, ulp: inf, at: [7928.0, 250.25], where: ABzfJJBlJKgJimkaSLw}
        float32/values/extreme-ratios: {failing: 6/4096, ulp: inf, at: [4.333885704530078e+36, 4.633825281849977e+24], where: AB+jUXLLCE}
        float32/values/overflow: {failing: 6/1024, ulp: inf, at: [4.3623032618606945e+36, 2.0311725571206997e+33], where: AadQxyRk}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/values/close: {failing: 131/4096, ulp: 256, at: [556.0, 492.0], where: D0E8CzAV0C5JAQEFEfAywEbAQKBtGwhHQL6CERDMIwI0OQhFwbyx9wxcCNGR0kKQvBpUTxMFDNcH0snLLwpPF8HsbLUO1AhRK3LokXJPAixvHx3AhQxHywqgIk+gzHxkHUCDBagrEwOsbCFQVQTQbQOsTUsCDARkDPEwEFCEdGxdwKkBBwpBBBxCMFE}
        float16/values/close: {failing: 44/4096, ulp: 2040, at: [4.5078125, 4.57421875], where: ACNECLAS0B1QWQO0AuN1ArQ1cLwJcL1DkC7cKwNMLwMUPQJkBERkZCUfB9CcIx00DPGwH3AgwENAS0fEwL8}
        float16/values/extreme-ratios: {failing: 4/4096, ulp: 2000, at: [623.0, 575.0], where: ABH/AH5QNkDb}
        float32/values/close: {failing: 154/4096, ulp: 1.68e+07, at: [0.04444766417145729, 0.044438574463129044], where: AODLATkHsCDB1AiwYwfQI1Q3FwjAhxEGEXAhwRx8CxC9wLkLSRCdTwIF8ITRaEywdT3E1ERVSRE08HPJvySSSkNEVMgdIVGTVPzJ1V8GMZ3NCcjLSciB7LPzyTXCECNExCcdNyxkCNGw1CMCXCkDHDcEcsCLEx0CyjRcMR0D/B7BLHQNsB2TzQM0XERMBKw}
        float64/values/close: {failing: 337/4096, ulp: 9e+15, at: [0.04965637910339217, 0.04965637910339059], where: BvBagKcNQLUVBDAlRMsKo0kCrBhcGUJQ5DMHyBrJJB5FwlLC0DPEQv8GaFRtUghCVQeSR0RDEnB/PJLxU00yJGwbx0VEIM6VUgU6XJdoq6ck9ENMiIHFsvyIqJSUJMqwIV167tumqp8tW0gcK8i391L0qLvUlwW3yK1RKxUuncnJJfcFhK0nfXJyUnJPAjzci6pJy1d9fcQnBvIhcREpVC8HMfF8ZJExsCVLLL8VG1B9HwpESXUCJdxkTNLEzIDDx8sDBNESxEdBnDMVLdwJ08kPQ9BvGQtAQEsLQfRkVBR}
    subnormal:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 4/361, ulp: inf, at: [9.183549615799121e-41, -inf], where: A6QTQFtL}
        float16/values/binades: {failing: 5/4096, ulp: 4.25, at: [3.2007694244384766e-05, 2.3245811462402344e-06], where: ABNd}
        float16/values/close: {failing: 58/4096, ulp: 993, at: [32.96875, 33.03125], where: AnwhA4QJEH8D9AKrA1QfwIMBJwSRMCXCcDPDEJVCEBcwUxUXNAkTQ3AnxCC0EcTBVLJUdJHR0HcKoKwnGQcQxFQHVAPj}
        float16/values/extreme-ratios: {failing: 22/4096, ulp: 75.4, at: [2960.0, 5.960464477539062e-07], where: AGjwN18AFEs8R}
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [1.401298464324817e-45, -inf], where: A6QTQFtL}
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [5e-324, -inf], where: A6QTQFtL}
  log1p:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/values/dense: {failing: 4/16384, ulp: 2.2, at: [0.4714764952659607]}
        float32/values/everyday: {failing: 6/4096, ulp: 2.24, at: [0.5357564091682434]}
        float64/values/below-a-third: {failing: 1/2048, ulp: 8.62, at: [-0.3673948056458261]}
        float64/values/dense: {failing: 69/16384, ulp: 123, at: [-0.4135689843391207], where: AB5YDw, bits: 226}
        float64/values/everyday: {failing: 67/4096, ulp: 127, at: [-0.414002196709517], where: AEsg6, bits: 216}
  log_expit:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 5/1036, ulp: 558000, at: [-11.59644603729248], where: AK6U, bits: 12}
        float64/gradients/second-x-wide: {failing: 7/1036, ulp: 2.46e+14, at: [-31.155896593248208], where: AK4Y, bits: 52}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 4/1036, ulp: 2.9e+06, at: [-13.484655380249023], where: AKyQ}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 101/1036, ulp: 1.68e+07, at: [-81.50780487060547], where: AeoGQ}
        float64/gradients/second-x-wide: {failing: 137/1036, ulp: 8.83e+15, at: [-206.9836978875612], where: AaYCJ}
  log_ndtr:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 241, at: [3.0]}
        float32/gradients/forward-x-wide: {failing: 38/1751, ulp: 925000, at: [-3281.844482421875], where: AII6hxw, bits: 149}
        float32/gradients/reverse-x-wide: {failing: 38/1751, ulp: 925000, at: [-3281.844482421875], where: AII6hxw, bits: 149}
        float32/gradients/second-x-core: {failing: 7/512, ulp: 6200, at: [-9.987192153930664]}
        float32/gradients/second-x-wide: {failing: 214/1751, ulp: 1.22e+06, at: [-47.7264518737793], where: AJrN6X5KthCCeCeMhzhgomRazRv, bits: 958}
        float32/values/before-the-tail: {failing: 2/6144, ulp: 18, at: [1.9472180604934692]}
        float32/values/binades: {failing: 15/12288, ulp: 325000, at: [4.7801899909973145], where: AASiQs, bits: 60}
        float32/values/everyday: {failing: 507/4096, ulp: 937000, at: [4.97594690322876], where: ABv33pos6z1kV/qZyV5pqvi7lWSpHpZ5EP554Y4qCeA7Q, bits: 2326}
        float32/values/tail: {failing: 905/4096, ulp: 1.02e+06, at: [4.97349739074707], where: AT0TJGyoJSQnE+7sufraaSKrpESWmvXu+IWnTiEXqRKGNK7iYmM0EZJZYQiYP5ZY+EoiBLgF6, bits: 4747}
        float64/gradients/forward-x-wide: {failing: 1/1740, ulp: 4.99e+10, at: [-818612.3210578046], where: Af0}
        float64/gradients/reverse-x-wide: {failing: 1/1740, ulp: 4.99e+10, at: [-818612.3210578046], where: Af0}
        float64/gradients/second-x-wide: {failing: 206/1740, ulp: 7.42e+13, at: [-3871.5476213983266], where: Af4IOSsH4CF, bits: 923}
        float64/values/before-the-tail: {failing: 3/6144, ulp: 19.1, at: [1.9739764651623797]}
        float64/values/binades: {failing: 4/12288, ulp: 9.04e+09, at: [6.64906141482799], where: AASKD, bits: 44}
        float64/values/everyday: {failing: 503/4096, ulp: 957000, at: [4.939436099815737], where: ABwOuunX10hJuqnRdUSRJCquJhKFO7hBAohOAQE, bits: 2353}
        float64/values/tail: {failing: 628/4096, ulp: 3.38e+14, at: [7.997889771545331], where: B3HWiK7qXtFTjkvpKE4Ago, bits: 10045}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 65/1751, ulp: 1.62e+07, at: [-2689676.25], where: AYoP3U}
        float32/gradients/reverse-x-wide: {failing: 65/1751, ulp: 1.62e+07, at: [-2689676.25], where: AYoP3U}
        float32/gradients/second-x-wide: {failing: 130/1751, ulp: 2.33e+26, at: [-1.844384796008199e+19], where: AYoHCb0vyVb}
        float64/gradients/forward-x-wide: {failing: 75/1740, ulp: 8.48e+15, at: [-3.046376786136632e+83], where: AWYEs}
        float64/gradients/reverse-x-wide: {failing: 75/1740, ulp: 8.48e+15, at: [-3.046376786136632e+83], where: AWYEs}
        float64/gradients/second-x-wide: {failing: 76/1740, ulp: 9.06e+169, at: [-1.3398785576222887e+154], where: AWYEw}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 196/1751, ulp: inf, at: [-1.893793110220918e+19], where: gMQ}
        float32/gradients/reverse-x-wide: {failing: 196/1751, ulp: inf, at: [-1.893793110220918e+19], where: gMQ}
        float32/gradients/second-x-wide: {failing: 196/1751, ulp: inf, at: [-1.893793110220918e+19], where: gMQ}
        float64/gradients/forward-x-wide: {failing: 178/1740, ulp: inf, at: [-1.4528266316418515e+154], where: gLI}
        float64/gradients/reverse-x-wide: {failing: 178/1740, ulp: inf, at: [-1.4528266316418515e+154], where: gLI}
        float64/gradients/second-x-wide: {failing: 178/1740, ulp: inf, at: [-1.4528266316418515e+154], where: gLI}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float32/values/binades: {failing: 12/12288, ulp: 8.35e+06, at: [-1.849452665002944e+19], where: ACwIw}
        float32/values/overflow: {failing: 391/512, ulp: 8.38e+06, at: [-1.846201629021936e+19], where: BgAYc}
        float64/values/binades: {failing: 1/12288, ulp: 1.53e+15, at: [-1.7281077770662098e+154], where: AC7c}
        float64/values/overflow: {failing: 356/512, ulp: 4.5e+15, at: [-1.3420730372997448e+154], where: AhgFk}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 6/1751, ulp: 1.25e+07, at: [13.079055786132812]}
        float64/gradients/second-x-wide: {failing: 8/1740, ulp: 8.76e+15, at: [37.61328647443179], where: AC2x}
  log_softmax:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float16/values/binades: {failing: 16/512, ulp: 132, at: [[-0.55859375, -6.86328125, -18.859375]], where: AtQbQMKC0RBBAgSx8Lw, bits: 23}
        float16/values/dominant: {failing: 15/512, ulp: 173, at: [[0.0, -7.01953125, -67.875]], where: AzwLUG80QweQnHTwJk, bits: 33}
        float32/gradients/forward-x-wide: {failing: 4/1792, ulp: 519000, at: [[0.0, -16.314632415771484, -14.796234130859375]], where: AJfBPEQ, bits: 6}
        float32/gradients/reverse-x-wide: {failing: 4/1792, ulp: 519000, at: [[0.0, -16.314632415771484, -14.796234130859375]], where: AJfBPEQ, bits: 6}
        float32/gradients/second-x-wide: {failing: 2/1792, ulp: 1.24e+06, at: [[0.0, -15.849030494689941, -586.9065551757812]], where: AKvBL, bits: 7}
        float32/values/binades: {failing: 4/512, ulp: 343000, at: [[15.902397155761719, -4.530970274789574e+35, -4.2089202144942153e-16]], where: AXkCzA+I, bits: 25}
        float32/values/dominant: {failing: 62/512, ulp: 1.43e+06, at: [[-10.046707153320312, -26.081567764282227, -31.664264678955078]], where: EQUXFwRQbpxEUjX9u9WRq7LHxdQpDyHSw3CEIyzzw1Gwggj, bits: 308}
        float64/gradients/forward-x-wide: {failing: 4/1792, ulp: 5.39e+14, at: [[-24.07977953286143, -117.38090236590486, -58.13492765396073]], where: ATMBGwp, bits: 41}
        float64/gradients/reverse-x-wide: {failing: 4/1792, ulp: 5.39e+14, at: [[-24.07977953286143, -117.38090236590486, -58.13492765396073]], where: ATMBGwp, bits: 41}
        float64/gradients/second-x-wide: {failing: 3/1792, ulp: 2.58e+14, at: [[-24.07977953286143, -117.38090236590486, -58.13492765396073]], where: ATMDhDk, bits: 25}
        float64/values/binades: {failing: 2/512, ulp: 104000, at: [[-12.268691668226536, -1.831469282041647e-157, -5.958557666887474e+39]], where: AQMAiM, bits: 13}
        float64/values/dominant: {failing: 126/512, ulp: 5.07e+14, at: [[0.0, -34.52852132428449, -308.0040043627173]], where: LF1GLH3oks0k1T9xqFyLJRLmVESTk0dtPJVaZGmsVrU0SgSTIVOlKhE89RURCsIaHyyxcnEI, bits: 1681}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 1/512, ulp: 104, at: [[-5.578295407889768e+22, 1.6717071917281207e-31, -5.375]], where: B1}
        bfloat16/values/dominant: {failing: 11/512, ulp: 126, at: [[-12.8125, -508.0, -7.28125]], where: BNAREJVBZsDHBJ}
        float16/values/binades: {failing: 7/512, ulp: 866, at: [[-0.005191802978515625, -0.0001983642578125, 8.171875]], where: Alx8FUCpAqwJEGU}
        float16/values/dominant: {failing: 17/512, ulp: 860, at: [[0.0, -521.5, -7.4765625]], where: BDBhwMCHQZ023BHB7Aww}
        float32/gradients/forward-x-wide: {failing: 4/1792, ulp: 6.97e+06, at: [[0.0, -15.748275756835938, -21.074697494506836]], where: AVcDZAiQ/}
        float32/gradients/reverse-x-wide: {failing: 4/1792, ulp: 6.97e+06, at: [[0.0, -15.748275756835938, -21.074697494506836]], where: AVcDZAiQ/}
        float32/gradients/second-x-wide: {failing: 3/1792, ulp: 2.77e+06, at: [[0.0, -15.748275756835938, -21.074697494506836]], where: AVcDZAiQ}
        float32/values/dominant: {failing: 7/512, ulp: 7.13e+06, at: [[0.0, -16.495290756225586, -54.470394134521484]], where: AkQXQhBcgPsOw}
        float64/gradients/second-x-wide: {failing: 1/1792, ulp: 2e+15, at: [[0.0, -51.95584048185346, -36.394227038618716]], where: AJ5}
        float64/values/dominant: {failing: 1/512, ulp: 1.11e+15, at: [[-39.175887762347685, -97.37717283526626, -74.30033676169548]], where: ASM}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 9/512, ulp: 236, at: [[-64.0, 5.625, 7.528699885739343e-16]], where: A83D0DBA0QTQ}
        bfloat16/values/dominant: {failing: 148/512, ulp: 256, at: [[-648.0, 0.0, -22.875]], where: UR6yTaFSz1/ET1Fs00qJUTLRLL06crqWkr9JPTSK3NLywjcnF1CM8kRESyQrE8KpQtJGSRqyxUk}
        float16/values/binades: {failing: 6/512, ulp: 2040, at: [[-211.25, 0.5498046875, 8.1796875]], where: BPA2wF5Aus}
        float16/values/dominant: {failing: 23/512, ulp: 2040, at: [[-35.65625, 0.0, -7.6328125]], where: FREDDUNwrC0kEyvSNHwrEQ3A9wVw}
        float32/gradients/forward-x-wide: {failing: 17/1792, ulp: 1.68e+07, at: [[0.0, -123.86113739013672, -17.738452911376953]], where: AQcZUOwNdQhG3Lx0KRckApa}
        float32/gradients/reverse-x-wide: {failing: 17/1792, ulp: 1.68e+07, at: [[0.0, -123.86113739013672, -17.738452911376953]], where: AQcZUOwNdQhG3Lx0KRckApa}
        float32/gradients/second-x-wide: {failing: 17/1792, ulp: 1.68e+07, at: [[0.0, -123.86113739013672, -17.738452911376953]], where: AQcZUOwNdQhG3Lx0KRckApa}
        float32/values/binades: {failing: 3/512, ulp: 1.66e+07, at: [[-67.94026947021484, -3526216122368.0, 4.097551373633059e-31]], where: A4wFlDU}
        float32/values/dominant: {failing: 95/512, ulp: 1.66e+07, at: [[-85.64199829101562, -131.19345092773438, -29.48198890686035]], where: SVwh1tSyXc8TXaPzfpcr5Uu/ftpq03EwnJN1ExMECGxPLDELQrLLoIxMfScsTGwlU}
        float64/gradients/forward-x-wide: {failing: 18/1792, ulp: 8.87e+15, at: [[-7.8589743825615574, -301.59348282095675, -255.04031833518042]], where: A1w3HxHUbUCdVRUJTwrCtwj}
        float64/gradients/reverse-x-wide: {failing: 18/1792, ulp: 8.87e+15, at: [[-7.8589743825615574, -301.59348282095675, -255.04031833518042]], where: A1w3HxHUbUCdVRUJTwrCtwj}
        float64/gradients/second-x-wide: {failing: 18/1792, ulp: 8.87e+15, at: [[-7.8589743825615574, -301.59348282095675, -255.04031833518042]], where: A1w3HxHUbUCdVRUJTwrCtwj}
        float64/values/dominant: {failing: 98/512, ulp: 9.01e+15, at: [[-272.1415383402924, -26.27611292865681, -178.0760094110281]], where: rZqpJb1aT1TJ0jNVZCaxFE1Jevo1yXCcNzzSckTD88KVUIQ7c86FSXw+hUdLIgTQ}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/values/binades: {failing: 15/512, ulp: 612, at: [[0.18798828125, -8352.0, -10.03125]], where: BzE6BpFwCEQyhPc}
        float16/values/dominant: {failing: 37/512, ulp: 1050, at: [[-48.5625, -240.375, -58.25]], where: PBHwVwWSSTVPwwgutCFBZAiSw7EwQRkKwWV}
        float32/values/binades: {failing: 2/512, ulp: 1.56e+07, at: [[1.1722217583887033e-38, 30.57705307006836, -8.078430996192462e-39]], where: AckE0}
  logaddexp:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 16/1913, ulp: 879000, at: [12861747.0, 12861747.0], where: AbXwBomUA+MLwOdw, bits: 45}
        float32/gradients/second-y-wide: {failing: 10/1913, ulp: 1.05e+06, at: [-0.007612533867359161, 13.941731452941895], where: AbXwPMAsUAZ9AVlw, bits: 35}
        float64/gradients/second-x-wide: {failing: 22/1913, ulp: 4.06e+14, at: [0.0, -35.7215250289911], where: ACD4QALjAX0RGQ, bits: 166}
        float64/gradients/second-y-wide: {failing: 7/1913, ulp: 2.13e+13, at: [-5.3925493500036605, 23.361104049358147], where: AIfLCkDTACWT, bits: 54}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 3/1913, ulp: 2.9e+06, at: [0.0, -16.256874084472656], where: AFFwDLc}
        float32/gradients/second-y-wide: {failing: 1/1913, ulp: 3.91e+06, at: [-19.929574966430664, -5.6436767578125], where: AJN}
        float64/gradients/second-x-wide: {failing: 3/1913, ulp: 5.97e+15, at: [0.0, -37.31956200158258], where: AFGwDHo}
        float64/gradients/second-y-wide: {failing: 2/1913, ulp: 1.4e+15, at: [-1894.7587696370051, -1866.1088573277711], where: AIDw}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 122/1913, ulp: 1.66e+07, at: [0.0, -57.25971221923828], where: AWovUIw3wUqgCHQKhQCtA9APYcZJIjxUGksXLw/CXQw}
        float32/gradients/second-y-wide: {failing: 65/1913, ulp: 1.66e+07, at: [-25.02802276611328, 7.278458595275879], where: AWovUIw9TCkG0ZMnFiACkoBCwBW8DISUE1Q1CXQw}
        float64/gradients/second-x-wide: {failing: 159/1913, ulp: 8.98e+15, at: [0.0, -560.4720468731047], where: AJowCliwCQAcADAoCQYDWav7Orqss}
        float64/gradients/second-y-wide: {failing: 53/1913, ulp: 8.96e+15, at: [-21.22843813559266, 30.475590285335976], where: AILWqlsnm0QDMQAkxQBiZAN4oFr}
  logit:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 312/4096, ulp: 13.1, at: [0.490234375], where: ADiogQIAkCBAgQIECBAgIBACYB, bits: 211}
        bfloat16/values/exhaustive: {failing: 30/65280, ulp: 13.1, at: [0.490234375], where: AAF8ycT/0jk, bits: 21}
        bfloat16/values/near-a-half: {failing: 661/2048, ulp: 13.1, at: [0.490234375], where: AygIIALEgEu, bits: 649}
        float16/values/everyday: {failing: 379/4096, ulp: 135, at: [0.498291015625], where: ADg/OysRJG6UqJE2wlCupEy9fOvvaW+VqWp+GrEgkMOMYQQxDEMQi, bits: 384}
        float16/values/exhaustive: {failing: 306/63488, ulp: 135, at: [0.498291015625], where: AAFmEc/Lzy8svcssTfdxMK/9Lf/9//9//l+X5/hezhJnbImmml, bits: 305}
        float16/values/near-a-half: {failing: 1230/2048, ulp: 135, at: [0.498291015625], where: YYbRjBshTkggKQSIOASUOAYwBiQBmA8DwJhYODgyJGihAsQw, bits: 2791}
        float32/values/binades: {failing: 1/12288, ulp: 19, at: [0.49469730257987976]}
        float32/values/dense: {failing: 9/16384, ulp: 1420, at: [0.5000507831573486], where: AAYkjw, bits: 14}
        float32/values/everyday: {failing: 45/4096, ulp: 1040, at: [0.49978873133659363], where: AD8VXPpplRHa, bits: 50}
        float32/values/near-a-half: {failing: 1399/2048, ulp: 1.05e+06, at: [0.4999997913837433], where: B7V3VJRMU2mRHkepJHSfZLluSSuTqIb5rhGEZ4iIuIhiAXqHmkiMjRCIyI0iSFMYgg5DHIYwkaPAL2AVeCSEY+SHpYWhCTubq4hCZIqYiI5Xaw, bits: 6648}
        float64/values/dense: {failing: 13/16384, ulp: 95.5, at: [0.5001982911421448], where: AAYkiw, bits: 6}
        float64/values/everyday: {failing: 42/4096, ulp: 674, at: [0.4997320754599828], where: AD8USnIniKa, bits: 42}
        float64/values/near-a-half: {failing: 1792/2048, ulp: 5.63e+14, at: [0.4999999999999996], where: Did2tLsvpZ60JRYWiYyAMEoiRKqyNZbREyEKUBKgC642KjLuF6ZZCM, bits: 25164}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 24/4096, ulp: 64.1, at: [0.498046875], where: AD4ogMCBAg}
        bfloat16/values/exhaustive: {failing: 3/65280, ulp: 64.1, at: [0.498046875], where: AAF89Xw}
        bfloat16/values/near-a-half: {failing: 321/2048, ulp: 64.1, at: [0.498046875], where: BkDMBqgZQECAqQ}
        float16/values/everyday: {failing: 3/4096, ulp: 513, at: [0.499755859375], where: AD/r}
        float16/values/exhaustive: {failing: 2/63488, ulp: 513, at: [0.499755859375], where: AAFn/c}
        float16/values/near-a-half: {failing: 160/2048, ulp: 513, at: [0.499755859375], where: AE7A7AlAZQ}
        float32/values/near-a-half: {failing: 44/2048, ulp: 4.2e+06, at: [0.4999999701976776], where: AHRBIJho}
        float64/values/near-a-half: {failing: 26/2048, ulp: 2.26e+15, at: [0.49999999999999994], where: AHziBIS}
  logsumexp:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float16/values/binades: {failing: 8/512, ulp: 177, at: [[-467.0, -4.55859375, -0.0086517333984375]], where: cJQnwRcs, bits: 13}
        float16/values/dominant: {failing: 16/512, ulp: 154, at: [[-209.375, -6.31640625, 0.0]], where: CMGUCVXBzBNNa8GECLDcEc, bits: 81}
        float16/values/near-zero: {failing: 2/1024, ulp: 2.82, at: [[-0.2802734375, -0.77392578125, -2.900390625, -0.994140625]]}
        float32/gradients/second-x-wide: {failing: 6/2304, ulp: 361000, at: [[0.0, -13.50363540649414, -219.58497619628906]], where: AIpBHB9, bits: 5}
        float32/values/binades: {failing: 1/512, ulp: 115, at: [[-2.51164295655053e+25, -0.00011247540533076972, -20.906396865844727]], where: BH}
        float32/values/dominant: {failing: 68/512, ulp: 1.05e+06, at: [[-16.006563186645508, 0.0, -675.5863647460938]], where: H3F9y1Go8yFyQtPPPOlD0csmyNc0n+tdJSxEIw7CEG0OLMssXD8ks80, bits: 522}
        float64/gradients/second-x-wide: {failing: 10/2304, ulp: 1.99e+14, at: [[0.0, -33.604001519679784, -607.2139615888664]], where: ATsKQExCEAMwbck, bits: 105}
        float64/values/dominant: {failing: 112/512, ulp: 4.63e+14, at: [[-35.403176915779866, -96.16505139946784, 0.0]], where: IsKyzcf8cs13NUkdV8yEdT17SSb9esipVUnrLMhcRcXEounV6F1UPI0Qv1PFTSS/PVxMT3FOlPN, bits: 1766}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 2/512, ulp: 197, at: [[-8.088905766426391e-32, -37.0, -3.3551817223910195e+17]], where: Ac0DH}
        bfloat16/values/dominant: {failing: 14/512, ulp: 126, at: [[-5.53125, 0.0, -239.0]], where: HwWQpBxCsCwYVB3ARc}
        float16/values/binades: {failing: 1/512, ulp: 120, at: [[0.0017957687377929688, -6.02734375, -1002.5]], where: AKx}
        float16/values/dominant: {failing: 20/512, ulp: 920, at: [[-10.5546875, 0.0, -7.578125]], where: ERMCPcGMCYhcd0g/GQeSQnDUZBZ}
        float32/gradients/second-x-wide: {failing: 6/2304, ulp: 3.99e+06, at: [[283.5466003417969, 267.2229309082031]], where: AI9BjGQAylw}
        float32/values/binades: {failing: 1/512, ulp: 1.7e+07, at: [[-5.1869717022689276e-30, -65.14640045166016, -4.461468906250288e+37]], where: AYU}
        float32/values/dominant: {failing: 7/512, ulp: 4.19e+06, at: [[0.0, -102.41181182861328, -15.537888526916504]], where: BJAyQRQ51AIb}
        float64/gradients/second-x-wide: {failing: 1/2304, ulp: 1.6e+15, at: [[-7.3863976285750965, -149.89058186777143, -43.69934299066561]], where: AVc}
        float64/values/dominant: {failing: 3/512, ulp: 1.64e+15, at: [[-36.24367916006868, -282.34807297494746, 0.0]], where: AmQJ6}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/values/dominant: {failing: 148/512, ulp: 256, at: [[0.0, -30.5, -400.0]], where: XJESS36pc+tIRSEWyxUv1T9LenmVy12l9om6IlbK1kpLaz8VxNInrVSoRck3EyIsUv3y6Pac8jJJNERNX3PJEr}
        float16/values/dominant: {failing: 17/512, ulp: 1920, at: [[0.0, -7.69140625, -109.1875]], where: A0QUTQhB6lr3BlBBLAiQKc}
        float32/gradients/second-x-wide: {failing: 44/2304, ulp: 1.68e+07, at: [[-17.042314529418945, -210.5657501220703, -42.40281677246094]], where: ApwQwSQM9fUZEoIRkJSQhAK2gAnU7++TZVHyQ}
        float32/values/dominant: {failing: 83/512, ulp: 1.67e+07, at: [[0.0, -121.57535552978516, -31.893871307373047]], where: FISlEyTc0VUkI9TuRXSVX3JyRL9SE/KugIsTCcbPHSxcIfNcVX3NwRpXUyw9J}
        float64/gradients/second-x-wide: {failing: 65/2304, ulp: 9e+15, at: [[0.0, -545.2986257487185, -143.1952606711059]], where: A3wYzQ5B9c9yxt3HRKLCcIT0gAyJ0+5JJIiP}
        float64/values/dominant: {failing: 71/512, ulp: 8.93e+15, at: [[0.0, -80.41422146702662, -776.6207860555517]], where: F0v9yRza1cn818nJdXEUqN8QXAyIskSnUKxsXCck8TLExk8fGIZNcIwl}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/values/dominant: {failing: 28/512, ulp: 986, at: [[-9.7421875, -797.5, 0.0]], where: GwSQxEw/ApVdpIQvBjBlCkHtwdSQr}
  matmul:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float64/values/fused: {failing: 1/1, ulp: 1.16e+16, at: [], case: "(2, 3) with (3, 16385)", where: w}
  max:
    missing-nan:
      seen: jax 0.10.2
      cells:
        float32/edges/one-nan: {failing: 1/6, ulp: inf, at: [], case: "(1, 4097)", where: N}
        float64/edges/one-nan: {failing: 1/2, ulp: inf, at: [], case: "(1, 4097)", where: U}
  min:
    missing-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/one-nan: {failing: 1/2, ulp: inf, at: [], case: "(1, 4097)", where: U}
        float16/edges/one-nan: {failing: 1/2, ulp: inf, at: [], case: "(1, 4097)", where: U}
        float32/edges/one-nan: {failing: 1/6, ulp: inf, at: [], case: "(1, 4097)", where: N}
        float64/edges/one-nan: {failing: 1/2, ulp: inf, at: [], case: "(1, 4097)", where: U}
  mish:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float16/values/exhaustive: {failing: 401/63488, ulp: 7.8, at: [-14.9296875], where: AAYGEKMYwkZseKGCRZxBxJjGMU7OzMpCsjIyNsiImiJp2mkmkkldJXVVSqq1Wtdcnyf//yfXXVVVUklJJKzlOczJd3X, bits: 277}
        float32/gradients/second-x-core: {failing: 1/256, ulp: 651000, at: [6.918792724609375]}
        float32/gradients/second-x-wide: {failing: 1/1305, ulp: 325000, at: [6.625747203826904], where: AFaw}
        float64/gradients/second-x-wide: {failing: 5/1305, ulp: 3.75e+13, at: [17.194802117842194], where: AFal, bits: 48}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float16/values/exhaustive: {failing: 108/63488, ulp: 8.34, at: [-17.328125], where: AAX1YcDoXDoYDAwNs}
        float64/gradients/second-x-wide: {failing: 1/1305, ulp: 4.44e+16, at: [18.6840893693733], where: AFdQ}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 2/38, ulp: inf, at: [-inf], where: o}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float16/edges/specials: {failing: 2/38, ulp: inf, at: [-inf], where: o}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float32/edges/specials: {failing: 2/38, ulp: inf, at: [-inf], where: o}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float32/gradients/second-x-wide: {failing: 114/1305, ulp: inf, at: [2.823136988105721e+38], where: ACVAHI}
        float64/edges/specials: {failing: 2/38, ulp: inf, at: [-inf], where: o}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float64/gradients/second-x-wide: {failing: 113/1305, ulp: inf, at: [1.5521353997683318e+308], where: ACVIHE}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/values/exhaustive: {failing: 9/65280, ulp: 245, at: [-90.5], where: AAeZIk}
        float32/gradients/forward-x-wide: {failing: 39/1305, ulp: 1.61e+07, at: [-88.09257507324219], where: AYoX}
        float32/gradients/reverse-x-wide: {failing: 33/1305, ulp: 1.61e+07, at: [-88.09257507324219], where: AYoR}
        float32/gradients/second-x-core: {failing: 7/256, ulp: 1.45e+07, at: [8.194106101989746], where: Ac6}
        float32/gradients/second-x-wide: {failing: 91/1305, ulp: 1.68e+07, at: [-87.33756256103516], where: AYwQAPADk}
        float32/values/binades: {failing: 1/12288, ulp: 9.98e+06, at: [-88.8782958984375], where: ABUR}
        float32/values/dense: {failing: 22/16384, ulp: 1.63e+07, at: [-89.08698272705078], where: ADIgW}
        float32/values/large: {failing: 47/2048, ulp: 1.68e+07, at: [-87.65399932861328], where: AXQLw}
        float32/values/last-stretch: {failing: 772/2048, ulp: 1.68e+07, at: [-89.75438690185547], where: DIAwQ}
        float64/gradients/forward-x-wide: {failing: 55/1305, ulp: 8.84e+15, at: [-710.5333330115886], where: ATQLQ}
        float64/gradients/reverse-x-wide: {failing: 51/1305, ulp: 8.84e+15, at: [-710.5333330115886], where: ATQKQ}
        float64/gradients/second-x-wide: {failing: 128/1305, ulp: 8.89e+15, at: [314.30598036994814], where: ATQKQD8ATQ}
        float64/values/dense: {failing: 5/16384, ulp: 8.7e+15, at: [-710.1445872252518], where: AFwl}
        float64/values/large: {failing: 10/2048, ulp: 8.28e+15, at: [-710.1945067867601], where: B8K}
        float64/values/last-stretch: {failing: 749/2048, ulp: 9e+15, at: [-710.8050960864862], where: A7AC7Q}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/values/exhaustive: {failing: 99/63488, ulp: 8.55, at: [-17.34375], where: AAXu4N}
  mod:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-y-wide: {failing: 32/1123, ulp: 787000, at: [-5.317423343658447, 0.3127896189689636], where: AQfLBVLERMZciVRlQWQpcXAORExUIoFU6FRnDUs, bits: 211}
        float32/gradients/reverse-y-wide: {failing: 32/1123, ulp: 787000, at: [-5.317423343658447, 0.3127896189689636], where: AQfLBVLERMZciVRlQWQpcXAORExUIoFU6FRnDUs, bits: 211}
        float64/gradients/forward-y-wide: {failing: 22/1123, ulp: 4.23e+14, at: [-3.951641240114337, -0.2634427493409558], where: AXnDURJfBitQlxECRANBLBhGwrEwJM, bits: 480}
        float64/gradients/reverse-y-wide: {failing: 22/1123, ulp: 4.23e+14, at: [-3.951641240114337, -0.2634427493409558], where: AXnDURJfBitQlxECRANBLBhGwrEwJM, bits: 480}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 10/4096, ulp: 326, at: [3.7775987886801236e+32, -2.9938371747505135e-38], where: AlQH6gBt0Ab5AIlA9QBwkA//}
        float32/gradients/forward-y-wide: {failing: 3/1123, ulp: 6.3e+06, at: [-39.43471145629883, -13.144904136657715], where: AY8DBAEMw}
        float32/gradients/reverse-y-wide: {failing: 3/1123, ulp: 6.3e+06, at: [-39.43471145629883, -13.144904136657715], where: AY8DBAEMw}
        float32/values/binades: {failing: 8/4096, ulp: 1.69e+07, at: [487422918656.0, -4.718495909586611e-38], where: AlQENAE3IB/QAsegBvE}
        float64/gradients/forward-y-wide: {failing: 3/1123, ulp: 8.45e+14, at: [5.756727601646914, -0.6396364001829905], where: AI7APpAQM}
        float64/gradients/reverse-y-wide: {failing: 3/1123, ulp: 8.45e+14, at: [5.756727601646914, -0.6396364001829905], where: AI7APpAQM}
        float64/values/binades: {failing: 2/4096, ulp: 9.81e+15, at: [5.928103795263515e+267, -9.685585023658082e-308], where: AB11AQ8}
  ndtr:
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float64/gradients/second-x-wide: {failing: 6/1296, ulp: 7.62e+15, at: [-37.61698575344966], where: AIog}
  norm:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/tiny: {failing: 2/2, ulp: 252, at: [], case: "(1, 1)", where: o, bits: 13}
        float16/values/tiny: {failing: 2/2, ulp: 461, at: [], case: "(1, 9)", where: o, bits: 13}
        float32/values/tiny: {failing: 5/6, ulp: 1.66e+07, at: [], case: "(1, 2)", where: RQ, bits: 76}
        float64/values/tiny: {failing: 2/2, ulp: 6.99e+15, at: [], case: "(1, 3)", where: o, bits: 85}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        bfloat16/values/huge: {failing: 2/2, ulp: inf, at: [], case: "(1, 1)", where: o}
        float16/values/huge: {failing: 2/2, ulp: inf, at: [], case: "(1, 3)", where: o}
        float32/values/huge: {failing: 5/6, ulp: inf, at: [], case: "(1, 2)", where: RQ}
        float64/values/huge: {failing: 2/2, ulp: inf, at: [], case: "(1, 3)", where: o}
  poch:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 133/2048, ulp: 24.3, at: [1.5205614545266144e-12, 4.107825191113079e-14], where: AEhdQS7BfPDC1SBWsySC0iMgYSwjJfsGqGVcVLEIF1yz1Gc9TQWxkfJEQXf8kJW1IgZIEfwXw, bits: 137}
        bfloat16/values/everyday: {failing: 130/8192, ulp: 23.1, at: [11.875, 2.171875], where: AAqrwGRAT6wEYwGXVcBjU6ZAFCr3ASaSckBGpcBr7VoBdvbATkkBFJ3FQ, bits: 109}
        bfloat16/values/large-x: {failing: 6/4096, ulp: 18.9, at: [21.75, 0.625], where: B7cks, bits: 9}
        bfloat16/values/near-zeros: {failing: 2/1024, ulp: 14.6, at: [-12.3125, 0.03173828125]}
        bfloat16/values/negative: {failing: 33/2048, ulp: 25.2, at: [27.75, -0.423828125], where: ACGcAmsBrcBY8BXEU, bits: 23}
        bfloat16/values/small: {failing: 338/2048, ulp: 10.5, at: [0.00013446807861328125, 0.0001735687255859375], where: RaHcsKwSy99TQSw5LLD8GycLwIkDNJLAnxqUCPUClzzpR6Bvosk0bSB9F3EScCZAU0, bits: 85}
        bfloat16/values/whole-both: {failing: 4/512, ulp: 24, at: [15.0, 2.0], where: ANxw, bits: 3}
        bfloat16/values/whole-m: {failing: 33/2048, ulp: 23.4, at: [-14.875, -2.0], where: AoQFHwhwE9A/wBx8AhM, bits: 15}
        float16/edges/specials: {failing: 3/361, ulp: 3.93, at: [6.103515625e-05, 6.103515625e-05]}
        float16/values/binades: {failing: 105/2048, ulp: 155, at: [-10.5078125, 0.3037109375], where: ALFXDcBQwFFIiSwIPXU0A0U1ScCGTFVEQfR8DDA+80CZ, bits: 56}
        float16/values/everyday: {failing: 58/8192, ulp: 25.5, at: [8.40625, 0.59814453125], where: AApPIBfoBV6AUvrJATzSUV, bits: 30}
        float16/values/near-zeros: {failing: 5/1024, ulp: 63.2, at: [-8.2109375, -2.1015625], where: AHMQ}
        float16/values/negative: {failing: 3/2048, ulp: 96, at: [-7.765625, -2.748046875], where: ACcs}
        float16/values/small: {failing: 356/2048, ulp: 12.2, at: [0.00016427040100097656, 0.00016427040100097656], where: SyQtBtVaokkZJB1FL1zQINMCxcsCnyIbJAjzVLPB7qjXLUdBtExCLB/U31AnoRVo8CVKi1w, bits: 105}
        float16/values/whole-m: {failing: 7/2048, ulp: 97.3, at: [-10.578125, 3.0], where: AFeQ}
        float32/edges/specials: {failing: 6/361, ulp: 52, at: [1.1754943508222875e-38, 1.1754943508222875e-38], where: A+8C7Fw, bits: 7}
        float32/gradients/forward-x-wide: {failing: 3/2281, ulp: 690000, at: [-2.954787248210522e-10, 2.33298814057844e-16], where: AHcQEF, bits: 9}
        float32/gradients/reverse-x-wide: {failing: 3/2281, ulp: 690000, at: [-2.954787248210522e-10, 2.33298814057844e-16], where: AHcQEF, bits: 9}
        float32/values/binades: {failing: 55/2048, ulp: 87.3, at: [-1.2933219156237154e-37, -5.402450762978048e-29], where: AGIQKqIxloAhUTUC1AxQ, bits: 19}
        float32/values/everyday: {failing: 116/8192, ulp: 244, at: [27.392606735229492, 2.4672579765319824], where: AAu+wFrAWSLAWJQFe3wFZxM0BQpbwFXkJAVatrLAUdbc, bits: 84}
        float32/values/far-negative: {failing: 1/1024, ulp: 136, at: [-33.32649230957031, 0.005617030896246433], where: AHyw}
        float32/values/large-x: {failing: 13/4096, ulp: 222, at: [33.78315734863281, 0.6999226212501526], where: BdJUQsR, bits: 13}
        float32/values/near-zeros: {failing: 2/1024, ulp: 46.3, at: [-14.32789134979248, 0.013150342740118504]}
        float32/values/negative: {failing: 14/2048, ulp: 173, at: [23.54752540588379, 0.12599629163742065], where: AFnQAiqgJ0DD, bits: 10}
        float32/values/small: {failing: 45/2048, ulp: 31, at: [0.00010262266005156562, 0.8303428292274475]}
        float32/values/whole-m: {failing: 29/2048, ulp: 255, at: [-27.69029426574707, 4.0], where: D1wKEKQA5t, bits: 8}
        float64/edges/specials: {failing: 12/361, ulp: 248, at: [2.2250738585072014e-308, 2.2250738585072014e-308], where: A+8X8CbF/w, bits: 30}
        float64/gradients/forward-x-wide: {failing: 1/2335, ulp: 4.3e+09, at: [1.1456342136735267e-93, -7.267397220532826e-104], where: ACCk}
        float64/gradients/reverse-x-wide: {failing: 1/2335, ulp: 4.3e+09, at: [1.1456342136735267e-93, -7.267397220532826e-104], where: ACCk}
        float64/values/binades: {failing: 230/2048, ulp: 720, at: [2.615953483322986e-280, 6.977731666448211e-281], where: APagLSwQ1BisEbycE5ZewlVksFTYhehfQjBsk1Xov26wX9E8yZbJ79kBYMRZDOSwaE+ghikwYrrDW/BjwQX, bits: 450}
        float64/values/everyday: {failing: 161/8192, ulp: 587, at: [49.30035868966309, 5.27361500056427], where: AAn5QBxUBbQFtEQFPNAV1TQFUtSXAVF8BXUiVcBSNKsBVrfUBUFXxKAT5kjSJpdRc, bits: 114}
        float64/values/far-negative: {failing: 2/1024, ulp: 1260, at: [-160.65789240925648, -2.0227400044157635]}
        float64/values/large-x: {failing: 119/4096, ulp: 1510, at: [137.6453888130034, 2.475902691247442], where: D0VX0JIq8RwbypzNCFnZUkuRErtWioKQ, bits: 176}
        float64/values/negative: {failing: 16/2048, ulp: 177, at: [26.786990784417597, 1.220828378322011], where: AHcwBJEBewKMDHw, bits: 9}
        float64/values/small: {failing: 47/2048, ulp: 26.4, at: [1.3915919055685004, 0.002217523308256706]}
        float64/values/whole-both: {failing: 3/512, ulp: 151, at: [20.0, 2.0]}
        float64/values/whole-m: {failing: 19/2048, ulp: 353, at: [-20.743826154234835, -9.0], where: BXAeU, bits: 3}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 8/361, ulp: 39, at: [-1.1754943508222875e-38, 3.0], where: A+8XLAlxfL}
        bfloat16/values/binades: {failing: 89/2048, ulp: 84, at: [1.608957892688006e-37, 4.092601131822876e-34], where: AFkwb0gtSKlBfbcI1f2kgYlSqsUzpEcF0npdRclya9wU3IQZKRN8GlMOrBtBR}
        bfloat16/values/everyday: {failing: 151/8192, ulp: 103, at: [28.625, 5.4375], where: AAx2QF9PAI6tWncBpzy6ELUfASt0iJVLUVJHwM7tNSc/FIEcCDEJKrcRS}
        bfloat16/values/large-x: {failing: 18/4096, ulp: 67, at: [32.5, 1.5390625], where: BPoTFxkknFQ}
        bfloat16/values/near-zeros: {failing: 4/1024, ulp: 34.2, at: [-16.625, -4.0625], where: ATk}
        bfloat16/values/negative: {failing: 19/2048, ulp: 92.1, at: [28.5, -8.5625], where: A6QAuRLAWMBVLLT}
        bfloat16/values/whole-both: {failing: 3/512, ulp: 25.2, at: [19.0, -3.0], where: ANpBx}
        bfloat16/values/whole-m: {failing: 74/2048, ulp: 96.8, at: [28.5, 4.0], where: D8ZNNInG1LJA0QUIV0gEqiQAkRMgEpPycnAS0ZkNIl}
        float16/values/near-zeros: {failing: 10/1024, ulp: 1070, at: [-9.1796875, -2.16796875], where: APZ0gWweQ}
        float16/values/negative: {failing: 2/2048, ulp: 389, at: [-10.796875, 0.0535888671875], where: AE2Q}
        float16/values/whole-m: {failing: 7/2048, ulp: 1540, at: [-8.3828125, -3.0], where: AEyQIvFyQIlw}
        float32/gradients/forward-x-wide: {failing: 1/2281, ulp: 2.54e+06, at: [-2.022351281993906e-06, 2.0418204887268088e-13], where: AHcw}
        float32/gradients/reverse-x-wide: {failing: 1/2281, ulp: 2.54e+06, at: [-2.022351281993906e-06, 2.0418204887268088e-13], where: AHcw}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 53/361, ulp: inf, at: [-1.0, 0.5], where: GcTwsQQQkVNxPLE/wLC/Aj/8T//J/8T//}
        bfloat16/edges/table: {failing: 4/47, ulp: inf, at: [-1.0, 3.0], where: BMkg}
        bfloat16/values/binades: {failing: 905/2048, ulp: inf, at: [58.25, 2.390625], where: HhWHwWhZBcGgLAUhtBQFoXh0KGWEFUZHKyJQmFQJAVAjhICWFgI95HtLwJSrvvAmhcCKFwIwXAihgCKN7Ws0kUqF1JJ8TCIcICsJh+CoSCWC0wKoLCgmIC0}
        bfloat16/values/everyday: {failing: 419/8192, ulp: inf, at: [38.0, 1.515625], where: AA7cXCWRITdR0VOjSslTo1yQrDSUswBgw}
        bfloat16/values/far-negative: {failing: 1002/1024, ulp: inf, at: [-49.75, 1.4296875], where: jkCmA+Z4FWDWAoIBV66udBK5duU}
        bfloat16/values/large-x: {failing: 4032/4096, ulp: inf, at: [54.0, 1.8515625], where: RNOQ+031VOIyOVVr0kiUlNykgA+B}
        bfloat16/values/near-zeros: {failing: 347/1024, ulp: inf, at: [-1.0, 1.828125], where: JWqyZNrVUySNyvyp7IQV11fJk6pHEcpC1dcqJVNdoTXW9VaLSz/LI/bFSxLRK6WieSvId2lJxMUk6Ku8laXt31ab3qhDVSySyazEMk216JLOhciEXJ9fES8tfKie2jMnSclS0yVUnFXdRiq+iM1opDo9IkSnpmUss5F1z1U/30hEs3rFRMiX}
        bfloat16/values/negative: {failing: 190/2048, ulp: inf, at: [-6.8125, -2.203125], where: IqSVyJvIsl1z3003SNtySIu0jy3VQjx9yc6dzIyFE1rRDovX8dCCERlRkRzVNpVLLdosRUnEZVHdrBNdx3Wn8FPEU1yTIkiLJJD8bcsNcPfNNaUbH3ySwTWiwUQSIlwTQT8FcFkDiiw}
        bfloat16/values/whole-both: {failing: 1/512, ulp: inf, at: [-2.0, 3.0], where: Aac}
        bfloat16/values/whole-m: {failing: 30/2048, ulp: inf, at: [-1.015625, -5.0], where: JU90iI8BLonAKJPckCfAsywIiBogYzwVQYwQRs}
        float16/edges/specials: {failing: 57/361, ulp: inf, at: [-1.0, 0.5], where: GcTwsQQQkVNxPLE/wLC/Aj//L//yf/y//8}
        float16/edges/table: {failing: 4/47, ulp: inf, at: [-1.0, 3.0], where: BMkg}
        float16/values/binades: {failing: 644/2048, ulp: inf, at: [14.859375, -2.705078125], where: Y8OAgGBskXKFsweSkiOoYMJq4iIiIuk5AgcCaUCeY0COJAlisCZwCDiIgBFi8KwfxhgJx8CWTAnHAmiAJhSuWKpBKaFKK4EvQFBAUQ}
        float16/values/everyday: {failing: 2005/8192, ulp: inf, at: [13.734375, 1.1435546875], where: AAwSOPjbjYdgVZYAcv}
        float16/values/far-negative: {failing: 1023/1024, ulp: inf, at: [-30.375, -1.5576171875], where: gCp4BW}
        float16/values/large-x: {failing: 4096/4096, ulp: inf, at: [26.625, 1.9541015625], where: gAQ}
        float16/values/near-zeros: {failing: 489/1024, ulp: inf, at: [-1.0, -1.3955078125], where: gEHg/ao4IZQjILplEJz3whJNERksVDvLdSaDUkQgVoSldzSQkQsXSN3VR3NGRt8qPPNUbJNdMulFpfU6UnJdckjFy9c8XIiJw}
        float16/values/negative: {failing: 901/2048, ulp: inf, at: [11.59375, 1.564453125], where: lgQsLA2ihcJnj4Kg4BFDoO1DwKsOwirVrTZYmIApQIcCvAIxAZdSlTiKMRVBTYLwSA4BDg7BABADIEYakBQHAUw}
        float16/values/whole-both: {failing: 106/512, ulp: inf, at: [-1.0, 3.0], where: AIVA9SAgEiSBxAj}
        float16/values/whole-m: {failing: 1010/2048, ulp: inf, at: [14.9765625, 1.0], where: hqcgJ5DRAIonhpQlhpAmwwSF0Gkyw4OhMgQ1wQhkozBhkRuvX6LAFqaKlsne5U0r+sK2QoOxpI4gNySBhA8hiBqQFhgJo}
        float32/edges/specials: {failing: 53/361, ulp: inf, at: [-1.0, 0.5], where: GcTwsQQQkVNxPLE/wLC/Aj/8T//J/8T//}
        float32/edges/table: {failing: 4/47, ulp: inf, at: [-1.0, 3.0], where: BOkg}
        float32/gradients/forward-m-core: {failing: 19/512, ulp: inf, at: [44.23664093017578, 3.5170605182647705], where: AOnGpstE5Ug}
        float32/gradients/forward-m-wide: {failing: 709/2281, ulp: inf, at: [0.0, 1.0], where: JzAnOBHgUoLBanjkeaNAQEbcdBtw/CsGNMKQpBqRMFUENRkl2UggJIOsMlET+hpS/2oihyB2LSNAnHAokAo/AXcB8QLdOTQlQon0rkRFJ4EWAjomeeKOHw}
        float32/gradients/forward-x-core: {failing: 19/512, ulp: inf, at: [44.23664093017578, 3.5170605182647705], where: AOnGpstE5Ug}
        float32/gradients/forward-x-wide: {failing: 758/2281, ulp: inf, at: [-1.0, 1.0], where: JzAko4WOCqBSgsFqeOR5o0HUJxEUs8JRtx1yxcxSdFSSw/CsSixi3p70wpCkIx00s5EwVRTFT9cSiXZSCAkg6xe6MamqakGlL/aiKHIMED4tI0B/wF3A8wP0C3Tk0MCifSuREUngRYCOiZ54o4f}
        float32/gradients/reverse-m-core: {failing: 13/512, ulp: inf, at: [44.23664093017578, 3.5170605182647705], where: AOnGpsRp0n}
        float32/gradients/reverse-m-wide: {failing: 636/2281, ulp: inf, at: [-1.0, 0.5], where: JzAnOBHgUoLBanjkeaWcBARtx0G3D8KwY0wpCkGpEwVQQ1GSXZSCAkg6wyURP6GlL/aiKAwQH/AXcAwafSuREUSj9RYKoCOiZ54o4f}
        float32/gradients/reverse-x-core: {failing: 13/512, ulp: inf, at: [44.23664093017578, 3.5170605182647705], where: AOnGpsRp0n}
        float32/gradients/reverse-x-wide: {failing: 710/2281, ulp: inf, at: [-1.0, 1.0], where: JzAko4WOCqBSgsFqeOR5pZwdQnERSzwlG3HXLFzFJ0VJLD8KxKLGLenvTCkKQjHTSzkTBVFMVP1xKJdlIICSDrF7oxqapqQaUv9qIocgwQPi0jQH/AXcAwafSuREUSj9RYKoCOiZ54o4f}
        float32/values/binades: {failing: 826/2048, ulp: inf, at: [480.3816223144531, -1.7465940713882446], where: CYZEhgEIYOGgSBphkFIZEhQKFmjKjxGKkkwiNAoBQCQMAohACaEgJnoTAoQMAXAihUCQFAJITAkhICYXnjooYEZ+LGB8SCgQCMwLDBsSDRAwMCM}
        float32/values/everyday: {failing: 422/8192, ulp: inf, at: [46.132911682128906, 1.6048215627670288], where: AA7wIvdIlaTVUT3bVVNeip9ySVVSd0hNSEVyxeAWw}
        float32/values/far-negative: {failing: 1008/1024, ulp: inf, at: [-45.014068603515625, 1.5390629768371582], where: gDyOa+dJFqlk5Q}
        float32/values/large-m: {failing: 58/1024, ulp: inf, at: [37.08722686767578, 15.798812866210938], where: AHgjOFKjpr}
        float32/values/large-x: {failing: 4035/4096, ulp: inf, at: [62.50571060180664, 1.9198071956634521], where: pXMlT9K/VEVenlzGaqv9U0ZYAPh}
        float32/values/near-zeros: {failing: 54/1024, ulp: inf, at: [-1.0, 3.6925716400146484], where: BNC0THwtBNFTXwJcH0F8EUsRF3KywS1LDFxcvDsMSTxbwVwawlJCEsPw/Cc880IwRQaQTw}
        float32/values/whole-both: {failing: 1/512, ulp: inf, at: [-2.0, 3.0], where: Aac}
        float64/edges/specials: {failing: 53/361, ulp: inf, at: [-1.0, 0.5], where: GcTwsQQQkVNxPLE/wLC/Aj/8T//J/8T//}
        float64/edges/table: {failing: 4/47, ulp: inf, at: [-1.0, 3.0], where: BQkg}
        float64/gradients/forward-m-wide: {failing: 621/2335, ulp: inf, at: [0.0, 1.0], where: GB0oDREJTfJJL1FcsBosClCacC1pE1DsI1BJ9ohNoKRENsIlHRC6FU/owgQnGoHoQAnoAZY65b9Lm+1Ct0AsJpZpISYIw}
        float64/gradients/forward-x-wide: {failing: 686/2335, ulp: inf, at: [-1.0, 1.0], where: GBK1xeGRQCoEJTfJJL1FcsCDDtMHKFzKiklSdsG3MzIRSX6KnBcjQjSEJ6RNQ7CCUqLIxExNohNoKRENsqumUmjaKpBVP6MGRSDJQ+EABvrrlv0ub7UK3QCwmlmkhJgj}
        float64/gradients/reverse-m-wide: {failing: 601/2335, ulp: inf, at: [-1.0, 3.0], where: GB0oDREJTfJJL1FcsBosClCacC1pE1DsI1BJ9ohNoKRENsIlHRC6FU/owgQnAssAb665b9Lm+1DoCvmlmkhJgj}
        float64/gradients/reverse-x-wide: {failing: 683/2335, ulp: inf, at: [-1.0, 1.0], where: GBK1xeGRQCoEJTfJJL1FcsCDDtMHKFzKiklSdsG3MzIRSX6KnBcjQjSEJ6RNQ7CCUqLIxExNohNoKRENsqumUmjaKpBVP6MGRSDJQ+EABvrrlv0ub7UOgK+aWaSEmCM}
        float64/values/binades: {failing: 914/2048, ulp: inf, at: [-415928025139.0911, 203.2941989876398], where: DAfYTBSF0FgTh1hsFAdKFAXBVBILliOlyUjz2sSiQqFgI4WAjhECYEgJe5Z66Ahm5qAlhcCMGQIgXAjBgCKeS5ZS96FXVyf3VWguEiAyHgkKCUSBUEgpYKEHWDs}
        float64/values/far-negative: {failing: 853/1024, ulp: inf, at: [-182.69520057441855, 1.4541644429806206], where: gDQLayJdxSVJoktQ}
        float64/values/large-x: {failing: 3867/4096, ulp: inf, at: [228.4505673806754, 1.8337907864727248], where: AQksltcJToydcktcfdSX8oAP}
        float64/values/near-zeros: {failing: 21/1024, ulp: inf, at: [-3.0, 1.7712877144059327], where: JcKQbQSRECLAT0FEFkCzNAR0bzwpAhyQJc0}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 1/2048, ulp: inf, at: [1.1988913903810543e-32, 46.5], where: ACVc}
        bfloat16/values/everyday: {failing: 201/8192, ulp: inf, at: [34.5, 1.328125], where: AA6JelvAoSa05FkuCE0RUlckvpWkkJip0aVkqdGuSFYaSlm}
        bfloat16/values/far-negative: {failing: 2/1024, ulp: inf, at: [-37.25, 3.46875], where: AH73}
        bfloat16/values/large-x: {failing: 3/4096, ulp: inf, at: [34.5, 2.828125], where: AwxkT}
        bfloat16/values/negative: {failing: 131/2048, ulp: inf, at: [6.3125, 29.75], where: ACe0CMwKQgCmNA6BgBM+F3A+Lg1}
        bfloat16/values/whole-both: {failing: 5/512, ulp: inf, at: [17.0, 19.0], where: AOwgSM}
        bfloat16/values/whole-m: {failing: 138/2048, ulp: inf, at: [28.5, 7.0], where: ADPV1dKsBDVRZkCICx1TNgSw}
        float16/values/binades: {failing: 6/2048, ulp: inf, at: [0.01062774658203125, 9.640625], where: AFsQKkIwBHsE0C3}
        float16/values/everyday: {failing: 475/8192, ulp: inf, at: [7.90234375, 1.7919921875], where: ATYVAVARAXA4BMhQBZDAFAPAWIvAVY2gFIJsBUHAWgoBRi1AVRAFIKAVCwFOUBfQFrACySwFYQBU9ZgPuiHcBRUGCQENEgmA9TApA10DRQL5yOBIoDDHxtxsOw}
        float16/values/near-zeros: {failing: 46/1024, ulp: inf, at: [-11.6875, 1.0390625], where: AKQ1RQRyhGsOX66pf0g}
        float16/values/negative: {failing: 23/2048, ulp: inf, at: [6.3203125, 3.7890625], where: AED5ALlkwC4LAtQJKAtkAmo}
        float16/values/whole-both: {failing: 7/512, ulp: inf, at: [7.0, 4.0], where: AJn8Few}
        float16/values/whole-m: {failing: 37/2048, ulp: inf, at: [7.9296875, 2.0], where: AEC6wKCkcAuRaAVaoCTIcCdRQ}
        float32/gradients/reverse-m-core: {failing: 6/512, ulp: inf, at: [31.23319435119629, 7.616069793701172], where: APdd0iQ}
        float32/gradients/reverse-m-wide: {failing: 58/2281, ulp: inf, at: [29.081850051879883, 7.0], where: AJ5AG7nAokAo8A20C3Tk0JUG30fqL}
        float32/gradients/reverse-x-core: {failing: 6/512, ulp: inf, at: [31.23319435119629, 7.616069793701172], where: APdd0iQ}
        float32/gradients/reverse-x-wide: {failing: 48/2281, ulp: inf, at: [29.081850051879883, 7.0], where: AJ5ACr0D9At05NDAbfR+os}
        float32/values/everyday: {failing: 192/8192, ulp: inf, at: [31.82398796081543, 3.878321647644043], where: AA6My91AjI2q/rsiJ+SSdguE3olxKqhKsmqmvRU+5JKqpO6QmpCK5Yv}
        float32/values/far-negative: {failing: 3/1024, ulp: inf, at: [-37.162330627441406, 3.1451621055603027], where: AH41J}
        float32/values/large-m: {failing: 78/1024, ulp: inf, at: [23.041269302368164, 12.240273475646973], where: B8gYjQeGBuUHIgHBwanB+gdMCDB2gFewQ1SbaSIYEn}
        float32/values/large-x: {failing: 2/4096, ulp: inf, at: [34.83700942993164, 3.651712417602539], where: A4xU}
        float32/values/negative: {failing: 125/2048, ulp: inf, at: [27.439943313598633, 7.730222225189209], where: ACizArbAoiQKgwCQEQJFhICePAhBcCGFs}
        float32/values/whole-both: {failing: 5/512, ulp: inf, at: [16.0, 20.0], where: AO1BCq}
        float32/values/whole-m: {failing: 139/2048, ulp: inf, at: [29.22539710998535, 7.0], where: ADFnApDAI6QSAhhoGtlh4FvICk}
        float64/gradients/reverse-m-wide: {failing: 5/2335, ulp: inf, at: [30.29914129204539, 144.72689777198474], where: ACUyAG33U}
        float64/gradients/reverse-x-wide: {failing: 3/2335, ulp: inf, at: [30.29914129204539, 144.72689777198474], where: ABAvdQ}
        float64/values/large-m: {failing: 23/1024, ulp: inf, at: [21.50238930719545, 153.10051385393456], where: B8gIEH8HyAX8A+yBP+kan}
        float64/values/large-x: {failing: 1/4096, ulp: inf, at: [171.00548280918974, 2.8591862156909453], where: Ack}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/values/far-negative: {failing: 2/1024, ulp: 207, at: [-33.75, -2.90625]}
        bfloat16/values/large-x: {failing: 4/4096, ulp: 236, at: [35.5, -1.59375], where: ClTxk}
        bfloat16/values/negative: {failing: 25/2048, ulp: 255, at: [-20.5, -15.3125], where: DkJQCvoBDQ}
        bfloat16/values/whole-m: {failing: 15/2048, ulp: 253, at: [-28.625, -6.0], where: o2tXXP8}
        float16/values/binades: {failing: 1/2048, ulp: 1980, at: [12.4921875, -3.607421875], where: ADX8}
        float16/values/near-zeros: {failing: 36/1024, ulp: 2050, at: [-11.3046875, -1.33203125], where: ANJOTBRuunBKsxH1Bgs}
        float16/values/negative: {failing: 11/2048, ulp: 1980, at: [11.9296875, -3.37109375], where: AEvxEC3AE3vAs7}
        float16/values/whole-both: {failing: 2/512, ulp: 1670, at: [11.0, -4.0], where: AMGg}
        float16/values/whole-m: {failing: 22/2048, ulp: 1980, at: [9.296875, -1.0], where: AEnV9QJq2gKUAREkvAqKw}
        float32/gradients/forward-m-wide: {failing: 16/2281, ulp: 1.68e+07, at: [-32.96125030517578, -1.966901421546936], where: AILSGwIRVArI}
        float32/gradients/forward-x-wide: {failing: 37/2281, ulp: 1.68e+07, at: [-18.18894386291504, -19.493532180786133], where: AIIixcCGRQKyAINA1wPRBaA0EVxWt1BLApwKkCv}
        float32/gradients/reverse-m-wide: {failing: 16/2281, ulp: 1.68e+07, at: [-32.96125030517578, -1.966901421546936], where: AILSGwIRVArI}
        float32/gradients/reverse-x-wide: {failing: 37/2281, ulp: 1.68e+07, at: [-18.18894386291504, -19.493532180786133], where: AIIixcCGRQKyAINA1wPRBaA0EVxWt1BLApwKkCv}
        float32/values/far-negative: {failing: 3/1024, ulp: 1.61e+07, at: [-33.70058822631836, -1.1457611322402954], where: AHk8Z}
        float32/values/large-x: {failing: 1/4096, ulp: 1.46e+07, at: [35.81996154785156, -2.1984403133392334], where: DU}
        float32/values/negative: {failing: 120/2048, ulp: 1.67e+07, at: [-22.426334381103516, -16.583171844482422], where: FBgCTQSAihNQIYUAkBECWIAqmAsEArc}
        float32/values/whole-m: {failing: 26/2048, ulp: 1.68e+07, at: [-28.08007049560547, -7.0], where: jboCUpg}
        float64/gradients/forward-x-wide: {failing: 25/2335, ulp: 8.85e+15, at: [-1.0033248199867748e-53, 4.756061972743652e-236], where: AHLoVA7kcRlLw8J}
        float64/gradients/reverse-x-wide: {failing: 25/2335, ulp: 8.85e+15, at: [-1.0033248199867748e-53, 4.756061972743652e-236], where: AHLoVA7kcRlLw8J}
        float64/values/far-negative: {failing: 1/1024, ulp: 7.53e+15, at: [-169.1978871654225, -2.1207970949914294], where: AGnQ}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/edges/specials: {failing: 33/361, ulp: inf, at: [5.960464477539063e-08, -1.0], where: CEsPIiD0sKf3zxPPVVKztR1Q}
        float16/values/binades: {failing: 413/2048, ulp: inf, at: [-122.0, -4.9233436584472656e-05], where: CQcAjki5QeJSRHUAm8BvE7sdejdfFJRX0EyQmWB/SRBEQGhwF2UXhUySck1VxEtIiJ}
        float16/values/near-zeros: {failing: 23/1024, ulp: 1840, at: [-11.0234375, -2.802734375], where: AOfpQfQaIuwXyQ}
        float16/values/negative: {failing: 24/2048, ulp: 1250, at: [-7.69921875, -4.41796875], where: AFfqgJKAvQDb1EcCbcpw}
        float16/values/whole-both: {failing: 8/512, ulp: 555, at: [11.0, -5.0], where: AL1n}
        float16/values/whole-m: {failing: 46/2048, ulp: 926, at: [-9.15625, -4.0], where: AEi8kCdqYCoTApQDgNK/wJiKqlArSQ}
        float32/values/binades: {failing: 6/2048, ulp: inf, at: [1.1740608224932832e-38, 52402.3125], where: AH3oC2Q}
    disagrees:
      seen: jax 0.10.2
      cells:
        bfloat16/agreement/jax-eager-core: {failing: 54/1639, ulp: inf, at: [28.75, 6.3125]}
        bfloat16/agreement/jax-eager-wide: {failing: 111/12118, ulp: inf, at: [23.125, 12.0]}
  polygamma:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float16/values/near-poles: {failing: 1/2048, ulp: 92.8, at: [1.0, -8.4140625], where: AGYQ}
        float16/values/negative: {failing: 2/2048, ulp: 82.3, at: [1.0, -8.40625], where: AHJo, bits: 2}
        float32/gradients/forward-x-wide: {failing: 1/1029, ulp: 501000, at: [1.0, -8.320155143737793]}
        float32/gradients/reverse-x-wide: {failing: 1/1029, ulp: 501000, at: [1.0, -8.320155143737793]}
        float32/values/high-n: {failing: 9/2048, ulp: 363000, at: [30.0, 15.313063621520996], where: ACDwk, bits: 58}
        float32/values/near-poles: {failing: 4/2048, ulp: 662000, at: [1.0, -9.000900268554688], where: AGEQBDsAQb, bits: 6}
        float32/values/negative: {failing: 8/2048, ulp: 994000, at: [1.0, -8.430770874023438], where: AHElAEGI, bits: 44}
        float64/gradients/forward-x-wide: {failing: 6/1134, ulp: 1.11e+14, at: [2.0, -8.265775475060991], where: AvVAPZJAZK, bits: 31}
        float64/gradients/reverse-x-wide: {failing: 6/1134, ulp: 1.11e+14, at: [2.0, -8.265775475060991], where: AvVAPZJAZK, bits: 31}
        float64/values/near-poles: {failing: 29/2048, ulp: 6.7e+14, at: [3.0, -8.989414799811154], where: AGNsdbCxAxAN1CDTDLAOggsgv, bits: 442}
        float64/values/negative: {failing: 107/2048, ulp: 4.27e+14, at: [2.0, -8.331269034345281], where: AHLyD4lHAOeFo0rAOoEEKEG, bits: 1557}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/huge-negative: {failing: 7/1024, ulp: 158, at: [1.0, -105.5], where: AFOUTc}
        bfloat16/values/near-poles: {failing: 218/2048, ulp: 1.38e+36, at: [2.0, -9.9375], where: AEAoOoOsKCAkJCMMMMkDLCQgSOEBYWcAzgwQPOEBpQHggsgeQPwowsWFTn}
        bfloat16/values/negative: {failing: 299/2048, ulp: 1.38e+36, at: [2.0, -10.0625], where: AEClFsShRBMUxBhCCMNx8UQWxMcxkPxkLsSxRCGKRmMomPhBEAOqGYkDoxDEIcxjKhDEFCBBcWg1MwqgihbOQVCaHxsFsJjWEw}
        float16/values/high-n: {failing: 7/2048, ulp: 45.5, at: [30.0, 15.9140625], where: ACHhw}
        float16/values/huge-negative: {failing: 81/1024, ulp: 2050, at: [1.0, -95.1875], where: AENLRKaaosmjRNrPLJEXJWiy/kO+q}
        float16/values/near-poles: {failing: 376/2048, ulp: 6.55e+06, at: [2.0, -8.5], where: AEBFF4wIOKCAoYIGFCAjCAgKjx4kGoQAaJAg2gluYIiUUJnCZMWJx4oeOCpQIhQGGceIEnCBwqIwiw0cJnCIgDCg}
        float16/values/negative: {failing: 850/2048, ulp: 110000, at: [2.0, -8.8515625], where: AEBnECjshCiBBkdCiiSlYoghCkIKLQsgogggliDDjDNjI+eOKMQwMCgOiyyVJMjzz7KhrUssVG9oRErFspCVujJUkQrRSFTIkW1IIK6EspGZi9ZbmRASGA4CTnEmGIc2QWYSjMUTEPMIyZSFxJDihByleYoxHZTYko0okwlCkc2cPl}
        float32/gradients/forward-x-wide: {failing: 223/1029, ulp: 1.97e+42, at: [0.0, -9.951986312866211], where: hKpYmioypsUnTcBZ9U0IklRlkTTInoidwEGprTjEiNWittEK7wM50IQhIqaJvI6olESAYU}
        float32/gradients/reverse-x-wide: {failing: 223/1029, ulp: 1.97e+42, at: [0.0, -9.951986312866211], where: hKpYmioypsUnTcBZ9U0IklRlkTTInoidwEGprTjEiNWittEK7wM50IQhIqaJvI6olESAYU}
        float32/values/high-n: {failing: 5/2048, ulp: 1.61e+07, at: [12.0, 825.235595703125], where: AFLMAxy}
        float32/values/huge-negative: {failing: 167/1024, ulp: 1.68e+07, at: [2.0, -7955.5400390625], where: AEUI8RcRdKieiKBIAIfdjYM}
        float32/values/near-poles: {failing: 604/2048, ulp: 1.32e+41, at: [2.0, -9.940027236938477], where: AEAihA8QEjDjBI4QFhoSKKNFijiggJHCQHEPYkWEDhthISEDBQaEhIUEBQQYLCQgQBjiRIRGBIWPHhg2MMPEBQSFzhEJCwmQKE}
        float32/values/negative: {failing: 1204/2048, ulp: 1.07e+40, at: [3.0, -10.074365615844727], where: AEAgGIA8AGCYUAzgF/hc}
        float64/gradients/forward-x-wide: {failing: 264/1134, ulp: 2.17e+259, at: [0.0, -10.00000000004231], where: grZE5J5Wk2gGACBldE03akcjpIBDBy8iREtkK2LskDoHmZtuSSKRV}
        float64/gradients/reverse-x-wide: {failing: 264/1134, ulp: 2.17e+259, at: [0.0, -10.00000000004231], where: grZE5J5Wk2gGACBldE03akcjpIBDBy8iREtkK2LskDoHmZtuSSKRV}
        float64/values/huge-negative: {failing: 615/1024, ulp: 9.01e+15, at: [2.0, -1436140572524.9844], where: AKzFxOupmqgEkBarqpZZoBC}
        float64/values/near-poles: {failing: 758/2048, ulp: 2.52e+280, at: [1.0, -10.000000000005064], where: AEAjIaQXMFCBVBo41D2FEHCh1jAkwGiEWFyh1jjAmOGGGWFjBMgYQoKIBliEFWHGFihxhRhU4bMHSDYWMK}
        float64/values/negative: {failing: 1202/2048, ulp: 1.29e+66, at: [3.0, -10.013100875657543], where: AEAgGWkAygGMA6AGM}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, inf], where: AI0gSQ}
        bfloat16/edges/table: {failing: 3/10, ulp: inf, at: [1.0, inf], where: LS}
        bfloat16/values/high-n: {failing: 429/2048, ulp: inf, at: [100.0, 3.4375], where: ADKgBrQ}
        float16/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, inf], where: AI0gSQ}
        float16/edges/table: {failing: 3/10, ulp: inf, at: [1.0, inf], where: LS}
        float16/values/high-n: {failing: 451/2048, ulp: inf, at: [100.0, 3.212890625], where: ADHwBww}
        float32/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, inf], where: AI0gSQ}
        float32/edges/table: {failing: 3/10, ulp: inf, at: [1.0, inf], where: LS}
        float32/gradients/forward-x-wide: {failing: 40/1029, ulp: inf, at: [100.0, 29.96648406982422], where: AHvAo}
        float32/gradients/reverse-x-wide: {failing: 40/1029, ulp: inf, at: [100.0, 29.96648406982422], where: AHvAo}
        float32/values/high-n: {failing: 446/2048, ulp: inf, at: [100.0, 2.622241973876953], where: ADIYBvg}
        float64/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, inf], where: AI0gSQ}
        float64/edges/table: {failing: 3/10, ulp: inf, at: [1.0, inf], where: LS}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        bfloat16/values/near-poles: {failing: 4/2048, ulp: inf, at: [3.0, -10.0625], where: ADhDP}
        bfloat16/values/negative: {failing: 1/2048, ulp: inf, at: [3.0, -9.9375], where: ADvs}
        float16/values/near-poles: {failing: 118/2048, ulp: inf, at: [1.0, -10.9921875], where: AF2hcgTAO0UYPEhNlANWwmIGjRQg}
        float16/values/negative: {failing: 85/2048, ulp: inf, at: [1.0, -9.890625], where: AG4hgA8AIwD5piUP}
        float32/gradients/forward-x-wide: {failing: 8/1029, ulp: inf, at: [1.0, -9.999982833862305], where: AooAg7AbUBYI}
        float32/gradients/reverse-x-wide: {failing: 8/1029, ulp: inf, at: [1.0, -9.999982833862305], where: AooAg7AbUBYI}
        float32/values/near-poles: {failing: 51/2048, ulp: inf, at: [1.0, -10.003244400024414], where: AF3iJwBBAoggAQAOk}
        float32/values/negative: {failing: 4/2048, ulp: inf, at: [2.0, -10.043079376220703], where: ACwbAP1}
        float64/gradients/forward-x-wide: {failing: 4/1134, ulp: inf, at: [1.0, -10.000000000000696], where: ALZAbsBiI}
        float64/gradients/reverse-x-wide: {failing: 4/1134, ulp: inf, at: [1.0, -10.000000000000696], where: ALZAbsBiI}
        float64/values/near-poles: {failing: 10/2048, ulp: inf, at: [1.0, -10.000000000000037], where: AGGIAQMgD/m}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 359/4096, ulp: 255, at: [1.0, 1.9037039884068257e+22], where: ADf4D6AFbAWwBqwS}
        bfloat16/values/high-n: {failing: 188/2048, ulp: 256, at: [30.0, 29.5], where: AFOjwC6gK0}
        float32/gradients/forward-x-wide: {failing: 53/1029, ulp: 1.67e+07, at: [12.0, 684.4773559570312], where: AeoWAZZQFZAUcDQQOhM}
        float32/gradients/reverse-x-wide: {failing: 53/1029, ulp: 1.67e+07, at: [12.0, 684.4773559570312], where: AeoWAZZQFZAUcDQQOhM}
        float32/values/binades: {failing: 357/4096, ulp: 1.68e+07, at: [5.0, 18197790.0], where: ADfoD7AFlAVABtgW}
        float32/values/high-n: {failing: 210/2048, ulp: 1.67e+07, at: [30.0, 22.4598331451416], where: AFMhMAvoC/}
        float64/gradients/forward-x-wide: {failing: 21/1134, ulp: 8.56e+15, at: [2.0, 6.469597091832546e+100], where: AIUEAGOwGTAVM}
        float64/gradients/reverse-x-wide: {failing: 21/1134, ulp: 8.56e+15, at: [2.0, 6.469597091832546e+100], where: AIUEAGOwGTAVM}
        float64/values/binades: {failing: 338/4096, ulp: 9e+15, at: [1.0, 1.0893224282771238e+186], where: ADgoD7AFggTABros}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/values/high-n: {failing: 9/2048, ulp: 42.1, at: [30.0, 16.953125], where: ACIYk}
  power:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 1/4096, ulp: 9.37, at: [2.7550648847397363e-40, 0.0040283203125], where: ABDp}
        float32/values/any-base: {failing: 1/2048, ulp: 147000, at: [5.605193857299268e-45, -0.007644602097570896], where: Bv}
        float32/values/binades: {failing: 11/4096, ulp: 758000, at: [1.1091263332146284e-39, -0.0042062620632350445], where: ABBQUHhAcQJE, bits: 105}
        float64/values/any-base: {failing: 1/2048, ulp: 8.46e+14, at: [6.34e-321, -0.012137100698468517], where: Bv}
        float64/values/binades: {failing: 1/4096, ulp: 3.17e+10, at: [7.206373754e-315, -3.223024849280349e-07], where: ABBF}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 1/1732, ulp: 1.62e+07, at: [2.05682635307312, -121.612060546875]}
        float32/gradients/forward-y-wide: {failing: 1/1732, ulp: 8.53e+06, at: [2.654910143926151e-26, 1.5]}
        float32/gradients/reverse-x-wide: {failing: 1/1732, ulp: 1.62e+07, at: [2.05682635307312, -121.612060546875]}
        float32/gradients/reverse-y-wide: {failing: 1/1732, ulp: 8.53e+06, at: [2.654910143926151e-26, 1.5]}
    subnormal:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: 65400, at: [9.183549615799121e-41, -0.5], where: AVUKQ}
        bfloat16/values/any-base: {failing: 35/2048, ulp: 3.09e+07, at: [2.571393892423754e-39, -0.8125], where: Ci+lOur0V115Lf}
        bfloat16/values/halves: {failing: 10/1024, ulp: 525000, at: [9.183549615799121e-39, -0.5], where: GPJr1}
        float32/edges/specials: {failing: 2/361, ulp: 4.92e+06, at: [1.401298464324817e-45, -0.5], where: AVUKQ}
        float32/values/any-base: {failing: 113/2048, ulp: 7.76e+12, at: [4.025906665931306e-39, -0.8454601168632507], where: CgI4Jw3lR/5+q+tVf8}
        float32/values/binades: {failing: 5/4096, ulp: 8.99e+06, at: [2.26029442295593e-42, 0.4399082660675049], where: ABDawP6}
        float32/values/halves: {failing: 28/1024, ulp: 3.44e+10, at: [1.0705001015649005e-38, -0.5], where: GhUGF19Sw}
        float64/edges/specials: {failing: 2/361, ulp: 1.87e+15, at: [5e-324, -0.5], where: AVUKQ}
        float64/values/any-base: {failing: 42/2048, ulp: 4.67e+28, at: [6.52958990002007e-310, -0.8876618574719692], where: HvOTRKWW1XtNGSU}
        float64/values/binades: {failing: 1/4096, ulp: 5.91e+21, at: [2.838882e-317, -0.8282079645309997], where: ABBD}
        float64/values/halves: {failing: 11/1024, ulp: 1.07e+23, at: [1.18809044339679e-309, -0.5], where: F26TMg}
  random_exponential:
    bad-fit:
      seen: jax 0.10.2
      cells:
        bfloat16/distribution/everyday: {failing: 23/1048576, ulp: 0, at: [1.0]}
        bfloat16/distribution/extreme: {failing: 23/1048576, ulp: 0, at: [500.0]}
        float16/distribution/everyday: {failing: 4/1048576, ulp: 0, at: [0.25]}
        float16/distribution/extreme: {failing: 4/1048576, ulp: 0, at: [0.0020008087158203125]}
  random_gamma:
    bad-fit:
      seen: jax 0.10.2
      cells:
        bfloat16/distribution/everyday: {failing: 9/131072, ulp: 0, at: [2.5]}
        bfloat16/distribution/extreme: {failing: 5/131072, ulp: 0, at: [0.00099945068359375]}
  random_gamma_grad:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: 7, at: [1.1754943508222875e-38, 2.0], where: Ad8}
        bfloat16/values/binades: {failing: 19/4096, ulp: 23.5, at: [2.9467566853106586e+25, 2.757862025995873e+24], where: ABG5wDEoBCwOMAxMBFoD2gH8wCDw, bits: 32}
        bfloat16/values/everyday: {failing: 2/4096, ulp: 10.3, at: [49.75, 2.9375], where: AB8Pc, bits: 4}
        bfloat16/values/tiny-a: {failing: 1/2048, ulp: 2.8, at: [3.0673055716769065e-38, 2.890625]}
        float16/values/binades: {failing: 179/4096, ulp: 196, at: [5804.0, 557.0], where: ABcN/JwNmYDENAvYRAuqOAwpYwC8OAyDsC0OHQLOLAyD, bits: 506}
        float16/values/lower-tail: {failing: 27/4096, ulp: 8.01, at: [20.6875, 0.098876953125], where: ABTxA82lsD7, bits: 12}
        float32/edges/specials: {failing: 2/361, ulp: 459000, at: [1.1754943508222875e-38, 2.0], where: Ad/, bits: 29}
        float32/values/binades: {failing: 142/4096, ulp: 1.45e+06, at: [9.850017790978722e+28, 8.872055714432361e+27], where: ALigHogH+wBAkD5AF0QOJVASeIAziKA+nwOoxQO40D6cDtkA7KYD+YBAmA7igPGJAQT, bits: 1002}
        float32/values/everyday: {failing: 32/4096, ulp: 592000, at: [46.17955780029297, 2.481848955154419], where: AB2vcBTwK0, bits: 18}
        float32/values/lower-tail: {failing: 110/4096, ulp: 24300, at: [34.28517532348633, 0.09602334350347519], where: ABLrAQBMDwKA+HA9GA4jwPhAOwoDsKA9lA/IDuJA8nA+E, bits: 479}
        float32/values/ridge: {failing: 182/256, ulp: 449000, at: [912217.3125, 912430.1875], where: BMlaLUydKtGtK4lByouPmhBO0S+4lOpkVb, bits: 955}
        float32/values/tiny-a: {failing: 3/2048, ulp: 66500, at: [1.9760606476461413e-37, 5.464101791381836], where: Auo, bits: 23}
        float32/values/upper-tail: {failing: 32/1024, ulp: 288, at: [8.618768692016602, 138.05477905273438], where: DUCTAF+8HkHYk, bits: 36}
        float64/edges/specials: {failing: 3/361, ulp: 2.47e+14, at: [2.2250738585072014e-308, 2.0], where: Ad/, bits: 87}
        float64/values/binades: {failing: 55/4096, ulp: 5.26e+14, at: [1.3452432543524802e+81, 9.642445105865519e+79], where: AEiQPiAQkA/iAQED3APxARtQPJKwP7A+cBAwEI6A/lA/kwEAlA+wESgPxAPcBDwED, bits: 1029}
        float64/values/everyday: {failing: 161/4096, ulp: 344, at: [1.4726190624125568, 1.772092201972085], where: ACu8iAddESSIgMBZGgO0UgOVSXJGQAy1A9VdQON9oDwI, bits: 87}
        float64/values/lower-tail: {failing: 36/4096, ulp: 1.63e+12, at: [307.597922324819, 0.09070313143552478], where: ABb9A9FAIFA+EA9GA9GA+EA/ID4Q, bits: 633}
        float64/values/ridge: {failing: 221/256, ulp: 2.56e+12, at: [659128.2677059699, 692769.5812810379], where: GzS/rVbT9l1SWoioSiueHpoJohHhlE, bits: 1359}
        float64/values/tiny-a: {failing: 11/2048, ulp: 42.8, at: [1.1257918054056419e-142, 1.2095716329891473], where: AuwCIoAXV, bits: 5}
        float64/values/upper-tail: {failing: 333/1024, ulp: 4.97e+08, at: [9.166487593813741, 871.1543089623092], where: BcEwWhMFIXBUFgVhUFgUBSFwXhEFIXBQGAZDgWhMFQWBWFQUhcFIX, bits: 4971}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 21/4096, ulp: 250, at: [504658657280.0, 496068722688.0], where: ABG/A5cBGMBDVAQSA4LAQ8BAQP0BFwPNQCAQEH}
        float16/values/binades: {failing: 63/4096, ulp: 1810, at: [39936.0, 36704.0], where: ABjuqwNRQNLrA1mAzFA25gMQqgNAkDOI}
        float32/values/binades: {failing: 22/4096, ulp: 1.5e+07, at: [9.07885974844287e+33, 8.41985598586973e+33], where: ABG3A4LATsDbAQ3AQCwEGgEEQB7wEJAQ8BAwEB}
        float32/values/ridge: {failing: 18/256, ulp: 1.63e+07, at: [751600.0625, 736843.25], where: ARUdHzQhEyX3EyVMir}
        float64/values/binades: {failing: 4/4096, ulp: 5.07e+15, at: [2.6672498951009838e+240, 1.8240729889891143e+240], where: ABGbwBRkAYx}
        float64/values/ridge: {failing: 4/256, ulp: 7.5e+15, at: [247020.38298766568, 218654.6753055991], where: AbCPDM}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 4/4096, ulp: inf, at: [1.0052286718123426e+37, 1.237843571074703e+37], where: AB/4q}
        float32/values/binades: {failing: 1/4096, ulp: inf, at: [1.1902894335179812e+38, 1.2115353589898543e+38], where: AAgAQ}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 5/361, ulp: 182, at: [0.5, 3.3895313892515355e+38], where: AeSBIgSQ}
        bfloat16/values/binades: {failing: 869/4096, ulp: 256, at: [1.1754943508222875e-38, 1.8984335389017964e+34], where: AStItfv3AvAhAwB4C0CQC+HwMwYAqgpAuAiA0BcDGGwLYJAMIdAuAiAtgjAxhwC0CUC4CIC8CAC0CUDAHwMoaAzBgCyCUDCHwMAeAwh0DeEANoRA4jgOI0Duc}
        float32/edges/specials: {failing: 5/361, ulp: 1.19e+07, at: [0.5, 3.4028234663852886e+38], where: AeSBIgSQ}
        float32/values/binades: {failing: 756/4096, ulp: 1.68e+07, at: [24428.25390625, 1.480829677837106e+32], where: AMi2VLmAvAiAuAiAzBkDGHAMQcAwB8DAHgNgTA0BcDGGwMgbAuAiAwh4DGHAMYbArgoA0hUDEHQMAfAwh0DGHAM4XAwh4DEHQNAWA4Y0DkokDwc}
        float64/edges/specials: {failing: 5/361, ulp: 6.27e+15, at: [0.5, 1.7976931348623157e+308], where: AeSBIgSQ}
        float64/values/binades: {failing: 856/4096, ulp: 9.01e+15, at: [1.3321884157396666e-256, 2.2259125081222844e+264], where: AxSSc8yAtgnA0BgC8CIDUFgMQeAxh0C2CUDCHwL4IQMYdAzBoC+CEDEHgLoIwLQJgLgJANQWAwh8DEHgMQeAuAkAxh0DACADFhwDMoXAzhkDkOA6iwOAQA8CAPZQ}
  random_normal:
    bad-fit:
      seen: jax 0.10.2
      cells:
        bfloat16/distribution/everyday: {failing: 15/1048576, ulp: 0, at: [0.0, 1.0]}
        bfloat16/distribution/extreme: {failing: 15/1048576, ulp: 0, at: [0.0, 2048.0]}
        float16/distribution/everyday: {failing: 3/1048576, ulp: 0, at: [-3.0, 2.0]}
        float16/distribution/extreme: {failing: 2/1048576, ulp: 0, at: [0.0, 2048.0]}
  random_poisson:
    bad-fit:
      seen: jax 0.10.2
      cells:
        float32/distribution/huge: {failing: 33/131072, ulp: 0, at: [1000000000.0]}
        float64/distribution/huge: {failing: 33/131072, ulp: 0, at: [1000000000.0]}
  rel_entr:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: 2.41, at: [2.0, 3.0]}
        bfloat16/values/binades: {failing: 69/4096, ulp: 18.6, at: [1.8047785488306545e-12, 4.689582056016661e-12], where: ABCRcBEQP6aAQEzwOsD9wELA8QCHwEFAIVUD0gOt9t8, bits: 57}
        bfloat16/values/close: {failing: 1054/4096, ulp: 24.6, at: [266.0, 336.0], where: 6zVSJEXPBRCs1Kq026X0qDE0Jw/otSV11TXBZD1XpXVLRWm9qQkTJCs8sTH2TSI0si1cmqklwYx0UTtyK/Xa8MIRBYRJLN0k8qSCPNFQkgsjIenaqlFREIVEQhp00hixGvBFESdwlF8V+jRsv6Cs0XLDMbyLGyRmlSPwRQlPSfCcNokic9R3wxdwRckNciPBHFQvJDcbLc3JJJBrHxsJSc8bAiwEdHwP88bAgx080IQ6xUENQtCklwSQ/PLUTGRUQiXJU0LsnaLLGwj3LNCmlo8LpKy3JcvC0Kc0iayTRVuUVUZPFxdMhHcdGpdUiR0sZNFyREJZidlJNq8bEoTJGyRMI7ERMQrcRJHRM00dL1Kmv3NLXkuiwJCIVp6EXpacpATQQ1fWjSXRMhEtyzwTR6ryWn8jSpM8V3C8EiRJP0tT2lpKUbcE0QSrdw, bits: 1200}
        bfloat16/values/everyday: {failing: 303/4096, ulp: 8.17, at: [0.0123291015625, 0.0038299560546875], where: BVVzXp0hESwNiVQMVoRPoBDwM8kVApQ9yQPCFcD2gELA7yQOsD/UDqhEDNDnABHx, bits: 70}
        bfloat16/values/extreme-ratios: {failing: 343/4096, ulp: 24.8, at: [7.508562707762736e+23, 1.7151635065782551e+25], where: PaAU+kqU0DO6qUkkDZEoUiwLsTkA9NV3A5rSEwN8y/A5XUBARMD2lsDhegEPwP6UDwgDGXA9oBAQPVpIDzbA5otIkBBwO6KywN3SsBBSckDXV1c8DbaVFXA3VafA2PXy8DpEQ, bits: 278}
        float16/values/binades: {failing: 81/4096, ulp: 103, at: [7052.0, 6564.0], where: ABRHTawNpANPSoBtQDsQNUDglA3PA268, bits: 81}
        float16/values/close: {failing: 1322/4096, ulp: 171, at: [0.008087158203125, 0.00829315185546875], where: VtGmnyTywry1JFo1fRMnTRUpJFySzpVHokktpZDLVlesiRJiRFyRF8/LJC8qpP0tF6uwpIhCEfcZd6Tv0iypRCPLVxUsk0R1zosQlmd3MiRJi5Cy1c03JVSzyCFSc0lJPraCE9TSSR5HHn2qcldmNV3M80Rf1JJ8aqVRUyU3eYkTJxfXCyuyxEJ3Jz1ExMiOhUlxNk7LPxv03E1EV8108lRU2to0PUnI3NEQlNMlU1XBJ3Ho8skO3IlBP3HzzRFVyXHXB1Eo1XURNPwpBnDNwtcD5NLNAgcbFxVRU8bBrPJJGQvJzRUORkTJFcVNz1LEQY0h187NPd2iROhSC1sMd1lM1csV0ShEKSSLUkXJUtpXERPJLLJaFREkz1PCtfExUnP9pW1LLKjchFEaEcnKhTNSJOqRKxkQQJJxHcTDlJ7SN61FOtmFXXIiTdSREXZZFLJcRSpOkWi1NCdSr1Ur65ES8vbadPUldREnwjER9XrqXyWSWyzsySxEt8VOlyWq6S19bTatMksShEVaLNHVRcu30k1enGd9TSWjVJKqE0268j, bits: 2328}
        float16/values/everyday: {failing: 311/4096, ulp: 11.3, at: [0.0010766983032226562, 0.0002994537353515625], where: BvoIQKs1Tct6AnTQjfCHUDkjwPUvUDasVA60lAzREicbAuwnA1yRNoBAQPUBDsB1w, bits: 73}
        float16/values/extreme-ratios: {failing: 245/4096, ulp: 108, at: [3664.0, 3738.0], where: AHeVEyQLlIzqwMRQNtcDDOckDNpQOGsDATAt9wPiA4sAo0DZAb2gM1QO8DhAyZMDbUDes0C7TIQDSraAveW/, bits: 220}
        float32/edges/specials: {failing: 2/361, ulp: 90900, at: [1.1754943508222875e-38, 0.5], where: Addw, bits: 25}
        float32/values/binades: {failing: 9/4096, ulp: 299, at: [2.8654333092799038e+32, 2.072639486446006e+32], where: ABO5AIRACSs, bits: 7}
        float32/values/close: {failing: 846/4096, ulp: 1.05e+06, at: [0.010542711243033409, 0.010542770847678185], where: DEkkRNUk8VoktOiQUWi1VJ8RaoqX3UsbNBdSMkiVXcsjcRdUlPBTz0nXP1tJLL3TSLdSXBPcnoZ0xE1XzayQWSSmKqLdrdy8l/JUsGCdxVVvyL//UiUnsFtXELU0kk90hFyMsGqG2hCoiJJNWiSJcCH/LakL8kCbc861cYrPJIgbyzJovF/y8/EcGEta3NyV0rNoT3AjSciJHrLIs02msEl800sTFpSIjJcG1x9XJcsu9yRFQcS9MbxUjSc1InB1EVLpQjJLLEwVR1R6JolV6eiSV0gIu3LJrGSM2iICBbFJyRPLF93BahaPJGT8vVQeSxUTPfNIh0HK6y5kxqLz0miTQaXaFITT3f81JyXBXLbySVPW8kl9XXTTwZ6UqSyq0ySeqIk1E8GN1aRiVUuiMklot/LBb3LU0TLJKujt/WgYxqctrJdctTyVcHKSJHyRKM2iL0nBnpXPN+nxb0klySQ, bits: 4587}
        float32/values/extreme-ratios: {failing: 42/4096, ulp: 1290, at: [6.485361935662427e+25, 6.606146143002457e+25], where: AJ1wPMBEIAgsBBwPCAQsAwcBHwBv0AhVwDEQPMBDXA/QP8, bits: 48}
        float32/values/overflow: {failing: 84/1024, ulp: 101, at: [1.0344467029601056e+36, 2.691089120971507e+36], where: DNfVQrBB/9XcEEXtVcF8/P, bits: 47}
        float64/edges/specials: {failing: 2/361, ulp: 6.1e+12, at: [2.2250738585072014e-308, 2.0], where: Addw, bits: 77}
        float64/values/binades: {failing: 11/4096, ulp: 548, at: [2.224541877075843e+211, 1.5280576323796148e+211], where: ABB7AM3ACjs, bits: 8}
        float64/values/close: {failing: 2036/4096, ulp: 6.34e+14, at: [800.5811175835363, 800.5811175835471], where: DgSS4uEvqInsEqY2lkZrQmNvkmBoRK5KZ75ZpL6mkVQR3TnlrpEqbROROIuYFy5k2ZKXmjLk7kuQHlbqEKnuJlsGJLWvmpKIl+qqW6uUEoha+IqdCHviGp6iQXF5JJZojW7+opLBoX6RarpJ0SXlVE5FusFRoqiEk69CoxaSBbqaWra0yCpKRJb7B2ZFvtKRPn1+UhkwWniGb5kMqVU9oHGrTSRUSIrZKVa7cGZYQQRerTtNLBiRFqrtiEoTLRbpIHf5bYqqIvluWvpsFeIiatLaiZHuJTB0WiE7pdVl74uSwetiXktE4q5ImsFJp56uS0SITrbksGeRqS5pNFurZK7TZsG+7yalk6idKEgdK6Rvlnlk6pHqRFwWaWoi69C6ki5K+wUkQn/ueLnikElBX17lSRO+WRljAIO5FtCJo21ljFBi+kL6e+KlqJqWWnBGZEiJp5/0aqlciBiaqfqyDJbi5kw, bits: 35948}
        float64/values/dense: {failing: 2/8192, ulp: 19.4, at: [2.9103857232266324e-05, 1.0528896689964847e-05]}
        float64/values/extreme-ratios: {failing: 51/4096, ulp: 587, at: [6.616747810011318e+261, 7.342461955591019e+261], where: cBBQEDAQfwP7UAgKAIRPA/wP/AClEAQsgH6wEVA/QPXSwEDwED, bits: 76}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 10/4096, ulp: 293, at: [3.6361557350031013e-31, 2.881191196803305e-31], where: ABCTARHAMXAGDoBFoBEQPk}
        bfloat16/values/close: {failing: 265/4096, ulp: 770, at: [0.0030364990234375, 0.0030670166015625], where: DnGcXcVP3dSxcFsTobCEKzTfBFIxMMSXUbPPyQesRVxELwKkdFRsKRkEP3GxUdNXoncGURDU80VPyREE9Xz8RPPAj992ly3C0MXAly3CkiGTTICpC8sF8fDE0EEHkTNULwNEEMCVDEdER0BlxEGMBhRlxckbwK0FMKQcw/cJQZQ9JU3HxMlQI8bLNGXAhQxUXLXAiR8XWizVDFwcVbfy1zSRc8fUGk6JcVNGdQIUbcQiwQSVB/PLPSPGxVRsGfEdTy8TERnGw/CUfVxt9RVRcFiG1GolVCEZ}
        bfloat16/values/extreme-ratios: {failing: 39/4096, ulp: 782, at: [2.3665827156630354e-30, 2.0214560696288428e-30], where: NAWMD7UD+wPiwEFAQMBCwPiAIhAF/wEhAL7A+wPs0AgKoD1cBCXA9cBA3A/QEBs}
        float16/values/close: {failing: 131/4096, ulp: 14400, at: [565.5, 566.0], where: BLGXHVArwxDsDfLDVQI8JcZGQJ8kLQtUsG8LIbUL3B9LDcZxSAoSQzLApXGzVAxVH1FR0HkbPGwvJAtwQwJ8PwCEwMUXCEB3QPsDDBtAlwSSwrAkRMMQK8bD08CDGQ1IhckVAixUkfFyywdQjck/cC7C0C/NUbESwpAnyxEC/FRkkJwtcGcVDMTw3AiSQ/}
        float16/values/extreme-ratios: {failing: 5/4096, ulp: 265, at: [187.75, 186.0], where: ACjEAQ7ACb0BrwDiQ}
        float32/values/close: {failing: 106/4096, ulp: 5.88e+07, at: [126.85292053222656, 126.85291290283203], where: BjIsPQKsPwrBwgjLCtc8BiQrA0QSR8CtJcJQPMkI3A/wO8CXLBnwMEIIRGwZw7BVAuQPsC7AYsCPA+RMsAmUFsXCETPC7A2wKkbCMsXAjRNxUdA9SIEkHktwrJLAoSRMEMCrJxkOwewTxEISSwIfUJRkXPAmQbo}
        float64/values/close: {failing: 96/4096, ulp: 6.31e+16, at: [986.7216068353391, 986.7216068353392], where: BcgdwKcDLGwS1FwIE8sIwLEHkRAkQnD0H8KRE8CxDsDXLARScJ1NAgR6CENwJMIwNcFMBFwMs0Ai0CHAhQXwb3A9QMMJwLMdBZB7DUN9xsHsVAQU8NRE8GtwUQxB/LwVwInLC8skC/BTC0HSCMFMDDCcH8MwWw}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 7/361, ulp: inf, at: [inf, 1.0], where: AJ78Ofw}
        bfloat16/edges/table: {failing: 1/81, ulp: inf, at: [inf, 1.0], where: Akw}
        bfloat16/values/binades: {failing: 9/4096, ulp: inf, at: [1.2893511559113684e+38, 684032.0], where: AB/NddJzI}
        bfloat16/values/extreme-ratios: {failing: 35/4096, ulp: inf, at: [1.9805497137195247e+38, 122.0], where: AB+LIiVZETtlaiL}
        float16/edges/specials: {failing: 7/361, ulp: inf, at: [inf, 1.0], where: AJ78Ofw}
        float16/edges/table: {failing: 1/81, ulp: inf, at: [inf, 1.0], where: Akw}
        float16/values/binades: {failing: 23/4096, ulp: inf, at: [36384.0, 7.54296875], where: AB8JJXoC8EQ}
        float16/values/extreme-ratios: {failing: 81/4096, ulp: inf, at: [47776.0, 4.4453125], where: AB4tQiUCgHgI4JQ}
        float32/edges/specials: {failing: 7/361, ulp: inf, at: [inf, 1.0], where: AJ78Ofw}
        float32/edges/table: {failing: 1/81, ulp: inf, at: [inf, 1.0], where: Akw}
        float32/values/binades: {failing: 2/4096, ulp: inf, at: [2.4170547524671696e+37, 5.699641824835155e+33], where: AB/5w}
        float32/values/extreme-ratios: {failing: 39/4096, ulp: inf, at: [5.654310373956649e+37, 400896.375], where: AB+KiaQlNqRbktEw}
        float32/values/overflow: {failing: 774/1024, ulp: inf, at: [5.741592681324524e+36, 7.858400815194744e+32], where: Ab6cTIhgAw}
        float64/edges/specials: {failing: 7/361, ulp: inf, at: [inf, 1.0], where: AJ78Ofw}
        float64/edges/table: {failing: 1/81, ulp: inf, at: [inf, 1.0], where: Akw}
        float64/values/extreme-ratios: {failing: 8/4096, ulp: inf, at: [2.7122821201155717e+307, 36363105.12258895], where: AB9/JCMVJOh0}
        float64/values/overflow: {failing: 1024/1024, ulp: inf, at: [1.0672628832570782e+306, 1.1682502405230041e+302], where: gB}
    missing-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 19/361, ulp: inf, at: [1.0, nan], where: AZ6BKgSIEiCPf/7}
        bfloat16/edges/table: {failing: 4/81, ulp: inf, at: [nan, 1.0], where: Ajpo}
        float16/edges/specials: {failing: 21/361, ulp: inf, at: [1.0, nan], where: AZ7BIgSIEiCP//7}
        float16/edges/table: {failing: 4/81, ulp: inf, at: [nan, 1.0], where: Ajpo}
        float32/edges/specials: {failing: 19/361, ulp: inf, at: [1.0, nan], where: AZ6BKgSIEiCPf/7}
        float32/edges/table: {failing: 4/81, ulp: inf, at: [nan, 1.0], where: Ajpo}
        float64/edges/specials: {failing: 19/361, ulp: inf, at: [1.0, nan], where: AZ6BKgSIEiCPf/7}
        float64/edges/table: {failing: 4/81, ulp: inf, at: [nan, 1.0], where: Ajpo}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 1/4096, ulp: 21.9, at: [4.943066609325156e+36, 2214592512.0], where: AB/R}
        bfloat16/values/extreme-ratios: {failing: 5/4096, ulp: 128, at: [5.483065482612778e+36, 1.770887431076117e+23], where: AB+pGTI0}
        float16/values/binades: {failing: 4/4096, ulp: inf, at: [7856.0, 2284.0], where: AB8Atw}
        float16/values/extreme-ratios: {failing: 17/4096, ulp: inf, at: [8984.0, 392.0], where: AB4GreIoR}
        float32/values/binades: {failing: 1/4096, ulp: 1.98e+06, at: [5.33283557615443e+36, 1859283845120.0], where: AB/f}
        float32/values/extreme-ratios: {failing: 3/4096, ulp: inf, at: [4.4120588648323026e+36, 7.017554191537763e+24], where: AB+ZCkR}
        float32/values/overflow: {failing: 9/1024, ulp: inf, at: [4.151943616831121e+36, 1.6977719384229053e+33], where: AYVIVcPz6}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 2/4096, ulp: 235, at: [6.471124613141112e-32, 4.564453968197749e-32], where: ABGnAEGQ}
        bfloat16/values/close: {failing: 80/4096, ulp: 256, at: [0.007598876953125, 0.00762939453125], where: AmwhB/CcEMTEQIE8TJCEBASSwMFQzCcHMHMTVQYQjwVxUHkKyQK3FxsFMCnBHCUCpA+w7AnwBfEEcAssRBJAfEDtAowErCMDTBpUCFzTR0VCskChNPCMHMEtyoJQKcZGRUs}
        bfloat16/values/extreme-ratios: {failing: 5/4096, ulp: 160, at: [4.4256356404452345e+28, 5.849266685623422e+28], where: ADacAIIQBAkAhMAg0}
        float16/values/close: {failing: 32/4096, ulp: 2050, at: [475.0, 475.25], where: ADHsRAGLwGlAI7AzzwEjAiyx8RGxMBEQJ6ExED3AQMRLHQJ0ROhkJRsCb}
        float16/values/extreme-ratios: {failing: 1/4096, ulp: 1540, at: [1770.0, 1776.0], where: ABx/}
        float32/gradients/reverse-y-wide: {failing: 98/1210, ulp: 1.64e+07, at: [1.753748019256197e+36, 1.7267455783201334e+38], where: AH8iQUhUE4XCALQ}
        float32/values/close: {failing: 60/4096, ulp: 1.68e+07, at: [0.030422797426581383, 0.030422799289226532], where: BLExcXCkHiCsFsCzGw5AmoFkTAi8NwOcTCUCLUDzCkMxcD1CMHUE0CrDsBwR8AJDwCPwELAhwjGwLUfCMdHwdwFOh0C5UORkCDCSAQ0Pw}
        float64/gradients/reverse-y-wide: {failing: 108/1213, ulp: 9e+15, at: [7.483239252259987e+306, 1.7976931348623157e+308], where: AH+CQWhEPh8UDM}
        float64/values/close: {failing: 53/4096, ulp: 9.01e+15, at: [2.896489347196936, 2.8964893471969364], where: Aq8LwUQJMH8dEwL8GkCRC8PXA5xcCRDEIwRwJUFMDHCMCjFyyQELA7QBvcEsAuUB/QLsD7BhNAWcJSwHXHx0IQrAwwnJAgv}
    subnormal:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: inf, at: [9.183549615799121e-41, nan], where: AaMBDw}
        float16/values/binades: {failing: 2/4096, ulp: 3.95, at: [3.36766242980957e-05, 9.399652481079102e-05]}
        float16/values/close: {failing: 33/4096, ulp: 1030, at: [0.07135009765625, 0.0712890625], where: B7BbAkxcbLA9zyR0kGcsBA8ZDfApx8EUCVC8LwNUJwJfwaQI0KQRw}
        float16/values/extreme-ratios: {failing: 10/4096, ulp: 3.91, at: [2.1159648895263672e-05, 1.4901161193847656e-06]}
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [1.401298464324817e-45, nan], where: AaMBDw}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [5e-324, nan], where: AaMBDw}
  selu:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 13/4096, ulp: 2.75, at: [-0.83984375]}
        bfloat16/values/exhaustive: {failing: 29/65280, ulp: 2.75, at: [-0.83984375]}
        bfloat16/values/small: {failing: 16/2048, ulp: 2.65, at: [-0.1396484375]}
        float16/values/everyday: {failing: 2/4096, ulp: 2.34, at: [-0.268798828125]}
        float16/values/exhaustive: {failing: 125/63488, ulp: 2.91, at: [-5.2988529205322266e-05]}
        float16/values/small: {failing: 19/2048, ulp: 2.91, at: [-5.2988529205322266e-05]}
        float32/gradients/forward-x-wide: {failing: 2/1009, ulp: 748000, at: [-16.57012939453125], where: Awo, bits: 7}
        float32/gradients/reverse-x-wide: {failing: 2/1009, ulp: 748000, at: [-16.57012939453125], where: Awo, bits: 7}
        float32/gradients/second-x-wide: {failing: 2/1009, ulp: 748000, at: [-16.57012939453125], where: Awo, bits: 7}
        float64/gradients/forward-x-wide: {failing: 4/1009, ulp: 4.51e+13, at: [-34.24685456540848], where: AwE, bits: 24}
        float64/gradients/reverse-x-wide: {failing: 4/1009, ulp: 4.51e+13, at: [-34.24685456540848], where: AwE, bits: 24}
        float64/gradients/second-x-wide: {failing: 4/1009, ulp: 4.51e+13, at: [-34.24685456540848], where: AwE, bits: 24}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 12/1009, ulp: 1.64e+07, at: [-19.707555770874023], where: Aqj}
        float32/gradients/reverse-x-wide: {failing: 12/1009, ulp: 1.64e+07, at: [-19.707555770874023], where: Aqj}
        float32/gradients/second-x-wide: {failing: 12/1009, ulp: 1.64e+07, at: [-19.707555770874023], where: Aqj}
        float64/gradients/forward-x-wide: {failing: 20/1009, ulp: 8.7e+15, at: [-126.46501018562611], where: AmBQ}
        float64/gradients/reverse-x-wide: {failing: 20/1009, ulp: 8.7e+15, at: [-126.46501018562611], where: AmBQ}
        float64/gradients/second-x-wide: {failing: 20/1009, ulp: 8.7e+15, at: [-126.46501018562611], where: AmBQ}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/values/exhaustive: {failing: 90/63488, ulp: 2.9, at: [-3.057718276977539e-05]}
        float16/values/small: {failing: 63/2048, ulp: 2.7, at: [-1.436471939086914e-05]}
  silu:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 8/4096, ulp: 2.09, at: [-0.287109375]}
        bfloat16/values/exhaustive: {failing: 2/65280, ulp: 2.09, at: [-0.287109375]}
        float16/values/everyday: {failing: 2/4096, ulp: 2.13, at: [-10.0]}
        float16/values/exhaustive: {failing: 20/63488, ulp: 3.14, at: [-10.859375]}
        float32/gradients/second-x-wide: {failing: 7/1305, ulp: 1.07e+06, at: [15.151063919067383], where: AFeUQ, bits: 14}
        float64/gradients/second-x-wide: {failing: 4/1305, ulp: 4.57e+12, at: [29.871124072607266], where: AFeE, bits: 35}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 1/1305, ulp: 4.36e+06, at: [15.601016998291016], where: AFhw}
        float64/gradients/second-x-wide: {failing: 2/1305, ulp: 1.67e+15, at: [35.6175611162411], where: AFgI}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 2/38, ulp: inf, at: [-inf], where: o}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float16/edges/specials: {failing: 2/38, ulp: inf, at: [-inf], where: o}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float32/edges/specials: {failing: 2/38, ulp: inf, at: [-inf], where: o}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float64/edges/specials: {failing: 2/38, ulp: inf, at: [-inf], where: o}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/values/exhaustive: {failing: 9/65280, ulp: 245, at: [-90.5], where: AAeZIk}
        float16/values/exhaustive: {failing: 143/63488, ulp: 2040, at: [-11.453125], where: AAY8wCP}
        float32/gradients/forward-x-wide: {failing: 39/1305, ulp: 1.61e+07, at: [-88.0962905883789], where: AYoX}
        float32/gradients/reverse-x-wide: {failing: 32/1305, ulp: 1.61e+07, at: [-88.0962905883789], where: AYoQ}
        float32/gradients/second-x-wide: {failing: 195/1305, ulp: 1.68e+07, at: [-88.04045104980469], where: AYw8A94CU}
        float32/values/binades: {failing: 2/12288, ulp: 1.47e+07, at: [-88.4878158569336], where: ABUOg}
        float32/values/dense: {failing: 22/16384, ulp: 1.62e+07, at: [-89.79273223876953], where: ADIgW}
        float32/values/large: {failing: 46/2048, ulp: 1.64e+07, at: [-91.17936706542969], where: AXYLg}
        float32/values/last-stretch: {failing: 771/2048, ulp: 1.68e+07, at: [-88.35218048095703], where: DQAwM}
        float64/gradients/forward-x-wide: {failing: 57/1305, ulp: 8.94e+15, at: [-711.2170824970215], where: ATYLQ}
        float64/gradients/reverse-x-wide: {failing: 52/1305, ulp: 8.94e+15, at: [-711.2170824970215], where: ATYK}
        float64/gradients/second-x-wide: {failing: 257/1305, ulp: 8.95e+15, at: [707.0494932637322], where: ATYKAD/gMI}
        float64/values/dense: {failing: 3/16384, ulp: 7.45e+15, at: [-713.7708708894597], where: AFxM}
        float64/values/large: {failing: 9/2048, ulp: 7.83e+15, at: [-710.2512798190684], where: B8J}
        float64/values/last-stretch: {failing: 748/2048, ulp: 8.99e+15, at: [-712.8883362537497], where: A7AC7}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/values/exhaustive: {failing: 670/63488, ulp: 1020, at: [-12.2109375], where: AAXu4Am8}
  sinc:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 64/4096, ulp: 2.47, at: [0.6640625]}
        bfloat16/values/exhaustive: {failing: 668/65280, ulp: 23.2, at: [6.1875], where: AAeQs8s8s8s8s8s8s/cTc/NH3PcXc9xdz1xNxbPy6ay8YUZy6aonE0qPJpSS6ZGRoTNUrazIqNtNUs3JzMpVE0QRtxCTz7SO5FS9RvsxLSBG18+7acEPsxLSJacCz7MSSmmgAD9mJpqSQz8CzaciTkM/BDabvP9MEaTkM/G16VEs6Tz7SEW8QRRNFKzcnNpU08yKjabLU0SmRkayyUsk6pRPIqay8YUZy6ay87F3E9T3F3PcXc9x83PcTfPLPLPLPLPLPLP, bits: 910}
        bfloat16/values/near-zeros: {failing: 185/2048, ulp: 23.2, at: [6.1875], where: AEuMWhaCxA4QbFoehsrHIkLx6JPJHp2nCiPEyLM1IiT1FEJLPyKjLd6U6URVy0WjTzy1yJI7FQ91JCTJDcNrPPGykGQnCEaQsIMrFxbCKEM, bits: 303}
        float16/values/everyday: {failing: 187/4096, ulp: 3.47, at: [0.6943359375]}
        float16/values/exhaustive: {failing: 11696/63488, ulp: 198, at: [663.5], where: AAwBxsbGxsbGxsbG3E3E3E3E3E3E3E3E3E3ct3E3E3E3E3E3ExsbGxsbGxsbGxsbPLPLPLPLPLdy3ct3Ldy3ct3Ldy3ct3Ldy3cTc/F8XxfF8XxfxPxPxPxPxPxPxPxPxfF8XxfF8TFUhkVScRFUnERVJxEVScRFUnERVJxEVScRFUnEXNSSEXNSSEXEpIZFUhkVSPJFUjyRVI8fd3JFUnERVJxEVScRFUnEXNSSEXNSSOnNSSOnNSSOnNSSOnNSc6VzJz3c9z3c6U9JzpT0nOlPSc6U9JzpT01Oqd01PSczaV8qKzzd6yJXysjMjd6yJXysjyI3ettXysjyI3esiV8rIzJX3kbMytkyJXykbMytkyJXykbyI3ZNtXyoryzcq21fKivIjd5G1fKyPIjd5G1fKyPIjd5G6bK2QrV95CKmytk21RCrIy6IyLKikKsjKsj0qIyLKikesj0qIyLKikesj3oj0qIyLKtkeQj2RLEmOWlchKUh1JZKEEpSESxB1IWqchNyEpSSOhB1JusQc5aU5c5aVojpSCMiiBBKUhEqOdSFqnIdSEpSWXOWlZUsSZSFqnYhWWlJZKOWqZUQQdSFqnZdJlqmiGUrumog4hWa8xLzCMwktCDbkyERMhZDFvdEvyCiYktCMm5MhETIqlKX90S/cgm7oQkJnVyNErnoQSTmpRAlqZJyEkQpSSCbunJYmIo6RZJ6O2IkpJSEkrnoQSTiVECkp6cglClJZZJ1doghO6UiQqenZJbiKOM56ECepknZZEeqaIITmSaQqLVtCGKzDIwtC4ryYkgsyiWK8gmriC0LivJqYjiCqSRivcg2SR04idXImSNtu4QUQ0JktSO5J0lJINkkdOInSOkWIkkdOIkpJSNCYhJu5ItRBImSzuIi1JZY2QzjbpSJCoiR05ItI7QmS0m4iLSdkQ2zuSImSJQqIkdOEvMF6NhXyYQkxL4/8gV6N+EfJiZpNTfmivcg2NkktNMYkk5LjYy1ENCYiSS5JEiRiTuSS42dI6RY2S5JLTTGJJOS5IiSLUQSJiJJLTkSJGJO5JLkjaSUiQqIkkuS00xiSTkuSSIi0nZENkuSS5EmhFpO05JLhLzAsrDb5ppo/8gJZNcN/q5ppor3INjZIiSIkktOS000iSQSXaaSaTtNHkiJIiNnSOkWNkuSIkktOS007TTckkEadpNJpO007TkuSIkjaSUiQqIkiJJLktNO000mk0mmgSXaTSTTSTTtOSIkiIS8wJZppuTk5OvwJt6+Tk+Tk5OaaEfcg2NkiJIiSS5JLkktOS07TaSaaSaaclpySRED7G3aadpp2mkmnaTtOS05LTktOSIkuSNpJSJCoiSIktOS05LTktNNJpNJNJppJpNJpp2mnJaclpxMBARs3Jdcn1+vr6+vr5puTk5OaaEfcg2NkiI2SS5JLkiJJLkSaTSaTtNO007TTSTTSTTtpNJpMRDdySRsRAES19fr69fr69fr6+Tq5uTk5OaaEfcg2NkiJIiSS5IiSS5JLkSTTtNNJNNJORJNO000k07TJclpyXJadppyWnJadolyWnaJSJaclp2nJacklyXAAOk5clySWnJadpyWnIlInaclyJ2nJaclpp2nJclpyXI07TSTTTtNJEtJNNJNNO00kS5JLkkiJLkkiJIiSNjSX4Rmm5OTk5rrk+vr9evr9evr9fUARLERsklw3ENJpNJu00k00k007TTtNO0mk0mkS5JIiS5JLkkjYiSNjSX4Rmm5OTk5pvr6+vr6/XydXJzRsBARNpyWnJaadpppNJpJppNJNJpNNOS05LTktOSIkiIpIlJKNkuSIktOS05LTktO0naaSadpp2mncbA+xEklpyWmmkmmkm07TktOSS5JLkkiJIiSNjSX4Rmm5OTk+Tk+twJv65OTk5ppoJTeEoiSIktO00k00k0ncEiaaTSaTTTtNOS5JIiSIikiUko2SIkuS07TTtJpNJ2gRySW007TTktOSSIkuSNlSOkeNiJIiSdNO0mkmncEkkiTTTktOSSIkiJI2NJfippprr8N9ZIJSfj5ppuw3qCw3hK5JLTtJxCaRLkkuSNRHaQuIkkuS0khjTTkuSSIikiUko2S5JLtIZIkS05JIiJkEULkiJLktJIY005JLkjZUjpHjbkku0hkiRJLkkiIlMRTjI25LSSGNNOSSNjSX4qb81ZJonJ4R/MuFSfj+xOSEMnhXMoXN4StWSIilIkaIks7jUR2kLiLaTkiUzpC5LVkiIpIlK42zEjZXJQuIs7kiZBFC5LtpCIlMlJKSItWSSIlSOkeItWSSNJJSR5LslOSJTEUELtuNkaJdHiLVkkjSX4pkkooiyGrJ4qLUoi6iSeKYmjCyCcniotSjIw2KYhN0Likmka0IImqnRJXaRq4kQp+MOoi5ZHanikiUrtCCJ3R5JXJQpCSWp6QoRQnkkEKfqSQlJKSIbOp5JUjqIiXJau4kklCkSQlpGpiRFKbkkEKfqRMl0eJSEK7iSX7kV/lKWqJkRCZLyYhSicgonuRXuUxJSZEQmS8whSiTYg25DbmdCDiKauy0YiaqVpZXaqUlHEERWqlOpHJSldCHaqUlGE6RXSlPlclKQlHJaqUlHOqRCUpBAiiYglKyJ0pT5T0pTnEavJRxCsklKQl5CWqlJRxGkQlKQQpHJRyUpCXSlOYTpEeyE2R6LojIqWyLeya2QqLojIqWya2QqLojIqWyaKyaKQqLojIsrJopFTeRsraohN90ykbK2rZN8yJsjL3TZN8yJsjL3TZN8yJsqL3Tei80uyovdN5HzIm2QvdImRsrM2QvdImRsrM2TfdIzIy90ia3zImyMvdN63zImyMvdImt8yMyMvdImt807Ki90mzWlPTV2qPTU9I9pT0j2lPSPaU9I9pT0j3c9z3c9o10j2lNaOklNaOklNaOklNaOklNcQklNcRaUVEWlFRFpRURaUVJd3HzpRUk6UVJOlFRiUVGJITcQklNcQklNcRaUVEWlFRFpRURaUVEWlFRFpRURaUVEWlFRiUVE8XxfF8XxfxPxPxPxPxPxPxPxPxfF8XxfF8Xz3E3ct3Ldy3ct3Ldy3ct3Ldy3ct3LPLPLPLPLPGxsbGxsbGxsbGxsTcTcTcTcTcTdy3cTcTcTcTcTcTcTcTcTcbGxsbGxsbGxs, bits: 35029}
        float16/values/near-zeros: {failing: 776/2048, ulp: 195, at: [-19.921875], where: GUhk6U1SzyKixMTo0aYUj2iRiJc0Ryd0yIhXcmhK00qEX+ySNsJSTpRcqyX0l3LbzMzlJVoyVyTJSo82zrPK029WiNXXJVM10lXWixiSWny0uQnMlJt0VdtWyJ7Imm8lt6JEL0kkrT9pMq0tU+vklSqnWnSqroq3pJFeV6IRuVqlr1SJ3qk7RWtLREtJOqalVKtk06Iqayek1pESSfVXJE6yt1/VISsTciIlbk1T9XVOJuqIpCpJysnvNIjJUjUhDUiylWnr2RETSbbkMnskj37RRV2iTLpNtyWzMiaSGyVLTEov80s2mVSzySEJ/azSXc9sQhLp3skUhlXKhKSLLFUQyOxKxVJyxM9IzVWiXL, bits: 3293}
        float32/gradients/forward-x-core: {failing: 1/512, ulp: 111000, at: [0.0024450430646538734], where: AID}
        float32/gradients/forward-x-wide: {failing: 48/787, ulp: 1.13e+06, at: [4.840071051148698e-05], where: GwSwHaEMBPRSQyqrAdkOw, bits: 199}
        float32/gradients/reverse-x-core: {failing: 2/512, ulp: 45800, at: [0.0024450430646538734], where: AIAg, bits: 5}
        float32/gradients/reverse-x-wide: {failing: 42/787, ulp: 882000, at: [-0.00029511129832826555], where: GwSwHYoQwFW5YgB4w7, bits: 187}
        float32/values/binades: {failing: 683/12288, ulp: 1.4e+06, at: [-2965514.5], where: ABI7U+naKVdoqSReSv1X+aVBFGWoGeEoZ46ZDYyZFmWapNIj/0iRl61xckZEwANC0LWncsy9yWiSLrXJpE0ydOVGqIiZIei4I4KIN6RYuJQmVNEVO6VSJSS31c, bits: 5496}
        float32/values/dense: {failing: 4439/16384, ulp: 980000, at: [646.9993896484375], where: gV4L0B/uFoKoEiHo6HKuG4Ip4mGqqNi4RqWI7iYmoJ4+SMj4y4I4Vi5ZZIJ47QcioSn5kHpEIlQSlpEWdKbiJNO65JIuSprkhCK7yZIbvk/Yvki5JJoqJltKuqTpavluREv+WprlmuqRUaa7ISrumrStHu7a+SIktKWSRLpKLlTSmrTaZE2S9EkZGREbZEbsi6pvT3oi2RlZMjKVkI95UWvkbyEohdGIIZKIYpaakymKpCmO5DFzmO5BJTr7OJEUQUIF5cSqryJkLEiMYehhQmIxlZEsJlCVnC1mwtqRQx0Xw0SbBFSUFO5FBbpEBrSbdwaeqkAqqroDROpFLATNKQAjuVIABI/TKegCLZ/8BOdJdQNeVICllTcHKZhFQYqRwXZsEtMjD+pAR6DYsM5LwqIwmpAjZwhuscuTGqVxWWjpP3EZrLiFKiMaUUfOUWVTUUzsT8xzHMIKcmxBMhyF2WkWnmIbmITZWTIRkUhWyGRMjIRlbJtFT09tqktbkbJK0Rk6RERpppkRJJE5JImSROO6q0kk0aS7RerVJDU5ZJOrqakomWkeVC6qkVnnWeolC5+LhD4qpbkuJmamuWSeL0a55ZomSNjtUouJkiYdlnipIbhuJkR5YmKYmL0WEobSluOiIOZ4EGHIfioEW6i4ymBTuCyGJZkIgQ+F4M4NoFCGQ, bits: 18939}
        float32/values/near-zeros: {failing: 1315/2048, ulp: 1.52e+06, at: [-120.00005340576172], where: m+pCpElSkW7tk76kk0SkRGnik9CaukbWTSS77V5yfK9NU60kldVoqW1NdKku6kLZG6ItdNZZJEZPraSSnq3IREk6VOp5YyruWuSqTVKWaakS6q3W6mmyKSkkVJK6mrSSZJHmbQm72rvWMdVkTThW6KapKoj1IUlGpFWqRJGtFqIrVZKQim0VPVqSquWkSayqRuIStEpGpESV1SiVfSmRCCORJtEpJWZO07T6dY262mRbREFORaVJkWStJKVKlubpZKVKk26lUhLuktJEp6Qi1uaRqeVLVNOSb5ZbudCkS1S0eVKVEaqkrrVWr3qZFQhajbX0snnpGM5UVGIaklqklbTl67rbp00nQh7kRkW+kESU6pES2lk5Ok96k, bits: 17422}
        float64/gradients/forward-x-wide: {failing: 36/787, ulp: 6.62e+14, at: [4.5282260450577175e+260], where: FzyxEqvEIAg1FAQhACV1z18, bits: 431}
        float64/gradients/reverse-x-wide: {failing: 36/787, ulp: 6.62e+14, at: [4.5282260450577175e+260], where: FzyxEqvEIAg2YBCEwCU1z18, bits: 433}
        float64/values/binades: {failing: 264/12288, ulp: 4.59e+14, at: [1166726506824085.8], where: ABZDfpAY4mSLUTAAxMze4HGZPc, bits: 5894}
        float64/values/dense: {failing: 4308/16384, ulp: 1.1e+06, at: [1602.9997733649238], where: guhGFoG2CG4EiLuSGIuCeOg+uCOEUpYioWjJoqGoqEYqZBiBBj5ZbY2eSXqeLQqMkkl7mW7qeMh6MngoWJ6pDYV0KiFqo9FQ2LmQmIu7mnlk5JESKReS4SqLia9ZL+KWtKREvl0tLu6rbkpFT1RaSu1uXpKLq07tKSk4iuIiJLTtH5Jb6ksibbaRESQia22npsjRHpkZEVshGbohUZKikRnohkdFITJvbdGKUmy7yLtZivNvJ5DGKWjFEVU6rPRBBhD8TkxOYSJEHxNlFUJGbx26HUWhVuQdMtR9FcJ5HCdFw16sMkvDyloETt8EuWgWCKwbYhQfqXwKWuQDcr0QsBOETAI1lwAEkY6wCM0YBOcxcDdX9QKpqLB1l3BpmIgV+VQSuYEeqoPYhQxRKULGrCXiQhKsMIKmCBVCO6HkxRJReUYYaJP6o/vNnPlowg9IWYxjU87ohVM8uQtVK1MVF9GeZmIUhiFKykIQpHSJ9GWtMhpm1kRVVEeiNdk+m0VMjdkkT/bkd6tiE4mSm5LkuRika0vmkktZKReW6nq6muqVZOVEpKtKqpNHql6Wut6j5a6uST1nioUu+EkSrviLjYuomQq4riFlqWrqOQmNhOaWWeGYMZIQqeOi43qWWupI6aK7qEJfjE7QNo+apOKg2hyJhqNhSWEYYgR4Yi4JoT4RiobueCPhCBji4Zh, bits: 17896}
        float64/values/near-zeros: {failing: 1332/2048, ulp: 8.8e+14, at: [1.0000000000000002], where: aLcqubQiS6WqQiEmX4qIaiU5LWpJJCFZ6SrtGWSW15KtKalVU51TTSUl7pnpu9JDEfV5qpvkkTbPVlZYpvSlVkkvpZbTshZ+5WWbqS1K650Xukbm0nuQzZKlSmVKV7rRH9OpHkQ5KZLq5KlSvWMRyrISbpJVtZFnRGkmIUtJKTSqrT0Wqq6lu0S6qKtasl4imJVFk0vlZUSTp5G0Op9lKWVHXVOktYlK0qvuQlvkVOmtGXtPtb0a6tq6KlQh0ZGT7T5WfREWkqiqmpKlRUqSpGRalRrdCr0Zqpk/IqrTI0+dOStCUpqvpGpWSnkZXvVGppETatJZk0kktGiEk9WSk5eJ5URupm3si4iq06kdKIlqppmg, bits: 56277}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 6/19, ulp: inf, at: [1.0], where: bEM}
        bfloat16/edges/table: {failing: 3/8, ulp: inf, at: [1.0], where: VI}
        bfloat16/values/exhaustive: {failing: 30412/65280, ulp: inf, at: [1.0], where: APBNzcnyWnadpq2rTtNO07TkuS7TTtO02ZmZ4iIiEdHQiInQiIiGEEEIRQQQRniYRhJAihKGYmBIhKBshKBsgf4ADbMu5buW7lu5buW7lv+//v/5qTu0p6Tu0p6Tu0p6aunTumpG8jJtmRCkRm8jM2ZaKQjKshRbFnEKQW6EqxehrGlDJw07DOg6UG1uwdFA9lAAP30UD2UHTtwbFDqwy7DRwyUaxqxboSrFkoQcWxZSaKyEKtGbMybZkQpEZvIybZKau1aump6Tu0p6Tu0p6Tu0pv/v/7/uW7lu5buW7lu5buAA2zIH+BshKBshKBIiYZhKCJBKEYmeEUEEEYQQQYiIiEeIiEdHQiIiJ2ZmbTtO007kuS07TtNO06bpp2nacnyc3N}
        bfloat16/values/near-zeros: {failing: 1768/2048, ulp: inf, at: [2.0], where: gCV7YtOdBCUgoo0hpotD0SpZW0RpE2SO20ZuemWak7T5otZGIoyOk0TkUhyrpU6IndyX8ycqIjU3LUySWXutNJEptERJYnLKpIqpCqKniJJpYlf+eRUSUhHuE4QjSFmiWVkRYthFCGdACUQ}
        float16/edges/specials: {failing: 6/19, ulp: inf, at: [1.0], where: bEM}
        float16/edges/table: {failing: 3/8, ulp: inf, at: [1.0], where: VI}
        float16/values/exhaustive: {failing: 15132/63488, ulp: inf, at: [1.0], where: ADdIAERq4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m7lu4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m7lu5buW7lu5buW7lu5buW7lu5buW7lu5buW7ibn4vi+L4vi+L+J+J+J+J+J+J+J+J+L+J+J+J+J+eKpOIiqTiIqk4iKpOIiqTuSKpO5Iqk7kiqTuSKpO5LmpJOS5qSTkuJSTiIqk4iKpO5Iqk7kiqTuSKpO5Iqk7kiqTuSKpO5Iqk7kuakk5LmpJO05qSTtOakk7TmpJO06uk50rmTnu57nu50ruk50ruk50ruk50ruk50rumrtU7pq7pOZtK2VkZkbvWRK2VkZkbvWRK2VkeRGb1tq2VkeRGb1tq2VkeRK28jZmVsmRK2UjZmVsmRK2UjeRGbJtq2VkeRGb1tq2VkeRGbyNq2VkeRGbyNq2VkeRGbyN02Vsm2rbyN02Vsm2qIVZGUhGQhUUhVkZVkeikZCFRSPWR6KRkIVFI9ZHshHopGQhVsjyEexGIOcQrkJSkOpLJQg6kEYg6kEU5DOQ6kslHEK1NiDqQRRznEK0yUpBGRRAg6kEUc6kEU5DqQ6ks5xCsTiDqQRTsQrEKSyUcRTFiDqQRTs6TEU0zqQRTUQcQrFZhGYRmEloQbEZBWQUYTuhHkFExJaEZMRkFZBZRO6Ee7CVHaCKuRoI0ICqiAqk5AqpLCVO0wlSkSCVHaCKSkJCNCAqogLU5AqpLCVO0wlSkSCVOyQlRwtQgKpOwtTTCqTSCytoK5gyWgt5MMGULeQMloLeTDJVC3uwZK5EwYqIaBbaksGSSkSBkkpGgYqIJBipLBnSkSBkkdoGKTskGKTSBp5gb+TBr+QG/kwb+7A32ohoDckpEgOaiCQNySkSA5pOyQOHmA7fkA8e7AeKSkSAeKSkSAefmAfHuwD4pKRIA+vuwB+vuwADv6O/AH6u/APqkSkgD4u/AfBvAeaRKSAeKRKSAeLvwPBPwOxvA4SO0gOaRKSA3SCKA5pEpIDcmIpwN7vwb5PBuT8GuTwbm8GiTSBjI7SBimdIGSRKUGbkoGMgigYpkpIGSRKSBk5KcFqYigYtEugZO/C1FDOTwspQyTwtRgxk8LKUMmwqm6CyTSCrTULO0gqIULHUJSO1CSRKUJNO1CTkoKktQsIoKiFCMhKSCKZ1CSRKUJNO1CTkoKktIKiKCohQimS6CKZ1CTvxCvElFkxRMRkxClE5BRPEK8SYUTFExGYQpRJsQbEGxToQcRTUQSjtNRDSO7UQSjiBbUQdSOShDoQ7UQSjiMS6EHO5KOSjktRBKOdRBKOIEUTEEpSNOhBznUQSjiM1OhB1I5KOSzEtRBKOIxBKOIUjko5KUhLoQc4jEPZCbI9FIRkKtkI9k1shUUhGQq2TWyFRSEZCrZNFZNFIVFIRkIVk0UipvI2VtWybbpvI2VtWybZkTZGVumybZkTZGVumybZkTZGVum9bZkTZGVum8jZkTbIVukTI2VmbIVukTI2VmbJtukTZGVum9bZkTZGVum9bZkTZGVukTW+ZGZGVukTW+ZGZGVuk2a0rumrtU7pq7pHtK7pHtK7pHtK7pHtK7pHu57nu57RrpHtK6tO0kprTtJKa07SSmtO0kprktJKa5LtKKku0oqS7SipLtKKku0oqS7SipLtKKku0oqItKKiLSQm5LSSmuS0kprku0oqS7SipLtKKku0oqS7Sioi0oqItKKiLSioi0oqf4n4n4n4n4v4n4n4n4n4n4n4n4n4vi+L4vi+L57ibuW7lu5buW7lu5buW7lu5buW7lu5buW7lu5buJuJuJuJuJuJuJuJuJuJuJuJuJuJuJuJuJu5buJuJuJuJuJuJuJuJuJuJuJuJuJuJuJuJuJuJuABEa}
        float16/values/near-zeros: {failing: 1221/2048, ulp: inf, at: [1.0], where: i6QySkpq7nt0WJidK40wpHtEjES0WI5O6ZEQru1RUlppUIv9kkbbiZJKkVCeqW0+ku5be6ZnKSvZVTkmSlR5tnWeVpy6tEaumSqZrLS60WItJIj5d8hOZKTbo3slJkT2RNN5LbIuIXpJJWn7SZVpdJ8nJKlVOtOlVXSpVV0ivK9ENcslLVqktpVSdorIlosiSNaUqVSMlXWlSet0mtIiST6q5InWVuv1pGpYhqREStzKn6uqcTdURSFSTlZHeaRGS2akWmpCFKtPXsiImk23IZPZJHt2iikrRJl0n35LZmRNJDZKqqblRf+SXNTKpZ5JCL/tZpLupHYhCTO9kikIurkYlJFlmuiGRKYlYqk5YmekZpbRLvk}
        float32/edges/specials: {failing: 6/19, ulp: inf, at: [1.0], where: bEM}
        float32/edges/table: {failing: 3/8, ulp: inf, at: [1.0], where: VI}
        float32/gradients/forward-x-wide: {failing: 131/787, ulp: 8.74e+37, at: [4.579051828125925e-20], where: OaIC5gH9guApB6KSAICrDCjQ}
        float32/gradients/reverse-x-wide: {failing: 100/787, ulp: 6.53e+34, at: [-2.5617587115371786e-18], where: OaIC5gCAYu2T1VnAsEq0va9C3AfqsMKN}
        float32/values/binades: {failing: 4578/12288, ulp: inf, at: [-128210.0], where: AppKv7udJVYWlglgAhbqfTtFN7ZEki8lfqv80qCKMtQAOQkG9IsXEoTKmiKndKpEpJb6uACJCSeeeWMSTXao}
        float32/values/near-zeros: {failing: 733/2048, ulp: inf, at: [-1.0], where: P9SFSJKlIt3bJ31JJolIiNPFJ6E1dI2smkl32rzk+V6ap1pJK6rRUtqa6VJd1IWyN0Ra6ayySIyfW0klPVuQiJJ0qdTyxlXctclUmqUs01Il1Vut1NNkUlJIqSV1NWkkySPM2hN3tXesY6rImnCt0U1SVRHqQpKNSKtUiSNaLURWqyUhFNoqerUlVctIk1lUjcQlaJSNSIkrqlEq+lMiEEciTaJSSsydp2n06xt1tMi2iIKci0qTIslaSUqVLc3SyUqVJt1KpCXdJaSJT0hFrc0jU8qWqack3yy3c6FIlqlo8qUqI1VJXWqtXvUyKhC1G2vpZPPSMZyoqMQ1JLVJK2nL13W3TppOhD3IjIt9IIkp1SIltLJydJ71J}
        float64/edges/specials: {failing: 6/19, ulp: inf, at: [1.0], where: bEM}
        float64/edges/table: {failing: 3/8, ulp: inf, at: [1.0], where: VI}
        float64/gradients/forward-x-wide: {failing: 150/787, ulp: 1.4e+305, at: [-4.454119030956174e-154], where: IeeWIlV4hQCGh4CQHgCHggrnr8}
        float64/gradients/reverse-x-wide: {failing: 111/787, ulp: 4.21e+300, at: [-2.8076552965197537e-151], where: IeeWIlV4hQCGxi0yMCX268yAImCCuevw}
        float64/values/binades: {failing: 5684/12288, ulp: inf, at: [-1515843865344600.0], where: GYALE79IADNJMnuACxI}
        float64/values/near-zeros: {failing: 716/2048, ulp: inf, at: [3.0], where: pFuVXNoRJdLVIRCTL8VENRKclrUkkhCs9JV2jLJLa8lWlNSqqc6pppKS90z03ekhiPq81U3ySJtnqyssU3pSqySX0stp2Qs/crLN1Jaldc6L3SNzaT3IZslSpTKlK91oj+nUjyIclMl1clSpXrGI5VkJN0kq2sizojSTEKWklJpVVp6LVVdS3aJdVFWtWS8RTEqiyaXysqJJ08jaHU+ylLKjrqnSWsSlaVX3IS3yKnTWjL2n2t6NdW1dFSoQ6MjJ9p8rPoiLSVRVTUlSoqVJUjItSo1uhV6M1UyfkVVpkafOnJWhKU1X0jUrJTyMr3qjU0iJtWksyaSSWjRCSerJScvE8qI3Uzb2RcRVadSOlES1U0zR}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 4/19, ulp: inf, at: [inf], where: ocg}
        bfloat16/edges/table: {failing: 2/8, ulp: inf, at: [inf], where: yw}
        bfloat16/values/exhaustive: {failing: 442/65280, ulp: inf, at: [1.0833208165647064e+38], where: gN0AAfqMA3Q}
        float16/edges/specials: {failing: 4/19, ulp: inf, at: [inf], where: ocg}
        float16/edges/table: {failing: 2/8, ulp: inf, at: [inf], where: yw}
        float16/values/exhaustive: {failing: 3536/63488, ulp: inf, at: [20864.0], where: gBugAAdRgAG6}
        float32/edges/specials: {failing: 4/19, ulp: inf, at: [inf], where: ocg}
        float32/edges/table: {failing: 2/8, ulp: inf, at: [inf], where: yw}
        float32/gradients/forward-x-wide: {failing: 1/787, ulp: inf, at: [-1.7764796692610556e+38], where: c}
        float32/gradients/reverse-x-wide: {failing: 1/787, ulp: inf, at: [-1.7764796692610556e+38], where: c}
        float32/values/binades: {failing: 73/12288, ulp: inf, at: [1.2462120932771696e+38], where: glAAX24J}
        float64/edges/specials: {failing: 4/19, ulp: inf, at: [inf], where: ocg}
        float64/edges/table: {failing: 2/8, ulp: inf, at: [inf], where: yw}
        float64/values/binades: {failing: 10/12288, ulp: inf, at: [6.937932018668426e+307], where: lAAX+xQ}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 57/787, ulp: inf, at: [2.1197753661112967e-20], where: ALCHQyH}
        float32/gradients/reverse-x-wide: {failing: 57/787, ulp: inf, at: [2.1197753661112967e-20], where: ALCHQyH}
        float64/gradients/forward-x-wide: {failing: 62/787, ulp: inf, at: [3.498916501807987e-157], where: ALMHxQf}
        float64/gradients/reverse-x-wide: {failing: 62/787, ulp: inf, at: [3.498916501807987e-157], where: ALMHxQf}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/reverse-x-wide: {failing: 32/787, ulp: 1.67e+07, at: [-1.8257328971132275e-13], where: AKBbJ6qzoCkQlWl7Xo}
        float64/gradients/reverse-x-wide: {failing: 39/787, ulp: 8.99e+15, at: [-1.7533442048065953e-19], where: AKSMWmRwJC7deZE}
  sinh:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/values/binades: {failing: 144/12288, ulp: 23.8, at: [79.01547241210938], where: ABUSHwUwANOkZMC, bits: 134}
        float32/values/dense: {failing: 1942/16384, ulp: 24.4, at: [-75.54987335205078], where: ADJ4BqQ7CcJxcTC0XFwOEIQFCgzAAWE0HfBpC8KQqgTwlBkg9AowRQtCkHYBqQ, bits: 1797}
        float32/values/everyday: {failing: 509/4096, ulp: 8.48, at: [9.004252433776855], where: B8TAR0AHKlVMwER, bits: 13}
        float32/values/large: {failing: 1602/2048, ulp: 24.4, at: [-56.1422233581543], where: AagAkQC9NGwKkDzCk0G8FUeAJF, bits: 2434}
        float32/values/last-stretch: {failing: 1166/2048, ulp: 24.5, at: [88.0294418334961], where: AN0AEjg, bits: 2429}
        float32/values/overflow: {failing: 236/512, ulp: 24.3, at: [88.02306365966797], where: AQ4Ds, bits: 532}
        float64/values/binades: {failing: 31/12288, ulp: 378, at: [545.9293489631178], where: ABc4PAAxWY0, bits: 65}
        float64/values/dense: {failing: 3166/16384, ulp: 495, at: [566.9934180160355], where: AFygKiAKhgHRiYiJiYmKiIuKQWi4uCdDY1B5DoQAAW7g9jkHY+NjIxC4yLhZAgQiE4AU5, bits: 6177}
        float64/values/large: {failing: 1894/2048, ulp: 495, at: [-528.1764655781532], where: AigDswkIkgESgCkg, bits: 5604}
        float64/values/last-stretch: {failing: 791/2048, ulp: 495, at: [-707.7018410266841], where: AE7ADFw, bits: 5106}
        float64/values/overflow: {failing: 252/512, ulp: 496, at: [710.4758503019423], where: AQID8, bits: 1731}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float32/values/overflow: {failing: 27/512, ulp: 19.9, at: [89.41598510742188], where: A8jgHYN}
  softmax:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 246/1024, ulp: 3.42, at: [[-1.84375, 0.83984375, -0.4609375, 1.90625, 1.2265625, -0.72265625, -0.80078125, 1.4609375, -1.8359375, 0.458984375]]}
        bfloat16/values/long: {failing: 2/2, ulp: 2.86, at: []}
        bfloat16/values/masked: {failing: 64/128, ulp: 3.33, at: [[-inf, 0.416015625, -inf, -0.546875, -1.34375, -0.126953125, -inf, 1.9609375, -1.5546875, -inf, -inf, -inf, -1.96875, 0.7265625, 1.890625, 0.35546875, -1.9375, -inf, 1.53125, 1.3671875, -inf, -0.75, 0.8515625, -inf, -1.1875, -inf, 1.828125, -inf, -inf, 0.203125, -inf, -1.0625, -inf, -0.455078125, -inf, 0.05615234375, -inf]]}
        bfloat16/values/wide: {failing: 1/256, ulp: 2.07, at: [[0.07568359375, -434.0, -151.0, -0.2001953125, -42.0, -159.0, 0.5859375, -0.78515625]]}
        float16/values/everyday: {failing: 290/1024, ulp: 3.62, at: [[1.0595703125, 0.669921875, -0.61083984375, -1.2568359375, 1.83984375, -0.8662109375, -1.62890625, -0.61669921875, -0.380615234375, -1.2099609375]]}
        float16/values/long: {failing: 2/2, ulp: 2.78, at: []}
        float16/values/masked: {failing: 62/128, ulp: 3.1, at: [[-inf, -inf, -inf, -1.7734375, -inf, -0.092529296875, -0.9326171875, 0.98779296875, -inf, 1.091796875, -inf, 1.921875, -inf, 1.74609375, 1.7265625, -inf, 1.658203125, -inf, -inf, -inf, 0.7119140625, -inf, -1.134765625, -1.9404296875, -inf, -1.1650390625, -inf, -inf, -0.3212890625, 1.88671875, -0.82958984375, -inf, -inf, -1.2802734375, -1.564453125, -1.8828125, -inf]]}
        float16/values/wide: {failing: 1/256, ulp: 2.45, at: [[-0.515625, -718.5, 0.68505859375, -14.078125, -105.75, -21.921875, 0.32470703125, -0.1890869140625]]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 1/1792, ulp: 2.73e+06, at: [[-0.4013565182685852, -732.1126708984375, -942.8958129882812, -16.542236328125, -17.365036010742188, -72.56785583496094, -17.71726417541504, -55.56914138793945]], where: ADSs}
        float32/gradients/reverse-x-wide: {failing: 1/1792, ulp: 2.73e+06, at: [[-0.4013565182685852, -732.1126708984375, -942.8958129882812, -16.542236328125, -17.365036010742188, -72.56785583496094, -17.71726417541504, -55.56914138793945]], where: ADSs}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 1/1792, ulp: 1.51e+07, at: [[7.5294553663364e-18, -67.05552673339844, -40229367808.0]], where: AVs}
        float32/gradients/reverse-x-wide: {failing: 1/1792, ulp: 1.51e+07, at: [[7.5294553663364e-18, -67.05552673339844, -40229367808.0]], where: AVs}
        float64/gradients/forward-x-wide: {failing: 1/1792, ulp: 7.87e+15, at: [[0.6203959176600271, -118.81942348191009, -138.80258190904996, -199.1337851431333, -374.9504186337052, -51.224645117183215, -124.999842707649, -55.694769379058414]], where: ADdE}
        float64/gradients/reverse-x-wide: {failing: 1/1792, ulp: 7.87e+15, at: [[0.6203959176600271, -118.81942348191009, -138.80258190904996, -199.1337851431333, -374.9504186337052, -51.224645117183215, -124.999842707649, -55.694769379058414]], where: ADdE}
  softplus:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 30/1559, ulp: 1.21e+06, at: [12.33317756652832], where: AFdp7iUmio, bits: 55}
        float64/gradients/second-x-wide: {failing: 113/1559, ulp: 4.79e+14, at: [31.719955587050823], where: AGEouVEgXCQ, bits: 958}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 14/1559, ulp: 1.23e+07, at: [14.528637886047363], where: AFnyJEZw}
        float64/gradients/second-x-wide: {failing: 9/1559, ulp: 6.05e+15, at: [33.17045569735235], where: AG9El}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 319/1559, ulp: 1.68e+07, at: [37.83790588378906], where: AFzAE+}
        float64/gradients/second-x-wide: {failing: 193/1559, ulp: 8.99e+15, at: [292.9163068013545], where: AHCAME}
  softsign:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 8/784, ulp: 602000, at: [-4463173.0], where: AWegDRv, bits: 29}
        float32/gradients/reverse-x-wide: {failing: 5/784, ulp: 504000, at: [623656.25], where: AWqANGw, bits: 14}
        float32/gradients/second-x-wide: {failing: 7/784, ulp: 545000, at: [-1816613.125], where: AWZADSo, bits: 23}
        float64/gradients/forward-x-wide: {failing: 3/784, ulp: 8.21e+13, at: [73097354546707.05], where: AXyAMn, bits: 41}
        float64/gradients/reverse-x-wide: {failing: 3/784, ulp: 7.28e+13, at: [73097354546707.05], where: AXyAMn, bits: 39}
        float64/gradients/second-x-wide: {failing: 3/784, ulp: 2.79e+13, at: [73097354546707.05], where: AXyAMn, bits: 37}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 92/784, ulp: 2.21e+25, at: [-2.43126540010573e+19], where: AQ4LMA1GC0}
        float32/gradients/reverse-x-wide: {failing: 69/784, ulp: 2.21e+25, at: [-2.43126540010573e+19], where: AQ4aXVciANSus9Bw}
        float32/gradients/second-x-wide: {failing: 32/784, ulp: 2.89e+19, at: [6087491190784.0], where: AUQQANY6iw}
        float64/gradients/forward-x-wide: {failing: 117/784, ulp: 1.7e+169, at: [8.959897849327833e+153], where: AQgOgDLA7}
        float64/gradients/reverse-x-wide: {failing: 86/784, ulp: 1.7e+169, at: [8.959897849327833e+153], where: AQgIVVdImgDMkp1yWCI}
        float64/gradients/second-x-wide: {failing: 49/784, ulp: 4.45e+113, at: [8.26090697540659e+104], where: AUQqMkAMsaqqL}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        bfloat16/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float16/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/reverse-x-wide: {failing: 23/784, ulp: 1.65e+07, at: [-117490544.0], where: AUXquQA1vWeg}
        float32/gradients/second-x-wide: {failing: 3/784, ulp: 1.57e+07, at: [1585547520.0], where: AWUA11Q}
        float64/gradients/reverse-x-wide: {failing: 31/784, ulp: 8.67e+15, at: [-2.7190524497110427e+40], where: AUqqukTSAMtJTrks}
        float64/gradients/second-x-wide: {failing: 6/784, ulp: 8.94e+15, at: [1.1897309704379231e+63], where: AXMA0FVU}
  spence:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 49/649, ulp: 787000, at: [9.393124500434169e-09], where: CAMQ, bits: 283}
        float32/gradients/reverse-x-wide: {failing: 49/649, ulp: 787000, at: [9.393124500434169e-09], where: CAMQ, bits: 283}
        float64/gradients/forward-x-wide: {failing: 60/649, ulp: 2.12e+14, at: [2.2126719641903105e-18], where: EA8, bits: 1094}
        float64/gradients/reverse-x-wide: {failing: 60/649, ulp: 2.12e+14, at: [2.2126719641903105e-18], where: EA8, bits: 1094}
        float64/values/dense: {failing: 1/16384, ulp: 16.3, at: [0.49376076719898654]}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: CK}
        float32/edges/table: {failing: 1/7, ulp: inf, at: [inf], where: N}
        float32/gradients/forward-x-wide: {failing: 1/649, ulp: inf, at: [3.101862120185119e+38], where: AFEw}
        float32/gradients/reverse-x-core: {failing: 25/256, ulp: inf, at: [1.8927172422409058], where: DYZ}
        float32/gradients/reverse-x-wide: {failing: 129/649, ulp: inf, at: [1.1368048191070557], where: ALWB/ATy}
        float32/values/binades: {failing: 45/12288, ulp: inf, at: [1.5682373303230194e+38], where: AAX6gLQ}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: CK}
        float64/edges/table: {failing: 1/7, ulp: inf, at: [inf], where: N}
        float64/gradients/reverse-x-core: {failing: 26/256, ulp: inf, at: [1.9337417505425751], where: DQa}
        float64/gradients/reverse-x-wide: {failing: 138/649, ulp: inf, at: [1.7431608706384965], where: AK6AiQFH}
        float64/values/binades: {failing: 6/12288, ulp: inf, at: [4.880127755525255e+307], where: AAX/Zg}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 44/649, ulp: 1.66e+07, at: [1.5983460785418776e+35], where: AK4PAICHQ}
        float32/gradients/reverse-x-wide: {failing: 43/649, ulp: 1.66e+07, at: [1.5983460785418776e+35], where: AK4PAICH}
        float64/gradients/forward-x-wide: {failing: 38/649, ulp: 8.95e+15, at: [1.1320136149712676e+225], where: AKscAhwf}
        float64/gradients/reverse-x-wide: {failing: 37/649, ulp: 8.95e+15, at: [1.1320136149712676e+225], where: AKscAhwe}
  std:
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float16/values/large: {failing: 2/2, ulp: inf, at: [], case: "(1, 3)", where: o}
  tan:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float64/values/hardest: {failing: 2/4, ulp: 14.4, at: [5.319372648326541e+255], where: S, bits: 3}
  tanh:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 75/784, ulp: 1.48e+06, at: [7.163247585296631], where: ATCV9KLu+iEVwC5SKRom7iHUq, bits: 162}
        float32/gradients/reverse-x-wide: {failing: 75/784, ulp: 1.48e+06, at: [7.163247585296631], where: ATCV9KLu+iEVwC5SKRom7iHUq, bits: 162}
        float32/gradients/second-x-wide: {failing: 98/784, ulp: 1.48e+06, at: [7.163247585296631], where: ATCV9KLu+iEVwOtGA8GoDnIpGibuIdSo, bits: 207}
        float64/gradients/forward-x-wide: {failing: 166/784, ulp: 7.36e+14, at: [17.55727995589414], where: AQVOD+KJcArUiIBLpQ, bits: 1535}
        float64/gradients/reverse-x-wide: {failing: 166/784, ulp: 7.36e+14, at: [17.55727995589414], where: AQVOD+KJcArUiIBLpQ, bits: 1535}
        float64/gradients/second-x-wide: {failing: 170/784, ulp: 7.36e+14, at: [17.55727995589414], where: AQVOD+KJcDWgEAgNciIBLpQ, bits: 1591}
        float64/values/dense: {failing: 70/16384, ulp: 6.92, at: [19.932932100201462]}
        float64/values/saturating: {failing: 336/2048, ulp: 6.93, at: [19.99939295344334]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 21/784, ulp: 6.14e+06, at: [-7.864556789398193], where: ATSvpQDgOkRM}
        float32/gradients/reverse-x-wide: {failing: 21/784, ulp: 6.14e+06, at: [-7.864556789398193], where: ATSvpQDgOkRM}
        float32/gradients/second-x-wide: {failing: 22/784, ulp: 6.14e+06, at: [-7.864556789398193], where: ATSvpQFLAI06REw}
        float64/gradients/forward-x-wide: {failing: 63/784, ulp: 7.48e+17, at: [19.966027720746382], where: Ayh2nAEB0oc}
        float64/gradients/reverse-x-wide: {failing: 63/784, ulp: 7.48e+17, at: [19.966027720746382], where: Ayh2nAEB0oc}
        float64/gradients/second-x-wide: {failing: 63/784, ulp: 7.48e+17, at: [19.966027720746382], where: Ayh2nAEB0oc}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 126/784, ulp: 1.68e+07, at: [-37.286903381347656], where: Asg/APCD8}
        float32/gradients/reverse-x-wide: {failing: 126/784, ulp: 1.68e+07, at: [-37.286903381347656], where: Asg/APCD8}
        float32/gradients/second-x-wide: {failing: 217/784, ulp: 1.68e+07, at: [-37.286903381347656], where: Asg/AWwLA8C0BaA/}
        float64/gradients/forward-x-wide: {failing: 39/784, ulp: 8.91e+15, at: [33.47934551049926], where: AohQASSEw}
        float64/gradients/reverse-x-wide: {failing: 39/784, ulp: 8.91e+15, at: [33.47934551049926], where: AohQASSEw}
        float64/gradients/second-x-wide: {failing: 155/784, ulp: 8.93e+15, at: [1.7845056120602624e-225], where: AohQByA6GA6AcoT}
  xlog1py:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float64/values/dense: {failing: 29/12288, ulp: 187, at: [-0.001737221445480369, -0.41099546622693267], where: AHVQHFAcCAFPwDgQDdwDkQBv8BnwBwSAFUQA+rAFGwDjQBwEBwIByQBS8, bits: 47}
        float64/values/everyday: {failing: 35/4096, ulp: 235, at: [7.391532699113412, -0.41401992244614083], where: ASUAgED1AQMBGQHqgBAEB/wCDQOyA+wH5AIMgPcBDIDlAQqAQKA/IDv, bits: 59}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/reverse-y-wide: {failing: 3/1235, ulp: 1.67e+07, at: [-1.940782734785246e+36, 1.8718848788510965e+38], where: BogAjT}
        float32/gradients/second-y-wide: {failing: 32/1235, ulp: 1.66e+07, at: [-3.2733406902406364e+36, 4.551370734355372e+35], where: BIEAYLACGSwVig}
        float64/gradients/second-y-wide: {failing: 28/1178, ulp: 9e+15, at: [-1.927035364406262e+305, 1.865295600170541e+208], where: BQLBYgAgLBINU}
  xlogy:
    spurious-nan:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-y-wide: {failing: 28/1320, ulp: inf, at: [0.0, 9.596751557416325e-21], where: AE4tUuk6q9Hw}
        float64/gradients/second-y-wide: {failing: 32/1291, ulp: inf, at: [-0.0, 1.0073441045954809e-155], where: AE4P7v6TkvkS}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-y-wide: {failing: 19/1320, ulp: inf, at: [3.2723303233783696e-13, 2.0023157797132843e-23], where: AM0wG1ckkTo8BILqgaQ}
        float64/gradients/second-y-wide: {failing: 22/1291, ulp: inf, at: [3.6664008671152037e-56, 1.4831367403947453e-170], where: ANLRAGXd/ScRyIBQZ}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/reverse-y-wide: {failing: 4/1320, ulp: 1.55e+07, at: [1.3664113570161104e+36, 2.8534139606897642e+38], where: BxBvACQEG0}
        float32/gradients/second-y-wide: {failing: 50/1320, ulp: 1.65e+07, at: [3.9412613547237896e+36, 1.2219838626055818e+32], where: BMEQXCAbQAgdBiIwVjg}
        float64/gradients/second-y-wide: {failing: 46/1291, ulp: 8.93e+15, at: [1.1948172339244606e+95, 6.0077071955247075e+193], where: BOEQWFwfQAg4RaBaP}
  zeta:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/reverse-q-wide: {failing: 1/921, ulp: 40400, at: [3.0, -6.505137920379639], where: ALn}
        float32/values/negative-q: {failing: 12/2048, ulp: 847000, at: [8.0, -11.619586944580078], where: AKEwFncBcQBD0IwFzwBFU8, bits: 61}
        float64/gradients/reverse-q-wide: {failing: 6/915, ulp: 2.82e+13, at: [5.0, -13.704686161822114], where: AKcgM0DBA+I, bits: 43}
        float64/values/negative-q: {failing: 143/2048, ulp: 4.01e+14, at: [3.0, -8.327193686201033], where: ARI9MBTjWQBWDnAURJQFYIlJAUhgFwRnwFcawFOqVEkAU9nIUBTuc, bits: 2078}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/negative-q: {failing: 306/2048, ulp: 1.38e+36, at: [3.0, -10.0625], where: KxNRaERkfMQqadIyMInsBSBIClDSJFss0kTcwYAU4pEoCeh0REoMxEJFR6AURihUFkMxCHWmnFIJRRpGwFgeewbJRcsXJEI6GxMSgpWWZEAVCpkwaSIqUdFzxs8sITJKJ}
        float16/values/negative-q: {failing: 461/2048, ulp: 408000, at: [9.0, -8.4921875], where: 0dJFkRZkOm7RLj4VFMHkiUqTyIqJPyN0Rm6eORQogakaaURRuSQzpFTtNDJEcIkAjzoksnf3a0QibKr3iAmwNURKyEKyMqSK0ZEHIBOXSHoBMvDEBTQQMBLWRwFNHQFj}
        float32/gradients/reverse-q-wide: {failing: 172/921, ulp: 9.97e+27, at: [11.0, -7.890781879425049], where: AKeJj4oH6nkhAG5pVqr5Ekp6Bs0R0rWkWbjOS5w}
        float32/values/negative-q: {failing: 1455/2048, ulp: 6.17e+40, at: [3.0, -9.9365873336792], where: gfUKBiB3jwZgfZQcAeUKBoCaBJmmB6AiwXgdo1IGYqE4GCfBiBfhZHoHACDwagf0Vl}
        float64/gradients/reverse-q-wide: {failing: 136/915, ulp: 6.42e+78, at: [9.0, -15.966673138286811], where: AJuFwJobB6CQCUDI}
        float64/values/negative-q: {failing: 1471/2048, ulp: 9.47e+107, at: [2.0, -10.00015979575458], where: gIgGQCJBiAjwWAIgGQCEBqAggcgIQGwCJBiAgCoGgH+wbgI}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 16/361, ulp: inf, at: [inf, 1.0], where: AI3DP/sMf/w}
        bfloat16/edges/table: {failing: 2/3, ulp: inf, at: [2.0, inf], where: 8}
        bfloat16/values/binades: {failing: 2811/4096, ulp: inf, at: [126464.0, 2.375], where: AP71S/9q/p17AiA/B8D7AgA+wbAQMHgEUG4EsGQE8FoFQF4EgFoEZcF4FEFgEkGgFm9HqKTYHlgeWB4YHpgeDAdWB6QHlgeUB7gejAeWB4YHhAeQ}
        float16/edges/specials: {failing: 16/361, ulp: inf, at: [inf, 1.0], where: AI3C//0gx//}
        float16/edges/table: {failing: 2/3, ulp: inf, at: [2.0, inf], where: 8}
        float16/values/binades: {failing: 510/4096, ulp: inf, at: [7332.0, 1.3681640625], where: ABoRSe1UkZwZg96DoEUNgQg8BEDYEgMgS6CIFI}
        float32/edges/specials: {failing: 16/361, ulp: inf, at: [inf, 1.0], where: AI3DP/sMf/w}
        float32/edges/table: {failing: 2/3, ulp: inf, at: [2.0, inf], where: 8}
        float32/gradients/forward-q-wide: {failing: 303/921, ulp: inf, at: [3.0, -1.2886507511138916], where: AKeDEGQLwTgRQSgXQJ0FAQkC4Sycmg}
        float32/gradients/forward-s-core: {failing: 4/1440, ulp: inf, at: [142.0970916748047, 0.5543391108512878], where: ACCckCRL}
        float32/gradients/forward-s-wide: {failing: 53/921, ulp: inf, at: [1314497.0, 31.735580444335938], where: TAqwUwToFEASNBQEJAuEsnJo}
        float32/gradients/reverse-q-wide: {failing: 45/921, ulp: inf, at: [1314497.0, 31.735580444335938], where: AGOwUBCQLhLJya}
        float32/gradients/reverse-s-wide: {failing: 45/921, ulp: inf, at: [1314497.0, 31.735580444335938], where: AGOwUBCQLhLJya}
        float32/values/binades: {failing: 2354/4096, ulp: inf, at: [16256.7041015625, 0.32064592838287354], where: AGxT3yKiU1z3EyweA8B+BBB6DkCOBCB0BBB+DwHIEcGwE4FoEYHgEsFoE3BgByHAbgiBsFgchQHI4HYWBxGgcBoHA4HU4HYSBzFgchgH}
        float64/edges/specials: {failing: 16/361, ulp: inf, at: [inf, 1.0], where: AI3DP/sMf/w}
        float64/edges/table: {failing: 2/3, ulp: inf, at: [2.0, inf], where: 8}
        float64/gradients/forward-q-wide: {failing: 315/915, ulp: inf, at: [5.0, -1.3682301676144604], where: AJuDAGgLwUgRgUAXQLKBEFDQmHErw}
        float64/gradients/forward-s-wide: {failing: 61/915, ulp: inf, at: [1.9800333993325808e+96, 638033293362.9243], where: AwQVQVQVQBGqBEFDQmHErw}
        float64/gradients/reverse-q-wide: {failing: 57/915, ulp: inf, at: [1.9800333993325808e+96, 638033293362.9243], where: AGLoEQUNCYcSv}
        float64/gradients/reverse-s-wide: {failing: 57/915, ulp: inf, at: [1.9800333993325808e+96, 638033293362.9243], where: AGLoEQUNCYcSv}
        float64/values/binades: {failing: 2936/4096, ulp: inf, at: [8.25920342191532e+17, 330.55582932948187], where: AMSDGcCSD8CCD0CCBHBuBAwfgSwcASwYAUAXgVAYAVQUAVwWAVwTgUAYgVWi7cs0UB9QH6B+IB8IB8QH5AfjAeigemB9YH1gfUB+YH2B+}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        bfloat16/values/negative-q: {failing: 9/2048, ulp: inf, at: [6.0, -9.9375], where: AFXwFsgC0wGDAXsBc8BTw}
        float16/values/negative-q: {failing: 140/2048, ulp: inf, at: [2.0, -9.5625], where: A7CgFYFAFFmiAFMOJAW+ZEAU6ZkgFInIKAWqZ2QBSsjRMBSmaKgFVVn}
        float32/gradients/reverse-q-wide: {failing: 1/921, ulp: inf, at: [6.0, -8.024714469909668], where: AEcw}
        float32/values/negative-q: {failing: 12/2048, ulp: inf, at: [2.0, -9.972404479980469], where: A/IBZQF/AWyAV0AR9AWCAL2g}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 3/4096, ulp: 247, at: [1.9453125, 5.5109647920207285e+20]}
        bfloat16/values/large-q: {failing: 54/2048, ulp: 256, at: [1.34375, 3.1412728496866524e+28]}
        float16/values/negative-q: {failing: 259/2048, ulp: 2050, at: [11.0, -15.25], where: AF2TWj6EpsBcMJSxKdosSgNjCEyMj2jM5AFVCvA4xEqEIdKzIiAWUkkDpBAh0REw}
        float32/gradients/forward-q-wide: {failing: 2/921, ulp: 1.27e+07, at: [1.000015139579773, 5.1628493598503266e+33], where: AQC}
        float32/gradients/reverse-q-wide: {failing: 2/921, ulp: 1.27e+07, at: [1.000015139579773, 5.1628493598503266e+33], where: AQC}
        float32/values/binades: {failing: 21/4096, ulp: 1.64e+07, at: [1.1275650262832642, 2.5546712977687587e+35], where: AdUD2gHTyVTAorPJU8uiw}
        float32/values/large-q: {failing: 264/2048, ulp: 1.68e+07, at: [2.213745594024658, 1.9593226769504666e+17], where: AqL5AIUtBIHSggBaoLQVgrkBLhmQkG1DqAgKMroH+J8CXQkCU8CyUCuQC4gKnAuI}
        float64/values/binades: {failing: 2/4096, ulp: 8.03e+15, at: [1.3363014761182765, 1.0669207493111736e+245], where: Ae80}
        float64/values/large-q: {failing: 223/2048, ulp: 9e+15, at: [1.7537094881434572, 5.68130433502243e+271], where: ArCQJkmKB2m4ZB4CEFQJUiKgTPhvBsElAiid3AjmVQJOawJjAssCvAsIC6gFrAwoAh0}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/edges/specials: {failing: 1/361, ulp: inf, at: [inf, 5.960464477539063e-08], where: AKx}
judged:
  abs:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=FLX.FLX.qRk.vtv agreement/jax-eager-wide=jFv.21G.eOx.jFq edges/specials=oyH.+zC.hkZ.HUW edges/table=RLF.RLF.RLF.RLF values/everyday=als.ILB.Ta1.EjP values/iree=wQe.wQe.wQe.wQe
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: gradients/forward-x-core=+Qe.3OM gradients/forward-x-wide=dTi.mrr gradients/reverse-x-core=+Qe.3OM gradients/reverse-x-wide=dTi.mrr values/binades=ybl.u5J values/dense=iqd.85X
    float32 on avx2-amd: shapes/lengths=/Gc shapes/ranks=y4Q
  arccos:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=t93.FWA.Gzt.oCk edges/specials=Fxq.Twv.xEA.X0P edges/table=Hlb.Hlb.sjH.sjH values/everyday=uA0.zGV.rAz.aB4 values/near-the-ends=bRw.XDu.8W2.fbk
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=vGD.Z55 gradients/forward-x-wide=hE5.bl2 gradients/reverse-x-core=vGD.Z55 gradients/reverse-x-wide=hE5.bl2 values/binades=vGD.NM6 values/dense=pmS.OWR
    float32 on avx2-amd: shapes/lengths=Sst shapes/ranks=qYp
  arccosh:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=RD+.zsL.I5G.Ojx edges/specials=Fxq.Twv.xEA.X0P edges/table=tN1.Yyv.xVe.Z6b values/below-one=LpV.yPW.h7W.9+R values/everyday=K3D.tBD.f+G.kIZ values/near-one=Nxh.5Jq.5gK.ZHM
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=F7x.046 gradients/forward-x-wide=KsH.Ikw gradients/reverse-x-core=F7x.046 gradients/reverse-x-wide=KsH.Ikw values/binades=Wbc.KE/ values/dense=R5s.p3E values/largest=lJl.M6f
    float32 on avx2-amd: shapes/lengths=j91 shapes/ranks=qfQ
  arcsin:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=t93.FWA.Gzt.oCk edges/specials=Fxq.Twv.xEA.X0P edges/table=WYj.WYj.goU.goU values/everyday=og2.TtM.Qgw.A9O values/near-the-ends=1EM.qQG.3HG.N8n
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=DIa.Xcx gradients/forward-x-wide=+vT.lDE gradients/reverse-x-core=DIa.Xcx gradients/reverse-x-wide=+vT.lDE values/binades=P/f.yqH values/dense=5fM.kus
    float32 on avx2-amd: shapes/lengths=cPt shapes/ranks=UhR
  arcsinh:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=jFv.21G.vzF.DGH edges/specials=Fxq.Twv.xEA.X0P edges/table=YvS.YvS.s+G.s+G values/everyday=+gn.SKB.rwH.SPf
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=RLT.1+X gradients/forward-x-wide=U1X.Fdc gradients/reverse-x-core=RLT.1+X gradients/reverse-x-wide=U1X.Fdc values/binades=gko.XdA values/dense=nsP.tNA values/largest=FYm.FOs
    float32 on avx2-amd: shapes/lengths=j2S shapes/ranks=ZUc
  arctan:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=jFv.21G.TfQ.F3E edges/specials=Fxq.Twv.W5q.wJl edges/table=SLn.SLn.ko2.ko2 values/everyday=rWK.cNX.hH7.kQ9
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=CIO.exN gradients/forward-x-wide=9um.0V5 gradients/reverse-x-core=CIO.exN gradients/reverse-x-wide=9um.0V5 values/binades=hQr.Hqn values/dense=TKH.hZf values/saturating=WrK.dVU
    float32 on avx2-amd: shapes/lengths=gtO shapes/ranks=G0V
  arctan2:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=TXM.TXM.eQx.5i4 edges/specials=3AY.9FT.Sjw.QUl edges/table=tbX.tbX.BcZ.BcZ values/any-scale=eP/./nn.lyi.NhM values/binades=2/d.IQZ.c0U.FXn values/everyday=tKc.NI8.0HD.UYt values/near-the-axes=7ur.J2A.xPc.am+ values/subnormal=Uu7.q1B.O/3.Uj+
    float32 float64 on avx2-amd: gradients/forward-x-core=lYw.8Uz gradients/forward-x-wide=242.Nyb gradients/forward-y-core=lYw.8Uz gradients/forward-y-wide=242.Nyb gradients/reverse-x-core=lYw.8Uz gradients/reverse-x-wide=242.Nyb gradients/reverse-y-core=lYw.8Uz gradients/reverse-y-wide=242.Nyb values/dense=GML.RK1
    float32 on avx2-amd: shapes/broadcasting=RyA shapes/lengths=HaF shapes/ranks=AVD
    float64 on avx2-amd: shapes/promotion=Fws
  arctanh:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=t93.FWA.Gzt.oCk edges/specials=Fxq.Twv.W5q.wJl edges/table=q3X.q3X.sF4.sF4 values/everyday=7DB.dHw.Ms8.Gmm values/near-the-ends=52s.zku.Rfo.pGd
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=99w.oqm gradients/forward-x-wide=/jz.8aN gradients/reverse-x-core=99w.oqm gradients/reverse-x-wide=/jz.8aN values/binades=BMu.bHN values/dense=ia9.tS5
    float32 on avx2-amd: shapes/lengths=2tw shapes/ranks=1ow
  attention:
    float16 bfloat16 float32 float64 on avx2-amd: edges/one-nan=ivA.ivA.bKP.Z3v gradients/whole-k=fzI.fzI.jZx.0Ra gradients/whole-q=fzI.fzI.jZx.0Ra gradients/whole-v=fzI.fzI.jZx.0Ra values/dense=pJ6.pJ6.9z9.jfg values/flat=Qyv.Qyv.BpM.rqA values/rising=qcC.qcC.7oA.REt values/sparse=UdI.UdI.Mv4.vFn
    float32 float64 on avx2-amd: values/far=Muo.uvk
  bernoulli:
    float64 on avx2-amd: agreement/jax-eager-core=FHG agreement/jax-eager-wide=Crh values/everyday=Kzv values/jax-0=AZ1 values/jax-1=aTa values/jax-10=k1a values/jax-2=oz7 values/jax-3=rpE values/jax-50=wlu values/odd-n=MOU values/past-overflow=Kv1
  beta:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Yqz.Yqz.vub.hev agreement/jax-eager-wide=nsY.nsY.u9Q.bwk edges/specials=sfn.lci.Zzr.1WF edges/table=ZMe.ZMe.nz1.nz1 values/binades=TrD.VoV.McH.hdP values/everyday=y36.QI1.Rf5.s1V values/large=uPf.DaS.J+K.4wV values/large-a=Fud.id0.RYJ.QYw values/large-b=dS6.RNw.7Tu.PPI values/near-poles=ZKs./Dj.uVu.UZ3 values/near-zeros=kuV.Zsq.Yf4.gVI values/negative=/CO.6FQ.M9e.UwA values/positive=Iz+.HcU.W0h.IFz values/small=JBl.uJj.8PE.7B9
    float32 float64 on avx2-amd: gradients/forward-a-core=Al4.VH3 gradients/forward-a-wide=gBX.H8B gradients/forward-b-core=Al4.VH3 gradients/forward-b-wide=gBX.H8B gradients/reverse-a-core=Al4.VH3 gradients/reverse-a-wide=gBX.H8B gradients/reverse-b-core=Al4.VH3 gradients/reverse-b-wide=gBX.H8B values/before-underflow=aX7.K0e values/jax=k8b.aL1
    float32 on avx2-amd: calls/contract=87Y shapes/broadcasting=w97 shapes/lengths=Ing shapes/ranks=cxt
    float64 on avx2-amd: shapes/promotion=Vgu
  betainc:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=rkE.rkE.lOH.zld agreement/jax-eager-wide=xvO.xvO.J2U.tUt edges/specials=jd3.Lpx.mzv.vbP edges/table=oWh.5yw.ZKZ.Nsl values/binades=r+7.iDs.m5q.joM values/everyday=roO.ckY.0Rh.zUm values/large=tc0.uPG.pr1.lKm values/lower-tail=eBj.v96.m/Q.vPq values/near-one=6QW.7pL.1WT.wTN values/outside=rVj.TQP.FCE.H9u values/small=+Mj.e4A.KTH.3Cl values/tiny-parameters=GZX.J6h.YFt.o+C
    float32 float64 on avx2-amd: gradients/forward-x-core=JSD.fYy gradients/forward-x-wide=XGH.OJo gradients/reverse-x-core=JSD.fYy gradients/reverse-x-wide=XGH.OJo values/huge-a=UzT.h5I values/jax=quF.2nt values/jax-inside=y4/.3VC values/large-a=b8h.1eL values/large-b=Lnc.QrT values/ridge=hu2.GZt values/skew-ridge=3o1.Pok
    float32 on avx2-amd: shapes/broadcasting=w0L shapes/lengths=k8m shapes/ranks=afV
    float64 on avx2-amd: shapes/promotion=09j
  betaln:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Yqz.Yqz.vub.hev agreement/jax-eager-wide=y+j.y+j.khV.taG edges/specials=sfn.lci.Zzr.1WF edges/table=8UN.8UN.Q9i.Q9i values/binades=jFH.3eZ.KC4.15D values/everyday=iW4.hSO.iHr.1wG values/large=SIN.qA2.ZPd.D6S values/large-a=lyc.CYN.6q3.LHz values/large-b=MXV.S9a.Ckq.3ag values/near-poles=A/n.y6q.67x.t7R values/near-zeros=8gg.cHf.LQP.5k1 values/negative=NUc.Pvp.X1Q.nL7 values/positive=EDU.FKB.1Py.MKm
    float32 float64 on avx2-amd: gradients/forward-a-core=rH5.LxR gradients/forward-a-wide=lYA.fBr gradients/forward-b-core=rH5.LxR gradients/forward-b-wide=lYA.fBr gradients/reverse-a-core=rH5.LxR gradients/reverse-a-wide=lYA.fBr gradients/reverse-b-core=rH5.LxR gradients/reverse-b-wide=lYA.fBr gradients/second-a-core=rH5.LxR gradients/second-a-wide=lYA.fBr gradients/second-b-core=rH5.LxR gradients/second-b-wide=lYA.fBr values/before-overflow=HJC.zE9 values/jax=zVz.vck
    float32 on avx2-amd: shapes/broadcasting=I0f shapes/lengths=HKK shapes/ranks=AX7
    float64 on avx2-amd: shapes/promotion=AHx
  categorical:
    float16 bfloat16 float32 float64 on avx2-amd: distribution/batch=01n.T+L.EkE.zP+ distribution/dirichlet=wMW.4Bv.Cek.jOd distribution/everyday=Jr1.EFM.5ES.scz distribution/extreme=uFi.eeJ.EpP.Jce distribution/one-per-row=+HY.LI5.7J2.NzL distribution/skewed=cK4.C7O.Ohm.RfB
    float16 bfloat16 float32 on avx2-amd: distribution/classes-1000=9Oc.HYD.xL/
    float16 bfloat16 on avx2-amd: distribution/classes-1000-one-per-row=qhp.mj9 distribution/classes-50000=s2H.PkN distribution/long-16-bit=4Cw.pl6
    float32 float64 on avx2-amd: distribution/long=Srg.Ej0
  cbrt:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=1Qx.QOK.5iz.vKn edges/specials=Fxq.Twv.Mn0.qX7 edges/table=YvS.YvS.YvS.YvS values/everyday=cyn.a1I.xZp./lb values/near-cubes=sYZ.N9w.Xn4.QuR
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=xVt.4SR gradients/forward-x-wide=4ro.zqw gradients/reverse-x-core=xVt.4SR gradients/reverse-x-wide=4ro.zqw values/binades=Hap.8BP values/dense=Rvo.9as
    float32 on avx2-amd: shapes/lengths=LF0 shapes/ranks=Psc
  ceil:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=FLX.FLX.qRk.vtv agreement/jax-eager-wide=rh7.vbM.nIF.UJw edges/specials=oyH.+zC.hkZ.HUW edges/table=24b.24b.24b.24b values/everyday=mvK.zjV.1Tx.irM values/iree=nkD.vUT.WjY.9Bh values/last-fractions=jie.U50.tWI.pHQ values/near-integers=/IC.Q5K.0xR.7kc
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=9dC.6Ix values/dense=oKn.wM9
    float32 on avx2-amd: shapes/lengths=CCT shapes/ranks=Qac
  conv2d:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=/zU./zU./zU.Er7 edges/one-nan=d0i.d0i.d0i.msN gradients/whole-w=71W.71W.FKJ.Qa7 gradients/whole-x=71W.71W.FKJ.Qa7 values/dense=buS.buS.UWW.g29 values/integers=ZSC.ZSC.Os3.iKt values/sparse=Q0y.Q0y.Er1.rsd
    float16 bfloat16 on avx2-amd: values/balanced=kXj.kXj
  cos:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=FLX.FLX.qRk.vtv agreement/jax-eager-wide=9jU.fMh.kEL.U8m edges/specials=Fxq.Twv.xEA.X0P edges/table=fbt.fbt.pra.pra values/everyday=aOy.hCG.lyb.XQU values/iree=Ujh.Ujh.uo2.uo2 values/large=x2I.Q9G.nK/.jQl values/near-zeros=vfp.rTq.DnI.tC6
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=Yqz.ezO gradients/forward-x-wide=lhv.EZ/ gradients/reverse-x-core=Yqz.ezO gradients/reverse-x-wide=lhv.EZ/ values/binades=gH2.DCu values/dense=Lxk.gRQ values/far-zeros=ZVL.+Zh values/hardest=Vhm./hY
    float32 on avx2-amd: shapes/lengths=0BE shapes/ranks=quK
  cosh:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=jFv.21G.EWq.8XV edges/specials=Fxq.Twv.xEA.X0P edges/table=rsy.rsy.GOP.GOP values/everyday=W8C.5NY.7MR.2ZZ
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=rJU.KuI gradients/forward-x-wide=J7y.osU gradients/reverse-x-core=rJU.KuI gradients/reverse-x-wide=J7y.osU values/binades=P/s.HKn values/dense=H4Q.m3L values/large=e/H.wta values/last-stretch=/Bz.cnW values/overflow=jvQ.tyQ
    float32 on avx2-amd: shapes/lengths=Jmh shapes/ranks=BZ/
  cumprod:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=Cxn.Cxn.whL.5pI edges/one-nan=WiD.WiD.AtP.t6s edges/one-zero=Le1.Le1.qdA.wGa gradients/whole-x=5BJ.5BJ.2A9.CZm values/dense=xhx.xhx.iCm.K5e values/sparse=zaA.zaA.hRf.ICv
  cumsum:
    float16 bfloat16 float32 float64 on avx2-amd: edges/both-infs=lce.lce.Wdu.eEx edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=wbp.wbp.SXX.LDG edges/one-nan=kIN.kIN.ibT.fQi gradients/whole-x=21r.21r.AXY.NtE values/balanced=par.par.zMB.SCE values/dense=ipG.ipG.cFr.Zxp values/integers=BjO.590.Pbv.Clb values/sparse=xXh.xXh.r3c.KPO
  dawsn:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=jFv.21G.PBj.gCT edges/specials=Fxq.Twv.REz.47D edges/table=zft.zft.dZM.dZM values/everyday=XmO.ouI.aK7.nRy
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=t+f.yMZ gradients/forward-x-wide=kpu.G4B gradients/reverse-x-core=t+f.yMZ gradients/reverse-x-wide=kpu.G4B values/binades=Z/w.nrd values/dense=jae.ORs values/underflow=6G0.7dg
    float32 on avx2-amd: shapes/lengths=9Li shapes/ranks=LCM
  digamma:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.E8m.KMS agreement/jax-eager-wide=2Gr.cmY.I4q.sTs edges/specials=P/d.h4e.kWw.0OF edges/table=C+f.C+f.owf.owf values/above-the-zero=XDB.Iep.87W.Xvf values/below-the-zero=QG0.Zsn.rsg.xd1 values/everyday=BKq.3Wt.ewJ.v7C values/near-zero=+4w.Fjf.0R3.rEI
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R.KqD
    float32 float64 on avx2-amd: gradients/forward-x-core=Olm.sVp gradients/forward-x-jax=8xt.yUB gradients/forward-x-wide=6im.B0e gradients/reverse-x-core=Olm.sVp gradients/reverse-x-jax=8xt.yUB gradients/reverse-x-wide=6im.B0e gradients/second-x-core=Olm.sVp gradients/second-x-wide=6im.B0e values/binades=a5H.yLN values/dense=pbH.yaa values/jax=+Wn.uIW values/near-poles=zGg.kKc values/reflection=6nx.k1j
    float32 on avx2-amd: shapes/lengths=uWG shapes/ranks=jeJ
  divide:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=Dyc.Dyc.O+S.PRI edges/specials=pxi.j0p.CDk.54s edges/table=kZ/.kZ/.OZA.Yhx values/binades=gsi.M9Q.N/v.GC3 values/everyday=zBw.Rpt.Gp4.9ll values/largest=suu.Wpy.1DK.SQE values/overflow=YhN.XvN.K7R.xhR values/subnormal=Ci9.EOX.rhn.0Ke values/underflow=KzL.IQV.xXI.Eaq
    float32 float64 on avx2-amd: gradients/forward-x-core=eST.mEQ gradients/forward-x-wide=C19.mcw gradients/forward-y-core=eST.mEQ gradients/forward-y-wide=C19.mcw gradients/reverse-x-core=eST.mEQ gradients/reverse-x-wide=C19.mcw gradients/reverse-y-core=eST.mEQ gradients/reverse-y-wide=C19.mcw values/dense=Kop.JlU
    float32 on avx2-amd: shapes/broadcasting=huW shapes/lengths=1eP shapes/ranks=v0i
    float64 on avx2-amd: shapes/promotion=UKX
  dot:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=mHI.mHI.mHI.dfn edges/one-inf=9Sd.9Sd.fXY.GKy edges/one-nan=nEh.nEh.Kc4.ccO gradients/whole-a=IWs.IWs.H0X.zOD gradients/whole-b=IWs.IWs.H0X.zOD values/balanced=cTC.cTC.70b.nLt values/dense=3C0.3C0.wKc.Mab values/integers=iaS.C1b.DDP.5t0 values/sparse=q2c.q2c.OPD.Ruz
  elu:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=YxM.YfP.YgJ.VNK edges/specials=Fxq.Twv.REz.47D edges/table=c+m.c+m.0RZ.0RZ values/everyday=JQj.6HE.FtM.GzS values/small=SB+.4F1.hFE.d0K
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=xNg.Kir gradients/forward-x-wide=8mC.7wj gradients/reverse-x-core=xNg.Kir gradients/reverse-x-wide=8mC.7wj gradients/second-x-core=xNg.Kir gradients/second-x-wide=8mC.7wj values/binades=5rE.iGj values/dense=ehz.5I0
    float32 on avx2-amd: shapes/lengths=b5A shapes/ranks=R7G
  entr:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.E8m.KMS agreement/jax-eager-wide=OHE.bM3.bGK.6on edges/specials=Fxq.Twv.REz.47D edges/table=XF6.XF6.yxC.yxC values/everyday=RcG.6gV.ptz.N6c values/near-one=1Oq.bTa.RjS.GUn
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=28+.1Ie gradients/forward-x-wide=Yp0.Vl7 gradients/reverse-x-core=28+.1Ie gradients/reverse-x-wide=Yp0.Vl7 values/binades=XHJ.GC0 values/dense=GGD.hrU values/jax=R9W.ceY values/overflow=nw2.pnn
    float32 on avx2-amd: shapes/lengths=RWb shapes/ranks=7bq
  erf:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.E8m.KMS agreement/jax-eager-wide=jFv.21G.eOx.jFq edges/specials=4Se.uTb.REz.47D edges/table=KpQ.KpQ.u+S.u+S values/everyday=KZc.R+W.gz/.aCl
    float16 bfloat16 on avx2-amd: values/exhaustive=UNq.5y1
    float32 float64 on avx2-amd: gradients/forward-x-core=ohV.uUr gradients/forward-x-jax=Zlj.RJK gradients/forward-x-wide=eEp.aKU gradients/reverse-x-core=ohV.uUr gradients/reverse-x-jax=Zlj.RJK gradients/reverse-x-wide=eEp.aKU gradients/second-x-core=ohV.uUr gradients/second-x-wide=eEp.aKU values/binades=/uK.g1W values/dense=n8p.La2 values/jax=ott.K6Z
    float32 on avx2-amd: shapes/lengths=IfU shapes/ranks=jSA
  erfc:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.E8m.KMS agreement/jax-eager-wide=jFv.21G.wXV.mEV edges/specials=4Se.uTb.REz.47D edges/table=mJH.mJH.Cop.Cop values/everyday=1mT.jNQ.SqX.kZm
    float16 bfloat16 on avx2-amd: values/exhaustive=UNq.5y1
    float32 float64 on avx2-amd: gradients/forward-x-core=NRB.VQO gradients/forward-x-jax=WFM.ZC+ gradients/forward-x-wide=GfO.S+y gradients/reverse-x-core=NRB.VQO gradients/reverse-x-jax=WFM.ZC+ gradients/reverse-x-wide=GfO.S+y values/binades=t2G.8Jx values/dense=Wyd.S/g values/jax=CMy.FQ4 values/tail=ksR.HV7 values/underflow=E29.UTT
    float32 on avx2-amd: shapes/lengths=D4h shapes/ranks=zvm
  erfcx:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=jFv.21G.ZVy.Kis edges/specials=P/d.h4e.kWw.0OF edges/table=DTP.DTP.tTy.tTy values/everyday=bZg.cUb.9dg.gPS
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R.KqD
    float32 float64 on avx2-amd: gradients/forward-x-core=rfd.7D+ gradients/forward-x-wide=IVx.bSw gradients/reverse-x-core=rfd.7D+ gradients/reverse-x-wide=IVx.bSw values/before-the-tail=Snp.hPi values/binades=KHA.L03 values/dense=Cds.Ykk values/overflow=Fvo.8i2 values/tail=HC1.A42 values/underflow=g6m.xPT
    float32 on avx2-amd: shapes/lengths=7jv shapes/ranks=T3j
  erfinv:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.E8m.KMS agreement/jax-eager-wide=BBe.OTK.kKR.Cip edges/specials=Fxq.Twv.REz.47D edges/table=VKg.QBI.4lc.gY7 values/everyday=oQF.ILs.h7S.agp values/near-the-ends=aWk.JUy.Tqo.F9x values/tails=NOH.RbY.BjL.FHM
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=6xG.kyM gradients/forward-x-jax=U3C.i5n gradients/forward-x-wide=S7t.Ecp gradients/reverse-x-core=6xG.kyM gradients/reverse-x-jax=U3C.i5n gradients/reverse-x-wide=S7t.Ecp values/binades=lBZ.d03 values/dense=4AE.81k values/jax=BlT.LkQ
    float32 on avx2-amd: shapes/lengths=/gK shapes/ranks=u8G
  exp:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=jFv.21G.EWq.8XV edges/specials=Fxq.Twv.rae.NqR edges/table=OEQ.OEQ.0FO.0FO values/everyday=4xW.OV5.h3E.Qge
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=rke.nuY gradients/forward-x-wide=GDi.Fec gradients/reverse-x-core=rke.nuY gradients/reverse-x-wide=GDi.Fec gradients/second-x-core=rke.nuY gradients/second-x-wide=GDi.Fec values/binades=fkd.HfJ values/dense=FW8.AIE values/large=fAu.M/5 values/last-stretch=eZr.L9y values/overflow=Q82.nGt
    float32 on avx2-amd: shapes/lengths=7Z1 shapes/ranks=46w
  exp1:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.E8m.nbn agreement/jax-eager-wide=jFv.21G.qNH.KAi edges/specials=Fxq.Twv.REz.47D edges/table=Tf8.Tf8.Omd.Omd values/everyday=trb.Qw7.hUh.Gsj
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=9Dr.nWu gradients/forward-x-wide=l88.joJ gradients/reverse-x-core=9Dr.nWu gradients/reverse-x-wide=l88.joJ values/binades=jX9.i9d values/dense=XKP!gAxK.TyI values/underflow=6D2.Z6h
    float32 on avx2-amd: gradients/forward-x-jax=psk gradients/reverse-x-jax=psk shapes/lengths=A2q shapes/ranks=NHe values/jax=gM6
  exp2:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=jFv.21G.P8h.9cT edges/specials=Fxq.Twv.rae.NqR edges/table=OEQ.OEQ.0FO.0FO values/everyday=G4Z.yUv.Ndj.HGL
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=LZ3.Sr2 gradients/forward-x-wide=2ui.7vk gradients/reverse-x-core=LZ3.Sr2 gradients/reverse-x-wide=2ui.7vk values/binades=EQd.cyu values/dense=6tc.BWb values/integers=vvh.8iJ values/large=6Tv.u/y values/range-ends=L+C.iYH
    float32 on avx2-amd: shapes/lengths=WKf shapes/ranks=PL5
  expi:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.E8m.nbn agreement/jax-eager-wide=vGe.QRb.LY3.hVd edges/specials=P/d.h4e.kWw.0OF edges/table=ZzW.lVU.mT2.r62 values/around-the-zero=rIH./LL.MwH.Y0T values/everyday=lRY.lbQ.DUD.vjl values/near-the-zero=m3v.fjQ.jkP.Xg0
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R.KqD
    float32 float64 on avx2-amd: gradients/forward-x-core=wb+.Uv0 gradients/forward-x-wide=HTL.Lhf gradients/reverse-x-core=wb+.Uv0 gradients/reverse-x-wide=HTL.Lhf values/binades=7yf.j2F values/dense=IiG.pwm values/negative=G+O!AAvngAgy.iBu values/overflow=D41.yEN values/small=RCJ.hN4 values/underflow=NxW.hKj
    float32 on avx2-amd: gradients/forward-x-jax=QtO gradients/reverse-x-jax=QtO shapes/lengths=yVL shapes/ranks=APT values/jax=spX
  expit:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.E8m.KMS agreement/jax-eager-wide=jFv.21G.HBW.Lam edges/specials=Fxq.Twv.REz.47D edges/table=FKZ.FKZ.mFI.mFI values/everyday=pe4.06J.ijV.BFD
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=aFa.aSk gradients/forward-x-jax=+Rd.1TA gradients/forward-x-wide=Grw.S+a gradients/reverse-x-core=aFa.aSk gradients/reverse-x-jax=+Rd.1TA gradients/reverse-x-wide=Grw.S+a gradients/second-x-core=aFa.aSk gradients/second-x-wide=Grw.S+a values/binades=zFw./OX values/dense=gbf.cRj values/jax=5mz.iPt values/large=BTh.NfC values/last-stretch=4gG.+Eo
    float32 on avx2-amd: shapes/lengths=atT shapes/ranks=zXv
  expm1:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=0Zd.0Zd.mHG.+gh agreement/jax-eager-wide=jFv.21G.EWq.8XV edges/specials=Fxq.Twv.rae.NqR edges/table=+XE.+XE.M6K.M6K values/everyday=HmD.YEP.jO9.ywK values/small=yd/.5gR.FQF.oHM
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=SYw.SWp gradients/forward-x-wide=Ys7.NCe gradients/reverse-x-core=SYw.SWp gradients/reverse-x-wide=Ys7.NCe gradients/second-x-core=SYw.SWp gradients/second-x-wide=Ys7.NCe values/binades=fJr.ewr values/dense=i9X.m0a values/large=elp.IWi values/last-stretch=FR4.hlD values/overflow=3tV.gJn
    float32 on avx2-amd: shapes/lengths=3Ga shapes/ranks=vq1
  expn:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.802.nbn agreement/jax-eager-wide=HpV.HpV.NXL.dWr edges/specials=3AY.9FT.rUX.liC edges/table=Abq.Abq.PDn.PDn values/binades=zQO.k5z.nXe.YBc values/everyday=5Jl.bL7.ERb.qpG values/medium-n=LwX.2UH.QFj.t5/ values/negative=U1e.0Nt.CWz.1p6
    float32 float64 on avx2-amd: gradients/forward-x-core=CpC.qVX gradients/forward-x-wide=DpA.Y87 gradients/reverse-x-core=CpC.qVX gradients/reverse-x-wide=DpA.Y87 values/dense=g4/!gAohAC74B/AAwIAf0AMBgCJ.0jz values/large-n=FcB.UE0 values/underflow=mUM.jQy
    float32 on avx2-amd: gradients/forward-x-jax=P6K gradients/reverse-x-jax=P6K shapes/lengths=jYO shapes/ranks=2M6 values/jax=tEd
  factorial:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.E8m.KMS agreement/jax-eager-wide=RIo.Ji8.uos.eQB edges/specials=Fxq.Twv.REz.47D edges/table=NXi.4e2.xuM.SbF values/everyday=L1K.I8w.110.sW9 values/integers=G17.XSC.FuK.ypJ
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-n-core=rlw.Qna gradients/forward-n-jax=73N.g9h gradients/forward-n-wide=M3D.nNk gradients/reverse-n-core=rlw.Qna gradients/reverse-n-jax=73N.g9h gradients/reverse-n-wide=M3D.nNk values/before-overflow=b4U.tVH values/below-powers-of-two=grN.a+U values/binades=wR2.8+t values/dense=idR.bOb values/jax=nVE.F0r
    float32 on avx2-amd: shapes/lengths=Z90 shapes/ranks=7iU
  fft:
    float32 float64 on avx2-amd: edges/empty=DBa.4Z1 edges/one-nan=TZU.edA values/dense=2dK.k3Q values/sparse=OZK.NCX
  floor:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=rh7.vbM.nIF.UJw edges/specials=oyH.+zC.hkZ.HUW edges/table=lPe.lPe.lPe.lPe values/everyday=OwB.QXl.D1o.bEM values/last-fractions=ZzO.7Wi.i4m.CvQ values/near-integers=RaP.cXy.QoL.zSQ
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=Mpn./Cy values/dense=Lsg.9nh
    float32 on avx2-amd: shapes/lengths=WFi shapes/ranks=3ga
  fmod:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=X2y.X2y.WMS.Mkv agreement/jax-eager-wide=FWc.FWc./ju.NDc edges/specials=aD1.QG+.7P5.54s edges/table=7nW.7nW.7nW.7nW values/binades=FPS.vhZ.aJo.ejM values/everyday=uYU.PLp.W/C.Cd/ values/integers=0/M.izd.IZz.c7o values/large-quotient=6rV.8qB.cXk.m4f values/near-multiples=qw/.mRm.08J.y2W values/small-quotient=NM5.lsW.EHP.XY+
    float32 float64 on avx2-amd: gradients/forward-x-core=rfq.84Z gradients/forward-x-wide=NbN.7fH gradients/forward-y-core=rfq.84Z gradients/forward-y-wide=NbN.7fH gradients/reverse-x-core=rfq.84Z gradients/reverse-x-wide=NbN.7fH gradients/reverse-y-core=rfq.84Z gradients/reverse-y-wide=NbN.7fH
    float32 on avx2-amd: shapes/broadcasting=oX9 shapes/lengths=+sK shapes/ranks=Qtn
    float64 on avx2-amd: shapes/promotion=0XH
  fresnel:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.E8m.KMS agreement/jax-eager-wide=jFv.21G.f2C.zDA edges/specials=Fxq.Twv.REz.47D edges/table=EaX.EaX.piT.piT values/everyday=uk9.5iw.M5n.5+M
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=iU8.wW+ gradients/forward-x-jax=xdn.aQD gradients/forward-x-wide=a+1.cgW gradients/reverse-x-core=iU8.wW+ gradients/reverse-x-jax=xdn.aQD gradients/reverse-x-wide=a+1.cgW values/binades=+8D~149.jZZ~1 values/dense=+13.r3V values/fading=9Le~499.qgq~8 values/jax=U25.Esm
    float32 on avx2-amd: shapes/lengths=EUj shapes/ranks=ppI
  gamma:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.m3Z.KCb agreement/jax-eager-wide=kw3.bp5.ZOk.ImR edges/core=2Cd.8ql.76I.aCQ edges/specials=4Se.uTb.REz.47D values/everyday=Yo7.16A.CWC.F+R values/integers=pll.p6E.2u8.1FF values/near-poles=7MJ.WzV.GXm.p84
    float16 bfloat16 on avx2-amd: values/exhaustive=UNq.5y1
    float32 float64 on avx2-amd: gradients/forward-x-core=kdZ.dw3 gradients/forward-x-jax=NUB.1rw gradients/forward-x-wide=4x2.Y/Z gradients/reverse-x-core=kdZ.dw3 gradients/reverse-x-jax=NUB.1rw gradients/reverse-x-wide=4x2.Y/Z values/before-overflow=3rk.Isz values/binades=V/H.Koo values/dense=4DL.ieY values/jax=pml.OEg values/jax-signs=/md.gRT values/near-zero=2y8.7uB values/negative-tail=lh/.5j8
    float32 on avx2-amd: shapes/lengths=XkM shapes/ranks=Q5R
  gammainc:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=5xa.5xa.3d9.HlQ agreement/jax-eager-wide=dbk.dbk.t03.j8w edges/specials=sfn.lci!AkQJUC/Alwp.Zzr!AkQJUC/Alwp.1WF edges/table=tUd.Jym.sAY.9rz values/binades=/dw.YoB.uAP.JU8 values/everyday=TQi.5/T.SWv.V2D values/large=lbP.ANL.5N8.NbD values/large-x-small-a=umL.W1N.9iO.h7g values/medium=Mjg.pBr.j3e.P8y values/ridge=F97.mCX!ADgIB.acS!ADfMtgP4./JI values/small=8zf.aME.0z8.rTG values/tiny-a=bei.NDd.d23.tqS
    float32 float64 on avx2-amd: gradients/forward-a-core=ciE.+16 gradients/forward-a-jax=Fka.2zV gradients/forward-a-large=NFs.OmK gradients/forward-a-medium=kvF.KDV gradients/forward-a-wide=GX4.juD gradients/forward-x-core=ciE.+16 gradients/forward-x-jax=Fka.2zV gradients/forward-x-wide=GX4.juD gradients/reverse-a-core=ciE.+16 gradients/reverse-a-jax=Fka.2zV gradients/reverse-a-large=NFs.OmK gradients/reverse-a-medium=kvF.KDV gradients/reverse-a-wide=GX4.juD gradients/reverse-x-core=ciE.+16 gradients/reverse-x-jax=Fka.2zV gradients/reverse-x-wide=GX4.juD values/huge-ridge=4SI!gB.8uN values/jax=dMm.tFO
    float32 on avx2-amd: shapes/broadcasting=ubR shapes/lengths=+An shapes/ranks=GWN
    float64 on avx2-amd: shapes/promotion=1kH
  gammaincc:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=5xa.5xa.3d9.HlQ agreement/jax-eager-wide=dbk.dbk.t03.j8w edges/specials=sfn.lci.Zzr.1WF edges/table=N2D.Fwh.0tX.H51 values/binades=5Oc.r/T.LWO.HtZ values/everyday=2en.Fvg.FcP.8Jm values/large=bvs.Pw+.RqZ.lqL values/large-x-small-a=DC6.Hii.fIv.OOI values/medium=g4L.G9b.cx6.lvA values/ridge=EKk.mTX.qi0!ADg8NAN8.Raz values/small=5Fp.Ly4.VN2.blv values/tiny-a=uee.LtQ.PgU.RR8
    float32 float64 on avx2-amd: gradients/forward-a-core=UYE.61X gradients/forward-a-jax=4Qw.zRk gradients/forward-a-wide=TFL.eB0 gradients/forward-x-core=UYE.61X gradients/forward-x-jax=4Qw.zRk gradients/forward-x-wide=TFL.eB0 gradients/reverse-a-core=UYE.61X gradients/reverse-a-jax=4Qw.zRk gradients/reverse-a-wide=TFL.eB0 gradients/reverse-x-core=UYE.61X gradients/reverse-x-jax=4Qw.zRk gradients/reverse-x-wide=TFL.eB0 values/huge-ridge=bKO!CIA/.jxQ values/jax=CEZ.jk1
    float32 on avx2-amd: shapes/broadcasting=WKw shapes/lengths=ci/ shapes/ranks=9Lr
    float64 on avx2-amd: shapes/promotion=+ZA
  gammaln:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.E8m.KMS agreement/jax-eager-wide=9EU.Mhn.q4q.e+H edges/specials=Fxq.Twv.REz.47D edges/table=rUI.rUI.8xN.hQP values/everyday=bFZ.XV1.TX3.TpG values/near-poles=FGX.Deb.CsC.5Ma values/near-zeros=ti1.usq.1GW.gKk
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=AQ0.RYn gradients/forward-x-wide=/HH.NQA gradients/reverse-x-core=AQ0.RYn gradients/reverse-x-wide=/HH.NQA gradients/second-x-core=AQ0.RYn gradients/second-x-wide=/HH.NQA values/before-overflow=eJ1.gkt values/binades=b80.+P2 values/dense=Xxd.Zbs values/jax=2Vj.Im0 values/last-fractions=508.X6N
    float32 on avx2-amd: shapes/lengths=Osu shapes/ranks=ubd
  gammasgn:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.m3Z.KCb agreement/jax-eager-wide=qLZ.PVi.r88.TMM edges/core=roG.FdL.pYZ.7tw edges/specials=oyH.+zC.hkZ.HUW values/everyday=4vr.XBw.eKE.Ozv values/near-poles=pA6.A56.CYh.JZr
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: gradients/forward-x-core=h9M.9B+ gradients/forward-x-jax=0+h.vjj gradients/forward-x-wide=Kon.h8l gradients/reverse-x-core=h9M.9B+ gradients/reverse-x-jax=0+h.vjj gradients/reverse-x-wide=Kon.h8l values/binades=o+Y.9us values/dense=EHk.qw4 values/jax=kDz.pti values/jax-signs=IBn.oyN values/last-fractions=0zd.7fg
    float32 on avx2-amd: shapes/lengths=iut shapes/ranks=QSH
  gelu:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=jFv.21G.RB/.wvS edges/specials=P/d.h4e.kWw.0OF edges/table=uqZ.uqZ.GnT.GnT values/everyday=skN.2mG.vsF.Cws
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R.KqD
    float32 float64 on avx2-amd: gradients/forward-x-core=Wrf.RGO gradients/forward-x-wide=TKj.wKv gradients/reverse-x-core=Wrf.RGO gradients/reverse-x-wide=TKj.wKv gradients/second-x-core=Wrf.RGO gradients/second-x-wide=TKj.wKv values/binades=edy.IXb values/dense=vwc.JZZ values/largest=BD6.DkV values/left-tail=ZvB.6qZ
    float32 on avx2-amd: shapes/lengths=6Wt shapes/ranks=4SO
  gelu_tanh:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=jFv.21G.RB/.wvS edges/specials=P/d.h4e.kWw.0OF edges/table=uqZ.uqZ.GnT.GnT values/everyday=MTT.F4Q.q4M.p4K
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R.KqD
    float32 float64 on avx2-amd: gradients/forward-x-core=zq/.RXz gradients/forward-x-wide=8aZ.VQ0 gradients/reverse-x-core=zq/.RXz gradients/reverse-x-wide=8aZ.VQ0 gradients/second-x-core=zq/.RXz gradients/second-x-wide=8aZ.VQ0 values/binades=o1Q.sWx values/dense=Lce.1LE values/largest=JiC.B+7 values/left-tail=jjQ.hGS
    float32 on avx2-amd: shapes/lengths=+ai shapes/ranks=CkE
  hyp1f1:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=rkE.rkE.cgs.SQY agreement/jax-eager-wide=g6R.g6R.lVh.Iro edges/specials=jd3~3331.Lpx~3331.mzv~3331.vbP~3331 edges/table=oOC~8.oOC~8.cRs~8.cRs~8 values/binades=iwr~907.3tY~895.oVD~882.Nfx~894 values/everyday=ZRr./xs.3me./TT values/huge-x=mlm.Eyl.IXR.dAE values/large-parameters=xka~256.ICB~256.FKx~256.GT1~256 values/negative-parameters=XXP~1797.zbJ~1786.cMk~1782.9Gg~1784 values/polynomials=DjX~1001.b7I~998.3Jt~1003.H0P~999 values/small=FlL.45p.75n.fM4 values/tiny=M+4~885.dxs~880.BdQ~887.adU~895
    float32 float64 on avx2-amd: gradients/forward-a-core=l8/.ytv gradients/forward-a-jax=hyK.7np gradients/forward-a-wide=Doa~1650.FvJ~1727 gradients/forward-b-core=l8/.ytv gradients/forward-b-jax=hyK.7np gradients/forward-b-wide=Doa~1645.FvJ~1721 gradients/forward-x-core=l8/.ytv gradients/forward-x-jax=hyK.7np gradients/forward-x-wide=Doa~1656.FvJ~1738 gradients/reverse-a-core=l8/.ytv gradients/reverse-a-jax=hyK.7np gradients/reverse-a-wide=Doa~1650.FvJ~1727 gradients/reverse-b-core=l8/.ytv gradients/reverse-b-jax=hyK.7np gradients/reverse-b-wide=Doa~1645.FvJ~1721 gradients/reverse-x-core=l8/.ytv gradients/reverse-x-jax=hyK.7np gradients/reverse-x-wide=Doa~1656.FvJ~1738 values/jax=0/I.u7D values/large-x=DWE.xrE
    float32 on avx2-amd: shapes/broadcasting=XfP shapes/lengths=R4Y shapes/ranks=fUk
    float64 on avx2-amd: shapes/promotion=xwO
  hypot:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=ESz.ESz.m33.m3s edges/specials=3AY.9FT.rvg.pY1 edges/table=YoZ.YoZ.f2Q.f2Q values/any-scale=oyh.JJ4.804.IHe values/binades=DzI.J3R.eAi.qsI values/everyday=Tsu.ca6.g9Z.jTn values/lopsided=s8w.mWm.nPq.CvE values/overflow=ULa.wt8.H9E.kuS values/subnormal=x+C.coR.V/7.z7I
    float32 float64 on avx2-amd: gradients/forward-x-core=0EM.uBC gradients/forward-x-wide=krg.c+i gradients/forward-y-core=0EM.uBC gradients/forward-y-wide=krg.c+i gradients/reverse-x-core=0EM.uBC gradients/reverse-x-wide=krg.c+i gradients/reverse-y-core=0EM.uBC gradients/reverse-y-wide=krg.c+i values/dense=gVV.PrU
    float32 on avx2-amd: shapes/broadcasting=Lc9 shapes/lengths=xl/ shapes/ranks=phJ
    float64 on avx2-amd: shapes/promotion=sbx
  i0:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.E8m.KMS agreement/jax-eager-wide=jFv.21G.Uei.7dS edges/specials=Fxq.Twv.REz.47D edges/table=+Qu.+Qu.6uo.6uo values/everyday=oHt.JoL.Jg6.vMK
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=bc+.QHR gradients/forward-x-jax=EXj.SAL gradients/forward-x-wide=Oca.K1q gradients/reverse-x-core=bc+.QHR gradients/reverse-x-jax=EXj.SAL gradients/reverse-x-wide=Oca.K1q values/binades=kk8.I9q values/dense=JvJ.3uv values/jax=lne.+Ut values/overflow=/x4.Vta
    float32 on avx2-amd: shapes/lengths=UAv shapes/ranks=ys1
  i0e:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.E8m.KMS agreement/jax-eager-wide=jFv.21G./Bi.pp2 edges/specials=Fxq.Twv.REz.47D edges/table=kxR.kxR.bpz.bpz values/everyday=zo9.VXk.XYV.DHm
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=a0X.l1V gradients/forward-x-jax=bOI.ebR gradients/forward-x-wide=HkB.lzU gradients/reverse-x-core=a0X.l1V gradients/reverse-x-jax=bOI.ebR gradients/reverse-x-wide=HkB.lzU gradients/second-x-core=a0X.l1V gradients/second-x-wide=HkB.lzU values/binades=QfK.A78 values/dense=mPA.ZIY values/jax=zk7.eGJ values/top-binades=V7N.tyb
    float32 on avx2-amd: shapes/lengths=uVM shapes/ranks=G+Z
  i1:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.E8m.KMS agreement/jax-eager-wide=jFv.21G.Uei.7dS edges/specials=Fxq.Twv.REz.47D edges/table=qy1.qy1.HKx.HKx values/everyday=Sct.cBG.zFT.k/7
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=8cL.WvM gradients/forward-x-jax=+ws.P7O gradients/forward-x-wide=tbS.R6U gradients/reverse-x-core=8cL.WvM gradients/reverse-x-jax=+ws.P7O gradients/reverse-x-wide=tbS.R6U values/binades=WR7.ab6 values/dense=iZ3.byE values/jax=XJv.UFY values/overflow=BSA.ymd
    float32 on avx2-amd: shapes/lengths=mpn shapes/ranks=ZRa
  i1e:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.E8m.KMS agreement/jax-eager-wide=jFv.21G./Bi.pp2 edges/specials=Fxq.Twv.REz.47D edges/table=zft.zft.dZM.dZM values/everyday=Opy.Mvr.ZZk.116
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=nDr.MJ/ gradients/forward-x-jax=vWK.7QP gradients/forward-x-wide=Ej4.vtC gradients/reverse-x-core=nDr.MJ/ gradients/reverse-x-jax=vWK.7QP gradients/reverse-x-wide=Ej4.vtC values/binades=BkA.Acw values/dense=EQ6.6QP values/jax=sCJ.2/1 values/top-binades=eHM.TxC
    float32 on avx2-amd: shapes/lengths=cSg shapes/ranks=Ue2
  ifft:
    float32 float64 on avx2-amd: edges/empty=DBa.4Z1 edges/one-nan=TZU.edA values/dense=2dK.k3Q values/sparse=OZK.NCX
  kl_div:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.802.yEC agreement/jax-eager-wide=JA5.JA5.zbO.jau edges/specials=3AY.9FT.rUX.liC edges/table=m+Z.w00.mtQ.qmW values/binades=0fJ.t/l.JMY.YEM values/close=ZKP.lis.shK.L4e values/everyday=ISj.J3n.E3j.wN8 values/extreme-ratios=tb5.Foz.HtD.VHi values/zero-x=6aN.ASN.kg8.iNF
    float32 float64 on avx2-amd: gradients/forward-x-core=NE5.vKE gradients/forward-x-jax=5+G.gCJ gradients/forward-x-wide=lbq.SFS gradients/forward-y-core=NE5.vKE gradients/forward-y-jax=5+G.gCJ gradients/forward-y-wide=lbq.SFS gradients/reverse-x-core=NE5.vKE gradients/reverse-x-jax=5+G.gCJ gradients/reverse-x-wide=lbq.SFS gradients/reverse-y-core=NE5.vKE gradients/reverse-y-jax=5+G.gCJ gradients/reverse-y-wide=lbq.SFS values/dense=0EK.g03 values/jax=nQU.cui values/overflow=rpv.76Z
    float32 on avx2-amd: shapes/broadcasting=bVe shapes/lengths=2xa shapes/ranks=jtG
    float64 on avx2-amd: shapes/promotion=8Xx
  log:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=gdt.gdt.Kqg.ZlJ agreement/jax-eager-wide=jFv.21G.YMC.3Py edges/specials=Fxq.Twv.rae.NqR edges/table=bGe.bGe.zV4.zV4 values/everyday=pP3.Uz8.mZ0.KHv values/iree=cbg.CWw.Mm/.B1m values/near-one=zxt.JMZ.335.FiO
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=sx9.WQM gradients/forward-x-wide=UAZ.Kxf gradients/reverse-x-core=sx9.WQM gradients/reverse-x-wide=UAZ.Kxf gradients/second-x-core=sx9.WQM gradients/second-x-wide=UAZ.Kxf values/binades=jKl.9BW values/dense=1dv.Nr+ values/positive=mbA.Mo/
    float32 on avx2-amd: shapes/lengths=U4U shapes/ranks=gqd
  log10:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=sgb.sgb.ta7.3yG agreement/jax-eager-wide=jFv.21G.YMC.3Py edges/specials=Fxq.Twv.rae.NqR edges/table=bGe.bGe.zV4.zV4 values/everyday=YQ7.o83.hU7.3Dl values/near-one=iwk.xj5.vpp.4w+
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=t7J.mdh gradients/forward-x-wide=h8F.78g gradients/reverse-x-core=t7J.mdh gradients/reverse-x-wide=h8F.78g values/binades=a9f.ctA values/dense=OXY.PFk values/positive=exX.E8b
    float32 on avx2-amd: shapes/lengths=9Bl shapes/ranks=uxW
  log1p:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.OAg.I7t agreement/jax-eager-wide=O46.mTN.l2g.LHp edges/specials=Fxq.Twv.Mn0.qX7 edges/table=LAt.LAt.LAt.LAt values/everyday=DhV.d7b.dIJ.efw values/near-the-pole=QV9./Tc.zds.cQg
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=Fp5.B+d gradients/forward-x-wide=8Xs.5AT gradients/reverse-x-core=Fp5.B+d gradients/reverse-x-wide=8Xs.5AT gradients/second-x-core=Fp5.B+d gradients/second-x-wide=8Xs.5AT values/above-one=/F7.DKj values/below-a-third=IQ0.nOv values/below-one=CO0.Msp values/binades=wq9.BVC values/dense=S5X.uPW values/small=hMZ.kCd values/tiny=oYg.JuR values/very-small=VmF.HWk
    float32 on avx2-amd: shapes/lengths=RQY shapes/ranks=qqr
  log2:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=sgb.sgb.ta7.3yG agreement/jax-eager-wide=jFv.21G.YMC.3Py edges/specials=Fxq.Twv.rae.NqR edges/table=bGe.bGe.zV4.zV4 values/everyday=06D.8Ek.5r9.iIW values/near-one=ryN.8n7.IZ8.eVZ
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=OZn.uEm gradients/forward-x-wide=NgI.kmo gradients/reverse-x-core=OZn.uEm gradients/reverse-x-wide=NgI.kmo values/binades=WSV.D8K values/dense=Jf7.Alw values/positive=QZO.1qL
    float32 on avx2-amd: shapes/lengths=TQz shapes/ranks=vNz
  log_expit:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=jFv.21G.HBW.Lam edges/specials=Fxq.Twv.REz.47D edges/table=qBP.qBP.qaL.qaL values/everyday=XO4.Jgq.dXu.8vU
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=pVp.yFi gradients/forward-x-wide=KQr.qCU gradients/reverse-x-core=pVp.yFi gradients/reverse-x-wide=KQr.qCU gradients/second-x-core=pVp.yFi gradients/second-x-wide=KQr.qCU values/binades=oP6.1UR values/dense=3O8.+y1 values/large=1Zz.tK1 values/last-stretch=mET.vvW
    float32 on avx2-amd: shapes/lengths=e77 shapes/ranks=LTp
  log_ndtr:
    float32 float64 on avx2-amd: agreement/jax-eager-core=E8m.KMS agreement/jax-eager-wide=aYr.22o edges/specials=kWw.0OF edges/table=k+S.k+S gradients/forward-x-core=wtY.ySG gradients/forward-x-jax=SXs.e0N gradients/forward-x-wide=9fL.I50 gradients/reverse-x-core=wtY.ySG gradients/reverse-x-jax=SXs.e0N gradients/reverse-x-wide=9fL.I50 gradients/second-x-core=wtY.ySG gradients/second-x-wide=9fL.I50 values/before-the-tail=Fuo.4uY values/binades=B79.Vid~4 values/dense=SY0.nc/~372 values/everyday=DVD.uCP values/jax=CVH.BZS values/left-tail=WvT.iwe~1283 values/overflow=0X7.eTp values/tail=cH8.9yW values/underflow=558.FPT
    float32 on avx2-amd: shapes/lengths=b4s shapes/ranks=FTt
  log_softmax:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=98T.98T.NLR.p/V agreement/jax-eager-wide=5jV.5jV.0nB.Kd7 edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=kIN.kIN.ibT.fQi edges/specials=90e.23H.h2o.HPa edges/table=V1k@1.V1k@1.PnM@1.PnM@1 gradients/whole-x=44Z.44Z.Juk.fIc values/binades=TWN.Gjo.wd8.XjP values/dominant=dK5.aYR.haR.1sM values/everyday=IIC.8Ti./Tj.cTL values/high=bCI.oL9.C87.42z values/long=3i8.DOW.4dN.rlg values/low=djL.Akx.DRr.MyV values/masked=odG.Jc2.n7Z.0U6 values/mostly-masked=/lG./lG.ImY.E9p values/peak=ZkB.ZkB.khH.i8u values/rising=2zd.2zd.RKU.Nry values/rows=aIZ.aIZ.Uti.hQ2 values/single=sU4.x4c.ISf.5xG values/wide=Xiy.MxP.XMf.CP9
    float32 float64 on avx2-amd: gradients/forward-x-core=ot3.zNP gradients/forward-x-jax=Ha0.3GM gradients/forward-x-wide=u/W.15+ gradients/reverse-x-core=ot3.zNP gradients/reverse-x-jax=Ha0.3GM gradients/reverse-x-wide=u/W.15+ gradients/second-x-core=ot3.zNP gradients/second-x-wide=u/W.15+ values/far=vT3.Zid values/huge-offset=aN3.AY3 values/jax=QXS.fqL values/short=GME.txE
    float32 on avx2-amd: shapes/lengths=L/4 shapes/ranks=Qdi
  logaddexp:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=7L2.7L2.HRQ.Cim edges/specials=sfn.lci.Zzr.1WF edges/table=KPV.KPV.2B9.2B9 values/binades=sy8.3qv.HIw.Nte values/close=D1I.JKy.C6e.BiC values/equal=NwY.TjR.fZ9.X5p values/everyday=lFo.dxK.ys8.qZG values/near-the-zero=AW9.1ON.eDN.cps values/subnormal=GBm.Rt8.rQj.HGZ values/tail=Cx4.owi.OQK.B28
    float32 float64 on avx2-amd: gradients/forward-x-core=8P4.sAb gradients/forward-x-wide=Kb+.H1f gradients/forward-y-core=8P4.sAb gradients/forward-y-wide=Kb+.H1f gradients/reverse-x-core=8P4.sAb gradients/reverse-x-wide=Kb+.H1f gradients/reverse-y-core=8P4.sAb gradients/reverse-y-wide=Kb+.H1f gradients/second-x-core=8P4.sAb gradients/second-x-wide=Kb+.H1f gradients/second-y-core=8P4.sAb gradients/second-y-wide=Kb+.H1f values/dense=dLA.+eH
    float32 on avx2-amd: shapes/broadcasting=ANO shapes/lengths=Gdo shapes/ranks=yv1
    float64 on avx2-amd: shapes/promotion=sM4
  logcumsumexp:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=kIN.kIN.ibT.fQi gradients/whole-x=21r.21r.AXY.NtE values/mostly-masked=kta.kta.H31.f11 values/peak=E5L.E5L.1er./hk values/rising=2zd.2zd.RKU.Nry values/rows=e//.e//.C94.lnQ
    float32 float64 on avx2-amd: values/far=vT3.Zid values/steep=DKS.xAS
  logit:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.E8m.KMS agreement/jax-eager-wide=4if.sh+.JN8.di1 edges/specials=Fxq.Twv.REz.47D edges/table=Myy.Myy.gSm.gSm values/everyday=iNr.GN+.wgY.hQZ values/near-a-half=iSd.q3r.3Oz.vhj values/near-one=MOK.NnN.YV8.2qx
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=SAR.VuN gradients/forward-x-jax=Oy9.GYo gradients/forward-x-wide=yFl./lv gradients/reverse-x-core=SAR.VuN gradients/reverse-x-jax=Oy9.GYo gradients/reverse-x-wide=yFl./lv gradients/second-x-core=SAR.VuN gradients/second-x-wide=yFl./lv values/binades=6GC.FE7 values/dense=v93.BIV values/jax=2u8.xcr
    float32 on avx2-amd: shapes/lengths=5yd shapes/ranks=K+z
  logsumexp:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=98T.98T.viI.3Fv agreement/jax-eager-wide=gnd.gnd.HSx.WbR edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=kIN.kIN.ibT.fQi edges/specials=90e.23H.h2o.HPa edges/table=Z5O.Z5O.tgk.tgk gradients/whole-x=44Z.44Z.Juk.fIc values/binades=AQe.SAb.qOw.dJv values/dominant=sqr.G+I.Ga/.K34 values/everyday=QtX.+ON.Wcm.Mmf values/high=u+C.oL9.ZaI.aST values/long=DT0.QBT.7T4.JaE values/low=LBX.Akx.QPF.jDu values/masked=z53.ytt.vSY.j7K values/mostly-masked=/lG./lG.ImY.E9p values/near-zero=w3d.4jx.y8j.u3N values/pairs=9DM.jdN.JgA.9KX values/peak=ZkB.ZkB.khH.i8u values/rising=2zd.2zd.RKU.Nry values/rows=aIZ.aIZ.Uti.hQ2 values/single=cAh.SmP.17t.G+A values/wide=9th.5oZ.q69.BpZ
    float32 float64 on avx2-amd: gradients/forward-x-core=DeF.dS+ gradients/forward-x-wide=YOp./03 gradients/reverse-x-core=DeF.dS+ gradients/reverse-x-wide=YOp./03 gradients/second-x-core=DeF.dS+ gradients/second-x-wide=YOp./03 values/far=vT3.Zid values/huge-offset=uyu.hvg values/short=c0t.S7Z
    float32 on avx2-amd: shapes/lengths=Jdr shapes/ranks=oqk
  matmul:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=nb6.nb6.nb6.cDV edges/one-inf=SMp.SMp.Z6T.pUG edges/one-nan=L/m.L/m.NPT.wnJ gradients/whole-a=d0l.d0l.jMB.+Sm gradients/whole-b=d0l.d0l.jMB.+Sm values/batched=MFB.MFB.YIK.3du values/dense=QDt.QDt.9pc.rbC values/integers=KtN.KtN.Wox.Fgh values/sparse=JGx.JGx.SbY.yee
    float16 bfloat16 on avx2-amd: values/balanced=t/k.t/k
    float32 float64 on avx2-amd: values/fused=E9E./lr
  max:
    float16 bfloat16 float32 float64 on avx2-amd: edges/all-infinite=HDQ.HDQ.h09.8b/ edges/empty=66t.66t.66t.BiC edges/infinities=UF/.UF/.XMs.vdQ edges/one-nan=kIN.kIN.ibT.fQi gradients/whole-x=21r.21r.AXY.NtE values/dense=IaS.IaS.UGl.zC9 values/peak=DW/.DW/.Il9.4OQ
  maximum:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=C6G.C6G.UA5.YbJ edges/specials=aD1.QG+.7P5.54s edges/table=gat.gat.gat.gat values/binades=e/i.3gL.eCZ.vCy values/everyday=QJ7.gqW.cjK.e0Y values/neighbours=T9M.6VZ./Ww./ch values/subnormal=TUh.BlX.ncW.m9p
    float32 float64 on avx2-amd: gradients/forward-x-core=plw.y2m gradients/forward-x-wide=Tl6.rex gradients/forward-y-core=plw.y2m gradients/forward-y-wide=Tl6.rex gradients/reverse-x-core=plw.y2m gradients/reverse-x-wide=Tl6.rex gradients/reverse-y-core=plw.y2m gradients/reverse-y-wide=Tl6.rex values/dense=ewo.shT
    float32 on avx2-amd: shapes/broadcasting=4Ap shapes/lengths=sEo shapes/ranks=Tyj
    float64 on avx2-amd: shapes/promotion=04P
  mean:
    float16 bfloat16 float32 float64 on avx2-amd: edges/both-infs=lce.lce.Wdu.eEx edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=wbp.wbp.SXX.LDG edges/one-nan=kIN.kIN.ibT.fQi gradients/whole-x=21r.21r.AXY.NtE values/balanced=par.par.zMB.SCE values/dense=ipG.ipG.cFr.Zxp values/integers=590.590.Pbv.Clb values/sparse=xXh.xXh.r3c.KPO
    float32 on avx2-amd: values/millions=Uol
  min:
    float16 bfloat16 float32 float64 on avx2-amd: edges/all-infinite=SP/.SP/.Dzj.pXQ edges/empty=66t.66t.66t.BiC edges/infinities=Mxb.Mxb.e3L.3p0 edges/one-nan=kIN.kIN.ibT.fQi gradients/whole-x=21r.21r.AXY.NtE values/dense=4yr.4yr.2mH.DqE values/peak=FUP.FUP.BdT.+Mg
  minimum:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=C6G.C6G.UA5.YbJ edges/specials=aD1.QG+.7P5.54s edges/table=gat.gat.gat.gat values/binades=YAq.eeF.B2G.FvL values/everyday=eoz.WPv.1I0.1ho values/neighbours=pky.omy.LL2.VlF values/subnormal=b68.VfN.EI+.XEW
    float32 float64 on avx2-amd: gradients/forward-x-core=isf.IQQ gradients/forward-x-wide=oba.QEj gradients/forward-y-core=isf.IQQ gradients/forward-y-wide=oba.QEj gradients/reverse-x-core=isf.IQQ gradients/reverse-x-wide=oba.QEj gradients/reverse-y-core=isf.IQQ gradients/reverse-y-wide=oba.QEj values/dense=br8.Bzz
    float32 on avx2-amd: shapes/broadcasting=A56 shapes/lengths=GHR shapes/ranks=MLK
    float64 on avx2-amd: shapes/promotion=EAc
  mish:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=jFv.21G.0hT.GBh edges/specials=5Ux.XjT.zl6.g6L edges/table=C64.C64.0VD.0VD values/everyday=Fyj.XYn.9Om.DCO
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=m0W.3mf gradients/forward-x-wide=2cP.Vfy gradients/reverse-x-core=m0W.3mf gradients/reverse-x-wide=2cP.Vfy gradients/second-x-core=m0W.3mf gradients/second-x-wide=2cP.Vfy values/binades=AtY.qBC values/dense=zFl.gpH values/large=ml/.T13 values/largest=ijV.Ier values/last-stretch=rPd.RsX
    float32 on avx2-amd: shapes/lengths=PfH shapes/ranks=JCf
  mod:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=XCk.XCk.91p.u6A agreement/jax-eager-wide=FWc.FWc./ju.NDc edges/specials=aD1.QG+.7P5.54s edges/table=tf6.tf6.tf6.tf6 values/binades=bY/.4ds.3bT.DxN values/everyday=xoR.15l.Ctx.iDH values/integers=nyq.GEC.OaD.M0Z values/iree=2yC.54r.8yy.zkw values/large-quotient=zkB.dvc.+jj.+3K values/near-multiples=+hX.KWB.ir5.CjH values/small-quotient=3DM.4/S.RwU.lzA
    float32 float64 on avx2-amd: gradients/forward-x-core=zGe.T3X gradients/forward-x-wide=sm/.Rrx gradients/forward-y-core=zGe.T3X gradients/forward-y-wide=sm/.Rrx gradients/reverse-x-core=zGe.T3X gradients/reverse-x-wide=sm/.Rrx gradients/reverse-y-core=zGe.T3X gradients/reverse-y-wide=sm/.Rrx
    float32 on avx2-amd: shapes/broadcasting=9nT shapes/lengths=wkX shapes/ranks=2oR
    float64 on avx2-amd: shapes/promotion=xUV
  ndtr:
    float32 float64 on avx2-amd: agreement/jax-eager-core=E8m.KMS agreement/jax-eager-wide=fQ9.CDC edges/specials=kWw.0OF edges/table=ZWD.ZWD gradients/forward-x-core=dAo.8Bw gradients/forward-x-jax=DE5.kZy gradients/forward-x-wide=yjn.9xG gradients/reverse-x-core=dAo.8Bw gradients/reverse-x-jax=DE5.kZy gradients/reverse-x-wide=yjn.9xG gradients/second-x-core=dAo.8Bw gradients/second-x-wide=yjn.9xG values/before-the-tail=epX.Woi values/binades=U2q.A0l values/dense=RnT.WfC values/everyday=Zxj.BK6 values/jax=nLe.v1p values/tail=Zk1.KYK values/underflow=Hu9.pzd
    float32 on avx2-amd: shapes/lengths=ceB shapes/ranks=L4z
  ndtri:
    float32 float64 on avx2-amd: agreement/jax-eager-core=E8m.KMS agreement/jax-eager-wide=tQY./Pu edges/core=4L/.4L/ edges/specials=REz.47D edges/table=O72.O72 gradients/forward-p-core=dmS.wn+ gradients/forward-p-jax=uAu.ezF gradients/forward-p-wide=cik.tue gradients/reverse-p-core=dmS.wn+ gradients/reverse-p-jax=uAu.ezF gradients/reverse-p-wide=cik.tue values/binades=lcY.sYf values/dense=Ss8.Jjm values/everyday=WkP.blJ values/jax=TH3.VBI values/near-the-end=Fol.XqZ values/near-the-median=/3S.Tsx values/upper-tail=bFG.UQd
    float32 on avx2-amd: shapes/lengths=d2J shapes/ranks=LvZ
  norm:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=xwa.xwa.1WH.Ko1 edges/one-nan=kIN.kIN.ibT.fQi edges/zeros=bgt.bgt.ZPo.g4C gradients/whole-x=I+3.I+3.HjM.zmY values/dense=z+G.z+G.ao9.Imp values/huge=TtE.iXi.uQQ.+F6 values/sparse=xXh.xXh.r3c.KPO values/tiny=9Sx.JYq.IAr.RJT
  poch:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Yqz.Yqz.vub.hev agreement/jax-eager-wide=wgx.wgx.pwc.RWC edges/specials=sfn.lci.Zzr.1WF edges/table=IYz.pgB.Q9/.fn/ values/binades=z1r.1af.30i.Niq values/everyday=Bx/.VTv.VXf.uj0 values/far-negative=2Zu.NK/.NAW.JlP values/large-x=ij/.4Vi.7Km.oDr values/near-zeros=kfp.KdA.4+H.Ahb values/negative=gxQ.0FG.iV5.WA5 values/small=pW7.vJZ.qwJ.bFE values/whole-both=QUX.VCL.gvh.O4x values/whole-m=U+B.x44.Q1B.Zww
    float32 float64 on avx2-amd: gradients/forward-m-core=DoM.F4f gradients/forward-m-jax=kkM.Ila gradients/forward-m-wide=44/.Sb/ gradients/forward-x-core=DoM.F4f gradients/forward-x-jax=kkM.Ila gradients/forward-x-wide=44/.Sb/ gradients/reverse-m-core=DoM.F4f gradients/reverse-m-jax=kkM.Ila gradients/reverse-m-wide=44/.Sb/ gradients/reverse-x-core=DoM.F4f gradients/reverse-x-jax=kkM.Ila gradients/reverse-x-wide=44/.Sb/ values/jax=KOL.z9d values/large-m=lZS.+Le
    float32 on avx2-amd: shapes/broadcasting=5K7 shapes/lengths=2bJ shapes/ranks=U39
    float64 on avx2-amd: shapes/promotion=riE
  polygamma:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=njG.njG.GxF.nEr agreement/jax-eager-wide=5Zn.5Zn.N9S.Y3X edges/core=VFo.Ukm.QsS.lRL edges/specials=sfn.lci.Zzr.1WF edges/table=Qbp.Qbp.asC.asC values/binades=Kfq.h1X.1+q.74D values/digamma=HDN.l8X.Orh.vZI values/everyday=g7s.PJB.Y9e.34H values/high-n=XXY.TQ/.3Bk.72x values/huge-negative=c2k.eq+.38y.7nf values/medium-n=07G.6Pr.2N8.agX values/near-poles=NN+.3cd.D/T.Q4M values/negative=A3J.MMk.9ac.LRE values/small-n=8w7.z24.zNN.pZG values/tiny-negative=q2J.V2Z.hzU.Lse
    float32 float64 on avx2-amd: gradients/forward-x-core=KqS.EpM gradients/forward-x-jax=gGa.8Z6 gradients/forward-x-wide=GHi.za0 gradients/reverse-x-core=KqS.EpM gradients/reverse-x-jax=gGa.8Z6 gradients/reverse-x-wide=GHi.za0 values/jax=pY2.mSP values/paddle=R0C.R0C values/paddle-integers=vDz.2jO values/paddle-normal=8Aj.5u6
    float32 on avx2-amd: shapes/lengths=jl9 shapes/ranks=4rK
  power:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=dK1.dK1.rpe.uC+ agreement/jax-eager-wide=OTG.OTG.ytu.YVn edges/specials=Kjs.Amn.rUX.liC edges/table=IoU.IoU.XCH.XCH values/any-base=HzS.3G1./v3.IKH values/binades=UX/.asl.Q7O.siv values/everyday=jg+.aaX.dG+.Yhj values/halves=xXU.dWD.ZKi.f0X values/integer-powers=lLY.vDk.9C7.rUA values/large-results=Rwo.w17.GNf.ria values/parity=//9.VCa.HbR.wt/ values/subnormal=Gfw.i8V.r0I.8pw
    float32 float64 on avx2-amd: gradients/forward-x-core=PZI.2nn gradients/forward-x-wide=ZrQ.DeJ gradients/forward-y-core=PZI.2nn gradients/forward-y-wide=ZrQ.DeJ gradients/reverse-x-core=PZI.2nn gradients/reverse-x-wide=ZrQ.DeJ gradients/reverse-y-core=PZI.2nn gradients/reverse-y-wide=ZrQ.DeJ values/dense=Dwl.vur values/near-one=LDP.uct
    float32 on avx2-amd: shapes/broadcasting=QiX shapes/lengths=Lw1 shapes/ranks=0/B
    float64 on avx2-amd: shapes/promotion=6TY
  prod:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=Cxn.Cxn.whL.5pI edges/one-nan=WiD.WiD.AtP.t6s edges/one-zero=Le1.Le1.qdA.wGa gradients/whole-x=sOn.sOn.ql2.NhP values/dense=xhx.xhx.iCm.K5e values/sparse=zaA.zaA.hRf.ICv
  random_exponential:
    float16 bfloat16 float32 float64 on avx2-amd: distribution/everyday=UoC.EZ2.eN4.6t2 distribution/extreme=so8.pMi.G1B.gi+
    float32 on avx2-amd: distribution/one-per-row=baK
  random_gamma:
    float16 bfloat16 float32 float64 on avx2-amd: distribution/everyday=UTk.+E7.eDb.mxR distribution/extreme=4B5.dRW.Xcy.e9g
    float32 on avx2-amd: distribution/one-per-row=Jsl
  random_gamma_grad:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=XWa.XWa.jFu.uot agreement/jax-eager-wide=97V.97V.d6S.vag edges/specials=3AY.9FT.rUX.liC edges/table=7YF.HIw.aia.OuS values/binades=I5f.Vyt.vv7.g8b values/everyday=efj.ASr.+Wa.OrT values/lower-tail=SsQ.Mq1.i9u.6Q6 values/medium=X+l.AAZ.rB0.Ix4 values/small=SQ/.JFl.JrY./9k values/tiny-a=V6t.dr8.ptj.RU/ values/upper-tail=5UB.S6E.JR/.7zE
    float32 float64 on avx2-amd: values/ridge=jHu.Eyr
    float32 on avx2-amd: shapes/lengths=DwV shapes/ranks=Hlj
  random_normal:
    float16 bfloat16 float32 float64 on avx2-amd: distribution/everyday=62v.L3L.gSt.MZr distribution/extreme=10U.Qf6.COF.75F
    float32 on avx2-amd: distribution/one-per-row=qzO
  random_poisson:
    float16 bfloat16 float32 float64 on avx2-amd: distribution/everyday=JDM.mcF.jcH.slH distribution/extreme=opb.CI9.p8G.Jxk
    float32 float64 on avx2-amd: distribution/huge=PNG.SH5
    float32 on avx2-amd: distribution/int32=+jy distribution/one-per-row=VEF
  random_uniform:
    float16 bfloat16 float32 float64 on avx2-amd: distribution/everyday=wTM.3PM.7m/.0EK distribution/extreme=bsj.4k2.SjO.YL1
    float32 on avx2-amd: distribution/one-per-row=GKZ
  reciprocal:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=jFv.21G./t8.eDR edges/specials=bAQ.NBV.+2l.HUW edges/table=6EJ.6EJ.KL4.G8H values/everyday=MwI.IIs.rWC.ln4
    float16 bfloat16 on avx2-amd: values/exhaustive=IY0.lnr
    float32 float64 on avx2-amd: gradients/forward-x-core=UuA.F/G gradients/forward-x-wide=76y.qYK gradients/reverse-x-core=UuA.F/G gradients/reverse-x-wide=76y.qYK values/binades=3wm.S4D values/dense=HPG.g5o values/overflow=gs2.YmV values/underflow=acd.Vf7
    float32 on avx2-amd: shapes/lengths=8OW shapes/ranks=qZw
  rel_entr:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.802.yEC agreement/jax-eager-wide=JA5.JA5.zbO.jau edges/core=DAF.DAF.XNC.XNC edges/specials=3AY.9FT.rUX.liC edges/table=+Su.Hyl.QwJ.VkA values/binades=Eyi.0jg.8T2.PAD values/close=eOM.4PA.hyI.7Hw values/everyday=mCO.qE/.AV3.Y+5 values/extreme-ratios=Wez.zdW.+Md.g5B values/zero-x=oDl.Tal.JNL.ogs
    float32 float64 on avx2-amd: gradients/forward-x-core=syF.rVy gradients/forward-x-jax=quv.Lfk gradients/forward-x-wide=zmf.H6r gradients/forward-y-core=syF.rVy gradients/forward-y-jax=quv.Lfk gradients/forward-y-wide=zmf.H6r gradients/reverse-x-core=syF.rVy gradients/reverse-x-jax=quv.Lfk gradients/reverse-x-wide=zmf.H6r gradients/reverse-y-core=syF.rVy gradients/reverse-y-jax=quv.Lfk gradients/reverse-y-wide=zmf.H6r values/dense=vsn.E74 values/jax=Ku9.AGn values/overflow=CGt.tIJ
    float32 on avx2-amd: shapes/broadcasting=+t3 shapes/lengths=oN4 shapes/ranks=0Y8
    float64 on avx2-amd: shapes/promotion=6KU
  rfft:
    float32 float64 on avx2-amd: edges/empty=DBa.4Z1 edges/one-nan=TZU.edA values/dense=2dK.k3Q values/sparse=OZK.NCX
  rint:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=IpT.mzT.AlD.FW1 edges/specials=oyH.+zC.hkZ.HUW edges/table=Hag.Hag.Hag.Hag values/everyday=FdR.bc2.6Ue.5ED values/last-fractions=/pG.J3B.Yfb.K8p values/near-a-half=1Vv.k0K.s5U.Y2D values/near-integers=kok.0zR.jtQ.6My values/near-ties=pNJ.8bz.79a.Yqb
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=FFt.0Ix values/dense=4pe.qXx
    float32 on avx2-amd: shapes/lengths=M6b shapes/ranks=RUy
  rsqrt:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=ZS6.v4/.P2c.Jn2 edges/specials=bAQ.NBV.Mn0.qX7 edges/table=KnT.KnT.Ek9.Ek9 values/everyday=5gS.8k9.RDX.cvV values/near-squares=1RP.IjW.pMF.nlk
    float16 bfloat16 on avx2-amd: values/exhaustive=IY0.lnr
    float32 float64 on avx2-amd: gradients/forward-x-core=Ln9.l2y gradients/forward-x-wide=7ER.nUu gradients/reverse-x-core=Ln9.l2y gradients/reverse-x-wide=7ER.nUu values/binades=CFk.nWs values/dense=luw.J0Z
    float32 on avx2-amd: shapes/lengths=R3v shapes/ranks=7Rs
  selu:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=YxM.YfP.IDK.oxs edges/specials=Fxq.Twv.REz.47D edges/table=YOp.YOp.N7B.N7B values/everyday=MkM.8g2.Igk.v2+ values/small=HwE.T8/.0zh.K/G
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=WLb.kxu gradients/forward-x-wide=VnY.z2w gradients/reverse-x-core=WLb.kxu gradients/reverse-x-wide=VnY.z2w gradients/second-x-core=WLb.kxu gradients/second-x-wide=VnY.z2w values/binades=3ip.1Qd values/dense=QWI.eWY values/overflow=oU8.s1p
    float32 on avx2-amd: shapes/lengths=W/E shapes/ranks=KG6
  sign:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=jFv.21G.eOx.jFq edges/specials=oyH.+zC.hkZ.HUW edges/table=GpZ.GpZ.GpZ.GpZ values/everyday=uzE.TMC.z6k.L12
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=yxy.Sv7 values/dense=u2i.VaU
    float32 on avx2-amd: shapes/lengths=kaf shapes/ranks=yUV
  silu:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=jFv.21G.0hT.GBh edges/specials=5Ux.XjT.zl6.g6L edges/table=C64.C64.0VD.0VD values/everyday=z9A./As.Dmq.SHP
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=OIE.hEd gradients/forward-x-wide=jYn.LLE gradients/reverse-x-core=OIE.hEd gradients/reverse-x-wide=jYn.LLE gradients/second-x-core=OIE.hEd gradients/second-x-wide=jYn.LLE values/binades=Ykl.yx8 values/dense=4eG.jG/ values/large=/px.Pz5 values/largest=2do.O6e values/last-stretch=7if.ac8
    float32 on avx2-amd: shapes/lengths=g/K shapes/ranks=sa7
  sin:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=9jU.fMh.kEL.U8m edges/specials=Fxq.Twv.xEA.X0P edges/table=znn.znn.FXQ.FXQ values/everyday=/nq.8wv.EDD.aLh values/large=UlV.slx.MYG.nFw values/near-zeros=yIP.PaT.E8I.AAL
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=FZJ.EOZ gradients/forward-x-wide=TsU.SOQ gradients/reverse-x-core=FZJ.EOZ gradients/reverse-x-wide=TsU.SOQ values/binades=DY8.QOY values/dense=tss.lyw values/far-zeros=Flh.QOv values/hardest=Vhm./hY
    float32 on avx2-amd: shapes/lengths=WIf shapes/ranks=C3S
  sinc:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=/Cq./Cq.zYg.NXI agreement/jax-eager-wide=R1i.0rZ.dHg.Lv0 edges/specials=Fxq.Twv.REz.47D edges/table=DZ/.DZ/.bbS.bbS values/everyday=Cmy.NER.CAX.NzU values/near-zeros=r02.AdY.GmC.yjX values/side-lobes=GqA.8VC.rhk.8Oq
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=Hou.Uzf gradients/forward-x-wide=wZP.AKU gradients/reverse-x-core=Hou.Uzf gradients/reverse-x-wide=wZP.AKU values/binades=uZc.zz6 values/dense=Zsi.IKi
    float32 on avx2-amd: shapes/lengths=x3P shapes/ranks=nVT
  sinh:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=jFv.21G.EWq.8XV edges/specials=Fxq.Twv.xEA.X0P edges/table=qy1.qy1.ejh.ejh values/everyday=lQQ.5ar.Qde.hz/
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=Scf.DQH gradients/forward-x-wide=ixB.hDg gradients/reverse-x-core=Scf.DQH gradients/reverse-x-wide=ixB.hDg values/binades=zOH.QNi values/dense=0sn.PvJ values/large=3Ii.bE5 values/last-stretch=x9f.Kq8 values/overflow=jpX.Fbk
    float32 on avx2-amd: shapes/lengths=u2T shapes/ranks=4Zs
  softmax:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=98T.98T.NLR.p/V agreement/jax-eager-wide=nB4.nB4.VpC.smX edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=kIN.kIN.ibT.fQi edges/specials=90e.23H.h2o.HPa edges/table=bXW@1.bXW@1.QZH@1.QZH@1 gradients/whole-x=44Z.44Z.Juk.fIc values/binades=+cl.XWN.Ya2.ACS values/dominant=OP/.iu4.eU7.5ZN values/everyday=iCK.Dnc.xBm.4Mh values/high=rFr.oL9.C8b.zF4 values/long=zMj.zZf.xB5.A60 values/low=c4/.Akx.SSB.5LK values/masked=6QE.0b0.VTE.ibg values/mostly-masked=/lG./lG.ImY.E9p values/peak=ZkB.ZkB.khH.i8u values/rising=2zd.2zd.RKU.Nry values/rows=aIZ.aIZ.Uti.hQ2 values/single=Y1o.Qpb.LPR.Pj3 values/wide=PuJ./8h.0rp.26O
    float32 float64 on avx2-amd: gradients/forward-x-core=nm2.izB gradients/forward-x-jax=2Sm.Jpl gradients/forward-x-wide=EV/.qNg gradients/reverse-x-core=nm2.izB gradients/reverse-x-jax=2Sm.Jpl gradients/reverse-x-wide=EV/.qNg values/far=vT3.Zid values/huge-offset=100.LMe values/jax=eNk.HC3 values/short=9zY.V1j
    float32 on avx2-amd: shapes/lengths=GNh shapes/ranks=DCG
  softplus:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=jFv.21G.TLw.FK5 edges/specials=5Ux.XjT.zl6.g6L edges/table=scx.scx.25X.25X values/everyday=aUC.yRl.HR6.Rh1
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=4SV.jqt gradients/forward-x-wide=QQ8.ytz gradients/reverse-x-core=4SV.jqt gradients/reverse-x-wide=QQ8.ytz gradients/second-x-core=4SV.jqt gradients/second-x-wide=QQ8.ytz values/binades=gjj.Lmu values/dense=3GZ.mlh values/large=lhX.zYG values/largest=U6r.txY values/last-stretch=rru.VD6 values/nearly-linear=wRh.VGY
    float32 on avx2-amd: shapes/lengths=kpx shapes/ranks=YJt
  softsign:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=jFv.21G.vzF.DGH edges/specials=Fxq.Twv.REz.47D edges/table=VPG.VPG.iZc.iZc values/everyday=hde.2dE.KSZ.o7p
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=zU3.loS gradients/forward-x-wide=MKF.dwY gradients/reverse-x-core=zU3.loS gradients/reverse-x-wide=MKF.dwY gradients/second-x-core=zU3.loS gradients/second-x-wide=MKF.dwY values/binades=Zuy.j6u values/dense=aFE.sLq values/largest=ygH.4q9
    float32 on avx2-amd: shapes/lengths=/eK shapes/ranks=BA9
  spence:
    float32 float64 on avx2-amd: agreement/jax-eager-core=rMW.nbn agreement/jax-eager-wide=rKL.F7C edges/specials=REz.47D edges/table=obN.obN gradients/forward-x-core=omm.pw9 gradients/forward-x-wide=gRS.tOl gradients/reverse-x-core=omm.pw9 gradients/reverse-x-wide=gRS.tOl values/binades=j6l.IIq values/dense=cNf.lTn values/everyday=ytx.ML/ values/near-the-zero=Hxt.Ldd
    float32 on avx2-amd: shapes/lengths=AcI shapes/ranks=DwJ
  sqrt:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=ZS6.v4/.P2c.Jn2 edges/specials=p/J.NCu.rae.HUW edges/table=LR0.LR0.UCV.uet values/everyday=Cch.8AO.i9w.37r values/near-squares=w1g.aTt.VzD.GHU
    float16 bfloat16 on avx2-amd: values/exhaustive=cRv.md0
    float32 float64 on avx2-amd: gradients/forward-x-core=FSG.4iI gradients/forward-x-wide=Rdp.9MZ gradients/reverse-x-core=FSG.4iI gradients/reverse-x-wide=Rdp.9MZ values/binades=X9j.Ggy values/dense=VqD.MfD
    float32 on avx2-amd: shapes/lengths=3rt shapes/ranks=lzw
  std:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=kIN.kIN.ibT.fQi gradients/whole-x=21r.21r.nrW.NtE values/dense=UST.UST.X79.vK8 values/offset=6pj.6pj.07E.rte values/outlier=adA.adA./PB.hFv
    float16 on avx2-amd: values/large=TtE
  sum:
    float16 bfloat16 float32 float64 on avx2-amd: edges/both-infs=lce.lce.Wdu.eEx edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=wbp.wbp.SXX.LDG edges/one-nan=kIN.kIN.ibT.fQi gradients/whole-x=21r.21r.AXY.NtE values/balanced=par.par.zMB.SCE values/dense=ipG.ipG.cFr.Zxp values/integers=BjO.590.Pbv.Clb values/sparse=xXh.xXh.r3c.KPO
    float32 on avx2-amd: values/millions=Uol
  tan:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=9jU.fMh.kEL.U8m edges/specials=0Rd.Qs6.W5q.wJl edges/table=VLQ.VLQ.MfZ.MfZ values/everyday=f8k.ekS.A0V.UTe values/large=MbF.nu5.kMX.DHg values/near-zeros=UAb./kh.Wwn.S7b
    float16 bfloat16 on avx2-amd: values/exhaustive=zNG.JBd
    float32 float64 on avx2-amd: gradients/forward-x-core=E8b.T4y gradients/forward-x-wide=4Kr.W8f gradients/reverse-x-core=E8b.T4y gradients/reverse-x-wide=4Kr.W8f values/binades=sSF.c92 values/dense=faF.iCS values/far-zeros=3Ro.N5x values/hardest=l5d.P5j
    float32 on avx2-amd: shapes/lengths=Xme shapes/ranks=jTY
  tanh:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=jFv.21G.TfQ.F3E edges/specials=Fxq.Twv.W5q.wJl edges/table=3P0.3P0.xVS.xVS values/everyday=Qw4.7YL.FVa.xw1
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=lyp.411 gradients/forward-x-wide=j+g.3cY gradients/reverse-x-core=lyp.411 gradients/reverse-x-wide=j+g.3cY gradients/second-x-core=lyp.411 gradients/second-x-wide=j+g.3cY values/binades=f5E.H0/ values/dense=jzt.Pis values/saturating=9DO.hfl
    float32 on avx2-amd: shapes/lengths=ueQ shapes/ranks=7b1
  trunc:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.rMW.nbn agreement/jax-eager-wide=rh7.vbM.nIF.UJw edges/specials=oyH.+zC.hkZ.HUW edges/table=WF2.WF2.WF2.WF2 values/everyday=l6A.8dV.F3w.6Y2 values/last-fractions=oDo./UM.fEY.gFk values/near-integers=SW/.FpX.Vnl.Lr8
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=M04.jud values/dense=6vC.tqp
    float32 on avx2-amd: shapes/lengths=p2v shapes/ranks=0US
  var:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=kIN.kIN.ibT.fQi gradients/whole-x=21r.21r.AXY.NtE values/dense=UST.UST.X79.vK8 values/offset=6pj.6pj.07E.rte values/outlier=adA.adA./PB.hFv
    float16 on avx2-amd: values/large=nRE
  xlog1py:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.802.yEC agreement/jax-eager-wide=Qj6.Qj6.zBw.zBr edges/specials=3AY.9FT.rUX.liC edges/table=Xm0.Xm0.WO0.WO0 values/binades=YX9.ANN.1pX.X+o values/everyday=U7o.1Mx.or5.YBD values/near-the-pole=z8N.aJ3.Nb/.bT+ values/small-y=02X.FIP.jF4.Llv values/zero-x=DRI.cLE.kTd.6tL
    float32 float64 on avx2-amd: gradients/forward-x-core=0Uh.+VN gradients/forward-x-jax=1c2.9o3 gradients/forward-x-wide=pm4.jeM gradients/forward-y-core=0Uh.+VN gradients/forward-y-jax=1c2.9o3 gradients/forward-y-wide=pm4.jeM gradients/reverse-x-core=0Uh.+VN gradients/reverse-x-jax=1c2.9o3 gradients/reverse-x-wide=pm4.jeM gradients/reverse-y-core=0Uh.+VN gradients/reverse-y-jax=1c2.9o3 gradients/reverse-y-wide=pm4.jeM gradients/second-x-core=0Uh.+VN gradients/second-x-wide=pm4.jeM gradients/second-y-core=0Uh.+VN gradients/second-y-wide=pm4.jeM values/dense=Zkv.4C6 values/jax=URu.god values/overflow=X78.wmi
    float32 on avx2-amd: shapes/broadcasting=czz shapes/lengths=8vk shapes/ranks=d3W
    float64 on avx2-amd: shapes/promotion=PbZ
  xlogy:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=Lwe.Lwe.802.yEC agreement/jax-eager-wide=PVa.PVa.A06.hJ5 edges/specials=3AY.9FT.rUX.liC edges/table=M5D.M5D.czS.czS values/binades=9P0.ZEZ.Ovf.jE4 values/everyday=zVN./ic.v2+.eic values/near-one=cMw.BOQ.5Dt.aPR values/positive=Sgm.SYt.6dT.dXl values/zero-x=1so.09f./6g.cUE
    float32 float64 on avx2-amd: gradients/forward-x-core=yXQ.69R gradients/forward-x-jax=7T/.c+C gradients/forward-x-wide=U9Q.HFr gradients/forward-y-core=yXQ.69R gradients/forward-y-jax=7T/.c+C gradients/forward-y-wide=U9Q.HFr gradients/reverse-x-core=yXQ.69R gradients/reverse-x-jax=7T/.c+C gradients/reverse-x-wide=U9Q.HFr gradients/reverse-y-core=yXQ.69R gradients/reverse-y-jax=7T/.c+C gradients/reverse-y-wide=U9Q.HFr gradients/second-x-core=yXQ.69R gradients/second-x-wide=U9Q.HFr gradients/second-y-core=yXQ.69R gradients/second-y-wide=U9Q.HFr values/dense=y19.BGR values/jax=T/+.Ne9 values/overflow=HpY.Rdh
    float32 on avx2-amd: shapes/broadcasting=3Xj shapes/lengths=cwH shapes/ranks=5lM
    float64 on avx2-amd: shapes/promotion=jwc
  zeta:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/jax-eager-core=TJZ.TJZ.EOV.024 agreement/jax-eager-wide=7vj.7vj.d+e.GOa edges/core=/gZ.Jbe.bjH.OHV edges/specials=sfn.lci.Zzr.1WF edges/table=r98.r98.ct8.ct8 values/binades=jfx.SN+.F+B.MzW values/everyday=iDh.hv9.hSD.QXe values/large=brZ.KFi.r/b.TTe values/large-q=5hC.00J.i3w.9aO values/large-s-small-q=lKK.6tA./bF.0lt values/medium=UVK.CNa.Ryj.mfq values/near-the-pole=lzz.53W.yOl.OXg values/negative-q=1jX.C5j.GZr.6v0 values/small=C+w.4DP.AH4.U9n
    float32 float64 on avx2-amd: gradients/forward-q-core=mGA.Mdw gradients/forward-q-jax=Vvw.oDC gradients/forward-q-wide=0hr.zyU gradients/forward-s-core=mGA.Mdw gradients/forward-s-jax=Vvw.oDC gradients/forward-s-wide=0hr.zyU gradients/reverse-q-core=mGA.Mdw gradients/reverse-q-jax=Vvw.oDC gradients/reverse-q-wide=0hr.zyU gradients/reverse-s-core=mGA.Mdw gradients/reverse-s-jax=Vvw.oDC gradients/reverse-s-wide=0hr.zyU values/jax=SIg.3ld
    float32 on avx2-amd: shapes/broadcasting=UST shapes/lengths=7AD shapes/ranks=na4
    float64 on avx2-amd: shapes/promotion=Q0O
