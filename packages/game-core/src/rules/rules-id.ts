import { hashJson } from '@void-gladiator/shared';
import fingerprint from './fingerprint.json' with { type: 'json' };

/**
 * Names the rules: a run can be re-simulated only under the id that it was played by. It is the
 * fingerprint's hash, so no new fingerprint can go by an old id.
 */
export const RULES_ID: string = hashJson(fingerprint);
