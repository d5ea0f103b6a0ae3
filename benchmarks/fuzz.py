"""Seeded fuzzing of every reader, which watches cost as well as exceptions.

Hostile input is read at two sizes, and so are good texts with a long stretch spliced in. The growth
is the cost of a character at the larger size over its cost at the smaller: 1 for a linear reader,
and `STEP` for a quadratic one.
"""

import json
import random
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import rummykit as rk
from benchmarks.report import Row, seconds
from rummykit.cards.speech import canonical_action, canonical_cards
from rummykit.cards.vocabulary import card_words

STEP = 8
MOST_GROWTH = 3
TOO_QUICK_TO_TIME = 0.005
MUTANTS = 1_000

STRETCHES = (
    "\u0301\u0316",  # Accents that are out of order
    "\u0f73",  # A letter that comes apart into such accents
    "\uff9e\u0301",  # The same, in compatibility form only
    "\u1100\u1161",  # Letters that join
    "a" + "\u0301\u0316" * 15,  # Words just short enough to be normalised whole
    "a" + "\u0301\u0316" * 900 + " ",  # Words just short enough to be names
    *(
        "9",
        "f",
        "x",
        " ",
        "\n",
        "-",
        "=",
        ",",
        "|",
        "[",
        "{",
        "a.",
        '"',
        "'",
        "\\",
        "5H ",
        "5 of ",
        "as de copas e ",
        "🂡",
        "\u202e",
    ),
)
GIN = rk.get_variant("gin-rummy")
BURACO = rk.get_variant("buraco-closed")


class Reader(NamedTuple):
    name: str
    read: Callable[[str], object]
    good_text: str
    limit: int


def stored_pad():
    """Return the text of a pad with itemised rounds, bare points and a decision."""
    hands = ["AS 2S 3S 7H 7D 7C 9D 10D JD 4C", "4S 5H 6H 8C 8S 8D KC KD 2H QH"]
    knock = GIN.score_round(hands, went_out=0)
    pad = rk.ScorePad(GIN, names=["Zoë", "Ben"])
    return pad.add(knock).add([0, 12]).add(knock).resign(1).to_json()


def shown_pad(text):
    return str(rk.ScorePad.from_json(text))


def readers():
    game = rk.Game.start(GIN, 2, seed=1)
    for _ in range(6):
        (seat,) = game.to_act
        game = game.play(seat, game.legal_actions(seat)[0])
    record = rk.Record.of(game).to_json()
    toml, as_json = rk.export_variant(BURACO), rk.export_variant(BURACO, format="json")
    action = partial(rk.Action.parse, deck=BURACO.deck)
    in_portuguese = partial(canonical_cards, BURACO.deck, words=card_words("pt"))

    def in_french(text: str) -> rk.Action:
        return action(canonical_action(BURACO.deck, text, card_words("fr")))

    return [
        Reader("parse_cards", BURACO.parse_cards, "5h, 6♥ tc joker", 100_000),
        Reader("cards in words", BURACO.parse_cards, "[queen of spades, ♥5 and 🃏]", 100_000),
        Reader("cards in Portuguese", in_portuguese, "ás de copas e coringa=2c", 100_000),
        Reader("move in French", in_french, "add 0 D♥; meld as de pique, 2p 3t", 10_000),
        Reader("check_meld", BURACO.check_meld, "5H 2C=6H 7H", 100_000),
        Reader("get_variant", rk.get_variant, "gin-rummy", 1_000_000),
        Reader(
            "option name", lambda text: BURACO.with_options(**{text: 3000}), "target", 1_000_000
        ),
        Reader(
            "option value", lambda text: BURACO.with_options(unplayed_pot=text), "cards", 1_000_000
        ),
        Reader("action", action, "take add 0 5H 2C=6H", 10_000),
        Reader("TOML", rk.parse_variant, toml, 1_000_000),
        Reader("JSON", rk.parse_variant, as_json, 1_000_000),
        Reader("record", lambda text: rk.Record.from_json(text).replay(), record, 2_000_000),
        Reader("score pad", shown_pad, stored_pad(), 2_000_000),
    ]


def attempt(read, text):
    """Any exception but the library's own is a fault, and gets out."""
    with suppress(rk.RummyError):
        read(text)


def mutants(text, count, seed):
    """Yield the text with a few pieces cut out, repeated or replaced."""
    rng = random.Random(seed)
    for _ in range(count):
        mutant = text
        for _ in range(rng.randint(1, 3)):
            start = rng.randrange(len(mutant) + 1)
            end = start + rng.randrange(8)
            new = rng.choice(["", mutant[start:end] * 2, rng.choice(STRETCHES)])
            mutant = mutant[:start] + new + mutant[end:]
        yield mutant


def spliced(text, at, stretch, size):
    return text[:at] + stretch * ((size - len(text)) // len(stretch)) + text[at:]


def accents(length):
    return "a" + "\u0301\u0316" * (length // 2)


def as_file(**parts):
    return json.dumps({"extends": "gin-rummy", **parts}, ensure_ascii=False)


def one_long_key(size):
    return as_file(**{accents(size - 100): 1})


def one_long_value(size):
    return as_file(deck=accents(size - 100))


def unknown_keys(size):
    return "".join(f"key{at:06} = 1\n" for at in range(size // 15))


def tables_of_unknown_keys(size):
    table = {f"pointz{at:03}": 1 for at in range(200)}
    return as_file(scoring={"bonuses": [table] * (size // 3_400)})


def huge_integer(size):
    return "extends = 'gin-rummy'\noptions.target = 0x" + "f" * (size - 100)


def deep_nesting(size):
    return "".join(f"k{at:05}{'.a' * 30} = {'[' * 30}{']' * 30}\n" for at in range(size // 140))


def long_names(size):
    return [f"{accents(1_500)}{at}" for at in range(size // 3_400)]


def long_card_names(size):
    return as_file(scoring={"cards": dict.fromkeys(long_names(size), 1)})


def long_bonus_names(size):
    return as_file(scoring={"bonuses": {name: {"points": 1} for name in long_names(size)}})


def long_option_names(size):
    names = long_names(size // 2)
    rules = {name: {"description": "d", "field": "deck.packs"} for name in names}
    return as_file(house_rules=rules, options=dict.fromkeys(names, 1))


def paths_into_a_long_list(size, field="points"):
    names = [f"bonus {at}" for at in range(size // 3_400)]
    sets = {f"scoring.bonuses.{name}.{field}": 2 for name in names}
    choices = [{"value": value, "sets": sets} for value in range(7)]
    rules = [{"name": f"rule{at}", "description": "d", "choices": choices} for at in range(12)]
    bonuses = [{"name": name, "points": 1} for name in names]
    return as_file(scoring={"bonuses": bonuses}, house_rules=rules)


def paths_that_lead_nowhere(size):
    return paths_into_a_long_list(size, field="pointz")


def many_choices(size):
    bonuses = [{"name": f"b{at}", "points": 1} for at in range(90)]
    sets = {f"scoring.bonuses.b{at}.points": 2 for at in range(90)}
    choices = [{"value": value, "sets": sets} for value in range(size // 3_400)]
    rule = {"name": "rule", "description": "d", "choices": choices}
    return as_file(scoring={"bonuses": bonuses}, house_rules=[rule])


def long_ranks_and_many_glyphs(size):
    ranks = [f"{at}{'r' * (size // 520)}" for at in range(30)]
    glyphs = range(size // 3_400)
    suits = [
        {"name": letter, "letter": letter, "glyphs": [f"{letter}{'♥' * 90}{at}" for at in glyphs]}
        for letter in "abcdefghij"
    ]
    return json.dumps({"name": "x", "deck": {"ranks": ranks, "suits": suits}}, ensure_ascii=False)


HOSTILE_FILES = (
    one_long_key,
    one_long_value,
    unknown_keys,
    tables_of_unknown_keys,
    huge_integer,
    deep_nesting,
    long_card_names,
    long_bonus_names,
    long_option_names,
    paths_into_a_long_list,
    paths_that_lead_nowhere,
    many_choices,
    long_ranks_and_many_glyphs,
)


def growth(read, make, limit):
    """Return the growth in a character's cost, and the seconds that the larger text takes."""
    small, large = make(limit // STEP), make(limit)
    # Once each, since a second reading would find names in the caches.
    before = seconds(partial(attempt, read, small), repeats=1)
    after = seconds(partial(attempt, read, large), repeats=1)
    return (after / len(large)) / (max(before, TOO_QUICK_TO_TIME / STEP) / len(small)), after


def row(work, measures, note=""):
    worst, slowest = map(max, zip(*measures, strict=True))
    measured = f"{note}growth {worst:.1f}, slowest {slowest:.2f} s"
    return Row(work, measured, f"growth under {MOST_GROWTH}", worst < MOST_GROWTH)


def run(seed=0):
    rng = random.Random(seed)
    for name, read, good_text, limit in readers():
        read(good_text)
        for mutant in mutants(good_text, MUTANTS, seed):
            attempt(read, mutant)
        measures = []
        for stretch in STRETCHES:
            make = partial(spliced, good_text, rng.randrange(len(good_text)), stretch)
            measures.append(growth(read, make, limit))
        yield row(f"Fuzz: {name}", measures, f"{MUTANTS:,} mutants; up to {limit:,} characters: ")
    for make in HOSTILE_FILES:
        work = f"File: {make.__name__.replace('_', ' ')}"
        yield row(work, [growth(rk.parse_variant, make, 1_000_000)])
