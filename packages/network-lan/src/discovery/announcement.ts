// What a host says about its game, as the fields of a TXT record. The join code is never among them.
import {
  MAX_PLAYERS,
  MAX_PORT,
  type NearbyGame,
  type NearbyGameState,
} from '@void-gladiator/protocol';
import { PROTOCOL_VERSION } from '@void-gladiator/protocol/wire';
import * as v from 'valibot';
import { formatAddress } from '../network/address.ts';
import { isIPv4 } from '../network/ip-address.ts';
import { sanitizePlayerName } from '../player-names.ts';
import type { AnnouncedService, HeardService } from './discovery.ts';

/** The most that DNS allows in a label, and in one string of a TXT record. */
const MAX_ID_LENGTH = 63;
const MAX_FIELD_LENGTH = 255;

const field = v.pipe(v.string(), v.maxLength(MAX_FIELD_LENGTH));

/** Every release must announce this much, so that any other can list it. */
const serviceSchema = v.object({
  id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_ID_LENGTH)),
  host: v.pipe(v.string(), v.check(isIPv4)),
  port: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_PORT)),
  fields: v.object({ name: field, protocol: field, rules: field }),
});

const stateSchema = v.object({
  free: v.pipe(field, v.digits(), v.transform(Number), v.maxValue(MAX_PLAYERS - 1)),
  stage: v.picklist(['lobby', 'match']),
});

export const writeAnnouncement = (
  name: string,
  { stage, freePlaces }: NearbyGameState,
  rulesId: string,
): AnnouncedService['fields'] => ({
  name,
  protocol: `${PROTOCOL_VERSION}`,
  rules: rulesId,
  free: `${freePlaces}`,
  stage,
});

/** Returns `null` for anything that is not a valid announcement. */
export function readAnnouncement(heard: HeardService, rulesId: string): NearbyGame | null {
  const service = v.safeParse(serviceSchema, heard);
  if (!service.success) return null;
  const { fields } = service.output;
  const game = { name: sanitizePlayerName(fields.name), address: formatAddress(service.output) };
  if (fields.protocol !== `${PROTOCOL_VERSION}` || fields.rules !== rulesId)
    return { ...game, stage: 'other_version' };
  const state = v.safeParse(stateSchema, heard.fields);
  return state.success
    ? { ...game, stage: state.output.stage, freePlaces: state.output.free }
    : null;
}
