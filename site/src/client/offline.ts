import { href } from "../lib/href.ts";
import { element, required } from "./dom.ts";

function offerUpdate(registration: ServiceWorkerRegistration): void {
  if (document.querySelector(".toast")) return;
  const reload = element("button", { class: "button primary small", type: "button" }, "Reload");
  const later = element("button", { class: "button quiet small", type: "button" }, "Later");
  const buttons = element("span", { class: "row" }, later, reload);
  const notice = element("div", { class: "card row toast", role: "status" }, "A newer version is ready.", buttons);
  later.addEventListener("click", () => notice.remove());
  reload.addEventListener("click", () => {
    // Another tab may have taken the update already.
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take-over");
  });
  document.body.append(notice);
}

/** Saves the site for use without a signal, and says when a newer one has been fetched. It never reloads unasked. */
export async function enableOffline(): Promise<void> {
  const status = required("[data-offline-status]");
  try {
    const registration = await navigator.serviceWorker.register(href("/sw.js"));
    const report = (): void => {
      if (registration.active) status.textContent = "Saved on this device: it works offline, search included.";
      else if (registration.installing || registration.waiting) status.textContent = "Saving for offline use…";
      else status.textContent = "Not yet saved for offline use. Your next visit carries on.";
      if (registration.active && registration.waiting) offerUpdate(registration);
    };
    const follow = (): void => registration.installing?.addEventListener("statechange", report);
    registration.addEventListener("updatefound", follow);
    follow();
    report();
    // A reference stays open for hours, so look again whenever the reader comes back to it.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => undefined);
    });
  } catch {
    status.textContent = "This browser is not keeping the site for offline use.";
  }
}
