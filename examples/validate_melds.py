"""Check and score melds from several games, and hear why the bad ones fail."""

import rummykit as rk

MELDS = {
    "buraco-closed": ["8H 5H 6H 2C", "9S 4S 7S 2S 5S 3S 6S 8S", "5H 6H JK 2C"],
    "buraco-open": ["9C 9D 9S"],
    "paco": ["10b 6b 7b", "5c 5c 5c", "5c 5o 5e"],
    "gin-rummy": ["7C 7D 7S", "QH KH AH"],
    "rummikub": ["11r JK 13r", "4b 5b 8b"],
}


def show(variant, asked, verdict):
    if verdict:
        score = variant.score_meld(verdict.meld)
        bonus = "".join(f", with a {item.message}" for item in score.items[1:])
        print(f"  yes  {asked:<24} {verdict.meld.kind} {verdict.meld}: {score.total} points{bonus}")
    else:
        print(f"  no   {asked:<24} {verdict.violation.message}")


for name, melds in MELDS.items():
    variant = rk.get_variant(name)
    print(name)
    for cards in melds:
        show(variant, cards, variant.check_meld(cards))
    print()

print("Adding to a Buraco meld moves its wild")
buraco = rk.get_variant("buraco-closed")
for meld, cards in [("5H 6H 2C=7H 8H", "7H"), ("3H 2H=4H 5H", "4H")]:
    show(buraco, f"{meld} + {cards}", buraco.check_addition(meld, cards))
