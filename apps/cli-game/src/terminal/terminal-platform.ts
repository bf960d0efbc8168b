import type { ClientHandle, Devices, Platform } from '@void-gladiator/client';
import { openTerminalSession, systemClock } from '@void-gladiator/engine-loop/node';
import { mdnsDiscovery } from '@void-gladiator/network-lan/node';
import { createFileStorage, findDataFolder, randomUuid } from '@void-gladiator/persistence/node';
import { SETTING_NAMES, TERMINAL_WORDING, type SettingValues } from '@void-gladiator/protocol';
import { EXIT_CODES } from '../errors-and-exit-codes.ts';
import { terminalNetwork } from '../lan/terminal-network.ts';
import { printMessages } from '../output/print-messages.ts';
import { createProcessSpeaker } from '../sound/process-speaker.ts';
import { loadReplayPlayer } from './load-replay-player.ts';
import { detectMultiplexer, isOverSsh, type Multiplexer } from './detection/environment.ts';
import { openExportFile } from './export-file.ts';
import { readNamedFile } from './read-named-file.ts';
import { openTerminalDevices, type TerminalDevices } from './terminal-devices.ts';

/** The `Platform` of a terminal and Node. It leaves the terminal alone until `openDevices`. */
export interface TerminalPlatform extends Platform {
  openDevices(client: ClientHandle): TerminalDevices & Devices;
}

const CLIPBOARD_REQUIREMENTS: Record<Multiplexer, string> = {
  tmux: 'tmux copies only after: tmux set -g set-clipboard on',
  'GNU screen': 'GNU screen does not pass a copy on.',
};

export function createTerminalPlatform(
  settingOverrides: Partial<SettingValues> = {},
  dataFolder: string = findDataFolder(),
): TerminalPlatform {
  const multiplexer = detectMultiplexer(process.env);
  let devices: TerminalDevices | null = null;
  /** Printed on leaving, where a path can be selected and copied. */
  const savedFiles: string[] = [];
  return {
    clock: systemClock,
    now: () => new Date(),
    freshId: randomUuid,
    storage: createFileStorage(dataFolder),
    readFile: readNamedFile,
    loadReplayPlayer,
    clipboard: {
      async copy(text) {
        devices?.copy(text);
        return 'unconfirmed';
      },
      requirement: multiplexer === null ? undefined : CLIPBOARD_REQUIREMENTS[multiplexer],
      printOnExit: (text) => devices?.printOnExit(text),
    },
    createExportFile: (name) => openExportFile(name, (message) => savedFiles.push(message)),
    network: terminalNetwork,
    discovery: mdnsDiscovery,
    bindAddress: process.env.VOID_GLADIATOR_BIND?.trim() || undefined,
    settingNames: SETTING_NAMES,
    settingOverrides,
    wording: TERMINAL_WORDING,
    titleEntries: ['coop', 'quit'],
    isRemote: isOverSsh(process.env),
    openDevices(client) {
      const speaker = createProcessSpeaker(client);
      function shutDown(): string[] {
        speaker.stop();
        return [...client.shutDown(), ...savedFiles];
      }
      devices = openTerminalDevices({ ...client, shutDown }, systemClock, openTerminalSession);
      return { ...devices, speaker };
    },
    quit(error) {
      devices?.close();
      if (error !== undefined) printMessages([`error: ${error}`]);
      process.exit(error === undefined ? EXIT_CODES.success : EXIT_CODES.failure);
    },
  };
}
