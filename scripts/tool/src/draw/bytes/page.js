const panes = [...document.querySelectorAll(".pane")];
const rows = document.querySelectorAll("#pieces p");
const [what, where] = document.querySelector("footer").children;
const items = (parent) => [...parent.querySelectorAll("[data-all]")];
const all = (item) => item.dataset.all.split(" ");
const own = (item) => (item.dataset.own ?? item.dataset.all).split(" ");
let isHeld = false;

// Scrolls the item's pane alone, and only if the item is out of sight or under a file's name.
function reveal(item) {
  const pane = item.closest(".pane");
  const top = item.getBoundingClientRect().top - pane.getBoundingClientRect().top;
  if (top < 24 || top + item.offsetHeight > pane.clientHeight) {
    pane.scrollTop += top - pane.clientHeight / 3;
  }
}

function point(item) {
  const isChosen = (piece) => all(item).includes(piece);
  // One piece also shows the lines that it was inlined into.
  const isPiece = !("own" in item.dataset);
  for (const other of items(document)) {
    other.classList.toggle("here", other === item);
    other.classList.toggle("lit", other === item || own(other).some(isChosen));
    other.classList.toggle("near", isPiece && all(other).some(isChosen));
  }
  for (const pane of panes.filter((pane) => !pane.contains(item))) {
    const first = pane.querySelector(".lit");
    if (first) reveal(first);
  }
  const chosen = all(item).map((piece) => rows[piece]);
  const size = chosen.reduce((sum, row) => sum + Number(row.querySelector("b").textContent), 0);
  const [{ dataset, children }] = chosen;
  what.textContent = chosen.map((row) => row.querySelector("span").textContent).join("; ");
  where.textContent = `${size} byte${size === 1 ? "" : "s"} from offset ${children[1].textContent}`;
  if (isPiece) where.textContent += `, ${dataset.place || "with no line"}`;
}

for (const pane of panes) {
  pane.addEventListener("pointermove", ({ target, pointerType }) => {
    const item = target.closest("[data-all]:not(.here)");
    if (item && !isHeld && pointerType !== "touch") point(item);
  });
  pane.addEventListener("click", ({ target }) => {
    const item = target.closest("[data-all]");
    isHeld = item !== null && !(isHeld && item.matches(".here"));
    if (item) point(item);
  });
  pane.addEventListener("keydown", (event) => {
    const row = pane.closest("#bytes") ? Number(getComputedStyle(pane).getPropertyValue("--row")) : 1;
    const step = { ArrowUp: -row, ArrowDown: row, ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    const from = items(pane).indexOf(pane.querySelector(".here") ?? pane.querySelector(".lit"));
    const next = items(pane)[from < 0 ? 0 : from + step];
    if (next) [point, reveal].forEach((action) => action(next));
  });
}
addEventListener("keydown", ({ key }) => (isHeld &&= key !== "Escape"));
addEventListener("change", () => document.querySelectorAll(".lit").forEach(reveal));
reveal(document.querySelector("#source [data-all]"));
