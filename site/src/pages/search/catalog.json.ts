import { siteCatalog } from "../../search/records.ts";

export async function GET(): Promise<Response> {
  return Response.json(await siteCatalog());
}
