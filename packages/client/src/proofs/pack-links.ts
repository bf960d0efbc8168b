import { encodeShareCode } from '@void-gladiator/proof-core';
import type { PackLinks } from '@void-gladiator/proof-scenes';
import { encodeUtf8 } from '@void-gladiator/shared';
import type { Platform } from '../platform.ts';

/** Returns `undefined` on a platform that has no links or no downloads. */
export function createPackLinks({ links, files, clipboard }: Platform): PackLinks | undefined {
  if (!links || !files) return undefined;
  return {
    toUrl: (pack) => links.toUrl(`proof=${encodeShareCode(pack)}`),
    copy: async (text) => (await clipboard.copy(text)) === 'copied',
    download: ({ id, source }) =>
      files.download(`${id}.json`, encodeUtf8(`${JSON.stringify(source, null, 2)}\n`)),
  };
}
