"""Why cards, as people state them, could not have ended a round."""

from rummykit.text.entry import Entry, Page

ENGLISH: Page = {
    "refusal.hand-size.seat": "Seat {seat} should have {size:# card|# cards}, and has {count}.",
    "refusal.hand-size.least": (
        "Seat {seat} should have at least {least:# card|# cards}, and has {count}."
    ),
    "refusal.hand-size.most": (
        "Seat {seat} can have at most {most:# card|# cards}, and has {count}."
    ),
    "refusal.cannot-end.cards-left": "Seat {seat} cannot have gone out with {cards} still in hand.",
    "refusal.cannot-end.empty-hand": "Seat {seat} holds no cards, so it would have gone out.",
    "refusal.cannot-end.no-bonus": "{cards} is no bonus card in this game.",
    "refusal.cannot-end.bonus-held": (
        "{cards} is a bonus card, so seat {holder} would have laid it out."
    ),
    "refusal.cannot-end.pots": (
        "The game has {dealt:# pot|# pots}, and those taken and those left come to {count}."
    ),
    "refusal.cannot-end.missing": Entry(
        "The hands and melds of {seats:seat|seats} {seats:and} are at least "
        "{count:# card|# cards} short of the deal.",
        ("from_pots",),
    ),
    "refusal.cannot-end.missing-with-pot": Entry(
        "The hands and melds of {seats:seat|seats} {seats:and} are at least "
        "{count:# card|# cards} short of the deal and the pot. Cards are left out, or no pot was "
        "taken.",
        ("from_pots",),
    ),
    "refusal.cannot-end.dealt-win": (
        "A hand wins as it is dealt only with a count of {counts:or}."
    ),
    "refusal.cannot-end.not-lowest": "Seat {lowest} has a lower hand than seat {seat}.",
    "refusal.cannot-end.not-added": (
        "Seat {adder} cannot have added {cards}: no meld that another seat started has it. "
        "Write an added card in its meld too."
    ),
    "refusal.cannot-end.opened": (
        "The side of {seats:seat|seats} {seats:and} has laid cards, so it has opened."
    ),
    "refusal.cannot-end.otherwise": "These cards make another ending. {found}",
    "refusal.only-going-out.stated": "Only the side that went out may have melded {cards}.",
    "refusal.pot-first.stated": Entry(
        "Seat {seat} cannot have gone out while a pot was left for its side to take.",
        ("become_stock",),
    ),
    "refusal.pot-first.stated-or-stock": Entry(
        "Seat {seat} cannot have gone out while a pot was left for its side to take. If the pots "
        "became the stock, say that no pots are left.",
        ("become_stock",),
    ),
    "refusal.opening-short.stated-melds": (
        "The side of {seats:seat|seats} {seats:and} cannot have opened: it lacks {missing:and}."
    ),
    "refusal.opening-short.stated-points": (
        "The side of {seats:seat|seats} {seats:and} cannot have opened: that takes {least}, and "
        "its melds are worth {points}."
    ),
}
