// A user's model: the error against the allowance along it, and any node in full.

const ALONG = { width: 900, height: 220, left: 68, foot: 28, lowest: -18, highest: 1 };
const NODE_OUTCOMES = { right: "pass", wrong: "unexpected", refused: "unexpected", inconclusive: "skip" };

function modelsView(results) {
  const models = results.filter((result) => result.judge === "as a model");
  const row = (result) => html("tr", {}, cell(resultLink(result)), cell(result.device), cell(statusMark(result)));
  return models.length > 0 && section("Models", paged(models, row, table(["Model", "Device", "Outcome"], [], "list")));
}

function modelSection({ nodes, culprit }) {
  const facts = html("div", { "aria-live": "polite" });
  const slider = html("input", { type: "range", min: 1, max: nodes.length, "aria-label": "Node", oninput: () => open(slider.value - 1) });
  const plot = alongTheModel(nodes, (number) => open(number));
  const search = html("input", { type: "search", placeholder: "Find a node, op, layer or line", "aria-label": "Find a node", oninput: list });
  const found = html("div");

  function open(number) {
    slider.value = number + 1;
    plot.pointAt(number);
    replaceContent(facts, nodeFacts(nodes[number], number, nodes.length));
  }

  // Those that need a look come first.
  function list() {
    const terms = search.value.toLowerCase().split(/\s+/);
    const matching = [...nodes.entries()]
      .filter(([, x]) => terms.every((term) => `${x.node} ${x.op} ${x.source} ${x.answer}`.toLowerCase().includes(term)))
      .sort(([, a], [, b]) => (a.answer === "right") - (b.answer === "right"));
    const row = ([number, x]) => {
      const show = () => (open(number), facts.scrollIntoView({ block: "nearest" }));
      const button = html("button", { type: "button", class: "opener", onclick: show }, x.node);
      return html("tr", {}, cell(button), cell(x.op), cell(mark(NODE_OUTCOMES[x.answer], x.answer)));
    };
    replaceContent(found, paged(matching, row, table(["Node", "Op", "Answer"], [], "nodes"), 10));
  }

  list();
  const farthest = nodes.reduce((best, x, n) => ((x.from_eager ?? 0) > (nodes[best].from_eager ?? 0) ? n : best), 0);
  const firsts = [nodes.findIndex((x) => x.node === culprit?.node), nodes.findIndex((x) => x.answer !== "right"), farthest];
  open(firsts.find((number) => number >= 0));
  return section("Along the model", plot.figure, html("p", { class: "chooser" }, slider), facts, html("p", { class: "chooser" }, search), found);
}

function nodeFacts(node, number, count) {
  const relative = (x) => x !== undefined && (x ? brief(x) : "0");
  const facts = {
    Node: `${node.node} (${number + 1} of ${count})`,
    Op: [node.op, node.type].filter(Boolean).join(" → "),
    Layer: [node.in_gradient && "the gradient", node.layer].filter(Boolean).join(" of "),
    Source: node.source,
    Answer: [mark(NODE_OUTCOMES[node.answer], node.answer), node.note && `: ${node.note}`],
    "Its own error": relative(node.error),
    "Its allowance": relative(node.allowance),
    "Worst element": node.used > 0 && `${percent(node.used)} of its allowance`,
    "From eager": relative(node.from_eager),
    "Eager's size":
      node.size !== undefined &&
      `${brief(node.size)}, as a root mean square${node.answer === "right" && node.from_eager > 0.5 ? ". A difference as large as the value means that it is nearly zero, or that draws or a choice differ" : ""}`,
  };
  return html("dl", {}, Object.entries(facts).map(([name, text]) => text && [html("dt", {}, name), html("dd", {}, text)]));
}

function alongTheModel(nodes, choose) {
  const { width, height, left, foot } = ALONG;
  const powers = nodes.flatMap((x) => [x.error, x.allowance, x.from_eager]).filter((x) => x > 0).map(Math.log10);
  const clamp = (power) => Math.min(Math.max(power, ALONG.lowest), ALONG.highest);
  const low = Math.floor(clamp(powers.reduce((a, b) => Math.min(a, b), -7))) - 0.5;
  const high = Math.ceil(clamp(powers.reduce((a, b) => Math.max(a, b), -5))) + 0.5;
  const x = (number) => left + ((number + 0.5) * (width - left)) / nodes.length;
  const y = (power) => (height * (high - clamp(power))) / (high - low);
  const series = (name, kind) => {
    const points = nodes.map((node, n) => (node[name] > 0 ? `M${x(n).toFixed(1)} ${y(Math.log10(node[name])).toFixed(1)}h${kind === "allowance" ? 2 : 0}` : ""));
    return svg("path", { class: `dots ${kind}`, d: points.join("") });
  };
  const grid = [];
  for (let power = Math.floor(high); power > low; power -= Math.ceil((high - low) / 8)) {
    grid.push(svg("path", { class: "grid", d: `M${left} ${y(power)}H${width}` }));
    grid.push(svg("text", { x: left - 6, y: y(power) + 4, "text-anchor": "end" }, `1e${power}`));
  }
  const flags = nodes.map(
    (node, n) => node.answer !== "right" && svg("path", { class: `flag ${NODE_OUTCOMES[node.answer]}`, d: `M${x(n) - 6} 0h12l-6 10z` }),
  );
  const ends = [
    svg("text", { x: left, y: height + 22 }, "first node"),
    svg("text", { x: width, y: height + 22, "text-anchor": "end" }, "last node"),
  ];
  const cursor = svg("path", { class: "cursor" });
  const caption =
    "Root mean squares, relative to each node's result. Zeros are not drawn. A triangle marks a node that is not right. Click to open a node.";
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height + foot}`, class: "along", role: "img", "aria-label": caption },
    [grid, series("from_eager", "from-eager"), series("allowance", "allowance"), series("error", "own-error"), flags, cursor, ends],
  );
  picture.addEventListener("click", ({ clientX }) => {
    const box = picture.getBoundingClientRect();
    const fraction = (((clientX - box.left) * width) / box.width - left) / (width - left);
    choose(Math.min(Math.max(Math.floor(fraction * nodes.length), 0), nodes.length - 1));
  });
  const legend = [mark("own-error", "its own error"), mark("allowance", "its allowance"), mark("from-eager", "difference from eager so far")];
  return {
    figure: figure([html("span", { class: "marks" }, legend), caption], picture),
    pointAt: (number) => cursor.setAttribute("d", `M${x(number)} 0V${height}`),
  };
}
