// One message. Its buttons are changed in place, so the keyboard's focus survives an edit.

import { colourOf, element, popup } from "./dom.js";
import { followLink } from "./links.js";
import { openApp } from "./sheet.js";
import { richText } from "./text.js";
import { world } from "./world.js";

const CLOCK = new Intl.DateTimeFormat([], { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });

export class Bubble {
  constructor(pane, message) {
    this.pane = pane;
    this.body = element("div", { className: message.notice ? "notice" : "bubble", dir: "auto" });
    this.keyboard = element("div", { className: "keyboard" });
    const className = `message ${message.author ? "from-person" : "from-bot"}`;
    this.node = element("article", { className, tabIndex: -1 }, this.body, this.keyboard);
  }

  draw(message) {
    if (message.edits === this.message?.edits) return;
    this.message = message;
    const hadFocus = this.node.contains(document.activeElement);
    if (message.notice) this.body.textContent = message.notice;
    else this.body.replaceChildren(...this.parts());
    fit(this.keyboard, message.buttons, () => element("div"), (row, buttons) =>
      fit(row, buttons, () => element("button", { dir: "auto" }), (key, button) => {
        key.textContent = button.label;
        key.className = `${button.style ?? ""} ${button.url || button.web_app ? "leads-out" : ""}`;
        key.disabled = !button.data && !button.url && !button.web_app;
        key.onclick = () => this.tap(key, button);
      }),
    );
    if (hadFocus && !this.node.contains(document.activeElement)) this.focus();
  }

  focus() {
    (this.keyboard.querySelector("button:enabled") ?? this.node).focus({ preventScroll: true });
  }

  parts() {
    const { author, date, edits, file } = this.message;
    const name = author ? world.people.get(author).name : world.bot.name;
    const className = `author ${author ? colourOf(author) : ""}`;
    return [
      this.pane.isGroup && element("bdi", { className }, name),
      file && attachment(file),
      richText(this.message, this.pane),
      element("time", {}, edits && "edited ", CLOCK.format(date * 1000)),
    ].filter(Boolean);
  }

  async tap(key, { data, url, web_app: app }) {
    const { pane } = this;
    if (app) return openApp(app, pane.person, pane);
    if (url) return followLink(url, pane.person, pane);
    const { person } = pane; // the group may be acting as someone else when the answer comes
    key.ariaBusy = "true";
    const answer = await pane.act("tap", { message: this.message.id, data });
    key.ariaBusy = null;
    if (answer?.alert && answer.text) await popup(`Only ${person.name} sees this`, answer.text);
    else if (answer?.text) pane.toast(answer.text, pane.isGroup && person);
    else if (answer?.opens) followLink(answer.opens, person, pane);
  }
}

/** Give `parent` one child for each item, keeping the children that it has. */
function fit(parent, items, make, draw) {
  while (parent.children.length > items.length) parent.lastChild.remove();
  for (const [index, item] of items.entries()) {
    draw(parent.children[index] ?? parent.appendChild(make()), item);
  }
}

function attachment({ url, name, size }) {
  if (!size) return element("a", { className: "document", href: url, download: name }, name);
  const photo = element("img", { src: url, alt: "Photo", width: size[0], height: size[1] });
  return element("a", { className: "photo", href: url, target: "_blank" }, photo);
}
