import { readFileSync } from 'node:fs';
import { base32crockford } from '@scure/base';
import { deflate, gzip } from 'pako';
import { describe, expect, it } from 'vitest';
import { playMoves } from '../play/play-moves.ts';
import { PACK_LIMITS } from './limits.ts';
import { decodeShareCode, encodeShareCode, MAX_SHARE_CODE_LENGTH } from './share-code.ts';
import { withShareableId, WORKSHOP_PACK_ID_AND_TITLE } from './workshop-pack.ts';
import { normalizePack } from './normalize.ts';
import { loadBuiltInPacks } from './built-in-packs.ts';

const readFixture = (name) =>
  readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');
const CODE = readFixture('code-v1.txt').trim();
const SOURCE = JSON.parse(readFixture('pack-v1.json'));
const JSON_TEXT = JSON.stringify(SOURCE);

const toCode = (bytes) => `VGP1-${base32crockford.encode(Uint8Array.from(bytes))}`;
const errorCodeOf = (code) => decodeShareCode(code).problem?.code;

function withBadChecksum(bytes) {
  bytes[bytes.length - 1] ^= 1;
  return bytes;
}

describe('share codes', () => {
  it('reads a stored version 1 code, and writes the same code', () => {
    const { pack } = decodeShareCode(CODE);
    expect(pack.source).toEqual(SOURCE);
    expect(encodeShareCode(pack)).toBe(CODE);
  });

  it('reads a stored code of a pack with rules 2, whose solutions still win', () => {
    const { pack } = decodeShareCode(readFixture('code-v1-rules-2.txt'));
    expect(pack.source).toEqual(JSON.parse(readFixture('pack-v1-rules-2.json')));
    expect(pack.levels.map((level) => playMoves(level, level.solution).won)).toEqual(
      Array(5).fill(true),
    );
  });

  it('round-trips every built-in world', () => {
    for (const pack of loadBuiltInPacks()) {
      expect(decodeShareCode(encodeShareCode(pack)).pack.source).toEqual(pack.source);
    }
  });

  it('ignores letter case, line breaks and invisible spaces', () => {
    const pasted = ` ${CODE.toLowerCase().replace(/.{3}/g, '$&\u200b\n')}`;
    expect(decodeShareCode(pasted).pack.source).toEqual(SOURCE);
    expect(decodeShareCode('pack.json')).toBeNull();
  });

  it('rejects a code that is cut off at any point', () => {
    for (let end = 'VGP1-'.length; end < CODE.length; end++) {
      expect(errorCodeOf(CODE.slice(0, end))).toBe('bad_code');
    }
  });

  it('rejects a wrong checksum', () => {
    expect(errorCodeOf(toCode(withBadChecksum(deflate(JSON_TEXT))))).toBe('bad_code');
  });

  it('rejects gzip', () => {
    expect(errorCodeOf(toCode(gzip(JSON_TEXT)))).toBe('bad_code');
  });

  it('ignores bytes after the end of the stream', () => {
    const code = toCode([...deflate(JSON_TEXT), ...deflate('more')]);
    expect(decodeShareCode(code).pack.source).toEqual(SOURCE);
  });

  it('rejects a code from a newer release', () => {
    expect(errorCodeOf(CODE.replace('VGP1', 'VGP2'))).toBe('newer_code');
  });

  it('accepts a pack at the size limit, and rejects one byte more', () => {
    const padding = PACK_LIMITS.bytes - Buffer.byteLength(JSON_TEXT);
    const padded = (spaces) => toCode(deflate(JSON_TEXT + ' '.repeat(spaces)));
    expect(decodeShareCode(padded(padding)).ok).toBe(true);
    expect(errorCodeOf(padded(padding + 1))).toBe('too_large');
  });

  it('stops unpacking at the size limit, before it reaches the checksum', () => {
    const bytes = withBadChecksum(deflate(new Uint8Array(2 * PACK_LIMITS.bytes)));
    expect(errorCodeOf(toCode(bytes))).toBe('too_large');
  });

  it('rejects an overlong code', () => {
    expect(errorCodeOf(`VGP1-${'0'.repeat(MAX_SHARE_CODE_LENGTH)}`)).toBe('too_large');
  });

  it('changes the id of the Workshop pack only', () => {
    const other = normalizePack(SOURCE).pack;
    expect(withShareableId(other)).toBe(other);
    const shared = withShareableId(
      normalizePack({ ...SOURCE, ...WORKSHOP_PACK_ID_AND_TITLE }).pack,
    );
    expect(shared.id).toMatch(/^workshop-\w+$/);
    expect(decodeShareCode(encodeShareCode(shared)).pack.id).toBe(shared.id);
  });
});
