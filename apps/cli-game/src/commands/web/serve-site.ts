import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { escapeInvisible } from '@void-gladiator/shared';
import { CommandError } from '../../errors-and-exit-codes.ts';
import { createFileServer } from '../../site/file-server.ts';
import { SITE_FOLDER } from '../../site/site-folder.ts';

const EVERY_ADDRESS = ['0.0.0.0', '::'];

function describeListenError(code: string | undefined, port: number, bind: string): string {
  switch (code) {
    case 'EADDRINUSE':
      return `port ${port} is in use. If that is not this game, choose another with --port.`;
    case 'EACCES':
      return `you may not listen on port ${port}. Choose one above 1023 with --port.`;
    default:
      return `cannot listen on "${escapeInvisible(bind)}" (${code}). Give --bind an address of this computer.`;
  }
}

function toUrl({ address, family, port }: AddressInfo): string {
  if (EVERY_ADDRESS.includes(address)) return `http://127.0.0.1:${port}/`;
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}/`;
}

/** Serves the built site until the process is stopped. */
export async function serveSite(port: number, bind: string): Promise<void> {
  if (!existsSync(SITE_FOLDER))
    throw new CommandError(`there is no site in ${SITE_FOLDER}. In a clone, run pnpm build first.`);

  // This file is bundled with Proofs and co-op, which an import of `node:http` would slow by 5 ms.
  const { createServer } = process.getBuiltinModule('node:http');
  const server = createServer(createFileServer(SITE_FOLDER));
  try {
    await once(server.listen(port, bind), 'listening');
  } catch (error) {
    throw new CommandError(describeListenError((error as NodeJS.ErrnoException).code, port, bind));
  }

  const address = server.address() as AddressInfo;
  console.log(toUrl(address));
  if (EVERY_ADDRESS.includes(address.address))
    console.error("Other devices can open it at this computer's own address, on the same port.");
  console.error('Open that address in a browser. Ctrl-C stops the server.');
}
