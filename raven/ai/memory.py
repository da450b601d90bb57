"""All that a bot knows of other bots: what it last saw, heard or felt of each, until that fades."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from raven.ai.body import Weapon
from raven.core.clock import LONG_AGO, Tick
from raven.core.geometry import Vec, advance
from raven.core.grid import take_out

GLIMPSE_TICKS: Final = 20  # out of sight for no longer than this, an enemy needs no new reaction
GUESS_TICKS: Final = 15  # how far ahead the last seen velocity is trusted


@final
@mypyc_attr(acyclic=True)
class Contact:
    def __init__(self, bot: i64, friend: bool, weapon: Weapon) -> None:
        self.in_sight = False
        self.forgotten = False
        self.friend = friend
        self.human = False
        self.warned = False
        self.seen_at: Tick = LONG_AGO
        self.weapon = weapon
        self.in_mind_at: Tick = LONG_AGO  # fading starts here
        self.sensed_at: Tick = LONG_AGO
        self.position = (0.0, 0.0)
        self.velocity = (0.0, 0.0)
        self.facing = (0.0, 0.0)
        self.sighted_at: Tick = LONG_AGO  # when it last came into view
        self.life: i64 = -1  # which of its lives was last seen
        self.harm = 0.0  # seen done to it in that life
        self.hit_me_at: Tick = LONG_AGO
        self.bot = bot

    def likely_position(self, now: Tick) -> Vec:
        return advance(self.position, self.velocity, float(min(now - self.sensed_at, GUESS_TICKS)))

    def only_heard(self) -> bool:
        """Whether the latest news of it is a noise, well after it was last seen."""
        return self.sensed_at - self.seen_at > 120 and self.sensed_at > self.hit_me_at

    def see(self, position: Vec, velocity: Vec, facing: Vec, weapon: Weapon, now: Tick) -> None:
        if now - self.seen_at > GLIMPSE_TICKS and not self.in_sight:
            self.sighted_at = now
        self.in_sight = True
        self.seen_at = self.sensed_at = self.in_mind_at = now
        self.position = position
        self.velocity = velocity
        self.facing = facing
        self.weapon = weapon

    def hear(self, position: Vec, weapon: Weapon, now: Tick) -> None:
        self.weapon = weapon
        if not self.in_sight:
            self.sensed_at = self.in_mind_at = now
            self.position = position
            self.velocity = (0.0, 0.0)


@final
class Memory:
    def __init__(self, friends: list[bool], usual_weapon: Weapon, span: Tick) -> None:
        self.friends = friends
        self.usual_weapon = usual_weapon
        self.span = span
        self.contacts: list[Contact] = []
        self.in_view: list[Contact] = []  # as of the last look
        self.last_attacker: Contact | None = None
        self._by_bot: list[Contact | None] = [None] * len(friends)

    def recall(self, bot: i64) -> Contact | None:
        return self._by_bot[bot]

    def note(self, bot: i64) -> Contact:
        contact = self._by_bot[bot]
        if contact is None:
            contact = self._by_bot[bot] = Contact(bot, self.friends[bot], self.usual_weapon)
            self.contacts.append(contact)
        return contact

    def freshness(self, contact: Contact, now: Tick) -> float:
        """1 for news, falling to 0 as it is forgotten."""
        return max(0.0, 1.0 - float(now - contact.in_mind_at) / float(self.span))

    def forget(self, contact: Contact) -> None:
        if not contact.forgotten:
            self._let_go(contact)
            take_out(self.contacts, contact)

    def _let_go(self, contact: Contact) -> None:
        contact.forgotten = True
        contact.in_sight = False
        self._by_bot[contact.bot] = None

    def bring_into_view(self, contact: Contact) -> None:
        """Between two looks."""
        if not contact.in_sight and contact not in self.in_view:
            self.in_view.append(contact)

    def finish_looking(self, in_view: list[Contact], now: Tick) -> None:
        """Whoever this look did not find is out of sight."""
        for contact in self.in_view:
            contact.in_sight = contact.seen_at == now
        self.in_view = in_view

    def fade(self, now: Tick) -> None:
        contacts = self.contacts
        kept: i64 = 0
        for contact in contacts:
            if now - contact.in_mind_at > self.span and not contact.in_sight:
                self._let_go(contact)
            else:
                contacts[kept] = contact
                kept += 1
        del contacts[kept:]


@final
@mypyc_attr(acyclic=True)
class Incoming:
    """A rocket seen coming this way."""

    def __init__(self, position: Vec, direction: Vec, noticed_at: Tick, arrives_at: Tick) -> None:
        self.position = position
        self.direction = direction
        self.noticed_at = noticed_at
        self.arrives_at = arrives_at
