"""The docs agree with the code."""

import re
import runpy
import shlex
import tomllib
from importlib.util import find_spec
from pathlib import Path

import pytest
import typer

import dreadzoo
import dreadzoo_training
import dreadzoo_training.benchmark
from docs.tables import page_of, with_tables
from dreadzoo import engine
from dreadzoo.engine import drawing
from dreadzoo.engine.runtime.variant import configure
from dreadzoo_app.cli import app
from dreadzoo_app.commands.train import _nested
from dreadzoo_app.shared import parse_options
from dreadzoo_training.benchmark.suite_files import read_suite
from dreadzoo_training.config import make_config, read_settings

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
NUMBERED = {
    "fear_of_the_dark": "FOD",
    "dead_by_daylight": "DBD",
    "zombie_country": "ZC",
    "touch_of_evil": "TOE",
}
"""The prefix of each game's rules (FOD-1), rulings (FOD-R1) and examples (FOD-E1)."""
FENCED = r"(?s)```(\w*)\n(.*?)```"

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@pytest.mark.parametrize("game", NUMBERED)
def test_the_generated_tables_are_current(game):
    assert page_of(game).read_text("utf-8") == with_tables(game), "run python docs/tables.py"


@pytest.mark.parametrize("game", NUMBERED)
def test_every_rule_is_on_the_page_and_has_a_test(game):
    """The page's tables number the rules and rulings, and it names the last example."""
    prefix, page = NUMBERED[game], page_of(game).read_text("utf-8")
    last_example = max(map(int, re.findall(rf"\b{prefix}-E(\d+)", page)), default=0)
    ids = {f"E{number + 1}" for number in range(last_example)}
    for kind in ("", "R"):
        rows = sorted(map(int, re.findall(rf"(?m)^\| {prefix}-{kind}(\d+) \|", page)))
        assert rows == list(range(1, len(rows) + 1)) != []
        ids |= {f"{kind}{number}" for number in rows}
    sources = [path.read_text("utf-8") for path in (ROOT / "tests" / "games" / game).rglob("*.py")]
    names = " ".join(re.findall(r"def (test_\w+)", "\n".join(sources))).upper()
    assert set(re.findall(rf"_{prefix}_([RE]?\d+)(?![A-Z0-9])", names)) == ids


def blocks(page, language):
    return [code for kind, code in re.findall(FENCED, page.read_text("utf-8")) if kind == language]


def prose(page):
    return re.sub(FENCED, "", page.read_text("utf-8"))


def spans(page):
    return [" ".join(span.split()) for span in re.findall(r"`([^`]+)`", prose(page))]


def commands(page, program):
    """The words after `program` in each shell line and code span, optional parts included."""
    lines = "".join(blocks(page, "sh")).replace("\\\n", " ").splitlines()
    lines += [re.sub(r"(?<= )\[(--[^]]*|[A-Z]+)\]", r"\1", span) for span in spans(page)]
    tails = (line.removeprefix(program) for line in lines if line.startswith(f"{program} "))
    return [shlex.split(tail, comments=True) for tail in tails]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@every_page
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists(), f"there is no {path}"
        assert not anchor or anchor in anchors(target), f"{target.name} has no heading {anchor}"


@every_page
def test_the_files_modules_and_targets_named_exist(page):
    package = ROOT / "envs" / "dreadzoo"
    for base in (ROOT, package):
        folders = "|".join(p.name for p in base.glob("[a-z]*/") if p.name not in ("runs", "rules"))
        paths = [span for span in spans(page) if re.fullmatch(rf"({folders})/[\w./-]*", span)]
        assert [path for path in paths if not (base / path).exists()] == []
    for first, *rest in commands(page, "python"):
        assert find_spec(rest[0]) if first == "-m" else (ROOT / first).exists(), (first, *rest)
    targets = re.findall(r"(?m)^([\w-]+):", (ROOT / "Makefile").read_text("utf-8"))
    assert [words for words in commands(page, "make") if words[0] not in targets] == []


def check_command(words):
    """Parse a `dreadzoo` command, and check its game options and training settings."""
    command, rest = typer.main.get_command(app), [word for word in words if word != "--help"]
    while hasattr(command, "commands") and rest:
        if any(rest[0] in each.opts for each in command.params):
            del rest[:2]
        else:
            command = command.commands[rest.pop(0)]
    if not rest:
        return
    for parameter in command.params:
        parameter.required = False  # Prose names a command by one of its flags.
    given = command.make_context("dreadzoo", rest).params
    game = given.get("game") or given.get("target")
    if game in dreadzoo.list_games():
        options = parse_options(given.get("option")).items()
        configure(
            game, {key: value for key, value in options if key != "content" and value != "..."}
        )
        if given.get("setting"):
            algo = {"algo": given["algo"]} if given.get("algo") else {}
            make_config(
                read_settings(game, given.get("algo")),
                algo | _nested(parse_options(given["setting"])),
            )


@every_page
def test_the_command_lines_parse(page):
    for words in commands(page, "dreadzoo"):
        check_command(words)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("teach fear_of_the_dark", "teach"),
        ("content check my_pack --rounds 3", "--rounds"),
        ("evaluate fear_of_the_dark scripted -o difficulty=brutal", "brutal"),
        ("train fear_of_the_dark --set ppo.epoch=4", "epoch"),
    ],
)
def test_a_wrong_command_line_is_noticed(line, cause):
    with pytest.raises(Exception, match=cause):
        check_command(line.split())


@every_page
def test_the_toml_examples_are_accepted(page, tmp_path):
    """Each is a suite, a training config, a pack, or on a game's page an entry of its pack."""
    path, own_game = tmp_path / "example.toml", page.stem.replace("-", "_")
    for text in blocks(page, "toml"):
        header = f'format = 1\ngame = "{own_game}"\n' if own_game in NUMBERED else ""
        path.write_text(header + text, encoding="utf-8")
        tables = tomllib.loads(header + text)
        if "tasks" in tables:
            read_suite(path)
        elif header or page.name == "content-packs.md":
            configure(tables["game"], {"content": path})
        else:
            make_config(read_settings(path), {})


@pytest.mark.parametrize(("module", "name"), [(engine, "add-a-game.md"), (drawing, "play.md")])
def test_every_name_of_the_extension_api_is_described(module, name):
    described = re.findall(r"\w+", " ".join(spans(ROOT / "docs" / name)))
    assert set(module.__all__) - set(described) == set()


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name
)
def test_the_snippets_run(page, tmp_path, monkeypatch):
    """A page's snippets are one program, in which each may use what the earlier ones made."""
    monkeypatch.chdir(tmp_path)
    program = tmp_path / "snippets.py"
    program.write_text("\n".join(blocks(page, "python")), encoding="utf-8")
    runpy.run_path(str(program))


@pytest.mark.extended
@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "py")], ids=lambda page: page.name
)
def test_the_long_snippets_run_on_a_small_budget(page, tmp_path, monkeypatch):
    """A snippet marked `py` trains for minutes as it stands."""

    def cut(module, name, **budget):
        whole = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given, **named: whole(*given, **named | budget))

    cut(dreadzoo_training, "train", steps=2000)
    cut(dreadzoo_training.benchmark, "run_benchmark", steps=2000, seeds=1, games=5, workers=1)
    monkeypatch.chdir(tmp_path)
    program = tmp_path / "snippets.py"
    program.write_text("\n".join(blocks(page, "py")), encoding="utf-8")
    runpy.run_path(str(program), run_name="__main__")
