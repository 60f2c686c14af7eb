// The picture, with its tooltips and the places that can be clicked.

import { choiceButton, wording } from "./choices.js";
import { $, make } from "./common.js";
import { byTouch, closePopups, giveTooltip, openMenu } from "./popups.js";

const SMALLEST_TARGET = 24.5; // CSS pixels, with a little to spare for rounding.

const drawn = new WeakMap(); // Each spot's area in the picture, before it is enlarged.
const answers = new WeakMap(); // What each spot does on a click.

const allSpots = () => [...document.querySelectorAll("#spots rect")];
const actionsOf = (spot) => spot.dataset.actions?.split(" ").map(Number) ?? [];

// Give a class to the spots of one action, and take it from all others.
export function markSpots(action, name) {
  for (const spot of allSpots()) spot.classList.toggle(name, actionsOf(spot).includes(action));
}

// Where there is a touch screen, small spots reach beyond what is drawn.
function enlargeSpots() {
  const scale = $("#board svg")?.getScreenCTM()?.a;
  if (!scale || !matchMedia("(any-pointer: coarse)").matches) return;
  for (const spot of allSpots()) {
    const { x, y, width, height } = drawn.get(spot);
    spot.width.baseVal.value = Math.max(width, SMALLEST_TARGET / scale);
    spot.height.baseVal.value = Math.max(height, SMALLEST_TARGET / scale);
    spot.x.baseVal.value = x - (spot.width.baseVal.value - width) / 2;
    spot.y.baseVal.value = y - (spot.height.baseVal.value - height) / 2;
  }
}
new ResizeObserver(enlargeSpots).observe($("#board"));

// The spot that a click means. Of enlarged spots that overlap, it is the nearest.
function aimedAt({ clientX, clientY }) {
  const toBoard = $("#board svg").getScreenCTM().inverse();
  const point = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
  const distance = (spot) => {
    const { x, y, width, height } = drawn.get(spot);
    return Math.hypot(Math.max(x - point.x, 0, point.x - x - width),
      Math.max(y - point.y, 0, point.y - y - height));
  };
  const under = document.elementsFromPoint(clientX, clientY).filter((each) => drawn.has(each));
  // A piece must not shield the place that it stands on from the mouse. A finger reads the piece.
  const wanted = byTouch() ? under : under.filter((spot) => spot.dataset.actions);
  const size = (spot) => drawn.get(spot).width * drawn.get(spot).height;
  const peers = wanted.filter((spot) => size(spot) < 4 * size(wanted[0]));
  return peers.sort((one, other) => distance(one) - distance(other))[0];
}

function wire(spot, choices, play) {
  const [title, ...lines] = spot.textContent.split("\n");
  const text = lines.join("\n").trim();
  const offered = play ? actionsOf(spot).map((action) => choices.get(action)) : [];
  const heading = () => [
    ...(title ? [make("h3", {}, title)] : []),
    ...(text ? [make("p", {}, text)] : []),
  ];
  const menu = (event) => {
    event.stopPropagation();
    openMenu(spot, [...heading(), ...offered.map((choice, index) =>
      Object.assign(choiceButton(choice, index), { onclick: () => play(choice.action) }))]);
  };
  const { x, y, width, height } = spot.getBBox();
  drawn.set(spot, { x, y, width, height });
  spot.replaceChildren();
  spot.ariaLabel = [title, text, ...offered.map((choice) => choice.label)].join(" ").trim();
  spot.role = offered.length ? "button" : "img";
  spot.tabIndex = 0;
  if (offered.length > 1) {
    const prompt = () => make("p", { className: "prompt" }, `Click for ${offered.length} choices.`);
    giveTooltip(spot, () => [...heading(), prompt()]);
    answers.set(spot, menu);
  } else if (offered.length) {
    const parts = () => [...heading(), make("div", { className: "offer" }, ...wording(offered[0]))];
    answers.set(spot, giveTooltip(spot, parts, () => play(offered[0].action)));
  } else {
    delete spot.dataset.actions;
    answers.set(spot, giveTooltip(spot, heading));
  }
  spot.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    answers.get(spot)(event);
  };
}

// `choices` has each legal action's words, and `play` plays one. A replay has neither.
export function showBoard(svg, choices, play) {
  closePopups();
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  $("#board").replaceChildren(picture);
  for (const spot of allSpots()) wire(spot, choices, play);
  enlargeSpots();
  picture.onclick = (event) => {
    // A screen reader's click comes from no place.
    answers.get(event.detail ? aimedAt(event) : event.target)?.(event);
  };
}
