"""The end of an adventure, and the start of the next."""

from dataclasses import dataclass

from osrad_desktop.engine.flow import Action, Event, Play
from osrad_desktop.engine.ouroboros.character import Health
from osrad_desktop.engine.ouroboros.state import Adventure, Deed, Find, new_adventure, why_not_at_peace
from osrad_desktop.engine.record import forbid, replace


@dataclass(frozen=True)
class AdventureEnded(Event):
    pass


@dataclass(frozen=True)
class AdventureResumed(Event):
    pass


def wiped_out(state: Adventure) -> bool:
    return bool(state.party) and not (state.living or state.recruit)


def is_over(state: Adventure) -> bool:
    return state.idle and not state.fight and (state.ended or wiped_out(state))


@dataclass(frozen=True)
class EndAdventure(Deed):
    def hindrance(self, state: Adventure) -> str | None:
        return why_not_at_peace(state)

    def do(self, play: Play[Adventure]) -> None:
        play.state = replace(play.state, ended=True, offered=Find.NONE)
        play.tell(AdventureEnded())


@dataclass(frozen=True)
class PlayOn(Action[Adventure]):
    def apply(self, play: Play[Adventure]) -> None:
        forbid(None if play.state.ended else "The adventure has not ended.")
        play.state = replace(play.state, ended=False)
        play.tell(AdventureResumed())


def sequel(state: Adventure, title: str) -> Adventure:
    """The living set out rested, with their sheets and what stands in the ledger."""
    return replace(
        new_adventure(title),
        party=tuple(replace(one, health=Health.WELL, blocked=0) for one in state.living),
        ledger=tuple(entry for entry in state.ledger if not entry.struck),
        next_id=state.next_id,
        real_dice=state.real_dice,
    )
