import {
  createServices,
  startClient,
  type ClientHandle,
  type Devices,
  type Speaker,
} from '@void-gladiator/client';
import type { DisplayOptions } from '../../options/display-options.ts';
import { printMessages } from '../../output/print-messages.ts';
import { hasFullScreenTerminal } from '../../terminal/require-terminal.ts';
import { createTerminalPlatform } from '../../terminal/terminal-platform.ts';
import { createKeyTesterScene } from './key-tester.ts';
import { formatDoctorReport, type KeyReleaseSupport } from './report.ts';

const SILENT_SPEAKER: Speaker = { play() {}, stop() {}, hasFailed: () => false };

/** On a terminal the key tester runs first, since only real keys show whether releases are reported. */
export async function runDoctor(display: DisplayOptions): Promise<void> {
  const platform = createTerminalPlatform(display.flags);
  const services = createServices({ ...platform, openDevices });
  const tester = createKeyTesterScene();

  function printReport(support: KeyReleaseSupport): void {
    console.log(formatDoctorReport(display, services, support));
  }

  /** Connects the key tester to the terminal, and prints the report once the terminal is restored. */
  function openDevices(client: ClientHandle): Devices {
    const devices = platform.openDevices({
      ...client,
      shutDown() {
        printReport(devices.input.reportsKeyReleases() ? 'releases' : 'repeats');
        return client.shutDown();
      },
    });
    tester.watch(devices);
    return { ...devices, speaker: SILENT_SPEAKER };
  }

  if (hasFullScreenTerminal()) return startClient(services, { type: 'single', scene: tester });
  printReport('unknown');
  printMessages(services.notices());
}
