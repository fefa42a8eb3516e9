"""The narration's second sentences: what had gone before, or something about the place."""

from typing import NamedTuple

from osrad_desktop.engine.osrad.features import Condition
from osrad_desktop.play.osrad.narration_deeds import Phrases
from osrad_desktop.play.osrad.narration_facts import Fact

FACTS: dict[Fact, Phrases] = {
    Fact.AT_LAST: (
        "It got away last time.",
        "That settles an old score.",
        "The last try is forgiven.",
        "So the miss was only a first draft.",
        "The {trick} gives in at last.",
        "Worth coming back for.",
        "Stubbornness pays.",
        "One grudge fewer.",
    ),
    Fact.AFTER_A_SLAM_HERE: (
        "And on the very scene of the Slam.",
        "That is for the bruise.",
        "Revenge on the {feature}.",
        "The Slam here is paid back.",
        "Same place, better ending.",
    ),
    Fact.SLAMMED_HERE_AGAIN: (
        "Same place, same ending.",
        "The {feature} again.",
        "This is becoming a feud.",
        "The ground here knows that face.",
        "They should put up a plaque.",
        "The old bruise gets a neighbour.",
    ),
    Fact.TWEAKED: (
        "The call was only the {called}.",
        "That is more than was promised.",
        "It grew on the way.",
        "A spare die, well spent.",
        "It set out as the {called}.",
        "Plans change.",
        "The extra was on the house.",
        "Nobody ordered the trimmings.",
        "The call was too modest.",
    ),
    Fact.LINE_OF_THREE: (
        "That makes a line of three.",
        "Three tricks, and not a foot down.",
        "Beginning, middle and end.",
        "One, two, and there is the third.",
        "A third, strung on the same thread.",
        "Three in one take.",
    ),
    Fact.LINKED: (
        "Straight out of the last one.",
        "The line grows.",
        "No pause for breath.",
        "One trick was not enough.",
        "Linked, like good chain mail.",
        "The wheels never stopped.",
        "Greed is rewarded.",
        "Another bead on the string.",
        "The scroll is still running.",
        "And that was the encore.",
        "One thing leads to another.",
        "It pays to keep going.",
    ),
    Fact.LINK_MISSED: (
        "There goes the line.",
        "One trick too many.",
        "It was going so well.",
        "The chain snaps there.",
        "Stopping was also an option.",
        "So ends the line.",
        "The encore was a mistake.",
        "Greed sends its bill.",
    ),
    Fact.LANDED_ON_LAST_GNAR: (
        "And on the last of the GNAR.",
        "All that, from the bottom of the barrel.",
        "Held together with string, too.",
        "The bruises can wait.",
        "There was no Slam left to spare.",
        "Not bad for the walking wounded.",
        "Sore, and not sorry.",
    ),
    Fact.MISSED_ON_LAST_GNAR: (
        "And with no GNAR to spare.",
        "The GNAR was already at the dregs.",
        "There was hardly anywhere left to bruise.",
        "That, on top of all the rest.",
    ),
    Fact.MISSED_AGAIN: (
        "It went no better last time.",
        "The {trick} is still at large.",
        "That trick is holding a grudge.",
        "Still not this time.",
        "The score stays unsettled.",
        "Practice is taking its time.",
    ),
    Fact.LANDED_WITH_HYPE: (
        "The shouting helped.",
        "Half of that belongs to the kerb.",
        "That is what friends are for.",
        "Hype, well spent.",
    ),
    Fact.MISSED_WITH_HYPE: ("And after all that cheering.", "The Hype is not refundable.", "The kerb goes quiet."),
    Fact.CLEAN: (
        "Not one Reroll.",
        "Straight from the hand.",
        "Clean as a temple step.",
        "The dice needed no persuading.",
        "Spotless.",
        "No second thoughts.",
        "The Rerolls go home unused.",
        "Frame it.",
    ),
    Fact.LAST_REROLL: (
        "It took the last Reroll.",
        "The dice left it late.",
        "Not a Reroll left in the purse.",
        "That went down to the final throw.",
        "The dice had to be asked nicely.",
        "Just as the Rerolls ran out.",
        "Never in doubt, except throughout.",
        "The last throw came good.",
    ),
    Fact.STREAK: (
        "That is four without a miss.",
        "Four in a row smells of witchcraft.",
        "Four straight, and counting.",
    ),
    Fact.SLUMP: (
        "That is three misses running.",
        "Three in a row looks like a curse.",
        "Bad things do come in threes.",
    ),
    Fact.MANY_ONES: (
        "The 1s came in a gang.",
        "A single 1 would have done.",
        "Those dice meant it.",
        "That one had an echo.",
    ),
    Fact.LANDED_BEFORE: (
        "It worked last time.",
        "And that one was supposed to be tame.",
        "The {trick} has a short memory.",
        "No trick stays bought.",
    ),
}


class Remarks(NamedTuple):
    landed: Phrases
    missed: Phrases


CONDITIONS = {
    Condition.WET: Remarks(
        ("In that damp, too.", "The puddle applauds.", "It smells worse than it looked."),
        ("Everything here is wet.", "The smell will last the weekend.", "Blame the slime."),
    ),
    Condition.GRAVEL: Remarks(
        ("Through all that gravel.", "The grit never got a say.", "Pebbles scatter in respect."),
        ("It only takes one pebble.", "The gravel looks innocent.", "There will be grit in the boots for days."),
    ),
    Condition.GUARD_PATROL: Remarks(
        ("Right on the patrol's route.", "The Watch will hear of this.", "Between one patrol and the next."),
        ("The patrol will enjoy that.", "That goes in a guard's notebook.", "Hard to focus, listening for the Watch."),
    ),
    Condition.PIGEONS: Remarks(
        ("The pigeons are unmoved.", "One pigeon nods.", "And not a feather harmed."),
        ("The pigeons have seen better.", "That was not white paint.", "A pigeon offers a review."),
    ),
    Condition.CRACKED: Remarks(
        ("Cracks and all.", "On a surface like a ploughed field.", "The cracks go hungry."),
        ("The cracks claim another.", "Somebody should mend that.", "It is rougher than it looks."),
    ),
    Condition.SECRET_LINE: Remarks(
        ("The secret line is real.", "Tell nobody where this is.", "That way is on no map."),
        (
            "The secret line keeps its secret.",
            "At least it is a private place.",
            "Perhaps that is why nobody comes here.",
        ),
    ),
    Condition.SWEPT: Remarks(
        ("Thanks are due to the sweeper.", "Not a speck in the way.", "The broom did its part."),
        ("And it had just been swept.", "There is not even a pebble to blame.", "A tidy place for a mess."),
    ),
    Condition.BUTTERY: Remarks(
        ("The stone is pure butter.", "Smooth as a bribe.", "The wheels hardly notice the ground."),
        ("Butter cuts both ways.", "The stone is not to blame.", "Too smooth by half."),
    ),
    Condition.WAXED: Remarks(
        ("The wax earns its keep.", "A candle died for this.", "It smells of beeswax and victory."),
        ("That is a lot of wax.", "Somebody was generous with the candle.", "A waste of good wax."),
    ),
    Condition.DWARVEN_MARBLE: Remarks(
        ("Dwarven marble never lies.", "Nine generations polished that marble.", "The marble purrs."),
        ("The marble is unmarked.", "Dwarves build to last.", "It is an honour to miss on such marble."),
    ),
}

FEATURES = {
    "Cobblestone Curb": Remarks(
        ("Every great part has a curb in it.", "Ankle high, and glorious."),
        ("It is a very small curb, too.", "The curb has humbled better."),
    ),
    "Merchant Crate Stack": Remarks(
        ("The crates did say This Way Up.", "No goods were damaged."),
        ("The crates were marked Fragile.", "The merchant will want a word."),
    ),
    "Cracked Flagstone Steps": Remarks(
        ("The old steps have one more story.", "Quicker than walking them."),
        ("Those steps trip people on foot.", "One flagstone rocks, smugly."),
    ),
    "Market Fountain Ledge": Remarks(
        ("Somebody's wish just came true.", "The fountain gushes."),
        ("A coin in the fountain might help.", "The fountain burbles on."),
    ),
    "Tavern Benches": Remarks(
        ("Drinks are owed.", "The best seat in the house."),
        ("The benches have seen worse at closing time.", "That bench was reserved."),
    ),
    "Marble Manual Slab": Remarks(
        ("The slab was meant for a statue.", "Now the slab has its monument."),
        ("Flat, low, and merciless.", "The slab could use an inscription."),
    ),
    "Broken Cart Kicker": Remarks(
        ("The cart has never carried better.", "Who needs a horse?"),
        ("So that is how the cart broke.", "The cart is going nowhere either."),
    ),
    "Stone Hubba": Remarks(
        ("The hubba approves.", "That is what the mason had in mind."),
        ("The hubba is not taking visitors.", "The hubba keeps a stony silence."),
    ),
    "Straight Iron Rail": Remarks(
        ("The iron is still humming.", "Straight as a sermon."),
        ("Iron does not bargain.", "The rail has only one opinion."),
    ),
    "Collapsed Manor Archway": Remarks(
        ("The manor's finest guest in years.", "The family ghost is impressed."),
        ("The arch knows how that feels.", "Things do tend to collapse here."),
    ),
    "Tavern Awning Drop": Remarks(
        ("One way to leave a tavern.", "The landlord saw nothing."),
        ("The tavern does have a door.", "That goes on the slate."),
    ),
    "Blacksmith Ledges": Remarks(
        ("Struck while hot.", "The smith would call that well forged."),
        ("Back in the fire with that one.", "It needs more hammering."),
    ),
    "Gutter Gap": Remarks(
        ("The gutter goes without.", "The rats look up in wonder."),
        ("The rats have seen it all before.", "It is wider than it smells."),
    ),
    "Ten Stair Set": Remarks(
        ("Ten stairs, and no use for any.", "Count them: ten."),
        ("Nine stairs might have been fine.", "Ten is a lot of stairs."),
    ),
    "Dockside Loading Ramp": Remarks(
        ("No duty was paid on that.", "Cargo delivered."),
        ("Lost in shipping.", "The gulls are laughing."),
    ),
    "Ruined Wall Quarter Pipe": Remarks(
        ("No siege ever got so high.", "The wall has fallen twice now."),
        ("That wall has stopped armies.", "The ruin holds."),
    ),
    "Shipyard Half Pipe": Remarks(
        ("Launched, and seaworthy.", "The shipwrights would break a bottle."),
        ("That one will not float.", "Back to dry dock."),
    ),
    "Curved Handrail": Remarks(
        ("Right round the bend.", "No hand ever used the rail so well."),
        ("The bend has the last word.", "The rail goes its own way."),
    ),
    "Two Storey Roof Drop": Remarks(
        ("Two storeys, and one to tell.", "Even the roofers use a ladder."),
        ("Two storeys is a long time to think.", "There was a ladder."),
    ),
    "City Gate Kinked Rail": Remarks(
        ("No toll was paid.", "That is how to enter a city."),
        ("Entry refused.", "The gate takes its toll."),
    ),
    "Temple Stair Flat Stair Double": Remarks(
        ("The temple logs a miracle.", "Pilgrims take an hour over those."),
        ("The gods are away at the race.", "More prayer is indicated."),
    ),
    "Park Grass Gap": Remarks(
        ("The sign did say to keep off the grass.", "Not a daisy bent."),
        ("The gardener will be told.", "It is a great deal of lawn."),
    ),
    "Noble's Double Kinked Rail": Remarks(
        ("The owner would faint.", "Two kinks, and no invitation."),
        ("The tradesmen's entrance is round the back.", "One kink would have been plenty."),
    ),
    "The Underhold Sewer Walls": Remarks(
        ("Something in the dark applauds.", "The best thing to pass through here."),
        ("Best not to ask what is down here.", "Something in the dark sniggers."),
    ),
}
