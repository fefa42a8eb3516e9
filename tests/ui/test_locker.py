"""The locker, the hosts as bots, and the finale."""

from dataclasses import replace

import av
import pytest

from osrad_desktop.art.osrad.decks import DECK_LOOKS
from osrad_desktop.art.osrad.dice_sets import DICE_SETS
from osrad_desktop.art.osrad.show.shot import TrickShot
from osrad_desktop.engine.osrad.gear import Clothes, Deck, DiceSet
from osrad_desktop.engine.osrad.legend import LOCALS
from osrad_desktop.engine.record import Refusal
from osrad_desktop.export.osrad import writers
from osrad_desktop.export.osrad.writers import write_film
from osrad_desktop.export.request import ExportRequest, write_export
from osrad_desktop.play.osrad.season_cut import best_clips
from osrad_desktop.store import keepsakes, seasons
from osrad_desktop.ui.app import export_dialog
from osrad_desktop.ui.osrad.season.finale import open_finale
from osrad_desktop.ui.osrad.season.locker import open_locker
from osrad_desktop.ui.osrad.setup.creation import Creation
from osrad_desktop.ui.stream.studio import studio_of
from tests.lettering import layout_faults
from tests.seasons import season_at, won_season
from tests.story import at_spot, human

LONG = "Wilhelmina Thistlewood of Glimmerhold 01"
GEAR = {"deck": Deck.MIMIC, "dice_set": DiceSet.EMBERS, "clothes": Clothes.CORSAIR}


def saved(you, season):
    seasons.add(you.window.store, season)
    return season


def making_a_crew(you):
    you.window.go(Creation(you.window))
    return you.breathe()


def test_what_is_picked_in_the_locker_is_saved_and_goes_to_the_next_weekend(you):
    season = saved(you, season_at(5))
    you.window.navigation.open_season(season.id)
    you.breathe().click("Locker").click("Mimic").press("2").click("Embers").press("3").click("Corsair")
    assert you.click("Regalia, locked").sees("It opens at 38 stars: 26 to go.")
    dressed = replace(season.skater, **GEAR)
    assert seasons.load(you.window.store, season.id) == replace(season, skater=dressed)
    assert you.press("Escape", "Space", "Space").state.skaters[0].profile == dressed


def test_what_the_skater_started_with_can_be_taken_again(you):
    season = saved(you, season_at(5, skater=replace(human(), **GEAR)))
    open_locker(you.window, season)
    you.breathe().click("Old faithful")
    assert seasons.load(you.window.store, season.id).skater == replace(season.skater, deck=None)


def test_gear_is_on_the_table_and_the_stream_with_no_season_in_the_file(you):
    studio = studio_of(you.window)
    studio.switch(True)

    def pictures(**gear):
        you.sit_down_to(at_spot(crew=[replace(human(), **gear)]).call("kickflip").roll(5, 3, 2)).breathe()
        return [window.grab().toImage() for window in (you.window, studio.window)]

    def colours(image):
        return {image.pixel(x, y) for x in range(0, image.width(), 6) for y in range(0, image.height(), 6)}

    nose = DECK_LOOKS[Deck.KRAKEN].ground.rgb()
    assert not any(nose in colours(image) for image in pictures())
    assert all(nose in colours(image) for image in pictures(deck=Deck.KRAKEN, dice_set=DiceSet.EMBERS))
    assert [die.rest.finish for die in you.mat.dice[1:]] == [DICE_SETS[DiceSet.EMBERS]] * 2


def test_a_kept_skater_keeps_their_gear_when_the_season_is_deleted_until_they_change_style(you):
    season = saved(you, season_at(5, skater=replace(human(), **GEAR)))
    keepsakes.keep(you.window.store.connection, season.skater)
    seasons.delete(you.window.store, season.id)
    assert making_a_crew(you).press("B").click("Wren").screen.skater == season.skater
    skater = you.click("Leathers").press("Space").state.skaters[0].profile
    assert (skater.deck, skater.clothes) == (Deck.MIMIC, None)


def test_only_a_beaten_host_joins_a_crew_and_only_once(you, monkeypatch):
    assert not making_a_crew(you).sees("Add a host")
    beaten, unbeaten = saved(you, season_at(2)).hosts[:2]
    you.window.prefer("size", "TV size")
    assert layout_faults(making_a_crew(you).window, monkeypatch) == []
    assert "Beat" in you.press("H").why_not(unbeaten.name)
    assert layout_faults(you.window, monkeypatch) == []
    assert you.click(beaten.name).why_not("Roll it all")
    assert you.why_not("Keep skater")
    assert layout_faults(you.window, monkeypatch) == []
    assert "already" in you.press("H").why_not(beaten.name)
    bot = you.press("Escape", "Space").saved.skaters[1]
    assert (bot.bot, bot.name, bot.profile.legend) == (True, beaten.name, beaten)


@pytest.mark.parametrize("rack", "1234")
def test_nothing_in_the_locker_is_cut_or_covered(you, monkeypatch, rack):
    open_locker(you.window, saved(you, season_at(5, skater=human(LONG))))
    assert layout_faults(you.breathe().press(rack).window, monkeypatch) == []


def test_the_finale_plays_the_best_clips_credits_every_legend_and_leads_to_the_map(you, monkeypatch):
    season = saved(you, won_season(skater=human(LONG)))
    open_finale(you.window, season)
    playback = you.window.overlay.playback
    assert playback.playing
    film = playback.film
    tricks = [cut.shot for cut in film.cuts if isinstance(cut.shot, TrickShot)]
    picks = best_clips(season)
    assert sorted(shot.scene.slate for shot in tricks) == sorted(
        f"{one.place.name}, weekend {one.number}" for one in picks
    )
    assert [bool(shot.timing.slow) for shot in tricks] == [False] * 15 + [True]
    assert sum(reason.amount for reason in tricks[-1].scene.points[0]) == max(pick.clip.points for pick in picks)
    assert {local.name for local in LOCALS} <= {line.words for line in film.cuts[-2].shot.lines}
    assert layout_faults(you.breathe().press("Escape").window, monkeypatch) == []
    assert you.press("Space").sees("Locker")


def first_moments(film, draft, **options):
    film.seconds = 1.2
    del film.chapters[1:], film.cuts[1:]
    write_film(film, draft, **options | {"height": 72})


def test_the_finale_is_saved_as_a_video(you, monkeypatch, tmp_path):
    requests = []
    monkeypatch.setattr(export_dialog, "ExportJob", lambda ui, request: requests.append(request))
    monkeypatch.setattr(writers, "write_film", first_moments)
    open_finale(you.window, saved(you, won_season()))
    you.breathe().press("Escape").click("Save as MP4").choose_file(tmp_path / "season.mp4")
    write_export(*requests)
    with av.open(str(tmp_path / "season.mp4")) as video:
        assert video.metadata["title"] == "Wren in Glimmerhold"
        assert video.streams.video[0].frames == 36
        assert video.streams.audio


def test_a_season_has_no_film_until_tony_is_beaten(you, tmp_path):
    season = saved(you, season_at(8))
    open_finale(you.window, season)
    assert you.breathe().sees("once Tony Goblioni is beaten")
    with pytest.raises(Refusal, match="Tony"):
        write_export(ExportRequest(tmp_path / "season.mp4", you.path, None, season=season.id))
    assert not list(tmp_path.glob("*season*"))
