export type * from "./cards/card.ts";
