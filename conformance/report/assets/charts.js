// Charts. Each gives its figures as text too.

const CHART = { width: 360, height: 120, foot: 18 };

function figure(caption, picture) {
  return html("figure", {}, picture, html("figcaption", {}, caption));
}

function chart(label, children) {
  const viewBox = `0 0 ${CHART.width} ${CHART.height + CHART.foot}`;
  const axis = svg("path", { class: "axis", d: `M0 ${CHART.height}H${CHART.width}` });
  return svg("svg", { viewBox, class: "chart", role: "img", "aria-label": label }, children, axis);
}

function tick(fraction, text) {
  const anchor = fraction === 0 ? "start" : fraction === 1 ? "end" : "middle";
  return svg("text", { x: fraction * CHART.width, y: CHART.height + 14, "text-anchor": anchor }, text);
}

function drawsChart({ histogram, bell }) {
  const counts = bell?.counts ?? histogram;
  const total = counts.reduce((sum, n) => sum + n, 0);
  const due = bell?.due ?? counts.map(() => total / counts.length);
  const step = CHART.width / counts.length;
  const top = Math.max(...counts, ...due, 1) * (bell ? 1.05 : 1.3);
  const y = (n) => CHART.height * (1 - n / top);
  const bars = counts.map((n, i) =>
    svg(
      "rect",
      { class: "seen", x: i * step + 0.5, width: step - 1, y: y(n), height: CHART.height - y(n) },
      svg("title", {}, `${number(n)} drawn, ${number(Math.round(due[i]))} expected`),
    ),
  );
  const line = svg("polyline", { class: "due", points: due.map((n, i) => `${(i + 0.5) * step},${y(n)}`).join(" ") });
  const labels = bell ? [`−${bell.span}σ`, "mean", `+${bell.span}σ`] : ["lowest", "median", "highest"];
  const bins = bell ? "" : ", in bins that the distribution fills equally";
  const caption = `${number(total)} draws (bars) against the distribution (line)${bins}`;
  return figure(caption, chart(caption, [bars, line, labels.map((text, i) => tick(i / 2, text))]));
}

// On a scale of powers of ten, with the threshold as a line at a fixed place.
function pValueGauge({ p_value: p, threshold }) {
  const reach = Math.min(Math.log(p || Number.MIN_VALUE) / Math.log(threshold), 1.25) / 1.25;
  const kind = p < threshold ? "unexpected" : "pass";
  return html("div", { class: "gauge", "aria-hidden": "true" }, html("i", { class: kind, style: `width: ${100 * reach}%` }));
}

function wrongMap({ shape, cells }) {
  const [rows, columns] = [cells.length, cells[0].length];
  const squares = cells.map((row, y) =>
    [...row].map(
      (digit, x) => digit !== "0" && svg("rect", { x, y, width: 1, height: 1, opacity: 0.3 + (0.7 * digit) / 9 }),
    ),
  );
  const side = Math.min(360 / columns, 180 / rows, 28);
  const down = shape.length > 2 ? "; the others run down" : "";
  const caption = `Filled cells hold wrong elements. The shape is [${shape.join(", ")}], and the last axis runs across${down}.`;
  const picture = svg(
    "svg",
    {
      class: "map",
      viewBox: `0 0 ${columns} ${rows}`,
      width: Math.max(side * columns, 24),
      height: Math.max(side * rows, 24),
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": caption,
    },
    squares,
  );
  return figure(caption, picture);
}

function errorHistogram(bins) {
  const longest = Math.log1p(Math.max(...bins.flatMap((bin) => [bin.right, bin.wrong])));
  const length = (n, outcome, word) =>
    n > 0 &&
    html(
      "div",
      { class: "length" },
      html("i", { class: outcome, style: `width: ${(55 * Math.log1p(n)) / longest}%` }),
      mark(outcome, `${number(n)} ${word}`),
    );
  const rows = bins
    .filter((bin) => bin.right + bin.wrong > 0)
    .map(({ most_ulps: most, right, wrong }) =>
      html(
        "tr",
        {},
        rowHeading(/^[1-9]|^0\./.test(most) ? `≤ ${most}` : most),
        cell(length(right, "pass", "right"), length(wrong, "unexpected", "wrong")),
      ),
    );
  return figure("Elements by their error in ULPs, on a log scale.", html("table", { class: "lengths" }, rows));
}
