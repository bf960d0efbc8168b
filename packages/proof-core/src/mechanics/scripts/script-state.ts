// A script's state is kept as JSON text, so that it cannot be changed once a turn is over.
import type { Script } from './script-types.ts';

/** The state of each script that has one, by the script's id. It is replaced, never changed. */
export type MechanicStates = Readonly<Record<string, string>>;

export const MAX_STATE_LENGTH = 10_000;

export const initialMechanicStates = (scripts: readonly Script[]): MechanicStates =>
  Object.fromEntries(scripts.flatMap(({ id, state }) => (state ? [[id, state.initial]] : [])));

/** Throws for a value that JSON would lose or alter, such as a `Set` or `NaN`. */
function requireJsonValue(this: Record<string, unknown>, key: string): unknown {
  const value = this[key];
  const prototype: unknown = typeof value === 'object' && value && Object.getPrototypeOf(value);
  const isJson =
    value === null ||
    ['string', 'boolean'].includes(typeof value) ||
    Number.isFinite(value) ||
    Array.isArray(value) ||
    prototype === Object.prototype;
  if (isJson) return value;
  const place = key === '' ? 'the state' : `"${key}" in the state`;
  throw new TypeError(`${place} is ${String(value)}, which JSON cannot hold`);
}

export function serializeState(state: unknown): string {
  const text = JSON.stringify(state, requireJsonValue);
  if (text.length > MAX_STATE_LENGTH)
    throw new RangeError(`the state is over ${MAX_STATE_LENGTH} characters as JSON`);
  return text;
}
