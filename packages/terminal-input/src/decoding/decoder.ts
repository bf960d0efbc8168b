import { MAX_TYPED_LENGTH } from '@void-gladiator/protocol';
import { signalOf, type Report, type TerminalEvent } from './events.ts';
import { isPrintable, readCharacter, readCsi, readSs3 } from './sequences.ts';
import { transition, type Effect, type State } from './state-table.ts';

/** An ESC that nothing follows for this long is the Escape key. */
export const ESCAPE_WAIT_MS = 50;
/** A sequence still open after this long is given up, so that noise cannot deafen the keyboard. */
const SEQUENCE_LIMIT_MS = 500;
const PASTE_SILENCE_MS = 500;
const PASTE_LIMIT_MS = 10_000;
/** Longer than any sequence that has a meaning here. */
const BODY_LIMIT = 64;
/** More than any field takes, so that a paste that was cut short is refused as too long. */
const PASTE_TEXT_LIMIT = MAX_TYPED_LENGTH + 1;
const PASTE_START = '200~';
const PASTE_END = '201~';

export interface Decoder {
  /** The events that this read completes. How the stream is split into reads makes no odds. */
  push(text: string, nowMs: number): TerminalEvent[];
  /** The events that time alone completes, such as a lone ESC. Call it every tick. */
  flush(nowMs: number): TerminalEvent[];
}

interface Decoding {
  state: State;
  /** Null once the sequence has outgrown the limit. */
  body: string | null;
  beganMs: number;
  heardMs: number;
  paste: { text: string; beganMs: number } | null;
  events: TerminalEvent[];
}

function emit(decoding: Decoding, report: Report | null, atMs: number): void {
  if (report === null) return;
  if (decoding.paste && signalOf(report) !== 'interrupt') return;
  decoding.events.push({ ...report, atMs });
}

function endPaste(decoding: Decoding): void {
  const { paste } = decoding;
  decoding.paste = null;
  if (paste) emit(decoding, { type: 'paste', text: paste.text }, paste.beganMs);
}

function endCsi(decoding: Decoding, body: string): void {
  if (body === PASTE_START) decoding.paste ??= { text: '', beganMs: decoding.beganMs };
  else if (body === PASTE_END) endPaste(decoding);
  else emit(decoding, readCsi(body), decoding.beganMs);
}

function takeCharacter(decoding: Decoding, character: string): void {
  const { paste } = decoding;
  if (paste && paste.text.length < PASTE_TEXT_LIMIT && isPrintable(character)) {
    paste.text += character;
  }
  emit(decoding, readCharacter(character), decoding.heardMs);
}

function begin(decoding: Decoding): void {
  decoding.body = '';
  decoding.beganMs = decoding.heardMs;
}

function apply(decoding: Decoding, effect: Effect, character: string): void {
  const { body, beganMs } = decoding;
  switch (effect) {
    case 'drop':
      return;
    case 'begin':
      return begin(decoding);
    case 'collect':
      decoding.body = body !== null && body.length < BODY_LIMIT ? body + character : null;
      return;
    case 'character':
      return takeCharacter(decoding, character);
    case 'alt_character': {
      const key = readCharacter(character);
      return emit(decoding, key && { ...key, alt: true }, beganMs);
    }
    case 'escape_key':
      emit(decoding, readCharacter('\x1b'), beganMs);
      return begin(decoding);
    case 'end_csi':
      return body === null ? undefined : endCsi(decoding, body + character);
    case 'end_ss3':
      return body === null ? undefined : emit(decoding, readSs3(body + character), beganMs);
  }
}

function expire(decoding: Decoding, nowMs: number): void {
  const { state, beganMs, heardMs, paste } = decoding;
  // Pasted text holds no Escape key: there an ESC waits for the rest of the closing bracket.
  const loneEscape = state === 'escape' && !paste;
  if (nowMs - beganMs >= (loneEscape ? ESCAPE_WAIT_MS : SEQUENCE_LIMIT_MS)) {
    if (loneEscape) emit(decoding, readCharacter('\x1b'), beganMs);
    decoding.state = 'ground';
  }
  if (paste && (nowMs - heardMs >= PASTE_SILENCE_MS || nowMs - paste.beganMs >= PASTE_LIMIT_MS)) {
    endPaste(decoding);
  }
}

export function createDecoder(): Decoder {
  const decoding: Decoding = {
    state: 'ground',
    body: '',
    beganMs: 0,
    heardMs: 0,
    paste: null,
    events: [],
  };
  return {
    push(text, nowMs) {
      expire(decoding, nowMs);
      decoding.heardMs = nowMs;
      for (const character of text) {
        const [effect, next] = transition(decoding.state, character);
        decoding.state = next;
        apply(decoding, effect, character);
      }
      return decoding.events.splice(0);
    },
    flush(nowMs) {
      expire(decoding, nowMs);
      return decoding.events.splice(0);
    },
  };
}
