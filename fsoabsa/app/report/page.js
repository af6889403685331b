// Filters the quotes. Without scripts, all of them are shown.
const STEP = 12;
const [aspect, sentiment, more, status] = ["aspect", "sentiment", "more", "status"].map((id) =>
  document.getElementById(id),
);
const quotes = [...document.querySelectorAll("#quote-list blockquote")];
let limit = STEP;

function show(newLimit) {
  limit = newLimit;
  const fits = (menu, value) => menu.value === "" || menu.value === value;
  const fitting = quotes.filter((quote) => fits(aspect, quote.dataset.aspect) && fits(sentiment, quote.dataset.sentiment));
  const shown = new Set(fitting.slice(0, limit));
  for (const quote of quotes) quote.hidden = !shown.has(quote);
  more.hidden = fitting.length <= limit;
  status.textContent = fitting.length ? `${shown.size} of ${fitting.length} sampled quotes` : "No such quotes";
}

aspect.addEventListener("change", () => show(STEP));
sentiment.addEventListener("change", () => show(STEP));
more.addEventListener("click", () => show(limit + 2 * STEP));
for (const link of document.querySelectorAll("a[data-aspect]")) {
  link.addEventListener("click", () => {
    aspect.value = link.dataset.aspect;
    sentiment.value = link.dataset.sentiment;
    show(STEP);
  });
}
document.getElementById("filters").hidden = false;
show(STEP);
