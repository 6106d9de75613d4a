// The WebSocket to the laptop, which comes back by itself. See docs/developers/phones.md.

/** @import { Screen } from "./messages.js" */
/**
 * @typedef {"no-key" | "wrong-code" | "old-link" | "elsewhere" | "reseated" | "no-codes"} Stop
 * @typedef {"joining" | "joined" | "away" | Stop} Link
 */

/** @type {Record<number, Stop>} */
const REFUSALS = { 4001: "old-link", 4002: "elsewhere", 4003: "reseated", 4004: "no-codes" };
const PING_MS = 2000;
const SILENCE_MS = 4000;
const RETRY_MS = [100, 500, 1000, 2000];

export class Connection {
  /**
   * @param {{ link(link: Link): void, secret(secret: string): void,
   *   screen(screen: Screen): void }} listener
   */
  constructor(listener) {
    this.listener = listener;
    this.key = "";
    this.isTyped = false;
    this.failures = 0;
    this.timer = 0;
    /** @type {WebSocket | null} */
    this.socket = null;
    /** @type {Link} */
    this.link = "no-key";
  }

  /**
   * @param {string} key a seat's secret, or its short code
   * @param {boolean} isTyped
   */
  join(key, isTyped = false) {
    this.key = key;
    this.isTyped = isTyped;
    this.failures = 0;
    this.drop();
    this.become(key ? "joining" : "no-key");
    if (key) this.open();
  }

  /** @param {object} request */
  send(request) {
    if (this.link === "joined") this.socket?.send(JSON.stringify(request));
  }

  /** After a sleep or a change of network, when the socket may be dead without knowing it. */
  check() {
    if (this.link === "joined") this.ping();
    else if (this.link === "away") this.open();
  }

  open() {
    this.drop();
    const socket = new WebSocket(`ws://${location.host}/ws`);
    socket.onopen = () => socket.send(JSON.stringify({ type: "join", key: this.key }));
    socket.onmessage = (event) => this.receive(event.data);
    socket.onclose = (event) => this.lose(REFUSALS[event.code]);
    this.socket = socket;
    this.after(SILENCE_MS, () => this.lose());
  }

  /** @param {string} text */
  receive(text) {
    this.after(PING_MS, () => this.ping());
    if (text === "pong") return;
    const message = JSON.parse(text);
    if (message.type === "welcome") {
      this.key = message.secret;
      this.isTyped = false;
      this.failures = 0;
      this.listener.secret(message.secret);
    } else if (message.type === "screen") {
      // Not before, or the buttons of an old screen would come back to life.
      this.link = "joined";
      this.listener.screen(message);
    }
  }

  ping() {
    this.socket?.send("ping");
    this.after(SILENCE_MS, () => this.lose());
  }

  /** @param {Stop} [refusal] */
  lose(refusal) {
    this.drop();
    if (refusal) {
      this.become(refusal === "old-link" && this.isTyped ? "wrong-code" : refusal);
      return;
    }
    this.after(RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)], () => this.open());
    this.become("away");
  }

  drop() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  /** @param {Link} link */
  become(link) {
    this.link = link;
    this.listener.link(link);
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action in place of whatever was waiting
   */
  after(milliseconds, action) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, milliseconds);
  }
}
