// The players, the trick and the turned card.

/** @import { Seat, Table } from "./messages.js" */
import { element } from "./dom.js";
import { card, line } from "./pieces.js";
import { portrait } from "./portrait.js";

const LEAST_ROUND_HEIGHT = { bidding: 185, inPlay: 225 };

/** @param {Table} table */
export function felt(table) {
  const [own, ...others] = table.seats;
  const { upcard, trump } = table;
  const isFaceDown = !upcard && !trump.suit;
  const back = element("span.card", {}, element("img", { src: "/cards/back.svg", alt: "" }));
  return [
    ...[...others, own].map((seat) => place(table, seat)),
    upcard && element("div.upcard", { role: "group", "aria-label": "Turned up" }, card(upcard, "")),
    isFaceDown && element("div.upcard", {}, back),
  ];
}

/**
 * Tell the style sheet how much room there is. With too little, the players sit in a row.
 * @param {HTMLElement} area
 */
export function fitFelt(area) {
  const { clientWidth: width, clientHeight: height } = area;
  area.style.setProperty("--width", `${width}px`);
  area.style.setProperty("--height", `${height}px`);
  const least = LEAST_ROUND_HEIGHT[area.closest("[data-in-play]") ? "inPlay" : "bidding"];
  area.dataset.shape = height < least ? "row" : "round";
}

/**
 * @param {Table} table
 * @param {Seat} seat
 */
function place({ trick, trump }, seat) {
  const played = trick.cards.find((each) => each.seat === seat.seat);
  const best = trick.caption ? "Won" : "Winning";
  const tag = played?.is_winning && trick.cards.length > 1 ? best : "";
  return element(
    "div.place",
    { "data-key": seat.place, "data-place": seat.place, "data-side": String(seat.side) },
    player(seat),
    played && element("div.played", { "data-key": played.card }, card(played, trump.suit, tag)),
    seat.talk && element("p.talk", { "data-key": seat.talk }, seat.talk),
  );
}

/** @param {Seat} seat */
function player(seat) {
  const tag = seat.is_away ? "Away" : seat.sits_out ? "Sits out" : seat.tag;
  return element(
    "div.seat",
    {
      role: "img",
      "aria-label": seat.spoken,
      "data-to-act": seat.is_to_act,
      "data-faded": seat.is_away || seat.sits_out,
    },
    element(
      "div.face",
      {},
      portrait(seat.portrait, seat.expression),
      element("i.mark"),
      seat.is_dealer && element("span.dealer", {}, "Dealer"),
      seat.tricks > 0 &&
        element("span.tricks", { "data-key": String(seat.tricks) }, String(seat.tricks)),
    ),
    element(
      "div.plate",
      {},
      element("b", { "--letters": String(seat.name.length) }, seat.name),
      seat.role && element("small", {}, seat.role.split(" · ")[0]),
    ),
    line("span.tag", tag),
  );
}
