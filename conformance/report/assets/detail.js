// One result, in a dialog.

const NO_ROOM = "The page has no room for this result's details. They are in results.jsonl.";

const code = (text) => html("pre", { tabindex: 0 }, text);
const folded = (title, content, open = false) =>
  html("details", { open }, html("summary", {}, html("h2", {}, title)), content);

function copyable(label, text) {
  return html("div", { class: "copyable" }, code(text), copyButton(label, text));
}

async function detailView({ id, on }) {
  const siblings = report.results.filter((result) => result.id === id);
  const result = on ? siblings.find((x) => x.device === on) : (siblings.find((x) => x.group) ?? siblings[0]);
  const close = html("button", { type: "button", autofocus: true, onclick: () => byId("detail").close() }, "Close");
  const heading = html("header", {}, html("h1", { id: "detail-title" }, idText(id)), close);
  if (!result) return [heading, nothing(`This run has no result with that id${on ? ` on ${on}` : ""}.`)];

  const details = await detailsOf(result);
  const devices = siblings.map((x) =>
    html("a", { href: linkToResult(x), "aria-current": x === result && "true" }, mark(x.outcome, x.device)),
  );
  return [
    heading,
    html("nav", { class: "siblings", "aria-label": "This variant on each device" }, devices),
    account(result, details),
    details?.mismatch && mismatchSections(details),
    details?.nodes?.length > 0 && modelSection(details),
    details?.draws.map(drawSection),
    details?.stderr && folded("The end of stderr", code(details.stderr), true),
    programSection(result, details),
    result.group && result.status !== "pass" && scriptSection(result, details?.evidence),
    details?.verified?.length !== 0 && section("Run it again", copyable("Copy command", rerunCommand(result, details))),
    details?.evidence?.case && folded("The case", code(details.evidence.case)),
    details?.evidence?.hlo && folded("The module, before optimisation", code(details.evidence.hlo)),
  ];
}

function account(result, details) {
  const { message, eager, known, link, surprise, repeats, evidence, blame } = details ?? {};
  return html(
    "section",
    { class: `account ${result.outcome}` },
    html("p", {}, html("b", {}, statusMark(result)), ` on ${result.device} `, result.isNew && tag("new", "alarm")),
    !details && [result.group && html("p", {}, result.group.title), quiet(NO_ROOM)],
    message && html("p", { class: "message" }, message),
    eager && html("p", {}, `Second opinion: ${eager}.`),
    blame && html("p", {}, `The fault is ${BLAMED[blame].replace("In", "in")}.`),
    known ? html("p", {}, `Known: ${known} `, webLink(link, "Upstream report")) : surprise && html("p", { class: "message" }, `But ${surprise}`),
    repeats !== undefined &&
      html("p", {}, repeats ? "A fresh worker failed in the same way." : "A fresh worker did not fail this way."),
    html(
      "p",
      { class: "actions" },
      evidence?.script && [
        copyButton("Copy bug report", bugReport(result, details), "primary"),
        copyButton("Copy script", evidence.script),
      ],
      copyButton("Copy link", location.href.split("#")[0] + linkToResult(result)),
      result.group && html("a", { href: linkTo({ view: "results", group: result.group.number }, {}) }, "All with this cause"),
    ),
  );
}

// The message and the reproducer are about the first failure, which need not be the worst.
function mismatchSections({ mismatch, worst_mismatch }) {
  const title = worst_mismatch ? "The first failure" : "The worst elements";
  return [
    worst_mismatch && mismatchSection("The worst elements", worst_mismatch),
    mismatch.output.startsWith("residual") ? residualSection(mismatch) : mismatchSection(title, mismatch),
  ];
}

function residualSection({ worst }) {
  const row = (x) =>
    html("tr", {}, rowHeading(`[${x.index.join(", ")}]`), [html("b", {}, x.got), x.allowance, x.eager ?? "–"].map((text) => cell(text)));
  return section(
    "The largest residuals",
    quiet("The results are put back into the equation that defines them. The residual is what is left over, relative to the operands."),
    table(["In the batch", "Residual", "Allowance", "Eager's residual"], worst.map(row), "elements"),
  );
}

function mismatchSection(title, { worst, elements, map, histogram, input_set, output }) {
  const rows = worst.map((x) => {
    const inputs = Object.entries(x.inputs).map(([name, value]) => `${name} = ${value}`);
    return html(
      "tr",
      {},
      rowHeading(`[${x.index.join(", ")}]`),
      [html("b", {}, x.got), x.wanted, x.allowance, x.ulps, x.eager ?? "–"].map((text) => cell(text)),
      html("td", { class: "prose quiet" }, inputs.map((text, i) => [i > 0 && ", ", html("span", {}, text)]), x.more_inputs && "…"),
    );
  });
  return section(
    title,
    quiet(`In the ${output} (input set: ${input_set}).`),
    table(["Index", "Got", "Expected", "Allowance", "ULPs", "Eager", "Inputs"], rows, "elements"),
    elements > 1 && html("div", { class: "figures" }, map && wrongMap(map), histogram?.length > 0 && errorHistogram(histogram)),
  );
}

const ORACLES = { reference: "the reference", expect: "the stated answer", eager: "eager on the CPU" };

function programSection({ program, errors }, { evidence, proof, accuracy, line, seconds, own_assertions, culprit, message, nodes } = {}) {
  const isStepwise = message === "judged step by step";
  const facts = {
    Culprit: culprit && [culprit.op, culprit.node, culprit.source].filter(Boolean).join(", "),
    [nodes?.length ? "The reproducer's signature" : "Signature"]: evidence?.signature,
    "Bounded inputs":
      evidence?.signature.includes(": bounded ") && "XLA was given the larger shape, and learned the size only at run time",
    "HLO signature": proof?.signature,
    "Judged by": own_assertions
      ? "its own assertions, with no oracle and no proof of where it ran"
      : isStepwise
        ? "the reference for each step by itself, since the allowances of the whole program were too wide"
        : accuracy?.against === "eager" && `${ORACLES.eager}, the weaker oracle: it shares some faults with XLA`,
    "Ran on": proof?.device,
    "Raised by": proof?.raised_by,
    "Sizes at run time": proof?.dynamic_shapes?.join(", "),
    Clusters: proof?.clusters?.toString(),
    "Outside the clusters": proof?.outside_clusters?.join(", "),
    Opcodes: proof?.opcodes.join(", "),
    "Folded away": proof && [...proof.folded_ops, ...proof.folded_inputs].join(", "),
    Checked: accuracy && `${counted(accuracy.elements, "element")} in ${counted(accuracy.input_sets, "input set")}`,
    Undefined: accuracy?.undefined > 0 && !isStepwise && `${counted(accuracy.undefined, "element")}, for which any value is right`,
    Judged: nodes?.length
      ? `${number(nodes.filter((x) => x.answer !== "inconclusive").length)} of ${counted(nodes.length, "node")}`
      : accuracy?.judged < 1 && `${percent(accuracy.judged)} of the elements, in the output with the fewest`,
    "Worst error": errors.filter((x) => x.ulps > 0).map((x) => (program.isOneOp ? "" : `${x.op}: `) + errorInWords(x)).join("; "),
    "Allowance used":
      accuracy?.max_share_of_allowance > 0 && `${percent(accuracy.max_share_of_allowance)}, against ${ORACLES[accuracy.against]}`,
    Time: seconds && `${seconds} s`,
    Source: program.file && (program.bundled ? `cases/${program.file.split("/").at(-1)}` : program.file) + (line ? `:${line}` : ""),
  };
  const rows = Object.entries(facts).map(([name, text]) => text && [html("dt", {}, name), html("dd", {}, text)]);
  const title = program.mode === "gradient" ? "The program, whose gradient is checked" : "The program";
  return section(title, program.expr && code(program.expr), html("dl", {}, rows));
}

function scriptSection(result, evidence) {
  if (evidence?.script) return folded("Reproducer", code(evidence.script), true);
  if (evidence?.no_script) return section("Reproducer", quiet(`There is none: ${evidence.no_script}.`));
  if (!evidence && result.chunk !== null) return null;
  return section(
    "Reproducer",
    quiet("The page has no room for it. This prints it, with the run's folder for DIR:"),
    copyable("Copy command", reproCommand(result)),
  );
}
