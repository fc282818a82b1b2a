import type { Draft, ExampleReport, FoundRule } from "coffin-canyon/workshop";
import { useEffect, useMemo, useState } from "preact/hooks";
import { askFirst } from "../../ui/ask-first.tsx";
import type { Reading } from "./calls.ts";
import { type KeptDraft, newId, put, type RuleSet, withVersion } from "./keeping/library.ts";
import { bare } from "./keeping/link.ts";
import { nameOf } from "./panels/DraftList.tsx";
import { player, reader } from "./remote.ts";
import { type Answer, useAnswer } from "./use-answer.ts";

export type EditSet = (edit: (set: RuleSet) => RuleSet) => void;

/** A set's drafts, the one that is open, and what can be done with them. */
export interface Drafts {
  /** The same list for as long as no text changes. */
  readonly drafts: readonly Draft[];
  readonly open: KeptDraft | undefined;
  readonly reading: Answer<Reading>;
  /** Whether the set takes too long to read for a keystroke to wait for all of it. */
  readonly isLarge: boolean;
  /** A reading that holds the open draft. In a large set it comes first, and holds little else. */
  readonly ownReading: Answer<Reading | undefined>;
  show(id: string | undefined): void;
  /** Opens a rule of the book, or the set's draft of it. */
  openRule(key: string): Promise<void>;
  change(draft: KeptDraft): void;
  remove(draft: Draft): Promise<void>;
  accept(reports: readonly ExampleReport[]): Promise<void>;
  /** Adds rules from a file, in the place of the set's own drafts of them. */
  addRules(rules: readonly FoundRule[], file: string): void;
}

const MANY_DRAFTS = 30;
const PAUSE = 600;

/** A draft, with those that it names. */
function around(drafts: readonly Draft[], openId: string | undefined): Draft[] {
  const text = drafts.find(({ id }) => id === openId)?.markdown.toLowerCase() ?? "";
  return drafts.filter((draft) => draft.id === openId || text.includes(nameOf(draft).toLowerCase().replace("(x)", "")));
}

export function useDrafts(set: RuleSet, editSet: EditSet, firstId: string | undefined): Drafts {
  const [openId, show] = useState(firstId);
  // A rule of the book joins the set with its first edit, so that looking at one changes nothing.
  const [glanced, setGlanced] = useState<Draft>();
  const isGlancing = glanced && glanced.id === openId && !set.drafts.some(({ id }) => id === openId);
  const all: readonly KeptDraft[] = isGlancing ? [...set.drafts, glanced] : set.drafts;
  const drafts = useMemo(() => all.map(bare), [JSON.stringify(all.map(bare))]);
  const [weight, setWeight] = useState(drafts.length);
  const isLarge = weight > MANY_DRAFTS;
  const inputs = [drafts, openId, isLarge];
  const reading = useAnswer(() => (isLarge ? player : reader)("read", drafts, openId), inputs, isLarge ? PAUSE : 0);
  const near = useAnswer(async () => (isLarge ? reader("read", around(drafts, openId), openId) : undefined), inputs);
  useEffect(() => reading.value && setWeight(reading.value.weight), [reading.value]);
  const open = all.find(({ id }) => id === openId);

  useEffect(() => {
    const address = new URL(location.href);
    for (const [name, value] of Object.entries({ set: set.id, draft: isGlancing ? undefined : open?.id })) {
      if (value) address.searchParams.set(name, value);
      else address.searchParams.delete(name);
    }
    address.searchParams.delete("tab");
    if (open && !isGlancing) address.searchParams.delete("rule");
    history.replaceState(history.state, "", address);
  }, [set.id, open?.id, isGlancing]);

  const holderIn = ({ reports }: Reading, key: string): string | undefined =>
    reports.find(({ rules }) => rules.some((rule) => rule.key === key))?.id;

  return {
    ...{ drafts, open, reading, isLarge, show },
    ownReading: isLarge ? near : reading,
    async openRule(key) {
      const [own, draft] = await Promise.all([reader("read", set.drafts.map(bare), undefined), reader("draftOf", key)]);
      const holder = holderIn(own, key);
      if (holder) return show(holder);
      if (!draft) throw new Error("The book has no such rule. Find one by its name below.");
      const id = set.drafts.some((each) => each.id === draft.id) ? newId() : draft.id;
      setGlanced({ ...draft, id });
      show(id);
    },
    change(draft) {
      editSet((now) => ({ ...now, drafts: put(now.drafts, draft) }));
      show(draft.id);
    },
    async remove(draft) {
      const name = nameOf(draft);
      const question = { title: `Take ${name} out of this set?`, detail: "The set as it is now is kept as a version." };
      if (!isGlancing && !(await askFirst({ ...question, confirm: "Take it out" }))) return;
      if (!isGlancing)
        editSet((now) => ({
          ...withVersion(now, `Before taking out ${name}`),
          drafts: now.drafts.filter(({ id }) => id !== draft.id),
        }));
      show(undefined);
    },
    async accept(reports) {
      const rewritten = await reader("accept", drafts, reports);
      const textIn = (list: readonly Draft[], id: string): string | undefined =>
        list.find((each) => each.id === id)?.markdown;
      editSet((now) => {
        // What was typed in the meantime wins.
        const fresh = rewritten.filter(({ id }) => [undefined, textIn(drafts, id)].includes(textIn(now.drafts, id)));
        const withEach = (list: readonly KeptDraft[], draft: Draft): KeptDraft[] =>
          put(list, { ...list.find(({ id }) => id === draft.id), ...draft });
        const kept = reports.length > 1 ? withVersion(now, `Before accepting ${reports.length} examples`) : now;
        return { ...kept, drafts: fresh.reduce(withEach, now.drafts) };
      });
    },
    addRules(rules, file) {
      const added = rules.map(({ key, kind, markdown }) => ({
        id: (reading.value && holderIn(reading.value, key)) ?? newId(),
        kind,
        markdown,
      }));
      // Two rules from the file must not both take the place of one draft.
      const distinct = added.map((draft, index) =>
        added.findIndex(({ id }) => id === draft.id) === index ? draft : { ...draft, id: newId() },
      );
      editSet((now) => ({
        ...(now.drafts.length > 0 ? withVersion(now, `Before opening ${file}`) : now),
        drafts: distinct.reduce(put<KeptDraft>, [...now.drafts]),
      }));
      show(distinct[0]?.id);
    },
  };
}
