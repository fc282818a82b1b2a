import { href } from "../lib/href.ts";
import type { CacheReport } from "../offline/refill.ts";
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

function describe({ missing, isRefilling }: CacheReport): string {
  if (missing === 0) return "Saved on this device: it works offline, search included.";
  if (isRefilling) return "Some of the offline copy was missing. Saving it again…";
  return "The offline copy is incomplete, and the signal is too poor to finish it. Your next visit carries on.";
}

/** Has the worker look in its cache and fetch what is missing. */
function checkCache(worker: ServiceWorker, status: HTMLElement): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }: MessageEvent<CacheReport>) => {
    status.textContent = describe(data);
  };
  worker.postMessage("check-cache", [port2]);
}

/** Saves the site for use without a signal, and says when a newer one has been fetched. It never reloads unasked. */
export async function enableOffline(): Promise<void> {
  const status = required("[data-offline-status]");
  try {
    const registration = await navigator.serviceWorker.register(href("/sw.js"));
    const report = (): void => {
      if (registration.active) checkCache(registration.active, status);
      else if (registration.installing || registration.waiting) status.textContent = "Saving for offline use…";
      else status.textContent = "Not yet saved for offline use. Your next visit carries on.";
      if (registration.active && registration.waiting) offerUpdate(registration);
    };
    const follow = (): void => registration.installing?.addEventListener("statechange", report);
    registration.addEventListener("updatefound", follow);
    follow();
    report();
    // A reference stays open for hours, so look again whenever the reader comes back to it.
    const lookAgain = (): void => {
      if (document.hidden) return;
      if (registration.active) checkCache(registration.active, status);
      registration.update().catch(() => undefined);
    };
    document.addEventListener("visibilitychange", lookAgain);
    addEventListener("online", lookAgain);
  } catch (error) {
    // A script that cannot be fetched is a TypeError, and a refusal is not.
    status.textContent =
      navigator.serviceWorker && error instanceof TypeError
        ? "The signal is too poor to save the site for offline use. Your next visit tries again."
        : "This browser is not keeping the site for offline use.";
  }
}
