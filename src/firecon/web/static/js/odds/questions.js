// The questions that can be asked, which the games and their house rules declare.

import { getOnce } from "../lib/api.js";

/** By name, each with its `sections` of controls. See OddsForm in /openapi.json. */
export const questions = () => getOnce("odds");

export const fieldsOf = (question) => Object.values(question.sections).flat();
