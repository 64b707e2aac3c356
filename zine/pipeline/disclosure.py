"""What of a surveyed zine may be printed, and for whom. Templates get nothing else."""

from decimal import Decimal

from zine.core.dates import spell
from zine.core.settings import Settings, deadline_of
from zine.pipeline.survey import Survey
from zine.press.public import Article, Contact, GameReport, Issue, Masthead, PrivateSheet
from zine.turns.play import Turn


def masthead(settings: Settings) -> Masthead:
    def price(amount: Decimal) -> str:
        return f"{settings.currency}{amount:.2f}"

    return Masthead(
        title=settings.title,
        subtitle=settings.subtitle,
        staff=settings.staff,
        address=settings.return_address,
        email=settings.email,
        schedule=settings.schedule,
        rates={issues: price(amount) for issues, amount in sorted(settings.rates.items())},
        game_fee="" if settings.game_fee is None else price(settings.game_fee),
        notice=settings.notice,
        language=settings.language.replace("_", "-"),
    )


def public_issue(survey: Survey, *, proof: bool) -> Issue:
    date = survey.plan.date
    pieces: dict[str, Article | GameReport] = {a.name: a for a in survey.articles.values()}
    pieces |= {turn.game.name: _game_report(survey, turn) for turn in survey.turns}
    return Issue(
        masthead(survey.settings),
        survey.workspace.issue,
        f"{date:%B %Y}" if date else "",
        proof,
        [pieces[name] for name in survey.running_order if name in pieces],
    )


def _game_report(survey: Survey, turn: Turn) -> GameReport:
    game, settings, resolution = turn.game, survey.settings, turn.resolution
    master = game.gamemaster
    own_address = [", ".join(master.address), master.email] if master else []
    address = (
        own_address if any(own_address) else [", ".join(settings.return_address), settings.email]
    )
    deadline = deadline_of(game.name, survey.plan.next_deadlines)
    return GameReport(
        name=game.name,
        title=game.title,
        engine=game.engine_name,
        engine_title=game.engine.title,
        gamemaster=master.name if master else "",
        orders_address=[line for line in address if line],
        players={seat: person.name for seat, person in game.players.items()},
        turn=resolution.title,
        opening=turn.opening,
        played=resolution.played,
        finished=resolution.finished,
        report=turn.result.public,
        notes=turn.notes,
        next_deadline=spell(deadline, month_first=settings.country == "US") if deadline else "",
        dice_fingerprint=turn.result.dice_fingerprint,
        dice_secret=turn.revealed_secret,
    )


def private_sheets(survey: Survey) -> list[PrivateSheet]:
    """One for each private report. As a game opens, each player gets the others' addresses."""
    sheets = []
    for turn in survey.turns:
        game, private = _game_report(survey, turn), turn.result.private
        people = [(seat, p) for seat, p in turn.game.players.items() if not p.absent]
        shared = turn.opening and any(p.email or p.address for _, p in people)
        contacts = [Contact(seat, p.name, p.email, p.address) for seat, p in people if shared]
        sheets += [
            PrivateSheet(game, seat, private.get(seat), contacts)
            for seat, _ in people
            if seat in private or contacts
        ]
    return sheets
