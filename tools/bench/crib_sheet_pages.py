"""Print the wordiest crib sheets in Chromium, on A4 and on Letter, and count their pages."""

import argparse
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from math import inf
from pathlib import Path
from random import Random
from textwrap import wrap

from game.coach.crib_sheet import FEW_ITEMS, crib_sheet
from game.engine.errors import RulesError
from game.engine.rules import SWITCHES, Rules
from game.text.rule_words import in_force, scoring

PAPERS = ("A4", "Letter")
LONG_NAME = "Wednesday Women’s Euchre League of Elora"
STARTS = 20
LINE = 45  # about how many letters fit across a column


def _neighbours(rules: Rules) -> Iterator[Rules]:
    for name, switch in SWITCHES.items():
        for value in switch.values:
            with suppress(RulesError):
                yield rules.with_switches({name: value})


def wordiest(most_items: float) -> Rules:
    """The longest sheet that is found by changing one switch at a time, from random starts."""

    def length(rules: Rules) -> int:
        items = [*in_force(rules), *(event for event, _ in scoring(rules))]
        return sum(len(wrap(item, LINE)) for item in items) * (len(items) <= most_items)

    found = []
    for seed in range(STARTS):
        rules, random = Rules(), Random(seed)
        for name in random.sample(list(SWITCHES), len(SWITCHES)):
            with suppress(RulesError):
                rules = rules.with_switches({name: random.choice(SWITCHES[name].values)})
        while length(longer := max(_neighbours(rules), key=length)) > length(rules):
            rules = longer
        found.append(rules)
    return max(found, key=length)


def pages(rules: Rules, paper: str, pdf: Path, browser: str) -> int:
    page = pdf.with_suffix(".html")
    sheet = crib_sheet(rules, LONG_NAME).replace("@page {", f"@page {{ size: {paper};")
    page.write_text(sheet, encoding="utf-8")
    command = [*browser.split(), "--headless", f"--print-to-pdf={pdf}", page.as_uri()]
    subprocess.run(command, check=True, capture_output=True, timeout=60)
    return len(re.findall(rb"/Type /Page\b", pdf.read_bytes()))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the sheets are kept")
    parser.add_argument("--browser", default="chromium", help="its command, with any flags")
    arguments = parser.parse_args()
    folder = arguments.folder.absolute()
    folder.mkdir(parents=True, exist_ok=True)
    sheets = {"standard": Rules(), "roomy": wordiest(FEW_ITEMS), "tight": wordiest(inf)}
    counts = []
    for name, rules in sheets.items():
        for paper in PAPERS:
            counts.append(pages(rules, paper, folder / f"{name}-{paper}.pdf", arguments.browser))
            print(f"{name}, {len(in_force(rules))} rules, {paper}: {counts[-1]} page(s)")
    return int(set(counts) != {1})


if __name__ == "__main__":
    sys.exit(main())
