"""Why one bot does what it does: its goals, the scores that chose them, its target and its weapon."""

from raven.ai.goal import Goal
from raven.ai.mind import Mind
from raven.ai.targeting import reasons_for_target
from raven.ai.weapon_choice import fighting_distance, weapon_scores
from raven.viewer import theme
from raven.viewer.arena.icons import draw_icon
from raven.viewer.arena.overlays import FORCE_COLORS
from raven.viewer.paint.fonts import wrapped
from raven.viewer.paint.layer import Color, Layer, Rect
from raven.viewer.panels.options import draw_options, draw_product
from raven.viewer.panels.widgets import Column, bar, button
from raven.viewer.session import Session
from raven.viewer.wording import figures, spoken

LINE = 17
GOAL_LINES = 5  # room is kept for so many, so that what is below holds still
RULES_SHOWN = 2
WEAPON_NAME_WIDTH = 136


def draw_inspector(layer: Layer, area: Rect, session: Session) -> float:
    """Returns where it ends."""
    column, timeline, number = Column(layer, area), session.timeline, session.chosen or 0
    color, world = session.cast.inks[number], timeline.world
    _draw_title(column, session, number)
    if world is None:
        column.y += 12
        excuse = timeline.no_minds and f"{timeline.no_minds} Its moves were recorded, but not its thoughts."
        for line in wrapped(excuse or "Playing the match up to this tick…", 13, column.width):
            column.y += 19
            column.write(line, 13, theme.MUTED)
    elif not world.bots[number].alive:
        column.y += 31
        column.write(f"Dead. Back in {(world.bots[number].respawn_at - world.tick) / 60:.1f} s.", 13, theme.MUTED)
    else:
        mind = world.bots[number].mind
        _draw_goals(column, mind.brain.stack(), color)
        draw_options(column, mind.brain.explain(mind), timeline.history(number), color)
        _draw_target(column, session, mind)
        _draw_weapons(column, session, mind)
        if "forces" in session.shown:
            _draw_key_to_forces(column)
    return column.y + LINE


def _draw_title(column: Column, session: Session, number: int) -> None:
    layer, pose, replay = column.layer, session.frame.poses[number], session.timeline.replay
    player, color = replay.players[number], session.cast.colors[number]
    column.y += 24
    layer.disc((column.left + 7, column.y), 7, color)
    end = column.write(player.name, 17, theme.TEXT, 22, column.width - 60, bold=True)
    about = [player.personality if player.personality != player.name else "", player.team]
    if (room := column.width - end - 44) > 30:
        column.write("  ".join(filter(None, about)), 12, theme.MUTED, end + 10, room)
    button(layer, (column.right - 25, column.y), "\N{MULTIPLICATION SIGN}", "escape")
    column.y += 29
    x = button(layer, (column.left, column.y), "F  follow", "f", session.following, 11)
    if session.series:
        x = button(
            layer, (x, column.y), "T  hand back" if session.pilot else "T  take over", "t", bool(session.pilot), 11
        )
    gauge = Rect(x + 26, column.y - 3, column.right - x - 58, 6)
    draw_icon(layer, None, (x + 14, column.y), 6)
    bar(layer, gauge, 1.0, theme.CARD)
    bar(layer, gauge, pose.health, theme.HEALTH)
    world = session.timeline.world
    health = pose.health * replay.rules.body.health if world is None else world.bots[number].body.health
    column.aside(f"{health:.0f}", 12, theme.TEXT)
    column.y += 4


def _draw_goals(column: Column, stack: list[Goal], color: Color) -> None:
    column.heading("Goals", "outermost first")
    bottom = column.y + LINE * max(GOAL_LINES, len(stack))
    for depth, goal in enumerate(stack):
        column.y += LINE
        indent = 12 * min(depth, 10)
        if depth:
            x = column.left + indent - 9
            column.layer.path([(x, column.y - 7), (x, column.y), (x + 5, column.y)], 1, theme.FAINT)
        end = column.write(goal.name(), 13, color if depth == 1 else theme.TEXT, indent, bold=depth == 1)
        if detail := goal.detail():
            end = column.write(spoken(detail), 12, theme.MUTED, end + 8)
        later: list[str] = []
        following = goal.next_in_plan
        while following is not None and len(later) < 4:
            later.append(following.name())
            following = following.next_in_plan
        if later:
            column.write(f"then {', '.join(later)}", 11, theme.FAINT, end + 8)
    column.y = bottom - 4


def _draw_target(column: Column, session: Session, mind: Mind) -> None:
    column.heading("Target", f"prefers: {spoken(mind.personality.target)}")
    column.y += LINE
    target = mind.target
    if target is None:
        column.write("none known", 13, theme.FAINT)
    else:
        end = column.write(session.cast.names[target.bot], 13, session.cast.inks[target.bot], room=140, bold=True)
        sense = "heard" if target.only_heard() else "sensed"
        news = "in sight" if target.in_sight else f"{sense} {(mind.now - target.sensed_at) / 60:.1f} s ago"
        column.write(f"{news}, {fighting_distance(mind):.0f} px away", 12, theme.MUTED, end + 8)
    column.y += LINE - 1
    reasons = sorted(reasons_for_target(mind).items(), key=lambda reason: -reason[1])
    column.write(figures({name: weight for name, weight in reasons if weight >= 0.005}), 11, theme.MUTED)
    column.y -= 4


def _draw_weapons(column: Column, session: Session, mind: Mind) -> None:
    column.heading("Weapon", "fuzzy score \N{MULTIPLICATION SIGN} liking")
    scores = weapon_scores(mind)
    top = max([100.0, *(score.desirability * score.liking for score in scores)])
    for gun, look, score in zip(mind.body.guns, session.cast.looks, scores, strict=True):
        column.y += LINE
        held = gun is mind.body.gun
        draw_icon(column.layer, look, (column.left + 6, column.y), 6, 1.0 if gun.loaded() else 0.35)
        name = f"{spoken(score.name)}  {gun.rounds}" if gun.rounds else spoken(score.name)
        shade = theme.TEXT if held else theme.MUTED if gun.loaded() else theme.FAINT
        column.write(name, 12, shade, 18, WEAPON_NAME_WIDTH - 24, bold=held)
        if gun.loaded():
            product = (score.desirability, score.liking, score.desirability * score.liking)
            draw_product(column, WEAPON_NAME_WIDTH, product, top, look.color, held)
        for text, strength in score.fired[:RULES_SHOWN] if gun.loaded() else ():
            column.y += 14
            column.write(text, 10.5, theme.MUTED if held else theme.FAINT, 18, column.width - 48)
            column.aside(f"{strength:.2f}", 10.5, theme.FAINT)


def _draw_key_to_forces(column: Column) -> None:
    column.heading("Steering forces")
    column.y += LINE
    end = 0.0
    for name, color in FORCE_COLORS.items():
        end = column.write(name, 12, color, end) + 16
