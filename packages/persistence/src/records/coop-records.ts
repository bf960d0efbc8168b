import { MAX_PLAYERS } from '@void-gladiator/protocol';
import * as v from 'valibot';
import { type FileFormat, SafeTextSchema } from '../file-format.ts';
import type { VersionedFiles } from '../versioned-files.ts';
import { openResultLog } from './result-log.ts';

export const COOP_MATCHES_FOLDER = 'coop-matches';
const MAX_RECENT_MATCHES = 50;

const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const CoopMatchSchema = v.object({
  /** It is the same for everyone who played the match. */
  id: SafeTextSchema,
  /** The run id of its file in `replays`, if that is kept. */
  replayId: SafeTextSchema,
  endedAt: v.pipe(v.string(), v.isoTimestamp()),
  difficulty: SafeTextSchema,
  seed: SafeTextSchema,
  outcome: v.picklist(['fell', 'won', 'quit']),
  score: CountSchema,
  wave: CountSchema,
  ticks: CountSchema,
  killedBy: v.nullable(SafeTextSchema),
  /** In seat order. */
  players: v.pipe(
    v.array(
      v.object({
        name: SafeTextSchema,
        gladiator: SafeTextSchema,
        kills: CountSchema,
        parries: CountSchema,
        damage: CountSchema,
        revivals: CountSchema,
      }),
    ),
    v.maxLength(MAX_PLAYERS),
  ),
  /** The seat of the player whose game stored the match. */
  seat: CountSchema,
});

/** How a co-op match ended. */
export type CoopMatchRecord = v.InferOutput<typeof CoopMatchSchema>;

export const COOP_MATCH_FORMAT: FileFormat<CoopMatchRecord> = {
  name: 'co-op records',
  schema: CoopMatchSchema,
  migrations: [],
};

/** The matches with the best score and the best wave, for one party size and difficulty. */
export interface CoopBest {
  playerCount: number;
  difficulty: string;
  scoreMatch: CoopMatchRecord;
  waveMatch: CoopMatchRecord;
}

export interface CoopRecords {
  /** The highest score first. */
  bests: CoopBest[];
  /** The last 50 matches, newest first. */
  recent: CoopMatchRecord[];
}

export interface CoopRecordStore {
  /** Lists the folder on each call, to include other games' matches. Do not call it every frame. */
  load(): CoopRecords;
  /** Adds a match, unless a game that shares the folder has. Returns which bests it holds. */
  add(match: CoopMatchRecord): { bestScore: boolean; bestWave: boolean };
}

/** `history` is oldest first. A tie leaves a best with the earlier match. */
function computeCoopRecords(history: readonly CoopMatchRecord[]): CoopRecords {
  // Two games that share the folder may store one match at the same moment.
  const matches = history.filter((match) => history.find(({ id }) => id === match.id) === match);
  const bests = new Map<string, CoopBest>();
  for (const match of matches) {
    const category = { playerCount: match.players.length, difficulty: match.difficulty };
    const key = JSON.stringify(category);
    const best = bests.get(key) ?? { ...category, scoreMatch: match, waveMatch: match };
    if (match.score > best.scoreMatch.score) best.scoreMatch = match;
    if (match.wave > best.waveMatch.wave) best.waveMatch = match;
    bests.set(key, best);
  }
  return {
    bests: [...bests.values()].sort((a, b) => b.scoreMatch.score - a.scoreMatch.score),
    recent: matches.slice(-MAX_RECENT_MATCHES).reverse(),
  };
}

/** Returns the matches that hold a best, and then the other recent ones, each once. */
export const listCoopMatches = ({ bests, recent }: CoopRecords): CoopMatchRecord[] => [
  ...new Set([...bests.flatMap(({ scoreMatch, waveMatch }) => [scoreMatch, waveMatch]), ...recent]),
];

export function openCoopRecords(files: VersionedFiles, freshId: () => string): CoopRecordStore {
  const log = openResultLog(files, freshId, {
    folder: COOP_MATCHES_FOLDER,
    format: COOP_MATCH_FORMAT,
    findKept: (history) => new Set(listCoopMatches(computeCoopRecords(history))),
  });
  const load = (): CoopRecords => computeCoopRecords(log.history());
  return {
    load,
    add(match) {
      if (!log.history().some(({ id }) => id === match.id)) log.append(match);
      const { bests } = load();
      return {
        bestScore: bests.some(({ scoreMatch }) => scoreMatch.id === match.id),
        bestWave: bests.some(({ waveMatch }) => waveMatch.id === match.id),
      };
    },
  };
}
