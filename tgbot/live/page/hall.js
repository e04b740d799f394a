/** The screens that have no table: one's list of tables, a night's board, and the dialogs. */

/** @import {Heat, Home, Night, Page} from "./state.js" */
/** @import {Child} from "./dom.js" */
import { dice } from "./dice.js";
import { drawing, h } from "./dom.js";
import { say, words } from "./server.js";
import { avatar } from "./table.js";
import { button, offers } from "./tray.js";

/**
 * @param {Home} state
 * @param {Page} page
 */
export function home(state, page) {
  const tables = state.tables.map(({ table, title, yours }) =>
    button(page, "card", table, () => page.go(table), { "data-mine": yours }, [
      h("strong", {}, h("bdi", {}, title)),
      yours && h("span.tag", {}, say("page-your-move")),
    ]),
  );
  return h(
    ".hall",
    {},
    h(
      ".banner",
      {},
      dice(["A", "K", "Q", "J", "10"]),
      h("h1", { dir: "ltr" }, "Bluff & Burn"),
      h("p", {}, say("page-tagline")),
    ),
    tables.length > 0 && [h("h2", {}, say("page-tables")), ...tables],
    state.notes.map((note) => h("p.quiet", {}, note)),
    h(".keys", {}, offers(page, state.actions)),
    page.cameFrom && button(page, "key", say("button-back"), () => page.go(page.cameFrom)),
  );
}

/** @param {Night} state */
export function night(state) {
  const when = new Intl.DateTimeFormat(words.language, {
    weekday: "long",
    day: "numeric",
    month: "long",
    hour: "numeric",
    minute: "2-digit",
  });
  /** @type {(number: number, heat?: Heat) => HTMLElement} */
  const guest = (number, heat) => {
    const seat = state.seats[number];
    const through = heat?.through === number;
    const faded = seat.out || seat.waiting || seat.paused || (heat?.over && !through && !state.points);
    return h(
      "li.guest",
      { key: number, "data-faded": faded, "data-me": number === state.you },
      avatar(seat, number),
      h("bdi", {}, seat.name),
      state.points && h("span.tag", {}, `${state.points[number] ?? 0}`),
      through && h("span", { role: "img", "aria-label": say("page-through") }, "✅"),
      seat.waiting && h("span", { role: "img", "aria-label": say("page-awaited") }, "⏳"),
      seat.paused && h("span", { role: "img", "aria-label": say("button-not-this-week") }, "💤"),
    );
  };
  /** @type {(title: string, playing: boolean, guests: HTMLElement[]) => HTMLElement} */
  const card = (title, playing, guests) =>
    h(
      "section.card",
      { key: title },
      h("h3", {}, title),
      playing && h("span.tag", {}, say("page-playing")),
      h("ul.guests", {}, guests),
    );
  // The banner draws the moon and the cup itself. A night that is won says so first.
  const said = state.notes.map((note) => note.replace(/^[🌙🏆] /u, ""));
  const [title, ...notes] = state.winner === null ? [say("page-night"), ...said] : said;
  const everyone = state.seats.map((_, number) => guest(number));
  return h(
    ".hall",
    {},
    h(
      ".banner",
      { "data-night": true },
      h(".trophy", { "aria-hidden": "true" }, state.winner === null ? "🌙" : "🏆"),
      h("h2", {}, title),
      state.starts_at && !state.begun ? h("strong", {}, when.format(state.starts_at * 1000)) : null,
      notes.map((note) => h("p", {}, note)),
    ),
    state.heats.map((heat) =>
      card(
        heat.title,
        !heat.over,
        heat.seats.map((number) => guest(number, heat)),
      ),
    ),
    !state.heats.length && card(say("page-seated", { count: everyone.length }), false, everyone),
  );
}

/**
 * Why there is nothing to show, and the ways on from there.
 * @param {string} text
 * @param {Child[]} keys
 */
export const notice = (text, keys) =>
  h(
    ".hall",
    { key: "notice" },
    h(".banner", {}, h(".emblem", {}, drawing("box")), h("p", { role: "alert" }, text)),
    h(".keys", {}, keys),
  );

/** The inside of the lid: the nine hands, best first, with the dice that do not count faded. */
export function hands() {
  const rows = words.hands.map(({ name, dice: faces }) => {
    const row = dice(faces);
    const straight = new Set(faces).size === 5 && !(faces.includes("A") && faces.includes("9"));
    faces.forEach((face, slot) => {
      const single = faces.indexOf(face) === faces.lastIndexOf(face);
      row.children[slot].toggleAttribute("data-idle", single && !straight);
    });
    return h("li", {}, h("span", {}, name), row);
  });
  return h("ol.hands", {}, rows);
}
