"""The table of games, and each game's rules and house rules."""

from collections import defaultdict
from difflib import SequenceMatcher

from docutils import nodes
from sphinx import addnodes
from sphinx.util.docutils import SphinxDirective

import rummykit as rk
from rummykit.render import rule_differences, rule_sheet

from .markup import prose, section, table


def link_to_game(name):
    """Link to the label ``game-NAME``, so that a game with no page is a warning."""
    target = {"refdomain": "std", "reftype": "ref", "reftarget": f"game-{name}"}
    link = addnodes.pending_xref("", nodes.inline(text=name), refexplicit=True, refwarn=True)
    link.attributes.update(target)
    return [nodes.paragraph("", "", link)]


def rule_nodes(rule, *words):
    text = nodes.paragraph("", "", *words)
    if rule.example:
        text += [nodes.Text(" For example: "), nodes.literal(text=rule.example), nodes.Text(".")]
    items = [nodes.list_item("", nodes.paragraph(text=item)) for item in rule.items]
    return [text, nodes.bullet_list("", *items)] if items else [text]


def contrasted(rule, other):
    """Where two rules read much alike, put the words that only this one has in bold."""
    words = [f"{word} " for word in rule.text.split()]
    matcher = SequenceMatcher(None, words, [f"{word} " for word in other.text.split()])
    if matcher.ratio() < 0.6:
        return rule_nodes(rule, nodes.Text(rule.text))
    pieces = (
        (nodes.inline if change == "equal" else nodes.strong)(text="".join(words[start:end]))
        for change, start, end, _, _ in matcher.get_opcodes()
    )
    return rule_nodes(rule, *pieces)


def is_about_house_rules(part):
    return part.heading.startswith("House rule")


class Games(SphinxDirective):
    """``{games}``: a row for each shipped variant."""

    def run(self):
        rows = []
        for variant in map(rk.get_variant, rk.variant_names()):
            counts = variant.play.players.allowed if variant.play else ()
            players = " or ".join(map(str, counts))
            if len(counts) > 2 and counts[-1] - counts[0] < len(counts):
                players = f"{counts[0]} to {counts[-1]}"
            rows.append([link_to_game(variant.name), players, variant.description])
        return [table(["Variant", "Players", "The game"], rows)]


class RuleSheet(SphinxDirective):
    """``{rule-sheet} VARIANT``: its sections, less the house rules. Put it last under a heading."""

    required_arguments = 1

    def run(self):
        sections = []
        for part in rule_sheet(rk.get_variant(self.arguments[0])).sections:
            if not is_about_house_rules(part):
                sections.append(section(self.state.document, part.heading))
                for rule in part.rules:
                    sections[-1] += rule_nodes(
                        rule, nodes.strong(text=f"{rule.topic}. "), nodes.Text(rule.text)
                    )
        return sections


class RuleDifferences(SphinxDirective):
    """``{rule-differences} VARIANT VARIANT``: a table of the rules on which they differ."""

    required_arguments = 2

    def run(self):
        sheet = rule_differences(*map(rk.get_variant, self.arguments))
        rows = [
            [part.heading.split(" / ")[-1], contrasted(first, second), contrasted(second, first)]
            for part in sheet.sections
            if not is_about_house_rules(part)
            for first, second in [part.rules]
        ]
        return [table(["Rule", *(f"`{name}`" for name in self.arguments)], rows, "differences")]


class HouseRules(SphinxDirective):
    """``{house-rules} VARIANT...``: the options of these variants, or with none named, of all."""

    optional_arguments = 20

    def run(self):
        names = self.arguments or rk.variant_names()
        defaults = defaultdict(lambda: defaultdict(list))
        for name in names:
            for option in rk.get_variant(name).describe_options():
                key = option["name"], option["description"], option["allowed"]
                defaults[key][repr(option["value"])].append(name)
        if not defaults:
            return [prose("None are defined. `evolve` can still change any part of the game.")]
        rows = [
            [f"`{name}`", f"{description} Allowed: {allowed}.", self.by_game(values, len(names))]
            for (name, description, allowed), values in defaults.items()
        ]
        return [table(["Option", "What it changes", "Default"], rows)]

    def by_game(self, values, count):
        return [
            prose(f"`{value}`" + ("" if len(games) == count else f" in {', '.join(games)}"))
            for value, games in values.items()
        ]
