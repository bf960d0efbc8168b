import { DIFFICULTIES, EDICTS, GLADIATORS, UPGRADES } from '@void-gladiator/content';
import type { Checkpoint, RunOptions, RunStart } from '@void-gladiator/protocol';
import { createEmptyRun } from '../state/create-run.ts';
import { statsOf } from '../state/loadout.ts';
import { playerAt, type CardOffer, type Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import { setBuildAndStatChanges } from '../systems/player/upgrades.ts';
import { showOffer } from '../systems/picks/card-offers.ts';
import { addEdicts } from '../systems/waves/edicts.ts';
import { planWave } from '../systems/waves/wave-plan.ts';
import { setWaveStage, startWave } from '../systems/waves/wave-start.ts';
import { copyShop, startsWithFight, type SavedPlayer } from './capture.ts';

/**
 * Lists the content that a saved run or replay needs and this release lacks, such as `the upgrade
 * "zeal"`. The run can start only if the list is empty.
 */
export function listMissingContent({ options, checkpoint }: RunStart): string[] {
  const { players = [], edicts = [] } = checkpoint ?? {};
  const offered = (kind: CardOffer['kind']): string[] =>
    players.flatMap(({ offer }) => (offer?.kind === kind ? offer.cards : []));
  const listUnknown = (noun: string, table: object, ids: string[]): string[] =>
    [...new Set(ids)].filter((id) => !Object.hasOwn(table, id)).map((id) => `the ${noun} "${id}"`);
  const upgrades = players.flatMap(({ build, shop }) => [
    ...build,
    ...(shop.keptCard === null ? [] : [shop.keptCard]),
  ]);
  return [
    ...listUnknown('gladiator', GLADIATORS, options.gladiators),
    ...listUnknown('difficulty', DIFFICULTIES, [options.difficulty]),
    ...listUnknown('upgrade', UPGRADES, [...upgrades, ...offered('upgrade')]),
    ...listUnknown('edict', EDICTS, [...edicts, ...offered('edict')]),
  ];
}

/** Rebuilds a run's state from a checkpoint, at the start of its wave or at its card offers. */
export function restoreRun(options: RunOptions, checkpoint: Checkpoint): RunState {
  const { wave, offersDue, picksOwed, migratedAt, edicts, players, favour, random, won, tally } =
    checkpoint;
  const state = createEmptyRun(options);
  addEdicts(state, edicts);
  if (migratedAt) state.migratedAt = migratedAt;
  if (startsWithFight(checkpoint)) startWave(state, wave);
  else {
    state.wave = { ...planWave(options, edicts, wave), spawnQueue: [] };
    state.wave.offersDue = offersDue ? [...offersDue] : Array<'upgrade'>(picksOwed).fill('upgrade');
    if (offersDue === null) state.wave.isUnfought = true;
    setWaveStage(state, 'choosing');
  }
  players.forEach((saved, id) => restorePlayer(playerAt(state.players, id), saved));
  state.favour = { points: favour.points, pendingPoints: 0, idleTicks: 0, peak: favour.peak };
  state.random = { combat: { state: random.combat } };
  state.tally = {
    ...state.tally,
    ...tally,
    outcome: won ? 'won' : null,
    met: [...tally.met],
    favourChart: [...tally.favourChart],
  };
  return state;
}

function restorePlayer(player: Player, saved: SavedPlayer): void {
  setBuildAndStatChanges(player, saved.build, player.modifierChanges);
  player.health = Math.min(saved.health, statsOf(player).maxHealth);
  player.special = saved.special;
  player.shop = copyShop(saved.shop);
  player.hasBarrier = saved.hasBarrier;
  player.gatheredShots = saved.gatheredShots;
  player.triggerCounts = { ...saved.triggerCounts };
  // The arena's clock starts again from 0.
  player.triggerReadyTicks = { ...saved.triggerCooldowns };
  player.damageDealt = { ...saved.damageDealt };
  if (saved.offer) showOffer(player, saved.offer.kind, [...saved.offer.cards]);
}
