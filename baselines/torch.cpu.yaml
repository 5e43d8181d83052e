# Known faults, written by `conformance baseline`. Add a `note:` or a `link:` beside `seen:`; updates keep them.
# Each cell gives its failing points of all points, its largest error in ULP, an input that fails, and where they lie.
# `judged` lists every cell that was seen, with a digest of its points and limits for each dtype.
format: 2
backend: torch
device: cpu
ops:
  arccosh:
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 27/812, ulp: 1.59e+07, at: [4.6831465336709684e+20], where: AEHho}
        float32/gradients/reverse-x-wide: {failing: 27/812, ulp: 1.59e+07, at: [4.6831465336709684e+20], where: AEHho}
        float64/gradients/forward-x-wide: {failing: 30/811, ulp: 8.97e+15, at: [6.908409600453139e+251], where: AEGh4}
        float64/gradients/reverse-x-wide: {failing: 30/811, ulp: 8.97e+15, at: [6.908409600453139e+251], where: AEGh4}
  arcsinh:
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 53/780, ulp: 1.68e+07, at: [2.4423835488171407e+32], where: AQoaAOiGQ}
        float32/gradients/reverse-x-wide: {failing: 53/780, ulp: 1.68e+07, at: [2.4423835488171407e+32], where: AQoaAOiGQ}
        float64/gradients/forward-x-wide: {failing: 62/780, ulp: 8.94e+15, at: [-3.430361540560559e+279], where: AQIfAOcHg}
        float64/gradients/reverse-x-wide: {failing: 62/780, ulp: 8.94e+15, at: [-3.430361540560559e+279], where: AQIfAOcHg}
  arctan2:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 4/1437, ulp: 927000, at: [-7.105911990558141e-23, -1.347859476966586e-24], where: APrC8AvkR, bits: 19}
        float32/gradients/forward-y-wide: {failing: 4/1437, ulp: 1.13e+06, at: [-7.105911990558141e-23, -1.347859476966586e-24], where: APrAMpEQ, bits: 14}
        float64/gradients/forward-x-wide: {failing: 2/1437, ulp: 1.07e+11, at: [-5.554340106390368e-184, 2.854387371211891e-160], where: AP1DM, bits: 16}
        float64/gradients/forward-y-wide: {failing: 2/1437, ulp: 9.04e+10, at: [-5.554340106390368e-184, 2.854387371211891e-160], where: AP1DM, bits: 19}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 2/1437, ulp: 6.75e+06, at: [4.49269096624467e-23, -5.39802805186856e-24], where: AG5wv}
        float32/gradients/forward-y-wide: {failing: 2/1437, ulp: 6.48e+06, at: [4.49269096624467e-23, -5.39802805186856e-24], where: AG5wv}
    spurious-inf:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 60/1437, ulp: inf, at: [-1.4789258173052304e-23, 4.444261395045045e-25], where: APpjCHDsHbAZpgZFDJ7jw}
        float32/gradients/forward-y-wide: {failing: 60/1437, ulp: inf, at: [-1.4789258173052304e-23, 4.444261395045045e-25], where: APpjCHDsHbAZpgZFDJ7jw}
        float32/gradients/reverse-x-wide: {failing: 15/1437, ulp: inf, at: [2.2809776809788232e-20, -2.5930771266216287e-20], where: APrC7wCwwkY8Jo}
        float32/gradients/reverse-y-wide: {failing: 15/1437, ulp: inf, at: [2.2809776809788232e-20, -2.5930771266216287e-20], where: APrC7wCwwkY8Jo}
        float64/gradients/forward-x-wide: {failing: 74/1437, ulp: inf, at: [5.31301034878416e-165, 1.763722237179678e-165], where: AP267iEg8QHKoBcoHJwiPiI8}
        float64/gradients/forward-y-wide: {failing: 74/1437, ulp: inf, at: [5.31301034878416e-165, 1.763722237179678e-165], where: AP267iEg8QHKoBcoHJwiPiI8}
        float64/gradients/reverse-x-wide: {failing: 6/1437, ulp: inf, at: [1.6101339736323915e-156, 6.89357233447121e-156], where: APygygC8wx}
        float64/gradients/reverse-y-wide: {failing: 6/1437, ulp: inf, at: [1.6101339736323915e-156, 6.89357233447121e-156], where: APygygC8wx}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 107/1437, ulp: 1.67e+07, at: [-4.896637782042241e+32, 4.888826879076251e+29], where: NhOzFyooUsCPACN0CSKp1MJalK0E}
        float32/gradients/forward-y-wide: {failing: 100/1437, ulp: 1.68e+07, at: [1.679848532092841e-23, -5.804976377765141e+25], where: KSS4gO4TyICEgFpAlICQQHjwCpICA8CEUB/ICQe6BWNs}
        float32/gradients/reverse-x-wide: {failing: 167/1437, ulp: 1.68e+07, at: [2.0142465339211932e-34, -2.7949881523569397e-30], where: NhOzFyooUsCPAK5jCHDsHbAZpgZFDJ7jwCvwJIqnUwlqUrQQ}
        float32/gradients/reverse-y-wide: {failing: 160/1437, ulp: 1.68e+07, at: [1.679848532092841e-23, -5.804976377765141e+25], where: KSS4gO4TyICEgFpAlICQQdjCHCr3B2wGaYGRTIInuPCjwIRQH8gJB7oFY2w}
        float64/gradients/forward-x-wide: {failing: 122/1437, ulp: 8.91e+15, at: [-4.456678109354782e+175, -3.67489514887611e+176], where: QWlIVCiEhXwAnonWWIIyGIq7ImKn}
        float64/gradients/forward-y-wide: {failing: 122/1437, ulp: 9.01e+15, at: [4.465833418617715e-133, 5.004795739823031e+240], where: QW1D4iNUCEQAgcCIcCAQB+QI5AenAhlAXUCKwIiQuIJBIEQ}
        float64/gradients/reverse-x-wide: {failing: 196/1437, ulp: 9e+15, at: [1.1159421118821134e-209, -1.1257367762993435e-166], where: QWlIVCiEhXwDTOu4hIPEByqAXKBycIj4iPANCnWWIIyGIq7ImKn}
        float64/gradients/reverse-y-wide: {failing: 196/1437, ulp: 9.01e+15, at: [4.465833418617715e-133, 5.004795739823031e+240], where: QW1D4iNUCEQAgcCIcIuu4hILEIQHKoBbUgcnZBQ+IjxZwIZQF1AisCIkLiCQSBE}
  attention:
    missing-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/one-nan: {failing: 2/4, ulp: inf, at: [], case: "(1, 1, 1, 1) with (1, 1, 1, 1) with (1, 1, 1, 1)", where: o}
        float16/edges/one-nan: {failing: 2/4, ulp: inf, at: [], case: "(1, 1, 1, 1) with (1, 1, 1, 1) with (1, 1, 1, 1)", where: o}
        float32/edges/one-nan: {failing: 2/4, ulp: inf, at: [], case: "(1, 1, 1, 1) with (1, 1, 1, 1) with (1, 1, 1, 1)", where: o}
        float64/edges/one-nan: {failing: 2/4, ulp: inf, at: [], case: "(1, 1, 1, 1) with (1, 1, 1, 1) with (1, 1, 1, 1)", where: o}
  digamma:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float64/values/near-poles: {failing: 960/2048, ulp: 5.88e+14, at: [-0.9999999999999994], where: FCxQnECxgoQKFCxggUNFiRYoYceUIGGHHCBogaccYYIGChYoYUYKGiBYoWJGiDjBokSLGCB5hQgcJEixYkecUKGCRggacULEixYoSLEjBYkULEDTjRQkWLHGGiBIsWKFChQsWIEjRQoSLFChYsSKMPFCxQoUMFiBxxogUKFChogw0cIEDBQsWJHHFCAgcSJxIrGCBYkYJHmFiRIwUKFihQoUKGChhxIwYJFiQ, bits: 19249}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float64/gradients/second-x-wide: {failing: 9/1726, ulp: 8.28e+15, at: [5.805031287522243e+133], where: ADSwk}
    hang:
      seen: torch 2.13.0+cpu
      cells:
        float64/gradients/second-x-wide: {failing: 1/1726, ulp: inf, at: [-2356879649015935.5], not_run: 137, left_out: gIo}
  erf:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 526/65280, ulp: 24.3, at: [4.0978193283081055e-07], where: AAJFXA1oJjhxxwscQokLBUcLC4kcYGg0cKAljxwsAA0tQscPAlihw0GhhwkLixwVCwkpBwscccOCaA1w, bits: 482}
        float16/values/exhaustive: {failing: 50/63488, ulp: 4.69, at: [8.279085159301758e-05]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 536/65280, ulp: 227, at: [1.825392246246338e-07], where: AAJL0UCaFw6DQEoEsFAHEAA0RAHEFAEsEoNA6FwJpQ}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/second-x-wide: {failing: 1/528, ulp: inf, at: [2.8716452102101986e+38], where: AEHQ}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: 145, at: [1.1754943508222875e-38], where: PJ}
        bfloat16/values/exhaustive: {failing: 26504/65280, ulp: 256, at: [3.2887328416109085e-09], where: AAJZ6AAzxACAAAM8Q}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 248/65280, ulp: 144, at: [1.1663108012064884e-38], where: AAP4CB4CAHg}
        float16/values/exhaustive: {failing: 40/63488, ulp: 4.93, at: [3.439188003540039e-05]}
  erfcx:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 32/1423, ulp: 1.28e+06, at: [1015.0696411132812], where: ACE9SZ47yQ, bits: 120}
        float32/gradients/reverse-x-wide: {failing: 32/1423, ulp: 1.28e+06, at: [1015.0696411132812], where: ACE9SZ47yQ, bits: 120}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 43/1423, ulp: 1.28e+38, at: [1.5399898156439177e+38], where: ACI/TraAQEOwfT/S6kVET+tF}
        float32/gradients/reverse-x-wide: {failing: 43/1423, ulp: 1.28e+38, at: [1.5399898156439177e+38], where: ACI/TraAQEOwfT/S6kVET+tF}
        float64/gradients/forward-x-wide: {failing: 36/1397, ulp: 6.75e+307, at: [8.747425028607617e+307], where: ACRUBDy9VJqlSqpLukp}
        float64/gradients/reverse-x-wide: {failing: 36/1397, ulp: 6.75e+307, at: [8.747425028607617e+307], where: ACRUBDy9VJqlSqpLukp}
    spurious-inf:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 30/1423, ulp: inf, at: [3.00811073827416e+38], where: ACuAe}
        float32/gradients/reverse-x-wide: {failing: 30/1423, ulp: inf, at: [3.00811073827416e+38], where: ACuAe}
        float64/gradients/forward-x-wide: {failing: 34/1397, ulp: inf, at: [1.0275871772731882e+308], where: ACqQIg}
        float64/gradients/reverse-x-wide: {failing: 34/1397, ulp: inf, at: [1.0275871772731882e+308], where: ACqQIg}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 26/1423, ulp: 1.68e+07, at: [3774.784912109375], where: ACKW0Fg}
        float32/gradients/reverse-x-wide: {failing: 26/1423, ulp: 1.68e+07, at: [3774.784912109375], where: ACKW0Fg}
        float64/gradients/forward-x-wide: {failing: 29/1397, ulp: 9.01e+15, at: [2.7403738972693726e+65], where: ACG4d}
        float64/gradients/reverse-x-wide: {failing: 29/1397, ulp: 9.01e+15, at: [2.7403738972693726e+65], where: ACG4d}
  expit:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 6/1040, ulp: 211000, at: [14.015823364257812], where: AFac, bits: 3}
        float32/gradients/reverse-x-wide: {failing: 6/1040, ulp: 211000, at: [14.015823364257812], where: AFac, bits: 3}
        float32/gradients/second-x-wide: {failing: 44/1040, ulp: 373000, at: [9.819157185120275e-07], where: ANojZ9MD0N8C7w, bits: 85}
        float64/gradients/forward-x-wide: {failing: 6/1040, ulp: 5.75e+14, at: [36.13248582735778], where: AFYF, bits: 52}
        float64/gradients/reverse-x-wide: {failing: 6/1040, ulp: 5.75e+14, at: [36.13248582735778], where: AFYF, bits: 52}
        float64/gradients/second-x-wide: {failing: 9/1040, ulp: 5.75e+14, at: [36.13248582735778], where: AOPAQMDMU, bits: 75}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 3/1040, ulp: 9.32e+06, at: [16.40496253967285], where: AFbs}
        float32/gradients/reverse-x-wide: {failing: 3/1040, ulp: 9.32e+06, at: [16.40496253967285], where: AFbs}
        float32/gradients/second-x-wide: {failing: 4/1040, ulp: 1.03e+07, at: [1.4132554326806712e-07], where: AEiwOL}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 98/1040, ulp: 1.68e+07, at: [34.37378692626953], where: AFdAYQ}
        float32/gradients/reverse-x-wide: {failing: 98/1040, ulp: 1.68e+07, at: [34.37378692626953], where: AFdAYQ}
        float32/gradients/second-x-wide: {failing: 187/1040, ulp: 1.68e+07, at: [-4.405411474577108e-24], where: AOYCwEQKwOoGE}
        float64/gradients/forward-x-wide: {failing: 136/1040, ulp: 9e+15, at: [324.79922485434514], where: AFagIg}
        float64/gradients/reverse-x-wide: {failing: 136/1040, ulp: 9e+15, at: [324.79922485434514], where: AFagIg}
        float64/gradients/second-x-wide: {failing: 254/1040, ulp: 9e+15, at: [324.79922485434514], where: AOQDsWDsDYAi}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 5/65280, ulp: 24.3, at: [-89.0], where: AAeZZ}
        float32/values/binades: {failing: 5/12288, ulp: 1.49e+06, at: [-89.07100677490234], where: ABUIU}
        float32/values/dense: {failing: 53/16384, ulp: 2e+06, at: [-88.77352142333984], where: ADEIMg}
        float32/values/large: {failing: 120/2048, ulp: 1.78e+06, at: [-88.88899993896484], where: A0gcQ}
        float32/values/last-stretch: {failing: 559/2048, ulp: 2.09e+06, at: [-88.72777557373047], where: gCLw}
        float64/values/binades: {failing: 1/12288, ulp: 858000, at: [-730.7787401769544], where: ABc3}
        float64/values/dense: {failing: 19/16384, ulp: 4.42e+14, at: [-710.7179009514927], where: AFpBM}
        float64/values/large: {failing: 43/2048, ulp: 9.75e+14, at: [-709.9272559838766], where: DYKw}
        float64/values/last-stretch: {failing: 707/2048, ulp: 1.12e+15, at: [-709.7909607859493], where: gCww}
  expm1:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 6/991, ulp: 702000, at: [-15.614211082458496], where: AK0U, bits: 14}
        float32/gradients/reverse-x-wide: {failing: 6/991, ulp: 702000, at: [-15.614211082458496], where: AK0U, bits: 14}
        float32/gradients/second-x-wide: {failing: 6/991, ulp: 702000, at: [-15.614211082458496], where: AK0U, bits: 14}
        float64/gradients/forward-x-wide: {failing: 6/996, ulp: 2.86e+13, at: [-35.13075407319603], where: AK2Y, bits: 52}
        float64/gradients/reverse-x-wide: {failing: 6/996, ulp: 2.86e+13, at: [-35.13075407319603], where: AK2Y, bits: 52}
        float64/gradients/second-x-wide: {failing: 6/996, ulp: 2.86e+13, at: [-35.13075407319603], where: AK2Y, bits: 52}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 1/991, ulp: 2.74e+06, at: [-16.274938583374023], where: AKz}
        float32/gradients/reverse-x-wide: {failing: 1/991, ulp: 2.74e+06, at: [-16.274938583374023], where: AKz}
        float32/gradients/second-x-wide: {failing: 1/991, ulp: 2.74e+06, at: [-16.274938583374023], where: AKz}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 99/991, ulp: 1.64e+07, at: [-77.37217712402344], where: Ae4GI}
        float32/gradients/reverse-x-wide: {failing: 99/991, ulp: 1.64e+07, at: [-77.37217712402344], where: Ae4GI}
        float32/gradients/second-x-wide: {failing: 99/991, ulp: 1.64e+07, at: [-77.37217712402344], where: Ae4GI}
        float64/gradients/forward-x-wide: {failing: 132/996, ulp: 8.97e+15, at: [-443.33108275384967], where: Aa4CE}
        float64/gradients/reverse-x-wide: {failing: 132/996, ulp: 8.97e+15, at: [-443.33108275384967], where: Aa4CE}
        float64/gradients/second-x-wide: {failing: 132/996, ulp: 8.97e+15, at: [-443.33108275384967], where: Aa4CE}
  fmod:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-y-wide: {failing: 33/1134, ulp: 1.58e+06, at: [1.2898976802825928, 0.11726342886686325], where: AQ8nBgmqEVEx1RKBLLU3EVFwDxRkk1wJkbHQYQ, bits: 225}
        float32/gradients/reverse-y-wide: {failing: 33/1134, ulp: 1.58e+06, at: [1.2898976802825928, 0.11726342886686325], where: AQ8nBgmqEVEx1RKBLLU3EVFwDxRkk1wJkbHQYQ, bits: 225}
        float64/gradients/forward-y-wide: {failing: 35/1134, ulp: 8.45e+14, at: [-2.0291674972034595, 0.18446977247304178], where: AYcVNC8WiwQ3MsISc0A60lcbcFi9wvbXPN, bits: 757}
        float64/gradients/reverse-y-wide: {failing: 35/1134, ulp: 8.45e+14, at: [-2.0291674972034595, 0.18446977247304178], where: AYcVNC8WiwQ3MsISc0A60lcbcFi9wvbXPN, bits: 757}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-y-wide: {failing: 7/1134, ulp: 3.15e+06, at: [0.1593160182237625, -0.03186320513486862], where: AIDAEWx1xMRDE}
        float32/gradients/reverse-y-wide: {failing: 7/1134, ulp: 3.15e+06, at: [0.1593160182237625, -0.03186320513486862], where: AIDAEWx1xMRDE}
        float64/gradients/forward-y-wide: {failing: 4/1134, ulp: 1.69e+15, at: [15.872714006011964, -3.174542801202393], where: AMpAMogK0}
        float64/gradients/reverse-y-wide: {failing: 4/1134, ulp: 1.69e+15, at: [15.872714006011964, -3.174542801202393], where: AMpAMogK0}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 8/361, ulp: inf, at: [3.3895313892515355e+38, 0.5], where: GcTwCHcTw}
        bfloat16/values/binades: {failing: 510/4096, ulp: inf, at: [1.9439527179403237e+27, 3.979039320256561e-12], where: BACWFwJyhpBgCGGDhkCSFCBNQMoyLoC8IIJA5IqoDkgARF1A5lIIA3ZyisC6KY4C+GUOAsqMQVRQJAIIIMCAHyBo}
        bfloat16/values/large-quotient: {failing: 51/4096, ulp: inf, at: [2.774763441201012e+37, 0.064453125], where: BciVRemWlkoAHq1207qWR8k}
        float32/edges/specials: {failing: 8/361, ulp: inf, at: [3.4028234663852886e+38, 0.5], where: GcTwCHcTw}
        float32/values/binades: {failing: 423/4096, ulp: inf, at: [-39132483584.0, 1.031068262439581e-28], where: D+GjhxQIqhQSEwJ2FBgQApBAYFAKAg4wDiYYUDKUUcAEtyEoDqYIEAueLEC/AwjijlApBkaEAIeFxgSB3hoIh7}
        float32/values/large-quotient: {failing: 56/4096, ulp: inf, at: [2.6175202070908776e+38, 0.6292111277580261], where: BB1Klq1urJqlLAB6OmSrilpxPIg}
        float64/edges/specials: {failing: 8/361, ulp: inf, at: [1.7976931348623157e+308, 0.5], where: GcTwCHcTw}
        float64/values/binades: {failing: 473/4096, ulp: inf, at: [2.7481833437625343e+294, 7.849412446641225e-15], where: DWG2HMCWHTBUCkCgC2KIEQLgwonA1DWKwNWcpAAR3IhAP0rIgM6qJYkDAo9iwMOE0NUCsNIFAI4aYfAmhwgYs}
        float64/values/large-quotient: {failing: 8/4096, ulp: inf, at: [-1.9959488450364309e+307, -0.06889044821948523], where: B58AHtsvIg}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 20/361, ulp: inf, at: [1.0, 9.183549615799121e-41], where: CEsPIiDyIgPssPoiDyIg}
        bfloat16/values/binades: {failing: 48/4096, ulp: inf, at: [8.0625, -6.979497708007332e-39], where: AiwEEgOZwOxAEPA6EA+lA7QARHIDyQD+UDmwEMgOyAQkBAk}
        float32/edges/specials: {failing: 20/361, ulp: inf, at: [1.0, 1.401298464324817e-45], where: CEsPIiDyIgPssPoiDyIg}
        float32/values/binades: {failing: 171/4096, ulp: inf, at: [-1.3410069942474365, 5.493356226861505e-40], where: B2cD2JA7jAOQwDYcBBjAN4oDzkABAagOY8DOJA+hADeIA/FA+DQNgwDSEQ}
        float64/edges/specials: {failing: 20/361, ulp: inf, at: [1.0, 5e-324], where: CEsPIiDyIgPssPoiDyIg}
        float64/values/binades: {failing: 53/4096, ulp: inf, at: [387.31704643399166, 1.507337e-317], where: BuwEMYB6EA8lAQTA/lABEBA5kARbA8sD2wECgOZAOrARB}
  gammainc:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 3/361, ulp: 52, at: [1.1754943508222875e-38, 0.5], where: Ac9w, bits: 3}
        float32/values/binades: {failing: 391/4096, ulp: 98, at: [1.157494813980512e-32, 0.039731595665216446], where: AJii92v1VSSSTJoHtMhEtSu1SWvp2tQdJZuyFqtSa5lRAf6ZF2q0lk9buRJyQexKCCE1E8DhHtcDPUAg0Dzw, bits: 235}
        float32/values/tiny-a: {failing: 368/1024, ulp: 117, at: [1.4948130971962517e-36, 0.6939285397529602], where: rZau7uWdofRHaUlqriGcQmVEk6V3eYIXIIuvSpO0rHNpMnNX0krCj1V8lUtwzJo0ifZMRDfMlEXoqCXL+i/wjCTfLJJUQhUISyVHVJ, bits: 382}
        float64/edges/specials: {failing: 3/361, ulp: 124, at: [2.2250738585072014e-308, 5e-324], where: Ac98, bits: 9}
        float64/values/binades: {failing: 815/4096, ulp: 385, at: [3.189189461577826e-264, 0.3926251330646547], where: UWlFSRFyrPAguNlhFOdBXBiFOEYyQCOEomKhICKJi7miKhKSW6BeRZER5ZE6RJk5wfGVallpru5e7tESBoKbTl6S0atdKpMHQSkSrmqpbQsHgzu0IuuuozAgES1+LqUha+nwIOT9NL6yUmlRFSUCLJXpZK1ROtKQrVQdPVS//MhG0wJfUjfaJ/xMkCrrHQTw, bits: 1617}
        float64/values/everyday: {failing: 21/2048, ulp: 1.14e+07, at: [24.069489125609312, 17.95082372178254], where: ADmpJcCtkwLx, bits: 300}
        float64/values/ridge: {failing: 1270/2048, ulp: 6.68e+14, at: [45968881.699070364, 45917689.476513326], where: AqtNAEkhWDmBbgl4i4vhGIuEOWF54eqE4heOmkioSQ2eoQuuJh6SOmhjjUNmINi42MkiJYTIaInjo/iJ4dRaiLuFKTuo5rlrI0rp3LJLNNcskUgIcChBHCUVClQZI0IQ9C8RoEcFc8KwaRcI3ER9w, bits: 10144}
        float64/values/tiny-a: {failing: 617/1024, ulp: 466, at: [1.3922065282708176e-274, 1.498491479444372e-06], where: iJ7uJnloaFITiB7jEoiSSSTGkQmIqJiAm4jkQpDQiaRlhBCMIJcm0abqOGmknqXqpEwk7kuk55ZaCISJkTRJAsjavROuIoMaJ1ZG11RQj8h6mXkWwrJJrLd6IkgrW1InIXenrx1xUklxdw, bits: 1381}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/huge-ridge: {failing: 4/1024, ulp: 5.97e+38, at: [9.128568158578278e+17, 9.128567471383511e+17], where: AL7ApQI0BTQ}
        float64/values/huge-ridge: {failing: 22/1024, ulp: 8.78e+15, at: [5.158050194228104e+16, 5.1580498173344664e+16], where: AVEDnCkTEQIkZCfEVCkNyxkC3D8fBpBnCk}
        float64/values/ridge: {failing: 4/2048, ulp: 1.98e+15, at: [43158977.09449522, 43128622.18467178], where: ADwMJxkOw}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/361, ulp: inf, at: [3.3895313892515355e+38, 3.0], where: AJ7}
        bfloat16/values/binades: {failing: 30/4096, ulp: inf, at: [8.241213573866478e+37, 248.0], where: AB+ZUjratNOmkc}
        float32/edges/specials: {failing: 1/361, ulp: inf, at: [3.4028234663852886e+38, 3.0], where: AJ7}
        float32/gradients/reverse-x-wide: {failing: 1/552, ulp: inf, at: [6.133176543518145e+37, 8.318331681004429e+27], where: AESQ}
        float32/values/binades: {failing: 31/4096, ulp: inf, at: [1.414936489579595e+38, 16.34007453918457], where: AB+VyaaIlWqmTqU}
        float32/values/huge-ridge: {failing: 10/1024, ulp: inf, at: [1.326586011844608e+16, 1.3265861192187904e+16], where: AL3CEHMXBtAZ8bCcXGw}
        float64/edges/specials: {failing: 1/361, ulp: inf, at: [1.7976931348623157e+308, 3.0], where: AJ7}
        float64/gradients/reverse-x-wide: {failing: 1/552, ulp: inf, at: [1.97883536304255e+306, 1.1583832713713488e+147], where: AEPQ}
        float64/values/binades: {failing: 6/4096, ulp: inf, at: [2.0968696893301277e+306, 1.1327613715927668e+103], where: AB+pHSIsV}
    missing-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 4/361, ulp: inf, at: [nan, 0.0], where: AKrx6}
        float16/edges/specials: {failing: 4/361, ulp: inf, at: [nan, 0.0], where: AKrx6}
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [nan, 0.0], where: AKrx6}
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [nan, 0.0], where: AKrx6}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/361, ulp: 128, at: [9.183549615799121e-41, 1.0], where: AYU}
        float32/edges/specials: {failing: 1/361, ulp: 8.39e+06, at: [1.401298464324817e-45, 1.0], where: AYU}
        float64/edges/specials: {failing: 1/361, ulp: 4.51e+15, at: [5e-324, 1.0], where: AYU}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 3/361, ulp: 128, at: [9.183549615799121e-41, 0.5], where: AXNV}
        bfloat16/values/binades: {failing: 42/4096, ulp: 256, at: [2.663229388581745e-39, 1.0058283805847168e-07], where: dORrIWlrzORUkmiMq}
        float32/edges/specials: {failing: 3/361, ulp: 8.39e+06, at: [1.401298464324817e-45, 0.5], where: AXNV}
        float32/values/binades: {failing: 186/4096, ulp: 1.68e+07, at: [1.7233266605159103e-39, 6.334094138082946e-08], where: gaAIwPgI0vzTV3zScVADm0}
        float32/values/everyday: {failing: 14/2048, ulp: 70000, at: [18.873933792114258, 0.059997912496328354], where: ADSEC6jQM0lQNHVo}
        float64/edges/specials: {failing: 3/361, ulp: 4.51e+15, at: [5e-324, 0.5], where: AXNV}
        float64/values/binades: {failing: 53/4096, ulp: 4.51e+15, at: [3.5517724e-315, 0.0001240808129141701], where: 4tK5pIi71ns}
  gammaincc:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 426/4096, ulp: 21.7, at: [2.032879073410321e-18, 0.0009765625], where: B3otVARVW2OA140DZ1QwD51nAzXQsDIlQsDso4DLdYwDfjgOVCwM/0cDkSkKA23Ew, bits: 306}
        bfloat16/values/tiny-a: {failing: 370/1024, ulp: 24.5, at: [6.586680409804347e-32, 0.00156402587890625], where: hoEwZwShoEwIw6HASBcFIbBKGgTBMFobwRhcFIIAQBgFJ0nmyzV3, bits: 859}
        float32/edges/specials: {failing: 2/361, ulp: 75700, at: [1.1754943508222875e-38, 1.1754943508222875e-38], where: Ac/, bits: 24}
        float32/values/binades: {failing: 882/4096, ulp: 1.36e+06, at: [3.103361959128266e-17, 0.0014868619618937373], where: AJdnu70RFmVpOqqgdASwaA9AggSQbA9AggRgcgRQcgQgeg6AiASgag0AlA/AgA2j6BtOnX9SaRpNCQ, bits: 10953}
        float32/values/tiny-a: {failing: 430/1024, ulp: 1.59e+06, at: [5.150955119597021e-31, 0.001617163303308189], where: hQFgWBUHASBgFAdBGGgTBoEwZBOFgVB4EQdBGGAUBQFgIL09ccCwNxHaJGEu8, bits: 5887}
        float64/edges/specials: {failing: 2/361, ulp: 5.08e+12, at: [2.2250738585072014e-308, 2.2250738585072014e-308], where: Ac/, bits: 76}
        float64/values/binades: {failing: 1010/4096, ulp: 5.47e+14, at: [6.799553155431615e-174, 9.509157480350677e-05], where: Fpddo6IhFc8CEBGB0D8CCDsCKBAAgA9AhgRgdARAeASwagQwegSAcAQwegQAIAEMHoOQI4PAJcsksSiSRM, bits: 39090}
        float64/values/everyday: {failing: 33/2048, ulp: 1.25e+07, at: [23.857367574866696, 30.220144853644335], where: ADmJZcCwewKos, bits: 474}
        float64/values/huge-ridge: {failing: 10/1024, ulp: 2.03e+09, at: [5.648747124737104e+21, 5.648747124357835e+21], where: AxwcQFhCkMwbwGZASsCV, bits: 105}
        float64/values/ridge: {failing: 1246/2048, ulp: 1.09e+09, at: [52284417.555409744, 52249086.99332375], where: AslgF7gVUBPqUh0e4rluXlmjYIoRhXi4RlhCWLi/niLmnIoQheMibhFb4qrlVKWXRLiIVqeeFZZ+aaom655pW54mom73iO4UtNV6emnXkTI5HtVJ/AQl3D0LwEdG3AZMHk, bits: 10441}
        float64/values/tiny-a: {failing: 490/1024, ulp: 8.49e+14, at: [4.224807106079241e-173, 0.001231464847290923], where: hsN1MEwkarUWFg2QWFgorSxQIAzyBgEMwdBGGgqh4XC7cWFwUh4LxQdBGCIPBkE4YBRknl67qWqs, bits: 18265}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: 74.4, at: [1.1754943508222875e-38, 0.5], where: Adf}
        bfloat16/values/binades: {failing: 54/4096, ulp: 593, at: [5.684341886080802e-14, 1.0703125], where: AmLAUCA8EA+MBDoDswOaAQpwOZQPRwPJQOBQEAQDwg}
        bfloat16/values/tiny-a: {failing: 303/1024, ulp: 725, at: [2.659683454378503e-19, 1.0859375], where: DYUBXhoEoYBiEAUhEFQWBcHARhgEIIAUYWBIFwZBEE4VBkkq9w}
        float32/edges/specials: {failing: 2/361, ulp: 4.85e+06, at: [1.1754943508222875e-38, 0.5], where: Adf}
        float32/values/binades: {failing: 44/4096, ulp: 2.74e+07, at: [6.427770100035646e-13, 0.8890047073364258], where: ALlAQiA3kAQxgNqAQpgPBQOxAOZAEUgM5QEIgEJ}
        float32/values/tiny-a: {failing: 306/1024, ulp: 4.32e+07, at: [7.916183577790295e-15, 1.0148261785507202], where: CoaBQGgWBIFQRBoGAShgFAVBUHAQhgGAVBUFgSjwWggBZenr}
        float64/edges/specials: {failing: 2/361, ulp: 2.6e+15, at: [2.2250738585072014e-308, 1.0], where: Adf}
        float64/values/binades: {failing: 10/4096, ulp: 1.83e+16, at: [1.7653261522239768e-87, 0.9576781460562097], where: AFgQERA+oBCoAu0B/oDp}
        float64/values/tiny-a: {failing: 340/1024, ulp: 2.56e+16, at: [2.755771504566296e-44, 1.0690067107939525], where: DgbDoSBiGwShQGwYBAHQUBcEwUBSFgVBoFoWBSEwZBAE4VBUFAX3UtV}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/361, ulp: inf, at: [3.3895313892515355e+38, 3.0], where: AJ7}
        bfloat16/values/binades: {failing: 32/4096, ulp: inf, at: [1.2893511559113684e+38, 334.0], where: AB+dfeTmTlTqkg}
        float32/edges/specials: {failing: 1/361, ulp: inf, at: [3.4028234663852886e+38, 3.0], where: AJ7}
        float32/gradients/reverse-x-wide: {failing: 3/552, ulp: inf, at: [1.0211312978861818e+38, 2501.229248046875], where: AEJxi}
        float32/values/binades: {failing: 34/4096, ulp: inf, at: [2.5683684241296763e+38, 8.553098678588867], where: AB+X9TtUuWLuQ}
        float32/values/huge-ridge: {failing: 9/1024, ulp: inf, at: [3207413930917888.0, 3207414199353344.0], where: AK9NAREDBBPAQSAmw3}
        float64/edges/specials: {failing: 1/361, ulp: inf, at: [1.7976931348623157e+308, 3.0], where: AJ7}
        float64/gradients/reverse-x-wide: {failing: 1/552, ulp: inf, at: [2.4211834464586235e+307, 1.492851740710947e+235], where: AEQQ}
        float64/values/binades: {failing: 7/4096, ulp: inf, at: [1.0192830112763701e+306, 1.462883589802742e+81], where: AB+dLwnFz8}
    missing-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 4/361, ulp: inf, at: [nan, 0.0], where: AKrx6}
        float16/edges/specials: {failing: 4/361, ulp: inf, at: [nan, 0.0], where: AKrx6}
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [nan, 0.0], where: AKrx6}
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [nan, 0.0], where: AKrx6}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/361, ulp: 6.26, at: [1.1754943508222875e-38, 2.0], where: Ad8}
        bfloat16/values/binades: {failing: 25/4096, ulp: 18.3, at: [2.938735877055719e-39, 0.009521484375], where: BhNFKqJ8BQQ}
        float32/edges/specials: {failing: 2/361, ulp: 411000, at: [1.1754943508222875e-38, 2.0], where: Ad/}
        float32/values/binades: {failing: 162/4096, ulp: 892000, at: [4.32918128477434e-39, 8.438670192845166e-05], where: dUiepKaJk7VJolOkZ08CiBMBpPd3oiLMrSdVVtMD9Af0AI2w}
        float32/values/tiny-a: {failing: 17/1024, ulp: 99600, at: [2.441090710977088e-33, 13.975496292114258], where: BsYHSAgQfICGgBAUD9}
        float64/edges/specials: {failing: 2/361, ulp: 2.21e+14, at: [2.2250738585072014e-308, 2.0], where: Ad/}
        float64/values/binades: {failing: 43/4096, ulp: 9.98e+13, at: [6.831330468310363e-309, 1.3520750635234764e-15], where: klS6IkdLbSrqSg}
        float64/values/tiny-a: {failing: 1/1024, ulp: 805000, at: [1.6448308027843634e-281, 79.920012311529], where: AQE}
  gammaln:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/second-x-wide: {failing: 4/1442, ulp: 631000, at: [-2569969.5], where: LESQj, bits: 22}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/second-x-wide: {failing: 9/1442, ulp: 1.4e+10, at: [-7622075.5], where: ktyQ}
    spurious-inf:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: 2.23, at: [4.0499915496571656e+36]}
        float32/values/before-overflow: {failing: 123/512, ulp: 199000, at: [4.037306803925982e+36], where: ALAB7}
        float64/values/before-overflow: {failing: 62/512, ulp: 1.28e+13, at: [2.5563770388733895e+305], where: AIwD4}
  gelu:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 373, at: [-3.0], where: c}
        float32/gradients/forward-x-wide: {failing: 8/1038, ulp: 1.08e+06, at: [-5.773228645324707], where: AJPaVV, bits: 11}
        float32/gradients/reverse-x-wide: {failing: 8/1038, ulp: 1.08e+06, at: [-5.773228645324707], where: AJPaVV, bits: 11}
        float32/values/binades: {failing: 23/12288, ulp: 747000, at: [-5.2039289474487305], where: ABXGFQ, bits: 99}
        float32/values/dense: {failing: 297/16384, ulp: 1.16e+06, at: [-5.109104156494141], where: ABXaztpA0gNQ, bits: 1269}
        float32/values/everyday: {failing: 541/4096, ulp: 1.33e+06, at: [-5.106581687927246], where: AHUHCQgQdiICUgxQWgEH, bits: 2587}
        float32/values/left-tail: {failing: 390/2048, ulp: 1.28e+06, at: [-5.105897903442383], where: ADMJxxzHQCUqGJZagLU, bits: 2165}
        float64/gradients/forward-x-wide: {failing: 227/1038, ulp: 1.06e+14, at: [-8.773110662100681], where: A1gOI, bits: 1996}
        float64/gradients/reverse-x-wide: {failing: 227/1038, ulp: 1.06e+14, at: [-8.773110662100681], where: A1gOI, bits: 1996}
        float64/values/binades: {failing: 5/12288, ulp: 7.86e+13, at: [-8.075173778440261], where: ABdcQ, bits: 80}
        float64/values/dense: {failing: 375/16384, ulp: 8.24e+14, at: [-8.137308622605733], where: ABR/gEehaK+VGUmpNqhMs3, bits: 5171}
        float64/values/everyday: {failing: 996/4096, ulp: 7.13e+14, at: [-8.135702846750394], where: AK6QYYhUAM4hr4hqOtJD5pHlSqVdX6GIUhFo, bits: 16433}
        float64/values/left-tail: {failing: 272/2048, ulp: 6.17e+14, at: [-8.30047498439005], where: ADaadYDfqMkkuR1zw, bits: 4538}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/everyday: {failing: 13/4096, ulp: 166, at: [-5.53125], where: AHIjQ}
        bfloat16/values/exhaustive: {failing: 2/65280, ulp: 166, at: [-5.53125], where: AAfZ6}
        float32/gradients/forward-x-wide: {failing: 6/1038, ulp: 9.86e+06, at: [-6.114029407501221], where: AJKrU}
        float32/gradients/reverse-x-wide: {failing: 6/1038, ulp: 9.86e+06, at: [-6.114029407501221], where: AJKrU}
        float32/values/binades: {failing: 2/12288, ulp: 8.86e+06, at: [-5.505774974822998], where: ABXCg}
        float32/values/dense: {failing: 20/16384, ulp: 1.11e+07, at: [-5.534643173217773], where: ABXKIZ20g}
        float32/values/everyday: {failing: 53/4096, ulp: 1.16e+07, at: [-5.542196273803711], where: AHIhc4SECDsR}
        float32/values/left-tail: {failing: 40/2048, ulp: 1.13e+07, at: [-5.537524700164795], where: ADJ4SOOOY6}
        float64/values/dense: {failing: 9/16384, ulp: 4.57e+15, at: [-8.370736488251966], where: ABRuIw}
        float64/values/everyday: {failing: 33/4096, ulp: 4.54e+15, at: [-8.37004131385049], where: AKcPIMMQq}
        float64/values/left-tail: {failing: 10/2048, ulp: 4.52e+15, at: [-8.369636628249687], where: ADZ5E6w}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float32/gradients/second-x-wide: {failing: 314/1038, ulp: inf, at: [6.35493971403368e+19], where: YdAFpAEd}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float64/gradients/second-x-wide: {failing: 318/1038, ulp: inf, at: [-5.063101224979311e+156], where: YfAFnAEf}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/everyday: {failing: 749/4096, ulp: 255, at: [-8.625], where: AOKYDMYacaNMNGHGmGDTjTDRg4o4wUKCc4OQ}
        bfloat16/values/exhaustive: {failing: 102/65280, ulp: 255, at: [-8.625], where: AAfQ8IVSpVSqkquaJ}
        float32/gradients/forward-x-wide: {failing: 154/1038, ulp: 1.68e+07, at: [-6.43947696685791], where: ARgCZ}
        float32/gradients/reverse-x-wide: {failing: 154/1038, ulp: 1.68e+07, at: [-6.43947696685791], where: ARgCZ}
        float32/values/binades: {failing: 27/12288, ulp: 1.62e+07, at: [-10.51251220703125], where: ABWMGw}
        float32/values/dense: {failing: 364/16384, ulp: 1.68e+07, at: [-9.613231658935547], where: ABLyAWw}
        float32/values/everyday: {failing: 912/4096, ulp: 1.68e+07, at: [-7.689403057098389], where: gDk}
        float32/values/left-tail: {failing: 1298/2048, ulp: 1.68e+07, at: [-8.128000259399414], where: AJ6AFEg}
        float64/values/binades: {failing: 5/12288, ulp: 7.76e+15, at: [-10.256123548408024], where: ABdSU}
        float64/values/dense: {failing: 635/16384, ulp: 9e+15, at: [-11.871821494095272], where: AD3gAns}
        float64/values/everyday: {failing: 333/4096, ulp: 8.98e+15, at: [-9.320344818751717], where: gFN}
        float64/values/left-tail: {failing: 1664/2048, ulp: 9.01e+15, at: [-10.37603111975261], where: AngBo}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 2/12288, ulp: 6e+06, at: [-13.171724319458008], where: ABWIg}
        float32/values/dense: {failing: 31/16384, ulp: 7.89e+06, at: [-13.1510009765625], where: ABK4HQ}
        float32/values/left-tail: {failing: 165/2048, ulp: 7.85e+06, at: [-13.151387214660645], where: AUICc}
        float64/values/dense: {failing: 9/16384, ulp: 3.45e+13, at: [-37.74516450547069], where: AD2Yk}
        float64/values/left-tail: {failing: 49/2048, ulp: 2.44e+15, at: [-37.6321607434644], where: D4M}
  gelu_tanh:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 176, at: [-3.0]}
        float32/gradients/forward-x-wide: {failing: 10/1038, ulp: 1.32e+06, at: [-4.844013214111328], where: AJYyw, bits: 10}
        float32/gradients/reverse-x-wide: {failing: 10/1038, ulp: 1.32e+06, at: [-4.844013214111328], where: AJYyw, bits: 10}
        float32/gradients/second-x-wide: {failing: 87/1038, ulp: 1.37e+06, at: [-5.61224365234375], where: Adv+CwlwC/o, bits: 110}
        float32/values/binades: {failing: 12/12288, ulp: 586000, at: [-4.743468761444092], where: ABXKew, bits: 50}
        float32/values/dense: {failing: 173/16384, ulp: 1.41e+06, at: [-4.9164347648620605], where: ABYZK04FCKjIhKapEVNboLw, bits: 768}
        float32/values/everyday: {failing: 336/4096, ulp: 1.17e+06, at: [-4.810135364532471], where: AH6scYxmaoG+CeKmuHpbqJRUWWVUk/oiprIQPr, bits: 1569}
        float32/values/left-tail: {failing: 424/2048, ulp: 1.34e+06, at: [-4.915729522705078], where: AC+JAkIOIYiAmIJImE46HJ5JrutfqTWkal9vkfZNrrEsXHVc, bits: 2010}
        float64/gradients/forward-x-wide: {failing: 15/1038, ulp: 5.64e+14, at: [-7.063458705342338], where: AJoKk, bits: 116}
        float64/gradients/reverse-x-wide: {failing: 15/1038, ulp: 5.64e+14, at: [-7.063458705342338], where: AJoKk, bits: 116}
        float64/gradients/second-x-wide: {failing: 216/1038, ulp: 3.47e+14, at: [-7.462096834533752], where: A3AM8AtRw, bits: 2175}
        float64/values/binades: {failing: 4/12288, ulp: 7.29e+12, at: [-6.683421105743194], where: ABdeQ, bits: 58}
        float64/values/dense: {failing: 325/16384, ulp: 5.75e+14, at: [-7.039014913667366], where: ABTyiAM2CiLiKbqZ6kUjU, bits: 4148}
        float64/values/everyday: {failing: 774/4096, ulp: 6.94e+14, at: [-7.025941836095304], where: AElRLbQB+YM4Sj4JYmNmmi9OaXitemt0WrC0al, bits: 11728}
        float64/values/left-tail: {failing: 405/2048, ulp: 6.09e+14, at: [-7.083391143582278], where: ADIUiSgEwhlCInrpOp3IiQhc, bits: 6154}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/everyday: {failing: 6/4096, ulp: 74, at: [-5.0]}
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: 74, at: [-5.0]}
        float32/gradients/forward-x-wide: {failing: 2/1038, ulp: 3.11e+06, at: [-5.000570297241211], where: AJSg}
        float32/gradients/reverse-x-wide: {failing: 2/1038, ulp: 3.11e+06, at: [-5.000570297241211], where: AJSg}
        float32/gradients/second-x-wide: {failing: 4/1038, ulp: 1.39e+06, at: [-5.244716644287109], where: AJCQ}
        float32/values/binades: {failing: 1/12288, ulp: 1.1e+06, at: [-4.978037357330322], where: ABXJ}
        float32/values/dense: {failing: 8/16384, ulp: 5.11e+06, at: [-5.0022993087768555], where: ABYaVpw}
        float32/values/everyday: {failing: 24/4096, ulp: 5.23e+06, at: [-5.0038228034973145], where: AH8DjGMzQ}
        float32/values/left-tail: {failing: 29/2048, ulp: 4.86e+06, at: [-5.007248401641846], where: AC+oSEHEMR}
        float64/values/dense: {failing: 4/16384, ulp: 1.68e+15, at: [-7.11706291945948], where: ABT2Q}
        float64/values/everyday: {failing: 14/4096, ulp: 1.94e+15, at: [-7.111700531462617], where: AEliW2g}
        float64/values/left-tail: {failing: 7/2048, ulp: 1.74e+15, at: [-7.11619396988451], where: ADIZEl}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float32/gradients/forward-x-wide: {failing: 315/1038, ulp: inf, at: [3.814149541759602e+19], where: YdAFogEe}
        float32/gradients/reverse-x-wide: {failing: 315/1038, ulp: inf, at: [3.814149541759602e+19], where: YdAFogEe}
        float32/gradients/second-x-wide: {failing: 333/1038, ulp: inf, at: [44274104139776.0], where: YJgBX4BJw}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float64/gradients/forward-x-wide: {failing: 318/1038, ulp: inf, at: [8.17907553848825e+158], where: YfAFnAEf}
        float64/gradients/reverse-x-wide: {failing: 318/1038, ulp: inf, at: [8.17907553848825e+158], where: YfAFnAEf}
        float64/gradients/second-x-wide: {failing: 340/1038, ulp: inf, at: [5.295333398176583e+104], where: YKgBXABKg}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/everyday: {failing: 440/4096, ulp: 256, at: [-6.1875], where: AGFmMcMnMYacxxhzDTmGHOMONMMOY}
        bfloat16/values/exhaustive: {failing: 69/65280, ulp: 256, at: [-6.1875], where: AAfXXJ11rWqr}
        float32/gradients/forward-x-wide: {failing: 167/1038, ulp: 1.68e+07, at: [-7.2606706619262695], where: AQACn}
        float32/gradients/reverse-x-wide: {failing: 167/1038, ulp: 1.68e+07, at: [-7.2606706619262695], where: AQACn}
        float32/values/binades: {failing: 22/12288, ulp: 1.61e+07, at: [-6.333019733428955], where: ABWcFg}
        float32/values/dense: {failing: 292/16384, ulp: 1.68e+07, at: [-5.095545291900635], where: ABPQASQ}
        float32/values/everyday: {failing: 1012/4096, ulp: 1.68e+07, at: [-9.5371732711792], where: gD9}
        float32/values/left-tail: {failing: 1290/2048, ulp: 1.68e+07, at: [-6.722497463226318], where: Ac4AUK}
        float64/gradients/forward-x-wide: {failing: 198/1038, ulp: 8.92e+15, at: [-10.19394734908563], where: A3AMY}
        float64/gradients/reverse-x-wide: {failing: 198/1038, ulp: 8.92e+15, at: [-10.19394734908563], where: A3AMY}
        float64/values/binades: {failing: 4/12288, ulp: 6.95e+15, at: [-14.102486071437138], where: ABdWQ}
        float64/values/dense: {failing: 457/16384, ulp: 9.01e+15, at: [-19.22959765021312], where: ABFgAck}
        float64/values/everyday: {failing: 585/4096, ulp: 8.98e+15, at: [-8.941058792718529], where: gCSQ}
        float64/values/left-tail: {failing: 1512/2048, ulp: 9.01e+15, at: [-19.55901022407548], where: AtABeg}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float16/values/everyday: {failing: 7/4096, ulp: 2.52, at: [-5.0625]}
        float16/values/exhaustive: {failing: 9/63488, ulp: 2.52, at: [-5.0625]}
        float32/values/binades: {failing: 1/12288, ulp: 88000, at: [-10.292488098144531], where: ABWb}
        float32/values/dense: {failing: 22/16384, ulp: 6.07e+06, at: [-10.114500045776367], where: ABOmFQ}
        float32/values/left-tail: {failing: 137/2048, ulp: 8.2e+06, at: [-10.101612091064453], where: AygII}
        float64/values/dense: {failing: 8/16384, ulp: 1.39e+15, at: [-21.188991853157848], where: ABFSc}
        float64/values/left-tail: {failing: 37/2048, ulp: 4.19e+15, at: [-21.177625361295718], where: BuCM}
  i0:
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        bfloat16/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float16/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
    spurious-inf:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 12/65280, ulp: inf, at: [89.0], where: AAeZJgABCshg}
        float32/gradients/forward-x-wide: {failing: 98/590, ulp: inf, at: [89.0958023071289], where: DQMgDcgw}
        float32/gradients/reverse-x-wide: {failing: 98/590, ulp: inf, at: [89.0958023071289], where: DQMgDcgw}
        float32/values/binades: {failing: 1/12288, ulp: inf, at: [90.35626220703125], where: AASvU}
        float32/values/dense: {failing: 29/16384, ulp: inf, at: [90.4789047241211], where: ADIg8ABmujg}
        float32/values/overflow: {failing: 1182/2048, ulp: inf, at: [90.84683990478516], where: A4gCTwBQQAk8}
        float64/gradients/forward-x-wide: {failing: 123/612, ulp: inf, at: [712.4720796559106], where: C4PQDfA+}
        float64/gradients/reverse-x-wide: {failing: 123/612, ulp: inf, at: [712.4720796559106], where: C4PQDfA+}
        float64/values/dense: {failing: 6/16384, ulp: inf, at: [710.725321684147], where: AFxMAB0cM}
        float64/values/overflow: {failing: 1324/2048, ulp: inf, at: [710.4999428828594], where: ApAClgBGQApY}
  i0e:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/shapes/layouts: {failing: 10/11, ulp: 3.08, at: [4.03125]}
        bfloat16/shapes/lengths: {failing: 5/9, ulp: 3.08, at: [4.03125]}
        bfloat16/shapes/ranks: {failing: 3/6, ulp: 3.08, at: [4.03125]}
        float16/shapes/layouts: {failing: 3/11, ulp: 3.48, at: [0.2440185546875]}
        float16/shapes/lengths: {failing: 1/9, ulp: 3.48, at: [0.2440185546875]}
        float16/shapes/ranks: {failing: 1/6, ulp: 3.48, at: [0.2440185546875]}
        float32/gradients/forward-x-wide: {failing: 11/784, ulp: 930000, at: [1026425.625], where: AWqwDQk, bits: 28}
        float32/gradients/reverse-x-wide: {failing: 11/784, ulp: 930000, at: [1026425.625], where: AWqwDQk, bits: 28}
        float32/gradients/second-x-wide: {failing: 29/784, ulp: 744000, at: [-1580.531494140625], where: AX94n3ALWpzQ, bits: 87}
        float64/gradients/forward-x-wide: {failing: 2/784, ulp: 2.8e+12, at: [738878279939579.1], where: AEpI, bits: 19}
        float64/gradients/reverse-x-wide: {failing: 2/784, ulp: 2.8e+12, at: [738878279939579.1], where: AEpI, bits: 19}
        float64/gradients/second-x-wide: {failing: 1/784, ulp: 2.47e+13, at: [-8895990.324290328], where: AYE}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 307/784, ulp: 7.26e+24, at: [2.658852874175127e+24], where: YS5ZLR4Ykiqh9KIjp+N0gDVO0EK6qLSuGbhEoX4mkrhQ}
        float32/gradients/reverse-x-wide: {failing: 307/784, ulp: 7.26e+24, at: [2.658852874175127e+24], where: YS5ZLR4Ykiqh9KIjp+N0gDVO0EK6qLSuGbhEoX4mkrhQ}
        float32/gradients/second-x-wide: {failing: 332/784, ulp: 9.51e+29, at: [919858447384576.0], where: YS5ZLR4Ykiqh9KIjp+N00TTwDDGlXltBCuqi0rhm4RKF+JpK4U}
        float64/gradients/forward-x-wide: {failing: 1/784, ulp: 1.29e+15, at: [-1967424513201154.0], where: AX0}
        float64/gradients/reverse-x-wide: {failing: 1/784, ulp: 1.29e+15, at: [-1967424513201154.0], where: AX0}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 10/784, ulp: 1.5e+07, at: [5.845845975128535e+23], where: AT/G6ANXdo}
        float32/gradients/reverse-x-wide: {failing: 10/784, ulp: 1.5e+07, at: [5.845845975128535e+23], where: AT/G6ANXdo}
        float32/gradients/second-x-wide: {failing: 14/784, ulp: 1.62e+07, at: [-21029.689453125], where: AV+micAzC8to}
        float64/gradients/forward-x-wide: {failing: 76/784, ulp: 8.97e+15, at: [2.5817923426024726e+46], where: ATIJQDLAm}
        float64/gradients/reverse-x-wide: {failing: 76/784, ulp: 8.97e+15, at: [2.5817923426024726e+46], where: ATIJQDLAm}
        float64/gradients/second-x-wide: {failing: 46/784, ulp: 8.93e+15, at: [7.336952658789852e+35], where: AVIXAMkFw}
  i1:
    spurious-nan:
      seen: torch 2.13.0+cpu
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
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 12/65280, ulp: inf, at: [89.0], where: AAeZJgABCshg}
        float32/values/binades: {failing: 3/12288, ulp: inf, at: [89.35285186767578], where: ABUPAA14o}
        float32/values/dense: {failing: 30/16384, ulp: inf, at: [88.91875457763672], where: ADIg8ABmujw}
        float32/values/overflow: {failing: 1185/2048, ulp: inf, at: [90.3808822631836], where: A4ACUABQQAlE}
        float64/values/dense: {failing: 3/16384, ulp: inf, at: [712.215892585873], where: AFxIAB0dQ}
        float64/values/overflow: {failing: 1324/2048, ulp: inf, at: [712.8793751073067], where: ApAClgBGQApY}
    sign-of-zero:
      seen: torch 2.13.0+cpu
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
  i1e:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 11/784, ulp: 279000, at: [398046.09375], where: AW3AM7Ig, bits: 18}
        float32/gradients/reverse-x-wide: {failing: 11/784, ulp: 279000, at: [398046.09375], where: AW3AM7Ig, bits: 18}
        float64/gradients/forward-x-wide: {failing: 3/784, ulp: 4.36e+14, at: [-781762689397387.5], where: AX0Aya, bits: 40}
        float64/gradients/reverse-x-wide: {failing: 3/784, ulp: 4.36e+14, at: [-781762689397387.5], where: AX0Aya, bits: 40}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 311/784, ulp: 7.26e+24, at: [-4.23908311718629e+24], where: YSRpIJkWuftBWolCYhFjJgDTtFuWMljNAhqa/4bmv5Lh}
        float32/gradients/reverse-x-wide: {failing: 311/784, ulp: 7.26e+24, at: [-4.23908311718629e+24], where: YSRpIJkWuftBWolCYhFjJgDTtFuWMljNAhqa/4bmv5Lh}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 9/784, ulp: 1.59e+07, at: [8184290344960.0], where: ATaLGQDYItyw}
        float32/gradients/reverse-x-wide: {failing: 9/784, ulp: 1.59e+07, at: [8184290344960.0], where: ATaLGQDYItyw}
        float64/gradients/forward-x-wide: {failing: 76/784, ulp: 8.95e+15, at: [1.7780189422754801e+174], where: ATAJgDLAm}
        float64/gradients/reverse-x-wide: {failing: 76/784, ulp: 8.95e+15, at: [1.7780189422754801e+174], where: ATAJgDLAm}
    sign-of-zero:
      seen: torch 2.13.0+cpu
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
  j0:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/large: {failing: 1190/2048, ulp: 1.59e+06, at: [1313201.0], where: gQoqBahmD2BSgth2DGEKgfoNk4N4bgxhHiIuLq0EI1OvmR4yZFlqaN4hC9K7ieWWqjpSDV9Ym+ROpE5vSMjRcvSSLMxtUlddyxBVabVaNU0XQin8qcrEcdLCDw3Cc8bfHxtxEMoXLCcZDsMT1BHGQRokJXUMQRQhLNBLw9DkVP3MhMUg, bits: 8073}
        float32/values/later-waves: {failing: 22/2048, ulp: 3790, at: [65.1841049194336]}
        float64/edges/specials: {failing: 4/19, ulp: 99700, at: [3.0], where: aFI, bits: 25}
        float64/values/binades: {failing: 20/12288, ulp: 3.97e+10, at: [-5.58857257626793], where: ABdWKAAxMCg, bits: 266}
        float64/values/dense: {failing: 2011/16384, ulp: 1.45e+12, at: [-5.5217381591037995], where: ABGgAoYAtEwFQABNkAVDgDb8, bits: 25801}
        float64/values/everyday: {failing: 3332/4096, ulp: 1.46e+12, at: [5.5182787814712615], where: gBg8SBYAGQAVsQAGE, bits: 57979}
        float64/values/first-waves: {failing: 2078/4096, ulp: 7.21e+11, at: [5.523450048301184], where: ACOQC4EgBlRgIUEIMw, bits: 26425}
        float64/values/large: {failing: 2040/2048, ulp: 5.24e+11, at: [405614460.4805897], where: 5I+Aiag3kgJeDqOgTJoLIKoBWYEWAb+AIx, bits: 17810}
        float64/values/later-waves: {failing: 1051/2048, ulp: 1.02e+06, at: [1466.337799419077], where: AFZNEbTbbTRE020RNJtNNJpppNJpNJpJIiVpJJ2ndJO6d0kkklSSSpJXVJUnVItKt1dVVyUlpaVVWqolVqq1XWml11rW1XJXXyddfycl8kvr33N3d9+lUX9cVEdXE8TNBQqWJp9OuS9uqpEpKS0SRHZUI2/km1loiV/Rk4RmSLatPulu7kR+SV3RiLaunVJGKp5kbX6iCbv9Ul6vXkuWmTkyEaRHlSTVZSJJv6S26tsiWtUq9dbJ0XUjVLSTZUSvU, bits: 993}
        float64/values/near-zeros: {failing: 316/1024, ulp: 7.43e+14, at: [5.520073066496209], where: iACh4PwG8AnAFQBS, bits: 6037}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 3/12288, ulp: 3.82e+06, at: [-17203736.0], where: ABIFAA9iw}
        float32/values/huge: {failing: 231/256, ulp: 4.74e+10, at: [188441992101888.0], where: u1qGV7S4ZkpDEoiWI6kkRkOhnhBNKuNjQ}
        float32/values/large: {failing: 854/2048, ulp: 4.02e+11, at: [40045664.0], where: AnQDBwnA/QbJwbw3BjCPEQvVoIRqdfMjxkyLLU0bxCF6V3E8stVHSkGr6xN8idSJzekZGi5ekkWZjapK67liCq02q0apouhFP5U5WI46WEHhuE542+PjbiIZQuWE4yHYYnqCOMgjRISuoYgihCWaCXh6HIqfuZKaKQs}
        float64/values/huge: {failing: 231/256, ulp: 7.55e+17, at: [5.066877028237711e+184], where: MMikkFviv4uMiZEMuK4ZRkWNmiZCHk0SY}
        float64/values/near-zeros: {failing: 390/1024, ulp: 5.11e+25, at: [5.520078110286311], where: AMaA3gE4Aq}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
  j1:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 2/19, ulp: 202, at: [1.1754943508222875e-38], where: PJ, bits: 7}
        float32/values/binades: {failing: 199/12288, ulp: 364, at: [-4.0780901799636835e-38], where: AArL29Unk09P3j4+SE0gB/gmE4mMjll6k2kXIl, bits: 461}
        float32/values/large: {failing: 1142/2048, ulp: 1.55e+06, at: [10607678.0], where: qAsZIQgXIcgW4JodhrqBQiIOIVhuIhKFIbiJY65OJi45KSPmuSSXTue+e4SklmQiHF/SSRFdVrTTr+vJ632quSRZN3EqtTMmtEV7tJN9c/K8fFSyslz8lVzJ3VIt1ui1XNNBJIixkciwrB1GQXwcw1BdCSPAzQRQNM, bits: 8118}
        float32/values/later-waves: {failing: 429/2048, ulp: 38100, at: [371.4902648925781], where: ALMQQQ7EEEIQhKEIQjo7ETo, bits: 36}
        float64/edges/specials: {failing: 6/19, ulp: 42500, at: [3.0], where: aUlI, bits: 30}
        float64/values/binades: {failing: 44/12288, ulp: 3.31e+09, at: [-5.211147218949075], where: ABdWKABdNKcAmQisAF0wo, bits: 317}
        float64/values/dense: {failing: 2063/16384, ulp: 5.97e+10, at: [-7.007896108857793], where: ABF+IgD3AAE12APk, bits: 25964}
        float64/values/everyday: {failing: 3344/4096, ulp: 2.37e+11, at: [7.012854197707344], where: gBncAYkAGdw, bits: 57580}
        float64/values/first-waves: {failing: 2092/4096, ulp: 1.19e+11, at: [7.009981451995464], where: ACR4AdEKB1, bits: 26496}
        float64/values/large: {failing: 2045/2048, ulp: 5.26e+09, at: [73147650.31795615], where: qBwlh6PiYPYJ4NoBDYBh4AQa, bits: 17897}
        float64/values/later-waves: {failing: 1041/2048, ulp: 392000, at: [597.6870306794367], where: AFY22iIiJImiJtpoiTcicidtyWnJacRclxkk0Rc8LQBjJYmrirRLhONi5ZK7iZZJJv+SoiI65J0NlSYqkLRLqJlq5EaLW6jK, bits: 730}
        float64/values/near-zeros: {failing: 401/1024, ulp: 6.51e+14, at: [10.173468123179859], where: ghUAg4HIBqAJ0BPAV, bits: 6210}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 1/12288, ulp: 1.88e+07, at: [-100078424.0]}
        float32/values/huge: {failing: 251/256, ulp: 6.27e+08, at: [1051838720.0], where: gW4Zgni5Idgtl}
        float32/values/large: {failing: 900/2048, ulp: 2.34e+10, at: [185999728.0], where: ANDAiQ1JAoREHEKw3EQlCkNxEsdcnExcclJHzXJJLp3PfPcJSSzIRDi/pJIiuq1pp1/Xk9b7VXJIsm7iVWpmTWiK92km+uflePipZWS5+Sq5k7qkW63RarmmgkkRYyORYVg6jIL4OYaguhJHgZoIoGmE}
        float64/values/huge: {failing: 246/256, ulp: 2.95e+17, at: [3.7706380593164334e+38], where: OAo4uHblgi}
        float64/values/near-zeros: {failing: 370/1024, ulp: 4.15e+24, at: [7.015586669815619], where: AM8A1AE6Ang}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 776/12288, ulp: 379, at: [-5.943027298869481e-39], where: AAsBheEK+Ilmh+EIKoJqqE46NQSYGMAhQGNhOFpUJiI24amgojbniI6SLio6oR}
        float64/values/binades: {failing: 273/12288, ulp: 372, at: [-1.00041505e-316], where: AAu0BJFh1F42N4bjASBKaBP5anig}
  k0:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float64/values/binades: {failing: 52/12288, ulp: 2.54e+12, at: [1.5e-323], where: AAwCutL+qVuiSJdsl6MutVkUhQ, bits: 997}
        float64/values/near-the-pole: {failing: 337/1024, ulp: 2.54e+12, at: [1.5e-323], where: DIkpSsjaSVVX/yfk19JHZLIrtGbkdz0pHVZa3zLkX06JeIkXyqRI1IknrtOjqIrXpKyNWqlSpKQmla6ZMRS7zJMmiGdaSScSyfq5z13Sqtr68hFS5GWkW2+VXKq, bits: 6406}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [5e-324], where: Fw}
        float64/values/binades: {failing: 2/12288, ulp: inf, at: [5e-324], where: AAwAo}
        float64/values/near-the-pole: {failing: 11/1024, ulp: inf, at: [5e-324], where: iw}
  k0e:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 124/12288, ulp: 37800, at: [4.203895392974451e-45], where: AAwPCxBjEK22k1SS16X13dFTssU8n0lfZOT1X9KlzU0ZWvU, bits: 721}
        float32/values/near-the-pole: {failing: 212/1024, ulp: 37800, at: [4.203895392974451e-45], where: BeERooQIKYpCkbZGmk7VJKtdbX+/IuibWl95O69aSXf+flpojktStolslJdE1MqItJE5Q, bits: 1263}
        float64/values/binades: {failing: 61/12288, ulp: 2.54e+12, at: [1.5e-323], where: AAwCp1XqSWUy9vqS5Kab11+U, bits: 1183}
        float64/values/near-the-pole: {failing: 328/1024, ulp: 2.54e+12, at: [1.5e-323], where: DIkxCkbaSSq1y0qaLWyrr2srSaSNTukuQlZKITJpXkayVW210aktNPvWTRCEKSmn0j1alauuWny1/lUsjWVXpaxNPu2rptXaIza8n+s6uR00tdNbSQjVW9tJeqfvw, bits: 6160}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.401298464324817e-45], where: Fw}
        float32/values/binades: {failing: 13/12288, ulp: inf, at: [1.401298464324817e-45], where: AAwAjQ}
        float32/values/near-the-pole: {failing: 21/1024, ulp: inf, at: [1.401298464324817e-45], where: hU}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [5e-324], where: Fw}
        float64/values/binades: {failing: 2/12288, ulp: inf, at: [5e-324], where: AAwAo}
        float64/values/near-the-pole: {failing: 11/1024, ulp: inf, at: [5e-324], where: iw}
  k1:
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.401298464324817e-45], where: Fw}
        float32/values/binades: {failing: 13/12288, ulp: inf, at: [1.401298464324817e-45], where: AAwAjQ}
        float32/values/near-the-pole: {failing: 20/1024, ulp: inf, at: [1.401298464324817e-45], where: hQ}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [5e-324], where: Fw}
        float64/values/binades: {failing: 1/12288, ulp: inf, at: [5e-324], where: AAwAw}
        float64/values/near-the-pole: {failing: 10/1024, ulp: inf, at: [5e-324], where: ig}
  k1e:
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.401298464324817e-45], where: Fw}
        float32/values/binades: {failing: 13/12288, ulp: inf, at: [1.401298464324817e-45], where: AAwAjQ}
        float32/values/near-the-pole: {failing: 21/1024, ulp: inf, at: [1.401298464324817e-45], where: hU}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [5e-324], where: Fw}
        float64/values/binades: {failing: 1/12288, ulp: inf, at: [5e-324], where: AAwAw}
        float64/values/near-the-pole: {failing: 11/1024, ulp: inf, at: [5e-324], where: iw}
  layer_norm:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/gradients/whole-bias: {failing: 8/10, ulp: 460, at: [], case: "(9, 108) with (108,) with (108,)", where: lT, bits: 32}
        bfloat16/gradients/whole-weight: {failing: 1/10, ulp: 70.4, at: [], case: "(1017, 8) with (8,) with (8,)", where: Ew}
        float16/gradients/whole-bias: {failing: 8/10, ulp: 160, at: [], case: "(974, 9) with (9,) with (9,)", where: vk, bits: 28}
        float16/gradients/whole-weight: {failing: 1/10, ulp: 34, at: [], case: "(1025, 16) with (16,) with (16,)", where: Ew}
  log_expit:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/second-x-wide: {failing: 6/1036, ulp: 1.14e+06, at: [14.65060806274414], where: AFXk, bits: 12}
        float64/gradients/second-x-wide: {failing: 5/1036, ulp: 1.47e+14, at: [34.97431282936863], where: AFWl, bits: 41}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/second-x-wide: {failing: 3/1036, ulp: 3.76e+06, at: [15.681089401245117], where: AFZs}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/second-x-wide: {failing: 99/1036, ulp: 1.68e+07, at: [32.29338836669922], where: AFbAYg}
        float64/gradients/second-x-wide: {failing: 135/1036, ulp: 8.95e+15, at: [42.6943509324208], where: AFZAIc}
  log_ndtr:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 39/1751, ulp: 706000, at: [-778.7025146484375], where: AIJMkNkuk6U, bits: 140}
        float32/gradients/reverse-x-wide: {failing: 39/1751, ulp: 706000, at: [-778.7025146484375], where: AIJMkNkuk6U, bits: 140}
        float32/gradients/second-x-core: {failing: 7/512, ulp: 7200, at: [-9.987192153930664]}
        float32/gradients/second-x-wide: {failing: 204/1751, ulp: 1.24e+06, at: [-38.365596771240234], where: AJ7V/JolJbqVu6uJjIFLq4uIRK9FvlTIs, bits: 1002}
        float64/gradients/forward-x-wide: {failing: 1/1740, ulp: 3.08e+11, at: [-818612.3210578046], where: Af0}
        float64/gradients/reverse-x-wide: {failing: 1/1740, ulp: 3.08e+11, at: [-818612.3210578046], where: Af0}
        float64/gradients/second-x-wide: {failing: 48/1740, ulp: 1.89e+14, at: [-3871.5476213983266], where: Af4Jpc, bits: 486}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 38/1751, ulp: 1.62e+07, at: [-2689676.25], where: AY/c0lMmRUuRJHmS}
        float32/gradients/reverse-x-wide: {failing: 38/1751, ulp: 1.62e+07, at: [-2689676.25], where: AY/c0lMmRUuRJHmS}
        float32/gradients/second-x-wide: {failing: 119/1751, ulp: 9.22e+25, at: [-1.8356353222790087e+19], where: AY/c0lMmRUuRJAQKv5NEpLdSt3VxMZ}
        float64/gradients/forward-x-wide: {failing: 25/1740, ulp: 8.22e+15, at: [-5.790589558137182e+139], where: AWiNJVVzpJNeqckRw}
        float64/gradients/reverse-x-wide: {failing: 25/1740, ulp: 8.22e+15, at: [-5.790589558137182e+139], where: AWiNJVVzpJNeqckRw}
        float64/gradients/second-x-wide: {failing: 26/1740, ulp: 3.6e+169, at: [-1.3357685524561471e+154], where: AWiNJVVzpJNeqckRo}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/second-x-wide: {failing: 9/1751, ulp: inf, at: [-16287838.0], where: AY3oidQRw}
        float64/gradients/second-x-wide: {failing: 49/1740, ulp: inf, at: [-3.018686678023509e+16], where: AWdGkqq50kmslOSIw}
    spurious-inf:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 9/1751, ulp: inf, at: [-16287838.0], where: AY3oidQRw}
        float32/gradients/reverse-x-wide: {failing: 9/1751, ulp: inf, at: [-16287838.0], where: AY3oidQRw}
        float64/gradients/forward-x-wide: {failing: 49/1740, ulp: inf, at: [-3.018686678023509e+16], where: AWdGkqq50kmslOSIw}
        float64/gradients/reverse-x-wide: {failing: 49/1740, ulp: inf, at: [-3.018686678023509e+16], where: AWdGkqq50kmslOSIw}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 220/1751, ulp: 1.68e+07, at: [-2.4552503666563613e+19], where: gMU2kkkmTIqXIl}
        float32/gradients/reverse-x-wide: {failing: 220/1751, ulp: 1.68e+07, at: [-2.4552503666563613e+19], where: gMU2kkkmTIqXIl}
        float32/gradients/second-x-wide: {failing: 220/1751, ulp: 1.26e+07, at: [-6024033792.0], where: gMU2kkkmTIqXIl}
        float64/gradients/forward-x-wide: {failing: 179/1740, ulp: 9e+15, at: [-1.7862784617958093e+154], where: gLIGM}
        float64/gradients/reverse-x-wide: {failing: 179/1740, ulp: 9e+15, at: [-1.7862784617958093e+154], where: gLIGM}
        float64/gradients/second-x-wide: {failing: 179/1740, ulp: 6.76e+15, at: [-5.350800681618947e+134], where: gLIGM}
  log_softmax:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float16/values/binades: {failing: 16/512, ulp: 132, at: [[-0.55859375, -6.86328125, -18.859375]], where: AtQbQMKC0RBBAgSx8Lw, bits: 23}
        float16/values/dominant: {failing: 15/512, ulp: 173, at: [[0.0, -7.01953125, -67.875]], where: AzwLUG80QweQnHTwJk, bits: 33}
        float32/gradients/forward-x-wide: {failing: 4/1792, ulp: 519000, at: [[0.0, -16.314632415771484, -14.796234130859375]], where: AJfBPEQ, bits: 6}
        float32/gradients/reverse-x-wide: {failing: 2/1792, ulp: 1.24e+06, at: [[0.0, -15.849030494689941, -586.9065551757812]], where: AKvBL, bits: 7}
        float32/gradients/second-x-wide: {failing: 2/1792, ulp: 1.24e+06, at: [[0.0, -15.849030494689941, -586.9065551757812]], where: AKvBL, bits: 7}
        float32/values/binades: {failing: 4/512, ulp: 343000, at: [[15.902397155761719, -4.530970274789574e+35, -4.2089202144942153e-16]], where: AXkCzA+I, bits: 25}
        float32/values/dominant: {failing: 62/512, ulp: 1.43e+06, at: [[-10.046707153320312, -26.081567764282227, -31.664264678955078]], where: EQUXFwRQbpxEUjX9u9WRq7CsXUKQ8h0sNwhCMs88NRsIIIw, bits: 307}
        float64/gradients/forward-x-wide: {failing: 4/1792, ulp: 5.39e+14, at: [[-24.07977953286143, -117.38090236590486, -58.13492765396073]], where: ATMBGwp, bits: 41}
        float64/gradients/reverse-x-wide: {failing: 3/1792, ulp: 2.58e+14, at: [[-24.07977953286143, -117.38090236590486, -58.13492765396073]], where: ATMDhDk, bits: 25}
        float64/gradients/second-x-wide: {failing: 3/1792, ulp: 2.58e+14, at: [[-24.07977953286143, -117.38090236590486, -58.13492765396073]], where: ATMDhDk, bits: 25}
        float64/values/binades: {failing: 2/512, ulp: 104000, at: [[-12.268691668226536, -1.831469282041647e-157, -5.958557666887474e+39]], where: AQMAiM, bits: 13}
        float64/values/dominant: {failing: 126/512, ulp: 5.07e+14, at: [[0.0, -34.52852132428449, -308.0040043627173]], where: LF1GLH3oks0k1T9xqFyLJRLmVESTk0dtPJVaZGmsVrU0SgSTIVOlKhE89RURCsIaHyyxcnEI, bits: 1681}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 1/512, ulp: 104, at: [[-5.578295407889768e+22, 1.6717071917281207e-31, -5.375]], where: B1}
        bfloat16/values/dominant: {failing: 11/512, ulp: 126, at: [[-12.8125, -508.0, -7.28125]], where: BNAREJVBZsDHBJ}
        float16/values/binades: {failing: 7/512, ulp: 866, at: [[-0.005191802978515625, -0.0001983642578125, 8.171875]], where: Alx8FUCpAqwJEGU}
        float16/values/dominant: {failing: 17/512, ulp: 860, at: [[0.0, -521.5, -7.4765625]], where: BDBhwMCHQZ023BHB7Aww}
        float32/gradients/forward-x-wide: {failing: 4/1792, ulp: 6.97e+06, at: [[0.0, -15.748275756835938, -21.074697494506836]], where: AVcDZAiQ/}
        float32/gradients/reverse-x-wide: {failing: 3/1792, ulp: 2.77e+06, at: [[0.0, -15.748275756835938, -21.074697494506836]], where: AVcDZAiQ}
        float32/gradients/second-x-wide: {failing: 3/1792, ulp: 2.77e+06, at: [[0.0, -15.748275756835938, -21.074697494506836]], where: AVcDZAiQ}
        float32/values/dominant: {failing: 7/512, ulp: 7.13e+06, at: [[0.0, -16.495290756225586, -54.470394134521484]], where: AkQXQhBcgPsOw}
        float64/gradients/reverse-x-wide: {failing: 1/1792, ulp: 2e+15, at: [[0.0, -51.95584048185346, -36.394227038618716]], where: AJ5}
        float64/gradients/second-x-wide: {failing: 1/1792, ulp: 2e+15, at: [[0.0, -51.95584048185346, -36.394227038618716]], where: AJ5}
        float64/values/dominant: {failing: 1/512, ulp: 1.11e+15, at: [[-39.175887762347685, -97.37717283526626, -74.30033676169548]], where: ASM}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
        float16/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
        float32/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
        float64/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 9/512, ulp: 236, at: [[-64.0, 5.625, 7.528699885739343e-16]], where: A83D0DBA0QTQ}
        bfloat16/values/dominant: {failing: 148/512, ulp: 256, at: [[-648.0, 0.0, -22.875]], where: UR6yTaFSz1/ET1Fs00qJUTLRLL06crqWkr9JPTSK3NLywjcnF1CM8kRESyQrE8KpQtJGSRqyxUk}
        float16/values/binades: {failing: 6/512, ulp: 2040, at: [[-211.25, 0.5498046875, 8.1796875]], where: BPA2wF5Aus}
        float16/values/dominant: {failing: 23/512, ulp: 2040, at: [[-35.65625, 0.0, -7.6328125]], where: FREDDUNwrC0kEyvSNHwrEQ3A9wVw}
        float32/gradients/forward-x-wide: {failing: 17/1792, ulp: 1.68e+07, at: [[0.0, -123.86113739013672, -17.738452911376953]], where: AQcZUOwNdQhG3Lx0KRckApa}
        float32/gradients/reverse-x-wide: {failing: 17/1792, ulp: 1.68e+07, at: [[0.0, -123.86113739013672, -17.738452911376953]], where: AQcZUOwNdQhG3Lx0KRckApa}
        float32/gradients/second-x-wide: {failing: 17/1792, ulp: 1.68e+07, at: [[0.0, -123.86113739013672, -17.738452911376953]], where: AQcZUOwNdQhG3Lx0KRckApa}
        float32/values/binades: {failing: 5/512, ulp: 1.66e+07, at: [[-67.94026947021484, -3526216122368.0, 4.097551373633059e-31]], where: A4wOUE0MQ1}
        float32/values/dominant: {failing: 95/512, ulp: 1.66e+07, at: [[-85.64199829101562, -131.19345092773438, -29.48198890686035]], where: SVwh1tSyXc8TXaPzfpcr5Uu/ftpq03EwnJN1ExMECGxPLDELQrLLoIxMfScsTGwlU}
        float64/gradients/forward-x-wide: {failing: 18/1792, ulp: 8.87e+15, at: [[-7.8589743825615574, -301.59348282095675, -255.04031833518042]], where: A1w3HxHUbUCdVRUJTwrCtwj}
        float64/gradients/reverse-x-wide: {failing: 18/1792, ulp: 8.87e+15, at: [[-7.8589743825615574, -301.59348282095675, -255.04031833518042]], where: A1w3HxHUbUCdVRUJTwrCtwj}
        float64/gradients/second-x-wide: {failing: 18/1792, ulp: 8.87e+15, at: [[-7.8589743825615574, -301.59348282095675, -255.04031833518042]], where: A1w3HxHUbUCdVRUJTwrCtwj}
        float64/values/dominant: {failing: 98/512, ulp: 9.01e+15, at: [[-272.1415383402924, -26.27611292865681, -178.0760094110281]], where: rZqpJb1aT1TJ0jNVZCaxFE1Jevo1yXCcNzzSckTD88KVUIQ7c86FSXw+hUdLIgTQ}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float16/values/binades: {failing: 15/512, ulp: 612, at: [[0.18798828125, -8352.0, -10.03125]], where: BzE6BpFwCEQyhPc}
        float16/values/dominant: {failing: 37/512, ulp: 1050, at: [[-48.5625, -240.375, -58.25]], where: PBHwVwWSSTVPwwgutCFBZAiSw7EwQRkKwWV}
        float32/values/binades: {failing: 1/512, ulp: 582000, at: [[-1.1854569145167571e-14, 0.0021848073229193687, 90.69963073730469]], where: AUc}
        float32/values/dominant: {failing: 8/512, ulp: 3.13e+06, at: [[-101.5957260131836, -140.3201446533203, -13.271347045898438]], where: B7Dct80CPAac}
  logaddexp:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/second-x-wide: {failing: 1/1913, ulp: 694000, at: [3.2946054935455322, 53.9218864440918], where: ADNE}
        float64/gradients/second-x-wide: {failing: 1/1913, ulp: 1.9e+13, at: [-369.7788344167208, 0.01197604266293289], where: AI/}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/second-y-wide: {failing: 1/1913, ulp: 4.49e+06, at: [0.0, -51.3028450012207], where: AH8Q}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/second-x-wide: {failing: 123/1913, ulp: inf, at: [0.323676198720932, 92.14371490478516], where: BmiEZSkBDCpZgtDxUcP1ILiLsC4QAhMHpgciQfFAEZMHpwdCQMpQTQywIUCCg}
        float32/gradients/second-y-wide: {failing: 199/1913, ulp: inf, at: [1.1343271732330322, -140.5145263671875], where: AsxUFkCEg1BSQAsZQfFB6QBCgVQCsEB+cHhwIBQMJZUp5cEg8GgiQGwuQ}
        float64/gradients/second-x-wide: {failing: 95/1913, ulp: inf, at: [-1008.0950162690876, 0.3571837622027575], where: GwVyHZVaBjLYmQHo0EkYtxEqAKbAikAilAhmAEbCQIIgDjBfDECMQCOg}
        float64/gradients/second-y-wide: {failing: 108/1913, ulp: inf, at: [0.0, -723.497494695752], where: AqwUw8QdBuwzAL0wIxwIbASZQDRjgeEAkwNpAm7NLDw4Hg80GYS}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/second-x-wide: {failing: 8/1913, ulp: 1.55e+07, at: [-6.392084372991822e-32, 67.72068786621094], where: AfKCkC3AKggELAFbw}
        float32/gradients/second-y-wide: {failing: 30/1913, ulp: 1.66e+07, at: [0.0, -57.25971221923828], where: AekAyKAK6EwBCzUDBLFzw}
        float64/gradients/second-x-wide: {failing: 10/1913, ulp: 7.82e+15, at: [-569.3755147344123, 0.2462961209854218], where: AIpGfUAJYwOp}
        float64/gradients/second-y-wide: {failing: 35/1913, ulp: 8.98e+15, at: [0.0, -560.4720468731047], where: AJpAKagCUhkA7ECTA4x8bJU}
  logit:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/everyday: {failing: 312/4096, ulp: 13.1, at: [0.490234375], where: ADiogQIAkCBAgQIECBAgIBACYB, bits: 211}
        bfloat16/values/exhaustive: {failing: 30/65280, ulp: 13.1, at: [0.490234375], where: AAF8ycT/0jk, bits: 21}
        bfloat16/values/near-a-half: {failing: 661/2048, ulp: 13.1, at: [0.490234375], where: AygIIALEgEu, bits: 649}
        float16/values/everyday: {failing: 379/4096, ulp: 135, at: [0.498291015625], where: ADg/OysRJG6UqJE2wlCupEy9fOvvaW+VqWp+GrEgkMOMYQQxDEMQi, bits: 384}
        float16/values/exhaustive: {failing: 306/63488, ulp: 135, at: [0.498291015625], where: AAFmEc/Lzy8svcssTfdxMK/9Lf/9//9//l+X5/hezhJnbImmml, bits: 305}
        float16/values/near-a-half: {failing: 1230/2048, ulp: 135, at: [0.498291015625], where: YYbRjBshTkggKQSIOASUOAYwBiQBmA8DwJhYODgyJGihAsQw, bits: 2791}
        float32/values/binades: {failing: 1/12288, ulp: 19, at: [0.49469730257987976]}
        float32/values/dense: {failing: 9/16384, ulp: 1420, at: [0.5000507831573486], where: AAYkjw, bits: 14}
        float32/values/everyday: {failing: 45/4096, ulp: 1040, at: [0.49978873133659363], where: AD8VXPyJlRHa, bits: 49}
        float32/values/near-a-half: {failing: 1398/2048, ulp: 1.05e+06, at: [0.4999997913837433], where: B7V3VJRMU2mRHkepJHSfZLluSSuTqIb5rhGEZ4iIuIhiAXqHmkiMjRCIyI0iSFMYgg5DHIYwkaPAL2AVeCSEY+SHpYWhCTubq4hCZIqYiI5Xaw, bits: 6648}
        float64/values/dense: {failing: 13/16384, ulp: 95.5, at: [0.5001982911421448], where: AAYkiw, bits: 6}
        float64/values/everyday: {failing: 42/4096, ulp: 674, at: [0.4997320754599828], where: AD8USnIniKa, bits: 42}
        float64/values/near-a-half: {failing: 1792/2048, ulp: 5.63e+14, at: [0.4999999999999996], where: Did2tLsvpZ60JRYWiYyAMEoiRKqyNZbREyEKUBKgC642KjLuF6ZZCM, bits: 25164}
    wrong-value:
      seen: torch 2.13.0+cpu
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
      seen: torch 2.13.0+cpu
      cells:
        float16/values/binades: {failing: 8/512, ulp: 177, at: [[-467.0, -4.55859375, -0.0086517333984375]], where: cJQnwRcs, bits: 13}
        float16/values/dominant: {failing: 16/512, ulp: 154, at: [[-209.375, -6.31640625, 0.0]], where: CMGUCVXBzBNNa8GECLDcEc, bits: 81}
        float16/values/near-zero: {failing: 2/1024, ulp: 2.82, at: [[-0.2802734375, -0.77392578125, -2.900390625, -0.994140625]]}
        float32/gradients/second-x-wide: {failing: 9/2304, ulp: 1.09e+06, at: [[-15.785266876220703, -29.045270919799805, -274.5422668457031]], where: ATsDtEwzB9AKdACc0, bits: 18}
        float32/values/binades: {failing: 1/512, ulp: 115, at: [[-2.51164295655053e+25, -0.00011247540533076972, -20.906396865844727]], where: BH}
        float32/values/dominant: {failing: 68/512, ulp: 1.05e+06, at: [[-16.006563186645508, 0.0, -675.5863647460938]], where: H3F9y1Go8yFyQtPPPOlD0csmyNc0n+tdJSxEIw7CEG0OLMssXD8ks80, bits: 522}
        float64/gradients/second-x-wide: {failing: 12/2304, ulp: 3.39e+14, at: [[0.0, -33.604001519679784, -607.2139615888664]], where: ATsBWwhADLzvyQ, bits: 136}
        float64/values/dominant: {failing: 112/512, ulp: 4.63e+14, at: [[-35.403176915779866, -96.16505139946784, 0.0]], where: IsKyzcf8cs13NUkdV8yEdT17SSb9esipVUnrLMhcRcXEounV6F1UPI0Qv1PFTSS/PVxMT3FOlPN, bits: 1766}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 2/512, ulp: 197, at: [[-8.088905766426391e-32, -37.0, -3.3551817223910195e+17]], where: Ac0DH}
        bfloat16/values/dominant: {failing: 14/512, ulp: 126, at: [[-5.53125, 0.0, -239.0]], where: HwWQpBxCsCwYVB3ARc}
        float16/values/binades: {failing: 1/512, ulp: 120, at: [[0.0017957687377929688, -6.02734375, -1002.5]], where: AKx}
        float16/values/dominant: {failing: 20/512, ulp: 920, at: [[-10.5546875, 0.0, -7.578125]], where: ERMCPcGMCYhcd0g/GQeSQnDUZBZ}
        float32/gradients/second-x-wide: {failing: 3/2304, ulp: 1.91e+06, at: [[0.0, -284.8494567871094, -15.413100242614746]], where: AKhGQAyh}
        float32/values/binades: {failing: 1/512, ulp: 1.7e+07, at: [[-5.1869717022689276e-30, -65.14640045166016, -4.461468906250288e+37]], where: AYU}
        float32/values/dominant: {failing: 7/512, ulp: 4.19e+06, at: [[0.0, -102.41181182861328, -15.537888526916504]], where: BJAyQRQ51AIb}
        float64/gradients/second-x-wide: {failing: 1/2304, ulp: 1.69e+15, at: [[-6.011278001095938, -39.7532145404917, -56.093070573964994]], where: AWU}
        float64/values/dominant: {failing: 3/512, ulp: 1.64e+15, at: [[-36.24367916006868, -282.34807297494746, 0.0]], where: AmQJ6}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/dominant: {failing: 148/512, ulp: 256, at: [[0.0, -30.5, -400.0]], where: XJESS36pc+tIRSEWyxUv1T9LenmVy12l9om6IlbK1kpLaz8VxNInrVSoRck3EyIsUv3y6Pac8jJJNERNX3PJEr}
        float16/values/dominant: {failing: 17/512, ulp: 1920, at: [[0.0, -7.69140625, -109.1875]], where: A0QUTQhB6lr3BlBBLAiQKc}
        float32/gradients/second-x-wide: {failing: 48/2304, ulp: 1.68e+07, at: [[-17.042314529418945, -210.5657501220703, -42.40281677246094]], where: ApwQwSQM9fUZEoIRkJSQhAK2gAnPkvl5NlUfIg}
        float32/values/dominant: {failing: 83/512, ulp: 1.67e+07, at: [[0.0, -121.57535552978516, -31.893871307373047]], where: FISlEyTc0VUkI9TuRXSVX3JyRL9SE/KugIsTCcbPHSxcIfNcVX3NwRpXUyw9J}
        float64/gradients/second-x-wide: {failing: 66/2304, ulp: 9e+15, at: [[0.0, -545.2986257487185, -143.1952606711059]], where: A3wYzVDMH1z3LG3cdEosJwhPSADInT7kkkiI8}
        float64/values/dominant: {failing: 71/512, ulp: 8.93e+15, at: [[0.0, -80.41422146702662, -776.6207860555517]], where: F0v9yRza1cn818nJdXEUqN8QXAyIskSnUKxsXCck8TLExk8fGIZNcIwl}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/dominant: {failing: 2/512, ulp: 66, at: [[0.0, -386.0, -88.0]], where: AJRAQE}
        float16/values/dominant: {failing: 28/512, ulp: 986, at: [[-9.7421875, -797.5, 0.0]], where: GwSQxEw/ApVdpIQvBjBlCkHtwdSQr}
        float32/values/dominant: {failing: 6/512, ulp: 565000, at: [[-90.03605651855469, 0.0, -188.36651611328125]], where: BrBa6}
  mish:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/second-x-wide: {failing: 2/1305, ulp: 358000, at: [8.093819618225098], where: AFbI, bits: 5}
        float32/values/binades: {failing: 4/12288, ulp: 37.1, at: [-94.4685287475586], where: ABUJw, bits: 2}
        float32/values/dense: {failing: 37/16384, ulp: 129, at: [-94.76521301269531], where: ADD6lJerp5Z, bits: 58}
        float32/values/large: {failing: 100/2048, ulp: 145, at: [-99.30009460449219], where: AqRn0IepP/emlr5YqdKRVw, bits: 139}
        float32/values/last-stretch: {failing: 237/2048, ulp: 136, at: [-91.6505126953125], where: ZrS1Lniqi7iEu16r+Qhr3qKqiJWqnJLNSJXtfonNNSXRFJoCVETw, bits: 299}
        float64/gradients/second-x-wide: {failing: 5/1305, ulp: 4.76e+14, at: [18.6840893693733], where: AFbF, bits: 62}
        float64/values/dense: {failing: 17/16384, ulp: 1020, at: [-731.1215146638139], where: AFpBE, bits: 68}
        float64/values/large: {failing: 42/2048, ulp: 1080, at: [-719.2763622998718], where: DII5Q, bits: 163}
        float64/values/last-stretch: {failing: 478/2048, ulp: 1070, at: [-715.6094967843352], where: i55IEuCrhOG+H7iY6SWWLl5Zpbip6kk5upE2q+5tKkKqILdS0kzpS1ojX9kJJ, bits: 1441}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 1/1305, ulp: 8.67e+06, at: [-88.7295150756836]}
        float32/gradients/reverse-x-wide: {failing: 1/1305, ulp: 8.67e+06, at: [-88.7295150756836]}
        float32/gradients/second-x-wide: {failing: 2/1305, ulp: 8.57e+06, at: [-88.7295150756836], where: AFcQ}
        float32/values/dense: {failing: 6/16384, ulp: 148, at: [-100.92388916015625], where: ADCxc}
        float32/values/large: {failing: 10/2048, ulp: 137, at: [-102.29930114746094], where: AlSESVQ}
        float64/gradients/forward-x-wide: {failing: 30/1305, ulp: 8.86e+15, at: [-710.5333330115886], where: ATQU}
        float64/gradients/reverse-x-wide: {failing: 30/1305, ulp: 8.86e+15, at: [-710.5333330115886], where: ATQU}
        float64/gradients/second-x-wide: {failing: 30/1305, ulp: 8.84e+15, at: [-710.5333330115886], where: ATQU}
        float64/values/dense: {failing: 1/16384, ulp: 964, at: [-742.7728579122727], where: AFow}
        float64/values/large: {failing: 2/2048, ulp: 643, at: [-742.4750613957563], where: C6}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 2/38, ulp: inf, at: [-inf], where: o}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float16/edges/specials: {failing: 2/38, ulp: inf, at: [-inf], where: o}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float32/edges/specials: {failing: 2/38, ulp: inf, at: [-inf], where: o}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float32/gradients/second-x-wide: {failing: 435/1305, ulp: inf, at: [115.68026733398438], where: AGzgGz}
        float64/edges/specials: {failing: 2/38, ulp: inf, at: [-inf], where: o}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float64/gradients/second-x-wide: {failing: 426/1305, ulp: inf, at: [826.7038650937782], where: AG4AGq}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/second-x-wide: {failing: 55/1305, ulp: 1.66e+07, at: [9.969581604003906], where: AFcg2}
        float64/gradients/second-x-wide: {failing: 77/1305, ulp: 8.89e+15, at: [314.30598036994814], where: AFdgTQ}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/dense: {failing: 9/16384, ulp: 121, at: [-103.11951446533203], where: ADBxg}
        float32/values/large: {failing: 23/2048, ulp: 150, at: [-102.90838623046875], where: ByEQ}
        float64/values/dense: {failing: 2/16384, ulp: 855, at: [-744.3025356091548], where: AFno}
        float64/values/large: {failing: 6/2048, ulp: 803, at: [-744.3648182811369], where: CRQ}
  mod:
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 8/361, ulp: inf, at: [3.3895313892515355e+38, 0.5], where: GcTwCHcTw}
        bfloat16/values/binades: {failing: 490/4096, ulp: inf, at: [370.0, 8.9925317837905e-37], where: DyglIGAbKGTB4CmGChQCoJY8DDQljQNAtCQOyKgPkAEQyJAzsgkDwLIUDL0JIMAupDjBLAlhthPAnUHoVB6CGCD}
        bfloat16/values/large-quotient: {failing: 56/4096, ulp: inf, at: [5.815372481559007e+36, 0.0159912109375], where: BdKjH7qav3aUAHodJJpUSSq/Lc}
        float32/edges/specials: {failing: 8/361, ulp: inf, at: [3.4028234663852886e+38, 0.5], where: GcTwCHcTw}
        float32/values/binades: {failing: 401/4096, ulp: inf, at: [3991159701504.0, 8.564169809918762e-27], where: BVhUSFAJQeFhECQFBARAn4SMMAtanGjAM4g4kDQsUgAS9FEEA7nEFtQLJhgmgLI4YPsCzQQMLAo0LFhwCAHBIe}
        float32/values/large-quotient: {failing: 56/4096, ulp: inf, at: [1.516474998421732e+38, 0.2872089445590973], where: BNEWkNpEs0AHqVzLaklb9SJbc}
        float64/edges/specials: {failing: 8/361, ulp: inf, at: [1.7976931348623157e+308, 0.5], where: GcTwCHcTw}
        float64/values/binades: {failing: 490/4096, ulp: inf, at: [2.6722715931051116e+120, -1.1671895826861085e-188], where: DrhQgcAsYWQTUCeSEmFAJwZIOwLo4gwDeMigMJaoD3PABD1cDoUhgOmaKwLYRY4DEEEEgKAXIFsCYCAgcAjhZh8}
        float64/values/large-quotient: {failing: 6/4096, ulp: inf, at: [-8.328352911808529e+307, -0.3732384242699471], where: BVcAHxUZPJ}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 20/361, ulp: inf, at: [1.0, 9.183549615799121e-41], where: CEsPIiDyIgPssPoiDyIg}
        bfloat16/values/binades: {failing: 54/4096, ulp: inf, at: [6.375, 3.6734198463196485e-40], where: AjEA1GARJQOLA+MBAIBAlA/wARDoDaQBGEA8EA9mA9MBCQOc}
        float32/edges/specials: {failing: 20/361, ulp: inf, at: [1.0, 1.401298464324817e-45], where: CEsPIiDyIgPssPoiDyIg}
        float32/values/binades: {failing: 153/4096, ulp: inf, at: [1.2385437488555908, 4.765535817475838e-41], where: AgiQPgsDaIA6GA5DQPZwOooDOOARHADysDqYDgIAQQgDWMA5jAP5gNQsDwJ}
        float64/edges/specials: {failing: 20/361, ulp: inf, at: [1.0, 5e-324], where: CEsPIiDyIgPssPoiDyIg}
        float64/values/binades: {failing: 49/4096, ulp: inf, at: [-17.81533872275839, -4.567308277e-314], where: BqQBGID4wPZAPZAEPA4QECYBAwA/4gPRAEFA8MBAIDyQBCEA8s}
  ndtr:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/everyday: {failing: 48/4096, ulp: 20.7, at: [-2.484375]}
        bfloat16/values/exhaustive: {failing: 8/65280, ulp: 20.7, at: [-2.484375]}
        float16/edges/specials: {failing: 1/19, ulp: 121, at: [-3.0], where: c}
        float16/values/everyday: {failing: 302/4096, ulp: 184, at: [-3.125], where: AExCBBwbiBBwuJMKEijiEJEDzjTCxBhJjlOUxiGKQhgYxcISR0, bits: 309}
        float16/values/exhaustive: {failing: 369/63488, ulp: 184, at: [-3.125], where: AAcfQoUIAiihQkOihIsaMEimKFBMQETjxIgUIEnEHOcxzGKYG0880KTSyyw, bits: 381}
        float32/values/binades: {failing: 13/12288, ulp: 806000, at: [-5.078454971313477], where: ABXEKT, bits: 74}
        float32/values/everyday: {failing: 662/4096, ulp: 560000, at: [-4.983692169189453], where: gMNAW6QRgygghmePi9YiL0uSJ+kkKuWWq7pU1q0tcuSvmlF+hPLd1ciSWiqs, bits: 2802}
        float32/values/tail: {failing: 886/4096, ulp: 1.41e+06, at: [-5.310647487640381], where: ABYEMBEOHDTDkAQaD+BMhKBUgxjI2SbliUJhCSP0Xq+SVZGsiv05kIm/tyLpfyyrWWlpK6, bits: 5155}
        float64/values/binades: {failing: 4/12288, ulp: 4.93e+10, at: [-6.958201296345526], where: ABdeQ, bits: 50}
        float64/values/everyday: {failing: 658/4096, ulp: 510000, at: [-4.966458713193539], where: gZYFmEIMYFuNiIq4QhuWWqhbklp066rRUX9GraSJ1pJbuqk5u101VokyNokdVcqN, bits: 2784}
        float64/values/tail: {failing: 612/4096, ulp: 7.39e+14, at: [-8.136256252086483], where: ABpUzNqAeeP41NGuI03TWmXRl6VyI, bits: 10372}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: 79.1, at: [-3.0], where: c}
        bfloat16/values/everyday: {failing: 186/4096, ulp: 127, at: [-3.09375], where: AGFARwZgmAwH}
        bfloat16/values/exhaustive: {failing: 29/65280, ulp: 127, at: [-3.09375], where: AAfnQsQYf}
        float16/values/everyday: {failing: 153/4096, ulp: 1030, at: [-3.66796875], where: AERAQAuDcLhcMiQyg}
        float16/values/exhaustive: {failing: 194/63488, ulp: 1030, at: [-3.66796875], where: AAcVQFAOARQ6HQ8ND7}
        float32/values/binades: {failing: 1/12288, ulp: 4.56e+06, at: [-5.476313591003418], where: ABXD}
        float32/values/tail: {failing: 101/4096, ulp: 1.78e+07, at: [-5.553216934204102], where: ABWqC0YCIcOGmHI}
        float64/values/binades: {failing: 1/12288, ulp: 4.4e+15, at: [-8.371659135876504], where: ABdd}
        float64/values/tail: {failing: 18/4096, ulp: 4.05e+15, at: [-8.362858901918276], where: ABpEIZm1}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/everyday: {failing: 777/4096, ulp: 255, at: [-3.84375], where: gDCQ}
        bfloat16/values/exhaustive: {failing: 212/65280, ulp: 255, at: [-5.78125], where: AAfSVVVVVUqpKrqB5}
        float16/values/everyday: {failing: 67/4096, ulp: 2040, at: [-3.669921875], where: AO+BD}
        float16/values/exhaustive: {failing: 85/63488, ulp: 2040, at: [-3.669921875], where: AAcKoFU}
        float32/values/binades: {failing: 27/12288, ulp: 1.65e+07, at: [-7.241037368774414], where: ABWMGw}
        float32/values/tail: {failing: 2754/4096, ulp: 1.68e+07, at: [-7.238198757171631], where: CYAKwg}
        float32/values/underflow: {failing: 205/2048, ulp: 1.68e+07, at: [-12.89695930480957], where: ADmgDN}
        float64/values/binades: {failing: 5/12288, ulp: 8.81e+15, at: [-12.296921141251559], where: ABdSU}
        float64/values/tail: {failing: 3361/4096, ulp: 9.01e+15, at: [-32.12985750714679], where: gA0h}
        float64/values/underflow: {failing: 204/2048, ulp: 8.97e+15, at: [-37.42707718407873], where: ADmoDM}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float16/values/everyday: {failing: 478/4096, ulp: 1050, at: [-3.8359375], where: gHe}
        float16/values/exhaustive: {failing: 383/63488, ulp: 1050, at: [-3.8359375], where: AAbe4BXg}
        float32/values/binades: {failing: 2/12288, ulp: 903000, at: [-13.119985580444336], where: ABWIg}
        float32/values/tail: {failing: 18/4096, ulp: 8.15e+06, at: [-12.95221996307373], where: hI}
        float32/values/underflow: {failing: 1330/2048, ulp: 8.34e+06, at: [-12.950482368469238], where: AEigBO8}
        float64/values/underflow: {failing: 1495/2048, ulp: 4.45e+15, at: [-37.519714820158846], where: AL6AFu}
  norm:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/tiny: {failing: 5/6, ulp: 253, at: [], case: "(1, 2)", where: RQ, bits: 32}
        float32/values/tiny: {failing: 5/6, ulp: 1.66e+07, at: [], case: "(1, 2)", where: RQ, bits: 76}
        float64/values/tiny: {failing: 5/6, ulp: 7.91e+15, at: [], case: "(1, 2)", where: RQ, bits: 221}
    spurious-inf:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/huge: {failing: 5/6, ulp: inf, at: [], case: "(1, 2)", where: RQ}
        float32/values/huge: {failing: 5/6, ulp: inf, at: [], case: "(1, 2)", where: RQ}
        float64/values/huge: {failing: 5/6, ulp: inf, at: [], case: "(1, 2)", where: RQ}
  polygamma:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 3/4096, ulp: 13.8, at: [2.0, 730075720843264.0], where: ABWfJ, bits: 3}
        float16/values/binades: {failing: 13/4096, ulp: 53.2, at: [5.0, 13.3359375], where: AB2Cmt3, bits: 12}
        float16/values/everyday: {failing: 14/2048, ulp: 2.99, at: [3.0, 62.46875]}
        float16/values/high-n: {failing: 10/2048, ulp: 175, at: [12.0, 3.39453125], where: AeHJ8, bits: 10}
        float16/values/medium-n: {failing: 326/2048, ulp: 162, at: [8.0, 5.87109375], where: AFd2k8pEukkRmiEJjIqIIVmAXcsQlEe7I0WLbmpmUWUhA6yMB2zSWS20IkTRDKYLokAhsyqUybIZJSkFEw, bits: 474}
        float32/gradients/forward-x-wide: {failing: 1/1029, ulp: 512000, at: [30.0, 24.35934829711914], where: AHcw}
        float32/gradients/reverse-x-wide: {failing: 1/1029, ulp: 512000, at: [30.0, 24.35934829711914], where: AHcw}
        float32/values/binades: {failing: 8/4096, ulp: 58.2, at: [5.0, 146354816.0], where: AB0wmw, bits: 8}
        float32/values/high-n: {failing: 22/2048, ulp: 1.06e+06, at: [30.0, 26.664613723754883], where: ACHgV, bits: 129}
        float32/values/huge-negative: {failing: 5/1024, ulp: 279000, at: [1.0, -3089091.5], where: AEUI8Rc, bits: 57}
        float32/values/paddle-normal: {failing: 11/2048, ulp: 12500, at: [1.0, -0.9999159574508667], where: AgsAgv, bits: 14}
        float64/edges/specials: {failing: 5/361, ulp: 3.56e+06, at: [1.0, 1.0], where: AIFG/w, bits: 80}
        float64/values/binades: {failing: 11/4096, ulp: 9.48e+09, at: [2.0, 1.23865809390022e+106], where: ADARQAl6UAdF, bits: 167}
        float64/values/everyday: {failing: 455/2048, ulp: 4.01e+06, at: [1.0, 1.4661170783676343], where: AEAgG8b, bits: 5156}
        float64/values/near-poles: {failing: 1/2048, ulp: 352, at: [1.0, -8.595935373313388]}
        float64/values/negative: {failing: 79/2048, ulp: 290000, at: [1.0, -0.34625353675706183], where: AHBQxOQpBAkoiNQhi2K, bits: 414}
        float64/values/tiny-negative: {failing: 5/2048, ulp: 165000, at: [1.0, -0.23879763552891864], where: AFWE, bits: 28}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/core: {failing: 1/69, ulp: inf, at: [1.0, -2.0], where: Agw}
        bfloat16/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, -1.0], where: Afnw}
        bfloat16/values/binades: {failing: 5/4096, ulp: 67.5, at: [2.0, 804842511532032.0], where: ABWhrAHMw}
        bfloat16/values/huge-negative: {failing: 330/1024, ulp: inf, at: [1.0, -53.0], where: AKuAUWiVJ}
        bfloat16/values/near-poles: {failing: 156/2048, ulp: inf, at: [1.0, -1.0], where: AEDjQqKDJxosInCRwkcJigyQUJHCAsLGiQiQLHCZQiICRRpgsI}
        bfloat16/values/negative: {failing: 67/2048, ulp: inf, at: [1.0, -2.0], where: AEGlEsShKGEMQUQUUOINxbFoYh6EszOxLER8SgvDkdHwghMMQ5Cs}
        float16/values/binades: {failing: 11/4096, ulp: 54.6, at: [5.0, 17.234375], where: AB2Uk5g}
        float16/values/high-n: {failing: 7/2048, ulp: 1660, at: [12.0, 3.78125], where: AfFm}
        float16/values/medium-n: {failing: 168/2048, ulp: 1400, at: [9.0, 5.7890625], where: AGREAIhEsSLGh0UCUB9IhhIXOEgCU0UgowS}
        float32/edges/core: {failing: 1/69, ulp: inf, at: [1.0, -2.0], where: Agw}
        float32/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, -1.0], where: Afnw}
        float32/values/binades: {failing: 1/4096, ulp: 29.1, at: [5.0, 648726656.0]}
        float32/values/high-n: {failing: 1/2048, ulp: 2.17e+06, at: [30.0, 27.890043258666992], where: ACKM}
        float32/values/huge-negative: {failing: 217/1024, ulp: inf, at: [1.0, -378175.0], where: AKuA0URToX}
        float32/values/near-poles: {failing: 18/2048, ulp: inf, at: [1.0, -1.0], where: AEHwogvCkMoKsEkGkLwtB5AqoCj}
        float64/edges/core: {failing: 1/69, ulp: inf, at: [1.0, -2.0], where: Agw}
        float64/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, -1.0], where: Afnw}
        float64/values/binades: {failing: 1/4096, ulp: 5.5e+15, at: [2.0, 7.339046071768643e+107], where: ABWT}
        float64/values/near-poles: {failing: 8/2048, ulp: inf, at: [1.0, -2.0], where: AEhwxAjwNMCWwPM}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 3/361, ulp: inf, at: [2.0, inf], where: AfUEEEk}
        bfloat16/edges/table: {failing: 2/10, ulp: inf, at: [2.0, inf], where: EI}
        bfloat16/values/high-n: {failing: 426/2048, ulp: inf, at: [100.0, 3.4375], where: ADK4Bqg}
        float16/edges/specials: {failing: 2/361, ulp: inf, at: [2.0, inf], where: AI3BJ}
        float16/edges/table: {failing: 2/10, ulp: inf, at: [2.0, inf], where: EI}
        float16/values/high-n: {failing: 505/2048, ulp: inf, at: [100.0, 1.1953125], where: ADBAB+Q}
        float32/edges/specials: {failing: 3/361, ulp: inf, at: [2.0, inf], where: AfUEEEk}
        float32/edges/table: {failing: 2/10, ulp: inf, at: [2.0, inf], where: EI}
        float32/gradients/forward-x-wide: {failing: 40/1029, ulp: inf, at: [100.0, 29.96648406982422], where: AHvAo}
        float32/gradients/reverse-x-wide: {failing: 40/1029, ulp: inf, at: [100.0, 29.96648406982422], where: AHvAo}
        float32/values/high-n: {failing: 433/2048, ulp: inf, at: [100.0, 2.809346914291382], where: ADKABsQ}
        float64/edges/specials: {failing: 3/361, ulp: inf, at: [2.0, inf], where: AfUEEEk}
        float64/edges/table: {failing: 2/10, ulp: inf, at: [2.0, inf], where: EI}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 54/4096, ulp: 254, at: [2.0, 5.122844576133939e+16], where: ABWsDQAbMg}
        bfloat16/values/high-n: {failing: 165/2048, ulp: 256, at: [30.0, 29.5], where: ACFICl}
        float16/values/high-n: {failing: 236/2048, ulp: 2050, at: [12.0, 6.49609375], where: AIEBEAEkgKg}
        float16/values/medium-n: {failing: 338/2048, ulp: 2050, at: [9.0, 6.44921875], where: ACWAeAJCB5AbwC7}
        float32/gradients/forward-x-wide: {failing: 15/1029, ulp: 1.67e+07, at: [30.0, 158.10069274902344], where: AHdDg}
        float32/gradients/reverse-x-wide: {failing: 15/1029, ulp: 1.67e+07, at: [30.0, 158.10069274902344], where: AHdDg}
        float32/values/high-n: {failing: 150/2048, ulp: 1.66e+07, at: [30.0, 40.62115478515625], where: ACKQCW}
        float64/gradients/forward-x-wide: {failing: 5/1134, ulp: 8.56e+15, at: [2.0, 6.469597091832546e+100], where: APCwGTAVM}
        float64/gradients/reverse-x-wide: {failing: 5/1134, ulp: 8.56e+15, at: [2.0, 6.469597091832546e+100], where: APCwGTAVM}
        float64/values/binades: {failing: 76/4096, ulp: 8.91e+15, at: [2.0, 7.102350239753081e+145], where: ABWUBDAGviQ}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 15/4096, ulp: 86.2, at: [2.0, 1.1240984669916758e+19], where: ABYUIAGwE}
        bfloat16/values/high-n: {failing: 12/2048, ulp: 153, at: [30.0, 197.0], where: ACZww}
        float16/values/binades: {failing: 23/4096, ulp: 59.8, at: [5.0, 23.703125], where: AB2wF}
        float16/values/high-n: {failing: 50/2048, ulp: 984, at: [30.0, 15.296875], where: AKMGwBawV}
        float32/values/binades: {failing: 2/4096, ulp: 41.9, at: [5.0, 836477184.0], where: AB1F}
        float32/values/high-n: {failing: 33/2048, ulp: 7.13e+06, at: [30.0, 199.212646484375], where: ACdAI}
        float64/values/binades: {failing: 13/4096, ulp: 4.24e+15, at: [2.0, 6.914769962523206e+153], where: ABYaKAGvM}
    hang:
      seen: torch 2.13.0+cpu
      cells:
        float64/values/huge-negative: {failing: 1/1024, ulp: inf, at: [2.0, -851106776094433.8], not_run: 489, left_out: AKuA8wMQD3}
  prod:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/one-inf: {failing: 4/6, ulp: 182, at: [], case: "(3, 192)", where: Z, bits: 21}
        bfloat16/edges/one-nan: {failing: 4/6, ulp: 200, at: [], case: "(3, 193)", where: Z, bits: 20}
        bfloat16/values/dense: {failing: 30/35, ulp: 184, at: [], case: "(1, 215)", where: Lh0, bits: 150}
        bfloat16/values/sparse: {failing: 20/50, ulp: 3.28, at: [], case: "(5, 33)", where: EyNUlI8rug, bits: 29}
        float16/edges/one-inf: {failing: 4/6, ulp: 251, at: [], case: "(2, 513)", where: Z, bits: 19}
        float16/edges/one-nan: {failing: 4/6, ulp: 247, at: [], case: "(2, 697)", where: Z, bits: 19}
        float16/values/dense: {failing: 31/35, ulp: 241, at: [], case: "(1, 621)", where: KHw, bits: 143}
        float16/values/sparse: {failing: 20/50, ulp: 2.37, at: [], case: "(5, 4)", where: Ii7SskqVra, bits: 26}
  rsqrt:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/shapes/layouts: {failing: 10/11, ulp: 1.15, at: [81.5]}
        bfloat16/shapes/lengths: {failing: 6/9, ulp: 1.15, at: [81.5]}
        bfloat16/shapes/ranks: {failing: 3/6, ulp: 1.14, at: [81.5]}
        float16/shapes/layouts: {failing: 10/11, ulp: 1.23, at: [16.875]}
        float16/shapes/lengths: {failing: 6/9, ulp: 1.23, at: [16.875]}
        float16/shapes/ranks: {failing: 3/6, ulp: 1.23, at: [16.875]}
  sign:
    missing-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [nan], where: Cc}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [nan], where: L}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [nan], where: Cc}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [nan], where: L}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [nan], where: Cc}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [nan], where: L}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [nan], where: Cc}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [nan], where: L}
  silu:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/second-x-wide: {failing: 7/1305, ulp: 1.07e+06, at: [15.151063919067383], where: AFeUQ, bits: 14}
        float64/gradients/second-x-wide: {failing: 4/1305, ulp: 4.57e+12, at: [29.871124072607266], where: AFeE, bits: 35}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/second-x-wide: {failing: 1/1305, ulp: 4.36e+06, at: [15.601016998291016], where: AFhw}
        float64/gradients/second-x-wide: {failing: 2/1305, ulp: 1.67e+15, at: [35.6175611162411], where: AFgI}
    spurious-nan:
      seen: torch 2.13.0+cpu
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
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 6/65280, ulp: 245, at: [-90.5], where: AAeZJg}
        float32/gradients/forward-x-wide: {failing: 1/1305, ulp: 8.51e+06, at: [-88.7372817993164]}
        float32/gradients/reverse-x-wide: {failing: 1/1305, ulp: 8.51e+06, at: [-88.7372817993164]}
        float32/gradients/second-x-wide: {failing: 164/1305, ulp: 1.67e+07, at: [87.34266662597656], where: AFiAJQ}
        float32/values/binades: {failing: 1/12288, ulp: 9.6e+06, at: [-91.72103118896484], where: ABUP}
        float32/values/dense: {failing: 14/16384, ulp: 1.62e+07, at: [-89.79273223876953], where: ADIg4}
        float32/values/large: {failing: 32/2048, ulp: 1.64e+07, at: [-91.17936706542969], where: AXYI}
        float32/values/last-stretch: {failing: 534/2048, ulp: 1.68e+07, at: [-89.05392456054688], where: DQAhY}
        float64/gradients/forward-x-wide: {failing: 32/1305, ulp: 8.94e+15, at: [-711.2170824970215], where: ATYU}
        float64/gradients/reverse-x-wide: {failing: 32/1305, ulp: 8.94e+15, at: [-711.2170824970215], where: ATYU}
        float64/gradients/second-x-wide: {failing: 237/1305, ulp: 8.95e+15, at: [707.0494932637322], where: ATYUAEJgMI}
        float64/values/dense: {failing: 2/16384, ulp: 7.45e+15, at: [-713.7708708894597], where: AFxI}
        float64/values/large: {failing: 7/2048, ulp: 7.83e+15, at: [-710.2512798190684], where: B8c}
        float64/values/last-stretch: {failing: 590/2048, ulp: 8.99e+15, at: [-712.8883362537497], where: A7ACTg}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 9/65280, ulp: 112, at: [-92.0], where: AAeYRw}
        float32/values/binades: {failing: 4/12288, ulp: 574000, at: [-94.5687026977539], where: ABUGQ}
        float32/values/dense: {failing: 57/16384, ulp: 7.42e+06, at: [-91.98113250732422], where: ADBwNg}
        float32/values/large: {failing: 137/2048, ulp: 8.24e+06, at: [-91.87506103515625], where: B0AgQ}
        float32/values/last-stretch: {failing: 25/2048, ulp: 8.38e+06, at: [-91.85804748535156], where: hk}
        float64/values/dense: {failing: 20/16384, ulp: 2.2e+15, at: [-715.6875589359893], where: AFnhM}
        float64/values/large: {failing: 45/2048, ulp: 2.87e+15, at: [-715.422149806178], where: CQL}
        float64/values/last-stretch: {failing: 117/2048, ulp: 4.47e+15, at: [-714.9773090568326], where: gdQ}
  sinc:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-core: {failing: 2/512, ulp: 23000, at: [0.0024450430646538734], where: AIAg, bits: 4}
        float32/gradients/forward-x-wide: {failing: 41/787, ulp: 1.27e+06, at: [0.00031366758048534393], where: BnAd9US33AUONkAec, bits: 161}
        float32/gradients/reverse-x-core: {failing: 2/512, ulp: 23000, at: [0.0024450430646538734], where: AIAg, bits: 4}
        float32/gradients/reverse-x-wide: {failing: 41/787, ulp: 1.27e+06, at: [0.00031366758048534393], where: BnAd9US33AUONkAec, bits: 161}
        float32/values/binades: {failing: 683/12288, ulp: 1.4e+06, at: [-2965514.5], where: ABI7U+naKVdoqSReSv1X+aVBFGWoGeEoZ46ZDYyZFmWapNIj/0iRl61xckZEwANC0LWncsy9yWiSLrXJpE0ydOVGqIiZIei4I4KIN6RYuJQmVNEVO6VSJSS31c, bits: 5496}
        float32/values/dense: {failing: 4439/16384, ulp: 980000, at: [646.9993896484375], where: gV4L0B/uFoKoEiHo6HKuG4Ip4mGqqNi4RqWI7iYmoJ4+SMj4y4I4Vi5ZZIJ47QcioSn5kHpEIlQSlpEWdKbiJNO65JIuSprkhCK7yZIbvk/Yvki5JJoqJltKuqTpavluREv+WprlmuqRUaa7ISrumrStHu7a+SIktKWSRLpKLlTSmrTaZE2S9EkZGREbZEbsi6pvT3oi2RlZMjKVkI95UWvkbyEohdGIIZKIYpaakymKpCmO5DFzmO5BJTr7OJEUQUIF5cSqryJkLEiMYehhQmIxlZEsJlCVnC1mwtqRQx0Xw0SbBFSUFO5FBbpEBrSbdwaeqkAqqroDROpFLATNKQAjuVIABI/TKegCLZ/8BOdJdQNeVICllTcHKZhFQYqRwXZsEtMjD+pAR6DYsM5LwqIwmpAjZwhuscuTGqVxWWjpP3EZrLiFKiMaUUfOUWVTUUzsT8xzHMIKcmxBMhyF2WkWnmIbmITZWTIRkUhWyGRMjIRlbJtFT09tqktbkbJK0Rk6RERpppkRJJE5JImSROO6q0kk0aS7RerVJDU5ZJOrqakomWkeVC6qkVnnWeolC5+LhD4qpbkuJmamuWSeL0a55ZomSNjtUouJkiYdlnipIbhuJkR5YmKYmL0WEobSluOiIOZ4EGHIfioEW6i4ymBTuCyGJZkIgQ+F4M4NoFCGQ, bits: 18939}
        float32/values/near-zeros: {failing: 1315/2048, ulp: 1.52e+06, at: [-120.00005340576172], where: m+pCpElSkW7tk76kk0SkRGnik9CaukbWTSS77V5yfK9NU60kldVoqW1NdKku6kLZG6ItdNZZJEZPraSSnq3IREk6VOp5YyruWuSqTVKWaakS6q3W6mmyKSkkVJK6mrSSZJHmbQm72rvWMdVkTThW6KapKoj1IUlGpFWqRJGtFqIrVZKQim0VPVqSquWkSayqRuIStEpGpESV1SiVfSmRCCORJtEpJWZO07T6dY262mRbREFORaVJkWStJKVKlubpZKVKk26lUhLuktJEp6Qi1uaRqeVLVNOSb5ZbudCkS1S0eVKVEaqkrrVWr3qZFQhajbX0snnpGM5UVGIaklqklbTl67rbp00nQh7kRkW+kESU6pES2lk5Ok96k, bits: 17422}
        float64/gradients/forward-x-wide: {failing: 19/787, ulp: 4.02e+14, at: [-2.2149459412769242e+153], where: BFKrxCAILWsBCpQ, bits: 214}
        float64/gradients/reverse-x-wide: {failing: 19/787, ulp: 4.02e+14, at: [-2.2149459412769242e+153], where: BFKrxCAILWsBCpQ, bits: 214}
        float64/values/binades: {failing: 264/12288, ulp: 4.59e+14, at: [1166726506824085.8], where: ABZDfpAY4mSLUTAAxMze4HGZPc, bits: 5894}
        float64/values/dense: {failing: 4308/16384, ulp: 1.1e+06, at: [1602.9997733649238], where: guhGFoG2CG4EiLuSGIuCeOg+uCOEUpYioWjJoqGoqEYqZBiBBj5ZbY2eSXqeLQqMkkl7mW7qeMh6MngoWJ6pDYV0KiFqo9FQ2LmQmIu7mnlk5JESKReS4SqLia9ZL+KWtKREvl0tLu6rbkpFT1RaSu1uXpKLq07tKSk4iuIiJLTtH5Jb6ksibbaRESQia22npsjRHpkZEVshGbohUZKikRnohkdFITJvbdGKUmy7yLtZivNvJ5DGKWjFEVU6rPRBBhD8TkxOYSJEHxNlFUJGbx26HUWhVuQdMtR9FcJ5HCdFw16sMkvDyloETt8EuWgWCKwbYhQfqXwKWuQDcr0QsBOETAI1lwAEkY6wCM0YBOcxcDdX9QKpqLB1l3BpmIgV+VQSuYEeqoPYhQxRKULGrCXiQhKsMIKmCBVCO6HkxRJReUYYaJP6o/vNnPlowg9IWYxjU87ohVM8uQtVK1MVF9GeZmIUhiFKykIQpHSJ9GWtMhpm1kRVVEeiNdk+m0VMjdkkT/bkd6tiE4mSm5LkuRika0vmkktZKReW6nq6muqVZOVEpKtKqpNHql6Wut6j5a6uST1nioUu+EkSrviLjYuomQq4riFlqWrqOQmNhOaWWeGYMZIQqeOi43qWWupI6aK7qEJfjE7QNo+apOKg2hyJhqNhSWEYYgR4Yi4JoT4RiobueCPhCBji4Zh, bits: 17896}
        float64/values/near-zeros: {failing: 1332/2048, ulp: 8.8e+14, at: [1.0000000000000002], where: aLcqubQiS6WqQiEmX4qIaiU5LWpJJCFZ6SrtGWSW15KtKalVU51TTSUl7pnpu9JDEfV5qpvkkTbPVlZYpvSlVkkvpZbTshZ+5WWbqS1K650Xukbm0nuQzZKlSmVKV7rRH9OpHkQ5KZLq5KlSvWMRyrISbpJVtZFnRGkmIUtJKTSqrT0Wqq6lu0S6qKtasl4imJVFk0vlZUSTp5G0Op9lKWVHXVOktYlK0qvuQlvkVOmtGXtPtb0a6tq6KlQh0ZGT7T5WfREWkqiqmpKlRUqSpGRalRrdCr0Zqpk/IqrTI0+dOStCUpqvpGpWSnkZXvVGppETatJZk0kktGiEk9WSk5eJ5URupm3si4iq06kdKIlqppmg, bits: 56277}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 6/19, ulp: inf, at: [1.0], where: bEM}
        bfloat16/edges/table: {failing: 3/8, ulp: inf, at: [1.0], where: VI}
        bfloat16/values/exhaustive: {failing: 30782/65280, ulp: inf, at: [1.0], where: AbwM4H+B/gAOm//////////////////////d3d3d3d3d3d3d3d3d3d3dzzzzzzzzzzzzzzzzx8fHx8fHx8fD8Pw/D8H8H8D/AAP4BA/wfwfw/D8Pw/Hx8fHx8fHx888888888888888893d3d3d3d3d3d3d3d3d3d3/////////////////////gAOm+B/gf4Mw}
        bfloat16/values/near-zeros: {failing: 1499/2048, ulp: inf, at: [2.0], where: gCRpGctq0ybtJnuj5EikachOkrVNHdIiqXO0RpvZLOzS3FQlOmmidt0l1MqoyPJNzyNIsiUYjxkUhKHsTFRKPXJVoktxTclxaJIQtzT0tI2m1Sto1f/RJFRKohHumyEqRtER0zObZXtyqrSSbZCNNdtJI5aQAj4}
        float16/values/exhaustive: {failing: 6662/63488, ulp: inf, at: [5.0], where: DgaDwaDoaDobDoaDoaDobDoaDobDgbDoaDobDgbDSHjRw0eNHjRw0eNHjRw0eNHjQ4Gg8Gg6Gg6Gw6Gg6Gg6Gw6Gg6Gw4Gw6Gg6Gw4Gw0h40cNHjR40cNHjR40cNHjR40OBoPBoOhoOhsOhoOhoOhsOhoOhsOBsOhoOhsOBsNIeNHDR40eNHDR40eNHDR40eNDgaDwaDoaDobDoaDoaDobDoaDobDgbDoaDobDgbDSHjRw0eNHjRw0eNHjRw0eNHjQ4Gg8Gg6Gg6Gw6Gg6Gg6Gw6Gg6Gw4Gw6Gg6Gw4Gw0h40cNHjR40cNHjR40cNHjR40OBoPBoOhoOhsOhoOhoOhsOhoOhsOBsOhoOhsOBsNIeNHDR40eNHDR40eNHDR40eNDn///8P////w/////Dv////Dv///8P////w7////w7////D////8O////8O////w/////Dv////Dcf//H//CP/wj/8f//H//x//8f/8I//CP/w7d3d3D93d3cP3d3dw/d3d3D93d3BHd3dw/d3d3D93d3cP3d3dw/d3d3D93d3BHd3dw/d3d3Bfdwndwndwndx93cfd3H3dx93Cd3Cd3BHPPBPPPBPPPBPPPBPPPBPPPD8888Pzzzw/PPPD8888PzzwTzzwTzzwbwvPC8Lzx88Lzx88LwvPC8E8fBfBfHwXwXx8F8F8fD8fBfHw/HwXwXx8F8H8PwXw/D8fD8PwfwfwfwL8H8H8PwfwfwL8H8H8PwP8Pw/AI/B/B/Af8H8H8BfwCfwP8B/wP8A/8A/8AARQBAP/AP/A/wH/A/wCfwF/B/B/Af8H8H8Aj8Pw/A/w/B/B/Avwfwfw/B/B/Avwfwfwfw/D8fD8PwXw/B/BfHwXwXx8Px8F8fD8fBfBfHwXwXx8F8F8fBPC88LwvPHzwvPHzwvC88LwbzzwTzzwTzzw/PPPD8888Pzzzw/PPPD888E888E888E888E888E888Ed3Cd3Cd3H3dx93cfd3H3cJ3cJ3cJ3cF93d3cP3d3cEd3d3D93d3cP3d3dw/d3d3D93d3cP3d3cEd3d3D93d3cP3d3dw/d3d3D93d3cO//CP/wj/8f//H//x//8f/8I//CP/x//8fDf////Dv///8P////w7////w7////D////8O////8O////w/////Dv////Dv///8P////w/////Dg0eNHjRw0eNHjRw0eNHjRw0eg0Gw4Gw6Gg6Gw4Gw6Gg6Gw6Gg6Gg6Gw6Gg6Gg8Gg4NHjR40cNHjR40cNHjR40cNHoNBsOBsOhoOhsOBsOhoOhsOhoOhoOhsOhoOhoPBoODR40eNHDR40eNHDR40eNHDR6DQbDgbDoaDobDgbDoaDobDoaDoaDobDoaDoaDwaDg0eNHjRw0eNHjRw0eNHjRw0eg0Gw4Gw6Gg6Gw4Gw6Gg6Gw6Gg6Gg6Gw6Gg6Gg8Gg4NHjR40cNHjR40cNHjR40cNHoNBsOBsOhoOhsOBsOhoOhsOhoOhoOhsOhoOhoPBoODR40eNHDR40eNHDR40eNHDR6DQbDgbDoaDobDgbDoaDobDoaDoaDobDoaDoaDwa}
        float16/values/near-zeros: {failing: 230/2048, ulp: inf, at: [7.0], where: EN3GpUhcqGSMcwgmkgsgVUQKVCtQogUSXEtTxy8cgunULR6dMEMLsOUzxqEoEvCrCWhKEIbNC8dCcShckXLBzG1G1DSCKD1xMEssXc0KSwlUIXcXcZFxzDsYhMqPDUMxcWmghFRcUhaPSC0XFofcTFoTULxqBbcKJ3PUzEo9oKIsVfBCzwhIgsxk0KQ2tMKIIMiCaHyaFJ3GVEQ}
        float32/edges/specials: {failing: 6/19, ulp: inf, at: [1.0], where: bEM}
        float32/edges/table: {failing: 3/8, ulp: inf, at: [1.0], where: VI}
        float32/gradients/forward-x-wide: {failing: 29/787, ulp: 4.32e+07, at: [9.033775131683797e-05], where: BaYB/PugEwfAIGr}
        float32/gradients/reverse-x-wide: {failing: 29/787, ulp: 4.32e+07, at: [9.033775131683797e-05], where: BaYB/PugEwfAIGr}
        float32/values/binades: {failing: 4712/12288, ulp: inf, at: [-128210.0], where: BMACPep9O0U3tkSSLyV+q/zSoIoy1AA5CQb0ixcShMqaIqd0qkSklvq4AJCQ}
        float32/values/near-zeros: {failing: 733/2048, ulp: inf, at: [-1.0], where: P9SFSJKlIt3bJ31JJolIiNPFJ6E1dI2smkl32rzk+V6ap1pJK6rRUtqa6VJd1IWyN0Ra6ayySIyfW0klPVuQiJJ0qdTyxlXctclUmqUs01Il1Vut1NNkUlJIqSV1NWkkySPM2hN3tXesY6rImnCt0U1SVRHqQpKNSKtUiSNaLURWqyUhFNoqerUlVctIk1lUjcQlaJSNSIkrqlEq+lMiEEciTaJSSsydp2n06xt1tMi2iIKci0qTIslaSUqVLc3SyUqVJt1KpCXdJaSJT0hFrc0jU8qWqack3yy3c6FIlqlo8qUqI1VJXWqtXvUyKhC1G2vpZPPSMZyoqMQ1JLVJK2nL13W3TppOhD3IjIt9IIkp1SIltLJydJ71J}
        float64/edges/specials: {failing: 6/19, ulp: inf, at: [1.0], where: bEM}
        float64/edges/table: {failing: 3/8, ulp: inf, at: [1.0], where: VI}
        float64/gradients/forward-x-wide: {failing: 40/787, ulp: 1.68e+16, at: [1.7983776281383164e+46], where: BGVXiFAFQBg}
        float64/gradients/reverse-x-wide: {failing: 40/787, ulp: 1.68e+16, at: [1.7983776281383164e+46], where: BGVXiFAFQBg}
        float64/values/binades: {failing: 5698/12288, ulp: inf, at: [-1515843865344600.0], where: MACxu/SAAzSTJ7gAsZ}
        float64/values/near-zeros: {failing: 716/2048, ulp: inf, at: [3.0], where: pFuVXNoRJdLVIRCTL8VENRKclrUkkhCs9JV2jLJLa8lWlNSqqc6pppKS90z03ekhiPq81U3ySJtnqyssU3pSqySX0stp2Qs/crLN1Jaldc6L3SNzaT3IZslSpTKlK91oj+nUjyIclMl1clSpXrGI5VkJN0kq2sizojSTEKWklJpVVp6LVVdS3aJdVFWtWS8RTEqiyaXysqJJ08jaHU+ylLKjrqnSWsSlaVX3IS3yKnTWjL2n2t6NdW1dFSoQ6MjJ9p8rPoiLSVRVTUlSoqVJUjItSo1uhV6M1UyfkVVpkafOnJWhKU1X0jUrJTyMr3qjU0iJtWksyaSSWjRCSerJScvE8qI3Uzb2RcRVadSOlES1U0zR}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 4/19, ulp: inf, at: [inf], where: ocg}
        bfloat16/edges/table: {failing: 2/8, ulp: inf, at: [inf], where: yw}
        bfloat16/values/exhaustive: {failing: 442/65280, ulp: inf, at: [1.0833208165647064e+38], where: gN0AAfqMA3Q}
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float16/edges/table: {failing: 2/8, ulp: inf, at: [inf], where: yw}
        float32/edges/specials: {failing: 4/19, ulp: inf, at: [inf], where: ocg}
        float32/edges/table: {failing: 2/8, ulp: inf, at: [inf], where: yw}
        float32/gradients/forward-x-wide: {failing: 1/787, ulp: inf, at: [-1.7764796692610556e+38], where: c}
        float32/gradients/reverse-x-wide: {failing: 1/787, ulp: inf, at: [-1.7764796692610556e+38], where: c}
        float32/values/binades: {failing: 73/12288, ulp: inf, at: [1.2462120932771696e+38], where: glAAX24J}
        float64/edges/specials: {failing: 4/19, ulp: inf, at: [inf], where: ocg}
        float64/edges/table: {failing: 2/8, ulp: inf, at: [inf], where: yw}
        float64/values/binades: {failing: 10/12288, ulp: inf, at: [6.937932018668426e+307], where: lAAX+xQ}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 156/787, ulp: 1.67e+07, at: [-1.8257328971132275e-13], where: MEACTg/DgPQCVDw}
        float32/gradients/reverse-x-wide: {failing: 156/787, ulp: 1.67e+07, at: [-1.8257328971132275e-13], where: MEACTg/DgPQCVDw}
        float64/gradients/forward-x-wide: {failing: 182/787, ulp: 9e+15, at: [1.1604564217200146e+172], where: IHgCTA9FA9AJOHg}
        float64/gradients/reverse-x-wide: {failing: 182/787, ulp: 9e+15, at: [1.1604564217200146e+172], where: IHgCTA9FA9AJOHg}
  softmax:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 1/1792, ulp: 629000, at: [[-0.4013565182685852, -732.1126708984375, -942.8958129882812, -16.542236328125, -17.365036010742188, -72.56785583496094, -17.71726417541504, -55.56914138793945]], where: ADSs}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 1/1792, ulp: 4.83e+06, at: [[-0.4013565182685852, -732.1126708984375, -942.8958129882812, -16.542236328125, -17.365036010742188, -72.56785583496094, -17.71726417541504, -55.56914138793945]], where: ADSs}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
        float16/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
        float32/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
        float64/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 1/1792, ulp: 1.51e+07, at: [[7.5294553663364e-18, -67.05552673339844, -40229367808.0]], where: AVs}
        float32/gradients/reverse-x-wide: {failing: 1/1792, ulp: 1.51e+07, at: [[7.5294553663364e-18, -67.05552673339844, -40229367808.0]], where: AVs}
        float64/gradients/forward-x-wide: {failing: 1/1792, ulp: 7.87e+15, at: [[0.6203959176600271, -118.81942348191009, -138.80258190904996, -199.1337851431333, -374.9504186337052, -51.224645117183215, -124.999842707649, -55.694769379058414]], where: ADdE}
        float64/gradients/reverse-x-wide: {failing: 1/1792, ulp: 7.87e+15, at: [[0.6203959176600271, -118.81942348191009, -138.80258190904996, -199.1337851431333, -374.9504186337052, -51.224645117183215, -124.999842707649, -55.694769379058414]], where: ADdE}
  softplus:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/second-x-wide: {failing: 33/1559, ulp: 951000, at: [15.176432609558105], where: AFj1rVa0K0w, bits: 62}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/second-x-wide: {failing: 16/1559, ulp: 1.22e+07, at: [16.602602005004883], where: AFz6Zpw}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/second-x-wide: {failing: 33/1559, ulp: 1.66e+07, at: [17.0561466217041], where: AF+Ah}
  softsign:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 7/784, ulp: 713000, at: [-4463173.0], where: AWbANKs, bits: 28}
        float32/gradients/reverse-x-wide: {failing: 5/784, ulp: 583000, at: [-559021.8125], where: AWqANIg, bits: 11}
        float32/gradients/second-x-wide: {failing: 4/784, ulp: 643000, at: [3612970.5], where: AWqANKg, bits: 16}
        float64/gradients/forward-x-wide: {failing: 3/784, ulp: 2.83e+13, at: [73097354546707.05], where: AXyAMn, bits: 39}
        float64/gradients/reverse-x-wide: {failing: 3/784, ulp: 1.29e+13, at: [-27199690453920.04], where: AXyAMn, bits: 37}
        float64/gradients/second-x-wide: {failing: 3/784, ulp: 4.55e+13, at: [73097354546707.05], where: AXyAMn, bits: 41}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 2/784, ulp: 2.12e+07, at: [32697278.0], where: AEu8}
        float32/gradients/reverse-x-wide: {failing: 23/784, ulp: 1.16e+18, at: [-8.059640133923635e+17], where: ASNVFJKkmgDUo12hSa}
        float32/gradients/second-x-wide: {failing: 10/784, ulp: 1.38e+11, at: [497548001280.0], where: AU81EANStw}
        float64/gradients/reverse-x-wide: {failing: 33/784, ulp: 2.62e+151, at: [-4.336832531777061e+151], where: ARKUk9WtayWsA0GjzJtvOs}
        float64/gradients/second-x-wide: {failing: 17/784, ulp: 2.14e+96, at: [4.488948197565234e+96], where: AUl8nSSAM2nJXVw}
    spurious-nan:
      seen: torch 2.13.0+cpu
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
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 33/784, ulp: 1.66e+07, at: [-173606906626048.0], where: AUQRANaE}
        float32/gradients/reverse-x-wide: {failing: 21/784, ulp: 1.66e+07, at: [-173606906626048.0], where: AUiVJMA1prtQ}
        float32/gradients/second-x-wide: {failing: 8/784, ulp: 1.55e+07, at: [-256867581952.0], where: AVioA1+w}
        float64/gradients/forward-x-wide: {failing: 55/784, ulp: 8.67e+15, at: [-2.7190524497110427e+40], where: AUQcAMsGw}
        float64/gradients/reverse-x-wide: {failing: 39/784, ulp: 8.67e+15, at: [-2.7190524497110427e+40], where: AUetZLWUAyxdHmS}
        float64/gradients/second-x-wide: {failing: 23/784, ulp: 8.94e+15, at: [1.1897309704379231e+63], where: AVq6SRADLU5Kw}
  sqrt:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float64/values/binades: {failing: 83/12288, ulp: 0.524, at: [1.1409044209952786e-38]}
        float64/values/dense: {failing: 131/16384, ulp: 0.525, at: [0.8999795537186652]}
        float64/values/everyday: {failing: 44/4096, ulp: 0.52, at: [37.91508660044704]}
        float64/values/near-squares: {failing: 44/2048, ulp: 0.517, at: [0.2495498303782349]}
  tanh:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 65/784, ulp: 1.29e+06, at: [8.615811347961426], where: AQyPKqmne/ANJP0W1mSTOw, bits: 125}
        float32/gradients/reverse-x-wide: {failing: 65/784, ulp: 1.29e+06, at: [8.615811347961426], where: AQyPKqmne/ANJP0W1mSTOw, bits: 125}
        float32/gradients/second-x-wide: {failing: 65/784, ulp: 1.29e+06, at: [8.615811347961426], where: AQyPKqmne/ANJP0W1mSTOw, bits: 125}
        float64/gradients/forward-x-wide: {failing: 171/784, ulp: 7.33e+14, at: [-17.95565314153853], where: A62oEx7ALoSoEvIg, bits: 1574}
        float64/gradients/reverse-x-wide: {failing: 171/784, ulp: 7.33e+14, at: [-17.95565314153853], where: A62oEx7ALoSoEvIg, bits: 1574}
        float64/gradients/second-x-wide: {failing: 171/784, ulp: 7.33e+14, at: [-17.95565314153853], where: A62oEx7ALoSoEvIg, bits: 1574}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 41/784, ulp: 1.25e+07, at: [-9.005621910095215], where: A+iUdEVQDvJJnYg}
        float32/gradients/reverse-x-wide: {failing: 41/784, ulp: 1.25e+07, at: [-9.005621910095215], where: A+iUdEVQDvJJnYg}
        float32/gradients/second-x-wide: {failing: 41/784, ulp: 1.25e+07, at: [-9.005621910095215], where: A+iUdEVQDvJJnYg}
        float64/gradients/forward-x-wide: {failing: 16/784, ulp: 5.97e+15, at: [-19.00591645456236], where: A4ktQBDeRM}
        float64/gradients/reverse-x-wide: {failing: 16/784, ulp: 5.97e+15, at: [-19.00591645456236], where: A4ktQBDeRM}
        float64/gradients/second-x-wide: {failing: 16/784, ulp: 5.97e+15, at: [-19.00591645456236], where: A4ktQBDeRM}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 72/784, ulp: 1.68e+07, at: [-37.286903381347656], where: AsgkAELgk}
        float32/gradients/reverse-x-wide: {failing: 72/784, ulp: 1.68e+07, at: [-37.286903381347656], where: AsgkAELgk}
        float32/gradients/second-x-wide: {failing: 72/784, ulp: 1.68e+07, at: [-37.286903381347656], where: AsgkAELgk}
        float64/gradients/forward-x-wide: {failing: 63/784, ulp: 9.01e+15, at: [-19.61095857305516], where: AoggAEYh8}
        float64/gradients/reverse-x-wide: {failing: 63/784, ulp: 9.01e+15, at: [-19.61095857305516], where: AoggAEYh8}
        float64/gradients/second-x-wide: {failing: 63/784, ulp: 9.01e+15, at: [-19.61095857305516], where: AoggAEYh8}
  y0:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/large: {failing: 1161/2048, ulp: 1.62e+06, at: [9817278.0], where: grgzg0lgYoEqOhxA/qGIIZYJIO4L4+DiWDKHLe+ROeITm4mLpBPu0SVEQbkkZJ+pYlkqrR1kv+IiJ6ltHrSWdO+k8iLUiInUiPOqLESMxN2U1shSS8iaNLH8unOt1EKghHQjBJH3CsFyDCJcbo8IwzLLD/EQ3FQrBTFx1xkJw1CsNRUIXFRM, bits: 7779}
        float32/values/later-waves: {failing: 16/2048, ulp: 913, at: [69.92875671386719]}
        float64/edges/specials: {failing: 2/19, ulp: 102000, at: [3.0], where: Ho, bits: 15}
        float64/values/binades: {failing: 11/12288, ulp: 7.29e+08, at: [6.6046276414721845], where: AASJgo, bits: 131}
        float64/values/dense: {failing: 1601/12288, ulp: 4.66e+10, at: [7.091292546501904], where: AA5bABeCG4oiNJ, bits: 19738}
        float64/values/everyday: {failing: 3759/4096, ulp: 9.42e+10, at: [7.08375543931206], where: AKyACpdACfzgKIgPAsEgkYWzywn, bits: 42467}
        float64/values/first-waves: {failing: 2100/4096, ulp: 1.88e+11, at: [7.087606326167801], where: ACHQAb5gJwWBm, bits: 26606}
        float64/values/large: {failing: 2040/2048, ulp: 3.77e+10, at: [915160341.8442934], where: haaSBggIaDWCuD+CKDqWDeCmKgGSgugDw, bits: 17729}
        float64/values/later-waves: {failing: 1082/2048, ulp: 248000, at: [1546.4512215449786], where: AFXtERERNtpEbTTbTTTTaaaTTSadpNNJ2kmknaSSSd0kk6d0laV0ldKkkqpXSVy1SVVSVVV6rSqqqulVa0si6rWl66JX11Xr1HycnzSd9Jd35EtJ3fbovFdzWyXUnJyQaOEuvSuWIbpGukk8jk09W5+W5oriIlGiZJ9kWlSRCCKkkmipPpdUfZJObtJObqrTk7S9pWKtlV6kpLlpKZkIVJJK5kpk1kToum0ukiOU33+pNKvcnuXMicrVJNc, bits: 1054}
        float64/values/near-zeros: {failing: 311/1024, ulp: 7.69e+14, at: [7.086051424031608], where: AKsBLAWYCsAYIE, bits: 5713}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/huge: {failing: 245/256, ulp: 3.64e+09, at: [5.238117023346254e+20], where: 7iOu4yMnRYuMlhmrQQhjuOiuWoRhGw}
        float32/values/large: {failing: 882/2048, ulp: 2.22e+10, at: [204976864.0], where: AOlBDLBJA1x8HEsGUOW98ic8QnNxMXSCfdokqIg3JIyT9SxLJVWjrJf8RET1LaPWks6d9J5EWpEROpEedUWIkZibsprZCkl5E0aWP5dOdbqIVBCOhGCSPuFYLkGES43R4RhmWWH+IhuKhWCmLjrjIThqFYaioQuKiYKw}
        float64/values/huge: {failing: 236/256, ulp: 1.64e+18, at: [1.7195415636870388e+126], where: MqjJouEbljJJ4iaMnuaoQkmj5dBG0a7qN}
        float64/values/near-zeros: {failing: 372/1024, ulp: 3.31e+24, at: [7.086051060301773], where: ANCAswFYAwQ}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [inf], where: CU}
        float32/edges/table: {failing: 1/6, ulp: inf, at: [inf], where: L}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [inf], where: CU}
        float64/edges/table: {failing: 1/6, ulp: inf, at: [inf], where: L}
  y1:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/large: {failing: 1140/2048, ulp: 1.63e+06, at: [8960608.0], where: gygQoGeoCpgYIE2EIHa41CYZ6i+EJImEJpIqOuFkK5YmW4uuFppYxND5tW0q9UqVJqR9ZEmVSJZWWv0VVJkxCNUra6EbMmvU71PJLrVSySRZN/E3HQsnJz3UVJCcXNJMlE0sIx0HsGEIwSXC0LQXwIsVBB, bits: 8074}
        float32/values/later-waves: {failing: 424/2048, ulp: 21200, at: [300.8020935058594], where: ALAU5BDEMQxDOxCOhCEIRERER, bits: 39}
        float64/edges/specials: {failing: 1/19, ulp: 79800, at: [3.0], where: CE}
        float64/values/binades: {failing: 9/12288, ulp: 1.1e+11, at: [5.487233624025542], where: AASJwk, bits: 139}
        float64/values/dense: {failing: 1494/12288, ulp: 7.85e+12, at: [5.428705239979052], where: AA6fgBR6BtYwUQ, bits: 20337}
        float64/values/everyday: {failing: 3679/4096, ulp: 1.26e+14, at: [5.4296215014442675], where: ANWAC4eAJ9CwOw, bits: 46056}
        float64/values/first-waves: {failing: 2028/4096, ulp: 1.57e+13, at: [5.430160860633821], where: ACVoAbaQCNHAVg, bits: 27719}
        float64/values/large: {failing: 2040/2048, ulp: 3.29e+10, at: [29804791.374261644], where: gxhi4QgSUBAhWIgnkkqPgLyD1ADH4ApQ, bits: 17758}
        float64/values/later-waves: {failing: 1037/2048, ulp: 935000, at: [2722.9742211366847], where: AFZNtoiaI0iIiaaJImmmmiSWmmknJacl2naPd2j3F3AGVCIqpYRRI+eRhGOQIoiKRGpouLq7jeKkhOL5Oo+4pG, bits: 793}
        float64/values/near-zeros: {failing: 530/1024, ulp: 6.85e+14, at: [8.596005766633438], where: gfQJAC/AeIHoBagX, bits: 6279}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 1/12288, ulp: 1.9e+07, at: [97511936.0], where: AATm0}
        float32/values/huge: {failing: 255/256, ulp: 5.36e+09, at: [9.599704784404365e+20], where: hOH4JYCWliQ}
        float32/values/large: {failing: 905/2048, ulp: 3.57e+09, at: [123233008.0], where: A7QC6wL0DtcahMM9RfCEkTCE0kVHXCyFcsTExdcLTSxiaHzatpV6pUqTUj6yJMqkSystfoqqTJiEapW10I2ZNep3qeSXWqlkkiyb+JuOhZOTnuoqSE4uaSZKJpYRjoPYMIRgkuFoWgvgRYqCCAlw}
        float64/values/huge: {failing: 248/256, ulp: 1.7e+18, at: [1.756510921574824e+194], where: OC6BYgcg}
        float64/values/near-zeros: {failing: 494/1024, ulp: 1.73e+25, at: [5.429681040794135], where: A/ASAF+A8QPQC1}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [inf], where: CU}
        float32/edges/table: {failing: 1/6, ulp: inf, at: [inf], where: L}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [inf], where: CU}
        float64/edges/table: {failing: 1/6, ulp: inf, at: [inf], where: L}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 15/12288, ulp: 5.91e+06, at: [2.8877776584005468e-39], where: AAziDw}
        float32/values/near-the-pole: {failing: 22/1024, ulp: 5.86e+06, at: [2.8734059413504315e-39], where: AFjBY}
        float64/values/binades: {failing: 1/12288, ulp: 2.39e+15, at: [4.8136037713068e-309], where: AAxJQ}
        float64/values/near-the-pole: {failing: 11/1024, ulp: 2.96e+15, at: [5.269875345470993e-309], where: AG4Cw}
  zeta:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float64/gradients/reverse-q-wide: {failing: 1/915, ulp: 4e+11, at: [2.3347703562810054, 6.196564328660788e+95], where: AL7}
        float64/values/binades: {failing: 1/4096, ulp: 1.66e+08, at: [1.0000000000014795, 5.1747644626374674e-20], where: Agw}
        float64/values/large-q: {failing: 19/2048, ulp: 9.39e+13, at: [1.481876201459943, 9.461591974613587e+217], where: ArSQLECEiICwgI/wKcRAVMC3AqQCyQC8Q, bits: 340}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float64/values/large-q: {failing: 2/2048, ulp: 2.17e+15, at: [2.833326366456803, 1.1158034084978338e+114], where: AEowFn}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 10/361, ulp: inf, at: [2.0, inf], where: AI3D/sPfw}
        float32/edges/table: {failing: 2/3, ulp: inf, at: [2.0, inf], where: 8}
        float32/gradients/reverse-q-wide: {failing: 71/921, ulp: inf, at: [1.7336144146045338e+18, 1.5243794918060303], where: AGjElbmbi2Cc}
        float32/values/binades: {failing: 1056/4096, ulp: inf, at: [50569242738688.0, 3.58711314201355], where: ADgqEPxkfFQI4NgdgQgIgOQfA+Agg8B+D0CMDcCKDgCKDcHYEIHwPgIgOQKALQIYOQegQAIoNwegQAJQMg}
        float64/edges/specials: {failing: 10/361, ulp: inf, at: [2.0, inf], where: AI3D/sPfw}
        float64/edges/table: {failing: 2/3, ulp: inf, at: [2.0, inf], where: 8}
        float64/gradients/reverse-q-wide: {failing: 111/915, ulp: inf, at: [5.678726515227754e+18, 2861583798527906.5], where: AGJLunVG07guYKg}
        float64/values/binades: {failing: 1824/4096, ulp: inf, at: [8.25920342191532e+17, 330.55582932948187], where: AKZPGRKdxN6B2BFAgAQAIIPwIYPAdARgIoOwIYPQIgPAIYPQIoOgI4OQIwOgdARgfgQQfgQQIQPgaASwIAEACWDUCIDwHoEMCED4CSDYHoEMCODkHAEgHQEYCQDgCSDY}
    missing-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 7/361, ulp: inf, at: [nan, -1.0], where: AKL/z8}
        float64/edges/specials: {failing: 7/361, ulp: inf, at: [nan, -1.0], where: AKL/z8}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float64/gradients/reverse-q-wide: {failing: 27/915, ulp: 9.01e+15, at: [1.0144301979402097, 6.365085912842382e+243], where: BpAqwPzCgt6AmbAmLA2Q}
        float64/values/binades: {failing: 2/4096, ulp: 8.03e+15, at: [1.3363014761182765, 1.0669207493111736e+245], where: Ae80}
        float64/values/large-q: {failing: 189/2048, ulp: 9e+15, at: [1.7537094881434572, 5.68130433502243e+271], where: ArrsCpnAgWGQeWHQW4IEiKgTruF8HI9QIwjdwJG1UCTZLAmMC0gK8CzAuo}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float64/edges/specials: {failing: 1/361, ulp: 1.13e+15, at: [2.0, 1.7976931348623157e+308], where: AIz}
        float64/values/large-q: {failing: 16/2048, ulp: 6.87e+14, at: [3.35935880424832, 3.846634082349458e+130], where: AOLegKGwElVQFPALBAvQMP}
judged:
  abs:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=oyH.+zC.hkZ.HUW edges/table=RLF.RLF.RLF.RLF shapes/layouts=jEC.Cvi.NTJ.S8g shapes/lengths=HQZ.Rek./Gc.XUP shapes/ranks=2rN.IuB.y4Q.tIN values/everyday=als.ILB.Ta1.EjP values/iree=wQe.wQe.wQe.wQe
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: gradients/forward-x-core=+Qe.3OM gradients/forward-x-wide=dTi.mrr gradients/reverse-x-core=+Qe.3OM gradients/reverse-x-wide=dTi.mrr values/binades=ybl.u5J values/dense=iqd.85X
  arccos:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=Hlb.Hlb.sjH.sjH shapes/layouts=iaP.gi8.SIi.Y74 shapes/lengths=2IN.Xg5.Sst.7bR shapes/ranks=m+w.IMZ.qYp.2+f values/everyday=uA0.zGV.rAz.aB4 values/near-the-ends=bRw.XDu.8W2.fbk
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=vGD.Z55 gradients/forward-x-wide=hE5.bl2 gradients/reverse-x-core=vGD.Z55 gradients/reverse-x-wide=hE5.bl2 values/binades=vGD.NM6 values/dense=pmS.OWR
  arccosh:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=tN1.Yyv.xVe.Z6b shapes/layouts=wjn.oYJ.GTb.ios shapes/lengths=lR+.cka.j91.PGc shapes/ranks=/Ft.7L/.qfQ.ADL values/below-one=LpV.yPW.h7W.9+R values/everyday=K3D.tBD.f+G.kIZ values/near-one=Nxh.5Jq.5gK.ZHM
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=F7x.046 gradients/forward-x-wide=KsH.Ikw gradients/reverse-x-core=F7x.046 gradients/reverse-x-wide=KsH.Ikw values/binades=Wbc.KE/ values/dense=R5s.p3E values/largest=lJl.M6f
  arcsin:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=WYj.WYj.goU.goU shapes/layouts=pEW.ps5.d1S.ybm shapes/lengths=69x.0DX.cPt.reE shapes/ranks=IS5.zzO.UhR.dUk values/everyday=og2.TtM.Qgw.A9O values/near-the-ends=1EM.qQG.3HG.N8n
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=DIa.Xcx gradients/forward-x-wide=+vT.lDE gradients/reverse-x-core=DIa.Xcx gradients/reverse-x-wide=+vT.lDE values/binades=P/f.yqH values/dense=5fM.kus
  arcsinh:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=YvS.YvS.s+G.s+G shapes/layouts=SuQ.Uqk.bSE.xOR shapes/lengths=a4J.52F.j2S.eaO shapes/ranks=iw3.OvC.ZUc.gpP values/everyday=+gn.SKB.rwH.SPf
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=RLT.1+X gradients/forward-x-wide=U1X.Fdc gradients/reverse-x-core=RLT.1+X gradients/reverse-x-wide=U1X.Fdc values/binades=gko.XdA values/dense=nsP.tNA values/largest=FYm.FOs
  arctan:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.W5q.wJl edges/table=SLn.SLn.ko2.ko2 shapes/layouts=WUg.Mt9.41W.jI0 shapes/lengths=Faw.wVs.gtO.0jJ shapes/ranks=yDX.ulv.G0V.uhw values/everyday=rWK.cNX.hH7.kQ9
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=CIO.exN gradients/forward-x-wide=9um.0V5 gradients/reverse-x-core=CIO.exN gradients/reverse-x-wide=9um.0V5 values/binades=hQr.Hqn values/dense=TKH.hZf values/saturating=WrK.dVU
  arctan2:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=3AY.9FT.Sjw.QUl edges/table=tbX.tbX.BcZ.BcZ shapes/broadcasting=hm1.bxk.Ha6.jAe shapes/layouts=0m2.c8r.Shp.LOT shapes/lengths=22n.J5+.HaF.W0L shapes/ranks=EL6.mny.AVD.S48 values/any-scale=eP/./nn.lyi.NhM values/binades=2/d.IQZ.c0U.FXn values/everyday=tKc.NI8.0HD.UYt values/near-the-axes=7ur.J2A.xPc.am+ values/subnormal=Uu7.q1B.O/3.Uj+
    float32 float64 on avx2-amd: gradients/forward-x-core=lYw.8Uz gradients/forward-x-wide=242.Nyb gradients/forward-y-core=lYw.8Uz gradients/forward-y-wide=242.Nyb gradients/reverse-x-core=lYw.8Uz gradients/reverse-x-wide=242.Nyb gradients/reverse-y-core=lYw.8Uz gradients/reverse-y-wide=242.Nyb values/dense=GML.RK1
    float64 on avx2-amd: shapes/promotion=Fws
  arctanh:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.W5q.wJl edges/table=q3X.q3X.sF4.sF4 shapes/layouts=7PN.pwi.wmZ.qbd shapes/lengths=Rcy.ngs.2tw.qF4 shapes/ranks=fQ+.9is.1ow.Yu7 values/everyday=7DB.dHw.Ms8.Gmm values/near-the-ends=52s.zku.Rfo.pGd
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=99w.oqm gradients/forward-x-wide=/jz.8aN gradients/reverse-x-core=99w.oqm gradients/reverse-x-wide=/jz.8aN values/binades=BMu.bHN values/dense=ia9.tS5
  attention:
    float16 bfloat16 float32 float64 on avx2-amd: edges/one-nan=bKP.bKP.bKP.gSg gradients/whole-k=jZx.jZx.jZx.OtF gradients/whole-q=jZx.jZx.jZx.OtF gradients/whole-v=jZx.jZx.jZx.OtF values/dense=PFq.PFq.nGP.ceg values/flat=MUk.MUk.MUk.3ML values/rising=mh5.mh5.mh5.d5W values/sparse=qyJ.qyJ.qyJ.Rqm
    float32 float64 on avx2-amd: values/far=Muo.32H
  categorical:
    float16 bfloat16 float32 float64 on avx2-amd: distribution/batch=01n.T+L.EkE.zP+ distribution/dirichlet=wMW.4Bv.Cek.jOd distribution/everyday=Jr1.EFM.5ES.scz distribution/extreme=uFi.eeJ.EpP.Jce distribution/one-per-row=+HY.LI5.7J2.NzL distribution/skewed=cK4.C7O.Ohm.RfB
    float16 bfloat16 float32 on avx2-amd: distribution/classes-1000=9Oc.HYD.xL/
    float16 bfloat16 on avx2-amd: distribution/classes-1000-one-per-row=qhp.mj9 distribution/classes-50000=s2H.PkN distribution/long-16-bit=4Cw.pl6
    float32 float64 on avx2-amd: distribution/long=Srg.Ej0
  ceil:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=oyH.+zC.hkZ.HUW edges/table=24b.24b.24b.24b shapes/layouts=dkB.H+u.NY2.YHm shapes/lengths=ch8.jrE.CCT.v+M shapes/ranks=T8/.ccY.Qac.taZ values/everyday=mvK.zjV.1Tx.irM values/iree=nkD.vUT.WjY.9Bh values/last-fractions=jie.U50.tWI.pHQ values/near-integers=/IC.Q5K.0xR.7kc
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=9dC.6Ix values/dense=oKn.wM9
  conv2d:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=/zU./zU./zU.Er7 edges/one-nan=d0i.d0i.d0i.msN gradients/whole-w=FKJ.FKJ.FKJ.Qb4 gradients/whole-x=FKJ.FKJ.FKJ.Qb4 values/dense=mdo.mdo.mdo.dFH values/integers=Tzk.Tzk.Tzk.orL values/sparse=Lo6.Lo6.Lo6.wwV
    float16 bfloat16 on avx2-amd: values/balanced=W1V.W1V
  cos:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=fbt.fbt.pra.pra shapes/layouts=nkC.q9M.PQY.0rN shapes/lengths=sAa.K+1.0BE.7FA shapes/ranks=/0N.gwI.quK.WUe values/everyday=aOy.hCG.lyb.XQU values/iree=Ujh.Ujh.uo2.uo2 values/large=x2I.Q9G.nK/.jQl values/near-zeros=vfp.rTq.DnI.tC6
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=Yqz.ezO gradients/forward-x-wide=lhv.EZ/ gradients/reverse-x-core=Yqz.ezO gradients/reverse-x-wide=lhv.EZ/ values/binades=gH2.DCu values/dense=Lxk.gRQ values/far-zeros=ZVL.+Zh values/hardest=Vhm./hY
  cosh:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=rsy.rsy.GOP.GOP shapes/layouts=pP1.fba.oXh.WxS shapes/lengths=e1t.13U.Jmh.zKF shapes/ranks=+Dm.mwD.BZ/.aLL values/everyday=W8C.5NY.7MR.2ZZ
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i~2
    float32 float64 on avx2-amd: gradients/forward-x-core=rJU.KuI gradients/forward-x-wide=J7y.osU gradients/reverse-x-core=rJU.KuI gradients/reverse-x-wide=J7y.osU values/binades=P/s~2.HKn values/dense=H4Q~5.m3L values/large=e/H~13.wta~2 values/last-stretch=/Bz~236.cnW~159 values/overflow=jvQ~227.tyQ~236
  cross_entropy:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=3Ko.3Ko.3Ko.MSH edges/one-masked=Hpu.Hpu.Hpu.8xB edges/one-nan=AkS.AkS.AkS.789 gradients/whole-logits=fPY.fPY.fPY.kX3 values/peak=vyN.vyN.vyN.Uqi values/rising=1OQ.1OQ.1OQ.OW/ values/rows=WMK.WMK.WMK.tUl
    float32 float64 on avx2-amd: values/far=WZc.tBz
  cumprod:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=whL.whL.whL.L5k edges/one-nan=AtP.AtP.AtP.71g edges/one-zero=qdA.qdA.qdA.RFv gradients/whole-x=2A9.2A9.2A9.NYS values/dense=PTe.PTe.PTe.0Lx values/sparse=+gS.+gS.+gS.F49
  cumsum:
    float16 bfloat16 float32 float64 on avx2-amd: edges/both-infs=Wdu.Wdu.Wdu.tFB edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=SXX.SXX.SXX.pP4 edges/one-nan=ibT.ibT.ibT.ZD8 gradients/whole-x=AXY.AXY.AXY.7P3 values/balanced=odT.odT.odT.TF8 values/dense=X3a.X3a.X3a.sv1 values/integers=Cl2.HaM.HaM.8Cj values/sparse=Jm5.Jm5.Jm5.y+W
  digamma:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=P/d.h4e.kWw.0OF edges/table=C+f.C+f.owf.owf shapes/layouts=d47.NMW.kug.MPd shapes/lengths=U1N.o6E.uWG.xlS shapes/ranks=zUI.Dfs.jeJ.qPC values/above-the-zero=XDB.Iep.87W.Xvf values/below-the-zero=QG0.Zsn.rsg.xd1 values/everyday=BKq.3Wt.ewJ.v7C values/near-zero=+4w.Fjf.0R3.rEI
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R.KqD
    float32 float64 on avx2-amd: gradients/forward-x-core=Olm.sVp gradients/forward-x-jax=8xt.yUB gradients/forward-x-wide=6im.B0e gradients/reverse-x-core=Olm.sVp gradients/reverse-x-jax=8xt.yUB gradients/reverse-x-wide=6im.B0e gradients/second-x-core=Olm.sVp gradients/second-x-wide=6im.B0e values/binades=a5H.yLN values/dense=pbH.yaa values/jax=+Wn.uIW values/near-poles=zGg.kKc values/reflection=6nx.k1j
  divide:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=pxi.j0p.CDk.54s edges/table=kZ/.kZ/.OZA.Yhx shapes/broadcasting=9Ie.Ccn.PfQ.B2M shapes/layouts=8we.m3v.fcw.Jxf shapes/lengths=E1d.Hg9.1eP.H9v shapes/ranks=ubM.fmT.v0i.Ryh values/binades=gsi.M9Q.N/v.GC3 values/everyday=zBw.Rpt.Gp4.9ll values/largest=suu.Wpy.1DK.SQE values/overflow=YhN.XvN.K7R.xhR values/subnormal=Ci9.EOX.rhn.0Ke values/underflow=KzL.IQV.xXI.Eaq
    float32 float64 on avx2-amd: gradients/forward-x-core=eST.mEQ gradients/forward-x-wide=C19.mcw gradients/forward-y-core=eST.mEQ gradients/forward-y-wide=C19.mcw gradients/reverse-x-core=eST.mEQ gradients/reverse-x-wide=C19.mcw gradients/reverse-y-core=eST.mEQ gradients/reverse-y-wide=C19.mcw values/dense=Kop.JlU
    float64 on avx2-amd: shapes/promotion=UKX
  dot:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=mHI.mHI.mHI.dfn edges/one-inf=fXY.fXY.fXY.kP3 edges/one-nan=Kc4.Kc4.Kc4.xEX gradients/whole-a=H0X.H0X.H0X.8s4 gradients/whole-b=H0X.H0X.H0X.8s4 values/balanced=uEg.uEg.uEg.VcP values/dense=QmU.QmU.QmU.r+7 values/integers=1GE.d3v.d3v.mvA values/sparse=WPt.WPt.WPt.tXC
  elu:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=c+m.c+m.0RZ.0RZ shapes/layouts=0of.wn/.Gg2.W0d shapes/lengths=hW/.uTt.b5A./2b shapes/ranks=6hq.MDs.R7G.CaD values/everyday=JQj.6HE.FtM.GzS values/small=SB+.4F1.hFE.d0K
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=xNg.Kir gradients/forward-x-wide=8mC.7wj gradients/reverse-x-core=xNg.Kir gradients/reverse-x-wide=8mC.7wj gradients/second-x-core=xNg.Kir gradients/second-x-wide=8mC.7wj values/binades=5rE.iGj values/dense=ehz.5I0
  entr:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=XF6.XF6.yxC.yxC shapes/layouts=CwS.Vnc.v0i.+cu shapes/lengths=VVp.Yy6.RWb.wEb shapes/ranks=r0G.H6v.7bq.W98 values/everyday=RcG.6gV.ptz.N6c values/near-one=1Oq.bTa.RjS.GUn
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=28+.1Ie gradients/forward-x-wide=Yp0.Vl7 gradients/reverse-x-core=28+.1Ie gradients/reverse-x-wide=Yp0.Vl7 values/binades=XHJ.GC0 values/dense=GGD.hrU values/jax=R9W.ceY values/overflow=nw2.pnn
  erf:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=4Se.uTb.REz.47D edges/table=KpQ.KpQ.u+S.u+S shapes/layouts=/WC.Lun.ffh.i3a shapes/lengths=h8A.CX1.IfU.gwO shapes/ranks=Alx.oY2.jSA.R93 values/everyday=KZc.R+W.gz/.aCl
    float16 bfloat16 on avx2-amd: values/exhaustive=UNq.5y1
    float32 float64 on avx2-amd: gradients/forward-x-core=ohV.uUr gradients/forward-x-jax=Zlj.RJK gradients/forward-x-wide=eEp.aKU gradients/reverse-x-core=ohV.uUr gradients/reverse-x-jax=Zlj.RJK gradients/reverse-x-wide=eEp.aKU gradients/second-x-core=ohV.uUr gradients/second-x-wide=eEp.aKU values/binades=/uK.g1W values/dense=n8p.La2 values/jax=ott.K6Z
  erfc:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=4Se.uTb.REz.47D edges/table=mJH.mJH.Cop.Cop shapes/layouts=j08.GtL.0dk.a5n shapes/lengths=4CU.ny+.D4h.FiP shapes/ranks=kri.y7j.zvm.dp0 values/everyday=1mT.jNQ.SqX.kZm
    float16 bfloat16 on avx2-amd: values/exhaustive=UNq.5y1
    float32 float64 on avx2-amd: gradients/forward-x-core=NRB.VQO gradients/forward-x-jax=WFM.ZC+ gradients/forward-x-wide=GfO.S+y gradients/reverse-x-core=NRB.VQO gradients/reverse-x-jax=WFM.ZC+ gradients/reverse-x-wide=GfO.S+y values/binades=t2G.8Jx values/dense=Wyd.S/g values/jax=CMy.FQ4 values/tail=ksR.HV7 values/underflow=E29.UTT
  erfcx:
    float32 float64 on avx2-amd: edges/specials=kWw.0OF edges/table=tTy.tTy gradients/forward-x-core=rfd.7D+ gradients/forward-x-wide=IVx.bSw gradients/reverse-x-core=rfd.7D+ gradients/reverse-x-wide=IVx.bSw shapes/layouts=3e7.Rvr shapes/lengths=7jv.x60 shapes/ranks=T3j.+Vo values/before-the-tail=Snp.hPi values/binades=KHA.L03 values/dense=Cds.Ykk values/everyday=9dg.gPS values/overflow=Fvo.8i2 values/tail=HC1.A42 values/underflow=g6m.xPT
  erfinv:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=VKg.QBI.4lc.gY7 shapes/layouts=hXU.ixm.zQ1.a29 shapes/lengths=TRV./n7./gK.6Ub shapes/ranks=qEM.3Nv.u8G.i7C values/everyday=oQF.ILs.h7S.agp values/near-the-ends=aWk.JUy.Tqo.F9x values/tails=NOH.RbY.BjL.FHM
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=6xG.kyM gradients/forward-x-jax=U3C.i5n gradients/forward-x-wide=S7t.Ecp gradients/reverse-x-core=6xG.kyM gradients/reverse-x-jax=U3C.i5n gradients/reverse-x-wide=S7t.Ecp values/binades=lBZ.d03 values/dense=4AE.81k values/jax=BlT.LkQ
  exp:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.rae.NqR edges/table=OEQ.OEQ.0FO.0FO shapes/layouts=bVX.L8I.D/x.o/k shapes/lengths=/kV.MBh.7Z1.XR7 shapes/ranks=nxn.CAX.46w.VLc values/everyday=4xW.OV5.h3E.Qge
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=rke.nuY gradients/forward-x-wide=GDi.Fec gradients/reverse-x-core=rke.nuY gradients/reverse-x-wide=GDi.Fec gradients/second-x-core=rke.nuY gradients/second-x-wide=GDi.Fec values/binades=fkd.HfJ values/dense=FW8.AIE values/large=fAu.M/5 values/last-stretch=eZr.L9y values/overflow=Q82.nGt
  exp2:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.rae.NqR edges/table=OEQ.OEQ.0FO.0FO shapes/layouts=P7h.r5y.SP9.KNi shapes/lengths=9l9.Pmy.WKf.7bk shapes/ranks=WWc.A1r.PL5.5v8 values/everyday=G4Z.yUv.Ndj.HGL
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=LZ3.Sr2 gradients/forward-x-wide=2ui.7vk gradients/reverse-x-core=LZ3.Sr2 gradients/reverse-x-wide=2ui.7vk values/binades=EQd.cyu values/dense=6tc.BWb values/integers=vvh.8iJ values/large=6Tv.u/y values/range-ends=L+C.iYH
  expit:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=FKZ.FKZ.mFI.mFI shapes/layouts=fc8.tCA.Pz7.ZcX shapes/lengths=Pn/.lOH.atT.H7U shapes/ranks=jtV.DVH.zXv.twG values/everyday=pe4.06J.ijV.BFD
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=aFa.aSk gradients/forward-x-jax=+Rd.1TA gradients/forward-x-wide=Grw.S+a gradients/reverse-x-core=aFa.aSk gradients/reverse-x-jax=+Rd.1TA gradients/reverse-x-wide=Grw.S+a gradients/second-x-core=aFa.aSk gradients/second-x-wide=Grw.S+a values/binades=zFw./OX values/dense=gbf.cRj values/jax=5mz.iPt values/large=BTh.NfC values/last-stretch=4gG.+Eo
  expm1:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.rae.NqR edges/table=+XE.+XE.M6K.M6K shapes/layouts=b1B.1x7.hrh.Pod shapes/lengths=i9J.CSs.3Ga.zzY shapes/ranks=DMN.jMC.vq1.64g values/everyday=HmD.YEP.jO9.ywK values/small=yd/.5gR.FQF.oHM
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=SYw.SWp gradients/forward-x-wide=Ys7.NCe gradients/reverse-x-core=SYw.SWp gradients/reverse-x-wide=Ys7.NCe gradients/second-x-core=SYw.SWp gradients/second-x-wide=Ys7.NCe values/binades=fJr.ewr values/dense=i9X.m0a values/large=elp.IWi values/last-stretch=FR4.hlD values/overflow=3tV.gJn
  fft:
    float32 float64 on avx2-amd: edges/empty=DBa.4Z1 edges/one-nan=TZU.oB7 values/dense=SNz.pVc values/sparse=/Za.EB1
  floor:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=oyH.+zC.hkZ.HUW edges/table=lPe.lPe.lPe.lPe shapes/layouts=fMg./xB.TUC.nR1 shapes/lengths=mAb.QQf.WFi.bFh shapes/ranks=XJ0.ihG.3ga.6Tg values/everyday=OwB.QXl.D1o.bEM values/last-fractions=ZzO.7Wi.i4m.CvQ values/near-integers=RaP.cXy.QoL.zSQ
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=Mpn./Cy values/dense=Lsg.9nh
  fmod:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=aD1.QG+.7P5.54s edges/table=7nW.7nW.7nW.7nW shapes/broadcasting=YF8.FnU.DQs.G1Q shapes/layouts=azm.rWF.L6N.edS shapes/lengths=r36.1Dd.+sK.iXX shapes/ranks=9jg.QcS.Qtn.5CS values/binades=FPS.vhZ.aJo.ejM values/everyday=uYU.PLp.W/C.Cd/ values/integers=0/M.izd.IZz.c7o values/large-quotient=6rV.8qB.cXk.m4f values/near-multiples=qw/.mRm.08J.y2W values/small-quotient=NM5.lsW.EHP.XY+
    float32 float64 on avx2-amd: gradients/forward-x-core=rfq.84Z gradients/forward-x-wide=NbN.7fH gradients/forward-y-core=rfq.84Z gradients/forward-y-wide=NbN.7fH gradients/reverse-x-core=rfq.84Z gradients/reverse-x-wide=NbN.7fH gradients/reverse-y-core=rfq.84Z gradients/reverse-y-wide=NbN.7fH
    float64 on avx2-amd: shapes/promotion=0XH
  gammainc:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=sfn.lci.Zzr.1WF edges/table=tUd.Jym.sAY.9rz shapes/broadcasting=XJZ.n+g./CK.lNz shapes/layouts=0GO.hk0.Avt.xPL shapes/lengths=l7U.5MZ.tOd.Pwq shapes/ranks=jym.3t/.khA.Tuk values/binades=/dw.YoB.uAP.JU8 values/everyday=TQi.5/T.SWv.V2D values/large=lbP.ANL.5N8.NbD values/large-x-small-a=umL.W1N.9iO.h7g values/medium=Mjg.pBr.j3e.P8y values/ridge=F97.mCX.acS./JI values/small=8zf.aME.0z8.rTG values/tiny-a=bei.NDd.d23.tqS
    float32 float64 on avx2-amd: gradients/reverse-x-core=ciE.+16 gradients/reverse-x-jax=Fka.2zV gradients/reverse-x-wide=GX4.juD values/huge-ridge=4SI.8uN values/jax=dMm.tFO
    float64 on avx2-amd: shapes/promotion=1kH
  gammaincc:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=sfn.lci.Zzr.1WF edges/table=N2D.Fwh.0tX.H51 shapes/broadcasting=iTg.nuj.UdV.1Jw shapes/layouts=ghE.eqD.1cH.mcD shapes/lengths=gO8.eWL.v6E.KcK shapes/ranks=Lwn.a1w.Mv/.gLx values/binades=5Oc.r/T.LWO.HtZ values/everyday=2en.Fvg.FcP.8Jm values/large=bvs.Pw+.RqZ.lqL values/large-x-small-a=DC6.Hii.fIv.OOI values/medium=g4L.G9b.cx6.lvA values/ridge=EKk.mTX.qi0.Raz values/small=5Fp.Ly4.VN2.blv values/tiny-a=uee.LtQ.PgU.RR8
    float32 float64 on avx2-amd: gradients/reverse-x-core=UYE.61X gradients/reverse-x-jax=4Qw.zRk gradients/reverse-x-wide=TFL.eB0 values/huge-ridge=bKO.jxQ values/jax=CEZ.jk1
    float64 on avx2-amd: shapes/promotion=+ZA
  gammaln:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=rUI.rUI.8xN.hQP shapes/layouts=YZ6.dfK.ZQC.4P9 shapes/lengths=bJQ.Y+s.Osu.xRz shapes/ranks=cn4.VY4.ubd.hdv values/everyday=bFZ.XV1.TX3.TpG values/near-poles=FGX.Deb.CsC.5Ma values/near-zeros=ti1.usq.1GW.gKk
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=AQ0.RYn gradients/forward-x-wide=/HH.NQA gradients/reverse-x-core=AQ0.RYn gradients/reverse-x-wide=/HH.NQA gradients/second-x-core=AQ0.RYn gradients/second-x-wide=/HH.NQA values/before-overflow=eJ1.gkt values/binades=b80.+P2 values/dense=Xxd.Zbs values/jax=2Vj.Im0 values/last-fractions=508.X6N
  gelu:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=P/d.h4e.kWw.0OF edges/table=uqZ.uqZ.GnT.GnT shapes/layouts=gDU.E9L./Wi.TBS shapes/lengths=mo1.AiP.6Wt.Q6F shapes/ranks=qMs.Yox.4SO.ik4 values/everyday=skN.2mG.vsF.Cws
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R.KqD
    float32 float64 on avx2-amd: gradients/forward-x-core=Wrf.RGO gradients/forward-x-wide=TKj.wKv gradients/reverse-x-core=Wrf.RGO gradients/reverse-x-wide=TKj.wKv gradients/second-x-core=Wrf.RGO gradients/second-x-wide=TKj.wKv values/binades=edy.IXb values/dense=vwc.JZZ values/largest=BD6.DkV values/left-tail=ZvB.6qZ
  gelu_tanh:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=P/d.h4e.kWw.0OF edges/table=uqZ.uqZ.GnT.GnT shapes/layouts=7Sj.zM1.OLc.axI shapes/lengths=meP.slQ.+ai.2lJ shapes/ranks=JMr.HuU.CkE.j1I values/everyday=MTT.F4Q.q4M.p4K
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R.KqD
    float32 float64 on avx2-amd: gradients/forward-x-core=zq/.RXz gradients/forward-x-wide=8aZ.VQ0 gradients/reverse-x-core=zq/.RXz gradients/reverse-x-wide=8aZ.VQ0 gradients/second-x-core=zq/.RXz gradients/second-x-wide=8aZ.VQ0 values/binades=o1Q.sWx values/dense=Lce.1LE values/largest=JiC.B+7 values/left-tail=jjQ.hGS
  hypot:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=3AY.9FT.rvg.pY1 edges/table=YoZ.YoZ.f2Q.f2Q shapes/broadcasting=Yfk.rmA.SaP.Tws shapes/layouts=/QC.1V5.gwv.uGd shapes/lengths=dik.ArY.xl/.UF+ shapes/ranks=/Qh.gyE.phJ.34Y values/any-scale=oyh.JJ4.804.IHe values/binades=DzI.J3R.eAi.qsI values/everyday=Tsu.ca6.g9Z.jTn values/lopsided=s8w.mWm.nPq.CvE values/overflow=ULa.wt8.H9E.kuS values/subnormal=x+C.coR.V/7.z7I
    float32 float64 on avx2-amd: gradients/forward-x-core=0EM.uBC gradients/forward-x-wide=krg.c+i gradients/forward-y-core=0EM.uBC gradients/forward-y-wide=krg.c+i gradients/reverse-x-core=0EM.uBC gradients/reverse-x-wide=krg.c+i gradients/reverse-y-core=0EM.uBC gradients/reverse-y-wide=krg.c+i values/dense=gVV.PrU
    float64 on avx2-amd: shapes/promotion=sbx
  i0:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=+Qu.+Qu.6uo.6uo shapes/layouts=E8K.WRs.whv.Ysi shapes/lengths=3gg.r4n.UAv.zm9 shapes/ranks=pUn.za1.ys1.C8t values/everyday=oHt.JoL.Jg6.vMK
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=bc+.QHR gradients/forward-x-jax=EXj.SAL gradients/forward-x-wide=Oca.K1q gradients/reverse-x-core=bc+.QHR gradients/reverse-x-jax=EXj.SAL gradients/reverse-x-wide=Oca.K1q values/binades=kk8.I9q values/dense=JvJ.3uv values/jax=lne.+Ut values/overflow=/x4.Vta
  i0e:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=kxR.kxR.bpz.bpz shapes/layouts=NCk.sTG.aZ6.InL shapes/lengths=OxZ.fLw.uVM.Sx7 shapes/ranks=RkA.fV9.G+Z.0Ie values/everyday=zo9.VXk.XYV.DHm
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=a0X.l1V gradients/forward-x-jax=bOI.ebR gradients/forward-x-wide=HkB.lzU gradients/reverse-x-core=a0X.l1V gradients/reverse-x-jax=bOI.ebR gradients/reverse-x-wide=HkB.lzU gradients/second-x-core=a0X.l1V gradients/second-x-wide=HkB.lzU values/binades=QfK.A78 values/dense=mPA.ZIY values/jax=zk7.eGJ values/top-binades=V7N.tyb
  i1:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=qy1.qy1.HKx.HKx shapes/layouts=JVS.GDi.nwb.+y1 shapes/lengths=Z5C.Vja.mpn.La+ shapes/ranks=Ko1.LTC.ZRa.Da6 values/everyday=Sct.cBG.zFT.k/7
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=8cL.WvM gradients/forward-x-jax=+ws.P7O gradients/forward-x-wide=tbS.R6U gradients/reverse-x-core=8cL.WvM gradients/reverse-x-jax=+ws.P7O gradients/reverse-x-wide=tbS.R6U values/binades=WR7.ab6 values/dense=iZ3.byE values/jax=XJv.UFY values/overflow=BSA.ymd
  i1e:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=zft.zft.dZM.dZM shapes/layouts=VGv.ihJ.DP6.VvH shapes/lengths=/8v.G3R.cSg.d6g shapes/ranks=xtB.aKg.Ue2.G75 values/everyday=Opy.Mvr.ZZk.116
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=nDr.MJ/ gradients/forward-x-jax=vWK.7QP gradients/forward-x-wide=Ej4.vtC gradients/reverse-x-core=nDr.MJ/ gradients/reverse-x-jax=vWK.7QP gradients/reverse-x-wide=Ej4.vtC values/binades=BkA.Acw values/dense=EQ6.6QP values/jax=sCJ.2/1 values/top-binades=eHM.TxC
  ifft:
    float32 float64 on avx2-amd: edges/empty=DBa.4Z1 edges/one-nan=TZU.oB7 values/dense=SNz.pVc values/sparse=/Za.EB1
  j0:
    float32 float64 on avx2-amd: edges/specials=kWw.0OF edges/table=2jN.2jN shapes/layouts=DGk.jTd shapes/lengths=OA1.b93 shapes/ranks=tUx.Z7q values/binades=cKg.IMq values/dense=8H7.NGB values/everyday=ibT.VSq values/first-waves=G1+.t4C values/huge=Ysf.Qhe values/large=2Vv.6qk values/later-waves=O5r.5Kv values/near-zeros=ieU.JEX
  j1:
    float32 float64 on avx2-amd: edges/specials=kWw.0OF edges/table=vU6.vU6 shapes/layouts=Jdl.3nw shapes/lengths=gJa.AmZ shapes/ranks=Rsq.zEt values/binades=1c8.e37 values/dense=LJN.GGt values/everyday=pmD.2/h values/first-waves=CbA.1Yr values/huge=OV/.PMu values/large=zFH.AzN values/later-waves=mhA.VJb values/near-zeros=Ymy.www
  k0:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=Omd.Omd shapes/layouts=orF.7JK shapes/lengths=Cyr.KoF shapes/ranks=E3l.gik values/binades=4n7.Nvu values/dense=t1l.Fif values/everyday=KoE.fb8 values/near-the-pole=BY4.gjM values/underflow=Q83.GoA
  k0e:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=Omd.Omd shapes/layouts=rSP.R4y shapes/lengths=KBv.MdT shapes/ranks=IT2.bzD values/binades=2QU.Ew7 values/dense=ziq.JxJ values/everyday=6kb.HVU values/near-the-pole=3bP.7Ml values/top-binades=nxu.KVY
  k1:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=Omd.Omd shapes/layouts=ybv.i/m shapes/lengths=b2a.5U2 shapes/ranks=YIv.FZJ values/binades=Dpp.iIW values/dense=t/i.c5h values/everyday=DUv.YHI values/near-the-pole=q4B.q78 values/underflow=Gg4.RnB
  k1e:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=Omd.Omd shapes/layouts=0Cf.Iaq shapes/lengths=YNf.GxI shapes/ranks=jJ0.qiZ values/binades=dZ5.4VL values/dense=Aux.NMT values/everyday=0u7.hwT values/near-the-pole=Mym.QQr values/top-binades=ZLg.+7w
  layer_norm:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=ZzG.ZzG.ZzG.irp edges/one-nan=nGs.nGs.nGs.ceD edges/zeros=T7n.T7n.T7n.ojI gradients/whole-bias=Yoj.Yoj.Yoj.f08 gradients/whole-weight=Yoj.Yoj.Yoj.f08 gradients/whole-x=Yoj.Yoj.Yoj.f08 values/dense=b0G.b0G.b0G.gsp values/offset=q60.q60.TLB.U6b values/outlier=9dc.9dc.9dc.GFz values/small=361.hpp.hpp.axG
    float16 on avx2-amd: values/large=rFF
  log:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.rae.NqR edges/table=bGe.bGe.zV4.zV4 shapes/layouts=Fd5.1HE.7PH.lOG shapes/lengths=xV0.ihj.U4U.WQX shapes/ranks=eia.Yw/.gqd.oA8 values/everyday=pP3.Uz8.mZ0.KHv values/iree=cbg.CWw.Mm/.B1m values/near-one=zxt.JMZ.335.FiO
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=sx9.WQM gradients/forward-x-wide=UAZ.Kxf gradients/reverse-x-core=sx9.WQM gradients/reverse-x-wide=UAZ.Kxf gradients/second-x-core=sx9.WQM gradients/second-x-wide=UAZ.Kxf values/binades=jKl.9BW values/dense=1dv.Nr+ values/positive=mbA.Mo/
  log10:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.rae.NqR edges/table=bGe.bGe.zV4.zV4 shapes/layouts=tHE.6pK.80T.zkz shapes/lengths=XI3.1vj.9Bl.8XH shapes/ranks=Ay+.Qh1.uxW.ucg values/everyday=YQ7.o83.hU7.3Dl values/near-one=iwk.xj5.vpp.4w+
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=t7J.mdh gradients/forward-x-wide=h8F.78g gradients/reverse-x-core=t7J.mdh gradients/reverse-x-wide=h8F.78g values/binades=a9f.ctA values/dense=OXY.PFk values/positive=exX.E8b
  log1p:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.Mn0.qX7 edges/table=LAt.LAt.LAt.LAt shapes/layouts=V3e.+8G.Y/i.RZ5 shapes/lengths=3Tj.J2W.RQY.56c shapes/ranks=KJ+.3MX.qqr.NGn values/everyday=DhV.d7b.dIJ.efw values/near-the-pole=QV9./Tc.zds.cQg
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=Fp5.B+d gradients/forward-x-wide=8Xs.5AT gradients/reverse-x-core=Fp5.B+d gradients/reverse-x-wide=8Xs.5AT gradients/second-x-core=Fp5.B+d gradients/second-x-wide=8Xs.5AT values/above-one=/F7.DKj values/below-a-third=IQ0.nOv values/below-one=CO0.Msp values/binades=wq9.BVC values/dense=S5X.uPW values/small=hMZ.kCd values/tiny=oYg.JuR values/very-small=VmF.HWk
  log2:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.rae.NqR edges/table=bGe.bGe.zV4.zV4 shapes/layouts=J/G.v7m.eIy.3gv shapes/lengths=6yC.5tW.TQz.sBn shapes/ranks=8f9.YVA.vNz.82A values/everyday=06D.8Ek.5r9.iIW values/near-one=ryN.8n7.IZ8.eVZ
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=OZn.uEm gradients/forward-x-wide=NgI.kmo gradients/reverse-x-core=OZn.uEm gradients/reverse-x-wide=NgI.kmo values/binades=WSV.D8K values/dense=Jf7.Alw values/positive=QZO.1qL
  log_expit:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=qBP.qBP.qaL.qaL shapes/layouts=m50.8UJ.vzE.oky shapes/lengths=v2Y.953.e77.c9a shapes/ranks=A0j.VI+.LTp.Hdg values/everyday=XO4.Jgq.dXu.8vU
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=pVp.yFi gradients/forward-x-wide=KQr.qCU gradients/reverse-x-core=pVp.yFi gradients/reverse-x-wide=KQr.qCU gradients/second-x-core=pVp.yFi gradients/second-x-wide=KQr.qCU values/binades=oP6.1UR values/dense=3O8.+y1 values/large=1Zz.tK1 values/last-stretch=mET.vvW
  log_ndtr:
    float32 float64 on avx2-amd: edges/specials=kWw.0OF edges/table=k+S.k+S gradients/forward-x-core=wtY.ySG gradients/forward-x-jax=SXs.e0N gradients/forward-x-wide=9fL.I50 gradients/reverse-x-core=wtY.ySG gradients/reverse-x-jax=SXs.e0N gradients/reverse-x-wide=9fL.I50 gradients/second-x-core=wtY.ySG gradients/second-x-wide=9fL.I50 shapes/layouts=/W9.AN2 shapes/lengths=b4s.WOI shapes/ranks=FTt.iNm values/before-the-tail=Fuo.4uY values/binades=B79.Vid values/dense=SY0.nc/ values/everyday=DVD.uCP values/jax=CVH.BZS values/left-tail=WvT.iwe values/overflow=0X7.eTp values/tail=cH8.9yW values/underflow=558.FPT
  log_softmax:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=ibT.ibT.ibT.ZD8 edges/specials=90e.23H.h2o.HPa edges/table=V1k@1.V1k@1.PnM@1.PnM@1 gradients/whole-x=Juk.Juk.Juk.aPV shapes/layouts=/7d.azs.qhx.ir8 shapes/lengths=ZVi.O+m.L/4.WS+ shapes/ranks=Qod.5kU.Qdi.1WQ values/binades=TWN.Gjo.wd8.XjP values/dominant=dK5.aYR.haR.1sM values/everyday=IIC.8Ti./Tj.cTL values/high=bCI.oL9.C87.42z values/long=3i8.DOW.4dN.rlg values/low=djL.Akx.DRr.MyV values/masked=odG.Jc2.n7Z.0U6 values/mostly-masked=UFA.UFA.UFA.vdv values/peak=khH.khH.khH.f5o values/rising=RKU.RKU.RKU.qS7 values/rows=+Mi.+Mi.+Mi.FUN values/single=sU4.x4c.ISf.5xG values/wide=Xiy.MxP.XMf.CP9
    float32 float64 on avx2-amd: gradients/forward-x-core=ot3.zNP gradients/forward-x-jax=Ha0.3GM gradients/forward-x-wide=u/W.15+ gradients/reverse-x-core=ot3.zNP gradients/reverse-x-jax=Ha0.3GM gradients/reverse-x-wide=u/W.15+ gradients/second-x-core=ot3.zNP gradients/second-x-wide=u/W.15+ values/far=vT3.ULY values/huge-offset=aN3.AY3 values/jax=QXS.fqL values/short=GME.txE
  logaddexp:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=sfn.lci.Zzr.1WF edges/table=KPV.KPV.2B9.2B9 shapes/broadcasting=Vns.h76.Y9l.6OY shapes/layouts=ZF1.xaY.Zbb.1xk shapes/lengths=OQh.1TL.Gdo.eCW shapes/ranks=Iif.9uw.yv1.VVh values/binades=sy8.3qv.HIw.Nte values/close=D1I.JKy.C6e.BiC values/equal=NwY.TjR.fZ9.X5p values/everyday=lFo.dxK.ys8.qZG values/near-the-zero=AW9.1ON.eDN.cps values/subnormal=GBm.Rt8.rQj.HGZ values/tail=Cx4.owi.OQK.B28
    float32 float64 on avx2-amd: gradients/forward-x-core=8P4.sAb gradients/forward-x-wide=Kb+.H1f gradients/forward-y-core=8P4.sAb gradients/forward-y-wide=Kb+.H1f gradients/reverse-x-core=8P4.sAb gradients/reverse-x-wide=Kb+.H1f gradients/reverse-y-core=8P4.sAb gradients/reverse-y-wide=Kb+.H1f gradients/second-x-core=8P4.sAb gradients/second-x-wide=Kb+.H1f gradients/second-y-core=8P4.sAb gradients/second-y-wide=Kb+.H1f values/dense=dLA.+eH
    float64 on avx2-amd: shapes/promotion=sM4
  logcumsumexp:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=ibT.ibT.ibT.ZD8 gradients/whole-x=AXY.AXY.AXY.7P3 values/mostly-masked=hUl.hUl.hUl.aMK values/peak=1er.1er.1er.OGE values/rising=RKU.RKU.RKU.qS7 values/rows=DeB.DeB.DeB.4Gu
    float32 float64 on avx2-amd: values/far=vT3.ULY values/steep=DKS.4S9
  logit:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=Myy.Myy.gSm.gSm shapes/layouts=dXT.E13.zqB.PBb shapes/lengths=kgt.3u0.5yd.YPN shapes/ranks=v3K.0ek.K+z.ctf values/everyday=iNr.GN+.wgY.hQZ values/near-a-half=iSd.q3r.3Oz.vhj values/near-one=MOK.NnN.YV8.2qx
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=SAR.VuN gradients/forward-x-jax=Oy9.GYo gradients/forward-x-wide=yFl./lv gradients/reverse-x-core=SAR.VuN gradients/reverse-x-jax=Oy9.GYo gradients/reverse-x-wide=yFl./lv gradients/second-x-core=SAR.VuN gradients/second-x-wide=yFl./lv values/binades=6GC.FE7 values/dense=v93.BIV values/jax=2u8.xcr
  logsumexp:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=ibT.ibT.ibT.ZD8 edges/specials=90e.23H.h2o.HPa edges/table=Z5O.Z5O.tgk.tgk gradients/whole-x=Juk.Juk.Juk.aPV shapes/layouts=vQe.3cs.Kxx.QBW shapes/lengths=2X7.xao.Jdr.kCI shapes/ranks=REO.RHm.oqk.IHb values/binades=AQe.SAb.qOw.dJv values/dominant=sqr.G+I.Ga/.K34 values/everyday=QtX.+ON.Wcm.Mmf values/high=u+C.oL9.ZaI.aST values/long=DT0.QBT.7T4.JaE values/low=LBX.Akx.QPF.jDu values/masked=z53.ytt.vSY.j7K values/mostly-masked=UFA.UFA.UFA.vdv values/near-zero=w3d.4jx.y8j.u3N values/pairs=9DM.jdN.JgA.9KX values/peak=khH.khH.khH.f5o values/rising=RKU.RKU.RKU.qS7 values/rows=+Mi.+Mi.+Mi.FUN values/single=cAh.SmP.17t.G+A values/wide=9th.5oZ.q69.BpZ
    float32 float64 on avx2-amd: gradients/forward-x-core=DeF.dS+ gradients/forward-x-wide=YOp./03 gradients/reverse-x-core=DeF.dS+ gradients/reverse-x-wide=YOp./03 gradients/second-x-core=DeF.dS+ gradients/second-x-wide=YOp./03 values/far=vT3.ULY values/huge-offset=uyu.hvg values/short=c0t.S7Z
  matmul:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=nb6.nb6.nb6.cDV edges/one-inf=Z6T.Z6T.Z6T.ii8 edges/one-nan=NPT.NPT.NPT.2X8 gradients/whole-a=jMB.jMB.jMB.esg gradients/whole-b=jMB.jMB.jMB.esg values/batched=YIK.YIK.YIK.jQl values/dense=5XY.5XY.5XY.CP3 values/integers=BeK.BeK.g2w.buf values/sparse=1bQ.1bQ.1bQ.OD/
    float16 bfloat16 on avx2-amd: values/balanced=cQS.cQS
  max:
    float16 bfloat16 float32 float64 on avx2-amd: edges/all-infinite=h09.h09.h09.asS edges/empty=66t.66t.66t.BiC edges/infinities=XMs.XMs.XMs.sUD edges/one-nan=ibT.ibT.ibT.ZD8 gradients/whole-x=AXY.AXY.AXY.7P3 values/dense=DbV.DbV.DbV.4D6 values/peak=nsS.nsS.nsS.c09
  maximum:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=aD1.QG+.7P5.54s edges/table=gat.gat.gat.gat shapes/broadcasting=f1V.rIe.K2c.HT9 shapes/layouts=QTF.rKt.1Rx./zg shapes/lengths=NlI.QFO.sEo.H8l shapes/ranks=0jo.bqZ.Tyj.3bu values/binades=e/i.3gL.eCZ.vCy values/everyday=QJ7.gqW.cjK.e0Y values/neighbours=T9M.6VZ./Ww./ch values/subnormal=TUh.BlX.ncW.m9p
    float32 float64 on avx2-amd: gradients/forward-x-core=plw.y2m gradients/forward-x-wide=Tl6.rex gradients/forward-y-core=plw.y2m gradients/forward-y-wide=Tl6.rex gradients/reverse-x-core=plw.y2m gradients/reverse-x-wide=Tl6.rex gradients/reverse-y-core=plw.y2m gradients/reverse-y-wide=Tl6.rex values/dense=ewo.shT
    float64 on avx2-amd: shapes/promotion=04P
  mean:
    float16 bfloat16 float32 float64 on avx2-amd: edges/both-infs=Wdu.Wdu.Wdu.tFB edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=SXX.SXX.SXX.pP4 edges/one-nan=ibT.ibT.ibT.ZD8 gradients/whole-x=AXY.AXY.AXY.7P3 values/balanced=odT.odT.odT.TF8 values/dense=X3a.X3a.X3a.sv1 values/integers=HaM.HaM.HaM.8Cj values/sparse=Jm5.Jm5.Jm5.y+W
    float32 on avx2-amd: values/millions=Uol
  min:
    float16 bfloat16 float32 float64 on avx2-amd: edges/all-infinite=Dzj.Dzj.Dzj.4rM edges/empty=66t.66t.66t.BiC edges/infinities=e3L.e3L.e3L.lvk edges/one-nan=ibT.ibT.ibT.ZD8 gradients/whole-x=AXY.AXY.AXY.7P3 values/dense=mZV.mZV.mZV.dB6 values/peak=CKu.CKu.CKu.5SB
  minimum:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=aD1.QG+.7P5.54s edges/table=gat.gat.gat.gat shapes/broadcasting=Xcz.Ih9.bbS.14M shapes/layouts=CTB.h7l.AT+.NuG shapes/lengths=zJT.jg8.GHR.Vk+ shapes/ranks=CnD.+Vq.MLK.1f0 values/binades=YAq.eeF.B2G.FvL values/everyday=eoz.WPv.1I0.1ho values/neighbours=pky.omy.LL2.VlF values/subnormal=b68.VfN.EI+.XEW
    float32 float64 on avx2-amd: gradients/forward-x-core=isf.IQQ gradients/forward-x-wide=oba.QEj gradients/forward-y-core=isf.IQQ gradients/forward-y-wide=oba.QEj gradients/reverse-x-core=isf.IQQ gradients/reverse-x-wide=oba.QEj gradients/reverse-y-core=isf.IQQ gradients/reverse-y-wide=oba.QEj values/dense=br8.Bzz
    float64 on avx2-amd: shapes/promotion=EAc
  mish:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=5Ux.XjT.zl6.g6L edges/table=C64.C64.0VD.0VD shapes/layouts=EkZ.s8S.cyf.gZU shapes/lengths=D2+.p8I.PfH.WEK shapes/ranks=9XB.oU0.JCf.8mT values/everyday=Fyj.XYn.9Om.DCO
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=m0W.3mf gradients/forward-x-wide=2cP.Vfy gradients/reverse-x-core=m0W.3mf gradients/reverse-x-wide=2cP.Vfy gradients/second-x-core=m0W.3mf gradients/second-x-wide=2cP.Vfy values/binades=AtY.qBC values/dense=zFl.gpH values/large=ml/.T13 values/largest=ijV.Ier values/last-stretch=rPd.RsX
  mod:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=aD1.QG+.7P5.54s edges/table=tf6.tf6.tf6.tf6 shapes/broadcasting=viF.5Bh.pAB.5XU shapes/layouts=HvT.Sn6.PZ5.1Ss shapes/lengths=jt8.KBa.wkX.YJO shapes/ranks=Ne7.Jki.2oR.y+n values/binades=bY/.4ds.3bT.DxN values/everyday=xoR.15l.Ctx.iDH values/integers=nyq.GEC.OaD.M0Z values/iree=2yC.54r.8yy.zkw values/large-quotient=zkB.dvc.+jj.+3K values/near-multiples=+hX.KWB.ir5.CjH values/small-quotient=3DM.4/S.RwU.lzA
    float32 float64 on avx2-amd: gradients/forward-x-core=zGe.T3X gradients/forward-x-wide=sm/.Rrx gradients/forward-y-core=zGe.T3X gradients/forward-y-wide=sm/.Rrx gradients/reverse-x-core=zGe.T3X gradients/reverse-x-wide=sm/.Rrx gradients/reverse-y-core=zGe.T3X gradients/reverse-y-wide=sm/.Rrx
    float64 on avx2-amd: shapes/promotion=xUV
  ndtr:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=P/d.h4e.kWw.0OF edges/table=Yn7.Yn7.ZWD.ZWD shapes/layouts=rga.8oA.LU1.YC8 shapes/lengths=B3e.f4u.ceB.Y3m shapes/ranks=rjt.DKQ.L4z.jT4 values/everyday=k/i.LiJ.Zxj.BK6
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R.KqD
    float32 float64 on avx2-amd: gradients/forward-x-core=dAo.8Bw gradients/forward-x-jax=DE5.kZy gradients/forward-x-wide=yjn.9xG gradients/reverse-x-core=dAo.8Bw gradients/reverse-x-jax=DE5.kZy gradients/reverse-x-wide=yjn.9xG gradients/second-x-core=dAo.8Bw gradients/second-x-wide=yjn.9xG values/before-the-tail=epX.Woi values/binades=U2q.A0l values/dense=RnT.WfC values/jax=nLe.v1p values/tail=Zk1.KYK values/underflow=Hu9.pzd
  ndtri:
    float32 float64 on avx2-amd: edges/core=4L/.4L/ edges/specials=REz.47D edges/table=O72.O72 gradients/forward-p-core=dmS.wn+ gradients/forward-p-jax=uAu.ezF gradients/forward-p-wide=cik.tue gradients/reverse-p-core=dmS.wn+ gradients/reverse-p-jax=uAu.ezF gradients/reverse-p-wide=cik.tue shapes/layouts=jvF.7ZP shapes/lengths=d2J.THE shapes/ranks=LvZ.6Jx values/binades=lcY.sYf values/dense=Ss8.Jjm values/everyday=WkP.blJ values/jax=TH3.VBI values/near-the-end=Fol.XqZ values/near-the-median=/3S.Tsx values/upper-tail=bFG.UQd
  norm:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=1WH.1WH.1WH.OOo edges/one-nan=ibT.ibT.ibT.ZD8 edges/zeros=ZPo.ZPo.ZPo.iXH gradients/whole-x=HjM.HjM.HjM.87j values/dense=I/v.I/v.I/v.znA values/huge=ubP.uQQ.uQQ.ZUt values/sparse=Jm5.Jm5.Jm5.y+W values/tiny=nqE.IAr.IAr.5gH
  polygamma:
    float16 bfloat16 float32 float64 on avx2-amd: edges/core=VFo.Ukm.QsS.lRL edges/specials=sfn.lci.Zzr.1WF edges/table=Qbp.Qbp.asC.asC shapes/layouts=Ae0.uKU.7VJ.wGl shapes/lengths=k74.SPn.jl9.p+f shapes/ranks=vB5.c0s.4rK.xRi values/binades=Kfq.h1X.1+q.74D values/digamma=HDN.l8X.Orh.vZI values/everyday=g7s.PJB.Y9e.34H values/high-n=XXY.TQ/.3Bk.72x values/huge-negative=c2k.eq+.38y.7nf values/medium-n=07G.6Pr.2N8.agX values/near-poles=NN+.3cd.D/T.Q4M values/negative=A3J.MMk.9ac.LRE values/small-n=8w7.z24.zNN.pZG values/tiny-negative=q2J.V2Z.hzU.Lse
    float32 float64 on avx2-amd: gradients/forward-x-core=KqS.EpM gradients/forward-x-jax=gGa.8Z6 gradients/forward-x-wide=GHi.za0 gradients/reverse-x-core=KqS.EpM gradients/reverse-x-jax=gGa.8Z6 gradients/reverse-x-wide=GHi.za0 values/jax=pY2.mSP values/paddle=R0C.R0C values/paddle-integers=vDz.2jO values/paddle-normal=8Aj.5u6
  power:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Kjs.Amn.rUX.liC edges/table=IoU.IoU.XCH.XCH shapes/broadcasting=MH+.hWo.Yx2.wti shapes/layouts=Q2U.In8.cv7./D2 shapes/lengths=sta.mXs.Lw1.FO0 shapes/ranks=mFV.GAI.0/B.OY9 values/any-base=HzS.3G1./v3.IKH values/binades=UX/.asl.Q7O.siv values/everyday=jg+.aaX.dG+.Yhj values/halves=xXU.dWD.ZKi.f0X values/integer-powers=lLY.vDk.9C7.rUA values/large-results=Rwo.w17.GNf.ria values/parity=//9.VCa.HbR.wt/ values/subnormal=Gfw.i8V.r0I.8pw
    float32 float64 on avx2-amd: gradients/forward-x-core=PZI.2nn gradients/forward-x-wide=ZrQ.DeJ gradients/forward-y-core=PZI.2nn gradients/forward-y-wide=ZrQ.DeJ gradients/reverse-x-core=PZI.2nn gradients/reverse-x-wide=ZrQ.DeJ gradients/reverse-y-core=PZI.2nn gradients/reverse-y-wide=ZrQ.DeJ values/dense=Dwl.vur values/near-one=LDP.uct
    float64 on avx2-amd: shapes/promotion=6TY
  prod:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=whL.whL.whL.L5k edges/one-nan=AtP.AtP.AtP.71g edges/one-zero=qdA.qdA.qdA.RFv gradients/whole-x=ql2.ql2.ql2.vWx values/dense=PTe.PTe.PTe.0Lx values/sparse=+gS.+gS.+gS.F49
  random_exponential:
    float16 bfloat16 float32 float64 on avx2-amd: distribution/everyday=UoC.EZ2.eN4.6t2 distribution/extreme=so8.pMi.G1B.gi+
    float32 on avx2-amd: distribution/one-per-row=baK
  random_gamma:
    float32 float64 on avx2-amd: distribution/everyday=eDb.mxR distribution/extreme=Xcy.e9g
    float32 on avx2-amd: distribution/one-per-row=Jsl
  random_normal:
    float16 bfloat16 float32 float64 on avx2-amd: distribution/everyday=62v.L3L.gSt.MZr distribution/extreme=10U.Qf6.COF.75F
    float32 on avx2-amd: distribution/one-per-row=qzO
  random_poisson:
    float16 bfloat16 float32 float64 on avx2-amd: distribution/everyday=JDM.mcF.jcH.slH distribution/extreme=opb.CI9.p8G.Jxk
    float32 float64 on avx2-amd: distribution/huge=PNG.SH5
    float32 on avx2-amd: distribution/one-per-row=VEF
  random_uniform:
    float16 bfloat16 float32 float64 on avx2-amd: distribution/everyday=wTM.3PM.7m/.0EK distribution/extreme=bsj.4k2.SjO.YL1
    float32 on avx2-amd: distribution/one-per-row=GKZ
  reciprocal:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=bAQ.NBV.+2l.HUW edges/table=6EJ.6EJ.KL4.G8H shapes/layouts=Sj1.QXm.5iy.fQd shapes/lengths=LMB.Fsq.8OW.ePT shapes/ranks=5zK.k1J.qZw.P8f values/everyday=MwI.IIs.rWC.ln4
    float16 bfloat16 on avx2-amd: values/exhaustive=IY0.lnr
    float32 float64 on avx2-amd: gradients/forward-x-core=UuA.F/G gradients/forward-x-wide=76y.qYK gradients/reverse-x-core=UuA.F/G gradients/reverse-x-wide=76y.qYK values/binades=3wm.S4D values/dense=HPG.g5o values/overflow=gs2.YmV values/underflow=acd.Vf7
  rfft:
    float32 float64 on avx2-amd: edges/empty=DBa.4Z1 edges/one-nan=TZU.oB7 values/dense=SNz.pVc values/sparse=/Za.EB1
  rint:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=oyH.+zC.hkZ.HUW edges/table=Hag.Hag.Hag.Hag shapes/layouts=1RJ.i9u.9RM.9Mk shapes/lengths=PkL.aTk.M6b.x+Z shapes/ranks=PDn./U4.RUy.7HE values/everyday=FdR.bc2.6Ue.5ED values/last-fractions=/pG.J3B.Yfb.K8p values/near-a-half=1Vv.k0K.s5U.Y2D values/near-integers=kok.0zR.jtQ.6My values/near-ties=pNJ.8bz.79a.Yqb
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=FFt.0Ix values/dense=4pe.qXx
  rms_norm:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=BWR.BWR.BWR.6O+ edges/one-nan=MZ0.MZ0.MZ0.3Bb edges/zeros=xPt.xPt.xPt.KXC gradients/whole-weight=er/.er/.er/.vSW gradients/whole-x=er/.er/.er/.vSW values/dense=1lu.1lu.1lu.O9B values/outlier=uQf.uQf.uQf.VIw values/small=x0w.lPh.lPh.eXO
    float16 on avx2-amd: values/large=f7D
  rsqrt:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=bAQ.NBV.Mn0.qX7 edges/table=KnT.KnT.Ek9.Ek9 shapes/layouts=IKf.VZm.9GU.5Y7 shapes/lengths=dM5.EA7.R3v.hr3 shapes/ranks=X7n.W4i.7Rs.QmI values/everyday=5gS.8k9.RDX.cvV values/near-squares=1RP.IjW.pMF.nlk
    float16 bfloat16 on avx2-amd: values/exhaustive=IY0.lnr
    float32 float64 on avx2-amd: gradients/forward-x-core=Ln9.l2y gradients/forward-x-wide=7ER.nUu gradients/reverse-x-core=Ln9.l2y gradients/reverse-x-wide=7ER.nUu values/binades=CFk.nWs values/dense=luw.J0Z
  selu:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=YOp.YOp.N7B.N7B shapes/layouts=ZJo.6Or.m51.bzm shapes/lengths=TAy.dT4.W/E.xy3 shapes/ranks=RR5.I/e.KG6.749 values/everyday=MkM.8g2.Igk.v2+ values/small=HwE.T8/.0zh.K/G
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=WLb.kxu gradients/forward-x-wide=VnY.z2w gradients/reverse-x-core=WLb.kxu gradients/reverse-x-wide=VnY.z2w gradients/second-x-core=WLb.kxu gradients/second-x-wide=VnY.z2w values/binades=3ip.1Qd values/dense=QWI.eWY values/overflow=oU8.s1p
  sign:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=oyH.+zC.hkZ.HUW edges/table=GpZ.GpZ.GpZ.GpZ shapes/layouts=yro.pMS.MtZ.wby shapes/lengths=kmu.D1K.kaf.6sC shapes/ranks=6XO.PXY.yUV.kdB values/everyday=uzE.TMC.z6k.L12
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=yxy.Sv7 values/dense=u2i.VaU
  silu:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=5Ux.XjT.zl6.g6L edges/table=C64.C64.0VD.0VD shapes/layouts=gX5.S9I.vQC.P79 shapes/lengths=vtM.yQ1.g/K.kjA shapes/ranks=EUB.A3a.sa7.lRD values/everyday=z9A./As.Dmq.SHP
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=OIE.hEd gradients/forward-x-wide=jYn.LLE gradients/reverse-x-core=OIE.hEd gradients/reverse-x-wide=jYn.LLE gradients/second-x-core=OIE.hEd gradients/second-x-wide=jYn.LLE values/binades=Ykl.yx8 values/dense=4eG.jG/ values/large=/px.Pz5 values/largest=2do.O6e values/last-stretch=7if.ac8
  sin:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=znn.znn.FXQ.FXQ shapes/layouts=pl9.ffM.ep5.P6J shapes/lengths=b2Z.qmi.WIf.aIH shapes/ranks=TlU.g+M.C3S.b3p values/everyday=/nq.8wv.EDD.aLh values/large=UlV.slx.MYG.nFw values/near-zeros=yIP.PaT.E8I.AAL
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=FZJ.EOZ gradients/forward-x-wide=TsU.SOQ gradients/reverse-x-core=FZJ.EOZ gradients/reverse-x-wide=TsU.SOQ values/binades=DY8.QOY values/dense=tss.lyw values/far-zeros=Flh.QOv values/hardest=Vhm./hY
  sinc:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=DZ/.DZ/.bbS.bbS shapes/layouts=oZ1.85w.yA4.CPX shapes/lengths=Eum.Jui.x3P.yBg shapes/ranks=VXI.6AF.nVT.3z4 values/everyday=Cmy.NER.CAX.NzU values/near-zeros=r02.AdY.GmC.yjX values/side-lobes=GqA.8VC.rhk.8Oq
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=Hou.Uzf gradients/forward-x-wide=wZP.AKU gradients/reverse-x-core=Hou.Uzf gradients/reverse-x-wide=wZP.AKU values/binades=uZc.zz6 values/dense=Zsi.IKi
  sinh:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=qy1.qy1.ejh.ejh shapes/layouts=Qqt.bfS.qdG.46Y shapes/lengths=dxs.9La.u2T.QZF shapes/ranks=iDT.Hob.4Zs.Uib values/everyday=lQQ.5ar.Qde.hz/
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i~2
    float32 float64 on avx2-amd: gradients/forward-x-core=Scf.DQH gradients/forward-x-wide=ixB.hDg gradients/reverse-x-core=Scf.DQH gradients/reverse-x-wide=ixB.hDg values/binades=zOH.QNi values/dense=0sn~7.PvJ values/large=3Ii~14.bE5~1 values/last-stretch=x9f~237.Kq8~157 values/overflow=jpX~234.Fbk~223
  softmax:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=ibT.ibT.ibT.ZD8 edges/specials=90e.23H.h2o.HPa edges/table=bXW@1.bXW@1.QZH@1.QZH@1 gradients/whole-x=Juk.Juk.Juk.aPV shapes/layouts=z8a.bmc.BaL.CUI shapes/lengths=Wnw.jxd.GNh.ZQ7 shapes/ranks=MKp.MXO.DCG.OHJ values/binades=+cl.XWN.Ya2.ACS values/dominant=OP/.iu4.eU7.5ZN values/everyday=iCK.Dnc.xBm.4Mh values/high=rFr.oL9.C8b.zF4 values/long=zMj.zZf.xB5.A60 values/low=c4/.Akx.SSB.5LK values/masked=6QE.0b0.VTE.ibg values/mostly-masked=UFA.UFA.UFA.vdv values/peak=khH.khH.khH.f5o values/rising=RKU.RKU.RKU.qS7 values/rows=+Mi.+Mi.+Mi.FUN values/single=Y1o.Qpb.LPR.Pj3 values/wide=PuJ./8h.0rp.26O
    float32 float64 on avx2-amd: gradients/forward-x-core=nm2.izB gradients/forward-x-jax=2Sm.Jpl gradients/forward-x-wide=EV/.qNg gradients/reverse-x-core=nm2.izB gradients/reverse-x-jax=2Sm.Jpl gradients/reverse-x-wide=EV/.qNg values/far=vT3.ULY values/huge-offset=100.LMe values/jax=eNk.HC3 values/short=9zY.V1j
  softplus:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=5Ux.XjT.zl6.g6L edges/table=scx.scx.25X.25X shapes/layouts=TfV.4nj.ja2.zsk shapes/lengths=pRm.xs8.kpx.pX3 shapes/ranks=0jX.mJ3.YJt.Adh values/everyday=aUC.yRl.HR6.Rh1
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=4SV.jqt gradients/forward-x-wide=QQ8.ytz gradients/reverse-x-core=4SV.jqt gradients/reverse-x-wide=QQ8.ytz gradients/second-x-core=4SV.jqt gradients/second-x-wide=QQ8~264.ytz~311 values/binades=gjj.Lmu~2 values/dense=3GZ.mlh~178 values/large=lhX.zYG~15 values/largest=U6r.txY values/last-stretch=rru.VD6 values/nearly-linear=wRh.VGY~716
  softsign:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=VPG.VPG.iZc.iZc shapes/layouts=B1m.4qW.0Gs.hiV shapes/lengths=J5h.J4D./eK.LKz shapes/ranks=MYG.QDQ.BA9.tca values/everyday=hde.2dE.KSZ.o7p
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=zU3.loS gradients/forward-x-wide=MKF.dwY gradients/reverse-x-core=zU3.loS gradients/reverse-x-wide=MKF.dwY gradients/second-x-core=zU3.loS gradients/second-x-wide=MKF.dwY values/binades=Zuy.j6u values/dense=aFE.sLq values/largest=ygH.4q9
  sqrt:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=p/J.NCu.rae.HUW edges/table=LR0.LR0.UCV.uet shapes/layouts=fce.Rha.3+h.pch shapes/lengths=xK9.ky3.3rt.Dug shapes/ranks=T4w.AWv.lzw.ISl values/everyday=Cch.8AO.i9w.37r values/near-squares=w1g.aTt.VzD.GHU
    float16 bfloat16 on avx2-amd: values/exhaustive=cRv.md0
    float32 float64 on avx2-amd: gradients/forward-x-core=FSG.4iI gradients/forward-x-wide=Rdp.9MZ gradients/reverse-x-core=FSG.4iI gradients/reverse-x-wide=Rdp.9MZ values/binades=X9j.Ggy values/dense=VqD.MfD
  std:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=ibT.ibT.ibT.ZD8 gradients/whole-x=nrW.nrW.nrW.cz5 values/dense=Atq.Atq.Atq.71F values/offset=6pj.6pj.07E.rte values/outlier=uRx.uRx.uRx.VJe
    float16 on avx2-amd: values/large=ubP
  sum:
    float16 bfloat16 float32 float64 on avx2-amd: edges/both-infs=Wdu.Wdu.Wdu.tFB edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=SXX.SXX.SXX.pP4 edges/one-nan=ibT.ibT.ibT.ZD8 gradients/whole-x=AXY.AXY.AXY.7P3 values/balanced=odT.odT.odT.TF8 values/dense=X3a.X3a.X3a.sv1 values/integers=Cl2.HaM.HaM.8Cj values/sparse=Jm5.Jm5.Jm5.y+W
    float32 on avx2-amd: values/millions=Uol
  tan:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=0Rd.Qs6.W5q.wJl edges/table=VLQ.VLQ.MfZ.MfZ shapes/layouts=RoX.8+4.Ci7.dOR shapes/lengths=uUf.ico.Xme.Y9a shapes/ranks=zCb.VKH.jTY.D3E values/everyday=f8k.ekS.A0V.UTe values/large=MbF.nu5.kMX.DHg values/near-zeros=UAb./kh.Wwn.S7b
    float16 bfloat16 on avx2-amd: values/exhaustive=zNG.JBd
    float32 float64 on avx2-amd: gradients/forward-x-core=E8b.T4y gradients/forward-x-wide=4Kr.W8f gradients/reverse-x-core=E8b.T4y gradients/reverse-x-wide=4Kr.W8f values/binades=sSF.c92 values/dense=faF.iCS values/far-zeros=3Ro.N5x values/hardest=l5d.P5j
  tanh:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.W5q.wJl edges/table=3P0.3P0.xVS.xVS shapes/layouts=zXW.4DO.RQJ.u/N shapes/lengths=mKB.S+T.ueQ.QnH shapes/ranks=awh.q4+.7b1.Ixv values/everyday=Qw4.7YL.FVa.xw1
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=lyp.411 gradients/forward-x-wide=j+g.3cY gradients/reverse-x-core=lyp.411 gradients/reverse-x-wide=j+g.3cY gradients/second-x-core=lyp.411 gradients/second-x-wide=j+g.3cY values/binades=f5E.H0/ values/dense=jzt.Pis values/saturating=9DO.hfl
  trunc:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=oyH.+zC.hkZ.HUW edges/table=WF2.WF2.WF2.WF2 shapes/layouts=akU.vCm.+zi.RqI shapes/lengths=ACN.xVj.p2v.6KT shapes/ranks=0Ms.gBw.0US.RqG values/everyday=l6A.8dV.F3w.6Y2 values/last-fractions=oDo./UM.fEY.gFk values/near-integers=SW/.FpX.Vnl.Lr8
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=M04.jud values/dense=6vC.tqp
  var:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=ibT.ibT.ibT.ZD8 gradients/whole-x=AXY.AXY.AXY.7P3 values/dense=Atq.Atq.Atq.71F values/offset=6pj.6pj.07E.rte values/outlier=uRx.uRx.uRx.VJe
    float16 on avx2-amd: values/large=qeb
  xlog1py:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=3AY.9FT.rUX.liC edges/table=Xm0.Xm0.WO0.WO0 shapes/broadcasting=kFm.GGt.8d3.RBS shapes/layouts=R9F.BQ5.1rb.tNU shapes/lengths=ney.TJI.8vk.mdh shapes/ranks=oeX.RFN.d3W.3u6 values/binades=YX9.ANN.1pX.X+o values/everyday=U7o.1Mx.or5.YBD values/near-the-pole=z8N.aJ3.Nb/.bT+ values/small-y=02X.FIP.jF4.Llv values/zero-x=DRI.cLE.kTd.6tL
    float32 float64 on avx2-amd: gradients/forward-x-core=0Uh.+VN gradients/forward-x-jax=1c2.9o3 gradients/forward-x-wide=pm4.jeM gradients/forward-y-core=0Uh.+VN gradients/forward-y-jax=1c2.9o3 gradients/forward-y-wide=pm4.jeM gradients/reverse-x-core=0Uh.+VN gradients/reverse-x-jax=1c2.9o3 gradients/reverse-x-wide=pm4.jeM gradients/reverse-y-core=0Uh.+VN gradients/reverse-y-jax=1c2.9o3 gradients/reverse-y-wide=pm4.jeM gradients/second-x-core=0Uh.+VN gradients/second-x-wide=pm4.jeM gradients/second-y-core=0Uh.+VN gradients/second-y-wide=pm4.jeM values/dense=Zkv.4C6 values/jax=URu.god values/overflow=X78.wmi
    float64 on avx2-amd: shapes/promotion=PbZ
  xlogy:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=3AY.9FT.rUX.liC edges/table=M5D.M5D.czS.czS shapes/broadcasting=jDl.zgY.3eP.lim shapes/layouts=rB0.pGr.xRX.ejB shapes/lengths=/dr.TSg.cwH.X1r shapes/ranks=yzs.CSs.5lM.nmd values/binades=9P0.ZEZ.Ovf.jE4 values/everyday=zVN./ic.v2+.eic values/near-one=cMw.BOQ.5Dt.aPR values/positive=Sgm.SYt.6dT.dXl values/zero-x=1so.09f./6g.cUE
    float32 float64 on avx2-amd: gradients/forward-x-core=yXQ.69R gradients/forward-x-jax=7T/.c+C gradients/forward-x-wide=U9Q.HFr gradients/forward-y-core=yXQ.69R gradients/forward-y-jax=7T/.c+C gradients/forward-y-wide=U9Q.HFr gradients/reverse-x-core=yXQ.69R gradients/reverse-x-jax=7T/.c+C gradients/reverse-x-wide=U9Q.HFr gradients/reverse-y-core=yXQ.69R gradients/reverse-y-jax=7T/.c+C gradients/reverse-y-wide=U9Q.HFr gradients/second-x-core=yXQ.69R gradients/second-x-wide=U9Q.HFr gradients/second-y-core=yXQ.69R gradients/second-y-wide=U9Q.HFr values/dense=y19.BGR values/jax=T/+.Ne9 values/overflow=HpY.Rdh
    float64 on avx2-amd: shapes/promotion=jwc
  y0:
    float32 float64 on avx2-amd: edges/specials=kWw.0OF edges/table=g47.g47 shapes/layouts=xQ1.7y1 shapes/lengths=JKM.lkJ shapes/ranks=lDZ.J3X values/binades=D9q.bao values/dense=6JJ.woD values/everyday=wwK.fWB values/first-waves=eWJ.0JH values/huge=vXK.MjN values/large=Cu1.T8V values/later-waves=yd/.zFk values/near-the-pole=BsC.7bO values/near-zeros=TEF.0gY
  y1:
    float32 float64 on avx2-amd: edges/specials=kWw.0OF edges/table=g47.g47 shapes/layouts=iMe.A2l shapes/lengths=ylP.IOW shapes/ranks=ngp.MCr values/binades=fHn.Ier values/dense=IXU.UsM values/everyday=dIy.zvu values/first-waves=Rf7.+tj values/huge=9E8.+k0 values/large=q2i.tcC values/later-waves=fwa.tsK values/near-the-pole=Hh3.Ldl values/near-zeros=SPE.zV2
  zeta:
    float32 float64 on avx2-amd: edges/core=bjH.OHV edges/specials=Zzr.1WF edges/table=ct8.ct8 gradients/reverse-q-core=mGA.Mdw gradients/reverse-q-jax=Vvw.oDC gradients/reverse-q-wide=0hr.zyU shapes/broadcasting=L+T.d93 shapes/layouts=ieC.Tiq shapes/lengths=7AD.cHt shapes/ranks=art.T1x values/binades=F+B.MzW values/everyday=hSD.QXe values/jax=SIg.3ld values/large=r/b.TTe values/large-q=i3w.9aO values/large-s-small-q=/bF.0lt values/medium=Ryj.mfq values/near-the-pole=yOl.OXg values/negative-q=GZr.6v0 values/small=AH4.U9n
    float64 on avx2-amd: shapes/promotion=Q0O
