// The games that the server has. The site asks before it loads any page, so this does not wait.

import { getOnce } from "./api.js";

/** Each one's title, by its name. The first is the usual one. */
export const GAMES = (await getOnce("site")).games;
