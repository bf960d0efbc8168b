import { basename, resolve } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { findDataFolder } from './data-folder.ts';

afterEach(() => vi.unstubAllEnvs());

test('VOID_GLADIATOR_HOME names the data folder', () => {
  vi.stubEnv('VOID_GLADIATOR_HOME', 'saves');
  expect(findDataFolder()).toBe(resolve('saves'));
});

test.each([undefined, ''])('when it is %j, the folder is the system’s default', (home) => {
  vi.stubEnv('VOID_GLADIATOR_HOME', home);
  expect(basename(findDataFolder())).toBe('void-gladiator');
});
