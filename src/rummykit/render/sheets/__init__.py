"""The rules of any variant in plain English, written from its definition alone."""

from rummykit.render.sheets.contents import rule_sheet
from rummykit.render.sheets.differences import rule_differences
from rummykit.render.sheets.sheet import Rule, RuleSheet, Section

__all__ = ["Rule", "RuleSheet", "Section", "rule_differences", "rule_sheet"]
