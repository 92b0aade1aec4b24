// All that the reader has chosen is in the URL's fragment, so any view can be linked to.

const FILTERS = ["q", "outcome", "device", "op", "dtype", "mode", "group"];

const readState = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

// A link to the present state with some changes. `id` and `on` name the result that is open.
function linkTo(changes, state = readState()) {
  const pairs = Object.entries({ ...state, id: "", on: "", ...changes })
    .filter(([name, x]) => (x || x === 0) && !(name === "view" && x === "overview"));
  const readable = String(new URLSearchParams(pairs)).replace(/%2F|%2C|%3D/g, decodeURIComponent);
  return `#${readable || "view=overview"}`;
}

const linkToResult = (result) => linkTo({ id: result.id, on: result.device });
const linkToList = (filters) => linkTo({ view: "results", open: "", ...filters });
const noFilters = () => Object.fromEntries(FILTERS.map((name) => [name, ""]));
