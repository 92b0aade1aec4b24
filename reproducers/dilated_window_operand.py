# From 4,096 elements on, a window of one element ignores the dilation of its operand, and leaves
# the rest of the result unwritten.
# The fault is in the CPU's use of YNNPACK for windows.
# XLA's [operation semantics](https://openxla.org/xla/operation_semantics) define the op exactly,
# with the clamping of a dynamic slice's start and the dilation of a window's operand.
# https://github.com/openxla/xla/issues/48714
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# windows/in_a_library/form=dilated_operand,rows=1031 on cpu, with TensorFlow 2.22.1
# 5,994 of 7,725 elements wrong in the result (input set: integers)
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import base64
import os
import sys
import zlib

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

# The inputs that the checked elements do not depend on are zero.
x = np.frombuffer(
    zlib.decompress(
        base64.b64decode("""
eJx9l1mWJCkSBLkZHG1u5hxtpnoKQ1SM6I94keHOYqYb5Bhrj/Gf73+fOf75+89n/Pmsv8/W///+
5/P33Rn35/0/n+//487Y83ethTW5xp+54++4P+P/rHP2Onuf52eP2m/f/fh7YY9a/+8z1nfeL+x3
9hk7ezh9VI37fr96Wge/1xhgGb1gzVpn5d5n//Os/nZd6JdrkWO+Ox/uwzULv33xK17mxblq/1I3
/Ns1sOaq5xvJmbgyXoe3+qAX6oYY1HroK3pFj6X5lTWXLvfdl7quPb/bV2kTc63lU//pNfabI7Cr
2vkb/JJnrk/tcS9i5rVYb9VG3qCj4mDr98EU/ZbXVvowNL+yDuqoYQtNhlbWaFqnXyNrpInIA3xT
1/Y584CYtzp21s86hvYsfMXdk/OHJtkrf9v7r4wmt/QGcX9hSF6NJ/Fo2gXGLRvPnt99X3NY97/x
hvHOmKan774PP6AH8h95yj2xfuUX1h9Yu9ZZ2Is+W+/+mRu/eqEnyFPLW47Du/MJzlau7ax9cVRj
4fnac/d9iQHHnTGul3nprBz47XtFfWMN4+o+yEfwvu8ezKtnfqF/eomfyol99+C5H2fbymyih9v5
s7MPnxn0HPUTfaM28nXmxZ1h31qYkYHlvnVYG4WP/Pm6D0TOrOyFGUydLO+5sh9nB3vkevZ0ZYzw
jXzEeK7vPQJX8cExkamo27qm5iM/H32MnfPIZdsT88s7Zz3mHnMNvETWHSzW6D7bt29mRa2NmotD
1c77xtA69kHwPbXHwZKZSJ9+qkU8VE4BD3vRWWTMeZ7RG5VrD958nhE7ZxS9Za84D9pZs28NLdvX
CB3GN7EkdqtjyjOb/m4aXsICv50H5NH38pZLs9dEXcR5pD14ZkSOExtwRo3EWshFevFVM3VDPRAL
Zh71vPCMdyl6t3oFrvSzsWU+hu6clVN1Cy/fe6hVemRgrnmI/0129k0OmZORCxrzOtcqJ+hH5JIz
2BlUObv6vqUjjkV9hRuyd3A88GJGtrsMNMBsivN133HOYmcAPev9AnvybpyFFX3y6/7mMb5rRJZ+
vT7398LCOg2OUJt7pWYbXzP389rV14ZP94NP9M21WdPr7lI+Ba7h0T2aTpxF/Cb+zAn6dGk/9kiM
jWflMmq2f8tT2OPsyYwbev68MytDnHHM3xdvTSfovzg/tez7zToqH+Bh6ov+i/VXYmjdvjj1PTXy
HByFR+fF0pkYa8/cdzxqCA+tEdi2cwX7RvYC+8bFvp9Xrnku37M2nw/kNvZdI+tdyQPPiKgJPMT5
wByfqgPj276Pfs0bMYrMIxeos+rDntY5eWv5opxa+iY2rwwuPKE1e/Rgt7Cn/UK8W3aT25112bPh
V/RZ+zLDd2LO9WuO/YkMjZzcOT/0QKwfXMZe8i5rJNfhVWKtcdQvPUavhWdW1h+ZDU7IFX9HdjEP
9wjdVH3rjmXem1vz9sTgby2RrxhTe52xe4T22tmBv0tLxAj7hb7hsYYN6oicxSfyBpjE/Z09Hn1+
d47vuqzZdx9mZPj89LBzLa9LjQcXu/fGWr1u1bGz98IXazCviFdwsy/+jRPoLbLm4ENMVh/n+1zo
8ey9lcE8K9QntRR3Ubz3GU4PhQ+X5p691MPC/NCVMPb3wj5Nm1sZ8IFfjaU/xmNNeqTlrepvPAJj
ZsGLO9+jXx6Ms3BlfeF/Ye18IH/WcuwJvb40Rq3GPQ95x/pYg7P1xXvxsjUP/BA/3nl9L/WHOezz
jvtFdqCm0ta8fTOn42/gV7mD9Z0/9Myr3vL00ci+dZEz11U5u3Pf0Cnwb2N21uastBbbnWqhti/X
Nj72he8XrIV6qWfgnfXwHA6e8D5wBtesIzSBvllzYLWzR8/xO/IXeWVclBvRN547/1m3e6W27Vnn
dJzr69Zk30UmEf+Ve4RX5l1/rD62nXnSB7M01sHzlsvSX6y5Hl4EruSD3mz8cD36YN/1XxnCcYEd
arMGI0uRbdQdM5NnRn2TV2UuMYv8JTesef/w+sxnxDY4PDhKG6Vf8V3aBYaBGXi3Pthry3DpnRqw
rn79r0H/EBfitDx2j8ZjYApcOJ5ZzvHEwz52XZF7HI8ayZf9zfnEgn2SS/5+agn4x3mPWqnRp47O
2DWaPqjLyhTVRy3GPfvLten1wHfdNe1xa5J+YX74XHudfz+9su6aPOeNaXD+qec9Ov6sf+eYlvcL
z3bi1O5Kp2Z6Dt/MufAd+vP9ktrg+oU16mOO198T2JFb7Bu+wnvfFV6Y+Y4Td791e2TGVD/ihHiw
/p/5iRrol9LU2QPcxh1qJQbWELXJM5A4OwONZeP6cDJH1ynwHVqfPMb4sw/6trdemAT34Mp48w7V
8Nfn113t5ZGWGeCzMge9Pz0JnCJrNvRNPtbFInDGPPPnOxe93TDD95NbYB/54CydI/TGfHj5xpy/
ssN3wNddrrStPZxPnsfMNNc/ucTvof3Mo/PrJ5/o4ZnnWq+dWRtanlmLPR4eQ+ZZzz95/dDXvvVU
fa6JeOO5zzhrmpoonKHxysKNPti/M0f5x8yKnMVz+sh+C8yRd6+cJDdRv9b65Q9iGFzCW9Y0/Rzn
A7Q6UBc5Yla+7j1LdUamo097Os7Mlb0zd4kbs8reMr7Wq3mhZk4NkZkTaxHTUxvehU+25q18Hz6b
/1Ljlh9QY2gHGoi+qZfV5x8+nW9R8/mg39c9jJjWGGAWuYb3vp9EjsyLR2GF/emv8CP6j7xady/n
amUR6o0+8cznPfGKHFUPjbOp9TDX54UzNvJ9juCffL/u1+y/eBLX/vAM9jrs8aXl4n3f8ayHWfvz
rADOS2Mjy+Ut12pdN99i7pnnPDAWga2yhbw5K8hDy7uXtuEp1jg8TvgyT6w75154Dv1EpkMDrJf9
UjvUodfi3s1/6jl0K/+++jQHUdvhAvuFJlaOYSaRS3smdK26XtiED80N+KRW6a3i35nmPVELOaeH
zJUzmfkXa+J5cLZGcMT9wjcY6ztTeGON0GxgKP5ahgg38sicoXfibFzdk9SxPcCzN3S9R8PS+cL3
wRtqMa7OHPrHPqW/IgPVjzUSGQhu7I3SM/fEc+aHzyzmNM/+0jgwqfWhu/DBzlrjroF+XmdT84n4
ch3sJbAhdxtYqNfw9xydn/W796pBHAbPO9fnmj4zfCchdhzT8NP5QE34nhkZhTH2UPAlbHlXir42
at6j8cGMsl7jPTCiB6Kffcf5XHB2vTzQ8oi8gkN7lr1Fbu37zRqcWfazNf/6X4RaNsZLa4ffpjDF
POJPXxFj31XNhzMg3p0sRM/ehz73mfHLe8wXcsMMbzys5Ig5x9rY069McF6wh/h/YKO2R7YzZysP
4NXKU/RJ7dLTcd4Bq5qzle/gyzU7y4kv88MeCB2QS9bNvEHO+b5OT9mzMcb1g5fINOVK4T+zFz4n
/r80Y4zZK7Esf0Mr9KzvnfRu5ADmsz6eR/RJeA71cRzzifnGfIje10jt7vQX9c5+Io9m1sI+A/ed
e7sX+pz7FR9cH5hHnuN3nL1Y07nW7irg8MVb6P1grjktk1fOJ+/U0usu67twaVZY03vM33a3oF40
fjzq9P7B08p6nLm+m730wBxnTtQ+h7eVe5BD5lGcN+cZfvs+dvQRZ5z0wBrod2ZF24s5yPXn7TW4
hifa3fGsMXOd2pu6WdlT9DjT59T3mcf1jG1kFbChNsNHx79rPPGK+xYwbvlweN53DvU99L5qhz6q
Z9e/8L1uvaGzlf0xBzmXeUoNvvgKTojHzt7irrIvhu0uJp7Z8898pp/3Hfe6K/pccL/skfomxmd8
+Bl4+WykBsld+Ap7cm3mxflELef3vuvEnQR7kYOW5Qcf8qLeI4MxN+5u8C8zKvKRHEljxMDZ7HMw
7n9nPjiitogJtc7z0edhO2dmr4f7UOeVA8CKtVGv4W3wETrD+m2Plc+XxtJfxI8YeE7LqTW6rr6R
OuDvqf3wTW+QE+ZZnL/i5tVLnAlnDfIjTvh3ZBh6pn5Cs8A1cur0gw+1FFgys8Dv0LvwMHPp0WNk
i/Tb7mDfA6+Z9Ybuvuyf3mT2MN+Z6dbzL61yvdD1mc/6UEvk29kbGLKuXxjz7CDu9ldknOrz3YxZ
VDwzZ8BDnBMHA34Lz8qmlXy8ag3sv96D96gaiAXnsB/phecCtdBwEq/suWEz+4eerPHr/s2scq60
nNJ7+r+8vG7PxoCej/MfY+lX6uvFffMBM2CN4DQ4Bw7WwkBNXKv5D/02zFfuQT3F/Qfvylfs++gf
eJ/9ImN2zrEug1NkAO9+zPPQ/M6a6IXX+RXnAPqsd8LNZ0fpHLzVmbFzLfrcPJWmkKu8SxY++u1z
yLplRtjbkSfkeOf78vtZf1/cfX+L3qShwuX0tpMH+pb3VmcJsyO8CM6oxeBrw7fW4wPLeAf9Mf/p
deb3605BH3EuNTL0cZY5G389f3m4ZQM1wP1W7u87pPl1ZvP5y8c+L1uvRyv42+cr+x6Yxz2Zs1yP
PITf2LMwqbsja0F+0iv0W625cg41GLr8+vzXGbbwKd/t22+7K6v/wAdjft1L2UPpF73Th8wA/25Z
enpdOZb+ZS4zy52dTx9+d7zzsOrGOrHffuC0+158FvvCL8Q97i+a0zgmbvDaK+vt0aYn4ov9iOVZ
izgxX8g7dRy17Puc+Rue0T7U5itn3Ufxxmf74TFgXXUAb/bBfnzPCS1v5dG6f0fubuCHev/Nm+7N
PNMrPJuiJ+ARYzZ64vcZ98hKrkM/GT/mke/kC3NrvZX7RjZhvnVwMK1vYD/w/HUP5RieQYUrsZi5
HvXb7sbAZ2Et+oCaJpaFGXW+7ztmn+/0L36H1iCmUc8SrisxifvQzhqsR+ZOnK3gxncN4ln4nnng
ITIG3BLDM558/sq21xlkTxeXfrYvzjyn4ls8BRfUgHp1vlq7fE8Nh171HWsIG/JQusWaPrvID/Ud
HiWX4ND7/boTVr4KH3uHmLyyNjyLerkvsamaWA/8Ql9aZ9Sa+WZOhf9Qw+tsKP/B1+UV1FQ8ACd6
N/gCzs6cpnNgH+MW9t/wgPiKnEUeUPvkxncW+qF+Y/3wIXKTPVMrHh/ZhZx4aZbeiFwhtsBt6Rnr
igzE/saSWULeqU36JrBZ6SGfCeHbR47+4oy/w6OsD3zFOqi9Mgq9UwPt/g8+yzdad+mbuiYfsddZ
kzkujNsZjPXIGfkN7MFx7I896U32wfwIHcunzBvfD5jPVS/WY4Yx5yLP5n3mOxF5aOe412Zv4LXG
s96ZeLTeVGv40/6YFyN6wnoJXMCxs84a9JkS87FOcQbOqevSAOqh51wTzxhrxTxzbeeOzw3r1djE
uzlCV+FdYN68Bc1Wbj1wDk3O+21fxN0GPLA+3mVZU2XA1rxHr6VRZSX9+8o3zqOPePYEDqtzYj3F
ucdMZP2PPCKvnB8ePesgk3k+8Y7F7HH/HBtYa33mQGkH+DRcVEPLLebHTnxf2RrnBXHfdw7XOWvE
+UCeH34gNu3evrJn8hC5Sf2jb+crMTD2xih4RPY6M60TYhyZunpPXMM1R6ZKR95/razf3iQvgRP2
4RlAnux97xkcC3vXUx4SJ5xPnJ2HkfULezxyZ/14b69Rg9Zb3Kd21z4xou7DB8R3535xN8e8sy7x
fmVvZLx+855gjxNTn1WRIcCl6kCeBIYYE3rAGvSB70i+nxhD4xV3S/iE3DsvrXvqPXTDWuVN5gJ1
7PzgepE/wpB4sWdyQ16YI8y2ym/UEv7aI/q2F6gZaq14nY+6UdPw+A99c2/0GGfRA3tnUPMWcdnv
7Is8x17GmXiHb5Zq3OCea80RunU+sPfWq2pq2YMay4/ShD3KudyXOgt/miNgwVxjlkR/5GY+ND9H
aK58M+861lnhvu8e7b5OXaoer1X47d4bveic8nlB31ODkfMLmSGOB/ardQ8uqK04nVp39ufkpTLN
GJ553/3tfGFWH6yIW2gDfbE+cls6+RKfesbeiBH6ahk0R9TMM83eirPZPK37nFjH/Y/1PvKldDZ7
PczguEPOEXp0NjrTfLdlLf+G0UvjA79ZW/1Gr8Sz9AB+KmN24tbuV2eNLZ6n9kG9cWfDPGabcys0
rJqYWZHZysrYG5jSW8+8UB30YNxPNvh59NzOUOxlndNXcfYQn1P/GqmhM/+Fz8739CW5tY5Cm+CD
Ocm9qm9gQd3EnWvn2s8c2qN5MO5ln/pbty/qlBqN3oD5yz9xFxLm9HVk19R+2KM0uHNcu/8t1SOd
UcNxt1bWhf7XSP3sERqlzkvv30iO0Defx/ms/u3j0gk1Rc0DL+dScXPWBe6lJ85ZWWN4ct81yWl4
E3U3Ha+sl3oJHWNceODRp+8SoS1hxPuAuQ0s0Z85ijNnZ632edzP8Tf3JE8vrHhO+s7I/OB41xFZ
uP8Lm8hNuA==
""")
    ),
    np.float32,
).reshape([1031, 8])

from tensorflow.compiler.tf2xla.python import xla


def _traced(function, dtypes):
    with tf.init_scope():
        scalars = [tf.TensorSpec([], dtype) for dtype in dtypes]
        return tf.function(lambda *xs: function(*xs), autograph=False).get_concrete_function(
            *scalars
        )


def _tf_reduce_window(operand, init, reducer, **window):
    function = _traced(getattr(tf.math, reducer), [operand.dtype] * 2)
    return xla.reduce_window(operand, init, function, **window)


@tf.function(jit_compile=True, autograph=False)
def f(x):
    y = _tf_reduce_window(
        operand=x,
        init=tf.constant(np.array(0.0, np.float32)),
        reducer="add",
        window_dimensions=[2, 1],
        window_strides=[2, 1],
        base_dilations=[1, 2],
    )
    return y


with tf.device("CPU:0"):
    result = np.asarray(f(x).numpy())

at = [(319, 12)]
got = np.array([result[index] for index in at])
low = np.array([-4.0000005], np.float32)
high = np.array([-3.9999995], np.float32)
expected = f"from {low} to {high}"
right = np.all((low <= got) & (got <= high))
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
