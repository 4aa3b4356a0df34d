"use strict";
{
  const STEP = 1000;
  const { columns, pages } = JSON.parse(document.getElementById("data").textContent);
  columns.road = columns.page.map((page) => pages[page][0]);
  columns.review = columns.review.map((review) => review ?? "unreviewed");
  const shown = [
    ["road", "Road"], ["kind", "Kind"], ["chainage_start_m", "Chainage"], ["length_m", "Length, m", 2],
    ["offset_m", "Offset, m", 2], ["depth_top_m", "Depth, m", 2], ["layer", "Layer"],
    ["confidence", "Confidence", 2], ["status", "Status"], ["review", "Review"],
  ].slice(pages.length > 1 ? 0 : 1);
  const controls = document.getElementById("filters"), table = document.getElementById("list");
  const [search, alike] = controls.querySelectorAll("input"), more = controls.querySelector("button");
  const add = (parent, tag, fields) => parent.appendChild(Object.assign(document.createElement(tag), fields));
  const order = columns.kind.map((_, k) => k);
  let limit = STEP;

  const choices = Object.entries({ kind: "All kinds", status: "Any status", review: "Any review" }).map(([name, all]) => {
    const select = controls.insertBefore(document.createElement("select"), alike.parentNode);
    select.name = select.ariaLabel = name;
    select.add(new Option(all, ""));
    for (const value of [...new Set(columns[name])].sort()) select.add(new Option(value));
    return select;
  });

  const hasCard = (k) => columns.is_distress[k] || columns.review[k] !== "unreviewed";

  function draw() {
    const words = search.value.trim().toLowerCase(), chosen = choices.filter((select) => select.value);
    const rows = order.filter((k) => (alike.checked || choices[0].value || hasCard(k))
      && chosen.every((select) => columns[select.name][k] === select.value)
      && (!words || `${columns.road[k]} ${columns.place[k]} ${columns.layer[k] ?? ""}`.toLowerCase().includes(words)));
    const body = document.createElement("tbody");
    for (const k of rows.slice(0, limit)) {
      const row = add(body, "tr");
      for (const [name, , decimals] of shown) {
        const value = columns[name][k], cell = add(row, "td", { className: decimals ? "n" : "" });
        if (name === "kind") {
          add(cell, "span", { className: "kind", textContent: value }).dataset.kind = value;
        } else if (name === "chainage_start_m" && hasCard(k)) {
          const page = pages[columns.page[k]][1];
          add(cell, "a", { textContent: columns.place[k] || "image", href: `${page}#f${columns.finding_id[k]}` });
        } else {
          cell.textContent = name === "chainage_start_m" ? columns.place[k] : decimals ? value?.toFixed(decimals) : value;
        }
      }
    }
    table.tBodies[0].replaceWith(body);
    more.hidden = rows.length <= limit;
    controls.querySelector("output").textContent = `${body.rows.length.toLocaleString("en")} of ${rows.length.toLocaleString("en")} shown`;
  }

  for (const [name, title, decimals] of shown) {
    const head = add(table.tHead.rows[0], "th", { className: decimals ? "n" : "" });
    add(head, "button", { textContent: title }).onclick = () => {
      const way = head.ariaSort === "ascending" ? -1 : 1, values = columns[name];
      for (const other of head.parentNode.cells) other.ariaSort = null;
      head.ariaSort = way > 0 ? "ascending" : "descending";
      order.sort((a, b) => (values[a] === null) - (values[b] === null) || way * ((values[a] > values[b]) - (values[a] < values[b])));
      draw();
    };
  }
  controls.oninput = () => { limit = STEP; draw(); };
  more.onclick = () => { limit += STEP; draw(); };
  draw();
}
