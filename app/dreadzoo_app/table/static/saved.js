// The lobby's list of games to go on with.

import { $, call, handler, make } from "./common.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function row({ key, title, about, played, fault }) {
  const path = encodeURIComponent(key);
  const onclick = () => {
    $("#really-discard").onclick = handler(async () => {
      await call(`games/${path}`, undefined, "DELETE");
      listGames((await call("lobby")).open);
    });
    $("#confirm-discard").showModal();
  };
  const words = make("div");
  if (title) {
    words.append(make("a", { href: `#game/${path}` }, make("strong", {}, title),
      make("span", { className: "about" }, `${about} · ${WHEN.format(1000 * played)}`)));
  }
  if (fault) words.append(make("p", { className: "warning" }, fault.replace(/^c/, "C")));
  return make("li", {}, words, make("button", { onclick }, "Discard"));
}

export function listGames(games) {
  const finished = games.filter((game) => game.ended);
  $("#open-games").hidden = !games.length;
  $("#open-games h2").hidden = finished.length === games.length;
  $("#unfinished").replaceChildren(...games.filter((game) => !game.ended).map(row));
  $("#finished").replaceChildren(...finished.map(row));
  $("#open-games details").hidden = !finished.length;
  $("#open-games summary").textContent = `Finished games (${finished.length})`;
}
