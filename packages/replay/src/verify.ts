import {
  CommandSchema,
  replaceControls,
  quantize,
  type Checkpoint,
  type RunOptions,
  type RunSummary,
} from '@void-gladiator/protocol';
import * as v from 'valibot';
import { firstDifference } from './difference.ts';
import { marksOf } from './marks.ts';
import type { Replay, StoredFrame } from './read.ts';
import type { HashedMatch } from './record.ts';

export interface Rules {
  rulesId: string;
  createMatch(options: RunOptions, checkpoint: Checkpoint | null): HashedMatch;
}

interface Checked {
  ticks: number;
  /** Set for a continued run: what came before this wave is taken on trust. */
  fromWave: number | null;
  /** The simulation's own, at the last tick checked. */
  summary: RunSummary;
}

export type Verdict =
  | ({ type: 'verified' } & Checked)
  /** True as far as it goes, but cut short or damaged there. */
  | ({ type: 'incomplete' } & Checked)
  /** `what` is a path such as `view.hud.score`, `summary.score`, `commands` or `state`. */
  | { type: 'mismatch'; tick: number; what: string }
  | { type: 'other_rules'; recorded: string; current: string }
  /** The simulation refused it: its options name a gladiator that does not exist, say. */
  | { type: 'unplayable'; reason: string };

const CommandsSchema = v.pipe(v.array(CommandSchema), v.maxLength(4096));

/** Plays the replay's commands again, and holds all else in it to what they give. */
export function verifyReplay(
  replay: Replay,
  { rulesId, createMatch }: Rules,
  onFrame?: (index: number) => void,
): Verdict {
  const { rulesId: recorded, start } = replay.header;
  if (recorded !== rulesId) return { type: 'other_rules', recorded, current: rulesId };
  try {
    return playThrough(replay, createMatch(start.options, start.checkpoint), onFrame);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    return { type: 'unplayable', reason: replaceControls(error.message) };
  }
}

function playThrough(
  replay: Replay,
  match: HashedMatch,
  onFrame?: (index: number) => void,
): Verdict {
  const { tick: startTick, hud } = match.view();
  const fromWave = replay.header.start.checkpoint ? hud.wave : null;
  const mismatch = (index: number, what: string): Verdict => ({
    type: 'mismatch',
    tick: startTick + index + 1,
    what,
  });

  let wave: number | null = null;
  let marked = 0;
  for (let index = 0; index < replay.length; index++) {
    onFrame?.(index);
    const frame = replay.frameAt(index);
    if (index >= replay.length) break;
    const fault = playFrame(frame, match);
    if (fault) return mismatch(index, fault);
    const marks = marksOf(frame.view, index, wave);
    const from = marked;
    while (replay.marks[marked]?.index === index) marked++;
    // A cut can fall between the last frame and its marks.
    const isAtCut = !replay.isWhole && index === replay.length - 1;
    if (!isAtCut && firstDifference(replay.marks.slice(from, marked), marks))
      return mismatch(index, 'timeline');
    wave = frame.view.hud.wave;
  }

  const checked = { ticks: replay.length, fromWave, summary: match.summary() };
  if (!replay.summary) return { type: 'incomplete', ...checked };
  const path = firstDifference(replay.summary, checked.summary);
  if (path) return mismatch(replay.length - 1, replaceControls(['summary', ...path].join('.')));
  if (replay.endHash !== match.hash()) return mismatch(replay.length - 1, 'state');
  return { type: 'verified', ...checked };
}

/** Gives what differs, if anything does. */
function playFrame({ view, commands, hash }: StoredFrame, match: HashedMatch): string | null {
  const { success, output } = v.safeParse(CommandsSchema, commands);
  if (!success || output.some(({ player }) => player >= match.options.gladiators.length))
    return 'commands';
  match.advance(output);
  const path = firstDifference(view, quantize(match.view()));
  if (path) return ['view', ...path].join('.');
  return hash === undefined || hash === match.hash() ? null : 'state';
}
