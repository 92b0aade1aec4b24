"""`verify` on StableHLO and HLO, and on TensorFlow functions that call a module."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tests.backends.test_other_compilers import PLANTED, installed  # noqa: F401
from tests.helpers import SHARED_IMPORT, invoke, read_rows, run_module

jax = pytest.importorskip("jax")

from conformance.backends.worker.stablehlo.flattening import read  # noqa: E402
from conformance.backends.worker.stablehlo.parsing import Unreadable  # noqa: E402
from conformance.frontends.stablehlo.importing import graph_of  # noqa: E402
from conformance.frontends.stablehlo.models import model_of_module  # noqa: E402
from conformance.ir.module_text import module_text  # noqa: E402
from tests.models.jax_networks import network  # noqa: E402

MODULE = """\
func.func @main(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.sine %x : tensor<3xf32>
  %1 = stablehlo.add %0, %y : tensor<3xf32>
  %2 = stablehlo.negate %1 : tensor<3xf32>
  return %2 : tensor<3xf32>
}
"""
CALLING = MODULE.replace(
    "stablehlo.sine %x : tensor<3xf32>",
    "stablehlo.custom_call @launch(%x) : (tensor<3xf32>) -> tensor<3xf32>",
)
HLO = """\
HloModule m
ENTRY e {
  p = (f32[3], f32[<=5]) parameter(0)
  x = f32[3] get-tuple-element(p), index=0
  y = f32[<=5] get-tuple-element(p), index=1
  a = f32[3] erf(x)
  b = f32[<=5] negate(y)
  ROOT t = (f32[3], f32[<=5]) tuple(a, b)
}
"""
IN_TENSORFLOW = """
import tensorflow as tf
from jax.experimental import jax2tf
from tensorflow.compiler.tf2xla.python import xla
from tests.models.jax_networks import network

gradient = jax2tf.convert(network("convolutional", True)[0])


@tf.function(input_signature=[tf.TensorSpec([3])])
def calling(x):
    return xla.call_module(
        [x, 2 * x], version=9, module={!r}, Tout=[x.dtype], Sout=[x.shape], platforms=["CPU"]
    )
"""


def steps_of(content, **options):
    graph = graph_of(read(content, **options), "m")
    return [(x.op.name, x.source) for x in graph.nodes[: -len(graph.outputs)]]


def test_a_transformers_gradient_is_right_with_no_tensorflow(tmp_path):
    function, arrays = network("transformer", is_gradient=True)
    (tmp_path / "m.mlir").write_text(jax.jit(function).lower(*arrays).as_text(debug_info=True))
    np.savez(tmp_path / "m.npz", *arrays)
    (tmp_path / "sitecustomize.py").write_text("import sys\nsys.modules['tensorflow'] = None")
    arguments, env = ("verify", "m.mlir", "--inputs=m.npz"), {"PYTHONPATH": str(tmp_path)}
    outcome = run_module("conformance", *arguments, cwd=tmp_path, env=env)
    assert outcome.returncode == 0, outcome.stdout + outcome.stderr
    result = read_rows(tmp_path / "reports")[1]["m/main"]
    assert (result["device"], result["status"]) == ("pjrt-cpu", "pass")
    assert "100% of their elements; fused, 100% of the nodes" in result["message"]
    assert any("jax_networks.py:" in x["source"] for x in result["nodes"])


def test_a_jax2tf_model_is_judged_inside_and_an_unknown_target_is_not_called(verify, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", f"{Path(__file__).parents[2]}:{SHARED_IMPORT}")
    Path("m.py").write_text(IN_TENSORFLOW.format(CALLING))
    np.savez("m.npz", *network("convolutional", is_gradient=True)[1])
    _, result = verify("m.py:gradient", "--inputs=m.npz")
    assert result["status"] == "pass", result["message"]
    assert {"stablehlo.convolution", "stablehlo.select_and_scatter"} < {
        x["op"] for x in result["nodes"]
    }

    _, result = verify("m.py:calling")
    assert result["message"].startswith("Inconclusive: 1 node could not be judged")
    assert "custom_call @launch at m.py:" in result["message"]


def test_a_planted_fault_is_named_and_reproduced(tmp_path, installed):  # noqa: F811
    Path("m.mlir").write_text(MODULE)
    on = installed(planted=PLANTED.format("pjrt"))
    assert run_module("conformance", "verify", "m.mlir", on, cwd=tmp_path).returncode == 1
    result = read_rows(tmp_path / "reports")[1]["m/main"]
    assert result["message"].startswith("Wrong: stablehlo.add at m.mlir:3: 3 of its 3 elements")
    assert result["blame"] == "compiler"
    module = Path("reports/culprit-planted/culprit.mlir").read_bytes()
    assert [op for op, _ in steps_of(module)] == ["stablehlo.add"]
    script = Path("reports/culprit-planted/culprit.py").read_text()
    for source, status in (script, 1), (script.replace('"stablehlo.add"', '"mended"'), 0):
        assert subprocess.run([sys.executable, "-c", source]).returncode == status


def test_a_fault_that_needs_a_call_is_wrong_too(tmp_path, installed):  # noqa: F811
    calling = MODULE.replace("stablehlo.sine %x :", "call @f(%x) : (tensor<3xf32>) ->")
    called = MODULE.replace("@main", "private @f").replace(", %y: tensor<3xf32>", "")
    Path("m.mlir").write_text(calling + called.replace("%y", "%x"))
    planted = PLANTED.format("pjrt").replace(
        '"stablehlo.subtract")', '"stablehlo.subtract", -("call" in module))'
    )
    run_module("conformance", "verify", "m.mlir", installed(planted=planted), cwd=tmp_path)
    result = read_rows(tmp_path / "reports")[1]["m/main"]
    assert result["status"] == "fail"
    assert "wrong only in the module as it is written" in result["message"]


def test_hlo_with_a_tuple_and_a_bound_is_right(verify):
    Path("m.hlo").write_text(HLO.replace("<=", ""))
    assert verify("m.hlo")[1]["status"] == "pass"
    Path("m.hlo").write_text(HLO)
    Path("d.yaml").write_text("version: 1\ndevices: {d: {backend: pjrt}}")
    _, result = verify("m.hlo", "--devices", "d.yaml")
    assert result["status"] == "pass", result["message"]
    assert [(x["op"], x["source"]) for x in result["nodes"][:2]] == [
        ("chlo.erf", "m.hlo:6"),
        ("stablehlo.negate", "m.hlo:7"),
    ]


def test_each_form_of_a_module_gives_the_same_ops():
    from jax.interpreters import mlir
    from jaxlib.mlir import ir
    from jaxlib.mlir.dialects import stablehlo

    with mlir.make_ir_context():
        bytecode = mlir.module_to_bytecode(ir.Module.parse(MODULE))
    portable = stablehlo.serialize_portable_artifact_str(MODULE, "1.8.0")
    saved = b"\xef\xbb\xbf" + MODULE.replace("\n", "\r\n").encode()
    expected = [("stablehlo.sine", "m:2"), ("stablehlo.add", "m:3"), ("stablehlo.negate", "m:4")]
    for content in MODULE.encode(), saved, bytecode, portable, MODULE.replace("main", "f").encode():
        assert steps_of(content) == expected


@pytest.mark.parametrize(
    "text",
    [
        CALLING,
        CALLING.replace(
            "stablehlo.custom_call @launch(%x)",
            '"mhlo.custom_call"(%x) {call_target_name = "launch"}',
        ),
        MODULE + CALLING.replace("@main", "private @unused"),
        MODULE.replace(
            "stablehlo.sine %x : tensor<3xf32>",
            """"stablehlo.map"(%x) ({ ^bb0(%a: tensor<f32>):
              %b = stablehlo.custom_call @launch(%a) : (tensor<f32>) -> tensor<f32>
              stablehlo.return %b : tensor<f32>
            }) {dimensions = array<i64: 0>} : (tensor<3xf32>) -> tensor<3xf32>""",
        ),
    ],
)
def test_no_compiler_gets_a_target_that_was_not_allowed(text):
    model = model_of_module(read(text.encode()), "", None, 0)
    main = model.main
    assert not model.as_given
    assert "launch" not in module_text(main.nodes, main.inputs, main.outputs, {})
    if "mhlo" not in text:
        assert "launch" in read(text.encode(), allowed=["launch"])["text"]


def test_open_sizes_come_from_the_inputs():
    spec = jax.ShapeDtypeStruct(jax.export.symbolic_shape("n, 3"), np.float32)
    module = jax.export.export(jax.jit(lambda x: x.T @ x / x.shape[0]))(spec).mlir_module_serialized
    assert graph_of(read(module, shapes=[(5, 3)])).inputs[0].shape == (5, 3)
    with pytest.raises(Unreadable, match="do not fit the inputs"):
        read(module, shapes=[(0, 3)])


def doubling_calls(depth):
    function = (
        "func.func private @f{0}() {{ call @f{1}() : () -> ()\ncall @f{1}() : () -> ()\nreturn }}"
    )
    functions = [function.format(n, n + 1) for n in range(depth)]
    return "\n".join([*functions, f"func.func private @f{depth}() {{ return }}"]).replace(
        "private @f0", "@main"
    )


@pytest.mark.parametrize(
    ("content", "is_hlo", "message"),
    [
        (
            MODULE.replace("negate", "negative"),
            False,
            "^4: it does not parse: .*stablehlo.negative",
        ),
        (MODULE.replace("%0, %y", "%0, %z"), False, "^3: it does not parse: .*undeclared"),
        (HLO.replace("erf", "arf"), True, "^6: it does not parse: .*arf"),
        ("", False, "^0: it has 0 functions"),
        ("\n" + "tuple<" * 9999, False, "^2: its brackets nest past the limit"),
        (MODULE.replace("<3x", "<3000000000x"), False, "past the limit of 268,435,456 elements"),
        (
            "func.func @main() {\ncall @main() : () -> ()\nreturn }",
            False,
            "^2: its calls and regions nest",
        ),
        (doubling_calls(40), False, r"^\d+: with its calls inlined, it is past the limit"),
        (MODULE.encode("utf-16"), False, "^1: it is neither UTF-8 text nor"),
        (b"ML\xefR cut short", False, "^0: it does not parse"),
    ],
    ids=range(10),
)
def test_a_bad_module_gets_a_message_with_its_line(content, is_hlo, message):
    with pytest.raises(Unreadable, match=message):
        read(content.encode() if isinstance(content, str) else content, is_hlo)


def test_the_command_names_the_file_and_the_line(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("m.mlir").write_text(MODULE.replace("negate", "negative"))
    outcome = invoke("verify", "m.mlir", "--device=pjrt-cpu")
    assert outcome.exit_code == 2
    assert "m.mlir:4: it does not parse" in outcome.output


@pytest.mark.parametrize(
    ("arrays", "message"),
    [
        ([np.ones(3)], "it takes 2 arrays, and the file has 1"),
        ([np.ones(3), np.ones(4)], r"arr_1 is float64\[4\]"),
    ],
)
def test_inputs_that_do_not_fit_are_refused(arrays, message):
    with pytest.raises(ValueError, match=message):
        model_of_module(read(MODULE.encode()), "", arrays, 0)
