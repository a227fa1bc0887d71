"""Art is converted in threads, which must not keep a build waiting once it has stopped."""

import threading

import pytest

from deckgen.running.threads import in_threads, stopped_by


def test_what_is_made_comes_in_order_and_no_thread_is_left():
    before = threading.active_count()
    assert list(in_threads(str, range(50))) == [str(number) for number in range(50)]
    assert threading.active_count() == before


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
