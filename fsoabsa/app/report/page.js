// Filters the quotes, and unfolds sections for links and for printing. Without scripts, all quotes are shown.
const STEP = 12;
const menus = [...document.querySelectorAll("#filters select")];
const quotes = [...document.querySelectorAll("#quote-list > blockquote")];
const [more, status] = ["more", "status"].map((id) => document.getElementById(id));
let limit = STEP;

const state = () => ({ limit, ...Object.fromEntries(menus.map((menu) => [menu.id, menu.value])) });

// The filters belong to the history's entry, so Back, Forward and Reload bring them back.
function show(changes) {
  const wanted = { ...state(), ...changes };
  limit = wanted.limit;
  for (const menu of menus) menu.value = wanted[menu.id];
  const fitting = quotes.filter((quote) => menus.every((menu) => ["", ...quote.dataset[menu.id].split(" ")].includes(menu.value)));
  const shown = new Set(fitting.slice(0, limit));
  for (const quote of quotes) quote.hidden = !shown.has(quote);
  more.hidden = fitting.length <= limit;
  status.textContent = fitting.length ? `${shown.size} of the ${fitting.length} such quotes on this page` : "No such quotes";
  history.replaceState(state(), "");
}

function arrive() {
  document.querySelector("details:target")?.setAttribute("open", "");
  show(history.state);
}

for (const menu of menus) menu.addEventListener("change", () => show({ limit: STEP }));
more.addEventListener("click", () => show({ limit: limit + 2 * STEP }));
for (const link of document.querySelectorAll("a[data-aspect]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    history.pushState(null, "", link.hash);
    show({ ...link.dataset, limit: STEP });
    document.querySelector(link.hash).scrollIntoView();
  });
}
for (const name of ["pageshow", "popstate", "hashchange"]) addEventListener(name, arrive);

addEventListener("beforeprint", () => {
  const folded = document.querySelectorAll("details:not([open], .rest)");
  for (const section of folded) section.open = true;
  addEventListener("afterprint", () => folded.forEach((section) => (section.open = false)), { once: true });
});
document.getElementById("filters").hidden = false;
arrive();
