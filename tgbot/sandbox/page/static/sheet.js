// A Mini App over a chat, hosted as Telegram's web app hosts one: in a frame, with a bridge.

import { avatar, element, popup } from "./dom.js";
import { followLink } from "./links.js";
import { act, world } from "./world.js";

const FRAME_MAY = [
  "scripts", "same-origin", "popups", "forms", "modals", "storage-access-by-user-activation",
];
// The sandbox passes the app on from its own port, so its other name is another origin.
const OTHER_NAME = { "127.0.0.1": "localhost", localhost: "127.0.0.1" };
// Each holds one of the six connections that a browser opens to a host.
const MAX_OPEN = 4;

const dark = matchMedia("(prefers-color-scheme: dark)");
const theme = () => (dark.matches ? "dark" : "light");
const sheets = new Set();

/** Open a `web_app` address or a `?startapp=` link as this person, over this pane. */
export async function openApp(url, person, pane) {
  const launch = await pane.act("open-app", { person: person.id, url, theme: theme() });
  if (!launch) return;
  for (const sheet of sheets) if (sheet.pane === pane) sheet.close();
  if (sheets.size === MAX_OPEN) [...sheets][0].close();
  sheets.add(new Sheet(pane, person, launch));
}

class Sheet {
  constructor(pane, person, { url, themes }) {
    Object.assign(this, { pane, person, themes });
    const address = new URL(url);
    address.protocol = location.protocol;
    address.hostname = OTHER_NAME[location.hostname] ?? location.hostname;
    address.port = location.port;
    this.origin = address.origin;
    const title = `${person.name}'s live table`;
    const sandbox = FRAME_MAY.map((what) => `allow-${what}`).join(" ");
    this.frame = element("iframe", { title, sandbox, src: address.href });
    const control = (ariaLabel, text, onclick) =>
      element("button", { className: "round", ariaLabel, onclick }, text);
    this.back = control("Back", "←", () => this.send("back_button_pressed"));
    this.back.hidden = true;
    this.node = element("div", { className: "sheet", role: "group", ariaLabel: title },
      element("header", {}, this.back, avatar(person.id, person.name),
        element("b", {}, world.bot.name), control("Close", "✕", () => this.close())),
      this.frame);
    pane.log.inert = pane.footer.inert = true;
    pane.node.append(this.node);
    pane.reveal(person.id);
    this.frame.focus();
    this.watchers = [
      new ResizeObserver(() => this.sendViewport()),
      new IntersectionObserver((seen) =>
        this.send("visibility_changed", { is_visible: seen.at(-1).isIntersecting })),
    ];
    for (const watcher of this.watchers) watcher.observe(this.frame);
  }

  close() {
    for (const watcher of this.watchers) watcher.disconnect();
    sheets.delete(this);
    this.node.remove();
    this.pane.log.inert = this.pane.footer.inert = false;
    this.pane.focus();
  }

  send(eventType, eventData) {
    if (!this.heard) return; // the frame is still blank
    this.frame.contentWindow.postMessage(JSON.stringify({ eventType, eventData }), this.origin);
  }

  sendTheme() {
    this.send("theme_changed", { theme_params: this.themes[theme()] });
  }

  sendViewport() {
    const height = this.frame.clientHeight;
    if (height) this.send("viewport_changed", { height, is_state_stable: true, is_expanded: true });
  }

  receive({ eventType, eventData }) {
    this.heard = true;
    switch (eventType) {
      case "web_app_request_theme":
        return this.sendTheme();
      case "web_app_request_viewport":
        return this.sendViewport();
      case "web_app_setup_back_button":
        this.back.hidden = !eventData.is_visible;
        return;
      case "web_app_request_write_access":
        return this.askLeaveToWrite();
      case "web_app_open_tg_link":
        return followLink(`https://t.me${eventData.path_full}`, this.person, this.pane);
      case "web_app_close":
        return this.close();
    }
  }

  async askLeaveToWrite() {
    const { id, name, started, blocked } = world.people.get(this.person.id);
    const question = `${name}, allow ${world.bot.name} to send you messages?`;
    const allowed = (started && !blocked) || (await popup("Allow messaging", question, ["Cancel", "Allow"]));
    if (allowed) await act("allow-writing", { person: id, chat: id });
    this.send("write_access_requested", { status: allowed ? "allowed" : "cancelled" });
  }
}

addEventListener("message", ({ source, origin, data }) => {
  const sheet = [...sheets].find(({ frame }) => frame.contentWindow === source);
  if (sheet?.origin === origin) sheet.receive(JSON.parse(data));
});
dark.onchange = () => {
  for (const sheet of sheets) sheet.sendTheme();
};
