import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPack } from '@void-gladiator/client/proofs';
import { encodeShareCode, normalizePack, PACK_LIMITS } from '@void-gladiator/proof-core';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createTerminalPlatform } from '../../terminal/terminal-platform.ts';
import { tempFolder } from '../../testing/temp-folder.ts';
import { importPack } from './import.ts';
import { readPackArgument } from './pack-argument.ts';
import { selectLevels } from './select-levels.ts';
import { printShareCode } from './share.ts';

const untrusted = (text) => ({ text, isTrusted: false });

const fixture = (name) =>
  readFileSync(new URL(`../../../fixtures/${name}`, import.meta.url), 'utf8');
const TEXT = fixture('pack-v1.json');
const SOURCE = JSON.parse(TEXT);
const CODE = fixture('code-v1.txt').trim();

const packWith = (fields) => normalizePack({ ...SOURCE, ...fields }).pack;
const readFileOrCode = (text) => readPack(text, createTerminalPlatform());
const problemOf = (text) => readFileOrCode(text).problem?.code;

function fileOf(contents) {
  const file = join(tempFolder(), 'pack.json');
  writeFileSync(file, contents);
  return file;
}

describe('a share code', () => {
  test('of version 1 can be read', () => {
    expect(readFileOrCode(CODE).pack.source).toEqual(SOURCE);
  });

  test('gives back its pack, whatever spaces, line breaks and letter case it picked up', () => {
    const code = encodeShareCode(packWith({ title: 'Clé 鍵' }));
    const pasted = ` ${code.toLowerCase().replace(/.{3}/g, '$& \r\n\u200b')}`;
    expect(readFileOrCode(pasted).pack.source).toEqual({ ...SOURCE, title: 'Clé 鍵' });
  });

  test('is refused wherever it is cut', () => {
    for (let end = 'VGP1-'.length; end < CODE.length; end++) {
      expect(problemOf(CODE.slice(0, end))).toBe('bad_code');
    }
  });

  test('never gives another pack for one wrong character', () => {
    for (let at = 0; at < CODE.length; at++) {
      const mistyped = CODE.slice(0, at) + (CODE[at] === '7' ? '8' : '7') + CODE.slice(at + 1);
      expect(readFileOrCode(mistyped).pack?.source ?? SOURCE).toEqual(SOURCE);
    }
  });

  test('from a newer release says so', () => {
    expect(problemOf(CODE.replace('VGP1', 'VGP2'))).toBe('newer_code');
  });

  test('that unpacks past the limit is refused', () => {
    expect(problemOf(encodeShareCode({ source: ' '.repeat(8 * PACK_LIMITS.bytes) }))).toBe(
      'too_large',
    );
  });
});

describe('a file', () => {
  test.each([
    ['JSON', TEXT],
    ['a code', `${CODE}\n`],
  ])('may hold %s, with a byte order mark and CRLF', (_, text) => {
    const file = fileOf(`\uFEFF${text.replaceAll('\n', '\r\n')}`);
    expect(readFileOrCode(file).pack.source).toEqual(SOURCE);
  });

  test.each(['utf8', 'latin1', 'utf16le'])(
    'may hold a mail in %s that quotes a code',
    (encoding) => {
      const mail = `Voilà:\r\n${CODE.replace(/.{1,60}/g, '> $&\r\n')}Zoë`;
      expect(readFileOrCode(fileOf(Buffer.from(mail, encoding))).pack.source).toEqual(SOURCE);
    },
  );

  test('that cannot be used says why', () => {
    expect(problemOf(fileOf(''))).toBe('empty');
    expect(problemOf(fileOf(Buffer.from(`\uFEFF${TEXT}`, 'utf16le')))).toBe('bad_encoding');
    expect(problemOf(fileOf(TEXT.padEnd(PACK_LIMITS.bytes + 1)))).toBe('too_large');
    expect(problemOf(tempFolder())).toBe('not_found');
  });

  test('with no pack in it is not blamed for its JSON', () => {
    expect(problemOf(fileOf('Hi Ann,\nI forgot the code.'))).toBe('no_pack');
    expect(problemOf(fileOf(CODE.slice('VGP1-'.length)))).toBe('no_pack');
    expect(problemOf(fileOf('{ "id": }'))).toBe('bad_json');
    expect(problemOf(fileOf(`Here:\n${TEXT}`))).toBe('bad_json');
  });

  test('with too much text round its code names that limit', () => {
    const file = fileOf(CODE.padEnd(2 * PACK_LIMITS.bytes + 1));
    expect(readFileOrCode(file).problem.message).toContain('2 MB');
  });
});

test('an imported pack can be named by its id, and a bad one installs nothing', async () => {
  vi.stubEnv('VOID_GLADIATOR_HOME', tempFolder());
  const log = vi.spyOn(console, 'log').mockReturnValue();
  onTestFinished(() => {
    vi.unstubAllEnvs();
    log.mockRestore();
  });
  await expect(importPack(untrusted(fileOf(TEXT.replace('K=.Whk', 'K=.Whq'))))).rejects.toThrow(
    /"prize".*column 6/,
  );
  await expect(readPackArgument(untrusted('locksmith'))).rejects.toThrow(
    'The packs in the Index are primer, first-rules',
  );
  await importPack(untrusted(CODE));
  expect(log).toHaveBeenCalledWith('Installed Locksmith (locksmith): 1 proof.');
  expect((await readPackArgument(untrusted('Locksmith'))).source).toEqual(SOURCE);
});

test('an import does not replace what the Workshop has saved', async () => {
  vi.stubEnv('VOID_GLADIATOR_HOME', tempFolder());
  vi.spyOn(console, 'log').mockImplementation(() => undefined);
  onTestFinished(() => {
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
  });
  const packFile = (id, title) => fileOf(JSON.stringify({ ...JSON.parse(TEXT), id, title }));
  await importPack(untrusted(packFile('workshop', 'Mine')));
  await expect(importPack(untrusted(packFile('Workshop', 'Theirs')))).rejects.toThrow(
    /replace your own proofs/,
  );
  expect((await readPackArgument(untrusted('workshop'))).title).toBe('Mine');

  await printShareCode(untrusted(packFile('workshop', 'Theirs')));
  await importPack(untrusted(vi.mocked(console.log).mock.lastCall[0]));
  expect(vi.mocked(console.log).mock.lastCall[0]).toMatch(/^Installed Theirs \(workshop-\w+\)/);
});

test('a typed id finds its pack and level, however their accents were saved', async () => {
  vi.stubEnv('VOID_GLADIATOR_HOME', tempFolder());
  vi.spyOn(console, 'log').mockReturnValue();
  onTestFinished(() => {
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
  });
  const levels = [{ ...SOURCE.levels[0], id: 'e\u0301te\u0301' }];
  await importPack(untrusted(fileOf(JSON.stringify({ ...SOURCE, id: 'cle\u0301', levels }))));
  expect(
    selectLevels([await readPackArgument(untrusted('Cl\u00e9'))], '\u00e9t\u00e9'),
  ).toHaveLength(1);
});
