"""Bots files: personalities built from `defaults` and `extends`, and the roster that seats them."""

import os
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from raven.ai.personality import Personality, Seat
from raven.core.rules import Rules
from raven.files import shipped
from raven.files.bots_model import BotsFile, Vocabulary, vocabulary
from raven.files.document import Document, fold, read_document
from raven.files.errors import InputError, Problem, brief, did_you_mean, raise_errors
from raven.files.limits import MAX_BOTS, MAX_PROBLEMS, MAX_RULE_LENGTH
from raven.files.rules import load_rules
from raven.files.seats import check_seat_name, seat_all
from raven.files.settings import Written, merge

MOST_LOOPS_REPORTED = 10


@dataclass
class Recipe:
    """A personality as written, with all that it extends, and the `defaults` of the files that those came from."""

    name: str
    defaults: Written
    traits: Written


@dataclass
class Bots:
    """A bots file, together with the shipped personalities."""

    recipes: dict[str, Recipe] = field(default_factory=dict)  # by folded name
    defaults: Written = field(default_factory=dict)
    entries: list[Seat] = field(default_factory=list)  # the roster, before repeated names are numbered
    warnings: list[Problem] = field(default_factory=list)

    @property
    def personalities(self) -> dict[str, Personality]:
        return {recipe.name: self._make(recipe) for recipe in self.recipes.values()}

    @property
    def roster(self) -> list[Seat]:
        return seat_all(self.entries)

    def personality(self, name: str) -> Personality:
        """A personality by name, or a blend: `sniper+novice` is `extends: [sniper, novice]`."""
        if len(name) > MAX_RULE_LENGTH:
            raise InputError(f"{brief(name)} is longer than the limit of {MAX_RULE_LENGTH} characters.")
        parents = [self._recipe(part.strip()) for part in name.split("+")]
        return self._make(_blend("+".join(parent.name for parent in parents), parents, {}, {}))

    def seats(self, roster: str | Sequence[str] | None = None, count: int | None = None) -> list[Seat]:
        """`roster` is a list or "a,b+novice,c@red", in place of the file's. `count` cuts it short or cycles it."""
        if roster is None:
            return seat_all(self.entries, count)
        names = roster.split(",") if isinstance(roster, str) else roster
        return seat_all([self._seat(name) for name in names[: MAX_BOTS + 1] if name.strip()], count)

    def _seat(self, text: str, name: str = "", team: str = "") -> Seat:
        blend, has_team, named_team = text.partition("@")
        if has_team and team:
            raise InputError(f"{brief(text)} names a team, and so does `team`. Keep one.")
        personality = self.personality(blend)
        return Seat(name or personality.name, personality, check_seat_name(named_team, "team") if has_team else team)

    def _recipe(self, name: str) -> Recipe:
        if fold(name) not in self.recipes:
            known = (recipe.name for recipe in reversed(self.recipes.values()))
            raise InputError(f"{brief(name)} is not a personality. {did_you_mean(name, known)}")
        return self.recipes[fold(name)]

    def _make(self, recipe: Recipe) -> Personality:
        traits = merge(recipe.defaults, self.defaults, recipe.traits)
        return Personality(name=recipe.name, **{key: copy(value) for key, value in traits.items() if value is not None})


def load_bots(source: str | Path | None = None, rules: Rules | None = None) -> Bots:
    """A file, or the shipped one. `rules`, by default the shipped `default`, say which weapons there are."""
    path = shipped.BOTS if source is None else Path(source)
    names = vocabulary(rules or load_rules())
    bots = Bots()
    for beneath in (shipped.PERSONALITIES, shipped.BOTS):
        if os.path.realpath(beneath) == os.path.realpath(path):
            break
        # Rules made in Python may lack a weapon that a shipped personality likes.
        bots = _lay_over(bots, read_document(beneath), {key: names[key] for key in names if key != "weapons"})
    return _lay_over(bots, read_document(path), names)


def with_personalities(bots: Bots, personalities: Written, rules: Rules) -> Bots:
    """Add personalities given as Python data, checked as a file's would be."""
    return _lay_over(bots, Document("<traits>", {"personalities": personalities}), vocabulary(rules))


def _blend(name: str, parents: list[Recipe], defaults: Written, traits: Written) -> Recipe:
    return Recipe(
        name,
        merge(*(parent.defaults for parent in parents), defaults),
        merge(*(parent.traits for parent in parents), traits),
    )


def _lay_over(beneath: Bots, document: Document, names: Vocabulary) -> Bots:
    document.unsaid = "personalities."
    written = document.salvage(BotsFile, names).written()
    own = {name: traits or {} for name, traits in (written.get("personalities") or {}).items()}
    bots = Bots(dict(beneath.recipes), written.get("defaults") or {})
    _add_recipes(bots, own, document)

    for index, entry in enumerate(written.get("roster") or []):
        if not entry or not entry.personality or len(document.problems) >= MAX_PROBLEMS:
            continue
        try:
            bots.entries += [bots._seat(entry.personality, entry.name, entry.team)] * (entry.count or 0)
        except InputError as error:
            document.problems.append(Problem(document.file, document.line("roster", index, "personality"), str(error)))
        if len(bots.entries) > MAX_BOTS:
            document.problems.append(document.problem(["roster"], f"has more than the limit of {MAX_BOTS:,} bots."))
            break
    raise_errors(document.problems)
    bots.warnings += document.problems
    if not written.get("roster"):
        bots.entries = [bots._seat(name) for name in own] or [
            bots._seat(seat.personality.name, seat.name, seat.team) for seat in beneath.entries
        ]

    for name, traits in own.items():
        if traits.get("rules") and (brain := bots.personality(name).brain) == Personality().brain:
            message = f"has no effect on the {brain} brain. Add `brain: rules`."
            bots.warnings.append(document.problem(["personalities", name, "rules"], message, warning=True))
    return bots


def _add_recipes(bots: Bots, own: dict[str, Written], document: Document) -> None:
    """Parents first. A personality that extends its own name means the one of the file beneath."""
    spelling = {fold(name): name for name in own}
    parents: dict[str, list[str]] = {key: [] for key in spelling}
    for key, name in spelling.items():
        for index, parent in enumerate(own[name].pop("extends", None) or []):
            if parent and (fold(parent) in bots.recipes or (fold(parent) in spelling and fold(parent) != key)):
                parents[key].append(fold(parent))
            elif parent and len(document.problems) < MAX_PROBLEMS:
                known = [*own, *(recipe.name for recipe in bots.recipes.values())]
                unknown = f"is {parent}, which is not a personality. {did_you_mean(parent, known)}"
                message = f"makes a loop: {name} extends {name}." if fold(parent) == key else unknown
                document.problems.append(document.problem(["personalities", name, "extends", index], message))

    for _ in range(MOST_LOOPS_REPORTED):
        graph = {key: [each for each in parents[key] if each != key and each in spelling] for key in spelling}
        try:
            order = list(TopologicalSorter(graph).static_order())
        except CycleError as error:
            loop = [spelling[key] for key in reversed(error.args[1])]
            message = f"makes a loop: {' extends '.join(loop if len(loop) < 8 else [*loop[:6], '...'])}."
            document.problems.append(document.problem(["personalities", loop[0], "extends"], message))
            parents[fold(loop[0])] = []
        else:
            for key in order:
                name = spelling[key]
                bots.recipes[key] = _blend(name, [bots.recipes[p] for p in parents[key]], bots.defaults, own[name])
            return
    raise_errors(document.problems)
