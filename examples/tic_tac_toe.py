"""Tic-tac-toe on the game-tree module that Raven's tactician uses.

python examples/tic_tac_toe.py           you are X, against alpha-beta
python examples/tic_tac_toe.py --rules   a simple rule player is X
"""

import sys
from collections.abc import Callable

from raven.core.game_tree import Position, alpha_beta

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class Board(Position):
    """Nine cells, row by row. X moves first, and is the maximiser."""

    def __init__(self, cells: str = "." * 9) -> None:
        self.cells = cells
        self.turn = "X" if cells.count(".") % 2 else "O"
        self.winner = next((cells[a] for a, b, c in LINES if cells[a] == cells[b] == cells[c] != "."), "")

    def maximiser_moves(self) -> bool:
        return self.turn == "X"

    def moves(self) -> list[int]:
        return [] if self.winner else [cell for cell in range(9) if self.cells[cell] == "."]

    def after(self, move: int) -> "Board":
        return self.marked(move, self.turn)

    def value(self) -> float:
        """A win counts for more the sooner it comes, or the winner would see no reason to hurry."""
        return {"X": 1.0, "O": -1.0, "": 0.0}[self.winner] * (1 + self.cells.count("."))

    def marked(self, cell: int, mark: str) -> "Board":
        return Board(self.cells[:cell] + mark + self.cells[cell + 1 :])

    def __str__(self) -> str:
        shown = [str(cell + 1) if mark == "." else mark for cell, mark in enumerate(self.cells)]
        return "\n".join(" ".join(shown[row : row + 3]) for row in (0, 3, 6))


def searcher(board: Board) -> int:
    return alpha_beta(board).move


def rule_player(board: Board) -> int:
    """Win if possible, else block, else take the centre, a corner or a side. It cannot see a fork coming."""
    for mark in "XO" if board.turn == "X" else "OX":
        for move in board.moves():
            if board.marked(move, mark).winner:
                return move
    return next(cell for cell in (4, 0, 2, 6, 8, 1, 3, 5, 7) if cell in board.moves())


def person(board: Board) -> int:
    free = {str(move + 1): move for move in board.moves()}
    while (answer := input(f"Your move ({' '.join(free)}): ").strip()) not in free:
        print("That is not a free cell.")
    return free[answer]


def play(x: Callable[[Board], int], o: Callable[[Board], int]) -> Board:
    board = Board()
    print(board, end="\n\n")
    while board.moves():
        board = board.after(x(board) if board.turn == "X" else o(board))
        print(board, end="\n\n")
    print(f"{board.winner} wins." if board.winner else "A draw.")
    return board


if __name__ == "__main__":
    try:
        play(rule_player if "--rules" in sys.argv else person, searcher)
    except (EOFError, KeyboardInterrupt):
        print()
