// A button in a table's heading sorts by that column, and a second press reverses the order.

const { compare } = new Intl.Collator(undefined, { numeric: true });

function sortBy(heading) {
  const table = heading.closest("table");
  const direction = heading.ariaSort === "ascending" ? -1 : 1;
  const cell = (row) => row.cells[heading.cellIndex];
  const order = heading.matches(".number")
    ? (a, b) => cell(a).dataset.number - cell(b).dataset.number
    : (a, b) => compare(cell(a).textContent.trim(), cell(b).textContent.trim());
  const body = table.tBodies[0];
  body.append(...[...body.rows].sort((a, b) => direction * order(a, b)));
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.ariaSort = direction > 0 ? "ascending" : "descending";
}

for (const button of document.querySelectorAll("th > button")) {
  button.onclick = () => sortBy(button.parentNode);
}
