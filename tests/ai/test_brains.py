import pytest
from scenes import HALL, TWO_ROOMS, fire_once, harmless

from raven.testing import Scene
from raven.world.events import GoalChange


def test_the_state_machine_patrols_attacks_flees_dies_and_starts_again():
    scene = Scene(HALL, "soldier", "dummy", rules=harmless())
    soldier, enemy = scene.bots
    scene.run_until_event(GoalChange, goal="Attack")
    scene.equip(soldier, health=10)
    scene.run_until_event(GoalChange, goal="Flee")
    assert "Retreat" in soldier.goals
    fire_once(scene, enemy, "railgun", soldier.position)
    assert scene.mind(soldier).brain.state_name == "Dead"
    scene.run_until_event(GoalChange, bot=soldier)
    assert [change.goal for change in scene.events_of(GoalChange, bot=soldier)] == [
        "Patrol",
        "Attack",
        "Flee",
        "Patrol",
    ]


@pytest.mark.parametrize(("personality", "goal"), [("coward", "Retreat"), ("fearless", "AttackTarget")])
def test_at_low_health_the_coward_runs_and_the_fearless_fights_on(personality, goal):
    scene = Scene(HALL, personality, "dummy", rules=harmless())
    scene.run_until_event(GoalChange, goal="attack")
    scene.equip(scene.bots[0], health=10)
    scene.play(0.3)
    assert scene.bots[0].goals[1] == goal


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("health < 40", False),
        ("health <= 40", True),
        ("health > 39", True),
        ("health != 40", False),
        ("armed", True),
        ("rounds == 3", True),
        ("not enemy_known", True),
        ("enemy_visible", False),
        ("enemy_distance < 5000", False),
        ("under_fire", False),
    ],
)
def test_a_rule_is_followed_only_if_its_condition_holds(condition, holds):
    scene = Scene(TWO_ROOMS, {"brain": "rules", "rules": [{"when": condition, "do": "explore"}]})
    scene.equip(scene.bots[0], health=40, railgun=3)
    scene.step()
    mind = scene.mind(scene.bots[0])
    assert scene.bots[0].goals[1] == ("Explore" if holds else "Wander")
    assert [line.chosen for line in mind.brain.explain(mind)] == [holds]


def test_classic_scores_by_the_originals_formulas():
    scene = Scene(
        "######################\n#1.........+....R...2#\n######################", "classic", "dummy", rules="classic"
    )
    scene.equip(scene.bots[0], health=60, railgun=10, shotgun=20)
    mind = scene.mind(scene.bots[0])
    scene.world.senses.look(scene.world.bots[0], 0)
    scene.step()
    lines = {line.name: line for line in mind.brain.explain(mind)}
    to_health, to_railgun = lines["health"].inputs["path"], lines["railgun"].inputs["path"]
    assert (to_health, to_railgun) == pytest.approx((200, 300), abs=20)
    assert {name: line.desirability for name, line in lines.items()} == pytest.approx(
        {
            "health": 0.2 * 0.4 / (to_health / 500),
            "railgun": 0.15 * 0.6 * 0.8 / (to_railgun / 500),
            "attack": 0.6 * (0.1 + 0.9 * 30 / 150),
            "explore": 0.05,
            "shotgun": 0,
            "rocket_launcher": 0,
        }
    )
    assert all(0.5 <= line.weight < 1.5 for line in lines.values())
