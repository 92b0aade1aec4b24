// The tabs, the filters, and drawing the page for a state.

const VIEWS = {
  overview: ["Overview", (results, state) => [failuresView(results), modelsView(results), matrixView(results, state), filesView(results, state)]],
  changes: ["Changes", changesView],
  results: ["Results", resultsView],
  accuracy: ["Accuracy", accuracyView],
  random: ["Random ops", randomView],
  coverage: ["Coverage", coverageView],
  trend: ["Trend", trendView],
};
const OF_THE_WHOLE_RUN = { coverage: ["q", "device"], trend: ["q", "device"] }; // The only filters that apply there.
const THEME = "xla-conformance-theme";
const viewsOffered = () => Object.keys(VIEWS).filter((name) => report[name] !== null);

let drawn; // The state behind the dialog. Opening a result leaves the page, and the focus, alone.

// Each thing that the reader does is one step of the history. So is all that they type in one go.
function go(link, isTyped = false) {
  const goesOn = link === location.hash || (isTyped && history.state?.isTyped);
  history[goesOn ? "replaceState" : "pushState"]({ isTyped }, "", link);
  render();
}

function buildFilters() {
  const choose = (name, everything, options) =>
    html(
      "select",
      { name, "aria-label": name, onchange: (event) => go(linkTo({ [name]: event.target.value })) },
      [["", everything], ...options].map(([value, text]) => html("option", { value }, text)),
    );
  const same = (names) => names.map((name) => [name, name]);
  const search = html("input", {
    type: "search",
    name: "q",
    placeholder: "Search ids, ops and causes ( / )",
    "aria-label": "Search",
    oninput: () => go(linkTo({ q: search.value }), true),
  });
  fill(byId("filters"), { onsubmit: (event) => event.preventDefault() }, [
    search,
    choose("outcome", "Any outcome", [...Object.entries(report.words), ...(report.changes ? [["new", "regression"]] : [])]),
    choose("device", "Any device", same(report.run.devices.map((device) => device.name))),
    choose("op", "Any op", same(report.ops)),
    choose("dtype", "Any dtype", same(report.dtypes)),
    choose("mode", "Any direction", same(["forward", "gradient"])),
    html("a", { id: "clear" }, "Clear filters"),
  ]);
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.closest("input, dialog")) return;
    event.preventDefault();
    search.focus();
  });
}

function drawPage(chosen) {
  const view = viewsOffered().includes(chosen.view) ? chosen.view : "overview";
  const applies = (name) => !FILTERS.includes(name) || (OF_THE_WHOLE_RUN[view] ?? FILTERS).includes(name);
  const state = Object.fromEntries(Object.entries(chosen).filter(([name]) => applies(name)));
  const focus = document.activeElement?.dataset.focus;
  const tab = (name) =>
    html("a", { href: linkTo({ view: name }), "aria-current": name === view && "page", "data-focus": name }, VIEWS[name][0]);
  replaceContent(byId("tabs"), viewsOffered().map(tab));
  for (const control of byId("filters").elements) {
    if (control.value !== (state[control.name] ?? "")) control.value = state[control.name] ?? "";
    control.hidden = !applies(control.name);
  }
  fill(byId("clear"), { href: linkTo(noFilters()) }, []).hidden = !FILTERS.some((name) => state[name]);

  const results = selected(state);
  const cause = state.group && report.groups[Number(state.group)];
  replaceContent(
    byId("view"),
    cause && quiet(`Only this cause: ${cause.title}`),
    results.length || ["changes", "coverage"].includes(view) ? VIEWS[view][1](results, state) : nothing("No result matches."),
  );
  const again = [...document.querySelectorAll("[data-focus]")].find((x) => x.dataset.focus === focus);
  again?.focus({ preventScroll: true });
  if (!again && drawn && document.activeElement === document.body) {
    byId("tabs").querySelector("[aria-current]").focus({ preventScroll: true });
    byId("app").scrollIntoView();
  }
}

async function render() {
  const state = readState();
  const dialog = byId("detail");
  if (!state.id) dialog.close();
  if (linkTo({}) !== drawn) drawPage(state);
  drawn = linkTo({});
  if (!state.id) return;
  const content = await detailView(state);
  const now = readState();
  if (now.id !== state.id || now.on !== state.on) return;
  replaceContent(dialog, html("div", {}, content));
  if (dialog.open) dialog.querySelector("[aria-current], button").focus();
  else dialog.showModal();
  dialog.scrollTop = 0;
}

function switchTheme() {
  const root = document.documentElement;
  const isDark = (root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches && "dark")) === "dark";
  root.dataset.theme = isDark ? "light" : "dark";
  withStorage((storage) => storage.setItem(THEME, root.dataset.theme));
}

function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null; // A sandboxed page has none.
  }
}

function followFromTheHeader(event) {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const state = Object.fromEntries(new URLSearchParams(link.hash.slice(1)));
  if (state.id) return go(linkTo(state)); // The view behind the dialog stays as it is.
  go(linkTo(state, {}));
  // On a small screen, the list that a count at the top leads to is out of sight.
  byId("tabs").querySelector("[aria-current]").focus({ preventScroll: true });
  byId("app").scrollIntoView();
}

await loadReport();
buildFilters();
fill(byId("theme"), { onclick: switchTheme }, []).hidden = false;
fill(
  byId("detail"),
  {
    onclose: (event) => !event.target.open && readState().id && go(linkTo({})),
    onclick: (event) => event.target === event.currentTarget && event.target.close(),
  },
  [],
);
addEventListener("hashchange", render);
document.querySelector("body > header").addEventListener("click", followFromTheHeader);
fill(document.documentElement, { "data-theme": withStorage((storage) => storage.getItem(THEME)) }, []);
if (!location.hash) history.replaceState(null, "", linkTo({}));
byId("app").hidden = false;
await render();
