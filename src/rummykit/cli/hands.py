"""``check`` and ``arrange``: questions about cards, with no game in progress."""

from argparse import Namespace

import rummykit as rk
from rummykit.cards.speech import canonical_cards
from rummykit.cli.choosing import choose_variant
from rummykit.cli.disk import naming_file
from rummykit.cli.output import Answer, CommandError, Exit, in_lines, words
from rummykit.languages import for_encoding, words_of
from rummykit.text import Message
from rummykit.text.wording import quoted, spaced


def check(args: Namespace) -> Answer:
    """Give a meld's reading and its score, or the reason that it is refused."""
    variant = _as_played(args)
    language = args.language.for_variant(variant)
    cards = stored(spaced(args.cards), variant, language)
    verdict = variant.check_meld(cards)
    is_base_illegal = bool(args.add) and not verdict
    if args.add and verdict.meld:
        added = stored(spaced(args.add), variant, language)
        verdict, cards = variant.check_addition(verdict.meld, added), f"{cards} {added}"
    if args.svg is not None:
        _draw(args.svg, verdict, variant, language, cards)
    data = {"variant": variant.name, **verdict.to_dict()}
    if not verdict:
        violation = verdict.violation
        refusal = [Message("answer.check.illegal", code=violation.code, reason=violation)]
        if is_base_illegal:
            refusal.append(Message("answer.check.nothing-added", cards=cards))
        return Answer(in_lines(refusal, language), data | {"score": None}, Exit.ILLEGAL)
    score = variant.score_meld(verdict.meld)
    freed = [Message("answer.check.freed", cards=verdict.freed)] if verdict.freed else []
    return Answer(in_lines([verdict, score, *freed], language), data | {"score": score.to_dict()})


def arrange(args: Namespace) -> Answer:
    """Give a hand's best melds, what is left over, and what each is worth; or a new table."""
    variant = _as_played(args)
    language = args.language.for_variant(variant)
    best = variant.arrange(
        stored(spaced(args.cards), variant, language),
        goal=args.goal,
        table=stored(_table_text(args.table or []), variant, language),
        rearrange=args.rearrange,
        least_points=args.least_points,
    )
    asked = {"variant": variant.name, "goal": args.goal}
    if best is None:
        refusal = Message("answer.arrange.too-few-points", least=args.least_points)
        return Answer(language.say(refusal), asked | {"melds": None}, Exit.ILLEGAL)
    if args.svg is not None:
        _draw(args.svg, best, variant, language)
    scores = [variant.score_meld(meld) for meld in best.melds]
    deadwood = variant.value(best.deadwood)
    data = {
        **asked,
        **best.to_dict(),
        "scores": [score.to_dict() for score in scores],
        "deadwood_value": deadwood,
    }
    if isinstance(best, rk.Rearrangement):
        return Answer(in_lines(_move_lines(best), language), data)
    return Answer(_sum_lines(best, scores, deadwood, language), data)


def stored(text: str, variant: rk.Variant, language: rk.Language) -> str:
    """Turn cards or melds that are typed in a language into the text that the library reads."""
    if (vocabulary := words_of(language)) is None:
        return text
    groups = text.split("|")
    return " | ".join(canonical_cards(variant.deck, group, vocabulary) for group in groups)


def _table_text(texts: list[str]) -> str:
    """Join the words of a table. If each has several cards and no bar, each is a meld."""
    are_melds = all(len(word.replace(",", " ").split()) > 1 and "|" not in word for word in texts)
    return " | ".join(texts) if are_melds else spaced(texts)


def _move_lines(best: "rk.Rearrangement") -> list[Message]:
    if best.played:
        lines = [Message("answer.rearrange.play", count=len(best.played), cards=best.played)]
    else:
        lines = [Message("answer.rearrange.no-play")]
    lines += [Message("answer.rearrange.changed", meld=meld) for meld in best.changed_melds]
    lines += [Message("answer.rearrange.new", meld=meld) for meld in best.new_melds]
    lines += [Message("answer.rearrange.kept", meld=meld) for meld in best.melds[: len(best.kept)]]
    if best.deadwood:
        lines.append(Message("answer.rearrange.left-over", cards=best.deadwood))
    if not best.is_exact:
        lines.append(Message("answer.rearrange.inexact"))
    return lines


def _sum_lines(
    best: "rk.Arrangement", scores: list[rk.Score], deadwood: int, language: rk.Language
) -> str:
    lines: list[tuple[int, Message | str]] = [
        (score.total, language.show(meld) + bonus_note(score, language))
        for meld, score in zip(best.melds, scores, strict=True)
    ]
    if best.additions:
        gain = best.points + deadwood - sum(score.total for score in scores)
        lines.append((gain, " | ".join(map(language.show, best.additions))))
    if best.deadwood:
        lines.append((-deadwood, Message("answer.arrange.left-over", cards=best.deadwood)))
    total = Message("phrase.total" if best.is_exact else "answer.arrange.inexact-total")
    lines.append((best.points, total))
    return "\n".join(f"{points:>6}  {words(text, language)}" for points, text in lines)


def _as_played(args: Namespace) -> rk.Variant:
    """Return the rules of the round and table that are named."""
    variant = choose_variant(args.variant, args.set)
    if args.round is None and args.players is None:
        return variant
    return in_round(variant, args.round or 1, args.players)


def in_round(variant: rk.Variant, number: int, players: int | None) -> rk.Variant:
    """Return the rules of a round that is counted from 1."""
    first = variant.as_played(players=players)
    if first.play and number > (last := first.play.match.most_rounds):
        raise CommandError(f"There is no round {quoted(number)}: the last is round {last}.")
    return variant.as_played(round=number - 1, players=players)


def _draw(
    path: str,
    answer: "rk.Verdict | rk.Arrangement",
    variant: rk.Variant,
    language: rk.Language,
    cards: str | None = None,
) -> None:
    from rummykit.cli.writing import write_file
    from rummykit.render import to_svg

    picture = to_svg(answer, variant=variant, cards=cards, language=for_encoding(language, "utf-8"))
    with naming_file("terminal.file.cannot-write", path):
        write_file(path, picture.encode())


def bonus_note(score: rk.Score, language: rk.Language) -> str:
    """Return what to write after a meld: the name of any bonus in its score."""
    names = [item.params["name"] for item in score.items if item.code is rk.ScoreCode.BONUS]
    return f" {language.say(Message('answer.bonuses', names=names))}" if names else ""
