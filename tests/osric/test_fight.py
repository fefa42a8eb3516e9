from fractions import Fraction
from random import Random

import pytest

from osrad_desktop.engine.flow import Faces, Throw, advance
from osrad_desktop.engine.osric.bonus import Commit, NextRound, SetDuration, SetSizes
from osrad_desktop.engine.osric.muster import Choose, Disband, Dismiss, Enlist, NameSide, NewFight
from osrad_desktop.engine.osric.rolls import Allow, Attack, CallOff, Save, chance_to_create
from osrad_desktop.engine.osric.state import Area, Band, Fight, Holder, new_fight
from osrad_desktop.engine.record import Refusal
from osrad_desktop.play.osric.game import OSRIC
from osrad_desktop.play.table import Table
from osrad_desktop.store.codec import dump_records, dump_state, load_records, load_state

THIEF, SHAY, OGRE = 1, 2, 3
PARTY, FOES, SWING = Holder(True, 0), Holder(True, 1), Attack(0, 12, "1d8+1")


def then(state, *answers):
    """A tuple is the faces of a roll."""
    for answer in answers:
        state = advance(state, Faces(answer) if isinstance(answer, tuple) else answer).state
    return state


def refused(state, answer, reason):
    with pytest.raises(Refusal, match=reason):
        then(state, answer)


def with_die(state, area=None, asset=True, holder=PARTY, rounds=1):
    state = then(state, Allow("A trick", asset, holder, rounds), (20,))
    return then(state, Commit(state.dice[-1].id, area))


def values(state):
    return [term.value for term in state.tallies[-1].terms]


HALL = then(new_fight("Hall"), Enlist("Wiggles", 0, 3), Enlist("Shay", 0, 4), Enlist("Ogre", 1, 4))


def test_1_a_fight_has_combatants_and_rounds():
    state = then(HALL, NextRound(), Enlist("Shay M", 1, 5, SHAY), Dismiss(OGRE))
    assert (state.round, [(one.name, one.side, one.level) for one in state.combatants]) == (
        2,
        [("Wiggles", 0, 3), ("Shay M", 1, 5)],
    )
    assert state.target_id == SHAY
    again = then(with_die(state), NewFight())
    assert (again.round, again.dice, again.combatants) == (1, (), state.combatants)


def test_2_a_die_needs_a_story_and_eleven():
    refused(HALL, Allow("  ", True, PARTY), "needs its story")
    tried = then(HALL, Allow("Tapestry", True, PARTY))
    assert chance_to_create(HALL) == Fraction(9, 20)
    assert not then(tried, (11,)).dice
    assert then(tried, (12,)).dice[0].story == "Tapestry"


def test_3_a_complication_subtracts_and_only_its_holder_has_it():
    state = with_die(HALL, Area.SAVE, asset=False, holder=Holder(False, THIEF))
    assert values(then(state, Save(0, 10), (10, 3))) == [10, -3]
    refused(then(state, Choose(SHAY)), Commit(4, Area.SAVE), "held by Wiggles")


def test_4_the_size_comes_from_an_editable_table():
    assert [HALL.size_for(level) for level in (0, 3, 4, 6, 7, 9, 10, 12, 13, 99)] == [4, 4, 6, 6, 8, 8, 10, 10, 12, 12]
    assert with_die(then(HALL, SetSizes((Band(0, 4), Band(3, 10))))).dice[0].sides == 10
    refused(HALL, SetSizes((Band(0, 4), Band(0, 6))), "above the one before")


def test_5_dice_are_committed_before_any_roll():
    declared = then(with_die(HALL), SWING)
    assert then(declared, Commit(4, Area.ATTACK), CallOff()).dice[0].used_by == ()
    refused(then(declared, (15,)), Commit(4, Area.DAMAGE), "Too late")
    refused(then(declared, (15,)), CallOff(), "must be rolled")


@pytest.mark.parametrize(("face", "half"), [(1, 1), (2, 1), (3, 2), (4, 2)])
def test_6_attack_and_defense_are_halved(face, half):
    assert values(then(with_die(HALL, Area.ATTACK), SWING, (5, face))) == [5, half]
    assert values(then(with_die(HALL, Area.DEFENSE, True, FOES), SWING, (5, face))) == [5, -half]
    assert values(then(with_die(HALL, Area.DEFENSE, False, FOES), SWING, (5, face))) == [5, half]
    assert values(then(with_die(HALL, Area.DAMAGE), SWING, (15,), (5, face))) == [5, 1, face]


def test_7_each_die_is_halved_by_itself_and_a_hit_hurts():
    assert values(then(with_die(with_die(HALL, Area.ATTACK), Area.ATTACK), SWING, (5, 1, 1))) == [5, 1, 1]
    assert then(with_die(HALL, Area.DAMAGE, asset=False), SWING, (15,), (1, 4)).tallies[-1].total == 1


def test_8_once_a_round_each_for_as_long_as_the_referee_says():
    used = then(with_die(HALL, Area.DAMAGE, rounds=2), SWING, (1,))
    refused(used, Commit(4, Area.ATTACK), "already used")
    assert then(used, Choose(SHAY), Commit(4, Area.ATTACK)).committed(Area.ATTACK)
    assert then(used, NextRound(), Commit(4, Area.ATTACK)).committed(Area.ATTACK)
    expired = then(used, NextRound(), NextRound())
    refused(expired, Commit(4, Area.ATTACK), "expired")
    refused(then(used, SetDuration(4, 0)), Commit(4, Area.ATTACK), "expired")
    assert not then(expired, NextRound()).dice
    assert not then(expired, SetDuration(4, None), NextRound()).dice[0].expired


def test_9_numbers_are_used_and_remembered():
    state = then(HALL, Attack(2, 15, "2D3 − 1"), (13,), (3, 2))
    assert [tally.total for tally in state.tallies] == [15, 4]
    state = then(state, Save(-1, 13), (13,))
    assert not state.tallies[0].success
    thief = state.actor
    assert (thief.attack_modifier, thief.needs_to_hit(OGRE), thief.damage, thief.save_needs) == (2, 15, "2d3-1", 13)


@pytest.mark.parametrize("seed", range(6))
def test_random_play_never_sticks_and_survives_saving(seed):
    whim, state, taken = Random(seed), HALL, set()
    for _ in range(800):
        pick, side = whim.choice, whim.randrange(4)
        who, die = pick([one.id for one in state.combatants] or [0]), pick([die.id for die in state.dice] or [0])
        answers = [
            *(
                Enlist(f"N{whim.random()}", side, whim.randrange(15), pick([None, None, who])),
                Dismiss(who),
                Choose(who),
            ),
            *(NameSide(side, f"S{whim.random()}"), Disband(side), NextRound(), CallOff(), Save(1, 12)),
            *(SetDuration(die, pick([0, 2, None])), Attack(5, 10, pick(["2", "d3", "2d6-d4"]))),
            *[Allow("Trick", side < 2, pick(state.holders), pick([1, 5, None])), Commit(die, pick([*Area, None]))] * 4,
        ]
        if len(state.combatants) < 2 and state.idle:
            answers += [Enlist(f"R{whim.random()}", side % 2, 1)] * 20
        if isinstance(state.prompt, Throw) and side:
            answer = Faces(tuple(whim.randint(1, sides) for sides in state.prompt.roll(state).sides))
        else:
            answer = pick(answers)
        try:
            state, beats = advance(state, answer)
        except Refusal:
            assert not isinstance(answer, Faces)
            continue
        taken.add(type(answer))
        records = (answer, *(beat.event for beat in beats))
        assert load_records(Fight, object, dump_records(records)) == records
        assert load_state(Fight, dump_state(state)) == state
        assert all(line.text for beat in beats if (line := OSRIC.line(*beat)))
        assert OSRIC.bulletin(state).moment and (state.idle or isinstance(state.prompt, Throw))
    assert {Faces, Allow, Attack, Save, Commit} <= taken


def test_the_demo_takes_any_dice():
    for seed in range(60):
        table = Table.start(OSRIC.rules, OSRIC.new(Random(seed)), None, Random(seed))
        for answer in OSRIC.scene(lambda table=table: table.state):
            table.answer(answer)
            while not table.state.idle:
                table.roll()
        assert table.game.steps > 20


def test_the_rulebook_marks_the_reconstruction():
    assert "reconstruction" in OSRIC.pages()[-1].markdown
