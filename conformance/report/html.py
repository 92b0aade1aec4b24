"""index.html: one file that needs no network."""

from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined

from conformance.report.changes import TITLES
from conformance.report.payload import payload
from conformance.report.summary import OUTCOME_WORDS, Summary, tally
from conformance.report.text import describe, printable

# They share one scope, and only the last does anything as it loads.
_SCRIPTS = (
    *("dom", "state", "data", "parts", "charts", "failures", "matrix", "results", "accuracy"),
    *("random", "history", "commands", "detail", "main"),
)


def render_html(summary: Summary) -> str:
    templates = Environment(
        loader=PackageLoader("conformance.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(tally=tally, describe=describe, number="{:,}".format, date=_date)
    assets = files("conformance.report") / "assets"
    index, chunks = payload(summary)
    page = templates.get_template("index.html").render(
        summary=summary,
        run=summary.run,
        words=OUTCOME_WORDS,
        titles=TITLES,
        index=index,
        chunks=chunks,
        style=(assets / "style.css").read_text("utf-8"),
        script="\n".join((assets / f"{name}.js").read_text("utf-8") for name in _SCRIPTS),
    )
    return printable(page)


def _date(stamp: str) -> str:
    return stamp.replace("T", " ").replace("+00:00", " UTC")
