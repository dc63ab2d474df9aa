"""A study's summary as one self-contained HTML page."""

import jinja2

from orlop_apps.lab.charts import charts
from orlop_apps.lab.wording import Summary, Wording


def report(summary: Summary, wording: Wording, command: str) -> str:
    pages = jinja2.Environment(loader=jinja2.PackageLoader(__package__, "."), autoescape=True)
    return pages.get_template("report.html").render(
        title=summary["title"], **wording._asdict(), charts=charts(summary), command=command
    )
