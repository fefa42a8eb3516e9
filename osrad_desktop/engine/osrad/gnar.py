"""Losing GNAR and getting it back: fees, Slams, the gifts that soften them, and the Second Wind."""

from dataclasses import dataclass
from enum import StrEnum

from osrad_desktop.engine.flow import Action, Answer, Event, Prompt, agreed
from osrad_desktop.engine.osrad.features import Feature
from osrad_desktop.engine.osrad.skater import Skater, Species
from osrad_desktop.engine.osrad.state import Playing, Weekend
from osrad_desktop.engine.record import forbid, replace


class GnarCause(StrEnum):
    FEE = "fee"
    SLAM = "Slam"
    GET_HYPE = "Get Hype"
    SECOND_WIND = "Second Wind"
    CALL_OUT = "the call-out"
    CORRECTION = "a correction"


@dataclass(frozen=True)
class GnarChanged(Event):
    seat: int
    change: int
    gnar: int
    cause: GnarCause


@dataclass(frozen=True)
class GiftUsed(Event):
    seat: int


def slam_damage(skater: Skater, feature: Feature, ones: int) -> int:
    per_one = 2 if feature.gnarly and skater.species is not Species.GOBLIN else 1
    damage = ones * per_one
    return min(damage, 1) if skater.species is Species.DWARF else damage


def has_small_frame(skater: Skater) -> bool:
    return skater.species is Species.GOBLIN and not skater.gift_used


def has_tenacity(skater: Skater) -> bool:
    return skater.species is Species.ORC and not skater.gift_used


def change_gnar(play: Playing, seat: int, change: int, cause: GnarCause) -> None:
    skater = play.state.skaters[seat]
    gnar = max(0, min(skater.full_gnar, skater.gnar + change))
    tenacity = gnar == 0 and has_tenacity(skater)
    if tenacity:
        gnar = 1
    play.state = play.state.with_skater(seat, replace(skater, gnar=gnar, gift_used=skater.gift_used or tenacity))
    if gnar != skater.gnar:
        play.tell(GnarChanged(seat, gnar - skater.gnar, gnar, cause))
    if tenacity:
        play.tell(GiftUsed(seat))


@dataclass(frozen=True)
class ShrugOff(Prompt[Weekend]):
    """A Slam's damage lands, unless a Goblin uses Small Frame."""

    seat: int
    damage: int

    def waits(self, state: Weekend) -> bool:
        skater = state.skaters[self.seat]
        return has_small_frame(skater) and skater.gnar > 0

    def whose(self, state: Weekend) -> int:
        return self.seat

    def run(self, play: Playing) -> None:
        change_gnar(play, self.seat, -self.damage, GnarCause.SLAM)

    def take(self, play: Playing, answer: Answer) -> None:
        if agreed(answer):
            play.state = play.state.with_skater(self.seat, replace(play.state.skaters[self.seat], gift_used=True))
            play.tell(GiftUsed(self.seat))
        else:
            self.run(play)


def why_not_second_wind(state: Weekend) -> str | None:
    if not state.second_wind:
        return "Only a crew of one has a Second Wind, and only one a day."
    if (state.attempt and state.attempt.landed is None) or isinstance(state.prompt, ShrugOff):
        return "A Second Wind is taken between attempts."
    if (skater := state.skaters[state.active[0]]).gnar == skater.full_gnar:
        return "GNAR is already full."
    return None


@dataclass(frozen=True)
class SecondWind(Action[Weekend]):
    """A crew of one takes 1 GNAR back."""

    def apply(self, play: Playing) -> None:
        forbid(why_not_second_wind(play.waiting))
        play.state = replace(play.state, wind_used=True)
        change_gnar(play, play.state.active[0], 1, GnarCause.SECOND_WIND)


class Stake(StrEnum):
    """What is about to be lost for want of GNAR."""

    DAY = "day"
    LEGEND = "Legend"
    SK8 = "S.K.8."
    FEE = "fee"
    LINK = "link"


@dataclass(frozen=True)
class OfferSecondWind(Prompt[Weekend]):
    """Asked only when the one GNAR that it gives makes up what is `needed`."""

    stake: Stake
    needed: int = 1

    def waits(self, state: Weekend) -> bool:
        return state.skaters[self.whose(state)].gnar + 1 == self.needed and not why_not_second_wind(state)

    def whose(self, state: Weekend) -> int:
        return state.active[0]

    def take(self, play: Playing, answer: Answer) -> None:
        if agreed(answer):
            SecondWind().apply(play)
