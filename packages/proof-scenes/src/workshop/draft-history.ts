// Holds the Workshop's draft. It validates each change, saves it, and keeps the undo history.
import type { ProofLibrary } from '../proof-library.ts';
import { normalizePack, type Level, type PackResult, type Move } from '@void-gladiator/proof-core';
import { levelToDraft, draftToPack } from './draft-json.ts';
import { explainWhyNotEditable } from './draft-words.ts';
import { createBlankDraft, type Draft } from './draft.ts';

export interface DraftHistory {
  draft(): Draft;
  /** The draft as a playable level. */
  level(): Level;
  /** Why the stored draft could not be opened, or `null` if it opened or there was none. */
  loadError: string | null;
  /**
   * Replaces the draft. If the new draft is invalid, returns an error message and changes nothing.
   */
  change(next: Draft): string | null;
  /** Starts an undo step. All changes until the next call are undone together. */
  beginUndoStep(): void;
  /** Returns `false` if there was nothing to undo. */
  undo(): boolean;
  recordSolution(solution: readonly Move[]): void;
}

function onlyLevel(result: PackResult): Level {
  const level = result.ok ? result.pack.levels[0] : undefined;
  if (!level) throw new Error('A draft that was accepted has no level');
  return level;
}

/**
 * Validates the stored draft twice, since a hand-edited one may be a valid pack but not a valid
 * draft.
 */
function readStoredDraft(stored: unknown): PackResult {
  if (stored === null) return draftToPack(createBlankDraft());
  const result = normalizePack(stored);
  if (!result.ok) return result;
  const message = explainWhyNotEditable(result.pack, onlyLevel(result));
  if (message !== null) return { ok: false, problem: { code: 'unknown_word', path: '', message } };
  return draftToPack(levelToDraft(onlyLevel(result)));
}

export function loadDraftHistory(
  library: Pick<ProofLibrary, 'loadDraft' | 'saveDraft'>,
): DraftHistory {
  const opened = readStoredDraft(library.loadDraft());
  const undoStack: Draft[] = [];
  let level = onlyLevel(opened.ok ? opened : draftToPack(createBlankDraft()));
  let draft = levelToDraft(level);
  let isNewStep = true;

  function validateAndSave(next: Draft): string | null {
    const result = draftToPack(next);
    if (!result.ok) return result.problem.message;
    level = onlyLevel(result);
    // Keep the normalized title, because saving compares titles to find the proof to replace.
    draft = { ...next, title: level.title };
    library.saveDraft(result.pack.source);
    return null;
  }

  function change(next: Draft): string | null {
    const before = draft;
    if (next === before) return null;
    const error = validateAndSave(next);
    if (error !== null) return error;
    if (isNewStep) undoStack.push(before);
    isNewStep = false;
    return null;
  }

  return {
    draft: () => draft,
    level: () => level,
    loadError: opened.ok ? null : opened.problem.message,
    change,
    beginUndoStep: () => void (isNewStep = true),
    undo() {
      const earlier = undoStack.pop();
      if (earlier) validateAndSave(earlier);
      return earlier !== undefined;
    },
    recordSolution: (solution) => void validateAndSave({ ...draft, solution }),
  };
}
