"""OSRad on Home. Each screen is imported when it is wanted, so that Home comes up first."""

from datetime import date

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.osrad.city.street import Street
from osrad_desktop.art.osrad.panels.emblems import paint_crew_dice, paint_leaf, paint_road
from osrad_desktop.art.osrad.panels.title import paint_title
from osrad_desktop.play.front import Entrance, Front, Recall
from osrad_desktop.play.osrad.daily_diary import Diary
from osrad_desktop.play.osrad.season_progress import SeasonProgress
from osrad_desktop.ui.app.shell import Shell


def _paint_night(painter: QPainter, rect: QRectF) -> None:
    from osrad_desktop.art.osrad.panels.cards import paint_window

    paint_window(painter, rect, Street(8, 6), 0.4)


def _paint_backdrop(painter: QPainter, rect: QRectF) -> None:
    from osrad_desktop.art.osrad.panels.plots import paint_backdrop

    paint_backdrop(painter, rect)


def _paint_scene(painter: QPainter, rect: QRectF) -> None:
    from osrad_desktop.ui.osrad.stream.scene import paint_city

    paint_city(painter, rect)


def _quick_start(ui: Shell, players: int) -> None:
    from osrad_desktop.play.osrad.starts import quick_start
    from osrad_desktop.ui.osrad.books.bookshelf import book_in_use
    from osrad_desktop.ui.osrad.turn.opening import open_weekend

    open_weekend(ui, quick_start(players, ui.store, ui.dice, book_in_use(ui)))


def _new_weekend(ui: Shell) -> None:
    from osrad_desktop.ui.osrad.setup.creation import Creation

    ui.go(Creation(ui))


def _game_night(ui: Shell) -> None:
    from osrad_desktop.ui.osrad.setup.game_night import GameNight

    ui.go(GameNight(ui))


def _challenge(ui: Shell) -> None:
    from osrad_desktop.ui.osrad.setup.challenge_picker import Challenge

    ui.go(Challenge(ui))


def _season(ui: Shell) -> None:
    from osrad_desktop.ui.osrad.season.entrance import open_seasons

    open_seasons(ui)


def _daily(ui: Shell) -> None:
    from osrad_desktop.ui.osrad.daily.calendar import Calendar

    ui.go(Calendar(ui))


def _pickup(ui: Shell) -> None:
    from osrad_desktop.ui.osrad.sk8.pickup import open_pickup

    open_pickup(ui)


def _season_card(progress: str) -> Entrance[Shell]:
    card = Entrance("Season", "A", _season, "Eight weekends, eight hosts, and a city that keeps your spots.")
    if progress:
        season = SeasonProgress.read(progress)
        lines = (season.stars, season.next_host) if season.next_host else (season.stage, season.stars)
        card = card._replace(news=season.skater, caption="\n".join(lines))
    return card._replace(emblem=(paint_road, bool(progress)))


def _daily_card(diary: Diary, today: date) -> Entrance[Shell]:
    first = diary.first(today)
    streak = diary.streak(today)
    done = bool(first and first.score)
    news = "Not skated today" if streak else ""
    if first:
        news = first.score.words if first.score else "Not finished"
    lines = ("Done for today" if done else "", f"{streak}-day streak" if streak else "")
    caption = "\n".join(filter(None, lines)) or "One skater and one city, the same for everyone."
    return Entrance("Daily challenge", "D", _daily, caption, news, (paint_leaf, today, done))


def _solo_cards(recall: Recall) -> tuple[Entrance[Shell], ...]:
    return _season_card(recall.season), _daily_card(Diary(recall.settings), date.today())


def _rulebook(ui: Shell) -> None:
    from osrad_desktop.play.osrad.rulebook import pages
    from osrad_desktop.ui.app.rulebook import Rulebook

    ui.open(Rulebook(ui, pages()))


def _records(ui: Shell) -> None:
    from osrad_desktop.ui.osrad.records.records import Records

    ui.go(Records(ui))


def _trick_lab(ui: Shell) -> None:
    from osrad_desktop.ui.osrad.records.lab import TrickLab

    ui.go(TrickLab(ui))


def _trick_books(ui: Shell) -> None:
    from osrad_desktop.ui.osrad.books.editor import Books

    ui.open(Books(ui))


def _printables(ui: Shell) -> None:
    from osrad_desktop.ui.osrad.export_dialog import Printables

    ui.open(Printables(ui))


FRONT = Front[Shell](
    says="OSRad. Skate a fantasy city, with dice.",
    credit="An unofficial table for OSRad (Old School Radical) v1.0",
    paint_title=paint_title,
    paint_night=_paint_night,
    paint_scene=_paint_scene,
    paint_backdrop=_paint_backdrop,
    quick_start=_quick_start,
    quick_start_caption="A rolled crew, and Street rules.",
    players_label="Skaters",
    most_players=4,
    solo_cards=_solo_cards,
    solo_starts=(Entrance("S.K.8.", "K", _pickup, "Five minutes against a Legend."),),
    party_card=Entrance(
        "Game night", "M", _game_night, "Up to four friends on a sofa, with phones or without.", "", (paint_crew_dice,)
    ),
    party_starts=(
        Entrance("New weekend", "N", _new_weekend, "Make your own crew, and pick the rules."),
        Entrance("Challenge code", "C", _challenge, "Take any crew to a friend's city, or make one to send."),
    ),
    tools=(
        Entrance("Rules", "R", _rulebook, "Both rule sets, in full."),
        Entrance("Records", "E", _records, "Best parts, medals and careers."),
        Entrance("Trick lab", "L", _trick_lab, "Any trick, and its odds."),
        Entrance("Trick books", "T", _trick_books, "Choose the dice for each trick."),
        Entrance("Printables", "I", _printables, "Sheets for playing on paper."),
    ),
    preload=(
        "osrad_desktop.ui.osrad.turn.opening",
        "osrad_desktop.ui.osrad.season.city_map",
        "osrad_desktop.ui.osrad.season.reckoning",
    ),
)
