"""The building parts that towers are composed of. Each adds itself to a site, or raises NoRoomError."""

from collections.abc import Callable

from deckgen.games.flip_or_flop.generator.site import Ledge, NoRoomError, Site, Stock
from deckgen.games.flip_or_flop.physics.edges import TOLERANCE
from deckgen.games.flip_or_flop.physics.placing import Body

Part = Callable[[Site], None]


def plinth(site: Site) -> None:
    """A broad block or an arch: on the table, or squarely on a ledge."""
    if not site.bodies:
        site.put(site.take(lambda s: s.carries and s.pose.width >= s.pose.height), 0, 0)
        return
    ledge = site.dice.pick(site.ledges())
    stock = site.take(lambda s: s.carries and _same(s.pose.width, ledge.width))
    site.put(stock, ledge.left, ledge.y)


def gate(site: Site) -> None:
    """Two like posts with a lintel across them."""
    ledge = site.dice.pick(site.ledges()) if site.bodies else None
    lintel = site.take(lambda s: s.is_solid and s.pose.width > s.pose.height and (not ledge or _within(s, ledge)))
    post = site.take(
        lambda s: s.is_solid and s.pose.height >= s.pose.width and s.pose.width <= 0.4 * lintel.pose.width, 2
    )
    x, y = (ledge.flush(lintel.pose.width, site.dice.side()), ledge.y) if ledge else (0, 0)
    site.put(post, x, y)
    site.put(post, x + lintel.pose.width - post.pose.width, y)
    site.put(lintel, x, y + post.pose.height)


def tower(site: Site) -> None:
    """An upright block, on a ledge or against a side, usually with a roof."""
    stock = site.take(lambda s: s.is_solid and s.pose.height >= s.pose.width)
    if not site.bodies:
        body = site.put(stock, 0, 0)
    elif site.dice.roll() < 0.3:
        body = _beside(site, stock, site.dice.side())
    else:
        ledge = site.dice.pick([ledge for ledge in site.ledges() if _within(stock, ledge)])
        body = site.put(stock, ledge.flush(stock.pose.width, site.dice.pick((-1, 0, 1))), ledge.y)
    if len(site.bodies) > 1 and site.dice.roll() < 0.6:
        site.attempt(lambda site: _roof_on(site, _top_of(body)))


def roof(site: Site) -> None:
    _roof_on(site, site.dice.pick(site.ledges()[-2:]))


def steps(site: Site) -> None:
    """A lower block against a side."""
    side = site.dice.side()
    height = site.wall(side)[1]
    _beside(site, site.take(lambda s: s.carries and s.pose.height < height - TOLERANCE), side)


def ramp(site: Site) -> None:
    """A slope that leads up to a side."""
    side = site.dice.side()
    height = site.wall(side)[1]
    _beside(site, site.take(lambda s: not s.carries and s.lean == -side and s.pose.height <= height + TOLERANCE), side)


def bridge(site: Site) -> None:
    """A pier some way off, and a span from a ledge across to it."""
    ledge, side = site.dice.pick(site.ledges()), site.dice.side()
    pier = site.take(lambda s: s.carries and _same(s.pose.height, ledge.y))
    bearing = min(ledge.width, pier.pose.width)
    span = site.take(lambda s: s.is_solid and s.pose.width > 1.2 * (bearing + pier.pose.width))
    x = ledge.right - bearing if side > 0 else ledge.left + bearing - span.pose.width
    site.put(pier, x + span.pose.width - pier.pose.width if side > 0 else x, 0)
    site.put(span, x, ledge.y)


def balcony(site: Site) -> None:
    """A broad block that juts out from a narrower ledge, on both sides or on one."""
    ledge = site.dice.pick(site.ledges())
    stock = site.take(
        lambda s: (
            s.is_solid and ledge.width + TOLERANCE < s.pose.width <= 3 * ledge.width and s.pose.width > s.pose.height
        )
    )
    sides = (-1, 0, 1) if stock.pose.width < 1.8 * ledge.width else (0,)
    site.put(stock, ledge.flush(stock.pose.width, site.dice.pick(sides)), ledge.y)


def counterweight(site: Site) -> None:
    """A beam that juts out on one side, a weight on its inner end, and an ornament on its outer end."""
    ledge, side = site.dice.pick(site.ledges()), site.dice.side()
    beam = site.take(
        lambda s: (
            s.is_solid and ledge.width + TOLERANCE < s.pose.width < 1.8 * ledge.width and s.pose.width > s.pose.height
        )
    )
    deck = _top_of(site.put(beam, ledge.flush(beam.pose.width, -side), ledge.y))
    weight = site.take(lambda s: s.is_solid and s.pose.width < 0.45 * deck.width)
    site.put(weight, deck.flush(weight.pose.width, -side), deck.y)
    ornament = site.take(lambda s: not s.carries and s.pose.width < 0.45 * deck.width)
    site.put(ornament, deck.flush(ornament.pose.width, side), deck.y)


FOUNDATIONS: tuple[Part, ...] = (plinth, plinth, gate, tower)
# Listed as often as they are to be tried.
STOREYS: tuple[Part, ...] = (
    plinth,
    plinth,
    gate,
    gate,
    tower,
    tower,
    tower,
    steps,
    ramp,
    roof,
    bridge,
    bridge,
    balcony,
    counterweight,
)
FINISHES: tuple[Part, ...] = (roof, roof, roof, roof, ramp)


def _roof_on(site: Site, ledge: Ledge) -> None:
    def suits(stock: Stock) -> bool:
        eaves = stock.lean == 0 and ledge.width < stock.pose.width <= 2 * ledge.width
        return not stock.carries and (eaves or (_within(stock, ledge) and stock.pose.width >= ledge.width / 2))

    stock = site.take(suits)
    site.put(stock, ledge.flush(stock.pose.width, stock.lean), ledge.y)


def _beside(site: Site, stock: Stock, side: int) -> Body:
    x, height = site.wall(side)
    if not height:
        raise NoRoomError
    return site.put(stock, x if side > 0 else x - stock.pose.width, 0)


def _top_of(body: Body) -> Ledge:
    return Ledge(body.x, body.right, body.top)


def _within(stock: Stock, ledge: Ledge) -> bool:
    return stock.pose.width <= ledge.width + TOLERANCE


def _same(first: float, second: float) -> bool:
    return abs(first - second) <= TOLERANCE
