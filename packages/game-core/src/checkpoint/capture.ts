import type { Checkpoint } from '@void-gladiator/protocol';
import type { RunState } from '../state/run-state.ts';

/** Copies what is needed to continue a run. Call it only at a wave's start or between waves. */
export function captureCheckpoint({
  wave,
  edicts,
  players,
  favour,
  random,
  tally,
}: RunState): Checkpoint {
  const { score, ticks, kills, parries, met, favourChart } = tally;
  return {
    wave: wave.number,
    offersDue: wave.stage === 'fighting' ? null : [...wave.offersDue],
    edicts: [...edicts],
    players: players.map(({ build, health, special, shop, offer }) => ({
      build: [...build],
      health,
      special,
      rerolls: shop.rerolls,
      offer: offer && { kind: offer.kind, cards: [...offer.cards] },
    })),
    favour: { points: favour.points, peak: favour.peak },
    random: { offers: 0, combat: random.combat.state },
    won: tally.outcome === 'won',
    tally: { score, ticks, kills, parries, met: [...met], favourChart: [...favourChart] },
  };
}

/**
 * Returns the checkpoint after a tick: `last` itself if nothing changed, or `null` once the run has
 * ended. A checkpoint is the data that a saved run continues from.
 */
export function updateCheckpoint(last: Checkpoint, state: RunState): Checkpoint | null {
  switch (state.wave.stage) {
    case 'fighting':
      return last.wave === state.wave.number
        ? withLowestHealth(last, state)
        : captureCheckpoint(state);
    case 'cleared':
      return last.offersDue === null ? captureCheckpoint(state) : last;
    case 'choosing':
      return hasSameOffers(last, state) ? last : captureCheckpoint(state);
    case 'ending':
    case 'over':
      return null;
  }
}

/**
 * During a wave, a checkpoint records lost health but not healing, because a continued run replays
 * the wave and gets its pickups again.
 */
function withLowestHealth(last: Checkpoint, { players }: RunState): Checkpoint {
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
