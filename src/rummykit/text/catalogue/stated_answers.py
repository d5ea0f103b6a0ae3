"""What is wrong with the facts stated of a round. `argument` and `other` are names to type."""

from rummykit.text.entry import Page

ENGLISH: Page = {
    "answer.stated.idle": "{argument:quoted} means nothing in this game, so leave it out.",
    "answer.stated.missing": "This round cannot be scored without {argument:quoted}.",
    "answer.stated.at-odds": "{argument:quoted} and {other:quoted} contradict each other.",
    "answer.stated.entries": "{argument:quoted} should have {sizes:or} entries, and has {count}.",
    "answer.stated.nobody-out": "Nobody went out in this round, so leave out {argument:quoted}.",
    "answer.stated.no-ending": (
        "The cards do not show how the round ended: say who went out, or name the ending."
    ),
    "answer.stated.no-such-ending": (
        "This game has no ending {text:quoted}. If nobody goes out, it is {endings:quoted,or}."
    ),
    "answer.stated.no-rank": "There is no rank {text:quoted}. The ranks are {ranks:and}.",
    "answer.stated.joker-cut": "A joker is cut again in this game, so it cannot be the cut card.",
    "answer.stated.too-few": "A round needs two sides in the match, and a seat that did not drop.",
    "answer.stated.out": "Seat {seat} is out of the match, so it had no part in the round.",
    "answer.stated.own-melds": (
        "Only a seat that knocked chooses its melds: give seat {seat}'s cards as its hand."
    ),
    "answer.stated.no-play": "{name} defines melds and scores only, so it has no rounds.",
    "answer.stated.no-meld": "There is no meld {text}: melds count from 0, seat by seat.",
    "answer.stated.no-number": "A seat or a meld goes by its number, not by {text:quoted}.",
    "answer.stated.which-meld": "{card} is in melds {numbers:and}: say which it was added to.",
}
