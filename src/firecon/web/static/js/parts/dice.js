// Dice in a line of a log, which has them in square brackets.

import { h } from "../lib/dom.js";

const ROLL = /\[(\d+(?: \d+)*)\]/;

const die = (face, n) => [n > 0 && " ", h("span", { class: "die" }, face)];

export const withDice = (text) =>
  text.split(ROLL).map((part, n) => (n % 2 ? h("span", { class: "roll" }, part.split(" ").map(die)) : part));
