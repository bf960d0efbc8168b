// Gathers a result from the run, its replay and the Daily's log, and shows it.
import { getDailyDay } from '@void-gladiator/content';
import type { RunRecord, Store } from '@void-gladiator/persistence';
import type { Scene } from '@void-gladiator/protocol';
import type { Replay } from '@void-gladiator/replay';
import { describeStreak, describeTry } from '../daily/describe-daily.ts';
import { listStreaks } from '../daily/streaks.ts';
import { loadDailyTries } from '../daily/track-tries.ts';
import type { Platform } from '../platform.ts';
import { loadStoredRun } from '../replays/load-replay.ts';
import { tryLoadRun } from '../replays/try-load-run.ts';
import { getRecordOptions } from '../runs/record-options.ts';
import type { Services } from '../services.ts';
import { formatResult } from './result-text.ts';
import { formatLinkFragment, formatPlayCommand, writeRunOptions } from './run-invitation.ts';
import { createShareScene } from './share-scene.ts';
import type { SharedRun } from './shared-run.ts';
import { listLegend } from './wave-marks.ts';
import { listWaveResults } from './wave-results.ts';

const LOOPBACK_LINK = /^https?:\/\/(127(\.\d+){3}|localhost|\[::1\])[:/]/;

function loadSittings(store: Store, { runId, summary }: SharedRun): readonly Replay[] {
  const run = tryLoadRun(() => loadStoredRun(store, runId, summary));
  return run.ok ? run.value.sittings : [];
}

/** A record has no masteries, and only a replay shows that a run began under earlier rules. */
function addReplayFacts(run: SharedRun, sittings: readonly Replay[]): SharedRun {
  const { summary } = run;
  const recorded = sittings.findLast((each) => each.summary?.ticks === summary.ticks)?.summary;
  return {
    ...run,
    summary: { ...summary, masteries: summary.masteries ?? recorded?.masteries },
    earlierRules:
      run.earlierRules || sittings.some(({ header }) => header.start.checkpoint?.migratedAt),
  };
}

/** The streak is the one that the run's day brought, so that it does not change as the result ages. */
function listDailyNotes(store: Store, { runId, options }: SharedRun): string[] {
  const day = getDailyDay(options);
  if (day === null) return [];
  const tries = loadDailyTries(store);
  const streak = listStreaks(tries).find((days) => days.includes(day)) ?? [];
  return [...describeTry(tries, day, runId), ...describeStreak(streak.indexOf(day) + 1)];
}

function formatInvitation({ links }: Platform, { options }: SharedRun): string | null {
  const written = writeRunOptions(options);
  if (written === null) return null;
  return links ? links.toUrl(formatLinkFragment(written)) : formatPlayCommand(written);
}

export function openShare({ platform, store }: Services, given: SharedRun): Scene {
  const sittings = loadSittings(store, given);
  const run = addReplayFacts(given, sittings);
  const waves = listWaveResults(run, sittings);
  const invitation = formatInvitation(platform, run);
  const text = formatResult({ run, waves, invitation, dailyNotes: listDailyNotes(store, run) });
  const warnings = [
    invitation === null && 'Its seed or options cannot be typed, so a friend cannot play it.',
    LOOPBACK_LINK.test(invitation ?? '') && 'This link opens only on this computer.',
    waves.some(({ outcome }) => outcome === 'unrecorded') &&
      'No replay is kept of some waves, so their hits are not known.',
  ].filter((warning) => warning !== false);
  return createShareScene({ text, legend: listLegend(waves), warnings }, platform.clipboard);
}

export const openRecordShare = (services: Services, record: RunRecord): Scene =>
  openShare(services, {
    ...record,
    runId: record.id,
    options: getRecordOptions(record),
    summary: record,
  });
