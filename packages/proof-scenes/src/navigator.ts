import type { Scene } from '@void-gladiator/protocol';

/** How a screen of Proofs leads to another. Call it while the screen updates. */
export interface Navigator {
  /** Puts a screen over the one that asks, which waits as it is. After `close`, in its place. */
  open(scene: Scene): void;
  /** Closes the screen that asks. */
  close(): void;
  /** Closes it, and the screen that opened it. */
  closeBoth(): void;
}

/** A pile of screens as one scene, which asks for the title when the last has closed. */
export function createSceneStack(first: (navigator: Navigator) => [Scene, ...Scene[]]): Scene {
  /** Those under the screen that is updating, and that one too until it closes. */
  let beneath: Scene[] = [];
  let kept: Scene[] = [];
  let opened: Scene[] = [];
  const navigator: Navigator = {
    open: (scene) => void (opened = [scene]),
    close: () => void (kept = beneath),
    closeBoth: () => void (kept = beneath.slice(0, -1)),
  };
  const opening = first(navigator);
  let stack: Scene[] = opening;
  const top = (): Scene => stack.at(-1) ?? opening[0];

  return {
    inputMode: () => top().inputMode(),
    update(input) {
      [beneath, kept, opened] = [stack.slice(0, -1), stack, []];
      const requests = top().update(input);
      stack = [...kept, ...opened];
      return stack.length === 0 ? [...requests, { type: 'show_title' }] : requests;
    },
    project: () => top().project(),
  };
}
