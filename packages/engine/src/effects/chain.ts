import type { Play } from "../play/play.ts";
import type { Model } from "../state/state.ts";
import type { Scene } from "./scene.ts";

/** Abilities that set each other off are followed this far, and no farther. */
const MOST_IN_A_CHAIN = 200;

type Chain = NonNullable<Play["chain"]>;

function within<Result>(play: Play, chain: Chain, links: Chain["open"], work: () => Result): Result {
  const outer = play.chain;
  play.chain = chain;
  chain.open.push(...links);
  try {
    return work();
  } finally {
    chain.open.length -= links.length;
    play.chain = outer;
  }
}

/** Carries out a clause, unless it would be set off by what it is itself doing. */
export function inChain<Result>(clause: object, { play, self }: Scene, work: () => Result): Result | false {
  const chain = play.chain ?? { open: [], length: 0 };
  const isOpen = ([open, holder]: readonly [object, Model]): boolean => open === clause && holder === self;
  if (chain.length >= MOST_IN_A_CHAIN || chain.open.some(isOpen)) return false;
  chain.length++;
  return within(play, chain, [[clause, self]], work);
}

/** Puts some work off until the scene's attack is over. It stays part of its chain. */
export function afterAttack(scene: Scene, work: (later: Scene) => void): void {
  const { play, attack } = scene;
  const chain = play.chain ?? { open: [], length: 0 };
  const links = [...chain.open];
  attack?.afterwards.push(() =>
    within(play, chain, links, () => work({ ...scene, attack: { ...attack, isOver: true } })),
  );
}
