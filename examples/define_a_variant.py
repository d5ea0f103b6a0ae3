"""Define porch rummy, with a meld shape and a house rule of its own, and write it as TOML.

docs/define-a-variant.md builds the same game step by step.
"""

from dataclasses import dataclass

import rummykit as rk


@dataclass(frozen=True)
class Marriage:
    """Two given ranks of one suit."""

    ranks: tuple[str, ...] = ("Q", "K")
    key = "marriage"
    least = most = 2

    @property
    def description(self):
        return f"a {' and '.join(self.ranks)} of one suit"

    @property
    def params(self):
        return {"ranks": self.ranks}

    def accepts(self, cards, deck):
        first, second = cards
        return first.suit == second.suit and {first.rank, second.rank} == set(self.ranks)


PORCH = rk.Variant(
    name="porch-rummy",
    deck=rk.Deck.french(packs=2, jokers=2),
    melds=rk.MeldRules(
        shapes=[rk.Run(ace="either"), rk.Set(suits="distinct"), Marriage()],
        wilds=rk.Wilds(most=1, least_naturals=2),
    ),
    scoring=rk.Scoring(
        cards={"A": 15, "J": 10, "Q": 10, "K": 10, "JK": 25},
        other=5,
        bonuses=[
            rk.Bonus("long run", 50, kind="run", least=5, clean=True),
            rk.Bonus("wedding", 20, kind="marriage"),
        ],
    ),
    play=rk.DrawDiscard(
        players=rk.Players(counts=[2, 3, 4]),
        deal=rk.Deal(cards=9),
        stock=rk.Stock(refill="shuffle"),
        going_out=rk.EmptyHand(needs=[rk.Need(kind="run")]),
        settlement=rk.MeldPoints(closing=25),
        match=rk.Match(target=300),
    ),
    house_rules=[
        rk.Option("target", "The total that ends the match.", field="play.match.target"),
        rk.Option(
            "wild_twos",
            "The 2s are wild, in place of the jokers.",
            choices=[
                rk.Choice(False, {"melds.wilds.rank": None, "deck.jokers": 2}),
                rk.Choice(True, {"melds.wilds.rank": "2", "deck.jokers": 0}),
            ],
        ),
    ],
)


def main():
    for cards in ("KH QH", "KH QS", "5C 2D 7C"):
        print(f"{cards}: {PORCH.check_meld(cards)}")
    print("With wild 2s:", PORCH.with_options(wild_twos=True).check_meld("5C 2D 7C"))

    text = rk.export_variant(PORCH)
    print(f"\n{text}")
    print("Reads back equal:", rk.parse_variant(text, shapes=[Marriage]) == PORCH)


if __name__ == "__main__":
    main()
