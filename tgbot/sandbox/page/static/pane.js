// One chat on the page, with its tab. Its kinds say who is acting in it.

import { Bubble } from "./bubble.js";
import { Composer } from "./composer.js";
import { avatar, element } from "./dom.js";
import { act, world } from "./world.js";

const TOAST_MILLISECONDS = 4000;
const DOUBLE_TAP = { milliseconds: 700, pixels: 12 };

let lastTap = {};

/**
 * Drop a second tap if the page has put another chat or person under the finger since the first.
 * The bot would take it for a tap of its own, since it guards one person in one chat.
 */
function dropStrayTap(event, pane) {
  if (!event.detail) return; // the keyboard's
  const tap = { pane, who: pane.person?.id, x: event.clientX, y: event.clientY, at: performance.now() };
  const near = Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < DOUBLE_TAP.pixels;
  const soon = tap.at - lastTap.at < DOUBLE_TAP.milliseconds;
  if (near && soon && (tap.pane !== lastTap.pane || tap.who !== lastTap.who)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastTap = tap;
  }
}

export class Pane {
  constructor(id, title, subtitle, label) {
    this.id = id;
    this.title = title;
    this.bubbles = new Map();
    this.composer = new Composer(this);
    this.subtitle = element("p", {}, subtitle);
    this.log = element("div", { className: "log", role: "log", tabIndex: 0, ariaLabel: "Messages" });
    this.status = element("div", { className: "toast", role: "status" });
    this.footer = element("footer", {}, this.composer.node);
    this.standing = element("button", { className: "standing", onclick: () => this.changeStanding() });
    const heading = element("div", {}, element("h2", { dir: "auto" }, title), this.subtitle);
    this.node = element("section", { className: "pane", ariaLabel: label },
      element("header", {}, avatar(id, title), heading, this.standing),
      this.status, this.log, this.footer);
    this.tab = element("button", { onclick: () => this.reveal() },
      avatar(id, title), element("bdi", {}, title));
    this.node.addEventListener("focusin", () => this.select());
    this.node.addEventListener("pointerdown", () => this.select());
    this.node.addEventListener("click", (event) => dropStrayTap(event, this), { capture: true });
  }

  /** Draw the chat, and return the messages that are new. */
  draw({ messages }) {
    const hadFocus = this.log.contains(document.activeElement);
    const atEnd = this.log.scrollHeight - this.log.scrollTop - this.log.clientHeight < 80;
    const kept = new Set(messages.map(({ id }) => id));
    for (const [id, bubble] of this.bubbles) {
      if (kept.has(id)) continue;
      bubble.node.remove();
      this.bubbles.delete(id);
    }
    const fresh = messages.filter(({ id }) => !this.bubbles.has(id));
    for (const message of fresh) {
      this.bubbles.set(message.id, new Bubble(this, message));
      this.log.append(this.bubbles.get(message.id).node);
    }
    for (const message of messages) this.bubbles.get(message.id).draw(message);
    if (atEnd || fresh.length) this.scrollToEnd();
    if (hadFocus && !this.log.contains(document.activeElement)) this.focus();
    if (fresh.some(({ author }) => !author) && !this.tab.ariaCurrent && !this.playsAlone) {
      this.tab.classList.add("unread");
    }
    return fresh;
  }

  scrollToEnd() {
    this.log.scrollTop = this.log.scrollHeight;
  }

  /** Make this the chat that a narrow screen shows. */
  select() {
    for (const pane of world.panes.values()) {
      pane.node.classList.toggle("current", pane === this);
      pane.tab.ariaCurrent = pane === this ? "true" : null;
    }
    this.tab.classList.remove("unread");
  }

  reveal() {
    this.select();
    this.tab.scrollIntoView({ inline: "nearest", block: "nearest" });
    this.node.scrollIntoView({ inline: "nearest", block: "nearest" });
    this.scrollToEnd();
    this.focus();
  }

  /** Bring a message into view, as a link to it does. */
  show(messageId) {
    const bubble = this.bubbles.get(messageId);
    bubble?.node.scrollIntoView({ block: "nearest" });
    bubble?.focus();
  }

  focus() {
    const newest = [...this.bubbles.values()].at(-1);
    if (newest) newest.focus();
    else this.log.focus();
  }

  meet(personId) {
    world.panes.get(personId).reveal();
  }

  toast(text, person) {
    const words = element("span", { className: "text", dir: "auto" }, text);
    this.status.replaceChildren(element("p", {}, person && avatar(person.id, person.name), words));
    clearTimeout(this.toastTimer);
    this.toastTimer = setTimeout(() => this.status.replaceChildren(), TOAST_MILLISECONDS);
  }

  /** Act here as this pane's person. A failure is shown, and resolves with nothing. */
  act(name, fields) {
    return act(name, { person: this.person.id, chat: this.id, ...fields })
      .catch((error) => this.toast(error.message));
  }

  say(text) {
    return this.act("say", { text });
  }
}
