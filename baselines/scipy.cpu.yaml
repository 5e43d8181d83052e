# Known faults, written by `conformance baseline`. Add a `note:` or a `link:` beside `seen:`; updates keep them.
# Each cell gives its failing points of all points, its largest error in ULP, an input that fails, and where they lie.
# `judged` lists every cell that was seen, with a digest of its points and limits for each dtype.
format: 2
backend: scipy
device: cpu
ops:
  bernoulli:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/everyday: {failing: 1/1, ulp: 8280, at: [12.0], where: w}
        float64/values/odd-n: {failing: 1/1, ulp: 8280, at: [31.0], where: w}
        float64/values/past-overflow: {failing: 1/1, ulp: 8280, at: [264.0], where: w}
  beta:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 4/361, ulp: 124, at: [1.7976931348623157e+308, 2.2250738585072014e-308], where: AScC/BvEw, bits: 12}
        float64/values/before-underflow: {failing: 11/1024, ulp: 15700, at: [495.0706735126383, 506.5567091447318]}
        float64/values/binades: {failing: 396/2048, ulp: 2.57e+14, at: [-20479934290626.66, 6.23611525282345e-221], where: APGklDKJvPNFwJVlXqgJZIhFAikiGqoOQVrhANoFeauRQIjI9FmAl48LIGj+pgqgXGWprAkJMrfw29zW9XdodBBZSFoheZMHHI+a6taBt7S5GPwcY2Tlmwfq0oioqg, bits: 1369}
        float64/values/everyday: {failing: 376/8192, ulp: 112, at: [0.14129876283731968, 47.89543688334527], where: ASdyxOSSlAU7kaAUqo3rAV2kgFSnTAWsBSx6AUydtcBZwFhdQCvxcArcBeQAI7MBXQFmrVyUXN8TcIwOKzbNyTTXAQ3yPoknN, bits: 161}
        float64/values/large: {failing: 670/2048, ulp: 200000, at: [88.66657081276257, 8505.360612692954], where: BLNNka6hsFUlGamlhIGF1Vr+SKRQZJTLRGSIlB5z/+65Ad195NnTBvVVe6bQkGsk1ypNCRsGkq1TUS1BxHRknNAnVoCwyNRMCLq6SJAkkpPS6wIh7pGVV8HW5bJ5t8HAiJtGkXwZkiPvl8HgiviZPsG4Um6lIgYuMhI, bits: 1308}
        float64/values/large-a: {failing: 531/2048, ulp: 4.38e+07, at: [7650393.417008258, 8.520183719830468], where: iZIiemWEpEjVUWBEj9YBH0TiakmuSeVCoTApCw, bits: 5022}
        float64/values/large-b: {failing: 532/2048, ulp: 8.48e+07, at: [8.07673561260644, 6624545.303296879], where: 4ZAhhgCKFwJAbAgBkCKFwIoTAlBMCUHAIIZAihUCPhMCS6hsHwaAhhUCOFgI44CeHAIikjQIoYAjUoRAkUHw, bits: 5042}
        float64/values/negative: {failing: 5/2048, ulp: 46.3, at: [-1.2677711320221459, 28.17834977725559], where: AH3xsAeV, bits: 4}
        float64/values/positive: {failing: 796/2048, ulp: 654000, at: [2.892929427704964e-104, 227776.24390264988], where: BnM03SJSvVQZCZY20IBuNhgG46KQsE7ir4TmqwVFuPpHpEsFhLhBBFMGbnl+9VpaBm5qr7qd7BxJqiM9dQYxc8dJzCa6VS3UHhY/iaSBmLhNfwZqPpEROwbuSp/mktoGYqFVByJRopP0gbCYhmSwdDI/kcGme9BHScGQ/iJKRg, bits: 1915}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 1/361, ulp: inf, at: [inf, inf], where: ALN}
        float32/edges/table: {failing: 1/12, ulp: inf, at: [inf, inf], where: FQ}
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [inf, inf], where: AJ/wRc}
        float64/edges/table: {failing: 1/12, ulp: inf, at: [inf, inf], where: FQ}
        float64/values/binades: {failing: 59/2048, ulp: inf, at: [1.2100961838822136e+93, 3.4482930473070396e+102], where: ADbbiwJpucCYPwJw8}
        float64/values/positive: {failing: 268/2048, ulp: inf, at: [2.4523044590191818e+79, 3.2223230004724614e+112], where: ACf8yApBwHZ4aBuJhwHQyFgbhbjQbhuKB8HwfBug}
    missing-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 14/361, ulp: inf, at: [-1.0, nan], where: BKgSIEkC6gOn/Pw}
        float64/edges/specials: {failing: 14/361, ulp: inf, at: [-1.0, nan], where: BKgSIEkC6gOn/Pw}
    spurious-inf:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 3/2048, ulp: inf, at: [1.160361232291798e+74, -359386255997.38947], where: ADIUAjUDL}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 5/361, ulp: inf, at: [5e-324, inf], where: AQUsE8OwET}
        float64/values/binades: {failing: 1/2048, ulp: inf, at: [5.4231150794e-313, -2.89251941081e-312], where: ACFc}
  betainc:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 2/6859, ulp: 776000, at: [0.5, 2.0, 1.401298464324817e-45], where: AAoRQBZ8, bits: 18}
        float32/values/binades: {failing: 50/256, ulp: 2720, at: [6.733554970480986e-24, 4.1598195684604313e-20, 1.1089126646557541e-15], where: I3SETarpG+Rly6VIGs0vKRSw, bits: 123}
        float32/values/everyday: {failing: 906/6144, ulp: 1220, at: [0.8281711339950562, 0.05017426982522011, 0.9008048176765442], where: gSYEBWOqLXgqGJVdfutsghUL8dCklwCpgSLID+pwhMtLpeKmWgb02iZNFAL2EpN0SlBR42MsHUfLNAlQDKC1XVfB6WNmsHUkAR08B/wNEAoaoB4wDRwFJcChAOB, bits: 1178}
        float32/values/large-b: {failing: 93/1024, ulp: 105, at: [0.10920143872499466, 84623.96875, 9.779366552664648e-12], where: JEpO7wFfXIspV9IBVUbAYTqsBhEf, bits: 88}
        float32/values/lower-tail: {failing: 281/2048, ulp: 692000, at: [0.5384559035301208, 0.17884115874767303, 2.802596928649634e-45], where: xNSTS9EMLBVWUB0wus0qqooHkBuuh0VU3KppqsG3AaiCCEGlhEHfAbzCVyVcT7mRAXNIBvQndLIkroFdw, bits: 467}
        float32/values/near-one: {failing: 27/2048, ulp: 485, at: [0.8822585940361023, 0.07204920053482056, 0.9412490129470825], where: k8HBVBro, bits: 26}
        float32/values/outside: {failing: 1/512, ulp: 72.4, at: [0.22896111011505127, 0.12466065585613251, 0.2217080444097519], where: AKp}
        float32/values/skew-ridge: {failing: 2/256, ulp: 133, at: [23.36838722229004, 210.38169860839844, 0.10885598510503769]}
        float32/values/small: {failing: 1327/2048, ulp: 1160, at: [0.9230484366416931, 0.05904514342546463, 0.8364139795303345], where: gOKDehlEW6uzWQwDpq4Zue8tIy1TolXrWiFVL+7ayS0AjoIclfeu+WrjQR1JokhSwVUulkzmWzLXNQbqXpukz4yIvIT+gzN5dELD9VFzwEGI9JwR0lVZUYBmQassVBSnGw, bits: 2153}
        float32/values/tiny-parameters: {failing: 249/512, ulp: 226000, at: [7.651106452956195e-26, 5.61407062696827e-24, 0.12709659337997437], where: kqikRFKFRYT+mCItQqTqutLK4EACJrkXrWCMDAVpqkQi, bits: 644}
        float64/values/binades: {failing: 5/256, ulp: 6.89e+14, at: [6.672361663818679e-295, 8.058892486429035e-294, 0.23989568250358057], where: LCE8bN, bits: 87}
        float64/values/lower-tail: {failing: 32/2048, ulp: 1.37e+14, at: [0.4922872194838932, 0.31253573729852324, 2.5e-323], where: wdoAjEHCBzAcEFZQCSMG5ACMMCCgXQHAgaoGE, bits: 517}
    wrong-value:
      seen: scipy 1.17.1
      cells:
        float32/values/binades: {failing: 1/256, ulp: 5.01e+06, at: [7.002194498998546e-28, 1.6462055681485005e-27, 1.7372077918028186e-24], where: BX}
        float32/values/tiny-parameters: {failing: 25/512, ulp: 1.64e+07, at: [1.8335705510505224e-19, 1.0678205331974299e-26, 0.9395831823348999], where: LUJcMiwn9MCyyw}
        float64/edges/specials: {failing: 2/6859, ulp: 1.55e+15, at: [0.5, 3.0, 5e-324], where: AAoRQBZ8}
        float64/values/binades: {failing: 1/256, ulp: 1.72e+15, at: [1.2416415761789145e-289, 5.2618406551209355e-289, 3.341725645759075e-44], where: DE}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 2/6859, ulp: inf, at: [2.0, 3.4028234663852886e+38, 1.401298464324817e-45], where: AAugwJU}
        float64/edges/specials: {failing: 2/6859, ulp: inf, at: [2.0, 1.7976931348623157e+308, 5e-324], where: AAugwJU}
    spurious-zero:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 3/6859, ulp: 1.68e+07, at: [1.1754943508222875e-38, 1.1754943508222875e-38, 1.1754943508222875e-38], where: AAiq0g}
        float32/values/everyday: {failing: 1/6144, ulp: 1.33e+07, at: [44.77922821044922, 29.301504135131836, 0.09301452338695526], where: AAvYw}
        float64/edges/specials: {failing: 3/6859, ulp: 7.94e+15, at: [0.5, 2.2250738585072014e-308, 0.5], where: AAiq0g}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 9/6859, ulp: 1.68e+07, at: [1.1754943508222875e-38, 1.1754943508222875e-38, 1.401298464324817e-45], where: ABrnEREDvLLAGjwKcCV}
        float32/values/binades: {failing: 19/256, ulp: 1.64e+07, at: [6.909168351195375e-31, 3.0688436368713494e-43, 7.433313947008413e-13], where: UTVrfLUk/ycvFw}
        float32/values/everyday: {failing: 17/6144, ulp: 275000, at: [16.06832504272461, 0.13342678546905518, 0.004622029140591621], where: AEw1AEwQKUAVZAFNVAFPpa8AKqXAFUw}
        float32/values/large-a: {failing: 1/256, ulp: 36000, at: [12303.8095703125, 0.12716852128505707, 0.9929632544517517], where: w}
        float32/values/lower-tail: {failing: 35/2048, ulp: 4.27e+06, at: [1.014283537864685, 0.07552378624677658, 2.668505669663498e-37], where: A5oCTJJAINJLFwIccwN8BGaB/AiQFzAiXGwH9cZUCLAclxECnARc}
        float64/edges/specials: {failing: 9/6859, ulp: 9.01e+15, at: [2.2250738585072014e-308, 5e-324, 0.5], where: ABrnEREDvLLAGjwKcCV}
        float64/values/binades: {failing: 6/256, ulp: 6.52e+15, at: [1.7176198243208882e-299, 6.894987e-316, 2.0887150947065998e-30], where: CEXFVLDU}
        float64/values/lower-tail: {failing: 8/2048, ulp: 2.79e+15, at: [1.6057534681277839, 7.640417574188069, 2.980847591718321e-193], where: Aa0D7AREAbtA9wI0ArK}
  betaln:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/before-overflow: {failing: 45/512, ulp: 3500, at: [1.4268160484630213e+305, 1.199002039860796e+304], where: jgQjwQCQSn, bits: 236}
        float64/values/binades: {failing: 8/2048, ulp: 68800, at: [9.578203192580815e+242, 3.340511233860564e+246], where: ACVkARZUC+wL6, bits: 56}
        float64/values/everyday: {failing: 247/8192, ulp: 29800, at: [31.89121821325245, 0.30840021477610335], where: AHGQFdEIBY1ALRwFfALjAWyALFAAmi3aU6FcBOUiRCLAS6bUkk, bits: 51}
        float64/values/large: {failing: 830/2048, ulp: 1170, at: [16.79133553462853, 6117.600018993349], where: BZdFipPhIE6UktK+GwYxJEPiLBfExC5E4wHqIiJFigczKRP/rsHkf6noF0b1ZKkkRXB8hG2piwIdI6TJLAgXS7eyVJfBhz3T7yVAiyVp3JwdxXEE7XfBvF6km9ehEHOOWyWiwURVFmikLpT8FKiKiHpJpOyRSDh4y9l911BWNkWeTpI0tQRBCaLQnprJ/c, bits: 1401}
        float64/values/large-a: {failing: 528/2048, ulp: 1.96e+07, at: [804034.7062763113, 0.09785624864076375], where: 3JX0u7S7+W67kLbxY+D2K0ARq4QlqRCZeCQCjuYC5, bits: 4587}
        float64/values/large-b: {failing: 518/2048, ulp: 2.33e+09, at: [0.14491710763550772, 380659.37692694645], where: SQwCeFgJASAkhICW0PAkBQCWEQJdEhQCAGwIYVAjhkCKHgf+oZB7hcCKFAJeOAoBYCIoSAlAiBykFAIrQVAiWtGjw, bits: 4489}
        float64/values/positive: {failing: 26/2048, ulp: 6.94e+06, at: [1.95639481869593e+40, 4.752557508540902e+34], where: AFdQL8BawbQtcbcCynAXqSAuQMsC5UC8gL/AYNQ, bits: 250}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 1/361, ulp: inf, at: [inf, inf], where: ALN}
        float32/edges/table: {failing: 1/12, ulp: inf, at: [inf, inf], where: FQ}
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [inf, inf], where: AJ/wRc}
        float64/edges/table: {failing: 1/12, ulp: inf, at: [inf, inf], where: FQ}
        float64/values/before-overflow: {failing: 458/512, ulp: inf, at: [6.770234554753114e+305, 1.8071819921120495e+304], where: CAIB4IBgIheAWc}
        float64/values/binades: {failing: 57/2048, ulp: inf, at: [1.849791313834089e+91, 1.1746271421372395e+112], where: ADbSjQKCYgCWMRAJoQ}
        float64/values/positive: {failing: 264/2048, ulp: inf, at: [7.839071496749819e+110, 1.7691467624223376e+86], where: ACgkdAhh8HTh8CCWFgahGoTB0EUEAchbiwcgkB8G6}
    spurious-inf:
      seen: scipy 1.17.1
      cells:
        float64/values/before-overflow: {failing: 9/512, ulp: inf, at: [1.8942247707512084e+304, 2.39419347067365e+305], where: HwLDBST}
        float64/values/positive: {failing: 3/2048, ulp: inf, at: [8.983753428453645e+77, 2.0919247610464096e+91], where: ACfUCwg}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 15/361, ulp: inf, at: [5e-324, 1.0], where: AXNVVVVQugSIEiBJ}
        float64/values/binades: {failing: 22/2048, ulp: inf, at: [0.0005155223581113958, 7.7902557e-317], where: ACFdX0nxcsRASUC7AWjArwMCAuwF+g}
        float64/values/positive: {failing: 98/2048, ulp: inf, at: [6.706674677055856e-17, 1.44591818178968e-309], where: 1S76+lynpW0Z6qXL1TAW6AtsC0wLUC4gFwgLbAtIC4gLcC4gLZALMC4UCwgLZgFoQ}
  cbrt:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 112/12288, ulp: 3.01, at: [-3.4301569629015123e+279]}
        float64/values/dense: {failing: 191/16384, ulp: 3.08, at: [-1542.1867937757302]}
        float64/values/everyday: {failing: 23/4096, ulp: 2.56, at: [-5.554070295955571]}
        float64/values/near-cubes: {failing: 13/2048, ulp: 2.71, at: [26.999999999999908]}
  cos:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/hardest: {failing: 2/4, ulp: 7.96, at: [5.319372648326541e+255]}
  dawsn:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 7/12288, ulp: 45.7, at: [-0.014097506743514203], where: ABeT}
        float64/values/dense: {failing: 698/16384, ulp: 108, at: [-0.010758415864681516], where: AAm6RcXM1JxckXEQhxFxclX3JC6PGySRMk6NIirdwsmJrSk/ITJS+qEO6K5NkUlLp6vXItyOVU2RKqAAq2a9I2uTvJS9U6LYnLkW63srXJ0qlpZCfSW7UjKiRfLFXNcsShUtxNcVKn/FRVVPFIlTIlyRqU1TxXLPN, bits: 465}
        float64/values/everyday: {failing: 4/4096, ulp: 43.8, at: [-0.014044668435567509], where: AD/0}
  digamma:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/near-poles: {failing: 960/2048, ulp: 5.88e+14, at: [-0.9999999999999994], where: FCxQnECxgoQKFCxggUNFiRYoYceUIGGHHCBogaccYYIGChYoYUYKGiBYoWJGiDjBokSLGCB5hQgcJEixYkecUKGCRggacULEixYoSLEjBYkULEDTjRQkWLHGGiBIsWKFChQsWIEjRQoSLFChYsSKMPFCxQoUMFiBxxogUKFChogw0cIEDBQsWJHHFCAgcSJxIrGCBYkYJHmFiRIwUKFihQoUKGChhxIwYJFiQ, bits: 19249}
  erfc:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 6/12288, ulp: 172, at: [23.33310892724373], where: AASKh, bits: 7}
        float64/values/dense: {failing: 471/16384, ulp: 423, at: [25.64077940601008], where: AAa3qyI6LScvLxCzrOlaVfctpkLN51Xv0q6p+kplliua29W5Pul9G655kSJk4ya54qaSLkiVjouDyc, bits: 791}
        float64/values/tail: {failing: 1485/2048, ulp: 459, at: [24.12530450123968], where: AMBKUlcvpNIUnLFUsclfSE3tVdSXFyXHSoZ3U9VffPEpVUiyIqSVJa5LTm4quzPdtlISSufSXlI8mpFX5oivKRlmpUbmp5Pum+29JsrQl0uOZGVH+rra21qSurRLkuuL17WppLi6iUE5YqO/kpG6R+eWMjriJNNmhiaEkpaSl559ZEeIip5aQniJKiOplkuJQJkFZJJ+KRouJmpLq6nb9BeeEJIfjIuEtND5IWioUkhCo2FUKheQ, bits: 2929}
        float64/values/underflow: {failing: 800/2048, ulp: 503, at: [26.228284266604323], where: j0CSWFJZ5YqWaF6lhukFJ+H42ZCoiWWFI6JrhlCkMjk4QiUSCeWaWo+Mk+eIhvhGH0Ki4qFI2E+H4mKmWaSlnL, bits: 2554}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/values/dense: {failing: 8/16384, ulp: 4.67e+12, at: [26.672327081887634], where: AAb2gg}
        float64/values/underflow: {failing: 761/2048, ulp: 2.34e+13, at: [26.64211026656632], where: AHWAC5w}
  erfcinv:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 44/12288, ulp: 1.49e+12, at: [1.5e-323], where: AAwC976fJS0tL0XcqVcxCLclQ, bits: 887}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [5e-324], where: Fw}
        float64/values/binades: {failing: 2/12288, ulp: inf, at: [5e-324], where: AAwAo}
  erfinv:
    sign-of-zero:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float32/edges/table: {failing: 1/9, ulp: inf, at: [-0.0], where: L}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float64/edges/table: {failing: 1/9, ulp: inf, at: [-0.0], where: L}
  expi:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/dense: {failing: 57/4096, ulp: 192, at: [40.35478539250029], where: ABI6CKc0, bits: 94}
    spurious-inf:
      seen: scipy 1.17.1
      cells:
        float64/values/dense: {failing: 4/4096, ulp: inf, at: [715.2254070295232], where: AB50Q}
        float64/values/overflow: {failing: 747/1024, ulp: inf, at: [710.4293406650158], where: AZgAus}
  expit:
    subnormal:
      seen: scipy 1.17.1
      cells:
        float32/values/binades: {failing: 5/12288, ulp: 1.49e+06, at: [-89.07100677490234], where: ABUIU}
        float32/values/dense: {failing: 53/16384, ulp: 2e+06, at: [-88.77352142333984], where: ADEIMg}
        float32/values/large: {failing: 120/2048, ulp: 1.78e+06, at: [-88.88899993896484], where: A0gcQ}
        float32/values/last-stretch: {failing: 559/2048, ulp: 2.09e+06, at: [-88.72777557373047], where: gCLw}
        float64/values/binades: {failing: 1/12288, ulp: 858000, at: [-730.7787401769544], where: ABc3}
        float64/values/dense: {failing: 19/16384, ulp: 4.42e+14, at: [-710.7179009514927], where: AFpBM}
        float64/values/large: {failing: 43/2048, ulp: 9.75e+14, at: [-709.9272559838766], where: DYKw}
        float64/values/last-stretch: {failing: 707/2048, ulp: 1.12e+15, at: [-709.7909607859493], where: gCww}
  expn:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/large-n: {failing: 21/1024, ulp: 505, at: [10000.0, 490.5147774692174], where: AUlxEsfAX0Bf3zyxEBUwSQFnHw, bits: 48}
        float64/values/medium-n: {failing: 18/2048, ulp: 93.7, at: [71.0, 77.12349264715402], where: AHQQF5AqSwL0CzAswF4gFwgLU, bits: 20}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/values/dense: {failing: 19/10240, ulp: 6.3e+11, at: [0.0, 710.7055061713355], where: AD7TAD/LABAKgA/kcAP+E}
        float64/values/underflow: {failing: 631/1024, ulp: 1.54e+12, at: [0.0, 709.8158675089758], where: AhAJYDcAmQMYCfAzgJc}
  factorial:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/below-powers-of-two: {failing: 181/512, ulp: 615, at: [127.11880217942611], where: nVL5Ek1Jv1TapsVa1xtM9xitVLSNVKhHUUtdcjpU7ohtU0WhUtpRSy1FS8yejonLU0lVVyI+/cbN0vVP121r+srr, bits: 741}
        float64/values/dense: {failing: 18/16384, ulp: 544, at: [127.66413818541953], where: AAbYsbJAI9doAj9IAka, bits: 33}
        float64/values/everyday: {failing: 84/4096, ulp: 46, at: [15.687738374685248], where: ABgl6T5PDEpAU0iXVXsN2kiw, bits: 44}
  fresnel:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 242/12288, ulp: 2.8e+07, at: [199426769.92008537], where: ABZbga5gAMXuBoiw, bits: 2454}
        float64/values/dense: {failing: 3239/16384, ulp: 2480, at: [3036.242546611596], where: gggTYGOOiI+WCiNgxgghmFauH4JIqeE4fljbk4cnhyFEPnllhKIkkiIR4zQyG4rlRr4WlqIRLllYiWW6jLqr6Rql05rhGSdlm5Iq9FmhCKt1WVFWRE7SiESu95kZDKRGSo3NsqLf9fsmiErl5O69V6JLiKVVtInPTNLWyxMt8sl6q8t9bacpFXVz1JcVGvNEfSCvcb0naNNcF0ChUABidwjcQnUKxUCJe2nJJckQt7V3yTsyUQiITC9+7dadbs/pVUvLycsRJPVd8RaI+XIkauk+iV1eVm6ZKJVEpV1tlbUi6lrW4hekkfuKkqWkSf9fpTOanq0S/7i7uSpZ0OQ+q256vk5b5Z55pI74lG5Im+oi4pJCqhWGYZkiJ4qaFqYmoVmiLpBVBDlmipFqeoiCOCaMgYZp7h2CGCyGoDgh, bits: 9149}
        float64/values/fading: {failing: 1638/2048, ulp: 5.39e+07, at: [105874684.11778504], where: AatU1uupUHqkhSAkIAS6h2BViqnmWoh57U, bits: 18604}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [1.7976931348623157e+308], where: Ud}
        float64/values/binades: {failing: 2999/12288, ulp: inf, at: [1.8833330920250898e+154], where: gBdsABIkgBdw}
    sign-of-zero:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
  gamma:
    spurious-zero:
      seen: scipy 1.17.1
      cells:
        float64/values/negative-tail: {failing: 1/2048, ulp: 6.09e+15, at: [-172.00007782040734], where: ACZs}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/values/dense: {failing: 16/16384, ulp: 2.51e+15, at: [-170.77696067980355], where: ACl4Q}
        float64/values/negative-tail: {failing: 438/2048, ulp: 3.51e+15, at: [-170.64801640469648], where: AG4gFcgQThU}
  gammainc:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 3/361, ulp: 124, at: [2.2250738585072014e-308, 5e-324], where: Ac98, bits: 9}
        float64/values/binades: {failing: 814/4096, ulp: 385, at: [3.189189461577826e-264, 0.3926251330646547], where: UWlFSRFyrPAguNlhFOdBXBiFOEYyQCOEomKhICKJi7miKhKSW6BeRZER5ZE6RJk5wfGVallpru5e7tESBoKbTl6S0atdKpMHQSkSrmqpbQsHgzu0IuuuozAgES1+LqUha+nwIOT9NL6yUmlRFSUCLJXpZK1ROtKQrVQdPVS//MhG0wJfUjfaJ/xMkCdNrBl, bits: 1617}
        float64/values/everyday: {failing: 1/2048, ulp: 20.4, at: [0.8856291964001236, 1.175892632013291]}
        float64/values/ridge: {failing: 28/2048, ulp: 6.68e+14, at: [45968881.699070364, 45917689.476513326], where: AC4EChBHCUVClQZI0IQ9C8RoEcFc8KwaRcI3ER9w, bits: 481}
        float64/values/tiny-a: {failing: 619/1024, ulp: 466, at: [1.3922065282708176e-274, 1.498491479444372e-06], where: iJ7uJnloaFITiB7jEoiSSSTGkQmIqJiAm4jkQpDQiaRlhBCMIJcm0abqOGmknqXqpEwk7kuk55ZaCISJkTRJAsjavROuIoMaJ1ZG11RQj8h6mXkWwrJJrLd6IkgrW1InIXenrx0dJJ, bits: 1376}
    wrong-value:
      seen: scipy 1.17.1
      cells:
        float64/values/huge-ridge: {failing: 22/1024, ulp: 8.78e+15, at: [5.158050194228104e+16, 5.1580498173344664e+16], where: AVEDnCkTEQIkZCfEVCkNyxkC3D8fBpBnCk}
        float64/values/ridge: {failing: 4/2048, ulp: 1.98e+15, at: [43158977.09449522, 43128622.18467178], where: ADwMJxkOw}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 1/361, ulp: inf, at: [1.7976931348623157e+308, 3.0], where: AJ7}
        float64/values/binades: {failing: 6/4096, ulp: inf, at: [2.0968696893301277e+306, 1.1327613715927668e+103], where: AB+pHSIsV}
    spurious-zero:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 1/361, ulp: 4.51e+15, at: [5e-324, 1.0], where: AYU}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 3/361, ulp: 4.51e+15, at: [5e-324, 0.5], where: AXNV}
        float64/values/binades: {failing: 53/4096, ulp: 4.51e+15, at: [3.5517724e-315, 0.0001240808129141701], where: 4tK5pIi71ns}
  gammaincc:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 4/361, ulp: 147, at: [0.5, 1.0], where: Adb, bits: 6}
        float64/values/binades: {failing: 5/4096, ulp: 612, at: [4.957277765790152e-228, 1.5792917313590893], where: AKDAIBA+w, bits: 7}
        float64/values/everyday: {failing: 6/2048, ulp: 81.7, at: [0.2685800171155696, 1.172081667838066]}
        float64/values/huge-ridge: {failing: 10/1024, ulp: 2.03e+09, at: [5.648747124737104e+21, 5.648747124357835e+21], where: AxwcQFhCkMwbwGZASsCV, bits: 105}
        float64/values/ridge: {failing: 10/2048, ulp: 1.09e+09, at: [52284417.555409744, 52249086.99332375], where: ADAl3D0LwEdG3AZMHk, bits: 171}
        float64/values/tiny-a: {failing: 127/1024, ulp: 1220, at: [2.2238404344184998e-225, 1.0398623666759046], where: BjlUEwurUHNEBjktLB8TwakJBwgc6BuW3BuUCB8G7Agwdw, bits: 160}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 1/361, ulp: inf, at: [1.7976931348623157e+308, 3.0], where: AJ7}
        float64/values/binades: {failing: 7/4096, ulp: inf, at: [1.0192830112763701e+306, 1.462883589802742e+81], where: AB+dLwnFz8}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 2/361, ulp: 2.21e+14, at: [2.2250738585072014e-308, 2.0], where: Ad/}
        float64/values/binades: {failing: 2/4096, ulp: 9.85e+10, at: [4.60341602747965e-310, 0.001056742389045835], where: Ago}
        float64/values/tiny-a: {failing: 1/1024, ulp: 805000, at: [1.6448308027843634e-281, 79.920012311529], where: AQE}
  gammaln:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/dense: {failing: 48/16384, ulp: 774, at: [0.9982807972012147], where: AAZGlvWrlAInbIg, bits: 52}
        float64/values/everyday: {failing: 39/4096, ulp: 315, at: [0.9944382011191717], where: ABGD25gFPCFdmw, bits: 43}
        float64/values/near-zeros: {failing: 1411/2048, ulp: 7.97e+14, at: [0.999999999999997], where: KkJjoWgGOmibaAiJAGhqJ9VuusL26KqZo+E4BmZSQ, bits: 26466}
    wrong-value:
      seen: scipy 1.17.1
      cells:
        float64/values/near-zeros: {failing: 53/2048, ulp: 1.67e+16, at: [1.9999999999999998], where: AOPNE20EAiUAe1KSFQ}
    spurious-inf:
      seen: scipy 1.17.1
      cells:
        float64/values/before-overflow: {failing: 62/512, ulp: 1.28e+13, at: [2.5563770388733895e+305], where: AIwD4}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [5e-324], where: EV}
        float64/values/binades: {failing: 293/12288, ulp: inf, at: [5.453567425943746e-309], where: AAu3gEl}
  gammasgn:
    wrong-value:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 28/12288, ulp: 9.01e+15, at: [-3270185482.7252064], where: ABZBbkyuXNzfVeg}
        float64/values/last-fractions: {failing: 440/2048, ulp: 9.01e+15, at: [-2947311318.1547527], where: AyRERUk6ou8tJtady3XpWRp0i1tWrquiXZRL1Lzv1Soi8i1JfMnVau9bfRlXUlVXrJP125NJKTT1RaRFqIWmiW5klXSqrSol1/ddOyL1W3WVOlV/WVLaqnSaa2lO9eS7VJNL6S6WRmSVpiUkRKkyabSkIatayJWqdoiET/cl931Jr/T/Vrt1kKVUsi8}
  hyp1f1:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 45/1024, ulp: 906, at: [0.5005507910847319, 33.2062733453002, -2.336269736758495e-168], where: BWsNciwRz8DtBlrAMf8BVQ8kQN+6, bits: 77}
        float64/values/everyday: {failing: 51/6144, ulp: 507, at: [6.7668724281320465, 7.301724933225049, 0.1390319650847223], where: zodACx8DBwrAE6wzAkSwBcldwpACvUGEkAZHNDUAWPFVEQ, bits: 58}
        float64/values/huge-negative-x: {failing: 3/512, ulp: 2.24e+13, at: [1.6932986057554986, 1.8227612211953996, -2.246873844274125e+176], where: AfsG0PQ, bits: 70}
        float64/values/large-negative-parameters: {failing: 1/256, ulp: 3300, at: [-930.7851462015058, -299.4349332333515, 16.343708563192646]}
        float64/values/near-poles: {failing: 14/1024, ulp: 2.31e+09, at: [1.96828078079497, -9.000000000586317, 0.07301393881047957], where: AzFBRBHA6wV8D1AUECn, bits: 95}
        float64/values/negative-parameters: {failing: 10/2048, ulp: 301, at: [-19.32208254997669, 4.7605008065131, 5.571521376960412], where: AZEkAU9AH7o, bits: 14}
        float64/values/negative-x: {failing: 195/2048, ulp: 18100, at: [0.49672663808134054, 18.08780290365048, -0.24357701163455792], where: AFPQVWjREQ8B+xkEv6mZA7LUZcAhSnWMC2XkigqhMtLVwGwXSkqwqE4uSIBJaSmwSIR, bits: 466}
        float64/values/small: {failing: 10/2048, ulp: 59.3, at: [1.0913842500265354, 1.1261402151364623, 0.699105731225841], where: AIJCsAwUZ, bits: 7}
        float64/values/tiny: {failing: 46/1024, ulp: 217, at: [-7.559391543083437e-08, -1.253566658852578e-211, -3.583067069530574e-125], where: EVAUUEnUEUyBRwIsBCQGD, bits: 23}
    wrong-value:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 3/6859, ulp: inf, at: [-1.0, -0.5, -inf], where: ADH8AWeg}
        float32/values/large-parameters: {failing: 1/512, ulp: 1.39e+28, at: [980.9124755859375, 20.458845138549805, -0.6875936388969421], where: A1Q}
        float64/edges/specials: {failing: 3/6859, ulp: inf, at: [-1.0, -0.5, -inf], where: ADH8AWeg}
        float64/values/huge-negative-x: {failing: 1/512, ulp: 568, at: [5.73011921875959, 0.060553045897785936, -2.2807513562126158e+56], where: A+w}
        float64/values/large-parameters: {failing: 3/512, ulp: 1.6e+38, at: [877.3101119406174, 31.93533727597122, -0.9771275727412936], where: A1L}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 115/6859, ulp: inf, at: [0.5, -0.5, 0.5], where: AC+aSAj3AjJQJUDckgVQ2gJUBwpIBJJQJMDenAjJICNcAKNCAIvAkFwI9QNivAjJICNcBuiAIvAkFwI9QNhPAiK8CJ/AbqSAjwJSUCTA3pwIyAlX}
        float32/values/huge-negative-x: {failing: 72/512, ulp: inf, at: [0.10654658079147339, 5.776081085205078, -72989171712.0], where: AICJWWec6FQJQSEEipw1}
        float32/values/large-negative-parameters: {failing: 1/256, ulp: inf, at: [-539.593994140625, -150.90234375, -4.843411922454834], where: Auw}
        float64/edges/specials: {failing: 120/6859, ulp: inf, at: [0.5, -0.5, 0.5], where: AC+aSAj3AjJQJUDckgVQ2gJUBwpIBJJQJMDenAjJICNcAKNCAIvAkFwI9QNivAjJICNcBuiAIvcCIXAj1A2EsCIrwIn8BupICPcCMlAkwN6SAjJQI9w}
        float64/values/binades: {failing: 18/1024, ulp: inf, at: [-0.021416839473146144, 0.5996634416004862, -1.4898063632970425e-172], where: BlBFBgqAU6AMkgFRBKgQU8}
        float64/values/huge-negative-x: {failing: 113/512, ulp: inf, at: [0.18455388875095743, 8.043027331296837, -86579371180128.23], where: AICWTide06zWhqU0GAPNO2ur}
        float64/values/large-negative-parameters: {failing: 3/256, ulp: inf, at: [-263.19599007748593, -111.60390366416226, -6.651319035362193], where: LAuQn}
        float64/values/near-poles: {failing: 1/1024, ulp: inf, at: [3.2433762589984543, -3.9999999999999996, -3.9624266579528578], where: AGMQ}
        float64/values/polynomials: {failing: 1/1024, ulp: inf, at: [-22.0, 10.423539386714122, -26.619784562515058], where: AGvw}
        float64/values/tiny: {failing: 19/1024, ulp: inf, at: [-1.2831381344424208e-07, -9.022467225206605e-66, -4.321910045063121e-175], where: HcBPwKlQJ8ELBXBK8CdBHA9wVQH3}
    spurious-inf:
      seen: scipy 1.17.1
      cells:
        float32/values/binades: {failing: 1/1024, ulp: inf, at: [2.900848865509033, -4.4662766456604, 891.156982421875], where: AZs}
        float64/edges/specials: {failing: 14/6859, ulp: inf, at: [2.0, -2.2250738585072014e-308, 1.0], where: ADIcAUhB8gFxAQcCRSAjXACuMBAwBCs}
        float64/values/binades: {failing: 32/1024, ulp: inf, at: [-0.41505653307634305, 90.95413238317563, -6.936908589131801e-187], where: Brw8YF8BUoAyR8BP9wQCg}
        float64/values/large-negative-parameters: {failing: 2/256, ulp: inf, at: [-502.47861212545865, -90.2414431023609, -205.25720279446085], where: Aro}
        float64/values/tiny: {failing: 48/1024, ulp: inf, at: [1.339562459641235e-24, -3.1074847082385617e-09, -2.8995167752120407e-258], where: CSlAS5ASGBUtwRcE2g6JBJwU8EbAjzwKUEED5AVk}
    spurious-zero:
      seen: scipy 1.17.1
      cells:
        float64/values/huge-negative-x: {failing: 8/512, ulp: 8.65e+15, at: [0.48875750558212516, 1.5467889733681803, -1.6689670409118226e+219], where: AJFJJ8kENw}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 22/6859, ulp: inf, at: [1.0, 1.401298464324817e-45, -inf], where: ABGKgJSAlICbA3ICUgJUAhaA4wOCA6QFPA4IDh}
        float64/edges/specials: {failing: 67/6859, ulp: inf, at: [-1.0, 5e-324, 1.0], where: ADzMAlaAlICUgJsDcgJSAlQCFoESDiIiIiIgdw7IiIiIgsgOkBTIVLLLLDsF6FIiIiIsOwXRcssssOw}
        float64/values/huge-negative-x: {failing: 1/512, ulp: 3.13e+14, at: [1.7971643711934533, 2.2774579957482457, -5.231400029295781e+171], where: AKp}
        float64/values/tiny: {failing: 9/1024, ulp: inf, at: [-9.701676792250569e-35, -1.499468386742236e-308, -2.449571901102705e-214], where: ANTBVBNcEjBDU}
    hang:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 1/6859, ulp: inf, at: [0.5, 1.0, inf], not_run: 2469, left_out: AmQJSAlICUgN7AlICUgJS///////////+UCTwIMxAIPIQvBwQhBFQK1TGAgEIQCAQhBkFd3yk///////////+UCTwRJIMERgRJIMtGLw0kgwRGEEaIiIiIiIjbaIiIiIiJkYkESSClkRgRJIKJERhnCdwj/95P///////////lAk8yCwwLDDILDAsMKwsLC4wwiqqqqqqoUqqqqqqqEjILDAsMMguLCww0L//C/+T///////////5QNvzCkREREREMiDERERERGIIMKREREREQyIMREREREYggwpERERERDIh5ERERERGIIF0RU3TdN03TdM7M1RFTdP03TdN0QwwwpERERERDIgxERERERiCDCkREREREMiDERERERGIIN/33333zy//fffffy5v/////////////////nAk8EAhwoMBAICljC8MCFCowwiqqqqqqqjpaqqqqqoSBAIcIWMBAICiQwZCf9xt3/k///////////+UCTwQCAwMBAICnjC8MCAwMMIqqqqqqqo6qqqqqqqhIEAgKeMBAICgQGcI/wj//5P///////////lAk8ECSDSSRBk8WkgldpJELDSSDSSRDNoiIiIiIiNtoiIiIiIiNtmGTxaSCV2kkQYjIUkgkkkkkQZPF3Cd3dk///////////+V///////////f0BCRkBCRkBCRmBjYlAQkZAQkZAQka7u7u7u7u7u7n}
        float32/values/huge-x: {failing: 1/256, ulp: inf, at: [3.1221542358398438, 0.13856200873851776, 2.011700655333389e+38], not_run: 211, left_out: OFSBpBsgcEBISEmGEGzBc}
        float64/edges/specials: {failing: 1/6859, ulp: inf, at: [0.5, 1.0, inf], not_run: 3005, left_out: AmQJSAlICUgN7AlICUgJS///////////+UCTwzcEcxAz/BDyELl/+JE5f/iSEEVBBUGVTGDAgEBCEDAgEBCEGRf8M3fKT///////////5QJPDAhJIMERgy7SSDLRi5f/iUkuX/4lGEEaIiIiImRttoiIiIiImRiQwISSClkRgwISSCiREYZxP93CP/3k///////////+UCTzCkkGkkkEjGSSQaSSQSKLuG7uEzCJZZZYdllllhUxrSQaSSQSMZJJBpJJBI3/d////3d//5P///////////lA2/MKREREREYiIMREREREYggwpERERERiIgxERERERiCDCpZZZZyIgyWWWWcggXRFTdN03TdN0QzM1RFTdP03TdN0QwwwpERERERiIgxERERERiCDCkRERERGIiDERERERGIIN/333338sv/333338ub/////////////////5wJPDAQcKDAwEApYwuX/4Rn/+ETCKqqqqqoUlqqqqqqhIMBBwhYwMBAKJDBkX//3G3f+T///////////5QJPDAQDAwMBAKeMLl/+EeX/4RMIqqqqqqhSqqqqqqqhIMBAKeMDAQCgQGcT//wj//5P///////////lAk8MJJJINJJEGT2kkkgldpJELSd3SSSSdJ3dJJJEM2iIiIiIjbbaIiIiIiIjbZhk9pJJIJXaSRBiMkkkkgkkkkkQZPd3cJ3d2T///////////5X//////////9/QEJGQEJGQEJGYGNiUBCRkBCRkBCRru7u7u7u7u7uc}
        float64/values/huge-x: {failing: 1/256, ulp: inf, at: [2.5370361564194397, 1.4480780682229302, 9.180800293940506e+307], not_run: 251, left_out: h1AIyGoOQ}
  i0:
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
    spurious-inf:
      seen: scipy 1.17.1
      cells:
        float64/values/dense: {failing: 6/16384, ulp: inf, at: [710.725321684147], where: AFxMAB0cM}
        float64/values/overflow: {failing: 1324/2048, ulp: inf, at: [710.4999428828594], where: ApAClgBGQApY}
  i1:
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
    spurious-inf:
      seen: scipy 1.17.1
      cells:
        float64/values/dense: {failing: 3/16384, ulp: inf, at: [712.215892585873], where: AFxIAB0dQ}
        float64/values/overflow: {failing: 1324/2048, ulp: inf, at: [712.8793751073067], where: ApAClgBGQApY}
    sign-of-zero:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
  i1e:
    sign-of-zero:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
  j0:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/large: {failing: 2040/2048, ulp: 5.24e+11, at: [405614460.4805897], where: 5I+Aiag3kgJeDqOgTJoLIKoBWYEWAb+AIx, bits: 17810}
        float64/values/later-waves: {failing: 1051/2048, ulp: 1.02e+06, at: [1466.337799419077], where: AFXW0RtNttNETTbRE0m000mmmk0mk0mkkiJWkknad0k7p3SSSSVJJKklNSVJ1SLSrdXVVclJaWlVVqqJVaqtV1ppdda1tVyV18nXX8nJfJL699zd3ffpVF/XFRHVxPEzQUKliafTrkvbqqRKSktEkR2VCNv5JtZaIlf0ZOEZki2rT7pbu5Efkld0Yi2rp1SRiqeZG1+ogm7/VJer15Llpk5MhGkR5Uk1WUiSb+kturbIlrVKvXWydF1I1S0k2VEr1, bits: 993}
    wrong-value:
      seen: scipy 1.17.1
      cells:
        float32/values/huge: {failing: 186/256, ulp: 2.87e+09, at: [2.3214362266945656e+32], where: BdFBiSkMSiJYjqSRGQ6GeEE0q42N}
        float64/values/huge: {failing: 231/256, ulp: 7.55e+17, at: [5.066877028237711e+184], where: MMikkFviv4uMiZEMuK4ZRkWNmiZCHk0SY}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
  j1:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 2/19, ulp: 175, at: [2.2250738585072014e-308], where: PJ, bits: 7}
        float64/values/binades: {failing: 24/12288, ulp: 343, at: [-3.044603071406617e-308], where: AAutynAJkIr, bits: 51}
        float64/values/large: {failing: 2046/2048, ulp: 5.26e+09, at: [73147650.31795615], where: qBwlh6PiYPYJ4NoBDYBh4AQa, bits: 17897}
        float64/values/later-waves: {failing: 1041/2048, ulp: 392000, at: [597.6870306794367], where: AFY22iIiJImiJtpoiTcicidtyWnJacRclxlo0Rc8LQBjJYmrirRLhONi5ZK7iZZJJv+SoiI65J0NlSYqkLRLqJlq5EaLW6jK, bits: 731}
    wrong-value:
      seen: scipy 1.17.1
      cells:
        float32/values/huge: {failing: 194/256, ulp: 3.12e+08, at: [1.337663242708747e+21], where: BrJpByGYJ4uSHYLZQ}
        float64/values/huge: {failing: 246/256, ulp: 2.95e+17, at: [3.7706380593164334e+38], where: OAo4uHblgi}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 273/12288, ulp: 372, at: [-1.00041505e-316], where: AAu0BJFh1F42N4bjASBKaBP5anig}
  k0:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 52/12288, ulp: 2.54e+12, at: [1.5e-323], where: AAwCutL+qVuiSJdsl6MutVkUhQ, bits: 997}
        float64/values/near-the-pole: {failing: 337/1024, ulp: 2.54e+12, at: [1.5e-323], where: DIkpSsjaSVVX/yfk19JHZLIrtGbkdz0pHVZa3zLkX06JeIkXyqRI1IknrtOjqIrXpKyNWqlSpKQmla6ZMRS7zJMmiGdaSScSyfq5z13Sqtr68hFS5GWkW2+VXKq, bits: 6406}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [5e-324], where: Fw}
        float64/values/binades: {failing: 2/12288, ulp: inf, at: [5e-324], where: AAwAo}
        float64/values/near-the-pole: {failing: 11/1024, ulp: inf, at: [5e-324], where: iw}
  k0e:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 61/12288, ulp: 2.54e+12, at: [1.5e-323], where: AAwCp1XqSWUy9vqS5Kab11+U, bits: 1183}
        float64/values/near-the-pole: {failing: 328/1024, ulp: 2.54e+12, at: [1.5e-323], where: DIkxCkbaSSq1y0qaLWyrr2srSaSNTukuQlZKITJpXkayVW210aktNPvWTRCEKSmn0j1alauuWny1/lUsjWVXpaxNPu2rptXaIza8n+s6uR00tdNbSQjVW9tJeqfvw, bits: 6160}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [5e-324], where: Fw}
        float64/values/binades: {failing: 2/12288, ulp: inf, at: [5e-324], where: AAwAo}
        float64/values/near-the-pole: {failing: 11/1024, ulp: inf, at: [5e-324], where: iw}
  k1:
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [5e-324], where: Fw}
        float64/values/binades: {failing: 1/12288, ulp: inf, at: [5e-324], where: AAwAw}
        float64/values/near-the-pole: {failing: 10/1024, ulp: inf, at: [5e-324], where: ig}
  k1e:
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [5e-324], where: Fw}
        float64/values/binades: {failing: 1/12288, ulp: inf, at: [5e-324], where: AAwAw}
        float64/values/near-the-pole: {failing: 11/1024, ulp: inf, at: [5e-324], where: iw}
  kl_div:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float32/values/close: {failing: 291/4096, ulp: 549000, at: [3.546328544616699, 3.54632830619812], where: BdBCjUlNBjoXF6H6CcHU8tQzNETtQcwQdIsCrNPokF8HsKI9xM00sCDGRqyTQtwI001RUkTAjITHctSyxMCpLBDUVwcTcRJNE1F0s8HkNxUC1D8kRJUCRKsqESRkTAgSw3FVJExsHMRcXJLU0JwI0EEdUHMZc0K0yzwISJFydQRyQdo3EJwhJxskCjNXNaLUXoCXCXzJ3Fwec0Ky1JFwIbcTPLGzTyREHM6D9STxU8F8TLLFR0bLcGvKjVGyQMCCsVJGxsCFCcfEXJUlQZ6ERPBHHQdwzHpwxBxER8LVLU, bits: 2102}
        float64/values/close: {failing: 1324/4096, ulp: 8.19e+14, at: [0.003431904917286844, 0.0034319048652657435], where: C1yJ2mrU9LS8la2SiIG11JSITuRXrVV+zIF+q6ttarqlLZUnqkQGrdOkje6ntLI2QXpwTVSTfNV20yypZXaoGfLQnSWrtZHVrppacssFNMikXTtVpVVpb7S+lBXMzcj1Irqi9/q1oiBottNU7ldTJdEIul2lBPVVXKtf1VtIy1VxPoGXPvauQqWRE91zIGa6p0uqK618nSoiaIlwWptX9eQtL3rSWSR1V0gRXPk3Js7dGU7WyNIHNpfTRSJUrklt6dsGUukzVEt2lVPlq2mgYyyrV/upFpU3fb80FD+laolVZeyPzbaT7UTDkZci9ayqnTdq8lVdwXU3TJEuUjL1Ins8G7JSr6SpMl6pJ2l5KcFkiVpUjSHSXWQq7OQF1ra0RP/t9JdpmaTBciJK1ZuT6RGrWnImnbwWEapMm7lpSJ70rSfwZ0+VSLyUtrTyokt8GSVc0yVSpmpadrPJUFN5OXMWuqUiXXKISLBYU7dOrOqL1p6VIlLLBZyVWttFctJqkq9dIkGKf3bMShdJ6vNX8GaSItZF69Ipk5ERSLVI, bits: 22229}
        float64/values/extreme-ratios: {failing: 1/4096, ulp: 20.8, at: [4.599238835280094e-209, 5.311308939577168e-209]}
        float64/values/overflow: {failing: 20/1024, ulp: 666, at: [1.7628432063497767e+308, 1.7976931348623157e+308], where: AHyS2TJ9I, bits: 36}
    wrong-value:
      seen: scipy 1.17.1
      cells:
        float64/values/close: {failing: 200/4096, ulp: 8.12e+31, at: [1.6856691396136427, 1.6856691396136425], where: AkcMdwd0j8IQ/BzBJJNClQaQrLDcVcHEkZScLRCAgwlLCU6C0HaD6DKAmRcFkDRcCZGyREdHVLAoRSCehNQZxsIRk0KwISJJGxE9QPEkKQI80TBTAjyRCJFQtNAV0VdpyQ1CkGHckkRJGUncXJLBtckHVQI8IT1GwKEIQpH3AgTSwhNAwITJPJ1EoRLUG8KxskCegRXCEsDVGXPFwdQ7LCECRExXyRUbNAmcFfLB3CaESVC8ZAm1ExNwh}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 14/361, ulp: inf, at: [1.0, inf], where: AZ0EqBIgSILf/w}
        float32/edges/table: {failing: 2/83, ulp: inf, at: [1.0, inf], where: Ak3}
        float64/edges/specials: {failing: 14/361, ulp: inf, at: [1.0, inf], where: AZ0EqBIgSILf/w}
        float64/edges/table: {failing: 2/83, ulp: inf, at: [1.0, inf], where: Ak3}
    spurious-inf:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [5e-324, 2.0], where: AYtVBP}
        float64/values/binades: {failing: 233/4096, ulp: inf, at: [6.777076772071932e+144, 3.383498976599321e-166], where: ABC2CYDThUDbhEDgEANzjgPRgO4kD/AhwPJsD4WgOIzA+BADWEwOgUA0qLklw}
        float64/values/extreme-ratios: {failing: 952/4096, ulp: inf, at: [997300792.4131889, 4.548884974025227e-300], where: Ajg7AheDoCmC0CYDQCcDICyCcDIHALwIgMQeAxh0DaEwNgUA54sDypAPrAQTAQEBACwOQusDeFQN4TA3BgDGGQNIXwMwJQLQIlAvgwAmgzAlg1wJINAKSqOsjuMuU}
        float64/values/overflow: {failing: 20/1024, ulp: 3.35e+15, at: [1.1312904186907753e+308, 1.7946034449518088e+307], where: AEgwIXSAhUgIckHWQHywIS}
    spurious-zero:
      seen: scipy 1.17.1
      cells:
        float64/values/close: {failing: 950/4096, ulp: 9.01e+15, at: [0.022702031073522772, 0.022702031271957634], where: DORO0nanpVM1LsR3Bq8ulP3Ja1qqfJ8GEklX2svVKtc1PVIyoGPoyRSR1pZCIhPBqnIm6V3ab6yc+nSrBkqE9olzSqs1NStIGl1UlaOqPSo0sT0gbKlreq1dUq7/VrSB1sRd3KkrUtS9S+wY9LlIi6W2kqfSddrwYpZldI0l0siJL1pWsF09JJdU91p7XdESLNwa3yXI/Oi8nJJ6pKgU6XJ9PZKbo1rNyMkHFtLaJKiUlES2yqgIN2tby+mlp8tSJIHCvIt/dS9Ki71JcFssi8tdITLp+vyWnKgWfp6JySFVc93LovBtKshIly6e9ZE8i/BrI6L9JTtfVIlJSSUwXomnVulzpL1JtT8HqVS3/yL2m0jtIkF7VyRUVEzrJkJJSBhKlSZM8tUyLelaJwYWqLNkJrUjWn7b7oH1fr0tFURSN8tSfBask9bLUl/a66xKTwZEV/JUnUpddJSpapdLBcutSpo+WmlSVQI16TbUlkpaTJe61dwZJEVcizaSzxMqUk}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [1.0, 5e-324], where: Ac0EqBJ}
        float64/values/binades: {failing: 8/4096, ulp: inf, at: [3.9409043706676036e+40, 1.54931926555e-313], where: ABl7AfTAQ7AL9}
        float64/values/extreme-ratios: {failing: 59/4096, ulp: inf, at: [0.6828402296439038, 1.403507e-318], where: ABAEgPxQPZgPTA+oD8YD0cDygPxAPjA+oD8YD0wPsD/A/lw}
  log_ndtr:
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/values/underflow: {failing: 1225/2048, ulp: 1.19e+13, at: [37.677313595694066], where: AO0AEqg}
  log_softmax:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float16/shapes/layouts: {failing: 1/11, ulp: 2.1, at: [[1.5595703125, -1.626953125, 1.2646484375, -0.424072265625, -1.6005859375, -1.447265625, -1.5751953125, -1.1005859375, -1.8896484375, 0.537109375]]}
        float16/values/binades: {failing: 16/512, ulp: 132, at: [[-0.55859375, -6.86328125, -18.859375]], where: AtQbQMKC0RBBAgSx8Lw, bits: 23}
        float16/values/dominant: {failing: 15/512, ulp: 173, at: [[0.0, -7.01953125, -67.875]], where: AzwLUG80QweQnHTwJk, bits: 33}
        float16/values/rows: {failing: 1/49, ulp: 13.1, at: [], case: "(3969, 4), axis=0", where: Bj}
        float32/values/binades: {failing: 4/512, ulp: 343000, at: [[15.902397155761719, -4.530970274789574e+35, -4.2089202144942153e-16]], where: AXkCzA+I, bits: 25}
        float32/values/dominant: {failing: 62/512, ulp: 1.43e+06, at: [[-10.046707153320312, -26.081567764282227, -31.664264678955078]], where: EQUXFwRQbpxEUjX9u9WRq7CsXUKQ8h0sNwhCMs88NRsIIIw, bits: 307}
        float64/values/binades: {failing: 2/512, ulp: 104000, at: [[-12.268691668226536, -1.831469282041647e-157, -5.958557666887474e+39]], where: AQMAiM, bits: 13}
        float64/values/dominant: {failing: 126/512, ulp: 5.07e+14, at: [[0.0, -34.52852132428449, -308.0040043627173]], where: LF1GLH3oks0k1T9xqFyLJRLmVESTk0dtPJVaZGmsVrU0SgSTIVOlKhE89RURCsIaHyyxcnEI, bits: 1681}
    wrong-value:
      seen: scipy 1.17.1
      cells:
        float16/values/binades: {failing: 7/512, ulp: 866, at: [[-0.005191802978515625, -0.0001983642578125, 8.171875]], where: Alx8FUCpAqwJEGU}
        float16/values/dominant: {failing: 17/512, ulp: 860, at: [[0.0, -521.5, -7.4765625]], where: BDBhwMCHQZ023BHB7Aww}
        float32/values/dominant: {failing: 7/512, ulp: 7.13e+06, at: [[0.0, -16.495290756225586, -54.470394134521484]], where: AkQXQhBcgPsOw}
        float64/values/dominant: {failing: 1/512, ulp: 1.11e+15, at: [[-39.175887762347685, -97.37717283526626, -74.30033676169548]], where: ASM}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float16/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
        float32/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
        float64/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
    spurious-zero:
      seen: scipy 1.17.1
      cells:
        float16/values/binades: {failing: 6/512, ulp: 2040, at: [[-211.25, 0.5498046875, 8.1796875]], where: BPA2wF5Aus}
        float16/values/dominant: {failing: 23/512, ulp: 2040, at: [[-35.65625, 0.0, -7.6328125]], where: FREDDUNwrC0kEyvSNHwrEQ3A9wVw}
        float32/values/binades: {failing: 5/512, ulp: 1.66e+07, at: [[-67.94026947021484, -3526216122368.0, 4.097551373633059e-31]], where: A4wOUE0MQ1}
        float32/values/dominant: {failing: 95/512, ulp: 1.66e+07, at: [[-85.64199829101562, -131.19345092773438, -29.48198890686035]], where: SVwh1tSyXc8TXaPzfpcr5Uu/ftpq03EwnJN1ExMECGxPLDELQrLLoIxMfScsTGwlU}
        float64/values/dominant: {failing: 98/512, ulp: 9.01e+15, at: [[-272.1415383402924, -26.27611292865681, -178.0760094110281]], where: rZqpJb1aT1TJ0jNVZCaxFE1Jevo1yXCcNzzSckTD88KVUIQ7c86FSXw+hUdLIgTQ}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float16/values/binades: {failing: 15/512, ulp: 612, at: [[0.18798828125, -8352.0, -10.03125]], where: BzE6BpFwCEQyhPc}
        float16/values/dominant: {failing: 37/512, ulp: 1050, at: [[-48.5625, -240.375, -58.25]], where: PBHwVwWSSTVPwwgutCFBZAiSw7EwQRkKwWV}
        float32/values/binades: {failing: 1/512, ulp: 582000, at: [[-1.1854569145167571e-14, 0.0021848073229193687, 90.69963073730469]], where: AUc}
        float32/values/dominant: {failing: 8/512, ulp: 3.13e+06, at: [[-101.5957260131836, -140.3201446533203, -13.271347045898438]], where: B7Dct80CPAac}
  logsumexp:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float16/values/rows: {failing: 1/49, ulp: 11.9, at: [], case: "(2749, 2), axis=0", where: Bj}
  ndtr:
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/values/underflow: {failing: 1226/2048, ulp: 1.18e+13, at: [-37.67753899941378], where: AL6AEqw}
  norm:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float16/values/dense: {failing: 1/50, ulp: 48.3, at: [], case: "(4063, 19), axis=0", where: Bl}
        float16/values/tiny: {failing: 6/6, ulp: 1450, at: [], case: "(1, 1)", where: m, bits: 46}
        float32/values/tiny: {failing: 6/6, ulp: 1.66e+07, at: [], case: "(1, 1)", where: m, bits: 97}
        float64/values/tiny: {failing: 6/6, ulp: 8.05e+15, at: [], case: "(1, 1)", where: m, bits: 271}
    spurious-inf:
      seen: scipy 1.17.1
      cells:
        float16/values/huge: {failing: 6/6, ulp: inf, at: [], case: "(1, 1)", where: m}
        float32/values/huge: {failing: 6/6, ulp: inf, at: [], case: "(1, 1)", where: m}
        float64/values/huge: {failing: 6/6, ulp: inf, at: [], case: "(1, 1)", where: m}
  poch:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 12/361, ulp: 294, at: [2.2250738585072014e-308, -0.5], where: A+8X/Alxf/, bits: 32}
        float64/values/binades: {failing: 229/2048, ulp: 583, at: [4.968883514952541e-236, 1.1537625180144475e-245], where: APagLcCwsEaeqBORb7CVSHBWlRk6F9HcGqTVei+7kBfiFMmWye8ioFjiEWQzksGhNoIC5AY/rDWqwY8Ppw, bits: 452}
        float64/values/everyday: {failing: 115/8192, ulp: 413, at: [48.13390462168057, 1.930748932897689], where: AAzNwFwlAVyJJUBTwFqUsBVpwFgSnyQFItckBUGXUk80, bits: 87}
        float64/values/far-negative: {failing: 37/1024, ulp: 1.58e+07, at: [-953946.5915504226, -1.9732819466839755], where: CqAvxKNBdC8TB5CMVGwI0BFxEJw/BzAS8Jw, bits: 55}
        float64/values/large-x: {failing: 515/4096, ulp: 202000, at: [7824.690322567819, 1.756451425242985], where: BHIiattkB/9ENsXdupporSTWklSNy1TIWSSIlipZEFYy+ppUkuuSEIFmJkqKqBtkEUjJz9yz3NFSzy0hSGw, bits: 2108}
        float64/values/negative: {failing: 18/2048, ulp: 323, at: [29.61686358189848, 4.228075301018494], where: ADAUCrAzwJ2gMsDF, bits: 10}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 19/361, ulp: inf, at: [inf, 3.0], where: GcTwwhCCMREwjAvIDhwz8}
        float32/values/binades: {failing: 392/2048, ulp: inf, at: [-25559155343360.0, -0.06365711987018585], where: CYZEhgEIYOGgSBphkFPVBESEVChZAjEIdTBGMAohQCQMAohACaEgJnoTAoQMAXAihUCQFAJITAkitQJ5ew}
        float64/edges/specials: {failing: 21/361, ulp: inf, at: [inf, 3.0], where: GcTwwhCCMREwjAvIDTycM/}
        float64/values/binades: {failing: 494/2048, ulp: inf, at: [-2.763564751707057e+20, -2.7194092497017806e-11], where: DAfYTBSF0FgTh1hsFAdKFAXBVBILliOiQhFoE4WAjhYCOEQJgSAl7lnroCGbmoCWFwIwZAiBcCMGAIp5LlkAN7B9}
    missing-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 5/361, ulp: inf, at: [-1.0, nan], where: AloEkC6g}
        float64/edges/specials: {failing: 5/361, ulp: inf, at: [-1.0, nan], where: AloEkC6g}
    spurious-inf:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 3/2048, ulp: inf, at: [-415928025139.0911, 203.2941989876398], where: AENTxE}
        float64/values/large-m: {failing: 7/1024, ulp: inf, at: [8.615503712729376e-05, 172.4546067878818], where: B8gIEH8HyAX8}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 10/361, ulp: inf, at: [-1.0, 1.401298464324817e-45], where: CEsPIiD0sKQTw}
        float32/values/binades: {failing: 65/2048, ulp: inf, at: [-102663200.0, 5.389435932747176e-40], where: BYJAonAsMC2JAr1APyvQmQCXhE}
        float64/edges/specials: {failing: 20/361, ulp: inf, at: [-1.0, 5e-324], where: CEsPIiD0sKRPPE88dF1HV}
        float64/values/binades: {failing: 64/2048, ulp: inf, at: [-2.3532651815977828e+33, 7.05016473837235e-310], where: BuwKaAtMDAUCugD93LPXIic6p3ckVoldTc0kT+lxSJfotyVf}
  polygamma:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 2/4096, ulp: 46.2, at: [5.0, 1.0522783485440282e+62], where: ABzrw, bits: 3}
    missing-nan:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [2.2250738585072014e-308, nan], where: AS6BxBL}
    hang:
      seen: scipy 1.17.1
      cells:
        float64/values/huge-negative: {failing: 1/1024, ulp: inf, at: [2.0, -851106776094433.8], not_run: 489, left_out: AKuA8wMQD3}
  sinc:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float16/values/everyday: {failing: 187/4096, ulp: 3.47, at: [0.6943359375]}
        float16/values/exhaustive: {failing: 11696/63488, ulp: 198, at: [663.5], where: AAwBxsbGxsbGxsbG3E3E3E3E3E3E3E3E3E3ct3E3E3E3E3E3ExsbGxsbGxsbGxsbPLPLPLPLPLdy3ct3Ldy3ct3Ldy3ct3Ldy3cTc/F8XxfF8XxfxPxPxPxPxPxPxPxPxfF8XxfF8TFUhkVScRFUnERVJxEVScRFUnERVJxEVScRFUnEXNSSEXNSSEXEpIZFUhkVSPJFUjyRVI8fd3JFUnERVJxEVScRFUnEXNSSEXNSSOnNSSOnNSSOnNSSOnNSc6VzJz3c9z3c6U9JzpT0nOlPSc6U9JzpT01Oqd01PSczaV8qKzzd6yJXysjMjd6yJXysjyI3ettXysjyI3esiV8rIzJX3kbMytkyJXykbMytkyJXykbyI3ZNtXyoryzcq21fKivIjd5G1fKyPIjd5G1fKyPIjd5G6bK2QrV95CKmytk21RCrIy6IyLKikKsjKsj0qIyLKikesj0qIyLKikesj3oj0qIyLKtkeQj2RLEmOWlchKUh1JZKEEpSESxB1IWqchNyEpSSOhB1JusQc5aU5c5aVojpSCMiiBBKUhEqOdSFqnIdSEpSWXOWlZUsSZSFqnYhWWlJZKOWqZUQQdSFqnZdJlqmiGUrumog4hWa8xLzCMwktCDbkyERMhZDFvdEvyCiYktCMm5MhETIqlKX90S/cgm7oQkJnVyNErnoQSTmpRAlqZJyEkQpSSCbunJYmIo6RZJ6O2IkpJSEkrnoQSTiVECkp6cglClJZZJ1doghO6UiQqenZJbiKOM56ECepknZZEeqaIITmSaQqLVtCGKzDIwtC4ryYkgsyiWK8gmriC0LivJqYjiCqSRivcg2SR04idXImSNtu4QUQ0JktSO5J0lJINkkdOInSOkWIkkdOIkpJSNCYhJu5ItRBImSzuIi1JZY2QzjbpSJCoiR05ItI7QmS0m4iLSdkQ2zuSImSJQqIkdOEvMF6NhXyYQkxL4/8gV6N+EfJiZpNTfmivcg2NkktNMYkk5LjYy1ENCYiSS5JEiRiTuSS42dI6RY2S5JLTTGJJOS5IiSLUQSJiJJLTkSJGJO5JLkjaSUiQqIkkuS00xiSTkuSSIi0nZENkuSS5EmhFpO05JLhLzAsrDb5ppo/8gJZNcN/q5ppor3INjZIiSIkktOS000iSQSXaaSaTtNHkiJIiNnSOkWNkuSIkktOS007TTckkEadpNJpO007TkuSIkjaSUiQqIkiJJLktNO000mk0mmgSXaTSTTSTTtOSIkiIS8wJZppuTk5OvwJt6+Tk+Tk5OaaEfcg2NkiJIiSS5JLkktOS07TaSaaSaaclpySRED7G3aadpp2mkmnaTtOS05LTktOSIkuSNpJSJCoiSIktOS05LTktNNJpNJNJppJpNJpp2mnJaclpxMBARs3Jdcn1+vr6+vr5puTk5OaaEfcg2NkiI2SS5JLkiJJLkSaTSaTtNO007TTSTTSTTtpNJpMRDdySRsRAES19fr69fr69fr6+Tq5uTk5OaaEfcg2NkiJIiSS5IiSS5JLkSTTtNNJNNJORJNO000k07TJclpyXJadppyWnJadolyWnaJSJaclp2nJacklyXAAOk5clySWnJadpyWnIlInaclyJ2nJaclpp2nJclpyXI07TSTTTtNJEtJNNJNNO00kS5JLkkiJLkkiJIiSNjSX4Rmm5OTk5rrk+vr9evr9evr9fUARLERsklw3ENJpNJu00k00k007TTtNO0mk0mkS5JIiS5JLkkjYiSNjSX4Rmm5OTk5pvr6+vr6/XydXJzRsBARNpyWnJaadpppNJpJppNJNJpNNOS05LTktOSIkiIpIlJKNkuSIktOS05LTktO0naaSadpp2mncbA+xEklpyWmmkmmkm07TktOSS5JLkkiJIiSNjSX4Rmm5OTk+Tk+twJv65OTk5ppoJTeEoiSIktO00k00k0ncEiaaTSaTTTtNOS5JIiSIikiUko2SIkuS07TTtJpNJ2gRySW007TTktOSSIkuSNlSOkeNiJIiSdNO0mkmncEkkiTTTktOSSIkiJI2NJfippprr8N9ZIJSfj5ppuw3qCw3hK5JLTtJxCaRLkkuSNRHaQuIkkuS0khjTTkuSSIikiUko2S5JLtIZIkS05JIiJkEULkiJLktJIY005JLkjZUjpHjbkku0hkiRJLkkiIlMRTjI25LSSGNNOSSNjSX4qb81ZJonJ4R/MuFSfj+xOSEMnhXMoXN4StWSIilIkaIks7jUR2kLiLaTkiUzpC5LVkiIpIlK42zEjZXJQuIs7kiZBFC5LtpCIlMlJKSItWSSIlSOkeItWSSNJJSR5LslOSJTEUELtuNkaJdHiLVkkjSX4pkkooiyGrJ4qLUoi6iSeKYmjCyCcniotSjIw2KYhN0Likmka0IImqnRJXaRq4kQp+MOoi5ZHanikiUrtCCJ3R5JXJQpCSWp6QoRQnkkEKfqSQlJKSIbOp5JUjqIiXJau4kklCkSQlpGpiRFKbkkEKfqRMl0eJSEK7iSX7kV/lKWqJkRCZLyYhSicgonuRXuUxJSZEQmS8whSiTYg25DbmdCDiKauy0YiaqVpZXaqUlHEERWqlOpHJSldCHaqUlGE6RXSlPlclKQlHJaqUlHOqRCUpBAiiYglKyJ0pT5T0pTnEavJRxCsklKQl5CWqlJRxGkQlKQQpHJRyUpCXSlOYTpEeyE2R6LojIqWyLeya2QqLojIqWya2QqLojIqWyaKyaKQqLojIsrJopFTeRsraohN90ykbK2rZN8yJsjL3TZN8yJsjL3TZN8yJsqL3Tei80uyovdN5HzIm2QvdImRsrM2QvdImRsrM2TfdIzIy90ia3zImyMvdN63zImyMvdImt8yMyMvdImt807Ki90mzWlPTV2qPTU9I9pT0j2lPSPaU9I9pT0j3c9z3c9o10j2lNaOklNaOklNaOklNaOklNcQklNcRaUVEWlFRFpRURaUVJd3HzpRUk6UVJOlFRiUVGJITcQklNcQklNcRaUVEWlFRFpRURaUVEWlFRFpRURaUVEWlFRiUVE8XxfF8XxfxPxPxPxPxPxPxPxPxfF8XxfF8Xz3E3ct3Ldy3ct3Ldy3ct3Ldy3ct3LPLPLPLPLPGxsbGxsbGxsbGxsTcTcTcTcTcTdy3cTcTcTcTcTcTcTcTcTcbGxsbGxsbGxs, bits: 35029}
        float16/values/near-zeros: {failing: 776/2048, ulp: 195, at: [-19.921875], where: GUhk6U1SzyKixMTo0aYUj2iRiJc0Ryd0yIhXcmhK00qEX+ySNsJSTpRcqyX0l3LbzMzlJVoyVyTJSo82zrPK029WiNXXJVM10lXWixiSWny0uQnMlJt0VdtWyJ7Imm8lt6JEL0kkrT9pMq0tU+vklSqnWnSqroq3pJFeV6IRuVqlr1SJ3qk7RWtLREtJOqalVKtk06Iqayek1pESSfVXJE6yt1/VISsTciIlbk1T9XVOJuqIpCpJysnvNIjJUjUhDUiylWnr2RETSbbkMnskj37RRV2iTLpNtyWzMiaSGyVLTEov80s2mVSzySEJ/azSXc9sQhLp3skUhlXKhKSLLFUQyOxKxVJyxM9IzVWiXL, bits: 3293}
        float32/values/binades: {failing: 683/12288, ulp: 1.4e+06, at: [-2965514.5], where: ABI7U+naKVdoqSReSv1X+aVBFGWoGeEoZ46ZDYyZFmWapNIj/0iRl61xckZEwANC0LWncsy9yWiSLrXJpE0ydOVGqIiZIei4I4KIN6RYuJQmVNEVO6VSJSS31c, bits: 5496}
        float32/values/dense: {failing: 4441/16384, ulp: 980000, at: [646.9993896484375], where: gV4L0B/uFoKoEiHo6HKuG4Ip4mGqqNi4RqWI7iYmoJ4+SMj4y4I4Vi5ZZIJ47QcioSn5kHpEIlQSlpEWdKbiJNO65JIuSprkhCK7yZIbvk/Yvki5JJoqJltKuqTpavluREv+WprlmuqRUaa7ISrumrStEq7tr5IiS0pZJEukouVNKatNpkTZL0SRkZERtkRuyLqm9PeiLZGVkyMpWQj3lRa+RvISiF0YghkohilpqTKYqkKY7kMXOY7kElEfs4kRRBQgXlxKqvImQsSIxh6GFCYjGVkSwmUJWcLWbC2pFDHRfDRJsEVJQU7kBhpEBrSbdwaeqkAqqroDROpFLATNKQAjuVIABI/TKegCLZ/8BOdJdQNeVwKWVNwcpmEVBipHBdmwS0yMP6kBHoNiwziMKiKCSkCNnCG6xy5MapXFZaOk/cRmsuIUqIxpRR85RZVNRTOxPzHMcwgpybEEyHIXZaRaeYhuYhNlZMhGRSFbIZEyMhGVsm0VPT22qS1uRskrRGTpERGmmmREkkTkkiZJE47qrSSTRpLtF6tUkNTlkk6upqSiZaR5ULqqRWedZ6iULn4uEPiqluS4mZqa5ZJ4vRrnlmiZI2O1Si4mSJh2WeKkhuG4mRHliYpiYvRYShtKW46Ig5ngQYch+KgRbqLjKYFO4LIYlmQiBD4Xgzg2gUIZ, bits: 18937}
        float32/values/near-zeros: {failing: 1315/2048, ulp: 1.52e+06, at: [-120.00005340576172], where: m+pCpElSkW7tk76kk0SkRGnik9CaukbWTSS77V5yfK9NU60kldVoqW1NdKku6kLZG6ItdNZZJEZPraSSnq3IREk6VOp5YyruWuSqTVKWaakS6q3W6mmyKSkkVJK6mrSSZJHmbQm72rvWMdVkTThW6KapKoj1IUlGpFWqRJGtFqIrVZKQim0VPVqSquWkSayqRuIStEpGpESV1SiVfSmRCCORJtEpJWZO07T6dY262mRbREFORaVJkWStJKVKlubpZKVKk26lUhLuktJEp6Qi1uaRqeVLVNOSb5ZbudCkS1S0eVKVEaqkrrVWr3qZFQhajbX0snnpGM5UVGIaklqklbTl67rbp00nQh7kRkW+kESU6pES2lk5Ok96k, bits: 17422}
        float64/values/binades: {failing: 264/12288, ulp: 4.59e+14, at: [1166726506824085.8], where: ABZDfpAY4mSLUTAAxMze4HGZPc, bits: 5894}
        float64/values/dense: {failing: 4308/16384, ulp: 1.1e+06, at: [1602.9997733649238], where: guhGFoG2CG4EiLuSGIuCeOg+uCOEUpYioWjJoqGoqEYqZBiBBj5ZbY2eSXqeLQqMkkl7mW7qeMh6MngoWJ6pDYV0KiFqo9FQ2LmQmIu7mnlk5JESKReS4SqLia9ZL+KWtKREvl0tLu6rbkpFT1RaSu1uXpKLq07tKSk4iuIiJLTtH5Jb6ksibbaRESQia22npsjRHpkZEVshGbohUZKikRnohkdFITJvbdGKUmy7yLtZivNvJ5DGKWjFEVU6rPRBBhD8TkxOYSJEHxNlFUJGbx26HUWhVuQdMtR9FcJ5HCdFw16sMkvDyloETt8EuWgWCKwbYhQfqXwKWuQDcr0QsBOETAI1lwAEkY6wCM0YBOcxcDdX9QKpqLB1l3BpmIgV+VQSuYEeqoPYhQxRKULGrCXiQhKsMIKmCBVCO6HkxRJReUYYaJP6o/vNnPlowg9IWYxjU87ohVM8uQtVK1MVF9GeZmIUhiFKykIQpHSJ9GWtMhpm1kRVVEeiNdk+m0VMjdkkT/bkd6tiE4mSm5LkuRika0vmkktZKReW6nq6muqVZOVEpKtKqpNHql6Wut6j5a6uST1nioUu+EkSrviLjYuomQq4riFlqWrqOQmNhOaWWeGYMZIQqeOi43qWWupI6aK7qEJfjE7QNo+apOKg2hyJhqNhSWEYYgR4Yi4JoT4RiobueCPhCBji4Zh, bits: 17896}
        float64/values/near-zeros: {failing: 1332/2048, ulp: 8.8e+14, at: [1.0000000000000002], where: aLcqubQiS6WqQiEmX4qIaiU5LWpJJCFZ6SrtGWSW15KtKalVU51TTSUl7pnpu9JDEfV5qpvkkTbPVlZYpvSlVkkvpZbTshZ+5WWbqS1K650Xukbm0nuQzZKlSmVKV7rRH9OpHkQ5KZLq5KlSvWMRyrISbpJVtZFnRGkmIUtJKTSqrT0Wqq6lu0S6qKtasl4imJVFk0vlZUSTp5G0Op9lKWVHXVOktYlK0qvuQlvkVOmtGXtPtb0a6tq6KlQh0ZGT7T5WfREWkqiqmpKlRUqSpGRalRrdCr0Zqpk/IqrTI0+dOStCUpqvpGpWSnkZXvVGppETatJZk0kktGiEk9WSk5eJ5URupm3si4iq06kdKIlqppmg, bits: 56277}
    wrong-value:
      seen: scipy 1.17.1
      cells:
        float16/edges/specials: {failing: 6/19, ulp: inf, at: [1.0], where: bEM}
        float16/edges/table: {failing: 3/8, ulp: inf, at: [1.0], where: VI}
        float16/values/exhaustive: {failing: 15132/63488, ulp: inf, at: [1.0], where: ADdIAERq4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m7lu4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m4m7lu5buW7lu5buW7lu5buW7lu5buW7lu5buW7ibn4vi+L4vi+L+J+J+J+J+J+J+J+J+L+J+J+J+J+eKpOIiqTiIqk4iKpOIiqTuSKpO5Iqk7kiqTuSKpO5LmpJOS5qSTkuJSTiIqk4iKpO5Iqk7kiqTuSKpO5Iqk7kiqTuSKpO5Iqk7kuakk5LmpJO05qSTtOakk7TmpJO06uk50rmTnu57nu50ruk50ruk50ruk50ruk50rumrtU7pq7pOZtK2VkZkbvWRK2VkZkbvWRK2VkeRGb1tq2VkeRGb1tq2VkeRK28jZmVsmRK2UjZmVsmRK2UjeRGbJtq2VkeRGb1tq2VkeRGbyNq2VkeRGbyNq2VkeRGbyN02Vsm2rbyN02Vsm2qIVZGUhGQhUUhVkZVkeikZCFRSPWR6KRkIVFI9ZHshHopGQhVsjyEexGIOcQrkJSkOpLJQg6kEYg6kEU5DOQ6kslHEK1NiDqQRRznEK0yUpBGRRAg6kEUc6kEU5DqQ6ks5xCsTiDqQRTsQrEKSyUcRTFiDqQRTs6TEU0zqQRTUQcQrFZhGYRmEloQbEZBWQUYTuhHkFExJaEZMRkFZBZRO6Ee7CVHaCKuRoI0ICqiAqk5AqpLCVO0wlSkSCVHaCKSkJCNCAqogLU5AqpLCVO0wlSkSCVOyQlRwtQgKpOwtTTCqTSCytoK5gyWgt5MMGULeQMloLeTDJVC3uwZK5EwYqIaBbaksGSSkSBkkpGgYqIJBipLBnSkSBkkdoGKTskGKTSBp5gb+TBr+QG/kwb+7A32ohoDckpEgOaiCQNySkSA5pOyQOHmA7fkA8e7AeKSkSAeKSkSAefmAfHuwD4pKRIA+vuwB+vuwADv6O/AH6u/APqkSkgD4u/AfBvAeaRKSAeKRKSAeLvwPBPwOxvA4SO0gOaRKSA3SCKA5pEpIDcmIpwN7vwb5PBuT8GuTwbm8GiTSBjI7SBimdIGSRKUGbkoGMgigYpkpIGSRKSBk5KcFqYigYtEugZO/C1FDOTwspQyTwtRgxk8LKUMmwqm6CyTSCrTULO0gqIULHUJSO1CSRKUJNO1CTkoKktQsIoKiFCMhKSCKZ1CSRKUJNO1CTkoKktIKiKCohQimS6CKZ1CTvxCvElFkxRMRkxClE5BRPEK8SYUTFExGYQpRJsQbEGxToQcRTUQSjtNRDSO7UQSjiBbUQdSOShDoQ7UQSjiMS6EHO5KOSjktRBKOdRBKOIEUTEEpSNOhBznUQSjiM1OhB1I5KOSzEtRBKOIxBKOIUjko5KUhLoQc4jEPZCbI9FIRkKtkI9k1shUUhGQq2TWyFRSEZCrZNFZNFIVFIRkIVk0UipvI2VtWybbpvI2VtWybZkTZGVumybZkTZGVumybZkTZGVum9bZkTZGVum8jZkTbIVukTI2VmbIVukTI2VmbJtukTZGVum9bZkTZGVum9bZkTZGVukTW+ZGZGVukTW+ZGZGVuk2a0rumrtU7pq7pHtK7pHtK7pHtK7pHtK7pHu57nu57RrpHtK6tO0kprTtJKa07SSmtO0kprktJKa5LtKKku0oqS7SipLtKKku0oqS7SipLtKKku0oqItKKiLSQm5LSSmuS0kprku0oqS7SipLtKKku0oqS7Sioi0oqItKKiLSioi0oqf4n4n4n4n4v4n4n4n4n4n4n4n4n4vi+L4vi+L57ibuW7lu5buW7lu5buW7lu5buW7lu5buW7lu5buJuJuJuJuJuJuJuJuJuJuJuJuJuJuJuJuJu5buJuJuJuJuJuJuJuJuJuJuJuJuJuJuJuJuJuJuABEa}
        float16/values/near-zeros: {failing: 1221/2048, ulp: inf, at: [1.0], where: i6QySkpq7nt0WJidK40wpHtEjES0WI5O6ZEQru1RUlppUIv9kkbbiZJKkVCeqW0+ku5be6ZnKSvZVTkmSlR5tnWeVpy6tEaumSqZrLS60WItJIj5d8hOZKTbo3slJkT2RNN5LbIuIXpJJWn7SZVpdJ8nJKlVOtOlVXSpVV0ivK9ENcslLVqktpVSdorIlosiSNaUqVSMlXWlSet0mtIiST6q5InWVuv1pGpYhqREStzKn6uqcTdURSFSTlZHeaRGS2akWmpCFKtPXsiImk23IZPZJHt2iikrRJl0n35LZmRNJDZKqqblRf+SXNTKpZ5JCL/tZpLupHYhCTO9kikIurkYlJFlmuiGRKYlYqk5YmekZpbRLvk}
        float32/edges/specials: {failing: 6/19, ulp: inf, at: [1.0], where: bEM}
        float32/edges/table: {failing: 3/8, ulp: inf, at: [1.0], where: VI}
        float32/values/binades: {failing: 4712/12288, ulp: inf, at: [-128210.0], where: BMACPep9O0U3tkSSLyV+q/zSoIoy1AA5CQb0ixcShMqaIqd0qkSklvq4AJCQ}
        float32/values/near-zeros: {failing: 733/2048, ulp: inf, at: [-1.0], where: P9SFSJKlIt3bJ31JJolIiNPFJ6E1dI2smkl32rzk+V6ap1pJK6rRUtqa6VJd1IWyN0Ra6ayySIyfW0klPVuQiJJ0qdTyxlXctclUmqUs01Il1Vut1NNkUlJIqSV1NWkkySPM2hN3tXesY6rImnCt0U1SVRHqQpKNSKtUiSNaLURWqyUhFNoqerUlVctIk1lUjcQlaJSNSIkrqlEq+lMiEEciTaJSSsydp2n06xt1tMi2iIKci0qTIslaSUqVLc3SyUqVJt1KpCXdJaSJT0hFrc0jU8qWqack3yy3c6FIlqlo8qUqI1VJXWqtXvUyKhC1G2vpZPPSMZyoqMQ1JLVJK2nL13W3TppOhD3IjIt9IIkp1SIltLJydJ71J}
        float64/edges/specials: {failing: 6/19, ulp: inf, at: [1.0], where: bEM}
        float64/edges/table: {failing: 3/8, ulp: inf, at: [1.0], where: VI}
        float64/values/binades: {failing: 5698/12288, ulp: inf, at: [-1515843865344600.0], where: MACxu/SAAzSTJ7gAsZ}
        float64/values/near-zeros: {failing: 716/2048, ulp: inf, at: [3.0], where: pFuVXNoRJdLVIRCTL8VENRKclrUkkhCs9JV2jLJLa8lWlNSqqc6pppKS90z03ekhiPq81U3ySJtnqyssU3pSqySX0stp2Qs/crLN1Jaldc6L3SNzaT3IZslSpTKlK91oj+nUjyIclMl1clSpXrGI5VkJN0kq2sizojSTEKWklJpVVp6LVVdS3aJdVFWtWS8RTEqiyaXysqJJ08jaHU+ylLKjrqnSWsSlaVX3IS3yKnTWjL2n2t6NdW1dFSoQ6MjJ9p8rPoiLSVRVTUlSoqVJUjItSo1uhV6M1UyfkVVpkafOnJWhKU1X0jUrJTyMr3qjU0iJtWksyaSSWjRCSerJScvE8qI3Uzb2RcRVadSOlES1U0zR}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float16/edges/specials: {failing: 4/19, ulp: inf, at: [inf], where: ocg}
        float16/edges/table: {failing: 2/8, ulp: inf, at: [inf], where: yw}
        float16/values/exhaustive: {failing: 3536/63488, ulp: inf, at: [20864.0], where: gBugAAdRgAG6}
        float32/edges/specials: {failing: 4/19, ulp: inf, at: [inf], where: ocg}
        float32/edges/table: {failing: 2/8, ulp: inf, at: [inf], where: yw}
        float32/values/binades: {failing: 73/12288, ulp: inf, at: [1.2462120932771696e+38], where: glAAX24J}
        float64/edges/specials: {failing: 4/19, ulp: inf, at: [inf], where: ocg}
        float64/edges/table: {failing: 2/8, ulp: inf, at: [inf], where: yw}
        float64/values/binades: {failing: 10/12288, ulp: inf, at: [6.937932018668426e+307], where: lAAX+xQ}
  softmax:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float16/shapes/layouts: {failing: 4/11, ulp: 3.92, at: [[-1.6171875, 0.5771484375, -0.74267578125, 1.9287109375, -0.8330078125, -0.84619140625, -1.49609375, 1.740234375, -0.892578125, -0.95751953125]]}
        float16/shapes/ranks: {failing: 2/8, ulp: 3.74, at: [[-1.6171875, 0.5771484375, -0.74267578125, 1.9287109375, -0.8330078125, -0.84619140625, -1.49609375, 1.740234375, -0.892578125, -0.95751953125]]}
        float16/values/everyday: {failing: 247/1024, ulp: 3.41, at: [[1.8271484375, 1.2451171875, -1.7880859375, -1.4853515625, -0.85107421875, -1.5625, -1.5859375, 0.312255859375, -1.5615234375, -0.33251953125]]}
        float16/values/long: {failing: 2/2, ulp: 3, at: []}
        float16/values/masked: {failing: 57/128, ulp: 3.08, at: [[0.47607421875, -0.85400390625, -inf, -1.7109375, -inf, -0.29052734375, 0.56689453125, -0.91162109375, -inf, -1.888671875, 1.87890625, 1.9794921875, -inf, -1.44140625, -inf, -0.58642578125, -0.97314453125, -inf, -0.59716796875, -inf, -inf, -inf, 0.374755859375, -inf, -inf, -1.611328125, -1.4013671875, 0.81201171875, -0.33642578125, -inf, -inf, -inf, -inf, -1.779296875, -0.994140625, -1.7001953125, -inf]]}
        float16/values/rows: {failing: 1/49, ulp: 211, at: [], case: "(1661, 2), axis=0", where: Bj}
        float16/values/wide: {failing: 1/256, ulp: 2.04, at: [[-54.15625, -0.6845703125, -53.96875, 0.276611328125, 0.7861328125, -0.30615234375, -0.8984375, 0.058349609375]]}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float16/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
        float32/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
        float64/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
  spence:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/dense: {failing: 4/16384, ulp: 20, at: [2.002587088358042]}
        float64/values/everyday: {failing: 3/4096, ulp: 19.3, at: [2.0037101440678495]}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [inf], where: CU}
        float32/edges/table: {failing: 1/7, ulp: inf, at: [inf], where: N}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [inf], where: CU}
        float64/edges/table: {failing: 1/7, ulp: inf, at: [inf], where: N}
  tan:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/hardest: {failing: 2/4, ulp: 14.4, at: [5.319372648326541e+255], where: S, bits: 3}
  y0:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/large: {failing: 2040/2048, ulp: 3.77e+10, at: [915160341.8442934], where: haaSBggIaHoWgrg/gig6lg3gpioBkoLoA8, bits: 17728}
        float64/values/later-waves: {failing: 1082/2048, ulp: 248000, at: [1546.4512215449786], where: AFXtERERNtpEbTTbTTTTaaaTTSadpNNJ2kmknaSSSd0kk6d0laV0ldKkkqpXSVy1SVVSVVV6rSqqqulVa0si6rWl66JX11Xr1HycnzSd9Jd35EtJ3fbovFdzWyXUnJyQaOEuvSuWIbpGukk8jk09W5+W5oriIlGiZJ9kWlSRCCKkkmipPpdUfZJObtJObqrTk7S9pWKtlV6kpLlpKZkIVJJK5kpk1kToum0ukiOU33+pNKvcnuXMicrVJNc, bits: 1054}
    wrong-value:
      seen: scipy 1.17.1
      cells:
        float32/values/huge: {failing: 198/256, ulp: 3.64e+09, at: [5.238117023346254e+20], where: BnWtFi4yWGatBCGO46K5ahGEb}
        float64/values/huge: {failing: 236/256, ulp: 1.64e+18, at: [1.7195415636870388e+126], where: MqjJouEbljJJ4iaMnuaoQkmj5dBG0a7qN}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [inf], where: CU}
        float32/edges/table: {failing: 1/6, ulp: inf, at: [inf], where: L}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [inf], where: CU}
        float64/edges/table: {failing: 1/6, ulp: inf, at: [inf], where: L}
  y1:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/large: {failing: 2040/2048, ulp: 3.29e+10, at: [29804791.374261644], where: gxhi4QgSUBAhWIgnkkqPgLyD1ADH4ApQ, bits: 17758}
        float64/values/later-waves: {failing: 1040/2048, ulp: 935000, at: [2722.9742211366847], where: AFZNtoiaI0iIiaaJImmmmiSWmmknJacl2naPd2j3F3AGVCIqpYRRI+eRhGOQIoiKRGpouLq7jeKkhOL5Oo+4pG, bits: 793}
    wrong-value:
      seen: scipy 1.17.1
      cells:
        float32/values/huge: {failing: 205/256, ulp: 5.36e+09, at: [9.599704784404365e+20], where: BlXSqGoCWliQ}
        float64/values/huge: {failing: 248/256, ulp: 1.7e+18, at: [1.756510921574824e+194], where: OC6BYgcg}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [inf], where: CU}
        float32/edges/table: {failing: 1/6, ulp: inf, at: [inf], where: L}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [inf], where: CU}
        float64/edges/table: {failing: 1/6, ulp: inf, at: [inf], where: L}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 1/12288, ulp: 2.39e+15, at: [4.8136037713068e-309], where: AAxJQ}
        float64/values/near-the-pole: {failing: 11/1024, ulp: 2.96e+15, at: [5.269875345470993e-309], where: AG4Cw}
  zeta:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 1/4096, ulp: 1.66e+08, at: [1.0000000000014795, 5.1747644626374674e-20], where: Agw}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [inf, 2.0], where: AJ3wRc}
        float32/values/binades: {failing: 230/4096, ulp: inf, at: [50569242738688.0, 3.58711314201355], where: ADgqA/DAMowD0NA1DQOQRA1DQOwwDgMA4hMC+EwNosDuJAQBwNJgOA8DsKA1BIDwK}
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [inf, 2.0], where: AJ3wRc}
        float64/values/binades: {failing: 46/4096, ulp: inf, at: [8.25920342191532e+17, 330.55582932948187], where: AODAQjAIAgOjARED6wPzA+QEDAf8DnAQiA/MBAIDgwCJwHjAQkBDMDhARKAeLARaA/o}
    missing-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 7/361, ulp: inf, at: [nan, -1.0], where: AKL/z8}
        float64/edges/specials: {failing: 7/361, ulp: inf, at: [nan, -1.0], where: AKL/z8}
judged:
  abs:
    float16 float32 float64 on avx2-amd: edges/specials=oyH.hkZ.HUW edges/table=RLF.RLF.RLF shapes/layouts=jEC.NTJ.S8g shapes/lengths=HQZ./Gc.XUP shapes/ranks=2rN.KHL.oqV values/everyday=als.Ta1.EjP values/iree=wQe.wQe.wQe
    float16 on avx2-amd: values/exhaustive=K1C
    float32 float64 on avx2-amd: values/binades=ybl.u5J values/dense=iqd.85X
  arccos:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.xEA.X0P edges/table=Hlb.sjH.sjH shapes/layouts=iaP.SIi.Y74 shapes/lengths=2IN.Sst.7bR shapes/ranks=m+w.qMg.rB0 values/everyday=uA0.rAz.aB4 values/near-the-ends=bRw.8W2.fbk
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: values/binades=vGD.NM6 values/dense=pmS.OWR
  arccosh:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.xEA.X0P edges/table=tN1.xVe.Z6b shapes/layouts=wjn.GTb.ios shapes/lengths=lR+.j91.PGc shapes/ranks=/Ft.RJa.ETs values/below-one=LpV.h7W.9+R values/everyday=K3D.f+G.kIZ values/near-one=Nxh.5gK.ZHM
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: values/binades=Wbc.KE/ values/dense=R5s.p3E values/largest=lJl.M6f
  arcsin:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.xEA.X0P edges/table=WYj.goU.goU shapes/layouts=pEW.d1S.ybm shapes/lengths=69x.cPt.reE shapes/ranks=IS5.9s3.ONT values/everyday=og2.Qgw.A9O values/near-the-ends=1EM.3HG.N8n
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: values/binades=P/f.yqH values/dense=5fM.kus
  arcsinh:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.xEA.X0P edges/table=YvS.s+G.s+G shapes/layouts=SuQ.bSE.xOR shapes/lengths=a4J.j2S.eaO shapes/ranks=iw3.2SL.g5J values/everyday=+gn.rwH.SPf
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: values/binades=gko.XdA values/dense=nsP.tNA values/largest=FYm.FOs
  arctan:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.W5q.wJl edges/table=SLn.ko2.ko2 shapes/layouts=WUg.41W.jI0 shapes/lengths=Faw.gtO.0jJ shapes/ranks=yDX.2PN.bT8 values/everyday=rWK.hH7.kQ9
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: values/binades=hQr.Hqn values/dense=TKH.hZf values/saturating=WrK.dVU
  arctan2:
    float16 float32 float64 on avx2-amd: edges/specials=3AY.Sjw.QUl edges/table=tbX.BcZ.BcZ shapes/broadcasting=hm1.Ha6.jAe shapes/layouts=0m2.Shp.LOT shapes/lengths=22n.HaF.W0L shapes/ranks=EL6.1WV.kgX values/any-scale=eP/.lyi.NhM values/binades=2/d.c0U.FXn values/everyday=tKc.0HD.UYt values/near-the-axes=7ur.xPc.am+ values/subnormal=Uu7.O/3.Uj+
    float32 float64 on avx2-amd: values/dense=GML.RK1
    float64 on avx2-amd: shapes/promotion=Fws
  arctanh:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.W5q.wJl edges/table=q3X.sF4.sF4 shapes/layouts=7PN.wmZ.qbd shapes/lengths=Rcy.2tw.qF4 shapes/ranks=fQ+.DGj.uzb values/everyday=7DB.Ms8.Gmm values/near-the-ends=52s.Rfo.pGd
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: values/binades=BMu.bHN values/dense=ia9.tS5
  bernoulli:
    float64 on avx2-amd: values/everyday=Kzv values/jax-0=AZ1 values/jax-1=aTa values/jax-10=k1a values/jax-2=oz7 values/jax-3=rpE values/jax-50=wlu values/odd-n=MOU values/past-overflow=Kv1
  beta:
    float32 float64 on avx2-amd: edges/specials=Zzr.1WF edges/table=nz1.nz1 shapes/broadcasting=UTr.OBo shapes/layouts=hfV.V+r shapes/lengths=Ing.eRV shapes/ranks=8ik.a2S values/before-underflow=aX7.K0e values/binades=McH.hdP values/everyday=Rf5.s1V values/jax=k8b.aL1 values/large=J+K.4wV values/large-a=RYJ.QYw values/large-b=7Tu.PPI values/near-poles=uVu.UZ3 values/near-zeros=Yf4.gVI values/negative=M9e.UwA values/positive=W0h.IFz values/small=8PE.7B9
    float64 on avx2-amd: shapes/promotion=Vgu
  betainc:
    float32 float64 on avx2-amd: edges/specials=mzv.vbP edges/table=ZKZ.Nsl shapes/broadcasting=LWN.nSv shapes/layouts=NFm.WHZ shapes/lengths=/JD.4AO shapes/ranks=mks.fN1 values/binades=m5q.joM values/everyday=0Rh.zUm values/huge-a=UzT.h5I values/jax=quF.2nt values/jax-inside=y4/.3VC values/large=pr1.lKm values/large-a=b8h.1eL values/large-b=Lnc.QrT values/lower-tail=m/Q.vPq values/near-one=1WT.wTN values/outside=FCE.H9u values/ridge=hu2.GZt values/skew-ridge=3o1.Pok values/small=KTH.3Cl values/tiny-parameters=YFt.o+C
    float64 on avx2-amd: shapes/promotion=EUJ
  betaln:
    float32 float64 on avx2-amd: edges/specials=Zzr~14.1WF~37 edges/table=Q9i.Q9i shapes/broadcasting=JgZ.MKb shapes/layouts=CDC.57A shapes/lengths=HKK.5Uq shapes/ranks=WhG.7du values/before-overflow=HJC.zE9 values/binades=KC4.15D~78 values/everyday=iHr.1wG values/jax=zVz.vck values/large=ZPd.D6S values/large-a=6q3.LHz values/large-b=Ckq.3ag values/near-poles=67x.t7R values/near-zeros=LQP.5k1 values/negative=X1Q.nL7 values/positive=1Py.MKm
    float64 on avx2-amd: shapes/promotion=AHx
  categorical:
    float64 on avx2-amd: distribution/batch=zP+ distribution/dirichlet=jOd distribution/everyday=scz distribution/extreme=Jce distribution/long=Ej0 distribution/one-per-row=NzL distribution/skewed=RfB
  cbrt:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.Mn0.qX7 edges/table=YvS.YvS.YvS shapes/layouts=tGd.tEb.EdK shapes/lengths=fx+.LF0.sjY shapes/ranks=zi/.y/c.eCH values/everyday=cyn.xZp./lb values/near-cubes=sYZ.Xn4.QuR
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: values/binades=Hap.8BP values/dense=Rvo.9as
  ceil:
    float16 float32 float64 on avx2-amd: edges/specials=oyH.hkZ.HUW edges/table=24b.24b.24b shapes/layouts=dkB.NY2.YHm shapes/lengths=ch8.CCT.v+M shapes/ranks=T8/.Qac.taZ values/everyday=mvK.1Tx.irM values/iree=nkD.WjY.9Bh values/last-fractions=jie.tWI.pHQ values/near-integers=/IC.0xR.7kc
    float16 on avx2-amd: values/exhaustive=K1C
    float32 float64 on avx2-amd: values/binades=9dC.6Ix values/dense=oKn.wM9
  cos:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.xEA.X0P edges/table=fbt.pra.pra shapes/layouts=nkC.PQY.0rN shapes/lengths=sAa.0BE.7FA shapes/ranks=/0N.Ekg.9DO values/everyday=aOy.lyb.XQU values/iree=Ujh.uo2.uo2 values/large=x2I.nK/.jQl values/near-zeros=vfp.DnI.tC6
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: values/binades=gH2.DCu values/dense=Lxk.gRQ values/far-zeros=ZVL.+Zh values/hardest=Vhm./hY
  cosh:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.xEA.X0P edges/table=rsy.GOP.GOP shapes/layouts=pP1.oXh.WxS shapes/lengths=e1t.Jmh.zKF shapes/ranks=+Dm.EZc.pAM values/everyday=W8C.7MR.2ZZ
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: values/binades=P/s.HKn values/dense=H4Q.m3L values/large=e/H.wta values/last-stretch=/Bz.cnW values/overflow=jvQ.tyQ
  cumprod:
    float16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.9zZ edges/one-inf=whL~4.whL.L5k edges/one-nan=AtP~4.AtP.71g edges/one-zero=qdA~4.qdA.RFv values/dense=PTe~31.PTe.0Lx values/sparse=+gS~26.+gS.F49
  cumsum:
    float16 float32 float64 on avx2-amd: edges/both-infs=Wdu.Wdu.tFB edges/empty=Gr2.Gr2.9zZ edges/one-inf=SXX~4.SXX.pP4 edges/one-nan=ibT~4.ibT.ZD8 values/balanced=odT~15.odT.TF8 values/dense=X3a~31.X3a.sv1 values/integers=Cl2~8.HaM.8Cj values/sparse=Jm5~26.Jm5.y+W
  dawsn:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=dZM.dZM shapes/layouts=Szo.dmV shapes/lengths=9Li.QGR shapes/ranks=unt.Yxc values/binades=Z/w.nrd values/dense=jae.ORs values/everyday=aK7.nRy values/underflow=6G0.7dg
  digamma:
    float32 float64 on avx2-amd: edges/specials=kWw.0OF edges/table=owf.owf shapes/layouts=kug.MPd shapes/lengths=uWG.xlS shapes/ranks=5s/.+oX values/above-the-zero=87W.Xvf values/below-the-zero=rsg.xd1 values/binades=a5H.yLN values/dense=pbH.yaa values/everyday=ewJ.v7C values/jax=+Wn.uIW values/near-poles=zGg.kKc values/near-zero=0R3.rEI values/reflection=6nx.k1j
  divide:
    float16 float32 float64 on avx2-amd: edges/specials=pxi.CDk.54s edges/table=kZ/.OZA.Yhx shapes/broadcasting=9Ie.PfQ.B2M shapes/layouts=8we.fcw.Jxf shapes/lengths=E1d.1eP.H9v shapes/ranks=ubM.oiw.bbo values/binades=gsi.N/v.GC3 values/everyday=zBw.Gp4.9ll values/largest=suu.1DK.SQE values/overflow=YhN.K7R.xhR values/subnormal=Ci9.rhn.0Ke values/underflow=KzL.xXI.Eaq
    float32 float64 on avx2-amd: values/dense=Kop.JlU
    float64 on avx2-amd: shapes/promotion=UKX
  dot:
    float16 float32 float64 on avx2-amd: edges/empty=mHI.mHI.dfn edges/one-inf=fXY.fXY.kP3 edges/one-nan=Kc4.Kc4.xEX values/balanced=uEg.uEg.VcP values/dense=QmU.QmU.r+7 values/integers=1GE.d3v.mvA values/sparse=WPt.WPt.tXC
  entr:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=yxC.yxC shapes/layouts=v0i.+cu shapes/lengths=RWb.wEb shapes/ranks=Y90.HWE values/binades=XHJ.GC0 values/dense=GGD.hrU values/everyday=ptz.N6c values/jax=R9W.ceY values/near-one=RjS.GUn values/overflow=nw2.pnn
  erf:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=u+S.u+S shapes/layouts=ffh.i3a shapes/lengths=IfU.gwO shapes/ranks=9xm.gpW values/binades=/uK.g1W values/dense=n8p.La2 values/everyday=gz/.aCl values/jax=ott.K6Z
  erfc:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=Cop.Cop shapes/layouts=0dk.a5n shapes/lengths=D4h.FiP shapes/ranks=eyO.FJP values/binades=t2G.8Jx values/dense=Wyd.S/g values/everyday=SqX.kZm values/jax=CMy.FQ4 values/tail=ksR.HV7 values/underflow=E29.UTT
  erfcinv:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=vtY.vtY shapes/layouts=+xp.QWn shapes/lengths=O8S.Trx shapes/ranks=ev0.cm9 values/binades=FBb.ztC values/dense=/wh.waJ values/everyday=N9Z.QFg values/near-the-end=M2o.yU6 values/near-zero-result=uOC.j2U values/upper-tail=6wE.Yyz
  erfcx:
    float32 float64 on avx2-amd: edges/specials=kWw.0OF edges/table=tTy.tTy shapes/layouts=3e7.Rvr shapes/lengths=7jv.x60 shapes/ranks=Toh.kH8 values/before-the-tail=Snp.hPi values/binades=KHA.L03 values/dense=Cds.Ykk values/everyday=9dg.gPS values/overflow=Fvo.8i2 values/tail=HC1.A42 values/underflow=g6m.xPT
  erfinv:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=4lc.gY7 shapes/layouts=zQ1.a29 shapes/lengths=/gK.6Ub shapes/ranks=SZI.vTV values/binades=lBZ.d03 values/dense=4AE.81k values/everyday=h7S.agp values/jax=BlT.LkQ values/near-the-ends=Tqo.F9x values/tails=BjL.FHM
  exp:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.rae.NqR edges/table=OEQ.0FO.0FO shapes/layouts=bVX.D/x.o/k shapes/lengths=/kV.7Z1.XR7 shapes/ranks=nxn.5qv.Jgz values/everyday=4xW.h3E.Qge
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: values/binades=fkd.HfJ values/dense=FW8.AIE values/large=fAu.M/5 values/last-stretch=eZr.L9y values/overflow=Q82.nGt
  exp1:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=Omd.Omd shapes/layouts=1Y1.oup shapes/lengths=1jQ.6yb shapes/ranks=/M9.n7m values/binades=jX9.i9d values/dense=XKP.TyI values/everyday=hUh.Gsj values/underflow=6D2.Z6h
    float32 on avx2-amd: values/jax=gM6
  exp2:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.rae.NqR edges/table=OEQ.0FO.0FO shapes/layouts=P7h.SP9.KNi shapes/lengths=9l9.WKf.7bk shapes/ranks=WWc.KT8.4HG values/everyday=G4Z.Ndj.HGL
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: values/binades=EQd.cyu values/dense=6tc.BWb values/integers=vvh.8iJ values/large=6Tv.u/y values/range-ends=L+C.iYH
  expi:
    float32 float64 on avx2-amd: edges/specials=kWw.0OF edges/table=mT2.r62 shapes/layouts=JOS.fSr shapes/lengths=7BJ.0AH shapes/ranks=oy1.8S2 values/around-the-zero=MwH.Y0T values/binades=7yf.j2F values/dense=IiG.pwm values/everyday=DUD.vjl values/near-the-zero=jkP.Xg0 values/negative=G+O.iBu values/overflow=D41.yEN values/small=RCJ.hN4 values/underflow=NxW.hKj
    float32 on avx2-amd: values/jax=spX
  expit:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=mFI.mFI shapes/layouts=Pz7.ZcX shapes/lengths=atT.H7U shapes/ranks=5ah.Tx5 values/binades=zFw./OX values/dense=gbf.cRj values/everyday=ijV.BFD values/jax=5mz.iPt values/large=BTh.NfC values/last-stretch=4gG.+Eo
  expm1:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.rae.NqR edges/table=+XE.M6K.M6K shapes/layouts=b1B.hrh.Pod shapes/lengths=i9J.3Ga.zzY shapes/ranks=DMN.jjR.I3/ values/everyday=HmD.jO9.ywK values/small=yd/.FQF.oHM
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: values/binades=fJr.ewr values/dense=i9X.m0a values/large=elp.IWi values/last-stretch=FR4.hlD values/overflow=3tV.gJn
  expn:
    float64 on avx2-amd: edges/specials=liC edges/table=PDn shapes/layouts=TkW shapes/lengths=bEk shapes/ranks=5vI values/binades=YBc values/dense=0jz values/everyday=qpG values/large-n=UE0 values/medium-n=t5/ values/negative=1p6 values/underflow=jQy
  factorial:
    float64 on avx2-amd: edges/specials=47D edges/table=SbF shapes/layouts=C+S shapes/lengths=dU0 shapes/ranks=sor values/before-overflow=tVH values/below-powers-of-two=a+U values/binades=8+t values/dense=bOb values/everyday=sW9 values/integers=ypJ values/jax=F0r
  fft:
    float32 float64 on avx2-amd: edges/empty=DBa.4Z1 edges/one-nan=TZU.oB7 values/dense=SNz.pVc values/sparse=/Za.EB1
  floor:
    float16 float32 float64 on avx2-amd: edges/specials=oyH.hkZ.HUW edges/table=lPe.lPe.lPe shapes/layouts=fMg.TUC.nR1 shapes/lengths=mAb.WFi.bFh shapes/ranks=XJ0.3ga.6Tg values/everyday=OwB.D1o.bEM values/last-fractions=ZzO.i4m.CvQ values/near-integers=RaP.QoL.zSQ
    float16 on avx2-amd: values/exhaustive=K1C
    float32 float64 on avx2-amd: values/binades=Mpn./Cy values/dense=Lsg.9nh
  fmod:
    float16 float32 float64 on avx2-amd: edges/specials=aD1.7P5.54s edges/table=7nW.7nW.7nW shapes/broadcasting=YF8.DQs.G1Q shapes/layouts=azm.L6N.edS shapes/lengths=r36.+sK.iXX shapes/ranks=9jg.aBl.dvp values/binades=FPS.aJo.ejM values/everyday=uYU.W/C.Cd/ values/integers=0/M.IZz.c7o values/large-quotient=6rV.cXk.m4f values/near-multiples=qw/.08J.y2W values/small-quotient=NM5.EHP.XY+
    float64 on avx2-amd: shapes/promotion=0XH
  fresnel:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=piT.piT shapes/layouts=FJV.Gb1 shapes/lengths=EUj.QMg shapes/ranks=0UW.WIk values/binades=+8D.jZZ values/dense=+13.r3V values/everyday=M5n.5+M values/fading=9Le.qgq values/jax=U25.Esm
  gamma:
    float32 float64 on avx2-amd: edges/core=76I.aCQ edges/specials=REz.47D shapes/layouts=vw5.w4e shapes/lengths=XkM.OtH shapes/ranks=d7Y.3wO values/before-overflow=3rk.Isz values/binades=V/H.Koo values/dense=4DL.ieY values/everyday=CWC.F+R values/integers=2u8.1FF values/jax=pml.OEg values/jax-signs=/md.gRT values/near-poles=GXm.p84 values/near-zero=2y8.7uB values/negative-tail=lh/.5j8
  gammainc:
    float32 float64 on avx2-amd: edges/specials=Zzr.1WF edges/table=sAY.9rz shapes/broadcasting=/CK.lNz shapes/layouts=Avt.xPL shapes/lengths=tOd.Pwq shapes/ranks=khA.Tuk values/binades=uAP.JU8 values/everyday=SWv.V2D values/huge-ridge=4SI.8uN values/jax=dMm.tFO values/large=5N8.NbD values/large-x-small-a=9iO.h7g values/medium=j3e.P8y values/ridge=acS./JI values/small=0z8.rTG values/tiny-a=d23.tqS
    float64 on avx2-amd: shapes/promotion=1kH
  gammaincc:
    float32 float64 on avx2-amd: edges/specials=Zzr.1WF edges/table=0tX.H51 shapes/broadcasting=UdV.1Jw shapes/layouts=1cH.mcD shapes/lengths=v6E.KcK shapes/ranks=Mv/.gLx values/binades=LWO.HtZ values/everyday=FcP.8Jm values/huge-ridge=bKO.jxQ values/jax=CEZ.jk1 values/large=RqZ.lqL values/large-x-small-a=fIv.OOI values/medium=cx6.lvA values/ridge=qi0.Raz values/small=VN2.blv values/tiny-a=PgU.RR8
    float64 on avx2-amd: shapes/promotion=+ZA
  gammaln:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=8xN.hQP shapes/layouts=ZQC.4P9 shapes/lengths=Osu.xRz shapes/ranks=cmJ.cRf values/before-overflow=eJ1.gkt values/binades=b80.+P2 values/dense=Xxd.Zbs values/everyday=TX3.TpG values/jax=2Vj.Im0 values/last-fractions=508.X6N values/near-poles=CsC.5Ma values/near-zeros=1GW.gKk
  gammasgn:
    float32 float64 on avx2-amd: edges/core=pYZ.7tw edges/specials=hkZ.HUW shapes/layouts=fYp.79R shapes/lengths=iut.5Qq shapes/ranks=RL8.XG4 values/binades=o+Y.9us values/dense=EHk.qw4 values/everyday=eKE.Ozv values/jax=kDz.pti values/jax-signs=IBn.oyN values/last-fractions=0zd.7fg values/near-poles=CYh.JZr
  hyp1f1:
    float32 float64 on avx2-amd: edges/specials=mzv.vbP edges/table=cRs.cRs shapes/broadcasting=SER.xVY shapes/layouts=XbE.PkS shapes/lengths=9LT.c+Z shapes/ranks=KcJ.gnu values/binades=oVD.Nfx values/everyday=3me./TT values/huge-negative-x=k8S.u9e values/huge-x=IXR.dAE values/jax=0/I.u7D values/large-negative-parameters=Krh.foi values/large-parameters=FKx.GT1 values/large-x=DWE.xrE values/near-poles=Ipw.pZt values/negative-parameters=cMk.9Gg values/negative-x=/s9.LUw values/polynomials=3Jt.H0P values/small=75n.fM4 values/tiny=BdQ.adU
    float64 on avx2-amd: shapes/promotion=1Zn
  hypot:
    float16 float32 float64 on avx2-amd: edges/specials=3AY.rvg.pY1 edges/table=YoZ.f2Q.f2Q shapes/broadcasting=Yfk.SaP.Tws shapes/layouts=/QC.gwv.uGd shapes/lengths=dik.xl/.UF+ shapes/ranks=/Qh.L1C.s2f values/any-scale=oyh.804.IHe values/binades=DzI.eAi.qsI values/everyday=Tsu.g9Z.jTn values/lopsided=s8w.nPq.CvE values/overflow=ULa.H9E.kuS values/subnormal=x+C.V/7.z7I
    float32 float64 on avx2-amd: values/dense=gVV.PrU
    float64 on avx2-amd: shapes/promotion=sbx
  i0:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=6uo.6uo shapes/layouts=whv.Ysi shapes/lengths=UAv.zm9 shapes/ranks=Xg4.H6E values/binades=kk8.I9q values/dense=JvJ.3uv values/everyday=Jg6.vMK values/jax=lne.+Ut values/overflow=/x4.Vta
  i0e:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=bpz.bpz shapes/layouts=aZ6.InL shapes/lengths=uVM.Sx7 shapes/ranks=Ky8.gt3 values/binades=QfK.A78 values/dense=mPA.ZIY values/everyday=XYV.DHm values/jax=zk7.eGJ values/top-binades=V7N.tyb
  i1:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=HKx.HKx shapes/layouts=nwb.+y1 shapes/lengths=mpn.La+ shapes/ranks=9/R./Em values/binades=WR7.ab6 values/dense=iZ3.byE values/everyday=zFT.k/7 values/jax=XJv.UFY values/overflow=BSA.ymd
  i1e:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=dZM.dZM shapes/layouts=DP6.VvH shapes/lengths=cSg.d6g shapes/ranks=aBh.lgD values/binades=BkA.Acw values/dense=EQ6.6QP values/everyday=ZZk.116 values/jax=sCJ.2/1 values/top-binades=eHM.TxC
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
  kl_div:
    float32 float64 on avx2-amd: edges/specials=rUX.liC edges/table=mtQ.qmW shapes/broadcasting=9vB./4n shapes/layouts=EFl.6K/ shapes/lengths=2xa.Z0/ shapes/ranks=406.FPI values/binades=JMY.YEM values/close=shK.L4e values/dense=0EK.g03 values/everyday=E3j.wN8 values/extreme-ratios=HtD.VHi values/jax=nQU.cui values/overflow=rpv.76Z values/zero-x=kg8.iNF
    float64 on avx2-amd: shapes/promotion=8Xx
  log:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.rae.NqR edges/table=bGe.zV4.zV4 shapes/layouts=Fd5.7PH.lOG shapes/lengths=xV0.U4U.WQX shapes/ranks=eia.TA5.SPM values/everyday=pP3.mZ0.KHv values/iree=cbg.Mm/.B1m values/near-one=zxt.335.FiO
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: values/binades=jKl.9BW values/dense=1dv.Nr+ values/positive=mbA.Mo/
  log10:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.rae.NqR edges/table=bGe.zV4.zV4 shapes/layouts=tHE.80T.zkz shapes/lengths=XI3.9Bl.8XH shapes/ranks=Ay+.4MM.Yll values/everyday=YQ7.hU7.3Dl values/near-one=iwk.vpp.4w+
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: values/binades=a9f.ctA values/dense=OXY.PFk values/positive=exX.E8b
  log1p:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.Mn0.qX7 edges/table=LAt.LAt.LAt shapes/layouts=V3e.Y/i.RZ5 shapes/lengths=3Tj.RQY.56c shapes/ranks=KJ+.3eW.iNU values/everyday=DhV.dIJ.efw values/near-the-pole=QV9.zds.cQg
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: values/above-one=/F7.DKj values/below-a-third=IQ0.nOv values/below-one=CO0.Msp values/binades=wq9.BVC values/dense=S5X.uPW values/small=hMZ.kCd values/tiny=oYg.JuR values/very-small=VmF.HWk
  log2:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.rae.NqR edges/table=bGe.zV4.zV4 shapes/layouts=J/G.eIy.3gv shapes/lengths=6yC.TQz.sBn shapes/ranks=8f9.269.i5I values/everyday=06D.5r9.iIW values/near-one=ryN.IZ8.eVZ
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: values/binades=WSV.D8K values/dense=Jf7.Alw values/positive=QZO.1qL
  log_expit:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=qaL.qaL shapes/layouts=vzE.oky shapes/lengths=e77.c9a shapes/ranks=1RA.j+E values/binades=oP6.1UR values/dense=3O8.+y1 values/everyday=dXu.8vU values/large=1Zz.tK1 values/last-stretch=mET.vvW
  log_ndtr:
    float32 float64 on avx2-amd: edges/specials=kWw.0OF edges/table=k+S.k+S shapes/layouts=/W9.AN2 shapes/lengths=b4s.WOI shapes/ranks=eXV.VP2 values/before-the-tail=Fuo.4uY values/binades=B79.Vid values/dense=SY0.nc/ values/everyday=DVD.uCP values/jax=CVH.BZS values/left-tail=WvT.iwe values/overflow=0X7.eTp values/tail=cH8.9yW values/underflow=558.FPT
  log_softmax:
    float16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.9zZ edges/one-nan=ibT.ibT.ZD8 edges/specials=90e.h2o.HPa edges/table=V1k@1.PnM@1.PnM@1 shapes/layouts=/7d@1.qhx.ir8 shapes/lengths=ZVi@1.L/4.WS+ shapes/ranks=Qod@1.Qdi.1WQ values/binades=TWN.wd8.XjP values/dominant=dK5.haR.1sM values/everyday=IIC./Tj.cTL values/high=bCI.C87.42z values/long=3i8.4dN.rlg values/low=djL.DRr.MyV values/masked=odG.n7Z.0U6 values/mostly-masked=UFA.UFA.vdv values/peak=khH.khH.f5o values/rising=RKU.RKU.qS7 values/rows=+Mi.+Mi.FUN values/single=sU4.ISf.5xG values/wide=Xiy.XMf.CP9
    float32 float64 on avx2-amd: values/far=vT3.ULY values/huge-offset=aN3.AY3 values/jax=QXS.fqL values/short=GME.txE
  logaddexp:
    float16 float32 float64 on avx2-amd: edges/specials=sfn.Zzr.1WF edges/table=KPV.2B9.2B9 shapes/broadcasting=Vns.Y9l.6OY shapes/layouts=ZF1.Zbb.1xk shapes/lengths=OQh.Gdo.eCW shapes/ranks=Iif.iS8.SZo values/binades=sy8.HIw.Nte values/close=D1I.C6e.BiC values/equal=NwY.fZ9.X5p values/everyday=lFo.ys8.qZG values/near-the-zero=AW9.eDN.cps values/subnormal=GBm.rQj.HGZ values/tail=Cx4.OQK.B28
    float32 float64 on avx2-amd: values/dense=dLA.+eH
    float64 on avx2-amd: shapes/promotion=sM4
  logcumsumexp:
    float16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.9zZ edges/one-nan=ibT~2.ibT.ZD8 values/mostly-masked=hUl.hUl.aMK values/peak=1er~3.1er.OGE values/rising=RKU~2.RKU.qS7 values/rows=DeB~28.DeB.4Gu
    float32 float64 on avx2-amd: values/far=vT3.ULY values/steep=DKS.4S9
  logit:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=gSm.gSm shapes/layouts=zqB.PBb shapes/lengths=5yd.YPN shapes/ranks=Mug.U2C values/binades=6GC.FE7 values/dense=v93.BIV values/everyday=wgY.hQZ values/jax=2u8.xcr values/near-a-half=3Oz.vhj values/near-one=YV8.2qx
  logsumexp:
    float16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.9zZ edges/one-nan=ibT.ibT.ZD8 edges/specials=90e.h2o.HPa edges/table=Z5O.tgk.tgk shapes/layouts=vQe.Kxx.QBW shapes/lengths=2X7.Jdr.kCI shapes/ranks=REO.oqk.IHb values/binades=AQe.qOw.dJv values/dominant=sqr.Ga/.K34 values/everyday=QtX.Wcm.Mmf values/high=u+C.ZaI.aST values/long=DT0.7T4.JaE values/low=LBX.QPF.jDu values/masked=z53.vSY.j7K values/mostly-masked=UFA.UFA.vdv values/near-zero=w3d.y8j.u3N values/pairs=9DM.JgA.9KX values/peak=khH.khH.f5o values/rising=RKU.RKU.qS7 values/rows=+Mi.+Mi.FUN values/single=cAh.17t.G+A values/wide=9th.q69.BpZ
    float32 float64 on avx2-amd: values/far=vT3.ULY values/huge-offset=uyu.hvg values/short=c0t.S7Z
  matmul:
    float16 float32 float64 on avx2-amd: edges/empty=nb6.nb6.cDV edges/one-inf=Z6T.Z6T.ii8 edges/one-nan=NPT.NPT.2X8 values/batched=YIK.YIK.jQl values/dense=5XY.5XY.CP3 values/integers=BeK.g2w.buf values/sparse=1bQ.1bQ.OD/
    float16 on avx2-amd: values/balanced=cQS
  max:
    float16 float32 float64 on avx2-amd: edges/all-infinite=h09.h09.asS edges/empty=66t.66t.BiC edges/infinities=XMs.XMs.sUD edges/one-nan=ibT.ibT.ZD8 values/dense=DbV.DbV.4D6 values/peak=nsS.nsS.c09
  maximum:
    float16 float32 float64 on avx2-amd: edges/specials=aD1.7P5.54s edges/table=gat.gat.gat shapes/broadcasting=f1V.K2c.HT9 shapes/layouts=QTF.1Rx./zg shapes/lengths=NlI.sEo.H8l shapes/ranks=0jo.3KG.Lsn values/binades=e/i.eCZ.vCy values/everyday=QJ7.cjK.e0Y values/neighbours=T9M./Ww./ch values/subnormal=TUh.ncW.m9p
    float32 float64 on avx2-amd: values/dense=ewo.shT
    float64 on avx2-amd: shapes/promotion=04P
  mean:
    float16 float32 float64 on avx2-amd: edges/both-infs=Wdu.Wdu.tFB edges/empty=Gr2.Gr2.9zZ edges/one-inf=SXX.SXX.pP4 edges/one-nan=ibT.ibT.ZD8 values/balanced=odT.odT.TF8 values/dense=X3a.X3a.sv1 values/integers=HaM.HaM.8Cj values/sparse=Jm5.Jm5.y+W
    float32 on avx2-amd: values/millions=Uol~1
  min:
    float16 float32 float64 on avx2-amd: edges/all-infinite=Dzj.Dzj.4rM edges/empty=66t.66t.BiC edges/infinities=e3L.e3L.lvk edges/one-nan=ibT.ibT.ZD8 values/dense=mZV.mZV.dB6 values/peak=CKu.CKu.5SB
  minimum:
    float16 float32 float64 on avx2-amd: edges/specials=aD1.7P5.54s edges/table=gat.gat.gat shapes/broadcasting=Xcz.bbS.14M shapes/layouts=CTB.AT+.NuG shapes/lengths=zJT.GHR.Vk+ shapes/ranks=CnD.ySH.czl values/binades=YAq.B2G.FvL values/everyday=eoz.1I0.1ho values/neighbours=pky.LL2.VlF values/subnormal=b68.EI+.XEW
    float32 float64 on avx2-amd: values/dense=br8.Bzz
    float64 on avx2-amd: shapes/promotion=EAc
  mod:
    float16 float32 float64 on avx2-amd: edges/specials=aD1.7P5.54s edges/table=tf6.tf6.tf6 shapes/broadcasting=viF.pAB.5XU shapes/layouts=HvT.PZ5.1Ss shapes/lengths=jt8.wkX.YJO shapes/ranks=Ne7.5Wt.gIY values/binades=bY/.3bT.DxN values/everyday=xoR.Ctx.iDH values/integers=nyq.OaD.M0Z values/iree=2yC.8yy.zkw values/large-quotient=zkB.+jj.+3K values/near-multiples=+hX.ir5.CjH values/small-quotient=3DM.RwU.lzA
    float64 on avx2-amd: shapes/promotion=xUV
  ndtr:
    float32 float64 on avx2-amd: edges/specials=kWw.0OF edges/table=ZWD.ZWD shapes/layouts=LU1.YC8 shapes/lengths=ceB.Y3m shapes/ranks=oz+.9Ao values/before-the-tail=epX.Woi values/binades=U2q.A0l values/dense=RnT.WfC values/everyday=Zxj.BK6 values/jax=nLe.v1p values/tail=Zk1.KYK values/underflow=Hu9.pzd
  ndtri:
    float32 float64 on avx2-amd: edges/core=4L/.4L/ edges/specials=REz.47D edges/table=O72.O72 shapes/layouts=jvF.7ZP shapes/lengths=d2J.THE shapes/ranks=l5H./l0 values/binades=lcY.sYf values/dense=Ss8.Jjm values/everyday=WkP.blJ values/jax=TH3.VBI values/near-the-end=Fol.XqZ values/near-the-median=/3S.Tsx values/upper-tail=bFG.UQd
  norm:
    float16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.9zZ edges/one-inf=1WH.1WH.OOo edges/one-nan=ibT.ibT.ZD8 edges/zeros=ZPo.ZPo.iXH values/dense=I/v.I/v.znA values/huge=ubP.uQQ.ZUt values/sparse=Jm5.Jm5.y+W values/tiny=nqE.IAr.5gH
  poch:
    float32 float64 on avx2-amd: edges/specials=Zzr.1WF edges/table=Q9/.fn/ shapes/broadcasting=0NX.96T shapes/layouts=yx6.7ix shapes/lengths=2bJ.LCF shapes/ranks=ygO.Qq0 values/binades=30i.Niq values/everyday=VXf.uj0 values/far-negative=NAW.JlP values/jax=KOL.z9d values/large-m=lZS.+Le values/large-x=7Km.oDr values/near-zeros=4+H.Ahb values/negative=iV5.WA5 values/small=qwJ.bFE values/whole-both=gvh.O4x values/whole-m=Q1B.Zww
    float64 on avx2-amd: shapes/promotion=riE
  polygamma:
    float64 on avx2-amd: edges/core=lRL edges/specials=1WF edges/table=asC shapes/layouts=wGl shapes/lengths=p+f shapes/ranks=aiV values/binades=74D values/digamma=vZI values/everyday=34H values/high-n=72x values/huge-negative=7nf values/jax=mSP values/medium-n=agX values/near-poles=Q4M values/negative=LRE values/paddle=R0C values/paddle-integers=2jO values/paddle-normal=5u6 values/small-n=pZG values/tiny-negative=Lse
  power:
    float16 float32 float64 on avx2-amd: edges/specials=Kjs.rUX.liC edges/table=IoU.XCH.XCH shapes/broadcasting=MH+.Yx2.wti shapes/layouts=Q2U.cv7./D2 shapes/lengths=sta.Lw1.FO0 shapes/ranks=mFV.rts.hoz values/any-base=HzS./v3.IKH values/binades=UX/.Q7O.siv values/everyday=jg+.dG+.Yhj values/halves=xXU.ZKi.f0X values/integer-powers=lLY.9C7.rUA values/large-results=Rwo.GNf.ria values/parity=//9.HbR.wt/ values/subnormal=Gfw.r0I.8pw
    float32 float64 on avx2-amd: values/dense=Dwl.vur values/near-one=LDP.uct
    float64 on avx2-amd: shapes/promotion=6TY
  prod:
    float16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.9zZ edges/one-inf=whL.whL.L5k edges/one-nan=AtP.AtP.71g edges/one-zero=qdA.qdA.RFv values/dense=PTe.PTe.0Lx values/sparse=+gS~3.+gS.F49
  random_exponential:
    float64 on avx2-amd: distribution/everyday=6t2 distribution/extreme=gi+
  random_gamma:
    float64 on avx2-amd: distribution/everyday=mxR distribution/extreme=e9g
  random_normal:
    float64 on avx2-amd: distribution/everyday=MZr distribution/extreme=75F
  random_poisson:
    float64 on avx2-amd: distribution/everyday=slH distribution/extreme=Jxk distribution/huge=SH5
  random_uniform:
    float64 on avx2-amd: distribution/everyday=0EK distribution/extreme=YL1
  reciprocal:
    float16 float32 float64 on avx2-amd: edges/specials=bAQ.+2l.HUW edges/table=6EJ.KL4.G8H shapes/layouts=Sj1.5iy.fQd shapes/lengths=LMB.8OW.ePT shapes/ranks=5zK.14o.Tp6 values/everyday=MwI.rWC.ln4
    float16 on avx2-amd: values/exhaustive=IY0
    float32 float64 on avx2-amd: values/binades=3wm.S4D values/dense=HPG.g5o values/overflow=gs2.YmV values/underflow=acd.Vf7
  rel_entr:
    float32 float64 on avx2-amd: edges/core=XNC.XNC edges/specials=rUX.liC edges/table=QwJ.VkA shapes/broadcasting=fFS.nZr shapes/layouts=U+o.UHv shapes/lengths=oN4.he2 shapes/ranks=4Nc.Am1 values/binades=8T2.PAD values/close=hyI.7Hw values/dense=vsn.E74 values/everyday=AV3.Y+5 values/extreme-ratios=+Md.g5B values/jax=Ku9.AGn values/overflow=CGt.tIJ values/zero-x=JNL.ogs
    float64 on avx2-amd: shapes/promotion=6KU
  rfft:
    float32 float64 on avx2-amd: edges/empty=DBa.4Z1 edges/one-nan=TZU.oB7 values/dense=SNz.pVc values/sparse=/Za.EB1
  rint:
    float16 float32 float64 on avx2-amd: edges/specials=oyH.hkZ.HUW edges/table=Hag.Hag.Hag shapes/layouts=1RJ.9RM.9Mk shapes/lengths=PkL.M6b.x+Z shapes/ranks=PDn.RUy.7HE values/everyday=FdR.6Ue.5ED values/last-fractions=/pG.Yfb.K8p values/near-a-half=1Vv.s5U.Y2D values/near-integers=kok.jtQ.6My values/near-ties=pNJ.79a.Yqb
    float16 on avx2-amd: values/exhaustive=K1C
    float32 float64 on avx2-amd: values/binades=FFt.0Ix values/dense=4pe.qXx
  sign:
    float16 float32 float64 on avx2-amd: edges/specials=oyH.hkZ.HUW edges/table=GpZ.GpZ.GpZ shapes/layouts=yro.MtZ.wby shapes/lengths=kmu.kaf.6sC shapes/ranks=6XO.yUV.kdB values/everyday=uzE.z6k.L12
    float16 on avx2-amd: values/exhaustive=K1C
    float32 float64 on avx2-amd: values/binades=yxy.Sv7 values/dense=u2i.VaU
  sin:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.xEA.X0P edges/table=znn.FXQ.FXQ shapes/layouts=pl9.ep5.P6J shapes/lengths=b2Z.WIf.aIH shapes/ranks=TlU.xqE.Tpu values/everyday=/nq.EDD.aLh values/large=UlV.MYG.nFw values/near-zeros=yIP.E8I.AAL
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: values/binades=DY8.QOY values/dense=tss.lyw values/far-zeros=Flh.QOv values/hardest=Vhm./hY
  sinc:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.REz.47D edges/table=DZ/.bbS.bbS shapes/layouts=oZ1.yA4.CPX shapes/lengths=Eum.x3P.yBg shapes/ranks=VXI.aA7.mno values/everyday=Cmy.CAX.NzU values/near-zeros=r02.GmC.yjX values/side-lobes=GqA.rhk.8Oq
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: values/binades=uZc.zz6 values/dense=Zsi.IKi
  sinh:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.xEA.X0P edges/table=qy1.ejh.ejh shapes/layouts=Qqt.qdG.46Y shapes/lengths=dxs.u2T.QZF shapes/ranks=iDT.B49.qXL values/everyday=lQQ.Qde.hz/
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: values/binades=zOH.QNi values/dense=0sn.PvJ values/large=3Ii.bE5 values/last-stretch=x9f.Kq8 values/overflow=jpX.Fbk
  softmax:
    float16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.9zZ edges/one-nan=ibT.ibT.ZD8 edges/specials=90e.h2o.HPa edges/table=bXW@1.QZH@1.QZH@1 shapes/layouts=z8a@1.BaL.CUI shapes/lengths=Wnw@1.GNh.ZQ7 shapes/ranks=MKp@1.DCG.OHJ values/binades=+cl.Ya2.ACS values/dominant=OP/.eU7.5ZN values/everyday=iCK.xBm.4Mh values/high=rFr.C8b.zF4 values/long=zMj.xB5.A60 values/low=c4/.SSB.5LK values/masked=6QE.VTE.ibg values/mostly-masked=UFA.UFA.vdv values/peak=khH.khH.f5o values/rising=RKU.RKU.qS7 values/rows=+Mi.+Mi.FUN values/single=Y1o.LPR.Pj3 values/wide=PuJ.0rp.26O
    float32 float64 on avx2-amd: values/far=vT3.ULY values/huge-offset=100.LMe values/jax=eNk.HC3 values/short=9zY.V1j
  softplus:
    float16 float32 float64 on avx2-amd: edges/specials=5Ux.zl6.g6L edges/table=scx.25X.25X shapes/layouts=TfV.ja2.zsk shapes/lengths=pRm.kpx.pX3 shapes/ranks=0jX.zl+.rRn values/everyday=aUC.HR6.Rh1
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: values/binades=gjj.Lmu values/dense=3GZ.mlh values/large=lhX.zYG values/largest=U6r.txY values/last-stretch=rru.VD6 values/nearly-linear=wRh.VGY
  spence:
    float32 float64 on avx2-amd: edges/specials=REz.47D edges/table=obN.obN shapes/layouts=X4z.uWC shapes/lengths=AcI.qms shapes/ranks=u1E.YHy values/binades=j6l.IIq values/dense=cNf.lTn values/everyday=ytx.ML/ values/near-the-zero=Hxt.Ldd
  sqrt:
    float16 float32 float64 on avx2-amd: edges/specials=p/J.rae.HUW edges/table=LR0.UCV.uet shapes/layouts=fce.3+h.pch shapes/lengths=xK9.3rt.Dug shapes/ranks=T4w./IB.Eq/ values/everyday=Cch.i9w.37r values/near-squares=w1g.VzD.GHU
    float16 on avx2-amd: values/exhaustive=cRv
    float32 float64 on avx2-amd: values/binades=X9j.Ggy values/dense=VqD.MfD
  std:
    float16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.9zZ edges/one-nan=ibT.ibT.ZD8 values/dense=Atq~2.Atq.71F values/offset=6pj.07E.rte values/outlier=uRx.uRx.VJe
    float16 on avx2-amd: values/large=ubP~5
  sum:
    float16 float32 float64 on avx2-amd: edges/both-infs=Wdu.Wdu.tFB edges/empty=Gr2.Gr2.9zZ edges/one-inf=SXX.SXX.pP4 edges/one-nan=ibT.ibT.ZD8 values/balanced=odT~1.odT.TF8 values/dense=X3a.X3a.sv1 values/integers=Cl2~1.HaM.8Cj values/sparse=Jm5.Jm5.y+W
    float32 on avx2-amd: values/millions=Uol~1
  tan:
    float16 float32 float64 on avx2-amd: edges/specials=0Rd.W5q.wJl edges/table=VLQ.MfZ.MfZ shapes/layouts=RoX.Ci7.dOR shapes/lengths=uUf.Xme.Y9a shapes/ranks=zCb.dly.rKn values/everyday=f8k.A0V.UTe values/large=MbF.kMX.DHg values/near-zeros=UAb.Wwn.S7b
    float16 on avx2-amd: values/exhaustive=zNG
    float32 float64 on avx2-amd: values/binades=sSF.c92 values/dense=faF.iCS values/far-zeros=3Ro.N5x values/hardest=l5d.P5j
  tanh:
    float16 float32 float64 on avx2-amd: edges/specials=Fxq.W5q.wJl edges/table=3P0.xVS.xVS shapes/layouts=zXW.RQJ.u/N shapes/lengths=mKB.ueQ.QnH shapes/ranks=awh.rkp.ZNo values/everyday=Qw4.FVa.xw1
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: values/binades=f5E.H0/ values/dense=jzt.Pis values/saturating=9DO.hfl
  trunc:
    float16 float32 float64 on avx2-amd: edges/specials=oyH.hkZ.HUW edges/table=WF2.WF2.WF2 shapes/layouts=akU.+zi.RqI shapes/lengths=ACN.p2v.6KT shapes/ranks=0Ms.0US.RqG values/everyday=l6A.F3w.6Y2 values/last-fractions=oDo.fEY.gFk values/near-integers=SW/.Vnl.Lr8
    float16 on avx2-amd: values/exhaustive=K1C
    float32 float64 on avx2-amd: values/binades=M04.jud values/dense=6vC.tqp
  var:
    float16 float32 float64 on avx2-amd: edges/empty=Gr2.Gr2.9zZ edges/one-nan=ibT.ibT.ZD8 values/dense=Atq~2.Atq.71F values/offset=6pj.07E.rte values/outlier=uRx.uRx.VJe
    float16 on avx2-amd: values/large=qeb~5
  xlog1py:
    float32 float64 on avx2-amd: edges/specials=rUX.liC edges/table=WO0.WO0 shapes/broadcasting=8d3.RBS shapes/layouts=1rb.tNU shapes/lengths=8vk.mdh shapes/ranks=0jz.uLZ values/binades=1pX.X+o values/dense=Zkv.4C6 values/everyday=or5.YBD values/jax=URu.god values/near-the-pole=Nb/.bT+ values/overflow=X78.wmi values/small-y=jF4.Llv values/zero-x=kTd.6tL
    float64 on avx2-amd: shapes/promotion=PbZ
  xlogy:
    float32 float64 on avx2-amd: edges/specials=rUX.liC edges/table=czS.czS shapes/broadcasting=3eP.lim shapes/layouts=xRX.ejB shapes/lengths=cwH.X1r shapes/ranks=itU.g9N values/binades=Ovf.jE4 values/dense=y19.BGR values/everyday=v2+.eic values/jax=T/+.Ne9 values/near-one=5Dt.aPR values/overflow=HpY.Rdh values/positive=6dT.dXl values/zero-x=/6g.cUE
    float64 on avx2-amd: shapes/promotion=jwc
  y0:
    float32 float64 on avx2-amd: edges/specials=kWw.0OF edges/table=g47.g47 shapes/layouts=xQ1.7y1 shapes/lengths=JKM.lkJ shapes/ranks=lDZ.J3X values/binades=D9q.bao values/dense=6JJ.woD values/everyday=wwK.fWB values/first-waves=eWJ.0JH values/huge=vXK.MjN values/large=Cu1.T8V values/later-waves=yd/.zFk values/near-the-pole=BsC.7bO values/near-zeros=TEF.0gY
  y1:
    float32 float64 on avx2-amd: edges/specials=kWw.0OF edges/table=g47.g47 shapes/layouts=iMe.A2l shapes/lengths=ylP.IOW shapes/ranks=ngp.MCr values/binades=fHn.Ier values/dense=IXU.UsM values/everyday=dIy.zvu values/first-waves=Rf7.+tj values/huge=9E8.+k0 values/large=q2i.tcC values/later-waves=fwa.tsK values/near-the-pole=Hh3.Ldl values/near-zeros=SPE.zV2
  zeta:
    float32 float64 on avx2-amd: edges/core=bjH.OHV edges/specials=Zzr.1WF edges/table=ct8.ct8 shapes/broadcasting=L+T.d93 shapes/layouts=ieC.Tiq shapes/lengths=7AD.cHt shapes/ranks=art.T1x values/binades=F+B.MzW values/everyday=hSD.QXe values/jax=SIg.3ld values/large=r/b.TTe values/large-q=i3w.9aO values/large-s-small-q=/bF.0lt values/medium=Ryj.mfq values/near-the-pole=yOl.OXg values/negative-q=GZr.6v0 values/small=AH4.U9n
    float64 on avx2-amd: shapes/promotion=Q0O
