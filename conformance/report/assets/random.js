// Draws against their laws.

function randomView(results) {
  const drawn = results.filter((result) => result.isRandom);
  if (!drawn.length) return nothing("No result here has been through the statistical battery.");
  const rank = (result) => ["known", "unexpected"].indexOf(result.outcome);
  const card = (result) => {
    const content = html("div");
    detailsOf(result).then((details) =>
      fill(content, {}, [details?.draws.map((draw) => [drawsChart(draw), leastLikely(draw)]) ?? quiet(NO_ROOM)]),
    );
    return html("article", { class: "card" }, resultLink(result), quiet(statusMark(result), ` on ${result.device}`), content);
  };
  const sorted = drawn.sort((a, b) => rank(b) - rank(a));
  return section(`Random ops: ${counted(drawn.length, "result")}`, paged(sorted, card, html("div", { class: "cards" }), 24));
}

const fails = (test) => test.p_value < test.threshold;
const byLikelihood = (tests) => [...tests].sort((a, b) => a.p_value - b.p_value);

function leastLikely({ law, tests }) {
  const [worst] = byLikelihood(tests);
  const failed = tests.filter(fails).length;
  return html(
    "p",
    {},
    mark(failed ? "unexpected" : "pass", `${failed ? `Fails ${failed} of` : "Passes"} ${counted(tests.length, "test")}`),
    ` of ${law}.`,
    worst && ` The least likely is ${worst.name}, with p = ${brief(worst.p_value)} against ${brief(worst.threshold)}.`,
  );
}

function drawSection(draw) {
  const rows = byLikelihood(draw.tests).map((test) =>
    html(
      "tr",
      {},
      rowHeading(mark(fails(test) ? "unexpected" : "pass", test.name)),
      numeric(brief(test.statistic ?? NaN)),
      numeric(brief(test.p_value)),
      numeric(brief(test.threshold)),
      cell(pValueGauge(test)),
      numeric(number(test.sample_size)),
    ),
  );
  return section(
    `${draw.op}: ${draw.law}`,
    drawsChart(draw),
    table(["Test", "Statistic", "p-value", "Threshold", "Nearness to the threshold", "Draws"], rows, "tests"),
  );
}
