// The address after "#" says what is shown, so a reload comes back to the same place.

import { $, clearReport, handler, report } from "./common.js";
import { showGame } from "./game.js";
import { showLobby } from "./lobby.js";
import { closePopups, escape } from "./popups.js";
import { showReplay } from "./replay.js";

let visit = new AbortController();

const route = handler(async () => {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [place, ...parts] = location.hash.slice(1).split("/");
  const show = new Map([["game", showGame], ["replay", showReplay]]).get(place);
  closePopups();
  clearReport();
  $("dialog[open]")?.close();
  if (!show) return showLobby(signal);
  try {
    await show(signal, ...parts);
  } catch (error) {
    await showLobby(signal);
    report(error);
  }
});

addEventListener("hashchange", route);
addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || $("dialog[open]")) return;
  escape();
  clearReport();
});
$("#message button").onclick = clearReport;
route();
