"""Refusing a stated position that could not occur."""

from rummykit.definition.rulings import check_second_set
from rummykit.definition.table import has_pot_each
from rummykit.errors import SetupError
from rummykit.melds.card_names import named_cards
from rummykit.play.round.deal import Start
from rummykit.play.round.rules import RoundRules
from rummykit.play.round.rules_key import play_of
from rummykit.play.round.state import State
from rummykit.play.turns.model import TurnModel
from rummykit.text.wording import counted


def check_start(rules: RoundRules, start: Start) -> None:
    """Raise `SetupError` if the cards cannot lie like this."""
    _check_cards(rules, start)
    _check_hand_sizes(rules, start)
    if rules.facts.one_move and start.dealt.pile:
        raise SetupError("This game has no pile, so leave out pile.")
    _check_pots(rules, start)
    _check_bonus_cards(rules, start)


def check_can_begin(model: TurnModel, start: Start, state: State) -> None:
    """Raise `SetupError` if the round has begun with nobody able to move."""
    if state.ending:
        return
    stock = model.rules.facts.stock
    needs_stock = not start.have_played and not (stock and stock.play_on)
    can_move = any(model.legal_actions(state, seat) for seat in model.to_act(state))
    if not can_move or (needs_stock and not start.dealt.stock):
        raise SetupError("A turn cannot start like this: the stock is empty.")


def _check_cards(rules: RoundRules, start: Start) -> None:
    melds, dealt = [meld.cards for table in start.tables for meld in table], start.dealt
    groups = (
        *dealt.hands,
        *dealt.pots,
        dealt.cut,
        dealt.stock,
        dealt.pile,
        *melds,
        *start.bonus_cards,
    )
    if violation := rules.index.check_copies([card for group in groups for card in group]):
        raise SetupError(violation.message)
    for table in start.tables:
        if violation := check_second_set(rules.facts, rules.judge, table, last_is_new=False):
            raise SetupError(violation.message)


def _check_hand_sizes(rules: RoundRules, start: Start) -> None:
    facts = rules.facts
    for seat, hand in enumerate(start.dealt.hands):
        size = play_of(rules.variants[seat]).deal.hand_size(rules.players)
        if rules.play.deal.starter_extra and seat == start.starter and not start.have_played:
            size += 1
        if facts.has_centre_card:
            count = len(hand) + sum(len(meld.cards) for meld in start.tables[seat])
            if count != size:
                raise SetupError(f"Seat {seat}'s hand and table hold {count} cards, not {size}.")
        elif not facts.has_table:
            if len(hand) < size or (len(hand) > size and not facts.hands_grow):
                raise SetupError(f"Seat {seat} holds {counted(len(hand), 'card')}, not {size}.")
        elif not hand:
            raise SetupError(f"Seat {seat} holds no cards, so the round would be over.")


def _check_pots(rules: RoundRules, start: Start) -> None:
    most = rules.facts.pots.dealt(rules.players) if rules.facts.pots else 0
    taken = start.served if has_pot_each(rules.facts.pots) else start.had_pot
    if (count := len(start.dealt.pots) + len(taken)) > most:
        raise SetupError(f"The game has {counted(most, 'pot')}, not {count} with those taken.")
    if any(len(pot) < 2 for pot in start.dealt.pots):
        raise SetupError("A pot holds at least 2 cards.")


def _check_bonus_cards(rules: RoundRules, start: Start) -> None:
    allowed = named_cards(rules.judge, rules.facts.bonus_cards)
    for cards in start.bonus_cards:
        if others := [card for card in cards if card not in allowed]:
            raise SetupError(f"{rules.index.cards[others[0]]} is no bonus card in this game.")
