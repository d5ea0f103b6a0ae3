"""How a round ended."""

from rummykit.text.entry import Entry, Page

ENGLISH: Page = {
    "result.melded-out": "Round {round:from1}: seat {seat} melded every card.",
    "result.discarded-out": "Round {round:from1}: seat {seat} went out with a discard.",
    "result.knock": "Round {round:from1}: seat {seat} knocked.",
    "result.gin": "Round {round:from1}: seat {seat} went gin.",
    "result.undercut": "Round {round:from1}: seat {seat} knocked and was undercut.",
    "result.match-hand": "Round {round:from1}: seat {seat} showed a hand that wins the match.",
    "result.last-player": "Round {round:from1}: seat {seat} was the last player left.",
    "result.stock-out": Entry("Round {round:from1}: the stock ran out.", ("seat",)),
    "result.resigned": "Round {round:from1}: seat {seat} resigned.",
    "result.call": "Round {round:from1}: seat {seat} called.",
    "result.dealt-win": "Round {round:from1}: seat {seat} was dealt a winning hand.",
    "result.dealt-tie": Entry("Round {round:from1}: several winning hands were dealt.", ("seat",)),
    "result.stalled": Entry("Round {round:from1}: play stalled.", ("seat",)),
    "result.thrown-back": Entry(
        "Round {round:from1}: the same card was thrown back twice.", ("seat",)
    ),
    "result.all-declined": (
        "Round {round:from1}: everyone declined to play, and seat {seat} had the lowest hand."
    ),
}
