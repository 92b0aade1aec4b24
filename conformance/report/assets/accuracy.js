// The worst errors among the passes.

function accuracyView(results, state) {
  const lines = new Map();
  for (const result of results) {
    if (result.outcome !== "pass" || result.ulps === null) continue;
    const { ops, isOneOp, dtypes, mode } = result.program;
    const line = entry(lines, `${isOneOp} ${ops} ${dtypes} ${mode}`, () => ({
      ...result.program,
      cells: new Map(),
    }));
    const worst = entry(line.cells, result.device, () => ({ ulps: result, fraction: result }));
    if (result.ulps > worst.ulps.ulps) worst.ulps = result;
    if (result.fraction > worst.fraction.fraction) worst.fraction = result;
  }
  const all = [...lines].sort(([a], [b]) => inOrder(a, b)).map(([, line]) => line);
  const errs = (line) => [...line.cells.values()].some((worst) => worst.ulps.ulps > 0);
  const inexact = all.filter(errs);
  const alone = (found) => found.filter((line) => line.isOneOp);
  const erring = new Set(alone(inexact).map((line) => line.ops[0]));
  const exact = [...new Set(alone(all).map((line) => line.ops[0]))].filter((op) => !erring.has(op));

  const devices = devicesShown(state).filter((device) => !device.not_run);
  const row = (line) =>
    html(
      "tr",
      {},
      rowHeading(line.ops.join(", ")),
      cell(line.dtypes.join(", "), " ", html("span", { class: "quiet" }, line.mode)),
      devices.map((device) => accuracyCell(line.cells.get(device.name))),
    );
  const part = (title, found) =>
    found.length > 0 &&
    section(title, paged(found, row, table(["Op", "Dtype", ...devices.map((x) => x.name)], [], "matrix")));
  if (!all.length) return nothing("No pass here has measured errors.");
  return [
    quiet(
      "The worst error among the passes, in ULPs and as a fraction of its allowance. ",
      "Correct rounding may take 100%, and a sum that cancels or flushes may be many ULPs off. ",
      "Lines with no error are left out, as are cases that state their own answer.",
    ),
    exact.length > 0 && html("p", {}, mark("pass", `Exact in every pass: ${exact.join(", ")}`)),
    part("One op", alone(inexact)),
    part("Programs of several ops", inexact.filter((line) => !line.isOneOp)),
  ];
}

function accuracyCell(worst) {
  if (!worst) return cell(html("span", { class: "quiet" }, "no pass"));
  const { fraction } = worst.fraction;
  return cell(
    html(
      "div",
      { class: "spread" },
      html("a", { href: linkToResult(worst.ulps) }, `${brief(worst.ulps.ulps)} ULP`),
      html("a", { href: linkToResult(worst.fraction) }, percent(fraction ?? 0)),
    ),
    html("div", { class: "bar meter", "aria-hidden": "true" }, html("i", { style: `width: ${100 * Math.min(fraction, 1)}%` })),
  );
}
