# Known faults, written by `conformance baseline`. Add a `note:` or a `link:` beside `seen:`; updates keep them.
# Each cell gives its failing points of all points, its largest error in ULP, an input that fails, and where they lie.
# `judged` lists every cell that was seen, with a digest of its points and limits for each dtype.
format: 2
backend: iree
device: cpu
parent: jax  # a cell that is marked ^ under `judged` also has the faults that are recorded there
ops:
  arccos:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 2/12288, ulp: 11.1, at: [0.8627167344093323], where: AAScs}
        float32/values/dense: {failing: 39/16384, ulp: 39.5, at: [0.834924578666687], where: ABwCwAEfyESo, bits: 44}
        float32/values/everyday: {failing: 161/4096, ulp: 38.7, at: [0.8350290060043335], where: AKQLABq4BDUJF, bits: 168}
  arccosh:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/below-one: {failing: 14/64, ulp: 2.53e+07, at: [1.0000000000000002], where: BgZi, bits: 292}
        float64/values/dense: {failing: 1/16384, ulp: 13.3, at: [1.0007684218292274], where: AAZJU}
        float64/values/everyday: {failing: 1/4096, ulp: 5.35, at: [1.0013683756834144]}
        float64/values/near-one: {failing: 3312/4096, ulp: 2.53e+07, at: [1.0000000000000002], where: guB0B9HAUjgBtmAXyBDhKAtZ55qQiDKIlheEoJI3qOWe6lQRhWJuKhBOIi5JZ9uLrSTepLR+45CJ4j6pK2tEWksleqS2Smnzl9TpZKdJNUnJbVaUkHMEU, bits: 34827}
  arcsin:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 2/19, ulp: 8.76, at: [0.5], where: NN, bits: 2}
        float32/values/binades: {failing: 14/12288, ulp: 34.1, at: [0.5447016358375549], where: ABZWUADNFs, bits: 17}
        float32/values/dense: {failing: 167/16384, ulp: 40.2, at: [0.5508015751838684], where: AB1oCseTUABEL2h4L, bits: 200}
        float32/values/everyday: {failing: 403/4096, ulp: 40.1, at: [0.5506453514099121], where: AHMgbaBEWdQA8b9Gw36YG4, bits: 515}
  arcsinh:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 270/12288, ulp: 7.85e+14, at: [-4.054105534726635e-16], where: ABeHYCEUAC7NqAgF, bits: 6337}
        float64/values/dense: {failing: 6997/16384, ulp: 32800, at: [-2.1011269687378667e-05], where: AAkAwJF6a6U3xyWjK26RSMkvpP+itr6PzKkykN7zqREu0VXateRfJ92q6pdFmIMWqJpH1ukS+JSWXQ/yhHnkl/RkTudarteJdknqqikvYXu64uJllQr04uo2OnRo6FJpqn4YkniJ4muSIgUoVhioVqaVArgpgvgdIag0gaoEuF4HSeCmBMgIGBAgEwgAkAgEkgMKAvpoLYUjYMYOoJJYqDaEo+NhWCKLioECWMhyPhSCGHYhBWBDRqgij+LhCOmlkkmhLkhG4maWaWLh6o3hJOXliESao3nnSylqSWpoghZNuImR7r7qKmmTkiW5Kknks26kkqpdl6nq04hHkJ/SqmR6RFEEpyJEqkmTapKnvvtdX21LJdSfkSrJXREiaStrVWmlNKkstrwCSw, bits: 42596}
        float64/values/everyday: {failing: 32/4096, ulp: 177, at: [-0.003074838302069338], where: AD+r4Q, bits: 47}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 14/12288, ulp: 4.18e+15, at: [-1.1914290187640143e-16], where: ABiWpQALrhdQ}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 5676/12288, ulp: 9.01e+15, at: [-1.2512744764286926e-147], where: ABimACxYAmAALFg}
  arctan:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 15/12288, ulp: 34.7, at: [0.6515569686889648], where: ABZMQADNcU, bits: 17}
        float32/values/dense: {failing: 208/16384, ulp: 40.5, at: [-0.6597816944122314], where: ABzODPAARZYN, bits: 211}
        float32/values/everyday: {failing: 56/4096, ulp: 38.8, at: [-0.657647430896759], where: ADvQQAdwQ, bits: 64}
  arctan2:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/any-scale: {failing: 29/2048, ulp: 34.5, at: [0.0004456441383808851, 0.00068414252018556], where: AS9IRAVEARpAIjAuwGtAlQLMCbDsBcw, bits: 27}
        float32/values/binades: {failing: 2/4096, ulp: 13.2, at: [-1454490540572672.0, 2437122283798528.0], where: AE1w}
        float32/values/dense: {failing: 97/12288, ulp: 39.8, at: [-0.8693200945854187, 1.3191909790039062], where: AN/AbsBrQGzAZ8AU8gDbcBtwGxANrcBooBzvANFAZvAFOQHOgBtPAdEA3/AFdQGEgHZAbXAHHQDkQHbwG/AbqAFXQ, bits: 83}
        float32/values/everyday: {failing: 135/4096, ulp: 39.6, at: [5.570532321929932, 8.452643394470215], where: AF+wP1IDfWnA30loDnAQa8DXwOiAQHA30gC/QENAQRQEJAQCAQ61AQFLwEKgP/, bits: 95}
        float32/values/near-the-axes: {failing: 6/2048, ulp: 36.3, at: [1.5825120210647583, 2.4201483726501465], where: ADBMLR0, bits: 6}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 20/361, ulp: 403, at: [-0.0, -1.0], where: UEhAREBF/BBVVVV}
        bfloat16/edges/table: {failing: 2/19, ulp: 403, at: [-0.0, -1.0], where: X}
        bfloat16/values/binades: {failing: 123/4096, ulp: 403, at: [-8.673617379884035e-17, -1.0920472491636055e+22], where: AH9wPg0DkEAN48DgEAN4XwMwSoDUTRKJXv}
        float16/edges/specials: {failing: 14/361, ulp: 3220, at: [-0.0, -1.0], where: UEiBIgSQTVVVVV}
        float16/edges/table: {failing: 2/19, ulp: 3220, at: [-0.0, -1.0], where: X}
        float32/edges/specials: {failing: 20/361, ulp: 2.64e+07, at: [-0.0, -1.0], where: UEhAREBF/BBVVVV}
        float32/edges/table: {failing: 2/19, ulp: 2.64e+07, at: [-0.0, -1.0], where: X}
        float32/values/binades: {failing: 127/4096, ulp: 2.64e+07, at: [-1.243255090353517e-27, -112840179712.0], where: AG+JcDuKA6jAOY8DgPA4BMDYGgM5rlpFkw}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 8/361, ulp: inf, at: [0.0, 0.0], where: wQwEaqAR0EM}
        bfloat16/edges/table: {failing: 5/19, ulp: inf, at: [0.0, 0.0], where: KQR}
        float16/edges/specials: {failing: 8/361, ulp: inf, at: [0.0, 0.0], where: wQwEaqAR0EM}
        float16/edges/table: {failing: 5/19, ulp: inf, at: [0.0, 0.0], where: KQR}
        float32/edges/specials: {failing: 8/361, ulp: inf, at: [0.0, 0.0], where: wQwEaqAR0EM}
        float32/edges/table: {failing: 5/19, ulp: inf, at: [0.0, 0.0], where: KQR}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 12/361, ulp: inf, at: [9.183549615799121e-41, 0.0], where: AQX8ErVE}
        float16/edges/specials: {failing: 1/361, ulp: 3220, at: [-5.960464477539063e-08, -inf], where: A6Q}
        float32/edges/specials: {failing: 12/361, ulp: inf, at: [1.401298464324817e-45, 0.0], where: AQX8ErVE}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-wide: {failing: 46/7730, ulp: 2.64e+07, at: [-8.567676922858575e-37, -4.6385617233431325e+35]}
  arctanh:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 271/12288, ulp: 4.88e+14, at: [-2.1003687775676055e-16], where: ABeMkkB/ckAC6+B/IQ, bits: 6226}
        float64/values/dense: {failing: 6316/16384, ulp: 16400, at: [2.026791437276248e-05], where: AAm59yz9VJaqt0hyyLzLyNbLSyb06WlpTa7raOSQksiEzJdfxBEqIySU0OTWvTRkr5UtV1p7SqeVKq+p/9KojkkW9Fiq4paRKSqeaSpVtEuRFmnlhGMmhGVDISiK+Im+aPjflljY+o+Jq4mKhbggjpLhCSEZYiK4quE0JRYajOWeePiIJ4OZ4JJoIkD2Li42FIGKAzIBoIBQoA1mATuALbg+gEshmPgSYE2GoXgwgsgng0iOD7hWJiZaiLuSWEo6CGkLlqEIL5IQhKWEKip43iY6NtC0M0p6SlZETh6SOSjJpeFIj6S5uaJlurlRGprVEmkQmEmRll2M+7k5rS0REi9/iTdFVZrItaSVqiqkRoQrNdJJySCKukiWXTJEf+d1U7IxBElNyItpWqJonz3N, bits: 34204}
        float64/values/everyday: {failing: 63/4096, ulp: 1030, at: [-0.0003158987374503597], where: AD4fZ8hkjSPItbw, bits: 83}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 16/12288, ulp: 3.78e+15, at: [1.0201937528795602e-16], where: ABia5AALq4k}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 5669/12288, ulp: 9.01e+15, at: [1.61556425572532e-27], where: ABisACxMAmIALEg}
    sign-of-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float64/edges/table: {failing: 1/9, ulp: inf, at: [-0.0], where: L}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/agreement/iree-vmvx-wide: {failing: 805/4943, ulp: 9.01e+15, at: [1.61556425572532e-27]}
  attention:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/edges/one-nan: {failing: 1/1, ulp: 5.46e+08, at: [], case: "(1, 2, 5, 8) with (1, 2, 33, 8) with (1, 2, 33, 8), causal=True", where: w}
        float64/values/dense: {failing: 1/1, ulp: 4.18e+09, at: [], case: "(1, 1, 65, 64) with (1, 1, 129, 64) with (1, 1, 129, 64)", where: w}
        float64/values/far: {failing: 1/1, ulp: 6.27e+11, at: [], case: "(1, 2, 5, 8) with (1, 2, 33, 8) with (1, 2, 33, 8), causal=True", where: w}
        float64/values/flat: {failing: 1/1, ulp: 112000, at: [], case: "(1, 2, 3, 8) with (1, 2, 4097, 8) with (1, 2, 4097, 8)"}
        float64/values/rising: {failing: 1/1, ulp: 5.87e+09, at: [], case: "(1, 2, 3, 8) with (1, 2, 4097, 8) with (1, 2, 4097, 8)", where: w}
        float64/values/sparse: {failing: 1/1, ulp: 8.35e+09, at: [], case: "(1, 2, 3, 8) with (1, 2, 4097, 8) with (1, 2, 4097, 8)", where: w}
  beta:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 363/2048, ulp: 684000, at: [0.0034811131190508604, -80522.3671875], where: AMl8vTp26wIsawQx0TEVFQeS3Jo0XB2Xcl/G3FwhH9Wldxm9rH6UtQxHIbGSQbQUIFiJWic/ld1V0s1cLpRHUerCkTCaBEicGcfx8HDExsFJAZoQgLSEwJUC3oCMghEw, bits: 462}
        float32/values/everyday: {failing: 179/8192, ulp: 62.5, at: [0.06225895509123802, 6.50018835067749], where: GQCYoACtb, bits: 5}
        float32/values/large-a: {failing: 4/2048, ulp: 21.8, at: [101820.859375, 0.0019142529927194118]}
        float32/values/large-b: {failing: 4/2048, ulp: 25.5, at: [0.022749755531549454, 1032448.375]}
        float32/values/positive: {failing: 476/2048, ulp: 667000, at: [0.06061036139726639, 1.0138331798505478e+38], where: A5xtzwTxERGIn6XdlO6JN63fLo5ErKqdctEc1T3Jtwslw/Fx11E8s0Cfx08CNwhLB5ZB/Ai0gnB9zcCMlELXAk8I8CnAt/LAryVAmIkCr1bwKUiAnTVEICSkloNwZUqDa, bits: 265}
        float32/values/small: {failing: 169/2048, ulp: 36, at: [1.600680947303772, 0.0009856309043243527], where: AIPAmQAzL, bits: 3}
        float64/values/binades: {failing: 878/2048, ulp: 2.57e+14, at: [-20479934290626.66, 6.23611525282345e-221], where: APGap4goiWanF0g3qPeeJXYjqgwa74hEj2WIRQ0eScxImaIaqg446NkR+EA2+SRNtPSm5q5FClLpa6MVKV0yPRZgkOiSuNRZI8LOSZCrmRor6mCptC0VC0LqprCyQqNjamRCNLw0SXWeo4tSMnwtRiFoheZMsGQrmurRWgYZUuRj9oGFY2Tlm1B4ZKIqN, bits: 3140}
        float64/values/everyday: {failing: 3925/8192, ulp: 1.07e+10, at: [8.063765146477895, 1.961426418033527], where: A8g/A7VHAuA+A6ARQLAEkCQBCgxA8g9AQQNAEKDEBBgzAR4JwECDUBFgrA/g3AQgMgEYCoBDgvAQ4LwEmCMBGAqARALgESC0DyD4BDgvAQANgEADYD0DwBAA2AQ4LwEeCcBGgpwEGDEjAQQLri4IYflqSCCACAU, bits: 76941}
        float64/values/large: {failing: 863/2048, ulp: 7.99e+08, at: [10.434484538094287, 18.097197638257192], where: g7DfeDkENA4DaNg6BGDsEQPQQA0BSDNQTg7BEDsEQOASgsXBaCwGSTtsqdXXAExyTICc9Q, bits: 6334}
        float64/values/large-a: {failing: 1859/2048, ulp: 8.26e+14, at: [1.880983207009984e+17, 0.09492644976416399], where: muBrk4irkmiUal+uDSp4ySSkBaqAFRBzU1PafQMwxCYLQYAw, bits: 41838}
        float64/values/large-b: {failing: 1851/2048, ulp: 7.96e+14, at: [0.08628704096863307, 5003915460272067.0], where: uTgEUmgUYAi+BakuDwKjYEMYZCIOwiK4ELGCUBCCBoERR4jkgQhYl5oOca0mBEpIQYwOFCxhWDgi, bits: 41793}
        float64/values/positive: {failing: 1308/2048, ulp: 2.31e+14, at: [0.04242183018058238, 3.8452614425766995e+264], where: N0pdL0lyJVzdN0iUrJRY3hGFJY20IkkhqpIWhi5YlDImGIpC2Nl4Rir4Tmq04SpHSmuPpHpEtC1QUkkuEEEU2Ijpppq+eXnVaWihia7luO7iuVi5JU0991tSaojPXWEe0T7z6NdLNLS1zCZJJUvTELEz3Jd7OWP4mkmgXC4Tk9kBYo+kSeywYuSp/miGlBgKhVWYGAlGi5dLBoJiGKwdDI/m0gYZ70Ee3BkP4iS5iF, bits: 4331}
        float64/values/small: {failing: 115/2048, ulp: 43.1, at: [0.0001184259797732668, 0.00013218346112278548], where: JAwwEB, bits: 4}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: 147, at: [3.3895313892515355e+38, 0.5]}
        bfloat16/values/negative: {failing: 3/2048, ulp: 124000, at: [8.0625, -7.625], where: AW0AmUAZN}
        bfloat16/values/positive: {failing: 1/2048, ulp: 38.9, at: [1.9190729189144723e+37, 0.2080078125]}
        float64/values/binades: {failing: 1/2048, ulp: 2.71e+15, at: [4.6778387859963845e+252, 0.45499592624134555], where: AD9c}
        float64/values/large-a: {failing: 170/2048, ulp: 5.61e+19, at: [1.8991262398213683e+17, 9.020732189467981], where: ADXI5qantPoGYYhMFoMAYAt}
        float64/values/large-b: {failing: 173/2048, ulp: 9.61e+19, at: [9.695556746894402, 1.2007561047752093e+17], where: ACJQVAojAJgRAn4wCaEAJajwKQsCdjQJ1JCAIihYCURDQ}
        float64/values/positive: {failing: 5/2048, ulp: 3.35e+17, at: [3.7780344062702493, 7.78446645302707e+24], where: ACGEEEB6wC2I}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/near-poles: {failing: 13/1024, ulp: inf, at: [-4.03125, 3.03125], where: A4wI8ZBzEIF0MzQ/AQ8DrAbE}
        bfloat16/values/negative: {failing: 261/2048, ulp: inf, at: [-1.5, -4.5], where: UkHcKwVzBuWIkNEw1yRMVBjk7vTlqZQ6iTSTzzwVCIn8FPHxEEZ6CMG2gJUBgTwCdmrltIFwewfHbliKsHYydoD2KklUkBP72g}
        bfloat16/values/positive: {failing: 3/2048, ulp: inf, at: [7.019985352739087e+36, 4.1704528367751736e+37], where: AD/z}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/negative: {failing: 8/2048, ulp: inf, at: [-12.625, 12.6875], where: AK2gELE8DRATMATX}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/agreement/iree-vmvx-wide: {failing: 1434/17408, ulp: 8.79e+15, at: [4.370699267585245, 1.3266184855869731e+17]}
  betainc:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 43/256, ulp: 714000, at: [0.0008379531791433692, 4.16884751742801e+22, 5.662611826916364e-26], where: FVPDU0OSxUi1HREFcEMKV, bits: 52}
        float32/values/everyday: {failing: 1175/6144, ulp: 2620, at: [5.877691268920898, 0.05468982830643654, 0.8708285689353943], where: i4tC2lXW1SJOQySVJeyjImxsMySAhBYHLB0PAlpKNB4pVASgSjMTBMdUlpVQnkp2yRKCKIui1yZLtaB3Yrkrwbl5dWnB2/Ak/AS4I6UE7Qi6kkUFKcqxUSiRcFMMIRIgJ3LAU8BEBeUHoW6BNVKtPa6NAc0AggqaQGI2p1B0VZWk8BWwCjjwfKOB7eqqUCcqwDTZqBmYCGSXAg0R3oA4plAiEAqfBysCq3AiQCSQJDAlQEZwKNQLfASss, bits: 1160}
        float32/values/large: {failing: 69/1024, ulp: 193000, at: [277.6104736328125, 7342.93798828125, 0.026824310421943665], where: AgwMUGEDFGIOcGcTBZBZN8F0GSD8FdtIGksFUqBkwUSwT9wUJQ, bits: 89}
        float32/values/large-a: {failing: 3/256, ulp: 710000, at: [36159.40234375, 0.718372642993927, 0.9999358057975769]}
        float32/values/large-b: {failing: 352/1024, ulp: 1.53e+06, at: [1.8637937307357788, 369959168.0, 1.0288977669858923e-08], where: hifTglljZbQR4hL14wZJLrk5e/Ik6u5bSliZNGVufWW8Vm7yO4iqFKSq7RAvoIx9IsPJWwKN8MU3NDBAS6UEVIFsELBJS3sCE1oPc, bits: 2733}
        float32/values/lower-tail: {failing: 71/2048, ulp: 452, at: [0.5534968376159668, 48.83245849609375, 0.026147929951548576], where: BqgYcAkTAK6UHMAgqAhcGcBwLKgZIB5RTyJSXBNawco, bits: 77}
        float32/values/near-one: {failing: 32/2048, ulp: 4440, at: [37.13530349731445, 0.08266894519329071, 0.973935067653656], where: JB5wcpQaoGfBwg, bits: 20}
        float32/values/ridge: {failing: 146/256, ulp: 1.25e+06, at: [48282.69921875, 48268.9296875, 0.5000147819519043], where: GJdryX3kxP1WghIJi6jamljK1H3a0QxFIk3l4n, bits: 446}
        float32/values/skew-ridge: {failing: 187/256, ulp: 1.21e+06, at: [33750.8515625, 303806.65625, 0.09996389597654343], where: o5JI6EYQ0+tVQSggYRrUVN0ifpk/SSkig, bits: 733}
        float32/values/small: {failing: 1221/2048, ulp: 5140, at: [1.3975811004638672, 0.01143067330121994, 0.793397068977356], where: hSVZp+dKS4jJ1hvb3HYcaGThc8N+GQU2FIRcVLfyi0JqWpZWr+RNjITZactRyhsEQSBTWCILhvsPDqSX9Pa9qTXyNolaYTxkIYufrBYaKhAPhoEwTBVRiLlay8MwmWunVQTNE9c4XUEoXLDwmRQTEiYwEsXcCoNrBiIk0g6EMFH5fRMFCJ, bits: 1686}
        float32/values/tiny-parameters: {failing: 220/512, ulp: 1.21e+06, at: [1.7117478396314322e-16, 6.283206680583741e-22, 0.7403792142868042], where: 1aRipIbExfJDc/aHlykCLSIt5FdcVJUYl+h6W5KCaSmDiMshC0sRFEpiBgtIaayaCd7SqkQi, bits: 456}
        float64/values/binades: {failing: 148/256, ulp: 5.62e+12, at: [7.220096866015445e-62, 6.065202852153372e+276, 2.052861005736902e-280], where: eWW0VJGWqkEERimV/777nStkVJEdZFuiJdQgbfSPFLL, bits: 500}
        float64/values/everyday: {failing: 2205/6144, ulp: 9420, at: [8.266892809298506, 0.052047715794689205, 0.9071810189954186], where: gJOBGRYUqkyK9AnGy/ySQ3Y4GEpQJQgCGUCcBPgURQFBhe9JYIAhJE7CVjQe0KAioCaQHbQJnWZcxDAinkSIBKzhmSSVhwTxOizXUXePsCkpwIhQI9ICaHQbh1UwRAhiqqklXFhipOSkc1VGcRfSCv+pUwebqsHqLAVQysGIfB0HwVZOFqrxcFHcjSX/SwIaMnAky3cCFAthMHI8HQ3uQHAQLTBUaqZPEQa3dLEICpAXo3AgC8HozB2KAgy6AmaFQCMmwIBQfEAhZwILTAuQCGQNSAtsCW3BunrAi9sCTwJEtQJlw, bits: 3821}
        float64/values/large: {failing: 79/1024, ulp: 150000, at: [4784.334037049294, 3139.7992232045262, 0.5201103910124304], where: CMGcEEGkGMSsE+ga8C1VsGK1BBBpcGXBlBHEQYTQRVJUFaBrUFkE0k0, bits: 102}
        float64/values/large-a: {failing: 27/256, ulp: 1.08e+10, at: [564537831.8972842, 1.0430414354987472, 0.999999998682326], where: PcF0DJ8GsOw, bits: 13}
        float64/values/large-b: {failing: 655/1024, ulp: 4.54e+13, at: [0.26539108344339024, 749210384692.4025, 1.4869607868103628e-12], where: 4JilniI+0ek7WMeE55MhLRPVba4IxoWFAjOCUoevogIAiCAUEcaG8IBpow8IhYLh4LjVCYQ8KDQoOw8Iw6FaDQw, bits: 9891}
        float64/values/lower-tail: {failing: 10/2048, ulp: 253, at: [0.3736483236388029, 36.53875011812533, 0.0002028773422230148], where: AMdAMRAJFAK8gCjwXQeQ, bits: 15}
        float64/values/near-one: {failing: 51/2048, ulp: 4670, at: [19.83845723620747, 0.07804899980117627, 0.9734726403649571], where: oHBAcMGxcGBAUOlAJIgdw, bits: 59}
        float64/values/ridge: {failing: 190/256, ulp: 1.78e+07, at: [748032.3278024687, 747402.318956592, 0.5000074369267844], where: JMRq0qMktItRelCCQqHp4RxQOrs, bits: 688}
        float64/values/skew-ridge: {failing: 205/256, ulp: 2.53e+07, at: [78951.64110476203, 710364.1318297191, 0.09969511758284982], where: XpOKkZ/mmuvpNv0Tgkhz1Hg/, bits: 958}
        float64/values/small: {failing: 1737/2048, ulp: 12800, at: [1.5113977634938256, 0.011238242084067783, 0.7827195082727855], where: gOzipIdyJd0R8c4D2hpYTIpU1dPEKCjqiV+IYDBjOFGkkya1EgnDIbJVI1VWl0C64FXuFVVSSURJxILsEwXwShHXc0Sjh6SIyKkHLQQo/W3enIpKSVDsFI4F4ToFgvBEFehUXFkpmLRH, bits: 4275}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/large-a: {failing: 19/256, ulp: 7.61e+46, at: [38568016.0, 2.2657244205474854, 0.9999997019767761], where: EQ98EbBb1ApQ6+g}
        float32/values/large-b: {failing: 242/1024, ulp: 5.34e+52, at: [8.209900856018066, 95382256.0, 1.3319462199845589e-09], where: AZ3fkSdXcSlLEyaHz6yxqzd63cNT12hYQHmj6RAgEFUJKGQr49QgMpoNmC4S1DAi8FUkkeNBPpaUPHDWRwQw}
        float32/values/ridge: {failing: 25/256, ulp: 2.25e+08, at: [693040.5, 692673.5, 0.4991968870162964], where: AXyWiGIpEm8v}
        float32/values/skew-ridge: {failing: 27/256, ulp: 7.55e+06, at: [91145.3203125, 820348.1875, 0.09990004450082779], where: AWuTpE/TJ+klJ}
        float32/values/tiny-parameters: {failing: 87/512, ulp: 6.05e+25, at: [2.872854111046763e-06, 1.6153805117022548e-30, 0.5790277719497681], where: DsKKLxYUCQ4H8IkqcJDgOwo}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/binades: {failing: 1/256, ulp: 77, at: [0.07635498046875, 4.172325134277344e-07, 0.671875], where: Agw}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/agreement/iree-vmvx-wide: {failing: 102/8448, ulp: 254, at: [0.326171875, 0.875, 1.8367099231598242e-40]}
        float32/agreement/iree-vmvx-wide: {failing: 626/10496, ulp: 2.42e+07, at: [7.381204344568057e-15, 4.105508214221649e-21, 0.553816020488739]}
        float64/agreement/iree-vmvx-wide: {failing: 50/10496, ulp: 4.93e+14, at: [1.0361057321286865e-09, 3.075803525824115e-26, 0.8286707712697701]}
  betaln:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/before-overflow: {failing: 156/512, ulp: 118, at: [2.0978276497126643e+35, 2.5981326985975836e+35], where: IsQnEwmqvfD60klCUfT7/C3qjsikNFRy6DM0GMG8CZ, bits: 99}
        float64/values/before-overflow: {failing: 254/512, ulp: 1220, at: [1.177216455776265e+304, 1.1832867980196727e+304], where: ibpGq+eCOfQuFL+qQSmel2xDlsEGrsEnTsEONw8WrmDZObBAeRaw, bits: 687}
        float64/values/binades: {failing: 171/2048, ulp: 1.6e+14, at: [1.849791313834089e+91, 1.1746271421372395e+112], where: APRIlETpLJdO1ZJQmgMaAXCAtQF2gFlAeV5HkHMGYZCMGYYDKBaK4gMsFYQlDMGAT, bits: 5731}
        float64/values/everyday: {failing: 3812/8192, ulp: 3.89e+11, at: [0.3758095289912107, 10.252118384027805], where: AQQNgEMDABEAuAQ4LwEKDEBEAuARYKwEOC8BBgzA9g7AQYMwEWCsBEgtARoKQEKDEDoBCAQoMQEIDIBEgtARYKwEGDMBEgtAQ4MAEIDIBAA2ARYKwESC0BDAwAQgMgEWCsBEAuAQYMwESC6NiLhfhuIhqACBE, bits: 76163}
        float64/values/large: {failing: 879/2048, ulp: 3.19e+07, at: [10.744518292472023, 15.01848866275545], where: g9DGRg2D/WDsEQO8EIPAQg5BIBADoOASg9BACyEQ+CuLUEYMQWgpBpf8ntpJQBBsC2/Asos, bits: 6642}
        float64/values/large-a: {failing: 1995/2048, ulp: 7.7e+14, at: [1.005211521048406e+17, 0.08537962690061258], where: 6kgVF0m9MmiByWvS3eGZYJ+rvyOJgnhyeAE6UBYMBWYF0wFSDc, bits: 46816}
        float64/values/large-b: {failing: 1998/2048, ulp: 8.45e+14, at: [0.09371162037751231, 1561412784769997.5], where: pgXIFxgWCAWigVk4F6BckgWYFeBJuSpuD2X6EDOBigUoC8gYkBTQC5YFq/lgUhGkBE, bits: 46730}
        float64/values/positive: {failing: 528/2048, ulp: 4.31e+14, at: [1.1984291965437138e+17, 0.09561415220079666], where: AHopyxVokSgeAmBaDAGILAVBOHwXAvBmCoFAehYE4JIRBgC0FQMwXAv, bits: 19628}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/negative: {failing: 17/2048, ulp: 8.44e+08, at: [21.25, -21.125], where: AK1ASsC5Av8CJAGNS9UgEOw}
        float64/values/large-a: {failing: 18/2048, ulp: 8.09e+15, at: [594546233305687.1, 0.07593968793748058], where: ADLKAsGArMC6YCp}
        float64/values/large-b: {failing: 16/2048, ulp: 9.89e+15, at: [0.06861117471112409, 3.16341293867413e+16], where: AHK3JUCNL9C}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 482/2048, ulp: inf, at: [-314.0, 23.75], where: CIWIGAXhmFgZhuFwTBZDAdBFhbDFbi6NN1EoZcLhMCSGQIgRAlhwCDuuSpgI+acCqEwJQdB+GAIoZAhhQ}
        bfloat16/values/negative: {failing: 255/2048, ulp: inf, at: [9.8125, -11.9375], where: A7g4RUgEGHFtQP47UCUNUC7AjQBAxJulqqBQHwfDgKDQRl9wN4VrfATZLw}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-core: {failing: 3/3687, ulp: 16400, at: [0.5584794282913208, 2.5086770057678223]}
        float32/agreement/iree-vmvx-wide: {failing: 3/14848, ulp: 132000, at: [0.006460943259298801, -97679.1875]}
        float64/agreement/iree-vmvx-wide: {failing: 1735/14848, ulp: 5.08e+15, at: [0.07048882003821229, 5.595576738314157e+16]}
  cbrt:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 6/19, ulp: 11.3, at: [2.0], where: Xzf, bits: 14}
        float32/values/binades: {failing: 4710/12288, ulp: 11.7, at: [-5.306267199170618e-23], where: sIEHFC5AgUcULFCBBuULFHlGnCxB5hxQsQIkHFC5B5RxQwQeUcULkCBRxQs8eUcULlHlHFCxQgUaYLFHlHEDDCBhpQuQIFGmC5AgUcQMMIGGlC7xxhxAuTHkHFC7CJRpgsUeYYYMEHlGmC7CBRxQuwgYcULECBhpgsUeUaYLkCBRpgsUeUcYKmHFHkDDCBRxQuUeUcULFCBRpgsUcUcYLFCBBpguQIFHFC7CJRxAuQIFHFC5B5RxQsYeUaYLECJRxQuwgUcULkCBRpgsQIFHGCxAgQeULsIkHFCxQgUcULEx5BxgsQIFHEDBB5RxgsUeUaYLkHlHkC5AgUcULkHmGlC5R5RxQuQfkGlC5hxhpgsQIFHFCxQgUcULECBRxQsUeYcULECBRxQsUeYaULlCBBxQuQIFHFCxAgUcULGCDHlCxhphxgsQIFHFCxB5h5AuQIFHFCxR5hxQsUcYaYLlGnGlC5B5hxQuQIEHkC5B5h5AsUIFHEC5R5hpQuQeYcUKmHlHFC5R5RxQsUeYaULkCBRpgsUIFHEC5RxhxQAgAUcYcULkHGHlCxhphxgsQcYeQLlHGCDC5RpQgULGGmCDC5hpR5QsUeQIFCxRxR5QsYcQeYLFHECBQsYcQIFCxRxR5QuQcYcYKmHkCBAuUaUIFCxRxh5AsYcUeQMEHFCBQsUcUIEC5Bxh5AuYaYcULGHEHmCxhph5QsUaYeULFHkCLC5RxQgQLFHFHmCxRph5QsUcUIEC5RpggQLGGlCBQsQcceQLlGlCBQsUcUeULGGmHkC5Rxh5AuUcUIECxRxQgQLGHFCBAsUcUIECxxhggQLFHGHkC5RxQgQLGGmHkC5B5hxAuUcUIsLlHGHkC5RxR5AuUcUIEC5RxAgQLmGlHlCxhxMcULFHFCBAuUcUeULGGmHFCxxpR+wsYaUIEC5RxR5QuYaQIEC5hpMeQLlHFHlCxhpAiQLlHECJAsYcQIEC5RxR5QsUeQIsLlGlCJAsYaUIEC5RxR5QuUaUeULmGlHkC5hxAgULGGkCJAuUaYIECxhph5QqcaTHkCxhph5AuUcUeQLmHECBQsUcUIECxhxAiQLFHFCLC5hhQig, bits: 4143}
        float32/values/dense: {failing: 6736/16384, ulp: 11.6, at: [0.031245198100805283], where: AIcoNKWgGNy4PQFlVYEMAkuuC2qoBl74PAFkaoPyQCSg6FQF/WBAAWqqBBwCR04MJD1AX94EEBX0oERQCSpA2oTAXnSkg7oBZgRgCT0DGapAGJkg9wFb90BDcAkNYLZUs0BfyARAFbXRYEEAk14L7ELAXsgEUBZrgQQCUFQLZSVE1AW8oEIBWp6gQQCSygoAJOD+pAFpg7mJAX9X4N1AJPg8kSJAVdKD7pIBjXgzfAJBQETywFcD2VcBhtODUAlWBCcBYpA+fAZCYNREAkFgQPAWoP0sBk7QNlAJIoEVQFkD0mlAY2+DQAkwETXAV6g8WyQGFrSg0AJQBFAWwOZ8lwF1IoPFAJIBFsBa4N7rAZWqqC/J, bits: 5880}
        float32/values/everyday: {failing: 1766/4096, ulp: 11.4, at: [2.0073065757751465], where: TVlpZIBFkq6JAGwKS4FufcnywCDSpAQAERQJgNwvBMcIlGoiUnOxpQiIBJjAN2CRQEOBCcAiadKlXioFKUAbSqgENiKqbiqU, bits: 1803}
        float32/values/near-cubes: {failing: 917/2048, ulp: 10.9, at: [-1023.8388061523438], where: gE4AIygEdARkAcUAQc, bits: 1107}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        bfloat16/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float16/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
  conv2d:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/balanced: {failing: 1/1, ulp: 16700, at: [], case: "(1, 457, 6, 7) with (5, 457, 3, 3)", where: w}
        bfloat16/values/dense: {failing: 1/1, ulp: 54, at: [], case: "(1, 457, 6, 7) with (5, 457, 3, 3)", where: w}
        bfloat16/values/integers: {failing: 1/1, ulp: 47.2, at: [], case: "(1, 457, 6, 7) with (5, 457, 3, 3)", where: w}
        bfloat16/values/sparse: {failing: 1/1, ulp: 42, at: [], case: "(1, 457, 6, 7) with (5, 457, 3, 3)", where: w}
        float16/values/balanced: {failing: 1/1, ulp: 6160, at: [], case: "(1, 457, 6, 7) with (5, 457, 3, 3)", where: w}
        float16/values/dense: {failing: 1/1, ulp: 54.8, at: [], case: "(1, 457, 6, 7) with (5, 457, 3, 3)"}
        float16/values/integers: {failing: 1/1, ulp: 41, at: [], case: "(1, 457, 6, 7) with (5, 457, 3, 3)", where: w}
        float16/values/sparse: {failing: 1/1, ulp: 11, at: [], case: "(1, 457, 6, 7) with (5, 457, 3, 3)", where: w}
  cos:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 874/65280, ulp: 25.6, at: [937984.0], where: AAX7sAgED9AtQWwSw1c8DFAZ0F1wRXBFfBLc93CF3Pdxl3Pd3JclSVPy9SVJU/Ly9SVy8vL1rWnafXaafXafXTbXXbXXWk110RdWm0SRNpptNptNpptNpptNtNpr11110mmmlyV11111JJImmmmmmiaNz8/Pz8xDEMz8/EwrwjwjwgQIcIwmwScEjBLwIXBJwYQPsAARm5A+wYcEnAhcErBJwSMJwjwgQIcI8I8KxPPzsxDENz8/Pz8yyJpppppokkldddddSdJpppddddemm0202mm02mm02m02mm0SRNp10RddNLXXTfXTbXXafXaafXadrWtcvLy9SVy8vPUlSVy89SVJcl3c93GXc93CF3PcEvcEVwRXBdAZ0DFPcNQSwWwLUD9AIB, bits: 1300}
        bfloat16/values/large: {failing: 154/2048, ulp: 24.9, at: [14548992.0], where: AE8QNcdKhknVxFNzJeWt93tPrLUnWsstS1PBJEQpA6wS0ht/KulJ11kaaM//t3zxKaJdQKEEU, bits: 242}
        bfloat16/values/near-zeros: {failing: 8/2048, ulp: 3.9, at: [-7488.0]}
        float16/edges/specials: {failing: 2/19, ulp: 14.8, at: [65504.0], where: Ud, bits: 6}
        float16/values/exhaustive: {failing: 2236/63488, ulp: 172, at: [11704.0], where: poiaaImiSJoiaJImiSJoiaJImiSJoiaEpoiaaImhKaImiSJokiaImiSJokiaImiSJoiaaImhKaImmiJokiaImiSJokiaImiSJokiaImhKaImmiJoSmiJokiaJImiJokiaJImiJokiaImiSJoSmiJokiJJImiSIkiaJIiSSIkkskiJImhMskksiJEokkkskskkskVJLJFSSySRKEoTEoShKCaEoSgmhKEoTEoShKExKEoShMVEoShKExKEoShMShKEoTEoShKCaEoSgmhKEoTEoShKExKEoShMVEoShKExKEoShMShKEoTEoShKCaEoShMShKEoTEoVEoTEoVExUVFRMUhMVPERUVFRUVFQ9FRUVFRUVCcVFQrFRUJxUVFRUVFQnFRUVFRUVD0VFRUVFRUJxUVFRUVFQnFRUVFRUVCcVFRUVFRUPRUVFRUVFQnFRUVFQrBTGRUVFQOkVFRUVFRUDTFRUVFRUVA6RUVFRUVFQNMVFRUVFRUDpFRUVFQEXBXFRUVFRUVAIrFRUVFRUVFQCKxUVFRUVFRUA0cKwrCsAkEKwrCsAkEKwrAE9wVwBTkAUzAJzAAFsFQCcwBTMAU5BXAE9wrCsAkEKwrCsAkEKwrCsA0cVFRUVFRUVAIrFRUVFRUVFQCKxUVFRUVFQVwEXFRUVFQOkVFRUVFRUDTFRUVFRUVA6RUVFRUVFQNMVFRUVFRUDpFRUVGQUwrFRUVFQnFRUVFRUVD0VFRUVFRUJxUVFRUVFQnFRUVFRUVCcVFRUVFRUPRUVFRUVFQnFRUVFRUVCcVFQrFRUJxUVFRUVFQ9FRUVFRUVETxUShUTFRUVExSExKExSExKEoShMShKEoJoShKExKEoShMShKEoTEoShKExUShKEoTEoShKExKEoSgmhKEoJoShKExKEoShMShKEoTEoShKExUShKEoTEoShKExKEoSgmhKEoJoShKExKEoTJJLJFSSyRUkskkskskkiEyIkskksSmiSIkkskiJJIiSJokiJImiSSIkiaImhKaJImiJokiaImiSJokiaImiSJokiaImhKaImmiJoSmiJokiaJImiJokiaJImiJokiaImmiJoSmiJpoiaJImiJokiaJImiJokiaJImiJoSmiJpoiaEpoiaJImiSJoiaJImiSJoiaJImiJpoia, bits: 2868}
        float16/values/large: {failing: 468/2048, ulp: 172, at: [-11704.0], where: /PxPLIt+jyImu1J0laVpRMTTKhVo18qrJJXExPdR3CU/PxEVfUsIQnxMskISRFVLUZLNLFQvc80TGxUZHRtc83LMjSwlEQXR8dPApxEFsEMsFdwLMF8XApw5Ajxs0F0tQUQrJU0RwRRcXCKEwjNGVF3EVLo9TxHGSwhJc0QnLFVCv8ssbL1IiSVEycrUr9R/cnSc1olKlSJT1Ks1S6K1IQslTdw, bits: 632}
        float16/values/near-zeros: {failing: 80/2048, ulp: 44.2, at: [-6024.0], where: DEVPA2SxkDHHwL1xiAuIfAyxEBSIDtAK9B7AzywEBAy3A0RUC2g9AnyQSQ, bits: 77}
        float32/values/binades: {failing: 821/12288, ulp: 1.38e+06, at: [-184522.953125], where: ABFpD0VBDLwnLpvKaaXiqRpOJ55IL4CNhCWOhWaa5dEiJ7pJpysrOxzD5AAM9sESHRLMiIlpK9Lm4fkQVgLKEobknR5Yy9E6RE2qkobNpo0kdcE8kF0, bits: 7455}
        float32/values/dense: {failing: 5002/16384, ulp: 672000, at: [-2810.153564453125], where: gCGIEGBLmg5hqFoOodioFyMhyKuG4Qg/kjpYfhGBGmhWeaeEIYiIiIQiIQhCEFIqKiotC4YjEMQ2NQ1D49DiDiDyBBhEoRIEyBMoVKFThc4XEBkWGBwaHhoKB0MBsEOGMFgaBwCACMCkC8u7hwBaApsAvULaep9YfAAS8M8yMSEgDbB8BahoDhWCACMCAHAaBcGARhoOBkKBseGhwZFhcSFxAWOFDhMwTIEyBJhJhBhFD2PQ+OY2OQxDELQyLQqLQqKioqHUIiEIiIieEEOj46BKi4EKSDyMkueE4uKmioPoKoLouByg8gdIBGYbgPI, bits: 22391}
        float32/values/everyday: {failing: 876/4096, ulp: 30100, at: [-7.853918552398682], where: AKfSpSq5OnXpFgaQBDoVgS5ABGSWWWGQBNci48ASehZESBCAEOj4iBO, bits: 1162}
        float32/values/far-zeros: {failing: 1010/2048, ulp: 1.39e+06, at: [-6079694.5], where: 1db25SLMiOR1X3pPVM16JS2ujtJ1VURqyb3SdqiOySvq702vRHFSOZNLcicikXWvSqqptEVJPlyuVIk1Ul5FUhKJQhJ5r60VVkIT6rI/T0kVesyVtK6ROXKnuqdGSLV/yyF8kr3nISqtTpc32pGqVVkIqSRSErrnky05iEVJe9EMjy60r5+SX9t1/olJf1Sp6EN/yf+hHJ+1/VUSu7rVeTaJmUiVdaWl9Vr8uuIKuZJU70zKR+70krT5F8vtEvqjU+qfRk2u8i16S1WtaTdtLalnl31pfJ0lS0tVzO7k8hXSWR01VNK1fSqyaIVrqqKeqa9dIi0ka/pUrasv1VURJTWnVUI8lyfSpp8yLpJ0ksm7kSIVEbe9V9tqt0rdLlbLEIi61, bits: 14165}
        float32/values/large: {failing: 409/2048, ulp: 1.58e+06, at: [-12454068.0], where: AFNQI8VCkqF3SKhSvbnThKF+A6I2HeoyJqclPadXNqis/Sw0nBvDcOQ, bits: 5362}
        float32/values/near-zeros: {failing: 1000/2048, ulp: 1.57e+06, at: [-409.97772216796875], where: 6uWS+ltLe+bk9teZWTk2rWnRM26W3WpUqWml0jkfVJ+qJp7k5dGtv4pr1bXnallr++0r6oj0l8VJSyXV1oiJW1rxPo3SRWT3Era6TSVEKT3IlZkl0hCUl7zdIiVEJ6rLETVcRESPo/Lp+lNaUs6X1/VVcks9xktdr1SPbIiS/La3EVKsboZS3ylST6MjxnLR/f2hE6+kqInp7pRE0idxFtldWj1Ilrf/xFQj2khaRdTyUxOjyLa6a/Xa02TSpIu6zWrL6XMtKla119ciplVbtSNZlolWZfs7KTWmWis21I0jV07VqVMipkvK66+aiUdK/fchVWyW23VqUpuIWi5qJktdKXORCGk6k2ylVEZVtpqt9K7, bits: 10790}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 4840/65280, ulp: 3.93e+42, at: [1503238553600.0], where: AAUrsCrBQgWcE3BMwU/wRfBIYE3/w9/kDg0Of///CH//iQgGh4j///+M//+JYKIA3GAQCB+4FiC2CWJhD54mCaDGCaCaDGCaCZAu+CL4Iv4Jbu7uELu7u4y7u7u5LkqSpK6rqSpKkrquq6krquq6rrWtJNNptNNptNpptpptppoiaaaImvXJJJJ11ySSSSddckkkkknJJJLJJJJC8kkkkkkkkkFETExMTEwTRMTExsJwnBNCcHUCdDkBTwTQABGnkE0BTw5AnQdQnBNCcJxsTExME0TExMTEwUSSSSSSSSSQvJJJJLJJJySSSSSddckkkknXXJJJJ16aImmmiJpptpptpptNptNNptNJa1rquq6rqSuq6rqSpKkrqupKkqS5Lu7u7jLu7u4Qu7u4Jf4Ivgi+C5AmgmgxgmgmgxgmiZ/hCJglgtgWOB+gEAgDcYKGJ//+M////iB4aCAn//wh///8ODQ4T/D3/wTGBJ8EX8FLBNwTcFiBRAqw}
        bfloat16/values/large: {failing: 809/2048, ulp: 1.7e+41, at: [-534723428352.0], where: AK1NGx8kyP5GVtEiIC+gQI6G41FQyTW+am6tLy1/KzRaGxUB7Q9HRazRBX/ytLRpbTRLqBQgigOK2VEGIsdFxEFU}
        float16/values/exhaustive: {failing: 34/63488, ulp: 12700, at: [54304.0], where: ATEFUBNwE3BVATcBNwVQGBBVAJvBVAJvAOrAAgVQBYsANOQABZjEANOQBYsACBVAOrAJvBVAJvBVAYEFUBNwE3BVATcBNwVQ}
        float16/values/large: {failing: 6/2048, ulp: 296, at: [20224.0], where: Ds8CHACtcDxAMb}
        float16/values/near-zeros: {failing: 3/2048, ulp: 249, at: [532.5], where: AHyQcQcw}
        float32/values/binades: {failing: 838/12288, ulp: 1.72e+47, at: [-4705963474944.0], where: ADg8FkFMfcciV8V9KWSAQaHoqCGXhOXTeU00vFUjScTzyQXwAOVMJQ3JOjyxl6J0iJtVJQ2bTRpI64J5ILoDoksjIsuk1NSEcFvAiQ}
        float32/values/far-zeros: {failing: 1037/2048, ulp: 2.23e+10, at: [-5834790.5], where: Sut7cpFmRHI6r70nqma9EpbXR2k6qqI1ZN7pO1RHZJX1d6bXojipHMmluRORSLrXpVVU2iKkny5XKkSaqS8iqQlEoQk819aKqyEJ9Vkfp6SKvWZK2ldInLlT3VOjJFq/5ZC+SV7zkJVWp0ub7UjVKqyEVJIpCV1zyZacxCKkveiGR5daV8/JL+26/0Skv6pUyCG/5P/Qjk/a/qqJXd1qvJtEzKRKutLS+q1+XXEFXMkqd6ZlI/d6SVp8i+X2iX1RqfVPoybXeRa9JarWtJu2ltSzy760vk6SpaWq5ndyeQrpLI6aqmlavpVZNEK11VFPVNeukRaSNf0qVtWX6qqIkprTqqEeS5PpU0+ZF0k6SWTdyJEKiNveq+21W6VulytliERdaw}
        float32/values/large: {failing: 822/2048, ulp: 1.08e+46, at: [-1968972627968.0], where: AJPDPEwxFRGlEIU2vI0vmgOKBHioUlQu6RUKV7c6cJQvwHRGw71GRNTkp7Tq5tUVn6WGk4N4bhyAzrJZdStQ1UKR8GE}
        float32/values/near-zeros: {failing: 364/2048, ulp: 1.76e+10, at: [-2238.384765625], where: EyyXL3dRE0RUIUycL1EwiixCUs6d1zRvJXMhXETX3x1fCyEQlyREunyTs7L8kTJUkfEIUhUrEovEVLaGIRos89xWmsRESpckMSI9IqUbaFTVUI3UKxfIs1RUei9Rdc/EIdFyRsZP8tKld8sqPJ1FyobExcZPCaCN2hE89wS1GS9xGnPHSXCmiRfJNaNExHJCURCaKgjWlLdVwqsaiT1oKJLzSd3yVJETUsqotEaelU08L8kv3XXEXJOjdIkXSxE9sjERkenNVQhEUQIyRc5RMbPUlaVVc}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [3.3895313892515355e+38], where: Ud}
        bfloat16/values/exhaustive: {failing: 22352/65280, ulp: inf, at: [639950127104.0], where: gAKVyBVgoQLOCbgmYKf4IvgkMCb/4e/yBwaHP///hD//xIQDQ8R////Gf//EsFEAAUxVBQxP//xn///8QPDQQE//+EP///hwaHCf4e/+CYwJPgi/gpYJuCbgsQKIFWAApX}
        bfloat16/values/large: {failing: 815/2048, ulp: inf, at: [1043677052928.0], where: gFZmjY+SZH8jK2iREAJO2yogxFjouIgqgE1}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [3.4028234663852886e+38], where: Ud}
        float32/values/binades: {failing: 3869/12288, ulp: inf, at: [955489386496.0], where: gBwaCyCmPuORK+K+lLJAAQV0lkZFl0mpqQjgt4ESAG8Q}
        float32/values/hardest: {failing: 4/4, ulp: inf, at: [7.729178919452902e+28], where: k}
        float32/values/large: {failing: 817/2048, ulp: inf, at: [1068705447936.0], where: gEmhniYYiojSiEKbXkaXzQAk3ZLLqVqGqhSPgwgEZ}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-wide: {failing: 5807/9725, ulp: inf, at: [1.8725528034552465e+30]}
  cosh:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/dense: {failing: 3167/16384, ulp: 493, at: [623.1336879643682], where: AFyACaIFqAJRhGJiImE4qJgiQYi0LQxByOjoRhAABbtBBB6Pjo1DELhlBaKQmCCE4hARYATp, bits: 6193}
        float64/values/large: {failing: 1894/2048, ulp: 496, at: [660.5683977511688], where: AigDnoyYJqEIA58, bits: 5593}
  cumprod:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/one-inf: {failing: 1/1, ulp: 166, at: [], case: "(10, 4097)", where: w}
        bfloat16/edges/one-nan: {failing: 1/1, ulp: 206, at: [], case: "(10, 4097)", where: w}
        bfloat16/edges/one-zero: {failing: 1/1, ulp: 176, at: [], case: "(10, 4097)", where: w}
        bfloat16/values/dense: {failing: 1/1, ulp: 181, at: [], case: "(5, 4097)", where: w}
        bfloat16/values/sparse: {failing: 1/1, ulp: 1.07, at: [], case: "(5, 4097)", where: w}
        float16/edges/one-inf: {failing: 1/1, ulp: 122, at: [], case: "(10, 4097)", where: w}
        float16/edges/one-nan: {failing: 1/1, ulp: 149, at: [], case: "(10, 4097)", where: w}
        float16/edges/one-zero: {failing: 1/1, ulp: 114, at: [], case: "(10, 4097)", where: w}
        float16/values/dense: {failing: 1/1, ulp: 144, at: [], case: "(5, 4097)", where: w}
        float16/values/sparse: {failing: 1/1, ulp: 2.39, at: [], case: "(5, 4097)", where: w}
  cumsum:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/one-inf: {failing: 1/1, ulp: 406, at: [], case: "(10, 4097)", where: w}
        bfloat16/edges/one-nan: {failing: 1/1, ulp: 397, at: [], case: "(10, 4097)", where: w}
        bfloat16/values/balanced: {failing: 1/1, ulp: 525000, at: [], case: "(5, 4097)", where: w}
        bfloat16/values/dense: {failing: 1/1, ulp: 250, at: [], case: "(5, 4097)", where: w}
        bfloat16/values/integers: {failing: 1/1, ulp: 224, at: [], case: "(5, 4097)", where: w}
        float16/edges/one-inf: {failing: 1/1, ulp: 46.5, at: [], case: "(10, 4097)", where: w}
        float16/edges/one-nan: {failing: 1/1, ulp: 112, at: [], case: "(10, 4097)", where: w}
        float16/values/balanced: {failing: 1/1, ulp: 83000, at: [], case: "(5, 4097)", where: w}
        float16/values/dense: {failing: 1/1, ulp: 60.8, at: [], case: "(5, 4097)", where: w}
        float16/values/integers: {failing: 1/1, ulp: 10.5, at: [], case: "(5, 4097)", where: w}
        float16/values/sparse: {failing: 1/1, ulp: 1.32, at: [], case: "(5, 4097)", where: w}
  digamma:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 361/65280, ulp: 24.1, at: [-2.384185791015625e-07], where: AAJLxAuppppppytIzOQyEs8ShAmIQlGIYhSZgoPIOEDSjRQs4QGsYPElCIwxhg4cEQCUig, bits: 516}
        float16/values/exhaustive: {failing: 44/63488, ulp: 4.85, at: [-1.704692840576172e-05], where: AAPXFDM, bits: 2}
        float32/values/binades: {failing: 355/12288, ulp: 1.29e+06, at: [-1.5540638287347974e-07], where: ABc5H9Pp/7lriflkidKLhyAy5bTkRUZnBkg, bits: 2805}
        float32/values/dense: {failing: 2647/16384, ulp: 44100, at: [-1.5500590961892158e-05], where: AAo1SxdTwMsIxUXE3GTzyd86ao9JIRtyze3ybOkrqhEZJU8i18TVfUjy/W/E97KvkpJLTRiK++Km+0kZZlpDL0qIpeKvfJtJr1qqbXMr0u7WpLu+klRKQmvW6tOTRtUSLkhqKhSJj+REblYqItGtKEePj0MhCOllhSr4qEeWeEYcWKuX0aIuE47m4uWFoiao+EYW4SgshGEIhBmIgxkiYL54ag5gIyBSgc4EyAVOAu4EOAkoV, bits: 12381}
        float32/values/everyday: {failing: 3/4096, ulp: 257, at: [-0.0007496931357309222], where: AD/ug, bits: 7}
        float32/values/near-poles: {failing: 805/2048, ulp: 806000, at: [-3.000000238418579], where: ZgmYSUI4gSIGWx4gaceYWcJlE0UaQJaCRxhR7mFalxLsepRhAiIFixRhokepRmQYwowkUIGFe0QTRBqTHEHiBpxwgYrGqIHiBPSHuUSKFiBpZBIgbkHVnEnHCKEiBuJEnHKYXqYUccccKFiRTCAkaYeccUcIF5huJFFsXiRRxxrFKSQQccpRmYaMECxNDDCRhhxExhxokcSxQsUIGGHUcWkcSKFChgkWUeYcKFqYYIGCRgk, bits: 4511}
        float64/values/above-the-zero: {failing: 3/2048, ulp: 25.3, at: [2.0357430632183795]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: 256, at: [-1.1754943508222875e-38], where: P}
        bfloat16/values/exhaustive: {failing: 13203/65280, ulp: 448, at: [-1.4901161193847656e-08], where: AAJUsYeQIGHECJhxAQDA6EQwMBaASkUAAyIw}
        float32/edges/specials: {failing: 1/19, ulp: 1.68e+07, at: [-1.1754943508222875e-38], where: P}
        float32/values/binades: {failing: 2288/12288, ulp: 2.92e+07, at: [-1.514144543079965e-08], where: ABnhLaciKjM4MkACLI}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/agreement/iree-vmvx-wide: {failing: 406/7099, ulp: 429, at: [-1.6065314412117004e-08]}
        float32/agreement/iree-vmvx-wide: {failing: 810/11257, ulp: 2.92e+07, at: [-1.514144543079965e-08]}
  dot:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/balanced: {failing: 1/1, ulp: 972, at: [], case: "(4097,) with (4097,)", where: w}
        bfloat16/values/dense: {failing: 1/1, ulp: 2.04, at: [], case: "(4097,) with (4097,)"}
        float16/values/balanced: {failing: 1/1, ulp: 5410, at: [], case: "(4097,) with (4097,)", where: w}
        float16/values/dense: {failing: 1/1, ulp: 12.1, at: [], case: "(4097,) with (4097,)", where: w}
    crash:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/empty: {failing: 1/1, ulp: inf, at: [], case: "(0,) with (0,)", where: w}
        float16/edges/empty: {failing: 1/1, ulp: inf, at: [], case: "(0,) with (0,)", where: w}
        float32/edges/empty: {failing: 1/1, ulp: inf, at: [], case: "(0,) with (0,)", where: w}
        float64/edges/empty: {failing: 1/1, ulp: inf, at: [], case: "(0,) with (0,)", where: w}
  elu:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 131/12288, ulp: 4.67e+14, at: [-4.210971733990501e-16], where: ABecB+tw, bits: 2970}
        float64/values/dense: {failing: 2624/16384, ulp: 16400, at: [-1.989658572934352e-05], where: AAqJQFJSbXJ/LxGia/rfVOI51SJK9UqSvV9IlpqQjm9LX98lpLrS5PtaXLyE5m5ialT0R7WSozrku6iJ5GaSkNVLq/iEq60dF4iS0qWXukSKtpalu4yEqqa0omFIiSC3li5YuIgt5rhmMgggniYmF5o+GOLjoTjIJoH6CiMjpZII4iDmDWG4F2B5gImeMgIKCKCeAmYBaw, bits: 12200}
        float64/values/everyday: {failing: 2/4096, ulp: 473, at: [-0.0005154767830877205], where: ABAB}
        float64/values/small: {failing: 1505/2048, ulp: 3.27e+07, at: [-1.2950652022046447e-08], where: AEOJbLWsiTyIpO9pdIiiKqp9riJWFJopkkSmq5ZpIteOjKQyo6OhCAqobgR4HqAMQ, bits: 14901}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 6/12288, ulp: 3.57e+15, at: [-6.710786041524071e-17], where: ABiZbo}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 2835/12288, ulp: 9.01e+15, at: [-1.085170409863096e-165], where: ABisACxM}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/agreement/iree-vmvx-wide: {failing: 397/5625, ulp: 9.01e+15, at: [-1.085170409863096e-165]}
  erf:
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: 145, at: [1.1754943508222875e-38], where: PJ}
        bfloat16/values/exhaustive: {failing: 1522/65280, ulp: 256, at: [6.6415430821459244e-37], where: AAPgQAL5AIAAL5}
        float32/edges/specials: {failing: 2/19, ulp: 9.47e+06, at: [1.1754943508222875e-38], where: PJ}
        float32/values/binades: {failing: 264/12288, ulp: 1.67e+07, at: [6.620911484595977e-37], where: AAq/gIQAf4Ah}
  erfc:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 6/12288, ulp: 171, at: [23.33310892724373], where: AASKr, bits: 6}
        float64/values/dense: {failing: 472/16384, ulp: 422, at: [25.64077940601008], where: AAa3qyI6LScvLFLOs6VzfaJaZCzedV79LWqfpKZe4j5rbrbk+6X0brnmRImTjJrnippIu0JWOi4PJg, bits: 785}
        float64/values/tail: {failing: 1486/2048, ulp: 457, at: [24.12530450123968], where: AMBKUlcvpNIUnLFUsclfSaJe1V1JcXJcdKhnelJVX3zz6VVIssqdU+uS05uKrsz3bZSEkkn0l5SPJpNV+aIrykZZqVG5qeT7pvtvSbK0JdLjmRlR/q62ttakrq0S5JuL17WppLi6iUEeWKjv5KRukfnljI64iTTZoYmhJKWkpeefWRHiIqeWkJ4iSojqZZLiUCZBWSSfikaLiZqS6up2/QXnhCSH4yLhLkQ+SFoqFJIQqNhVCoXk, bits: 2934}
        float64/values/underflow: {failing: 749/2048, ulp: 501, at: [26.228284266604323], where: j0CSWFJY2KlmhepYbpBSfh+NmQqIllhSOia4ZQpDI5OEIlEgnlmlqPjJPniIb4Rh9CouKhSNhPh+J, bits: 2475}
  erfinv:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/near-the-ends: {failing: 136/2048, ulp: 64.7, at: [0.9998276233673096], where: AGYAgFMArsYH, bits: 96}
        float32/values/tails: {failing: 538/4096, ulp: 64, at: [-0.9998294711112976], where: AHAVgbwYmAD2xwVgaQ, bits: 348}
  exp2:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/everyday: {failing: 1392/4096, ulp: 4.25, at: [-9.125], where: AVo4AHMwwBgj, bits: 40}
        bfloat16/values/exhaustive: {failing: 820/65280, ulp: 21.3, at: [58.75], where: AAekVJANhYt4sqRypmGEGofAAEEQx8WqECBAg4klCSUJRoDrpQ, bits: 1153}
        float64/values/binades: {failing: 33/12288, ulp: 221, at: [-779.2139751594603], where: ABc2dKQADFat5w, bits: 83}
        float64/values/dense: {failing: 3277/16384, ulp: 632, at: [971.9455056228397], where: AElgY4Rgogvg5hiFIEWLhiPhqoxOG4IZJIciY+IkqG0HZYioaiLjPhvQiE5OJiajp4j4mIjZ4ahSJlknR066mtPtee5ETiUWVq5pFfuRF50XVmmlk5JYiOqlVEq7pPrhDupk/d9K16rSWlWR5NXN0qM/6a1dLWS2RXpMkiVpkoQTJlVU63UiN7XSVo+lFWhEskelyzVFo/6elc8tRKCWirHVDkkXEzS17CEABZVWlxcyNoMTQ0sRyVJ6ESrNbOnoYhUVU0tS1xKSG+yIiRK+ta6XTkGX351lTFrf8/1T2UmefyVk1b3SRKMpE5qIpaXTyvz6qLqEkXReUh0l7l+TuOj6p7WSq+Lk7k2SSoiJSipE6lk65YyrR4yJiWLmkh5DKuNnmjEEYZlqSSIQmSep+CCC+F4RjYuSM0OuF5YUQ6Ngrh2EomHoP4MoCMiIOQ, bits: 9733}
        float64/values/everyday: {failing: 301/4096, ulp: 5.62, at: [9.98380501846788]}
        float64/values/large: {failing: 1895/2048, ulp: 703, at: [-992.0143864448557], where: BuEYI4G6aJi4G+GoyKhOMgigkgmuBXioEKFI6ELhbghkh2Kl4ieoiKhKSW5ZqiLZFTEVapQ3PWXpyukIRku5ZJbnqH+LkiZYqEYXQVlh2GoiGYJYXieeCCFuBHioEySBPnjY6HoI4IoqWBn, bits: 8373}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 300/65280, ulp: 44, at: [-125.5], where: AAeQgCepIAAQmZSgIc}
  expi:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/everyday: {failing: 122/4096, ulp: 93.5, at: [8.1640625], where: ABzQB6, bits: 257}
        float16/values/exhaustive: {failing: 76/63488, ulp: 93.5, at: [8.1640625], where: AAGIBAT, bits: 161}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 8/19, ulp: inf, at: [-1.0], where: 26Mg}
        bfloat16/edges/table: {failing: 20/37, ulp: inf, at: [0.0], where: x4Qs}
        bfloat16/values/everyday: {failing: 205/4096, ulp: inf, at: [-1.0], where: ADmgDN}
        bfloat16/values/exhaustive: {failing: 16386/65280, ulp: inf, at: [-1.0], where: AAIAAAA/AQP6AAP0AA/w}
        float16/edges/specials: {failing: 14/19, ulp: inf, at: [1.0], where: 2Lo}
        float16/edges/table: {failing: 24/37, ulp: inf, at: [0.0], where: xgX}
        float16/values/everyday: {failing: 841/4096, ulp: inf, at: [1.802734375], where: ACcyAKnCMMQS1CMZV0mxVXaSaT/uS/VId6LpG6WoAmcALigKE}
        float16/values/exhaustive: {failing: 44155/63488, ulp: inf, at: [1.0], where: AAcH8AanGQ/B9AzwxHQVx0fBzxcTXCcVHVzzpxvJJ6aFTWnCMkVyo91FKnLemsiMsStpdS8r9pI22VUnRSr/bkiOmJnYiIp3LVSIR/rxcTNUlzNSx/XtVT3Xcvd1Wun/IXXWv0XT6yKVPl7iUoAB8AgARNgB2UAIAAAJ/8}
        float32/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0], where: 2kjI}
        float32/values/everyday: {failing: 204/4096, ulp: inf, at: [-0.6977347135543823], where: ADmoDM}
        float32/values/jax: {failing: 228/2048, ulp: inf, at: [-0.9515950083732605], where: AGegOQ}
        float32/values/negative: {failing: 2304/8192, ulp: inf, at: [-0.5009499788284302], where: ABieACQ}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 8/65280, ulp: inf, at: [89.0], where: AAGEZi}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [9.183549615799121e-41], where: EV}
        bfloat16/edges/table: {failing: 1/37, ulp: inf, at: [-1.285696946211877e-39], where: BD}
        bfloat16/values/exhaustive: {failing: 254/65280, ulp: inf, at: [5.877471754111438e-39], where: AAP4CB/QH8}
    hang:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-1.1754943508222875e-38], length: 2, left_out: P}
        float32/values/binades: {failing: 1/12288, ulp: inf, at: [-1.1934903862205325e-38], length: 2, not_run: 3304, left_out: ABYwADOk}
        float32/values/negative: {failing: 1/8192, ulp: inf, at: [-1.535355295345653e-05], length: 2, not_run: 2737, left_out: AAqngAqy}
    crash:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/shapes/lengths: {failing: 1/3, ulp: inf, at: [], where: w}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-core: {failing: 272/3414, ulp: inf, at: [-0.8047146797180176], not_run: 152}
        float32/agreement/iree-vmvx-wide: {failing: 167/10223, ulp: inf, at: [-0.34898874163627625], not_run: 1558}
  expm1:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/dense: {failing: 1/16384, ulp: 3.9, at: [88.70681762695312]}
        float64/values/binades: {failing: 278/12288, ulp: 6.55e+14, at: [-2.0590572646702536e-16], where: ABeJqAhvAAuxgIZQ, bits: 6588}
        float64/values/dense: {failing: 7013/16384, ulp: 32700, at: [2.4453468684180148e-05], where: AAke3NJSIqLxCNEKmmRIQ1FRq8vFVJFpJNRPUTNcsTNVJXdzXGJRW5dVu+yJW2VUlZuyNkRiUpaqukSqv5KrRLRvR2rvzmRETctrnvolpE9OkNQqap0u+OXnj4ion6krmhmeSWNWKuJbQyp7kuZEvj4QqPngglhCa4Ui4lBSouWJiYZlhBBmNjYSnjr4uKgW4XgigQIJ4mCuEoVgRpo2DGAhoegCaYAKN4HiLgdoRgcoRhOBwhOBOg4iYyNRo6PhCC6EYSghgmi4YpkjoVi42Phuo+bqNhWaEpoqaqj7llueX1jO5PWKRKYiS5UMi/ufuohJml7uVK4R6ibT52SSKlkvqrkq67QqaSjl6kv6k06Imud10aktUVelTTk0vp9KZ6yJCutCkSlzyTxPxElS3adLPxJE6xFKnHpfoksRWvc8lIlTRETU8VzQ, bits: 42435}
        float64/values/everyday: {failing: 41/4096, ulp: 12900, at: [5.8118506133908454e-05], where: AD+tZJuYi, bits: 54}
        float64/values/small: {failing: 1739/2048, ulp: 6.43e+07, at: [1.0281999314904128e-08], where: ATlJPpLc9SLuk7mmQbWqheDCCaAFjEImb0VHVCOpFe0kJocnE9w, bits: 19681}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 12/12288, ulp: 4.23e+15, at: [1.1800306609874653e-16], where: ABif7AAusn}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 5671/12288, ulp: 9.01e+15, at: [1.1210291395122114e-44], where: ABisACxIAmQALFQ}
    sign-of-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/agreement/iree-vmvx-wide: {failing: 813/8185, ulp: 8.99e+15, at: [1.9862261710204226e-59]}
  expn:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 1/4096, ulp: 2.55, at: [5.0, 2.390625]}
        bfloat16/values/everyday: {failing: 16/4096, ulp: 3.66, at: [5.0, 1.71875]}
        bfloat16/values/medium-n: {failing: 9/2048, ulp: 2.93, at: [59.0, 5.59375]}
        float16/values/binades: {failing: 8/4096, ulp: 3.24, at: [2.0, 5.15234375]}
        float16/values/everyday: {failing: 23/4096, ulp: 3.49, at: [8.0, 5.10546875]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 6/361, ulp: inf, at: [0.0, -0.0], where: AWiAp8EX}
        float32/shapes/ranks: {failing: 2/261, ulp: 1.68e+06, at: [5.0, 0.0]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 9/361, ulp: inf, at: [1.0, 1.0], where: AIcYEHw}
        bfloat16/values/binades: {failing: 1488/4096, ulp: inf, at: [1.0, 0.68359375], where: ACEYAgEA+YB7gBDIB4Q}
        bfloat16/values/everyday: {failing: 2262/4096, ulp: inf, at: [1.0, 0.96875], where: ALqA5wEaA5QEgA7AESA5gEcA4wEiA0wFCA2AE6A5AEiA5QEeA4Q}
        bfloat16/values/medium-n: {failing: 1229/2048, ulp: inf, at: [13.0, 0.66015625], where: gzBUDcEwPAQg/DwNAVA6BEDYFAPg+DcEoPARAqBmDIFYNwTA3BMD0EINQUAQA6DkEgNAUg6BGDYE4Og}
        float16/edges/specials: {failing: 11/361, ulp: inf, at: [1.0, 1.0], where: AIYIBB8}
        float16/values/binades: {failing: 1902/4096, ulp: inf, at: [1.0, 1.28125], where: ACAIAmlFRADFACdrSUAv4An4bU}
        float16/values/everyday: {failing: 2486/4096, ulp: inf, at: [1.0, 1.4111328125], where: ALqA33St00qA9APuhMDYA2UOnCEskTPAqgEAuiWhcCuAQAII8C2A5QTIlSQLYDnBEIoEkHYDnDISBDAgAOEYNBMqTcN6BOA4xI0NjQ}
        float16/values/medium-n: {failing: 1248/2048, ulp: inf, at: [12.0, 1.3671875], where: g6dw2DwEQOx8JAwPxnUIA2SKiVCoNlBIDkEgPAlHA7BEBADoOQSA2BOD0ZCYNQnCoOgRgzHQ0DYE4OgSAzBSDcE4OwRAt}
        float32/edges/specials: {failing: 6/361, ulp: inf, at: [1.0, 1.0], where: AIgQEX}
        float32/shapes/ranks: {failing: 156/261, ulp: inf, at: [5.0, 0.6407010555267334]}
        float32/values/binades: {failing: 76/4096, ulp: inf, at: [1.0, 0.5393413305282593], where: ADDwXAHqBsAe8Gg}
        float32/values/dense: {failing: 2436/10240, ulp: inf, at: [1.0, 0.978154182434082], where: ABUMAJuACwAAksALbgCcQAuWAJa}
        float32/values/everyday: {failing: 2261/4096, ulp: inf, at: [1.0, 0.9479546546936035], where: ALsA0AFGA4wEkA4AEoA3AEyA4QEmA4QEmA5wEcA7QEOA7gEMA4g}
        float32/values/large-n: {failing: 208/1024, ulp: inf, at: [200.0, 0.6517539620399475], where: gXQOAHM}
        float32/values/medium-n: {failing: 1229/2048, ulp: inf, at: [15.0, 0.9362690448760986], where: g5BIDoEYMwVA6BIDMFQMgVA8BEDwEAEEOA5BKDEFgNAVA5BGBDDYOgRA3BMDUFINQUA0BSDkEgOQSA0}
        float64/edges/specials: {failing: 6/361, ulp: inf, at: [1.0, 1.0], where: AIgQEX}
        float64/values/binades: {failing: 2/4096, ulp: inf, at: [5.0, 0.6248566309064761], where: ABwMg}
        float64/values/dense: {failing: 1649/10240, ulp: inf, at: [1.0, 0.5097625011533989], where: ABawAa8AMWAGCADT4BhgAzKAbo}
        float64/values/everyday: {failing: 2244/4096, ulp: inf, at: [1.0, 0.7029188368018853], where: ALqA3gEuA5wEaA4QEmA3AEyA6AEYA4gEkA5QEgA3wEqA4wEkA0Q}
        float64/values/large-n: {failing: 204/1024, ulp: inf, at: [200.0, 0.8917986085512103], where: gZgM4GY}
        float64/values/medium-n: {failing: 1229/2048, ulp: inf, at: [13.0, 0.7555245493096194], where: g9BADQFINAUg3BMDYFAOASA2BOD8PgQA6DsEQOQSAvBcC4F4PQQA8BCD0EIMgVA6BIDQFINwTA3BMDk}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/edges/specials: {failing: 1/361, ulp: 1980, at: [3.0, 2.0], where: AJ1}
        float16/values/medium-n: {failing: 292/2048, ulp: 2050, at: [110.0, 2.220703125], where: B27lApDAKI+IB0figJyRUTAmqIAqiwKowCgEAKQoCYJAojQK4oCWEwKA0CSJArDgKYkCcEQJ48CmLAiBI}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, 9.183549615799121e-41], where: AIYgSQ}
        bfloat16/values/binades: {failing: 85/4096, ulp: inf, at: [1.0, 1.065291755432698e-38], where: ACAIIgB7wWAH1B0}
        float16/values/medium-n: {failing: 121/2048, ulp: 1010, at: [57.0, 5.6015625], where: AllArHAxGAkLoCxsCmcCyQC6YC0QCwwKQgCsUC4sC3AtkAnFoC4YCsQC2UCyYCwJAml}
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [2.0, -1.401298464324817e-45], where: AIPBJ}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [2.0, -5e-324], where: AIPBJ}
    hang:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 1/361, ulp: inf, at: [3.3895313892515355e+38, -inf], length: 2, not_run: 55, left_out: BKgSIEiBIgZqwSEDwj//CHr/////7}
        float16/edges/specials: {failing: 1/361, ulp: inf, at: [inf, nan], length: 2, not_run: 92, left_out: BKgSIEiBIgwqqqqqqrBIQcQYK/+f+J/////+w}
        float32/edges/specials: {failing: 1/361, ulp: inf, at: [3.4028234663852886e+38, -inf], length: 2, not_run: 85, left_out: BKgSIEiBIgwqqqqqqrBIQcIECP/6/E+v/////s}
        float32/values/binades: {failing: 1/4096, ulp: inf, at: [1.0, 1.3929995544295462e-38], length: 2, not_run: 2597, left_out: gBh0A8YAggA/AAgE}
        float32/values/dense: {failing: 1/10240, ulp: inf, at: [2.0, 1.6945452443906106e-05], length: 2, not_run: 4637, left_out: gAqFACvYAnMALGgCdQAsWAKx}
        float32/values/large-n: {failing: 1/1024, ulp: inf, at: [1000000.0, 322.3808898925781], length: 2, not_run: 485, left_out: AM8VPOiWnV3a1IRSdWtV0lJciarutX3vzRDLJIRUtAGZ}
        float64/edges/specials: {failing: 1/361, ulp: inf, at: [1.7976931348623157e+308, -inf], length: 2, not_run: 85, left_out: BKgSIEiBIgwqqqqqqrBIQcIECP/6/E+v/////s}
        float64/values/dense: {failing: 1/10240, ulp: inf, at: [2.0, 1.540109186998091e-05], length: 2, not_run: 5401, left_out: gAtXACVIAzIAJnADUwAlaAM+}
        float64/values/large-n: {failing: 1/1024, ulp: inf, at: [1000000.0, 0.008127791227515073], length: 2, not_run: 519, left_out: AM7WpV/6tUmpE6qS1KpO5JH+0yXTyump6WQ0pFVevgGa}
    crash:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/shapes/lengths: {failing: 1/3, ulp: inf, at: [], where: w}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-core: {failing: 727/3414, ulp: inf, at: [10.0, 0.4233071208000183]}
        float32/agreement/iree-vmvx-wide: {failing: 1316/7766, ulp: inf, at: [5.0, 0.530498206615448], not_run: 3798}
  factorial:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/before-overflow: {failing: 1685/2048, ulp: 288, at: [31.214384078979492], where: W0aIk0kTrrql5fJTpKLIlyJUlqqyGkpKSZaqn0m1Q3ulSiImVPpqpP5Kl6lp7lqaRfvquIST0qu+T0RN1VtFWvVqSkVZUdU9V/pUpJUWRm4mT0VnKuIyEkT9O/iZF1kV+1TuWoqNls1pOkp7k61quJk3bbSaMkSP79ZI6p9O4lmRZYya0kSSXqr+q5biKiapbkRm+LiOLitGlIpCN7riPuSrSpkq7WuSuJSrraQxK16tb6jq0tZ5Pmq6liJEqtWmelmtPk6kTmuWeJkrm/VLIy/qpUSluKk6y6mvtkpk5Gu4ukcmqI+nWi4mRCeqNZ5WyHlrk+mZ17+6WSpW+ELR+aRlZemYhvm9Ow, bits: 2967}
        float32/values/below-powers-of-two: {failing: 405/512, ulp: 284, at: [31.253019332885742], where: slyohZMntVInTI9tlRCUKIv0vJXqiIpC2iIRSFz6kekUyZKWZGp0KI5Ja/SnrMWE9uIu07WS5pfpk+puRNCqZH7REU, bits: 633}
        float32/values/binades: {failing: 61/12288, ulp: 133, at: [27.339906692504883], where: AASlK0nLVapKqRM, bits: 40}
        float32/values/dense: {failing: 669/16384, ulp: 185, at: [29.49692726135254], where: AAaUcESUE8KMQh0qCUT88VJF1IxMRESxERxv9xCDlSyMksRfI/2lNOl1LJN33p9pL3VqiLIyvVy6a3onJpdomqT6+Ib0mRat++kqMlpL1pOtKeqpZGRNRFUSpclKWjy706qRNJESlnv6yUk2K, bits: 525}
        float32/values/everyday: {failing: 2026/4096, ulp: 138, at: [17.13663101196289], where: AEMTQGBPAiwzUHkJSxcsDnEQpBjFzVxCdQSw3cUw7Go0iBJFQwiXsNXNxEqLboFUie1oNRPSLJ6o1wjDn8nJCssI161VI9Wty0snXd8nDFNcqO+qScZCXLdVDEsUQieTehCF1d3EpqnHyoUtVIqoP/2RfpUtSx19TctVxMUjV1JVvenEVqlddeQpB9I89TIzrGyzoyN6/3XJJc2yLMzxVRKrzfqShOQQnVSqnUSipzLOqq1UsiyOn3UtUTUVyxEsqnUss9LVLpLesslVVruytJVFS7VJpNEKj83S0qVFTqio86JyVapJUkt86kVNpqn6pPMqa8mkqISlSRPIWZTTpF1X0UvUY1XcifIRkFUtf1ttET15HqibaRJBU1XytO0XSvW+nJREqIiIkndu06VUj4rpeWqKyJIpPSu7ESVz1JkWlSJRK83tJ/0n1N3qIlzUSXJe//uV10lKiJk8ndypVPqTWVTd2p9JLkFOXLXdKUq+ilWTVKU, bits: 1537}
        float32/values/integers: {failing: 36/256, ulp: 116, at: [32.0], where: HOyNrUpdQ, bits: 34}
        float64/values/before-overflow: {failing: 2026/2048, ulp: 2800, at: [165.47947337042942], where: h+B8hSLgXoIoSg7gbYWgigLGHY2EoehGEocgcIFeSBRgvgY4chaF4CwgRoWgNKIuB6, bits: 10536}
        float64/values/below-powers-of-two: {failing: 496/512, ulp: 2250, at: [127.11880217942611], where: nqCqCqeNuMluSKhWCLlgwgzhmaDeSBLjg, bits: 2222}
        float64/values/dense: {failing: 1122/16384, ulp: 2320, at: [166.29490610686423], where: AAaicL3CuglDGgxNUJ1CMSmhSFXcTLaBHCsFsfCv3LJJUWyLIj/JN3ERCzlPP8tIkn30yIRckQjfaL6ackl6kk0RaWXvV0tanW5WTrRpOaJqkI0IpJFiUWaW0ZEjrmgijoirjKhSDWGIKIMYDLhaKhOCI, bits: 3005}
        float64/values/everyday: {failing: 1534/4096, ulp: 105, at: [15.682965590725038], where: ACAUHcRLywVRkCzAh3BHCkI2gTwlVQtHxcIoNVUV1zR1QZVOwWSRfyQjH8VPUGURGoMo9y0nBzSD0KywawhDNJySw3dSxENTxNRFSodDsawjNGTTwTT83BJTNLw5G3wRxcyLCFxv/UiDUvckkkJQhKyXUdCEt8vcWjVM1cpAhx8qI3GSQpJS3LKiTXJWtKhNSpzaLap60hFctUvo92i9aUqJZEtN6Fp0iUQ7PCHcTayRMMREQhU6Ilf26E3CiqltVLFoiXVSELNfUkVGxSlVVpq+nEd0tRpFNE1IyU96clI/W1ypoqKiJIj1SVOqPd1cnckvEdouqFUqSc8yWr0tUVVbJLJZqlGT9XpEJSJyVdEZEpE8, bits: 786}
        float64/values/integers: {failing: 215/256, ulp: 2360, at: [139.0], where: CCGEECFREDNAiQEhEQZ, bits: 872}
  fake_quant:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/below-zero: {failing: 142/2048, ulp: 127, at: [-0.020243264734745026], where: ADSoEU, bits: 183}
        float32/values/narrow: {failing: 14/2048, ulp: 6.05, at: [0.0688321590423584]}
        float32/values/sixteen-bits: {failing: 2/2048, ulp: 24.1, at: [0.0007128536817617714], where: AHHI, bits: 4}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/below-zero: {failing: 295/2048, ulp: inf, at: [0.5186118483543396], where: ADbQBJw}
        float32/values/narrow: {failing: 7/2048, ulp: inf, at: [0.020908236503601074], where: AH/H}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-core: {failing: 7/3691, ulp: 1.26e+07, at: [0.01426692958921194]}
        float32/agreement/iree-vmvx-wide: {failing: 295/10070, ulp: 1.67e+07, at: [0.5186118483543396]}
  fmod:
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-core: {failing: 1516/3414, ulp: 3.15e+07, at: [-46.064796447753906, -0.1170547604560852]}
        float32/agreement/iree-vmvx-wide: {failing: 1600/6146, ulp: 3.26e+07, at: [-23963785216.0, 62.08951187133789]}
        float64/agreement/iree-vmvx-core: {failing: 1457/3414, ulp: 1.74e+16, at: [-50.206853564531954, 7.70540247546096]}
        float64/agreement/iree-vmvx-wide: {failing: 1628/6146, ulp: 1.73e+16, at: [-2.1888095662893706e+216, 0.23913422571657542]}
  gamma:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/before-overflow: {failing: 1672/2048, ulp: 263, at: [30.579866409301758], where: qJkSTVSE860+KRLQ25ZEq0EiE05/XmRV9CtNBS7vSmIJqJqpOQmaSKuSSa+081FRUXkqi0YitP4mVEpFI4iKkSyvRPl0JlVE5U+RlRW63qRk+kInliedFr0K5FqVq4mub9iE1rZURkqSvvWZGZJKkmn6r/6tNcqVaVOrtZJon1ulrIotaRFYmaWITrWiJPJltn0ZZkfbr+TOqpl9Z6nli9JOpltKdW4hZiq7SZkTuRHr75Z5O0v+bqWalWuaJrKJ+uSpJKWLtNLWiPiJ6u1aTRdbm+utFlSlk/7SkqRPqVLaunTmiUFJFVa+0tm317T67k76Ukjqt66unnqeSQpMxJJG/+pNFSRl, bits: 2972}
        float32/values/binades: {failing: 1691/12288, ulp: 187, at: [33.06413650512695], where: ABVQbLQiRVzQAidUKQJEDbATUAUcyrPzfLy9FKxM92pFFbJaEs8QkQsrNIskRrVS1IhlSfyVJ1xKUqU/y6Ja1V1Fx0/fMkybNaonFffGSVo91vJE1TERHzUtLzRXck7aFapUicuksk3IxlS/Py/MjqwB/9xERJTFFuQZ3c5OkhZaCKH3okiJZFMm2h7UkUrXJGTzpfSoQ91NSunGJV8t8tXLUyE0I3LkyJSaSJFxHF6yrNKtcQTVJfSyySV3JyXV6aE+rKiU9RfrkHKQRelGQBbcDfAQ8JVACI80Tyyp7Su/, bits: 678}
        float32/values/dense: {failing: 1406/16384, ulp: 296, at: [-31.790945053100586], where: AD81LSkWSWQhXk+rXV9NEXtbN067Vv7T1v9ZEdrIiErTJZFyKUqkV/WvIqt+X816+siJVXl6SSJIXTa99UxUiIbXc1csul0zWhPFTyoqIjyTJRHFxaEJp3So9IUhNJ3xUdEVcJRnHwnDc8bDMZCkEkACsfAAnS1UFMNzQxC9QtcLIbDURNEIfdI8RExPGxsJVU9zS0s6K1ESrZMjzJPUSTTJxk6xHc6aUiU3qibvSVde0UiVlqQkkntWhDtJVytfpW9a+pn0TnXT9MhOvW5ZtZNFS, bits: 979}
        float32/values/everyday: {failing: 1338/4096, ulp: 77.4, at: [9.515904426574707], where: Ur8tdxNI8IxSyVXcldJy8VPRPxN+wUfF0s8k8X0lPTHXrDM1RMToV98X2jwiU9yS1vyx0kTo82gnE3SIhEZJDMSx0K/UNo8Pzx8IQjJzR8nUEU0bG8kzUfCCPCkVAqo8yAgSQRQJTAwQKcIQAoFAJJFRdwJcClJdIF0TLJxUGFQnSIglCfUMSoPwzppaDUfKRXEvBNc88E6JUyU6okFkkRGx1cdaUtNUw8uhvebCMXKhNVFI, bits: 376}
        float32/values/integers: {failing: 30/256, ulp: 116, at: [33.0], where: HNSt0QpKU, bits: 36}
        float32/values/near-poles: {failing: 1077/2048, ulp: 284, at: [-29.602304458618164], where: AWCaBhWgQ7spdQjSpSGKe6b+lQhuIZaurQrZX6m+ORlRCERpJKte6PmLtERe0tJJur+/SSysolEepNpq+srkRbkk+m3KS0S1+Wmnaoki5ae09EVU0tEReTs2jLSTv67SpaVFk35SZCJUmz+r0RV21RCUtem/0ktomuSW9G6JRWjSXSeVyfVbdNavkVa98tcX2klSJXchfU6PVEE0ioiIlL1UsssUi0lCFMyErcRSCGxFXV8ROifJSLfIhFMs/IhFMMLG3DFQrPDCdSR0IQZJw9Amw, bits: 1331}
        float32/values/near-zero: {failing: 158/512, ulp: 61.3, at: [-1.2164234763682868e-38], where: 1EbLfJXwj6Lfx9IlJWqAIxbSNEzr3xUqJfuQnL, bits: 86}
        float32/values/negative-tail: {failing: 482/2048, ulp: 277, at: [-31.730749130249023], where: ACqqA4pk9LkSlj0TlT53RaWmX9ClqaJqukWX5akl4iSVZSKV7I7R9ZomRFukOkkWL6kT6tU+XpdOVFajv1SliIlHSKRZ05NpKm7VurpP, bits: 898}
        float64/values/before-overflow: {failing: 2011/2048, ulp: 2870, at: [162.39382672349575], where: gtgjhuPjYF2AhoEqDaJgdYKYegrgjiIEeG5oP4IoIIWgeKQbi5+B6gL+poqNg2h6CqDKBjgkg8nhyNioT, bits: 10474}
        float64/values/binades: {failing: 4991/12288, ulp: 1570, at: [-167.49733937873097], where: ABdEIrAR0kNwNS1ydy3zJSJcQt2nJ3JLyS1zq3REn891xFVScicsuq1xUlen6VHiLWRUkIkQq9UJiEubpOOipe1iZqiGEZYnl7nnblkuM4lqaadOKiOWqlmpFi5U6m0erl6QqTtLnkqSapeohOkeRDppNGnupY/j0WoQhmaKnSq0pZVQ2k5ZK0TqI9eWTipY2ridEKKv7+mJ4hOVGjIpErvtHklpDqimJnRITjbi5NCZI2FrmiImFIW+eLtFuX+7Wq45G+ftEn4jri+eWPuSp6lQi+KlmiqmlljL6ZJIQRYQiYJbuCqdFhiE5uCOJhKOhuDyEOaWNhGSqiIcmiZIMpIaiFhGouSeJgyhC42IqCePgnAJjjOMjkobhjVHhaWIglhGaWI+SOuo6SOQWgihCNh6eGIXkmqEeIviIiEIuNiIyCSaF54hhaSL42vhGEUeWF474vi4xOpZUTiVlvm55oiZDomap+ZF7kiUVjJ55pYpC/uuIZ5eWuaLQieZKqqaea5vmjJ956lnSqSedF4iEYuWTQj2InJq7kQxBLQmoyKkkkkRouHkpIyJna46Llq4+IQhG6j+viJpIQi5puJiLjqkjOSWZpUrRW9FReKtqIkqaWukepbmvmSmllj4qEU0NuapaknmRKuWM0VjVRkIupLqaKrRJOJVKTRpPpOLjImadNQjEyaEMdar2nr12hEqXU0qJVI2zrVafLJfIs8rEW8qPcDnHQE3ZQ, bits: 12765}
        float64/values/dense: {failing: 2399/16384, ulp: 2620, at: [-145.86157757492686], where: ACn45BeGoip4VioOoUg6ljYJILoekh+PiaiIuLlnjIUmiYYioSiZIuCOTklk0ITlmpPqTnkk0pKkpKlq9kVLkXpeVcny0t9l8hFtch6J9aFaql8lv7VzVrE7F9xUbNNGx0b3JySyXEcJwSwjXLLCUicnHJQdSWgI1wJMACvnAAofSwcSQjHxcEELJQvE8KwjFyxPcZMiySSSSR0TEJ6K0iI1cXJyzSppd3+REKjapKqxlbVetv33K1Wrdr6q7vT64vqeIT6TSR0tO1iUVHlliY5CUe4cjIRQqMkhGCqpYR5eFIRg8gRYJ4E+DKCg, bits: 6051}
        float64/values/everyday: {failing: 804/4096, ulp: 68.2, at: [-7.8174593709746105], where: ExtyweTS3JolzRVSVE8vPcskLRiCXDNwhSUdNPBewnCkRXESTIRU8JMRD8mhaKgjFT9TQhzSwWRUk0E0XAiQKMGMFEDTcAERsEsCh8F8KLBhFcRBlCPNBRERSBZGXVqsOQmghBdEwWTaE1NCUIxM0, bits: 176}
        float64/values/integers: {failing: 220/256, ulp: 2360, at: [140.0], where: CCFlOJpEQM0Btlhk, bits: 906}
        float64/values/near-poles: {failing: 1229/2048, ulp: 291, at: [-40.000030938502505], where: 654tOKmNiI2WNnv6kl6RJ0WSb1Yrku6+uonti0SeM5OpEbqepk7nubSkpFi3juMTRqrmi+RFqISWSfRLiJr6uuuMk/k5PVZF5UeqTIRm+KWeT00ZJeX9p/eqpnprrUpZGSJXddPNS4gjbLJ1NT3rTypotLopslLXWlVXaV8lfVUj1onSoX6sT8tohOXNW/ckvrNfXus5CI6U/KjS1y1sn+ssbcyPPVxEqVcXaMiXCESnySVNNCVR+gT3BJCkbNDUK1PcZDMKRMTGQaQZRkC3BnP, bits: 1833}
        float64/values/negative-tail: {failing: 725/2048, ulp: 2870, at: [-160.56361202114306], where: ACZsCEUNAKaEIK4EKCKKhKKgwgsh2IgLCCk, bits: 3779}
  gammainc:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 367/4096, ulp: 215000, at: [32807.609375, 30875.4375], where: AJx3a/VVJJJMnAlJLUrtUlr6drUCETsharUmuZUQCZ2XSWT1u5EkiQI6cYhNRPAvwhHtcCnCcsC9JA4VHQ5AyQpwBwM, bits: 215}
        float32/values/everyday: {failing: 1/2048, ulp: 16.9, at: [0.14553964138031006, 0.27354201674461365]}
        float32/values/ridge: {failing: 792/2048, ulp: 1.13e+06, at: [200399.765625, 200397.359375], where: AI5HxsJo82hPUVETXejsR/JcTVST8iRHqvInffZ0mRpOz2vqv+l7KS2lYtqpE2pJEdOqpKvqa5dKJnISKu5rmhDipIn2pfVBiaWImuW2RHuF4tEjIxH0kSS6uLqSdAjku6iZ55ZKq7kjLrVNLu/tXS6VtKk5KTXIsTIl9SmWg, bits: 2425}
        float32/values/tiny-a: {failing: 382/1024, ulp: 116, at: [9.156431882713222e-29, 0.0020506044384092093], where: rZau7uWckfRHaUlqriGcQmVEk6V3eYIXIIuvSpO0rHNpMnV19JKwqtVfJpLcMyUiyJ9kxEN89RF8yCXL8R/CMJN8slSRCPCcsix1SQ, bits: 385}
        float64/values/binades: {failing: 796/4096, ulp: 385, at: [3.189189461577826e-264, 0.3926251330646547], where: HJRUkRcqzwIo2WEU50FcGgR4RjJAI4SiYqEgJii7miKhKSW6BlWREeWROkSZOcHxlWpZaa7uXu7RaBwZtOXpLRq10qkwfDpEq5qqW0LB6L7tCLrrqMwIdLW46Uha+nwIjllk5FlkQpKgJVYyup5EpHuqB6lov/ykPtOQCRUjfbf/EyQKusP8f, bits: 1763}
        float64/values/ridge: {failing: 1474/2048, ulp: 4.25e+10, at: [98240562.42273614, 98240591.85706276], where: AaERBDEwhMkrPEtyVS1VumtP9x6W6uic9mEES83d2zKtm90lvQ3SkqT0XmriIq/pL6pL5JPuXk2aq5EIuKmTlkkqeoSISv4y66qeZFkQuJ0Obrh0h+pZ7uFL41DZiKXqKQ24ejJOeWJQiqj+InheWaPuaNqSaOZIiMue6riLivjGJjJuKjKuSqqNYmN7iJE55p6mu065ouIqdLQivu42NqpYnRuuXqm5lQiqtCqS4pGkVK5oiaRHi7LRKmpKVOFemVrTqpW+VEu+IlnpE, bits: 7653}
        float64/values/tiny-a: {failing: 647/1024, ulp: 547, at: [1.1106641452624102e-268, 0.0005722172979352953], where: iJ7jZ5aGhSE4ge42oiSSLGkQmIqJiAm4jkQqOCJpZoQiwgkbtGm6jhpoypep0wkMupJ40JBImW0ToLEam6kqKoK1kkVFfWLCLyEjYirCskmj0ntpwrVJSJyF3p68dcfJcXS, bits: 1549}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/ridge: {failing: 53/2048, ulp: 1.32e+07, at: [317869.75, 317862.90625], where: ACNcF0RGXWjIRd2qSJSSJLGSJ6VJEkS9az1}
    hang:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 1/361, ulp: inf, at: [3.3895313892515355e+38, 3.3895313892515355e+38], left_out: AJ/}
        bfloat16/values/ridge: {failing: 1/2048, ulp: inf, at: [74973184.0, 74973184.0], not_run: 639, left_out: ACwGAJ/}
        float32/edges/specials: {failing: 1/361, ulp: inf, at: [3.4028234663852886e+38, 3.4028234663852886e+38], left_out: AJ/}
        float32/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [8.651698784273937e+29, 8.651698784273937e+29], not_run: 1023, left_out: gB}
        float32/values/ridge: {failing: 1/2048, ulp: inf, at: [72515112.0, 72515088.0], not_run: 703, left_out: AClsKACvw}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-core: {failing: 106/12288, ulp: 240000, at: [9591.6484375, 8606.1435546875]}
        float32/agreement/iree-vmvx-wide: {failing: 75/5462, ulp: 8060, at: [696.3038940429688, 695.41943359375], not_run: 2496}
  gammaincc:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 21/4096, ulp: 17.8, at: [1.2293457984924316e-07, 8.29913915367797e-12], where: ADGUDkxi91PN8D3, bits: 27}
        float16/values/binades: {failing: 37/4096, ulp: 30.8, at: [0.00010275840759277344, 0.94140625], where: ACIU2qUDPIwM8, bits: 23}
        float16/values/tiny-a: {failing: 42/1024, ulp: 30.1, at: [0.00010263919830322266, 0.461181640625], where: CcTyZKBzGcGskG8BDw, bits: 33}
        float32/values/binades: {failing: 99/4096, ulp: 1.17e+06, at: [5.334319652661179e-08, 1.9032798526832753e-27], where: ADV8DzuohF0Ll6IgIhIiLi4wCfDsKWs, bits: 860}
        float32/values/everyday: {failing: 104/2048, ulp: 413, at: [0.07810479402542114, 0.9115899801254272], where: MkTJSloCbVJFWgcVGSIRdoCXGQMdwK8, bits: 84}
        float32/values/ridge: {failing: 872/2048, ulp: 1.66e+06, at: [463729.375, 463732.5625], where: Abk113NaEUjrESIZIjXJft+lVJOqVLZE/fJpO67S5NSJaSSsxMiekpX6cmuvVNCuStErkqW5mqnuWXq9JH4u1qo25Joy4ipHuEuMniI6JiUW4ioi54mSGJJlnqWPuSSGZeRDOKkljYU+W5tL42arRZUk+tCkZIVV4qz661IohCN7a1EqvJvT/o33/LEQ, bits: 2880}
        float32/values/tiny-a: {failing: 92/1024, ulp: 1.11e+06, at: [7.470385412489122e-07, 0.01547667384147644], where: AGlyItRdwsHrmUKeVCq1TrjK, bits: 729}
        float64/values/binades: {failing: 40/4096, ulp: 3.9e+14, at: [1.7718303163373636e-16, 7.692771700286146e-79], where: ADxFXuy2tXTkSJAlyySxDaJU0, bits: 850}
        float64/values/everyday: {failing: 97/2048, ulp: 420, at: [43.87164420369975, 48.18876225834104], where: NK1Z+gIEW1E3XArV1cCPHWw, bits: 60}
        float64/values/ridge: {failing: 1508/2048, ulp: 1.03e+11, at: [98672539.1583724, 98672543.73647124], where: AUcIWj9rzpVdoszKl06aRVPSfe5NNsnRiNWVTZPlnlRUpNmkqTmS02u0rRF+XqXkSXrtCKTRJl5YlF9GimSFqSyuke0J0S5eROkGpEOkuIqIuUgqEaqaJhGWReFJpyKEIXjIm4RW+Kq5VQmRCoiOmqeeCPmiYm5IURJ4WuVipahG5FnZOSLQlEnlWefjqhirnqWQrqVLuPRUaNjL9limpJOuO6Rp5p4ir4j6rp7+0RLkiG6Li7rkk+pPRK4VR0qpFl/1q2EeuSI5MgmWT1qZ/uXulWpUq, bits: 7997}
        float64/values/tiny-a: {failing: 116/1024, ulp: 3.86e+14, at: [2.6127236679269253e-14, 0.4923073055800138], where: BvoFZpqB4QGqkoCHAgIDqgd5FB+gfLBuiQPECkeRPRE67qr, bits: 915}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 757/4096, ulp: 7.96e+33, at: [1.9560960681652128e-38, 0.00469970703125], where: KitpPWlc1KiKi1WsDICiFQIoNwJANwIoEQHeG4doCAOkghAlOD4HAEACCPlhuOB85Y7i4YAigliwI4+FIYAhTS0iUiUuqNl}
        bfloat16/values/ridge: {failing: 52/2048, ulp: 8.66e+26, at: [21364736.0, 21364736.0], where: ADB8ElaD8kkIx6LHN3GxkIRSLaUJxLMhcRJF1P33FIQxcUgxBN}
        float32/values/binades: {failing: 681/4096, ulp: 9.04e+37, at: [4.915206824892214e-38, 2.6318146410631016e-05], where: AJ470RFmVpNaqwIIEUHwNQJIJkGwfAuoCSE5YJaAgA9B8DwCGSHoQAlB2CCwfDoRjQJpJeLhtMCV3UQi6CMmkQ}
        float32/values/ridge: {failing: 118/2048, ulp: 4.37e+07, at: [583397.6875, 583397.625], where: ACMsOxkVXCaXKi1HFF9VCu9tSaXL5N1d9afS/liIimIl4qWc}
        float32/values/tiny-a: {failing: 654/1024, ulp: 7.14e+44, at: [1.7394519624642817e-38, 0.9509379863739014], where: jofCRYKggeCYJBqOC4NBgMhwLgkDUWCOKCQTh8aDEeWFJ5AyDMaK6Rai7nBbcy}
        float64/values/tiny-a: {failing: 728/1024, ulp: 1e+308, at: [1.955662595810376e-307, 0.10818965984489758], where: g2FAlDYMR4KgsCGFRINRYNBgLgkCwKAxHgzGgvCIMhwLQmLggCk8kk6dd1U}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/ridge: {failing: 14/2048, ulp: inf, at: [58720256.0, 58720256.0], where: ADxkNzTyVxE/GcYg}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/tiny-a: {failing: 12/1024, ulp: 1.6e+07, at: [9.79000205347802e-08, 5.4698863095836714e-05], where: HwbQIMClAacDpBfA4wpPA0wSQ}
        float64/values/tiny-a: {failing: 3/1024, ulp: 8.07e+15, at: [4.142385721724546e-19, 0.00031105915934750094], where: AJFAE0wJM}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/binades: {failing: 494/4096, ulp: 38.4, at: [1.2516975402832031e-06, 1.710653305053711e-05], where: lR5q+dHhW6ku1bqaurmuITeOu+quJi2qTkQlib0SS+dNZ5aZX5k+aaWSMlrq+STirAIyTSlLquJipPkB/wgiJ1/pLnRfAlcyrQk}
    hang:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [8.756403093932123e+29, 8.756163575504112e+29], not_run: 1023, left_out: gB}
        float32/values/ridge: {failing: 1/2048, ulp: inf, at: [87011024.0, 87010640.0], not_run: 607, left_out: AC0IAm}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/agreement/iree-vmvx-wide: {failing: 147/4438, ulp: inf, at: [60030976.0, 60030976.0]}
        float32/agreement/iree-vmvx-core: {failing: 82/12288, ulp: 130000, at: [8206.58203125, 9167.1435546875]}
        float32/agreement/iree-vmvx-wide: {failing: 219/5462, ulp: 1.71e+07, at: [2.3651796756985493e-28, 4.8736979806562886e-05], not_run: 2592}
  gammaln:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/exhaustive: {failing: 3/63488, ulp: 12.5, at: [-2.45703125], where: AAdi0}
        float16/values/near-zeros: {failing: 94/2048, ulp: 3.04, at: [0.99951171875]}
        float32/values/binades: {failing: 43/12288, ulp: 373, at: [2.0124921798706055], where: ABX/AAzzCKiokk, bits: 70}
        float32/values/dense: {failing: 546/16384, ulp: 36500, at: [2.000654697418213], where: ABhCTAeMABIfwMNzTodTFXE2kye3bqPgnjY6W0tL+T5akmW70yfpWqW22ZaQnt2RPmqpi7XZrSnSpEQbnlnmpmJr8n8jaU8yUVJFw, bits: 905}
        float32/values/everyday: {failing: 403/4096, ulp: 3500, at: [2.0013628005981445], where: AC89KwBVfPNWWkoXq+apGia2yG7kfRLvkkm2XqsuI4l4RuPjITqnll11fb0RqvPNoZptRFa, bits: 654}
        float32/values/near-zeros: {failing: 1450/2048, ulp: 1.56e+06, at: [1.9999650716781616], where: iIIYNYDGiZ4irnJyI0cwqUBnkHIjLZ4Ri5kA5oJYJod5eFoRgPWFdEqWknErTI86FwkUBjnIUkQUjkfT0EoDlgySh25g, bits: 13593}
        float64/values/binades: {failing: 5/12288, ulp: 383, at: [0.9846870667250034], where: AASJR, bits: 10}
        float64/values/dense: {failing: 500/16384, ulp: 50000, at: [2.0004351821692676], where: ABg/AASz0TJIyItI0st1fbW0klnnluHJKlvvRGadF9UvLf+QqQgm5u0bu0IkVlVmpFdkKqLJrqpp52E425O/Xusi8nrtaSTFX3cXFw, bits: 810}
        float64/values/everyday: {failing: 320/4096, ulp: 23500, at: [2.000926863436949], where: AC81rAFemUhIuLItKaTqvVSUn06XLlrSa3v3k1/3TyIuTmiJqhCfjOquuQR9p2qdc0kVxfUJQ, bits: 512}
        float64/values/near-zeros: {failing: 1798/2048, ulp: 7.22e+14, at: [1.0000000000000113], where: 5+AaaqZkiSRMCJMyXNVYBpouOjYyF4Bh1T9dzkAvz5HqAaKu5Q, bits: 42693}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/near-zeros: {failing: 440/2048, ulp: inf, at: [1.0], where: AJREzxFXOTkRo5hUpiBQIATR4XCJSmKIIORGWzwjFzIAT1CuiVLSTiVpkedC4hCBIg4JQehsaCo5CkiCkcj6egl}
        float64/values/near-zeros: {failing: 159/2048, ulp: 7.97e+16, at: [1.9999999999999998], where: ANnVMyRJIhKLKQIlCB9NkuaqwBvip+u5hFCqRSnDI9jp8j1}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/near-zeros: {failing: 88/2048, ulp: 1.6e+07, at: [1.999998927116394], where: AMuQKBACaPC4RKUxQBnyGkEHA+jQ}
        float64/values/near-zeros: {failing: 42/2048, ulp: 8.1e+15, at: [1.9999999999999962], where: AOxcWUNBASgB2kjoVSKUF7}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/agreement/iree-vmvx-wide: {failing: 296/6075, ulp: 128, at: [2.0]}
        float32/agreement/iree-vmvx-core: {failing: 11/3414, ulp: 8200, at: [2.0014734268188477]}
        float32/agreement/iree-vmvx-wide: {failing: 516/10233, ulp: 8.39e+06, at: [2.0]}
        float64/agreement/iree-vmvx-wide: {failing: 403/10233, ulp: 4.51e+15, at: [1.0000000000000009]}
  gelu_tanh:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 4/12288, ulp: 7.29e+12, at: [-6.683421105743194], where: ABdeQ, bits: 58}
        float64/values/dense: {failing: 325/16384, ulp: 5.75e+14, at: [-7.039014913667366], where: ABTyiAM2CiLiKbqZ6kUjU, bits: 4148}
        float64/values/everyday: {failing: 776/4096, ulp: 6.94e+14, at: [-7.025941836095304], where: AEkMS20AfmDOEo+CWJjZpovTml4rXprdFqwtGpQ, bits: 11804}
        float64/values/left-tail: {failing: 406/2048, ulp: 6.2e+14, at: [-7.151456143297574], where: ADIKIkoBMIZQiJ66TqdyIkIX, bits: 6192}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/dense: {failing: 6/16384, ulp: 7.33e+15, at: [-7.192824507072887], where: ABTukQ}
        float64/values/everyday: {failing: 24/4096, ulp: 7.97e+15, at: [-7.198721135214048], where: AEfCmJba}
        float64/values/left-tail: {failing: 12/2048, ulp: 8e+15, at: [-7.199014778265716], where: ADHhURJQ}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/everyday: {failing: 478/4096, ulp: 256, at: [-6.1875], where: AGFmMcMnMYacxxhzDTmGHOMONMMOCw}
        bfloat16/values/exhaustive: {failing: 75/65280, ulp: 256, at: [-6.1875], where: AAfXXJ11rWqqc}
        float64/values/dense: {failing: 455/16384, ulp: 9.01e+15, at: [-19.22959765021312], where: ABFgAcc}
        float64/values/everyday: {failing: 573/4096, ulp: 8.98e+15, at: [-8.941058792718529], where: gCPQ}
        float64/values/left-tail: {failing: 1506/2048, ulp: 9.01e+15, at: [-19.55901022407548], where: AtABeI}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-core: {failing: 99/1366, ulp: 1.55e+07, at: [-4.922652244567871]}
        float32/agreement/iree-vmvx-wide: {failing: 337/5881, ulp: 1.56e+07, at: [-4.928338527679443]}
  hyp1f1:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/everyday: {failing: 23/6144, ulp: 4.14, at: [0.055908203125, 8.375, 11.875]}
        bfloat16/values/small: {failing: 1/2048, ulp: 2.01, at: [1.2734375, 0.83203125, 0.84375]}
  kl_div:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/close: {failing: 26/4096, ulp: 9.89, at: [0.007476806640625, 0.0074462890625], where: BtAJJAeUATJABRJAS8, bits: 9}
        float32/values/binades: {failing: 5/4096, ulp: 158, at: [0.016933072358369827, 0.019648326560854912], where: ABTDUAQP, bits: 7}
        float32/values/close: {failing: 1202/4096, ulp: 1.48e+06, at: [1.6391339302062988, 1.638537049293518], where: IiouJpd02vNy1U6EWlaLVdRV99I7TLcfSE6WbpJLGQk8nWiaPNbIvXExq0lLDsipL1vJcqpVaNU1y0kiNSwsm62skkfLUtLFL9JLBH2/Vo8nMnyxXVTdT6C1VIkS3V1z9S09NJXeifVutwjaXUVcklvKhd7yTqYEMiNP6Ily2iJdVUXV2iLDnUrJdUl3yct6CKSNX6CEK8dJKnJ3EySSoRoEU2RTRac1Vdz9WldXBXoUlpJI0sV1NIiJQWet6wpctUhXIqKgWX1Jd8RUra3JENyLwWpTsVJJUVUiP1B3IulUi3JJfLLPcyzQRTsktXLosbJUshFBfG6cL1SERPNwTzVCEbXLVyTfOrcEletMWsyF3VUhtSrPDiUiyet11FTzzostSoEmlJVXd0lU08kqo8QxEMpSoiJSHS1CHcV6UEMVzy8v8vyxLy6/1KyQx1kb9p9o0kuiIyGtpLU8clpV1odNLG383JulPFQkyIkqL6fSWi1a+u+i79VCfyElN8knUlJJS0l/6KjnJwznES/SxF919ILo1LDdpolfN1rLkE/I5BhSLGzSzekiS1Kioqk2zy/fb, bits: 5388}
        float32/values/dense: {failing: 19/8192, ulp: 32.9, at: [0.00021808718156535178, 8.05115996627137e-05], where: ACUs}
        float32/values/everyday: {failing: 6/4096, ulp: 20.2, at: [0.0044478378258645535, 0.0016786673804745078]}
        float32/values/extreme-ratios: {failing: 65/4096, ulp: 3020, at: [7087799296.0, 8013079552.0], where: AJ5A9IAg6wO8kBAwEHwELUDtUBAQPFcBE1A7wEAgCEQH7wEHLwPsBCUsDxAQdQP0AhkDwwETA9X, bits: 147}
        float32/values/overflow: {failing: 58/1024, ulp: 228, at: [1.0883827799267788e+36, 3.9938738460074995e+35], where: DlKQH7ugU0WwaXo, bits: 55}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/close: {failing: 450/4096, ulp: 1.98e+15, at: [0.0032869610004127026, 0.003286961233243346], where: BK8nNo0cmtJTTwU6ySSomic3rCM8F9Ty1EzREnEV01BrfD2sRSyTxcGkrNt8rEzQL8uj3cvJKnzQdXUrFPJyREfB3PU0qoslpSoHsTEoTcvSJWvfCMCBywQUhK1Bn3aESTRM6LVTIHNdIIJzXAtVG3SErIgvB/sqckdNAucISx8bBnAXcHUkJxcbEwKMXJJGRM3dcHFzR8sVF3JyQaxaxU1cySEc2qJAoS1d00lN1B5wlExCcXUiJBqRIREV1KvySVXEQcxUJ9J1JL8VLBchMi3UlIbNJpfBvzTVG2tyy/EICA1xEqFSaFRiUGcn0hMiUSiI9yVJUGeiXxJTREVJaLSaBjIhUXcSknERyBwSlVxEIyaOhs}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 38/361, ulp: inf, at: [1.0, inf], where: oEiBIgSQSoG6BAkgQJIO7X/99//}
        bfloat16/values/binades: {failing: 14/4096, ulp: inf, at: [4.2036835366697964e+37, 6560.0], where: AB/MnJ7kS}
        bfloat16/values/extreme-ratios: {failing: 42/4096, ulp: inf, at: [2.339441272581452e+38, 22.75], where: AB+Clp9WkkLlm7R}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 1/4096, ulp: 44.4, at: [4.2369142365644193e+36, 22937600.0], where: AB/Z}
        bfloat16/values/extreme-ratios: {failing: 2/4096, ulp: 55.1, at: [4.1746066742620014e+36, 250609664.0], where: AB+V}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/close: {failing: 154/4096, ulp: 1.68e+07, at: [0.04444766417145729, 0.044438574463129044], where: AODLATkHsCDB1AiwYwfQI1Q3FwjAhxEE0TFwIcEcfAsQvcKQdRkLSRCdTwIF8ITTSITLB1L3GREVUkRNAg8m/JJXKQ0RUyB0hUZNU/MjVfPBTGdzQnIy0nIgeIs/PJNAtxMQglNyxkCpDUC7CkDHDcEcsCLEx0CyjRcMR0D/B7BLHQNsB2TzQM0XERMBKw}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 4/361, ulp: inf, at: [9.183549615799121e-41, -inf], where: A6QTQFtL}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-core: {failing: 22/3414, ulp: 132000, at: [2.8006582260131836, 2.7869112491607666]}
        float32/agreement/iree-vmvx-wide: {failing: 21/7273, ulp: 1.68e+07, at: [87.46134185791016, 87.46136474609375]}
  log:
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-wide: {failing: 88/4943, ulp: inf, at: [2.98802514923988e-39]}
  log10:
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-wide: {failing: 67/4943, ulp: inf, at: [2.802596928649634e-45]}
  log1p:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/below-a-third: {failing: 802/2048, ulp: 117, at: [0.007472601668883869], where: AFYXN1URFUyma0RIktIicjdOyp7qvSqvkiESZKpNbKVFZCYnViJZCku64qRNYuSLioiTiIiPhLkmXeELkTRESvkRIyX8pSFQipNe5U9a6m3T1mu6S0+rpfercjSpiKpaRBVapIRUyyVIstVxPcRL, bits: 1001}
        float64/values/binades: {failing: 281/12288, ulp: 6.36e+14, at: [-4.127628522162923e-16], where: ABeBW5IH6mgALsGAha, bits: 6735}
        float64/values/dense: {failing: 7396/16384, ulp: 32700, at: [2.3912167128048774e-05], where: AAikQ31ciOtxtcbes0kyJJCNzyxSCUQqGQhzVc9SEeiaS71RJFLnLtOpE/lS6+/q0Smk9KVI1fWqrSIuTpyuTrqlRJZFIl5d9BSo2VqI7ioqWupakioiVCEEURLRU4vSmioQpCNDZIqNRo2PjIueIqoRiYmNlkhaP5ppUGJEa4OI6eaKhCCKuaEYTQ2EIqWe5YRiYyCuCOBKi4EWB1huCOCWC+DSLmgFngog3gAsFgGqgdoLIOIDWngzhaMmhqAnomF6q6kiagvggiYdZIWhaLmRbh2EIm4y6hfiKjKQqaMhSeI4JKl55rTi0LSkklkp2XlrqaXVFjr50fkuSyNJKSq0JknkauS12pEpPQ2u1qiCXT2ukkmqIdOlUt6rJ7TFU1I6UyJ66UuTTInJ1TVJaaSxV1pqT1ISgj1, bits: 46714}
        float64/values/everyday: {failing: 2/4096, ulp: 2.1, at: [-0.38359712785359185]}
        float64/values/small: {failing: 2000/2048, ulp: 16300, at: [4.759072476489984e-05], where: uVYyNeSSMk5oXh6EIvhCJiUNnRo6I4ZhdCpJYflheHuBFh+BfgDnIejYcgTYWlg1j4KI++G+oQR74meHYuWIhGIuew, bits: 11742}
        float64/values/tiny: {failing: 1606/2048, ulp: 7.94e+14, at: [8.099754563525776e-16], where: gDC0KILFCg0KALQKDIsSLILQAuc, bits: 56170}
        float64/values/very-small: {failing: 2048/2048, ulp: 2.67e+08, at: [3.470879693863398e-09], where: gAg, bits: 33913}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 12/12288, ulp: 4.44e+15, at: [1.1280485304875237e-16], where: ABiZTSAAuslw}
        float64/values/tiny: {failing: 143/2048, ulp: 4.43e+15, at: [1.1300263417484018e-16], where: AGGIUQWKFBoUHgCVh8UGRYkWQWg}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 5673/12288, ulp: 9.01e+15, at: [1.3176198148255922e-82], where: ABisACxMAmAALFg}
        float64/values/tiny: {failing: 299/2048, ulp: 9.01e+15, at: [-6.938723625374568e-18], where: AG+gEr}
    sign-of-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float64/edges/table: {failing: 1/7, ulp: inf, at: [-0.0], where: L}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/agreement/iree-vmvx-core: {failing: 1135/13654, ulp: 9.01e+15, at: [-6.938723625374568e-18]}
        float64/agreement/iree-vmvx-wide: {failing: 818/5625, ulp: 9.01e+15, at: [1.3176198148255922e-82]}
  log2:
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-wide: {failing: 85/4943, ulp: inf, at: [6.059214559740509e-42]}
  log_expit:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 9/12288, ulp: 1.01e+12, at: [29.56072053848115], where: AASKIg, bits: 130}
        float64/values/dense: {failing: 919/16384, ulp: 7.87e+14, at: [34.74873391728477], where: AAaUbukTkf+ktcpU6+e5XnZauaMkjJbqJglghgngCYbSMg, bits: 13624}
        float64/values/everyday: {failing: 1188/4096, ulp: 16300, at: [9.723850974815676], where: ABan01y0m0ia039d5GuiK5KVEpEpUfLrqXRWuI7Zvk+67uaXnmuTqpqjpb4JkEYuW4q5ZouSEYIIVh6SKlgyghg1gmikAQeAuQ, bits: 5250}
        float64/values/large: {failing: 34/2048, ulp: 1.68e+14, at: [34.076715145461385], where: ACAIIg, bits: 907}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 1/12288, ulp: 1.14e+15, at: [35.485069922087], where: AASLM}
        float64/values/dense: {failing: 16/16384, ulp: 4.16e+15, at: [36.661533939852696], where: AAcElpGRw}
        float64/values/large: {failing: 2/2048, ulp: 1.79e+15, at: [35.70943471208976], where: ACEa}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 12/12288, ulp: 8.47e+15, at: [109.57936918936963], where: AASLQw}
        float64/values/dense: {failing: 1250/16384, ulp: 9.01e+15, at: [212.7966838740105], where: AAcHYATi}
        float64/values/large: {failing: 917/2048, ulp: 9.01e+15, at: [436.68328098119827], where: ACEoA5U}
        float64/values/last-stretch: {failing: 159/2048, ulp: 8.97e+15, at: [707.0151045863373], where: ACAICf}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/agreement/iree-vmvx-wide: {failing: 1241/7673, ulp: 9.01e+15, at: [436.68328098119827]}
  log_ndtr:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/before-the-tail: {failing: 2/6144, ulp: 19, at: [1.9472180604934692]}
        float32/values/tail: {failing: 906/4096, ulp: 1.02e+06, at: [4.97349739074707], where: AT0TJGyoJSQnE+7sufraaSKrpEtaa9e74hadOIRepEoY0ruJiYzQRkllhCJg/llj4SiIEuAXo, bits: 4748}
  log_softmax:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/dominant: {failing: 62/512, ulp: 1.43e+06, at: [[-10.046707153320312, -26.081567764282227, -31.664264678955078]], where: EQUXFwRQbpxEUjX9u9WRq7CsXUKQ8h0sNwhCMs88NRsIIIw, bits: 307}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/dominant: {failing: 2/512, ulp: 59.2, at: [[-38.75, -15.5625, 0.0]]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 5/512, ulp: 193, at: [[34.25, 1.2223608791828156e-08, -2.1296530083834254e+32]], where: A+wCHw}
        bfloat16/values/dominant: {failing: 78/512, ulp: 256, at: [[-648.0, 0.0, -22.875]], where: F+sk0NyXD8RNNJUKKy8XKwfSwRRsORsdDUTDFQtJCMbUs}
  logaddexp:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 2/4096, ulp: 2.53e+06, at: [-6.98588836817519e-146, -356.0901978709972], where: AC0UAJCw, bits: 29}
        float64/values/dense: {failing: 354/12288, ulp: 2760, at: [-0.0011053222841821673, -6.640012161065844], where: ACzc3n0q6dwFpVFtBDmkUBZVkhZaAXylRJJE+YBcTz1ABRJpuwGR1uQsBmpFAbooBlDgGeFAGn40BquPwGRuQBnGqZMBpN1, bits: 677}
        float64/values/everyday: {failing: 4/4096, ulp: 60, at: [-8.894313560944223, 0.013107255512188942], where: AX0}
        float64/values/tail: {failing: 660/2048, ulp: 5.93e+14, at: [0.0, -35.41854155008935], where: AHbIiXgG0hCCaEYyIjZULauaVH0nL06is+w, bits: 9837}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 2/4096, ulp: 7.42e+15, at: [-65.3500615515455, -1.1816439649224845e-164], where: AHbQp}
        float64/values/tail: {failing: 14/2048, ulp: 4.5e+15, at: [0.0, -36.73542596632517], where: AHYGREv}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/tail: {failing: 906/2048, ulp: 9.01e+15, at: [0.0, -234.28424860268365], where: BMAOK}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/agreement/iree-vmvx-wide: {failing: 986/9266, ulp: 9.01e+15, at: [0.0, -234.28424860268365]}
  logcumsumexp:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/one-nan: {failing: 1/1, ulp: 49, at: [], case: "(10, 4097)", where: w}
        bfloat16/values/peak: {failing: 1/1, ulp: 32.3, at: [], case: "(10, 4097)", where: w}
        bfloat16/values/rising: {failing: 1/1, ulp: 55.7, at: [], case: "(10, 4097)", where: w}
        bfloat16/values/rows: {failing: 1/1, ulp: 19.6, at: [], case: "(5, 4097)", where: w}
        float16/edges/one-nan: {failing: 1/1, ulp: 105, at: [], case: "(10, 4097)", where: w}
        float16/values/peak: {failing: 1/1, ulp: 99.3, at: [], case: "(10, 4097)", where: w}
        float16/values/rising: {failing: 1/1, ulp: 93.1, at: [], case: "(10, 4097)", where: w}
        float16/values/rows: {failing: 1/1, ulp: 65.4, at: [], case: "(5, 4097)", where: w}
  logit:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/everyday: {failing: 45/4096, ulp: 1040, at: [0.49978873133659363], where: AD8VXPyJlRHa, bits: 49}
        float32/values/near-a-half: {failing: 1398/2048, ulp: 1.05e+06, at: [0.4999997913837433], where: B7V3VJRMU2mRHkepJHSfZLluSSuTqIb5rhGEZ4iIuIhiAXqHmkiMjRCIyI0iSFMYgg5DHIYwkaPAL2AVeCSEY+SHpYWhCTubq4hCZIqYiI5Xaw, bits: 6648}
  logsumexp:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/dominant: {failing: 8/512, ulp: 17.1, at: [[0.0, -30.75, -14.625]], where: BtA/wjAiQ9B1, bits: 12}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 1/512, ulp: 197, at: [[-8.088905766426391e-32, -37.0, -3.3551817223910195e+17]], where: Ac0}
        bfloat16/values/dominant: {failing: 6/512, ulp: 90, at: [[-16.375, 0.0, -77.5]], where: A7QJyUBUQEB}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/dominant: {failing: 76/512, ulp: 256, at: [[0.0, -30.5, -400.0]], where: UKSy1x9XEVGo0VLyUzVfMZXEdpXJJwexkYiejyoIzcTLCss9Rck8nCEREzSzyRK}
  matmul:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/one-inf: {failing: 1/1, ulp: 22.8, at: [], case: "(10, 4097) with (4097, 10)", where: w}
        bfloat16/edges/one-nan: {failing: 1/1, ulp: 5.99, at: [], case: "(10, 4097) with (4097, 10)", where: w}
        bfloat16/values/balanced: {failing: 1/1, ulp: 17600, at: [], case: "(5, 4097) with (4097, 7)", where: w}
        bfloat16/values/batched: {failing: 1/1, ulp: 256, at: [], case: "(3, 33, 129) with (3, 129, 17)", where: w}
        bfloat16/values/dense: {failing: 1/1, ulp: 8.82, at: [], case: "(5, 4097) with (4097, 7)", where: w}
        bfloat16/values/integers: {failing: 1/1, ulp: 656, at: [], case: "(5, 4097) with (4097, 7)", where: w}
        bfloat16/values/sparse: {failing: 1/1, ulp: 8.1, at: [], case: "(5, 4097) with (4097, 7)", where: w}
        float16/edges/one-inf: {failing: 1/1, ulp: 76.1, at: [], case: "(10, 4097) with (4097, 10)", where: w}
        float16/edges/one-nan: {failing: 1/1, ulp: 36.6, at: [], case: "(10, 4097) with (4097, 10)", where: w}
        float16/values/batched: {failing: 1/1, ulp: 1, at: [], case: "(3, 33, 129) with (3, 129, 17)", where: w}
        float16/values/dense: {failing: 1/1, ulp: 29.3, at: [], case: "(5, 4097) with (4097, 7)"}
        float16/values/integers: {failing: 1/1, ulp: 320, at: [], case: "(5, 4097) with (4097, 7)", where: w}
        float16/values/sparse: {failing: 1/1, ulp: 14.9, at: [], case: "(5, 4097) with (4097, 7)", where: w}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/balanced: {failing: 1/1, ulp: inf, at: [], case: "(5, 4097) with (4097, 7)", where: w}
    crash:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/empty: {failing: 1/1, ulp: inf, at: [], case: "(3, 0) with (0, 4)", where: w}
        float16/edges/empty: {failing: 1/1, ulp: inf, at: [], case: "(3, 0) with (0, 4)", where: w}
        float32/edges/empty: {failing: 1/1, ulp: inf, at: [], case: "(3, 0) with (0, 4)", where: w}
        float64/edges/empty: {failing: 1/1, ulp: inf, at: [], case: "(3, 0) with (0, 4)", where: w}
  mean:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/millions: {failing: 1/1, ulp: 340000, at: [], case: "(3000001, 2), axis=0", where: w}
  mish:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 9/12288, ulp: 1.3e+11, at: [-27.454909582919612], where: ABdSJ, bits: 124}
        float64/values/dense: {failing: 926/16384, ulp: 6.22e+14, at: [-34.863957921371075], where: AD5yMmqgCSYuBIhmEpYQknl4iJhCO9q5LS/SWIS4n2Tw, bits: 13581}
        float64/values/everyday: {failing: 1218/4096, ulp: 20200, at: [-9.919252611264945], where: gEfgdkB4hqNheBIhCHauGoM5oZRoyWSaon7rnRuZHRZ0SkL+qlQghaW+T2SibpERbPakqTnqRkW0R++kuhGR62ns, bits: 5236}
        float64/values/large: {failing: 33/2048, ulp: 1.3e+14, at: [-33.17821188934808], where: AHwAh, bits: 842}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/dense: {failing: 18/16384, ulp: 4.89e+15, at: [-36.6848088079615], where: AD450ZNV}
        float64/values/large: {failing: 3/2048, ulp: 2.18e+15, at: [-35.5954506960248], where: AHus}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 13/12288, ulp: 7.41e+15, at: [-411.01281235590045], where: ABc4N}
        float64/values/dense: {failing: 1254/16384, ulp: 9e+15, at: [-227.93010589951086], where: AFwgBOY}
        float64/values/large: {failing: 927/2048, ulp: 9e+15, at: [-512.2372155938317], where: B8AOf}
        float64/values/last-stretch: {failing: 907/2048, ulp: 9e+15, at: [-710.8050960864862], where: A7ADiw}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/agreement/iree-vmvx-wide: {failing: 1234/7929, ulp: 9e+15, at: [-512.2372155938317]}
  mod:
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 32/4096, ulp: 125, at: [-1.5875188686481e+17, 1.1479437019748901e-38], where: AkIB9sDkgP0AT5AecBEwDFoAg8B8wCCIDwQAuTARsD2gPqA/QENA5w}
        float32/values/binades: {failing: 120/4096, ulp: 8.33e+06, at: [-5.037144885024984e-29, 1.1661006064368397e-38], where: AjEAQRQOkDzA8HA/sD0UDcLAQqA7oDtA/ZQEMUDoYDtlAMdARZQPhQOzA7EA+MBDoDywOaARBAN5gPJwEJA3lA/E}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-wide: {failing: 45/6146, ulp: inf, at: [49801674752.0, -3.4191682529525537e-43]}
        float64/agreement/iree-vmvx-wide: {failing: 1/6146, ulp: 3.02e+15, at: [2.2058796386044904e+221, -3.0598997364753964e-308]}
  norm:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/tiny: {failing: 1/1, ulp: 252, at: [], case: "(10, 4097)", where: w}
        float16/values/tiny: {failing: 1/1, ulp: 228, at: [], case: "(10, 4097)", where: w}
        float32/values/tiny: {failing: 1/1, ulp: 1.65e+07, at: [], case: "(10, 4097)", where: w}
        float64/values/tiny: {failing: 1/1, ulp: 6.99e+15, at: [], case: "(10, 4097)", where: w}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/huge: {failing: 1/1, ulp: inf, at: [], case: "(10, 4097)", where: w}
        float16/values/huge: {failing: 1/1, ulp: inf, at: [], case: "(10, 4097)", where: w}
        float32/values/huge: {failing: 1/1, ulp: inf, at: [], case: "(10, 4097)", where: w}
        float64/values/huge: {failing: 1/1, ulp: inf, at: [], case: "(10, 4097)", where: w}
  poch:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/everyday: {failing: 159/8192, ulp: 25.2, at: [28.375, 1.03125], where: AAnrQFBAb0BjIBRywEJcbAX79KiQF3RewFG7wEwzQEVUdAaPOgF3pXATZC8BDTw, bits: 110}
        bfloat16/values/large-x: {failing: 8/4096, ulp: 23.2, at: [25.0, -1.78125], where: B78k, bits: 11}
        bfloat16/values/near-zeros: {failing: 2/1024, ulp: 19, at: [-7.25, -1.015625]}
        bfloat16/values/negative: {failing: 21/2048, ulp: 23.7, at: [22.875, -2.28125], where: ACtMDDA6wFlAWn, bits: 13}
        bfloat16/values/whole-m: {failing: 4/2048, ulp: 16.7, at: [7.21875, 2.0]}
        float32/values/binades: {failing: 52/2048, ulp: 87.3, at: [-1.2933219156237154e-37, -5.402450762978048e-29], where: AGIQKqIwggCFRNQLUDF, bits: 17}
        float32/values/everyday: {failing: 113/8192, ulp: 236, at: [30.373014450073242, 0.1941157877445221], where: AAu+wFtAWMBcbAV7cBXssBVlvAVeRcVAUFLfLwFJok, bits: 77}
        float32/values/large-x: {failing: 13/4096, ulp: 310, at: [26.9913272857666, 0.1611679494380951], where: BdJFrEQ, bits: 12}
        float32/values/near-zeros: {failing: 1/1024, ulp: 46.3, at: [-14.32789134979248, 0.013150342740118504]}
        float32/values/negative: {failing: 15/2048, ulp: 179, at: [29.915748596191406, -0.5609654188156128], where: ACoEA8aAnQMC, bits: 10}
        float32/values/small: {failing: 42/2048, ulp: 31, at: [0.00010262266005156562, 0.8303428292274475]}
        float32/values/whole-m: {failing: 29/2048, ulp: 237, at: [-28.56297492980957, 1.0], where: D1wKEDJACu0At8, bits: 9}
        float64/values/everyday: {failing: 161/8192, ulp: 585, at: [49.30035868966309, 5.27361500056427], where: AAn5QBxUBbQFtEQFPNAV1TQFUtSXAVF8BXUiVcBSNKsBVkbUBUbXxKAT5kjSJpdRc, bits: 118}
        float64/values/far-negative: {failing: 2/1024, ulp: 1270, at: [-160.65789240925648, -2.0227400044157635]}
        float64/values/large-x: {failing: 117/4096, ulp: 1250, at: [131.19198851802355, -0.4386939691016851], where: D0VX0JIq8RwbyNzNFpZ2VJLkRK7VzQr, bits: 172}
        float64/values/small: {failing: 45/2048, ulp: 26.4, at: [1.3915919055685004, 0.002217523308256706]}
        float64/values/whole-both: {failing: 3/512, ulp: 150, at: [20.0, 2.0]}
        float64/values/whole-m: {failing: 17/2048, ulp: 353, at: [-20.743826154234835, -9.0], where: BXAeU, bits: 3}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/everyday: {failing: 195/8192, ulp: 138, at: [26.75, 8.125], where: AAzkQPRC3ddwOmmqrwTwFXkVLtNVosBQVXTUiyx0DtIRcZEo6FQvB+v+S7xNEGw}
        bfloat16/values/large-x: {failing: 19/4096, ulp: 45.1, at: [33.25, -3.3125], where: BHGR8Zo3J}
        bfloat16/values/near-zeros: {failing: 6/1024, ulp: 71, at: [-7.1875, -2.96875], where: ATkAi8}
        bfloat16/values/negative: {failing: 30/2048, ulp: 52.8, at: [27.625, 5.53125], where: ADH1oBXU6AVCvw}
        bfloat16/values/whole-m: {failing: 24/2048, ulp: 108, at: [28.375, 5.0], where: AC3kA78}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 53/361, ulp: inf, at: [-1.0, 0.5], where: GcTwsQQQkVNxPLE/wLC/Aj/8T//J/8T//}
        bfloat16/values/binades: {failing: 901/2048, ulp: inf, at: [58.25, 2.390625], where: HhWHwWhZBcGgLAUhtBQFoXh0KGWECxkcrIlCYVAkBUCOEgJYWAj3ke0vAlKu+8CaFwIoXAjBcCKFwIw3yazSRSoXUknxMIhwgKwmH4KhIJYLTAqgsKCYgLQ}
        bfloat16/values/far-negative: {failing: 969/1024, ulp: inf, at: [-49.75, 1.4296875], where: jkCmA+Z4FWDWAoID0miLjaiGWP71taK9aSum460TL7}
        bfloat16/values/near-zeros: {failing: 312/1024, ulp: inf, at: [-1.0, 1.828125], where: PqslMtVVxUsrzp0iEFddXyZOqWQTy6LV1OiVXXJGdbJVotVP8stdsVLEtNLpaJ5Cch3aPxMUk6Ku8laXSd8yb30hDVSySyazsyTbXoks6FyRNyfJx3LXyonSaMydJyVLTJVScVd1GKr6IzWikOj0iRKemTUss5F1z1U/30hEs3rFRMiX}
        bfloat16/values/negative: {failing: 81/2048, ulp: inf, at: [-13.0, -2.90625], where: EVcRDnPctxE9R0SnPLdVCPCcfcVCs86Hdfx0IIRGVGRHBbNFzRGVR3awezzwU8JSTRU0kkPwvDXAjQQQ}
        bfloat16/values/whole-both: {failing: 1/512, ulp: inf, at: [-2.0, 3.0], where: Aac}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 5/2048, ulp: inf, at: [0.020751953125, -576.0], where: APZAFfQHJArI}
        bfloat16/values/everyday: {failing: 196/8192, ulp: inf, at: [34.5, 1.328125], where: AA6KaW8ChJrXkWS4ITRE9ck+laSQniJ0aVkqdGuSFYaSlm}
        bfloat16/values/far-negative: {failing: 35/1024, ulp: inf, at: [-53.75, -1.3515625], where: AGvTRFxtRDLH962tFLNNUsJxD8}
        bfloat16/values/near-zeros: {failing: 35/1024, ulp: inf, at: [-3.0625, -1.9453125], where: JCMkkVySofGQdSQjCcJRMVGwpDHBZDaDUCLHQnBrAhwxGQSQGH}
        bfloat16/values/negative: {failing: 239/2048, ulp: inf, at: [-6.8125, -2.203125], where: Isk0tvIslwlXadxHcksvJB5Ec8RPMhS9V0hKA01NpVLLckdPApXcIVycG1NR0ksHtwIPzTWlDt8kFlosFEEiJcE0E/BXBZA2SIsHTApCAKY0DoGAEz4XcD5WDU}
        bfloat16/values/whole-both: {failing: 5/512, ulp: inf, at: [17.0, 19.0], where: AOwgSM}
        bfloat16/values/whole-m: {failing: 166/2048, ulp: inf, at: [-1.015625, -5.0], where: JU90iI8BLonAKJPckCfAsywIiBogYzwVQYwQRsATZdXSrARNFmQIgLHVo2BL}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/whole-m: {failing: 15/2048, ulp: 253, at: [-28.625, -6.0], where: o2tXXP8}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 4/361, ulp: inf, at: [inf, 9.183549615799121e-41], where: AJbLD0s}
        bfloat16/values/binades: {failing: 11/2048, ulp: inf, at: [3568.0, 6.06114274642742e-39], where: ADMBALsCxAuwK5}
  polygamma:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/tiny-negative: {failing: 11/2048, ulp: 12, at: [0.0, -3.390014171600342e-07], where: A08jJ, bits: 11}
        float16/values/tiny-negative: {failing: 11/2048, ulp: 4.53, at: [0.0, -1.5497207641601562e-05], where: AOH}
        float32/values/binades: {failing: 183/4096, ulp: 197, at: [5.0, 2566645.5], where: ADkMCzpS1Olc0JXLU/OssIZAA0ev, bits: 45}
        float32/values/high-n: {failing: 12/2048, ulp: 363000, at: [30.0, 15.313063621520996], where: AFLMAwok, bits: 83}
        float32/values/tiny-negative: {failing: 72/2048, ulp: 1.12e+06, at: [0.0, -3.111467776761856e-07], where: DqdYPa8, bits: 565}
        float64/values/binades: {failing: 974/4096, ulp: 819, at: [2.0, 1.4844426917178447e-97], where: ACgA6OYiJiI+5UmkSRalV16VCLRmlq1rcTptolQMckulEdSKIk5COksiW04ySu1V4yFIiuPjKjOW6RIelnRoejII6hOEJ64WAMGS4hDp9CU1q0arWlKtdqydwJ6I9Imjde6XolFRk0mkaS1p71Zq+VZ4mNqUAVXvTS7ytRNzQJ3JX0pCOi85, bits: 1837}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: 256, at: [0.0, -1.1754943508222875e-38], where: AVa}
        bfloat16/values/high-n: {failing: 6/2048, ulp: 34.5, at: [12.0, 828.0]}
        bfloat16/values/tiny-negative: {failing: 522/2048, ulp: 437, at: [0.0, -1.5599653124809265e-08], where: A56gCBw}
        float32/edges/specials: {failing: 2/361, ulp: 1.68e+07, at: [0.0, -1.1754943508222875e-38], where: AVa}
        float32/values/high-n: {failing: 21/2048, ulp: 2.19e+06, at: [12.0, 830.2113037109375], where: AFMhMAva}
        float32/values/tiny-negative: {failing: 472/2048, ulp: 2.88e+07, at: [0.0, -1.5502809702638842e-08], where: AyV4B1Q}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 6/361, ulp: inf, at: [1.0, -0.5], where: AIEQEX}
        bfloat16/values/huge-negative: {failing: 19/1024, ulp: inf, at: [1.0, -44.5], where: AFOUSpACkvSS}
        bfloat16/values/near-poles: {failing: 1056/2048, ulp: inf, at: [1.0, -1.0078125], where: AEAmGhUUGTjRYROEjhI4TFBkgoSOEBYWNEhEgWOEyhEQEijTBYQEBgQFjzDBYwSNIFBIUIEhYTEDzhAaLEhEwUKGyBAUGBIVEhMgTEDhI4WGhYUFhMUcwRIFzBYw44WOOMFBYVKEzhIQMEhUWMFG}
        bfloat16/values/negative: {failing: 1353/2048, ulp: inf, at: [1.0, -1.2890625], where: AEAjCiWJQlDCGIKIKKHEG4ti0MQ9CWZnYliI+JQXhyOj4QQmGIchWF2KIIIcgpDSiYwgti0JjUMjoRhNDZ2LiIyIQXnjY2MghhtAXYlCUJOMKCSUgxiELQ6IikeEIcQtDkEI0gxjI+PhhB1AnQTgo}
        bfloat16/values/tiny-negative: {failing: 1303/2048, ulp: inf, at: [1.0, -0.921875], where: AFWACjQ8AKK}
        float16/edges/specials: {failing: 8/361, ulp: inf, at: [1.0, -0.5], where: AIEUEPw}
        float16/values/huge-negative: {failing: 239/1024, ulp: inf, at: [1.0, -57.25], where: AENLRKaaq5Imq75YbiIShgBgN6byUtapbb50SIgtho}
        float16/values/near-poles: {failing: 1279/2048, ulp: inf, at: [1.0, -1.9970703125], where: AEAiCBs4Vhgg9BEgTMF2G2E0FyBMgaEBAoXOFDBQwMiBdBEoXKGSB4wTMEUFTBJB0oaKEygvKFmESiUFChgoXYTYbIEGE2FDBQQEjBswUKF2EyhYo4QEyhEgJIWY4oUMF2GyCw}
        float16/values/negative: {failing: 1511/2048, ulp: inf, at: [1.0, -1.6455078125], where: AEAjISgL2F4BCoKJ4RiYLYRhSCNBGC+ARKBQioM4uBCgggVoZgcg}
        float16/values/tiny-negative: {failing: 1101/2048, ulp: inf, at: [1.0, -0.80322265625], where: AFWABE0}
        float32/edges/specials: {failing: 6/361, ulp: inf, at: [1.0, -0.5], where: AIEQEX}
        float32/values/huge-negative: {failing: 253/1024, ulp: inf, at: [1.0, -55.00846481323242], where: AEUIinQuBmAZnXRI+Bq}
        float32/values/near-poles: {failing: 1465/2048, ulp: inf, at: [1.0, -1.9999996423721313], where: AEAjoUQXhSGUFUCWDSF4Wg8gVUBRgrYE5BaHEHEGUDAgaQXjYdQdhaFoMUGWDaHYeQEeHWGSh+FYFSFWHEPQZiQ}
        float32/values/negative: {failing: 1536/2048, ulp: inf, at: [1.0, -1.4472078084945679], where: AEAgBg}
        float32/values/paddle-normal: {failing: 1016/2048, ulp: inf, at: [1.0, -1.2923511266708374], where: gD+}
        float32/values/tiny-negative: {failing: 1157/2048, ulp: inf, at: [1.0, -0.839242160320282], where: AFWACPwNgAkY}
        float64/edges/specials: {failing: 6/361, ulp: inf, at: [1.0, -0.5], where: AIEQEX}
        float64/values/huge-negative: {failing: 680/1024, ulp: inf, at: [1.0, -47.55435575122874], where: AKuAVngFO}
        float64/values/near-poles: {failing: 1504/2048, ulp: inf, at: [1.0, -1.0000374657134246], where: AEAgQoYgR4GmBLYHmBXghhFgnh6B9QNYERA6gXoZh6BRQMYNYUQQgIGCM}
        float64/values/negative: {failing: 1536/2048, ulp: inf, at: [1.0, -1.8299483220480894], where: AEAgBg}
        float64/values/paddle-normal: {failing: 1058/2048, ulp: inf, at: [1.0, -1.2347359461861496], where: gBCI}
        float64/values/tiny-negative: {failing: 1306/2048, ulp: inf, at: [1.0, -0.7506078730262299], where: AFWACkgyAKI}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 4/4096, ulp: 214, at: [2.0, 7.133701809754866e+18], where: ABYQgBsy}
        bfloat16/values/high-n: {failing: 173/2048, ulp: 256, at: [30.0, 29.5], where: ACEICt}
        float32/values/binades: {failing: 9/4096, ulp: 1.6e+07, at: [5.0, 55735356.0], where: ABYogBvZw}
        float32/values/high-n: {failing: 191/2048, ulp: 1.67e+07, at: [30.0, 22.4598331451416], where: ACFIC/}
        float64/values/binades: {failing: 1/4096, ulp: 8.08e+15, at: [5.0, 3.273409804026175e+61], where: ABzp}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/edges/specials: {failing: 1/361, ulp: inf, at: [2.0, -5.960464477539063e-08], where: AIP}
        float16/values/tiny-negative: {failing: 264/2048, ulp: inf, at: [2.0, -5.352497100830078e-05], where: ADfIBC}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-core: {failing: 3822/14360, ulp: inf, at: [1.0, -0.09581588208675385]}
        float32/agreement/iree-vmvx-wide: {failing: 4965/10582, ulp: inf, at: [1.0, -1.4472078084945679]}
  power:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/edges/specials: {failing: 1/361, ulp: 4.51, at: [65504.0, 0.5]}
        float16/values/any-base: {failing: 109/2048, ulp: 11, at: [7.450580596923828e-06, -0.701171875], where: AfsDDAiwEnArQAjvApQKC, bits: 11}
        float16/values/binades: {failing: 14/4096, ulp: 7.86, at: [3308.0, -0.86474609375]}
        float16/values/everyday: {failing: 261/4096, ulp: 12.1, at: [10.3671875, 4.703125], where: AU8DzAedQEHcCVAQlQvUsD1ADtcVSAzwQQJnNHQFDAOLAgwWxsCH, bits: 36}
        float16/values/halves: {failing: 29/1024, ulp: 8.33, at: [62.6875, 1.5], where: AGDw}
        float16/values/integer-powers: {failing: 59/2048, ulp: 11.5, at: [2.70703125, 9.0], where: ACW0kBOwDdQ, bits: 5}
        float16/values/large-results: {failing: 148/2048, ulp: 13.2, at: [1.662109375, 17.421875], where: Ae0LQUwvBLLBjLcD/B7AhwOkHcCHA8QCVQ, bits: 22}
        float32/edges/specials: {failing: 1/361, ulp: 26, at: [1.1754943508222875e-38, -1.0]}
        float32/values/any-base: {failing: 338/2048, ulp: 103, at: [3.508652601325257e+34, 1.1038976907730103], where: A9ywXIsK5HHVBPLIhloRUFO8cluuhcHEqXVxsCVA2wfwMcAUXFICJFwhB/Ed0nwfVNKgzBBVSpSdLNqtXUF6XJRn3BhL9Ja8, bits: 166}
        float32/values/binades: {failing: 4/4096, ulp: 67.3, at: [4.671229009820779e+22, 1.2710490226745605], where: ABLjACV6Ahw, bits: 7}
        float32/values/dense: {failing: 240/8192, ulp: 110, at: [164.15830993652344, -14.540179252624512], where: SwFZzQFHciNdQFdwFVPUAsSXAVcQgFZIgFpcBZywCzwAbAwFnLAWEAWwiQFfwFmlAVVyoAsCUBbSQFPbU6AUtQ, bits: 93}
        float32/values/everyday: {failing: 16/4096, ulp: 26, at: [82.81869506835938, 4.392825603485107]}
        float32/values/halves: {failing: 161/1024, ulp: 86.1, at: [1.0982619341239174e-23, 1.5], where: Al8ENQtwrJ3AQtEnBvAJrAhVa1BbwfSQhBHWgssENQ, bits: 61}
        float32/values/integer-powers: {failing: 23/2048, ulp: 31.1, at: [7.672069072723389, -12.0]}
        float32/values/large-results: {failing: 572/2048, ulp: 110, at: [2.9251108169555664, 62.630165100097656], where: Jc8CLE1UTJB7NWs8iLovBH3FTRU3UGHSPJSskkFV1JctMYlf1BOhclIk+WzwRxd6LSH0tTQWovD6oJQ1JrcKp0gZ/JCnSBNNMRKgzzLBTVNINRcCn8mwVwVwWE1BDSPwQoiUEZCQQVUGMkORNdIEy8iaCklrSBEqNcNS6oF2pVCvbBe0UEP/, bits: 368}
        float32/values/near-one: {failing: 56/2048, ulp: 76.3, at: [1.0007404088974, 90648.4296875], where: AxQbQIvA9oCGgFvHQJUC1BfDsA80IwPNw7AVCAhQFdB+gp, bits: 40}
        float64/edges/specials: {failing: 7/361, ulp: 213, at: [1.7976931348623157e+308, 1.0], where: AbfG8Hcbw, bits: 18}
        float64/values/any-base: {failing: 1318/2048, ulp: 968, at: [1.8015800825035874e-230, -1.1542420564998228], where: Gd5yaJSyxMqaMkh2Ii/kdPFUWruMIEZfr9zkVjIVQm6tOlRBkgiWWLk20bknkScLpdUTi0X5riV0h6ZUUpKuedJMkKSWu51tbuWTtF9NUuxEuk0ko5KXmTacR8fEaXl1mavoidw3JEIq5H7XB/LNJFQKcclcGM3Pbkul5DK1DU1yUv555K5K9VCPpNe6mlm0tVK/GT9EjF06n42WXVRSVOStBq7ltIsUWuRZ0kkJnj+RFkCZLqpbnhJCKWqU+LuRDYnkhCqUiku+ePiRqk4R/bFFlip, bits: 2633}
        float64/values/binades: {failing: 3/4096, ulp: 279, at: [1.6705641450071267e-258, -0.6290179666695974], where: ABEvACp0, bits: 7}
        float64/values/dense: {failing: 273/8192, ulp: 87.2, at: [0.0024912039746697572, -13.155929245580703], where: TwFZawFREtVAVDpVAUsUiwFTAWkncBUUgFjJAW8AtXAFrQAT7QC1QC2oBXX3AK9J3AWFwFTdegFncAsJwFnxEBVQFmlAVHrw, bits: 119}
        float64/values/everyday: {failing: 11/4096, ulp: 26.3, at: [69.49657294078557, 4.5596844676633825]}
        float64/values/halves: {failing: 646/1024, ulp: 778, at: [3.935337980316555e-169, 1.5], where: TXcl2nJbCwbiw3nTqOjh/u9Gk25YkcontIhGNiFpJFLenLk2PndaPxciRU19FXBI+16cGMls1SMITVjoj/akacmrl0E7ak6X1n6RIRiukSE5aOIshNkqaJsZiqlqWIwvjoqJ, bits: 1404}
        float64/values/integer-powers: {failing: 27/2048, ulp: 28.5, at: [9.663299121199415, 11.0]}
        float64/values/large-results: {failing: 1344/2048, ulp: 892, at: [2.79422089289437, -681.5420532874639], where: n0MlUJ9k7m4jtktEk02l9VyIqW0kEkEJrnklPqpEpL6uKmhHufXURSYTkhOMq4QFeIq5Iu5OK3saUvWZYsxYiJlRMe0mFVEmjJKGluXiKjBAmqi5SRZY2ooJYyanSKS5kKnCxp6kRRKQlH0pAuK6u6UQ3eFA7kibVzZ0RCqDoyIbPXqo8OD4gTzZppEgwEUxnnllvBAWPGaXiIsPqKq6cqqIROgXir6N41bBIFIkhMgiJBQJl5MR4wERJZ6onTq4s, bits: 3280}
        float64/values/near-one: {failing: 115/2048, ulp: 584, at: [1.0000000766130668, 8345378928.839779], where: BNGcCwgcw4gZwRwKXBPwJjwdVC8H0JoCnoCXdQG1a828CXAnKgsRwJrB1sCclBIgVMEcErBWwRQc1DDB1wtoH0, bits: 212}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: inf, at: [-0.0, -1.0], where: AUEs}
        bfloat16/edges/table: {failing: 1/23, ulp: inf, at: [-0.0, -3.0], where: U}
        float16/edges/specials: {failing: 2/361, ulp: inf, at: [-0.0, -1.0], where: AUEs}
        float16/edges/table: {failing: 1/23, ulp: inf, at: [-0.0, -3.0], where: U}
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [-0.0, -1.0], where: AUEs}
        float32/edges/table: {failing: 1/23, ulp: inf, at: [-0.0, -3.0], where: U}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [-0.0, -1.0], where: AUEs}
        float64/edges/table: {failing: 1/23, ulp: inf, at: [-0.0, -3.0], where: U}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 99/361, ulp: inf, at: [-1.0, 1.0], where: i9kXikKMQwpCjEMKX/Pz/8NqgIUEPBuQ}
        bfloat16/edges/table: {failing: 16/23, ulp: inf, at: [0.0, 0.0], where: 0ZaqQ}
        bfloat16/values/binades: {failing: 924/4096, ulp: inf, at: [-0.1533203125, -4960.0], where: h0CCD0CYDoH+DkCOC8CWBBB6BAAjg0Aig7B4BEAig1B8BGAgA9AlAvwIgOwI4IV+WuQCreuq0qpC}
        bfloat16/values/integer-powers: {failing: 1024/2048, ulp: inf, at: [-1.8125, 1.0], where: gB}
        bfloat16/values/parity: {failing: 1007/1024, ulp: inf, at: [-1.0, 127.0], where: gzqAgoBOnVUZgFDgd4Ow}
        float16/edges/specials: {failing: 113/361, ulp: inf, at: [-1.0, 1.0], where: i/l+KQoxDCkKMQwpCjEMKDSoCFBDwbk}
        float16/edges/table: {failing: 16/23, ulp: inf, at: [0.0, 0.0], where: 0ZaqQ}
        float16/values/binades: {failing: 343/4096, ulp: inf, at: [-1.7412109375, -36.0], where: vJAuhERAsiwMQTAshPJAvDksClhSjwKmEwLDjQMgSAtqEAMAXAreFcCjKEqAshgC3QLRkAoWL0q}
        float16/values/integer-powers: {failing: 1024/2048, ulp: inf, at: [-1.7255859375, 1.0], where: gD/R0FFQ}
        float16/values/parity: {failing: 923/1024, ulp: inf, at: [-1.0, 128.0], where: gkNYHMYmARSiFECAoJOslAEfyTotAeaZCE+Cg}
        float32/edges/specials: {failing: 99/361, ulp: inf, at: [-1.0, 1.0], where: i9kXikKMQwpCjEMKX/Pz/8NqgIUEPBuQ}
        float32/edges/table: {failing: 16/23, ulp: inf, at: [0.0, 0.0], where: 0ZaqQ}
        float32/values/binades: {failing: 719/4096, ulp: inf, at: [-0.37124356627464294, -8441215.0], where: hcCoC8CeCsCiC0CdQOAIoNQJwKQJ4NQKoMgI4MgKINAJQMwJINgJgKgKQIZIgCwKXw}
        float32/values/integer-powers: {failing: 1024/2048, ulp: inf, at: [-1.4063223600387573, -1.0], where: gB}
        float32/values/parity: {failing: 845/1024, ulp: inf, at: [-1.0000001192092896, 128.0], where: grZTEagY8zsSYUVAO6qkHiAuUYJCIsUsrMA92iIzFNgWtXEkICM}
        float64/edges/specials: {failing: 99/361, ulp: inf, at: [-1.0, 1.0], where: i9kXikKMQwpCjEMKX/Pz/8NqgIUEPBuQ}
        float64/edges/table: {failing: 16/23, ulp: inf, at: [0.0, 0.0], where: 0ZaqQ}
        float64/values/binades: {failing: 918/4096, ulp: inf, at: [-428.5542961997434, -1.0820740511481957e+25], where: h8H4NwJINgKoMAIwPgIoPgIgEYHAEECIC4CSD8HgEYCGDYCYBAAhg1AhA/Alhh6RFTT8CQRb5JM}
        float64/values/integer-powers: {failing: 1024/2048, ulp: inf, at: [-1.737250809398482, 1.0], where: gB}
        float64/values/parity: {failing: 514/1024, ulp: inf, at: [-1.0, 128.0], where: hFJyIVSIzo0kyapgntxTOmxiEsdKykMQoFlq1UQUNDQoYKjQoJChRwsJCA2cLCR5BwoTKjAaCXKcShUhzMiLEIxkCRkIxKU6OiokiEEY0}
    sign-of-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: inf, at: [-0.0, 1.0], where: AYMs}
        bfloat16/edges/table: {failing: 1/23, ulp: inf, at: [-0.0, 3.0], where: Gw}
        float16/edges/specials: {failing: 2/361, ulp: inf, at: [-0.0, 1.0], where: AYMs}
        float16/edges/table: {failing: 1/23, ulp: inf, at: [-0.0, 3.0], where: Gw}
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [-0.0, 1.0], where: AYMs}
        float32/edges/table: {failing: 1/23, ulp: inf, at: [-0.0, 3.0], where: Gw}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [-0.0, 1.0], where: AYMs}
        float64/edges/table: {failing: 1/23, ulp: inf, at: [-0.0, 3.0], where: Gw}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 14/361, ulp: inf, at: [9.183549615799121e-41, 0.0], where: HywN3BO1RAExL}
        bfloat16/values/binades: {failing: 2/4096, ulp: inf, at: [9.183549615799121e-40, 1.0010069081221042e-38], where: ABCjU}
        bfloat16/values/subnormal: {failing: 255/512, ulp: inf, at: [9.459056104273095e-39, 8.081523661903227e-39], where: AReKm+X0kpNdNZEiVbVLJ9IjvW6d1I6kL8icSkQ0i/9LcgCR}
        float32/edges/specials: {failing: 14/361, ulp: inf, at: [1.401298464324817e-45, 0.0], where: HywN3BO1RAExL}
        float32/values/binades: {failing: 12/4096, ulp: inf, at: [1.751445115501052e-39, 2.8154888745214225e-41], where: ABCGLAQM}
        float32/values/subnormal: {failing: 256/512, ulp: inf, at: [6.575919546386392e-39, -5.5076228465267956e-39], where: AapFzqRWV+qyE/IT1v5agM0}
        float64/edges/specials: {failing: 14/361, ulp: inf, at: [5e-324, 0.0], where: HywN3BO1RAExL}
        float64/values/binades: {failing: 2/4096, ulp: inf, at: [2e-323, -2.023949720224e-312], where: ABCIg}
        float64/values/subnormal: {failing: 256/512, ulp: inf, at: [5.122068305534267e-309, 4.3683232698518e-310], where: AcdNtaS+1a7zfgOQ}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-core: {failing: 1024/3414, ulp: inf, at: [-1.6870280504226685, -7.0]}
        float32/agreement/iree-vmvx-wide: {failing: 1477/11709, ulp: inf, at: [-2.4499807152876867e+23, 8.58706813700212e+34]}
        float64/agreement/iree-vmvx-core: {failing: 1024/3414, ulp: inf, at: [-5.649464445813505, 1.0]}
        float64/agreement/iree-vmvx-wide: {failing: 1150/11709, ulp: inf, at: [-1.8122201338951576e+242, -1.0885592411642345e+187]}
  random_gamma_grad:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/everyday: {failing: 22/4096, ulp: 592000, at: [46.17955780029297, 2.481848955154419], where: AB23AU8, bits: 16}
        float32/values/ridge: {failing: 190/256, ulp: 449000, at: [912217.3125, 912430.1875], where: BMknLVW0pee0riYdjo+aEJLRL7iZKmRVs, bits: 1005}
        float32/values/tiny-a: {failing: 4/2048, ulp: 66500, at: [1.9760606476461413e-37, 5.464101791381836], where: Auo, bits: 23}
        float64/values/everyday: {failing: 160/4096, ulp: 344, at: [1.4726190624125568, 1.772092201972085], where: ACu8iAddESSIgMBZGgO0UgOVSXJGQAy1A9VdQON9oDwI, bits: 86}
        float64/values/ridge: {failing: 221/256, ulp: 2.56e+12, at: [659128.2677059699, 692769.5812810379], where: GzS/rVbT9l1SWoioSiue4amgmiEeGZQ, bits: 1359}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-wide: {failing: 6/6060, ulp: 10500, at: [403290.6875, 403457.6875]}
  rel_entr:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/close: {failing: 846/4096, ulp: 1.05e+06, at: [0.010542711243033409, 0.010542770847678185], where: DEkkRNUk8VoktOiQUWi1VJ8RaoqX3UsbKgXUjJIlV3LI3EXVJTwUxNJ1z9bSSy900i3UlwT3J6GdMRNV82snBfKYqot2t3LyX8lSwYJ3FVW/Iv/9SJWtIFtXELU0kk90hFyosGqF9oQqIiSTVokiXAh/y2pC/JAm3POtXGKzySIG8syaLxf8vPxHBhLWtzcldKzaE9wI0nIiR6yyLNNonBJfNNLExaUiIyXBtcfURcXvckCJPTG8VI0nNSJwdRFS6UIySyxMHNR6Joi16eiSV0gIu2iSaxkjNoiBzNbFJyRPLF93BahaPJGT8vVQeSxUTPfNIh0HK6y5kxqLz0miTQY1doUhNPd/zUnJcFctvJJU9bySX1ddNPBnpSpLKrTJJ6oiTUTwY3VpGJVS6IySWi38sFvctTc8skq6O39aBjGpy2sl1y1PJVwcpIkKRKM2iL0nBnpXPN+nxb0klySQ, bits: 4532}
        float32/values/extreme-ratios: {failing: 44/4096, ulp: 1290, at: [6.485361935662427e+25, 6.606146143002457e+25], where: AJ1wPMBEIAgsBBwPCAQsAwcBHwBv0AhVwDEQCAXA/QP8BBwED, bits: 51}
        float32/values/overflow: {failing: 83/1024, ulp: 101, at: [1.0344467029601056e+36, 2.691089120971507e+36], where: DNfVXCMEH/1dwQRe1VoFyNEw, bits: 49}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/close: {failing: 105/4096, ulp: 1.18e+08, at: [0.012708060443401337, 0.012708061374723911], where: BjIsPQKsPwrBwgjLCtc8BiQlUBGx8XAlSXCUDzJCNwP8DvEQIVVBnwMEIxEbBnDsBDwKcFMAkUCRA+RMsAmUFsXCETPC7A2wKkPyxcCNE3FR0D1IgSQeS3CsksChJEwQwKsnGQ7B7BPEQhJLAh9QlGRc8CZBv}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 7/361, ulp: inf, at: [inf, 1.0], where: AJ78Ofw}
        bfloat16/values/binades: {failing: 9/4096, ulp: inf, at: [1.2893511559113684e+38, 684032.0], where: AB/NddJzI}
        bfloat16/values/extreme-ratios: {failing: 35/4096, ulp: inf, at: [1.9805497137195247e+38, 122.0], where: AB+LIiVZETtlaiL}
    missing-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 19/361, ulp: inf, at: [1.0, nan], where: AZ6BKgSIEiCPf/7}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 1/4096, ulp: 21.9, at: [4.943066609325156e+36, 2214592512.0], where: AB/R}
        bfloat16/values/extreme-ratios: {failing: 5/4096, ulp: 128, at: [5.483065482612778e+36, 1.770887431076117e+23], where: AB+pGTI0}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/close: {failing: 60/4096, ulp: 1.68e+07, at: [0.030422797426581383, 0.030422799289226532], where: BLExcXCkHiCsFsCzGw5AmoFkTAiw7AnwRxMCxUDzCkMxcD1CMHUE0DnARkCnHwAkPAI/AQsCHCMbAtR8Ix0fB3AU6HQLlQ5GQIMJIBDQ/Hw}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: inf, at: [9.183549615799121e-41, nan], where: AaMBDw}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-core: {failing: 1/3414, ulp: 2050, at: [2.8544912338256836, 2.8512797355651855]}
        float32/agreement/iree-vmvx-wide: {failing: 21/7273, ulp: 8.39e+06, at: [0.0015863364096730947, 0.0015863366425037384]}
  rint:
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-wide: {failing: 14/9785, ulp: inf, at: [-0.5]}
        float64/agreement/iree-vmvx-wide: {failing: 14/9785, ulp: inf, at: [-0.5]}
  rsqrt:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/everyday: {failing: 81/4096, ulp: 1.33, at: [73.25]}
        float16/values/exhaustive: {failing: 366/63488, ulp: 1.33, at: [1.14453125]}
        float16/values/near-squares: {failing: 17/2048, ulp: 1.2, at: [1.0546875]}
  selu:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/exhaustive: {failing: 1/63488, ulp: 2.03, at: [-0.0009937286376953125]}
        float64/values/binades: {failing: 134/12288, ulp: 7.42e+14, at: [-2.42848357613009e-16], where: ABeZQH61, bits: 3038}
        float64/values/dense: {failing: 2660/16384, ulp: 28600, at: [-1.5881871292389128e-05], where: AArAXS/tpaNz8tzUv33SSX/SbyvKsf11XoicTUSROt/PqQiI7dSfSqSjiLeWJnRIiXuaqnabuIJr4iIIfWpEKQTk5KTmkpPurjKuSa+eJv+NhjgohKSqlkqJhWLlqWWdDunj4ySMiOOgvjoPJ4tAikgQE0GIah+WFYRgYoNIO4NYI4M4fhyKgYYFSHoF+A4oBrQ, bits: 12227}
        float64/values/small: {failing: 1504/2048, ulp: 2.94e+07, at: [-1.397348207995729e-08], where: AEH7lbpVNoiyciS37T0eZUq31WXRqqlRJahuEEIqCGHJIQuJhWPgu4yA4YA2s, bits: 14894}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 5/12288, ulp: 6.84e+15, at: [-6.307306406106104e-17], where: ABibao}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/edges/specials: {failing: 1/19, ulp: 7.92e+15, at: [-2.2250738585072014e-308], where: P}
        float64/values/binades: {failing: 2835/12288, ulp: 9.01e+15, at: [-1.687690156287933e-67], where: ABisACxM}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/agreement/iree-vmvx-wide: {failing: 421/6137, ulp: 9.01e+15, at: [-3.695102199787196e-114]}
  silu:
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 9/65280, ulp: 245, at: [-90.5], where: AAeZIk}
  sin:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 1201/65280, ulp: 23.5, at: [1875968.0], where: AAYrM0ChA5/fEQTQFHBKgSoEqDnBF/BB/BJd3dwpc93GXcXd3JfJUlT89SVJXLy9V1JXLy8vWtX12mn2mn12m112110RdddLXXW2mmmm00RNpptNNtJtptNppppl9ddddddddddSJpppokkTCMjNz8/Pz8/MQxDc/PExLCHCPCPCDCPCcNcEvBJwXcD7AAgTwfy2QrIjzRBUZshCorGxBUUghijiTHECBFjowwogQHBMUEBDEjBBBYSECgkEBA0AkAoAA9N0D7wXcEnBLw1CfCLCHCPCPCDExM/PzEMQ3Pz8/Pz8zJCMTJImmmmiV11111111115Wmmmm02m2k2002mm0RNNppppvXXWl110RddN9dNp9dpp9pp9d1rXLy8vUldVy8vUlSVPz1JUncl3cXdxl3PcKXd3cEn8EH8EXDiBKgSoEsBRwTRHfwOcChN, bits: 1823}
        bfloat16/values/large: {failing: 132/2048, ulp: 22.3, at: [-25952256.0], where: AFXIEsVCKCsk1TpaSEy8v/k1a6FyRUnLNCiAZkdEUjcQk9oRiidUSlLypaCUKQew, bits: 195}
        bfloat16/values/near-zeros: {failing: 1/2048, ulp: 2.87, at: [6368.0]}
        float16/values/exhaustive: {failing: 2241/63488, ulp: 172, at: [23408.0], where: JImiJokiaJImiJoSmiJpoiaEpoiaJImiSJoiaJImiSJoiaEpoiaaImhKaImiSJokiaImiSJokiaImiSJokiaImhKaImmiJoSmiJokiaJImiJokiaJImiJokiaImmiJoSmiJokiaJImiJokiaJIiSJokiaJImiJoSiSSSIiaJJLJIiSJokkiJFSSyRUiJJIiSSSySxMskksks0ShKEoTEoShKExUShKEoTEoShKExKEoSgmhKEoJoShKExKEoShMShKEoTEoShKExUShKEoTEoShKExKEoShMShKEoJoShKExKEoShMShKEoTEoShKExUShMVFRUTFRUSgpFRUShKCaCkZFRUVCcVFRUVFRUVCcVFRUVFRUJxUVCsVFQnFRUVFRUVCcVFRUVFRUVCcVFRUVFRUJxUVCsVFQnFRUVFRUVCcVFRUVFRUVCcVFRUVBpFQrAwxUVFRUVFQNMVFQrFRUDTFRUVFRUVFQNMVFQrFRUDTFRUVFRUVFQNMKwrAIbFRUKxUVAJBFRUKxUVAJtCsAjEFcAm0FcAm0AnMFcAUzAJzAAF8FQCcwBTMFcAnMAm0FcAm0FcAjEKwCbRUVCsVFQCQRUVCsVFQCGwrCsDTFRUVFRUVFQNMVFQrFRUDTFRUVFRUVFQNMVFQrFRUDTFRUVFRUVAwwrFQaRUVFRUJxUVFRUVFRUJxUVFRUVFQnFRUKxUVCcVFRUVFRUJxUVFRUVFRUJxUVFRUVFQnFRUKxUVCcVFRUVFRUJxUVFRUVFRUJxUVFRkKIJoShMVFQohMVFRMVFRUShMVEoShKExKEoShMShKEoTEoShKCaEoShMShKEoTEoShKExKEoShMVEoShKExKEoShMShKEoTEoShKCaEoSgmhKEoTEoShKExKEoShMVEoShKExKEoShM0skskksTLJLJJIiSSIkVJLJFSIkkiaJIiSSySJoiJJJIhKaImiSJokiaJIiSJokiaImiSJokiaImhKaImmiJokiaImiSJokiaImiSJokiaImhKaImmiJoSmiJokiaJImiJokiaJImiJokiaJImiJoSmiJpoiaEpoiaJImiSJoiaJImiSJoiaEpoiaaImhKaImiSJokiaImiQ, bits: 2711}
        float16/values/large: {failing: 502/2048, ulp: 129, at: [17728.0], where: SclX15H31aNkJ1yNJst1IkjXUlyV1LUuqokioes3JyQ733y3a3xHFSc0lckk0sKT1ESw1ctXD1RSDUFEfUJRNQbwrLCcMQIk0MRMFugRR8GkKR0EssTBBxEE/D0FEHs0ZGSy1URURC9VE8Px/D9x80UjRM01TSxNVEz1LU9RU/PEyVcXBTL88VLLNdcVE6FkXRMst7pSVdJIV29UqfUkqJFVRRSKkjTdJI, bits: 666}
        float16/values/near-zeros: {failing: 74/2048, ulp: 18.5, at: [-4992.0], where: NcCJKg/AjyI0yCUC3AeaA4QBV8DjA4RNwNEDJD0sqAjRsJQ, bits: 57}
        float32/edges/specials: {failing: 1/19, ulp: 5.58, at: [-3.0]}
        float32/values/binades: {failing: 1212/12288, ulp: 1.44e+06, at: [5858286.0], where: ABEbDk8Gk08ECxEhiomkLkiKklnjIJoDPhSK05uqqkkmiIqOQSgmQClJHF1k1StO/lkio+G4BBKu7kZGVHBmgAL8UKoWjMqImnuWrniIuF4DKiI2JjeJk5bqptKq6ZV0nTXU3LPJU8Dd, bits: 11194}
        float32/values/dense: {failing: 8657/16384, ulp: 941000, at: [3936.414306640625], where: gK+A5ISgd4mBmgJKDaCGGoEeaNqHYTi7gIOWLllhiDiaaH0eIhqIhKKg1ikLi4yMQtDYxjUOQ1BBD2PYQYRYSIEiBMoUKFShY4YOGBIZGBkeGgiHAsHA4GwTUGQZBwHwJAKAJqSwO8UCMB5JZGCQAIjQQRkNwK8dPFIGaNpLpURyT9pasq92rqiIkRadLutJ3d+RVyyclJV13kWhCE+i03zVSfX16zOWepIj556IuP7+v0/udVeuYmSK/7iUljO2pZdNYpCZE1RZIjkR4iaPuqQlEkuLkQiRFpZoR6i4y5oIoZmkkhCGp47uOnieotCbnnqEYtBeaOQT7hCWE4Xgmgwj4CFpKDGBMgU4iFobjoLocgWIyEoIKgSYC5gaoBGoASiAAoO1LhQAgiThoBGh7AqAkB8HAZhgFQZDwbCwcCIaCAZGBcUGBAWEBQ4UMFCBMoSIESBAgQY9j2OQ5DkNQ1DI2MjIuLQqLiUJiomJiYmJniIiIniIEKaE0HoIpZJYZuJhOIjIIYJpp4UiYyPiJagqnn4dhCDuDmEI6FYbgxgSYCNgFr, bits: 46014}
        float32/values/everyday: {failing: 1091/4096, ulp: 48100, at: [6.283226490020752], where: GAJ9BGRekV8kA7ccBnAEOZn+rg1AEeQoZV6lwBNfUtAkAEbab0pNATgD7TXCcwH907Xukl, bits: 1610}
        float32/values/far-zeros: {failing: 991/2048, ulp: 1.4e+06, at: [6059093.5], where: m0+6JpZT01pcy39cmvXmL6VNcuiLJXWtZikWYi0kiM9Ukt5L22tyK7yX32VKtKkQq3TqklulvdV1TSSKVdfERCvbpcnV6U1CMtUnqtiCd0vOq1y26xFlkqTRGm+pORn7vkJvZCVIpb1UQogq6KT1rX9SKfqWvrfnX3vJpXiK3v6VWm6oi0jVW1pZK06S/rSFLrrpuSX/02Ta9d/SraWSVVVWv6XWZL9tchFaa6TpkIiVLSaL0k6pu9fIRTLLkPXW5C1T3l/yMq2lpaVNHkKWtUqJVrX5ErSbUiRFpfaLd6VaLfrLOrJq/dcxai0RJqjIzJ7TS3V1aolNpdq1IyJap2qrVHSq8y3+qS0ZVJTTsi9vrT15BCtZHNVdc1KqpNEKlks, bits: 13890}
        float32/values/large: {failing: 436/2048, ulp: 1.47e+06, at: [9361257.0], where: AFUwhBHBTNm3Ui6pHSlTW+IqoRgPOE4Qj546WZKJkvka0lL1cMSRcGcE80, bits: 5792}
        float32/values/near-zeros: {failing: 1026/2048, ulp: 1.48e+06, at: [-1539.380859375], where: btI2qmSrZd/tEuK0IVq0apVXnqSrKlqtWkQhqzE0VaV36shm11bORMiK9OeS6mvRuTcydenTyUkXVVoRy996VciFyF1+yOyzLV8sifposi9apLcvdvasiaSTyNzXdVoyPLMyROjS03JaSp/UtSytLVX1UrFa9eT0lWndzWTSTXZC1JpXENJVydezssjP1OlXScQn1Ij9IkmsTU3GLOmsVlPVssmnaL0rOxk0ic9P0RRfpTInXOzapUktL32i1mNqQzrK1aqWrIWRO/ZIlzKZ0kqksS1/ZGW1JrG/t3b9dSV3dHlepkqrvf3kT/XZF67S92VVXqauSREyL+epJyFZZET0Mk0bSbemQhHSmT1k+urNZQ, bits: 11284}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 17913/65280, ulp: 5.47e+42, at: [491773755392.0], where: AAU7sCrBQgWcE3BMwU/wRfBIYE3/w9/sOjA7///8Jf/4kIhkIH////iv//4kgJ0FIA1uA+5OBQgc/viIJoCjglQJUCVBzgi/gg/gku7u4Uu7u4y7u7u7kvkqSpK6kqSpK6rquq6krquq6rrWrabTTbTTabTaabaaaImmmiJpovXXXXJJJJ11ySSSSSdckkkkkkRJJJJJJJJJJJDkkkkkkkkbExMTExMORMTEw5CcJwTQnDkE8E0CxBNAAiysdHEGwsIDJA2JDAsEgSBKASAUAAytgACP0QTQLEE0E8OQnBNCcJw5ExMTDkTExMTExskkkkkkkOSSSSSSSSSSSREkkkkknXJJJJJJ11ySSSddddcqaaImmmiJpptpptNptNNtNNputa6rquq6krquq6rqSpKkrqSpKk7ku7u7u4y7u7hS7u7gk/gg/gi4cQJUCVAlgKOCaI7+BzgUOSA+4A1uFECcgn//+K////nCAZCIn//CX///w6MDr/w9/8ExgSfBF/BSwTcE3BYgUQKs}
        bfloat16/values/large: {failing: 767/2048, ulp: 3.16e+41, at: [-476741369856.0], where: ALtCsdKjdEZCK2A6ECWKhFBWSapdSpVrvel3EXFy2iQI0BZxsSglHoiSGE6olKqZGtBKFIPYIYC4knmSIRy8zIizwrNCk}
        float16/values/exhaustive: {failing: 54/63488, ulp: 923, at: [63168.0], where: AlQVQOEFUBNwVQE3ATcBjQCHQVQCxQCxQCcwCxQCxQCcwCxQCxQCcwCxQCxQCcwCxQCxQBTkAf/AAF2MQB/8AU5ALFALFAJzALFALFAJzALFALFAJzALFALFAJzALFALFBVAIdAY0BNwE3BVATcFUDhBV}
        float16/values/large: {failing: 8/2048, ulp: 923, at: [-63168.0], where: HQ7Af8BiwBQ0AqUA1kCl}
        float16/values/near-zeros: {failing: 9/2048, ulp: 663, at: [2840.0], where: AuQHZAcsArkA56A4wOEDx}
        float32/values/binades: {failing: 3093/12288, ulp: 8.34e+45, at: [-635584184320.0], where: ADsMLzIfJVRnST5poDHhyeDSaeCBYiQxUTSFyRFSSzxkE0AZRV3cjIyo4M0ACMkACDdERsTG8TJy3VTaVV0yrpOmupuWeSp4G6AwK/IzvGILQ}
        float32/values/dense: {failing: 1/16384, ulp: 1.04e+07, at: [-2701.769775390625], where: AWE}
        float32/values/far-zeros: {failing: 1052/2048, ulp: 3.02e+09, at: [-3155905.75], where: Pp90TSynprS5lv65NevMX0qa5dEWSutazFIsxFpJEZ6pJbyXttbkV3kvvsqVaVIhVunVJLdLe6rqmkkUq6+IiFe3S5Or0pqEZapPVbEE7pedVrlt1iLLJUmiNN9ScjP3fITeyEqRS3qohRBV0UnrWv6kU/UtfW/OvveTSvEVvf0qtN1RFpGqtrSyVp1f9aIqpdddIkkv/psm167+lW0skqqqtf0usyX7a5CK010nTIREqWk0XpJ1Td6+QimWXIeutyFqnvL/kZVtLS0qaPIUtapUSrWvyJWk2pEiLS+0W70q0W/WWdWTV+65i1FoiTVGRmT2mlurq1RKbS7VqRkS1TtVWqOlV5lv9UloyqSmnZF7fWnryCFayOaq65qVVSaIVLJ}
        float32/values/large: {failing: 754/2048, ulp: 3.84e+46, at: [425668476928.0], where: AJVHwbQtDF/t8xXYDjhCCOCmbNupF1SOlKmt8RVQjAecJwhHzx0syUTJfI1pKXq4Yki4M4J5oCwjjLoq1yyVKjXFzoMwQQ}
        float32/values/near-zeros: {failing: 365/2048, ulp: 1.59e+10, at: [-2023.1856689453125], where: UKxss1J9xMVHzxUtxdSVJN1OhURXJG1SpfzEPLdo0bMjQjNGR3LyLUnySVUQiy0Tb1UtS0j0mhVyotxVVokRGXVS3U01z7HxVR+Ry1OnJPH2iRaoVwlxVTTx0T3JSELxEZE+iQ5SV1NVrcyHyMMT3CUrLPEIksVSHSJdy7JJJXFVCUzNPEQry8l9oRLMxXDNxNypVMhkbGobPV1ETQr8kSkseh19oXcs0Qgt2jd81SVVSR8XNU7HxNfP1KiRq1UXJEoklSwIs8TTIiohBk8s91z0v}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [3.3895313892515355e+38], where: Ud}
        bfloat16/values/exhaustive: {failing: 22626/65280, ulp: inf, at: [273804165120.0], where: gAKdyBVgoQLOCbgmYKf4IvgkMCb/4e/2HRgd///+Ev/8SEQyED////xX//8SQE6CkAAUn9CiBOQT///Ff///zhAMhET//hL///4dGB1/4e/+CYwJPgi/gpYJuCbgsQKIFWAAp3}
        bfloat16/values/large: {failing: 865/2048, ulp: inf, at: [273804165120.0], where: gF1hWOlRuiMhFbACM8k8yRCOXmZEWeFZoUgFZ}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [3.4028234663852886e+38], where: Ud}
        float32/values/binades: {failing: 3926/12288, ulp: inf, at: [464220618752.0], where: gB2CF5kPkqozpJ800ABA/1+RneMQWgB3s}
        float32/values/hardest: {failing: 4/4, ulp: inf, at: [7.729178919452902e+28], where: k}
        float32/values/large: {failing: 858/2048, ulp: inf, at: [347440676864.0], where: gEpj4NoWhi/2+YrsAI3xxl0Va5ZKlRri50GYIIBMg}
    sign-of-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: inf, at: [-0.0], where: AAP8D}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        float16/values/exhaustive: {failing: 1/63488, ulp: inf, at: [-0.0], where: AAPgD}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/exhaustive: {failing: 10/63488, ulp: 3, at: [-1.3709068298339844e-06]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-wide: {failing: 6262/9725, ulp: inf, at: [-5.168818221850063e+22]}
  sinc:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 980/65280, ulp: 25, at: [-2.0256265997886658e-08], where: AAegP////////////////////+mqaprLy8vIqJy8vLy8vLy8uhasS7FKhasUqFqhaoWpAw7DLoNqg2rBy6B2rA9KwATAIRLDqaciCRE0mnInIRFZiGIUpTIxTBNCUYhiFIMOyBFBEoQY4QNMFDmFBIxx44ggWEjhIAlQsAA5ELoD06B2rBy6DaoNqwy7DBKFqhaoWqFOhaoU7Euhay8vLy8vLy8vIqJy8vLpqmqa/////////////////////w, bits: 1458}
        bfloat16/values/near-zeros: {failing: 210/2048, ulp: 15, at: [62.25], where: AGLJN6aW2S3kluqJNf7bpJqrVRSMsjKyppycQxk/UlRfPtVEJ+lVqiLVckkYipE35KSdctMj0trtpaSsnaoydM, bits: 366}
        float16/values/exhaustive: {failing: 11953/63488, ulp: 198, at: [663.5], where: AAwBxsbGxsbGxsbG3E3E3E3E3E3E3E3E3E3ct3E3E3E3E3E3ExsbGxsbGxsbGxsbPLPLPLPLPLdy3ct3Ldy3ct3Ldy3ct3Ldy3cTc/F8XxfF8XxfxPxPxPxPxPxPxPxPxfF8XxfF8KUhkVScRFUnERVJxEVScRFUnERVJxEVScRFUnEXNSSEXNSSEXEpIZFUhkVSPJFUjyRVI8fd3JFUnERVJxEVScRFUnEXNSSEXNSSOnNSSOnNSSOnNSSOnNSc6VzJz3c9z3c6U9JzpT0nOlPSc6U9JzpT01Oqd01PSczaV8qKzzd6yJXysjMjd6yJXysjyI3ettXysjyI3esiV8rIzJX3kbMytkyJXykbMytkyJXykbyI3ZNtXyoryzcq21fKivIjd5G1fKyPIjd5G1fKyPIjd5G6bK2QrV95CKmytk21RCrIy6IyLKikKsjKsj0qIyLKikesj0qIyLKikesj3oj0qIyLKtkeQj2RLEmOWlchKUh1JZKEEpSESxB1IWqchNyEpSSOhB1JusQc5aU5c5aVojpSCMiiBBKUhEqOdSFqnIdSEpSWXOWlZUsSZSFqnYhWWlJZKOWqZUQQdSFqnZdJlqmiGUrumog4hWa8xLzCMwktCDbkyERMhZDFvdEvyCiYktCMm5MhETIqlKX90S/cgm7oQkJnVyNErnoQSTmpRAlqZJyEkQpSSCbunJYmIo6RZJ6O2IkpJSEkrnoQSTiVECkp6cglClJZZJ1doghO6UiQqenZJbiKOM56ECepknZZEeqaIITmSaQqLVtCGKzDIwtC4ryYkgsyiWK8gmriC0LivJqYjiCqSRivcg2SR04idXImSNtu4QUQ0JktSO5J0lJINkkdOInSOkWIkkdOIkpJSNCYhJu5ItRBImSzuIi1JZY2QzjbpSJCoiR05ItI7QmS0m4iLSdkQ2zuSImSJQqIkdOEvMF6NhXyYQkxL4/8gV6N+EfJiZpNTfmivcg2NkktNMYkk5LjYy1ENCYiSS5JEiRiTuSS42dI6RY2S5JLTTGJJOS5IiSLUQSJiJJLTkSJGJO5JLkjaSUiQqIkkuS00xiSTkuSSIi0nZENkuSS5EmhFpO05JLhLzAsrDb5ppo/8gJZNcN/q5ppor3INjZIiSIkktOS000iSQSXaaSaTtNHkiJIiNnSOkWNkuSIkktOS007TTckkEadpNJpO007TkuSIkjaSUiQqIkiJJLktNO000mk0mmgSXaTSTTSTTtOSIkiIS8wJZppuTk5OvwJt6+Tk+Tk5OaaEfcg2NkiJIiSS5JLkktOS07TaSaaSaaclpySRED7G3aadpp2mkmnaTtOS05LTktOSIkuSNpJSJCoiSIktOS05LTktNNJpNJNJppJpNJpp2mnJaclpxMBARs3Jdcn1+vr6+vr5puTk5OaaEfcg2NkiI2SS5JLkiJJLkSaTSaTtNO007TTSTTSTTtpNJpMRDdySRsRAES19fr69fr69fr6+Tq5uTk5OaaEfcg2NkiJIiSS5IiSS5JLkSTTtNNJNNJORJNO000k07TJclpyXJadppyWnJadolyWnaJSJaclp2nJacklyXAAcfEGyJcQhkkQnJESXJJcs9fJydXTbtq0SkSupblu2k0uk7krpP2SpJEXAAdKdyXJJaclp2nJaciUidpyXInaclpyWmnaclyWnJcjTtNJNNO00kS0k00k007TSRLkkuSSIkuSSIkiJI2NJfhGabk5OTmuuT6+v16+v16+v19QBEsRGySXDcQ0mk0m7TSTTSTTTtNO007SaTSaRLkkiJLkkuSSNiJI2NJfhGabk5OTmm+vr6+vr9fJ1cnNGwEBE2nJaclpp2mmk0mkmmk0k0mk005LTktOS05IiSIikiUko2S5IiS05LTktOS07SdppJp2mnaadxsD7ESSWnJaaaSaaSbTtOS05JLkkuSSIkiJI2NJfhGabk5OT5OT63Am/rk5OTmmmglN4SiJIiS07TSTTSTSdwSJppNJpNNO005LkkiJIiKSJSSjZIiS5LTtNO0mk0naBHJJbTTtNOS05JIiS5I2VI6R42IkiJJ007SaSadwSSSJNNOS05JIiSIkjY0l+Kmmmuvw31kglJ+Pmmm7DeoLDeErkktO0nEJpEuSS5I1EdpC4iSS5LSSGNNOS5JIiKSJSSjZLkku0hkiRLTkkiImQRQuSIkuS0khjTTkkuSNlSOkeNuSS7SGSJEkuSSIiUxFOMjbktJIY005JI2NJfipvzVkmicnhH8y4VJ+P7E5IQyeFcyhc3hK1ZIiKUiRoiSzuNRHaQuItpOSJTOkLktWSIikiUrjbMSNlclC4izuSJkEULku2kIiUyUkpIi1ZJIiVI6R4i1ZJI0klJHkuyU5IlMRQQu242Rol0eItWSSNJfimSSiiLIasniotSiLqJJ4piaMLIJyeKi1KMjDYpiE3QuKSaRrQgiaqdEldpGriRCn4w6iLlkdqeKSJSu0IIndHklclCkJJanpChFCeSQQp+pJCUkpIhs6nklSOoiJclq7iSSUKRJCWkamJEUpuSQQp+pEyXR4lIQruJJfuRX+UpaomREJkvJiFKJyCie5Fe5TElJkRCZLzCFKJNiDbkNuZ0IOIpq7LRiJqpWlldqpSUcQRFaqU6kclKV0IdqpSUYTpFdKU+VyUpCUclqpSUc6pEJSkECKJiCUrInSlPlPSlOcRq8lHEKySUpCXkJaqUlHEaRCUpBCkclHJSkJdKU5hOkR7ITZHouiMipbIt7JrZCouiMipbJrZCouiMipbJorJopCouiMiysmikVN5GytqiE33TKRsratk3zImyMvdNk3zImyMvdNk3zImyovdN6LzS7Ki903kfMibZC90iZGyszZC90iZGyszZN90jMjL3SJrfMibIy903rfMibIy90ia3zIzIy90ia3zTsqL3SbNaU9NXao9NT0j2lPSPaU9I9pT0j2lPSPdz3Pdz2jXSPaU1o6SU1o6SU1o6SU1o6SU1xCSU1xFpRURaUVEWlFRFpRUl3cfOlFSTpRUk6UVGJRUYkhNxCSU1xCSU1xFpRURaUVEWlFRFpRURaUVEWlFRFpRURaUVGJQpxfF8XxfF/E/E/E/E/E/E/E/E/F8XxfF8XxfPcTdy3ct3Ldy3ct3Ldy3ct3Ldy3cs8s8s8s8s8bGxsbGxsbGxsbGxNxNxNxNxNxN3LdxNxNxNxNxNxNxNxNxNxsbGxsbGxsbGw, bits: 35342}
        float16/values/near-zeros: {failing: 777/2048, ulp: 195, at: [-19.921875], where: GUhk6U1SzyKixMTo0aYUj2iRiJc0Ryd0yIhXcmhK00qEX+ySNsJSTpRcqyX0l3LbzMzlJVoyVyTJSo82zrPK029WiNXXJVM10lXWixiSWny0uQnMlJt0VdtWyJ7Imm8lt6JEL0kkrT9pMq0tU+vklSqnWnSqroq3pJFeV6IRuVqlr1SJ3qk7RWtLREtJOqalVKtk06Iqayek1pESSfVXJE6yt1/VISsTciIlbk1T9XVOJuqIpCpJysnvNIjJUjUhDUiylWnr2RETSbbkMnskj37RRV2iTLpNtyWzMiaSGyVLTEov80s2mVSzySEJ/azSXc9sQhLp3skUhlXKhKSLLFUQyOxKxVJyxM9IzVWiXL, bits: 3293}
        float32/values/binades: {failing: 1060/12288, ulp: 1.67e+06, at: [-1.5689319354805775e-07], where: ABI7LKRfVqSpSJOXkrdv4ukEZ4qAl4TipJ7pUquITpRDSrolX8vVS3ckZExcBVO0RJtl5IqdCOMgO6EZEVGRwZoAC+LGRFy1JLyWl86NJykbZEqv2r7iYTn4SgYIqCGFePiVkqTptLpN8qXLN, bits: 8739}
        float32/values/dense: {failing: 6967/16384, ulp: 505000, at: [-651.9988403320312], where: gIaLqAhpoagwgR0CuIhnhaXgyhWEoUhCC2FYJ+Nkk6kklhiaFGMiaiZIyo3iomSE5U54UuaMTiepaQpHqov0uqlu6l+pOTuoqWEPgg4n/kkubuSWSEYhHWq6XqImu+ZaVaeVJU+qRqpPtJK6Tqke7nStKu07VuIkuRJEkrtEkSTZJbaJZERIi0RERERsib0QiI2a9KmUiPeRlWyPIlZGqMUhCtUbZWS1sQzkOU28qElEEFFLTOkxTEkxClEFxJFEZcTRRZlEZ8WIGbCFMJKglSUJlwpkCxQxRvCwhwxnBFrBMpAWOsF5nBtRcCISgKxqA5GUBSMAjllADQCGoNIJ/Gwn1CCoUjwrXyUitx6y8RNS63TU9qYnLVkVJIs/MVFyP6ayJLMiN/6pdPKkpEW+5EWpJOSR1/vRaq9XW08mae2rvZeImpUVCbtbq+dK0VZqRKpHiJKSiblqmJRu6W6n7mSQu0RlturjUpY6p2KjJYqEKuNtOPqD2WEUaSGbtj6tAlhKFITh6SLkqInhakIiUWARyF4CHgRodgqgkgogTYXgWYAtQACR5MpdQCNHAUWpQORwKlegItFB4VwXlBZlBMSgQmw2bDrkCeYMaoK8LawkUJsIkUVRvECz0UaShRxZBlMRlElEkFHEEEMUnMU6zZC5Dc+zFKYhDOiIxTMhWdqmVryNrKyshCciKRabIypsjZERkaaJ0yORVRElpESRJOkm5JJEpOomrTu507qdOe6RWpqtKVKW7l7SqpauqqoiRUXiUK55ZJ/i6klqIirSkjUvnSkml9HkkQ1GuKhuWpZamuaq74mKkkqeFI+KqGJoxKWNmlnrknhJEi5Yu4iP4MrmhuO7lQu4tCo+GpIqDmWLmW424QhCHYE2E4JYRgimQLYmDeG4IIiOig, bits: 30822}
        float32/values/everyday: {failing: 47/4096, ulp: 2370, at: [-0.00022696898668073118], where: AD5sVPaNLlqQ, bits: 41}
        float32/values/near-zeros: {failing: 1398/2048, ulp: 1.55e+06, at: [263.99993896484375], where: 6fqRFRERKXu7RUTqSZEk6q5WKTqTpbu65+5ZESqiFXSv8pE7SVJZSpZnp0t1upUlTZiEXd5ZK0ZFkbpK7q3IREk6VGni5qSuWqirpCI2uk6pNauW5qYukVIriEtKyOt5miHTukrsmMSVGTkhmtmpCSKlIUlH0VYuRJUIiK1ISmekVFlVqaSI0WLIpOkVUpJKRqRHSVU4hW1iJGW5ktJHSpmRKktOVLiUrr4lUpbjKSkRFSZFtaSSlSTkq+lRrmoimoprpJKqQhdCZJYogqVLuSIm50SeRKLkk0SOQmSSqSm1V06WfRUpVqEt7K0ekTXuqekZnqnqk9oimSjLur6SQia9GRb7hHVCHpFshOVO9bk, bits: 18443}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 7/19, ulp: inf, at: [1.0], where: bzM}
        bfloat16/values/exhaustive: {failing: 21430/65280, ulp: inf, at: [1.0], where: AAU3cDfHwL8fHx8H8fHx8fHx8Px8fHx8fHx8VJJLJJLJJLJJLJJLJJFSRUiaJImiSJokiaJImiSJokiaJImiSNNNETTTbTTbTTbTTRE00RNNETRZIqSPj4+PgA6n/////////////////////3d3d3d3d3d3d3d3d3d3d3c8888888888888888fHx8fHx8fHw/D8Pw/B/B/A/wAVKkCKCRAgwkQIMEIoPjw0LBWASoWAAyJAACAAQP8H8H8Pw/D8Px8fHx8fHx8fPPPPPPPPPPPPPPPPd3d3d3d3d3d3d3d3d3d3d/////////////////////4AOp4+Pj4+SKklTRE00RNNETTTbTTbTTbTTRE00ySJokiaJImiSJokiaJImiSJokiaJFSRUkkskkskkskkskkskkVHx8fHx8fHw/Hx8fHx8fB/Hx8fAvx8Df}
        bfloat16/values/near-zeros: {failing: 1499/2048, ulp: inf, at: [2.0], where: gCRpGctq0ybtJnuj5EikachOkrVNHdIiqXO0RpvZLOzS3FQlOmmidt0l1MqoyPJNzyNIsiUYjxkUhKHsTFRKPXJVoktxTclxaJIQtzT0tI2m1Sto1f/RJFRKohHumyEqRtER0zObZXtyqrSSbZCNNdtJI5aQAj4}
        float16/edges/specials: {failing: 7/19, ulp: inf, at: [1.0], where: bUr}
        float16/values/exhaustive: {failing: 15134/63488, ulp: inf, at: [1.0], where: ADdIAERq4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m7lu4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m7lu5buW7lu5buW7lu5buW7lu5buW7lu5buW7ibn4vi+L4vi+L+J+J+J+J+J+J+J+J+L+J+J+J+J+eKpOIiqTiIqk4iKpOIiqTuSKpO5Iqk7kiqTuSKpO5LmpJOS5qSTkuJSTiIqk4iKpO5Iqk7kiqTuSKpO5Iqk7kiqTuSKpO5Iqk7kuakk5LmpJO05qSTtOakk7TmpJO06uk50rmTnu57nu50ruk50ruk50ruk50ruk50rumrtU7pq7pOZtK2VkZkbvWRK2VkZkbvWRK2VkeRGb1tq2VkeRGb1tq2VkeRK28jZmVsmRK2UjZmVsmRK2UjeRGbJtq2VkeRGb1tq2VkeRGbyNq2VkeRGbyNq2VkeRGbyN02Vsm2rbyN02Vsm2qIVZGUhGQhUUhVkZVkeikZCFRSPWR6KRkIVFI9ZHshHopGQhVsjyEexGIOcQrkJSkOpLJQg6kEYg6kEU5DOQ6kslHEK1NiDqQRRznEK0yUpBGRRAg6kEUc6kEU5DqQ6ks5xCsTiDqQRTsQrEKSyUcRTFiDqQRTs6TEU0zqQRTUQcQrFZhGYRmEloQbEZBWQUYTuhHkFExJaEZMRkFZBZRO6Ee7CVHaCKuRoI0ICqiAqk5AqpLCVO0wlSkSCVHaCKSkJCNCAqogLU5AqpLCVO0wlSkSCVOyQlRwtQgKpOwtTTCqTSCytoK5gyWgt5MMGULeQMloLeTDJVC3uwZK5EwYqIaBbaksGSSkSBkkpGgYqIJBipLBnSkSBkkdoGKTskGKTSBp5gb+TBr+QG/kwb+7A32ohoDckpEgOaiCQNySkSA5pOyQOHmA7fkA8e7AeKSkSAeKSkSAefmAfHuwD4pKRIA+vuwB+vuwAHfnJAAd/bvwB+rvwD6pEpIA+LvwHwbwHmkSkgHikSkgHi78DwT8DsbwOEjtIDmkSkgN0gigOaRKSA3JiKcDe78G+Twbk/Brk8G5vBok0gYyO0gYpnSBkkSlBm5KBjIIoGKZKSBkkSkgZOSnBamIoGLRLoGTvwtRQzk8LKUMk8LUYMZPCylDJsKpugsk0gq01CztIKiFCx1CUjtQkkSlCTTtQk5KCpLULCKCohQjISkgimdQkkSlCTTtQk5KCpLSCoigqIUIpkugimdQk78QrxJRZMUTEZMQpROQUTxCvEmFExRMRmEKUSbEGxBsU6EHEU1EEo7TUQ0ju1EEo4gW1EHUjkoQ6EO1EEo4jEuhBzuSjko5LUQSjnUQSjiBFExBKUjToQc51EEo4jNToQdSOSjksxLUQSjiMQSjiFI5KOSlIS6EHOIxD2QmyPRSEZCrZCPZNbIVFIRkKtk1shUUhGQq2TRWTRSFRSEZCFZNFIqbyNlbVsm26byNlbVsm2ZE2Rlbpsm2ZE2Rlbpsm2ZE2RlbpvW2ZE2RlbpvI2ZE2yFbpEyNlZmyFbpEyNlZmybbpE2RlbpvW2ZE2RlbpvW2ZE2RlbpE1vmRmRlbpE1vmRmRlbpNmtK7pq7VO6au6R7Su6R7Su6R7Su6R7Su6R7ue57ue0a6R7SurTtJKa07SSmtO0kprTtJKa5LSSmuS7SipLtKKku0oqS7SipLtKKku0oqS7SipLtKKiLSioi0kJuS0kprktJKa5LtKKku0oqS7SipLtKKku0oqItKKiLSioi0oqItKKn+J+J+J+J+L+J+J+J+J+J+J+J+J+L4vi+L4vi+e4m7lu5buW7lu5buW7lu5buW7lu5buW7lu5buW7ibibibibibibibibibibibibibibibibibuW7ibibibibibibibibibibibibibibibibibibgARGg}
        float32/edges/specials: {failing: 3/19, ulp: inf, at: [3.0], where: dxE}
        float32/values/binades: {failing: 3058/12288, ulp: inf, at: [-128210.0], where: ADtcFcXJN6NFXr/0AUOWUi+rUlSkScvJW7fxdIIzxUAaFCMiKjI4M0ACLIACCPBDCvHxKyVJ02l0m+VLlmgE/yLX90lNsbEwxEQaQ}
        float32/values/near-zeros: {failing: 644/2048, ulp: inf, at: [-3.0], where: VP1IioiIlL3doqJ1JMiSdVcrFJ1J33d1z9yyIlVEKulf5SJ2kqSylSzPTpbrdSpKmzEIu7yyVoyLI3SV3VuQiJJ0qNPFzUlctVFXSERtdJ1Sa1ctzUxdIqRXEJaVkdbzNEOndJXZMYkqMnJDNbNSEkVKQpKPoqxciSoREVqQlM9I0sqtTSRGgiiSdIqpSSVPSI6SqnEK2sRIy3MlpI6VMyJUlpypcSldfEqlLcZSUiIqTItrSSUqSclX0qNc1EU1FNdJJVSELoTJLFEFSpdyRE3OiTyJRckmiRyEySVSU2qunSz6KlKtQlvZWj0ia91T0jM9U9UntEUyUZd1fSSETXoyLfcI6oQ9ItkJyp3rck}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 440/65280, ulp: inf, at: [1.089966956543631e+38], where: gNwAAfqQA3}
        float32/edges/table: {failing: 2/8, ulp: inf, at: [inf], where: yw}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 22550/65280, ulp: inf, at: [89657442304.0], where: AboACjegb4+Bfj4+Pg/j4+Pj4+Ph+Pj4+Pj4+PipJJZJJZJJZJJZJJZJIqSKkTRJE0SRNEkTRJE0SRNEkTRJE0SRppoiaabaabaabaaaImmiJpoiaLJFSR8fHx8AAUadHx8fHyRUkqaImmiJpoiaabaabaabaaaImmmSRNEkTRJE0SRNEkTRJE0SRNEkTRIqSKkklkklkklkklkklkkio+Pj4+Pj4+H4+Pj4+Pj4P4+Pj4F+Pgb4ACje}
        float32/values/binades: {failing: 3909/12288, ulp: inf, at: [184991301632.0], where: BMAHRYK4uSb0aKvX/oABAl5Fr+6Sm2NiYYiINIAcg}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-core: {failing: 8/3414, ulp: 8330, at: [-3.000123977661133]}
        float32/agreement/iree-vmvx-wide: {failing: 3412/5625, ulp: inf, at: [5947819961614336.0]}
  sinh:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/dense: {failing: 1923/16384, ulp: 24.4, at: [-75.54987335205078], where: ADJ4BqQ7CcJxcTC0XFwOEIQFCgzAAWE0HfBpC8KQqgTwlBkg9AowRQtCkHYBqQ, bits: 1797}
        float32/values/everyday: {failing: 508/4096, ulp: 8.48, at: [9.004252433776855], where: B8TAR0AHKlVMwER, bits: 13}
        float64/values/binades: {failing: 307/12288, ulp: 6.73e+14, at: [7.324854482396725e-16], where: ABc4PDomB7pwALrtgIbDWN, bits: 6597}
        float64/values/dense: {failing: 9894/16384, ulp: 32800, at: [2.0639379740887146e-05], where: AFygKiAEc4mIiYmJioiLikFouLgnQ2NQeQ1BAAEn0TD0EE9RsMxHHxEUhkMQ3BcWmiLpqqW8nbqqdEpLrZESubW620ir0SulW6a+uRUkT5ZKk13RVSzSEWTy0WSJiUM+RshZJ+JS6jOrif0Muq0WpEXiLSWGZrnkmZJKT4iJ5e+aWaMiUaE6miKQiVqaJiO5oenmiZpYhEjIma74yFIII6aEI2kPklioZg7nqDOFoTmgZoyeOg/hqWCOGYiBFgygbIF2BthyEoBSIESIgIKAn4AYngWoC5gMiAzZ4VgIWDGSG4uAnIJYRiYyIgmhaWCeC6eRBWGYIIvipo/grQpa5ERONS1R3kqbS7TiImEKiYzgwuEZlqCuWIlmV4myGikNTqVZL9KeeREmbkiVerkqVEZEXqup0EU7iNEpVkp16dUkjWbIT/yUqrWqRCM6szda1aqq9+k0pOnrMT1S0iXV1UizeuewYwASCj2OQdj42MjELjIuFkCCJhOEoAUm, bits: 45712}
        float64/values/everyday: {failing: 25/4096, ulp: 78.9, at: [0.006809120145447878], where: AD+k1Hks, bits: 33}
        float64/values/large: {failing: 1894/2048, ulp: 495, at: [-528.1764655781532], where: AigDswkIkgESgCkg, bits: 5605}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 11/12288, ulp: 4.21e+15, at: [-5.914681902946527e-17], where: ABibToAC6yr}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 5673/12288, ulp: 9.01e+15, at: [-2.5133586935792003e-88], where: ABisACxMAmAALFg}
    sign-of-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/agreement/iree-vmvx-wide: {failing: 839/8185, ulp: 9.01e+15, at: [6.722830069202759e-285]}
  softmax:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/everyday: {failing: 247/1024, ulp: 3.41, at: [[1.8271484375, 1.2451171875, -1.7880859375, -1.4853515625, -0.85107421875, -1.5625, -1.5859375, 0.312255859375, -1.5615234375, -0.33251953125]]}
        float16/values/long: {failing: 2/2, ulp: 3, at: []}
        float16/values/masked: {failing: 57/128, ulp: 3.08, at: [[0.47607421875, -0.85400390625, -inf, -1.7109375, -inf, -0.29052734375, 0.56689453125, -0.91162109375, -inf, -1.888671875, 1.87890625, 1.9794921875, -inf, -1.44140625, -inf, -0.58642578125, -0.97314453125, -inf, -0.59716796875, -inf, -inf, -inf, 0.374755859375, -inf, -inf, -1.611328125, -1.4013671875, 0.81201171875, -0.33642578125, -inf, -inf, -inf, -inf, -1.779296875, -0.994140625, -1.7001953125, -inf]]}
        float16/values/wide: {failing: 1/256, ulp: 2.04, at: [[-54.15625, -0.6845703125, -53.96875, 0.276611328125, 0.7861328125, -0.30615234375, -0.8984375, 0.058349609375]]}
        float32/values/long: {failing: 2/2, ulp: 38.7, at: [], where: U}
  softplus:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 10/12288, ulp: 5.56e+12, at: [-32.4050288371472], where: ABdSI, bits: 133}
        float64/values/dense: {failing: 912/16384, ulp: 7.95e+14, at: [-36.13595441371127], where: AD5rMmoAgOBGhSCOLh6WCaaEJo7kklpKEkT+mm2i6TdEyUqcOQ, bits: 13621}
        float64/values/everyday: {failing: 1194/4096, ulp: 15900, at: [-9.893205816458273], where: gcocgU4chiAz4RgQoNbhO2DGWDbjYiSCCJSjI6SWI4WWaNlkpliuImi4uNq5UWb7SaxClyWVquSa4jTcqLL1TTWQ, bits: 5271}
        float64/values/large: {failing: 35/2048, ulp: 4.25e+14, at: [-34.512526219341254], where: AHu4Ig, bits: 946}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/dense: {failing: 16/16384, ulp: 4.04e+15, at: [-36.63851222571273], where: AD45mZNQ}
        float64/values/large: {failing: 2/2048, ulp: 3.8e+15, at: [-36.591275567662535], where: AHuc}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 13/12288, ulp: 8.51e+15, at: [-272.4647186131908], where: ABc4N}
        float64/values/dense: {failing: 1249/16384, ulp: 9.01e+15, at: [-337.56286270274427], where: AFzABOE}
        float64/values/large: {failing: 917/2048, ulp: 9e+15, at: [-415.8893213228274], where: AjgDlQ}
        float64/values/last-stretch: {failing: 159/2048, ulp: 9e+15, at: [-707.7045749290814], where: AGxAJ8}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/agreement/iree-vmvx-wide: {failing: 1224/9977, ulp: 9e+15, at: [-415.8893213228274]}
  std:
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/large: {failing: 1/1, ulp: inf, at: [], case: "(10, 4097)", where: w}
  sum:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/millions: {failing: 1/1, ulp: 243000, at: [], case: "(3000001, 2), axis=0", where: w}
  tan:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 1123/65280, ulp: 24.1, at: [393216.0], where: AAXyUEkAosIQfwUx0ZBfDMRNGwSzTQOqwBfckkkiImmmiJptNNptNF6666665JOuuuSSSSRrkkkkkkvITWTWTXWvWQmVqJb8lTTxMjEI3Pz8/Pzo7EIJwlCPCPCPCKCcIw5oEkFEF3A+wAfTwfxJCsiPNEFRmyEKisbEFRSORijiTHFGGDowwogQHBMUEBUSMFIWEhQgJBAULAJAJAAPPfA+8F0FEEiw5CMJoI8I8I8IwlCaEM6Pz8/Pz8yEMkTPNUntiaZchNetdZNZNZCbkkkkkk6ZJJJJOuuuSTrrrrrrlTTabTTaaImmmiIkkkkAX3oDrNNBLGzREMwXxkdBTB/CEAosEk, bits: 1436}
        bfloat16/values/large: {failing: 134/2048, ulp: 22.6, at: [-1581056.0], where: AFJQjFQEuqkiIT1odcKXDE6CkD3BDIhrJ/ua+s6JAQEKw5, bits: 165}
        bfloat16/values/near-zeros: {failing: 12/2048, ulp: 4.71, at: [3184.0]}
        float16/edges/specials: {failing: 2/19, ulp: 9.84, at: [65504.0], where: Ud, bits: 4}
        float16/values/exhaustive: {failing: 4362/63488, ulp: 172, at: [23408.0], where: l6j4uJ6qMtKomqqMu6iarQibqqmquJiFqomqTiuqqMpOp+q0JkVaqaq1mm1lmqtZ51quesupK6qomqJqSSq1qmq1qpqrWqa1Wq6krVan6quq6y66rrVLrl1qpNV1rItVquta1Wuq11Wq1y61rrVarrVdVrUlarrVSVrUlVyyVJWq11XVdVIuq1y9VrUlSVXJImiSJtokkiJImn2iSSIkkiLaJJIiSSIiaJImiSJoiTaImhKaImmiJoSmiJpoiaJImiW2iJokiaJImiIkkiJJIhKJJIiSSISiSSIkkiImiSJokkiJJIiJokkiImmiIkTIiSySJokiJJIiSSySJokskkskiJJLEyySIkkskkskiJJLJFSSySSyRUkVJLJFSQrJFSRbExKEoTFRKEoShCEoShKExKEoTEoShKEoJoShMKxKEoTEoShMUhMShKExUShKEoQhKEoShMShKExUVExSExKEoTCsShMVFRUTFRUShKExUVExSExUTFITFQpFRUTFRUVFRMKxMVGRUVFRUJxUVFRUVFQnFRUVFRUPRUVCsVFQ9FRUVFRUPRUVFRUVFREVFRUVFRUFMVCsVFQ9FRUVBpFRUVFQaRUVFQfwrArRUVFRUVFQOkVFQrFRUDTFRUVFRUVA/xUKwrA/xUVFQErCsAjEVCsVAJtFQrAKZCsAjEFcAm0FcAThBXAFMwCcwBeMAAWBNAF4wCcwBTMFcAThBXAJtBXAIxCsApkKxUAm0VCsVAIxCsBKxUVFQP8KwrFQP8VFRUVFRUDTFRUKxUVA6RUVFRUVFQK0KwfxUVFQaRUVFRUGkVFRUPRUVCsVBTFRUVFRUVERUVFRUVFQ9FRUVFRUPRUVCsVFQ9FRUVFRUJxUVFRUVFQnFRUVFRkVEwrExUVFRUTFRUKRUShUTFRKFRMVFRKEoTFRUTFRUVEoTCsShKExKFRMVFRKEoTEoShKEoQhKEoTFRKEoTEoVEoShMShKEwrEoSgmhKEoShMShKExKEoShKEIShKExUShKExLFyRUkKyRUkskVJFSSySSyRUkskiJJLJJLJIiSSxMskiJJLJJLImiSSySIkkiJImiSSyIkTIiJpoiJJImiIkkiJJImiSJoiJJIiSSISiSSIkkiEokkiJJIiJokiaJImiJtyJokiaImmiJoSmiJpoiaEpoibSImiSJokiaIiSSIkkicqJJIiSSJ9pokiJJIm2iSJoknVSVJWtVy9arolV1XVdarUlSS9VJWtSVWuq1JWtV1Wuq1Wutay9arVdarrVa1rqtVomtdVkqtZeulWuq6y66rqq561WpK6rVaarWqmqtapqtaqSSsiqJqq6krLqfqtHn1qppdZptaqaq1RIlarnq0oyqrirSqJqtCInqpqquaIWqiau4yqqJqk4yq4mLj65Q, bits: 4893}
        float16/values/large: {failing: 1019/2048, ulp: 152, at: [-37952.0], where: 4rq7S4yrikk+ue0JVNdUtOlX0WWJVaV5bdUV8120k7VJImnL9SJRSJJRS1NIh9aI2qIjRE0YqE3JJPPJCn1Hdxf/y13dxMVJdTaNC09Q5UREXBPUPwSRELXHQtUZEaBfHzQawQVcfV1BRLCUkTCcN3C8I8TUVFQpVxkIyxERUlSR8I1ETSV3Vxkd/CsZNyRcXMjRbLVdy6LJxHLNESzTRFS/aL2l3qiSSpJRE+iES8toiy3pOiWrsvSXZKWVpSG1Svuqm0momNtOkk7RZg, bits: 1090}
        float16/values/near-zeros: {failing: 132/2048, ulp: 84.4, at: [-6024.0], where: FSMKosEsLzINR0EkHsXFIDDAkwVoIQYIGECFB3A1wMkA70FsH80VAvQdQI0RBMiIC/ERyNBDSD2hE, bits: 103}
        float32/edges/specials: {failing: 1/19, ulp: 5.43, at: [-3.0]}
        float32/values/binades: {failing: 1183/12288, ulp: 1.55e+06, at: [1302177.125], where: ABD1BBBVAQcvyOZJUo+NiofjoD0luZtMrMhRAmwKKfxb+6QiaOiJY1C4BAZp5EVlZgZsAC+XCqFI6Mmm0rgECgrn5bjUPV2sBswKk, bits: 10574}
        float32/values/dense: {failing: 9445/16384, ulp: 861000, at: [1800.133544921875], where: gAkPlYIWYgIJDEyAgNSORhwrFRpoYOw/MWF0QHoIQJ/MCAD7yooIAHdaL2aHGgBq0Bj33CF8kTbTUmskX1NTLUiEQk3cvSay90l18tsRE1XUTI3WnaZZH0kmtmSpZE0XTacnS6kWkiF07+RLuVae/kdva0kZr7rM0dzvRbVlQyb+Ik0k1i0kqlmtEkqRG6IIQ1CqS5ZokguSoua5aq+125fqrhSWKiJZqjoaRuEJJYVuEomLniY6PQuXhqo24UhKJheKkQUj6nnjYmOQeiZIXioRjoKobh6BOmgijICIgZYJID6hOKgIWAQuAKWgfIBOQAJfdXhAkAhS4VARuqQ+QDCGQIFBZMFM4XIkgvyhxwqCAQjkhmQp0GUdggYImACMw, bits: 52529}
        float32/values/everyday: {failing: 2099/4096, ulp: 10900, at: [-7.853778839111328], where: DAaki4GbVV9UkpZZAbwJHDShJAXCjcPQELNBGBlAauYQo1AwQgB3vFogNQCEXUwaIgCO+qknAJs2EACRyfYIQCDqsUCmIAeV3aWLgQgGpWQVgVCDAGkBk6EKqTpFqU, bits: 2361}
        float32/values/large: {failing: 336/2048, ulp: 1.57e+06, at: [-413150.96875], where: AEzwnLNCcRNAS9xUn6Sq6RYQhWA6mqiolESSIgELBBBz, bits: 4672}
        float32/values/near-zeros: {failing: 1278/2048, ulp: 1.57e+06, at: [-819.9554443359375], where: eqlu9Y9Ff4mTIaiU+qiJadLTK0SqRU6WI2rSSpeSaqtCemVa0pEutKpKebp167mqqr6iH5PJVHEU6aITkQlWr7rojt7Inu0daTTq3RK1Z//6RJvlJqZaiKeq6RNZZEf1SiL3K5VQqshIinomvIqpKiEWpZro56pqWTWSppWqlTdG1cjRe6ukWlqavS6S0vk/Tr64hr9LyvvTuWSIlfZ9O1RbbMqknUzVZHdHpuIktW6vqrqV3RqbROq1qpav6btF7qtC66WiZtFt69K++blWkm7vqN11uSlrIKqSqdZZauqdqTJo29KR+6Sp8jmqTJqpUa0qTt50mLp1pKkZZJ6RaTp+kSudWo2SSroR5F+qtLIoheqK15ZHl, bits: 19896}
        float64/values/hardest: {failing: 2/4, ulp: 13.4, at: [5.319372648326541e+255], where: S, bits: 3}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 18381/65280, ulp: 6.8e+32, at: [-2.341805152028776e-38], where: AAU7sCrBQgWcE3BMwU/wRfBIYE3/w9/sOjA7///8Jf/4kIhkIH////iv//4kgJ0FIBEoBfYJID3gTYQg/gpjoyC+GYiaNjoWmmgdVgC+5JJJERNNNETTaabTaaL111111ySdddckkkknXJJJJJJESSSSSSSSSSSQ5JJJJJJJGxMTExMTBNExMOQnCcE0Jw5BPBNAsQTQAIcrHRxBsLCAyQNiQwLBIEgSgEgFAAMrYAAjtEE0CxBNBPDkJwTQnCcORMTBNExMTExMbJJJJJJJDkkkkkkkkkkkkRJJJJJJ1ySSSSdddcknXXXXXXKmm02mm00RNNNERJJJIAvvQHWaaFo6NmiIZgvjI6CmD+EIE2A94JIBfYBEoUQJyCf//4r///+cIBkIif/8Jf///DowOv/D3/wTGBJ8EX8FLBNwTcFiBRAqw}
        bfloat16/values/large: {failing: 850/2048, ulp: 1.07e+07, at: [-309237645312.0], where: AKXHTREk0KxjKikTIV+TngMKEYqAl1UkRCtSt8bCkBiSQnXMhFzX1nRICAhWHIDQ6Zk2joKRk}
        float16/values/exhaustive: {failing: 86/63488, ulp: 1540, at: [54304.0], where: BPBFBVBFBVBFBVAmwJsFUEUFUCbAmwJsDxAmwOUFUDhBVATcFUBNwE3AY0Ah0FUAsUAsUAnMAsUAsUAnMAsUAsUAnMAsUAsUAnMAsUAsUAU5AAF2MQBTkAsUAsUAnMAsUAsUAnMAsUAsUAnMAsUAsUAnMAsUAsUFUAh0BjQE3ATcFUBNwVQOEFUDlAmwPECbAmwJsFUEUFUCbAmwVQRQVQRQVQRQ}
        float16/values/large: {failing: 15/2048, ulp: 663, at: [-5680.0], where: C0CkgEPAhQVwDIQErAFDQfQKMGkBbwLsd}
        float16/values/near-zeros: {failing: 5/2048, ulp: 810, at: [887.5], where: AKVA5QBacCrAFbw}
        float32/values/binades: {failing: 3200/12288, ulp: 4.45e+37, at: [-2.1728494751463612e-38], where: ADW8Bl3E3vfMra0Aw4IIKoCDl+RzJKlHxsVD8dAGCTTyIrKzAzYAIyAAIJ0Fc/Lcah6u1gNmBUgUoydE5Loul8sXSDMREwK0}
        float32/values/far-zeros: {failing: 2048/2048, ulp: 4.77e+09, at: [4955997.5], where: gAg}
        float32/values/large: {failing: 856/2048, ulp: 3.17e+12, at: [841227173888.0], where: AJTB5HyRUyETz7eq+TpAKGE5ZoTiJoCXuKk/SVXSLCEKwHU1UVEoiSREAhYIIOYCnXySJrEKx0skVBV}
        float32/values/near-zeros: {failing: 769/2048, ulp: 1.59e+10, at: [505.7964172363281], where: rVS3eseiv8TJkNRKfVREtOlplaJVIqdLEbVpJUvJNVWhPTKtaUiXWlUlPN069dzVVV9RD8nkqjiKdNEJyISrV910R29kT3aOtJp1bolas//9Ik3yk1MtRFPVdImssiP6pRF7lcqoVWQkRT0TXkVUlRCLUs10c9U1LJrJU0rVSpujauRovdXSLS1NXpdJaXyfp1ycQ1+l5X3p3LJESvs+naottmVSTqZqsjuj03ESWrdX1V1K7o1NonVa1UtX9N2i91WhddLRM2i29elffNyrSTd31G663JS1kFVJVOsstXVO1Jk0belI/dJU+RzVJk1UqNaVJ286TF060lSMsk9ItJ0/SJXOrUbJJV0I8i/VWlkUQvVFa8sjw}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [3.3895313892515355e+38], where: Ud}
        bfloat16/values/exhaustive: {failing: 22352/65280, ulp: inf, at: [639950127104.0], where: gAKVyBVgoQLOCbgmYKf4IvgkMCb/4e/yBwaHP///hD//xIQDQ8R////Gf//EsFEAAUxVBQxP//xn///8QPDQQE//+EP///hwaHCf4e/+CYwJPgi/gpYJuCbgsQKIFWAApX}
        bfloat16/values/large: {failing: 819/2048, ulp: inf, at: [1069446856704.0], where: gFKjpoiSaOlRuyIrFIAJQdUyuOQuHYBY}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [3.4028234663852886e+38], where: Ud}
        float32/values/binades: {failing: 3858/12288, ulp: inf, at: [917514092544.0], where: gBraAqZIm5aqqSuqNfUABBbJS/O5kkRCkebiYFaAG/Q}
        float32/values/hardest: {failing: 4/4, ulp: inf, at: [7.729178919452902e+28], where: k}
        float32/values/large: {failing: 803/2048, ulp: inf, at: [1041979408384.0], where: gEogliIiSWJriNPQj1RM3wAlN1xJqSqpJZJIuGYBSg}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 274/65280, ulp: inf, at: [273804165120.0], where: AAUrsCrBRBbwUQUQUywRQUJwTRMPTkDjMQOfG/CH8YYIHGHHnDGMw2ODOOP////Ff//xJAToKQABSf0KIE5BP//8V////OOwyODeMwwcecYcIGGfwh8b8OEMw4Q8PRME1oFEEUsFMFEFHBbBRAqw}
        bfloat16/values/large: {failing: 37/2048, ulp: inf, at: [534723428352.0], where: AMLLPzUlciKivyc8AI4dMyJInScfBT}
        float32/values/binades: {failing: 50/12288, ulp: inf, at: [245889253376.0], where: ADsMkTctVLdy8qJkVtaAAQPUZOiclyJVMUk0ShSHQ}
        float32/values/large: {failing: 53/2048, ulp: inf, at: [492575227904.0], where: AKfEREVGRVXG6y/JLXydIAI9L5JEyrpXNSLGxMX}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/near-zeros: {failing: 1/2048, ulp: 1.24e+07, at: [201.0619354248047], where: ACEM}
    sign-of-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: inf, at: [-0.0], where: AAP8D}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        float16/values/exhaustive: {failing: 1/63488, ulp: inf, at: [-0.0], where: AAPgD}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/exhaustive: {failing: 10/63488, ulp: 3.01, at: [-5.358457565307617e-05]}
  xlog1py:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 79/4096, ulp: 4.45e+14, at: [-4.455640076022507e-168, 1.4156724911179977e-15], where: BCwcQJEH7BvAgID5B7B6wIMH0HcBEIHKB/AQTB6gcoCJAhIHSAjwcoHKAgwJCBtBpAkweQcXApQbwdwcQELB6gPqB8gENBxB+gICAfaAgoHMCNAfbA9w, bits: 1759}
        float64/values/dense: {failing: 4172/12288, ulp: 49400, at: [-3209.979318485074, 1.79647882566592e-05], where: AoyeDaO1AQyQOLn7aASClkgRb1A96Qi4I4mTwEoD68lQE/Sg1UkBJuDWSq1ASXrlgwjcBNZ4OlwEtqoN23UBQ04M7sBJfQWgvASS0BAwE3SuDVEAScr4KpYQaAS/ng7WsBBTVSlgwQ0BJYPqpSQEbVuBFpQE/WaCOaTARlgRLsBPjIKrktsBB/WaDecskBKYOaAT+pODb/ASikVUDfAR9XWDCNAVEolAyoBGq7gwulATUjgQKUBPag3qd8DhJ0oJoc8BXaW4KpfqgEimiA3ukQBIikD1IBRUaDgBIA8jJMBFCJYLZUvKgEGu65IOUssBG4VgjnoBWODytwEKNguJTAS94Rg2WRwEXQPkwEqRAR8BKJARJqASNv4PBEBPYPnUBHuSDS6VXAQ9fQN0/1ATmebgvARxoL4mQBU5oPJcBF5IOlyIBGv7WDpw, bits: 20553}
        float64/values/overflow: {failing: 5/1024, ulp: 96.8, at: [-1.4313433235399052e+306, 0.0011417900994900936], where: AIDB/AN+g, bits: 7}
        float64/values/small-y: {failing: 90/2048, ulp: 7.41e+14, at: [0.012037771074999062, 1.0154611701943121e-15], where: wLqAssC0wLhAK5wLDAsZQKrAtlAsMC0UCwwLBbArEAtFAswLTAsCQLLAswLJQLS, bits: 2116}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 3/4096, ulp: 2.22e+15, at: [-1.506968738970729e+126, -1.728979862442794e-16], where: AEOwAgbADW0}
        float64/values/small-y: {failing: 3/2048, ulp: 2.52e+15, at: [-0.07348901179031274, 1.6938753663253986e-16], where: AI1AEUwBR0}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [inf, 2.2250738585072014e-308], where: GxMAnET}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/edges/specials: {failing: 12/361, ulp: 9.01e+15, at: [1.7976931348623157e+308, 2.2250738585072014e-308], where: HRMNIQgGNEw0hC}
        float64/values/binades: {failing: 1354/4096, ulp: 9.01e+15, at: [-1.0182278544279754e+103, 2.4788560708687853e-132], where: BIHDBYCUGyAgB2CJBwHwbICECAHGHQIoeYdB6CGCMCKGUHgIQaowJAfB3F4RB6EA8FgIoRwtjwJYtQSlB6sGxwJsGEAp6BpB61BggIAgGokCAID+FAIQYCJIQAhBVoKhcHQRxYIQIgdYbAjh0gbB+EzAoB4HSAlB0CRggAihIgIAIQPAIgIiho}
        float64/values/small-y: {failing: 1949/2048, ulp: 9.01e+15, at: [-1.4421024393457373, 1.5710744119029342e-218], where: QF1AWWBaIBbIBXOBYYFg4FVgWjApguYL4KigjQM2BYEgViAWigWUBZYFgSBZYFlAWCgWg}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/agreement/iree-vmvx-wide: {failing: 2517/8754, ulp: inf, at: [1.054661813917676e-306, -4.1353397048307874e-100]}
  xlogy:
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-wide: {failing: 161/7955, ulp: inf, at: [1.4902118082793285e+27, 9.80908925027372e-45]}
  zeta:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/large-q: {failing: 6/2048, ulp: 621000, at: [11.860939025878906, 1891.0252685546875], where: ACYqAqcC4g, bits: 34}
        float64/values/large-q: {failing: 1/2048, ulp: 507000, at: [24.98976424456352, 2252187014714.5566], where: ADpM}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 18/361, ulp: inf, at: [2.0, -0.5], where: AIHwRcV//DH/8}
        bfloat16/values/binades: {failing: 2811/4096, ulp: inf, at: [126464.0, 2.375], where: AP71S/9q/p17AiA/B8D7AgA+wbAQMHgEUG4EsGQE8FoFQF4EgFoEZcF4FEFgEkGgFm9HqKTYHlgeWB4YHpgeDAdWB6QHlgeUB7gejAeWB4YHhAeQ}
        bfloat16/values/negative-q: {failing: 1881/2048, ulp: inf, at: [2.0, -1.6953125], where: jqmhWSZDY+eOip4PLlhKWOYXliJYdg0qLiEdi7jIRlgyjIIYyEYTiJIWuEoRhCEYMJ5EE55kmH4ThWaJhORB1EnQtAwIBQlnuF4hghhCMg0qdFQmGEVONWZCEHIQi4RjZ0WJQi0IRpYmJtDLgplhuSLnYhDo24pkhqLlgzhVueWHIdhiNgu}
        float16/edges/specials: {failing: 18/361, ulp: inf, at: [2.0, -0.5], where: AIH8EHEf/Dn/8}
        float16/values/negative-q: {failing: 2029/2048, ulp: inf, at: [3.0, -1.5146484375], where: hWLg9gbIBC4QgRYPITgKKAuYCFgUYG2FYM4CQgEqgb4GY}
        float32/edges/specials: {failing: 18/361, ulp: inf, at: [2.0, -0.5], where: AIHwRcV//DH/8}
        float32/values/binades: {failing: 2354/4096, ulp: inf, at: [16256.7041015625, 0.32064592838287354], where: AGxT3yKiU1z3EyweA8B+BBB6DkCOBCB0BBB+DwHIEcGwE4FoEYHgEsFoE3BgByHAbgiBsFgchQHI4HYWBxGgcBoHA4HU4HYSBzFgchgH}
        float32/values/negative-q: {failing: 2048/2048, ulp: inf, at: [2.0, -1.6946181058883667], where: gAg}
        float64/edges/specials: {failing: 18/361, ulp: inf, at: [2.0, -0.5], where: AIHwRcV//DH/8}
        float64/values/binades: {failing: 2936/4096, ulp: inf, at: [8.25920342191532e+17, 330.55582932948187], where: AMSDGcCSD8CCD0CCBHBuBAwfgSwcASwYAUAXgVAYAVQUAVwWAVwTgUAYgVWi7cs0UB9QH6B+IB8IB8QH5AfjAeigemB9YH1gfUB+YH2B+}
        float64/values/negative-q: {failing: 2048/2048, ulp: inf, at: [3.0, -1.9576610080770884], where: gAg}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/edges/specials: {failing: 2/361, ulp: inf, at: [3.0, -5.960464477539063e-08], where: AJZBX}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/agreement/iree-vmvx-wide: {failing: 1881/7510, ulp: inf, at: [10.0, -5.96875]}
        float32/agreement/iree-vmvx-core: {failing: 1/12288, ulp: 3200, at: [37.29794692993164, 8.468955993652344]}
        float32/agreement/iree-vmvx-wide: {failing: 2048/7510, ulp: inf, at: [8.0, -21.488618850708008]}
        float64/agreement/iree-vmvx-wide: {failing: 2048/7510, ulp: inf, at: [5.0, -14.326860468574111]}
judged:
  abs:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=oyH.+zC.hkZ.HUW edges/table=RLF.RLF.RLF.RLF values/everyday=als.ILB.Ta1.EjP values/iree=wQe.wQe.wQe.wQe
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=qRk.vtv agreement/iree-vmvx-wide=eOx.jFq values/binades=ybl.u5J values/dense=iqd.85X
    float32 on avx2-amd: shapes/lengths=L+p shapes/ranks=EsT
  arccos:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=Hlb.Hlb.sjH.sjH values/everyday=uA0.zGV.rAz.aB4 values/near-the-ends=bRw.XDu.8W2.fbk
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=Gzt.oCk values/binades=vGD.NM6 values/dense=pmS.OWR
    float32 on avx2-amd: shapes/lengths=CU2 shapes/ranks=sWt
  arccosh:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=tN1.Yyv.xVe.Z6b values/below-one=LpV.yPW.h7W.9+R values/everyday=K3D.tBD.f+G.kIZ values/near-one=Nxh.5Jq.5gK.ZHM
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=I5G.Ojx values/binades=Wbc.KE/ values/dense=R5s.p3E values/largest=lJl.M6f
    float32 on avx2-amd: shapes/lengths=eNN shapes/ranks=pbV
  arcsin:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=WYj.WYj.goU.goU values/everyday=og2.TtM.Qgw.A9O values/near-the-ends=1EM.qQG.3HG.N8n
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=Gzt.oCk values/binades=P/f.yqH values/dense=5fM.kus
    float32 on avx2-amd: shapes/lengths=UH9 shapes/ranks=aMD
  arcsinh:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=YvS.YvS.s+G.s+G values/everyday=+gn.SKB.rwH.SPf
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=gko.XdA values/dense=nsP.tNA values/largest=FYm.FOs
    float32 on avx2-amd: shapes/lengths=dWF shapes/ranks=M/q
  arctan:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.W5q.wJl edges/table=SLn.SLn.ko2.ko2 values/everyday=rWK.cNX.hH7.kQ9
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=TfQ.F3E values/binades=hQr.Hqn values/dense=TKH.hZf values/saturating=WrK.dVU
    float32 on avx2-amd: shapes/lengths=ELJ shapes/ranks=r2j
  arctan2:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=3AY.9FT.Sjw.QUl^ edges/table=tbX.tbX.BcZ.BcZ values/any-scale=eP/./nn.lyi.NhM values/binades=2/d.IQZ^.c0U^.FXn^ values/everyday=tKc.NI8.0HD.UYt values/near-the-axes=7ur.J2A.xPc.am+ values/subnormal=Uu7.q1B^.O/3^.Uj+
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=eQx.5i4 values/dense=GML.RK1
    float32 on avx2-amd: shapes/broadcasting=max shapes/lengths=Q28 shapes/ranks=2Lk
    float64 on avx2-amd: shapes/promotion=Fws
  arctanh:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.W5q.wJl edges/table=q3X.q3X.sF4.sF4 values/everyday=7DB.dHw.Ms8.Gmm values/near-the-ends=52s.zku.Rfo.pGd
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=Gzt.oCk values/binades=BMu.bHN values/dense=ia9.tS5
    float32 on avx2-amd: shapes/lengths=IvL shapes/ranks=jLE
  attention:
    float32 float64 on avx2-amd: edges/one-nan=44D.Dgs values/dense=gMO.XnR values/far=Fc0.+Eb values/flat=N4Y.0FX values/rising=SAA.pYv values/sparse=ikt.B+V
  beta:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=sfn^.lci^.Zzr^.1WF^ edges/table=ZMe^.ZMe^.nz1^.nz1^ values/binades=TrD^.VoV.McH^.hdP values/everyday=y36^.QI1.Rf5.s1V values/large=uPf^.DaS.J+K.4wV values/large-a=Fud^.id0.RYJ.QYw values/large-b=dS6^.RNw.7Tu.PPI values/near-poles=ZKs^./Dj.uVu.UZ3 values/near-zeros=kuV.Zsq.Yf4.gVI values/negative=/CO^.6FQ.M9e^.UwA^ values/positive=Iz+^.HcU.W0h.IFz values/small=JBl^.uJj.8PE.7B9
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=vub.hev agreement/iree-vmvx-wide=u9Q.bwk values/before-underflow=aX7.K0e^ values/jax=k8b.aL1^
    float32 on avx2-amd: shapes/broadcasting=8cr shapes/lengths=d97 shapes/ranks=6Mx
    float64 on avx2-amd: shapes/promotion=Vgu
  betainc:
    bfloat16 float32 float64 on avx2-amd: agreement/iree-vmvx-core=rkE.lOH.zld agreement/iree-vmvx-wide=xvO.J2U.tUt
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=jd3^.Lpx^.mzv^.vbP^ edges/table=oWh.5yw.ZKZ.Nsl values/binades=r+7^.iDs^.m5q^.joM^ values/everyday=roO.ckY.0Rh.zUm values/large=tc0.uPG.pr1.lKm values/lower-tail=eBj.v96.m/Q.vPq values/near-one=6QW.7pL.1WT.wTN values/outside=rVj.TQP.FCE^.H9u^ values/small=+Mj.e4A.KTH.3Cl values/tiny-parameters=GZX^.J6h^.YFt.o+C^
    float32 float64 on avx2-amd: values/huge-a=UzT^.h5I^ values/jax=quF.2nt values/jax-inside=y4/.3VC values/large-a=b8h.1eL values/large-b=Lnc^.QrT values/ridge=hu2.GZt values/skew-ridge=3o1.Pok^
    float32 on avx2-amd: shapes/broadcasting=w0L shapes/lengths=k8m shapes/ranks=zOO
    float64 on avx2-amd: shapes/promotion=09j
  betaln:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=sfn^.lci^.Zzr^.1WF^ edges/table=8UN^.8UN^.Q9i^.Q9i^ values/binades=jFH^.3eZ.KC4^.15D^ values/everyday=iW4^.hSO.iHr^.1wG values/large=SIN^.qA2.ZPd.D6S values/large-a=lyc^.CYN.6q3.LHz values/large-b=MXV^.S9a.Ckq.3ag values/near-poles=A/n^.y6q.67x^.t7R values/near-zeros=8gg.cHf.LQP.5k1 values/negative=NUc^.Pvp.X1Q^.nL7^ values/positive=EDU^.FKB.1Py^.MKm
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=vub.hev agreement/iree-vmvx-wide=khV.taG values/before-overflow=HJC^.zE9^ values/jax=zVz.vck
    float32 on avx2-amd: shapes/broadcasting=GsC shapes/lengths=+v8 shapes/ranks=X+z
    float64 on avx2-amd: shapes/promotion=AHx
  cbrt:
    float16 bfloat16 float32 on avx2-amd: edges/specials=Fxq.Twv.Mn0 edges/table=YvS.YvS.YvS values/everyday=cyn.a1I.xZp values/near-cubes=sYZ.N9w.Xn4
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 on avx2-amd: shapes/lengths=DHI shapes/ranks=acP values/binades=Hap values/dense=Rvo
  ceil:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=oyH.+zC.hkZ.HUW edges/table=24b.24b.24b.24b values/everyday=mvK.zjV.1Tx.irM values/iree=nkD.vUT.WjY.9Bh values/last-fractions=jie.U50.tWI.pHQ values/near-integers=/IC.Q5K.0xR.7kc
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=qRk.vtv agreement/iree-vmvx-wide=nIF.UJw values/binades=9dC.6Ix values/dense=oKn.wM9
    float32 on avx2-amd: shapes/lengths=Cvz shapes/ranks=Atk
  conv2d:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=/zU./zU./zU.Er7 edges/one-nan=7ws.7ws.7ws.AoD values/dense=Gnw.Gnw.Gnw.9/f values/integers=SwU.SwU.V09.po7 values/sparse=fQb.fQb.MIF.kI0
    float16 bfloat16 on avx2-amd: values/balanced=RoI.RoI
  cos:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=fbt.fbt.pra.pra values/everyday=aOy.hCG.lyb.XQU values/iree=Ujh.Ujh.uo2.uo2 values/large=x2I.Q9G.nK/.jQl values/near-zeros=vfp.rTq.DnI.tC6
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=qRk.vtv agreement/iree-vmvx-wide=kEL.U8m values/binades=gH2.DCu values/dense=Lxk.gRQ values/far-zeros=ZVL.+Zh values/hardest=Vhm./hY^
    float32 on avx2-amd: shapes/lengths=lsr shapes/ranks=l7w
  cosh:
    bfloat16 float32 float64 on avx2-amd: agreement/iree-vmvx-core=Lwe.rMW.nbn agreement/iree-vmvx-wide=21G.EWq.8XV
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=rsy.rsy.GOP.GOP values/everyday=W8C.5NY.7MR^.2ZZ
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=P/s^.HKn^ values/dense=H4Q^.m3L values/large=e/H^.wta values/last-stretch=/Bz^.cnW^ values/overflow=jvQ^.tyQ^
    float32 on avx2-amd: shapes/lengths=KFn shapes/ranks=xpb
  cumprod:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=87R.87R.87R.Hj+ edges/one-inf=JHA.JHA.JHA.yfv edges/one-nan=IKL.IKL.IKL.zSk edges/one-zero=brb.brb.brb.gz0 values/dense=Iee.Iee.Iee.zGx values/sparse=pg9.pg9.YUS.S4S
  cumsum:
    float16 bfloat16 float32 float64 on avx2-amd: edges/both-infs=5rF.5rF.5rF.Czq edges/empty=87R.87R.87R.Hj+ edges/one-inf=2O6.2O6.2O6.NWV edges/one-nan=3Dx.3Dx.3Dx.Mbe values/balanced=iKk.iKk.NGq.ZSL values/dense=0Z5.0Z5.0Z5.PBW values/integers=CMS.3Pn.Ym5.MXI values/sparse=b8y.b8y.DWC.gkd
  dawsn:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=zft.zft.dZM.dZM values/everyday=XmO.ouI.aK7.nRy
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=Z/w.nrd values/dense=jae.ORs values/underflow=6G0.7dg
    float32 on avx2-amd: shapes/lengths=nPt shapes/ranks=ID4
  digamma:
    bfloat16 float32 float64 on avx2-amd: agreement/iree-vmvx-core=Lwe.E8m.KMS agreement/iree-vmvx-wide=cmY.I4q.sTs
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=P/d.h4e.kWw.0OF edges/table=C+f.C+f.owf.owf values/above-the-zero=XDB.Iep.87W^.Xvf values/below-the-zero=QG0.Zsn.rsg.xd1 values/everyday=BKq.3Wt.ewJ.v7C values/near-zero=+4w.Fjf.0R3.rEI
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R.KqD
    float32 float64 on avx2-amd: values/binades=a5H.yLN values/dense=pbH.yaa values/jax=+Wn.uIW values/near-poles=zGg.kKc values/reflection=6nx.k1j
    float32 on avx2-amd: shapes/lengths=+Yg shapes/ranks=CbH
  divide:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=pxi.j0p.CDk.54s edges/table=kZ/.kZ/.OZA.Yhx values/binades=gsi.M9Q.N/v.GC3 values/everyday=zBw.Rpt.Gp4.9ll values/largest=suu.Wpy.1DK.SQE values/overflow=YhN.XvN.K7R.xhR values/subnormal=Ci9.EOX.rhn.0Ke values/underflow=KzL.IQV.xXI.Eaq
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=O+S.PRI values/dense=Kop.JlU
    float32 on avx2-amd: shapes/broadcasting=4gJ shapes/lengths=m8e shapes/ranks=p2+
    float64 on avx2-amd: shapes/promotion=UKX
  dot:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=mHI.mHI.mHI.dfn edges/one-inf=G8J.G8J.G8J.9km edges/one-nan=GJa.GJa.GJa.9R1 values/balanced=hcn.hcn.C6T.aEI values/dense=8Qn.8Qn.8Qn.HII values/integers=oo1.v/W.zDX.Un5 values/sparse=WNM.WNM.gps.tVj
  elu:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=c+m.c+m.0RZ.0RZ values/everyday=JQj.6HE.FtM.GzS values/small=SB+.4F1.hFE.d0K
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=YgJ.VNK values/binades=5rE.iGj values/dense=ehz.5I0
    float32 on avx2-amd: shapes/lengths=dHx shapes/ranks=mY0
  entr:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=XF6.XF6.yxC.yxC values/everyday=RcG.6gV.ptz.N6c values/near-one=1Oq.bTa.RjS.GUn
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=E8m.KMS agreement/iree-vmvx-wide=bGK.6on values/binades=XHJ.GC0 values/dense=GGD.hrU values/jax=R9W.ceY values/overflow=nw2.pnn
    float32 on avx2-amd: shapes/lengths=/Rq shapes/ranks=DMD
  erf:
    bfloat16 float32 float64 on avx2-amd: agreement/iree-vmvx-core=Lwe.E8m.KMS agreement/iree-vmvx-wide=21G.eOx.jFq
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=4Se.uTb.REz.47D edges/table=KpQ.KpQ.u+S.u+S values/everyday=KZc.R+W.gz/.aCl
    float16 bfloat16 on avx2-amd: values/exhaustive=UNq.5y1
    float32 float64 on avx2-amd: values/binades=/uK.g1W values/dense=n8p.La2 values/jax=ott.K6Z
    float32 on avx2-amd: shapes/lengths=7FS shapes/ranks=pcT
  erfc:
    bfloat16 float32 float64 on avx2-amd: agreement/iree-vmvx-core=Lwe.E8m.KMS agreement/iree-vmvx-wide=21G.wXV.mEV
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=4Se.uTb.REz.47D edges/table=mJH.mJH.Cop.Cop values/everyday=1mT.jNQ.SqX.kZm
    float16 bfloat16 on avx2-amd: values/exhaustive=UNq.5y1
    float32 float64 on avx2-amd: values/binades=t2G^.8Jx values/dense=Wyd^.S/g values/jax=CMy.FQ4 values/tail=ksR^.HV7 values/underflow=E29^.UTT
    float32 on avx2-amd: shapes/lengths=vLQ shapes/ranks=NHg
  erfcx:
    bfloat16 float32 float64 on avx2-amd: agreement/iree-vmvx-core=Lwe.rMW.nbn agreement/iree-vmvx-wide=21G.ZVy.Kis
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=P/d.h4e.kWw.0OF edges/table=DTP.DTP.tTy.tTy values/everyday=bZg^.cUb^.9dg^.gPS
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R^.KqD^
    float32 float64 on avx2-amd: values/before-the-tail=Snp.hPi values/binades=KHA^.L03 values/dense=Cds^.Ykk^ values/overflow=Fvo.8i2 values/tail=HC1.A42 values/underflow=g6m.xPT
    float32 on avx2-amd: shapes/lengths=D2U shapes/ranks=5KM
  erfinv:
    bfloat16 float32 float64 on avx2-amd: agreement/iree-vmvx-core=Lwe.E8m.KMS agreement/iree-vmvx-wide=OTK.kKR.Cip
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=VKg.QBI.4lc.gY7 values/everyday=oQF.ILs.h7S.agp values/near-the-ends=aWk.JUy.Tqo.F9x values/tails=NOH.RbY.BjL.FHM
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=lBZ.d03 values/dense=4AE.81k values/jax=BlT.LkQ
    float32 on avx2-amd: shapes/lengths=VDi shapes/ranks=iHD
  exp:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.rae.NqR edges/table=OEQ.OEQ.0FO.0FO values/everyday=4xW.OV5.h3E.Qge
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=EWq.8XV values/binades=fkd.HfJ values/dense=FW8.AIE values/large=fAu^.M/5 values/last-stretch=eZr^.L9y values/overflow=Q82^.nGt
    float32 on avx2-amd: shapes/lengths=zw8 shapes/ranks=Drh
  exp2:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.rae.NqR edges/table=OEQ.OEQ.0FO.0FO values/everyday=G4Z^.yUv.Ndj^.HGL
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=P8h.9cT values/binades=EQd^.cyu values/dense=6tc^.BWb values/integers=vvh^.8iJ^ values/large=6Tv^.u/y values/range-ends=L+C^.iYH^
    float32 on avx2-amd: shapes/lengths=MTk shapes/ranks=TEs
  expi:
    float16 bfloat16 float32 on avx2-amd: edges/specials=P/d.h4e.kWw^ edges/table=ZzW.lVU.mT2^ values/around-the-zero=rIH^./LL.MwH values/everyday=lRY^.lbQ.DUD values/near-the-zero=m3v^.fjQ.jkP
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R^.KqD
    float32 on avx2-amd: agreement/iree-vmvx-core=E8m@1 agreement/iree-vmvx-wide=LY3@1 shapes/lengths=yVL shapes/ranks=+2y values/binades=7yf^ values/dense=IiG^ values/jax=spX values/negative=G+O values/overflow=D41^ values/small=RCJ values/underflow=NxW
  expit:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=FKZ.FKZ.mFI.mFI values/everyday=pe4.06J.ijV.BFD
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=E8m.KMS agreement/iree-vmvx-wide=HBW.Lam values/binades=zFw./OX values/dense=gbf.cRj values/jax=5mz.iPt values/large=BTh.NfC values/last-stretch=4gG.+Eo
    float32 on avx2-amd: shapes/lengths=Nb1 shapes/ranks=HI8
  expm1:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.rae.NqR edges/table=+XE.+XE.M6K.M6K values/everyday=HmD.YEP.jO9.ywK values/small=yd/.5gR.FQF.oHM
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=mHG.+gh agreement/iree-vmvx-wide=EWq.8XV values/binades=fJr.ewr values/dense=i9X.m0a values/large=elp^.IWi values/last-stretch=FR4^.hlD values/overflow=3tV^.gJn
    float32 on avx2-amd: shapes/lengths=gGB shapes/ranks=UI0
  expn:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=3AY.9FT.rUX.liC edges/table=Abq^.Abq^.PDn^.PDn^ values/binades=zQO^.k5z.nXe.YBc^ values/everyday=5Jl^.bL7.ERb.qpG values/medium-n=LwX.2UH.QFj.t5/ values/negative=U1e.0Nt.CWz.1p6
    float32 float64 on avx2-amd: values/dense=g4/.0jz values/large-n=FcB.UE0 values/underflow=mUM.jQy
    float32 on avx2-amd: agreement/iree-vmvx-core=802@1 agreement/iree-vmvx-wide=NXL@1 shapes/lengths=jYO@1 shapes/ranks=CHc@1 values/jax=tEd
  factorial:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=NXi.4e2.xuM.SbF values/everyday=L1K^.I8w.110.sW9 values/integers=G17^.XSC.FuK.ypJ
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=E8m.KMS agreement/iree-vmvx-wide=uos.eQB values/before-overflow=b4U.tVH values/below-powers-of-two=grN.a+U values/binades=wR2.8+t^ values/dense=idR.bOb values/jax=nVE.F0r
    float32 on avx2-amd: shapes/lengths=et6 shapes/ranks=AzC
  fake_quant:
    float32 on avx2-amd: agreement/iree-vmvx-core=6mk agreement/iree-vmvx-wide=vFV edges/specials=F50 edges/table=Bkh edges/table-2=ldf shapes/lengths=F9L shapes/ranks=/MR values/above-zero=m41 values/below-zero=Ze8 values/binades=2zl values/everyday=YIN values/four-bits=tzU values/iree=qTd values/narrow=fmp values/near-ties=EQt values/sixteen-bits=MF3
  fft:
    float32 on avx2-amd: edges/empty=DBa edges/one-nan=zL7 values/dense=95D values/sparse=ywn
  floor:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=oyH.+zC.hkZ.HUW edges/table=lPe.lPe.lPe.lPe values/everyday=OwB.QXl.D1o.bEM values/last-fractions=ZzO.7Wi.i4m.CvQ values/near-integers=RaP.cXy.QoL.zSQ
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=nIF.UJw values/binades=Mpn./Cy values/dense=Lsg.9nh
    float32 on avx2-amd: shapes/lengths=/0B shapes/ranks=uxP
  fmod:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=aD1.QG+.7P5.54s edges/table=7nW.7nW.7nW.7nW values/binades=FPS.vhZ.aJo.ejM values/everyday=uYU.PLp.W/C.Cd/ values/integers=0/M.izd.IZz.c7o values/large-quotient=6rV.8qB.cXk.m4f values/near-multiples=qw/.mRm.08J.y2W values/small-quotient=NM5.lsW.EHP.XY+
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=WMS.Mkv agreement/iree-vmvx-wide=/ju.NDc
    float32 on avx2-amd: shapes/broadcasting=wPg shapes/lengths=pAN shapes/ranks=eQc
    float64 on avx2-amd: shapes/promotion=0XH
  fresnel:
    bfloat16 float32 float64 on avx2-amd: agreement/iree-vmvx-core=Lwe.E8m.KMS agreement/iree-vmvx-wide=21G.f2C.zDA
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq^.Twv^.REz^.47D^ edges/table=EaX^.EaX^.piT^.piT^ values/everyday=uk9.5iw.M5n.5+M
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i^
    float32 float64 on avx2-amd: values/binades=+8D~149.jZZ~1 values/dense=+13.r3V values/fading=9Le~499.qgq~8 values/jax=U25.Esm
    float32 on avx2-amd: shapes/lengths=vEe shapes/ranks=XOa
  gamma:
    float16 bfloat16 float32 float64 on avx2-amd: edges/core=2Cd.8ql.76I.aCQ edges/specials=4Se.uTb.REz^.47D^ values/everyday=Yo7^.16A.CWC.F+R values/integers=pll.p6E.2u8.1FF values/near-poles=7MJ^.WzV.GXm.p84
    float16 bfloat16 on avx2-amd: values/exhaustive=UNq^.5y1
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=m3Z.KCb agreement/iree-vmvx-wide=ZOk.ImR values/before-overflow=3rk.Isz values/binades=V/H.Koo values/dense=4DL.ieY values/jax=pml.OEg values/jax-signs=/md.gRT values/near-zero=2y8.7uB^ values/negative-tail=lh/.5j8
    float32 on avx2-amd: shapes/lengths=LnP shapes/ranks=W6B
  gammainc:
    bfloat16 float32 float64 on avx2-amd: agreement/iree-vmvx-core=5xa.3d9.HlQ agreement/iree-vmvx-wide=dbk.t03.j8w
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=sfn^.lci^.Zzr^.1WF^ edges/table=tUd.Jym.sAY.9rz values/binades=/dw.YoB^.uAP^.JU8^ values/everyday=TQi.5/T.SWv.V2D^ values/large=lbP.ANL.5N8.NbD values/large-x-small-a=umL.W1N.9iO.h7g values/medium=Mjg.pBr.j3e.P8y values/ridge=F97.mCX.acS./JI values/small=8zf.aME.0z8.rTG values/tiny-a=bei.NDd^.d23^.tqS
    float32 float64 on avx2-amd: values/huge-ridge=4SI.8uN^ values/jax=dMm.tFO
    float32 on avx2-amd: shapes/broadcasting=ubR shapes/lengths=+An shapes/ranks=6wO
    float64 on avx2-amd: shapes/promotion=1kH
  gammaincc:
    bfloat16 float32 float64 on avx2-amd: agreement/iree-vmvx-core=5xa.3d9.HlQ agreement/iree-vmvx-wide=dbk.t03.j8w
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=sfn^.lci^.Zzr^.1WF^ edges/table=N2D.Fwh.0tX.H51 values/binades=5Oc.r/T^.LWO^.HtZ^ values/everyday=2en.Fvg.FcP.8Jm values/large=bvs.Pw+.RqZ.lqL values/large-x-small-a=DC6.Hii.fIv.OOI values/medium=g4L.G9b.cx6.lvA values/ridge=EKk.mTX.qi0.Raz values/small=5Fp.Ly4.VN2.blv values/tiny-a=uee.LtQ^.PgU.RR8
    float32 float64 on avx2-amd: values/huge-ridge=bKO.jxQ^ values/jax=CEZ.jk1
    float32 on avx2-amd: shapes/broadcasting=WKw shapes/lengths=ci/ shapes/ranks=JmX
    float64 on avx2-amd: shapes/promotion=+ZA
  gammaln:
    bfloat16 float32 float64 on avx2-amd: agreement/iree-vmvx-core=Lwe.E8m.KMS agreement/iree-vmvx-wide=Mhn.q4q.e+H
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq^.Twv^.REz^.47D edges/table=rUI^.rUI^.8xN^.hQP values/everyday=bFZ^.XV1^.TX3.TpG values/near-poles=FGX.Deb.CsC.5Ma values/near-zeros=ti1^.usq^.1GW.gKk
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i^
    float32 float64 on avx2-amd: values/before-overflow=eJ1.gkt values/binades=b80.+P2 values/dense=Xxd.Zbs values/jax=2Vj.Im0 values/last-fractions=508.X6N
    float32 on avx2-amd: shapes/lengths=6TW shapes/ranks=LDc
  gammasgn:
    float16 bfloat16 float32 float64 on avx2-amd: edges/core=roG.FdL.pYZ.7tw edges/specials=oyH.+zC.hkZ.HUW values/everyday=4vr.XBw.eKE.Ozv values/near-poles=pA6.A56.CYh.JZr
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=m3Z.KCb agreement/iree-vmvx-wide=r88.TMM values/binades=o+Y.9us values/dense=EHk.qw4 values/jax=kDz.pti values/jax-signs=IBn.oyN values/last-fractions=0zd.7fg
    float32 on avx2-amd: shapes/lengths=W3G shapes/ranks=LGG
  gelu:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=P/d^.h4e^.kWw^.0OF^ edges/table=uqZ^.uqZ^.GnT^.GnT^ values/everyday=skN.2mG.vsF.Cws
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R^.KqD
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=RB/.wvS values/binades=edy.IXb values/dense=vwc^.JZZ^ values/largest=BD6.DkV values/left-tail=ZvB^.6qZ^
    float32 on avx2-amd: shapes/lengths=zR0 shapes/ranks=ajH
  gelu_tanh:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=P/d^.h4e.kWw^.0OF edges/table=uqZ^.uqZ^.GnT^.GnT^ values/everyday=MTT^.F4Q.q4M^.p4K
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R^.KqD
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=RB/.wvS values/binades=o1Q^.sWx^ values/dense=Lce^.1LE values/largest=JiC.B+7 values/left-tail=jjQ^.hGS
    float32 on avx2-amd: shapes/lengths=zEe shapes/ranks=zUJ
  hyp1f1:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=jd3~3331^.Lpx~3331^.mzv~3331^.vbP~3331^ edges/table=oOC~8.oOC~8.cRs~8.cRs~8 values/binades=iwr~907^.3tY~895^.oVD~882^.Nfx~894 values/everyday=ZRr^./xs.3me./TT values/huge-x=mlm^.Eyl^.IXR^.dAE^ values/large-parameters=xka~256^.ICB~256^.FKx~256^.GT1~256^ values/negative-parameters=XXP~1797^.zbJ~1786^.cMk~1782.9Gg~1784 values/polynomials=DjX~1001.b7I~998.3Jt~1003.H0P~999 values/small=FlL^.45p.75n.fM4 values/tiny=M+4~885^.dxs~880.BdQ~887.adU~895
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=cgs.SQY agreement/iree-vmvx-wide=lVh.Iro values/jax=0/I.u7D values/large-x=DWE^.xrE^
    float32 on avx2-amd: shapes/broadcasting=XfP shapes/lengths=R4Y shapes/ranks=gsc
    float64 on avx2-amd: shapes/promotion=xwO
  hypot:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=3AY.9FT.rvg.pY1 edges/table=YoZ.YoZ.f2Q.f2Q values/any-scale=oyh.JJ4.804.IHe values/binades=DzI.J3R.eAi.qsI values/everyday=Tsu.ca6.g9Z.jTn values/lopsided=s8w.mWm.nPq.CvE values/overflow=ULa.wt8.H9E.kuS values/subnormal=x+C.coR.V/7.z7I
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=m33.m3s values/dense=gVV.PrU
    float32 on avx2-amd: shapes/broadcasting=108 shapes/lengths=OrX shapes/ranks=c9m
    float64 on avx2-amd: shapes/promotion=sbx
  i0:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq^.Twv^.REz^.47D^ edges/table=+Qu^.+Qu^.6uo^.6uo^ values/everyday=oHt.JoL.Jg6.vMK
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i^
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=E8m.KMS agreement/iree-vmvx-wide=Uei.7dS values/binades=kk8^.I9q values/dense=JvJ^.3uv^ values/jax=lne.+Ut values/overflow=/x4^.Vta^
    float32 on avx2-amd: shapes/lengths=wS7 shapes/ranks=ju5
  i0e:
    bfloat16 float32 float64 on avx2-amd: agreement/iree-vmvx-core=Lwe.E8m.KMS agreement/iree-vmvx-wide=21G./Bi.pp2
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=kxR.kxR.bpz.bpz values/everyday=zo9.VXk.XYV.DHm
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=QfK.A78 values/dense=mPA.ZIY values/jax=zk7.eGJ values/top-binades=V7N.tyb
    float32 on avx2-amd: shapes/lengths=ERK shapes/ranks=fmy
  i1:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq^.Twv^.REz^.47D^ edges/table=qy1^.qy1^.HKx^.HKx^ values/everyday=Sct.cBG.zFT.k/7
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i^
    float32 float64 on avx2-amd: values/binades=WR7^.ab6 values/dense=iZ3^.byE^ values/jax=XJv.UFY values/overflow=BSA^.ymd^
    float32 on avx2-amd: shapes/lengths=jtZ shapes/ranks=4kv
  i1e:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=zft.zft.dZM.dZM values/everyday=Opy.Mvr.ZZk.116
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=BkA.Acw values/dense=EQ6.6QP values/jax=sCJ.2/1 values/top-binades=eHM.TxC
    float32 on avx2-amd: shapes/lengths=dwH shapes/ranks=go3
  ifft:
    float32 on avx2-amd: edges/empty=DBa edges/one-nan=zL7 values/dense=95D values/sparse=ywn
  kl_div:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=3AY^.9FT.rUX^.liC^ edges/table=m+Z^.w00^.mtQ^.qmW^ values/binades=0fJ^.t/l.JMY^.YEM^ values/close=ZKP^.lis.shK.L4e^ values/everyday=ISj^.J3n.E3j.wN8^ values/extreme-ratios=tb5^.Foz.HtD^.VHi^ values/zero-x=6aN.ASN.kg8.iNF
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=802.yEC agreement/iree-vmvx-wide=zbO.jau values/dense=0EK.g03^ values/jax=nQU.cui values/overflow=rpv^.76Z^
    float32 on avx2-amd: shapes/broadcasting=uW2 shapes/lengths=5tQ shapes/ranks=9Zd
    float64 on avx2-amd: shapes/promotion=8Xx
  log:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.rae.NqR edges/table=bGe.bGe.zV4.zV4 values/everyday=pP3.Uz8.mZ0.KHv values/iree=cbg.CWw.Mm/.B1m values/near-one=zxt.JMZ.335.FiO
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=Kqg.ZlJ agreement/iree-vmvx-wide=YMC.3Py values/binades=jKl.9BW values/dense=1dv.Nr+ values/positive=mbA.Mo/
    float32 on avx2-amd: shapes/lengths=Gas shapes/ranks=Gsf
  log10:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.rae.NqR edges/table=bGe.bGe.zV4.zV4 values/everyday=YQ7.o83.hU7.3Dl values/near-one=iwk.xj5.vpp.4w+
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=ta7.3yG agreement/iree-vmvx-wide=YMC.3Py values/binades=a9f.ctA values/dense=OXY.PFk values/positive=exX.E8b
    float32 on avx2-amd: shapes/lengths=13O shapes/ranks=mSc
  log1p:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.Mn0.qX7 edges/table=LAt.LAt.LAt.LAt values/everyday=DhV.d7b.dIJ.efw values/near-the-pole=QV9./Tc.zds.cQg
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=OAg.I7t agreement/iree-vmvx-wide=l2g.LHp values/above-one=/F7.DKj values/below-a-third=IQ0.nOv values/below-one=CO0.Msp values/binades=wq9.BVC values/dense=S5X.uPW values/small=hMZ.kCd values/tiny=oYg.JuR values/very-small=VmF.HWk
    float32 on avx2-amd: shapes/lengths=GnJ shapes/ranks=8dB
  log2:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.rae.NqR edges/table=bGe.bGe.zV4.zV4 values/everyday=06D.8Ek.5r9.iIW values/near-one=ryN.8n7.IZ8.eVZ
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=ta7.3yG agreement/iree-vmvx-wide=YMC.3Py values/binades=WSV.D8K values/dense=Jf7.Alw values/positive=QZO.1qL
    float32 on avx2-amd: shapes/lengths=fiZ shapes/ranks=3tK
  log_expit:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=qBP.qBP.qaL.qaL values/everyday=XO4.Jgq.dXu.8vU
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=HBW.Lam values/binades=oP6.1UR values/dense=3O8.+y1 values/large=1Zz.tK1 values/last-stretch=mET.vvW
    float32 on avx2-amd: shapes/lengths=XPk shapes/ranks=W0E
  log_ndtr:
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=E8m.KMS agreement/iree-vmvx-wide=aYr.22o edges/specials=kWw^.0OF edges/table=k+S.k+S values/before-the-tail=Fuo.4uY^ values/binades=B79^.Vid~4^ values/dense=SY0.nc/~372 values/everyday=DVD^.uCP^ values/jax=CVH.BZS values/left-tail=WvT.iwe~1283 values/overflow=0X7^.eTp^ values/tail=cH8.9yW^ values/underflow=558.FPT
    float32 on avx2-amd: shapes/lengths=Bce shapes/ranks=m5X
  log_softmax:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=87R.87R.87R.Hj+ edges/one-nan=3Dx.3Dx.3Dx.Mbe edges/specials=90e.23H.h2o.HPa edges/table=V1k@1.V1k@1.PnM@1.PnM@1 values/binades=TWN^.Gjo.wd8^.XjP^ values/dominant=dK5^.aYR.haR^.1sM^ values/everyday=IIC.8Ti./Tj.cTL values/high=bCI.oL9.C87.42z values/long=3i8.DOW.4dN.rlg values/low=djL.Akx.DRr.MyV values/masked=odG.Jc2.n7Z.0U6 values/mostly-masked=n1O.n1O.eOY.cth values/peak=MJT.MJT.eJ2.3R8 values/rising=fbr.fbr.fbr.kDE values/rows=LxM.LxM.bNr.wpj values/single=sU4.x4c.ISf.5xG values/wide=Xiy.MxP.XMf.CP9
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=NLR.p/V agreement/iree-vmvx-wide=0nB.Kd7 values/far=BWF.6Oq values/huge-offset=aN3.AY3 values/jax=QXS.fqL values/short=GME.txE
    float32 on avx2-amd: shapes/lengths=3sv shapes/ranks=TgI
  logaddexp:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=sfn.lci.Zzr.1WF edges/table=KPV.KPV.2B9.2B9 values/binades=sy8.3qv.HIw.Nte values/close=D1I.JKy.C6e.BiC values/equal=NwY.TjR.fZ9.X5p values/everyday=lFo.dxK.ys8.qZG values/near-the-zero=AW9.1ON.eDN.cps values/subnormal=GBm.Rt8.rQj.HGZ values/tail=Cx4.owi.OQK.B28
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=HRQ.Cim values/dense=dLA.+eH
    float32 on avx2-amd: shapes/broadcasting=AjR shapes/lengths=Anu shapes/ranks=J20
    float64 on avx2-amd: shapes/promotion=sM4
  logcumsumexp:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=87R.87R.87R.Hj+ edges/one-nan=3Dx.3Dx.3Dx.Mbe values/mostly-masked=n1O.n1O.WLG.cth values/peak=MJT.MJT.Ix3.3R8 values/rising=fbr.fbr.fbr.kDE values/rows=LxM.LxM.cr7.wpj
    float32 float64 on avx2-amd: values/far=BWF.6Oq values/steep=xhf.K5w
  logit:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=Myy.Myy.gSm.gSm values/everyday=iNr^.GN+.wgY.hQZ^ values/near-a-half=iSd^.q3r.3Oz^.vhj^ values/near-one=MOK.NnN.YV8.2qx
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=E8m.KMS agreement/iree-vmvx-wide=JN8.di1 values/binades=6GC^.FE7 values/dense=v93^.BIV^ values/jax=2u8.xcr
    float32 on avx2-amd: shapes/lengths=fRt shapes/ranks=CLv
  logsumexp:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=87R.87R.87R.Hj+ edges/one-nan=3Dx.3Dx.3Dx.Mbe edges/specials=90e.23H.h2o.HPa edges/table=Z5O.Z5O.tgk.tgk values/binades=AQe^.SAb.qOw^.dJv values/dominant=sqr^.G+I.Ga/^.K34^ values/everyday=QtX.+ON.Wcm.Mmf values/high=u+C.oL9.ZaI.aST values/long=DT0.QBT.7T4.JaE values/low=LBX.Akx.QPF.jDu values/masked=z53.ytt.vSY.j7K values/mostly-masked=n1O.n1O.eOY.cth values/near-zero=w3d^.4jx.y8j.u3N values/pairs=9DM.jdN.JgA.9KX values/peak=MJT.MJT.eJ2.3R8 values/rising=fbr.fbr.fbr.kDE values/rows=LxM.LxM.bNr.wpj values/single=cAh.SmP.17t.G+A values/wide=9th.5oZ.q69.BpZ
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=viI.3Fv agreement/iree-vmvx-wide=HSx.WbR values/far=BWF.6Oq values/huge-offset=uyu.hvg values/short=c0t.S7Z
    float32 on avx2-amd: shapes/lengths=eKI shapes/ranks=rOK
  matmul:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=tSy.tSy.tSy.WKd edges/one-inf=8R9.8R9.8R9.HJS edges/one-nan=pWh.pWh.pWh.SOO values/batched=lGn.lGn.lGn.eeI values/dense=ZlV.ZlV.at9.i96 values/integers=MQe.MQe.gpL.RCr values/sparse=gZN.gZN.wxb.bBi
    float16 bfloat16 on avx2-amd: values/balanced=DFC.DFC
    float32 float64 on avx2-amd: values/fused=E9E./lr
  max:
    float16 bfloat16 float32 float64 on avx2-amd: edges/all-infinite=nNu.nNu.nNu.cVB edges/empty=66t.66t.66t.BiC edges/infinities=vzl.vzl.vzl.UrK edges/one-nan=3Dx.3Dx.3Dx.Mbe values/dense=v3+.v3+.b8J.UvR values/peak=bGm.bGm.Emf.geJ
  maximum:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=aD1.QG+.7P5.54s edges/table=gat.gat.gat.gat values/binades=e/i.3gL.eCZ.vCy values/everyday=QJ7.gqW.cjK.e0Y values/neighbours=T9M.6VZ./Ww./ch values/subnormal=TUh.BlX.ncW.m9p
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=UA5.YbJ values/dense=ewo.shT
    float32 on avx2-amd: shapes/broadcasting=9VO shapes/lengths=oh0 shapes/ranks=Zdb
    float64 on avx2-amd: shapes/promotion=04P
  mean:
    float16 bfloat16 float32 float64 on avx2-amd: edges/both-infs=5rF.5rF.5rF.Czq edges/empty=87R.87R.87R.Hj+ edges/one-inf=2O6.2O6.2O6.NWV edges/one-nan=3Dx.3Dx.3Dx.Mbe values/dense=0Z5.0Z5.0Z5.PBW values/integers=3Pn.3Pn.Ym5.MXI values/sparse=b8y.b8y.DWC.gkd
    float32 float64 on avx2-amd: values/balanced=NGq.ZSL
    float32 on avx2-amd: values/millions=Tgm
  min:
    float16 bfloat16 float32 float64 on avx2-amd: edges/all-infinite=7rJ.7rJ.7rJ.Azm edges/empty=66t.66t.66t.BiC edges/infinities=2Tz.2Tz.2Tz.NLc edges/one-nan=3Dx.3Dx.3Dx.Mbe values/dense=Dmf.Dmf.w24.4+w values/peak=awD.awD.8Nq.hos
  minimum:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=aD1.QG+.7P5.54s edges/table=gat.gat.gat.gat values/binades=YAq.eeF.B2G.FvL values/everyday=eoz.WPv.1I0.1ho values/neighbours=pky.omy.LL2.VlF values/subnormal=b68.VfN.EI+.XEW
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=UA5.YbJ values/dense=br8.Bzz
    float32 on avx2-amd: shapes/broadcasting=nv2 shapes/lengths=SWT shapes/ranks=0Ej
    float64 on avx2-amd: shapes/promotion=EAc
  mish:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=5Ux^.XjT^.zl6^.g6L^ edges/table=C64^.C64^.0VD^.0VD^ values/everyday=Fyj.XYn.9Om.DCO
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i^
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=0hT.GBh values/binades=AtY^.qBC values/dense=zFl^.gpH values/large=ml/^.T13 values/largest=ijV.Ier values/last-stretch=rPd^.RsX
    float32 on avx2-amd: shapes/lengths=pT1 shapes/ranks=9Bd
  mod:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=aD1.QG+.7P5.54s edges/table=tf6.tf6.tf6.tf6 values/binades=bY/.4ds^.3bT^.DxN^ values/everyday=xoR.15l.Ctx.iDH values/integers=nyq.GEC.OaD.M0Z values/iree=2yC.54r.8yy.zkw values/large-quotient=zkB.dvc.+jj.+3K values/near-multiples=+hX.KWB.ir5.CjH values/small-quotient=3DM.4/S.RwU.lzA
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=91p.u6A agreement/iree-vmvx-wide=/ju.NDc
    float32 on avx2-amd: shapes/broadcasting=I5M shapes/lengths=z6P shapes/ranks=II+
    float64 on avx2-amd: shapes/promotion=xUV
  ndtr:
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=E8m.KMS agreement/iree-vmvx-wide=fQ9.CDC edges/specials=kWw.0OF edges/table=ZWD.ZWD values/before-the-tail=epX.Woi values/binades=U2q.A0l values/dense=RnT.WfC values/everyday=Zxj.BK6 values/jax=nLe.v1p values/tail=Zk1.KYK values/underflow=Hu9.pzd
    float32 on avx2-amd: shapes/lengths=lX1 shapes/ranks=9AF
  ndtri:
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=E8m.KMS agreement/iree-vmvx-wide=tQY./Pu edges/core=4L/.4L/ edges/specials=REz.47D edges/table=O72.O72 values/binades=lcY.sYf values/dense=Ss8.Jjm values/everyday=WkP.blJ values/jax=TH3.VBI values/near-the-end=Fol.XqZ values/near-the-median=/3S.Tsx values/upper-tail=bFG.UQd
    float32 on avx2-amd: shapes/lengths=bI+ shapes/ranks=K06
  norm:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=87R.87R.87R.Hj+ edges/one-inf=pe5.pe5.pe5.SGW edges/one-nan=3Dx.3Dx.3Dx.Mbe edges/zeros=pHS.pHS.pHS.Sf9 values/dense=3gx.3gx.JiC.M4e values/huge=0g+.eaM.eaM.ZEi values/sparse=b8y.b8y.DWC.gkd values/tiny=K1z.DTS.DTS.aue
  poch:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=sfn^.lci.Zzr^.1WF^ edges/table=IYz^.pgB^.Q9/^.fn/^ values/binades=z1r^.1af.30i^.Niq^ values/everyday=Bx/^.VTv^.VXf^.uj0 values/far-negative=2Zu^.NK/^.NAW^.JlP^ values/large-x=ij/^.4Vi^.7Km^.oDr^ values/near-zeros=kfp^.KdA.4+H^.Ahb^ values/negative=gxQ^.0FG^.iV5^.WA5^ values/small=pW7^.vJZ.qwJ.bFE values/whole-both=QUX^.VCL.gvh^.O4x values/whole-m=U+B^.x44.Q1B^.Zww
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=vub.hev agreement/iree-vmvx-wide=pwc.RWC values/jax=KOL.z9d values/large-m=lZS^.+Le^
    float32 on avx2-amd: shapes/broadcasting=Mww shapes/lengths=Xd0 shapes/ranks=Hj/
    float64 on avx2-amd: shapes/promotion=riE
  polygamma:
    float16 bfloat16 float32 float64 on avx2-amd: edges/core=VFo.Ukm.QsS.lRL edges/specials=sfn.lci.Zzr.1WF edges/table=Qbp.Qbp.asC.asC values/binades=Kfq.h1X.1+q.74D values/digamma=HDN.l8X.Orh.vZI values/everyday=g7s.PJB.Y9e.34H values/high-n=XXY^.TQ/^.3Bk^.72x values/huge-negative=c2k.eq+.38y.7nf values/medium-n=07G.6Pr.2N8.agX values/near-poles=NN+.3cd.D/T.Q4M values/negative=A3J.MMk.9ac.LRE values/small-n=8w7.z24.zNN.pZG values/tiny-negative=q2J.V2Z.hzU.Lse
    float32 float64 on avx2-amd: values/jax=pY2.mSP values/paddle=R0C.R0C values/paddle-integers=vDz.2jO values/paddle-normal=8Aj.5u6
    float32 on avx2-amd: agreement/iree-vmvx-core=GxF agreement/iree-vmvx-wide=N9S shapes/lengths=iMu shapes/ranks=pDe
  power:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Kjs.Amn.rUX.liC edges/table=IoU.IoU.XCH.XCH values/any-base=HzS.3G1./v3.IKH values/binades=UX/.asl.Q7O.siv values/everyday=jg+.aaX.dG+.Yhj values/halves=xXU.dWD.ZKi.f0X values/integer-powers=lLY.vDk.9C7.rUA values/large-results=Rwo.w17.GNf.ria values/parity=//9.VCa.HbR.wt/ values/subnormal=Gfw.i8V.r0I.8pw
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rpe.uC+ agreement/iree-vmvx-wide=ytu.YVn values/dense=Dwl.vur values/near-one=LDP.uct
    float32 on avx2-amd: shapes/broadcasting=d9g shapes/lengths=MLa shapes/ranks=sBR
    float64 on avx2-amd: shapes/promotion=6TY
  prod:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=87R.87R.87R.Hj+ edges/one-inf=JHA.JHA.JHA.yfv edges/one-nan=IKL.IKL.IKL.zSk edges/one-zero=brb.brb.brb.gz0 values/dense=Iee.Iee.Iee.zGx values/sparse=pg9.pg9.YUS.S4S
  random_gamma_grad:
    bfloat16 float32 float64 on avx2-amd: agreement/iree-vmvx-core=XWa.jFu.uot agreement/iree-vmvx-wide=97V.d6S.vag
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=3AY.9FT^.rUX^.liC^ edges/table=7YF.HIw.aia.OuS values/binades=I5f^.Vyt^.vv7^.g8b^ values/everyday=efj.ASr^.+Wa.OrT values/lower-tail=SsQ^.Mq1.i9u^.6Q6^ values/medium=X+l.AAZ.rB0.Ix4 values/small=SQ/.JFl.JrY./9k values/tiny-a=V6t.dr8^.ptj.RU/^ values/upper-tail=5UB.S6E.JR/^.7zE^
    float32 float64 on avx2-amd: values/ridge=jHu^.Eyr^
    float32 on avx2-amd: shapes/lengths=DwV shapes/ranks=1z/
  reciprocal:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=bAQ.NBV.+2l.HUW edges/table=6EJ.6EJ.KL4.G8H values/everyday=MwI.IIs.rWC.ln4
    float16 bfloat16 on avx2-amd: values/exhaustive=IY0.lnr
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=/t8.eDR values/binades=3wm.S4D values/dense=HPG.g5o values/overflow=gs2.YmV values/underflow=acd.Vf7
    float32 on avx2-amd: shapes/lengths=SVp shapes/ranks=p2N
  rel_entr:
    float16 bfloat16 float32 float64 on avx2-amd: edges/core=DAF.DAF.XNC.XNC edges/specials=3AY^.9FT.rUX^.liC^ edges/table=+Su^.Hyl^.QwJ^.VkA^ values/binades=Eyi^.0jg.8T2^.PAD^ values/close=eOM^.4PA.hyI.7Hw^ values/everyday=mCO^.qE/.AV3.Y+5 values/extreme-ratios=Wez^.zdW.+Md^.g5B^ values/zero-x=oDl.Tal.JNL.ogs
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=802.yEC agreement/iree-vmvx-wide=zbO.jau values/dense=vsn.E74^ values/jax=Ku9.AGn values/overflow=CGt^.tIJ^
    float32 on avx2-amd: shapes/broadcasting=nuK shapes/lengths=vOa shapes/ranks=x1n
    float64 on avx2-amd: shapes/promotion=6KU
  rfft:
    float32 on avx2-amd: edges/empty=DBa edges/one-nan=zL7 values/dense=95D values/sparse=ywn
  rint:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=oyH.+zC.hkZ.HUW edges/table=Hag.Hag.Hag.Hag values/everyday=FdR.bc2.6Ue.5ED values/last-fractions=/pG.J3B.Yfb.K8p values/near-a-half=1Vv.k0K.s5U.Y2D values/near-integers=kok.0zR.jtQ.6My values/near-ties=pNJ.8bz.79a.Yqb
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=AlD.FW1 values/binades=FFt.0Ix values/dense=4pe.qXx
    float32 on avx2-amd: shapes/lengths=cHk shapes/ranks=Om7
  rsqrt:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=bAQ.NBV.Mn0.qX7 edges/table=KnT.KnT.Ek9.Ek9 values/everyday=5gS.8k9.RDX.cvV values/near-squares=1RP.IjW.pMF.nlk
    float16 bfloat16 on avx2-amd: values/exhaustive=IY0.lnr
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=P2c.Jn2 values/binades=CFk.nWs values/dense=luw.J0Z
    float32 on avx2-amd: shapes/lengths=178 shapes/ranks=KBp
  selu:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=YOp.YOp.N7B.N7B values/everyday=MkM.8g2.Igk.v2+ values/small=HwE.T8/.0zh.K/G
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=3ip.1Qd values/dense=QWI.eWY values/overflow=oU8.s1p
    float32 on avx2-amd: shapes/lengths=2Ka shapes/ranks=85L
    float64 on avx2-amd: agreement/iree-vmvx-core=nbn agreement/iree-vmvx-wide=oxs
  sign:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=oyH.+zC.hkZ.HUW edges/table=GpZ.GpZ.GpZ.GpZ values/everyday=uzE.TMC.z6k.L12
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=yxy.Sv7 values/dense=u2i.VaU
    float32 on avx2-amd: shapes/lengths=Ipo shapes/ranks=sVG
  silu:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=5Ux^.XjT^.zl6^.g6L^ edges/table=C64^.C64^.0VD^.0VD^ values/everyday=z9A^./As.Dmq.SHP
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=0hT.GBh values/binades=Ykl^.yx8 values/dense=4eG^.jG/^ values/large=/px^.Pz5^ values/largest=2do.O6e values/last-stretch=7if^.ac8^
    float32 on avx2-amd: shapes/lengths=v/9 shapes/ranks=LMO
  sin:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=znn.znn.FXQ.FXQ values/everyday=/nq.8wv.EDD.aLh values/large=UlV.slx.MYG.nFw values/near-zeros=yIP.PaT.E8I.AAL
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=kEL.U8m values/binades=DY8.QOY values/dense=tss.lyw values/far-zeros=Flh.QOv values/hardest=Vhm./hY
    float32 on avx2-amd: shapes/lengths=hhR shapes/ranks=NW7
  sinc:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq^.Twv^.REz^.47D^ edges/table=DZ/^.DZ/^.bbS.bbS^ values/everyday=Cmy^.NER.CAX.NzU values/near-zeros=r02^.AdY.GmC.yjX^ values/side-lobes=GqA.8VC.rhk.8Oq
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=zYg.NXI agreement/iree-vmvx-wide=dHg.Lv0 values/binades=uZc^.zz6^ values/dense=Zsi.IKi^
    float32 on avx2-amd: shapes/lengths=NMP shapes/ranks=QFr
  sinh:
    bfloat16 float32 float64 on avx2-amd: agreement/iree-vmvx-core=Lwe.rMW.nbn agreement/iree-vmvx-wide=21G.EWq.8XV
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=qy1.qy1.ejh.ejh values/everyday=lQQ.5ar.Qde.hz/
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=zOH^.QNi values/dense=0sn.PvJ values/large=3Ii^.bE5 values/last-stretch=x9f^.Kq8^ values/overflow=jpX^.Fbk^
    float32 on avx2-amd: shapes/lengths=C3S shapes/ranks=hDw
  softmax:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=87R.87R.87R.Hj+ edges/one-nan=3Dx.3Dx.3Dx.Mbe edges/specials=90e.23H.h2o.HPa edges/table=bXW@1.bXW@1.QZH@1.QZH@1 values/binades=+cl.XWN.Ya2.ACS values/dominant=OP/.iu4.eU7.5ZN values/everyday=iCK.Dnc.xBm.4Mh values/high=rFr.oL9.C8b.zF4 values/long=zMj.zZf.xB5.A60 values/low=c4/.Akx.SSB.5LK values/masked=6QE.0b0.VTE.ibg values/mostly-masked=n1O.n1O.eOY.cth values/peak=MJT.MJT.eJ2.3R8 values/rising=fbr.fbr.fbr.kDE values/rows=LxM.LxM.bNr.wpj values/single=Y1o.Qpb.LPR.Pj3 values/wide=PuJ./8h.0rp.26O
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=NLR.p/V agreement/iree-vmvx-wide=VpC.smX values/far=BWF.6Oq values/huge-offset=100.LMe values/jax=eNk.HC3 values/short=9zY.V1j
    float32 on avx2-amd: shapes/lengths=6zY shapes/ranks=BTK
  softplus:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=5Ux.XjT.zl6.g6L edges/table=scx.scx.25X.25X values/everyday=aUC.yRl.HR6.Rh1
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=TLw.FK5 values/binades=gjj.Lmu values/dense=3GZ.mlh values/large=lhX.zYG values/largest=U6r.txY values/last-stretch=rru.VD6 values/nearly-linear=wRh.VGY
    float32 on avx2-amd: shapes/lengths=jFP shapes/ranks=F+N
  softsign:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq^.Twv^.REz^.47D^ edges/table=VPG^.VPG^.iZc^.iZc^ values/everyday=hde.2dE.KSZ.o7p
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=vzF.DGH values/binades=Zuy.j6u values/dense=aFE.sLq values/largest=ygH.4q9
    float32 on avx2-amd: shapes/lengths=Ow+ shapes/ranks=GSX
  spence:
    float32 float64 on avx2-amd: edges/specials=REz^.47D^ edges/table=obN^.obN^ values/binades=j6l^.IIq^ values/dense=cNf.lTn^ values/everyday=ytx.ML/ values/near-the-zero=Hxt.Ldd
    float32 on avx2-amd: shapes/lengths=yle shapes/ranks=kuL
    float64 on avx2-amd: agreement/iree-vmvx-core=nbn agreement/iree-vmvx-wide=F7C
  sqrt:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=p/J.NCu.rae.HUW edges/table=LR0.LR0.UCV.uet values/everyday=Cch.8AO.i9w.37r values/near-squares=w1g.aTt.VzD.GHU
    float16 bfloat16 on avx2-amd: values/exhaustive=cRv.md0
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=P2c.Jn2 values/binades=X9j.Ggy values/dense=VqD.MfD
    float32 on avx2-amd: shapes/lengths=r9o shapes/ranks=ELn
  std:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=87R.87R.87R.Hj+ edges/one-nan=3Dx.3Dx.3Dx.Mbe values/dense=B+6.B+6.En6.6mV values/offset=vd7.vd7.yr0.jFE values/outlier=9Ev.9Ev.9Ev.GcA
    float16 on avx2-amd: values/large=0g+
  sum:
    float16 bfloat16 float32 float64 on avx2-amd: edges/both-infs=5rF.5rF.5rF.Czq edges/empty=87R.87R.87R.Hj+ edges/one-inf=2O6.2O6.2O6.NWV edges/one-nan=3Dx.3Dx.3Dx.Mbe values/balanced=iKk.iKk.NGq.ZSL values/dense=0Z5.0Z5.0Z5.PBW values/integers=CMS.3Pn.Ym5.MXI values/sparse=b8y.b8y.DWC.gkd
    float32 on avx2-amd: values/millions=Tgm
  tan:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=0Rd.Qs6.W5q.wJl edges/table=VLQ.VLQ.MfZ.MfZ values/everyday=f8k.ekS.A0V.UTe values/large=MbF.nu5.kMX.DHg values/near-zeros=UAb./kh.Wwn.S7b
    float16 bfloat16 on avx2-amd: values/exhaustive=zNG.JBd
    float32 float64 on avx2-amd: values/binades=sSF.c92 values/dense=faF.iCS values/far-zeros=3Ro.N5x values/hardest=l5d.P5j
    float32 on avx2-amd: shapes/lengths=30t shapes/ranks=8/I
  tanh:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.W5q.wJl edges/table=3P0.3P0.xVS.xVS values/everyday=Qw4.7YL.FVa.xw1
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=TfQ.F3E values/binades=f5E.H0/ values/dense=jzt.Pis values/saturating=9DO.hfl
    float32 on avx2-amd: shapes/lengths=r+w shapes/ranks=a8Y
  trunc:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=oyH.+zC.hkZ.HUW edges/table=WF2.WF2.WF2.WF2 values/everyday=l6A.8dV.F3w.6Y2 values/last-fractions=oDo./UM.fEY.gFk values/near-integers=SW/.FpX.Vnl.Lr8
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=rMW.nbn agreement/iree-vmvx-wide=nIF.UJw values/binades=M04.jud values/dense=6vC.tqp
    float32 on avx2-amd: shapes/lengths=dZ8 shapes/ranks=iPa
  var:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=87R.87R.87R.Hj+ edges/one-nan=3Dx.3Dx.3Dx.Mbe values/dense=B+6.B+6.En6.6mV values/offset=vd7.vd7.yr0.jFE values/outlier=9Ev.9Ev.9Ev.GcA
    float16 on avx2-amd: values/large=s3T
  xlog1py:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=3AY.9FT.rUX.liC edges/table=Xm0.Xm0.WO0.WO0 values/binades=YX9.ANN.1pX.X+o values/everyday=U7o.1Mx.or5.YBD values/near-the-pole=z8N.aJ3.Nb/.bT+ values/small-y=02X.FIP.jF4.Llv values/zero-x=DRI.cLE.kTd.6tL
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=802.yEC agreement/iree-vmvx-wide=zBw.zBr values/dense=Zkv.4C6 values/jax=URu.god values/overflow=X78.wmi
    float32 on avx2-amd: shapes/broadcasting=DZr shapes/lengths=o0S shapes/ranks=mjF
    float64 on avx2-amd: shapes/promotion=PbZ
  xlogy:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=3AY.9FT.rUX.liC edges/table=M5D.M5D.czS.czS values/binades=9P0.ZEZ.Ovf.jE4 values/everyday=zVN./ic.v2+.eic values/near-one=cMw.BOQ.5Dt.aPR values/positive=Sgm.SYt.6dT.dXl values/zero-x=1so.09f./6g.cUE
    float32 float64 on avx2-amd: agreement/iree-vmvx-core=802.yEC agreement/iree-vmvx-wide=A06.hJ5 values/dense=y19.BGR values/jax=T/+.Ne9 values/overflow=HpY.Rdh
    float32 on avx2-amd: shapes/broadcasting=G5E shapes/lengths=ZL+ shapes/ranks=hGL
    float64 on avx2-amd: shapes/promotion=jwc
  zeta:
    bfloat16 float32 float64 on avx2-amd: agreement/iree-vmvx-core=TJZ.EOV.024 agreement/iree-vmvx-wide=7vj.d+e.GOa
    float16 bfloat16 float32 float64 on avx2-amd: edges/core=/gZ.Jbe.bjH.OHV edges/specials=sfn.lci.Zzr.1WF edges/table=r98.r98.ct8.ct8 values/binades=jfx^.SN+.F+B.MzW values/everyday=iDh.hv9.hSD.QXe values/large=brZ.KFi.r/b.TTe values/large-q=5hC.00J.i3w.9aO values/large-s-small-q=lKK.6tA./bF.0lt values/medium=UVK.CNa.Ryj.mfq values/near-the-pole=lzz.53W.yOl.OXg values/negative-q=1jX.C5j.GZr.6v0 values/small=C+w.4DP.AH4.U9n
    float32 float64 on avx2-amd: values/jax=SIg.3ld
    float32 on avx2-amd: shapes/broadcasting=0I6 shapes/lengths=9hW shapes/ranks=i0B
    float64 on avx2-amd: shapes/promotion=Q0O
