/** Runs the page: follows a table, draws each state, marks what is new in it, and obeys taps. */

/** @import {Action, Draft, Game, Move, Outcome, Page, State} from "./state.js" */
/** @import {Child} from "./dom.js" */
import { tumble } from "./dice.js";
import { byId, h, handlerOf, isCalm, patch } from "./dom.js";
import { hands, home, night, notice } from "./hall.js";
import { follow, Refused, say, send } from "./server.js";
import { table } from "./table.js";
import * as telegram from "./telegram.js";
import { button, heading, tray } from "./tray.js";

const SUSPENSE_MS = 2100;
const LINGER_MS = 3000;
const ENDING_MS = 8000;
const EMOTE_MS = 3000;
const TOAST_MS = 4000;
const URGENT_SECONDS = 10;
/** The moves after which a second tap is meant. */
const REPEATABLE = ["keep", "read", "hint", "emote", "here"];

const screen = byId("screen");
const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

/** The key of the table being followed; null for the list of tables. */
let key = telegram.launchTable;
/** Whether the list of tables gives way to the one where it is the person's move. */
let launching = !new URLSearchParams(location.search).has("table");
/** @type {State | null} The newest state, which is ahead of `shown` while a box is being opened. */
let latest = null;
/** @type {State | null} */
let shown = null;
let receivedAt = 0;
let waitEnds = 0;
let unfollow = () => {};
/** @type {Map<string, number>} */
const timers = new Map();

/** @returns {Draft} */
const blankDraft = () => ({ keeps: new Map(), calling: false, rank: null, believes: null });

/** @type {Page} */
const page = {
  draft: blankDraft(),
  emotes: new Map(),
  suspense: null,
  lingering: false,
  waiting: false,
  emoted: false,
  cameFrom: null,
  act,
  choose,
  go,
  browse(change) {
    Object.assign(page.draft, change);
    startWait();
  },
  showHands: () => ask(say("button-hands"), [hands()], "page-close"),
};

/**
 * Do something later, in place of whatever was put off under the same name, and draw the result.
 * @type {(name: string, ms: number, action: () => void) => void}
 */
function later(name, ms, action) {
  clearTimeout(timers.get(name));
  const run = () => {
    timers.delete(name);
    action();
    draw();
  };
  timers.set(name, window.setTimeout(run, ms));
}

/** @param {State | null} state */
const gameOf = (state) => (state?.kind === "game" ? state.game : null);

/**
 * How a round ended, if one did between these two sights of a game.
 * @type {(before: Game | null, now: Game | null) => Outcome | null}
 */
const outcomeBetween = (before, now) =>
  before && now && now.last?.round !== before.last?.round ? now.last : null;

/** @param {State} state */
function screenOf(state) {
  if (state.kind === "home") return [home(state, page)];
  const middle = state.kind === "night" ? night(state) : table(state, page);
  return [heading(state, page), middle, tray(state, page)];
}

function draw() {
  if (!shown) return;
  const focused = document.activeElement;
  const motions = isCalm() ? [] : [slideTray(), passBox()];
  screen.dataset.kind = shown.kind;
  patch(screen, screenOf(shown));
  if (focused && !focused.isConnected) (byId("tray") ?? screen).focus({ preventScroll: true });
  for (const play of motions) play();
  tick();
}

/** Note the tray's height, and return the function that slides it to its next one. */
function slideTray() {
  const tray = byId("tray");
  const from = tray?.offsetHeight;
  return () => {
    if (!tray?.isConnected) return;
    for (const unfinished of tray.getAnimations()) unfinished.cancel();
    if (tray.offsetHeight === from) return;
    const height = [`${from}px`, `${tray.offsetHeight}px`];
    tray.animate({ height, overflow: ["hidden", "hidden"] }, { duration: 220, easing: "ease-out" });
  };
}

/** Note where the box lies, and return the function that slides it to its next holder. */
function passBox() {
  const box = screen.querySelector(".box");
  const from = box?.getBoundingClientRect();
  return () => {
    const passed = screen.querySelector(".box");
    if (!from || !passed || passed === box) return;
    const to = passed.getBoundingClientRect();
    const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) rotate(-25deg)`;
    passed.animate({ transform: [start, "none"] }, { duration: 650, easing: "ease-in-out" });
  };
}

/** Write the time that is left on every clock. It rests at zero. */
function tick() {
  const clock = gameOf(shown)?.clock;
  const gone = clock?.running ? (performance.now() - receivedAt) / 1000 : 0;
  const left = Math.max(0, Math.ceil((clock?.left ?? 0) - gone));
  screen.toggleAttribute("data-urgent", Boolean(clock?.running) && left <= URGENT_SECONDS);
  if (!clock) return;
  const parts = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60];
  const time = parts.map((part) => String(part).padStart(2, "0")).join(":");
  const text = `${clock.running ? "" : "⏸ "}${time.replace(/^(00:)?0?/, "")}`;
  for (const face of screen.querySelectorAll(".clock")) patch(face, [text]);
  screen.style.setProperty("--left", String(Math.min(1, left / clock.full)));
}

/** @param {State} state */
function show(state) {
  const [before, now] = [gameOf(latest), gameOf(state)];
  latest = state;
  receivedAt = performance.now();
  if (state.next && (key || launching)) {
    if (!now) return go(state.next);
    if (!timers.has("next")) later("next", ENDING_MS, () => latest?.next && go(latest.next));
  }
  launching = false;
  if (!state.reachable && !history.state?.askedToWrite) {
    history.replaceState({ askedToWrite: true }, "");
    telegram.requestWriteAccess();
  }
  for (const { seat, emote } of state.kind === "home" ? [] : state.emotes) {
    page.emotes.set(seat, emote);
    later(`emote ${seat}`, EMOTE_MS, () => page.emotes.delete(seat));
  }
  const ended = outcomeBetween(before, now);
  if (ended?.reveal && !isCalm()) {
    page.suspense = ended;
    telegram.haptic("reveal");
    later("suspense", SUSPENSE_MS, present);
  }
  if (page.suspense) draw();
  else present();
}

/** Put the newest state on the screen, and mark what is new by sight, touch and speech. */
function present() {
  const [before, now] = [gameOf(shown), gameOf(latest)];
  const news = newsOf(shown, latest);
  const loaded = Boolean(screen.dataset.kind); // Dice that were thrown before that lie still.
  const kept = page.draft.keeps;
  const moved = now?.turn !== before?.turn;
  const rolled = moved || now?.box?.rolls !== before?.box?.rolls;
  if (rolled) page.draft = blankDraft();
  settleKeeps();
  const outcome = outcomeBetween(before, now);
  if (outcome) {
    page.lingering = !(now?.end && isCalm());
    later("linger", LINGER_MS, () => (page.lingering = false));
  }
  shown = latest;
  page.suspense = null;
  draw();
  if (news.length) patch(byId("news"), [h("p", { key: shown?.version }, news.join(" "))]);
  if (!now || shown?.kind !== "game") return;
  const mine = Boolean(now.answer ?? now.box);
  document.title = mine ? `🎲 ${say("page-your-move")}` : shown.title;
  if (mine && moved) {
    dialog.close();
    telegram.haptic("turn");
  } else if (now.end && !before?.end && before) {
    telegram.haptic(now.end.champion === shown.you ? "win" : "reveal");
  } else if (outcome?.struck === (shown.you ?? -1)) telegram.haptic("lose");
  if (now.box?.rolls && rolled && loaded) {
    throwDice(now.box.dice, moved ? null : before?.box, kept);
  }
}

/**
 * Tumble the dice that were thrown. The box sorts its dice, so the kept ones are found by face.
 * @type {(dice: string[], before: Game["box"] | undefined, keeps: Draft["keeps"]) => void}
 */
function throwDice(dice, before, keeps) {
  const still = before?.dice.filter((_, slot) => keeps.get(slot) ?? before.kept.includes(slot));
  screen.querySelectorAll("#held .die").forEach((die, slot) => {
    if (still?.includes(dice[slot])) still.splice(still.indexOf(dice[slot]), 1);
    else tumble(die, slot);
  });
  // The hand's name would give away how they land.
  const name = screen.querySelector("#held p");
  if (!isCalm()) name?.animate({ opacity: [0, 0, 1], offset: [0, 0.8] }, 1000);
  if (before) telegram.haptic("roll");
}

/**
 * The sentences that a screen reader has yet to hear.
 * @type {(before: State | null, now: State | null) => string[]}
 */
function newsOf(before, now) {
  const heard = sentences(before);
  return [...sentences(now)].flatMap(([id, text]) => (heard.get(id) === text ? [] : text));
}

/**
 * All that a state has to say, by what each sentence is about.
 * @param {State | null} state
 */
function sentences(state) {
  const said = new Map(state?.notes.map((note) => [note, note]));
  if (state?.kind === "lobby") said.set("seats", state.seats.map(({ name }) => name).join(", "));
  const game = gameOf(state);
  if (!game) return said;
  const { last, box, calls, end } = game;
  if (last) {
    const { reveal, lines } = last;
    const opened = reveal ? [reveal.text, `${reveal.dice.join(" ")}.`, reveal.verdict] : [];
    said.set(`outcome ${last.round}`, [...opened, ...lines].join(" "));
  }
  calls.forEach((call, index) => {
    said.set(`call ${game.round} ${index}`, `${call.text}.`);
  });
  const mine = (game.answer ?? box) && `${say("page-your-move")}.`;
  said.set(`turn ${game.turn}`, end?.text ?? mine ?? game.status);
  if (box) said.set(`roll ${game.turn} ${box.rolls}`, `${box.dice.join(" ")}: ${box.hand}.`);
  return said;
}

/** @param {string} trouble */
function connection(trouble) {
  patch(byId("connection"), [trouble]);
  screen.toggleAttribute("data-offline", Boolean(trouble));
}

/** @param {Refused} refusal */
function refused({ code, message }) {
  latest = shown = null;
  page.waiting = false;
  connection("");
  const retry = code === "tap-first" && button(page, "key.primary", say("page-retry"), connect);
  const away = code === "tap-first" || code === "stranger";
  const list = away && button(page, "key", say("page-tables"), () => go(null));
  patch(screen, [notice(message, [retry, list])]);
}

/** Follow the table afresh if the page can be seen, and otherwise tell the server that it cannot. */
function connect() {
  unfollow();
  if (telegram.isVisible()) unfollow = follow(key, { show, connection, refused });
}

/** @param {string | null} table */
function go(table) {
  page.cameFrom = shown?.table ?? null;
  key = table;
  launching = false;
  history.replaceState(
    history.state,
    "",
    `?table=${encodeURIComponent(key ?? "")}${location.hash}`,
  );
  for (const name of ["next", "suspense", "linger"]) {
    clearTimeout(timers.get(name));
    timers.delete(name);
  }
  // The old screen stays until the new one comes, but nothing on it can be pressed twice.
  if (shown) startWait();
  latest = shown = null;
  Object.assign(page, { suspense: null, lingering: false, emotes: new Map(), draft: blankDraft() });
  dialog.close();
  telegram.showBackButton(false);
  connect();
}

/** Ignore taps for as long as a double tap lasts. */
function startWait() {
  const ms = latest?.tap_ms ?? 0;
  waitEnds = performance.now() + ms;
  page.waiting = true;
  later("wait", ms, () => (page.waiting = false));
  draw();
}

/** @param {string} text */
function toast(text) {
  patch(byId("toast"), [text]);
  later("toast", TOAST_MS, () => patch(byId("toast"), []));
}

let keepsUnanswered = 0;

/**
 * Keep or release a die at once, and then tell the server so that the chat agrees.
 * A roll names all its kept dice, so nothing is lost if this fails.
 * @param {Move} move
 */
async function keep(move) {
  page.draft.keeps.set(Number(move.slot), Boolean(move.kept));
  telegram.haptic("pick");
  draw();
  keepsUnanswered++;
  await send(key, move, waitEnds).catch(() => {});
  keepsUnanswered--;
  settleKeeps();
}

/** Forget the taps that the server has caught up with, so that a later one in the chat shows. */
function settleKeeps() {
  const { keeps } = page.draft;
  const agreed = keepsUnanswered ? undefined : gameOf(latest)?.box?.kept;
  for (const [slot, kept] of keeps) {
    if (agreed?.includes(slot) === kept) keeps.delete(slot);
  }
}

/** @param {Move} move */
async function act(move) {
  if (move.do === "keep") return keep(move);
  const once = !REPEATABLE.includes(move.do);
  const { draft } = page;
  if (once) page.waiting = true;
  if (move.do === "emote") {
    page.emoted = true;
    later("emoted", EMOTE_MS + 200, () => (page.emoted = false));
  }
  draw();
  try {
    const { text, table } = await send(key, move);
    if (move.do === "read") draft.believes = Boolean(move.believes);
    if (once) startWait();
    if (table && table !== key) go(table);
    if (text && move.do === "hint") ask(text, [], "page-close", "p");
    else if (text) toast(text);
  } catch (error) {
    if (once) page.waiting = false;
    toast(error instanceof Refused ? error.message : say("page-unsent"));
    // The poll may be as dead as this request was, and would take longer to find out.
    if (!(error instanceof Refused)) connect();
  }
  draw();
}

/** @param {Action} action */
function choose({ label, send: move, confirm }) {
  if (!confirm) return act(move);
  const click = () => {
    dialog.close();
    act(move);
  };
  const way = move.do === "leave" ? "button-stay" : "page-close";
  return ask(confirm, [h("button.key.danger", { click }, label)], way, "p");
}

/**
 * Open the dialog, which has a title, some content, and a button that closes it.
 * @type {(title: string, content: Child[], close: string, tag?: string) => void}
 */
function ask(title, content, close, tag = "h2") {
  const click = () => {
    dialog.close();
    startWait();
  };
  const dismiss = h("button.key", { click, autofocus: "" }, say(close));
  dialog.replaceChildren(h(".sheet", {}, h(tag, { id: "subject" }, title), content, dismiss));
  const buttons = dialog.querySelectorAll("button");
  for (const each of buttons) each.setAttribute("aria-disabled", "true");
  later("dialog", latest?.tap_ms ?? 0, () => {
    for (const each of buttons) each.removeAttribute("aria-disabled");
  });
  if (!dialog.open) dialog.showModal();
  telegram.showBackButton(true);
}

document.addEventListener("click", ({ target }) => {
  const pressed = target instanceof Element && target.closest("button");
  if (pressed && pressed.getAttribute("aria-disabled") !== "true") handlerOf(pressed)?.();
});
dialog.addEventListener("close", () => telegram.showBackButton(false));
addEventListener("pagehide", () => unfollow());
addEventListener("pageshow", ({ persisted }) => persisted && connect());
addEventListener("online", connect);
addEventListener("offline", connect);
setInterval(tick, 250);
telegram.openBridge();
telegram.onVisibilityChange(connect);
telegram.onBack(() => dialog.close());
connect();
