// Making elements, and changing the page to match them. Strings only ever become text.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @param {string} name a tag, and any classes after dots: "p.note"
 * @param {Record<string, unknown>} attributes also `onclick` and `--custom-properties`
 * @param {Child[]} children
 */
export function element(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const made = document.createElement(tag);
  if (classes.length) made.className = classes.join(" ");
  for (const [key, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (value === "" && key !== "alt") continue;
    if (typeof value === "function") Object.assign(made, { [key]: value });
    else if (key.startsWith("--")) made.style.setProperty(key, String(value));
    else made.setAttribute(key, value === true ? "" : String(value));
  }
  made.append(...nodes(children));
  return made;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Elements of the same kind and `data-key` are kept, and with them the focus, the scrolling, a
 * screen reader's place and any animation.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function show(parent, ...children) {
  const spare = [...parent.childNodes];
  const wanted = nodes(children).map((fresh) => {
    const found = spare.findIndex((old) => kind(old) === kind(fresh));
    return found < 0 ? fresh : update(spare.splice(found, 1)[0], fresh);
  });
  for (const old of spare) old.remove();
  wanted.forEach((node, place) => {
    const there = parent.childNodes[place] ?? null;
    if (node !== there) parent.insertBefore(node, there);
  });
}

/** @param {Child[]} children */
function nodes(children) {
  return children.flatMap((child) => {
    if (!child) return [];
    return typeof child === "string" ? new Text(child) : child;
  });
}

/** @param {Node} node */
function kind(node) {
  return node instanceof HTMLElement ? `${node.tagName} ${node.className} ${node.dataset.key}` : "";
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === old.getAttribute(name)) continue;
    // The content security policy forbids setting the style as an attribute.
    if (name === "style") old.style.cssText = fresh.style.cssText;
    else if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  old.onclick = fresh.onclick;
  show(old, ...fresh.childNodes);
  return old;
}
