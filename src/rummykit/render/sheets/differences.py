"""Where two variants' rule sheets part."""

from collections import defaultdict

import attrs

from rummykit.definition import Variant
from rummykit.render.sheets.contents import HOUSE_RULES, rule_sheet
from rummykit.render.sheets.sheet import Rule, RuleSheet, Section

_ABSENT = [Rule("", "Not in this game.")]


def rule_differences(first: Variant, second: Variant) -> RuleSheet:
    """Return a sheet of only the rules on which two variants differ.

    Each section is one topic, with a rule from each variant under that variant's name. If they
    agree on everything but their names and descriptions, there are no sections.
    """
    sheets = rule_sheet(first), rule_sheet(second)
    names = [first.name, second.name]
    if first.name == second.name:
        names = [f"{first.name} (first)", f"{second.name} (second)"]
    topics = [_by_topic(sheet) for sheet in sheets]
    sections = []
    for key in _merged(list(topics[0]), list(topics[1])):
        versions = [found.get(key, _ABSENT) for found in topics]
        if versions[0] != versions[1]:
            heading, topic = key
            rules = tuple(
                attrs.evolve(rule, topic=name)
                for name, version in zip(names, versions, strict=True)
                for rule in version
            )
            label = "House rule" if heading == HOUSE_RULES else heading
            sections.append(Section(topic if label == topic else f"{label} / {topic}", rules))
    summary = "Only the rules that differ are shown." if sections else "The rules are the same."
    return RuleSheet(" and ".join(names), summary, tuple(sections))


def _by_topic(sheet: RuleSheet) -> dict[tuple[str, str], list[Rule]]:
    """Leave the examples out, since one rule has different examples in different decks."""
    found = defaultdict(list)
    for section in sheet.sections:
        for rule in section.rules:
            found[section.heading, rule.topic].append(Rule("", rule.text, rule.items))
    return found


def _merged(first: list[tuple[str, str]], second: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Put each topic that only the second sheet has after the one that it follows there."""
    merged, at = list(first), 0
    for key in second:
        if key not in merged:
            merged.insert(at, key)
        at = merged.index(key) + 1
    return merged
