"""`euchre daily`: a day's deals, in a window or played by a bot."""

import json
from datetime import date

from game.cli import play
from game.cli.storage import open_to_play
from game.match.daily import deals
from game.match.daily.days import Calendar, refuse_if_future, whose_turn
from game.match.daily.par import PAR_LEVEL, played_by


def daily(day: date | None, level: str | None) -> None:
    today = date.today()
    day = day or today
    refuse_if_future(day, today)
    if level:
        print(json.dumps(_as_played_by(level, day)))
        return
    play.require_display()
    from game.ui import routes
    from game.ui.app import run as app

    with open_to_play() as database:
        calendar = Calendar(database, whose_turn(database))
        entry = calendar.entry(day)
        if entry and entry.points is not None:
            app.run(database, opening=routes.Daily(day))
        else:
            app.run(database, calendar.open(day, today))


def _as_played_by(level: str, day: date) -> dict[str, object]:
    own, experts = (played_by(each, day).game.hands for each in (level, PAR_LEVEL))
    hands = [
        {
            "cards": [str(card) for card in hand.dealt[deals.SEAT]],
            "points": deals.net(hand.points),
            "par": deals.net(par.points),
        }
        for hand, par in zip(own, experts, strict=True)
    ]
    return {"date": day.isoformat(), "code": deals.code(day), "hands": hands}
