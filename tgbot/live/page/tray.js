/** The viewer's own part of the screen: the heading, their dice, and every button. */

/** @import {Action, Box, Game, LegalCall, Lobby, Night, Page, Playing} from "./state.js" */
/** @import {Child, Props} from "./dom.js" */
import { cube, dice, named } from "./dice.js";
import { drawing, h } from "./dom.js";
import { say, words } from "./server.js";
import { clock, isMine } from "./table.js";
import { openLink } from "./telegram.js";

const SMALL_ACTIONS = ["hint", "pause", "leave", "options"];

/**
 * A button that the second half of a double tap cannot press.
 * @type {(page: Page, kind: string, label: string, click: () => void, props?: Props,
 *   face?: Child[]) => HTMLElement}
 */
export function button(page, kind, label, click, props = {}, face = [label]) {
  const waiting = page.waiting && "true";
  return h(`button.${kind}`, { key: label, click, "aria-disabled": waiting, ...props }, face);
}

/** @type {(page: Page, name: string, label: string, click: () => void) => HTMLElement} */
const icon = (page, name, label, click) =>
  button(page, "icon", label, click, { "aria-label": label, title: label }, [
    drawing(`icon-${name}`),
  ]);

/** @type {(page: Page, actions: Action[], kind?: string) => HTMLElement[]} */
export const offers = (page, actions, kind = "key") =>
  actions.map((action) => {
    const style = action.primary ? `${kind}.primary` : kind;
    const props = action.send.do === "here" ? { "aria-disabled": false } : {};
    return button(page, style, action.label, () => page.choose(action), props);
  });

/** @type {(state: Lobby | Playing | Night) => Action | undefined} */
const exit = (state) =>
  state.actions.find(({ send }) => state.kind === "game" && send.do === "leave");

/**
 * @param {Lobby | Playing | Night} state
 * @param {Page} page
 */
export function heading(state, page) {
  const leave = exit(state);
  const round = state.kind === "game" && say("page-round", { count: state.game.round });
  const watching = { role: "img", "aria-label": say("page-watching", { count: state.watching }) };
  return h(
    "header",
    {},
    icon(page, "tables", say("page-tables"), () => page.go(null)),
    h("hgroup", {}, h("h1", {}, h("bdi", {}, state.title)), round && h("p.quiet", {}, round)),
    state.watching > 0 && h("span.onlookers", watching, `👀 ${state.watching}`),
    icon(page, "hands", say("button-hands"), page.showHands),
    leave && icon(page, "leave", leave.label, () => page.choose(leave)),
  );
}

/**
 * @param {Lobby | Playing | Night} state
 * @param {Page} page
 */
export function tray(state, page) {
  const mine = state.kind !== "night" && isMine(state, page);
  const actions = page.suspense ? [] : state.actions.filter((action) => action !== exit(state));
  const small = actions.filter(({ send }) => SMALL_ACTIONS.includes(send.do));
  const rules = actions.filter(({ send }) => send.do === "choose");
  const large = actions.filter((action) => ![...small, ...rules].includes(action));
  const share = state.kind === "lobby" && state.share;
  const alone = Boolean(share) && state.seats.length < 2;
  const sharing = alone ? "key.primary" : "key";
  const notes = state.kind === "night" ? [] : state.notes;
  return h(
    "section.tray",
    { id: "tray", tabindex: -1, "data-mine": mine },
    state.kind === "game" && play(state.game, page),
    notes.length > 0 &&
      h(
        ".notes",
        {},
        notes.map((note) => h("p", {}, note)),
      ),
    h(
      ".keys",
      { key: "actions" },
      share && button(page, sharing, say("button-send"), () => openLink(share)),
      offers(page, alone ? large.map((action) => ({ ...action, primary: false })) : large),
    ),
    h(".foot", { key: "rules" }, offers(page, rules, "chip")),
    h(
      ".foot",
      { key: "foot" },
      state.kind !== "night" && state.can_emote && emotes(page),
      offers(page, small, "chip"),
    ),
  );
}

/** @param {Page} page */
function emotes(page) {
  const each = words.emotes.map((face, emote) => {
    const click = () => page.act({ do: "emote", emote });
    return h("button", { click, "aria-disabled": page.emoted && "true" }, face);
  });
  return h(".emotes", { role: "group", "aria-label": say("page-emotes") }, each);
}

/** @type {(game: Game, page: Page) => Child[]} */
function play(game, page) {
  if (page.suspense) return [h("p.status", {}, say("page-opening"))];
  if (game.end) return [game.last?.reveal && !page.lingering && lastReveal(game.last.reveal)];
  if (game.box) return [yourMove(game, game.box.text), ...holding(game, game.box, page)];
  const passed = game.seen && well(game.seen, say("page-passed"));
  if (!game.answer) {
    return [h("p.status", {}, game.status), passed, game.can_read && reads(game, page)];
  }
  const { turn, calls } = game;
  const take = () => page.act({ do: "take", turn });
  return [
    yourMove(game, `📣 ${calls[calls.length - 1].hand}`),
    passed,
    h("p.quiet", {}, named(game.answer.text)),
    h(
      ".keys",
      {},
      button(page, "key.danger", say("button-bluff"), () => page.act({ do: "bluff", turn })),
      game.answer.can_take && button(page, "key.primary", say("button-take"), take),
    ),
  ];
}

/** @type {(faces: string[], caption: string) => HTMLElement} */
const well = (faces, caption) => h(".well", {}, dice(faces), h("p", {}, caption));

/** @param {{dice: string[], text: string, verdict: string}} reveal */
const lastReveal = (reveal) => well(reveal.dice, `${reveal.text} ${reveal.verdict}`);

/** @type {(game: Game, stakes: string) => HTMLElement} */
const yourMove = (game, stakes) =>
  h(
    ".turn",
    { key: game.turn },
    h("h2", {}, say("page-your-move")),
    h("p", {}, named(stakes)),
    game.clock && [clock(), h("span.fuse")],
  );

/** @type {(game: Game, page: Page) => HTMLElement} */
function reads({ turn }, page) {
  const each = [true, false].map((believes) => {
    const click = () => page.act({ do: "read", turn, believes });
    const pressed = String(page.draft.believes === believes);
    const label = say(believes ? "button-believe" : "button-doubt");
    return h("button.key", { click, "aria-pressed": pressed }, label);
  });
  return h(".keys", { key: "reads" }, each);
}

/** @type {(game: Game, box: Box, page: Page) => Child[]} */
function holding(game, box, page) {
  const moment = { turn: game.turn, rolls: box.rolls };
  const keeping = box.rolls_left > 0 && !page.draft.calling;
  const keep = [0, 1, 2, 3, 4].filter(
    (slot) => page.draft.keeps.get(slot) ?? box.kept.includes(slot),
  );
  const toggles = box.dice.map((face, slot) => {
    const kept = keep.includes(slot);
    const click = () => page.act({ do: "keep", ...moment, slot, kept: !kept });
    const props = { click, "aria-label": face, "aria-pressed": String(kept) };
    return h("button.die", props, cube(face), kept && h("span.lock", {}, drawing("icon-lock")));
  });
  const held = h(
    ".well",
    { id: "held", key: game.turn, "data-keeping": keeping, "data-passed": box.rolls === 0 },
    keeping ? h(".dice", { role: "group", "aria-label": box.hand }, toggles) : dice(box.dice, true),
    h("p", {}, named(box.hand)),
  );
  if (!keeping) return [held, ...calling(moment, box, page)];
  const roll = () => page.act({ do: "roll", ...moment, keep });
  const stop = () => page.browse({ calling: true });
  const loose = box.dice.length - keep.length;
  const idle = { key: "roll", "aria-disabled": (page.waiting || !loose) && "true" };
  return [
    held,
    h("p.quiet", {}, say("keep-or-release")),
    h(
      ".keys",
      {},
      button(page, "key.primary", words.roll[loose], roll, { ...idle, "data-idle": !loose }),
      button(page, "key", say("button-make-call"), stop),
    ),
  ];
}

const tick = () => h("span.tick", {}, "✓");

/** @type {(moment: object, box: Box, page: Page) => Child[]} */
function calling(moment, box, page) {
  const { rank } = page.draft;
  /** @type {(label: string, face: string, truth: boolean, click: () => void) => HTMLElement} */
  const key = (label, face, truth, click) => {
    const props = { "aria-label": truth ? `${label} ✓` : label, "data-true": truth };
    return button(page, "key", label, click, props, [...named(face), truth && tick()]);
  };
  /** @param {LegalCall} call */
  const callKey = ({ hand, label, true: truth }) =>
    key(label, rank ? label.replace("📣 ", "") : label, truth, () =>
      page.act({ do: "call", ...moment, hand }),
    );
  /** @param {string} rank */
  const rankKey = (rank) => {
    const calls = box.calls.filter((call) => call.rank === rank);
    if (calls[0].label.includes(rank)) return callKey(calls[0]);
    const truth = calls.some((call) => call.true);
    return key(rank, `${rank}…`, truth, () => page.browse({ rank }));
  };
  const keys = rank
    ? box.calls.filter((call) => call.rank === rank).map(callKey)
    : [...new Set(box.calls.map((call) => call.rank))].map(rankKey);
  const back = () => page.browse(rank ? { rank: null } : { calling: false });
  const advice = box.calls.some((call) => call.true) ? "make-your-call" : "every-call-bluffs";
  return [
    h(
      ".advice",
      {},
      (rank || box.rolls_left > 0) && button(page, "chip", say("button-back"), back),
      h("p.quiet", {}, say(advice)),
    ),
    h(".calls", { key: rank }, keys),
  ];
}
