from pathlib import Path

import pytest
from scenes import HALL, only

from raven import Match
from raven.files.plugins import load_plugin
from raven.plugin import Brain, BrainError, Goal, State, StateMachine, Status, register
from raven.testing import Scene

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_the_example_camps_by_its_weight_and_changes_no_other_bot(tmp_path):
    without = Match(seed=1).run(seconds=5).digest
    (tmp_path / "camper.py").write_text((EXAMPLES / "camper.py").read_text())
    load_plugin(tmp_path / "camper.py")
    assert Match(seed=1).run(seconds=5).digest == without

    match = Match(bots=EXAMPLES / "camper.yaml", count=1, seed=1)
    stacks = set()
    for _ in range(40):
        match.step(30)
        stacks.add(tuple(match.bots[0].goals))
    assert ("Think", "Camp", "Wait") in stacks


def test_a_plain_goal_is_activated_processed_and_terminated_in_order():
    calls = []

    @register("count")
    class Count(Goal):
        def activate(self, mind):
            calls.append("activate")

        def process(self, mind):
            calls.append("process")
            return Status.COMPLETED if len(calls) == 3 else Status.ACTIVE

        def terminate(self, mind):
            calls.append("terminate")

    Scene(HALL, only("count")).step(2)
    assert calls == ["activate", "process", "process", "terminate"]


def test_a_whole_brain_steers_its_bot_and_is_aimed_for():
    @register("rightwards")
    class Rightwards(Brain):
        def process(self, mind):
            mind.steering.head((1.0, 0.0))
            return Status.ACTIVE

    scene = Scene(HALL, {"brain": "rightwards"}, "dummy")
    scene.play(1)
    assert scene.bots[0].position[0] > 7
    assert scene.result().bots[0].shots > 0


def test_a_state_of_your_own_is_entered_and_left():
    calls = []

    @register("Yawn")
    class Yawn(State):
        def enter(self, mind):
            calls.append("enter")

        def update(self, mind):
            return "Patrol" if mind.now > 30 else None

        def exit(self, mind):
            calls.append("exit")

    @register("sleepy")
    class Sleepy(StateMachine):
        def __init__(self):
            super().__init__(first="Yawn")

    scene = Scene(HALL, {"brain": "sleepy"})
    scene.play(1)
    assert calls == ["enter", "exit"]
    assert scene.bots[0].goals[:2] == ["Sleepy", "Explore"]


def divide_by_zero(mind):
    return 1 / 0


def face_nowhere(mind):
    mind.intent.face = (float("nan"), 0.0)
    return Status.ACTIVE


def forget_to_return(mind):
    return None


@pytest.mark.parametrize("slip", [divide_by_zero, face_nowhere, forget_to_return])
def test_a_slip_in_a_plugin_names_the_bot_the_tick_and_the_seed(slip):
    @register("faulty")
    class Faulty(Goal):
        def process(self, mind):
            return slip(mind) if mind.now == 7 else Status.ACTIVE

    with pytest.raises(BrainError, match="bot2 failed at tick 7 of the match with seed 42"):
        Scene(HALL, "dummy", only("faulty"), seed=42).play(1)


def test_a_built_in_name_cannot_be_taken():
    with pytest.raises(ValueError, match="taken by Raven"):
        register("attack")
