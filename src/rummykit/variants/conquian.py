"""Conquian, the oldest rummy."""

from rummykit.cards import Deck
from rummykit.definition import CentreCard, Deal, Match, Players, Variant
from rummykit.melds import MeldRules, Run, Set
from rummykit.scoring import Stakes
from rummykit.variants.common import PLAIN_MELDS, ROUNDS

CONQUIAN = Variant(
    name="conquian",
    description="Two players race to eleven cards on the table; no card ever enters a hand.",
    deck=Deck.french40(),
    melds=MeldRules(shapes=[Run(most=8), Set(suits="distinct")]),
    play=CentreCard(deal=Deal(cards=10), settlement=Stakes(), match=Match(rounds=5)),
    house_rules=[ROUNDS],
)

MEXICAN = CONQUIAN.evolve(
    name="conquian-mexican",
    description="Conquian with Spanish cards, an opening pass and direct forcing.",
    deck=Deck.spanish(),
    melds=PLAIN_MELDS,
    play=CentreCard(
        players=Players(counts=[2, 3]),
        deal=Deal(cards={2: 9, 3: 8}, passing=True),
        force_directly=True,
        first_card_goes_round=True,
        settlement=Stakes(),
        match=Match(rounds=5),
    ),
)

VARIANTS = (CONQUIAN, MEXICAN)
