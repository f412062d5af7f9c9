// Run from the repository's root, which the patterns are relative to.

import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

/** Without these the page is only plainer. */
const POLISH = ["accent-color", "forced-color-adjust", "mask", "outline", "paint-order", "resize", "scrollbar-width", "text-wrap", "user-select"];

export default [
  {
    files: ["**/*.js"],
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      // Names must stay text.
      "no-restricted-properties": ["error", ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }))],
    },
  },
  { files: ["pig-cli/**/page/*.js"], languageOptions: { ecmaVersion: 2022, globals: globals.browser } },
  { files: ["pig-cli/web/*.js"], languageOptions: { globals: globals.node } },
  { files: [".ci/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    // Schools keep old tablets.
    files: ["**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: { "css/use-baseline": ["error", { available: 2022, allowProperties: POLISH }] },
  },
];
