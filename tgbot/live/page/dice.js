/** Poker dice: how they are drawn, and how they tumble. */

import { drawing, h, isCalm } from "./dom.js";

const FACES = ["9", "10", "J", "Q", "K", "A"];
const WRITTEN_DICE = /\u2066?((?:10|[9JQKA])(?:-(?:10|[9JQKA]))+)\u2069?/;

/**
 * One die's cube, of which only the front is drawn while it lies still.
 * @param {string} face
 */
export const cube = (face) => h("span.cube", {}, side(face));

/** @param {string} face */
const side = (face) => h("span.side", {}, drawing(`face-${face}`));

/** @param {string[]} faces */
const written = (faces) => ({ role: "img", "aria-label": faces.join("-") });

/**
 * Dice to look at, from left to right in every language.
 * @param {string[]} faces
 */
export function dice(faces) {
  const each = faces.map((face, slot) => h("span.die", { "--slot": slot }, cube(face)));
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
  const others = FACES.filter((face) => !body.querySelector(`[href="#face-${face}"]`));
  const sides = others.map(side);
  body.append(...sides);
  const turns = () => (Math.random() < 0.5 ? -1 : 1) * (300 + Math.random() * 240);
  const timing = { duration: 620 + order * 70 };
  const spin = `rotateX(${turns()}deg) rotateY(${turns()}deg) rotateZ(${turns() / 4}deg)`;
  const tidy = () => {
    for (const each of sides) each.remove();
  };
  body
    .animate(
      { transform: [spin, "rotateX(0) rotateY(0) rotateZ(0)"] },
      { ...timing, easing: "cubic-bezier(.25,.6,.35,1)" },
    )
    .finished.then(tidy, tidy);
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
