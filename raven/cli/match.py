"""`raven match`."""

from raven.cli.options import AsJson, MatchOptions, RecordFile
from raven.cli.output import print_json, print_table
from raven.core.clock import TICKS_PER_SECOND
from raven.files.errors import printable
from raven.match import Match, Result


def command(options: MatchOptions, as_json: AsJson = False, record: RecordFile = None) -> None:
    match = options.make_match()
    result = match.run(keep_events=False) if record is None else _run_and_record(match, record)
    if as_json:
        print_json(result.to_json())
    else:
        print_result(result)


def _run_and_record(match: Match, path: str) -> Result:
    from raven.replay import Recorder, check_destination

    check_destination(path)
    recorder = Recorder(match)
    result = recorder.run()
    recorder.save(path)
    return result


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
