import type { Draft } from "coffin-canyon/workshop";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../../lib/files.ts";
import { Notice } from "../../ui/Notice.tsx";
import type { Vocabulary } from "./editor/extensions.ts";
import { newId, type RuleSet } from "./keeping/library.ts";
import { AllExamples } from "./panels/AllExamples.tsx";
import { Desk } from "./panels/Desk.tsx";
import { DraftList, nameOf } from "./panels/DraftList.tsx";
import { Errata } from "./panels/Errata.tsx";
import { FileOffer, type OpenedFile } from "./panels/FileOffer.tsx";
import { Share } from "./panels/Share.tsx";
import { type ScenarioChoice, Simulate } from "./panels/Simulate.tsx";
import { type RuleChoice, Start } from "./panels/Start.tsx";
import { player, reader } from "./remote.ts";
import { useAnswer } from "./use-answer.ts";
import { type EditSet, useDrafts } from "./use-drafts.ts";
import type { Switch } from "./use-switch.ts";

export interface BenchProps {
  readonly set: RuleSet;
  readonly editSet: EditSet;
  readonly power: Switch;
  readonly vocabulary: Vocabulary;
  /** The built-in rules that can be opened. */
  readonly rules: readonly RuleChoice[];
  readonly scenarios: readonly ScenarioChoice[];
  readonly onNewSet: (name: string, drafts: readonly Draft[]) => void;
  /** Draws the bar above the tabs. It is given the way to switch the set on, once there is one. */
  readonly bar: (switchOn: (() => void) | undefined) => ComponentChildren;
}

const TABS = ["Write", "Examples", "Simulate", "Errata", "Share"] as const;
const PAUSE = 400;
/** No file that the readers take is larger, and a larger one is not worth reading into memory to find that out. */
const MOST_MEGABYTES = 64;

/** One set of house rules, and the tools to work on it. */
export function Bench(props: BenchProps): JSX.Element {
  const { set, editSet, power, vocabulary, scenarios, onNewSet, bar } = props;
  const [asked] = useState(() => new URLSearchParams(location.search));
  const [firstId] = useState(() =>
    asked.has("rule") ? undefined : (set.drafts.find(({ id }) => id === asked.get("draft")) ?? set.drafts[0])?.id,
  );
  const work = useDrafts(set, editSet, firstId);
  const { drafts, open, reading, ownReading, isLarge, show, openRule, change, remove, accept, addRules } = work;
  const [tab, setTab] = useState(TABS.find((name) => name === asked.get("tab")) ?? "Write");
  const [opened, setOpened] = useState<OpenedFile>();
  const [isOpening, setOpening] = useState(asked.has("rule"));
  const [fault, setFault] = useState<string>();
  const examples = useAnswer(() => player("examples", drafts), [drafts], PAUSE);

  const { reports = [], inForce } = reading.value ?? {};
  const report = ownReading.value?.reports.find(({ id }) => id === open?.id);
  const changes = reports.flatMap(({ rules, isLeftOut }) => (isLeftOut ? [] : rules)).filter((rule) => rule.isChanged);
  const upset = examples.value?.filter(({ status }) => status !== "holds") ?? [];
  const attempt = (task: Promise<unknown>): Promise<unknown> => {
    setFault(undefined);
    return task.catch((error: unknown) => setFault(messageOf(error)));
  };
  const switchOn = inForce && (() => power.set({ setId: set.id, name: set.name, ...inForce }));

  async function openFile(file: File): Promise<void> {
    if (file.size > MOST_MEGABYTES * 2 ** 20)
      throw new Error(`${file.name}: the file is far too large to be a rulebook.`);
    setOpened({ file: file.name, ...(await reader("open", new Uint8Array(await file.arrayBuffer()), file.name)) });
    setTab("Write");
  }

  // While the set is on, the rest of the site follows each edit.
  useLayoutEffect(() => {
    if (power.on?.setId === set.id) switchOn?.();
  }, [inForce, set.name]);

  useEffect(() => {
    const key = asked.get("rule");
    if (key !== null) attempt(openRule(key)).then(() => setOpening(false));
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      const [file] = event.type === "drop" ? event.dataTransfer.files : [];
      if (file) attempt(openFile(file));
    };
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const)
      addEventListener(type, onDrag, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  const writing = opened ? (
    <FileOffer
      key={opened}
      {...{ opened }}
      taken={new Set(reports.flatMap(({ rules }) => rules.map(({ key }) => key)))}
      onCancel={() => setOpened(undefined)}
      onTake={(rules, asNewSet) => {
        if (asNewSet)
          onNewSet(
            opened.name ?? opened.file,
            rules.map(({ kind, markdown }) => ({ id: newId(), kind, markdown })),
          );
        else {
          if (set.drafts.length === 0 && opened.name) editSet((now) => ({ ...now, name: opened.name ?? now.name }));
          addRules(rules, opened.file);
        }
        setOpened(undefined);
      }}
    />
  ) : (
    <div class={drafts.length > 0 ? "workshop-write" : undefined}>
      {drafts.length > 0 && <DraftList {...{ drafts, reports }} openId={open?.id} onOpen={show} />}
      {open ? (
        <Desk
          key={open.id}
          {...{ drafts, report, isLarge }}
          isSought={open.id !== firstId}
          vocabulary={{ ...vocabulary, terms: [...new Set([...vocabulary.terms, ...changes.map(({ name }) => name)])] }}
          draft={open}
          isStale={ownReading.isStale}
          upsetElsewhere={upset.filter(({ rule }) => !report?.rules.some(({ key }) => key === rule)).length}
          onChange={change}
          onRemove={() => remove(open)}
          onAccept={(chosen) => attempt(accept(chosen))}
          onShowAll={() => setTab("Examples")}
        />
      ) : isOpening ? (
        <p class="hint">Opening the rule…</p>
      ) : (
        <Start
          rules={props.rules}
          onOpen={(key) => attempt(openRule(key))}
          onPattern={({ kind, markdown }) => change({ id: newId(), kind, markdown })}
          onFile={(file) => attempt(openFile(file))}
        />
      )}
    </div>
  );

  const leftOut = drafts.filter(({ id }) => reports.some((each) => each.id === id && each.isLeftOut)).map(nameOf);
  return (
    <>
      {bar(set.drafts.length > 0 ? switchOn : undefined)}
      <nav class="workshop-tabs no-print" aria-label="Workshop">
        {TABS.map((name) => (
          <button key={name} type="button" aria-current={name === tab} onClick={() => setTab(name)}>
            {name}
            {name === "Examples" && upset.length > 0 && <span class="badge tone-warning">{upset.length}</span>}
          </button>
        ))}
      </nav>
      {(fault ?? reading.fault) && <Notice tone="error">{fault ?? reading.fault}</Notice>}
      {/* These two stay mounted, so that undo and a simulation outlast a look at another tab. */}
      <div hidden={tab !== "Write"}>{writing}</div>
      <div hidden={tab !== "Simulate"}>
        <Simulate {...{ drafts, changes, scenarios }} openKey={report?.rules[0]?.key} />
      </div>
      {tab === "Examples" && (
        <AllExamples {...{ drafts }} answer={examples} onAccept={(chosen) => attempt(accept(chosen))} />
      )}
      {tab === "Errata" && <Errata name={set.name} {...{ drafts }} />}
      {tab === "Share" && <Share {...{ set, leftOut }} onEdit={editSet} />}
    </>
  );
}
