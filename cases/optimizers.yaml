version: 1
about: The `ResourceApply` kernels. The final value of every variable is judged.
cases:
  - name: step
    tier: nightly
    matrix:
      dtype: >-
        ["floats"] + ["complex"] * (op in ["Adadelta", "Adagrad", "AdagradV2", "Adam", "CenteredRMSProp", "GradientDescent", "KerasMomentum", "RMSProp"])
      flag: "[False, True][:1 + (op in ['Adagrad', 'AdagradV2', 'Adam', 'Ftrl', 'FtrlV2', 'KerasMomentum', 'Momentum'])]"
      n: 67
      op:
        AdaMax: {expr: "raw_ops.ResourceApplyAdaMax(var=w, m=m, v=v, beta1_power=power, lr=lr, beta1=beta, beta2=rho, epsilon=least, grad=g)"}
        Adadelta: {expr: "raw_ops.ResourceApplyAdadelta(var=w, accum=v, accum_update=u, lr=lr, rho=rho, epsilon=least, grad=g)"}
        Adagrad: {expr: "raw_ops.ResourceApplyAdagrad(var=w, accum=v, lr=lr, grad=g, update_slots=not flag)"}
        AdagradDA: {expr: "raw_ops.ResourceApplyAdagradDA(var=w, gradient_accumulator=m, gradient_squared_accumulator=v, grad=g, lr=lr, l1=l1, l2=l2, global_step=step)"}
        AdagradV2: {expr: "raw_ops.ResourceApplyAdagradV2(var=w, accum=v, lr=lr, epsilon=least, grad=g, update_slots=not flag)"}
        Adam: {expr: "raw_ops.ResourceApplyAdam(var=w, m=m, v=v, beta1_power=power, beta2_power=power * rho, lr=lr, beta1=beta, beta2=rho, epsilon=least, grad=g, use_nesterov=flag)"}
        AddSign: {expr: "raw_ops.ResourceApplyAddSign(var=w, m=m, lr=lr, alpha=rho, sign_decay=power, beta=beta, grad=g)"}
        CenteredRMSProp: {expr: "raw_ops.ResourceApplyCenteredRMSProp(var=w, mg=mean, ms=squares, mom=m, lr=lr, rho=rho, momentum=beta, epsilon=least, grad=g)"}
        Ftrl: {expr: "raw_ops.ResourceApplyFtrl(var=w, accum=v, linear=m, grad=g, lr=lr, l1=l1, l2=l2, lr_power=-power, multiply_linear_by_lr=flag)"}
        FtrlV2: {expr: "raw_ops.ResourceApplyFtrlV2(var=w, accum=v, linear=m, grad=g, lr=lr, l1=l1, l2=l2, l2_shrinkage=beta, lr_power=-0.5, multiply_linear_by_lr=flag)"}
        GradientDescent: {expr: "raw_ops.ResourceApplyGradientDescent(var=w, alpha=lr, delta=g)"}
        KerasMomentum: {expr: "raw_ops.ResourceApplyKerasMomentum(var=w, accum=m, lr=lr, grad=g, momentum=beta, use_nesterov=flag)"}
        Momentum: {expr: "raw_ops.ResourceApplyMomentum(var=w, accum=m, lr=lr, grad=g, momentum=beta, use_nesterov=flag)"}
        PowerSign: {expr: "raw_ops.ResourceApplyPowerSign(var=w, m=m, lr=lr, logbase=rho, sign_decay=power, beta=beta, grad=g)"}
        ProximalAdagrad: {expr: "raw_ops.ResourceApplyProximalAdagrad(var=w, accum=v, lr=lr, l1=l1, l2=l2, grad=g)"}
        ProximalGradientDescent: {expr: "raw_ops.ResourceApplyProximalGradientDescent(var=w, alpha=lr, l1=l1, l2=l2, delta=g)"}
        RMSProp: {expr: "raw_ops.ResourceApplyRMSProp(var=w, ms=v, mom=m, lr=lr, rho=rho, momentum=beta, epsilon=least, grad=g)"}
    include: [{dtype: float32, flag: false, n: 0}]
    tiers: {standard: {dtype: float32, n: 67}, smoke: {dtype: float32, n: 67, flag: false, op: Adam}}
    defects: edges/nan_in_another_extreme
    inputs:
      g: {shape: [n], avoid: "[nan] if op == 'AdaMax' else []"}
      w: {shape: [n], as: variable}
      m: {shape: [n], as: variable}
      v: &positive {shape: [n], as: variable, range: [0, 100]}
      u: *positive
      mean: {shape: [n], as: variable, range: [-1, 1]}
      squares: {shape: [n], as: variable, range: [2, 100]}
      lr: &fraction {shape: [], range: [0.125, 0.875], generator: moderate}
      beta: *fraction
      rho: *fraction
      power: *fraction
      least: *fraction
      l1: *fraction
      l2: *fraction
      step: {dtype: int64, shape: [], range: [1, 3]}
