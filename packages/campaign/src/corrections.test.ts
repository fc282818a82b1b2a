import { expect, test } from "vitest";
import { deleteEntry, editEntry, record, redo, standingOf, undo } from "./ledger.ts";
import { readLedger, writeLedger } from "./ledger-text.ts";
import { battle, newCampaign, RANGERS, RIDERS, recordAll } from "./test-support/campaigns.ts";

const gain = (credits, more = {}) => ({ type: "adjust", faction: RANGERS, credits, ...more });
const recruit = (cost) => ({ type: "restock", faction: RANGERS, unit: "Scout", cost });
const rangers = (ledger) => standingOf(ledger).factions[0];
// 1000 + 500 − 1400 + 7
const spent = () => recordAll(newCampaign(), gain(500), recruit(1400), gain(7));

test("an edit keeps the later entries and works them out again", () => {
  const edited = editEntry(spent(), 0, gain(600));
  expect(edited.entries.slice(1)).toEqual([recruit(1400), gain(7)]);
  expect([rangers(edited).credits, edited.version, edited.lapsed]).toEqual([207, 1, undefined]);
});

test("an entry that no longer holds is kept, through a file too, and holds again when it can", () => {
  const edited = readLedger(writeLedger(editEntry(spent(), 0, gain(100))));
  expect([rangers(edited).credits, edited.version, edited.entries.length]).toEqual([1107, 2, 3]);
  expect(standingOf(edited).lapsed).toEqual([
    { index: 1, text: `${RANGERS} restocks 1 Scout.`, reason: expect.stringContaining("has 1100 credits") },
  ]);
  expect(rangers(record(edited, gain(1000))).credits).toBe(2107);
  expect(editEntry(edited, 0, gain(500))).toEqual(spent());
});

test("a deletion moves what has lapsed, and Undo and Redo pass over it", () => {
  const without = deleteEntry(spent(), 0);
  expect([without.lapsed, rangers(without).credits]).toEqual([[0], 1007]);
  expect(undo(undo(without)).lapsed).toBeUndefined();
  expect(redo(redo(undo(undo(without))))).toEqual(without);
  expect(deleteEntry(undo(spent()), 1).undone).toEqual([gain(7)]);
});

test("an entry that fails halfway does nothing at all", () => {
  const ledger = recordAll(newCampaign(), gain(0, { crystals: 1 }), gain(50, { crystals: -1 }));
  expect(rangers(deleteEntry(ledger, 0))).toMatchObject({ credits: 1000, crystals: 0 });
});

test("battles after a corrected win lapse", () => {
  const territories = ["Gulch", "Ford", "Pump"].map((name) => ({ name }));
  const fought = [battle("Gulch", 0, 1), battle("Ford", 1, 0), battle("Pump", 0, 1)];
  const ledger = recordAll(newCampaign({ territories }), ...fought);
  expect(standingOf(ledger).winner).toBe(RIDERS);
  expect(standingOf(editEntry(ledger, 0, battle("Gulch", 1, 0)))).toMatchObject({
    winner: RANGERS,
    lapsed: [{ index: 2, reason: `${RANGERS} had already won the campaign.` }],
  });
});

test("a correction that is itself impossible, or of no entry, is refused", () => {
  expect(() => editEntry(spent(), 1, recruit(1501))).toThrow("has 1500 credits");
  for (const index of [-1, 3, 0.5]) expect(() => deleteEntry(spent(), index)).toThrow("no such entry");
});

test("an impossible entry that no correction accounts for is damage", () => {
  const text = writeLedger(spent()).replace('"credits": 500', '"credits": 5');
  expect(() => readLedger(text)).toThrow("damaged");
});
