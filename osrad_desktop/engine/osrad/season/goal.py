"""The goals' names, as they are saved."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from osrad_desktop.engine.record import Record


class Goal(StrEnum):
    LINE_OF_THREE = "Film a line of three"
    LINKS = "Land 9 links"
    BIG_LINE = "Film a line worth 22"
    FLIP_LINES = "Film 3 lines of flips alone"
    GRIND_LINES = "Film 3 lines of grinds alone"
    BOTH_WAYS = "Film 2 lines with switch and fakie"
    COMBO_LINES = "Link a combo to a combo"

    FAKIE_ON_GNARLY = "Land a fakie trick on a Gnarly feature"
    SWITCH = "Land 12 switch tricks"
    SIX_DICE = "Land 2 tricks of six dice"
    COMBOS = "Land 9 combos"
    SIGNATURE = "Land the host's signature 4 times"
    DOUBLE_FLIPS = "Land 5 Double Flips"
    DARKSLIDES = "Land 3 Darkslides"

    CLEAN = "Land 5 tricks clean"
    TWEAKS = "Tweak 7 tricks"
    TWEAK_TO_FAKIE = "Tweak 3 tricks to fakie"
    WHOLE_POOL = "Use the whole pool in 6 tricks"
    STREAK = "Land 8 tricks in a row"

    FIVE_FEATURES = "Hold five clips on five features"
    NO_FILLER = "Hold 5 clips worth 13 or more"
    BIG_PART = "Build a part worth 80"
    VARIETY = "Hold 14 different tricks on film"
    NO_COMBOS = "Hold 55 points with no combo"

    BIG_SUM = "Build a spot with a sum of 20 or more"
    TECHNICAL_SPOT = "Build a spot with 3 Technical features"
    SECRET_LINES = "Build 4 spots with a Secret Line"
    FOUR_CONDITIONS = "Build 3 spots with four conditions"
    TECHNICAL = "Land 10 tricks on Technical features"
    GAPS = "Land 4 tricks over a Gutter Gap"

    TOUR = "Roll away at 10 spots"
    SAMPLER = "Land on 12 different features"
    KICKED_OUT = "Get kicked out 3 times"
    UNDER_GUARD = "Roll away 5 times under Active Guards"
    FAMOUS = "Fill 2 Legend tracks"
    LOCAL = "Roll away 10 times at the first spot"

    DAY_WITHOUT_A_SLAM = "Skate a day with no Slam"
    LAST_GNAR = "Land 6 tricks on 1 GNAR or less"
    BIG_DAY = "Roll away with 55 points in a day"

    LOCKED_IN = "Land 7 tricks with Lock In"
    B_ROLL = "Trade up with B-Roll 5 times"
    GET_HYPE = "Take Get Hype 4 times"
    LANTERN = "Roll away with 8 points by Lantern"

    HAMMERS = "Set 2 hammers in S.K.8."
    SHUTOUT = "Win S.K.8. without a letter"
    EARLY_WIN = "Beat the host before day 3"
    SK8_CLIPS = "Clip 3 tricks in S.K.8."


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
