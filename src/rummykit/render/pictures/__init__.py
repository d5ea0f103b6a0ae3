"""Cards, melds, hands and tables as standalone SVG."""

from rummykit.render.pictures.subjects import card_back, to_svg

__all__ = ["card_back", "to_svg"]
