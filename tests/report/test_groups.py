from conformance.report.groups import group_failures
from conformance.results.record import Result


def result(variant, *ops, status="fail", **fields):
    kind = "value" if status == "fail" else None
    return Result(id=variant, device="cpu", status=status, ops=ops, **{"kind": kind, **fields})


def sizes(*results):
    return [(group.title, len(group.results)) for group in group_failures(results)]


def test_200_variants_of_one_defect_are_one_row_that_says_what_they_share():
    failures = [result(f"concat/a/dtype=int8,n={n},axis=1", "concat") for n in range(200)]
    [group] = group_failures([*failures, result("concat/b", "concat", status="pass")])
    assert (group.title, len(group.results)) == ("concat: wrong values", 200)
    assert group.shared == ["dtype=int8", "axis=1"]


def test_gradients_and_dtypes_outside_the_id_are_shared_too():
    failures = [result(f"a/b/n={n}", "exp", gradient=True, dtypes=["float16"]) for n in (1, 2)]
    assert group_failures(failures)[0].shared == ["gradient", "dtype=float16"]


def test_a_program_of_several_ops_goes_to_the_op_that_fails_alone():
    assert sizes(
        result("a/1", "matmul"),
        result("a/2", "add", "matmul"),
        result("a/3", "add", "exp", "matmul"),
        *(result(f"b/{n}", "add", status="pass") for n in range(5)),
        result("c/1", "exp"),
        result("c/2", "exp", status="pass"),
    ) == [("matmul: wrong values", 3), ("exp: wrong values", 1)]


def test_one_op_with_two_symptoms_is_two_rows():
    assert sizes(result("a/1", "concat"), result("a/2", "concat", kind="shape")) == [
        ("concat: a wrong shape", 1),
        ("concat: wrong values", 1),
    ]


def test_errors_go_by_their_message_without_its_particulars():
    assert sizes(
        result("a/1", "add", status="error", message="no f16 routine for [2,3] at 0x7f\nmore"),
        result("a/2", "exp", status="error", message="no f16 routine for [9] at 0x1a"),
        result("a/3", "exp", status="error", message="no f32 routine for [9] at 0x1a"),
    ) == [("no f16 routine for … at …", 2), ("no f32 routine for [9] at 0x1a", 1)]


def test_known_failures_go_by_their_expectation_and_come_last():
    assert sizes(
        result("a/1", "add", known="It is so."),
        result("a/2", "exp", status="crash", known="It is so."),
        result("a/3", "add", status="pass", surprise="a failure is expected"),
        result("a/4", status="timeout"),
        result("a/5", "add", status="unsupported"),
    ) == [("No answer in time", 1), ("Passes, but a failure is expected", 1), ("It is so.", 2)]
