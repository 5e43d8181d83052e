# Known faults, written by `conformance baseline`. Add a `note:` or a `link:` beside `seen:`; updates keep them.
# Each cell gives its failing points of all points, its largest error in ULP, an input that fails, and where they lie.
# `judged` lists every cell that was seen, with a digest of its points and limits for each dtype.
format: 2
backend: iree-vmvx
device: cpu
parent: iree  # a cell that is marked ^ under `judged` also has the faults that are recorded there
ops:
  arctan2:
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [1.401298464324817e-45, 1.401298464324817e-45], where: AQUsE8R}
        float32/values/binades: {failing: 29/4096, ulp: inf, at: [5.944124515567047e-39, -2.9569401454057625e-39], where: ADl9wEAEAECcD3Ol}
  beta:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 364/2048, ulp: 684000, at: [0.0034811131190508604, -80522.3671875], where: AMl8vTp26wIsa3DsdExFRUHktzI0XB2X8l/G2sRCEf1aV3Gb2sfpS1DEchsZJBtBQgWIlaIxOV3VXSzVwuhfUfTCkTCbBCicGcfx8HDcvFwUkBmhCAtITAlQLegIyCET, bits: 470}
        float32/values/everyday: {failing: 199/8192, ulp: 56.5, at: [0.06225895509123802, 6.50018835067749], where: AJ5wBCcACbtP, bits: 6}
        float32/values/large-a: {failing: 11/2048, ulp: 22.6, at: [949015.5, 0.003985281102359295]}
        float32/values/large-b: {failing: 6/2048, ulp: 25.5, at: [0.022749755531549454, 1032448.375]}
        float32/values/negative: {failing: 35/2048, ulp: 1.32e+06, at: [21.34412956237793, -20.67514419555664], where: AvQKcCxAxQKcCvUC1sCZAtwBCkCkwLSAWkClwFh, bits: 82}
        float32/values/positive: {failing: 478/2048, ulp: 667000, at: [0.06061036139726639, 1.0138331798505478e+38], where: A5xtzwTxERGIn6XdlO6JN63fLo7aSKqdctEc1T3Jtwq1rDkk0ddRPGQJ/JEzwI3CEsHlkH8CLSCcH3NwIyUQtcCTwjyQJ0C38sCvXUCYiQKvVvApSICdNUQgJKSWg3BlSoNo, bits: 274}
        float32/values/small: {failing: 202/2048, ulp: 48.1, at: [0.4964764416217804, 0.00012334808707237244], where: AKpAM9ALJAEbQCVQ, bits: 7}
        float64/values/binades: {failing: 864/2048, ulp: 2.57e+14, at: [-20479934290626.66, 6.23611525282345e-221], where: APGap4goiWanHQ5qPeeJXYjqgwa74hEj2WIRQ0eScxImaIaqg446NkR+EA2+SRNtPSm5q5FClLpa6MVKV0yPRZgkOiSuNRZI8LOSZCrmRor6mCptC0VC0LqprCyQqNjamRCNLw0SXWeo4cg/RiFoheZMHArmurRQa5UuRj8HGNk5ZsH5koio0, bits: 2793}
        float64/values/everyday: {failing: 3992/8192, ulp: 1.07e+10, at: [8.063765146477895, 1.961426418033527], where: CUDMD8DtUcC4D4DoBFAsASQJAEKDEDyD0BBA0AQoMQEGDMBHgnAQINQUQMQKwP4NwEIDIBGAqAQ4LwEOC8BJgjARgKgEQC4BEgtA8g+AQ4LwEADYBAA2A9A8AQANgEOC8ZAQQJwEaCnAQYMWwEGC64uCGH5akgggAgF, bits: 76943}
        float64/values/large: {failing: 794/2048, ulp: 7.99e+08, at: [10.434484538094287, 18.097197638257192], where: g7BGDkEgNsEoOgRg7BED0EANAUgzUE4OwRA6BGDgEoLFwWgsBkk7bKnV1w, bits: 6312}
        float64/values/large-a: {failing: 128/2048, ulp: 2.51e+07, at: [52.26429707132623, 7.103804759661674], where: qkeBPD1S3cySJdGVXr, bits: 880}
        float64/values/large-b: {failing: 127/2048, ulp: 2.31e+07, at: [9.563372829026198, 58.800134007131774], where: sC2gLaAtnArMC0cCsQCyQCyQCywLTAtEAtDQKBgK4gCqIAqmAriAKogCqwLRQLBg, bits: 911}
        float64/values/negative: {failing: 916/2048, ulp: 6.54e+14, at: [-19.58968578259099, 20.25534978839847], where: AvQKxwKimAnyCQJQTAkqEQJYSB+HgbgmB4CEHQIweAiB6CAE0sITBkEYOg4BBDYEILgRhYFIUBTOBWgV5, bits: 19925}
        float64/values/positive: {failing: 1275/2048, ulp: 8.59e+09, at: [1.2061626035324519e+306, 1.5856795372516335e-06], where: N0pdL0lyJVzdN0iUrJRY3hGFJY20IkkhqpIWhi5YlDImGIpC2Nl4Rir4Tmq04SpHSmuPpHpEtC1QUkkuEEEU2Ijpppq+eXnVaWihia7luO7iuVi5JU0991tSaojPXWEe0T7xMXC0nMJkklS9MHRY/iaSBmLhOTwZqPpEnsG7kqf5ohpQYCoVVwaiUaLl0gbCYhisHQyP5sGme9BHtwZD+IkuYmg, bits: 3435}
        float64/values/small: {failing: 186/2048, ulp: 43.1, at: [0.0001184259797732668, 0.00013218346112278548], where: JAaUOxsDJCEA6cAo0A0U, bits: 11}
  betainc:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 3/256, ulp: 11.5, at: [0.0037384033203125, 0.00069427490234375, 3.6734198463196485e-40], where: AR8Ct, bits: 3}
        float32/edges/specials: {failing: 4/6859, ulp: 104, at: [1.1754943508222875e-38, 1.1754943508222875e-38, 1.1754943508222875e-38], where: AAio3c, bits: 8}
        float32/values/binades: {failing: 66/256, ulp: 1.07e+06, at: [0.019567357376217842, 2.875983558989848e-20, 2.382207389352189e-44], where: JLU8NTaD8VJVIbEIhcLzxc8bGT1, bits: 110}
        float32/values/everyday: {failing: 1166/6144, ulp: 2810, at: [5.877691268920898, 0.05468982830643654, 0.8708285689353943], where: i4y+WRV0yUiTkVpJUjMoyJsbEQhJICEFgcsHSjQJSSjQeJEUBKB/BgKtaWkl9kp2yRMJz0iVzE21oHdnrtLwbkWXVoH78CT8BLgmUE8giEAWSTcVEokssFM0Io6IgJdcsBVQEKF5QehOSgTUWtPa6NB/ArQJ8AggqLBiNqZwdFWV2wIKA2QCjjwfKOB7eqloCctQDTZqBmYCGS3Ag0T/oA4plAiEAqXBzSAqMkAtECQwJKARlwJ8, bits: 1141}
        float32/values/large: {failing: 62/1024, ulp: 129000, at: [277.6104736328125, 7342.93798828125, 0.026824310421943665], where: AgwMUGEDeg5wZxMCzN8FksFyAl30gMsqBkwUSwT9wUw, bits: 75}
        float32/values/large-a: {failing: 5/256, ulp: 1.01e+06, at: [8627.5615234375, 0.3431735336780548, 0.9998977780342102], where: EcChA7Q, bits: 7}
        float32/values/large-b: {failing: 349/1024, ulp: 1.53e+06, at: [1.8637937307357788, 369959168.0, 1.0288977669858923e-08], where: lRIyfTkggtjZbQmX4h/XjBkl/WTl5aaTqeW0pYmTZVbiHlvFZuzHiKoUuqrtEC+gjH0nx8clbAo3wxTc0MEBLpQRUgWwQsElLewITWg9w, bits: 2697}
        float32/values/lower-tail: {failing: 72/2048, ulp: 804000, at: [0.08464276045560837, 11.977686882019043, 1.401298464324817e-45], where: BrBjwCRMAjsH5QcwCCoCFwZwFZBt2gZIB8SPJclwTVcHK, bits: 94}
        float32/values/near-one: {failing: 31/2048, ulp: 2210, at: [30.319442749023438, 0.055889952927827835, 0.9869308471679688], where: JA8JQaoGf, bits: 14}
        float32/values/outside: {failing: 3/512, ulp: 55.9, at: [1.471523642539978, 1.2586891651153564, 0.5511934757232666]}
        float32/values/ridge: {failing: 145/256, ulp: 999000, at: [877743.8125, 878384.0625, 0.5002850294113159], where: GI6X1beTU3JWjRNhCGYQkutR/KtJ38rIiMmJ, bits: 426}
        float32/values/skew-ridge: {failing: 184/256, ulp: 1.34e+06, at: [29137.056640625, 262314.59375, 0.09792460501194], where: vQ1Z0uK0Ku0Wqd+pYJoTrUUiLSXe0aSlXVH, bits: 701}
        float32/values/small: {failing: 1205/2048, ulp: 4500, at: [1.3975811004638672, 0.01143067330121994, 0.793397068977356], where: i0EKupOdKS1kWvVBrfVR2HGgoFwR+GQU2CZxUt3KLmupV7lav5F2MhNlpy1HKGwRBIFNYIguG+w8OpKv19PI+tXKmj9hQkTCGE2gXGio7D4aBMFBsNqTWtciywX71pwWNE9c4XUEoXLDwnvBMbqohIEiF3cCgNrBiS5NIOhDBRuJRMFCJ, bits: 1645}
        float32/values/tiny-parameters: {failing: 226/512, ulp: 682000, at: [7.121623603334459e-12, 1.769289302367479e-16, 0.502801239490509], where: 1auypR0TF8lwvE3CBcpAimm961dRidRl9oelSkUJpKYM0jLIQtVERbyCBgtIaaRJQnK0qpEIg, bits: 457}
        float64/edges/specials: {failing: 12/6859, ulp: 248, at: [2.2250738585072014e-308, 2.2250738585072014e-308, 2.2250738585072014e-308], where: AAio2lAFnQJ0, bits: 15}
        float64/values/binades: {failing: 148/256, ulp: 4.42e+08, at: [6.721137967828542e-10, 4.779700939005992e+31, 5.299382770311514e-106], where: eWW0VJGWqkLREYplf+++50rZFSRHWtboiXUIG30jxSyw, bits: 394}
        float64/values/everyday: {failing: 2240/6144, ulp: 9710, at: [8.266892809298506, 0.052047715794689205, 0.9071810189954186], where: gJOBGSheqTWktAnGy8RJFQhY4GEpQJQgCGUCcBPgURQFBhvT4IBtSROgnY0HtCgIqAnMHaYJjeRemQwIp5EiASs4X5JJWHBPE6ET1F3j7ApKcCIUCPSAmh0G4dVIEYIanqqSVcWoVqaSkfaVRnEX0lCX+pUwebqsHqKgFKkMrBiHwdB8FWThaq8GncjSV/RAIaMnAkxNwIUCpMEwcjwdDe5AcBAiTBUaqRfSJBrd0hSAqQF6NwIAvB6MwdiiwdykAmaFQCMmwIBQfEAhZwILTAuQE/Aa6AtsCW3BuTrAmICShFQeyzwI91, bits: 3848}
        float64/values/large: {failing: 81/1024, ulp: 150000, at: [4784.334037049294, 3139.7992232045262, 0.5201103910124304], where: CMGcEEGkF/EIFWga8F8FVWwYrUEEGlwZQZoEclwYTQRVJU0EiBqvBVBNNJ, bits: 119}
        float64/values/large-a: {failing: 27/256, ulp: 1.51e+10, at: [478484165.33762157, 4.0835290925548335, 0.9999998997304514], where: PcF0KwJ1waw1Uk, bits: 14}
        float64/values/large-b: {failing: 654/1024, ulp: 1.52e+13, at: [0.28263439566729304, 580407079714.6023, 3.4180295881999186e-13], where: 4qEIopEeImiLWfum4p5LkjZPRLRPVba4IxoXEgjOCUoevogIAiCAUEcaG8IBpMw8IhYLh4LjVCYQ8KDQoOw8Iw6FaDQw, bits: 9802}
        float64/values/lower-tail: {failing: 12/2048, ulp: 155, at: [0.3736483236388029, 36.53875011812533, 0.0002028773422230148], where: AMdAMRAJFAK/AKMgXQeQ, bits: 15}
        float64/values/near-one: {failing: 49/2048, ulp: 4790, at: [34.10485637753063, 0.05568822623403854, 0.9867073674606467], where: oHBAcMGxcGBAUegP0BUIHc, bits: 58}
        float64/values/outside: {failing: 15/512, ulp: 239, at: [1.6131322431201625, 0.7124618512225918, 0.7094683588114292], where: AKgqD8C6g, bits: 15}
        float64/values/ridge: {failing: 186/256, ulp: 2.68e+07, at: [998587.7338542845, 998053.3359792246, 0.4999248298607442], where: JyEeWiSJ+91EVoI0paioVnlnvFA6tI, bits: 683}
        float64/values/skew-ridge: {failing: 211/256, ulp: 2.67e+07, at: [70520.63048782427, 634786.8625839223, 0.09998468944066775], where: XumotCPk5O65b5dBi4mCG1FSA/, bits: 977}
        float64/values/small: {failing: 1741/2048, ulp: 12800, at: [1.5113977634938256, 0.011238242084067783, 0.7827195082727855], where: gOyMkh8jrVI8c4D24XYVIpU1cnEKCjqiV7vIAwYzhRpJMyJEgnNCQbJVI1VWk0C64FXQYWlJJREnLYLsEwXwShHXc0JB6SpdapBy0EK39ZFSpNqSklQ7BSOBeE6BYLwRBXqjoskWSmYtEc8, bits: 4307}
        float64/values/tiny-parameters: {failing: 348/512, ulp: 5.42e+14, at: [2.623688566281635e-13, 1.0963015074961711e-25, 0.8092167308615269], where: juk2JmhnMvJhYIhMJBPS9BWGUlkhAIBMcFtVagpCIwKDh4WpNa, bits: 2622}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 3/256, ulp: 1.57e+11, at: [4.119968255444917e-17, 2.6808944825870323e-31, 0.609375], where: B3BhA/w}
        bfloat16/values/tiny-parameters: {failing: 73/512, ulp: 7.5e+22, at: [0.021240234375, 2.8241220406912223e-28, 0.984375], where: DcTHOqwiLCQUBzDZEsJjwMsIZw}
        float32/values/large-a: {failing: 17/256, ulp: 2.73e+47, at: [46377892.0, 2.1362056732177734, 0.999999463558197], where: BPcEbBlC3ArvU}
        float32/values/large-b: {failing: 239/1024, ulp: 5.34e+52, at: [8.209900856018066, 95382256.0, 1.3319462199845589e-09], where: AZ3LTSdTxKUsTJsdEPLGrN2TPDXLXaFhAeaPpMI45VCShkK+PUIDKaDZguEtQwIvBVJJHjQT6WlDxw1kcEM}
        float32/values/ridge: {failing: 31/256, ulp: 5.79e+07, at: [605853.4375, 605705.9375, 0.4983695447444916], where: AXyWk7+VkRGT}
        float32/values/skew-ridge: {failing: 25/256, ulp: 8.36e+06, at: [96698.9140625, 871149.625, 0.10009597986936569], where: AW7Wku9o0lKus}
        float32/values/tiny-parameters: {failing: 86/512, ulp: 5.57e+25, at: [2.872854111046763e-06, 1.6153805117022548e-30, 0.5790277719497681], where: DsKKLxYUCQ4H8JOpwkOA7Cg}
        float64/values/tiny-parameters: {failing: 38/512, ulp: 4.92e+30, at: [0.03485915182398268, 1.4503718880925445e-30, 0.6233000774225567], where: AjZl5MLBECzDKSyQ}
    missing-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 76/6859, ulp: inf, at: [1.0, 0.0, nan], where: ABxQQDcQDcQGffE998NEAM8qAJbwDOqgCW8AzqoAlvALIiIUiIiDKoCSgJSAlIEaSMkkgkg}
        float32/edges/specials: {failing: 76/6859, ulp: inf, at: [1.0, 0.0, nan], where: ABxQQDcQDcQGffE998NEAM8qAJbwDOqgCW8AzqoAlvALIiIUiIiDKoCSgJSAlIEaSMkkgkg}
        float64/edges/specials: {failing: 76/6859, ulp: inf, at: [1.0, 0.0, nan], where: ABxQQDcQDcQGffE998NEAM8qAJbwDOqgCW8AzqoAlvALIiIUiIiDKoCSgJSAlIEaSMkkgkg}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 91/6859, ulp: inf, at: [9.183549615799121e-41, 1.0, nan], where: ABTGgJSAlIP3d3dwkgBcaA4IDggV/LL/LLLDiAJbwN1Q7xEBMcAzPA3VDvAUPAMzwN1Q7GICUgJKALhd3d3CPBayy2yyyw1UAgKFI}
        bfloat16/values/lower-tail: {failing: 50/2048, ulp: 245, at: [0.76953125, 0.87109375, 5.0509522886895166e-39], where: lB+QAjJwZIF8BssGaAJMwaQCLEBwwCHIGrBd}
        float32/edges/specials: {failing: 91/6859, ulp: inf, at: [1.401298464324817e-45, 1.0, nan], where: ABTGgJSAlIP3d3dwkgBcaA4IDggV/LL/LLLDiAJbwN1Q7xEBMcAzPA3VDvEcBLcAzPA3VDsVoCUgJKALhd3d3CPBayy2yyyw1UAgKFI}
        float32/values/lower-tail: {failing: 130/2048, ulp: 1.68e+07, at: [0.5100049376487732, 0.05743603780865669, 6.050665237809663e-39], where: iAXCwUESAcogGAgG/AbgkHZQbIBpkBaEQcoBtDwXiwWNIBsGBaYE/eg}
        float64/edges/specials: {failing: 87/6859, ulp: inf, at: [5e-324, 1.0, nan], where: ABTGgJSAlIP3d3dwkgBcaA4IDggV/LL/LLLDiAJbwN1Q7wFDwDM8DdUO8BQ8AzPA3VDsYgJSAkoAuF3d3cI8FrLLbLLLDVQCAoUg}
  betaln:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/before-overflow: {failing: 153/512, ulp: 118, at: [2.0978276497126643e+35, 2.5981326985975836e+35], where: IsTcOqr3w+tJJQlH2S/wt6o7IpDRU0R6ApQZSQ, bits: 94}
        float32/values/binades: {failing: 48/2048, ulp: 949000, at: [6.186787627343593e-12, -7059509.5], where: AMSsnfEtT6cGCSB/CbArMA6UC4gMDAsIBR6AMTBbU, bits: 310}
        float32/values/everyday: {failing: 60/8192, ulp: 24600, at: [5.963369846343994, 0.4237910211086273]}
        float64/values/before-overflow: {failing: 244/512, ulp: 1220, at: [1.177216455776265e+304, 1.1832867980196727e+304], where: ibpGq9EygjvVCIUu6pBKZ6XbablsEGrsEnTsEKjMPEu5g2Qm8ELRdJQ, bits: 631}
        float64/values/binades: {failing: 27/2048, ulp: 8.44e+13, at: [-1.441061819998733e-144, -2146410591618997.2], where: APRIlETpLJcFiAxoBcIC1AXaAWUA10DH, bits: 493}
        float64/values/everyday: {failing: 3811/8192, ulp: 3.89e+11, at: [0.3758095289912107, 10.252118384027805], where: AQQNgEMDABEAuAQ4LwEKDEBEAuAROCsBDgvAQYMwPYOwEGDMBFgrARILQEaCkBCgxA6AQgEKDEBCAyARILQEWCsBBgzARILQEODABCAyAQANgEWCsBEgtAQwMAEIDIBFgrARALgEGDMBEgujYi4X4biIagAgR, bits: 76164}
        float64/values/large: {failing: 803/2048, ulp: 3.19e+07, at: [10.744518292472023, 15.01848866275545], where: g9BCDcEwOwRA6wQg9BADkEgEAOg4BKD0EALIRD4K4tQRgxBaCkGl9ye2kl, bits: 6619}
        float64/values/large-a: {failing: 119/2048, ulp: 1.87e+06, at: [52.16746059648861, 0.5720031262528571], where: 6kgVAUUqLLk0nVXdI, bits: 824}
        float64/values/large-b: {failing: 126/2048, ulp: 1.67e+07, at: [0.273664740079301, 50.41867649100052], where: oC4wLTAtQLjAW5QLAgCqwLRALJQLAoCocCsQCywLRgK4nApGAriQKhwKxwKws, bits: 864}
        float64/values/positive: {failing: 16/2048, ulp: 8.95e+06, at: [1.4232577864461605e+304, 3.179133334489973e-08], where: AC2cBiwCRwaIFNQ, bits: 46}
  cosh:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/dense: {failing: 1915/16384, ulp: 24.3, at: [-63.76312255859375], where: ADKABqMRBhEoCHFwbR0F8DkgXQzDMHqAAV5qD0OQzDcCFARsClC8XAyYBq, bits: 1802}
        float32/values/everyday: {failing: 509/4096, ulp: 8.56, at: [-9.004531860351562], where: B8joBBEUlQAcnJV1AQ5P, bits: 24}
        float32/values/large: {failing: 1598/2048, ulp: 24.4, at: [-65.1552734375], where: AagAkU88GEKxsKQCNx0Nx4AkU, bits: 2437}
        float32/values/last-stretch: {failing: 1166/2048, ulp: 24.4, at: [-88.02691650390625], where: AN0AEjg, bits: 2436}
        float32/values/overflow: {failing: 231/512, ulp: 24.4, at: [89.41574096679688], where: ASYDn, bits: 560}
  digamma:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/above-the-zero: {failing: 5/2048, ulp: 25.3, at: [2.0357430632183795]}
  erfc:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/tail: {failing: 537/2048, ulp: 59.7, at: [8.813637733459473], where: AHPwBZFSyenESqhCXFREQnJIqJO/ozzzsWlvJaU/N/aoTKUSQqOsWqMlJySoRaSL1LOskia9zEIg, bits: 162}
        float32/values/underflow: {failing: 225/2048, ulp: 59.8, at: [9.160483360290527], where: F+i3S9UpBLVxPtGS38lxKNEotLSdItqj7XP8601JVKhETPbNSKlJG0g, bits: 133}
        float64/values/binades: {failing: 6/12288, ulp: 172, at: [23.33310892724373], where: AASKh, bits: 7}
        float64/values/dense: {failing: 470/16384, ulp: 423, at: [25.64077940601008], where: AAa3qyI6LScvLxCzrOlaVfctpkLN51Xv0q6p+kplliua29W5Pul9G655kSJk4ya54qaSLkiVjouDyY, bits: 788}
        float64/values/tail: {failing: 1485/2048, ulp: 459, at: [24.12530450123968], where: AMBKUlcvpNIUnLFUsclfSE3tVdSXFyXHSoZ3U9VffPEpVUiyIqSVJa5LTm4quzPdtlISSufSXlI8mpFX5oivKRlmpUbmp5Pum+29JsrQl0uOZGVH+rra21qSurRLkuuL17WppLi6iUE5YqO/kpG6R+eWMjriJNNmhiaEkpaSl559ZEeIip5aQniJKiOplkuJQJkFZJJ+KRouJmpLq6nb9BeeEJIfjIuEtND5IWioUkhCo2FUKheQ, bits: 2929}
        float64/values/underflow: {failing: 747/2048, ulp: 503, at: [26.228284266604323], where: j0CSWFJZ5YqWaF6lhukFJ+H42ZCoiWWFI6JrhlCkMjk4QiUSCeWaWo+Mk+eIhvhGH0Ki4qFI2E+H4k, bits: 2474}
  erfinv:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/near-the-ends: {failing: 137/2048, ulp: 64.7, at: [0.9998276233673096], where: AGYAgFMArsYH, bits: 96}
        float32/values/tails: {failing: 541/4096, ulp: 64, at: [-0.9998294711112976], where: AHAVgbwYmAD2xwVgaQ, bits: 349}
        float64/values/near-the-ends: {failing: 598/2048, ulp: 491000, at: [-0.9999999926658474], where: AFMAEB0biEqASUjmgET, bits: 4300}
        float64/values/tails: {failing: 2361/4096, ulp: 498000, at: [-0.9999999925702113], where: AOgAMVgJ+eF465Yioi54lF6YmRKql0uXI6Zd95R0Aa3IqyaJ2qVKubl4tiaipYniJIqKkhWEYA7I, bits: 17018}
  exp2:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 120/12288, ulp: 64.8, at: [-103.00812530517578], where: ABT6J+SmqpqmiFJGwANOsIZPTI95q5JpQ, bits: 155}
        float32/values/dense: {failing: 1498/16384, ulp: 60.1, at: [95.84725189208984], where: AC35o9BOJjkri7Tn+G9FJYiSkRKdk1RERKeqnbv4moupuX5Vl+rknlTnj0SkXWS0pKb93WrUhCEftOkzK03M3tNJV60UmpDVovlEpVSaVppU68rzcqy903yoiqglBJBVAlTwqiQ7DkkABZfScLxCCyBlPSBjCGsfBXCMur9J/TTyyENLlVLq6RK6RmTS2jLJRHEW+/10kkyyU9SX9y1Im1J/RK2tFWTjIjJjiEZam59U5aZdrupLQlCq575LjPZE+oqqiOrkmkk6kj7hCaKmi0qi2oI, bits: 2082}
        float32/values/everyday: {failing: 113/4096, ulp: 4.63, at: [-6.001467704772949]}
        float32/values/large: {failing: 1381/2048, ulp: 63.9, at: [115.94115447998047], where: AX7QQQeikEJZEpY7QpGmlSib+ORIXlkWKquSp+RUI65LRiFioQ6n0WeW0omq76qWRS+4Q0m9KkVqKW0rmiKn5I2cnqtU2RSVUipW/RNLMsnVWu0iyyptVpGJwSSsEcBWwvBvapSe3drIiaVaXKIq01V5qtSJUSdFInVXS+IkSmSqWpaqX56SSu+Ra5lRal16lnmkriEXX7qv+RO0Sb/plVuq3jOqrvl0evv4xiuFYjikLQb5p5eF7lhCMtKVD5JM, bits: 2574}
        float32/values/range-ends: {failing: 620/2048, ulp: 68.4, at: [127.99966430664062], where: ACBQI7QWiIm+MqqWJuSW+eSpJuP5oxZpL+kkaVGYm+aG4hETQVhCEriPnjYqJhaEUWH5pOeH0IRoLQ, bits: 1666}
  expi:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/negative: {failing: 21/8192, ulp: 31.2, at: [-0.9907214641571045]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 5/19, ulp: inf, at: [0.0], where: zoy}
    hang:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/everyday: {failing: 1/4096, ulp: inf, at: [-0.0006717515061609447], length: 2, not_run: 447, left_out: gF0ADIAEw}
        float32/values/negative: {failing: 1/8192, ulp: inf, at: [-1.535355295345653e-05], length: 2, not_run: 5375, left_out: gBE4AFgAAELI}
  expn:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 3/361, ulp: 26.7, at: [3.0, 1.0]}
        float32/values/binades: {failing: 2/4096, ulp: 17.2, at: [2.0, 0.7776724696159363]}
        float32/values/dense: {failing: 31/10240, ulp: 36.6, at: [3.0, 0.920583963394165], where: AA5xw}
        float32/values/everyday: {failing: 36/4096, ulp: 32.5, at: [3.0, 0.9271831512451172], where: ACm/, bits: 2}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [2.0, -1.401298464324817e-45], where: AIPBJ}
    hang:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 1/361, ulp: inf, at: [3.4028234663852886e+38, -inf], length: 2, not_run: 85, left_out: BKgSIEiBIgwqqqqqqrBIQcIECP/6/E+v/////s}
        float32/values/binades: {failing: 1/4096, ulp: inf, at: [1.0, 1.3929995544295462e-38], length: 2, not_run: 2661, left_out: gBjQA5gAiEA74AhE}
        float32/values/dense: {failing: 1/10240, ulp: inf, at: [2.0, 1.6945452443906106e-05], length: 2, not_run: 8159, left_out: gAxBAEBABeYAQoAGCAD3gBhsAQ2AZY}
        float32/values/large-n: {failing: 1/1024, ulp: inf, at: [1000000.0, 322.3808898925781], length: 2, not_run: 853, left_out: D3CsklVGREIQ5cJyTyTADRg}
  factorial:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/before-overflow: {failing: 1623/2048, ulp: 229, at: [32.84311294555664], where: W0apv3RPWuqJnyWrqSY3KypZdar5KVEn6qktJr3W77pUu4yWTppa75K/6iH56mrJqSq5VSa0W/5PS03VX0Ui93kpFWVHVfWv6VKSVk7Ru5ZPSpunSZvISST05eORORX7VO5EoqoqX8lqT64mTrVEkk6ySaTSdd1q9HW/XpZ/tapJJFt00qlmvk9VRJJdaUrrlu5KiFSVKSbT5om7iYomSVpLImlSjJZKtFequ16priUl9WkLasmklpaQ2tLQmbpKrnR5Uq9WmXpCLT5NZE0VKW7iZK5vzcjMtalTSW4qTrLqa+yOmRka7kmV9Saoj6+qLiZYnvNY1shkWuT6IV15FuiEWVvhC0fmke2+qRiG+b0kw, bits: 2650}
        float32/values/below-powers-of-two: {failing: 369/512, ulp: 241, at: [31.653791427612305], where: do1PXyLJT98kUvUqJHPJURckmskuwhLJUTy2unqTMmvKTqfI5VakvryJK13SqPvRJu5LtZLupfqb9ZORNCOmve12U, bits: 472}
        float32/values/binades: {failing: 65/12288, ulp: 133, at: [27.339906692504883], where: AASlUiTMl1XVUT, bits: 33}
        float32/values/dense: {failing: 773/16384, ulp: 174, at: [28.18120574951172], where: AAZqsApsESBVCqEIdKglE/PFSSy1IxU8dzRHG/xiFxl1LIySI3fJ32jVdolSySx0qFRlIi3o1RyenxV33LkaSciTbIm3X30vdIyWn9dutJJJZaTVP1HaWX1uWl1KXXqpE0kRCOX7rJSTIJ, bits: 431}
        float32/values/everyday: {failing: 1864/4096, ulp: 138, at: [17.13663101196289], where: AEMTQCUVB5DEXLA5xEfJBjFzVxCfBlH3FMOxEiFo8ORUISVLewVRaSMgvwjySbXDcT0iyehMGqzWwpLCNetVSPVrSL83XdsmlClNcsQ+qcEfLdVLDEkpCJ5NkERk1/EyUnHyosi1RESg/8umpFS1Hzrojy1XEySrJPJVvehkl1dRCz33NFwppUsYixEJ/xEXFUiz6CUYid1fcIRc/PV/ET3NU81XzSTbfzXEEcsJ9R1RsRRFpVVXTGIs1RWqXCiF01UsRxEtyJJK6U3LGT1JV1SUdlL8lpRdNTUlPesu7W1rybnxyRBH1suhzK8yLbdIXSJfXy2nddoqFVpVkFTIlIqT9F0r1vpyURKiySxclX7ERJJfSe6UrLTJ6IkrbdI3OjaJzIlVr3Jt3fSbE9siSuhf7PXf/2qV9WiyJskVaIixNaakFd2qk3paGfvfT9UUVyVohCVm, bits: 1126}
        float32/values/integers: {failing: 29/256, ulp: 155, at: [29.0], where: HMQzRBQ, bits: 21}
        float64/values/before-overflow: {failing: 2016/2048, ulp: 2710, at: [163.4466073413079], where: khqeCOHoI+LhSAjYZg0j4F2FoUjYGmBHmhaNhJAvhKBZhSNhCC2CmBWgvhCDGCCHJ46F4WgkgdIMIVhaDSWAl4i4JYPYW, bits: 9647}
        float64/values/below-powers-of-two: {failing: 500/512, ulp: 2070, at: [127.6372760860179], where: nqKg8jZ42SSaW5EJjESCXkQbgSISmgJ4, bits: 2225}
        float64/values/binades: {failing: 14/12288, ulp: 681, at: [91.27570440099217], where: AASKdLk, bits: 25}
        float64/values/dense: {failing: 1224/16384, ulp: 2320, at: [166.29490610686423], where: AAag0RcL3CuglDHBBoJ1CCHIUh0aiWg5dR8qFz3CkISofE1ELc/InSy/SPLVxWhBMbaJXdPpckiEfSExLSNcicld6kkkpd0viYlBhmThCSGYTj4TjOoJeKiY6T6uMhXhqEIEuDGAy4WioTgi, bits: 3106}
        float64/values/everyday: {failing: 1496/4096, ulp: 110, at: [18.345387449427587], where: ACAUHcRPBhE1As3B8nBHCHwjJwTzxa17B5DtRXXN1E1BlGQWQhckIw5PUGURHQ1PE0gXxM0GssE0HtzXCcCVURNUdCvPN0wjPL3J1IgQpTVdfCEscyzcd8XFzXGxcITMVLJLF39d8ZCPd8I8dESbatXFRzd0s/E6ps5Ny6CEKVK3HwsnstVN1Mi9a1dTTyxUQkjSz7JJf92naMloTENXRFxsqJe3JPGyTcl1JEwxdxMTLJbNdvzVGTqqpbVSxFIirVSEKi+nHxtVIpVVEatrx1IkaRTcVJ6J96clXelzStIqVIicpdXTqj3dXJ/FcRKikU1OqdxyRP71VXVaFWmarxaEr+kQlJrOlRGRmJ, bits: 771}
        float64/values/integers: {failing: 228/256, ulp: 1610, at: [116.0], where: CCEnMeBAQIkBIREPQg, bits: 902}
  fake_quant:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/below-zero: {failing: 289/2048, ulp: 129, at: [-0.020243264734745026], where: ADJgCO, bits: 272}
        float32/values/binades: {failing: 40/4096, ulp: 63.3, at: [0.06471065431833267], where: AHgtswwAEJYspGg, bits: 115}
        float32/values/everyday: {failing: 277/8192, ulp: 63.3, at: [0.06414736807346344], where: AB7UGw4Gw2HA4Gw4HA0HQ, bits: 433}
        float32/values/iree: {failing: 2/4, ulp: 15.5, at: [0.1234000027179718], where: o, bits: 4}
        float32/values/narrow: {failing: 145/2048, ulp: 8.45, at: [-0.4934932291507721], where: AHcC, bits: 9}
        float32/values/near-ties: {failing: 287/512, ulp: 63.3, at: [0.03294163942337036], where: gJEBwgI4, bits: 1143}
        float32/values/sixteen-bits: {failing: 71/2048, ulp: 225, at: [-0.006828950718045235], where: AG6UlQm5ruqV0hs, bits: 94}
  fmod:
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 8/361, ulp: 1.68e+07, at: [3.0, 2.0], where: BXUKoBbwzGQr}
        float32/values/binades: {failing: 832/4096, ulp: 3.27e+07, at: [59776733184.0, -7.428413027810166e-06], where: I9KRJUu712QdqU61dXV2bb3Trd9K0pLqIxbLVEU9Je0WqCFImrpSUspNRzXf8lEadboJ1p5O15EtMI6yVpqk9Ww031IvUv8V7RESl7y6UGVvz1qwi+hPdwZqV+rSCOkRIkjTcGq000SRJRNV6rclMHtJNV0hlkJ6aIwfzKULqWncCYtcsJ9IC57kG6TAprxKwOGxxcDrEIAxcBA8DxSSFbsCzREioT5AKpNJLH7IiwLSV6CT1wKcielokVperByXr0TyQtnSfwbkIkteh3+ncrweUtaSRFaoJflVonBZLLpuVNMVrutJUqmXBE/XW/ciVf3ERRZLTVMEBZF8lJ1e6aobJ7bJIYmgnk12RUpOsRHbqlbaTJW+zGYhWyTWtwmT9ful/2Xu8}
        float32/values/everyday: {failing: 2031/4096, ulp: 3.27e+07, at: [-58.36497497558594, 7.7733001708984375], where: UiLXorQlL3SXIXNGaaRFprt3+kUqVCG6tEMmQiVMlPuy/Iyl1/UVr/SvJ7VdpeTu5OR6quyUpN+mvVL7XyVIR19ZNOu9SKhio3kS5Tq0leuqdN1pdKVPa6Wkj63l1vdK1I3quvWQtKuZV0vJxCobpaTVP8uVWiIiVolr/VWqSVlKRtO2qVdLa9kIa1XVLVqkq3LkSJVfde/IunqpK8kpcj6iE9sogq1/myLXWUgiaWraVU6U+tdV+2+uVLdREogUZUQtVuklLWTWqrpv7qSlRPUSquWuW6VrJaqqW/Sb1Qjbe07tyKtJddLddqQ9VpLSRZTVSUndGSiyJUMonJk1lbuemtKa31kdaTaxKqhFaZRNkRyGKuaU37sZUzJPakd6U88pdW6r3tMj7X3ELv3bI2pO7oTSVf1+cjXMlVJSqR9oq1LqpE3RtVuiRPVV/tLp0kqpSZiNV8tJLtWkmolfRlRZd18qITk3qiEXtpK0RV21pPWusTY1XVqrlv19MrqSpIlOteWZUuXScqXaOSqyE61LKnzaUhPdIrqpKRXtPVFvbWk+7XSSVrS6ZJHXci1UleR0sxqWRkrkkZJNSbMTakvvmaOjOm6lfddqRES8hKVKqqrISrIq6ev8qvT2il5lRVKIo2VL65CatpOmmT9J0+0pLSWTTtrTT+qUqSqiaYiyPKyVomkUmrsjqlm0lrSV21ISuil1JlqhtVUlb1a2XeR3KJ6dtLWlojWRoyVbXW2tOjk6JWWiVVJ+RJc}
        float32/values/integers: {failing: 835/2048, ulp: 2.94e+07, at: [49.0, -14.0], where: EUqKyI1/TxK7dqRVIRvtJrFysQ6Ulq9Osiv8iyLUla8RFdSe3XWamtUqNo7I9L2vSomQimEoVtIT5KkVV6+voiS0idSydPybT9ulpRBSpKnVUQQghXSp0rJ2/elyUraRBaJT00nzTJKkSiJcbPSqiZqJs3SVrVfJqghqTrRCESJXp7PWk3Hv0kia7InVIl0yL6GVXXolJkySUTc50ikVFxfyEfyr/35GtZcZdJUmTSSySbI0qS9IlVaGUikcvZSraWqNxM0icqEtiHZbvIZ7Wws7te+krdUlrJ1JJEV9MnVP0OyCElTUsdyfcl31XI8qrTrnfogj1zPxKRCJUq9UlIi0kXpOkl2zP7VqRP6Jcrc30qffa}
        float32/values/large-quotient: {failing: 2024/4096, ulp: 3.26e+07, at: [-23963785216.0, 62.08951187133789], where: JkavTLXlM/qoj1lrI1KnLpf9NzUR6ekq96boRSeypE5JeR/6blRbS6NS0mlJ9ads1JKWlVRNXlJpe9JkId01S/qTtrIXWTO9evSV9JJM6aqtUrTrky66aZcteSt09UuZlWkXpPV5JEmspVZZSKrfLmklpa0b1JRWyKRJLStYgvel1qT2l5dWROTtU65GROnKSktkYsiEoqfSMphBJJcmtchE7a10kR5vNTtJVq+RVSSV6aITLV1Im17RPSpb3pJp2iXaqlXaSy6dzXIsmyVSbJNevoxW2b+RJ5PaVKpLR6yJJJMhLLqmnunOukTqZ3Xr3vKQn0rq71rpEtI3JIt/SZJOX3K7WlUiLI5Usut9LTNduu6XRaNKvREmiUi0qUlUtNabtTV3UhGqv0bfKSXmlU3VUlJMkWWi5FTlp1K9KVeRKi1ZNavfXyUrSoidVbu81LV6dvtiF/zFpUSQTfqtu1SpfoqJyVSupphFIQ3RK5O0l9/kT1qX1LpEEOiovkp9edErW3ZCSJ6eQhcQR9XiKWqWttMl0yNflSpFxCSIqoiJaIqukVa8mmsmqf30u9VaJatJJuVEKQlpV1Sc1qf2pEpUkXk0Zvp/S1WqTqpJW0iMlMqbSJeio66UhF9b0ulMnk/yl9bVpp2TkxCnZEqI0QqLpdUurciSrRNKveXta718u1ZlW9UkxDbVKpBK/1vudkJoybpKq69bkpV17pZElKWlrRLIqf1TqpS7K6lIlsk9NSLS1bdf0S3aa2kVGSUqaZpKovJeg}
        float32/values/near-multiples: {failing: 1842/4096, ulp: 1.68e+07, at: [0.2655726373195648, -0.015621920116245747], where: SrSquyaaWpLXSakVJV1muvXJqpUiSKkqpFS9U2+ikqqMtfSo5GnRFJaJSskYjJJUjJW6tW11XokU1S/1VNGWSu612yOqafJk0iSdpJ5PlulE5CJpSNZVVk02tNItdXyUyVolckmT6UlaX1tVvpp1Misr6SX5EqdV6ZtSullTlTJyo1XWumkvSsyfIaq/0lVIr+1Zsi6pXzXab7skm/xXr9IvRO2pyaVl1r7yF6Vkat0/NukkiovRt6rI6dPqWkpGZ1SaUmk579slWl25TOqXchNbpXRU9pKXSaev/7Rq+lT2Rf0u01XJIRejIl2RLvL6KpKX5ZkbJaaaVV1Jp3fLIidH0TSJ1uumtI/K82sjIU0sk6aIq36TOVaLypyErdPxFQzKkb8s80ogr/pX3ySSyJes0Ve1rITft2ukvEUipItbIm6td6aWiUq1+qKnW6VKlN0pXkSa6KT3qIRKVaJpp9b+1qtJ6d0zMi00U1Ve1/rUiOl0tNvzFWktel1Hron5WTsy30nl15aaKtp78sQhItdNrqnEpiKpXa31LVppSU8kl9dpxC7e06mWsnVkPFotfrqvVUmpaSJvpEade+tyZRpVJ62mbk7fzeWzUknTpKktKu19KvfavI+qJKi1Xz8lopyJ/XT+1Umie9XiKa+VN0yKtpUQiJTM/NLKRq+9aVJbJV5CVxNS8vlOjJNErMl70loII/LSeiVeRkktl2l5Ka0kv3yM+sqaJ9L/VaXomZ0yfVkdNdJL7S8tPT}
        float32/values/small-quotient: {failing: 1/2048, ulp: 2.17e+07, at: [-0.6566298604011536, 1.2897861003875732], where: Bp}
        float64/edges/specials: {failing: 12/361, ulp: 9.01e+15, at: [3.0, 2.0], where: NDMVUKoBbwzFoK1}
        float64/values/binades: {failing: 983/4096, ulp: 1.74e+16, at: [2.962493578632104e+33, -3.3628756911025485e-251], where: e6SpvSr1kRVLVZFMrPtkfWtMZJXqvIqIqeTJNaUzJ+lVSaax30iS09LTUuiKpVtKy1qUqoM36J/0V1WiNaVcyWlyakw5ZCrWt1tMR0SZL+VN/BPIVWm01ItIlJG5EmlRNoFCqi5OpK0QTojqqWnB4SkW9aU6SVEbLAhrpq2Rdqk8RAm2n9NLaad7UC0pUqaIQnAwpPTfa60wMDWhOgNPXMrUDalUBD1AeO8DcklOqA37IkgMWlqlMqVKk1ApUXI/KtNmwJyX1fJNporacCNIuSRU3EVS7pKqBrXT7dpc/28lFsHnrKRaoi1azPRaqVLBj30T3SWTSOkZrXKQFNUyU0iIhCPyVk9ET2qBS9yelSkZCIkTvcnJavkTDAnM+ZJN87ue63k07Kk1M7OrVeTIv99PRH1kNb9r96UR9OtVVV60qr91OM/OkrTSN9Q}
        float64/values/everyday: {failing: 2035/4096, ulp: 1.8e+16, at: [-0.9992156735071092, -1.9887367182120714], where: yNL+1T+61SVl6b5Vq2pHJXFeSmlt4uRWT8uiy7/+vqRaRKslEbI8/t5CNdSHR6SqvmUbXSdCNKkyI3oyTWRJWkk/k/b1yJJlJ0Q1ZNXWTRvfRE7RSpEUpd5F6etJE9zERKMml1etIq0yUs5Sad6VJLT5LUk0pETVpPT2u3Vt0UiJ677M76SKv2mZSEdNKmsntpNInI11W0tv06VEpVJqQhJF5vb1SNae/adP6UnIdZLZUn7vpuiZGslViesu9OZeXR5Gz2R9RFKSmlroyZkUnqpJFVtrzLSyeTVEvuuSj106r3pJWlkull2iqUUTW9Wk1V9UTX3tWXNdipEXNqpF3dJEkKqS5Kp0qLqTZNyEp8iI2t8qy7TfNIVaNJvenxOnUn8mnzqqtqt1ozNSSdVyzfJJIiXa1atMn+bXQhb0qabfJWrbRtJ6L++9S1+9Ld1aSZP0WY/mv7aqtnpyVurIuXSIk6ovpFU7ROpHbpWp5YpfJ1pIhGzL0QykPzE1rpFW96JlRFJ9denOarWX+i/1X3pJdHTVEXbftdpf3kW/a0iPv+TvFJVzepTFny7SX0/JSMnXLrRaKXRH2psiT0n7/WtyVrJMs3UhHX5Zn99dKkt2Ss03pNaWsjVO3TdqhOci1X+2u1uinVJJV1VEkNylmqd6RCk+kuplk60/Vel18jekrVpGVYxv+qqpJJPSvTpJrp10v06Jtqsm6Im6SrfWISaW+ciS5Dvka2RSJpOk6UlWvkTVlp7VZKm/oiw}
        float64/values/integers: {failing: 773/2048, ulp: 1.58e+16, at: [21.0, -14.0], where: RC9LWzS1SPUnaWRfdSJSp0Qnk/xaXSaRU0vf0kkmklvez1VJdEERsqqtJkLNFVprI7otF3JWQ/tpcbXRNQjq9oQ/y1UstVRK+l7KZKr22lUiFkSemTpJVq3paW1f6JxSSdfkyJb63b8lJvTVxiVLUhd9qiLSKSnzVo/1olp/U3VdzqiSTwjNp1ENLQoq8t3x1SdIX85Es0iTM/FSV9rTIzKmWiNPpIlvVR7KnXVuhFOQQ+lFzujX6J3XdvVr19No6W2toYjErS0plq1CLXri1/clNvJrUrNRFac6pybkVFSyroTJX2yciVzKV0k6JJcV8ajXMQyI0iJSVpkrW/MrfJNKbLIhFFeXUQknyEcZk}
        float64/values/large-quotient: {failing: 2101/4096, ulp: 1.76e+16, at: [-189345097103.81805, -0.12189874477643024], where: taffqq6qnXIryJUltJrdtpKWmI/bSoXpN5NU9f63k9vaSS/dU+nXTta+V69slFyWtESSl65dO1lLRMilXtTWuiUohdKySvli/bVUlImRIq00ltUkkpXrd25KrX0qtZPpGTF3Ul5V23fU9dpfSWRJZ715aJpEXKkSJWZ1p6+y1Suun5OSuRGbZCE9D9IRr6JpetcncyukRURaS5WqaITlqVdbSVtVpK1SoqURmXVImi61fqTpDt/yWlIqW29LVS9qUjbSSWprlRXvI9HWmmlXaWQtO9rpSVIvRCL19ViKt7SqqfZFST3q20yTvN1RPb7dMlmXyU1SvapL6u1X5OqVtPLyKXrdauVXv3ayEVXTq1pxGlSlslk1prb1WiVfu/Lqm0iZKTIkKWqXzvrpf5aK0S0qqTLEL3UrO9fS0+V7J6I5G7dNFpyyI6zFiiERE7RXfvV7vSXLsn+lqi7IyXSTolESFuVMxNK+ikSadJ23Sp6Vf1ppKuT5EVeiLlEym7PpJWiZCavJZe0ul97tIlESqlSvS+9W0pao7ZLral1slfJT0v/6tNF1VV2yXTSEbvVF/qqZKQj2S/Iz1rWRJeiLd75eqVUNMQqyOq1REm0jpFJn8lyPIt2v0xDLa17Tmor6qjfVKfvrs1VSq6RNtZaJnqi1pUvkIqe/PpLpdLXV669lpI2p3Sr3VnlqyV9bqRJUr0q6uWRqkItVqRfVfVJGRFRiCaaqkZohKr/ZJNbXZJORW/IkrW7ySNpSHJ7VJEStWis}
        float64/values/near-multiples: {failing: 1826/4096, ulp: 9.01e+15, at: [-39.97956356717636, 1.9989781783588183], where: +UrJIltqxKXS1Uq1iU6v3rZFyP021IidFqi+R6tJUl1rq6UjXWj1731UnSrVT7rpJV7SXKUiJ2V1Iqf7VU3kEftXSdc9XLUl2i2iKX6oxCzJlVxXTRvIXS6aSMbo65Or0r71stIi/xEhGt1aLVNp0pOvVEJJXIu/dWmleRIy6JJ1++Rq5JK0qKRUmqRWtJProRVJbtp6t9+tO7vWnaVvbrmy1dSfpSVNSK0iJ1JUl8vpaty+nVpL8tk/yUSn/e6S9U/p0mur1G1ZT6K069pCVX7Som1Wuk9prqT1Wu+ks1MqSaJ7tJVpXGSFsiclbbMVHZRPyIi8ltsiVFalZNf1kUkreurWidNrrVV+n1C/LLXHd8iy3o1LPJMsSlpcesiLREnryZJGVPN1W3InVzTRPddEWqronIXTdCC606uTRpG1OpaKmve2uVrNtcqTzIkidJJPdIvIRkF5e6VMvfbNVzJaSSyKiaSyrIy1bmpIi8jrJJVra/sjSXS9WntO+96J1zMlLl1SLdFLp2qkSSITJr3M3SZKJ1M2WSremQl0tVVJJVZiI66LeataL+s1f30jF36SSSdplm/bt6UlJO13ItLrd16pprS8iJapdG1JdrOqJ/2tyMi10pHS/I2nlq9dN2lPJXn5UtOROqXWyInJKtFSUiKSiyaXpNL9VI7JeS61ptELl9suTyUi9qkSSm+iyJUkSln+pH/XUq/pk7cqJ1ZVMi7TaWVWv1N+Z1ZKIUiSVbS5K72qVLe9EaSLVE}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 9/4096, ulp: 1.56e+07, at: [540364465242112.0, -9.564646746156898e-38], where: AN1A7wCCQH9AIQgA0pAPPAEDQ}
        float64/values/binades: {failing: 2/4096, ulp: 8.68e+15, at: [3.884879932105668e-108, 1.0689401248187985e-307], where: ABWHAEBw}
  gamma:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/before-overflow: {failing: 1629/2048, ulp: 254, at: [31.644533157348633], where: qfkSTVVRRNZNCuqZ5fRJEq0MlWTTiFXk0Z9Or15Yyq9OlTyZ1qVLTW6WTje5OpU9WxFFRUXkpRHoiST+WkVEpFI4iZKRJ2+V76qaqVGlTmRltusqkbXqSSeWQnnRa9DJFq1SuJrk3+IaWvqkRkqSvs2RGZLWVCpKou6tNaJa6VOp1kmkk9UqWvSi1paViZpXkrolVpPJlv6ohlnnyKi5NW6ohPQmp5anVKSpXkq6P6lWZUvSdml7kiK++WZE7f/lWu0Wjqbi1Kf+uSpK94u0fWiPiJ6u1JTRerm/WtFlSlk70kI5E+kWir6dOa5UFJC117S26317T66RJeknI+9KmrSWXpGkkIXSRJJET/qTRUkZQ, bits: 2722}
        float32/values/binades: {failing: 1721/12288, ulp: 125, at: [-26.327537536621094], where: ABVQbWkkTLXXycAIjwvAkQUQIkBNQLEDZA2VArwrAQsDIyrEzfLy9FKxM92pFFbJaEs8QkQsrNIskRrVREiGVJ/JUnXEpSpT/LolrVXUXHT98yTJs1qicV/8ZJWj3W8kTVMREfNS0vNFdyTtoVqlSJy6SyTcjGVL8/L8yOrAH/3ERElMUW5Bndzk6SFloIofeiSIlkUy7aHtSRStckZPOl9KhD3U1K6cYlXy3y1ctTITQjcuTIlJpIkXEcXrKs0q1xBNUl9LLJJXcnJdXpoT6sqJT1F+uQcpBF6UYgLMCtUAmsJQLcBAwN6AQVwlACJU0TPKntWr8, bits: 689}
        float32/values/dense: {failing: 1478/16384, ulp: 296, at: [-31.790945053100586], where: AD81LSnkltUV5HpJdf+kRdPsn5F09t7dLTrWtm/KiaoqJZNSZiq3f9J9Uvfl3Ne1rIj1dfVoRPxNS8qFy2kh9VPL302ttycVUSjJcRJyJRHxMWhFt3So9IskVSSfFR0RNCUZx8Jw3CsMxkKQSQAKx8ACdLVQUw3NBhULXCyFQ7ETRFxl0jwhF6GRsJSzpTd0s81RUq3JIlFXGMqLHTPEacyadpTelMfSpdq0qXdlVrUQu9oTIklUTp1VvWvqr/ROddf0yE69aRapVTIqS, bits: 826}
        float32/values/everyday: {failing: 1372/4096, ulp: 77.4, at: [9.515904426574707], where: oqXLXcYnHyxSyaXEU0kt8VUlaxS0uwUfJNSy1c8k3SU9IZV6wzNUTMpBnfF9xEIlPckRvyx0kkmjzaHSRN0iIRGSQzJIxdQr6xEJI8OVPHwhCNfNEyzVFwtCkbNPcfCCDkVBtEwohVoCBJBFAjXwMEDJACgUC/AYkVF3AlwKURSBdEyycVwUyVCdIiCUJ9QxKg/CcumlUNR8hTRLoEM93PC8fKszEpSckEskRDkkdJVVTVMK3IuhvK6wjFyoTVRSCE, bits: 392}
        float32/values/integers: {failing: 25/256, ulp: 155, at: [30.0], where: HMQzI5, bits: 21}
        float32/values/near-poles: {failing: 1054/2048, ulp: 223, at: [-36.999996185302734], where: AWCaBhWgQ7sqWsKKlZynmb+9LduIZau6QqkV+pvjkTSkIRFRJKteY+rKyaRFprSSbqlZdJLWQrRER6kVJlWsr1bTqbxFykSIpO5aclrVdJlpKiKtLVpUZlI+UyMiLpE5LSpaVEl1qXSSJSSbP6sjdMtUy0smm/JemjL67lSvo+0xcyeZSPUjdNav6EfF1FSXc0R2mldTovLHssiJadQizTMQkgjClRF7UbSLVXVJyc6JslMl8icio0/LUuQMLG3DFIRFzzwgnVodDEFScPXAkw, bits: 1175}
        float32/values/near-zero: {failing: 158/512, ulp: 65.4, at: [-4.826561805077798e-38], where: 1EbLfJXwj6Lfx9IlJWqAIxbSNEzr3xUqJfuQnL, bits: 87}
        float32/values/negative-tail: {failing: 472/2048, ulp: 275, at: [-31.83327293395996], where: ACqqA4tE9VkSiYikaVPnealpqv0JerqJqukWXZVkl55ZVqiKV7I7a/WqQmtFvY6SRD66T6kW+XpauVrYqI9UIiIlKRIpFl0I2kqbk26pJM, bits: 845}
        float64/values/before-overflow: {failing: 2007/2048, ulp: 2780, at: [164.55365330615268], where: h2LuSHobj4PIFSBgjbhmHoLImJgdYEiS4anuH4iDGLiYbmg/gugjngngUKQbieeDWKgznkgtlgRoGKCaC6CqFobhiDuOgkgsj7iYWhiEw, bits: 9572}
        float64/values/binades: {failing: 4993/12288, ulp: 913, at: [-107.77937457305482], where: ABdEIwEtDcDUtcnct8yUiXELdpydyS8ktc6t0RJ/PdcRVUnInLLqtcVJXp+lR4i1kVJCJEKvVCYhLm6TjoqXtYmaohhGWJ5e5525ZLjOJammnTiojlqpZqRYuVOptHq5ekKk7S55KkmqXqITpHkQ6aTRp7qWP49FqEIZmip0qtKWVUNpOWStE6iPXlk4qWNq4nRCir+/pieITlRoyKRK77R5JaQ6opiZ0SE424uTQmSNha5oiJhSFvni7Rbl/u1quORvn7RJ+I64vnlj7kqepUIvipZoqppZYy+mSSEEWEImCW7gqnRYYhObgjiYSjobg8hDmljYRkqoiHJomSDKSGohYRqLkniYMoQuNiKgnj4JwCY4zjI5KG4Y1R4WliIJYRmliPkjrqOkjkFoIoQjYenhiF5JqhHiL4iIhCLjYiMgkmheeIYWki+Nr4RhFHlheO+L4uMTqWVE4lZb5ueaImQ6JmqfmRe5IlFYyeeaWKQv7riGeXlrmi0InmSqqmnmub5oyfeepZ0qknnReIhGLlk0I9iJyau5EMQS0JqMipJJJEaLh5KSMiZ2uOi5auPiEIRuo/r4iaSEIuabiYi46pIzklmaVK0VvRUXiraiJKmlrpHqW5r5kppZY+KhFNDbmqWpJ5kSrljNFY1UZCLqS6miq0STiVSk0aT6Ti4yJmnTUIxMmhDHWq9p69doRKl1NKiVSNs61WnyyXyLPKxFvKj3A5x0MwRQMJg, bits: 12768}
        float64/values/dense: {failing: 2482/16384, ulp: 1980, at: [162.2201862914734], where: ACn45BeH7qeFYqAnoEmJhupYejkISiIuLlnjJI+kqiINIagjkjJNCYiemSpGZLnqSpKuqpLK8vpZDFTJz0qXb3PpFp5aJ+q3NS38R/uhVaxJNovNERkvH3DbCEskZBFUKw5LDnXHJXEQWxECPcCTAAm9STwCOwCmwAJ9cEUCVBHJCMcgWQ1C8XCELToRUyLFzIVaInXNPE1dVSJeiI1NREnfxSTJxORKiI3SSqhpVddd/y3e6Wv0q+qllI5ouMjZJIya5oL4uCOVDIyEViIyE6gqqWEdE4UhGAgoGuLhSHYK, bits: 6158}
        float64/values/everyday: {failing: 744/4096, ulp: 68.2, at: [-7.8174593709746105], where: EwJ8IxUsKxUXPPcskEkJQ/CFIEENQVQpLpcRJMhFTxkvzR8fNBNJLPJMh/MhEFEXc0PTxdQIMCjBjASVwAQJwE/AofBfHS1BBDUVNBXE8qPB7BZGXUlcOQmsXB3LBfAkc, bits: 137}
        float64/values/integers: {failing: 231/256, ulp: 1610, at: [117.0], where: CCEnMdA/QG2WPiQ, bits: 924}
        float64/values/near-poles: {failing: 1227/2048, ulp: 425, at: [-39.999884579098385], where: jotBd4mE42EpJYqNliJUFUJkqJ5IyWeMiKk5ZIanioqkWLZouMTj75peuaMvtBxFv0Ihi5pLWpF5VuSk9EQuSVZ1cjRWl0R9+veqp5aa61066a4ld10xEtbyNtV1pS18Wl3JNVENvUhFJoisyVT19Vcl/L1UZ0UT9LbaeRVdUvaJJazS1dkOQiOlPyo0iXFNX6z8kyLGRyCk8vURf8dyRFVJEwxdyy6UJxckKyRsKRs1QvCtTwhDMZPEwhUJwRwfwLcGc8, bits: 2078}
        float64/values/negative-tail: {failing: 721/2048, ulp: 2870, at: [-160.56361202114306], where: ACZsCEUNBiBEjYZQfQ+KgggQofqKhKKgwkgnuGYiAkodhSF, bits: 3476}
  gammainc:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 379/4096, ulp: 240000, at: [32807.609375, 30875.4375], where: AJx3a/VVJJJMnAlJLUrtUlr6drUCETsharUmuZVoCZ2XSWT1u5EktQI6cTSE1E8C/dyXHtcCDNFRiLWgL0k0XNArVHINwMkKcAcD, bits: 234}
        float32/values/everyday: {failing: 3/2048, ulp: 18.4, at: [0.07447079569101334, 0.2193792313337326]}
        float32/values/ridge: {failing: 208/2048, ulp: 9350, at: [897.827392578125, 896.560546875], where: AZsMRkFEfUksJo82iSdQhXckt1vKyXxmlIlIiyWSq1p3VNZNO9Eu1E5q, bits: 175}
        float32/values/tiny-a: {failing: 396/1024, ulp: 116, at: [9.156431882713222e-29, 0.0020506044384092093], where: rZau7uWckfRHaUlqriGcQmVEk6V3eYIXIIuvSpO0rHNpMnVr9JKwo9Vc2ktwzJSLIn2TzQ3z1EXEIJMvxH8IwkiTyVJEI8JoSsdUk, bits: 381}
        float64/values/everyday: {failing: 6/2048, ulp: 202, at: [34.62440417959474, 33.459073613602015]}
        float64/values/ridge: {failing: 104/2048, ulp: 1780, at: [132.67340645145282, 129.23115857725887], where: AaEFUWizytK8iEEde6JVp2t16FzQ, bits: 68}
    missing-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 3/361, ulp: inf, at: [nan, 0.0], where: AKrx8}
        float32/edges/specials: {failing: 3/361, ulp: inf, at: [nan, 0.0], where: AKrx8}
        float64/edges/specials: {failing: 3/361, ulp: inf, at: [nan, 0.0], where: AKrx8}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: inf, at: [nan, 9.183549615799121e-41], where: AKnL}
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [nan, 1.401298464324817e-45], where: AKnL}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [nan, 5e-324], where: AKnL}
    hang:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/ridge: {failing: 1/2048, ulp: inf, at: [74973184.0, 74973184.0], not_run: 1599, left_out: AN3MAGPw}
        float32/values/ridge: {failing: 1/2048, ulp: inf, at: [34456248.0, 34455904.0], not_run: 1471, left_out: AEYQiAFvw}
  gammaincc:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 21/4096, ulp: 17.8, at: [1.2293457984924316e-07, 8.29913915367797e-12], where: ADEEBCMYsqzzfA9wJs, bits: 32}
        bfloat16/values/tiny-a: {failing: 14/1024, ulp: 19.3, at: [1.825392246246338e-07, 0.000194549560546875], where: AGlXUIQTSxN88, bits: 21}
        float32/values/binades: {failing: 121/4096, ulp: 1.21e+06, at: [0.0004903813824057579, 1.0188841134105745e-41], where: ADV8DYujbqIRdC5eiIHIlEm4XjAIiSWgRx0n, bits: 1146}
        float32/values/everyday: {failing: 111/2048, ulp: 438, at: [0.0908970981836319, 0.8730291128158569], where: KS1M5wI0yWm9aBxUZLLTyQeyzoXAywLC, bits: 93}
        float32/values/ridge: {failing: 177/2048, ulp: 7770, at: [420.8676452636719, 420.8199462890625], where: AYkTVVaXpVLcyzb1VRqPEs73IlvU7TLVIrSIjXqS17Vlzv26X0XJ, bits: 187}
        float32/values/tiny-a: {failing: 95/1024, ulp: 1.11e+06, at: [7.470385412489122e-07, 0.01547667384147644], where: AGlyItRdwsHr5FCnlRIiROSNw, bits: 736}
        float64/values/binades: {failing: 39/4096, ulp: 3.9e+14, at: [1.7718303163373636e-16, 7.692771700286146e-79], where: ADxFXuy2tXTkSJAlyySxDaJU0, bits: 853}
        float64/values/everyday: {failing: 121/2048, ulp: 397, at: [0.08096629578075215, 0.9267241774715891], where: VMiU2WgIEWTd+2QHdIJSfwJKFdegJ0DT, bits: 89}
        float64/values/ridge: {failing: 175/2048, ulp: 3180, at: [198.22806271953493, 198.25467446031035], where: AREfFSVEWss3NsTaUSzVJbSSpS+3+WSpE8htlNSV169FdUibuvJ, bits: 189}
        float64/values/tiny-a: {failing: 121/1024, ulp: 3.86e+14, at: [2.6127236679269253e-14, 0.4923073055800138], where: BvoFZpqB4QGqkoCHAgIDqgd5FB+gfLBuiQO6ApHkTqROu6qw, bits: 917}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 763/4096, ulp: 7.96e+33, at: [1.9560960681652128e-38, 0.00469970703125], where: KitpPWlc1KiKi1WsDICiFQIoNwJANwIoEQHeG4doCAOkghAlAQgcAQAII+CGOB8JjuLhgCKCWLAjgkhgCFNLSIqJS6o2UDt}
        bfloat16/values/ridge: {failing: 57/2048, ulp: 6.92e+26, at: [33292288.0, 33292288.0], where: ADBUFNRkKySQgh8nEyNwjoNRTJ6CEsSzIKSRcVxMUnKjZBUZGQTSw}
        bfloat16/values/tiny-a: {failing: 666/1024, ulp: 1.89e+34, at: [3.948926334793622e-38, 0.2470703125], where: guCQJIQFjYJBxYLRoLQmCvCYJISEglix4MR4MxoRhWYJAjlnHheSSKCx7qEI4GP1}
        float32/values/binades: {failing: 683/4096, ulp: 9.04e+37, at: [4.915206824892214e-38, 2.6318146410631016e-05], where: AJ470RFmVpNaqwIIEUHwNQJIJkGwfAuoCSE5YJaAgA9B8DwCGCOEAJQdggsHw6EY0CaSXi4bTAld1EIugjIRE}
        float32/values/tiny-a: {failing: 654/1024, ulp: 7.14e+44, at: [1.7394519624642817e-38, 0.9509379863739014], where: jofCRYKggeCYJBqOC4NBgL6HAvCII4RFgjigkDMaDEeWFJ5AyG4XGiukWou5wW3yI}
    missing-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 3/361, ulp: inf, at: [0.0, nan], where: AZ6AS0}
        float32/edges/specials: {failing: 3/361, ulp: inf, at: [0.0, nan], where: AZ6AS0}
        float64/edges/specials: {failing: 3/361, ulp: inf, at: [0.0, nan], where: AZ6AS0}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/ridge: {failing: 12/2048, ulp: inf, at: [58720256.0, 58720256.0], where: AD1E08kkRPxnGI}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 15/4096, ulp: 256, at: [9.844984097158227e-27, 0.0029754638671875], where: AbkAqkBAQ3DsChJALrBDAqx3FwEFAf8}
        bfloat16/values/tiny-a: {failing: 14/1024, ulp: 234, at: [1.4551915228366852e-11, 0.01483154296875], where: AywUQbwFLBxAgQFXCsHcsFskkPw}
        float32/values/binades: {failing: 19/4096, ulp: 1.64e+07, at: [1.5191451652185606e-08, 2.781034646006427e-14], where: ALPALmgEPAvSwSwCvwO8EECfCMC9PFw2gOs8}
        float32/values/tiny-a: {failing: 13/1024, ulp: 1.6e+07, at: [9.79000205347802e-08, 5.4698863095836714e-05], where: HwbQIMClASkDnB/AUMKTwcQYQSQ}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: inf, at: [9.183549615799121e-41, nan], where: ATEHE}
        bfloat16/values/binades: {failing: 53/4096, ulp: 2.03e+31, at: [3.012204273982112e-38, 1.285696946211877e-39], where: XAV0D6YDwcDwwPhAPbA9kA8wPzA9sD2JA7QPhAPcBAQ}
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [1.401298464324817e-45, nan], where: ATEHE}
        float32/values/binades: {failing: 138/4096, ulp: 4.13e+37, at: [1.4189677169211816e-38, 7.006492321624085e-45], where: AJdnsDiIA7jAOQwDmOA4CgOo0DiKA6igOgoDqLA5iAPPRQPa}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [5e-324, nan], where: ATEHE}
    hang:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/ridge: {failing: 1/2048, ulp: inf, at: [87011024.0, 87010640.0], not_run: 1567, left_out: APCAGI}
        float64/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [6.04557886884781e+29, 6.045578868738383e+29], not_run: 1023, left_out: gB}
  gammaln:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/table: {failing: 1/42, ulp: 145, at: [-2.575721025466919]}
        float32/values/binades: {failing: 49/12288, ulp: 432, at: [1.9439176321029663], where: ABX/AAzvy5kLiyQ, bits: 76}
        float32/values/dense: {failing: 585/16384, ulp: 36500, at: [2.000654697418213], where: ABhCTAeMABIfwMLCDUs7J3SENWye3RKhyGo2OiUWrI+eeZFvkku9qVNNmTYnpfkiqqPktmv4ir7h+74Qmpqv+ryJtTrbzX1Fo, bits: 1028}
        float32/values/everyday: {failing: 421/4096, ulp: 3500, at: [2.0013628005981445], where: AC89KQAVLIQ01ZauGriIivk+VeSJvqW5o1lmSrklikIirj4yNlkQ/XX/vRUq89XrFbTURWjQ, bits: 746}
        float32/values/near-zeros: {failing: 1415/2048, ulp: 1.56e+06, at: [1.9999650716781616], where: gqg1gNCc6q5y9REcwqUBnkHIjLc040hZkA5oShKCaH54WgEHhXRKmwitMjzoXAbxyFJEFI3J09FknkgOCFobQfTm, bits: 13352}
        float64/values/binades: {failing: 7/12288, ulp: 383, at: [0.9846870667250034], where: AASJKw, bits: 10}
        float64/values/dense: {failing: 534/16384, ulp: 82800, at: [2.0004351821692676], where: ABg/AASnEXHwlD0Jy21HoQnWlfIVFq7e5Jn4JIT4tGWuWWRO07+imkWqqZpNLReRHTi+fkTjdGSkubjlguSRutr2StWRJoXJdxcX, bits: 956}
        float64/values/everyday: {failing: 340/4096, ulp: 23500, at: [2.000926863436949], where: AC81rAFZzpqliIiMYiSUj/oiadNEyFN8h3pPSt6L0TRN+SotGhNBGkXTqqOvadqkifUkVxfUJQ, bits: 551}
        float64/values/near-zeros: {failing: 1800/2048, ulp: 7.22e+14, at: [1.0000000000000113], where: gGyqvfUiZCoCjesteAb+GoXgGDudJUhLAwRmrgGThHul, bits: 43118}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [1.0], where: HI}
        bfloat16/edges/table: {failing: 2/10, ulp: inf, at: [1.0], where: Og}
        bfloat16/values/everyday: {failing: 4/4096, ulp: inf, at: [1.0], where: ABGbAZj}
        bfloat16/values/exhaustive: {failing: 2/65280, ulp: inf, at: [1.0], where: AAF+AwP8}
        bfloat16/values/near-zeros: {failing: 617/2048, ulp: inf, at: [1.0], where: ALmAUEAWEASg}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [1.0], where: HI}
        float32/edges/table: {failing: 2/42, ulp: inf, at: [1.0], where: BOg}
        float32/values/near-zeros: {failing: 510/2048, ulp: inf, at: [1.0], where: AJlOdVc5eoiOYVKYgUCAE0EBgiUpiiCDkRluacaQsyAE9QrolTYRWmR50LOkIKQQOMYQAmTkKSIKRuTp6LJPJ}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [2.0], where: Hw}
        float64/edges/table: {failing: 1/42, ulp: inf, at: [2.0], where: BR}
        float64/values/near-zeros: {failing: 205/2048, ulp: inf, at: [2.0], where: ANnVe+pEyFSkMKCwJL1lrwBu1zpKkJdhcoL2OjNX}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/near-zeros: {failing: 114/2048, ulp: 1.51e+07, at: [1.9999979734420776], where: AMuQKBACaCAwRKUxQBmxkhBSCBxjC}
        float64/values/near-zeros: {failing: 23/2048, ulp: 8.1e+15, at: [1.9999999999999962], where: AO5IYNlAHqMLlBew}
  gammasgn:
    missing-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/core: {failing: 1/46, ulp: inf, at: [nan], where: Bd}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [nan], where: Cc}
        float64/edges/core: {failing: 1/46, ulp: inf, at: [nan], where: Bd}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [nan], where: Cc}
  gelu_tanh:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 176, at: [-3.0]}
        float32/values/binades: {failing: 12/12288, ulp: 586000, at: [-4.743468761444092], where: ABXKew, bits: 50}
        float32/values/dense: {failing: 175/16384, ulp: 1.41e+06, at: [-4.9164347648620605], where: ABYUytOBQioyISmqRFTW6C8, bits: 787}
        float32/values/everyday: {failing: 339/4096, ulp: 1.17e+06, at: [-4.810135364532471], where: AH5GHGMZmqBvgniprh6W6iUVFllVJP6IqayED6w, bits: 1595}
        float32/values/left-tail: {failing: 427/2048, ulp: 1.34e+06, at: [-4.915729522705078], where: AC9xwkIOIYiAmIJImE46HJ5JrutfqTWkal9vkfZNrrEsXHVc, bits: 2039}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 2/12288, ulp: 5.67e+06, at: [-5.10448694229126], where: ABXGg}
        float32/values/dense: {failing: 14/16384, ulp: 9.95e+06, at: [-5.147456645965576], where: ABYIZlac}
        float32/values/everyday: {failing: 41/4096, ulp: 1.03e+07, at: [-5.151396751403809], where: AHwhEw4xjM0}
        float32/values/left-tail: {failing: 50/2048, ulp: 1.07e+07, at: [-5.155248165130615], where: AC7IVOEhBxDEQ}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 21/12288, ulp: 1.61e+07, at: [-6.333019733428955], where: ABWcFQ}
        float32/values/dense: {failing: 284/16384, ulp: 1.67e+07, at: [-7.612433433532715], where: ABPQARw}
        float32/values/everyday: {failing: 992/4096, ulp: 1.68e+07, at: [-9.5371732711792], where: gD4}
        float32/values/left-tail: {failing: 1266/2048, ulp: 1.68e+07, at: [-6.722497463226318], where: Ac4ATy}
  kl_div:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 5/4096, ulp: 158, at: [0.016933072358369827, 0.019648326560854912], where: ABTDUD7AMT, bits: 8}
        float32/values/close: {failing: 1193/4096, ulp: 1.48e+06, at: [1.6391339302062988, 1.638537049293518], where: IiouJpd00/Ny1U6EWlaLVdRV99I7TLcfSE6WbpJLD7ydaJo81si9cTGrSUsOIipL1vJcqpVaNU1y0kiJyxsTbraySR8tS0sUv0ksEfb9WjycyfLFdVN1PoM1IkS3V1z9S09NJXeifVErcI2l1FXJJbyoXe8k6mBDbNP6Ily2iJdVUXV2iLDjUrJdUl3yct6CKSNX6CEfLx0kqcncTJJLE6BFV5BMWnNfdz9WldXBXoUlq0jSxXU0kqUFnresKXLVIVyKioGHUl3xFStrckQ3IvBalOxUklRVSI/UHci6VSLckl8svLcyzQRTsktXLosbJUshFBfG6cL1SERc3BdUIRtctXJN86t8EVetIYsyF3VUhsQs8OI6yet11FTzzostSoEmlJVXd0lU08k2jxDEQylKiIlIdLUIdxXpQQxXPLy/y/LNTy6/1KyQx1kb9p9o0kuiIyGtpLU8VaWlXWh00sbfzcm6U8OsiJKi+n0lotWvrtou/VQn8go3ySdSUklLSX/oqMpTQz5REv0sRfdfSCEyNSDttyV83WsuQT8jkGF0sKSzekiS1Kioqk2zy/fb, bits: 5394}
        float32/values/dense: {failing: 19/8192, ulp: 33.3, at: [0.0005081827403046191, 0.00016095803584903479], where: ACUsAtE, bits: 2}
        float32/values/everyday: {failing: 7/4096, ulp: 20.2, at: [0.0044478378258645535, 0.0016786673804745078]}
        float32/values/extreme-ratios: {failing: 65/4096, ulp: 3020, at: [7087799296.0, 8013079552.0], where: AJ5A9IAg6wO8kBAwEHwELUDtUBAQPFcBE1A7wEAgCEQH/AQcvA+wEJSwPEBB1A/QCGQPDARMD1c, bits: 146}
        float32/values/overflow: {failing: 58/1024, ulp: 228, at: [1.0883827799267788e+36, 3.9938738460074995e+35], where: D6kB+7oFNFsGl6, bits: 52}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/close: {failing: 440/4096, ulp: 1.98e+15, at: [0.0032869610004127026, 0.003286961233243346], where: BK8kRo0cmtJTTwU6ySSomic3rCM8F9Ty1EzREnEV01BrfD2sRSyTxcGkrNt8rEzQL8uj3cvJKnzQdXUrFPJyREfB3PU0qoslpSoHsTEoTcvSJWvfCMCBywvEUhK1Bn3aESTRM6LVTIHCXSCCc1wK11G3cSsiC8H9IskkKwLnCEsfGwZwF3B1CtRcD1JEXExlcHFzR8IRdyckGsWhk1c9IRzaywKEtXdNJTdQecJRMQnF1IiQakSERFdSr8klVxEHMVCfSdSS/FSwXITIt1JSGzSaXwb801RtrcsvxCAgNcRKhUmhUYlBnJ9ITIlEoiPclSVBnol8SXJERUlotJoGMiFRdxKScRHIHBKVXEQjJo6Gw}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/close: {failing: 164/4096, ulp: 1.68e+07, at: [0.04444766417145729, 0.044438574463129044], where: AODLATkHsCDB1AiwYwfQI1Q3FwjAhxEGEXAhwRx8CxC9wpAjx08kQnU8CBehE001aEywdS9xkRFVJETQIPJvySVykNEVMgdIVGTVPzI1XzwU8VxUJ9MiSciB4iI+jSQ3wIkTEITETcsZAjRsfFQjAlwpAxw3BHLAixMdAso0XDEdA/wewSx0DbAdkdAzRcREwEr}
  log:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 90900, at: [1.401298464324817e-45], where: Fw}
        float32/values/binades: {failing: 281/12288, ulp: 1.24e+06, at: [8.910856934641512e-42], where: AAwAgEZ, bits: 4918}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 229/12288, ulp: 2.18e+06, at: [1.151671436149687e-38], where: AAyNAOU}
        float32/values/positive: {failing: 16/4096, ulp: 2.18e+06, at: [1.1403929453297223e-38], where: h}
  log10:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 79000, at: [1.401298464324817e-45], where: Fw}
        float32/values/binades: {failing: 280/12288, ulp: 1.08e+06, at: [8.714675149636037e-42], where: AAwAgEY, bits: 4842}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 230/12288, ulp: 1.9e+06, at: [1.1477524247345098e-38], where: AAyMgOY}
        float32/values/positive: {failing: 16/4096, ulp: 1.89e+06, at: [1.1227336419524545e-38], where: h}
  log2:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 65600, at: [1.401298464324817e-45], where: Fw}
        float32/values/binades: {failing: 280/12288, ulp: 893000, at: [8.794549162102552e-42], where: AAwAgEY, bits: 4767}
        float32/values/positive: {failing: 1/4096, ulp: 567000, at: [2.802596928649634e-43], where: w}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 231/12288, ulp: 3.15e+06, at: [1.1744782693058056e-38], where: AAyMgOc}
        float32/values/positive: {failing: 15/4096, ulp: 3.14e+06, at: [1.1048002445955648e-38], where: Q8}
  logaddexp:
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [inf, inf], where: wCyQ}
        float32/edges/table: {failing: 2/8, ulp: inf, at: [inf, inf], where: VQ}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [inf, inf], where: wCyQ}
        float64/edges/table: {failing: 2/8, ulp: inf, at: [inf, inf], where: VQ}
  logcumsumexp:
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/mostly-masked: {failing: 2/2, ulp: inf, at: [], case: "(5, 4097)", where: o}
        float64/values/mostly-masked: {failing: 1/1, ulp: inf, at: [], case: "(5, 4097)", where: w}
  logit:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/near-a-half: {failing: 1399/2048, ulp: 1.05e+06, at: [0.4999997913837433], where: B7V3VJRMU2mRHkepJHSfZLluSSuTqIb5rhGEZ4iIuIhiAXqHmkiMjRCIyI0iSFMYgg5DHIYwkaPAL2AVeCSEY+SHpYWhCTubq4hCZIqYiI5Xaw, bits: 6648}
  mish:
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/dense: {failing: 5/16384, ulp: 8.7e+15, at: [-710.1445872252518], where: AFwl}
        float64/values/large: {failing: 10/2048, ulp: 8.28e+15, at: [-710.1945067867601], where: B8K}
        float64/values/last-stretch: {failing: 749/2048, ulp: 9e+15, at: [-710.8050960864862], where: A7AC7Q}
  mod:
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 4/4096, ulp: 1.49e+07, at: [-319.0871276855469, 8.349430068026088e-38], where: AGgIB/QAsf}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 7/4096, ulp: 1.68e+07, at: [487422918656.0, -4.718495909586611e-38], where: AgQC7wBesAIQwCAQH5AE9w}
        float64/values/binades: {failing: 1/4096, ulp: 8.83e+15, at: [5.928103795263515e+267, -9.685585023658082e-308], where: AB6F}
  poch:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 55/2048, ulp: 87.3, at: [-1.2933219156237154e-37, -5.402450762978048e-29], where: AGIQKqIxloAhUTUC1AxQ, bits: 19}
        float32/values/everyday: {failing: 137/8192, ulp: 215, at: [31.297801971435547, 1.4054298400878906], where: AAu+wFtAWMBa0sBYdwF1AVFJ6NAUfVEAVSpVy3AUR, bits: 65}
        float32/values/large-x: {failing: 15/4096, ulp: 214, at: [26.074567794799805, 2.053112745285034], where: BdJFPEQ, bits: 12}
        float32/values/near-zeros: {failing: 1/1024, ulp: 21.4, at: [-16.728660583496094, 1.0052739381790161]}
        float32/values/negative: {failing: 12/2048, ulp: 237, at: [28.8128662109375, 1.595344066619873], where: ACoEA8cCfAxw, bits: 5}
        float32/values/small: {failing: 60/2048, ulp: 31.6, at: [0.0002367112901993096, 1.8293837308883667]}
        float32/values/whole-m: {failing: 33/2048, ulp: 247, at: [-25.65555763244629, -3.0], where: D1wKEKQJ8AiEAxcAIkw, bits: 10}
        float64/values/everyday: {failing: 183/8192, ulp: 734, at: [49.960675577849145, 6.630102667739964], where: AAtlQFlAEQ3AV2ywFUqVwCw0hEBTp0zQFITJU8BQG/xEBQloWmlTFw, bits: 114}
        float64/values/large-x: {failing: 112/4096, ulp: 1590, at: [147.69971260225716, 1.7865054143849255], where: DyEJWkdUqoCDydy7iWXb3S5L67Mnwja, bits: 170}
        float64/values/negative: {failing: 14/2048, ulp: 240, at: [29.285541064082807, 2.441976771176579], where: AHcwDGwF1AXsBaI, bits: 9}
        float64/values/small: {failing: 100/2048, ulp: 32.9, at: [0.015343160189306145, 0.0004962527082360135], where: ACCkAU/, bits: 2}
        float64/values/whole-both: {failing: 2/512, ulp: 77, at: [20.0, 1.0]}
        float64/values/whole-m: {failing: 16/2048, ulp: 353, at: [-20.743826154234835, -9.0], where: BXAeU, bits: 3}
  polygamma:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 6/4096, ulp: 207, at: [5.0, 2232930.0], where: AB0Es, bits: 4}
        float32/values/high-n: {failing: 19/2048, ulp: 1.65e+06, at: [12.0, 825.235595703125], where: AFHigDCiQ, bits: 154}
        float32/values/near-poles: {failing: 3/2048, ulp: 662000, at: [1.0, -9.000900268554688], where: AGEQBDs, bits: 3}
        float32/values/negative: {failing: 8/2048, ulp: 994000, at: [1.0, -8.430770874023438], where: AHElAEGI, bits: 44}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 11/361, ulp: inf, at: [3.0, -1.0], where: AJB/y8v8}
        float32/values/everyday: {failing: 512/2048, ulp: 6.72e+07, at: [3.0, 0.020563846454024315], where: ADAIAg}
        float32/values/huge-negative: {failing: 167/1024, ulp: 1.68e+07, at: [2.0, -7955.5400390625], where: AEUI8RcRdKieiKBIAIfdjYM}
        float32/values/jax: {failing: 682/2048, ulp: 6.71e+07, at: [3.0, 2.9571619033813477], where: ACq4Aqo}
        float32/values/medium-n: {failing: 410/2048, ulp: 6.7e+07, at: [7.0, 1.2220945358276367], where: AGaAGa}
        float32/values/near-poles: {failing: 785/2048, ulp: inf, at: [3.0, -1.0], where: AEAihA8QEjDjBI4QFhoSKKNFijiggJHCQHEPYkWEDhthISEDBQaEhIUEBQQYLCQgQBjiSNBEYEiyjxMoYp4ww8QFC2F24ROUwsdIMLQwSEDjxGM0OKyBQiQ+FXi}
        float32/values/negative: {failing: 1308/2048, ulp: 3.41e+36, at: [1.0, -10.084893226623535], where: AEAgGIA8AGCYUAzgF+QC}
        float32/values/paddle: {failing: 8/24, ulp: 6.63e+07, at: [3.0, 2.0], where: CIg}
        float32/values/paddle-integers: {failing: 682/2048, ulp: 6.63e+07, at: [3.0, 2.0], where: ACq4Aqo}
        float32/values/small-n: {failing: 512/2048, ulp: 6.71e+07, at: [3.0, 0.6632972359657288], where: ACAIAg}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [3.0, 1.1754943508222875e-38], where: AJVEw}
        float32/values/near-poles: {failing: 51/2048, ulp: inf, at: [1.0, -10.003244400024414], where: AF3iJwBBAoggAQAOk}
        float32/values/negative: {failing: 5/2048, ulp: inf, at: [2.0, -10.043079376220703], where: ACwbAPyg}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [3.0, 1.401298464324817e-45], where: AJZL}
  power:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/any-base: {failing: 1/2048, ulp: 147000, at: [5.605193857299268e-45, -0.007644602097570896], where: Bv}
        float32/values/binades: {failing: 11/4096, ulp: 758000, at: [1.1091263332146284e-39, -0.0042062620632350445], where: ABBQUHhAcQJE, bits: 105}
        float64/values/any-base: {failing: 1/2048, ulp: 8.46e+14, at: [6.34e-321, -0.012137100698468517], where: Bv}
        float64/values/binades: {failing: 1/4096, ulp: 3.17e+10, at: [7.206373754e-315, -3.223024849280349e-07], where: ABBF}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 2/361, ulp: 4.92e+06, at: [1.401298464324817e-45, -0.5], where: AVUKQ}
        float32/values/any-base: {failing: 113/2048, ulp: 7.76e+12, at: [4.025906665931306e-39, -0.8454601168632507], where: CgI4Jw3lR/5+q+tVf8}
        float32/values/binades: {failing: 5/4096, ulp: 8.99e+06, at: [2.26029442295593e-42, 0.4399082660675049], where: ABDawP6}
        float32/values/halves: {failing: 28/1024, ulp: 3.44e+10, at: [1.0705001015649005e-38, -0.5], where: GhUGF19Sw}
        float64/edges/specials: {failing: 2/361, ulp: 1.87e+15, at: [5e-324, -0.5], where: AVUKQ}
        float64/values/any-base: {failing: 42/2048, ulp: 4.67e+28, at: [6.52958990002007e-310, -0.8876618574719692], where: HvOTRKWW1XtNGSU}
        float64/values/binades: {failing: 1/4096, ulp: 5.91e+21, at: [2.838882e-317, -0.8282079645309997], where: ABBD}
        float64/values/halves: {failing: 11/1024, ulp: 1.07e+23, at: [1.18809044339679e-309, -0.5], where: F26TMg}
  random_gamma_grad:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/everyday: {failing: 33/4096, ulp: 592000, at: [46.17955780029297, 2.481848955154419], where: AC+EAEdUBTw, bits: 17}
        float32/values/ridge: {failing: 185/256, ulp: 449000, at: [912217.3125, 912430.1875], where: BMlJLUyaqiYi7iYdqLj5oQTtEvuJTqZFWw, bits: 961}
        float32/values/tiny-a: {failing: 6/2048, ulp: 66500, at: [1.9760606476461413e-37, 5.464101791381836], where: Auo, bits: 23}
        float32/values/upper-tail: {failing: 32/1024, ulp: 287, at: [8.618768692016602, 138.05477905273438], where: DSAkQBfvB5B2J, bits: 37}
        float64/edges/specials: {failing: 4/361, ulp: 2.47e+14, at: [2.2250738585072014e-308, 2.0], where: Ad/, bits: 87}
        float64/values/everyday: {failing: 195/4096, ulp: 345, at: [1.4726190624125568, 1.772092201972085], where: ACf3A7E1A8ZANZFv6oDD6cnMnAyqqJ9VoDRxFvEwLtRMDh6A/QPMAJAQPVXA6XLA8ul, bits: 140}
        float64/values/ridge: {failing: 220/256, ulp: 2.56e+12, at: [659128.2677059699, 692769.5812810379], where: GzS0qrW03ZdfWoiSEIrnuGpoJohHhmU, bits: 1355}
        float64/values/tiny-a: {failing: 16/2048, ulp: 66.1, at: [6.528448074955966e-114, 1.0059176190746506], where: AuQCJIARfALpAIv, bits: 9}
        float64/values/upper-tail: {failing: 338/1024, ulp: 4.97e+08, at: [9.166487593813741, 871.1543089623092], where: BcEwWhMFIXBUFgVhUFgUBSFwXhEFIXBQGAZDgWhMFQWBWFQUhcFIX, bits: 4971}
    missing-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: inf, at: [nan, 0.0], where: AKrw}
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [nan, 0.0], where: AKrw}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [nan, 0.0], where: AKrw}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: inf, at: [nan, 9.183549615799121e-41], where: AKnL}
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [nan, 1.401298464324817e-45], where: AKnL}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [nan, 5e-324], where: AKnL}
  rel_entr:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/close: {failing: 846/4096, ulp: 1.05e+06, at: [0.010542711243033409, 0.010542770847678185], where: DEkkRNUk8VoktOiQUWi1VJ8RaoqX3UsbNBdSMkiVXcsjcRdUlPBTz0nXP1tJLPdNIt1JcE9yehnTETVfNrJBZJKYqot2t3LyX8lSwYJ3FVW/Iv/9SJSewW1cQtTSST3SEXIywaobaEKiIkk1aJIlwIf8tqQvyQJtzzrNGKzySIG8syaLxf8vPxHBhLWtzcldKzaE9wI0nIiR6yyLNNprBJfNNLExaUiIyUgbXH1EXF73JAiT0xvFSNJzUicHURUulCMkssTBVHVHomiLXp6JJXSAi7csmsZIzaIgbxFsUnXE8sX3cFqc6PJGT8vVQeSxUTPfNIh0HK6y5kxqLz0miTQaXaFITT3f81NSfBXLbySVPW8kl9XXTTwZ6UqSyq0ySeqIpFE8GN1aRiVUuiMkloqXywW9y1NzyySro7f1oGManLayXXLU8lXBykiR8kSjNoi9JwZ6Vzzfp8W9JJckk, bits: 4536}
        float32/values/extreme-ratios: {failing: 42/4096, ulp: 1290, at: [6.485361935662427e+25, 6.606146143002457e+25], where: AJ1wPMBEIAgsBBwPCAQsAwcBHwBv0AhVwDEQPMBDXA/QP8, bits: 48}
        float32/values/overflow: {failing: 83/1024, ulp: 101, at: [1.0344467029601056e+36, 2.691089120971507e+36], where: DNfVQrBB/9XcEEXtVcF8/P, bits: 47}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/close: {failing: 104/4096, ulp: 5.88e+07, at: [126.85292053222656, 126.85291290283203], where: BjIsPQIMJw/CsHCCMsK1zwGJCsDRBJHwK0lwlA8yQjcD/A7wJdVBnwMEIIRGwZw7BVAuQPsAtcBGQCZQWxcIRM8LsDbAqRsIyxcCNE3FR0D1IgSQeS3CsksChJEwQwKsnGQ7B7BPEQhJLAh9QlGRc8CZBug}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/close: {failing: 59/4096, ulp: 1.68e+07, at: [0.030422797426581383, 0.030422799289226532], where: BLExcXCkHkLQWwLMbDkCagWRMCLw3A5xMJQItQPMKQzFwPUIwdQTQOcBwR8AdzAZsAj8BCwIcIxsC1HwjHR8HcBTodAuVDkZAgwkgEND8}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 3/361, ulp: inf, at: [1.401298464324817e-45, nan], where: ATEHEBDw}
        float32/edges/table: {failing: 3/81, ulp: inf, at: [-8.335419325460383e-39, nan], where: AnL}
        float64/edges/specials: {failing: 3/361, ulp: inf, at: [5e-324, nan], where: ATEHEBDw}
        float64/edges/table: {failing: 1/81, ulp: inf, at: [-1.43968646734889e-309, nan], where: Anw}
  rint:
    sign-of-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.5], where: N}
        float32/edges/table: {failing: 1/9, ulp: inf, at: [-0.5], where: U}
        float32/values/near-a-half: {failing: 12/64, ulp: inf, at: [-0.5], where: KM}
        float32/values/near-ties: {failing: 2/2048, ulp: inf, at: [-0.5], where: AH+o}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.5], where: N}
        float64/edges/table: {failing: 1/9, ulp: inf, at: [-0.5], where: U}
        float64/values/near-a-half: {failing: 13/64, ulp: inf, at: [-0.5], where: HDQ}
        float64/values/near-ties: {failing: 1/2048, ulp: inf, at: [-0.5], where: AH+Q}
  sinc:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 683/12288, ulp: 1.4e+06, at: [-2965514.5], where: ABI7U+naKVdoqSReSv1X+aVBFGWoGeEoZ46ZDYyZFmWapNIj/0iRl61xckZEwANC0LWncsy9yWiSLrXJpE0ydOVGqIiZIei4I4KIN6RYuJQmVNEVO6VSJSS31c, bits: 5496}
        float32/values/dense: {failing: 4439/16384, ulp: 980000, at: [646.9993896484375], where: gV4L0B/uFoKoEiHo6HKuG4Ip4mGqqNi4RqWI7iYmoJ4+SMj4y4I4Vi5ZZIJ47QcioSn5kHpEIlQSlpEWdKbiJNO65JIuSprkhCK7yZIbvk/Yvki5JJoqJltKuqTpavluREv+WprlmuqRUaa7ISrumrStHu7a+SIktKWSRLpKLlTSmrTaZE2S9EkZGREbZEbsi6pvT3oi2RlZMjKVkI95UWvkbyEohdGIIZKIYpaakymKpCmO5DFzmO5BJTr7OJEUQUIF5cSqryJkLEiMYehhQmIxlZEsJlCVnC1mwtqRQx0Xw0SbBFSUFO5FBbpEBrSbdwaeqkAqqroDROpFLATNKQAjuVIABI/TKegCLZ/8BOdJdQNeVICllTcHKZhFQYqRwXZsEtMjD+pAR6DYsM5LwqIwmpAjZwhuscuTGqVxWWjpP3EZrLiFKiMaUUfOUWVTUUzsT8xzHMIKcmxBMhyF2WkWnmIbmITZWTIRkUhWyGRMjIRlbJtFT09tqktbkbJK0Rk6RERpppkRJJE5JImSROO6q0kk0aS7RerVJDU5ZJOrqakomWkeVC6qkVnnWeolC5+LhD4qpbkuJmamuWSeL0a55ZomSNjtUouJkiYdlnipIbhuJkR5YmKYmL0WEobSluOiIOZ4EGHIfioEW6i4ymBTuCyGJZkIgQ+F4M4NoFCGQ, bits: 18939}
        float32/values/near-zeros: {failing: 1315/2048, ulp: 1.52e+06, at: [-120.00005340576172], where: m+pCpElSkW7tk76kk0SkRGnik9CaukbWTSS77V5yfK9NU60kldVoqW1NdKku6kLZG6ItdNZZJEZPraSSnq3IREk6VOp5YyruWuSqTVKWaakS6q3W6mmyKSkkVJK6mrSSZJHmbQm72rvWMdVkTThW6KapKoj1IUlGpFWqRJGtFqIrVZKQim0VPVqSquWkSayqRuIStEpGpESV1SiVfSmRCCORJtEpJWZO07T6dY262mRbREFORaVJkWStJKVKlubpZKVKk26lUhLuktJEp6Qi1uaRqeVLVNOSb5ZbudCkS1S0eVKVEaqkrrVWr3qZFQhajbX0snnpGM5UVGIaklqklbTl67rbp00nQh7kRkW+kESU6pES2lk5Ok96k, bits: 17422}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 6/19, ulp: inf, at: [1.0], where: bEM}
        float32/edges/table: {failing: 3/8, ulp: inf, at: [1.0], where: VI}
        float32/values/binades: {failing: 4578/12288, ulp: inf, at: [-128210.0], where: AppKv7udJVYWlglgAhbqfTtFN7ZEki8lfqv80qCKMtQAOQkG9IsXEoTKmiKndKpEpJb6uACJCSeeeWMSTXao}
        float32/values/near-zeros: {failing: 733/2048, ulp: inf, at: [-1.0], where: P9SFSJKlIt3bJ31JJolIiNPFJ6E1dI2smkl32rzk+V6ap1pJK6rRUtqa6VJd1IWyN0Ra6ayySIyfW0klPVuQiJJ0qdTyxlXctclUmqUs01Il1Vut1NNkUlJIqSV1NWkkySPM2hN3tXesY6rImnCt0U1SVRHqQpKNSKtUiSNaLURWqyUhFNoqerUlVctIk1lUjcQlaJSNSIkrqlEq+lMiEEciTaJSSsydp2n06xt1tMi2iIKci0qTIslaSUqVLc3SyUqVJt1KpCXdJaSJT0hFrc0jU8qWqack3yy3c6FIlqlo8qUqI1VJXWqtXvUyKhC1G2vpZPPSMZyoqMQ1JLVJK2nL13W3TppOhD3IjIt9IIkp1SIltLJydJ71J}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 73/12288, ulp: inf, at: [1.2462120932771696e+38], where: glAAX24J}
  sinh:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 145/12288, ulp: 23.8, at: [79.01547241210938], where: ABUSHwUwANOkZMC, bits: 134}
        float32/values/dense: {failing: 1919/16384, ulp: 24.4, at: [-75.54987335205078], where: ADJ4BqQ7CcJxcTC0XFwOEIQFCgzAAWE0HfBpC8KQqgTwlBkg9AowRQtCkHYBqQ, bits: 1797}
        float32/values/everyday: {failing: 509/4096, ulp: 8.48, at: [9.004252433776855], where: B8TAR0AHKlVMwER, bits: 13}
        float32/values/large: {failing: 1605/2048, ulp: 24.4, at: [-56.1422233581543], where: AagAkQC9NGwKkDzCk0DFHgCRQ, bits: 2433}
        float32/values/last-stretch: {failing: 1166/2048, ulp: 24.5, at: [88.0294418334961], where: AN0AEjg, bits: 2436}
        float32/values/overflow: {failing: 236/512, ulp: 24.5, at: [-89.41544342041016], where: AQ4Ds, bits: 574}
        float64/values/binades: {failing: 31/12288, ulp: 378, at: [545.9293489631178], where: ABc4PAAxWY0, bits: 65}
        float64/values/dense: {failing: 3165/16384, ulp: 495, at: [566.9934180160355], where: AFygKiAEc4mIiYmJioiLikFouLgnQ2NQeQ1BAABbuD2OQdj42MjELjIuFkCCJhOEoAUm, bits: 6182}
  softmax:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/long: {failing: 2/2, ulp: 36.7, at: [], where: U}
  spence:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/dense: {failing: 4/16384, ulp: 20, at: [2.002587088358042]}
        float64/values/everyday: {failing: 3/4096, ulp: 19.3, at: [2.0037101440678495]}
  xlogy:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 10/361, ulp: 90900, at: [1.0, 1.401298464324817e-45], where: B2gSIEkC8gSIEk, bits: 124}
        float32/values/binades: {failing: 79/4096, ulp: 1.53e+06, at: [170431512576.0, 8.404988189020253e-42], where: AXqA/QP8BBkA6kAQrA3EA7FAQLAQRQH6gPyA9wDMLA7MBDMDoUD5A/kA+wPSA9IBEIDeYBBQEEUDcQ, bits: 1189}
        float32/values/positive: {failing: 165/4096, ulp: 1.47e+06, at: [9.961265277524944e-06, 3.5887253671358565e-42], where: IkQDoLA6FA9HA8CQOxQPRwPDA+EA9mA8lA9CAO6A+kA9lAMzwPhgPIgDuUD0QD2QD2JA7FA9HA8EA9kA9sD4gPosDoQ, bits: 2475}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 69/4096, ulp: 2.75e+06, at: [1.4439070174936347e+34, 2.4004074538068397e-39], where: B1AQhQPSA/IBCwPDAe6A8kAQBwEAwOxQECgPzA8oAzSA7oBDsDswPSAQLA9wBPLAQhQNqARc}
        float32/values/positive: {failing: 134/4096, ulp: 3e+06, at: [-6.839745535626772e-32, 1.0182035027464519e-38], where: GLA9mA5iAPJgPaA8kA+kA7mA9FA+EA9MD+wOxgPZAPlIAy6wPwgDyUDucDuQD2QBAEA7sD8wPLA+FA8wPpQEGcDivw}
  zeta:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 1/4096, ulp: 157000, at: [13.919187545776367, 514.2695922851562], where: AFRw}
        float32/values/negative-q: {failing: 12/2048, ulp: 847000, at: [8.0, -11.619586944580078], where: AKEwFncBcQBD0IwFzwBFU8, bits: 61}
        float64/values/negative-q: {failing: 143/2048, ulp: 4.01e+14, at: [3.0, -8.327193686201033], where: ARI9MBTjWQBWDnAURJQFYIlJAUhgFwRnwFcawFOqVEkAU9nIUBTuc, bits: 2078}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/negative-q: {failing: 306/2048, ulp: 1.38e+36, at: [3.0, -10.0625], where: KxNRaERkfMQqadIyMInsBSBIClDSJFss0kTcwYAU4pEoCeh0REoMxEJFR6AURihUFkMxCHWmnFIJRRpGwFgeewbJRcsXJEI6GxMSgpWWZEAVCpkwaSIqUdFzxs8sITJKJ}
        float32/values/negative-q: {failing: 1455/2048, ulp: 6.17e+40, at: [3.0, -9.9365873336792], where: gfUKBiB3jwZgfZQcAeUKBoCaBJmmB6AiwXgdo1IGYqE4GCfBiBfhZHoHACDwagf0Vl}
        float64/values/negative-q: {failing: 1471/2048, ulp: 9.47e+107, at: [2.0, -10.00015979575458], where: gIgGQCJBiAjwWAIgGQCEBqAggcgIQGwCJBiAgCoGgH+wbgI}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 14/361, ulp: inf, at: [inf, 1.0], where: AJr//DH/8}
        float32/edges/specials: {failing: 14/361, ulp: inf, at: [inf, 1.0], where: AJr//DH/8}
        float64/edges/specials: {failing: 14/361, ulp: inf, at: [inf, 1.0], where: AJr//DH/8}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/negative-q: {failing: 9/2048, ulp: inf, at: [6.0, -9.9375], where: AFXwFsgC0wGDAXsBc8BTw}
        float32/values/negative-q: {failing: 12/2048, ulp: inf, at: [2.0, -9.972404479980469], where: A/IBZQF/AWyAV0AR9AWCAL2g}
judged:
  abs:
    float32 float64 on avx2-amd: edges/specials=hkZ.HUW edges/table=RLF.RLF values/binades=ybl.u5J values/dense=iqd.85X values/everyday=Ta1.EjP values/iree=wQe.wQe
    float32 on avx2-amd: shapes/lengths=L+p shapes/ranks=EsT
  arccos:
    float32 float64 on avx2-amd: edges/specials=xEA.X0P edges/table=sjH.sjH values/binades=vGD.NM6 values/dense=pmS.OWR values/everyday=rAz.aB4 values/near-the-ends=8W2.fbk
    float32 on avx2-amd: shapes/lengths=CU2 shapes/ranks=sWt
  arccosh:
    float32 float64 on avx2-amd: edges/specials=xEA.X0P edges/table=xVe.Z6b values/below-one=h7W.9+R values/binades=Wbc.KE/ values/dense=R5s.p3E values/everyday=f+G.kIZ values/largest=lJl.M6f values/near-one=5gK.ZHM
    float32 on avx2-amd: shapes/lengths=eNN shapes/ranks=pbV
  arcsin:
    float32 float64 on avx2-amd: edges/specials=xEA.X0P edges/table=goU.goU values/binades=P/f.yqH values/dense=5fM.kus values/everyday=Qgw.A9O values/near-the-ends=3HG.N8n
    float32 on avx2-amd: shapes/lengths=UH9 shapes/ranks=aMD
  arctan:
    float32 float64 on avx2-amd: edges/specials=W5q.wJl edges/table=ko2.ko2 values/binades=hQr.Hqn values/dense=TKH.hZf values/everyday=hH7.kQ9 values/saturating=WrK.dVU
    float32 on avx2-amd: shapes/lengths=ELJ shapes/ranks=r2j
  arctan2:
    float32 float64 on avx2-amd: edges/specials=Sjw.QUl^ edges/table=BcZ.BcZ values/any-scale=lyi.NhM values/binades=c0U.FXn^ values/dense=GML.RK1 values/everyday=0HD.UYt values/near-the-axes=xPc.am+ values/subnormal=O/3^.Uj+
    float32 on avx2-amd: shapes/broadcasting=max shapes/lengths=Q28 shapes/ranks=2Lk
    float64 on avx2-amd: shapes/promotion=Fws
  arctanh:
    float32 float64 on avx2-amd: edges/specials=W5q.wJl edges/table=sF4.sF4 values/binades=BMu.bHN values/dense=ia9.tS5 values/everyday=Ms8.Gmm values/near-the-ends=Rfo.pGd
    float32 on avx2-amd: shapes/lengths=IvL shapes/ranks=jLE
  attention:
    float32 on avx2-amd: edges/one-nan=44D values/dense=gMO values/far=Fc0 values/flat=N4Y values/rising=SAA values/sparse=ikt
  beta:
    float32 float64 on avx2-amd: edges/specials=Zzr^.1WF^ edges/table=nz1^.nz1^ values/before-underflow=aX7.K0e^ values/binades=McH^.hdP values/everyday=Rf5.s1V values/jax=k8b.aL1^ values/large=J+K.4wV values/large-a=RYJ.QYw values/large-b=7Tu.PPI values/near-poles=uVu.UZ3 values/near-zeros=Yf4.gVI values/negative=M9e^.UwA^ values/positive=W0h.IFz values/small=8PE.7B9
    float32 on avx2-amd: shapes/broadcasting=8cr shapes/lengths=d97 shapes/ranks=6Mx
    float64 on avx2-amd: shapes/promotion=Vgu
  betainc:
    bfloat16 float32 float64 on avx2-amd: edges/specials=Lpx^.mzv^.vbP^ edges/table=5yw.ZKZ.Nsl values/binades=iDs^.m5q^.joM^ values/everyday=ckY.0Rh.zUm values/large=uPG.pr1.lKm values/lower-tail=v96.m/Q.vPq values/near-one=7pL.1WT.wTN values/outside=TQP.FCE.H9u values/small=e4A.KTH.3Cl values/tiny-parameters=J6h^.YFt.o+C
    float32 float64 on avx2-amd: values/huge-a=UzT^.h5I^ values/jax=quF.2nt values/jax-inside=y4/.3VC values/large-a=b8h.1eL values/large-b=Lnc^.QrT values/ridge=hu2.GZt values/skew-ridge=3o1.Pok^
    float32 on avx2-amd: shapes/broadcasting=w0L shapes/lengths=k8m shapes/ranks=zOO
    float64 on avx2-amd: shapes/promotion=09j
  betaln:
    float32 float64 on avx2-amd: edges/specials=Zzr^.1WF^ edges/table=Q9i^.Q9i^ values/before-overflow=HJC^.zE9^ values/binades=KC4^.15D^ values/everyday=iHr.1wG values/jax=zVz.vck values/large=ZPd.D6S values/large-a=6q3.LHz values/large-b=Ckq.3ag values/near-poles=67x^.t7R values/near-zeros=LQP.5k1 values/negative=X1Q^.nL7^ values/positive=1Py^.MKm
    float32 on avx2-amd: shapes/broadcasting=GsC shapes/lengths=+v8 shapes/ranks=X+z
    float64 on avx2-amd: shapes/promotion=AHx
  ceil:
    float32 float64 on avx2-amd: edges/specials=hkZ.HUW edges/table=24b.24b values/binades=9dC.6Ix values/dense=oKn.wM9 values/everyday=1Tx.irM values/iree=WjY.9Bh values/last-fractions=tWI.pHQ values/near-integers=0xR.7kc
    float32 on avx2-amd: shapes/lengths=Cvz shapes/ranks=Atk
  conv2d:
    float32 float64 on avx2-amd: edges/empty=/zU.Er7 edges/one-nan=7ws.AoD values/dense=Gnw.9/f values/integers=V09.po7 values/sparse=MIF.kI0
  cos:
    float32 float64 on avx2-amd: edges/specials=xEA.X0P edges/table=pra.pra values/binades=gH2.DCu values/dense=Lxk.gRQ values/everyday=lyb.XQU values/far-zeros=ZVL.+Zh values/hardest=Vhm./hY^ values/iree=uo2.uo2 values/large=nK/.jQl values/near-zeros=DnI.tC6
    float32 on avx2-amd: shapes/lengths=lsr shapes/ranks=l7w
  cosh:
    bfloat16 float32 float64 on avx2-amd: edges/specials=Twv.xEA.X0P edges/table=rsy.GOP.GOP values/everyday=5NY.7MR.2ZZ
    bfloat16 on avx2-amd: values/exhaustive=D5i
    float32 float64 on avx2-amd: values/binades=P/s^.HKn^ values/dense=H4Q.m3L^ values/large=e/H.wta^ values/last-stretch=/Bz.cnW^ values/overflow=jvQ^.tyQ^
    float32 on avx2-amd: shapes/lengths=KFn shapes/ranks=xpb
  cumprod:
    float32 float64 on avx2-amd: edges/empty=87R.Hj+ edges/one-inf=JHA.yfv edges/one-nan=IKL.zSk edges/one-zero=brb.gz0 values/dense=Iee.zGx values/sparse=YUS.S4S
  cumsum:
    float32 float64 on avx2-amd: edges/both-infs=5rF.Czq edges/empty=87R.Hj+ edges/one-inf=2O6.NWV edges/one-nan=3Dx.Mbe values/balanced=NGq.ZSL values/dense=0Z5.PBW values/integers=Ym5.MXI values/sparse=DWC.gkd
  digamma:
    bfloat16 float32 float64 on avx2-amd: edges/specials=h4e.kWw.0OF edges/table=C+f.owf.owf values/above-the-zero=Iep.87W^.Xvf values/below-the-zero=Zsn.rsg.xd1 values/everyday=3Wt.ewJ.v7C values/near-zero=Fjf.0R3.rEI
    bfloat16 on avx2-amd: values/exhaustive=KqD
    float32 float64 on avx2-amd: values/binades=a5H.yLN values/dense=pbH.yaa values/jax=+Wn.uIW values/near-poles=zGg.kKc values/reflection=6nx.k1j
    float32 on avx2-amd: shapes/lengths=+Yg shapes/ranks=CbH
  divide:
    float32 float64 on avx2-amd: edges/specials=CDk.54s edges/table=OZA.Yhx values/binades=N/v.GC3 values/dense=Kop.JlU values/everyday=Gp4.9ll values/largest=1DK.SQE values/overflow=K7R.xhR values/subnormal=rhn.0Ke values/underflow=xXI.Eaq
    float32 on avx2-amd: shapes/broadcasting=4gJ shapes/lengths=m8e shapes/ranks=p2+
    float64 on avx2-amd: shapes/promotion=UKX
  dot:
    float32 float64 on avx2-amd: edges/empty=mHI^.dfn^ edges/one-inf=G8J.9km edges/one-nan=GJa.9R1 values/balanced=C6T.aEI values/dense=8Qn.HII values/integers=zDX.Un5 values/sparse=gps.tVj
  elu:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=0RZ.0RZ values/binades=5rE.iGj values/dense=ehz.5I0 values/everyday=FtM.GzS values/small=hFE.d0K
    float32 on avx2-amd: shapes/lengths=dHx shapes/ranks=mY0
  entr:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=yxC.yxC values/binades=XHJ.GC0 values/dense=GGD.hrU values/everyday=ptz.N6c values/jax=R9W.ceY values/near-one=RjS.GUn values/overflow=nw2.pnn
    float32 on avx2-amd: shapes/lengths=/Rq shapes/ranks=DMD
  erf:
    bfloat16 float32 float64 on avx2-amd: edges/specials=uTb^.REz^.47D edges/table=KpQ.u+S.u+S values/everyday=R+W.gz/.aCl
    bfloat16 on avx2-amd: values/exhaustive=5y1^
    float32 float64 on avx2-amd: values/binades=/uK^.g1W values/dense=n8p.La2 values/jax=ott.K6Z
    float32 on avx2-amd: shapes/lengths=7FS shapes/ranks=pcT
  erfc:
    bfloat16 float32 float64 on avx2-amd: edges/specials=uTb.REz.47D edges/table=mJH.Cop.Cop values/everyday=jNQ.SqX.kZm
    bfloat16 on avx2-amd: values/exhaustive=5y1
    float32 float64 on avx2-amd: values/binades=t2G^.8Jx values/dense=Wyd^.S/g values/jax=CMy.FQ4 values/tail=ksR.HV7 values/underflow=E29.UTT
    float32 on avx2-amd: shapes/lengths=vLQ shapes/ranks=NHg
  erfcx:
    bfloat16 float32 float64 on avx2-amd: edges/specials=h4e.kWw.0OF edges/table=DTP.tTy.tTy values/everyday=cUb^.9dg^.gPS
    bfloat16 on avx2-amd: values/exhaustive=KqD^
    float32 float64 on avx2-amd: values/before-the-tail=Snp.hPi values/binades=KHA^.L03 values/dense=Cds^.Ykk^ values/overflow=Fvo.8i2 values/tail=HC1.A42 values/underflow=g6m.xPT
    float32 on avx2-amd: shapes/lengths=D2U shapes/ranks=5KM
  erfinv:
    bfloat16 float32 float64 on avx2-amd: edges/specials=Twv.REz.47D edges/table=QBI.4lc.gY7 values/everyday=ILs.h7S.agp values/near-the-ends=JUy.Tqo.F9x values/tails=RbY.BjL.FHM
    bfloat16 on avx2-amd: values/exhaustive=D5i
    float32 float64 on avx2-amd: values/binades=lBZ.d03 values/dense=4AE.81k values/jax=BlT.LkQ
    float32 on avx2-amd: shapes/lengths=VDi shapes/ranks=iHD
  exp:
    float32 float64 on avx2-amd: edges/specials=rae.NqR edges/table=0FO.0FO values/binades=fkd.HfJ values/dense=FW8.AIE values/everyday=h3E.Qge values/large=fAu.M/5 values/last-stretch=eZr.L9y values/overflow=Q82.nGt
    float32 on avx2-amd: shapes/lengths=zw8 shapes/ranks=Drh
  exp2:
    float32 float64 on avx2-amd: edges/specials=rae.NqR edges/table=0FO.0FO values/binades=EQd.cyu^ values/dense=6tc.BWb^ values/everyday=Ndj.HGL^ values/integers=vvh^.8iJ^ values/large=6Tv.u/y^ values/range-ends=L+C.iYH^
    float32 on avx2-amd: shapes/lengths=MTk shapes/ranks=TEs
  expi:
    float32 on avx2-amd: edges/specials=kWw^ edges/table=mT2^ shapes/lengths=yVL^ shapes/ranks=+2y values/around-the-zero=MwH values/binades=7yf^ values/dense=IiG^ values/everyday=DUD values/jax=spX values/near-the-zero=jkP values/negative=G+O values/overflow=D41^ values/small=RCJ values/underflow=NxW
  expit:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=mFI.mFI values/binades=zFw./OX values/dense=gbf.cRj values/everyday=ijV.BFD values/jax=5mz.iPt values/large=BTh.NfC values/last-stretch=4gG.+Eo
    float32 on avx2-amd: shapes/lengths=Nb1 shapes/ranks=HI8
  expm1:
    float32 float64 on avx2-amd: edges/specials=rae.NqR edges/table=M6K.M6K values/binades=fJr.ewr values/dense=i9X.m0a values/everyday=jO9.ywK values/large=elp.IWi values/last-stretch=FR4.hlD values/overflow=3tV.gJn values/small=FQF.oHM
    float32 on avx2-amd: shapes/lengths=gGB shapes/ranks=UI0
  expn:
    float32 on avx2-amd: edges/specials=rUX edges/table=PDn^ shapes/lengths=jYO@1^ shapes/ranks=CHc@1 values/binades=nXe values/dense=g4/ values/everyday=ERb values/jax=tEd values/large-n=FcB values/medium-n=QFj values/negative=CWz values/underflow=mUM
  factorial:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=xuM.SbF values/before-overflow=b4U.tVH values/below-powers-of-two=grN.a+U values/binades=wR2.8+t values/dense=idR.bOb values/everyday=110.sW9 values/integers=FuK.ypJ values/jax=nVE.F0r
    float32 on avx2-amd: shapes/lengths=et6 shapes/ranks=AzC
  fake_quant:
    float32 on avx2-amd: edges/specials=F50 edges/table=Bkh edges/table-2=ldf shapes/lengths=F9L shapes/ranks=/MR values/above-zero=m41 values/below-zero=Ze8 values/binades=2zl values/everyday=YIN values/four-bits=tzU values/iree=qTd values/narrow=fmp values/near-ties=EQt values/sixteen-bits=MF3
  floor:
    float32 float64 on avx2-amd: edges/specials=hkZ.HUW edges/table=lPe.lPe values/binades=Mpn./Cy values/dense=Lsg.9nh values/everyday=D1o.bEM values/last-fractions=i4m.CvQ values/near-integers=QoL.zSQ
    float32 on avx2-amd: shapes/lengths=/0B shapes/ranks=uxP
  fmod:
    float32 float64 on avx2-amd: edges/specials=7P5.54s edges/table=7nW.7nW values/binades=aJo.ejM values/everyday=W/C.Cd/ values/integers=IZz.c7o values/large-quotient=cXk.m4f values/near-multiples=08J.y2W values/small-quotient=EHP.XY+
    float32 on avx2-amd: shapes/broadcasting=wPg shapes/lengths=pAN shapes/ranks=eQc
    float64 on avx2-amd: shapes/promotion=0XH
  fresnel:
    bfloat16 float32 float64 on avx2-amd: edges/specials=Twv^.REz^.47D^ edges/table=EaX^.piT^.piT^ values/everyday=5iw.M5n.5+M
    bfloat16 on avx2-amd: values/exhaustive=D5i^
    float32 float64 on avx2-amd: values/binades=+8D~149.jZZ~1 values/dense=+13.r3V values/fading=9Le~499.qgq~7 values/jax=U25.Esm
    float32 on avx2-amd: shapes/lengths=vEe shapes/ranks=XOa
  gamma:
    float32 float64 on avx2-amd: edges/core=76I.aCQ edges/specials=REz^.47D^ values/before-overflow=3rk.Isz values/binades=V/H.Koo values/dense=4DL.ieY values/everyday=CWC.F+R values/integers=2u8.1FF values/jax=pml.OEg values/jax-signs=/md.gRT values/near-poles=GXm.p84 values/near-zero=2y8.7uB^ values/negative-tail=lh/.5j8
    float32 on avx2-amd: shapes/lengths=LnP shapes/ranks=W6B
  gammainc:
    bfloat16 float32 float64 on avx2-amd: edges/specials=lci^.Zzr^.1WF^ edges/table=Jym.sAY.9rz values/binades=YoB^.uAP^.JU8^ values/everyday=5/T.SWv.V2D values/large=ANL.5N8.NbD values/large-x-small-a=W1N.9iO.h7g values/medium=pBr.j3e.P8y values/ridge=mCX.acS./JI!ALvFABn8 values/small=aME.0z8.rTG values/tiny-a=NDd^.d23^.tqS^
    float32 float64 on avx2-amd: values/huge-ridge=4SI^.8uN^ values/jax=dMm.tFO
    float32 on avx2-amd: shapes/broadcasting=ubR shapes/lengths=+An shapes/ranks=6wO
    float64 on avx2-amd: shapes/promotion=1kH
  gammaincc:
    bfloat16 float32 float64 on avx2-amd: edges/specials=lci^.Zzr^.1WF^ edges/table=Fwh.0tX.H51 values/binades=r/T^.LWO^.HtZ^ values/everyday=Fvg.FcP.8Jm values/large=Pw+.RqZ.lqL values/large-x-small-a=Hii.fIv.OOI values/medium=G9b.cx6.lvA values/ridge=mTX.qi0.Raz!AM3MAGXw values/small=Ly4.VN2.blv values/tiny-a=LtQ.PgU.RR8^
    float32 float64 on avx2-amd: values/huge-ridge=bKO^.jxQ values/jax=CEZ.jk1
    float32 on avx2-amd: shapes/broadcasting=WKw shapes/lengths=ci/ shapes/ranks=JmX
    float64 on avx2-amd: shapes/promotion=+ZA
  gammaln:
    bfloat16 float32 float64 on avx2-amd: edges/specials=Twv.REz.47D edges/table=rUI.8xN.hQP values/everyday=XV1.TX3.TpG values/near-poles=Deb.CsC.5Ma values/near-zeros=usq.1GW.gKk
    bfloat16 on avx2-amd: values/exhaustive=D5i
    float32 float64 on avx2-amd: values/before-overflow=eJ1.gkt values/binades=b80.+P2 values/dense=Xxd.Zbs values/jax=2Vj.Im0 values/last-fractions=508.X6N
    float32 on avx2-amd: shapes/lengths=6TW shapes/ranks=LDc
  gammasgn:
    float32 float64 on avx2-amd: edges/core=pYZ.7tw edges/specials=hkZ.HUW values/binades=o+Y.9us values/dense=EHk.qw4 values/everyday=eKE.Ozv values/jax=kDz.pti values/jax-signs=IBn.oyN values/last-fractions=0zd.7fg values/near-poles=CYh.JZr
    float32 on avx2-amd: shapes/lengths=W3G shapes/ranks=LGG
  gelu:
    float32 float64 on avx2-amd: edges/specials=kWw^.0OF^ edges/table=GnT^.GnT^ values/binades=edy.IXb values/dense=vwc^.JZZ^ values/everyday=vsF.Cws values/largest=BD6.DkV values/left-tail=ZvB^.6qZ^
    float32 on avx2-amd: shapes/lengths=zR0 shapes/ranks=ajH
  gelu_tanh:
    float32 float64 on avx2-amd: edges/specials=kWw^.0OF^ edges/table=GnT^.GnT^ values/binades=o1Q.sWx^ values/dense=Lce.1LE^ values/everyday=q4M.p4K^ values/largest=JiC.B+7 values/left-tail=jjQ.hGS^
    float32 on avx2-amd: shapes/lengths=zEe shapes/ranks=zUJ
  hyp1f1:
    float32 float64 on avx2-amd: edges/specials=mzv~3331^.vbP~3331^ edges/table=cRs~8.cRs~8 values/binades=oVD~882^.Nfx~894 values/everyday=3me./TT values/huge-x=IXR^.dAE^ values/jax=0/I.u7D values/large-parameters=FKx~256^.GT1~256^ values/large-x=DWE^.xrE^ values/negative-parameters=cMk~1782.9Gg~1784 values/polynomials=3Jt~1003.H0P~999 values/small=75n.fM4 values/tiny=BdQ~887.adU~895
    float32 on avx2-amd: shapes/broadcasting=XfP shapes/lengths=R4Y shapes/ranks=gsc
    float64 on avx2-amd: shapes/promotion=xwO
  hypot:
    float32 float64 on avx2-amd: edges/specials=rvg.pY1 edges/table=f2Q.f2Q values/any-scale=804.IHe values/binades=eAi.qsI values/dense=gVV.PrU values/everyday=g9Z.jTn values/lopsided=nPq.CvE values/overflow=H9E.kuS values/subnormal=V/7.z7I
    float32 on avx2-amd: shapes/broadcasting=108 shapes/lengths=OrX shapes/ranks=c9m
    float64 on avx2-amd: shapes/promotion=sbx
  i0:
    float32 float64 on avx2-amd: edges/specials=REz^.47D^ edges/table=6uo^.6uo^ values/binades=kk8^.I9q values/dense=JvJ^.3uv^ values/everyday=Jg6.vMK values/jax=lne.+Ut values/overflow=/x4^.Vta^
    float32 on avx2-amd: shapes/lengths=wS7 shapes/ranks=ju5
  i0e:
    bfloat16 float32 float64 on avx2-amd: edges/specials=Twv.REz.47D edges/table=kxR.bpz.bpz values/everyday=VXk.XYV.DHm
    bfloat16 on avx2-amd: values/exhaustive=D5i
    float32 float64 on avx2-amd: values/binades=QfK.A78 values/dense=mPA.ZIY values/jax=zk7.eGJ values/top-binades=V7N.tyb
    float32 on avx2-amd: shapes/lengths=ERK shapes/ranks=fmy
  kl_div:
    float32 float64 on avx2-amd: edges/specials=rUX^.liC^ edges/table=mtQ^.qmW^ values/binades=JMY^.YEM^ values/close=shK.L4e^ values/dense=0EK.g03^ values/everyday=E3j.wN8^ values/extreme-ratios=HtD^.VHi^ values/jax=nQU.cui values/overflow=rpv^.76Z^ values/zero-x=kg8.iNF
    float32 on avx2-amd: shapes/broadcasting=uW2 shapes/lengths=5tQ shapes/ranks=9Zd
    float64 on avx2-amd: shapes/promotion=8Xx
  log:
    float32 float64 on avx2-amd: edges/specials=rae.NqR edges/table=zV4.zV4 values/binades=jKl.9BW values/dense=1dv.Nr+ values/everyday=mZ0.KHv values/iree=Mm/.B1m values/near-one=335.FiO values/positive=mbA.Mo/
    float32 on avx2-amd: shapes/lengths=Gas shapes/ranks=Gsf
  log10:
    float32 float64 on avx2-amd: edges/specials=rae.NqR edges/table=zV4.zV4 values/binades=a9f.ctA values/dense=OXY.PFk values/everyday=hU7.3Dl values/near-one=vpp.4w+ values/positive=exX.E8b
    float32 on avx2-amd: shapes/lengths=13O shapes/ranks=mSc
  log1p:
    float32 float64 on avx2-amd: edges/specials=Mn0.qX7 edges/table=LAt.LAt values/above-one=/F7.DKj values/below-a-third=IQ0.nOv values/below-one=CO0.Msp values/binades=wq9.BVC values/dense=S5X.uPW values/everyday=dIJ.efw values/near-the-pole=zds.cQg values/small=hMZ.kCd values/tiny=oYg.JuR values/very-small=VmF.HWk
    float32 on avx2-amd: shapes/lengths=GnJ shapes/ranks=8dB
  log2:
    float32 float64 on avx2-amd: edges/specials=rae.NqR edges/table=zV4.zV4 values/binades=WSV.D8K values/dense=Jf7.Alw values/everyday=5r9.iIW values/near-one=IZ8.eVZ values/positive=QZO.1qL
    float32 on avx2-amd: shapes/lengths=fiZ shapes/ranks=3tK
  log_expit:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=qaL.qaL values/binades=oP6.1UR values/dense=3O8.+y1 values/everyday=dXu.8vU values/large=1Zz.tK1 values/last-stretch=mET.vvW
    float32 on avx2-amd: shapes/lengths=XPk shapes/ranks=W0E
  log_ndtr:
    float32 float64 on avx2-amd: edges/specials=kWw^.0OF edges/table=k+S.k+S values/before-the-tail=Fuo^.4uY^ values/binades=B79^.Vid~4^ values/dense=SY0.nc/~372 values/everyday=DVD^.uCP^ values/jax=CVH.BZS values/left-tail=WvT.iwe~1283 values/overflow=0X7^.eTp^ values/tail=cH8^.9yW^ values/underflow=558.FPT
    float32 on avx2-amd: shapes/lengths=Bce shapes/ranks=m5X
  log_softmax:
    float32 float64 on avx2-amd: edges/empty=87R.Hj+ edges/one-nan=3Dx.Mbe edges/specials=h2o.HPa edges/table=PnM@1.PnM@1 values/binades=wd8^.XjP^ values/dominant=haR^.1sM^ values/everyday=/Tj.cTL values/far=BWF.6Oq values/high=C87.42z values/huge-offset=aN3.AY3 values/jax=QXS.fqL values/long=4dN.rlg values/low=DRr.MyV values/masked=n7Z.0U6 values/mostly-masked=eOY.cth values/peak=eJ2.3R8 values/rising=fbr.kDE values/rows=bNr.wpj values/short=GME.txE values/single=ISf.5xG values/wide=XMf.CP9
    float32 on avx2-amd: shapes/lengths=3sv shapes/ranks=TgI
  logaddexp:
    float32 float64 on avx2-amd: edges/specials=Zzr.1WF edges/table=2B9.2B9 values/binades=HIw.Nte values/close=C6e.BiC values/dense=dLA.+eH values/equal=fZ9.X5p values/everyday=ys8.qZG values/near-the-zero=eDN.cps values/subnormal=rQj.HGZ values/tail=OQK.B28
    float32 on avx2-amd: shapes/broadcasting=AjR shapes/lengths=Anu shapes/ranks=J20
    float64 on avx2-amd: shapes/promotion=sM4
  logcumsumexp:
    float32 float64 on avx2-amd: edges/empty=87R.Hj+ edges/one-nan=3Dx.Mbe values/far=BWF.6Oq values/mostly-masked=WLG.cth values/peak=Ix3.3R8 values/rising=fbr.kDE values/rows=cr7.wpj values/steep=xhf.K5w
  logit:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=gSm.gSm values/binades=6GC^.FE7 values/dense=v93^.BIV^ values/everyday=wgY^.hQZ^ values/jax=2u8.xcr values/near-a-half=3Oz^.vhj^ values/near-one=YV8.2qx
    float32 on avx2-amd: shapes/lengths=fRt shapes/ranks=CLv
  logsumexp:
    float32 float64 on avx2-amd: edges/empty=87R.Hj+ edges/one-nan=3Dx.Mbe edges/specials=h2o.HPa edges/table=tgk.tgk values/binades=qOw^.dJv values/dominant=Ga/^.K34^ values/everyday=Wcm.Mmf values/far=BWF.6Oq values/high=ZaI.aST values/huge-offset=uyu.hvg values/long=7T4.JaE values/low=QPF.jDu values/masked=vSY.j7K values/mostly-masked=eOY.cth values/near-zero=y8j.u3N values/pairs=JgA.9KX values/peak=eJ2.3R8 values/rising=fbr.kDE values/rows=bNr.wpj values/short=c0t.S7Z values/single=17t.G+A values/wide=q69.BpZ
    float32 on avx2-amd: shapes/lengths=eKI shapes/ranks=rOK
  matmul:
    float32 float64 on avx2-amd: edges/empty=tSy^.WKd^ edges/one-inf=8R9.HJS edges/one-nan=pWh.SOO values/batched=lGn.eeI values/dense=at9.i96 values/fused=E9E./lr values/integers=gpL.RCr values/sparse=wxb.bBi
  max:
    float32 float64 on avx2-amd: edges/all-infinite=nNu.cVB edges/empty=66t.BiC edges/infinities=vzl.UrK edges/one-nan=3Dx.Mbe values/dense=b8J.UvR values/peak=Emf.geJ
  maximum:
    float32 float64 on avx2-amd: edges/specials=7P5.54s edges/table=gat.gat values/binades=eCZ.vCy values/dense=ewo.shT values/everyday=cjK.e0Y values/neighbours=/Ww./ch values/subnormal=ncW.m9p
    float32 on avx2-amd: shapes/broadcasting=9VO shapes/lengths=oh0 shapes/ranks=Zdb
    float64 on avx2-amd: shapes/promotion=04P
  mean:
    float32 float64 on avx2-amd: edges/both-infs=5rF.Czq edges/empty=87R.Hj+ edges/one-inf=2O6.NWV edges/one-nan=3Dx.Mbe values/balanced=NGq.ZSL values/dense=0Z5.PBW values/integers=Ym5.MXI values/sparse=DWC.gkd
    float32 on avx2-amd: values/millions=Tgm^
  min:
    float32 float64 on avx2-amd: edges/all-infinite=7rJ.Azm edges/empty=66t.BiC edges/infinities=2Tz.NLc edges/one-nan=3Dx.Mbe values/dense=w24.4+w values/peak=8Nq.hos
  minimum:
    float32 float64 on avx2-amd: edges/specials=7P5.54s edges/table=gat.gat values/binades=B2G.FvL values/dense=br8.Bzz values/everyday=1I0.1ho values/neighbours=LL2.VlF values/subnormal=EI+.XEW
    float32 on avx2-amd: shapes/broadcasting=nv2 shapes/lengths=SWT shapes/ranks=0Ej
    float64 on avx2-amd: shapes/promotion=EAc
  mish:
    float32 float64 on avx2-amd: edges/specials=zl6^.g6L^ edges/table=0VD^.0VD^ values/binades=AtY^.qBC values/dense=zFl^.gpH values/everyday=9Om.DCO values/large=ml/^.T13 values/largest=ijV.Ier values/last-stretch=rPd^.RsX
    float32 on avx2-amd: shapes/lengths=pT1 shapes/ranks=9Bd
  mod:
    float32 float64 on avx2-amd: edges/specials=7P5.54s edges/table=tf6.tf6 values/binades=3bT.DxN values/everyday=Ctx.iDH values/integers=OaD.M0Z values/iree=8yy.zkw values/large-quotient=+jj.+3K values/near-multiples=ir5.CjH values/small-quotient=RwU.lzA
    float32 on avx2-amd: shapes/broadcasting=I5M shapes/lengths=z6P shapes/ranks=II+
    float64 on avx2-amd: shapes/promotion=xUV
  ndtr:
    float32 float64 on avx2-amd: edges/specials=kWw.0OF edges/table=ZWD.ZWD values/before-the-tail=epX.Woi values/binades=U2q.A0l values/dense=RnT.WfC values/everyday=Zxj.BK6 values/jax=nLe.v1p values/tail=Zk1.KYK values/underflow=Hu9.pzd
    float32 on avx2-amd: shapes/lengths=lX1 shapes/ranks=9AF
  ndtri:
    float32 float64 on avx2-amd: edges/core=4L/.4L/ edges/specials=REz.47D edges/table=O72.O72 values/binades=lcY.sYf values/dense=Ss8.Jjm values/everyday=WkP.blJ values/jax=TH3.VBI values/near-the-end=Fol.XqZ values/near-the-median=/3S.Tsx values/upper-tail=bFG.UQd
    float32 on avx2-amd: shapes/lengths=bI+ shapes/ranks=K06
  norm:
    float32 float64 on avx2-amd: edges/empty=87R.Hj+ edges/one-inf=pe5.SGW edges/one-nan=3Dx.Mbe edges/zeros=pHS.Sf9 values/dense=JiC.M4e values/huge=eaM^.ZEi^ values/sparse=DWC.gkd values/tiny=DTS^.aue^
  poch:
    float32 float64 on avx2-amd: edges/specials=Zzr^.1WF^ edges/table=Q9/^.fn/^ values/binades=30i^.Niq^ values/everyday=VXf^.uj0 values/far-negative=NAW^.JlP^ values/jax=KOL.z9d values/large-m=lZS^.+Le^ values/large-x=7Km^.oDr^ values/near-zeros=4+H^.Ahb^ values/negative=iV5^.WA5 values/small=qwJ.bFE values/whole-both=gvh^.O4x values/whole-m=Q1B^.Zww
    float32 on avx2-amd: shapes/broadcasting=Mww shapes/lengths=Xd0 shapes/ranks=Hj/
    float64 on avx2-amd: shapes/promotion=riE
  polygamma:
    float32 on avx2-amd: edges/core=QsS edges/specials=Zzr edges/table=asC shapes/lengths=iMu shapes/ranks=pDe values/binades=1+q^ values/digamma=Orh values/everyday=Y9e values/high-n=3Bk^ values/huge-negative=38y values/jax=pY2 values/medium-n=2N8 values/near-poles=D/T values/negative=9ac values/paddle=R0C values/paddle-integers=vDz values/paddle-normal=8Aj values/small-n=zNN values/tiny-negative=hzU
  power:
    float32 float64 on avx2-amd: edges/specials=rUX.liC edges/table=XCH.XCH values/any-base=/v3.IKH values/binades=Q7O.siv values/dense=Dwl.vur values/everyday=dG+.Yhj values/halves=ZKi.f0X values/integer-powers=9C7.rUA values/large-results=GNf.ria values/near-one=LDP.uct values/parity=HbR.wt/ values/subnormal=r0I.8pw
    float32 on avx2-amd: shapes/broadcasting=d9g shapes/lengths=MLa shapes/ranks=sBR
    float64 on avx2-amd: shapes/promotion=6TY
  prod:
    float32 float64 on avx2-amd: edges/empty=87R.Hj+ edges/one-inf=JHA.yfv edges/one-nan=IKL.zSk edges/one-zero=brb.gz0 values/dense=Iee.zGx values/sparse=YUS.S4S
  random_gamma_grad:
    bfloat16 float32 float64 on avx2-amd: edges/specials=9FT^.rUX^.liC^ edges/table=HIw.aia.OuS values/binades=Vyt^.vv7^.g8b^ values/everyday=ASr^.+Wa.OrT values/lower-tail=Mq1.i9u^.6Q6^ values/medium=AAZ.rB0.Ix4 values/small=JFl.JrY./9k values/tiny-a=dr8^.ptj.RU/ values/upper-tail=S6E.JR/.7zE
    float32 float64 on avx2-amd: values/ridge=jHu^.Eyr^
    float32 on avx2-amd: shapes/lengths=DwV shapes/ranks=1z/
  reciprocal:
    float32 float64 on avx2-amd: edges/specials=+2l.HUW edges/table=KL4.G8H values/binades=3wm.S4D values/dense=HPG.g5o values/everyday=rWC.ln4 values/overflow=gs2.YmV values/underflow=acd.Vf7
    float32 on avx2-amd: shapes/lengths=SVp shapes/ranks=p2N
  rel_entr:
    float32 float64 on avx2-amd: edges/core=XNC.XNC edges/specials=rUX^.liC^ edges/table=QwJ^.VkA^ values/binades=8T2^.PAD^ values/close=hyI.7Hw^ values/dense=vsn.E74^ values/everyday=AV3.Y+5 values/extreme-ratios=+Md^.g5B^ values/jax=Ku9.AGn values/overflow=CGt^.tIJ^ values/zero-x=JNL.ogs
    float32 on avx2-amd: shapes/broadcasting=nuK shapes/lengths=vOa shapes/ranks=x1n
    float64 on avx2-amd: shapes/promotion=6KU
  rint:
    float32 float64 on avx2-amd: edges/specials=hkZ.HUW edges/table=Hag.Hag values/binades=FFt.0Ix values/dense=4pe.qXx values/everyday=6Ue.5ED values/last-fractions=Yfb.K8p values/near-a-half=s5U.Y2D values/near-integers=jtQ.6My values/near-ties=79a.Yqb
    float32 on avx2-amd: shapes/lengths=cHk shapes/ranks=Om7
  rsqrt:
    float32 float64 on avx2-amd: edges/specials=Mn0.qX7 edges/table=Ek9.Ek9 values/binades=CFk.nWs values/dense=luw.J0Z values/everyday=RDX.cvV values/near-squares=pMF.nlk
    float32 on avx2-amd: shapes/lengths=178 shapes/ranks=KBp
  selu:
    float64 on avx2-amd: edges/specials=47D edges/table=N7B values/binades=1Qd values/dense=eWY values/everyday=v2+ values/overflow=s1p values/small=K/G
  silu:
    float32 float64 on avx2-amd: edges/specials=zl6^.g6L^ edges/table=0VD^.0VD^ values/binades=Ykl^.yx8 values/dense=4eG^.jG/^ values/everyday=Dmq.SHP values/large=/px^.Pz5^ values/largest=2do.O6e values/last-stretch=7if^.ac8^
    float32 on avx2-amd: shapes/lengths=v/9 shapes/ranks=LMO
  sin:
    float32 float64 on avx2-amd: edges/specials=xEA.X0P edges/table=FXQ.FXQ values/binades=DY8.QOY values/dense=tss.lyw values/everyday=EDD.aLh values/far-zeros=Flh.QOv values/hardest=Vhm./hY values/large=MYG.nFw values/near-zeros=E8I.AAL
    float32 on avx2-amd: shapes/lengths=hhR shapes/ranks=NW7
  sinc:
    float32 float64 on avx2-amd: edges/specials=REz^.47D^ edges/table=bbS^.bbS^ values/binades=uZc.zz6^ values/dense=Zsi.IKi^ values/everyday=CAX.NzU values/near-zeros=GmC.yjX^ values/side-lobes=rhk.8Oq
    float32 on avx2-amd: shapes/lengths=NMP shapes/ranks=QFr
  sinh:
    bfloat16 float32 float64 on avx2-amd: edges/specials=Twv.xEA.X0P edges/table=qy1.ejh.ejh values/everyday=5ar.Qde.hz/
    bfloat16 on avx2-amd: values/exhaustive=D5i
    float32 float64 on avx2-amd: values/binades=zOH.QNi values/dense=0sn.PvJ values/large=3Ii.bE5^ values/last-stretch=x9f.Kq8^ values/overflow=jpX^.Fbk^
    float32 on avx2-amd: shapes/lengths=C3S shapes/ranks=hDw
  softmax:
    float32 float64 on avx2-amd: edges/empty=87R.Hj+ edges/one-nan=3Dx.Mbe edges/specials=h2o.HPa edges/table=QZH@1.QZH@1 values/binades=Ya2.ACS values/dominant=eU7.5ZN values/everyday=xBm.4Mh values/far=BWF.6Oq values/high=C8b.zF4 values/huge-offset=100.LMe values/jax=eNk.HC3 values/long=xB5.A60 values/low=SSB.5LK values/masked=VTE.ibg values/mostly-masked=eOY.cth values/peak=eJ2.3R8 values/rising=fbr.kDE values/rows=bNr.wpj values/short=9zY.V1j values/single=LPR.Pj3 values/wide=0rp.26O
    float32 on avx2-amd: shapes/lengths=6zY shapes/ranks=BTK
  softplus:
    float32 float64 on avx2-amd: edges/specials=zl6.g6L edges/table=25X.25X values/binades=gjj.Lmu values/dense=3GZ.mlh values/everyday=HR6.Rh1 values/large=lhX.zYG values/largest=U6r.txY values/last-stretch=rru.VD6 values/nearly-linear=wRh.VGY
    float32 on avx2-amd: shapes/lengths=jFP shapes/ranks=F+N
  softsign:
    float32 float64 on avx2-amd: edges/specials=REz^.47D^ edges/table=iZc^.iZc^ values/binades=Zuy.j6u values/dense=aFE.sLq values/everyday=KSZ.o7p values/largest=ygH.4q9
    float32 on avx2-amd: shapes/lengths=Ow+ shapes/ranks=GSX
  spence:
    float64 on avx2-amd: edges/specials=47D^ edges/table=obN^ values/binades=IIq^ values/dense=lTn values/everyday=ML/ values/near-the-zero=Ldd
  sqrt:
    float32 float64 on avx2-amd: edges/specials=rae.HUW edges/table=UCV.uet values/binades=X9j.Ggy values/dense=VqD.MfD values/everyday=i9w.37r values/near-squares=VzD.GHU
    float32 on avx2-amd: shapes/lengths=r9o shapes/ranks=ELn
  std:
    float32 float64 on avx2-amd: edges/empty=87R.Hj+ edges/one-nan=3Dx.Mbe values/dense=En6.6mV values/offset=yr0.jFE values/outlier=9Ev.GcA
  sum:
    float32 float64 on avx2-amd: edges/both-infs=5rF.Czq edges/empty=87R.Hj+ edges/one-inf=2O6.NWV edges/one-nan=3Dx.Mbe values/balanced=NGq.ZSL values/dense=0Z5.PBW values/integers=Ym5.MXI values/sparse=DWC.gkd
    float32 on avx2-amd: values/millions=Tgm^
  tanh:
    float32 float64 on avx2-amd: edges/specials=W5q.wJl edges/table=xVS.xVS values/binades=f5E.H0/ values/dense=jzt.Pis values/everyday=FVa.xw1 values/saturating=9DO.hfl
    float32 on avx2-amd: shapes/lengths=r+w shapes/ranks=a8Y
  trunc:
    float32 float64 on avx2-amd: edges/specials=hkZ.HUW edges/table=WF2.WF2 values/binades=M04.jud values/dense=6vC.tqp values/everyday=F3w.6Y2 values/last-fractions=fEY.gFk values/near-integers=Vnl.Lr8
    float32 on avx2-amd: shapes/lengths=dZ8 shapes/ranks=iPa
  var:
    float32 float64 on avx2-amd: edges/empty=87R.Hj+ edges/one-nan=3Dx.Mbe values/dense=En6.6mV values/offset=yr0.jFE values/outlier=9Ev.GcA
  xlog1py:
    float32 float64 on avx2-amd: edges/specials=rUX.liC edges/table=WO0.WO0 values/binades=1pX.X+o values/dense=Zkv.4C6 values/everyday=or5.YBD values/jax=URu.god values/near-the-pole=Nb/.bT+ values/overflow=X78.wmi values/small-y=jF4.Llv values/zero-x=kTd.6tL
    float32 on avx2-amd: shapes/broadcasting=DZr shapes/lengths=o0S shapes/ranks=mjF
    float64 on avx2-amd: shapes/promotion=PbZ
  xlogy:
    float32 float64 on avx2-amd: edges/specials=rUX.liC edges/table=czS.czS values/binades=Ovf.jE4 values/dense=y19.BGR values/everyday=v2+.eic values/jax=T/+.Ne9 values/near-one=5Dt.aPR values/overflow=HpY.Rdh values/positive=6dT.dXl values/zero-x=/6g.cUE
    float32 on avx2-amd: shapes/broadcasting=G5E shapes/lengths=ZL+ shapes/ranks=hGL
    float64 on avx2-amd: shapes/promotion=jwc
  zeta:
    bfloat16 float32 float64 on avx2-amd: edges/core=Jbe.bjH.OHV edges/specials=lci.Zzr.1WF edges/table=r98.ct8.ct8 values/binades=SN+^.F+B^.MzW^ values/everyday=hv9.hSD.QXe values/large=KFi.r/b.TTe values/large-q=00J.i3w^.9aO^ values/large-s-small-q=6tA./bF.0lt values/medium=CNa.Ryj.mfq values/near-the-pole=53W.yOl.OXg values/negative-q=C5j.GZr.6v0 values/small=4DP.AH4.U9n
    float32 float64 on avx2-amd: values/jax=SIg.3ld
    float32 on avx2-amd: shapes/broadcasting=0I6 shapes/lengths=9hW shapes/ranks=i0B
    float64 on avx2-amd: shapes/promotion=Q0O
