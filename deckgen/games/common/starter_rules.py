"""A starter's rules, which are the booklet's own, told with the starter's facts and parts."""

from collections.abc import Iterator, Mapping, Sequence

from deckgen.diagnostics import Finding, origin
from deckgen.games.common.page_references import PageReferences
from deckgen.games.common.rulebook import BookletMatter, section_writer
from deckgen.illustration.brand import Brand
from deckgen.scene.story import Section
from deckgen.spec.keys.game import SectionSpec
from deckgen.theme.theme import Theme


def starter_rules(
    theme: Theme,
    brand: Brand,
    intro: Sequence[str],
    booklet: Sequence[SectionSpec],
    matter: BookletMatter,
    left_out: Mapping[str, str | None],
) -> list[Section]:
    """The intro, the warning, and the booklet's sections but those in `left_out`, which has the figure of each by id.

    A designer's section may have one of those ids by chance, and is then told apart by its figure.
    """
    written = section_writer(theme, brand, matter, PageReferences(booklet, theme.say))
    rules = (spec for spec in booklet if matter.wants(spec) and (spec.id, spec.figure) not in left_out.items())
    return [
        *(Section(text=paragraph) for paragraph in (theme.say("starter_paper"), *intro)),
        Section(note=theme.say("warning")),
        *(written(section.changed(show=()))._replace(new_page=False) for section in rules),
    ]


def unprinted_labels(theme: Theme, prefix: str) -> Iterator[Finding]:
    """One finding, if the spec gives any of the labels in which a starter once had its own rules."""
    topics = ("ready", "round", "first", "second", "end", "flop", "says")
    names = (f"{prefix}_{topic}{suffix}" for topic in topics for suffix in ("", "_heading"))
    if given := [name for name in names if theme.say.labels.get(name)]:
        message = f"the starter prints the booklet's rules, and not {', '.join(f'`{name}`' for name in given)}"
        yield Finding("unprinted-label", message, at=origin(theme.say.labels[given[0]]))
