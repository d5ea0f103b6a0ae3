"""Rule sheets and pictures. Everything here returns a value, and nothing prints."""

from rummykit.render.pictures import to_svg
from rummykit.render.sheets import Rule, RuleSheet, Section, rule_differences, rule_sheet

__all__ = ["Rule", "RuleSheet", "Section", "rule_differences", "rule_sheet", "to_svg"]
