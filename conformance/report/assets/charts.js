// Charts. Each gives its figures as text too.

const CHART = { width: 360, height: 120, foot: 18 };
const MOST_DEVIATIONS = 4; // Of a count, before it is marked.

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

// Bars of counts against a line of the expected ones. What is far off is marked, also if it is missing.
function countsChart(caption, counts, due, height, labels) {
  const step = CHART.width / counts.length;
  const y = (n) => CHART.height * (1 - height(n));
  const bars = counts.map((n, i) => {
    const isOff = Math.abs(n - due[i]) > MOST_DEVIATIONS * Math.sqrt(due[i] + 1);
    const title = () => svg("title", {}, `${number(n)} drawn, ${number(Math.round(due[i]))} expected`);
    const place = { x: i * step + 0.5, width: step - 1 };
    return [
      svg("rect", { class: isOff && n > due[i] ? "seen off" : "seen", ...place, y: y(n), height: CHART.height - y(n) }, title()),
      isOff && n < due[i] && svg("rect", { class: "missing", ...place, y: y(due[i]), height: y(n) - y(due[i]) }, title()),
    ];
  });
  const line = svg("polyline", { class: "due", points: due.map((n, i) => `${(i + 0.5) * step},${y(n)}`).join(" ") });
  return figure(caption, chart(caption, [bars, line, labels.map((text, i) => tick(i / 2, text))]));
}

function drawsChart({ histogram, bell }) {
  const counts = bell?.counts ?? histogram;
  const total = counts.reduce((sum, n) => sum + n, 0);
  const due = bell?.due ?? counts.map(() => total / counts.length);
  const top = Math.max(...counts, ...due, 1) * (bell ? 1.05 : 1.3);
  const labels = bell ? [`−${bell.span}σ`, "mean", `+${bell.span}σ`] : ["lowest", "median", "highest"];
  const bins = bell ? "" : ", in equally likely bins";
  const caption = `${number(total)} draws (bars) against the distribution (line)${bins}.`;
  return countsChart(caption, counts, due, (n) => n / top, labels);
}

// A tail holds too few draws to show in the histogram.
function tailsChart({ tails: [low, high] }) {
  const total = low[0] + high[0];
  const side = low.map((_, i) => total / 2 ** (i + 1));
  const rarest = `1 in ${number(2 ** low.length)}`;
  const caption =
    "The tails, on a log scale. Each bar counts the draws in the outer half, quarter and so on. Red marks a surplus or a gap.";
  const height = (n) => Math.log1p(n) / Math.log1p(total);
  const labels = [`lowest ${rarest}`, "median", `highest ${rarest}`];
  return countsChart(caption, [...low.toReversed(), ...high], [...side.toReversed(), ...side], height, labels);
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
