// Op by device. An op opens into its dtypes, forward and gradient. Tests that judge themselves go by file.

const newLine = () => ({ variants: 0, lastId: null, cells: new Map() });

const sortedLines = (map) => [...map].sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));

// Results come in the order of their ids.
function addToLine(line, result, op, dtype) {
  if (line.lastId !== result.id) line.variants++;
  line.lastId = result.id;
  const counts = entry(line.cells, result.device, () => ({}));
  const outcome = outcomeFor(result, op, dtype);
  counts[outcome] = (counts[outcome] ?? 0) + 1;
}

function matrixView(results, state) {
  const opened = new Set((state.open ?? "").split(" ").filter(Boolean));
  const ops = new Map();
  for (const result of results) {
    const { ops: used, dtypes, mode } = result.program;
    for (const op of used) {
      if (state.op && op !== state.op) continue;
      const line = entry(ops, op, () => ({ ...newLine(), parts: new Map() }));
      addToLine(line, result, op);
      for (const dtype of opened.has(op) ? dtypes : []) {
        addToLine(entry(line.parts, `${dtype} ${mode}`, newLine), result, op, dtype);
      }
    }
  }
  if (!ops.size) return null;

  const devices = devicesShown(state);
  const cells = (line, filters) => devices.map((device) => matrixCell(line, device, filters, state));
  const rows = ([op, line]) => {
    const toggled = opened.has(op) ? [...opened].filter((x) => x !== op) : [...opened, op];
    const button = html(
      "button",
      {
        type: "button",
        class: "opener",
        "aria-expanded": String(opened.has(op)),
        "data-focus": `op ${op}`,
        onclick: () => go(linkTo({ open: toggled.join(" ") })),
      },
      op,
    );
    const parts = sortedLines(line.parts).map(([name, part]) => {
      const [dtype, mode] = name.split(" ");
      const heading = rowHeading(dtype, " ", html("span", { class: "quiet" }, mode));
      return html("tr", { class: "part" }, heading, cells(part, { op, dtype, mode }));
    });
    return [html("tr", {}, rowHeading(button), cells(line, { op })), parts];
  };
  return section(
    "Ops by device",
    html("p", { class: "marks legend" }, Object.keys(report.words).map((outcome) => mark(outcome))),
    paged(sortedLines(ops), rows, table(["Op", ...devices.map((x) => x.name)], [], "matrix"), 300),
  );
}

function filesView(results, state) {
  const files = new Map();
  for (const result of results.filter((x) => x.judge.includes("assertions"))) {
    addToLine(entry(files, result.id.split("/")[0], newLine), result);
  }
  if (!files.size) return null;
  const devices = devicesShown(state);
  const row = ([file, line]) => {
    const q = `${state.q ?? ""} ^${file}/`.trim();
    return html("tr", {}, rowHeading(file), devices.map((device) => matrixCell(line, device, { q }, state)));
  };
  const empty = table(["File", ...devices.map((x) => x.name)], [], "matrix");
  return section("Test files by device", paged(sortedLines(files), row, empty, 300));
}

function matrixCell(line, device, filters, state) {
  const counts = { ...line.cells.get(device.name) };
  // With these filters, a variant may be missing only because its outcome is another.
  const isWhole = !(state.outcome || state.group || state.q);
  const missing = line.variants - Object.values(counts).reduce((sum, n) => sum + n, 0);
  if (device.not_run || (isWhole && missing === line.variants)) return cell(mark("not_run"));
  const links = Object.keys(report.words)
    .filter((outcome) => counts[outcome])
    .map((outcome) => {
      const label = `${number(counts[outcome])} ${report.words[outcome]}`;
      const href = linkToList({ ...filters, device: device.name, outcome });
      return html("a", { class: `mark ${outcome}`, href, title: label, "aria-label": label }, number(counts[outcome]));
    });
  if (isWhole && missing > 0) {
    counts.not_run = (counts.not_run ?? 0) + missing;
    links.push(mark("not_run", `${number(missing)} not run`));
  }
  if (counts.elsewhere && !links.length) return cell(html("span", { class: "quiet" }, "only beside a failure"));
  const kind = counts.unexpected ? "alarm" : null;
  return html("td", { class: kind }, links.length > 0 && [html("div", { class: "marks" }, links), bar(counts)]);
}
