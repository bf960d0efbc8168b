import { encodeShareCode, withShareableId } from '@void-gladiator/proof-core';
import { readPackArgument } from './pack-argument.ts';

/** Prints the code alone, on one line, so that it can be piped or redirected. */
export function printShareCode(fileOrCode: string): void {
  console.log(encodeShareCode(withShareableId(readPackArgument(fileOrCode))));
}
