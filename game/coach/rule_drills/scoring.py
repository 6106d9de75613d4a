"""What does the hand score?"""

import random
from dataclasses import dataclass
from typing import NamedTuple

from game.coach.rule_drills.question import Case
from game.engine.cards import HAND_SIZE
from game.engine.rules import Rules
from game.engine.scoring import hand_points, tricks_to_make
from game.text.phrases import NUMBERS, counted, counted_in_words

USUAL_POINTS = (1, 2, 3, 4)  # always offered
DOUBLED = " Your rules double the points for taking all five in defence."
NOT_DOUBLED = " Taking all five in defence earns nothing extra."


class Award(NamedTuple):
    to_makers: bool
    points: int


@dataclass(frozen=True)
class Scoring:
    rules: Rules
    tricks: int  # taken by the makers
    alone: bool = False
    lone_defender: bool = False

    @classmethod
    def dealt(cls, rules: Rules, chooser: random.Random) -> "Scoring":
        alone = rules.may_go_alone and chooser.random() < 0.5
        lone_defender = alone and rules.defend_alone and chooser.random() < 0.3
        return cls(rules, chooser.randint(0, HAND_SIZE), alone, lone_defender)

    @classmethod
    def all_under(cls, rules: Rules) -> list["Scoring"]:
        ways = [(False, False)] + [(True, False)] * rules.may_go_alone
        ways += [(True, True)] * (rules.may_go_alone and rules.defend_alone)
        return [cls(rules, tricks, *way) for way in ways for tricks in range(HAND_SIZE + 1)]

    @property
    def answer(self) -> Award:
        points = hand_points(self.rules, 0, self.tricks, self.alone, self.lone_defender)
        return Award(points[0] > 0, max(points))

    def choices(self, to_makers: bool) -> list[Award]:
        possible = {each.answer.points for each in self.all_under(self.rules)}
        return [Award(to_makers, points) for points in sorted({*USUAL_POINTS, *possible})]

    @property
    def case(self) -> Case:
        if not self.answer.to_makers:
            if self.lone_defender:
                return Case.LONE_DEFENCE
            if self.tricks == 0:
                return Case.NO_TRICK
            return Case.LONER_EUCHRED if self.alone else Case.EUCHRE
        if self.tricks == HAND_SIZE:
            return Case.LONE_MARCH if self.alone else Case.MARCH
        if self.alone:
            return Case.LONER_SHORT
        return Case.FOUR_TRICKS if self.tricks == HAND_SIZE - 1 else Case.PLAIN

    def side_name(self, is_makers: bool) -> str:
        if is_makers:
            return "The makers" if self.rules.has_partners else "The maker"
        return {2: "The defender", 3: "Each defender"}.get(self.rules.players, "The defenders")

    @property
    def story(self) -> str:
        tricks = counted_in_words(self.tricks, "trick")
        took = "all five tricks" if self.tricks == HAND_SIZE else tricks
        if self.lone_defender:
            return f"The maker went alone against a lone defender, and took {took}."
        if self.alone:
            return f"The maker went alone, and took {took}."
        return f"{self.side_name(is_makers=True)} called trump, and took {took}."

    @property
    def why(self) -> str:
        award, rules = self.answer, self.rules
        scorer = self.side_name(award.to_makers).lower()
        score = f"{counted(award.points, 'point')} to {scorer}"
        if not award.to_makers:
            needed = NUMBERS[tricks_to_make(rules, self.alone)]
            why = f"Fewer than {needed} tricks{' alone' * self.alone} is a euchre: {score}."
            if self.lone_defender:
                why += " A lone defender earns more."
            elif self.alone and rules.lone_euchre_points > Rules().lone_euchre_points:
                why += " Your rules give more for euchring a loner."
            if self.tricks == 0:
                why += DOUBLED if rules.super_euchre else NOT_DOUBLED
            return why
        if self.tricks == HAND_SIZE:
            return f"All five tricks{' alone' * self.alone} is a march: {score}."
        if self.alone:
            most = counted(rules.lone_march_points, "point")
            why = f"Three or four tricks alone make the call: {score}."
            return f"{why} A loner needs all five for {most}."
        return f"Three or four tricks make the call: {score}. Only all five score more."
