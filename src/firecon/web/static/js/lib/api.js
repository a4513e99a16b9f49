// Talking to the server.

import { remembered } from "./memory.js";

export class Refusal extends Error {
  constructor(status, { message, place = [], rule = "" }) {
    super(message);
    Object.assign(this, { status, place, rule });
  }
}

const UNREACHED = "firecon is not answering. Check that `firecon serve` is still running.";

/** The response, or a Refusal. A Blob is sent as it is, and anything else as JSON. */
export async function send(method, path, body, key = remembered("key")) {
  const headers = key ? { Authorization: `Bearer ${key}` } : {};
  if (body !== undefined && !(body instanceof Blob)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  const response = await fetch(`api/${path}`, { method, headers, body }).catch(() => {
    throw new Refusal(0, { message: UNREACHED });
  });
  if (response.ok) return response;
  throw new Refusal(response.status, await response.json().catch(() => ({ message: UNREACHED })));
}

const json = (method) => async (path, body, key) => (await send(method, path, body, key)).json();
export const [get, post, put, remove] = ["GET", "POST", "PUT", "DELETE"].map(json);

const lasting = new Map();

/** For what cannot change while the server runs. */
export function getOnce(path) {
  if (!lasting.has(path)) {
    lasting.set(path, get(path));
    lasting.get(path).catch(() => lasting.delete(path));
  }
  return lasting.get(path);
}

/** Wrap some work so that it runs one at a time, and once more if it was asked for meanwhile. */
export function inTurn(work) {
  let running = null;
  let again = false;
  async function run() {
    try {
      while (again) {
        again = false;
        await work();
      }
    } finally {
      running = null;
    }
  }
  return () => {
    again = true;
    return (running ??= run());
  };
}
