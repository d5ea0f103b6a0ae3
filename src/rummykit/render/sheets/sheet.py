"""A rule sheet as a value, and the formats that it is written in."""

import re
from collections.abc import Iterator, Mapping
from html import escape
from textwrap import fill
from typing import Any

import attrs

from rummykit.frozen import FrozenMap, json_types, thaw
from rummykit.text import Message

_LINE_WIDTH = 79
_MARKUP = re.compile(r"[\\`*\[\]<>&#|~${}]|(?<![^\W_])_|_(?![^\W_])")
_BLOCK_START = re.compile(r"^(?:[-+%:]|\d+[.)])")


@attrs.frozen
class Rule:
    """One paragraph of a sheet: a topic, its text, and perhaps a list or a meld as an example.

    `messages` has the ids and params that the words were made from: one message for the `topic`,
    one for each sentence of the `text` and each of the `items`, and one or None for the `example`.
    The `example` is card text in every language, and `example_words` is its sentence.
    """

    topic: str
    text: str
    items: tuple[str, ...] = ()
    example: str = ""
    messages: Mapping[str, Any] = attrs.field(default=FrozenMap(), eq=False, repr=False)
    example_words: str = attrs.field(default="", eq=False, repr=False)
    _colon: str = attrs.field(default=":", eq=False, repr=False)


@attrs.frozen
class Section:
    """The rules under one heading. `messages` has the id and params of the `heading`."""

    heading: str
    rules: tuple[Rule, ...]
    messages: Mapping[str, Any] = attrs.field(default=FrozenMap(), eq=False, repr=False)


@attrs.frozen(repr=False)
class RuleSheet:
    """Headed sections of plain words. `str` gives plain text that fits 80 columns.

    The text holds no markup, and each format escapes it. The words may change between releases.
    `messages` has the ids and params of the `title` and the `summary`.
    """

    title: str
    summary: str
    sections: tuple[Section, ...]
    messages: Mapping[str, Any] = attrs.field(default=FrozenMap(), eq=False)
    _language: str = attrs.field(default="en", eq=False)

    def __repr__(self) -> str:
        return f"<RuleSheet {self.title}>"

    def __str__(self) -> str:
        blocks = [_filled(self.title), _filled(self.summary)]
        for section in self.sections:
            underline = "-" * min(len(section.heading), _LINE_WIDTH)
            lines = [_filled(section.heading), underline]
            for rule in section.rules:
                lines.append(_filled(f"{_lead(rule)} {_full_text(rule)}", "", "  "))
                lines += [_filled(item, "  - ", "    ") for item in rule.items]
            blocks.append("\n".join(lines))
        return "\n\n".join(filter(None, blocks))

    def to_markdown(self) -> str:
        """Return the sheet as CommonMark, with its title as the one top-level heading."""
        blocks = [f"# {_markdown(self.title)}", _markdown(self.summary)]
        for section in self.sections:
            blocks.append(f"## {_markdown(section.heading)}")
            for rule in section.rules:
                blocks.append(f"**{_markdown(_lead(rule))}** {_markdown(_full_text(rule))}")
                blocks.append("\n".join(f"- {_markdown(item)}" for item in rule.items))
        return "\n\n".join(filter(None, blocks)) + "\n"

    def to_html(self) -> str:
        """Return the sheet as one ``<article class="rule-sheet">``, with no styles or ids."""
        return "\n".join(self._html_lines())

    def _html_lines(self) -> Iterator[str]:
        lang = "" if self._language == "en" else f' lang="{escape(self._language)}"'
        yield f'<article class="rule-sheet"{lang}>'
        yield f"<h2>{escape(self.title)}</h2>"
        if self.summary:
            yield f"<p>{escape(self.summary)}</p>"
        for section in self.sections:
            yield f"<h3>{escape(section.heading)}</h3>"
            for rule in section.rules:
                yield f"<p><strong>{escape(_lead(rule))}</strong> {escape(_full_text(rule))}</p>"
                if rule.items:
                    yield f"<ul>{''.join(f'<li>{escape(item)}</li>' for item in rule.items)}</ul>"
        yield "</article>"

    def _repr_html_(self) -> str:
        return self.to_html()

    def to_dict(self) -> "json_types.RuleSheetDict":
        """Return the sheet as JSON data."""
        return {
            "title": self.title,
            "summary": self.summary,
            "sections": [_section_data(section) for section in self.sections],
            "messages": thaw(self.messages),
        }


def _section_data(section: Section) -> "json_types.SheetSection":
    return {
        "heading": section.heading,
        "rules": [_rule_data(rule) for rule in section.rules],
        "messages": thaw(section.messages),
    }


def _rule_data(rule: Rule) -> "json_types.SheetRule":
    return {
        "topic": rule.topic,
        "text": rule.text,
        "items": list(rule.items),
        "example": rule.example,
        "messages": thaw(rule.messages),
    }


def example_sentence(meld: str) -> Message:
    """Return the sentence with which every format ends a rule that has an example."""
    return Message("sheet.example", meld=meld)


def _lead(rule: Rule) -> str:
    return rule.topic + rule._colon  # noqa: SLF001 - only the formats need it


def _full_text(rule: Rule) -> str:
    if not rule.example:
        return rule.text
    return f"{rule.text} {rule.example_words or example_sentence(rule.example)}"


def _filled(text: str, first: str = "", rest: str = "") -> str:
    return fill(
        text, _LINE_WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    )


def _markdown(text: str) -> str:
    """Keep text as text: on one line, with nothing that starts a block or an inline mark."""
    inline = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return _BLOCK_START.sub(lambda start: f"{start[0][:-1]}\\{start[0][-1]}", inline)
