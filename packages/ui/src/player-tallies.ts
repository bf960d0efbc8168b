import type { BlockOf, PlayerTally, TextTone } from '@void-gladiator/protocol';
import { capitalize } from '@void-gladiator/shared';
import { formatNumber } from './format.ts';

const COLUMNS: readonly (keyof PlayerTally)[] = ['kills', 'parries', 'damage', 'revivals'];

/** What each player did in a co-op match, with the highest of each column in gold. */
export function createTallyBlock(
  players: readonly (PlayerTally & { name: string })[],
  localSeat: number | null,
): BlockOf<'scoreboard'> {
  function toneOf(column: keyof PlayerTally, value: number): TextTone {
    if (value === 0) return 'plain';
    return players.every((player) => player[column] <= value) ? 'gold' : 'strong';
  }
  return {
    type: 'scoreboard',
    titles: COLUMNS.map(capitalize),
    rows: players.map((player, seat) => ({
      name: player.name,
      isLocal: seat === localSeat,
      cells: COLUMNS.map((column) => ({
        text: formatNumber(player[column]),
        tone: toneOf(column, player[column]),
      })),
    })),
  };
}
