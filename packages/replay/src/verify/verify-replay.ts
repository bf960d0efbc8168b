import {
  CommandSchema,
  replaceControlCharacters,
  quantizeView,
  RunStartSchema,
  type Command,
  type Checkpoint,
  type RunOptions,
  type RunStart,
  type RunSummary,
} from '@void-gladiator/protocol';
import * as v from 'valibot';
import { findTimelineMarks } from '../timeline-marks.ts';
import type { Replay, ReplayFrame } from '../parse-replay.ts';
import type { HashableMatch } from '../recorder.ts';
import { findFirstDifference } from './json-difference.ts';
import { createSpeedTally, type SpeedReport } from './speed-report.ts';

export interface SimulatedMatch extends HashableMatch {
  /** What a saved run would continue from, or `null` once the run has ended. */
  checkpoint(): Checkpoint | null;
}

/** The simulation that a replay is checked against. */
export interface ReplaySimulation {
  rulesId: string;
  createMatch(options: RunOptions, checkpoint: Checkpoint | null): SimulatedMatch;
  /** Returns `null` for a start that the game can make. */
  whyStartIsImpossible(start: RunStart): string | null;
}

export interface CheckedRange extends SpeedReport {
  ticks: number;
  /** The wave at which a continued run resumed, or else `null`. Earlier waves are not checked. */
  fromWave: number | null;
  /** The score with which a continued run resumed, or else `null`. */
  fromScore: number | null;
  /** Whether the run was begun by a release whose offers this one cannot draw again. */
  migrated: boolean;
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
  /** The game never starts a run with these options, or could not have reached this checkpoint. */
  | { type: 'impossible_start'; reason: string }
  | { type: 'other_rules'; recorded: string; current: string }
  /** The simulation threw an error, for example because the options name an unknown gladiator. */
  | { type: 'unplayable'; reason: string };

const CommandsSchema = v.pipe(v.array(CommandSchema), v.maxLength(4096));

/**
 * Checks the replay's start, simulates its commands, and compares the recorded Views, timeline marks, state hashes
 * and summary to the result.
 */
export function verifyReplay(
  replay: Replay,
  { rulesId, createMatch, whyStartIsImpossible }: ReplaySimulation,
  onFrame?: (index: number) => void,
): ReplayVerdict {
  const { rulesId: recorded, start } = replay.header;
  if (recorded !== rulesId) return { type: 'other_rules', recorded, current: rulesId };
  try {
    const match = createMatch(start.options, start.checkpoint);
    const reason = whyStartIsImpossible(start) ?? describeUnknownField(start);
    if (reason !== null) return { type: 'impossible_start', reason };
    return checkFrames(replay, match, onFrame);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    return { type: 'unplayable', reason: replaceControlCharacters(error.message) };
  }
}

/** The start is used as it was written, so a field that its schema lacks could reach the state. */
function describeUnknownField(start: RunStart): string | null {
  const path = findFirstDifference(start, v.parse(RunStartSchema, start));
  return path && `it has the unknown field ${replaceControlCharacters(path.join('.'))}`;
}

function checkFrames(
  replay: Replay,
  match: HashableMatch,
  onFrame?: (index: number) => void,
): ReplayVerdict {
  const { tick: startTick } = match.view();
  const { checkpoint } = replay.header.start;
  const speeds = createSpeedTally(replay.header);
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
    if (!speeds.add(frame.speed)) return mismatch(index, 'speed');
    const marks = findTimelineMarks(frame.view, index, wave);
    const firstMark = nextMark;
    while (replay.marks[nextMark]?.index === index) nextMark++;
    // A file may be cut short between its last frame and that frame's marks.
    const isAtCut = !replay.isComplete && index === replay.length - 1;
    if (!isAtCut && findFirstDifference(replay.marks.slice(firstMark, nextMark), marks))
      return mismatch(index, 'timeline');
    wave = frame.view.hud.wave;
  }

  const checked = {
    ticks: replay.length,
    fromWave: checkpoint?.wave ?? null,
    fromScore: checkpoint?.tally.score ?? null,
    migrated: Boolean(checkpoint?.migratedAt),
    summary: match.summary(),
    ...speeds.report(),
  };
  if (!replay.summary) return { type: 'incomplete', ...checked };
  const path = findFirstDifference(replay.summary, checked.summary);
  if (path)
    return mismatch(replay.length - 1, replaceControlCharacters(['summary', ...path].join('.')));
  if (replay.endHash !== match.hash()) return mismatch(replay.length - 1, 'state');
  return { type: 'verified', ...checked };
}

/** Only a guest drops out or rejoins. Rejoining protects a player, so player 0 could cheat by it. */
const isPossibleCommand = ({ type, player }: Command, { gladiators }: RunOptions): boolean =>
  player < gladiators.length && (type !== 'presence' || player > 0);

/** Simulates one frame. Returns the name of what differs from the recording, or `null`. */
function checkFrame({ view, commands, hash }: ReplayFrame, match: HashableMatch): string | null {
  const { success, output } = v.safeParse(CommandsSchema, commands);
  if (!success || !output.every((command) => isPossibleCommand(command, match.options)))
    return 'commands';
  match.advance(output);
  const path = findFirstDifference(view, quantizeView(match.view()));
  if (path) return ['view', ...path].join('.');
  return hash === undefined || hash === match.hash() ? null : 'state';
}
