import type { Action, Choice, ChoiceOption, GameView } from "coffin-canyon";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DicePad } from "./DicePad.tsx";
import { modelOf, sideStyle } from "./names.ts";

interface ChoicePromptProps {
  readonly state: GameView;
  readonly choice: Choice;
  readonly act: (action: Action) => void;
  readonly describe?: ((option: ChoiceOption) => string | undefined) | undefined;
}

/** The ways to answer the choice that play has stopped at. */
export function ChoicePrompt({ state, choice, act, describe }: ChoicePromptProps): JSX.Element {
  if (choice.kind === "dice") return <DicePad count={choice.count ?? 0} act={act} />;
  if (choice.kind === "select") return <Selection state={state} choice={choice} act={act} />;
  return (
    <div class="play-buttons">
      {choice.options.map((option) => (
        <button key={option.id} type="button" class="button" onClick={() => act({ type: "choose", option: option.id })}>
          {describe?.(option) ?? option.label}
        </button>
      ))}
    </div>
  );
}

/** None or one is the usual answer, so each of those takes one tap. */
function Selection({ state, choice: { options }, act }: ChoicePromptProps): JSX.Element {
  const [several, setSeveral] = useState<string[] | null>(null);
  const answer = (ids: string[]): void => act({ type: "choose", options: ids });
  const activeSide = modelOf(state, state.active?.model)?.side;
  const isFriend = ({ id }: ChoiceOption): number => Number(modelOf(state, id)?.side === activeSide);

  function pick(id: string): void {
    if (!several) answer([id]);
    else setSeveral(several.includes(id) ? several.filter((other) => other !== id) : [...several, id]);
  }

  return (
    <>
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
      </div>
      <div class="play-buttons">
        {options
          .toSorted((one, other) => isFriend(one) - isFriend(other))
          .map(({ id, label }) => (
            <button
              key={id}
              type="button"
              class="button play-model-button"
              style={sideStyle(state, modelOf(state, id)?.side ?? "")}
              aria-pressed={several?.includes(id)}
              onClick={() => pick(id)}
            >
              {label}
            </button>
          ))}
      </div>
    </>
  );
}
