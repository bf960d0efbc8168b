import { ENEMIES } from '@void-gladiator/content';
import { countsForRecords } from '@void-gladiator/game-core';
import type { CoopGameOverData } from '@void-gladiator/game-core/coop';
import type { CoopMatchRecord } from '@void-gladiator/persistence';
import type { MatchResult } from '@void-gladiator/protocol';
import { awardCoopFeats } from '../../career/coop-feats.ts';
import { NO_NEW_BESTS } from '../../runs/active-run.ts';
import type { Services } from '../../services.ts';
import { getMatchId } from './match-id.ts';

const listPlayers = ({ options, tallies }: MatchResult): CoopMatchRecord['players'] =>
  tallies.map((tally, seat) => ({
    name: options.names?.[seat] ?? '',
    gladiator: options.gladiators[seat] ?? '',
    ...tally,
  }));

/**
 * Stores the enemies met, the match's record and the player's feats, and returns what game over
 * shows. Watching (`seat` is `null`), practice and a host who fights alone earn nothing.
 */
export function recordMatch(
  result: MatchResult,
  { seat, replayId }: { seat: number | null; replayId: string },
  { store, platform }: Services,
): CoopGameOverData {
  const { options, summary, tallies } = result;
  store.bestiary.add(summary.met.filter((id) => Object.hasOwn(ENEMIES, id)));
  if (seat === null || tallies.length < 2 || !countsForRecords(options, summary))
    return { ...result, localPlayer: seat, records: NO_NEW_BESTS };
  const { difficulty, seed } = options;
  const { outcome, score, wave, ticks, killedBy } = summary;
  const records = store.coopRecords.add({
    id: getMatchId(result),
    replayId,
    endedAt: platform.now().toISOString(),
    ...{ difficulty, seed, outcome, score, wave, ticks, killedBy },
    players: listPlayers(result),
    seat,
  });
  return { ...result, localPlayer: seat, records, career: awardCoopFeats(store, result, seat) };
}
