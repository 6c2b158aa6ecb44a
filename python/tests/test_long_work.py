"""Another thread can run while long work goes on, and Ctrl-C stops it."""

from __future__ import annotations

import os
import signal
import threading
import time
import warnings
from collections.abc import Callable
from pathlib import Path

import pytest

import lympold
from lympold import Record

WORK: dict[str, Callable[[], object]] = {
    "count": lambda: Record('[Start "all but c1"]').solve(count=True),
    "chance": lambda: Record('[Game "anglicorum"]').solve(side="red", within=60),
    "analyse": lambda: lympold.example("lurching")[0].analyse(),
    "fuzz": lambda: lympold.fuzz(lympold.answer, cases=10**7),
    "parse": lambda: lympold.parse('[Game "solitaire"]\nd2-d4\n' * 3_000_000),
    "rows": lambda: lympold.rows(lympold.example("lurching") * 10**6, turns=True),
}


def is_idle() -> bool:
    used = time.process_time()
    time.sleep(0.3)
    return time.process_time() - used < 0.01


@pytest.mark.parametrize("name", WORK)
def test_another_thread_can_interrupt(name: str) -> None:
    # A run that a shell has put in the background inherits an order to ignore the signal.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT])
    started = time.monotonic()
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        WORK[name]()
    assert time.monotonic() - started < 5
    # The search itself has stopped, and not only the wait for it.
    assert any(is_idle() for _ in range(15))


def test_a_file_is_read_as_it_comes(tmp_path: Path) -> None:
    pipe, has_first = tmp_path / "games.lym", threading.Event()
    os.mkfifo(pipe)

    def write() -> None:
        with pipe.open("w") as file:
            file.write('[Game "solitaire"]\nd2-d4\n' * 2)
            file.flush()
            if has_first.wait(10):
                file.write("f3-d3\n")

    threading.Thread(target=write).start()
    records = lympold.read(pipe)
    assert next(records).check().turns == 1
    has_first.set()
    assert [record.check().turns for record in records] == [2]


def test_a_forked_child_can_search() -> None:
    record = Record('[Problem "croix"]')
    count = record.solve(count=True).solutions
    # Python warns of any fork beside threads, such as those of numpy.
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)
        child = os.fork()
    if child == 0:
        signal.alarm(20)
        os._exit(int(record.solve(count=True).solutions != count))
    assert os.waitpid(child, 0)[1] == 0
