"""The fields of the melds on the table."""

from collections.abc import Iterator

from rummykit.melds import Meld
from rummykit.play.blocks.table import LaidThisTurn
from rummykit.rl.extent import Extent
from rummykit.rl.fields.sight import Sight, Writer
from rummykit.rl.layout import Layout, Numbers, count, put


def meld_fields(layout: Layout, extent: Extent) -> Iterator[Writer]:
    """Add the fields of the melds, and of who laid them."""
    if extent.most_tables:
        yield _melds(layout, extent)
    if any(facts.tables_belong_to == "everyone" for facts in extent.facts):
        yield _credit(layout, extent)
    if any(facts.table for facts in extent.facts):
        yield _laying(layout, extent)
    if any(facts.opening for facts in extent.facts):
        opened = layout.add("has_opened", "The sides that have opened", extent.sides)
        yield lambda out, sight: put(out, opened, sight.own_first(sight.view.has_opened))


def _melds(layout: Layout, extent: Extent) -> Writer:
    """Each field has a row for each meld. The choice `meld n` is for row `[0, n]`."""
    rows, most = (extent.most_tables, extent.most_melds), extent.most_cards
    cards, ranks, kinds = extent.card_names, extent.ranks, extent.kinds
    description = "The copies of each card in each meld of each table"
    melds = layout.add("melds", description, *rows, labels=cards, high=extent.most_copies)
    description = "The ranks that wilds stand for, in each meld of each table"
    wilds = layout.add("meld_wilds", description, *rows, labels=ranks, high=most)
    description = "How many cards each meld of each table has, under its kind"
    sizes = layout.add("meld_sizes", description, *rows, labels=kinds, high=most)

    def write(out: Numbers, sight: Sight) -> None:
        if not sight.view.table_of:
            return
        for at, table in enumerate(sight.own_first(sight.view.melds)):
            for row, meld in enumerate(table, at * extent.most_melds):
                count(out, melds + row * len(cards), extent.places(meld.cards))
                count(out, wilds + row * len(ranks), map(ranks.index, _ranks_stood_for(meld)))
                out[sizes + row * len(kinds) + kinds.index(meld.kind)] = len(meld)

    return write


def _ranks_stood_for(meld: Meld) -> Iterator[str]:
    for face in filter(None, meld.stands_for):
        if isinstance(face, str):
            yield face
        elif not face.is_joker:
            yield face.rank


def _credit(layout: Layout, extent: Extent) -> Writer:
    cards, seats = extent.card_names, extent.players
    description = "Who started each meld, where a rule depends on that"
    owners = layout.add("meld_owners", description, extent.most_melds, seats)
    description = "The cards that each seat put on the table, where a rule depends on that"
    laid_by = layout.add("laid_by", description, seats, labels=cards, high=extent.most_copies)

    def write(out: Numbers, sight: Sight) -> None:
        view = sight.view
        for row, seat in enumerate(view.meld_owners):
            out[owners + row * seats + sight.ahead[seat]] = 1
        if view.laid_by:
            for layers, meld in zip(view.laid_by, view.melds[0], strict=True):
                for seat, place in zip(layers, extent.places(meld.cards), strict=True):
                    out[laid_by + sight.ahead[seat] * len(cards) + place] += 1

    return write


def _laying(layout: Layout, extent: Extent) -> Writer:
    earlier = layout.add("have_laid", "Who laid a card in an earlier turn", extent.players)
    description = "Whether any card was laid this turn, or added; and how many new melds"
    labels = ("laid", "added", "new melds")
    this_turn = layout.add("laid_this_turn", description, labels=labels, high=extent.most_melds)

    def write(out: Numbers, sight: Sight) -> None:
        for seat in sight.state.have_laid:
            out[earlier + sight.ahead[seat]] = 1
        laid = sight.state.slice_of(LaidThisTurn)
        put(out, this_turn, (laid.has_laid, laid.has_added, laid.new_melds))

    return write
