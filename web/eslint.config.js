import { readFileSync, readdirSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

const here = (path) => new URL(path, import.meta.url);
const scriptsIn = (folder) => readdirSync(here(`./${folder}`)).filter((name) => name.endsWith(".js")).map((name) => folder + name);
const read = (path) => readFileSync(here(path), "utf8");
const namesIn = (path) => [...read(path).matchAll(/^(?:async function|function|class|const|let) (\w+)/gm)].map(([, name]) => name);

// scripts/assemble-web joins these into one script, so each sees the others' names, and may be there only for them.
function joined(paths, builtIn) {
  return paths.map((path) => {
    const others = paths.filter((other) => other !== path);
    const usedElsewhere = namesIn(path).filter((name) => others.some((other) => new RegExp(`\\b${name}\\b`).test(read(other))));
    const shared = Object.fromEntries(others.flatMap(namesIn).map((name) => [name, "readonly"]));
    return {
      files: [path],
      languageOptions: { sourceType: "script", globals: { ...builtIn, ...shared } },
      rules: { "no-unused-vars": ["error", { varsIgnorePattern: `^(${usedElsewhere.join("|")})$` }] },
    };
  });
}

const tools = ["eslint.config.js", "pack.js", "python/bundle.js"];
const pageScripts = [...scriptsIn(""), ...scriptsIn("python/")].filter((path) => !tools.includes(path));

export default [
  js.configs.recommended,
  // The page's script also runs in the solvers' workers.
  ...joined(pageScripts, { ...globals.browser, ...globals.worker }),
  ...joined(["unpack.js", "python/folders.js", ...scriptsIn("python/worker/")], globals.worker),
  { files: tools, languageOptions: { globals: globals.node } },
  // Tests hand functions to the page.
  { files: ["tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser, Python: "readonly" } } },
];
