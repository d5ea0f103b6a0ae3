"""The labels of a printed score pad."""

from rummykit.text.entry import Page

ENGLISH: Page = {
    "phrase.pad.round": "Round",
    "phrase.pad.total": "Total",
    "phrase.pad.seats": "{seats:Seat|Seats} {seats:and}",
    "phrase.pad.rejoined": "rejoined at {total}",
    "phrase.pad.may-rejoin": "may rejoin at {total}",
    "phrase.pad.out": "out",
    "phrase.pad.winner": "winner",
}
