// Holds the draft: checks each change with the normalizer, stores it, and can take it back.
import type { ProofLibrary } from '../library.ts';
import { normalizePack, type Level, type PackResult, type Move } from '@void-gladiator/proof-core';
import { draftOf, readDraft } from './draft-json.ts';
import { blankDraft, type Draft } from './draft.ts';

export interface Bench {
  draft(): Draft;
  /** The draft as the game reads it. */
  level(): Level;
  /** Why the stored draft could not be opened; `null` if it was, or if there was none. */
  problem: string | null;
  /** Gives why the draft was refused, or `null`. */
  change(next: Draft): string | null;
  /** Until the next call, all changes are undone as one. */
  beginStep(): void;
  /** False if there was nothing to undo. */
  undo(): boolean;
  recordSolution(solution: readonly Move[]): void;
}

function onlyLevel(reading: PackResult): Level {
  const level = reading.ok ? reading.pack.levels[0] : undefined;
  if (!level) throw new Error('A draft that was accepted has no level');
  return level;
}

/** A stored draft may have been edited by hand, into a pack that no draft can hold. */
function reopen(stored: unknown): PackResult {
  if (stored === null) return readDraft(blankDraft());
  const reading = normalizePack(stored);
  return reading.ok ? readDraft(draftOf(onlyLevel(reading))) : reading;
}

export function openBench(library: Pick<ProofLibrary, 'draft' | 'saveDraft'>): Bench {
  const opened = reopen(library.draft());
  const past: Draft[] = [];
  let level = onlyLevel(opened.ok ? opened : readDraft(blankDraft()));
  let draft = draftOf(level);
  let isNewStep = true;

  function keep(next: Draft): string | null {
    const reading = readDraft(next);
    if (!reading.ok) return reading.problem.message;
    level = onlyLevel(reading);
    // The normalizer tidies a title, and titles are compared when a draft is saved.
    draft = { ...next, title: level.title };
    library.saveDraft(reading.pack.source);
    return null;
  }

  function change(next: Draft): string | null {
    const before = draft;
    if (next === before) return null;
    const refusal = keep(next);
    if (refusal !== null) return refusal;
    if (isNewStep) past.push(before);
    isNewStep = false;
    return null;
  }

  return {
    draft: () => draft,
    level: () => level,
    problem: opened.ok ? null : opened.problem.message,
    change,
    beginStep: () => void (isNewStep = true),
    undo() {
      const earlier = past.pop();
      if (earlier) keep(earlier);
      return earlier !== undefined;
    },
    recordSolution: (solution) => void keep({ ...draft, solution }),
  };
}
