"""Rooms, bots and rules that many scenes share."""

from dataclasses import replace

from raven.files.rules import load_rules

HALL = """
    ####################
    #..................#
    #..................#
    #..................#
    #.1.......2......3.#
    #..................#
    #..................#
    #..................#
    ####################
"""

TWO_ROOMS = """
    #################
    #.......#.......#
    #.......#.......#
    #..1....#....2..#
    #.......#.......#
    #.......#.......#
    #...............#
    #...............#
    #################
"""

CRACK_SHOT = {"aim_error": 0, "reaction_time": 0}


def only(*evaluators, **traits):
    """A bot that wants nothing but what these evaluators offer."""
    from raven.ai.registry import EVALUATORS

    return {"weights": {name: float(name in evaluators) for name in EVALUATORS}, **traits}


def rules_with(base="default", **changes):
    """For example, rules_with(body={"speed": 600}, blaster={"damage": 0}, sight_range=100)."""
    rules = load_rules(base)
    weapons = [replace(weapon, **changes.pop(weapon.name, {})) for weapon in rules.weapons]
    sections = {name: replace(getattr(rules, name), **to) for name, to in changes.items() if isinstance(to, dict)}
    return replace(rules, weapons=weapons, **(changes | sections))


def harmless(**changes):
    """Rules under which the blaster, the only weapon in most scenes, tickles."""
    return rules_with(blaster={"damage": 0.001}, **changes)


def pilot(scene, bot):
    return scene.world.take_over(scene.world.bots[bot.number])


def pixels(scene, place):
    return (place[0] * scene.world.arena.scale, place[1] * scene.world.arena.scale)


def fire_once(scene, bot, weapon, at):
    """Have a bot shoot at a place, whatever it would have chosen to do."""
    names = [each.name for each in scene.setup.rules.weapons]
    if weapon != names[0]:
        scene.equip(bot, **{weapon: 1})
    scene.face(bot, at)
    controls = pilot(scene, bot)
    controls.weapon, controls.aim_at, controls.firing = names.index(weapon), pixels(scene, at), True
    scene.step()
    controls.firing = False
    return controls
