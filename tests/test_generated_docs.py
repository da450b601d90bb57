"""The parts of the docs that are made from the code. RAVEN_REFRESH=1 writes them afresh."""

import json
import os
import re
import subprocess
import sys

import jsonschema
import pytest
import yaml
from conftest import ROOT

from raven.core.rules import Rules, WeaponRules
from raven.files import limits, shipped
from raven.files.bots_model import BotsFile, PersonalityEntry, RosterEntry
from raven.files.rules_model import SECTIONS
from raven.files.settings import described

SCHEMA = ROOT / "docs" / "bots.schema.json"


def traits(option):
    """In a fresh process, where no other test has registered anything."""
    command = [sys.executable, ROOT / "run.py", "traits", option]
    return subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout


def assert_current(path, text):
    if os.environ.get("RAVEN_REFRESH"):
        path.write_text(text, "utf-8")
    assert path.read_text("utf-8") == text, "run this test with RAVEN_REFRESH=1"


def assert_section_current(page, text):
    path = ROOT / "docs" / page
    before, _, after = re.split(r"(?s)(?<=<!-- generated -->\n)(.*)(?=<!-- end -->)", path.read_text("utf-8"))
    assert_current(path, before + text + after)


def test_the_tables_of_traits_are_current():
    assert_section_current("personalities.md", traits("--markdown"))


def test_the_table_of_rules_is_current():
    rows = ["| setting | range | meaning |\n", "| --- | --- | --- |\n"]
    for prefix, cls in {"": Rules, **SECTIONS, "weapons.NAME": WeaponRules}.items():
        for each in described(cls):
            name, setting = f"{prefix}.{each.name}".lstrip("."), each.setting
            allowed = f"{setting.low:,.12g} to {setting.high:,.12g} ({setting.unit})" if setting.unit else ""
            rows.append(f"| `{name}` | {allowed} | {setting.about} |\n")
    assert_section_current("rules.md", "".join(rows))


def test_the_schema_is_current():
    assert_current(SCHEMA, traits("--schema"))


def test_the_schema_offers_the_keys_that_a_file_may_have():
    file = json.loads(SCHEMA.read_text())["properties"]
    assert set(file) == {"version", *BotsFile.model_fields}
    assert set(file["personalities"]["additionalProperties"]["properties"]) == set(PersonalityEntry.model_fields)
    assert set(file["roster"]["anyOf"][1]["anyOf"][1]["properties"]) == set(RosterEntry.model_fields)


@pytest.mark.parametrize("path", [shipped.BOTS, shipped.PERSONALITIES], ids=lambda path: path.name)
def test_the_schema_accepts_the_shipped_files(path):
    jsonschema.validate(yaml.safe_load(path.read_text("utf-8")), json.loads(SCHEMA.read_text()))


@pytest.mark.parametrize(
    "entry", ["aim_eror: 0", "aim_error: 2", "weights: {attack: -1}", "target: x", "rules: [if: x]"]
)
def test_the_schema_refuses_a_bad_trait(entry):
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(f"personalities: {{a: {{{entry}}}}}"), json.loads(SCHEMA.read_text()))


@pytest.mark.parametrize("name", [name for name in vars(limits) if name.startswith("MAX_")])
def test_every_limit_is_stated(name):
    stated = re.findall(r"\d+(?:,\d+)*", (ROOT / "docs" / "formats.md").read_text("utf-8").partition("## Limits")[2])
    assert f"{getattr(limits, name):,}" in stated
