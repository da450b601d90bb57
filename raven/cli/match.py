"""`raven match`."""

from raven.cli.options import AsJson, MatchOptions
from raven.cli.output import print_json, print_table
from raven.core.clock import TICKS_PER_SECOND
from raven.files.errors import printable
from raven.match import Result


def command(options: MatchOptions, as_json: AsJson = False) -> None:
    result = options.make_match().run()
    if as_json:
        print_json(result.to_json())
    else:
        print_result(result)


def print_result(result: Result) -> None:
    """The scoreboard, best first, and what it takes to play the same match again."""
    team_column = ["team"] if result.teams else []
    rows = [
        [
            bot.name,
            bot.personality,
            *([bot.team] if result.teams else []),
            *(bot.score, bot.kills, bot.deaths, bot.shots),
            f"{bot.hits / bot.shots:.0%}" if bot.shots else "-",
        ]
        for bot in sorted(result.bots, key=lambda bot: (-bot.score, bot.deaths))
    ]
    text_columns = ["bot", "personality", *team_column]
    print_table([*text_columns, "score", "kills", "deaths", "shots", "hit"], rows, len(text_columns))
    print()
    if result.teams:
        teams = sorted(result.teams.items(), key=lambda team: -team[1])
        print("Teams:", ", ".join(f"{printable(name)} {score}" for name, score in teams))
    print(f"{result.ticks / TICKS_PER_SECOND:g} s played with --seed {result.seed}. Digest: {result.digest}")
