"""The notebook hooks, which load `rummykit.render` only when a notebook asks."""

from typing import Any


class Pictured:
    """A value that draws itself in Jupyter."""

    __slots__ = ()

    def _repr_svg_(self: Any) -> str:
        from rummykit.render import to_svg

        return to_svg(self)


class Described:
    """A variant, which shows its rule sheet in Jupyter."""

    __slots__ = ()

    def _repr_html_(self: Any) -> str:
        from rummykit.render import rule_sheet

        return rule_sheet(self).to_html()
