// Steps through a trace. All text of the learner's is set as text, and never as HTML.
"use strict";

const byId = (id) => document.getElementById(id);
const run = JSON.parse(byId("run").textContent);
const sites = run.sites.map(([file, line, method, locals, loop]) => ({ row: byId(`at-${file}-${line}`), line, method, locals, loop }));
const values = run.values.map(([text, tables]) => ({ text, tables }));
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
  const entry = steps[step.entry];
  const given = entry.kind !== "CALL" ? ["..."] : entry.site.locals.filter((name) => name !== "this").map((name) => {
    const text = values[entry.variables[name]]?.text;
    return text && text.length <= 20 ? text : name;
  });
  return `${step.site.method}(${given.join(", ")})`;
}

function sentence(step) {
  const line = step.site.line;
  const gap = step.leftOut ? `${step.leftOut.toLocaleString("en")} steps are left out here. ` : "";
  return gap + {
    CALL: `${callText(step)} is called.`,
    LINE: step.turn ? `The loop at line ${step.site.loop} is at its top, before turn ${step.turn.toLocaleString("en")}.` : `Line ${line} runs next.`,
    RETURN: `${callText(step)} returns${step.result === undefined ? "" : " " + step.result}.`,
    THROW: `Line ${line} throws ${step.result}.`,
    STOP: `We stopped the run at line ${line}.`,
  }[step.kind];
}

function grid(name, table, before) {
  const element = make("table");
  const width = Math.max(0, ...table.rows.map((row) => row.length));
  const head = element.insertRow();
  if (!table.flat) head.append(make("th"));
  for (let c = 0; c < width; c++) head.append(make("th", c));
  table.rows.forEach((cells, r) => {
    const row = element.insertRow();
    if (!table.flat) row.append(make("th", r));
    cells.forEach((cell, c) => {
      const changed = before && before.rows[r]?.[c] !== cell;
      row.append(make("td", cell, changed ? "changed" : [".", "0", "null", "\\0"].includes(cell) ? "blank" : ""));
    });
  });
  const figure = make("figure");
  figure.append(make("figcaption", name + table.slice + (table.whole ? "" : ` (part of ${table.size})`)), element);
  return figure;
}

function showVariables(step) {
  const singles = [];
  const grids = [];
  for (const [name, id] of Object.entries(step.variables)) {
    const before = step.compareWith?.variables[name];
    const { text, tables } = values[id];
    if (tables.length === 0) singles.push(make("code", `${name} = ${text}`, step.compareWith && before !== id ? "changed" : ""));
    tables.forEach((table, i) => grids.push(grid(name, table, values[before] && (values[before].tables[i] ?? { rows: [] }))));
  }
  byId("values").replaceChildren(...singles);
  byId("grids").replaceChildren(...grids);
}

function showCalls(step) {
  const calls = [];
  for (let call = step; call && calls.length < 8; call = call.caller) {
    calls.unshift(make("li", `${callText(call)}, line ${call.site.line}`));
  }
  byId("calls").start = Math.max(1, step.depth + 2 - calls.length);
  byId("calls").replaceChildren(...calls);
}

function showSource(step) {
  firstVisit.forEach((first, row) => {
    row.classList.toggle("ran", first <= current);
    row.classList.toggle("now", row === step.site.row);
  });
  const box = byId("lines");
  const top = step.site.row.offsetTop - box.scrollTop;
  if (top < 20 || top > box.clientHeight - 50) box.scrollTop += top - box.clientHeight / 3;
}

function show(wanted) {
  current = Math.max(0, Math.min(last, wanted));
  const step = steps[current];
  byId("slider").value = current;
  byId("place").textContent = `Step ${current + 1} of ${last + 1}`;
  byId("event").textContent = sentence(step);
  // Not disabled, which would take the keyboard's focus away.
  byId("back").ariaDisabled = current === 0;
  byId("next").ariaDisabled = byId("over").ariaDisabled = current === last;
  const more = current === last && run.printedMore ? "\n(It printed more than we keep.)" : "";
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
document.onkeydown = (event) => {
  const action = { ArrowLeft: () => show(current - 1), ArrowRight: () => show(current + 1), Home: () => show(0), End: () => show(last), o: stepOver }[event.key];
  if (action && !event.altKey && !event.metaKey && !event.ctrlKey) {
    event.preventDefault();
    action();
  }
};
show(run.start);
