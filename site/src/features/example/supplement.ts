// Imported by name here, so that a lazy import leaves the prose behind.
export { supplement } from "coffin-canyon/supplement";
