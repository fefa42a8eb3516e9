"""A spot that fills the window, for choosing it and for arriving at it."""

from osrad_desktop.art.draw import TV_TEXT, text_width
from osrad_desktop.art.osrad.city.street import Street
from osrad_desktop.art.osrad.panels import call_scene, spot_scene
from osrad_desktop.art.theme import Face
from osrad_desktop.play.osrad.card_words import feature_kind, feature_worth
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import WHOLE, Sheet, columns

_HEADLINE: Rect = (26, 122, 1400, 84)
_FEATURES: Rect = (24, 240, 1872, 420)
_BONUSES: Rect = (24, 290, 1872, 88)
_NAMES: Rect = (24, 672, 1872, 74)


def show_spot(ui: Sheet, street: Street) -> None:
    ui.picture(WHOLE, call_scene.paint_surroundings, street, solid=True)
    ui.picture(_FEATURES, spot_scene.paint_features, street)
    many = len(street.features)
    places = zip(street.features, columns(_NAMES, many, 0), columns(_BONUSES, many, 0), strict=True)
    for (feature, condition), name, bonus in places:
        ui.picture(name, spot_scene.paint_feature_name, feature.name, says=feature.name, hint=condition or "")
        if feature.bonus:
            says = f"{feature.name}: {feature_worth(feature)}, {feature_kind(feature)}"
            ui.picture(bonus, spot_scene.paint_bonus, feature, says=says)


def show_fact(ui: Sheet, fact: str, hint: str = "") -> float:
    """Under a headline. Returns its width."""
    width = text_width(fact, Face.BOLD, call_scene.STAKE_TEXT) + 40
    ui.picture((32, 212, width, 58), call_scene.paint_stake, fact, says=fact, hint=hint)
    return width


def headline(ui: Sheet, words: str, fact: str, description: str = "") -> None:
    """The crew's own `description` of the spot goes beside the fact, and its hint has whatever does not fit."""
    ui.picture(_HEADLINE, call_scene.paint_headline, words, says=words)
    width = show_fact(ui, fact)
    if description:
        room = min(1840 - width, text_width(description, Face.BOLD, TV_TEXT) + 44)
        ui.picture((48 + width, 212, room, 58), call_scene.paint_said, description, says=description, hint=description)
