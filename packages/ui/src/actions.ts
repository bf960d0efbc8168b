// A screen lists its actions once. Its keys, its clicks and its hints all come from that list.
import {
  BOARD_LETTERS,
  type Direction,
  type KeyHint,
  type SceneRequest,
  type UiCommand,
} from '@void-gladiator/protocol';
import { capitalize } from '@void-gladiator/shared';

/** A command that runs an action. `cancel` is the dash key; `back` is the pause key or Escape. */
export type ScreenActionTrigger =
  Direction | 'confirm' | 'cancel' | 'back' | 'quit' | `key:${string}`;

/** One thing that a player can do on a screen. */
export interface ScreenAction {
  /** Unique on its screen. It names the action's hit region. */
  name: string;
  /** With no keys, only a click runs it. */
  keys: readonly ScreenActionTrigger[];
  /** Gives the action a hint, which can be clicked. */
  label?: string;
  /** The key to show in the hint. The default is the first of `keys`. */
  keyText?: string;
  run(): SceneRequest[];
}

/** A screen's actions, in the order of their hints. A plain `KeyHint` is shown, and runs nothing. */
export type ActionsAndHints = readonly (ScreenAction | KeyHint)[];

/** The hit region of a hint or button that runs the action with this name. */
export const actionRegion = (name: string): string => `action:${name}`;

/** Runs on the special key or Enter. */
export const confirmAction = (
  label: string | undefined,
  run: ScreenAction['run'],
): ScreenAction => ({
  name: 'confirm',
  keys: ['confirm'],
  keyText: '{special}',
  label,
  run,
});

/** Runs on the dash key, the pause key or Escape. */
export const backAction = (label: string | undefined, run: ScreenAction['run']): ScreenAction => ({
  name: 'back',
  keys: ['cancel', 'back'],
  label,
  run,
});

/** An action with one key and no hint. */
export const keyAction = (key: ScreenActionTrigger, run: ScreenAction['run']): ScreenAction => ({
  name: key,
  keys: [key],
  run,
});

const isAction = (item: ScreenAction | KeyHint): item is ScreenAction => 'run' in item;

function keyOf(command: UiCommand): ScreenActionTrigger | null {
  switch (command.type) {
    case 'step':
      return command.direction;
    case 'key':
      return `key:${command.key}`;
    case 'confirm':
    case 'cancel':
    case 'back':
    case 'quit':
      return command.type;
    default:
      return null;
  }
}

/** The first action that this key press or click runs. */
export function findAction(list: ActionsAndHints, command: UiCommand): ScreenAction | undefined {
  const actions = list.filter(isAction);
  if (command.type === 'click') {
    return actions.find(({ name }) => actionRegion(name) === command.region);
  }
  const key = keyOf(command);
  return actions.find(({ keys }) => key !== null && keys.includes(key));
}

function defaultKeyText(key: ScreenActionTrigger): string {
  if (key === 'confirm') return 'Enter';
  if (key === 'cancel') return '{dash}';
  if (key === 'back') return 'Esc';
  if (!key.startsWith('key:')) return `{${key}}`;
  const name = key.slice('key:'.length);
  return BOARD_LETTERS.some((letter) => letter === name) ? `{${name}}` : capitalize(name);
}

/** The hints to show at the foot of the screen. */
export const listKeyHints = (list: ActionsAndHints): KeyHint[] =>
  list.flatMap((item) => {
    if (!isAction(item)) return [item];
    const [key] = item.keys;
    if (key === undefined || !item.label) return [];
    const keyText = item.keyText ?? defaultKeyText(key);
    return [{ key: keyText, label: item.label, region: actionRegion(item.name) }];
  });
