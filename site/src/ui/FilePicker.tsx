import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf, readFileText } from "../lib/files.ts";

interface FilePickerProps {
  readonly label: string;
  readonly accept?: string;
  readonly multiple?: boolean;
  /** With a hint it is a drop zone; without, only a button. */
  readonly dropHint?: string;
  /** Called for each file. What it throws goes to `onError`. */
  readonly onText: (text: string, fileName: string) => void | Promise<void>;
  readonly onError: (message: string) => void;
}

/** Reads text files that the reader chooses or drops. */
export function FilePicker({ label, accept, multiple, dropHint, onText, onError }: FilePickerProps): JSX.Element {
  const [isOver, setOver] = useState(false);

  async function read(files: FileList | null | undefined): Promise<void> {
    for (const file of [...(files ?? [])].slice(0, multiple ? undefined : 1)) {
      try {
        await onText(await readFileText(file), file.name);
      } catch (error) {
        onError(messageOf(error));
      }
    }
  }

  const button = (
    <label class="button">
      {label}
      <input
        class="visually-hidden"
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={async ({ currentTarget: input }) => {
          await read(input.files);
          // Otherwise choosing the same file again fires no event.
          input.value = "";
        }}
      />
    </label>
  );
  if (!dropHint) return button;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping is a shortcut for the button inside
    <div
      class={isOver ? "drop-zone over" : "drop-zone"}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        void read(event.dataTransfer?.files);
      }}
    >
      {button}
      <span class="hint">{dropHint}</span>
    </div>
  );
}
