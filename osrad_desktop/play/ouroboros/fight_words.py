"""The journal's words for who joins a fight, and how they move in it."""

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.ouroboros import enlisting, fight, moments
from osrad_desktop.engine.ouroboros.character import Fighter, Health
from osrad_desktop.engine.record import count
from osrad_desktop.play.lines import Line

HEALTH = {Health.WELL: "unhurt", Health.HURT: "HURT", Health.DYING: "beaten", Health.DEAD: "dead"}
ENDINGS = {
    fight.Ending.WON: "The opponents are beaten.",
    fight.Ending.ROUTED: "The opponents are driven off.",
    fight.Ending.FLED: "The party gets away.",
    fight.Ending.LOST: "Nobody in the party is left standing.",
    fight.Ending.CALLED: "The fight is over.",
}


def fate_word(one: Fighter) -> str:
    """Only the party's own characters are ever DYING."""
    return "Beaten" if one.tint is None and not one.standing else one.health.value


def fight_line(event: Event) -> Line | None:
    match event:
        case fight.Appeared(foe, again=True):
            return Line(f"{foe.name} is back, {HEALTH[foe.health]}.")
        case fight.Appeared(foe):
            return Line(f"{foe.name} appears: level {foe.level}, {count(foe.blocks, 'block')}.")
        case enlisting.AllyCame(who, skill):
            return Line(f"{who.name} stands with the party, with SK {skill}.")
        case enlisting.Revised(who, was, health):
            return Line(f"{was} is {HEALTH[health]}." if was == who.name else f"{was} is known as {who.name}.")
        case enlisting.Withdrew(who):
            return Line(f"{who.name} leaves the fight.")
        case fight.Moved(who, to, pursuit):
            verb = "runs down" if pursuit else "moves to"
            return Line(f"{who.name} {verb} {to.name}." if to else f"{who.name} retreats.", who.tint)
        case moments.Shot(who, at):
            return Line(f"{who.name} takes aim at {at.name}.", who.tint)
        case fight.FightEnded(ending, at_large):
            loose = f" At large: {', '.join(one.name for one in at_large)}." if at_large else ""
            return Line(f"{ENDINGS[ending]} Blocks are restored.{loose}")
    return None
