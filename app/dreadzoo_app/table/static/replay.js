// Stepping through a replay.

import { showBoard } from "./board.js";
import { $, call, download, handler, make } from "./common.js";
import { wireKeys } from "./keys.js";
import { resetLog, scrollLog } from "./log.js";
import { showPanel, wireAutoplay } from "./panel.js";
import { wireReference } from "./reference.js";

export async function showReplay(visit, key, viewer = "spectator", start = "0") {
  const path = `replays/${key}`;
  let page;
  let wanted = Number(start);
  let latest = 0;

  async function go(moment) {
    const mine = ++latest;
    wanted = moment;
    const next = await call(`${path}/${moment}?viewer=${encodeURIComponent(viewer)}`);
    if (mine !== latest || visit.aborted) return;
    page = next;
    history.replaceState(null, "", `#replay/${key}/${viewer}/${moment}`);
    resetLog();
    showPanel(page, "Replay", ["autoplay", "save-replay", "save-position"]);
    showBoard(page.board);
    for (const part of ["#choices", "#standing", "#notices"]) $(part).replaceChildren();
    $("#stepper").hidden = false;
    $("#advice").textContent = page.chosen && `Chose: ${page.chosen}`;
    $("#counter").textContent = `After ${moment} of ${page.last} decisions`;
    Object.assign($("#slider"), { max: page.last, value: moment });
    scrollLog();
  }

  // Back and Next pass over the moments at which the viewer saw nothing.
  const steps = {
    first: () => go(0),
    back: () => go(page.notable.findLast((moment) => moment < wanted) ?? 0),
    next: () => go(page.notable.find((moment) => moment > wanted) ?? page.last),
    last: () => go(page.last),
  };

  await wireReference(visit, path);
  await go(wanted);
  if (visit.aborted) return;
  $("#viewers").replaceChildren(...page.viewers.map(({ agent, title }) =>
    make("option", { value: agent, selected: agent === viewer }, title)));
  $("#viewers").onchange = handler(() => {
    viewer = $("#viewers").value;
    return go(wanted);
  });
  $("#slider").oninput = handler(() => go($("#slider").valueAsNumber));
  for (const [name, step] of Object.entries(steps)) $(`#${name}`).onclick = handler(step);
  $("#save-replay").onclick = handler(() => download(`${path}/file`));
  $("#save-position").onclick = handler(() => download(`${path}/${page.moment}/position`));
  wireAutoplay(visit, async () => {
    await steps.next();
    return wanted < page.last;
  });
  wireKeys(visit, {
    Home: handler(steps.first),
    ArrowLeft: handler(steps.back),
    ArrowRight: handler(steps.next),
    End: handler(steps.last),
  });
}
