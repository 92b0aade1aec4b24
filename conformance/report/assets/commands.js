// Text for a shell and for an issue tracker.

const quoted = (word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);
const command = (...words) => words.flat().map(quoted).join(" ");

function rerunCommand({ id, device, program, judge }, { verified } = {}) {
  const { run, seed } = report;
  const { replay } = run.devices.find(({ name }) => name === device) ?? {};
  const options = {
    platform: replay?.platform,
    device: replay ? replay.device : device,
    seed,
    devices: run.devices_file,
    expectations: run.expectations,
    tier: run.selection.tier === "nightly" && "nightly", // Random ops draw more there.
    out: "rerun",
  };
  const flags = (prefix) =>
    Object.entries(options).flatMap(([name, value]) => (value ? `--${prefix}${name}=${value}` : []));
  // As a path, no name can be taken for an option.
  const file = (replay?.bundle ?? program.file).replace(/^-/, "./-");
  if (verified) {
    const own = verified.includes("--") ? verified.indexOf("--") : verified.length; // The rest is a script's.
    return command("conformance", "verify", verified.slice(0, own), flags(""), verified.slice(own));
  }
  if (replay) return command("conformance", "replay", flags(""), file, id.startsWith("-") ? "--" : [], id);
  if (file.endsWith(".py") && !judge.includes("assertions")) {
    const method = /^[^/]*\/\w*\.(\w+)/.exec(id)?.[1];
    return command("pytest", file, method ? ["-k", method.replace(/_+$/, "")] : [], flags("xla-"));
  }
  return command("conformance", "run", flags(""), program.bundled || !file ? [] : file, id.startsWith("-") ? "--" : [], id);
}

const reproCommand = ({ id, device }) =>
  command("conformance", "repro", `--device=${device}`, id.startsWith("-") ? "--" : [], "DIR", id);

// Inside a long enough fence, nothing is markup.
function fenced(text, language = "text") {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}

function bugReport(result, details) {
  const { environment } = report.run.devices.find((device) => device.name === result.device) ?? {};
  const worst = (details.mismatch?.worst ?? []).map(
    (x) => `at [${x.index.join(", ")}]: got ${x.got}, expected ${x.wanted} (allowance ${x.allowance})`,
  );
  // A model's values are not those of the script, which is cut down and prints its own.
  const account = details.verified
    ? [details.evidence.signature, "", `${details.culprit?.op} is wrong. The script prints what it gives, and what is right.`, details.eager]
    : [result.program.expr, details.evidence.signature, "", details.message, ...worst, details.eager];
  return [
    "### What happens under `jit_compile=True`",
    fenced(account.filter((line) => line !== undefined).join("\n")),
    "### Standalone code to reproduce it",
    fenced(details.evidence.script, "python"),
    ...(details.stderr ? ["### The end of the log", fenced(details.stderr)] : []),
    "### Environment",
    fenced(Object.entries(environment ?? {}).map(([name, value]) => `${name}: ${value}`).join("\n")),
  ].join("\n\n");
}
