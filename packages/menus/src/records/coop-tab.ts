// The co-op matches in Records. It is an entry of its own, so that it loads only with Records.
import { DIFFICULTIES, getDisplayName } from '@void-gladiator/content';
import type { PlayerTally, SceneRequest, ScreenBlock, TableColumn } from '@void-gladiator/protocol';
import {
  confirmAction,
  createMenu,
  createTallyBlock,
  escapeBraces,
  formatDate,
  formatDuration,
  formatNumber,
  type ActionsAndHints,
  type Tab,
} from '@void-gladiator/ui';
import { formatOutcome } from './record-text.ts';

interface PastMatch {
  replayId: string;
  /** An ISO timestamp. */
  endedAt: string;
  difficulty: string;
  outcome: string;
  killedBy: string | null;
  score: number;
  wave: number;
  ticks: number;
  players: readonly (PlayerTally & { name: string })[];
  seat: number;
}

interface CoopHistory {
  bests: readonly { scoreMatch: PastMatch; waveMatch: PastMatch }[];
  /** In the order in which they are listed. */
  matches: readonly PastMatch[];
}

const COLUMNS: TableColumn[] = [
  { title: 'Score', align: 'right' },
  { title: 'Wave', align: 'right' },
  { title: 'Party', align: 'left' },
  { title: 'Difficulty', align: 'left' },
  { title: 'Date (UTC)', align: 'left' },
  { title: 'Record', align: 'left' },
];

function describeBests(match: PastMatch, { bests }: CoopHistory): string {
  const held = [
    ...(bests.some(({ scoreMatch }) => scoreMatch === match) ? ['score'] : []),
    ...(bests.some(({ waveMatch }) => waveMatch === match) ? ['wave'] : []),
  ];
  return held.length > 0 ? `Best ${held.join(', ')}` : '';
}

const listCells = (match: PastMatch, history: CoopHistory): string[] => [
  formatNumber(match.score),
  String(match.wave),
  `${match.players.length} players`,
  getDisplayName(DIFFICULTIES, match.difficulty),
  formatDate(match.endedAt),
  describeBests(match, history),
];

function detailBlocks(match: PastMatch, canWatch: boolean): ScreenBlock[] {
  const facts = [
    formatDuration(match.ticks),
    formatOutcome({ ...match, continuedLater: false }),
    ...(canWatch ? [] : ['no replay is kept']),
  ];
  return [
    { type: 'gap' },
    createTallyBlock(match.players, match.seat),
    { type: 'line', text: escapeBraces(facts.join(' · ')), tone: 'dim' },
  ];
}

/** `watchable` holds the ids of the replays that are kept. `replayActions` follow Watch. */
export function createCoopTab(
  history: CoopHistory,
  watchable: ReadonlySet<string>,
  replayActions: (replayId: string) => ActionsAndHints,
): Tab {
  const { matches } = history;
  const rowId = (index: number): string => `match-${index}`;
  const rows = matches.map((match, index) => ({
    id: rowId(index),
    cells: listCells(match, history),
  }));
  const watch = ({ replayId }: PastMatch): SceneRequest[] =>
    watchable.has(replayId) ? [{ type: 'watch', runId: replayId }] : [];
  const list = createMenu(() =>
    matches.map((match, index) => ({ id: rowId(index), label: '', choose: () => watch(match) })),
  );
  return {
    label: 'Co-op',
    list,
    actions() {
      const replayId = matches[list.block().selected]?.replayId ?? '';
      return watchable.has(replayId)
        ? [confirmAction('Watch', list.choose), ...replayActions(replayId)]
        : [];
    },
    blocks() {
      const { selected } = list.block();
      const match = matches[selected];
      return [
        { type: 'table', columns: COLUMNS, rows, selected },
        ...(match ? detailBlocks(match, watchable.has(match.replayId)) : []),
      ];
    },
  };
}
