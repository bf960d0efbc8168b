import type { Checkpoint } from '@void-gladiator/protocol';
import type { RunState } from '../state/run-state.ts';

/** For a run at a wave's start, or between waves. It shares nothing with the state. */
export function capture({ wave, edicts, players, favour, random, tally }: RunState): Checkpoint {
  const { score, ticks, kills, parries, met, favourChart } = tally;
  return {
    wave: wave.number,
    offersDue: wave.stage === 'fighting' ? null : [...wave.offersDue],
    edicts: [...edicts],
    players: players.map(({ build, health, special, rerolls, offer }) => ({
      build: [...build],
      health,
      special,
      rerolls,
      offer: offer && { kind: offer.kind, cards: [...offer.cards] },
    })),
    favour: { points: favour.points, peak: favour.peak },
    random: { offers: random.offers.state, combat: random.combat.state },
    won: tally.outcome === 'won',
    tally: { score, ticks, kills, parries, met: [...met], favourChart: [...favourChart] },
  };
}

/** The checkpoint after a tick: `last` itself unless it has moved, and `null` once the run ends. */
export function follow(last: Checkpoint, state: RunState): Checkpoint | null {
  switch (state.wave.stage) {
    case 'fighting':
      return last.wave === state.wave.number ? withWounds(last, state) : capture(state);
    case 'cleared':
      return last.offersDue === null ? capture(state) : last;
    case 'choosing':
      return hasSameOffers(last, state) ? last : capture(state);
    case 'ending':
    case 'over':
      return null;
  }
}

/** Health only falls: the wave will be fought again, and its gifts thrown again. */
function withWounds(last: Checkpoint, { players }: RunState): Checkpoint {
  const healthOf = (id: number): number => players[id]?.health ?? 0;
  if (last.players.every(({ health }, id) => health <= healthOf(id))) return last;
  return {
    ...last,
    players: last.players.map((player, id) => ({
      ...player,
      health: Math.min(player.health, healthOf(id)),
    })),
  };
}

const hasSameOffers = (last: Checkpoint, { players }: RunState): boolean =>
  last.players.every(({ offer }, id) => offer?.cards.join() === players[id]?.offer?.cards.join());
