"""What a score pad refuses."""

from rummykit.text.entry import Entry, Page

ENGLISH: Page = {
    "error.match-over": "The match is over, so nothing more can be scored.",
    "error.rejoin-first": Entry(
        "{seats:Seat|Seats} {seats:and} {seats:has|have} yet to say whether to rejoin.", ("sides",)
    ),
    "error.not-asked": Entry(
        "{seats:Seat|Seats} {seats:and} cannot rejoin now, or decline to.", ("side",)
    ),
    "error.side-is-out": Entry(
        "{seats:Seat|Seats} {seats:and} {seats:is|are} out of the match.", ("side",)
    ),
    "error.wrong-sides": "Expected a score for each of {sides} sides, not for {count}.",
    "error.wrong-seats": "Expected a hand for each of {seats} seats, not for {count}.",
    "error.other-players": "This round was scored for other players than those in the match.",
    "error.other-round": "This was scored as round {scored:from1}, not as round {round:from1}.",
    "error.no-such-round": "The score pad has no such round: it has {count:# round|# rounds}.",
    "error.no-such-side": "There is no side {text}: the sides are 0 to {last}.",
    "error.opened-unknown": "Say who opened in this round, since the match depends on it.",
    "error.points-too-large": "A side's points in one round have to be within {most} of zero.",
    "error.name-too-long": "A name may have at most {most} characters.",
    "error.nothing-to-undo": "There is nothing to undo: the score pad is empty.",
}
