"""Fills a plan's cards: with the title, a film, or a moment of play."""

from osrad_desktop import games
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.moment import DicePlaces, Footage, LiveMoment, Screening, StillLayer, card_scale, fit
from osrad_desktop.ui.kit.sheet import columns, equal_cells
from osrad_desktop.ui.stream.canvas import Still
from osrad_desktop.ui.stream.plans import Plan


def title_still(plan: Plan, whole: Rect) -> Still:
    card = plan.title
    scene = StillLayer(whole, games.front().paint_scene)
    return Still(scene, [card], [StillLayer(card, games.front().paint_title, (), fit(card, 1800, 600))])


def film_still(plan: Plan, whole: Rect, film: Screening) -> Still:
    """An upright film fills the picture, unless it would cover a camera."""
    upright = whole[3] > whole[2]
    room = ((plan.cameras and plan.big_screen) or whole) if upright else plan.title
    across, down = (9, 16) if upright else (16, 9)
    x, y, width, height = room
    scale = fit(room, across, down)
    card = (x + (width - across * scale) / 2, y + (height - down * scale) / 2, across * scale, down * scale)
    return Still(film.scene(whole), [card], [film.frame(card)])


def screen_for(plan: Plan, moment: LiveMoment, footage: Footage) -> Rect | None:
    return plan.big_screen if footage is moment.close_up else plan.screen


def play_still(
    plan: Plan, whole: Rect, moment: LiveMoment, places: DicePlaces | None, footage: Footage | None
) -> Still:
    """`footage` is what is playing: the moment's own close-up, or else a replay."""
    cards = []
    layers = list[StillLayer]()
    for card, fill in (
        (plan.masthead, moment.masthead),
        (plan.clocks, moment.clocks),
        (plan.street, moment.street),
        (plan.caption, moment.caption),
    ):
        if card:
            cards.append(card)
            layers += fill(card)
    if plan.table:
        cards.append(plan.table)
        layers += moment.table(plan.table, places)
    if footage and (screen := screen_for(plan, moment, footage)):
        if screen not in cards:
            cards.append(screen)
            layers = [layer for layer in layers if not layer.over]
        layers += footage.scenery_on(screen, live=footage is moment.close_up)
    if plan.crew and moment.crew_size:
        cells, scale = _crew_cells(plan.crew, moment.crew_size)
        cards += cells
        layers += moment.crew(cells, scale)
    return Still(moment.scene(whole), cards, layers)


def _crew_cells(room: Rect, count: int) -> tuple[list[Rect], float]:
    """The arrangement that makes the cards largest, in the middle of the room, and their scale."""

    def scale_with(across: int) -> float:
        return card_scale(equal_cells(room, across, -(-count // across), 14)[0])

    across = max(range(1, count + 1), key=scale_with)
    scale = scale_with(across)
    down = -(-count // across)
    (x, y, width, height) = room
    # One row fills a strip.
    tall = height if down == 1 and height < 200 else down * (130 * scale + 14) - 14
    rows = equal_cells((x, y + (height - tall) / 2, width, tall), 1, down, 14)
    cells = [cell for row in rows for cell in columns(row, across, 14)][:count]
    short = -count % across
    shift = short * (cells[0][2] + 14) / 2
    last_row = count - across + short
    return [*cells[:last_row], *((cell[0] + shift, *cell[1:]) for cell in cells[last_row:])], scale
