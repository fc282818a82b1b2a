import { type Command, Option } from "commander";
import { subcommand } from "../shared.ts";

/** Adds the commands that read, check and compare rulebooks. Each loads its code only when it is called. */
export function addEditorCommands(program: Command): void {
  subcommand(
    program,
    "parse [path]",
    "List what a rulebook defines (by default, the built-in one).",
    "parse rules-source --json",
  ).action(async (path, options) => (await import("./parse.ts")).parse(path, options));

  subcommand(
    program,
    "read [file]",
    "Say what the engine makes of each ability's words, in a rulebook, a house rule or a dictionary.",
    "read house.md",
  ).action(async (file, options) => (await import("./read.ts")).read(file, options));

  subcommand(program, "rule <term...>", "Show a rule and its rulings.", "rule brutal blow").action(
    async (words, options) => (await import("./rule.ts")).showRule(words.join(" "), options),
  );

  subcommand(
    program,
    "run <file...>",
    "Play the examples in YAML files, Markdown files or folders.",
    "run rules-source --explain",
  )
    .option("--explain", "tell what happens in each step")
    .action(async (paths, options) => (await import("./run.ts")).run(paths, options));

  subcommand(
    program,
    "check [path]",
    "Check a rulebook against itself and the code (by default, rules-source).",
    "check rules-source --watch",
  )
    .option("--watch", "check again after every save")
    .addOption(
      new Option("--format <format>", "print for people, or as GitHub annotations too").choices(["text", "github"]),
    )
    .addOption(
      new Option("--confirm [id...]", "record that the code fits these rules, or all, as now worded").conflicts(
        "watch",
      ),
    )
    .action(async (path, options) => (await import("./check.ts")).check(path, options));

  subcommand(
    program,
    "accept [path]",
    "Show how an edit has outdated the examples, and rewrite them (by default, in rules-source). A terminal asks about each.",
    "accept rules-source --all",
  )
    .option("--all", "accept every outdated example")
    .addOption(new Option("--only <title...>", "accept the examples with these titles").conflicts("all"))
    .action(async (path, options) => (await import("./accept.ts")).accept(path, options));

  subcommand(
    program,
    "diff <old> <new>",
    "Compare two rulebooks: folders, files, or git revisions (REV or REV:PATH).",
    "diff HEAD rules-source",
  )
    .option("--changeset [folder]", "write the changes as a changeset (by default, in .changeset)")
    .action(async (old, now, options) => (await import("./diff.ts")).diff(old, now, options));

  subcommand(
    program,
    "errata <old> <new>",
    "Tell players what changed between two rulebooks, or between built-in and some house rules.",
    "errata built-in house.md --format html > errata.html",
  )
    .addOption(new Option("--format <format>", "print Markdown, or a page to print").choices(["markdown", "html"]))
    .option("--title <words>", "the heading (by default, Errata)")
    .action(async (old, now, options) => (await import("./errata.ts")).errata(old, now, options));

  subcommand(
    program,
    "import <file>",
    "Turn a plain-text rulebook, a Word document or an ability dictionary into Markdown chapters.",
    "import coffin-canyon.txt --out draft",
  )
    .requiredOption("--out <folder>", "where to write them")
    .option("--force", "overwrite files that are there")
    .action(async (file, options) => (await import("./import.ts")).importFile(file, options));

  subcommand(program, "lsp", "Serve the findings of check to an editor, as a language server.", "lsp --stdio")
    .option("--stdio", "talk over standard input and output (the default)")
    .option("--clientProcessId <id>", "end when that process ends")
    .action(async (options) => (await import("./language-server.ts")).serve(options));
}
