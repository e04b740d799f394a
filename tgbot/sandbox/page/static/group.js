// A group, and the choice of who is typing and tapping in it.

import { avatar, byId, element } from "./dom.js";
import { Pane } from "./pane.js";
import { world } from "./world.js";

export class GroupPane extends Pane {
  isGroup = true;

  constructor({ id, title }) {
    super(id, title, "", title);
    this.radios = new Map();
    this.seats = element("div", { className: "seats", role: "radiogroup", ariaLabel: "Acting as" });
    this.follow = element("input", { type: "checkbox", checked: true });
    const hint = "Act as whoever the bot mentions next";
    this.footer.prepend(
      element("div", { className: "acting" },
        element("span", {}, "Acting as"),
        element("label", { title: hint }, this.follow, "Follow the turn")),
      this.seats,
    );
    byId("groups").append(this.node);
    byId("tabs").prepend(this.tab);
  }

  draw(chat) {
    this.subtitle.textContent = `group · ${chat.members.length + 1} members`;
    this.members = new Set(chat.members);
    for (const id of chat.people) if (!this.radios.has(id)) this.addSeat(world.people.get(id));
    if (!this.person) this.actAs(chat.people[0]);
    this.drawStanding();
    for (const { entities } of super.draw(chat)) {
      const mentioned = new Set(entities.map(({ user_id }) => user_id).filter(Boolean));
      const next = mentioned.size === 1 && world.people.get(...mentioned);
      if (this.follow.checked && next && !next.autoplay) this.actAs(next.id);
    }
  }

  drawStanding() {
    const isMember = this.members.has(this.person.id);
    this.standing.textContent = isMember ? "Leave group" : "Rejoin group";
    this.composer.node.inert = !isMember;
  }

  changeStanding() {
    return this.act("belong", { member: !this.members.has(this.person.id) });
  }

  addSeat({ id, name }) {
    const onchange = () => this.actAs(id);
    const radio = element("input", { type: "radio", name: `acting${this.id}`, onchange });
    this.radios.set(id, radio);
    this.seats.append(element("label", {}, radio, avatar(id, name), element("bdi", {}, name)));
  }

  actAs(personId) {
    const radio = this.radios.get(personId);
    if (!radio) return;
    radio.checked = true;
    radio.parentNode.scrollIntoView({ inline: "nearest", block: "nearest" });
    this.person = world.people.get(personId);
    this.composer.speakAs(this.person);
    this.drawStanding();
  }

  receive(sender, link, text) {
    this.reveal(sender.id);
    return this.say(`${link}\n${text}`);
  }

  meet(personId) {
    this.actAs(personId);
  }

  reveal(personId) {
    super.reveal();
    this.actAs(personId);
  }
}
