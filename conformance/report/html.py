"""index.html: one file that needs no network."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from conformance.report.summary import Summary, tally
from conformance.report.text import describe, printable


def render_html(summary: Summary) -> str:
    templates = Environment(
        loader=PackageLoader("conformance.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(tally=tally, describe=describe)
    return printable(templates.get_template("index.html").render(summary=summary, run=summary.run))
