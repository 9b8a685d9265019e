"""What each format makes of the same sections."""

import csv
import io
import re

import pandas as pd
import pytest
from PIL import Image

from sim.reporting.contents import Chart, Sample, Table
from sim.reporting.pdf.tables import fitted
from tests.product.reports import page_of, pdf_of, rendered, section, swatch, words_of

each_format = pytest.mark.parametrize("kind", ["html", "md", "pdf"])
MARKUP = [
    '<b>x</b> &amp; <font name="y"> </script>',
    "a|b \\| *c* _d_ ~~e~~ `f` $g$ #",
    "[h](http://i.example) ![j](k) <l@m.example>",
    "1. ``` ../n",
    "- o",
]


def everywhere(text):
    return section(
        text,
        warnings=[text],
        findings=[text],
        charts=[Chart(text, swatch)],
        tables=[Table(text, pd.DataFrame({"name": [text], "n": [1]}))] * 2,
        gangs=[f"{text}\n{text}\n```\n{text}"],
        method={"patch": text},
        notes=[text],
        samples=[Sample(text, text, lambda: text)],
        rulings={text: text},
        policies={"a": text},
        command=text,
    )


@each_format
def test_the_parts_come_in_order(kind):
    whole = section(
        samples=[Sample("A close one", "Ox wins", lambda: "<p>")],
        rulings={"cover": "counts"},
        policies={"a": "timid"},
        versions={"numba": "0.99"},
        command="sim match ox rat",
    )
    words = words_of(rendered(whole), kind)
    parts = ["A warning.", "A finding.", "A chart.", "33.3%", "A close one", "1 x Calf"]
    parts += ["cover counts", "timid", "seed: 77", "0.99", "sim match ox rat", "A credit."]
    places = [words.index(part) for part in parts]
    assert places == sorted(places)


@each_format
def test_many_studies_open_with_all_warnings_and_lead_findings_and_share_their_end(kind):
    first = section("First", rulings={"cover": "counts", "rout": "early"})
    findings = ["Lead one.", "Lead two.", "A detail."]
    second = section("Second", warnings=["Late."], findings=findings, rulings={"cover": "no"})
    files = rendered(first, second, command="sim run mine.toml")
    words = words_of(files, kind)
    assert words.index("Late.") < words.index("A finding.") < words.index("Lead two.")
    assert words.index("Lead two.") < words.index("A chart.") < words.index("A detail.")
    for once in (
        "1 x Calf",
        "cover counts In study 2: no.",
        "rout early (in study 1)",
        "A credit.",
        "sim run mine.toml",
    ):
        assert words.count(once) == 1
    if kind == "pdf":
        assert [each.title for each in pdf_of(files).outline][1:3] == ["1. First", "2. Second"]
        return
    page = page_of(files, kind)
    assert {"#study-1", "#study-2"} <= set(page.links)
    for link in page.links:
        assert link.startswith("data:") or link[1:] in page.ids or (kind == "md" and link in files)


@pytest.mark.parametrize("text", MARKUP)
def test_users_text_stays_text(text):
    plain, marked = (rendered(*[everywhere(x)] * 2, title=x) for x in ("Zed", text))
    for kind in ("html", "md"):
        assert page_of(marked, kind).tags == page_of(plain, kind).tags
        assert words_of(marked, kind).count(text) == words_of(plain, kind).count("Zed")
    assert words_of(marked, "pdf").count(text) >= 20
    assert all(re.fullmatch(r"((charts|tables)/[a-z0-9-]+|report)\.[a-z]+", x) for x in marked)


def test_markdown_keeps_a_host_from_reading_mathematics_or_an_address():
    text = rendered(section(findings=["$a$ www.b.example :cat:"]))["report.md"].decode()
    assert r"- \$a\$ www\.b.example \:cat:" in text


def test_a_pdf_loses_no_letter():
    names = ["Zoë Ж", "十四K 龍", "カタナ", "태권도", "Dragon \U0001f409"]
    words = words_of(rendered(section(tables=[Table("", pd.DataFrame({"name": names}))])), "pdf")
    for name in [*names[:-1], "Dragon [U+1F409]"]:
        assert name.replace(" ", "") in words.replace(" ", "")


def test_a_pdf_numbers_its_pages_and_repeats_the_headings_of_a_long_table():
    frame = pd.DataFrame({"trait": [f"T{x}" for x in range(200)], "fair_cost": range(200)})
    pages = pdf_of(rendered(section(charts=[], tables=[Table("Costs", frame)]))).pages
    texts = [page.extract_text() for page in pages]
    assert all(f"Page {number}" in text for number, text in enumerate(texts, 1))
    with_rows = [text for text in texts if re.search(r"T\d", text)]
    assert len(with_rows) >= 3 and all("fair cost" in text for text in with_rows)


def test_a_wide_table_stays_on_the_paper_and_keeps_every_cell():
    columns = {"gang": ["Ox"], "about": ["word " * 3000], **{f"c{x}": [700 + x] for x in range(60)}}
    table = Table("Wide", pd.DataFrame(columns))
    files = rendered(section(tables=[table]))
    parts = list(fitted(table.headings, table.rows, table.numeric, 500))
    assert len(parts) > 1 and all(round(part.wrap(500, 700)[0]) <= 500 for part in parts)
    assert {str(700 + x) for x in range(60)} <= set(words_of(files, "pdf").split())


@each_format
def test_only_the_page_and_the_csv_have_all_of_a_long_minor_table(kind):
    long = Table("Uses", pd.DataFrame({"name": [f"Row{x}" for x in range(99)]}))
    files = rendered(section(tables=[*section().tables, long]))
    words = words_of(files, kind)
    assert ("Row98" in words, "first 30 of 99 rows" in words) == (kind == "html", kind != "html")
    assert b"Row98" in files["tables/01-uses.csv"]


@pytest.mark.parametrize("kind", ["md", "pdf"])
def test_a_long_replay_keeps_its_first_line_and_its_end(kind):
    text = "\n".join(f"line{x}." for x in range(100))
    words = words_of(rendered(section(samples=[Sample("One", text, lambda: "")])), kind)
    assert "line0. [75 lines are left out." in words
    assert "line76." in words and "line99." in words and "line75." not in words


def test_csv_has_every_digit_and_no_formula():
    names = ["=1+1", "+a", "-b", "@c", "十四"]
    frame = pd.DataFrame(
        {"=name": pd.Categorical(names), "change": -1 / 3, "mixed": [-1, *names[:4]]}
    )
    content = rendered(section(tables=[Table("=T", frame)]), formats=["csv"])["tables/01-t.csv"]
    heading, *rows = csv.reader(io.StringIO(content.decode("utf-8-sig")))
    assert heading == ["'=name", "change", "mixed"]
    assert [row[0] for row in rows] == ["'=1+1", "'+a", "'-b", "'@c", "十四"]
    assert [row[2] for row in rows[:2]] == ["-1", "'=1+1"]
    assert {float(row[1]) for row in rows} == {-1 / 3}


def test_a_chart_is_drawn_once_and_keeps_its_exact_colours_in_a_palette():
    calls = []
    files = rendered(section(charts=[Chart("", lambda: calls.append(1) or swatch())]))
    image = Image.open(io.BytesIO(files["charts/01-a-study-1.png"]))
    assert (len(calls), image.mode) == (1, "P")
    for each in (image, pdf_of(files).pages[0].images[0].image):
        colours = [each.convert("RGB").getpixel((x, 50)) for x in (10, 90)]
        assert colours == [(0x00, 0x72, 0xB2), (255, 255, 255)]


def test_many_warnings_with_one_conclusion_open_the_report_as_one():
    studies = [section(warnings=[f"Gang {n} idles, so doubt it."]) for n in range(4)]
    text = rendered(*studies, section(warnings=["Too few."]), formats=["md"])["report.md"].decode()
    opening, rest = text.split("## Findings")
    assert "Gang 0 idles, so doubt it. 3 more like it" in opening
    assert ("Gang 3" in opening, "Too few." in opening, "Gang 3" in rest) == (False, True, True)
