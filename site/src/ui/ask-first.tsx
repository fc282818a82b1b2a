import { render } from "preact";
import "./ask-first.css";

export interface Question {
  /** "Discard this roster?" */
  readonly title: string;
  /** What would be lost. */
  readonly detail?: string;
  /** The button that goes ahead, named for what it does: "Discard". */
  readonly confirm: string;
  readonly cancel?: string;
}

/** Asks before something is ended or discarded. Escape, like the focused button, says no. */
export function askFirst({ title, detail, confirm, cancel = "Cancel" }: Question): Promise<boolean> {
  const dialog = document.createElement("dialog");
  dialog.className = "ask-first";
  dialog.setAttribute("role", "alertdialog");
  dialog.setAttribute("aria-label", title);

  return new Promise((resolve) => {
    function answer(goesAhead: boolean): void {
      dialog.close();
      render(null, dialog);
      dialog.remove();
      resolve(goesAhead);
    }
    dialog.addEventListener("cancel", () => answer(false));
    render(
      <>
        <h2>{title}</h2>
        {detail && <p>{detail}</p>}
        <div class="row">
          <button type="button" class="button" onClick={() => answer(false)}>
            {cancel}
          </button>
          <button type="button" class="button primary" onClick={() => answer(true)}>
            {confirm}
          </button>
        </div>
      </>,
      dialog,
    );
    document.body.append(dialog);
    dialog.showModal();
  });
}
