"""Keep the score of a match played with real cards. It is saved after every line that you type.

25 0                  a round: each side's points
out Ana HAND | HAND   a round from the hands, in seat order, once Ana has gone out and discarded
correct 2 25 0        new points for round 2
remove 2              take round 2 off
rejoin Ana            Ana was put out, and comes back (or: decline Ana)
resign Ana            Ana leaves the match
undo                  take off the last round or decision
"""

import argparse
import sys
from pathlib import Path

import rummykit as rk

DECISIONS = {
    "rejoin": rk.ScorePad.rejoin,
    "decline": rk.ScorePad.decline,
    "resign": rk.ScorePad.resign,
}


def entered(pad: rk.ScorePad, line: str, language: rk.Language) -> rk.ScorePad:
    match line.split():
        case ["out", name, *cards]:
            hands = [language.read_cards(pad.variant, hand) for hand in " ".join(cards).split("|")]
            result = pad.score_round(hands, went_out=pad.names.index(name))
            print(*map(language.say, [result, *result.scores]), sep="\n")
            return pad.add(result)
        case ["correct", round, *points]:
            return pad.correct(int(round) - 1, map(int, points))
        case ["remove", round]:
            return pad.remove(int(round) - 1)
        case [decision, name] if decision in DECISIONS:
            seat = pad.names.index(name)
            side = next(side for side, seats in enumerate(pad.sides) if seat in seats)
            return DECISIONS[decision](pad, side)
        case ["undo"]:
            return pad.undo()
        case points:
            return pad.add(map(int, points))


def save(pad: rk.ScorePad, path: Path) -> None:
    """Write beside the file and then swap, so that a write cut short loses nothing."""
    draft = path.with_name(path.name + ".new")
    draft.write_text(pad.to_json(), "utf-8")
    draft.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("file", nargs="?", type=Path, default=Path("score.json"))
    parser.add_argument("--game", default="gin-rummy", help="for a new file")
    parser.add_argument("--names", nargs="+", default=["Ana", "Ben"], help="for a new file")
    parser.add_argument("--language", default="en")
    given = parser.parse_args()
    try:
        if given.file.exists():
            pad = rk.ScorePad.from_json(given.file.read_bytes())
        else:
            pad = rk.ScorePad(rk.get_variant(given.game), names=given.names)
        language = rk.get_language(given.language).for_variant(pad.variant)
    except (OSError, rk.RummyError) as error:
        sys.exit(str(error))
    print(__doc__, language.say(pad), sep="\n")
    for line in sys.stdin:
        try:
            pad = entered(pad, line, language)
            print(language.say(pad))
            save(pad, given.file)
        except rk.RummyError as error:
            print(language.say(error))
        except ValueError:
            print("Expected whole numbers, or one of the commands above with a player's name.")
        except OSError as error:
            print(f"The score is not saved: {error}")


if __name__ == "__main__":
    main()
