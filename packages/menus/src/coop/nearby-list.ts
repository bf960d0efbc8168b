import {
  MAX_PLAYERS,
  pageLinkRegion,
  type NearbyGame,
  type NearbySearch,
  type NearbySearchStatus,
  type ScreenBlock,
  type TableColumn,
  type TableRow,
  type UiCommand,
} from '@void-gladiator/protocol';
import { formatCount, truncateText } from '@void-gladiator/ui';

export type JoinRole = 'join' | 'watch';

/** The games that a search has found. The selection stays on its game as others come and go. */
export interface NearbyList {
  /** It is `undefined` once the selected game has gone, so that a key press picks no other. */
  selected(): NearbyGame | undefined;
  isEmpty(): boolean;
  /** Moves the selection. Returns the game that a click picks. */
  handle(command: UiCommand): NearbyGame | undefined;
  blocks(): ScreenBlock[];
}

/** A name in wide characters is cut to this, so that the longest address still fits. */
const NAME_COLUMNS = 14;

/** The titles are padded, so that the columns keep their places as the list changes. */
const COLUMNS: TableColumn[] = [
  { title: 'Host'.padEnd(NAME_COLUMNS), align: 'left' },
  { title: 'Places'.padEnd(14), align: 'left' },
  { title: 'Status'.padEnd(15), align: 'left' },
  { title: 'Address', align: 'left' },
];

const STATUS_TEXTS: Record<NearbyGame['stage'], string> = {
  lobby: 'In the lobby',
  match: 'In a match',
  other_version: 'Another version',
};

const EMPTY_TEXTS: Record<NearbySearchStatus, [heading: string, ...advice: string[]]> = {
  searching: [
    'Looking for games on your network…',
    'A game appears here as soon as someone hosts one.',
    'If your network hides it, type the address that their lobby shows.',
  ],
  no_network: [
    'This computer is not on a network',
    'Join the host’s network, and their game will appear here.',
    'For a game on this computer, type the address that its lobby shows.',
  ],
  unavailable: [
    'Games cannot be listed on this computer',
    'Another program may be holding UDP port 5353.',
    'Type the address that the host’s lobby shows.',
  ],
};

/** The rows above an empty list's text, which put it near the middle of the page. */
const EMPTY_MARGIN_ROWS = 7;
const GAP: ScreenBlock = { type: 'gap' };

const regionOf = ({ address }: NearbyGame): string => `game:${address}`;

function describePlaces(game: NearbyGame): string {
  if (game.stage === 'other_version') return '';
  const { freePlaces } = game;
  const marks = '●'.repeat(MAX_PLAYERS - freePlaces) + '·'.repeat(freePlaces);
  return `${[...marks].join(' ')} ${freePlaces === 0 ? 'Full' : `${freePlaces} free`}`;
}

/** Returns what a player should know before picking the game, or `null` if they will simply get in. */
function findObstacle(game: NearbyGame, role: JoinRole): string | null {
  if (game.stage === 'other_version') return 'Both computers need the same version of the game';
  if (role === 'watch') return null;
  if (game.stage === 'match') return 'You will watch until it ends, unless you had a place in it';
  return game.freePlaces === 0 ? 'Wait for a place, or go back and choose Watch' : null;
}

const toRow = (game: NearbyGame, role: JoinRole): TableRow => ({
  id: regionOf(game),
  cells: [
    truncateText(game.name, NAME_COLUMNS),
    describePlaces(game),
    STATUS_TEXTS[game.stage],
    game.address,
  ],
  tone: findObstacle(game, role) === null ? 'plain' : 'dim',
});

function emptyBlocks(status: NearbySearchStatus): ScreenBlock[] {
  const [heading, ...advice] = EMPTY_TEXTS[status];
  return [
    ...Array<ScreenBlock>(EMPTY_MARGIN_ROWS).fill(GAP),
    { type: 'line', text: heading, tone: 'gold' },
    GAP,
    ...advice.map((text): ScreenBlock => ({ type: 'line', text, tone: 'dim' })),
  ];
}

export function createNearbyList(search: NearbySearch, role: JoinRole): NearbyList {
  /** The first game that is found is selected. After that, only the player changes this. */
  let selectedAddress: string | undefined;

  function selected(): NearbyGame | undefined {
    const games = search.games();
    selectedAddress ??= games[0]?.address;
    return games.find(({ address }) => address === selectedAddress);
  }

  function move(by: -1 | 1): void {
    const current = selected();
    const games = search.games();
    const index = games.findIndex(({ address }) => address === current?.address);
    const next = index < 0 ? games[0] : games.at((index + by) % games.length);
    selectedAddress = next?.address ?? selectedAddress;
  }

  function select(region: string, toRegion = regionOf): NearbyGame | undefined {
    const game = search.games().find((each) => toRegion(each) === region);
    selectedAddress = game?.address ?? selectedAddress;
    return game;
  }

  function describeSelection(): string {
    const game = selected();
    if (!game) return 'The game that you had selected has gone';
    return findObstacle(game, role) ?? 'You will need the code from the host’s lobby';
  }

  return {
    selected,
    isEmpty: () => search.games().length === 0,
    handle(command) {
      if (command.type === 'click') {
        select(command.region, (game) => pageLinkRegion(regionOf(game)));
        return select(command.region);
      }
      if (command.type === 'hover') select(command.region);
      if (command.type === 'step' && command.direction === 'up') move(-1);
      if (command.type === 'step' && command.direction === 'down') move(1);
      return undefined;
    },
    blocks() {
      const games = search.games();
      if (games.length === 0) return emptyBlocks(search.status());
      const address = selected()?.address;
      return [
        GAP,
        { type: 'line', text: `${formatCount(games.length, 'game')} nearby`, tone: 'gold' },
        GAP,
        {
          type: 'table',
          columns: COLUMNS,
          rows: games.map((game) => toRow(game, role)),
          selected: games.findIndex((game) => game.address === address),
        },
        GAP,
        { type: 'line', text: describeSelection(), tone: 'dim' },
      ];
    },
  };
}
