"""Runs the examples of docs/python.md."""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_the_examples_print_what_is_shown(monkeypatch):
    monkeypatch.chdir(ROOT)
    page = Path("docs/python.md").read_text(encoding="utf-8")
    blocks = "\n".join(re.findall(r"```pycon\n(.*?)```", page, re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(blocks, {}, "python.md", None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert failed == 0 and attempted > 0
