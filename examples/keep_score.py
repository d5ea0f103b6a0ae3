"""Keep score for games played with real cards: a Buraco round, and a Paco payment."""

import rummykit as rk

buraco = rk.get_variant("buraco-closed")
sides = {
    "We": buraco.score_side(
        ["3H 4H 5H 6H 7H 8H 9H", "KC KD KS JK", "10S JS 2D KS"], hands=["AS 4D"], closed=True
    ),
    "They": buraco.score_side(
        ["7C 7D 7S", "AD 2D 3D 4D"], hands=["QC 9S 5C", "JK 8D"], took_pot=False
    ),
}
for name, score in sides.items():
    print(f"Buraco: {name}\n{score}\n")

paco = rk.get_variant("paco")
hand = "5c 5c 5c 6b 7b 10b 1e 2e 3e 4e 5e"
print(f"Paco: seat 1 wins with {hand}")
for seat, score in enumerate(paco.score_payment(hand, players=4, winner=1)):
    print(f"{score.total:>+6}  seat {seat}")
