// The screen on which a proof is played.
import type { CustomProperty, Move, Pack } from '@void-gladiator/proof-core';
import {
  MAX_BOARD_ANIMATION_TICKS,
  type BoardCell,
  type Frame,
  type Scene,
  type SceneRequest,
  type UiCommand,
} from '@void-gladiator/protocol';
import {
  handleCommand,
  handleCommands,
  listKeyHints,
  pushScene,
  type ActionsAndHints,
} from '@void-gladiator/ui';
import { createCellGestureTracker } from '../board/cell-gestures.ts';
import { asksToExplain, findNextToExplain } from '../board/explanations.ts';
import { createProofPauseScene } from './pause-scene.ts';
import { leaveProof, listPlayingActions, listWonActions, type NextScene } from './proof-actions.ts';
import { createProofAttempt, type ProofAttemptOptions } from './proof-attempt.ts';
import { createProofView } from './proof-view.ts';
import { createWinPanel } from './win-panel.ts';

export interface ProofSceneOptions extends ProofAttemptOptions {
  pack: Pick<Pack, 'title' | 'color' | 'nouns'>;
  /** The name of the screen that leaving returns to, for labels. */
  parentName: 'Index' | 'Workshop' | 'Gift';
  /** The fewest moves that the player has won this proof in without a move hint. */
  bestMoves?: number | null;
  /** Asked when the proof is won or left. Without an answer, a win leads back to the parent. */
  findNextScene?(): NextScene | null;
}

/** The move for a click: one step towards it along the longer axis, or a wait if `to` is `from`. */
function moveTowards(from: BoardCell, to: BoardCell): Move {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'r' : 'l';
  if (dy === 0) return 'w';
  return dy > 0 ? 'd' : 'u';
}

export function createProofScene(options: ProofSceneOptions): Scene {
  const { pack, level, parentName, onWin, findNextScene } = options;
  let best = options.bestMoves ?? null;
  let hoveredCell: BoardCell | null = null;
  let explained: CustomProperty | null = null;
  /** Input that waits for a later tick, so that a burst of it cannot hold up drawing or Ctrl-C. */
  const waiting: UiCommand[] = [];
  const attempt = createProofAttempt({
    ...options,
    onWin(moves, usedMoveHint) {
      if (!usedMoveHint) best = Math.min(best ?? Infinity, moves.length);
      onWin?.(moves, usedMoveHint);
    },
  });
  const { session } = attempt;

  function pause(): SceneRequest[] {
    attempt.hints.stopSearch();
    attempt.flush();
    return pushScene(
      createProofPauseScene({
        backdrop: project(),
        parentName,
        restart: attempt.restart,
        leave: () => leaveProof(findNextScene?.() ?? null),
      }),
    );
  }

  const actions = (): ActionsAndHints =>
    attempt.isWon()
      ? listWonActions(attempt, findNextScene?.() ?? null, parentName)
      : listPlayingActions(attempt, pause);

  const gestures = createCellGestureTracker((gesture, cell) => {
    if (gesture === 'hover') hoveredCell = cell;
    if (gesture === 'click') attempt.play(moveTowards(session.focus(), cell));
  });

  function handle(command: UiCommand): SceneRequest[] {
    if (session.isTickBudgetSpent()) {
      waiting.push(command);
      return [];
    }
    hoveredCell = null;
    explained = asksToExplain(command)
      ? findNextToExplain(session.summary().pieces, level, explained)
      : null;
    return gestures.handle(command) ? [] : handleCommand({ actions }, command);
  }

  function project(): Frame {
    const [isWon, usedMoveHint, keyHints] = [
      attempt.isWon(),
      attempt.usedMoveHint(),
      listKeyHints(actions()),
    ];
    const board = createProofView({
      pack,
      level,
      session,
      best,
      hoveredCell,
      explained,
      hint: attempt.hints.shown(),
      usedMoveHint,
      keyHints: isWon ? [] : keyHints,
    });
    const showsWin = isWon && session.ageTicks() === MAX_BOARD_ANIMATION_TICKS;
    const win = { moves: session.summary().moveCount, usedMoveHint, bestMoves: best };
    return { arena: null, board, screen: showsWin ? createWinPanel(level, win, keyHints) : null };
  }

  return {
    inputMode: () => 'board',
    update({ ui }) {
      session.tick();
      const requests = handleCommands([...waiting.splice(0), ...ui], handle);
      attempt.endTick();
      return requests;
    },
    project,
  };
}
