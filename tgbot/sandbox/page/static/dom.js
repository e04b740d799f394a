// Building the page. Strings only ever become text nodes, so no text can become markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

const COLOURS = 7;
export const colourOf = (id) => `colour-${Math.abs(id) % COLOURS}`;

export function avatar(id, name) {
  const className = `avatar ${colourOf(id)}`;
  return element("span", { className, ariaHidden: "true" }, [...name][0].toUpperCase());
}

/** Show a pop-up, and resolve with the index of the choice made; Escape makes the first. */
export function popup(title, text, choices = ["OK"]) {
  const dialog = byId("popup");
  byId("popup-title").textContent = title;
  byId("popup-text").textContent = text;
  const buttons = choices.map((label, value) => element("button", { value }, label));
  Object.assign(buttons.at(-1), { className: "solid", autofocus: true });
  byId("popup-choices").replaceChildren(...buttons);
  dialog.returnValue = "0";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(Number(dialog.returnValue));
  });
}
