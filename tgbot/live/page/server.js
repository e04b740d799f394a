/** Talks to the bot: fetches the words, follows one table by long polling, and sends moves. */

/** @import {Move, State, Words} from "./state.js" */
import { isVisible, launchData, launchTable } from "./telegram.js";

const { api, static: files, build } = document.documentElement.dataset;
const POLL_MS = 35_000;
const REQUEST_MS = 8_000;
const THROTTLED_MS = 5_000;
const RETRY_MS = [500, 1_000, 2_000, 3_000];

/** The server's refusal, with its reason in the reader's language. */
export class Refused extends Error {
  /**
   * @param {number} status
   * @param {{error: string, text: string}} body
   */
  constructor(status, { error, text }) {
    super(text);
    this.status = status;
    this.code = error;
  }
}

/** @type {Words} */
export let words = { language: "", direction: "ltr", words: {}, roll: [], hands: [], emotes: [] };

/** @type {(key: string, values?: Record<string, string | number>) => string} */
export const say = (key, values = {}) =>
  (words.words[key] ?? "…").replace(/\{(\w+)\}/g, (_, name) => `\u2068${values[name]}\u2069`);

/** @type {(ms: number) => Promise<void>} */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Fetch the page afresh, unless that was just tried: replicas differ during an upgrade. */
function reload() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (visit?.type !== "reload" || performance.now() > 10_000) location.reload();
}

/**
 * Fetch and read an answer, giving up after `ms` or when `stop` says so.
 * @type {(url: string, options: RequestInit, ms: number, stop?: AbortSignal) => Promise<any>}
 */
async function request(url, options, ms, stop) {
  const control = new AbortController();
  const abort = () => control.abort();
  const timer = setTimeout(abort, ms);
  stop?.addEventListener("abort", abort);
  try {
    const response = await fetch(url, { ...options, signal: control.signal });
    if (response.status === 404 && !options.method) reload();
    const body = response.status === 204 ? null : await response.json();
    if (response.ok) return body;
    throw response.status < 500 && body.text ? new Refused(response.status, body) : new Error();
  } finally {
    clearTimeout(timer);
    stop?.removeEventListener("abort", abort);
  }
}

/** @type {(route: string, body: object, ms?: number, stop?: AbortSignal) => Promise<any>} */
function post(route, body, ms = REQUEST_MS, stop = undefined) {
  const headers = { Authorization: `tma ${launchData}`, "Content-Type": "application/json" };
  const keepalive = route === "close";
  const options = { method: "POST", headers, body: JSON.stringify(body), keepalive };
  return request(`${api}/${route}`, options, ms, stop);
}

/** @param {string} language */
async function learn(language) {
  words = await request(`${files}/words/${encodeURIComponent(language)}.json`, {}, REQUEST_MS);
  document.documentElement.lang = words.language;
  document.documentElement.dir = words.direction;
}

/** Fetch the words of the app's language, which is most often the one that the state is in. */
async function guessLanguage() {
  const user = JSON.parse(new URLSearchParams(launchData).get("user") ?? "{}");
  await learn(user.language_code ?? navigator.language);
}

/**
 * Ask for a table's present state, under a new name for this page.
 * @param {string | null} table
 */
function open(table) {
  const page = crypto.getRandomValues(new Uint32Array(3)).join("-");
  /** @type {Promise<State | null>} */
  const state = post("poll", { table, page, seen: null });
  return { page, state };
}

const guessed = guessLanguage().catch(() => {});
/** The first poll, which is sent before there is anything to draw it with. */
let early = isVisible() ? open(launchTable) : null;
early?.state.catch(() => {}); // `follow` deals with it

/** @type {Promise<unknown>} */
let sending = Promise.resolve();

/**
 * Send a move, after those that were made before it.
 * @param {string | null} table
 * @param {Move} move
 * @param {number} notBefore A time by `performance.now`.
 * @returns {Promise<{text: string | null, table: string | null}>}
 */
export function send(table, move, notBefore = 0) {
  const answer = sending.then(async () => {
    if (notBefore > performance.now()) await sleep(notBefore - performance.now());
    return post("act", { ...move, table });
  });
  sending = answer.catch(() => {});
  return answer;
}

/**
 * @typedef {object} Follower
 * @property {(state: State) => void} show
 * @property {(trouble: string) => void} connection An empty string says that all is well.
 * @property {(refusal: Refused) => void} refused Nothing more will come.
 */

/**
 * Follow a table, or fetch the list of tables, and return the function that stops it.
 * Each poll acknowledges the state before it, so this runs only while the page is visible.
 * @param {string | null} table
 * @param {Follower} follower
 */
export function follow(table, follower) {
  const control = new AbortController();
  const stop = control.signal;
  let page = "";
  let failures = 0;

  async function listen() {
    const first = early ?? open(table);
    early = null;
    page = first.page;
    let state = await first.state;
    let seen = null;
    while (true) {
      if (state && state.build !== build) reload();
      await guessed;
      if (state && state.language !== words.language) await learn(state.language);
      if (stop.aborted) return;
      failures = 0;
      follower.connection("");
      // A fault in drawing is no fault of the connection, so it is kept out of this loop.
      if (state) queueMicrotask(follower.show.bind(null, state));
      if (!table) return;
      seen = state?.version ?? seen;
      state = await post("poll", { table, page, seen }, POLL_MS, stop);
    }
  }

  async function persist() {
    while (!stop.aborted) {
      try {
        return await listen();
      } catch (error) {
        await guessed;
        if (stop.aborted) return;
        const refused = error instanceof Refused;
        if (refused && error.status !== 429) return follower.refused(error);
        follower.connection(refused ? error.message : say("page-offline"));
        const pause = refused ? THROTTLED_MS : RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)];
        // Pages that lost the bot together must not all come back together.
        await sleep(pause * (1 + Math.random() / 2));
      }
    }
  }

  persist();
  return () => {
    if (table && !stop.aborted) post("close", { table, page }).catch(() => {});
    control.abort();
  };
}
