// Keeps the panes in step with the sandbox, and adds players.

import { byId, element } from "./dom.js";
import { GroupPane } from "./group.js";
import { PrivatePane } from "./private.js";
import { act, world } from "./world.js";

const LANGUAGES = "en ar de es fa fr he hi id it ja ko nl pl pt-br ru tr uk uz zh-hans".split(" ");

function draw({ bot, people, chats }) {
  world.bot = bot;
  world.people = new Map(people.map((person) => [person.id, person]));
  const first = !world.panes.size;
  for (const chat of chats) {
    const Kind = chat.members ? GroupPane : PrivatePane;
    if (!world.panes.has(chat.id)) world.panes.set(chat.id, new Kind(chat));
    const pane = world.panes.get(chat.id);
    if (pane.isGroup && !document.querySelector(".current")) pane.select();
    pane.draw(chat);
    if (first) pane.tab.classList.remove("unread");
  }
}

function listen() {
  const events = new EventSource("events");
  events.onmessage = ({ data }) => draw(JSON.parse(data));
  events.onerror = () => {
    byId("offline").hidden = false;
    // A sandbox that has started again has other chats under the same ids.
    events.onopen = () => location.reload();
  };
}

function offerNewPlayers() {
  const dialog = byId("new-player");
  const form = dialog.querySelector("form");
  const problem = dialog.querySelector(".error");
  const names = new Intl.DisplayNames(["en"], { type: "language" });
  form.elements.language.append(
    ...LANGUAGES.map((value) => element("option", { value }, names.of(value))),
  );
  form.elements.cancel.onclick = () => dialog.close();
  byId("add-player").onclick = () => {
    form.reset();
    problem.textContent = "";
    dialog.showModal();
  };
  async function add(action, fields) {
    form.inert = true; // a second click would add them again
    try {
      await act(action, fields);
      dialog.close();
    } catch (error) {
      problem.textContent = error.message;
    }
    form.inert = false;
  }
  form.elements.dozen.onclick = () => add("add-dozen", {});
  form.onsubmit = (event) => {
    event.preventDefault();
    add("add-player", Object.fromEntries(new FormData(form)));
  };
}

listen();
offerNewPlayers();
