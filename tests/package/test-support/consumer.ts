import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";

export const repository = join(import.meta.dirname, "../../..");
export const published = join(repository, "packages/coffin-canyon");
export const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"));
export const entryPoints = Object.keys(readJson(join(published, "package.json")).exports)
  .filter((path) => !/\*|\.json$/.test(path))
  .map((path) => join("coffin-canyon", path).replaceAll("\\", "/"));

/** Runs a program as a stranger would, without what npm tells a script about this checkout. */
export function run(cwd: string, program: string, ...args: string[]): string {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_(local_prefix|workspace))/.test(name),
    ),
  );
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    env,
    encoding: "utf8",
    shell: process.platform === "win32",
  });
  expect(status, `${program} ${args.join(" ")}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

/** An empty project outside the checkout. */
export function newProject(): string {
  const folder = mkdtempSync(join(tmpdir(), "coffin-canyon-user-"));
  writeFileSync(join(folder, "package.json"), '{ "name": "user", "private": true, "type": "module" }');
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function codeBlocks(text: string, language = "ts"): string[] {
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, "gms"))].map(([, code]) => code);
}

/** The examples in the built declarations' comments. */
export function commentExamples(): string[] {
  const files = readdirSync(join(published, "dist")).filter((name) => name.endsWith(".d.ts"));
  return files.flatMap((name) =>
    codeBlocks(readFileSync(join(published, "dist", name), "utf8").replace(/^ *\* ?/gm, "")),
  );
}

/** Type-checks programs in a strict project, the package's own declarations included, and runs each. */
export function compileAndRun(project: string, programs: readonly string[]): string[] {
  const files = programs.map((code, index) => {
    writeFileSync(join(project, `sample-${index}.ts`), code);
    return `sample-${index}.ts`;
  });
  const typeRoots = [join(repository, "node_modules/@types")];
  const compilerOptions = {
    strict: true,
    noUncheckedIndexedAccess: true,
    target: "ES2023",
    module: "NodeNext",
    types: ["node"],
    typeRoots,
  };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files }));
  run(project, process.execPath, join(repository, "node_modules/typescript/bin/tsc"));
  return files.map((file) => run(project, process.execPath, file.replace(/ts$/, "js")));
}

/** What any install must do, however it was made. */
export function worksOnceInstalled(project: string) {
  test("the README's sample runs as written, and prints what the README shows", () => {
    const readme = readFileSync(join(repository, "README.md"), "utf8");
    writeFileSync(join(project, "readme.js"), codeBlocks(readme, "js")[0]);
    expect(run(project, process.execPath, "readme.js")).toBe(codeBlocks(readme, "text")[0]);
  });

  test("every entry point imports, with types", () => {
    const imports = entryPoints.map(
      (entry, index) =>
        `import * as entry${index} from "${entry}";\nconsole.log(Object.keys(entry${index}).length > 0);`,
    );
    const mistyped = "// @ts-expect-error A card is text, so the types are real.\nvoid (() => entry0.parseCard(3));";
    expect(compileAndRun(project, [[...imports, mistyped].join("\n")])).toEqual(["true\n".repeat(entryPoints.length)]);
  });

  test("the command works, its workers included", () => {
    const json = (...args) => JSON.parse(run(project, "npx", "--no", "coffin-canyon", ...args, "--json"));
    expect(json("parse").abilities).toHaveLength(72);
    expect(json("odds", "Q1", "Q1").removed).toBe("1/2");
    expect(json("simulate", "--games", "4", "--seed", "1", "--workers", "2").games).toBe(4);
  });
}
