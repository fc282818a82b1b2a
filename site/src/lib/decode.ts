// A module of its own, so that a page loads the decoder only once a file is chosen.
export { decodeText } from "coffin-canyon";
