// Tooltips and the board's menu, for the mouse, a finger and the keyboard.

import { $, make } from "./common.js";

const MARGIN = 6;

let touching = false;
let read = null; // What a finger has tapped once.
let opener = null; // What the open menu belongs to.

export const byTouch = () => touching;

addEventListener("pointerdown", (event) => { touching = event.pointerType === "touch"; }, true);
addEventListener("pointermove", (event) => { touching = event.pointerType === "touch"; }, true);
addEventListener("keydown", () => { touching = false; }, true);
// Whatever answers a click stops it, so this one landed on nothing.
addEventListener("click", () => closePopups());

function placeBeside(element, anchor) {
  const box = anchor.getBoundingClientRect();
  Object.assign(element.style, { left: 0, top: 0 });
  element.hidden = false;
  const { width, height } = element.getBoundingClientRect();
  const fitsBelow = box.bottom + height + 2 * MARGIN < innerHeight;
  let [left, top] = [box.left, fitsBelow ? box.bottom + MARGIN : box.top - height - MARGIN];
  const panel = anchor.closest("#question, #status")?.getBoundingClientRect();
  const log = $("#log").getBoundingClientRect();
  // A log beside the question can be covered, which keeps the board in view.
  if (log.right < panel?.left) [left, top] = [log.right - width, log.top];
  else if (log.left > panel?.right) [left, top] = [log.left, log.top];
  else if (panel?.left > width + 2 * MARGIN) [left, top] = [panel.left - width - MARGIN, box.top];
  else if (top < 0) [left, top] = [box.right + width < innerWidth ? box.right : box.left - width, 0];
  element.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - width - MARGIN))}px`;
  element.style.top = `${Math.max(MARGIN, Math.min(top, innerHeight - height - MARGIN))}px`;
}

export function closePopups() {
  $("#tooltip").hidden = $("#menu").hidden = true;
  read?.classList.remove("read");
  read = null;
}

// Escape leaves the menu for its place on the board, and the board for the question.
export function escape() {
  const back = $("#menu").hidden ? $("#headline") : opener;
  closePopups();
  back.focus();
}

function showTooltip(element, parts) {
  if (!$("#menu").hidden || !parts.length) return;
  $("#tooltip").replaceChildren(...parts);
  placeBeside($("#tooltip"), element);
}

// Shows what `parts()` makes while the mouse or the keyboard is on an element, or after a tap.
// With `act`, a click acts at once, but only a second tap does.
export function giveTooltip(element, parts, act) {
  const show = () => touching || showTooltip(element, parts());
  const hide = () => { if (!touching) $("#tooltip").hidden = true; };
  for (const name of ["pointermove", "focus"]) element.addEventListener(name, show);
  for (const name of ["pointerleave", "blur"]) element.addEventListener(name, hide);
  return (event) => {
    event.stopPropagation();
    if (!touching || (act && read === element)) return act?.();
    closePopups();
    (read = element).classList.add("read");
    const again = act ? [make("p", { className: "prompt" }, "Tap it again to play.")] : [];
    showTooltip(element, [...parts(), ...again]);
  };
}

export function openMenu(anchor, parts) {
  closePopups();
  opener = anchor;
  $("#menu").replaceChildren(...parts);
  placeBeside($("#menu"), anchor);
  $("#menu button").focus();
}
