import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe } from "vitest";
import { newProject, repository, run, worksOnceInstalled } from "./test-support/consumer.ts";

describe.runIf(existsSync(join(repository, ".git")))("the last commit, installed from a git URL", () => {
  const project = newProject();
  beforeAll(() => void run(project, "npm", "install", "--prefer-offline", `git+${pathToFileURL(repository)}`), 900_000);
  worksOnceInstalled(project);
});
