"""What a score pad notes beside a round, when a correction has changed how that round counts."""

from rummykit.text.entry import Entry, Page

ENGLISH: Page = {
    "result.after-match": "Round {round:from1} does not count, since the match was already over.",
    "result.was-out": Entry(
        "Round {round:from1} does not count for {seats:seat|seats} {seats:and}, who "
        "{seats:was|were} already out.",
        ("side",),
    ),
    "result.played-on": Entry(
        "{seats:Seat|Seats} {seats:and} played round {round:from1} after being put out, which "
        "counts as rejoining.",
        ("side",),
    ),
    "result.missed-round": Entry(
        "{seats:Seat|Seats} {seats:and} missed round {round:from1}, which counts as resigning.",
        ("side",),
    ),
    "result.other-rules": (
        "Round {round:from1} keeps the points that it scored by the rules of round {scored:from1}."
    ),
}
