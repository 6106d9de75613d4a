// What several parts of the page are made of: words with suits, cards and buttons.

/** @import { Button, Face } from "./messages.js" */
/** @import { Phone } from "./phone.js" */
import { element } from "./dom.js";
import { preferences } from "./preferences.js";

/** @type {Record<string, [string, string]>} */
const SIGNS = {
  "♣": ["C", "clubs"],
  "♦": ["D", "diamonds"],
  "♥": ["H", "hearts"],
  "♠": ["S", "spades"],
};

/**
 * Suit signs are drawn, because phones turn them into emoji. Each stays on its rank's line.
 * @param {string} text
 */
export function words(text) {
  return text.split(/((?:10|[7-9JQKA])?[♣♦♥♠])/).map((part) => {
    const sign = SIGNS[part.slice(-1)];
    if (!sign) return part;
    const pip = element("span.suit", { "data-suit": sign[0], role: "img", "aria-label": sign[1] });
    return element("span.together", {}, part.slice(0, -1), pip);
  });
}

/**
 * @param {string} name as for `element`
 * @param {string} text nothing is made if it is empty
 */
export function line(name, text) {
  return text ? element(name, {}, ...words(text)) : null;
}

/** @param {string} card its notation */
export function cardFile(card) {
  // Only the cards that differ are stored in four colours.
  const isRecoloured = preferences.fourColour && /[CDH]$/.test(card);
  const folder = (preferences.largePrint ? "large/" : "") + (isRecoloured ? "four-colour/" : "");
  return `/cards/${folder}${card}.svg`;
}

/**
 * @param {Face} face
 * @param {string} trump the suit on a bower's badge
 * @param {string} tag
 */
export function card(face, trump, tag = "") {
  return element(
    "span.card",
    { "data-key": face.card, "data-tagged": tag },
    element("img", { src: cardFile(face.card), alt: face.spoken, draggable: "false" }),
    face.badge && element("span.suit.badge", { "data-suit": trump }),
    tag && element("span.card-tag", {}, tag),
  );
}

/**
 * The cards that a move's notation names.
 * @param {string} move
 */
export function cardsOf(move) {
  return move.split(/[ ,]/).filter((word) => /^([7-9TJQKA][CDHS]|XX)$/.test(word));
}

/**
 * @param {Phone} phone
 * @param {Button} button
 */
export function sentButton(phone, button) {
  const { send, move } = button;
  const isAdvised = Boolean(move) && move === phone.screen?.advice?.move;
  return element(
    "button.button",
    {
      "data-key": button.key,
      "data-move": move,
      "data-ready": button.is_ready,
      "data-gold": isAdvised || button.is_ready || button.key === "take-back",
      disabled: !(send && phone.isJoined),
      // The second tap of a double tap would land on whatever the first one brought up.
      onclick: (/** @type {MouseEvent} */ event) => send && event.detail < 2 && phone.send(send),
    },
    element(
      "span",
      { "aria-hidden": button.spoken && "true" },
      ...words(button.label),
      " ",
      line("small", button.note),
    ),
    line("span.spoken", button.spoken),
  );
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {Record<string, unknown>} attributes
 */
export function ownButton(label, onclick, attributes = {}) {
  return element("button.button", { "data-key": label, onclick, ...attributes }, label);
}

/**
 * A part that may have to scroll, which a keyboard must be able to reach.
 * @param {string} label
 * @param {string} key it goes back to the top when this changes
 * @param {import("./dom.js").Child[]} children
 */
export function scroller(label, key, ...children) {
  const attributes = { role: "group", "aria-label": label, tabindex: "0", "data-key": key };
  return element("div.scroller", attributes, ...children);
}
