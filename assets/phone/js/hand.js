// The person's own cards.

/** @import { HeldCard, Table } from "./messages.js" */
/** @import { Phone } from "./phone.js" */
import { element } from "./dom.js";
import { card, cardsOf } from "./pieces.js";

/**
 * @param {Phone} phone
 * @param {Table} table
 */
export function hand(phone, { hand: cards, trump }) {
  if (!cards.length) return null;
  const advised = cardsOf(phone.screen?.advice?.move ?? "");
  const slots = cards.map((held, place) =>
    element(
      "li",
      {
        "data-key": held.card,
        "data-lifted": phone.lifted.includes(held.card),
        "data-refused": phone.refused === held.card,
        "data-dim": Boolean(held.refusal),
        "--from-middle": String(place - (cards.length - 1) / 2),
        // Here and not on the button, so that a disabled card can still say why.
        onclick: () => phone.tap(held),
      },
      button(phone, held, trump.suit, advised.includes(held.card) ? "Hint" : ""),
    ),
  );
  return element("ul", { "aria-label": "Your cards", "--count": String(cards.length) }, ...slots);
}

/**
 * @param {Phone} phone
 * @param {HeldCard} held
 * @param {string} trump
 * @param {string} tag
 */
function button(phone, held, trump, tag) {
  const isLifted = phone.lifted.includes(held.card);
  const mayPick = phone.swapsWith([...phone.lifted, held.card]).length > 0;
  const isEnabled = phone.isJoined && (Boolean(held.send) || mayPick);
  const attributes = {
    "data-move": held.move,
    "aria-label": tag ? `${held.spoken}. ${tag}` : held.spoken,
    "aria-description": held.refusal,
    "aria-pressed": isEnabled && String(isLifted),
    disabled: !isEnabled,
  };
  return element("button", attributes, card(held, trump, tag));
}
