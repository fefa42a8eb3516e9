"""The colour of the game: what things are like, what they do, and what people say."""

from typing import NamedTuple

from osrad_desktop.engine.osrad.features import Condition
from osrad_desktop.engine.osrad.kudos import Kudo
from osrad_desktop.engine.osrad.skater import Steez, Style
from osrad_desktop.engine.osrad.state import Consequence, Spot, Vibe

STYLES = {
    Style.PATCHED: "More patch than trouser. Something with teeth had a go at that sleeve.",
    Style.NOBLEWEAR: "A duke's lace and velvet. The duke would like them back.",
    Style.CUT_OFFS: "Nothing below the shoulder or the knee, and a story for each scab.",
    Style.OVERSIZED: "Three sizes too big, as they wore it before the Northern War.",
    Style.IMMACULATE: "Slams in a sewer and gets up without a crease.",
    Style.LEATHERS: "Buckles, pouches and a shoulder plate. Dressed for a dragon.",
}


class Narration(NamedTuple):
    """What a Steez is, and how it lands, bails and Slams. Each line follows the skater's name."""

    about: str
    lands: tuple[str, ...]
    bails: tuple[str, ...]
    slams: tuple[str, ...]


STEEZES = {
    Steez.SCRAPPY: Narration(
        "It is never pretty, and it always counts.",
        ("rolls away on one heel and two knuckles.", "wobbles, swears, and stays on.", "lands it by sheer spite."),
        ("runs it out, arms going like a windmill.", "hops off and kicks the board, fondly."),
        ("adds a new scab to the old scab.", "goes down fighting, and the cobbles win."),
    ),
    Steez.TEXTBOOK: Narration(
        "The picture next to the trick's name.",
        ("lands it as if it were an engraving.", "catches it level, dead on the bolts.", "leaves nothing to correct."),
        ("steps off early. It was not going to be perfect.", "declines the landing, politely."),
        ("falls with flawless form.", "demonstrates the classic face-first error."),
    ),
    Steez.TECHNICAL: Narration(
        "Has done the sums, and will show you.",
        ("lands within an inch of the chalk mark.", "rolls away and ticks a box.", "confirms the hypothesis."),
        ("kicks it away and blames the crosswind.", "bails, and makes a note of the angle."),
        ("forgets to carry the one.", "gathers a great deal of data with one elbow."),
    ),
    Steez.LOUD: Narration(
        "You hear the landing two wards away.",
        ("stomps it so hard that the shutters rattle.", "lands, and a bell rings somewhere.", "roars all the way out."),
        ("bails with a yell that empties a dovecote.", "lets the board go, and the street hears about it."),
        ("hits the ground like a dropped anvil.", "leaves a dent that will go on the maps."),
    ),
    Steez.FLOATY: Narration(
        "Comes down when good and ready.",
        ("hangs there a while, then settles like a leaf.", "lands without waking the cat.", "drifts down, yawning."),
        ("floats off one way. The board goes the other.", "thinks better of it, at leisure, in mid-air."),
        ("is reminded about gravity.", "enjoys a long flight and a very short landing."),
    ),
    Steez.CHAOS: Narration(
        "Has no plan, and no brakes.",
        ("lands it, and looks the most surprised.", "rides out screaming with joy.", "makes it. Nobody knows how."),
        ("sends the board through somebody's washing.", "leaves by an exit that was not there before."),
        ("cartwheels through a stack of something breakable.", "ends up in three places at once."),
    ),
}


VIBES = {
    Vibe.ACTIVE_GUARDS: "a landing ticks Kickout too",
    Vibe.NO_TRESPASSING: "a bail ticks Kickout twice",
    Vibe.FOLKS_ARE_WATCHING: "Kickout starts at 1",
    Vibe.QUIET: "only a bail ticks Kickout",
}

OPENING_FAME = {
    1: "The locals are wary: on a first visit, the Vibe is rolled again.",
    2: "The locals are wary: on a first visit, the Vibe is rolled again.",
    3: "A few people have heard of this place.",
    4: "A few people have heard of this place.",
    5: "A known spot: each skater's first attempt has +1 TECH.",
    6: "Legendary: first attempts tick no Kickout, and the first round ticks no Daylight.",
}

KUDOS = {
    Kudo.B_ROLL: "This trick replaces one of your clips.",
    Kudo.GET_HYPE: "Any one skater gets 1 GNAR back.",
    Kudo.LOCK_IN: "Next attempt, a spare 2 can be the stomp, and it stays clean.",
    Kudo.LIGHT_IT_UP: "Gain a Lantern: light it on arriving to hold off the dark for two rounds.",
}
STREET_KUDOS = KUDOS | {
    Kudo.B_ROLL: "This line replaces one of your clips.",
    Kudo.LOCK_IN: "On your next first trick, a spare 2 is a clean stomp.",
    Kudo.LIGHT_IT_UP: "Gain a Lantern: spend it at nightfall for one more turn.",
}

CONSEQUENCES = {
    Consequence.KNOWS_A_GUARD: "The next Kickout clock goes back to 0 the first time it reaches 3.",
    Consequence.SECRET_LINE: "The next new spot is Quiet.",
    Consequence.CAMEO: "Everyone gains a sixth clip slot. Its clip can never be swapped.",
    Consequence.TAGGED: "The next Legend track to be rolled then ticks up 1, which can bring a Legend.",
    Consequence.RESPECT: "A game that would take two ticks of Daylight takes one. The crew rolls again.",
    Consequence.HYPED: "The whole crew has +1 TECH tomorrow.",
    Consequence.WORD_GOT_AROUND: "The next Kickout clock starts at 3.",
    Consequence.CROWD_REMEMBERS: "At the next new spot, the Vibe is the lower of two dice.",
    Consequence.BRUISED_EGO: "Fees and TECH penalties are doubled for the whole of the next visit.",
    Consequence.THEIR_DISTRICT: "Tomorrow every roll for a Legend track is 1 lower.",
    Consequence.FOLLOWED: "This Legend is the next one too: Hostile, and with +1 TECH.",
    Consequence.FILMED: "Each skater picks one of their clips, and it loses 3 points.",
}

HOUSE_RULES = {
    "advanced": ("Advanced tricks", "Skaters may call tricks 9 to 20. When it is off they still answer a Legend's."),
    "freestyle": ("Freestyle", "Call only flip, grind or combo, and land whichever the dice spell. Not in S.K.8."),
    "earn_it": ("Earn it", "A plain Ollie cannot fail, so it scores 1, with no Kudos and no line."),
    "quick_sk8": ("Quick S.K.8.", "The sides set by turns, every miss is a letter, and the crew shares three."),
    "take_backs": ("Take-backs", "Undo may cross a roll, which is then rolled afresh. The credits count them."),
}

_QUESTIONS: dict[Condition | None, str] = {
    Condition.WET: "What is dripping on the {}?",
    Condition.GRAVEL: "Who dumped gravel all over the {}?",
    Condition.GUARD_PATROL: "What is the guard by the {} really guarding?",
    Condition.PIGEONS: "Who keeps feeding the pigeons on the {}?",
    Condition.CRACKED: "What cracked the {}?",
    Condition.SECRET_LINE: "How do you find the hidden way in to the {}?",
    Condition.SWEPT: "Who sweeps the {} every morning?",
    Condition.BUTTERY: "What wore the {} so smooth?",
    Condition.WAXED: "Who got here first and waxed the {}?",
    Condition.DWARVEN_MARBLE: "Who could afford dwarven marble for the {}?",
    None: "What is the {} doing here?",
}


def spot_question(spot: Spot) -> str:
    """A question to get the table describing a place, about its grandest feature."""
    index = max(range(len(spot.areas)), key=lambda at: (bool(spot.areas[at].condition), spot.areas[at].total))
    return _QUESTIONS[spot.areas[index].condition].format(spot.feature(index).name.removeprefix("The "))
