"""What is asked before a roll: a number that no stat block has, and whether a complication hinders its holder."""

from functools import partial

from osrad_desktop.art.osric import emblems
from osrad_desktop.art.osric.cards import paint_area, paint_choice, paint_question
from osrad_desktop.art.theme import BONE, DIM, SUN, Face
from osrad_desktop.engine.flow import No, Yes
from osrad_desktop.engine.notation import LONGEST
from osrad_desktop.engine.osric.bonus import Commit, Remind
from osrad_desktop.engine.osric.unknowns import AskNumber, Supply, Unknown
from osrad_desktop.ui.kit.commands import Catch, Command
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osric.attacking import Attacking
from osrad_desktop.ui.osric.desk import CARDS, HEADING, Picks


def ask_number(picks: Picks, attacking: Attacking, prompt: AskNumber) -> Command:
    """Composes the desk, and gives its main command."""
    screen = picks.screen
    ui = screen.ui
    (x, y, width, height) = CARDS
    draft = screen.presenter.passing_draft("number")
    supply = partial(picks.act, lambda: Supply(draft.text))
    ui.label(HEADING, prompt.question(screen.shown), 42, SUN, Face.MARKER)
    room = (x, y + 14, 380, height - 14)
    style = (Face.BOLD, 64, BONE)
    says = prompt.what.value
    ui.draft_field(room, "?", draft, LONGEST, supply, style, grab=True, catch=Catch.EVERYTHING, says=says)
    ui.label((x + 404, y + 14, width - 404, 64), prompt.reason(screen.shown), 30)
    if prompt.what in (Unknown.THAC0, Unknown.ARMOUR_CLASS):
        ui.label((x + 404, y + 90, 676, 64), "Or say what is needed against this target alone:", 28, DIM)
        attacking.compose_override((x + 1090, y + 90, 260, 64))
    return Command("That is it", supply)


def remind(picks: Picks, prompt: Remind) -> Command:
    """Composes the desk, and gives its main command."""
    screen = picks.screen
    ui = screen.ui
    die = screen.shown.die(prompt.die)
    question = prompt.question(screen.shown)
    ui.picture(HEADING, paint_question, question, says=question, hint=question)
    cells = columns(CARDS, 3)
    for area, rect in zip(prompt.areas, cells, strict=False):
        hinder = partial(picks.act, partial(Commit, die.id, area))
        detail = f"{'Half a' if area.halved else 'A'} d{die.sides} comes off, all round"
        ui.press(rect, Command(area.value, hinder, says=f"On {area.value}"), paint_area, area, detail)
    spare = Command("Not now", partial(picks.act, No), "N")
    ui.press(cells[len(prompt.areas)], spare, paint_choice, emblems.TICK, BONE, "They roll without it")
    return Command("It hinders", partial(picks.act, Yes), other_keys=("Y",))
