import type { Checkpoint } from '@void-gladiator/protocol';
import type { Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import { isCoin } from '../systems/player/coins.ts';

export type SavedPlayer = Checkpoint['players'][number];

/** Copies what is needed to continue a run. Call it only at a wave's start or between waves. */
export function captureCheckpoint(state: RunState): Checkpoint {
  const { wave, edicts, players, favour, random, tally } = state;
  const { score, ticks, kills, parries, met, favourChart } = tally;
  return {
    wave: wave.number,
    offersDue: wave.stage === 'fighting' || wave.isUnfought ? null : [...wave.offersDue],
    picksOwed: wave.isUnfought ? wave.offersDue.length : 0,
    migratedAt: state.migratedAt ?? null,
    edicts: [...edicts],
    players: players.map((player) => capturePlayer(state, player)),
    favour: { points: favour.points, peak: favour.peak },
    random: { combat: random.combat.state },
    won: tally.outcome === 'won',
    tally: { score, ticks, kills, parries, met: [...met], favourChart: [...favourChart] },
  };
}

function capturePlayer({ wave, world }: RunState, player: Player): SavedPlayer {
  const { build, health, special, offer, shop, hasBarrier, gatheredShots } = player;
  // The coins that are left when a wave is cleared are on their way to the purse.
  const coinsDue =
    wave.stage === 'cleared' && player.id === 0 ? world.pickups.filter(isCoin).length : 0;
  const cooldowns = Object.entries(player.triggerReadyTicks)
    .filter(([, readyTick]) => readyTick > world.ticks)
    .map(([key, readyTick]): [string, number] => [key, readyTick - world.ticks]);
  return {
    build: [...build],
    health,
    special,
    offer: offer && { kind: offer.kind, cards: [...offer.cards] },
    shop: { ...copyShop(shop), coins: shop.coins + coinsDue },
    hasBarrier,
    gatheredShots,
    triggerCounts: { ...player.triggerCounts },
    triggerCooldowns: Object.fromEntries(cooldowns),
    damageDealt: { ...player.damageDealt },
  };
}

export const copyShop = (shop: Player['shop']): Player['shop'] => ({
  coins: shop.coins,
  banished: [...shop.banished],
  keptCard: shop.keptCard,
  rerolls: shop.rerolls,
  heartsBought: shop.heartsBought,
  draws: shop.draws,
  purchases: [...shop.purchases],
});

/** Whether a checkpoint has no offer left to answer, so that it continues with a fight. */
export const startsWithFight = ({ offersDue, picksOwed, players }: Checkpoint): boolean =>
  offersDue === null && picksOwed === 0 && players.every(({ offer }) => offer === null);

/**
 * Returns the checkpoint after a tick: `last` itself if nothing changed, or `null` once the run has
 * ended. A checkpoint is the data that a saved run continues from.
 */
export function updateCheckpoint(last: Checkpoint, state: RunState): Checkpoint | null {
  switch (state.wave.stage) {
    case 'fighting':
      return last.wave === state.wave.number && startsWithFight(last)
        ? withLosses(last, state)
        : captureCheckpoint(state);
    case 'cleared':
      return last.offersDue === null ? captureCheckpoint(state) : last;
    case 'choosing': {
      const next = captureCheckpoint(state);
      return JSON.stringify(next) === JSON.stringify(last) ? last : next;
    }
    case 'ending':
    case 'over':
      return null;
  }
}

/**
 * During a wave, a checkpoint records lost hearts and a lost barrier, but no gains, because a
 * continued run replays the wave and gets its pickups and coins again.
 */
function withLosses(last: Checkpoint, { players }: RunState): Checkpoint {
  const withPlayerLosses = (saved: SavedPlayer, id: number): SavedPlayer => {
    const health = Math.min(saved.health, players[id]?.health ?? 0);
    const hasBarrier = saved.hasBarrier && players[id]?.hasBarrier === true;
    const isSame = health === saved.health && hasBarrier === saved.hasBarrier;
    return isSame ? saved : { ...saved, health, hasBarrier };
  };
  if (last.players.every((saved, id) => withPlayerLosses(saved, id) === saved)) return last;
  return { ...last, players: last.players.map(withPlayerLosses) };
}
