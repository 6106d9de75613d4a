// An <img> could show only the calm face, so the drawing is put into the page.

import { element } from "./dom.js";

const EXPRESSIONS = ["calm", "pleased", "dismayed", "surprised"];

/** @type {Map<string, Promise<string>>} */
const drawings = new Map();

/**
 * @param {string} who
 * @param {string} expression
 */
export function portrait(who, expression = "calm") {
  return element("player-portrait", { who, expression, "aria-hidden": "true" });
}

/** @param {string} who */
function drawingOf(who) {
  const drawing = drawings.get(who) ?? fetch(`/portraits/${who}.svg`).then((file) => file.text());
  drawings.set(who, drawing);
  return drawing;
}

class Portrait extends HTMLElement {
  static get observedAttributes() {
    return ["who", "expression"];
  }

  connectedCallback() {
    this.draw();
  }

  attributeChangedCallback() {
    if (this.isConnected) this.draw();
  }

  async draw() {
    const who = this.getAttribute("who") ?? "";
    const text = await drawingOf(who).catch(() => void drawings.delete(who));
    if (!text || who !== this.getAttribute("who")) return;
    const drawing = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    drawing.setAttribute("width", "100%");
    drawing.setAttribute("height", "100%");
    for (const name of EXPRESSIONS) {
      const display = name === this.getAttribute("expression") ? "inline" : "none";
      for (const group of drawing.querySelectorAll(`.${name}`)) {
        group.setAttribute("display", display);
      }
    }
    (this.shadowRoot ?? this.attachShadow({ mode: "open" })).replaceChildren(drawing);
  }
}

customElements.define("player-portrait", Portrait);
