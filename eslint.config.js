import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["web/reel/**", "bench/web/**", "tests/browser/**"], languageOptions: { globals: globals.browser } },
  { files: ["tools/site/static/**"], languageOptions: { globals: { ...globals.browser, lunr: "readonly" } } },
  { files: ["web/*.js", "bench/**", "tests/browser/**"], languageOptions: { globals: globals.node } },
];
