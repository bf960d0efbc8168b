// What the player can do on a proof, before and after it is won.
import { DIRECTIONS, type Scene, type SceneRequest } from '@void-gladiator/protocol';
import {
  closeScene,
  keyAction,
  replaceScene,
  withoutRequests,
  type ActionsAndHints,
  type ScreenAction,
} from '@void-gladiator/ui';
import { MOVE_BY_DIRECTION } from './move-by-direction.ts';
import type { ProofAttempt } from './proof-attempt.ts';

/** Where a won proof leads. */
export interface NextScene {
  label: string;
  create(): Scene;
  /** Set if leaving the proof, even after an undo or Again, shows this scene too. */
  isUnskippable?: boolean;
}

export const leaveProof = (next: NextScene | null): SceneRequest[] =>
  next?.isUnskippable ? replaceScene(next.create()) : closeScene();

/** Takes the place of Restart while a hint offers to undo to a position that is known to win. */
function listRewindActions(attempt: ProofAttempt): ScreenAction[] {
  const hint = attempt.hints.shown();
  const count = hint?.step === 'move' && hint.answer.type !== 'move' ? hint.answer.undoCount : null;
  if (count === null) return [];
  const run = withoutRequests(() => attempt.undo(count));
  return [{ name: 'rewind', keys: ['confirm'], label: 'Rewind', run }];
}

export function listPlayingActions(
  attempt: ProofAttempt,
  pause: ScreenAction['run'],
): ActionsAndHints {
  const play = withoutRequests(attempt.play);
  const rewind = listRewindActions(attempt);
  return [
    { key: '{up}{left}{down}{right}', label: 'Move' },
    ...DIRECTIONS.map((direction) =>
      keyAction(direction, () => play(MOVE_BY_DIRECTION[direction])),
    ),
    { name: 'wait', keys: ['key:space'], label: 'Wait', run: () => play('w') },
    { name: 'undo', keys: ['cancel'], label: 'Undo', run: withoutRequests(() => attempt.undo(1)) },
    ...rewind,
    {
      name: 'restart',
      keys: ['key:r'],
      label: rewind.length > 0 ? undefined : 'Restart',
      run: withoutRequests(attempt.restart),
    },
    {
      name: 'hint',
      keys: ['key:h', 'key:?'],
      label: 'Hint',
      run: withoutRequests(attempt.hints.press),
    },
    { name: 'pause', keys: ['back'], label: 'Menu', run: pause },
  ];
}

export function listWonActions(
  attempt: ProofAttempt,
  next: NextScene | null,
  parentName: string,
): ActionsAndHints {
  const goOn = (): SceneRequest[] => (next ? replaceScene(next.create()) : closeScene());
  return [
    { name: 'next', keys: ['confirm'], label: next?.label ?? parentName, run: goOn },
    { name: 'restart', keys: ['key:r'], label: 'Again', run: withoutRequests(attempt.startAgain) },
    { name: 'undo', keys: ['cancel'], run: withoutRequests(() => attempt.undo(1)) },
    {
      name: 'leave',
      keys: ['back'],
      label: next && !next.isUnskippable ? parentName : undefined,
      run: () => leaveProof(next),
    },
  ];
}
