// The score pad and trump.

/** @import { Side, Table } from "./messages.js" */
import { element } from "./dom.js";
import { line } from "./pieces.js";

/** @param {Table} table */
export function scoreAndTrump({ score, trump }) {
  const tricks = trump.suit && score.sides.map((side) => `${side.name} ${side.tricks}`).join(", ");
  const pad = element(
    "div.pad",
    { role: "img", "aria-label": score.spoken + (tricks && ` Tricks: ${tricks}.`) },
    element(
      "div.pad-head",
      {},
      ...[score.goal, "Score", "Tricks"].map((heading) => element("span", {}, heading)),
    ),
    ...score.sides.map((side) => sideRow(side, Boolean(trump.suit))),
  );
  const name = trump.label.replace(/[♣♦♥♠] /, "");
  const hasPip = /[CDHS]/.test(trump.suit);
  const medal = hasPip
    ? element("span.suit.medal", { "data-suit": trump.suit, role: "img", "aria-label": "Trump:" })
    : element("span.medal", { "aria-hidden": "true" }, trump.suit ? "NT" : "?");
  const notes = element(
    "div",
    {},
    element("h2", {}, name || "Bidding"),
    line("p", trump.caller),
    line("p.upcard-note", trump.upcard_note),
  );
  return [pad, element("div.trump.box", { "data-called": Boolean(trump.suit) }, medal, notes)];
}

/**
 * @param {Side} side
 * @param {boolean} isInPlay
 */
function sideRow(side, isInPlay) {
  return element(
    "div.pad-row",
    { "data-side": String(side.side) },
    element("span.pad-name", {}, element("i.mark"), element("span", {}, side.name)),
    element("b", { "data-key": String(side.points) }, String(side.points)),
    element("span", {}, isInPlay ? String(side.tricks) : "–"),
  );
}
