// Whether this terminal reports key releases, going by what has arrived from it.
import type { KeyReport, Report, TerminalEvent } from '../decoding/events.ts';

/** `refused` is the terminal's own word; `bare` is what its letters have shown. */
export type ReleaseSupport = 'unknown' | 'reported' | 'bare' | 'refused';

const isPlainCharacter = ({ key, shift, ctrl, alt }: KeyReport): boolean =>
  (key === 'space' || [...key].length === 1) && !shift && !ctrl && !alt;

/**
 * Plain characters decide it. Other keys prove little: a multiplexer may send Escape and chords
 * as sequences with no release, or report the arrows in full and still send letters bare.
 */
export function supportAfter(support: ReleaseSupport, report: Report): ReleaseSupport {
  if (report.type === 'keyboard_flags') return report.releases ? 'reported' : 'refused';
  if (report.type !== 'key') return support;
  const namesPhase = report.phase === 'repeat' || report.phase === 'release';
  if (!isPlainCharacter(report)) return namesPhase && support === 'unknown' ? 'reported' : support;
  if (namesPhase) return 'reported';
  if (support === 'refused') return support;
  return report.phase === 'text' ? 'bare' : 'reported';
}

/** A press that no release will follow is as good as text. */
export function underSupport(support: ReleaseSupport, event: TerminalEvent): TerminalEvent {
  const bare = event.type === 'key' && event.phase === 'press' && support !== 'reported';
  return bare ? { ...event, phase: 'text' } : event;
}
