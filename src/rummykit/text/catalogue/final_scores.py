"""The lines of a match's final sheet."""

from rummykit.text.entry import Entry, Page

ENGLISH: Page = {
    "score.rounds": "points from {rounds:# round|# rounds}",
    "score.match-bonus": Entry("winning the match", ("shutout",)),
    "score.match-bonus.shutout": Entry("winning the match without losing a round", ("shutout",)),
    "score.round-bonus": "{rounds:# round|# rounds} won",
    "score.resigned": "seat {seat} resigned",
}
