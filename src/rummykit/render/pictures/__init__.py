"""Cards, melds, hands and tables as standalone SVG."""

from rummykit.render.pictures.subjects import to_svg

__all__ = ["to_svg"]
