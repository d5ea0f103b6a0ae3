"""A real server in a process of its own, and the system's Chromium."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.table import Server

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="session")
def browser():
    names = [os.environ.get("CHROMIUM") or "chromium", "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.fail("Install Chromium, or set CHROMIUM to its path.", pytrace=False)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*QUIET, "--disable-quic"])


@pytest.fixture
def new_page(browser):
    """Open pages that share nothing, at a phone's size. An error in a script fails the test."""
    pages, errors = [], []

    def opened():
        page = browser.new_page(viewport={"width": 390, "height": 780}, locale="en")
        page.on("pageerror", lambda error: errors.append(error))
        pages.append(page)
        return page

    yield opened
    for page in pages:
        page.close()
    assert errors == []


@pytest.fixture
def seed():
    """Its Buraco round is short, and its Canasta hand opens with two melds."""
    return 6


@pytest.fixture
def server(tmp_path, seed, capfd):
    server = Server(tmp_path / "table.sqlite", seed)
    server.start()
    yield server
    server.kill()
    assert "Traceback" not in capfd.readouterr().err
