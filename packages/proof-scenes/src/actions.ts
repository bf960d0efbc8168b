// The one dispatcher. A screen lists its actions once; its keys, its clicks and its hints follow.
import {
  cellOfRegion,
  type BoardCell,
  type Direction,
  type Hint,
  type Scene,
  type UiCommand,
} from '@void-gladiator/protocol';
import { keyLabel } from '@void-gladiator/input';

/** `cancel` is the dash key or Z, and `back` the pause key or Escape. */
export type Trigger = Direction | 'confirm' | 'cancel' | 'back' | `key:${string}`;

export interface ScreenAction {
  name: string;
  /** The first is the one that its hint shows. With none, only a click reaches it. */
  keys: readonly Trigger[];
  /** Gives it a hint, which can be clicked. */
  label?: string;
  run(): void;
}

/** `drag` comes for each cell passed over after a `click`. `right_click` is the right button. */
export type CellGesture = 'hover' | 'click' | 'drag' | 'right_click';

export interface Controls {
  /** Asked each time, so that what is on offer can change. */
  actions(): readonly ScreenAction[];
  onCell?(gesture: CellGesture, cell: BoardCell): void;
  /** Takes what is left, for a menu, a palette or a field. */
  otherwise?(command: UiCommand): void;
}

export interface Dispatcher {
  handle(command: UiCommand): void;
  /** The whole tick of a screen that does nothing but handle its commands. */
  update: Scene['update'];
  hints(): Hint[];
}

/** The hit region of a button that runs the action with this name. */
export const actionRegion = (name: string): string => `action:${name}`;

function triggerOf(command: UiCommand): Trigger | null {
  switch (command.type) {
    case 'step':
      return command.direction;
    case 'key':
      return `key:${command.key}`;
    case 'confirm':
    case 'cancel':
    case 'back':
      return command.type;
    default:
      return null;
  }
}

function answers({ name, keys }: ScreenAction, command: UiCommand): boolean {
  if (command.type === 'click') return command.region === actionRegion(name);
  const trigger = triggerOf(command);
  return trigger !== null && keys.includes(trigger);
}

function keyText(trigger: Trigger): string {
  if (trigger === 'confirm') return 'Enter';
  if (trigger === 'cancel') return '{dash}';
  if (trigger === 'back') return 'Esc';
  return trigger.startsWith('key:') ? keyLabel(trigger.slice('key:'.length)) : `{${trigger}}`;
}

const hintsOf = ({ name, keys: [key], label }: ScreenAction): Hint[] =>
  key && label ? [{ key: keyText(key), label, region: actionRegion(name) }] : [];

/** A quick pointer skips cells. These are the ones after `from`, up to and with `to`. */
function cellsPassed(from: BoardCell, to: BoardCell): BoardCell[] {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length }, (_, index) => ({
    x: Math.round(from.x + ((to.x - from.x) * (index + 1)) / length),
    y: Math.round(from.y + ((to.y - from.y) * (index + 1)) / length),
  }));
}

export function createDispatcher({ actions, onCell, otherwise }: Controls): Dispatcher {
  let held: BoardCell | null = null;

  function point(gesture: CellGesture, cell: BoardCell): void {
    const dragged = held ? cellsPassed(held, cell) : [];
    for (const each of gesture === 'drag' ? dragged : [cell]) onCell?.(gesture, each);
    held = gesture === 'click' || (gesture === 'drag' && held) ? cell : null;
  }

  function handle(command: UiCommand): void {
    if ('region' in command) {
      const cell = cellOfRegion(command.region);
      if (cell) return point(command.type, cell);
      if (command.type !== 'drag') held = null;
    }
    const action = actions().find((each) => answers(each, command));
    if (action) action.run();
    else otherwise?.(command);
  }

  return {
    handle,
    update({ ui }) {
      ui.forEach(handle);
      return [];
    },
    hints: () => actions().flatMap(hintsOf),
  };
}
