"""The awards, after the film. A prize is sealed until all have voted, or anybody asks to see its winner."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from osrad_desktop.art.controls import plain_button
from osrad_desktop.art.draw import LEFT, paragraph_height
from osrad_desktop.art.osrad.panels import awards as art
from osrad_desktop.art.osrad.show.casting import scene_of_attempt
from osrad_desktop.art.osrad.show.scene import TrickScene
from osrad_desktop.art.theme import DIM, LINE, SKATER_COLOURS, SUN, Face
from osrad_desktop.engine.osrad.skater import MAX_CREW
from osrad_desktop.engine.osrad.state import Prize, Weekend
from osrad_desktop.engine.osrad.votes import Vote, vote_of, voters
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.awards import Award, Contest, Nominee, contests, from_the_log, last_part_awards
from osrad_desktop.ui.app.presenter import Presenter
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import columns, equal_cells

_NIGHT: Rect = (0, 110, 1920, 970)
_PRIZES: Rect = (24, 120, 1872, 510)
_CREW: Rect = (24, 642, 1872, 338)
# A longer one would leave no room for a nominee's entry, so their face stands for it.
_SHORT_NAME = 16
_KEYS = {Prize.SLAM: "1234", Prize.STORY: "5678"}
_REVEAL_KEYS = {Prize.SLAM: "9", Prize.STORY: "0"}


def _excerpt(words: str, width: float, height: float) -> str:
    """As much as there is room for, with a little over for a widget that is rounded to whole pixels."""
    shown = words
    while paragraph_height(shown, width - 8, 28) > height and words:
        words = words[:-4].rstrip()
        shown = f"{words}…"
    return shown


class Ceremony:
    def __init__(self, ui: Shell, presenter: Presenter[Weekend]) -> None:
        self.ui = ui
        self.presenter = presenter
        self._judged: Weekend | None = None
        self._contests: Sequence[Contest] = ()
        self._awards: Sequence[Award] = ()
        self._revealed: set[Prize] = set()

    @property
    def state(self) -> Weekend:
        return self.presenter.table.state

    def results(self) -> tuple[Sequence[Contest], Sequence[Award]]:
        """The two prizes, and all the other awards. The log is read once for each state."""
        if self._judged is not self.state:
            log = self.presenter.table.log
            self._contests = contests(self.state, log)
            self._awards = [*last_part_awards(self.state), *from_the_log(self.state, log)]
            self._judged = self.state
        sealed = self.sealed
        return [one._replace(winner=None) if one.prize in sealed else one for one in self._contests], self._awards

    def _votes_in(self, prize: Prize) -> int:
        return sum(vote_of(self.state, seat, prize) is not None for seat in voters(self.state))

    @property
    def sealed(self) -> set[Prize]:
        won = {contest.prize for contest in self._contests if contest.winner}
        return {prize for prize in won - self._revealed if self._votes_in(prize) < len(voters(self.state))}

    def reveal(self, prize: Prize) -> Command:
        def unseal() -> None:
            self._revealed.add(prize)
            self.ui.refresh()

        return Command(f"Reveal {prize}", unseal, _REVEAL_KEYS[prize], hint="Without waiting for the other votes.")

    def vote(self, seat: int, prize: Prize, nominee: int | None) -> None:
        self.presenter.send(Vote(seat, prize, nominee))

    def compose(self, seats: Sequence[int]) -> None:
        """`seats` are those whose own awards are on show."""
        prizes, awards = self.results()
        self.ui.picture(_NIGHT, art.paint_night_out, len(self.state.video_name), solid=True)
        for contest, rect in zip(prizes, columns(_PRIZES, 2), strict=True):
            self._contest(contest, rect)
        across = min(MAX_CREW, len(self.state.skaters))
        for seat, rect in zip(seats, columns(_CREW, across), strict=False):
            self._honouree(seat, [(award.title, award.why) for award in awards if award.seat == seat], rect)

    def _who(self, seat: int) -> art.Who:
        return self.state.skaters[seat].profile, SKATER_COLOURS[seat]

    def _still(self, winner: Nominee | None) -> TrickScene | None:
        if not winner or not (slam := winner.slam):
            return None
        scene = scene_of_attempt(slam.ending, self.state, slam.daylight, dice=slam.called.sequence)
        return TrickScene(scene.run, scene.street._replace(crowd=0))

    def _contest(self, contest: Contest, rect: Rect) -> None:
        ui = self.ui
        x, y, width, height = rect
        winner = contest.winner
        voting = bool(voters(self.state) and contest.nominees)
        colour = SKATER_COLOURS[winner.seat] if winner else LINE
        side = 256 if voting else 400
        top = y + 6 if voting else y + (height - side) / 2
        ui.picture(rect, art.paint_plinth, colour)
        who = self._who(winner.seat) if winner else None
        ui.picture((x + 6, top, side, side), art.paint_winner, who, self._still(winner))
        left = x + side + 26
        room = width - side - 44
        ui.label((left - 4, top + 4, room, 56), contest.prize, 50, SUN, Face.HEADING)
        if winner:
            name = self.state.name_of(winner.seat)
            tall = 42 if voting else 76
            ui.label((left - 4, top + 60, room, tall), name, 40 if voting else 60, colour, Face.MARKER)
            entry = (left, top + 62 + tall, room, side - 62 - tall - (38 if voting else 76))
            self._words(entry, winner.entry)
        how = (left, top + side - 38, room, 38) if voting else (left, top + side - 76, room, 76)
        if winner:
            ui.paragraph(how, contest.how, 28, DIM, align=LEFT)
        elif contest.prize in self.sealed:
            votes = f"Votes in: {self._votes_in(contest.prize)} of {len(voters(self.state))}."
            ui.paragraph((left, top + 70, room, 90), f"{votes} The winner is named once everybody has voted.", 28)
            ui.press((left, top + side - 76, room, 66), self.reveal(contest.prize), plain_button)
        else:
            ui.paragraph((left, top + 70, room, 120), contest.how + " Vote for one that was told." * voting, 28)
        if voting:
            self._nominees(contest, (x + 18, y + 272, width - 36, 150))
            self._ballots(contest, (x + 18, y + 430, width - 36, 66))

    def _words(self, rect: Rect, words: str) -> None:
        shown = _excerpt(words, rect[2], rect[3])
        self.ui.paragraph(rect, shown, 34)

    def _nominees(self, contest: Contest, room: Rect) -> None:
        for nominee, rect in zip(contest.nominees, equal_cells(room, 2, 2, 6), strict=False):
            name = self.state.name_of(nominee.seat)
            whole = f"{name}: {nominee.entry}"
            shown = _excerpt(
                whole if len(name) <= _SHORT_NAME else nominee.entry, rect[2] - art.BESIDE_AN_ENTRY, rect[3]
            )
            data = self._who(nominee.seat), shown, nominee.votes, nominee == contest.winner
            self.ui.picture(rect, art.paint_nominee, *data, says=f"{shown} {count(nominee.votes, 'vote')}", hint=whole)

    def _ballots(self, contest: Contest, room: Rect) -> None:
        state = self.state
        prize = contest.prize
        choices = [None, *(nominee.seat for nominee in contest.nominees)]
        for seat, key, rect in zip(voters(state), _KEYS[prize], columns(room, MAX_CREW, 8), strict=False):
            now = vote_of(state, seat, prize)
            now = now if now in choices else None
            following = choices[(choices.index(now) + 1) % len(choices)]
            label = f"{state.name_of(seat)}'s vote for {prize}: {'none' if now is None else state.name_of(now)}"
            hint = f"{label}\nEach press moves it to the next nominee."
            command = Command(label, partial(self.vote, seat, prize, following), key, hint=hint, seat=seat)
            choice = None if now is None else self._who(now)
            self.ui.press(rect, command, art.paint_ballot, self._who(seat), choice, eager=True)

    def _honouree(self, seat: int, honours: list[tuple[str, str]], rect: Rect) -> None:
        """Any that there is no room for are in its hint."""
        x, y, width, height = rect
        everything = "\n".join((self.state.name_of(seat), *(f"{title}: {why}" for title, why in honours)))
        self.ui.picture((x, y, width, height), art.paint_plinth, SKATER_COLOURS[seat])
        self.ui.picture((x, y, width, 84), art.paint_honouree, self._who(seat), hint=everything)
        rooms = columns((x + 16, y + 88, width - 32, height - 96), max(1, int(width // 440)), 24)
        each = ceil(len(honours) / len(rooms))
        for room in rooms:
            shown = honours[:each]
            while shown[1:] and art.honours_height(shown, room[2] - 8) > room[3]:
                shown = shown[:-1]
            honours = honours[len(shown) :]
            if shown:
                says = " ".join(f"{title}: {why}" for title, why in shown)
                self.ui.picture(room, art.paint_honours, SKATER_COLOURS[seat], shown, says=says, hint=everything)
