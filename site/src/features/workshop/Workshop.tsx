import type { Draft } from "coffin-canyon/workshop";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { downloadFile } from "../../lib/files.ts";
import { href } from "../../lib/href.ts";
import { askFirst } from "../../ui/ask-first.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Bench, type BenchProps } from "./Bench.tsx";
import type { Reading } from "./calls.ts";
import { type Keeper, type Kept, openKeeper } from "./keeping/keeper.ts";
import { isSame, newSet, put, type RuleSet } from "./keeping/library.ts";
import { bare, fromLink, type Shared } from "./keeping/link.ts";
import { LinkOffer } from "./panels/LinkOffer.tsx";
import { SetBar } from "./panels/SetBar.tsx";
import { saveAsMarkdown } from "./panels/Share.tsx";
import { useSwitch } from "./use-switch.ts";

type WorkshopProps = Pick<BenchProps, "vocabulary" | "scenarios" | "rules">;

const UNSAFE = {
  spare:
    "This browser's usual storage is full or blocked, so your work is kept in its spare store. Save a file to be sure.",
  unsaved: "This browser is not keeping your work, and it will be lost when you leave. Save a file now.",
};

function Library({
  keeper,
  kept,
  ...bench
}: WorkshopProps & { readonly keeper: Keeper; readonly kept: Kept }): JSX.Element {
  const { library, safety, unreadable } = kept;
  const power = useSwitch();
  // A set joins the library with its first edit. Until then, and if another tab deletes it, this stands in.
  const [picked, setPicked] = useState(() => {
    const wanted = new URLSearchParams(location.search).get("set") ?? power.on?.setId;
    return library.find(({ id }) => id === wanted) ?? library.at(-1) ?? newSet();
  });
  const [linked, setLinked] = useState(() => fromLink(location.hash));
  const [isWelcomed, setWelcomed] = useState(false);
  const set = library.find(({ id }) => id === picked.id) ?? picked;
  const isOn = power.on?.setId === set.id;

  useEffect(() => {
    const follow = (): void => setLinked(fromLink(location.hash));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const editSet: BenchProps["editSet"] = (edit) =>
    keeper.change((sets) => put(sets, edit(sets.find(({ id }) => id === set.id) ?? set)));

  function pick(next: RuleSet): void {
    history.replaceState(history.state, "", location.pathname);
    setLinked(undefined);
    setPicked(next);
  }

  function add(name: string, drafts: readonly Draft[]): RuleSet {
    const twin = library.find((each) => each.name === name && isSame(each.drafts.map(bare), drafts.map(bare)));
    const added = twin ?? newSet(name, drafts);
    keeper.change((sets) => put(sets, added));
    pick(added);
    return added;
  }

  function takeLink({ name, drafts }: Shared, reading?: Reading): void {
    const { id } = add(name, drafts);
    if (reading) power.set({ setId: id, name, ...reading.inForce });
    setWelcomed(reading !== undefined);
    scrollTo(0, 0);
  }

  async function deleteSet(): Promise<void> {
    const question = { title: `Delete "${set.name}"?`, detail: "Its rules and all its versions go for good." };
    if (!(await askFirst({ ...question, confirm: "Delete" }))) return;
    if (isOn) power.set(undefined);
    keeper.change((sets) => sets.filter(({ id }) => id !== set.id));
    pick(keeper.kept.library.at(-1) ?? newSet());
  }

  if (typeof linked === "object") {
    return (
      <LinkOffer
        shared={linked}
        replaces={power.on?.name}
        onTake={(reading) => takeLink(linked, reading)}
        onDecline={() => pick(set)}
      />
    );
  }
  return (
    <>
      {linked && <Notice tone="warning">{linked}</Notice>}
      {power.fault && <Notice tone="error">{power.fault}</Notice>}
      {unreadable && (
        <Notice tone="error">
          {unreadable.message}{" "}
          <button type="button" class="button small" onClick={() => downloadFile("workshop.json", unreadable.raw)}>
            Download it
          </button>
        </Notice>
      )}
      {safety !== "saved" && (
        <Notice tone={safety === "spare" ? "warning" : "error"}>
          {UNSAFE[safety]}{" "}
          <button type="button" class="button small" onClick={() => saveAsMarkdown(set)}>
            Save a file
          </button>
        </Notice>
      )}
      {isWelcomed && isOn && (
        <Notice tone="success">
          These house rules are on. <a href={href("/play/")}>Play a game under them</a>, or look at{" "}
          <a href={href("/odds/")}>the odds</a>.
        </Notice>
      )}
      <Bench
        key={set.id}
        {...bench}
        {...{ set, editSet, power }}
        onNewSet={add}
        bar={(switchOn) => (
          <SetBar
            {...{ set, kept, isOn }}
            onSwitch={isOn ? () => power.set(undefined) : switchOn}
            onRename={(name) => editSet((now) => ({ ...now, name }))}
            onPick={(id) => pick(library.find((each) => each.id === id) ?? newSet(`House rules ${library.length + 1}`))}
            onDelete={deleteSet}
          />
        )}
      />
    </>
  );
}

/** The workshop: sets of house rules, kept in this browser. */
export function Workshop(props: WorkshopProps): JSX.Element {
  const [keeper, setKeeper] = useState<Keeper>();
  const [kept, setKept] = useState<Kept>();
  useEffect(() => void openKeeper(setKept).then(setKeeper), []);
  return (
    <div class="stack workshop">{keeper && <Library {...props} {...{ keeper }} kept={kept ?? keeper.kept} />}</div>
  );
}
