"""The funnel algorithm: the shortest line through a row of navmesh portals, as a string pulled tight."""

from raven.core.geometry import Vec, cross, sub
from raven.navigation.ground import Ground
from raven.navigation.smoothing import walk_through
from raven.navigation.trip import Passage, Step, total_cost


def pull_tight(ground: Ground, start: Vec, steps: list[Step]) -> list[Step]:
    """Replace each run of steps from portal to portal by the funnel's line."""
    pulled: list[Step] = []
    run: list[Step] = []
    for step in steps:
        if step.passage is Passage.WALK:
            run.append(step)
        if step.portal is None or step is steps[-1]:
            pulled += _pull_run(ground, start, run) if len(run) > 1 else run
            if step.passage is not Passage.WALK:
                pulled.append(step)
            start, run = step.to, []
    return pulled


def _pull_run(ground: Ground, start: Vec, run: list[Step]) -> list[Step]:
    sides: list[tuple[Vec, Vec]] = []
    before = start
    for step in run[:-1]:
        portal = step.portal
        assert portal is not None
        a_is_left = cross(sub(portal.a, before), sub(portal.b, before)) > 0.0
        sides.append((portal.a, portal.b) if a_is_left else (portal.b, portal.a))
        before = step.to
    tight = walk_through(ground, start, funnel(start, sides, run[-1].to))

    # The funnel knows nothing of slow ground, nor of a start outside the first portal's polygon.
    before = start
    for step in tight:
        if not ground.can_walk(before, step.to):
            return run[:1] + (_pull_run(ground, run[0].to, run[1:]) if len(run) > 2 and before == start else run[1:])
        before = step.to
    return tight if total_cost(tight) <= total_cost(run) else run


def funnel(start: Vec, portals: list[tuple[Vec, Vec]], end: Vec) -> list[Vec]:
    """The corners of the line, `end` included. Each portal is its (left, right) ends, as the walker meets them."""
    portals = [*portals, (end, end)]
    corners: list[Vec] = []
    apex = left = right = start
    left_at = right_at = at = 0
    while at < len(portals):
        next_left, next_right = portals[at]
        # Narrow the funnel from each side. A side that would cross the other has met a corner.
        if _turn(apex, right, next_right) <= 0.0:
            if _turn(apex, left, next_right) >= 0.0:
                right, right_at = next_right, at
            else:
                corners.append(left)
                apex = right = left
                at = right_at = left_at + 1
                continue
        if _turn(apex, left, next_left) >= 0.0:
            if _turn(apex, right, next_left) <= 0.0:
                left, left_at = next_left, at
            else:
                corners.append(right)
                apex = left = right
                at = left_at = right_at + 1
                continue
        at += 1
    return [*corners, end]


def _turn(apex: Vec, a: Vec, b: Vec) -> float:
    """Positive when `b` lies to the right of `a`, seen from the apex."""
    return cross(sub(a, apex), sub(b, apex))
