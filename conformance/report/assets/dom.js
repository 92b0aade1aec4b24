// Every element is made here, and text only ever becomes a text node.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  for (const child of children.flat(Infinity)) {
    if (child || child === 0) element.append(child);
  }
  return element;
}

const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const byId = (id) => document.getElementById(id);
const replaceContent = (element, ...children) => {
  element.replaceChildren();
  return fill(element, {}, children);
};

const grouped = new Intl.NumberFormat("en", { maximumFractionDigits: 6 });
const number = (n) => grouped.format(n);
const counted = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
const brief = (x) =>
  x && (Math.abs(x) >= 1e6 || Math.abs(x) < 1e-3)
    ? x.toExponential(1).replace(".0e", "e")
    : number(Math.abs(x) >= 100 ? Math.round(x) : Number(x.toPrecision(3)));
const percent = (fraction) =>
  fraction > 2 ? `${brief(fraction)}×` : fraction > 0 && fraction < 0.005 ? "<1%" : `${Math.round(fraction * 100)}%`;
const inOrder = (a, b) => (a < b ? -1 : a > b ? 1 : 0);

// The entry of a Map, made if it is not there yet.
function entry(map, key, make) {
  if (!map.has(key)) map.set(key, make());
  return map.get(key);
}
