/** Telegram's side of a Mini App: the launch data, and the events that go to and from the app. */

/** @typedef {(name: string, data: any) => void} Receiver */
/**
 * @type {Window & {
 *   TelegramWebviewProxy?: {postEvent: (name: string, json: string) => void},
 *   Telegram?: {WebView: {receiveEvent: Receiver}},
 *   TelegramGameProxy?: {receiveEvent: Receiver},
 * }}
 */
const host = window;
const fragment = new URLSearchParams(location.hash.slice(1));
const events = new EventTarget();
const root = document.documentElement;
const THEME_COLOURS = ["bg", "secondary_bg", "text", "link"];
let active = true;

/** The signed launch data, exactly as it came. */
export const launchData = fragment.get("tgWebAppData") ?? "";

/** The key of the table that the address names, or else the link that was followed. */
export const launchTable =
  (new URLSearchParams(location.search).get("table") ??
    new URLSearchParams(launchData).get("start_param")) ||
  null;

/** @type {(name: string, data?: object) => void} */
function post(name, data = {}) {
  if (host.TelegramWebviewProxy) {
    host.TelegramWebviewProxy.postEvent(name, JSON.stringify(data));
  } else if (parent !== window) {
    // Nothing that is posted is secret, and the server's policy says who may frame the page.
    parent.postMessage(JSON.stringify({ eventType: name, eventData: data }), "*");
  }
}

/** @type {Receiver} */
function receiveEvent(name, data) {
  events.dispatchEvent(new CustomEvent(name, { detail: data ?? {} }));
}

/** @type {(name: string, listener: (data: any) => void) => void} */
function on(name, listener) {
  events.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/** @type {(text: unknown) => any} */
function parsed(text) {
  try {
    return JSON.parse(String(text)) ?? {};
  } catch {
    return {};
  }
}

/** @param {Record<string, string>} theme */
function applyTheme(theme) {
  for (const name of THEME_COLOURS) {
    root.style.setProperty(`--tg-${name}`, theme[`${name}_color`] ?? "");
  }
  const channels = theme.bg_color?.match(/\w\w/g)?.map((hex) => Number.parseInt(hex, 16));
  const dark = channels
    ? channels[0] * 0.3 + channels[1] * 0.59 + channels[2] * 0.11 < 128
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "dark" : "light";
}

/** Listen to the app, take on its theme, and ask it for the whole screen. */
export function openBridge() {
  host.Telegram = { WebView: { receiveEvent } };
  host.TelegramGameProxy = { receiveEvent };
  addEventListener("message", ({ source, data }) => {
    const { eventType, eventData } = source === parent ? parsed(data) : { eventType: "" };
    if (eventType) receiveEvent(eventType, eventData);
  });
  on("theme_changed", (data) => applyTheme(data.theme_params ?? {}));
  on("visibility_changed", (data) => (active = data.is_visible));
  // A page that is being touched can be seen, even if the app failed to say that it is back.
  addEventListener("pointerdown", () => receiveEvent("visibility_changed", { is_visible: true }));
  on("safe_area_changed", (data) => root.style.setProperty("--safe", `${data.bottom ?? 0}px`));
  // A half-open sheet hides the foot of the page, which is where the controls are.
  on("viewport_changed", ({ height, is_state_stable: stable }) => {
    if (stable && height) root.style.setProperty("--viewport", `${height}px`);
  });
  applyTheme(parsed(fragment.get("tgWebAppThemeParams")));
  if (!host.TelegramWebviewProxy) post("iframe_ready");
  post("web_app_ready");
  post("web_app_expand");
  post("web_app_request_theme");
  post("web_app_request_viewport");
  post("web_app_request_safe_area");
}

/** Whether both the browser and Telegram say that the page can be seen. */
export const isVisible = () => active && document.visibilityState === "visible";

/** @param {() => void} listener Hears of a change once, though both of them report it. */
export function onVisibilityChange(listener) {
  let visible = isVisible();
  const check = () => {
    if (visible === isVisible()) return;
    visible = !visible;
    listener();
  };
  on("visibility_changed", check);
  document.addEventListener("visibilitychange", check);
}

/** @param {() => void} listener */
export function onBack(listener) {
  on("back_button_pressed", listener);
}

/** @param {boolean} shown */
export function showBackButton(shown) {
  post("web_app_setup_back_button", { is_visible: shown });
}

const HAPTICS = {
  pick: { type: "selection_change" },
  roll: { type: "impact", impact_style: "medium" },
  reveal: { type: "impact", impact_style: "heavy" },
  turn: { type: "notification", notification_type: "warning" },
  win: { type: "notification", notification_type: "success" },
  lose: { type: "notification", notification_type: "error" },
};

/** @param {keyof typeof HAPTICS} occasion */
export function haptic(occasion) {
  post("web_app_trigger_haptic_feedback", HAPTICS[occasion]);
}

/** Ask for leave to write to the person. If they give it, Telegram tells the bot itself. */
export function requestWriteAccess() {
  post("web_app_request_write_access");
}

/** @param {string} link A t.me address, which Telegram opens itself. */
export function openLink(link) {
  const { pathname, search } = new URL(link);
  post("web_app_open_tg_link", { path_full: pathname + search });
}
