"""What each sum of dice becomes, for whoever is building a spot."""

from collections.abc import Collection

from osrad_desktop.art.osrad.panels.building import paint_sum
from osrad_desktop.engine.osrad.features import FEATURE_BONUS, FEATURES, Feature
from osrad_desktop.play.osrad.placing import sums_for
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.frames import dialog
from osrad_desktop.ui.kit.layout import Block, column, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen

_NOTE = (
    f"A die's sum is itself and all that it touches. Gnarly and Technical each score {FEATURE_BONUS} more: "
    "Gnarly costs GNAR, and Technical makes Rerolls smaller. The features on your grid are ringed."
)


class SumsTable(Screen):
    def __init__(self, ui: Shell, built: Collection[Feature]) -> None:
        self.ui = ui
        self._built = built

    def compose(self) -> None:
        parts = Parts(self.ui)
        half = len(FEATURES) // 2
        halves = (
            column(*(self._entry(parts, feature) for feature in features), gap=6)
            for features in (FEATURES[:half], FEATURES[half:])
        )
        body = column(row(*halves), parts.text(_NOTE, 28))
        dialog(parts, "The table of sums", body, self.ui.shut, width=1800, close_keys=("T",))

    def _entry(self, parts: Parts, feature: Feature) -> Block:
        sums = sums_for(feature)
        built = feature in self._built
        says = ", ".join((f"{sums}: {feature.name}", *feature.tags, *(["on your grid"] if built else [])))
        return parts.picture(paint_sum, sums, feature, built, says=says).tall(56)
