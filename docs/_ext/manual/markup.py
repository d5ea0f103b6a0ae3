"""Short ways to build document nodes."""

import re

from docutils import nodes

_CODE = re.compile(r"`+([^`]+)`+")


def prose(text):
    """Return a paragraph in which backticks mark code, as they do in docstrings."""
    pieces = enumerate(_CODE.split(" ".join(text.split())))
    children = (nodes.literal(text=piece) if at % 2 else nodes.Text(piece) for at, piece in pieces)
    return nodes.paragraph("", "", *children)


def section(document, title, *children, anchor=None):
    node = nodes.section("", nodes.title(text=title), *children)
    node["names"].append(nodes.fully_normalize_name(anchor or title))
    document.note_implicit_target(node, node)
    return node


def table(headings, rows, *classes):
    """Return a table. A cell is text for `prose`, or a list of nodes."""

    def line(cells):
        contents = ([prose(cell)] if isinstance(cell, str) else cell for cell in cells)
        return nodes.row("", *(nodes.entry("", *content) for content in contents))

    group = nodes.tgroup(cols=len(headings))
    group += [nodes.colspec(colwidth=1) for _ in headings]
    group += [nodes.thead("", line(headings)), nodes.tbody("", *map(line, rows))]
    return nodes.table("", group, classes=["generated", "colwidths-auto", *classes])
