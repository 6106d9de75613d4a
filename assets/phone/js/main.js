// Starts the page, and draws all of it again whenever anything changes.

/** @import { Screen, Table } from "./messages.js" */
import { byId, element, show } from "./dom.js";
import { felt, fitFelt } from "./felt.js";
import { hand } from "./hand.js";
import { AWAY_ADVICE, joinPage, waitingPage } from "./pages.js";
import { middle } from "./panel.js";
import { Phone } from "./phone.js";
import { line, ownButton, sentButton } from "./pieces.js";
import { loadPreferences } from "./preferences.js";
import { scoreAndTrump } from "./score.js";
import { sheet } from "./sheets.js";

const KEPT_ANNOUNCEMENTS = 8;
const TABLE_PARTS = ["score", "felt", "middle", "hand", "tools"];

const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
const live = byId("live");
const phone = new Phone(draw, announce);

function draw() {
  const { screen } = phone;
  const focused = document.activeElement;
  const isAway = Boolean(screen) && !phone.isJoined;
  document.body.dataset.link = phone.connection.link;
  document.title = screen?.is_your_turn && !isAway ? "Your turn · Euchre Table" : "Euchre Table";
  show(byId("away"), isAway && line("b", "Away: reconnecting…"), isAway && line("p", AWAY_ADVICE));
  byId("table").hidden = !screen?.table;
  if (screen?.table) {
    show(byId("page"));
    drawTable(screen, screen.table);
  } else {
    for (const part of TABLE_PARTS) show(byId(part));
    show(byId("page"), screen ? waitingPage(phone, screen) : joinPage(phone));
  }
  drawSheet(screen && sheet(phone, screen));
  markOverflow();
  if (phone.isJoined) fetchLostPictures();
  // Or a keyboard or screen reader would be sent back to the top after every move.
  if (focused && (!focused.isConnected || focused.matches(":disabled"))) {
    document
      .querySelector(/** @type {"input"} */ ("#status, #code"))
      ?.focus({ preventScroll: true });
  }
}

/**
 * @param {Screen} screen
 * @param {Table} table
 */
function drawTable(screen, table) {
  byId("table").dataset.number = String(screen.number);
  byId("table").toggleAttribute("data-in-play", table.trick.cards.length > 0);
  byId("table").toggleAttribute("data-result", Boolean(table.result));
  show(byId("score"), ...scoreAndTrump(table));
  show(byId("felt"), ...felt(table));
  show(byId("middle"), ...middle(phone, screen, table));
  show(byId("hand"), hand(phone, table));
  show(
    byId("tools"),
    ...screen.tools.map((button) => sentButton(phone, button)),
    ownButton("Last trick", () => phone.open("last-trick"), { disabled: !table.last_trick }),
    ownButton("Menu", () => phone.open("menu")),
  );
  fitFelt(byId("felt"));
  byId("middle").querySelector("[data-move][data-gold]")?.scrollIntoView({ block: "nearest" });
}

/** @param {ReturnType<typeof sheet>} children */
function drawSheet(children) {
  show(byId("sheet-body"), ...(children ?? []));
  if (Boolean(children) === dialog.open) return;
  // Everything outside an open dialog is silent, so the live region goes in with it.
  if (children) {
    dialog.append(live);
    dialog.showModal();
  } else {
    phone.sheet = "";
    dialog.close();
    dialog.after(live);
  }
}

/** The network may have gone between a screen and its pictures. */
function fetchLostPictures() {
  for (const image of document.images) {
    if (image.complete && !image.naturalWidth)
      image.setAttribute("src", image.getAttribute("src") ?? "");
  }
  for (const face of document.querySelectorAll("player-portrait")) {
    if (!face.shadowRoot) face.setAttribute("who", face.getAttribute("who") ?? "");
  }
}

function markOverflow() {
  for (const part of document.querySelectorAll(".scroller")) {
    part.toggleAttribute("data-more", part.scrollHeight - part.clientHeight - part.scrollTop > 4);
  }
}

/** @param {string} text */
function announce(text) {
  if (text) live.append(element("p", {}, text));
  if (live.childElementCount > KEPT_ANNOUNCEMENTS) live.firstElementChild?.remove();
}

const joinByAddress = () => phone.connection.join(location.hash.slice(1));

loadPreferences();
new ResizeObserver(() => fitFelt(byId("felt"))).observe(byId("felt"));
byId("felt").addEventListener("click", () => phone.putDown());
dialog.addEventListener("click", (event) => event.target === dialog && phone.open(""));
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  dialog.after(live);
  phone.open("");
});
addEventListener("keydown", (event) => event.key === "Escape" && phone.putDown());
addEventListener("scroll", markOverflow, { capture: true });
addEventListener("resize", markOverflow);
document.fonts.addEventListener("loadingdone", markOverflow);
addEventListener("hashchange", joinByAddress);
addEventListener("online", () => phone.connection.check());
document.addEventListener("visibilitychange", () => document.hidden || phone.connection.check());
joinByAddress();
