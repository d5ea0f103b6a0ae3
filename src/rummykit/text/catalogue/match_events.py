"""What happened between rounds, or outside the order of play."""

from rummykit.text.entry import Entry, Page

ENGLISH: Page = {
    "event.cut.in-suits": "{cards} was cut, so rank {wild_rank} is wild in {suits:and}.",
    "event.cut.suit": Entry("{cards} was cut.", ("wild_rank",)),
    "event.put-out": Entry("{seats:Seat|Seats} {seats:and} {seats:was|were} put out.", ("side",)),
    "event.rejoined": Entry("Seat {seat} rejoined, with a total of {total}.", ("side",)),
    "event.declined.rejoin": Entry("Seat {seat} chose not to rejoin.", ("side",)),
    "event.resigned": Entry("Seat {seat} resigned.", ("side",)),
    "event.took-back": Entry("Seat {seat} took back a move.", ("undone",)),
}
