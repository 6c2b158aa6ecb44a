import doctest
import inspect
import re
from pathlib import Path

import pytest
from conftest import ROOT

import lympold


def test_the_page_prints_what_it_says(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    session = "\n".join(re.findall(r"```pycon\n(.*?)```", page, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(session, {}, "python.md", None, None)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    failed, attempted = doctest.DocTestRunner(optionflags=flags).run(test)
    assert (failed, attempted) == (0, page.count("\n>>> "))
    assert (tmp_path / "game.svg").read_text(encoding="utf-8").startswith("<svg")


def test_every_public_name_has_a_docstring() -> None:
    for name in lympold.__all__:
        item = getattr(lympold, name)
        members = vars(item).items() if inspect.isclass(item) else ()
        for member in [item, *(member for key, member in members if not key.startswith("_"))]:
            assert member.__doc__, (name, member)
