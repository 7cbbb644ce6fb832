"""Web addresses in a source."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grant_evaluator.core.decide.links import split_at_addresses


@pytest.mark.parametrize(
    ("text", "addresses"),
    [
        ("See https://example.org/a?b=1&c=2.", ["https://example.org/a?b=1&c=2"]),
        ("(http://example.org/a), page 3", ["http://example.org/a"]),
        ("https://example.org/Trust_(law)", ["https://example.org/Trust_(law)"]),
        ('"https://example.org/"><b>', ["https://example.org/"]),
        ("javascript:void(0) data:text/plain,a file:///a https:// www.example.org", []),
    ],
)
def test_only_http_addresses_become_links_without_the_marks_around_them(text, addresses):
    assert [piece for piece, is_address in split_at_addresses(text) if is_address] == addresses


@given(st.lists(st.sampled_from(["https://", "a", ".", ")", "(", " ", "<", "\n"])).map("".join))
def test_no_text_is_lost(text):
    assert "".join(piece for piece, _ in split_at_addresses(text)) == text
