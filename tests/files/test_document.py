import os
from pathlib import Path

import pytest
from pydantic import Field
from saving import refusal

from raven.files.document import Section, parse_document, read_document
from raven.files.errors import Problem
from raven.files.text import read_text, replacing, write_whole


class Door(Section):
    width: float = Field(gt=0)
    label: str = ""


class House(Section):
    doors: list[Door] = Field([])
    plan: str = ""


def check(text):
    return parse_document(text, "house.yaml").check(House)


def test_the_model_decides_whether_a_scalar_is_text_or_a_number():
    doors = check("doors: [{width: 1e-2, label: no}, {width: '010', label: 007}, {width: .5, label: 1:30}]").doors
    assert [(door.width, door.label) for door in doors] == [(0.01, "no"), (10, "007"), (0.5, "1:30")]


def test_a_mapping_overrides_what_it_merges_and_the_earlier_source_wins():
    doors = check("doors: [&a {width: 1, label: a}, &b {width: 2}, {<<: [*b, *a]}, {width: 3, <<: *a}]").doors
    assert [(door.width, door.label) for door in doors[2:]] == [(2, "a"), (3, "a")]


def test_every_error_is_reported_at_once_in_the_order_of_lines():
    assert refusal(check, "plan: a\ndoors:\n  - width: 0\n  - widht: 1\n  - width: 0,5\nplan: b\n") == [
        "house.yaml:3: doors[1].width is 0, but must be more than 0.",
        "house.yaml:4: doors[2] needs `width`.",
        "house.yaml:4: doors[2].widht is not a setting. Did you mean width?",
        "house.yaml:5: doors[3].width is 0,5, but must be a number. "
        "Write decimals with a point, as in 0.5, and thousands with no comma.",
        "house.yaml:6: plan is repeated: it is already on line 1. Keep one.",
    ]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("plan: a\nPlan: b\n", 2, "repeated, in another spelling"),
        ("doors:\n  - width: 1\n\t- width: 2\n", 3, "indented with a tab"),
        ("plan: a\ndoors: [\n", 2, "not valid YAML"),
        ("plan: a\n---\nplan: b\n", 3, "second document"),
        ("plan: a\ndoors: *missing\n", 2, "needs a complete &missing"),
        ("plan: a\ndoors: &self [*self]\n", 2, "needs a complete &self"),
        ("plan: a\n<<: 3\n", 2, "must be followed by a mapping"),
        ("plan: a\n[x]: 1\n", 2, "plain name"),
        ("doors: []\nplan: é\x1b[2J\n", 2, "control character U+001B"),
        ("doors:\n  - {width:3}\n", 2, "space after the colon"),
        ("doors:\n  - width:\n", 2, "has no value"),
        ("doors:\n  - width: inf\n", 2, "finite"),
        ("plan: a\nversion: 2\nnew_thing: 1\n", 2, "needs a newer Raven"),
        ("doors: []\nplan: !!python/object/apply:os.getcwd []\n", 2, "is not allowed"),
    ],
)
def test_a_bad_file_gets_its_line_and_cause(text, line, cause):
    assert any(message.startswith(f"house.yaml:{line}: ") and cause in message for message in refusal(check, text))


def test_the_line_of_a_block_is_that_of_its_first_row():
    assert parse_document("doors: []\nPlan: |\n  ###\n  #.#\n").line("plan") == 3


def test_a_message_cannot_carry_a_terminal_command():
    assert str(Problem("a\x1b[2J.yaml", 1, "\x07 é")) == r"a\x1b[2J.yaml:1: \x07 é"


@pytest.mark.parametrize(("encoding", "line"), [("cp1252", 2), ("utf-16", 1)])
def test_another_encoding_is_refused_with_the_fix(write, encoding, line):
    name = write("house.yaml", "doors: []\nplan: é\n".encode(encoding))
    assert refusal(read_document, name) == [f"house.yaml:{line}: this is not UTF-8 text. Save the file as UTF-8."]


@pytest.mark.parametrize("name", ["absent.yaml", "."])
def test_what_is_no_file_is_refused(write, name):
    assert "cannot be read" in refusal(read_text, name, 100)[0]


def test_a_write_that_fails_midway_leaves_the_old_file_and_no_litter(write):
    def interrupted():
        with replacing(write("kept.txt", "old")) as draft:
            draft.write_text("half")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        interrupted()
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"kept.txt": "old"}


@pytest.mark.skipif(os.name == "nt", reason="needs Unix permissions and links")
def test_writing_keeps_a_files_permissions_and_follows_a_link(write):
    Path(write("private.txt", "old")).chmod(0o600)
    Path("link.txt").symlink_to("private.txt")
    write_whole("link.txt", "new")
    assert (Path("private.txt").read_text(), Path("private.txt").stat().st_mode & 0o777) == ("new", 0o600)


@pytest.mark.parametrize("name", ["absent/out.txt", "."])
def test_writing_where_no_file_can_be_is_refused(write, name):
    assert "cannot be written" in refusal(write_whole, name, "text")[0]
