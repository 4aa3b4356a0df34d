"use strict";
const byId = (name) => document.getElementById(name);
// `trail` holds what was shown and what comes next, as [survey, finding].
const desk = { trail: [], at: 0, sampled: false, current: null, waiting: 0, done: new Set(), busy: false };

async function ask(path, values, method = "GET") {
  const options = { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(values) };
  const request = method === "GET" ? fetch(`api/${path}?${new URLSearchParams(values)}`) : fetch(`api/${path}`, options);
  const answer = await request.catch(() => { throw new Error("Nothing was saved: raygpr review is not running."); });
  const body = await answer.json();
  if (!answer.ok) throw Object.assign(new Error(body.error), { status: answer.status });
  return body;
}

function tell(text, style = "") {
  Object.assign(byId("message"), { textContent: text, className: style });
}

async function show() {
  desk.current = null;
  if (desk.at >= desk.trail.length) {
    const queue = await ask("queue", { sampled: desk.sampled });
    desk.trail.push(...queue.findings);
    desk.waiting = queue.n_waiting;
    desk.done.clear();
  }
  byId("mode").textContent = desk.sampled ? "Take the most doubtful first" : "Take a random sample";
  const order = desk.sampled ? "in random order" : "most doubtful first";
  byId("progress").textContent = `${Math.max(desk.waiting - desk.done.size, 0).toLocaleString("en")} to go, ${order}`;
  if (desk.at >= desk.trail.length) {
    byId("case").textContent = "Nothing is left to review.";
    return;
  }
  const [survey_id, finding_id] = desk.trail[desk.at];
  byId("case").style.opacity = 0.3;
  const found = await ask("finding", { survey_id, finding_id });
  desk.current = { survey_id, finding_id, ...found };
  byId("case").innerHTML = found.html;  // the server's template has escaped it
  byId("case").style.opacity = 1;
  byId("precision").textContent = found.precision && `This model's precision on your roads: ${found.precision}.`;
}

async function decide(verdict, kind = null) {
  if (!desk.current) return;
  const { survey_id, finding_id, seen } = desk.current, reviewer = byId("reviewer").value;
  tell("Saving…");
  try {
    await ask("decisions", { survey_id, finding_id, verdict, kind, seen, reviewer, sampled: desk.sampled }, "POST");
  } catch (error) {
    if (error.status === 409) await show();
    throw error;
  }
  tell(`Saved: ${kind ? `relabelled ${kind}` : verdict}.`, "saved");
  desk.done[verdict === "withdrawn" ? "delete" : "add"](finding_id);
  if (verdict !== "withdrawn") desk.at += 1;
  await show();
}

async function move(step) {
  if (step > 0 && desk.sampled && desk.current && !desk.done.has(desk.current.finding_id)) {
    throw new Error("Skipping would bias the sample. Decide this one, or press S to leave the sample.");
  }
  desk.at = Math.min(Math.max(desk.at + step, 0), desk.trail.length);
  tell("");
  await show();
}

const actions = {
  c: () => decide("confirmed"),
  x: () => decide("rejected"),
  u: () => decide("withdrawn"),
  arrowleft: () => move(-1),
  arrowright: () => move(1),
  m: () => openMissed(),
  s: () => { Object.assign(desk, { trail: [], at: 0, sampled: !desk.sampled }); tell(""); return show(); },
};

// A key that is pressed while a finding loads is dropped: it would decide on one not yet seen.
async function act(action) {
  if (desk.busy) return;
  desk.busy = document.body.ariaBusy = true;
  try {
    await action();
  } catch (error) {
    tell(error.message, "failed");
  }
  desk.busy = document.body.ariaBusy = false;
}

for (const button of document.querySelectorAll("[data-key]")) {
  const { key, label } = button.dataset;
  button.onclick = () => act(label ? () => decide("confirmed", label) : actions[key]);
}
document.onkeydown = (event) => {
  const isTyping = event.target.matches("input") || document.querySelector("dialog").open;
  if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const button = document.querySelector(`[data-key="${CSS.escape(event.key.toLowerCase())}"]`);
  if (button) {
    event.preventDefault();
    button.click();
  }
};
byId("reviewer").onkeydown = (event) => { if (event.key === "Enter") event.target.blur(); };
act(show);
