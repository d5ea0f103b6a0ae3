"""A rule sheet as a value, and the formats that it is written in."""

import re
from collections.abc import Iterator
from html import escape
from textwrap import fill
from typing import Any

import attrs

_LINE_WIDTH = 79
_MARKUP = re.compile(r"[\\`*\[\]<>&#|~${}]|(?<![^\W_])_|_(?![^\W_])")
_BLOCK_START = re.compile(r"^(?:[-+%:]|\d+[.)])")


@attrs.frozen
class Rule:
    """One paragraph of a sheet: a topic, its text, and perhaps a list or a meld as an example."""

    topic: str
    text: str
    items: tuple[str, ...] = ()
    example: str = ""

    def _full_text(self) -> str:
        return f"{self.text} For example: {self.example}." if self.example else self.text


@attrs.frozen
class Section:
    """The rules under one heading."""

    heading: str
    rules: tuple[Rule, ...]


@attrs.frozen(repr=False)
class RuleSheet:
    """Headed sections of plain English. `str` gives plain text that fits 80 columns.

    The text holds no markup, and each format escapes it. The English may change between releases.
    """

    title: str
    summary: str
    sections: tuple[Section, ...]

    def __repr__(self) -> str:
        return f"<RuleSheet {self.title}>"

    def __str__(self) -> str:
        blocks = [_filled(self.title), _filled(self.summary)]
        for section in self.sections:
            underline = "-" * min(len(section.heading), _LINE_WIDTH)
            lines = [_filled(section.heading), underline]
            for rule in section.rules:
                lines.append(_filled(f"{rule.topic}: {rule._full_text()}", "", "  "))
                lines += [_filled(item, "  - ", "    ") for item in rule.items]
            blocks.append("\n".join(lines))
        return "\n\n".join(filter(None, blocks))

    def to_markdown(self) -> str:
        """Return the sheet as CommonMark, with its title as the one top-level heading."""
        blocks = [f"# {_markdown(self.title)}", _markdown(self.summary)]
        for section in self.sections:
            blocks.append(f"## {_markdown(section.heading)}")
            for rule in section.rules:
                blocks.append(f"**{_markdown(rule.topic)}:** {_markdown(rule._full_text())}")
                blocks.append("\n".join(f"- {_markdown(item)}" for item in rule.items))
        return "\n\n".join(filter(None, blocks)) + "\n"

    def to_html(self) -> str:
        """Return the sheet as one ``<article class="rule-sheet">``, with no styles or ids."""
        return "\n".join(self._html_lines())

    def _html_lines(self) -> Iterator[str]:
        yield '<article class="rule-sheet">'
        yield f"<h2>{escape(self.title)}</h2>"
        if self.summary:
            yield f"<p>{escape(self.summary)}</p>"
        for section in self.sections:
            yield f"<h3>{escape(section.heading)}</h3>"
            for rule in section.rules:
                yield f"<p><strong>{escape(rule.topic)}:</strong> {escape(rule._full_text())}</p>"
                if rule.items:
                    yield f"<ul>{''.join(f'<li>{escape(item)}</li>' for item in rule.items)}</ul>"
        yield "</article>"

    def _repr_html_(self) -> str:
        return self.to_html()

    def to_dict(self) -> dict[str, Any]:
        """Return the sheet as JSON data."""
        sections = [
            {
                "heading": section.heading,
                "rules": [attrs.asdict(r) | {"items": list(r.items)} for r in section.rules],
            }
            for section in self.sections
        ]
        return {"title": self.title, "summary": self.summary, "sections": sections}


def _filled(text: str, first: str = "", rest: str = "") -> str:
    return fill(
        text, _LINE_WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    )


def _markdown(text: str) -> str:
    """Keep text as text: on one line, with nothing that starts a block or an inline mark."""
    inline = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return _BLOCK_START.sub(lambda start: f"{start[0][:-1]}\\{start[0][-1]}", inline)
