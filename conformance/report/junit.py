"""junit.xml: a suite for each device."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from conformance.report.summary import Summary
from conformance.report.text import describe, printable
from conformance.results.record import DeviceRecord, Result

_TOTALS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def render_junit(summary: Summary) -> str:
    root = Element("testsuites", name="xla-conformance")
    for device in summary.run.devices:
        root.append(_suite(device, [r for r in summary.results if r.device == device.name]))
    if summary.shortfalls and not summary.having("unexpected"):
        # CI systems would show the part that ran as a green run.
        case = SubElement(SubElement(root, "testsuite", name="run"), "testcase", name="complete")
        error = SubElement(case, "error", message=printable(summary.verdict))
        error.text = printable("\n".join(summary.notes))
    for element in root, *root:
        for attribute, tag in _TOTALS.items():
            element.set(attribute, str(len(list(element.iter(tag)))))
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _suite(device: DeviceRecord, results: list[Result]) -> Element:
    suite = Element("testsuite", name=device.name, time=f"{sum(r.seconds for r in results):.3f}")
    properties = SubElement(suite, "properties")
    facts = {"not_run": device.not_run} if device.not_run else device.environment
    for name, value in facts.items():
        SubElement(properties, "property", name=printable(name), value=printable(value))
    suite.extend(_case(result) for result in results)
    return suite


def _case(result: Result) -> Element:
    group = printable(f"{result.device}.{result.id.partition('/')[0]}")
    case = Element(
        "testcase", classname=group, name=printable(result.id), time=f"{result.seconds:.3f}"
    )
    if result.unexpected:
        tag = "error" if result.status in ("error", "crash", "timeout") else "failure"
        message = printable(result.message or result.surprise or "")
        child = SubElement(case, tag, type=result.status, message=message)
        child.text = describe(result)
    elif result.status != "pass":
        why = f"known: {result.known}" if result.known else f"{result.status}: {result.message}"
        SubElement(case, "skipped", message=printable(why))
    return case
