/** Builds elements, and brings the page up to date without replacing those that stay. */

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | (() => unknown)>} Props */

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Element, () => unknown>} */
const handlers = new WeakMap();
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Make an element from `tag.class.class`. Strings become text, never markup.
 * `--name` sets a custom property, `click` a handler, and `key` tells `patch` which element it is.
 * @param {string} selector
 * @param {Props} props
 * @param {(Child | Child[])[]} children
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(props)) {
    if (value === null || value === undefined || value === false) continue;
    if (typeof value === "function") handlers.set(element, value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name === "key" ? "data-key" : name, String(value));
  }
  element.append(...children.flat().flatMap((child) => child || []));
  return element;
}

/** @param {string} name One of the drawings in index.html. */
export function drawing(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#${name}`);
  return svg;
}

/** @param {Element} element */
export const handlerOf = (element) => handlers.get(element);

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const isCalm = () => reduced.matches;

/** @param {Node} node */
const identity = (node) =>
  node instanceof HTMLElement
    ? `${node.tagName}.${node.className}#${node.dataset.key}`
    : node.nodeName;

/**
 * Give `parent` these children. One with the same tag, classes and key is updated in place, and so
 * keeps its focus, scrolling and animation. Any other is new, and plays its entrance.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  const spare = [...parent.childNodes];
  const placed = children.flatMap((child) => {
    if (!child) return [];
    const fresh = typeof child === "string" ? new Text(child) : child;
    const index = spare.findIndex((old) => identity(old) === identity(fresh));
    return index < 0 ? fresh : update(spare.splice(index, 1)[0], fresh);
  });
  for (const old of spare) old.remove();
  placed.forEach((node, index) => {
    const there = parent.childNodes[index] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

/** @type {(old: Node, fresh: Node) => Node} */
function update(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The content security policy refuses a style attribute, but not this.
    if (name === "style") /** @type {HTMLElement} */ (old).style.cssText = value;
    else old.setAttribute(name, value);
  }
  const handler = handlers.get(fresh);
  if (handler) handlers.set(old, handler);
  else handlers.delete(old);
  patch(old, [...fresh.childNodes]);
  return old;
}
