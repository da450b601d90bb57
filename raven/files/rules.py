"""Rules files: each one overrides single values of the one it extends, down to `classic`."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from raven.core.fuzzy import FuzzyModule, FuzzySet
from raven.core.rules import Rules, WeaponRules
from raven.files import shipped
from raven.files.document import Document, Where, read_document
from raven.files.errors import InputError, Problem, did_you_mean, printable, raise_errors
from raven.files.fuzzy_text import OUTPUT, parse_rule, set_text
from raven.files.limits import MAX_NAME_LENGTH, MAX_PARENTS, MAX_WEAPONS
from raven.files.rules_model import METHODS, SECTIONS, RulesFile
from raven.files.settings import Written, described, merge

CLASSIC = shipped.RULES / "classic.yaml"
STAND_IN = FuzzySet("triangle", 0.0, 1.0, 2.0)  # for a faulty set, so that the rules which name it can be checked


def load_rules(source: str | Path = "default") -> Rules:
    """`source` is the name of shipped rules, or a file."""
    return read_rules(source)[0]


def read_rules(source: str | Path) -> tuple[Rules, list[Problem]]:
    """The rules, and warnings about values that are legal but unlikely to be what was meant."""
    path = shipped.locate(source, shipped.RULES)
    stack = _read_stack(path, [])
    rules = stack.build(printable(path.stem).strip()[:MAX_NAME_LENGTH] or "rules")
    return rules, [*stack.found_in_reading(), *stack.doubts(rules)]


def pack_rules(rules: Rules) -> dict[str, Any]:
    """Data for JSON, shaped like a rules file that leaves nothing out."""
    weapons = {}
    for weapon in rules.weapons:
        module = weapon.desirability
        weapons[weapon.name] = _values(weapon) | {
            "sets": {key: {name: set_text(each) for name, each in sets.items()} for key, sets in module.sets.items()},
            "rules": [rule.text for rule in module.rules],
            "defuzzify": METHODS[module.use_centroid],
        }
    sections = {name: _values(getattr(rules, name)) for name in SECTIONS}
    return {"name": rules.name, **_values(rules), **sections, "weapons": weapons}


def unpack_rules(data: Any) -> Rules:
    """A setting that Raven has gained since the data was packed takes its `classic` value. No other file is read."""
    document = Document("", data)
    written = document.salvage(RulesFile).written()
    raise_errors(document.problems)
    if not written.get("weapons"):
        raise InputError("the stored rules have no weapons.")
    classic = _read_stack(CLASSIC, []).merged
    first = next(iter(classic["weapons"].values()))
    weapons = {name: classic["weapons"].get(name, first) | {"sets": {}} for name in written["weapons"]}
    stack = _Stack([], classic | {"weapons": weapons, "sets": {}})
    stack.add(document, written)
    return stack.build("rules")


def _values(section: Any) -> Written:
    return {each.name: getattr(section, each.name) for each in described(section)}


def _read_stack(path: Path, extended_by: list[str]) -> "_Stack":
    document = read_document(path)
    written = document.salvage(RulesFile).written()
    stack = _Stack([], {})
    if not path.samefile(CLASSIC):
        chain = [*extended_by, os.path.realpath(path)]
        try:
            base = shipped.locate(written.get("extends") or "default", shipped.RULES, beside=path.parent)
        except InputError as error:
            raise InputError(*document.problems, Problem(document.file, document.line("extends"), str(error))) from None
        if os.path.realpath(base) in chain or len(chain) > MAX_PARENTS:
            fault = f"goes past the limit of {MAX_PARENTS} files" if len(chain) > MAX_PARENTS else "makes a loop"
            raise InputError(*document.problems, document.problem(["extends"], f"{fault}. End at default or classic."))
        stack = _read_stack(base, chain)
    stack.add(document, written)
    return stack


@dataclass
class _Stack:
    """Files laid over one another, the base first."""

    layers: list[tuple[Document, Written]]
    merged: Written

    def add(self, document: Document, written: Written) -> None:
        self.layers.append((document, written))
        weapons = dict(self.merged.get("weapons", {}))
        for name, own in (written.get("weapons") or {}).items():
            parent = (own or {}).get("extends") or name
            if parent != name and parent not in weapons:
                message = f"is {parent}, which is not a weapon defined before it. {did_you_mean(parent, weapons)}"
                document.problems.append(document.problem(["weapons", name, "extends"], message))
            elif own is not None:
                weapons[name] = merge(weapons.get(parent, {}), own)
        if len(weapons) > MAX_WEAPONS:
            raise InputError(document.problem(["weapons"], f"come to more than the limit of {MAX_WEAPONS}."))
        self.merged = merge(self.merged | {"name": None}, written) | {"weapons": weapons}

    def problem(self, message: str, *places: Where, warning: bool = False) -> Problem:
        """Blame the last file that wrote any of these places, or else what lies around the first."""
        for document, written in reversed(self.layers):
            for where in places:
                if _has(written, where):
                    return document.problem(where, message, warning)
        return self.problem(message, places[0][:-1], warning=warning)

    def found_in_reading(self) -> list[Problem]:
        return [problem for document, _ in self.layers for problem in document.problems]

    def build(self, default_name: str) -> Rules:
        problems = self.found_in_reading()
        modules = {name: self.module(name, problems) for name in self.merged["weapons"]}
        raise_errors([*problems, *self.contradictions()])

        def pick(cls: Any, written: Written) -> Written:
            return {each.name: written[each.name] for each in described(cls)}

        weapons = [
            WeaponRules(name=name, desirability=modules[name], **pick(WeaponRules, written))
            for name, written in self.merged["weapons"].items()
        ]
        sections = {name: cls(**self.merged[name]) for name, cls in SECTIONS.items()}
        return Rules(name=self.merged["name"] or default_name, weapons=weapons, **sections, **pick(Rules, self.merged))

    def module(self, name: str, problems: list[Problem]) -> FuzzyModule:
        weapon = self.merged["weapons"][name]
        written_sets = merge(self.merged["sets"] or {}, weapon.get("sets") or {})
        sets = {key: {n: each or STAND_IN for n, each in (named or {}).items()} for key, named in written_sets.items()}
        for key, each in sets.get(OUTPUT, {}).items():
            if each.start < 0 or each.end > 100:
                place = ["sets", OUTPUT, key]
                problems.append(self.problem("must lie between 0 and 100.", ["weapons", name, *place], place))
        rules = []
        for index, text in enumerate(weapon.get("rules") or []):
            try:
                if text is not None:
                    rules.append(parse_rule(text, sets))
            except ValueError as error:
                problems.append(self.problem(str(error), ["weapons", name, "rules", index]))
        return FuzzyModule(sets, rules, weapon.get("defuzzify") == "centroid")

    def contradictions(self) -> Iterator[Problem]:
        needed = [*(each.name for each in described(WeaponRules)), "rules"]
        weapons = self.merged["weapons"]
        for index, (name, weapon) in enumerate(weapons.items()):
            if missing := [key for key in needed if weapon.get(key, []) == []]:
                others = did_you_mean(name, [other for other in weapons if other != name])
                message = f"needs {', '.join(missing)}; or `extends` and a weapon to take them from. {others}"
                yield self.problem(message, ["weapons", name])
            rounds, most = weapon.get("rounds"), weapon.get("max_rounds")
            places = ["weapons", name, "rounds"], ["weapons", name, "max_rounds"]
            if index == 0 and rounds:
                yield self.problem("must be 0 rounds: every bot spawns holding the first weapon.", places[0])
            elif rounds and most is not None and rounds > most:
                yield self.problem(f"leaves a pickup of {rounds} rounds above max_rounds, {most}.", *places)

    def doubts(self, rules: Rules) -> Iterator[Problem]:
        stride = rules.body.speed / rules.rates.triggers
        if stride > 2 * (rules.items.reach + rules.body.radius):
            message = f"lets a bot run {stride:.0f} px between checks, and so over items. Raise rates.triggers."
            yield self.problem(message, ["body", "speed"], ["rates", "triggers"], ["items", "reach"], warning=True)
        for weapon in rules.weapons:
            at = ["weapons", weapon.name]
            if weapon.ideal_range > rules.sight_range:
                message = f"leaves the {weapon.name}'s ideal_range beyond sight_range."
                yield self.problem(message, [*at, "ideal_range"], ["sight_range"], warning=True)
            if weapon.pierces and weapon.speed:
                message = "leaves `pierces` with no effect: only an instant shot, of speed 0, pierces."
                yield self.problem(message, [*at, "pierces"], [*at, "speed"], warning=True)
            if not weapon.damage and not (weapon.blast_radius and weapon.blast_damage):
                yield self.problem("leaves the weapon harmless.", [*at, "damage"], warning=True)


def _has(written: Any, where: Where) -> bool:
    for step in where:
        try:
            written = written[step]
        except (LookupError, TypeError):
            return False
    return True
