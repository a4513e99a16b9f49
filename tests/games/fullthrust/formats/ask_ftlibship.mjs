// Reads a ship's JSON from each line, and answers on one line with what ftLibShip makes of it.

import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const { evaluate, renderSvg, validate } = await import(pathToFileURL(resolve(process.argv[2], "dist/index.js")));

for await (const line of createInterface({ input: process.stdin })) {
  const plate = renderSvg(JSON.parse(line))?.match(/<text [^>]*data-ft-role="nameplate"[^>]*>([^]*?)<\/text>/)?.[1];
  console.log(JSON.stringify({ ...evaluate(JSON.parse(line)), ...validate(line), plate }));
}
