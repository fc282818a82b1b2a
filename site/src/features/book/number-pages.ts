/**
 * Fills in the page numbers of the contents and the index. Browsers cannot tell on which page a heading will print,
 * so the book is laid out for a moment in columns of a page's size, which break where the pages will.
 */
export function numberPages(): void {
  const book = document.querySelector<HTMLElement>(".book");
  if (!book) return;
  const { scrollX, scrollY } = window;
  book.classList.add("measured");
  const { left, width } = book.getBoundingClientRect();
  const pages = [...book.querySelectorAll<HTMLAnchorElement>("a.book-entry")].map((entry) => {
    const heading = document.getElementById(entry.hash.slice(1))?.getClientRects()[0];
    return {
      slot: entry.querySelector(".book-page"),
      page: heading && Math.floor((heading.left - left + 1) / width) + 1,
    };
  });
  book.classList.remove("measured");
  scrollTo({ left: scrollX, top: scrollY, behavior: "instant" });
  for (const { slot, page } of pages) if (slot) slot.textContent = String(page ?? "");
}
