// What has changed since the baseline, and over several nights.

const MOST_NIGHTS_IN_WORDS = 5;

// The filters that make sense for what may no longer be among the results.
function keeps(results, state) {
  const shown = new Set(results.map((result) => `${result.id} ${result.device}`));
  const isFiltered = FILTERS.some((name) => state[name]);
  return (id, device) => !isFiltered || shown.has(`${id} ${device}`);
}

const variantLink = (id, device) => resultLink({ id, device });

function changesView(results, state) {
  const kept = keeps(results, state);
  const parts = Object.entries(report.titles).map(([name, title]) => {
    const { count, rows } = report.changes[name] ?? { count: 0, rows: [] };
    const found = rows.filter(([id, device]) => !id || kept(id, device));
    const row = ([id, device, what]) =>
      html(
        "tr",
        {},
        cell(id && (name === "vanished" ? idText(id) : variantLink(id, device))),
        cell(device),
        html("td", { class: "prose" }, what.replaceAll(" -> ", " → ")),
      );
    return (
      found.length > 0 &&
      section(
        `${title}: ${number(found.length < rows.length ? found.length : count)}`,
        count > rows.length && quiet(`The page holds the first ${number(rows.length)}. \`conformance diff\` lists them all.`),
        paged(found, row, table(["Variant", "Device", "Change"], [], "list"), 25),
      )
    );
  });
  return parts.some(Boolean) ? parts : nothing("Nothing here has changed since the baseline.");
}

const day = (night) => night.started.slice(0, 16).replace("T", " ");

function deviceTrend(device, nights) {
  const countsOf = (night) => (Object.hasOwn(night.counts, device) ? night.counts[device] : null);
  const failures = (counts) => (counts.unexpected ?? 0) + (counts.known ?? 0);
  // One scale and one set of columns for all devices, so that they can be compared.
  const all = nights.flatMap((night) => Object.values(night.counts));
  const most = Math.max(...all.map(failures), 1);
  const outcomes = Object.keys(report.words).filter((outcome) => all.some((counts) => counts[outcome]));
  const ran = nights.filter(countsOf);
  const row = (night, index) => {
    const counts = countsOf(night);
    const heading = rowHeading(`${index + 1}. ${day(night)}`);
    if (!counts) return html("tr", {}, heading, html("td", { colspan: outcomes.length + 2 }, mark("not_run")));
    const length = bar({ unexpected: counts.unexpected, known: counts.known });
    length.style.width = `${(100 * failures(counts)) / most}%`;
    const cells = outcomes.map((outcome) => numeric(number(counts[outcome] ?? 0)));
    return html("tr", {}, heading, cells, html("td", { class: "wide" }, length), cell(night.tensorflow[device]));
  };
  const lastGood = ran.findLastIndex((night) => !countsOf(night).unexpected);
  const since = lastGood < 0 ? "in every run" : `since ${day(ran[lastGood + 1] ?? ran[0])}`;
  const verdict = lastGood === ran.length - 1 ? "nothing unexpected in its last run" : `unexpected results ${since}`;
  const headings = ["Run", ...outcomes.map((outcome) => mark(outcome)), "Failures", "TensorFlow"];
  return section(`${device}: ${verdict}`, table(headings, nights.map(row), "trend"));
}

function trendView(results, state) {
  const { nights, flips, flipCount } = report.trend;
  const glyph = (status, index) => {
    const kind = { pass: "pass", unsupported: "unsupported", skip: "skip" }[status] ?? (status ? "unexpected" : "not_run");
    const label = `${day(nights[index])}: ${status ?? "not run"}`;
    if (nights.length <= MOST_NIGHTS_IN_WORDS) return [index > 0 && " → ", mark(kind, status ?? "not run")];
    return [html("span", { class: `mark ${kind}`, role: "img", title: label, "aria-label": label }), html("wbr")];
  };
  const flipRow = ([id, device, statuses, changes]) =>
    html(
      "tr",
      {},
      cell(statuses.at(-1) ? variantLink(id, device) : idText(id)),
      cell(device),
      html("td", { class: "nights" }, statuses.map(glyph)),
      numeric(changes),
    );
  const kept = keeps(results, state);
  const found = flips.filter(([id, device]) => kept(id, device));
  const devices = [...new Set(nights.flatMap((night) => Object.keys(night.counts)))].sort();
  return [
    devices.filter((name) => !state.device || name === state.device).map((name) => deviceTrend(name, nights)),
    section(
      `Variants that flip: ${number(found.length < flips.length ? found.length : flipCount)}`,
      flipCount > flips.length && quiet(`The page holds the ${number(flips.length)} that change most often.`),
      found.length
        ? paged(found, flipRow, table(["Variant", "Device", "Each run", "Changes"], [], "list"))
        : nothing("No status here has changed."),
    ),
  ];
}
