// A study's whole question as a link, and the way back from a link into the form.

/** @import { Typed } from "./types.js" */
import { link } from "./address.js";

/** A longer address does not survive every browser and message. */
const MAX_LENGTH = 30_000;
/** The fields that name a strategy. */
const STRATEGIES = ["strategy", "rival", "fill"];

/** @param {Typed} question */
const namesFile = (question) => STRATEGIES.some((key) => /\b(table|exec|live|java|python)\s*:/i.test(String(question[key] ?? "")));

/**
 * Why a question can have no link, if it cannot.
 * @param {Typed} question
 */
export function whyNoLink(question) {
  if (namesFile(question)) return "A link cannot name a file or a program, so this question has none.";
  return link(question).length > MAX_LENGTH ? "This question is too long for a link. Share its table as a file." : null;
}

/**
 * The question that an address carries, if it has one.
 * @param {Typed} address
 * @returns {Typed | null}
 */
export function linkedQuestion(address) {
  const fields = Object.entries(address).filter(([key]) => !["game", "view", "study"].includes(key));
  if (!fields.length) return null;
  return { rules: "classic", ...Object.fromEntries(fields) };
}

/**
 * Why the form, as `asked`, is not the question of a link that was put into it.
 * @param {Typed} linked
 * @param {Typed} asked
 */
export function whyNotAsked(linked, asked) {
  if (namesFile(linked)) return "A link cannot name a file or a program. Choose a strategy, and press “Find out”.";
  const lines = (/** @type {unknown} */ value) => String(value ?? "").replaceAll("\r\n", "\n");
  const wrong = Object.keys(linked).find((key) => lines(linked[key]) !== lines(asked[key]));
  return wrong ? `The link has “${wrong}=${lines(linked[wrong]).slice(0, 40)}”, which this study does not offer. Check the form, and press “Find out”.` : null;
}
