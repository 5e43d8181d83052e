# Known faults, written by `conformance baseline`. Add a `note:` or a `link:` beside `seen:`; updates keep them.
# Each cell gives its failing points of all points, its largest error in ULP, an input that fails, and where they lie.
# `judged` lists every cell that was seen, with a digest of its points and limits for each dtype.
format: 2
backend: tf
device: cpu
ops:
  arcsin:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/everyday: {failing: 1/4096, ulp: 4.08, at: [-0.500264585018158]}
  arctan2:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 3/1437, ulp: 448000, at: [7.494673171210975e-20, -4.469538091032277e-19], where: APnAMh, bits: 7}
        float32/gradients/forward-y-wide: {failing: 3/1437, ulp: 334000, at: [7.494673171210975e-20, -4.469538091032277e-19], where: AHCQTQ, bits: 8}
        float32/gradients/reverse-x-wide: {failing: 3/1437, ulp: 448000, at: [7.494673171210975e-20, -4.469538091032277e-19], where: APnAMh, bits: 7}
        float32/gradients/reverse-y-wide: {failing: 3/1437, ulp: 334000, at: [7.494673171210975e-20, -4.469538091032277e-19], where: AHCQTQ, bits: 8}
        float32/values/subnormal: {failing: 18/512, ulp: 1.11e+06, at: [-6.105443396078585e-40, 5.3471027061399235e-40], where: SBTBAwN0Ht8HkbD0ZBRGs, bits: 294}
        float64/gradients/forward-x-wide: {failing: 1/1437, ulp: 2.01e+12, at: [8.522505996041485e-156, 5.312305508490629e-154], where: AHVQ}
        float64/gradients/forward-y-wide: {failing: 1/1437, ulp: 1.96e+12, at: [8.522505996041485e-156, 5.312305508490629e-154], where: AHVQ}
        float64/gradients/reverse-x-wide: {failing: 1/1437, ulp: 2.01e+12, at: [8.522505996041485e-156, 5.312305508490629e-154], where: AHVQ}
        float64/gradients/reverse-y-wide: {failing: 1/1437, ulp: 1.96e+12, at: [8.522505996041485e-156, 5.312305508490629e-154], where: AHVQ}
        float64/values/subnormal: {failing: 8/512, ulp: 6.84e+14, at: [7.50014905352e-312, 6.44014986858e-312], where: AVcMoDtAjINQWQ, bits: 357}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float64/gradients/forward-x-wide: {failing: 1/1437, ulp: inf, at: [-2.856298235192757e-308, -1.4274119623915402e-306], where: AEaw}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 75/1437, ulp: inf, at: [2.2809776809788232e-20, -2.5930771266216287e-20], where: APoOIKwxB2wGaYGRgkEYR}
        float32/gradients/forward-y-wide: {failing: 75/1437, ulp: inf, at: [2.2809776809788232e-20, -2.5930771266216287e-20], where: APoOIKwxB2wGaYGRgkEYR}
        float32/gradients/reverse-x-wide: {failing: 75/1437, ulp: inf, at: [2.2809776809788232e-20, -2.5930771266216287e-20], where: APoOIKwxB2wGaYGRgkEYR}
        float32/gradients/reverse-y-wide: {failing: 75/1437, ulp: inf, at: [2.2809776809788232e-20, -2.5930771266216287e-20], where: APoOIKwxB2wGaYGRgkEYR}
        float64/gradients/forward-x-wide: {failing: 79/1437, ulp: inf, at: [1.6101339736323915e-156, 6.89357233447121e-156], where: APyWu4hEDjB0qAXKBycIhiE}
        float64/gradients/forward-y-wide: {failing: 80/1437, ulp: inf, at: [1.6101339736323915e-156, 6.89357233447121e-156], where: APyWu4hEDhAcqgFygcnCIYh}
        float64/gradients/reverse-x-wide: {failing: 80/1437, ulp: inf, at: [1.6101339736323915e-156, 6.89357233447121e-156], where: APyWu4hEDhAcqgFygcnCIYh}
        float64/gradients/reverse-y-wide: {failing: 80/1437, ulp: inf, at: [1.6101339736323915e-156, 6.89357233447121e-156], where: APyWu4hEDhAcqgFygcnCIYh}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 107/1437, ulp: 1.67e+07, at: [-4.896637782042241e+32, 4.888826879076251e+29], where: NhOzFyooUsCPACN0CSKp1MJalK0E}
        float32/gradients/forward-y-wide: {failing: 100/1437, ulp: 1.68e+07, at: [1.679848532092841e-23, -5.804976377765141e+25], where: KSS4gO4TyICEgFpAlICQQHjwCpICA8CEUB/ICQe6BWNs}
        float32/gradients/reverse-x-wide: {failing: 108/1437, ulp: 1.67e+07, at: [-4.896637782042241e+32, 4.888826879076251e+29], where: NhOzFyooUsCPACN0CSKp1MJalK4R}
        float32/gradients/reverse-y-wide: {failing: 101/1437, ulp: 1.68e+07, at: [1.679848532092841e-23, -5.804976377765141e+25], where: KSS4gO4TyICEgFpAlICQQHjwCpICA8CEUB/ICQe6BUOs}
        float64/gradients/forward-x-wide: {failing: 122/1437, ulp: 8.91e+15, at: [-4.456678109354782e+175, -3.67489514887611e+176], where: QWlIVCiEhXwAnonWWIIyGIq7ImKn}
        float64/gradients/forward-y-wide: {failing: 122/1437, ulp: 9.01e+15, at: [4.465833418617715e-133, 5.004795739823031e+240], where: QW1D4iNUCEQAgcCIcCAQB+QI5AenAhlAXUCKwIiQuIJBIEQ}
        float64/gradients/reverse-x-wide: {failing: 122/1437, ulp: 8.91e+15, at: [-4.456678109354782e+175, -3.67489514887611e+176], where: QWlIVCiEhXwAnonWWIIyGIq7ImKn}
        float64/gradients/reverse-y-wide: {failing: 122/1437, ulp: 9.01e+15, at: [4.465833418617715e-133, 5.004795739823031e+240], where: QW1D4iNUCEQAgcCIcCAQB+QI5AenAhlAXUCKwIiQuIJBIEQ}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 4/361, ulp: inf, at: [9.183549615799121e-41, 9.183549615799121e-41], where: AQUsE8R}
        bfloat16/values/binades: {failing: 3/4096, ulp: inf, at: [2.938735877055719e-39, 1.0285575569695016e-38], where: AD2/AUE}
        bfloat16/values/subnormal: {failing: 511/512, ulp: inf, at: [1.065291755432698e-38, 9.918233585063051e-39], where: gFwgI8}
        float32/edges/specials: {failing: 8/361, ulp: inf, at: [0.0, 1.401298464324817e-45], where: AQnBOnT}
        float32/values/binades: {failing: 28/4096, ulp: 1.39e+13, at: [2.802596928649634e-45, 4.70263573330769e-39], where: ADl9wEAaJAQJwPc6U}
        float32/values/subnormal: {failing: 492/512, ulp: 1.39e+13, at: [4.203895392974451e-45, 5.810170191466845e-39], where: 0CmCBgbOD2+WDaNh6MgojWBN}
        float64/edges/specials: {failing: 8/361, ulp: inf, at: [0.0, 5e-324], where: AQnBOnT}
        float64/values/binades: {failing: 2/4096, ulp: 3.54e+15, at: [9.6519204641584e-311, -4.519e-320], where: AD4kD1}
        float64/values/subnormal: {failing: 504/512, ulp: 3.99e+30, at: [-1e-323, 1.020718226151955e-308], where: gKqGUB2gRkGoLIMw}
  betainc:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 2/6859, ulp: 104, at: [1.1754943508222875e-38, 1.1754943508222875e-38, 1.1754943508222875e-38], where: AAiq3, bits: 4}
        float32/values/binades: {failing: 9/256, ulp: 88, at: [4.964070438654852e-37, 2.077743159004973e-31, 1.7314521916937626e-32], where: FQbQ, bits: 4}
        float32/values/everyday: {failing: 48/6144, ulp: 410, at: [25.441152572631836, 28.152698516845703, 0.4249241054058075], where: AAlWcCWwKMAQQgJCUCOwERAWc, bits: 30}
        float32/values/large: {failing: 56/1024, ulp: 186000, at: [8952.2734375, 8918.9228515625, 0.4655782878398895], where: AaqUGEGnArxCBPUGvwMDBHBX3BpLBVKgZME3LBO3BQg, bits: 95}
        float32/values/large-a: {failing: 1/256, ulp: 696000, at: [40043.46484375, 0.15410126745700836, 0.9991289973258972]}
        float32/values/large-b: {failing: 305/1024, ulp: 1.38e+06, at: [0.1199338361620903, 10522710.0, 4.065225311933318e-08], where: j4iJQiOlQq065ZJEP2IebqJEXJdJbWLsikq7lSSvi5J1Ik5FREqxJp1++aqFKSUggKVUFcEzBVBNfA4QKk, bits: 2206}
        float32/values/lower-tail: {failing: 31/2048, ulp: 267, at: [0.25200796127319336, 46.134063720703125, 4.234687516249706e-29], where: ACxdQdQH3o+naBTJB1, bits: 23}
        float32/values/ridge: {failing: 137/256, ulp: 1.38e+06, at: [53431.07421875, 53417.71484375, 0.5000234842300415], where: CU5DRktzVo0bkkiLginSCnKSyW0kRIi14k, bits: 430}
        float32/values/skew-ridge: {failing: 180/256, ulp: 1.23e+06, at: [9359.7158203125, 84176.0546875, 0.09997853636741638], where: b+rqaSXknWku9ar3YuH4uSKrUVKtJoqaXpNK+I, bits: 669}
        float32/values/tiny-parameters: {failing: 66/512, ulp: 92, at: [1.4057758570579791e-30, 6.362955961520819e-29, 0.8501691818237305], where: E6GzQLsStQrCsDvF1, bits: 24}
        float64/edges/specials: {failing: 3/6859, ulp: 458, at: [0.5, 2.2250738585072014e-308, 0.5], where: AAiq0g, bits: 11}
        float64/values/binades: {failing: 59/256, ulp: 6.25e+09, at: [6.378739453896192e-94, 15653512997.732395, 1.3272761649052597e-228], where: LIz9SVyJE+ZEmyGovDtRU8ssX, bits: 185}
        float64/values/everyday: {failing: 44/6144, ulp: 337, at: [36.89863573966438, 46.868225582786884, 0.4320455316361322], where: AAgDwBUqAjQIUCNwBPyAmaARUCn, bits: 25}
        float64/values/large: {failing: 73/1024, ulp: 147000, at: [6599.00985692468, 83.71968266615073, 0.9563427111174694], where: CkGEBCo8Ftc0F0C1MwY1BHBpcGkGCBbBbEwSyVNBIgbJwLk, bits: 80}
        float64/values/large-a: {failing: 15/256, ulp: 8.85e+09, at: [660823995.7899226, 2.582014264084652, 0.999999997242072], where: AS8VBpBH, bits: 5}
        float64/values/large-b: {failing: 647/1024, ulp: 1.21e+13, at: [1.7155701244635413, 424532608107.70605, 3.242555142213276e-13], where: qCUj5o6MVYjq1jH6QqeeTr01XrKSCMaFhQIzglKHr6ICAIggFBHGhvCAaTMPCIWC4eC41QmEPCg0KDsPCMOhWg0M, bits: 9806}
        float64/values/lower-tail: {failing: 7/2048, ulp: 172, at: [0.07249461845409924, 35.44551831870374, 1.3428915887226431e-52], where: ACzMAo6A1w, bits: 5}
        float64/values/ridge: {failing: 163/256, ulp: 1.22e+07, at: [748032.3278024687, 747402.318956592, 0.5000074369267844], where: GSxU1uiWQdokapIiKqJlqMRcWDm7, bits: 631}
        float64/values/skew-ridge: {failing: 205/256, ulp: 1.79e+07, at: [93393.29742270548, 840410.3925891068, 0.10002509695926166], where: 6Xiqr7L+VO7S26k2oK46W7UR1g/, bits: 940}
        float64/values/small: {failing: 2/2048, ulp: 19, at: [0.011747385429531958, 1.5546257967798032, 0.6231130886873429]}
        float64/values/tiny-parameters: {failing: 162/512, ulp: 107, at: [1.2963174465695179e-20, 1.1560725419649394e-13, 0.49643628746494783], where: JL1KlHR0KRVxMN2mWhlREIyoIQtNCss98lfENSo+nFwexnTzI3dXtfPBD, bits: 112}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 1/6859, ulp: 2.93e+06, at: [0.5, 1.1754943508222875e-38, 0.5], where: AAisQ}
        float32/values/binades: {failing: 27/256, ulp: 7.14e+44, at: [51.3122444152832, 3.890651031943512e+18, 1.8599110817038038e-38], where: AwRSCEEV0jpcTFpJPHbo}
        float32/values/huge-a: {failing: 14/256, ulp: 1.35e+39, at: [2718040320.0, 0.37646690011024475, 0.9999998211860657], where: DOIAm6AmwRw}
        float32/values/large-a: {failing: 13/256, ulp: 2.31e+38, at: [578477760.0, 0.6086921691894531, 0.9999995827674866], where: A/w4QG8PFw}
        float32/values/large-b: {failing: 301/1024, ulp: 8.72e+40, at: [9.641829490661621, 306480192.0, 4.476797838687263e-12], where: AalkUlXc1JXxckbScioiGENOv3wxFEHjaUYHwgE6CeGQlriZaCAymiGCJiwiEsvCQxQuIjAwNGnCelpTqJFnEaGncPpw}
        float32/values/ridge: {failing: 26/256, ulp: 6.9e+07, at: [734343.25, 733755.1875, 0.5002347826957703], where: AXmiWS2kiJEWv}
        float32/values/skew-ridge: {failing: 29/256, ulp: 9.59e+06, at: [87155.4296875, 784354.875, 0.09991475939750671], where: AWu1pNFTS9JpXw}
        float64/values/binades: {failing: 57/256, ulp: 7.5e+305, at: [6.007008625981154e-291, 1.919030522880576e+126, 1.3552012391023956e-148], where: Au1FylXIhfZW76UhPUIGuSjxRCw}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 20/6859, ulp: inf, at: [3.4028234663852886e+38, 1.0, 0.5], where: AAj1/wBZf8ARokgIySAipI}
        float32/values/binades: {failing: 25/256, ulp: inf, at: [6.0785414461861365e-06, 8.399425154372447e+25, 9.656971542426618e-07], where: AWsivfFIxVFVykw}
        float32/values/huge-a: {failing: 167/256, ulp: inf, at: [3.431570292730757e+19, 0.9863786697387695, 0.9639837145805359], where: BGDQOg4C57haGw}
        float32/values/large-b: {failing: 93/1024, ulp: inf, at: [2.13063907623291, 508125184.0, 1.7385676898129532e-08], where: AE6U0QOlBJkBHkBQQEI0N0tKdQ2IDDjgm4s}
        float64/edges/specials: {failing: 20/6859, ulp: inf, at: [1.7976931348623157e+308, 1.0, 0.5], where: AAj1/wBZf8ARokgIySAipI}
        float64/values/binades: {failing: 53/256, ulp: inf, at: [6.3313772996296e-17, 8.596625974143046e+45, 1.3767799238798425e-39], where: AzywdVN65Zz3JR4gxYk}
        float64/values/huge-a: {failing: 127/256, ulp: inf, at: [1.3465758170410073e+155, 2.3940818901888865, 0.9999998980320609], where: BEk3VKrQaBARrJRtBkMmTqvLQf}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 97/6859, ulp: inf, at: [1.0, nan, 1.0], where: ABxQQDcQDcQGffE998NEAM8qAIN/G8A2CoAg38bwDYKgCDfxvALuiIUiIiDKoEaSHIGySHIGySHIGrsaw}
        float64/edges/specials: {failing: 97/6859, ulp: inf, at: [1.0, nan, 1.0], where: ABxQQDcQDcQGffE998NEAM8qAIN/G8A2CoAg38bwDYKgCDfxvALuiIUiIiDKoEaSHIGySHIGySHIGrsaw}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/values/large-b: {failing: 1/1024, ulp: inf, at: [8.209900856018066, 95382256.0, 1.3319462199845589e-09], where: AEnw}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 1/256, ulp: 8.39e+06, at: [20757.376953125, 5.87015424418926e+23, 1.5842357470319257e-06], where: Afc}
        float32/values/large-b: {failing: 5/1024, ulp: 1.67e+07, at: [5.979861736297607, 187439696.0, 1.0725110036191587e-11], where: AEI8BtQxEQ}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 98/6859, ulp: inf, at: [1.401298464324817e-45, 1.0, nan], where: ABTGgJSAlIP3d3dwkgBcaA4IDggV/LL/LLLDiAJbwN1QCA8TwCm8DdUAgPE8ApvA3VAIDxPAJHd3d3CPBayy2yyyw1UPIUgfIUgfIUgesSw}
        float64/edges/specials: {failing: 98/6859, ulp: inf, at: [5e-324, 1.0, nan], where: ABTGgJSAlIP3d3dwkgBcaA4IDggV/LL/LLLDiAJbwN1QCA8TwCm8DdUAgPE8ApvA3VAIDxPAJHd3d3CPBayy2yyyw1UPIUgfIUgfIUgesSw}
    hang:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 1/256, ulp: inf, at: [122142.0546875, 8.697233510485361e+35, 1.0107423136925892e-16], not_run: 13, left_out: AW8LI/KjxJRM}
  betaln:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 28/361, ulp: 90900, at: [-1.401298464324817e-45, 1.1754943508222875e-38], where: AuSw3otf8L1HVVVC6Ig8iIPSw, bits: 349}
        float32/gradients/forward-a-wide: {failing: 60/2078, ulp: 1.41e+06, at: [2.4628020608816942e-17, 1.273153658988864e-23], where: AMsgK8DHdyQBPPUCskTA7931/UAkkBpojryaU, bits: 149}
        float32/gradients/forward-b-wide: {failing: 49/2078, ulp: 1.03e+06, at: [0.2204297035932541, 46152.98046875], where: AMbAbMGpFAuCMBCEoDQwGrAE7/yeSw, bits: 142}
        float32/gradients/reverse-a-wide: {failing: 60/2078, ulp: 1.41e+06, at: [2.4628020608816942e-17, 1.273153658988864e-23], where: AMsgK8DHdyQBPPUCskTA7931/UAkkBpojryaU, bits: 149}
        float32/gradients/reverse-b-wide: {failing: 49/2078, ulp: 1.03e+06, at: [0.2204297035932541, 46152.98046875], where: AMbAbMGpFAuCMBCEoDQwGrAE7/yeSw, bits: 142}
        float32/gradients/second-a-wide: {failing: 39/2078, ulp: 856000, at: [15599.298828125, 0.0033000106923282146], where: AMvAX9IH0AR8wLLoC/fEVLaI19QPsBVw, bits: 109}
        float32/gradients/second-b-wide: {failing: 43/2078, ulp: 1.09e+06, at: [0.05491963401436806, 311227.75], where: AecBUQZwEtBq+lVwLBwECagMpwDzQ, bits: 147}
        float32/values/before-overflow: {failing: 92/512, ulp: 520, at: [1.3535931910592526e+36, 2.140194909617167e+35], where: 6WqmSC4niQ0r7b6C4qkQOCOc, bits: 241}
        float32/values/binades: {failing: 222/2048, ulp: 1.24e+06, at: [-8.624992047919249e-42, 9.708814863174098e-10], where: AMSsnfaI1PpyoFKSCxgqgQMJECxATMMEC7B8QLMCCQPoFFLJ6vV1J6VKmgRJWIZCpTbeqBDCrDaBOg0g8wRsOEC0EKCxgvoH4gKMFButLptZuqBTAhNwKJALJLwLh, bits: 2511}
        float32/values/everyday: {failing: 672/8192, ulp: 13300, at: [0.3167007267475128, 28.034866333007812], where: AV8jAU9o3AUUTITAVEnTATFxFJ1lAUFol+QBJwhe+YBM0z8iaAUEV9OgEzKmVLNAUEuMwE7EIqIwFHEFoBZQFRLX/AWTwFhAVE8TAV8iAVs8AtcBTR8AOewBZUIwE/Kh06ASUTyyRMkEUDhJLfDMD3LUTIWiMTxVS6A2+hW256elz1cDn1SdWRCVXdUlPFQNZXpU0R5CVu/+msktQ, bits: 488}
        float32/values/large: {failing: 754/2048, ulp: 1630, at: [9135.318359375, 11.199191093444824], where: BZJV11dOpIrBhJIktY7mBpRNmZZOYHFIiO64sE8MpPkk7UCF3RrZQJKf7vAkydUcCcjpI0CFdK+lJCMGdyJawJ6ypa3SAj/S30qcHPHG9cCVdKS5VXB5IL0hUmgaSFm96WifFw9LMKZF0lUtwZmiprpUt9pyQQiI6shHbc0EgSliJEUtbJFw, bits: 1075}
        float32/values/large-a: {failing: 553/2048, ulp: 1.52e+06, at: [812533.6875, 0.06485658884048462], where: pkvVUkJTvhFOn5iXkgihCke6ung4hiBCgU4rYELqRrLRIIDI6U/EQulYjQsCUt2p, bits: 4597}
        float32/values/large-b: {failing: 561/2048, ulp: 1.41e+06, at: [1.0469918251037598, 2257275.5], where: KHQemQ8CMGwIeEwI4RAoBgCFh0HpIQAkkhQCG4cB6PRAJIZAii6UCYWNAlhNQI5oaB0eGQeBe3AhhrB7hVqwfKEKUCIGmT, bits: 4685}
        float32/values/negative: {failing: 5/2048, ulp: 158, at: [24.92800521850586, 0.3750923275947571], where: ACL0}
        float32/values/positive: {failing: 313/2048, ulp: 1.23e+06, at: [1.2892178151021764e-36, 8.302693401124541e-42], where: PiUpkP40GcGmgQIGJATEBiQEZwZED5AW5ATGBkwQiAakDbBOKBSYHqC7BiwSsFbwVMqVMhPaJWlSWWYL7IabvaSSVqeYCcREkAqPqwK4sCwSqUCPRJ8CuEAKavAs6, bits: 3142}
        float64/edges/specials: {failing: 28/361, ulp: 6.1e+12, at: [-5e-324, 2.2250738585072014e-308], where: AuSw3otf8L1HVVVC6Ig8iIPSw, bits: 1077}
        float64/gradients/forward-a-wide: {failing: 111/2217, ulp: 7.17e+14, at: [18201705161284.246, 1.1835937436171249], where: AEuoAdgdFV10iFJXLFpJQxuppGSSST7iKhegKkCH, bits: 1343}
        float64/gradients/forward-b-wide: {failing: 103/2217, ulp: 5.73e+14, at: [70.35860312370158, 1141007528983796.8], where: AElQPU6cCVglAnBgDYNAvZgLxwL8ARNU, bits: 1142}
        float64/gradients/reverse-a-wide: {failing: 111/2217, ulp: 7.17e+14, at: [18201705161284.246, 1.1835937436171249], where: AEuoAdgdFV10iFJXLFpJQxuppGSSST7iKhegKkCH, bits: 1343}
        float64/gradients/reverse-b-wide: {failing: 103/2217, ulp: 5.73e+14, at: [70.35860312370158, 1141007528983796.8], where: AElQPU6cCVglAnBgDYNAvZgLxwL8ARNU, bits: 1142}
        float64/gradients/second-a-wide: {failing: 105/2217, ulp: 7.15e+14, at: [1.408686367470992e+16, 1.5013181283243666], where: ADB+R7NXUqwd+aL5JIYhSpKBtCMk0CGg, bits: 1135}
        float64/gradients/second-b-wide: {failing: 96/2217, ulp: 5.41e+14, at: [0.05697893240682397, 49534434724600.64], where: AFizqJAmKH8Cb0EWgNQwC6IAulAvw, bits: 1144}
        float64/values/before-overflow: {failing: 45/512, ulp: 4700, at: [1.4268160484630213e+305, 1.199002039860796e+304], where: kiQQjwQCQSn, bits: 219}
        float64/values/binades: {failing: 112/2048, ulp: 5.5e+14, at: [8008198610781923.0, -8.263074865717468e-46], where: APRIlES6SyXBYgyQLEBYgmQMQLiBUgqYH6JU0tJVpRfBWvV7d9J8G6CkPwesLQTQ4QKQJsHu/SV6JGQM8C7UC+QC5o, bits: 3582}
        float64/values/everyday: {failing: 670/8192, ulp: 197000, at: [0.3058793363065689, 34.051174667717106], where: AVtNIBaIBXScBTSppQFFy6p8BP2vkqwFOk9FAT3JUkrAT8TpmATEfJScBQyXdfATMfLAUkVXNAVqbAVtqgFXVdQFNdzQEtC0BaQFpUsBWwBE8AEUEfAUVywE9Ex1zQFGghGwEFzkJFIVGTVEwO1pKvJadcREQOidU/Um/pJJR0TA2Sdcn0kl6lLboIwNNv+RVyLKmiSJXycJQ, bits: 408}
        float64/values/large: {failing: 764/2048, ulp: 1110, at: [6140.805881230433, 17.20055177473251], where: BZN0kaq/qaYEs0YrqMjQb3ufjOwaTSpKFQfVP5JZQb3Iq1tk0sCTfisCAtfpelSAhITrpbAlz0rUCJ9STpok/cGETyrs0CTPwKETIXSTfAg5LSslwe9U6m0lLc0GwlYpH1LUsFI5Zu7dSIsKQmeEO2xHBcEq/kNUfBGaEIVqSxNQ, bits: 1212}
        float64/values/large-a: {failing: 1626/2048, ulp: 6.91e+14, at: [270788994181558.75, 0.014993410244217957], where: +uKRJblZJ7ssm/FuLgQLmgRIARHgWl4ElLsU4J5NUKJLyRaVEnhYG0iMRqzZQJk96AsQ, bits: 37456}
        float64/values/large-b: {failing: 1623/2048, ulp: 7.69e+14, at: [0.015144787005550348, 996983260790039.1], where: QPOg6BFDKgRwmBICZYEQJgSQqBHTCJag8bCIEnCQEUMAQDQsBJcIgRzR5oPXCoEZ0gmBGUIWIgQVGtASEgkBOEK+BOF4EyhlDIP, bits: 37622}
        float64/values/negative: {failing: 8/2048, ulp: 778, at: [0.30236831015171717, 28.0913188507119], where: AD6s}
        float64/values/positive: {failing: 140/2048, ulp: 7.1e+14, at: [3.3814697439871576e+139, 3.0998617426211718e+125], where: 1S76+lynpIFhAYQLZATIC2wUsFzBegUwYwVIFaAvEBSgUoGDBSwXVpbfy/9LVO3ApugL2RQKwgC1Ax7Ar0QC8nAs5AMCAva, bits: 4152}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-a-wide: {failing: 22/2078, ulp: 2.6e+08, at: [64338364.0, 5.321025371551514], where: AMXAGm8CzcDBNL1zItSLwOs0BVw}
        float32/gradients/forward-b-wide: {failing: 18/2078, ulp: 5.52e+07, at: [0.09595790505409241, 422475.71875], where: AM5BnA1QMtaUC7yQEKwNCAFRwLM}
        float32/gradients/reverse-a-wide: {failing: 22/2078, ulp: 2.6e+08, at: [64338364.0, 5.321025371551514], where: AMXAGm8CzcDBNL1zItSLwOs0BVw}
        float32/gradients/reverse-b-wide: {failing: 18/2078, ulp: 5.52e+07, at: [0.09595790505409241, 422475.71875], where: AM5BnA1QMtaUC7yQEKwNCAFRwLM}
        float32/gradients/second-a-core: {failing: 6/512, ulp: 1.25e+09, at: [-7.854987144470215, -2.3680691719055176], where: 9ICug}
        float32/gradients/second-a-wide: {failing: 189/2078, ulp: 1.12e+23, at: [-6.234231472015381, -3.0994279384613037], where: Rf75L8lIVyTfR7QqWiEN1U3dIRdTSLR4hZVEJdWsnEScqx1OaRUqAmR0BYQCKIDQIvApkwlALRcs2vXL8kDnIg}
        float32/gradients/second-b-core: {failing: 7/512, ulp: 8.78e+08, at: [-3.412998676300049, -7.878037452697754], where: yICugFxAuQ}
        float32/gradients/second-b-wide: {failing: 275/2078, ulp: 7.53e+24, at: [-10.020284652709961, 0.746021568775177], where: WRfqGSKMmmwjkj4mImkhrFqePiJakkonfcKll0cCSgF9AzUqUDCQH6AhSQQ+0sCmIlAoYrAERQ}
        float32/values/binades: {failing: 6/2048, ulp: 1.24e+08, at: [3465150.5, 0.14469483494758606], where: ACtEB1Q/fA1w}
        float32/values/large-a: {failing: 105/2048, ulp: 1.44e+08, at: [2238141.25, 0.12733907997608185], where: AeEBXxWgIfUjVEokEBkdKfSr1luISsRoMQTzk7ojtSQJ3qI}
        float32/values/large-b: {failing: 103/2048, ulp: 2.53e+08, at: [0.12210680544376373, 2777402.25], where: BEQCgQC6YCkwKpQMaAwQKBALyAwoCUiNwLZLAkUpEgK5EgKyoDMYCqQCffAvaApNXAoUpwK7Js}
        float32/values/positive: {failing: 33/2048, ulp: 5.48e+08, at: [0.1443156749010086, 450872.90625], where: AIDAvQCLQMMCdAInASk3FI/AYPAvkAwoUgI1RtcClCMCel}
        float64/gradients/forward-a-wide: {failing: 8/2217, ulp: 6.53e+16, at: [34996126169569.203, 0.015659785594864757], where: ADOELSxM0sRU}
        float64/gradients/forward-b-wide: {failing: 13/2217, ulp: 2.85e+16, at: [0.7441294284432851, 374291367714725.8], where: AFoKsDbA1MDigMn}
        float64/gradients/reverse-a-wide: {failing: 8/2217, ulp: 6.53e+16, at: [34996126169569.203, 0.015659785594864757], where: ADOELSxM0sRU}
        float64/gradients/reverse-b-wide: {failing: 13/2217, ulp: 2.85e+16, at: [0.7441294284432851, 374291367714725.8], where: AFoKsDbA1MDigMn}
        float64/gradients/second-a-wide: {failing: 13/2217, ulp: 1.16e+16, at: [2503558667738688.0, 0.295564356687449], where: ADOc0bJJA0T3p8V}
        float64/gradients/second-b-wide: {failing: 13/2217, ulp: 1.34e+16, at: [1.010207499291334, 1.0941865926301044e+16], where: AGj08C61A6sDF}
        float64/values/binades: {failing: 5/2048, ulp: 6.38e+16, at: [2.258672050513259e+101, 7.807659291432911e+116], where: AHGwCPwCvwNUDF}
        float64/values/large-a: {failing: 103/2048, ulp: 3.02e+16, at: [184248641505844.88, 0.083986391011419], where: ACo8C0vAkpdklcE8mqFEl5Mv0qJPC1JP9r7Cl00YidmwJshk9QKTIg}
        float64/values/large-b: {failing: 94/2048, ulp: 1.34e+16, at: [0.054363455376794996, 575367532616104.8], where: B90UC6QC+gLJgK5QK7AspwKrcCzsCokwKK9QLrAsmwKTsCw6AtqwLawLKAxFAWdMCqY}
        float64/values/positive: {failing: 6/2048, ulp: 9.77e+15, at: [1.4271655549213735e+123, 1.9533609467768764e+108], where: AKUgBXsA06APb}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 62/361, ulp: inf, at: [1.0, inf], where: GcTwwhCEI8RExKyfwvwZoSvwsQERD/99/5RnE//w}
        float32/edges/table: {failing: 3/12, ulp: inf, at: [inf, 0.5], where: NS}
        float32/gradients/second-a-wide: {failing: 22/2078, ulp: inf, at: [-7.000003814697266, -1.941162109375], where: AWEJy3ckQlcdKlUQjQmgCUQC5w}
        float32/gradients/second-b-wide: {failing: 15/2078, ulp: inf, at: [-7.000003814697266, -1.941162109375], where: AWEE0RC00FSAatEApQC2wF9}
        float32/values/before-overflow: {failing: 407/512, ulp: inf, at: [1.095387282353543e+35, 5.2923182938446356e+36], where: DQWCoaC4XCYcFTgEz}
        float32/values/binades: {failing: 463/2048, ulp: inf, at: [-973717952.0, -1.3452262878417969], where: CoYFBcagqFBQZCCFAiOHBiCQeOFAgIRRny8ZfNfwmGAIoUAkhACaFQIgYAkSXxVwJM8CqNAoDQJ4TAkhICYMAnn6mAlwFxA1SqmiXbLETSzOn}
        float32/values/positive: {failing: 86/2048, ulp: inf, at: [5.428354740142822, 9.287717836577672e+36], where: AJKgLBALSAuQFqwLaAtwLBALaAtIC2gK5QLSAtMC0gLLAWzGMiJV+Qq/mlL6R9I}
        float64/edges/specials: {failing: 62/361, ulp: inf, at: [1.0, inf], where: GcTwwhCEI8RExKyfwvwZoSvwsQERD/99/5RnE//w}
        float64/edges/table: {failing: 3/12, ulp: inf, at: [inf, 0.5], where: NS}
        float64/gradients/second-a-wide: {failing: 1/2217, ulp: inf, at: [-1.850011828358415e-156, -2.7292858838259267e-174], where: APZ}
        float64/values/before-overflow: {failing: 467/512, ulp: inf, at: [1.8942247707512084e+304, 2.39419347067365e+305], where: HghHggEglOAW0}
        float64/values/binades: {failing: 472/2048, ulp: inf, at: [-1.6522354966344466e-17, -5.722070699546563e+25], where: CoXQYBgGYUBaFmFgYhSFAaBRBcMOKqx1cdXBAPAnBcCMFwIwXAjUrRZAJDktnUCKFwIwVAkBECWGAI4TAkQCLQLkLwjw7Gw}
        float64/values/positive: {failing: 18/2048, ulp: inf, at: [3.698075391975831e+305, 116.85335496444199], where: AuoBcwC5wLkAukAiqAEWwzCMus00Kw}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-a-wide: {failing: 2/2078, ulp: inf, at: [1.5498152233282147e+38, 3.190146784235606e+38], where: ABAnFQ}
        float32/gradients/forward-b-wide: {failing: 2/2078, ulp: inf, at: [1.5498152233282147e+38, 3.190146784235606e+38], where: ABAnFQ}
        float32/gradients/reverse-a-wide: {failing: 2/2078, ulp: inf, at: [1.5498152233282147e+38, 3.190146784235606e+38], where: ABAnFQ}
        float32/gradients/reverse-b-wide: {failing: 2/2078, ulp: inf, at: [1.5498152233282147e+38, 3.190146784235606e+38], where: ABAnFQ}
        float32/gradients/second-a-wide: {failing: 1/2078, ulp: inf, at: [-8.066285133361816, -1.1777914762496948], where: Ac0}
        float32/gradients/second-b-wide: {failing: 3/2078, ulp: inf, at: [-8.066285133361816, -1.1777914762496948], where: AzQP8AaH}
        float32/values/binades: {failing: 1/2048, ulp: inf, at: [-6311526.5, 880233.375], where: AN/}
        float64/gradients/forward-a-wide: {failing: 3/2217, ulp: inf, at: [8.169697581455255e+306, 1.7872867029467342e+308], where: ABFFKg}
        float64/gradients/forward-b-wide: {failing: 3/2217, ulp: inf, at: [8.169697581455255e+306, 1.7872867029467342e+308], where: ABFFKg}
        float64/gradients/reverse-a-wide: {failing: 3/2217, ulp: inf, at: [8.169697581455255e+306, 1.7872867029467342e+308], where: ABFFKg}
        float64/gradients/reverse-b-wide: {failing: 3/2217, ulp: inf, at: [8.169697581455255e+306, 1.7872867029467342e+308], where: ABFFKg}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-a-wide: {failing: 279/2078, ulp: 1.68e+07, at: [1.967375053435699e+16, 8.073765190250791e-17], where: AMilApQKaxYhIH5AL8DuwF+gLECSgLcC7I5peuZ6XwaASJjMQBOKw4kSCDvcKMCiwLb}
        float32/gradients/forward-b-wide: {failing: 294/2078, ulp: 1.68e+07, at: [2.1588955405604793e-06, 29888916488192.0], where: AL7Ekxl8FkjzJIN1RKWvLBBBMaEKlpQ3VKBHDJIEECOCMCOGgLTAuwF1AsFAskAtEAqds}
        float32/gradients/reverse-a-wide: {failing: 279/2078, ulp: 1.68e+07, at: [1.967375053435699e+16, 8.073765190250791e-17], where: AMilApQKaxYhIH5AL8DuwF+gLECSgLcC7I5peuZ6XwaASJjMQBOKw4kSCDvcKMCiwLb}
        float32/gradients/reverse-b-wide: {failing: 294/2078, ulp: 1.68e+07, at: [2.1588955405604793e-06, 29888916488192.0], where: AL7Ekxl8FkjzJIN1RKWvLBBBMaEKlpQ3VKBHDJIEECOCMCOGgLTAuwF1AsFAskAtEAqds}
        float32/gradients/second-a-wide: {failing: 324/2078, ulp: 1.67e+07, at: [8.041618881116573e+35, 3.2192541589933486e+36], where: AMilAU/FuRIH5AL8DuwF/AswJKAtwMapUXryTQegRJEjIYBLLBUhArN7kWYIOpqg9BnWj2jLw}
        float32/gradients/second-b-wide: {failing: 358/2078, ulp: 1.68e+07, at: [0.08318838477134705, 3.603313064096563e+16], where: AL7Ekxl8FkkUkgTJa8E0ExoQJBd4PQTA9AkqCACSGALTAuwF1AsoC3AuICkMHCEyQIYIMHYJQ}
        float32/values/binades: {failing: 434/2048, ulp: 1.68e+07, at: [9.718229674972571e+19, 1.695663954676975e-28], where: AOCudQKIwCOFgJIUAjhICoMAswKifUCYGgJgQAnDgJYTAlhALR8dCFhQJBocGi6Hh0SGiCQwFjhsUQIpU0S7PiJpZnT}
        float32/values/large-a: {failing: 1365/2048, ulp: 1.68e+07, at: [504871627259904.0, 1.8884074687957764], where: AKZAxQKcCVVWstwTjYJ5ydyQgBO9RAAS6}
        float32/values/large-b: {failing: 1369/2048, ulp: 1.68e+07, at: [0.013188255950808525, 40580722688.0], where: BMDkNgQgQg8DIEQLARw8D8EGDsMgRA4BBBEDsMOBBD1g8CyQEMMJAQQ0BDBSDQEoOA5QPgRg6BEDsEQOwUA1}
        float32/values/positive: {failing: 891/2048, ulp: 1.68e+07, at: [1.636287173379652e-28, 1.7751671117300146e+23], where: AVkRK1XB4CMHgeAgh0HIJQeggAhBcHAJgI4WBwCEHAJwI4VD2zJWlHBkoMB4VFgxxoUMDkeOGg7HmEg2wj5RIEQIxYEUOERKvyFX80pfS}
        float64/gradients/forward-a-wide: {failing: 207/2217, ulp: 8.97e+15, at: [2.601821248608735e+262, 8.311986722376318e+227], where: BXAN3RFTbdcCBS4jfAiIgWUCFAGFIC8/dTScTE3BfIBKG6CpXQTj0gQDw}
        float64/gradients/forward-b-wide: {failing: 219/2217, ulp: 8.98e+15, at: [328317.5246279227, 7.393310045398515e+56], where: APAfEITaIYERrshaG/2HZaNBllxEuCFMCQGwJRWEQMRgL+wDuwL0CoMAjyhMNQ}
        float64/gradients/reverse-a-wide: {failing: 207/2217, ulp: 8.97e+15, at: [2.601821248608735e+262, 8.311986722376318e+227], where: BXAN3RFTbdcCBS4jfAiIgWUCFAGFIC8/dTScTE3BfIBKG6CpXQTj0gQDw}
        float64/gradients/reverse-b-wide: {failing: 219/2217, ulp: 8.98e+15, at: [328317.5246279227, 7.393310045398515e+56], where: APAfEITaIYERrshaG/2HZaNBllxEuCFMCQGwJRWEQMRgL+wDuwL0CoMAjyhMNQ}
        float64/gradients/second-a-wide: {failing: 225/2217, ulp: 8.99e+15, at: [3.046957629667519e+177, 9.241077931652368e+187], where: APPS1XHQIFwK6C7UAadAwcKQLAcl70+pKsGnW9Wlql5IpkC9ARR811SX9PbRlfohaok}
        float64/gradients/second-b-wide: {failing: 251/2217, ulp: 8.96e+15, at: [1.9852080736740832e+305, 1.5360528427592367e+304], where: APAfC6IYEVP8FDkI/SUlwc5cREhBIC5eEQKQQA0QMSAO7AWZAJYuRINiITBkCfBuC0}
        float64/values/binades: {failing: 574/2048, ulp: 9e+15, at: [1.3552201335164746e+85, 3.2068600318014196e-56], where: AEKhsCQFQJIUAlBMCOFgJa+rkAikliJQJ44CQFQI4VAlhMHfJMEx4bh6oRCIbYd0NDIWgiIYNA80w0EOIYSjZQ}
        float64/values/large-a: {failing: 302/2048, ulp: 9e+15, at: [2.9576024081591396e+16, 0.01172411823166851], where: AC/8CyXwWJJ/tfYUtQjCYEizxIFJrQF8}
        float64/values/large-b: {failing: 307/2048, ulp: 9e+15, at: [0.8411276528335991, 3.686469367541116e+16], where: AkBcCUEwJw8CgNAnjgJgRAnDwJoQAnDwI6YRAhdYUAmhECeOAlhICcPAoDQKQsCkLAtMCuYCyQCuY}
        float64/values/positive: {failing: 1332/2048, ulp: 9.01e+15, at: [9.193560805942631e+232, 2.56706182347523e+59], where: BmmjJVUuXoHAKAbglBoCoF4LgaApBmCkGALQagpBaDAF4LhUkQhEKKCNgtdAog1yKHkDYQGzA3YfQELYUKD6iBNASU4wwEfIBgWihWEZdZpoU}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [3.4028234663852886e+38, 1.401298464324817e-45], where: ASkG0DDL}
        float32/values/binades: {failing: 145/2048, ulp: inf, at: [6.834132610512133e-42, 9.06414737081782e+36], where: AM+QDBMgI7JAsIjApoC7IgJCWT1dRBHelTTnC1KxMb69vUj6iQTQLqUDAiQJZDICoQQgKFMCyOAniQKpwKp}
        float32/values/positive: {failing: 212/2048, ulp: inf, at: [8.921856126243402e+36, 7.835635017771222e-39], where: ERKUyH8aDA1J9eSkfRKqtKIlarkRQLUC8wKzAuGAsMCowLrArIC0wLRQKtkAqMCyYCsQCyKApHAqmArigKQw}
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [1.7976931348623157e+308, 5e-324], where: ASkG0DDL}
        float64/values/binades: {failing: 17/2048, ulp: 6.55e+15, at: [1.4701410378397387e+21, 1e-323], where: AH4/VwJssRANLAswL7AuwF8w}
        float64/values/positive: {failing: 53/2048, ulp: 6.55e+15, at: [4.7544594878909836e+107, 5e-324], where: Bq0ZKqly9QB0sC4gLcC4gLZALKAtlAsIC2YBaE}
    hang:
      seen: tensorflow 2.22.1
      cells:
        float64/gradients/second-a-wide: {failing: 1/2217, ulp: inf, at: [-390818387.3374758, 1.739331409710734e-279], not_run: 84, left_out: BUwDmIlQJHqlLEssOQ2EydwewBhUC+gLwSArD5QI0}
        float64/gradients/second-b-wide: {failing: 1/2217, ulp: inf, at: [-95840470717310.58, 1.3263414107958794e-146], not_run: 41, left_out: BZAEKEwpInIR+kpLlZ3o}
  cbrt:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/exhaustive: {failing: 208/63488, ulp: 2.56, at: [3.6954879760742188e-06]}
        float32/edges/specials: {failing: 4/19, ulp: 11.2, at: [3.4028234663852886e+38], where: Ukkk, bits: 9}
        float32/values/binades: {failing: 9053/12288, ulp: 15.1, at: [8.308645994015499e+37], where: gBM+XgxmlpA1nXQMOQqKCm0IrdAhi/rESBuKkorGB2KpECQVqSqD46WejQ6Klk1LJDxbdd6UEy6r1wYesHtQArfAgySLGcEpFKjxEEorXLLcEIiT/wjfCYRohayw2PiKQnNCYevV01UaCG7tJR4K/Jk8oJI6RTg3lkg0uVUDKa+AhYEKAPnAH+gBGuBC0D2SD2poN3UhHgvzMgpAnELaYhZYdGRFeuWmFwpeluJhQEqJnuKD0tVkqKsEjNfdCQX0vLaB9oALYVBZejI6BTNPV0gSX0vqIoET7VEjgzUya7hIEBHhkVNSemIhoK0k+odJUYl5oIDVeVCoIVJlqDPIpUDBAQfgQIASU, bits: 12455}
        float32/values/dense: {failing: 148/16384, ulp: 2.63, at: [2.1540057787206024e-05]}
        float32/values/near-cubes: {failing: 454/2048, ulp: 12.8, at: [-3.402553913161656e+38], where: gKAAWcBRAQgFAAXQAhQ, bits: 1034}
        float64/edges/specials: {failing: 4/19, ulp: 75.2, at: [2.2250738585072014e-308], where: Ukkk, bits: 21}
        float64/values/binades: {failing: 11705/12288, ulp: 118, at: [-1.3882026415231766e+306], where: gArjiJp+dG5WYhW8iOjI8RAZSMzLKQhSOmZlZ0ACvgAmQAK7omdHWUhStmLsizxEBkxMvOiFIQmRZGZj4AK9, bits: 47482}
        float64/values/dense: {failing: 131/16384, ulp: 2.61, at: [-1.569041704092131e-05]}
        float64/values/near-cubes: {failing: 453/2048, ulp: 75.6, at: [1.7976931282373615e+308], where: gIkAW4BRAQgE8AW2An, bits: 2365}
    sign-of-zero:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        float16/values/exhaustive: {failing: 1/63488, ulp: inf, at: [-0.0], where: AAPgD}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
  conv2d:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/gradients/whole-w: {failing: 6/6, ulp: 9.36, at: [], case: "(2, 3, 10, 13) with (4, 3, 3, 2), stride=2, padding=1", where: qw, bits: 9}
        bfloat16/gradients/whole-x: {failing: 5/6, ulp: 8.45, at: [], case: "(2, 3, 10, 13) with (4, 3, 3, 2), stride=2, padding=1", where: 0g, bits: 4}
        float16/gradients/whole-w: {failing: 3/6, ulp: 9.27, at: [], case: "(2, 3, 10, 13) with (4, 3, 3, 2), stride=2, padding=1", where: Iw, bits: 5}
        float16/gradients/whole-x: {failing: 4/6, ulp: 8.8, at: [], case: "(2, 3, 10, 13) with (4, 3, 3, 2), stride=2, padding=1", where: X, bits: 2}
  cos:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float64/values/hardest: {failing: 2/4, ulp: 7.96, at: [5.319372648326541e+255]}
  cumprod:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/one-inf: {failing: 4/6, ulp: 166, at: [], case: "(1, 249)", where: Z, bits: 21}
        bfloat16/edges/one-nan: {failing: 4/6, ulp: 206, at: [], case: "(1, 252)", where: Z, bits: 22}
        bfloat16/edges/one-zero: {failing: 4/6, ulp: 176, at: [], case: "(1, 225)", where: Z, bits: 21}
        bfloat16/gradients/whole-x: {failing: 2/7, ulp: 63.8, at: [], case: "(4, 470)", where: L}
        bfloat16/values/dense: {failing: 30/35, ulp: 181, at: [], case: "(5, 118)", where: Lh0, bits: 151}
        bfloat16/values/sparse: {failing: 28/50, ulp: 2.18, at: [], case: "(5, 15)", where: EyNFlvKK, bits: 39}
        float16/edges/one-inf: {failing: 4/6, ulp: 122, at: [], case: "(1, 2049)", where: Z, bits: 20}
        float16/edges/one-nan: {failing: 4/6, ulp: 149, at: [], case: "(1, 2025)", where: Z, bits: 20}
        float16/edges/one-zero: {failing: 4/6, ulp: 114, at: [], case: "(2, 3234)", where: Z, bits: 19}
        float16/gradients/whole-x: {failing: 2/7, ulp: 10.6, at: [], case: "(5, 513)"}
        float16/values/dense: {failing: 31/35, ulp: 163, at: [], case: "(4, 1020)", where: KHw, bits: 141}
        float16/values/sparse: {failing: 26/50, ulp: 2.39, at: [], case: "(5, 4)", where: IillN9bREw, bits: 35}
  cumsum:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/one-inf: {failing: 4/6, ulp: 406, at: [], case: "(1, 27)", where: Z, bits: 27}
        bfloat16/edges/one-nan: {failing: 4/6, ulp: 397, at: [], case: "(1, 31)", where: Z, bits: 27}
        bfloat16/gradients/whole-x: {failing: 5/7, ulp: 146, at: [], case: "(2, 30)", where: ZQ, bits: 23}
        bfloat16/values/balanced: {failing: 28/50, ulp: 525000, at: [], case: "(1, 116)", where: CQXt8, bits: 392}
        bfloat16/values/dense: {failing: 31/35, ulp: 498, at: [], case: "(5, 8)", where: KHw, bits: 182}
        bfloat16/values/integers: {failing: 41/50, ulp: 254, at: [], case: "(566,)", where: Pgkv, bits: 208}
        bfloat16/values/sparse: {failing: 29/39, ulp: 112, at: [], case: "(5, 63)", where: aqWa5LR, bits: 65}
        float16/edges/one-inf: {failing: 4/6, ulp: 46.5, at: [], case: "(4, 17)", where: Z, bits: 16}
        float16/edges/one-nan: {failing: 4/6, ulp: 112, at: [], case: "(8, 29)", where: Z, bits: 16}
        float16/gradients/whole-x: {failing: 4/7, ulp: 128, at: [], case: "(5, 7)", where: ao, bits: 20}
        float16/values/balanced: {failing: 15/50, ulp: 3.36e+07, at: [], case: "(581,)", where: DY4T, bits: 260}
        float16/values/dense: {failing: 31/35, ulp: 289, at: [], case: "(5, 16)", where: KHw, bits: 131}
        float16/values/integers: {failing: 8/50, ulp: 1920, at: [], case: "(1, 4237)", where: BCcV, bits: 66}
        float16/values/sparse: {failing: 26/39, ulp: 192, at: [], case: "(5, 31)", where: dUWVZrk, bits: 65}
  dawsn:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 39/784, ulp: 983000, at: [1972.4130859375], where: AXtjUwC2dDUg, bits: 151}
        float32/gradients/reverse-x-wide: {failing: 39/784, ulp: 983000, at: [1972.4130859375], where: AXtjUwC2dDUg, bits: 151}
        float64/gradients/forward-x-wide: {failing: 1/784, ulp: 3.44e+14, at: [-18747709.270663507], where: AYE}
        float64/gradients/reverse-x-wide: {failing: 1/784, ulp: 3.44e+14, at: [-18747709.270663507], where: AYE}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 215/784, ulp: 1.08e+45, at: [-7.502454919966753e+18], where: CQCf8hLAMgklLHxEKR0PIJTSSAg}
        float32/gradients/reverse-x-wide: {failing: 215/784, ulp: 1.08e+45, at: [-7.502454919966753e+18], where: CQCf8hLAMgklLHxEKR0PIJTSSAg}
        float32/values/binades: {failing: 2110/12288, ulp: 3.36e+07, at: [-4506730121658368.0], where: AhgAg+}
        float32/values/underflow: {failing: 165/512, ulp: 3.36e+07, at: [-1.3308092314523756e+36], where: AuAKU}
        float64/gradients/forward-x-wide: {failing: 232/784, ulp: 1e+308, at: [-9.416663614378206e+148], where: CgCrAMzyXVLG3x7NFI0UicQhMlAj}
        float64/gradients/reverse-x-wide: {failing: 232/784, ulp: 1e+308, at: [-9.416663614378206e+148], where: CgCrAMzyXVLG3x7NFI0UicQhMlAj}
        float64/values/binades: {failing: 2902/12288, ulp: 1.81e+16, at: [-4.692628928573456e+254], where: FAAtW}
        float64/values/underflow: {failing: 153/512, ulp: 1.8e+16, at: [-5.629690227228462e+306], where: A0AJk}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 30/784, ulp: inf, at: [2.010210709523905e+38], where: Y8AXcP}
        float32/gradients/reverse-x-wide: {failing: 30/784, ulp: inf, at: [2.010210709523905e+38], where: Y8AXcP}
        float64/gradients/forward-x-wide: {failing: 34/784, ulp: inf, at: [1.2291142615557988e+308], where: YRAF1BE}
        float64/gradients/reverse-x-wide: {failing: 34/784, ulp: inf, at: [1.2291142615557988e+308], where: YRAF1BE}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 28/784, ulp: 1.61e+07, at: [5513138929664.0], where: AWPkAM8pY8}
        float32/gradients/reverse-x-wide: {failing: 28/784, ulp: 1.61e+07, at: [5513138929664.0], where: AWPkAM8pY8}
        float64/gradients/forward-x-wide: {failing: 22/784, ulp: 8.97e+15, at: [10546930591.31796], where: AX8AyRuS6pa}
        float64/gradients/reverse-x-wide: {failing: 22/784, ulp: 8.97e+15, at: [10546930591.31796], where: AX8AyRuS6pa}
    sign-of-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [-0.0], where: xE}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [-0.0], where: 8}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [-0.0], where: xE}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [-0.0], where: 8}
  digamma:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-core: {failing: 2/512, ulp: 400000, at: [-7.39154052734375], where: BF}
        float32/gradients/reverse-x-core: {failing: 2/512, ulp: 400000, at: [-7.39154052734375], where: BF}
        float32/gradients/second-x-core: {failing: 1/512, ulp: 621000, at: [-7.333775997161865]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-core: {failing: 27/512, ulp: 1.26e+25, at: [-9.268683433532715], where: ijBE}
        float32/gradients/forward-x-wide: {failing: 101/1707, ulp: 2.06e+14, at: [-8.275330543518066], where: ASUJwIliruWaIPHQlHwvJHSw/GxcVNdyxiUnUtSyQ}
        float32/gradients/reverse-x-core: {failing: 27/512, ulp: 1.26e+25, at: [-9.268683433532715], where: ijBE}
        float32/gradients/reverse-x-wide: {failing: 101/1707, ulp: 2.06e+14, at: [-8.275330543518066], where: ASUJwIliruWaIPHQlHwvJHSw/GxcVNdyxiUnUtSyQ}
        float32/gradients/second-x-core: {failing: 27/512, ulp: 5.96e+24, at: [-8.687915802001953], where: iThI}
        float32/gradients/second-x-wide: {failing: 51/1707, ulp: 8.91e+14, at: [-8.275330543518066], where: AIiqER0EULyR0sPxsXFTXcsYlJ1LUsk}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-core: {failing: 4/512, ulp: inf, at: [-8.922881126403809], where: GE}
        float32/gradients/forward-x-wide: {failing: 2/1707, ulp: inf, at: [-8.998777389526367], where: AECI}
        float32/gradients/reverse-x-core: {failing: 4/512, ulp: inf, at: [-8.922881126403809], where: GE}
        float32/gradients/reverse-x-wide: {failing: 2/1707, ulp: inf, at: [-8.998777389526367], where: AECI}
        float32/gradients/second-x-core: {failing: 6/512, ulp: inf, at: [-8.922881126403809], where: Fm}
        float32/gradients/second-x-wide: {failing: 2/1707, ulp: inf, at: [-8.998777389526367], where: AECI}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-core: {failing: 2/512, ulp: inf, at: [-8.82403564453125], where: FyQ}
        float32/gradients/reverse-x-core: {failing: 2/512, ulp: inf, at: [-8.82403564453125], where: FyQ}
        float32/gradients/second-x-core: {failing: 1/512, ulp: inf, at: [-9.268683433532715], where: FQ}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 27/1707, ulp: 1.61e+07, at: [1.8540292282219338e+21], where: ADRwa}
        float32/gradients/reverse-x-wide: {failing: 27/1707, ulp: 1.61e+07, at: [1.8540292282219338e+21], where: ADRwa}
        float32/gradients/second-x-wide: {failing: 9/1707, ulp: 1.47e+07, at: [1.0688650088944763e+18], where: ADQgk}
        float64/gradients/forward-x-wide: {failing: 31/1726, ulp: 8.71e+15, at: [1.5719564467242582e+177], where: ADUAf}
        float64/gradients/reverse-x-wide: {failing: 31/1726, ulp: 8.71e+15, at: [1.5719564467242582e+177], where: ADUAf}
        float64/gradients/second-x-wide: {failing: 10/1726, ulp: 8.28e+15, at: [5.805031287522243e+133], where: ADSoo}
    hang:
      seen: tensorflow 2.22.1
      cells:
        float64/gradients/forward-x-wide: {failing: 1/1726, ulp: inf, at: [-2356879649015935.5], not_run: 146, left_out: gJM}
        float64/gradients/reverse-x-wide: {failing: 1/1726, ulp: inf, at: [-2356879649015935.5], not_run: 146, left_out: gJM}
        float64/gradients/second-x-wide: {failing: 1/1726, ulp: inf, at: [-2356879649015935.5], not_run: 137, left_out: gIo}
  divide:
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 80/1466, ulp: inf, at: [0.013742701150476933, 2.806140757839389e-21], where: D44kGQ0CEgKUBOzIATB0iEAloCkUCIwIIQBjYhM}
        float64/gradients/forward-x-wide: {failing: 92/1474, ulp: inf, at: [-1.290433509525705e-39, -1.566169844312375e-177], where: D2qnNwbDgcwJpQFStPUASL2uRwFIgKBAIISBqozw}
  elu:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/everyday: {failing: 17/4096, ulp: 11.8, at: [-0.0302734375], where: AD+ys, bits: 10}
        bfloat16/values/exhaustive: {failing: 400/65280, ulp: 22.9, at: [-0.00714111328125], where: AAIP8cQJECRAkQIEiBAkQIOGBAZEBkQLYoQEwoERA4EIoQEwLYoQEw, bits: 581}
        bfloat16/values/small: {failing: 230/2048, ulp: 22.9, at: [-0.00714111328125], where: AJmQhCEKQpSmKcpzCyDSBAohCSiRQoggMHMJBsJKJ, bits: 336}
        float16/values/everyday: {failing: 16/4096, ulp: 46.1, at: [-0.006191253662109375], where: AD+9G, bits: 18}
        float16/values/exhaustive: {failing: 6234/63488, ulp: 186, at: [-0.0008883476257324219], where: AAJ/CQpCFIQ4kQJECRAkQJECRAkQJECRAkQIEiBIgSIEiBIgQJECRAkQJECBIgSIECRAkQJECBIgSIECRAgSIEiBAkQIEiBIgQJECBIgQJECBIgQJECBIgQJECBIgQIEiBAkQIECRAgSIECBIgQJECDDTBkQGRAZEBkQGRAZEBgSGBIYEBkQGRAZEBkQGBIYEBkQGRAYEhgQGRAYEhgQGRAYEhgQGRAYEBkQGBAZEBgwMxAORAORAORAORAORAORAOBAORAORAORAOBAORAOBAORAODAdxAHkQB5EAeRAHkQB4EAeRAHg4D4EAPkQA+RAHEMgbhAC2ATYCnEAIgAgYG4QAtgBagG4QAtg, bits: 18834}
        float16/values/small: {failing: 516/2048, ulp: 184, at: [-0.0008893013000488281], where: AKlrohHqlREUtPrXkk/R7iteSuqkqpaqaruoi7tCImKlRZZ5oQhKFULjoIkCJDIwUNiwyGQejIs, bits: 1531}
        float32/values/binades: {failing: 366/12288, ulp: 1.53e+06, at: [-2.1676406447568297e-07], where: ABc+vxev1pSU5/QSqOiYEiAp50Y5ggY, bits: 2866}
        float32/values/dense: {failing: 2723/16384, ulp: 16600, at: [-2.947463326563593e-05], where: AApI8VyoslfCUj3JNXTNWRaFXJaJSpaFddpx6c8iNJLUl9IW6GS6lfk6KnZdPKqe17S6RUkSRak/qiuRerVK1rZJtEL7a8nIne1p66kV62SKSi5JkITiUJWrkiYmWvpEie4lKSaOZE5bQiXmlkiaiKqk0I+EJU4mIlh3lhyTvl0Pln7uSTuaJppAljeSo2NhKC2LhDnhqK4alhWMhm4jj5biZouSaAqp9AR4GqAbKA3YBjQ, bits: 12754}
        float32/values/everyday: {failing: 3/4096, ulp: 117, at: [-0.0035291851963847876], where: AD/6, bits: 5}
        float32/values/small: {failing: 1252/2048, ulp: 1.51e+06, at: [-1.0854202514565259e-07], where: AOfWzLG1U/LC7X7onr6rSp5Xoi6r79FhCkKruSPjIyIrtH55oyaDGeCGBDguggggg9gCLmFhIXC4WBuFg, bits: 10013}
        float64/values/binades: {failing: 131/12288, ulp: 4.67e+14, at: [-4.210971733990501e-16], where: ABecB+tw, bits: 2970}
        float64/values/dense: {failing: 2630/16384, ulp: 16400, at: [-1.989658572934352e-05], where: AApTwGjB7SbXJ/LxGia/rfVOI51SJK9UqSvV9IlpqQjm9LX98lpLrS5PtaXLyE5m5ialT0R7WSozrku6iJ5GaSkNVLq/iEq60dF4iS0qWXukSKtpalu4yEqqa0omFIiSC3li5YuIgt5rhmMgggniYmF5o+GOLjoTjIJoH6CiMjpZII4iDmDWG4F2B5gImeMgIKCKCeAmYBaw, bits: 12201}
        float64/values/everyday: {failing: 2/4096, ulp: 473, at: [-0.0005154767830877205], where: ABAB}
        float64/values/small: {failing: 1506/2048, ulp: 3.27e+07, at: [-1.2950652022046447e-08], where: AO9HwWpbLWsiTyIpO9pdIiiKqp9riJWFJopkkSmq5ZpIteOjKQyo6OhCAqobgR4HqAMQ, bits: 14903}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/everyday: {failing: 3/4096, ulp: 33.7, at: [-0.00494384765625], where: AD/r}
        bfloat16/values/exhaustive: {failing: 252/65280, ulp: 128, at: [-0.0019683837890625], where: AAIXcwShQE4IQSgWwSgaQ}
        bfloat16/values/small: {failing: 156/2048, ulp: 127, at: [-0.001983642578125], where: AOAguKCwYCwNguBC}
        float16/values/everyday: {failing: 1/4096, ulp: 121, at: [-0.0010919570922851562], where: ABAB}
        float16/values/exhaustive: {failing: 2001/63488, ulp: 1030, at: [-0.00024437904357910156], where: AAMboGQCWAJsAm4BAwCWAC1ACWADRg}
        float16/values/small: {failing: 172/2048, ulp: 1020, at: [-0.00024580955505371094], where: AF5IMigyGQyD0MASg}
        float32/values/binades: {failing: 45/12288, ulp: 8.05e+06, at: [-3.10312735507523e-08], where: ABn5OjHMEDBM}
        float32/values/small: {failing: 157/2048, ulp: 8.36e+06, at: [-2.9913557852978556e-08], where: ADSTCwkLhcLA3CwEM}
        float64/values/binades: {failing: 6/12288, ulp: 3.57e+15, at: [-6.710786041524071e-17], where: ABiZbo}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/exhaustive: {failing: 14975/65280, ulp: 256, at: [-1.1102230246251565e-16], where: AAIkAAA6fw}
        bfloat16/values/small: {failing: 1355/2048, ulp: 256, at: [-1.4901161193847656e-08], where: AFbABUs}
        float16/values/exhaustive: {failing: 2047/63488, ulp: 2050, at: [-0.0001220703125], where: AAOAAAH/w}
        float16/values/small: {failing: 171/2048, ulp: 2050, at: [-0.00024402141571044922], where: ACAICr}
        float32/values/binades: {failing: 2241/12288, ulp: 1.68e+07, at: [-5.6814077639515126e-14], where: ABqEACME}
        float32/values/small: {failing: 121/2048, ulp: 1.68e+07, at: [-1.4855937813251785e-08], where: ADxAHk}
        float64/values/binades: {failing: 2835/12288, ulp: 9.01e+15, at: [-1.085170409863096e-165], where: ABisACxM}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 1/19, ulp: 1030, at: [-6.103515625e-05], where: P}
        float16/values/exhaustive: {failing: 1023/63488, ulp: 1030, at: [-6.109476089477539e-05], where: AAO/+AP9}
        float16/values/small: {failing: 740/2048, ulp: 1020, at: [-6.0498714447021484e-05], where: ACVgApw}
  erf:
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/second-x-wide: {failing: 1/528, ulp: inf, at: [2.8716452102101986e+38], where: AEHQ}
        float64/edges/specials: {failing: 4/19, ulp: inf, at: [inf], where: ocg}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float64/values/binades: {failing: 2999/12288, ulp: inf, at: [1.7483931829798263e+154], where: gBdwABIkgBds}
  erfc:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 3/12288, ulp: 39.9, at: [9.139167785644531], where: AASmE}
        float32/values/dense: {failing: 16/16384, ulp: 54.8, at: [8.890339851379395], where: AAa70tpQ, bits: 8}
        float32/values/tail: {failing: 106/2048, ulp: 61.7, at: [8.813637733459473], where: ADuy1EJTJSckqEWkt9SzrJImvcxCw, bits: 55}
        float32/values/underflow: {failing: 225/2048, ulp: 59.8, at: [9.160483360290527], where: F+i3S9UpBLVxLtGS38lxM8Si0iJ0i2qPtc/zrSclUqERM9s1IqUkbS, bits: 130}
        float64/values/dense: {failing: 7/16384, ulp: 233, at: [26.186831673088015], where: AAb1WY, bits: 21}
        float64/values/underflow: {failing: 719/2048, ulp: 501, at: [26.228284266604323], where: EoXE+aqllhSWNipZUF6lhukFJ+H42ZCoiWWFI6JrhlCkMjk4QiUSCeWaWo+Mk+eIhvhGH0Ki4qFI2E+H4k, bits: 2350}
  erfcinv:
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.1754943508222875e-38], where: GQ}
        float32/values/binades: {failing: 22/12288, ulp: inf, at: [1.5915440687757187e-38], where: AAz/hY}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [2.2250738585072014e-308], where: GQ}
        float64/values/binades: {failing: 3/12288, ulp: inf, at: [3.1077390544552574e-308], where: AAxMs}
  erfinv:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/near-the-ends: {failing: 132/2048, ulp: 64.7, at: [0.9998276233673096], where: AGYAgFMArsYH, bits: 96}
        float32/values/tails: {failing: 529/4096, ulp: 64, at: [-0.9998294711112976], where: AHAVgbwYmAD2xwVgZ8, bits: 348}
        float64/values/binades: {failing: 268/12288, ulp: 6.64e+14, at: [-3.6996978231449415e-16], where: ABeeB9kAAuw4CBS, bits: 6000}
        float64/values/dense: {failing: 7333/12288, ulp: 58000, at: [1.7169136430461354e-05], where: ABR//K2nJtcmlbemiydSJ2qyFMnyN1Le80uvSbRVelWlmSMrfX/PL77X/7yXUqRikZCJE3GJdGqaSmudaqJSRpalerSWaatZFq5JJaiOW+tHZK7ZUL5JOWeTpKT9FuRLkviOJ+pfeJk+aPn4iaLQzkRJYIFSliZpZIjiULqJQi4RlhWSLqTnnjbjGbmuKkqMi4TqFp4qELqSoZuE4X4UgyioqEah2Fk4FKWeLTmiIyJghkgmklRYFCDOFYIYMIMYRmgKeLgkmgMGAtINYNIiAlYAQngG1gJuA+4ESA2oOagigmgXZ4GCBOgXYYhaI4RiIE6EoLquep5+FZOCSPuSIgqmkklqSJln5bnqJnhWC6IgmhCeIkkYyGUpalikHJ4pZoQhK5ajONhu5k5YyWeLmljJJLqWSZFib0SIiNCG5Ju5VlR7k3YqSpJEpPWrqWUpa7SmkuROM+ppNP+nkdE43tEi9lRNoip/U/LVtKk92iPr0styJRKVUne66tJIpZLEqnNVWv96fSQlJIrWlI3XfaJ6IqT+6RaVEqT9cAEXs, bits: 35679}
        float64/values/everyday: {failing: 40/4096, ulp: 1820, at: [0.00030402688197417316], where: AD+JJP6pHN, bits: 75}
        float64/values/near-the-ends: {failing: 245/2048, ulp: 2.78e+13, at: [0.9999999999999997], where: ACFlJdqRvpeyaX0QxN1kEe7aRk+y6pVtZCSJKqVFrX1KXryK2p09IjSpYlOISvZTNK77XRN/k7JrpauTWtksp, bits: 5117}
        float64/values/tails: {failing: 904/4096, ulp: 2.78e+13, at: [0.9999999999999997], where: ABKq01iFJ0r2VL5vtXkrZLqlfSpVVkSy9HdJfLJMkiSX9adOclKUtLrTSddNKS/ikqkradVWkRfbv9/3atVftdapSrTWr5Wkl5r7y3/ohUQiLIkZKitbRmRtZb8y9JGRKLZEqUq9u0lXquiUiyUmnkXSa/6/vJtsRRGtbMsRaGqvZPc17X0lL1+SXlchEqMmSl2lmftJ1XSbk8mq+/bXRsvu7SpV0S77SSr93SPSpET5HtFSunIuT3pZ6XpCkV2t7rqvRCUlVr1fZZldubRZEt3kXrXNXyCXTtq8jTTbRLTMzHEHOcYEAiFQ, bits: 18324}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float64/values/binades: {failing: 10/12288, ulp: 7.17e+15, at: [-6.120123922625825e-17], where: ABiZIUAC6y8}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float64/values/near-the-ends: {failing: 9/2048, ulp: inf, at: [1.0000000000000002], where: AC/gk}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float64/values/near-the-ends: {failing: 8/2048, ulp: inf, at: [0.9999999999999999], where: AC8Qg}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float64/values/binades: {failing: 5673/12288, ulp: 9.01e+15, at: [-1.77960031469802e-30], where: ABisACxMAmAALFg}
    sign-of-zero:
      seen: tensorflow 2.22.1
      cells:
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float64/edges/table: {failing: 1/9, ulp: inf, at: [-0.0], where: L}
  expi:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 90900, at: [1.401298464324817e-45], where: Fw}
        float32/values/binades: {failing: 278/12288, ulp: 1.23e+06, at: [8.229825880979651e-42], where: AAwAgEW, bits: 4190}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: CK}
        float32/edges/table: {failing: 1/37, ulp: inf, at: [inf], where: BJ}
        float32/values/binades: {failing: 45/12288, ulp: inf, at: [1.4736084299605583e+38], where: AAX6gLQ}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: CK}
        float64/edges/table: {failing: 1/37, ulp: inf, at: [inf], where: BJ}
        float64/values/binades: {failing: 6/12288, ulp: inf, at: [8.774981954796166e+307], where: AAX/Zg}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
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
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 232/12288, ulp: 2.18e+06, at: [1.1668456768303212e-38], where: AAyLgOg}
  expit:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 4/1040, ulp: 211000, at: [14.015823364257812], where: AFac, bits: 3}
        float32/gradients/reverse-x-wide: {failing: 4/1040, ulp: 211000, at: [14.015823364257812], where: AFac, bits: 3}
        float32/gradients/second-x-wide: {failing: 41/1040, ulp: 373000, at: [9.819157185120275e-07], where: AN1O+QD0OHQKP, bits: 74}
        float64/gradients/forward-x-wide: {failing: 5/1040, ulp: 5.75e+14, at: [36.13248582735778], where: AFYF, bits: 46}
        float64/gradients/reverse-x-wide: {failing: 5/1040, ulp: 5.75e+14, at: [36.13248582735778], where: AFYF, bits: 46}
        float64/gradients/second-x-wide: {failing: 7/1040, ulp: 5.75e+14, at: [36.13248582735778], where: AOPAdBQ, bits: 49}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 3/1040, ulp: 3.27e+06, at: [16.40496253967285], where: AFbs}
        float32/gradients/reverse-x-wide: {failing: 3/1040, ulp: 3.27e+06, at: [16.40496253967285], where: AFbs}
        float32/gradients/second-x-wide: {failing: 5/1040, ulp: 1.87e+07, at: [1.4132554326806712e-07], where: AOZA8QOL}
        float64/gradients/second-x-wide: {failing: 1/1040, ulp: 2.16e+15, at: [4.50251983647246e-16], where: AEkw}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 98/1040, ulp: 1.68e+07, at: [34.37378692626953], where: AFdAYQ}
        float32/gradients/reverse-x-wide: {failing: 98/1040, ulp: 1.68e+07, at: [34.37378692626953], where: AFdAYQ}
        float32/gradients/second-x-wide: {failing: 186/1040, ulp: 1.68e+07, at: [-4.405411474577108e-24], where: AOaCsEQKwOoGE}
        float64/gradients/forward-x-wide: {failing: 136/1040, ulp: 9e+15, at: [324.79922485434514], where: AFagIg}
        float64/gradients/reverse-x-wide: {failing: 136/1040, ulp: 9e+15, at: [324.79922485434514], where: AFagIg}
        float64/gradients/second-x-wide: {failing: 254/1040, ulp: 9e+15, at: [324.79922485434514], where: AOQDsWDsDYAi}
  expm1:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 1/12288, ulp: 3.13, at: [0.10977668315172195]}
        float32/values/dense: {failing: 4/16384, ulp: 3.23, at: [0.18953129649162292]}
  fresnel:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 558/12288, ulp: 3810, at: [5254.72314453125], where: ABML6yLRYLIFmGIIeSTkkS6r116U9rAA1WwnJbFovJRKTi4mEJIagRJoOy9ck, bits: 1811}
        float32/values/dense: {failing: 3605/16384, ulp: 4990, at: [-3106.885986328125], where: ioJobg9h2GIK4FKC2BOgXo6D2FEKgx4J2o6fggjI+FrmvjJI6p46GeIZ7ghiKk6k/+0Ji5IyfpFqFZLhDnfuIlnR4pKSKqRlpCJZeaSk+qeuJk9FpKS04j/m19NFZX5V9OS9VozWupOb6uqXVEl5nSqztaeqRbcjSdSXaeqVSpPTU2kiW+qJLNqspTVFcSRIRLLRHIsq38iEeg1dy1cRzys1Ikdx6xEVGyx1QtBpLVwAF6RD8OQncK1ULTROnEVaLCNVNCdTJoTdR0VF27SIxV6d6C1t9sk3UnVqyaITpZMyV7Vku+kncvT1civV+2kbW7rRNE3uKWrkEUR9/jFITku4lNOSe0pES0IpFtO+VE9NCUS1SlVblkkr7i5pLvkRCGl7iPuPhqFISplkpBFEtJGnl5ZuN4Jo2bgjnjoioQjIVuGe4djYWjo+W4ShOGUGkCCCuqiYVjIGK4EuDaPgbKgsm, bits: 11498}
        float32/values/fading: {failing: 942/2048, ulp: 4380, at: [-4675.31005859375], where: AEhxFVrr27X26JrMWIiYCFghgxhSDuJgUIF6CGFYiAl4uaVTJ+qLpSoRaaU, bits: 3098}
        float64/values/binades: {failing: 251/12288, ulp: 8.06e+10, at: [62393.441087028375], where: ABZdYGaa1wAMWFLQHE, bits: 3316}
        float64/values/dense: {failing: 3522/16384, ulp: 5780, at: [3500.8073269852425], where: hiKgIaG4G2EpoRqBrQyKipYFGNhOoQj7hGFEMgkhSFYyIioyHKm0eIYQhGeEYW+EpaR6qaKluNupZHpOlSipO+Klmakv3ksgRqafTbq5IhEk7qpLSWS/VOlS01vkkVLZE7VW7k/mWSuu70ZyNaWiVVe7pUXy9Ll3qk/cnL7e69reqqRLVLpKpE/JXSxPv11MvP0kvyVfJU9yRCUlxc9/Cl0nE/fUZw7GIKQv1UdCsTCkWgjAlwAF5BcCnFQUwnERMiJzRkTFRdzySWjprFIlp8/Ksk1obyV8y2VpEKxFSrapG9UQRJyGyTX3apWtyLeTe683qpJGTRayIxG0+knaVU1/q19lqRLtJKap0yEkiYiX+bm5cq4hk4vk6R6TrkllmqVeXmpOpEe6pCEpEerkkkqep4qLnjIqIrSnj5kMki7kmliYxOWeCKLgpniI+LhKKtOMjE4LpKuovqNh2OgZIrj4FyWLhKD6Bhg6htCIY, bits: 11039}
        float64/values/fading: {failing: 1643/2048, ulp: 1.53e+11, at: [37280.18684145016], where: AaklS/uAMSgDFv5Fos, bits: 25473}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 1/784, ulp: 2.39e+07, at: [309581.0], where: AFJQ}
        float32/gradients/reverse-x-wide: {failing: 1/784, ulp: 2.39e+07, at: [309581.0], where: AFJQ}
        float64/gradients/forward-x-wide: {failing: 49/784, ulp: 1e+308, at: [-1.5772290899979273e+36], where: BEGQBToY}
        float64/gradients/reverse-x-wide: {failing: 49/784, ulp: 1e+308, at: [-1.5772290899979273e+36], where: BEGQBToY}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 59/784, ulp: inf, at: [1.7576424545231831e+19], where: YdAFoh4}
        float32/gradients/reverse-x-wide: {failing: 59/784, ulp: inf, at: [1.7576424545231831e+19], where: YdAFoh4}
        float64/gradients/forward-x-wide: {failing: 62/784, ulp: inf, at: [-1.392515708691812e+160], where: YfAFnB8}
        float64/gradients/reverse-x-wide: {failing: 62/784, ulp: inf, at: [-1.392515708691812e+160], where: YfAFnB8}
    sign-of-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
  gammainc:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 188/4096, ulp: 240000, at: [32807.609375, 30875.4375], where: AJxLdfVQNEIV1Uq81okCH3xGqwnVEAnSE0is30kmgKEIoTUD5ACw0, bits: 103}
        float32/values/huge-ridge: {failing: 4/1024, ulp: 41600, at: [386412512.0, 386467712.0], where: UMwv, bits: 9}
        float32/values/ridge: {failing: 827/2048, ulp: 1.55e+06, at: [454021.90625, 454018.59375], where: AJRBBfCMk0dXLUsnJ2iMtcqLVX1Isq1k2yZFWtUWWtkkXffqiNaJkJe5ahDRJGuQrdOqupqmtEi/komXlua4Uk/iIvTZrJhmatCJo1kQuF4yHkZU5JLmjpJ0SEI2T7jJ56qurusgiR+RW9CIqicTVqkt5VRPJUtXV5SohCPp86GXBROsnJXUyxVyIOWjwnNGQ1CkBCwRQrAgyQZTIIQxC0MQ, bits: 2675}
        float32/values/tiny-a: {failing: 178/1024, ulp: 116, at: [1.4948130971962517e-36, 0.6939285397529602], where: FqnVxjUkJsI2tp3IRRMvLSUs92wjENctdVOzx0SyRfJcNI8sVVwQI0k0nwScyURKiwQosFl8VJFxcLQtU, bits: 180}
        float64/values/binades: {failing: 403/4096, ulp: 353, at: [1.1489428949949636e-235, 7.094493910285355e-05], where: HXHxkqApUqJpSz3b9F6S8HIxIl66KlWkgJLomVa16SyW3wJ+l9sWqydVX5OiVBlWiLfLpqlVKjfAgrddMronVNJ6V9EB8j08tVV1VVxHUHxFSo6MbdSNZFwfNfbslJ1U11XwJdfS1CFLVycCJfNL1NSJVaUCjU/y1XJV2gKU//CTcCdUqcsTcDJUIQTw, bits: 776}
        float64/values/everyday: {failing: 1/2048, ulp: 20.4, at: [0.8856291964001236, 1.175892632013291]}
        float64/values/huge-ridge: {failing: 74/1024, ulp: 5.55e+14, at: [147882757940478.8, 147882774929195.56], where: cy+QhS00/0iR0IxHLGSwQxFIZFRsCPwfQrB7c0JwVxKDsFfFRURDkJxEGsTB1LGyQXxEs, bits: 1137}
        float64/values/ridge: {failing: 1192/2048, ulp: 8.4e+14, at: [1489107.0280937958, 1489058.987577569], where: AJrFyREXWxcskKzRcI3yXprEVzpcqy6Ikq5Xr1jmq1k1po/Il3In5JunrSVELrTRLvbqe04iMqkMyMv4ybquWeekL59D064mEaZfqNu4uIvjUNmII6i4RlqNl4R42KQqo/iJ4dmi7uaEJJo5kiIy57quIuK+MYmMiIqMq5Kqo1iY3pJEslJdp5DUvyNWn6ryr0RX0qJUldJJLnXKtrs5s093fz6Ut0ctVpWn9otN1RNqq0l7I2hGqkc8qRHVLsXFMl8q7Im8pLIkjUg, bits: 8774}
        float64/values/tiny-a: {failing: 308/1024, ulp: 451, at: [2.030471088233725e-277, 4.158016811412731e-05], where: oul3yWvWtVHV2U/qsvpLHopKOrLUnS8dI89WkipkDHTaK1LmwsvoveSmiPUIRVSUl/XK6x2k2yURS7aCbVIioRuzQsqkySU3IiQxFzvztoNzVa2nD8QXRjToLRdRMXDtRCEXOioJXClxdw, bits: 687}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/values/huge-ridge: {failing: 216/1024, ulp: 7.14e+44, at: [16819048939520.0, 16816150675456.0], where: 4iI9LqSN465rnjNXPD0KQUQ6joTJFw3GT1zREbFR88bE8tyQtLJTEx9yRUQxVxHcdcZUX1PUVxE3wvESwqgs3SCKUsEUV1xqCUkTLLHTyySIsJwRJok8}
        float32/values/ridge: {failing: 419/2048, ulp: 1.97e+32, at: [76581632.0, 76481024.0], where: ACREdchBEj8tI0LNZJF8t0j1Ldalq1oQqFLfTZdGlSIpEdqrqslJUxPJkK0TfKkZFvyTPT1SSsvtzqltOkkvSsikSpkt69ctLS33a9LtJ2T0tHRlKQjSzKur90klnpZU5pEX5a1pJ/5UySORO9J83tZlM8mk5ETVRUlF}
        float64/values/huge-ridge: {failing: 483/1024, ulp: 1e+308, at: [2.1432466492551844e+18, 2.143246588603782e+18], where: qZfIQpaaf6bjoRmP77psZkkyNvXfW9JPXZr+iknpoiJbW7Jo+9Ky6VEapkSy9PTlk2vI/XmTkk0veRqvdW7tF9aJnVa1Lrk+l3ezOtJJSXWQn6ENKpnWV8lNLK0ktWmt13dSVabXaNT7o/JVEUveqSotSTWyer1S3LokkiUyG1xEUyoRS3S0lyIQg}
        float64/values/ridge: {failing: 188/2048, ulp: 7.56e+15, at: [98463099.2133367, 98463085.1512459], where: AC+NoRXa0klJrolo1W3VdEVypxTV/VUklEr6K128WtE1ypfVdJLSFPJKrJ9IlyqlJ9SyrKR89xSVLskrqlyab2syX9xCIjLLI3RMq}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-a-wide: {failing: 1/552, ulp: inf, at: [6.133176543518145e+37, 8.318331681004429e+27], where: AESQ}
        float32/gradients/forward-x-wide: {failing: 1/552, ulp: inf, at: [6.133176543518145e+37, 8.318331681004429e+27], where: AESQ}
        float32/gradients/reverse-x-wide: {failing: 1/552, ulp: inf, at: [6.133176543518145e+37, 8.318331681004429e+27], where: AESQ}
        float64/gradients/forward-a-wide: {failing: 1/552, ulp: inf, at: [1.97883536304255e+306, 1.1583832713713488e+147], where: AEPQ}
        float64/gradients/forward-x-wide: {failing: 1/552, ulp: inf, at: [1.97883536304255e+306, 1.1583832713713488e+147], where: AEPQ}
        float64/gradients/reverse-x-wide: {failing: 1/552, ulp: inf, at: [1.97883536304255e+306, 1.1583832713713488e+147], where: AEPQ}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 16/361, ulp: inf, at: [-1.0, 0.0], where: CJAREBEQEXAZ/}
        float64/edges/specials: {failing: 16/361, ulp: inf, at: [-1.0, 0.0], where: CJAREBEQEXAZ/}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 3/361, ulp: 1.68e+07, at: [1.1754943508222875e-38, 0.5], where: AdPw}
        float32/gradients/forward-a-wide: {failing: 14/552, ulp: 1.59e+07, at: [5.594226079784757e-28, 28.2773494720459], where: D1oGDBjBUQF8Fq}
        float32/gradients/reverse-a-wide: {failing: 14/552, ulp: 1.59e+07, at: [5.594226079784757e-28, 28.2773494720459], where: D1oGDBjBUQF8Fq}
        float32/values/binades: {failing: 1/4096, ulp: 1.68e+07, at: [1.2396839098373073e-38, 0.36112719774246216], where: ALd}
        float32/values/huge-ridge: {failing: 104/1024, ulp: 1.68e+07, at: [6184424960.0, 6185246208.0], where: FxHolQpCU1wpIwRwIcEcNw7FQnDMEcGMTFRMEfPERcsRES8LxlctRsI9rJG3PJCMiPEzUtVUYhFIs3o1IVG3JJCElcfCVRNzyxs0RNFSQ}
        float32/values/ridge: {failing: 91/2048, ulp: 1.68e+07, at: [37032700.0, 37078656.0], where: ACxE8TPFzS1NKh8OTQjc1800VJPEVCtoQj8jcqIlywhbUsTEzRsVUk92kgb8ORssktwnJJELERMTPVbrUV}
        float32/values/tiny-a: {failing: 1/1024, ulp: 8.39e+06, at: [1.5904851075262284e-38, 0.541532039642334], where: Bf}
        float64/edges/specials: {failing: 2/361, ulp: 4.51e+15, at: [2.2250738585072014e-308, 1.0], where: Adf}
        float64/gradients/forward-a-wide: {failing: 4/552, ulp: 7.11e+15, at: [3.0653674241687037e-295, 49.402490504199136], where: D3a}
        float64/gradients/reverse-a-wide: {failing: 4/552, ulp: 7.11e+15, at: [3.0653674241687037e-295, 49.402490504199136], where: D3a}
        float64/values/huge-ridge: {failing: 146/1024, ulp: 9.01e+15, at: [5.013996555020715e+18, 5.013996590164863e+18], where: AyL1LzoikSxOQkyd9XVT+xV3ok9paSJIt3JKvdT6yy801UnNNCPUKwjVxKFTxaGSwvC00svPNdcRE3CMITTz1ExkWnwonFS1DiC/CyNEVGQlHQR3cNwUw}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 16/361, ulp: inf, at: [-1.0, 1.401298464324817e-45], where: HoiDyIg8iIPSwGXL}
        float64/edges/specials: {failing: 16/361, ulp: inf, at: [-1.0, 5e-324], where: HoiDyIg8iIPSwGXL}
  gammaincc:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-a-core: {failing: 3/1536, ulp: 995000, at: [9695.5234375, 9668.3876953125], where: ACx8C7CU, bits: 8}
        float32/gradients/forward-x-core: {failing: 1/1536, ulp: 72600, at: [7100.029296875, 7091.96533203125]}
        float32/gradients/reverse-a-core: {failing: 3/1536, ulp: 995000, at: [9695.5234375, 9668.3876953125], where: ACx8C7CU, bits: 8}
        float32/gradients/reverse-x-core: {failing: 1/1536, ulp: 72600, at: [7100.029296875, 7091.96533203125]}
        float32/values/binades: {failing: 118/4096, ulp: 1.21e+06, at: [0.0004903813824057579, 1.0188841134105745e-41], where: ADV8DYpFe6iEIiKl6WlBsJREXqImkjAIiSXBnJw, bits: 1157}
        float32/values/everyday: {failing: 18/2048, ulp: 146, at: [0.09395575523376465, 0.8306363821029663], where: Da8BiQ, bits: 8}
        float32/values/huge-ridge: {failing: 4/1024, ulp: 170000, at: [9316802560.0, 9316578304.0], where: UPwcw, bits: 7}
        float32/values/ridge: {failing: 892/2048, ulp: 1.66e+06, at: [463729.375, 463732.5625], where: AbckEEvPHMZfrKhEmTIm2jd3d1yItUkq00ZTr0R6tLpSTKSRv1rtJy6iUVKSot6SaZrkpKJSuVuo1bmlmvqaEIRhOXuIn5rqeaolFuIqIpHiZIYiyHqWPiIRjJeRDoqSWNhT5bm0rjaupJZqTdUek6TGeIuYlWiJNEpamq69RNo2atmNSvcsL1D1psvOv9rEwnGQuhE01SwVwHPBHCkLQKMMw, bits: 2969}
        float32/values/tiny-a: {failing: 95/1024, ulp: 870000, at: [1.0904151167778764e-05, 0.19527478516101837], where: AGlIifWhksIAinwp5HWWmkkuP, bits: 746}
        float64/values/binades: {failing: 40/4096, ulp: 3.9e+14, at: [1.7718303163373636e-16, 7.692771700286146e-79], where: AKDAIBACotXuy2tXTkSJAlyySxDaJU0, bits: 860}
        float64/values/everyday: {failing: 30/2048, ulp: 140, at: [0.07749289088234734, 0.8539406434996577], where: DdwMsC0g, bits: 7}
        float64/values/huge-ridge: {failing: 97/1024, ulp: 8.96e+14, at: [1534883573.9703155, 1534883574.1540892], where: uu68h/6ISWiLPGdzMyLV0h32jRMVDtQlPLNUIxcMwvCkXEpQnBHEVCMMTwJ0H3AQUYlUJwVzw, bits: 1774}
        float64/values/ridge: {failing: 1296/2048, ulp: 8.41e+14, at: [1420999.636337637, 1420999.3940567547], where: Ac0ejyIXoRzzpzR/tyzfJU8qpSJl+u+m/RpdKVVvvvJpu7RpKirrSTlk16nrqf7l5OSFFlKZHuemW5e5aQyNtFmqS6lqIuVie42WPQRil+WMmnIoQheMQi4RX+Kq5VSi0KiIiWap54I+aJibkhWSeFrlYqWFLkWdk5JpEKknlWee4yoYq56lkKaVLv5k1TTQmRNNehVEta68lXvT1LIr10TVEJ2ml1ryUnV6PIb/oup0nI0iVJcuu7uipLVJd9kXNpJ600TpkW9kP15a8mkV3uqJV1WldQ, bits: 9916}
        float64/values/tiny-a: {failing: 105/1024, ulp: 3.86e+14, at: [2.6127236679269253e-14, 0.4923073055800138], where: BvUFZqtQeEBqrSwIfB7A6oHe3A/cBbwKZeRPRE67qr, bits: 881}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 2/361, ulp: 7.14e+44, at: [1.1754943508222875e-38, 0.5], where: AdP}
        float32/values/binades: {failing: 364/4096, ulp: 6.65e+37, at: [3.5707937914669704e-38, 6.277043329561138e-10], where: AJ98kt7VWknoCSQTqkqpa6+01ZVB8W3ReqbWsyApkaIlrS9G9K1Wgf+qfLSSyDAJSeqSrUl6tvT+RICBv6VreI7iJwIMjV0mtfI1lWugIvqZK67VJojAl3yk7mqqLKvJ6AgOtORc/tbAn9yq7VN8jyyQJXdRCERERJU}
        float32/values/huge-ridge: {failing: 114/1024, ulp: 7.69e+37, at: [83964002304.0, 83973283840.0], where: +Prrut0ROuddEanZ+prsrSasFsRGLDEHUsGUX}
        float32/values/ridge: {failing: 432/2048, ulp: 5.31e+39, at: [74291880.0, 74425864.0], where: ACPEEKrET3JMh0UiVbEyS1NV1yaX9GxOj6aNuWEaIpJeK7TSI3VcnfEVcqqr0IV9vl0lr9dVS9yaqdp0iUqTl4r1J103iLS5Vp0SRkTsnkbqyEQie1rUiIqkrq8m9E9pOVK1r5V6W61q1p27o3shkl0nLpKQhtX938}
        float32/values/tiny-a: {failing: 347/1024, ulp: 7.14e+44, at: [1.7394519624642817e-38, 0.9509379863739014], where: pUdfdl1Kwl05e6r0l6qgjTS1lkSoncLLRHq/03Davfe+lkZex20lsvRCVfwmpOriEpFyIKohX5FUu6WQXIiVXzdUkkgo1VFIrkamCcn1qvtrqWgkRL2i9upAzMVIlU08SwgplyL1TuS9QYTw}
        float64/edges/specials: {failing: 1/361, ulp: 1e+308, at: [2.2250738585072014e-308, 0.5], where: Adc}
        float64/values/binades: {failing: 450/4096, ulp: 1e+308, at: [8.288346892425373e-308, 5.444544978471203e-15], where: FpckYgjEwIxFya3LVUdZHk6B6TVapsnOJ67AjpPK0yGr0RasCX3e715EVbmAkZFSpWt5dIIICTLyK2pU1SuRKvweydLyS070qr1XsCKqVqnNs1uSUk8GfVIrpcldLWl/1aAgul0+2TVRHVLJcHiESaWS9LpJzXUCHV7c6StL7v1wISSoq3Wk0V7qXtcHtYsiWRs6KwJaMi2iovckV}
        float64/values/huge-ridge: {failing: 490/1024, ulp: 1e+308, at: [3.2538247599013577e+19, 3.2538252272701047e+19], where: JXdeQ/9aJLRF5eTvuZmRdqkeVe0ZZprhKa6l660Sr5tKWS4uSbSSpK75qfkr7tlkaVG+bkXasn9ciSUn/aSZK+bslS/+RPuiXWQvVS1a5Czada+lbkckryp101xNeVLSSoyJN2t29P1bkyRMj3Vys1tZ9XdrJNSE1MiNQhxNRcZc3JxVw}
        float64/values/ridge: {failing: 143/2048, ulp: 5.96e+15, at: [20808460.06601472, 20808459.742235217], where: AC9/MjIloTLaaddkUlzyfVrejW61KtSVoqVW1LES3fci0zyxs99cld01IxV3RTaNd6LLzzVpoVN3U0nrFSTxUTf1PInU}
        float64/values/tiny-a: {failing: 371/1024, ulp: 1e+308, at: [1.955662595810376e-307, 0.10818965984489758], where: z+0pOUibXrFrVev1p+g3z0qV/VVqqCK7XtLXtbUL7vvdSyaTyKhJJKctPrkZUsXXtLyppHakCLWlSa0yGSwo7I0ifxBAsuq6SuTuWrCCppzcroirrCLRUl7+iTMI3rVbX2+mSggn3fb5v+gq6dOvfaaoLTyQp3L}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-a-wide: {failing: 3/552, ulp: inf, at: [1.0211312978861818e+38, 2501.229248046875], where: AEJxi}
        float32/gradients/forward-x-wide: {failing: 3/552, ulp: inf, at: [1.0211312978861818e+38, 2501.229248046875], where: AEJxi}
        float32/gradients/reverse-x-wide: {failing: 3/552, ulp: inf, at: [1.0211312978861818e+38, 2501.229248046875], where: AEJxi}
        float32/values/huge-ridge: {failing: 328/1024, ulp: inf, at: [547228188672.0, 547228188672.0], where: AUcVEwtC806E1F8TLFc0kZOnw33LFyXdwU8TclcZ8XJGQjLFd0z8vPIi3aEotdXCdKhLk0WouWkouapJ7nakqyCEtPiJeeSSaeakR7nv8oiXkdF5JuSmk/uVONlo}
        float64/gradients/forward-a-wide: {failing: 1/552, ulp: inf, at: [2.4211834464586235e+307, 1.492851740710947e+235], where: AEQQ}
        float64/gradients/forward-x-wide: {failing: 1/552, ulp: inf, at: [2.4211834464586235e+307, 1.492851740710947e+235], where: AEQQ}
        float64/gradients/reverse-x-wide: {failing: 1/552, ulp: inf, at: [2.4211834464586235e+307, 1.492851740710947e+235], where: AEQQ}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/values/huge-ridge: {failing: 19/1024, ulp: inf, at: [311621408.0, 311887520.0], where: C8IUhkVcsdPJH6GTQVwRw3}
        float32/values/ridge: {failing: 5/2048, ulp: inf, at: [36394560.0, 36394584.0], where: ADwUClEcf}
        float64/values/huge-ridge: {failing: 33/1024, ulp: inf, at: [1.3801393047343858e+17, 1.3801393047343858e+17], where: ANVBzEQWwhEwzBdUfGwtApwjHSx88ORsVUsZJdxMtXLHQ}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-a-wide: {failing: 13/552, ulp: 1.68e+07, at: [2.2404120996948573e-38, 16.278026580810547], where: BEQGSBYQFUGM}
        float32/gradients/reverse-a-wide: {failing: 13/552, ulp: 1.68e+07, at: [2.2404120996948573e-38, 16.278026580810547], where: BEQGSBYQFUGM}
        float32/values/binades: {failing: 335/4096, ulp: 1.68e+07, at: [1.8849224752651855e-13, 9.96119762239734e-18], where: AJ4nVtsqG8qsCDIJ1SVUtdfaasqAiW6L1Ta1mTAknI0RLWl6N6VqsCB9U+WklkGQJb1SVakvVt6fyICHf0rW8R3ETsH5GrpNa+RrKtcCKvUyV12qTRHAlvlJ3NVUWVeT1B9daci5/a3Am+6pXapvkeWQDnPciw}
        float32/values/huge-ridge: {failing: 51/1024, ulp: 1.68e+07, at: [682417891311616.0, 682416482025472.0], where: JHySTfOnJPVSpTw/LCkBQTwzBzwErBTBTwewXQXIH8IzVc8}
        float32/values/ridge: {failing: 69/2048, ulp: 1.68e+07, at: [24652574.0, 24626058.0], where: ACysOwhc8ssOIXNycyEXzVF2lHoXFXU1VB7csVGzQojSWQsOxc8OweyRMs00kRE6c1dw}
        float32/values/tiny-a: {failing: 313/1024, ulp: 1.68e+07, at: [8.064777144711766e-12, 0.00041253335075452924], where: ao6+7LqULacvdV6S9VCWmlrLIlRO8JNaI9X+m6C6V7730sjL3GdpLZeiEq/sclJ1cQlIuQJkRCvyKpd0sIERKr5uqSSCiaqikVyNTGHE+tV9tdS0wml7Re3UPGKkSqaeJbHxPU09xFQ}
        float64/edges/specials: {failing: 1/361, ulp: 6.23e+15, at: [2.2250738585072014e-308, 2.2250738585072014e-308], where: AdM}
        float64/gradients/forward-a-wide: {failing: 3/552, ulp: 8.3e+15, at: [6.124543183823231e-291, 87.50032522126156], where: BSgLs}
        float64/gradients/reverse-a-wide: {failing: 3/552, ulp: 8.3e+15, at: [6.124543183823231e-291, 87.50032522126156], where: BSgLs}
        float64/values/binades: {failing: 494/4096, ulp: 9e+15, at: [6.984759486415911e-90, 1.425895664981008e-250], where: CkqGoRJAmyLk1uWqo6yPJwIeq1TZOcT13AkJ5WmQ1eiLUCb7vd68iKtzFAhcipUrW8ukEAJKl5FbUqapXIlXwe5Ol5Jad6VV6r2geHVK1Tm2a3JKScGuqRXS5K6WtL/qwIKdLp9smqiOqWS6B4Ik0sl6XSTmuqAhK9udJWl9368CBSVFW60mivdS9rB+sWRLI2dFbAla3EvJ2lEJL}
        float64/values/huge-ridge: {failing: 71/1024, ulp: 9.01e+15, at: [6.587587577915228e+22, 6.587587576692174e+22], where: AK5DEfD1xXF3ERMPc/cXdazSXwjfLyVCEkEPPVQhGxkssZEQQdXPCqERcbPNJE1CUYhELxMIRM}
        float64/values/tiny-a: {failing: 360/1024, ulp: 8.98e+15, at: [5.166536259509084e-93, 4.088536009510309e-06], where: R/aUnKRNr1F1qvX60/D2elSv6qtVSCPa9pa9raC/d97qWTSeRR8lOWn1yMqUavaXlTSO1Ixia0qTWmQyUJp2RpE/iCQpXVdJXJ3LVwjTTm5XRFXXGtoqS9/RJgq9ara+30yUgg+77fN/1Cd06de+01SBNUicX}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 136/4096, ulp: 1.05e+37, at: [3.6851296568069324e-38, 1.8697525409486034e-40], where: AJdnsDiIA7jAOQwDmOA4CgOo0DiKA6igOgoDqLA5iAPMioD2g}
  gammaln:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: 90900, at: [1.401298464324817e-45], where: EV, bits: 25}
        float32/gradients/second-x-core: {failing: 1/512, ulp: 1.22e+06, at: [-7.4179768562316895], where: BF}
        float32/values/binades: {failing: 560/12288, ulp: 1.24e+06, at: [8.793147863638227e-42], where: AAt0gCM, bits: 8446}
        float64/edges/specials: {failing: 2/19, ulp: 6.1e+12, at: [5e-324], where: EV, bits: 77}
        float64/values/binades: {failing: 304/12288, ulp: 3.23e+14, at: [1.978124702654946e-308], where: AAu0gEw, bits: 13030}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/second-x-core: {failing: 26/512, ulp: 5.2e+24, at: [-8.721633911132812], where: iThE}
        float32/gradients/second-x-wide: {failing: 163/1442, ulp: 5.42e+22, at: [-9.33407211303711], where: iH1oIQQwME8sUjSVN3JS1/aXaSJRdzRKaJIqKiSsly26JE1I2iSI7kHJplPTdETdJN0miV}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/second-x-core: {failing: 5/512, ulp: inf, at: [-8.989154815673828], where: GF}
        float32/gradients/second-x-wide: {failing: 4/1442, ulp: inf, at: [-9.00039291381836], where: APoQ}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/second-x-core: {failing: 2/512, ulp: inf, at: [-9.17591667175293], where: FI}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/second-x-wide: {failing: 139/1442, ulp: 1.67e+07, at: [5.56426946757903e+19], where: ACTYb}
        float64/gradients/second-x-wide: {failing: 202/1388, ulp: 8.86e+15, at: [1.7567495036607554e+164], where: ACUYDK}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 460/12288, ulp: 2.18e+06, at: [-1.1571747556086299e-38], where: AAsBgOYARgA5g}
    hang:
      seen: tensorflow 2.22.1
      cells:
        float64/gradients/second-x-wide: {failing: 1/1388, ulp: inf, at: [-2336879597762309.5], not_run: 196, left_out: gMU}
  gelu:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/exhaustive: {failing: 1/63488, ulp: 3.4, at: [-1.4150390625]}
        float64/edges/specials: {failing: 8/19, ulp: 7.88e+08, at: [-3.0], where: ZDE, bits: 168}
        float64/gradients/forward-x-core: {failing: 74/256, ulp: 5.51e+09, at: [-6.100842322257276], where: BlXonGctXERt1, bits: 18}
        float64/gradients/forward-x-wide: {failing: 281/1038, ulp: 1.91e+11, at: [-36.41505143474442], where: A5S/JzSdJVNxdVEzSypSo08SjaJcsXzxM0yCqG3/XL, bits: 58}
        float64/gradients/reverse-x-core: {failing: 74/256, ulp: 5.51e+09, at: [-6.100842322257276], where: BlXonGctXERt1, bits: 18}
        float64/gradients/reverse-x-wide: {failing: 281/1038, ulp: 1.91e+11, at: [-36.41505143474442], where: A5S/JzSdJVNxdVEzSypSo08SjaJcsXzxM0yCqG3/XL, bits: 58}
        float64/gradients/second-x-core: {failing: 144/256, ulp: 8.79e+09, at: [1.396979354168252], where: BhGQVKwS1oLQnyQ, bits: 18}
        float64/gradients/second-x-wide: {failing: 558/1038, ulp: 1.88e+11, at: [-37.005933399786755], where: A3QpNJJdTR00iUTVRutSVLFol9xEMXdoVU00VAJpHSQ, bits: 48}
        float64/values/binades: {failing: 154/12288, ulp: 8.09e+10, at: [-27.28898048913282], where: ABdSBOAAwKARw, bits: 1920}
        float64/values/dense: {failing: 11631/16384, ulp: 2.08e+11, at: [-37.39516110637504], where: AD3wAC1m, bits: 180809}
        float64/values/everyday: {failing: 3228/4096, ulp: 1.53e+10, at: [-9.968147575061938], where: gAyB, bits: 63489}
        float64/values/left-tail: {failing: 1965/2048, ulp: 2.12e+11, at: [-37.37606089325796], where: AqAB60, bits: 44632}
    spurious-nan:
      seen: tensorflow 2.22.1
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
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/second-x-wide: {failing: 2/1038, ulp: 1.56e+07, at: [-13.259025573730469]}
        float32/values/dense: {failing: 5/16384, ulp: 1.65e+07, at: [-13.09514331817627], where: ABLyU}
        float32/values/left-tail: {failing: 25/2048, ulp: 1.62e+07, at: [-13.096304893493652], where: AJ6GQ}
        float64/values/dense: {failing: 2/16384, ulp: 8.46e+15, at: [-37.59912350864451], where: AD3i}
        float64/values/left-tail: {failing: 5/2048, ulp: 8.86e+15, at: [-37.59789688289153], where: Anl}
  gelu_tanh:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/everyday: {failing: 41/4096, ulp: 19.4, at: [-2.234375]}
        bfloat16/values/exhaustive: {failing: 19/65280, ulp: 19.4, at: [-2.234375]}
        float16/values/everyday: {failing: 157/4096, ulp: 171, at: [-3.3984375], where: ACn5GQMkbGMhCkZJUcpWZkRGRIiaaSd0ldVVVBp, bits: 163}
        float16/values/exhaustive: {failing: 441/63488, ulp: 187, at: [-3.396484375], where: AAcjog4oH4kQKDggUKGCjiyCyhMUOEDTjDCjCinEkEEEEOQ7OzMzMysrIyoqAQk, bits: 402}
        float32/edges/specials: {failing: 1/19, ulp: 176, at: [-3.0]}
        float32/gradients/forward-x-wide: {failing: 14/1038, ulp: 1.42e+06, at: [-4.703492641448975], where: AJmqbU, bits: 16}
        float32/gradients/reverse-x-wide: {failing: 14/1038, ulp: 1.42e+06, at: [-4.703492641448975], where: AJmqbU, bits: 16}
        float32/gradients/second-x-core: {failing: 10/256, ulp: 999000, at: [-4.689920902252197], where: Ajr, bits: 5}
        float32/gradients/second-x-wide: {failing: 15/1038, ulp: 1.03e+06, at: [-4.703492641448975], where: AJhSktQ, bits: 21}
        float32/values/binades: {failing: 15/12288, ulp: 658000, at: [-4.743468761444092], where: ABXNiK, bits: 60}
        float32/values/dense: {failing: 209/16384, ulp: 1.19e+06, at: [-4.55227518081665], where: ABZAmtZE4NIILmhq5Z2bpdZiVUZJ2v, bits: 880}
        float32/values/everyday: {failing: 370/4096, ulp: 1.47e+06, at: [-4.687265396118164], where: ACEVeyN4SuoyDWDKCmF5ouWeWNRZ0bldZE5GtNdTyJJ8NLEI0MQ, bits: 1814}
        float32/values/left-tail: {failing: 417/2048, ulp: 1.49e+06, at: [-4.783420562744141], where: ADFSzraabvqXSi+Ap4OJJqk6ipZYzuS4RvVqeT5N9apE8vTe8, bits: 2221}
        float64/edges/specials: {failing: 8/19, ulp: 5.59e+08, at: [-3.0], where: ZDE, bits: 143}
        float64/gradients/forward-x-core: {failing: 12/256, ulp: 3.93e+14, at: [-6.810290554964765], where: BT}
        float64/gradients/forward-x-wide: {failing: 23/1038, ulp: 7.69e+13, at: [-6.7804445204141786], where: AJsIn, bits: 107}
        float64/gradients/reverse-x-core: {failing: 5/256, ulp: 2.91e+09, at: [-5.44869569690929]}
        float64/gradients/reverse-x-wide: {failing: 218/1038, ulp: 9.61e+13, at: [-7.152626680342856], where: A3gM5c, bits: 1701}
        float64/gradients/second-x-core: {failing: 13/256, ulp: 3.78e+09, at: [-5.879107416434781]}
        float64/gradients/second-x-wide: {failing: 129/1038, ulp: 1.71e+11, at: [-20.851880857281607]}
        float64/values/binades: {failing: 52/12288, ulp: 6.61e+13, at: [-6.683421105743194], where: ABdeGwAMN4Y, bits: 642}
        float64/values/dense: {failing: 5233/16384, ulp: 6.35e+14, at: [-6.846832364949984], where: ABUQoAJ28EwIgALUCQWBgACWQ, bits: 62067}
        float64/values/everyday: {failing: 2495/4096, ulp: 7.31e+14, at: [-6.97293361128188], where: AE1ohZYAWBMAEGw, bits: 44790}
        float64/values/left-tail: {failing: 425/2048, ulp: 7.29e+14, at: [-6.850813862614054], where: ADK7gGm, bits: 10210}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: 146, at: [-3.0], where: c}
        bfloat16/values/everyday: {failing: 91/4096, ulp: 185, at: [-3.046875], where: ACyAZDQTCwoEb}
        bfloat16/values/exhaustive: {failing: 29/65280, ulp: 185, at: [-3.046875], where: AAfnogQY7Fw}
        float16/values/everyday: {failing: 71/4096, ulp: 1830, at: [-3.583984375], where: ACkYcFhkUMFlFw}
        float16/values/exhaustive: {failing: 179/63488, ulp: 1830, at: [-3.583984375], where: AAcaoEgMg/DYcDgwOE}
        float32/gradients/forward-x-wide: {failing: 3/1038, ulp: 3.04e+06, at: [-4.825774669647217], where: AJfo}
        float32/gradients/reverse-x-wide: {failing: 3/1038, ulp: 3.04e+06, at: [-4.825774669647217], where: AJfo}
        float32/gradients/second-x-core: {failing: 1/256, ulp: 2.26e+06, at: [-4.797472953796387], where: Ahw}
        float32/gradients/second-x-wide: {failing: 4/1038, ulp: 2.3e+06, at: [-4.825774669647217], where: AJfoAus}
        float32/values/binades: {failing: 1/12288, ulp: 1.15e+06, at: [-4.616899490356445], where: ABXP}
        float32/values/dense: {failing: 12/16384, ulp: 4.77e+06, at: [-4.8292975425720215], where: ABY8k1rIn}
        float32/values/everyday: {failing: 16/4096, ulp: 6.1e+06, at: [-4.787213325500488], where: ACEa9kbwldRk}
        float32/values/left-tail: {failing: 28/2048, ulp: 9.17e+06, at: [-4.807461261749268], where: ADFmdbTTd9S6UXw}
        float64/gradients/forward-x-core: {failing: 2/256, ulp: 1.42e+15, at: [-6.926584143489002], where: BR}
        float64/gradients/forward-x-wide: {failing: 1/1038, ulp: 1.27e+15, at: [-6.977224014573395], where: AJr}
        float64/values/dense: {failing: 6/16384, ulp: 3.54e+15, at: [-6.971489001019723], where: ABUGVQ}
        float64/values/everyday: {failing: 6/4096, ulp: 1.59e+15, at: [-6.958900153393558], where: AE2kLL}
        float64/values/left-tail: {failing: 4/2048, ulp: 1.9e+15, at: [-6.965125880603029], where: ADKjc}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float32/gradients/forward-x-wide: {failing: 334/1038, ulp: inf, at: [-16105790767104.0], where: YJwBXwBJw}
        float32/gradients/reverse-x-wide: {failing: 315/1038, ulp: inf, at: [3.814149541759602e+19], where: YdAFogEe}
        float32/gradients/second-x-wide: {failing: 333/1038, ulp: inf, at: [44274104139776.0], where: YJgBX4BJw}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float64/gradients/forward-x-wide: {failing: 340/1038, ulp: inf, at: [5.295333398176583e+104], where: YKgBXABKg}
        float64/gradients/reverse-x-wide: {failing: 318/1038, ulp: inf, at: [8.17907553848825e+158], where: YfAFnAEf}
        float64/gradients/second-x-wide: {failing: 340/1038, ulp: inf, at: [5.295333398176583e+104], where: YKgBXABKg}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/everyday: {failing: 849/4096, ulp: 256, at: [-3.1875], where: AGFmMcMnMYacxxhzDTmGHOMONMMOAZ8}
        bfloat16/values/exhaustive: {failing: 163/65280, ulp: 256, at: [-3.1875], where: AAfXXJ11rWqqBf}
        float16/values/everyday: {failing: 90/4096, ulp: 2040, at: [-3.7265625], where: ACZIFo}
        float16/values/exhaustive: {failing: 218/63488, ulp: 2040, at: [-3.8828125], where: AAb/YDa}
        float32/gradients/forward-x-core: {failing: 1/256, ulp: 8.98e+06, at: [-4.9106364250183105]}
        float32/gradients/forward-x-wide: {failing: 175/1038, ulp: 1.68e+07, at: [-7.2606706619262695], where: AQACv}
        float32/gradients/reverse-x-core: {failing: 1/256, ulp: 8.98e+06, at: [-4.9106364250183105]}
        float32/gradients/reverse-x-wide: {failing: 175/1038, ulp: 1.68e+07, at: [-7.2606706619262695], where: AQACv}
        float32/gradients/second-x-core: {failing: 10/256, ulp: 1.67e+07, at: [4.997778415679932], where: AgMD4Q}
        float32/gradients/second-x-wide: {failing: 184/1038, ulp: 1.67e+07, at: [-10.150824546813965], where: A+ALMAvR}
        float32/values/binades: {failing: 24/12288, ulp: 1.61e+07, at: [-6.333019733428955], where: ABWcG}
        float32/values/dense: {failing: 310/16384, ulp: 1.68e+07, at: [-5.095545291900635], where: ABPQATY}
        float32/values/everyday: {failing: 1057/4096, ulp: 1.68e+07, at: [-9.5371732711792], where: gBCE}
        float32/values/left-tail: {failing: 1347/2048, ulp: 1.68e+07, at: [-4.994241237640381], where: Ac4AVD}
        float64/gradients/forward-x-core: {failing: 2/256, ulp: 7.87e+15, at: [-7.043667249509355], where: BN}
        float64/gradients/forward-x-wide: {failing: 199/1038, ulp: 8.92e+15, at: [-10.19394734908563], where: A3AMc}
        float64/values/binades: {failing: 4/12288, ulp: 6.95e+15, at: [-14.102486071437138], where: ABdWQ}
        float64/values/dense: {failing: 467/16384, ulp: 9.01e+15, at: [-19.22959765021312], where: ABFgAdM}
        float64/values/everyday: {failing: 618/4096, ulp: 8.98e+15, at: [-8.941058792718529], where: gCag}
        float64/values/left-tail: {failing: 1530/2048, ulp: 9.01e+15, at: [-19.55901022407548], where: AtABfo}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/values/everyday: {failing: 219/4096, ulp: 1040, at: [-4.02734375], where: ACAQDH}
        float16/values/exhaustive: {failing: 275/63488, ulp: 1060, at: [-4.0234375], where: AAbgQD5}
  hypot:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 3/1525, ulp: 930000, at: [9.05065006105189e+37, -2.5053572650381077e+37], where: ACsqJ, bits: 18}
        float32/gradients/forward-y-wide: {failing: 4/1525, ulp: 504000, at: [-3.4895369155463106e+36, -1.727792302773754e+37], where: EQvACpEHk, bits: 21}
        float32/gradients/reverse-x-wide: {failing: 2/1525, ulp: 930000, at: [9.05065006105189e+37, -2.5053572650381077e+37], where: ACsq, bits: 15}
        float32/gradients/reverse-y-wide: {failing: 2/1525, ulp: 504000, at: [-3.4895369155463106e+36, -1.727792302773754e+37], where: EQv, bits: 13}
        float64/gradients/forward-y-wide: {failing: 2/1524, ulp: 4.85e+14, at: [8.164444293138264e+306, -2.9942594546052e+307], where: AS0AKcQ, bits: 43}
        float64/gradients/reverse-x-wide: {failing: 1/1524, ulp: 1.15e+13, at: [6.750264246993268e-307, 2.778009046690454e-308], where: AHSw}
        float64/gradients/reverse-y-wide: {failing: 1/1524, ulp: 4.85e+14, at: [8.164444293138264e+306, -2.9942594546052e+307], where: AC58}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 91/1525, ulp: 8.9e+06, at: [1.0, 1.0], where: FV4mqKeXu0gFggcVBTUEtQBeyJBBywUwaQFh3WHLdSQ}
        float32/gradients/forward-y-wide: {failing: 76/1525, ulp: 8.81e+06, at: [-1.8862261650336465e+38, -1.898681592771249e+38], where: n68TUdL3aQwAKLMCEEu6w5bqSY}
        float32/gradients/reverse-x-wide: {failing: 92/1525, ulp: 8.9e+06, at: [1.0, 1.0], where: FV4mqKeXu0gFggcVBTUEtQBEUBpokEHLBTBpAWHdYct1J}
        float32/gradients/reverse-y-wide: {failing: 76/1525, ulp: 8.81e+06, at: [-1.8862261650336465e+38, -1.898681592771249e+38], where: n68TUdL3aQwAKLMCEEu6w5bqSY}
        float64/gradients/forward-x-wide: {failing: 94/1524, ulp: 4.78e+15, at: [1.0, 1.0], where: FaK7khGSkqoBawYQRckGFSwBcqLBNUsEMGkBaZ0eZiG6o}
        float64/gradients/forward-y-wide: {failing: 70/1524, ulp: 4.72e+15, at: [-1.0408008805776794e+308, -1.0494598053996589e+308], where: idFdyQjJSVUKACrozOjwi3VDw}
        float64/gradients/reverse-x-wide: {failing: 94/1524, ulp: 4.78e+15, at: [1.0, 1.0], where: FaK7khGSkqoBawYQRckGFSwBcqLBNUsEMGkBaZ0eZiG6o}
        float64/gradients/reverse-y-wide: {failing: 70/1524, ulp: 4.72e+15, at: [-1.0408008805776794e+308, -1.0494598053996589e+308], where: idFdyQjJSVUKACrozOjwi3VDw}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 100/1525, ulp: 1.68e+07, at: [2.079505967582973e+38, 2.333331602336544e+38], where: ia8TVRcvdpDQIllAjQFxAnICFAKpAlwI0AgUCOZIG04S7rDlupJg}
        float32/gradients/forward-y-wide: {failing: 116/1525, ulp: 1.68e+07, at: [2.2545981277925127e+38, -2.0112972382063725e+38], where: FV4mq2eXu0gRkH1VIsHEGCBxUFNQS1AF7IkEHLBTBpB1BChkWRRLwS91hy3Uk}
        float32/gradients/reverse-y-wide: {failing: 17/1525, ulp: 1.64e+07, at: [1.8251445865442122e-38, 1.5669418920271072e-38], where: AeCBxUFNQS1AERQGmiQQcsFMGk}
        float64/gradients/forward-x-wide: {failing: 104/1524, ulp: 9e+15, at: [-9.776372782206955e+307, 1.0964755582364827e+308], where: idFdyQjJSVUKAiyGAiMAhMCDEVB9wChUTAgcAg7AjkAipjM6PNFN1Q8}
        float64/gradients/forward-y-wide: {failing: 122/1524, ulp: 8.83e+15, at: [1.1776521453347821e+308, -1.0151503927504097e+308], where: FaK7khGSkqoETxypScGksG0GEEXJBhUsAXKiwTVLBDBpBrcHEVSFuQVCmdHm4huq}
        float64/gradients/reverse-y-wide: {failing: 17/1524, ulp: 8.89e+15, at: [6.750264246993268e-307, 2.778009046690454e-308], where: AfEGEEXJBhUsAQvAZqLBNUsEMGk}
  i0:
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
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 8/784, ulp: 830000, at: [-1639906.875], where: AWjANGQ, bits: 33}
        float32/gradients/reverse-x-wide: {failing: 8/784, ulp: 830000, at: [-1639906.875], where: AWjANGQ, bits: 33}
        float32/gradients/second-x-wide: {failing: 31/784, ulp: 744000, at: [-1580.531494140625], where: AX9WMcAs/qdI, bits: 108}
        float64/gradients/forward-x-wide: {failing: 1/784, ulp: 2.21e+09, at: [3132854472.6761074], where: AEpQ}
        float64/gradients/reverse-x-wide: {failing: 1/784, ulp: 2.21e+09, at: [3132854472.6761074], where: AEpQ}
        float64/gradients/second-x-wide: {failing: 1/784, ulp: 3.98e+14, at: [-8895990.324290328], where: AYE}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 1/784, ulp: 2.52e+06, at: [-4187215.5], where: AWc}
        float32/gradients/reverse-x-wide: {failing: 1/784, ulp: 2.52e+06, at: [-4187215.5], where: AWc}
        float32/gradients/second-x-wide: {failing: 29/784, ulp: 2.12e+14, at: [9410513.0], where: AWekVKwDCpC+g}
        float64/gradients/forward-x-wide: {failing: 2/784, ulp: 2.09e+15, at: [-1967424513201154.0], where: AX0Ayk}
        float64/gradients/reverse-x-wide: {failing: 2/784, ulp: 2.09e+15, at: [-1967424513201154.0], where: AX0Ayk}
        float64/gradients/second-x-wide: {failing: 2/784, ulp: 1.53e+31, at: [-1967424513201154.0], where: AX0Ayk}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 53/784, ulp: 1.65e+07, at: [5.314713313422711e+19], where: ATIaANWGg}
        float32/gradients/reverse-x-wide: {failing: 53/784, ulp: 1.65e+07, at: [5.314713313422711e+19], where: ATIaANWGg}
        float32/gradients/second-x-wide: {failing: 28/784, ulp: 1.67e+07, at: [16493333504.0], where: AVIrSLAM30K}
        float64/gradients/forward-x-wide: {failing: 76/784, ulp: 8.97e+15, at: [2.5817923426024726e+46], where: ATIJQDLAm}
        float64/gradients/reverse-x-wide: {failing: 76/784, ulp: 8.97e+15, at: [2.5817923426024726e+46], where: ATIJQDLAm}
        float64/gradients/second-x-wide: {failing: 44/784, ulp: 8.93e+15, at: [7.336952658789852e+35], where: AVIVwDJYV}
  i1:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/everyday: {failing: 2/4096, ulp: 16.8, at: [-7.518599033355713]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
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
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 3/12288, ulp: inf, at: [89.35285186767578], where: ABUPAA14o}
        float32/values/dense: {failing: 30/16384, ulp: inf, at: [88.91875457763672], where: ADIg8ABmujw}
        float32/values/overflow: {failing: 1185/2048, ulp: inf, at: [90.3808822631836], where: A4ACUABQQAlE}
        float64/values/dense: {failing: 3/16384, ulp: inf, at: [712.215892585873], where: AFxIAB0dQ}
        float64/values/overflow: {failing: 1324/2048, ulp: inf, at: [712.8793751073067], where: ApAClgBGQApY}
    sign-of-zero:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        float16/values/exhaustive: {failing: 1/63488, ulp: inf, at: [-0.0], where: AAPgD}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
  i1e:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 9/784, ulp: 279000, at: [398046.09375], where: AWqwDQs, bits: 23}
        float32/gradients/reverse-x-wide: {failing: 9/784, ulp: 279000, at: [398046.09375], where: AWqwDQs, bits: 23}
        float64/gradients/forward-x-wide: {failing: 3/784, ulp: 4.09e+14, at: [-781762689397387.5], where: AX0Aya, bits: 39}
        float64/gradients/reverse-x-wide: {failing: 3/784, ulp: 4.09e+14, at: [-781762689397387.5], where: AX0Aya, bits: 39}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 5/784, ulp: 3.69e+07, at: [13784178.0], where: AWaAcEBjo}
        float32/gradients/reverse-x-wide: {failing: 5/784, ulp: 3.69e+07, at: [13784178.0], where: AWaAcEBjo}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 50/784, ulp: 1.63e+07, at: [31461988352.0], where: ATQZANYGQ}
        float32/gradients/reverse-x-wide: {failing: 50/784, ulp: 1.63e+07, at: [31461988352.0], where: ATQZANYGQ}
        float64/gradients/forward-x-wide: {failing: 76/784, ulp: 8.95e+15, at: [1.7780189422754801e+174], where: ATAJgDLAm}
        float64/gradients/reverse-x-wide: {failing: 76/784, ulp: 8.95e+15, at: [1.7780189422754801e+174], where: ATAJgDLAm}
    sign-of-zero:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        float16/values/exhaustive: {failing: 1/63488, ulp: inf, at: [-0.0], where: AAPgD}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
  j0:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/large: {failing: 1190/2048, ulp: 1.59e+06, at: [1313201.0], where: gQoqBahmD2BSgth2DGEKgfoNk4N4bgxhHiIuLq0EI1OvmR4yZFlqaN4hC9K7ieWWqjpSDV9Ym+ROpE5vSMjRcvSSLMxtUlddyxBVabVaNU0XQin8qcrEcdLCDw3Cc8bfHxtxEMoXLCcZDsMT1BHGQRokJXUMQRQhLNBLw9DkVP3MhMUg, bits: 8073}
        float32/values/later-waves: {failing: 997/2048, ulp: 170000, at: [2867.49169921875], where: ALAgsgQI6EQcxMBg2RMKETcKJuw4k3DyTUECdqgSJJKgUVSUGqqtVTpakquXqTWTrXAkfdfnvrRWI9671/r2RwERaIktK6J3ruVKuIbkmqerkRKpE6kRu7mVCZdGTdYj5JKuReluJuKe53ptLkptJZN7iIiRrpGKoiS5dn/daSWlSpNaJtkzJafF5Arc, bits: 829}
        float64/values/large: {failing: 2040/2048, ulp: 5.24e+11, at: [405614460.4805897], where: 5I+Aiag3kgJeDqOgTJoLIKoBWYEWAb+AIx, bits: 17810}
        float64/values/later-waves: {failing: 1051/2048, ulp: 1.02e+06, at: [1466.337799419077], where: AFZNEbTbbTRE020RNJtNNJpppNJpNJpJIiVpJJ2ndJO6d0kkklSSSpJTUlSdUi0q3V1VXJSWlpVVaqiVWqrVdaaXXWtbVcldfJ11/XyXyS+vfc3d336VRf1xUR1cTxM0FCpYmn065L26qkSkpLRJEdlQjb+SbWWiJX9GThGZItq0+6W7uRH5JXdGItq6dUkYqnmRtfqIJu/1SXq9eS5aZOTIRpEeVJNVlIkm/pLbq2yJa1Sr11snRdSNUtJNlRK9Q, bits: 993}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 3/12288, ulp: 3.82e+06, at: [-17203736.0], where: ABIFAA9iw}
        float32/values/huge: {failing: 231/256, ulp: 4.74e+10, at: [188441992101888.0], where: u1qGV7S4ZkpDEoiWI6kkRkOhnhBNKuNjQ}
        float32/values/large: {failing: 854/2048, ulp: 4.02e+11, at: [40045664.0], where: AnQDBwnA/QbJwbw3BjCPEQvVoIRqdfMjxkyLLU0bxCF6V3E8stVHSkGr6xN8idSJzekZGi5ekkWZjapK67liCq02q0apouhFP5U5WI46WEHhuE542+PjbiIZQuWE4yHYYnqCOMgjRISuoYgihCWaCXh6HIqfuZKaKQs}
        float64/values/huge: {failing: 231/256, ulp: 7.55e+17, at: [5.066877028237711e+184], where: MMikkFviv4uMiZEMuK4ZRkWNmiZCHk0SY}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float16/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
  j1:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/large: {failing: 1142/2048, ulp: 1.55e+06, at: [10607678.0], where: qAsYVgXIcgW4JodhrqBQiIOIVhuIhKFIbiJY65OJi45KSPmuSSXTue+e4SklmQiHF/SSRFdVrTTr+vJ632quSRZN3EqtTMmtEV7tJN9c/K8fFSyslz8lVzJ3VIt1ui1XNNBJIixkciwrB1GQXwcw1BdCSPAzQRQNM, bits: 8080}
        float32/values/later-waves: {failing: 994/2048, ulp: 188000, at: [3805.26318359375], where: ALRFRs8XPFwMkBRRLEMShKEoVUSxCGMWzpIRSGIWhyHIchqUdHsfUeqHVCNKRKSsLqtEr1wxXr68kOUpP/voEEuWT/XBP000XRPBmn1a15bq06RJUakeS7q59kpGlUC/N9U2IvVcqQqXZL5ZFirirrR5ZolD5IVQ6SqlqWCVmqEOmLqTQiRDUkeIi6w, bits: 1137}
        float64/values/large: {failing: 2046/2048, ulp: 5.26e+09, at: [73147650.31795615], where: qBwlh6PiYPYJ4NoBDYBh4AQa, bits: 17897}
        float64/values/later-waves: {failing: 1038/2048, ulp: 392000, at: [597.6870306794367], where: AFY22iIiJImiJtpoiTcicidtyWnJacRclxlo0Rc8LQBjJYmrirRLhONi5ZK7iZZJJv+SoiI65J0NlSYqkLRLqJlq5EaLW6jK, bits: 731}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 5/1808, ulp: 1.26e+07, at: [-3.3460913227651545e-37], where: AfSDL}
        float32/gradients/reverse-x-wide: {failing: 5/1808, ulp: 1.26e+07, at: [-3.3460913227651545e-37], where: AfSDL}
        float32/values/binades: {failing: 1/12288, ulp: 1.88e+07, at: [-100078424.0]}
        float32/values/huge: {failing: 251/256, ulp: 6.27e+08, at: [1051838720.0], where: gW4Zgni5Idgtl}
        float32/values/large: {failing: 900/2048, ulp: 2.34e+10, at: [185999728.0], where: ANDAiQ1JAoREHEKw3EQlCkNxEsdcnExcclJHzXJJLp3PfPcJSSzIRDi/pJIiuq1pp1/Xk9b7VXJIsm7iVWpmTWiK92km+uflePipZWS5+Sq5k7qkW63RarmmgkkRYyORYVg6jIL4OYaguhJHgZoIoGmE}
        float32/values/later-waves: {failing: 1/2048, ulp: 2.29e+06, at: [713.926513671875], where: ACUk}
        float64/gradients/forward-x-wide: {failing: 1/1808, ulp: 6.76e+15, at: [5.881739164266113e-307], where: AId}
        float64/gradients/reverse-x-wide: {failing: 1/1808, ulp: 6.76e+15, at: [5.881739164266113e-307], where: AId}
        float64/values/huge: {failing: 246/256, ulp: 2.95e+17, at: [3.7706380593164334e+38], where: OAo4uHblgi}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float16/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 171/12288, ulp: 1.68e+07, at: [-1.8769325700720495e-37], where: AArLgVQAhSBW}
        float64/values/binades: {failing: 55/12288, ulp: 8.9e+15, at: [1.7579712027585368e-307], where: AAulBwAm4b}
  k0:
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 10/902, ulp: inf, at: [1.1806324919014273e-38], where: AaYo}
        float32/gradients/reverse-x-wide: {failing: 10/902, ulp: inf, at: [1.1806324919014273e-38], where: AaYo}
        float64/gradients/forward-x-wide: {failing: 5/902, ulp: inf, at: [2.2308435339273847e-308], where: AdZQ}
        float64/gradients/reverse-x-wide: {failing: 5/902, ulp: inf, at: [2.2308435339273847e-308], where: AdZQ}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0], where: n}
        float16/edges/table: {failing: 2/6, ulp: inf, at: [-1.0], where: o}
        float16/values/exhaustive: {failing: 30720/63488, ulp: inf, at: [-1.9990234375], where: gAHg}
        float32/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0], where: n}
        float32/edges/table: {failing: 2/6, ulp: inf, at: [-1.0], where: o}
        float32/values/binades: {failing: 5634/12288, ulp: inf, at: [-1.1513891220092773], where: gAWAg}
        float64/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0], where: n}
        float64/edges/table: {failing: 2/6, ulp: inf, at: [-1.0], where: o}
        float64/values/binades: {failing: 5992/12288, ulp: inf, at: [-1.8819929133190438], where: gAXa}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.1754943508222875e-38], where: GQ}
        float32/values/binades: {failing: 22/12288, ulp: inf, at: [1.3018520958175385e-38], where: AA0ABY}
        float32/values/near-the-pole: {failing: 35/1024, ulp: inf, at: [1.8879905805916373e-38], where: AGRAj}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [2.2250738585072014e-308], where: GQ}
        float64/values/binades: {failing: 4/12288, ulp: inf, at: [3.164404224135156e-308], where: AAxMk}
        float64/values/near-the-pole: {failing: 18/1024, ulp: inf, at: [2.2928190282706347e-308], where: AHPhI}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-5.960464477539063e-08], where: EQ}
        float16/values/exhaustive: {failing: 1023/63488, ulp: inf, at: [-6.097555160522461e-05], where: AAPACAP/}
  k0e:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 7/902, ulp: 712000, at: [507139.15625], where: AEoM, bits: 16}
        float32/gradients/reverse-x-wide: {failing: 7/902, ulp: 712000, at: [507139.15625], where: AEoM, bits: 16}
        float64/gradients/forward-x-wide: {failing: 1/902, ulp: 1.1e+09, at: [295652579.3208345], where: AEkQ}
        float64/gradients/reverse-x-wide: {failing: 1/902, ulp: 1.1e+09, at: [295652579.3208345], where: AEkQ}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 297/902, ulp: 1.46e+25, at: [1.0729795415675147e+25], where: AEp4JIEyomWBSipIEg}
        float32/gradients/reverse-x-wide: {failing: 297/902, ulp: 1.46e+25, at: [1.0729795415675147e+25], where: AEp4JIEyomWBSipIEg}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 9/902, ulp: inf, at: [2.108119295183805e-38], where: Aagk}
        float32/gradients/reverse-x-wide: {failing: 9/902, ulp: inf, at: [2.108119295183805e-38], where: Aagk}
        float64/gradients/forward-x-wide: {failing: 4/902, ulp: inf, at: [4.3832177310182617e-308], where: Adh}
        float64/gradients/reverse-x-wide: {failing: 4/902, ulp: inf, at: [4.3832177310182617e-308], where: Adh}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0], where: n}
        float16/edges/table: {failing: 2/6, ulp: inf, at: [-1.0], where: o}
        float16/values/exhaustive: {failing: 30720/63488, ulp: inf, at: [-1.9990234375], where: gAHg}
        float32/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0], where: n}
        float32/edges/table: {failing: 2/6, ulp: inf, at: [-1.0], where: o}
        float32/values/binades: {failing: 5634/12288, ulp: inf, at: [-1.1860096454620361], where: gAWAg}
        float64/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0], where: n}
        float64/edges/table: {failing: 2/6, ulp: inf, at: [-1.0], where: o}
        float64/values/binades: {failing: 5992/12288, ulp: inf, at: [-1.0158360237318382], where: gAXa}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.1754943508222875e-38], where: GQ}
        float32/values/binades: {failing: 23/12288, ulp: inf, at: [2.3014040357441342e-38], where: AAz/hc}
        float32/values/near-the-pole: {failing: 35/1024, ulp: inf, at: [1.5120629803986008e-38], where: AGRAj}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [2.2250738585072014e-308], where: GQ}
        float64/values/binades: {failing: 3/12288, ulp: inf, at: [4.014813217891005e-308], where: AAxMs}
        float64/values/near-the-pole: {failing: 18/1024, ulp: inf, at: [2.9928728656266247e-308], where: AHPhI}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 1/902, ulp: 1.43e+07, at: [7131225.0], where: AEqQ}
        float32/gradients/reverse-x-wide: {failing: 1/902, ulp: 1.43e+07, at: [7131225.0], where: AEqQ}
        float64/gradients/forward-x-wide: {failing: 39/902, ulp: 8.98e+15, at: [3.542375149652738e+48], where: AEkgn}
        float64/gradients/reverse-x-wide: {failing: 39/902, ulp: 8.98e+15, at: [3.542375149652738e+48], where: AEkgn}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-5.960464477539063e-08], where: EQ}
        float16/values/exhaustive: {failing: 1023/63488, ulp: inf, at: [-6.097555160522461e-05], where: AAPACAP/}
  k1:
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.1754943508222875e-38], where: GQ}
        float32/values/binades: {failing: 22/12288, ulp: inf, at: [1.4241570053942692e-38], where: AAz/hY}
        float32/values/near-the-pole: {failing: 35/1024, ulp: inf, at: [1.6231865091389445e-38], where: AGRAj}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [2.2250738585072014e-308], where: GQ}
        float64/values/binades: {failing: 3/12288, ulp: inf, at: [2.254043980801234e-308], where: AAxMs}
        float64/values/near-the-pole: {failing: 18/1024, ulp: inf, at: [3.0360310314972923e-308], where: AHPhI}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0], where: n}
        float16/edges/table: {failing: 2/6, ulp: inf, at: [-1.0], where: o}
        float16/values/exhaustive: {failing: 30720/63488, ulp: inf, at: [-1.9990234375], where: gAHg}
        float32/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0], where: n}
        float32/edges/table: {failing: 2/6, ulp: inf, at: [-1.0], where: o}
        float32/values/binades: {failing: 5634/12288, ulp: inf, at: [-1.4248603582382202], where: gAWAg}
        float64/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0], where: n}
        float64/edges/table: {failing: 2/6, ulp: inf, at: [-1.0], where: o}
        float64/values/binades: {failing: 5991/12288, ulp: inf, at: [-1.2540347738566313], where: gAXZw}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-5.960464477539063e-08], where: EQ}
        float16/values/exhaustive: {failing: 1023/63488, ulp: inf, at: [-6.097555160522461e-05], where: AAPACAP/}
  k1e:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 6/711, ulp: 936000, at: [307167.65625], where: AMgQ, bits: 15}
        float32/gradients/reverse-x-wide: {failing: 6/711, ulp: 936000, at: [307167.65625], where: AMgQ, bits: 15}
        float64/gradients/forward-x-wide: {failing: 2/677, ulp: 1.43e+13, at: [4959234023111.414], where: ALOg, bits: 26}
        float64/gradients/reverse-x-wide: {failing: 2/677, ulp: 1.43e+13, at: [4959234023111.414], where: ALOg, bits: 26}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 298/711, ulp: 1.46e+25, at: [2.4492818935349474e+25], where: AMoBzYF2Nq7gRQ}
        float32/gradients/reverse-x-wide: {failing: 298/711, ulp: 1.46e+25, at: [2.4492818935349474e+25], where: AMoBzYF2Nq7gRQ}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.1754943508222875e-38], where: GQ}
        float32/values/binades: {failing: 22/12288, ulp: inf, at: [2.2306442086194347e-38], where: AAz/hY}
        float32/values/near-the-pole: {failing: 34/1024, ulp: inf, at: [1.5802526860098822e-38], where: AGRAi}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [2.2250738585072014e-308], where: GQ}
        float64/values/binades: {failing: 4/12288, ulp: inf, at: [2.5809620713526166e-308], where: AAxMk}
        float64/values/near-the-pole: {failing: 17/1024, ulp: inf, at: [3.9754677847261233e-308], where: AHQBE}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0], where: n}
        float16/edges/table: {failing: 2/6, ulp: inf, at: [-1.0], where: o}
        float16/values/exhaustive: {failing: 30720/63488, ulp: inf, at: [-1.9990234375], where: gAHg}
        float32/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0], where: n}
        float32/edges/table: {failing: 2/6, ulp: inf, at: [-1.0], where: o}
        float32/values/binades: {failing: 5634/12288, ulp: inf, at: [-1.4533759355545044], where: gAWAg}
        float64/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0], where: n}
        float64/edges/table: {failing: 2/6, ulp: inf, at: [-1.0], where: o}
        float64/values/binades: {failing: 5992/12288, ulp: inf, at: [-1.3688248393424953], where: gAXa}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float64/gradients/forward-x-wide: {failing: 38/677, ulp: 8.49e+15, at: [2.8805853970669373e+134], where: ALSCY}
        float64/gradients/reverse-x-wide: {failing: 38/677, ulp: 8.49e+15, at: [2.8805853970669373e+134], where: ALSCY}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-5.960464477539063e-08], where: EQ}
        float16/values/exhaustive: {failing: 1023/63488, ulp: inf, at: [-6.097555160522461e-05], where: AAPACAP/}
  log10:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float64/values/binades: {failing: 4/12288, ulp: 3.16, at: [7.046648221906743e+122]}
  log1p:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/below-a-third: {failing: 6/2048, ulp: 3.64, at: [0.01546974666416645]}
        float32/values/binades: {failing: 9/12288, ulp: 2.68, at: [-8.03227408141538e-07]}
        float32/values/dense: {failing: 92/16384, ulp: 2.98, at: [0.0004850119585171342]}
        float32/values/everyday: {failing: 19/4096, ulp: 2.59, at: [-0.21444964408874512]}
        float32/values/small: {failing: 2/2048, ulp: 2.17, at: [0.004623455461114645]}
        float64/values/binades: {failing: 4/12288, ulp: 2.07, at: [8.279772208026203e+97]}
        float64/values/dense: {failing: 10/16384, ulp: 2.34, at: [5.557927617640331]}
        float64/values/everyday: {failing: 3/4096, ulp: 2.15, at: [-0.836471089346947]}
  log_softmax:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/binades: {failing: 15/512, ulp: 132, at: [[-0.55859375, -6.86328125, -18.859375]], where: AtQbQMKD8EECNHwv, bits: 20}
        float16/values/dominant: {failing: 14/512, ulp: 173, at: [[0.0, -7.01953125, -67.875]], where: AzwLUH0QweQnHTwJk, bits: 30}
        float32/gradients/forward-x-wide: {failing: 4/1792, ulp: 1.43e+06, at: [[0.0, -15.748275756835938, -21.074697494506836]], where: AJfBPLU, bits: 10}
        float32/gradients/reverse-x-wide: {failing: 4/1792, ulp: 1.43e+06, at: [[0.0, -15.748275756835938, -21.074697494506836]], where: AJfBPLU, bits: 10}
        float32/gradients/second-x-wide: {failing: 4/1792, ulp: 519000, at: [[0.0, -16.314632415771484, -14.796234130859375]], where: AJfBPEQ, bits: 6}
        float32/values/binades: {failing: 4/512, ulp: 343000, at: [[15.902397155761719, -4.530970274789574e+35, -4.2089202144942153e-16]], where: AXkCzA+I, bits: 25}
        float32/values/dominant: {failing: 62/512, ulp: 1.43e+06, at: [[-10.046707153320312, -26.081567764282227, -31.664264678955078]], where: EQUXFwRQbpxEUjX9u9WRq7CsXUKQ8h0sNwhCMs88NRsIIIw, bits: 307}
        float64/values/binades: {failing: 2/512, ulp: 104000, at: [[-12.268691668226536, -1.831469282041647e-157, -5.958557666887474e+39]], where: AQMAiM, bits: 13}
        float64/values/dominant: {failing: 126/512, ulp: 5.07e+14, at: [[0.0, -34.52852132428449, -308.0040043627173]], where: LF1GLH3oks0k1T9xqFyLJRLmVESTk0dtPJVaZGmsVrU0SgSTIVOlKhE89RURCsIaHyyxcnEI, bits: 1681}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float16/values/binades: {failing: 9/512, ulp: 987, at: [[3.5762786865234375e-07, 7.58984375, -4.291534423828125e-06]], where: Alx8FUCpBfBLAiXBl}
        float16/values/dominant: {failing: 18/512, ulp: 860, at: [[0.0, -521.5, -7.4765625]], where: BDBhwMCHQZq23BHB7Aww}
        float32/gradients/forward-x-wide: {failing: 3/1792, ulp: 6.18e+06, at: [[0.0, -16.114089965820312, -203.45884704589844]], where: AVcDZAyQ}
        float32/gradients/reverse-x-wide: {failing: 3/1792, ulp: 6.18e+06, at: [[0.0, -16.114089965820312, -203.45884704589844]], where: AVcDZAyQ}
        float32/gradients/second-x-wide: {failing: 4/1792, ulp: 6.97e+06, at: [[0.0, -15.748275756835938, -21.074697494506836]], where: AVcDZAiQ/}
        float32/values/dominant: {failing: 7/512, ulp: 7.13e+06, at: [[0.0, -16.495290756225586, -54.470394134521484]], where: AkQXQhBcgPsOw}
        float64/values/dominant: {failing: 1/512, ulp: 1.11e+15, at: [[-39.175887762347685, -97.37717283526626, -74.30033676169548]], where: ASM}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
        float32/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
        float64/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float16/values/binades: {failing: 6/512, ulp: 2040, at: [[-211.25, 0.5498046875, 8.1796875]], where: BPA2wF5Aus}
        float16/values/dominant: {failing: 23/512, ulp: 2040, at: [[-35.65625, 0.0, -7.6328125]], where: FREDDUNwrC0kEyvSNHwrEQ3A9wVw}
        float32/gradients/forward-x-wide: {failing: 17/1792, ulp: 1.68e+07, at: [[0.0, -123.86113739013672, -17.738452911376953]], where: AQcZUOwNdQhG3Lx0KRckApa}
        float32/gradients/reverse-x-wide: {failing: 17/1792, ulp: 1.68e+07, at: [[0.0, -123.86113739013672, -17.738452911376953]], where: AQcZUOwNdQhG3Lx0KRckApa}
        float32/gradients/second-x-wide: {failing: 17/1792, ulp: 1.68e+07, at: [[0.0, -123.86113739013672, -17.738452911376953]], where: AQcZUOwNdQhG3Lx0KRckApa}
        float32/values/binades: {failing: 3/512, ulp: 1.66e+07, at: [[-67.94026947021484, -3526216122368.0, 4.097551373633059e-31]], where: A4wFlDU}
        float32/values/dominant: {failing: 95/512, ulp: 1.66e+07, at: [[-85.64199829101562, -131.19345092773438, -29.48198890686035]], where: SVwh1tSyXc8TXaPzfpcr5Uu/ftpq03EwnJN1ExMECGxPLDELQrLLoIxMfScsTGwlU}
        float64/values/dominant: {failing: 98/512, ulp: 9.01e+15, at: [[-272.1415383402924, -26.27611292865681, -178.0760094110281]], where: rZqpJb1aT1TJ0jNVZCaxFE1Jevo1yXCcNzzSckTD88KVUIQ7c86FSXw+hUdLIgTQ}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/values/binades: {failing: 15/512, ulp: 612, at: [[0.18798828125, -8352.0, -10.03125]], where: BzE6BpFwCEQyhPc}
        float16/values/dominant: {failing: 37/512, ulp: 1050, at: [[-48.5625, -240.375, -58.25]], where: PBHwVwWSSTVPwwgutCFBZAiSw7EwQRkKwWV}
        float32/values/binades: {failing: 2/512, ulp: 1.56e+07, at: [[1.1722217583887033e-38, 30.57705307006836, -8.078430996192462e-39]], where: AckE0}
  logaddexp:
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 203/1913, ulp: 1.26e+07, at: [1.0, 1.0], where: Ad/LBXdfcD04q+RabyMiTlpU2vA5w7JfRATjYqMBBi4gAzpAEyL4gOueLqMBMRSVwK9c0lIGXJ}
        float32/gradients/reverse-x-wide: {failing: 203/1913, ulp: 1.26e+07, at: [1.0, 1.0], where: Ad/LBXdfcD04q+RabyMiTlpU2vA5w7JfRATjYqMBBi4gAzpAEyL4gOueLqMBMRSVwK9c0lIGXJ}
        float64/gradients/forward-x-wide: {failing: 144/1913, ulp: 6.76e+15, at: [1.0, 1.0], where: AIBwb9VAJjBYIBOaIj+cPC5wDUEASAuMjgSHiIqgMUk0nAhQ}
        float64/gradients/reverse-x-wide: {failing: 144/1913, ulp: 6.76e+15, at: [1.0, 1.0], where: AIBwb9VAJjBYIBOaIj+cPC5wDUEASAuMjgSHiIqgMUk0nAhQ}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-y-wide: {failing: 203/1913, ulp: 1.26e+07, at: [1.0, 1.0], where: Ad/LBXdfcD04q+RabyMiTlpU2vA5w7JfRATjYqMBBi4gAzpAEyL4gOueLqMBMRSVwK9c0lIGXJ}
        float32/gradients/reverse-y-wide: {failing: 203/1913, ulp: 1.26e+07, at: [1.0, 1.0], where: Ad/LBXdfcD04q+RabyMiTlpU2vA5w7JfRATjYqMBBi4gAzpAEyL4gOueLqMBMRSVwK9c0lIGXJ}
        float32/gradients/second-x-wide: {failing: 246/1913, ulp: 1.26e+07, at: [1.0, 1.0], where: AWovUI38id1ywV3X3A9OKvkWm8jIk5aVNrwOcOyX0QE42KjAQYuIAM6QBMi+IDrni6jATEUlcCvXNJSBlyVVV1dQl0M}
        float32/gradients/second-y-wide: {failing: 246/1913, ulp: 1.26e+07, at: [1.0, 1.0], where: AWovUI38id1ywV3X3A9OKvkWm8jIk5aVNrwOcOyX0QE42KjAQYuIAM6QBMi+IDrni6jATEUlcCvXNJSBlyVVV1dQl0M}
        float64/gradients/forward-y-wide: {failing: 144/1913, ulp: 6.76e+15, at: [1.0, 1.0], where: AIBwb9VAJjBYIBOaIj+cPC5wDUEASAuMjgSHiIqgMUk0nAhQ}
        float64/gradients/reverse-y-wide: {failing: 144/1913, ulp: 6.76e+15, at: [1.0, 1.0], where: AIBwb9VAJjBYIBOaIj+cPC5wDUEASAuMjgSHiIqgMUk0nAhQ}
        float64/gradients/second-x-wide: {failing: 145/1913, ulp: 6.76e+15, at: [1.0, 1.0], where: AIBwb9VAJjBYIBOaIj+cPC5wDUEASAuMjgSHiIqgMUk0nAhV}
        float64/gradients/second-y-wide: {failing: 145/1913, ulp: 6.76e+15, at: [1.0, 1.0], where: AIBwb9VAJjBYIBOaIj+cPC5wDUEASAuMjgSHiIqgMUk0nAhV}
  logcumsumexp:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/gradients/whole-x: {failing: 2/7, ulp: 1940, at: [], case: "(1, 1245)", where: L}
        float16/values/peak: {failing: 3/7, ulp: 302, at: [], case: "(1, 941)", where: Kw, bits: 12}
        float16/values/rising: {failing: 2/6, ulp: 93.1, at: [], case: "(1, 2328)", where: N}
        float16/values/rows: {failing: 28/47, ulp: 142, at: [], case: "(5, 2015)", where: H1hK3w, bits: 71}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/one-nan: {failing: 6/6, ulp: inf, at: [], case: "(1, 1)", where: m}
        float32/edges/one-nan: {failing: 6/6, ulp: inf, at: [], case: "(1, 1)", where: m}
        float64/edges/one-nan: {failing: 6/6, ulp: inf, at: [], case: "(1, 1)", where: m}
  logsumexp:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/binades: {failing: 8/512, ulp: 177, at: [[-467.0, -4.55859375, -0.0086517333984375]], where: cJQnwRcs, bits: 13}
        float16/values/dominant: {failing: 15/512, ulp: 154, at: [[-209.375, -6.31640625, 0.0]], where: CMGUCVXBzBba8GECLDcEc, bits: 76}
        float16/values/near-zero: {failing: 8/1024, ulp: 4.27, at: [[-1.01953125, -0.90625, -1.5341796875, -0.57177734375]]}
        float16/values/rows: {failing: 1/49, ulp: 10.9, at: [], case: "(2416, 2), axis=0", where: Bj}
        float32/gradients/second-x-wide: {failing: 6/2304, ulp: 624000, at: [[13.328473091125488, 0.016051432117819786]], where: ATsBNQAzog, bits: 9}
        float32/values/binades: {failing: 1/512, ulp: 115, at: [[-2.51164295655053e+25, -0.00011247540533076972, -20.906396865844727]], where: BH}
        float32/values/dominant: {failing: 68/512, ulp: 1.05e+06, at: [[-16.006563186645508, 0.0, -675.5863647460938]], where: H3F9y1Go8yFyQtPPPOlD0csmyNc0n+tdJSxEIw7CEG0OLMssXD8ks80, bits: 522}
        float64/gradients/second-x-wide: {failing: 11/2304, ulp: 1.24e+14, at: [[32.793804806506444, 0.17595016248348538]], where: ATsKQExCEAMvq3J, bits: 110}
        float64/values/dominant: {failing: 112/512, ulp: 4.63e+14, at: [[-35.403176915779866, -96.16505139946784, 0.0]], where: IsKyzcf8cs13NUkdV8yEdT17SSb9esipVUnrLMhcRcXEounV6F1UPI0Qv1PFTSS/PVxMT3FOlPN, bits: 1766}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/binades: {failing: 2/512, ulp: 197, at: [[-8.088905766426391e-32, -37.0, -3.3551817223910195e+17]], where: Ac0DH}
        bfloat16/values/dominant: {failing: 14/512, ulp: 126, at: [[-5.53125, 0.0, -239.0]], where: HwWQpBxCsCwYVB3ARc}
        float16/values/binades: {failing: 1/512, ulp: 120, at: [[0.0017957687377929688, -6.02734375, -1002.5]], where: AKx}
        float16/values/dominant: {failing: 21/512, ulp: 920, at: [[-10.5546875, 0.0, -7.578125]], where: ERMCPcGMCYhcVfSD8ZB5JCcNRkFk}
        float32/gradients/second-x-wide: {failing: 399/2304, ulp: 4.26e+37, at: [[0.0, -113.35830688476562, -289.42327880859375]], where: DMFMfBDCsRfBXHTwSV9RF2iIIRkkRJaUX3FQSwxAIaXa1RKquJi4BAQB1+S+Xk2I6i0Pi}
        float32/values/binades: {failing: 1/512, ulp: 1.7e+07, at: [[-5.1869717022689276e-30, -65.14640045166016, -4.461468906250288e+37]], where: AYU}
        float32/values/dominant: {failing: 7/512, ulp: 4.19e+06, at: [[0.0, -102.41181182861328, -15.537888526916504]], where: BJAyQRQ51AIb}
        float64/gradients/second-x-wide: {failing: 1/2304, ulp: 6.57e+14, at: [[-7.3863976285750965, -149.89058186777143, -43.69934299066561]], where: AVc}
        float64/values/dominant: {failing: 3/512, ulp: 1.64e+15, at: [[-36.24367916006868, -282.34807297494746, 0.0]], where: AmQJ6}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/dominant: {failing: 148/512, ulp: 256, at: [[0.0, -30.5, -400.0]], where: XJESS36pc+tIRSEWyxUv1T9LenmVy12l9om6IlbK1kpLaz8VxNInrVSoRck3EyIsUv3y6Pac8jJJNERNX3PJEr}
        float16/values/dominant: {failing: 17/512, ulp: 1920, at: [[0.0, -7.69140625, -109.1875]], where: A0QUTQhB6lr3BlBBLAiQKc}
        float32/values/dominant: {failing: 83/512, ulp: 1.67e+07, at: [[0.0, -121.57535552978516, -31.893871307373047]], where: FISlEyTc0VUkI9TuRXSVX3JyRL9SE/KugIsTCcbPHSxcIfNcVX3NwRpXUyw9J}
        float64/gradients/second-x-wide: {failing: 65/2304, ulp: 9e+15, at: [[0.0, -545.2986257487185, -143.1952606711059]], where: A3wYzQ5B9c9yxt3HRKLCcIT0gAyJ0+5JJIiP}
        float64/values/dominant: {failing: 71/512, ulp: 8.93e+15, at: [[0.0, -80.41422146702662, -776.6207860555517]], where: F0v9yRza1cn818nJdXEUqN8QXAyIskSnUKxsXCck8TLExk8fGIZNcIwl}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/values/dominant: {failing: 28/512, ulp: 986, at: [[-9.7421875, -797.5, 0.0]], where: GwSQxEw/ApVdpIQvBjBlCkHtwdSQr}
  mean:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/one-inf: {failing: 2/6, ulp: 3.42, at: [], case: "(10, 32)", where: J}
        float16/edges/one-nan: {failing: 2/6, ulp: 3.2, at: [], case: "(10, 32)"}
        float16/values/balanced: {failing: 2/50, ulp: 28700, at: [], case: "(603, 4), axis=0", where: Bl}
        float16/values/dense: {failing: 11/35, ulp: 29.8, at: [], case: "(5, 15)", where: Eoz, bits: 11}
        float16/values/integers: {failing: 1/50, ulp: 5.2, at: [], case: "(128, 5) fortran, axis=0", where: Bh}
        float16/values/sparse: {failing: 4/39, ulp: 298, at: [], case: "(5, 7)", where: NLDU, bits: 8}
        float32/values/millions: {failing: 1/2, ulp: 340000, at: [], case: "(843751, 2), axis=0", where: U}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/values/balanced: {failing: 2/50, ulp: inf, at: [], case: "(1, 18701)", where: BMg}
        float16/values/integers: {failing: 1/50, ulp: inf, at: [], case: "(1, 65520)", where: BP}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float16/values/integers: {failing: 10/50, ulp: inf, at: [], case: "(1, 2010)", where: DwkX}
  mod:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-y-wide: {failing: 32/1123, ulp: 1.58e+06, at: [0.13425125181674957, -0.014916805550456047], where: AQfLBXxcTGXNCdQVQrEwDIQIPdrcIIE9xELcOTQ, bits: 208}
        float32/gradients/reverse-y-wide: {failing: 32/1123, ulp: 1.58e+06, at: [0.13425125181674957, -0.014916805550456047], where: AQfLBXxcTGXNCdQVQrEwDIQIPdrcIIE9xELcOTQ, bits: 208}
        float64/gradients/forward-y-wide: {failing: 30/1123, ulp: 4.23e+14, at: [-3.951641240114337, -0.2634427493409558], where: AbMRMiNSzQ6tQhESMCPAM9LBihkZyxMCT, bits: 649}
        float64/gradients/reverse-y-wide: {failing: 30/1123, ulp: 4.23e+14, at: [-3.951641240114337, -0.2634427493409558], where: AbMRMiNSzQ6tQhESMCPAM9LBihkZyxMCT, bits: 649}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/binades: {failing: 10/4096, ulp: 326, at: [3.7775987886801236e+32, -2.9938371747505135e-38], where: AlQH6gBt0Ab5AIlA9QBwkA//}
        float32/gradients/forward-y-wide: {failing: 6/1123, ulp: 6.3e+06, at: [-39.43471145629883, -13.144904136657715], where: AY8HcEkEkA+kFc}
        float32/gradients/reverse-y-wide: {failing: 6/1123, ulp: 6.3e+06, at: [-39.43471145629883, -13.144904136657715], where: AY8HcEkEkA+kFc}
        float32/values/binades: {failing: 8/4096, ulp: 1.69e+07, at: [487422918656.0, -4.718495909586611e-38], where: AlQENAE3IB/QAsegBvE}
        float64/gradients/forward-y-wide: {failing: 2/1123, ulp: 8.45e+14, at: [-3.018089509905428, -0.3353432788783809], where: AI7AE7Q}
        float64/gradients/reverse-y-wide: {failing: 2/1123, ulp: 8.45e+14, at: [-3.018089509905428, -0.3353432788783809], where: AI7AE7Q}
        float64/values/binades: {failing: 2/4096, ulp: 9.81e+15, at: [5.928103795263515e+267, -9.685585023658082e-308], where: AB11AQ8}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 28/1123, ulp: inf, at: [1.877270112130986e+37, 0.03567187860608101], where: CkQRFLBTAlQBsC0wbEaIw}
        float64/gradients/forward-x-wide: {failing: 13/1123, ulp: inf, at: [-2.1476707279614753e+285, 6.650543973812205e-31], where: DVlAgQB72kw}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-y-wide: {failing: 20/1123, ulp: 1.26e+07, at: [6.197270215396485e-36, -940.7665405273438], where: APEUCFJ9yEpxUFsH8}
        float32/gradients/reverse-y-wide: {failing: 20/1123, ulp: 1.26e+07, at: [6.197270215396485e-36, -940.7665405273438], where: APEUCFJ9yEpxUFsH8}
        float64/gradients/forward-y-wide: {failing: 18/1123, ulp: 6.76e+15, at: [-9.340926017370344e-255, 1.4309372690964207e+54], where: ANNB6QHZ3wdxERAgQ}
        float64/gradients/reverse-y-wide: {failing: 18/1123, ulp: 6.76e+15, at: [-9.340926017370344e-255, 1.4309372690964207e+54], where: ANNB6QHZ3wdxERAgQ}
  norm:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/tiny: {failing: 6/6, ulp: 1.66e+07, at: [], case: "(1, 1)", where: m, bits: 97}
        float64/values/tiny: {failing: 6/6, ulp: 8.05e+15, at: [], case: "(1, 1)", where: m, bits: 271}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/values/huge: {failing: 6/6, ulp: inf, at: [], case: "(1, 1)", where: m}
        float64/values/huge: {failing: 6/6, ulp: inf, at: [], case: "(1, 1)", where: m}
  polygamma:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 1/1029, ulp: 153000, at: [12.0, 500.3717956542969], where: AHJw}
        float32/gradients/reverse-x-wide: {failing: 1/1029, ulp: 153000, at: [12.0, 500.3717956542969], where: AHJw}
        float32/values/high-n: {failing: 45/2048, ulp: 363000, at: [30.0, 15.313063621520996], where: AE3ZC8KGAMQJ, bits: 120}
        float32/values/near-poles: {failing: 1/2048, ulp: 30000, at: [3.0, -7.212404727935791], where: ADss}
        float32/values/negative: {failing: 8/2048, ulp: 828000, at: [1.0, -7.419384002685547], where: AHKlAEEs, bits: 50}
        float64/values/high-n: {failing: 16/2048, ulp: 5.74e+08, at: [100.0, 931.2317844393814], where: AD+IQ, bits: 201}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 232/1029, ulp: 3.17e+23, at: [3.0, -8.579493522644043], where: hKpYmioypsUmYrAV/VNCJJUZZE0yJ6IkmmgPqmtOMSI1aK20QrvewL50IQhIqaJvI6olTIkBeQ}
        float32/gradients/reverse-x-wide: {failing: 232/1029, ulp: 3.17e+23, at: [3.0, -8.579493522644043], where: hKpYmioypsUmYrAV/VNCJJUZZE0yJ6IkmmgPqmtOMSI1aK20QrvewL50IQhIqaJvI6olTIkBeQ}
        float32/values/high-n: {failing: 5/2048, ulp: 1.61e+07, at: [12.0, 825.235595703125], where: AFLMAxy}
        float32/values/huge-negative: {failing: 167/1024, ulp: 1.68e+07, at: [2.0, -7955.5400390625], where: AEUI8RcRdKieiKBIAIfdjYM}
        float32/values/near-poles: {failing: 632/2048, ulp: 6.05e+23, at: [3.0, -9.374428749084473], where: AEAihA8QEjDjBI4QFhoSKKNFijjRRw2ICAgBhj2JFhA4bYSEhAwUGhISFBAUECxgkMmAYIkSERgSFjx4YNjDDxAUEhc4RCQTFoNQsg}
        float32/values/negative: {failing: 1225/2048, ulp: 1.24e+25, at: [2.0, -9.2987642288208], where: AEAgGCIOA2AGQY8C8AYk4mI}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 56/1029, ulp: inf, at: [1.0, -8.992156982421875], where: ArEAIIwGwwFeYB2go}
        float32/gradients/reverse-x-wide: {failing: 56/1029, ulp: inf, at: [1.0, -8.992156982421875], where: ArEAIIwGwwFeYB2go}
        float32/values/high-n: {failing: 446/2048, ulp: inf, at: [100.0, 2.622241973876953], where: ADIYBvg}
        float32/values/near-poles: {failing: 72/2048, ulp: inf, at: [1.0, -9.000000953674316], where: AGBi48AQINQgA/I+K}
        float32/values/negative: {failing: 11/2048, ulp: inf, at: [1.0, -9.15751838684082], where: AHBoAQYgD7n}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/values/near-poles: {failing: 2/2048, ulp: inf, at: [2.0, -8.767338752746582], where: ACkMLw}
        float32/values/negative: {failing: 3/2048, ulp: inf, at: [1.0, -8.764492988586426], where: AHCoAQZ}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 53/1029, ulp: 1.67e+07, at: [12.0, 684.4773559570312], where: AeoWAZZQFZAUcDQQOhM}
        float32/gradients/reverse-x-wide: {failing: 53/1029, ulp: 1.67e+07, at: [12.0, 684.4773559570312], where: AeoWAZZQFZAUcDQQOhM}
        float32/values/binades: {failing: 357/4096, ulp: 1.68e+07, at: [5.0, 18197790.0], where: ADfoD7AFlAVABtgW}
        float32/values/high-n: {failing: 210/2048, ulp: 1.67e+07, at: [30.0, 22.4598331451416], where: AFMhMAvoC/}
        float64/gradients/forward-x-wide: {failing: 21/1134, ulp: 8.56e+15, at: [2.0, 6.469597091832546e+100], where: AIUEAGOwGTAVM}
        float64/gradients/reverse-x-wide: {failing: 21/1134, ulp: 8.56e+15, at: [2.0, 6.469597091832546e+100], where: AIUEAGOwGTAVM}
        float64/values/binades: {failing: 338/4096, ulp: 9e+15, at: [1.0, 1.0893224282771238e+186], where: ADgoD7AFggTABros}
    hang:
      seen: tensorflow 2.22.1
      cells:
        float64/values/huge-negative: {failing: 1/1024, ulp: inf, at: [2.0, -851106776094433.8], not_run: 505, left_out: AKuA/ALID+}
  power:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float64/values/large-results: {failing: 400/2048, ulp: 164, at: [2.691113490876264, 638.5598861331673], where: ZUypqwRqxJGmRLreVbzQSZpLbXf8tTQS1VVNourpz8Fvs6MqUjcCH1AL+kgYUgQ6USqBAiVTDcVToM8zVJQ9lPBHLcEvfNDSIkgTVrwy33vDfEXoe203k3BDJEJQlzqVQVarx+7LtMGnJLFqvS1BSiydR9LqknXBNbVacf1cE62nfDC8k, bits: 594}
        float64/values/near-one: {failing: 71/2048, ulp: 454, at: [1.0000000006036547, -973001597712.3987], where: BrB7Aq1DKAakCesCrApIHsK8CZPAbKVfELAlcCYlDDAo1ByQMQcwSMFSBHBNBZA+wKPB9wh, bits: 157}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-y-wide: {failing: 34/1732, ulp: inf, at: [1.0816243416546654e-19, -1.1351717710494995], where: AMJRQfYRBkel}
        float64/gradients/forward-y-wide: {failing: 34/1719, ulp: inf, at: [1.8213880725572365e-168, -1.0], where: AKtlkB6Nk8GutQ}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 1/1732, ulp: 1.62e+07, at: [2.05682635307312, -121.612060546875]}
        float32/gradients/forward-y-wide: {failing: 1/1732, ulp: 8.53e+06, at: [2.654910143926151e-26, 1.5]}
        float32/gradients/reverse-x-wide: {failing: 1/1732, ulp: 1.62e+07, at: [2.05682635307312, -121.612060546875]}
        float32/gradients/reverse-y-wide: {failing: 2/1732, ulp: 1.11e+07, at: [1.2327291723118775e-19, 2.0], where: AEkQ}
  prod:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/one-inf: {failing: 4/6, ulp: 182, at: [], case: "(4, 129)", where: Z, bits: 21}
        bfloat16/edges/one-nan: {failing: 4/6, ulp: 196, at: [], case: "(4, 189)", where: Z, bits: 20}
        bfloat16/values/dense: {failing: 26/35, ulp: 164, at: [], case: "(1, 219)", where: LKGQ, bits: 143}
        bfloat16/values/sparse: {failing: 12/50, ulp: 1.85, at: [], case: "(3, 5, 33)", where: ExE03NZg, bits: 15}
        float16/edges/one-inf: {failing: 4/6, ulp: 204, at: [], case: "(2, 513)", where: Z, bits: 19}
        float16/edges/one-nan: {failing: 4/6, ulp: 214, at: [], case: "(2, 833)", where: Z, bits: 20}
        float16/values/dense: {failing: 29/35, ulp: 190, at: [], case: "(1, 631)", where: KkGw, bits: 137}
        float16/values/sparse: {failing: 9/50, ulp: 2.02, at: [], case: "(5, 4)", where: IizVwrS, bits: 13}
  random_gamma_grad:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/everyday: {failing: 13/4096, ulp: 47.2, at: [0.6568123698234558, 1.2956048250198364], where: AC+8AtU, bits: 3}
        float32/values/ridge: {failing: 144/256, ulp: 1.6e+06, at: [8727.26171875, 8724.9208984375], where: BPLJkoTRW7u6iXltD6i5ZNeTpPyUikf/pIlVtovw, bits: 841}
        float32/values/tiny-a: {failing: 4/2048, ulp: 24.4, at: [1.3070465179755762e-34, 0.9623269438743591]}
        float64/edges/specials: {failing: 1/361, ulp: 23.1, at: [0.5, 2.0]}
        float64/values/everyday: {failing: 119/4096, ulp: 347, at: [1.4726190624125568, 1.772092201972085], where: ACfnwOxCQPGQDWRb+qAw9S1zJwMqqifVaUDPEW8DPUD16Afc, bits: 116}
        float64/values/ridge: {failing: 183/256, ulp: 8.45e+14, at: [54573.0861246319, 54564.998216119915], where: BcjUqVKT+6pC5Yrn+Kj4UhKaTZkJrbaL, bits: 1630}
        float64/values/tiny-a: {failing: 14/2048, ulp: 66.1, at: [6.528448074955966e-114, 1.0059176190746506], where: ALegBF8BdwFxAIv, bits: 10}
        float64/values/upper-tail: {failing: 5/1024, ulp: 26.8, at: [0.13220051917525685, 3.1967024476613046]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [0.5, inf], where: AekE0}
        float32/edges/table: {failing: 2/70, ulp: inf, at: [0.5, inf], where: Aio}
        float32/values/ridge: {failing: 28/256, ulp: 1.52e+07, at: [519450.8125, 519296.125], where: AT8mnNSftJLMhM3LVyo}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [0.5, inf], where: AekE0}
        float64/edges/table: {failing: 2/70, ulp: inf, at: [0.5, inf], where: Aio}
        float64/values/ridge: {failing: 11/256, ulp: 5.88e+15, at: [472429.1211330544, 472276.45984803245], where: AZM0nER7JJw}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 16/361, ulp: inf, at: [-1.0, 0.0], where: CJAREBEQEXAZ/}
        float64/edges/specials: {failing: 16/361, ulp: inf, at: [-1.0, 0.0], where: CJAREBEQEXAZ/}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 17/361, ulp: 1.55e+07, at: [1.1754943508222875e-38, 0.5], where: AdP+w0hCDVfo}
        float32/values/binades: {failing: 2118/4096, ulp: 1.68e+07, at: [14479209.0, 5.9342849951284855e-21], where: ALiS6VKRJK2VLmAig7B8BAAkg2AhA9Ajg3Aig6AjA4AngwAmgyAjg3Alg0AkA2Akg2AnAxHqE/0fbUtg2eB6DIGULAaQvgZg8BgDgGMFWBSBYBTBMBZBmBLB/g+B0BEBuBIAgg9}
        float32/values/everyday: {failing: 2/4096, ulp: 1.12e+07, at: [46.17955780029297, 2.481848955154419], where: AB8Dw}
        float32/values/lower-tail: {failing: 1780/4096, ulp: 1.68e+07, at: [924.0279541015625, 4.5802382737243646e-26], where: ADSAqqtVwNQMiMCIBBaB+BSBIBQpIFwF1bD4GTDgGYJgcA0BmCAHALAagmBtCgGwMAaB4HEPAYgwBoCwGo}
        float32/values/ridge: {failing: 26/256, ulp: 1.67e+07, at: [751600.0625, 736843.25], where: ARUdHzQhPyX/In6UyVLw}
        float32/values/tiny-a: {failing: 3/2048, ulp: 1.62e+07, at: [2.1818826654369383e-38, 7.558328151702881], where: ArTI}
        float32/values/upper-tail: {failing: 593/1024, ulp: 1.68e+07, at: [2.803323745727539, 116.20755767822266], where: DQJwRh0LAqDwIgoCwJgtCwKgRh0OgjDYJQwCgNglDAKAQAgBACAOAk}
        float64/edges/specials: {failing: 15/361, ulp: 8.33e+15, at: [3.0, 2.2250738585072014e-308], where: Adf7DcQg1X6}
        float64/values/binades: {failing: 2448/4096, ulp: 9.01e+15, at: [1.3321884157396666e-256, 2.2259125081222844e+264], where: B6jpI8qPJJzzICABCAlg1AjA6Ahg9AgAQAIwOgcASAIIPwcgRwIYPQIoOwIIPwJAOAIQPgfAQllk2mWquk0pIEdgfRGB2CSgawwBoCIG8KKBpBABgBABgBYBUBABgBwBIBiBPB8BCB6BDAhg9}
        float64/values/lower-tail: {failing: 2002/4096, ulp: 9.01e+15, at: [308.17945346337797, 2.2721408620643106e-293], where: ADRQQrRTwLYM3oCMBGvUGAFcE4F/BCBlDgG7HgcRwHY4HsSB2OB7OB6OB5YH0oHswHogHw4Hk}
        float64/values/ridge: {failing: 11/256, ulp: 8.47e+15, at: [247020.38298766568, 218654.6753055991], where: AW0EKPE1P18}
        float64/values/tiny-a: {failing: 1/2048, ulp: 5.46e+15, at: [3.0601951628445803e-308, 0.39409146265577266], where: Atw}
        float64/values/upper-tail: {failing: 334/1024, ulp: 9.01e+15, at: [0.7340975524461931, 963.201584144916], where: BcEwWhMFIXBUFgVhUFgUBSFwXhEFIXBQGAZDgWhMFQWBWFQUBgFIX}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 16/361, ulp: inf, at: [-1.0, 1.401298464324817e-45], where: HoiDyIg8iIPSwGXL}
        float64/edges/specials: {failing: 16/361, ulp: inf, at: [-1.0, 5e-324], where: HoiDyIg8iIPSwGXL}
  reciprocal:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 628/12288, ulp: 3960, at: [-2.098676777544411e+34], where: BcAlOB/v7ROiSeqc68R1cTwVw/AAWF0CXCM3LIsk0qmSmgEi, bits: 4951}
        float32/values/underflow: {failing: 171/512, ulp: 2990, at: [-4.400977126667637e+37], where: AVYCr, bits: 1374}
  rsqrt:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/shapes/lengths: {failing: 3/9, ulp: 1.15, at: [81.5]}
        bfloat16/shapes/ranks: {failing: 2/6, ulp: 1.14, at: [81.5]}
        float16/shapes/lengths: {failing: 3/9, ulp: 1.2, at: [16.875]}
        float16/shapes/ranks: {failing: 2/6, ulp: 1.2, at: [16.875]}
  selu:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/everyday: {failing: 20/4096, ulp: 22.5, at: [-0.017333984375], where: AD+ZJL, bits: 21}
        bfloat16/values/exhaustive: {failing: 405/65280, ulp: 24.3, at: [-0.0174560546875], where: AAIPcykKUUcUcUcSIEnFHOMKGBIXFBcSKIMMEwmEhI0EIwwTAtjDhI, bits: 578}
        bfloat16/values/small: {failing: 244/2048, ulp: 24.3, at: [-0.0174560546875], where: AJPIQjIykKQpSlMYokosgww452JKIFCSiQsKIJBuJIJ, bits: 345}
        float16/values/everyday: {failing: 22/4096, ulp: 101, at: [-0.0027141571044921875], where: AD+Xrm, bits: 30}
        float16/values/exhaustive: {failing: 6293/63488, ulp: 205, at: [-0.0022220611572265625], where: AAJbnC0Ay0RAJFAfTKQrKQrKQpCEKQhSspCspCspCspCspCspBBxRxRxRxQgUcUcSIEiBJxRxRxRxRxIgScUcUcUcSJEiBJxRxRxIgScUcUcSIEnFHEiBJxRxIgScUIFHEnFHEiBJxRxJxRxJxRxIgScUcScQMIMKMIMKMKMIMKMIMKLEBcUFxIYEhkSGBIXFBcUFxIYEhcUGBQXEhgSFxQXEhcUFxIYEhcSGRIXFBcSFxQXEhcUFxIaKHCB0gcKGygyEg3FA4Eg4Eg3FA4Eg4Eg3Eg4Eg3Eg4FA3Eg3Eg6KDwoOygdhIHgSB4FAdxIHcSB4EgeiAfCgPgSA+BID4EgcA0BvMAtgE4AphICHAIGBwMAtgBaoG84C2, bits: 18704}
        float16/values/small: {failing: 545/2048, ulp: 203, at: [-0.002223968505859375], where: AKImz0iIk1InkX/ZJV6viPu6uaSutHqWqW6ue4UiZESWWWNheIiYlCoyH4KIxDELFDYsNDIsHga, bits: 1567}
        float32/values/binades: {failing: 366/12288, ulp: 1.43e+06, at: [-6.536438945659029e-08], where: ABczJFy+RWvRO5IRuPgdYCKnRjnHn, bits: 2922}
        float32/values/dense: {failing: 2746/16384, ulp: 28300, at: [-1.695709943305701e-05], where: AAowTxtXJVM1RklLSPz3Kx/Jez0jRiwghKEJIVJbKnNNG6J0SrZSor1IVSJUkn6xEsn8rMv31+yNSXVkteM0TvfVTdd6UhBFaSkkZvqS1RFkvqpatnudKaonklkiEka04pOVEQqIQifiaiOuaViVTRkNlniEqnTW7luJQduaEYi4qme55KR4YuJkWEIxApgnjZYThOF+pOCKIiILIJoL54K7hZAhQfjoWibgUYKIHOCyA0IYgjgNSAd0, bits: 12783}
        float32/values/everyday: {failing: 5/4096, ulp: 135, at: [-0.004224604461342096], where: AD/tQ, bits: 4}
        float32/values/small: {failing: 1265/2048, ulp: 1.67e+06, at: [-2.7115217449136253e-07], where: AOHBDH1UTddEJTJ7eaVIjkeS1v5KiEa6nrp5t4iI64QREEq7hKa6khWa4YhCNioWg5QAsVBYUFguFgbhY, bits: 9964}
        float64/values/binades: {failing: 134/12288, ulp: 7.42e+14, at: [-2.42848357613009e-16], where: ABeZQH61, bits: 3038}
        float64/values/dense: {failing: 2665/16384, ulp: 28600, at: [-1.5881871292389128e-05], where: AArAXS/tpaNE8tzUvL3SSX/SbyvKsf11XoicTUSW638+pCIjt1J9KpKOIt5YmdEiJe5qqdpu4gmviIgh9akQpBOTkpOaSk+6uMq5Jr54m/42FvgohKSqlkqJhWLlqWWdDunj4ySMiOOgvjoPJ4tAikgQE0GIah+WFYRgYoNIO4NYI4M4fhyKgYYFSHoF+A4oBrQ, bits: 12225}
        float64/values/small: {failing: 1504/2048, ulp: 2.94e+07, at: [-1.397348207995729e-08], where: AEH0pX6VTaIsnIkt+09HmVKt9Vl0aqpUSWobhBCKghhySELiUFI+C7jIDhgDaw, bits: 14890}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/everyday: {failing: 1/4096, ulp: 56.5, at: [-0.0029296875], where: ABAB}
        bfloat16/values/exhaustive: {failing: 252/65280, ulp: 224, at: [-0.0019683837890625], where: AAIXaQEoTBQCEEoFsEoGk}
        bfloat16/values/small: {failing: 156/2048, ulp: 224, at: [-0.0019683837890625], where: AOAwsKC4WC4NwsBC}
        float16/values/exhaustive: {failing: 2003/63488, ulp: 1800, at: [-0.00024437904357910156], where: AAMboGgCVgJwAmwBAwCWAC1QCWADRQ}
        float16/values/small: {failing: 171/2048, ulp: 1800, at: [-0.00024437904357910156], where: AF5IMigyGgwDwNASQ}
        float32/values/binades: {failing: 44/12288, ulp: 1.47e+07, at: [-2.996582537662107e-08], where: ABn5OjHOPOEw}
        float32/values/small: {failing: 156/2048, ulp: 1.46e+07, at: [-3.012837268556723e-08], where: ADSaCwoLBcLA3CwEI}
        float64/values/binades: {failing: 5/12288, ulp: 6.84e+15, at: [-6.307306406106104e-17], where: ABibao}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: 226, at: [-1.1754943508222875e-38], where: P}
        bfloat16/values/exhaustive: {failing: 14977/65280, ulp: 255, at: [-1.5720931501039814e-17], where: AAIkAAA6gQ}
        bfloat16/values/small: {failing: 1355/2048, ulp: 255, at: [-1.6880221664905548e-08], where: AFbABUs}
        float16/edges/specials: {failing: 1/19, ulp: 1810, at: [-6.103515625e-05], where: P}
        float16/values/exhaustive: {failing: 2049/63488, ulp: 2050, at: [-6.937980651855469e-05], where: AAOAAACAE}
        float16/values/small: {failing: 171/2048, ulp: 2050, at: [-6.92605972290039e-05], where: ACAICr}
        float32/edges/specials: {failing: 1/19, ulp: 1.48e+07, at: [-1.1754943508222875e-38], where: P}
        float32/values/binades: {failing: 2240/12288, ulp: 1.68e+07, at: [-1.8378448420787635e-27], where: ABqGACM}
        float32/values/small: {failing: 122/2048, ulp: 1.68e+07, at: [-1.6919566192541424e-08], where: ADw4Ho}
        float64/edges/specials: {failing: 1/19, ulp: 7.92e+15, at: [-2.2250738585072014e-308], where: P}
        float64/values/binades: {failing: 2835/12288, ulp: 9.01e+15, at: [-1.687690156287933e-67], where: ABisACxM}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/values/exhaustive: {failing: 1022/63488, ulp: 1800, at: [-6.097555160522461e-05], where: AAPACAP9}
        float16/values/small: {failing: 803/2048, ulp: 1790, at: [-6.0617923736572266e-05], where: ACVgAuQ}
  silu:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/everyday: {failing: 2/4096, ulp: 2.35, at: [0.201171875]}
        bfloat16/values/exhaustive: {failing: 3/65280, ulp: 2.35, at: [0.201171875]}
        float16/values/everyday: {failing: 9/4096, ulp: 2.47, at: [-6.03515625]}
        float16/values/exhaustive: {failing: 415/63488, ulp: 7.8, at: [-14.9296875], where: AAYGEKMYwkZseKGCRZxBxJjGMU7OzMpCsjIyNsiImiJp2mkmkkldJXVVSqq1Wtdcnyf//yfXXVVVUklJJKzlOczJd3X, bits: 277}
        float32/gradients/second-x-wide: {failing: 6/1305, ulp: 1.07e+06, at: [15.151063919067383], where: AFgE, bits: 12}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float16/values/exhaustive: {failing: 108/63488, ulp: 8.34, at: [-17.328125], where: AAX1YcDoXDoYDAwNs}
    spurious-nan:
      seen: tensorflow 2.22.1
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
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/exhaustive: {failing: 9/65280, ulp: 245, at: [-90.5], where: AAeZIk}
        float32/gradients/forward-x-wide: {failing: 39/1305, ulp: 1.61e+07, at: [-88.0962905883789], where: AYoX}
        float32/gradients/reverse-x-wide: {failing: 32/1305, ulp: 1.61e+07, at: [-88.0962905883789], where: AYoQ}
        float32/gradients/second-x-wide: {failing: 195/1305, ulp: 1.68e+07, at: [-88.04045104980469], where: AYw8A94CU}
        float32/values/binades: {failing: 2/12288, ulp: 1.47e+07, at: [-88.4878158569336], where: ABUOg}
        float32/values/dense: {failing: 22/16384, ulp: 1.62e+07, at: [-89.79273223876953], where: ADIgW}
        float32/values/large: {failing: 46/2048, ulp: 1.64e+07, at: [-91.17936706542969], where: AXYLg}
        float32/values/last-stretch: {failing: 771/2048, ulp: 1.68e+07, at: [-88.35218048095703], where: DQAwM}
        float64/gradients/forward-x-wide: {failing: 57/1305, ulp: 8.94e+15, at: [-711.2170824970215], where: ATYLQ}
        float64/gradients/reverse-x-wide: {failing: 52/1305, ulp: 8.94e+15, at: [-711.2170824970215], where: ATYK}
        float64/gradients/second-x-wide: {failing: 103/1305, ulp: 8.92e+15, at: [-711.2170824970215], where: ATYKABTIK}
        float64/values/dense: {failing: 3/16384, ulp: 7.45e+15, at: [-713.7708708894597], where: AFxM}
        float64/values/large: {failing: 9/2048, ulp: 7.83e+15, at: [-710.2512798190684], where: B8J}
        float64/values/last-stretch: {failing: 748/2048, ulp: 8.99e+15, at: [-712.8883362537497], where: A7AC7}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/values/exhaustive: {failing: 99/63488, ulp: 8.55, at: [-17.34375], where: AAXu4N}
  sinc:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/everyday: {failing: 187/4096, ulp: 3.47, at: [0.6943359375]}
        float16/values/exhaustive: {failing: 11696/63488, ulp: 198, at: [663.5], where: AAwBxsbGxsbGxsbG3E3E3E3E3E3E3E3E3E3ct3E3E3E3E3E3ExsbGxsbGxsbGxsbPLPLPLPLPLdy3ct3Ldy3ct3Ldy3ct3Ldy3cTc/F8XxfF8XxfxPxPxPxPxPxPxPxPxfF8XxfF8TFUhkVScRFUnERVJxEVScRFUnERVJxEVScRFUnEXNSSEXNSSEXEpIZFUhkVSPJFUjyRVI8fd3JFUnERVJxEVScRFUnEXNSSEXNSSOnNSSOnNSSOnNSSOnNSc6VzJz3c9z3c6U9JzpT0nOlPSc6U9JzpT01Oqd01PSczaV8qKzzd6yJXysjMjd6yJXysjyI3ettXysjyI3esiV8rIzJX3kbMytkyJXykbMytkyJXykbyI3ZNtXyoryzcq21fKivIjd5G1fKyPIjd5G1fKyPIjd5G6bK2QrV95CKmytk21RCrIy6IyLKikKsjKsj0qIyLKikesj0qIyLKikesj3oj0qIyLKtkeQj2RLEmOWlchKUh1JZKEEpSESxB1IWqchNyEpSSOhB1JusQc5aU5c5aVojpSCMiiBBKUhEqOdSFqnIdSEpSWXOWlZUsSZSFqnYhWWlJZKOWqZUQQdSFqnZdJlqmiGUrumog4hWa8xLzCMwktCDbkyERMhZDFvdEvyCiYktCMm5MhETIqlKX90S/cgm7oQkJnVyNErnoQSTmpRAlqZJyEkQpSSCbunJYmIo6RZJ6O2IkpJSEkrnoQSTiVECkp6cglClJZZJ1doghO6UiQqenZJbiKOM56ECepknZZEeqaIITmSaQqLVtCGKzDIwtC4ryYkgsyiWK8gmriC0LivJqYjiCqSRivcg2SR04idXImSNtu4QUQ0JktSO5J0lJINkkdOInSOkWIkkdOIkpJSNCYhJu5ItRBImSzuIi1JZY2QzjbpSJCoiR05ItI7QmS0m4iLSdkQ2zuSImSJQqIkdOEvMF6NhXyYQkxL4/8gV6N+EfJiZpNTfmivcg2NkktNMYkk5LjYy1ENCYiSS5JEiRiTuSS42dI6RY2S5JLTTGJJOS5IiSLUQSJiJJLTkSJGJO5JLkjaSUiQqIkkuS00xiSTkuSSIi0nZENkuSS5EmhFpO05JLhLzAsrDb5ppo/8gJZNcN/q5ppor3INjZIiSIkktOS000iSQSXaaSaTtNHkiJIiNnSOkWNkuSIkktOS007TTckkEadpNJpO007TkuSIkjaSUiQqIkiJJLktNO000mk0mmgSXaTSTTSTTtOSIkiIS8wJZppuTk5OvwJt6+Tk+Tk5OaaEfcg2NkiJIiSS5JLkktOS07TaSaaSaaclpySRED7G3aadpp2mkmnaTtOS05LTktOSIkuSNpJSJCoiSIktOS05LTktNNJpNJNJppJpNJpp2mnJaclpxMBARs3Jdcn1+vr6+vr5puTk5OaaEfcg2NkiI2SS5JLkiJJLkSaTSaTtNO007TTSTTSTTtpNJpMRDdySRsRAES19fr69fr69fr6+Tq5uTk5OaaEfcg2NkiJIiSS5IiSS5JLkSTTtNNJNNJORJNO000k07TJclpyXJadppyWnJadolyWnaJSJaclp2nJacklyXAAOk5clySWnJadpyWnIlInaclyJ2nJaclpp2nJclpyXI07TSTTTtNJEtJNNJNNO00kS5JLkkiJLkkiJIiSNjSX4Rmm5OTk5rrk+vr9evr9evr9fUARLERsklw3ENJpNJu00k00k007TTtNO0mk0mkS5JIiS5JLkkjYiSNjSX4Rmm5OTk5pvr6+vr6/XydXJzRsBARNpyWnJaadpppNJpJppNJNJpNNOS05LTktOSIkiIpIlJKNkuSIktOS05LTktO0naaSadpp2mncbA+xEklpyWmmkmmkm07TktOSS5JLkkiJIiSNjSX4Rmm5OTk+Tk+twJv65OTk5ppoJTeEoiSIktO00k00k0ncEiaaTSaTTTtNOS5JIiSIikiUko2SIkuS07TTtJpNJ2gRySW007TTktOSSIkuSNlSOkeNiJIiSdNO0mkmncEkkiTTTktOSSIkiJI2NJfippprr8N9ZIJSfj5ppuw3qCw3hK5JLTtJxCaRLkkuSNRHaQuIkkuS0khjTTkuSSIikiUko2S5JLtIZIkS05JIiJkEULkiJLktJIY005JLkjZUjpHjbkku0hkiRJLkkiIlMRTjI25LSSGNNOSSNjSX4qb81ZJonJ4R/MuFSfj+xOSEMnhXMoXN4StWSIilIkaIks7jUR2kLiLaTkiUzpC5LVkiIpIlK42zEjZXJQuIs7kiZBFC5LtpCIlMlJKSItWSSIlSOkeItWSSNJJSR5LslOSJTEUELtuNkaJdHiLVkkjSX4pkkooiyGrJ4qLUoi6iSeKYmjCyCcniotSjIw2KYhN0Likmka0IImqnRJXaRq4kQp+MOoi5ZHanikiUrtCCJ3R5JXJQpCSWp6QoRQnkkEKfqSQlJKSIbOp5JUjqIiXJau4kklCkSQlpGpiRFKbkkEKfqRMl0eJSEK7iSX7kV/lKWqJkRCZLyYhSicgonuRXuUxJSZEQmS8whSiTYg25DbmdCDiKauy0YiaqVpZXaqUlHEERWqlOpHJSldCHaqUlGE6RXSlPlclKQlHJaqUlHOqRCUpBAiiYglKyJ0pT5T0pTnEavJRxCsklKQl5CWqlJRxGkQlKQQpHJRyUpCXSlOYTpEeyE2R6LojIqWyLeya2QqLojIqWya2QqLojIqWyaKyaKQqLojIsrJopFTeRsraohN90ykbK2rZN8yJsjL3TZN8yJsjL3TZN8yJsqL3Tei80uyovdN5HzIm2QvdImRsrM2QvdImRsrM2TfdIzIy90ia3zImyMvdN63zImyMvdImt8yMyMvdImt807Ki90mzWlPTV2qPTU9I9pT0j2lPSPaU9I9pT0j3c9z3c9o10j2lNaOklNaOklNaOklNaOklNcQklNcRaUVEWlFRFpRURaUVJd3HzpRUk6UVJOlFRiUVGJITcQklNcQklNcRaUVEWlFRFpRURaUVEWlFRFpRURaUVEWlFRiUVE8XxfF8XxfxPxPxPxPxPxPxPxPxfF8XxfF8Xz3E3ct3Ldy3ct3Ldy3ct3Ldy3ct3LPLPLPLPLPGxsbGxsbGxsbGxsTcTcTcTcTcTdy3cTcTcTcTcTcTcTcTcTcbGxsbGxsbGxs, bits: 35029}
        float16/values/near-zeros: {failing: 776/2048, ulp: 195, at: [-19.921875], where: GUhk6U1SzyKixMTo0aYUj2iRiJc0Ryd0yIhXcmhK00qEX+ySNsJSTpRcqyX0l3LbzMzlJVoyVyTJSo82zrPK029WiNXXJVM10lXWixiSWny0uQnMlJt0VdtWyJ7Imm8lt6JEL0kkrT9pMq0tU+vklSqnWnSqroq3pJFeV6IRuVqlr1SJ3qk7RWtLREtJOqalVKtk06Iqayek1pESSfVXJE6yt1/VISsTciIlbk1T9XVOJuqIpCpJysnvNIjJUjUhDUiylWnr2RETSbbkMnskj37RRV2iTLpNtyWzMiaSGyVLTEov80s2mVSzySEJ/azSXc9sQhLp3skUhlXKhKSLLFUQyOxKxVJyxM9IzVWiXL, bits: 3293}
        float32/gradients/forward-x-core: {failing: 2/512, ulp: 20700, at: [0.0024450430646538734], where: AIAg, bits: 4}
        float32/gradients/forward-x-wide: {failing: 44/787, ulp: 968000, at: [-0.0005974986124783754], where: GwSwHcPVoBTi7rUB2Q7, bits: 190}
        float32/gradients/reverse-x-core: {failing: 2/512, ulp: 15500, at: [0.0024450430646538734], where: AIAg, bits: 4}
        float32/gradients/reverse-x-wide: {failing: 41/787, ulp: 902000, at: [-0.0001447899267077446], where: GwSwHc+plKgE/MNtQHdDs, bits: 171}
        float32/values/binades: {failing: 683/12288, ulp: 1.4e+06, at: [-2965514.5], where: ABI7U+naKVdoqSReSv1X+aVBFGWoGeEoZ46ZDYyZFmWapNIj/0iRl61xckZEwANC0LWncsy9yWiSLrXJpE0ydOVGqIiZIei4I4KIN6RYuJQmVNEVO6VSJSS31c, bits: 5496}
        float32/values/dense: {failing: 4441/16384, ulp: 980000, at: [646.9993896484375], where: gV4L0B/uFoKoEiHo6HKuG4Ip4mGqqNi4RqWI7iYmoJ4+SMj4y4I4Vi5ZZIJ47QcioSn5kHpEIlQSlpEWdKbiJNO65JIuSprkhCK7yZIbvk/Yvki5JJoqJltKuqTpavluREv+WprlmuqRUaa7ISrumrStHu7a+SIktKWSRLpKLlTSmrTaZE2S9EkZGREbZEbsi6pvT3oi2RlZMjKVkI95UWvkbyEohdGIIZKIYpaakymKpCmO5DFzmO5BJRH7OJEUQUIF5cSqryJkLEiMYehhQmIxlZEsJlCVnC1mwtqRQx0Xw0SbBFSUFO5AYaRAa0m3cGnqpAKqq6A0TqRSwEzSkAI7lSAASP0ynoAi2f/ATnSXUDXlcCllTcHKZhFQYqRwXZsEtMjD+pAR6DYsM5LwqIoJKQI2cIbrHLkxqlcVlo6T9xGay4hSojGlFHzlFlU1FM7E/McxzCCnJsQTIchdlpFp5iG5iE2VkyEZFIVshkTIyEZWybRU9PbapLW5GyStEZOkREaaaZESSROSSJkkTjuqtJJNGku0Xq1SQ1OWSTq6mpKJlpHlQuqpFZ51nqJQufi4Q+KqW5LiZmprlkni9GueWaJkjY7VKLiZImHZZ4qSG4biZEeWJimJi9FhKG0pbjoiDmeBBhyH4qBFuouMpgU7gshiWZCIEPheDODaBQhk, bits: 18936}
        float32/values/near-zeros: {failing: 1315/2048, ulp: 1.52e+06, at: [-120.00005340576172], where: m+pCpElSkW7tk76kk0SkRGnik9CaukbWTSS77V5yfK9NU60kldVoqW1NdKku6kLZG6ItdNZZJEZPraSSnq3IREk6VOp5YyruWuSqTVKWaakS6q3W6mmyKSkkVJK6mrSSZJHmbQm72rvWMdVkTThW6KapKoj1IUlGpFWqRJGtFqIrVZKQim0VPVqSquWkSayqRuIStEpGpESV1SiVfSmRCCORJtEpJWZO07T6dY262mRbREFORaVJkWStJKVKlubpZKVKk26lUhLuktJEp6Qi1uaRqeVLVNOSb5ZbudCkS1S0eVKVEaqkrrVWr3qZFQhajbX0snnpGM5UVGIaklqklbTl67rbp00nQh7kRkW+kESU6pES2lk5Ok96k, bits: 17422}
        float64/gradients/forward-x-wide: {failing: 38/787, ulp: 6.62e+14, at: [4.5282260450577175e+260], where: FzyxEqvEIAguXAQhwCUVz18, bits: 440}
        float64/gradients/reverse-x-wide: {failing: 34/787, ulp: 6.62e+14, at: [4.5282260450577175e+260], where: FzyxEqvEIAhHUBCEJAJNXPXw, bits: 423}
        float64/values/binades: {failing: 264/12288, ulp: 4.59e+14, at: [1166726506824085.8], where: ABZDfpAY4mSLUTAAxMze4HGZPc, bits: 5894}
        float64/values/dense: {failing: 4308/16384, ulp: 1.1e+06, at: [1602.9997733649238], where: guhGFoG2CG4EiLuSGIuCeOg+uCOEUpYioWjJoqGoqEYqZBiBBj5ZbY2eSXqeLQqMkkl7mW7qeMh6MngoWJ6pDYV0KiFqo9FQ2LmQmIu7mnlk5JESKReS4SqLia9ZL+KWtKREvl0tLu6rbkpFT1RaSu1uXpKLq07tKSk4iuIiJLTtH5Jb6ksibbaRESQia22npsjRHpkZEVshGbohUZKikRnohkdFITJvbdGKUmy7yLtZivNvJ5DGKWjFEVU6rPRBBhD8TkxOYSJEHxNlFUJGbx26HUWhVuQdMtR9FcJ5HCdFw16sMkvDyloETt8EuWgWCKwbYhQfqXwKWuQDcr0QsBOETAI1lwAEkY6wCM0YBOcxcDdX9QKpqLB1l3BpmIgV+VQSuYEeqoPYhQxRKULGrCXiQhKsMIKmCBVCO6HkxRJReUYYaJP6o/vNnPlowg9IWYxjU87ohVM8uQtVK1MVF9GeZmIUhiFKykIQpHSJ9GWtMhpm1kRVVEeiNdk+m0VMjdkkT/bkd6tiE4mSm5LkuRika0vmkktZKReW6nq6muqVZOVEpKtKqpNHql6Wut6j5a6uST1nioUu+EkSrviLjYuomQq4riFlqWrqOQmNhOaWWeGYMZIQqeOi43qWWupI6aK7qEJfjE7QNo+apOKg2hyJhqNhSWEYYgR4Yi4JoT4RiobueCPhCBji4Zh, bits: 17896}
        float64/values/near-zeros: {failing: 1332/2048, ulp: 8.8e+14, at: [1.0000000000000002], where: aLcqubQiS6WqQiEmX4qIaiU5LWpJJCFZ6SrtGWSW15KtKalVU51TTSUl7pnpu9JDEfV5qpvkkTbPVlZYpvSlVkkvpZbTshZ+5WWbqS1K650Xukbm0nuQzZKlSmVKV7rRH9OpHkQ5KZLq5KlSvWMRyrISbpJVtZFnRGkmIUtJKTSqrT0Wqq6lu0S6qKtasl4imJVFk0vlZUSTp5G0Op9lKWVHXVOktYlK0qvuQlvkVOmtGXtPtb0a6tq6KlQh0ZGT7T5WfREWkqiqmpKlRUqSpGRalRrdCr0Zqpk/IqrTI0+dOStCUpqvpGpWSnkZXvVGppETatJZk0kktGiEk9WSk5eJ5URupm3si4iq06kdKIlqppmg, bits: 56277}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 6/19, ulp: inf, at: [1.0], where: bEM}
        float16/edges/table: {failing: 3/8, ulp: inf, at: [1.0], where: VI}
        float16/values/exhaustive: {failing: 15132/63488, ulp: inf, at: [1.0], where: ADdIAERq4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m7lu4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m7lu5buW7lu5buW7lu5buW7lu5buW7lu5buW7ibn4vi+L4vi+L+J+J+J+J+J+J+J+J+L+J+J+J+J+eKpOIiqTiIqk4iKpOIiqTuSKpO5Iqk7kiqTuSKpO5LmpJOS5qSTkuJSTiIqk4iKpO5Iqk7kiqTuSKpO5Iqk7kiqTuSKpO5Iqk7kuakk5LmpJO05qSTtOakk7TmpJO06uk50rmTnu57nu50ruk50ruk50ruk50ruk50rumrtU7pq7pOZtK2VkZkbvWRK2VkZkbvWRK2VkeRGb1tq2VkeRGb1tq2VkeRK28jZmVsmRK2UjZmVsmRK2UjeRGbJtq2VkeRGb1tq2VkeRGbyNq2VkeRGbyNq2VkeRGbyN02Vsm2rbyN02Vsm2qIVZGUhGQhUUhVkZVkeikZCFRSPWR6KRkIVFI9ZHshHopGQhVsjyEexGIOcQrkJSkOpLJQg6kEYg6kEU5DOQ6kslHEK1NiDqQRRznEK0yUpBGRRAg6kEUc6kEU5DqQ6ks5xCsTiDqQRTsQrEKSyUcRTFiDqQRTs6TEU0zqQRTUQcQrFZhGYRmEloQbEZBWQUYTuhHkFExJaEZMRkFZBZRO6Ee7CVHaCKuRoI0ICqiAqk5AqpLCVO0wlSkSCVHaCKSkJCNCAqogLU5AqpLCVO0wlSkSCVOyQlRwtQgKpOwtTTCqTSCytoK5gyWgt5MMGULeQMloLeTDJVC3uwZK5EwYqIaBbaksGSSkSBkkpGgYqIJBipLBnSkSBkkdoGKTskGKTSBp5gb+TBr+QG/kwb+7A32ohoDckpEgOaiCQNySkSA5pOyQOHmA7fkA8e7AeKSkSAeKSkSAefmAfHuwD4pKRIA+vuwB+vuwADv6O/AH6u/APqkSkgD4u/AfBvAeaRKSAeKRKSAeLvwPBPwOxvA4SO0gOaRKSA3SCKA5pEpIDcmIpwN7vwb5PBuT8GuTwbm8GiTSBjI7SBimdIGSRKUGbkoGMgigYpkpIGSRKSBk5KcFqYigYtEugZO/C1FDOTwspQyTwtRgxk8LKUMmwqm6CyTSCrTULO0gqIULHUJSO1CSRKUJNO1CTkoKktQsIoKiFCMhKSCKZ1CSRKUJNO1CTkoKktIKiKCohQimS6CKZ1CTvxCvElFkxRMRkxClE5BRPEK8SYUTFExGYQpRJsQbEGxToQcRTUQSjtNRDSO7UQSjiBbUQdSOShDoQ7UQSjiMS6EHO5KOSjktRBKOdRBKOIEUTEEpSNOhBznUQSjiM1OhB1I5KOSzEtRBKOIxBKOIUjko5KUhLoQc4jEPZCbI9FIRkKtkI9k1shUUhGQq2TWyFRSEZCrZNFZNFIVFIRkIVk0UipvI2VtWybbpvI2VtWybZkTZGVumybZkTZGVumybZkTZGVum9bZkTZGVum8jZkTbIVukTI2VmbIVukTI2VmbJtukTZGVum9bZkTZGVum9bZkTZGVukTW+ZGZGVukTW+ZGZGVuk2a0rumrtU7pq7pHtK7pHtK7pHtK7pHtK7pHu57nu57RrpHtK6tO0kprTtJKa07SSmtO0kprktJKa5LtKKku0oqS7SipLtKKku0oqS7SipLtKKku0oqItKKiLSQm5LSSmuS0kprku0oqS7SipLtKKku0oqS7Sioi0oqItKKiLSioi0oqf4n4n4n4n4v4n4n4n4n4n4n4n4n4vi+L4vi+L57ibuW7lu5buW7lu5buW7lu5buW7lu5buW7lu5buJuJuJuJuJuJuJuJuJuJuJuJuJuJuJuJuJu5buJuJuJuJuJuJuJuJuJuJuJuJuJuJuJuJuJuJuABEa}
        float16/values/near-zeros: {failing: 1221/2048, ulp: inf, at: [1.0], where: i6QySkpq7nt0WJidK40wpHtEjES0WI5O6ZEQru1RUlppUIv9kkbbiZJKkVCeqW0+ku5be6ZnKSvZVTkmSlR5tnWeVpy6tEaumSqZrLS60WItJIj5d8hOZKTbo3slJkT2RNN5LbIuIXpJJWn7SZVpdJ8nJKlVOtOlVXSpVV0ivK9ENcslLVqktpVSdorIlosiSNaUqVSMlXWlSet0mtIiST6q5InWVuv1pGpYhqREStzKn6uqcTdURSFSTlZHeaRGS2akWmpCFKtPXsiImk23IZPZJHt2iikrRJl0n35LZmRNJDZKqqblRf+SXNTKpZ5JCL/tZpLupHYhCTO9kikIurkYlJFlmuiGRKYlYqk5YmekZpbRLvk}
        float32/edges/specials: {failing: 6/19, ulp: inf, at: [1.0], where: bEM}
        float32/edges/table: {failing: 3/8, ulp: inf, at: [1.0], where: VI}
        float32/gradients/forward-x-wide: {failing: 94/787, ulp: 1.14e+74, at: [-5.200798738673627e-38], where: OaIC5gH8rRRKzvoUlzUioOIRRB8sVaVCwCAqwwo0}
        float32/gradients/reverse-x-wide: {failing: 105/787, ulp: 8.89e+73, at: [-5.200798738673627e-38], where: OaIC5gH8pUR9fFKj+nWjUg7daVpVNd/0mRFmAIArDCjQ}
        float32/values/binades: {failing: 4578/12288, ulp: inf, at: [-128210.0], where: AppKv7udJVYWlglgAhbqfTtFN7ZEki8lfqv80qCKMtQAOQkG9IsXEoTKmiKndKpEpJb6uACJCSeeeWMSTXao}
        float32/values/near-zeros: {failing: 733/2048, ulp: inf, at: [-1.0], where: P9SFSJKlIt3bJ31JJolIiNPFJ6E1dI2smkl32rzk+V6ap1pJK6rRUtqa6VJd1IWyN0Ra6ayySIyfW0klPVuQiJJ0qdTyxlXctclUmqUs01Il1Vut1NNkUlJIqSV1NWkkySPM2hN3tXesY6rImnCt0U1SVRHqQpKNSKtUiSNaLURWqyUhFNoqerUlVctIk1lUjcQlaJSNSIkrqlEq+lMiEEciTaJSSsydp2n06xt1tMi2iIKci0qTIslaSUqVLc3SyUqVJt1KpCXdJaSJT0hFrc0jU8qWqack3yy3c6FIlqlo8qUqI1VJXWqtXvUyKhC1G2vpZPPSMZyoqMQ1JLVJK2nL13W3TppOhD3IjIt9IIkp1SIltLJydJ71J}
        float64/edges/specials: {failing: 6/19, ulp: inf, at: [1.0], where: bEM}
        float64/edges/table: {failing: 3/8, ulp: inf, at: [1.0], where: VI}
        float64/gradients/forward-x-wide: {failing: 126/787, ulp: 1e+308, at: [4.362540067352917e-164], where: IeeWIlV4hQCKScRrJGzlG30laql3xX0sAiIIK56/}
        float64/gradients/reverse-x-wide: {failing: 129/787, ulp: 1e+308, at: [3.498916501807987e-157], where: IeeWIlV4hQCGzsTXVzXf28cldLciv2hCLcAh4IK56/}
        float64/values/binades: {failing: 5684/12288, ulp: inf, at: [-1515843865344600.0], where: GYALE79IADNJMnuACxI}
        float64/values/near-zeros: {failing: 716/2048, ulp: inf, at: [3.0], where: pFuVXNoRJdLVIRCTL8VENRKclrUkkhCs9JV2jLJLa8lWlNSqqc6pppKS90z03ekhiPq81U3ySJtnqyssU3pSqySX0stp2Qs/crLN1Jaldc6L3SNzaT3IZslSpTKlK91oj+nUjyIclMl1clSpXrGI5VkJN0kq2sizojSTEKWklJpVVp6LVVdS3aJdVFWtWS8RTEqiyaXysqJJ08jaHU+ylLKjrqnSWsSlaVX3IS3yKnTWjL2n2t6NdW1dFSoQ6MjJ9p8rPoiLSVRVTUlSoqVJUjItSo1uhV6M1UyfkVVpkafOnJWhKU1X0jUrJTyMr3qjU0iJtWksyaSSWjRCSerJScvE8qI3Uzb2RcRVadSOlES1U0zR}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 4/19, ulp: inf, at: [inf], where: ocg}
        float16/edges/table: {failing: 2/8, ulp: inf, at: [inf], where: yw}
        float16/values/exhaustive: {failing: 3536/63488, ulp: inf, at: [20864.0], where: gBugAAdRgAG6}
        float32/edges/specials: {failing: 4/19, ulp: inf, at: [inf], where: ocg}
        float32/edges/table: {failing: 2/8, ulp: inf, at: [inf], where: yw}
        float32/gradients/forward-x-wide: {failing: 1/787, ulp: inf, at: [-1.7764796692610556e+38], where: c}
        float32/gradients/reverse-x-wide: {failing: 5/787, ulp: inf, at: [0.0], where: cAwh}
        float32/values/binades: {failing: 73/12288, ulp: inf, at: [1.2462120932771696e+38], where: glAAX24J}
        float64/edges/specials: {failing: 4/19, ulp: inf, at: [inf], where: ocg}
        float64/edges/table: {failing: 2/8, ulp: inf, at: [inf], where: yw}
        float64/gradients/reverse-x-wide: {failing: 4/787, ulp: inf, at: [0.0], where: AMQQ}
        float64/values/binades: {failing: 10/12288, ulp: inf, at: [6.937932018668426e+307], where: lAAX+xQ}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 93/787, ulp: 1.67e+07, at: [5.701041648855688e-15], where: AJ8JWd9CkuakUO0Iog+WKtKg}
        float32/gradients/reverse-x-wide: {failing: 81/787, ulp: 1.67e+07, at: [5.701041648855688e-15], where: AJ++vilR/TrRqDqutK0qmu/6TIg}
        float64/gradients/forward-x-wide: {failing: 86/787, ulp: 8.99e+15, at: [-1.7533442048065953e-19], where: AKQeTiNZI2csUr6StVS74r6Wg}
        float64/gradients/reverse-x-wide: {failing: 83/787, ulp: 8.99e+15, at: [-1.7533442048065953e-19], where: AKSdia6ua7+3xTSuluRX7QhFs}
  softmax:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/everyday: {failing: 322/1024, ulp: 4.14, at: [[-1.564453125, -1.619140625, 1.76171875, -1.390625, 1.1181640625, -1.546875, -1.35546875, 0.09814453125, 1.7646484375, -1.64453125]], where: A7Q}
        float16/values/long: {failing: 2/2, ulp: 2.78, at: []}
        float16/values/low: {failing: 2/128, ulp: 2.16, at: [[-1001.5, -1001.0, -999.0, -998.5, -1000.0, -1001.0, -1000.0, -1001.0, -999.5, -1000.5]]}
        float16/values/masked: {failing: 70/128, ulp: 3.84, at: [[-inf, -inf, -0.2064208984375, 1.78515625, -1.66015625, -inf, -1.8671875, -0.8603515625, -1.3212890625, -inf, 0.3818359375, -inf, 0.2452392578125, 1.8173828125, -inf, -inf, -1.232421875, -inf, -inf, -1.392578125, -1.09765625, 0.1715087890625, -0.2371826171875, -inf, -1.39453125, 0.95751953125, -inf, -1.150390625, -0.30859375, 0.484619140625, -inf, -inf, 1.2099609375, -inf, -inf, -inf, -inf]]}
        float16/values/wide: {failing: 1/256, ulp: 2.45, at: [[-0.515625, -718.5, 0.68505859375, -14.078125, -105.75, -21.921875, 0.32470703125, -0.1890869140625]]}
        float32/gradients/forward-x-wide: {failing: 2/1792, ulp: 629000, at: [[-0.4013565182685852, -732.1126708984375, -942.8958129882812, -16.542236328125, -17.365036010742188, -72.56785583496094, -17.71726417541504, -55.56914138793945]], where: ADSs}
        float32/gradients/reverse-x-wide: {failing: 2/1792, ulp: 629000, at: [[-0.4013565182685852, -732.1126708984375, -942.8958129882812, -16.542236328125, -17.365036010742188, -72.56785583496094, -17.71726417541504, -55.56914138793945]], where: ADSs}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 306/1792, ulp: 4.26e+37, at: [[50154340.0, 3.133811266042841e-10, -140.3203887939453]], where: B1CcOIsE0ZNEwCItKrpq7kRJYBC}
        float32/gradients/reverse-x-wide: {failing: 306/1792, ulp: 4.26e+37, at: [[50154340.0, 3.133811266042841e-10, -140.3203887939453]], where: B1CcOIsE0ZNEwCItKrpq7kRJYBC}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
        float32/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
        float64/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
  softplus:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 4/38, ulp: 4.99, at: [-3.0], where: Kg, bits: 3}
        bfloat16/values/everyday: {failing: 332/4096, ulp: 6.76, at: [-2.859375], where: ACl7FMCIDY, bits: 81}
        bfloat16/values/exhaustive: {failing: 102/65280, ulp: 6.76, at: [-2.859375], where: AAfj9wqEQ, bits: 26}
  softsign:
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        bfloat16/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float16/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
  spence:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float64/values/dense: {failing: 3/16384, ulp: 20, at: [2.002587088358042]}
        float64/values/everyday: {failing: 3/4096, ulp: 19.1, at: [1.9707501424077685]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: CK}
        float32/edges/table: {failing: 1/7, ulp: inf, at: [inf], where: N}
        float32/values/binades: {failing: 45/12288, ulp: inf, at: [1.5682373303230194e+38], where: AAX6gLQ}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: CK}
        float64/edges/table: {failing: 1/7, ulp: inf, at: [inf], where: N}
        float64/values/binades: {failing: 6/12288, ulp: inf, at: [4.880127755525255e+307], where: AAX/Zg}
  std:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/dense: {failing: 1/50, ulp: 84.6, at: [], case: "(2527, 12), axis=0", where: Bl}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/values/dense: {failing: 1/50, ulp: inf, at: [], case: "(2, 65520)", where: BP}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float16/values/large: {failing: 5/6, ulp: inf, at: [], case: "(1, 3)", where: RQ}
  sum:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/one-inf: {failing: 2/6, ulp: 4, at: [], case: "(5, 16)", where: a, bits: 4}
        float16/edges/one-nan: {failing: 2/6, ulp: 3.22, at: [], case: "(9, 23)", where: c}
        float16/values/balanced: {failing: 8/50, ulp: 43100, at: [], case: "(2, 1601)", where: D2YZ, bits: 102}
        float16/values/dense: {failing: 17/35, ulp: 28, at: [], case: "(5, 15)", where: KpSE, bits: 22}
        float16/values/integers: {failing: 2/50, ulp: 18, at: [], case: "(4037, 12), axis=0", where: BJGw, bits: 6}
        float16/values/sparse: {failing: 11/39, ulp: 8, at: [], case: "(5, 2013)", where: dSIkUkmg, bits: 23}
        float32/values/millions: {failing: 1/2, ulp: 243000, at: [], case: "(843751, 2), axis=0", where: U}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/values/balanced: {failing: 2/50, ulp: inf, at: [], case: "(1, 18701)", where: BMg}
  tan:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float64/values/hardest: {failing: 2/4, ulp: 14.4, at: [5.319372648326541e+255], where: S, bits: 3}
  tanh:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 82/784, ulp: 1.44e+06, at: [7.517564296722412], where: ATn+tqKk6LXALnLX3lqku+zM, bits: 152}
        float32/gradients/reverse-x-wide: {failing: 82/784, ulp: 1.44e+06, at: [7.517564296722412], where: ATn+tqKk6LXALnLX3lqku+zM, bits: 152}
        float32/gradients/second-x-wide: {failing: 82/784, ulp: 1.44e+06, at: [7.517564296722412], where: ATn+tqKk6LXALnLX3lqku+zM, bits: 152}
        float64/gradients/forward-x-wide: {failing: 166/784, ulp: 7.36e+14, at: [17.55727995589414], where: AQVlgQJaVwCtSSASaU, bits: 1452}
        float64/gradients/second-x-wide: {failing: 3/784, ulp: 5.34e+13, at: [-6.013140011563911e-15], where: AKOgED, bits: 42}
        float64/values/dense: {failing: 13/16384, ulp: 7.36, at: [17.717348129590345]}
        float64/values/everyday: {failing: 3/4096, ulp: 5.48, at: [-8.034343679667654]}
        float64/values/saturating: {failing: 51/2048, ulp: 7.36, at: [-17.71698712077247]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 16/784, ulp: 9.29e+06, at: [-7.864556789398193], where: ATf/WwDe95}
        float32/gradients/reverse-x-wide: {failing: 16/784, ulp: 9.29e+06, at: [-7.864556789398193], where: ATf/WwDe95}
        float32/gradients/second-x-wide: {failing: 16/784, ulp: 9.29e+06, at: [-7.864556789398193], where: ATf/WwDe95}
        float64/gradients/forward-x-wide: {failing: 9/784, ulp: 1.79e+15, at: [-17.622883713098698], where: AQbLAP7So}
        float64/gradients/second-x-wide: {failing: 1/784, ulp: 9.19e+14, at: [7.673645060651488e-16], where: AOT}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 131/784, ulp: 1.68e+07, at: [-37.286903381347656], where: AsgQgDuAQQ}
        float32/gradients/reverse-x-wide: {failing: 131/784, ulp: 1.68e+07, at: [-37.286903381347656], where: AsgQgDuAQQ}
        float32/gradients/second-x-wide: {failing: 131/784, ulp: 1.68e+07, at: [-37.286903381347656], where: AsgQgDuAQQ}
        float64/gradients/forward-x-wide: {failing: 97/784, ulp: 9.01e+15, at: [-19.61095857305516], where: AogxAEHgw}
        float64/gradients/second-x-wide: {failing: 116/784, ulp: 8.93e+15, at: [1.7845056120602624e-225], where: AKSDoYDo}
  var:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/dense: {failing: 1/50, ulp: 166, at: [], case: "(2578, 2), axis=0", where: Bl}
        float16/values/outlier: {failing: 1/35, ulp: 4.18, at: [], case: "(5, 2048)"}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/values/dense: {failing: 1/50, ulp: inf, at: [], case: "(2, 65520)", where: BP}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float16/values/large: {failing: 5/6, ulp: inf, at: [], case: "(1, 2)", where: RQ}
  xlog1py:
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/second-y-wide: {failing: 32/1235, ulp: 1.66e+07, at: [-3.2733406902406364e+36, 4.551370734355372e+35], where: BIEAYLACGSwVig}
        float64/gradients/second-y-wide: {failing: 27/1178, ulp: 9e+15, at: [-1.927035364406262e+305, 1.865295600170541e+208], where: BSKBYgAgLBINU}
  xlogy:
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 45/1320, ulp: inf, at: [126210.0234375, 1.2003789004218482e-34], where: qQGwqnUEMAIIGBqMoEh}
        float64/gradients/forward-x-wide: {failing: 45/1291, ulp: inf, at: [6.642947979387814e+304, 7.788641000028432e-06], where: QwF7IksFEAIUlidwQC}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/second-y-wide: {failing: 19/1320, ulp: inf, at: [3.2723303233783696e-13, 2.0023157797132843e-23], where: AM0wG1ckkTo8BILqgaQ}
        float64/gradients/second-y-wide: {failing: 22/1291, ulp: inf, at: [3.6664008671152037e-56, 1.4831367403947453e-170], where: ANLRAGXd/ScRyIBQZ}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/second-y-wide: {failing: 49/1320, ulp: 1.65e+07, at: [3.9412613547237896e+36, 1.2219838626055818e+32], where: BOEAXCAbQAgdBiIwVjg}
        float64/gradients/second-y-wide: {failing: 46/1291, ulp: 8.93e+15, at: [1.1948172339244606e+95, 6.0077071955247075e+193], where: BOEQWFwfQAg4RaBaP}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: inf, at: [9.183549615799121e-41, nan], where: ATEHE}
  y0:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/large: {failing: 1161/2048, ulp: 1.62e+06, at: [9817278.0], where: grgzg0lgYoEqOhxA/qGIIZYJIO4L4+DiWDKHLe+ROeITm4mLpBPu0SVEQbkkZJ+pYlkqrR1kv+IiJ6ltHrSWdO+k8iLUiInUiPOqLESMxN2U1shSS8iaNLH8unOt1EKghHQjBJH3CsFyDCJcbo8IwzLLD/EQ3FQrBTFx1xkJw1CsNRUIXFRM, bits: 7779}
        float32/values/later-waves: {failing: 1001/2048, ulp: 470000, at: [1511.8905029296875], where: ALQgQQOMC9AstMKptMMNESC6TTUN2kgRukgUJXcFdLBnVaquWtCarrrquvVQJ3Nv+/kW2b+Z9F3X1egELJ1kTe69LSTkSMk3W2TIkru61uk4nQuuWkK0p2SSon0pqVru4Q+pEREv7/Ji3TuyedVVX0Sn5pf1R3ItZfSW366o1fMuI9eQTqj0nVQ, bits: 792}
        float64/values/large: {failing: 2040/2048, ulp: 3.77e+10, at: [915160341.8442934], where: haaSBggIaHoWgrg/gig6lg3gpioBkoLoA8, bits: 17728}
        float64/values/later-waves: {failing: 1081/2048, ulp: 248000, at: [1546.4512215449786], where: AFXtERERNtpEbTTbTTTTaaaTTSadpNNJ2kmknaSSSd0kk6d0laV0ldKkkqpXSVy1SVVSVVV6rSqqqulVa0si6rWl66JX11Xr1HycnzSd9Jd35EtJ3fbovFdzWyXUnJyQaOEuvSuWIbpGukk8jk09W5+W5oriIlGiZJ9kWlSRCCKkkmipPpdUfZJObtJObqrTk7S9pWKtlV6kpLlpKZkIVJJK5kpk1kToum0ukiOU33+pNKvcnuXMicrVJNc, bits: 1054}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/values/huge: {failing: 245/256, ulp: 3.64e+09, at: [5.238117023346254e+20], where: 7iOu4yMnRYuMlhmrQQhjuOiuWoRhGw}
        float32/values/large: {failing: 882/2048, ulp: 2.22e+10, at: [204976864.0], where: AOlBDLBJA1x8HEsGUOW98ic8QnNxMXSCfdokqIg3JIyT9SxLJVWjrJf8RET1LaPWks6d9J5EWpEROpEedUWIkZibsprZCkl5E0aWP5dOdbqIVBCOhGCSPuFYLkGES43R4RhmWWH+IhuKhWCmLjrjIThqFYaioQuKiYKw}
        float64/values/huge: {failing: 236/256, ulp: 1.64e+18, at: [1.7195415636870388e+126], where: MqjJouEbljJJ4iaMnuaoQkmj5dBG0a7qN}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [inf], where: CU}
        float16/edges/table: {failing: 1/6, ulp: inf, at: [inf], where: L}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [inf], where: CU}
        float32/edges/table: {failing: 1/6, ulp: inf, at: [inf], where: L}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [inf], where: CU}
        float64/edges/table: {failing: 1/6, ulp: inf, at: [inf], where: L}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0], where: n}
        float16/edges/table: {failing: 2/6, ulp: inf, at: [-1.0], where: o}
        float16/values/exhaustive: {failing: 30720/63488, ulp: inf, at: [-1.9990234375], where: gAHg}
        float32/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0], where: n}
        float32/edges/table: {failing: 2/6, ulp: inf, at: [-1.0], where: o}
        float32/values/binades: {failing: 5634/12288, ulp: inf, at: [-1.968207597732544], where: gAWAg}
        float64/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0], where: n}
        float64/edges/table: {failing: 2/6, ulp: inf, at: [-1.0], where: o}
        float64/values/binades: {failing: 5992/12288, ulp: inf, at: [-1.118316734794603], where: gAXa}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-5.960464477539063e-08], where: EQ}
        float16/values/exhaustive: {failing: 1023/63488, ulp: inf, at: [-6.097555160522461e-05], where: AAPACAP/}
  y1:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/large: {failing: 1140/2048, ulp: 1.63e+06, at: [8960608.0], where: ngqgQoGeoCpgYIE2EIHa41CYZ6i+EJImEJpIqOuFkK5YmW4uuFppYxND5tW0q9UqVJqR9ZEmVSJZWWv0VVJkxCNUra6EbMmvU71PJLrVSySRZN/E3HQsnJz3UVJCcXNJMlE0sIx0HsGEIwSXC0LQXwIsVBB, bits: 8035}
        float32/values/later-waves: {failing: 994/2048, ulp: 423000, at: [2744.968994140625], where: ALxBDCMKxMH0BSsSxDEoShKEoShjO1EMWxaFpxaF0hcckhqG1G0ghCUJQpWqrWqClLrkqtQw9Pq1w9m76qvD3vu6+gWP6QmRVBhNv6SpSKq6q0VKPSeqqZlXkcy0wKycqJkqlSW9NEQ2aSVOEaia0Ku2ItKLRuKnQqS6hdEYSk6/qoukE0qqZq07pNHtHlpE, bits: 1111}
        float64/values/large: {failing: 2040/2048, ulp: 3.29e+10, at: [29804791.374261644], where: gxhi4QgSUBAhWIgnkkqPgLyD1ADH4ApQ, bits: 17758}
        float64/values/later-waves: {failing: 1036/2048, ulp: 935000, at: [2722.9742211366847], where: AFZNtoiaI0iIiaaJImmmmiSWmmknJacl2naPd2j3F3AGVCIqpYRRI+eRhGOQIoiKRGpouLq7jeWSSE4vk6j7ikY, bits: 792}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 1/12288, ulp: 1.9e+07, at: [97511936.0], where: AATm0}
        float32/values/huge: {failing: 255/256, ulp: 5.36e+09, at: [9.599704784404365e+20], where: hOH4JYCWliQ}
        float32/values/large: {failing: 905/2048, ulp: 3.57e+09, at: [123233008.0], where: A7QC6wL0DtcahMM9RfCEkTCE0kVHXCyFcsTExdcLTSxiaHzatpV6pUqTUj6yJMqkSystfoqqTJiEapW10I2ZNep3qeSXWqlkkiyb+JuOhZOTnuoqSE4uaSZKJpYRjoPYMIRgkuFoWgvgRYqCCAlw}
        float32/values/later-waves: {failing: 2/2048, ulp: 2.84e+06, at: [2358.55029296875], where: ADeMCX}
        float64/values/huge: {failing: 248/256, ulp: 1.7e+18, at: [1.756510921574824e+194], where: OC6BYgcg}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 3/19, ulp: inf, at: [0.0], where: Eo8}
        float16/edges/table: {failing: 3/6, ulp: inf, at: [0.0], where: b}
        float16/values/exhaustive: {failing: 2/63488, ulp: inf, at: [0.0], where: AAPgAg}
        float32/edges/specials: {failing: 3/19, ulp: inf, at: [0.0], where: Eo8}
        float32/edges/table: {failing: 3/6, ulp: inf, at: [0.0], where: b}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [inf], where: CU}
        float64/edges/table: {failing: 1/6, ulp: inf, at: [inf], where: L}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0], where: n}
        float16/edges/table: {failing: 2/6, ulp: inf, at: [-1.0], where: o}
        float16/values/exhaustive: {failing: 30720/63488, ulp: inf, at: [-1.9990234375], where: gAHg}
        float32/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0], where: n}
        float32/edges/table: {failing: 2/6, ulp: inf, at: [-1.0], where: o}
        float32/values/binades: {failing: 5633/12288, ulp: inf, at: [-1.0566037893295288], where: gAWAQ}
        float64/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0], where: n}
        float64/edges/table: {failing: 2/6, ulp: inf, at: [-1.0], where: o}
        float64/values/binades: {failing: 5992/12288, ulp: inf, at: [-1.2762774367303713], where: gAXa}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-5.960464477539063e-08], where: EQ}
        float16/values/exhaustive: {failing: 1023/63488, ulp: inf, at: [-6.097555160522461e-05], where: AAPACAP/}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.401298464324817e-45], where: Fw}
        float32/values/binades: {failing: 510/12288, ulp: inf, at: [6.775048262062341e-39], where: AAwAgH+}
        float32/values/near-the-pole: {failing: 801/1024, ulp: inf, at: [6.001230230585212e-39], where: gDIQ}
  zeta:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 14/4096, ulp: 234000, at: [1.000002145767212, 5.9409195785065094e-08], where: A3FAVFoAwU, bits: 40}
        float32/values/negative-q: {failing: 9/2048, ulp: 875000, at: [2.0, -7.422818183898926], where: ARRABbqAY8, bits: 45}
        float64/values/binades: {failing: 1/4096, ulp: 1.66e+08, at: [1.0000000000014795, 5.1747644626374674e-20], where: Agw}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-q-wide: {failing: 160/921, ulp: 4.93e+22, at: [4.0, -9.465387344360352], where: AKeJj5kgfqeSEAbmlWqvkSSkJBu0R0rWkWbjOSzI}
        float32/gradients/reverse-q-wide: {failing: 160/921, ulp: 4.93e+22, at: [4.0, -9.465387344360352], where: AKeJj5kgfqeSEAbmlWqvkSSkJBu0R0rWkWbjOSzI}
        float32/values/binades: {failing: 1/4096, ulp: 1.3e+06, at: [1.0000030994415283, 5.090941499474866e-07]}
        float32/values/negative-q: {failing: 1462/2048, ulp: 4.19e+24, at: [3.0, -8.680143356323242], where: gIVwYgfkEAVAf2kwZAfyGBgCaBMORwcgIYhgVAIEzsFoqE4GQ2wWAX4ZFCQXAfzIrBWAgRq}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-q-wide: {failing: 6/921, ulp: inf, at: [2.0, -9.09191608428955], where: ALegGKgPq}
        float32/gradients/reverse-q-wide: {failing: 6/921, ulp: inf, at: [2.0, -9.09191608428955], where: ALegGKgPq}
        float32/values/negative-q: {failing: 43/2048, ulp: inf, at: [2.0, -8.835249900817871], where: AQzALYgF1AVhQGOQBZkAXJAFWIAXBAFyI}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-q-wide: {failing: 2/921, ulp: inf, at: [6.0, -8.593118667602539], where: AEcQP0}
        float32/gradients/reverse-q-wide: {failing: 2/921, ulp: inf, at: [6.0, -8.593118667602539], where: AEcQP0}
        float32/values/negative-q: {failing: 20/2048, ulp: inf, at: [3.0, -8.738369941711426], where: AJygFzAXSwFSgDAoBdoBXQF/JAWyEM}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-q-wide: {failing: 26/921, ulp: 1.67e+07, at: [1.1529886722564697, 1.1149892434071491e+27], where: AswTIFCAnoEqCmL1AkwLE}
        float32/gradients/reverse-q-wide: {failing: 26/921, ulp: 1.67e+07, at: [1.1529886722564697, 1.1149892434071491e+27], where: AswTIFCAnoEqCmL1AkwLE}
        float32/values/binades: {failing: 21/4096, ulp: 1.64e+07, at: [1.1275650262832642, 2.5546712977687587e+35], where: AdUD2gHTyVTAorPJU8uiw}
        float32/values/large-q: {failing: 264/2048, ulp: 1.68e+07, at: [2.213745594024658, 1.9593226769504666e+17], where: AqL5AIUtBIHSggBaoLQVgrkBLhmQkG1DqAgKMroH+J8CXQkCU8CyUCuQC4gKnAuI}
        float64/gradients/forward-q-wide: {failing: 28/915, ulp: 9.01e+15, at: [1.0144301979402097, 6.365085912842382e+243], where: BpAqwPzCgt6AlqwJiwNk}
        float64/gradients/reverse-q-wide: {failing: 28/915, ulp: 9.01e+15, at: [1.0144301979402097, 6.365085912842382e+243], where: BpAqwPzCgt6AlqwJiwNk}
        float64/values/binades: {failing: 2/4096, ulp: 8.03e+15, at: [1.3363014761182765, 1.0669207493111736e+245], where: Ae80}
        float64/values/large-q: {failing: 223/2048, ulp: 9e+15, at: [1.7537094881434572, 5.68130433502243e+271], where: ArCQJkmKB2m4ZB4CEFQJUiKgTPhvBsElAiid3AjmVQJOawJjAssCvAsIC6gFrAwoAh0}
judged:
  abs:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=oyH.+zC.hkZ.HUW edges/table=RLF.RLF.RLF.RLF shapes/lengths=HQZ.Rek./Gc.XUP shapes/ranks=2rN.IuB.y4Q.tIN values/everyday=als.ILB.Ta1.EjP values/iree=wQe.wQe.wQe.wQe
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: gradients/forward-x-core=+Qe.3OM gradients/forward-x-wide=dTi.mrr gradients/reverse-x-core=+Qe.3OM gradients/reverse-x-wide=dTi.mrr values/binades=ybl.u5J values/dense=iqd.85X
  arccos:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=Hlb.Hlb.sjH.sjH shapes/lengths=2IN.Xg5.Sst.7bR shapes/ranks=m+w.IMZ.qYp.2+f values/everyday=uA0.zGV.rAz.aB4 values/near-the-ends=bRw.XDu.8W2.fbk
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=vGD.Z55 gradients/forward-x-wide=hE5.bl2 gradients/reverse-x-core=vGD.Z55 gradients/reverse-x-wide=hE5.bl2 values/binades=vGD.NM6 values/dense=pmS.OWR
  arccosh:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=tN1.Yyv.xVe.Z6b shapes/lengths=lR+.cka.j91.PGc shapes/ranks=/Ft.7L/.qfQ.ADL values/below-one=LpV.yPW.h7W.9+R values/everyday=K3D.tBD.f+G.kIZ values/near-one=Nxh.5Jq.5gK.ZHM
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=F7x.046 gradients/forward-x-wide=KsH.Ikw gradients/reverse-x-core=F7x.046 gradients/reverse-x-wide=KsH.Ikw values/binades=Wbc.KE/ values/dense=R5s.p3E values/largest=lJl.M6f
  arcsin:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=WYj.WYj.goU.goU shapes/lengths=69x.0DX.cPt.reE shapes/ranks=IS5.zzO.UhR.dUk values/everyday=og2.TtM.Qgw.A9O values/near-the-ends=1EM.qQG.3HG.N8n
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=DIa.Xcx gradients/forward-x-wide=+vT.lDE gradients/reverse-x-core=DIa.Xcx gradients/reverse-x-wide=+vT.lDE values/binades=P/f.yqH values/dense=5fM.kus
  arcsinh:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=YvS.YvS.s+G.s+G shapes/lengths=a4J.52F.j2S.eaO shapes/ranks=iw3.OvC.ZUc.gpP values/everyday=+gn.SKB.rwH.SPf
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=RLT.1+X gradients/forward-x-wide=U1X.Fdc gradients/reverse-x-core=RLT.1+X gradients/reverse-x-wide=U1X.Fdc values/binades=gko.XdA values/dense=nsP.tNA values/largest=FYm.FOs
  arctan:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.W5q.wJl edges/table=SLn.SLn.ko2.ko2 shapes/lengths=Faw.wVs.gtO.0jJ shapes/ranks=yDX.ulv.G0V.uhw values/everyday=rWK.cNX.hH7.kQ9
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=CIO.exN gradients/forward-x-wide=9um.0V5 gradients/reverse-x-core=CIO.exN gradients/reverse-x-wide=9um.0V5 values/binades=hQr.Hqn values/dense=TKH.hZf values/saturating=WrK.dVU
  arctan2:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=3AY.9FT.Sjw.QUl edges/table=tbX.tbX.BcZ.BcZ shapes/broadcasting=hm1.bxk.Ha6.jAe shapes/lengths=22n.J5+.HaF.W0L shapes/ranks=EL6.mny.AVD.S48 values/any-scale=eP/./nn.lyi.NhM values/binades=2/d.IQZ.c0U.FXn values/everyday=tKc.NI8.0HD.UYt values/near-the-axes=7ur.J2A.xPc.am+ values/subnormal=Uu7.q1B.O/3.Uj+
    float32 float64 on avx2-amd: gradients/forward-x-core=lYw.8Uz gradients/forward-x-wide=242.Nyb gradients/forward-y-core=lYw.8Uz gradients/forward-y-wide=242.Nyb gradients/reverse-x-core=lYw.8Uz gradients/reverse-x-wide=242.Nyb gradients/reverse-y-core=lYw.8Uz gradients/reverse-y-wide=242.Nyb values/dense=GML.RK1
  arctanh:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.W5q.wJl edges/table=q3X.q3X.sF4.sF4 shapes/lengths=Rcy.ngs.2tw.qF4 shapes/ranks=fQ+.9is.1ow.Yu7 values/everyday=7DB.dHw.Ms8.Gmm values/near-the-ends=52s.zku.Rfo.pGd
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=99w.oqm gradients/forward-x-wide=/jz.8aN gradients/reverse-x-core=99w.oqm gradients/reverse-x-wide=/jz.8aN values/binades=BMu.bHN values/dense=ia9.tS5
  betainc:
    float32 float64 on avx2-amd: edges/specials=mzv.vbP edges/table=ZKZ.Nsl gradients/forward-x-core=JSD.fYy gradients/forward-x-wide=XGH.OJo gradients/reverse-x-core=JSD.fYy gradients/reverse-x-wide=XGH.OJo shapes/lengths=/JD.4AO shapes/ranks=mks.fN1 values/binades=m5q.joM values/everyday=0Rh.zUm values/huge-a=UzT.h5I values/jax=quF.2nt values/jax-inside=y4/.3VC values/large=pr1.lKm values/large-a=b8h.1eL values/large-b=Lnc.QrT values/lower-tail=m/Q.vPq values/near-one=1WT.wTN values/outside=FCE.H9u values/ridge=hu2.GZt values/skew-ridge=3o1.Pok values/small=KTH.3Cl values/tiny-parameters=YFt.o+C
  betaln:
    float16 float32 float64 on avx2-amd: edges/specials=sfn~86.Zzr.1WF edges/table=8UN~3.Q9i.Q9i shapes/broadcasting=5wB.JgZ.MKb shapes/lengths=SV6.HKK.5Uq shapes/ranks=Zlu.AX7.wSs values/binades=jFH~880.KC4.15D values/everyday=iW4~2819.iHr.1wG values/large=SIN~1681.ZPd.D6S values/large-a=lyc~2026.6q3.LHz values/large-b=MXV~2021.Ckq.3ag values/near-poles=A/n~17.67x.t7R values/near-zeros=8gg.LQP.5k1 values/negative=NUc~293.X1Q.nL7 values/positive=EDU~988.1Py.MKm
    float32 float64 on avx2-amd: gradients/forward-a-core=rH5.LxR gradients/forward-a-wide=lYA.fBr gradients/forward-b-core=rH5.LxR gradients/forward-b-wide=lYA.fBr gradients/reverse-a-core=rH5.LxR gradients/reverse-a-wide=lYA.fBr gradients/reverse-b-core=rH5.LxR gradients/reverse-b-wide=lYA.fBr gradients/second-a-core=rH5.LxR gradients/second-a-wide=lYA.fBr gradients/second-b-core=rH5.LxR gradients/second-b-wide=lYA.fBr values/before-overflow=HJC.zE9 values/jax=zVz.vck
  categorical:
    float16 bfloat16 float32 float64 on avx2-amd: distribution/batch=01n.T+L.EkE.zP+ distribution/dirichlet=wMW.4Bv.Cek.jOd distribution/everyday=Jr1.EFM.5ES.scz distribution/extreme=uFi.eeJ.EpP.Jce distribution/int32=jOD.U0y.+p8.MYv distribution/int64=gng.MFf.lwT.G+z distribution/one-per-row=+HY.LI5.7J2.NzL distribution/skewed=cK4.C7O.Ohm.RfB distribution/unseeded-int32=eNK.eNK.eNK.eNK distribution/unseeded-int64=eNK.eNK.eNK.eNK
    float16 bfloat16 float32 on avx2-amd: distribution/classes-1000=9Oc.HYD.xL/
    float16 bfloat16 on avx2-amd: distribution/classes-1000-one-per-row=qhp.mj9 distribution/classes-50000=s2H.PkN distribution/long-16-bit=4Cw.pl6
    float32 float64 on avx2-amd: distribution/long=Srg.Ej0
  cbrt:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.Mn0.qX7 edges/table=YvS.YvS.YvS shapes/lengths=fx+.LF0.sjY shapes/ranks=zi/.Psc.NF+ values/everyday=cyn.xZp./lb values/near-cubes=sYZ.Xn4.QuR
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: gradients/forward-x-core=xVt.4SR gradients/forward-x-wide=4ro.zqw gradients/reverse-x-core=xVt.4SR gradients/reverse-x-wide=4ro.zqw values/binades=Hap.8BP values/dense=Rvo.9as
  ceil:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=oyH.+zC.hkZ.HUW edges/table=24b.24b.24b.24b shapes/lengths=ch8.jrE.CCT.v+M shapes/ranks=T8/.ccY.Qac.taZ values/everyday=mvK.zjV.1Tx.irM values/iree=nkD.vUT.WjY.9Bh values/last-fractions=jie.U50.tWI.pHQ values/near-integers=/IC.Q5K.0xR.7kc
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=9dC.6Ix values/dense=oKn.wM9
  conv2d:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=/zU./zU./zU.Er7 edges/one-nan=d0i.d0i.d0i.msN gradients/whole-w=FKJ.FKJ.FKJ.Qb4 gradients/whole-x=FKJ.FKJ.FKJ.Qb4 values/dense=mdo.mdo.mdo.dFH values/integers=Tzk.Tzk.Tzk.orL values/sparse=Lo6.Lo6.Lo6.wwV
    float16 bfloat16 on avx2-amd: values/balanced=W1V.W1V
  cos:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=fbt.fbt.pra.pra shapes/lengths=sAa.K+1.0BE.7FA shapes/ranks=/0N.gwI.quK.WUe values/everyday=aOy.hCG.lyb.XQU values/iree=Ujh.Ujh.uo2.uo2 values/large=x2I.Q9G.nK/.jQl values/near-zeros=vfp.rTq.DnI.tC6
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=Yqz.ezO gradients/forward-x-wide=lhv.EZ/ gradients/reverse-x-core=Yqz.ezO gradients/reverse-x-wide=lhv.EZ/ values/binades=gH2.DCu values/dense=Lxk.gRQ values/far-zeros=ZVL.+Zh values/hardest=Vhm./hY
  cosh:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=rsy.rsy.GOP.GOP shapes/lengths=e1t.13U.Jmh.zKF shapes/ranks=+Dm.mwD.BZ/.aLL values/everyday=W8C.5NY.7MR.2ZZ
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=rJU.KuI gradients/forward-x-wide=J7y.osU gradients/reverse-x-core=rJU.KuI gradients/reverse-x-wide=J7y.osU values/binades=P/s.HKn values/dense=H4Q.m3L values/large=e/H.wta values/last-stretch=/Bz.cnW values/overflow=jvQ.tyQ
  cross_entropy:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=3Ko.3Ko.3Ko.MSH edges/one-masked=Hpu.Hpu.Hpu.8xB edges/one-nan=AkS.AkS.AkS.789 gradients/whole-logits=fPY.fPY.fPY.kX3 values/peak=vyN.vyN.vyN.Uqi values/rising=1OQ.1OQ.1OQ.OW/ values/rows=WMK.WMK.WMK.tUl
    float32 float64 on avx2-amd: values/far=WZc.tBz
  cumprod:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=whL.whL.whL.L5k edges/one-nan=AtP.AtP.AtP.71g edges/one-zero=qdA.qdA.qdA.RFv gradients/whole-x=2A9.2A9.2A9.NYS values/dense=PTe.PTe.PTe.0Lx values/sparse=+gS.+gS.+gS.F49
  cumsum:
    float16 bfloat16 float32 float64 on avx2-amd: edges/both-infs=Wdu.Wdu.Wdu.tFB edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=SXX.SXX.SXX.pP4 edges/one-nan=ibT.ibT.ibT.ZD8 gradients/whole-x=AXY.AXY.AXY.7P3 values/balanced=odT.odT.odT.TF8 values/dense=X3a.X3a.X3a.sv1 values/integers=Cl2.HaM.HaM.8Cj values/sparse=Jm5.Jm5.Jm5.y+W
  dawsn:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=dZM.dZM gradients/forward-x-core=t+f.yMZ gradients/forward-x-wide=kpu.G4B gradients/reverse-x-core=t+f.yMZ gradients/reverse-x-wide=kpu.G4B shapes/lengths=9Li.QGR shapes/ranks=LCM.sNG values/binades=Z/w.nrd values/dense=jae.ORs values/everyday=aK7.nRy values/underflow=6G0.7dg
  digamma:
    float16 float32 float64 on avx2-amd: edges/specials=P/d.kWw.0OF edges/table=C+f.owf.owf shapes/lengths=U1N.uWG.xlS shapes/ranks=zUI.jeJ.qPC values/above-the-zero=XDB.87W.Xvf values/below-the-zero=QG0.rsg.xd1 values/everyday=BKq.ewJ.v7C values/near-zero=+4w.0R3.rEI
    float16 on avx2-amd: values/exhaustive=D+R
    float32 float64 on avx2-amd: gradients/forward-x-core=Olm.sVp gradients/forward-x-jax=8xt.yUB gradients/forward-x-wide=6im.B0e gradients/reverse-x-core=Olm.sVp gradients/reverse-x-jax=8xt.yUB gradients/reverse-x-wide=6im.B0e gradients/second-x-core=Olm.sVp gradients/second-x-wide=6im.B0e values/binades=a5H.yLN values/dense=pbH.yaa values/jax=+Wn.uIW values/near-poles=zGg.kKc values/reflection=6nx.k1j
  divide:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=pxi.j0p.CDk.54s edges/table=kZ/.kZ/.OZA.Yhx shapes/broadcasting=9Ie.Ccn.PfQ.B2M shapes/lengths=E1d.Hg9.1eP.H9v shapes/ranks=ubM.fmT.v0i.Ryh values/binades=gsi.M9Q.N/v.GC3 values/everyday=zBw.Rpt.Gp4.9ll values/largest=suu.Wpy.1DK.SQE values/overflow=YhN.XvN.K7R.xhR values/subnormal=Ci9.EOX.rhn.0Ke values/underflow=KzL.IQV.xXI.Eaq
    float32 float64 on avx2-amd: gradients/forward-x-core=eST.mEQ gradients/forward-x-wide=C19.mcw gradients/forward-y-core=eST.mEQ gradients/forward-y-wide=C19.mcw gradients/reverse-x-core=eST.mEQ gradients/reverse-x-wide=C19.mcw gradients/reverse-y-core=eST.mEQ gradients/reverse-y-wide=C19.mcw values/dense=Kop.JlU
  dot:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=mHI.mHI.mHI.dfn edges/one-inf=fXY.fXY.fXY.kP3 edges/one-nan=Kc4.Kc4.Kc4.xEX gradients/whole-a=H0X.H0X.H0X.8s4 gradients/whole-b=H0X.H0X.H0X.8s4 values/balanced=uEg.uEg.uEg.VcP values/dense=QmU.QmU.QmU.r+7 values/integers=1GE.d3v.d3v.mvA values/sparse=WPt.WPt.WPt.tXC
  elu:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=c+m.c+m.0RZ.0RZ shapes/lengths=hW/.uTt.b5A./2b shapes/ranks=6hq.MDs.R7G.CaD values/everyday=JQj.6HE.FtM.GzS values/small=SB+.4F1.hFE.d0K
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=xNg.Kir gradients/forward-x-wide=8mC.7wj gradients/reverse-x-core=xNg.Kir gradients/reverse-x-wide=8mC.7wj gradients/second-x-core=xNg.Kir gradients/second-x-wide=8mC.7wj values/binades=5rE.iGj values/dense=ehz.5I0
  erf:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=4Se.uTb.REz.47D edges/table=KpQ.KpQ.u+S.u+S shapes/lengths=h8A.CX1.IfU.gwO shapes/ranks=Alx.oY2.jSA.R93 values/everyday=KZc.R+W.gz/.aCl
    float16 bfloat16 on avx2-amd: values/exhaustive=UNq.5y1
    float32 float64 on avx2-amd: gradients/forward-x-core=ohV.uUr gradients/forward-x-jax=Zlj.RJK gradients/forward-x-wide=eEp.aKU gradients/reverse-x-core=ohV.uUr gradients/reverse-x-jax=Zlj.RJK gradients/reverse-x-wide=eEp.aKU gradients/second-x-core=ohV.uUr gradients/second-x-wide=eEp.aKU values/binades=/uK.g1W values/dense=n8p.La2 values/jax=ott.K6Z
  erfc:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=4Se.uTb.REz.47D edges/table=mJH.mJH.Cop.Cop shapes/lengths=4CU.ny+.D4h.FiP shapes/ranks=kri.y7j.zvm.dp0 values/everyday=1mT.jNQ.SqX.kZm
    float16 bfloat16 on avx2-amd: values/exhaustive=UNq.5y1
    float32 float64 on avx2-amd: gradients/forward-x-core=NRB.VQO gradients/forward-x-jax=WFM.ZC+ gradients/forward-x-wide=GfO.S+y gradients/reverse-x-core=NRB.VQO gradients/reverse-x-jax=WFM.ZC+ gradients/reverse-x-wide=GfO.S+y values/binades=t2G.8Jx values/dense=Wyd.S/g values/jax=CMy.FQ4 values/tail=ksR.HV7 values/underflow=E29.UTT
  erfcinv:
    float32 float64 on avx2-amd: edges/specials=REz~1.47D~1 edges/table=vtY.vtY gradients/forward-x-core=P5k.dqM gradients/forward-x-wide=whD.L9l gradients/reverse-x-core=P5k.dqM gradients/reverse-x-wide=whD.L9l shapes/lengths=O8S.Trx shapes/ranks=bwI.SfR values/binades=FBb~21.ztC~3 values/dense=/wh.waJ values/everyday=N9Z.QFg values/near-the-end=M2o.yU6 values/near-zero-result=uOC.j2U values/upper-tail=6wE.Yyz
  erfinv:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=4lc.gY7 gradients/forward-x-core=6xG.kyM gradients/forward-x-jax=U3C.i5n gradients/forward-x-wide=S7t.Ecp gradients/reverse-x-core=6xG.kyM gradients/reverse-x-jax=U3C.i5n gradients/reverse-x-wide=S7t.Ecp shapes/lengths=/gK.6Ub shapes/ranks=u8G.i7C values/binades=lBZ.d03 values/dense=4AE.81k values/everyday=h7S.agp values/jax=BlT.LkQ values/near-the-ends=Tqo.F9x values/tails=BjL.FHM
  exp:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.rae.NqR edges/table=OEQ.OEQ.0FO.0FO shapes/lengths=/kV.MBh.7Z1.XR7 shapes/ranks=nxn.CAX.46w.VLc values/everyday=4xW.OV5.h3E.Qge
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=rke.nuY gradients/forward-x-wide=GDi.Fec gradients/reverse-x-core=rke.nuY gradients/reverse-x-wide=GDi.Fec gradients/second-x-core=rke.nuY gradients/second-x-wide=GDi.Fec values/binades=fkd.HfJ values/dense=FW8.AIE values/large=fAu.M/5 values/last-stretch=eZr.L9y values/overflow=Q82.nGt
  exp2:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.rae.NqR edges/table=OEQ.0FO.0FO shapes/lengths=9l9.WKf.7bk shapes/ranks=WWc.PL5.5v8 values/everyday=G4Z.Ndj.HGL
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: gradients/forward-x-core=LZ3.Sr2 gradients/forward-x-wide=2ui.7vk gradients/reverse-x-core=LZ3.Sr2 gradients/reverse-x-wide=2ui.7vk values/binades=EQd.cyu values/dense=6tc.BWb values/integers=vvh.8iJ values/large=6Tv.u/y values/range-ends=L+C.iYH
  expi:
    float32 float64 on avx2-amd: edges/specials=kWw.0OF edges/table=mT2.r62 gradients/forward-x-core=wb+.Uv0 gradients/forward-x-wide=HTL.Lhf gradients/reverse-x-core=wb+.Uv0 gradients/reverse-x-wide=HTL.Lhf shapes/lengths=7BJ.0AH shapes/ranks=oUs.17v values/around-the-zero=MwH.Y0T values/binades=7yf.j2F values/dense=IiG.pwm values/everyday=DUD.vjl values/near-the-zero=jkP.Xg0 values/negative=G+O.iBu values/overflow=D41.yEN values/small=RCJ.hN4 values/underflow=NxW.hKj
    float32 on avx2-amd: gradients/forward-x-jax=QtO gradients/reverse-x-jax=QtO values/jax=spX
  expit:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=FKZ.FKZ.mFI.mFI shapes/lengths=Pn/.lOH.atT.H7U shapes/ranks=jtV.DVH.zXv.twG values/everyday=pe4.06J.ijV.BFD
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=aFa.aSk gradients/forward-x-jax=+Rd.1TA gradients/forward-x-wide=Grw.S+a gradients/reverse-x-core=aFa.aSk gradients/reverse-x-jax=+Rd.1TA gradients/reverse-x-wide=Grw.S+a gradients/second-x-core=aFa.aSk gradients/second-x-wide=Grw.S+a values/binades=zFw./OX values/dense=gbf.cRj values/jax=5mz.iPt values/large=BTh.NfC values/last-stretch=4gG.+Eo
  expm1:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.rae.NqR edges/table=+XE.+XE.M6K.M6K shapes/lengths=i9J.CSs.3Ga.zzY shapes/ranks=DMN.jMC.vq1.64g values/everyday=HmD.YEP.jO9.ywK values/small=yd/.5gR.FQF.oHM
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=SYw.SWp gradients/forward-x-wide=Ys7.NCe gradients/reverse-x-core=SYw.SWp gradients/reverse-x-wide=Ys7.NCe gradients/second-x-core=SYw.SWp gradients/second-x-wide=Ys7.NCe values/binades=fJr.ewr values/dense=i9X.m0a values/large=elp.IWi values/last-stretch=FR4.hlD values/overflow=3tV.gJn
  fake_quant:
    float32 on avx2-amd: edges/specials=F50 edges/table=Bkh edges/table-2=ldf shapes/lengths=1WM shapes/ranks=zCt values/above-zero=m41 values/below-zero=Ze8 values/binades=2zl values/everyday=YIN values/four-bits=tzU values/iree=qTd values/narrow=fmp values/near-ties=EQt values/sixteen-bits=MF3
  fft:
    float32 float64 on avx2-amd: edges/empty=DBa.4Z1 edges/one-nan=TZU.oB7 values/dense=SNz.pVc values/sparse=/Za.EB1
  floor:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=oyH.+zC.hkZ.HUW edges/table=lPe.lPe.lPe.lPe shapes/lengths=mAb.QQf.WFi.bFh shapes/ranks=XJ0.ihG.3ga.6Tg values/everyday=OwB.QXl.D1o.bEM values/last-fractions=ZzO.7Wi.i4m.CvQ values/near-integers=RaP.cXy.QoL.zSQ
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=Mpn./Cy values/dense=Lsg.9nh
  fmod:
    float32 float64 on avx2-amd: edges/specials=7P5.54s edges/table=7nW.7nW shapes/broadcasting=DQs.G1Q shapes/lengths=+sK.iXX shapes/ranks=aBl.dvp values/binades=aJo.ejM values/everyday=W/C.Cd/ values/integers=IZz.c7o values/large-quotient=cXk.m4f values/near-multiples=08J.y2W values/small-quotient=EHP.XY+
  fresnel:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=piT.piT gradients/forward-x-core=iU8.wW+ gradients/forward-x-jax=xdn.aQD gradients/forward-x-wide=a+1.cgW gradients/reverse-x-core=iU8.wW+ gradients/reverse-x-jax=xdn.aQD gradients/reverse-x-wide=a+1.cgW shapes/lengths=EUj.QMg shapes/ranks=ppI.Lr3 values/binades=+8D.jZZ values/dense=+13.r3V values/everyday=M5n.5+M values/fading=9Le.qgq values/jax=U25.Esm
  gammainc:
    float32 float64 on avx2-amd: edges/specials=Zzr.1WF edges/table=sAY.9rz gradients/forward-a-core=ciE.+16 gradients/forward-a-jax=Fka.2zV gradients/forward-a-large=NFs.OmK gradients/forward-a-medium=kvF.KDV gradients/forward-a-wide=GX4.juD gradients/forward-x-core=ciE.+16 gradients/forward-x-jax=Fka.2zV gradients/forward-x-wide=GX4.juD gradients/reverse-a-core=ciE.+16 gradients/reverse-a-jax=Fka.2zV gradients/reverse-a-large=NFs.OmK gradients/reverse-a-medium=kvF.KDV gradients/reverse-a-wide=GX4.juD gradients/reverse-x-core=ciE.+16 gradients/reverse-x-jax=Fka.2zV gradients/reverse-x-wide=GX4.juD shapes/broadcasting=/CK.lNz shapes/lengths=tOd.Pwq shapes/ranks=iN5.Jvg values/binades=uAP.JU8 values/everyday=SWv.V2D values/huge-ridge=4SI.8uN values/jax=dMm.tFO values/large=5N8.NbD values/large-x-small-a=9iO.h7g values/medium=j3e.P8y values/ridge=acS./JI values/small=0z8.rTG values/tiny-a=d23.tqS
  gammaincc:
    float32 float64 on avx2-amd: edges/specials=Zzr.1WF edges/table=0tX.H51 gradients/forward-a-core=UYE.61X gradients/forward-a-jax=4Qw.zRk gradients/forward-a-wide=TFL.eB0 gradients/forward-x-core=UYE.61X gradients/forward-x-jax=4Qw.zRk gradients/forward-x-wide=TFL.eB0 gradients/reverse-a-core=UYE.61X gradients/reverse-a-jax=4Qw.zRk gradients/reverse-a-wide=TFL.eB0 gradients/reverse-x-core=UYE.61X gradients/reverse-x-jax=4Qw.zRk gradients/reverse-x-wide=TFL.eB0 shapes/broadcasting=UdV.1Jw shapes/lengths=v6E.KcK shapes/ranks=jXI.cww values/binades=LWO.HtZ values/everyday=FcP.8Jm values/huge-ridge=bKO.jxQ values/jax=CEZ.jk1 values/large=RqZ.lqL values/large-x-small-a=fIv.OOI values/medium=cx6.lvA values/ridge=qi0.Raz values/small=VN2.blv values/tiny-a=PgU.RR8
  gammaln:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.REz.47D edges/table=rUI.8xN.hQP shapes/lengths=bJQ.Osu.xRz shapes/ranks=cn4.ubd.hdv values/everyday=bFZ.TX3.TpG values/near-poles=FGX.CsC.5Ma values/near-zeros=ti1.1GW.gKk
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: gradients/forward-x-core=AQ0.RYn gradients/forward-x-wide=/HH.NQA gradients/reverse-x-core=AQ0.RYn gradients/reverse-x-wide=/HH.NQA gradients/second-x-core=AQ0.RYn gradients/second-x-wide=/HH.NQA values/before-overflow=eJ1.gkt values/binades=b80.+P2 values/dense=Xxd.Zbs values/jax=2Vj.Im0 values/last-fractions=508.X6N
  gelu:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=P/d.h4e.kWw.0OF edges/table=uqZ.uqZ.GnT.GnT shapes/lengths=mo1.AiP.6Wt.Q6F shapes/ranks=qMs.Yox.4SO.ik4 values/everyday=skN.2mG.vsF.Cws
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R.KqD
    float32 float64 on avx2-amd: gradients/forward-x-core=Wrf.RGO gradients/forward-x-wide=TKj.wKv gradients/reverse-x-core=Wrf.RGO gradients/reverse-x-wide=TKj.wKv gradients/second-x-core=Wrf.RGO gradients/second-x-wide=TKj.wKv values/binades=edy.IXb values/dense=vwc.JZZ values/largest=BD6.DkV values/left-tail=ZvB.6qZ
  gelu_tanh:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=P/d.h4e.kWw.0OF edges/table=uqZ.uqZ.GnT.GnT shapes/lengths=meP.slQ.+ai.2lJ shapes/ranks=JMr.HuU.CkE.j1I values/everyday=MTT.F4Q.q4M.p4K
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R.KqD
    float32 float64 on avx2-amd: gradients/forward-x-core=zq/.RXz gradients/forward-x-wide=8aZ.VQ0 gradients/reverse-x-core=zq/.RXz gradients/reverse-x-wide=8aZ.VQ0 gradients/second-x-core=zq/.RXz gradients/second-x-wide=8aZ.VQ0 values/binades=o1Q.sWx values/dense=Lce.1LE values/largest=JiC.B+7 values/left-tail=jjQ.hGS
  hypot:
    float16 float32 float64 on avx2-amd: edges/specials=3AY.rvg.pY1 edges/table=YoZ.f2Q.f2Q shapes/broadcasting=Yfk.SaP.Tws shapes/lengths=dik.xl/.UF+ shapes/ranks=/Qh.phJ.34Y values/any-scale=oyh.804.IHe values/binades=DzI.eAi.qsI values/everyday=Tsu.g9Z.jTn values/lopsided=s8w.nPq.CvE values/overflow=ULa.H9E.kuS values/subnormal=x+C.V/7.z7I
    float32 float64 on avx2-amd: gradients/forward-x-core=0EM.uBC gradients/forward-x-wide=krg.c+i gradients/forward-y-core=0EM.uBC gradients/forward-y-wide=krg.c+i gradients/reverse-x-core=0EM.uBC gradients/reverse-x-wide=krg.c+i gradients/reverse-y-core=0EM.uBC gradients/reverse-y-wide=krg.c+i values/dense=gVV.PrU
  i0:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.REz.47D edges/table=+Qu.6uo.6uo shapes/lengths=3gg.UAv.zm9 shapes/ranks=pUn.ys1.C8t values/everyday=oHt.Jg6.vMK
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: gradients/forward-x-core=bc+.QHR gradients/forward-x-jax=EXj.SAL gradients/forward-x-wide=Oca.K1q gradients/reverse-x-core=bc+.QHR gradients/reverse-x-jax=EXj.SAL gradients/reverse-x-wide=Oca.K1q values/binades=kk8.I9q values/dense=JvJ.3uv values/jax=lne.+Ut values/overflow=/x4.Vta
  i0e:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.REz.47D edges/table=kxR.bpz.bpz shapes/lengths=OxZ.uVM.Sx7 shapes/ranks=RkA.G+Z.0Ie values/everyday=zo9.XYV.DHm
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: gradients/forward-x-core=a0X.l1V gradients/forward-x-jax=bOI.ebR gradients/forward-x-wide=HkB.lzU gradients/reverse-x-core=a0X.l1V gradients/reverse-x-jax=bOI.ebR gradients/reverse-x-wide=HkB.lzU gradients/second-x-core=a0X.l1V gradients/second-x-wide=HkB.lzU values/binades=QfK.A78 values/dense=mPA.ZIY values/jax=zk7.eGJ values/top-binades=V7N.tyb
  i1:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.REz.47D edges/table=qy1.HKx.HKx shapes/lengths=Z5C.mpn.La+ shapes/ranks=Ko1.ZRa.Da6 values/everyday=Sct.zFT.k/7
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: gradients/forward-x-core=8cL.WvM gradients/forward-x-jax=+ws.P7O gradients/forward-x-wide=tbS.R6U gradients/reverse-x-core=8cL.WvM gradients/reverse-x-jax=+ws.P7O gradients/reverse-x-wide=tbS.R6U values/binades=WR7.ab6 values/dense=iZ3.byE values/jax=XJv.UFY values/overflow=BSA.ymd
  i1e:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.REz.47D edges/table=zft.dZM.dZM shapes/lengths=/8v.cSg.d6g shapes/ranks=xtB.Ue2.G75 values/everyday=Opy.ZZk.116
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: gradients/forward-x-core=nDr.MJ/ gradients/forward-x-jax=vWK.7QP gradients/forward-x-wide=Ej4.vtC gradients/reverse-x-core=nDr.MJ/ gradients/reverse-x-jax=vWK.7QP gradients/reverse-x-wide=Ej4.vtC values/binades=BkA.Acw values/dense=EQ6.6QP values/jax=sCJ.2/1 values/top-binades=eHM.TxC
  ifft:
    float32 float64 on avx2-amd: edges/empty=DBa.4Z1 edges/one-nan=TZU.oB7 values/dense=SNz.pVc values/sparse=/Za.EB1
  j0:
    float16 float32 float64 on avx2-amd: edges/specials=P/d.kWw.0OF edges/table=/Ep.2jN.2jN shapes/lengths=Gap.OA1.b93 shapes/ranks=hQE.8i3.taf values/everyday=6sB.ibT.VSq values/near-zeros=ltB.ieU.JEX
    float16 on avx2-amd: values/exhaustive=D+R
    float32 float64 on avx2-amd: gradients/forward-x-core=gdg.2NP gradients/forward-x-wide=7Ir.yuH gradients/reverse-x-core=gdg.2NP gradients/reverse-x-wide=7Ir.yuH values/binades=cKg.IMq values/dense=8H7.NGB values/first-waves=G1+.t4C values/huge=Ysf.Qhe values/large=2Vv.6qk values/later-waves=O5r.5Kv
  j1:
    float16 float32 float64 on avx2-amd: edges/specials=P/d.kWw.0OF edges/table=29W.vU6.vU6 shapes/lengths=mOO.gJa.AmZ shapes/ranks=IcR.huE.xcx values/everyday=XAS.pmD.2/h values/near-zeros=gQF.Ymy.www
    float16 on avx2-amd: values/exhaustive=D+R
    float32 float64 on avx2-amd: gradients/forward-x-core=Xir.z8a gradients/forward-x-wide=o1T.WSb gradients/reverse-x-core=Xir.z8a gradients/reverse-x-wide=o1T.WSb values/binades=1c8.e37 values/dense=LJN.GGt values/first-waves=CbA.1Yr values/huge=OV/.PMu values/large=zFH.AzN values/later-waves=mhA.VJb
  k0:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.REz.47D edges/table=Tf8.Omd.Omd shapes/lengths=+n3.Cyr.KoF shapes/ranks=8u3.ho9.XZG values/everyday=dkR.KoE.fb8
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: gradients/forward-x-core=CSd.H0y gradients/forward-x-wide=iuY.VXC gradients/reverse-x-core=CSd.H0y gradients/reverse-x-wide=iuY.VXC values/binades=4n7.Nvu values/dense=t1l.Fif values/near-the-pole=BY4.gjM values/underflow=Q83.GoA
  k0e:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.REz.47D edges/table=Tf8.Omd.Omd shapes/lengths=Gfl.KBv.MdT shapes/ranks=imc.i20.W44 values/everyday=JxB.6kb.HVU
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: gradients/forward-x-core=NeR.HXb gradients/forward-x-wide=v9z.onu gradients/reverse-x-core=NeR.HXb gradients/reverse-x-wide=v9z.onu values/binades=2QU.Ew7 values/dense=ziq.JxJ values/near-the-pole=3bP.7Ml values/top-binades=nxu.KVY
  k1:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.REz.47D edges/table=Tf8.Omd.Omd shapes/lengths=rBy.b2a.5U2 shapes/ranks=jx4.DSv.AwQ values/everyday=AXq.DUv.YHI
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: gradients/forward-x-core=rTw.bmF gradients/forward-x-wide=pwg.zE2 gradients/reverse-x-core=rTw.bmF gradients/reverse-x-wide=pwg.zE2 values/binades=Dpp.iIW values/dense=t/i.c5h values/near-the-pole=q4B.q78 values/underflow=Gg4.RnB
  k1e:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.REz.47D edges/table=Tf8.Omd.Omd shapes/lengths=bs7.YNf.GxI shapes/ranks=5oR.N5e.tpe values/everyday=E7x.0u7.hwT
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: gradients/forward-x-core=vp0.NzU gradients/forward-x-wide=jso.ZTp gradients/reverse-x-core=vp0.NzU gradients/reverse-x-wide=jso.ZTp values/binades=dZ5.4VL values/dense=Aux.NMT values/near-the-pole=Mym.QQr values/top-binades=ZLg.+7w
  log:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.rae.NqR edges/table=bGe.bGe.zV4.zV4 shapes/lengths=xV0.ihj.U4U.WQX shapes/ranks=eia.Yw/.gqd.oA8 values/everyday=pP3.Uz8.mZ0.KHv values/iree=cbg.CWw.Mm/.B1m values/near-one=zxt.JMZ.335.FiO
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=sx9.WQM gradients/forward-x-wide=UAZ.Kxf gradients/reverse-x-core=sx9.WQM gradients/reverse-x-wide=UAZ.Kxf gradients/second-x-core=sx9.WQM gradients/second-x-wide=UAZ.Kxf values/binades=jKl.9BW values/dense=1dv.Nr+ values/positive=mbA.Mo/
  log10:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.rae.NqR edges/table=bGe.zV4.zV4 shapes/lengths=XI3.9Bl.8XH shapes/ranks=Ay+.uxW.ucg values/everyday=YQ7.hU7.3Dl values/near-one=iwk.vpp.4w+
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: gradients/forward-x-core=t7J.mdh gradients/forward-x-wide=h8F.78g gradients/reverse-x-core=t7J.mdh gradients/reverse-x-wide=h8F.78g values/binades=a9f.ctA values/dense=OXY.PFk values/positive=exX.E8b
  log1p:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.Mn0.qX7 edges/table=LAt.LAt.LAt.LAt shapes/lengths=3Tj.J2W.RQY.56c shapes/ranks=KJ+.3MX.qqr.NGn values/everyday=DhV.d7b.dIJ.efw values/near-the-pole=QV9./Tc.zds.cQg
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=Fp5.B+d gradients/forward-x-wide=8Xs.5AT gradients/reverse-x-core=Fp5.B+d gradients/reverse-x-wide=8Xs.5AT gradients/second-x-core=Fp5.B+d gradients/second-x-wide=8Xs.5AT values/above-one=/F7.DKj values/below-a-third=IQ0.nOv values/below-one=CO0.Msp values/binades=wq9.BVC values/dense=S5X.uPW values/small=hMZ.kCd values/tiny=oYg.JuR values/very-small=VmF.HWk
  log2:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.rae.NqR edges/table=bGe.zV4.zV4 shapes/lengths=6yC.TQz.sBn shapes/ranks=8f9.vNz.82A values/everyday=06D.5r9.iIW values/near-one=ryN.IZ8.eVZ
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: gradients/forward-x-core=OZn.uEm gradients/forward-x-wide=NgI.kmo gradients/reverse-x-core=OZn.uEm gradients/reverse-x-wide=NgI.kmo values/binades=WSV.D8K values/dense=Jf7.Alw values/positive=QZO.1qL
  log_expit:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv~2.REz.47D edges/table=qBP.qBP.qaL.qaL shapes/lengths=v2Y.953.e77.c9a shapes/ranks=A0j.VI+.LTp.Hdg values/everyday=XO4.Jgq~335.dXu.8vU
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i~102
    float32 float64 on avx2-amd: gradients/forward-x-core=pVp.yFi gradients/forward-x-wide=KQr.qCU gradients/reverse-x-core=pVp.yFi gradients/reverse-x-wide=KQr.qCU gradients/second-x-core=pVp.yFi gradients/second-x-wide=KQr.qCU values/binades=oP6.1UR values/dense=3O8.+y1 values/large=1Zz.tK1 values/last-stretch=mET.vvW
  log_softmax:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=ibT.ibT.ibT.ZD8 edges/specials=90e.23H.h2o.HPa edges/table=V1k@1.V1k@1~1.PnM@1.PnM@1 gradients/whole-x=Juk.Juk.Juk.aPV shapes/lengths=ZVi.O+m.L/4.WS+ shapes/ranks=Qod.5kU.Qdi.1WQ values/binades=TWN.Gjo~12.wd8.XjP values/dominant=dK5.aYR~159.haR.1sM values/everyday=IIC.8Ti./Tj.cTL values/high=bCI.oL9.C87.42z values/long=3i8.DOW.4dN.rlg values/low=djL.Akx.DRr.MyV values/masked=odG.Jc2.n7Z.0U6 values/mostly-masked=UFA.UFA.UFA.vdv values/peak=khH.khH.khH.f5o values/rising=RKU.RKU.RKU.qS7 values/rows=+Mi.+Mi.+Mi.FUN values/single=sU4.x4c.ISf.5xG values/wide=Xiy.MxP.XMf.CP9
    float32 float64 on avx2-amd: gradients/forward-x-core=ot3.zNP gradients/forward-x-jax=Ha0.3GM gradients/forward-x-wide=u/W.15+ gradients/reverse-x-core=ot3.zNP gradients/reverse-x-jax=Ha0.3GM gradients/reverse-x-wide=u/W.15+ gradients/second-x-core=ot3.zNP gradients/second-x-wide=u/W.15+ values/far=vT3.ULY values/huge-offset=aN3.AY3 values/jax=QXS.fqL values/short=GME.txE
  logaddexp:
    float16 float32 float64 on avx2-amd: edges/specials=sfn.Zzr.1WF edges/table=KPV.2B9.2B9 shapes/broadcasting=Vns.Y9l.6OY shapes/lengths=OQh.Gdo.eCW shapes/ranks=Iif.yv1.VVh values/binades=sy8.HIw.Nte values/close=D1I.C6e.BiC values/equal=NwY.fZ9.X5p values/everyday=lFo.ys8.qZG values/near-the-zero=AW9.eDN.cps values/subnormal=GBm.rQj.HGZ values/tail=Cx4.OQK.B28
    float32 float64 on avx2-amd: gradients/forward-x-core=8P4.sAb gradients/forward-x-wide=Kb+.H1f gradients/forward-y-core=8P4.sAb gradients/forward-y-wide=Kb+.H1f gradients/reverse-x-core=8P4.sAb gradients/reverse-x-wide=Kb+.H1f gradients/reverse-y-core=8P4.sAb gradients/reverse-y-wide=Kb+.H1f gradients/second-x-core=8P4.sAb gradients/second-x-wide=Kb+.H1f gradients/second-y-core=8P4.sAb gradients/second-y-wide=Kb+.H1f values/dense=dLA.+eH
  logcumsumexp:
    float16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.9zZ edges/one-nan=ibT.ibT.ZD8 gradients/whole-x=AXY.AXY.7P3 values/mostly-masked=hUl.hUl.aMK values/peak=1er.1er.OGE values/rising=RKU.RKU.qS7 values/rows=DeB.DeB.4Gu
    float32 float64 on avx2-amd: values/far=vT3.ULY values/steep=DKS.4S9
  logsumexp:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=ibT.ibT.ibT.ZD8 edges/specials=90e.23H.h2o.HPa edges/table=Z5O.Z5O.tgk.tgk gradients/whole-x=Juk.Juk.Juk.aPV shapes/lengths=2X7.xao.Jdr.kCI shapes/ranks=REO.RHm.oqk.IHb values/binades=AQe.SAb.qOw.dJv values/dominant=sqr.G+I.Ga/.K34 values/everyday=QtX.+ON.Wcm.Mmf values/high=u+C.oL9.ZaI.aST values/long=DT0.QBT.7T4.JaE values/low=LBX.Akx.QPF.jDu values/masked=z53.ytt.vSY.j7K values/mostly-masked=UFA.UFA.UFA.vdv values/near-zero=w3d.4jx.y8j.u3N values/pairs=9DM.jdN.JgA.9KX values/peak=khH.khH.khH.f5o values/rising=RKU.RKU.RKU.qS7 values/rows=+Mi.+Mi.+Mi.FUN values/single=cAh.SmP.17t.G+A values/wide=9th.5oZ.q69.BpZ
    float32 float64 on avx2-amd: gradients/forward-x-core=DeF.dS+ gradients/forward-x-wide=YOp./03 gradients/reverse-x-core=DeF.dS+ gradients/reverse-x-wide=YOp./03 gradients/second-x-core=DeF.dS+ gradients/second-x-wide=YOp./03 values/far=vT3.ULY values/huge-offset=uyu.hvg values/short=c0t.S7Z
  matmul:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=nb6.nb6.nb6.cDV edges/one-inf=Z6T.Z6T.Z6T.ii8 edges/one-nan=NPT.NPT.NPT.2X8 gradients/whole-a=jMB.jMB.jMB.esg gradients/whole-b=jMB.jMB.jMB.esg values/batched=YIK.YIK.YIK.jQl values/dense=5XY.5XY.5XY.CP3 values/integers=BeK.BeK.g2w.buf values/sparse=1bQ.1bQ.1bQ.OD/
    float16 bfloat16 on avx2-amd: values/balanced=cQS.cQS
  max:
    float16 bfloat16 float32 float64 on avx2-amd: edges/all-infinite=h09.h09.h09.asS edges/empty=66t.66t.66t.BiC edges/infinities=XMs.XMs.XMs.sUD edges/one-nan=ibT.ibT.ibT.ZD8 gradients/whole-x=AXY.AXY.AXY.7P3 values/dense=DbV.DbV.DbV.4D6 values/peak=nsS.nsS.nsS.c09
  maximum:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=aD1.QG+.7P5.54s edges/table=gat.gat.gat.gat shapes/broadcasting=f1V.rIe.K2c.HT9 shapes/lengths=NlI.QFO.sEo.H8l shapes/ranks=0jo.bqZ.Tyj.3bu values/binades=e/i.3gL.eCZ.vCy values/everyday=QJ7.gqW.cjK.e0Y values/neighbours=T9M.6VZ./Ww./ch values/subnormal=TUh.BlX.ncW.m9p
    float32 float64 on avx2-amd: gradients/forward-x-core=plw.y2m gradients/forward-x-wide=Tl6.rex gradients/forward-y-core=plw.y2m gradients/forward-y-wide=Tl6.rex gradients/reverse-x-core=plw.y2m gradients/reverse-x-wide=Tl6.rex gradients/reverse-y-core=plw.y2m gradients/reverse-y-wide=Tl6.rex values/dense=ewo.shT
  mean:
    float16 bfloat16 float32 float64 on avx2-amd: edges/both-infs=Wdu.Wdu.Wdu.tFB edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=SXX.SXX.SXX.pP4 edges/one-nan=ibT.ibT.ibT.ZD8 gradients/whole-x=AXY.AXY.AXY.7P3 values/balanced=odT.odT.odT.TF8 values/dense=X3a.X3a.X3a.sv1 values/integers=HaM.HaM.HaM.8Cj values/sparse=Jm5.Jm5.Jm5.y+W
    float32 on avx2-amd: values/millions=Uol
  min:
    float16 bfloat16 float32 float64 on avx2-amd: edges/all-infinite=Dzj.Dzj.Dzj.4rM edges/empty=66t.66t.66t.BiC edges/infinities=e3L.e3L.e3L.lvk edges/one-nan=ibT.ibT.ibT.ZD8 gradients/whole-x=AXY.AXY.AXY.7P3 values/dense=mZV.mZV.mZV.dB6 values/peak=CKu.CKu.CKu.5SB
  minimum:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=aD1.QG+.7P5.54s edges/table=gat.gat.gat.gat shapes/broadcasting=Xcz.Ih9.bbS.14M shapes/lengths=zJT.jg8.GHR.Vk+ shapes/ranks=CnD.+Vq.MLK.1f0 values/binades=YAq.eeF.B2G.FvL values/everyday=eoz.WPv.1I0.1ho values/neighbours=pky.omy.LL2.VlF values/subnormal=b68.VfN.EI+.XEW
    float32 float64 on avx2-amd: gradients/forward-x-core=isf.IQQ gradients/forward-x-wide=oba.QEj gradients/forward-y-core=isf.IQQ gradients/forward-y-wide=oba.QEj gradients/reverse-x-core=isf.IQQ gradients/reverse-x-wide=oba.QEj gradients/reverse-y-core=isf.IQQ gradients/reverse-y-wide=oba.QEj values/dense=br8.Bzz
  mod:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=aD1.QG+.7P5.54s edges/table=tf6.tf6.tf6.tf6 shapes/broadcasting=viF.5Bh.pAB.5XU shapes/lengths=jt8.KBa.wkX.YJO shapes/ranks=Ne7.Jki.2oR.y+n values/binades=bY/.4ds.3bT.DxN values/everyday=xoR.15l.Ctx.iDH values/integers=nyq.GEC.OaD.M0Z values/iree=2yC.54r.8yy.zkw values/large-quotient=zkB.dvc.+jj.+3K values/near-multiples=+hX.KWB.ir5.CjH values/small-quotient=3DM.4/S.RwU.lzA
    float32 float64 on avx2-amd: gradients/forward-x-core=zGe.T3X gradients/forward-x-wide=sm/.Rrx gradients/forward-y-core=zGe.T3X gradients/forward-y-wide=sm/.Rrx gradients/reverse-x-core=zGe.T3X gradients/reverse-x-wide=sm/.Rrx gradients/reverse-y-core=zGe.T3X gradients/reverse-y-wide=sm/.Rrx
  ndtri:
    float32 float64 on avx2-amd: edges/core=4L/.4L/ edges/specials=REz.47D edges/table=O72.O72 gradients/forward-p-core=dmS.wn+ gradients/forward-p-jax=uAu.ezF gradients/forward-p-wide=cik.tue gradients/reverse-p-core=dmS.wn+ gradients/reverse-p-jax=uAu.ezF gradients/reverse-p-wide=cik.tue shapes/lengths=d2J.THE shapes/ranks=LvZ.6Jx values/binades=lcY.sYf values/dense=Ss8.Jjm values/everyday=WkP.blJ values/jax=TH3.VBI values/near-the-end=Fol.XqZ values/near-the-median=/3S.Tsx values/upper-tail=bFG.UQd
  norm:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=1WH.1WH.1WH.OOo edges/one-nan=ibT.ibT.ibT.ZD8 edges/zeros=ZPo.ZPo.ZPo.iXH gradients/whole-x=HjM.HjM.HjM.87j values/dense=I/v~1.I/v.I/v.znA values/huge=ubP~6.uQQ~6.uQQ.ZUt values/sparse=Jm5.Jm5.Jm5.y+W values/tiny=nqE~6.IAr~6.IAr.5gH
  polygamma:
    float32 float64 on avx2-amd: edges/core=QsS.lRL edges/specials=Zzr.1WF edges/table=asC.asC gradients/forward-x-core=KqS.EpM gradients/forward-x-jax=gGa.8Z6 gradients/forward-x-wide=GHi.za0 gradients/reverse-x-core=KqS.EpM gradients/reverse-x-jax=gGa.8Z6 gradients/reverse-x-wide=GHi.za0 shapes/lengths=jl9.p+f shapes/ranks=4rK.xRi values/binades=1+q.74D values/digamma=Orh.vZI values/everyday=Y9e.34H values/high-n=3Bk.72x values/huge-negative=38y.7nf values/jax=pY2.mSP values/medium-n=2N8.agX values/near-poles=D/T.Q4M values/negative=9ac.LRE values/paddle=R0C.R0C values/paddle-integers=vDz.2jO values/paddle-normal=8Aj.5u6 values/small-n=zNN.pZG values/tiny-negative=hzU.Lse
  power:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Kjs.Amn~2.rUX.liC edges/table=IoU.IoU.XCH.XCH shapes/broadcasting=MH+.hWo.Yx2.wti shapes/lengths=sta.mXs.Lw1.FO0 shapes/ranks=mFV.GAI.0/B.OY9 values/any-base=HzS.3G1~35./v3.IKH values/binades=UX/.asl~1.Q7O.siv values/everyday=jg+.aaX.dG+.Yhj values/halves=xXU.dWD~10.ZKi.f0X values/integer-powers=lLY.vDk.9C7.rUA values/large-results=Rwo.w17.GNf.ria values/parity=//9.VCa.HbR.wt/ values/subnormal=Gfw.i8V.r0I.8pw
    float32 float64 on avx2-amd: gradients/forward-x-core=PZI.2nn gradients/forward-x-wide=ZrQ.DeJ gradients/forward-y-core=PZI.2nn gradients/forward-y-wide=ZrQ.DeJ gradients/reverse-x-core=PZI.2nn gradients/reverse-x-wide=ZrQ.DeJ gradients/reverse-y-core=PZI.2nn gradients/reverse-y-wide=ZrQ.DeJ values/dense=Dwl.vur values/near-one=LDP.uct
  prod:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=whL.whL.whL.L5k edges/one-nan=AtP.AtP.AtP.71g edges/one-zero=qdA.qdA.qdA.RFv gradients/whole-x=ql2.ql2.ql2.vWx values/dense=PTe.PTe.PTe.0Lx values/sparse=+gS.+gS.+gS.F49
  random_gamma:
    float16 float32 float64 on avx2-amd: distribution/everyday=UTk.eDb.mxR distribution/extreme=4B5.Xcy.e9g
    float32 on avx2-amd: distribution/one-per-row=Jsl
  random_gamma_grad:
    float32 float64 on avx2-amd: edges/specials=rUX.liC edges/table=aia.OuS shapes/broadcasting=0g/.WTo shapes/lengths=0OM.gEM shapes/ranks=Ci5.zYi values/binades=vv7.g8b values/everyday=+Wa.OrT values/lower-tail=i9u.6Q6 values/medium=rB0.Ix4 values/ridge=jHu.Eyr values/small=JrY./9k values/tiny-a=ptj.RU/ values/upper-tail=JR/.7zE
  random_normal:
    float16 bfloat16 float32 float64 on avx2-amd: distribution/everyday=62v.L3L.gSt.MZr distribution/extreme=10U.Qf6.COF.75F
    float32 on avx2-amd: distribution/one-per-row=qzO
  random_poisson:
    float16 float32 float64 on avx2-amd: distribution/everyday=JDM.jcH.slH distribution/extreme=opb.p8G.Jxk
    float32 float64 on avx2-amd: distribution/huge=PNG.SH5
    float32 on avx2-amd: distribution/int32=+jy distribution/int64=jMb distribution/one-per-row=VEF
  random_uniform:
    float16 bfloat16 float32 float64 on avx2-amd: distribution/everyday=wTM.3PM.7m/.0EK distribution/extreme=bsj.4k2.SjO.YL1
    float32 on avx2-amd: distribution/one-per-row=GKZ
  reciprocal:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=bAQ.NBV.+2l.HUW edges/table=6EJ.6EJ.KL4.G8H shapes/lengths=LMB.Fsq.8OW.ePT shapes/ranks=5zK.k1J.qZw.P8f values/everyday=MwI.IIs.rWC.ln4
    float16 bfloat16 on avx2-amd: values/exhaustive=IY0.lnr
    float32 float64 on avx2-amd: gradients/forward-x-core=UuA.F/G gradients/forward-x-wide=76y.qYK gradients/reverse-x-core=UuA.F/G gradients/reverse-x-wide=76y.qYK values/binades=3wm.S4D values/dense=HPG.g5o values/overflow=gs2.YmV values/underflow=acd.Vf7
  rfft:
    float32 float64 on avx2-amd: edges/empty=DBa.4Z1 edges/one-nan=TZU.oB7 values/dense=SNz.pVc values/sparse=/Za.EB1
  rint:
    float32 float64 on avx2-amd: edges/specials=hkZ.HUW edges/table=Hag.Hag shapes/lengths=M6b.x+Z shapes/ranks=RUy.7HE values/binades=FFt.0Ix values/dense=4pe.qXx values/everyday=6Ue.5ED values/last-fractions=Yfb.K8p values/near-a-half=s5U.Y2D values/near-integers=jtQ.6My values/near-ties=79a.Yqb
  rsqrt:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=bAQ.NBV.Mn0.qX7 edges/table=KnT.KnT.Ek9.Ek9 shapes/lengths=dM5.EA7.R3v.hr3 shapes/ranks=X7n.W4i.7Rs.QmI values/everyday=5gS.8k9.RDX.cvV values/near-squares=1RP.IjW.pMF.nlk
    float16 bfloat16 on avx2-amd: values/exhaustive=IY0.lnr
    float32 float64 on avx2-amd: gradients/forward-x-core=Ln9.l2y gradients/forward-x-wide=7ER.nUu gradients/reverse-x-core=Ln9.l2y gradients/reverse-x-wide=7ER.nUu values/binades=CFk.nWs values/dense=luw.J0Z
  selu:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=YOp.YOp.N7B.N7B shapes/lengths=TAy.dT4.W/E.xy3 shapes/ranks=RR5.I/e.KG6.749 values/everyday=MkM.8g2.Igk.v2+ values/small=HwE.T8/.0zh.K/G
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=WLb.kxu gradients/forward-x-wide=VnY.z2w gradients/reverse-x-core=WLb.kxu gradients/reverse-x-wide=VnY.z2w gradients/second-x-core=WLb.kxu gradients/second-x-wide=VnY.z2w values/binades=3ip.1Qd values/dense=QWI.eWY values/overflow=oU8.s1p
  sign:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=oyH.+zC.hkZ.HUW edges/table=GpZ.GpZ.GpZ.GpZ shapes/lengths=kmu.D1K.kaf.6sC shapes/ranks=6XO.PXY.yUV.kdB values/everyday=uzE.TMC.z6k.L12
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=yxy.Sv7 values/dense=u2i.VaU
  silu:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=5Ux.XjT.zl6.g6L edges/table=C64.C64.0VD.0VD shapes/lengths=vtM.yQ1.g/K.kjA shapes/ranks=EUB.A3a.sa7.lRD values/everyday=z9A./As.Dmq.SHP
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=OIE.hEd gradients/forward-x-wide=jYn.LLE gradients/reverse-x-core=OIE.hEd gradients/reverse-x-wide=jYn.LLE gradients/second-x-core=OIE.hEd gradients/second-x-wide=jYn.LLE values/binades=Ykl.yx8 values/dense=4eG.jG/ values/large=/px.Pz5 values/largest=2do.O6e values/last-stretch=7if.ac8
  sin:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=znn.znn.FXQ.FXQ shapes/lengths=b2Z.qmi.WIf.aIH shapes/ranks=TlU.g+M.C3S.b3p values/everyday=/nq.8wv.EDD.aLh values/large=UlV.slx.MYG.nFw values/near-zeros=yIP.PaT.E8I.AAL
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=FZJ.EOZ gradients/forward-x-wide=TsU.SOQ gradients/reverse-x-core=FZJ.EOZ gradients/reverse-x-wide=TsU.SOQ values/binades=DY8.QOY values/dense=tss.lyw values/far-zeros=Flh.QOv values/hardest=Vhm./hY
  sinc:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.REz.47D edges/table=DZ/.bbS.bbS shapes/lengths=Eum.x3P.yBg shapes/ranks=VXI.nVT.3z4 values/everyday=Cmy.CAX.NzU values/near-zeros=r02.GmC.yjX values/side-lobes=GqA.rhk.8Oq
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: gradients/forward-x-core=Hou.Uzf gradients/forward-x-wide=wZP.AKU gradients/reverse-x-core=Hou.Uzf gradients/reverse-x-wide=wZP.AKU values/binades=uZc.zz6 values/dense=Zsi.IKi
  sinh:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.xEA.X0P edges/table=qy1.qy1.ejh.ejh shapes/lengths=dxs.9La.u2T.QZF shapes/ranks=iDT.Hob.4Zs.Uib values/everyday=lQQ.5ar.Qde.hz/
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=Scf.DQH gradients/forward-x-wide=ixB.hDg gradients/reverse-x-core=Scf.DQH gradients/reverse-x-wide=ixB.hDg values/binades=zOH.QNi values/dense=0sn.PvJ values/large=3Ii.bE5 values/last-stretch=x9f.Kq8 values/overflow=jpX.Fbk
  softmax:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=ibT.ibT.ibT.ZD8 edges/specials=90e.23H.h2o.HPa edges/table=bXW@1.bXW@1~1.QZH@1.QZH@1 gradients/whole-x=Juk.Juk.Juk.aPV shapes/lengths=Wnw.jxd.GNh.ZQ7 shapes/ranks=MKp.MXO.DCG.OHJ values/binades=+cl.XWN.Ya2.ACS values/dominant=OP/.iu4.eU7.5ZN values/everyday=iCK.Dnc~327.xBm.4Mh values/high=rFr.oL9.C8b.zF4 values/long=zMj.zZf~2.xB5.A60 values/low=c4/.Akx.SSB.5LK values/masked=6QE.0b0~72.VTE.ibg values/mostly-masked=UFA.UFA.UFA.vdv values/peak=khH.khH.khH.f5o values/rising=RKU.RKU.RKU.qS7 values/rows=+Mi.+Mi.+Mi.FUN values/single=Y1o.Qpb.LPR.Pj3 values/wide=PuJ./8h~3.0rp.26O
    float32 float64 on avx2-amd: gradients/forward-x-core=nm2.izB gradients/forward-x-jax=2Sm.Jpl gradients/forward-x-wide=EV/.qNg gradients/reverse-x-core=nm2.izB gradients/reverse-x-jax=2Sm.Jpl gradients/reverse-x-wide=EV/.qNg values/far=vT3.ULY values/huge-offset=100.LMe values/jax=eNk.HC3 values/short=9zY.V1j
  softplus:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=5Ux.XjT.zl6.g6L edges/table=scx.scx.25X.25X shapes/lengths=pRm.xs8.kpx.pX3 shapes/ranks=0jX.mJ3.YJt.Adh values/everyday=aUC.yRl.HR6.Rh1
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=4SV.jqt gradients/forward-x-wide=QQ8.ytz gradients/reverse-x-core=4SV.jqt gradients/reverse-x-wide=QQ8.ytz gradients/second-x-core=4SV.jqt gradients/second-x-wide=QQ8.ytz values/binades=gjj.Lmu values/dense=3GZ.mlh values/large=lhX.zYG values/largest=U6r.txY values/last-stretch=rru.VD6 values/nearly-linear=wRh.VGY
  softsign:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.REz.47D edges/table=VPG.VPG.iZc.iZc shapes/lengths=J5h.J4D./eK.LKz shapes/ranks=MYG.QDQ.BA9.tca values/everyday=hde.2dE.KSZ.o7p
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=zU3.loS gradients/forward-x-wide=MKF.dwY gradients/reverse-x-core=zU3.loS gradients/reverse-x-wide=MKF.dwY gradients/second-x-core=zU3.loS gradients/second-x-wide=MKF.dwY values/binades=Zuy.j6u values/dense=aFE.sLq values/largest=ygH.4q9
  spence:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=obN.obN gradients/forward-x-core=omm.pw9 gradients/forward-x-wide=gRS.tOl gradients/reverse-x-core=omm.pw9 gradients/reverse-x-wide=gRS.tOl shapes/lengths=AcI.qms shapes/ranks=DwJ.kR5 values/binades=j6l.IIq values/dense=cNf.lTn values/everyday=ytx.ML/ values/near-the-zero=Hxt.Ldd
  sqrt:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=p/J.NCu.rae.HUW edges/table=LR0.LR0.UCV.uet shapes/lengths=xK9.ky3.3rt.Dug shapes/ranks=T4w.AWv.lzw.ISl values/everyday=Cch.8AO.i9w.37r values/near-squares=w1g.aTt.VzD.GHU
    float16 bfloat16 on avx2-amd: values/exhaustive=cRv.md0
    float32 float64 on avx2-amd: gradients/forward-x-core=FSG.4iI gradients/forward-x-wide=Rdp.9MZ gradients/reverse-x-core=FSG.4iI gradients/reverse-x-wide=Rdp.9MZ values/binades=X9j.Ggy values/dense=VqD.MfD
  std:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=ibT.ibT.ibT.ZD8 gradients/whole-x=nrW.nrW.nrW.cz5 values/dense=Atq.Atq.Atq.71F values/offset=6pj.6pj.07E.rte values/outlier=uRx.uRx.uRx.VJe
    float16 on avx2-amd: values/large=ubP
  sum:
    float16 bfloat16 float32 float64 on avx2-amd: edges/both-infs=Wdu.Wdu.Wdu.tFB edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-inf=SXX.SXX.SXX.pP4 edges/one-nan=ibT.ibT.ibT.ZD8 gradients/whole-x=AXY.AXY.AXY.7P3 values/balanced=odT.odT.odT.TF8 values/dense=X3a.X3a.X3a.sv1 values/integers=Cl2.HaM.HaM.8Cj values/sparse=Jm5.Jm5.Jm5.y+W
    float32 on avx2-amd: values/millions=Uol
  tan:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=0Rd.Qs6.W5q.wJl edges/table=VLQ.VLQ.MfZ.MfZ shapes/lengths=uUf.ico.Xme.Y9a shapes/ranks=zCb.VKH.jTY.D3E values/everyday=f8k.ekS.A0V.UTe values/large=MbF.nu5.kMX.DHg values/near-zeros=UAb./kh.Wwn.S7b
    float16 bfloat16 on avx2-amd: values/exhaustive=zNG.JBd
    float32 float64 on avx2-amd: gradients/forward-x-core=E8b.T4y gradients/forward-x-wide=4Kr.W8f gradients/reverse-x-core=E8b.T4y gradients/reverse-x-wide=4Kr.W8f values/binades=sSF.c92 values/dense=faF.iCS values/far-zeros=3Ro.N5x values/hardest=l5d.P5j
  tanh:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=Fxq.Twv.W5q.wJl edges/table=3P0.3P0.xVS.xVS shapes/lengths=mKB.S+T.ueQ.QnH shapes/ranks=awh.q4+.7b1.Ixv values/everyday=Qw4.7YL.FVa.xw1
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/forward-x-core=lyp.411 gradients/forward-x-wide=j+g.3cY gradients/reverse-x-core=lyp.411 gradients/reverse-x-wide=j+g.3cY gradients/second-x-core=lyp.411 gradients/second-x-wide=j+g.3cY values/binades=f5E.H0/ values/dense=jzt.Pis values/saturating=9DO.hfl
  trunc:
    float16 float32 float64 on avx2-amd: edges/specials=oyH.hkZ.HUW edges/table=WF2.WF2.WF2 shapes/lengths=ACN.p2v.6KT shapes/ranks=0Ms.0US.RqG values/everyday=l6A.F3w.6Y2 values/last-fractions=oDo.fEY.gFk values/near-integers=SW/.Vnl.Lr8
    float16 on avx2-amd: values/exhaustive=K1C
    float32 float64 on avx2-amd: values/binades=M04.jud values/dense=6vC.tqp
  var:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.Gr2.9zZ edges/one-nan=ibT.ibT.ibT.ZD8 gradients/whole-x=AXY.AXY.AXY.7P3 values/dense=Atq.Atq.Atq.71F values/offset=6pj.6pj.07E.rte values/outlier=uRx.uRx.uRx.VJe
    float16 on avx2-amd: values/large=qeb
  xlog1py:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=3AY.9FT~2.rUX.liC edges/table=Xm0.Xm0.WO0.WO0 shapes/broadcasting=kFm.GGt.8d3.RBS shapes/lengths=ney.TJI.8vk.mdh shapes/ranks=oeX.RFN.d3W.3u6 values/binades=YX9.ANN.1pX.X+o values/everyday=U7o.1Mx.or5.YBD values/near-the-pole=z8N.aJ3.Nb/.bT+ values/small-y=02X.FIP.jF4.Llv values/zero-x=DRI.cLE.kTd.6tL
    float32 float64 on avx2-amd: gradients/forward-x-core=0Uh.+VN gradients/forward-x-jax=1c2.9o3 gradients/forward-x-wide=pm4.jeM gradients/forward-y-core=0Uh.+VN gradients/forward-y-jax=1c2.9o3 gradients/forward-y-wide=pm4.jeM gradients/reverse-x-core=0Uh.+VN gradients/reverse-x-jax=1c2.9o3 gradients/reverse-x-wide=pm4.jeM gradients/reverse-y-core=0Uh.+VN gradients/reverse-y-jax=1c2.9o3 gradients/reverse-y-wide=pm4.jeM gradients/second-x-core=0Uh.+VN gradients/second-x-wide=pm4.jeM gradients/second-y-core=0Uh.+VN gradients/second-y-wide=pm4.jeM values/dense=Zkv.4C6 values/jax=URu.god values/overflow=X78.wmi
  xlogy:
    float16 bfloat16 float32 float64 on avx2-amd: edges/specials=3AY.9FT.rUX.liC edges/table=M5D.M5D.czS.czS shapes/broadcasting=jDl.zgY.3eP.lim shapes/lengths=/dr.TSg.cwH.X1r shapes/ranks=yzs.CSs.5lM.nmd values/binades=9P0.ZEZ.Ovf.jE4 values/everyday=zVN./ic.v2+.eic values/near-one=cMw.BOQ.5Dt.aPR values/positive=Sgm.SYt.6dT.dXl values/zero-x=1so.09f./6g.cUE
    float32 float64 on avx2-amd: gradients/forward-x-core=yXQ.69R gradients/forward-x-jax=7T/.c+C gradients/forward-x-wide=U9Q.HFr gradients/forward-y-core=yXQ.69R gradients/forward-y-jax=7T/.c+C gradients/forward-y-wide=U9Q.HFr gradients/reverse-x-core=yXQ.69R gradients/reverse-x-jax=7T/.c+C gradients/reverse-x-wide=U9Q.HFr gradients/reverse-y-core=yXQ.69R gradients/reverse-y-jax=7T/.c+C gradients/reverse-y-wide=U9Q.HFr gradients/second-x-core=yXQ.69R gradients/second-x-wide=U9Q.HFr gradients/second-y-core=yXQ.69R gradients/second-y-wide=U9Q.HFr values/dense=y19.BGR values/jax=T/+.Ne9 values/overflow=HpY.Rdh
  y0:
    float16 float32 float64 on avx2-amd: edges/specials=P/d.kWw.0OF edges/table=AMe.g47.g47 shapes/lengths=UDa.JKM.lkJ shapes/ranks=9JD.yJa.jd7 values/everyday=LGZ.wwK.fWB values/near-zeros=Gd6.TEF.0gY
    float16 on avx2-amd: values/exhaustive=D+R
    float32 float64 on avx2-amd: gradients/forward-x-core=re/.QVT gradients/forward-x-wide=yIy.mr9 gradients/reverse-x-core=re/.QVT gradients/reverse-x-wide=yIy.mr9 values/binades=D9q.bao values/dense=6JJ.woD values/first-waves=eWJ.0JH values/huge=vXK.MjN values/large=Cu1.T8V values/later-waves=yd/.zFk values/near-the-pole=BsC.7bO
  y1:
    float16 float32 float64 on avx2-amd: edges/specials=P/d.kWw.0OF edges/table=AMe.g47.g47 shapes/lengths=yN7.ylP.IOW shapes/ranks=Cfk.dVL.WAa values/everyday=Fhz.dIy.zvu values/near-zeros=Mx0.SPE.zV2
    float16 on avx2-amd: values/exhaustive=D+R
    float32 float64 on avx2-amd: gradients/forward-x-core=O9s.0l2 gradients/forward-x-wide=tE3.kle gradients/reverse-x-core=O9s.0l2 gradients/reverse-x-wide=tE3.kle values/binades=fHn.Ier values/dense=IXU.UsM values/first-waves=Rf7.+tj values/huge=9E8.+k0 values/large=q2i.tcC values/later-waves=fwa.tsK values/near-the-pole=Hh3.Ldl
  zeta:
    float32 float64 on avx2-amd: edges/core=bjH.OHV edges/specials=Zzr.1WF edges/table=ct8.ct8 gradients/forward-q-core=mGA.Mdw gradients/forward-q-jax=Vvw.oDC gradients/forward-q-wide=0hr.zyU gradients/reverse-q-core=mGA.Mdw gradients/reverse-q-jax=Vvw.oDC gradients/reverse-q-wide=0hr.zyU shapes/broadcasting=L+T.d93 shapes/lengths=7AD.cHt shapes/ranks=art.T1x values/binades=F+B.MzW values/everyday=hSD.QXe values/jax=SIg.3ld values/large=r/b.TTe values/large-q=i3w.9aO values/large-s-small-q=/bF.0lt values/medium=Ryj.mfq values/near-the-pole=yOl.OXg values/negative-q=GZr.6v0 values/small=AH4.U9n
