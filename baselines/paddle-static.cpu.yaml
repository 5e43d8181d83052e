# Known faults, written by `conformance baseline`. Add a `note:` or a `link:` beside `seen:`; updates keep them.
# Each cell gives its failing points of all points, its largest error in ULP, an input that fails, and where they lie.
# `judged` lists every cell that was seen, with a digest of its points and limits for each dtype.
format: 2
backend: paddle-static
device: cpu
parent: paddle  # a cell that is marked ^ under `judged` also has the faults that are recorded there
ops:
  attention:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float64/edges/one-nan: {failing: 2/4, ulp: 9.12e+06, at: [], case: "(1, 1, 2, 2) with (1, 1, 2, 2) with (1, 1, 2, 2)", where: a, bits: 29}
        float64/gradients/whole-k: {failing: 6/9, ulp: 8.05e+08, at: [], case: "(1, 1, 6, 2) with (1, 1, 2, 2) with (1, 1, 2, 2), causal=True", where: 6r, bits: 83}
        float64/gradients/whole-q: {failing: 6/9, ulp: 3.36e+08, at: [], case: "(1, 2, 6, 2) with (1, 2, 35, 2) with (1, 2, 35, 2), causal=True", where: 6r, bits: 75}
        float64/gradients/whole-v: {failing: 6/9, ulp: 7.84e+08, at: [], case: "(1, 2, 26, 6) with (1, 2, 2, 6) with (1, 2, 2, 6), causal=True", where: 6r, bits: 75}
        float64/values/dense: {failing: 20/25, ulp: 3.27e+08, at: [], case: "(3, 3) with (9, 3) with (9, 3)", where: p0EQ, bits: 310}
        float64/values/far: {failing: 2/4, ulp: 1.15e+08, at: [], case: "(1, 1, 2, 2) with (1, 1, 26, 2) with (1, 1, 26, 2)", where: a, bits: 19}
        float64/values/rising: {failing: 17/18, ulp: 2.03e+07, at: [], case: "(1, 1, 1, 2) with (1, 1, 2, 2) with (1, 1, 2, 2)", where: QR, bits: 224}
        float64/values/sparse: {failing: 27/32, ulp: 3.72e+280, at: [], case: "(5, 2) with (6, 2) with (6, 2)", where: QTec, bits: 622}
  gammainc:
    missing-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [0.0, nan], where: AZ6}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [0.0, nan], where: AZ6}
  gammaincc:
    missing-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [0.0, nan], where: AZ6}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [0.0, nan], where: AZ6}
  sinc:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float64/edges/specials: {failing: 2/19, ulp: 1.6e+08, at: [0.5], where: NN, bits: 46}
        float64/gradients/reverse-x-core: {failing: 502/512, ulp: 6.05e+11, at: [8.491316933877073], where: jbiYiSNkmY2eWKIeguA3gs5yYi4lYpueCGJuc, bits: 788}
        float64/gradients/reverse-x-wide: {failing: 517/787, ulp: 6.8e+14, at: [-4.1978265261388826e+130], where: JHS+hE1/FDLw5LHR0RDcs0l3XJ8mqumjAQJbAQvqBCM2qI719V3Vxk3PERsTEQ3HVjwjHIUhU, bits: 821}
        float64/values/binades: {failing: 201/12288, ulp: 6.55e+14, at: [72870289.23494524], where: ABZVLCDcbBMv5IFIADCUBVuXFSSRMnFw, bits: 5475}
        float64/values/dense: {failing: 14514/16384, ulp: 5.26e+14, at: [78.99996795696194], where: gAbyAAQ2+ABo7gGL, bits: 314003}
        float64/values/everyday: {failing: 4095/4096, ulp: 5.05e+08, at: [0.7499645901375], where: gB/+AC, bits: 89366}
        float64/values/side-lobes: {failing: 2048/2048, ulp: 8.22e+12, at: [-1.9999598805651229], where: gAg, bits: 48656}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float64/gradients/reverse-x-wide: {failing: 93/787, ulp: 1.77e+16, at: [-7.474276867558408e+86], where: KOl9CJr+QsAU0KjkKQqQ}
        float64/values/binades: {failing: 5871/12288, ulp: inf, at: [-1515843865344600.0], where: gAsplhBuNgmX8kADHjcuKkkiZOLgAtI}
        float64/values/dense: {failing: 1/16384, ulp: 1.06e+15, at: [1602.9997733649238], where: AAfOs}
        float64/values/near-zeros: {failing: 2048/2048, ulp: inf, at: [3.0], where: gAg}
    disagrees:
      seen: paddle 3.3.1
      cells:
        float64/agreement/paddle-core: {failing: 9/3414, ulp: 8.22e+12, at: [-1.9999598805651229]}
        float64/agreement/paddle-wide: {failing: 3044/5625, ulp: 1.78e+16, at: [3.5413145577960396e+216]}
judged:
  abs:
    float32 float64 on avx2-amd: agreement/paddle-core=qRk.vtv agreement/paddle-wide=eOx.jFq edges/specials=hkZ.HUW edges/table=RLF.RLF gradients/reverse-x-core=+Qe.3OM gradients/reverse-x-wide=dTi.mrr shapes/lengths=/Gc.XUP shapes/ranks=y4Q.tIN values/binades=ybl.u5J values/dense=iqd.85X values/everyday=Ta1.EjP values/iree=wQe.wQe
  arccos:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=Gzt.oCk edges/specials=xEA.X0P edges/table=sjH.sjH gradients/reverse-x-core=vGD.Z55 gradients/reverse-x-wide=hE5.bl2 shapes/lengths=Sst.7bR shapes/ranks=qYp.2+f values/binades=vGD.NM6 values/dense=pmS.OWR values/everyday=rAz.aB4 values/near-the-ends=8W2.fbk
  arccosh:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=I5G.Ojx edges/specials=xEA.X0P edges/table=xVe.Z6b gradients/reverse-x-core=F7x.046 gradients/reverse-x-wide=KsH^.Ikw^ shapes/lengths=j91.PGc shapes/ranks=qfQ.ADL values/below-one=h7W.9+R values/binades=Wbc.KE/ values/dense=R5s.p3E values/everyday=f+G.kIZ values/largest=lJl.M6f values/near-one=5gK.ZHM
  arcsin:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=Gzt.oCk edges/specials=xEA.X0P edges/table=goU.goU gradients/reverse-x-core=DIa.Xcx gradients/reverse-x-wide=+vT.lDE shapes/lengths=cPt.reE shapes/ranks=UhR.dUk values/binades=P/f.yqH values/dense=5fM.kus values/everyday=Qgw.A9O values/near-the-ends=3HG.N8n
  arcsinh:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=vzF.DGH edges/specials=xEA.X0P edges/table=s+G.s+G gradients/reverse-x-core=RLT.1+X gradients/reverse-x-wide=U1X^.Fdc^ shapes/lengths=j2S.eaO shapes/ranks=ZUc.gpP values/binades=gko.XdA values/dense=nsP.tNA values/everyday=rwH.SPf values/largest=FYm.FOs
  arctan:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=TfQ.F3E edges/specials=W5q.wJl edges/table=ko2.ko2 gradients/reverse-x-core=CIO.exN gradients/reverse-x-wide=9um.0V5 shapes/lengths=gtO.0jJ shapes/ranks=G0V.uhw values/binades=hQr.Hqn values/dense=TKH.hZf values/everyday=hH7.kQ9 values/saturating=WrK.dVU
  arctan2:
    float16 float32 float64 on avx2-amd: agreement/paddle-core=Lwe.rMW.nbn agreement/paddle-wide=TXM.eQx.5i4 edges/specials=3AY.Sjw.QUl edges/table=tbX.BcZ.BcZ shapes/broadcasting=hm1.Ha6.jAe shapes/lengths=22n.HaF.W0L shapes/ranks=EL6.AVD^.S48^ values/any-scale=eP/.lyi.NhM values/binades=2/d.c0U.FXn values/everyday=tKc.0HD.UYt values/near-the-axes=7ur.xPc.am+ values/subnormal=Uu7.O/3.Uj+
    float32 float64 on avx2-amd: gradients/reverse-x-core=lYw.8Uz gradients/reverse-x-wide=242^.Nyb^ gradients/reverse-y-core=lYw.8Uz gradients/reverse-y-wide=242^.Nyb^ values/dense=GML.RK1
    float64 on avx2-amd: shapes/promotion=Fws
  arctanh:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=Gzt.oCk edges/specials=W5q.wJl edges/table=sF4.sF4 gradients/reverse-x-core=99w.oqm gradients/reverse-x-wide=/jz.8aN shapes/lengths=2tw.qF4 shapes/ranks=1ow.Yu7 values/binades=BMu.bHN values/dense=ia9.tS5 values/everyday=Ms8.Gmm values/near-the-ends=Rfo.pGd
  attention:
    float32 float64 on avx2-amd: edges/one-nan=bKP.gSg gradients/whole-k=jZx.OtF gradients/whole-q=jZx.OtF gradients/whole-v=jZx.OtF values/dense=nGP.ceg values/far=Muo.32H values/flat=MUk^.3ML^ values/rising=mh5.d5W values/sparse=qyJ^.Rqm
  categorical:
    float32 float64 on avx2-amd: distribution/batch=EkE.zP+ distribution/dirichlet=Cek.jOd distribution/everyday=5ES.scz distribution/extreme=EpP.Jce distribution/long=Srg.Ej0 distribution/one-per-row=7J2.NzL distribution/skewed=Ohm.RfB
    float32 on avx2-amd: distribution/classes-1000=xL/
  ceil:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/paddle-core=FLX.FLX.qRk.vtv agreement/paddle-wide=rh7.vbM.nIF.UJw edges/specials=oyH.+zC.hkZ.HUW edges/table=24b.24b.24b.24b shapes/lengths=ch8.jrE.CCT.v+M shapes/ranks=T8/.ccY.Qac.taZ values/everyday=mvK.zjV.1Tx.irM values/iree=nkD.vUT.WjY.9Bh values/last-fractions=jie.U50.tWI.pHQ values/near-integers=/IC.Q5K.0xR.7kc
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=9dC.6Ix values/dense=oKn.wM9
  conv2d:
    float32 float64 on avx2-amd: edges/empty=/zU.Er7 edges/one-nan=d0i.msN gradients/whole-w=FKJ.Qb4 gradients/whole-x=FKJ.Qb4 values/dense=mdo.dFH values/integers=Tzk.orL values/sparse=Lo6.wwV
  cos:
    float32 float64 on avx2-amd: agreement/paddle-core=qRk.vtv agreement/paddle-wide=kEL.U8m edges/specials=xEA.X0P edges/table=pra.pra gradients/reverse-x-core=Yqz.ezO gradients/reverse-x-wide=lhv.EZ/ shapes/lengths=0BE.7FA shapes/ranks=quK.WUe values/binades=gH2.DCu values/dense=Lxk.gRQ values/everyday=lyb.XQU values/far-zeros=ZVL.+Zh values/hardest=Vhm./hY values/iree=uo2.uo2 values/large=nK/.jQl values/near-zeros=DnI.tC6
  cosh:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=EWq.8XV edges/specials=xEA.X0P edges/table=GOP.GOP gradients/reverse-x-core=rJU.KuI gradients/reverse-x-wide=J7y.osU shapes/lengths=Jmh.zKF shapes/ranks=BZ/.aLL values/binades=P/s.HKn values/dense=H4Q.m3L values/everyday=7MR.2ZZ values/large=e/H.wta values/last-stretch=/Bz.cnW values/overflow=jvQ.tyQ
  cross_entropy:
    float32 float64 on avx2-amd: edges/empty=3Ko.MSH edges/one-masked=Hpu^.8xB^ edges/one-nan=AkS^.789 gradients/whole-logits=fPY.kX3 values/far=WZc.tBz values/peak=vyN^.Uqi^ values/rising=1OQ.OW/ values/rows=WMK.tUl
  cumprod:
    float32 float64 on avx2-amd: edges/empty=Gr2.9zZ edges/one-inf=whL.L5k edges/one-nan=AtP.71g edges/one-zero=qdA.RFv gradients/whole-x=2A9.NYS values/dense=PTe.0Lx values/sparse=+gS.F49
  cumsum:
    float32 float64 on avx2-amd: edges/both-infs=Wdu.tFB edges/empty=Gr2.9zZ edges/one-inf=SXX.pP4 edges/one-nan=ibT.ZD8 gradients/whole-x=AXY.7P3 values/balanced=odT.TF8 values/dense=X3a.sv1 values/integers=HaM.8Cj values/sparse=Jm5.y+W
  digamma:
    float32 float64 on avx2-amd: agreement/paddle-core=E8m.KMS agreement/paddle-wide=I4q.sTs edges/specials=kWw.0OF edges/table=owf.owf gradients/reverse-x-core=Olm^.sVp gradients/reverse-x-jax=8xt.yUB gradients/reverse-x-wide=6im^.B0e^ shapes/lengths=uWG.xlS shapes/ranks=jeJ.qPC values/above-the-zero=87W.Xvf values/below-the-zero=rsg.xd1 values/binades=a5H.yLN values/dense=pbH.yaa values/everyday=ewJ.v7C values/jax=+Wn.uIW values/near-poles=zGg.kKc values/near-zero=0R3.rEI values/reflection=6nx.k1j
  divide:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=O+S.PRI edges/specials=CDk.54s edges/table=OZA.Yhx gradients/reverse-x-core=eST.mEQ gradients/reverse-x-wide=C19.mcw gradients/reverse-y-core=eST.mEQ gradients/reverse-y-wide=C19.mcw shapes/broadcasting=PfQ.B2M shapes/lengths=1eP.H9v shapes/ranks=v0i.Ryh values/binades=N/v.GC3 values/dense=Kop.JlU values/everyday=Gp4.9ll values/largest=1DK.SQE values/overflow=K7R.xhR values/subnormal=rhn.0Ke values/underflow=xXI.Eaq
    float64 on avx2-amd: shapes/promotion=UKX
  dot:
    float32 float64 on avx2-amd: edges/empty=mHI.dfn edges/one-inf=fXY.kP3 edges/one-nan=Kc4.xEX gradients/whole-a=H0X.8s4 gradients/whole-b=H0X.8s4 values/balanced=uEg.VcP values/dense=QmU.r+7 values/integers=d3v.mvA values/sparse=WPt.tXC
  elu:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=YgJ.VNK edges/specials=REz^.47D^ edges/table=0RZ.0RZ gradients/reverse-x-core=xNg.Kir gradients/reverse-x-wide=8mC^.7wj^ gradients/second-x-core=xNg.Kir gradients/second-x-wide=8mC^.7wj^ shapes/lengths=b5A./2b shapes/ranks=R7G.CaD values/binades=5rE^.iGj^ values/dense=ehz^.5I0^ values/everyday=FtM^.GzS^ values/small=hFE^.d0K^
  erf:
    float16 float32 float64 on avx2-amd: agreement/paddle-core=Lwe.E8m.KMS agreement/paddle-wide=jFv.eOx.jFq edges/specials=4Se.REz^.47D edges/table=KpQ.u+S.u+S shapes/lengths=h8A.IfU.gwO shapes/ranks=Alx.jSA.R93 values/everyday=KZc.gz/.aCl
    float16 on avx2-amd: values/exhaustive=UNq
    float32 float64 on avx2-amd: gradients/reverse-x-core=ohV.uUr gradients/reverse-x-jax=Zlj.RJK gradients/reverse-x-wide=eEp.aKU values/binades=/uK^.g1W values/dense=n8p.La2 values/jax=ott.K6Z
  erfinv:
    float32 float64 on avx2-amd: agreement/paddle-core=E8m.KMS agreement/paddle-wide=kKR.Cip edges/specials=REz^.47D^ edges/table=4lc^.gY7^ gradients/reverse-x-core=6xG.kyM gradients/reverse-x-jax=U3C.i5n gradients/reverse-x-wide=S7t^.Ecp shapes/lengths=/gK.6Ub shapes/ranks=u8G.i7C values/binades=lBZ^.d03^ values/dense=4AE^.81k^ values/everyday=h7S^.agp^ values/jax=BlT.LkQ values/near-the-ends=Tqo^.F9x^ values/tails=BjL^.FHM^
  exp:
    float16 float32 float64 on avx2-amd: agreement/paddle-core=Lwe.rMW.nbn agreement/paddle-wide=jFv.EWq.8XV edges/specials=Fxq.rae^.NqR^ edges/table=OEQ.0FO^.0FO^ shapes/lengths=/kV.7Z1.XR7 shapes/ranks=nxn.46w.VLc values/everyday=4xW.h3E.Qge
    float16 on avx2-amd: values/exhaustive=uG9^
    float32 float64 on avx2-amd: gradients/reverse-x-core=rke.nuY gradients/reverse-x-wide=GDi.Fec values/binades=fkd^.HfJ^ values/dense=FW8^.AIE^ values/large=fAu^.M/5^ values/last-stretch=eZr^.L9y^ values/overflow=Q82.nGt
  expit:
    float32 float64 on avx2-amd: agreement/paddle-core=E8m.KMS agreement/paddle-wide=HBW.Lam edges/specials=REz.47D edges/table=mFI.mFI gradients/reverse-x-core=aFa.aSk gradients/reverse-x-jax=+Rd.1TA gradients/reverse-x-wide=Grw^.S+a^ gradients/second-x-core=aFa.aSk gradients/second-x-wide=Grw^.S+a^ shapes/lengths=atT.H7U shapes/ranks=zXv.twG values/binades=zFw^./OX^ values/dense=gbf^.cRj^ values/everyday=ijV.BFD values/jax=5mz.iPt values/large=BTh^.NfC^ values/last-stretch=4gG^.+Eo^
  expm1:
    float16 float32 float64 on avx2-amd: agreement/paddle-core=0Zd.mHG.+gh agreement/paddle-wide=jFv.EWq.8XV edges/specials=Fxq.rae.NqR edges/table=+XE.M6K.M6K shapes/lengths=i9J.3Ga.zzY shapes/ranks=DMN.vq1.64g values/everyday=HmD.jO9.ywK values/small=yd/.FQF.oHM
    float16 on avx2-amd: values/exhaustive=uG9
    float32 float64 on avx2-amd: gradients/reverse-x-core=SYw.SWp gradients/reverse-x-wide=Ys7^.NCe^ values/binades=fJr.ewr values/dense=i9X.m0a values/large=elp.IWi values/last-stretch=FR4.hlD values/overflow=3tV.gJn
  fft:
    float32 float64 on avx2-amd: edges/empty=DBa.4Z1 edges/one-nan=TZU.oB7 values/dense=SNz.pVc values/sparse=/Za.EB1
  floor:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/paddle-core=Lwe.Lwe.rMW.nbn agreement/paddle-wide=rh7.vbM.nIF.UJw edges/specials=oyH.+zC.hkZ.HUW edges/table=lPe.lPe.lPe.lPe shapes/lengths=mAb.QQf.WFi.bFh shapes/ranks=XJ0.ihG.3ga.6Tg values/everyday=OwB.QXl.D1o.bEM values/last-fractions=ZzO.7Wi.i4m.CvQ values/near-integers=RaP.cXy.QoL.zSQ
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=Mpn./Cy values/dense=Lsg.9nh
  gammainc:
    float32 float64 on avx2-amd: agreement/paddle-core=3d9.HlQ agreement/paddle-wide=t03.j8w edges/specials=Zzr~242^.1WF~242^ edges/table=sAY~64^.9rz~64^ gradients/reverse-x-core=ciE^.+16^ gradients/reverse-x-jax=Fka.2zV gradients/reverse-x-wide=GX4^.juD^ shapes/lengths=tOd.Pwq shapes/ranks=khA.Tuk values/binades=uAP^.JU8^ values/everyday=SWv^.V2D^ values/huge-ridge=4SI!gB.8uN^ values/jax=dMm.tFO values/large=5N8.NbD^ values/large-x-small-a=9iO.h7g values/medium=j3e^.P8y^ values/ridge=acS^./JI^ values/small=0z8.rTG values/tiny-a=d23^.tqS^
  gammaincc:
    float32 float64 on avx2-amd: agreement/paddle-core=3d9.HlQ agreement/paddle-wide=t03.j8w edges/specials=Zzr~242^.1WF~242^ edges/table=0tX~64^.H51~64^ gradients/reverse-x-core=UYE^.61X^ gradients/reverse-x-jax=4Qw.zRk gradients/reverse-x-wide=TFL^.eB0^ shapes/lengths=v6E.KcK shapes/ranks=Mv/.gLx values/binades=LWO^.HtZ^ values/everyday=FcP^.8Jm^ values/huge-ridge=bKO!CIA/^.jxQ^ values/jax=CEZ.jk1 values/large=RqZ.lqL values/large-x-small-a=fIv.OOI values/medium=cx6.lvA values/ridge=qi0^.Raz^ values/small=VN2.blv values/tiny-a=PgU^.RR8^
  gammaln:
    float32 float64 on avx2-amd: agreement/paddle-core=E8m.KMS agreement/paddle-wide=q4q.e+H edges/specials=REz.47D edges/table=8xN.hQP gradients/reverse-x-core=AQ0.RYn gradients/reverse-x-wide=/HH.NQA shapes/lengths=Osu.xRz shapes/ranks=ubd.hdv values/before-overflow=eJ1.gkt values/binades=b80.+P2 values/dense=Xxd.Zbs values/everyday=TX3.TpG values/jax=2Vj.Im0 values/last-fractions=508.X6N values/near-poles=CsC.5Ma values/near-zeros=1GW.gKk
  gelu:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=RB/.wvS edges/specials=kWw^.0OF^ edges/table=GnT^.GnT^ gradients/reverse-x-core=Wrf.RGO gradients/reverse-x-wide=TKj^.wKv^ shapes/lengths=6Wt.Q6F shapes/ranks=4SO.ik4 values/binades=edy^.IXb^ values/dense=vwc^.JZZ^ values/everyday=vsF^.Cws^ values/largest=BD6^.DkV^ values/left-tail=ZvB^.6qZ^
  gelu_tanh:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=RB/.wvS edges/specials=kWw^.0OF^ edges/table=GnT^.GnT^ gradients/reverse-x-core=zq/^.RXz gradients/reverse-x-wide=8aZ^.VQ0^ shapes/lengths=+ai.2lJ shapes/ranks=CkE.j1I values/binades=o1Q^.sWx^ values/dense=Lce^.1LE^ values/everyday=q4M^.p4K^ values/largest=JiC.B+7 values/left-tail=jjQ^.hGS^
  hypot:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=m33.m3s edges/specials=rvg^.pY1^ edges/table=f2Q^.f2Q^ gradients/reverse-x-core=0EM.uBC gradients/reverse-x-wide=krg^.c+i^ gradients/reverse-y-core=0EM.uBC gradients/reverse-y-wide=krg^.c+i^ shapes/broadcasting=SaP.Tws shapes/lengths=xl/.UF+ shapes/ranks=phJ.34Y values/any-scale=804^.IHe^ values/binades=eAi^.qsI^ values/dense=gVV.PrU values/everyday=g9Z.jTn values/lopsided=nPq.CvE values/overflow=H9E^.kuS^ values/subnormal=V/7^.z7I^
    float64 on avx2-amd: shapes/promotion=sbx
  i0:
    float32 float64 on avx2-amd: agreement/paddle-core=E8m.KMS agreement/paddle-wide=Uei.7dS edges/specials=REz^.47D^ edges/table=6uo^.6uo^ gradients/reverse-x-core=bc+.QHR gradients/reverse-x-jax=EXj.SAL gradients/reverse-x-wide=Oca^.K1q^ shapes/lengths=UAv.zm9 shapes/ranks=ys1.C8t values/binades=kk8^.I9q values/dense=JvJ^.3uv^ values/everyday=Jg6.vMK values/jax=lne.+Ut values/overflow=/x4^.Vta^
  i0e:
    float32 float64 on avx2-amd: agreement/paddle-core=E8m.KMS agreement/paddle-wide=/Bi.pp2 edges/specials=REz.47D edges/table=bpz.bpz gradients/reverse-x-core=a0X.l1V gradients/reverse-x-jax=bOI.ebR gradients/reverse-x-wide=HkB^.lzU^ shapes/lengths=uVM.Sx7 shapes/ranks=G+Z.0Ie values/binades=QfK.A78 values/dense=mPA.ZIY values/everyday=XYV.DHm values/jax=zk7.eGJ values/top-binades=V7N.tyb
  i1:
    float32 float64 on avx2-amd: agreement/paddle-core=E8m.KMS agreement/paddle-wide=Uei.7dS edges/specials=REz^.47D^ edges/table=HKx^.HKx^ gradients/reverse-x-core=8cL.WvM gradients/reverse-x-jax=+ws.P7O gradients/reverse-x-wide=tbS^.R6U^ shapes/lengths=mpn.La+ shapes/ranks=ZRa.Da6 values/binades=WR7^.ab6 values/dense=iZ3^.byE^ values/everyday=zFT.k/7 values/jax=XJv.UFY values/overflow=BSA^.ymd^
  i1e:
    float32 float64 on avx2-amd: agreement/paddle-core=E8m.KMS agreement/paddle-wide=/Bi.pp2 edges/specials=REz^.47D^ edges/table=dZM^.dZM^ gradients/reverse-x-core=nDr.MJ/ gradients/reverse-x-jax=vWK.7QP gradients/reverse-x-wide=Ej4^.vtC^ shapes/lengths=cSg.d6g shapes/ranks=Ue2.G75 values/binades=BkA.Acw values/dense=EQ6.6QP values/everyday=ZZk.116 values/jax=sCJ.2/1 values/top-binades=eHM.TxC
  ifft:
    float32 float64 on avx2-amd: edges/empty=DBa.4Z1 edges/one-nan=TZU.oB7 values/dense=SNz.pVc values/sparse=/Za.EB1
  layer_norm:
    float32 float64 on avx2-amd: edges/empty=ZzG.irp edges/one-nan=nGs.ceD^ edges/zeros=T7n.ojI gradients/whole-bias=Yoj.f08 gradients/whole-weight=Yoj.f08^ gradients/whole-x=Yoj^.f08^ values/dense=b0G.gsp^ values/offset=TLB.U6b values/outlier=9dc.GFz values/small=hpp.axG^
  log:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/paddle-core=gdt.gdt.Kqg.ZlJ agreement/paddle-wide=jFv.21G.YMC.3Py edges/specials=Fxq.Twv.rae.NqR edges/table=bGe.bGe.zV4.zV4 shapes/lengths=xV0.ihj.U4U.WQX shapes/ranks=eia.Yw/.gqd.oA8 values/everyday=pP3.Uz8.mZ0.KHv values/iree=cbg.CWw.Mm/.B1m values/near-one=zxt.JMZ.335.FiO
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/reverse-x-core=sx9.WQM gradients/reverse-x-wide=UAZ.Kxf gradients/second-x-core=sx9.WQM gradients/second-x-wide=UAZ.Kxf values/binades=jKl.9BW values/dense=1dv.Nr+ values/positive=mbA.Mo/
  log10:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/paddle-core=sgb.sgb.ta7.3yG agreement/paddle-wide=jFv.21G.YMC.3Py edges/specials=Fxq.Twv.rae.NqR edges/table=bGe.bGe.zV4.zV4 shapes/lengths=XI3.1vj.9Bl.8XH shapes/ranks=Ay+.Qh1.uxW.ucg values/everyday=YQ7.o83.hU7.3Dl values/near-one=iwk.xj5.vpp.4w+
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/reverse-x-core=t7J.mdh gradients/reverse-x-wide=h8F.78g values/binades=a9f.ctA values/dense=OXY.PFk values/positive=exX.E8b
  log1p:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/paddle-core=Lwe.Lwe.OAg.I7t agreement/paddle-wide=O46.mTN.l2g.LHp edges/specials=Fxq.Twv.Mn0.qX7 edges/table=LAt.LAt.LAt.LAt shapes/lengths=3Tj.J2W.RQY.56c shapes/ranks=KJ+.3MX.qqr.NGn values/everyday=DhV.d7b.dIJ.efw values/near-the-pole=QV9./Tc.zds.cQg
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/reverse-x-core=Fp5.B+d gradients/reverse-x-wide=8Xs.5AT values/above-one=/F7.DKj values/below-a-third=IQ0.nOv values/below-one=CO0.Msp values/binades=wq9.BVC values/dense=S5X.uPW values/small=hMZ.kCd values/tiny=oYg.JuR values/very-small=VmF.HWk
  log2:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/paddle-core=sgb.sgb.ta7.3yG agreement/paddle-wide=jFv.21G.YMC.3Py edges/specials=Fxq.Twv.rae.NqR edges/table=bGe.bGe.zV4.zV4 shapes/lengths=6yC.5tW.TQz.sBn shapes/ranks=8f9.YVA.vNz.82A values/everyday=06D.8Ek.5r9.iIW values/near-one=ryN.8n7.IZ8.eVZ
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: gradients/reverse-x-core=OZn.uEm gradients/reverse-x-wide=NgI.kmo values/binades=WSV.D8K values/dense=Jf7.Alw values/positive=QZO.1qL
  log_expit:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=HBW.Lam edges/specials=REz^.47D^ edges/table=qaL^.qaL^ gradients/reverse-x-core=pVp.yFi gradients/reverse-x-wide=KQr.qCU shapes/lengths=e77.c9a shapes/ranks=LTp.Hdg values/binades=oP6^.1UR^ values/dense=3O8^.+y1^ values/everyday=dXu^.8vU^ values/large=1Zz^.tK1^ values/last-stretch=mET^.vvW^
  log_softmax:
    float32 float64 on avx2-amd: agreement/paddle-core=NLR.p/V agreement/paddle-wide=0nB.Kd7 edges/empty=Gr2.9zZ edges/one-nan=ibT.ZD8 edges/specials=h2o^.HPa^ edges/table=PnM@1^.PnM@1^ gradients/reverse-x-core=ot3.zNP gradients/reverse-x-jax=Ha0.3GM gradients/reverse-x-wide=u/W^.15+^ gradients/whole-x=Juk.aPV shapes/lengths=L/4.WS+ shapes/ranks=Qdi.1WQ values/binades=wd8^.XjP^ values/dominant=haR^.1sM^ values/everyday=/Tj.cTL values/far=vT3.ULY values/high=C87.42z values/huge-offset=aN3.AY3 values/jax=QXS.fqL values/long=4dN.rlg values/low=DRr.MyV values/masked=n7Z^.0U6^ values/mostly-masked=UFA^.vdv^ values/peak=khH.f5o values/rising=RKU.qS7 values/rows=+Mi.FUN values/short=GME.txE values/single=ISf.5xG values/wide=XMf^.CP9^
  logaddexp:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=HRQ.Cim edges/specials=Zzr^.1WF^ edges/table=2B9^.2B9^ gradients/reverse-x-core=8P4.sAb gradients/reverse-x-wide=Kb+.H1f gradients/reverse-y-core=8P4.sAb gradients/reverse-y-wide=Kb+.H1f shapes/broadcasting=Y9l.6OY shapes/lengths=Gdo.eCW shapes/ranks=yv1.VVh values/binades=HIw^.Nte^ values/close=C6e.BiC values/dense=dLA.+eH values/equal=fZ9.X5p values/everyday=ys8.qZG values/near-the-zero=eDN.cps values/subnormal=rQj.HGZ values/tail=OQK^.B28^
    float64 on avx2-amd: shapes/promotion=sM4
  logcumsumexp:
    float32 float64 on avx2-amd: edges/empty=Gr2.9zZ edges/one-nan=ibT^.ZD8^ gradients/whole-x=AXY.7P3 values/far=vT3.ULY values/mostly-masked=hUl^.aMK^ values/peak=1er.OGE values/rising=RKU.qS7 values/rows=DeB.4Gu values/steep=DKS.4S9
  logit:
    float32 float64 on avx2-amd: agreement/paddle-core=E8m.KMS agreement/paddle-wide=JN8.di1 edges/specials=REz^.47D^ edges/table=gSm.gSm gradients/reverse-x-core=SAR.VuN gradients/reverse-x-jax=Oy9.GYo gradients/reverse-x-wide=yFl./lv shapes/lengths=5yd.YPN shapes/ranks=K+z.ctf values/binades=6GC^.FE7^ values/dense=v93^.BIV^ values/everyday=wgY^.hQZ^ values/jax=2u8.xcr values/near-a-half=3Oz^.vhj^ values/near-one=YV8.2qx
  logsumexp:
    float32 float64 on avx2-amd: agreement/paddle-core=viI.3Fv agreement/paddle-wide=HSx.WbR edges/empty=Gr2.9zZ edges/one-nan=ibT.ZD8 edges/specials=h2o.HPa edges/table=tgk^.tgk^ gradients/reverse-x-core=DeF.dS+ gradients/reverse-x-wide=YOp./03 gradients/whole-x=Juk.aPV shapes/lengths=Jdr.kCI shapes/ranks=oqk.IHb values/binades=qOw^.dJv values/dominant=Ga/^.K34^ values/everyday=Wcm.Mmf values/far=vT3.ULY values/high=ZaI.aST values/huge-offset=uyu.hvg values/long=7T4.JaE values/low=QPF.jDu values/masked=vSY.j7K values/mostly-masked=UFA.vdv values/near-zero=y8j.u3N values/pairs=JgA.9KX values/peak=khH.f5o values/rising=RKU.qS7 values/rows=+Mi.FUN values/short=c0t.S7Z values/single=17t.G+A values/wide=q69.BpZ
  matmul:
    float32 float64 on avx2-amd: edges/empty=nb6.cDV edges/one-inf=Z6T.ii8 edges/one-nan=NPT.2X8 gradients/whole-a=jMB.esg gradients/whole-b=jMB.esg values/batched=YIK.jQl values/dense=5XY.CP3 values/integers=g2w.buf values/sparse=1bQ.OD/
  max:
    float32 float64 on avx2-amd: edges/all-infinite=h09.asS edges/empty=66t.BiC edges/infinities=XMs.sUD edges/one-nan=ibT.ZD8 gradients/whole-x=AXY.7P3 values/dense=DbV.4D6 values/peak=nsS.c09
  maximum:
    bfloat16 float32 float64 on avx2-amd: agreement/paddle-core=Lwe.rMW.nbn agreement/paddle-wide=C6G.UA5.YbJ edges/specials=QG+.7P5.54s edges/table=gat.gat.gat shapes/broadcasting=rIe.K2c.HT9 shapes/lengths=QFO.sEo.H8l shapes/ranks=bqZ.Tyj.3bu values/binades=3gL.eCZ.vCy values/everyday=gqW.cjK.e0Y values/neighbours=6VZ./Ww./ch values/subnormal=BlX.ncW.m9p
    float32 float64 on avx2-amd: gradients/reverse-x-core=plw.y2m gradients/reverse-x-wide=Tl6.rex gradients/reverse-y-core=plw.y2m gradients/reverse-y-wide=Tl6.rex values/dense=ewo.shT
    float64 on avx2-amd: shapes/promotion=04P
  mean:
    float32 float64 on avx2-amd: edges/both-infs=Wdu.tFB edges/empty=Gr2.9zZ edges/one-inf=SXX.pP4 edges/one-nan=ibT.ZD8 gradients/whole-x=AXY.7P3 values/balanced=odT.TF8 values/dense=X3a.sv1 values/integers=HaM.8Cj values/sparse=Jm5.y+W
    float32 on avx2-amd: values/millions=Uol^
  min:
    float32 float64 on avx2-amd: edges/all-infinite=Dzj.4rM edges/empty=66t.BiC edges/infinities=e3L.lvk edges/one-nan=ibT.ZD8 gradients/whole-x=AXY.7P3 values/dense=mZV.dB6 values/peak=CKu.5SB
  minimum:
    bfloat16 float32 float64 on avx2-amd: agreement/paddle-core=Lwe.rMW.nbn agreement/paddle-wide=C6G.UA5.YbJ edges/specials=QG+.7P5.54s edges/table=gat.gat.gat shapes/broadcasting=Ih9.bbS.14M shapes/lengths=jg8.GHR.Vk+ shapes/ranks=+Vq.MLK.1f0 values/binades=eeF.B2G.FvL values/everyday=WPv.1I0.1ho values/neighbours=omy.LL2.VlF values/subnormal=VfN.EI+.XEW
    float32 float64 on avx2-amd: gradients/reverse-x-core=isf.IQQ gradients/reverse-x-wide=oba.QEj gradients/reverse-y-core=isf.IQQ gradients/reverse-y-wide=oba.QEj values/dense=br8.Bzz
    float64 on avx2-amd: shapes/promotion=EAc
  mish:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=0hT.GBh edges/specials=zl6^.g6L^ edges/table=0VD^.0VD^ gradients/reverse-x-core=m0W.3mf gradients/reverse-x-wide=2cP^.Vfy^ shapes/lengths=PfH.WEK shapes/ranks=JCf.8mT values/binades=AtY^.qBC^ values/dense=zFl^.gpH^ values/everyday=9Om^.DCO^ values/large=ml/^.T13^ values/largest=ijV.Ier values/last-stretch=rPd^.RsX^
  mod:
    float32 float64 on avx2-amd: agreement/paddle-core=91p.u6A agreement/paddle-wide=/ju.NDc edges/specials=7P5.54s edges/table=tf6.tf6 gradients/reverse-x-core=zGe.T3X gradients/reverse-x-wide=sm/.Rrx gradients/reverse-y-core=zGe.T3X gradients/reverse-y-wide=sm/^.Rrx^ shapes/broadcasting=pAB.5XU shapes/lengths=wkX.YJO shapes/ranks=2oR.y+n values/binades=3bT.DxN values/everyday=Ctx.iDH values/integers=OaD.M0Z values/iree=8yy.zkw values/large-quotient=+jj.+3K values/near-multiples=ir5.CjH values/small-quotient=RwU.lzA
    float64 on avx2-amd: shapes/promotion=xUV
  norm:
    float32 float64 on avx2-amd: edges/empty=Gr2.9zZ edges/one-inf=1WH.OOo edges/one-nan=ibT.ZD8 edges/zeros=ZPo.iXH gradients/whole-x=HjM.87j^ values/dense=I/v.znA values/huge=uQQ^.ZUt^ values/sparse=Jm5.y+W values/tiny=IAr^.5gH^
  polygamma:
    float32 float64 on avx2-amd: agreement/paddle-core=GxF.nEr agreement/paddle-wide=N9S.Y3X edges/core=QsS.lRL edges/specials=Zzr^.1WF^ edges/table=asC^.asC^ gradients/reverse-x-core=KqS.EpM gradients/reverse-x-jax=gGa.8Z6 gradients/reverse-x-wide=GHi^.za0^ shapes/lengths=jl9.p+f shapes/ranks=4rK.xRi values/binades=1+q^.74D^ values/digamma=Orh.vZI values/everyday=Y9e.34H values/high-n=3Bk^.72x values/huge-negative=38y.7nf^ values/jax=pY2.mSP values/medium-n=2N8.agX values/near-poles=D/T.Q4M values/negative=9ac.LRE values/paddle=R0C.R0C values/paddle-integers=vDz.2jO values/paddle-normal=8Aj.5u6 values/small-n=zNN.pZG values/tiny-negative=hzU.Lse
    float32 on avx2-amd: calls/contract=87Y
  power:
    bfloat16 float32 float64 on avx2-amd: agreement/paddle-core=dK1.rpe.uC+ agreement/paddle-wide=OTG.ytu.YVn edges/specials=Amn.rUX.liC edges/table=IoU.XCH.XCH shapes/broadcasting=hWo.Yx2.wti shapes/lengths=mXs.Lw1.FO0 shapes/ranks=GAI.0/B.OY9 values/any-base=3G1./v3.IKH values/binades=asl.Q7O.siv values/everyday=aaX.dG+.Yhj values/halves=dWD.ZKi.f0X values/integer-powers=vDk.9C7.rUA values/large-results=w17.GNf.ria values/parity=VCa.HbR.wt/ values/subnormal=i8V.r0I.8pw
    float32 float64 on avx2-amd: gradients/reverse-x-core=PZI.2nn gradients/reverse-x-wide=ZrQ.DeJ gradients/reverse-y-core=PZI.2nn gradients/reverse-y-wide=ZrQ.DeJ values/dense=Dwl.vur values/near-one=LDP.uct
    float64 on avx2-amd: shapes/promotion=6TY
  prod:
    float32 float64 on avx2-amd: edges/empty=Gr2.9zZ edges/one-inf=whL.L5k edges/one-nan=AtP.71g edges/one-zero=qdA.RFv gradients/whole-x=ql2^.vWx^ values/dense=PTe.0Lx values/sparse=+gS.F49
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
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=/t8.eDR edges/specials=+2l.HUW edges/table=KL4.G8H gradients/reverse-x-core=UuA.F/G gradients/reverse-x-wide=76y.qYK shapes/lengths=8OW.ePT shapes/ranks=qZw.P8f values/binades=3wm.S4D values/dense=HPG.g5o values/everyday=rWC.ln4 values/overflow=gs2.YmV values/underflow=acd.Vf7
  rfft:
    float32 float64 on avx2-amd: edges/empty=DBa.4Z1 edges/one-nan=TZU.oB7 values/dense=SNz.pVc values/sparse=/Za.EB1
  rint:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=AlD.FW1 edges/specials=hkZ.HUW edges/table=Hag.Hag shapes/lengths=M6b.x+Z shapes/ranks=RUy.7HE values/binades=FFt.0Ix values/dense=4pe.qXx values/everyday=6Ue.5ED values/last-fractions=Yfb.K8p values/near-a-half=s5U.Y2D values/near-integers=jtQ.6My values/near-ties=79a.Yqb
  rsqrt:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=P2c.Jn2 edges/specials=Mn0^.qX7 edges/table=Ek9.Ek9 gradients/reverse-x-core=Ln9.l2y gradients/reverse-x-wide=7ER.nUu shapes/lengths=R3v.hr3 shapes/ranks=7Rs.QmI values/binades=CFk^.nWs values/dense=luw.J0Z values/everyday=RDX.cvV values/near-squares=pMF^.nlk
  selu:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=IDK.oxs edges/specials=REz^.47D^ edges/table=N7B.N7B^ gradients/reverse-x-core=WLb.kxu^ gradients/reverse-x-wide=VnY^.z2w^ shapes/lengths=W/E.xy3 shapes/ranks=KG6.749 values/binades=3ip^.1Qd^ values/dense=QWI^.eWY^ values/everyday=Igk^.v2+^ values/overflow=oU8.s1p^ values/small=0zh^.K/G^
  sign:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=eOx.jFq edges/specials=hkZ.HUW edges/table=GpZ.GpZ shapes/lengths=kaf.6sC shapes/ranks=yUV.kdB values/binades=yxy.Sv7 values/dense=u2i.VaU values/everyday=z6k.L12
  silu:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=0hT.GBh edges/specials=zl6^.g6L^ edges/table=0VD^.0VD^ gradients/reverse-x-core=OIE.hEd gradients/reverse-x-wide=jYn^.LLE^ shapes/lengths=g/K.kjA shapes/ranks=sa7.lRD values/binades=Ykl^.yx8 values/dense=4eG^.jG/^ values/everyday=Dmq.SHP values/large=/px^.Pz5^ values/largest=2do.O6e values/last-stretch=7if^.ac8^
  sin:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=kEL.U8m edges/specials=xEA.X0P edges/table=FXQ.FXQ gradients/reverse-x-core=FZJ.EOZ gradients/reverse-x-wide=TsU.SOQ shapes/lengths=WIf.aIH shapes/ranks=C3S.b3p values/binades=DY8.QOY values/dense=tss.lyw values/everyday=EDD.aLh values/far-zeros=Flh.QOv values/hardest=Vhm./hY values/large=MYG.nFw values/near-zeros=E8I.AAL
  sinc:
    float32 float64 on avx2-amd: agreement/paddle-core=zYg.NXI agreement/paddle-wide=dHg.Lv0 edges/specials=REz^.47D^ edges/table=bbS^.bbS^ gradients/reverse-x-core=Hou^.Uzf gradients/reverse-x-wide=wZP^.AKU^ shapes/lengths=x3P.yBg shapes/ranks=nVT.3z4 values/binades=uZc^.zz6 values/dense=Zsi^.IKi values/everyday=CAX.NzU values/near-zeros=GmC^.yjX values/side-lobes=rhk.8Oq
  sinh:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=EWq.8XV edges/specials=xEA.X0P edges/table=ejh.ejh gradients/reverse-x-core=Scf.DQH gradients/reverse-x-wide=ixB.hDg shapes/lengths=u2T.QZF shapes/ranks=4Zs.Uib values/binades=zOH.QNi values/dense=0sn.PvJ values/everyday=Qde.hz/ values/large=3Ii.bE5 values/last-stretch=x9f.Kq8 values/overflow=jpX.Fbk
  softmax:
    float32 float64 on avx2-amd: agreement/paddle-core=NLR.p/V agreement/paddle-wide=VpC.smX edges/empty=Gr2.9zZ edges/one-nan=ibT^.ZD8 edges/specials=h2o^.HPa^ edges/table=QZH@1^.QZH@1^ gradients/reverse-x-core=nm2.izB gradients/reverse-x-jax=2Sm.Jpl gradients/reverse-x-wide=EV/^.qNg^ gradients/whole-x=Juk.aPV shapes/lengths=GNh.ZQ7 shapes/ranks=DCG.OHJ values/binades=Ya2^.ACS^ values/dominant=eU7^.5ZN^ values/everyday=xBm.4Mh values/far=vT3.ULY values/high=C8b.zF4 values/huge-offset=100.LMe values/jax=eNk.HC3 values/long=xB5.A60 values/low=SSB.5LK values/masked=VTE^.ibg^ values/mostly-masked=UFA^.vdv^ values/peak=khH.f5o values/rising=RKU.qS7 values/rows=+Mi.FUN values/short=9zY.V1j values/single=LPR.Pj3 values/wide=0rp^.26O^
  softplus:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=TLw.FK5 edges/specials=zl6.g6L edges/table=25X.25X gradients/reverse-x-core=4SV.jqt gradients/reverse-x-wide=QQ8.ytz gradients/second-x-core=4SV.jqt gradients/second-x-wide=QQ8~264.ytz~311 shapes/lengths=kpx.pX3 shapes/ranks=YJt.Adh values/binades=gjj^.Lmu~2^ values/dense=3GZ^.mlh~178^ values/everyday=HR6^.Rh1^ values/large=lhX^.zYG~15^ values/largest=U6r.txY values/last-stretch=rru^.VD6^ values/nearly-linear=wRh.VGY~716
  softsign:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=vzF.DGH edges/specials=REz^.47D^ edges/table=iZc^.iZc^ gradients/reverse-x-core=zU3.loS gradients/reverse-x-wide=MKF.dwY shapes/lengths=/eK.LKz shapes/ranks=BA9.tca values/binades=Zuy.j6u values/dense=aFE.sLq values/everyday=KSZ.o7p values/largest=ygH.4q9
  sqrt:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=P2c.Jn2 edges/specials=rae^.HUW edges/table=UCV^.uet gradients/reverse-x-core=FSG.4iI gradients/reverse-x-wide=Rdp.9MZ shapes/lengths=3rt.Dug shapes/ranks=lzw.ISl values/binades=X9j^.Ggy values/dense=VqD.MfD values/everyday=i9w.37r values/near-squares=VzD.GHU
  std:
    float32 float64 on avx2-amd: edges/empty=Gr2.9zZ edges/one-nan=ibT.ZD8 gradients/whole-x=nrW.cz5 values/dense=Atq.71F values/offset=07E.rte values/outlier=uRx.VJe
  sum:
    float32 float64 on avx2-amd: edges/both-infs=Wdu.tFB edges/empty=Gr2.9zZ edges/one-inf=SXX.pP4 edges/one-nan=ibT.ZD8 gradients/whole-x=AXY.7P3 values/balanced=odT.TF8 values/dense=X3a.sv1 values/integers=HaM.8Cj values/sparse=Jm5.y+W
    float32 on avx2-amd: values/millions=Uol^
  tan:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=kEL.U8m edges/specials=W5q.wJl edges/table=MfZ.MfZ gradients/reverse-x-core=E8b.T4y gradients/reverse-x-wide=4Kr.W8f shapes/lengths=Xme.Y9a shapes/ranks=jTY.D3E values/binades=sSF.c92 values/dense=faF.iCS values/everyday=A0V.UTe values/far-zeros=3Ro.N5x values/hardest=l5d.P5j^ values/large=kMX.DHg values/near-zeros=Wwn.S7b
  tanh:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=TfQ.F3E edges/specials=W5q.wJl edges/table=xVS.xVS gradients/reverse-x-core=lyp.411 gradients/reverse-x-wide=j+g^.3cY^ gradients/second-x-core=lyp.411 gradients/second-x-wide=j+g^.3cY^ shapes/lengths=ueQ.QnH shapes/ranks=7b1.Ixv values/binades=f5E.H0/ values/dense=jzt.Pis values/everyday=FVa.xw1 values/saturating=9DO.hfl
  trunc:
    float32 float64 on avx2-amd: agreement/paddle-core=rMW.nbn agreement/paddle-wide=nIF.UJw edges/specials=hkZ.HUW edges/table=WF2.WF2 shapes/lengths=p2v.6KT shapes/ranks=0US.RqG values/binades=M04.jud values/dense=6vC.tqp values/everyday=F3w.6Y2 values/last-fractions=fEY.gFk values/near-integers=Vnl.Lr8
  var:
    float32 float64 on avx2-amd: edges/empty=Gr2.9zZ edges/one-nan=ibT.ZD8 gradients/whole-x=AXY.7P3 values/dense=Atq.71F values/offset=07E.rte values/outlier=uRx.VJe
