import type { Level, Pack } from '@void-gladiator/proof-core';
import type { Scene } from '@void-gladiator/protocol';
import { createCelebrationScene } from '../celebration/celebration-scene.ts';
import type { ProofLibrary } from '../proof-library.ts';
import type { NextScene } from '../proof/proof-actions.ts';
import { createProofScene } from '../proof/proof-scene.ts';
import { openAttemptSlot } from '../proof/stored-attempt.ts';
import { findFirstUnsolved } from './progress.ts';

/** Each moves the Index's selection, and creates the scene of the proof that is then selected. */
interface IndexNavigation {
  /** Absent for the last proof of the Index. */
  enterNextProof?(): Scene;
  enterWorld(world: Pack): Scene;
}

/** A proof that is played from the Index, so that its attempt and its wins are stored. */
export function createIndexedProofScene(
  library: ProofLibrary,
  pack: Pack,
  level: Level,
  { enterNextProof, enterWorld }: IndexNavigation,
): Scene {
  const isWorldComplete = (): boolean => findFirstUnsolved(library, pack) < 0;
  const wasWorldComplete = isWorldComplete();

  function findNextScene(): NextScene | null {
    if (wasWorldComplete || !isWorldComplete())
      return enterNextProof ? { label: 'Next proof', create: enterNextProof } : null;
    const create = (): Scene => createCelebrationScene(library, pack, enterWorld);
    return { label: 'Finish the world', create, isUnskippable: true };
  }

  return createProofScene({
    pack,
    level,
    parentName: 'Index',
    nowMs: library.nowMs,
    slot: openAttemptSlot(library, pack.id, level),
    bestMoves: library.bestMoves(pack.id, level.id),
    onWin: (moves, usedMoveHint) =>
      usedMoveHint
        ? library.recordHintedWin(pack.id, level.id)
        : library.recordWin(pack.id, level.id, moves.length),
    findNextScene,
  });
}
