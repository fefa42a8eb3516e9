"""Which clip suffers for a lost game."""

from functools import partial

from osrad_desktop.engine.osrad.consequences import PickClip
from osrad_desktop.engine.osrad.state import Consequence, Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad import suggest
from osrad_desktop.play.osrad.flavour import CONSEQUENCES
from osrad_desktop.ui.kit.handset import Handset, Note
from osrad_desktop.ui.osrad.ending.clip_strip import frames, show_clips
from osrad_desktop.ui.osrad.turn.stage import FLOOR, SeatStage


class DockStage(SeatStage):
    def ask(self, state: Weekend) -> None:
        super().ask(state)
        self.picked = suggest.weakest_clip(state, self.seat) or 0

    def compose(self) -> None:
        self.title(f"{self.state.name_of(self.seat)}, which clip suffers?")
        show_clips(self.ui, self.state, self.seat, frames(self.state, FLOOR), self._pick, self.picked)
        self.side(Consequence.FILMED, CONSEQUENCES[Consequence.FILMED])
        self.main("That one", partial(self.send, PickClip(self.picked)))

    def handset(self, seat: int) -> Handset | None:
        clips = self.state.skaters[self.seat].clips
        *picks, main = self.declared.all()
        cards = (pick._replace(detail=count(clip.points, "point")) for pick, clip in zip(picks, clips, strict=True))
        return self.put_to(seat, "Which clip suffers?", Note(CONSEQUENCES[Consequence.FILMED]), *cards, main)

    def _pick(self, slot: int) -> None:
        self.picked = slot
        self.ui.refresh()
