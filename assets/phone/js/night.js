// Euchre night: who sits where, and the standings.

/** @import { NightPage, NightRow, NightTable } from "./messages.js" */
import { element } from "./dom.js";
import { line } from "./pieces.js";
import { portrait } from "./portrait.js";

/** @param {NightPage} night */
export function nightLists({ summary, tables, standings }) {
  return [
    line("p.note", summary),
    tables.length > 0 &&
      element("ul.night-tables", { "aria-label": "Tables" }, ...tables.map(table)),
    standings.length > 0 &&
      element("ol.standings", { "aria-label": "Standings" }, ...standings.map(standing)),
  ];
}

/** @param {NightTable} table */
function table({ title, pairs, status, is_yours }) {
  return element(
    "li",
    { "data-yours": is_yours },
    element("h3", {}, is_yours ? `${title}: yours` : title),
    element("p", {}, pairs[0]),
    element("small", {}, "against"),
    element("p", {}, pairs[1]),
    line("p.note", status),
  );
}

/** @param {NightRow} row */
function standing(row) {
  return element(
    "li",
    { "data-yours": row.is_you },
    element("span", {}, row.place),
    portrait(row.portrait),
    element("div", {}, element("b", {}, row.name), line("small", row.detail)),
    element("strong", {}, String(row.points), element("span.spoken", {}, " points")),
  );
}
