const hasBlock = ({ blocks }, wanted) => blocks.some(({ type }) => type === wanted);
const hasHint = ({ hints }, wanted) => hints.some(({ label }) => label === wanted);

/** The titles that vary, each with the name that stands for them. */
const VARYING_TITLES = [
  [/^Share "/, 'Share'],
  [/^This /, 'Thing details'],
  [/^(Victory|Time|Training complete)$/, 'Game over'],
  [/^Workshop$/, 'Workshop menu'],
];

function menuName(screen) {
  if (hasBlock(screen, 'logo')) return 'Title';
  if (hasHint(screen, 'Type an address'))
    return hasBlock(screen, 'table') ? 'Nearby games' : 'No nearby games';
  if (/’s game, at/.test(screen.blocks[0]?.text)) return 'Code of a nearby game';
  if (screen.title === 'Lobby') return hasHint(screen, 'Start') ? 'Host lobby' : 'Guest lobby';
  return VARYING_TITLES.find(([pattern]) => pattern.test(screen.title))?.[1] ?? screen.title;
}

function boardName(board) {
  if (board.subtitle === 'Workshop') return hasHint(board, 'Stop') ? 'Solver' : 'Workshop';
  return board.subtitle === 'Gift' ? 'Gift preview' : 'Proof';
}

/** Names the screen that a Frame shows. It is `null` for a game that has quit. */
export function screenName(frame) {
  if (frame === null) return null;
  if (frame.playback) return 'Replay';
  if (frame.screen) return menuName(frame.screen);
  if (frame.board) return boardName(frame.board);
  return frame.arena.localPlayer === null ? 'Watching a fight' : 'Fight';
}
