// Local times and live updates. Every page works without this file.
//
// An agent chooses when it asks, so it could try to put its own Approve button where a person is about to click.
// Hence requests only ever join the end of the queue, a settled one keeps its place, and a button that has just
// appeared or moved takes no click.

const language = document.documentElement.lang;
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

const toTheMinute = { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
const formatsWith = (more) => ({
  moment: new Intl.DateTimeFormat(language, { ...toTheMinute, ...more }),
  second: new Intl.DateTimeFormat(language, { ...toTheMinute, ...more, second: "2-digit" }),
});
const thisYear = formatsWith({});
const otherYears = formatsWith({ year: "numeric" });
const inFull = new Intl.DateTimeFormat(language, { dateStyle: "full", timeStyle: "long" });

function localize(root) {
  for (const time of all("time[data-format]", root)) {
    const date = new Date(time.dateTime);
    const formats = date.getFullYear() === new Date().getFullYear() ? thisYear : otherYears;
    time.textContent = formats[time.dataset.format].format(date);
    time.title = inFull.format(date);
  }
  for (const field of all("input[name=zone]", root)) field.value = inFull.resolvedOptions().timeZone;
}

let pointer = null;
let pressed = false;
let entered = 0;
for (const type of ["pointermove", "pointerdown", "pointerup", "pointercancel"]) {
  addEventListener(type, (event) => {
    if (!pointer) entered = performance.now();
    pointer = event.pointerType === "touch" ? null : [event.clientX, event.clientY];
    pressed = event.buttons !== 0;
  });
}
document.documentElement.addEventListener("pointerleave", () => (pointer = null));

const buttons = () => all("#main form[method=post] button");
const pointedAt = () => pointer && document.elementFromPoint(...pointer)?.closest("a, button, summary, input, select");

// What a control does and where it is: equal for a control and its unmoved replacement.
function placement(control) {
  if (!control) return "";
  const { x, y, width, height } = control.getBoundingClientRect();
  const fields = control.form ? all("input[type=hidden]", control.form).map((field) => field.value) : [];
  return JSON.stringify([x, y, width, height, control.textContent, control.href, control.form?.getAttribute("action"), control.value, fields]);
}

const pauses = new WeakMap();

// Keeps a button from acting for a while. One that came up under the pointer also waits for the pointer to leave.
async function disarm(button, milliseconds, underPointer = false) {
  pauses.set(button, (pauses.get(button) ?? 0) + 1);
  button.ariaDisabled = "true";
  await Promise.all([
    sleep(milliseconds),
    underPointer && new Promise((resolve) => button.addEventListener("pointerleave", resolve, { once: true })),
  ]);
  pauses.set(button, pauses.get(button) - 1);
  if (pauses.get(button) === 0) button.ariaDisabled = null;
}

addEventListener("submit", (event) => {
  if (event.submitter?.ariaDisabled || event.target.closest(".settled")) event.preventDefault();
});

// The second half of a double click must not land on a page that the first half loaded or uncovered.
const doubleClick = 400;
const disarmAll = () => buttons().forEach((button) => disarm(button, doubleClick));

function inUse(region) {
  const edited = (field) => field.value !== (field.defaultValue ?? field.querySelector("[selected]")?.value);
  return (
    region.querySelector("details[open]") !== null ||
    all("input:not([type=hidden]), select", region).some(edited) ||
    (!getSelection().isCollapsed && getSelection().containsNode(region, true))
  );
}

const letters = (node) => node.textContent.replace(/\s/g, "");

// An event is still the same one after its outcome has come, which adds to the end of its line.
const sameControl = (fresh, old) =>
  old.matches(".events summary")
    ? letters(fresh).startsWith(letters(old))
    : fresh.closest("details, form, a")?.isEqualNode(old.closest("details, form, a"));

// Gives a region its new content, and reports false if that has to wait.
function replace(region, fresh) {
  if (region.isEqualNode(fresh)) return true;
  if (pressed || inUse(region)) return false;
  const before = placement(pointedAt());
  const old = [...region.childNodes];
  const next = fresh.cloneNode(true);
  const focused = region.contains(document.activeElement) && document.activeElement;
  const twin = focused && all(focused.localName, next).find((candidate) => sameControl(candidate, focused));
  if (focused && !twin) return false;
  region.replaceChildren(...next.childNodes);
  const unmoved = placement(pointedAt()) === before;
  if (!unmoved) region.replaceChildren(...old);
  if (focused) (unmoved ? twin : focused).focus({ preventScroll: true });
  return unmoved;
}

function extend(queue, fresh) {
  const waiting = new Set([...fresh.children].map((card) => card.id));
  for (const card of [...queue.children]) {
    if (waiting.has(card.id)) continue;
    card.classList.add("settled");
    card.querySelector("[data-live]").textContent = queue.dataset.queue;
    for (const button of all("button", card)) button.ariaDisabled = "true";
    if (document.hidden && !inUse(card) && !card.contains(document.activeElement)) card.remove();
  }
  for (const card of fresh.children) {
    if (!document.getElementById(card.id)) queue.append(card.cloneNode(true));
  }
}

let latest;
let retry;

function show() {
  clearTimeout(retry);
  const placements = new Set(buttons().map(placement));
  document.title = latest.title;
  for (const queue of all("[data-queue]")) {
    const fresh = latest.getElementById(queue.id);
    if (fresh) extend(queue, fresh);
  }
  const waiting = all("[data-live]").filter((region) => {
    const fresh = latest.getElementById(region.id);
    return fresh && !replace(region, fresh);
  });
  for (const button of buttons()) {
    if (!placements.has(placement(button))) disarm(button, 1000, button === pointedAt());
  }
  document.body.classList.toggle("paused", waiting.length > 0);
  if (waiting.length > 0) retry = setTimeout(show, 500);
}

let stale = false;
let loading = false;

async function refresh() {
  stale = true;
  if (loading) return;
  loading = true;
  // Only the inbox is kept fresh out of sight, for the count in its title.
  while (stale && (!document.hidden || location.pathname === "/")) {
    stale = false;
    try {
      const reply = await fetch(location.href);
      if (reply.status === 401) location.reload();
      const text = await reply.text();
      // A page that answered a form may have no address of its own, and an error is no newer version of it.
      if (reply.ok) {
        latest = new DOMParser().parseFromString(text, "text/html");
        localize(latest);
        show();
      }
    } catch {
      // The stream reports a broker that is away, and ticks when it is back.
    }
    await sleep(500);
  }
  loading = false;
}

function hear(news) {
  document.body.classList.toggle("offline", news === "offline");
  refresh();
}

// A browser opens six connections to a host, so one tab holds the stream and tells the others.
function listen() {
  const tabs = new BroadcastChannel("procura");
  tabs.onmessage = (message) => hear(message.data);
  const tell = (news) => {
    tabs.postMessage(news);
    hear(news);
  };
  navigator.locks.request("procura", async () => {
    for (;;) {
      const stream = new EventSource("/events");
      let worked = false;
      stream.onmessage = () => {
        worked = true;
        tell("change");
      };
      await new Promise((resolve) => (stream.onerror = resolve));
      stream.close();
      // A proxy may end a stream that is idle, which is no news.
      if (!worked) tell("offline");
      await sleep(worked ? 250 : 3000);
    }
  });
}

function follow() {
  // A page that came over plain HTTP from another machine has no locks.
  if (navigator.locks) listen();
  else setInterval(refresh, 2000);
  document.addEventListener("visibilitychange", () => stale && refresh());
  // Something may have changed since the page was rendered, unheard.
  refresh();
}

const address = new URL(location);
if (address.searchParams.has("notice")) {
  address.searchParams.delete("notice");
  history.replaceState(null, "", address);
}

localize(document);
disarmAll();
// A click that brings the window forward still counts, if the pointer came to it across the page.
addEventListener("focus", () => (!pointer || performance.now() - entered < doubleClick) && disarmAll());
if (document.querySelector("[data-live]")) follow();
