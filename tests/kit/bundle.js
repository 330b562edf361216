// `node tests/kit/bundle.js WEB COPY` copies the client, with its modules in one file and the page's style
// sheets in another. Every module keeps its address, where a line takes its exports from the bundle.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";

const [web, copy] = process.argv.slice(2);
const BUNDLE = "vendor/bundle.js"; // The server sends what is in `vendor` as it is.
const read = (address) => readFileSync(join(web, address.replace("/web/", "")), "utf8");
const page = read("index.html");
cpSync(web, copy, { recursive: true });

const imports = JSON.parse(page.match(/<script type="importmap">(.*?)<\/script>/s)[1]).imports;
const alias = Object.fromEntries(
  Object.entries(imports).map(([name, address]) => [name, address.replace("/web/", "./")]),
);
const ours = readdirSync(web, { recursive: true })
  .map((path) => `./${path.replaceAll("\\", "/")}`)
  .filter((path) => path.endsWith(".js") && !/vendor\/|older\/|boot\.js/.test(path));
const modules = [...ours, ...Object.values(alias)];

// Each module still runs only when it is first imported.
const loaders = modules.map((path) => `"${path}": () => import("${path}")`);
const common = { absWorkingDir: web, format: "esm", logLevel: "error" };
buildSync({
  ...common,
  stdin: { contents: `export const modules = {${loaders}};`, resolveDir: web },
  bundle: true,
  alias,
  minifyWhitespace: true,
  outfile: join(copy, BUNDLE),
});

const apart = buildSync({ ...common, entryPoints: modules, outdir: copy, write: false, metafile: true });
for (const { entryPoint, exports } of Object.values(apart.metafile.outputs)) {
  const taken = `export const {${exports}} = await modules["./${entryPoint}"]();`;
  writeFileSync(join(copy, entryPoint), `import { modules } from "/web/${BUNDLE}"; ${taken}`);
}

const LINK = /<link rel="stylesheet" href="([^"]+)" \/>/g;
const sheets = [...page.matchAll(LINK)].map(([, address]) => read(address));
writeFileSync(join(copy, "shell/bundle.css"), sheets.join("\n"));
const link = '<link rel="stylesheet" href="/web/shell/bundle.css" />';
writeFileSync(join(copy, "index.html"), page.replace(LINK, "").replace("</head>", `${link}</head>`));
