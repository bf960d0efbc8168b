// What a lagging guest sees in a real-time match: corrections, and how evenly other figures move.
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { distance } from '@void-gladiator/shared';
import type { ResultRow } from '../results-table.ts';
import { mean, percentile } from '../statistics.ts';
import { directRoute, laggingRoute } from './network-routes.ts';
import { playRealTimeMatch, type GuestTick, type RealTimeMatchResult } from './real-time-match.ts';

const MAX_CORRECTION_UNITS = 1;
/** A smaller correction comes from rounding. */
const MIN_CORRECTION_UNITS = 0.01;
const MAX_UNEVEN_SHARE = 0.05;

type TickPair = [before: GuestTick, after: GuestTick];

const listPairs = (ticks: readonly GuestTick[]): TickPair[] =>
  ticks.slice(1).map((after, index) => [ticks[index] ?? after, after]);

const shareOf = <T>(items: readonly T[], counts: (item: T) => boolean): number =>
  items.filter(counts).length / items.length;

const formatShare = (share: number): string => `${(share * 100).toFixed(1)}%`;

const isWalking = ([{ player: from }, { player: to }]: TickPair): boolean =>
  from.stance !== 'dashing' && to.stance !== 'dashing' && distance(from, to) > 0;

function describeCorrections(ticks: readonly GuestTick[]): ResultRow {
  const walking = listPairs(ticks).filter(isWalking);
  const units = walking.map(([, { correctionUnits }]) => correctionUnits);
  const p95 = percentile(units, 0.95);
  const corrected = formatShare(shareOf(units, (each) => each > MIN_CORRECTION_UNITS));
  const turnShare = shareOf(walking, ([from, to]) => from.player.facing !== to.player.facing);
  const turns = `${(turnShare * TICKS_PER_SECOND).toFixed(1)} turns a second`;
  const tail = `p99 ${percentile(units, 0.99).toFixed(2)}, worst ${Math.max(...units).toFixed(2)}`;
  return {
    measure: "corrections of a guest's walk, lagging, p95",
    target: `under ${MAX_CORRECTION_UNITS} unit`,
    result: `${p95.toFixed(2)} units, ${tail}; on ${corrected} of ${units.length} ticks; ${turns}`,
    met: p95 < MAX_CORRECTION_UNITS,
  };
}

/** Other figures move evenly on a tick that shows the very next View. */
function describeEvenness(ticks: readonly GuestTick[]): ResultRow {
  const unevenShare = (field: 'shownTick' | 'newestTick'): number =>
    shareOf(listPairs(ticks), ([before, after]) => after[field] - before[field] !== 1);
  const [buffered, unbuffered] = [unevenShare('shownTick'), unevenShare('newestTick')];
  const delayTicks = mean(ticks.map(({ newestTick, shownTick }) => newestTick - shownTick));
  return {
    measure: 'ticks on which other figures halt or skip, lagging',
    target: formatShare(MAX_UNEVEN_SHARE),
    result: `${formatShare(buffered)}, for ${delayTicks.toFixed(1)} ticks of delay; ${formatShare(unbuffered)} with no buffer`,
    met: buffered <= MAX_UNEVEN_SHARE,
  };
}

function formatBot({ guestFalls, guestHurts, score, guestTicks }: RealTimeMatchResult): string {
  const leadTicks = mean(
    guestTicks.map((tick) => tick.unacknowledgedInputs + tick.newestTick - tick.shownTick),
  );
  return `falls ${guestFalls}, hurt ${guestHurts}, score ${score}, ${leadTicks.toFixed(1)} ticks ahead`;
}

export async function measurePrediction(): Promise<ResultRow[]> {
  const [direct, lagging] = await Promise.all([
    playRealTimeMatch(directRoute),
    playRealTimeMatch(laggingRoute),
  ]);
  return [
    describeCorrections(lagging.guestTicks),
    describeEvenness(lagging.guestTicks),
    {
      measure: 'a bot as the guest, lagging',
      target: 'no more falls than direct',
      result: `${formatBot(lagging)}; direct: ${formatBot(direct)}`,
      met: lagging.guestFalls <= direct.guestFalls,
    },
  ];
}
