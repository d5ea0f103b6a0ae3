"""Sphinx settings. The manual builds with no network, and a warning fails the build."""

import gc
import sys
from pathlib import Path

import rummykit

sys.path.insert(0, str(Path(__file__).parent / "_ext"))

# The pages' trees live for the whole build, and searching them for garbage took half its time.
gc.set_threshold(1_000_000)

project = "rummykit"
release = rummykit.__version__

extensions = ["myst_parser", "sphinx.ext.autodoc", "manual"]
exclude_patterns = ["_build"]
myst_heading_anchors = 3

# In a docstring, `Name` links to what it names, and is plain code if it names nothing.
default_role = "py:obj"
autodoc_member_order = "bysource"
autodoc_default_options = {"members": True, "undoc-members": True}
autodoc_preserve_defaults = True
python_use_unqualified_type_names = True
toc_object_entries_show_parents = "hide"

html_theme = "furo"
html_title = "rummykit"
html_static_path = ["_static"]
html_css_files = ["manual.css"]
html_show_copyright = False
html_theme_options = {
    "light_css_variables": {"color-brand-primary": "#17543f", "color-brand-content": "#1a6b4e"},
    "dark_css_variables": {"color-brand-primary": "#7fd1ad", "color-brand-content": "#7fd1ad"},
}
