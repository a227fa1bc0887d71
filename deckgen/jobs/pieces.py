"""Names what a product prints besides cards, and gives each a digest that tells whether it has changed."""

from collections.abc import Sequence

from deckgen.files.destination import sha256
from deckgen.jobs.outputs import PieceDigest, folder_of
from deckgen.packaging.boxed import BoxedProduct
from deckgen.paper.sizes import Paper
from deckgen.scene.digest import digest
from deckgen.scene.items import Page, Symbol


def piece_name(product_key: str, role: str) -> str:
    return f"{folder_of(product_key)}/{role}"


def drawing_of(boxed: BoxedProduct, role: str, paper: Paper) -> PieceDigest:
    if not (pieces := boxed.piece_set(role, paper)):
        return drawing_of_pages(boxed.document(role, paper), role, paper)
    digests = [f"{p.count} {digest(p.front)} {p.back and digest(p.back)}" for p in pieces.as_printed]
    return _drawing(digests, role, paper)


def drawing_of_pages(pages: Sequence[Page], role: str, paper: Paper) -> PieceDigest:
    return _drawing([digest(Symbol(page.items)) for page in pages], role, paper)


def _drawing(digests: Sequence[str], role: str, paper: Paper) -> PieceDigest:
    return {"piece": role, "paper_mm": list(paper), "digest": sha256(" ".join(digests).encode())[:20]}
