import type { ClientHandle, Platform } from '@void-gladiator/client';
import { openTerminalSession, systemClock } from '@void-gladiator/engine-loop/node';
import { tcpNetwork } from '@void-gladiator/network-lan/node';
import { createFileStorage, findDataFolder, randomUuid } from '@void-gladiator/persistence/node';
import { SETTING_NAMES, type SettingValues } from '@void-gladiator/protocol';
import { EXIT_CODES } from '../errors-and-exit-codes.ts';
import { printMessages } from '../output/print-messages.ts';
import { readNamedFile } from './read-named-file.ts';
import { openTerminalDevices, type TerminalDevices } from './terminal-devices.ts';

/** The `Platform` of a terminal and Node. It leaves the terminal alone until `openDevices`. */
export interface TerminalPlatform extends Platform {
  openDevices(client: ClientHandle): TerminalDevices;
}

export function createTerminalPlatform(
  settingOverrides: Partial<SettingValues> = {},
  dataFolder: string = findDataFolder(),
): TerminalPlatform {
  let devices: TerminalDevices | null = null;
  return {
    clock: systemClock,
    now: () => new Date(),
    freshId: randomUuid,
    storage: createFileStorage(dataFolder),
    readFile: readNamedFile,
    network: tcpNetwork,
    defaultBindAddress: process.env.VOID_GLADIATOR_BIND?.trim() || undefined,
    settingNames: SETTING_NAMES,
    settingOverrides,
    titleEntries: ['coop', 'quit'],
    openDevices: (client) =>
      (devices = openTerminalDevices(client, systemClock, openTerminalSession)),
    quit(error) {
      devices?.close();
      if (error !== undefined) printMessages([`error: ${error}`]);
      process.exit(error === undefined ? EXIT_CODES.success : EXIT_CODES.failure);
    },
  };
}
