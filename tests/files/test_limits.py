import sys

import pytest
from saving import under_caps

from raven.files import limits
from raven.files.personalities import load_bots
from raven.files.plugins import load_plugin
from raven.files.rules import load_rules


def many(pattern, count):
    """`#` is each entry's number, and `%` the one before."""
    return ", ".join(pattern.replace("#", str(n + 1)).replace("%", str(n)) for n in range(count))


BOTS_PAST_A_LIMIT = {
    "values": lambda: f"roster: [{'a,' * 1_500_000}]",
    "nested lists": lambda: "roster: " + "[" * 500,
    "nested blocks": lambda: "roster:\n" + "- " * 1_000_000,
    "nested aliases": lambda: f"roster: [&a0 x, {many('&a# [*a%]', 1000)}]",
    "aliases that multiply": lambda: f"roster: [&a0 x, {many('&a# [' + '*a%,' * 9 + ']', 25)}]",
    "merges that multiply": lambda: f"roster: [&a0 {{a: b}}, {many('&a# {<<: [*a%, *a%, *a%]}', 14)}]",
    "aliases of long text": lambda: f"roster: [&a {'x' * 1_000_000}, {'*a,' * 100_000}]",
    "bots": lambda: f"roster: [{many('{personality: classic, count: 2000}', 2000)}]",
    "roster entries": lambda: f"roster: [{many('classic', 2001)}]",
    "personalities": lambda: f"personalities: {{{many('p#: ', 2001)}}}",
    "parents": lambda: f"personalities: {{a: {{extends: [{many('novice', 17)}]}}}}",
    "a name": lambda: f"personalities: {{{'a' * 61}: }}",
    "parents in one line": lambda: f"personalities: {{a: {{extends: {'a+' * 1_900_000}}}}}",
    "a blend": lambda: "roster: " + "novice+" * 100_000,
    "rules": lambda: f"defaults: {{rules: [{many('do: hunt', 101)}]}}",
    "conditions": lambda: f"defaults: {{rules: [{{do: hunt, when: [{many('armed and armed', 51)}]}}]}}",
    "a condition": lambda: f"defaults: {{rules: [{{do: hunt, when: {'not ' * 500_000}}}]}}",
}
RULES_PAST_A_LIMIT = {
    "weapons": lambda: f"weapons: {{{many('w#: {extends: railgun}', 29)}}}",
    "sets": lambda: f"sets: {{distance: {{{many('s#: triangle 0 1 2', 101)}}}}}",
    "rules": lambda: f"weapons: {{railgun: {{rules: [{many('if distance is far then good', 101)}]}}}}",
    "a rule": lambda: f"weapons: {{railgun: {{rules: if distance is {'very ' * 500_000}}}}}",
    "brackets": lambda: f"weapons: {{railgun: {{rules: if {'(' * 290}}}}}",
}
BOTS_AT_THE_LIMITS = {
    "a long line of heirs": (
        lambda: (
            f"personalities: {{{many('p#: {extends: [p%, p%, novice]}', 1999)}, p0: }}\nroster: [{many('p%', 2000)}]"
        ),
        "",
    ),
    "one long loop": (lambda: f"personalities: {{{many('p#: {extends: p%}', 1999)}, p0: {{extends: p1999}}}}", "loop"),
    "many loops": (lambda: f"personalities: {{{many('a#: {extends: b#}, b#: {extends: a#}', 1000)}}}", "loop"),
    "many unknown parents": (lambda: f"personalities: {{{many('p#: {extends: q#}', 2000)}}}", "not a personality"),
    "many unknown keys": (lambda: f"defaults: {{{many('k#: 1', 99_000)}}}", "more errors than"),
    "many unknown names": (
        lambda: "personalities: {" + many("p#: {weights: {" + many("w#: 1", 90) + "}}", 1000) + "}",
        "more errors than",
    ),
    "a long line of tabs": (lambda: "\t" * 3_000_000 + "roster: " + " " * 900_000 + "classic", ""),
}


@pytest.mark.parametrize("case", BOTS_PAST_A_LIMIT)
def test_a_bots_file_past_a_limit_is_refused_within_the_caps(write, case):
    assert "the limit of" in under_caps(load_bots, write("big.yaml", BOTS_PAST_A_LIMIT[case]()))


@pytest.mark.parametrize("case", RULES_PAST_A_LIMIT)
def test_a_rules_file_past_a_limit_is_refused_within_the_caps(write, case):
    assert "the limit of" in under_caps(load_rules, write("big.yaml", RULES_PAST_A_LIMIT[case]()))


@pytest.mark.parametrize("case", BOTS_AT_THE_LIMITS)
def test_a_bots_file_just_within_the_limits_is_read_within_the_caps(write, case):
    text, cause = BOTS_AT_THE_LIMITS[case]
    refusal = under_caps(load_bots, write("big.yaml", text()))
    assert cause in refusal if cause else refusal == ""


@pytest.mark.skipif(sys.platform != "linux", reason="Windows would write out the whole gigabyte, only to skip")
@pytest.mark.parametrize("load", [load_bots, load_rules, load_plugin])
def test_a_huge_file_is_refused_without_being_read(write, load):
    with open("huge.yaml", "wb") as file:
        file.truncate(2**30)
    assert "larger than the limit" in under_caps(load, "huge.yaml")


def test_a_million_open_brackets_are_refused_within_the_caps(write):
    """Some versions of the YAML library stop at their own limit on depth first."""
    assert "nest" in under_caps(load_bots, write("big.yaml", "roster: " + "[" * 1_000_000))


def test_a_long_chain_of_rules_files_is_refused(write):
    for n in range(limits.MAX_PARENTS + 1):
        write(f"{n}.yaml", f"extends: {n - 1}.yaml" if n else "extends: classic")
    assert under_caps(load_rules, f"{limits.MAX_PARENTS - 1}.yaml") == ""
    assert "the limit of" in under_caps(load_rules, f"{limits.MAX_PARENTS}.yaml")


def test_a_huge_count_of_bots_is_refused_within_the_caps():
    assert "from 1 to 2,000 bots" in under_caps(load_bots().seats, None, 10**12)
