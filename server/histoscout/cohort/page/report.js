"use strict";
// Names and manifest cells only ever become text nodes.
const byId = (id) => document.getElementById(id);
const { rows, colors } = JSON.parse(byId("data").textContent);
const PAGE_ROWS = 50;
const view = { page: 0, column: null, direction: 1 };

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.flat().filter((child) => child != null && child !== ""));
  return element;
}
const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS(byId("plot").namespaceURI, tag), attributes, children);
const percent = (share) => (share == null ? "" : `${(100 * share).toFixed(1)}%`);
const hint = (text) => html("div", { class: "hint" }, text);
const count = (test) => rows.filter(test).length;
const distinct = (values) => [...new Set(values)];
const cell = (row, heading) => (Object.hasOwn(row.columns, heading) ? row.columns[heading] : "");

function isExcluded(row) {
  const tooSpoiled = row.artifact_share > byId("most-artifact").valueAsNumber / 100;
  const tooSmall = row.usable_mm2 != null && row.usable_mm2 < byId("least-usable").valueAsNumber;
  return row.status !== "ok" || row.verdict === "mismatch" || tooSpoiled || tooSmall;
}

const filters = {
  all: () => true,
  failed: (row) => row.status !== "ok",
  excluded: isExcluded,
  kept: (row) => !isExcluded(row),
  outliers: (row) => row.outlier.length,
  mismatch: (row) => row.verdict === "mismatch",
  reviewed: (row) => row.review === "reviewed",
  automatic: (row) => row.review === "automatic",
};

const pictures = (row) =>
  html("div", { class: "pictures" }, Object.entries(row.pictures).map(([task, [src, href]]) =>
    html("a", { href, target: "_blank" }, html("img", { src, alt: task, loading: "lazy" }))));
const kinds = (row) =>
  Object.entries(row.artifact_shares).filter(([, share]) => share >= 0.0005)
    .map(([kind, share]) => hint(`${kind} ${percent(share)}`));
const composition = (row) =>
  row.usable_mm2 ? html("div", { class: "bar" }, Object.entries(row.composition).map(([name, share]) =>
    html("span", { style: `width:${100 * share}%;background:rgb(${colors[name]})`, title: `${name} ${percent(share)}` }))) : "";
const flagged = (text, bad) => html("span", bad ? { class: "bad" } : {}, text);
const status = (row) => [
  flagged(row.status === "ok" && isExcluded(row) ? "excluded" : row.status, isExcluded(row)),
  hint(row.review),
  hint(row.outlier.length ? `outlier: ${row.outlier.join(", ")}` : ""),
];

const headings = distinct(rows.flatMap((row) => Object.keys(row.columns)));
const tasks = ["tissue", "organs"].map((task) => [task, distinct(rows.map((row) => row.models[task]).filter(Boolean))]);
const mixed = tasks.filter(([, models]) => models.length > 1);
const columns = [
  { title: "Worst first", key: (row) => -row.concern, show: pictures },
  { title: "Slide", key: (row) => row.slide, show: (row) => [row.slide, ...row.notes.map(hint)] },
  { title: "Status", key: (row) => row.status + row.review, show: status },
  { title: "Usable mm²", key: (row) => row.usable_mm2, show: (row) => row.usable_mm2?.toFixed(1) },
  { title: "Artifacts", key: (row) => row.artifact_share, show: (row) => [percent(row.artifact_share), ...kinds(row)] },
  { title: "Composition", key: (row) => row.composition.Epithelium, show: composition },
  { title: "Hardness", key: (row) => row.hardness, show: (row) => row.hardness?.toFixed(2) },
  {
    title: "Organs found",
    key: (row) => row.verdict + row.organs,
    show: (row) => [flagged(row.verdict, row.verdict === "mismatch"), hint(row.organs)],
  },
  ...mixed.map(([task]) => ({ title: `Model for ${task}`, key: (row) => row.models[task] })),
  ...headings.map((heading) => ({ title: heading, key: (row) => cell(row, heading) })),
].filter((column) => rows.some((row) => (column.key(row) ?? "") !== ""));

const collator = new Intl.Collator(undefined, { numeric: true });
function compare(first, second) {
  const [a, b] = [first, second].map((row) => view.column.key(row) ?? "");
  if (a === "" || b === "") return (a === "") - (b === "");
  return view.direction * (Number.isFinite(a - b) ? a - b : collator.compare(a, b));
}

const texts = new Map(rows.map((row) => [
  row,
  [row.slide, row.verdict, row.organs, ...row.notes, ...Object.values(row.models), ...Object.values(row.columns)]
    .join("\n").toLowerCase(),
]));

function drawTable() {
  const wanted = byId("search").value.trim().toLowerCase();
  const shown = rows.filter(filters[byId("show").value]).filter((row) => texts.get(row).includes(wanted)).sort(compare);
  const start = view.page * PAGE_ROWS;
  const page = shown.slice(start, start + PAGE_ROWS);
  byId("slides").tBodies[0].replaceChildren(...page.map((row) =>
    html("tr", {}, columns.map((column) => html("td", {}, (column.show ?? column.key)(row))))));
  byId("range").textContent = shown.length ? `${start + 1} to ${start + page.length} of ${shown.length}` : "No slides";
  byId("previous").disabled = !start;
  byId("next").disabled = start + page.length >= shown.length;
}

function firstPage() {
  view.page = 0;
  drawTable();
}

function sortBy(column) {
  view.direction = view.column === column ? -view.direction : 1;
  view.column = column;
  for (const other of columns) other.heading.removeAttribute("aria-sort");
  column.heading.setAttribute("aria-sort", view.direction > 0 ? "ascending" : "descending");
  firstPage();
}

/** Wilson's 95% interval. */
function interval(hits, total) {
  const z2 = 1.96 ** 2;
  const half = Math.sqrt(z2 * ((hits * (total - hits)) / total + z2 / 4));
  return [-half, half].map((side) => Math.max(0, (hits + z2 / 2 + side) / (total + z2)));
}

function drawGroups() {
  const groups = new Map();
  for (const row of headings.length ? rows : []) {
    const name = cell(row, headings[byId("column").selectedIndex]) || "(none given)";
    (groups.get(name) ?? groups.set(name, []).get(name)).push(row);
  }
  const sorted = [...groups].sort(([a], [b]) => collator.compare(a, b));
  byId("groups").tBodies[0].replaceChildren(...[["All slides", rows], ...sorted].map(([name, members]) => {
    const hits = members.filter(isExcluded).length;
    const [low, high] = interval(hits, members.length);
    const bar = html("span", { style: `margin-left:${100 * low}%;width:${100 * (high - low)}%;background:#0072b2` });
    const share = `${percent(hits / members.length)} (${percent(low)} to ${percent(high)})`;
    const cells = [name, `${members.length}`, `${hits}`, share, html("div", { class: "bar" }, bar)];
    return html("tr", {}, cells.map((content) => html("td", {}, content)));
  }));
}

function drawPlot() {
  const measure = byId("measure").value;
  const measured = rows.filter((row) => row.usable_mm2 != null);
  const highest = Math.ceil(10 * measured.reduce((most, row) => Math.max(most, row[measure]), 0.01)) / 10;
  const x = (area) => 60 + 115 * (Math.log10(Math.max(area, 0.1)) + 1);
  const y = (value) => 210 - (195 * value) / highest;
  const format = measure === "hardness" ? (value) => value.toFixed(2) : percent;
  const across = [0.1, 1, 10, 100, 1000].flatMap((area) => [
    svg("line", { x1: x(area), x2: x(area), y1: y(0), y2: y(highest) }),
    svg("text", { x: x(area), y: 232, "text-anchor": "middle" }, `${area} mm²`),
  ]);
  const up = [0, highest / 2, highest].flatMap((value) => [
    svg("line", { x1: x(0), x2: 555, y1: y(value), y2: y(value) }),
    svg("text", { x: 50, y: y(value) + 4, "text-anchor": "end" }, format(value)),
  ]);
  const dots = measured.sort((a, b) => a.outlier.length - b.outlier.length).map((row) => {
    const place = { cx: x(row.usable_mm2), cy: y(row[measure]), r: measured.length > 500 ? 2.5 : 4 };
    const dot = svg("circle", { ...place, class: row.outlier.length ? "outlier" : "" }, svg("title", {}, row.slide));
    dot.onclick = () => {
      [byId("search").value, byId("show").value] = [row.slide, "all"];
      firstPage();
    };
    return dot;
  });
  byId("plot").replaceChildren(svg("g", {}, across, up));
  for (const dot of dots) byId("plot").append(dot);
  byId("outliers").hidden = !measured.length;
}

const usable = rows.reduce((sum, row) => sum + (row.usable_mm2 ?? 0), 0);
byId("totals").textContent = [
  `${rows.length} slides: ${count(filters.failed)} failed or not run, ${count(filters.reviewed)} reviewed.`,
  usable ? `${Math.round(usable).toLocaleString("en")} mm² of usable tissue.` : "",
  `Made with ${tasks.flatMap(([, models]) => models).join(", ") || "no model"}.`,
].join(" ");
byId("mixed").hidden = !mixed.length;
byId("mixed").textContent = `These results come from different models, so their figures do not compare: ${mixed
  .flatMap(([task, models]) => models.map((model) => `${count((row) => row.models[task] === model)} from ${model}`))
  .join(", ")}.`;
byId("by").hidden = !headings.length;
byId("column").append(...headings.map((heading) => html("option", {}, heading)));
for (const name of rows.some((row) => row.models.tissue) ? Object.keys(colors).filter((it) => it !== "Glass") : []) {
  byId("legend").append(html("span", { class: "swatch", style: `background:rgb(${colors[name]})` }), name);
}
for (const column of columns) {
  column.heading = html("th", {}, html("button", {}, column.title));
  column.heading.onclick = () => sortBy(column);
  byId("slides").tHead.rows[0].append(column.heading);
}
for (const [id, step] of [["previous", -1], ["next", 1]]) {
  byId(id).onclick = () => {
    view.page += step;
    drawTable();
  };
}
byId("search").oninput = byId("show").onchange = firstPage;
byId("most-artifact").oninput = byId("least-usable").oninput = () => {
  drawGroups();
  firstPage();
};
byId("column").onchange = drawGroups;
byId("measure").onchange = drawPlot;
byId("overlay").onchange = () => byId("slides").classList.toggle("overlay", byId("overlay").checked);
byId("overlay").onchange();
sortBy(columns[0]);
drawGroups();
drawPlot();
