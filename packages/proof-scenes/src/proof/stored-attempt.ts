// Keeps a half-done proof, so that it is there when the player returns.
import type { Level, SessionSnapshot } from '@void-gladiator/proof-core';
import { hashJson } from '@void-gladiator/shared';
import type { ProofLibrary, StoredAttempt } from '../proof-library.ts';
import { MAX_PIECES_PLAYED, type AnimatedProofSession } from './animated-session.ts';

/** Where the attempt at one proof is stored. */
export interface AttemptSlot {
  /** Returns `null` if there is none, or if the level has changed since it was stored. */
  load(): StoredAttempt | null;
  save(session: AnimatedProofSession, usedMoveHint: boolean): void;
  clear(): void;
  /** Writes what was saved to the disk. */
  flush(): void;
}

const MAX_TURNS = 3000;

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

function countLastTurnsThatFit(pieceCounts: readonly number[]): number {
  const lastFirst = pieceCounts.slice(-MAX_TURNS).reverse();
  let piecesPlayed = 0;
  const firstTooMany = lastFirst.findIndex((count) => (piecesPlayed += count) > MAX_PIECES_PLAYED);
  return firstTooMany < 0 ? lastFirst.length : firstTooMany;
}

/**
 * Shortens a long history by dropping what came before a restart, which leaves the position as it
 * is. Returns `null` if the moves since the last restart are too many by themselves.
 */
function fitHistory(session: AnimatedProofSession): SessionSnapshot | null {
  const snapshot = session.snapshot();
  const { history } = snapshot;
  const maxTurns = countLastTurnsThatFit(session.pieceCounts());
  if (history.length <= maxTurns) return snapshot;
  const restart = history.indexOf('restart', history.length - maxTurns - 1);
  return restart < 0 ? null : { ...snapshot, history: history.slice(restart + 1) };
}

export function openAttemptSlot(
  { attempts }: ProofLibrary,
  packId: string,
  level: Level,
): AttemptSlot {
  function load(): StoredAttempt | null {
    const stored = attempts.load(packId, level.id);
    if (stored === null || stored.fingerprint !== fingerprintOf(level)) return null;
    return stored.snapshot.history.length <= MAX_TURNS ? stored : null;
  }

  const clear = (): void => attempts.save(packId, level.id, null);

  function save(session: AnimatedProofSession, usedMoveHint: boolean): void {
    // Past the limit, the last position that fitted stays stored.
    const snapshot = fitHistory(session) ?? load()?.snapshot ?? { history: [] };
    if (snapshot.history.length === 0 && !usedMoveHint) return clear();
    attempts.save(packId, level.id, { snapshot, usedMoveHint, fingerprint: fingerprintOf(level) });
  }

  return { load, save, clear, flush: attempts.flush };
}

/** Whether the stored attempt has any move since its last restart. */
export function isHalfDone(library: ProofLibrary, packId: string, level: Level): boolean {
  const last = openAttemptSlot(library, packId, level).load()?.snapshot.history.at(-1);
  return last !== undefined && last !== 'restart';
}
