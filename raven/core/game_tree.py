"""Looking ahead in any game of two players in which one's gain is the other's loss.

Describe the game by subclassing `Position`. `minimax` tries everything; `alpha_beta` gets the same value
while skipping lines that a sensible opponent would never allow; `deepen` looks one move further at a time
until its budget is spent. A search cut off at some depth is only as good as `Position.value`'s guess there.
"""

from math import inf
from typing import Final, final

from mypy_extensions import mypyc_attr

NO_MOVE: Final = -1
TO_THE_END: Final = 200  # moves; well inside Python's limit on recursion


@mypyc_attr(allow_interpreted_subclasses=True)
class Position:
    """One state of a game. A move is any whole number from 0 up."""

    def maximiser_moves(self) -> bool:
        """Whether it is the turn of the player who wants a high value. Turns need not alternate."""
        raise NotImplementedError

    def moves(self) -> list[int]:
        """The legal moves, or none if the game is over. Putting likely ones first lets alpha-beta skip more."""
        raise NotImplementedError

    def after(self, move: int) -> "Position":
        """The position that the move leads to. This one must stay as it is."""
        raise NotImplementedError

    def value(self) -> float:
        """How good this is for the maximiser: the result if the game is over, and otherwise a guess."""
        raise NotImplementedError


@final
class Choice:
    """What a search found, and what that took. Of equally good moves, `move` is the one tried first."""

    def __init__(self) -> None:
        self.move = NO_MOVE
        self.value = 0.0
        self.depth = 0  # the limit of the deepest search that was completed
        self.is_exact = False  # no line was cut off by that limit
        self.nodes = 0  # positions visited, the first included
        self.finished_games = 0


def minimax(position: Position, depth: int = TO_THE_END) -> Choice:
    search = _Search(prunes=False, budget=inf)
    search.run(position, depth)
    return search.choice


def alpha_beta(position: Position, depth: int = TO_THE_END) -> Choice:
    search = _Search(prunes=True, budget=inf)
    search.run(position, depth)
    return search.choice


def deepen(position: Position, budget: int, max_depth: int = TO_THE_END) -> Choice:
    """Iterative deepening: the choice of the deepest alpha-beta search that fits in `budget` nodes in all.

    If not even one move ahead fits, the choice is the first legal move.
    """
    search = _Search(prunes=True, budget=float(budget))
    choice = search.choice
    moves = position.moves()
    choice.move = moves[0] if moves else NO_MOVE
    choice.value = position.value()
    for depth in range(1, max_depth + 1):
        search.run(position, depth)
        if search.gave_up or choice.is_exact:
            break
    return choice


@final
class _Search:
    def __init__(self, prunes: bool, budget: float) -> None:
        self.prunes = prunes
        self.budget = budget
        self.choice = Choice()
        self.gave_up = False
        self.was_cut_off = False

    def run(self, position: Position, depth: int) -> None:
        """Search once, trying the last choice first, and keep the result if the budget lasts."""
        self.was_cut_off = False
        value, move = self.best(position, depth, -inf, inf, self.choice.move)
        if not self.gave_up:
            self.choice.move = move
            self.choice.value = value
            self.choice.depth = depth
            self.choice.is_exact = not self.was_cut_off

    def best(self, position: Position, depth: int, alpha: float, beta: float, first: int) -> tuple[float, int]:
        """The maximiser is already sure of `alpha` by another line, and the minimiser of `beta`."""
        if self.choice.nodes >= self.budget:
            self.gave_up = True
            return 0.0, NO_MOVE
        self.choice.nodes += 1
        moves = position.moves()
        if not moves:
            self.choice.finished_games += 1
            return position.value(), NO_MOVE
        if depth <= 0:
            self.was_cut_off = True
            return position.value(), NO_MOVE
        if first != NO_MOVE:
            moves = [first] + [move for move in moves if move != first]

        maximising = position.maximiser_moves()
        best_value, best_move = -inf if maximising else inf, moves[0]
        for move in moves:
            value = self.best(position.after(move), depth - 1, alpha, beta, NO_MOVE)[0]
            if maximising and value > best_value:
                best_value, best_move, alpha = value, move, max(alpha, value)
            elif not maximising and value < best_value:
                best_value, best_move, beta = value, move, min(beta, value)
            if self.gave_up or (self.prunes and alpha >= beta):
                break
        return best_value, best_move
