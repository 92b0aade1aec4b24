"""index.html: one file that needs no network."""

from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined

from conformance.report.changes import TITLES
from conformance.report.instructions import LEGEND, instruction_table
from conformance.report.payload import devices_in_order, payload
from conformance.report.score import scores
from conformance.report.summary import OUTCOME_WORDS, Summary, tally
from conformance.report.text import describe, printable
from conformance.results.record import Run

# They share one scope, and only the last does anything as it loads.
_SCRIPTS = (
    *("dom", "state", "data", "parts", "charts", "failures", "matrix", "results", "accuracy"),
    *("random", "coverage", "history", "commands", "model", "detail", "main"),
)


def render_html(summary: Summary) -> str:
    templates = Environment(
        loader=PackageLoader("conformance.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_printable,
    )
    templates.filters.update(tally=tally, describe=describe, number="{:,}".format, date=_date)
    templates.globals.update(instruction_table=instruction_table, legend=LEGEND)
    assets = files("conformance.report") / "assets"
    return templates.get_template("index.html").render(
        summary=summary,
        run=summary.run,
        devices=devices_in_order(summary.run),
        selection=_selection(summary.run),
        words=OUTCOME_WORDS,
        titles=TITLES,
        scores={x.device.name: x for x in scores(summary)},
        of_models=bool(summary.results) and all(x.is_of_a_model for x in summary.results),
        payload=payload(summary),
        style=(assets / "style.css").read_text("utf-8"),
        script="\n".join((assets / f"{name}.js").read_text("utf-8") for name in _SCRIPTS),
    )


def _selection(run: Run) -> list[str]:
    """The run's selection, as a short phrase for each option."""
    phrases = []
    for name, value in run.selection.items():
        words = list(map(str, value if isinstance(value, list) else ([value] if value else [])))
        phrase = f"{name} {', '.join(words)}"
        if words:
            phrases.append(phrase if len(phrase) <= 50 else f"{len(words):,} {name}")
    return phrases


def _printable(value: object) -> object:
    return printable(value) if type(value) is str else value


def _date(stamp: str) -> str:
    return stamp.replace("T", " ").replace("+00:00", " UTC")
