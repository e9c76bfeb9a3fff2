// Builds the page's elements. Whatever comes from the tape goes in as text, never as markup.

export const byId = (id) => document.getElementById(id);

/** Children that are empty or false are left out. */
export function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.filter(Boolean));
  return node;
}

export const section = (title, ...content) =>
  element("section", { "data-key": title }, element("h2", {}, title), ...content);

/** `look` is a class of page.css that gives the swatch its shape. */
export const swatch = (color, look = "") => element("span", { class: `swatch ${look}`, style: `color: ${color}` });

/**
 * Makes the parent's children like these. A node that is there already stays, and with it its focus, an open fold and
 * a click that is half done. Nodes are told apart by their `data-key`, or else by their place.
 */
export function update(parent, children) {
  const keyOf = (node, place) => `${node.nodeName} ${node.dataset?.key ?? place}`;
  const present = new Map([...parent.childNodes].map((node, place) => [keyOf(node, place), node]));
  const wanted = children.map((fresh, place) => {
    const known = present.get(keyOf(fresh, place));
    present.delete(keyOf(fresh, place));
    if (known) copyInto(known, fresh);
    return known ?? fresh;
  });
  const staying = new Set(wanted);
  for (const node of [...parent.childNodes]) if (!staying.has(node)) node.remove();
  wanted.forEach((node, place) => {
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
  });
}

function copyInto(known, fresh) {
  if (known.isEqualNode(fresh)) return;
  if (known instanceof Text) {
    known.data = fresh.data;
    return;
  }
  for (const name of known.getAttributeNames())
    if (name !== "open" && !fresh.hasAttribute(name)) known.removeAttribute(name);
  for (const { name, value } of fresh.attributes) known.setAttribute(name, value);
  update(known, [...fresh.childNodes]);
}

/** A context that counts in CSS pixels and is sharp on a dense screen. */
export function freshContext(canvas) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const context = canvas.getContext("2d");
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}
