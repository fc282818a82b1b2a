import { writeRoster, writeRosterText } from "coffin-canyon/forces";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { downloadFile } from "../../lib/files.ts";
import { linkTo } from "./link.ts";
import type { Builder } from "./use-rosters.ts";

/** A roster as a link, as text and as a file. */
export function ShareBox({ builder: { roster, rules } }: { readonly builder: Builder }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [link, setLink] = useState("");
  const [news, setNews] = useState("");
  const text = writeRosterText(roster, rules);

  useEffect(() => {
    let isWanted = isOpen;
    setLink("");
    setNews("");
    if (isOpen) {
      linkTo(roster).then(
        (made) => isWanted && setLink(made),
        () => setNews("This browser cannot make the link. The text and the file still work."),
      );
    }
    return () => {
      isWanted = false;
    };
  }, [roster, isOpen]);

  async function copy(what: string, value: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setNews(`The ${what} is copied.`);
    } catch {
      setNews(`The browser would not copy the ${what}. Select it and copy it yourself.`);
    }
  }

  return (
    <details class="forces-fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Share or export</summary>
      <div class="stack">
        <div class="row">
          <button type="button" class="button" disabled={!link} onClick={() => copy("link", link)}>
            Copy link
          </button>
          <button type="button" class="button" onClick={() => copy("text", text)}>
            Copy text
          </button>
          <button type="button" class="button" onClick={() => downloadFile(`${roster.name}.json`, writeRoster(roster))}>
            Export roster
          </button>
        </div>
        <p class="hint" role="status">
          {news || "The link and the file hold the whole roster, and need no faction file."}
        </p>
        <label class="field">
          As a link
          <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <label class="field">
          As text
          <textarea readOnly rows={6} value={text} />
        </label>
      </div>
    </details>
  );
}
