"use strict";
const dialog = document.querySelector("dialog"), form = dialog.querySelector("form"), fields = form.elements;
const plan = byId("plan"), section = byId("section"), said = form.querySelector("output");
let frame = null, corner = null, nLooks = 0;

async function look() {
  const own = ++nLooks, offset = (Number(fields.left.value) + Number(fields.right.value)) / 2;
  const place = { survey_id: fields.survey_id.value, chainage: fields.at.value, offset, depth: fields.depth.value || 0 };
  const found = await ask("stretch", place).catch((error) => ({ unavailable: error.message }));
  if (own !== nLooks) return;
  frame = found.unavailable ? null : found;
  said.textContent = found.unavailable ? `No pictures: ${found.unavailable}. You can still type its place.` : "";
  for (const [view, name] of [[plan, "top"], [section, "along"]]) {
    view.firstChild.hidden = view.lastChild.hidden = !frame;
    if (frame) view.firstChild.src = frame[name];
  }
  if (!frame) return;
  byId("first").textContent = `${frame.chainage_start_m.toFixed(1)} m`;
  byId("last").textContent = `${frame.chainage_end_m.toFixed(1)} m`;
  section.lastChild.style.top = percent(place.depth, frame.depth_top_m, frame.depth_bottom_m);
  outline();
}

const percent = (value, low, high) => `${100 * (value - low) / (high - low)}%`;

function outline() {
  const [start, end, left, right] = ["start", "end", "left", "right"].map((name) => Number(fields[name].value || NaN));
  const { chainage_start_m: x0, chainage_end_m: x1, offset_min_m: y0, offset_max_m: y1 } = frame;
  plan.lastChild.hidden = Number.isNaN(start + end + left + right);
  Object.assign(plan.lastChild.style, {
    left: percent(start, x0, x1), width: percent(x0 + end - start, x0, x1),
    top: percent(left, y0, y1), height: percent(y0 + right - left, y0, y1),
  });
}

function pointed(event, view, top, bottom) {
  const box = view.getBoundingClientRect(), share = (value) => Math.min(Math.max(value, 0), 1);
  return [
    frame.chainage_start_m + share((event.clientX - box.left) / box.width) * (frame.chainage_end_m - frame.chainage_start_m),
    frame[top] + share((event.clientY - box.top) / box.height) * (frame[bottom] - frame[top]),
  ];
}

plan.onpointerdown = (event) => {
  corner = frame && pointed(event, plan, "offset_min_m", "offset_max_m");
  plan.setPointerCapture(event.pointerId);
};
plan.onpointermove = (event) => {
  if (!corner) return;
  const here = pointed(event, plan, "offset_min_m", "offset_max_m");
  [["start", "end"], ["left", "right"]].forEach(([low, high], k) => {
    fields[low].value = Math.min(corner[k], here[k]).toFixed(2);
    fields[high].value = Math.max(corner[k], here[k]).toFixed(2);
  });
  outline();
};
plan.onpointerup = () => { corner = null; look(); };

function sinkTo(depth) {
  fields.depth.value = Math.max(depth, 0).toFixed(3);
  look();
}
section.onclick = (event) => frame && sinkTo(pointed(event, section, "depth_top_m", "depth_bottom_m")[1]);
for (const button of form.querySelectorAll("[data-sink]")) {
  button.onclick = () => frame && sinkTo(Number(fields.depth.value) + button.dataset.sink * frame.slice_m);
}
for (const button of form.querySelectorAll("[data-move]")) {
  button.onclick = () => {
    if (frame) fields.at.value = ((frame.chainage_start_m + frame.chainage_end_m) / 2 + Number(button.dataset.move)).toFixed(1);
    look();
  };
}
fields.survey_id.onchange = () => { fields.at.value = fields.survey_id.selectedOptions[0].dataset.start; look(); };
fields.at.onchange = fields.depth.onchange = look;
fields.at.onkeydown = (event) => { if (event.key === "Enter") { event.preventDefault(); look(); } };
byId("close").onclick = () => dialog.close();

async function openMissed() {
  form.reset();
  const place = desk.current?.place;
  if (place?.chainage_start_m != null) fields.survey_id.value = desk.current.survey_id;
  fields.at.value = place?.chainage_start_m ?? fields.survey_id.selectedOptions[0].dataset.start;
  fields.depth.value = place?.depth_top_m ?? 0.1;
  dialog.showModal();
  await look();
}

form.onsubmit = (event) => {
  event.preventDefault();
  act(async () => {
    const { at, ...marked } = Object.fromEntries(new FormData(form));
    try {
      const { saved } = await ask("missed", { ...marked, reviewer: byId("reviewer").value }, "POST");
      desk.trail.splice(desk.at++, 0, [marked.survey_id, saved]);
      dialog.close();
      tell(`Saved: a missed ${marked.kind}. Press ← to see it.`, "saved");
    } catch (error) {
      said.textContent = `Not saved: ${error.message}`;
    }
  });
};
