import type { PlayerTally } from '@void-gladiator/protocol';
import type { RunState } from './state/run-state.ts';
import type { CombatEvent } from './systems/combat/combat-event.ts';

/** Counts what each player does. The counts shape no tick, so they are kept out of the state and its hash. */
export interface TallyCounter {
  /** Call it with the events that each step returns. */
  count(combatEvents: readonly CombatEvent[]): void;
  tallies(): PlayerTally[];
}

export function createTallyCounter(state: RunState): TallyCounter {
  const counts = state.players.map(() => ({ kills: 0, parries: 0, damage: 0, revivals: 0 }));
  return {
    count(combatEvents) {
      for (const event of combatEvents) {
        const own = counts[event.player.id];
        if (!own) continue;
        if (event.type === 'kill') own.kills++;
        else if (event.type === 'parry') own.parries++;
        else if (event.type === 'wound') own.damage += event.damage;
        else if (event.type === 'revive_partner') own.revivals++;
      }
    },
    tallies: () => counts.map((own) => ({ ...own, damage: Math.round(own.damage) })),
  };
}
