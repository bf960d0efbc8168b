import type { ActorSprite, SpriteRows } from '@void-gladiator/protocol';

/**
 * Cuts a sprite sheet into its frames. The frames lie side by side with spaces between them, so
 * that the source shows the animation. Indentation and the line breaks at both ends are ignored.
 */
export const splitFrames = (sheet: string): SpriteRows[] => {
  const rows = sheet
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/));
  return (rows[0] ?? []).map((_, frame) => rows.map((row) => row[frame] ?? ''));
};

type Animations = ActorSprite['animations'];

/** Cutting every actor's sheets at start-up would take several milliseconds, and few are needed then. */
function cutOnFirstUse(cut: () => SpriteRows[][]): Animations {
  let animations: SpriteRows[][] | undefined;
  const get = (index: number): SpriteRows[] => (animations ??= cut())[index] ?? [];
  return {
    get idle() {
      return get(0);
    },
    get move() {
      return get(1);
    },
    get windup() {
      return get(2);
    },
    get strike() {
      return get(3);
    },
  };
}

/** Cuts an actor's sheet, whose animations lie in this order: idle | move | windup | strike. */
export const splitAnimations = (sheet: string): Animations =>
  cutOnFirstUse(() => {
    const animations: SpriteRows[][] = [[]];
    for (const frame of splitFrames(sheet)) {
      if (frame[0] === '|') animations.push([]);
      else animations.at(-1)?.push(frame);
    }
    return animations;
  });

/** Cuts the sheets of a large actor, which has one for each animation. */
export const splitSheets = ({
  idle,
  move,
  windup,
  strike,
}: Record<keyof Animations, string>): Animations =>
  cutOnFirstUse(() => [idle, move, windup, strike].map(splitFrames));

/** Cuts a sheet that has a single frame into its rows. */
export const splitRows = (sheet: string): SpriteRows => splitFrames(sheet)[0] ?? [];
