"""People play at the web table in a real browser. `make test-browser` runs this."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Person

MARKUP = "<img src=x><b>Bo"


def restart(page, server, pause=0):
    server.kill()
    expect(page.get_by_role("alert")).to_contain_text("No connection")
    server.start(pause)
    expect(page.get_by_role("alert")).to_be_empty()


@pytest.mark.parametrize(("name", "players", "seed"), [("paco", 2, 26), ("buraco-closed", 4, 6)])
def test_a_round_outlasts_a_refusal_a_reload_and_a_restart(new_page, server, name, players):
    page = new_page()
    ana = Person(page, server, name, players)
    game = ana.play_until(lambda game: game.moves and str(game.moves[-1].action) == "draw")

    page.get_by_role("button", name="Take back").click(force=True)
    expect(page.get_by_role("alert")).to_contain_text("showed something hidden")
    cards = game.view(0).hand[::4][:3]
    ana.select(cards)
    ana.click("#pile")
    expect(page.locator("#offers button")).to_have_count(0)
    expect(page.get_by_role("alert")).not_to_be_empty()
    expect(page.get_by_role("alert")).to_have_text(page.locator("#notes").inner_text())

    page.reload()
    assert ana.wait_for_turn() == game

    # Slow bots, so that the second restart comes while one of them is about to move.
    restart(page, server, pause=600)
    while (game := server.game()).to_act == (0,):
        ana.move(ana.wait_for_turn())
    restart(page, server)
    assert ana.wait_for_turn().at(game.move_count) == game

    (result,) = ana.play_until(lambda game: game.results).results
    expect(page.locator("#sheet h2").first).to_have_text(str(result))
    expect(page.locator("#sheet h3 span:last-child")).to_have_text([*map(str, result.points)])
    assert page.evaluate(
        "[...document.images].every(image => !image.complete || image.naturalWidth)"
    )
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_an_opening_is_staged_and_can_be_taken_back(new_page, server):
    ana = Person(new_page(), server, "canasta", 2)
    game = ana.play_until(lambda game: game.view().has_opened[0])
    assert len(game.moves[-1].action.steps) > 1
    ana.click("#take-back")
    assert ana.wait_for_turn().view(0) == game.at(-1).view(0)


def test_a_friend_sits_down_by_a_link_and_in_their_own_language(new_page, server):
    page, friend = new_page(), new_page()
    ana = Person(page, server, "buraco-open", 2, friend=MARKUP)
    expect(page.locator("#seats bdi")).to_have_text(["Ana", MARKUP])
    friend.goto(page.get_by_label(MARKUP).input_value())
    friend.get_by_label("Language").select_option("pt")
    expect(friend.get_by_role("group", name="Sua mão").get_by_role("button")).to_have_count(11)

    page.locator("#stock").press("Enter")
    expect(page.locator("#hand button")).to_have_count(12)
    page.locator("#hand button").first.press("ArrowRight")
    page.keyboard.press("Space")
    ana.settle()
    page.locator("#offers button").press("Enter")
    expect(friend.locator("#log li").first).to_contain_text("descartou")

    friend.get_by_role("button", name="Abandonar").click()
    friend.get_by_role("dialog").get_by_role("button", name="Abandonar").click()
    expect(page.locator("#prompt")).to_have_text("Ana won the match.")
    expect(page.locator('img[src="x"]')).to_have_count(0)


@pytest.mark.parametrize("seed", [6])
def test_a_tap_on_a_meld_asks_where_a_wild_is_to_lie(new_page, server):
    page = new_page()
    ana = Person(page, server, "buraco-closed", 4)

    def places(game):
        view = game.view(0)
        offers = view.select("JK").offers if "JK" in map(str, view.hand) else ()
        return [str(offer.action) for offer in offers if offer.target == 0]

    game = ana.play_until(lambda game: len(places(game)) == 2)
    ana.select(["JK"])
    ana.click("#meld-0")
    expect(page.locator("#offers button")).to_have_count(2)
    assert server.game() == game
    ana.click("#offers button:last-child")
    assert str(server.game().moves[-1].action) == places(game)[1]


def test_a_wrong_link_leads_to_the_lobby_which_shows_the_partners_seat(new_page, server):
    page = new_page()
    page.goto(f"{server.url}#wrong")
    expect(page.get_by_role("alert")).to_contain_text("no seat")
    page.locator("#game").select_option(label="Closed Buraco")
    expect(page.locator("#friends label")).to_have_text(["Opponent", "Partner", "Opponent"])


def test_a_player_who_resigns_can_start_again_while_quick_bots_play_on(new_page, server):
    page = new_page()
    Person(page, server, "paco", 3)
    page.get_by_role("button", name="Resign").click()
    page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    page.get_by_role("link", name="New game").click()
    expect(page.get_by_label("Your name")).to_have_value("Ana")
    assert not server.game().is_over
