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

function trendView(results, state) {
  const { nights, flips, flipCount } = report.trend;
  const day = (night) => night.started.slice(0, 16).replace("T", " ");
  const outcomes = Object.keys(report.words).filter((outcome) => nights.some((night) => night.counts[outcome]));
  const most = Math.max(...nights.map(({ counts }) => (counts.unexpected ?? 0) + (counts.known ?? 0)), 1);
  const nightRow = ({ counts, tensorflow, ...night }, index) => {
    const failures = bar({ unexpected: counts.unexpected, known: counts.known });
    failures.style.width = `${(100 * ((counts.unexpected ?? 0) + (counts.known ?? 0))) / most}%`;
    return html(
      "tr",
      {},
      rowHeading(`${index + 1}. ${day(night)}`),
      cell(tensorflow.join(", ")),
      html("td", { class: "wide" }, failures),
      outcomes.map((outcome) => numeric(number(counts[outcome] ?? 0))),
    );
  };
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
  const headings = ["Run", "TensorFlow", "Failures", ...outcomes.map((outcome) => mark(outcome))];
  return [
    section("Whole runs, the oldest first", table(headings, nights.map(nightRow), "trend")),
    section(
      `Variants that flip: ${number(found.length < flips.length ? found.length : flipCount)}`,
      flipCount > flips.length && quiet(`The page holds the ${number(flips.length)} that change most often.`),
      found.length
        ? paged(found, flipRow, table(["Variant", "Device", "Each run", "Changes"], [], "list"))
        : nothing("No status here has changed."),
    ),
  ];
}
