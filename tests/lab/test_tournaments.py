from collections import Counter, defaultdict

import pytest
from labs import SECONDS, quick_lab

from raven import InputError, Match
from raven.lab import tournament
from raven.lab.intervals import Rate
from raven.world.statistics import CELLS_ACROSS, cell_size

pytestmark = pytest.mark.usefixtures("write")


def test_every_pair_of_a_round_robin_plays_the_same_seeds_on_each_map_from_each_side():
    result = tournament(quick_lab(maps=["duel", "foundry"], seconds=1), "plain,classic,soldier", duel=True, matches=11)
    seeds, starts = defaultdict(list), Counter()
    for row in result.rows:
        names = [bot["name"] for bot in row["bots"]]
        seeds[frozenset(names)].append((row["map"], row["seed"]))
        starts[row["map"], *names] += 1
    assert result.matches == starts.total() == len(starts) == 12
    first, second, third = seeds.values()
    assert first == second == third
    assert len({seed for _, seed in first}) == 4


def test_in_a_free_for_all_everyone_takes_every_seat_and_one_win_is_shared_out():
    result = tournament(quick_lab(), "plain,classic,soldier", matches=3)
    assert len({(seat, bot["name"]) for row in result.rows for seat, bot in enumerate(row["bots"])}) == 9
    assert sum(standing.win_rate for standing in result.standings) == pytest.approx(1)


def test_a_draw_counts_half():
    result = tournament(quick_lab(seconds=0.1), "plain,classic", matches=4)
    assert [standing.win_rate for standing in result.standings] == [0.5, 0.5]
    assert "within the noise" in str(result.verdicts()[0])


def test_the_figures_are_those_of_the_matches_themselves():
    result = tournament(quick_lab(), "plain,classic", matches=4)
    sums, goals = Counter(), Counter()
    for row in result.rows:
        roster = [bot["name"] for bot in row["bots"]]
        match, seat = Match(map="duel", roster=roster, seed=row["seed"]), roster.index("plain")
        ended = match.run(SECONDS)
        own, other, play = ended.bots[seat], ended.bots[1 - seat], match.statistics()[seat]
        assert ended.digest == row["digest"]
        sums.update(kills=own.kills, deaths=own.deaths, shots=own.shots, hits=own.hits)
        sums.update(wins=(own.score > other.score) + (own.score == other.score) / 2, pickups=sum(play.pickups.values()))
        sums.update(range=sum(use.total_range for use in play.weapons.values()), blaster=play.weapons["blaster"].shots)
        goals.update(play.goal_ticks)

    standing = next(each for each in result.standings if each.name == "plain")
    figures, shots = standing.behaviour, max(1, sums["shots"])
    assert standing.win_rate == result.head_to_head["plain", "classic"].rate.value == sums["wins"] / 4
    assert (figures.kills, figures.deaths) == (sums["kills"] / 4, sums["deaths"] / 4)
    assert (figures.accuracy, figures.weapons["blaster"].use) == (sums["hits"] / shots, sums["blaster"] / shots)
    assert figures.fighting_range == pytest.approx(sums["range"] / shots, abs=1)
    assert sum(figures.pickups.values()) == sums["pickups"] / 4
    assert figures.goals == {goal: ticks / goals.total() for goal, ticks in goals.items()}
    assert result.heat["duel", "plain"].deaths.sum() == sums["deaths"]


def test_heat_lies_where_the_bot_was():
    result = tournament(quick_lab(seconds=1), "plain,classic", matches=1)
    match = Match(map="duel", roster="plain,classic", seed=next(iter(result.rows))["seed"])
    match.step(60)
    arena, (x, y) = match.world.arena, match.world.bots[0].body.position
    visits = result.heat["duel", "plain"].visits
    assert visits.shape == (CELLS_ACROSS, CELLS_ACROSS)
    assert visits[int((y - arena.low[1]) / cell_size(arena)), int((x - arena.low[0]) / cell_size(arena))] == 1


def test_bots_of_one_personality_are_one_entrant_unless_there_is_no_other():
    def names(roster):
        return sorted(each.name for each in tournament(quick_lab(seconds=1), roster, count=4, matches=1).standings)

    assert names("plain,classic") == ["classic", "plain"]
    assert names("plain") == ["plain", "plain 2", "plain 3", "plain 4"]


def test_team_mates_win_together_and_are_not_compared():
    result = tournament(quick_lab(), "plain@red,classic@red,plain@blue", matches=3)
    rates = {standing.name: standing.win_rate for standing in result.standings}
    assert rates["plain@red"] == rates["classic@red"] == pytest.approx(1 - rates["plain@blue"])
    assert ("plain@red", "classic@red") not in result.head_to_head
    assert ("classic@red", "plain@blue") in result.head_to_head


def test_two_seeds_share_no_match():
    one, other = (tournament(quick_lab(seconds=0.1, seed=seed), "plain,classic", matches=20).rows for seed in (1, 2))
    assert not {row["seed"] for row in one} & {row["seed"] for row in other}


@pytest.mark.parametrize("roster", ["plain", "plain@red,classic@red"])
def test_a_tournament_with_no_rivals_is_refused(roster):
    with pytest.raises(InputError, match="at least two bots"):
        tournament(quick_lab(), roster)


@pytest.mark.heavy
def test_a_master_clearly_beats_a_novice():
    result = tournament(quick_lab(seconds=60), "novice,master", duel=True, matches=30)
    best, worst = result.standings
    assert (best.name, str(result.verdicts()[0]).split(":")[0]) == ("master", "master beats novice")
    assert best.low > worst.high
    assert best.rating.low > worst.rating.high
    assert best.behaviour.accuracy > worst.behaviour.accuracy


@pytest.mark.heavy
def test_two_copies_are_seldom_called_different_and_neither_seat_has_an_edge():
    claims, first_seat = 0, Rate()
    for seed in range(40):
        result = tournament(quick_lab(seconds=20, seed=seed), "plain,plain", duel=True, matches=30)
        claims += result.verdicts()[0].clear
        for row in result.rows:
            first_seat.add(row["bots"][0]["win"])
    # Either fails by chance for about one engine in 5,000.
    assert claims <= 8
    assert first_seat.chance_if_even() > 0.0002
