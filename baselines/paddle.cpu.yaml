# Known faults, written by `conformance baseline`. Add a `note:` or a `link:` beside `seen:`; updates keep them.
# Each cell gives its failing points of all points, its largest error in ULP, an input that fails, and where they lie.
# `judged` lists every cell that was seen, with a digest of its points and limits for each dtype.
format: 2
backend: paddle
device: cpu
ops:
  arccosh:
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 286/812, ulp: inf, at: [1.8516939095050027e+19], where: AEHgEe}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float64/gradients/reverse-x-wide: {failing: 30/811, ulp: 8.97e+15, at: [6.908409600453139e+251], where: AEGh4}
  arcsinh:
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 315/780, ulp: inf, at: [-2.036972833803862e+19], where: gJ4A6ICd}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float64/gradients/reverse-x-wide: {failing: 62/780, ulp: 8.94e+15, at: [-3.430361540560559e+279], where: AQIfAOcHg}
  arctan2:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 4/1437, ulp: 927000, at: [-7.105911990558141e-23, -1.347859476966586e-24], where: APrC8AvkR, bits: 19}
        float32/gradients/reverse-y-wide: {failing: 4/1437, ulp: 1.13e+06, at: [-7.105911990558141e-23, -1.347859476966586e-24], where: APrAMpEQ, bits: 14}
        float64/gradients/reverse-x-wide: {failing: 2/1437, ulp: 1.07e+11, at: [-5.554340106390368e-184, 2.854387371211891e-160], where: AP1DM, bits: 16}
        float64/gradients/reverse-y-wide: {failing: 2/1437, ulp: 9.04e+10, at: [-5.554340106390368e-184, 2.854387371211891e-160], where: AP1DM, bits: 19}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 2/1437, ulp: 6.75e+06, at: [4.49269096624467e-23, -5.39802805186856e-24], where: AG5wv}
        float32/gradients/reverse-y-wide: {failing: 2/1437, ulp: 6.48e+06, at: [4.49269096624467e-23, -5.39802805186856e-24], where: AG5wv}
    spurious-inf:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 60/1437, ulp: inf, at: [-1.4789258173052304e-23, 4.444261395045045e-25], where: APpjCHDsHbAZpgZFDJ7jw}
        float32/gradients/reverse-y-wide: {failing: 60/1437, ulp: inf, at: [-1.4789258173052304e-23, 4.444261395045045e-25], where: APpjCHDsHbAZpgZFDJ7jw}
        float64/gradients/reverse-x-wide: {failing: 74/1437, ulp: inf, at: [5.31301034878416e-165, 1.763722237179678e-165], where: AP267iEg8QHKoBcoHJwiPiI8}
        float64/gradients/reverse-y-wide: {failing: 74/1437, ulp: inf, at: [5.31301034878416e-165, 1.763722237179678e-165], where: AP267iEg8QHKoBcoHJwiPiI8}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 107/1437, ulp: 1.67e+07, at: [-4.896637782042241e+32, 4.888826879076251e+29], where: NhOzFyooUsCPACN0CSKp1MJalK0E}
        float32/gradients/reverse-y-wide: {failing: 100/1437, ulp: 1.68e+07, at: [1.679848532092841e-23, -5.804976377765141e+25], where: KSS4gO4TyICEgFpAlICQQHjwCpICA8CEUB/ICQe6BWNs}
        float64/gradients/reverse-x-wide: {failing: 122/1437, ulp: 8.91e+15, at: [-4.456678109354782e+175, -3.67489514887611e+176], where: QWlIVCiEhXwAnonWWIIyGIq7ImKn}
        float64/gradients/reverse-y-wide: {failing: 122/1437, ulp: 9.01e+15, at: [4.465833418617715e-133, 5.004795739823031e+240], where: QW1D4iNUCEQAgcCIcCAQB+QI5AenAhlAXUCKwIiQuIJBIEQ}
    raised:
      seen: paddle 3.3.1
      cells:
        float32/shapes/ranks: {failing: 1/7, ulp: inf, at: [], where: c}
        float64/shapes/ranks: {failing: 1/7, ulp: inf, at: [], where: c}
  attention:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/values/flat: {failing: 7/32, ulp: 7.66e+10, at: [], case: "(1, 1, 1, 3) with (1, 1, 4, 3) with (1, 1, 4, 3), causal=True", where: DRw, bits: 249}
        float32/values/sparse: {failing: 7/32, ulp: 7.03e+10, at: [], case: "(1, 1, 1, 2) with (1, 1, 4, 2) with (1, 1, 4, 2), causal=True", where: DRw, bits: 248}
        float64/values/flat: {failing: 7/32, ulp: 4.05e+280, at: [], case: "(1, 1, 1, 3) with (1, 1, 4, 3) with (1, 1, 4, 3), causal=True", where: DRw, bits: 448}
        float64/values/sparse: {failing: 7/32, ulp: 3.72e+280, at: [], case: "(1, 1, 1, 2) with (1, 1, 4, 2) with (1, 1, 4, 2), causal=True", where: DRw, bits: 448}
  cross_entropy:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/values/peak: {failing: 8/9, ulp: 7.57e+06, at: [], case: "(2, 2) with (2,)", where: Qg, bits: 121}
        float64/values/peak: {failing: 8/9, ulp: 4.06e+15, at: [], case: "(2, 2) with (2,)", where: Qg, bits: 353}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/edges/one-masked: {failing: 2/2, ulp: inf, at: [], case: "(1, 2) with (1,)", where: o}
        float64/edges/one-masked: {failing: 2/2, ulp: inf, at: [], case: "(1, 2) with (1,)", where: o}
    missing-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/one-nan: {failing: 4/6, ulp: inf, at: [], case: "(7, 8) with (7,)", where: Z}
  digamma:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-core: {failing: 2/512, ulp: 400000, at: [-7.39154052734375], where: BF}
        float32/gradients/reverse-x-wide: {failing: 3/1707, ulp: 251000, at: [1.9078265835057207e+22], where: ADSL, bits: 14}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-core: {failing: 27/512, ulp: 1.26e+25, at: [-9.268683433532715], where: ijBE}
        float32/gradients/reverse-x-wide: {failing: 101/1707, ulp: 2.06e+14, at: [-8.275330543518066], where: ASUJwIliruWaIPHQlHwvJHSw/GxcVNdyxiUnUtSyQ}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-core: {failing: 4/512, ulp: inf, at: [-8.922881126403809], where: GE}
        float32/gradients/reverse-x-wide: {failing: 2/1707, ulp: inf, at: [-8.998777389526367], where: AECI}
    spurious-inf:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-core: {failing: 2/512, ulp: inf, at: [-8.82403564453125], where: FyQ}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 21/1707, ulp: 1.44e+07, at: [2.6582754406453038e+23], where: ADSgU}
        float64/gradients/reverse-x-wide: {failing: 30/1726, ulp: 8.71e+15, at: [1.5719564467242582e+177], where: ADUIe}
    hang:
      seen: paddle 3.3.1
      cells:
        float64/gradients/reverse-x-wide: {failing: 1/1726, ulp: inf, at: [-2356879649015935.5], not_run: 146, left_out: gJM}
  elu:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 1/782, ulp: 379000, at: [-14.194758415222168], where: Aww}
        float32/values/binades: {failing: 366/12288, ulp: 1.53e+06, at: [-2.1676406447568297e-07], where: ABc+vxev1pSU5/QSqOiYEiAp50Y5ggY, bits: 2866}
        float32/values/dense: {failing: 2722/16384, ulp: 16600, at: [-2.947463326563593e-05], where: AApI8VyoslfCUj3JNXTNWRaFXJaJSpaFddpx6c8iNJLUl9IW6GS6lfk6KnZdPKqe17S6RUkSRak/qiuRerVK1rZJtEL7a8nIne1p66kV62SKSi5JkITiUJWrkiYmWvpEie4lKSaOZE5bQiXmlkiaiKqk0I+EJU4mIlh3lhyTvl0Pln7uSTuaJppAljeSo2NhKC2LhDnhqK4alhWMhm4jj5biZouSaAqp9AR4GqAbKA3YBjQ, bits: 12754}
        float32/values/everyday: {failing: 3/4096, ulp: 117, at: [-0.0035291851963847876], where: AD/6, bits: 5}
        float32/values/small: {failing: 1252/2048, ulp: 1.51e+06, at: [-1.0854202514565259e-07], where: AOfWzLG1U/LC7X7onr6rSp5Xoi6r79FhCkKruSPjIyIrtH55oyaDGeCGBDguggggg9gCLmFhIXC4WBuFg, bits: 10013}
        float64/gradients/reverse-x-wide: {failing: 3/782, ulp: 8.12e+13, at: [-33.11554981915636], where: Aws, bits: 32}
        float64/values/binades: {failing: 131/12288, ulp: 4.67e+14, at: [-4.210971733990501e-16], where: ABecB+tw, bits: 2970}
        float64/values/dense: {failing: 2630/16384, ulp: 16400, at: [-1.989658572934352e-05], where: AApTwGjB7SbXJ/LxGia/rfVOI51SJK9UqSvV9IlpqQjm9LX98lpLrS5PtaXLyE5m5ialT0R7WSozrku6iJ5GaSkNVLq/iEq60dF4iS0qWXukSKtpalu4yEqqa0omFIiSC3li5YuIgt5rhmMgggniYmF5o+GOLjoTjIJoH6CiMjpZII4iDmDWG4F2B5gImeMgIKCKCeAmYBaw, bits: 12201}
        float64/values/everyday: {failing: 2/4096, ulp: 473, at: [-0.0005154767830877205], where: ABAB}
        float64/values/small: {failing: 1506/2048, ulp: 3.27e+07, at: [-1.2950652022046447e-08], where: AO9HwWpbLWsiTyIpO9pdIiiKqp9riJWFJopkkSmq5ZpIteOjKQyo6OhCAqobgR4HqAMQ, bits: 14903}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 1/782, ulp: 2.1e+06, at: [-16.481647491455078], where: AwQ}
        float32/values/binades: {failing: 45/12288, ulp: 8.05e+06, at: [-3.10312735507523e-08], where: ABn5OjHMEDBM}
        float32/values/small: {failing: 157/2048, ulp: 8.36e+06, at: [-2.9913557852978556e-08], where: ADSTCwkLhcLA3CwEM}
        float64/values/binades: {failing: 6/12288, ulp: 3.57e+15, at: [-6.710786041524071e-17], where: ABiZbo}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/gradients/second-x-wide: {failing: 81/782, ulp: inf, at: [100.87992095947266], where: AFfAUQ}
        float64/gradients/second-x-wide: {failing: 74/782, ulp: inf, at: [711.015890019599], where: AFigSg}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 11/782, ulp: 1.62e+07, at: [-60.747745513916016], where: Aqiw}
        float32/values/binades: {failing: 2241/12288, ulp: 1.68e+07, at: [-5.6814077639515126e-14], where: ABqEACME}
        float32/values/small: {failing: 121/2048, ulp: 1.68e+07, at: [-1.4855937813251785e-08], where: ADxAHk}
        float64/gradients/reverse-x-wide: {failing: 20/782, ulp: 8.97e+15, at: [-614.5384485109302], where: AmhQ}
        float64/values/binades: {failing: 2835/12288, ulp: 9.01e+15, at: [-1.085170409863096e-165], where: ABisACxM}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 8.39e+06, at: [-1.1754943508222875e-38], where: P}
        float32/values/binades: {failing: 421/12288, ulp: 8.17e+06, at: [-1.1444782908726149e-38], where: AAsBgGQ}
        float64/edges/specials: {failing: 1/19, ulp: 4.51e+15, at: [-2.2250738585072014e-308], where: P}
        float64/values/binades: {failing: 140/12288, ulp: 3.57e+15, at: [-1.761874770672498e-308], where: AAu0gIk}
  erf:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: 22.6, at: [1.1754943508222875e-38]}
        float32/values/binades: {failing: 26/12288, ulp: 34.7, at: [-1.3217716936177622e-38], where: AAr/wAgD, bits: 2}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 507/12288, ulp: 35.4, at: [-1.9253448536252976e-39], where: AAsE8ITyQis8EstIYlCkkMzWnCENoI1CXDksbFIcgQFAaxQQIfFQXXGLcORCDElTTwrEokXLfHxEIQrU1xsTw}
  erfinv:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 711/12288, ulp: 1.59e+06, at: [-6.596605572894987e-08], where: ABdghBad1RYqOu5IBAJmcxx5gAK3Rggcx0aA5555WPj5ZVlSp9NM, bits: 5731}
        float32/values/dense: {failing: 7300/12288, ulp: 57800, at: [1.6867807062226348e-05], where: ABSFqvT2lq3r6fSI31pZS/8lXp0ycsqUhClV6Ta+vol3XRJKdp0t3yLk5SdaqtrkrvZKV+rplUiJKrkqSZGJ5p50ISnt+SRGrkSiEKIqbk6WqWXQgiqkLpuKISqtNqWEu7qpflIom6j7SeaIvi6nidGiImLqpJoi4+EIWqIQ2JgoRIhObniprknQuWS0k+MuEIO0FbhiEYmNhaJioyeCC4JYLIJo+EYSQb+F4LYmoT6gnhSEJYEWEIFGFIOYDGhCBJgM+FIag2gFQgBSqBGgF/hqCGBvgEkgdoL4agwg1gnkhODaBSgVYYhGaWWE5YyG+EYQj6lkmlkhSCS4TRo24YhCPkqoTqFomFZ0WKiJJfuG5oYjIqWWSIkqo6kbnlVDKeKRUeIkhC4QlRJJbKpV5Eavak0eakaXkhKfVdZEoQkal5k05E5Ek2oqbTQiaVEnpH57qpOklqpk1vqJr+lst0rJe9kdSpyNW0nbVORdtfb1JnVdyL00tyIhNS6pUlvTPVUiaIqWkxrp8QqLZCfboU+s6, bits: 35703}
        float32/values/everyday: {failing: 67/4096, ulp: 711, at: [-0.0001489636633777991], where: AD91EIo1CF3ST, bits: 84}
        float32/values/near-the-ends: {failing: 156/2048, ulp: 159000, at: [0.9999998211860657], where: ACO6LU39rMl3/PIlatNb+RUlLTImyJSIn/U1cuTFb32TWi7kSoilN022qRCozHC, bits: 1002}
        float32/values/tails: {failing: 736/4096, ulp: 159000, at: [0.9999998211860657], where: ABXz1IpKaroqVOm+6uT1apFqjC8qMqfzOYlta1f/r0ZLvJUqXT0rSfsyJ7kVa65ey+mSsttS2VfiftK5U1vqlJTqqellRdE4iuqVJ73mSfUlVlZLVk9Gr8n6SWjr90qvIlq/3+qunSVL6SVJ0rVummVLddURtt00kQibtbSInZWQhCFK2U5ilKY7OUxxBSijCRg8JhEIBMLhcEAMg, bits: 4871}
        float64/values/binades: {failing: 268/12288, ulp: 6.64e+14, at: [-3.6996978231449415e-16], where: ABeeB9kAAuw4CBS, bits: 6000}
        float64/values/dense: {failing: 7333/12288, ulp: 58000, at: [1.7169136430461354e-05], where: ABR//K2nJtcmlbemiydSJ2qyFMnyN1Le80uvSbRVelWlmSMrfX/PL77X/7yXUqRikZCJE3GJdGqaSmudaqJSRpalerSWaatZFq5JJaiOW+tHZK7ZUL5JOWeTpKT9FuRLkviOJ+pfeJk+aPn4iaLQzkRJYIFSliZpZIjiULqJQi4RlhWSLqTnnjbjGbmuKkqMi4TqFp4qELqSoZuE4X4UgyioqEah2Fk4FKWeLTmiIyJghkgmklRYFCDOFYIYMIMYRmgKeLgkmgMGAtINYNIiAlYAQngG1gJuA+4ESA2oOagigmgXZ4GCBOgXYYhaI4RiIE6EoLquep5+FZOCSPuSIgqmkklqSJln5bnqJnhWC6IgmhCeIkkYyGUpalikHJ4pZoQhK5ajONhu5k5YyWeLmljJJLqWSZFib0SIiNCG5Ju5VlR7k3YqSpJEpPWrqWUpa7SmkuROM+ppNP+nkdE43tEi9lRNoip/U/LVtKk92iPr0styJRKVUne66tJIpZLEqnNVWv96fSQlJIrWlI3XfaJ6IqT+6RaVEqT9cAEXs, bits: 35679}
        float64/values/everyday: {failing: 40/4096, ulp: 1820, at: [0.00030402688197417316], where: AD+JJP6pHN, bits: 75}
        float64/values/near-the-ends: {failing: 245/2048, ulp: 2.78e+13, at: [0.9999999999999997], where: ACFlJdqRvpeyaX0QxN1kEe7aRk+y6pVtZCSJKqVFrX1KXryK2p09IjSpYlOISvZTNK77XRN/k7JrpauTWtksp, bits: 5117}
        float64/values/tails: {failing: 904/4096, ulp: 2.78e+13, at: [0.9999999999999997], where: ABKq01iFJ0r2VL5vtXkrZLqlfSpVVkSy9HdJfLJMkiSX9adOclKUtLrTSddNKS/ikqkradVWkRfbv9/3atVftdapSrTWr5Wkl5r7y3/ohUQiLIkZKitbRmRtZb8y9JGRKLZEqUq9u0lXquiUiyUmnkXSa/6/vJtsRRGtbMsRaGqvZPc17X0lL1+SXlchEqMmSl2lmftJ1XSbk8mq+/bXRsvu7SpV0S77SSr93SPSpET5HtFSunIuT3pZ6XpCkV2t7rqvRCUlVr1fZZldubRZEt3kXrXNXyCXTtq8jTTbRLTMzHEHOcYEAiFQ, bits: 18324}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 89/12288, ulp: 1.49e+07, at: [-2.9931840117569664e-08], where: ABn5MzmOPMFAAKyYTMEDmOjQ}
        float64/values/binades: {failing: 10/12288, ulp: 7.17e+15, at: [-6.120123922625825e-17], where: ABiZIUAC6y8}
    missing-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 8/19, ulp: inf, at: [2.0], where: kFE}
        float32/edges/table: {failing: 4/9, ulp: inf, at: [1.2000000476837158], where: oi}
        float32/values/binades: {failing: 5678/12288, ulp: inf, at: [1.219139814376831], where: gAsXAAzpAAsX}
        float32/values/near-the-ends: {failing: 1009/2048, ulp: inf, at: [1.046194314956665], where: gCAwAgeAe4}
        float64/edges/specials: {failing: 8/19, ulp: inf, at: [2.0], where: kFE}
        float64/edges/table: {failing: 4/9, ulp: inf, at: [1.2], where: oi}
        float64/values/binades: {failing: 5998/12288, ulp: inf, at: [1.6842202905117467], where: gAu3AAxJAAu3}
        float64/values/near-the-ends: {failing: 1049/2048, ulp: inf, at: [1.0009505337145568], where: gCFAB84AgU}
    spurious-inf:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 2/776, ulp: inf, at: [0.9999999403953552], where: AGDo}
        float32/values/near-the-ends: {failing: 14/2048, ulp: inf, at: [0.9999999403953552], where: AC5I4}
        float64/values/near-the-ends: {failing: 8/2048, ulp: inf, at: [0.9999999999999999], where: AC8Qg}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 4495/12288, ulp: 1.68e+07, at: [-3.645870896014568e-27], where: ABqGACLwAICAAjT}
        float64/values/binades: {failing: 5673/12288, ulp: 9.01e+15, at: [-1.77960031469802e-30], where: ABisACxMAmAALFg}
    sign-of-zero:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float32/edges/table: {failing: 1/9, ulp: inf, at: [-0.0], where: L}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float64/edges/table: {failing: 1/9, ulp: inf, at: [-0.0], where: L}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: 7.44e+06, at: [1.1754943508222875e-38], where: PJ}
        float32/values/binades: {failing: 842/12288, ulp: 8.34e+06, at: [-1.3174135152638656e-38], where: AAr/gGPAcwBjw}
        float64/edges/specials: {failing: 2/19, ulp: 4e+15, at: [2.2250738585072014e-308], where: PJ}
        float64/values/binades: {failing: 280/12288, ulp: 3.56e+15, at: [1.979818523395133e-308], where: AAu0gIkPAIk}
  exp:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/values/last-stretch: {failing: 16/2048, ulp: 185000, at: [-88.815185546875], where: AEQB, bits: 235}
        float64/values/last-stretch: {failing: 10/2048, ulp: 9.26e+13, at: [-709.869871890114], where: AFdCg, bits: 436}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float16/values/exhaustive: {failing: 215/63488, ulp: 2050, at: [-53.375], where: AAURIDM}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [-inf], where: o}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float32/values/binades: {failing: 2696/12288, ulp: 2.1e+06, at: [-140.34910583496094], where: gAqI}
        float32/values/dense: {failing: 1617/16384, ulp: 2.1e+06, at: [-127.35689544677734], where: gBlE}
        float32/values/large: {failing: 217/2048, ulp: 2.1e+06, at: [-109.99860382080078], where: gNk}
        float32/values/last-stretch: {failing: 543/2048, ulp: 2.02e+06, at: [-91.99534606933594], where: gCHw}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [-inf], where: o}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float64/values/binades: {failing: 2971/12288, ulp: 1.13e+15, at: [-942.758236386446], where: gAub}
        float64/values/dense: {failing: 740/16384, ulp: 1.13e+15, at: [-978.0552832826531], where: gC5}
        float64/values/large: {failing: 69/2048, ulp: 1.13e+15, at: [-755.173913189049], where: gRQ}
        float64/values/last-stretch: {failing: 697/2048, ulp: 1.13e+15, at: [-715.9934075362594], where: gCuQ}
  expit:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 6/1040, ulp: 211000, at: [14.015823364257812], where: AFac, bits: 3}
        float32/gradients/second-x-wide: {failing: 41/1040, ulp: 373000, at: [9.819157185120275e-07], where: AN5n0wPQ3wLv, bits: 83}
        float64/gradients/reverse-x-wide: {failing: 6/1040, ulp: 5.75e+14, at: [36.13248582735778], where: AFYF, bits: 52}
        float64/gradients/second-x-wide: {failing: 9/1040, ulp: 5.75e+14, at: [36.13248582735778], where: AOPAQMDMU, bits: 75}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 3/1040, ulp: 9.32e+06, at: [16.40496253967285], where: AFbs}
        float32/gradients/second-x-wide: {failing: 4/1040, ulp: 1.03e+07, at: [1.4132554326806712e-07], where: AEiwOL}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 98/1040, ulp: 1.68e+07, at: [34.37378692626953], where: AFdAYQ}
        float32/gradients/second-x-wide: {failing: 187/1040, ulp: 1.68e+07, at: [-4.405411474577108e-24], where: AOYCwEQKwOoGE}
        float64/gradients/reverse-x-wide: {failing: 136/1040, ulp: 9e+15, at: [324.79922485434514], where: AFagIg}
        float64/gradients/second-x-wide: {failing: 254/1040, ulp: 9e+15, at: [324.79922485434514], where: AOQDsWDsDYAi}
    subnormal:
      seen: paddle 3.3.1
      cells:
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
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 5/991, ulp: 1.38e+06, at: [-15.04712200164795], where: AKzk, bits: 19}
        float64/gradients/reverse-x-wide: {failing: 6/996, ulp: 5.92e+14, at: [-35.13075407319603], where: AK2Y, bits: 61}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 4/991, ulp: 1.88e+07, at: [-17.163949966430664], where: AKs8}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 96/991, ulp: 1.64e+07, at: [-77.37217712402344], where: Ae4F8}
        float64/gradients/reverse-x-wide: {failing: 132/996, ulp: 8.97e+15, at: [-443.33108275384967], where: Aa4CE}
  gammainc:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 3/361, ulp: 52, at: [1.1754943508222875e-38, 0.5], where: Ac/w, bits: 5}
        float32/values/binades: {failing: 400/4096, ulp: 83500, at: [0.18625687062740326, 1.0774776821897064e-30], where: AJii92v1VSSSTJoHtMhEtSu1SWvp2tQdJZuyFqtSa5lRAf6ZF2XSWT1u5EnJB7EoIITUTwOEe1wM9QCDQPPAEpVCk, bits: 247}
        float32/values/everyday: {failing: 125/2048, ulp: 1.09e+06, at: [22.87356948852539, 5.741214752197266], where: ACL/wLAj9+gJ6jrAqUkEsCcpUfUCnIkUCm5loCnqQDSQDCw, bits: 621}
        float32/values/medium: {failing: 26/2048, ulp: 1.32e+06, at: [51.131187438964844, 22.234535217285156], where: AX8ARtAX0C7cAjqAtc, bits: 16}
        float32/values/ridge: {failing: 777/2048, ulp: 1.62e+06, at: [1058384.625, 1058384.25], where: ALtDM3XJUMRFS6EVXcyUhKJpK/pX/IvMvL1pssWlX8lfpLeRq/ZKbZk3Tq2daqacxdE2pebi5uKl5rbi4ZREROSaKqrQnheaSEorTvTibk4q5IiSHq7uaWe7lkqeo/klTRYm0++97pqpVInZDrpVSNmPTMR67fJ2ndcsbCaxMkRLERU8K3EXCERE3C0KQtcRAQkLQIEkHM, bits: 2459}
        float32/values/tiny-a: {failing: 369/1024, ulp: 118, at: [1.4948130971962517e-36, 0.6939285397529602], where: rZau7uWdofRHaUlqriGcQmVEk6V3eYIXIIuvSpO0rHNpMnNX0krCj1V8lUtwzJo0ifZMRDfMlEXoqCXL+i/wjCTfLJJUQhUISyVHVJ, bits: 382}
        float64/edges/specials: {failing: 3/361, ulp: 124, at: [2.2250738585072014e-308, 2.2250738585072014e-308], where: Ac/w, bits: 9}
        float64/values/binades: {failing: 817/4096, ulp: 385, at: [3.189189461577826e-264, 0.3926251330646547], where: UWlFSRFyrPAguNlhFOdBXBiFOEYyQCOEomKhICKJi7miKhKSW6BeRZER5ZE6RJk5wfGVallpru5e7tESBoKbTl6S0atdKpMHQSkSrmqpbQsHgzu0IuuuozAgES1+LqUha+nwIOT9NL6yUmlRFSUCLJXpZK1ROtKQrVQdPVS//MhG0wJfUjfaJ/xMkCrrHQTw, bits: 1617}
        float64/values/everyday: {failing: 268/2048, ulp: 5.62e+14, at: [8.835257997938138, 0.07215123461079244], where: ACL5aAqjpAJQeosGwLgYK4KQeKF0wJ2/QVAm1YwCk4RAtDQ, bits: 3663}
        float64/values/huge-ridge: {failing: 138/1024, ulp: 1.57e+12, at: [25176259051.395424, 25176256122.135017], where: g3gxjYuRG, bits: 1909}
        float64/values/large: {failing: 9/2048, ulp: 6.65e+14, at: [521.4545119426925, 358.0316385870442], where: cAeJAJDAYUBjwF7AzQ, bits: 37}
        float64/values/medium: {failing: 45/2048, ulp: 7.92e+14, at: [84.23840880765214, 29.998732409081068], where: AEaIC/AsMC9AuUgLsC8wLtQLcC6gL6AtkJAqrAuKgMDAsc, bits: 186}
        float64/values/ridge: {failing: 1340/2048, ulp: 4.45e+14, at: [59746016.720170096, 59684165.25188567], where: AJrFyREXWxcskTE81REI3yXprLVc6XKsuiJKuV69Y5qtZNaaPyJdyJuL6eu6RC5E5bvbqe04iMqkMyMv4ybquWeekLidD064mEaZfqNu4uIvjUNmII6i425ajZeESGlikeqj+InheWaoi7mjaTq45klqJq57quS7ivjGJuIumSWK6uSqri2po3uIkTnupKqVO165oip0p0tUWvu41DK0WJ0brl6ptFVCK00qkpLikatUrmiJpFl4my26mpKVOFem9rTpe2llREkuIlnpE, bits: 7392}
        float64/values/tiny-a: {failing: 617/1024, ulp: 466, at: [1.3922065282708176e-274, 1.498491479444372e-06], where: iJ7uJnloaFITiB7jEoiSSSTGkQmIqJiAm4jkQpDQiaRlhBCMIJcm0abqOGmknqXqpEwk7kuk55ZaCISJkTRJAsjavROuIoMaJ1ZG11RQj8h6mXkWwrJJrLd6IkgrW1InIXenrx1xUklxdw, bits: 1381}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 1/4096, ulp: 1.87e+06, at: [0.17590712010860443, 8.75161337715564e-40], where: ABBL}
        float32/values/everyday: {failing: 14/2048, ulp: 6.76e+06, at: [4.758869647979736, 0.06917200982570648], where: ACjVQNd3AvyTQF/FQGH3Axw}
        float32/values/medium: {failing: 21/2048, ulp: 7.54e+06, at: [50.26136779785156, 20.81258773803711], where: AX0BdQF9wLMC/AXrAvwKyAzwF1A0wMUCnAzwLkC6g}
        float32/values/ridge: {failing: 442/2048, ulp: 1.86e+40, at: [73388448.0, 73393104.0], where: ACTcJckUgpcsulNyzeklzJV0qprElEOiPJf5G2i10pUrrRNbVKyJKWVHtLSpqkW8nJva1u02u/OlRbStK7sikRapKuk+RKpbkVP0uSbm3qeIykWmqVF4i5XWZJZU7qRFrkEpIu5H9Vm2S1JyeZ0cqom7S66XUklew}
        float64/values/everyday: {failing: 5/2048, ulp: 3.92e+15, at: [13.813045901766227, 0.412564963066421], where: AC6cDdAzQOkBnQ}
        float64/values/large: {failing: 2/2048, ulp: 2.04e+15, at: [9502.31238621809, 8728.177937896977], where: ADy/}
        float64/values/medium: {failing: 8/2048, ulp: 3.24e+15, at: [81.31687933294, 27.43806940102236], where: AGnQF9AEcwLbUAjk}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 10/361, ulp: inf, at: [1.0, inf], where: AeiBIgSIOfw}
        float32/edges/table: {failing: 3/77, ulp: inf, at: [1.0, inf], where: AlM}
        float32/gradients/reverse-x-core: {failing: 422/1536, ulp: inf, at: [92.6337890625, 3.5809483528137207], where: ACGMtaVJ8+pWrrFASoBQg}
        float32/gradients/reverse-x-wide: {failing: 52/552, ulp: inf, at: [51197376.0, 5531.99365234375], where: ANiRL8EAWD4V}
        float64/edges/specials: {failing: 12/361, ulp: inf, at: [1.0, inf], where: AeiBIgQ7Dn8}
        float64/edges/table: {failing: 3/77, ulp: inf, at: [1.0, inf], where: AlM}
        float64/gradients/reverse-x-core: {failing: 256/1536, ulp: inf, at: [143.91192234078292, 948.403558427937], where: ACgIB}
        float64/gradients/reverse-x-wide: {failing: 64/552, ulp: inf, at: [9.951589961870228e+17, 1117096455404801.5], where: ANWEaD4XDwW}
        float64/values/binades: {failing: 6/4096, ulp: inf, at: [2.0968696893301277e+306, 1.1327613715927668e+103], where: AB+pHSIsV}
    spurious-inf:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-core: {failing: 23/1536, ulp: inf, at: [28.512075424194336, 26.953784942626953], where: ACC1QSXT2q1K1db}
        float32/values/ridge: {failing: 4/2048, ulp: inf, at: [85860384.0, 85860432.0], where: AD8cTF3}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 3/361, ulp: 9.47e+06, at: [0.5, 1.1754943508222875e-38], where: AYEXDc}
        float32/edges/table: {failing: 2/77, ulp: 8.39e+06, at: [0.0, 1.0], where: AkSQ}
        float32/values/binades: {failing: 14/4096, ulp: 1.66e+07, at: [4.860262393951416, 3.393645897631359e-07], where: ABBvxMDnfNd/LUBBQ}
        float32/values/everyday: {failing: 275/2048, ulp: 1.68e+07, at: [28.17342758178711, 4.619149684906006], where: ACjOpFAohP3AhB6hEGYLZEgT9ArJBd9E0CLAgLgk7Aj4bw}
        float32/values/medium: {failing: 82/2048, ulp: 1.66e+07, at: [12.213587760925293, 1.1982684135437012], where: AXiAXXAuIC3rAsIC6wMTAroC6QCvAxHAsiAK7AylwK/mwJQgDETAsFAsl}
        float32/values/ridge: {failing: 57/2048, ulp: 1.68e+07, at: [27444470.0, 27444466.0], where: AEYQLkLQnDUL8BIQTQXwlFQJEGUDDcH8NQMsKxMF0LwcxkFkC3BNBpCsI8q1FRdwhSJNClodCFSRNIiGQ}
        float64/edges/specials: {failing: 3/361, ulp: 5.09e+15, at: [0.5, 2.2250738585072014e-308], where: AYEXDc}
        float64/edges/table: {failing: 2/77, ulp: 4.51e+15, at: [0.0, 1.0], where: AkSQ}
        float64/values/binades: {failing: 4/4096, ulp: 8.48e+15, at: [0.6005600862068097, 1.8444394825158355e-44], where: ABATD0RU}
        float64/values/everyday: {failing: 236/2048, ulp: 8.99e+15, at: [11.602472999374402, 0.08382195789626427], where: AC61wKoQAmhy9+gZAwpIEwOHBCBJ}
        float64/values/large: {failing: 25/2048, ulp: 8.96e+15, at: [9590.97754852856, 8701.344668680747], where: APJAvQMUDHAuwMEDDAyICvAwwL6Ay6AuMC8gLacBgQ}
        float64/values/medium: {failing: 141/2048, ulp: 9.01e+15, at: [97.0243399969653, 23.865703121019678], where: AOmgLZALIgCugLrAtsCyIArCgLAjAoCwK4kCuKAqnAqnAqDwK2NAkhE}
        float64/values/ridge: {failing: 65/2048, ulp: 9.01e+15, at: [781153.2088368033, 753929.2837301858], where: AEwQIcCPCcRCcFKDEEcPQ1BRDEMxsZGywpzQdQXxEOXDcksZD8GcZSLCEMQhBzPFxcLRUKRMNQjNBfC8RUEcFc8KwIEI3ER9w}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [1.401298464324817e-45, inf], where: AX8dC8E8}
        float32/values/binades: {failing: 42/4096, ulp: 1.34e+07, at: [0.45729079842567444, 1.5750594739010944e-42], where: A0QJE0kiV2nG1JUCNPHyXzTRUANU3AREGE}
        float32/values/everyday: {failing: 21/2048, ulp: 4.9e+06, at: [38.26305389404297, 1.5838663578033447], where: ADR2gLiNMgL0lcDN0r}
        float32/values/ridge: {failing: 4/2048, ulp: 6.13e+06, at: [3737906.5, 3712878.5], where: ACv8BuQGHASE}
        float64/edges/specials: {failing: 6/361, ulp: inf, at: [5e-324, inf], where: AXNVHQvBP}
        float64/values/binades: {failing: 53/4096, ulp: 4.51e+15, at: [3.5517724e-315, 0.0001240808129141701], where: 4tK5pIi71ns}
        float64/values/ridge: {failing: 2/2048, ulp: 9.63e+13, at: [20670.472752263733, 15722.380067826321], where: AHUwB/M}
    hang:
      seen: paddle 3.3.1
      cells:
        float64/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [8.59285530998208e+29, 8.59285511704758e+29], not_run: 879, left_out: ASIA3}
  gammaincc:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 117/4096, ulp: 1.17e+06, at: [5.334319652661179e-08, 1.9032798526832753e-27], where: ADV8DYonuohCIipeloHWMReoiaSMAQUn, bits: 1005}
        float32/values/everyday: {failing: 23/2048, ulp: 115, at: [0.056872639805078506, 0.6272268891334534], where: C0yAY0, bits: 6}
        float32/values/huge-ridge: {failing: 1/1024, ulp: 459, at: [105176544.0, 105135168.0], where: U}
        float32/values/ridge: {failing: 859/2048, ulp: 1.66e+06, at: [372601.375, 372601.40625], where: AIP3CcLWsVNXE8nyoty0lFTe6qQsyd2styJoQ31aWlyfRVuq3RGR5MpdFzHtJkkojR60kS9Em7kL0bnkRuoiLuJ6mqLktqXv4lFuIqIpLpCJIYudZ6lni65ahWWZBmSJibmQj5biErib5KtFq6T24jTnyp+Iubqm2mmaqZORJVciRHuS6IxHJlVdXrF0lESMkklfMhfNDUPRMRNNEcEU0KXCkLQOMVBLBHCkDv, bits: 2753}
        float32/values/tiny-a: {failing: 95/1024, ulp: 870000, at: [1.0904151167778764e-05, 0.19527478516101837], where: AGlIifVRksIAiiQp5GuRJpOuMU, bits: 736}
        float64/edges/specials: {failing: 1/361, ulp: 20.6, at: [2.2250738585072014e-308, 1.0]}
        float64/values/binades: {failing: 42/4096, ulp: 3.9e+14, at: [1.7718303163373636e-16, 7.692771700286146e-79], where: AKDAIBACoCdXuy2tXTkSJAlyySxDaJU0, bits: 899}
        float64/values/everyday: {failing: 32/2048, ulp: 140, at: [0.07749289088234734, 0.8539406434996577], where: DdwMsC3w, bits: 7}
        float64/values/huge-ridge: {failing: 134/1024, ulp: 4e+12, at: [115276631205.02484, 115276631205.02612], where: gohieThGEOOll, bits: 1892}
        float64/values/ridge: {failing: 1434/2048, ulp: 3.67e+09, at: [75015633.93493754, 75015651.1263384], where: Ac0ejyIXoRzzpzR/tyzfJU8qpSJl+u+m/RpdKVVvvvJpu7RpKirrSTlk16nrqf7l5OSFFlKZHuemW5e5aQyNtFmqS6lqIuVie42WPQRil+WMmnIoQheMQi4RX+Kq5VSi0KiIiWap54I+aJibkhWSeFrlYqWFLkWdk5JpEJRJ5VnnuMqGKuepZCupUu49FSuNjL9limpJOuO6Rp5p4ir4j6rp7+0RLkiG6Li7rkk+pPRK4VR0qpFl/1q2EeuSI5MgmWT1qZ/uXulWpUq, bits: 7729}
        float64/values/tiny-a: {failing: 105/1024, ulp: 3.86e+14, at: [2.6127236679269253e-14, 0.4923073055800138], where: BvUFZqtQeEBqrSwIfB7A6oHe3A/cBbwKZ5E9ETruqs, bits: 882}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 5/361, ulp: inf, at: [0.0, 1.0], where: AYEXDXw}
        float32/edges/table: {failing: 2/77, ulp: inf, at: [0.0, 1.0], where: AkSQ}
        float32/values/binades: {failing: 808/4096, ulp: 9.04e+37, at: [4.915206824892214e-38, 2.6318146410631016e-05], where: AJdnu70RFmVpNaqwcgTQZAQQeiYKEGwYA8oH4dlgloGYEoGgEYHILYQAgGggggsGYZhGNAiqJl4uG0wIET3UQhERESLR}
        float32/values/huge-ridge: {failing: 8/1024, ulp: 8.16e+30, at: [149734592.0, 149734592.0], where: 003}
        float32/values/ridge: {failing: 475/2048, ulp: 1.15e+41, at: [85325064.0, 85325064.0], where: ACTfGTQhHRURIi2hNIvIkid3K8ZInpLkyqur1qn6e+pCPqRfbZpHkfWyOaRCKfmQipZVkVE0iHn5Ky0p5buaqekpHR/S5Vp0SRriF+TurWSJnmrVZLnrq8m6k9NCUrWvm+luq6tadu6NqtGtdJy5o7Vv6qw}
        float32/values/tiny-a: {failing: 646/1024, ulp: 2.47e+39, at: [2.652638374788378e-38, 0.63726806640625], where: jofCRYKggeCYJBqOC4NBgL6HAvCIfuERYI4oJBOHxoMR5YUnkDIbhcaJWk+qjJaBh}
        float64/edges/specials: {failing: 5/361, ulp: inf, at: [0.0, 1.0], where: AYEXDXw}
        float64/edges/table: {failing: 2/77, ulp: inf, at: [0.0, 1.0], where: AkSQ}
        float64/values/binades: {failing: 975/4096, ulp: 1e+308, at: [8.288346892425373e-308, 5.444544978471203e-15], where: Fpddo6IhFc8CEBGB0D4CEDsCKD8CCD4CEEYNQcgRgdATQZgkh4HoEgHAEQHgEACAeMgwB2C+KAkPT3ZbWrpyJE}
        float64/values/tiny-a: {failing: 728/1024, ulp: 1e+308, at: [1.955662595810376e-307, 0.10818965984489758], where: g2FAlDYMR4KgsCGFRINRYNBgLgkCwKAxHgzGgvCIMhwLQmLggCk8kk6dd1U}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 10/361, ulp: inf, at: [1.0, inf], where: AeiBIgSIOfw}
        float32/edges/table: {failing: 3/77, ulp: inf, at: [1.0, inf], where: AlM}
        float32/gradients/reverse-x-core: {failing: 422/1536, ulp: inf, at: [51.09309768676758, 6.211918830871582], where: ACGdKlyZHX/I0jcwEuAUI}
        float32/gradients/reverse-x-wide: {failing: 53/552, ulp: inf, at: [6080.568359375, 3634539520.0], where: ANs6oEAWDgY}
        float64/edges/specials: {failing: 12/361, ulp: inf, at: [1.0, inf], where: AeiBIgQ7Dn8}
        float64/edges/table: {failing: 3/77, ulp: inf, at: [1.0, inf], where: AlM}
        float64/gradients/reverse-x-core: {failing: 256/1536, ulp: inf, at: [450.5779767795955, 552.913551336338], where: ACgIB}
        float64/gradients/reverse-x-wide: {failing: 63/552, ulp: inf, at: [6.2772434496707064e+29, 1.8684019175646431e+31], where: ANdQ4OBoPBY}
        float64/values/binades: {failing: 7/4096, ulp: inf, at: [1.0192830112763701e+306, 1.462883589802742e+81], where: AB+dLwnFz8}
    spurious-inf:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-core: {failing: 28/1536, ulp: inf, at: [30.571701049804688, 23.083980560302734], where: ACC+gR0lJ6/5Gkb}
        float32/values/huge-ridge: {failing: 3/1024, ulp: inf, at: [143705392.0, 143705392.0], where: Oiw}
        float32/values/ridge: {failing: 3/2048, ulp: inf, at: [60495892.0, 60495648.0], where: AD4MbDM}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 22/4096, ulp: 1.64e+07, at: [1.5191451652185606e-08, 2.781034646006427e-14], where: ALPAKVBQgEPAvSwSwCvwK0EEEECfCMCpEzxcNoDrP}
        float32/values/huge-ridge: {failing: 4/1024, ulp: 1.68e+07, at: [212663088.0, 212663088.0], where: cQl}
        float32/values/ridge: {failing: 3/2048, ulp: 1.49e+07, at: [84156600.0, 84265344.0], where: AD5EPV}
        float32/values/tiny-a: {failing: 14/1024, ulp: 1.6e+07, at: [9.79000205347802e-08, 5.4698863095836714e-05], where: HwbQIMClASkDfcH8F8DjCk8HEGE}
        float64/values/binades: {failing: 6/4096, ulp: 8.53e+15, at: [6.808713667914039e-42, 2.4051257407583225e-45], where: AGKQDJQDxRkBNQK8}
        float64/values/tiny-a: {failing: 3/1024, ulp: 8.07e+15, at: [4.142385721724546e-19, 0.00031105915934750094], where: AJFAE0wJM}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [1.401298464324817e-45, inf], where: AXNVHQ}
        float32/values/binades: {failing: 190/4096, ulp: 2.38e+44, at: [4.203895392974451e-45, 0.6665832996368408], where: gVk/AngSwaz3d6IizK0nVVc}
        float64/edges/specials: {failing: 6/361, ulp: inf, at: [5e-324, inf], where: AXNVHQQc}
        float64/values/binades: {failing: 50/4096, ulp: 1e+308, at: [4.60341602747965e-310, 0.001056742389045835], where: ikuu0dEQiueg}
        float64/values/ridge: {failing: 1/2048, ulp: 29.3, at: [27541422.9619807, 27743329.578031607]}
        float64/values/tiny-a: {failing: 1/1024, ulp: 805000, at: [1.6448308027843634e-281, 79.920012311529], where: AQE}
    hang:
      seen: paddle 3.3.1
      cells:
        float64/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [3.3305415530060965e+29, 3.3305415530060866e+29], not_run: 879, left_out: ASIA3}
  gelu:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 40/1038, ulp: 454000, at: [-5.872193336486816], where: AI9yeSU, bits: 18}
        float32/values/binades: {failing: 16/12288, ulp: 747000, at: [-5.2039289474487305], where: ABXGN, bits: 72}
        float32/values/dense: {failing: 191/16384, ulp: 1.16e+06, at: [-5.109104156494141], where: ABXaztpA0gRZZYimt05KGS1w, bits: 913}
        float32/values/everyday: {failing: 404/4096, ulp: 1.33e+06, at: [-5.106581687927246], where: AHUHCQgQdiICUgxQWjIuPhKZZJJF6eu2k0b8VJJEX, bits: 1999}
        float32/values/left-tail: {failing: 341/2048, ulp: 1.28e+06, at: [-5.105897903442383], where: ADMJxxzHQCUqGJZai46pZYViuk812iR0RP, bits: 1725}
        float64/gradients/reverse-x-wide: {failing: 227/1038, ulp: 1.06e+14, at: [-8.773110662100681], where: A1gOI, bits: 1996}
        float64/values/binades: {failing: 5/12288, ulp: 7.86e+13, at: [-8.075173778440261], where: ABdcQ, bits: 80}
        float64/values/dense: {failing: 375/16384, ulp: 8.24e+14, at: [-8.137308622605733], where: ABR/gEehaK+VGUmpNqhMs3, bits: 5171}
        float64/values/everyday: {failing: 996/4096, ulp: 7.13e+14, at: [-8.135702846750394], where: AK6QYYhUAM4hr4hqOtJD5pHlSqVdX6GIUhFo, bits: 16433}
        float64/values/left-tail: {failing: 272/2048, ulp: 6.17e+14, at: [-8.30047498439005], where: ADaadYDfqMkkuR1zw, bits: 4538}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 2/12288, ulp: 8.86e+06, at: [-5.505774974822998], where: ABXCg}
        float32/values/dense: {failing: 21/16384, ulp: 1.18e+07, at: [-5.543985843658447], where: ABXIJZ20g}
        float32/values/everyday: {failing: 55/4096, ulp: 1.24e+07, at: [-5.553378582000732], where: AHHhk4SECDsR}
        float32/values/left-tail: {failing: 42/2048, ulp: 1.23e+07, at: [-5.55261754989624], where: ADJoUOOOY6}
        float64/values/dense: {failing: 9/16384, ulp: 4.57e+15, at: [-8.370736488251966], where: ABRuIw}
        float64/values/everyday: {failing: 33/4096, ulp: 4.54e+15, at: [-8.37004131385049], where: AKcPIMMQq}
        float64/values/left-tail: {failing: 10/2048, ulp: 4.52e+15, at: [-8.369636628249687], where: ADZ5E6w}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
    spurious-inf:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 23/12288, ulp: 8.37e+06, at: [1.705242167658342e+38], where: AAX9QX}
        float32/values/largest: {failing: 170/256, ulp: 8.33e+06, at: [1.7135433522609245e+38], where: ArgKo}
        float64/values/binades: {failing: 3/12288, ulp: 4.25e+15, at: [9.501562275996967e+307], where: AAX/z}
        float64/values/largest: {failing: 171/256, ulp: 4.51e+15, at: [8.994058002267395e+307], where: ArAKs}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 27/12288, ulp: 1.62e+07, at: [-10.51251220703125], where: ABWMGw}
        float32/values/dense: {failing: 363/16384, ulp: 1.68e+07, at: [-9.613231658935547], where: ABLyAWs}
        float32/values/everyday: {failing: 910/4096, ulp: 1.68e+07, at: [-7.689403057098389], where: gDjg}
        float32/values/left-tail: {failing: 1296/2048, ulp: 1.68e+07, at: [-8.128000259399414], where: AJ6AFE}
        float64/values/binades: {failing: 5/12288, ulp: 7.76e+15, at: [-10.256123548408024], where: ABdSU}
        float64/values/dense: {failing: 635/16384, ulp: 9e+15, at: [-11.871821494095272], where: AD3gAns}
        float64/values/everyday: {failing: 333/4096, ulp: 8.98e+15, at: [-9.320344818751717], where: gFN}
        float64/values/left-tail: {failing: 1664/2048, ulp: 9.01e+15, at: [-10.37603111975261], where: AngBo}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 2/12288, ulp: 6e+06, at: [-13.171724319458008], where: ABWIg}
        float32/values/dense: {failing: 31/16384, ulp: 7.89e+06, at: [-13.1510009765625], where: ABK4HQ}
        float32/values/left-tail: {failing: 165/2048, ulp: 7.85e+06, at: [-13.151387214660645], where: AUICc}
        float64/values/dense: {failing: 9/16384, ulp: 3.45e+13, at: [-37.74516450547069], where: AD2Yk}
        float64/values/left-tail: {failing: 49/2048, ulp: 2.44e+15, at: [-37.6321607434644], where: D4M}
  gelu_tanh:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 560, at: [-3.0], where: c}
        float32/gradients/reverse-x-wide: {failing: 13/1038, ulp: 764000, at: [-4.591713905334473], where: AJovSw, bits: 13}
        float32/values/binades: {failing: 16/12288, ulp: 658000, at: [-4.743468761444092], where: ABXMN, bits: 74}
        float32/values/dense: {failing: 206/16384, ulp: 1.59e+06, at: [-4.6734619140625], where: ABZBpaSqBlqGkqTuX0u011CUb, bits: 903}
        float32/values/everyday: {failing: 371/4096, ulp: 1.36e+06, at: [-4.810135364532471], where: ACEzvf+RFtKB5ioeluoqEoi0eNkn/6j5ZFzeV9d6xE8VF9yQ, bits: 1835}
        float32/values/left-tail: {failing: 414/2048, ulp: 1.53e+06, at: [-4.567522048950195], where: ADFv9r1tUn7WpeAsIchOMkkk0RGnqEYmMiUI6pCv5U2lK813, bits: 2239}
        float64/gradients/reverse-x-wide: {failing: 17/1038, ulp: 2.03e+14, at: [-6.977224014573395], where: AJoP, bits: 125}
        float64/values/binades: {failing: 4/12288, ulp: 7.29e+12, at: [-6.683421105743194], where: ABdeQ, bits: 58}
        float64/values/dense: {failing: 325/16384, ulp: 5.75e+14, at: [-7.039014913667366], where: ABTyiAM2CiLiKbqZ6kUjU, bits: 4148}
        float64/values/everyday: {failing: 776/4096, ulp: 6.94e+14, at: [-7.025941836095304], where: AEkMS20AfmDOEo+CWJjZpovTml4rXprdFqwtGpQ, bits: 11804}
        float64/values/left-tail: {failing: 406/2048, ulp: 6.2e+14, at: [-7.151456143297574], where: ADIKIkoBMIZQiJ66TqdyIkIX, bits: 6192}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 3/1038, ulp: 3.14e+06, at: [-4.752556324005127], where: AJgw}
        float32/values/dense: {failing: 10/16384, ulp: 4.77e+06, at: [-4.8292975425720215], where: ABY8tLSVQ}
        float32/values/everyday: {failing: 19/4096, ulp: 4.56e+06, at: [-4.831945419311523], where: ACERHe/8iLaU}
        float32/values/left-tail: {failing: 29/2048, ulp: 4.59e+06, at: [-4.831614971160889], where: ADFT/tetqk/a1Lw}
        float64/gradients/reverse-x-wide: {failing: 2/1038, ulp: 3.07e+15, at: [-7.163619233272945], where: AJkg}
        float64/values/dense: {failing: 6/16384, ulp: 7.33e+15, at: [-7.192824507072887], where: ABTukQ}
        float64/values/everyday: {failing: 24/4096, ulp: 7.97e+15, at: [-7.198721135214048], where: AEfCmJba}
        float64/values/left-tail: {failing: 12/2048, ulp: 8e+15, at: [-7.199014778265716], where: ADHhURJQ}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float32/gradients/reverse-x-wide: {failing: 315/1038, ulp: inf, at: [3.814149541759602e+19], where: YdAFogEe}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float64/gradients/reverse-x-wide: {failing: 318/1038, ulp: inf, at: [8.17907553848825e+158], where: YfAFnAEf}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-core: {failing: 1/256, ulp: 8.98e+06, at: [-4.9106364250183105]}
        float32/gradients/reverse-x-wide: {failing: 175/1038, ulp: 1.68e+07, at: [-7.2606706619262695], where: AQACv}
        float32/values/binades: {failing: 24/12288, ulp: 1.61e+07, at: [-6.333019733428955], where: ABWcG}
        float32/values/dense: {failing: 310/16384, ulp: 1.68e+07, at: [-5.095545291900635], where: ABPQATY}
        float32/values/everyday: {failing: 1057/4096, ulp: 1.68e+07, at: [-9.5371732711792], where: gBCE}
        float32/values/left-tail: {failing: 1347/2048, ulp: 1.68e+07, at: [-4.994241237640381], where: Ac4AVD}
        float64/gradients/reverse-x-wide: {failing: 196/1038, ulp: 8.92e+15, at: [-10.19394734908563], where: A3AMQ}
        float64/values/binades: {failing: 4/12288, ulp: 6.95e+15, at: [-14.102486071437138], where: ABdWQ}
        float64/values/dense: {failing: 455/16384, ulp: 9.01e+15, at: [-19.22959765021312], where: ABFgAcc}
        float64/values/everyday: {failing: 573/4096, ulp: 8.98e+15, at: [-8.941058792718529], where: gCPQ}
        float64/values/left-tail: {failing: 1506/2048, ulp: 9.01e+15, at: [-19.55901022407548], where: AtABeI}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 1/12288, ulp: 88000, at: [-10.292488098144531], where: ABWb}
        float32/values/dense: {failing: 22/16384, ulp: 6.07e+06, at: [-10.114500045776367], where: ABOmFQ}
        float32/values/left-tail: {failing: 137/2048, ulp: 8.2e+06, at: [-10.101612091064453], where: AygII}
        float64/values/dense: {failing: 8/16384, ulp: 1.39e+15, at: [-21.188991853157848], where: ABFSc}
        float64/values/left-tail: {failing: 37/2048, ulp: 4.19e+15, at: [-21.177625361295718], where: BuCM}
  hypot:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float64/gradients/reverse-x-wide: {failing: 3/1524, ulp: 1.32e+14, at: [-4.428991789983259e-164, 3.954351677840863e-162], where: AE4oAvM, bits: 45}
        float64/gradients/reverse-y-wide: {failing: 3/1524, ulp: 1.84e+14, at: [-4.428991789983259e-164, 3.954351677840863e-162], where: AE4oAvM, bits: 47}
        float64/values/any-scale: {failing: 24/2048, ulp: 5.47e+14, at: [7.071429590995014e-163, 3.3390057509592166e-162], where: AF8cHIkAyCmBuU, bits: 518}
        float64/values/binades: {failing: 17/4096, ulp: 1.21e+14, at: [2.282281456733603e-162, -4.718979390733568e-236], where: AC4VySwHNAS0AhkDhAQUC3AQUZU6GI, bits: 453}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 132/361, ulp: inf, at: [1.0, inf], where: glkDhEQOERA4RGBUZkDhEQOERP///+VP////+w}
        float32/edges/table: {failing: 10/16, ulp: inf, at: [inf, 1.0], where: yF7}
        float32/gradients/reverse-x-wide: {failing: 311/1525, ulp: inf, at: [2.437689828954639e+21, -1.9550225734710693], where: gXXizKrSKFAI0BcQJRQIRQIzAINAiCgIZACBQI4fmkn4GE}
        float32/gradients/reverse-y-wide: {failing: 311/1525, ulp: inf, at: [2.437689828954639e+21, -1.9550225734710693], where: gXXizKrSKFAI0BcQJRQIRQIzAINAiCgIZACBQI4fmkn4GE}
        float32/values/any-scale: {failing: 533/2048, ulp: inf, at: [-1.0916451031155999e+18, 2.64009938190876e+19], where: gNz8SqgnAC6IJsRYDj}
        float32/values/binades: {failing: 1702/4096, ulp: inf, at: [7.739577576733855e+19, -0.24409082531929016], where: gGLmoji5KmQ1oqiZtYfAzB0DOGgMQZAxhwDQHwK4IALgeAzgkAvB4C6CQCyCMDuCADYGgLQIQM4XA1B4C0HAMwYAxAkAsgqAuB0DCGwMAJAMAIPjpa556RolFjfgGN}
        float32/values/overflow: {failing: 1024/1024, ulp: inf, at: [1.5398713663718324e+38, 1.1218198723538779e+38], where: gB}
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [nan, inf], where: BLAI/BCg}
        float64/edges/table: {failing: 4/16, ulp: inf, at: [inf, nan], where: Eoi}
    spurious-inf:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 78/1525, ulp: inf, at: [4.6311399729097574e-20, 2.2270359730762758e-20], where: AEBkFQRhILBIAjTjxQyc}
        float32/gradients/reverse-y-wide: {failing: 78/1525, ulp: inf, at: [4.6311399729097574e-20, 2.2270359730762758e-20], where: AEBkFQRhILBIAjTjxQyc}
        float64/gradients/reverse-x-wide: {failing: 68/1524, ulp: inf, at: [2.3305180812227884e-168, -5.8260025113225e-170], where: AEgBQcJlAIiEQkEAWQ}
        float64/gradients/reverse-y-wide: {failing: 68/1524, ulp: inf, at: [2.3305180812227884e-168, -5.8260025113225e-170], where: AEgBQcJlAIiEQkEAWQ}
        float64/values/any-scale: {failing: 511/2048, ulp: inf, at: [-4.6491415476137104e+154, 6.753168015270682e+152], where: YDaCwJgAuiCgLANc}
        float64/values/binades: {failing: 1759/4096, ulp: inf, at: [5.770336905122728e+160, -3803.5256136261637], where: gGQpDISgpngmAyAnAshoDICAC4CIDICADMGgLwfAwAmAsAjAyh0DACMC8HgMwWAzghAuAiAvB0DUFgMQIALoIQL4IwMAJAMIYAwB8DACmourkggi0LgGW}
        float64/values/overflow: {failing: 585/1024, ulp: inf, at: [6.397642584399309e+307, 5.504392261120315e+307], where: BBBy4oFgIFDYJQuCXCINBgNhIOmD0QDgUDAJgqCFAkBKG8EP4TsGi}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 4/361, ulp: 1.19e+07, at: [1.1754943508222875e-38, 1.1754943508222875e-38], where: A/xMCrEw}
        float32/values/any-scale: {failing: 494/2048, ulp: 1.68e+07, at: [-1.0307106827305265e-25, -5.071892212155065e-27], where: AF8YOqCABdR3pEgxs}
        float32/values/binades: {failing: 358/4096, ulp: 1.67e+07, at: [2.004768729255078e-28, 1.7394527471914217e-37], where: ACzzu0EgNoIgLYIgLATuPAxBMaEALwTEhICqENDwLIKgKYMwKPjJqlo}
        float64/edges/specials: {failing: 4/361, ulp: 6.37e+15, at: [2.2250738585072014e-308, 2.2250738585072014e-308], where: A/xMCrEw}
        float64/gradients/reverse-x-wide: {failing: 299/1524, ulp: 9e+15, at: [-9.776372782206955e+307, 1.0964755582364827e+308], where: gYpbYqlQbAiMAhMA6hAIXAIOQCKHTiKSR2Bb}
        float64/gradients/reverse-y-wide: {failing: 297/1524, ulp: 8.83e+15, at: [1.1776521453347821e+308, -1.0151503927504097e+308], where: gYpB7pUGwIjAIMQCEIAjoB6kAkEAhFAIKQCKHT0hikYN4Iw}
        float64/values/any-scale: {failing: 485/2048, ulp: 9e+15, at: [-2.8066963135780704e-219, -3.54633196595921e-220], where: AF9g5CYBdQ0Dc}
        float64/values/binades: {failing: 267/4096, ulp: 8.99e+15, at: [-1.1743888890902139e-184, -6.201959996977637e-234], where: AC2kRNHQLIcA4AhAogkA0DUEwK4LAKQfA1BkC6HgNEdc0}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 16/361, ulp: 8.39e+06, at: [1.401298464324817e-45, 1.1754943508222875e-38], where: AQC/UEDGMEn8}
        float32/values/binades: {failing: 27/4096, ulp: 6.05e+06, at: [8.465255233373935e-39, -2.2560905275629555e-43], where: ADmlwEINAQIkDvo}
        float32/values/subnormal: {failing: 510/512, ulp: 1.07e+07, at: [-1.1153562259273237e-38, -9.930771002423365e-39], where: gPupEA+w}
        float64/edges/specials: {failing: 16/361, ulp: 4.51e+15, at: [2.2250738585072014e-308, 0.0], where: AQC/UEDGMEn8}
        float64/values/binades: {failing: 2/4096, ulp: 2.68e+12, at: [-1.3214895204733e-311, -1.6963e-319], where: AD4i}
        float64/values/subnormal: {failing: 511/512, ulp: 4.41e+15, at: [1.395096e-317, 2.176957900071193e-308], where: gP1AEB}
  i0:
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
    spurious-inf:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 98/590, ulp: inf, at: [89.0958023071289], where: DQMgDcgw}
        float32/values/binades: {failing: 1/12288, ulp: inf, at: [90.35626220703125], where: AASvU}
        float32/values/dense: {failing: 29/16384, ulp: inf, at: [90.4789047241211], where: ADIg8ABmujg}
        float32/values/overflow: {failing: 1182/2048, ulp: inf, at: [90.84683990478516], where: A4gCTwBQQAk8}
        float64/gradients/reverse-x-wide: {failing: 123/612, ulp: inf, at: [712.4720796559106], where: C4PQDfA+}
        float64/values/dense: {failing: 6/16384, ulp: inf, at: [710.725321684147], where: AFxMAB0cM}
        float64/values/overflow: {failing: 1324/2048, ulp: inf, at: [710.4999428828594], where: ApAClgBGQApY}
  i0e:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 11/784, ulp: 930000, at: [1026425.625], where: AWqwDPUQ, bits: 29}
        float64/gradients/reverse-x-wide: {failing: 2/784, ulp: 2.8e+12, at: [738878279939579.1], where: AEpI, bits: 19}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 307/784, ulp: 7.26e+24, at: [2.658852874175127e+24], where: YS5ZLR4Ykiqh9KIjp+N0gDVO0EK6qLSuGbhEoX4mkrhQ}
        float64/gradients/reverse-x-wide: {failing: 1/784, ulp: 1.29e+15, at: [-1967424513201154.0], where: AX0}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 10/784, ulp: 1.5e+07, at: [5.845845975128535e+23], where: AT/G6ANXdo}
        float64/gradients/reverse-x-wide: {failing: 76/784, ulp: 8.97e+15, at: [2.5817923426024726e+46], where: ATIJQDLAm}
  i1:
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float32/gradients/reverse-x-wide: {failing: 97/590, ulp: inf, at: [90.21517181396484], where: DYLwDdAy}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float64/gradients/reverse-x-wide: {failing: 124/613, ulp: inf, at: [712.8678199051409], where: CwPgDfg+}
    spurious-inf:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 3/12288, ulp: inf, at: [89.35285186767578], where: ABUPAA14o}
        float32/values/dense: {failing: 30/16384, ulp: inf, at: [88.91875457763672], where: ADIg8ABmujw}
        float32/values/overflow: {failing: 1185/2048, ulp: inf, at: [90.3808822631836], where: A4ACUABQQAlE}
        float64/values/dense: {failing: 3/16384, ulp: inf, at: [712.215892585873], where: AFxIAB0dQ}
        float64/values/overflow: {failing: 1324/2048, ulp: inf, at: [712.8793751073067], where: ApAClgBGQApY}
    sign-of-zero:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
  i1e:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 11/784, ulp: 279000, at: [398046.09375], where: AW3AM7Ig, bits: 18}
        float64/gradients/reverse-x-wide: {failing: 3/784, ulp: 4.36e+14, at: [-781762689397387.5], where: AX0Aya, bits: 40}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 311/784, ulp: 7.26e+24, at: [-4.23908311718629e+24], where: YSRpIJkWuftBWolCYhFjJgDTtFuWMljNAhqa/4bmv5Lh}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 9/784, ulp: 1.59e+07, at: [8184290344960.0], where: ATaLGQDYItyw}
        float64/gradients/reverse-x-wide: {failing: 76/784, ulp: 8.95e+15, at: [1.7780189422754801e+174], where: ATAJgDLAm}
    sign-of-zero:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
  layer_norm:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/whole-x: {failing: 10/10, ulp: 8.82e+07, at: [], case: "(1, 3) with (3,) with (3,)", where: ig, bits: 127}
        float64/edges/one-nan: {failing: 4/6, ulp: 8710, at: [], case: "(2, 2) with (2,) with (2,)", where: T, bits: 12}
        float64/gradients/whole-weight: {failing: 4/10, ulp: 2120, at: [], case: "(3, 2) with (2,) with (2,)", where: yQ, bits: 5}
        float64/gradients/whole-x: {failing: 10/10, ulp: 4.74e+16, at: [], case: "(1, 2) with (2,) with (2,)", where: ig, bits: 417}
        float64/values/dense: {failing: 27/44, ulp: 3.7e+06, at: [], case: "(1, 2) with (2,) with (2,)", where: QTCZQ, bits: 101}
        float64/values/small: {failing: 6/7, ulp: 1.61e+08, at: [], case: "(1, 2) with (2,) with (2,)", where: Rg, bits: 120}
  log_expit:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 44/12288, ulp: 1.07e+06, at: [15.314559936523438], where: AASi7QuGg, bits: 286}
        float32/values/dense: {failing: 561/16384, ulp: 1.48e+06, at: [16.03413963317871], where: AAaU10T6lunryZiJKqkll7pGi0FIThGeK57grgENlZTFHG, bits: 3479}
        float32/values/everyday: {failing: 1201/4096, ulp: 16400, at: [9.775920867919922], where: ABami0qTk10ROirkfJJ0a6ye/1paoyZPieTRJYrQlU6k4yWaIktUSFobi6ioduVFk5JuSE7iZZ4UhGI4RlkjofgQYGGBhgIeAyw, bits: 5252}
        float32/values/large: {failing: 54/2048, ulp: 982000, at: [14.065657615661621], where: ACAIMNIr, bits: 643}
        float64/values/binades: {failing: 9/12288, ulp: 1.01e+12, at: [29.56072053848115], where: AASKIg, bits: 130}
        float64/values/dense: {failing: 920/16384, ulp: 7.87e+14, at: [34.74873391728477], where: AAaUbukTkf+ktcpU6+e5XnZauaMkjJbqJglghgngCYbSMg, bits: 13624}
        float64/values/everyday: {failing: 1188/4096, ulp: 16300, at: [9.723850974815676], where: ABan01y0m0ia039d5GuiK5KVEpEpUfLrqXRWuI7Zvk+67uaXnmuTqpqjpb4JkEYuW4q5ZouSEYIIVh6SKlgyghg1gmikAQeAuQ, bits: 5250}
        float64/values/large: {failing: 34/2048, ulp: 1.68e+14, at: [34.076715145461385], where: ACAIIg, bits: 907}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 2/12288, ulp: 4.01e+06, at: [16.214750289916992], where: AASoS}
        float32/values/dense: {failing: 39/16384, ulp: 8.37e+06, at: [16.632797241210938], where: AAbWMrKYo4w8}
        float32/values/large: {failing: 14/2048, ulp: 7.79e+06, at: [16.566043853759766], where: ACGOkVm}
        float64/values/binades: {failing: 1/12288, ulp: 1.14e+15, at: [35.485069922087], where: AASLM}
        float64/values/dense: {failing: 16/16384, ulp: 4.16e+15, at: [36.661533939852696], where: AAcElpGRw}
        float64/values/large: {failing: 2/2048, ulp: 1.79e+15, at: [35.70943471208976], where: ACEa}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float32/edges/table: {failing: 1/3, ulp: inf, at: [-inf], where: w}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float64/edges/table: {failing: 1/3, ulp: inf, at: [-inf], where: w}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 53/12288, ulp: 1.66e+07, at: [55.46281814575195], where: AASogNQ}
        float32/values/dense: {failing: 700/16384, ulp: 1.68e+07, at: [49.21452331542969], where: AAbdoArw}
        float32/values/large: {failing: 724/2048, ulp: 1.68e+07, at: [58.91771697998047], where: ACIoAtQ}
        float32/values/last-stretch: {failing: 228/2048, ulp: 1.68e+07, at: [86.64736938476562], where: ACAIDk}
        float64/values/binades: {failing: 12/12288, ulp: 8.47e+15, at: [109.57936918936963], where: AASLQw}
        float64/values/dense: {failing: 1250/16384, ulp: 9.01e+15, at: [212.7966838740105], where: AAcHYATi}
        float64/values/large: {failing: 917/2048, ulp: 9.01e+15, at: [436.68328098119827], where: ACEoA5U}
        float64/values/last-stretch: {failing: 159/2048, ulp: 8.97e+15, at: [707.0151045863373], where: ACAICf}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 4/12288, ulp: 934000, at: [89.531982421875], where: AASvJ}
        float32/values/dense: {failing: 59/16384, ulp: 7.88e+06, at: [87.39972686767578], where: AAc1IO}
        float32/values/large: {failing: 134/2048, ulp: 7.74e+06, at: [87.41704559326172], where: ADjIC}
        float32/values/last-stretch: {failing: 796/2048, ulp: 8.37e+06, at: [87.33907318115234], where: ACcoAxw}
        float64/values/binades: {failing: 1/12288, ulp: 104, at: [739.8047529842016], where: AASM0}
        float64/values/dense: {failing: 18/16384, ulp: 4.9e+14, at: [710.6158134842149], where: AAejoS}
        float64/values/large: {failing: 46/2048, ulp: 4.2e+15, at: [708.4681799703095], where: AD3QLQ}
        float64/values/last-stretch: {failing: 865/2048, ulp: 4.48e+15, at: [708.4029018547121], where: ACUAA2E}
  log_softmax:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 4/1792, ulp: 1.43e+06, at: [[0.0, -15.748275756835938, -21.074697494506836]], where: AJfBPLU, bits: 10}
        float32/values/binades: {failing: 1/512, ulp: 361, at: [[9.067154552903598e-34, 4.07463962262513e-40, 8.97404670715332]], where: AIt}
        float32/values/dominant: {failing: 32/512, ulp: 1.43e+06, at: [[-10.046707153320312, -26.081567764282227, -31.664264678955078]], where: A+Q/JCcbKk9WQ9c0OwVzx8sFkLwWQZw, bits: 211}
        float64/gradients/reverse-x-wide: {failing: 3/1792, ulp: 5.39e+14, at: [[-24.07977953286143, -117.38090236590486, -58.13492765396073]], where: ATMDhDk, bits: 27}
        float64/values/dominant: {failing: 52/512, ulp: 4.8e+14, at: [[0.0, -70.81168208177192, -11.842106208634048]], where: ApQQpII8ki/aEVOvRcTPUsVLHQvBJD008OcRPCETDkfyQ, bits: 1052}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 3/6, ulp: inf, at: [[-inf, 1.0, 2.0]], where: 1w}
        float32/gradients/reverse-x-wide: {failing: 160/1792, ulp: 8.59e+16, at: [[-113.89679718017578, -19.05412483215332, 0.0]], where: tC0KuSkSoNY2QGEZVF86ejWyrPBHAyQql3Szf9iCQCHcWg}
        float32/values/binades: {failing: 419/512, ulp: 1.68e+07, at: [[4.479494698629455e-17, -1.8216880036222622e-44, -33510098.0]], where: gcOTmqW1qiO6nRqWpUdr2f/0MSlqW0tpCNU5EadLubko7k9biVRZIG8}
        float32/values/dominant: {failing: 233/512, ulp: 1.46e+07, at: [[0.0, -509.2766418457031, -37.424278259277344]], where: qaEJ0pZLueJrtH5n0uUXcjE/FcQpHdoiKhT68lael15MlTUqfrUvWmpH+zaUlJW/zycuiLFSV9bE7pyKtSVlf1/X}
        float32/values/masked: {failing: 128/128, ulp: inf, at: [[-0.6202419400215149, -1.521384596824646, 1.44832181930542, -1.6249566078186035, 0.2761487662792206, 1.696250557899475, -0.33299073576927185, -inf, -1.5496348142623901, -0.740788996219635, 0.1852322667837143, -inf, -inf, -1.3673593997955322, 1.2833398580551147, -inf, -inf, -1.897390604019165, 1.081238865852356, 1.5945895910263062, 1.4161183834075928, -0.956477701663971, -inf, -inf, 1.163822054862976, -inf, 1.9548393487930298, 0.3962392210960388, -inf, -inf, -0.43074682354927063, 0.569379448890686, -inf, 1.8222837448120117, -1.5724079608917236, 0.6773668527603149, -inf]], where: gI}
        float32/values/mostly-masked: {failing: 34/38, ulp: inf, at: [], case: "(1, 5)", where: KCI}
        float32/values/wide: {failing: 64/64, ulp: 1.54e+07, at: [[-28.674020767211914, -35.466949462890625, -0.6764772534370422, -603.3870849609375, -0.5225403308868408, -0.6984319686889648, 0.8292187452316284, 0.16794058680534363, -0.6465041637420654, -88.16954803466797, -0.012420975603163242, 0.3293304741382599, -0.5242506861686707, -999.7765502929688, -160.54234313964844, 0.6891997456550598, -418.2183837890625, -835.289794921875, -0.19640043377876282, -211.64639282226562, 0.033785395324230194, -0.5551776885986328, -0.5086544156074524, 0.8238928318023682, -0.40644776821136475, -54.2596435546875, 0.42420053482055664, -0.20368489623069763, 0.022501597180962563, -948.1945190429688, -308.9536437988281, -0.4305706322193146, -788.6212768554688, -57.75124740600586, -80.73028564453125, -92.2485122680664, -42.36994934082031]], where: gQ}
        float64/edges/specials: {failing: 3/6, ulp: inf, at: [[-inf, 1.0, 2.0]], where: 1w}
        float64/gradients/reverse-x-wide: {failing: 180/1792, ulp: 2.44e+295, at: [[-779.2088765505324, -427.7312595028285, 0.0]], where: iblgkqC6O5gIFeyfTfVoy0TAgwI93F/VN5HwCCkVSV12h0T}
        float64/values/binades: {failing: 447/512, ulp: 9.01e+15, at: [[-8.451924866057726e+270, -1.698728768518534e-260, 4.209127646264572e+86]], where: gIHi+S50rtLu1fn7qOtnTnqXkuSRDJJZKqWWKmRZ2ROuflgbw}
        float64/values/dominant: {failing: 215/512, ulp: 7.88e+15, at: [[0.0, -511.495134464584, -426.51110003586507]], where: SsnpJKItJ6pCkZOkiE6iLckbJNaJbJkIrcVI1+9kIQn0nevU3LxDL+lXauRptKY1yo3fVK8mkiUt1sY6PMtVfKi3UryI}
        float64/values/masked: {failing: 128/128, ulp: inf, at: [[1.7070955460097905, -1.293221027340353, -1.9206901304130266, -1.221090046863977, -1.107378521255483, -inf, -inf, -1.5588981878857595, 1.315060590578605, -inf, -1.4239579304619934, 1.0157048672862645, -inf, 1.0510293583279946, -inf, -inf, -0.880458879512222, -0.7786420763782144, -inf, 1.5708297288766389, -inf, -inf, -1.5262336828786665, 1.3988720125094423, 1.1639399051991752, -0.5713242255965838, -0.4996766533799796, 1.7511942689113429, -0.27914719377213215, -inf, -0.916390363664751, 0.2840706435994744, 1.751868237282367, -inf, 1.3713113831737989, -1.7938260686536198, -0.5212115448336072]], where: gI}
        float64/values/mostly-masked: {failing: 34/38, ulp: inf, at: [], case: "(1, 5)", where: KCI}
        float64/values/wide: {failing: 64/64, ulp: 8.24e+15, at: [[-426.68846971973426, -184.88805304686167, -50.87699699442866, 0.9226894157661369, -10.841697660219708, -249.18756734960772, -126.77056063174167, -0.625707590273904, 0.5971179399242492, 0.9399538679941624, -74.29212496940056, 0.15572516093904265, -284.1468733483648, 0.3614768035336111, -0.3096874314862159, -42.52391823397447, -0.5107436753859989, -0.7089622091443664, -38.4220960620214, 0.23602439316203383, -0.14088107115825338, -10.081246956518353, -0.9448099402428842, -0.24404060895235619, -11.212658644451382, -638.8583141339694, -0.4668086205482807, 0.8769132885697957, -0.2658692807351608, -458.81818051042666, -16.473210035927984, -0.1349595022775898, -0.39066578686973163, -0.647924541733669, -22.808280205417734, -0.45755490283667966, -999.6877088506992]], where: gQ}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
        float64/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 17/1792, ulp: 1.68e+07, at: [[0.0, -123.86113739013672, -17.738452911376953]], where: AQcZUOwNdQhG3Lx0KRckApa}
        float32/values/binades: {failing: 4/512, ulp: 1.66e+07, at: [[-67.94026947021484, -3526216122368.0, 4.097551373633059e-31]], where: A4wOUE0MQ}
        float32/values/dominant: {failing: 83/512, ulp: 1.66e+07, at: [[-85.64199829101562, -131.19345092773438, -29.48198890686035]], where: c0ITpSyXc8TXaPzfpcr5UuiX1ImvTcTCck0kTEwQIbE8sF8Kyy6CMTH0nLExsJV}
        float64/gradients/reverse-x-wide: {failing: 18/1792, ulp: 8.87e+15, at: [[-7.8589743825615574, -301.59348282095675, -255.04031833518042]], where: A1w3HxHUbUCdVRUJTwrCtwj}
        float64/values/dominant: {failing: 77/512, ulp: 9.01e+15, at: [[-272.1415383402924, -26.27611292865681, -178.0760094110281]], where: 1ZPSSURaT1SFIydWQnURb1Jevo1yXBfCfJEw/PBXDtzzoVEcPoVHSywTQ}
  logaddexp:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 103/4096, ulp: 1.05e+06, at: [-3.8238324208833457e-38, -4.402335649317115e+24], where: BpA/QiQDUUSQDfFMDoUbA1FEFA2mEMD7AFeXJSA07mnkkSAL2JWVkA1yyIl8, bits: 879}
        float64/values/binades: {failing: 33/4096, ulp: 2.82e+14, at: [-1.5554208094914334e+21, -1.59403480253047e-307], where: AkqwHXAQk8DehDA5VAQc6A/SQB2yF8kkDZPEJJQ, bits: 715}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 20/361, ulp: inf, at: [-inf, 0.0], where: GqWwLWgRKwac}
        float32/values/binades: {failing: 152/4096, ulp: 2.1e+06, at: [-3.8076880612758595e-39, -1220.9910888671875], where: BqMA5hEDmJA6CgPg0DgIA8CAB2tzTySIC+HwN4eA4xKys}
        float32/values/tail: {failing: 674/2048, ulp: 2.1e+06, at: [0.0, -127.23590087890625], where: gCog}
        float64/edges/specials: {failing: 20/361, ulp: inf, at: [-inf, 0.0], where: GqWwLWgRKwac}
        float64/values/binades: {failing: 66/4096, ulp: 1.13e+15, at: [-23854.098898931763, 6.1147382177133e-311], where: AlwORQPBQEAcDkIA7IBCnAQJAB3MxPXWwMtVrS6SU}
        float64/values/tail: {failing: 37/2048, ulp: 1.13e+15, at: [0.0, -758.139227274111], where: gl}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [inf, inf], where: wCyQ}
        float32/edges/table: {failing: 2/8, ulp: inf, at: [inf, inf], where: VQ}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [inf, inf], where: wCyQ}
        float64/edges/table: {failing: 2/8, ulp: inf, at: [inf, inf], where: VQ}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 4/361, ulp: 2.1e+06, at: [1.401298464324817e-45, -inf], where: HywL0E0}
        float64/edges/specials: {failing: 4/361, ulp: 1.13e+15, at: [5e-324, -inf], where: HywL0E0}
  logcumsumexp:
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/values/mostly-masked: {failing: 31/36, ulp: inf, at: [], case: "(3, 7)", where: MHw}
        float64/values/mostly-masked: {failing: 31/36, ulp: inf, at: [], case: "(3, 7)", where: MHw}
    missing-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/one-nan: {failing: 6/6, ulp: inf, at: [], case: "(2, 1)", where: m}
        float64/edges/one-nan: {failing: 6/6, ulp: inf, at: [], case: "(2, 1)", where: m}
  logit:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 312/12288, ulp: 1.27e+06, at: [7.35681693770529e-43], where: AAxkgE3, bits: 4603}
        float32/values/dense: {failing: 9/16384, ulp: 1420, at: [0.5000507831573486], where: AAYkjw, bits: 14}
        float32/values/everyday: {failing: 45/4096, ulp: 1040, at: [0.49978873133659363], where: AD8VXPyJlRHa, bits: 49}
        float32/values/near-a-half: {failing: 1398/2048, ulp: 1.05e+06, at: [0.4999997913837433], where: B7V3VJRMU2mRHkepJHSfZLluSSuTqIb5rhGEZ4iIuIhiAXqHmkiMjRCIyI0iSFMYgg5DHIYwkaPAL2AVeCSEY+SHpYWhCTubq4hCZIqYiI5Xaw, bits: 6648}
        float64/edges/specials: {failing: 1/19, ulp: 3.18e+14, at: [5e-324], where: Fw}
        float64/values/binades: {failing: 152/12288, ulp: 3.18e+14, at: [5e-324], where: AAwAgJg, bits: 6497}
        float64/values/dense: {failing: 13/16384, ulp: 95.5, at: [0.5001982911421448], where: AAYkiw, bits: 6}
        float64/values/everyday: {failing: 42/4096, ulp: 674, at: [0.4997320754599828], where: AD8USnIniKa, bits: 42}
        float64/values/near-a-half: {failing: 1792/2048, ulp: 5.63e+14, at: [0.4999999999999996], where: Did2tLsvpZ60JRYWiYyAMEoiRKqyNZbREyEKUBKgC642KjLuF6ZZCM, bits: 25164}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 2.09e+06, at: [1.401298464324817e-45], where: Fw}
        float32/values/binades: {failing: 200/12288, ulp: 2.09e+06, at: [1.401298464324817e-45], where: AAwAgMg}
        float32/values/near-a-half: {failing: 44/2048, ulp: 4.2e+06, at: [0.4999999701976776], where: AHRBIJho}
        float64/values/near-a-half: {failing: 26/2048, ulp: 2.26e+15, at: [0.49999999999999994], where: AHziBIS}
  logsumexp:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 1/512, ulp: 115, at: [[-2.51164295655053e+25, -0.00011247540533076972, -20.906396865844727]], where: BH}
        float32/values/dominant: {failing: 68/512, ulp: 1.05e+06, at: [[-16.006563186645508, 0.0, -675.5863647460938]], where: H3F9y1Go8yFyQtPPPOlD0csmyNc0n+tdJSxEIw7CEG0OLMssXD8ks80, bits: 522}
        float64/values/dominant: {failing: 112/512, ulp: 4.63e+14, at: [[-35.403176915779866, -96.16505139946784, 0.0]], where: IsKyzcf8cs13NUkdV8yEdT17SSb9esipVUnrLMhcRcXEounV6F1UPI0Qv1PFTSS/PVxMT3FOlPN, bits: 1766}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 1/512, ulp: 1.7e+07, at: [[-5.1869717022689276e-30, -65.14640045166016, -4.461468906250288e+37]], where: AYU}
        float32/values/dominant: {failing: 7/512, ulp: 4.19e+06, at: [[0.0, -102.41181182861328, -15.537888526916504]], where: BJAyQRQ51AIb}
        float64/values/dominant: {failing: 3/512, ulp: 1.64e+15, at: [[-36.24367916006868, -282.34807297494746, 0.0]], where: AmQJ6}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/table: {failing: 3/5, ulp: inf, at: [[1.0, inf, -inf]], where: Wg}
        float64/edges/table: {failing: 3/5, ulp: inf, at: [[1.0, inf, -inf]], where: Wg}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/values/dominant: {failing: 83/512, ulp: 1.67e+07, at: [[0.0, -121.57535552978516, -31.893871307373047]], where: FISlEyTc0VUkI9TuRXSVX3JyRL9SE/KugIsTCcbPHSxcIfNcVX3NwRpXUyw9J}
        float64/values/dominant: {failing: 71/512, ulp: 8.93e+15, at: [[0.0, -80.41422146702662, -776.6207860555517]], where: F0v9yRza1cn818nJdXEUqN8QXAyIskSnUKxsXCck8TLExk8fGIZNcIwl}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/values/dominant: {failing: 6/512, ulp: 565000, at: [[-90.03605651855469, 0.0, -188.36651611328125]], where: BrBa6}
  mean:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/values/millions: {failing: 2/2, ulp: 340000, at: [], case: "(1, 782227)", where: o, bits: 10}
  mish:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 7/1305, ulp: 1.01e+06, at: [-15.342279434204102], where: AK1v, bits: 11}
        float32/values/binades: {failing: 44/12288, ulp: 1.16e+06, at: [-14.482973098754883], where: ABWCCLU, bits: 258}
        float32/values/dense: {failing: 561/16384, ulp: 1.41e+06, at: [-14.46781063079834], where: ABJKUaU5WBcgJxC4bhGWMhmfhZCpEaW5Imfr/tpZyq00rq39JL, bits: 3445}
        float32/values/everyday: {failing: 1218/4096, ulp: 19800, at: [-9.98789119720459], where: gFWiIPYHO4N4+Jg1hKCuSOkklR4yKiqhKpNFlqqqPtCK5Oa46pUovRYiLjFaRJavTTMmQjSSSpJapLI6rSeVkVE1Jbl6bon, bits: 5164}
        float32/values/large: {failing: 53/2048, ulp: 941000, at: [-16.000102996826172], where: AHhoqeD, bits: 629}
        float64/gradients/reverse-x-wide: {failing: 5/1305, ulp: 1.71e+14, at: [-33.8247930036735], where: AK6U, bits: 49}
        float64/values/binades: {failing: 9/12288, ulp: 1.3e+11, at: [-27.454909582919612], where: ABdSJ, bits: 124}
        float64/values/dense: {failing: 926/16384, ulp: 6.22e+14, at: [-34.863957921371075], where: AD5yMmqgCSYuBIhmEpYQknl4iJhCO9q5LS/SWIS4n2Tw, bits: 13581}
        float64/values/everyday: {failing: 1218/4096, ulp: 20200, at: [-9.919252611264945], where: gEfgdkB4hqNheBIhCHauGoM5oZRoyWSaon7rnRuZHRZ0SkL+qlQghaW+T2SibpERbPakqTnqRkW0R++kuhGR62ns, bits: 5236}
        float64/values/large: {failing: 33/2048, ulp: 1.3e+14, at: [-33.17821188934808], where: AHwAh, bits: 842}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 1/1305, ulp: 4.88e+06, at: [-15.588045120239258], where: AKz}
        float32/values/binades: {failing: 3/12288, ulp: 4.24e+06, at: [-16.228872299194336], where: ABV8w}
        float32/values/dense: {failing: 39/16384, ulp: 8.64e+06, at: [-16.625953674316406], where: ABIqECjSnKw}
        float32/values/large: {failing: 15/2048, ulp: 7.85e+06, at: [-16.54416275024414], where: AHemRU8}
        float64/gradients/reverse-x-wide: {failing: 1/1305, ulp: 7.7e+14, at: [-34.81081238450144], where: AK5}
        float64/values/dense: {failing: 18/16384, ulp: 4.89e+15, at: [-36.6848088079615], where: AD450ZNV}
        float64/values/large: {failing: 3/2048, ulp: 2.18e+15, at: [-35.5954506960248], where: AHus}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 2/38, ulp: inf, at: [-inf], where: o}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float64/edges/specials: {failing: 2/38, ulp: inf, at: [-inf], where: o}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 164/1305, ulp: 1.68e+07, at: [-86.65037536621094], where: AYoCU}
        float32/values/binades: {failing: 54/12288, ulp: 1.62e+07, at: [-73.65263366699219], where: ABUQDY}
        float32/values/dense: {failing: 721/16384, ulp: 1.68e+07, at: [-68.69303131103516], where: ADIgAtE}
        float32/values/large: {failing: 771/2048, ulp: 1.68e+07, at: [-31.166015625], where: AXQAwM}
        float32/values/last-stretch: {failing: 1000/2048, ulp: 1.68e+07, at: [-89.75438690185547], where: DIA+g}
        float64/gradients/reverse-x-wide: {failing: 204/1305, ulp: 8.99e+15, at: [-180.26954801829493], where: ATQDC}
        float64/values/binades: {failing: 13/12288, ulp: 7.41e+15, at: [-411.01281235590045], where: ABc4N}
        float64/values/dense: {failing: 1254/16384, ulp: 9e+15, at: [-227.93010589951086], where: AFwgBOY}
        float64/values/large: {failing: 927/2048, ulp: 9e+15, at: [-512.2372155938317], where: B8AOf}
        float64/values/last-stretch: {failing: 907/2048, ulp: 9e+15, at: [-710.8050960864862], where: A7ADiw}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 4/12288, ulp: 4.46e+06, at: [-92.49659729003906], where: ABUIQ}
        float32/values/dense: {failing: 57/16384, ulp: 7.15e+06, at: [-92.01921081542969], where: ADBwNg}
        float32/values/large: {failing: 135/2048, ulp: 7.77e+06, at: [-91.93475341796875], where: ByAgQ}
        float32/values/last-stretch: {failing: 24/2048, ulp: 8.34e+06, at: [-91.86368560791016], where: hg}
        float64/values/dense: {failing: 18/16384, ulp: 3.34e+14, at: [-717.5754995315017], where: AFnhI}
        float64/values/large: {failing: 45/2048, ulp: 3.1e+15, at: [-715.3435047136521], where: CQL}
        float64/values/last-stretch: {failing: 117/2048, ulp: 4.46e+15, at: [-714.9793750626416], where: gdQ}
  mod:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-y-wide: {failing: 32/1123, ulp: 1.58e+06, at: [0.13425125181674957, -0.014916805550456047], where: AQfLBXxcTGXNCdQVQrEwDIQIPdrcIIE9xELcOTQ, bits: 208}
        float64/gradients/reverse-y-wide: {failing: 30/1123, ulp: 4.23e+14, at: [-3.951641240114337, -0.2634427493409558], where: AbMRMiNSzQ6tQhESMCPAM9LBihkZyxMCT, bits: 649}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-y-wide: {failing: 6/1123, ulp: 6.3e+06, at: [-39.43471145629883, -13.144904136657715], where: AY8HcEkEkA+kFc}
        float64/gradients/reverse-y-wide: {failing: 2/1123, ulp: 8.45e+14, at: [-3.018089509905428, -0.3353432788783809], where: AI7AE7Q}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-y-wide: {failing: 11/1123, ulp: 1.26e+07, at: [-2.729596043166016e-25, 1.0593179862641368e+21], where: APEUCoSg}
        float64/gradients/reverse-y-wide: {failing: 14/1123, ulp: 6.76e+15, at: [-5.696312875982719e-46, 4.313248752447331e+297], where: ANNB6QHu3wIkRAgQ}
  norm:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/values/tiny: {failing: 6/6, ulp: 1.66e+07, at: [], case: "(1, 1)", where: m, bits: 97}
        float64/gradients/whole-x: {failing: 6/7, ulp: 42500, at: [], case: "(1, 1)", where: kw, bits: 26}
        float64/values/tiny: {failing: 6/6, ulp: 8.05e+15, at: [], case: "(1, 1)", where: m, bits: 271}
    spurious-inf:
      seen: paddle 3.3.1
      cells:
        float32/values/huge: {failing: 6/6, ulp: inf, at: [], case: "(1, 1)", where: m}
        float64/values/huge: {failing: 6/6, ulp: inf, at: [], case: "(1, 1)", where: m}
  polygamma:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 1/1029, ulp: 512000, at: [30.0, 24.35934829711914], where: AHcw}
        float32/values/binades: {failing: 67/4096, ulp: 1.46e+06, at: [2.0, 579657644638208.0], where: ADhwJHAHMhMAdKJ, bits: 596}
        float32/values/high-n: {failing: 20/2048, ulp: 841000, at: [30.0, 26.22514533996582], where: ACHKQ9w, bits: 103}
        float64/gradients/reverse-x-wide: {failing: 1/1134, ulp: 2.01e+09, at: [0.0, 1.9927774602995454e+159], where: AIV}
        float64/values/binades: {failing: 13/4096, ulp: 1.96e+11, at: [1.0, 1.344335521066067e+160], where: ADgpwB3BQB0U, bits: 245}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 59/1029, ulp: 1.4e+18, at: [0.0, -9.523834228515625], where: hKpYmioypsUmYrAEUw}
        float32/values/binades: {failing: 9/4096, ulp: 7.71e+06, at: [1.0, 3.6757628057460217e+22], where: ADmToAdUgB1i}
        float32/values/high-n: {failing: 5/2048, ulp: 7.72e+06, at: [30.0, 27.677915573120117], where: ACJjo}
        float64/values/binades: {failing: 2/4096, ulp: 5.5e+15, at: [2.0, 7.339046071768643e+107], where: ADhkAd5}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, inf], where: AI0gSQ}
        float32/edges/table: {failing: 3/10, ulp: inf, at: [1.0, inf], where: LS}
        float32/gradients/reverse-x-wide: {failing: 44/1029, ulp: inf, at: [0.0, -8.918340682983398], where: ArEAHCAo}
        float32/values/high-n: {failing: 433/2048, ulp: inf, at: [100.0, 2.809346914291382], where: ADKABsQ}
        float64/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, inf], where: AI0gSQ}
        float64/edges/table: {failing: 3/10, ulp: inf, at: [1.0, inf], where: LS}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 34/1029, ulp: 1.67e+07, at: [30.0, 158.10069274902344], where: AfQRAZyAO+O}
        float32/values/binades: {failing: 248/4096, ulp: 1.68e+07, at: [1.0, 2.603611350794246e+33], where: ADnADAAF2AyAG+G}
        float32/values/high-n: {failing: 150/2048, ulp: 1.66e+07, at: [30.0, 40.62115478515625], where: ACKQCW}
        float64/gradients/reverse-x-wide: {failing: 20/1134, ulp: 8.56e+15, at: [2.0, 6.469597091832546e+100], where: AIWPAY7AZMBUw}
        float64/values/binades: {failing: 319/4096, ulp: 9e+15, at: [1.0, 1.0893224282771238e+186], where: ADhoDzAFlAQwBr4k}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/361, ulp: 2.1e+06, at: [1.0, 3.4028234663852886e+38], where: AIx}
        float32/values/binades: {failing: 51/4096, ulp: 6.77e+06, at: [2.0, 1.0272882273846034e+19], where: AD/AkAYqHQBsos}
        float32/values/high-n: {failing: 33/2048, ulp: 7.13e+06, at: [30.0, 199.212646484375], where: ACdAI}
        float64/edges/specials: {failing: 1/361, ulp: 1.13e+15, at: [1.0, 1.7976931348623157e+308], where: AIx}
        float64/values/binades: {failing: 14/4096, ulp: 4.24e+15, at: [2.0, 6.914769962523206e+153], where: ABABAGGCgBrz}
    hang:
      seen: paddle 3.3.1
      cells:
        float64/values/huge-negative: {failing: 1/1024, ulp: inf, at: [1.0, -768771327007946.5], not_run: 505, left_out: AKuA/ALID+}
  prod:
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/gradients/whole-x: {failing: 7/14, ulp: inf, at: [], case: "(1, 1)", where: EH}
        float64/gradients/whole-x: {failing: 7/14, ulp: inf, at: [], case: "(1, 1)", where: EH}
  rsqrt:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 1/12288, ulp: 2.02, at: [4.144676208496094]}
        float32/values/near-squares: {failing: 4/2048, ulp: 2.52, at: [1.1922980213572386e-38]}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [1.401298464324817e-45], where: EV}
        float32/values/binades: {failing: 1020/12288, ulp: inf, at: [8.20958132206555e-39], where: AAsBgD/}
        float32/values/near-squares: {failing: 183/2048, ulp: inf, at: [1.1752393145017804e-38], where: gLc}
  selu:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 2/1009, ulp: 775000, at: [-16.57012939453125], where: Aww}
        float32/values/binades: {failing: 350/12288, ulp: 1.56e+06, at: [-5.195472567720572e-07], where: ABc0jxqm01u5JGJkmh2A45ZSlElHn, bits: 2817}
        float32/values/dense: {failing: 2793/16384, ulp: 55300, at: [-1.6657098967698403e-05], where: AAo2RPIxE8ty1NGREk1S3yJxGj3/LLFItfXU1dzpy01WvJxJRGrrtUnpdfeT04ulpPIq90kmp06X+r6olrlRL6mejJpHSmk62WyCFnSjr4iRJjFieIuJr/76naqqpCakpG004l2IpKJ6aqW0SKkmvmhCIjI2Pknnj5IzhOkdKSJ4ZWoSnnmvipJoiKioJYbgi4TRYiJiZp6hKaNgkjODuG4I1hmoNI6NhyAiYqFIcglgumgNGGINIBMYBY4R, bits: 13381}
        float32/values/everyday: {failing: 3/4096, ulp: 36.2, at: [-0.006351742893457413], where: AD/8}
        float32/values/small: {failing: 1255/2048, ulp: 1.59e+06, at: [-1.2969758245162666e-07], where: AODUbyXScqJIiz8xbSRZJVS+eiWSWSMj77nrWK425UE5YfliIWhuCmDuAKwQ2CMgTGhYPBAGwW, bits: 9873}
        float64/edges/specials: {failing: 11/19, ulp: 2.36e+08, at: [3.0], where: mKU, bits: 239}
        float64/edges/table: {failing: 1/5, ulp: 2.48e+07, at: [-inf], where: w}
        float64/gradients/reverse-x-core: {failing: 256/256, ulp: 3.19e+12, at: [-9.985690617950414], where: gfCAI, bits: 971}
        float64/gradients/reverse-x-wide: {failing: 903/1009, ulp: 4.08e+14, at: [-15.297899206304157], where: AygxALoAeg, bits: 1055}
        float64/values/binades: {failing: 9143/12288, ulp: 8.05e+14, at: [-2.42848357613009e-16], where: gAxL+gAYjAAXa, bits: 207382}
        float64/values/dense: {failing: 16384/16384, ulp: 2.99e+08, at: [30.4549999005636], where: gAE, bits: 360576}
        float64/values/everyday: {failing: 4096/4096, ulp: 2.99e+08, at: [7.61376725609388], where: gAQ, bits: 90308}
        float64/values/overflow: {failing: 463/512, ulp: 2.99e+08, at: [1.7107748046511665e+308], where: gHP, bits: 10990}
        float64/values/small: {failing: 2048/2048, ulp: 7.69e+07, at: [-1.0321358766877422e-08], where: gAg, bits: 41401}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 56/12288, ulp: 2.05e+07, at: [-2.996582537662107e-08], where: ABnhLKUoko84Z}
        float32/values/small: {failing: 190/2048, ulp: 2.04e+07, at: [-3.012837268556723e-08], where: ADJSGwRkCY0LB4IA2CwFY}
        float64/gradients/reverse-x-wide: {failing: 98/1009, ulp: 1e+308, at: [-699.9535522791556], where: YGI}
        float64/values/binades: {failing: 6/12288, ulp: 9.94e+15, at: [-6.307306406106104e-17], where: ABiZ9M}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 1.48e+07, at: [-1.1754943508222875e-38], where: P}
        float32/gradients/reverse-x-wide: {failing: 12/1009, ulp: 1.64e+07, at: [-19.707555770874023], where: Aqj}
        float32/values/binades: {failing: 2240/12288, ulp: 1.68e+07, at: [-1.8378448420787635e-27], where: ABqGACM}
        float32/values/small: {failing: 122/2048, ulp: 1.68e+07, at: [-1.6919566192541424e-08], where: ADw4Ho}
        float64/edges/specials: {failing: 1/19, ulp: 7.92e+15, at: [-2.2250738585072014e-308], where: P}
        float64/values/binades: {failing: 2835/12288, ulp: 9.01e+15, at: [-1.687690156287933e-67], where: ABisACxM}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 438/12288, ulp: 1.45e+07, at: [-1.1508307972009386e-38], where: AAsBgGh}
        float64/values/binades: {failing: 210/12288, ulp: 6.41e+15, at: [-1.8002551035552035e-308], where: AAu0gIsDKB}
  silu:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 4/1305, ulp: 821000, at: [2.2185378796401083e+37], where: ACCp, bits: 19}
        float64/gradients/reverse-x-wide: {failing: 1/1305, ulp: 4.01e+13, at: [1.0684360879020019e+306], where: ACDM}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 257/1305, ulp: 1.26e+07, at: [3.3972354597153865e+38], where: ACDIBAQ}
        float64/gradients/reverse-x-wide: {failing: 256/1305, ulp: 6.74e+15, at: [1.7938045164797198e+308], where: ACDQB}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 2/38, ulp: inf, at: [-inf], where: o}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float32/gradients/reverse-x-wide: {failing: 178/1305, ulp: inf, at: [-124.58998107910156], where: IAsg}
        float64/edges/specials: {failing: 2/38, ulp: inf, at: [-inf], where: o}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float64/gradients/reverse-x-wide: {failing: 171/1305, ulp: inf, at: [-969.6911128076139], where: IAqw}
    spurious-inf:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 64/1305, ulp: inf, at: [-85.27896118164062], where: AWwE}
        float64/gradients/reverse-x-wide: {failing: 40/1305, ulp: inf, at: [-709.1705120398861], where: AV4K}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 1/12288, ulp: 9.6e+06, at: [-91.72103118896484], where: ABUP}
        float32/values/dense: {failing: 14/16384, ulp: 1.62e+07, at: [-89.79273223876953], where: ADIg4}
        float32/values/large: {failing: 32/2048, ulp: 1.64e+07, at: [-91.17936706542969], where: AXYI}
        float32/values/last-stretch: {failing: 534/2048, ulp: 1.68e+07, at: [-89.05392456054688], where: DQAhY}
        float64/values/dense: {failing: 2/16384, ulp: 7.45e+15, at: [-713.7708708894597], where: AFxI}
        float64/values/large: {failing: 7/2048, ulp: 7.83e+15, at: [-710.2512798190684], where: B8c}
        float64/values/last-stretch: {failing: 590/2048, ulp: 8.99e+15, at: [-712.8883362537497], where: A7ACTg}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 4/12288, ulp: 574000, at: [-94.5687026977539], where: ABUGQ}
        float32/values/dense: {failing: 57/16384, ulp: 7.42e+06, at: [-91.98113250732422], where: ADBwNg}
        float32/values/large: {failing: 137/2048, ulp: 8.24e+06, at: [-91.87506103515625], where: B0AgQ}
        float32/values/last-stretch: {failing: 25/2048, ulp: 8.38e+06, at: [-91.85804748535156], where: hk}
        float64/values/dense: {failing: 20/16384, ulp: 2.2e+15, at: [-715.6875589359893], where: AFnhM}
        float64/values/large: {failing: 45/2048, ulp: 2.87e+15, at: [-715.422149806178], where: CQL}
        float64/values/last-stretch: {failing: 117/2048, ulp: 4.47e+15, at: [-714.9773090568326], where: gdQ}
  sinc:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-core: {failing: 1/512, ulp: 15500, at: [0.0024450430646538734], where: AID}
        float32/gradients/reverse-x-wide: {failing: 43/787, ulp: 1e+06, at: [0.00047457547043450177], where: GwSwHXTknUiAUdDLcB3Q7, bits: 179}
        float32/values/binades: {failing: 682/12288, ulp: 1.4e+06, at: [-2965514.5], where: ABI7U+naKVdoqSReSv1X+aVBFGWoGeEoZ46ZDYyZFmWapNIj/0iRl61xckZEwANC0LWncsy9yWiSLrXJpE0ydOVGqIiZIei4I4KIN6RYuJQmVNEVO6VSJSS31c, bits: 5496}
        float32/values/dense: {failing: 4438/16384, ulp: 980000, at: [646.9993896484375], where: gV4L0B/uFoKoEiHo6HKuG4Ip4mGqqNi4RqWI7iYmoJ4+SMj4y4I4Vi5ZZIJ47QcioSn5kHpEIlQSlpEWdKbiJNO65JIuSprkhCK7yZIbvk/Yvki5JJoqJltKuqTpavluREv+WoqWa6pFRprshKu6atK0Sru2vkiJLSlkkS6Si5U0pq02mRNkvRJGRkRG2RG7Iuqb096ItkZWTIylZCPeVFr5G8hKIXRiCGSiGKWmpMpiqQpjuQxc5juQSU6+ziRFEFCBeXEqq8iZCxIjGHoYUJiMZWRLCZQlZwtZsLakUMdF8NEmwRUlBTuRQW6RAa0m3cGnqpAKqq6A0TqRSwEzSkAI7lSAASP0ynoAi2f/ATnSXUDXlcCllTcHKZhFQYqRwXZsEtMjD+pAR6DYsM4jCoigkpAjZwhuscuTGqVxWWjpP3EZrLiFKiMaUUfOUWVTUUzsT8xzHMIKcmxBMhyF2WkWnmIbmITZWTIRkUhWyGRMjIRlbJtFT09tqktbkbJK0Rk6RERpppkRJJE5JImSROO6q0kk0aS7RerVJDU5ZJOrqakomWkeVC6qkVnnWeolC5+LhD4qpbkuJmamuWSeL0a55ZomSNjtUouJkiYdlnipIbhuJkR5YmKYmL0WEobSluOiIOZ4EGHIfioEW6i4ymBTuCyGJZkIgQ+F4M4NoFCGQ, bits: 18942}
        float32/values/near-zeros: {failing: 1315/2048, ulp: 1.52e+06, at: [-120.00005340576172], where: m+pCpElSkW7tk76kk0SkRGnik9CaukbWTSS77V5yfK9NU60kldVoqW1NdKku6kLZG6ItdNZZJEZPraSSnq3IREk6VOp5YyruWuSqTVKWaakS6q3W6mmyKSkkVJK6mrSSZJHmbQm72rvWMdVkTThW6KapKoj1IUlGpFWqRJGtFqIrVZKQim0VPVqSquWkSayqRuIStEpGpESV1SiVfSmRCCORJtEpJWZO07T6dY262mRbREFORaVJkWStJKVKlubpZKVKk26lUhLuktJEp6Qi1uaRqeVLVNOSb5ZbudCkS1S0eVKVEaqkrrVWr3qZFQhajbX0snnpGM5UVGIaklqklbTl67rbp00nQh7kRkW+kESU6pES2lk5Ok96k, bits: 17422}
        float64/gradients/reverse-x-wide: {failing: 34/787, ulp: 6.62e+14, at: [4.5282260450577175e+260], where: FzyxEqvEIAhHUBCEUAlFc9f, bits: 421}
        float64/values/binades: {failing: 264/12288, ulp: 4.59e+14, at: [1166726506824085.8], where: ABZDfpAY4mSLUTAAxMze4HGZPc, bits: 5894}
        float64/values/dense: {failing: 4308/16384, ulp: 1.1e+06, at: [1602.9997733649238], where: guhGFoG2CG4EiLuSGIuCeOg+uCOEUpYioWjJoqGoqEYqZBiBBj5ZbY2eSXqeLQqMkkl7mW7qeMh6MngoWJ6pDYV0KiFqo9FQ2LmQmIu7mnlk5JESKReS4SqLia9ZL+KWtKREvl0tLu6rbkpFT1RaSu1uXpKLq07tKSk4iuIiJLTtH5Jb6ksibbaRESQia22npsjRHpkZEVshGbohUZKikRnohkdFITJvbdGKUmy7yLtZivNvJ5DGKWjFEVU6rPRBBhD8TkxOYSJEHxNlFUJGbx26HUWhVuQdMtR9FcJ5HCdFw16sMkvDyloETt8EuWgWCKwbYhQfqXwKWuQDcr0QsBOETAI1lwAEkY6wCM0YBOcxcDdX9QKpqLB1l3BpmIgV+VQSuYEeqoPYhQxRKULGrCXiQhKsMIKmCBVCO6HkxRJReUYYaJP6o/vNnPlowg9IWYxjU87ohVM8uQtVK1MVF9GeZmIUhiFKykIQpHSJ9GWtMhpm1kRVVEeiNdk+m0VMjdkkT/bkd6tiE4mSm5LkuRika0vmkktZKReW6nq6muqVZOVEpKtKqpNHql6Wut6j5a6uST1nioUu+EkSrviLjYuomQq4riFlqWrqOQmNhOaWWeGYMZIQqeOi43qWWupI6aK7qEJfjE7QNo+apOKg2hyJhqNhSWEYYgR4Yi4JoT4RiobueCPhCBji4Zh, bits: 17896}
        float64/values/near-zeros: {failing: 1332/2048, ulp: 8.8e+14, at: [1.0000000000000002], where: aLcqubQiS6WqQiEmX4qIaiU5LWpJJCFZ6SrtGWSW15KtKalVU51TTSUl7pnpu9JDEfV5qpvkkTbPVlZYpvSlVkkvpZbTshZ+5WWbqS1K650Xukbm0nuQzZKlSmVKV7rRH9OpHkQ5KZLq5KlSvWMRyrISbpJVtZFnRGkmIUtJKTSqrT0Wqq6lu0S6qKtasl4imJVFk0vlZUSTp5G0Op9lKWVHXVOktYlK0qvuQlvkVOmtGXtPtb0a6tq6KlQh0ZGT7T5WfREWkqiqmpKlRUqSpGRalRrdCr0Zqpk/IqrTI0+dOStCUpqvpGpWSnkZXvVGppETatJZk0kktGiEk9WSk5eJ5URupm3si4iq06kdKIlqppmg, bits: 56277}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 10/19, ulp: inf, at: [1.0], where: lEF}
        float32/edges/table: {failing: 5/8, ulp: inf, at: [1.0], where: pM}
        float32/gradients/reverse-x-wide: {failing: 63/787, ulp: 5.53e+13, at: [-6.203400459980912e-08], where: OaIC5gH+pEiJzwEFJuqAIArDCjQ}
        float32/values/binades: {failing: 4785/12288, ulp: inf, at: [-128210.0], where: gAkcqfTtFN7ZEki8lfqv80qCKMtQAOQkG9IsXEoTKmiKndKpEpJb6uACS0}
        float32/values/near-zeros: {failing: 733/2048, ulp: inf, at: [-1.0], where: P9SFSJKlIt3bJ31JJolIiNPFJ6E1dI2smkl32rzk+V6ap1pJK6rRUtqa6VJd1IWyN0Ra6ayySIyfW0klPVuQiJJ0qdTyxlXctclUmqUs01Il1Vut1NNkUlJIqSV1NWkkySPM2hN3tXesY6rImnCt0U1SVRHqQpKNSKtUiSNaLURWqyUhFNoqerUlVctIk1lUjcQlaJSNSIkrqlEq+lMiEEciTaJSSsydp2n06xt1tMi2iIKci0qTIslaSUqVLc3SyUqVJt1KpCXdJaSJT0hFrc0jU8qWqack3yy3c6FIlqlo8qUqI1VJXWqtXvUyKhC1G2vpZPPSMZyoqMQ1JLVJK2nL13W3TppOhD3IjIt9IIkp1SIltLJydJ71J}
        float64/edges/specials: {failing: 10/19, ulp: inf, at: [1.0], where: lEF}
        float64/edges/table: {failing: 5/8, ulp: inf, at: [1.0], where: pM}
        float64/gradients/reverse-x-wide: {failing: 90/787, ulp: 1.68e+16, at: [1.7983776281383164e+46], where: IeeWIlV4hQBUAIK56/}
        float64/values/binades: {failing: 5708/12288, ulp: inf, at: [-1515843865344600.0], where: gAsgv0gAM0kye4ALHg}
        float64/values/near-zeros: {failing: 716/2048, ulp: inf, at: [3.0], where: pFuVXNoRJdLVIRCTL8VENRKclrUkkhCs9JV2jLJLa8lWlNSqqc6pppKS90z03ekhiPq81U3ySJtnqyssU3pSqySX0stp2Qs/crLN1Jaldc6L3SNzaT3IZslSpTKlK91oj+nUjyIclMl1clSpXrGI5VkJN0kq2sizojSTEKWklJpVVp6LVVdS3aJdVFWtWS8RTEqiyaXysqJJ08jaHU+ylLKjrqnSWsSlaVX3IS3yKnTWjL2n2t6NdW1dFSoQ6MjJ9p8rPoiLSVRVTUlSoqVJUjItSo1uhV6M1UyfkVVpkafOnJWhKU1X0jUrJTyMr3qjU0iJtWksyaSSWjRCSerJScvE8qI3Uzb2RcRVadSOlES1U0zR}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 1/787, ulp: inf, at: [-1.7764796692610556e+38], where: c}
    missing-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [nan], where: Cc}
        float32/edges/table: {failing: 1/8, ulp: inf, at: [nan], where: EQ}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [nan], where: Cc}
        float64/edges/table: {failing: 1/8, ulp: inf, at: [nan], where: EQ}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 122/787, ulp: 1.67e+07, at: [-1.8257328971132275e-13], where: AJ6ROeC0OA5k3}
        float64/gradients/reverse-x-wide: {failing: 122/787, ulp: 8.99e+15, at: [-1.7533442048065953e-19], where: AKQD0UD0}
  softmax:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/values/mostly-masked: {failing: 34/38, ulp: 4.72, at: [], case: "(5, 5)"}
        float64/values/mostly-masked: {failing: 34/38, ulp: 4.94, at: [], case: "(5, 5)"}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 3/6, ulp: inf, at: [[-inf, 1.0, 2.0]], where: 1w}
        float32/gradients/reverse-x-wide: {failing: 283/1792, ulp: 8.59e+16, at: [[-24.978317260742188, 1384.072021484375, 2301.49267578125]], where: i5+9Gk4pFNyUXXaRWrIcMpEZJSPUiWmUAgRIZkQqIACAAE0Ny19tVNNInpaJEUklV0y3FM618nN}
        float32/values/binades: {failing: 414/512, ulp: 1.15e+17, at: [[26.996442794799805, 388.7600402832031, 29623.08203125]], where: gYFni6rlWJv0ktmSi0ReaoibrzEkUiTvSppLR3upERKZqX1mvka/0Agw}
        float32/values/dominant: {failing: 127/128, ulp: 1.15e+16, at: [[0.0, -7.859405994415283, -132.92591857910156, 0.0, -29.28597068786621, 0.0, 0.0, -57.555198669433594, 0.0, 0.0, -453.5860595703125, -8.278799057006836, -13.866223335266113, 0.0, -15.247814178466797, -274.43377685546875, 0.0, -5.6020050048828125, -86.08766174316406, 0.0, 0.0, -83.03909301757812, -72.58671569824219, -33.49460220336914]], where: gc4w}
        float32/values/masked: {failing: 128/128, ulp: inf, at: [[-1.1372920274734497, 1.863742470741272, 0.5229943990707397, -inf, -1.6195544004440308, 0.8822154402732849, -1.1133177280426025, 1.9092921018600464, 1.4228167533874512, 1.3607802391052246, -1.8305702209472656, 1.0187228918075562, -0.6316248178482056, -inf, -1.1338632106781006, -1.1928484439849854, 0.21966618299484253, 0.15341170132160187, 1.6787755489349365, 1.832661509513855, -1.2387458086013794, -inf, -inf, 0.5375076532363892, 1.5537174940109253, -inf, -1.0071064233779907, -inf, 1.9184643030166626, -1.5917357206344604, -1.8543643951416016, -1.8858891725540161, 0.7563625574111938, -inf, -inf, -inf, -1.8150233030319214]], where: gI}
        float32/values/wide: {failing: 243/256, ulp: 1.15e+17, at: [[-167.81298828125, -826.8396606445312, -810.515869140625, -178.93685913085938, 0.8411359190940857, -54.519351959228516, -258.9008483886719, -43.418521881103516]], where: gWk42GY5BuKhGLlmhY}
        float64/edges/specials: {failing: 3/6, ulp: inf, at: [[-inf, 1.0, 2.0]], where: 1w}
        float64/gradients/reverse-x-wide: {failing: 325/1792, ulp: 2.44e+295, at: [[-4.1386428740720384e-33, -4.45945437331886e-31, 2155730801681715.5]], where: j4mNh7X6VNEaa/rrcypakrql5EkTtLwF3Aij4IYrACAAEujyV/VxNaSVXSzdTfZKJSJIySUzNTzLVTQ}
        float64/values/binades: {failing: 440/512, ulp: 3.25e+295, at: [[-2938926569.7614536, 2.0716311903282627e-18, 2.3859523519367064e+27]], where: gdprT61uO0XqriIiTibpY9e+RlqarzJC5J6uubuWJVZtfgfg}
        float64/values/dominant: {failing: 127/128, ulp: 2.95e+294, at: [[0.0, 0.0, -13.84937874162659, -6.384332619225747, 0.0, -259.06622004009296, 0.0, 0.0, -43.673100236009475, 0.0, -211.92248610471572, -60.592192902319596, 0.0, 0.0, -490.8768945821575, -27.34177955807107, 0.0, -43.22144081994273, -5.5601882250818555, 0.0, -15.779416510127692, -747.7348228062747, 0.0, -248.59348756492727]], where: gb4Q}
        float64/values/masked: {failing: 128/128, ulp: inf, at: [[-inf, -0.5775070872080351, 1.386179046916943, -1.2182336445318978, -0.44387153361756404, 1.9439229318642743, 0.13118674922250761, 0.6018478751889846, -inf, 0.03780966069900149, -inf, -inf, -inf, 1.9209215870191487, -1.6409531775613466, -inf, 1.4344439151587465, 1.5163529205114261, -0.5326787207958567, -1.0737021264138749, 1.1311755042085245, -inf, -1.4347699378085395, 0.9049834728916353, -inf, -1.662691627156729, -1.3210932451440978, -1.8952182066170362, -inf, -1.6443211630535157, -inf, -inf, -inf, 1.3030296207485401, 1.95078523154953, 1.8394380955947933, -inf]], where: gI}
        float64/values/wide: {failing: 247/256, ulp: 3.25e+295, at: [[-914.7036177858483, -13.698622788572717, -33.45223726568828, -177.77047489798883, -61.356204507560676, -62.90654651737664, -14.951712153953594, 0.7851500484583902]], where: gcYXtGh+CSLnhE}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
        float64/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
    missing-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/one-nan: {failing: 4/6, ulp: inf, at: [], case: "(7, 8)", where: Z}
  softplus:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 41/12288, ulp: 521000, at: [-13.339982032775879], where: ABWECG7, bits: 255}
        float32/values/dense: {failing: 561/16384, ulp: 1.44e+06, at: [-14.645617485046387], where: ABJIYaYpkaA9oPOSePhdDJoiIln4qLb5rdtUumq1oTdiL, bits: 3544}
        float32/values/everyday: {failing: 1214/4096, ulp: 16100, at: [-9.705016136169434], where: gMeASaCCB24Ip4UhWPiJEFYxHnvl4LIXlmqWuWSql5apPrnkmm7rRupe6nnSSqiomip2RE3uiSSP1lN9l/+WRQ, bits: 5242}
        float32/values/large: {failing: 55/2048, ulp: 1.52e+06, at: [-16.037128448486328], where: AHhorqD, bits: 656}
        float64/values/binades: {failing: 10/12288, ulp: 5.56e+12, at: [-32.4050288371472], where: ABdSI, bits: 133}
        float64/values/dense: {failing: 913/16384, ulp: 7.95e+14, at: [-36.13595441371127], where: AD5rMmoAgOBGhSCOLh6WCaaEJo7kklpKEkT+mm2i6TdEyUqcOQ, bits: 13621}
        float64/values/everyday: {failing: 1194/4096, ulp: 15900, at: [-9.893205816458273], where: gcocgU4chiAz4RgQoNbhO2DGWDbjYiSCCJSjI6SWI4WWaNlkpliuImi4uNq5UWb7SaxClyWVquSa4jTcqLL1TTWQ, bits: 5271}
        float64/values/large: {failing: 35/2048, ulp: 4.25e+14, at: [-34.512526219341254], where: AHu4Ig, bits: 946}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 4/12288, ulp: 7.64e+06, at: [-16.54990005493164], where: ABV8Q}
        float32/values/dense: {failing: 36/16384, ulp: 8.28e+06, at: [-16.62225914001465], where: ABIqPMNMUyN}
        float32/values/large: {failing: 13/2048, ulp: 7.63e+06, at: [-16.54810333251953], where: AHemRXU}
        float64/values/dense: {failing: 16/16384, ulp: 4.04e+15, at: [-36.63851222571273], where: AD45mZNQ}
        float64/values/large: {failing: 2/2048, ulp: 3.8e+15, at: [-36.591275567662535], where: AHuc}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 53/12288, ulp: 1.65e+07, at: [-72.10595703125], where: ABUSDU}
        float32/values/dense: {failing: 700/16384, ulp: 1.68e+07, at: [-22.874860763549805], where: ADLIArw}
        float32/values/large: {failing: 723/2048, ulp: 1.68e+07, at: [-85.25765991210938], where: AdQAtM}
        float32/values/last-stretch: {failing: 228/2048, ulp: 1.68e+07, at: [-86.6469955444336], where: AGOgOQ}
        float64/values/binades: {failing: 13/12288, ulp: 8.51e+15, at: [-272.4647186131908], where: ABc4N}
        float64/values/dense: {failing: 1249/16384, ulp: 9.01e+15, at: [-337.56286270274427], where: AFzABOE}
        float64/values/large: {failing: 917/2048, ulp: 9e+15, at: [-415.8893213228274], where: AjgDlQ}
        float64/values/last-stretch: {failing: 159/2048, ulp: 9e+15, at: [-707.7045749290814], where: AGxAJ8}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 4/12288, ulp: 1.92e+06, at: [-88.81484985351562], where: ABUKQ}
        float32/values/dense: {failing: 59/16384, ulp: 6.58e+06, at: [-87.58015441894531], where: ADEIO}
        float32/values/large: {failing: 136/2048, ulp: 8.38e+06, at: [-87.3387451171875], where: A0gIE}
        float32/values/last-stretch: {failing: 796/2048, ulp: 8.37e+06, at: [-87.33961486816406], where: gDH}
        float64/values/dense: {failing: 20/16384, ulp: 2.2e+15, at: [-709.1166238120043], where: AFpBQ}
        float64/values/large: {failing: 45/2048, ulp: 2.05e+15, at: [-709.1871336809527], where: DYL}
        float64/values/last-stretch: {failing: 865/2048, ulp: 4.48e+15, at: [-708.4017492213002], where: gDYQ}
  softsign:
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
  sqrt:
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [inf], where: CU}
        float32/edges/table: {failing: 1/6, ulp: inf, at: [inf], where: L}
    missing-nan:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 497/12288, ulp: inf, at: [-9.551113005588449e-39], where: AAsBgHx}
    sign-of-zero:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float32/edges/table: {failing: 1/6, ulp: inf, at: [-0.0], where: J}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 1.19e+07, at: [1.401298464324817e-45], where: Fw}
        float32/values/binades: {failing: 511/12288, ulp: 1.68e+07, at: [1.1739837510777454e-38], where: AAwAgH/}
  sum:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/values/millions: {failing: 2/2, ulp: 243000, at: [], case: "(1, 782227)", where: o, bits: 10}
  tan:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float64/values/hardest: {failing: 2/4, ulp: 14.4, at: [5.319372648326541e+255], where: S, bits: 3}
  tanh:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 84/784, ulp: 972000, at: [7.5874342918396], where: ATfrZZ5/N6cAvLKu6666kVQ, bits: 152}
        float32/gradients/second-x-wide: {failing: 84/784, ulp: 972000, at: [7.5874342918396], where: ATfrZZ5/N6cAvLKu6666kVQ, bits: 152}
        float64/gradients/reverse-x-wide: {failing: 171/784, ulp: 7.33e+14, at: [-17.95565314153853], where: A62oEx7ALoSoEvIg, bits: 1574}
        float64/gradients/second-x-wide: {failing: 171/784, ulp: 7.33e+14, at: [-17.95565314153853], where: A62oEx7ALoSoEvIg, bits: 1574}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 12/784, ulp: 6.5e+06, at: [7.853099346160889], where: ATnIwDg1JSo}
        float32/gradients/second-x-wide: {failing: 12/784, ulp: 6.5e+06, at: [7.853099346160889], where: ATnIwDg1JSo}
        float64/gradients/reverse-x-wide: {failing: 16/784, ulp: 5.97e+15, at: [-19.00591645456236], where: A4ktQBDeRM}
        float64/gradients/second-x-wide: {failing: 16/784, ulp: 5.97e+15, at: [-19.00591645456236], where: A4ktQBDeRM}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 131/784, ulp: 1.68e+07, at: [-37.286903381347656], where: AsgQgDuAQQ}
        float32/gradients/second-x-wide: {failing: 131/784, ulp: 1.68e+07, at: [-37.286903381347656], where: AsgQgDuAQQ}
        float64/gradients/reverse-x-wide: {failing: 63/784, ulp: 9.01e+15, at: [-19.61095857305516], where: AoggAEYh8}
        float64/gradients/second-x-wide: {failing: 63/784, ulp: 9.01e+15, at: [-19.61095857305516], where: AoggAEYh8}
judged:
  abs:
    float32 float64 on avx2-amd: edges/specials=hkZ.HUW edges/table=RLF.RLF gradients/reverse-x-core=+Qe.3OM gradients/reverse-x-wide=dTi.mrr shapes/lengths=/Gc.XUP shapes/ranks=y4Q.tIN values/binades=ybl.u5J values/dense=iqd.85X values/everyday=Ta1.EjP values/iree=wQe.wQe
  arccos:
    float32 float64 on avx2-amd: edges/specials=xEA.X0P edges/table=sjH.sjH gradients/reverse-x-core=vGD.Z55 gradients/reverse-x-wide=hE5.bl2 shapes/lengths=Sst.7bR shapes/ranks=qYp.2+f values/binades=vGD.NM6 values/dense=pmS.OWR values/everyday=rAz.aB4 values/near-the-ends=8W2.fbk
  arccosh:
    float32 float64 on avx2-amd: edges/specials=xEA.X0P edges/table=xVe.Z6b gradients/reverse-x-core=F7x.046 gradients/reverse-x-wide=KsH.Ikw shapes/lengths=j91.PGc shapes/ranks=qfQ.ADL values/below-one=h7W.9+R values/binades=Wbc.KE/ values/dense=R5s.p3E values/everyday=f+G.kIZ values/largest=lJl.M6f values/near-one=5gK.ZHM
  arcsin:
    float32 float64 on avx2-amd: edges/specials=xEA.X0P edges/table=goU.goU gradients/reverse-x-core=DIa.Xcx gradients/reverse-x-wide=+vT.lDE shapes/lengths=cPt.reE shapes/ranks=UhR.dUk values/binades=P/f.yqH values/dense=5fM.kus values/everyday=Qgw.A9O values/near-the-ends=3HG.N8n
  arcsinh:
    float32 float64 on avx2-amd: edges/specials=xEA.X0P edges/table=s+G.s+G gradients/reverse-x-core=RLT.1+X gradients/reverse-x-wide=U1X.Fdc shapes/lengths=j2S.eaO shapes/ranks=ZUc.gpP values/binades=gko.XdA values/dense=nsP.tNA values/everyday=rwH.SPf values/largest=FYm.FOs
  arctan:
    float32 float64 on avx2-amd: edges/specials=W5q.wJl edges/table=ko2.ko2 gradients/reverse-x-core=CIO.exN gradients/reverse-x-wide=9um.0V5 shapes/lengths=gtO.0jJ shapes/ranks=G0V.uhw values/binades=hQr.Hqn values/dense=TKH.hZf values/everyday=hH7.kQ9 values/saturating=WrK.dVU
  arctan2:
    float16 float32 float64 on avx2-amd: edges/specials=3AY.Sjw.QUl edges/table=tbX.BcZ.BcZ shapes/broadcasting=hm1.Ha6.jAe shapes/lengths=22n.HaF.W0L shapes/ranks=EL6.AVD.S48 values/any-scale=eP/.lyi.NhM values/binades=2/d.c0U.FXn values/everyday=tKc.0HD.UYt values/near-the-axes=7ur.xPc.am+ values/subnormal=Uu7.O/3.Uj+
    float32 float64 on avx2-amd: gradients/reverse-x-core=lYw.8Uz gradients/reverse-x-wide=242.Nyb gradients/reverse-y-core=lYw.8Uz gradients/reverse-y-wide=242.Nyb values/dense=GML.RK1
    float64 on avx2-amd: shapes/promotion=Fws
  arctanh:
    float32 float64 on avx2-amd: edges/specials=W5q.wJl edges/table=sF4.sF4 gradients/reverse-x-core=99w.oqm gradients/reverse-x-wide=/jz.8aN shapes/lengths=2tw.qF4 shapes/ranks=1ow.Yu7 values/binades=BMu.bHN values/dense=ia9.tS5 values/everyday=Ms8.Gmm values/near-the-ends=Rfo.pGd
  attention:
    float32 float64 on avx2-amd: edges/one-nan=bKP.gSg gradients/whole-k=jZx.OtF gradients/whole-q=jZx.OtF gradients/whole-v=jZx.OtF values/dense=nGP.ceg values/far=Muo.32H values/flat=MUk.3ML values/rising=mh5.d5W values/sparse=qyJ.Rqm
  categorical:
    float32 float64 on avx2-amd: distribution/batch=EkE.zP+ distribution/dirichlet=Cek.jOd distribution/everyday=5ES.scz distribution/extreme=EpP.Jce distribution/long=Srg.Ej0 distribution/one-per-row=7J2.NzL distribution/skewed=Ohm.RfB
    float32 on avx2-amd: distribution/classes-1000=xL/
  ceil:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=oyH.+zC.hkZ.HUW edges/table=24b.24b.24b.24b shapes/lengths=ch8.jrE.CCT.v+M shapes/ranks=T8/.ccY.Qac.taZ values/everyday=mvK.zjV.1Tx.irM values/iree=nkD.vUT.WjY.9Bh values/last-fractions=jie.U50.tWI.pHQ values/near-integers=/IC.Q5K.0xR.7kc
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=9dC.6Ix values/dense=oKn.wM9
  conv2d:
    float32 float64 on avx2-amd: edges/empty=/zU.Er7 edges/one-nan=d0i.msN gradients/whole-w=FKJ.Qb4 gradients/whole-x=FKJ.Qb4 values/dense=mdo.dFH values/integers=Tzk.orL values/sparse=Lo6.wwV
  cos:
    float32 float64 on avx2-amd: edges/specials=xEA.X0P edges/table=pra.pra gradients/reverse-x-core=Yqz.ezO gradients/reverse-x-wide=lhv.EZ/ shapes/lengths=0BE.7FA shapes/ranks=quK.WUe values/binades=gH2.DCu values/dense=Lxk.gRQ values/everyday=lyb.XQU values/far-zeros=ZVL.+Zh values/hardest=Vhm./hY values/iree=uo2.uo2 values/large=nK/.jQl values/near-zeros=DnI.tC6
  cosh:
    float32 float64 on avx2-amd: edges/specials=xEA.X0P edges/table=GOP.GOP gradients/reverse-x-core=rJU.KuI gradients/reverse-x-wide=J7y.osU shapes/lengths=Jmh.zKF shapes/ranks=BZ/.aLL values/binades=P/s.HKn values/dense=H4Q.m3L values/everyday=7MR.2ZZ values/large=e/H.wta values/last-stretch=/Bz.cnW values/overflow=jvQ.tyQ
  cross_entropy:
    float32 float64 on avx2-amd: edges/empty=3Ko.MSH edges/one-masked=Hpu.8xB edges/one-nan=AkS.789 gradients/whole-logits=fPY.kX3 values/far=WZc.tBz values/peak=vyN.Uqi values/rising=1OQ.OW/ values/rows=WMK.tUl
  cumprod:
    float32 float64 on avx2-amd: edges/empty=Gr2.9zZ edges/one-inf=whL.L5k edges/one-nan=AtP.71g edges/one-zero=qdA.RFv gradients/whole-x=2A9.NYS values/dense=PTe.0Lx values/sparse=+gS.F49
  cumsum:
    float32 float64 on avx2-amd: edges/both-infs=Wdu.tFB edges/empty=Gr2.9zZ edges/one-inf=SXX.pP4 edges/one-nan=ibT.ZD8 gradients/whole-x=AXY.7P3 values/balanced=odT.TF8 values/dense=X3a.sv1 values/integers=HaM.8Cj values/sparse=Jm5.y+W
  digamma:
    float32 float64 on avx2-amd: edges/specials=kWw.0OF edges/table=owf.owf gradients/reverse-x-core=Olm.sVp gradients/reverse-x-jax=8xt.yUB gradients/reverse-x-wide=6im.B0e shapes/lengths=uWG.xlS shapes/ranks=jeJ.qPC values/above-the-zero=87W.Xvf values/below-the-zero=rsg.xd1 values/binades=a5H.yLN values/dense=pbH.yaa values/everyday=ewJ.v7C values/jax=+Wn.uIW values/near-poles=zGg.kKc values/near-zero=0R3.rEI values/reflection=6nx.k1j
  divide:
    float32 float64 on avx2-amd: edges/specials=CDk.54s edges/table=OZA.Yhx gradients/reverse-x-core=eST.mEQ gradients/reverse-x-wide=C19.mcw gradients/reverse-y-core=eST.mEQ gradients/reverse-y-wide=C19.mcw shapes/broadcasting=PfQ.B2M shapes/lengths=1eP.H9v shapes/ranks=v0i.Ryh values/binades=N/v.GC3 values/dense=Kop.JlU values/everyday=Gp4.9ll values/largest=1DK.SQE values/overflow=K7R.xhR values/subnormal=rhn.0Ke values/underflow=xXI.Eaq
    float64 on avx2-amd: shapes/promotion=UKX
  dot:
    float32 float64 on avx2-amd: edges/empty=mHI.dfn edges/one-inf=fXY.kP3 edges/one-nan=Kc4.xEX gradients/whole-a=H0X.8s4 gradients/whole-b=H0X.8s4 values/balanced=uEg.VcP values/dense=QmU.r+7 values/integers=d3v.mvA values/sparse=WPt.tXC
  elu:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=0RZ.0RZ gradients/reverse-x-core=xNg.Kir gradients/reverse-x-wide=8mC.7wj gradients/second-x-core=xNg.Kir gradients/second-x-wide=8mC.7wj shapes/lengths=b5A./2b shapes/ranks=R7G.CaD values/binades=5rE.iGj values/dense=ehz.5I0 values/everyday=FtM.GzS values/small=hFE.d0K
  erf:
    float16 float32 float64 on avx2-amd: edges/specials=4Se.REz.47D edges/table=KpQ.u+S.u+S shapes/lengths=h8A.IfU.gwO shapes/ranks=Alx.jSA.R93 values/everyday=KZc.gz/.aCl
    float16 on avx2-amd: values/exhaustive=UNq
    float32 float64 on avx2-amd: gradients/reverse-x-core=ohV.uUr gradients/reverse-x-jax=Zlj.RJK gradients/reverse-x-wide=eEp.aKU values/binades=/uK.g1W values/dense=n8p.La2 values/jax=ott.K6Z
  erfinv:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=4lc.gY7 gradients/reverse-x-core=6xG.kyM gradients/reverse-x-jax=U3C.i5n gradients/reverse-x-wide=S7t.Ecp shapes/lengths=/gK.6Ub shapes/ranks=u8G.i7C values/binades=lBZ.d03 values/dense=4AE.81k values/everyday=h7S.agp values/jax=BlT.LkQ values/near-the-ends=Tqo.F9x values/tails=BjL.FHM
  exp:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.rae.NqR edges/table=OEQ.0FO.0FO shapes/lengths=/kV.7Z1.XR7 shapes/ranks=nxn.46w.VLc values/everyday=4xW.h3E.Qge
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: gradients/reverse-x-core=rke.nuY gradients/reverse-x-wide=GDi.Fec values/binades=fkd.HfJ values/dense=FW8.AIE values/large=fAu.M/5 values/last-stretch=eZr.L9y values/overflow=Q82.nGt
  expit:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=mFI.mFI gradients/reverse-x-core=aFa.aSk gradients/reverse-x-jax=+Rd.1TA gradients/reverse-x-wide=Grw.S+a gradients/second-x-core=aFa.aSk gradients/second-x-wide=Grw.S+a shapes/lengths=atT.H7U shapes/ranks=zXv.twG values/binades=zFw./OX values/dense=gbf.cRj values/everyday=ijV.BFD values/jax=5mz.iPt values/large=BTh.NfC values/last-stretch=4gG.+Eo
  expm1:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.rae.NqR edges/table=+XE.M6K.M6K shapes/lengths=i9J.3Ga.zzY shapes/ranks=DMN.vq1.64g values/everyday=HmD.jO9.ywK values/small=yd/.FQF.oHM
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: gradients/reverse-x-core=SYw.SWp gradients/reverse-x-wide=Ys7.NCe values/binades=fJr.ewr values/dense=i9X.m0a values/large=elp.IWi values/last-stretch=FR4.hlD values/overflow=3tV.gJn
  fft:
    float32 float64 on avx2-amd: edges/empty=DBa.4Z1 edges/one-nan=TZU.oB7 values/dense=SNz.pVc values/sparse=/Za.EB1
  floor:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=oyH.+zC.hkZ.HUW edges/table=lPe.lPe.lPe.lPe shapes/lengths=mAb.QQf.WFi.bFh shapes/ranks=XJ0.ihG.3ga.6Tg values/everyday=OwB.QXl.D1o.bEM values/last-fractions=ZzO.7Wi.i4m.CvQ values/near-integers=RaP.cXy.QoL.zSQ
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=Mpn./Cy values/dense=Lsg.9nh
  gammainc:
    float32 float64 on avx2-amd: edges/specials=Zzr.1WF edges/table=sAY.9rz gradients/reverse-x-core=ciE.+16 gradients/reverse-x-jax=Fka.2zV gradients/reverse-x-wide=GX4.juD shapes/lengths=tOd.Pwq shapes/ranks=khA.Tuk values/binades=uAP.JU8 values/everyday=SWv.V2D values/huge-ridge=4SI!gB.8uN values/jax=dMm.tFO values/large=5N8.NbD values/large-x-small-a=9iO.h7g values/medium=j3e.P8y values/ridge=acS./JI values/small=0z8.rTG values/tiny-a=d23.tqS
  gammaincc:
    float32 float64 on avx2-amd: edges/specials=Zzr.1WF edges/table=0tX.H51 gradients/reverse-x-core=UYE.61X gradients/reverse-x-jax=4Qw.zRk gradients/reverse-x-wide=TFL.eB0 shapes/lengths=v6E.KcK shapes/ranks=Mv/.gLx values/binades=LWO.HtZ values/everyday=FcP.8Jm values/huge-ridge=bKO!CIA/.jxQ values/jax=CEZ.jk1 values/large=RqZ.lqL values/large-x-small-a=fIv.OOI values/medium=cx6.lvA values/ridge=qi0.Raz values/small=VN2.blv values/tiny-a=PgU.RR8
  gammaln:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=8xN.hQP gradients/reverse-x-core=AQ0.RYn gradients/reverse-x-wide=/HH.NQA shapes/lengths=Osu.xRz shapes/ranks=ubd.hdv values/before-overflow=eJ1.gkt values/binades=b80.+P2 values/dense=Xxd.Zbs values/everyday=TX3.TpG values/jax=2Vj.Im0 values/last-fractions=508.X6N values/near-poles=CsC.5Ma values/near-zeros=1GW.gKk
  gelu:
    float32 float64 on avx2-amd: edges/specials=kWw.0OF edges/table=GnT.GnT gradients/reverse-x-core=Wrf.RGO gradients/reverse-x-wide=TKj.wKv shapes/lengths=6Wt.Q6F shapes/ranks=4SO.ik4 values/binades=edy.IXb values/dense=vwc.JZZ values/everyday=vsF.Cws values/largest=BD6.DkV values/left-tail=ZvB.6qZ
  gelu_tanh:
    float32 float64 on avx2-amd: edges/specials=kWw.0OF edges/table=GnT.GnT gradients/reverse-x-core=zq/.RXz gradients/reverse-x-wide=8aZ.VQ0 shapes/lengths=+ai.2lJ shapes/ranks=CkE.j1I values/binades=o1Q.sWx values/dense=Lce.1LE values/everyday=q4M.p4K values/largest=JiC.B+7 values/left-tail=jjQ.hGS
  hypot:
    float32 float64 on avx2-amd: edges/specials=rvg.pY1 edges/table=f2Q.f2Q gradients/reverse-x-core=0EM.uBC gradients/reverse-x-wide=krg.c+i gradients/reverse-y-core=0EM.uBC gradients/reverse-y-wide=krg.c+i shapes/broadcasting=SaP.Tws shapes/lengths=xl/.UF+ shapes/ranks=phJ.34Y values/any-scale=804.IHe values/binades=eAi.qsI values/dense=gVV.PrU values/everyday=g9Z.jTn values/lopsided=nPq.CvE values/overflow=H9E.kuS values/subnormal=V/7.z7I
    float64 on avx2-amd: shapes/promotion=sbx
  i0:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=6uo.6uo gradients/reverse-x-core=bc+.QHR gradients/reverse-x-jax=EXj.SAL gradients/reverse-x-wide=Oca.K1q shapes/lengths=UAv.zm9 shapes/ranks=ys1.C8t values/binades=kk8.I9q values/dense=JvJ.3uv values/everyday=Jg6.vMK values/jax=lne.+Ut values/overflow=/x4.Vta
  i0e:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=bpz.bpz gradients/reverse-x-core=a0X.l1V gradients/reverse-x-jax=bOI.ebR gradients/reverse-x-wide=HkB.lzU shapes/lengths=uVM.Sx7 shapes/ranks=G+Z.0Ie values/binades=QfK.A78 values/dense=mPA.ZIY values/everyday=XYV.DHm values/jax=zk7.eGJ values/top-binades=V7N.tyb
  i1:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=HKx.HKx gradients/reverse-x-core=8cL.WvM gradients/reverse-x-jax=+ws.P7O gradients/reverse-x-wide=tbS.R6U shapes/lengths=mpn.La+ shapes/ranks=ZRa.Da6 values/binades=WR7.ab6 values/dense=iZ3.byE values/everyday=zFT.k/7 values/jax=XJv.UFY values/overflow=BSA.ymd
  i1e:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=dZM.dZM gradients/reverse-x-core=nDr.MJ/ gradients/reverse-x-jax=vWK.7QP gradients/reverse-x-wide=Ej4.vtC shapes/lengths=cSg.d6g shapes/ranks=Ue2.G75 values/binades=BkA.Acw values/dense=EQ6.6QP values/everyday=ZZk.116 values/jax=sCJ.2/1 values/top-binades=eHM.TxC
  ifft:
    float32 float64 on avx2-amd: edges/empty=DBa.4Z1 edges/one-nan=TZU.oB7 values/dense=SNz.pVc values/sparse=/Za.EB1
  layer_norm:
    float32 float64 on avx2-amd: edges/empty=ZzG.irp edges/one-nan=nGs.ceD edges/zeros=T7n.ojI gradients/whole-bias=Yoj.f08 gradients/whole-weight=Yoj.f08 gradients/whole-x=Yoj.f08 values/dense=b0G.gsp values/offset=TLB.U6b values/outlier=9dc.GFz values/small=hpp.axG
  log:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.rae.NqR edges/table=bGe.bGe.zV4.zV4 shapes/lengths=xV0.ihj.U4U.WQX shapes/ranks=eia.Yw/.gqd.oA8 values/everyday=pP3.Uz8.mZ0.KHv values/iree=cbg.CWw.Mm/.B1m values/near-one=zxt.JMZ.335.FiO
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/reverse-x-core=sx9.WQM gradients/reverse-x-wide=UAZ.Kxf gradients/second-x-core=sx9.WQM gradients/second-x-wide=UAZ.Kxf values/binades=jKl.9BW values/dense=1dv.Nr+ values/positive=mbA.Mo/
  log10:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.rae.NqR edges/table=bGe.bGe.zV4.zV4 shapes/lengths=XI3.1vj.9Bl.8XH shapes/ranks=Ay+.Qh1.uxW.ucg values/everyday=YQ7.o83.hU7.3Dl values/near-one=iwk.xj5.vpp.4w+
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/reverse-x-core=t7J.mdh gradients/reverse-x-wide=h8F.78g values/binades=a9f.ctA values/dense=OXY.PFk values/positive=exX.E8b
  log1p:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.Mn0.qX7 edges/table=LAt.LAt.LAt.LAt shapes/lengths=3Tj.J2W.RQY.56c shapes/ranks=KJ+.3MX.qqr.NGn values/everyday=DhV.d7b.dIJ.efw values/near-the-pole=QV9./Tc.zds.cQg
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/reverse-x-core=Fp5.B+d gradients/reverse-x-wide=8Xs.5AT values/above-one=/F7.DKj values/below-a-third=IQ0.nOv values/below-one=CO0.Msp values/binades=wq9.BVC values/dense=S5X.uPW values/small=hMZ.kCd values/tiny=oYg.JuR values/very-small=VmF.HWk
  log2:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.rae.NqR edges/table=bGe.bGe.zV4.zV4 shapes/lengths=6yC.5tW.TQz.sBn shapes/ranks=8f9.YVA.vNz.82A values/everyday=06D.8Ek.5r9.iIW values/near-one=ryN.8n7.IZ8.eVZ
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/reverse-x-core=OZn.uEm gradients/reverse-x-wide=NgI.kmo values/binades=WSV.D8K values/dense=Jf7.Alw values/positive=QZO.1qL
  log_expit:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=qaL.qaL gradients/reverse-x-core=pVp.yFi gradients/reverse-x-wide=KQr.qCU shapes/lengths=e77.c9a shapes/ranks=LTp.Hdg values/binades=oP6.1UR values/dense=3O8.+y1 values/everyday=dXu.8vU values/large=1Zz.tK1 values/last-stretch=mET.vvW
  log_softmax:
    float32 float64 on avx2-amd: edges/empty=Gr2.9zZ edges/one-nan=ibT.ZD8 edges/specials=h2o.HPa edges/table=PnM@1.PnM@1 gradients/reverse-x-core=ot3.zNP gradients/reverse-x-jax=Ha0.3GM gradients/reverse-x-wide=u/W.15+ gradients/whole-x=Juk.aPV shapes/lengths=L/4.WS+ shapes/ranks=Qdi.1WQ values/binades=wd8.XjP values/dominant=haR.1sM values/everyday=/Tj.cTL values/far=vT3.ULY values/high=C87.42z values/huge-offset=aN3.AY3 values/jax=QXS.fqL values/long=4dN.rlg values/low=DRr.MyV values/masked=n7Z.0U6 values/mostly-masked=UFA.vdv values/peak=khH.f5o values/rising=RKU.qS7 values/rows=+Mi.FUN values/short=GME.txE values/single=ISf.5xG values/wide=XMf.CP9
  logaddexp:
    float32 float64 on avx2-amd: edges/specials=Zzr.1WF edges/table=2B9.2B9 gradients/reverse-x-core=8P4.sAb gradients/reverse-x-wide=Kb+.H1f gradients/reverse-y-core=8P4.sAb gradients/reverse-y-wide=Kb+.H1f shapes/broadcasting=Y9l.6OY shapes/lengths=Gdo.eCW shapes/ranks=yv1.VVh values/binades=HIw.Nte values/close=C6e.BiC values/dense=dLA.+eH values/equal=fZ9.X5p values/everyday=ys8.qZG values/near-the-zero=eDN.cps values/subnormal=rQj.HGZ values/tail=OQK.B28
    float64 on avx2-amd: shapes/promotion=sM4
  logcumsumexp:
    float32 float64 on avx2-amd: edges/empty=Gr2.9zZ edges/one-nan=ibT.ZD8 gradients/whole-x=AXY.7P3 values/far=vT3.ULY values/mostly-masked=hUl.aMK values/peak=1er.OGE values/rising=RKU.qS7 values/rows=DeB.4Gu values/steep=DKS.4S9
  logit:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=gSm.gSm gradients/reverse-x-core=SAR.VuN gradients/reverse-x-jax=Oy9.GYo gradients/reverse-x-wide=yFl./lv shapes/lengths=5yd.YPN shapes/ranks=K+z.ctf values/binades=6GC.FE7 values/dense=v93.BIV values/everyday=wgY.hQZ values/jax=2u8.xcr values/near-a-half=3Oz.vhj values/near-one=YV8.2qx
  logsumexp:
    float32 float64 on avx2-amd: edges/empty=Gr2.9zZ edges/one-nan=ibT.ZD8 edges/specials=h2o.HPa edges/table=tgk.tgk gradients/reverse-x-core=DeF.dS+ gradients/reverse-x-wide=YOp./03 gradients/whole-x=Juk.aPV shapes/lengths=Jdr.kCI shapes/ranks=oqk.IHb values/binades=qOw.dJv values/dominant=Ga/.K34 values/everyday=Wcm.Mmf values/far=vT3.ULY values/high=ZaI.aST values/huge-offset=uyu.hvg values/long=7T4.JaE values/low=QPF.jDu values/masked=vSY.j7K values/mostly-masked=UFA.vdv values/near-zero=y8j.u3N values/pairs=JgA.9KX values/peak=khH.f5o values/rising=RKU.qS7 values/rows=+Mi.FUN values/short=c0t.S7Z values/single=17t.G+A values/wide=q69.BpZ
  matmul:
    float32 float64 on avx2-amd: edges/empty=nb6.cDV edges/one-inf=Z6T.ii8 edges/one-nan=NPT.2X8 gradients/whole-a=jMB.esg gradients/whole-b=jMB.esg values/batched=YIK.jQl values/dense=5XY.CP3 values/integers=g2w.buf values/sparse=1bQ.OD/
  max:
    float32 float64 on avx2-amd: edges/all-infinite=h09.asS edges/empty=66t.BiC edges/infinities=XMs.sUD edges/one-nan=ibT.ZD8 gradients/whole-x=AXY.7P3 values/dense=DbV.4D6 values/peak=nsS.c09
  maximum:
    bfloat16 float32 float64 on avx2-amd: edges/specials=QG+.7P5.54s edges/table=gat.gat.gat shapes/broadcasting=rIe.K2c.HT9 shapes/lengths=QFO.sEo.H8l shapes/ranks=bqZ.Tyj.3bu values/binades=3gL.eCZ.vCy values/everyday=gqW.cjK.e0Y values/neighbours=6VZ./Ww./ch values/subnormal=BlX.ncW.m9p
    float32 float64 on avx2-amd: gradients/reverse-x-core=plw.y2m gradients/reverse-x-wide=Tl6.rex gradients/reverse-y-core=plw.y2m gradients/reverse-y-wide=Tl6.rex values/dense=ewo.shT
    float64 on avx2-amd: shapes/promotion=04P
  mean:
    float32 float64 on avx2-amd: edges/both-infs=Wdu.tFB edges/empty=Gr2.9zZ edges/one-inf=SXX.pP4 edges/one-nan=ibT.ZD8 gradients/whole-x=AXY.7P3 values/balanced=odT.TF8 values/dense=X3a.sv1 values/integers=HaM.8Cj values/sparse=Jm5.y+W
    float32 on avx2-amd: values/millions=Uol
  min:
    float32 float64 on avx2-amd: edges/all-infinite=Dzj.4rM edges/empty=66t.BiC edges/infinities=e3L.lvk edges/one-nan=ibT.ZD8 gradients/whole-x=AXY.7P3 values/dense=mZV.dB6 values/peak=CKu.5SB
  minimum:
    bfloat16 float32 float64 on avx2-amd: edges/specials=QG+.7P5.54s edges/table=gat.gat.gat shapes/broadcasting=Ih9.bbS.14M shapes/lengths=jg8.GHR.Vk+ shapes/ranks=+Vq.MLK.1f0 values/binades=eeF.B2G.FvL values/everyday=WPv.1I0.1ho values/neighbours=omy.LL2.VlF values/subnormal=VfN.EI+.XEW
    float32 float64 on avx2-amd: gradients/reverse-x-core=isf.IQQ gradients/reverse-x-wide=oba.QEj gradients/reverse-y-core=isf.IQQ gradients/reverse-y-wide=oba.QEj values/dense=br8.Bzz
    float64 on avx2-amd: shapes/promotion=EAc
  mish:
    float32 float64 on avx2-amd: edges/specials=zl6.g6L edges/table=0VD.0VD gradients/reverse-x-core=m0W.3mf gradients/reverse-x-wide=2cP.Vfy shapes/lengths=PfH.WEK shapes/ranks=JCf.8mT values/binades=AtY.qBC values/dense=zFl.gpH values/everyday=9Om.DCO values/large=ml/.T13 values/largest=ijV.Ier values/last-stretch=rPd.RsX
  mod:
    float32 float64 on avx2-amd: edges/specials=7P5.54s edges/table=tf6.tf6 gradients/reverse-x-core=zGe.T3X gradients/reverse-x-wide=sm/.Rrx gradients/reverse-y-core=zGe.T3X gradients/reverse-y-wide=sm/.Rrx shapes/broadcasting=pAB.5XU shapes/lengths=wkX.YJO shapes/ranks=2oR.y+n values/binades=3bT.DxN values/everyday=Ctx.iDH values/integers=OaD.M0Z values/iree=8yy.zkw values/large-quotient=+jj.+3K values/near-multiples=ir5.CjH values/small-quotient=RwU.lzA
    float64 on avx2-amd: shapes/promotion=xUV
  norm:
    float32 float64 on avx2-amd: edges/empty=Gr2.9zZ edges/one-inf=1WH.OOo edges/one-nan=ibT.ZD8 edges/zeros=ZPo.iXH gradients/whole-x=HjM.87j values/dense=I/v.znA values/huge=uQQ.ZUt values/sparse=Jm5.y+W values/tiny=IAr.5gH
  polygamma:
    float32 float64 on avx2-amd: edges/core=QsS.lRL edges/specials=Zzr.1WF edges/table=asC.asC gradients/reverse-x-core=KqS.EpM gradients/reverse-x-jax=gGa.8Z6 gradients/reverse-x-wide=GHi.za0 shapes/lengths=jl9.p+f shapes/ranks=4rK.xRi values/binades=1+q.74D values/digamma=Orh.vZI values/everyday=Y9e.34H values/high-n=3Bk.72x values/huge-negative=38y.7nf values/jax=pY2.mSP values/medium-n=2N8.agX values/near-poles=D/T.Q4M values/negative=9ac.LRE values/paddle=R0C.R0C values/paddle-integers=vDz.2jO values/paddle-normal=8Aj.5u6 values/small-n=zNN.pZG values/tiny-negative=hzU.Lse
    float32 on avx2-amd: calls/contract=87Y
  power:
    bfloat16 float32 float64 on avx2-amd: edges/specials=Amn.rUX.liC edges/table=IoU.XCH.XCH shapes/broadcasting=hWo.Yx2.wti shapes/lengths=mXs.Lw1.FO0 shapes/ranks=GAI.0/B.OY9 values/any-base=3G1./v3.IKH values/binades=asl.Q7O.siv values/everyday=aaX.dG+.Yhj values/halves=dWD.ZKi.f0X values/integer-powers=vDk.9C7.rUA values/large-results=w17.GNf.ria values/parity=VCa.HbR.wt/ values/subnormal=i8V.r0I.8pw
    float32 float64 on avx2-amd: gradients/reverse-x-core=PZI.2nn gradients/reverse-x-wide=ZrQ.DeJ gradients/reverse-y-core=PZI.2nn gradients/reverse-y-wide=ZrQ.DeJ values/dense=Dwl.vur values/near-one=LDP.uct
    float64 on avx2-amd: shapes/promotion=6TY
  prod:
    float32 float64 on avx2-amd: edges/empty=Gr2.9zZ edges/one-inf=whL.L5k edges/one-nan=AtP.71g edges/one-zero=qdA.RFv gradients/whole-x=ql2.vWx values/dense=PTe.0Lx values/sparse=+gS.F49
  random_exponential:
    float32 float64 on avx2-amd: distribution/everyday=eN4.6t2 distribution/extreme=G1B.gi+
    float32 on avx2-amd: distribution/one-per-row=baK
  random_gamma:
    float32 float64 on avx2-amd: distribution/everyday=eDb.mxR distribution/extreme=Xcy.e9g
    float32 on avx2-amd: distribution/one-per-row=Jsl
  random_normal:
    float32 float64 on avx2-amd: distribution/everyday=gSt.MZr distribution/extreme=COF.75F
    float32 on avx2-amd: distribution/one-per-row=qzO
  random_poisson:
    float32 float64 on avx2-amd: distribution/everyday=jcH.slH distribution/extreme=p8G.Jxk distribution/huge=PNG.SH5
    float32 on avx2-amd: distribution/one-per-row=VEF
  random_uniform:
    float32 float64 on avx2-amd: distribution/everyday=7m/.0EK distribution/extreme=SjO.YL1
    float32 on avx2-amd: distribution/one-per-row=GKZ
  reciprocal:
    float32 float64 on avx2-amd: edges/specials=+2l.HUW edges/table=KL4.G8H gradients/reverse-x-core=UuA.F/G gradients/reverse-x-wide=76y.qYK shapes/lengths=8OW.ePT shapes/ranks=qZw.P8f values/binades=3wm.S4D values/dense=HPG.g5o values/everyday=rWC.ln4 values/overflow=gs2.YmV values/underflow=acd.Vf7
  rfft:
    float32 float64 on avx2-amd: edges/empty=DBa.4Z1 edges/one-nan=TZU.oB7 values/dense=SNz.pVc values/sparse=/Za.EB1
  rint:
    float32 float64 on avx2-amd: edges/specials=hkZ.HUW edges/table=Hag.Hag shapes/lengths=M6b.x+Z shapes/ranks=RUy.7HE values/binades=FFt.0Ix values/dense=4pe.qXx values/everyday=6Ue.5ED values/last-fractions=Yfb.K8p values/near-a-half=s5U.Y2D values/near-integers=jtQ.6My values/near-ties=79a.Yqb
  rsqrt:
    float32 float64 on avx2-amd: edges/specials=Mn0.qX7 edges/table=Ek9.Ek9 gradients/reverse-x-core=Ln9.l2y gradients/reverse-x-wide=7ER.nUu shapes/lengths=R3v.hr3 shapes/ranks=7Rs.QmI values/binades=CFk.nWs values/dense=luw.J0Z values/everyday=RDX.cvV values/near-squares=pMF.nlk
  selu:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=N7B.N7B gradients/reverse-x-core=WLb.kxu gradients/reverse-x-wide=VnY.z2w shapes/lengths=W/E.xy3 shapes/ranks=KG6.749 values/binades=3ip.1Qd values/dense=QWI.eWY values/everyday=Igk.v2+ values/overflow=oU8.s1p values/small=0zh.K/G
  sign:
    float32 float64 on avx2-amd: edges/specials=hkZ.HUW edges/table=GpZ.GpZ shapes/lengths=kaf.6sC shapes/ranks=yUV.kdB values/binades=yxy.Sv7 values/dense=u2i.VaU values/everyday=z6k.L12
  silu:
    float32 float64 on avx2-amd: edges/specials=zl6.g6L edges/table=0VD.0VD gradients/reverse-x-core=OIE.hEd gradients/reverse-x-wide=jYn.LLE shapes/lengths=g/K.kjA shapes/ranks=sa7.lRD values/binades=Ykl.yx8 values/dense=4eG.jG/ values/everyday=Dmq.SHP values/large=/px.Pz5 values/largest=2do.O6e values/last-stretch=7if.ac8
  sin:
    float32 float64 on avx2-amd: edges/specials=xEA.X0P edges/table=FXQ.FXQ gradients/reverse-x-core=FZJ.EOZ gradients/reverse-x-wide=TsU.SOQ shapes/lengths=WIf.aIH shapes/ranks=C3S.b3p values/binades=DY8.QOY values/dense=tss.lyw values/everyday=EDD.aLh values/far-zeros=Flh.QOv values/hardest=Vhm./hY values/large=MYG.nFw values/near-zeros=E8I.AAL
  sinc:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=bbS.bbS gradients/reverse-x-core=Hou.Uzf gradients/reverse-x-wide=wZP.AKU shapes/lengths=x3P.yBg shapes/ranks=nVT.3z4 values/binades=uZc.zz6 values/dense=Zsi.IKi values/everyday=CAX.NzU values/near-zeros=GmC.yjX values/side-lobes=rhk.8Oq
  sinh:
    float32 float64 on avx2-amd: edges/specials=xEA.X0P edges/table=ejh.ejh gradients/reverse-x-core=Scf.DQH gradients/reverse-x-wide=ixB.hDg shapes/lengths=u2T.QZF shapes/ranks=4Zs.Uib values/binades=zOH.QNi values/dense=0sn.PvJ values/everyday=Qde.hz/ values/large=3Ii.bE5 values/last-stretch=x9f.Kq8 values/overflow=jpX.Fbk
  softmax:
    float32 float64 on avx2-amd: edges/empty=Gr2.9zZ edges/one-nan=ibT.ZD8 edges/specials=h2o.HPa edges/table=QZH@1.QZH@1 gradients/reverse-x-core=nm2.izB gradients/reverse-x-jax=2Sm.Jpl gradients/reverse-x-wide=EV/.qNg gradients/whole-x=Juk.aPV shapes/lengths=GNh.ZQ7 shapes/ranks=DCG.OHJ values/binades=Ya2.ACS values/dominant=eU7.5ZN values/everyday=xBm.4Mh values/far=vT3.ULY values/high=C8b.zF4 values/huge-offset=100.LMe values/jax=eNk.HC3 values/long=xB5.A60 values/low=SSB.5LK values/masked=VTE.ibg values/mostly-masked=UFA.vdv values/peak=khH.f5o values/rising=RKU.qS7 values/rows=+Mi.FUN values/short=9zY.V1j values/single=LPR.Pj3 values/wide=0rp.26O
  softplus:
    float32 float64 on avx2-amd: edges/specials=zl6.g6L edges/table=25X.25X gradients/reverse-x-core=4SV.jqt gradients/reverse-x-wide=QQ8.ytz gradients/second-x-core=4SV.jqt gradients/second-x-wide=QQ8~264.ytz~311 shapes/lengths=kpx.pX3 shapes/ranks=YJt.Adh values/binades=gjj.Lmu~2 values/dense=3GZ.mlh~178 values/everyday=HR6.Rh1 values/large=lhX.zYG~15 values/largest=U6r.txY values/last-stretch=rru.VD6 values/nearly-linear=wRh.VGY~716
  softsign:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=iZc.iZc gradients/reverse-x-core=zU3.loS gradients/reverse-x-wide=MKF.dwY shapes/lengths=/eK.LKz shapes/ranks=BA9.tca values/binades=Zuy.j6u values/dense=aFE.sLq values/everyday=KSZ.o7p values/largest=ygH.4q9
  sqrt:
    float32 float64 on avx2-amd: edges/specials=rae.HUW edges/table=UCV.uet gradients/reverse-x-core=FSG.4iI gradients/reverse-x-wide=Rdp.9MZ shapes/lengths=3rt.Dug shapes/ranks=lzw.ISl values/binades=X9j.Ggy values/dense=VqD.MfD values/everyday=i9w.37r values/near-squares=VzD.GHU
  std:
    float32 float64 on avx2-amd: edges/empty=Gr2.9zZ edges/one-nan=ibT.ZD8 gradients/whole-x=nrW.cz5 values/dense=Atq.71F values/offset=07E.rte values/outlier=uRx.VJe
  sum:
    float32 float64 on avx2-amd: edges/both-infs=Wdu.tFB edges/empty=Gr2.9zZ edges/one-inf=SXX.pP4 edges/one-nan=ibT.ZD8 gradients/whole-x=AXY.7P3 values/balanced=odT.TF8 values/dense=X3a.sv1 values/integers=HaM.8Cj values/sparse=Jm5.y+W
    float32 on avx2-amd: values/millions=Uol
  tan:
    float32 float64 on avx2-amd: edges/specials=W5q.wJl edges/table=MfZ.MfZ gradients/reverse-x-core=E8b.T4y gradients/reverse-x-wide=4Kr.W8f shapes/lengths=Xme.Y9a shapes/ranks=jTY.D3E values/binades=sSF.c92 values/dense=faF.iCS values/everyday=A0V.UTe values/far-zeros=3Ro.N5x values/hardest=l5d.P5j values/large=kMX.DHg values/near-zeros=Wwn.S7b
  tanh:
    float32 float64 on avx2-amd: edges/specials=W5q.wJl edges/table=xVS.xVS gradients/reverse-x-core=lyp.411 gradients/reverse-x-wide=j+g.3cY gradients/second-x-core=lyp.411 gradients/second-x-wide=j+g.3cY shapes/lengths=ueQ.QnH shapes/ranks=7b1.Ixv values/binades=f5E.H0/ values/dense=jzt.Pis values/everyday=FVa.xw1 values/saturating=9DO.hfl
  trunc:
    float32 float64 on avx2-amd: edges/specials=hkZ.HUW edges/table=WF2.WF2 shapes/lengths=p2v.6KT shapes/ranks=0US.RqG values/binades=M04.jud values/dense=6vC.tqp values/everyday=F3w.6Y2 values/last-fractions=fEY.gFk values/near-integers=Vnl.Lr8
  var:
    float32 float64 on avx2-amd: edges/empty=Gr2.9zZ edges/one-nan=ibT.ZD8 gradients/whole-x=AXY.7P3 values/dense=Atq.71F values/offset=07E.rte values/outlier=uRx.VJe
