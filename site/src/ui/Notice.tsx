import type { ComponentChildren, JSX } from "preact";

interface NoticeProps {
  readonly tone?: "info" | "success" | "warning" | "error";
  readonly children: ComponentChildren;
}

/** A message that a screen reader announces. */
export function Notice({ tone = "info", children }: NoticeProps): JSX.Element {
  return (
    <div class={`notice ${tone}`} role={tone === "error" || tone === "warning" ? "alert" : "status"}>
      {children}
    </div>
  );
}
