"""The docs' links lead somewhere, and their lists keep up with the program."""

import re
from pathlib import Path

import pytest
from typer.main import get_command

from tgbot.chat.commands import Where
from tgbot.chat.records.stats_screens import ACHIEVEMENTS
from tgbot.chat.routes import ROUTER
from tgbot.cli import app
from tgbot.words.catalogue import ENGLISH, words_in

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", (ROOT / page).read_text("utf-8"))


def links(page):
    """Yield the file and the anchor of each link that stays in the repository."""
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        yield (page.parent / file).resolve() if file else page, anchor


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def first_cells(page, heading):
    section = re.search(rf"(?ms)^## {heading}\n(.*?)(^## |\Z)", prose(f"docs/{page}"))[1]
    return "\n".join(re.findall(r"(?m)^\| (.*?) \|", section))


def listed(page, heading):
    return set(re.findall(r"`(.*?)`", first_cells(page, heading)))


def in_source(file, pattern):
    return set(re.findall(pattern, (ROOT / file).read_text("utf-8"), re.M))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_link_leads_to_a_file_and_a_heading(page):
    broken = [
        (file.name, anchor)
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_readme_leads_to_every_page():
    assert set(PAGES[1:]) - {file for file, _ in links(PAGES[0])} == set()


@pytest.mark.parametrize(
    ("heading", "where"), [("In a group", Where.GROUP), ("In private", Where.PRIVATE)]
)
def test_every_chat_command_is_listed(heading, where):
    assert listed("commands.md", heading) == {f"/{name}" for name in ROUTER.menu(where)}


def test_every_subcommand_is_listed():
    assert listed("operations/command.md", "Subcommands") == set(get_command(app).commands)


def test_every_achievement_is_listed():
    names = [words_in(ENGLISH).plain(f"achievement-{one}") for one in ACHIEVEMENTS]
    assert first_cells("records.md", "Achievements").splitlines()[1:] == names


def test_every_stored_table_is_listed():
    stored = in_source("db/models.py", r'^ +table = "(\w+)"')
    assert listed("architecture.md", "What is stored") == stored


def test_the_architecture_names_real_files_and_what_is_in_them():
    text = prose("docs/architecture.md")

    def source(path):
        return next(f for f in (ROOT / "tgbot" / path, ROOT / path) if f.exists()).read_text(
            "utf-8"
        )

    for path in re.findall(r"`(\w+/[\w/]+\.py)`", text):
        assert source(path)
    named = re.findall(r"`(?:\w+\.)?(\w+)`\s+\(`([\w/]+\.py)`\)", text)
    missing = [
        (name, path)
        for name, path in named
        if not re.search(rf"(?m)(def |class |^){name}\b", source(path))
    ]
    assert (missing, bool(named)) == ([], True)


def test_every_metric_is_listed():
    names = listed("operations/monitoring.md", "Metrics") - {"bluffburn_…"}
    declared = in_source("tgbot/runtime/metrics.py", r'"bluffburn_(\w+)"')
    assert {re.sub("_(total|info)$", "", name) for name in names} == declared
