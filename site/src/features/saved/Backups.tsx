import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { askToKeep, downloadBackup } from "../../lib/keeping.ts";
import { readBackup, restore, wouldReplace } from "../../lib/restore.ts";
import { askFirst } from "../../ui/ask-first.tsx";
import { FilePicker } from "../../ui/FilePicker.tsx";

const BLOCKED = "This browser is blocking storage, so it keeps nothing for this site.";

/** Downloads all that the site keeps in this browser, and puts it back. */
export function Backups(): JSX.Element {
  const [message, setMessage] = useState("");

  function download(): void {
    try {
      downloadBackup();
    } catch {
      setMessage(BLOCKED);
    }
  }

  async function open(text: string, fileName: string): Promise<void> {
    const backup = readBackup(text, fileName);
    const question = {
      title: "Replace what is here?",
      detail: "The backup's games, rosters and campaign take the place of those in this browser.",
      confirm: "Replace",
    };
    try {
      if (wouldReplace(backup) && !(await askFirst(question))) return;
      restore(backup);
    } catch (error) {
      throw error instanceof DOMException ? new Error(BLOCKED) : error;
    }
    askToKeep();
    setMessage(`${fileName} is restored.`);
  }

  return (
    <>
      <p class="row">
        <button class="button primary" type="button" onClick={download}>
          Download everything
        </button>
        <FilePicker label="Restore a backup" accept=".json" onText={open} onError={setMessage} />
      </p>
      <p role="status" class={message && "notice"}>
        {message}
      </p>
    </>
  );
}
