import { strToU8, zipSync } from "fflate";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { downloadFile, messageOf } from "../../../lib/files.ts";
import { askFirst } from "../../../ui/ask-first.tsx";
import { Notice } from "../../../ui/Notice.tsx";
import { counted } from "../counted.ts";
import { isSame, LONGEST_NAME, type RuleSet, type Version, withVersion } from "../keeping/library.ts";
import { bare, toLink } from "../keeping/link.ts";
import { reader } from "../remote.ts";

interface ShareProps {
  readonly set: RuleSet;
  /** The names of the rules that are not in force for a fault of theirs. */
  readonly leftOut: readonly string[];
  readonly onEdit: (edit: (set: RuleSet) => RuleSet) => void;
}

/** Longer links are cut short by some mail and chat programs. */
const SAFE_LINK = 2000;

export async function saveAsMarkdown({ name, drafts }: RuleSet): Promise<void> {
  downloadFile(`${name}.md`, await reader("draftsToMarkdown", name, drafts.map(bare)), "text/markdown");
}

const LONG_LINK = 4000;

async function saveSourceFiles({ name, drafts }: RuleSet): Promise<void> {
  const files = await reader("sourceFilesWith", drafts.map(bare));
  const zip = zipSync(Object.fromEntries(files.map(({ file, text }) => [file, strToU8(text)])));
  downloadFile(`${name}.zip`, zip as Uint8Array<ArrayBuffer>, "application/zip");
}

function Versions({ set, onEdit }: Omit<ShareProps, "leftOut">): JSX.Element {
  const [label, setLabel] = useState("");

  function restore({ drafts }: Version): void {
    onEdit((now) => {
      const isKept = now.versions.some((version) => isSame(version.drafts, now.drafts));
      return { ...(isKept ? now : withVersion(now, "Before going back")), drafts };
    });
  }

  async function forget({ id, label: name }: Version): Promise<void> {
    if (await askFirst({ title: `Delete the version "${name}"?`, confirm: "Delete" }))
      onEdit((now) => ({ ...now, versions: now.versions.filter((version) => version.id !== id) }));
  }

  return (
    <section class="card stack">
      <h2>Versions</h2>
      <p>Keep the rules as they are now, and come back to them whenever you like.</p>
      <form
        class="row workshop-inline"
        onSubmit={(event) => {
          event.preventDefault();
          onEdit((now) => withVersion(now, label.trim() || `Version ${now.versions.length + 1}`));
          setLabel("");
        }}
      >
        <input
          aria-label="The version's name"
          placeholder={`Version ${set.versions.length + 1}`}
          maxLength={LONGEST_NAME}
          value={label}
          onInput={({ currentTarget }) => setLabel(currentTarget.value)}
        />
        <button type="submit" class="button">
          Keep this version
        </button>
      </form>
      <ul class="workshop-versions">
        {set.versions.toReversed().map((version) => (
          <li key={version.id}>
            <span>
              <strong>{version.label}</strong>{" "}
              <span class="hint">
                {new Date(version.at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })} ·{" "}
                {counted(version.drafts.length, "rule")}
              </span>
            </span>
            {isSame(version.drafts, set.drafts) ? (
              <span class="badge tone-thyr">As now</span>
            ) : (
              <button type="button" class="button small" onClick={() => restore(version)}>
                Go back to it
              </button>
            )}
            <button type="button" class="button small quiet" onClick={() => forget(version)}>
              Delete
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The ways out of the workshop: a link, files, and versions to come back to. */
export function Share({ set, leftOut, onEdit }: ShareProps): JSX.Element {
  const link = useMemo(() => toLink(set), [set]);
  const [said, setSaid] = useState("");
  const [fault, setFault] = useState("");
  const save = (write: typeof saveAsMarkdown): unknown => write(set).catch((error) => setFault(messageOf(error)));

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link ?? "");
      setSaid("The link is copied.");
    } catch {
      setSaid("Select the link and copy it.");
    }
  }

  return (
    <div class="stack workshop-column">
      {leftOut.length > 0 && (
        <Notice tone="warning">Still to mend, and not in force for anyone until then: {leftOut.join(", ")}.</Notice>
      )}
      <section class="card stack">
        <h2>Send a link</h2>
        <p>
          The link holds the rules as they are now. Your friend sees what they change, and is asked before they are
          switched on.
        </p>
        {link && link.length > LONG_LINK && (
          <Notice tone="warning">This link is long, and a chat app may cut it short. The file below is safer.</Notice>
        )}
        {link && (
          <p class="row workshop-inline">
            <input
              aria-label="The link"
              readOnly
              value={link}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
            <button type="button" class="button primary" onClick={copy}>
              Copy link
            </button>
          </p>
        )}
        <p class="hint" role="status">
          {!link && "These rules are too long for a link. Send the file."}
          {link &&
            link.length > SAFE_LINK &&
            "This link is long, and some programs cut long links short. The file is safer. "}
          {said}
        </p>
      </section>
      <section class="card stack">
        <h2>Save a file</h2>
        <p>
          The Markdown file opens in any workshop, and the command takes it as <code>--rules</code>. To make the changes
          part of the rulebook, unpack the chapters over its <code>rules-source</code> folder.
        </p>
        <p class="row">
          <button type="button" class="button" onClick={() => save(saveAsMarkdown)}>
            Save as Markdown
          </button>
          <button type="button" class="button" onClick={() => save(saveSourceFiles)}>
            Save the changed chapters
          </button>
        </p>
        {fault && <Notice tone="error">{fault}</Notice>}
      </section>
      <Versions {...{ set, onEdit }} />
    </div>
  );
}
