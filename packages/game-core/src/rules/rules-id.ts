import { hashJson } from '@void-gladiator/shared';
import fingerprint from './fingerprint.json' with { type: 'json' };

/**
 * Identifies this version of the game rules. A run can be re-simulated only under the id that it
 * was played with. The id is the hash of fingerprint.json, so it changes whenever that file does.
 */
export const RULES_ID: string = hashJson(fingerprint);
