// The screen on which a proof is played.
import type { Level, Move, Pack } from '@void-gladiator/proof-core';
import {
  DIRECTIONS,
  MAX_BOARD_ANIMATION_TICKS,
  type BoardCell,
  type Frame,
  type Scene,
  type SceneRequest,
  type UiCommand,
} from '@void-gladiator/protocol';
import {
  closeScene,
  handleCommand,
  handleCommands,
  listKeyHints,
  keyAction,
  pushScene,
  replaceScene,
  withoutRequests,
  type ActionsAndHints,
  type ScreenAction,
} from '@void-gladiator/ui';
import { createCellGestureTracker } from '../board/cell-gestures.ts';
import { createProofPauseScene } from './pause-scene.ts';
import { createAnimatedProofSession } from './animated-session.ts';
import { createProofView } from './proof-view.ts';
import { createWinPanel } from './win-panel.ts';

export interface ProofSceneOptions {
  pack: Pick<Pack, 'title' | 'nouns'>;
  level: Level;
  /** The name of the screen that leaving returns to, for labels. */
  parentName: 'Index' | 'Workshop' | 'Gift';
  /** The fewest moves that the player has won this proof in. */
  bestMoves?: number | null;
  onWin?(moves: readonly Move[]): void;
  /** Creates the scene of the next proof. Omit it if there is none. */
  createNextScene?(): Scene;
}

const MOVE_BY_DIRECTION = { up: 'u', left: 'l', down: 'd', right: 'r' } as const;

/** The move for a click: one step towards it along the longer axis, or a wait if `to` is `from`. */
function moveTowards(from: BoardCell, to: BoardCell): Move {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'r' : 'l';
  if (dy === 0) return 'w';
  return dy > 0 ? 'd' : 'u';
}

export function createProofScene(options: ProofSceneOptions): Scene {
  const { pack, level, parentName, onWin, createNextScene } = options;
  const session = createAnimatedProofSession(level);
  let best = options.bestMoves ?? null;
  let showsHint = false;
  let hoveredCell: BoardCell | null = null;
  /** Input that waits for a later tick, so that a burst of it cannot hold up drawing or Ctrl-C. */
  const waiting: UiCommand[] = [];
  const isWon = (): boolean => session.summary().status === 'won';

  const play = withoutRequests((move: Move) => {
    if (isWon()) return;
    session.play(move);
    if (session.summary().status === 'no_you') showsHint = false;
    if (!isWon()) return;
    best = Math.min(best ?? Infinity, session.moves().length);
    onWin?.(session.moves());
  });

  const pause = (): SceneRequest[] =>
    pushScene(createProofPauseScene({ backdrop: project(), parentName, restart: session.restart }));

  const undo: ScreenAction = {
    name: 'undo',
    keys: ['cancel'],
    label: 'Undo',
    run: withoutRequests(session.undo),
  };
  const restart: ScreenAction = {
    name: 'restart',
    keys: ['key:r'],
    label: 'Restart',
    run: withoutRequests(session.restart),
  };
  const toggleHint: ScreenAction = {
    name: 'hint',
    keys: ['key:h', 'key:?'],
    label: 'Hint',
    run: withoutRequests(() => (showsHint = !showsHint)),
  };
  const playingActions: ActionsAndHints = [
    { key: '{up}{left}{down}{right}', label: 'Move' },
    ...DIRECTIONS.map((direction) =>
      keyAction(direction, () => play(MOVE_BY_DIRECTION[direction])),
    ),
    { name: 'wait', keys: ['key:space'], label: 'Wait', run: () => play('w') },
    undo,
    restart,
    ...(level.hint === '' ? [] : [toggleHint]),
    { name: 'pause', keys: ['back'], label: 'Menu', run: pause },
  ];
  const wonActions: ActionsAndHints = [
    {
      name: 'next',
      keys: ['confirm'],
      label: createNextScene ? 'Next proof' : parentName,
      run: () => (createNextScene ? replaceScene(createNextScene()) : closeScene()),
    },
    { ...restart, label: 'Again' },
    { ...undo, label: undefined },
    { name: 'leave', keys: ['back'], label: createNextScene && parentName, run: closeScene },
  ];
  const actions = (): ActionsAndHints => (isWon() ? wonActions : playingActions);

  const gestures = createCellGestureTracker((gesture, cell) => {
    if (gesture === 'hover') hoveredCell = cell;
    if (gesture === 'click') play(moveTowards(session.focus(), cell));
  });

  function handle(command: UiCommand): SceneRequest[] {
    if (session.isBusy()) {
      waiting.push(command);
      return [];
    }
    hoveredCell = null;
    return gestures.handle(command) ? [] : handleCommand({ actions }, command);
  }

  function project(): Frame {
    const hints = isWon() ? [] : listKeyHints(playingActions);
    const board = createProofView({ pack, level, session, best, showsHint, hoveredCell, hints });
    const showsWin = isWon() && session.ageTicks() === MAX_BOARD_ANIMATION_TICKS;
    const screen = showsWin
      ? createWinPanel(level, session.moves().length, listKeyHints(wonActions))
      : null;
    return { arena: null, board, screen };
  }

  return {
    inputMode: () => 'board',
    update({ ui }) {
      session.tick();
      return handleCommands([...waiting.splice(0), ...ui], handle);
    },
    project,
  };
}
