/** Poker dice: how they are drawn, and how they tumble. */

import { drawing, h, isCalm } from "./dom.js";

const FACES = ["9", "10", "J", "Q", "K", "A"];
const WRITTEN_DICE = /\u2066?((?:10|[9JQKA])(?:-(?:10|[9JQKA]))+)\u2069?/;

/**
 * One die's cube. Only one that may tumble needs to be `whole`, with all six sides.
 * @param {string} face
 */
export function cube(face, whole = true) {
  const behind = whole ? FACES.filter((other) => other !== face) : [];
  return h("span.cube", {}, [face, ...behind].map(side));
}

/** @param {string} face */
const side = (face) => h("span.side", {}, drawing(`face-${face}`));

/** @param {string[]} faces */
const written = (faces) => ({ role: "img", "aria-label": faces.join("-") });

/**
 * Dice to look at, from left to right in every language.
 * @param {string[]} faces
 */
export function dice(faces, whole = false) {
  const each = faces.map((face, slot) => h("span.die", { "--slot": slot }, cube(face, whole)));
  return h("span.dice", written(faces), each);
}

/**
 * A hand's name, with any dice that are written in it drawn as small tiles.
 * @param {string} text
 */
export function named(text) {
  return text.split(WRITTEN_DICE).map((part, index) => {
    if (index % 2 === 0) return part;
    const faces = part.split("-");
    const each = faces.map((face) => h("span.tile", { "data-face": face }, face));
    return h("span.tiles", written(faces), each);
  });
}

/**
 * Throw a die: it drops, turns over and over, bounces, and lands on the face that it already has.
 * @param {Element} die
 * @param {number} order Later dice land later.
 */
export function tumble(die, order) {
  const body = die.querySelector(".cube");
  if (!body || isCalm()) return;
  const turns = () => (Math.random() < 0.5 ? -1 : 1) * (300 + Math.random() * 240);
  const timing = { duration: 620 + order * 70 };
  const spin = `rotateX(${turns()}deg) rotateY(${turns()}deg) rotateZ(${turns() / 4}deg)`;
  body.animate(
    { transform: [spin, "rotateX(0) rotateY(0) rotateZ(0)"] },
    { ...timing, easing: "cubic-bezier(.3,.4,.4,1)" },
  );
  // Until it lands, it shows all its sides, and no sign of being kept.
  body.animate({ visibility: ["visible", "visible"] }, timing);
  die.animate({ boxShadow: ["none", "none"] }, timing);
  die.querySelector(".lock")?.animate({ opacity: [0, 0] }, timing);
  die.animate(
    [
      { transform: `translate(${turns() / 24}px, -90%) scale(.8)`, easing: "ease-in" },
      { transform: "none", offset: 0.35, easing: "ease-out" },
      { transform: "translateY(-30%)", offset: 0.58, easing: "ease-in" },
      { transform: "none", offset: 0.8, easing: "ease-out" },
      { transform: "translateY(-6%)", offset: 0.9, easing: "ease-in" },
      { transform: "none" },
    ],
    timing,
  );
}
