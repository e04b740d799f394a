// What a link does: Telegram's own stay in the page, and the web opens in a new tab.

import { popup } from "./dom.js";
import { world } from "./world.js";

const groups = () => [...world.panes.values()].filter((pane) => pane.isGroup);

export async function followLink(address, person) {
  const url = new URL(address.includes("://") ? address : `https://${address}`);
  const [name, chat] = url.host === "t.me" ? url.pathname.slice(1).split("/") : [];
  if (name === "c") {
    world.panes.get(Number(`-100${chat}`))?.reveal(person.id);
  } else if (name?.toLowerCase() !== world.bot.username) {
    if (url.protocol.startsWith("http")) window.open(url, "_blank", "noopener,noreferrer");
  } else if (url.searchParams.has("startgroup")) {
    await addToGroup(url.href, person);
  } else {
    world.panes.get(person.id).open(url);
  }
}

async function addToGroup(url, person) {
  const panes = groups();
  const choices = ["Cancel", ...panes.map((pane) => pane.title)];
  const pane = panes[(await popup("Choose a group", `Add ${world.bot.name} to:`, choices)) - 1];
  pane?.reveal(person.id);
  await pane?.act("follow", { url });
}
