import {
  CONTROLS,
  DIRECTIONS,
  type Bindings,
  type Control,
  type Direction,
  type Settings,
  type UiCommand,
} from '@void-gladiator/protocol';

export type KeyboardSettings = Pick<Settings, 'bindings' | 'glide' | 'arrows' | 'mouse'>;

/** What a key does in a fight. */
export type Role =
  | { type: 'move' | 'aim'; direction: Direction }
  | { type: 'dash' | 'special' | 'fire' | 'pause' | 'stop' | 'none' };

const isBound = (key: string, keys: readonly string[]): boolean =>
  keys.some((bound) => bound.toLowerCase() === key);

const controlOf = (key: string, bindings: Bindings): Control | undefined =>
  CONTROLS.find((control) => isBound(key, bindings[control]));

const directionNamed = (name: string): Direction | undefined =>
  DIRECTIONS.find((direction) => direction === name);

export function roleOf(key: string, { bindings, arrows }: KeyboardSettings): Role {
  const control = key === 'escape' ? 'pause' : controlOf(key, bindings);
  switch (control) {
    case 'up':
    case 'down':
    case 'left':
    case 'right':
      return { type: 'move', direction: control };
    case 'quit':
    case undefined: {
      const direction = directionNamed(key);
      return direction ? { type: arrows, direction } : { type: 'none' };
    }
    default:
      return { type: control };
  }
}

/** What a key does in a menu. */
export function menuCommandOf(key: string, settings: KeyboardSettings): UiCommand | null {
  if (isBound(key, settings.bindings.quit)) return { type: 'quit' };
  const role = roleOf(key, settings);
  if ('direction' in role) return { type: 'step', direction: role.direction };
  if (role.type === 'dash') return { type: 'cancel' };
  if (role.type === 'pause') return { type: 'back' };
  const confirms = role.type === 'special' || key === 'enter' || key === 'space';
  return confirms ? { type: 'confirm' } : null;
}

/** Whether a key may be held or mashed in a fight, and so pick something in a sudden menu. */
export function isActionKey(key: string, settings: KeyboardSettings): boolean {
  const { type } = roleOf(key, settings);
  if (type === 'dash' || type === 'special' || type === 'fire') return true;
  return menuCommandOf(key, settings)?.type === 'confirm';
}
