import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { beforeAll, expect, test } from "vitest";
import {
  codeBlocks,
  commentExamples,
  compileAndRun,
  newProject,
  published,
  readJson,
  repository,
  run,
  worksOnceInstalled,
} from "./test-support/consumer.ts";

const project = newProject();
let packed: { filename: string; files: { path: string }[] };

beforeAll(() => {
  [packed] = Object.values(JSON.parse(run(published, "npm", "pack", "--json", "--pack-destination", project)));
  run(project, "npm", "install", "--prefer-offline", `./${packed.filename}`);
});

worksOnceInstalled(project);

test("the tarball holds only what users need", () => {
  const paths = packed.files.map(({ path }) => path);
  const bulk = /^(dist\/[\w./-]+\.(js|d\.ts|json)|docs\/[\w/-]+\.(md|png))$/;
  expect(paths.filter((path) => !bulk.test(path)).sort()).toEqual([
    "LICENSE",
    "README.md",
    "bin/coffin-canyon.js",
    "package.json",
  ]);
});

test("every page and picture that the README points to is installed beside it", () => {
  const installed = join(project, "node_modules/coffin-canyon");
  const targets = readFileSync(join(installed, "README.md"), "utf8").match(/(?<=[("])docs\/[\w./-]+/g);
  expect(targets).toContain("docs/developers.md");
  expect(targets.filter((target) => !existsSync(join(installed, target)))).toEqual([]);
});

test("publint and are-the-types-wrong find nothing", () => {
  const tarball = join(project, packed.filename);
  expect(run(repository, "npx", "--no", "publint", "run", tarball, "--strict")).toContain("All good");
  const report = run(repository, "npx", "--no", "attw", tarball, "--profile", "esm-only");
  expect(report).toContain("coffin-canyon/grave-coffins");
});

test("the examples in the API's comments and in the docs compile and run", () => {
  const docs = readdirSync(join(repository, "docs")).filter((name) => name.endsWith(".md"));
  const samples = docs.flatMap((name) => codeBlocks(readFileSync(join(repository, "docs", name), "utf8")));
  const programs = [...commentExamples(), ...samples.filter((code) => code.includes('from "coffin-canyon'))];
  expect(programs.length).toBeGreaterThan(10);
  expect(compileAndRun(project, programs)).toHaveLength(programs.length);
});

test("a Vite app bundles the engine for a browser, without the parser", async () => {
  const app =
    'import { createGame } from "coffin-canyon";\nconsole.log(createGame({ models: { rat: { side: "a", card: "Q2" } } }).state.models[0].quality);';
  writeFileSync(join(project, "app.js"), app);
  const { output } = await build({
    root: project,
    logLevel: "error",
    build: { write: false, rollupOptions: { input: join(project, "app.js") } },
  });
  writeFileSync(join(project, "bundle.js"), output[0].code);
  expect(run(project, process.execPath, "bundle.js")).toBe("2\n");
  expect(output[0].moduleIds.filter((id) => /remark|unified|micromark|browser-external/.test(id))).toEqual([]);
});

test("the root manifest, which an install from git uses, agrees with the package's", () => {
  const [root, own] = [repository, published].map((folder) => readJson(join(folder, "package.json")));
  const moved = (paths) => JSON.parse(JSON.stringify(paths).replace(/(\.\/)?packages\/coffin-canyon\//g, "$1"));
  for (const key of ["name", "version", "license", "engines", "dependencies"]) expect(root[key], key).toEqual(own[key]);
  for (const key of ["exports", "imports", "bin", "files"]) expect(moved(root[key]), key).toEqual(own[key]);
});

test("the checked-in API report is current, and every export has a comment", () => {
  run(repository, "npx", "--no", "tsx", join(published, "scripts/api-report.ts"));
  const reports = readdirSync(join(published, "api")).map((name) => readFileSync(join(published, "api", name), "utf8"));
  expect(reports.flatMap((report) => report.match(/^\/\/ @public \(undocumented\)\nexport .*/gm) ?? [])).toEqual([]);
});
