"""After a landing: the clip, and Kudos. The most useful choices are already made, so one press takes them."""

from dataclasses import replace
from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.osrad.panels import call_scene
from osrad_desktop.art.osrad.panels.kudos_cards import clip_height, paint_clip, paint_kudo, paint_swapped
from osrad_desktop.art.osrad.show.highlights import still_of
from osrad_desktop.engine.osrad.kudos import Celebrate, Claim, Kudo, kudos_earned, new_clip, why_not_claim
from osrad_desktop.engine.osrad.state import CLIP_SLOTS, Weekend
from osrad_desktop.play.osrad import suggest
from osrad_desktop.play.osrad.broadcast import Report
from osrad_desktop.play.osrad.standing import about_clip, about_kudo
from osrad_desktop.play.osrad.words import working
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.handset import Handset, Note, Press, Row
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osrad.turn.feature_scene import skater_at_feature
from osrad_desktop.ui.osrad.turn.spot_view import show_fact
from osrad_desktop.ui.osrad.turn.stage import MAIN, Stage

CARDS: Rect = (24, 752, 1400, 216)
_HEADLINE: Rect = (26, 122, 1390, 84)
_SWAPS: Rect = (24, 686, 338, 54)
_SWAPPED: Rect = (24, 478, 338, 200)
_FRIENDS: Rect = (378, 686, 1046, 54)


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

    def backdrop(self) -> None:
        skater_at_feature(self.ui, self.state, self.seat, self.feature(), self.colour())

    def compose(self) -> None:
        ui = self.ui
        state = self.state
        claim = self.claim
        earned = kudos_earned(state)
        headline = self._headline
        ui.picture(_HEADLINE, call_scene.paint_headline, headline, says=headline)
        show_fact(ui, self._prize)
        self._clip()
        if earned:
            self._kudos()
        if claim.clip:
            label = "Clip it + Kudos" if claim.kudos else "Clip it"
        else:
            label = "Take Kudos" if claim.kudos else "Carry on"
        self.main(label, partial(self.send, claim))

    def handset(self, seat: int) -> Handset | None:
        of_clips = {about_clip(self.state, clip) for clip in self.state.skaters[self.seat].clips}

        def named(press: Press) -> Press:
            """The monitor's tabs for B-Roll have room only for a clip's points."""
            return press._replace(command=press.command._replace(label=f"Swap out {press.command.label} points"))

        keyed = [press._replace(tick=not press.main) for press in self.declared.all() if press.command.key]
        tabs = [press for press in self.declared.all() if not press.command.key]
        rows = (
            Row(tuple(tab._replace(detail="") for tab in tabs if tab.command.hint not in of_clips), "Get Hype goes to"),
            Row(tuple(named(tab) for tab in tabs if tab.command.hint in of_clips), "B-Roll"),
        )
        return self.put_to(seat, self._headline, Note(self._prize), *keyed, *(row for row in rows if row.presses))

    @property
    def _headline(self) -> str:
        line = self.state.line
        feat = f"a line of {len(line)}" if len(line) > 1 else "it"
        return f"{self.state.name_of(self.seat)} lands {feat}"

    @property
    def _prize(self) -> str:
        none = "No Kudos in S.K.8." if self.state.sk8 else "No Kudos for a plain Ollie"
        return (none, "Kudos: take one", "Kudos: take two")[kudos_earned(self.state)]

    def _clip(self) -> None:
        state = self.state
        claim = self.claim
        landings = new_clip(state).landings
        slot = len(state.skaters[self.seat].clips)
        full = why_not_claim(state, self.seat, Claim(clip=True))
        if full:
            words = f"{full} B-Roll can swap one out." if kudos_earned(state) else full
        elif slot >= CLIP_SLOTS:
            words = "The Cameo slot is for good: this clip can never be swapped."
        else:
            words = f"Slot {slot + 1} of {state.clip_slots}. Your clips add up to your part."
        sums = working(state.trying.score)
        words = words if len(landings) > 1 else f"{sums}\n{words}"
        toggle = partial(self._choose, replace(claim, clip=not claim.clip, b_roll=None))
        says = f"Clip it: {new_clip(state).name}, for {new_clip(state).points}. {words}"
        x, bottom, width, _ = MAIN
        height = clip_height(width, landings, words)
        command = Command("Clip it", toggle, "C", full, says=says)
        rect = (x, bottom - 14 - height, width, height)
        self.ui.press(rect, command, paint_clip, landings, words, self.colour(), chosen=claim.clip)

    def _kudos(self) -> None:
        state = self.state
        for key, (kudo, rect) in enumerate(zip(Kudo, columns(CARDS, 4), strict=True), start=1):
            why_not = why_not_claim(state, self.seat, self._with(Claim(), kudo))
            words = self._effect(kudo)
            command = Command(kudo, partial(self._toggle, kudo), str(key), why_not, says=f"{kudo}: {words}")
            self.ui.press(rect, command, paint_kudo, words, self.colour(), chosen=kudo in self.claim.kudos)
        if self.claim.b_roll is not None:
            self._swaps()
        if self.claim.hype is not None:
            self._friends()

    def _effect(self, kudo: Kudo) -> str:
        if kudo is Kudo.B_ROLL and self.claim.b_roll is not None:
            out = self.state.skaters[self.seat].clips[self.claim.b_roll].points
            return f"Swap it for your clip of {out}: {new_clip(self.state).points - out:+} to your part."
        if kudo is Kudo.GET_HYPE and self.claim.hype is not None:
            friend = self.state.skaters[self.claim.hype]
            return f"The chosen skater gets 1 GNAR back, for {friend.gnar + 1} of {friend.full_gnar}."
        return about_kudo(self.state, kudo)

    def _swaps(self) -> None:
        claim = self.claim
        clips = self.state.skaters[self.seat].clips
        for slot, (clip, rect) in enumerate(zip(clips, columns(_SWAPS, CLIP_SLOTS, 6), strict=False)):
            swap = partial(self._choose, replace(claim, b_roll=slot))
            hint = about_clip(self.state, clip)
            self.ui.button(rect, str(clip.points), swap, controls.tab, chosen=slot == claim.b_roll, hint=hint)
            if slot == claim.b_roll:
                still = still_of(self.state, self.seat, clip)
                self.ui.picture(_SWAPPED, paint_swapped, still, self.colour(), says=f"Swap out: {clip.name}", hint=hint)

    def _friends(self) -> None:
        claim = self.claim
        hurt = suggest.hype_order(self.state, self.seat)
        for friend, rect in zip(hurt, columns(_FRIENDS, max(3, len(hurt)), 16), strict=False):
            hype = partial(self._choose, replace(claim, hype=friend))
            name = self.state.name_of(friend)
            self.ui.button(
                rect, name, hype, controls.tab, chosen=friend == claim.hype, hint=f"{name} gets 1 GNAR back."
            )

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
