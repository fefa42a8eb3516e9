"""What each trick is, and each word of Street rules, for someone who has never stood on a skateboard."""

from osrad_desktop.engine.osrad.book import Approach, Part, Trick, sentence

_LINES = {
    "Ollie": "Snap the tail on the ground and jump, and the board comes up with your feet.",
    "Kickflip": "Jump and flick with your toe, so the board rolls over once beneath you.",
    "Heelflip": "Jump and kick out with your heel, so the board rolls over once, away from you.",
    "Shuvit": "The board spins half a turn under you, flat, and lands tail first.",
    "Tre Flip": "The board spins a full flat turn while it rolls over off your toe.",
    "Laserflip": "The board spins a full flat turn while it rolls over off your heel.",
    "Hardflip": "The board rolls off your toe and swings half a turn, up between your legs.",
    "Big Spin": "The board spins a full flat turn, and you turn half way after it.",
    "fs/bs Flip": "The board rolls over off your toe while you both turn to face the other way.",
    "Double Flip": "One hard flick of the toe rolls the board over twice.",
    "Double Heel": "One hard kick of the heel rolls the board over twice.",
    "360 Shuvit": "The board spins a full turn under you, flat.",
    "Inward Heel": "The board rolls off your heel and swings half a turn, in towards your legs.",
    "Varial Flip": "The board spins half a flat turn while it rolls over off your toe.",
    "Varial Heel": "The board spins half a flat turn while it rolls over off your heel.",
    "540 Shuvit": "The board spins one and a half turns under you, flat.",
    "Big Spin Flip": "The board rolls over and spins a full turn, and you turn half way after it.",
    "Impossible": "The board wraps end over end around your back foot.",
    "Gazelle Flip": "The board rolls over and spins a turn and a half, while you spin right round.",
    "Hospital Flip": "The board rolls half over, and your front foot swings it round and upright.",
    "50-50": "Scrape along an edge on both trucks, the metal axles under the board.",
    "5-0": "Scrape along an edge on the back axle only, with the nose in the air.",
    "Boardslide": "Lift the nose over a rail, and slide sideways on the middle of the board.",
    "Lipslide": "Swing the tail over a rail, and slide sideways on the middle of the board.",
    "Crooked": "Scrape along on the front axle, nose pressed down and tail angled out.",
    "Smith": "Scrape along on the back axle, with the nose dipped down the near side.",
    "Tailslide": "Slide sideways along an edge on the back tip of the board.",
    "Bluntslide": "Slide sideways on the back tip, tilted up, with the back wheels on top of the edge.",
    "Nosegrind": "Scrape along an edge on the front axle only, with the tail in the air.",
    "Feeble Grind": "Scrape along on the back axle, with the nose dipped over the far side.",
    "Noseslide": "Slide sideways along an edge on the front tip of the board.",
    "Overcrook": "Scrape along on the front axle, with the tail angled over the far side.",
    "Noseblunt": "Slide sideways on the front tip, tilted up, with the front wheels on top of the edge.",
    "Barley Grind": "Turn half way in the air, and scrape along on one axle with the free end dipped.",
    "270 Lipslide": "Spin three quarters of a turn onto a rail, and slide on the middle of the board.",
    "Salad Grind": "Scrape along on the back axle, with the nose high and twisted over the edge.",
    "Hurricane": "Turn half way in the air, and scrape along backwards on the back axle.",
    "Willy Grind": "Scrape along on the front axle, with the tail hanging below the edge.",
    "Crailslide": "Slide on the back tip while your back hand reaches across to hold the nose.",
    "Darkslide": "Flip the board upside down, and slide on its top, standing on its underside.",
}
APPROACHES = {
    Approach.NORMAL: "",
    Approach.SWITCH: "Switch is with your wrong foot forward.",
    Approach.FAKIE: "Fakie is rolling backwards.",
}
COMBO = "A combo is one straight into the other."
TERMS = {
    "Line": "The tricks of one turn, filmed as one clip.",
    "Link": "To go straight on to a longer trick, with the line at stake.",
    "Roll away": "To end the line, and keep its points.",
    "Tweak": "One spare die that makes the call a longer trick.",
    "Hammer": "A set of 4 or more dice. Failing to match it is two letters.",
    "Hype": "A friend's +1 TECH for one attempt. Not the Kudos, Get Hype.",
}


def about_part(part: Part) -> str:
    return _LINES[part.name]


def about(trick: Trick) -> str:
    """One sentence for a plain trick, and one more for each thing that is added to it."""
    lines = [about_part(trick.parts[0])]
    if trick.combo:
        lines = [*(f"{sentence(part.name)}: {about_part(part)}" for part in trick.parts), COMBO]
    return " ".join(filter(None, (*lines, APPROACHES[trick.approach])))
