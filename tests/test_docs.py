import re

import pytest

import firecon
from docs import write_rule_pages
from tests.paths import ROOT

PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]
SOURCE = ROOT / "src/firecon"
RULE_ID = r"\b(?:(?:FT|FX|OG)-[A-Z]+|ON)-\d+"
RULES = firecon.house_rules()


def text_of(paths):
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def toml_examples(text):
    return re.findall(r"```toml\n(.*?)```", text, re.DOTALL)


@pytest.mark.parametrize("name", RULES)
def test_each_house_rules_page_is_up_to_date(name):
    assert text_of([ROOT / "docs/rules" / f"{name}.md"]) == write_rule_pages.pages()[name]


@pytest.mark.parametrize("name", [name for name, rule in RULES.items() if rule.usage])
def test_each_house_rules_example_is_a_legal_ship(name, tmp_path):
    (example,) = toml_examples(RULES[name].usage)
    (tmp_path / "ship.toml").write_text(example)

    assert firecon.ship(tmp_path / "ship.toml", rules=name).problems == []


def test_the_example_files_work_together(tmp_path):
    for example in toml_examples(text_of([ROOT / "docs/files.md"])):
        (tmp_path / example.split()[1]).write_text(example)

    result = firecon.playtest(
        tmp_path / "ambush.toml", rules=tmp_path / "club-rules.toml", battles=1
    )

    assert (result.problems, result.notices) == ([], [])
    assert [len(side.ships) for side in result.sides] == [3, 2]


def test_every_rule_id_has_a_line_in_the_docs_and_a_test():
    games = text_of([ROOT / "docs/rules/full-thrust.md", ROOT / "docs/rules/ogre-naval.md"])
    documented = set(re.findall(rf"^\| ({RULE_ID}) ", games, re.MULTILINE))
    documented |= {clause.id for rule in RULES.values() for clause in rule.clauses}
    cited = set(re.findall(RULE_ID, text_of((ROOT / "src").rglob("*.py"))))
    test_names = " ".join(re.findall(r"def (test_\w+)", text_of((ROOT / "tests").rglob("*.py"))))

    assert cited - documented == set()
    assert [
        id_ for id_ in documented if f"_{id_.lower().replace('-', '_')}_" not in test_names
    ] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of([page]))
    targets = [(page.parent / file if file else page, anchor) for file, anchor in links]

    def headings(target):
        found = re.findall(r"^#+ (.+)", text_of([target]), re.MULTILINE)
        return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in found]

    assert [target for target, _ in targets if not target.exists()] == []
    assert [(to, anchor) for to, anchor in targets if anchor and anchor not in headings(to)] == []


def test_every_public_name_can_be_imported_and_is_in_the_manual():
    manual = text_of([ROOT / "docs/python.md"])

    for name in firecon.__all__:
        assert getattr(firecon, name).__name__ == name
        assert f"`{name}" in manual


def quoted_in(page):
    return set(re.findall(r"`([\w./-]+)`", text_of([ROOT / page])))


@pytest.mark.parametrize("page", ["docs/architecture.md", "CONTRIBUTING.md"])
def test_the_paths_in_the_developers_pages_exist(page):
    paths = [word for word in quoted_in(page) if re.search(r"/|\.(py|js|toml|html|md)$", word)]
    games = [*SOURCE.glob("games/*/"), *SOURCE.glob("games/fullthrust/*/")]
    folders = [ROOT, SOURCE, SOURCE / "web/static/js", *games]

    assert [p for p in paths if not any((folder / p).exists() for folder in folders)] == []


def test_the_names_in_the_architecture_are_in_the_code():
    names = {word for word in quoted_in("docs/architecture.md") if word.isidentifier()}
    code = text_of([ROOT / "hatch_build.py", *SOURCE.rglob("*.py"), *SOURCE.rglob("*.js")])

    assert names - set(re.findall(r"\w+", code)) == set()
