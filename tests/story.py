"""Weekends told as small stories, with the dice written in.

    game = at_spot("1 3 / . 4 / . 2", crew=[dwarf()])
    game.call("kickflip", on="Tavern Benches").roll(1, 1, 4).bail()
    assert game.skater.gnar == 3

Each verb gives real answers to the engine and returns the story. `game.state` is the weekend as it stands. Only the
`with_...` methods reach into the state, to set a scene.
"""

from dataclasses import replace

from osrad_desktop.engine.flow import Faces, No, Yes, advance
from osrad_desktop.engine.osrad import board
from osrad_desktop.engine.osrad.arrival import ChooseSpot, GoTo
from osrad_desktop.engine.osrad.attempt import Arrange, Bail, Land, Reroll, WorkPool
from osrad_desktop.engine.osrad.building import Describe, Place, PutOnDeck
from osrad_desktop.engine.osrad.calling import Pass, SendIt
from osrad_desktop.engine.osrad.challenge import PickLegend
from osrad_desktop.engine.osrad.kudos import Celebrate, Claim
from osrad_desktop.engine.osrad.layout import parse_layout
from osrad_desktop.engine.osrad.line import RollAway
from osrad_desktop.engine.osrad.moving_on import CallItADay, MoveOn
from osrad_desktop.engine.osrad.sk8 import Concede, Match
from osrad_desktop.engine.osrad.skater import Clip, Profile, Species, Temper
from osrad_desktop.engine.osrad.state import Call, RuleSet, Spot
from osrad_desktop.engine.osrad.trick_names import read_trick
from osrad_desktop.engine.osrad.weekend import SPOTS_ON_DECK, new_weekend

# No spot here shifts the Vibe roll. Each lists its features in reading order.
PLAIN = "2 3 3 2"  # Cracked Flagstone Steps, Marble Manual Slab (twice), Cracked Flagstone Steps
MIXED = "3 55 6 2"  # Tavern Awning Drop, Shipyard Half Pipe, GNARLY, Marble Manual Slab
TRICKY = "1 2 3 2"  # Cobblestone Curb, TECHNICAL, Tavern Benches, Cracked Flagstone Steps
HUGE = "6 6 6 / 55 3 ."  # DOUBLE_TECHNICAL, all three
GNARLY, TECHNICAL, DOUBLE_TECHNICAL = "Ruined Wall Quarter Pipe", "Market Fountain Ledge", "Noble's Double Kinked Rail"


def goblin(name="Snik", flip=2, grind=3, tech=2):
    return Profile(name, Species.GOBLIN, flip, grind, tech)


def dwarf(name="Brunna", flip=2, grind=3, tech=2):
    return Profile(name, Species.DWARF, flip, grind, tech)


def elf(name="Aelric", flip=2, grind=3, tech=2):
    return Profile(name, Species.ELF, flip, grind, tech)


def orc(name="Moss", flip=2, grind=3, tech=2):
    return Profile(name, Species.ORC, flip, grind, tech)


def halfling(name="Pip", flip=2, grind=3, tech=2):
    return Profile(name, Species.HALFLING, flip, grind, tech)


def human(name="Wren", flip=2, grind=3, tech=3):
    return Profile(name, Species.HUMAN, flip, grind, tech)


def pair():
    return [human(), human("Cass")]


def clip(trick="heelflip", score=5):
    return Clip(day=1, daylight=0, spot=0, feature=0, trick=read_trick(trick), dice=(6, 4), score=score)


def new_game(crew=None, bots=(), rules=RuleSet.BOOK):
    """A weekend that waits for the roll of its first spot."""
    return Story(
        new_weekend("Moat Rats", "One More Try", crew or [human()], dict.fromkeys(bots, Temper.BOLD), rule_set=rules)
    )


def on_deck(*layouts, crew=None, bots=(), rules=RuleSet.BOOK):
    """The morning of day 1, with three spots to choose from. The layouts need not suit the size of the crew."""
    state = new_game(crew, bots, rules).state
    texts = (*layouts, PLAIN, PLAIN, PLAIN)[:3]
    spots = [Spot(f"Spot {number}", *parse_layout(text)) for number, text in enumerate(texts, 1)]
    # The last spot goes on deck by the rules, which brings the morning.
    game = Story(replace(state, spots=tuple(spots[:-1]), agenda=state.agenda[SPOTS_ON_DECK[rules] - 1 :]))
    game.roll(*[3] * (3 + len(state.skaters)))
    return game.with_state(draft=spots[-1]).answer(PutOnDeck()).answer(Describe(spots[-1].name))


def at_spot(*layouts, crew=None, bots=(), vibe=6, fame=3, rules=RuleSet.BOOK):
    """Just arrived at the first spot, with the first turn to take. `vibe` and `fame` are the faces rolled."""
    return on_deck(*layouts, crew=crew, bots=bots, rules=rules).go_to(0).arrive(vibe, fame)


def on_the_street(*layouts, **scene):
    """The same, under Street rules."""
    return at_spot(*layouts, **scene, rules=RuleSet.STREET)


def two_landed(**scene):
    """A line along the plain spot: a clean, fresh Kickflip for 6, and a Tre Flip after it for 9."""
    return on_the_street(**scene).lands("kickflip").link("tre flip", 1).nail()


def challenged(*layouts, crew=None):
    """The first seat's Ollie has just brought a Local Legend, who is still to be picked."""
    return at_spot(*layouts, crew=crew).summon()


def in_sk8(*layouts, crew=None, legend=1):
    """The Legend is about to roll their first call. The Watch Captain has FLIP 2, GRIND 3 and TECH 2."""
    return challenged(*layouts, crew=crew).answer(PickLegend(legend))


def letters(game):
    """The Legend's first, then each skater's."""
    return [one.letters for one in game.state.game.order]


class Story:
    def __init__(self, state):
        self.state = state
        self.events = []

    @property
    def prompt(self):
        return self.state.prompt

    @property
    def skater(self):
        return self.state.skaters[0]

    @property
    def spot(self):
        return self.state.spot

    @property
    def attempt(self):
        return self.state.trying

    @property
    def dice(self):
        """The sides of each die in the roll that is waiting."""
        return self.prompt.roll(self.state).sides

    def asks(self, kind):
        return isinstance(self.prompt, kind)

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def last(self, kind):
        return self.told(kind)[-1]

    def feature(self, name):
        names = [area.feature.name for area in self.spot.areas]
        return name if isinstance(name, int) else names.index(name)

    def with_state(self, **changes):
        self.state = replace(self.state, **changes)
        return self

    def with_skater(self, seat=0, **changes):
        self.state = self.state.with_skater(seat, replace(self.state.skaters[seat], **changes))
        return self

    def with_spot(self, **changes):
        self.state = self.state.with_spot(replace(self.spot, **changes))
        return self

    def with_visit(self, **changes):
        return self.with_state(visit=replace(self.state.here, **changes))

    def answer(self, answer):
        self.state, beats = advance(self.state, answer)
        self.events += [beat.event for beat in beats]
        return self

    def roll(self, *faces):
        return self.answer(Faces(faces))

    def yes(self):
        return self.answer(Yes())

    def no(self):
        return self.answer(No())

    def build(self, layout, name="Eel Wharf"):
        faces, cells = parse_layout(layout)
        return self.roll(*faces).answer(Place(cells)).answer(PutOnDeck()).answer(Describe(name))

    def go_to(self, spot):
        return self.answer(GoTo(spot))

    def arrive(self, vibe=6, fame=3):
        """The rolls of a first visit. A Vibe that is rolled again comes up the same."""
        self.roll(vibe).roll(fame)
        return self.roll(vibe) if self.spot.fame <= 2 else self

    def ready(self):
        """Decline whatever the last landing earned."""
        return self.claim() if self.asks(Celebrate) else self

    def call(self, trick, on=0, line=False, note=""):
        return self.ready().answer(SendIt(Call(read_trick(trick), self.feature(on), line, note)))

    def link(self, trick, on):
        return self.call(trick, on, line=True)

    def roll_away(self):
        return self.answer(RollAway())

    def reroll(self, *dice, to=()):
        """reroll(0, 2, to=(5, 4)) throws the first and third dice."""
        self.answer(Reroll(dice))
        return self.roll(*to) if to else self

    def lay(self, *slots):
        return self.answer(Arrange(slots))

    def land(self):
        return self.lay(*board.laid_out(self.attempt)).answer(Land())

    def bail(self):
        return self.answer(Bail())

    def claim(self, **claim):
        return self.answer(Claim(**claim))

    def nail(self):
        """Roll exactly the sequence, with 3s to spare, and land it. Answers a set too, for a skater or the Legend."""
        if self.asks(Match):
            self.yes()
        sequence = self.attempt.sequence
        self.roll(*sequence, *[3] * (self.attempt.pool - len(sequence)))
        return self.land() if self.asks(WorkPool) else self

    def miss(self, ones=0):
        """Roll this many 1s and nothing of use, and bail. A Legend's Rerolls are no better."""
        if self.asks(Match):
            self.yes()
        attempt = self.attempt
        junk = next(face for face in (6, 5, 3, 2) if face not in attempt.sequence)
        self.roll(*[1] * ones, *[junk] * (attempt.pool - ones))
        while (now := self.state.attempt) and now.rider == attempt.rider and now.landed is None:
            if self.asks(WorkPool):
                return self.bail()
            self.roll(*[junk] * len(self.dice))
        return self

    def lands(self, trick="kickflip", **call):
        return self.call(trick, **call).nail()

    def bails(self, trick="kickflip", ones=0, **call):
        return self.call(trick, **call).miss(ones)

    def passes(self, turns=1):
        for _ in range(turns):
            self.ready().answer(Pass())
        return self

    def move_on(self, spot):
        self.ready().answer(MoveOn())
        return self.go_to(spot) if self.asks(ChooseSpot) else self

    def call_it_a_day(self):
        return self.ready().answer(CallItADay())

    def next_morning(self, spot=0, fame=3):
        """Call it a day, and go back to a spot of an earlier day, whose Legend track is rolled again."""
        return self.call_it_a_day().go_to(spot).roll(fame)

    def summon(self):
        """Land an Ollie that takes the Legend track to 6."""
        return self.with_spot(fame=5).lands("ollie").claim()

    def legend_calls(self, *numbers, d6=1, d4=1):
        return self.roll(d6, d4).roll(*numbers)

    def with_letters(self, *letters):
        """The Legend's first, then each skater's."""
        order = tuple(replace(one, letters=n) for one, n in zip(self.state.game.order, letters, strict=True))
        return self.with_state(sk8=replace(self.state.game, order=order))

    def win(self):
        """From the start of S.K.8.: the Legend misses a set, then three of the first seat's."""
        self.legend_calls(2).miss()
        for trick in ("kickflip", "heelflip", "shuvit"):
            self.lands(trick)
            for _ in self.state.game.order[2:]:
                self.ready().nail()
            self.ready().miss()
        return self

    def concede(self):
        return self.answer(Concede())
