"""Art is converted in threads, which must not keep a build waiting once it has stopped."""

import threading
import time

import pytest

from deckgen.export.art_forms import art_forms
from deckgen.running.threads import in_threads, stopped_by
from deckgen.scene.items import Art
from deckgen.scene.paths import Box
from deckgen.scene.pixels import VARIANT


def test_what_is_made_comes_in_order_and_no_thread_is_left():
    before = threading.active_count()
    assert list(in_threads(str, range(50))) == [str(number) for number in range(50)]
    assert threading.active_count() == before


def test_the_variants_of_one_file_are_converted_in_one_thread(monkeypatch):
    """Two threads could each make the paths that they share, and a PDF's bytes would then depend on the race."""
    monkeypatch.setattr("deckgen.running.threads.cores", lambda: 4)
    converted = []

    class Drawing:
        is_scalable = True

        def __init__(self, key):
            self.key = key

        def vectors(self):
            time.sleep(0.05)  # so that any free thread takes the next
            converted.append((self.key[0], threading.get_ident()))

    art_forms([Art(Drawing(key), Box(0, 0, 9, 9)) for key in ("a", f"a{VARIANT}red", "b", f"b{VARIANT}red")], 300)
    assert len(converted) == 4 and len(set(converted)) == 2


def test_an_interrupt_ends_the_waits_of_the_other_threads(monkeypatch):
    monkeypatch.setattr("deckgen.running.threads.cores", lambda: 2)
    is_waiting, is_stopped, outcomes = threading.Event(), threading.Event(), []

    def work(number):
        if number == 0:
            is_waiting.wait(30)
            raise KeyboardInterrupt
        with stopped_by(is_stopped.set):
            is_waiting.set()
            outcomes.append(is_stopped.wait(30))
        outcomes.append("went on")

    with pytest.raises(KeyboardInterrupt):
        list(in_threads(work, range(9)))
    assert set(outcomes) == {True}
