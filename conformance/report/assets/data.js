// Reads what payload.py wrote.

let report; // The index, once it has loaded.
const chunks = new Map();

async function unpack(id) {
  const text = atob(byId(id).textContent);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

async function loadReport() {
  const { columns, ...rest } = await unpack("index");
  columns.chunk = await unpack("places");
  columns.program.values = columns.program.values.map(([ops, steps, dtypes, gradient, expr, file, bundled]) => {
    const words = [...ops, ...dtypes].join(" ").toLowerCase();
    return { ops, isOneOp: ops.length === 1 && steps <= 1, dtypes, mode: gradient ? "gradient" : "forward", expr, file, bundled, words };
  });
  columns.group.values = columns.group.values.map((number) => {
    const group = rest.groups[number];
    return group && Object.assign(group, { number, words: group.title.toLowerCase() });
  });
  columns.errors.values = columns.errors.values.map((errors) => errors.map(([op, ulps, allowed, isOfTerms]) => ({ op, ulps, allowed, isOfTerms })));
  const named = Object.entries(columns);
  const results = columns.id.rows.map((_, number) => {
    const result = { number };
    for (const [name, { values, rows }] of named) result[name] = values[rows[number]];
    result.words = `^${result.id} ${result.device} ${result.status} ${result.kind ?? ""} ${result.judge}`.toLowerCase();
    return result;
  });
  const all = (name) => [...new Set(columns.program.values.flatMap((x) => x[name]))].sort();
  report = { ...rest, results, ops: all("ops"), dtypes: all("dtypes") };
}

// Undefined where the page had no room for them.
async function detailsOf(result) {
  if (result.chunk === null) return undefined;
  return (await entry(chunks, result.chunk, () => unpack(`chunk-${result.chunk}`)))[result.number];
}

// A pass does not count for an op that was folded away before the backend saw it.
// Nor does a failure count for an op or a dtype, if it was traced to another.
function outcomeFor(result, op, dtype) {
  if (result.outcome === "pass" && result.folded.includes(op)) return "folded";
  const [ops, dtypes] = result.suspects ?? [];
  const isAnothers = ops && ((op && !ops.includes(op)) || (dtype && !dtypes.includes(dtype)));
  return isAnothers ? "elsewhere" : result.outcome;
}

function selected({ q = "", outcome, device, op, dtype, mode, group }) {
  const terms = q.toLowerCase().split(/\s+/).filter(Boolean);
  const has = (result, term) =>
    result.words.includes(term) || result.program.words.includes(term) || result.group?.words.includes(term);
  const hasOutcome = (result) => {
    if (outcome === "new") return result.isNew;
    if (outcome === "folded" && !op) return result.outcome === "pass" && result.folded.length;
    return outcomeFor(result, op, dtype) === outcome;
  };
  return report.results.filter(
    (result) =>
      (!outcome || hasOutcome(result)) &&
      (!device || result.device === device) &&
      (!op || result.program.ops.includes(op)) &&
      (!dtype || result.program.dtypes.includes(dtype)) &&
      (!mode || result.program.mode === mode) &&
      (!group || result.group?.number === Number(group)) &&
      terms.every((term) => has(result, term)),
  );
}

const devicesShown = (state) => report.run.devices.filter((x) => !state.device || x.name === state.device);
