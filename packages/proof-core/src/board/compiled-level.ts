// The parts of a level that never change during play, with names and cells turned into small
// integers for speed.
import type { BoardCell } from '@void-gladiator/protocol';
import { createRulebookFinder, type RulebookFinder } from '../grammar/rulebook-cache.ts';
import { createVocabulary, type Vocabulary } from '../grammar/vocabulary.ts';
import type { Level, ThingPiece } from '../pack/pack-types.ts';
import type { Move } from '../words-and-moves.ts';

/**
 * A thing's channel (which links plates to gates), and its position in the loop of moves that it
 * makes by itself. A thing keeps both when it turns into another noun.
 */
export interface ChannelAndStep {
  channel: string;
  /** The move that the thing next makes by itself, or `null` if the level gives it no loop of moves. */
  step: Move | null;
  /** The index in `CompiledLevel.channelsAndSteps` of the thing's entry after it takes `step`. */
  next: number;
}

export interface CompiledLevel extends Vocabulary {
  level: Level;
  channelsAndSteps: readonly ChannelAndStep[];
  /** Each piece's starting index into `channelsAndSteps`, in the order of `level.pieces`. */
  startingChannelsAndSteps: readonly number[];
  /**
   * The number of cells in a row. Cells are indexed row by row, including a border of blocked
   * cells.
   */
  stride: number;
  /** By cell index: 1 for a block or the border, otherwise 0. */
  blocked: Uint8Array;
  hasSteps: boolean;
  findRulebook: RulebookFinder;
}

/**
 * The index in `CompiledLevel.channelsAndSteps` for a word, or for a thing that has no loop of
 * moves and no gate channel.
 */
export const NO_CHANNEL_OR_STEP_INDEX = 0;
const NO_CHANNEL_OR_STEP: ChannelAndStep = {
  channel: '',
  step: null,
  next: NO_CHANNEL_OR_STEP_INDEX,
};

/** Converts a board position to an index into the board's arrays. */
export const toCellIndex = (
  { stride }: Pick<CompiledLevel, 'stride'>,
  { x, y }: BoardCell,
): number => (y + 1) * stride + x + 1;

/** Converts an index into the board's arrays to a board position. */
export const toCellPosition = ({ stride }: CompiledLevel, cell: number): BoardCell => ({
  x: (cell % stride) - 1,
  y: Math.floor(cell / stride) - 1,
});

export const lookUpPieceName = (compiled: CompiledLevel, name: number): string =>
  compiled.names[name] ?? '';

export const lookUpChannelAndStep = (
  compiled: CompiledLevel,
  channelAndStep: number,
): ChannelAndStep => compiled.channelsAndSteps[channelAndStep] ?? NO_CHANNEL_OR_STEP;

/** The shortest sequence of steps that gives the whole loop when repeated. */
function shortestPeriodOf(steps: readonly Move[]): string {
  const loop = steps.join('');
  return loop.slice(0, (loop + loop).indexOf(loop, 1));
}

function compileChannelsAndSteps(
  level: Level,
): Pick<CompiledLevel, 'channelsAndSteps' | 'startingChannelsAndSteps'> {
  const channelsAndSteps = [NO_CHANNEL_OR_STEP];
  const loopStarts = new Map([[':', NO_CHANNEL_OR_STEP_INDEX]]);
  // Periods are cached, because thousands of things may share one legend entry's steps.
  const periods = new Map<readonly Move[], string>();
  const entryIndexOf = ({ steps, phase, channel }: ThingPiece): number => {
    const loop = periods.get(steps) ?? shortestPeriodOf(steps);
    periods.set(steps, loop);
    const label = `${loop}:${channel}`;
    const start = loopStarts.get(label) ?? channelsAndSteps.length;
    if (!loopStarts.has(label)) {
      loopStarts.set(label, start);
      if (loop.length === 0) channelsAndSteps.push({ channel, step: null, next: start });
      steps
        .slice(0, loop.length)
        .forEach((step, i) =>
          channelsAndSteps.push({ channel, step, next: start + ((i + 1) % loop.length) }),
        );
    }
    return loop.length === 0 ? start : start + (phase % loop.length);
  };
  const startingChannelsAndSteps = level.pieces.map((piece) =>
    piece.kind === 'word' ? NO_CHANNEL_OR_STEP_INDEX : entryIndexOf(piece),
  );
  return { channelsAndSteps, startingChannelsAndSteps };
}

export function compileLevel(level: Level): CompiledLevel {
  const stride = level.width + 2;
  const blocked = new Uint8Array(stride * (level.height + 2)).fill(1);
  for (let y = 0; y < level.height; y++) {
    const first = toCellIndex({ stride }, { x: 0, y });
    blocked.fill(0, first, first + level.width);
  }
  for (const block of level.blocks) blocked[toCellIndex({ stride }, block)] = 1;

  const vocabulary = createVocabulary(level);
  const { names, partsOfSpeech, textNoun, thingNouns, propertyMasks } = vocabulary;
  const { channelsAndSteps, startingChannelsAndSteps } = compileChannelsAndSteps(level);
  const hasSteps = channelsAndSteps.some(({ step }) => step !== null);
  return {
    level,
    names,
    partsOfSpeech,
    textNoun,
    thingNouns,
    propertyMasks,
    channelsAndSteps,
    startingChannelsAndSteps,
    stride,
    blocked,
    hasSteps,
    findRulebook: createRulebookFinder(vocabulary),
  };
}
