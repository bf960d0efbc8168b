import type { Scene } from '@void-gladiator/protocol';
import { EXIT } from '../exit.ts';
import type { Director } from './director.ts';

/** A scene that is the whole program: whatever it asks for, it is done. */
export const alone = (scene: Scene): Director => ({
  scene: () => scene,
  carryOut: () => process.exit(EXIT.success),
  coop: () => null,
});
