// Choosing a game, its options and its players.

import { $, call, clearReport, handler, make } from "./common.js";
import { listGames } from "./saved.js";

function field(option, control) {
  const about = make("span", { className: "about" }, option.about);
  const tag = control.matches("div") ? "div" : "label";
  return make(tag, { className: "field" }, option.title, control, about);
}

// A control for one option, and a function that reads it.
function control(option) {
  const { choices, value, optional } = option;
  if (choices && option.type === "array") {
    const boxes = choices.map((choice) =>
      make("input", { type: "checkbox", checked: (value ?? []).includes(choice.value) }));
    const group = make("div", { className: "names", role: "group", ariaLabel: option.title },
      ...boxes.map((box, index) => make("label", {}, box, choices[index].title)));
    // The order of a list can matter, so names keep the order in which they were ticked.
    let names = value ?? [];
    boxes.forEach((box, index) => box.addEventListener("change", () => {
      names = names.filter((name) => name !== choices[index].value);
      if (box.checked) names.push(choices[index].value);
    }));
    return [group, () => (names.length || !optional ? names : null)];
  }
  if (choices) {
    const all = optional ? [{ value: null, title: "Usual" }, ...choices] : choices;
    const menu = make("select", { name: option.key }, ...all.map((choice) =>
      make("option", { selected: choice.value === value }, choice.title)));
    return [menu, () => all[menu.selectedIndex].value];
  }
  const input = make("input", { name: option.key, value: value ?? "" });
  if (option.type === "integer") input.type = "number";
  if (option.type === "number") Object.assign(input, { type: "number", step: "any" });
  const blank = optional ? null : option.type === "array" ? [] : "";
  return [input, () => input.value.trim() || blank];
}

function seatRow(seat, bots, player) {
  const players = [["person", "You"], ...bots.map((bot) => [bot.title, bot.title])];
  const menu = make("select", { name: seat.agent }, ...players.map(([value, title]) =>
    make("option", { value, selected: value === player }, title)));
  return make("label", { className: "field" }, seat.title, menu);
}

const seatMenus = () => [...$("#seats").querySelectorAll("select")];
const seatedPlayers = () => Object.fromEntries(seatMenus().map((menu) => [menu.name, menu.value]));

// Picking a rung gives that bot every seat that no person has.
function rung(bot, checked) {
  const radio = make("input", { type: "radio", name: "bot", value: bot.title, checked });
  radio.onchange = () => {
    for (const menu of seatMenus()) if (menu.value !== "person") menu.value = bot.title;
  };
  return make("label", {}, radio, make("strong", {}, bot.title),
    make("span", { className: "about" }, bot.about));
}

function showPitch({ mode, goal }) {
  $("#pitch").hidden = !goal.length;
  $("#pitch h2").textContent = mode;
  $("#pitch div").replaceChildren(...goal.map((line) => make("p", {}, line)));
}

let latestSeating = 0;

function offer(game) {
  const controls = game.options.map((option) => [option, ...control(option)]);
  const choice = () => ({
    game: game.name,
    options: Object.fromEntries(controls.map(([option, , read]) => [option.key, read()])),
  });
  const note = game.from_position ? "The game goes on from the saved position." : "None.";
  $("#options").replaceChildren(...controls.map(([option, element]) => field(option, element)));
  if (!controls.length) $("#options").append(make("p", { className: "about" }, note));
  $("#seats").replaceChildren();
  $("#ladder").replaceChildren(...game.bots.map((bot) => rung(bot, bot.title === game.bot)));
  const offerLadder = () => {
    $("#bots").hidden = seatMenus().every((menu) => menu.value === "person");
  };
  $("#seats").onchange = offerLadder;

  const seat = handler(async () => {
    const mine = ++latestSeating;
    $("#start").disabled = true;
    const { seats, primer } = await call("seats", choice());
    if (mine !== latestSeating) return;
    const before = seatedPlayers();
    const usual = ({ player }) => (player === "person" ? player : $("#ladder :checked").value);
    $("#seats").replaceChildren(
      ...seats.map((each) => seatRow(each, game.bots, before[each.agent] ?? usual(each))));
    offerLadder();
    showPitch(primer);
    $("#start").disabled = false;
  });
  $("#options").onchange = () => {
    clearReport();
    seat();
  };
  seat();

  $("#new-game").onsubmit = handler(async (event) => {
    event.preventDefault();
    $("#start").disabled = true;
    $("#dealing").textContent =
      "Dealing. The very first game of each kind compiles its rules, which can take minutes.";
    try {
      const seed = $("#seed").value.trim() || null;
      const { key } = await call("games", { ...choice(), players: seatedPlayers(), seed });
      location.hash = `game/${key}`;
    } finally {
      $("#start").disabled = false;
      $("#dealing").textContent = "";
    }
  });
}

export async function showLobby(visit) {
  const lobby = await call("lobby");
  if (visit.aborted) return;
  const first = lobby.games.find((game) => game.name === lobby.chosen) ?? lobby.games[0];
  $("#games").replaceChildren(...lobby.games.map((game) => {
    const radio = make("input", { type: "radio", name: "game", checked: game === first });
    radio.onchange = () => offer(game);
    return make("label", {}, radio, game.title);
  }));
  $("#seed").value = lobby.seed;
  offer(first);
  listGames(lobby.open);
  document.title = "Dreadzoo";
  $("#table").hidden = true;
  $("#lobby").hidden = false;
}
