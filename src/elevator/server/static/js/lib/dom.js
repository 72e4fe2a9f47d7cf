// Screens describe what they want with h(), and patch() changes only what differs, so that focus,
// typing and animations survive a redraw. Text is always set as text, never as markup.

/**
 * @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Prop
 * @typedef {{tag: string, props: Record<string, Prop>, children: (VNode | string)[]}} VNode
 * @typedef {VNode | string | number | false | null | undefined | Child[]} Child
 */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, VNode>} */
const drawn = new WeakMap();

/**
 * @param {string} selector A tag with its classes, as in "button.primary".
 * @param {Record<string, Prop> | null} [props] Attributes, on… handlers, and a `key` for identity.
 * @param {Child[]} children
 * @returns {VNode}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, props?.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || null }, children: flatten(children) };
}

/** @param {Record<string, unknown>} switches */
export function classes(switches) {
  return Object.keys(switches)
    .filter((name) => switches[name])
    .join(" ");
}

/** @param {string} name A symbol in the page's sprite. */
export function icon(name) {
  return h("svg.icon", { "aria-hidden": "true" }, h("use", { href: `#i-${name}` }));
}

/** @param {string} text Read out, but not shown. */
export function spoken(text) {
  return h("span.spoken", null, text);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, ...children) {
  const wanted = flatten(children);
  const spare = [...parent.childNodes];
  const nodes = wanted.map((child) => {
    const index = spare.findIndex((node) => identity(drawn.get(node) ?? "") === identity(child));
    return index < 0 ? create(parent, child) : spare.splice(index, 1)[0];
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
    const child = wanted[index];
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
  });
}

/**
 * @param {Child[]} children
 * @returns {(VNode | string)[]}
 */
function flatten(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flatten(child);
    if (typeof child === "number") return [String(child)];
    return child ? [child] : [];
  });
}

/** @param {VNode | string} child */
function identity(child) {
  return typeof child === "string" ? "" : `${child.tag} ${child.props.key ?? ""}`;
}

/**
 * @param {Element} parent
 * @param {VNode | string} child
 * @returns {ChildNode}
 */
function create(parent, child) {
  if (typeof child === "string") return document.createTextNode(child);
  return document.createElementNS(child.tag === "svg" ? SVG : parent.namespaceURI, child.tag);
}

/**
 * @param {HTMLElement} element
 * @param {VNode} wanted
 */
function update(element, wanted) {
  const before = drawn.get(element)?.props ?? {};
  for (const name of Object.keys({ ...before, ...wanted.props })) {
    const value = wanted.props[name];
    // A handler that returns false would cancel its event, so none may return anything.
    if (typeof value === "function")
      Reflect.set(element, name, (/** @type {Event} */ event) => void value(event));
    else if (name.startsWith("on") || name === "checked" || name === "selected")
      Reflect.set(element, name, value ?? null);
    else if (name === "key" || value === before[name]) continue;
    else if (name === "style") element.style.cssText = String(value ?? "");
    else if (value === null || value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  drawn.set(element, wanted);
  patch(element, wanted.children);
}
