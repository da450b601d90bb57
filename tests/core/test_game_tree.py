import random
import runpy

import pytest
from conftest import ROOT

from raven.core.game_tree import NO_MOVE, Position, alpha_beta, deepen, minimax

EXAMPLE = runpy.run_path(str(ROOT / "examples" / "tic_tac_toe.py"))
Board = EXAMPLE["Board"]


class Tree(Position):
    """A game written out: a number ends it, and ("max", ...) or ("min", ...) is a choice."""

    def __init__(self, node):
        self.node = node

    def maximiser_moves(self):
        return self.node[0] == "max"

    def moves(self):
        return list(range(len(self.node) - 1)) if isinstance(self.node, tuple) else []

    def after(self, move):
        return Tree(self.node[move + 1])

    def value(self):
        return 0.0 if isinstance(self.node, tuple) else float(self.node)


def random_tree(chance, depth):
    if depth == 0 or chance.random() < 0.1:
        return chance.randint(-9, 9)
    return (chance.choice(["max", "min"]), *(random_tree(chance, depth - 1) for _ in range(chance.randint(1, 3))))


@pytest.fixture(scope="module")
def minimax_values():
    """Of every position that can arise in tic-tac-toe, worked out here from the definition."""
    values = {}

    def value(board):
        if board.cells not in values:
            below = [value(board.after(move)) for move in board.moves()]
            values[board.cells] = (max if board.turn == "X" else min)(below, default=board.value())
        return values[board.cells]

    value(Board())
    return values


def test_the_full_tic_tac_toe_tree_has_its_known_size_and_is_a_draw():
    choice = minimax(Board())
    assert (choice.nodes, choice.finished_games, choice.value) == (549_946, 255_168, 0)


def test_alpha_beta_gives_the_minimax_value_and_a_best_move_in_every_reachable_position(minimax_values):
    assert len(minimax_values) == 5_478
    for cells, value in minimax_values.items():
        board = Board(cells)
        choice = alpha_beta(board)
        assert choice.value == value
        assert minimax_values[board.after(choice.move).cells] == value if board.moves() else choice.move == NO_MOVE


@pytest.mark.parametrize("side", "XO")
def test_alpha_beta_never_loses_whatever_the_opponent_plays(side):
    def winners(board):
        if not board.moves():
            return {board.winner}
        moves = [alpha_beta(board).move] if board.turn == side else board.moves()
        return set().union(*(winners(board.after(move)) for move in moves))

    assert winners(Board()) == {side, ""}


def test_alpha_beta_skips_the_two_leaves_of_the_textbook_tree():
    game = Tree(("max", ("min", 3, 12, 8), ("min", 2, 4, 6), ("min", 14, 5, 2)))
    full, pruned = minimax(game), alpha_beta(game)
    assert (full.value, full.move, full.nodes) == (3, 0, 13)
    assert (pruned.value, pruned.move, pruned.nodes) == (3, 0, 11)


def test_a_player_who_moves_twice_running_gets_the_best_of_both_moves():
    assert alpha_beta(Tree(("max", ("min", 5, 6), ("max", 1, 9)))).value == 9


def test_all_searches_agree_on_random_games_with_irregular_turns():
    chance = random.Random(1)
    for _ in range(200):
        game = Tree(random_tree(chance, 6))
        for depth in (2, 4, 7):
            full, pruned, deepened = minimax(game, depth), alpha_beta(game, depth), deepen(game, 10**6, depth)
            assert (pruned.value, pruned.move) == (full.value, full.move)
            assert deepened.value == full.value
            assert pruned.nodes <= full.nodes


def test_a_depth_limit_hides_what_lies_beyond_it():
    trap = Tree(("max", ("min", ("min", -9)), -1))
    shallow, deep = alpha_beta(trap, 2), alpha_beta(trap, 3)
    assert (shallow.move, shallow.is_exact) == (0, False)
    assert (deep.move, deep.is_exact) == (1, True)


def test_deepening_keeps_within_its_budget_and_reports_only_a_completed_depth():
    depths = []
    for budget in (10, 100, 1_000, 10_000):
        choice = deepen(Board("X........"), budget)
        assert choice.nodes <= budget
        assert choice.value == alpha_beta(Board("X........"), choice.depth).value
        depths.append(choice.depth)
    assert depths == sorted(set(depths))


def test_deepening_stops_once_it_has_seen_the_end_of_every_line():
    choice = deepen(Board("XX.OO...."), 10**6)
    assert (choice.move, choice.is_exact) == (2, True)
    assert choice.depth <= 5


def test_deepening_with_no_budget_still_gives_a_legal_move():
    choice = deepen(Board("XO......."), 0)
    assert (choice.move, choice.depth, choice.nodes) == (2, 0, 0)


def test_the_example_draws_with_its_rule_player():
    assert EXAMPLE["play"](EXAMPLE["rule_player"], EXAMPLE["searcher"]).winner == ""


def test_the_example_asks_a_person_again_after_a_bad_move_and_beats_careless_play(monkeypatch, capsys):
    answers = iter(["ten", *"123456789"])
    monkeypatch.setattr("builtins.input", lambda prompt: next(answers))
    assert EXAMPLE["play"](EXAMPLE["person"], EXAMPLE["searcher"]).winner == "O"
    assert "not a free cell" in capsys.readouterr().out
