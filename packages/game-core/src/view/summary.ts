import { getUpgradeKind } from '@void-gladiator/content';
import type { RunSummary } from '@void-gladiator/protocol';
import { loadoutOf } from '../state/loadout.ts';
import { isAliveAndPresent, playerAt } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';

export function summarizeRun({ tally, wave, players }: RunState): RunSummary {
  return {
    outcome: tally.outcome ?? 'quit',
    score: tally.score,
    wave: wave.number,
    ticks: tally.ticks,
    kills: tally.kills,
    parries: tally.parries,
    killedBy: players.some(isAliveAndPresent) ? null : tally.killedBy,
    build: playerAt(players, 0).build.map((id) => getUpgradeKind(id).name),
    favourChart: [...tally.favourChart],
    met: [...tally.met],
    masteries: [...loadoutOf(playerAt(players, 0)).schools.masteries],
    damage: players.map(({ damageDealt }) =>
      Object.fromEntries(
        Object.entries(damageDealt).map(([source, sum]) => [source, Math.round(sum)]),
      ),
    ),
  };
}
