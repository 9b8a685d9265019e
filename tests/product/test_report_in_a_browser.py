"""The report's page in a real browser."""

import pandas as pd
import pytest
from selenium.webdriver import Keys

import sim
from sim.reporting.contents import Sample, Table
from tests.product.browser import NAME, Page, resize, start_browser
from tests.product.reports import rendered, section

FRAME = pd.DataFrame(
    {
        "gang": ["Ox 10", "Ox 9", "ant", NAME * 4],
        "n": [1200, 90, 5, 300],
        "change": [-0.5, None, 0.09, 0.1],
    }
)


@pytest.fixture(scope="module")
def replays():
    return [sim.replay("police", "triads", index=index) for index in (0, 1)]


def page_with(replays):
    samples = [Sample(NAME, each.text, each.html) for each in replays]
    whole = section(NAME * 3, tables=[Table("Scores", FRAME, ["change"])], samples=samples)
    return rendered(whole, formats=["html"])["report.html"]


@pytest.fixture(scope="module")
def browser():
    with start_browser() as started:
        yield started


@pytest.fixture
def page(browser, replays, tmp_path):
    (path := tmp_path / "report.html").write_bytes(page_with(replays))
    resize(browser, 390, 800)
    browser.get(path.as_uri())
    yield Page(browser, tmp_path)
    browser.switch_to.default_content()
    assert browser.get_log("browser") == []


def test_the_keyboard_sorts_numbers_by_value_with_gaps_last(page):
    def sort(column):
        page.find(f"th:nth-child({column}) button").send_keys(Keys.ENTER)
        return page.each(f"td:nth-child({column})")

    assert sort(2) == ["5", "90", "300", "1,200"]
    assert sort(3) == ["-50.0%", "9.0%", "10.0%", "-"]
    assert sort(3) == ["10.0%", "9.0%", "-50.0%", "-"]
    assert page.each("th", "ariaSort") == [None, None, "descending"]
    assert sort(1)[1:] == ["ant", "Ox 9", "Ox 10"]


def test_nothing_is_wider_than_a_phone(page):
    assert page.each("html", "scrollWidth")[0] <= 390


def test_a_replay_is_unpacked_when_it_is_opened_and_then_plays(page):
    assert page.each("iframe") == []
    page.find(".replay + .replay summary").click()
    page.wait(lambda: page.each("iframe"))
    page.browser.switch_to.frame(page.find("iframe"))
    page.wait(lambda: any(page.each("#count")))
    assert "match 1 of seed 0" in page.find("h1").text
    page.find("#next").send_keys(Keys.ENTER)
    assert page.step == 1


def test_replays_are_packed_and_share_their_script(replays):
    none, one, two = (len(page_with(replays[:count])) for count in range(3))
    assert two - one < one - none < len(replays[0].html()) / 3
    assert len(page_with([replays[0]] * 2)) - one < 500
