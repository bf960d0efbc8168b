// Runs a trusted pack's hooks as a mechanic. A hook that throws refuses the turn.
import { abbreviate, escapeInvisible } from '@void-gladiator/shared';
import type { MutableBoard } from '../../board/mutable-board.ts';
import type { Step, TurnContext } from '../../turn/turn-context.ts';
import { TurnRefusal } from '../../turn/turn-refusal.ts';
import type { Mechanic, MechanicHooks } from '../mechanic.ts';
import { serializeState } from './script-state.ts';
import { openScriptTurn, toScriptPiece } from './script-turn.ts';
import { SCRIPT_PHASES, type Script, type ScriptPhase } from './script-types.ts';

const MAX_TEXT_LENGTH = 120;

const toOneLine = (text: unknown): string =>
  escapeInvisible(abbreviate(String(text).replace(/\s+/g, ' ').trim(), MAX_TEXT_LENGTH));

/** The line of the pack's file at which the hook was when it threw, if the stack trace shows it. */
function describeLine(error: unknown, hookName: string): string {
  const frame = new RegExp(`\\b${hookName} \\(.*\\.[cm]?js:(\\d+):\\d+\\)`);
  const line = error instanceof Error ? frame.exec(error.stack ?? '')?.[1] : undefined;
  return line === undefined ? '' : ` (line ${line})`;
}

function guard<T>({ id }: Script, hookName: string, run: () => T): T {
  try {
    return run();
  } catch (error) {
    if (error instanceof TurnRefusal) throw error;
    const cause = toOneLine(error instanceof Error ? error.message : error);
    throw new TurnRefusal(
      'mechanic_failed',
      `The mechanic "${id}" failed in ${hookName}: ${cause}${describeLine(error, hookName)}`,
    );
  }
}

function requireSynchronous(result: unknown): unknown {
  if (!(result instanceof Promise)) return result;
  // The turn is refused below, and an unhandled rejection would also end the game.
  result.catch(() => undefined);
  throw new TypeError('a hook cannot be async');
}

/** Each call returns a fresh copy. */
const readState = (board: MutableBoard, { id, state }: Script): unknown =>
  state === null ? undefined : JSON.parse(board.mechanicStates[id] ?? state.initial);

function runPhase(
  context: TurnContext,
  script: Script,
  phase: ScriptPhase,
  steps: readonly Step[],
): void {
  const { board } = context;
  const { turn, close } = openScriptTurn(
    context,
    { id: script.id, state: readState(board, script) },
    steps,
  );
  try {
    requireSynchronous(script.hooks[phase]?.(turn));
  } finally {
    close();
  }
  if (script.state === null) {
    if (turn.state !== undefined) throw new TypeError('it sets a state that it does not declare');
    return;
  }
  const text = serializeState(turn.state);
  if (text !== board.mechanicStates[script.id])
    board.mechanicStates = { ...board.mechanicStates, [script.id]: text };
}

/** A failure becomes the line itself, since no turn is being played. */
function describeState(board: MutableBoard, script: Script): string {
  try {
    return guard(script, 'describe', () =>
      toOneLine(requireSynchronous(script.hooks.describe?.(readState(board, script))) ?? ''),
    );
  } catch (error) {
    return (error as TurnRefusal).message;
  }
}

export const toMechanic =
  (script: Script): Mechanic =>
  (board) => {
    const hooks: Partial<MechanicHooks> = { describe: () => describeState(board, script) };
    for (const phase of SCRIPT_PHASES) {
      if (script.hooks[phase] === undefined) continue;
      hooks[phase] = (context: TurnContext, steps: readonly Step[] = []) =>
        guard(script, phase, () => runPhase(context, script, phase, steps));
    }
    const { blocks } = script.hooks;
    if (blocks !== undefined) {
      hooks.blocks = (piece) =>
        guard(script, 'blocks', () =>
          Boolean(
            requireSynchronous(blocks(toScriptPiece(board, piece), readState(board, script))),
          ),
        );
    }
    return hooks;
  };
