"""Whatever is played, and whatever format it was saved in, the fight goes on."""

from random import Random

import pytest

from osrad_desktop.engine.flow import Faces, No, Throw, Yes, advance
from osrad_desktop.engine.osric.attacks import Attack
from osrad_desktop.engine.osric.bonus import Commit, NextRound, Remind, SetDuration
from osrad_desktop.engine.osric.creating import Allow
from osrad_desktop.engine.osric.damage import Harm
from osrad_desktop.engine.osric.grants import Amend, Grant, Reassign
from osrad_desktop.engine.osric.health import Heal, SetFallen, SetHitPoints
from osrad_desktop.engine.osric.hit_dice import RollHitPoints
from osrad_desktop.engine.osric.initiative import CallInitiative
from osrad_desktop.engine.osric.muster import (
    ChangeSides,
    Choose,
    Disband,
    Dismiss,
    Enlist,
    Muster,
    NameSide,
    NewFight,
    Restat,
)
from osrad_desktop.engine.osric.rolls import CallOff
from osrad_desktop.engine.osric.saving import Save
from osrad_desktop.engine.osric.stat_block import SaveKind, StatBlock, Weapon
from osrad_desktop.engine.osric.state import Area, Fight
from osrad_desktop.engine.osric.turns import Pass, round_over
from osrad_desktop.engine.osric.unknowns import AskNumber, Override, Supply, Unknown
from osrad_desktop.engine.record import Malformed, Refusal, replace
from osrad_desktop.play.osric.game import OSRIC
from osrad_desktop.play.table import Table
from osrad_desktop.store.codec import dump_records, dump_state, load_records, load_state, state_from
from osrad_desktop.store.upgrades import upgraded_state
from tests.osric.fights import HALL, then, values


def way_on(state, whim):
    """An answer that the waiting prompt must take."""
    if isinstance(state.prompt, Throw):
        return Faces(tuple(whim.randint(1, sides) for sides in state.prompt.roll(state).sides))
    if isinstance(state.prompt, Remind):
        return whim.choice([Yes(), No()])
    return Supply(whim.choice(["2", "d3", "2d6-d4"]) if state.prompt.what is Unknown.DAMAGE else "9")


def any_action(state, whim):
    pick, side, either = whim.choice, whim.randrange(4), whim.random() < 0.5
    everyone = [one.id for one in state.combatants] or [0]
    who, die, area = pick(everyone), pick([die.id for die in state.dice] or [0]), pick([*Area, None])
    group = tuple(whim.sample(everyone, min(side, len(everyone))))
    answers = [
        *[Enlist(f"N{whim.random()}", side, whim.randrange(15))] * (2 if len(state.standing) > 3 else 20),
        *(Dismiss(who), Choose(who), ChangeSides(who, side), NameSide(side, f"S{whim.random()}"), Disband(side)),
        *(
            NextRound(),
            CallOff(),
            CallInitiative(),
            Pass(),
            Override(pick([5, None])),
            pick([NewFight(either), *[Pass()] * 5]),
        ),
        *(Muster(StatBlock("Orc", "1-1"), side, 2), Restat(who, StatBlock("Chief", "2", 3)), RollHitPoints(group)),
        *(Heal(who, 4), SetFallen(who, not side), SetHitPoints(who, side * 5), Harm(pick(["1", "d6"]), group, either)),
        *(
            SetDuration(die, pick([0, 2, None])),
            Amend(die, None, pick(state.holders), either),
            Reassign(die, area, who),
        ),
        *(Allow("Trick", either, pick(state.holders), 2), Grant("Gift", 6, either, pick(state.holders), None, who)),
        *[Save(pick(list(SaveKind)), group, 1, None, pick(["", "3", "d8"]), either, not side)] * 2,
        *[Attack(target=pick([None, who])), Commit(die, area, pick([None, who]))] * 4,
    ]
    return pick(answers)


@pytest.mark.parametrize("seed", range(4))
def test_random_play_never_sticks_and_survives_saving(seed):
    whim, state, seen = Random(seed), HALL, set()
    for step in range(900):
        forced = not state.idle and whim.random() < 0.7
        answer = way_on(state, whim) if forced else any_action(state, whim)
        try:
            state, beats = advance(state, answer)
        except Refusal:
            assert not forced
            continue
        seen |= {type(answer), type(state.prompt)}
        records = (answer, *(beat.event for beat in beats))
        assert load_records(Fight, object, dump_records(records)) == records
        if step % 4 == 0:
            assert load_state(Fight, dump_state(state)) == state
            OSRIC.check(state, (state, *records[1:]))
        assert all(line.text for beat in beats if (line := OSRIC.line(beat.event)))
        assert OSRIC.bulletin(state).moment
        assert not any(one.fallen for one in state.combatants if one.id in (state.actor_id, state.target_id))
        if state.idle and state.standing:
            advance(state, NextRound() if round_over(state) else Pass())
    assert {Faces, Allow, Attack, Save, Harm, Commit, Remind, AskNumber, CallInitiative, Heal, Amend} <= seen


def test_the_demo_takes_any_dice():
    for seed in range(40):
        table = Table.start(OSRIC.rules, OSRIC.new(Random(seed)), None, Random(seed))
        for answer in OSRIC.scene(lambda table=table: table.state):
            table.answer(answer)
            while isinstance(table.state.prompt, Throw):
                table.roll()
        assert table.state.idle and table.game.steps > 15 and any(one.lost for one in table.state.combatants)


@pytest.mark.parametrize(
    "change",
    [
        {"lost": -1},
        {"swung": (9,)},
        {"needs": ((4, 500),)},
        {"block": StatBlock(saves=(1,))},
        {"block": StatBlock(attacks=(Weapon(damage="999d999"),))},
    ],
)
def test_an_import_with_numbers_that_no_play_gives_is_refused(change):
    state = HALL.with_combatant(replace(HALL.actor, **change))
    with pytest.raises(Malformed):
        OSRIC.check(state, (state,))


def released(prompt, area=None):
    """As format 2 saved it. Ann has attacked and saved, and the ogre has only what the app filled in."""
    ogre = {"id": 2, "name": "Ogre", "side": 1, "level": 4, "needs": []}
    ogre |= {"attack_modifier": 0, "damage": "1d6", "save_modifier": 0, "save_needs": 14}
    ann = {"id": 1, "name": "Ann", "side": 0, "level": 3, "needs": [[2, 15]]}
    ann |= {"attack_modifier": 2, "damage": "1d8+1", "save_modifier": 1, "save_needs": 13}
    die = {"id": 3, "story": "Soup", "sides": 4, "asset": True, "rounds": 1, "used_by": [], "area": area}
    die["holder"] = {"whole_side": True, "number": int(area == "DEFENSE")}
    fields = {"title": "Old", "combatants": [ann, ogre], "dice": [die], "actor_id": 1, "target_id": 2, "next_id": 4}
    agenda = [[name, {}] for name in (prompt, "AwaitReferee") if name]
    return state_from(Fight, upgraded_state(2, "osric", fields | {"agenda": agenda}))


def test_released_numbers_become_overrides_and_block_values_and_defaults_become_unknown():
    ann, ogre = released(None).combatants
    assert (ann.needs_to_hit(ogre), ann.weapons, ann.block.saves) == (15, (Weapon("Attack", 2, "1d8+1"),), (12,) * 5)
    assert (ogre.block, ogre.needs_to_hit(ann)) == (StatBlock(), None)


@pytest.mark.parametrize(
    ("prompt", "area", "faces", "terms", "needed"),
    [
        ("RollToHit", "ATTACK", (5, 3), [5, 2, 2], 15),
        ("RollToHit", "DEFENSE", (5, 3), [5, 2, -2], 15),
        ("RollDamage", "DAMAGE", (5, 3), [5, 1, 3], None),
        ("RollToSave", "SAVE", (5, 3), [5, 1, 3], 13),
    ],
)
def test_a_released_roll_under_way_adds_up_as_it_would_have(prompt, area, faces, terms, needed):
    state = then(released(prompt, area), faces)
    assert (values(state), state.tallies[0].needed, state.idle) == (terms, needed, True)
