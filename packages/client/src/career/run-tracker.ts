import type { RunMeasure } from '@void-gladiator/content';
import {
  TICKS_PER_SECOND,
  type GameEvent,
  type Match,
  type PlayerView,
  type SavedRun,
  type View,
} from '@void-gladiator/protocol';
import { isWaveCleared } from '../runs/wave-cleared.ts';
import type { FightFacts, Measures } from './fight-facts.ts';
import { countCards, createWaveTracker, type WaveTracker } from './wave-tracker.ts';

/** Reads the facts that feats ask about from a solo run's Views and summary. */
export interface RunTracker {
  /** Call it after each tick. */
  update(): FightFacts;
  /** What a save must keep for the run's feats, since no later View shows it. */
  counts(): Measures<CountName>;
}

type CountName = 'hitsTaken' | 'specials' | 'coinsSpent' | 'unhurtWavesInARow';

const NEW_RUN_COUNTS: Record<CountName, number> = {
  hitsTaken: 0,
  specials: 0,
  coinsSpent: 0,
  unhurtWavesInARow: 0,
};

const countEvents = ({ events }: View, type: GameEvent['type']): number =>
  events.filter((event) => event.type === type).length;

function soloPlayerOf({ players: [player] }: View): PlayerView {
  if (!player) throw new RangeError('A run has at least one player.');
  return player;
}

/** It is negative if a lock was refunded, which is the only way to gain coins while one is held. */
function countCoinsSpent(before: PlayerView, after: PlayerView): number {
  const fall = (before.coins ?? 0) - (after.coins ?? 0);
  return before.offer?.cards.some(({ kept }) => kept) ? fall : Math.max(0, fall);
}

const measurePresent = ({ hud, enemies }: View, player: PlayerView): Measures<RunMeasure> => ({
  favour: hud.favour,
  coins: player.coins,
  bonuses: player.schools?.filter(({ tier }) => tier !== 'none').length,
  cardsInOneSchool: Math.max(0, ...(player.schools ?? []).map(({ count }) => count)),
  fusions: countCards(player, ({ fusionOf }) => fusionOf),
  enemiesBurning: enemies.filter(({ burning }) => burning).length,
  enemiesStunned: enemies.filter(({ pose }) => pose === 'stunned').length,
});

/**
 * `saved` is the save that the run continues from. A count that it lacks stays unknown, and the wave
 * that it was left in is not measured, since part of that wave may have been played before.
 */
export function createRunTracker(
  match: Omit<Match, 'advance'>,
  saved: Pick<SavedRun, 'featCounts'> | null,
): RunTracker {
  const {
    mode,
    difficulty,
    gladiators: [gladiator = ''],
    rank = 0,
  } = match.options;
  const counts: Measures<CountName> = { ...(saved ? saved.featCounts : NEW_RUN_COUNTS) };
  const killsByTick = new Array<number>(TICKS_PER_SECOND).fill(0);
  let before = soloPlayerOf(match.view());
  let waveNumber = match.view().hud.wave;
  let wave: WaveTracker | null = saved
    ? null
    : createWaveTracker(match.view(), before, match.summary);
  let wavesCleared = waveNumber - 1;
  let isWon = match.summary().outcome === 'won';

  function add(name: CountName, amount: number): void {
    if (counts[name] !== undefined) counts[name] += amount;
  }

  function updateCounts(view: View, player: PlayerView): void {
    const hits = countEvents(view, 'hurt');
    add('hitsTaken', hits);
    add('specials', countEvents(view, 'special'));
    add('coinsSpent', countCoinsSpent(before, player));
    if (hits > 0) counts.unhurtWavesInARow = 0;
    killsByTick[view.tick % TICKS_PER_SECOND] = countEvents(view, 'kill');
  }

  function updateWave(view: View, player: PlayerView): void {
    if (view.hud.wave !== waveNumber) {
      wavesCleared = waveNumber;
      waveNumber = view.hud.wave;
      wave = createWaveTracker(view, player, match.summary);
    }
    wave?.update(view, player, before);
    isWon ||= view.hud.banner?.kind === 'victory';
    if (!isWaveCleared(view) || wavesCleared === waveNumber) return;
    wavesCleared = waveNumber;
    if (wave?.measures.hitsTaken === 0)
      counts.unhurtWavesInARow = (counts.unhurtWavesInARow ?? 0) + 1;
  }

  return {
    counts: () => ({ ...counts }),
    update() {
      const view = match.view();
      const player = soloPlayerOf(view);
      updateCounts(view, player);
      updateWave(view, player);
      before = player;
      const masteries = (player.schools ?? [])
        .filter(({ tier }) => tier === 'mastery')
        .map(({ id }) => id);
      const killsInASecond = killsByTick.reduce((sum, kills) => sum + kills);
      const run = {
        ...counts,
        ...measurePresent(view, player),
        won: Number(isWon),
        wavesCleared,
        rank,
        masteries: masteries.length,
        killsInASecond,
      };
      return {
        mode,
        difficulty,
        gladiator,
        masteries,
        run,
        wave: wave?.measures ?? {},
        waveDamage: wave?.damage() ?? {},
      };
    },
  };
}
