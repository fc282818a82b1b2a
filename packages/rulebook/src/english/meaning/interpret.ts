import type { Clause, Description, Timing } from "../../core/index.ts";
import type { Heading } from "../read.ts";
import type { Sentence } from "../sentences.ts";
import { stop } from "../stop.ts";
import { isTrigger, only, type Part } from "../syntax.ts";
import { arrange } from "./arrange.ts";
import { addAside } from "./asides.ts";
import { openAction, type Reader } from "./belonging.ts";
import { bare } from "./canonical.ts";
import { close } from "./close.ts";
import { refuseLooseGroup, refuseLooseWound } from "./echoes.ts";
import { mentions } from "./facts.ts";
import { isAt, limitTo } from "./frame.ts";
import { spelledOut } from "./implied.ts";
import { addSegment } from "./segments.ts";

type Parsed = Sentence & { readonly parts: readonly Part[] };

/** "It lasts until…" is read as the end of the sentence before it. */
function withDurationsJoined(sentences: readonly Parsed[]): Parsed[] {
  const joined: Parsed[] = [];
  for (const sentence of sentences) {
    const [first] = sentence.parts;
    const last = joined.at(-1);
    if (first?.part !== "aside" || !first.lasts) joined.push(sentence);
    else if (!last || last.parts[0]?.part === "aside") stop(first, "Put this straight after the effect that lasts.");
    else
      joined[joined.length - 1] = {
        ...last,
        parts: [...last.parts, { part: "lasts", lasts: first.lasts, words: first.words }],
      };
  }
  return joined;
}

/** A card may give its "Range 6" after the one effect, and an Action's "only if" before it. */
function withAsidesPlaced(sentences: readonly Parsed[]): readonly Parsed[] {
  const [effect, range, ...rest] = sentences;
  if (effect && only(effect.parts, "aside").some((each) => each.only && each.isWhole))
    return [...sentences.slice(1), effect];
  const [aside] = only(range?.parts ?? [], "aside");
  const isLate = aside?.reach !== undefined && effect?.parts.some(({ part }) => part === "verb");
  return effect && range && isLate ? [range, effect, ...rest] : sentences;
}

function timingOf(sentences: readonly Parsed[], { timing = "passive" }: Heading): Timing {
  const [label] = only(
    sentences.flatMap(({ parts }) => parts),
    "timing",
  );
  if (label && timing === "main-action") stop(label, "The heading says that this is a Main Action.");
  return label && timing !== "once-per-game" ? label.timing : timing;
}

function finish(reader: Reader): Description {
  const { frames, limit } = reader;
  const [only] = frames;
  if (limit && frames.length === 1 && only) limitTo(only, limit, only);
  const isShared = limit !== undefined && frames.length > 1;
  const plain = isShared && frames.find((frame) => isAt(frame, "always") && !frame.may);
  if (plain) stop(plain, "It is not clear whether the rule's limit is on this too.");
  let shared = isShared ? limit : undefined;
  const clauses = frames.flatMap((frame): Clause[] => {
    const own = close(frame, Boolean(frame.limit ?? limit));
    if (!frame.limit || own.length === 1) return own.map((clause) => ({ ...clause, limit: frame.limit }));
    shared =
      frames.length === 1 ? frame.limit : stop(frame, "Give each of these effects its own sentence and its own limit.");
    return own;
  });
  const idle = reader.reminders.find(({ needs }) => needs && !mentions(clauses, needs));
  if (idle) stop(idle, "This speaks of an effect that the rule does not have.");
  return bare({ clauses, limit: shared });
}

/** What some parsed sentences mean. It throws a `Stop` at the first thing that is not certain. */
export function interpret(parsed: readonly Parsed[], heading: Heading): Description {
  const sentences = withAsidesPlaced(withDurationsJoined(parsed));
  const reader: Reader = {
    frames: [],
    reminders: [],
    timing: timingOf(sentences, heading),
    limit: heading.timing === "once-per-game" ? { times: 1, per: "game" } : undefined,
    namesAction: sentences.some(
      ({ parts }) => parts.some(({ part }) => part === "action") && parts.some(({ part }) => part === "verb"),
    ),
  };
  for (const sentence of sentences) {
    const [first] = sentence.parts;
    const current = reader.frames.at(-1);
    if (first?.part === "aside" && first.reach !== undefined) {
      const frame = current ?? (reader.timing === "main-action" ? openAction(first, reader) : undefined);
      if (!frame || !isAt(frame, "action") || frame.choose || frame.reach?.some(({ is }) => is === first.reach?.is))
        stop(first, "Put the range before the model that is chosen.");
      frame.reach = [...(frame.reach ?? []), first.reach];
    } else if (first?.part === "aside") addAside(first, reader);
    else {
      const goesOn = !sentence.opensParagraph && !sentence.parts.some(isTrigger);
      const isHarmed = goesOn && isAt(current, "would-take-damage", "takes-damage", "is-hit");
      const isInAttack = goesOn && isAt(current, "attacks", "charges", "targeted");
      const parts = spelledOut(sentence.parts, {
        isTrait: heading.kind === "trait",
        isHarmed,
        isInAttack,
        timing: reader.timing,
      });
      for (const [index, segment] of arrange(parts, sentence).entries()) {
        addSegment(
          segment,
          {
            isFirst: index === 0,
            opensParagraph: index === 0 && sentence.opensParagraph,
            isJoined: sentence.isJoined,
            parts,
          },
          reader,
        );
      }
    }
  }
  if (reader.timing === "main-action" && !reader.frames.some((frame) => isAt(frame, "action")))
    stop(sentences[0] ?? { words: [] }, "It does not say what the Action does.");
  if (reader.frames.length === 0) stop(sentences[0] ?? { words: [] }, "It says nothing that the model does.");
  const description = finish(reader);
  refuseLooseGroup(sentences.flatMap(({ parts }) => parts));
  refuseLooseWound(
    description,
    sentences.flatMap(({ words }) => words),
  );
  return description;
}
