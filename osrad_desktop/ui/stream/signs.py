"""The stills that are not a whole moment of play: be right back, one card of the crew's, and a piece that waits."""

from osrad_desktop import games
from osrad_desktop.art.stream_signs import paint_away, paint_waiting
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.moment import LiveMoment, StillLayer, card_scale
from osrad_desktop.ui.stream.canvas import Still
from osrad_desktop.ui.stream.choices import Choices
from osrad_desktop.ui.stream.plans import Plan, plan_for, whole_for
from osrad_desktop.ui.stream.stills import play_still


def sign_still(choices: Choices, moment: LiveMoment | None) -> Still | None:
    """None if the window is to show the play, or the title."""
    plan = plan_for(choices)
    whole = whole_for(choices)
    if plan.away:
        return _away(plan, plan.away, whole, moment)
    if choices.piece and not moment:
        (card,) = plan.cards.values()
        return Still(_scene(whole, None), [card], [StillLayer(card, paint_waiting, (choices.piece.value,))])
    if moment and plan.crew and plan.seat is not None:
        return _one_card(plan.crew, plan.seat, whole, moment)
    return None


def _scene(rect: Rect, moment: LiveMoment | None) -> StillLayer:
    return moment.scene(rect) if moment else StillLayer(rect, games.front().paint_scene)


def _away(plan: Plan, card: Rect, whole: Rect, moment: LiveMoment | None) -> Still:
    scores = play_still(plan, whole, moment, None, None) if moment else Still(_scene(whole, None), [], [])
    sign = [_scene(card, moment), StillLayer(card, paint_away)]
    return Still(scores.scene, [*scores.cards, card], [*scores.layers, *sign])


def _one_card(card: Rect, seat: int, whole: Rect, moment: LiveMoment) -> Still:
    """The crew is laid out in a column, with only this seat's card inside the window. An empty seat shows nothing."""
    if seat >= moment.crew_size:
        return Still(moment.scene(whole), [], [])
    x, y, width, height = card
    column = [(x, y + (other - seat) * 2 * whole[3], width, height) for other in range(moment.crew_size)]
    layers = [layer for layer in moment.crew(column, card_scale(card)) if 0 <= layer.rect[1] < whole[3]]
    return Still(moment.scene(whole), [card], layers)
