import readme from "../../../README.md?raw";

/** The README's first program and what it prints, which the package's tests run. */
export function firstProgram(): { code: string; output: string } {
  const [, code, output] = /```js\r?\n(.*?)```\s*```text\r?\n(.*?)```/s.exec(readme) ?? [];
  if (!code || !output) throw new Error("README.md has no js block followed by a text block for /api/ to open with.");
  return { code: code.trimEnd(), output: output.trimEnd() };
}
