// Steps through a trace. All text of the learner's is set as text, and never as HTML.
"use strict";

const byId = (id) => document.getElementById(id);
const run = JSON.parse(byId("run").textContent);
const sites = run.sites.map(([file, line, method, locals, loop, kind]) => ({ row: byId(`at-${file}-${line}`), line, method, locals, loop, kind }));
const values = run.values.map(([text, kind, size, tables, items, [window]]) => ({ text, kind, size, tables, items, window }));
const steps = [];
for (const [kind, site, depth, turn, variables, result, leftOut, leftOutSites, printed] of run.steps) {
  const before = steps.at(-1);
  let caller = before;
  while (caller && caller.depth >= depth) caller = caller.caller;
  const isSameCall = (step) => step && step.depth === depth && kind !== "CALL";
  let earlier = before;
  while (earlier && earlier.depth > depth) earlier = earlier.caller;
  steps.push({
    kind, depth, turn, variables, leftOut, caller,
    site: sites[site],
    result: values[result]?.text,
    rows: [site, ...leftOutSites].map((id) => sites[id].row),
    printedSoFar: (before?.printedSoFar ?? 0) + printed,
    entry: isSameCall(earlier) ? earlier.entry : steps.length,
    // After a call has returned, what it changed is still news to its caller.
    compareWith: isSameCall(earlier) ? earlier : before,
  });
}
const last = steps.length - 1;
const firstVisit = new Map();
steps.forEach((step, i) => step.rows.forEach((row) => firstVisit.has(row) || firstVisit.set(row, i)));
let current = 0;

function make(tag, text, className) {
  const element = document.createElement(tag);
  element.textContent = text ?? "";
  if (className) element.className = className;
  return element;
}

function callText(step) {
  const { kind, method } = step.site;
  if (kind === "lambda") return say("lambda", method);
  if (kind === "fields") return say("fields", method);
  const entry = steps[step.entry];
  const given = entry.kind !== "CALL" ? ["..."] : entry.site.locals.filter((name) => name !== "this").map((name) => {
    const text = values[entry.variables[name]]?.text;
    return text && text.length <= 20 ? text : name;
  });
  return `${kind === "constructor" ? "new " : ""}${method}(${given.join(", ")})`;
}

function sentence(step) {
  const line = step.site.line;
  const gap = step.leftOut ? say("leftOut", step.leftOut.toLocaleString("en")) + " " : "";
  const call = step.site.kind === "method" ? callText(step) : callText(step).replace(/^(a|the) /, (word) => word[0].toUpperCase() + word.slice(1));
  return gap + {
    CALL: say(step.site.kind === "fields" ? "begins" : "isCalled", call),
    LINE: step.turn ? say("loopTop", step.site.loop, step.turn.toLocaleString("en")) : say("runsNext", line),
    RETURN: say(step.result === undefined ? "returns" : "returnsValue", call, step.result),
    THROW: say("throws", line, step.result ?? say("exception")),
    STOP: say("stopped", line),
  }[step.kind];
}

const MOST_ROWS = 12;
const MOST_COLUMNS = 12;
const isBlank = (cell) => [".", "0", "null", "\\0"].includes(cell);

function figure(caption, content) {
  const element = make("figure");
  element.append(make("figcaption", caption), content);
  return element;
}

function firstCell(table, wanted) {
  for (const [r, cells] of table.rows.entries()) {
    const c = cells.findIndex((cell, c) => wanted(cell, r, c));
    if (c >= 0) return [r, c];
  }
}

// The cell that changed last, or else the first one that holds something.
function centre(step, name, slice) {
  const tableAt = (at) => values[at?.variables[name]]?.tables[slice];
  for (let at = step; tableAt(at.compareWith); at = at.compareWith) {
    const before = tableAt(at.compareWith);
    const change = before !== tableAt(at) && firstCell(tableAt(at), (cell, r, c) => cell !== before.rows[r]?.[c]);
    if (change) return change;
  }
  return firstCell(tableAt(step), (cell) => !isBlank(cell)) ?? [0, 0];
}

function cropped(table, [row, column]) {
  const start = (place, length, most) => Math.max(0, Math.min(place - (most >> 1), length - most));
  const top = start(row, table.rows.length, MOST_ROWS);
  const left = start(column, Math.max(0, ...table.rows.map((cells) => cells.length)), MOST_COLUMNS);
  return { top, left, rows: table.rows.slice(top, top + MOST_ROWS).map((cells) => cells.slice(left, left + MOST_COLUMNS)) };
}

function grid(name, table, { top, left, rows }, isChanged) {
  const element = make("table");
  const width = Math.max(0, ...rows.map((row) => row.length));
  const head = element.insertRow();
  if (!table.flat) head.append(make("th"));
  for (let c = 0; c < width; c++) head.append(make("th", left + c));
  rows.forEach((cells, r) => {
    const row = element.insertRow();
    if (!table.flat) row.append(make("th", top + r));
    cells.forEach((cell, c) => row.append(make("td", cell, isChanged(cell, top + r, left + c) ? "changed" : isBlank(cell) ? "blank" : "")));
  });
  const isWhole = table.whole && rows.flat().length === table.rows.flat().length;
  return figure(name + table.slice + (isWhole ? "" : " " + say("partOf", table.size)), element);
}

function array(step, name, value, before) {
  const { tables, window } = value;
  if (window) {
    return [grid(name, { ...tables[0], whole: false }, window, (cell, r, c) => before && before !== value && r === window.row && c === window.column)];
  }
  return tables.map((table, slice) =>
    grid(name, table, cropped(table, centre(step, name, slice)), (cell, r, c) => before && before.tables[slice]?.rows[r]?.[c] !== cell));
}

const COLLECTIONS = new Set(["LIST", "SET", "MAP", "QUEUE", "STACK", "PRIORITY_QUEUE"]);

function collection(name, { kind, size, items }, before) {
  const element = make(kind === "MAP" ? "dl" : "ul", "", "items");
  // Items move when others come and go, so an item is new only if there are more like it than before.
  const old = (before?.items ?? items).map((item) => JSON.stringify(item));
  items.forEach((item, i) => {
    const place = old.indexOf(JSON.stringify(item));
    const style = place < 0 ? "changed" : "";
    if (place >= 0) old.splice(place, 1);
    if (kind === "MAP") element.append(make("dt", item.key), make("dd", item.value, style));
    else element.appendChild(make("li", item, style)).dataset.index = kind === "LIST" ? i : "";
  });
  const count = size > items.length ? say("someItems", items.length, size) : say(["empty", "oneItem"][size] ?? "items", size);
  return figure(`${name}: ${say(kind)} (${count})`, element);
}

function showVariables(step) {
  const singles = [];
  const figures = [];
  for (const [name, id] of Object.entries(step.variables)) {
    const value = values[id];
    const before = values[step.compareWith?.variables[name]];
    if (COLLECTIONS.has(value.kind)) figures.push(collection(name, value, before));
    else if (value.tables.length) figures.push(...array(step, name, value, before));
    else singles.push(make("code", `${name} = ${value.text}`, step.compareWith && before !== value ? "changed" : ""));
  }
  byId("values").replaceChildren(...singles);
  byId("grids").replaceChildren(...figures);
}

function showCalls(step) {
  const calls = [];
  for (let call = step; call && calls.length < 8; call = call.caller) {
    calls.unshift(make("li", say("callAt", callText(call), call.site.line)));
  }
  byId("calls").start = Math.max(1, step.depth + 2 - calls.length);
  byId("calls").replaceChildren(...calls);
}

function showSource(step) {
  firstVisit.forEach((first, row) => {
    row.classList.toggle("ran", first <= current);
    row.classList.toggle("now", row === step.site.row);
    row.classList.toggle("threw", row === step.site.row && step.kind === "THROW");
  });
  const box = byId("lines");
  const top = step.site.row.offsetTop - box.scrollTop;
  if (top < 20 || top > box.clientHeight - 50) box.scrollTop += top - box.clientHeight / 3;
}

function show(wanted) {
  current = Math.max(0, Math.min(last, wanted));
  const step = steps[current];
  byId("slider").value = current;
  byId("place").textContent = say("stepOf", current + 1, last + 1);
  byId("event").textContent = sentence(step);
  // Not disabled, which would take the keyboard's focus away.
  byId("back").ariaDisabled = current === 0;
  byId("next").ariaDisabled = byId("over").ariaDisabled = current === last;
  const more = current === last && run.printedMore ? "\n" + say("printedMore") : "";
  byId("printed").textContent = run.printed.slice(0, current === last ? undefined : step.printedSoFar) + more;
  showSource(step);
  showCalls(step);
  showVariables(step);
}

const nextWhere = (wanted) => steps.findIndex((step, i) => i > current && wanted(step));
const stepOver = () => show((nextWhere((step) => step.depth <= steps[current].depth) + 1 || last + 1) - 1);

for (const { row } of sites) {
  row.classList.add(firstVisit.has(row) ? "visited" : row.lastChild.textContent.trim() === "}" ? "brace" : "never");
  row.onclick = () => {
    const next = nextWhere((step) => step.rows.includes(row));
    if (firstVisit.has(row)) show(next < 0 ? firstVisit.get(row) : next);
  };
}
byId("back").onclick = () => show(current - 1);
byId("next").onclick = () => show(current + 1);
byId("over").onclick = stepOver;
byId("focus").onclick = () => show(run.start);
byId("slider").max = last;
byId("slider").oninput = (event) => show(Number(event.target.value));
byId("output").hidden = run.printed === "";
// The letter goes by its place on the keyboard, so that it also works with Caps Lock and in Korean.
document.onkeydown = (event) => {
  const action = { ArrowLeft: () => show(current - 1), ArrowRight: () => show(current + 1), Home: () => show(0), End: () => show(last), KeyO: stepOver }[event.code === "KeyO" ? event.code : event.key];
  if (action && !event.altKey && !event.metaKey && !event.ctrlKey) {
    event.preventDefault();
    action();
  }
};
show(run.start);
