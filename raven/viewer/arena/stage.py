"""Puts the arena's picture together: as it is, or as one bot believes it to be."""

from collections.abc import Collection
from dataclasses import replace
from functools import cached_property
from math import dist

from raven.core.geometry import Vec
from raven.replay.ledger import during
from raven.replay.timeline import Frame, Timeline
from raven.replay.track import Pose
from raven.viewer import theme
from raven.viewer.arena import actors, effects, overlays
from raven.viewer.arena.labels import Labels
from raven.viewer.arena.overlays import Subject
from raven.viewer.arena.scenery import draw_scenery
from raven.viewer.camera import Camera
from raven.viewer.cast import Cast
from raven.viewer.paint.layer import Layer, Picture, Placed
from raven.world.events import Event, Hit

SMALLEST_BOT = 2.5  # its radius on the screen; from farther off it is drawn larger than life
TRAIL_ROWS = 6
MOST_TRAILS = 16  # in a larger crowd they are only clutter


class Stage:
    def __init__(self, timeline: Timeline, cast: Cast) -> None:
        self.timeline = timeline
        self.cast = cast
        self.camera = Camera(cast.arena)
        self.labels = Labels(cast)
        self.scenery = draw_scenery(cast.arena)
        self._search: tuple[int | None, Layer] = (None, Layer())

    @cached_property
    def graph(self) -> Layer:
        return overlays.graph_layer(self.timeline.replay.atlas)

    def picture(self, frame: Frame, shown: Collection[str], chosen: int | None = None) -> Picture:
        timeline, cast, camera, time = self.timeline, self.cast, self.camera, frame.time
        layer, subject = Layer(), self._subject(frame, chosen)
        events = during(timeline.replay.events, time - effects.LONGEST_EFFECT, time)
        kills = during(timeline.ledger.kills, time - actors.GRAVE_TICKS, time)
        if subject and "belief" in shown:
            frame, kills, shown = _as_believed(frame, subject), [], {*shown, "view", "memory"}
            events = [each for each in events if _concerns(each, subject.number)]

        picture = {"scenery": camera.place(self.scenery)}
        if "graph" in shown:
            picture["graph"] = camera.place(self.graph)
        actors.draw_graves(layer, cast, kills, time)
        actors.draw_items(layer, cast, frame.returns, timeline.ledger.absences, time)
        actors.draw_doors(layer, cast, frame.doors)
        if subject and frame.poses[subject.number].health:
            for name, draw in overlays.OF_ONE_BOT.items():
                if name in shown:
                    draw(layer, subject)
            if "search" in shown:
                picture["search"] = camera.place(self._last_search(subject))

        places, radius = self._in_sight(frame, chosen), max(cast.radius, SMALLEST_BOT / camera.zoom)
        if len(places) <= MOST_TRAILS and not (subject and "belief" in shown):
            for number in places:
                actors.draw_trail(layer, cast, number, self._trail(number, frame.poses[number], time))
        flashes = effects.flashes(events, time)
        for number in reversed(places):
            color = theme.mix(cast.colors[number], theme.WHITE, flashes.get(number, 0.0))
            actors.draw_bot(layer, cast, frame.poses[number], color, radius, ringed=number == chosen)
        effects.draw_flights(layer, cast, frame.flights)
        effects.draw_effects(layer, cast, events, time)
        picture["action"] = camera.place(layer)

        if "labels" in shown:
            labels = Layer()
            self.labels.draw(labels, places, frame.goals, 1.6 * radius * camera.zoom, camera.viewport)
            picture["labels"] = Placed(labels, camera.viewport)
        return picture

    def _subject(self, frame: Frame, chosen: int | None) -> Subject | None:
        world = self.timeline.world
        if chosen is None or world is None:
            return None
        pose, color = frame.poses[chosen], self.cast.colors[chosen]
        lately = during(self.timeline.replay.events, frame.time - overlays.SOUND_TICKS, frame.time)
        return Subject(
            chosen, self.cast, world.bots[chosen].mind, color, pose.position, pose.facing, lately, frame.time
        )

    def _in_sight(self, frame: Frame, first: int | None) -> dict[int, Vec]:
        """Where on the screen each living bot in or near the viewport is."""
        placed = self.camera.place(self.scenery)
        zoom, (left, top), view = placed.zoom, placed.offset, placed.clip
        margin, places = 2 * self.cast.radius * zoom, {}
        for number in sorted(range(len(frame.poses)), key=lambda number: number != first):
            pose = frame.poses[number]
            x, y = left + pose.position[0] * zoom, top + pose.position[1] * zoom
            if (
                pose.health
                and -margin < x - view.x < view.width + margin
                and -margin < y - view.y < view.height + margin
            ):
                places[number] = (x, y)
        return places

    def _trail(self, number: int, pose: Pose, time: float) -> list[Vec]:
        track, places = self.timeline.track, [pose.position]
        for past in track.past_poses(number, time, TRAIL_ROWS):
            if not past.health or dist(past.position, places[-1]) > track.longest_stride:
                break
            places.append(past.position)
        return places

    def _last_search(self, subject: Subject) -> Layer:
        layer = overlays.search_layer(subject.mind)
        if layer is not None or self._search[0] != subject.number:
            self._search = (subject.number, layer or Layer())
        return self._search[1]


def _concerns(event: Event, bot: int) -> bool:
    return event.bot == bot or (isinstance(event, Hit) and event.victim == bot)


def _as_believed(frame: Frame, subject: Subject) -> Frame:
    """Only the bots that it has in sight, with the health that it guesses; and items as it remembers them."""
    chosen, mind = subject.number, subject.mind
    poses = [pose if number == chosen else replace(pose, health=0.0) for number, pose in enumerate(frame.poses)]
    for contact in mind.memory.contacts:
        if contact.in_sight and frame.poses[chosen].health:
            place, health = contact.likely_position(mind.now), mind.health_share_of(contact)
            poses[contact.bot] = Pose(place, contact.facing, health, contact.weapon.index, contact.human)
    goals = [goal if number == chosen else "" for number, goal in enumerate(frame.goals)]
    flights = [flight for flight in frame.flights if flight.owner == chosen]
    return Frame(frame.time, poses, frame.doors, flights, goals, [belief.returns_at for belief in mind.items])
