import io
import itertools

import numpy as np
import pandas as pd
import pytest
from matplotlib import font_manager

import sim
from sim.reporting import charts
from sim.reporting.figures import label
from sim.reporting.price_charts import cost_chart
from tests.product.files import HERO, extras

LONG = "The Most Honourable and Ancient Society of the Seven Jade Dragons of Kowloon, Part II"

# Matplotlib only warns when labels leave no room for the chart.
pytestmark = pytest.mark.filterwarnings("error::UserWarning")


@pytest.fixture(scope="module")
def field():
    return sim.round_robin(["police", "triads", "martial-artists", "yakuza"], n=20, progress=False)


def texts(labels):
    return [text.get_text().replace("\n", " ") for text in labels]


def widths(axes):
    return [bar.get_width() for bar in axes.patches]


def test_the_match_chart_shows_both_scores_and_every_match():
    result = sim.match("police", "triads", n=50, progress=False)
    row, (top, bottom) = result.summary.iloc[0], result.plot().axes
    assert texts(top.get_yticklabels()) == ["Police", "Triads"]
    assert widths(top) == pytest.approx([row.score, 1 - row.score])
    whiskers = np.array(top.collections[0].get_segments())[:, :, 0]
    assert whiskers.ravel() == pytest.approx([row.low, row.high, 1 - row.high, 1 - row.low])
    shares = [sum(bar.get_height() for bar in bars) for bars in bottom.containers]
    assert shares == pytest.approx([row.wins / 50, row.losses / 50, row.draws / 50])


@pytest.mark.parametrize(
    ("longest", "count", "last", "note"),
    [(200, 5, 6, " (0.5% end later, by 200)"), (200, 50, 200, ""), (12, 5, 12, "")],
)
def test_the_match_chart_leaves_out_only_a_long_thin_tail(longest, count, last, note):
    summary = pd.DataFrame([{"a": "A", "b": "B", "n": 1000, "score": 0.5, "low": 0.4, "high": 0.6}])
    matches = pd.DataFrame(
        {
            "rounds": [5, 6, longest],
            "winner": pd.Categorical(["a", "b", "draw"]),
            "count": [500, 500 - count, count],
        }
    )
    axes = charts.match_chart(summary, matches).axes[1]
    assert axes.get_xlim()[1] == pytest.approx(last + 0.6)
    assert axes.get_xlabel() == f"Round in which the match ends{note}"


def test_the_heat_map_shows_the_matrix(field):
    figure = field.plot()
    axes = figure.axes[0]
    assert texts(axes.get_yticklabels()) == list(field.matrix.index)
    assert texts(axes.get_xticklabels()) == list(field.matrix.columns)
    np.testing.assert_array_equal(axes.images[0].get_array().filled(np.nan), field.matrix)
    assert figure._repr_png_().startswith(b"\x89PNG")


def test_each_efficiency_bar_stands_beside_its_model(field):
    axes = charts.efficiency_chart(field.models).axes[0]
    labels = texts(axes.get_yticklabels())
    drawn = {labels[round(bar.get_center()[1])]: bar.get_width() for bar in axes.patches}
    rows = field.models.itertuples()
    assert drawn == pytest.approx({f"{r.name} ({r.points})": r.damage_done_per_point for r in rows})


def test_awkward_names_and_one_match_stay_inside_the_picture(gang_file):
    names = [LONG, "W" * 100, "十四K三合会" * 9, "$x^$", "<b>", "_a\nb"]
    gangs = [gang_file(HERO | {"name": name}, extras(5), name=name) for name in names]
    field = sim.round_robin(gangs, n=1, progress=False)
    figures = [field.plot(), charts.standings_chart(field.summary)]
    figures += [charts.efficiency_chart(field.models), sim.match(*gangs[2:4], n=1).plot()]
    for figure in figures:
        figure.savefig(io.BytesIO(), format="raw", dpi=30)
        assert figure.axes[0].get_position().width > 0.2


def test_a_label_keeps_both_ends_of_a_name_and_is_never_mathematics():
    first, second = label(LONG, 24, lines=2).split("\n")
    assert first == "The Most Honourable and"
    assert len(second) <= 24
    assert second.endswith("Part II")
    assert label("$5 or $6", 24) == r"\$5 or \$6"


def test_a_letter_that_the_usual_font_lacks_is_drawn_from_another(field):
    letter = "\N{SCRIPT SMALL G}"  # in the STIX fonts that come with matplotlib
    figure = charts.standings_chart(field.summary[:1].assign(gang=letter))
    families = figure.axes[0].get_yticklabels()[0].get_fontfamily()
    fonts = [font_manager.findfont(font_manager.FontProperties(family=[f])) for f in families]
    has_it = [ord(letter) in font_manager.get_font(font).get_charmap() for font in fonts]
    assert has_it == [False, True]


def test_a_policys_folders_are_left_out_of_its_label():
    assert label("Police under shy (/home/me/plans/shy.toml)", 40) == "Police under shy (shy.toml)"
    assert label("Hybrid (Human/Monkey)", 40) == "Hybrid (Human/Monkey)"


@pytest.mark.parametrize("reach", [90, 3000, 1e9])
def test_the_ticks_of_a_cost_axis_never_overlap(reach):
    item = {"item": "Axe", "type": "Extra", "currency": "point", "verdict": "unclear"}
    summary = pd.DataFrame([item | {"printed": 5, "fair": 9.0, "low": -reach, "high": reach}])
    figure = cost_chart(summary)
    figure.draw_without_rendering()
    labels = [tick.label1 for tick in figure.axes[0].xaxis.get_major_ticks()]
    boxes = [each.get_window_extent() for each in labels]
    assert len(boxes) >= 3 and all(x.x1 < y.x0 for x, y in itertools.pairwise(boxes))


def test_a_report_shows_every_profile_once_in_charts_that_fit_a_page():
    result = sim.efficiency(n=2, progress=False)
    figures = [chart.draw() for chart in result._section().charts]
    assert all(x.get_figwidth() <= 7 and x.get_figheight() <= 11 for x in figures)
    drawn = [bar.get_width() for figure in figures for bar in figure.axes[0].patches]
    assert sorted(drawn) == pytest.approx(sorted(result.summary["worth"]))


def test_every_chart_of_a_match_takes_awkward_names(gang_file):
    gangs = [gang_file(HERO, extras(5), name=name) for name in ("$x^$ 三合会", LONG)]
    result = sim.match(*gangs, n=2, settings={"plot": "random"}, progress=False)
    figures = [chart.draw() for chart in result._section().charts]
    for figure in figures:
        figure.savefig(io.BytesIO(), format="raw", dpi=30)
    maps = figures[-1].axes[::2]
    assert maps[0].get_title("left").startswith(r"\$x^\$ 三合会")
    marks = sum(np.isfinite(axes.lines[1].get_ydata()).sum() for axes in maps)
    assert marks == result.falls["fell"].sum() > 0
