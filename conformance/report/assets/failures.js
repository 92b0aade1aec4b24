// A row for each likely cause.

const BLAMED = { compiler: "In the compiler", lowering: "In TensorFlow's lowering" };

function failuresView(results) {
  const members = new Map();
  for (const result of results) {
    if (result.group) entry(members, result.group, () => []).push(result);
  }
  const causes = [...members.values()].sort((a, b) => a[0].group.number - b[0].group.number);
  const list = (outcome) => causes.filter(([first]) => first.outcome === outcome);
  const [unexpected, known] = [list("unexpected"), list("known")];
  const heading = (title, found) =>
    `${title}: ${counted(found.flat().length, "result")}, ${counted(found.length, "likely cause")}`;
  const rows = (found) =>
    [...Object.keys(BLAMED), null].map((blame) => {
      const some = found.filter(([first]) => first.group.blame === blame);
      const isAll = some.length === found.length;
      return (
        some.length > 0 && [
          (blame || !isAll) && html("h3", {}, heading(BLAMED[blame] ?? "Not traced to either", some)),
          paged(some, causeRow, html("ul", { class: "causes" }), 25),
        ]
      );
    });
  return [
    unexpected.length > 0 && section(heading("Unexpected", unexpected), rows(unexpected)),
    known.length > 0 &&
      html(
        "details",
        { class: "known-causes", open: results.every((result) => result.group) },
        html("summary", {}, html("h2", {}, heading("Known to fail", known))),
        rows(known),
      ),
  ];
}

function causeRow(results) {
  const { group, outcome } = results[0];
  const example = results.reduce((simplest, result) => (result.rank < simplest.rank ? result : simplest));
  const devices = [...new Set(results.map((result) => result.device))];
  const cases = [...new Set(results.map((result) => result.id.split("/", 2).join("/")))];
  const count = (flag) => results.filter((result) => result[flag]).length;
  return html(
    "li",
    { class: outcome },
    html(
      "div",
      {},
      html("a", { class: `title mark ${outcome}`, href: linkToResult(example) }, group.title),
      html(
        "p",
        { class: "quiet" },
        count("isNew") > 0 && tag(`${number(count("isNew"))} new`, "alarm"),
        count("isWorse") > 0 && tag(`${number(count("isWorse"))} unlike their known failure`, "alarm"),
        count("isFlaky") > 0 && tag(`${number(count("isFlaky"))} did not repeat`, "caution"),
        group.shared.slice(0, 8).map((trait) => tag(trait)),
        `on ${devices.join(", ")} · ${cases.slice(0, 2).join(", ")}`,
        cases.length > 2 && ` and ${counted(cases.length - 2, "more case")}`,
        webLink(group.link, "") && [" · ", webLink(group.link, "upstream report")],
      ),
    ),
    html("a", { class: "count", href: linkToList({ group: group.number }) }, counted(results.length, "result")),
  );
}
