"""Made-up results, and reading the page."""

import os
import re

import pytest
from playwright.sync_api import expect

expect.set_options(timeout=30_000)

IN_FIREFOX = os.environ.get("REPORT_BROWSER") == "firefox"
only_in_chromium = pytest.mark.skipif(
    IN_FIREFOX, reason="Playwright cannot set a stock Firefox's colour scheme or stop its scripts"
)


def made_up(variant, op, dtype="float32", status="pass", **fields):
    return {"id": variant, "status": status, "ops": [op], "dtypes": [dtype], "steps": 1, **fields}


def measured(ulps, fraction):
    counts = {"input_sets": 8, "elements": 80, "undefined": 0}
    worst = {"ulps": ulps, "allowed": ulps / fraction, "of_terms": False}
    errors = {"max_ulps": ulps, "max_share_of_allowance": fraction, "worst": worst}
    return {"accuracy": counts | errors}


def copied(page, label):
    page.get_by_role("button", name=label).first.click()
    expect(page.get_by_role("button", name="Copied").first).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def cells(page, heading):
    """Of the row with that heading: what a screen reader gets for each count."""
    row = page.locator("tr", has=page.get_by_role("rowheader", name=re.compile(heading))).first
    row.wait_for()
    return row.evaluate("""row => [...row.querySelectorAll("td")].map(cell =>
        [...cell.querySelectorAll(".mark")].map(x => x.ariaLabel ?? x.textContent).join(", "))""")
