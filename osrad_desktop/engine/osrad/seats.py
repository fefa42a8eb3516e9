"""Who is at the table: joining, sitting out, renaming, bots, a stream's chat and real dice."""

from dataclasses import dataclass
from enum import StrEnum

from osrad_desktop.engine import record
from osrad_desktop.engine.flow import Action, Event
from osrad_desktop.engine.osrad.last_word import follow_through, why_fixed, why_not_now
from osrad_desktop.engine.osrad.skater import MAX_CREW, MAX_SEATS, Profile, Skater, Temper, seated, unused_name
from osrad_desktop.engine.osrad.state import Playing, Weekend
from osrad_desktop.engine.record import replace


class Hands(StrEnum):
    """Who plays a seat, and with which dice."""

    PLAYER = "A player"
    REAL_DICE = "Real dice"
    BOT = "A bot"
    CHAT = "The chat"

    @property
    def by_a_bot(self) -> bool:
        """The chat only picks the calls, and a bot does the rest."""
        return self in (Hands.BOT, Hands.CHAT)

    @classmethod
    def of(cls, skater: Skater) -> "Hands":
        if skater.bot:
            return cls.CHAT if skater.chat else cls.BOT
        return cls.REAL_DICE if skater.real_dice else cls.PLAYER


def _skater(state: Weekend, seat: int) -> Skater:
    record.forbid(state.why_not_seat(seat))
    return state.skaters[seat]


def _why_not_come_or_go(state: Weekend) -> str | None:
    return "Nobody comes or goes during S.K.8." if state.sk8 else why_not_now(state)


def why_not_join(state: Weekend) -> str | None:
    if len(state.skaters) == MAX_SEATS:
        return f"A weekend holds {MAX_SEATS} skaters, with those who are sitting out."
    return _why_no_place(state) or _why_not_come_or_go(state)


def _why_no_place(state: Weekend) -> str | None:
    return f"At most {MAX_CREW} skate at once. Somebody must sit out first." if len(state.active) == MAX_CREW else None


@dataclass(frozen=True)
class Joined(Event):
    seat: int


@dataclass(frozen=True)
class Join(Action[Weekend]):
    profile: Profile

    def apply(self, play: Playing) -> None:
        record.forbid(why_not_join(play.waiting))
        crew = play.state.skaters
        play.state = replace(play.state, skaters=(*crew, seated(self.profile, crew)))
        play.tell(Joined(len(crew)))


def why_not_sit_out(state: Weekend, seat: int) -> str | None:
    """Or come back."""
    if state.active == [seat]:
        return "Somebody has to skate."
    return (None if seat in state.active else _why_no_place(state)) or _why_not_come_or_go(state)


@dataclass(frozen=True)
class SatOut(Event):
    seat: int
    away: bool


@dataclass(frozen=True)
class SitOut(Action[Weekend]):
    """Or, for a skater who is sitting out, come back."""

    seat: int

    def apply(self, play: Playing) -> None:
        skater = _skater(play.state, self.seat)
        record.forbid(why_not_sit_out(play.waiting, self.seat))
        play.state = play.state.with_skater(self.seat, replace(skater, away=not skater.away, line=None))
        play.tell(SatOut(self.seat, not skater.away))
        follow_through(play)


def why_not_rename(state: Weekend) -> str | None:
    return "A skater keeps their name all season." if state.outing else None


@dataclass(frozen=True)
class Renamed(Event):
    seat: int
    before: str
    after: str


@dataclass(frozen=True)
class Rename(Action[Weekend]):
    seat: int
    name: str

    def apply(self, play: Playing) -> None:
        skater = _skater(play.state, self.seat)
        record.forbid(why_not_rename(play.state))
        crew = play.state.skaters
        name = unused_name(self.name, crew[: self.seat] + crew[self.seat + 1 :])
        profile = skater.profile.renamed(name)
        play.state = play.state.with_skater(self.seat, replace(skater, profile=profile))
        play.tell(Renamed(self.seat, skater.name, name))


def why_not_hand_over(state: Weekend, hands: Hands) -> str | None:
    return why_fixed(state) if state.daily or (state.outing and hands.by_a_bot) else None


@dataclass(frozen=True)
class HandedOver(Event):
    """With no `seat`, it is the table's own rolls."""

    seat: int | None
    hands: Hands
    temper: Temper = Temper.BOLD


@dataclass(frozen=True)
class HandOver(Action[Weekend]):
    """With no `seat`, say whether the table's own rolls use real dice."""

    seat: int | None
    hands: Hands
    temper: Temper = Temper.BOLD

    def apply(self, play: Playing) -> None:
        record.forbid(why_not_hand_over(play.state, self.hands))
        real = self.hands is Hands.REAL_DICE
        chat = self.hands is Hands.CHAT
        temper = Temper.BOLD if chat else self.temper
        if self.seat is None:
            play.state = replace(play.state, real_dice=real)
        else:
            skater = _skater(play.state, self.seat)
            skater = replace(skater, bot=self.hands.by_a_bot, chat=chat, real_dice=real, temper=temper)
            play.state = play.state.with_skater(self.seat, skater)
        play.tell(HandedOver(self.seat, self.hands, temper))
