"""The end of a weekend on a phone: my part to caption, the votes, my awards, and what I can take away."""

from collections.abc import Iterable, Iterator
from functools import partial

from osrad_desktop.engine.osrad.score import last_part_names
from osrad_desktop.engine.osrad.season.stars import stars
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.osrad.votes import vote_of, voters
from osrad_desktop.play.osrad.awards import Contest, Nominee
from osrad_desktop.play.osrad.reckoning import star_standings, star_tasks
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.handset import Control, Download, Handset, Note, Press, Row
from osrad_desktop.ui.osrad.ending.ceremony import Ceremony
from osrad_desktop.ui.osrad.ending.keepsakes import Keepsake, Keepsakes
from osrad_desktop.ui.osrad.ending.phone_captions import PhoneCaptions, mark_of


def part_handset(state: Weekend, captions: PhoneCaptions, seat: int, up: int, done: Command) -> Handset:
    """Everybody captions at once, and the skater whose part is up moves the table on."""
    controls: tuple[Control, ...] = (
        Note("Your part is on the monitor." if seat == up else f"{state.name_of(up)}'s part is on the monitor."),
        *captions.boxes(seat),
        *([Press(done, captions.who_is_typing(but=seat), main=True)] if seat == up else []),
    )
    # A caption is for a slot, so it is stale once the clips have been put in another order.
    order = tuple(map(mark_of, state.skaters[seat].clips))
    return Handset(("part", seat == up, order), "Your part", controls, up=seat == up)


def last_handset(ceremony: Ceremony, keepsakes: Keepsakes, seat: int, turn_page: Command) -> Handset:
    state = ceremony.state
    prizes, awards = ceremony.results()
    won = [award for award in (*(contest.award for contest in prizes), *awards) if award and award.seat == seat]
    voting = [contest for contest in prizes if contest.nominees and seat in voters(state)]
    controls = (
        *(_ballot(ceremony, seat, contest) for contest in voting),
        *(Press(ceremony.reveal(contest.prize)) for contest in voting if contest.prize in ceremony.sealed),
        Note("Your awards", large=True),
        *(Note(f"{award.title}: {award.why}") for award in won),
        *_to_save(state, keepsakes, seat),
        Press(turn_page),
    )
    return Handset("the end", _verdict(state), controls, up=bool(voting))


def reckoning_handset(state: Weekend, keepsakes: Keepsakes, seat: int, ways_on: Iterable[Press]) -> Handset:
    won = stars(state)
    standings = star_standings(state)
    tasks = star_tasks(state.season_try.fixture).items()
    controls = (
        Note(f"{len(won)} of {len(tasks)} stars", large=True),
        *(Note(f"{'★' if star in won else '☆'} {task}: {standings[star]}") for star, task in tasks),
        *ways_on,
        *_to_save(state, keepsakes, seat),
    )
    return Handset("the reckoning", _verdict(state), controls, up=True)


def _verdict(state: Weekend) -> str:
    return f"Last Part: {' & '.join(last_part_names(state))}"


def _ballot(ceremony: Ceremony, seat: int, contest: Contest) -> Row:
    state = ceremony.state

    def choice(nominee: Nominee) -> Press:
        chosen = vote_of(state, seat, contest.prize) == nominee.seat
        name = state.name_of(nominee.seat)
        vote = partial(ceremony.vote, seat, contest.prize, None if chosen else nominee.seat)
        return Press(Command(name, vote, says=f"{contest.prize}: {name}", seat=seat), nominee.entry, chosen=chosen)

    return Row(tuple(map(choice, contest.nominees)), f"Vote for {contest.prize}")


def _to_save(state: Weekend, keepsakes: Keepsakes, seat: int) -> Iterator[Control]:
    skater = state.skaters[seat]
    wanted = {"the poster": Keepsake(state.video_name, ".png", state.skaters)}
    if skater.clips:
        wanted["my clips"] = Keepsake(f"{state.video_name} - {skater.name}", ".mp4", skater, seat)
    for what, keepsake in wanted.items():
        if file := keepsakes.file(keepsake):
            yield Download(f"Save {what}", file)
        else:
            done = keepsakes.progress(keepsake)
            why_not = None if done is None else f"On its way: {done:.0%}." if done else "On its way."
            yield Press(Command(f"Get {what}", partial(keepsakes.ask, keepsake), why_not=why_not))
