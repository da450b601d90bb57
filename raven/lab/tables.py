"""Results as tables of text, for the terminal and the report alike."""

from raven.lab.behaviour import Behaviour, WeaponFigures, in_order_of_use
from raven.lab.sweeps import Sweep
from raven.lab.tournaments import Tournament

Table = tuple[list[str], list[list[str]]]  # headings, and rows

FIGHTING = ["kills", "deaths", "accuracy", "range (px)"]
GOALS_TITLE = "Time in each goal"


def standings_table(result: Tournament) -> Table:
    rows = [
        [
            each.name,
            f"{each.win_rate:.1%}",
            f"{each.low:.1%} to {each.high:.1%}",
            f"{each.rating.value:.0f} ± {each.rating.high - each.rating.value:.0f}",
        ]
        for each in result.standings
    ]
    return ["", "win rate", "95% interval", "rating"], rows


def head_to_head_table(result: Tournament) -> Table:
    """The columns are numbered, since a row of names is too wide for a terminal."""
    names = [standing.name for standing in result.standings]

    def cell(name: str, rival: str) -> str:
        meeting = result.head_to_head.get((name, rival))
        return f"{'' if meeting.clear else '~'}{meeting.rate.value:.0%}" if meeting else ""

    rows = [[f"{place} {name}", *(cell(name, rival) for rival in names)] for place, name in enumerate(names, start=1)]
    return ["", *(str(place + 1) for place in range(len(names)))], rows


def behaviour_tables(behaviours: dict[str, Behaviour]) -> dict[str, Table]:
    """By title, with a row for each name."""
    everyone = list(behaviours.values())
    weapons = list(everyone[0].weapons)
    items = in_order_of_use([each.pickups for each in everyone])
    goals = in_order_of_use([each.goals for each in everyone])
    tables = {
        "Fighting, in an average match": (FIGHTING, [_fighting(each) for each in everyone]),
        "Weapons: share of its shots (and accuracy)": (
            weapons,
            [[_weapon(each.weapons[name]) for name in weapons] for each in everyone],
        ),
        "Pickups, in an average match": (
            items,
            [[f"{each.pickups.get(k, 0):.1f}" for k in items] for each in everyone],
        ),
        GOALS_TITLE: (goals, [[f"{each.goals.get(goal, 0):.0%}" for goal in goals] for each in everyone]),
    }
    return {
        title: (["", *headings], [[name, *row] for name, row in zip(behaviours, rows, strict=True)])
        for title, (headings, rows) in tables.items()
        if headings
    }


def sweep_table(result: Sweep) -> Table:
    rows = [
        [
            *(f"{value:g}" for value in point.traits.values()),
            f"{point.win_rate.value:.1%}",
            f"{point.win_rate.low:.1%} to {point.win_rate.high:.1%}",
            *_fighting(point.behaviour),
        ]
        for point in result.points
    ]
    return [*result.axes, "win rate", "95% interval", *FIGHTING], rows


def _fighting(each: Behaviour) -> list[str]:
    return [f"{each.kills:.1f}", f"{each.deaths:.1f}", f"{each.accuracy:.0%}", f"{each.fighting_range:.0f}"]


def _weapon(figures: WeaponFigures) -> str:
    return f"{figures.use:.0%} ({figures.accuracy:.0%})" if figures.use else "-"
