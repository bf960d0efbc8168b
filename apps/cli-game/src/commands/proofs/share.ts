import { encodeShareCode, withShareableId } from '@void-gladiator/proof-core';
import type { PackArgument } from './options.ts';
import { readPackArgument, rejectIfHasCode } from './pack-argument.ts';

/** Prints the code alone, on one line, so that it can be piped or redirected. */
export async function printShareCode(argument: PackArgument): Promise<void> {
  const pack = await readPackArgument(argument);
  rejectIfHasCode(pack, 'shared');
  console.log(encodeShareCode(withShareableId(pack)));
}
