// `window.render_game_to_text()` describes what is showing, for tests and assistive tools.
import type { ArenaFrame, BoardView, Frame, ScreenView } from '@void-gladiator/protocol';
import { formatBoardRows } from './board/board-text.ts';

declare global {
  interface Window {
    render_game_to_text(): string;
  }
}

const nameScreen = ({ title }: ScreenView): string => title.replaceAll('{{', '{') || 'Title';

function describeArena({ view, localPlayer }: ArenaFrame): object {
  const player = view.players[localPlayer ?? 0];
  return {
    tick: view.tick,
    wave: view.hud.wave,
    score: view.hud.score,
    player: player && {
      x: player.x,
      y: player.y,
      health: player.health,
      stance: player.stance,
      aim: player.aim,
      dashes: player.dashes,
      special: player.special,
    },
    enemies: view.enemies.map(({ look, x, y }) => ({ look, x, y })),
  };
}

function describeBoard(board: BoardView): object {
  const { title, side, progress, cursor } = board;
  const rules = side.flatMap((part) => (part.type === 'rules' ? part.rules : []));
  return {
    title,
    rows: formatBoardRows(board),
    rules: rules
      .filter(({ change, isCancelled }) => change !== 'broken' && !isCancelled)
      .map(({ words }) => words.map(({ text }) => text).join(' ')),
    moves: progress?.moves ?? 0,
    won: progress?.isWon ?? false,
    cursor,
  };
}

const describeFrame = ({ screen, arena, board, notice }: Frame): object => ({
  screen: screen && nameScreen(screen),
  // The fight behind the title is decoration.
  arena: arena && arena.showing !== 'backdrop' ? describeArena(arena) : null,
  board: board ? describeBoard(board) : null,
  notice: notice ?? null,
});

export function exposeGameText(frame: () => Frame): void {
  window.render_game_to_text = () => JSON.stringify(describeFrame(frame()));
}
