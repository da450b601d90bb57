"""One match in progress, and the order of its tick."""

from typing import Final, final

from raven.ai.brain import BrainError
from raven.ai.brains.pilot import Pilot
from raven.ai.mind import Commons, Mind
from raven.ai.personality import Personality, Seat
from raven.ai.registry import BRAINS, is_built_in
from raven.core.chance import Random
from raven.core.clock import Tick, ticks
from raven.core.geometry import PI, Vec, direction_at
from raven.core.rules import Rules
from raven.navigation.atlas import Atlas
from raven.world.bot import Bot
from raven.world.combat import Combat
from raven.world.crowd import Crowd
from raven.world.doors import Doors
from raven.world.events import Event, GoalChange, Kill, Spawn, Teleported
from raven.world.items import Items
from raven.world.jostling import Jostling
from raven.world.motion import Motion
from raven.world.scoreboard import Scoreboard
from raven.world.senses import Senses
from raven.world.spawning import choose_spawn


@final
class World:
    """`events` grows until an observer clears it; the world never reads it."""

    def __init__(self, atlas: Atlas, rules: Rules, seats: list[Seat], seed: int) -> None:
        arena, commons, crowd = atlas.arena, Commons(atlas, rules), Crowd(atlas, rules, len(seats))
        senses, random = Senses(commons.space, crowd, rules), Random(seed)
        events: list[Event] = []
        self.atlas = atlas
        self.arena = arena
        self.rules = rules
        self.seed = seed
        self.tick: Tick = 0
        self.time_limit = ticks(rules.time_limit)
        self.frag_limit = rules.frag_limit
        self.random = random
        self.events = events
        self.commons: Final = commons
        self.space = commons.space
        self.crowd = crowd
        self.senses: Final = senses
        self.motion: Final = Motion(atlas.ground, commons.space, crowd, rules)
        self.jostling: Final = Jostling(commons.space, crowd, rules)
        self.combat: Final = Combat(arena, senses, rules, random, events)
        self.items: Final = Items(arena, senses, rules, commons.weapons, events)
        self.doors: Final = Doors(commons.space, crowd, rules)
        self.periods: Final = commons.periods
        self.scoreboard = Scoreboard()
        self.has_plugins = False
        self.bots: list[Bot] = []
        self.living: list[Bot] = []  # in the order that they act, which is that of their spawning
        self.dead: list[Bot] = []
        self._seat(seats)

    def over(self) -> bool:
        return self.tick >= self.time_limit or 0 < self.frag_limit <= self.scoreboard.best

    def play(self, most_ticks: int) -> None:
        """Like `step`, but stops when the match is over."""
        for _tick in range(most_ticks):
            if self.over():
                break
            self._tick()

    def step(self, count: int = 1) -> None:
        for _tick in range(count):
            self._tick()

    def _tick(self) -> None:
        now = self.tick = self.tick + 1
        self.commons.planner.work()
        self.doors.slide(now)
        tracking = now % self.periods.tracking == 0
        # All sense, then all move, then all fire: nobody gains by being early in the list.
        for bot in self.living:
            self._sense(bot, now, tracking)
        armed: list[Bot] = []
        for bot in self.living:
            self._think(bot, now)
            self.motion.move(bot)
            intent = bot.mind.intent
            if intent.teleport:
                self._teleport(bot)
            if intent.fire or intent.weapon != bot.body.gun.weapon.index:
                armed.append(bot)
        self.jostling.feel(self.living, now)
        for bot in armed:
            self.combat.use_weapon(bot, now)
        self.combat.fly(now)
        if self.combat.kills:
            for kill in self.combat.kills:
                self._bury(kill)
            self.combat.kills.clear()
        if (now - 1) % self.periods.triggers == 0:
            self.items.hand_out(now)
            self.doors.press_switches(now)
        while self.dead and self.dead[0].respawn_at <= now:
            self._spawn(self.dead.pop(0))

    def _sense(self, bot: Bot, now: Tick, tracking: bool) -> None:
        if now >= bot.looks_at:
            bot.looks_at = now + self.periods.sight
            self.items.show_to(bot, self.senses.look(bot, now), now)
        elif tracking:
            target = bot.mind.target
            if target is not None and not target.forgotten:
                self.senses.track(bot, target, self.bots[target.bot], now)

    def _think(self, bot: Bot, now: Tick) -> None:
        mind = bot.mind
        try:
            mind.think(now)
            if self.has_plugins or bot.human:
                mind.intent.check(len(bot.body.guns))
        except Exception as error:
            raise self._blame(bot, error) from error
        if mind.doing != bot.doing:
            self.events.append(GoalChange(now, bot.number, mind.doing, bot.doing))
            bot.doing = mind.doing

    def _teleport(self, bot: Bot) -> None:
        teleporter = self.arena.teleporter_at(bot.body.position)
        if teleporter is not None:
            self.events.append(Teleported(self.tick, bot.number, bot.body.position, teleporter.exit))
            self.place(bot, teleporter.exit)

    def _bury(self, kill: Kill) -> None:
        victim = self.bots[kill.victim]
        self.events.append(kill)
        self.scoreboard.record(self.bots[kill.bot], victim)
        victim.alive = False
        victim.respawn_at = self.tick + max(1, ticks(self.rules.body.respawn_time))
        victim.harms.clear()
        self.senses.show_death(victim)
        self.crowd.leave(victim)
        self.living.remove(victim)
        self.dead.append(victim)
        try:
            victim.mind.brain.stop(victim.mind)
        except Exception as error:
            raise self._blame(victim, error) from error

    def _spawn(self, bot: Bot) -> None:
        position = choose_spawn(bot, self.atlas, self.crowd, self.random)
        bot.body = self.commons.new_body(position, self.random.direction())
        bot.alive = True
        bot.doing = ""
        # Out of step with the others, so that the work is spread over the ticks.
        bot.looks_at = self.tick + 1 + self.random.below(self.periods.sight)
        bot.mind.begin_life(bot.body, bot.looks_at)
        self.crowd.enter(bot)
        self.jostling.pair_up(bot)
        self.living.append(bot)
        self.events.append(Spawn(self.tick, bot.number, position))

    def _seat(self, seats: list[Seat]) -> None:
        friends = {team: [team != "" and seat.team == team for seat in seats] for team in {seat.team for seat in seats}}
        for number, seat in enumerate(seats):
            mind = Mind(self.commons, seat.personality, friends[seat.team], Random(self.seed, number + 1))
            self.bots.append(Bot(number, seat, mind))
            self.retune(self.bots[number], seat.personality)
        waiting = self.bots.copy()
        while waiting:
            self._spawn(waiting.pop(self.random.below(len(waiting))))

    def _blame(self, bot: Bot, error: Exception) -> BrainError:
        where = f"{bot.name} failed at tick {self.tick} of the match with seed {self.seed}"
        return BrainError(f"{where}: {type(error).__name__}: {error}")

    def place(self, bot: Bot, position: Vec) -> None:
        """Put a living bot somewhere that it fits, at rest."""
        bot.body.velocity, bot.body.room = (0.0, 0.0), 0.0
        self.crowd.put(bot, position)
        self.jostling.pair_up(bot)

    def retune(self, bot: Bot, personality: Personality) -> None:
        """Give a bot other traits, between ticks. It decides afresh, but keeps its body and its memory."""
        self.has_plugins = self.has_plugins or not is_built_in(personality)
        try:
            brain = bot.mind.brain if bot.human else BRAINS[personality.brain].make(bot.mind, personality)
            bot.mind.adopt(personality, brain)
        except Exception as error:
            raise self._blame(bot, error) from error
        cosine = direction_at(personality.field_of_view * PI / 360.0)[0] if personality.field_of_view < 360.0 else -2.0
        bot.view_cosine_squared = cosine * abs(cosine)
        bot.hearing = personality.hearing
        self.senses.keenest_hearing = max(self.senses.keenest_hearing, bot.hearing)

    def take_over(self, bot: Bot) -> Pilot:
        pilot = Pilot()
        bot.human = True
        bot.mind.adopt(bot.mind.personality, pilot)
        return pilot

    def hand_back(self, bot: Bot) -> None:
        bot.human = False
        self.retune(bot, bot.mind.personality)
