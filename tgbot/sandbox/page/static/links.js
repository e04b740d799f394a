// What a link does: Telegram's own stay in the page, and the web opens in a new tab.

import { popup } from "./dom.js";
import { share } from "./share.js";
import { openApp } from "./sheet.js";
import { act, world } from "./world.js";

const groups = () => [...world.panes.values()].filter((pane) => pane.isGroup);

export async function followLink(address, person, pane) {
  const url = new URL(address.includes("://") ? address : `https://${address}`);
  const name = url.host === "t.me" && url.pathname.match(/^\/(\w+)(\/\d+)*$/)?.[1];
  if (url.host === "t.me" && url.pathname === "/share/url") {
    share(url, person);
  } else if (!name) {
    if (url.protocol.startsWith("http")) window.open(url, "_blank", "noopener,noreferrer");
  } else if (name.toLowerCase() !== world.bot.username.toLowerCase()) {
    await openGroup(url.href, person);
  } else if (url.searchParams.has("startapp")) {
    await openApp(url.href, person, pane);
  } else if (url.searchParams.has("startgroup")) {
    await addToGroup(url.href, person);
  } else {
    world.panes.get(person.id).open(url);
  }
}

async function openGroup(url, person) {
  try {
    const { chat, message } = await act("follow", { person: person.id, chat: person.id, url });
    world.panes.get(chat).reveal(person.id);
    world.panes.get(chat).show(message);
  } catch (error) {
    await popup("This link leads nowhere", error.message);
  }
}

async function addToGroup(url, person) {
  const panes = groups();
  const choices = ["Cancel", ...panes.map((pane) => pane.title)];
  const pane = panes[(await popup("Choose a group", `Add ${world.bot.name} to:`, choices)) - 1];
  pane?.reveal(person.id);
  await pane?.act("follow", { url });
}
