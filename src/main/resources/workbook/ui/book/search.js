// Written by kata book. It searches the puzzles, the chapters, the rules and the titles of the examples.
"use strict";

{
  const MOST_SHOWN = 40;
  const search = document.getElementById("search");
  const [box, results] = search.children;
  const isHere = (entry) => location.pathname.endsWith("/" + encodeURI(entry.file));

  const entries = SEARCH_INDEX.flatMap(([file, kata, names, parts]) =>
    parts.map(([isMethod, id, title, under, more]) => ({ file, isMethod, id, title, under: `${kata}: ${under}`, words: `${kata} ${names} ${title} ${more}` })),
  ).sort((one, other) => isHere(other) - isHere(one));

  const element = (name, text, ...children) => {
    const made = document.createElement(name);
    made.append(text, ...children);
    return made;
  };
  const links = (found) => [
    ...found.slice(0, MOST_SHOWN).map(({ file, id, title, under }) =>
      Object.assign(element("a", title, element("small", under)), { href: `${file}#${id}` })),
    ...(found.length > MOST_SHOWN ? [element("p", say("moreResults", found.length - MOST_SHOWN))] : []),
  ];

  box.oninput = box.onfocus = () => {
    const words = box.value.toLowerCase().match(/[^\s"]+/g) ?? [];
    const found = entries.filter((entry) => words.every((word) => entry.words.toLowerCase().includes(word)));
    const method = found.filter((entry) => entry.isMethod);
    results.replaceChildren(...links(found.filter((entry) => !entry.isMethod)));
    if (method.length) {
      results.append(element("details", element("summary", say("methodResults", method.length)), ...links(method)));
    }
    if (!found.length) results.append(element("p", say("noResults")));
    results.hidden = !words.length;
  };
  box.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing && !results.hidden) results.querySelector(":scope > a, summary")?.click();
  };
  document.addEventListener("click", (event) => {
    if (event.target.closest("a") || !search.contains(event.target)) results.hidden = true;
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") results.hidden = true;
    if (event.key === "/" && event.target !== box && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      box.select();
    }
  });
  search.hidden = false;
}
