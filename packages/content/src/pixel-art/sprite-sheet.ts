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

/** Cuts an actor's sheet, whose animations lie in this order: idle | move | windup | strike. */
export const splitAnimations = (sheet: string): ActorSprite['animations'] => {
  const animations: SpriteRows[][] = [[]];
  for (const frame of splitFrames(sheet)) {
    if (frame[0] === '|') animations.push([]);
    else animations.at(-1)?.push(frame);
  }
  const [idle = [], move = [], windup = [], strike = []] = animations;
  return { idle, move, windup, strike };
};

/** Cuts a sheet that has a single frame into its rows. */
export const splitRows = (sheet: string): SpriteRows => splitFrames(sheet)[0] ?? [];
