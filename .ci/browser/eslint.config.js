// Run from the repository's root, which the patterns are relative to.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      // Names must stay text.
      "no-restricted-properties": ["error", ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }))],
    },
  },
  { files: ["pig-cli/**"], languageOptions: { globals: globals.browser } },
  { files: [".ci/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
