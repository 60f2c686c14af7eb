// A game in progress.

import { markSpots, showBoard } from "./board.js";
import { choiceButton, fullWording } from "./choices.js";
import { $, call, clearReport, download, handler, make, report } from "./common.js";
import { walk, wireKeys } from "./keys.js";
import { resetLog, scrollLog } from "./log.js";
import { showPanel, wireAutoplay } from "./panel.js";
import { byTouch, giveTooltip } from "./popups.js";
import { wireReference } from "./reference.js";

// Numbers and arrows go to the open menu, and else to the list.
const activeChoices = () => ($("#menu").hidden ? "#choices button" : "#menu button");

function listedChoice(choice, index, play) {
  const button = choiceButton(choice, index);
  button.append(make("b"));
  button.onclick = giveTooltip(button, () => fullWording(choice), () => play(choice.action));
  button.onpointerenter = button.onfocus = () => markSpots(choice.action, "pointed");
  button.onpointerleave = button.onblur = () => markSpots(null, "pointed");
  return button;
}

function showHint({ bot, probabilities }) {
  const buttons = [...$("#choices").children];
  const share = (button) => probabilities[button.dataset.action];
  for (const button of buttons) {
    button.style.setProperty("--share", `${100 * share(button)}%`);
    button.querySelector("b").textContent = `${Math.round(100 * share(button))}%`;
  }
  const best = buttons.reduce((one, other) => (share(other) > share(one) ? other : one));
  const label = best.querySelector("strong").textContent;
  $("#advice").textContent = `Hint: ${bot} would most likely choose “${label}”.`;
  markSpots(Number(best.dataset.action), "advised");
  best.focus();
}

export async function showGame(visit, key) {
  const path = `games/${key}`;
  let page;
  let busy = false;

  function offer({ action, span, title, label }) {
    const button = make("button", {}, `${title}: ${label}`);
    const about = "Answers this question, and every one like it, without asking you. "
      + "You can withdraw it at any later choice.";
    button.onclick = giveTooltip(button, () => [make("p", {}, about)], () => play(action, span));
    return button;
  }

  function held({ title, label }) {
    const onclick = handler(async () => show(await call(`${path}/withdraw`, { title })));
    return make("button", { className: "held", onclick }, `Withdraw “${title}: ${label}”`);
  }

  function show(next) {
    if (visit.aborted) return;
    page = next;
    const watching = page.agent === "spectator";
    const running = [watching ? "autoplay" : "hint", "stop"];
    const seat = page.solo ? "" : `Your seat: ${page.viewer}`;
    const role = watching ? "You are watching" : seat;
    showPanel(page, role, page.ended ? ["watch", "save-replay"] : running);
    showBoard(page.board, new Map(page.choices.map((choice) => [choice.action, choice])), play);
    $("#stepper").hidden = true;
    $("#table").dataset.turn = page.turn;
    $("#hint").title = `Ask for a hint from: ${page.adviser}`;
    $("#notices").textContent = page.notices.join("\n");
    $("#standing").replaceChildren(...page.offers.map(offer), ...page.standing.map(held));
    $("#choices").replaceChildren(...page.choices.map((c, index) => listedChoice(c, index, play)));
    $("#choices").scrollTop = 0;
    // In a list that does not fit, each explanation is cut to two lines.
    const overflows = () => $("#choices").scrollHeight > $("#choices").clientHeight;
    $("#choices").classList.remove("long");
    $("#choices").classList.toggle("long", overflows());
    if (overflows()) $("#advice").textContent = `Scroll for all ${page.choices.length} choices.`;
    $("#headline").focus();
    scrollLog();
  }

  // Says whether the move was played. If not, the page catches up with the game.
  async function play(action, standing) {
    if (busy) return false;
    $("#table").ariaBusy = busy = true;
    clearReport();
    try {
      show(await call(`${path}/move`, { turn: page.turn, action, standing }));
      return true;
    } catch (error) {
      report(error);
      await call(path).then(show, () => {});
      return false;
    } finally {
      $("#table").ariaBusy = busy = false;
    }
  }

  // The second half of a double click would land on the next question, or on a menu just opened.
  let clickedAt = 0;
  addEventListener("click", (event) => {
    const doubled = event.detail > 1 && event.timeStamp - clickedAt < 300;
    if (doubled && (!byTouch() || event.target.closest("#menu"))) event.stopPropagation();
    else clickedAt = event.timeStamp;
  }, { capture: true, signal: visit });

  resetLog();
  await wireReference(visit, path);
  show(await call(path));
  if (visit.aborted) return;
  wireAutoplay(visit, async () => !page.ended && play(page.choices[0].action));
  $("#hint").onclick = handler(async () => {
    const hint = await call(`${path}/hint`);
    clearReport();
    if (hint.turn === page.turn && !visit.aborted) showHint(hint);
    else show(await call(path));
  });
  $("#stop").onclick = () => $("#confirm").showModal();
  $("#really-stop").onclick = handler(async () => show(await call(`${path}/stop`, {})));
  $("#watch").onclick = () => { location.hash = `replay/${key}/${page.agent}/0`; };
  $("#save-replay").onclick = handler(() => download(`replays/${key}/file`));
  const digits = Array.from({ length: 9 }, (_, index) => [index + 1, (event) =>
    event.repeat || document.querySelectorAll(activeChoices())[index]?.click()]);
  wireKeys(visit, {
    ...Object.fromEntries(digits),
    ArrowDown: () => walk(activeChoices(), 1),
    ArrowUp: () => walk(activeChoices(), -1),
    s: () => walk("#standing button", 1),
  });

  const introduced = `introduced ${key}`;
  if (!page.ended && !sessionStorage.getItem(introduced)) $("#show-primer").click();
  sessionStorage.setItem(introduced, true);
}
