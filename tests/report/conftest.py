import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.helpers import invoke
from tests.report.pages import IN_FIREFOX

QUIET = "gpu", "quic", "background-networking", "component-update", "sync"


@pytest.fixture(scope="module")
def browser():
    names = ("firefox", "firefox-esr") if IN_FIREFOX else ("chromium", "chromium-browser")
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        (pytest.fail if IN_FIREFOX else pytest.skip)(f"{names[0]} is not on PATH")
    with sync_playwright() as playwright:
        if IN_FIREFOX:
            clipboard = {"dom.events.testing.asyncClipboard": True}
            yield playwright.firefox.launch(
                channel="moz-firefox", executable_path=path, firefox_user_prefs=clipboard
            )
        else:
            flags = [f"--disable-{name}" for name in QUIET]
            yield playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture
def visit(browser):
    """Opens a run's report. Any error, alert or request of the page's fails the test."""
    complaints = []

    def visit(folder, fragment="", **settings):
        if not (folder / "index.html").exists():
            invoke("report", folder, "--out", folder)
        address = (folder / "index.html").as_uri()
        if not IN_FIREFOX:
            settings |= {"offline": True, "permissions": ["clipboard-read", "clipboard-write"]}
        page = browser.new_page(**settings)
        for event in "console", "pageerror", "dialog":
            page.on(event, lambda found: complaints.append(found))
        page.on("request", lambda x: x.url.startswith(address) or complaints.append(x.url))
        page.goto(f"{address}#{fragment}")
        if settings.get("java_script_enabled", True):
            page.wait_for_selector("#view > *", state="attached")
        return page

    yield visit
    for context in browser.contexts:
        context.close()
    assert complaints == []
