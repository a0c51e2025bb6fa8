import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QFontMetricsF, QImage

from hotw_qt.core.seats import Computer
from hotw_qt.games.catalogue import GAMES
from hotw_qt.host.simulation import Series, Simulator
from hotw_qt.storage import rule_sets
from hotw_qt.ui.charts.chart import LEAD, Chart, ChartMaker, Lines
from hotw_qt.ui.charts.declaration import Bars, Mark, Part, Row
from hotw_qt.ui.charts.files import chart_bytes
from hotw_qt.ui.charts.pictures import STAND_IN_SPREAD
from hotw_qt.ui.theme import fonts
from tests.ui.charts.recorded_games import begun, renamed

pytestmark = pytest.mark.usefixtures("qapp")
NAMES = ("W" * 24, "Wolfgang Amadeus Mozart", "Maximiliana von Habsburg", "M" * 24)


def charts_of(game_id):
    return GAMES[game_id].window().screen.charts()


def wording(chart):
    figure = chart.figure
    yield from (chart.title, figure.remark)
    if isinstance(figure, Lines):
        yield from (flag.what for flag in figure.flags)
    else:
        yield from (row.name for row in figure.rows)
    yield from (part.name for part in figure.parts if len(figure.parts) > 1)


def numbers_in(text):
    return [float(number) for number in re.findall(r"-?[\d.]+(?:e-?\d+)?", text)]


def texts_in(element, clips, clip, origin=(0, 0)):
    """Each text, with where it starts and the corners of what can be seen there."""
    clip = clips.get(element.get("clip-path"), clip)
    origin = numbers_in(element.get("transform", ""))[-2:] or origin
    if element.tag.endswith("}text"):
        yield element, origin[0] + float(element.get("x")), origin[1] + float(element.get("y")), clip
    for child in element:
        yield from texts_in(child, clips, clip, origin)


def check_drawing(chart, charts):
    """Every word is there, and in sight even in a stand-in typeface."""
    drawing = ElementTree.fromstring(chart_bytes(chart, charts, ".svg"))
    whole, clips, written = numbers_in(drawing.get("viewBox")), {}, []
    for clip in drawing.iterfind(".//{*}clipPath"):
        corners = numbers_in(clip[0].get("d"))
        clips[f"url(#{clip.get('id')})"] = [pick(corners[at::2]) for pick in (min, max) for at in (0, 1)]
    for text, x, y, (left, top, right, bottom) in texts_in(drawing, clips, whole):
        face = fonts.serif if "Serif" in text.get("font-family") else fonts.sans
        font = face(float(text.get("font-size")), bold=text.get("font-weight") == "700", pixels=True)
        length = QFontMetricsF(font).horizontalAdvance(text.text)
        assert left <= x <= right - length and top < y < bottom, text.text
        assert x + STAND_IN_SPREAD * length <= whole[2], text.text
        written += text.text.split()
    assert [words for words in wording(chart) if words.replace(" ", "") not in "".join(written)] == []
    return written


@pytest.mark.parametrize("game_id", ["history", "pax"])
def test_no_exported_chart_loses_a_word_to_long_names(game_id):
    series = Series(GAMES[game_id].definition(), rule_sets.standard(game_id), (Computer("random"),) * 4)
    view, maker = renamed(Simulator(series).recorded(0), *NAMES).view(None), ChartMaker(charts_of(game_id))
    check_drawing(maker.history(view, LEAD, range(4), by_period=True, focus=0), maker.charts)
    for tally in maker.charts.tallies:  # the other charts differ from these only in their numbers
        check_drawing(maker.summary(view, tally.id, range(4)), maker.charts)


def test_a_picture_grows_to_hold_its_words():
    rows = [Row(f"The wide and distant land number {number}") for number in range(40)]
    bars, charts = Bars(rows, [Part("Held", [1] * 40)], remark="W" * 200), charts_of("history")
    chart = Chart("Lands that are held " * 9, begun().setup, bars)
    check_drawing(chart, charts)
    plain = replace(chart, title="Lands", figure=replace(bars, remark="Few."))
    short, long = (QImage.fromData(chart_bytes(each, charts, ".png")).height() for each in (plain, chart))
    assert long > short > 2 * 16 * len(rows)


def test_an_axis_has_room_for_large_numbers():
    lines = Lines([Mark(0, "Epoch I"), Mark(1, "Epoch II")], [Part("Ada", [0, 250_000], 0)])
    assert "200000" in check_drawing(Chart("Score", begun().setup, lines), charts_of("history"))
