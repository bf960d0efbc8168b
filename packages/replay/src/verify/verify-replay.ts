import {
  CommandSchema,
  replaceControlCharacters,
  quantizeView,
  type Checkpoint,
  type RunOptions,
  type RunSummary,
} from '@void-gladiator/protocol';
import * as v from 'valibot';
import { findTimelineMarks } from '../timeline-marks.ts';
import type { Replay, ReplayFrame } from '../parse-replay.ts';
import type { HashableMatch } from '../recorder.ts';
import { findFirstDifference } from './json-difference.ts';

/** The simulation that a replay is checked against. */
export interface ReplaySimulation {
  rulesId: string;
  createMatch(options: RunOptions, checkpoint: Checkpoint | null): HashableMatch;
}

interface CheckedRange {
  ticks: number;
  /** The wave at which a continued run resumed, or else `null`. Earlier waves are not checked. */
  fromWave: number | null;
  /** The summary that the simulation gives at the last tick checked. */
  summary: RunSummary;
}

/** The result of `verifyReplay`. `verify --json` prints these fields, so their names are fixed. */
export type ReplayVerdict =
  | ({ type: 'verified' } & CheckedRange)
  /** The replay is cut short or damaged, and matches the simulation up to that point. */
  | ({ type: 'incomplete' } & CheckedRange)
  /** `what` is a path such as `view.hud.score`, `summary.score`, `commands` or `state`. */
  | { type: 'mismatch'; tick: number; what: string }
  | { type: 'other_rules'; recorded: string; current: string }
  /** The simulation threw an error, for example because the options name an unknown gladiator. */
  | { type: 'unplayable'; reason: string };

const CommandsSchema = v.pipe(v.array(CommandSchema), v.maxLength(4096));

/**
 * Simulates the replay's commands, and compares the recorded Views, timeline marks, state hashes
 * and summary to the result.
 */
export function verifyReplay(
  replay: Replay,
  { rulesId, createMatch }: ReplaySimulation,
  onFrame?: (index: number) => void,
): ReplayVerdict {
  const { rulesId: recorded, start } = replay.header;
  if (recorded !== rulesId) return { type: 'other_rules', recorded, current: rulesId };
  try {
    return checkFrames(replay, createMatch(start.options, start.checkpoint), onFrame);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    return { type: 'unplayable', reason: replaceControlCharacters(error.message) };
  }
}

function checkFrames(
  replay: Replay,
  match: HashableMatch,
  onFrame?: (index: number) => void,
): ReplayVerdict {
  const { tick: startTick, hud } = match.view();
  const fromWave = replay.header.start.checkpoint ? hud.wave : null;
  const mismatch = (index: number, what: string): ReplayVerdict => ({
    type: 'mismatch',
    tick: startTick + index + 1,
    what,
  });

  let wave: number | null = null;
  let nextMark = 0;
  for (let index = 0; index < replay.length; index++) {
    onFrame?.(index);
    const frame = replay.frameAt(index);
    if (index >= replay.length) break;
    const difference = checkFrame(frame, match);
    if (difference) return mismatch(index, difference);
    const marks = findTimelineMarks(frame.view, index, wave);
    const firstMark = nextMark;
    while (replay.marks[nextMark]?.index === index) nextMark++;
    // A file may be cut short between its last frame and that frame's marks.
    const isAtCut = !replay.isComplete && index === replay.length - 1;
    if (!isAtCut && findFirstDifference(replay.marks.slice(firstMark, nextMark), marks))
      return mismatch(index, 'timeline');
    wave = frame.view.hud.wave;
  }

  const checked = { ticks: replay.length, fromWave, summary: match.summary() };
  if (!replay.summary) return { type: 'incomplete', ...checked };
  const path = findFirstDifference(replay.summary, checked.summary);
  if (path)
    return mismatch(replay.length - 1, replaceControlCharacters(['summary', ...path].join('.')));
  if (replay.endHash !== match.hash()) return mismatch(replay.length - 1, 'state');
  return { type: 'verified', ...checked };
}

/** Simulates one frame. Returns the name of what differs from the recording, or `null`. */
function checkFrame({ view, commands, hash }: ReplayFrame, match: HashableMatch): string | null {
  const { success, output } = v.safeParse(CommandsSchema, commands);
  if (!success || output.some(({ player }) => player >= match.options.gladiators.length))
    return 'commands';
  match.advance(output);
  const path = findFirstDifference(view, quantizeView(match.view()));
  if (path) return ['view', ...path].join('.');
  return hash === undefined || hash === match.hash() ? null : 'state';
}
