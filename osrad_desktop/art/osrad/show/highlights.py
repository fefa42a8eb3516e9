"""The scenes of what is worth seeing again: a clip's still, the Slam reel and a Cameo."""

from collections.abc import Sequence
from itertools import zip_longest

from osrad_desktop.art.osrad.casting import colour_of, street_of
from osrad_desktop.art.osrad.show.casting import course_of, crew_of, scene_of_attempt, scene_of_clip
from osrad_desktop.art.osrad.show.scene import TrickScene
from osrad_desktop.art.osrad.tricks.run import Leg, Run, RunEnding
from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.legend import Legend, signature_trick
from osrad_desktop.engine.osrad.skater import Clip, Landing
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.osrad.highlights import Fall, Place, best_trick, falls_of

MOST_SLAMS = 4


def _only(clip: Clip, landing: Landing) -> Clip:
    return Clip(clip.day, clip.daylight, clip.spot, landing.feature, landing.trick, landing.dice, landing.score)


def still_of(state: Weekend, seat: int, clip: Clip) -> TrickScene:
    """For its thumbnail: its best trick, with nobody else in the picture."""
    scene = scene_of_clip(state, seat, _only(clip, best_trick(clip)))
    return TrickScene(scene.run, scene.street._replace(crowd=0))


def fall_scene(state: Weekend, fall: Fall) -> TrickScene:
    scene = scene_of_attempt(fall.event, state, fall.place.daylight, dice=fall.dice)
    said = (fall.told,) if fall.told else scene.said
    return scene._replace(points=(), said=said, slate=fall.place.slate(state))


def slam_reel(state: Weekend, log: Sequence[Event]) -> list[TrickScene]:
    """Each skater's hardest fall comes before anybody's second, and the hardest of all ends the reel.

    One that has words to it is always in.
    """
    falls = sorted(falls_of(log), key=lambda fall: -fall.ones)
    ranks = zip_longest(*([fall for fall in falls if fall.event.rider == seat] for seat in range(len(state.skaters))))
    chosen = [fall for rank in ranks for fall in rank if fall][:MOST_SLAMS]
    chosen += [fall for fall in falls if (fall.told or fall.event.call.note) and fall not in chosen]
    return [fall_scene(state, fall) for fall in sorted(chosen, key=lambda fall: fall.ones)]


def cameo_scene(state: Weekend, legend: Legend, place: Place) -> TrickScene:
    """Their signature trick, with the whole crew watching."""
    trick = signature_trick(legend)
    spot = state.spots[place.spot]
    leg = Leg(trick, state.book.moves(trick), spot.feature(place.feature))
    run = Run(legend, colour_of(legend).name(), (leg,), RunEnding.LANDED)
    street = course_of(street_of(spot, place.daylight), [place.feature])
    return TrickScene(run, street, verdict="Cameo", slate=place.slate(state), crew=crew_of(state, legend))
