"""What is said of a night."""

from game.engine.rules import Rules
from game.engine.scoring import Score
from game.match.night.standings import Standing, score_card, standings, winners
from game.records import rotation
from game.records.night import FIXED_SWITCHES, HANDS, Night, TableId, night_rules, score_of
from game.records.seating import YOU
from game.text import rule_words
from game.text.phrases import counted, full_date, listed, ordinal

_TIES = "The most points win. Ties go by loners made{}, then by rounds won."
TIES, TIES_WITHOUT_RINGS = _TIES.format(" (ringed)"), _TIES.format("")
MOST_NAMES = 3  # in one sentence


def day(night: Night) -> str:
    return full_date(night.day)


def progress(night: Night) -> str:
    if night.is_over:
        return f"{counted(night.rounds, 'round')} played"
    return f"Round {night.rounds_played + 1} of {night.rounds}"


def rules_set_aside(house_rules: Rules) -> str:
    """Which of a family's rules a night cannot use."""
    names = [name for name in FIXED_SWITCHES if getattr(house_rules, name) != FIXED_SWITCHES[name]]
    if not house_rules.hands:  # they play to a target, even if it is the usual one
        names = [name for name in FIXED_SWITCHES if name in (*names, "target") and name != "hands"]
    round_ = f"A round is always {HANDS} hands for four players"
    if not names:
        return f"{round_}. All of your rules apply."
    phrases = [rule_words.chosen(house_rules, name).phrase for name in names]
    if names == ["target"]:
        return f"A round is {HANDS} hands, not {phrases[0]}. Your other rules all apply."
    return f"{round_}. Not used: {listed(phrases)}."


def your_place(night: Night, person: int) -> str:
    """In the round under way."""
    table = night.table_of(person, night.rounds_played)
    partner = night.players[night.partner_of(person, table)].name
    return f"Your partner this round is {partner}, at table {table.number + 1}."


def where_to_sit(night: Night) -> str:
    tables = night.to_play(with_people=True)
    if not tables:
        return "The other tables are finishing their hands."
    if len(night.people) == 1:
        return your_place(night, night.people[0])
    if len(tables) == 1:
        return f"Table {tables[0].number + 1} is ready for you."
    numbers = listed([str(table.number + 1) for table in tables])
    return f"Tables {numbers} have people, and take turns at the computer."


def table_status(night: Night, table: TableId, hands_played: int) -> str:
    """For a table of bots alone, or one whose result is in."""
    if table in night.results and night.has_people(table):
        return "Finished, {}–{}".format(*score_of(night.results[table]))
    if table in night.results:
        return "Finished"
    return f"Playing hand {min(hands_played + 1, HANDS)} of {HANDS}"


def tie_breaks(standing: Standing) -> str:
    return f"{counted(standing.loners, 'loner')}  ·  {counted(standing.rounds_won, 'round')} won"


def leaders(night: Night) -> str:
    """Who leads, or who has won."""
    names = [night.players[standing.player].name for standing in winners(standings(night))]
    if len(names) > 1:
        who = listed(names) if len(names) <= MOST_NAMES else f"{len(names)} players"
        return f"{who} {'shared the night' if night.is_over else 'share the lead'}"
    ending = "" if names == [YOU] else "s"
    return f"{names[0]} {'won the night' if night.is_over else f'lead{ending}'}"


def how_it_was_won(night: Night) -> str:
    first, second, *_ = standings(night)
    total = f"{counted(first.points, 'point')} in {counted(night.rounds, 'round')}"
    if first.points > second.points:
        return f"{total}, {first.points - second.points} ahead of the next."
    if first.loners > second.loners:
        return f"{total}. It was a tie on points, and loners made decided it."
    if first.rounds_won > second.rounds_won:
        return f"{total}. It was a tie on points and loners, and rounds won decided it."
    return f"{total}, and level on loners and on rounds won too."


def best_person(night: Night) -> str:
    """How the person who is placed highest stands."""
    own = next(s for s in standings(night) if night.players[s.player].is_person)
    name = night.players[own.player].name
    verb = "came" if night.is_over else "are" if name == YOU else "is"
    place = f"{ordinal(own.place)} of {len(night.players)}"
    return f"{name} {verb} {place}, with {counted(own.points, 'point')}."


def state_of_play(night: Night, person: int) -> str:
    """How this person's last round went, and who is ahead."""
    line = score_card(night, person)[night.rounds_played - 1]
    pair = f"{night.players[person].name} and {night.players[line.partner].name}"
    verb = "won" if line.is_won else "drew" if line.points == line.against else "lost"
    score = f"{line.points}–{line.against}"
    return f"{pair} {verb} round {night.rounds_played}, {score}. {leaders(night)}."


def summary(night: Night) -> str:
    if not night.rounds_played:
        return f"{len(night.players)} players. No round is finished yet."
    first = standings(night)[0]
    if night.players[first.player].is_person:
        return f"{leaders(night)}, with {counted(first.points, 'point')}."
    return f"{leaders(night)}. {best_person(night)}"


def people_status(score: Score | None) -> str:
    return "Ready to deal" if score is None else "Under way, {}–{}".format(*score)


def length(size: int, rounds: int) -> str:
    hands = f"{rounds * HANDS} hands"
    if rounds == rotation.most_rounds(size):
        return f"{hands}. You partner everyone once, and play against everyone twice."
    return f"{hands}. You partner {rounds} of the other {size - 1} players."


def with_rounds(night: Night, rounds: int) -> str:
    """What a change to so many rounds would do."""
    played = night.rounds_played
    if rounds == played:
        return (
            f"The night ends now, with the standings after round {played}. Anything that has "
            f"been played of round {played + 1} will not count."
        )
    left = counted(rounds - played, "round")
    return f"The night ends after round {rounds}, which leaves {left} to play."


def rules_in_brief(rules: Rules) -> list[str]:
    """How a night's rules differ from the standard ones, from the fullest form to the shortest."""
    changes = rule_words.differences(rules, night_rules(Rules()))
    if not changes:
        return ["Standard rules."]
    forms = [
        changes[:shown] + [f"{len(changes) - shown} more"] * (shown < len(changes))
        for shown in range(len(changes), 0, -1)
    ]
    shortest = f"Your rules, with {counted(len(changes), 'change')} to the standard ones."
    return [*(f"Your rules: {listed(form)}." for form in forms), shortest]
