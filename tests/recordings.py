"""A small match that owes nothing to the shipped maps or bots, for the tests of replays and of the window."""

from pathlib import Path

from raven import Match
from raven.files.personalities import load_bots
from raven.replay import Recorder

MAP = """\
name: Yard
tiles: |
  ######################
  #S.......#!.........S#
  #..G....!D.....R.....#
  #........D...........#
  #........#....~~~....#
  #...##........~~~....#
  #...##...+...........#
  #S.......L..........S#
  ######################
"""
BOTS = """\
personalities:
  keen: {weights: {attack: 2}, aim_error: 0.02}
  wary: {weights: {health: 2}, courage: 0.2}
  still: {brain: idle}
roster: [keen, wary, keen, wary]
"""


def small_match(bots=BOTS, **options):
    """Writes its files to the present folder."""
    Path("yard.yaml").write_text(MAP)
    Path("cast.yaml").write_text(bots, encoding="utf-8")
    return Match(**{"map": "yard.yaml", "bots": "cast.yaml", "seed": 5, "seconds": 20, "frags": 0} | options)


def eventful_recording():
    """Twenty seconds, with a person's input of every kind and a live edit."""
    recorder = Recorder(small_match())
    recorder.step(50)
    recorder.take_over(0)
    recorder.steer(0, (1, 0), aim_at=(300, 100), firing=True)
    recorder.step(100)
    recorder.steer(0, (0, 0))
    recorder.send(0, (200, 130))
    recorder.step(151)
    recorder.hand_back(0)
    recorder.retune(1, load_bots("cast.yaml").personality("keen"))
    recorder.run()
    return recorder
