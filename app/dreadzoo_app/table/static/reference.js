// The primer, the look-up and the table in words.

import { $, call, make } from "./common.js";

function listEntries(entries) {
  const wanted = $("#search").value.trim().toLowerCase();
  const has = (...words) => words.join(" ").toLowerCase().includes(wanted);
  const named = entries.filter(({ group, name, also }) => has(group, name, ...also));
  const mentions = entries.filter((entry) => !named.includes(entry) && has(entry.text));
  const groups = Map.groupBy(named, (entry) => entry.group);
  if (mentions.length) groups.set("Also mentioned in", mentions);
  $("#entries").replaceChildren(...[...groups].flatMap(([group, members]) => [
    make("h2", {}, group),
    ...members.map(({ name, text }) =>
      make("p", {}, make("strong", {}, name), make("span", {}, text))),
  ]));
  if (!groups.size) $("#entries").append("Nothing found.");
  $("#entries").scrollTop = 0;
}

function showPrimer({ mode, sections }) {
  $("#primer-title").textContent = [$("#title").textContent, mode].filter(Boolean).join(": ");
  $("#lessons").replaceChildren(...sections.map(([title, lines]) =>
    make("section", {}, make("h2", {}, title),
      make("ul", {}, ...lines.map((line) => make("li", {}, line))))));
  $("#primer").showModal();
}

export async function wireReference(visit, path) {
  const { primer, entries } = await call(`${path}/reference`);
  if (visit.aborted) return;
  $("#mode").textContent = primer.mode;
  $("#show-primer").onclick = () => showPrimer(primer);
  $("#as-text").onclick = () => $("#description").showModal();
  $("#search").oninput = () => listEntries(entries);
  $("#search").onkeydown = (event) => {
    if (event.key === "Escape") {
      event.stopPropagation();
      $("#reference").close(); // It would only empty the field.
    }
    return event.key !== "Enter";
  };
  $("#look-up").onclick = () => {
    $("#search").value = "";
    listEntries(entries);
    $("#reference").showModal();
  };
}
