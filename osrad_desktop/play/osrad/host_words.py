"""What each host says before and after their weekend of a season. A line may name the {skater}."""

from typing import NamedTuple

from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.season.fixture import Fixture, Star
from osrad_desktop.engine.osrad.season.season import STARS_TO_GO_ON, Season


class HostVoice(NamedTuple):
    # Sent ahead, at the end of the weekend before.
    tease: str
    welcome: str
    # A rematch, with the host still unbeaten at S.K.8., or not.
    unbeaten: str
    sore: str
    # Parting words: for every star, then for enough stars or too few, with the game of S.K.8. won or lost.
    swept: str
    through_and_won: str
    through_but_lost: str
    short_but_won: str
    short_and_lost: str


_VOICES = {
    "captain": HostVoice(
        tease="You are wanted for questioning. Bring the board.",
        welcome="So you are {skater}. I have a file on you, and it is very thin. You have three days to fatten it.",
        unbeaten="Returning to the scene of the crime, {skater}? They always do. Same charges as before.",
        sore="I have reopened the case. There were irregularities: chiefly, that I lost.",
        swept="Guilty on all five counts. I have never been so proud of a suspect.",
        through_and_won="Outrun on my own beat. Off you go, {skater}, before I think of a bylaw.",
        through_but_lost="I caught you, but it will not stick. Released for good skating.",
        short_but_won="You got past me, but your papers are not in order. Report back here.",
        short_and_lost="Insufficient evidence of skating. You are not to leave the ward.",
    ),
    "planner": HostVoice(
        tease="Your appointment is on Friday. It has been since before you were born.",
        welcome="Each ledge here is a question that I set two centuries ago. Show your working, {skater}.",
        unbeaten="A revised application? How brave. I have sharpened the red pencil.",
        sore="I have been over the drawings, and you should not have been possible. Do it again, slowly.",
        swept="No objections. None. I shall have to lie down, and then move a river for you.",
        through_and_won="You found a line that I never drew. Approved, {skater}, with some envy.",
        through_but_lost="The finish is rough, but the structure stands. You may proceed to the next phase.",
        short_but_won="One splendid tower, and no drains. Come back with the rest of the city.",
        short_and_lost="Refused, on grounds of gravity. The office opens again on Friday.",
    ),
    "stonemason": HostVoice(
        tease="Heard you chip things. Come and try granite.",
        welcome="My stone. My grandmother's, under that. You have three days, {skater}. I have three pies.",
        unbeaten="Back. Good. Nothing was ever carved with one knock.",
        sore="Been thinking about that game. Cracked a lintel doing it. Again.",
        swept="Not a flaw in it. Your name goes on the wall. Spell it for me.",
        through_and_won="Harder than you look. Take a pie for the road, {skater}.",
        through_but_lost="You did not shift me. But you would hold up a roof. Go on through.",
        short_but_won="One good block. That is not a wall. Bring more.",
        short_and_lost="Still mostly quarry. There is a skater in there. Keep chipping.",
    ),
    "old_orc": HostVoice(
        tease="Send me the young one. I will try to be awake.",
        welcome="I rode this hill before it had a town on it, {skater}. Show me what you children did with my idea.",
        unbeaten="You again? Or was that your grandfather? He fell over too.",
        sore="Last time my knee was forecasting rain. Today it says that you are in trouble.",
        swept="Sixty years I waited to see it done properly. It is the wind. My eyes do that.",
        through_and_won="Ha! Beaten by an infant. Go and frighten the others, {skater}.",
        through_but_lost="You cannot beat me, but you get up nicely. That is most of it. Off you go.",
        short_but_won="So you can beat a pensioner. Now go and do your chores.",
        short_and_lost="I fell for eleven years before I landed one. Same time next week.",
    ),
    "apprentice": HostVoice(
        tease="The wizard is away until Monday. Come quickly, and touch nothing.",
        welcome="You came! Right. If a stair moves, {skater}, it was like that already. I have revised for this.",
        unbeaten="Oh good, a resit! I have never been on this side of one.",
        sore="I looked you up in the forbidden section. You are not in it. So how did you do that?",
        swept="Full marks! I checked you for charms twice. You are just like that!",
        through_and_won="My board wants to go with you. Bad board. Well done, {skater}.",
        through_but_lost="I won, and you passed! Everybody is happy, and hardly anything is on fire.",
        short_but_won="You did the hard question and skipped the rest. I do that. It does not work.",
        short_and_lost="I could turn back time, but last time I did it we lost a Tuesday. Just come again.",
    ),
    "sewer_worker": HostVoice(
        tease="Everything in this city comes down to me in the end. Wear old shoes.",
        welcome="Welcome to the bottom, {skater}. Best curves in the city. Breathe through your ears.",
        unbeaten="Look what floated back. The good ones never flush first time.",
        sore="You have been stuck in my pipes since that game. I have brought the big plunger.",
        swept="Spotless. Down here! I am going to have you framed.",
        through_and_won="Straight through me like a storm drain. Ladder is on the left, {skater}.",
        through_but_lost="I mopped you up, but you have got flow. Up you go. Wash first.",
        short_but_won="Got past me and stuck in the bend. It happens. Back up and take a run.",
        short_and_lost="Bit of a blockage. Never mind. It all comes round again down here.",
    ),
    "shipwright": HostVoice(
        tease="The tide turns on Friday. Be on the quay, or be left on it.",
        welcome="Ahoy, {skater}! I launch nothing that I have not tried to sink. Sea trials start now.",
        unbeaten="Patched and afloat again? Good. Let us find the next leak.",
        sore="There is the pirate who sank me. I have had a refit, and I want my flag back.",
        swept="Five stars! I could steer by you. Somebody fetch a bottle to break.",
        through_and_won="A broadside, and I never saw it come. Fair winds, {skater}.",
        through_but_lost="You shipped some water, but you made port. Cleared to sail.",
        short_but_won="Won the battle and forgot the cargo. About turn, sailor.",
        short_and_lost="Back to dry dock. The best hull I ever built sank twice.",
    ),
    "tony": HostVoice(
        tease="Some goblin left a note. It says: nice videos. Sunday? T.",
        welcome="I am Tony. No, that one. I have seen your videos, {skater}. I will find you on the last day.",
        unbeaten="Hey, {skater}! See, I recognise people. My first big one took twelve tries. Go again.",
        sore="Somebody asked me today if I was the goblin who lost to {skater}. Recognised at last! Again?",
        swept="That is the best weekend I ever saw, and I was at all of mine. The city is yours.",
        through_and_won="There it is. Now they can tell you that you look like {skater}.",
        through_but_lost="Great part, kid. Really. But you came for me, and I am still here.",
        short_but_won="Forget the list. You beat me, and that is the one they will paint on a wall.",
        short_and_lost="Everybody slams here. I only got up once more than they did. See you Sunday.",
    ),
}


def tease(host: Legend) -> str:
    return _VOICES[host.local.key].tease


def greeting(season: Season, fixture: Fixture) -> str:
    voice = _VOICES[fixture.host.local.key]
    rematch = voice.sore if fixture.host in season.beaten else voice.unbeaten
    return (rematch if season.best(fixture.number) else voice.welcome).format(skater=season.skater.name)


def parting(host: Legend, stars: tuple[Star, ...], skater: str) -> str:
    voice = _VOICES[host.local.key]
    won = Star.SK8 in stars
    if len(stars) == len(Star):
        words = voice.swept
    elif len(stars) >= STARS_TO_GO_ON:
        words = voice.through_and_won if won else voice.through_but_lost
    else:
        words = voice.short_but_won if won else voice.short_and_lost
    return words.format(skater=skater)
