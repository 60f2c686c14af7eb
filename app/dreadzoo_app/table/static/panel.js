// What a game and a replay show alike: the goal, the headline, the tools and the log.

import { $, handler, make } from "./common.js";
import { showLog } from "./log.js";
import { giveTooltip } from "./popups.js";

function track({ name, value, limit, meaning, danger }) {
  const element = make("div", { className: danger ? "danger" : "", tabIndex: 0, role: "img" },
    make("span", {}, name), make("b", {}, `${value}/${limit}`));
  const words = `${name}: ${value} of ${limit}`;
  element.ariaLabel = `${words}. ${meaning}`;
  element.style.setProperty("--share", `${(100 * value) / limit}%`);
  element.onclick = giveTooltip(element, () => [make("h3", {}, words), make("p", {}, meaning)]);
  return element;
}

export function showPanel(page, role, tools) {
  document.title = `${page.title} · Dreadzoo`;
  $("#lobby").hidden = true;
  $("#table").hidden = false;
  $("#title").textContent = page.title;
  $("#viewer").textContent = role;
  $("#status").hidden = !page.goal && !page.tracks.length;
  $("#goal").textContent = page.goal;
  $("#tracks").replaceChildren(...page.tracks.map(track));
  $("#headline").textContent = page.headline;
  $("#advice").textContent = "";
  $("#description pre").textContent = page.description;
  const foldable = page.log.some((section) => section.others);
  const shown = ["show-primer", "look-up", page.description && "as-text", foldable && "fold"];
  for (const button of $("#tools").children) {
    button.hidden = ![...shown, ...tools].includes(button.id);
  }
  showLog(page.log);
}

// Calls `step` again and again while the Autoplay button is pressed, until `step` says stop.
export function wireAutoplay(visit, step) {
  const button = $("#autoplay");
  let run = 0;
  button.ariaPressed = "false";
  button.onclick = handler(async () => {
    const mine = ++run;
    const wanted = () => mine === run && !visit.aborted;
    button.ariaPressed = String(button.ariaPressed !== "true");
    if (button.ariaPressed === "false") return;
    try {
      while (wanted() && (await step())) await new Promise((wake) => setTimeout(wake, 700));
    } finally {
      if (wanted()) button.ariaPressed = "false";
    }
  });
}
