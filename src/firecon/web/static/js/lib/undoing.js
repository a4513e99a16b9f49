// Saying what has been done, with a way to take it back.

import { button } from "./controls.js";
import { toast } from "./messages.js";

/** If `undo` cannot reach the server, it is offered again. */
export function offerUndo(message, undo) {
  async function takeBack() {
    try {
      await undo();
    } catch (error) {
      if (error.status === 0) offerUndo(message, undo);
      throw error;
    }
  }
  toast(message, button("Undo", takeBack));
}
