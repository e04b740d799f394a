// A person's chat with the bot. Until they tap Start, the bot cannot write to them.

import { avatar, byId, element } from "./dom.js";
import { followLink } from "./links.js";
import { Pane } from "./pane.js";
import { openApp } from "./sheet.js";
import { world } from "./world.js";

export class PrivatePane extends Pane {
  constructor({ id }) {
    const { name } = world.people.get(id);
    super(id, name, "private chat", `${name}'s private chat`);
    this.composer.speakAs(this.person);
    this.intro = element("p", { className: "text", dir: "auto" });
    this.cover = element("div", { className: "cover" },
      element("img", { src: "static/icon.svg", alt: "" }), element("b", {}, world.bot.name), this.intro);
    this.start = element("button", { className: "start", onclick: () => this.begin() }, "Start");
    this.menuApp = element("button", { type: "button", className: "solid menu-app" });
    this.menuApp.onclick = () => openApp(this.person.menu_button.web_app, this.person, this);
    this.composer.node.prepend(this.menuApp);
    this.log.append(this.cover);
    this.footer.append(this.start);
    this.autoplay = element("input", { type: "checkbox" });
    this.autoplay.onchange = () => this.act("autoplay", { on: this.autoplay.checked });
    const hint = "Take every seat that is offered, and make every move";
    this.standing.before(element("label", { className: "autoplay", title: hint }, this.autoplay, "Autoplay"));
    this.letter = element("div", { className: "letter", hidden: true });
    this.log.before(this.letter);
    byId("privates").append(this.node);
    byId("tabs").append(this.tab);
  }

  get person() {
    return world.people.get(this.id);
  }

  get playsAlone() {
    return this.person.autoplay;
  }

  draw(chat) {
    // Only a change is drawn: news that was already on its way must not undo a click.
    if (this.drawnAlone !== this.playsAlone) this.autoplay.checked = this.drawnAlone = this.playsAlone;
    const { name, started, blocked, intro, menu_button: menu } = this.person;
    const wasStarting = document.activeElement === this.start;
    this.intro.textContent = intro || `${name} has not started the bot yet.`;
    this.cover.hidden = this.start.hidden = started;
    this.composer.node.hidden = this.standing.hidden = !started;
    this.composer.node.inert = blocked;
    this.menuApp.hidden = !menu;
    this.menuApp.textContent = menu?.label;
    this.standing.textContent = blocked ? "Unblock bot" : "Block bot";
    super.draw(chat);
    if (started && wasStarting) this.focus();
  }

  changeStanding() {
    return this.act("block", { blocked: !this.person.blocked });
  }

  focus() {
    if (this.person.started) super.focus();
    else this.start.focus();
  }

  /** Open a link to the bot. A first-timer's payload waits for their tap on Start. */
  open(url) {
    this.reveal();
    this.link = url.searchParams.has("start") ? url.href : null;
    this.start.classList.toggle("beckons", !this.person.started);
    if (this.link && this.person.started) this.begin();
  }

  /** Show a link that a friend has sent, until it is followed. Autoplay follows it at once. */
  receive(sender, link, text) {
    if (this.playsAlone) return this.act("follow", { url: link });
    const onclick = (event) => {
      event.preventDefault();
      this.letter.hidden = true;
      followLink(link, this.person, this);
    };
    const anchor = element("a", { href: link, onclick }, link);
    this.letter.replaceChildren(
      avatar(sender.id, sender.name),
      element("div", {}, element("b", {}, "From ", element("bdi", {}, sender.name)), anchor,
        element("p", { dir: "auto" }, text)),
    );
    this.letter.hidden = false;
    this.reveal();
    anchor.focus();
  }

  begin() {
    return this.link ? this.act("follow", { url: this.link }) : this.say("/start");
  }
}
