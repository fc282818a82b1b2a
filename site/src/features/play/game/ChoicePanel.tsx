import type { Action, Choice, GameView } from "coffin-canyon";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Cited } from "./Cited.tsx";
import { DicePad } from "./DicePad.tsx";
import { modelOf, sideName, sideStyle } from "./names.ts";
import { Panel } from "./Panel.tsx";

interface ChoiceProps {
  readonly state: GameView;
  readonly choice: Choice;
  readonly act: (action: Action) => void;
}

/** None or one is the usual answer, so each of those takes one tap. */
function Selection({ state, choice: { options }, act }: ChoiceProps): JSX.Element {
  const [several, setSeveral] = useState<string[] | null>(null);
  const answer = (ids: string[]): void => act({ type: "choose", options: ids });
  const activeSide = modelOf(state, state.active?.model)?.side;
  const isFriend = (id: string): number => Number(modelOf(state, id)?.side === activeSide);

  function pick(id: string): void {
    if (!several) answer([id]);
    else setSeveral(several.includes(id) ? several.filter((other) => other !== id) : [...several, id]);
  }

  return (
    <div class="play-buttons">
      <button type="button" class="button primary" onClick={() => answer(several ?? [])}>
        {several?.length ? `Done: ${several.length} picked` : "None"}
      </button>
      {options.length > 1 && (
        <button
          type="button"
          class="button"
          aria-pressed={several !== null}
          onClick={() => setSeveral(several ? null : [])}
        >
          Pick several
        </button>
      )}
      {options
        .toSorted((one, other) => isFriend(one.id) - isFriend(other.id))
        .map(({ id, label }) => (
          <button
            key={id}
            type="button"
            class="button play-sided"
            style={sideStyle(state, modelOf(state, id)?.side ?? "")}
            aria-pressed={several?.includes(id)}
            onClick={() => pick(id)}
          >
            {label}
          </button>
        ))}
    </div>
  );
}

function Answers({ state, choice, act }: ChoiceProps): JSX.Element {
  if (choice.kind === "dice") return <DicePad count={choice.count ?? 0} sides={choice.sides ?? 6} act={act} />;
  if (choice.kind === "select") return <Selection state={state} choice={choice} act={act} />;
  return (
    <div class="play-buttons">
      {choice.options.map(({ id, label }) => (
        <button key={id} type="button" class="button" onClick={() => act({ type: "choose", option: id })}>
          {label}
        </button>
      ))}
    </div>
  );
}

/** The choice that play has stopped at, and the ways to answer it. */
export function ChoicePanel({
  children,
  ...props
}: ChoiceProps & { readonly children?: ComponentChildren }): JSX.Element {
  const { state, choice } = props;
  const isForTheTable = choice.kind === "question" || choice.kind === "select";
  return (
    <Panel
      state={state}
      side={isForTheTable ? "" : choice.side}
      model={modelOf(state, choice.model)}
      title={choice.prompt}
      note={
        <>
          {isForTheTable ? "Look at the table" : sideName(state, choice.side)} · <Cited by={choice} />
        </>
      }
    >
      <Answers {...props} />
      {children}
    </Panel>
  );
}
