"""The goals' names, as they are saved."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from osrad_desktop.engine.record import Record


class Goal(StrEnum):
    LINE_OF_THREE = "Film a line of three"
    LINKS = "Land 10 links"
    BIG_LINE = "Film a 22-point line"
    FLIP_LINES = "Film 3 lines of flips alone"
    GRIND_LINES = "Film 3 lines of grinds alone"
    BOTH_WAYS = "Film 5 lines with switch and fakie"
    COMBO_LINES = "Film 3 combo-to-combo lines"

    FAKIE_ON_GNARLY = "Land a fakie trick on a Gnarly feature"
    SWITCH = "Link 6 switch tricks"
    SIX_DICE = "Land 3 tricks of six dice"
    COMBOS = "Hold 7 combos on film"
    SIGNATURE = "Land the host's signature 4 times"
    DOUBLE_FLIPS = "Land 5 Double Flips"
    DARKSLIDES = "Land 4 Darkslides"

    CLEAN = "Land 6 tricks clean"
    TWEAKS = "Tweak 15 tricks"
    TWEAK_TO_FAKIE = "Tweak 5 tricks to fakie"
    WHOLE_POOL = "Use the whole pool in 7 tricks"
    STREAK = "Land 9 tricks in a row"

    FIVE_FEATURES = "Hold five clips on five features"
    NO_FILLER = "Hold 5 clips worth 12 or more"
    BIG_PART = "Build an 80-point part"
    VARIETY = "Hold 14 different tricks on film"
    NO_COMBOS = "Hold 55 points with no combo"

    BIG_SUM = "Build a spot with a sum of 20 or more"
    TECHNICAL_SPOT = "Build 3 spots that are mostly Technical"
    SECRET_LINES = "Build 7 spots with a Secret Line"
    FOUR_CONDITIONS = "Build 6 spots with four conditions"
    TECHNICAL = "Land 12 tricks on Technical features"
    GAPS = "Land 9 tricks over a Gutter Gap"

    TOUR = "Roll away at 9 spots"
    SAMPLER = "Land on 13 different features"
    KICKED_OUT = "Get kicked out 4 times"
    UNDER_GUARD = "Roll away 6 times under Active Guards"
    FAMOUS = "Fill 2 Legend tracks"
    LOCAL = "Roll away 9 times at the first spot"

    DAY_WITHOUT_A_SLAM = "Skate a day with no Slam"
    LAST_GNAR = "Land 6 tricks on 1 GNAR or less"
    BIG_DAY = "Roll away with 50 points in a day"

    LOCKED_IN = "Land 6 tricks with Lock In"
    B_ROLL = "Trade up with B-Roll 3 times"
    GET_HYPE = "Take Get Hype 3 times"
    LANTERN = "Roll away with 8 points by Lantern"

    HAMMERS = "Set 2 hammers in S.K.8."
    ROUT = "Win S.K.8. with one letter or none"
    EARLY_WIN = "Beat the host before day 3"
    SK8_CLIPS = "Clip 2 tricks in S.K.8."


class Moment(Enum):
    """When goals are judged. But for the clocks', each is something that the skater has just done."""

    MORNING = auto()
    BUILD = auto()
    LANDING = auto()
    BAIL = auto()
    PASS = auto()
    ROLL_AWAY = auto()
    CLIP = auto()
    TRADE_UP = auto()
    GET_HYPE = auto()
    ROUND = auto()
    KICKOUT = auto()
    FAME = auto()
    HAMMER = auto()
    WIN = auto()


@dataclass(frozen=True)
class Progress(Record):
    """How far a goal has come. One that is `met` stays so.

    `seen` is what has been counted, where each thing counts once. A `spoiled` day cannot count.
    """

    count: int = 0
    met: bool = False
    seen: tuple[str, ...] = ()
    spoiled: bool = False
