/** The table: the seats round it, the box, and what is said or shown in the middle. */

/** @import {Call, Game, Lobby, Outcome, Page, Playing, Seat} from "./state.js" */
import { dice, named } from "./dice.js";
import { drawing, h } from "./dom.js";
import { say } from "./server.js";

const SIDES = ["bottom", "left", "top", "right"];

/**
 * How many of so many seats stand on each side. The viewer's side is never empty.
 * @param {number} count
 */
function sides(count) {
  const flank = count < 4 ? 0 : count < 7 ? 1 : count < 13 ? 2 : count < 17 ? 3 : 4;
  const rest = count - 2 * flank;
  const bottom = count < 8 ? Math.min(rest, 1) : Math.floor(rest / 2);
  return [bottom, flank, rest - bottom, flank];
}

/**
 * @param {Lobby | Playing} state
 * @param {Page} page
 */
export function table(state, page) {
  const count = state.seats.length;
  const sizes = sides(count);
  const first = (state.you ?? 0) - Math.floor(sizes[0] / 2) + count;
  const seats = state.seats.map((_, place) => seat(state, (first + place) % count, page));
  const game = state.kind === "game" ? state.game : null;
  const marks = {
    "data-crowd": count > 12 ? "many" : count > 6 && "some",
    "data-flanked": sizes[1] > 0,
    "data-mine": isMine(state, page),
  };
  return h(
    "section.table",
    marks,
    drawing("suit"),
    h(".middle", {}, state.kind === "game" ? middle(state, page) : welcome(state)),
    SIDES.map((side, index) => h(`ul.row.${side}`, {}, seats.splice(0, sizes[index]))),
    game?.end && game.end.champion !== null && !page.lingering && confetti(),
  );
}

/** @type {(state: Lobby | Playing, page: Page) => boolean} */
export const isMine = (state, page) =>
  state.kind === "game" && !page.suspense && Boolean(state.game.answer ?? state.game.box);

/** @type {(seat: Seat, number: number) => HTMLElement} */
export function avatar({ name, computer }, number) {
  const hue = (200 + number * 137) % 360;
  const initial = computer ? "🤖" : (name.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase() ?? "♠\ufe0e");
  return h("span.avatar", { "--hue": hue, "aria-hidden": "true" }, initial);
}

/** @type {(state: Lobby | Playing, number: number, page: Page) => HTMLElement} */
function seat(state, number, page) {
  const sitter = state.seats[number];
  const game = state.kind === "game" ? state.game : null;
  const moving = game?.mover === number && !page.suspense;
  const emote = page.emotes.get(number);
  const name = sitter.computer ? sitter.name.replace("🤖 ", "") : sitter.name;
  const marks = {
    key: number,
    "data-me": number === state.you,
    "data-moving": moving,
    "data-out": sitter.out,
    "data-faded": sitter.out || sitter.waiting,
    "aria-current": moving && "true",
  };
  return h(
    "li.seat",
    marks,
    avatar(sitter, number),
    h(
      "span.plate",
      { title: name },
      h("bdi", {}, name),
      game && strikes(sitter, state.max_strikes),
    ),
    badge(sitter, game?.end?.champion === number && !page.lingering),
    moving && game.clock && number !== state.you && clock(),
    moving && h("span.box", { "data-held": !game.deciding }, drawing("box")),
    emote && h("span.emote", { key: emote }, emote),
  );
}

/** The place where the page writes the time that is left. */
export const clock = () => h("span.clock", { role: "timer", dir: "ltr" }, "\u00a0");

/** @type {(seat: Seat, champion: boolean) => HTMLElement | null} */
function badge({ out, paused, waiting }, champion) {
  /** @type {(mark: string, key: string) => HTMLElement} */
  const marked = (mark, key) => h("span.badge", { role: "img", "aria-label": say(key) }, mark);
  if (champion) return h("span.badge", { "aria-hidden": "true" }, "👑");
  if (out) return h("span.unseen", {}, say("page-out"));
  if (waiting) return marked("⏳", "page-awaited");
  return paused ? marked("☕", "page-paused") : null;
}

/** @type {(seat: Seat, most: number) => HTMLElement} */
function strikes(seat, most) {
  const marks = Array.from({ length: most }, (_, index) =>
    index < seat.strikes ? h("span.strike", {}, drawing("flame")) : h("span.spare"),
  );
  const label = say("page-strikes", { count: `${seat.strikes}/${most}` });
  return h("span.strikes", { role: "img", "aria-label": label }, marks);
}

const emblem = () => h(".emblem", {}, drawing("box"));

/** @param {Lobby} state */
const welcome = (state) => [
  state.seats.length < 13 && emblem(),
  state.actions.length > 0 && h("h2", {}, say("page-take-seats")),
  h("p", {}, say("page-seated", { count: state.seats.length })),
];

/** @type {(state: Playing, page: Page) => (HTMLElement | false)[]} */
function middle(state, page) {
  const { game } = state;
  if (page.suspense) return [outcome(page.suspense, true)];
  if (game.end && !page.lingering) return ending(game.end);
  if (game.last && (page.lingering || !game.calls.length)) return [outcome(game.last, false)];
  const standing = game.calls[game.calls.length - 1];
  if (!standing) {
    const round = say("page-round", { count: game.round });
    return [h("h2", {}, round), h("p.lesson", {}, say("learn-game"))];
  }
  const earlier = game.calls.slice(0, -1).map(({ seat, hand, kept }) => {
    const said = [h("bdi", {}, state.seats[seat].name), ": ", ...named(hand)];
    return h("li", {}, said, kept !== null && ` · ${say("page-kept", { count: kept })}`);
  });
  return [
    earlier.length > 0 && h(".earlier", { tabindex: 0 }, h("ol", {}, earlier)),
    plaque(standing, state.seats[standing.seat].name, `${game.round}-${game.calls.length}`),
  ];
}

/** @type {(call: Call, name: string, key: string) => HTMLElement} */
function plaque({ hand, kept }, name, key) {
  const marks = [0, 1, 2, 3, 4].map((slot) => h("i", { "data-kept": slot < (kept ?? 0) }));
  return h(
    ".call",
    { key },
    h("span", {}, "📣 ", h("bdi", {}, name)),
    h("strong", {}, named(hand)),
    kept !== null && h("span", {}, h("span.kept", {}, marks), say("page-kept", { count: kept })),
  );
}

/** @type {(outcome: Outcome, suspense: boolean) => HTMLElement} */
function outcome({ round, reveal, lines }, suspense) {
  return h(
    ".reveal",
    { key: round, "data-suspense": suspense },
    reveal && [
      h("p", {}, reveal.text),
      h(".chest", {}, dice(reveal.dice), h(".lid", {}, drawing("suit"))),
    ],
    h(
      ".outcome",
      {},
      reveal && verdict(reveal),
      lines.map((line) => h("p", {}, line)),
    ),
  );
}

/** @param {NonNullable<Outcome["reveal"]>} reveal */
function verdict(reveal) {
  const [, headline, reason] = reveal.verdict.match(/^(.+?[.!])\s+(.+)$/s) ?? [];
  return [
    h("strong.verdict", { "data-true": reveal.true }, headline ?? reveal.verdict),
    h("p", {}, reason ?? named(reveal.hand)),
  ];
}

/** @param {NonNullable<Game["end"]>} end */
function ending({ champion, text }) {
  if (champion === null) return [emblem(), h("p", {}, text)];
  return [h(".trophy", {}, "🏆"), h("h2", {}, text.replace("🏆 ", ""))];
}

function confetti() {
  const pieces = Array.from({ length: 36 }, (_, piece) =>
    h("i", { "--across": (piece * 37) % 100, "--late": (piece * 7) % 16 }),
  );
  return h(".confetti", {}, pieces);
}
