"""What each Local Legend has to say. A line may name the {trick} that was just tried, and the {skater} who tried it."""

from enum import Enum, auto


class Occasion(Enum):
    ARRIVES = auto()
    RETURNS = auto()
    # They have landed a set, or their signature trick as one.
    SETS = auto()
    SIGNATURE = auto()
    # They have matched the crew's set.
    LANDS = auto()
    MISSES = auto()
    TAKES_A_LETTER = auto()
    ON_THE_LAST_LETTER = auto()
    CREW_LANDS = auto()
    CREW_MISSES = auto()
    CREW_ON_THE_LAST_LETTER = auto()
    # A Hostile Legend says these first, whenever things go their way.
    GRUDGE = auto()
    # For a long game, when the lines that fit have all been said.
    ANY_TIME = auto()
    WINS = auto()
    CONCEDED = auto()
    LOSES = auto()


Voice = dict[Occasion, tuple[str, ...]]

_CAPTAIN: Voice = {
    Occasion.ARRIVES: (
        "Thirty years I confiscated boards. Did you think I never tried one?",
        "Evening, all. I have had reports of mediocre skating.",
    ),
    Occasion.RETURNS: ("You again. This time I am writing it all down.",),
    Occasion.SETS: (
        "Exhibit A. Let us hear the defence.",
        "You have the right to remain upright.",
        "One {trick}, by order of the Watch.",
        "Step this way, please. Exactly this way.",
        "That is the law round here. Obey it.",
    ),
    Occasion.SIGNATURE: ("The only crooked thing I did in thirty years.",),
    Occasion.LANDS: (
        "Caught you. I always do.",
        "I once made an arrest in the middle of that one.",
        "A petty offence. Next.",
    ),
    Occasion.MISSES: (
        "That will not be in the report.",
        "I was inspecting the pavement. It is in order.",
        "Who left that cobble unattended?",
    ),
    Occasion.TAKES_A_LETTER: ("A first offence. I shall let myself off.", "Thirty years, and now I have a record."),
    Occasion.ON_THE_LAST_LETTER: ("Right. Helmet on. No more warnings.", "I may have to whistle for help."),
    Occasion.CREW_LANDS: (
        "Have you a permit for that {trick}?",
        "Suspiciously good. Do not leave town.",
        "I shall remember that face, {skater}.",
        "Lawful. Barely.",
    ),
    Occasion.CREW_MISSES: (
        "No lying down on the public highway.",
        "Name? {skater}. Offence? That.",
        "I am citing you for littering. You are the litter.",
        "Attempted skating. It carries a fine.",
        "Would you care to make a statement?",
    ),
    Occasion.CREW_ON_THE_LAST_LETTER: ("This is your final caution.", "One more, and you come quietly."),
    Occasion.GRUDGE: (
        "Your file has its own shelf.",
        "I came out of retirement twice for you.",
        "Repeat offenders get no mercy.",
    ),
    Occasion.ANY_TIME: (
        "I can stand here all night. I have the feet for it.",
        "Everything you do is being taken down.",
        "I have a cupboard with four hundred boards in it.",
        "This is turning into loitering.",
        "Keep your wheels where I can see them.",
        "I have known shorter sieges.",
        "The old sergeant would have had a fit.",
        "That crowd is an unlawful assembly. Good turnout.",
        "My pension does not cover this.",
        "Proceed in an orderly fashion.",
    ),
    Occasion.WINS: ("Move along now. Nothing left to see.", "Case closed. Collect your boards on Monday."),
    Occasion.CONCEDED: ("A full confession. That saves on paperwork.",),
    Occasion.LOSES: ("I saw nothing. It was beautiful, and I saw nothing.", "It is a fair cop. You are free to go."),
}

_PLANNER: Voice = {
    Occasion.ARRIVES: (
        "I drew that run-up two centuries ago. Let us see if you can read it.",
        "You are standing in my life's work. Do you have an appointment?",
    ),
    Occasion.RETURNS: ("I have rezoned this street. You are not in the plans.",),
    Occasion.SETS: (
        "Kindly submit a copy. To scale.",
        "This street was laid out for one {trick}. That one.",
        "As drawn. To the inch.",
        "The consultation is over. Proceed.",
        "I pencilled that in before your grandmother was born.",
    ),
    Occasion.SIGNATURE: ("Why did you think I put the hospital so close?",),
    Occasion.LANDS: (
        "Yes, I had allowed for that.",
        "Your design, with the errors taken out.",
        "On time, and under budget.",
    ),
    Occasion.MISSES: (
        "The builders did not follow my drawings.",
        "Subsidence. It can only be subsidence.",
        "That was a draft.",
    ),
    Occasion.TAKES_A_LETTER: ("A letter of objection. How quaint.", "Within tolerance. Just."),
    Occasion.ON_THE_LAST_LETTER: ("This was in none of the forecasts.", "Fetch me the large ruler."),
    Occasion.CREW_LANDS: (
        "An unapproved {trick}. Rather elegant.",
        "Hm. I never meant that to be possible.",
        "Provisional consent, {skater}.",
        "I shall have a bollard put there.",
    ),
    Occasion.CREW_MISSES: (
        "The ground is exactly where I put it.",
        "Structurally unsound.",
        "Revise and resubmit, {skater}.",
        "I had you down for that very spot.",
        "You are blocking a sight line.",
    ),
    Occasion.CREW_ON_THE_LAST_LETTER: ("You are scheduled for demolition.", "Consider this your last notice."),
    Occasion.GRUDGE: (
        "I have run a sewer past your window.",
        "Elves do not forget. We file.",
        "Every road you take will be uphill.",
    ),
    Occasion.ANY_TIME: (
        "I have until the next century. Have you?",
        "That tower is a foot to the left. It haunts me.",
        "This game has overrun its schedule.",
        "There was a forest here. Terrible for wheels.",
        "Every kerb in this city is deliberate.",
        "I shall need all this in triplicate.",
        "The committee thinks these are benches.",
        "Do admire the drainage while you wait.",
        "We are entering phase two.",
        "I was promised that this would be a quiet street.",
    ),
    Occasion.WINS: ("Application denied.", "You may appeal. The wait is ninety years."),
    Occasion.CONCEDED: ("Application withdrawn. Very sensible.",),
    Occasion.LOSES: ("Not how I meant it to be used. I shall amend the drawings.", "I shall name a square after you."),
}

_STONEMASON: Voice = {
    Occasion.ARRIVES: (
        "I cut that edge. I have half a pie and ten minutes. Go.",
        "Somebody has been waxing my stone. Was it you?",
    ),
    Occasion.RETURNS: ("You chipped my granite. I have skipped lunch for this.",),
    Occasion.SETS: (
        "There. Set in stone.",
        "{trick}. Square and level. Your go.",
        "Measure twice. Jump once.",
        "Do that. I will be chewing.",
        "Plain work. Let us see yours.",
    ),
    Occasion.SIGNATURE: ("That is how I blunt my chisels.",),
    Occasion.LANDS: ("Did not drop a crumb.", "Same block, better finish.", "Aye. That one is for apprentices."),
    Occasion.MISSES: ("Gravy on the grip tape.", "Good stone, that. Did not give at all.", "Flaw in the grain."),
    Occasion.TAKES_A_LETTER: ("A chip. It will polish out.", "I have carved bigger letters on graves."),
    Occasion.ON_THE_LAST_LETTER: ("Right. I am putting the pie down.", "That crack goes all the way through."),
    Occasion.CREW_LANDS: (
        "Hm. It will bear weight.",
        "Rough, {skater}. But sound.",
        "Not a bad {trick}. Mind my corners.",
        "There is some flint in you.",
    ),
    Occasion.CREW_MISSES: (
        "Is the stone all right?",
        "Granite wins. It mostly does.",
        "Rubble.",
        "How do you spell {skater}? It is for a headstone.",
        "You crumble like cheap mortar.",
    ),
    Occasion.CREW_ON_THE_LAST_LETTER: ("One more tap, and you split.", "Last letter. Last bite. Good timing."),
    Occasion.GRUDGE: (
        "No pie today. Only you.",
        "I will grind you down for gravel.",
        "I cut your names on my mallet.",
    ),
    Occasion.ANY_TIME: (
        "This is a long ten minutes.",
        "It is mutton, since you ask.",
        "Stone is patient. So am I. Mostly.",
        "My father laid that course. Crooked.",
        "The foreman will be looking for me.",
        "Slow work wears best.",
        "Marble is for show. Give me granite.",
        "Pie has gone cold. Your fault.",
        "Chip, chip, chip. That is how mountains go.",
        "Less talk. More rolling.",
    ),
    Occasion.WINS: ("Soft. Like sandstone.", "Done, and a minute of lunch to spare."),
    Occasion.CONCEDED: ("Downing tools? The pie is still warm.",),
    Occasion.LOSES: ("Solid work. I would put my mark on it.", "Here. Have the crust. You earned it."),
}

_OLD_ORC: Voice = {
    Occasion.ARRIVES: (
        "In my day we called that one falling over, but forwards.",
        "Four wheels, all the same size? Spoilt, the lot of you.",
    ),
    Occasion.RETURNS: ("I have knees older than you, and they are both angry.",),
    Occasion.SETS: (
        "I was landing that before it had a name.",
        "{trick}, you call it? We called it Tuesday.",
        "I learnt that one under arrow fire.",
        "That noise was my hip. Your turn.",
        "We did those uphill. In armour.",
    ),
    Occasion.SIGNATURE: ("They named it after what they told me.",),
    Occasion.LANDS: (
        "Who do you think invented it?",
        "Pipe did not even go out.",
        "Ah, that takes me back.",
    ),
    Occasion.MISSES: (
        "The ground was softer when I was young.",
        "I am not down. I am having my nap.",
        "It works better on a shield.",
    ),
    Occasion.TAKES_A_LETTER: ("Never learnt my letters. Is that a bad one?", "I have scars bigger than that."),
    Occasion.ON_THE_LAST_LETTER: ("A last stand! I have had eleven.", "Somebody hold my teeth."),
    Occasion.CREW_LANDS: (
        "Not bad, for a hatchling.",
        "Your grandmother did it higher, {skater}.",
        "All that fuss for one {trick}.",
        "Hrm. There is hope for the young.",
    ),
    Occasion.CREW_MISSES: (
        "Rub some gravel in it.",
        "Ha! Now that one I did invent.",
        "Up you get, {skater}. It is only bones.",
        "We used to pay to watch that.",
        "Too much thinking. Not enough roaring.",
    ),
    Occasion.CREW_ON_THE_LAST_LETTER: ("Nearly bedtime, little ones.", "I know how this story ends."),
    Occasion.GRUDGE: (
        "I have outlived all my enemies. You are next.",
        "I walked here. On these knees. For you.",
        "I sacked towns for less.",
    ),
    Occasion.ANY_TIME: (
        "All this was swamp. Lovely swamp.",
        "Our bearings were acorns.",
        "I once held a grind for a whole winter.",
        "Speak up. That ear was at a battle.",
        "Rain is coming. My shin says so.",
        "Whose go is it? What year is it?",
        "I knew the fellow who thought of wheels.",
        "We had one board for the whole horde.",
        "I am only now getting warm.",
        "Did I tell you about the shield?",
    ),
    Occasion.WINS: ("Come back in fifty years.", "Still got it. Now help me sit down."),
    Occasion.CONCEDED: ("In my day we gave up after we were dead.",),
    Occasion.LOSES: ("Ha! So that is what it was all for.", "Good. Now I can be old in peace."),
}

_APPRENTICE: Voice = {
    Occasion.ARRIVES: (
        "It is a perfectly normal board. Please do not stand so close to it.",
        "If a wizard asks, I am at the library. Quick game?",
    ),
    Occasion.RETURNS: ("I have been reading the chapters that are chained shut.",),
    Occasion.SETS: (
        "Ta-da! I mean, that was ordinary physics.",
        "One {trick}. The sparks are unrelated.",
        "Just do what I did. Skip the chanting.",
        "It always glows like that. Go on.",
        "Oh good, I came back the same size.",
    ),
    Occasion.SIGNATURE: ("The laser is a figure of speech. Do not look right at it.",),
    Occasion.LANDS: (
        "Copying things is my whole job.",
        "I was not muttering. I was counting.",
        "Good board. Who is a good board?",
    ),
    Occasion.MISSES: (
        "Wrong page! Wrong page!",
        "So that is what gravity feels like.",
        "Has anyone seen my eyebrows?",
    ),
    Occasion.TAKES_A_LETTER: ("It is only a rune. I can reverse it.", "That is not the spelling I meant."),
    Occasion.ON_THE_LAST_LETTER: ("The board is growling. That is new.", "I did not revise for this."),
    Occasion.CREW_LANDS: (
        "Which scroll is the {trick} in?",
        "With your feet? Only your feet?",
        "Who enchanted you, {skater}?",
        "Slower, please. I am taking notes.",
    ),
    Occasion.CREW_MISSES: (
        "That was not me. Probably.",
        "Have you tried not coming down?",
        "I can mend that, {skater}. You may end up a newt.",
        "Ooh. I think you dropped a syllable.",
        "The board says ha. Sorry.",
    ),
    Occasion.CREW_ON_THE_LAST_LETTER: ("One more letter completes the spell.", "I foresaw this. In some tea."),
    Occasion.GRUDGE: (
        "I have a small doll of each of you.",
        "The board remembers you. It is hungry.",
        "I got expelled for this. Worth it.",
    ),
    Occasion.ANY_TIME: (
        "Is it getting late? I left a cauldron on.",
        "If the board speaks, do not answer.",
        "That smell is just learning.",
        "I should have copied nine scrolls by now.",
        "Nobody step in the chalk circle.",
        "My hat is not usually this warm.",
        "Was that owl there before? It looks like my master.",
        "This counts as fieldwork, I think.",
        "It only bites if it likes you.",
        "I may have made this afternoon longer.",
    ),
    Occasion.WINS: ("All skill. Ignore the smoke.", "Top of the class! I have never said that before."),
    Occasion.CONCEDED: ("The fear charm works! I mean, good game.",),
    Occasion.LOSES: ("Without any spells? Is that allowed?", "Do you take apprentices?"),
}

_SEWER_WORKER: Voice = {
    Occasion.ARRIVES: (
        "Heard you through the drain. Sounded sketchy. I like sketchy.",
        "So this is the top side. Bit dry. No, do not shake my hand.",
    ),
    Occasion.RETURNS: ("There is no grate in this city that I cannot come out of.",),
    Occasion.SETS: (
        "Filthy, that. Have a go.",
        "A rat taught me that {trick}.",
        "Easier when it is not full of soup.",
        "Go with the flow. I do, most days.",
        "Follow that. Use your nose.",
    ),
    Occasion.SIGNATURE: ("Down my way, every slide is a dark one.",),
    Occasion.LANDS: (
        "It all comes down to me in the end.",
        "Slid right through. No blockage.",
        "I do that one wading.",
    ),
    Occasion.MISSES: (
        "I have landed in worse.",
        "Too much daylight. Puts me off.",
        "Not used to ground that grips.",
    ),
    Occasion.TAKES_A_LETTER: ("Small leak. I will stuff a rag in it.", "That stinks, and I would know."),
    Occasion.ON_THE_LAST_LETTER: ("Up to my neck. Just like work.", "Hear that gurgle? That is me."),
    Occasion.CREW_LANDS: (
        "Ooh, that was rotten. I mean it kindly.",
        "The rats will hear of that {trick}.",
        "You would do well in a pipe, {skater}.",
        "Disgusting. Do it again.",
    ),
    Occasion.CREW_MISSES: (
        "Splat. Lovely. Reminds me of home.",
        "While you are down there, how is that drain?",
        "I will fetch the shovel, {skater}.",
        "Seen a lot of things drop. That was one.",
        "Bit of a clog in the legs, was it?",
    ),
    Occasion.CREW_ON_THE_LAST_LETTER: ("Round and round the plughole you go.", "My hand is on the chain."),
    Occasion.GRUDGE: (
        "I have been under you all day.",
        "I would not use your privy tonight.",
        "Some smells never leave. I am one.",
    ),
    Occasion.ANY_TIME: (
        "You lot should see the full pipe under the palace.",
        "Do not mind the dripping. That is only me.",
        "I found this board. Do not ask in what.",
        "All this fresh air cannot be healthy.",
        "The rats have money on this.",
        "High tide at six. You will want to be uphill.",
        "I know what everyone here had for supper.",
        "Keep it moving. That is the whole trade.",
        "Is the sky always that far up?",
        "My candle is good for hours yet.",
    ),
    Occasion.WINS: ("Down the drain with you.", "Flushed! Mind the splash on your way out."),
    Occasion.CONCEDED: ("Was it the smell? It is usually the smell.",),
    Occasion.LOSES: ("Clean! And I do not get to say that often.", "Wiped the floor with me. Poor floor."),
}

_SHIPWRIGHT: Voice = {
    Occasion.ARRIVES: (
        "Bit flat round here, is it not? No matter. All aboard.",
        "Ahoy! Call that a deck? Let us see if it is seaworthy.",
    ),
    Occasion.RETURNS: ("I have come to scuttle you properly.",),
    Occasion.SETS: (
        "There is your heading. Follow my wake.",
        "I name this trick {trick}. Bless all who sail in her.",
        "Launched, and not a drop let in.",
        "Tide is turning. Look lively.",
        "Try that in a gale some time.",
    ),
    Occasion.SIGNATURE: ("Learnt that one in a whirlpool.",),
    Occasion.LANDS: ("Coming alongside!", "Plain sailing.", "Shallow water, that. Take me deeper."),
    Occasion.MISSES: (
        "Run aground!",
        "Your street keeps still. It is unnatural.",
        "Wind dropped. You all felt it.",
    ),
    Occasion.TAKES_A_LETTER: ("Above the waterline. Sail on.", "A lick of tar will see to that."),
    Occasion.ON_THE_LAST_LETTER: ("All hands to the pumps!", "If I go down, I go down with the board."),
    Occasion.CREW_LANDS: (
        "A trim little {trick}, that.",
        "Found your sea legs, {skater}?",
        "A shot across my bows, is it?",
        "Shipshape. I hate to say it.",
    ),
    Occasion.CREW_MISSES: (
        "{skater} overboard!",
        "Keel goes on the bottom, as a rule.",
        "I have seen anchors with more pop.",
        "I claim that wreck as salvage.",
        "When I said bail, I meant with a bucket.",
    ),
    Occasion.CREW_ON_THE_LAST_LETTER: ("Your rats are leaving.", "Not much plank left to walk."),
    Occasion.GRUDGE: (
        "No quarter. Not even a quarter pipe.",
        "I have had you in my spyglass since we met.",
        "I will have your boards for a jetty.",
    ),
    Occasion.ANY_TIME: (
        "This is becoming a long voyage.",
        "Steady as she goes.",
        "Oak, this deck. Off a warship.",
        "I smell weather.",
        "Somebody ought to swab this street.",
        "I have a galleon half built, you know.",
        "Port foot forward. Always have.",
        "Eight bells, and all to play for.",
        "A calm sea never taught a kickflip.",
        "Hold fast, my hearties.",
    ),
    Occasion.WINS: ("Sunk with all hands.", "I shall mark you on the charts, as a hazard."),
    Occasion.CONCEDED: ("Striking your colours? And in such fine weather.",),
    Occasion.LOSES: ("You will float. Come by the yard some time.", "Holed fair and square. The grog is on me."),
}

_TONY: Voice = {
    Occasion.ARRIVES: (
        "People say that I look like Tony Goblioni. Shall we?",
        "The gate guard asked if I skate. A bit, I said.",
    ),
    Occasion.RETURNS: ("You have had your warm-up. Now I will try.",),
    Occasion.SETS: (
        "Just a little {trick}. No pressure.",
        "There is a tapestry of me doing that.",
        "Sorry, I was stretching. Did that count?",
        "My kids say that one is boring.",
        "You have got this. Most do not, but you might.",
    ),
    Occasion.SIGNATURE: ("You may know that one from the statue.",),
    Occasion.LANDS: (
        "Oh, fun! Thanks for reminding me of it.",
        "I think that one is named after my cat.",
        "Like that? I added a bit.",
    ),
    Occasion.MISSES: (
        "Huh. The bards will leave that out.",
        "Now they really will not believe it is me.",
        "First one this year. Refreshing.",
    ),
    Occasion.TAKES_A_LETTER: ("A letter! Mine are usually fan mail.", "So that is what those look like."),
    Occasion.ON_THE_LAST_LETTER: ("Oh, this is a real game. I missed these.", "All right. Tightening my trucks."),
    Occasion.CREW_LANDS: (
        "Nice {trick}! Who sponsors you?",
        "{skater}, is it? I will remember that.",
        "Yes! Sorry. I forget whose side I am on.",
        "You remind me of me, at six.",
    ),
    Occasion.CREW_MISSES: (
        "So close, kid. Well, close.",
        "It took me two tries once, too.",
        "Great commitment, {skater}. To the floor.",
        "I sell a helmet for that.",
        "Shall I do it again, slower?",
    ),
    Occasion.CREW_ON_THE_LAST_LETTER: ("Last letter. Smile, they are all watching.", "I will get my quill ready."),
    Occasion.GRUDGE: (
        "Recognise me yet?",
        "I cancelled a parade to be here.",
        "No autographs today.",
    ),
    Occasion.ANY_TIME: (
        "The baker asked if I was any relation.",
        "I only came out for milk.",
        "Best session I have had in ages.",
        "The crown? It came with the title.",
        "That child has my face on his shirt, and no idea.",
        "Take your time. I am enjoying the quiet.",
        "I still get nervous. Not today, but I do.",
        "They made the statue taller. Kind of them.",
        "Is anyone painting this?",
        "One more go. It is always one more go.",
    ),
    Occasion.WINS: ("Keep at it, kid. Want that signed?", "Tell them you lost to someone who looked like me."),
    Occasion.CONCEDED: ("No shame in it. The dragon did the same.",),
    Occasion.LOSES: ("Put that in the video. Put that first.", "Would you sign my board?"),
}

# By `Local.key`.
VOICES = {
    "captain": _CAPTAIN,
    "planner": _PLANNER,
    "stonemason": _STONEMASON,
    "old_orc": _OLD_ORC,
    "apprentice": _APPRENTICE,
    "sewer_worker": _SEWER_WORKER,
    "shipwright": _SHIPWRIGHT,
    "tony": _TONY,
}
