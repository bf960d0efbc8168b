// The formats of attempts, packs and the draft. A backup needs them in the browser's first load, so
// they are kept apart from their stores, which load only with Proofs.
import * as v from 'valibot';
import { type FileFormat, SafeTextSchema } from '../file-format.ts';

const AttemptSchema = v.object({
  proof: SafeTextSchema,
  /** A hash of the level that the snapshot was taken on. */
  fingerprint: v.string(),
  usedMoveHint: v.boolean(),
  /** `proof-core` checks that it fits the level when it is restored. */
  snapshot: v.object({
    history: v.array(v.picklist(['u', 'd', 'l', 'r', 'w', 'restart'])),
    mechanics: v.optional(
      v.record(v.string(), v.object({ version: v.number(), state: v.unknown() })),
    ),
  }),
});

type AttemptFile = v.InferOutput<typeof AttemptSchema>;
export type StoredAttempt = Omit<AttemptFile, 'proof'>;

export const ATTEMPT_FORMAT: FileFormat<AttemptFile> = {
  name: 'a half-done proof',
  schema: AttemptSchema,
  migrations: [],
};

const createPackFormat = (name: string): FileFormat<{ pack: unknown }> => ({
  name,
  schema: v.object({ pack: v.unknown() }),
  migrations: [],
  // The largest allowed pack fits in this size even as indented JSON.
  maxMib: 16,
});

export const PACK_FORMAT = createPackFormat('a pack of proofs');
export const DRAFT_FORMAT = createPackFormat('a Workshop draft');
