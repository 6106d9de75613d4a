// Between the felt and the hand: what is happening, the prompt, the coach and results.

/** @import { Advice, Button, Panel, Result, Screen, Table } from "./messages.js" */
/** @import { Phone } from "./phone.js" */
import { element } from "./dom.js";
import { line, scroller, sentButton, words } from "./pieces.js";
import { portrait } from "./portrait.js";

/**
 * @param {Phone} phone
 * @param {Screen} screen
 * @param {Table} table
 */
export function middle(phone, screen, table) {
  const { prompt, advice, actions } = screen;
  let panel = null;
  if (prompt) panel = promptPanel(phone, prompt, advice);
  else if (table.result) panel = resultPanel(phone, screen, table, table.result);
  else if (advice) panel = element("div.panel", {}, scroller("Hint", "hint", advicePaper(advice)));
  return [
    status(phone, screen, table),
    panel ?? recentEvents(table),
    !table.result && row(phone, actions),
  ];
}

/**
 * @param {Phone} phone
 * @param {Button[]} buttons
 */
export function row(phone, buttons) {
  if (!buttons.length) return null;
  return element("div.row", {}, ...buttons.map((button) => sentButton(phone, button)));
}

/** @param {string[]} log */
export function events(log) {
  return element("ol.events", {}, ...log.map((event) => line("li", event)));
}

/**
 * @param {Phone} phone
 * @param {Screen} screen
 * @param {Table} table
 */
function status(phone, screen, table) {
  const refusal = table.hand.find((held) => held.card === phone.refused)?.refusal;
  const action = table.hand.find((held) => phone.lifted.includes(held.card))?.action;
  const isRepeated = screen.prompt || (table.result && screen.actions.every((b) => b.send));
  const text = refusal || (action ? `${action}? Tap it again.` : screen.status);
  return element(
    "div.status",
    {
      id: "status",
      tabindex: "-1",
      "data-tone": refusal ? "refusal" : screen.is_your_turn && "turn",
      "data-unseen": Boolean(isRepeated) && !screen.notice,
    },
    !refusal && line("p.aside", screen.notice || table.trick.caption),
    element("p.now", {}, ...words(text)),
  );
}

/**
 * Only a phone held sideways has room for it.
 * @param {Table} table
 */
function recentEvents(table) {
  return element("div.recent.box", { "aria-hidden": "true" }, events(table.log.slice(-12)));
}

/**
 * @param {Phone} phone
 * @param {Panel} prompt
 * @param {Advice | null} advice
 */
function promptPanel(phone, prompt, advice) {
  const rows = prompt.rows.filter((buttons) => !phone.swaps.includes(buttons[0]));
  const last = rows.pop() ?? [];
  const choices = [...rows.map((buttons) => row(phone, buttons)), swaps(phone)].filter(Boolean);
  // A hint takes the question's place. The tutor's objection, which has one row, must stay.
  const isHinted = advice && choices.length > 0;
  const question = isHinted ? [] : [line("h2", prompt.title), line("p", prompt.detail)];
  return element(
    "div.panel.box",
    { "data-key": "prompt", "data-advised": Boolean(advice) },
    scroller(
      "Question",
      `${prompt.title} ${advice?.move}`,
      ...question,
      advice && advicePaper(advice),
    ),
    choices.length > 0 && scroller("Choices", prompt.title, ...choices),
    row(phone, last),
  );
}

/**
 * There may be ten, so they share one row, and picking cards in the hand narrows them down.
 * @param {Phone} phone
 */
function swaps(phone) {
  if (!phone.swaps.length) return null;
  const buttons = phone.swapsWith(phone.lifted).map((swap) => sentButton(phone, swap));
  return element(
    "div.swaps",
    {},
    line("p", "Or tap cards in your hand to swap:"),
    element("div.row", {}, ...buttons),
  );
}

/** @param {Advice} advice */
function advicePaper({ label, title, why }) {
  return element("div.advice", {}, line("h2", label), line("p.reason", title), line("p", why));
}

/**
 * @param {Phone} phone
 * @param {Screen} screen
 * @param {Table} table
 * @param {Result} result
 */
function resultPanel(phone, screen, { game_over: ending, seats, score }, result) {
  const { tone, headline } = ending ?? result;
  // The final banner names the winners, so it has their faces.
  const leading = score.sides.reduce((best, side) => (side.points > best.points ? side : best));
  const { side } = ending ? leading : seats[0];
  const shown = seats.filter((seat) => seat.side === side);
  const [first, second] = shown.map((seat) => portrait(seat.portrait, seat.expression));
  return element(
    "div.panel.box.result",
    { "data-tone": tone, "data-final": Boolean(ending) },
    element("div.banner", {}, first, line("h2", headline), second),
    scroller(
      "Result",
      "result",
      line("p", result.story),
      line("p.points", result.points),
      ending && line("p.remark", ending.story),
    ),
    row(phone, screen.actions),
  );
}
