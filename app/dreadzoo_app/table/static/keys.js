// The keyboard at the table.

import { $ } from "./common.js";
import { closePopups } from "./popups.js";

// Moves the focus through the elements that match, and round again.
export function walk(selector, step) {
  const all = [...document.querySelectorAll(selector)];
  const index = all.indexOf(document.activeElement);
  all.at(index < 0 ? Math.min(step, 0) : (index + step) % all.length)?.focus();
}

function walkBoard(selector, event) {
  closePopups();
  walk(`#spots ${selector}`, event.shiftKey ? -1 : 1);
}

const BOARD_KEYS = {
  y: (event) => walkBoard($("#spots [data-hand]") ? "[data-hand]" : "[data-actions]", event),
  b: (event) => walkBoard("[data-actions]", event),
};

// Keys for this visit, besides the tools' own. They rest while a dialog has the keyboard.
export function wireKeys(visit, keys) {
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || $("dialog[open]")) return;
    if (event.target.matches("select")) return;
    const letter = event.key.toLowerCase();
    const tool = $(`#tools [aria-keyshortcuts~="${CSS.escape(letter)}"]:not([hidden])`);
    const act = keys[event.key] ?? BOARD_KEYS[letter] ?? (tool && (() => tool.click()));
    if (!act) return;
    event.preventDefault();
    act(event);
  }, { signal: visit });
}
