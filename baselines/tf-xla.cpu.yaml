# Known faults, written by `conformance baseline`. Add a `note:` or a `link:` beside `seen:`; updates keep them.
# Each cell gives its failing points of all points, its largest error in ULP, an input that fails, and where they lie.
# `judged` lists every cell that was seen, with a digest of its points and limits for each dtype.
format: 2
backend: tf-xla
device: cpu
parent: tf  # a cell that is marked ^ under `judged` also has the faults that are recorded there
ops:
  arcsin:
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/exhaustive: {failing: 252/65280, ulp: 255, at: [2.341805152028776e-38], where: AAP0CB+AIIB+}
        float32/values/binades: {failing: 45/12288, ulp: 1.68e+07, at: [-2.3435825590009255e-38], where: AAr2BcAf4Fg}
        float64/values/binades: {failing: 6/12288, ulp: 8.29e+15, at: [-4.093256214602051e-308], where: AAuzMAmD}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/agreement/tf-wide: {failing: 8/3345, ulp: 233, at: [-2.1397670604811952e-38]}
        float32/agreement/tf-wide: {failing: 5/4943, ulp: 1.59e+07, at: [-2.2166415935848225e-38]}
        float64/agreement/tf-wide: {failing: 2/4943, ulp: 8.09e+15, at: [3.994472237179613e-308]}
  arctan:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/shapes/lengths: {failing: 1/9, ulp: 5.17, at: [0.0009660730720497668]}
  arctan2:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 1/1437, ulp: 16400, at: [-3.6254506822404893e-19, -1.197050707605706e-20], where: APn}
        float32/gradients/forward-y-wide: {failing: 1/1437, ulp: 17400, at: [-3.6254506822404893e-19, -1.197050707605706e-20]}
        float32/gradients/reverse-x-wide: {failing: 1/1437, ulp: 16400, at: [-3.6254506822404893e-19, -1.197050707605706e-20], where: APn}
        float32/gradients/reverse-y-wide: {failing: 2/1437, ulp: 334000, at: [7.494673171210975e-20, -4.469538091032277e-19], where: AHCQTQ, bits: 8}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float64/gradients/forward-x-wide: {failing: 1/1437, ulp: inf, at: [-2.856298235192757e-308, -1.4274119623915402e-306], where: AEaw}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float64/gradients/forward-x-wide: {failing: 79/1437, ulp: inf, at: [1.6101339736323915e-156, 6.89357233447121e-156], where: APyWu4hEDjB0qAXKBycIhiE}
        float64/gradients/forward-y-wide: {failing: 80/1437, ulp: inf, at: [1.6101339736323915e-156, 6.89357233447121e-156], where: APyWu4hEDhAcqgFygcnCIYh}
        float64/gradients/reverse-x-wide: {failing: 80/1437, ulp: inf, at: [1.6101339736323915e-156, 6.89357233447121e-156], where: APyWu4hEDhAcqgFygcnCIYh}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float64/gradients/forward-x-wide: {failing: 122/1437, ulp: 8.91e+15, at: [-4.456678109354782e+175, -3.67489514887611e+176], where: QWlIVCiEhXwAnonWWIIyGIq7ImKn}
        float64/gradients/forward-y-wide: {failing: 122/1437, ulp: 9.01e+15, at: [4.465833418617715e-133, 5.004795739823031e+240], where: QW1D4iNUCEQAgcCIcCAQB+QI5AenAhlAXUCKwIiQuIJBIEQ}
        float64/gradients/reverse-x-wide: {failing: 122/1437, ulp: 8.91e+15, at: [-4.456678109354782e+175, -3.67489514887611e+176], where: QWlIVCiEhXwAnonWWIIyGIq7ImKn}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [1.401298464324817e-45, 1.401298464324817e-45], where: AQUsE8R}
        float32/values/binades: {failing: 29/4096, ulp: inf, at: [5.944124515567047e-39, -2.9569401454057625e-39], where: ADl9wEAEAECcD3Ol}
        float32/values/subnormal: {failing: 512/512, ulp: inf, at: [1.1225066316012339e-38, 3.1154802510625436e-39], where: gC}
        float64/edges/specials: {failing: 5/361, ulp: 1.42e+16, at: [5e-324, -1.0], where: AT1VVQ}
        float64/values/binades: {failing: 27/4096, ulp: 1.42e+16, at: [1.42578580385e-312, -2.7825492465654144e+22], where: ABAEvZFKZ0taoiN}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-wide: {failing: 521/7730, ulp: inf, at: [-5.605193857299268e-45, 5.605193857299268e-45]}
        float64/agreement/tf-wide: {failing: 521/7730, ulp: 1.42e+16, at: [6e-323, -2.917695286650296e+54]}
  betainc:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/shapes/lengths: {failing: 4/9, ulp: 1390, at: [6.483721733093262, 0.07119251042604446, 0.8935960531234741], where: Ew}
        float32/values/binades: {failing: 48/256, ulp: 1.58e+06, at: [1.3963979328391158e-33, 213692.390625, 1.0006090767527478e-32], where: FVPyxtQ7PLUvJVJxCeqofN, bits: 105}
        float32/values/everyday: {failing: 1178/6144, ulp: 2730, at: [31.10405158996582, 0.06925536692142487, 0.9740157127380371], where: i4ye2lXXJSJOQySSv7KMibGwzJICEFgcsHQ8CWko0HilUBHyBKMxMEx1SWlVC5KdskSgiiLotcmSdaB3YrkrwcE5dWnB2/Ak/AS7giUE/QiLkUFKSKsVEokvcFMMIRIgJ3LAVUBCheUHoW1BNRa09ro0BycAggqLBiNqdQdFqVpPAgQNkAo48HyjgIOqqYCaqwDTeSgZmAhkvwINEy6AOLkAjwKlXB5Aq8kCHAJGgJDAkoBFoCnAsSwEvP, bits: 1163}
        float32/values/large: {failing: 65/1024, ulp: 171000, at: [277.6104736328125, 7342.93798828125, 0.026824310421943665], where: AgwEnB3Ao8GcQgWQWTcF8GTD8GC8GksFUqBkwTcsE/cFNQ, bits: 86}
        float32/values/large-a: {failing: 5/256, ulp: 774000, at: [8627.5615234375, 0.3431735336780548, 0.9998977780342102], where: EQ}
        float32/values/large-b: {failing: 351/1024, ulp: 1.53e+06, at: [1.8637937307357788, 369959168.0, 1.0288977669858923e-08], where: gg04emlm5Iq4t+evrqJGSS1m5e/Ik6l5bSRImSplbRtZbxWbuu75qoUk6rtEFxegQ0iwtOlbAhR18IT03NDBAS6UEVIFsELBJS3sCE1oPc, bits: 2744}
        float32/values/lower-tail: {failing: 38/2048, ulp: 457, at: [0.2925565242767334, 48.25027084350586, 1.330838922137395e-13], where: ACxdcHEB+vPeqD8UgeQ, bits: 32}
        float32/values/near-one: {failing: 8/2048, ulp: 2370, at: [30.319442749023438, 0.055889952927827835, 0.9869308471679688], where: AdkHSN, bits: 5}
        float32/values/outside: {failing: 2/512, ulp: 61.9, at: [1.471523642539978, 1.2586891651153564, 0.5511934757232666]}
        float32/values/ridge: {failing: 141/256, ulp: 776000, at: [877743.8125, 878384.0625, 0.5002850294113159], where: GKi1tX3k11/VT8TYSj04ia6lXUfyrTOhVN5eJw, bits: 418}
        float32/values/skew-ridge: {failing: 186/256, ulp: 1.46e+06, at: [9359.7158203125, 84176.0546875, 0.09997853636741638], where: tZpCbe5paQqup1Ik4KpYSrUVN7a026aupOI, bits: 727}
        float32/values/small: {failing: 1219/2048, ulp: 5140, at: [1.3975811004638672, 0.01143067330121994, 0.793397068977356], where: hpZpfnuS6lydYWk29x1BtoZOFwR+GQU2FIRcVLdyi0JiKllav5E2MhNlp0tRyhsEQSBTWFosLhvsPDqSr9Pa9qTXyNolaYTxkIYudrBYaKjwQBoEwucFVGIu9rLwzCZa6dVBM0T1zhdQShcsPDlBMS4SBIhdwKg2sGIiTSDoQwUfl9EwUIk0, bits: 1685}
        float32/values/tiny-parameters: {failing: 230/512, ulp: 1.21e+06, at: [1.7117478396314322e-16, 6.283206680583741e-22, 0.7403792142868042], where: pUk8yU06JH8iUKpTpxxJGQJJqXSkVoZyVE6faCGkpAs5bCk6NUi91URUQZiBguxooiwnIRKqRCI, bits: 506}
        float64/edges/specials: {failing: 13/6859, ulp: 124, at: [2.2250738585072014e-308, 1.0, 2.2250738585072014e-308], where: AAip1AlwBQWgBZ0, bits: 16}
        float64/values/binades: {failing: 100/256, ulp: 6.25e+09, at: [6.378739453896192e-94, 15653512997.732395, 1.3272761649052597e-228], where: Z5ZJUkaqqRtERin39vtsy+iESVIqFVU, bits: 375}
        float64/values/everyday: {failing: 2213/6144, ulp: 9130, at: [8.266892809298506, 0.052047715794689205, 0.9071810189954186], where: gJOBGRYUqkyK9AnESS/ySQ3Y4GEpQJQgCGUCcBPgURQFBhe9JYIAhJE7CVjQe0KAioCaQHbQJnWZcxDAinkSIBKzhmSSVhwTxOizXUXePsCkpwIhQI9ICaHQbh1UwRAhlkqqSVcWGKk5NnNVRnEX0gr/qVMHm6qgeIsBVDKwYh8HQfBVmhaq8XBR3I0l30sCGjJwJMt3AhQKkwTByPB0N7kBwEC0wVGqkXxEGt3SxCAqQF6NwIAvB6MwdigIMtcCVoVAIybAgFB8QCFnAgksB+QNkDUgLbAlkUG7WsCLyICTwJEtQKE, bits: 3822}
        float64/values/large: {failing: 82/1024, ulp: 150000, at: [4784.334037049294, 3139.7992232045262, 0.5201103910124304], where: CMGcEEGkGNXS8EvUGfAtVRAY1UEEGlwZQZoEcRBhNBFUlQVoGusFUE0k0, bits: 107}
        float64/values/large-a: {failing: 28/256, ulp: 1.17e+10, at: [564537831.8972842, 1.0430414354987472, 0.999999998682326], where: FwEn6BpDs, bits: 10}
        float64/values/large-b: {failing: 655/1024, ulp: 3.27e+13, at: [9.494643198569856, 900150713953.7883, 1.3971937449632332e-12], where: nggI4qGLQqS1jH7QtHkdESROpLa4IxoWFAjOF40oevogIAiCAUEcaG8IBpow8IhYLh4LjVCYQ8KDQoOw8Iw6FaDQw, bits: 9973}
        float64/values/lower-tail: {failing: 5/2048, ulp: 220, at: [0.3736483236388029, 36.53875011812533, 0.0002028773422230148], where: ACzMAu8Hs, bits: 6}
        float64/values/near-one: {failing: 11/2048, ulp: 1970, at: [19.83845723620747, 0.07804899980117627, 0.9734726403649571], where: AInwCzw, bits: 4}
        float64/values/outside: {failing: 15/512, ulp: 235, at: [1.6131322431201625, 0.7124618512225918, 0.7094683588114292], where: AKgqD8C6g, bits: 14}
        float64/values/ridge: {failing: 188/256, ulp: 1.78e+07, at: [748032.3278024687, 747402.318956592, 0.5000074369267844], where: JVFansqvSzXPVR2pZZ5o+eExQOqT, bits: 685}
        float64/values/skew-ridge: {failing: 208/256, ulp: 2.89e+07, at: [78951.64110476203, 710364.1318297191, 0.09969511758284982], where: XqPkIpZ++VZE2/RE6lg19RHID8, bits: 965}
        float64/values/small: {failing: 1735/2048, ulp: 12800, at: [1.5113977634938256, 0.011238242084067783, 0.7827195082727855], where: gOzipIfIl3RHxzgPaEIlYTIpU1dfEKCjqiV+IYDBjOFGkkya1EgnDIbJVI1VWl0C64FXuFVVSSURJxILsEwXwShHrc0Sjh6SIyKkHLQQo/W3enIpKSVDsFI4F4ToFgvBEFehUXFkpmLRH, bits: 4276}
        float64/values/tiny-parameters: {failing: 345/512, ulp: 5.64e+14, at: [2.623688566281635e-13, 1.0963015074961711e-25, 0.8092167308615269], where: QiTpN2aSGsy8mFgiLnCQQkS9CYuGUlkhAIBMcFtaagpCIwKDh4WpNa, bits: 2611}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 1/6859, ulp: 8.39e+06, at: [1.1754943508222875e-38, 1.1754943508222875e-38, 0.5], where: AAisw}
        float32/values/binades: {failing: 27/256, ulp: 1.03e+45, at: [1.6433314357322316e-38, 5.97008695819279e+24, 2.3188736033093324e-38], where: AwSyId3D1xaXExaSTwg6}
        float32/values/large-a: {failing: 18/256, ulp: 3.23e+21, at: [133731152.0, 0.2763668894767761, 0.9999999403953552], where: BPcEbBbJNA0vU}
        float32/values/large-b: {failing: 241/1024, ulp: 4.12e+56, at: [8.209900856018066, 95382256.0, 1.3319462199845589e-09], where: AZ3fkSdS8SkiRMlR6NrLGrN3Xd8MI1doWSLHhakQICJ1UJKGQr0OUIEnpoNmC4S1DAi8FUkkeNBPpaUPHDWRwQw}
        float32/values/ridge: {failing: 30/256, ulp: 8.09e+07, at: [784278.4375, 784214.5, 0.49987515807151794], where: AXyWmdCqby8}
        float32/values/skew-ridge: {failing: 25/256, ulp: 1.73e+07, at: [77952.234375, 701940.9375, 0.09743959456682205], where: AWuT21pt01dSc}
        float32/values/tiny-parameters: {failing: 87/512, ulp: 6.17e+25, at: [2.872854111046763e-06, 1.6153805117022548e-30, 0.5790277719497681], where: DsKDsWFAkOB/CJKnCQ4Dspw}
        float64/edges/specials: {failing: 1/6859, ulp: 4.51e+15, at: [2.2250738585072014e-308, 2.2250738585072014e-308, 0.5], where: AAisw}
        float64/values/tiny-parameters: {failing: 38/512, ulp: 4.68e+30, at: [0.03485915182398268, 1.4503718880925445e-30, 0.6233000774225567], where: AjZl5MLBECzDKSyQ}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 53/6859, ulp: inf, at: [3.4028234663852886e+38, 1.0, 1.0], where: AAjv/y//AFd/y//AESJIySSBskjJJIGrsqST}
        float32/values/binades: {failing: 36/256, ulp: inf, at: [20757.376953125, 5.87015424418926e+23, 1.5842357470319257e-06], where: AWvVrfMknrkNdYxw}
        float32/values/huge-a: {failing: 167/256, ulp: inf, at: [3.431570292730757e+19, 0.9863786697387695, 0.9639837145805359], where: BGDQOg4C57haGw}
        float64/edges/specials: {failing: 53/6859, ulp: inf, at: [1.7976931348623157e+308, 1.0, 1.0], where: AAjv/y//AFd/y//AESJIySSBskjJJIGrsqST}
        float64/values/binades: {failing: 45/256, ulp: inf, at: [1.0581933121969854e-53, 1.9022452963224645e+172, 2.1162251546572878e-42], where: AWXrluz3JR4gxW7}
        float64/values/huge-a: {failing: 132/256, ulp: inf, at: [1.3465758170410073e+155, 2.3940818901888865, 0.9999998980320609], where: D9JN1SqHwQEayUaHAyZOq8tB8}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/values/large-a: {failing: 1/256, ulp: inf, at: [46377892.0, 2.1362056732177734, 0.999999463558197], where: ATs}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 6/6859, ulp: 1.68e+07, at: [1.1754943508222875e-38, 1.0, 1.1754943508222875e-38], where: AAip9QBZnAFnw}
        float32/values/large-b: {failing: 30/1024, ulp: 1.67e+07, at: [5.979861736297607, 187439696.0, 1.0725110036191587e-11], where: AEJwVwFFEQ2FMBL8E6c}
        float64/edges/specials: {failing: 2/6859, ulp: 7.94e+15, at: [0.5, 2.2250738585072014e-308, 0.5], where: AAiq1}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 10/6859, ulp: inf, at: [3.4028234663852886e+38, 1.0, 1.401298464324817e-45], where: AAjz8AWfwBHCAlICSg}
        float64/edges/specials: {failing: 10/6859, ulp: inf, at: [1.7976931348623157e+308, 1.0, 5e-324], where: AAjz8AWfwBHCAlICSg}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-core: {failing: 1/6144, ulp: 1600, at: [10.366698265075684, 0.07410993427038193, 0.9240912199020386]}
        float32/agreement/tf-wide: {failing: 1256/10496, ulp: inf, at: [5.321818215108252e-28, 5.379645412405674e+18, 9.499292463743814e-10], not_run: 14}
        float64/agreement/tf-wide: {failing: 94/10496, ulp: inf, at: [0.0959695335051463, 4.39699276827685e+85, 1.7101874986314928e-28]}
  betaln:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-a-wide: {failing: 56/2078, ulp: 1.35e+06, at: [114923.1328125, 0.5219284296035767], where: AMvArwMd0gfQBHzSArCAN0Zfy1wCTwGmkXT68, bits: 148}
        float32/gradients/forward-b-wide: {failing: 45/2078, ulp: 1.4e+06, at: [2.201624870300293, 1888089.5], where: AMbAbMGpcC8rAQxKUDKgGtAuwBDqLIb, bits: 138}
        float32/gradients/reverse-a-wide: {failing: 59/2078, ulp: 1.41e+06, at: [2.4628020608816942e-17, 1.273153658988864e-23], where: AMsgKE0DHdwfQBH7oCsSwNMI0n0iVAJFwGkj9PXs, bits: 159}
        float32/gradients/reverse-b-wide: {failing: 48/2078, ulp: 1.19e+06, at: [0.9298368692398071, 123184.9453125], where: AMbAbMGukgLqlAQKToDQgGtAuwC4wFKiMnSl, bits: 147}
        float32/gradients/second-a-wide: {failing: 35/2078, ulp: 856000, at: [15599.298828125, 0.0033000106923282146], where: AMtAYaB9AEfMCy7AyTSRH0TZQPMBXQ, bits: 103}
        float32/gradients/second-b-wide: {failing: 30/2078, ulp: 1.29e+06, at: [-6.017330383967234e-11, 0.00019213416089769453], where: AMbHQGVBr5FNwKpwEGRQM2l, bits: 105}
        float32/values/before-overflow: {failing: 94/512, ulp: 762, at: [1.3483479499811176e+35, 2.725493158261701e+36], where: 74rTC29KJDSmeagua6qg4Km, bits: 243}
        float32/values/binades: {failing: 120/2048, ulp: 1.17e+06, at: [4.463322840339262e+27, 3.425281981954534e+33], where: AMSsnfEtT6cqBSkgYoEDBYQEzBmwLDAyIBtwZoE6B0wRsG0EKBnoC2wUOutLM1m6oFMCE/AokAskvAuE, bits: 994}
        float32/values/everyday: {failing: 938/8192, ulp: 21500, at: [0.3167007267475128, 28.034866333007812], where: AUdV76UBLxJBtQFHS7bwFOnRgEVJFLVYj5QExVIlUSqwEjVdclqMA/wvr05i5AE8lzJKQBMdxJJFwFH0frAT0/JZQEtJMlI1oBU1XcBRVEJaAV1SwFV3ATURFxHAWcBSyMsAuEBZaAV6ACJMAYJASkJTywFDUBW3/80BI89XrJyIKQEJLWy1UkzAQkRJMlqqcixFRUZA0zI2ks+3GKjwNqEpr3I6ra8qIlLSHwLXNMIpv3atUggxkC+8q5NJ05EVEksQtJRsZFw, bits: 718}
        float32/values/large: {failing: 865/2048, ulp: 1840, at: [8830.77734375, 11.226860046386719], where: BjVsmp+PwYT5o++YEcIH1lu40G0n5uFAay+0ePwe2tJkiKAh3T+a8CT6IpwIiUzalLAkVTrcCJUtZFSkEwe/WvRCQbx8uRUTp/wZ3OmRG1HcG6qeSZNTVBhK/5a7bBzKWLrq109zQUipEtUiegbjYSiaSctSQ0EZZkn6yMFIYlnupZ8tx8, bits: 1437}
        float32/values/large-a: {failing: 556/2048, ulp: 1.52e+06, at: [812533.6875, 0.06485658884048462], where: dZUabnjIlDK7R0CmCC5b0DWCGDngVLswEOpGj0SSGzI6U/EQvaTT4wCXFkw, bits: 4682}
        float32/values/large-b: {failing: 549/2048, ulp: 1.25e+06, at: [0.07381527870893478, 257920.390625], where: WHgehcCOGgIWFAI4RAnqFgIIIAehUCQaEwIfhmgejmgJQZAijKVwI+SPAjhNoCKofUHCQZUHwWUCK4WrB8FNqweL4SAiahcjw, bits: 4660}
        float32/values/near-poles: {failing: 1/1024, ulp: 39.2, at: [-20.298154830932617, 1.0071218013763428]}
        float32/values/negative: {failing: 20/2048, ulp: 821, at: [28.51942253112793, 0.33372190594673157], where: AH9QBksBVQ, bits: 4}
        float32/values/positive: {failing: 212/2048, ulp: 1.41e+06, at: [2129547776.0, 752202721263616.0], where: AU2gKZALZALhAKGQC8wLxAIooDYgJbAplBklTIT2iVpVeWQEZZu9pJJWp5gJxCHAqFWwKwsCyelAjqSJArhDAomwLOg, bits: 1674}
        float64/gradients/forward-a-wide: {failing: 110/2217, ulp: 5.76e+14, at: [18201705161284.246, 1.1835937436171249], where: AEuoAdgdFNXSZVVQpVwxuppGSSSS7iIuEQKkCH, bits: 1354}
        float64/gradients/forward-b-wide: {failing: 102/2217, ulp: 6.57e+14, at: [0.002145636528730887, 130963208405.70197], where: AElQPUzlAjyB6QCdhYDYNAuYgC+YC/AETQ, bits: 1168}
        float64/gradients/reverse-a-wide: {failing: 109/2217, ulp: 5.42e+14, at: [80952930678947.89, 2.1018871211703827], where: AEuwB2J0WnXSZVVcIpQ5uppPqSST7i4aAqQIc, bits: 1319}
        float64/gradients/reverse-b-wide: {failing: 99/2217, ulp: 6.19e+14, at: [0.0016729791677279953, 109505211642.11755], where: AElQPUzcCTIHpQJoYA2DQL5wLxwL8ARNU, bits: 1119}
        float64/gradients/second-a-wide: {failing: 110/2217, ulp: 4.78e+14, at: [8273215349723.93, 0.0018499493868187604], where: ADCTezV1NPBriIvkh2HweVcTNAho, bits: 1171}
        float64/gradients/second-b-wide: {failing: 103/2217, ulp: 5.86e+14, at: [0.05482653728429866, 194356420136552.0], where: AFizqfAkWof3Al4XA0DMC7nAtmAvw, bits: 1216}
        float64/values/before-overflow: {failing: 45/512, ulp: 7610, at: [1.0511861949424215e+304, 1.9842833809319742e+305], where: jgQjwQCQSn, bits: 234}
        float64/values/binades: {failing: 56/2048, ulp: 5.5e+14, at: [8008198610781923.0, -8.263074865717468e-46], where: APRIlETpLJcFiBmQFiBfAuIFSAtQF2gaQK0E0GkBF79JXPGQM8C7UC+QC5o, bits: 1185}
        float64/values/everyday: {failing: 927/8192, ulp: 21800, at: [0.3055438848117067, 32.56247741654608], where: ATsX9aoBTRqAU8lKQBQXfvrATESRVvoBMVSO6a7ASnL6db5gEfEyVySKkgFLbIYBGp9WTRGVbARkemjkIsBMs3Vd8BMTxSVMBSxV5AFNVV/AS0VdE11AUyUsBPx8BeoBVwFxALloBTwA09AK1UVEQE1oZGwEkhVwFEqETWgEosTa7dRE8kD7ESI9yzfdQEFbJyK0j9U9WtSIXAzEcmru8qOnSIQv3HwLTpqnR0S09IqEsskJQKq9JakvRbrVtpLVUlUtw, bits: 673}
        float64/values/large: {failing: 889/2048, ulp: 1200, at: [11.349640610124544, 7857.143836450814], where: BZVlrkl42YESE2t/+NlnBhkV7+eLsF8Ql0WSJnB1oRY2UGciK07tHkB5oVXpFUHMpOyallUHVpxD7TLAiVOkTAjSNdryy/waQj5VcCDJUn1WioNQQxNkmosjFQjBD0IqX5HbGQUV4u6JEI8FU4QtHL9QZllvkiklVtQrGSlkltF0VLVaBWE7l8jEwViIcRe9Ek1, bits: 1386}
        float64/values/large-a: {failing: 1612/2048, ulp: 6.91e+14, at: [270788994181558.75, 0.014993410244217957], where: KZYu9Ekj5UtpOiyj57gihtARIARHgWk4EpZRlAmk1QokvCCdm+FgbSIxHbOQCrdQLE, bits: 37476}
        float64/values/large-b: {failing: 1620/2048, ulp: 7.9e+14, at: [0.24952680985840547, 889495663147668.0], where: 4O+g+BDC9ASQiBKChIEQJgSQoBITCBmD5QngRlCQEINg+zQs4EZQiBHyR4EPSCgEdVCWoEDC3mgQggBJpIeBTEJAURIE7xvtAQaw, bits: 37700}
        float64/values/negative: {failing: 18/2048, ulp: 595, at: [12.12851818193252, 0.3500110073990541], where: ADjkC+gLE, bits: 5}
        float64/values/positive: {failing: 93/2048, ulp: 5.27e+14, at: [1.0431805393312516e-76, 7379983338643718.0], where: BlAwQLZAFewMCAtwK6AvEAqIC4wY6W38v/S1TtwKboC9kUCsIAtQMewK9EAvJwLOQDAsC5o, bits: 2135}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-a-wide: {failing: 187/2078, ulp: 1.37e+39, at: [3.507656708786797e+29, -2.5813125942297788e-11], where: BbAK7NAqwKdRzJAgaAvwPMBgQLECSgLaAuSNb4iZE/ZEgS3fyoi72z3TPXrFzIms8i3rLdEra/afvUpfKVHQjQlJaW+/wheQCnAtb}
        float32/gradients/forward-b-wide: {failing: 193/2078, ulp: 1.37e+39, at: [0.0019897399470210075, 4.610712628078556e+35], where: AL7E6xlVBZdk6aBCRVryM9IhSuwT9OkzVk16aUIEQqxdrpZCKpuvXCgvXF199WRSJ/AjqiuqZHrAjkEJ60wLcC/AImQC5AtaAqto}
        float32/gradients/reverse-a-wide: {failing: 185/2078, ulp: 1.37e+39, at: [3.507656708786797e+29, -2.5813125942297788e-11], where: BbAK7NAVNRzJAgaAvwPMBgQLECSwLSAuSNb7i0TaWkgS3fyoi72z3TPXrFzIms8i3rLdEra/afvUpfKVHQjQlJaW//wheQCnAtb}
        float32/gradients/reverse-b-wide: {failing: 191/2078, ulp: 1.37e+39, at: [0.0019897399470210075, 4.610712628078556e+35], where: AL7E6xlVBZdk6aBCRVryM9IhSuwT9OkzVk16aUbbQqxdrpZCKpuvXCwnXF199WRSJ/AjlK6pkesCOQQnrTAtwL8AiZALkC4gKra}
        float32/gradients/second-a-wide: {failing: 174/2078, ulp: 8.12e+31, at: [227532.515625, -1.4663507706584513e-27], where: BfAK3LcBTVGU3AhIBsIBfoCxAU0C7eS5pJ16J8GCmuJzqonqvX/krO215H67mkSZfprqRUzINRxF0un}
        float32/gradients/second-b-wide: {failing: 195/2078, ulp: 6.65e+35, at: [8.106586860241407e-36, 39.52656936645508], where: AL7EkxksFknPJBPfXIR+gowUykrSZUgQqTZFiTd4il7X0w6ZGRbkrYhJES7AjZ755pKAjK7kiFAtwL0BdQLH}
        float32/values/large-a: {failing: 105/2048, ulp: 1.23e+08, at: [3985405.5, 0.11523741483688354], where: AeEC7AqXJSAh1I0uqJJDZkdKfSr1TWa0kmnwzBPOTpNCiQJ/pKQ}
        float32/values/large-b: {failing: 112/2048, ulp: 2.53e+08, at: [0.12210680544376373, 2777402.25], where: BEQCgQC6YCkwKpQMaAwQKBALyAvUgJLRUgLRGgJFK6wLLoCo0gMqkAoqQCgqoC1VQKG1AsCQK5Hs}
        float32/values/positive: {failing: 28/2048, ulp: 2.06e+07, at: [2.3581715942920074e+23, 7.191299015870808e+29], where: AIDAvQCLQMMCdAMAgTTcUj8BhxsCixcCvF3AsQKUIQKC}
        float64/gradients/forward-a-wide: {failing: 160/2217, ulp: 1e+308, at: [1.3927886469710777e+56, 8.066192052096342e-262], where: BUwDdU3TfNwIdVkV8CIi6l5FcCFAGFQL+y1NKhMklxkXCTdOIkKuurJ1JTt9aG2mREIbTmyFRNapIKyUjdKgIs}
        float64/gradients/forward-b-wide: {failing: 168/2217, ulp: 1e+308, at: [3.1953106228983896e-296, 1.4827486951172637e+17], where: APATUQhMkhgRPRikUIRJbeqk6rmeX6rD2/ESmTSbqlSVEB/IpHclvAlCVzkAwKUC8wBH8Cq9EAj30rRH}
        float64/gradients/reverse-a-wide: {failing: 161/2217, ulp: 1e+308, at: [1.3927886469710777e+56, 8.066192052096342e-262], where: BUwDdU3TfNwIdVkV/AhIupeRXAhQBhUC/stTTc8knx8Nt04iQq66snUlO31obaZEQhtObIVE1qkgrJSN0qAiw}
        float64/gradients/reverse-b-wide: {failing: 170/2217, ulp: 1e+308, at: [3.1953106228983896e-296, 1.4827486951172637e+17], where: APATUQhMkhgRPRikUIRJbeqk6rmeX6rD2/EOITSbqlSVEB/LkdyW8CUJXOQDApQLzAEfwKr0QCPLStEc}
        float64/gradients/second-a-wide: {failing: 101/2217, ulp: 4.65e+282, at: [2.111928674495787e+24, 9.088799150590046e-300], where: BVAN+iSWiVAjTQKCJ/pJZABqCAvxcXyQfbkojpJKqS1qbe71TUfUj1IqGdfJJU}
        float64/gradients/second-b-wide: {failing: 103/2217, ulp: 3.9e+289, at: [3.1953106228983896e-296, 1.4827486951172637e+17], where: APAZQvKnBFkbEQ/2q9P4lESaBXRMRPpppK8CxSqVVkAopEdMDHsDJAO7AWc}
        float64/values/binades: {failing: 5/2048, ulp: 2.77e+16, at: [2.258672050513259e+101, 7.807659291432911e+116], where: AHGwCPwCvwNUDF}
        float64/values/large-a: {failing: 109/2048, ulp: 4.82e+16, at: [184248641505844.88, 0.083986391011419], where: ACo8C0nAlLKSegTSaoUSXmE07N8LUk/2vsKXTRiJNnJAmq06wKTIs}
        float64/values/large-b: {failing: 98/2048, ulp: 1.87e+16, at: [0.43332114346838, 3704504958442878.0], where: B90UC6QC+gLJgK5QK7AspwKysCwrAolTAn69QLyAs5MCjpICyqwK2cC4wK1IDIgFl5AKda}
        float64/values/positive: {failing: 5/2048, ulp: 9.77e+15, at: [1.4271655549213735e+123, 1.9533609467768764e+108], where: AKUgBXsA06}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 62/361, ulp: inf, at: [1.0, inf], where: GcTwwhCEI8RExKyfwvwZoSvwsQERD/99/5RnE//w}
        float32/gradients/second-a-wide: {failing: 3/2078, ulp: inf, at: [4.295871937440455e-22, 1.3808202218282141e-27], where: AEpwAt/FQ}
        float32/gradients/second-b-wide: {failing: 8/2078, ulp: inf, at: [9.430672377583889e-25, 2.701457173911682e-21], where: AEAUQClAC3MV}
        float64/edges/specials: {failing: 62/361, ulp: inf, at: [1.0, inf], where: GcTwwhCEI8RExKyfwvwZoSvwsQERD/99/5RnE//w}
        float64/gradients/second-a-wide: {failing: 10/2217, ulp: inf, at: [-1.850011828358415e-156, -2.7292858838259267e-174], where: APZAvXSUsAMiyo}
        float64/gradients/second-b-wide: {failing: 7/2217, ulp: inf, at: [1.1331694135511678e-224, 5.038669413073437e-169], where: AEicKSQAyDKg}
        float64/values/binades: {failing: 472/2048, ulp: inf, at: [-1.6522354966344466e-17, -5.722070699546563e+25], where: CoXQYBgGYUBaFmFgYhSFAaBRBcMOKqx1cdXBAPAnBcCMFwIwXAjUrRZAJDktnUCKFwIwVAkBECWGAI4TAkQCLQLkLwjw7Gw}
        float64/values/positive: {failing: 18/2048, ulp: inf, at: [3.698075391975831e+305, 116.85335496444199], where: AuoBcwC5wLkAukAiqAEWwzCMus00Kw}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-a-wide: {failing: 141/2078, ulp: 1.67e+07, at: [31665.11328125, 0.005003721918910742], where: AMjcBTxracCBAbKAYEAsy3x6NJBv5URd7Z7pnr1i88SeRb1luiVtftP3oFmhKS0t8s0LQKP}
        float32/gradients/forward-b-wide: {failing: 146/2078, ulp: 1.68e+07, at: [0.08318838477134705, 3.603313064096563e+16], where: AMRCkGbEw/U8CwvJSZVUkPyoVYu10shFU3XoEWuLr76sikT+wJJXVMj1sCQIT1pwLaAIxAuQLKwLVQLk}
        float32/gradients/reverse-a-wide: {failing: 141/2078, ulp: 1.67e+07, at: [31665.11328125, 0.005003721918910742], where: AMjcBTxracCBAbKAYEAsy3x6NJBv5URd7Z7pnr1i88SeRb1luiVtftP3oFmhKS0t8s0LQKP}
        float32/gradients/reverse-b-wide: {failing: 146/2078, ulp: 1.68e+07, at: [0.08318838477134705, 3.603313064096563e+16], where: AMRCkGbEw/U8CwvJSZVUkPyoVYu10shFU3XoEWuLr76sikT+wJJXVMj1sCQIT1pwLaAIxAuQLKwLVQLk}
        float32/gradients/second-a-wide: {failing: 188/2078, ulp: 1.67e+07, at: [8.041618881116573e+35, 3.2192541589933486e+36], where: AMlAVUbyXB+gMMDvALKgGHC8CTcTnVRPVev/JJCkj9dzSJMv011IqcHVdIR7kWYIOpqg9BnWj2jLw}
        float32/gradients/second-b-wide: {failing: 200/2078, ulp: 1.68e+07, at: [1.1598988771438599, 181489647616.0], where: AM7B8nBPLAok7JWgbVKsSbvEUva/BOjItyVsQkiJcClfPNJAnXJEIC3wC5QLkC4gKQwcITJAhggwdgl}
        float32/values/large-a: {failing: 1375/2048, ulp: 1.68e+07, at: [504871627259904.0, 1.8884074687957764], where: AKZAvaAqcCRVWqazSQ6NgnnJ0iQgBO9JSABLo}
        float32/values/large-b: {failing: 1371/2048, ulp: 1.68e+07, at: [0.013188255950808525, 40580722688.0], where: BMDkNgQgQg8DIEQLARw8D8EGDsMgRA4BBBEDsMJAQQ60DwMYEMM0BBDQEMFINASA5DlA+BDg6BCDwEQOwUA1}
        float32/values/positive: {failing: 894/2048, ulp: 1.68e+07, at: [1.636287173379652e-28, 1.7751671117300146e+23], where: AVkRK1XB4CMHgeAgh0HIJQeggAhBcHAJgI4WBwCEG4KAI4VD2zJWlHBkoMB4VFgzG4SMDkeOGg8F0rEg4CLlEgRA6BFDhESr8hV/NKX0g}
        float64/gradients/forward-a-wide: {failing: 80/2217, ulp: 8.97e+15, at: [2.601821248608735e+262, 8.311986722376318e+227], where: APbGSQIt3yQKXUvIsAajAvyQlNC0Fc8RIVddWTqSnb6wigzNNkLLrUExel}
        float64/gradients/forward-b-wide: {failing: 87/2217, ulp: 8.98e+15, at: [328317.5246279227, 7.393310045398515e+56], where: APJwzBhzxFRt9otvVSdVzwbwumk3VKlSAlSO5LcCoucDNAzMA7sBZ3oCklaIw3}
        float64/gradients/reverse-a-wide: {failing: 80/2217, ulp: 8.97e+15, at: [2.601821248608735e+262, 8.311986722376318e+227], where: APbGSQIt3yQKXUvIsAajAvyQlNC0Fc8RIVddWTqSnb6wigzNNkLLrUExel}
        float64/gradients/reverse-b-wide: {failing: 87/2217, ulp: 8.98e+15, at: [328317.5246279227, 7.393310045398515e+56], where: APJwzBhzxFRt9otvVSdVzwbwumk3VKlSAlSO5LcCoucDNAzMA7sBZ3oCklaIw3}
        float64/gradients/second-a-wide: {failing: 190/2217, ulp: 8.99e+15, at: [3.046957629667519e+177, 9.241077931652368e+187], where: BXAN3LLCECBPAtf0ks0CFAG1fA0p0klVJa1N8TrIge1NKqXkimQL0BFHzXVJf09tGV+iFqiQ}
        float64/gradients/second-b-wide: {failing: 192/2217, ulp: 8.96e+15, at: [1.9852080736740832e+305, 1.5360528427592367e+304], where: APNDUzBVGw77Ven8TB3DTTSAxSyqsCuiOgNcDFAFJsCWLkSDYiEwZAnwbgt}
        float64/values/binades: {failing: 574/2048, ulp: 9e+15, at: [1.3552201335164746e+85, 3.2068600318014196e-56], where: AEKhsCQFQJIUAlBMCOFgJa+rkAikliJQJ44CQFQI4VAlhMHfJMEx4bh6oRCIbYd0NDIWgiIYNA80w0EOIYSjZQ}
        float64/values/large-a: {failing: 306/2048, ulp: 9e+15, at: [2.9576024081591396e+16, 0.01172411823166851], where: AC/8CyJBYkn+19hS1CMJgTVcSBSa1gXQ}
        float64/values/large-b: {failing: 309/2048, ulp: 9e+15, at: [0.8411276528335991, 3.686469367541116e+16], where: AkBcCUEwJw8CgNAnjgJgRAnDwJoQAnDwI6YRAhdYUAmhECeOAlhICcPAoDQKQsCkLAskArmAskArH}
        float64/values/positive: {failing: 1332/2048, ulp: 9.01e+15, at: [9.193560805942631e+232, 2.56706182347523e+59], where: BmmjJVUuXoHAKAbglBoCoF4LgaApBmCkGALQagpBaDAF4LhUkQhEKKCNgtdAog1yKHkDYQGzA3YfQELYUKD6iBNASU4wwEfIBgWihWEZdZpoU}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [3.4028234663852886e+38, 1.401298464324817e-45], where: ASkG0DDL}
        float32/values/binades: {failing: 3/2048, ulp: inf, at: [6.834132610512133e-42, 9.06414737081782e+36], where: ACMCAG5Q}
        float32/values/positive: {failing: 8/2048, ulp: inf, at: [8.921856126243402e+36, 7.835635017771222e-39], where: A2IAOb+tw}
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [1.7976931348623157e+308, 5e-324], where: ASkG0DDL}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-core: {failing: 7/3687, ulp: 16500, at: [-3.2397191524505615, 0.5301364064216614]}
        float32/agreement/tf-wide: {failing: 1163/14848, ulp: inf, at: [8.081117812253069e-06, -3.124895575444342e-42]}
        float64/agreement/tf-wide: {failing: 669/14848, ulp: inf, at: [9.239373029459106e+112, 1.981e-320]}
  categorical:
    bad-fit:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/distribution/extreme: {failing: 228/63000, ulp: 0, at: [[-1000.0, -1000.0, -1004.0, -inf, -2000.0]]}
  cbrt:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 4/19, ulp: 12.2, at: [3.4028234663852886e+38], where: Ukkk, bits: 9}
        float32/values/binades: {failing: 9052/12288, ulp: 14.7, at: [-8.190362530628683e+37], where: gBRT0Dvfg4rOC2LUwK75MWCZEokcCSklCod1JDYU0fBEEK9QUnkf8Fi6VkwYWvBzwAtpAgkVIkGhU+jIFY3fKgTBFVRXLDYYqa9wsH6v9IJgpSTx4LybFAzlImDeTQEDYECAEsAB/oASu4PpIPdK/gzdIig0EaZ4Kxl/RYJglXJWCIMS0oeBFeGwSJeaPBbP0JBlFJIH1QAtvAgQb3VMFV2o0EX0lljgRJahgK9aS7hkMUr4fCEiqCcVE0Cw02DTJlg2KDtgQLgBNU, bits: 12460}
        float32/values/dense: {failing: 60/16384, ulp: 2.22, at: [-2.9508404622902162e-05]}
        float32/values/near-cubes: {failing: 454/2048, ulp: 12.3, at: [-3.402693050491537e+38], where: gKAAWcBRAQgFAAXQAhQ, bits: 1057}
        float64/edges/specials: {failing: 4/19, ulp: 74.7, at: [1.7976931348623157e+308], where: Ukkk, bits: 21}
        float64/values/binades: {failing: 11687/12288, ulp: 118, at: [-1.3882026415231766e+306], where: gArjiIQmZmVmIVvIhEyPEQGVEIyykIQpmZlZ0ACvgAmQAK7omeIqUhSsmzsrPAbkvOiFIQhmVmY+ACvQ, bits: 47476}
        float64/values/dense: {failing: 62/16384, ulp: 2.21, at: [2.8664648723315696e-05]}
        float64/values/near-cubes: {failing: 453/2048, ulp: 75.4, at: [2.2862843599910246e-308], where: gIkAW4BRAQgE8AW2An, bits: 2364}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: 1.9e+07, at: [-1.401298464324817e-45], where: EV}
        float32/values/binades: {failing: 1021/12288, ulp: 2.37e+07, at: [-4.203895392974451e-45], where: AAsBgD/Q}
        float32/values/near-cubes: {failing: 132/2048, ulp: 1.69e+07, at: [-1.1754942106924411e-38], where: AHgAIQ}
        float64/edges/specials: {failing: 2/19, ulp: 8.08e+15, at: [-5e-324], where: EV}
        float64/values/binades: {failing: 306/12288, ulp: 1.22e+16, at: [-3.5e-323], where: AAu0AEy}
        float64/values/near-cubes: {failing: 132/2048, ulp: 5.68e+15, at: [-2.225073858507201e-308], where: AHbgIQ}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-wide: {failing: 259/5625, ulp: 1.68e+07, at: [6.978466352337589e-43]}
        float64/agreement/tf-wide: {failing: 176/5625, ulp: 7.15e+15, at: [1.89094e-318]}
  cosh:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 147/12288, ulp: 23.9, at: [36.02744674682617], where: ABUQCAIoIQANQMWCE, bits: 138}
        float32/values/dense: {failing: 1920/16384, ulp: 24.3, at: [-63.76312255859375], where: ADKABqMRBhEoEEEUXAiwXwOSBdDMMweoABXmoPQ5DMNwIUDag9HQIcLxSAyYBq, bits: 1805}
        float32/values/everyday: {failing: 508/4096, ulp: 8.56, at: [-9.004531860351562], where: B8i6AQRFJUAHJyVdQEOTw, bits: 25}
        float32/values/large: {failing: 1597/2048, ulp: 24.4, at: [-65.1552734375], where: AagAkU88GEKxsKQCNx0Nx4AkU, bits: 2436}
        float32/values/last-stretch: {failing: 1166/2048, ulp: 24.4, at: [-88.02691650390625], where: AN0AEjg, bits: 2433}
        float32/values/overflow: {failing: 231/512, ulp: 24.4, at: [89.41574096679688], where: ASYDn, bits: 560}
        float64/values/binades: {failing: 32/12288, ulp: 412, at: [-669.3947391624093], where: ABc4EAAMVQQ, bits: 63}
        float64/values/dense: {failing: 3167/16384, ulp: 493, at: [623.1336879643682], where: AFyACaIFqAJRhGJiImE4qCxBiLQyMQcjoIIQAAW7Y9B5Do6NQxC4ZQWimIgghOIQEWAE6Q, bits: 6192}
        float64/values/large: {failing: 1894/2048, ulp: 496, at: [660.5683977511688], where: AigDnoTCaj0AOf, bits: 5592}
        float64/values/last-stretch: {failing: 792/2048, ulp: 496, at: [710.4758172035549], where: AE6gDG, bits: 5113}
        float64/values/overflow: {failing: 254/512, ulp: 496, at: [710.4758597253046], where: AQAD+, bits: 1748}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/values/overflow: {failing: 26/512, ulp: 19.9, at: [89.41598510742188], where: AQw0BzjQ}
  digamma:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/above-the-zero: {failing: 2/2048, ulp: 22.8, at: [2.1105759143829346]}
        float64/values/above-the-zero: {failing: 5/2048, ulp: 25.3, at: [2.0357430632183795]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 27/1707, ulp: 1.61e+07, at: [1.8540292282219338e+21], where: ADRwa}
        float32/gradients/reverse-x-wide: {failing: 27/1707, ulp: 1.61e+07, at: [1.8540292282219338e+21], where: ADRwa}
        float32/gradients/second-x-wide: {failing: 9/1707, ulp: 1.47e+07, at: [1.0688650088944763e+18], where: ADQgk}
        float64/gradients/forward-x-wide: {failing: 31/1726, ulp: 8.71e+15, at: [1.5719564467242582e+177], where: ADUAf}
        float64/gradients/reverse-x-wide: {failing: 31/1726, ulp: 8.71e+15, at: [1.5719564467242582e+177], where: ADUAf}
        float64/gradients/second-x-wide: {failing: 10/1726, ulp: 8.28e+15, at: [5.805031287522243e+133], where: ADSoo}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-core: {failing: 9/3414, ulp: 8200, at: [1.460986852645874]}
  divide:
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 94/1466, ulp: inf, at: [0.013742701150476933, 2.806140757839389e-21], where: D44kGQ0CEgKUBNFZQDoQJUCGchgJKApFAiMCCEAY2IT}
        float64/gradients/forward-x-wide: {failing: 108/1474, ulp: inf, at: [-1.290433509525705e-39, -1.566169844312375e-177], where: D2qnNwbDgcwJpQFSJmAEhiIsBRoCgQCCEgaqM8}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-y-wide: {failing: 14/1466, ulp: inf, at: [-1.2461183196421644e-08, -4.469698005885757e-22], where: ANE9pQDoQJUCJoUg}
        float32/gradients/reverse-y-wide: {failing: 14/1466, ulp: inf, at: [-1.2461183196421644e-08, -4.469698005885757e-22], where: ANE9pQDoQJUCJoUg}
        float64/gradients/forward-y-wide: {failing: 16/1474, ulp: inf, at: [-1.1054484785935669e-61, 3.0639780136218095e-166], where: ANjoqoASJskjw}
        float64/gradients/reverse-y-wide: {failing: 16/1474, ulp: inf, at: [-1.1054484785935669e-61, 3.0639780136218095e-166], where: ANjoqoASJskjw}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-y-wide: {failing: 77/1466, ulp: 1.67e+07, at: [-7.160659582207854e+37, -4.243876490573523e+36], where: CAgOGDxgRQUQi1AHwcC3xJLBMQExPCIoNic}
        float32/gradients/reverse-y-wide: {failing: 77/1466, ulp: 1.67e+07, at: [-7.160659582207854e+37, -4.243876490573523e+36], where: CAgOGDxgRQUQi1AHwcC3xJLBMQExPCIoNic}
        float64/gradients/forward-y-wide: {failing: 78/1474, ulp: 8.9e+15, at: [2.783584491939346e+307, -5.448776678473602e+306], where: CZw8UELBIUOQrUAIeqQIlBQUEDwy4gNm}
        float64/gradients/reverse-y-wide: {failing: 78/1474, ulp: 8.9e+15, at: [2.783584491939346e+307, -5.448776678473602e+306], where: CZw8UELBIUOQrUAIeqQIlBQUEDwy4gNm}
  elu:
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/agreement/tf-core: {failing: 2/1366, ulp: 15, at: [-0.017822265625]}
        bfloat16/agreement/tf-wide: {failing: 2125/4027, ulp: 255, at: [-7.247535904753022e-12]}
        float16/agreement/tf-core: {failing: 5/1366, ulp: 120, at: [-0.0010919570922851562]}
        float16/agreement/tf-wide: {failing: 1734/4096, ulp: 2050, at: [-0.00024402141571044922]}
        float32/agreement/tf-wide: {failing: 1569/5625, ulp: 1.68e+07, at: [-5.6814077639515126e-14]}
        float64/agreement/tf-wide: {failing: 397/5625, ulp: 9.01e+15, at: [-1.085170409863096e-165]}
  erf:
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float64/agreement/tf-wide: {failing: 433/3577, ulp: inf, at: [-1.631590321968359e+199]}
  erfc:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 7/12288, ulp: 39.9, at: [9.139167785644531], where: AASllI, bits: 3}
        float32/values/dense: {failing: 71/16384, ulp: 55.8, at: [8.890339851379395], where: AAa3aKQ/fES2l, bits: 22}
        float32/values/tail: {failing: 540/2048, ulp: 61.7, at: [8.813637733459473], where: ADNFSyenESqhD8VEREkkiyzv6yPPOxaW8QlPzf2qEylEkKjrUQqMlJySoRaS31LOskia9zEL, bits: 160}
        float32/values/underflow: {failing: 225/2048, ulp: 59.8, at: [9.160483360290527], where: F+i3S9UpBLVxPtGS38lxM8Si0iJ0i2qPtc/zrTUlXpyRM9s1IqUkbS, bits: 130}
        float64/values/binades: {failing: 6/12288, ulp: 170, at: [23.33310892724373], where: AASKr, bits: 6}
        float64/values/dense: {failing: 471/16384, ulp: 423, at: [25.64077940601008], where: AAa3qyI6LScvLFLPU6VzfaJaZCzedV79LWqfpKZe4j5rbrbk+6X0brnmRImTjJrnippIu0JWOi4PJg, bits: 783}
        float64/values/tail: {failing: 1484/2048, ulp: 457, at: [24.12530450123968], where: AMBMQlcvpNIUnLFUsclfSct7VXUlxclx0qGd6UlVffPPpVUiyyp1T65LTm4quzP9tlISSSfSXlI8mk1X5oivKRlmpUbmp5Pum+29JsrQl0uOZGVH+rra21qSurRLkm4vXtamkuLqJQR5YqO/kpG6R+eWMjriJNNmhiaEkpaSl559ZEeWoqeWkJ4iSojqZZLiUCZBWSSfikaLiZqS6up2/QXnhCSH4yLhLkQ+SFoqFJIQqNhVCoXk, bits: 2931}
        float64/values/underflow: {failing: 750/2048, ulp: 501, at: [26.228284266604323], where: j0CSWFJY2KlmhepYbpBSfh+NmQqIllhSOia4ZQpDI5OEIlEgnlmlqPjJPniIb4Rh9CouKhSNhPh+J, bits: 2475}
  erfcinv:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 81/956, ulp: 1.52e+06, at: [1.9628097902568697e-07], where: B0zEbgli7k0dyw, bits: 342}
        float32/gradients/reverse-x-wide: {failing: 81/956, ulp: 1.52e+06, at: [1.9628097902568697e-07], where: B0zEbgli7k0dyw, bits: 342}
        float32/values/binades: {failing: 317/12288, ulp: 357000, at: [3.021814265480316e-08], where: AARX4DMiomKiEebvqpNF58ttckk, bits: 2123}
        float32/values/dense: {failing: 4314/8192, ulp: 216000, at: [8.922106076170166e-08], where: gBhaArICzgEEh+Caee4agwg4i42BKg8lgTIN7g8huMgwgnjpYiEoK5ZIRQfgW7iI2EJIU/6TqPW5ZbhSPjpZYUmjtHgiiI2JjqikDKchLhWaSoSuaWyNrRk50FNJBCer6SSlT+0aq7eSdURkXraRJJJE4jknTVWr5PQitKXpP/qj+VImlmkkTZ4gkkl+q3REStMkj+R/6Se1vvTyWQiJ95SdRackpCKWlI6zc1VbU+gn+rMi1XxElfDVy1H0ixc80KcdCsKxEkbDMb, bits: 27138}
        float32/values/everyday: {failing: 3/4096, ulp: 32.8, at: [1.9999083280563354], where: AAgAQ}
        float32/values/near-the-end: {failing: 45/512, ulp: 62.1, at: [1.999830722808838], where: A1zB, bits: 24}
        float32/values/upper-tail: {failing: 269/2048, ulp: 63.8, at: [1.999828577041626], where: AHxnBeBy, bits: 179}
        float64/gradients/forward-x-wide: {failing: 2/968, ulp: 7.6e+11, at: [2.692050900463662e-13], where: B+g, bits: 27}
        float64/gradients/reverse-x-wide: {failing: 2/968, ulp: 7.6e+11, at: [2.692050900463662e-13], where: B+g, bits: 27}
        float64/values/binades: {failing: 128/12288, ulp: 6.52e+13, at: [5.561370562178048e-17], where: AAR1gHS5Q, bits: 2558}
        float64/values/dense: {failing: 4345/8192, ulp: 338000, at: [6.462098772689387e-08], where: gE7gDtYcggioGCCGA14DDgV4EaBTgIiDWApomD+EZodQehWKhWNhCoIZYLILYYhi4iLio6B5QRiKhGIhOSLuFo5D54uIjpanRI6GoIY2MR41CpJLnlknRoZikoeRJk5uKjKnti5qhVFmuJj7kkqStHkuLkR+5koqKlIoqRJERJiFqfpUllkqoiVbr/TRFvmbS5f+spUkqu6vrpKU2smiLa/upHWhS8ivyae96r//VVp+3z+qEv1V3rdzouiITyRtX0itIi0tLcZJBBCty3CUKw1EwRo, bits: 27410}
        float64/values/near-the-end: {failing: 151/512, ulp: 492000, at: [1.9999999926587055], where: BVQiXgI, bits: 1088}
        float64/values/upper-tail: {failing: 1186/2048, ulp: 498000, at: [1.9999999925702772], where: ANmxVvJNQ2SaTi+EKhaK5omp4FWBBgDQw, bits: 8681}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 10/956, ulp: 3.8e+06, at: [8.593027445158441e-08], where: B6Yjc}
        float32/gradients/reverse-x-wide: {failing: 10/956, ulp: 3.8e+06, at: [8.593027445158441e-08], where: B6Yjc}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 46/956, ulp: inf, at: [8.725884903526548e-09], where: GAu}
        float64/gradients/forward-x-wide: {failing: 59/968, ulp: inf, at: [9.983276126424206e-21], where: IDs}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 46/956, ulp: inf, at: [8.725884903526548e-09], where: GAu}
        float32/values/binades: {failing: 2240/12288, ulp: inf, at: [1.6605971708827383e-08], where: AAz/gAj}
        float64/gradients/reverse-x-wide: {failing: 59/968, ulp: inf, at: [9.983276126424206e-21], where: IDs}
        float64/values/binades: {failing: 2835/12288, ulp: inf, at: [5.145365761984386e-17], where: AAxMgAsT}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-wide: {failing: 758/8003, ulp: inf, at: [1.994825574249382e-30]}
        float64/agreement/tf-wide: {failing: 436/8003, ulp: inf, at: [1.022088647048609e-290]}
  erfinv:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/near-the-ends: {failing: 137/2048, ulp: 64.7, at: [0.9998276233673096], where: AGYAgFMArsYH, bits: 96}
        float32/values/tails: {failing: 541/4096, ulp: 64, at: [-0.9998294711112976], where: AHAVgbwYmAD2xwVgaQ, bits: 349}
        float64/values/near-the-ends: {failing: 598/2048, ulp: 491000, at: [-0.9999999926658474], where: AFMAEB0biEqASUjmgET, bits: 4300}
        float64/values/tails: {failing: 2361/4096, ulp: 498000, at: [-0.9999999925702113], where: AOgAMVgJ+eF465Yioi54lF6YmRKql0uXI6Zd95R0Aa3IqyaJ2qVKubl4tiaipYniJIqKkhWEYA7I, bits: 17018}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float64/agreement/tf-wide: {failing: 903/6926, ulp: inf, at: [0.9999999999999999]}
  expit:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 6/1040, ulp: 211000, at: [14.015823364257812], where: AFac, bits: 3}
        float32/gradients/reverse-x-wide: {failing: 6/1040, ulp: 211000, at: [14.015823364257812], where: AFac, bits: 3}
        float32/gradients/second-x-wide: {failing: 44/1040, ulp: 373000, at: [9.819157185120275e-07], where: ANojZ9MD0N8C7w, bits: 85}
        float64/gradients/forward-x-wide: {failing: 6/1040, ulp: 5.75e+14, at: [36.13248582735778], where: AFYF, bits: 52}
        float64/gradients/reverse-x-wide: {failing: 6/1040, ulp: 5.75e+14, at: [36.13248582735778], where: AFYF, bits: 52}
        float64/gradients/second-x-wide: {failing: 9/1040, ulp: 5.75e+14, at: [36.13248582735778], where: AOPAQMDMU, bits: 75}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 3/1040, ulp: 9.32e+06, at: [16.40496253967285], where: AFbs}
        float32/gradients/reverse-x-wide: {failing: 3/1040, ulp: 9.32e+06, at: [16.40496253967285], where: AFbs}
        float32/gradients/second-x-wide: {failing: 4/1040, ulp: 1.03e+07, at: [1.4132554326806712e-07], where: AEiwOL}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/second-x-wide: {failing: 187/1040, ulp: 1.68e+07, at: [-4.405411474577108e-24], where: AOYCwEQKwOoGE}
        float64/gradients/second-x-wide: {failing: 254/1040, ulp: 9e+15, at: [324.79922485434514], where: AOQDsWDsDYAi}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/values/exhaustive: {failing: 621/63488, ulp: 256, at: [-11.09375], where: AAYMIAhQ}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float16/agreement/tf-wide: {failing: 17/2048, ulp: 220, at: [-11.2421875]}
  expm1:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/exhaustive: {failing: 4/63488, ulp: 2.11, at: [0.055755615234375]}
        float32/values/binades: {failing: 10/12288, ulp: 4.63, at: [0.003590937936678529]}
        float32/values/dense: {failing: 112/16384, ulp: 4.6, at: [0.007459581829607487]}
        float32/values/everyday: {failing: 8/4096, ulp: 3.64, at: [0.3385196626186371]}
        float32/values/small: {failing: 15/2048, ulp: 4, at: [-0.003608476836234331]}
        float64/values/binades: {failing: 1/12288, ulp: 3.35, at: [0.00012048641358775708]}
        float64/values/dense: {failing: 3/16384, ulp: 4.02, at: [-0.27864503817049807]}
  fake_quant:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/below-zero: {failing: 142/2048, ulp: 127, at: [-0.020243264734745026], where: ADSoEU, bits: 183}
        float32/values/narrow: {failing: 14/2048, ulp: 6.05, at: [0.0688321590423584]}
        float32/values/sixteen-bits: {failing: 2/2048, ulp: 24.1, at: [0.0007128536817617714], where: AHHI, bits: 4}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/values/below-zero: {failing: 295/2048, ulp: inf, at: [0.5186118483543396], where: ADbQBJw}
        float32/values/narrow: {failing: 7/2048, ulp: inf, at: [0.020908236503601074], where: AH/H}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-core: {failing: 7/3691, ulp: 1.26e+07, at: [0.01426692958921194]}
        float32/agreement/tf-wide: {failing: 295/10070, ulp: 1.67e+07, at: [0.5186118483543396]}
  gammainc:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 378/4096, ulp: 215000, at: [32807.609375, 30875.4375], where: AJx3a/VVJJJMnAlJLUrtUlr6drUCETsharUmuZVoCZ2XSWT1u5EktQI6cTSE1E8C/dyXHtcCDNFRiLIgL0k0XNArVHINwMkKcAcD, bits: 232}
        float32/values/everyday: {failing: 1/2048, ulp: 142, at: [21.567119598388672, 21.2078800201416]}
        float32/values/ridge: {failing: 844/2048, ulp: 1.53e+06, at: [1848449.125, 1850600.5], where: AI5HxsJo82hPUI/Jcs5BHaV8RWiT8iREqr9Jpd9mTKmk7Pa5K395VRLJVi2qkTakkR15aSr6lTqtKJnISKu5rmiZuKkifTl9UGJu4ia5bZEe4Xi0HkfSRJLq4upJ0COS7qJnnlkqruSWa6rR26Xk3S720qTkpdchBKaX1KZVJ6npc8VVwXZBPciJXaTOhEJyTwnNUTDUKQPs8, bits: 2657}
        float32/values/tiny-a: {failing: 386/1024, ulp: 116, at: [9.156431882713222e-29, 0.0020506044384092093], where: rZau7uWckfRHaUlqriGcQmVEk6V3eYIXIIuvSpO0rHNpMnVr9JKwo9Vc2ktwzJSLIn2TzQ3z1EXEIJMvxH8IwkiTyVJEI8JxSx1SQ, bits: 380}
        float64/edges/specials: {failing: 1/361, ulp: 124, at: [2.2250738585072014e-308, 2.2250738585072014e-308], where: AdM}
        float64/values/binades: {failing: 798/4096, ulp: 385, at: [3.189189461577826e-264, 0.3926251330646547], where: HJRUkRcqzwIo2WEU50FcGgR4RjJAI4SiYqEgJii7miKhKSW6BlWWR5ZE6RJk5wfGVallpru5e7tFoHBm05ektGrXSqTB8OkSrmqpbQsHovu0IuuuozAh0tbjpSFr6fAiOWWTkWWRCkqAlVjK6nkSke6oHqWi//KQ+05AJFSN9t/8TJAq6w/x8, bits: 1765}
        float64/values/everyday: {failing: 1/2048, ulp: 104, at: [44.695160826008866, 49.33009478619723]}
        float64/values/ridge: {failing: 1477/2048, ulp: 4.25e+10, at: [98240562.42273614, 98240591.85706276], where: AaERBDEwhMkrdxLddUtVbprT/celuronMmYQRLzd3bMq2b3SW9DdKSpPReatHir+kvqkvkk+5eTZqrkQi4qZOWSSp6hIhK/jLrqp5kWRC4nQ5uuHSH6lnu4UvjUNmIpeopDbh6Mk55YlCKqP4ieF5Zo+5o2pJo5kiIy57quIuK+MYmMm4qMq5Kqo1iY3uIkTnmnqa7Trmi4ip0tCK+7jY2qlidG65eqbmVCKq0KpLikaRUrmiJpEeLstEqakpU4V6ZWtOqlb5US74iWekQ, bits: 7658}
        float64/values/tiny-a: {failing: 647/1024, ulp: 547, at: [1.1106641452624102e-268, 0.0005722172979352953], where: iJ7jZ5aGhSE4ge42oiSSLGkQmIqJiAm4jkQqOCJpZoQiwgkbtGm6jhpoypep0wmLupJ40JBImW0ToLEam6kqKoK1kkVFfWLCLyEjYirCskmj0ntpwrVJSJyF3p68dcfJcXS, bits: 1548}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/ridge: {failing: 11/2048, ulp: 1.27e+06, at: [5079040.0, 5079040.0], where: ADMsdCE0FEOITVwt}
        float32/values/ridge: {failing: 322/2048, ulp: 5.17e+17, at: [10349647.0, 10349647.0], where: ACNcF0RLNdVURJScmkiXSJLGVp6KkRNL1rPSV8VSZeeqSIpEISmqTXyqyvKSn0irekrRb9ae9PW7ka78lKkWSrSu5GpEWaXqTkSqW5FT9Lkm5tKp0fKRbSpUg}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 5/361, ulp: inf, at: [inf, 1.0], where: AJ7BB/}
        bfloat16/values/binades: {failing: 30/4096, ulp: inf, at: [8.241213573866478e+37, 248.0], where: AB+ZUjratNOmkc}
        float16/edges/specials: {failing: 4/361, ulp: inf, at: [inf, 1.0], where: AK9/}
        float32/edges/specials: {failing: 5/361, ulp: inf, at: [inf, 1.0], where: AJ7BB/}
        float32/gradients/reverse-a-wide: {failing: 1/552, ulp: inf, at: [6.133176543518145e+37, 8.318331681004429e+27], where: AESQ}
        float32/values/binades: {failing: 31/4096, ulp: inf, at: [1.414936489579595e+38, 16.34007453918457], where: AB+VyaaIlWqmTqU}
        float64/edges/specials: {failing: 5/361, ulp: inf, at: [inf, 1.0], where: AJ7BB/}
        float64/gradients/reverse-a-wide: {failing: 1/552, ulp: inf, at: [1.97883536304255e+306, 1.1583832713713488e+147], where: AEPQ}
        float64/values/binades: {failing: 6/4096, ulp: inf, at: [2.0968696893301277e+306, 1.1327613715927668e+103], where: AB+pHSIsV}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 3/361, ulp: 256, at: [1.1754943508222875e-38, 0.5], where: AdPw}
        bfloat16/values/tiny-a: {failing: 1/1024, ulp: 128, at: [1.67140603007544e-38, 0.63671875], where: Bb}
        float32/edges/specials: {failing: 3/361, ulp: 1.68e+07, at: [1.1754943508222875e-38, 0.5], where: AdPw}
        float64/edges/specials: {failing: 2/361, ulp: 4.51e+15, at: [2.2250738585072014e-308, 1.0], where: Adf}
    hang:
      seen: tensorflow 2.22.1
      cells:
        float64/edges/specials: {failing: 1/361, ulp: inf, at: [1.7976931348623157e+308, 1.7976931348623157e+308], left_out: AJ/}
        float64/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [6.71710453436625e+29, 6.717104534314586e+29], not_run: 1023, left_out: gB}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-core: {failing: 138/12288, ulp: 1.65e+07, at: [8552.3291015625, 7414.064453125]}
        float32/agreement/tf-wide: {failing: 826/5462, ulp: inf, at: [1.7097555362084065e+37, 3.139968952202074e+36], not_run: 1280}
        float64/agreement/tf-wide: {failing: 301/5462, ulp: inf, at: [1.579534861099459e+308, 1.1025224812564068e+267], not_run: 1024}
  gammaincc:
    inaccurate:
      seen: tensorflow 2.22.1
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
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 4/361, ulp: inf, at: [0.0, 1.0], where: AYEXDn}
        bfloat16/edges/table: {failing: 2/77, ulp: inf, at: [0.0, 1.0], where: AkSQ}
        bfloat16/values/binades: {failing: 758/4096, ulp: 7.96e+33, at: [1.9560960681652128e-38, 0.00469970703125], where: KitpPWlc1KiKi1WsDICiFQIoNwJANwIoEQHeG4doCAOkghAlOD4HAEACCPlhuOB85Y7i4YAigliwI4JIYAhTS0iUiUuqNl}
        bfloat16/values/ridge: {failing: 39/2048, ulp: 6.92e+26, at: [33292288.0, 33292288.0], where: ADG8EUkkIQhNHIkIw7FItwvEsyFxEkXFcTFJyoXFRkZBN}
        bfloat16/values/tiny-a: {failing: 663/1024, ulp: 1.89e+34, at: [3.948926334793622e-38, 0.2470703125], where: guCQJIQFjYJBxYLRoLQmCvCYXjISEglix4MR4MxoJ5MJAjlnHhGWSSKCx7qEI4GPw}
        float16/edges/specials: {failing: 2/361, ulp: inf, at: [0.0, 1.0], where: AYEX}
        float16/edges/table: {failing: 2/77, ulp: inf, at: [0.0, 1.0], where: AkSQ}
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [0.0, 1.0], where: AYEXDn}
        float32/edges/table: {failing: 2/77, ulp: inf, at: [0.0, 1.0], where: AkSQ}
        float32/values/binades: {failing: 682/4096, ulp: 9.04e+37, at: [4.915206824892214e-38, 2.6318146410631016e-05], where: AJ470RFmVpNaqwIIEUHwNQJIJkGwfAuoCSE5YJaAgA9B8DwCGSHoQAlB2CCwfDoRjQJpJ4uG0wJXdRCLoIyaR}
        float32/values/huge-ridge: {failing: 5/1024, ulp: 1.68e+07, at: [212663088.0, 212663088.0], where: 3NS}
        float32/values/ridge: {failing: 332/2048, ulp: 1.1e+18, at: [9166401.0, 9166402.0], where: ACSEVXHyVzRFRZRfLCu9pyaXPk3V31p9L+WIiKbkl4qWdUiLSVyWi18qlvQin5epEm5V6VEqiHn5KolKeW4qqerkeI9LlWnRJGSIX5O6tZImf}
        float32/values/tiny-a: {failing: 655/1024, ulp: 7.14e+44, at: [1.7394519624642817e-38, 0.9509379863739014], where: jofCRYKggeCYJBqOC4NBgMhwLgkDUWCOKCQMxoMR5YUnkDIMxorpFqLucFtzI}
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [0.0, 1.0], where: AYEXDn}
        float64/edges/table: {failing: 2/77, ulp: inf, at: [0.0, 1.0], where: AkSQ}
        float64/values/binades: {failing: 938/4096, ulp: 1e+308, at: [8.288346892425373e-308, 5.444544978471203e-15], where: Fpddo6IhFc8CKBDB6DsCMDcCUDoCED0COMg1B4BDB4BLBmCSHgfgRgdAQgIIOwIB4yDAHoLYoCQ9PdltaunIkQ}
        float64/values/tiny-a: {failing: 728/1024, ulp: 1e+308, at: [1.955662595810376e-307, 0.10818965984489758], where: g2FAlDYMR4KgsCGFRINRYNBgLgkCwKAxHgzGgvCIMhwLQmCwOSSTp13VQ}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 6/361, ulp: inf, at: [inf, 1.0], where: AJ7w9/}
        bfloat16/values/binades: {failing: 33/4096, ulp: inf, at: [1.2893511559113684e+38, 334.0], where: AB+dfeTmTlTqr}
        float16/edges/specials: {failing: 4/361, ulp: inf, at: [inf, 1.0], where: AK9/}
        float32/edges/specials: {failing: 6/361, ulp: inf, at: [inf, 1.0], where: AJ7w9/}
        float32/gradients/reverse-a-wide: {failing: 3/552, ulp: inf, at: [1.0211312978861818e+38, 2501.229248046875], where: AEJxi}
        float32/values/binades: {failing: 34/4096, ulp: inf, at: [2.5683684241296763e+38, 8.553098678588867], where: AB+X9TtUuWLuQ}
        float64/edges/specials: {failing: 6/361, ulp: inf, at: [inf, 1.0], where: AJ7w9/}
        float64/gradients/reverse-a-wide: {failing: 1/552, ulp: inf, at: [2.4211834464586235e+307, 1.492851740710947e+235], where: AEQQ}
        float64/values/binades: {failing: 7/4096, ulp: inf, at: [1.0192830112763701e+306, 1.462883589802742e+81], where: AB+dLwnFz8}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 194/361, ulp: inf, at: [-1.0, 1.0], where: jkRB5EQeREEf/33//6qqqqBEo4MDgwODA58f}
        bfloat16/edges/table: {failing: 64/77, ulp: inf, at: [-1.40625, 1.0], where: g8OQ}
        float16/edges/specials: {failing: 224/361, ulp: inf, at: [-1.0, 1.0], where: gIH///hcEKjgwODA4MDvx8}
        float16/edges/table: {failing: 64/77, ulp: inf, at: [-1.474609375, 1.0], where: g8OQ}
        float32/edges/specials: {failing: 194/361, ulp: inf, at: [-1.0, 1.0], where: jkRB5EQeREEf/33//6qqqqBEo4MDgwODA58f}
        float32/edges/table: {failing: 64/77, ulp: inf, at: [-1.8857101202011108, 1.0], where: g8OQ}
        float64/edges/specials: {failing: 194/361, ulp: inf, at: [-1.0, 1.0], where: jkRB5EQeREEf/33//6qqqqBEo4MDgwODA58f}
        float64/edges/table: {failing: 64/77, ulp: inf, at: [-1.7805226163999421, 1.0], where: g8OQ}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/ridge: {failing: 11/2048, ulp: inf, at: [58720256.0, 58720256.0], where: AD1E08kkRPxkcg}
        float32/values/huge-ridge: {failing: 3/1024, ulp: inf, at: [112569264.0, 112569264.0], where: c1Q}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/binades: {failing: 18/4096, ulp: 256, at: [9.844984097158227e-27, 0.0029754638671875], where: AbkAqkBAQ3DsChJA3QCDSw3Anyx3FwEFAf8}
        bfloat16/values/tiny-a: {failing: 16/1024, ulp: 234, at: [1.4551915228366852e-11, 0.01483154296875], where: AywUQbwFLBXGQIEBgyQbSwTyySQ/}
        float32/values/binades: {failing: 21/4096, ulp: 1.64e+07, at: [1.5191451652185606e-08, 2.781034646006427e-14], where: ALPALmgEPAvSwSwCgQ9A7wQQJ8IwL08XDaA6z3}
        float32/values/huge-ridge: {failing: 7/1024, ulp: 1.68e+07, at: [199536928.0, 199536928.0], where: Jk1}
        float32/values/tiny-a: {failing: 11/1024, ulp: 1.6e+07, at: [9.79000205347802e-08, 5.4698863095836714e-05], where: HwbQIMClAacDpAUMKTwNMEk}
        float64/values/binades: {failing: 6/4096, ulp: 8.53e+15, at: [6.808713667914039e-42, 2.4051257407583225e-45], where: AGKQDJQDxRkBNQK8}
        float64/values/tiny-a: {failing: 3/1024, ulp: 8.07e+15, at: [4.142385721724546e-19, 0.00031105915934750094], where: AJFAFPQp}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 34/361, ulp: inf, at: [9.183549615799121e-41, -1.0], where: HoiDyIg8iII//osIVVVVVCkXUBAyw}
        float16/edges/specials: {failing: 23/361, ulp: inf, at: [-5.960464477539063e-08, 1.0], where: AQX///C7EVBGgSIEiBJ}
        float16/values/binades: {failing: 494/4096, ulp: 38.4, at: [1.2516975402832031e-06, 1.710653305053711e-05], where: lR5q+dHhW6ku1bqaurmuITeNTvqriYtqk5EJYm9E6vnTWeWmV+ZPmmlkjJa6vkk4qwCMk0pS6riYqT5Af8k0iIjf1S50XwJXMq0J}
        float32/edges/specials: {failing: 34/361, ulp: inf, at: [1.401298464324817e-45, -1.0], where: HoiDyIg8iII//osIVVVVVCkXUBAyw}
        float64/edges/specials: {failing: 34/361, ulp: inf, at: [5e-324, -1.0], where: HoiDyIg8iII//osIVVVVVCkXUBAyw}
    hang:
      seen: tensorflow 2.22.1
      cells:
        float64/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [3.3305415530060965e+29, 3.3305415530060866e+29], not_run: 1023, left_out: gB}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-core: {failing: 129/12288, ulp: 251000, at: [8646.8232421875, 9896.6845703125]}
        float32/agreement/tf-wide: {failing: 1518/5462, ulp: inf, at: [1.4497297463100832e+38, 2.533321988119999e+23], not_run: 1264}
        float64/agreement/tf-wide: {failing: 1034/5462, ulp: inf, at: [1.0192830112763701e+306, 1.462883589802742e+81], not_run: 1024}
  gammaln:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/everyday: {failing: 1/4096, ulp: 12.5, at: [-2.45703125], where: ADBM}
        float16/values/exhaustive: {failing: 2/63488, ulp: 12.5, at: [-2.45703125], where: AAdi0}
        float16/values/near-zeros: {failing: 51/2048, ulp: 2.44, at: [1.9990234375]}
        float32/edges/table: {failing: 1/42, ulp: 177, at: [-2.575721025466919]}
        float32/values/binades: {failing: 43/12288, ulp: 373, at: [2.0124921798706055], where: ABX/AAzzCKiokk, bits: 68}
        float32/values/dense: {failing: 544/16384, ulp: 36500, at: [2.000654697418213], where: ABhCTAeMABIfwMNzTodTFXEyUye3bqPgnjY6W0tL2T5akmW70yfpWqW22ZdieiWRPmqpi7XZrQpK5EG7uWebIYmvybyNoVMlFSRc, bits: 898}
        float32/values/everyday: {failing: 410/4096, ulp: 3500, at: [2.0013628005981445], where: AC89KwBVfPNWVUoatmrpomvtn6RH0u75JJtl6rLiNCHhG4+MhOqeVE11fb2RKvPNoZptTpa, bits: 644}
        float32/values/near-zeros: {failing: 1451/2048, ulp: 1.56e+06, at: [1.9999650716781616], where: iIf4NYDQniKucnIjRzCpQGeQciMtnh2ZAOaCWCaHeXhaEYD1hXRKlpJxK0ivOhcJFAY5yFJaZSOR9PQSgOWFobSh25g, bits: 13616}
        float64/values/binades: {failing: 4/12288, ulp: 383, at: [0.9846870667250034], where: AASJT, bits: 9}
        float64/values/dense: {failing: 491/16384, ulp: 50000, at: [2.0004351821692676], where: ABg/AASz0TEsiLSNLLdX0RbVpZ55bhySpb6VEZpdH1S8t/7MkIOrrkm7tCJFISmJRCWTaosmuqmnnYTjbk79e6yLyeu12kxSJdxcX, bits: 794}
        float64/values/everyday: {failing: 322/4096, ulp: 7110, at: [2.000926863436949], where: AC81rAY0A+xlWSLiyLuaTqvVSUkSSky6qtJre/KTXvavWi5OaImqEJ+MnSrkEfadqkl8kkVxfUJQ, bits: 531}
        float64/values/near-zeros: {failing: 1800/2048, ulp: 7.22e+14, at: [1.0000000000000113], where: 5+AaaqZWiSQJ0zJSJ1WAaaLjo2MheAYdG9aU5AL8+R6gGiqW8, bits: 42830}
    wrong-value:
      seen: tensorflow 2.22.1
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
        float32/values/near-zeros: {failing: 422/2048, ulp: inf, at: [1.0], where: AJlPEVc5ORGjmFSmIFAgBNBAYIlKYogg5EZbPDsyAE9QrolS0k4laRXnQuEhIg4JQehsaCo5CktMpHI+noJQ}
        float64/values/near-zeros: {failing: 156/2048, ulp: 7.97e+16, at: [1.9999999999999998], where: ANnVMrRJIi4spAiUIH02SkTqsAb4jetKc9DUUpwyPZUefI9Q}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/second-x-wide: {failing: 139/1442, ulp: 1.67e+07, at: [5.56426946757903e+19], where: ACTYb}
        float32/values/near-zeros: {failing: 103/2048, ulp: 1.6e+07, at: [1.999998927116394], where: AMuQKBACaCAwRKUxQBppBBwPo0}
        float64/gradients/second-x-wide: {failing: 202/1388, ulp: 8.86e+15, at: [1.7567495036607554e+164], where: ACUYDK}
        float64/values/near-zeros: {failing: 42/2048, ulp: 8.1e+15, at: [1.9999999999999962], where: AOxcWUNBASgB3LoailBeyo}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float16/agreement/tf-core: {failing: 1/1366, ulp: 12, at: [-2.45703125]}
        float16/agreement/tf-wide: {failing: 171/6144, ulp: 8, at: [1.0]}
        float32/agreement/tf-core: {failing: 25/3414, ulp: 77400, at: [2.000565528869629]}
        float32/agreement/tf-wide: {failing: 1757/10233, ulp: inf, at: [2.802596928649634e-45]}
        float64/agreement/tf-wide: {failing: 642/10233, ulp: inf, at: [-8.312649515e-314]}
  gelu_tanh:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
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
        float64/gradients/forward-x-core: {failing: 11/256, ulp: 7.26e+14, at: [-6.926584143489002], where: Bf}
        float64/gradients/forward-x-wide: {failing: 21/1038, ulp: 1.13e+14, at: [-6.7804445204141786], where: AJuec, bits: 106}
        float64/gradients/reverse-x-wide: {failing: 213/1038, ulp: 6.56e+14, at: [-7.163619233272945], where: A3gMFCyQ, bits: 1695}
        float64/values/binades: {failing: 52/12288, ulp: 2.22e+13, at: [-6.683421105743194], where: ABdeGwAMN4Y, bits: 640}
        float64/values/dense: {failing: 5240/16384, ulp: 5.89e+14, at: [-6.971489001019723], where: ABUEACeTBMCIAC1AkFgYAAlj, bits: 62326}
        float64/values/everyday: {failing: 2496/4096, ulp: 7.44e+14, at: [-6.914974193869203], where: AE0vSeAFhzABBo, bits: 44748}
        float64/values/left-tail: {failing: 426/2048, ulp: 5.35e+14, at: [-6.872322350920406], where: ADKTeaAa, bits: 10218}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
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
        float64/gradients/reverse-x-wide: {failing: 2/1038, ulp: 5.84e+15, at: [-7.33595640792951], where: AJgg}
        float64/values/dense: {failing: 19/16384, ulp: 4.56e+17, at: [-7.323953872219848], where: ABTeEw}
        float64/values/everyday: {failing: 79/4096, ulp: 4.58e+17, at: [-7.3418261599591865], where: AEQgSHpP}
        float64/values/left-tail: {failing: 43/2048, ulp: 4.58e+17, at: [-7.343599336200516], where: ADFgJm80}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 174/1038, ulp: 1.68e+07, at: [-7.2606706619262695], where: AQACu}
        float32/gradients/reverse-x-wide: {failing: 174/1038, ulp: 1.68e+07, at: [-7.2606706619262695], where: AQACu}
        float32/gradients/second-x-core: {failing: 9/256, ulp: 1.67e+07, at: [4.997778415679932], where: AgMD6w}
        float32/gradients/second-x-wide: {failing: 183/1038, ulp: 1.67e+07, at: [-10.150824546813965], where: A+ALIAvZ}
        float32/values/binades: {failing: 23/12288, ulp: 1.61e+07, at: [-6.333019733428955], where: ABWcFw}
        float32/values/dense: {failing: 308/16384, ulp: 1.68e+07, at: [-5.095545291900635], where: ABPQATQ}
        float32/values/everyday: {failing: 1051/4096, ulp: 1.68e+07, at: [-9.5371732711792], where: gBBs}
        float32/values/left-tail: {failing: 1340/2048, ulp: 1.68e+07, at: [-4.994241237640381], where: Ac4AU8}
        float64/gradients/forward-x-wide: {failing: 194/1038, ulp: 8.92e+15, at: [-10.19394734908563], where: A3AMI}
        float64/values/dense: {failing: 447/16384, ulp: 9.01e+15, at: [-19.22959765021312], where: ABFgAb8}
        float64/values/everyday: {failing: 544/4096, ulp: 8.98e+15, at: [-8.941058792718529], where: gCI}
        float64/values/left-tail: {failing: 1490/2048, ulp: 9.01e+15, at: [-19.55901022407548], where: AtABdI}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-core: {failing: 85/1366, ulp: 1.53e+07, at: [-4.841314315795898]}
        float32/agreement/tf-wide: {failing: 336/5881, ulp: 1.53e+07, at: [-4.851483345031738]}
        float64/agreement/tf-core: {failing: 70/1366, ulp: 7.23e+15, at: [-7.331747124330054]}
        float64/agreement/tf-wide: {failing: 100/5881, ulp: 7.24e+15, at: [-7.343599336200516]}
  hypot:
    inaccurate:
      seen: tensorflow 2.22.1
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
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 97/1525, ulp: 8.9e+06, at: [1.0, 1.0], where: FV4mqKeXu0hs8GnAxoHFQU1BLUAXsiQQcsFMGkDYgIXdYct1J}
        float32/gradients/forward-y-wide: {failing: 85/1525, ulp: 8.81e+06, at: [-1.8862261650336465e+38, -1.898681592771249e+38], where: n68TU08vdpDHPBvACaTF3UE02Eu6w5bqSY}
        float32/gradients/reverse-x-wide: {failing: 97/1525, ulp: 8.9e+06, at: [1.0, 1.0], where: FV4mqKeXu0hs8GnAxoHFQU1BLUAXsiQQcsFMGkDYgIXdYct1J}
        float32/gradients/reverse-y-wide: {failing: 85/1525, ulp: 8.81e+06, at: [-1.8862261650336465e+38, -1.898681592771249e+38], where: n68TU08vdpDHPBvACaTF3UE02Eu6w5bqSY}
        float64/gradients/forward-x-wide: {failing: 98/1524, ulp: 4.78e+15, at: [1.0, 1.0], where: FaK7khGSkqoNwEzBhBFyQYVLAFyosE1SwQwaQMFSwJWdHmYhuq}
        float64/gradients/forward-y-wide: {failing: 76/1524, ulp: 4.72e+15, at: [-1.0408008805776794e+308, -1.0494598053996589e+308], where: idFdyQjJSVUKVI0E8AJyQIQzOjwi3VDw}
        float64/gradients/reverse-x-wide: {failing: 98/1524, ulp: 4.78e+15, at: [1.0, 1.0], where: FaK7khGSkqoNwEzBhBFyQYVLAFyosE1SwQwaQMFSwJWdHmYhuq}
        float64/gradients/reverse-y-wide: {failing: 76/1524, ulp: 4.72e+15, at: [-1.0408008805776794e+308, -1.0494598053996589e+308], where: idFdyQjJSVUKVI0E8AJyQIQzOjwi3VDw}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 42/1525, ulp: inf, at: [-4.36388583337083e-21, -3.3633499748529955e-20], where: AEBoZBGuRdQ1laoAjTqsyF9del}
        float32/gradients/forward-y-wide: {failing: 36/1525, ulp: inf, at: [4.6311399729097574e-20, 2.2270359730762758e-20], where: AECoGHIusLPK1AJFWYZ66dI}
        float32/gradients/reverse-x-wide: {failing: 1/1525, ulp: inf, at: [1.8251445865442122e-38, 1.5669418920271072e-38], where: AHTQ}
        float64/gradients/forward-x-wide: {failing: 39/1524, ulp: inf, at: [-1.8971262811574646e-160, 5.247522997095343e-160], where: AEhIhSQil0pACHHI7CcnRQ}
        float64/gradients/forward-y-wide: {failing: 35/1524, ulp: inf, at: [-6.151456402771875e-157, 1.7647142260886113e-158], where: AEFxcFCRCkodS9wCMkcK5OgYxU}
        float64/gradients/reverse-x-wide: {failing: 1/1524, ulp: inf, at: [6.750264246993268e-307, 2.778009046690454e-308], where: AHSw}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 16/361, ulp: inf, at: [1.0, nan], where: BNBIgSIEiBswSIEiBIg}
        float32/edges/specials: {failing: 14/361, ulp: inf, at: [1.0, nan], where: BNBIgSIEkG6BKgSIEi}
        float64/edges/specials: {failing: 14/361, ulp: inf, at: [1.0, nan], where: BNBIgSIEkG6BKgSIEi}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 36/1525, ulp: inf, at: [4.6311399729097574e-20, 2.2270359730762758e-20], where: AECoGHIusLPK1AJFWYZ66dI}
        float32/gradients/forward-y-wide: {failing: 42/1525, ulp: inf, at: [-4.36388583337083e-21, -3.3633499748529955e-20], where: AEBoZBGuRdQ1laoAjTqsyF9del}
        float32/gradients/reverse-x-wide: {failing: 35/1525, ulp: inf, at: [4.6311399729097574e-20, 2.2270359730762758e-20], where: AECoGHIusLPK1AJFWYdrp0g}
        float32/gradients/reverse-y-wide: {failing: 42/1525, ulp: inf, at: [-4.36388583337083e-21, -3.3633499748529955e-20], where: AEBoZBGuRdQ1laoAjTqsyF9del}
        float64/gradients/forward-x-wide: {failing: 35/1524, ulp: inf, at: [-6.151456402771875e-157, 1.7647142260886113e-158], where: AEFxcFCRCkodS9wCMkcK5OgYxU}
        float64/gradients/forward-y-wide: {failing: 39/1524, ulp: inf, at: [-1.8971262811574646e-160, 5.247522997095343e-160], where: AEhIhSQil0pACHHI7CcnRQ}
        float64/gradients/reverse-x-wide: {failing: 34/1524, ulp: inf, at: [-6.151456402771875e-157, 1.7647142260886113e-158], where: AEFxcFCRCkodS9wCMkcLk6BjFQ}
        float64/gradients/reverse-y-wide: {failing: 39/1524, ulp: inf, at: [-1.8971262811574646e-160, 5.247522997095343e-160], where: AEhIhSQil0pACHHI7CcnRQ}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [1.401298464324817e-45, nan], where: ATEHE}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [5e-324, nan], where: ATEHE}
  i0:
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float16/values/exhaustive: {failing: 564/63488, ulp: inf, at: [11.09375], where: AAYrYBGgABJjABGg}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float16/agreement/tf-wide: {failing: 18/2048, ulp: inf, at: [-12.453125]}
  i0e:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 9/784, ulp: 930000, at: [1026425.625], where: AWpADQk, bits: 31}
        float32/gradients/reverse-x-wide: {failing: 9/784, ulp: 930000, at: [1026425.625], where: AWpADQk, bits: 31}
        float32/gradients/second-x-wide: {failing: 33/784, ulp: 1.38e+06, at: [605.6708374023438], where: AXd7i6UAs9qbo, bits: 128}
        float64/gradients/forward-x-wide: {failing: 2/784, ulp: 2.8e+12, at: [738878279939579.1], where: AEpI, bits: 19}
        float64/gradients/reverse-x-wide: {failing: 2/784, ulp: 2.8e+12, at: [738878279939579.1], where: AEpI, bits: 19}
        float64/gradients/second-x-wide: {failing: 1/784, ulp: 6.63e+13, at: [-8895990.324290328], where: AYE}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 305/784, ulp: 7.26e+24, at: [2.658852874175127e+24], where: YTi6iIZu5rh+rqqiKRkWJ6ANUIiYiWIlIH+p76hmVVplhU}
        float32/gradients/reverse-x-wide: {failing: 305/784, ulp: 7.26e+24, at: [2.658852874175127e+24], where: YTi6iIZu5rh+rqqiKRkWJ6ANUIiYiWIlIH+p76hmVVplhU}
        float32/gradients/second-x-wide: {failing: 334/784, ulp: 9.51e+29, at: [919858447384576.0], where: YTi6iIZu5rh+rqqiKRkWJ4i9wDC9BiJiJYiUgf6nvqGZVWmWFQ}
        float64/gradients/forward-x-wide: {failing: 1/784, ulp: 1.29e+15, at: [-1967424513201154.0], where: AX0}
        float64/gradients/reverse-x-wide: {failing: 1/784, ulp: 1.29e+15, at: [-1967424513201154.0], where: AX0}
        float64/gradients/second-x-wide: {failing: 4/784, ulp: 3.16e+30, at: [-1967424513201154.0], where: AXyAMkg}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 8/784, ulp: 1.62e+07, at: [-3.3822330069691924e+19], where: AT6LE8A1cREw}
        float32/gradients/reverse-x-wide: {failing: 8/784, ulp: 1.62e+07, at: [-3.3822330069691924e+19], where: AT6LE8A1cREw}
        float32/gradients/second-x-wide: {failing: 3/784, ulp: 1.59e+07, at: [-21702460.0], where: AWHANp}
        float64/gradients/second-x-wide: {failing: 42/784, ulp: 8.93e+15, at: [7.336952658789852e+35], where: AVIVAMsFQ}
  i1:
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float16/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float16/values/exhaustive: {failing: 574/63488, ulp: inf, at: [11.09375], where: AAYqwBHwABJjABHw}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float16/agreement/tf-wide: {failing: 18/2048, ulp: inf, at: [-12.453125]}
        float32/agreement/tf-wide: {failing: 1/5625, ulp: inf, at: [-1.401298464324817e-45]}
  i1e:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 12/784, ulp: 968000, at: [-1936709.25], where: AWjANGQ, bits: 36}
        float32/gradients/reverse-x-wide: {failing: 12/784, ulp: 968000, at: [-1936709.25], where: AWjANGQ, bits: 36}
        float64/gradients/forward-x-wide: {failing: 4/784, ulp: 2.18e+13, at: [-781762689397387.5], where: AXyAMkg, bits: 37}
        float64/gradients/reverse-x-wide: {failing: 4/784, ulp: 2.18e+13, at: [-781762689397387.5], where: AXyAMkg, bits: 37}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 296/784, ulp: 7.26e+24, at: [-4.23908311718629e+24], where: YS2VUW4akWq6qHXuW+qh0BwwGQSItiEvlqpChy5u0FoUqqqE}
        float32/gradients/reverse-x-wide: {failing: 296/784, ulp: 7.26e+24, at: [-4.23908311718629e+24], where: YS2VUW4akWq6qHXuW+qh0BwwGQSItiEvlqpChy5u0FoUqqqE}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 5/784, ulp: 1.52e+07, at: [1.3918100595115295e+18], where: AExRFs}
        float32/gradients/reverse-x-wide: {failing: 5/784, ulp: 1.52e+07, at: [1.3918100595115295e+18], where: AExRFs}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-wide: {failing: 1/3833, ulp: inf, at: [-1.401298464324817e-45]}
        float64/agreement/tf-wide: {failing: 1/3833, ulp: inf, at: [-5e-324]}
  log1p:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/dense: {failing: 4/16384, ulp: 2.2, at: [0.4714764952659607]}
        float32/values/everyday: {failing: 6/4096, ulp: 2.24, at: [0.5357564091682434]}
        float64/values/dense: {failing: 1/16384, ulp: 2.11, at: [-0.38253928669860865]}
        float64/values/everyday: {failing: 2/4096, ulp: 2.1, at: [-0.38359712785359185]}
  log_softmax:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/binades: {failing: 16/512, ulp: 132, at: [[-0.55859375, -6.86328125, -18.859375]], where: AtQbQMKC0RBBAgSx8Lw, bits: 23}
        float16/values/dominant: {failing: 15/512, ulp: 173, at: [[0.0, -7.01953125, -67.875]], where: AzwLUG80QweQnHTwJk, bits: 33}
        float32/gradients/reverse-x-wide: {failing: 2/1792, ulp: 1.24e+06, at: [[0.0, -15.849030494689941, -586.9065551757812]], where: AKvBL, bits: 7}
        float32/gradients/second-x-wide: {failing: 2/1792, ulp: 1.24e+06, at: [[0.0, -15.849030494689941, -586.9065551757812]], where: AKvBL, bits: 7}
        float32/values/dominant: {failing: 62/512, ulp: 1.43e+06, at: [[-10.046707153320312, -26.081567764282227, -31.664264678955078]], where: EQUXFwRQbpxEUjX9u9WRq7LHxdQpDyHSw3CEIyzzw1Gwggj, bits: 308}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float16/values/binades: {failing: 7/512, ulp: 866, at: [[-0.005191802978515625, -0.0001983642578125, 8.171875]], where: Alx8FUCpAqwJEGU}
        float16/values/dominant: {failing: 17/512, ulp: 860, at: [[0.0, -521.5, -7.4765625]], where: BDBhwMCHQZ023BHB7Aww}
        float32/gradients/reverse-x-wide: {failing: 3/1792, ulp: 2.77e+06, at: [[0.0, -15.748275756835938, -21.074697494506836]], where: AVcDZAiQ}
        float32/gradients/second-x-wide: {failing: 3/1792, ulp: 2.77e+06, at: [[0.0, -15.748275756835938, -21.074697494506836]], where: AVcDZAiQ}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float16/agreement/tf-wide: {failing: 7/1431, ulp: 1030, at: [[-7.53125, 0.0, -7.17578125]]}
        float32/agreement/tf-core: {failing: 5/590, ulp: 4100, at: [[4.766795635223389, -4.7450432777404785, -3.534738779067993, -4.561093330383301]]}
  logcumsumexp:
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/one-nan: {failing: 2/2, ulp: inf, at: [], case: "(1, 1)", where: o}
        float64/edges/one-nan: {failing: 2/2, ulp: inf, at: [], case: "(1, 1)", where: o}
  logsumexp:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/dominant: {failing: 16/512, ulp: 154, at: [[-209.375, -6.31640625, 0.0]], where: CMGUCVXBzBNNa8GECLDcEc, bits: 81}
        float16/values/near-zero: {failing: 2/1024, ulp: 2.82, at: [[-0.2802734375, -0.77392578125, -2.900390625, -0.994140625]]}
        float32/gradients/second-x-wide: {failing: 6/2304, ulp: 361000, at: [[0.0, -13.50363540649414, -219.58497619628906]], where: AIpBHB9, bits: 5}
        float64/gradients/second-x-wide: {failing: 10/2304, ulp: 1.99e+14, at: [[0.0, -33.604001519679784, -607.2139615888664]], where: ATsKQExCEAMwbck, bits: 105}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float16/values/dominant: {failing: 20/512, ulp: 920, at: [[-10.5546875, 0.0, -7.578125]], where: ERMCPcGMCYhcd0g/GQeSQnDUZBZ}
        float32/gradients/second-x-wide: {failing: 6/2304, ulp: 3.99e+06, at: [[283.5466003417969, 267.2229309082031]], where: AI9BjGQAylw}
        float64/gradients/second-x-wide: {failing: 1/2304, ulp: 1.6e+15, at: [[-7.3863976285750965, -149.89058186777143, -43.69934299066561]], where: AVc}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/second-x-wide: {failing: 44/2304, ulp: 1.68e+07, at: [[-17.042314529418945, -210.5657501220703, -42.40281677246094]], where: ApwQwSQM9fUZEoIRkJSQhAK2gAnU7++TZVHyQ}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float16/agreement/tf-wide: {failing: 2/4137, ulp: 1030, at: [[-9.171875, 0.0, -6.58984375]]}
  max:
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/one-nan: {failing: 1/2, ulp: inf, at: [], case: "(1, 3)", where: w}
        float16/edges/one-nan: {failing: 1/2, ulp: inf, at: [], case: "(1, 3)", where: w}
        float32/edges/one-nan: {failing: 5/6, ulp: inf, at: [], case: "(1, 2)", where: RQ}
        float64/edges/one-nan: {failing: 2/2, ulp: inf, at: [], case: "(1, 3)", where: o}
  maximum:
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 16/361, ulp: inf, at: [1.0, nan], where: BKgSIEiBJBugSoEiBIgSQ}
        bfloat16/edges/table: {failing: 3/9, ulp: inf, at: [1.0, nan], where: aJ}
        float16/edges/specials: {failing: 18/361, ulp: inf, at: [1.0, nan], where: BKgSIEiBIgbMEiBIgSIEk}
        float16/edges/table: {failing: 3/9, ulp: inf, at: [1.0, nan], where: aJ}
        float32/edges/specials: {failing: 16/361, ulp: inf, at: [1.0, nan], where: BKgSIEiBJBugSoEiBIgSQ}
        float32/edges/table: {failing: 3/9, ulp: inf, at: [1.0, nan], where: aJ}
        float64/edges/specials: {failing: 16/361, ulp: inf, at: [1.0, nan], where: BKgSIEiBJBugSoEiBIgSQ}
        float64/edges/table: {failing: 3/9, ulp: inf, at: [1.0, nan], where: aJ}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: inf, at: [9.183549615799121e-41, nan], where: ATEHE}
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [1.401298464324817e-45, nan], where: ATEHE}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [5e-324, nan], where: ATEHE}
  min:
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/one-nan: {failing: 2/2, ulp: inf, at: [], case: "(1, 3)", where: o}
        float16/edges/one-nan: {failing: 2/2, ulp: inf, at: [], case: "(1, 3)", where: o}
        float32/edges/one-nan: {failing: 5/6, ulp: inf, at: [], case: "(1, 2)", where: RQ}
        float64/edges/one-nan: {failing: 2/2, ulp: inf, at: [], case: "(1, 3)", where: o}
  minimum:
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 16/361, ulp: inf, at: [1.0, nan], where: BKgSIEiBJBugSoEiBIgSQ}
        bfloat16/edges/table: {failing: 3/9, ulp: inf, at: [1.0, nan], where: aJ}
        float16/edges/specials: {failing: 18/361, ulp: inf, at: [1.0, nan], where: BKgSIEiBIgbMEiBIgSIEk}
        float16/edges/table: {failing: 3/9, ulp: inf, at: [1.0, nan], where: aJ}
        float32/edges/specials: {failing: 16/361, ulp: inf, at: [1.0, nan], where: BKgSIEiBJBugSoEiBIgSQ}
        float32/edges/table: {failing: 3/9, ulp: inf, at: [1.0, nan], where: aJ}
        float64/edges/specials: {failing: 16/361, ulp: inf, at: [1.0, nan], where: BKgSIEiBJBugSoEiBIgSQ}
        float64/edges/table: {failing: 3/9, ulp: inf, at: [1.0, nan], where: aJ}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: inf, at: [9.183549615799121e-41, nan], where: ATEHE}
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [1.401298464324817e-45, nan], where: ATEHE}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [5e-324, nan], where: ATEHE}
  ndtri:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-p-wide: {failing: 85/953, ulp: 1.47e+06, at: [1.3542189947202132e-07], where: B025Y+WKniYm+3, bits: 327}
        float32/gradients/reverse-p-wide: {failing: 85/953, ulp: 1.47e+06, at: [1.3542189947202132e-07], where: B025Y+WKniYm+3, bits: 327}
        float32/values/binades: {failing: 335/12288, ulp: 249000, at: [1.5236588879474766e-08], where: AARVIDbuomeaKiYhBy6ta, bits: 2091}
        float32/values/dense: {failing: 4331/8192, ulp: 84800, at: [7.430323023527308e-08], where: gD/4DHgHxjoIoyBDgPmC2CCIgQIIYiNiuBGhCKgj4J6he4VgymhVEioj4UiauMmgphee0Kh+VBWFrjYmbuFYyMiJri6q6huITZIRgpj4iPioKeFomouOmiUdkllllgpnuFJU5OMiY2O5IiqQy9KoupaqEO+aIj5IiEpGIlSluSNQ9JeuSJqKkl5NevtFkkWI9L4iqmTiKrWSe6SR5PpeRFnIR6XptLWQnRvVlfVcv0ukmUQ0idJMgrbXTW/ZCVuhFohm1JctaSeX3rUmvL8VpIksRfJJ9Kv9l3GSfPGcTNLLDsWgvHw9Pwdw/, bits: 23253}
        float32/values/everyday: {failing: 3/4096, ulp: 175, at: [9.540735482005402e-05], where: wAf/Q, bits: 6}
        float32/values/near-the-end: {failing: 39/512, ulp: 89, at: [0.9999153017997742], where: A3kYX, bits: 44}
        float32/values/upper-tail: {failing: 265/2048, ulp: 90.8, at: [0.9999143481254578], where: ACBKCZwsFA+ApQ, bits: 328}
        float64/gradients/forward-p-wide: {failing: 1/970, ulp: 3.61e+12, at: [3.032582796753546e-14], where: B/}
        float64/gradients/reverse-p-wide: {failing: 1/970, ulp: 3.61e+12, at: [3.032582796753546e-14], where: B/}
        float64/values/binades: {failing: 129/12288, ulp: 3.31e+13, at: [3.3810641764442595e-17], where: AAR1IHeVw, bits: 2577}
        float64/values/dense: {failing: 4359/8192, ulp: 133000, at: [6.15441199403143e-08], where: hCAe+AfaAzYDMgRIBH4GuNhODmBVgkgUEHILoRgJOHouPQIpIRj+Ih2EoOeFpZoM4Lbi0eIgpuRGluCeJr4q+I4TiqWPuJnhC5KmiLmqCWeOgkgtg8qMhGE4U4SqWKviYRRrhi5FiKidDJUpZY+Xqe7uIRLkRJa5E7+PmqWZKWSfTT4tC2Mk+7RouWSWuT6tHibQmltaSWQ6tFiEZurStmS1Imr3a6TalRZOTrarXdF76Wi1S03Sqmnl+vt6X7eV3fF+t1dSdS2sqiXKvNJ1xNcZVycnPa1KvMio0VcjNofEVURcVCHERUDb, bits: 23544}
        float64/values/everyday: {failing: 2/4096, ulp: 33.2, at: [0.9997563848963096], where: AAgAQ}
        float64/values/near-the-end: {failing: 157/512, ulp: 425000, at: [0.9999999977299151], where: BIuSrpuJuBz, bits: 1079}
        float64/values/upper-tail: {failing: 1220/2048, ulp: 699000, at: [0.999999996311777], where: AOO1tMt3ZJKtDSZJOIkkjerkkTQyRER7ha56u4FqCCCqSAMdo, bits: 8722}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-p-wide: {failing: 4/953, ulp: 2.72e+06, at: [7.028869219993794e-08], where: B63}
        float32/gradients/reverse-p-wide: {failing: 4/953, ulp: 2.72e+06, at: [7.028869219993794e-08], where: B63}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-1.1754943508222875e-38], where: P}
        float32/values/binades: {failing: 2240/12288, ulp: inf, at: [-1.5307461964653157e-08], where: ABqGACM}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-2.2250738585072014e-308], where: P}
        float64/values/binades: {failing: 2835/12288, ulp: inf, at: [-4.798977434452541e-17], where: ABisACxM}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.1754943508222875e-38], where: GQ}
        float32/gradients/forward-p-wide: {failing: 46/953, ulp: inf, at: [1.239686397980222e-08], where: GAu}
        float32/gradients/reverse-p-wide: {failing: 46/953, ulp: inf, at: [1.239686397980222e-08], where: GAu}
        float32/values/binades: {failing: 2218/12288, ulp: inf, at: [9.010803658782152e-09], where: AAz/gAiq}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [2.2250738585072014e-308], where: GQ}
        float64/gradients/forward-p-wide: {failing: 59/970, ulp: inf, at: [2.699271049930479e-20], where: IDs}
        float64/gradients/reverse-p-wide: {failing: 59/970, ulp: inf, at: [2.699271049930479e-20], where: IDs}
        float64/values/binades: {failing: 2832/12288, ulp: inf, at: [2.246425581239754e-17], where: AAxMgAsQ}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-wide: {failing: 1022/8003, ulp: inf, at: [2.7670247660019516e-27]}
        float64/agreement/tf-wide: {failing: 842/8003, ulp: inf, at: [1.9737788874116466e-269]}
  norm:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float64/values/tiny: {failing: 2/2, ulp: 6.99e+15, at: [], case: "(1, 1)", where: o, bits: 85}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float64/values/huge: {failing: 2/2, ulp: inf, at: [], case: "(1, 1)", where: o}
  polygamma:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/high-n: {failing: 9/2048, ulp: 363000, at: [30.0, 15.313063621520996], where: ACDwk, bits: 58}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 1/1029, ulp: 1.19e+06, at: [30.0, 15.106107711791992], where: AHaQ}
        float32/gradients/reverse-x-wide: {failing: 1/1029, ulp: 1.19e+06, at: [30.0, 15.106107711791992], where: AHaQ}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, inf], where: AI0gSQ}
        float32/edges/table: {failing: 3/10, ulp: inf, at: [1.0, inf], where: LS}
        float32/gradients/forward-x-wide: {failing: 40/1029, ulp: inf, at: [100.0, 29.96648406982422], where: AHvAo}
        float32/gradients/reverse-x-wide: {failing: 40/1029, ulp: inf, at: [100.0, 29.96648406982422], where: AHvAo}
        float64/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, inf], where: AI0gSQ}
        float64/edges/table: {failing: 3/10, ulp: inf, at: [1.0, inf], where: LS}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 53/1029, ulp: 1.67e+07, at: [12.0, 684.4773559570312], where: AeoWAZZQFZAUcDQQOhM}
        float32/gradients/reverse-x-wide: {failing: 53/1029, ulp: 1.67e+07, at: [12.0, 684.4773559570312], where: AeoWAZZQFZAUcDQQOhM}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-wide: {failing: 2127/10582, ulp: inf, at: [3.0, -8.86732292175293]}
  power:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/any-base: {failing: 1/2048, ulp: 147000, at: [5.605193857299268e-45, -0.007644602097570896], where: Bv}
        float32/values/binades: {failing: 11/4096, ulp: 758000, at: [1.1091263332146284e-39, -0.0042062620632350445], where: ABBQUHhAcQJE, bits: 105}
        float64/values/any-base: {failing: 1/2048, ulp: 8.46e+14, at: [6.34e-321, -0.012137100698468517], where: Bv}
        float64/values/binades: {failing: 1/4096, ulp: 3.17e+10, at: [7.206373754e-315, -3.223024849280349e-07], where: ABBF}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 2/361, ulp: 4.92e+06, at: [1.401298464324817e-45, -0.5], where: AVUKQ}
        float32/values/any-base: {failing: 113/2048, ulp: 7.76e+12, at: [4.025906665931306e-39, -0.8454601168632507], where: CgI4Jw3lR/5+q+tVf8}
        float32/values/binades: {failing: 5/4096, ulp: 8.99e+06, at: [2.26029442295593e-42, 0.4399082660675049], where: ABDawP6}
        float32/values/halves: {failing: 28/1024, ulp: 3.44e+10, at: [1.0705001015649005e-38, -0.5], where: GhUGF19Sw}
        float64/edges/specials: {failing: 2/361, ulp: 1.87e+15, at: [5e-324, -0.5], where: AVUKQ}
        float64/values/any-base: {failing: 42/2048, ulp: 4.67e+28, at: [6.52958990002007e-310, -0.8876618574719692], where: HvOTRKWW1XtNGSU}
        float64/values/binades: {failing: 1/4096, ulp: 5.91e+21, at: [2.838882e-317, -0.8282079645309997], where: ABBD}
        float64/values/halves: {failing: 11/1024, ulp: 1.07e+23, at: [1.18809044339679e-309, -0.5], where: F26TMg}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-wide: {failing: 147/11709, ulp: inf, at: [4.4578947526179676e-40, -7.237226782308426e-06]}
        float64/agreement/tf-wide: {failing: 55/11709, ulp: inf, at: [2.838882e-317, -0.8282079645309997]}
  random_gamma_grad:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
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
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 22/4096, ulp: 1.5e+07, at: [9.07885974844287e+33, 8.41985598586973e+33], where: ABG3A4LATsDbAQ3AQCwEGgEEQB7wEJAQ8BAwEB}
        float32/values/ridge: {failing: 18/256, ulp: 1.63e+07, at: [751600.0625, 736843.25], where: ARUdHzQhEyX3EyVMir}
        float64/values/binades: {failing: 4/4096, ulp: 5.07e+15, at: [2.6672498951009838e+240, 1.8240729889891143e+240], where: ABGbwBRkAYx}
        float64/values/ridge: {failing: 4/256, ulp: 7.5e+15, at: [247020.38298766568, 218654.6753055991], where: AbCPDM}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 1/4096, ulp: inf, at: [1.1902894335179812e+38, 1.2115353589898543e+38], where: AAgAQ}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 5/361, ulp: 1.19e+07, at: [0.5, 3.4028234663852886e+38], where: AeSBIgSQ}
        float32/values/binades: {failing: 756/4096, ulp: 1.68e+07, at: [24428.25390625, 1.480829677837106e+32], where: AMi2VLmAvAiAuAiAzBkDGHAMQcAwB8DAHgNgTA0BcDGGwMgbAuAiAwh4DGHAMYbArgoA0hUDEHQMAfAwh0DGHAM4XAwh4DEHQNAWA4Y0DkokDwc}
        float64/edges/specials: {failing: 5/361, ulp: 6.27e+15, at: [0.5, 1.7976931348623157e+308], where: AeSBIgSQ}
        float64/values/binades: {failing: 856/4096, ulp: 9.01e+15, at: [1.3321884157396666e-256, 2.2259125081222844e+264], where: AxSSc8yAtgnA0BgC8CIDUFgMQeAxh0C2CUDCHwL4IQMYdAzBoC+CEDEHgLoIwLQJgLgJANQWAwh8DEHgMQeAuAkAxh0DACADFhwDMoXAzhkDkOA6iwOAQA8CAPZQ}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-wide: {failing: 1993/6060, ulp: inf, at: [2406286566096896.0, 8.555700251674251e+29]}
        float64/agreement/tf-wide: {failing: 1842/6060, ulp: inf, at: [8.333871443793694e-145, 5.96422885580247e+181]}
  random_normal:
    bad-fit:
      seen: tensorflow 2.22.1
      cells:
        float16/distribution/everyday: {failing: 3/1048576, ulp: 0, at: [-3.0, 2.0]}
        float16/distribution/extreme: {failing: 4/1048576, ulp: 0, at: [0.0, 2048.0]}
  reciprocal:
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-wide: {failing: 89/4601, ulp: 3120, at: [4.866960923769374e+37]}
  selu:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/everyday: {failing: 2/4096, ulp: 2.34, at: [-0.268798828125]}
        float16/values/exhaustive: {failing: 85/63488, ulp: 2.89, at: [-0.0721435546875]}
        float16/values/small: {failing: 11/2048, ulp: 2.42, at: [-6.41942024230957e-05]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/values/exhaustive: {failing: 78/63488, ulp: 2.41, at: [-3.439188003540039e-05]}
        float16/values/small: {failing: 55/2048, ulp: 2.35, at: [-3.3915042877197266e-05]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/agreement/tf-core: {failing: 1/1366, ulp: 12, at: [-0.033935546875]}
        bfloat16/agreement/tf-wide: {failing: 2138/4027, ulp: 255, at: [-1.728534698486328e-05]}
        float16/agreement/tf-core: {failing: 7/1366, ulp: 37, at: [-0.00522613525390625]}
        float16/agreement/tf-wide: {failing: 1830/4096, ulp: 2050, at: [-6.92605972290039e-05]}
        float32/agreement/tf-wide: {failing: 1508/6137, ulp: 1.68e+07, at: [-7.35125379768268e-27]}
        float64/agreement/tf-wide: {failing: 421/6137, ulp: 9.01e+15, at: [-3.695102199787196e-114]}
  silu:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/everyday: {failing: 2/4096, ulp: 2.13, at: [-10.0]}
        float16/values/exhaustive: {failing: 20/63488, ulp: 3.14, at: [-10.859375]}
        float32/gradients/second-x-wide: {failing: 7/1305, ulp: 1.07e+06, at: [15.151063919067383], where: AFeUQ, bits: 14}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/second-x-wide: {failing: 1/1305, ulp: 4.36e+06, at: [15.601016998291016], where: AFhw}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/exhaustive: {failing: 9/65280, ulp: 245, at: [-90.5], where: AAeZIk}
        float16/values/exhaustive: {failing: 143/63488, ulp: 2040, at: [-11.453125], where: AAY8wCP}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/values/exhaustive: {failing: 670/63488, ulp: 1020, at: [-12.2109375], where: AAXu4Am8}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float16/agreement/tf-wide: {failing: 23/2048, ulp: 1990, at: [-11.484375]}
  sinc:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-core: {failing: 2/512, ulp: 106000, at: [0.0024450430646538734], where: AIAg, bits: 6}
        float32/gradients/forward-x-wide: {failing: 44/787, ulp: 859000, at: [0.0006259513320401311], where: GwSwHaEMsBRyC76Ad0Ow, bits: 178}
        float32/gradients/reverse-x-core: {failing: 2/512, ulp: 97300, at: [0.0024450430646538734], where: AIAg, bits: 7}
        float32/gradients/reverse-x-wide: {failing: 42/787, ulp: 852000, at: [-0.0005974986124783754], where: GwSwHaSOAVjiJcB3w7, bits: 178}
        float32/values/dense: {failing: 4439/16384, ulp: 980000, at: [646.9993896484375], where: gV4L0B/uFoKoEiHo6HKuG4Ip4mGqqNi4RqWI7iYmoJ4+SMj4y4I4Vi5ZZIJ47QcioSn5kHpEIlQSlpEWdKbiJNO65JIuSprkhCK7yZIbvk/Yvki5JJoqJltKuqTpavluREv+WprlmuqRUaa7ISrumrStHu7a+SIktKWSRLpKLlTSmrTaZE2S9EkZGREbZEbsi6pvT3oi2RlZMjKVkI95UWvkbyEohdGIIZKIYpaakymKpCmO5DFzmO5BJTr7OJEUQUIF5cSqryJkLEiMYehhQmIxlZEsJlCVnC1mwtqRQx0Xw0SbBFSUFO5FBbpEBrSbdwaeqkAqqroDROpFLATNKQAjuVIABI/TKegCLZ/8BOdJdQNeVICllTcHKZhFQYqRwXZsEtMjD+pAR6DYsM5LwqIwmpAjZwhuscuTGqVxWWjpP3EZrLiFKiMaUUfOUWVTUUzsT8xzHMIKcmxBMhyF2WkWnmIbmITZWTIRkUhWyGRMjIRlbJtFT09tqktbkbJK0Rk6RERpppkRJJE5JImSROO6q0kk0aS7RerVJDU5ZJOrqakomWkeVC6qkVnnWeolC5+LhD4qpbkuJmamuWSeL0a55ZomSNjtUouJkiYdlnipIbhuJkR5YmKYmL0WEobSluOiIOZ4EGHIfioEW6i4ymBTuCyGJZkIgQ+F4M4NoFCGQ, bits: 18939}
        float64/gradients/forward-x-wide: {failing: 35/787, ulp: 6.62e+14, at: [4.5282260450577175e+260], where: FzyxEqvEIAgtZAEIYAlNc9f, bits: 433}
        float64/gradients/reverse-x-wide: {failing: 33/787, ulp: 6.62e+14, at: [4.5282260450577175e+260], where: FzyxEqvEIAhHoBCE1AJNXPXw, bits: 427}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 133/787, ulp: 4.22e+37, at: [4.579051828125925e-20], where: OaIC5gH9lgoApApkAIArDCjQ}
        float32/gradients/reverse-x-wide: {failing: 91/787, ulp: 6.53e+34, at: [-2.5617587115371786e-18], where: OaIC5gCAi211/JpICxpWtIxELcB+qwwo0}
        float64/gradients/forward-x-wide: {failing: 150/787, ulp: 8.35e+304, at: [-4.454119030956174e-154], where: IeeWIlV4hQCGh4CQHgCHggrnr8}
        float64/gradients/reverse-x-wide: {failing: 111/787, ulp: 3.37e+301, at: [7.557115765530807e-152], where: IeeWIlV4hQCGyqnLXUCTyoQmUAiIIK56/}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 1/787, ulp: inf, at: [-1.7764796692610556e+38], where: c}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 57/787, ulp: inf, at: [2.1197753661112967e-20], where: ALCHQyH}
        float32/gradients/reverse-x-wide: {failing: 57/787, ulp: inf, at: [2.1197753661112967e-20], where: ALCHQyH}
        float64/gradients/forward-x-wide: {failing: 62/787, ulp: inf, at: [3.498916501807987e-157], where: ALMHxQf}
        float64/gradients/reverse-x-wide: {failing: 62/787, ulp: inf, at: [3.498916501807987e-157], where: ALMHxQf}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 41/787, ulp: 1.67e+07, at: [-1.8257328971132275e-13], where: AJ+2uv5NJICkTStaRiI}
        float64/gradients/reverse-x-wide: {failing: 39/787, ulp: 8.99e+15, at: [-1.7533442048065953e-19], where: AKSVU5a6wJOVCEyo}
  sinh:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 144/12288, ulp: 23.8, at: [79.01547241210938], where: ABUSHwUwANOkZMC, bits: 134}
        float32/values/dense: {failing: 1942/16384, ulp: 24.4, at: [-75.54987335205078], where: ADJ4BqQ7CcJxcTC0XFwOEIQFCgzAAWE0HfBpC8KQqgTwlBkg9AowRQtCkHYBqQ, bits: 1797}
        float32/values/everyday: {failing: 509/4096, ulp: 8.48, at: [9.004252433776855], where: B8TAR0AHKlVMwER, bits: 13}
        float32/values/large: {failing: 1602/2048, ulp: 24.4, at: [-56.1422233581543], where: AagAkQC9NGwKkDzCk0G8FUeAJF, bits: 2434}
        float32/values/last-stretch: {failing: 1166/2048, ulp: 24.5, at: [88.0294418334961], where: AN0AEjg, bits: 2434}
        float32/values/overflow: {failing: 236/512, ulp: 24.5, at: [-89.41544342041016], where: AQ4Ds, bits: 574}
        float64/values/binades: {failing: 31/12288, ulp: 378, at: [545.9293489631178], where: ABc4PAAxWY0, bits: 65}
        float64/values/dense: {failing: 3166/16384, ulp: 495, at: [566.9934180160355], where: AFygKiAKhgHRiYiJiYmKiIuKQWi4uCdDY1B5DoQAAW7g9jkHY+NjIxC4yLhZAgQiE4AU5, bits: 6177}
        float64/values/large: {failing: 1894/2048, ulp: 495, at: [-528.1764655781532], where: AigDswkIkgESgCkg, bits: 5604}
        float64/values/last-stretch: {failing: 791/2048, ulp: 495, at: [-707.7018410266841], where: AE7ADFw, bits: 5106}
        float64/values/overflow: {failing: 252/512, ulp: 496, at: [710.4758503019423], where: AQID8, bits: 1731}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/values/overflow: {failing: 27/512, ulp: 19.9, at: [89.41598510742188], where: A8jgHYN}
  softmax:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/everyday: {failing: 290/1024, ulp: 3.62, at: [[1.0595703125, 0.669921875, -0.61083984375, -1.2568359375, 1.83984375, -0.8662109375, -1.62890625, -0.61669921875, -0.380615234375, -1.2099609375]]}
        float16/values/masked: {failing: 62/128, ulp: 3.1, at: [[-inf, -inf, -inf, -1.7734375, -inf, -0.092529296875, -0.9326171875, 0.98779296875, -inf, 1.091796875, -inf, 1.921875, -inf, 1.74609375, 1.7265625, -inf, 1.658203125, -inf, -inf, -inf, 0.7119140625, -inf, -1.134765625, -1.9404296875, -inf, -1.1650390625, -inf, -inf, -0.3212890625, 1.88671875, -0.82958984375, -inf, -inf, -1.2802734375, -1.564453125, -1.8828125, -inf]]}
        float32/gradients/reverse-x-wide: {failing: 1/1792, ulp: 629000, at: [[-0.4013565182685852, -732.1126708984375, -942.8958129882812, -16.542236328125, -17.365036010742188, -72.56785583496094, -17.71726417541504, -55.56914138793945]], where: ADSs}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 1/1792, ulp: 2.73e+06, at: [[-0.4013565182685852, -732.1126708984375, -942.8958129882812, -16.542236328125, -17.365036010742188, -72.56785583496094, -17.71726417541504, -55.56914138793945]], where: ADSs}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 1/1792, ulp: 1.51e+07, at: [[7.5294553663364e-18, -67.05552673339844, -40229367808.0]], where: AVs}
        float32/gradients/reverse-x-wide: {failing: 1/1792, ulp: 1.51e+07, at: [[7.5294553663364e-18, -67.05552673339844, -40229367808.0]], where: AVs}
  softplus:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/everyday: {failing: 196/4096, ulp: 7.18, at: [-4.93359375], where: AHEdkB+ROoMQ, bits: 86}
        float16/values/exhaustive: {failing: 245/63488, ulp: 7.18, at: [-4.93359375], where: AAbNNWUCh9auD0, bits: 105}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float16/agreement/tf-core: {failing: 19/1366, ulp: 7, at: [-4.9453125]}
        float16/agreement/tf-wide: {failing: 1/2048, ulp: 6, at: [-5.01953125]}
  std:
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float16/values/large: {failing: 2/2, ulp: inf, at: [], case: "(1, 3)", where: o}
  tanh:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 75/784, ulp: 1.48e+06, at: [7.163247585296631], where: ATCV9KLu+iEVwC5SKRom7iHUq, bits: 162}
        float32/gradients/reverse-x-wide: {failing: 75/784, ulp: 1.48e+06, at: [7.163247585296631], where: ATCV9KLu+iEVwC5SKRom7iHUq, bits: 162}
        float32/gradients/second-x-wide: {failing: 75/784, ulp: 1.48e+06, at: [7.163247585296631], where: ATCV9KLu+iEVwC5SKRom7iHUq, bits: 162}
        float64/gradients/forward-x-wide: {failing: 166/784, ulp: 7.36e+14, at: [17.55727995589414], where: AQVOD+KJcArUiIBLpQ, bits: 1535}
        float64/values/dense: {failing: 70/16384, ulp: 6.92, at: [19.932932100201462]}
        float64/values/saturating: {failing: 336/2048, ulp: 6.93, at: [19.99939295344334]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 21/784, ulp: 6.14e+06, at: [-7.864556789398193], where: ATSvpQDgOkRM}
        float32/gradients/reverse-x-wide: {failing: 21/784, ulp: 6.14e+06, at: [-7.864556789398193], where: ATSvpQDgOkRM}
        float32/gradients/second-x-wide: {failing: 21/784, ulp: 6.14e+06, at: [-7.864556789398193], where: ATSvpQDgOkRM}
        float64/gradients/forward-x-wide: {failing: 63/784, ulp: 7.48e+17, at: [19.966027720746382], where: Ayh2nAEB0oc}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 126/784, ulp: 1.68e+07, at: [-37.286903381347656], where: Asg/APCD8}
        float32/gradients/reverse-x-wide: {failing: 126/784, ulp: 1.68e+07, at: [-37.286903381347656], where: Asg/APCD8}
        float32/gradients/second-x-wide: {failing: 126/784, ulp: 1.68e+07, at: [-37.286903381347656], where: Asg/APCD8}
        float64/gradients/forward-x-wide: {failing: 39/784, ulp: 8.91e+15, at: [33.47934551049926], where: AohQASSEw}
  var:
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float16/values/large: {failing: 2/2, ulp: inf, at: [], case: "(1, 3)", where: o}
  xlog1py:
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-wide: {failing: 24/8754, ulp: inf, at: [-8.433728820523555e-40, -9.34584942768879e-09]}
        float64/agreement/tf-wide: {failing: 9/8754, ulp: inf, at: [-5.93396602723e-313, -6.268757265316162e-149]}
  zeta:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 15/4096, ulp: 234000, at: [1.000002145767212, 5.9409195785065094e-08], where: A3FAVFsBBQ, bits: 45}
        float32/values/negative-q: {failing: 9/2048, ulp: 847000, at: [8.0, -11.619586944580078], where: AKEwFncBcQBD0IwF3, bits: 46}
        float64/gradients/forward-q-wide: {failing: 5/915, ulp: 1.82e+14, at: [9.0, -8.316712269711562], where: AK1AyQM0Dzw, bits: 30}
        float64/gradients/reverse-q-wide: {failing: 5/915, ulp: 1.82e+14, at: [9.0, -8.316712269711562], where: AK1AyQM0Dzw, bits: 30}
        float64/values/binades: {failing: 2/4096, ulp: 1.66e+08, at: [1.0000000000014795, 5.1747644626374674e-20], where: Ago, bits: 21}
        float64/values/negative-q: {failing: 141/2048, ulp: 4.01e+14, at: [3.0, -8.327193686201033], where: ARI9MBTjWQBWDnAURJQFYIlJAUhgFwRnwFcawFPdUSQBT2chQFO5w, bits: 2058}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-q-wide: {failing: 160/921, ulp: 4.13e+34, at: [5.0, -10.148881912231445], where: AKeJj4kCAp5I8HBpVqr5EkpwctEdK1pFm4zktQ}
        float32/gradients/reverse-q-wide: {failing: 160/921, ulp: 4.13e+34, at: [5.0, -10.148881912231445], where: AKeJj4kCAp5I8HBpVqr5EkpwctEdK1pFm4zktQ}
        float32/values/binades: {failing: 2/4096, ulp: 1.57e+06, at: [1.0000102519989014, 1.1733496876331628e-06], where: A8Q}
        float32/values/negative-q: {failing: 1445/2048, ulp: 6.17e+40, at: [3.0, -9.9365873336792], where: gfUKBiB3jwZgfZQcAeUKBoCaBJmmB6AhpAXgdo1IGYqE4GCcGYF+FkYHgCBcGoH9Mx}
        float64/gradients/forward-q-wide: {failing: 184/915, ulp: 7.87e+59, at: [7.0, -9.96717592311693], where: AJuCICECQGgMgeA/w}
        float64/gradients/reverse-q-wide: {failing: 184/915, ulp: 7.87e+59, at: [7.0, -9.96717592311693], where: AJuCICECQGgMgeA/w}
        float64/values/negative-q: {failing: 1471/2048, ulp: 9.47e+107, at: [2.0, -10.00015979575458], where: gIgGQCJBiAjwWAIgGQCEBqAggcgIQGwCJBiAgCoGgH+wbgI}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 10/361, ulp: inf, at: [2.0, inf], where: AI3D/sPfw}
        float32/edges/table: {failing: 2/3, ulp: inf, at: [2.0, inf], where: 8}
        float32/gradients/forward-q-wide: {failing: 66/921, ulp: inf, at: [1314497.0, 31.735580444335938], where: AGOwUBCQVqygn}
        float32/gradients/reverse-q-wide: {failing: 66/921, ulp: inf, at: [1314497.0, 31.735580444335938], where: AGOwUBCQVqygn}
        float32/values/binades: {failing: 963/4096, ulp: inf, at: [852642.4375, 1.7823472023010254], where: ACDTA7CgORAPowDmIA2jgOAQA5hIC+FcDeFAMYcwMIPAfg9AjA3Aig4Aig3B2BCB8D4CIDkCgC0CGDkHoEACKDcHoEACUDI}
        float64/edges/specials: {failing: 10/361, ulp: inf, at: [2.0, inf], where: AI3D/sPfw}
        float64/edges/table: {failing: 2/3, ulp: inf, at: [2.0, inf], where: 8}
        float64/gradients/forward-q-wide: {failing: 68/915, ulp: inf, at: [1.9800333993325808e+96, 638033293362.9243], where: AGLwRhQyU3MCo}
        float64/gradients/reverse-q-wide: {failing: 68/915, ulp: inf, at: [1.9800333993325808e+96, 638033293362.9243], where: AGLwRhQyU3MCo}
        float64/values/binades: {failing: 1133/4096, ulp: inf, at: [8.25920342191532e+17, 330.55582932948187], where: AODAQhAPsBAnA3iMBAiQOo4DmNA5BEDiFANoSA2hYC8GQNgaaLtyzQIwEECED4GgEsCABAAlg1AiA8B6BDAhA+Akg2B6BDAjg5BwBIB0BGAkA4Akg2}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-q-wide: {failing: 1/921, ulp: inf, at: [10.0, -10.07398796081543], where: AFYw}
        float32/gradients/reverse-q-wide: {failing: 1/921, ulp: inf, at: [10.0, -10.07398796081543], where: AFYw}
        float32/values/negative-q: {failing: 12/2048, ulp: inf, at: [2.0, -9.972404479980469], where: A/IBZQF/AWyAV0AR9AWCAL2g}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-wide: {failing: 873/7510, ulp: inf, at: [2.6037562849817504e+29, 7.089421697642619e+23]}
        float64/agreement/tf-wide: {failing: 1876/7510, ulp: inf, at: [1.3102117095511608e+231, 2.767715202112449e+259]}
judged:
  abs:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=FLX.FLX.qRk.vtv agreement/tf-wide=jFv.21G.eOx.jFq edges/specials=oyH.+zC.hkZ.HUW edges/table=RLF.RLF.RLF.RLF values/everyday=als.ILB.Ta1.EjP values/iree=wQe.wQe.wQe.wQe
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: gradients/forward-x-core=+Qe.3OM gradients/forward-x-wide=dTi.mrr gradients/reverse-x-core=+Qe.3OM gradients/reverse-x-wide=dTi.mrr values/binades=ybl.u5J values/dense=iqd.85X
    float32 on avx2-amd: shapes/lengths=/Gc shapes/ranks=y4Q
  arccos:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=t93.FWA.Gzt.oCk edges/specials=Fxq.Twv.xEA.X0P edges/table=Hlb.Hlb.sjH.sjH values/everyday=uA0.zGV.rAz.aB4 values/near-the-ends=bRw.XDu.8W2.fbk
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=vGD.Z55 gradients/forward-x-wide=hE5.bl2 gradients/reverse-x-core=vGD.Z55 gradients/reverse-x-wide=hE5.bl2 values/binades=vGD.NM6 values/dense=pmS.OWR
    float32 on avx2-amd: shapes/lengths=Sst shapes/ranks=qYp
  arccosh:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=RD+.zsL.I5G.Ojx edges/specials=Fxq.Twv.xEA.X0P edges/table=tN1.Yyv.xVe.Z6b values/below-one=LpV.yPW.h7W.9+R values/everyday=K3D.tBD.f+G.kIZ values/near-one=Nxh.5Jq.5gK.ZHM
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=F7x.046 gradients/forward-x-wide=KsH.Ikw gradients/reverse-x-core=F7x.046 gradients/reverse-x-wide=KsH.Ikw values/binades=Wbc.KE/ values/dense=R5s.p3E values/largest=lJl.M6f
    float32 on avx2-amd: shapes/lengths=j91 shapes/ranks=qfQ
  arcsin:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=t93.FWA.Gzt.oCk edges/specials=Fxq.Twv.xEA.X0P edges/table=WYj.WYj.goU.goU values/everyday=og2.TtM.Qgw.A9O values/near-the-ends=1EM.qQG.3HG.N8n
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=DIa.Xcx gradients/forward-x-wide=+vT.lDE gradients/reverse-x-core=DIa.Xcx gradients/reverse-x-wide=+vT.lDE values/binades=P/f.yqH values/dense=5fM.kus
    float32 on avx2-amd: shapes/lengths=cPt shapes/ranks=UhR
  arcsinh:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=jFv.21G.vzF.DGH edges/specials=Fxq.Twv.xEA.X0P edges/table=YvS.YvS.s+G.s+G values/everyday=+gn.SKB.rwH.SPf
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=RLT.1+X gradients/forward-x-wide=U1X.Fdc gradients/reverse-x-core=RLT.1+X gradients/reverse-x-wide=U1X.Fdc values/binades=gko.XdA values/dense=nsP.tNA values/largest=FYm.FOs
    float32 on avx2-amd: shapes/lengths=j2S shapes/ranks=ZUc
  arctan:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=jFv.21G.TfQ.F3E edges/specials=Fxq.Twv.W5q.wJl edges/table=SLn.SLn.ko2.ko2 values/everyday=rWK.cNX.hH7.kQ9
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=CIO.exN gradients/forward-x-wide=9um.0V5 gradients/reverse-x-core=CIO.exN gradients/reverse-x-wide=9um.0V5 values/binades=hQr.Hqn values/dense=TKH.hZf values/saturating=WrK.dVU
    float32 on avx2-amd: shapes/lengths=gtO shapes/ranks=G0V
  arctan2:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=TXM.TXM.eQx.5i4 edges/specials=3AY.9FT^.Sjw.QUl edges/table=tbX.tbX.BcZ.BcZ values/any-scale=eP/./nn.lyi.NhM values/binades=2/d.IQZ^.c0U.FXn values/everyday=tKc.NI8.0HD.UYt values/near-the-axes=7ur.J2A.xPc.am+ values/subnormal=Uu7.q1B^.O/3.Uj+
    float32 float64 on avx2-amd: gradients/forward-x-core=lYw.8Uz gradients/forward-x-wide=242^.Nyb gradients/forward-y-core=lYw.8Uz gradients/forward-y-wide=242^.Nyb gradients/reverse-x-core=lYw.8Uz gradients/reverse-x-wide=242^.Nyb gradients/reverse-y-core=lYw.8Uz gradients/reverse-y-wide=242^.Nyb^ values/dense=GML.RK1
    float32 on avx2-amd: shapes/broadcasting=RyA shapes/lengths=HaF shapes/ranks=AVD
  arctanh:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=t93.FWA.Gzt.oCk edges/specials=Fxq.Twv.W5q.wJl edges/table=q3X.q3X.sF4.sF4 values/everyday=7DB.dHw.Ms8.Gmm values/near-the-ends=52s.zku.Rfo.pGd
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=99w.oqm gradients/forward-x-wide=/jz.8aN gradients/reverse-x-core=99w.oqm gradients/reverse-x-wide=/jz.8aN values/binades=BMu.bHN values/dense=ia9.tS5
    float32 on avx2-amd: shapes/lengths=2tw shapes/ranks=1ow
  betainc:
    float32 float64 on avx2-amd: agreement/tf-core=lOH.zld agreement/tf-wide=J2U.tUt edges/specials=mzv.vbP edges/table=ZKZ.Nsl gradients/forward-x-core=JSD.fYy gradients/forward-x-wide=XGH.OJo gradients/reverse-x-core=JSD.fYy gradients/reverse-x-wide=XGH.OJo values/binades=m5q.joM^ values/everyday=0Rh.zUm values/huge-a=UzT.h5I values/jax=quF.2nt values/jax-inside=y4/.3VC values/large=pr1.lKm values/large-a=b8h.1eL values/large-b=Lnc.QrT values/lower-tail=m/Q.vPq values/near-one=1WT.wTN values/outside=FCE.H9u values/ridge=hu2.GZt values/skew-ridge=3o1.Pok values/small=KTH.3Cl values/tiny-parameters=YFt.o+C
    float32 on avx2-amd: shapes/lengths=/JD shapes/ranks=mks
  betaln:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=sfn~86.lci~66.Zzr.1WF edges/table=8UN~3.8UN~3.Q9i^.Q9i^ values/binades=jFH~880.3eZ~1102.KC4^.15D values/everyday=iW4~2819.hSO~2888.iHr.1wG values/large=SIN~1681.qA2~1685.ZPd.D6S values/large-a=lyc~2026.CYN~2034.6q3.LHz values/large-b=MXV~2021.S9a~2042.Ckq.3ag values/near-poles=A/n~17.y6q~57.67x.t7R values/near-zeros=8gg.cHf.LQP.5k1 values/negative=NUc~293.Pvp~398.X1Q.nL7 values/positive=EDU~987.FKB~1413.1Py^.MKm
    float16 float32 float64 on avx2-amd: agreement/tf-core=Yqz.vub.hev agreement/tf-wide=y+j.khV.taG
    float32 float64 on avx2-amd: gradients/forward-a-core=rH5.LxR gradients/forward-a-wide=lYA^.fBr^ gradients/forward-b-core=rH5.LxR gradients/forward-b-wide=lYA^.fBr^ gradients/reverse-a-core=rH5.LxR gradients/reverse-a-wide=lYA^.fBr^ gradients/reverse-b-core=rH5.LxR gradients/reverse-b-wide=lYA^.fBr^ gradients/second-a-core=rH5.LxR gradients/second-a-wide=lYA.fBr gradients/second-b-core=rH5.LxR gradients/second-b-wide=lYA.fBr values/before-overflow=HJC^.zE9^ values/jax=zVz.vck
    float32 on avx2-amd: shapes/broadcasting=I0f shapes/lengths=HKK shapes/ranks=AX7
  categorical:
    bfloat16 float32 float64 on avx2-amd: distribution/batch=T+L.EkE.zP+ distribution/dirichlet=4Bv.Cek.jOd distribution/everyday=EFM.5ES.scz distribution/extreme=eeJ.EpP.Jce distribution/int32=U0y.+p8.MYv distribution/int64=MFf.lwT.G+z distribution/one-per-row=LI5.7J2.NzL distribution/skewed=C7O.Ohm.RfB
    bfloat16 float32 on avx2-amd: distribution/classes-1000=HYD.xL/
    bfloat16 on avx2-amd: distribution/classes-1000-one-per-row=mj9 distribution/classes-50000=PkN distribution/long-16-bit=pl6
    float16 bfloat16 float32 float64 on avx2-amd: distribution/unseeded-int32=eNK.eNK.eNK.eNK distribution/unseeded-int64=eNK.eNK.eNK.eNK
    float32 float64 on avx2-amd: distribution/long=Srg.Ej0
  cbrt:
    float16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.rMW.nbn agreement/tf-wide=1Qx.5iz.vKn edges/specials=Fxq^.Mn0^.qX7^ edges/table=YvS^.YvS^.YvS^ values/everyday=cyn.xZp./lb values/near-cubes=sYZ.Xn4.QuR
    float16 on avx2-amd: values/exhaustive=uG9^
    float32 float64 on avx2-amd: gradients/forward-x-core=xVt.4SR gradients/forward-x-wide=4ro.zqw gradients/reverse-x-core=xVt.4SR gradients/reverse-x-wide=4ro.zqw values/binades=Hap.8BP values/dense=Rvo.9as
    float32 on avx2-amd: shapes/lengths=LF0 shapes/ranks=Psc
  ceil:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=FLX.FLX.qRk.vtv agreement/tf-wide=rh7.vbM.nIF.UJw edges/specials=oyH.+zC.hkZ.HUW edges/table=24b.24b.24b.24b values/everyday=mvK.zjV.1Tx.irM values/iree=nkD.vUT.WjY.9Bh values/last-fractions=jie.U50.tWI.pHQ values/near-integers=/IC.Q5K.0xR.7kc
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=9dC.6Ix values/dense=oKn.wM9
    float32 on avx2-amd: shapes/lengths=CCT shapes/ranks=Qac
  conv2d:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=/zU./zU./zU.Er7 edges/one-nan=d0i.d0i.d0i.msN gradients/whole-w=71W.71W.FKJ.Qa7 gradients/whole-x=71W.71W.FKJ.Qa7 values/dense=buS.buS.UWW.g29 values/integers=ZSC.ZSC.Os3.iKt values/sparse=Q0y.Q0y.Er1.rsd
    float16 bfloat16 on avx2-amd: values/balanced=kXj.kXj
  cos:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=FLX.FLX.qRk.vtv agreement/tf-wide=9jU.fMh.kEL.U8m edges/specials=Fxq.Twv.xEA.X0P edges/table=fbt.fbt.pra.pra values/everyday=aOy.hCG.lyb.XQU values/iree=Ujh.Ujh.uo2.uo2 values/large=x2I.Q9G.nK/.jQl values/near-zeros=vfp.rTq.DnI.tC6
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=Yqz.ezO gradients/forward-x-wide=lhv.EZ/ gradients/reverse-x-core=Yqz.ezO gradients/reverse-x-wide=lhv.EZ/ values/binades=gH2.DCu values/dense=Lxk.gRQ values/far-zeros=ZVL.+Zh values/hardest=Vhm./hY^
    float32 on avx2-amd: shapes/lengths=0BE shapes/ranks=quK
  cosh:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=jFv.21G.EWq.8XV edges/specials=Fxq.Twv.xEA.X0P edges/table=rsy.rsy.GOP.GOP values/everyday=W8C.5NY.7MR.2ZZ
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=rJU.KuI gradients/forward-x-wide=J7y.osU gradients/reverse-x-core=rJU.KuI gradients/reverse-x-wide=J7y.osU values/binades=P/s.HKn values/dense=H4Q.m3L values/large=e/H.wta values/last-stretch=/Bz.cnW values/overflow=jvQ.tyQ
    float32 on avx2-amd: shapes/lengths=Jmh shapes/ranks=BZ/
  cross_entropy:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=3Ko.3Ko.3Ko.MSH edges/one-masked=Hpu.Hpu.Hpu.8xB edges/one-nan=p2d.p2d.AkS.Suy gradients/whole-logits=2Xw.2Xw.fPY.NPf values/peak=5Ql.5Ql.vyN.CIK values/rising=1F8.1F8.1OQ.OdT values/rows=lXo.lXo.iwO.ePH
    float32 float64 on avx2-amd: values/far=WZc.1WB
  cumprod:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=Cxn.Cxn.whL.5pI edges/one-nan=WiD.WiD.AtP.t6s edges/one-zero=Le1.Le1.qdA.wGa gradients/whole-x=5BJ.5BJ.2A9.CZm values/dense=xhx.xhx.iCm.K5e values/sparse=zaA.zaA.hRf.ICv
  cumsum:
    float16 bfloat16 float32 float64 on avx2-amd: edges/both-infs=lce.lce.Wdu.eEx edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=wbp.wbp.SXX.LDG edges/one-nan=kIN.kIN.ibT.fQi gradients/whole-x=21r.21r.AXY.NtE values/balanced=par.par.zMB.SCE values/dense=ipG.ipG.cFr.Zxp values/integers=BjO.590.Pbv.Clb values/sparse=xXh.xXh.r3c.KPO
  digamma:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=P/d.h4e.kWw.0OF edges/table=C+f.C+f.owf.owf values/above-the-zero=XDB.Iep.87W.Xvf values/below-the-zero=QG0.Zsn.rsg.xd1 values/everyday=BKq.3Wt.ewJ.v7C values/near-zero=+4w.Fjf.0R3.rEI
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R.KqD
    float16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.E8m.KMS agreement/tf-wide=2Gr.I4q.sTs
    float32 float64 on avx2-amd: gradients/forward-x-core=Olm.sVp gradients/forward-x-jax=8xt.yUB gradients/forward-x-wide=6im.B0e gradients/reverse-x-core=Olm.sVp gradients/reverse-x-jax=8xt.yUB gradients/reverse-x-wide=6im.B0e gradients/second-x-core=Olm.sVp gradients/second-x-wide=6im.B0e values/binades=a5H.yLN values/dense=pbH.yaa values/jax=+Wn.uIW values/near-poles=zGg.kKc values/reflection=6nx.k1j
    float32 on avx2-amd: shapes/lengths=uWG shapes/ranks=jeJ
  divide:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=Dyc.Dyc.O+S.PRI edges/specials=pxi.j0p.CDk.54s edges/table=kZ/.kZ/.OZA.Yhx values/binades=gsi.M9Q.N/v.GC3 values/everyday=zBw.Rpt.Gp4.9ll values/largest=suu.Wpy.1DK.SQE values/overflow=YhN.XvN.K7R.xhR values/subnormal=Ci9.EOX.rhn.0Ke values/underflow=KzL.IQV.xXI.Eaq
    float32 float64 on avx2-amd: gradients/forward-x-core=eST.mEQ gradients/forward-x-wide=C19.mcw gradients/forward-y-core=eST.mEQ gradients/forward-y-wide=C19.mcw gradients/reverse-x-core=eST.mEQ gradients/reverse-x-wide=C19.mcw gradients/reverse-y-core=eST.mEQ gradients/reverse-y-wide=C19.mcw values/dense=Kop.JlU
    float32 on avx2-amd: shapes/broadcasting=huW shapes/lengths=1eP shapes/ranks=v0i
  dot:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=mHI.mHI.mHI.dfn edges/one-inf=9Sd.9Sd.fXY.GKy edges/one-nan=nEh.nEh.Kc4.ccO gradients/whole-a=IWs.IWs.H0X.zOD gradients/whole-b=IWs.IWs.H0X.zOD values/balanced=cTC.cTC.70b.nLt values/dense=3C0.3C0.wKc.Mab values/integers=iaS.C1b.DDP.5t0 values/sparse=q2c.q2c.OPD.Ruz
  elu:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=YxM.YfP.YgJ.VNK edges/specials=Fxq.Twv.REz.47D edges/table=c+m.c+m.0RZ.0RZ values/everyday=JQj.6HE.FtM.GzS values/small=SB+.4F1.hFE.d0K
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=xNg.Kir gradients/forward-x-wide=8mC.7wj gradients/reverse-x-core=xNg.Kir gradients/reverse-x-wide=8mC.7wj gradients/second-x-core=xNg.Kir gradients/second-x-wide=8mC.7wj values/binades=5rE.iGj values/dense=ehz.5I0
    float32 on avx2-amd: shapes/lengths=b5A shapes/ranks=R7G
  erf:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.E8m.KMS agreement/tf-wide=jFv.21G.eOx.jFq edges/specials=4Se.uTb.REz.47D edges/table=KpQ.KpQ.u+S.u+S values/everyday=KZc.R+W.gz/.aCl
    float16 bfloat16 on avx2-amd: values/exhaustive=UNq.5y1
    float32 float64 on avx2-amd: gradients/forward-x-core=ohV.uUr gradients/forward-x-jax=Zlj.RJK gradients/forward-x-wide=eEp.aKU gradients/reverse-x-core=ohV.uUr gradients/reverse-x-jax=Zlj.RJK gradients/reverse-x-wide=eEp.aKU gradients/second-x-core=ohV.uUr gradients/second-x-wide=eEp^.aKU values/binades=/uK.g1W values/dense=n8p.La2 values/jax=ott.K6Z
    float32 on avx2-amd: shapes/lengths=IfU shapes/ranks=jSA
  erfc:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.E8m.KMS agreement/tf-wide=jFv.21G.wXV.mEV edges/specials=4Se.uTb.REz.47D edges/table=mJH.mJH.Cop.Cop values/everyday=1mT.jNQ.SqX.kZm
    float16 bfloat16 on avx2-amd: values/exhaustive=UNq.5y1
    float32 float64 on avx2-amd: gradients/forward-x-core=NRB.VQO gradients/forward-x-jax=WFM.ZC+ gradients/forward-x-wide=GfO.S+y gradients/reverse-x-core=NRB.VQO gradients/reverse-x-jax=WFM.ZC+ gradients/reverse-x-wide=GfO.S+y values/binades=t2G.8Jx values/dense=Wyd.S/g values/jax=CMy.FQ4 values/tail=ksR.HV7 values/underflow=E29.UTT
    float32 on avx2-amd: shapes/lengths=D4h shapes/ranks=zvm
  erfcinv:
    float32 float64 on avx2-amd: agreement/tf-core=rMW.nbn agreement/tf-wide=zxK.eou edges/specials=REz~1^.47D~1^ edges/table=vtY.vtY gradients/forward-x-core=P5k.dqM gradients/forward-x-wide=whD.L9l gradients/reverse-x-core=P5k.dqM gradients/reverse-x-wide=whD.L9l values/binades=FBb~2262.ztC~2838 values/dense=/wh.waJ values/everyday=N9Z.QFg values/near-the-end=M2o.yU6 values/near-zero-result=uOC.j2U values/upper-tail=6wE.Yyz
    float32 on avx2-amd: shapes/lengths=O8S shapes/ranks=bwI
  erfinv:
    float32 float64 on avx2-amd: agreement/tf-core=E8m.KMS agreement/tf-wide=kKR.Cip edges/specials=REz.47D edges/table=4lc.gY7 gradients/forward-x-core=6xG.kyM gradients/forward-x-jax=U3C.i5n gradients/forward-x-wide=S7t.Ecp gradients/reverse-x-core=6xG.kyM gradients/reverse-x-jax=U3C.i5n gradients/reverse-x-wide=S7t.Ecp values/binades=lBZ.d03 values/dense=4AE.81k values/everyday=h7S.agp values/jax=BlT.LkQ values/near-the-ends=Tqo.F9x values/tails=BjL.FHM
    float32 on avx2-amd: shapes/lengths=/gK shapes/ranks=u8G
  exp:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=jFv.21G.EWq.8XV edges/specials=Fxq.Twv.rae.NqR edges/table=OEQ.OEQ.0FO.0FO values/everyday=4xW.OV5.h3E.Qge
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=rke.nuY gradients/forward-x-wide=GDi.Fec gradients/reverse-x-core=rke.nuY gradients/reverse-x-wide=GDi.Fec gradients/second-x-core=rke.nuY gradients/second-x-wide=GDi.Fec values/binades=fkd.HfJ values/dense=FW8.AIE values/large=fAu.M/5 values/last-stretch=eZr.L9y values/overflow=Q82.nGt
    float32 on avx2-amd: shapes/lengths=7Z1 shapes/ranks=46w
  exp2:
    float16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.rMW.nbn agreement/tf-wide=jFv.P8h.9cT edges/specials=Fxq.rae.NqR edges/table=OEQ.0FO.0FO values/everyday=G4Z.Ndj.HGL
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: gradients/forward-x-core=LZ3.Sr2 gradients/forward-x-wide=2ui.7vk gradients/reverse-x-core=LZ3.Sr2 gradients/reverse-x-wide=2ui.7vk values/binades=EQd.cyu values/dense=6tc.BWb values/integers=vvh.8iJ values/large=6Tv.u/y values/range-ends=L+C.iYH
    float32 on avx2-amd: shapes/lengths=WKf shapes/ranks=PL5
  expit:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.E8m.KMS agreement/tf-wide=jFv.21G.HBW.Lam edges/specials=Fxq.Twv.REz.47D edges/table=FKZ.FKZ.mFI.mFI values/everyday=pe4.06J.ijV.BFD
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=aFa.aSk gradients/forward-x-jax=+Rd.1TA gradients/forward-x-wide=Grw^.S+a^ gradients/reverse-x-core=aFa.aSk gradients/reverse-x-jax=+Rd.1TA gradients/reverse-x-wide=Grw^.S+a^ gradients/second-x-core=aFa.aSk gradients/second-x-wide=Grw.S+a values/binades=zFw./OX values/dense=gbf.cRj values/jax=5mz.iPt values/large=BTh.NfC values/last-stretch=4gG.+Eo
    float32 on avx2-amd: shapes/lengths=atT shapes/ranks=zXv
  expm1:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=0Zd.0Zd.mHG.+gh agreement/tf-wide=jFv.21G.EWq.8XV edges/specials=Fxq.Twv.rae.NqR edges/table=+XE.+XE.M6K.M6K values/everyday=HmD.YEP.jO9.ywK values/small=yd/.5gR.FQF.oHM
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=SYw.SWp gradients/forward-x-wide=Ys7.NCe gradients/reverse-x-core=SYw.SWp gradients/reverse-x-wide=Ys7.NCe gradients/second-x-core=SYw.SWp gradients/second-x-wide=Ys7.NCe values/binades=fJr.ewr values/dense=i9X.m0a values/large=elp.IWi values/last-stretch=FR4.hlD values/overflow=3tV.gJn
    float32 on avx2-amd: shapes/lengths=3Ga shapes/ranks=vq1
  fake_quant:
    float32 on avx2-amd: agreement/tf-core=6mk agreement/tf-wide=vFV edges/specials=F50 edges/table=Bkh edges/table-2=ldf shapes/lengths=1WM shapes/ranks=zCt values/above-zero=m41 values/below-zero=Ze8 values/binades=2zl values/everyday=YIN values/four-bits=tzU values/iree=qTd values/narrow=fmp values/near-ties=EQt values/sixteen-bits=MF3
  fft:
    float32 float64 on avx2-amd: edges/empty=DBa.4Z1 edges/one-nan=TZU.edA values/dense=2dK.k3Q values/sparse=OZK.NCX
  floor:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=rh7.vbM.nIF.UJw edges/specials=oyH.+zC.hkZ.HUW edges/table=lPe.lPe.lPe.lPe values/everyday=OwB.QXl.D1o.bEM values/last-fractions=ZzO.7Wi.i4m.CvQ values/near-integers=RaP.cXy.QoL.zSQ
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=Mpn./Cy values/dense=Lsg.9nh
    float32 on avx2-amd: shapes/lengths=WFi shapes/ranks=3ga
  fmod:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=aD1.QG+.7P5.54s edges/table=7nW.7nW.7nW.7nW values/binades=FPS.vhZ.aJo.ejM values/everyday=uYU.PLp.W/C.Cd/ values/integers=0/M.izd.IZz.c7o values/large-quotient=6rV.8qB.cXk.m4f values/near-multiples=qw/.mRm.08J.y2W values/small-quotient=NM5.lsW.EHP.XY+
    float32 float64 on avx2-amd: agreement/tf-core=WMS.Mkv agreement/tf-wide=/ju.NDc
    float32 on avx2-amd: shapes/broadcasting=oX9 shapes/lengths=+sK shapes/ranks=aBl
  gammainc:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=sfn.lci!AkQJUC/Alwp.Zzr!AkQJUC/Alwp.1WF edges/table=tUd.Jym.sAY.9rz values/binades=/dw.YoB.uAP^.JU8 values/everyday=TQi.5/T.SWv.V2D values/large=lbP.ANL.5N8.NbD values/large-x-small-a=umL.W1N.9iO.h7g values/medium=Mjg.pBr.j3e.P8y values/ridge=F97.mCX!ADgIB.acS!ADfMtgP4./JI values/small=8zf.aME.0z8.rTG values/tiny-a=bei.NDd.d23^.tqS
    float32 float64 on avx2-amd: agreement/tf-core=3d9.HlQ agreement/tf-wide=t03.j8w gradients/forward-a-core=ciE.+16 gradients/forward-a-jax=Fka.2zV gradients/forward-a-large=NFs.OmK gradients/forward-a-medium=kvF.KDV gradients/forward-a-wide=GX4^.juD^ gradients/forward-x-core=ciE.+16 gradients/forward-x-jax=Fka.2zV gradients/forward-x-wide=GX4^.juD^ gradients/reverse-a-core=ciE.+16 gradients/reverse-a-jax=Fka.2zV gradients/reverse-a-large=NFs.OmK gradients/reverse-a-medium=kvF.KDV gradients/reverse-a-wide=GX4^.juD^ gradients/reverse-x-core=ciE.+16 gradients/reverse-x-jax=Fka.2zV gradients/reverse-x-wide=GX4^.juD^ values/huge-ridge=4SI!gB.8uN values/jax=dMm.tFO
    float32 on avx2-amd: shapes/broadcasting=d4q shapes/lengths=tOd shapes/ranks=iN5
  gammaincc:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=sfn.lci.Zzr.1WF edges/table=N2D.Fwh.0tX.H51 values/binades=5Oc.r/T.LWO.HtZ values/everyday=2en.Fvg.FcP.8Jm values/large=bvs.Pw+.RqZ.lqL values/large-x-small-a=DC6.Hii.fIv.OOI values/medium=g4L.G9b.cx6.lvA values/ridge=EKk.mTX.qi0!ADgGA/w.Raz values/small=5Fp.Ly4.VN2.blv values/tiny-a=uee.LtQ.PgU.RR8
    float32 float64 on avx2-amd: agreement/tf-core=3d9.HlQ agreement/tf-wide=t03.j8w gradients/forward-a-core=UYE.61X gradients/forward-a-jax=4Qw.zRk gradients/forward-a-wide=TFL^.eB0^ gradients/forward-x-core=UYE.61X gradients/forward-x-jax=4Qw.zRk gradients/forward-x-wide=TFL^.eB0^ gradients/reverse-a-core=UYE.61X gradients/reverse-a-jax=4Qw.zRk gradients/reverse-a-wide=TFL^.eB0^ gradients/reverse-x-core=UYE.61X gradients/reverse-x-jax=4Qw.zRk gradients/reverse-x-wide=TFL^.eB0^ values/huge-ridge=bKO!CIA/.jxQ values/jax=CEZ.jk1
    float32 on avx2-amd: shapes/broadcasting=j+E shapes/lengths=v6E shapes/ranks=jXI
  gammaln:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=rUI.rUI.8xN.hQP values/everyday=bFZ.XV1.TX3.TpG values/near-poles=FGX.Deb.CsC.5Ma values/near-zeros=ti1.usq.1GW.gKk
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.E8m.KMS agreement/tf-wide=9EU.q4q.e+H
    float32 float64 on avx2-amd: gradients/forward-x-core=AQ0.RYn gradients/forward-x-wide=/HH.NQA gradients/reverse-x-core=AQ0.RYn gradients/reverse-x-wide=/HH.NQA gradients/second-x-core=AQ0.RYn gradients/second-x-wide=/HH.NQA values/before-overflow=eJ1.gkt values/binades=b80.+P2 values/dense=Xxd.Zbs values/jax=2Vj.Im0 values/last-fractions=508.X6N
    float32 on avx2-amd: shapes/lengths=Osu shapes/ranks=ubd
  gelu:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=jFv.21G.RB/.wvS edges/specials=P/d^.h4e^.kWw^.0OF^ edges/table=uqZ^.uqZ^.GnT^.GnT^ values/everyday=skN.2mG.vsF.Cws^
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R^.KqD
    float32 float64 on avx2-amd: gradients/forward-x-core=Wrf.RGO^ gradients/forward-x-wide=TKj.wKv^ gradients/reverse-x-core=Wrf.RGO^ gradients/reverse-x-wide=TKj.wKv^ gradients/second-x-core=Wrf.RGO^ gradients/second-x-wide=TKj^.wKv^ values/binades=edy.IXb^ values/dense=vwc^.JZZ^ values/largest=BD6.DkV values/left-tail=ZvB^.6qZ^
    float32 on avx2-amd: shapes/lengths=6Wt shapes/ranks=4SO
  gelu_tanh:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=jFv.21G.RB/.wvS edges/specials=P/d^.h4e^.kWw^.0OF^ edges/table=uqZ^.uqZ^.GnT^.GnT^ values/everyday=MTT^.F4Q^.q4M.p4K
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R^.KqD^
    float32 float64 on avx2-amd: gradients/forward-x-core=zq/^.RXz gradients/forward-x-wide=8aZ^.VQ0^ gradients/reverse-x-core=zq/^.RXz^ gradients/reverse-x-wide=8aZ^.VQ0^ gradients/second-x-core=zq/.RXz^ gradients/second-x-wide=8aZ^.VQ0^ values/binades=o1Q.sWx^ values/dense=Lce.1LE values/largest=JiC.B+7 values/left-tail=jjQ.hGS
    float32 on avx2-amd: shapes/lengths=+ai shapes/ranks=CkE
  hypot:
    float16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.rMW.nbn agreement/tf-wide=ESz.m33.m3s edges/specials=3AY@1.rvg@1.pY1@1 edges/table=YoZ@1.f2Q@1.f2Q@1 values/any-scale=oyh.804.IHe values/binades=DzI.eAi.qsI values/everyday=Tsu.g9Z.jTn values/lopsided=s8w.nPq.CvE values/overflow=ULa.H9E.kuS values/subnormal=x+C.V/7.z7I
    float32 float64 on avx2-amd: gradients/forward-x-core=0EM.uBC gradients/forward-x-wide=krg^.c+i^ gradients/forward-y-core=0EM.uBC gradients/forward-y-wide=krg^.c+i^ gradients/reverse-x-core=0EM.uBC gradients/reverse-x-wide=krg.c+i gradients/reverse-y-core=0EM.uBC gradients/reverse-y-wide=krg^.c+i^ values/dense=gVV.PrU
    float32 on avx2-amd: shapes/broadcasting=Lc9 shapes/lengths=xl/ shapes/ranks=phJ
  i0:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq^.Twv~2.REz^.47D^ edges/table=+Qu^.+Qu~2.6uo^.6uo^ values/everyday=oHt.JoL.Jg6.vMK
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i~12
    float16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.E8m.KMS agreement/tf-wide=jFv.Uei.7dS
    float32 float64 on avx2-amd: gradients/forward-x-core=bc+.QHR gradients/forward-x-jax=EXj.SAL gradients/forward-x-wide=Oca^.K1q^ gradients/reverse-x-core=bc+.QHR gradients/reverse-x-jax=EXj.SAL gradients/reverse-x-wide=Oca^.K1q^ values/binades=kk8^.I9q values/dense=JvJ^.3uv^ values/jax=lne.+Ut values/overflow=/x4^.Vta^
    float32 on avx2-amd: shapes/lengths=UAv shapes/ranks=ys1
  i0e:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=kxR.kxR.bpz.bpz values/everyday=zo9.VXk.XYV.DHm
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.E8m.KMS agreement/tf-wide=jFv./Bi.pp2
    float32 float64 on avx2-amd: gradients/forward-x-core=a0X.l1V gradients/forward-x-jax=bOI.ebR gradients/forward-x-wide=HkB.lzU^ gradients/reverse-x-core=a0X.l1V gradients/reverse-x-jax=bOI.ebR gradients/reverse-x-wide=HkB.lzU^ gradients/second-x-core=a0X.l1V gradients/second-x-wide=HkB.lzU values/binades=QfK.A78 values/dense=mPA.ZIY values/jax=zk7.eGJ values/top-binades=V7N.tyb
    float32 on avx2-amd: shapes/lengths=uVM shapes/ranks=G+Z
  i1:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv~2.REz.47D edges/table=qy1.qy1~2.HKx.HKx values/everyday=Sct.cBG.zFT.k/7
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i~12
    float16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.E8m.KMS agreement/tf-wide=jFv.Uei.7dS
    float32 float64 on avx2-amd: gradients/forward-x-core=8cL.WvM gradients/forward-x-jax=+ws.P7O gradients/forward-x-wide=tbS^.R6U^ gradients/reverse-x-core=8cL.WvM gradients/reverse-x-jax=+ws.P7O gradients/reverse-x-wide=tbS^.R6U^ values/binades=WR7^.ab6 values/dense=iZ3^.byE^ values/jax=XJv.UFY values/overflow=BSA^.ymd^
    float32 on avx2-amd: shapes/lengths=mpn shapes/ranks=ZRa
  i1e:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=zft.zft.dZM.dZM values/everyday=Opy.Mvr.ZZk.116
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.E8m.KMS agreement/tf-wide=jFv./Bi.pp2
    float32 float64 on avx2-amd: gradients/forward-x-core=nDr.MJ/ gradients/forward-x-jax=vWK.7QP gradients/forward-x-wide=Ej4.vtC^ gradients/reverse-x-core=nDr.MJ/ gradients/reverse-x-jax=vWK.7QP gradients/reverse-x-wide=Ej4.vtC^ values/binades=BkA.Acw values/dense=EQ6.6QP values/jax=sCJ.2/1 values/top-binades=eHM.TxC
    float32 on avx2-amd: shapes/lengths=cSg shapes/ranks=Ue2
  ifft:
    float32 float64 on avx2-amd: edges/empty=DBa.4Z1 edges/one-nan=TZU.edA values/dense=2dK.k3Q values/sparse=OZK.NCX
  log:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=gdt.gdt.Kqg.ZlJ agreement/tf-wide=jFv.21G.YMC.3Py edges/specials=Fxq.Twv.rae.NqR edges/table=bGe.bGe.zV4.zV4 values/everyday=pP3.Uz8.mZ0.KHv values/iree=cbg.CWw.Mm/.B1m values/near-one=zxt.JMZ.335.FiO
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=sx9.WQM gradients/forward-x-wide=UAZ.Kxf gradients/reverse-x-core=sx9.WQM gradients/reverse-x-wide=UAZ.Kxf gradients/second-x-core=sx9.WQM gradients/second-x-wide=UAZ.Kxf values/binades=jKl.9BW values/dense=1dv.Nr+ values/positive=mbA.Mo/
    float32 on avx2-amd: shapes/lengths=U4U shapes/ranks=gqd
  log10:
    float16 float32 float64 on avx2-amd: agreement/tf-core=sgb.ta7.3yG agreement/tf-wide=jFv.YMC.3Py edges/specials=Fxq.rae.NqR edges/table=bGe.zV4.zV4 values/everyday=YQ7.hU7.3Dl values/near-one=iwk.vpp.4w+
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: gradients/forward-x-core=t7J.mdh gradients/forward-x-wide=h8F.78g gradients/reverse-x-core=t7J.mdh gradients/reverse-x-wide=h8F.78g values/binades=a9f.ctA values/dense=OXY.PFk values/positive=exX.E8b
    float32 on avx2-amd: shapes/lengths=9Bl shapes/ranks=uxW
  log1p:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.OAg.I7t agreement/tf-wide=O46.mTN.l2g.LHp edges/specials=Fxq.Twv.Mn0.qX7 edges/table=LAt.LAt.LAt.LAt values/everyday=DhV.d7b.dIJ.efw values/near-the-pole=QV9./Tc.zds.cQg
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=Fp5.B+d gradients/forward-x-wide=8Xs.5AT gradients/reverse-x-core=Fp5.B+d gradients/reverse-x-wide=8Xs.5AT gradients/second-x-core=Fp5.B+d gradients/second-x-wide=8Xs.5AT values/above-one=/F7.DKj values/below-a-third=IQ0.nOv values/below-one=CO0.Msp values/binades=wq9.BVC values/dense=S5X.uPW values/small=hMZ.kCd values/tiny=oYg.JuR values/very-small=VmF.HWk
    float32 on avx2-amd: shapes/lengths=RQY shapes/ranks=qqr
  log2:
    float16 float32 float64 on avx2-amd: agreement/tf-core=sgb.ta7.3yG agreement/tf-wide=jFv.YMC.3Py edges/specials=Fxq.rae.NqR edges/table=bGe.zV4.zV4 values/everyday=06D.5r9.iIW values/near-one=ryN.IZ8.eVZ
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: gradients/forward-x-core=OZn.uEm gradients/forward-x-wide=NgI.kmo gradients/reverse-x-core=OZn.uEm gradients/reverse-x-wide=NgI.kmo values/binades=WSV.D8K values/dense=Jf7.Alw values/positive=QZO.1qL
    float32 on avx2-amd: shapes/lengths=TQz shapes/ranks=vNz
  log_expit:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=jFv.21G.HBW.Lam edges/specials=Fxq.Twv~2.REz.47D edges/table=qBP.qBP.qaL.qaL values/everyday=XO4~194.Jgq~335.dXu.8vU
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9~245.D5i~102
    float32 float64 on avx2-amd: gradients/forward-x-core=pVp.yFi gradients/forward-x-wide=KQr.qCU gradients/reverse-x-core=pVp.yFi gradients/reverse-x-wide=KQr.qCU gradients/second-x-core=pVp.yFi gradients/second-x-wide=KQr.qCU values/binades=oP6.1UR values/dense=3O8.+y1 values/large=1Zz.tK1 values/last-stretch=mET.vvW
    float32 on avx2-amd: shapes/lengths=e77 shapes/ranks=LTp
  log_softmax:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=98T.98T.NLR.p/V agreement/tf-wide=5jV.5jV.0nB.Kd7 edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=kIN.kIN.ibT.fQi edges/specials=90e.23H.h2o.HPa edges/table=V1k@1^.V1k@1~1.PnM@1^.PnM@1^ gradients/whole-x=44Z.44Z.Juk.fIc values/binades=TWN^.Gjo~10.wd8^.XjP^ values/dominant=dK5^.aYR~159.haR^.1sM^ values/everyday=IIC.8Ti./Tj.cTL values/high=bCI.oL9.C87.42z values/long=3i8.DOW.4dN.rlg values/low=djL.Akx.DRr.MyV values/masked=odG.Jc2.n7Z.0U6 values/mostly-masked=/lG./lG.ImY.E9p values/peak=ZkB.ZkB.khH.i8u values/rising=2zd.2zd.RKU.Nry values/rows=aIZ.aIZ.Uti.hQ2 values/single=sU4.x4c.ISf.5xG values/wide=Xiy.MxP.XMf.CP9
    float32 float64 on avx2-amd: gradients/forward-x-core=ot3.zNP gradients/forward-x-jax=Ha0.3GM gradients/forward-x-wide=u/W^.15+ gradients/reverse-x-core=ot3.zNP gradients/reverse-x-jax=Ha0.3GM gradients/reverse-x-wide=u/W^.15+ gradients/second-x-core=ot3.zNP gradients/second-x-wide=u/W^.15+ values/far=vT3.Zid values/huge-offset=aN3.AY3 values/jax=QXS.fqL values/short=GME.txE
    float32 on avx2-amd: shapes/lengths=L/4 shapes/ranks=Qdi
  logaddexp:
    float16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.rMW.nbn agreement/tf-wide=7L2.HRQ.Cim edges/specials=sfn.Zzr.1WF edges/table=KPV.2B9.2B9 values/binades=sy8.HIw.Nte values/close=D1I.C6e.BiC values/equal=NwY.fZ9.X5p values/everyday=lFo.ys8.qZG values/near-the-zero=AW9.eDN.cps values/subnormal=GBm.rQj.HGZ values/tail=Cx4.OQK.B28
    float32 float64 on avx2-amd: gradients/forward-x-core=8P4.sAb gradients/forward-x-wide=Kb+^.H1f^ gradients/forward-y-core=8P4.sAb gradients/forward-y-wide=Kb+^.H1f^ gradients/reverse-x-core=8P4.sAb gradients/reverse-x-wide=Kb+^.H1f^ gradients/reverse-y-core=8P4.sAb gradients/reverse-y-wide=Kb+^.H1f^ gradients/second-x-core=8P4.sAb gradients/second-x-wide=Kb+^.H1f^ gradients/second-y-core=8P4.sAb gradients/second-y-wide=Kb+^.H1f^ values/dense=dLA.+eH
    float32 on avx2-amd: shapes/broadcasting=ANO shapes/lengths=Gdo shapes/ranks=yv1
  logcumsumexp:
    float16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.9zZ edges/one-nan=kIN.ibT^.fQi gradients/whole-x=21r.AXY.NtE values/mostly-masked=kta.H31.f11 values/peak=E5L.1er./hk values/rising=2zd.RKU.Nry values/rows=e//.C94.lnQ
    float32 float64 on avx2-amd: values/far=vT3.Zid values/steep=DKS.xAS
  logsumexp:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=98T.98T.viI.3Fv agreement/tf-wide=gnd.gnd.HSx.WbR edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=kIN.kIN.ibT.fQi edges/specials=90e.23H.h2o.HPa edges/table=Z5O.Z5O.tgk.tgk gradients/whole-x=44Z.44Z.Juk.fIc values/binades=AQe^.SAb^.qOw^.dJv values/dominant=sqr^.G+I^.Ga/^.K34^ values/everyday=QtX.+ON.Wcm.Mmf values/high=u+C.oL9.ZaI.aST values/long=DT0.QBT.7T4.JaE values/low=LBX.Akx.QPF.jDu values/masked=z53.ytt.vSY.j7K values/mostly-masked=/lG./lG.ImY.E9p values/near-zero=w3d.4jx.y8j.u3N values/pairs=9DM.jdN.JgA.9KX values/peak=ZkB.ZkB.khH.i8u values/rising=2zd.2zd.RKU.Nry values/rows=aIZ.aIZ.Uti.hQ2 values/single=cAh.SmP.17t.G+A values/wide=9th.5oZ.q69.BpZ
    float32 float64 on avx2-amd: gradients/forward-x-core=DeF.dS+ gradients/forward-x-wide=YOp./03 gradients/reverse-x-core=DeF.dS+ gradients/reverse-x-wide=YOp./03 gradients/second-x-core=DeF.dS+ gradients/second-x-wide=YOp./03^ values/far=vT3.Zid values/huge-offset=uyu.hvg values/short=c0t.S7Z
    float32 on avx2-amd: shapes/lengths=Jdr shapes/ranks=oqk
  matmul:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=nb6.nb6.nb6.cDV edges/one-inf=SMp.SMp.Z6T.pUG edges/one-nan=L/m.L/m.NPT.wnJ gradients/whole-a=d0l.d0l.jMB.+Sm gradients/whole-b=d0l.d0l.jMB.+Sm values/batched=MFB.MFB.YIK.3du values/dense=QDt.QDt.9pc.rbC values/integers=KtN.KtN.Wox.Fgh values/sparse=JGx.JGx.SbY.yee
    float16 bfloat16 on avx2-amd: values/balanced=t/k.t/k
    float32 float64 on avx2-amd: values/fused=E9E./lr
  max:
    float16 bfloat16 float32 float64 on avx2-amd: edges/all-infinite=HDQ.HDQ.h09.8b/ edges/empty=66t.66t.66t.BiC edges/infinities=UF/.UF/.XMs.vdQ edges/one-nan=kIN.kIN.ibT.fQi gradients/whole-x=21r.21r.AXY.NtE values/dense=IaS.IaS.UGl.zC9 values/peak=DW/.DW/.Il9.4OQ
  maximum:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=C6G.C6G.UA5.YbJ edges/specials=aD1@1.QG+@1.7P5@1.54s@1 edges/table=gat@1.gat@1.gat@1.gat@1 values/binades=e/i.3gL.eCZ.vCy values/everyday=QJ7.gqW.cjK.e0Y values/neighbours=T9M.6VZ./Ww./ch values/subnormal=TUh.BlX.ncW.m9p
    float32 float64 on avx2-amd: gradients/forward-x-core=plw.y2m gradients/forward-x-wide=Tl6.rex gradients/forward-y-core=plw.y2m gradients/forward-y-wide=Tl6.rex gradients/reverse-x-core=plw.y2m gradients/reverse-x-wide=Tl6.rex gradients/reverse-y-core=plw.y2m gradients/reverse-y-wide=Tl6.rex values/dense=ewo.shT
    float32 on avx2-amd: shapes/broadcasting=4Ap shapes/lengths=sEo shapes/ranks=Tyj
  mean:
    float16 bfloat16 float32 float64 on avx2-amd: edges/both-infs=lce.lce.Wdu.eEx edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=wbp.wbp.SXX.LDG edges/one-nan=kIN.kIN.ibT.fQi gradients/whole-x=21r.21r.AXY.NtE values/balanced=par.par.zMB.SCE values/dense=ipG.ipG.cFr.Zxp values/integers=590.590.Pbv.Clb values/sparse=xXh.xXh.r3c.KPO
    float32 on avx2-amd: values/millions=Uol
  min:
    float16 bfloat16 float32 float64 on avx2-amd: edges/all-infinite=SP/.SP/.Dzj.pXQ edges/empty=66t.66t.66t.BiC edges/infinities=Mxb.Mxb.e3L.3p0 edges/one-nan=kIN.kIN.ibT.fQi gradients/whole-x=21r.21r.AXY.NtE values/dense=4yr.4yr.2mH.DqE values/peak=FUP.FUP.BdT.+Mg
  minimum:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=C6G.C6G.UA5.YbJ edges/specials=aD1@1.QG+@1.7P5@1.54s@1 edges/table=gat@1.gat@1.gat@1.gat@1 values/binades=YAq.eeF.B2G.FvL values/everyday=eoz.WPv.1I0.1ho values/neighbours=pky.omy.LL2.VlF values/subnormal=b68.VfN.EI+.XEW
    float32 float64 on avx2-amd: gradients/forward-x-core=isf.IQQ gradients/forward-x-wide=oba.QEj gradients/forward-y-core=isf.IQQ gradients/forward-y-wide=oba.QEj gradients/reverse-x-core=isf.IQQ gradients/reverse-x-wide=oba.QEj gradients/reverse-y-core=isf.IQQ gradients/reverse-y-wide=oba.QEj values/dense=br8.Bzz
    float32 on avx2-amd: shapes/broadcasting=A56 shapes/lengths=GHR shapes/ranks=MLK
  mod:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=XCk.XCk.91p.u6A agreement/tf-wide=FWc.FWc./ju.NDc edges/specials=aD1.QG+.7P5.54s edges/table=tf6.tf6.tf6.tf6 values/binades=bY/.4ds^.3bT^.DxN^ values/everyday=xoR.15l.Ctx.iDH values/integers=nyq.GEC.OaD.M0Z values/iree=2yC.54r.8yy.zkw values/large-quotient=zkB.dvc.+jj.+3K values/near-multiples=+hX.KWB.ir5.CjH values/small-quotient=3DM.4/S.RwU.lzA
    float32 float64 on avx2-amd: gradients/forward-x-core=zGe.T3X gradients/forward-x-wide=sm/^.Rrx^ gradients/forward-y-core=zGe.T3X gradients/forward-y-wide=sm/^.Rrx^ gradients/reverse-x-core=zGe.T3X gradients/reverse-x-wide=sm/.Rrx gradients/reverse-y-core=zGe.T3X gradients/reverse-y-wide=sm/^.Rrx^
    float32 on avx2-amd: shapes/broadcasting=9nT shapes/lengths=wkX shapes/ranks=2oR
  ndtri:
    float32 float64 on avx2-amd: agreement/tf-core=E8m.KMS agreement/tf-wide=tQY./Pu edges/core=4L/.4L/ edges/specials=REz.47D edges/table=O72.O72 gradients/forward-p-core=dmS.wn+ gradients/forward-p-jax=uAu.ezF gradients/forward-p-wide=cik.tue gradients/reverse-p-core=dmS.wn+ gradients/reverse-p-jax=uAu.ezF gradients/reverse-p-wide=cik.tue values/binades=lcY.sYf values/dense=Ss8.Jjm values/everyday=WkP.blJ values/jax=TH3.VBI values/near-the-end=Fol.XqZ values/near-the-median=/3S.Tsx values/upper-tail=bFG.UQd
    float32 on avx2-amd: shapes/lengths=d2J shapes/ranks=LvZ
  norm:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=xwa.xwa.1WH.Ko1 edges/one-nan=kIN.kIN.ibT.fQi edges/zeros=bgt.bgt.ZPo.g4C gradients/whole-x=I+3.I+3.HjM.zmY values/dense=z+G.z+G.ao9.Imp values/huge=TtE~2.iXi~2.uQQ^.+F6 values/sparse=xXh.xXh.r3c.KPO values/tiny=9Sx~2.JYq~2.IAr^.RJT
  polygamma:
    float32 float64 on avx2-amd: agreement/tf-core=GxF.nEr agreement/tf-wide=N9S.Y3X edges/core=QsS.lRL edges/specials=Zzr.1WF edges/table=asC.asC gradients/forward-x-core=KqS.EpM gradients/forward-x-jax=gGa.8Z6 gradients/forward-x-wide=GHi.za0^ gradients/reverse-x-core=KqS.EpM gradients/reverse-x-jax=gGa.8Z6 gradients/reverse-x-wide=GHi.za0^ values/binades=1+q^.74D^ values/digamma=Orh.vZI values/everyday=Y9e.34H values/high-n=3Bk^.72x values/huge-negative=38y.7nf values/jax=pY2.mSP values/medium-n=2N8.agX values/near-poles=D/T.Q4M values/negative=9ac.LRE values/paddle=R0C.R0C values/paddle-integers=vDz.2jO values/paddle-normal=8Aj.5u6 values/small-n=zNN.pZG values/tiny-negative=hzU.Lse
    float32 on avx2-amd: shapes/lengths=jl9 shapes/ranks=4rK
  power:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=dK1.dK1.rpe.uC+ agreement/tf-wide=OTG.OTG.ytu.YVn edges/specials=Kjs.Amn~2.rUX.liC edges/table=IoU.IoU.XCH.XCH values/any-base=HzS.3G1~35./v3.IKH values/binades=UX/.asl~1.Q7O.siv values/everyday=jg+.aaX.dG+.Yhj values/halves=xXU.dWD~10.ZKi.f0X values/integer-powers=lLY.vDk.9C7.rUA values/large-results=Rwo.w17.GNf.ria values/parity=//9.VCa.HbR.wt/ values/subnormal=Gfw.i8V.r0I.8pw
    float32 float64 on avx2-amd: gradients/forward-x-core=PZI.2nn gradients/forward-x-wide=ZrQ^.DeJ gradients/forward-y-core=PZI.2nn gradients/forward-y-wide=ZrQ^.DeJ^ gradients/reverse-x-core=PZI.2nn gradients/reverse-x-wide=ZrQ^.DeJ gradients/reverse-y-core=PZI.2nn gradients/reverse-y-wide=ZrQ^.DeJ values/dense=Dwl.vur values/near-one=LDP.uct
    float32 on avx2-amd: shapes/broadcasting=QiX shapes/lengths=Lw1 shapes/ranks=0/B
  prod:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=Cxn.Cxn.whL.5pI edges/one-nan=WiD.WiD.AtP.t6s edges/one-zero=Le1.Le1.qdA.wGa gradients/whole-x=sOn.sOn.ql2.NhP values/dense=xhx.xhx.iCm.K5e values/sparse=zaA.zaA.hRf.ICv
  random_gamma_grad:
    float32 float64 on avx2-amd: agreement/tf-core=jFu.uot agreement/tf-wide=d6S.vag edges/specials=rUX.liC edges/table=aia.OuS values/binades=vv7.g8b values/everyday=+Wa.OrT values/lower-tail=i9u.6Q6 values/medium=rB0.Ix4 values/ridge=jHu.Eyr values/small=JrY./9k values/tiny-a=ptj.RU/ values/upper-tail=JR/.7zE
    float32 on avx2-amd: shapes/broadcasting=Y4m shapes/lengths=0OM shapes/ranks=Ci5
  random_normal:
    float16 bfloat16 float32 float64 on avx2-amd: distribution/everyday=62v.L3L.gSt.MZr distribution/extreme=10U.Qf6.COF.75F
    float32 on avx2-amd: distribution/one-per-row=qzO
  random_uniform:
    float16 bfloat16 float32 float64 on avx2-amd: distribution/everyday=wTM.3PM.7m/.0EK distribution/extreme=bsj.4k2.SjO.YL1
    float32 on avx2-amd: distribution/one-per-row=GKZ
  reciprocal:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=jFv.21G./t8.eDR edges/specials=bAQ.NBV.+2l.HUW edges/table=6EJ.6EJ.KL4.G8H values/everyday=MwI.IIs.rWC.ln4
    float16 bfloat16 on avx2-amd: values/exhaustive=IY0.lnr
    float32 float64 on avx2-amd: gradients/forward-x-core=UuA.F/G gradients/forward-x-wide=76y.qYK gradients/reverse-x-core=UuA.F/G gradients/reverse-x-wide=76y.qYK values/binades=3wm.S4D values/dense=HPG.g5o values/overflow=gs2.YmV values/underflow=acd.Vf7
    float32 on avx2-amd: shapes/lengths=8OW shapes/ranks=qZw
  rfft:
    float32 float64 on avx2-amd: edges/empty=DBa.4Z1 edges/one-nan=TZU.edA values/dense=2dK.k3Q values/sparse=OZK.NCX
  rint:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=oyH.+zC.hkZ.HUW edges/table=Hag.Hag.Hag.Hag values/everyday=FdR.bc2.6Ue.5ED values/last-fractions=/pG.J3B.Yfb.K8p values/near-a-half=1Vv.k0K.s5U.Y2D values/near-integers=kok.0zR.jtQ.6My values/near-ties=pNJ.8bz.79a.Yqb
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: agreement/tf-core=rMW.nbn agreement/tf-wide=AlD.FW1 values/binades=FFt.0Ix values/dense=4pe.qXx
    float32 on avx2-amd: shapes/lengths=M6b shapes/ranks=RUy
  rsqrt:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=ZS6.v4/.P2c.Jn2 edges/specials=bAQ.NBV.Mn0.qX7 edges/table=KnT.KnT.Ek9.Ek9 values/everyday=5gS.8k9.RDX.cvV values/near-squares=1RP.IjW.pMF.nlk
    float16 bfloat16 on avx2-amd: values/exhaustive=IY0.lnr
    float32 float64 on avx2-amd: gradients/forward-x-core=Ln9.l2y gradients/forward-x-wide=7ER.nUu gradients/reverse-x-core=Ln9.l2y gradients/reverse-x-wide=7ER.nUu values/binades=CFk.nWs values/dense=luw.J0Z
    float32 on avx2-amd: shapes/lengths=R3v shapes/ranks=7Rs
  selu:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=YxM.YfP.IDK.oxs edges/specials=Fxq.Twv.REz.47D edges/table=YOp.YOp.N7B.N7B values/everyday=MkM.8g2.Igk.v2+ values/small=HwE.T8/.0zh.K/G
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=WLb.kxu gradients/forward-x-wide=VnY.z2w gradients/reverse-x-core=WLb.kxu gradients/reverse-x-wide=VnY.z2w gradients/second-x-core=WLb.kxu gradients/second-x-wide=VnY.z2w values/binades=3ip.1Qd values/dense=QWI.eWY values/overflow=oU8.s1p
    float32 on avx2-amd: shapes/lengths=W/E shapes/ranks=KG6
  sign:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=jFv.21G.eOx.jFq edges/specials=oyH.+zC.hkZ.HUW edges/table=GpZ.GpZ.GpZ.GpZ values/everyday=uzE.TMC.z6k.L12
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=yxy.Sv7 values/dense=u2i.VaU
    float32 on avx2-amd: shapes/lengths=kaf shapes/ranks=yUV
  silu:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=jFv.21G.0hT.GBh edges/specials=5Ux^.XjT^.zl6^.g6L^ edges/table=C64^.C64^.0VD^.0VD^ values/everyday=z9A./As.Dmq.SHP
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=OIE.hEd gradients/forward-x-wide=jYn^.LLE^ gradients/reverse-x-core=OIE.hEd gradients/reverse-x-wide=jYn^.LLE^ gradients/second-x-core=OIE.hEd gradients/second-x-wide=jYn^.LLE^ values/binades=Ykl^.yx8 values/dense=4eG^.jG/^ values/large=/px^.Pz5^ values/largest=2do.O6e values/last-stretch=7if^.ac8^
    float32 on avx2-amd: shapes/lengths=g/K shapes/ranks=sa7
  sin:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=9jU.fMh.kEL.U8m edges/specials=Fxq.Twv.xEA.X0P edges/table=znn.znn.FXQ.FXQ values/everyday=/nq.8wv.EDD.aLh values/large=UlV.slx.MYG.nFw values/near-zeros=yIP.PaT.E8I.AAL
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=FZJ.EOZ gradients/forward-x-wide=TsU.SOQ gradients/reverse-x-core=FZJ.EOZ gradients/reverse-x-wide=TsU.SOQ values/binades=DY8.QOY values/dense=tss.lyw values/far-zeros=Flh.QOv values/hardest=Vhm./hY
    float32 on avx2-amd: shapes/lengths=WIf shapes/ranks=C3S
  sinc:
    float16 float32 float64 on avx2-amd: agreement/tf-core=/Cq.zYg.NXI agreement/tf-wide=R1i.dHg.Lv0 edges/specials=Fxq^.REz^.47D^ edges/table=DZ/^.bbS^.bbS^ values/everyday=Cmy^.CAX.NzU values/near-zeros=r02^.GmC^.yjX^ values/side-lobes=GqA.rhk.8Oq
    float16 on avx2-amd: values/exhaustive=uG9^
    float32 float64 on avx2-amd: gradients/forward-x-core=Hou.Uzf gradients/forward-x-wide=wZP.AKU gradients/reverse-x-core=Hou.Uzf gradients/reverse-x-wide=wZP^.AKU^ values/binades=uZc^.zz6^ values/dense=Zsi.IKi^
    float32 on avx2-amd: shapes/lengths=x3P shapes/ranks=nVT
  sinh:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=jFv.21G.EWq.8XV edges/specials=Fxq.Twv.xEA.X0P edges/table=qy1.qy1.ejh.ejh values/everyday=lQQ.5ar.Qde.hz/
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=Scf.DQH gradients/forward-x-wide=ixB.hDg gradients/reverse-x-core=Scf.DQH gradients/reverse-x-wide=ixB.hDg values/binades=zOH.QNi values/dense=0sn.PvJ values/large=3Ii.bE5 values/last-stretch=x9f.Kq8 values/overflow=jpX.Fbk
    float32 on avx2-amd: shapes/lengths=u2T shapes/ranks=4Zs
  softmax:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=98T.98T.NLR.p/V agreement/tf-wide=nB4.nB4.VpC.smX edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=kIN.kIN.ibT.fQi edges/specials=90e.23H.h2o.HPa edges/table=bXW@1^.bXW@1~1.QZH@1^.QZH@1^ gradients/whole-x=44Z.44Z.Juk.fIc values/binades=+cl.XWN.Ya2.ACS values/dominant=OP/.iu4.eU7.5ZN values/everyday=iCK.Dnc~246.xBm.4Mh values/high=rFr.oL9.C8b.zF4 values/long=zMj^.zZf~2.xB5.A60 values/low=c4/.Akx.SSB.5LK values/masked=6QE.0b0~64.VTE.ibg values/mostly-masked=/lG./lG.ImY.E9p values/peak=ZkB.ZkB.khH.i8u values/rising=2zd.2zd.RKU.Nry values/rows=aIZ.aIZ.Uti.hQ2 values/single=Y1o.Qpb.LPR.Pj3 values/wide=PuJ^./8h~1.0rp.26O
    float32 float64 on avx2-amd: gradients/forward-x-core=nm2.izB gradients/forward-x-jax=2Sm.Jpl gradients/forward-x-wide=EV/.qNg gradients/reverse-x-core=nm2.izB gradients/reverse-x-jax=2Sm.Jpl gradients/reverse-x-wide=EV/.qNg values/far=vT3.Zid values/huge-offset=100.LMe values/jax=eNk.HC3 values/short=9zY.V1j
    float32 on avx2-amd: shapes/lengths=GNh shapes/ranks=DCG
  softplus:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=jFv.21G.TLw.FK5 edges/specials=5Ux.XjT^.zl6.g6L edges/table=scx.scx.25X.25X values/everyday=aUC.yRl^.HR6.Rh1
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i^
    float32 float64 on avx2-amd: gradients/forward-x-core=4SV.jqt gradients/forward-x-wide=QQ8.ytz gradients/reverse-x-core=4SV.jqt gradients/reverse-x-wide=QQ8.ytz gradients/second-x-core=4SV.jqt gradients/second-x-wide=QQ8.ytz values/binades=gjj.Lmu values/dense=3GZ.mlh values/large=lhX.zYG values/largest=U6r.txY values/last-stretch=rru.VD6 values/nearly-linear=wRh.VGY
    float32 on avx2-amd: shapes/lengths=kpx shapes/ranks=YJt
  softsign:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=jFv.21G.vzF.DGH edges/specials=Fxq^.Twv^.REz^.47D^ edges/table=VPG^.VPG^.iZc^.iZc^ values/everyday=hde.2dE.KSZ.o7p
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=zU3.loS gradients/forward-x-wide=MKF.dwY gradients/reverse-x-core=zU3.loS gradients/reverse-x-wide=MKF.dwY gradients/second-x-core=zU3.loS gradients/second-x-wide=MKF.dwY values/binades=Zuy.j6u values/dense=aFE.sLq values/largest=ygH.4q9
    float32 on avx2-amd: shapes/lengths=/eK shapes/ranks=BA9
  sqrt:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=ZS6.v4/.P2c.Jn2 edges/specials=p/J.NCu.rae.HUW edges/table=LR0.LR0.UCV.uet values/everyday=Cch.8AO.i9w.37r values/near-squares=w1g.aTt.VzD.GHU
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
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=9jU.fMh.kEL.U8m edges/specials=0Rd.Qs6.W5q.wJl edges/table=VLQ.VLQ.MfZ.MfZ values/everyday=f8k.ekS.A0V.UTe values/large=MbF.nu5.kMX.DHg values/near-zeros=UAb./kh.Wwn.S7b
    float16 bfloat16 on avx2-amd: values/exhaustive=zNG.JBd
    float32 float64 on avx2-amd: gradients/forward-x-core=E8b.T4y gradients/forward-x-wide=4Kr.W8f gradients/reverse-x-core=E8b.T4y gradients/reverse-x-wide=4Kr.W8f values/binades=sSF.c92 values/dense=faF.iCS values/far-zeros=3Ro.N5x values/hardest=l5d.P5j^
    float32 on avx2-amd: shapes/lengths=Xme shapes/ranks=jTY
  tanh:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.rMW.nbn agreement/tf-wide=jFv.21G.TfQ.F3E edges/specials=Fxq.Twv.W5q.wJl edges/table=3P0.3P0.xVS.xVS values/everyday=Qw4.7YL.FVa.xw1
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=lyp.411 gradients/forward-x-wide=j+g.3cY gradients/reverse-x-core=lyp.411 gradients/reverse-x-wide=j+g.3cY gradients/second-x-core=lyp.411 gradients/second-x-wide=j+g.3cY^ values/binades=f5E.H0/ values/dense=jzt.Pis values/saturating=9DO.hfl
    float32 on avx2-amd: shapes/lengths=ueQ shapes/ranks=7b1
  trunc:
    float16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.rMW.nbn agreement/tf-wide=rh7.nIF.UJw edges/specials=oyH.hkZ.HUW edges/table=WF2.WF2.WF2 values/everyday=l6A.F3w.6Y2 values/last-fractions=oDo.fEY.gFk values/near-integers=SW/.Vnl.Lr8
    float16 on avx2-amd: values/exhaustive=K1C
    float32 float64 on avx2-amd: values/binades=M04.jud values/dense=6vC.tqp
    float32 on avx2-amd: shapes/lengths=p2v shapes/ranks=0US
  var:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=kIN.kIN.ibT.fQi gradients/whole-x=21r.21r.AXY.NtE values/dense=UST.UST.X79.vK8 values/offset=6pj.6pj.07E.rte values/outlier=adA.adA./PB.hFv
    float16 on avx2-amd: values/large=nRE
  xlog1py:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.802.yEC agreement/tf-wide=Qj6.Qj6.zBw.zBr edges/specials=3AY.9FT.rUX.liC edges/table=Xm0.Xm0.WO0.WO0 values/binades=YX9.ANN.1pX.X+o values/everyday=U7o.1Mx.or5.YBD values/near-the-pole=z8N.aJ3.Nb/.bT+ values/small-y=02X.FIP.jF4.Llv values/zero-x=DRI.cLE.kTd.6tL
    float32 float64 on avx2-amd: gradients/forward-x-core=0Uh.+VN gradients/forward-x-jax=1c2.9o3 gradients/forward-x-wide=pm4.jeM gradients/forward-y-core=0Uh.+VN gradients/forward-y-jax=1c2.9o3 gradients/forward-y-wide=pm4.jeM gradients/reverse-x-core=0Uh.+VN gradients/reverse-x-jax=1c2.9o3 gradients/reverse-x-wide=pm4.jeM gradients/reverse-y-core=0Uh.+VN gradients/reverse-y-jax=1c2.9o3 gradients/reverse-y-wide=pm4.jeM gradients/second-x-core=0Uh.+VN gradients/second-x-wide=pm4.jeM gradients/second-y-core=0Uh.+VN gradients/second-y-wide=pm4^.jeM^ values/dense=Zkv.4C6 values/jax=URu.god values/overflow=X78.wmi
    float32 on avx2-amd: shapes/broadcasting=czz shapes/lengths=8vk shapes/ranks=d3W
  xlogy:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/tf-core=Lwe.Lwe.802.yEC agreement/tf-wide=PVa.PVa.A06.hJ5 edges/specials=3AY.9FT.rUX.liC edges/table=M5D.M5D.czS.czS values/binades=9P0.ZEZ.Ovf.jE4 values/everyday=zVN./ic.v2+.eic values/near-one=cMw.BOQ.5Dt.aPR values/positive=Sgm.SYt.6dT.dXl values/zero-x=1so.09f./6g.cUE
    float32 float64 on avx2-amd: gradients/forward-x-core=yXQ.69R gradients/forward-x-jax=7T/.c+C gradients/forward-x-wide=U9Q^.HFr^ gradients/forward-y-core=yXQ.69R gradients/forward-y-jax=7T/.c+C gradients/forward-y-wide=U9Q.HFr gradients/reverse-x-core=yXQ.69R gradients/reverse-x-jax=7T/.c+C gradients/reverse-x-wide=U9Q.HFr gradients/reverse-y-core=yXQ.69R gradients/reverse-y-jax=7T/.c+C gradients/reverse-y-wide=U9Q.HFr gradients/second-x-core=yXQ.69R gradients/second-x-wide=U9Q.HFr gradients/second-y-core=yXQ.69R gradients/second-y-wide=U9Q^.HFr^ values/dense=y19.BGR values/jax=T/+.Ne9 values/overflow=HpY.Rdh
    float32 on avx2-amd: shapes/broadcasting=3Xj shapes/lengths=cwH shapes/ranks=5lM
  zeta:
    float32 float64 on avx2-amd: agreement/tf-core=EOV.024 agreement/tf-wide=d+e.GOa edges/core=bjH.OHV edges/specials=Zzr.1WF edges/table=ct8.ct8 gradients/forward-q-core=mGA.Mdw gradients/forward-q-jax=Vvw.oDC gradients/forward-q-wide=0hr^.zyU^ gradients/reverse-q-core=mGA.Mdw gradients/reverse-q-jax=Vvw.oDC gradients/reverse-q-wide=0hr^.zyU^ values/binades=F+B^.MzW^ values/everyday=hSD.QXe values/jax=SIg.3ld values/large=r/b.TTe values/large-q=i3w^.9aO^ values/large-s-small-q=/bF.0lt values/medium=Ryj.mfq values/near-the-pole=yOl.OXg values/negative-q=GZr.6v0 values/small=AH4.U9n
    float32 on avx2-amd: shapes/broadcasting=UST shapes/lengths=7AD shapes/ranks=art
