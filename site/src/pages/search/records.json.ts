import { searchRecords } from "../../search/records.ts";

/** Read by the build's last step, which hands it to Pagefind and deletes it. */
export async function GET(): Promise<Response> {
  return Response.json(await searchRecords());
}
