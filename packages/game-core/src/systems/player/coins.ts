// The crowd throws coins for bold play: parries, dashes through enemies and close kills.
import { COINS, LIMITS, PICKUP } from '@void-gladiator/content';
import { distance, offsetPoint, randomFraction, turnsToward } from '@void-gladiator/shared';
import { allocateEntityId, type DroppedPickup } from '../../state/entities.ts';
import { statsOf } from '../../state/loadout.ts';
import { gameModeOf } from '../../state/mode-and-wave.ts';
import { isAliveAndPresent, isStandingStill, type Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import type { CombatEvent } from '../combat/combat-event.ts';
import { favourLevel } from '../combat/favour.ts';
import { isEnemyClose } from '../combat/perk-conditions.ts';
import { runTriggers } from '../combat/triggers.ts';
import { clampToArena, findNearest, toPerTickRate } from '../physics/geometry.ts';

export const isCoin = ({ look }: DroppedPickup): boolean => look === COINS.look;

/** Adds up the applause for this tick's events, and throws the coins that it has earned. */
export function earnCoins(state: RunState, combatEvents: readonly CombatEvent[]): void {
  if (!gameModeOf(state).offers) return;
  const favourScale = 1 + (favourLevel(state.favour) - 1) * COINS.perFavourLevel;
  for (const event of combatEvents) {
    const { player } = event;
    const applause = applauseFor(event);
    if (applause === 0 || isStandingStill(player)) continue;
    player.applause += applause * favourScale * statsOf(player).coinRate;
    const needed =
      COINS.firstCoinApplause + player.applauseCoinsThisWave * COINS.extraApplausePerCoin;
    if (player.applause < needed) continue;
    player.applause -= needed;
    player.applauseCoinsThisWave++;
    throwCoins(state, player, 1);
  }
}

function applauseFor(event: CombatEvent): number {
  switch (event.type) {
    case 'parry':
      return COINS.applause.parry;
    case 'dash_through':
      return COINS.applause.dashThrough;
    case 'kill':
      return !event.enemy.summoned && isEnemyClose(event.player, event.enemy)
        ? COINS.applause.closeKill
        : 0;
    case 'wound':
    case 'hurt':
    case 'revive_partner':
      return 0;
  }
}

/** Drops coins around a player. With no room for more pickups, they go straight to the purse. */
export function throwCoins({ world, random }: RunState, player: Player, count: number): void {
  for (let i = 0; i < count && player.coinsThrownThisWave < COINS.maxThrownPerWave; i++) {
    player.coinsThrownThisWave++;
    if (world.pickups.filter(isCoin).length >= LIMITS.coins) {
      player.shop.coins++;
      continue;
    }
    const spot = offsetPoint(player, randomFraction(random.combat), COINS.distance);
    const { x, y } = clampToArena(spot, PICKUP.reach);
    const id = allocateEntityId(world);
    world.pickups.push({ id, look: COINS.look, x, y, ticksLeft: PICKUP.lifeTicks });
  }
}

/** Moves a coin toward the nearest player in magnet range. After a wave, the range is unlimited. */
export function attractCoin({ players, wave }: RunState, coin: DroppedPickup): void {
  const player = findNearest(
    coin,
    players,
    (each, gap) =>
      isAliveAndPresent(each) && (wave.stage === 'cleared' || gap <= statsOf(each).magnetRange),
  );
  if (!player) return;
  const speed = toPerTickRate(COINS.magnetUnitsPerSecond);
  const { x, y } = offsetPoint(
    coin,
    turnsToward(coin, player),
    Math.min(speed, distance(coin, player)),
  );
  coin.x = x;
  coin.y = y;
  if (wave.stage === 'cleared') coin.ticksLeft = PICKUP.lifeTicks;
}

export function collectCoin(state: RunState, player: Player): void {
  player.shop.coins++;
  runTriggers(state, player, 'coin', player);
}

/** Pays each player for the wave that was just cleared. */
export function payForWave(state: RunState): void {
  for (const player of state.players) {
    player.shop.coins += COINS.perWave + (state.wave.unhurt ? COINS.perUnhurtWave : 0);
    player.applause = player.applauseCoinsThisWave = player.coinsThrownThisWave = 0;
    runTriggers(state, player, 'wave_clear', player);
  }
}
