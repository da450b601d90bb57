"""Fuzzy logic: rules in words, such as "if distance is far and rounds is low then poor", that give a number.

An input belongs to each set to a degree from 0 to 1. A rule is as strong as its condition is true, and each
output set is as strong as its strongest rule. The score blends the output sets by those strengths.

Let neighbouring sets overlap, and give each combination a rule: where no rule fires, the score is 0.
Nothing here changes once built, so all bots share one module.
"""

from math import sqrt
from typing import Final, final

SHAPES: Final = ("left_shoulder", "triangle", "right_shoulder")

Inputs = tuple[float, float]  # compiled, a pair travels in registers; reading a list at every term is much slower


@final
class FuzzySet:
    """Three points along the input, a <= b <= c. A shoulder stays at 1 past its flat end.

    left_shoulder    triangle    right_shoulder
    ----.               .               .----
         `.           .' `.           .'
    a   b  c         a  b  c         a  b   c
    """

    def __init__(self, shape: str, a: float, b: float, c: float) -> None:
        self.shape: Final = shape
        self.points: Final = (a, b, c)
        self.is_left: Final = shape == "left_shoulder"
        self.is_right: Final = shape == "right_shoulder"
        # All three are trapezoids.
        self.start: Final = a
        self.top_start: Final = a if self.is_left else b
        self.top_end: Final = c if self.is_right else b
        self.end: Final = c

    def membership(self, value: float) -> float:
        if value < self.top_start and not self.is_left:
            return 0.0 if value <= self.start else (value - self.start) / (self.top_start - self.start)
        if value > self.top_end and not self.is_right:
            return 0.0 if value >= self.end else (self.end - value) / (self.end - self.top_end)
        return 1.0

    def middle_of_top(self) -> float:
        return (self.top_start + self.top_end) * 0.5

    def area_and_moment(self, height: float) -> tuple[float, float]:
        """Of the shape cut off at `height`: a ramp up, a block and a ramp down. Exact, so nothing is sampled."""
        left = self.start + (self.top_start - self.start) * height
        right = self.end - (self.end - self.top_end) * height
        up = (left - self.start) * height * 0.5
        block = (right - left) * height
        down = (self.end - right) * height * 0.5
        moment = (
            up * (self.start + 2.0 * left) / 3.0 + block * (left + right) * 0.5 + down * (2.0 * right + self.end) / 3.0
        )
        return up + block + down, moment


class Term:
    """A condition, or a part of one."""

    def truth(self, inputs: Inputs) -> float:
        raise NotImplementedError


@final
class Is(Term):
    def __init__(self, input_index: int, fuzzy_set: FuzzySet) -> None:
        self.reads_first: Final = input_index == 0
        self.fuzzy_set: Final = fuzzy_set

    def truth(self, inputs: Inputs) -> float:
        return self.fuzzy_set.membership(inputs[0] if self.reads_first else inputs[1])


@final
class And(Term):
    def __init__(self, left: Term, right: Term) -> None:
        self.left: Final = left
        self.right: Final = right

    def truth(self, inputs: Inputs) -> float:
        left = self.left.truth(inputs)
        return min(left, self.right.truth(inputs)) if left > 0.0 else 0.0


@final
class Or(Term):
    def __init__(self, left: Term, right: Term) -> None:
        self.left: Final = left
        self.right: Final = right

    def truth(self, inputs: Inputs) -> float:
        return max(self.left.truth(inputs), self.right.truth(inputs))


@final
class Not(Term):
    def __init__(self, term: Term) -> None:
        self.term: Final = term

    def truth(self, inputs: Inputs) -> float:
        return 1.0 - self.term.truth(inputs)


@final
class Very(Term):
    """The hedge that is harder to satisfy."""

    def __init__(self, term: Term) -> None:
        self.term: Final = term

    def truth(self, inputs: Inputs) -> float:
        truth = self.term.truth(inputs)
        return truth * truth


@final
class Fairly(Term):
    """The hedge that is easier to satisfy."""

    def __init__(self, term: Term) -> None:
        self.term: Final = term

    def truth(self, inputs: Inputs) -> float:
        return sqrt(self.term.truth(inputs))


@final
class FuzzyRule:
    """A hedge on the outcome changes the rule's strength, so it is wrapped around `condition`."""

    def __init__(self, condition: Term, outcome: FuzzySet, text: str) -> None:
        self.condition: Final = condition
        self.outcome: Final = outcome
        self.text: Final = text


@final
class Outcome:
    """An output set, and the `or` of all the conditions that lead to it."""

    def __init__(self, fuzzy_set: FuzzySet, condition: Term) -> None:
        self.fuzzy_set: Final = fuzzy_set
        self.condition: Final = condition


@final
class FuzzyModule:
    """Scores two inputs, by the average of maxima or by the centroid. `sets` holds each variable's sets by name.

    The average of maxima weighs the middle of each output set's top by its strength. The centroid is the
    balance point of the output sets, each cut off at its strength, so a wide set counts for more.
    """

    def __init__(self, sets: dict[str, dict[str, FuzzySet]], rules: list[FuzzyRule], use_centroid: bool) -> None:
        self.sets: Final = sets
        self.rules: Final = rules
        self.use_centroid: Final = use_centroid
        conditions: dict[FuzzySet, Term] = {}
        for rule in rules:
            earlier = conditions.get(rule.outcome)
            conditions[rule.outcome] = rule.condition if earlier is None else Or(earlier, rule.condition)
        self.outcomes: Final = [Outcome(fuzzy_set, condition) for fuzzy_set, condition in conditions.items()]

    def evaluate(self, inputs: list[float]) -> float:
        pair = (inputs[0], inputs[1])
        total_weight = 0.0
        total_moment = 0.0
        for outcome in self.outcomes:
            strength = outcome.condition.truth(pair)
            if self.use_centroid:
                weight, moment = outcome.fuzzy_set.area_and_moment(strength)
            else:
                weight, moment = strength, strength * outcome.fuzzy_set.middle_of_top()
            total_weight += weight
            total_moment += moment
        return total_moment / total_weight if total_weight > 0.0 else 0.0

    def explain(self, inputs: list[float]) -> list[tuple[str, float]]:
        """The text and strength of each rule that fires, strongest first."""
        strengths = [(rule.text, rule.condition.truth((inputs[0], inputs[1]))) for rule in self.rules]
        return sorted([fired for fired in strengths if fired[1] > 0.0], key=lambda fired: -fired[1])
