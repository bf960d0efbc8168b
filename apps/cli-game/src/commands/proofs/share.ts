import { encodeShareCode, withShareableId } from '@void-gladiator/proof-core';
import { readPackArgument } from './pack-argument.ts';

/** Prints the code alone, on one line, so that it can be piped or redirected. */
export async function printShareCode(fileOrCode: string): Promise<void> {
  console.log(encodeShareCode(withShareableId(await readPackArgument(fileOrCode))));
}
