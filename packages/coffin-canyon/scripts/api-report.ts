// Compares the built package's API with the reports in api/, or with --write brings them up to date.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from "@microsoft/api-extractor";
import manifest from "../package.json" with { type: "json" };

const root = join(import.meta.dirname, "..");
const declarations = Object.values(manifest.exports).flatMap((entry) =>
  typeof entry === "string" ? [] : [join(root, entry.types)],
);
const scratch = mkdtempSync(join(tmpdir(), "api-report-"));
mkdirSync(join(root, "api"), { recursive: true });

function configFor(file: string): ExtractorConfig {
  const silent = { logLevel: ExtractorLogLevel.None };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(root, "package.json"),
    configObject: {
      projectFolder: root,
      mainEntryPointFilePath: file,
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: { compilerOptions: { target: "ES2023", module: "NodeNext", types: [] }, files: declarations },
      },
      apiReport: {
        enabled: true,
        includeForgottenExports: true,
        reportFileName: file.replace(/^.*[\\/]|\.d\.ts$/g, ""),
        reportFolder: join(root, "api"),
        reportTempFolder: scratch,
      },
      messages: {
        compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } },
        extractorMessageReporting: { default: silent },
        tsdocMessageReporting: { default: silent },
      },
    },
  });
}

const configs = declarations.map(configFor);
const compilerState = configs[0] && CompilerState.create(configs[0], { additionalEntryPoints: declarations });
for (const config of configs) {
  const localBuild = process.argv.includes("--write");
  const { succeeded } = Extractor.invoke(config, {
    localBuild,
    compilerState,
    messageCallback(message): void {
      message.handled = true;
      if (message.logLevel === ExtractorLogLevel.Error) console.error(message.text);
    },
  });
  if (succeeded) continue;
  console.error(
    `The API of ${config.mainEntryPointFilePath} differs from its report. If it should, run npm run api-report.`,
  );
  process.exitCode = 1;
}
rmSync(scratch, { recursive: true });
