"""After a landing: the clip, and Kudos. The most useful choices are already made, so one press takes them."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.dice.die import paint_row
from osrad_desktop.art.draw import RIGHT, band, box, gist, on_tv, paragraph, pen, text
from osrad_desktop.art.osrad.panels.attempt_panel import paint_tally
from osrad_desktop.art.osrad.panels.meters import paint_sign
from osrad_desktop.art.theme import DIM, INK, LINE, SKATER_COLOURS, Face
from osrad_desktop.engine.osrad.kudos import Celebrate, Claim, Kudo, kudos_earned, why_not_claim
from osrad_desktop.engine.osrad.state import CLIP_SLOTS, Weekend
from osrad_desktop.play.osrad import suggest
from osrad_desktop.play.osrad.broadcast import Report
from osrad_desktop.play.osrad.flavour import KUDOS
from osrad_desktop.play.osrad.standing import about_clip
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import columns, grid
from osrad_desktop.ui.osrad.turn.stage import SIDE, Stage

CLIP: Rect = (24, 494, 1444, 110)
CARDS: Rect = (24, 658, 1444, 262)
_SIGNS = {Kudo.B_ROLL: "film", Kudo.GET_HYPE: "gift", Kudo.LOCK_IN: "lock", Kudo.LIGHT_IT_UP: "lantern"}


def _tick_box(painter: QPainter, x: float, y: float, look: controls.Look, colour: QColor) -> None:
    box(
        painter,
        QRectF(x, y, 36, 36),
        colour if look.chosen else None,
        None if look.chosen else pen(DIM if look.enabled else LINE, 3),
        9,
    )
    if look.chosen:
        paint_sign(painter, QRectF(x + 5, y + 5, 26, 26), "tick", INK)


def _paint_clip(
    painter: QPainter, rect: QRectF, look: controls.Look, dice: tuple[int, ...], words: str, colour: QColor
) -> None:
    controls.card(painter, rect, look, colour)
    _tick_box(painter, 24, rect.center().y() - 18, look, colour)
    text(painter, band(rect, 14, 44, 80, 600), look.label, 30, look.ink, Face.HEADING)
    text(painter, band(rect, 58, 34, 80, 80 + 67 * len(dice) if on_tv(painter) else 600), words, 22, DIM)
    paint_row(painter, rect.right() - 60 - 67 * len(dice), rect.center().y() - 30, dice, 56)
    text(painter, band(rect, 10, 28), look.key, 18, DIM, Face.BOLD, RIGHT)


def _paint_kudo(painter: QPainter, rect: QRectF, look: controls.Look, kudo: Kudo, words: str, colour: QColor) -> None:
    controls.card(painter, rect, look, colour)
    _tick_box(painter, 20, 20, look, colour)
    text(painter, band(rect, 16, 44, 70, 40), look.label, 26, look.ink, Face.HEADING)
    text(painter, band(rect, 16, 44), look.key, 18, DIM, Face.BOLD, RIGHT)
    if on_tv(painter):
        # A chosen card that asks which clip or which friend needs the room for them.
        asks = {Kudo.B_ROLL: "Swap out which clip?", Kudo.GET_HYPE: "Who gets it?"}.get(kudo) if look.chosen else None
        room = band(rect, 72, rect.height() - 80, 22, 14)
        paragraph(painter, room, asks or gist(words, room.width(), room.height()), 21, DIM)
        return
    paragraph(painter, band(rect, 72, 90), words, 21, DIM)
    if not look.chosen or kudo in (Kudo.LOCK_IN, Kudo.LIGHT_IT_UP):
        sign = QRectF(rect.right() - 104, rect.bottom() - 100, 80, 80)
        paint_sign(painter, sign, _SIGNS[kudo], colour if look.chosen else LINE)


class KudosStage(Stage):
    _newest: Kudo | None = None

    def follow(self, state: Weekend) -> None:
        """The choices stay up while what they did is told."""

    def ask(self, state: Weekend) -> None:
        super().ask(state)
        assert isinstance(state.prompt, Celebrate)
        self.seat = state.prompt.seat
        self.claim = suggest.best_claim(state, self.seat)

    def rider(self) -> int:
        return self.seat

    def feature(self) -> int:
        return self.state.trying.call.feature

    def report(self, shown: Weekend) -> Report:
        attempt = self.state.trying
        return super().report(shown).calling(attempt.call)._replace(on_table=attempt)

    def compose(self) -> None:
        ui = self.ui
        state = self.state
        seat = self.seat
        claim = self.claim
        attempt = state.trying
        colour = SKATER_COLOURS[seat]
        earned = kudos_earned(state)
        self.title(f"{state.name_of(seat)} lands {attempt.call.trick.name}")
        ui.picture(SIDE, paint_tally, attempt.score, says=f"{attempt.points} points")
        full = why_not_claim(state, seat, Claim(clip=True))
        used = f"Slot {len(state.skaters[seat].clips) + 1} of {state.clip_slots}. Your clips add up to your part."
        data = attempt.sequence, f"{full} B-Roll can swap one out." if full else used, colour
        clip = partial(self._choose, replace(claim, clip=not claim.clip, b_roll=None))
        ui.button(CLIP, "Clip it", clip, _paint_clip, *data, key="C", chosen=claim.clip, why_not=full)
        heading = ("No Kudos in S.K.8.", "Kudos: take one", "Kudos: 4 points or more, so take two")[earned]
        ui.label((28, 612, 1400, 42), heading, 22, DIM, Face.HEADING)
        for index, (kudo, rect) in enumerate(zip(Kudo, columns(CARDS, 4), strict=True)):
            why_not = why_not_claim(state, seat, self._with(Claim(), kudo))
            chosen = kudo in claim.kudos
            about = kudo, why_not if why_not and earned else KUDOS[kudo], colour
            toggle = partial(self._toggle, kudo)
            ui.button(rect, kudo, toggle, _paint_kudo, *about, key=str(index + 1), chosen=chosen, why_not=why_not)
            if chosen:
                self._targets(kudo, (rect[0] + 16, rect[1] + rect[3] - 112, rect[2] - 32, 96))
        if claim.clip:
            label = "Clip it + Kudos" if claim.kudos else "Clip it"
        else:
            label = "Take Kudos" if claim.kudos else "Roll away"
        self.main(label, partial(self.send, claim))

    def _targets(self, kudo: Kudo, room: Rect) -> None:
        ui = self.ui
        state = self.state
        claim = self.claim
        if kudo is Kudo.B_ROLL:
            rects = columns((room[0], room[1] + 44, room[2], 52), CLIP_SLOTS, 6)
            for slot, (clip, rect) in enumerate(zip(state.skaters[self.seat].clips, rects, strict=False)):
                swap = partial(self._choose, replace(claim, b_roll=slot))
                hint = about_clip(state, clip)
                ui.button(rect, str(clip.points), swap, controls.tab, INK, chosen=slot == claim.b_roll, hint=hint)
        elif kudo is Kudo.GET_HYPE:
            for friend, rect in zip(suggest.hype_order(state, self.seat), grid(room, 2, 2, 6), strict=False):
                hype = partial(self._choose, replace(claim, hype=friend))
                ui.button(rect, state.name_of(friend), hype, controls.tab, INK, chosen=friend == claim.hype)

    def _with(self, claim: Claim, kudo: Kudo, taken: bool = True) -> Claim:
        if kudo is Kudo.B_ROLL:
            weakest = suggest.weakest_clip(self.state, self.seat) or 0
            return replace(claim, b_roll=weakest if taken else None, clip=claim.clip and not taken)
        if kudo is Kudo.GET_HYPE:
            return replace(claim, hype=(*suggest.hype_order(self.state, self.seat), self.seat)[0] if taken else None)
        return replace(claim, lock_in=taken) if kudo is Kudo.LOCK_IN else replace(claim, lantern=taken)

    def _toggle(self, kudo: Kudo) -> None:
        claim = self.claim
        if kudo not in claim.kudos and len(claim.kudos) == kudos_earned(self.state):
            claim = self._with(claim, self._first_to_go(), False)
        self._newest = kudo
        self._choose(self._with(claim, kudo, kudo not in self.claim.kudos))

    def _first_to_go(self) -> Kudo:
        """Picking one too many lets go of another, but not of the one just picked."""
        return min(reversed(self.claim.kudos), key=lambda kudo: kudo is self._newest)

    def _choose(self, claim: Claim) -> None:
        self.claim = claim
        self.ui.refresh()
