// The box for messages, with the bot's command menu.

import { element } from "./dom.js";
import { world } from "./world.js";

export class Composer {
  constructor(pane) {
    this.pane = pane;
    this.menu = element("div", { className: "menu", role: "group", ariaLabel: "Commands" });
    this.toggle = element("button", { type: "button", className: "round" }, "/");
    this.toggle.ariaLabel = "Command menu";
    this.input = element("input", { maxLength: 4096, autocomplete: "off", dir: "auto" });
    const send = element("button", { className: "round send", ariaLabel: "Send" });
    this.node = element("form", { className: "composer" }, this.menu, this.toggle, this.input, send);
    this.close();

    this.toggle.onclick = () => (this.menu.hidden ? this.offer("/") : this.close());
    this.input.oninput = () => this.offer(this.input.value);
    this.node.onkeydown = (event) => this.steer(event);
    this.node.onsubmit = (event) => {
      event.preventDefault();
      this.send(this.input.value);
    };
    for (const type of ["pointerdown", "focusin"]) {
      document.addEventListener(type, ({ target }) => this.node.contains(target) || this.close());
    }
  }

  speakAs({ name }) {
    this.input.placeholder = this.input.ariaLabel = `Message as ${name}`;
  }

  async send(text) {
    if (!text.trim()) return;
    const typed = this.input.value;
    this.close();
    this.input.value = "";
    this.input.focus();
    if (!(await this.pane.say(text))) this.input.value ||= typed;
  }

  async offer(typed) {
    if (!/^\/\w*$/.test(typed)) return this.close();
    const asked = Symbol();
    this.asked = asked;
    const commands = Object.entries((await this.pane.act("menu")) ?? {});
    if (asked !== this.asked) return;
    const suffix = this.pane.isGroup ? `@${world.bot.username}` : "";
    const choices = commands
      .filter(([name]) => `/${name}`.startsWith(typed.toLowerCase()))
      .map(([name, description]) =>
        element("button", { type: "button", onclick: () => this.send(`/${name}${suffix}`) },
          element("b", {}, `/${name}`), " ", element("bdi", {}, description)),
      );
    this.menu.replaceChildren(...choices);
    this.menu.hidden = !choices.length;
    this.toggle.ariaExpanded = String(!this.menu.hidden);
  }

  close() {
    this.asked = null;
    this.menu.hidden = true;
    this.toggle.ariaExpanded = "false";
  }

  steer(event) {
    if (this.menu.hidden) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      const stops = [this.input, ...this.menu.children];
      const here = Math.max(stops.indexOf(document.activeElement), 0);
      stops.at((here + step) % stops.length).focus();
      event.preventDefault();
    } else if (event.key === "Escape") {
      this.input.focus();
      this.close();
    }
  }
}
