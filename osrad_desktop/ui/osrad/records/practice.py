"""The trick lab's practice spot, where any trick is thrown, or just watched, on any feature."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.dice.tray import paint_tray
from osrad_desktop.art.draw import CENTRE
from osrad_desktop.art.osrad.casting import colour_of
from osrad_desktop.art.osrad.city.street import Street
from osrad_desktop.art.osrad.panels import deck
from osrad_desktop.art.osrad.panels.cards import CallCard
from osrad_desktop.art.osrad.show.casting import verdict_of
from osrad_desktop.art.osrad.show.scene import TrickScene
from osrad_desktop.art.osrad.show.shot import direct
from osrad_desktop.art.osrad.tricks.run import Leg, Run, RunEnding
from osrad_desktop.art.theme import BONE, DANGER, DIM, SUN, Face
from osrad_desktop.engine.osrad.book import STOMP, Trick, sentence
from osrad_desktop.engine.osrad.features import FEATURES, Feature
from osrad_desktop.engine.osrad.skater import Profile, Species, Stance, Steez, Style
from osrad_desktop.play.chances import percent
from osrad_desktop.play.osrad.practice import Outcome, Practice
from osrad_desktop.play.osrad.words import on_feature
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.dice.mat import Rest
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Block, Rect, centred, column, grid, row
from osrad_desktop.ui.kit.motion import Cue, Script
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import WHOLE
from osrad_desktop.ui.osrad.records import frame
from osrad_desktop.ui.osrad.records.feature_picker import FeaturePicker
from osrad_desktop.ui.osrad.turn.close_up import Shot
from osrad_desktop.ui.osrad.turn.trick_picker import BookOverlay

_COLOUR = colour_of(0)
_AFTERNOON = 2
_DIE = 84
_REGULARS = tuple(
    Profile(name, species, 1, 1, 1, Stance.REGULAR, style, steez)
    for name, species, style, steez in (
        ("Wren", Species.HUMAN, Style.IMMACULATE, Steez.TEXTBOOK),
        ("Snik", Species.GOBLIN, Style.PATCHED, Steez.SCRAPPY),
        ("Brunna", Species.DWARF, Style.LEATHERS, Steez.TECHNICAL),
        ("Moss", Species.ORC, Style.CUT_OFFS, Steez.LOUD),
        ("Quill", Species.ELF, Style.NOBLEWEAR, Steez.FLOATY),
        ("Pip", Species.HALFLING, Style.OVERSIZED, Steez.CHAOS),
    )
)


def _paint_view(painter: QPainter, rect: QRectF, scene: TrickScene) -> None:
    """Wider than a thumbnail, which would leave the feature out."""
    shot = direct(scene)
    shot.paint_action(painter, rect, shot.peak)


class PracticeSpot(Screen):
    def __init__(self, ui: Shell, practice: Practice, back: Callable[[], None]) -> None:
        self.ui = ui
        self.practice = practice
        self.shot: Shot | None = None
        self._back = back
        self._regular = 0
        self._goofy = False
        self._variants = count()
        self._tray: Rect = WHOLE
        self._deck: Rect = WHOLE
        self._clear()

    def _clear(self) -> None:
        self._faces = {die: die % 6 + 1 for die in range(self.practice.pool)}
        self._laid: Outcome | None = None
        self._results: list[bool] = []
        self._watched = count()
        self._said = ""
        self.ui.hand.mat.sweep()

    def compose(self) -> None:
        ui = self.ui
        parts = Parts(ui)
        practice = self.practice
        setup = practice.setup
        view = parts.picture(_paint_view, self._scene(self._run(RunEnding.LANDED)), says=self._call())
        name = parts.line(self._call(), 34, BONE, Face.HEADING, CENTRE)
        table = column(name, Block(self._put_deck).tall(226), Block(self._put_tray).filling(), gap=10)
        body = column(
            row(column(view.filling(), self._choices(parts), gap=14).wide(700), table, gap=30).filling(),
            self._actions(parts),
            gap=18,
        )
        stats = f"FLIP {setup.flip}, GRIND {setup.grind}, TECH {practice.tech} here, Rerolls {setup.rerolls}"
        frame.page(parts, "Practice", stats, body, Command("Trick lab", self._back, "Esc"))
        mat = ui.piece("mat", WHOLE, lambda _: ui.hand.mat)
        mat.lay(ui.area(self._tray).adjusted(12, 12, -12, -16), self._rests(), _DIE)
        ui.offer(Command("Previous feature", partial(self._step, -1), "PgUp"))
        ui.offer(Command("Next feature", partial(self._step, 1), "PgDown"))
        if self.shot:
            ui.piece(self.shot, WHOLE, self.shot.close_up).setAccessibleName(self.shot.directed.scene.spoken)
        if ui.projector.cue:
            ui.cover("busy", ui.projector.skip, any_key=True)

    def _call(self) -> str:
        return f"{sentence(self.practice.trick.name)} {on_feature(self.practice.feature.name)}"

    def _put_deck(self, rect: Rect) -> None:
        self._deck = rect
        moves = tuple(move[:2] for move in self.practice.setup.book.moves(self.practice.trick))
        self.ui.picture(rect, deck.paint_board, moves, self._deck_scale, says=f"It takes {self.practice.sequence}")

    @property
    def _deck_scale(self) -> float:
        return min(1, 7.5 / len(self.practice.sequence))

    def _put_tray(self, rect: Rect) -> None:
        self._tray = rect
        self.ui.picture(rect, paint_tray)

    def _rests(self) -> list[Rest]:
        rests = [Rest(face, finish=self.ui.finish, size=_DIE) for face in self._faces.values()]
        if self._laid:
            sequence = self.practice.sequence
            centres = deck.slot_centres(self.ui.area(self._deck), len(sequence), self._deck_scale)
            for die, face, at in zip(self._laid.slots, sequence, centres, strict=True):
                if die is not None:
                    shown = STOMP if face == STOMP else rests[die].face
                    rests[die] = rests[die]._replace(face=shown, at=(at.x(), at.y() - 6), size=_DIE * self._deck_scale)
        return rests

    def _choices(self, parts: Parts) -> Block:
        who = self._skater()
        commands = (
            Command("Pick a trick", self._pick_trick, "T"),
            Command("Pick a feature", self._pick_feature, "F"),
            Command(who.steez, self._next_skater, "S", hint="Another skater", says=f"Steez: {who.steez}"),
            Command(who.stance, self._swap_stance, "G", hint="The other stance", says=f"Stance: {who.stance}"),
        )
        return grid(map(parts.button, commands), 2, 2, 10).tall(2 * parts.sizes.button + 10)

    def _actions(self, parts: Parts) -> Block:
        why_not = self.practice.why_not_throw
        watch = (
            Command("Land it", partial(self._watch, RunEnding.LANDED), "1", hint="Watch it, with no dice."),
            Command("Bail", partial(self._watch, RunEnding.BAIL), "2", hint="Watch it go wrong at each die in turn."),
            Command("Slam", partial(self._watch, RunEnding.SLAM), "3", hint="Watch it go wrong at each die in turn."),
        )
        watching = column(parts.line("Or just watch", 26, DIM), row(*map(parts.button, watch), gap=10), gap=4)
        odds = "{} land, {} clean, {} Slam".format(*map(percent, self.practice.odds))
        if why_not:
            news = parts.text(f"Too long for a pool of {self.practice.pool}. It can still be watched.", 26, DANGER)
        else:
            news = column(
                parts.line(self._said or "The coach plays the Rerolls.", 28, SUN, Face.BOLD),
                parts.line(odds, 26),
                gap=4,
            )
        throw = parts.card(Command("Throw", self._throw, "Space", why_not), controls.main_button, _COLOUR)
        actions = row(watching.wide(682), centred(news), throw.wide(360), gap=30)
        return parts.panel(actions.tall(max(100, parts.sizes.button + 44)), 18)

    def _skater(self) -> Profile:
        return replace(_REGULARS[self._regular], stance=Stance.GOOFY if self._goofy else Stance.REGULAR)

    def _run(self, ending: RunEnding) -> Run:
        practice = self.practice
        leg = Leg(practice.trick, practice.setup.book.moves(practice.trick), practice.feature)
        return Run(self._skater(), _COLOUR.name(), (leg,), ending)

    def _scene(self, run: Run) -> TrickScene:
        feature = self.practice.feature
        return TrickScene(run, Street(feature.lowest, _AFTERNOON, ((feature, None),)), slate=feature.name)

    def _watch(self, ending: RunEnding) -> None:
        run = self._run(ending)
        if ending is not RunEnding.LANDED:
            dice = len(self.practice.sequence)
            rounds, missing = divmod(next(self._watched), dice)
            run = run._replace(missing=missing, variant=rounds + missing)
        self.ui.projector.play(self._showing(self._scene(run)._replace(verdict=verdict_of(ending))))

    def _throw(self) -> None:
        self.ui.projector.play(self._throwing(self.practice.throw(self.ui.dice)))

    def _throwing(self, outcome: Outcome) -> Script:
        ui = self.ui
        practice = self.practice
        self._laid = None
        for number, faces in enumerate(outcome.throws):
            self._said = "Throwing again…" if number else "Throwing…"
            ui.refresh()
            self._faces |= faces
            yield ui.hand.mat.throw(faces)
            yield Cue(0.35)
        self._laid = outcome
        self._said = "Here goes."
        yield Cue(0.6)
        ending = RunEnding.LANDED if outcome.landed else RunEnding.SLAM if outcome.ones else RunEnding.BAIL
        run = self._run(ending)._replace(missing=outcome.missing, variant=next(self._variants))
        verdict = verdict_of(ending, clean=outcome.clean)
        yield from self._showing(self._scene(run)._replace(verdict=verdict, chance=practice.odds.land))
        self._results.append(outcome.landed)
        self._said = f"{verdict.rstrip('!')}. That is {sum(self._results)} of {len(self._results)}."
        ui.announce(self._said)

    def _showing(self, scene: TrickScene) -> Script:
        if not self.ui.projector.speed:
            return
        self.shot = Shot(direct(scene))
        yield self.shot.cue() if self.ui.projector.movement else self.shot.held()
        self.shot = None

    def choose(self, practice: Practice) -> None:
        self.practice = practice
        self._clear()
        self.ui.refresh()

    def _take_feature(self, feature: Feature) -> None:
        self.choose(self.practice._replace(feature=feature))

    def _take_trick(self, trick: Trick) -> None:
        self.choose(self.practice._replace(trick=trick))

    def _step(self, way: int) -> None:
        self._take_feature(FEATURES[(FEATURES.index(self.practice.feature) + way) % len(FEATURES)])

    def _pick_feature(self) -> None:
        self.ui.open(FeaturePicker(self.ui, self.practice.feature, self._take_feature))

    def _pick_trick(self) -> None:
        def offer(trick: Trick) -> CallCard:
            practice = self.practice._replace(trick=trick)
            odds = None if practice.why_not_throw else practice.odds
            return CallCard("Practice", practice.sequence, practice.points, odds, working="Only for watching")

        practice = self.practice
        self.ui.open(
            BookOverlay(self.ui, practice.setup.book, practice.trick.approach, offer, _COLOUR, self._take_trick)
        )

    def _next_skater(self) -> None:
        self._regular = (self._regular + 1) % len(_REGULARS)
        self.ui.refresh()

    def _swap_stance(self) -> None:
        self._goofy = not self._goofy
        self.ui.refresh()
