// Every result that the filters let through, the worst first.

function resultsView(results) {
  const order = ["unexpected", "known", "not_run", "unsupported", "skip", "pass"];
  const sorted = order.flatMap((outcome) => results.filter((result) => result.outcome === outcome));
  const row = (result) =>
    html(
      "tr",
      {},
      cell(statusMark(result)),
      cell(
        resultLink(result),
        result.isNew && [" ", tag("new", "alarm")],
        result.isWorse && [" ", tag("unlike its known failure", "alarm")],
        result.group && html("div", { class: "quiet" }, result.group.title),
      ),
      cell(result.device),
      numeric(result.outcome === "pass" && result.fraction !== null && percent(result.fraction)),
    );
  const headings = ["Outcome", "Variant", "Device", "Allowance used"];
  return section(counted(results.length, "result"), paged(sorted, row, table(headings, [], "list")));
}
