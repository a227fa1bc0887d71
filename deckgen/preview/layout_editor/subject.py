"""What is being edited: one side of some of a deck's cards, and the lists of layers that draw it."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckgen.diagnostics import DeckgenError, KeyPath
from deckgen.files.destination import sha256
from deckgen.preview.layout_editor.faces import Faces
from deckgen.spec.layer_changes import Entry, LayerLists, ListAddress
from deckgen.spec.loader import Spec


class Subject(NamedTuple):
    deck: str
    side: str
    layout: str  # its name, in one of our games
    title: str
    cells: Mapping[str, Mapping[str, str]]  # of each card that it draws, less copies
    first_like: Mapping[str, str]  # for every card that it draws, the first with the same face
    lists: Mapping[ListAddress, Sequence[Entry]]  # as they start, from the furthest ancestor
    places: Sequence[KeyPath]  # of each of those
    version: str  # changes when they do in the file

    @property
    def id(self) -> str:
        return "/".join(filter(None, (self.deck, self.side, self.layout)))


def find_subject(spec: Spec, subject_id: str, card_id: object) -> Subject:
    """Where the id names no layout, that of the card is meant."""
    deck_key, side, name = [*subject_id.split("/", 2), "", ""][:3]
    faces, in_file = Faces(spec, deck_key, side), LayerLists(spec)
    deck = faces.deck
    name = "" if deck.at else name
    layouts = {each: source.layout for each in faces.card_ids if (source := faces.source(each))}
    if not deck.at:  # one of ours, whose cards are of several kinds
        name = name or next((layout.name for each, layout in layouts.items() if each == card_id), "")
        layouts = {each: layout for each, layout in layouts.items() if layout.name == name}
    if not layouts or side not in ("front", "back"):
        raise DeckgenError(f"No layout draws this {side}.")
    ((layout, _),) = Counter(layouts.values()).most_common(1)  # since each standard face suits other rows
    ancestors = [ancestor.place for ancestor in layout.ancestry if ancestor.place[:1] == ("layouts",)]
    places = {ListAddress("layouts", str(place[1]), "layers"): (*place, "layers") for place in ancestors}
    start: dict[ListAddress, list[Entry]] = {}
    if deck.at:
        card = deck.card(next(iter(layouts)))
        if faces.is_back and deck.repeats_front:
            raise DeckgenError("The back repeats the front. Edit that, or give it a `back` in the spec.")
        own = ListAddress(str(deck.at[0]), card.kind, side)
        is_just_a_name = in_file.read(own) and layout.ancestry[-2:-1] and not layout.ancestry[-1].layers
        if not (is_just_a_name and layout.ancestry[-2].place):
            places[own] = (*deck.at, side)
            start[own] = [{"layout": layout.name}]
    else:
        places.setdefault(ListAddress("layouts", name, "layers"), ("layouts", name, "layers"))
    written = {address: in_file.read(address) for address in places}
    lists = {address: entries or start.get(address, []) for address, entries in written.items()}
    one_of_each = {faces.face(each): each for each in reversed(layouts)}
    first_like = {each: one_of_each[faces.face(each)] for each in layouts}
    cells = {each: deck.cells(deck.card(each)) for each in dict.fromkeys(first_like.values())}
    version = sha256(json.dumps([*written.items()]).encode())[:16]
    title = f"{deck.title}: {name or side}"
    return Subject(deck_key, side, name, title, cells, first_like, lists, list(places.values()), version)
