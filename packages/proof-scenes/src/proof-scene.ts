import { MAX_FLASH_TICKS, type BoardCell, type Frame, type Scene } from '@void-gladiator/protocol';
import type { Level, Pack, Move } from '@void-gladiator/proof-core';
import { createDispatcher, type CellGesture, type ScreenAction } from './actions.ts';
import type { Navigator } from './navigator.ts';
import { createAttempt } from './proof/attempt.ts';
import { createPauseScene } from './proof/pause-scene.ts';
import { proofViewOf } from './proof/proof-view.ts';
import { winPanel } from './proof/win-panel.ts';

export interface ProofOptions {
  pack: Pick<Pack, 'title' | 'nouns'>;
  level: Level;
  /** The screen beneath, by name. */
  home: 'Index' | 'Workshop' | 'Gift';
  /** The fewest moves that it has been won in. */
  best?: number | null;
  onWin?(moves: readonly Move[]): void;
  /** Makes the proof that follows, if one does. */
  next?(): Scene;
}

const STEPS = { up: 'u', left: 'l', down: 'd', right: 'r' } as const;

/** A click steps towards its cell, by the longer way first. On the player, it waits. */
function moveTowards(from: BoardCell, to: BoardCell): Move {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 'r' : 'l';
  if (down === 0) return 'w';
  return down > 0 ? 'd' : 'u';
}

export function createProofScene(options: ProofOptions, navigator: Navigator): Scene {
  const { pack, level, home, onWin, next } = options;
  const attempt = createAttempt(level);
  let best = options.best ?? null;
  let showsHint = false;
  let pointed: BoardCell | null = null;
  const isWon = (): boolean => attempt.position().status === 'won';

  function play(move: Move): void {
    if (isWon()) return;
    attempt.play(move);
    if (attempt.position().status === 'no_you') showsHint = false;
    if (!isWon()) return;
    best = Math.min(best ?? Infinity, attempt.moves().length);
    onWin?.(attempt.moves());
  }

  function pause(): void {
    const choices = { beneath: project(), home, restart: attempt.restart };
    navigator.open(createPauseScene(choices, navigator));
  }

  function goOn(): void {
    navigator.close();
    if (next) navigator.open(next());
  }

  const undo: ScreenAction = { name: 'undo', keys: ['cancel'], label: 'Undo', run: attempt.undo };
  const restart: ScreenAction = {
    name: 'restart',
    keys: ['key:r'],
    label: 'Restart',
    run: attempt.restart,
  };
  const hint: ScreenAction = {
    name: 'hint',
    keys: ['key:h', 'key:?'],
    label: 'Hint',
    run: () => (showsHint = !showsHint),
  };
  const whilePlaying: ScreenAction[] = [
    ...(['up', 'left', 'down', 'right'] as const).map((name) => ({
      name,
      keys: [name],
      run: () => play(STEPS[name]),
    })),
    { name: 'wait', keys: ['key:space'], label: 'Wait', run: () => play('w') },
    undo,
    restart,
    ...(level.hint === '' ? [] : [hint]),
    { name: 'pause', keys: ['back'], label: 'Menu', run: pause },
  ];
  const onceWon: ScreenAction[] = [
    { name: 'next', keys: ['confirm'], label: next ? 'Next proof' : home, run: goOn },
    { ...restart, label: 'Again' },
    { ...undo, label: undefined },
    { name: 'leave', keys: ['back'], label: next && home, run: navigator.close },
  ];

  function onCell(gesture: CellGesture, cell: BoardCell): void {
    if (gesture === 'hover') pointed = cell;
    if (gesture === 'click') play(moveTowards(attempt.focus(), cell));
  }

  const dispatcher = createDispatcher({
    actions: () => (isWon() ? onceWon : whilePlaying),
    onCell,
  });

  function project(): Frame {
    const own = dispatcher.hints();
    const hints = isWon() ? [] : [{ key: '{up}{left}{down}{right}', label: 'Move' }, ...own];
    const board = proofViewOf({ pack, level, attempt, best, showsHint, pointed, hints });
    const showsWin = isWon() && attempt.ageTicks() === MAX_FLASH_TICKS;
    const screen = showsWin ? winPanel(level, attempt.moves().length, own) : null;
    return { arena: null, board, screen };
  }

  return {
    inputMode: () => 'board',
    update({ ui }) {
      attempt.tick();
      for (const command of ui) {
        pointed = null;
        dispatcher.handle(command);
      }
      return [];
    },
    project,
  };
}
