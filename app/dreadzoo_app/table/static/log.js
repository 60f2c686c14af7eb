// What has happened, under the headings of rounds and turns.

import { $, make } from "./common.js";
import { walk } from "./keys.js";

let sections = [];
const toggled = new Map(); // Whether a section was folded or unfolded by hand, by its key.

const foldingOthers = () => localStorage.getItem("fold") === "true";

// The others' turns fold once you have answered, or at once if you ask for that.
const startsFolded = ({ others, lines }) =>
  others && (foldingOthers() || !lines.some((line) => line.fresh));

function build(section) {
  const { key, title, round, lines } = section;
  const items = lines.map(({ text, kind, fresh }) =>
    make("li", { className: `${kind}${fresh ? " fresh" : ""}` }, text));
  const element = make("section", { className: round ? "round" : "" }, make("ol", {}, ...items));
  if (!title) return element;
  if (!lines.length) return make("section", { className: "round" }, make("h3", {}, title));
  const count = make("small", {}, lines.length === 1 ? "1 line" : `${lines.length} lines`);
  const button = make("button", { tabIndex: -1 }, make("span", {}, title), count);
  const fold = (folded) => {
    element.classList.toggle("folded", folded);
    button.ariaExpanded = String(!folded);
  };
  button.onclick = () => {
    toggled.set(key, !element.matches(".folded"));
    fold(toggled.get(key));
  };
  fold(toggled.get(key) ?? startsFolded(section));
  element.classList.toggle("others", section.others);
  element.classList.toggle("news", lines.some((line) => line.fresh));
  element.prepend(make("h3", {}, button));
  return element;
}

export function showLog(next) {
  sections = next;
  $("#log").replaceChildren(...sections.map(build));
  $("#fold").ariaPressed = String(foldingOthers());
}

export const resetLog = () => toggled.clear();

// Call this last: the log's height depends on everything above it.
export function scrollLog() {
  $("#log").scrollTop = $("#log").scrollHeight;
}
new ResizeObserver(scrollLog).observe($("#log"));

// The log is one stop for Tab. Within it, Left and Right walk the headings.
$("#log").onkeydown = (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step) return;
  event.stopPropagation();
  walk("#log button", step);
};

$("#fold").onclick = () => {
  localStorage.setItem("fold", !foldingOthers());
  resetLog();
  showLog(sections);
  scrollLog();
};
