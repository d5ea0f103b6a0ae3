"""The fields that say whose turn it is, and what is being asked."""

from collections.abc import Iterator

from rummykit.play.blocks.centre import Centre
from rummykit.play.blocks.forcing import Challenged
from rummykit.rl.extent import Extent
from rummykit.rl.fields.sight import Sight, Writer
from rummykit.rl.layout import Layout, Numbers, put

PHASES = (
    *("draw", "play", "pass", "offer", "stock-only", "last-take", "knock", "challenge"),
    *("forced", "force", "claim", "rejoin", "over"),
)
"""Written out, so that a new phase moves no field."""

MOST_TURNS = 1_000
"""Turns have no limit in the rules, so an observation stops at this."""


def turn_fields(layout: Layout, extent: Extent) -> Iterator[Writer]:
    """Add the fields of the turn, and of questions that are asked out of turn."""
    yield _turn(layout, extent)
    if any(facts.knock and facts.knock.last_turn for facts in extent.facts):
        yield _went_out(layout, extent)
    if any(facts.one_move for facts in extent.facts):
        description = "How many seats in a row have declined"
        declines = layout.add("declines", description, high=extent.players)
        yield lambda out, sight: put(out, declines, [sight.view.declines])
    if any(facts.claims for facts in extent.facts):
        yield _claims(layout, extent)
    if any(facts.has_centre_card for facts in extent.facts):
        yield _offers(layout, extent)


def _turn(layout: Layout, extent: Extent) -> Writer:
    first_phase = layout.add("phase", "What is being asked", labels=PHASES)
    phases = {phase: place for place, phase in enumerate(PHASES, first_phase)}
    turns = layout.add("turns", "The turns finished this round", high=MOST_TURNS)
    turn = layout.add("turn", "Whose turn it is", extent.players)
    starter = layout.add("starter", "Who began the round", extent.players)
    seats_in = layout.add("seats_in", "Who is still in the round", extent.players)
    have_played = layout.add("have_played", "Who has finished a turn", extent.players)

    def write(out: Numbers, sight: Sight) -> None:
        state, ahead = sight.state, sight.ahead
        out[phases[state.phase]] = 1
        out[turns] = min(state.turns, MOST_TURNS)
        out[turn + ahead[state.seat]] = 1
        out[starter + ahead[state.starter]] = 1
        for seat in sight.view.seats_in:
            out[seats_in + ahead[seat]] = 1
        for seat in state.have_played:
            out[have_played + ahead[seat]] = 1

    return write


def _went_out(layout: Layout, extent: Extent) -> Writer:
    went_out = layout.add("went_out", "Who has gone out", extent.players)

    def write(out: Numbers, sight: Sight) -> None:
        if (seat := sight.view.went_out) is not None:
            out[went_out + sight.ahead[seat]] = 1

    return write


def _claims(layout: Layout, extent: Extent) -> Writer:
    purposes = ("go-out", "buy")
    purpose = layout.add("claim_to", "What a claim would be for", labels=purposes)
    description = "How many cards each seat has bought this round"
    buys = layout.add("buys", description, extent.players, high=MOST_TURNS)

    def write(out: Numbers, sight: Sight) -> None:
        view = sight.view
        put(out, purpose, [view.claim_to == each for each in purposes])
        put(out, buys, [min(bought, MOST_TURNS) for bought in sight.own_first(view.buys)])

    return write


def _offers(layout: Layout, extent: Extent) -> Writer:
    description = "Who declined a centre card that may be forced on them"
    challenged = layout.add("challenged", description, extent.players)
    description = "How many more seats get the centre card if it is declined"
    offers_left = layout.add("offers_left", description, high=extent.players)

    def write(out: Numbers, sight: Sight) -> None:
        if (seat := sight.state.slice_of(Challenged).seat) is not None:
            out[challenged + sight.ahead[seat]] = 1
        out[offers_left] = sight.state.slice_of(Centre).offers_left

    return write
