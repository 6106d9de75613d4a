// What opens over the table: the menu, the last trick and the night's standings.

/** @import { Child } from "./dom.js" */
/** @import { Screen, Table } from "./messages.js" */
/** @import { Phone } from "./phone.js" */
import { element } from "./dom.js";
import { nightLists } from "./night.js";
import { events } from "./panel.js";
import { canBuzz } from "./phone.js";
import { card, cardFile, line, ownButton, scroller } from "./pieces.js";
import { preferences } from "./preferences.js";

const TEXT_SIZES = { normal: "Normal", large: "Large", largest: "Largest" };

/**
 * @param {Phone} phone
 * @param {Screen} screen
 * @returns {Child[] | null} null if there is nothing to show, or no longer
 */
export function sheet(phone, screen) {
  const { table, night } = screen;
  /** @type {(title: string, children: Child[]) => Child[]} */
  const framed = (title, children) => [
    element("h2", { id: "sheet-title" }, title),
    scroller(title, phone.sheet, ...children),
    element(
      "div.row",
      {},
      ownButton(screen.is_your_turn ? "Close: it is your turn" : "Close", () => phone.open(""), {
        "data-key": "close",
        "data-gold": true,
      }),
    ),
  ];
  if (phone.sheet === "menu") return framed(`${screen.name}’s phone`, menu(phone, screen));
  if (phone.sheet === "last-trick" && table) return framed("Last trick", lastTrick(table));
  if (phone.sheet === "night" && night) return framed(night.title, nightLists(night));
  return null;
}

/** @param {Table} table */
function lastTrick({ last_trick: trick, trump, log }) {
  const cards = (trick?.cards ?? []).map((played, place) =>
    element(
      "li",
      {},
      card(played, trump.suit, played.is_winning ? "Won" : place ? "" : "Led"),
      element("b", {}, played.name),
    ),
  );
  return [
    trick && element("ol.spread", {}, ...cards),
    line("p.caption", trick?.caption ?? "No trick has been played in this hand."),
    element("h3", {}, "This hand"),
    events(log),
  ];
}

/**
 * @param {Phone} phone
 * @param {Screen} screen
 */
function menu(phone, { tutor, night, table }) {
  /** @type {(label: string, name: "largePrint" | "fourColour" | "buzz" | "reducedMotion") => Child} */
  const own = (label, name) =>
    toggle(label, preferences[name], () => phone.prefer({ [name]: !preferences[name] }));
  const sizes = Object.entries(TEXT_SIZES).map(([textSize, label]) =>
    ownButton(label, () => phone.prefer({ textSize }), {
      "aria-pressed": String(preferences.textSize === textSize),
      "data-gold": preferences.textSize === textSize,
    }),
  );
  const samples = ["JC", "QD", "KH", "AS"].map((name) =>
    element("li", {}, element("span.card", {}, element("img", { src: cardFile(name), alt: "" }))),
  );
  return [
    night &&
      table &&
      element(
        "div.row",
        {},
        ownButton("Standings", () => phone.open("night")),
      ),
    tutor !== null &&
      toggle("Tutor", tutor, () => phone.send({ type: "tutor", on: !tutor }), "Stops a mistake"),
    element("h3", {}, "Text size"),
    element("div.row", { role: "group", "aria-label": "Text size" }, ...sizes),
    element("h3", {}, "Your deck"),
    element("ol.spread.samples", { "aria-hidden": "true" }, ...samples),
    own("Large print", "largePrint"),
    own("Four colours", "fourColour"),
    canBuzz && own("Buzz on my turn", "buzz"),
    own("Reduce motion", "reducedMotion"),
  ];
}

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {() => void} onclick
 */
function toggle(label, isOn, onclick, note = "") {
  return element(
    "button.toggle",
    { role: "switch", "aria-checked": String(isOn), "data-key": label, onclick },
    element("span", {}, label, line("small", note)),
    element("span.knob", { "aria-hidden": "true" }, isOn ? "On" : "Off"),
  );
}
