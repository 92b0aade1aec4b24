// Draws against their distributions.

function randomView(results) {
  const drawn = results.filter((result) => result.isRandom);
  if (!drawn.length) return nothing("No result here has random draws that were tested.");
  const rank = (result) => ["known", "unexpected"].indexOf(result.outcome);
  const card = (result) => {
    const content = html("div");
    detailsOf(result).then((details) =>
      fill(content, {}, [details?.draws.map((draw) => [mostTellingChart(draw), verdictOn(draw)]) ?? quiet(NO_ROOM)]),
    );
    return html("article", { class: "card" }, resultLink(result), quiet(statusMark(result), ` on ${result.device}`), content);
  };
  const sorted = drawn.sort((a, b) => rank(b) - rank(a));
  return section(`Random ops: ${counted(drawn.length, "result")}`, paged(sorted, card, html("div", { class: "cards" }), 24));
}

const fails = (test) => test.p_value < test.threshold;
const byLikelihood = (tests) => [...tests].sort((a, b) => a.p_value - b.p_value);

function mostTellingChart(draw) {
  const failsInTheTails = draw.tails?.length && draw.tests.some((test) => test.name === "tails" && fails(test));
  return failsInTheTails ? tailsChart(draw) : drawsChart(draw);
}

// What the failed test with the plainest words has found. Those with a table of counts are the least plain.
function plainestFinding({ tests }) {
  const details = byLikelihood(tests).map((test) => test.detail).filter(Boolean);
  return details.find((text) => !text.includes("chi-square")) ?? details[0];
}

function verdictOn(draw) {
  const failed = draw.tests.filter(fails).length;
  const count = `${failed ? `Fails ${failed} of` : "Passes"} ${counted(draw.tests.length, "test")}`;
  return html("p", {}, mark(failed ? "unexpected" : "pass", count), ` for ${draw.law}. `, plainestFinding(draw));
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
    plainestFinding(draw) && html("p", { class: "finding" }, plainestFinding(draw)),
    html("div", { class: "figures" }, drawsChart(draw), draw.tails?.length > 0 && tailsChart(draw)),
    quiet("A test fails if its p-value is below its threshold."),
    table(["Test", "Statistic", "p-value", "Threshold", "Nearness to the threshold", "Draws"], rows, "tests"),
  );
}
