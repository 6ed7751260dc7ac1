const panes = [...document.querySelectorAll(".pane")];
const [bytes, source, pieces] = panes;
const footer = document.querySelector("footer");
const help = [...footer.children];
const numbers = (list) => (list ? list.split(" ").map(Number) : []);

// Each pane's things to point at, with the pieces of the file that each stands for.
const items = new Map(panes.map((pane) => [pane, [...pane.querySelectorAll("[data-all]")]]));
const shares = new Map();
for (const item of [...items.values()].flat()) {
  const all = numbers(item.dataset.all);
  shares.set(item, { all, own: "own" in item.dataset ? numbers(item.dataset.own) : all });
  item.id ||= `item-${shares.size}`;
  item.setAttribute("role", "option");
}

let current = null;
let isHeld = false;
// Where the arrow keys go on from, in each pane.
const cursors = new Map();

// Scrolls the pane alone, and only if the item is out of sight or at the edge.
function reveal(pane, item, toMiddle) {
  const [outer, inner] = [pane, item].map((element) => element.getBoundingClientRect());
  const above = inner.top - outer.top - (pane === source ? 42 : 18);
  const below = inner.bottom - outer.top - pane.clientHeight + 18;
  if (above >= 0 && below <= 0) return;
  pane.scrollTop += toMiddle ? (above + below) / 2 : above < 0 ? above : below;
}

function describe(item, rows) {
  const size = rows.reduce((sum, row) => sum + Number(row.firstChild.textContent), 0);
  const count = size === 1 ? "1 byte" : `${size} bytes`;
  if (!("own" in item.dataset)) {
    const [meaning, ...remarks] = [...rows[0].lastChild.children].map((part) => part.textContent);
    const { hex, from } = rows[0].dataset;
    const place = `${count} at 0x${rows[0].children[1].textContent}: ${hex}`;
    return [[meaning, ...remarks].join("; "), from ? `${place}, from ${from}` : place];
  }
  const own = item.firstChild.textContent || "none";
  const file = item.closest("[role=group]")?.getAttribute("aria-label");
  const place = file ? `${file}:${item.children[2].textContent} has ` : "";
  const rest = item.children[1].textContent ? `: ${own} of its own, and the rest in what it calls` : "";
  return [item.lastChild.textContent.trim(), place + count + rest];
}

function point(item) {
  current = item;
  const chosen = new Set(item ? shares.get(item).all : []);
  const isChosen = (piece) => chosen.has(piece);
  // One piece also shows the lines that it was inlined into.
  const showsCallers = item && !("own" in item.dataset);
  for (const [other, { own, all }] of shares) {
    const isLit = other === item || own.some(isChosen);
    other.classList.toggle("lit", isLit);
    other.classList.toggle("near", Boolean(showsCallers) && !isLit && all.some(isChosen));
    other.classList.toggle("here", other === item);
    other.setAttribute("aria-selected", other === item);
  }
  if (!item) return footer.replaceChildren(...help);

  const rows = [...chosen].map((piece) => items.get(pieces)[piece]);
  const home = item.closest(".pane");
  for (const pane of panes) {
    const line = pane === source && document.getElementById(rows[0].dataset.line);
    const first = pane === home ? item : line || pane.querySelector(".lit");
    if (!first) continue;
    cursors.set(pane, first);
    pane.setAttribute("aria-activedescendant", first.id);
    if (pane !== home) reveal(pane, first, true);
  }
  const parts = describe(item, rows).map((textContent, index) =>
    Object.assign(document.createElement(index ? "span" : "b"), { textContent }));
  footer.replaceChildren(...parts);
}

function step(pane, by) {
  const list = items.get(pane);
  const from = cursors.has(pane) ? list.indexOf(cursors.get(pane)) : 0;
  point(list[Math.max(0, Math.min(list.length - 1, from + by))]);
  reveal(pane, current, false);
}

for (const pane of panes) {
  pane.addEventListener("pointermove", (event) => {
    const item = event.target.closest("[data-all]");
    if (item && item !== current && !isHeld && event.pointerType !== "touch") point(item);
  });
  pane.addEventListener("click", (event) => {
    const item = event.target.closest("[data-all]");
    isHeld = Boolean(item) && !(isHeld && item === current);
    point(item);
  });
  pane.addEventListener("focus", () => pane.matches(":focus-visible") && step(pane, 0));
  pane.addEventListener("keydown", (event) => {
    const row = pane === bytes ? 16 : 1;
    const steps = { ArrowUp: -row, ArrowDown: row, PageUp: -10 * row, PageDown: 10 * row };
    Object.assign(steps, { Home: -Infinity, End: Infinity });
    if (pane === bytes) Object.assign(steps, { ArrowLeft: -1, ArrowRight: 1 });
    if (!(event.key in steps) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    step(pane, steps[event.key]);
  });
}
addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  isHeld = false;
  point(null);
});
