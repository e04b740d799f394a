// A message's text and entities as nodes. Offsets are in UTF-16 units, as JavaScript's are.

import { element } from "./dom.js";
import { followLink } from "./links.js";
import { world } from "./world.js";

const TAGS = {
  bold: "b", italic: "i", underline: "u", strikethrough: "s",
  code: "code", pre: "pre", blockquote: "blockquote",
};

export function richText({ text, entities }, pane) {
  const waiting = [...entities];
  function fill(parent, from, to) {
    while (waiting.length && waiting[0].offset < to) {
      const entity = waiting.shift();
      const start = Math.max(entity.offset, from);
      const end = Math.max(start, Math.min(entity.offset + entity.length, to));
      parent.append(text.slice(from, start));
      const node = nodeFor(entity, text.slice(start, end), pane);
      parent.append(node.hasChildNodes() ? node : fill(node, start, end));
      const isBlock = entity.type === "pre" || entity.type.endsWith("blockquote");
      from = isBlock && end < to && text[end] === "\n" ? end + 1 : end;
    }
    parent.append(text.slice(from, to));
    return parent;
  }
  return fill(element("div", { className: "text", dir: "auto" }), 0, text.length);
}

function nodeFor(entity, words, pane) {
  switch (entity.type) {
    case "bot_command":
      return link("#", () => pane.say(words));
    case "text_mention":
      return link("#", () => pane.meet(entity.user_id), "mention");
    case "mention":
      return words === `@${world.bot.username}`
        ? link("#", () => world.panes.get(pane.person.id).reveal())
        : element("span", { className: "mention" });
    case "url":
    case "text_link": {
      const url = entity.url ?? (/^https?:\/\//.test(words) ? words : `https://${words}`);
      return link(url, () => followLink(url, pane.person, pane));
    }
    case "date_time":
      return element("span", { className: "mention", textContent: localTime(entity) });
    case "spoiler":
      return unfolding("span", "spoiler");
    case "expandable_blockquote":
      return unfolding("blockquote", "expandable");
    default:
      return element(TAGS[entity.type] ?? "span");
  }
}

// A time in the reader's own zone. With no format it is empty, and the sender's words are shown.
function localTime({ unix_time: seconds, date_time_format: format }) {
  if (!format) return "";
  if (/r/i.test(format)) {
    const minutes = Math.round((seconds - Date.now() / 1000) / 60);
    return new Intl.RelativeTimeFormat().format(minutes, "minute");
  }
  const parts = {
    w: { weekday: "long" },
    d: { day: "2-digit", month: "2-digit", year: "2-digit" },
    D: { day: "numeric", month: "long", year: "numeric" },
    t: { hour: "numeric", minute: "2-digit" },
    T: { hour: "numeric", minute: "2-digit", second: "2-digit" },
  };
  const options = Object.assign({}, ...[...format.replace("W", "w")].map((part) => parts[part]));
  return new Date(seconds * 1000).toLocaleString(undefined, options);
}

function link(href, follow, className = "") {
  function onclick(event) {
    event.preventDefault();
    event.stopPropagation();
    follow();
  }
  return element("a", { href, className, onclick });
}

function unfolding(tag, className) {
  const node = element(tag, { className, role: "button", tabIndex: 0, ariaExpanded: "false" });
  node.onclick = () => {
    node.ariaExpanded = String(node.ariaExpanded === "false");
  };
  node.onkeydown = (event) => {
    if (event.target !== node || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    node.click();
  };
  return node;
}
