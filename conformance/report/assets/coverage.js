// Which of the ops that have an XLA kernel passed, failed or went untested, and which HLO passes had work.

const COVERAGE_PARTS = {
  failed: ["unexpected", "Failed"],
  strong: ["pass", "Passed"],
  weak: ["pass", "Passed, but only against eager, which shares some of XLA's faults"],
  suspect: ["known", "Only in programs that failed, perhaps through another op"],
  unsupported: ["unsupported", "Unsupported in every dtype that was tried"],
  untested: ["not_run", "Untested"],
};

function passesOf(device, sought) {
  if (!Object.hasOwn(report.passes, device)) {
    return quiet(`To see which of the HLO passes of ${device} changed a module, run with --passes.`);
  }
  const passes = Object.entries(report.passes[device]);
  const busy = passes.filter(([, count]) => count);
  const idle = passes.filter(([, count]) => !count);
  const listed = (entries) =>
    html("p", {}, entries.filter(([name]) => sought(name)).map(([name, count]) => [tag(count ? `${name}: ${number(count)}` : name), " "]));
  return section(`${device}: ${number(busy.length)} of ${number(passes.length)} HLO passes changed a module`, [
    html("h3", {}, `Changed a module, with the number of programs: ${number(busy.length)}`),
    listed(busy),
    html("h3", {}, `Changed no module: ${number(idle.length)}`),
    listed(idle),
  ]);
}

function coverageView(results, state) {
  const terms = (state.q ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  const sought = (name) => terms.every((term) => name.toLowerCase().includes(term));
  const ofDevice = ({ name }) => {
    const found = report.coverage[name];
    const total = Object.values(found).flat().length;
    const part = ([key, [outcome, title]]) =>
      found[key].length > 0 && [
        html("h3", {}, mark(outcome, `${title}: ${number(found[key].length)}`)),
        html("p", {}, found[key].filter(sought).map((op) => [tag(op, key === "failed" ? "alarm" : ""), " "])),
      ];
    const title = `${name}: ${counted(total, "op")} with an XLA kernel`;
    return [section(title, Object.entries(COVERAGE_PARTS).map(part)), passesOf(name, sought)];
  };
  return [
    quiet(
      "By TensorFlow's own names, over the whole run. ",
      "An op has failed if a program of that op alone did, known failures included. ",
      "Otherwise it has passed if it is in a program that passed with nothing folded away.",
    ),
    devicesShown(state).filter(({ name }) => Object.hasOwn(report.coverage, name)).map(ofDevice),
  ];
}
