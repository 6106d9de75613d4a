// What this phone remembers. None of it is sent to the laptop.

const KEY = "euchre-table-1";

export const preferences = {
  textSize: "normal",
  largePrint: false,
  fourColour: false,
  buzz: true,
  reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
  lastSecret: "",
  lastName: "",
};

/** @type {Partial<typeof preferences>} only what was chosen, so the rest follows the phone */
const chosen = {};

export function loadPreferences() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    for (const [name, usual] of Object.entries(preferences)) {
      if (typeof stored[name] === typeof usual) Object.assign(chosen, { [name]: stored[name] });
    }
  } catch {
    // Storage is blocked or spoilt, so the defaults stand.
  }
  apply();
}

/** @param {Partial<typeof preferences>} changes */
export function prefer(changes) {
  Object.assign(chosen, changes);
  apply();
  try {
    localStorage.setItem(KEY, JSON.stringify(chosen));
  } catch {
    // Then the choice lasts until the page is closed.
  }
}

function apply() {
  Object.assign(preferences, chosen);
  const root = document.documentElement;
  root.dataset.text = preferences.textSize;
  root.toggleAttribute("data-large-print", preferences.largePrint);
  root.toggleAttribute("data-four-colour", preferences.fourColour);
  root.toggleAttribute("data-still", preferences.reducedMotion);
}
