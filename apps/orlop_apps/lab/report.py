"""An experiment's summary as one self-contained HTML page."""

import jinja2

from orlop_apps.lab import verdicts
from orlop_apps.lab.charts import charts


def report(summary: verdicts.Summary, command: str) -> str:
    pages = jinja2.Environment(loader=jinja2.PackageLoader(__package__, "."), autoescape=True)
    return pages.get_template("report.html").render(
        title=summary["title"],
        heading=verdicts.heading(summary),
        players=summary["players"],
        sentences=verdicts.sentences(summary),
        text_tables=verdicts.text_tables(summary),
        charts=charts(summary),
        command=command,
    )
