import { platform } from 'node:os';
import { basename, resolve } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { findDataFolder } from './data-folder.ts';

vi.mock('node:os', () => ({ homedir: () => '/home/net', platform: vi.fn(() => 'linux') }));

afterEach(() => vi.unstubAllEnvs());

test('VOID_GLADIATOR_HOME names the data folder', () => {
  vi.stubEnv('VOID_GLADIATOR_HOME', 'saves');
  expect(findDataFolder()).toBe(resolve('saves'));
});

test.each([undefined, ''])('when it is %j, the folder is the system’s default', (home) => {
  vi.stubEnv('VOID_GLADIATOR_HOME', home);
  expect(basename(findDataFolder())).toBe('void-gladiator');
});

test.each([
  ['linux', '', '/home/net/.local/share/void-gladiator'],
  ['linux', '/data', '/data/void-gladiator'],
  ['darwin', '/data', '/home/net/Library/Application Support/void-gladiator'],
  ['win32', '/data', '/home/net/AppData/Local/void-gladiator/Data'],
])('on %s with XDG_DATA_HOME set to %j, the folder is %s', (system, dataHome, folder) => {
  platform.mockReturnValueOnce(system);
  vi.stubEnv('VOID_GLADIATOR_HOME', undefined);
  vi.stubEnv('LOCALAPPDATA', undefined);
  vi.stubEnv('XDG_DATA_HOME', dataHome);
  expect(findDataFolder()).toBe(folder);
});
