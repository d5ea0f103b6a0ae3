"""Canasta's melds and scores."""

from rummykit.cards import Deck
from rummykit.definition import Option, Variant
from rummykit.melds import MeldRules, Set, Wilds
from rummykit.scoring import Bonus, Scoring

CANASTA = Variant(
    name="canasta",
    description="Sets only, with up to three wilds. Melds and scores, not play.",
    deck=Deck.french(packs=2, jokers=4),
    melds=MeldRules(
        shapes=[Set(barred=["2", "3"])], wilds=Wilds(rank="2", most=3, least_naturals=2)
    ),
    scoring=Scoring(
        cards={
            "JK": 50,
            **dict.fromkeys(["A", "2"], 20),
            **dict.fromkeys(["8", "9", "10", "J", "Q", "K"], 10),
            **dict.fromkeys(["3", "4", "5", "6", "7"], 5),
            **dict.fromkeys(["3D", "3H"], 100),
        },
        bonuses=[
            Bonus("mixed canasta", 300, least=7),
            Bonus("natural canasta", 500, least=7, clean=True),
        ],
    ),
    house_rules=[
        Option(
            "naturals_outnumber",
            "Naturals must outnumber the wilds.",
            field="melds.wilds.outnumbered",
        )
    ],
)

VARIANTS = (CANASTA,)
