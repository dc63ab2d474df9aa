"""The lab's charts, read back from their SVG."""

from xml.etree import ElementTree

import pytest

from orlop_apps.lab.charts import charts
from orlop_apps.lab.plotting import Axis


def summary_of(**wins):
    figures = {
        side: {"estimate": won, "low": won - 0.1, "high": won + 0.1} for side, won in wins.items()
    }
    unsure = {side: {"estimate": 0, "low": None, "high": None} for side in wins}
    return {"win_rate": figures, "score": unsure, "losses": unsure, "lengths": {3: 2, 80: 1}}


def test_a_mark_stands_at_its_figure_on_the_scale_and_a_screen_reader_is_told_it():
    chart = ElementTree.fromstring(charts(summary_of(blue=0.6, red=0.4))["Games won, in 100"])
    places = {text.text: text.get("x") for text in chart.findall(".//{*}text")}
    marks = [path.get("transform").split()[0] for path in chart.findall(".//{*}path")]
    assert marks == [f"translate({places['60']}", f"translate({places['40']}"]
    assert chart.findtext("{*}desc") == "blue: 60.0 (50.0 to 70.0). red: 40.0 (30.0 to 50.0)."


def test_a_name_stays_text_in_a_chart():
    chart = ElementTree.fromstring(charts(summary_of(**{'<b>&\x01"': 0.5}))["Mean score"])
    assert '<b>& "' in [text.text for text in chart.findall(".//{*}text")]


@pytest.mark.parametrize("values", [[0], [-3.2, -1], [0.0004], [-17, 44], [1_234_567]])
def test_an_axis_holds_zero_and_every_value_in_a_few_ticks(values):
    axis = Axis.covering(values, 0, 100)
    assert all(0 <= axis.at(value) <= 100 for value in [0, *values])
    assert 2 <= len(axis.ticks) <= 8
