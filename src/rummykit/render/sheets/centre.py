"""The sheet's words for a turn with a centre card."""

from collections.abc import Iterator

from rummykit.definition import CentreCard
from rummykit.render.sheets.phrases import number, rule
from rummykit.render.sheets.sheet import Rule


def centre_turn_rules(play: CentreCard) -> Iterator[Rule]:
    """Say what may be done with the centre card."""
    yield rule(
        "The centre card",
        "The starter turns up the top card of the stock, and has first use of it.",
        "Whoever is offered this centre card must take it or decline it.",
        "It never goes into a hand.",
    )
    yield rule(
        "Taking",
        "Put the card in a meld on your own table. You may add cards from your hand, and",
        "rearrange your melds freely, as long as every card on your table stays there in a legal",
        "meld. Then discard from your hand: that card is offered to the next player as the new",
        "centre card.",
    )
    yield rule(
        "Declining",
        "If you turned the card up yourself, it is offered to the next player.",
        "If it came from another player, it is dead: put it face down, and turn up a new card",
        "for yourself.",
    )
    if play.first_card_goes_round:
        yield rule(
            "The first card",
            "The round's first card is offered to every player in turn before it is dead.",
            "The last to decline it turns up the next.",
        )
    if not (play.force_by_challenge or play.force_directly):
        yield rule("Forcing", "Nobody can be made to take a card.")
        return
    yield rule(
        "Forcing",
        "A card fits a player's table if it can be added, alone, to one of their melds as it",
        "stands. A player who has such a card forced on them must take it, and so must discard,",
        "unless it takes them out. Play goes on from them.",
    )
    if play.force_by_challenge:
        yield rule(
            "Forcing by challenge",
            "If you decline a card that fits your own table, the others are asked in turn whether",
            "to force it on you. If nobody does, your decline stands.",
        )
    if play.force_directly:
        yield rule(
            "Forcing directly",
            "If a card that you are offered fits an opponent's table, you may force it on them",
            "instead of taking or declining it. You may do the same with your own discard.",
        )


def centre_ending_rules(play: CentreCard) -> Iterator[Rule]:
    """Say how a round is won or drawn."""
    sizes = {play.deal.hand_size(players) for players in play.players.allowed}
    goal = "one card more than you were dealt"
    if len(sizes) == 1:
        goal = f"{number(sizes.pop() + 1)} cards"
    yield rule(
        "Going out",
        f"You go out, with no discard, as soon as you have {goal} melded on your table.",
        "An empty hand is not enough: play on until you can take one more card.",
    )
    yield rule(
        "Running out",
        "When a card must be turned up and the stock is empty, the round ends with nobody out.",
    )
