import { MAX_TYPED_LENGTH } from '@void-gladiator/protocol';
import {
  isPrintableCharacter,
  parseCharacterKey,
  parseCsiSequence,
  parseSs3Sequence,
} from './parse-sequences.ts';
import { detectSignal } from './signals.ts';
import { findTransition, type DecoderAction, type DecoderState } from './escape-state-machine.ts';
import type { TerminalEvent, TimedTerminalEvent } from './terminal-events.ts';

/** An ESC byte is the Escape key if nothing follows it for this long. */
export const ESCAPE_WAIT_MS = 50;
/** An unfinished sequence is discarded after this long, so that noise cannot block the keyboard. */
const MAX_SEQUENCE_MS = 500;
/**
 * A paste with no end marker ends after this long with no input, or after `MAX_PASTE_MS` in all.
 */
const MAX_PASTE_GAP_MS = 500;
const MAX_PASTE_MS = 10_000;
/** The longest sequence is text from an input method, at up to seven characters a code point. */
const MAX_SEQUENCE_LENGTH = 2048;
/** This limit is more than any text field accepts, so a truncated paste is refused as too long. */
const MAX_PASTE_LENGTH = MAX_TYPED_LENGTH + 1;
const PASTE_START = '200~';
const PASTE_END = '201~';

/** A streaming decoder of the bytes that a terminal sends. */
export interface InputDecoder {
  /** Returns the events that this read completes. Reads may split the stream at any character. */
  push(text: string, nowMs: number): TimedTerminalEvent[];
  /** Returns the events completed by a timeout, such as a lone ESC. Call it every tick. */
  flush(nowMs: number): TimedTerminalEvent[];
}

interface DecoderContext {
  state: DecoderState;
  /** The current sequence's characters so far, or null once it exceeds `MAX_SEQUENCE_LENGTH`. */
  body: string | null;
  startedAtMs: number;
  lastReadAtMs: number;
  paste: { text: string; startedAtMs: number } | null;
  events: TimedTerminalEvent[];
}

function emit(context: DecoderContext, event: TerminalEvent | null, atMs: number): void {
  if (event === null) return;
  if (context.paste && detectSignal(event) !== 'interrupt') return;
  context.events.push({ ...event, atMs });
}

function endPaste(context: DecoderContext): void {
  const { paste } = context;
  context.paste = null;
  if (paste) emit(context, { type: 'text', text: paste.text }, paste.startedAtMs);
}

function endCsi(context: DecoderContext, body: string): void {
  if (body === PASTE_START) context.paste ??= { text: '', startedAtMs: context.startedAtMs };
  else if (body === PASTE_END) endPaste(context);
  else emit(context, parseCsiSequence(body), context.startedAtMs);
}

function handleCharacter(context: DecoderContext, character: string): void {
  const { paste } = context;
  if (paste && paste.text.length < MAX_PASTE_LENGTH && isPrintableCharacter(character)) {
    paste.text += character;
  }
  emit(context, parseCharacterKey(character), context.lastReadAtMs);
}

function beginSequence(context: DecoderContext): void {
  context.body = '';
  context.startedAtMs = context.lastReadAtMs;
}

function applyAction(context: DecoderContext, action: DecoderAction, character: string): void {
  const { body, startedAtMs } = context;
  switch (action) {
    case 'drop':
      return;
    case 'begin':
      return beginSequence(context);
    case 'collect':
      context.body = body !== null && body.length < MAX_SEQUENCE_LENGTH ? body + character : null;
      return;
    case 'character':
      return handleCharacter(context, character);
    case 'alt_character': {
      const key = parseCharacterKey(character);
      return emit(context, key && { ...key, alt: true }, startedAtMs);
    }
    case 'escape_key':
      emit(context, parseCharacterKey('\x1b'), startedAtMs);
      return beginSequence(context);
    case 'end_csi':
      return body === null ? undefined : endCsi(context, body + character);
    case 'end_ss3':
      return body === null
        ? undefined
        : emit(context, parseSs3Sequence(body + character), startedAtMs);
  }
}

function applyTimeouts(context: DecoderContext, nowMs: number): void {
  const { state, startedAtMs, lastReadAtMs, paste } = context;
  // Inside a paste, an ESC is never the Escape key: it may be the start of the end marker.
  const isLoneEscape = state === 'escape' && !paste;
  if (nowMs - startedAtMs >= (isLoneEscape ? ESCAPE_WAIT_MS : MAX_SEQUENCE_MS)) {
    if (isLoneEscape) emit(context, parseCharacterKey('\x1b'), startedAtMs);
    context.state = 'ground';
  }
  if (
    paste &&
    (nowMs - lastReadAtMs >= MAX_PASTE_GAP_MS || nowMs - paste.startedAtMs >= MAX_PASTE_MS)
  ) {
    endPaste(context);
  }
}

export function createInputDecoder(): InputDecoder {
  const context: DecoderContext = {
    state: 'ground',
    body: '',
    startedAtMs: 0,
    lastReadAtMs: 0,
    paste: null,
    events: [],
  };
  return {
    push(text, nowMs) {
      applyTimeouts(context, nowMs);
      context.lastReadAtMs = nowMs;
      for (const character of text) {
        const [action, nextState] = findTransition(context.state, character);
        context.state = nextState;
        applyAction(context, action, character);
      }
      return context.events.splice(0);
    },
    flush(nowMs) {
      applyTimeouts(context, nowMs);
      return context.events.splice(0);
    },
  };
}
