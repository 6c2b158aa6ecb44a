"""The package must give what the program gives, so the tests run both."""

from __future__ import annotations

import json
import os
import subprocess
from pathlib import Path
from typing import Any

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("LYMPOLD", ROOT / "target/debug/lympold")


def printed(*arguments: str | Path, text: str = "") -> str:
    command = [PROGRAM, *arguments]
    environment = {**os.environ, "LC_ALL": "C"}
    done = subprocess.run(
        command, input=text, capture_output=True, check=False, encoding="utf-8", env=environment
    )
    assert done.stdout, done.stderr
    return done.stdout


def objects(*arguments: str | Path, text: str = "") -> list[Any]:
    return [json.loads(line) for line in printed(*arguments, "--json", text=text).splitlines()]


@pytest.fixture(autouse=True)
def in_the_repository(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(ROOT)
