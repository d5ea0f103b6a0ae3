"""Rule sheets, pictures and scenes. Everything here returns a value, and nothing prints."""

from rummykit.render.pictures import card_back, to_svg
from rummykit.render.scenes import game_title, scene
from rummykit.render.sheets import Rule, RuleSheet, Section, rule_differences, rule_sheet

__all__ = [
    "Rule",
    "RuleSheet",
    "Section",
    "card_back",
    "game_title",
    "rule_differences",
    "rule_sheet",
    "scene",
    "to_svg",
]
