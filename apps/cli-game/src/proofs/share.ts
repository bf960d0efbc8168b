import { forSharing } from '@void-gladiator/proof-core';
import { readPackArgument } from './library.ts';
import { shareCodeOf } from './share-code.ts';

/** Prints the code alone, on one line, so that it can be piped or redirected. */
export function sharePack(fileOrCode: string): void {
  console.log(shareCodeOf(forSharing(readPackArgument(fileOrCode))));
}
