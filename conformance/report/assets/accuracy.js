// The worst error of each op, beside what is allowed there. Failures count.

function accuracyView(results, state) {
  const lines = new Map();
  for (const result of results.filter((x) => !x.isRandom)) {
    const { ops, isOneOp, dtypes, mode } = result.program;
    for (const op of state.op ? [state.op] : ops) {
      const error = result.errors.find((x) => x.op === op);
      const hasFailed = ["unexpected", "known"].includes(outcomeFor(result, op)) && result.status !== "pass";
      if (!(error || (isOneOp && hasFailed))) continue;
      const line = entry(lines, `${op} ${dtypes} ${mode}`, () => ({ op, dtypes, mode, cells: new Map() }));
      const found = entry(line.cells, result.device, () => ({ failures: {} }));
      if (hasFailed) found.failures[result.outcome] = (found.failures[result.outcome] ?? 0) + 1;
      if (error && !(error.ulps <= found.error?.ulps)) Object.assign(found, { result, error });
    }
  }
  const all = [...lines].sort(([a], [b]) => inOrder(a, b)).map(([, line]) => line);
  const unmeasured = unmeasuredOps(results, new Set(all.map((line) => line.op)), state.op);
  if (!all.length) return unmeasured.some(Boolean) ? unmeasured : nothing("No result here has a measured error.");
  const has = (test) => (line) => [...line.cells.values()].some(test);
  const isAlarming = has(({ failures }) => failures.unexpected);
  const inexact = all.filter(has(({ failures, error }) => failures.unexpected || failures.known || error.ulps));
  const listed = new Set(inexact.map((line) => line.op));
  const exact = [...new Set(all.map((line) => line.op))].filter((op) => !listed.has(op));

  const devices = devicesShown(state).filter((device) => !device.not_run);
  const row = ({ op, dtypes, mode, cells }) =>
    html(
      "tr",
      {},
      rowHeading(op),
      html("td", { class: "dtype" }, dtypes.join(", "), " ", html("span", { class: "quiet" }, mode)),
      devices.map(({ name }) => accuracyCell(cells.get(name), { op, dtype: dtypes[0], mode, device: name })),
    );
  const ordered = inexact.sort((a, b) => isAlarming(b) - isAlarming(a));
  return [
    quiet(
      "The worst error of each op by itself, in ULPs, and the error that is allowed for that element. ",
      "Subnormal operands and results are left out, since a device may flush them. ",
      "Σ marks a sum: its ULPs are those of the sum of its terms' magnitudes. ",
      "Other ops that add terms are measured on operands of one sign.",
    ),
    ordered.length > 0 && html("div", {}, paged(ordered, row, table(["Op", "Dtype", ...devices.map((x) => x.name)], [], "matrix"))),
    exact.length > 0 && html("p", {}, mark("pass", `Exact, with no failure: ${exact.join(", ")}`)),
    unmeasured,
  ];
}

function unmeasuredOps(results, measured, only) {
  const passed = results.filter((x) => x.outcome === "pass" && !x.isRandom);
  const opsOf = (some) => [...new Set(some.flatMap((x) => x.program.ops))].filter((op) => !measured.has(op) && (!only || op === only)).sort();
  const inexact = opsOf(passed.filter((x) => x.program.dtypes.some((dtype) => /float|complex/.test(dtype))));
  const exact = opsOf(passed).filter((op) => !inexact.includes(op));
  return [
    exact.length > 0 && html("p", {}, mark("pass", `Exact, on integers or booleans: ${exact.join(", ")}`)),
    inexact.length > 0 &&
      section(
        `Not measured: ${counted(inexact.length, "op")}`,
        quiet("An error is measured where no other op feeds it or follows it. For one of these, run ", html("code", {}, `conformance run --op ${only || "NAME"}`), "."),
        html("p", {}, inexact.map((op) => [tag(op), " "])),
      ),
  ];
}

function errorInWords({ ulps, allowed, isOfTerms }) {
  return `${brief(ulps)} ULP${isOfTerms ? " Σ" : ""} of ${brief(allowed)} allowed`;
}

function accuracyCell(found, filters) {
  if (!found) return cell(html("span", { class: "quiet" }, "not measured"));
  const { result, error, failures } = found;
  const { ulps, allowed } = error ?? {};
  const failed = Object.entries(failures).map(([outcome, count]) =>
    html("a", { class: `mark ${outcome}`, href: linkToList({ ...filters, outcome }) }, `${number(count)} ${report.words[outcome]}`),
  );
  const meter = html("i", { class: ulps > allowed && "unexpected", style: `width: ${100 * Math.min(ulps / allowed, 1)}%` });
  return html(
    "td",
    { class: failures.unexpected && "alarm" },
    result && html("a", { class: "figure", href: linkToResult(result) }, ulps ? errorInWords(error) : "0 ULP"),
    ulps > 0 && html("div", { class: "bar meter", "aria-hidden": "true" }, meter),
    failed.length > 0 && html("div", { class: "marks" }, failed),
  );
}
