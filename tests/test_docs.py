"""The manual's links lead somewhere, and the files and modules that it names exist."""

import re
from pathlib import Path

import pytest

from game.cli.arguments import parser

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """Each as a file and an anchor, apart from those to the web."""
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        name, _, anchor = target.partition("#")
        yield (page.parent / name).resolve() if name else page, anchor


@each_page
def test_every_link_leads_to_a_file_and_a_heading(page):
    for file, anchor in links(page):
        assert file.exists()
        assert not anchor or anchor in anchors(file)


@each_page
def test_every_module_that_is_run_exists(page):
    for name in re.findall(r"-m ((?:game|tools|tests)(?:\.\w+)*)", page.read_text("utf-8")):
        module = ROOT / name.replace(".", "/")
        assert module.with_suffix(".py").exists() or (module / "__main__.py").exists(), name


@each_page
def test_every_path_that_is_named_exists(page):
    # A path with a capital or a star in it is a pattern, such as assets/lessons/NUMBER-key.toml.
    path = r"(?<![\w/.-])(?:game|tools|tests|assets|docs)/[a-z0-9_/.-]*(?![\w/.*-])"
    named = {name.rstrip(".") for name in re.findall(path, prose(page))}
    assert {name for name in named if not (ROOT / name).exists()} == set()


def test_every_page_and_picture_is_linked_to():
    linked = {file for page in PAGES for file, _ in links(page) if file != page}
    files = {path.resolve() for path in (ROOT / "docs").rglob("[!.]*.*")}
    assert files - linked == set()


@pytest.mark.parametrize("guide", ["players", "developers"])
def test_each_index_leads_to_every_page_of_its_guide(guide):
    index = (ROOT / "docs" / guide / "README.md").resolve()
    assert set(index.parent.glob("*.md")) - {file for file, _ in links(index)} <= {index}


def test_the_table_of_versions_names_every_fixture():
    versions = prose(ROOT / "docs/developers/files.md").split("## Versions")[1]
    named = set(re.findall(r"`([\w.-]+-[\w.]+\.[\w-]+)`", versions))
    assert named == {path.name for path in (ROOT / "tests/fixtures").glob("[!.]*")}


def test_every_command_is_public_and_has_its_options_described():
    (commands,) = parser()._subparsers._group_actions
    surface = prose(ROOT / "docs/developers/README.md").split("## The public surface")[1]
    reference = prose(ROOT / "docs/developers/commands.md")
    for name, command in commands.choices.items():
        assert f"`{name}`" in surface
        assert f"`euchre {name}" in reference
        assert set(re.findall(r"--\w+", command.format_usage())) <= set(
            re.findall(r"--\w+", reference)
        )
