# Known faults, written by `conformance baseline`. Add a `note:` or a `link:` beside `seen:`; updates keep them.
# Each cell gives its failing points of all points, its largest error in ULP, an input that fails, and where they lie.
# `judged` lists every cell that was seen, with a digest of its points and limits for each dtype.
format: 2
backend: jax-eager
device: cpu
parent: jax  # a cell that is marked ^ under `judged` also has the faults that are recorded there
ops:
  attention:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float64/gradients/whole-k: {failing: 6/6, ulp: 3.32e+10, at: [], case: "(1, 1, 1, 1) with (1, 1, 5, 1) with (1, 1, 5, 1)", where: m, bits: 118}
        float64/gradients/whole-q: {failing: 6/6, ulp: 1.11e+11, at: [], case: "(1, 1, 1, 1) with (1, 1, 5, 1) with (1, 1, 5, 1)", where: m, bits: 121}
        float64/gradients/whole-v: {failing: 6/6, ulp: 3.21e+09, at: [], case: "(1, 1, 1, 1) with (1, 1, 5, 1) with (1, 1, 5, 1)", where: m, bits: 113}
  beta:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 546/2048, ulp: 24.4, at: [-1.2218952178955078e-05, -2.442824197802566e-38], where: APY9sTZd/BdtepSprXJqtqls0K5am3NX0qkSQipBqkPVrz8zTp1pK2qClp1dXLGpT0QiSBPdxNSypyJzVDMXLpzyxNIRLBBb1yITZEVPXawztGpLFFk62WrcLvPXUqRkRqkISugo5JNN8pkk3LTIiQzuct2nqS8TBYivyGmoGuqokitVmwcqiIqfIqBvlTE15KB2ph9akf, bits: 979}
        bfloat16/values/everyday: {failing: 483/8192, ulp: 20.1, at: [0.43359375, 7.65625], where: As7AV0Bg8UR8Bg3ATNwEtJpIAiEAmX3UBIwC5QGDAXsBJwAUUJRkBlRESlERMBNJRMRCMBC3EQkhcCxPLBT, bits: 87}
        bfloat16/values/near-poles: {failing: 2/1024, ulp: 16.6, at: [-14.5, 1.0390625]}
        bfloat16/values/negative: {failing: 7/2048, ulp: 23.2, at: [7.1875, 2.96875], where: ACAU}
        bfloat16/values/small: {failing: 864/2048, ulp: 23, at: [0.0002689361572265625, 0.003753662109375], where: k33pfd0fculFpyun0sslpTNvJMhFTRV4ib0qr/Sot1uhCPaJyXt8RInE1T1UfFaJRCLJNBy7rKw6hCd1wvL1Hc3PckZLCiMz23zTEN2iyR3vEzobLE3FoLESJLPHSRUECVbLJJU2iRF/UasUrULyobJFQ7XGIRyVExcPXaGUzdddQXVNPSUJUghBBxcZEXEwTrLHzQRQ3dsCtdQxNc0EicFCBhURwKPok, bits: 518}
        float32/gradients/forward-a-wide: {failing: 8/2422, ulp: 961000, at: [0.00018978927982971072, 1.808359711974461e-10], where: AE/wIUC/AxQHPAds, bits: 19}
        float32/gradients/forward-b-wide: {failing: 5/2422, ulp: 51700, at: [-1.5012857641193578e-23, 4.1653168298657e-19], where: AEQQHN, bits: 4}
        float32/gradients/reverse-a-wide: {failing: 5/2422, ulp: 974000, at: [0.00018978927982971072, 1.808359711974461e-10], where: AFhQDVQHb, bits: 13}
        float32/gradients/reverse-b-wide: {failing: 5/2422, ulp: 29700, at: [2.4611355797787837e-07, 0.08071377128362656], where: AFJQOk, bits: 3}
        float64/gradients/forward-b-wide: {failing: 43/2471, ulp: 1.79e+12, at: [-12.460884245953293, 13.73437523967938], where: AvSQMJwLToDOgNXAaMA7UBSwUJQYwxcCB, bits: 92}
        float64/gradients/reverse-b-wide: {failing: 43/2471, ulp: 1.79e+12, at: [-12.460884245953293, 13.73437523967938], where: AvSQMJwLToDOgNXAaMA7UBSwUJQYwxcCB, bits: 89}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 48/8192, ulp: 294, at: [28.25, 29.375], where: AAqIQAQEQEVAasBlwFkg}
        bfloat16/values/near-poles: {failing: 1/1024, ulp: 201, at: [-20.125, -3.0625]}
        bfloat16/values/negative: {failing: 49/2048, ulp: 66500, at: [8.0625, -7.625], where: AW0AmUAZNAZ8BIQFrAZk}
        bfloat16/values/positive: {failing: 410/2048, ulp: 139, at: [4.960586160470053e-36, 3.4042316399813446e-35], where: Ec3Wna/2khEsYyypJt8yX17IRNbpK1ktkSfnLe6pbm5CO5uVkWl2npZF9bVXotV/ofXIlKvaSPactxMyIlPNLtUm2nJE89TxcSjWQ6K8Rdc/8RwjsvLFoyB6iFFSTJQatGXLAjqokbwfvlURAlUmgKBOQlyIHyy6osQsHvUlLcCMdrNAjOhCJAjupGn1AivZSSICGpBqPNBsu4klUg}
        float32/gradients/forward-a-wide: {failing: 23/2422, ulp: 3.75e+09, at: [24.441322326660156, -23.955978393554688], where: ACyUAYsimArqglLekkiw}
        float32/gradients/forward-b-wide: {failing: 21/2422, ulp: 2.43e+09, at: [24.441322326660156, -23.955978393554688], where: APvAi88CpkWRckDbAY8A1E}
        float32/gradients/reverse-a-wide: {failing: 10/2422, ulp: 3.75e+09, at: [24.441322326660156, -23.955978393554688], where: ACyUBsQBUiDyUV}
        float32/gradients/reverse-b-wide: {failing: 13/2422, ulp: 2.43e+09, at: [24.441322326660156, -23.955978393554688], where: AFU1yQNsBjwDUQEXMlo}
        float64/gradients/forward-a-wide: {failing: 24/2471, ulp: 2.95e+17, at: [27.462971223947903, -26.953932064961613], where: ADCEATDAzxN6SUCVoEElCQ}
        float64/gradients/forward-b-wide: {failing: 27/2471, ulp: 2.17e+17, at: [27.462971223947903, -26.953932064961613], where: BjAELJ7y1AnyK7K6A1oAW7}
        float64/gradients/reverse-a-wide: {failing: 14/2471, ulp: 2.95e+17, at: [27.462971223947903, -26.953932064961613], where: ADCEBpSxUASRUEtEr}
        float64/gradients/reverse-b-wide: {failing: 16/2471, ulp: 2.17e+17, at: [27.462971223947903, -26.953932064961613], where: AEs1AuyugNaAFuwEZcRL}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-a-wide: {failing: 176/2422, ulp: inf, at: [1.7789841890335083, -1.7789841890335083], where: ApjaAukA/JJW1yv4gxW13DdTPV63KhPJJNSvwIElQCnIDFWwLxERNWqArqWpTCO6RVaBlypkMr63ugaFslICl}
        float32/gradients/forward-b-wide: {failing: 176/2422, ulp: inf, at: [1.7789841890335083, -1.7789841890335083], where: ApjaAukA/JJW1yv4gxW13DdTPV63KhPJJNSvwIElQCnIDFWwLxERNWqArqWpTCO6RVaBlypkMr63ugaFslICl}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float64/gradients/forward-a-wide: {failing: 2/2471, ulp: inf, at: [-9.487632847699615, 9.556230678972357], where: AJLACSc}
        float64/gradients/forward-b-wide: {failing: 2/2471, ulp: inf, at: [-9.487632847699615, 9.556230678972357], where: AJLACSc}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-a-wide: {failing: 74/2422, ulp: 1.64e+07, at: [1.3078518712461573e-08, 8.581313955939427e-36], where: BzAOVTOjyQf7RZEVQIrAwwMkDVA7IAYpAYxQL5QMQ2SW9w}
        float32/gradients/forward-b-wide: {failing: 74/2422, ulp: 1.64e+07, at: [8.550312301337967e-36, 50581.57421875], where: APybw+pJeiIleoR/D1uhNwquSJAyw}
        float32/gradients/reverse-a-wide: {failing: 3/2422, ulp: 1.19e+07, at: [0.011393987573683262, 1.7404834058972547e-15], where: AFgIDD}
        float32/gradients/reverse-b-wide: {failing: 1/2422, ulp: 1.09e+07, at: [3.701072412719488e-17, 1.599676489830017], where: AFKQ}
        float64/gradients/forward-a-wide: {failing: 93/2471, ulp: 8.94e+15, at: [1.567861819967005e-130, 1.99594077423199e-216], where: ANbAsot0nFyywcF+Llr6B8UBkQAqAWsCxQIJK}
        float64/gradients/forward-b-wide: {failing: 83/2471, ulp: 9e+15, at: [4.7455220934408306e-144, 2.722818326101645e-89], where: AEBFBJljiprfuoug99HiQtZXRw}
        float64/gradients/reverse-a-wide: {failing: 2/2471, ulp: 7.84e+15, at: [1.0015902230597043e-05, 5.051215886192801e-105], where: AFoo}
        float64/gradients/reverse-b-wide: {failing: 6/2471, ulp: 9e+15, at: [1.623852021402507e-107, 0.054299648393686534], where: AFNm}
  betaln:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 234/8192, ulp: 21.5, at: [0.57421875, 3.5], where: AHzVAMfaAW0BTwEJAcMBdQAmvAEkQE5ACs88TNBxAmzIkJxUBXQArj, bits: 32}
        bfloat16/values/near-poles: {failing: 6/1024, ulp: 14.2, at: [-18.25, 0.98046875]}
        bfloat16/values/negative: {failing: 34/2048, ulp: 16.4, at: [0.32421875, 6.5625], where: ACBUAY3, bits: 2}
        float32/gradients/forward-a-wide: {failing: 11/2078, ulp: 1.41e+06, at: [2.4628020608816942e-17, 1.273153658988864e-23], where: AIpAQKArwMd3B9, bits: 31}
        float32/gradients/forward-b-wide: {failing: 5/2078, ulp: 979000, at: [-1.2655885990281198e-20, -9.305539533919528e-15], where: AtwCYwGzACrs, bits: 19}
        float64/gradients/forward-a-wide: {failing: 66/2217, ulp: 5.61e+14, at: [1.9114932937406473e-174, 5.017780900051727e-190], where: AsSIC4wLTAKEgDTwErWkPIlBoE1, bits: 255}
        float64/gradients/forward-b-wide: {failing: 67/2217, ulp: 2.35e+12, at: [-11.046530595805262, 12.09909146738849], where: AsSLAtGAriALJwLyAmIOQPUAn5ANCBTLVEEql3Bcg, bits: 235}
        float64/gradients/reverse-b-wide: {failing: 66/2217, ulp: 2.35e+12, at: [-11.046530595805262, 12.09909146738849], where: AsSLAtGAriALJwLyAmIBLwCfkA0IFMtUQSqXcFy, bits: 231}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 36/8192, ulp: 1320, at: [0.427734375, 5.8125], where: ABIKgF7ASMBZoAGP8}
        bfloat16/values/negative: {failing: 18/2048, ulp: 4.33e+07, at: [20.875, -20.75], where: AK1ASsC5Av8CJAETwHlL1SAQ7}
        float32/gradients/forward-a-wide: {failing: 173/2078, ulp: 2.5e+22, at: [-15.965764999389648, 15.999588966369629], where: AWsBqwFhAPXALdAvoCrEICnDiRFIh+fvd8cZVNBeEYKr8RJGj12n6esy18m0iNoikig}
        float32/gradients/forward-b-wide: {failing: 174/2078, ulp: 3.12e+21, at: [-15.965764999389648, 15.999588966369629], where: AWsC9AQ8GqwIcEMHqRKUDQwL0BrwDiICyQCyUCg77CKqaC8Hl+IkjQo0/T1mWvk2kRiV}
        float32/gradients/reverse-a-wide: {failing: 157/2078, ulp: 2.5e+22, at: [-15.965764999389648, 15.999588966369629], where: AWsAblAFBw4loRH5+93xxlU0CCCq/ESQ8BIU}
        float32/gradients/reverse-b-wide: {failing: 162/2078, ulp: 3.12e+21, at: [-15.965764999389648, 15.999588966369629], where: AWsC9AQ8HEBYQNUC9Aa8A4iAskAslAoO+wiqmgQAV34iSHAJSkig}
        float32/gradients/second-a-wide: {failing: 350/2078, ulp: 5.23e+27, at: [-9.79464340209961, 21.02971649169922], where: Rf75L8lIVyTfQxiJaIQ3VTd0hFxCIuInQmiKq8iUXzwukppX6AmQDqIEXVQeiOgSwXG08CfAOihilWuXkliITiiwVIlis/K1WwiqmgvAgXWj2jQ}
        float32/gradients/second-b-wide: {failing: 427/2078, ulp: 1.49e+34, at: [22.035839080810547, -9.892767906188965], where: WRfhwijJoRcmWOiYiaSFLqQ6niEK0dt/PC85ZUugJaAf8CsGQJAbSBF1UFYS+0wSwSBKYCfiwJ8BdQLKAXsCanfHlVTQIYJgcWn6esyw}
        float64/gradients/forward-a-wide: {failing: 189/2217, ulp: 1.5e+23, at: [27.34580820832864, -27.199489898835186], where: ACd3AO/LsCjoKldPrZNaiUsPD0dvBMOh9L/JoMhNV1Noi6uRUW6RF3EE5Q}
        float64/gradients/forward-b-wide: {failing: 190/2217, ulp: 7.46e+22, at: [27.34580820832864, -27.199489898835186], where: AEXotokHtc8C6kLTAYsAlfAO1AriQI6WEw0jt4JgXJf5NBkKa6m0RdXIqLdIi4/}
        float64/gradients/reverse-a-wide: {failing: 175/2217, ulp: 1.5e+23, at: [27.34580820832864, -27.199489898835186], where: ACd3AEd1DtfrZNaiUsPD0dvBqH0v8mgWgRO5Nw}
        float64/gradients/reverse-b-wide: {failing: 174/2217, ulp: 7.46e+22, at: [27.34580820832864, -27.199489898835186], where: AEdyQFeITAYsAlfAO1AriQI6WEw0jt4NAQJf5NAsAi9yb5Q}
        float64/gradients/second-a-wide: {failing: 325/2217, ulp: 5.56e+284, at: [-9.999999999996644, -1.973406953041921], where: hWmvnJlT1IiYcV+ipqLJl7WRNcjh1b1EK/WiXaLKik5SwK6kAOygtAlIHHwUkB/BANrSAksATFyMldRVeKZA0jt4JgXJf5NtGV+g}
        float64/gradients/second-b-wide: {failing: 386/2217, ulp: 8.35e+82, at: [-12.000000002595533, 1.998018076485736], where: hHhG2CuRYI4K72jDrj27+qaKssKlvAqnAWHAV1IDmgtAlIHHwUkB/BAFwJA8ATkRLBKIR28GofS/wbV1Noi6uRQ}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 491/2048, ulp: inf, at: [-1.46875, -178.0], where: CIWIGAXhmFgZhuFwTBZDAcBNhkL1uLmU3UShlwuEwJIZAiBECWHAIO65KmAj5pwKoTAlB0H4YAihkCGFQ}
        bfloat16/values/near-poles: {failing: 14/1024, ulp: inf, at: [-20.0, 1.0078125], where: EwaTw6hsPwZwFhFwK8KwETAWc}
        bfloat16/values/negative: {failing: 273/2048, ulp: inf, at: [-1.03125, -24.0], where: 3BVAjA4RUgnJUdEwbyQgHVtQSRUCeO1BFBONUC7AjQSQVQEpAWcDaSbpaqgUB8Hw4Cg0EZfcDeFa3wE2S8}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        bfloat16/values/near-poles: {failing: 38/1024, ulp: inf, at: [-3.0625, -1.9453125], where: BXSULwXSzT1AlIO6GzRMIQnBvCkXDUIQ5UTGQ5NDECZNAxQJ0F0DL}
        bfloat16/values/negative: {failing: 107/2048, ulp: inf, at: [1.9453125, -6.9375], where: PJFzTVJJLIStyIRpVE1wJ0tRVp1C3EcfNGIk0CN6J+hSFwpVyXVwdS3Nc13wcLbacNwWwhzXUFaEQWQX3PBHGREL80EkGsEcF0G8}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-a-wide: {failing: 24/2078, ulp: 1.67e+07, at: [-5.842442582417097e-20, -6.070860793324538e-31], where: AMilApQKnFiEgfkAvwO7}
        float32/gradients/forward-b-wide: {failing: 41/2078, ulp: 1.59e+07, at: [9.818185539112435e-18, 4.976848125457764], where: AL7Ekxl8Fkekg3VEpa8E0Expw}
        float32/gradients/reverse-a-wide: {failing: 6/2078, ulp: 1.61e+07, at: [0.023705776780843735, 3.17922293091993e-19], where: AFMIC/A7s}
        float32/gradients/reverse-b-wide: {failing: 10/2078, ulp: 1.59e+07, at: [9.818185539112435e-18, 4.976848125457764], where: AM7wWQE2c}
        float32/gradients/second-a-wide: {failing: 31/2078, ulp: 1.65e+07, at: [3.177397342025965e+21, 5214667538432.0], where: AFMwL8DwgBvvAwBECd8}
        float32/gradients/second-b-wide: {failing: 37/2078, ulp: 1.68e+07, at: [8.3689846414056425e+37, 1.248751019166061e+35], where: AOZATciAHswLiAI9tP09Zlo}
        float64/gradients/forward-a-wide: {failing: 57/2217, ulp: 8.79e+15, at: [2.922752414169228e-166, 5.933449171488304e-236], where: BXAN3RFTbdcCBS4jfAiIgWUCF}
        float64/gradients/forward-b-wide: {failing: 63/2217, ulp: 8.9e+15, at: [-1.1737365846445035e-175, -9.246532703643868e-135], where: APAfEITaIYGpKG/2GwImX}
        float64/gradients/reverse-a-wide: {failing: 9/2217, ulp: 8.19e+15, at: [3.0869503367065707e-30, 7.990146673908843e-282], where: AFUT8r1AhQ}
        float64/gradients/reverse-b-wide: {failing: 9/2217, ulp: 8.42e+15, at: [1.2741099146745555e-84, 4.426851403991793e-16], where: AEFIDQYCZ}
        float64/gradients/second-a-wide: {failing: 34/2217, ulp: 8.89e+15, at: [3.3363394879320156e+304, 1.6429845067635106e+308], where: AFcPUAJPTSwOI4CgWqJ}
        float64/gradients/second-b-wide: {failing: 30/2217, ulp: 8.7e+15, at: [3.5332124868874166e+307, 3.408168084289268e+304], where: AEFQF3ACLkCfAbGuptEXVyKg}
  dawsn:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 40/784, ulp: 983000, at: [1972.4130859375], where: AXtjWgC1rQ1I, bits: 146}
        float32/gradients/reverse-x-wide: {failing: 40/784, ulp: 983000, at: [1972.4130859375], where: AXtjWgC1rQ1I, bits: 146}
        float64/gradients/forward-x-wide: {failing: 1/784, ulp: 3.44e+14, at: [-18747709.270663507], where: AYE}
        float64/gradients/reverse-x-wide: {failing: 1/784, ulp: 3.44e+14, at: [-18747709.270663507], where: AYE}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 102/784, ulp: 5.36e+44, at: [6.830978141184818e+37], where: CQIB+l1EcIIISw3JFycmrAMgklLHxEKR0PIJTSSAg}
        float32/gradients/reverse-x-wide: {failing: 102/784, ulp: 5.36e+44, at: [6.830978141184818e+37], where: CQIB+l1EcIIISw3JFycmrAMgklLHxEKR0PIJTSSAg}
        float64/gradients/forward-x-wide: {failing: 113/784, ulp: 1e+308, at: [2.9068187764355395e+307], where: CgIlJFxUVCCyyLJaUJ1ANlyXVLG3x7NFI0UicQhMlAj}
        float64/gradients/reverse-x-wide: {failing: 113/784, ulp: 1e+308, at: [2.9068187764355395e+307], where: CgIlJFxUVCCyyLJaUJ1ANlyXVLG3x7NFI0UicQhMlAj}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 43/784, ulp: 1.67e+07, at: [-3738046720.0], where: AUQuTkwDOKWP}
        float32/gradients/reverse-x-wide: {failing: 43/784, ulp: 1.67e+07, at: [-3738046720.0], where: AUQuTkwDOKWP}
        float64/gradients/forward-x-wide: {failing: 49/784, ulp: 8.97e+15, at: [10546930591.31796], where: AUahoAyRuS6pa}
        float64/gradients/reverse-x-wide: {failing: 49/784, ulp: 8.97e+15, at: [10546930591.31796], where: AUahoAyRuS6pa}
  erfcx:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 36/1423, ulp: 1.22e+06, at: [1468.7674560546875], where: ACD8xdY7onJ, bits: 124}
        float32/gradients/reverse-x-wide: {failing: 36/1423, ulp: 1.22e+06, at: [1468.7674560546875], where: ACD8xdY7onJ, bits: 124}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 255/1423, ulp: 6.04e+44, at: [7.942816228476355e+37], where: ACH/ROSGLpOWMiKReqkmtK504aupXlpO5o7Qy24Og}
        float32/gradients/reverse-x-wide: {failing: 255/1423, ulp: 6.04e+44, at: [7.942816228476355e+37], where: ACH/ROSGLpOWMiKReqkmtK504aupXlpO5o7Qy24Og}
        float64/gradients/forward-x-wide: {failing: 164/1397, ulp: 1e+308, at: [3.344482564129505e+307], where: ACG83J5LJMm1oRX/aXXRl6VVXSUmltdZiLvXa6STXRtLdAQQ}
        float64/gradients/reverse-x-wide: {failing: 164/1397, ulp: 1e+308, at: [3.344482564129505e+307], where: ACG83J5LJMm1oRX/aXXRl6VVXSUmltdZiLvXa6STXRtLdAQQ}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 2/1423, ulp: 1.35e+07, at: [72315782037504.0], where: ACNFw}
        float32/gradients/reverse-x-wide: {failing: 2/1423, ulp: 1.35e+07, at: [72315782037504.0], where: ACNFw}
        float64/gradients/forward-x-wide: {failing: 17/1397, ulp: 9.01e+15, at: [2.7403738972693726e+65], where: ACHBuTyWw}
        float64/gradients/reverse-x-wide: {failing: 17/1397, ulp: 9.01e+15, at: [2.7403738972693726e+65], where: ACHBuTyWw}
  exp1:
    hang:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 1/646, ulp: inf, at: [1.8820856507936557e-31], length: 2, not_run: 118, left_out: Fgdw}
        float32/gradients/reverse-x-wide: {failing: 1/646, ulp: inf, at: [1.8820856507936557e-31], length: 2, not_run: 118, left_out: Fgdw}
        float64/gradients/forward-x-wide: {failing: 1/646, ulp: inf, at: [2.9348406079694524e-308], length: 2, not_run: 159, left_out: IAo}
        float64/gradients/reverse-x-wide: {failing: 1/646, ulp: inf, at: [2.9348406079694524e-308], length: 2, not_run: 159, left_out: IAo}
  expi:
    hang:
      seen: jax 0.10.2
      cells:
        float32/edges/table: {failing: 1/37, ulp: inf, at: [-4.58221243686211e-36], length: 2, not_run: 15, left_out: CQQ}
        float32/gradients/forward-x-wide: {failing: 1/1893, ulp: inf, at: [-3.272702430190995e-23], length: 2, not_run: 132, left_out: APwAhQ}
        float32/gradients/reverse-x-wide: {failing: 1/1893, ulp: inf, at: [-3.272702430190995e-23], length: 2, not_run: 132, left_out: APwAhQ}
        float64/gradients/forward-x-wide: {failing: 1/1966, ulp: inf, at: [-8.850972241168726e-305], length: 2, not_run: 160, left_out: APGAoQ}
        float64/gradients/reverse-x-wide: {failing: 1/1966, ulp: inf, at: [-8.850972241168726e-305], length: 2, not_run: 160, left_out: APGAoQ}
        float64/values/negative: {failing: 1/8192, ulp: inf, at: [-1.581448995600054e-05], length: 2, not_run: 3121, left_out: AAnngAwy}
  expit:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 41/1040, ulp: 373000, at: [9.819157185120275e-07], where: ANojZ+QD0OAwc, bits: 90}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 4/1040, ulp: 1.87e+07, at: [1.4132554326806712e-07], where: AEiwOL}
        float64/gradients/second-x-wide: {failing: 1/1040, ulp: 2.16e+15, at: [4.50251983647246e-16], where: AEkw}
  expn:
    hang:
      seen: jax 0.10.2
      cells:
        float32/gradients/reverse-x-wide: {failing: 1/1310, ulp: inf, at: [0.0, 3.467591420403535e-16], length: 2, not_run: 446, left_out: DItepql6vkuB2C1QhJciy8RVykdIqEciPSJz3LdTRKGKx0lxCN9ciHrUurNuvJIhdo0vcUqHSTXJOs1XNbPVRE0jQGoFEaw6h0bBBD0dB+hM7JLJc9WssRy/FW20yNzVzzEcIRPJ1FR0tSyy1U}
  factorial:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 2177/4096, ulp: 24.5, at: [7.21875], where: AE0sU2QS2QFSCLbFNtkbBGxTAEcAhDAEgpzGOcxjnMYxjggB6NBmNBmNDQwEw4CAMDIbBkNDQJg0GgyCcMhoMgnGhkNBoYCYaGhoaDIZGhoYGxgZDQaGjRoZGhkaGRwZGjQIA0aMGjQTDRg4aCwNAZgJoCaATIBDQ, bits: 3141}
        bfloat16/values/exhaustive: {failing: 258/65280, ulp: 24.5, at: [7.21875], where: AAF/hX3xsvf8XcC0Ugv//lLJJVy0iU0k0k6SuqSqqS6qqy/fqRmMPMZkbTTu6uiInbJycqSU, bits: 361}
        float32/values/before-overflow: {failing: 1717/2048, ulp: 309, at: [31.040632247924805], where: W54iTTk9Gm+XtU7qLJfIlSWWuquSkoySvrSZNKa26VKJjk5PSm+SpepLf4iasnvqubS60qu+bREXVXqVUbakqZZp6k6X+lSkk5ZGbuKYlO9riNYq8jv4mWkpb+1TknnhCWUnpOvl7r5FROJk2pG0m1SRJEJ7+pI6pfRmIZppYyKQqpeqRqqLiKiaVFkWWThTi4rWSUikI3SrjIiZFZJ75JK5bSrrbjEvVmWWpZZdLWebmqaOkSq1bQpYpr66kTmjbjqiP7W5TZKRE0kEJOsuprlZJE+RrueZJcmqWWkpS4+J6o14tkZk+puVGdeRbpZKlb4UiIiRmRZEdZvm+Sw, bits: 3224}
        float32/values/below-powers-of-two: {failing: 410/512, ulp: 284, at: [31.253019332885742], where: slyom5MjtVNWQje2VEJQoi/SSJXqiIpCpIhHSs686kepnTlpZkryKI2STur0qtKilhPbiLuS1ku1iaZOSb6TWdJPftNl, bits: 660}
        float32/values/binades: {failing: 63/12288, ulp: 210, at: [31.633655548095703], where: AASkki0mmkutvpEo, bits: 50}
        float32/values/dense: {failing: 708/16384, ulp: 185, at: [29.49692726135254], where: AAaGUDhBEgVQo6Kh0qCLEfPEckXUjE80RLERHc1f2hEOLLWySIRfI0tpXU6qxFTd96f9rLUm2QjK81+mR6JyEXcuqT6+IRCKZEt5ekR+lpL1pOu56lqS6TUQtNCMwmjy7W6qRNJFiJ7+XqpEL, bits: 594}
        float32/values/everyday: {failing: 2232/4096, ulp: 149, at: [19.74916648864746], where: AEMTQGRAiwwlGQXwlLFywYQIURHIlyywQxcnXEJ0g9LFx93VsOxEiNIizQvFRM08iew1fJxEqpW6BSiJK1oMoT0iyeqNCssMfNbCNSoIV5FVRFSdy/N13bJwxXXIy6WW0ndvNKvVU61CssUQieTZBCFzWVTK0nHyoS9SJEtxMIf3pdNUtQx1VLKtcTFLJXVdW6WnESUlM1+lRKKi0jzrUl2q8UiozLMuTt0lVdp0RvKdRlXKqkLmnE5DV66KWxi2ndVdqlkrfIt0isk9VkUsnLEVrYpSySXRfnr/VU1pVa7oxKWhUpSpE9MyP1fS0lpFRqej3ci11auqSS3zqRU5Ek16pPMpK8mrohKW0TybmUnOkRVX1svoVk2vbfIRkPW6/1rRJE9dN6om+kSQ+jSrK0/kkq9ZaEURKRIiXX0T9rvSo+K956ohCJIpMiSuV0nXUhF5FqkiKSvdW0v/SfVWREiJzUK9JF/+pkl0qetJk9fdyvUxZohV/dqJSSmFOdakdKdr6Z1krSl, bits: 1836}
        float64/values/below-powers-of-two: {failing: 496/512, ulp: 2250, at: [127.11880217942611], where: nqCqCqeNuMluSKhWCLlgwgzhmaDeSBLjg, bits: 2231}
        float64/values/binades: {failing: 11/12288, ulp: 365, at: [91.27570440099217], where: AASKdEs, bits: 20}
        float64/values/dense: {failing: 1124/16384, ulp: 2320, at: [166.29490610686423], where: AAaicL3CuglDGgxNUJ1CMSmhSFXcTLaBHCsFssTCv3LJJUWyLIj/JN3ERCzlUk/y0iSffTIhFyRCN9ovppySXqSZEWll719VWp1uZE60aTmiapCNCKSRYlFmltGRI65oMYirjKhSDWGIKIMYDLhaKhOCI, bits: 3037}
        float64/values/everyday: {failing: 1520/4096, ulp: 105, at: [15.682965590725038], where: ACAUHcRLywVQM0CHcEcKQjaBPCUtwlHxcIoNVUV1zR1QZVOwWSRfyQjH8VPUGURGoMo9y0nBzSD0KywawhDNJySw3dSxENTxNRFSodDsawjNGTTwTT83BJTNLw5G3wRxcyLET3Gt9S8MS9yVyQlCErJdQ/LfL3Fo1TdXKQIcfKiNxkkKSUtyyok1z60qE1KnMQtqnrSEVy1S+j3aL1pSolkS03oWnSJRDs8IdxNrJExsVERCJLOmzfboTcKKqW1UsWiJdV0Qs19SRUbFKVVWmr6cR3S1yykU0TUjJT3pyUj9bXKmioqLSI9UlTqj3dXJ3JLyX2i6oSkqS88yWr0iUVVbJLJZqlGT9XpEJSJyVdEa0pE8, bits: 793}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 230/4096, ulp: 59.2, at: [15.1875], where: ABgQNGDRo0YNGjRowaMHDQFYGQ0GgE0GQ0GgyGg}
        bfloat16/values/exhaustive: {failing: 53/65280, ulp: 157, at: [31.375], where: AAGB5f/8/N8I/Nyckk8VRERtkZOVJI}
  gelu_tanh:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 11/1038, ulp: 1.42e+06, at: [-4.703492641448975], where: AJdJ9Q, bits: 14}
        float32/gradients/reverse-x-wide: {failing: 9/1038, ulp: 1.12e+06, at: [-4.703492641448975], where: AJm9Q, bits: 13}
        float32/gradients/second-x-core: {failing: 6/256, ulp: 1.01e+06, at: [4.644189357757568], where: AkQOM, bits: 3}
        float32/gradients/second-x-wide: {failing: 18/1038, ulp: 1.51e+06, at: [-4.633586406707764], where: AJc0IwC1w, bits: 32}
        float32/values/binades: {failing: 12/12288, ulp: 658000, at: [-4.743468761444092], where: ABXMaT, bits: 63}
        float32/values/dense: {failing: 209/16384, ulp: 1.63e+06, at: [-4.7820611000061035], where: ABY7vRdKDmCBDIeuqn/qqVRMkTPLEQ, bits: 884}
        float32/values/everyday: {failing: 359/4096, ulp: 1.67e+06, at: [-4.781702518463135], where: ACEsm3v6RbgcoRuCSaKmljrThBKSTSa4jqLV+1ppo/CMJ9M, bits: 1727}
        float32/values/left-tail: {failing: 417/2048, ulp: 1.53e+06, at: [-4.567522048950195], where: ADEaEJ+Rb9FiKiIGCBRg9rkknRqm5YR2orRUWW2kfkpciz1FSQ, bits: 2216}
        float64/gradients/forward-x-core: {failing: 5/256, ulp: 7.26e+14, at: [-6.926584143489002]}
        float64/gradients/forward-x-wide: {failing: 16/1038, ulp: 2.39e+14, at: [-6.7804445204141786], where: AJuP, bits: 104}
        float64/gradients/reverse-x-core: {failing: 3/256, ulp: 9.02e+13, at: [-6.754687171291402]}
        float64/gradients/reverse-x-wide: {failing: 15/1038, ulp: 2.07e+14, at: [-6.7804445204141786], where: AJuNw, bits: 106}
        float64/gradients/second-x-core: {failing: 26/256, ulp: 5.34e+14, at: [6.892704112355435], where: BSIsBLjg, bits: 79}
        float64/gradients/second-x-wide: {failing: 18/1038, ulp: 3.59e+14, at: [-6.7804445204141786], where: AJuPAK+g, bits: 125}
        float64/values/dense: {failing: 365/16384, ulp: 5.44e+14, at: [-6.993471229976255], where: ABUF2A+YbRZLmpV9OrLpoQvPDP, bits: 4477}
        float64/values/everyday: {failing: 821/4096, ulp: 7.44e+14, at: [-6.914974193869203], where: AE0smIuAIgg1heaaH+FGRBOuJkqu7qsletSUnC8XEQ, bits: 12323}
        float64/values/left-tail: {failing: 411/2048, ulp: 5.13e+14, at: [-6.867229290937485], where: ADKSXQBI4I4mTuEtIlO6qJUtug, bits: 6412}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 5/1038, ulp: 3.04e+06, at: [-4.825774669647217], where: AJeT}
        float32/gradients/reverse-x-wide: {failing: 4/1038, ulp: 3.56e+06, at: [-4.752556324005127], where: AJeQ}
        float32/gradients/second-x-core: {failing: 2/256, ulp: 3.18e+06, at: [4.846313953399658], where: AhwPc}
        float32/gradients/second-x-wide: {failing: 2/1038, ulp: 2.81e+06, at: [-4.719407081604004], where: AJig}
        float32/values/dense: {failing: 9/16384, ulp: 2.81e+06, at: [-4.79487943649292], where: ABY53oul}
        float32/values/everyday: {failing: 24/4096, ulp: 4.7e+06, at: [-4.801286697387695], where: ACDghE29/SLc}
        float32/values/left-tail: {failing: 24/2048, ulp: 5.63e+06, at: [-4.818933963775635], where: ADEohPyLfosRUR}
        float64/gradients/reverse-x-core: {failing: 6/256, ulp: 2.8e+17, at: [-7.2667085957989785], where: BGQ}
        float64/gradients/reverse-x-wide: {failing: 7/1038, ulp: 5.78e+17, at: [-7.33595640792951], where: AJgc}
        float64/gradients/second-x-core: {failing: 11/256, ulp: 2.2e+17, at: [-7.2667085957989785], where: BGYBYl}
        float64/gradients/second-x-wide: {failing: 7/1038, ulp: 4.55e+17, at: [-7.33595640792951], where: AJgc}
        float64/values/dense: {failing: 23/16384, ulp: 4.56e+17, at: [-7.323953872219848], where: ABTeE+w}
        float64/values/everyday: {failing: 79/4096, ulp: 4.58e+17, at: [-7.3418261599591865], where: AEQgSGTEX}
  i0:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 35/590, ulp: 1.45e+06, at: [-1.2217948324177996e-06], where: Ab7pEA9El5P, bits: 80}
        float32/gradients/reverse-x-wide: {failing: 41/590, ulp: 1.11e+06, at: [-2.075205202345387e-06], where: AafdUZEA9Cu5, bits: 106}
        float64/gradients/forward-x-wide: {failing: 3/612, ulp: 2.17e+13, at: [-8.90456072372988e-15], where: AeKAQM, bits: 45}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 4/590, ulp: 5.36e+44, at: [0.0], where: AJMQ}
        float32/gradients/reverse-x-wide: {failing: 4/590, ulp: 5.36e+44, at: [0.0], where: AJMQ}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 91/590, ulp: 1.65e+07, at: [9.825038493083033e-37], where: AdYLQQAt}
        float32/gradients/reverse-x-wide: {failing: 91/590, ulp: 1.65e+07, at: [9.825038493083033e-37], where: AdYLQQAt}
  i0e:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 34/784, ulp: 1.05e+06, at: [515.4569702148438], where: AX+5pKUAs9qdJQ, bits: 122}
        float64/gradients/second-x-wide: {failing: 1/784, ulp: 2.47e+13, at: [-8895990.324290328], where: AYE}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 328/784, ulp: 9.51e+29, at: [919858447384576.0], where: YTi6iIZu5rh+rqqiKRkWJ4mtwDDJK1+KiYiWIlIH+p76hmVVplhU}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 9/784, ulp: 1.59e+07, at: [-21702460.0], where: AWHEwDML8V}
        float64/gradients/second-x-wide: {failing: 46/784, ulp: 8.93e+15, at: [7.336952658789852e+35], where: AVIXAMkFw}
  i1e:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 10/784, ulp: 279000, at: [398046.09375], where: AWqANGw, bits: 21}
        float32/gradients/reverse-x-wide: {failing: 10/784, ulp: 279000, at: [398046.09375], where: AWqANGw, bits: 21}
        float64/gradients/forward-x-wide: {failing: 3/784, ulp: 4.36e+14, at: [-781762689397387.5], where: AX0Aya, bits: 37}
        float64/gradients/reverse-x-wide: {failing: 3/784, ulp: 4.36e+14, at: [-781762689397387.5], where: AX0Aya, bits: 37}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 297/784, ulp: 7.26e+24, at: [-4.23908311718629e+24], where: YS2VUW4akWq6qHXuW+qh4A1BYi2IS+WqkKHLm7QWhSqqoQ}
        float32/gradients/reverse-x-wide: {failing: 297/784, ulp: 7.26e+24, at: [-4.23908311718629e+24], where: YS2VUW4akWq6qHXuW+qh4A1BYi2IS+WqkKHLm7QWhSqqoQ}
  log_ndtr:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-core: {failing: 7/512, ulp: 6180, at: [-9.987192153930664]}
        float32/gradients/second-x-wide: {failing: 214/1751, ulp: 1.22e+06, at: [-47.7264518737793], where: AJrN6X06thCCeCeMhzhgomRazRv, bits: 956}
  log_softmax:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 3/1792, ulp: 519000, at: [[0.0, -16.314632415771484, -14.796234130859375]], where: AKvEQ, bits: 4}
        float64/gradients/second-x-wide: {failing: 4/1792, ulp: 2.55e+14, at: [[0.0, -51.95584048185346, -36.394227038618716]], where: ATMBGwp, bits: 36}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 4/1792, ulp: 6.97e+06, at: [[0.0, -15.748275756835938, -21.074697494506836]], where: AVcDZAiQ/}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float64/gradients/second-x-wide: {failing: 18/1792, ulp: 8.87e+15, at: [[-7.8589743825615574, -301.59348282095675, -255.04031833518042]], where: A1w3HxHUbUCdVRUJTwrCtwj}
  logaddexp:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 16/1913, ulp: 879000, at: [12861747.0, 12861747.0], where: AbXwBovTXAPVC8Dnc, bits: 47}
        float32/gradients/second-y-wide: {failing: 11/1913, ulp: 1.05e+06, at: [-0.007612533867359161, 13.941731452941895], where: AbXwPM8ArUAZ9AVlw, bits: 37}
        float64/gradients/second-x-wide: {failing: 23/1913, ulp: 4.79e+14, at: [0.0, -34.44427432236111], where: ACD44AucCbA4REZ, bits: 176}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 5/1913, ulp: 6.6e+06, at: [0.0, -16.847145080566406], where: AFFwDLLw}
        float64/gradients/second-x-wide: {failing: 3/1913, ulp: 1.05e+16, at: [0.0, -37.31956200158258], where: AFGwDHo}
  logsumexp:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 7/2304, ulp: 562000, at: [[-15.785266876220703, -29.045270919799805, -274.5422668457031]], where: ATsBAQz, bits: 6}
        float64/gradients/second-x-wide: {failing: 11/2304, ulp: 1.24e+14, at: [[32.793804806506444, 0.17595016248348538]], where: ATsKQExCEAMvq3J, bits: 110}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 4/2304, ulp: 4.62e+06, at: [[15.009943008422852, 0.02269086427986622]], where: AKhGQAylw}
        float64/gradients/second-x-wide: {failing: 1/2304, ulp: 6.57e+14, at: [[-7.3863976285750965, -149.89058186777143, -43.69934299066561]], where: AVc}
  poch:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 177/8192, ulp: 22.8, at: [14.5, 2.78125], where: AAnrQFBAbvAYjAT9IsyA+aSJelAXJZKoBgiHpQE8r/ASaSLARSJAbv1aAXVciATkkBFJ3, bits: 146}
        bfloat16/values/large-x: {failing: 7/4096, ulp: 18.9, at: [21.75, 0.625], where: B7cks, bits: 9}
        bfloat16/values/near-zeros: {failing: 2/1024, ulp: 10.8, at: [-8.5, -0.041259765625]}
        bfloat16/values/negative: {failing: 27/2048, ulp: 22.5, at: [8.125, 1.2890625], where: ACGcB0QJkC/A7QFnAWHw, bits: 17}
        bfloat16/values/small: {failing: 349/2048, ulp: 10.5, at: [0.00013446807861328125, 0.0001735687255859375], where: RaHcsHcXwJkssPwbJxk1wIkDNJLAnxtwI9QKXHpQhBvosk0s9ICLJcRJwJkBTQGt, bits: 77}
        bfloat16/values/whole-m: {failing: 35/2048, ulp: 23.4, at: [-14.875, -2.0], where: AoQFHwhwE9A/wBx8AhM, bits: 15}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 299/8192, ulp: 154, at: [23.0, 9.375], where: AAuowhGwDCxaATkBRELdwPiXRMsyE3CEBV9cntySSckalBDGwLC029d1OtQjcNwI7tEycldzKip8bGwco6u7URTESw}
        bfloat16/values/far-negative: {failing: 1/1024, ulp: 67.9, at: [-32.5, 3.0625]}
        bfloat16/values/large-x: {failing: 23/4096, ulp: 97.9, at: [28.5, -1.9296875], where: NNLH3zR8Zz8ks}
        bfloat16/values/near-zeros: {failing: 11/1024, ulp: 94.3, at: [-17.25, -0.1865234375], where: ATkAi8}
        bfloat16/values/negative: {failing: 48/2048, ulp: 200, at: [-25.5, -2.8125], where: A6QAqlLA5tQFQRMkBQ110Uk}
        bfloat16/values/whole-m: {failing: 89/2048, ulp: 201, at: [18.375, 14.0], where: D8ZNNInG1LJAsx0FCFdIBKokAIQyQMMyASk/JycE0DfGZDSJSQ}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 196/8192, ulp: inf, at: [34.5, 1.328125], where: AA6KaW8ChJrXkWS4ITRE9ck+laSQniJ0aVkqdGuSFYaSlm}
        bfloat16/values/negative: {failing: 130/2048, ulp: inf, at: [6.3125, 29.75], where: ACe0CMwKQgCmNA6BgBM+F3A+Vg1}
        bfloat16/values/whole-m: {failing: 136/2048, ulp: inf, at: [28.5, 7.0], where: ADPV1dKsBE0WZAiAsdWjYEs}
  random_gamma_grad:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/values/everyday: {failing: 33/4096, ulp: 592000, at: [46.17955780029297, 2.481848955154419], where: AB2vcBTwK0, bits: 18}
        float32/values/ridge: {failing: 183/256, ulp: 449000, at: [912217.3125, 912430.1875], where: BMlaLUydKtGtK4lByouPmhBO0S+4lOpkVb, bits: 955}
        float32/values/upper-tail: {failing: 32/1024, ulp: 287, at: [8.618768692016602, 138.05477905273438], where: DSAkQBfvB5B2J, bits: 37}
        float64/values/everyday: {failing: 160/4096, ulp: 344, at: [1.4726190624125568, 1.772092201972085], where: ACu8iAddESSIgMBZGgO0UgOVSXJGQAy1A9VdQON9oDwI, bits: 87}
  softmax:
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/reverse-x-wide: {failing: 1/1792, ulp: 4.83e+06, at: [[-0.4013565182685852, -732.1126708984375, -942.8958129882812, -16.542236328125, -17.365036010742188, -72.56785583496094, -17.71726417541504, -55.56914138793945]], where: ADSs}
  softsign:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 5/784, ulp: 368000, at: [-559021.8125], where: AWZADSw, bits: 18}
        float64/gradients/second-x-wide: {failing: 3/784, ulp: 4.55e+13, at: [73097354546707.05], where: AX0Ayk, bits: 33}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 27/784, ulp: 2.89e+19, at: [6087491190784.0], where: AUQn1ANWReJ}
        float64/gradients/second-x-wide: {failing: 46/784, ulp: 4.45e+113, at: [8.26090697540659e+104], where: AUQqSXkAMsaq0L}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 7/784, ulp: 1.57e+07, at: [1585547520.0], where: AVusA1yw}
        float64/gradients/second-x-wide: {failing: 9/784, ulp: 8.94e+15, at: [1.1897309704379231e+63], where: AWMvANBVa}
  tanh:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/reverse-x-wide: {failing: 76/784, ulp: 1.54e+06, at: [-7.497664451599121], where: ATCV9KoQsjbALrIpGibuIdSo, bits: 165}
        float32/gradients/second-x-wide: {failing: 99/784, ulp: 1.54e+06, at: [-7.497664451599121], where: ATCV9KoQsjbA4/KUDy6oDnIpGibuIdSo, bits: 212}
        float64/gradients/reverse-x-wide: {failing: 167/784, ulp: 7.92e+14, at: [-16.890763326367104], where: AQMiQPppPcArUiIBLpQ, bits: 1490}
        float64/gradients/second-x-wide: {failing: 171/784, ulp: 7.92e+14, at: [-16.890763326367104], where: AQMiQPppPcDWgEAgNciIBLpQ, bits: 1551}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/reverse-x-wide: {failing: 22/784, ulp: 7.19e+06, at: [-7.864556789398193], where: ATSvpVAN66REw}
        float32/gradients/second-x-wide: {failing: 24/784, ulp: 7.19e+06, at: [-7.864556789398193], where: ATSvpVAUKAI06REw}
        float64/gradients/reverse-x-wide: {failing: 65/784, ulp: 7.48e+17, at: [19.966027720746382], where: AyhyRIAQFShw}
        float64/gradients/second-x-wide: {failing: 65/784, ulp: 7.48e+17, at: [19.966027720746382], where: AyhyRIAQFShw}
judged:
  abs:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=oyH.+zC.hkZ.HUW edges/table=RLF.RLF.RLF.RLF values/everyday=als.ILB.Ta1.EjP values/iree=wQe.wQe.wQe.wQe
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: gradients/forward-x-core=+Qe.3OM gradients/forward-x-wide=dTi.mrr gradients/reverse-x-core=+Qe.3OM gradients/reverse-x-wide=dTi.mrr values/binades=ybl.u5J values/dense=iqd.85X
    float32 on avx2-amd: shapes/lengths=/Gc shapes/ranks=y4Q
  arccos:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=Hlb.Hlb.sjH.sjH values/everyday=uA0.zGV.rAz.aB4 values/near-the-ends=bRw.XDu.8W2.fbk
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=vGD.Z55 gradients/forward-x-wide=hE5.bl2 gradients/reverse-x-core=vGD.Z55 gradients/reverse-x-wide=hE5.bl2 values/binades=vGD.NM6 values/dense=pmS.OWR
    float32 on avx2-amd: shapes/lengths=Sst shapes/ranks=qYp
  arccosh:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=tN1.Yyv.xVe.Z6b values/below-one=LpV.yPW.h7W.9+R values/everyday=K3D.tBD.f+G.kIZ values/near-one=Nxh.5Jq.5gK.ZHM
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=F7x.046 gradients/forward-x-wide=KsH^.Ikw^ gradients/reverse-x-core=F7x.046 gradients/reverse-x-wide=KsH^.Ikw^ values/binades=Wbc.KE/ values/dense=R5s.p3E values/largest=lJl.M6f
    float32 on avx2-amd: shapes/lengths=j91 shapes/ranks=qfQ
  arcsin:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=WYj.WYj.goU.goU values/everyday=og2.TtM.Qgw.A9O values/near-the-ends=1EM.qQG.3HG.N8n
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i^
    float32 float64 on avx2-amd: gradients/forward-x-core=DIa.Xcx gradients/forward-x-wide=+vT.lDE gradients/reverse-x-core=DIa.Xcx gradients/reverse-x-wide=+vT.lDE values/binades=P/f^.yqH^ values/dense=5fM.kus
    float32 on avx2-amd: shapes/lengths=cPt shapes/ranks=UhR
  arcsinh:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=YvS.YvS.s+G.s+G values/everyday=+gn.SKB.rwH.SPf
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=RLT.1+X gradients/forward-x-wide=U1X^.Fdc^ gradients/reverse-x-core=RLT.1+X gradients/reverse-x-wide=U1X^.Fdc^ values/binades=gko.XdA values/dense=nsP.tNA values/largest=FYm.FOs
    float32 on avx2-amd: shapes/lengths=j2S shapes/ranks=ZUc
  arctan:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.W5q.wJl edges/table=SLn.SLn.ko2.ko2 values/everyday=rWK.cNX.hH7.kQ9
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=CIO.exN gradients/forward-x-wide=9um.0V5 gradients/reverse-x-core=CIO.exN gradients/reverse-x-wide=9um.0V5 values/binades=hQr.Hqn values/dense=TKH.hZf values/saturating=WrK.dVU
    float32 on avx2-amd: shapes/lengths=gtO^ shapes/ranks=G0V
  arctan2:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=3AY.9FT^.Sjw^.QUl^ edges/table=tbX.tbX.BcZ.BcZ values/any-scale=eP/./nn.lyi.NhM values/binades=2/d.IQZ^.c0U^.FXn^ values/everyday=tKc.NI8.0HD.UYt values/near-the-axes=7ur.J2A.xPc.am+ values/subnormal=Uu7.q1B^.O/3^.Uj+
    float32 float64 on avx2-amd: gradients/forward-x-core=lYw.8Uz gradients/forward-x-wide=242^.Nyb^ gradients/forward-y-core=lYw.8Uz gradients/forward-y-wide=242^.Nyb^ gradients/reverse-x-core=lYw.8Uz gradients/reverse-x-wide=242^.Nyb^ gradients/reverse-y-core=lYw.8Uz gradients/reverse-y-wide=242^.Nyb^ values/dense=GML.RK1
    float32 on avx2-amd: shapes/broadcasting=RyA shapes/lengths=HaF shapes/ranks=AVD
    float64 on avx2-amd: shapes/promotion=Fws
  arctanh:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.W5q.wJl edges/table=q3X.q3X.sF4.sF4 values/everyday=7DB.dHw.Ms8.Gmm^ values/near-the-ends=52s.zku.Rfo.pGd
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=99w.oqm gradients/forward-x-wide=/jz.8aN gradients/reverse-x-core=99w.oqm gradients/reverse-x-wide=/jz.8aN values/binades=BMu.bHN values/dense=ia9.tS5^
    float32 on avx2-amd: shapes/lengths=2tw shapes/ranks=1ow
  attention:
    float16 bfloat16 float32 float64 on avx2-amd: edges/one-nan=ivA.ivA.bKP.Z3v^ gradients/whole-k=fzI.fzI.jZx.0Ra gradients/whole-q=fzI.fzI.jZx.0Ra gradients/whole-v=fzI.fzI.jZx.0Ra values/dense=pJ6.pJ6.9z9.jfg^ values/flat=Qyv.Qyv.BpM.rqA^ values/rising=qcC.qcC.7oA.REt^ values/sparse=UdI.UdI.Mv4.vFn^
    float32 float64 on avx2-amd: values/far=Muo.uvk^
  bernoulli:
    float64 on avx2-amd: values/everyday=Kzv^ values/jax-0=AZ1 values/jax-1=aTa values/jax-10=k1a values/jax-2=oz7 values/jax-3=rpE values/jax-50=wlu values/odd-n=MOU^ values/past-overflow=Kv1^
  beta:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=sfn^.lci^.Zzr^.1WF^ edges/table=ZMe^.ZMe^.nz1^.nz1^ values/binades=TrD^.VoV^.McH^.hdP^ values/everyday=y36^.QI1.Rf5^.s1V^ values/large=uPf^.DaS^.J+K.4wV^ values/large-a=Fud^.id0^.RYJ^.QYw^ values/large-b=dS6^.RNw^.7Tu^.PPI^ values/near-poles=ZKs^./Dj^.uVu.UZ3 values/near-zeros=kuV.Zsq.Yf4.gVI values/negative=/CO^.6FQ^.M9e^.UwA^ values/positive=Iz+^.HcU^.W0h^.IFz^ values/small=JBl^.uJj.8PE^.7B9^
    float32 float64 on avx2-amd: gradients/forward-a-core=Al4.VH3^ gradients/forward-a-wide=gBX.H8B^ gradients/forward-b-core=Al4.VH3^ gradients/forward-b-wide=gBX.H8B^ gradients/reverse-a-core=Al4^.VH3^ gradients/reverse-a-wide=gBX^.H8B^ gradients/reverse-b-core=Al4^.VH3^ gradients/reverse-b-wide=gBX^.H8B^ values/before-underflow=aX7.K0e^ values/jax=k8b.aL1^
    float32 on avx2-amd: calls/contract=87Y shapes/broadcasting=w97 shapes/lengths=Ing shapes/ranks=cxt
    float64 on avx2-amd: shapes/promotion=Vgu
  betainc:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=jd3^.Lpx^.mzv^.vbP^ edges/table=oWh.5yw.ZKZ.Nsl values/binades=r+7^.iDs^.m5q^.joM^ values/everyday=roO.ckY.0Rh^.zUm^ values/large=tc0.uPG.pr1^.lKm^ values/lower-tail=eBj.v96.m/Q^.vPq^ values/near-one=6QW.7pL.1WT^.wTN^ values/outside=rVj.TQP.FCE^.H9u^ values/small=+Mj.e4A.KTH^.3Cl^ values/tiny-parameters=GZX^.J6h^.YFt^.o+C^
    float32 float64 on avx2-amd: gradients/forward-x-core=JSD.fYy gradients/forward-x-wide=XGH.OJo gradients/reverse-x-core=JSD.fYy gradients/reverse-x-wide=XGH.OJo values/huge-a=UzT^.h5I^ values/jax=quF.2nt values/jax-inside=y4/.3VC values/large-a=b8h^.1eL^ values/large-b=Lnc^.QrT^ values/ridge=hu2^.GZt^ values/skew-ridge=3o1^.Pok^
    float32 on avx2-amd: shapes/broadcasting=w0L shapes/lengths=k8m shapes/ranks=afV
    float64 on avx2-amd: shapes/promotion=09j
  betaln:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=sfn^.lci^.Zzr^.1WF^ edges/table=8UN^.8UN^.Q9i^.Q9i^ values/binades=jFH^.3eZ^.KC4^.15D^ values/everyday=iW4^.hSO.iHr^.1wG^ values/large=SIN^.qA2^.ZPd.D6S^ values/large-a=lyc^.CYN.6q3.LHz^ values/large-b=MXV^.S9a.Ckq.3ag^ values/near-poles=A/n^.y6q.67x^.t7R values/near-zeros=8gg.cHf.LQP.5k1 values/negative=NUc^.Pvp.X1Q^.nL7^ values/positive=EDU^.FKB^.1Py^.MKm^
    float32 float64 on avx2-amd: gradients/forward-a-core=rH5.LxR^ gradients/forward-a-wide=lYA^.fBr^ gradients/forward-b-core=rH5.LxR^ gradients/forward-b-wide=lYA^.fBr^ gradients/reverse-a-core=rH5^.LxR^ gradients/reverse-a-wide=lYA^.fBr^ gradients/reverse-b-core=rH5^.LxR^ gradients/reverse-b-wide=lYA^.fBr^ gradients/second-a-core=rH5^.LxR^ gradients/second-a-wide=lYA^.fBr^ gradients/second-b-core=rH5^.LxR^ gradients/second-b-wide=lYA^.fBr^ values/before-overflow=HJC^.zE9^ values/jax=zVz.vck
    float32 on avx2-amd: shapes/broadcasting=I0f shapes/lengths=HKK shapes/ranks=AX7
    float64 on avx2-amd: shapes/promotion=AHx
  categorical:
    float16 bfloat16 float32 float64 on avx2-amd: distribution/batch=01n.T+L.EkE.zP+ distribution/dirichlet=wMW.4Bv.Cek.jOd distribution/everyday=Jr1.EFM.5ES.scz distribution/extreme=uFi^.eeJ^.EpP.Jce distribution/one-per-row=+HY.LI5.7J2.NzL distribution/skewed=cK4.C7O.Ohm.RfB
    float16 bfloat16 float32 on avx2-amd: distribution/classes-1000=9Oc^.HYD^.xL/
    float16 bfloat16 on avx2-amd: distribution/classes-1000-one-per-row=qhp.mj9^ distribution/classes-50000=s2H^.PkN^ distribution/long-16-bit=4Cw.pl6
    float32 float64 on avx2-amd: distribution/long=Srg.Ej0
  cbrt:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv^.Mn0^.qX7 edges/table=YvS.YvS.YvS.YvS values/everyday=cyn.a1I.xZp./lb^ values/near-cubes=sYZ.N9w^.Xn4^.QuR^
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i^
    float32 float64 on avx2-amd: gradients/forward-x-core=xVt.4SR gradients/forward-x-wide=4ro.zqw gradients/reverse-x-core=xVt.4SR gradients/reverse-x-wide=4ro.zqw values/binades=Hap^.8BP^ values/dense=Rvo.9as^
    float32 on avx2-amd: shapes/lengths=LF0 shapes/ranks=Psc
  ceil:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=oyH.+zC.hkZ.HUW edges/table=24b.24b.24b.24b values/everyday=mvK.zjV.1Tx.irM values/iree=nkD.vUT.WjY.9Bh values/last-fractions=jie.U50.tWI.pHQ values/near-integers=/IC.Q5K.0xR.7kc
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=9dC.6Ix values/dense=oKn.wM9
    float32 on avx2-amd: shapes/lengths=CCT shapes/ranks=Qac
  conv2d:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=/zU./zU./zU.Er7 edges/one-nan=d0i.d0i.d0i.msN gradients/whole-w=71W.71W.FKJ.Qa7 gradients/whole-x=71W.71W.FKJ.Qa7 values/dense=buS.buS.UWW.g29 values/integers=ZSC.ZSC.Os3.iKt values/sparse=Q0y.Q0y.Er1.rsd
    float16 bfloat16 on avx2-amd: values/balanced=kXj.kXj
  cos:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=fbt.fbt.pra.pra values/everyday=aOy.hCG.lyb.XQU values/iree=Ujh.Ujh.uo2.uo2 values/large=x2I.Q9G.nK/.jQl values/near-zeros=vfp.rTq.DnI.tC6
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=Yqz.ezO gradients/forward-x-wide=lhv.EZ/ gradients/reverse-x-core=Yqz.ezO gradients/reverse-x-wide=lhv.EZ/ values/binades=gH2.DCu values/dense=Lxk.gRQ values/far-zeros=ZVL.+Zh values/hardest=Vhm./hY^
    float32 on avx2-amd: shapes/lengths=0BE shapes/ranks=quK
  cosh:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=rsy.rsy.GOP.GOP values/everyday=W8C.5NY.7MR^.2ZZ
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=rJU.KuI gradients/forward-x-wide=J7y.osU gradients/reverse-x-core=rJU.KuI gradients/reverse-x-wide=J7y.osU values/binades=P/s^.HKn^ values/dense=H4Q^.m3L^ values/large=e/H^.wta^ values/last-stretch=/Bz^.cnW^ values/overflow=jvQ^.tyQ^
    float32 on avx2-amd: shapes/lengths=Jmh shapes/ranks=BZ/
  cumprod:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=Cxn^.Cxn^.whL.5pI edges/one-nan=WiD^.WiD^.AtP.t6s edges/one-zero=Le1^.Le1^.qdA.wGa gradients/whole-x=5BJ.5BJ.2A9.CZm values/dense=xhx^.xhx^.iCm.K5e values/sparse=zaA^.zaA^.hRf.ICv
  cumsum:
    float16 bfloat16 float32 float64 on avx2-amd: edges/both-infs=lce.lce.Wdu.eEx edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=wbp^.wbp^.SXX.LDG edges/one-nan=kIN^.kIN^.ibT.fQi gradients/whole-x=21r^.21r^.AXY.NtE values/balanced=par^.par^.zMB.SCE values/dense=ipG^.ipG^.cFr.Zxp values/integers=BjO^.590^.Pbv.Clb values/sparse=xXh^.xXh^.r3c.KPO
  dawsn:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=zft.zft.dZM.dZM values/everyday=XmO.ouI.aK7.nRy
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=t+f.yMZ gradients/forward-x-wide=kpu^.G4B^ gradients/reverse-x-core=t+f.yMZ gradients/reverse-x-wide=kpu^.G4B^ values/binades=Z/w.nrd values/dense=jae.ORs values/underflow=6G0.7dg
    float32 on avx2-amd: shapes/lengths=9Li shapes/ranks=LCM
  digamma:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=P/d.h4e.kWw.0OF edges/table=C+f.C+f.owf.owf values/above-the-zero=XDB.Iep.87W^.Xvf^ values/below-the-zero=QG0.Zsn.rsg.xd1 values/everyday=BKq.3Wt.ewJ.v7C values/near-zero=+4w.Fjf.0R3.rEI
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R.KqD
    float32 float64 on avx2-amd: gradients/forward-x-core=Olm^.sVp^ gradients/forward-x-jax=8xt.yUB gradients/forward-x-wide=6im^.B0e^ gradients/reverse-x-core=Olm^.sVp^ gradients/reverse-x-jax=8xt.yUB gradients/reverse-x-wide=6im^.B0e^ gradients/second-x-core=Olm^.sVp^ gradients/second-x-wide=6im^.B0e^ values/binades=a5H.yLN values/dense=pbH.yaa values/jax=+Wn.uIW values/near-poles=zGg.kKc values/reflection=6nx.k1j
    float32 on avx2-amd: shapes/lengths=uWG shapes/ranks=jeJ
  divide:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=pxi.j0p.CDk.54s edges/table=kZ/.kZ/.OZA.Yhx values/binades=gsi.M9Q.N/v.GC3 values/everyday=zBw.Rpt.Gp4.9ll values/largest=suu.Wpy.1DK.SQE values/overflow=YhN.XvN.K7R.xhR values/subnormal=Ci9.EOX.rhn.0Ke values/underflow=KzL.IQV.xXI.Eaq
    float32 float64 on avx2-amd: gradients/forward-x-core=eST.mEQ gradients/forward-x-wide=C19.mcw gradients/forward-y-core=eST.mEQ gradients/forward-y-wide=C19^.mcw^ gradients/reverse-x-core=eST.mEQ gradients/reverse-x-wide=C19.mcw gradients/reverse-y-core=eST.mEQ gradients/reverse-y-wide=C19^.mcw^ values/dense=Kop.JlU
    float32 on avx2-amd: shapes/broadcasting=huW shapes/lengths=1eP shapes/ranks=v0i
    float64 on avx2-amd: shapes/promotion=UKX
  dot:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=mHI.mHI.mHI.dfn edges/one-inf=9Sd.9Sd.fXY.GKy edges/one-nan=nEh.nEh.Kc4.ccO gradients/whole-a=IWs.IWs.H0X.zOD gradients/whole-b=IWs.IWs.H0X.zOD values/balanced=cTC.cTC.70b.nLt values/dense=3C0.3C0.wKc.Mab values/integers=iaS.C1b.DDP.5t0 values/sparse=q2c.q2c.OPD.Ruz
  elu:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=c+m.c+m.0RZ.0RZ values/everyday=JQj.6HE.FtM.GzS values/small=SB+.4F1.hFE.d0K
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=xNg.Kir gradients/forward-x-wide=8mC^.7wj^ gradients/reverse-x-core=xNg.Kir gradients/reverse-x-wide=8mC^.7wj^ gradients/second-x-core=xNg.Kir gradients/second-x-wide=8mC^.7wj^ values/binades=5rE.iGj values/dense=ehz.5I0
    float32 on avx2-amd: shapes/lengths=b5A shapes/ranks=R7G
  entr:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=XF6.XF6.yxC.yxC values/everyday=RcG.6gV.ptz.N6c values/near-one=1Oq.bTa.RjS.GUn
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=28+.1Ie gradients/forward-x-wide=Yp0.Vl7 gradients/reverse-x-core=28+.1Ie gradients/reverse-x-wide=Yp0.Vl7 values/binades=XHJ.GC0 values/dense=GGD.hrU values/jax=R9W.ceY values/overflow=nw2.pnn
    float32 on avx2-amd: shapes/lengths=RWb shapes/ranks=7bq
  erf:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=4Se.uTb.REz.47D edges/table=KpQ.KpQ.u+S.u+S values/everyday=KZc.R+W.gz/.aCl
    float16 bfloat16 on avx2-amd: values/exhaustive=UNq.5y1
    float32 float64 on avx2-amd: gradients/forward-x-core=ohV.uUr gradients/forward-x-jax=Zlj.RJK gradients/forward-x-wide=eEp.aKU gradients/reverse-x-core=ohV.uUr gradients/reverse-x-jax=Zlj.RJK gradients/reverse-x-wide=eEp.aKU gradients/second-x-core=ohV.uUr gradients/second-x-wide=eEp^.aKU values/binades=/uK.g1W values/dense=n8p.La2 values/jax=ott.K6Z
    float32 on avx2-amd: shapes/lengths=IfU shapes/ranks=jSA
  erfc:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=4Se.uTb.REz.47D edges/table=mJH.mJH.Cop.Cop values/everyday=1mT.jNQ.SqX.kZm
    float16 bfloat16 on avx2-amd: values/exhaustive=UNq.5y1
    float32 float64 on avx2-amd: gradients/forward-x-core=NRB.VQO gradients/forward-x-jax=WFM.ZC+ gradients/forward-x-wide=GfO.S+y gradients/reverse-x-core=NRB.VQO gradients/reverse-x-jax=WFM.ZC+ gradients/reverse-x-wide=GfO.S+y values/binades=t2G^.8Jx^ values/dense=Wyd^.S/g^ values/jax=CMy.FQ4 values/tail=ksR^.HV7^ values/underflow=E29^.UTT^
    float32 on avx2-amd: shapes/lengths=D4h shapes/ranks=zvm
  erfcx:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=P/d.h4e.kWw.0OF edges/table=DTP.DTP.tTy.tTy values/everyday=bZg^.cUb^.9dg^.gPS
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R^.KqD^
    float32 float64 on avx2-amd: gradients/forward-x-core=rfd^.7D+ gradients/forward-x-wide=IVx^.bSw^ gradients/reverse-x-core=rfd^.7D+ gradients/reverse-x-wide=IVx^.bSw^ values/before-the-tail=Snp.hPi values/binades=KHA^.L03 values/dense=Cds^.Ykk^ values/overflow=Fvo.8i2 values/tail=HC1.A42 values/underflow=g6m.xPT
    float32 on avx2-amd: shapes/lengths=7jv shapes/ranks=T3j
  erfinv:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=VKg.QBI.4lc.gY7 values/everyday=oQF.ILs.h7S.agp^ values/near-the-ends=aWk.JUy.Tqo^.F9x^ values/tails=NOH.RbY.BjL^.FHM^
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=6xG.kyM gradients/forward-x-jax=U3C.i5n gradients/forward-x-wide=S7t.Ecp gradients/reverse-x-core=6xG.kyM gradients/reverse-x-jax=U3C.i5n gradients/reverse-x-wide=S7t.Ecp values/binades=lBZ.d03 values/dense=4AE.81k^ values/jax=BlT.LkQ
    float32 on avx2-amd: shapes/lengths=/gK shapes/ranks=u8G
  exp:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.rae.NqR edges/table=OEQ.OEQ.0FO.0FO values/everyday=4xW.OV5.h3E.Qge
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=rke.nuY gradients/forward-x-wide=GDi.Fec gradients/reverse-x-core=rke.nuY gradients/reverse-x-wide=GDi.Fec gradients/second-x-core=rke.nuY gradients/second-x-wide=GDi.Fec values/binades=fkd.HfJ values/dense=FW8.AIE values/large=fAu^.M/5 values/last-stretch=eZr^.L9y values/overflow=Q82^.nGt
    float32 on avx2-amd: shapes/lengths=7Z1 shapes/ranks=46w
  exp1:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq^.Twv^.REz^.47D^ edges/table=Tf8^.Tf8^.Omd^.Omd^ values/everyday=trb^.Qw7^.hUh.Gsj
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i^
    float32 float64 on avx2-amd: gradients/forward-x-core=9Dr.nWu gradients/forward-x-wide=l88.joJ gradients/reverse-x-core=9Dr.nWu gradients/reverse-x-wide=l88.joJ values/binades=jX9^.i9d^ values/dense=XKP!gA0K.TyI^ values/underflow=6D2.Z6h
    float32 on avx2-amd: gradients/forward-x-jax=psk gradients/reverse-x-jax=psk shapes/lengths=A2q shapes/ranks=NHe values/jax=gM6
  exp2:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.rae.NqR edges/table=OEQ.OEQ.0FO.0FO values/everyday=G4Z^.yUv^.Ndj^.HGL^
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i^
    float32 float64 on avx2-amd: gradients/forward-x-core=LZ3.Sr2 gradients/forward-x-wide=2ui.7vk gradients/reverse-x-core=LZ3.Sr2 gradients/reverse-x-wide=2ui.7vk values/binades=EQd^.cyu^ values/dense=6tc^.BWb^ values/integers=vvh^.8iJ^ values/large=6Tv^.u/y^ values/range-ends=L+C^.iYH^
    float32 on avx2-amd: shapes/lengths=WKf shapes/ranks=PL5
  expi:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=P/d^.h4e^.kWw^.0OF^ edges/table=ZzW^.lVU^.mT2^.r62^ values/around-the-zero=rIH^./LL.MwH.Y0T values/everyday=lRY^.lbQ^.DUD.vjl values/near-the-zero=m3v^.fjQ.jkP.Xg0
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R^.KqD^
    float32 float64 on avx2-amd: gradients/forward-x-core=wb+.Uv0 gradients/forward-x-wide=HTL^.Lhf^ gradients/reverse-x-core=wb+.Uv0 gradients/reverse-x-wide=HTL^.Lhf^ values/binades=7yf^.j2F^ values/dense=IiG^.pwm^ values/negative=G+O!AAvngAgy.iBu values/overflow=D41^.yEN^ values/small=RCJ.hN4 values/underflow=NxW.hKj
    float32 on avx2-amd: gradients/forward-x-jax=QtO gradients/reverse-x-jax=QtO shapes/lengths=yVL shapes/ranks=APT values/jax=spX
  expit:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=FKZ.FKZ.mFI.mFI values/everyday=pe4.06J^.ijV.BFD
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i^
    float32 float64 on avx2-amd: gradients/forward-x-core=aFa.aSk gradients/forward-x-jax=+Rd.1TA gradients/forward-x-wide=Grw^.S+a^ gradients/reverse-x-core=aFa.aSk gradients/reverse-x-jax=+Rd.1TA gradients/reverse-x-wide=Grw^.S+a^ gradients/second-x-core=aFa.aSk gradients/second-x-wide=Grw^.S+a^ values/binades=zFw./OX values/dense=gbf.cRj values/jax=5mz.iPt values/large=BTh.NfC values/last-stretch=4gG.+Eo
    float32 on avx2-amd: shapes/lengths=atT shapes/ranks=zXv
  expm1:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.rae.NqR edges/table=+XE.+XE.M6K.M6K values/everyday=HmD.YEP.jO9^.ywK values/small=yd/.5gR.FQF^.oHM
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=SYw.SWp gradients/forward-x-wide=Ys7^.NCe^ gradients/reverse-x-core=SYw.SWp gradients/reverse-x-wide=Ys7^.NCe^ gradients/second-x-core=SYw.SWp gradients/second-x-wide=Ys7^.NCe^ values/binades=fJr^.ewr^ values/dense=i9X^.m0a^ values/large=elp^.IWi values/last-stretch=FR4^.hlD values/overflow=3tV^.gJn
    float32 on avx2-amd: shapes/lengths=3Ga shapes/ranks=vq1
  expn:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=3AY^.9FT^.rUX^.liC^ edges/table=Abq^.Abq^.PDn^.PDn^ values/binades=zQO^.k5z^.nXe^.YBc^ values/everyday=5Jl^.bL7^.ERb^.qpG^ values/medium-n=LwX^.2UH^.QFj.t5/ values/negative=U1e.0Nt.CWz.1p6
    float32 float64 on avx2-amd: gradients/forward-x-core=CpC^.qVX^ gradients/forward-x-wide=DpA^.Y87^ gradients/reverse-x-core=CpC^.qVX^ gradients/reverse-x-wide=DpA.Y87^ values/dense=g4/!gAnwADCAB0gAxcAd4AMRAH+^.0jz^ values/large-n=FcB.UE0 values/underflow=mUM.jQy
    float32 on avx2-amd: gradients/forward-x-jax=P6K gradients/reverse-x-jax=P6K shapes/lengths=jYO shapes/ranks=2M6 values/jax=tEd
  factorial:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=NXi.4e2.xuM.SbF values/everyday=L1K^.I8w.110.sW9 values/integers=G17^.XSC^.FuK^.ypJ^
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i
    float32 float64 on avx2-amd: gradients/forward-n-core=rlw.Qna gradients/forward-n-jax=73N.g9h gradients/forward-n-wide=M3D.nNk gradients/reverse-n-core=rlw.Qna gradients/reverse-n-jax=73N.g9h gradients/reverse-n-wide=M3D.nNk values/before-overflow=b4U.tVH^ values/below-powers-of-two=grN.a+U values/binades=wR2.8+t values/dense=idR.bOb values/jax=nVE.F0r
    float32 on avx2-amd: shapes/lengths=Z90 shapes/ranks=7iU
  fft:
    float32 float64 on avx2-amd: edges/empty=DBa.4Z1 edges/one-nan=TZU.edA values/dense=2dK.k3Q values/sparse=OZK.NCX
  floor:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=oyH.+zC.hkZ.HUW edges/table=lPe.lPe.lPe.lPe values/everyday=OwB.QXl.D1o.bEM values/last-fractions=ZzO.7Wi.i4m.CvQ values/near-integers=RaP.cXy.QoL.zSQ
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=Mpn./Cy values/dense=Lsg.9nh
    float32 on avx2-amd: shapes/lengths=WFi shapes/ranks=3ga
  fmod:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=aD1.QG+.7P5.54s edges/table=7nW.7nW.7nW.7nW values/binades=FPS.vhZ.aJo.ejM values/everyday=uYU.PLp.W/C.Cd/ values/integers=0/M.izd.IZz.c7o values/large-quotient=6rV.8qB.cXk.m4f values/near-multiples=qw/.mRm.08J.y2W values/small-quotient=NM5.lsW.EHP.XY+
    float32 float64 on avx2-amd: gradients/forward-x-core=rfq.84Z gradients/forward-x-wide=NbN.7fH gradients/forward-y-core=rfq.84Z gradients/forward-y-wide=NbN^.7fH^ gradients/reverse-x-core=rfq.84Z gradients/reverse-x-wide=NbN.7fH gradients/reverse-y-core=rfq.84Z gradients/reverse-y-wide=NbN^.7fH^
    float32 on avx2-amd: shapes/broadcasting=oX9 shapes/lengths=+sK shapes/ranks=Qtn
    float64 on avx2-amd: shapes/promotion=0XH
  fresnel:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq^.Twv^.REz^.47D^ edges/table=EaX^.EaX^.piT^.piT^ values/everyday=uk9.5iw.M5n.5+M
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i^
    float32 float64 on avx2-amd: gradients/forward-x-core=iU8.wW+ gradients/forward-x-jax=xdn.aQD gradients/forward-x-wide=a+1.cgW gradients/reverse-x-core=iU8.wW+ gradients/reverse-x-jax=xdn.aQD gradients/reverse-x-wide=a+1.cgW values/binades=+8D~149.jZZ~1 values/dense=+13.r3V values/fading=9Le~499.qgq~8 values/jax=U25.Esm
    float32 on avx2-amd: shapes/lengths=EUj shapes/ranks=ppI
  gamma:
    float16 bfloat16 float32 float64 on avx2-amd: edges/core=2Cd.8ql.76I.aCQ edges/specials=4Se.uTb^.REz^.47D^ values/everyday=Yo7^.16A^.CWC^.F+R^ values/integers=pll.p6E^.2u8^.1FF^ values/near-poles=7MJ^.WzV^.GXm^.p84^
    float16 bfloat16 on avx2-amd: values/exhaustive=UNq^.5y1^
    float32 float64 on avx2-amd: gradients/forward-x-core=kdZ.dw3 gradients/forward-x-jax=NUB.1rw gradients/forward-x-wide=4x2.Y/Z gradients/reverse-x-core=kdZ.dw3 gradients/reverse-x-jax=NUB.1rw gradients/reverse-x-wide=4x2.Y/Z values/before-overflow=3rk^.Isz^ values/binades=V/H^.Koo^ values/dense=4DL^.ieY^ values/jax=pml.OEg values/jax-signs=/md.gRT values/near-zero=2y8^.7uB^ values/negative-tail=lh/^.5j8^
    float32 on avx2-amd: shapes/lengths=XkM shapes/ranks=Q5R
  gammainc:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=sfn^.lci!AkQJUC/Alwp^.Zzr!AkQJUC/Alwp^.1WF^ edges/table=tUd.Jym.sAY.9rz values/binades=/dw.YoB^.uAP^.JU8^ values/everyday=TQi.5/T.SWv^.V2D^ values/large=lbP.ANL.5N8.NbD values/large-x-small-a=umL.W1N.9iO.h7g values/medium=Mjg.pBr.j3e.P8y values/ridge=F97.mCX!ADgIB^.acS!ADfMtgP4^./JI^ values/small=8zf.aME.0z8.rTG values/tiny-a=bei.NDd^.d23^.tqS^
    float32 float64 on avx2-amd: gradients/forward-a-core=ciE.+16 gradients/forward-a-jax=Fka.2zV gradients/forward-a-large=NFs.OmK gradients/forward-a-medium=kvF.KDV gradients/forward-a-wide=GX4^.juD^ gradients/forward-x-core=ciE.+16 gradients/forward-x-jax=Fka.2zV gradients/forward-x-wide=GX4^.juD^ gradients/reverse-a-core=ciE.+16 gradients/reverse-a-jax=Fka.2zV gradients/reverse-a-large=NFs.OmK gradients/reverse-a-medium=kvF.KDV gradients/reverse-a-wide=GX4^.juD^ gradients/reverse-x-core=ciE.+16 gradients/reverse-x-jax=Fka.2zV gradients/reverse-x-wide=GX4^.juD^ values/huge-ridge=4SI!gB.8uN^ values/jax=dMm.tFO
    float32 on avx2-amd: shapes/broadcasting=ubR shapes/lengths=+An shapes/ranks=GWN
    float64 on avx2-amd: shapes/promotion=1kH
  gammaincc:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=sfn^.lci^.Zzr^.1WF^ edges/table=N2D.Fwh.0tX.H51 values/binades=5Oc^.r/T^.LWO^.HtZ^ values/everyday=2en.Fvg.FcP^.8Jm^ values/large=bvs.Pw+.RqZ.lqL values/large-x-small-a=DC6.Hii.fIv.OOI values/medium=g4L.G9b.cx6.lvA values/ridge=EKk.mTX^.qi0!ADg8NAN8^.Raz^ values/small=5Fp.Ly4.VN2.blv values/tiny-a=uee^.LtQ^.PgU^.RR8^
    float32 float64 on avx2-amd: gradients/forward-a-core=UYE^.61X gradients/forward-a-jax=4Qw.zRk gradients/forward-a-wide=TFL^.eB0^ gradients/forward-x-core=UYE^.61X gradients/forward-x-jax=4Qw.zRk gradients/forward-x-wide=TFL^.eB0^ gradients/reverse-a-core=UYE^.61X gradients/reverse-a-jax=4Qw.zRk gradients/reverse-a-wide=TFL^.eB0^ gradients/reverse-x-core=UYE^.61X gradients/reverse-x-jax=4Qw.zRk gradients/reverse-x-wide=TFL^.eB0^ values/huge-ridge=bKO!CIA/^.jxQ^ values/jax=CEZ.jk1
    float32 on avx2-amd: shapes/broadcasting=WKw shapes/lengths=ci/ shapes/ranks=9Lr
    float64 on avx2-amd: shapes/promotion=+ZA
  gammaln:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq^.Twv^.REz^.47D edges/table=rUI^.rUI^.8xN^.hQP values/everyday=bFZ^.XV1^.TX3^.TpG^ values/near-poles=FGX.Deb.CsC.5Ma values/near-zeros=ti1^.usq^.1GW^.gKk^
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i^
    float32 float64 on avx2-amd: gradients/forward-x-core=AQ0.RYn gradients/forward-x-wide=/HH.NQA gradients/reverse-x-core=AQ0.RYn gradients/reverse-x-wide=/HH.NQA gradients/second-x-core=AQ0^.RYn^ gradients/second-x-wide=/HH^.NQA^ values/before-overflow=eJ1.gkt values/binades=b80^.+P2^ values/dense=Xxd^.Zbs^ values/jax=2Vj.Im0 values/last-fractions=508.X6N
    float32 on avx2-amd: shapes/lengths=Osu shapes/ranks=ubd
  gammasgn:
    float16 bfloat16 float32 float64 on avx2-amd: edges/core=roG.FdL.pYZ.7tw edges/specials=oyH.+zC.hkZ.HUW values/everyday=4vr.XBw.eKE.Ozv values/near-poles=pA6.A56.CYh.JZr
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: gradients/forward-x-core=h9M.9B+ gradients/forward-x-jax=0+h.vjj gradients/forward-x-wide=Kon.h8l gradients/reverse-x-core=h9M.9B+ gradients/reverse-x-jax=0+h.vjj gradients/reverse-x-wide=Kon.h8l values/binades=o+Y.9us values/dense=EHk.qw4 values/jax=kDz.pti values/jax-signs=IBn.oyN values/last-fractions=0zd.7fg
    float32 on avx2-amd: shapes/lengths=iut shapes/ranks=QSH
  gelu:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=P/d^.h4e^.kWw^.0OF^ edges/table=uqZ^.uqZ^.GnT^.GnT^ values/everyday=skN.2mG.vsF.Cws
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R^.KqD
    float32 float64 on avx2-amd: gradients/forward-x-core=Wrf.RGO gradients/forward-x-wide=TKj.wKv gradients/reverse-x-core=Wrf.RGO gradients/reverse-x-wide=TKj.wKv gradients/second-x-core=Wrf.RGO gradients/second-x-wide=TKj^.wKv^ values/binades=edy.IXb values/dense=vwc^.JZZ^ values/largest=BD6.DkV values/left-tail=ZvB^.6qZ^
    float32 on avx2-amd: shapes/lengths=6Wt shapes/ranks=4SO
  gelu_tanh:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=P/d^.h4e^.kWw^.0OF^ edges/table=uqZ^.uqZ^.GnT^.GnT^ values/everyday=MTT^.F4Q^.q4M^.p4K^
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R^.KqD^
    float32 float64 on avx2-amd: gradients/forward-x-core=zq/^.RXz^ gradients/forward-x-wide=8aZ^.VQ0^ gradients/reverse-x-core=zq/^.RXz gradients/reverse-x-wide=8aZ^.VQ0^ gradients/second-x-core=zq/^.RXz gradients/second-x-wide=8aZ^.VQ0^ values/binades=o1Q^.sWx^ values/dense=Lce^.1LE^ values/largest=JiC.B+7 values/left-tail=jjQ^.hGS^
    float32 on avx2-amd: shapes/lengths=+ai shapes/ranks=CkE
  hyp1f1:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=jd3~3331^.Lpx~3331^.mzv~3331^.vbP~3331^ edges/table=oOC~8.oOC~8.cRs~8.cRs~8 values/binades=iwr~907^.3tY~895^.oVD~882^.Nfx~894 values/everyday=ZRr^./xs^.3me./TT values/huge-x=mlm^.Eyl^.IXR^.dAE^ values/large-parameters=xka~256^.ICB~256^.FKx~256^.GT1~256^ values/negative-parameters=XXP~1797^.zbJ~1786^.cMk~1782.9Gg~1784 values/polynomials=DjX~1001.b7I~998.3Jt~1003.H0P~999 values/small=FlL^.45p^.75n.fM4 values/tiny=M+4~885^.dxs~880.BdQ~887.adU~895
    float32 float64 on avx2-amd: gradients/forward-a-core=l8/.ytv gradients/forward-a-jax=hyK.7np gradients/forward-a-wide=Doa~1650^.FvJ~1727^ gradients/forward-b-core=l8/.ytv gradients/forward-b-jax=hyK.7np gradients/forward-b-wide=Doa~1645^.FvJ~1721^ gradients/forward-x-core=l8/.ytv gradients/forward-x-jax=hyK.7np gradients/forward-x-wide=Doa~1656^.FvJ~1738^ gradients/reverse-a-core=l8/.ytv gradients/reverse-a-jax=hyK.7np gradients/reverse-a-wide=Doa~1650^.FvJ~1727^ gradients/reverse-b-core=l8/.ytv gradients/reverse-b-jax=hyK.7np gradients/reverse-b-wide=Doa~1645^.FvJ~1721^ gradients/reverse-x-core=l8/.ytv gradients/reverse-x-jax=hyK.7np gradients/reverse-x-wide=Doa~1656^.FvJ~1738^ values/jax=0/I.u7D values/large-x=DWE^.xrE^
    float32 on avx2-amd: shapes/broadcasting=XfP shapes/lengths=R4Y shapes/ranks=fUk
    float64 on avx2-amd: shapes/promotion=xwO
  hypot:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=3AY.9FT.rvg.pY1 edges/table=YoZ.YoZ.f2Q.f2Q values/any-scale=oyh.JJ4.804.IHe values/binades=DzI.J3R.eAi.qsI values/everyday=Tsu.ca6.g9Z.jTn values/lopsided=s8w.mWm.nPq.CvE values/overflow=ULa.wt8.H9E.kuS values/subnormal=x+C.coR.V/7.z7I
    float32 float64 on avx2-amd: gradients/forward-x-core=0EM.uBC gradients/forward-x-wide=krg^.c+i^ gradients/forward-y-core=0EM.uBC gradients/forward-y-wide=krg^.c+i^ gradients/reverse-x-core=0EM.uBC gradients/reverse-x-wide=krg^.c+i^ gradients/reverse-y-core=0EM.uBC gradients/reverse-y-wide=krg^.c+i^ values/dense=gVV.PrU
    float32 on avx2-amd: shapes/broadcasting=Lc9 shapes/lengths=xl/ shapes/ranks=phJ
    float64 on avx2-amd: shapes/promotion=sbx
  i0:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq^.Twv^.REz^.47D^ edges/table=+Qu^.+Qu^.6uo^.6uo^ values/everyday=oHt.JoL.Jg6.vMK
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i^
    float32 float64 on avx2-amd: gradients/forward-x-core=bc+.QHR gradients/forward-x-jax=EXj.SAL gradients/forward-x-wide=Oca^.K1q^ gradients/reverse-x-core=bc+.QHR gradients/reverse-x-jax=EXj.SAL gradients/reverse-x-wide=Oca^.K1q^ values/binades=kk8^.I9q values/dense=JvJ^.3uv^ values/jax=lne.+Ut values/overflow=/x4^.Vta^
    float32 on avx2-amd: shapes/lengths=UAv shapes/ranks=ys1
  i0e:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=kxR.kxR.bpz.bpz values/everyday=zo9.VXk.XYV.DHm
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=a0X.l1V gradients/forward-x-jax=bOI.ebR gradients/forward-x-wide=HkB^.lzU^ gradients/reverse-x-core=a0X.l1V gradients/reverse-x-jax=bOI.ebR gradients/reverse-x-wide=HkB^.lzU^ gradients/second-x-core=a0X.l1V gradients/second-x-wide=HkB.lzU values/binades=QfK.A78 values/dense=mPA.ZIY values/jax=zk7.eGJ values/top-binades=V7N.tyb
    float32 on avx2-amd: shapes/lengths=uVM shapes/ranks=G+Z
  i1:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq^.Twv^.REz^.47D^ edges/table=qy1^.qy1^.HKx^.HKx^ values/everyday=Sct.cBG.zFT.k/7
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i^
    float32 float64 on avx2-amd: gradients/forward-x-core=8cL.WvM gradients/forward-x-jax=+ws.P7O gradients/forward-x-wide=tbS^.R6U^ gradients/reverse-x-core=8cL.WvM gradients/reverse-x-jax=+ws.P7O gradients/reverse-x-wide=tbS^.R6U^ values/binades=WR7^.ab6 values/dense=iZ3^.byE^ values/jax=XJv.UFY values/overflow=BSA^.ymd^
    float32 on avx2-amd: shapes/lengths=mpn shapes/ranks=ZRa
  i1e:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=zft.zft.dZM.dZM values/everyday=Opy.Mvr.ZZk.116
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=nDr.MJ/ gradients/forward-x-jax=vWK.7QP gradients/forward-x-wide=Ej4^.vtC^ gradients/reverse-x-core=nDr.MJ/ gradients/reverse-x-jax=vWK.7QP gradients/reverse-x-wide=Ej4^.vtC^ values/binades=BkA.Acw values/dense=EQ6.6QP values/jax=sCJ.2/1 values/top-binades=eHM.TxC
    float32 on avx2-amd: shapes/lengths=cSg shapes/ranks=Ue2
  ifft:
    float32 float64 on avx2-amd: edges/empty=DBa.4Z1 edges/one-nan=TZU.edA values/dense=2dK.k3Q values/sparse=OZK.NCX
  kl_div:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=3AY^.9FT^.rUX^.liC^ edges/table=m+Z^.w00^.mtQ^.qmW^ values/binades=0fJ^.t/l^.JMY^.YEM^ values/close=ZKP^.lis^.shK^.L4e^ values/everyday=ISj^.J3n^.E3j^.wN8^ values/extreme-ratios=tb5^.Foz^.HtD^.VHi^ values/zero-x=6aN.ASN.kg8.iNF
    float32 float64 on avx2-amd: gradients/forward-x-core=NE5.vKE gradients/forward-x-jax=5+G.gCJ gradients/forward-x-wide=lbq.SFS gradients/forward-y-core=NE5.vKE gradients/forward-y-jax=5+G.gCJ gradients/forward-y-wide=lbq.SFS gradients/reverse-x-core=NE5.vKE gradients/reverse-x-jax=5+G.gCJ gradients/reverse-x-wide=lbq.SFS gradients/reverse-y-core=NE5.vKE gradients/reverse-y-jax=5+G.gCJ gradients/reverse-y-wide=lbq^.SFS^ values/dense=0EK^.g03^ values/jax=nQU.cui values/overflow=rpv^.76Z^
    float32 on avx2-amd: shapes/broadcasting=bVe shapes/lengths=2xa shapes/ranks=jtG
    float64 on avx2-amd: shapes/promotion=8Xx
  log:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.rae.NqR edges/table=bGe.bGe.zV4.zV4 values/everyday=pP3.Uz8.mZ0.KHv values/iree=cbg.CWw.Mm/.B1m values/near-one=zxt.JMZ.335.FiO
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=sx9.WQM gradients/forward-x-wide=UAZ.Kxf gradients/reverse-x-core=sx9.WQM gradients/reverse-x-wide=UAZ.Kxf gradients/second-x-core=sx9.WQM gradients/second-x-wide=UAZ.Kxf values/binades=jKl.9BW values/dense=1dv.Nr+ values/positive=mbA.Mo/
    float32 on avx2-amd: shapes/lengths=U4U shapes/ranks=gqd
  log10:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.rae.NqR edges/table=bGe.bGe.zV4.zV4 values/everyday=YQ7.o83.hU7.3Dl values/near-one=iwk.xj5.vpp.4w+
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=t7J.mdh gradients/forward-x-wide=h8F.78g gradients/reverse-x-core=t7J.mdh gradients/reverse-x-wide=h8F.78g values/binades=a9f.ctA values/dense=OXY.PFk values/positive=exX.E8b
    float32 on avx2-amd: shapes/lengths=9Bl shapes/ranks=uxW
  log1p:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.Mn0.qX7 edges/table=LAt.LAt.LAt.LAt values/everyday=DhV.d7b.dIJ^.efw^ values/near-the-pole=QV9./Tc.zds.cQg
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=Fp5.B+d gradients/forward-x-wide=8Xs.5AT gradients/reverse-x-core=Fp5.B+d gradients/reverse-x-wide=8Xs.5AT gradients/second-x-core=Fp5.B+d gradients/second-x-wide=8Xs.5AT values/above-one=/F7.DKj values/below-a-third=IQ0.nOv^ values/below-one=CO0.Msp values/binades=wq9.BVC values/dense=S5X^.uPW^ values/small=hMZ.kCd values/tiny=oYg.JuR values/very-small=VmF.HWk
    float32 on avx2-amd: shapes/lengths=RQY shapes/ranks=qqr
  log2:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.rae.NqR edges/table=bGe.bGe.zV4.zV4 values/everyday=06D.8Ek.5r9.iIW values/near-one=ryN.8n7.IZ8.eVZ
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=OZn.uEm gradients/forward-x-wide=NgI.kmo gradients/reverse-x-core=OZn.uEm gradients/reverse-x-wide=NgI.kmo values/binades=WSV.D8K values/dense=Jf7.Alw values/positive=QZO.1qL
    float32 on avx2-amd: shapes/lengths=TQz shapes/ranks=vNz
  log_expit:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=qBP.qBP.qaL.qaL values/everyday=XO4.Jgq.dXu.8vU
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=pVp.yFi gradients/forward-x-wide=KQr.qCU gradients/reverse-x-core=pVp.yFi gradients/reverse-x-wide=KQr.qCU gradients/second-x-core=pVp.yFi gradients/second-x-wide=KQr^.qCU^ values/binades=oP6.1UR values/dense=3O8.+y1 values/large=1Zz.tK1 values/last-stretch=mET.vvW
    float32 on avx2-amd: shapes/lengths=e77 shapes/ranks=LTp
  log_ndtr:
    float32 float64 on avx2-amd: edges/specials=kWw^.0OF edges/table=k+S.k+S gradients/forward-x-core=wtY.ySG gradients/forward-x-jax=SXs.e0N gradients/forward-x-wide=9fL^.I50^ gradients/reverse-x-core=wtY.ySG gradients/reverse-x-jax=SXs.e0N gradients/reverse-x-wide=9fL^.I50^ gradients/second-x-core=wtY.ySG gradients/second-x-wide=9fL^.I50^ values/before-the-tail=Fuo^.4uY^ values/binades=B79^.Vid~4^ values/dense=SY0.nc/~372 values/everyday=DVD^.uCP^ values/jax=CVH.BZS values/left-tail=WvT.iwe~1283 values/overflow=0X7^.eTp^ values/tail=cH8^.9yW^ values/underflow=558.FPT
    float32 on avx2-amd: shapes/lengths=b4s shapes/ranks=FTt
  log_softmax:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=kIN.kIN.ibT.fQi edges/specials=90e.23H.h2o.HPa edges/table=V1k@1.V1k@1.PnM@1.PnM@1 gradients/whole-x=44Z.44Z.Juk.fIc values/binades=TWN^.Gjo^.wd8^.XjP^ values/dominant=dK5^.aYR^.haR^.1sM^ values/everyday=IIC.8Ti./Tj.cTL values/high=bCI.oL9.C87.42z values/long=3i8.DOW.4dN.rlg values/low=djL.Akx.DRr.MyV values/masked=odG.Jc2.n7Z.0U6 values/mostly-masked=/lG./lG.ImY.E9p values/peak=ZkB.ZkB.khH.i8u values/rising=2zd.2zd.RKU.Nry values/rows=aIZ.aIZ.Uti.hQ2 values/single=sU4.x4c.ISf.5xG values/wide=Xiy.MxP.XMf.CP9
    float32 float64 on avx2-amd: gradients/forward-x-core=ot3.zNP gradients/forward-x-jax=Ha0.3GM gradients/forward-x-wide=u/W^.15+^ gradients/reverse-x-core=ot3.zNP gradients/reverse-x-jax=Ha0.3GM gradients/reverse-x-wide=u/W^.15+^ gradients/second-x-core=ot3.zNP gradients/second-x-wide=u/W^.15+ values/far=vT3.Zid values/huge-offset=aN3.AY3 values/jax=QXS.fqL values/short=GME.txE
    float32 on avx2-amd: shapes/lengths=L/4 shapes/ranks=Qdi
  logaddexp:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=sfn.lci.Zzr.1WF edges/table=KPV.KPV.2B9.2B9 values/binades=sy8.3qv.HIw.Nte values/close=D1I.JKy.C6e.BiC values/equal=NwY.TjR.fZ9.X5p values/everyday=lFo.dxK.ys8.qZG values/near-the-zero=AW9.1ON.eDN.cps values/subnormal=GBm.Rt8.rQj.HGZ values/tail=Cx4.owi.OQK.B28
    float32 float64 on avx2-amd: gradients/forward-x-core=8P4.sAb gradients/forward-x-wide=Kb+.H1f gradients/forward-y-core=8P4.sAb gradients/forward-y-wide=Kb+.H1f gradients/reverse-x-core=8P4.sAb gradients/reverse-x-wide=Kb+.H1f gradients/reverse-y-core=8P4.sAb gradients/reverse-y-wide=Kb+.H1f gradients/second-x-core=8P4.sAb gradients/second-x-wide=Kb+^.H1f^ gradients/second-y-core=8P4.sAb gradients/second-y-wide=Kb+^.H1f^ values/dense=dLA.+eH
    float32 on avx2-amd: shapes/broadcasting=ANO shapes/lengths=Gdo shapes/ranks=yv1
    float64 on avx2-amd: shapes/promotion=sM4
  logcumsumexp:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=kIN.kIN.ibT.fQi gradients/whole-x=21r.21r.AXY.NtE values/mostly-masked=kta.kta.H31.f11 values/peak=E5L.E5L.1er./hk values/rising=2zd.2zd.RKU.Nry values/rows=e//.e//.C94.lnQ
    float32 float64 on avx2-amd: values/far=vT3.Zid values/steep=DKS.xAS
  logit:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=Myy.Myy.gSm.gSm values/everyday=iNr^.GN+^.wgY^.hQZ^ values/near-a-half=iSd^.q3r^.3Oz^.vhj^ values/near-one=MOK.NnN.YV8.2qx
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i^
    float32 float64 on avx2-amd: gradients/forward-x-core=SAR.VuN gradients/forward-x-jax=Oy9.GYo gradients/forward-x-wide=yFl./lv gradients/reverse-x-core=SAR.VuN gradients/reverse-x-jax=Oy9.GYo gradients/reverse-x-wide=yFl./lv gradients/second-x-core=SAR.VuN gradients/second-x-wide=yFl./lv values/binades=6GC^.FE7 values/dense=v93^.BIV^ values/jax=2u8.xcr
    float32 on avx2-amd: shapes/lengths=5yd shapes/ranks=K+z
  logsumexp:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=kIN.kIN.ibT.fQi edges/specials=90e.23H.h2o.HPa edges/table=Z5O.Z5O.tgk.tgk gradients/whole-x=44Z.44Z.Juk.fIc values/binades=AQe^.SAb^.qOw^.dJv values/dominant=sqr^.G+I^.Ga/^.K34^ values/everyday=QtX.+ON.Wcm.Mmf values/high=u+C.oL9.ZaI.aST values/long=DT0.QBT.7T4.JaE values/low=LBX.Akx.QPF.jDu values/masked=z53.ytt.vSY.j7K values/mostly-masked=/lG./lG.ImY.E9p values/near-zero=w3d^.4jx.y8j.u3N values/pairs=9DM.jdN.JgA.9KX values/peak=ZkB.ZkB.khH.i8u values/rising=2zd.2zd.RKU.Nry values/rows=aIZ.aIZ.Uti.hQ2 values/single=cAh.SmP.17t.G+A values/wide=9th.5oZ.q69.BpZ
    float32 float64 on avx2-amd: gradients/forward-x-core=DeF.dS+ gradients/forward-x-wide=YOp./03 gradients/reverse-x-core=DeF.dS+ gradients/reverse-x-wide=YOp./03 gradients/second-x-core=DeF.dS+ gradients/second-x-wide=YOp^./03^ values/far=vT3.Zid values/huge-offset=uyu.hvg values/short=c0t.S7Z
    float32 on avx2-amd: shapes/lengths=Jdr shapes/ranks=oqk
  matmul:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=nb6.nb6.nb6.cDV edges/one-inf=SMp.SMp.Z6T.pUG edges/one-nan=L/m.L/m.NPT.wnJ gradients/whole-a=d0l.d0l.jMB.+Sm gradients/whole-b=d0l.d0l.jMB.+Sm values/batched=MFB.MFB.YIK.3du values/dense=QDt.QDt.9pc.rbC values/integers=KtN.KtN.Wox.Fgh values/sparse=JGx.JGx.SbY.yee
    float16 bfloat16 on avx2-amd: values/balanced=t/k.t/k
  max:
    float16 bfloat16 float32 float64 on avx2-amd: edges/all-infinite=HDQ.HDQ.h09.8b/ edges/empty=66t.66t.66t.BiC edges/infinities=UF/.UF/.XMs.vdQ edges/one-nan=kIN.kIN.ibT^.fQi^ gradients/whole-x=21r.21r.AXY.NtE values/dense=IaS.IaS.UGl.zC9 values/peak=DW/.DW/.Il9.4OQ
  maximum:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=aD1.QG+.7P5.54s edges/table=gat.gat.gat.gat values/binades=e/i.3gL.eCZ.vCy values/everyday=QJ7.gqW.cjK.e0Y values/neighbours=T9M.6VZ./Ww./ch values/subnormal=TUh.BlX.ncW.m9p
    float32 float64 on avx2-amd: gradients/forward-x-core=plw.y2m gradients/forward-x-wide=Tl6.rex gradients/forward-y-core=plw.y2m gradients/forward-y-wide=Tl6.rex gradients/reverse-x-core=plw.y2m gradients/reverse-x-wide=Tl6.rex gradients/reverse-y-core=plw.y2m gradients/reverse-y-wide=Tl6.rex values/dense=ewo.shT
    float32 on avx2-amd: shapes/broadcasting=4Ap shapes/lengths=sEo shapes/ranks=Tyj
    float64 on avx2-amd: shapes/promotion=04P
  mean:
    float16 bfloat16 float32 float64 on avx2-amd: edges/both-infs=lce.lce.Wdu.eEx edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=wbp.wbp.SXX.LDG edges/one-nan=kIN.kIN.ibT.fQi gradients/whole-x=21r.21r.AXY.NtE values/balanced=par.par.zMB.SCE values/dense=ipG.ipG.cFr.Zxp values/integers=590.590.Pbv.Clb values/sparse=xXh.xXh.r3c.KPO
    float32 on avx2-amd: values/millions=Uol
  min:
    float16 bfloat16 float32 float64 on avx2-amd: edges/all-infinite=SP/.SP/.Dzj.pXQ edges/empty=66t.66t.66t.BiC edges/infinities=Mxb.Mxb.e3L.3p0 edges/one-nan=kIN^.kIN^.ibT^.fQi^ gradients/whole-x=21r.21r.AXY.NtE values/dense=4yr.4yr.2mH.DqE values/peak=FUP.FUP.BdT.+Mg
  minimum:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=aD1.QG+.7P5.54s edges/table=gat.gat.gat.gat values/binades=YAq.eeF.B2G.FvL values/everyday=eoz.WPv.1I0.1ho values/neighbours=pky.omy.LL2.VlF values/subnormal=b68.VfN.EI+.XEW
    float32 float64 on avx2-amd: gradients/forward-x-core=isf.IQQ gradients/forward-x-wide=oba.QEj gradients/forward-y-core=isf.IQQ gradients/forward-y-wide=oba.QEj gradients/reverse-x-core=isf.IQQ gradients/reverse-x-wide=oba.QEj gradients/reverse-y-core=isf.IQQ gradients/reverse-y-wide=oba.QEj values/dense=br8.Bzz
    float32 on avx2-amd: shapes/broadcasting=A56 shapes/lengths=GHR shapes/ranks=MLK
    float64 on avx2-amd: shapes/promotion=EAc
  mish:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=5Ux^.XjT^.zl6^.g6L^ edges/table=C64^.C64^.0VD^.0VD^ values/everyday=Fyj.XYn.9Om.DCO
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i^
    float32 float64 on avx2-amd: gradients/forward-x-core=m0W.3mf gradients/forward-x-wide=2cP^.Vfy^ gradients/reverse-x-core=m0W.3mf gradients/reverse-x-wide=2cP^.Vfy^ gradients/second-x-core=m0W^.3mf gradients/second-x-wide=2cP^.Vfy^ values/binades=AtY^.qBC values/dense=zFl^.gpH^ values/large=ml/^.T13^ values/largest=ijV.Ier values/last-stretch=rPd^.RsX^
    float32 on avx2-amd: shapes/lengths=PfH shapes/ranks=JCf
  mod:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=aD1.QG+.7P5.54s edges/table=tf6.tf6.tf6.tf6 values/binades=bY/.4ds^.3bT^.DxN^ values/everyday=xoR.15l.Ctx.iDH values/integers=nyq.GEC.OaD.M0Z values/iree=2yC.54r.8yy.zkw values/large-quotient=zkB.dvc.+jj.+3K values/near-multiples=+hX.KWB.ir5.CjH values/small-quotient=3DM.4/S.RwU.lzA
    float32 float64 on avx2-amd: gradients/forward-x-core=zGe.T3X gradients/forward-x-wide=sm/.Rrx gradients/forward-y-core=zGe.T3X gradients/forward-y-wide=sm/^.Rrx^ gradients/reverse-x-core=zGe.T3X gradients/reverse-x-wide=sm/.Rrx gradients/reverse-y-core=zGe.T3X gradients/reverse-y-wide=sm/^.Rrx^
    float32 on avx2-amd: shapes/broadcasting=9nT shapes/lengths=wkX shapes/ranks=2oR
    float64 on avx2-amd: shapes/promotion=xUV
  ndtr:
    float32 float64 on avx2-amd: edges/specials=kWw.0OF edges/table=ZWD.ZWD gradients/forward-x-core=dAo.8Bw gradients/forward-x-jax=DE5.kZy gradients/forward-x-wide=yjn.9xG gradients/reverse-x-core=dAo.8Bw gradients/reverse-x-jax=DE5.kZy gradients/reverse-x-wide=yjn.9xG gradients/second-x-core=dAo.8Bw gradients/second-x-wide=yjn.9xG^ values/before-the-tail=epX.Woi values/binades=U2q.A0l values/dense=RnT.WfC values/everyday=Zxj.BK6 values/jax=nLe.v1p values/tail=Zk1.KYK values/underflow=Hu9.pzd
    float32 on avx2-amd: shapes/lengths=ceB shapes/ranks=L4z
  ndtri:
    float32 float64 on avx2-amd: edges/core=4L/.4L/ edges/specials=REz.47D edges/table=O72.O72 gradients/forward-p-core=dmS.wn+ gradients/forward-p-jax=uAu.ezF gradients/forward-p-wide=cik.tue gradients/reverse-p-core=dmS.wn+ gradients/reverse-p-jax=uAu.ezF gradients/reverse-p-wide=cik.tue values/binades=lcY.sYf values/dense=Ss8.Jjm values/everyday=WkP.blJ values/jax=TH3.VBI values/near-the-end=Fol.XqZ values/near-the-median=/3S.Tsx values/upper-tail=bFG.UQd
    float32 on avx2-amd: shapes/lengths=d2J shapes/ranks=LvZ
  norm:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=xwa.xwa.1WH.Ko1 edges/one-nan=kIN.kIN.ibT.fQi edges/zeros=bgt.bgt.ZPo.g4C gradients/whole-x=I+3.I+3.HjM.zmY values/dense=z+G.z+G.ao9.Imp values/huge=TtE^.iXi^.uQQ^.+F6^ values/sparse=xXh.xXh.r3c.KPO values/tiny=9Sx^.JYq^.IAr^.RJT^
  poch:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=sfn^.lci^.Zzr^.1WF^ edges/table=IYz^.pgB^.Q9/^.fn/^ values/binades=z1r^.1af^.30i^.Niq^ values/everyday=Bx/^.VTv^.VXf^.uj0^ values/far-negative=2Zu^.NK/^.NAW^.JlP^ values/large-x=ij/^.4Vi^.7Km^.oDr^ values/near-zeros=kfp^.KdA^.4+H^.Ahb^ values/negative=gxQ^.0FG^.iV5^.WA5^ values/small=pW7^.vJZ.qwJ^.bFE^ values/whole-both=QUX^.VCL^.gvh^.O4x^ values/whole-m=U+B^.x44^.Q1B^.Zww^
    float32 float64 on avx2-amd: gradients/forward-m-core=DoM^.F4f gradients/forward-m-jax=kkM.Ila gradients/forward-m-wide=44/^.Sb/^ gradients/forward-x-core=DoM^.F4f gradients/forward-x-jax=kkM.Ila gradients/forward-x-wide=44/^.Sb/^ gradients/reverse-m-core=DoM^.F4f gradients/reverse-m-jax=kkM.Ila gradients/reverse-m-wide=44/^.Sb/^ gradients/reverse-x-core=DoM^.F4f gradients/reverse-x-jax=kkM.Ila gradients/reverse-x-wide=44/^.Sb/^ values/jax=KOL.z9d values/large-m=lZS^.+Le^
    float32 on avx2-amd: shapes/broadcasting=5K7 shapes/lengths=2bJ shapes/ranks=U39
    float64 on avx2-amd: shapes/promotion=riE
  polygamma:
    float16 bfloat16 float32 float64 on avx2-amd: edges/core=VFo.Ukm.QsS.lRL edges/specials=sfn^.lci^.Zzr^.1WF^ edges/table=Qbp^.Qbp^.asC^.asC^ values/binades=Kfq.h1X^.1+q^.74D^ values/digamma=HDN.l8X.Orh.vZI values/everyday=g7s.PJB.Y9e.34H values/high-n=XXY^.TQ/^.3Bk^.72x values/huge-negative=c2k^.eq+^.38y^.7nf^ values/medium-n=07G.6Pr.2N8.agX values/near-poles=NN+^.3cd^.D/T^.Q4M^ values/negative=A3J^.MMk^.9ac^.LRE^ values/small-n=8w7.z24.zNN.pZG values/tiny-negative=q2J.V2Z.hzU.Lse
    float32 float64 on avx2-amd: gradients/forward-x-core=KqS.EpM gradients/forward-x-jax=gGa.8Z6 gradients/forward-x-wide=GHi^.za0^ gradients/reverse-x-core=KqS.EpM gradients/reverse-x-jax=gGa.8Z6 gradients/reverse-x-wide=GHi^.za0^ values/jax=pY2.mSP values/paddle=R0C.R0C values/paddle-integers=vDz.2jO values/paddle-normal=8Aj.5u6
    float32 on avx2-amd: shapes/lengths=jl9 shapes/ranks=4rK
  power:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Kjs.Amn^.rUX^.liC^ edges/table=IoU.IoU.XCH.XCH values/any-base=HzS.3G1^./v3^.IKH^ values/binades=UX/.asl^.Q7O^.siv^ values/everyday=jg+.aaX.dG+.Yhj values/halves=xXU.dWD^.ZKi^.f0X^ values/integer-powers=lLY.vDk.9C7.rUA values/large-results=Rwo.w17.GNf.ria values/parity=//9.VCa.HbR.wt/ values/subnormal=Gfw.i8V.r0I.8pw
    float32 float64 on avx2-amd: gradients/forward-x-core=PZI.2nn gradients/forward-x-wide=ZrQ^.DeJ gradients/forward-y-core=PZI.2nn gradients/forward-y-wide=ZrQ^.DeJ gradients/reverse-x-core=PZI.2nn gradients/reverse-x-wide=ZrQ^.DeJ gradients/reverse-y-core=PZI.2nn gradients/reverse-y-wide=ZrQ^.DeJ values/dense=Dwl.vur values/near-one=LDP.uct
    float32 on avx2-amd: shapes/broadcasting=QiX shapes/lengths=Lw1 shapes/ranks=0/B
    float64 on avx2-amd: shapes/promotion=6TY
  prod:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=Cxn.Cxn.whL.5pI edges/one-nan=WiD.WiD.AtP.t6s edges/one-zero=Le1.Le1.qdA.wGa gradients/whole-x=sOn.sOn.ql2.NhP values/dense=xhx.xhx.iCm.K5e values/sparse=zaA.zaA.hRf.ICv
  random_exponential:
    float16 bfloat16 float32 float64 on avx2-amd: distribution/everyday=UoC^.EZ2^.eN4.6t2 distribution/extreme=so8^.pMi^.G1B.gi+
    float32 on avx2-amd: distribution/one-per-row=baK
  random_gamma:
    float16 bfloat16 float32 float64 on avx2-amd: distribution/everyday=UTk.+E7^.eDb.mxR distribution/extreme=4B5.dRW^.Xcy.e9g
    float32 on avx2-amd: distribution/one-per-row=Jsl
  random_gamma_grad:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=3AY.9FT^.rUX^.liC^ edges/table=7YF.HIw.aia.OuS values/binades=I5f^.Vyt^.vv7^.g8b^ values/everyday=efj.ASr^.+Wa.OrT values/lower-tail=SsQ^.Mq1.i9u^.6Q6^ values/medium=X+l.AAZ.rB0.Ix4 values/small=SQ/.JFl.JrY./9k values/tiny-a=V6t.dr8^.ptj^.RU/^ values/upper-tail=5UB.S6E.JR/.7zE^
    float32 float64 on avx2-amd: values/ridge=jHu^.Eyr^
    float32 on avx2-amd: shapes/lengths=DwV shapes/ranks=Hlj
  random_normal:
    float16 bfloat16 float32 float64 on avx2-amd: distribution/everyday=62v^.L3L^.gSt.MZr distribution/extreme=10U^.Qf6^.COF.75F
    float32 on avx2-amd: distribution/one-per-row=qzO
  random_poisson:
    float16 bfloat16 float32 float64 on avx2-amd: distribution/everyday=JDM.mcF.jcH.slH distribution/extreme=opb.CI9.p8G.Jxk
    float32 float64 on avx2-amd: distribution/huge=PNG^.SH5^
    float32 on avx2-amd: distribution/int32=+jy distribution/one-per-row=VEF
  random_uniform:
    float16 bfloat16 float32 float64 on avx2-amd: distribution/everyday=wTM.3PM.7m/.0EK distribution/extreme=bsj.4k2.SjO.YL1
    float32 on avx2-amd: distribution/one-per-row=GKZ
  reciprocal:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=bAQ.NBV.+2l.HUW edges/table=6EJ.6EJ.KL4.G8H values/everyday=MwI.IIs.rWC.ln4
    float16 bfloat16 on avx2-amd: values/exhaustive=IY0.lnr
    float32 float64 on avx2-amd: gradients/forward-x-core=UuA.F/G gradients/forward-x-wide=76y.qYK gradients/reverse-x-core=UuA.F/G gradients/reverse-x-wide=76y.qYK values/binades=3wm.S4D values/dense=HPG.g5o values/overflow=gs2.YmV values/underflow=acd.Vf7
    float32 on avx2-amd: shapes/lengths=8OW shapes/ranks=qZw
  rel_entr:
    float16 bfloat16 float32 float64 on avx2-amd: edges/core=DAF.DAF.XNC.XNC edges/specials=3AY^.9FT^.rUX^.liC^ edges/table=+Su^.Hyl^.QwJ^.VkA^ values/binades=Eyi^.0jg^.8T2^.PAD^ values/close=eOM^.4PA^.hyI^.7Hw^ values/everyday=mCO^.qE/^.AV3.Y+5 values/extreme-ratios=Wez^.zdW^.+Md^.g5B^ values/zero-x=oDl.Tal.JNL.ogs
    float32 float64 on avx2-amd: gradients/forward-x-core=syF.rVy gradients/forward-x-jax=quv.Lfk gradients/forward-x-wide=zmf.H6r gradients/forward-y-core=syF.rVy gradients/forward-y-jax=quv.Lfk gradients/forward-y-wide=zmf.H6r gradients/reverse-x-core=syF.rVy gradients/reverse-x-jax=quv.Lfk gradients/reverse-x-wide=zmf.H6r gradients/reverse-y-core=syF.rVy gradients/reverse-y-jax=quv.Lfk gradients/reverse-y-wide=zmf^.H6r^ values/dense=vsn.E74^ values/jax=Ku9.AGn values/overflow=CGt^.tIJ^
    float32 on avx2-amd: shapes/broadcasting=+t3 shapes/lengths=oN4 shapes/ranks=0Y8
    float64 on avx2-amd: shapes/promotion=6KU
  rfft:
    float32 float64 on avx2-amd: edges/empty=DBa.4Z1 edges/one-nan=TZU.edA values/dense=2dK.k3Q values/sparse=OZK.NCX
  rint:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=oyH.+zC.hkZ.HUW edges/table=Hag.Hag.Hag.Hag values/everyday=FdR.bc2.6Ue.5ED values/last-fractions=/pG.J3B.Yfb.K8p values/near-a-half=1Vv.k0K.s5U.Y2D values/near-integers=kok.0zR.jtQ.6My values/near-ties=pNJ.8bz.79a.Yqb
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=FFt.0Ix values/dense=4pe.qXx
    float32 on avx2-amd: shapes/lengths=M6b shapes/ranks=RUy
  rsqrt:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=bAQ.NBV.Mn0.qX7 edges/table=KnT.KnT.Ek9.Ek9 values/everyday=5gS.8k9.RDX.cvV values/near-squares=1RP.IjW.pMF.nlk
    float16 bfloat16 on avx2-amd: values/exhaustive=IY0.lnr
    float32 float64 on avx2-amd: gradients/forward-x-core=Ln9.l2y gradients/forward-x-wide=7ER.nUu gradients/reverse-x-core=Ln9.l2y gradients/reverse-x-wide=7ER.nUu values/binades=CFk.nWs values/dense=luw.J0Z
    float32 on avx2-amd: shapes/lengths=R3v shapes/ranks=7Rs
  selu:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=YOp.YOp.N7B.N7B values/everyday=MkM^.8g2^.Igk.v2+ values/small=HwE^.T8/^.0zh.K/G
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i^
    float32 float64 on avx2-amd: gradients/forward-x-core=WLb.kxu gradients/forward-x-wide=VnY^.z2w^ gradients/reverse-x-core=WLb.kxu gradients/reverse-x-wide=VnY^.z2w^ gradients/second-x-core=WLb.kxu gradients/second-x-wide=VnY^.z2w^ values/binades=3ip.1Qd values/dense=QWI.eWY values/overflow=oU8.s1p
    float32 on avx2-amd: shapes/lengths=W/E shapes/ranks=KG6
  sign:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=oyH.+zC.hkZ.HUW edges/table=GpZ.GpZ.GpZ.GpZ values/everyday=uzE.TMC.z6k.L12
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=yxy.Sv7 values/dense=u2i.VaU
    float32 on avx2-amd: shapes/lengths=kaf shapes/ranks=yUV
  silu:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=5Ux^.XjT^.zl6^.g6L^ edges/table=C64^.C64^.0VD^.0VD^ values/everyday=z9A^./As^.Dmq.SHP
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i^
    float32 float64 on avx2-amd: gradients/forward-x-core=OIE.hEd gradients/forward-x-wide=jYn^.LLE^ gradients/reverse-x-core=OIE.hEd gradients/reverse-x-wide=jYn^.LLE^ gradients/second-x-core=OIE.hEd gradients/second-x-wide=jYn^.LLE^ values/binades=Ykl^.yx8 values/dense=4eG^.jG/^ values/large=/px^.Pz5^ values/largest=2do.O6e values/last-stretch=7if^.ac8^
    float32 on avx2-amd: shapes/lengths=g/K shapes/ranks=sa7
  sin:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=znn.znn.FXQ.FXQ values/everyday=/nq.8wv.EDD.aLh values/large=UlV.slx.MYG.nFw values/near-zeros=yIP.PaT.E8I.AAL
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=FZJ.EOZ gradients/forward-x-wide=TsU.SOQ gradients/reverse-x-core=FZJ.EOZ gradients/reverse-x-wide=TsU.SOQ values/binades=DY8.QOY values/dense=tss.lyw values/far-zeros=Flh.QOv values/hardest=Vhm./hY
    float32 on avx2-amd: shapes/lengths=WIf shapes/ranks=C3S
  sinc:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq^.Twv^.REz^.47D^ edges/table=DZ/^.DZ/^.bbS^.bbS^ values/everyday=Cmy^.NER^.CAX.NzU values/near-zeros=r02^.AdY^.GmC^.yjX^ values/side-lobes=GqA.8VC.rhk.8Oq
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i^
    float32 float64 on avx2-amd: gradients/forward-x-core=Hou^.Uzf gradients/forward-x-wide=wZP^.AKU^ gradients/reverse-x-core=Hou^.Uzf gradients/reverse-x-wide=wZP^.AKU^ values/binades=uZc^.zz6^ values/dense=Zsi^.IKi^
    float32 on avx2-amd: shapes/lengths=x3P shapes/ranks=nVT
  sinh:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=qy1.qy1.ejh.ejh values/everyday=lQQ.5ar.Qde^.hz/
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=Scf.DQH gradients/forward-x-wide=ixB.hDg gradients/reverse-x-core=Scf.DQH gradients/reverse-x-wide=ixB.hDg values/binades=zOH^.QNi^ values/dense=0sn^.PvJ^ values/large=3Ii^.bE5^ values/last-stretch=x9f^.Kq8^ values/overflow=jpX^.Fbk^
    float32 on avx2-amd: shapes/lengths=u2T shapes/ranks=4Zs
  softmax:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=kIN.kIN.ibT.fQi edges/specials=90e.23H.h2o.HPa edges/table=bXW@1.bXW@1.QZH@1.QZH@1 gradients/whole-x=44Z.44Z.Juk.fIc values/binades=+cl.XWN.Ya2.ACS values/dominant=OP/.iu4.eU7.5ZN values/everyday=iCK^.Dnc^.xBm.4Mh values/high=rFr.oL9.C8b.zF4 values/long=zMj^.zZf^.xB5.A60 values/low=c4/.Akx.SSB.5LK values/masked=6QE^.0b0^.VTE.ibg values/mostly-masked=/lG./lG.ImY.E9p values/peak=ZkB.ZkB.khH.i8u values/rising=2zd.2zd.RKU.Nry values/rows=aIZ.aIZ.Uti.hQ2 values/single=Y1o.Qpb.LPR.Pj3 values/wide=PuJ^./8h^.0rp.26O
    float32 float64 on avx2-amd: gradients/forward-x-core=nm2.izB gradients/forward-x-jax=2Sm.Jpl gradients/forward-x-wide=EV/^.qNg^ gradients/reverse-x-core=nm2.izB gradients/reverse-x-jax=2Sm.Jpl gradients/reverse-x-wide=EV/^.qNg^ values/far=vT3.Zid values/huge-offset=100.LMe values/jax=eNk.HC3 values/short=9zY.V1j
    float32 on avx2-amd: shapes/lengths=GNh shapes/ranks=DCG
  softplus:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=5Ux.XjT.zl6.g6L edges/table=scx.scx.25X.25X values/everyday=aUC.yRl.HR6.Rh1
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=4SV.jqt gradients/forward-x-wide=QQ8.ytz gradients/reverse-x-core=4SV.jqt gradients/reverse-x-wide=QQ8.ytz gradients/second-x-core=4SV.jqt gradients/second-x-wide=QQ8^.ytz^ values/binades=gjj.Lmu values/dense=3GZ.mlh values/large=lhX.zYG values/largest=U6r.txY values/last-stretch=rru.VD6 values/nearly-linear=wRh.VGY
    float32 on avx2-amd: shapes/lengths=kpx shapes/ranks=YJt
  softsign:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq^.Twv^.REz^.47D^ edges/table=VPG^.VPG^.iZc^.iZc^ values/everyday=hde.2dE.KSZ.o7p
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=zU3.loS gradients/forward-x-wide=MKF^.dwY^ gradients/reverse-x-core=zU3.loS gradients/reverse-x-wide=MKF^.dwY^ gradients/second-x-core=zU3.loS gradients/second-x-wide=MKF.dwY values/binades=Zuy.j6u values/dense=aFE.sLq values/largest=ygH.4q9
    float32 on avx2-amd: shapes/lengths=/eK shapes/ranks=BA9
  spence:
    float32 float64 on avx2-amd: edges/specials=REz^.47D^ edges/table=obN^.obN^ gradients/forward-x-core=omm.pw9 gradients/forward-x-wide=gRS^.tOl^ gradients/reverse-x-core=omm^.pw9^ gradients/reverse-x-wide=gRS^.tOl^ values/binades=j6l^.IIq^ values/dense=cNf.lTn^ values/everyday=ytx.ML/ values/near-the-zero=Hxt.Ldd
    float32 on avx2-amd: shapes/lengths=AcI shapes/ranks=DwJ
  sqrt:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=p/J.NCu.rae.HUW edges/table=LR0.LR0.UCV.uet values/everyday=Cch.8AO.i9w.37r values/near-squares=w1g.aTt.VzD.GHU
    float16 bfloat16 on avx2-amd: values/exhaustive=cRv.md0
    float32 float64 on avx2-amd: gradients/forward-x-core=FSG.4iI gradients/forward-x-wide=Rdp.9MZ gradients/reverse-x-core=FSG.4iI gradients/reverse-x-wide=Rdp.9MZ values/binades=X9j.Ggy values/dense=VqD.MfD
    float32 on avx2-amd: shapes/lengths=3rt shapes/ranks=lzw
  std:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=kIN.kIN.ibT.fQi gradients/whole-x=21r.21r.nrW.NtE values/dense=UST.UST.X79.vK8 values/offset=6pj.6pj.07E.rte values/outlier=adA.adA./PB.hFv
    float16 on avx2-amd: values/large=TtE^
  sum:
    float16 bfloat16 float32 float64 on avx2-amd: edges/both-infs=lce.lce.Wdu.eEx edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=wbp.wbp.SXX.LDG edges/one-nan=kIN.kIN.ibT.fQi gradients/whole-x=21r.21r.AXY.NtE values/balanced=par.par.zMB.SCE values/dense=ipG.ipG.cFr.Zxp values/integers=BjO.590.Pbv.Clb values/sparse=xXh.xXh.r3c.KPO
    float32 on avx2-amd: values/millions=Uol
  tan:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=0Rd.Qs6.W5q.wJl edges/table=VLQ.VLQ.MfZ.MfZ values/everyday=f8k.ekS.A0V.UTe values/large=MbF.nu5.kMX.DHg values/near-zeros=UAb./kh.Wwn.S7b
    float16 bfloat16 on avx2-amd: values/exhaustive=zNG.JBd
    float32 float64 on avx2-amd: gradients/forward-x-core=E8b.T4y gradients/forward-x-wide=4Kr.W8f gradients/reverse-x-core=E8b.T4y gradients/reverse-x-wide=4Kr.W8f values/binades=sSF.c92 values/dense=faF.iCS values/far-zeros=3Ro.N5x values/hardest=l5d.P5j^
    float32 on avx2-amd: shapes/lengths=Xme shapes/ranks=jTY
  tanh:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.W5q.wJl edges/table=3P0.3P0.xVS.xVS values/everyday=Qw4.7YL.FVa.xw1
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=lyp.411 gradients/forward-x-wide=j+g^.3cY^ gradients/reverse-x-core=lyp.411 gradients/reverse-x-wide=j+g^.3cY^ gradients/second-x-core=lyp.411 gradients/second-x-wide=j+g^.3cY^ values/binades=f5E.H0/ values/dense=jzt.Pis^ values/saturating=9DO.hfl^
    float32 on avx2-amd: shapes/lengths=ueQ shapes/ranks=7b1
  trunc:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=oyH.+zC.hkZ.HUW edges/table=WF2.WF2.WF2.WF2 values/everyday=l6A.8dV.F3w.6Y2 values/last-fractions=oDo./UM.fEY.gFk values/near-integers=SW/.FpX.Vnl.Lr8
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=M04.jud values/dense=6vC.tqp
    float32 on avx2-amd: shapes/lengths=p2v shapes/ranks=0US
  var:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=kIN.kIN.ibT.fQi gradients/whole-x=21r.21r.AXY.NtE values/dense=UST.UST.X79.vK8 values/offset=6pj.6pj.07E.rte values/outlier=adA.adA./PB.hFv
    float16 on avx2-amd: values/large=nRE
  xlog1py:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=3AY.9FT.rUX.liC edges/table=Xm0.Xm0.WO0.WO0 values/binades=YX9.ANN.1pX.X+o values/everyday=U7o.1Mx.or5.YBD^ values/near-the-pole=z8N.aJ3.Nb/.bT+ values/small-y=02X.FIP.jF4.Llv values/zero-x=DRI.cLE.kTd.6tL
    float32 float64 on avx2-amd: gradients/forward-x-core=0Uh.+VN gradients/forward-x-jax=1c2.9o3 gradients/forward-x-wide=pm4.jeM gradients/forward-y-core=0Uh.+VN gradients/forward-y-jax=1c2.9o3 gradients/forward-y-wide=pm4.jeM gradients/reverse-x-core=0Uh.+VN gradients/reverse-x-jax=1c2.9o3 gradients/reverse-x-wide=pm4.jeM gradients/reverse-y-core=0Uh.+VN gradients/reverse-y-jax=1c2.9o3 gradients/reverse-y-wide=pm4^.jeM gradients/second-x-core=0Uh.+VN gradients/second-x-wide=pm4.jeM gradients/second-y-core=0Uh.+VN gradients/second-y-wide=pm4^.jeM^ values/dense=Zkv.4C6^ values/jax=URu.god values/overflow=X78.wmi
    float32 on avx2-amd: shapes/broadcasting=czz shapes/lengths=8vk shapes/ranks=d3W
    float64 on avx2-amd: shapes/promotion=PbZ
  xlogy:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=3AY.9FT.rUX.liC edges/table=M5D.M5D.czS.czS values/binades=9P0.ZEZ.Ovf.jE4 values/everyday=zVN./ic.v2+.eic values/near-one=cMw.BOQ.5Dt.aPR values/positive=Sgm.SYt.6dT.dXl values/zero-x=1so.09f./6g.cUE
    float32 float64 on avx2-amd: gradients/forward-x-core=yXQ.69R gradients/forward-x-jax=7T/.c+C gradients/forward-x-wide=U9Q.HFr gradients/forward-y-core=yXQ.69R gradients/forward-y-jax=7T/.c+C gradients/forward-y-wide=U9Q.HFr gradients/reverse-x-core=yXQ.69R gradients/reverse-x-jax=7T/.c+C gradients/reverse-x-wide=U9Q.HFr gradients/reverse-y-core=yXQ.69R gradients/reverse-y-jax=7T/.c+C gradients/reverse-y-wide=U9Q^.HFr gradients/second-x-core=yXQ.69R gradients/second-x-wide=U9Q.HFr gradients/second-y-core=yXQ.69R gradients/second-y-wide=U9Q^.HFr^ values/dense=y19.BGR values/jax=T/+.Ne9 values/overflow=HpY.Rdh
    float32 on avx2-amd: shapes/broadcasting=3Xj shapes/lengths=cwH shapes/ranks=5lM
    float64 on avx2-amd: shapes/promotion=jwc
  zeta:
    float16 bfloat16 float32 float64 on avx2-amd: edges/core=/gZ.Jbe.bjH.OHV edges/specials=sfn^.lci^.Zzr^.1WF^ edges/table=r98^.r98^.ct8^.ct8^ values/binades=jfx^.SN+^.F+B^.MzW^ values/everyday=iDh.hv9.hSD.QXe values/large=brZ.KFi.r/b.TTe values/large-q=5hC.00J^.i3w^.9aO^ values/large-s-small-q=lKK.6tA./bF.0lt values/medium=UVK.CNa.Ryj.mfq values/near-the-pole=lzz.53W.yOl.OXg values/negative-q=1jX^.C5j^.GZr^.6v0^ values/small=C+w.4DP.AH4.U9n
    float32 float64 on avx2-amd: gradients/forward-q-core=mGA.Mdw gradients/forward-q-jax=Vvw.oDC gradients/forward-q-wide=0hr^.zyU^ gradients/forward-s-core=mGA^.Mdw gradients/forward-s-jax=Vvw.oDC gradients/forward-s-wide=0hr^.zyU^ gradients/reverse-q-core=mGA.Mdw gradients/reverse-q-jax=Vvw.oDC gradients/reverse-q-wide=0hr^.zyU^ gradients/reverse-s-core=mGA.Mdw gradients/reverse-s-jax=Vvw.oDC gradients/reverse-s-wide=0hr^.zyU^ values/jax=SIg.3ld
    float32 on avx2-amd: shapes/broadcasting=UST shapes/lengths=7AD shapes/ranks=na4
    float64 on avx2-amd: shapes/promotion=Q0O
