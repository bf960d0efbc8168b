// A run that was migrated from version 1 of the saved run drew its first cards, and fought its
// first waves, under rules that this release lacks. That part of it can only be bounded.
import { getUpgradeKind, OFFER, WAVE } from '@void-gladiator/content';
import {
  addOwedPicks,
  countClearedWaves,
  listUnansweredOffers,
  type Checkpoint,
  type RunOptions,
  type Version1Progress,
} from '@void-gladiator/protocol';
import { createEmptyRun } from '../state/create-run.ts';
import { gameModeOf } from '../state/mode-and-wave.ts';
import { playerAt } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import { canTakeUpgrade } from '../systems/picks/draw-upgrades.ts';
import { takeUpgrade } from '../systems/player/upgrades.ts';
import { addEdicts } from '../systems/waves/edicts.ts';
import { planWave } from '../systems/waves/wave-plan.ts';
import { captureCheckpoint } from './capture.ts';
import type { CardHistory } from './card-history.ts';
import { addWaveLimits, NO_WAVES, type TallyLimits } from './tally-limits.ts';

const VERSION_1 = { wavesPerUpgrade: 2, maxRerolls: 1 } as const;
/** Its waves differed from today's, so a perfect score in them may have been this much higher. */
const SCORE_ALLOWANCE = 2;

/** Returns the run of `target` as it was when it was migrated, or `null` if none could be so. */
export function findMigratedHistory(
  options: RunOptions,
  target: Checkpoint,
  progress: Version1Progress,
): CardHistory | null {
  if (options.rank !== undefined || options.lockedCards || progress.wave > target.wave) return null;
  const state = createEmptyRun(options);
  const edicts = target.edicts.slice(0, progress.edicts);
  const build = target.players[0]?.build.slice(0, progress.upgrades) ?? [];
  const isWhole = new Set(edicts).size === progress.edicts && build.length === progress.upgrades;
  if (!isWhole || !hasPossibleCounts(state, progress) || !takeCards(state, build, progress))
    return null;
  addEdicts(state, edicts);

  const cleared = countClearedWaves(progress);
  const { offer, ...offers } = addOwedPicks(progress);
  const captured = captureCheckpoint(state);
  const checkpoint = {
    ...captured,
    ...offers,
    wave: progress.wave,
    won: cleared >= winningWaveOf(state),
    players: captured.players.map((player) => ({ ...player, offer })),
  };
  return { checkpoint, limits: findLimits(state, cleared) };
}

function winningWaveOf(state: RunState): number {
  const { goal } = gameModeOf(state);
  return goal.type === 'waves' ? goal.count : Infinity;
}

function hasPossibleCounts(state: RunState, progress: Version1Progress): boolean {
  const cleared = countClearedWaves(progress);
  const unanswered = listUnansweredOffers(progress);
  const count = (wanted: string): number => unanswered.filter((kind) => kind === wanted).length;
  const { startingEdicts } = gameModeOf(state);
  return (
    progress.rerolls <= VERSION_1.maxRerolls &&
    progress.upgrades + count('upgrade') <= cleared / VERSION_1.wavesPerUpgrade &&
    progress.edicts >= startingEdicts &&
    progress.edicts + count('edict') <= startingEdicts + cleared / WAVE.perAct &&
    count('edict') <= Number(progress.wave % WAVE.perAct === 0) &&
    count('encore') <= Number(progress.wave === winningWaveOf(state))
  );
}

/** Gives the player the build. Returns false if one of its cards, or of its offer, cannot be there. */
function takeCards(
  state: RunState,
  build: readonly string[],
  { offer }: Version1Progress,
): boolean {
  const player = playerAt(state.players, 0);
  const isPossible = (id: string): boolean =>
    !getUpgradeKind(id).unlockable && canTakeUpgrade(player, id);
  for (const id of build) {
    if (!isPossible(id)) return false;
    takeUpgrade(player, id);
  }
  return (
    offer?.kind !== 'upgrade' ||
    (offer.cards.length <= OFFER.cards && offer.cards.every(isPossible))
  );
}

function findLimits(state: RunState, clearedWaves: number): TallyLimits {
  let limits = NO_WAVES;
  for (let wave = 1; wave <= clearedWaves; wave++)
    limits = addWaveLimits(limits, { ...state, wave: planWave(state.options, state.edicts, wave) });
  return { ...NO_WAVES, maxScore: limits.maxScore * SCORE_ALLOWANCE };
}
