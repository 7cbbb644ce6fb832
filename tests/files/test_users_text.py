"""Users' text stays text in Markdown, on the page and in file names."""

import html
import io
import re
import zipfile

import markdown
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grant_evaluator.files import markdown_text as md
from grant_evaluator.files.archive import archive
from grant_evaluator.files.download import Download, file_name
from grant_evaluator.ui import trusted
from tests.fakes import NOW

AWKWARD = 'Women\'s "voice" <5% & more \\| less'
PIECES = [
    *("<b>", "<script>", "<img src=x onerror=y>", "<http://a.example>", "<a@b.example>", "<!--"),
    *("![a](http://a.example/i.png)", "[a](javascript:x)", "[a]: http://a.example", "[a]", "]("),
    *("# ", "\n", "\n\n", "===", "---", "```", "~~~", "> ", "- ", "1. ", "    ", "\\", "|", "*"),
    *("_", "`", "&lt;", "&", "word", " ", "\r", "\x02", "\u2028"),
]
texts = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
FORMATTING = {"p", "br", "em", "strong", "code", "pre", "ul", "ol", "li", "hr"}


def tags(page):
    return set(re.findall(r"<(!|\w+)", page))


def in_any_viewer(text):
    """Render with nothing switched off, as a program that opens the downloaded memo would."""
    return markdown.markdown(text, extensions=["tables", "fenced_code"])


@settings(max_examples=400)
@given(texts)
def test_a_note_can_only_format(text):
    assert tags(trusted.note(text)) <= FORMATTING
    page = in_any_viewer(md.document([md.quoted(text), "## Next"]))
    assert tags(page.removesuffix("<h2>Next</h2>")) <= FORMATTING | {"blockquote"}
    assert page.endswith("</blockquote>\n<h2>Next</h2>")


@settings(max_examples=300)
@given(texts.filter(lambda text: "\x02" not in text) | st.just(AWKWARD))
def test_a_table_cell_shows_what_was_typed_and_keeps_its_columns(text):
    table = md.table(["One", "Two"], [[text, "end"]])
    for page in (in_any_viewer(table), trusted.rendered(table)):
        cells = re.findall(r"<td[^>]*>(.*?)</td>", page)
        assert [html.unescape(cell) for cell in cells] == [" ".join(text.split()), "end"]


def test_a_note_keeps_its_emphasis_lists_and_line_breaks():
    page = trusted.note("**Strong** case\nSee p. 4\n- cost < 5\n- [sic]")
    assert page.replace("\n", "") == (
        "<p><strong>Strong</strong> case<br />See p. 4</p><ul><li>cost &lt; "
        "5</li><li>[sic]</li></ul>"
    )


@pytest.mark.parametrize("piece", ["[a](", "*a ", "`", "> ", "- ", "_a", "\n    - a", "[", "1. "])
def test_a_note_of_one_mark_repeated_still_shows(piece):
    assert tags(trusted.note(piece * 5000)) <= FORMATTING


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Łódź 教育", "Łódź 教育.md"),
        ("../../a\\b: c?", "a b c.md"),
        ("report\N{RIGHT-TO-LEFT OVERRIDE}exe", "reportexe.md"),
        ("CON", "_CON.md"),
        (" . ", "Untitled.md"),
        ("教" * 200, "教" * 40 + ".md"),
    ],
    ids=range(6),
)
def test_any_title_makes_a_file_name(title, name):
    assert file_name(title, ".md") == name


def test_files_of_one_name_do_not_overwrite_each_other_in_an_archive():
    packed = zipfile.ZipFile(
        io.BytesIO(archive([Download("A.md", b"1"), Download("a.md", b"2")], NOW))
    )
    assert {name: packed.read(name) for name in packed.namelist()} == {
        "A.md": b"1",
        "a (2).md": b"2",
    }
