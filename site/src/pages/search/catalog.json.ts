import { catalogOf, searchRecords } from "../../search/records.ts";

export async function GET(): Promise<Response> {
  return Response.json(catalogOf(await searchRecords()));
}
