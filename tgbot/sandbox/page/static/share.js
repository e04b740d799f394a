// The share sheet. A group gets the link as a message; a person gets it above their private chat.

import { avatar, byId, element } from "./dom.js";
import { world } from "./world.js";

export function share(url, sender) {
  const [link, text] = ["url", "text"].map((name) => url.searchParams.get(name) ?? "");
  const dialog = byId("share");
  const form = dialog.querySelector("form");
  const boxes = [...world.panes.values()]
    .filter((pane) => (pane.isGroup ? pane.members.has(sender.id) : pane.id !== sender.id))
    .map((pane) => [pane, element("input", { type: "checkbox" })]);
  const chosen = () => boxes.filter(([, box]) => box.checked).map(([pane]) => pane);
  byId("share-chats").replaceChildren(
    ...boxes.map(([{ id, title }, box]) =>
      element("label", {}, box, avatar(id, title), element("bdi", {}, title))),
  );
  form.elements.send.disabled = true;
  form.onchange = () => (form.elements.send.disabled = !chosen().length);
  form.elements.cancel.onclick = () => dialog.close();
  form.onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    for (const pane of chosen().reverse()) pane.receive(sender, link, text);
  };
  dialog.showModal();
}
