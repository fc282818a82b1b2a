import { element } from "./dom.ts";

let note: HTMLElement | undefined;

export function hideSignalNote(): void {
  note?.remove();
}

/** Tells why a tapped term shows no preview, and offers its page. */
export function showSignalNote(message: string, term: HTMLAnchorElement): void {
  hideSignalNote();
  const link = element("a", { class: "button small", href: term.href }, "Open its page");
  note = element("div", { class: "card row toast", role: "status" }, message, link);
  document.body.append(note);
}
