// Keeps a half-done proof, so that it is there when the player returns.
import type { Level, SessionSnapshot } from '@void-gladiator/proof-core';
import { hashJson } from '@void-gladiator/shared';
import type { ProofLibrary } from '../proof-library.ts';

/** One try at a proof. It lasts through undo, restart and leaving, and ends with a win. */
export interface Attempt {
  snapshot: SessionSnapshot;
  usedMoveHint: boolean;
}

/** Where the attempt at one proof is stored. */
export interface AttemptSlot {
  /** Returns `null` if there is none, or if the level has changed since it was stored. */
  load(): Attempt | null;
  /** `null` deletes the stored attempt. */
  save(attempt: Attempt | null): void;
  /** Writes what was saved to the disk. */
  flush(): void;
}

const MAX_TURNS = 3000;
/** Restoring plays every turn again, and a turn takes longer on a board with more pieces. */
const MAX_TURNS_TIMES_PIECES = 300_000;

export const maxStoredTurns = ({ pieces }: Level): number =>
  Math.min(MAX_TURNS, Math.floor(MAX_TURNS_TIMES_PIECES / pieces.length));

const fingerprints = new WeakMap<Level, string>();

/** A hash of what decides how the level plays. Its texts and solution may change freely. */
function fingerprintOf(level: Level): string {
  const known = fingerprints.get(level);
  if (known !== undefined) return known;
  const { width, height, blocks, pieces, leaves, language } = level;
  const properties = language.properties.map(({ name, includes, effects }) => [
    name,
    includes,
    effects,
  ]);
  const fingerprint = hashJson([
    width,
    height,
    blocks,
    pieces,
    [...leaves],
    language.rules,
    properties,
  ]);
  fingerprints.set(level, fingerprint);
  return fingerprint;
}

/**
 * Shortens a long history by dropping what came before a restart, which leaves the position as it
 * is. Returns `null` if the moves since the last restart are too many by themselves.
 */
function fitHistory(snapshot: SessionSnapshot, maxTurns: number): SessionSnapshot | null {
  const { history } = snapshot;
  if (history.length <= maxTurns) return snapshot;
  const restart = history.indexOf('restart', history.length - maxTurns - 1);
  return restart < 0 ? null : { ...snapshot, history: history.slice(restart + 1) };
}

export function openAttemptSlot(
  { attempts }: ProofLibrary,
  packId: string,
  level: Level,
): AttemptSlot {
  function load(): Attempt | null {
    const stored = attempts.load(packId, level.id);
    if (stored === null || stored.fingerprint !== fingerprintOf(level)) return null;
    return stored.snapshot.history.length <= maxStoredTurns(level) ? stored : null;
  }

  function save(attempt: Attempt | null): void {
    if (attempt === null || (attempt.snapshot.history.length === 0 && !attempt.usedMoveHint))
      return attempts.save(packId, level.id, null);
    // Past the limit, the last position that fitted stays stored.
    const snapshot = fitHistory(attempt.snapshot, maxStoredTurns(level)) ??
      load()?.snapshot ?? { history: [] };
    attempts.save(packId, level.id, { ...attempt, snapshot, fingerprint: fingerprintOf(level) });
  }

  return { load, save, flush: attempts.flush };
}

/** Whether the stored attempt has any move since its last restart. */
export function isHalfDone(library: ProofLibrary, packId: string, level: Level): boolean {
  const last = openAttemptSlot(library, packId, level).load()?.snapshot.history.at(-1);
  return last !== undefined && last !== 'restart';
}
