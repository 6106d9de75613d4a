// What the page knows, and what the person can do to it. Drawing is elsewhere.

/** @import { HeldCard, Screen } from "./messages.js" */
import { Connection } from "./connection.js";
import { cardsOf } from "./pieces.js";
import { prefer, preferences } from "./preferences.js";

const BUZZ_MS = [70, 60, 70];

export class Phone {
  /**
   * @param {() => void} draw
   * @param {(text: string) => void} announce
   */
  constructor(draw, announce) {
    this.draw = draw;
    this.announce = announce;
    /** @type {Screen | null} */
    this.screen = null;
    /** @type {"" | "menu" | "last-trick" | "night"} */
    this.sheet = "";
    /** @type {string[]} the card that a second tap plays, or those picked for a swap */
    this.lifted = [];
    this.refused = "";
    this.connection = new Connection({
      link: (link) => this.linkChanged(link),
      secret: (secret) => history.replaceState(null, "", `#${secret}`),
      screen: (screen) => this.receive(screen),
    });
  }

  get isJoined() {
    return this.connection.link === "joined";
  }

  /** The prompt's moves that take several cards, when there is a choice of them. */
  get swaps() {
    const found = this.screen?.prompt?.rows.flat().filter((b) => cardsOf(b.move).length > 1) ?? [];
    return found.length > 1 ? found : [];
  }

  /** @param {object} request */
  send(request) {
    this.connection.send(request);
  }

  /** @param {Phone["sheet"]} sheet */
  open(sheet) {
    this.sheet = sheet;
    this.draw();
  }

  /** @param {Partial<typeof preferences>} changes */
  prefer(changes) {
    prefer(changes);
    this.draw();
  }

  /** @param {HeldCard} held */
  tap(held) {
    if (!this.isJoined) return;
    const isLifted = this.lifted.includes(held.card);
    this.refused = held.refusal && held.card;
    if (this.swaps.length) {
      const others = this.lifted.filter((card) => card !== held.card);
      const picked = isLifted ? others : [...others, held.card];
      if (this.swapsWith(picked).length) this.lifted = picked;
    } else if (held.send && isLifted) {
      this.send(held.send);
    } else if (held.send) {
      this.lifted = [held.card];
      this.announce(`Lifted the ${held.spoken}. Choose it again to confirm.`);
    } else {
      this.lifted = [];
      this.announce(held.refusal);
    }
    this.draw();
  }

  putDown() {
    if (!this.lifted.length && !this.refused) return;
    this.lifted = [];
    this.refused = "";
    this.draw();
  }

  /** @param {string[]} cards */
  swapsWith(cards) {
    return this.swaps.filter((swap) => cards.every((card) => cardsOf(swap.move).includes(card)));
  }

  /** @param {Screen} screen */
  receive(screen) {
    const old = this.screen;
    const hasMovedOn = old?.number !== screen.number;
    if (hasMovedOn || old?.prompt?.title !== screen.prompt?.title) {
      this.lifted = [];
      this.refused = "";
    }
    if (screen.is_your_turn && (hasMovedOn || !old?.is_your_turn)) buzz();
    if (preferences.lastSecret !== this.connection.key || preferences.lastName !== screen.name) {
      prefer({ lastSecret: this.connection.key, lastName: screen.name });
    }
    this.screen = screen;
    this.draw();
    this.announce(screen.announce);
  }

  /** @param {import("./connection.js").Link} link */
  linkChanged(link) {
    if (link !== "away") this.screen = null;
    if (link === "old-link" || link === "reseated") {
      history.replaceState(null, "", "/");
      if (preferences.lastSecret === this.connection.key) prefer({ lastSecret: "" });
    }
    this.draw();
  }
}

export const canBuzz = "vibrate" in navigator;

function buzz() {
  // Browsers refuse until the page has been touched.
  const isAllowed = navigator.userActivation?.hasBeenActive ?? true;
  if (canBuzz && preferences.buzz && isAllowed) navigator.vibrate(BUZZ_MS);
}
