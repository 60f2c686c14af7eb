// A choice in words, the same in the list, the board's menu and a tooltip.

import { make } from "./common.js";

// The warning always comes before what the choice does.
export function wording({ label, warning, about }) {
  return [
    make("strong", {}, label),
    ...(warning ? [make("span", { className: "warning" }, warning)] : []),
    ...(about ? [make("span", { className: "about" }, about)] : []),
  ];
}

export const fullWording = (choice) => [
  ...wording(choice),
  ...choice.terms.map((term) => make("span", { className: "term" }, term)),
];

export function choiceButton(choice, index) {
  const key = make("kbd", {}, index < 9 ? String(index + 1) : "");
  const button = make("button", { className: "choice" }, key, make("div", {}, ...wording(choice)));
  button.dataset.action = choice.action;
  return button;
}
