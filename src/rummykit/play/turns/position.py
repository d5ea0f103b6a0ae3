"""Starting from a stated position."""

from collections.abc import Sequence
from typing import Any

from rummykit.arguments import checked_seat, whole_number
from rummykit.cards import index_of
from rummykit.definition import Variant, compiled_of
from rummykit.definition.scorekeeping import several
from rummykit.definition.table import has_pot_each
from rummykit.errors import IllegalMeldError, SetupError
from rummykit.frozen import freeze
from rummykit.melds import Layout
from rummykit.parts import LARGEST_NUMBER
from rummykit.play.round.deal import Dealt, Start
from rummykit.play.round.rules import RoundRules
from rummykit.play.round.rules_key import key_for, play_of
from rummykit.play.round.shuffler import Shuffler
from rummykit.play.round.standing import Standing, first_standing
from rummykit.play.round.state import Layouts
from rummykit.play.turns.binding import model_for
from rummykit.play.turns.moment import Moment
from rummykit.play.turns.position_checks import check_can_begin, check_start
from rummykit.play.turns.rounds import Round, Script, Setup, begun
from rummykit.text.wording import quoted

_DEFAULTS: dict[str, Any] = {
    **dict.fromkeys(("stock", "pile", "melds", "pots", "had_pot", "totals"), ()),
    **dict.fromkeys(("bonus_cards", "reentries", "openings"), ()),
    "to_act": 0,
    "opening": False,
    "round": 0,
    "cut": None,
}
"""What a record's position means by a key that it leaves out."""


def set_up(variant: Variant, seed: int, script: Script, /, **given: Any) -> Moment:
    """Build the first moment of `Game.from_position` from its arguments."""
    if unknown := sorted(given.keys() - _DEFAULTS.keys() - {"hands"}):
        raise TypeError(f"A position has no {quoted(unknown[0])}.")
    play, given = play_of(variant), _DEFAULTS | given
    players = sum(map(len, play.players.sides(len(_list_of(given, "hands")))))
    standing = _standing(variant, players, given)
    key = key_for(variant, players, standing.round, standing.totals, standing.openings)
    start = _start(key.scheduled_for(0), given)
    model = model_for(key.with_cards(start.cut, start.upcard))
    rules = model.rules
    laid = [[_read_meld(rules, meld) for meld in several(own)] for own in _list_of(given, "melds")]
    served = _served(rules, given)
    start = start._replace(
        tables=_tables(rules, laid),
        have_laid=_have_laid(rules, laid),
        meld_owners=tuple(at % players for at, own in enumerate(laid) for _ in own),
        had_pot=frozenset(at for at, seats in enumerate(rules.sides) if served >= set(seats)),
        served=served,
    )
    check_start(rules, start)
    draft = model.begin(start, Shuffler(seed, standing.round))
    check_can_begin(model, start, draft.to_state())
    setup = Setup(variant, players, seed, freeze(_written(rules, start, laid, standing)))
    round = Round(model, draft.shuffler, None, standing, tuple(draft.happenings))
    return Moment(setup, *begun(setup, round, draft, script))


def _standing(variant: Variant, players: int, given: dict[str, Any]) -> Standing:
    round = whole_number(given["round"], "int in round")
    match = play_of(variant.as_played(round=round, players=players)).match
    most = match.reentries
    standing = first_standing(variant, players)
    sides = len(standing.totals)
    totals = tuple(map(_total, _for_each(given, "totals", 0, sides)))
    stated = _for_each(given, "reentries", most, sides)
    reentries = tuple(whole_number(left, "int in reentries") for left in stated)
    if not all(0 <= left <= most for left in reentries):
        raise SetupError(f"Expected reentries from 0 to {most}: how many each side has left.")
    stated = _for_each(given, "openings", 0, sides)
    openings = tuple(whole_number(count, "int in openings") for count in stated)
    limit = match.openings or match.most_rounds
    if not all(0 <= count < limit for count in openings):
        raise SetupError(f"Expected openings from 0 to {limit - 1}, or the match would be over.")
    return standing._replace(
        totals=totals,
        first_totals=totals,
        reentries=reentries,
        openings=openings,
        first_round=round,
    )


def _start(variant: Variant, given: dict[str, Any]) -> Start:
    """Read all but the melds, which can be judged only once the cut card is known."""
    index = index_of(variant.deck)
    hands = tuple(tuple(sorted(index.read(hand))) for hand in _list_of(given, "hands"))
    seat = checked_seat(given["to_act"], len(hands), "int in to_act", SetupError)
    opening = _flag(given["opening"], "opening")
    pots = tuple(tuple(index.read(pot)) for pot in _list_of(given, "pots"))
    stock, pile = tuple(index.read(given["stock"])), tuple(index.read(given["pile"]))
    cut = () if given["cut"] is None else (index.read_one(given["cut"]),)
    deal = play_of(variant).deal
    if cut and not deal.cuts:
        raise SetupError("No card is cut in this game, so leave out cut.")
    if deal.cut_again and cut == (index.joker,):
        raise SetupError("A joker is cut again in this game, so it cannot be the cut card.")
    upcard = pile[0] if pile and compiled_of(variant).facts.has_upcard else None
    if cut and deal.cut_is_upcard:
        upcard, cut = cut[0], ()
    laid_out = _for_each(given, "bonus_cards", (), len(hands), "seats")
    bonus_cards = tuple(tuple(index.read(cards)) for cards in laid_out)
    return Start(
        Dealt(hands, pots, cut, pile, stock[::-1]),
        starter=seat,
        upcard=upcard,
        is_stated=True,
        have_played=frozenset(() if opening else range(len(hands))),
        bonus_cards=bonus_cards if any(bonus_cards) else (),
    )


def _written(
    rules: RoundRules, start: Start, laid: list[list[Layout]], standing: Standing
) -> dict[str, Any]:
    """Return the position as a record stores it."""
    write, dealt = rules.index.write, start.dealt
    position: dict[str, Any] = {
        "hands": [write(hand) for hand in dealt.hands],
        "stock": write(dealt.stock[::-1]),
        "pile": write(dealt.pile),
        "melds": [[str(rules.judge.to_meld(meld)) for meld in own] for own in laid],
        "pots": [write(pot) for pot in dealt.pots],
        "had_pot": [seat in start.served for seat in range(_pot_takers(rules)[0])],
        "to_act": start.starter,
        "totals": standing.totals,
        "opening": not start.have_played,
    }
    has_rejoined = min(standing.reentries) < rules.play.match.reentries
    cut = dealt.cut
    if rules.play.deal.cut_is_upcard and start.upcard is not None:
        cut = (start.upcard,)
    rarer = {
        "round": standing.round,
        "cut": write(cut),
        "bonus_cards": [write(cards) for cards in start.bonus_cards],
        "reentries": standing.reentries if has_rejoined else (),
        "openings": standing.openings if any(standing.openings) else (),
    }
    return position | {name: value for name, value in rarer.items() if value}


def _pot_takers(rules: RoundRules) -> tuple[int, str]:
    noun = "seats" if has_pot_each(rules.facts.pots) else "sides"
    return rules.facts.pot_takers(rules.players, len(rules.sides)), noun


def _served(rules: RoundRules, given: dict[str, Any]) -> frozenset[int]:
    """Return the seats that have had a pot, or whose side has."""
    flags = _for_each(given, "had_pot", False, *_pot_takers(rules))
    return frozenset(s for s in range(rules.players) if _flag(flags[s % len(flags)], "had_pot"))


def _have_laid(rules: RoundRules, laid: list[list[Layout]]) -> frozenset[int]:
    """Return the seats that have melds. One list for a shared table counts for everyone."""
    if len(laid) > 1 and rules.facts.opening:
        laid = laid + [[]] * (len(rules.sides) - len(laid))
    return frozenset(seat for seat in range(rules.players) if laid and laid[seat % len(laid)])


def _flag(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise TypeError(f"Expected bool in {name}, not {quoted(value)}.")
    return value


def _total(value: object) -> int:
    total = whole_number(value, "int in totals")
    if abs(total) > LARGEST_NUMBER:
        raise SetupError(f"Expected totals within {LARGEST_NUMBER} of zero.")
    return total


def _list_of(given: dict[str, Any], name: str) -> Sequence[Any]:
    if not isinstance(given[name], list | tuple):
        raise TypeError(f"Expected a list as {name}, not {type(given[name]).__name__}.")
    return tuple(given[name])


def _for_each(
    given: dict[str, Any], name: str, default: object, count: int, whom: str = "sides"
) -> tuple[Any, ...]:
    values = tuple(_list_of(given, name)) or (default,) * count
    if len(values) != count:
        raise SetupError(f"Expected {name} for each of {count} {whom}, not {len(values)}.")
    return values


def _read_meld(rules: RoundRules, meld: Any) -> Layout:
    try:
        return rules.judge.to_layout(meld)
    except IllegalMeldError as error:
        raise SetupError(f"{quoted(str(meld))} cannot be on the table. {error}") from error


def _tables(rules: RoundRules, laid: list[list[Layout]]) -> tuple[Layouts, ...]:
    count = len(set(rules.table_of))
    if not any(laid):
        return ((),) * count
    if not count:
        raise SetupError("Hands are concealed in this game, so there are no melds on the table.")
    if count == 1:
        return (tuple(meld for own in laid for meld in own),)
    if len(laid) != count:
        raise SetupError(f"Expected melds for each of {count} tables, not {len(laid)}.")
    return tuple(map(tuple, laid))
