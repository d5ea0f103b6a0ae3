"""What a rule sheet holds, and in what order."""

from collections.abc import Iterable, Iterator
from itertools import chain

from rummykit.definition import CentreCard, Variant
from rummykit.frozen import thaw
from rummykit.render.sheets.cards import deck_rules, value_rules
from rummykit.render.sheets.centre import centre_ending_rules, centre_turn_rules
from rummykit.render.sheets.draws import running_out_rules, turn_rules
from rummykit.render.sheets.going_out import going_out_rules
from rummykit.render.sheets.melds import meld_rules, wild_rules
from rummykit.render.sheets.opening import aim_rules, deal_rules
from rummykit.render.sheets.phrases import rule, sentence
from rummykit.render.sheets.scores import match_rules, settlement_rules
from rummykit.render.sheets.sheet import Rule, RuleSheet, Section

HOUSE_RULES = "House rules"


def rule_sheet(variant: Variant) -> RuleSheet:
    """Write a variant's rules in plain English, from its definition alone.

    >>> import rummykit as rk
    >>> sheet = rule_sheet(rk.get_variant("paco"))
    >>> sheet.sections[1].rules[0].text
    'Five packs of 40, 200 cards in all.'
    """
    if not isinstance(variant, Variant):
        raise TypeError(f"Expected a Variant, not {type(variant).__name__}.")
    sections = (Section(heading, tuple(rules)) for heading, rules in _contents(variant))
    filled = tuple(section for section in sections if section.rules)
    return RuleSheet(variant.name, variant.description, filled)


def _contents(variant: Variant) -> Iterator[tuple[str, Iterable[Rule]]]:
    play = variant.play
    yield "The game", aim_rules(play)
    yield "The cards", deck_rules(variant.deck)
    yield "Melds", chain(meld_rules(variant), wild_rules(variant))
    if play is None:
        yield "Scoring", value_rules(variant)
    else:
        yield "Setting up", deal_rules(play, variant.deck)
        if isinstance(play, CentreCard):
            yield "A turn", centre_turn_rules(play)
            yield "Ending a round", centre_ending_rules(play)
        else:
            yield "A turn", turn_rules(play, variant)
            yield "Ending a round", chain(going_out_rules(play, variant), running_out_rules(play))
        yield "Scoring", chain(value_rules(variant), settlement_rules(play, variant))
        yield "The match", match_rules(play)
    yield HOUSE_RULES, _house_rules(variant)


def _house_rules(variant: Variant) -> Iterator[Rule]:
    for option in variant.describe_options():
        now = f"(Now {spelt(option['value'])}. Allowed: {option['allowed']}.)"
        yield rule(option["name"], sentence(option["description"]), now)


def spelt(value: object) -> str:
    """Write a house rule's value as its allowed values are written."""
    return str(value).lower() if isinstance(value, bool | None) else repr(thaw(value))
