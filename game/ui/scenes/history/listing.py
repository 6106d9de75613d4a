"""The visible part of the list of games, and which game is chosen."""

from game.storage.database import Database, Only, StoreError, Summary, UnreadableGame


class Listing:
    """`top` and `place` count from the game played last. Only the visible rows are read."""

    def __init__(self, database: Database, only: Only, rows: int) -> None:
        self.database, self.only, self.rows = database, only, rows
        self.total = self.top = self.place = 0
        self.games: list[Summary | UnreadableGame] = []
        self.error = ""
        self.scroll_to(0)

    @property
    def chosen(self) -> Summary | UnreadableGame | None:
        return self.games[self.place - self.top] if self.games else None

    @property
    def last_top(self) -> int:
        return max(0, self.total - self.rows)

    def scroll_to(self, top: int) -> None:
        """Read the rows afresh. The chosen game stays visible, since the buttons act on it."""
        database = self.database
        try:
            self.total = database.count(self.only)
            self.top = max(0, min(top, self.last_top))
            self.games, self.error = database.entries(self.only, self.top, self.rows), ""
        except StoreError as error:
            self.total, self.top, self.games, self.error = 0, 0, [], str(error)
        self.place = max(self.top, min(self.place, self.top + len(self.games) - 1))

    def fit(self, rows: int) -> None:
        if rows != self.rows:
            self.rows = rows
            self.scroll_to(max(self.top, self.place - rows + 1))

    def choose(self, place: int) -> None:
        """Scroll no further than it takes to show that game."""
        self.place = max(0, min(place, self.total - 1))
        if self.place < self.top:
            self.scroll_to(self.place)
        elif self.place >= self.top + len(self.games):
            self.scroll_to(self.place - self.rows + 1)

    def turn(self, pages: int) -> None:
        self.place += pages * self.rows
        self.scroll_to(self.top + pages * self.rows)
