"""A whole game: hands, one after another, until it is won or its hands are played."""

from dataclasses import dataclass, replace

from game.engine.dealing import deal, first_dealer
from game.engine.errors import IllegalMove
from game.engine.hand import Hand
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.scoring import Score, leading_side, winning_side


@dataclass(frozen=True, slots=True)
class Game:
    seed: int
    hands: tuple[Hand, ...]  # never empty; all but the last are over

    @classmethod
    def start(cls, rules: Rules, seed: int, score: Score | None = None) -> "Game":
        return cls(seed, (deal(rules, seed, 0, first_dealer(rules, seed), score),))

    @property
    def hand(self) -> Hand:
        return self.hands[-1]

    @property
    def rules(self) -> Rules:
        return self.hand.rules

    @property
    def score(self) -> Score:
        return self.hand.score_after

    @property
    def hands_counted(self) -> int:
        """The hands played to the end; not those that were thrown in or redealt."""
        return sum(hand.is_over and hand.maker is not None for hand in self.hands)

    @property
    def is_over(self) -> bool:
        if self.rules.hands:
            return self.hands_counted >= self.rules.hands
        return self.hand.is_over and winning_side(self.rules, self.score) is not None

    @property
    def winner(self) -> int | None:
        """The side that has won; None while the game goes on, and after a draw."""
        return leading_side(self.score) if self.is_over else None

    @property
    def move_count(self) -> int:
        return sum(len(hand.log) for hand in self.hands)

    @property
    def next_dealer(self) -> int:
        return self.hand.next_dealer

    def seed_deals(self, number: int) -> bool:
        """Whether a hand's cards come from the seed, and were not copied from elsewhere."""
        hand = self.hands[number]
        return hand.dealt == deal(self.rules, self.seed, number, hand.dealer).dealt

    @property
    def follows_its_seed(self) -> bool:
        """Whether a new game with this seed would get these very hands."""
        starts_alike = self.hands[0].rewound(0) == Game.start(self.rules, self.seed).hand
        return starts_alike and all(map(self.seed_deals, range(len(self.hands))))

    def after(self, move: Move) -> "Game":
        return replace(self, hands=(*self.hands[:-1], self.hand.after(move)))

    def next_hand(self) -> "Game":
        """The game with the next hand dealt."""
        if not self.hand.is_over:
            raise IllegalMove("This hand is not over yet")
        if self.is_over:
            raise IllegalMove("The game is over")
        hand = deal(self.rules, self.seed, len(self.hands), self.next_dealer, self.score)
        return replace(self, hands=(*self.hands, hand))

    def rewound(self, hand: int, moves: int) -> "Game":
        """The game as it stood so many moves into a hand; both count from 0."""
        return replace(self, hands=(*self.hands[:hand], self.hands[hand].rewound(moves)))
