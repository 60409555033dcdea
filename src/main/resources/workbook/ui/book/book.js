// Written by kata book. Without this script, and in print, an example's frames stand side by side.
"use strict";

// Not every browser opens a fold when a link leads into it.
const openTarget = () => {
  const target = document.querySelector(":target");
  const fold = target?.closest("details:not([open])");
  if (fold) {
    fold.open = true;
    target.scrollIntoView();
    openTarget(); // that fold may lie in another
  }
};
addEventListener("hashchange", openTarget);
addEventListener("load", openTarget);
document.querySelector(".keys")?.removeAttribute("hidden");

for (const example of document.querySelectorAll(".steps")) {
  const frames = [...example.querySelectorAll("figure")];
  const controls = document.createElement("p");
  const place = document.createElement("output");
  const last = frames.length - 1;
  let current = last;

  const show = (wanted) => {
    // Frame 0, the state before, stays in view.
    current = Math.max(1, Math.min(last, wanted));
    frames.forEach((frame, i) => frame.classList.toggle("current", i === current));
    place.textContent = say("stepOf", current, last);
    // Not disabled, which would take the keyboard's focus away.
    back.ariaDisabled = current === 1;
    next.textContent = say(current === last ? "replay" : "next");
  };
  const button = (label, target) => {
    const made = document.createElement("button");
    made.textContent = label;
    made.onclick = () => show(target());
    return made;
  };
  const back = button(say("back"), () => current - 1);
  const next = button("", () => (current % last) + 1);

  controls.append(back, place, next);
  example.append(controls);
  example.classList.add("live");
  // A click on the example's title or text must bring the keys to it too.
  const article = example.closest("article");
  article.tabIndex = -1;
  article.onkeydown = (event) => {
    const to = { ArrowLeft: current - 1, ArrowRight: (current % last) + 1, Home: 1, End: last }[event.key];
    if (to !== undefined && !event.altKey && !event.metaKey) {
      event.preventDefault();
      show(to);
    }
  };
  show(last);
  example.ariaLive = "polite";
}
