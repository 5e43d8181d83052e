# Known faults, written by `conformance baseline`. Add a `note:` or a `link:` beside `seen:`; updates keep them.
# Each cell gives its failing points of all points, its largest error in ULP, and an input that fails.
format: 1
backend: scipy
device: cpu
instruction_sets: ["AVX2"]
ops:
  bernoulli:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/everyday: {failing: 1/1, ulp: 8280, at: [12.0]}
        float64/values/odd-n: {failing: 1/1, ulp: 8280, at: [31.0]}
        float64/values/past-overflow: {failing: 1/1, ulp: 8280, at: [264.0]}
  beta:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 4/361, ulp: 124, at: [1.7976931348623157e+308, 2.2250738585072014e-308]}
        float64/values/before-underflow: {failing: 11/1024, ulp: 15700, at: [495.0706735126383, 506.5567091447318]}
        float64/values/binades: {failing: 396/2048, ulp: 2.57e+14, at: [-20479934290626.66, 6.23611525282345e-221]}
        float64/values/everyday: {failing: 376/8192, ulp: 112, at: [0.14129876283731968, 47.89543688334527]}
        float64/values/large: {failing: 670/2048, ulp: 200000, at: [88.66657081276257, 8505.360612692954]}
        float64/values/large-a: {failing: 531/2048, ulp: 4.38e+07, at: [7650393.417008258, 8.520183719830468]}
        float64/values/large-b: {failing: 532/2048, ulp: 8.48e+07, at: [8.07673561260644, 6624545.303296879]}
        float64/values/negative: {failing: 5/2048, ulp: 46.3, at: [-1.2677711320221459, 28.17834977725559]}
        float64/values/positive: {failing: 796/2048, ulp: 654000, at: [2.892929427704964e-104, 227776.24390264988]}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 1/361, ulp: inf, at: [inf, inf]}
        float32/edges/table: {failing: 1/12, ulp: inf, at: [inf, inf]}
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [inf, inf]}
        float64/edges/table: {failing: 1/12, ulp: inf, at: [inf, inf]}
        float64/values/binades: {failing: 59/2048, ulp: inf, at: [1.2100961838822136e+93, 3.4482930473070396e+102]}
        float64/values/positive: {failing: 268/2048, ulp: inf, at: [2.4523044590191818e+79, 3.2223230004724614e+112]}
    missing-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 14/361, ulp: inf, at: [-1.0, nan]}
        float64/edges/specials: {failing: 14/361, ulp: inf, at: [-1.0, nan]}
    spurious-inf:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 3/2048, ulp: inf, at: [1.160361232291798e+74, -359386255997.38947]}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 5/361, ulp: inf, at: [5e-324, inf]}
        float64/values/binades: {failing: 1/2048, ulp: inf, at: [5.4231150794e-313, -2.89251941081e-312]}
  betainc:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 2/6859, ulp: 776000, at: [0.5, 2.0, 1.401298464324817e-45]}
        float32/values/binades: {failing: 50/256, ulp: 2720, at: [6.733554970480986e-24, 4.1598195684604313e-20, 1.1089126646557541e-15]}
        float32/values/everyday: {failing: 906/6144, ulp: 1220, at: [0.8281711339950562, 0.05017426982522011, 0.9008048176765442]}
        float32/values/large-b: {failing: 93/1024, ulp: 105, at: [0.10920143872499466, 84623.96875, 9.779366552664648e-12]}
        float32/values/lower-tail: {failing: 281/2048, ulp: 692000, at: [0.5384559035301208, 0.17884115874767303, 2.802596928649634e-45]}
        float32/values/near-one: {failing: 27/2048, ulp: 485, at: [0.8822585940361023, 0.07204920053482056, 0.9412490129470825]}
        float32/values/outside: {failing: 1/512, ulp: 72.4, at: [0.22896111011505127, 0.12466065585613251, 0.2217080444097519]}
        float32/values/skew-ridge: {failing: 2/256, ulp: 133, at: [23.36838722229004, 210.38169860839844, 0.10885598510503769]}
        float32/values/small: {failing: 1327/2048, ulp: 1160, at: [0.9230484366416931, 0.05904514342546463, 0.8364139795303345]}
        float32/values/tiny-parameters: {failing: 249/512, ulp: 226000, at: [7.651106452956195e-26, 5.61407062696827e-24, 0.12709659337997437]}
        float64/values/binades: {failing: 5/256, ulp: 6.89e+14, at: [6.672361663818679e-295, 8.058892486429035e-294, 0.23989568250358057]}
        float64/values/lower-tail: {failing: 32/2048, ulp: 1.37e+14, at: [0.4922872194838932, 0.31253573729852324, 2.5e-323]}
    wrong-value:
      seen: scipy 1.17.1
      cells:
        float32/values/binades: {failing: 1/256, ulp: 5.01e+06, at: [7.002194498998546e-28, 1.6462055681485005e-27, 1.7372077918028186e-24]}
        float32/values/tiny-parameters: {failing: 25/512, ulp: 1.64e+07, at: [1.8335705510505224e-19, 1.0678205331974299e-26, 0.9395831823348999]}
        float64/edges/specials: {failing: 2/6859, ulp: 1.55e+15, at: [0.5, 3.0, 5e-324]}
        float64/values/binades: {failing: 1/256, ulp: 1.72e+15, at: [1.2416415761789145e-289, 5.2618406551209355e-289, 3.341725645759075e-44]}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 2/6859, ulp: inf, at: [2.0, 3.4028234663852886e+38, 1.401298464324817e-45]}
        float64/edges/specials: {failing: 2/6859, ulp: inf, at: [2.0, 1.7976931348623157e+308, 5e-324]}
    spurious-zero:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 3/6859, ulp: 1.68e+07, at: [1.1754943508222875e-38, 1.1754943508222875e-38, 1.1754943508222875e-38]}
        float32/values/everyday: {failing: 1/6144, ulp: 1.33e+07, at: [44.77922821044922, 29.301504135131836, 0.09301452338695526]}
        float64/edges/specials: {failing: 3/6859, ulp: 7.94e+15, at: [0.5, 2.2250738585072014e-308, 0.5]}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 9/6859, ulp: 1.68e+07, at: [1.1754943508222875e-38, 1.1754943508222875e-38, 1.401298464324817e-45]}
        float32/values/binades: {failing: 19/256, ulp: 1.64e+07, at: [6.909168351195375e-31, 3.0688436368713494e-43, 7.433313947008413e-13]}
        float32/values/everyday: {failing: 17/6144, ulp: 275000, at: [16.06832504272461, 0.13342678546905518, 0.004622029140591621]}
        float32/values/large-a: {failing: 1/256, ulp: 36000, at: [12303.8095703125, 0.12716852128505707, 0.9929632544517517]}
        float32/values/lower-tail: {failing: 35/2048, ulp: 4.27e+06, at: [1.014283537864685, 0.07552378624677658, 2.668505669663498e-37]}
        float64/edges/specials: {failing: 9/6859, ulp: 9.01e+15, at: [2.2250738585072014e-308, 5e-324, 0.5]}
        float64/values/binades: {failing: 6/256, ulp: 6.52e+15, at: [1.7176198243208882e-299, 6.894987e-316, 2.0887150947065998e-30]}
        float64/values/lower-tail: {failing: 8/2048, ulp: 2.79e+15, at: [1.6057534681277839, 7.640417574188069, 2.980847591718321e-193]}
  betaln:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/before-overflow: {failing: 45/512, ulp: 3500, at: [1.4268160484630213e+305, 1.199002039860796e+304]}
        float64/values/binades: {failing: 34/2048, ulp: 8.44e+13, at: [-1.441061819998733e-144, -2146410591618997.2]}
        float64/values/everyday: {failing: 247/8192, ulp: 29800, at: [31.89121821325245, 0.30840021477610335]}
        float64/values/large: {failing: 830/2048, ulp: 1170, at: [16.79133553462853, 6117.600018993349]}
        float64/values/large-a: {failing: 528/2048, ulp: 1.96e+07, at: [804034.7062763113, 0.09785624864076375]}
        float64/values/large-b: {failing: 518/2048, ulp: 2.33e+09, at: [0.14491710763550772, 380659.37692694645]}
        float64/values/positive: {failing: 26/2048, ulp: 6.94e+06, at: [1.95639481869593e+40, 4.752557508540902e+34]}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 1/361, ulp: inf, at: [inf, inf]}
        float32/edges/table: {failing: 1/12, ulp: inf, at: [inf, inf]}
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [inf, inf]}
        float64/edges/table: {failing: 1/12, ulp: inf, at: [inf, inf]}
        float64/values/before-overflow: {failing: 458/512, ulp: inf, at: [6.770234554753114e+305, 1.8071819921120495e+304]}
        float64/values/binades: {failing: 57/2048, ulp: inf, at: [1.849791313834089e+91, 1.1746271421372395e+112]}
        float64/values/positive: {failing: 264/2048, ulp: inf, at: [7.839071496749819e+110, 1.7691467624223376e+86]}
    missing-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 14/361, ulp: inf, at: [-1.0, nan]}
        float64/edges/specials: {failing: 14/361, ulp: inf, at: [-1.0, nan]}
    spurious-inf:
      seen: scipy 1.17.1
      cells:
        float64/values/before-overflow: {failing: 9/512, ulp: inf, at: [1.8942247707512084e+304, 2.39419347067365e+305]}
        float64/values/positive: {failing: 3/2048, ulp: inf, at: [8.983753428453645e+77, 2.0919247610464096e+91]}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 38/361, ulp: inf, at: [5e-324, 1.0]}
        float64/values/binades: {failing: 74/2048, ulp: inf, at: [-2.311306528397003e-309, -2.1063889072379003]}
        float64/values/positive: {failing: 98/2048, ulp: inf, at: [6.706674677055856e-17, 1.44591818178968e-309]}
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
        float64/values/binades: {failing: 7/12288, ulp: 45.7, at: [-0.014097506743514203]}
        float64/values/dense: {failing: 698/16384, ulp: 108, at: [-0.010758415864681516]}
        float64/values/everyday: {failing: 4/4096, ulp: 43.8, at: [-0.014044668435567509]}
  digamma:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/near-poles: {failing: 960/2048, ulp: 5.88e+14, at: [-0.9999999999999994]}
  erfc:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 6/12288, ulp: 172, at: [23.33310892724373]}
        float64/values/dense: {failing: 471/16384, ulp: 423, at: [25.64077940601008]}
        float64/values/tail: {failing: 1485/2048, ulp: 459, at: [24.12530450123968]}
        float64/values/underflow: {failing: 800/2048, ulp: 503, at: [26.228284266604323]}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/values/dense: {failing: 8/16384, ulp: 4.67e+12, at: [26.672327081887634]}
        float64/values/underflow: {failing: 761/2048, ulp: 2.34e+13, at: [26.64211026656632]}
  erfcinv:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 44/12288, ulp: 1.49e+12, at: [1.5e-323]}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [5e-324]}
        float64/values/binades: {failing: 2/12288, ulp: inf, at: [5e-324]}
  erfinv:
    sign-of-zero:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float32/edges/table: {failing: 1/9, ulp: inf, at: [-0.0]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float64/edges/table: {failing: 1/9, ulp: inf, at: [-0.0]}
  expi:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/dense: {failing: 57/4096, ulp: 192, at: [40.35478539250029]}
    spurious-inf:
      seen: scipy 1.17.1
      cells:
        float64/values/dense: {failing: 4/4096, ulp: inf, at: [715.2254070295232]}
        float64/values/overflow: {failing: 747/1024, ulp: inf, at: [710.4293406650158]}
  expit:
    subnormal:
      seen: scipy 1.17.1
      cells:
        float32/values/binades: {failing: 5/12288, ulp: 1.49e+06, at: [-89.07100677490234]}
        float32/values/dense: {failing: 53/16384, ulp: 2e+06, at: [-88.77352142333984]}
        float32/values/large: {failing: 120/2048, ulp: 1.78e+06, at: [-88.88899993896484]}
        float32/values/last-stretch: {failing: 559/2048, ulp: 2.09e+06, at: [-88.72777557373047]}
        float64/values/binades: {failing: 1/12288, ulp: 858000, at: [-730.7787401769544]}
        float64/values/dense: {failing: 19/16384, ulp: 4.42e+14, at: [-710.7179009514927]}
        float64/values/large: {failing: 43/2048, ulp: 9.75e+14, at: [-709.9272559838766]}
        float64/values/last-stretch: {failing: 707/2048, ulp: 1.12e+15, at: [-709.7909607859493]}
  expn:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/large-n: {failing: 21/1024, ulp: 505, at: [10000.0, 490.5147774692174]}
        float64/values/medium-n: {failing: 18/2048, ulp: 93.7, at: [71.0, 77.12349264715402]}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/values/dense: {failing: 19/10240, ulp: 6.3e+11, at: [0.0, 710.7055061713355]}
        float64/values/underflow: {failing: 631/1024, ulp: 1.54e+12, at: [0.0, 709.8158675089758]}
  factorial:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/below-powers-of-two: {failing: 181/512, ulp: 615, at: [127.11880217942611]}
        float64/values/dense: {failing: 18/16384, ulp: 544, at: [127.66413818541953]}
        float64/values/everyday: {failing: 84/4096, ulp: 46, at: [15.687738374685248]}
  fresnel:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 242/12288, ulp: 2.8e+07, at: [199426769.92008537]}
        float64/values/dense: {failing: 3239/16384, ulp: 2480, at: [3036.242546611596]}
        float64/values/fading: {failing: 1638/2048, ulp: 5.39e+07, at: [105874684.11778504]}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [1.7976931348623157e+308]}
        float64/values/binades: {failing: 2999/12288, ulp: inf, at: [1.8833330920250898e+154]}
    sign-of-zero:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
  gamma:
    spurious-zero:
      seen: scipy 1.17.1
      cells:
        float64/values/negative-tail: {failing: 1/2048, ulp: 6.09e+15, at: [-172.00007782040734]}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/values/dense: {failing: 16/16384, ulp: 2.51e+15, at: [-170.77696067980355]}
        float64/values/negative-tail: {failing: 438/2048, ulp: 3.51e+15, at: [-170.64801640469648]}
  gammainc:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 3/361, ulp: 124, at: [2.2250738585072014e-308, 5e-324]}
        float64/values/binades: {failing: 814/4096, ulp: 385, at: [3.189189461577826e-264, 0.3926251330646547]}
        float64/values/everyday: {failing: 1/2048, ulp: 20.4, at: [0.8856291964001236, 1.175892632013291]}
        float64/values/ridge: {failing: 28/2048, ulp: 6.68e+14, at: [45968881.699070364, 45917689.476513326]}
        float64/values/tiny-a: {failing: 619/1024, ulp: 466, at: [1.3922065282708176e-274, 1.498491479444372e-06]}
    wrong-value:
      seen: scipy 1.17.1
      cells:
        float64/values/huge-ridge: {failing: 22/1024, ulp: 8.78e+15, at: [5.158050194228104e+16, 5.1580498173344664e+16]}
        float64/values/ridge: {failing: 4/2048, ulp: 1.98e+15, at: [43158977.09449522, 43128622.18467178]}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 1/361, ulp: inf, at: [1.7976931348623157e+308, 3.0]}
        float64/values/binades: {failing: 6/4096, ulp: inf, at: [2.0968696893301277e+306, 1.1327613715927668e+103]}
    spurious-zero:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 1/361, ulp: 4.51e+15, at: [5e-324, 1.0]}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 3/361, ulp: 4.51e+15, at: [5e-324, 0.5]}
        float64/values/binades: {failing: 53/4096, ulp: 4.51e+15, at: [3.5517724e-315, 0.0001240808129141701]}
  gammaincc:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 4/361, ulp: 147, at: [0.5, 1.0]}
        float64/values/binades: {failing: 5/4096, ulp: 612, at: [4.957277765790152e-228, 1.5792917313590893]}
        float64/values/everyday: {failing: 6/2048, ulp: 81.7, at: [0.2685800171155696, 1.172081667838066]}
        float64/values/huge-ridge: {failing: 10/1024, ulp: 2.03e+09, at: [5.648747124737104e+21, 5.648747124357835e+21]}
        float64/values/ridge: {failing: 10/2048, ulp: 1.09e+09, at: [52284417.555409744, 52249086.99332375]}
        float64/values/tiny-a: {failing: 127/1024, ulp: 1220, at: [2.2238404344184998e-225, 1.0398623666759046]}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 1/361, ulp: inf, at: [1.7976931348623157e+308, 3.0]}
        float64/values/binades: {failing: 7/4096, ulp: inf, at: [1.0192830112763701e+306, 1.462883589802742e+81]}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 2/361, ulp: 2.21e+14, at: [2.2250738585072014e-308, 2.0]}
        float64/values/binades: {failing: 2/4096, ulp: 9.85e+10, at: [4.60341602747965e-310, 0.001056742389045835]}
        float64/values/tiny-a: {failing: 1/1024, ulp: 805000, at: [1.6448308027843634e-281, 79.920012311529]}
  gammaln:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/dense: {failing: 48/16384, ulp: 774, at: [0.9982807972012147]}
        float64/values/everyday: {failing: 39/4096, ulp: 315, at: [0.9944382011191717]}
        float64/values/near-zeros: {failing: 1411/2048, ulp: 7.97e+14, at: [0.999999999999997]}
    wrong-value:
      seen: scipy 1.17.1
      cells:
        float64/values/near-zeros: {failing: 53/2048, ulp: 1.67e+16, at: [1.9999999999999998]}
    spurious-inf:
      seen: scipy 1.17.1
      cells:
        float64/values/before-overflow: {failing: 62/512, ulp: 1.28e+13, at: [2.5563770388733895e+305]}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [5e-324]}
        float64/values/binades: {failing: 293/12288, ulp: inf, at: [5.453567425943746e-309]}
  gammasgn:
    wrong-value:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 28/12288, ulp: 9.01e+15, at: [-3270185482.7252064]}
        float64/values/last-fractions: {failing: 440/2048, ulp: 9.01e+15, at: [-2947311318.1547527]}
  hyp1f1:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 45/1024, ulp: 906, at: [0.5005507910847319, 33.2062733453002, -2.336269736758495e-168]}
        float64/values/everyday: {failing: 51/6144, ulp: 507, at: [6.7668724281320465, 7.301724933225049, 0.1390319650847223]}
        float64/values/huge-negative-x: {failing: 3/512, ulp: 2.24e+13, at: [1.6932986057554986, 1.8227612211953996, -2.246873844274125e+176]}
        float64/values/large-negative-parameters: {failing: 1/256, ulp: 3300, at: [-930.7851462015058, -299.4349332333515, 16.343708563192646]}
        float64/values/near-poles: {failing: 14/1024, ulp: 2.31e+09, at: [1.96828078079497, -9.000000000586317, 0.07301393881047957]}
        float64/values/negative-parameters: {failing: 10/2048, ulp: 301, at: [-19.32208254997669, 4.7605008065131, 5.571521376960412]}
        float64/values/negative-x: {failing: 195/2048, ulp: 18100, at: [0.49672663808134054, 18.08780290365048, -0.24357701163455792]}
        float64/values/small: {failing: 10/2048, ulp: 59.3, at: [1.0913842500265354, 1.1261402151364623, 0.699105731225841]}
        float64/values/tiny: {failing: 46/1024, ulp: 217, at: [-7.559391543083437e-08, -1.253566658852578e-211, -3.583067069530574e-125]}
    wrong-value:
      seen: scipy 1.17.1
      cells:
        float32/values/large-parameters: {failing: 1/512, ulp: 1.39e+28, at: [980.9124755859375, 20.458845138549805, -0.6875936388969421]}
        float64/values/huge-negative-x: {failing: 1/512, ulp: 568, at: [5.73011921875959, 0.060553045897785936, -2.2807513562126158e+56]}
        float64/values/large-parameters: {failing: 3/512, ulp: 1.6e+38, at: [877.3101119406174, 31.93533727597122, -0.9771275727412936]}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 1/6859, ulp: inf, at: [0.5, -0.5, 0.5]}
        float32/values/huge-negative-x: {failing: 72/512, ulp: inf, at: [0.10654658079147339, 5.776081085205078, -72989171712.0]}
        float32/values/large-negative-parameters: {failing: 1/256, ulp: inf, at: [-539.593994140625, -150.90234375, -4.843411922454834]}
        float64/edges/specials: {failing: 1/6859, ulp: inf, at: [0.5, -0.5, 0.5]}
        float64/values/binades: {failing: 18/1024, ulp: inf, at: [-0.021416839473146144, 0.5996634416004862, -1.4898063632970425e-172]}
        float64/values/huge-negative-x: {failing: 113/512, ulp: inf, at: [0.18455388875095743, 8.043027331296837, -86579371180128.23]}
        float64/values/large-negative-parameters: {failing: 3/256, ulp: inf, at: [-263.19599007748593, -111.60390366416226, -6.651319035362193]}
        float64/values/near-poles: {failing: 1/1024, ulp: inf, at: [3.2433762589984543, -3.9999999999999996, -3.9624266579528578]}
        float64/values/polynomials: {failing: 1/1024, ulp: inf, at: [-22.0, 10.423539386714122, -26.619784562515058]}
        float64/values/tiny: {failing: 19/1024, ulp: inf, at: [-1.2831381344424208e-07, -9.022467225206605e-66, -4.321910045063121e-175]}
    spurious-inf:
      seen: scipy 1.17.1
      cells:
        float32/values/binades: {failing: 1/1024, ulp: inf, at: [2.900848865509033, -4.4662766456604, 891.156982421875]}
        float64/edges/specials: {failing: 4/6859, ulp: inf, at: [2.0, -2.2250738585072014e-308, 1.0]}
        float64/values/binades: {failing: 32/1024, ulp: inf, at: [-0.41505653307634305, 90.95413238317563, -6.936908589131801e-187]}
        float64/values/large-negative-parameters: {failing: 2/256, ulp: inf, at: [-502.47861212545865, -90.2414431023609, -205.25720279446085]}
        float64/values/tiny: {failing: 48/1024, ulp: inf, at: [1.339562459641235e-24, -3.1074847082385617e-09, -2.8995167752120407e-258]}
    spurious-zero:
      seen: scipy 1.17.1
      cells:
        float64/values/huge-negative-x: {failing: 8/512, ulp: 8.65e+15, at: [0.48875750558212516, 1.5467889733681803, -1.6689670409118226e+219]}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/values/huge-negative-x: {failing: 1/512, ulp: 3.13e+14, at: [1.7971643711934533, 2.2774579957482457, -5.231400029295781e+171]}
        float64/values/tiny: {failing: 9/1024, ulp: inf, at: [-9.701676792250569e-35, -1.499468386742236e-308, -2.449571901102705e-214]}
    hang:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 1/6859, ulp: inf, at: [0.5, 1.0, inf], not_run: 3369}
        float32/values/huge-x: {failing: 1/256, ulp: inf, at: [3.1221542358398438, 0.13856200873851776, 2.011700655333389e+38], not_run: 211}
        float64/edges/specials: {failing: 1/6859, ulp: inf, at: [0.5, 1.0, inf], not_run: 3570}
        float64/values/huge-x: {failing: 1/256, ulp: inf, at: [2.5370361564194397, 1.4480780682229302, 9.180800293940506e+307], not_run: 251}
  i0:
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
    spurious-inf:
      seen: scipy 1.17.1
      cells:
        float64/values/dense: {failing: 6/16384, ulp: inf, at: [710.725321684147]}
        float64/values/overflow: {failing: 1324/2048, ulp: inf, at: [710.4999428828594]}
  i1:
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
    spurious-inf:
      seen: scipy 1.17.1
      cells:
        float64/values/dense: {failing: 3/16384, ulp: inf, at: [712.215892585873]}
        float64/values/overflow: {failing: 1324/2048, ulp: inf, at: [712.8793751073067]}
    sign-of-zero:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
  i1e:
    sign-of-zero:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
  j0:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/large: {failing: 2040/2048, ulp: 5.24e+11, at: [405614460.4805897]}
        float64/values/later-waves: {failing: 1051/2048, ulp: 1.02e+06, at: [1466.337799419077]}
    wrong-value:
      seen: scipy 1.17.1
      cells:
        float32/values/huge: {failing: 186/256, ulp: 2.87e+09, at: [2.3214362266945656e+32]}
        float64/values/huge: {failing: 231/256, ulp: 7.55e+17, at: [5.066877028237711e+184]}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
  j1:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 2/19, ulp: 175, at: [2.2250738585072014e-308]}
        float64/values/binades: {failing: 24/12288, ulp: 343, at: [-3.044603071406617e-308]}
        float64/values/large: {failing: 2046/2048, ulp: 5.26e+09, at: [73147650.31795615]}
        float64/values/later-waves: {failing: 1041/2048, ulp: 392000, at: [597.6870306794367]}
    wrong-value:
      seen: scipy 1.17.1
      cells:
        float32/values/huge: {failing: 194/256, ulp: 3.12e+08, at: [1.337663242708747e+21]}
        float64/values/huge: {failing: 246/256, ulp: 2.95e+17, at: [3.7706380593164334e+38]}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 273/12288, ulp: 372, at: [-1.00041505e-316]}
  k0:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 52/12288, ulp: 2.54e+12, at: [1.5e-323]}
        float64/values/near-the-pole: {failing: 337/1024, ulp: 2.54e+12, at: [1.5e-323]}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [5e-324]}
        float64/values/binades: {failing: 2/12288, ulp: inf, at: [5e-324]}
        float64/values/near-the-pole: {failing: 11/1024, ulp: inf, at: [5e-324]}
  k0e:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 61/12288, ulp: 2.54e+12, at: [1.5e-323]}
        float64/values/near-the-pole: {failing: 328/1024, ulp: 2.54e+12, at: [1.5e-323]}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [5e-324]}
        float64/values/binades: {failing: 2/12288, ulp: inf, at: [5e-324]}
        float64/values/near-the-pole: {failing: 11/1024, ulp: inf, at: [5e-324]}
  k1:
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [5e-324]}
        float64/values/binades: {failing: 1/12288, ulp: inf, at: [5e-324]}
        float64/values/near-the-pole: {failing: 10/1024, ulp: inf, at: [5e-324]}
  k1e:
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [5e-324]}
        float64/values/binades: {failing: 1/12288, ulp: inf, at: [5e-324]}
        float64/values/near-the-pole: {failing: 11/1024, ulp: inf, at: [5e-324]}
  kl_div:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float32/values/close: {failing: 291/4096, ulp: 549000, at: [3.546328544616699, 3.54632830619812]}
        float64/values/close: {failing: 1324/4096, ulp: 8.19e+14, at: [0.003431904917286844, 0.0034319048652657435]}
        float64/values/extreme-ratios: {failing: 1/4096, ulp: 20.8, at: [4.599238835280094e-209, 5.311308939577168e-209]}
        float64/values/overflow: {failing: 20/1024, ulp: 666, at: [1.7628432063497767e+308, 1.7976931348623157e+308]}
    wrong-value:
      seen: scipy 1.17.1
      cells:
        float64/values/close: {failing: 200/4096, ulp: 8.12e+31, at: [1.6856691396136427, 1.6856691396136425]}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 14/361, ulp: inf, at: [1.0, inf]}
        float32/edges/table: {failing: 2/83, ulp: inf, at: [1.0, inf]}
        float64/edges/specials: {failing: 14/361, ulp: inf, at: [1.0, inf]}
        float64/edges/table: {failing: 2/83, ulp: inf, at: [1.0, inf]}
    spurious-inf:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [5e-324, 2.0]}
        float64/values/binades: {failing: 233/4096, ulp: inf, at: [6.777076772071932e+144, 3.383498976599321e-166]}
        float64/values/extreme-ratios: {failing: 952/4096, ulp: inf, at: [997300792.4131889, 4.548884974025227e-300]}
        float64/values/overflow: {failing: 20/1024, ulp: 3.35e+15, at: [1.1312904186907753e+308, 1.7946034449518088e+307]}
    spurious-zero:
      seen: scipy 1.17.1
      cells:
        float64/values/close: {failing: 950/4096, ulp: 9.01e+15, at: [0.022702031073522772, 0.022702031271957634]}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [1.0, 5e-324]}
        float64/values/binades: {failing: 8/4096, ulp: inf, at: [3.9409043706676036e+40, 1.54931926555e-313]}
        float64/values/extreme-ratios: {failing: 59/4096, ulp: inf, at: [0.6828402296439038, 1.403507e-318]}
  log_ndtr:
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/values/underflow: {failing: 1225/2048, ulp: 1.19e+13, at: [37.677313595694066]}
  log_softmax:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float16/values/binades: {failing: 16/512, ulp: 132, at: [[-0.55859375, -6.86328125, -18.859375]]}
        float16/values/dominant: {failing: 15/512, ulp: 173, at: [[0.0, -7.01953125, -67.875]]}
        float32/values/binades: {failing: 4/512, ulp: 343000, at: [[15.902397155761719, -4.530970274789574e+35, -4.2089202144942153e-16]]}
        float32/values/dominant: {failing: 62/512, ulp: 1.43e+06, at: [[-10.046707153320312, -26.081567764282227, -31.664264678955078]]}
        float64/values/binades: {failing: 2/512, ulp: 104000, at: [[-12.268691668226536, -1.831469282041647e-157, -5.958557666887474e+39]]}
        float64/values/dominant: {failing: 126/512, ulp: 5.07e+14, at: [[0.0, -34.52852132428449, -308.0040043627173]]}
    wrong-value:
      seen: scipy 1.17.1
      cells:
        float16/values/binades: {failing: 7/512, ulp: 866, at: [[-0.005191802978515625, -0.0001983642578125, 8.171875]]}
        float16/values/dominant: {failing: 17/512, ulp: 860, at: [[0.0, -521.5, -7.4765625]]}
        float32/values/dominant: {failing: 7/512, ulp: 7.13e+06, at: [[0.0, -16.495290756225586, -54.470394134521484]]}
        float64/values/dominant: {failing: 1/512, ulp: 1.11e+15, at: [[-39.175887762347685, -97.37717283526626, -74.30033676169548]]}
    spurious-zero:
      seen: scipy 1.17.1
      cells:
        float16/values/binades: {failing: 6/512, ulp: 2040, at: [[-211.25, 0.5498046875, 8.1796875]]}
        float16/values/dominant: {failing: 23/512, ulp: 2040, at: [[-35.65625, 0.0, -7.6328125]]}
        float32/values/binades: {failing: 5/512, ulp: 1.66e+07, at: [[-67.94026947021484, -3526216122368.0, 4.097551373633059e-31]]}
        float32/values/dominant: {failing: 95/512, ulp: 1.66e+07, at: [[-85.64199829101562, -131.19345092773438, -29.48198890686035]]}
        float64/values/dominant: {failing: 98/512, ulp: 9.01e+15, at: [[-272.1415383402924, -26.27611292865681, -178.0760094110281]]}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float16/values/binades: {failing: 15/512, ulp: 612, at: [[0.18798828125, -8352.0, -10.03125]]}
        float16/values/dominant: {failing: 37/512, ulp: 1050, at: [[-48.5625, -240.375, -58.25]]}
        float32/values/binades: {failing: 1/512, ulp: 582000, at: [[-1.1854569145167571e-14, 0.0021848073229193687, 90.69963073730469]]}
        float32/values/dominant: {failing: 8/512, ulp: 3.13e+06, at: [[-101.5957260131836, -140.3201446533203, -13.271347045898438]]}
  ndtr:
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/values/underflow: {failing: 1226/2048, ulp: 1.18e+13, at: [-37.67753899941378]}
  poch:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 12/361, ulp: 294, at: [2.2250738585072014e-308, -0.5]}
        float64/values/binades: {failing: 229/2048, ulp: 583, at: [4.968883514952541e-236, 1.1537625180144475e-245]}
        float64/values/everyday: {failing: 115/8192, ulp: 413, at: [48.13390462168057, 1.930748932897689]}
        float64/values/far-negative: {failing: 37/1024, ulp: 1.58e+07, at: [-953946.5915504226, -1.9732819466839755]}
        float64/values/large-x: {failing: 515/4096, ulp: 202000, at: [7824.690322567819, 1.756451425242985]}
        float64/values/negative: {failing: 18/2048, ulp: 323, at: [29.61686358189848, 4.228075301018494]}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 19/361, ulp: inf, at: [inf, 3.0]}
        float32/values/binades: {failing: 392/2048, ulp: inf, at: [-25559155343360.0, -0.06365711987018585]}
        float64/edges/specials: {failing: 21/361, ulp: inf, at: [inf, 3.0]}
        float64/values/binades: {failing: 494/2048, ulp: inf, at: [-2.763564751707057e+20, -2.7194092497017806e-11]}
    missing-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 5/361, ulp: inf, at: [-1.0, nan]}
        float64/edges/specials: {failing: 5/361, ulp: inf, at: [-1.0, nan]}
    spurious-inf:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 3/2048, ulp: inf, at: [-415928025139.0911, 203.2941989876398]}
        float64/values/large-m: {failing: 7/1024, ulp: inf, at: [8.615503712729376e-05, 172.4546067878818]}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 10/361, ulp: inf, at: [-1.0, 1.401298464324817e-45]}
        float32/values/binades: {failing: 65/2048, ulp: inf, at: [-102663200.0, 5.389435932747176e-40]}
        float64/edges/specials: {failing: 20/361, ulp: inf, at: [-1.0, 5e-324]}
        float64/values/binades: {failing: 64/2048, ulp: inf, at: [-2.3532651815977828e+33, 7.05016473837235e-310]}
  polygamma:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 2/4096, ulp: 46.2, at: [5.0, 1.0522783485440282e+62]}
    missing-nan:
      seen: scipy 1.17.1
      cells:
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [2.2250738585072014e-308, nan]}
    hang:
      seen: scipy 1.17.1
      cells:
        float64/values/huge-negative: {failing: 1/1024, ulp: inf, at: [2.0, -851106776094433.8], not_run: 847}
  sinc:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float16/values/everyday: {failing: 187/4096, ulp: 3.47, at: [0.6943359375]}
        float16/values/exhaustive: {failing: 11696/63488, ulp: 198, at: [663.5]}
        float16/values/near-zeros: {failing: 776/2048, ulp: 195, at: [-19.921875]}
        float32/values/binades: {failing: 683/12288, ulp: 1.4e+06, at: [-2965514.5]}
        float32/values/dense: {failing: 4441/16384, ulp: 980000, at: [646.9993896484375]}
        float32/values/near-zeros: {failing: 1315/2048, ulp: 1.52e+06, at: [-120.00005340576172]}
        float64/values/binades: {failing: 264/12288, ulp: 4.59e+14, at: [1166726506824085.8]}
        float64/values/dense: {failing: 4308/16384, ulp: 1.1e+06, at: [1602.9997733649238]}
        float64/values/near-zeros: {failing: 1332/2048, ulp: 8.8e+14, at: [1.0000000000000002]}
    wrong-value:
      seen: scipy 1.17.1
      cells:
        float16/edges/specials: {failing: 6/19, ulp: inf, at: [1.0]}
        float16/edges/table: {failing: 3/8, ulp: inf, at: [1.0]}
        float16/values/exhaustive: {failing: 15132/63488, ulp: inf, at: [1.0]}
        float16/values/near-zeros: {failing: 1221/2048, ulp: inf, at: [1.0]}
        float32/edges/specials: {failing: 6/19, ulp: inf, at: [1.0]}
        float32/edges/table: {failing: 3/8, ulp: inf, at: [1.0]}
        float32/values/binades: {failing: 4712/12288, ulp: inf, at: [-128210.0]}
        float32/values/near-zeros: {failing: 733/2048, ulp: inf, at: [-1.0]}
        float64/edges/specials: {failing: 6/19, ulp: inf, at: [1.0]}
        float64/edges/table: {failing: 3/8, ulp: inf, at: [1.0]}
        float64/values/binades: {failing: 5698/12288, ulp: inf, at: [-1515843865344600.0]}
        float64/values/near-zeros: {failing: 716/2048, ulp: inf, at: [3.0]}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float16/edges/specials: {failing: 4/19, ulp: inf, at: [inf]}
        float16/edges/table: {failing: 2/8, ulp: inf, at: [inf]}
        float16/values/exhaustive: {failing: 3536/63488, ulp: inf, at: [20864.0]}
        float32/edges/specials: {failing: 4/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/8, ulp: inf, at: [inf]}
        float32/values/binades: {failing: 73/12288, ulp: inf, at: [1.2462120932771696e+38]}
        float64/edges/specials: {failing: 4/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/8, ulp: inf, at: [inf]}
        float64/values/binades: {failing: 10/12288, ulp: inf, at: [6.937932018668426e+307]}
  softmax:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float16/values/everyday: {failing: 247/1024, ulp: 3.41, at: [[1.8271484375, 1.2451171875, -1.7880859375, -1.4853515625, -0.85107421875, -1.5625, -1.5859375, 0.312255859375, -1.5615234375, -0.33251953125]]}
        float16/values/long: {failing: 2/2, ulp: 3, at: []}
        float16/values/masked: {failing: 57/128, ulp: 3.08, at: [[0.47607421875, -0.85400390625, -inf, -1.7109375, -inf, -0.29052734375, 0.56689453125, -0.91162109375, -inf, -1.888671875, 1.87890625, 1.9794921875, -inf, -1.44140625, -inf, -0.58642578125, -0.97314453125, -inf, -0.59716796875, -inf, -inf, -inf, 0.374755859375, -inf, -inf, -1.611328125, -1.4013671875, 0.81201171875, -0.33642578125, -inf, -inf, -inf, -inf, -1.779296875, -0.994140625, -1.7001953125, -inf]]}
        float16/values/wide: {failing: 1/256, ulp: 2.04, at: [[-54.15625, -0.6845703125, -53.96875, 0.276611328125, 0.7861328125, -0.30615234375, -0.8984375, 0.058349609375]]}
  spence:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/dense: {failing: 4/16384, ulp: 20, at: [2.002587088358042]}
        float64/values/everyday: {failing: 3/4096, ulp: 19.3, at: [2.0037101440678495]}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 1/7, ulp: inf, at: [inf]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 1/7, ulp: inf, at: [inf]}
  tan:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/hardest: {failing: 2/4, ulp: 14.4, at: [5.319372648326541e+255]}
  y0:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/large: {failing: 2040/2048, ulp: 3.77e+10, at: [915160341.8442934]}
        float64/values/later-waves: {failing: 1082/2048, ulp: 248000, at: [1546.4512215449786]}
    wrong-value:
      seen: scipy 1.17.1
      cells:
        float32/values/huge: {failing: 198/256, ulp: 3.64e+09, at: [5.238117023346254e+20]}
        float64/values/huge: {failing: 236/256, ulp: 1.64e+18, at: [1.7195415636870388e+126]}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 1/6, ulp: inf, at: [inf]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 1/6, ulp: inf, at: [inf]}
  y1:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/large: {failing: 2040/2048, ulp: 3.29e+10, at: [29804791.374261644]}
        float64/values/later-waves: {failing: 1040/2048, ulp: 935000, at: [2722.9742211366847]}
    wrong-value:
      seen: scipy 1.17.1
      cells:
        float32/values/huge: {failing: 205/256, ulp: 5.36e+09, at: [9.599704784404365e+20]}
        float64/values/huge: {failing: 248/256, ulp: 1.7e+18, at: [1.756510921574824e+194]}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 1/6, ulp: inf, at: [inf]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 1/6, ulp: inf, at: [inf]}
    subnormal:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 1/12288, ulp: 2.39e+15, at: [4.8136037713068e-309]}
        float64/values/near-the-pole: {failing: 11/1024, ulp: 2.96e+15, at: [5.269875345470993e-309]}
  zeta:
    inaccurate:
      seen: scipy 1.17.1
      cells:
        float64/values/binades: {failing: 1/4096, ulp: 1.66e+08, at: [1.0000000000014795, 5.1747644626374674e-20]}
    spurious-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [inf, 2.0]}
        float32/values/binades: {failing: 230/4096, ulp: inf, at: [50569242738688.0, 3.58711314201355]}
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [inf, 2.0]}
        float64/values/binades: {failing: 46/4096, ulp: inf, at: [8.25920342191532e+17, 330.55582932948187]}
    missing-nan:
      seen: scipy 1.17.1
      cells:
        float32/edges/specials: {failing: 7/361, ulp: inf, at: [nan, -1.0]}
        float64/edges/specials: {failing: 7/361, ulp: inf, at: [nan, -1.0]}
