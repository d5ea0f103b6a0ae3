"""Runs each page of the manual in a folder of the files that it shows, and spares the collector."""

import gc
import re

import pytest

SHOWN_FILE = re.compile(r"^```\w+\n(# ([\w-]+\.toml)\n.*?)^```$", re.MULTILINE | re.DOTALL)


def pytest_configure():
    """The tests and the library's caches live for the whole run, so look through them seldom."""
    gc.set_threshold(100_000)


def pytest_collection_finish():
    """What has been collected is never garbage."""
    gc.freeze()


@pytest.fixture
def enter_page(tmp_path, monkeypatch):
    """Return a function that saves a page's files in a new working directory."""

    def enter(page):
        for text, name in SHOWN_FILE.findall(page.read_text(encoding="utf-8")):
            (tmp_path / name).write_text(text, encoding="utf-8")
        monkeypatch.chdir(tmp_path)

    return enter


@pytest.fixture(autouse=True)
def _page_folder(request):
    if request.node.path.suffix == ".md":
        request.getfixturevalue("enter_page")(request.node.path)
