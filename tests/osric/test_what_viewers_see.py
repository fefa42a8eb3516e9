import json

import pytest

from osrad_desktop import games
from osrad_desktop.engine.osric.damage import Harm
from osrad_desktop.engine.osric.health import Heal, SetHitPoints
from osrad_desktop.engine.osric.hit_dice import RollHitPoints
from osrad_desktop.engine.osric.muster import Muster
from osrad_desktop.engine.osric.stat_block import StatBlock
from osrad_desktop.play.osric.game import OSRIC
from osrad_desktop.ui.stream.studio import studio_of
from tests.osric.test_fight_window import FIGHTER, OGRE, sit_down, who


def test_the_party_s_hit_points_are_streamed_and_the_foes_are_not(you):
    sit_down(you, Muster(FIGHTER, 0), Muster(OGRE, 1))
    ogre = who(you, "Ogre").id
    for answer, taken in ((Harm("7", (ogre,), True), 7), (Heal(ogre, 2), 5), (SetHitPoints(ogre, 17), 9)):
        assert you.screen.send(answer)
        moment = you.breathe().screen.moment()
        assert moment.files()["scores.txt"].splitlines() == [
            "Shay: 20 of 20 hp · The party",
            f"Ogre: {taken} damage taken · The foes",
        ]
        assert not [line for line in moment.recent if "26" in line.text or str(26 - taken) in line.text]
    assert you.sees("Ogre: hit points 17/26")


@pytest.mark.parametrize(("side", "streamed"), [(0, True), (1, False)])
def test_a_foe_s_hit_dice_are_rolled_in_secret(you, tmp_path, side, streamed):
    studio = studio_of(you.window)
    studio.switch(True)
    studio.choose_folder(str(tmp_path / "obs"))
    sit_down(you, Muster(StatBlock("Wolf", "2"), side))
    moments = []
    you.window.refreshed.connect(lambda: moments.append(you.screen.moment()))
    you.dice.next = [8, 5]
    you.screen.send(RollHitPoints((who(you, "Wolf").id,)))
    assert "Wolf has 13 hit points" in you.breathe().screen.lines[-1].text
    assert any(moment.dice for moment in moments) is streamed
    assert any("13" in text for moment in moments for text in moment.files().values()) is streamed
    studio.files.folder.events.write()
    events = [json.loads(line)["event"] for line in (tmp_path / "obs" / "events.jsonl").read_text().splitlines()]
    assert events == (["rolled", "hit_points_rolled"] if streamed else [])


def test_the_story_tells_each_wound_as_it_was(you):
    sit_down(you, Muster(FIGHTER, 0), Muster(OGRE, 1))
    for damage in ("3", "4"):
        you.screen.send(Harm(damage, (who(you, "Shay").id,), True))
        you.breathe()
    told = [line.text for line in you.screen.lines]
    story = games.load("osric").story(you.window.store.whole(OSRIC.rules, you.screen.table.game.id))
    assert [line for line in told if line not in story] == []
