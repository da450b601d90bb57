"""Fuzzy sets and rules as text. Errors are ValueErrors that continue a sentence naming the text's place.

set:        SHAPE a b c
rule:       if CONDITION then [desirability is] HEDGE... SET
CONDITION:  VARIABLE is HEDGE... SET, joined by `and` (which binds first), `or` and brackets
HEDGE:      very, fairly or not
"""

import re
from collections.abc import Callable
from typing import NoReturn

from raven.core.fuzzy import SHAPES, And, Fairly, FuzzyRule, FuzzySet, Is, Not, Or, Term, Very
from raven.files.document import choose, fold
from raven.files.errors import brief, did_you_mean
from raven.files.limits import MAX_NESTING
from raven.files.wording import USE_A_POINT

INPUTS = ("distance", "rounds")
OUTPUT = "desirability"
HEDGES: dict[str, Callable[[Term], Term]] = {"very": Very, "fairly": Fairly, "not": Not}
KEYWORDS = ("if", "then", "is", "and", "or", OUTPUT, *HEDGES)
FARTHEST_POINT = 1e9

Sets = dict[str, dict[str, FuzzySet]]  # by variable, then by name


def parse_set(text: str) -> FuzzySet:
    if re.search(r"\d,\d", text):
        raise ValueError(f"is {brief(text)}, which is ambiguous. Put spaces between the numbers. {USE_A_POINT}")
    words = re.findall(r"[^\s,()]+", text)
    try:
        a, b, c = map(float, words[-3:])
    except ValueError:
        words = []
    if len(words) < 4:
        raise ValueError(f"is {brief(text)}, but must be a shape and three numbers, such as triangle 25 150 300.")
    shape = choose(" ".join(words[:-3]), SHAPES, "a shape")
    if not (-FARTHEST_POINT <= a <= b <= c <= FARTHEST_POINT and a < c):
        raise ValueError(f"is {brief(text)}, but its numbers must rise from left to right, within ±1e9.")
    return FuzzySet(shape, a, b, c)


def set_text(fuzzy_set: FuzzySet) -> str:
    return " ".join([fuzzy_set.shape, *map(repr, fuzzy_set.points)])


def set_name(text: str) -> str:
    name = fold(text)
    if not re.fullmatch(r"\w+", name) or name in KEYWORDS:
        raise ValueError(f"cannot name a set. Use one word, and none of: {', '.join(KEYWORDS)}.")
    return name


def parse_rule(text: str, sets: Sets) -> FuzzyRule:
    reader = _RuleReader(text, sets)
    reader.expect("if")
    condition = reader.any_of(0)
    reader.expect("then", "`and`, `or` or `then`")
    if reader.accept(OUTPUT):
        reader.expect("is")
    hedges, outcome = reader.hedged_set(OUTPUT)
    if "not" in hedges:
        raise ValueError("has `not` after `then`. Name the set that the rule does lead to.")
    if reader.words:
        reader.refuse("the end of the rule")
    return FuzzyRule(_hedged(condition, hedges), outcome, " ".join(text.split()))


def _hedged(term: Term, hedges: list[str]) -> Term:
    for hedge in reversed(hedges):
        term = HEDGES[hedge](term)
    return term


class _RuleReader:
    def __init__(self, text: str, sets: Sets) -> None:
        self.words = [fold(word) for word in re.findall(r"[()]|[^\s()]+", text)]
        self.sets = sets

    def any_of(self, depth: int) -> Term:
        term = self.all_of(depth)
        while self.accept("or"):
            term = Or(term, self.all_of(depth))
        return term

    def all_of(self, depth: int) -> Term:
        term = self.clause(depth)
        while self.accept("and"):
            term = And(term, self.clause(depth))
        return term

    def clause(self, depth: int) -> Term:
        if self.accept("("):
            if depth == MAX_NESTING:
                raise ValueError(f"has brackets nested deeper than the limit of {MAX_NESTING}.")
            term = self.any_of(depth + 1)
            self.expect(")")
            return term
        variable = self.one_of(list(INPUTS), "an input")
        self.expect("is")
        hedges, fuzzy_set = self.hedged_set(variable)
        return _hedged(Is(INPUTS.index(variable), fuzzy_set), hedges)

    def hedged_set(self, variable: str) -> tuple[list[str], FuzzySet]:
        hedges = []
        while self.words and self.words[0] in HEDGES:
            hedges.append(self.words.pop(0))
        sets = self.sets.get(variable, {})
        return hedges, sets[self.one_of(list(sets), f"a set of {variable}")]

    def one_of(self, names: list[str], noun: str) -> str:
        if not self.words or self.words[0] not in names:
            self.refuse(noun, did_you_mean(self.words[0] if self.words else "", names))
        return self.words.pop(0)

    def accept(self, word: str) -> bool:
        if found := self.words[:1] == [word]:
            del self.words[0]
        return found

    def expect(self, word: str, wanted: str = "") -> None:
        if not self.accept(word):
            self.refuse(wanted or f"`{word}`")

    def refuse(self, wanted: str, advice: str = "A rule reads: if distance is far then poor.") -> NoReturn:
        found = f"has `{brief(self.words[0])}`" if self.words else "ends"
        raise ValueError(f"{found} where {wanted} should be. {advice}")
