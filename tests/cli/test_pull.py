import socket
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest

from deckgen.pull.addresses import download_address
from tests.own_decks import own, text_file, workbook
from tests.support import check, contents, deckgen, write

SHEETS = "https://docs.google.com/spreadsheets"
FIRST, SECOND = b"Name,Text\r\nFire,Burn.\r\n", b"Name,Text\r\nIce,Freeze.\r\n"


@pytest.mark.parametrize(
    ("copied", "suffix", "fetched"),
    [
        ("/d/1A-b_/edit?gid=7#gid=7", ".csv", "/d/1A-b_/export?format=csv&gid=7"),
        ("/d/1A/edit?gid=0#gid=7&range=B4", ".TSV", "/d/1A/export?format=tsv&gid=7"),
        ("/d/1A/edit?usp=sharing", ".csv", "/d/1A/export?format=csv"),
        ("/u/1/d/1A/htmlview?resourcekey=0-k", ".csv", "/d/1A/export?format=csv&resourcekey=0-k"),
        ("/d/1A", ".ods", "/d/1A/export?format=ods"),
        ("/d/1A/edit#gid=7", ".xlsx", "/d/1A/export?format=xlsx"),
        ("/d/1A/export?format=pdf&gid=7&range=A1:B2", ".csv", "/d/1A/export?format=csv&gid=7&range=A1%3AB2"),
        ("/d/e/2PACX-1v/pubhtml", ".csv", "/d/e/2PACX-1v/pub?output=csv"),
        ("/d/e/2PACX-1v/pubhtml?gid=7&single=true", ".csv", "/d/e/2PACX-1v/pub?gid=7&single=true&output=csv"),
        ("/d/1A/gviz/tq?tqx=out:csv&sheet=A", ".csv", "/d/1A/gviz/tq?tqx=out:csv&sheet=A"),
    ],
)
def test_an_address_from_the_browser_becomes_an_export(copied, suffix, fetched):
    assert download_address(SHEETS + copied, suffix) == SHEETS + fetched


def reply(body=b"", status=200, **headers):
    def answer(handler):
        handler.send_response(status)
        for name, value in ({"Content_Type": "text/csv", "Content_Length": len(body)} | headers).items():
            if value is not None:
                handler.send_header(name.replace("_", "-"), value)
        handler.end_headers()
        handler.wfile.write(body)

    return answer


def drip(handler):
    reply(Content_Length=None)(handler)
    for _ in range(100):
        handler.wfile.write(b"a,b\n")
        time.sleep(0.1)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        with suppress(ConnectionError):
            self.server.replies.get(self.path, self.server.usual)(self)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.replies, server.usual = [], {}, reply(FIRST)
        server.address = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        cards = f"{{file: cards.csv, from: {server.address}/spreadsheets/d/1A/edit?gid=7#gid=7}}"
        write(f"deckgen: 1\ndecks:\n  - id: spells\n    cards: {cards}\n")
        yield server
        server.shutdown()


def pull(*flags):
    return deckgen("pull", *flags)


def test_pull_follows_the_sheet_and_nothing_else_asks_for_it(server):
    assert "pull" in check(Path("deck.yaml")).finding("schema")["hint"]
    server.replies["/spreadsheets/d/1A/export?format=csv&gid=7"] = reply(status=307, Location="/file")
    assert pull().status == 0 and Path("cards.csv").read_bytes() == FIRST
    assert "up to date" in pull().out
    server.usual = reply(SECOND)
    assert pull().status == 0 and Path("cards.csv").read_bytes() == SECOND
    server.asked.clear()
    for command in (["check"], ["report"], ["build", "--target", "home", "--format", "pdf"]):
        assert deckgen(*command).status == 0
    assert server.asked == []


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (reply(b"Sign in,please\nnow,ok", Content_Type="text/html; charset=utf-8"), "signing in"),
        (reply(b"\n<!DOCTYPE html>\n<title>Sign in</title>\n<p>"), "signing in"),
        (reply(SECOND, status=401), "Anyone with the link"),
        (reply(SECOND, status=503), "error 503"),
        (reply(status=302, Location="/round"), "error 302"),
        (reply(status=302, Location="file:///cards.csv"), "error 302"),
        (reply(), "empty"),
        (reply(b'{"error": "no"}'), "no row"),
        (reply(b"\x89PNG\r\n"), "not plain text"),
        (reply(b"Date,Hours\n1,2\n"), "most of the columns"),
        (reply(b'{"error":\n"no"}', Content_Type="application/json"), "gives JSON"),
        (reply(SECOND, Content_Length=900), "cut short"),
        (reply(b"ff\r\nName\nIce\n", Content_Length=None, Transfer_Encoding="chunked"), "cannot be fetched"),
        (reply(SECOND, Content_Length=2**30), "16 MB"),
        (reply(b"a" * (2**24 + 1), Content_Length=None), "16 MB"),
        (lambda handler: None, "cannot be fetched"),
        pytest.param(lambda handler: time.sleep(3), "--timeout", marks=pytest.mark.slow),
        pytest.param(drip, "--timeout", marks=pytest.mark.slow),
    ],
)
def test_a_bad_reply_leaves_every_file_as_it_was(server, answer, words):
    pull()
    before, server.usual = contents("."), answer
    run = pull(*(["--timeout", 1] if words == "--timeout" else []))
    assert run.status == 2 and words in run.err and "deck.yaml:4" in run.err and contents(".") == before


def test_no_server_is_a_message(server):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        write(own({"file": "cards.csv", "from": f"http://127.0.0.1:{unheard.getsockname()[1]}/"}))
        assert "cannot be fetched" in pull().err


@pytest.mark.parametrize("was_pulled", [True, False])
def test_local_edits_are_replaced_only_by_force(server, was_pulled):
    assert not was_pulled or pull().status == 0
    text_file("Name,Text\nFire,Burn more.\n")
    run = pull()
    assert run.status == 2 and "--force" in run.err and "more" in Path("cards.csv").read_text("utf-8")
    assert pull("--force").status == 0 and Path("cards.csv").read_bytes() == FIRST


def test_other_line_endings_are_no_edit(server):
    pull()
    Path("cards.csv").write_bytes(FIRST.replace(b"\r", b""))
    server.usual = reply(SECOND)
    assert pull().status == 0 and Path("cards.csv").read_bytes() == SECOND


def test_one_workbook_serves_two_decks_and_tables_are_saved_all_or_none(server):
    workbook("made.xlsx", A=[["Name"], ["Fire"]], B=[["Name"], ["Ice"], ["Snow"]])
    server.usual, server.replies["/c"] = reply(Path("made.xlsx").read_bytes()), reply(status=404)
    tables = [{"file": "all.xlsx", "sheet": name, "from": f"{server.address}/ä b"} for name in "AB"]
    tables.append({"file": "tables/c.csv", "from": f"{server.address}/c"})
    spec = write({"deckgen": 1, "decks": [{"id": name, "cards": table} for name, table in zip("abc", tables)]})
    assert pull().status == 2 and not Path("all.xlsx").exists() and len(server.asked) == 2
    server.replies["/c"] = reply(FIRST)
    assert pull().status == 0 and [deck["rows"] for deck in check(spec).json["decks"]] == [1, 2, 1]


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ({"file": "cards.csv", "from": "file:///cards.csv"}, "not a web address"),
        ({"file": "cards.csv", "from": "http://[::"}, "not a web address"),
        ({"file": "../cards.csv", "from": "ADDRESS"}, "outside"),
        ({"file": "deck.yaml", "from": "ADDRESS"}, "neither a list nor a table"),
        ({"file": "cards.csv", "sheet": "A", "from": "ADDRESS"}, "has no sheets"),
        ({"from": "ADDRESS"}, "no `file`"),
        ("ADDRESS/cards.csv", "from: ADDRESS"),
        ([{"name": "A"}], "no table to pull"),
    ],
)
def test_what_cannot_be_pulled_is_refused_before_any_request(server, cards, words):
    spec = write(own(cards))
    write(spec.read_text("utf-8").replace("ADDRESS", server.address))
    run = pull()
    assert run.status == 2 and words in run.err and server.asked == []
