// All that never changes during a proof, with its names and cells turned into small numbers.
import type { Level, Place, Thing } from '../pack/pack.ts';
import { JOINERS, PROPERTIES, type Move } from '../words.ts';

/** A thing's channel, and its place in its loop of steps. They last through a transform. */
export interface Trait {
  channel: string;
  /** The step that it takes next; `null` if it has no steps. */
  step: Move | null;
  /** The number of the trait that it has after that step. */
  next: number;
}

export interface Stage {
  level: Level;
  /** The properties, then the joiners, then the level's nouns. */
  names: readonly string[];
  traits: readonly Trait[];
  /** The number of each piece's first trait, in the order of the level's pieces. */
  firstTraits: readonly number[];
  /** Cells are numbered row by row, with a ring of blocked ones for the edge. */
  stride: number;
  blocked: Uint8Array;
  hasSteps: boolean;
}

/** The trait of a word, and of a thing with no steps and no channel. */
export const PLAIN = 0;
const PLAIN_TRAIT: Trait = { channel: '', step: null, next: PLAIN };

export const cellAt = ({ stride }: Pick<Stage, 'stride'>, { x, y }: Place): number =>
  (y + 1) * stride + x + 1;

export const placeOf = ({ stride }: Stage, cell: number): Place => ({
  x: (cell % stride) - 1,
  y: Math.floor(cell / stride) - 1,
});

export const nameOf = (stage: Stage, name: number): string => stage.names[name] ?? '';

export const traitOf = (stage: Stage, trait: number): Trait => stage.traits[trait] ?? PLAIN_TRAIT;

/** The shortest run of steps that, repeated, gives the loop. */
function periodOf(steps: readonly Move[]): string {
  const loop = steps.join('');
  return loop.slice(0, (loop + loop).indexOf(loop, 1));
}

function traitsOf(level: Level): Pick<Stage, 'traits' | 'firstTraits'> {
  const traits = [PLAIN_TRAIT];
  const loopStarts = new Map([[':', PLAIN]]);
  // The things of one legend entry share their steps, and a level may have thousands of them.
  const periods = new Map<readonly Move[], string>();
  const numberOf = ({ steps, phase, channel }: Thing): number => {
    const loop = periods.get(steps) ?? periodOf(steps);
    periods.set(steps, loop);
    const label = `${loop}:${channel}`;
    const start = loopStarts.get(label) ?? traits.length;
    if (!loopStarts.has(label)) {
      loopStarts.set(label, start);
      if (loop.length === 0) traits.push({ channel, step: null, next: start });
      steps
        .slice(0, loop.length)
        .forEach((step, i) =>
          traits.push({ channel, step, next: start + ((i + 1) % loop.length) }),
        );
    }
    return loop.length === 0 ? start : start + (phase % loop.length);
  };
  const firstTraits = level.pieces.map((piece) =>
    piece.kind === 'word' ? PLAIN : numberOf(piece),
  );
  return { traits, firstTraits };
}

export function createStage(level: Level): Stage {
  const stride = level.width + 2;
  const blocked = new Uint8Array(stride * (level.height + 2)).fill(1);
  for (let y = 0; y < level.height; y++) {
    const first = cellAt({ stride }, { x: 0, y });
    blocked.fill(0, first, first + level.width);
  }
  for (const block of level.blocks) blocked[cellAt({ stride }, block)] = 1;

  const used = [...level.pieces.map(({ name }) => name), ...level.leaves.values()].sort();
  const names = [...new Set([...PROPERTIES, ...JOINERS, ...used])];
  const { traits, firstTraits } = traitsOf(level);
  const hasSteps = traits.some(({ step }) => step !== null);
  return { level, names, traits, firstTraits, stride, blocked, hasSteps };
}
