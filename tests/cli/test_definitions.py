from pathlib import Path

import pytest

import rummykit as rk
from rummykit.render import rule_differences, rule_sheet
from tests.cli.command import run


def options_of(*argv):
    return {
        rule["name"]: rule["value"] for rule in run("variants", *argv, "--json").data["options"]
    }


def test_every_variant_is_listed_within_80_columns():
    lines = run("variants").out.splitlines()
    assert tuple(line.split()[0] for line in lines if line[0] != " ") == rk.variant_names()
    assert max(map(len, lines)) < 80


def test_a_broken_package_does_not_hide_the_other_variants(tmp_path, monkeypatch):
    package = tmp_path / "broken-1.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Name: broken\nVersion: 1\n")
    (package / "entry_points.txt").write_text("[rummykit.variants]\nbroken = no_such_module:X\n")
    monkeypatch.syspath_prepend(tmp_path)
    first, *_, last = run("variants", "--json").data["variants"]
    assert first["name"] == "paco"
    assert "no_such_module" in last["error"]


@pytest.mark.parametrize("name", rk.variant_names())
def test_house_rules_are_shown_as_set_reads_them(name):
    shown = [line.strip() for line in run("variants", name).out.splitlines() if "=" in line]
    assert len(shown) == len(rk.get_variant(name).options)
    again = run("export", name, *(f"--set={setting}" for setting in shown))
    assert rk.parse_variant(again.out) == rk.get_variant(name)


@pytest.mark.parametrize(
    ("name", "setting", "value"),
    [
        ("paco", "teams=YES", True),
        ("paco", "teams=true", True),
        ("buraco-closed", "second_set=no", False),
        ("buraco-closed", "unplayed_pot=cards", "cards"),
        ("paco", "rounds=none", None),
        ("paco", "packs = 6", 6),
        ("indian-rummy", "wild_rank=7", "7"),
    ],
)
def test_set_reads_a_value_as_its_option_takes_it(name, setting, value):
    found = options_of(name, "--set", setting)[setting.partition("=")[0].strip()]
    assert (type(found), found) == (type(value), value)


def test_the_last_setting_of_an_option_counts():
    assert options_of("paco", "--set", "Idle-Turns=9", "--set", "idle_turns=7")["idle_turns"] == 7


def test_a_list_is_set_as_json():
    barred = rk.Option("barred", "Ranks that form no set.", field="melds.shapes.set.barred")
    Path("bars.json").write_text(
        rk.export_variant(rk.Variant(name="bars", house_rules=[barred]), format="json")
    )
    assert options_of("bars.json", "--set", 'barred=["3", "4"]') == {"barred": ["3", "4"]}


@pytest.mark.parametrize("flags", [[], ["--format", "json"], ["--json"]])
def test_an_export_reads_back_equal_even_from_an_ascii_stream(flags):
    answer = run("export", "buraco-closed", "--set", "target=3000", *flags, encoding="ascii")
    assert answer.out.startswith("{") == bool(flags)
    assert rk.parse_variant(answer.out) == rk.get_variant("buraco-closed").with_options(target=3000)


@pytest.mark.parametrize("path", ["sunday.toml", "sunday"])
def test_a_file_will_do_for_a_name(path):
    Path(path).write_text('extends = "buraco-closed"\noptions.target = 3000\n')
    assert options_of(path)["target"] == 3000


def test_a_name_wins_over_a_folder_of_that_name():
    Path("paco").mkdir()
    assert run("check", "paco", "1o 2o 3o").code == 0


def test_rules_are_the_library_s_sheets():
    paco = rk.get_variant("paco")
    assert run("rules", "paco").out == f"{rule_sheet(paco)}\n"
    answer = run("rules", "paco", "--set", "packs=6", "paco", "--json")
    assert answer.data == rule_differences(paco.with_options(packs=6), paco).to_dict()


def test_lint_passes_a_sound_variant():
    assert run("lint", "paco") == (0, "paco: no faults found.\n", "")


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ("play.deal.cards = 30", "play.deal.cards"),
        ('scoring.bonuses = [{name = "long", points = 9, least = 20}]', "scoring.bonuses"),
    ],
)
def test_lint_reports_faults_with_1(change, field):
    Path("odd.toml").write_text(f'extends = "paco"\n{change}\n')
    text, data = run("lint", "odd.toml"), run("lint", "odd.toml", "--json")
    assert (text.code, data.code) == (1, 1)
    assert text.out.startswith(f"odd.toml: {field}")
    assert data.data["faults"][0]["field"].startswith(field)


def test_lint_cannot_read_what_is_no_toml():
    Path("odd.toml").write_text("[[[")
    assert run("lint", "odd.toml").code == 2
