// The pieces that several views share.

const PAGE = 100;

// Each outcome has a glyph of its own as well as a colour.
const mark = (outcome, text = report.words[outcome]) => html("span", { class: `mark ${outcome}` }, text);
const tag = (text, kind = "") => html("span", { class: `tag ${kind}` }, text);
const quiet = (...children) => html("p", { class: "quiet" }, children);
const nothing = (text) => html("p", { class: "empty" }, text);
const section = (title, ...children) => html("section", {}, html("h2", {}, title), children);
const cell = (...children) => html("td", {}, children);
const numeric = (...children) => html("td", { class: "numeric" }, children);
const rowHeading = (...children) => html("th", { scope: "row" }, children);

function webLink(address, text) {
  return /^https?:\/\//i.test(address ?? "") && html("a", { href: address, rel: "noreferrer" }, text);
}

// Lets a long id break after its slashes and commas.
const idText = (id) => html("code", {}, id.split(/(?<=[/,])/).map((part) => [part, html("wbr")]));
const resultLink = (result) => html("a", { href: linkToResult(result) }, idText(result.id));

function statusMark(result) {
  const { outcome, status } = result;
  const word = result.kind === "inconclusive" ? "inconclusive" : report.words[outcome];
  const text = outcome === "unexpected" ? `unexpected ${status === "fail" ? "failure" : status}` : word;
  return mark(outcome, result.judge && result.judge !== "as a model" && ["pass", "fail"].includes(status) ? `${text} ${result.judge}` : text);
}

function bar(counts) {
  const parts = Object.keys(report.words).filter((outcome) => counts[outcome]);
  return html(
    "div",
    { class: "bar", "aria-hidden": "true" },
    parts.map((outcome) => html("i", { class: outcome, style: `flex-grow: ${Number(counts[outcome])}` })),
  );
}

function table(headings, rows, kind = "") {
  const head = html("tr", {}, headings.map((text) => html("th", { scope: "col" }, text)));
  const whole = html("table", { class: kind }, html("thead", {}, head), html("tbody", {}, rows));
  return html("div", { class: "scroll", tabindex: 0 }, whole);
}

// Draws a page of items at a time, so that a list of any length shows at once.
function paged(items, draw, container, size = PAGE) {
  const target = container.querySelector("tbody") ?? container;
  const button = html("button", { type: "button", class: "more", onclick: () => showMore(true) });
  let shown = 0;
  function showMore(byRequest) {
    const last = target.lastElementChild;
    fill(target, {}, items.slice(shown, (shown += size)).map(draw));
    button.hidden = shown >= items.length;
    button.textContent = `Show more (${number(items.length - shown)} left)`;
    if (byRequest) last.nextElementSibling.querySelector("a, button")?.focus();
  }
  showMore(false);
  return [container, button];
}

function copyButton(label, text, kind = "") {
  const button = html("button", { type: "button", class: kind, "aria-live": "polite" }, label);
  button.addEventListener("click", async () => {
    button.textContent = (await copy(text, button)) ? "Copied" : "The browser refused";
    setTimeout(() => (button.textContent = label), 1500);
  });
  return button;
}

async function copy(text, button) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page served over plain HTTP has no clipboard object.
    const area = html("textarea", { class: "unseen" }, text);
    button.after(area);
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    button.focus();
    return copied;
  }
}
