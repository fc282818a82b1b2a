import { textRecords } from "../../search/records.ts";

/** Read by the build's last step, which hands it to Pagefind and deletes it. */
export function GET(): Response {
  return Response.json(textRecords());
}
