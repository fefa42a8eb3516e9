"""The colour of the game: what things are like, what they do, and what people say."""

from osrad_desktop.engine.osrad.kudos import Kudo
from osrad_desktop.engine.osrad.skater import Steez, Style
from osrad_desktop.engine.osrad.state import Consequence, Vibe, Weekend

STYLES = {
    Style.PATCHED: "More patch than trouser. Something with teeth had a go at that sleeve.",
    Style.NOBLEWEAR: "A duke's lace and velvet. The duke would like them back.",
    Style.CUT_OFFS: "Nothing below the shoulder or the knee, and a story for each scab.",
    Style.OVERSIZED: "Three sizes too big, as they wore it before the Northern War.",
    Style.IMMACULATE: "Slams in a sewer and gets up without a crease.",
    Style.LEATHERS: "Buckles, pouches and a shoulder plate. Dressed for a dragon.",
}

STEEZES = {
    Steez.SCRAPPY: "It is never pretty, and it always counts.",
    Steez.TEXTBOOK: "The picture next to the trick's name.",
    Steez.TECHNICAL: "Has done the sums, and will show you.",
    Steez.LOUD: "You hear the landing two wards away.",
    Steez.FLOATY: "Comes down when good and ready.",
    Steez.CHAOS: "Has no plan, and no brakes.",
}

VIBES = {
    Vibe.ACTIVE_GUARDS: "a landing ticks Kickout too",
    Vibe.NO_TRESPASSING: "a bail ticks Kickout twice",
    Vibe.FOLKS_ARE_WATCHING: "Kickout has a head start of 1",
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
    Consequence.WORD_GOT_AROUND: "The guards are expecting you: 3 ticks are already on the next Kickout clock.",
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

_SHOUTS = (
    "Oi! You lot! That is city property!",
    "I am missing the race for this. Out!",
    "Wheels off the masonry, now!",
    "There is a by-law about this, and I will find it.",
    "I have a whistle, and I have been practising.",
    "That wax is not coming off, is it? Go on, clear out.",
    "Not you again. Anywhere but here!",
    "Show is over. Take the scroll with you.",
    "My sergeant heard that from the barracks. Move!",
)


def guards_shout(state: Weekend, spot: int) -> str:
    """A spot closes once in a day, so each of a day's has its own."""
    return _SHOUTS[(spot + 4 * state.day) % len(_SHOUTS)]
