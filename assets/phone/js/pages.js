// The page while there is no game to show: joining, waiting, and between a night's games.

/** @import { Link } from "./connection.js" */
/** @import { Child } from "./dom.js" */
/** @import { Screen } from "./messages.js" */
/** @import { Phone } from "./phone.js" */
import { byId, element } from "./dom.js";
import { nightLists } from "./night.js";
import { cardFile, line, ownButton, scroller, sentButton } from "./pieces.js";
import { preferences } from "./preferences.js";

const CODE_DIGITS = 6;
/** @type {Partial<Record<Link, string>>} */
const PROBLEMS = {
  "wrong-code": "That code is not right. Check it on the laptop, and try again.",
  "old-link": "That link no longer has a seat. Scan or type the one that the laptop shows now.",
  reseated: "The laptop has changed this seat. To play on, scan or type its new code.",
  "no-codes": "No code works just now. Ask the laptop for a new one.",
};
export const AWAY_ADVICE = "Check that this phone is on the laptop’s Wi-Fi, and the game is open.";

/** @param {Phone} phone */
export function joinPage(phone) {
  const { connection } = phone;
  if (connection.link === "elsewhere") {
    return welcome(
      line("h2", "Your seat is open somewhere else"),
      line("p", "Another phone or tab has your cards now."),
      ownButton("Play here instead", () => connection.join(connection.key), { "data-gold": true }),
    );
  }
  if (connection.link === "away") {
    return welcome(line("h2", "Looking for the laptop"), line("p", AWAY_ADVICE), dots());
  }
  if (connection.link === "joining") return welcome(line("h2", "Finding your seat"), dots());
  return welcome(...codeForm(phone));
}

/**
 * @param {Phone} phone
 * @param {Screen} screen
 */
export function waitingPage(phone, { name, night, status, actions }) {
  const menu = ownButton(night ? "Menu" : "Text size and deck", () => phone.open("menu"));
  if (!night)
    return welcome(element("h2", {}, `You’re in, ${name}`), line("p", status), dots(), menu);
  return element(
    "div.night.panel.box",
    {},
    element("div.banner", {}, line("h2", night.title)),
    scroller("Euchre night", night.title, line("p.lead", status), ...nightLists(night)),
    element("div.row", {}, menu, ...actions.map((button) => sentButton(phone, button))),
  );
}

/** @param {Phone} phone */
function codeForm({ connection }) {
  const join = () => {
    const field = /** @type {HTMLInputElement} */ (byId("code"));
    const code = field.value.normalize("NFKC").replace(/\D/g, "");
    // The laptop allows only a few tries, so a slip of the thumb must not use one.
    if (code.length === CODE_DIGITS) connection.join(code, true);
    else byId("problem").textContent = "The code has six digits.";
  };
  const { lastSecret, lastName } = preferences;
  return [
    element("label", { for: "code" }, "Type your seat’s code from the laptop"),
    element("input", {
      id: "code",
      inputmode: "numeric",
      autocomplete: "off",
      enterkeyhint: "go",
      placeholder: "000 000",
      "aria-describedby": "problem",
      onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && join(),
    }),
    element("p.problem", { id: "problem", role: "alert" }, PROBLEMS[connection.link]),
    ownButton("Join the table", join, { "data-gold": true }),
    lastSecret && ownButton(`Back to ${lastName}’s seat`, () => connection.join(lastSecret)),
  ];
}

/** @param {Child[]} children */
function welcome(...children) {
  const fan = ["KH", "AH", "JD", "JH"].map((name, place) =>
    element(
      "span.card",
      { "--from-middle": String(place - 1.5) },
      element("img", { src: cardFile(name), alt: "" }),
    ),
  );
  return element(
    "div.welcome",
    {},
    element(
      "div.logo",
      { "aria-hidden": "true" },
      element("div.fan", {}, ...fan),
      element("p", {}, "Euchre Table"),
    ),
    element("div.box", {}, ...children),
  );
}

function dots() {
  return element("div.dots", {}, element("i"), element("i"), element("i"));
}
