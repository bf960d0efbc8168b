import type { KeyRepeatTiming } from '@void-gladiator/protocol';
import * as v from 'valibot';
import type { FileFormat } from './file-format.ts';

const MillisecondsSchema = v.pipe(v.number(), v.gtValue(0), v.maxValue(10_000));

export const REPEAT_TIMING_FORMAT: FileFormat<KeyRepeatTiming> = {
  name: 'key repeat timing',
  schema: v.object({ delayMs: MillisecondsSchema, intervalMs: MillisecondsSchema }),
  migrations: [],
};
