import { DIFFICULTIES, EDICTS, GLADIATORS, UPGRADES } from '@void-gladiator/content';
import type { Checkpoint, RunOptions, RunStart } from '@void-gladiator/protocol';
import { createBareRun } from '../state/create-run.ts';
import { statsOf } from '../state/loadout.ts';
import { playerAt, type Offer, type Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import { enact } from '../systems/edicts.ts';
import { present } from '../systems/offers.ts';
import { refit } from '../systems/upgrades.ts';
import { planWave } from '../systems/wave-plan.ts';
import { enterStage, startWave } from '../systems/wave-start.ts';

/** What a start names and this release lacks, such as `the upgrade "zeal"`. Any bars the run. */
export function missingContent({ options, checkpoint }: RunStart): string[] {
  const { players = [], edicts = [] } = checkpoint ?? {};
  const offered = (kind: Offer['kind']): string[] =>
    players.flatMap(({ offer }) => (offer?.kind === kind ? offer.cards : []));
  const lacking = (noun: string, table: object, ids: string[]): string[] =>
    [...new Set(ids)].filter((id) => !Object.hasOwn(table, id)).map((id) => `the ${noun} "${id}"`);
  const upgrades = players.flatMap(({ build }) => build);
  return [
    ...lacking('gladiator', GLADIATORS, options.gladiators),
    ...lacking('difficulty', DIFFICULTIES, [options.difficulty]),
    ...lacking('upgrade', UPGRADES, [...upgrades, ...offered('upgrade')]),
    ...lacking('edict', EDICTS, [...edicts, ...offered('edict')]),
  ];
}

export function restoreRun(options: RunOptions, checkpoint: Checkpoint): RunState {
  const { wave, offersDue, edicts, players, favour, random, won, tally } = checkpoint;
  const state = createBareRun(options);
  enact(state, edicts);
  if (offersDue === null) startWave(state, wave);
  else {
    state.wave = { ...planWave(options, edicts, wave), arrivals: [], offersDue: [...offersDue] };
    enterStage(state, 'choosing');
  }
  players.forEach((saved, id) => restorePlayer(playerAt(state.players, id), saved));
  state.favour = { points: favour.points, idleTicks: 0, peak: favour.peak };
  state.random = { offers: { state: random.offers }, combat: { state: random.combat } };
  state.tally = {
    ...state.tally,
    ...tally,
    outcome: won ? 'won' : null,
    met: [...tally.met],
    favourChart: [...tally.favourChart],
  };
  return state;
}

function restorePlayer(player: Player, saved: Checkpoint['players'][number]): void {
  refit(player, saved.build, player.burdens);
  player.health = Math.min(saved.health, statsOf(player).maxHealth);
  player.special = saved.special;
  player.rerolls = saved.rerolls;
  if (saved.offer) present(player, saved.offer.kind, [...saved.offer.cards]);
}
