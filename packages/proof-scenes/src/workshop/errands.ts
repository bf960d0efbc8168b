// What can be done with a draft besides painting it. Most of these open a screen.
import { formatCount } from '@void-gladiator/ui';
import type { ProofLibrary } from '../library.ts';
import { createProofScene } from '../proof-scene.ts';
import { createOptionsDialog, createSheetDialog, type Backdrop } from './dialogs.ts';
import { draftOf } from './draft-json.ts';
import { blankDraft, topThingAt, type Draft } from './draft.ts';
import { applyChange, paintHere, say, type Easel } from './easel.ts';
import { createShareScene } from './share-scene.ts';
import { levelSheet, thingSheet, type Sheet } from './sheets.ts';
import { giftOf, isSavedAs, namesakeOf, savedLevels, WORKSHOP_PACK, shelve } from './shelf.ts';
import { DRAFT_NOUNS } from './workshop-view.ts';

export interface Workshop extends Backdrop {
  easel: Easel;
  library: ProofLibrary;
}

function openSheet(workshop: Workshop, sheet: Sheet, onKept?: () => void): void {
  function accept(draft: Draft): string | null {
    const refusal = applyChange(workshop.easel, draft);
    if (refusal === null) onKept?.();
    return refusal;
  }
  workshop.navigator.open(createSheetDialog(workshop, sheet, accept));
}

export const editLevel = (workshop: Workshop): void =>
  openSheet(workshop, levelSheet(workshop.easel.bench.draft()));

/** Where there is no thing to edit, the key that chooses in every menu paints. */
export function editOrPaint(workshop: Workshop): void {
  const { bench, cursor } = workshop.easel;
  const thing = topThingAt(bench.draft(), cursor);
  if (thing) openSheet(workshop, thingSheet(bench.draft(), cursor, thing));
  else paintHere(workshop.easel);
}

export function playTest({ easel, navigator }: Workshop): void {
  const pack = { title: 'Play-test', nouns: DRAFT_NOUNS };
  const onWin = ({ length }: readonly unknown[]): void =>
    say(easel, `You won it in ${formatCount(length, 'move')}.`, 'gold');
  const level = easel.bench.level();
  navigator.open(createProofScene({ pack, level, home: 'Workshop', onWin }, navigator));
}

export function save(workshop: Workshop): void {
  const { easel, library, navigator } = workshop;
  const draft = easel.bench.draft();
  function store(): void {
    const refusal = shelve(library, draft);
    if (refusal === null) say(easel, `Saved to ${WORKSHOP_PACK.title}, in the Index.`, 'gold');
    else say(easel, refusal, 'danger');
  }
  const retitle = (): void => openSheet(workshop, levelSheet(draft), () => save(workshop));
  const namesake = namesakeOf(library, draft);
  if (!namesake || isSavedAs(namesake, draft)) return store();
  const text = `${WORKSHOP_PACK.title} has a different proof called "${draft.title}".`;
  const options = [
    { label: 'Save under another title', run: retitle },
    { label: 'Replace the saved one', run: store },
  ];
  navigator.open(createOptionsDialog(workshop, { title: 'Same title', text, options }));
}

export function share({ easel, library, navigator }: Workshop): void {
  const gift = giftOf(easel.bench.draft());
  if (!gift.ok) return say(easel, gift.problem.message, 'danger');
  navigator.open(createShareScene(gift.pack.title, library.share(gift.pack), navigator));
}

/** Undo does not outlast the Workshop, so work that is nowhere else is asked about. */
function replaceDraft(workshop: Workshop, next: Draft): void {
  const { easel, library, navigator } = workshop;
  const draft = easel.bench.draft();
  function replace(): void {
    const refusal = applyChange(easel, next);
    if (refusal !== null) say(easel, refusal, 'danger');
  }
  const isBlank = easel.bench.level().pieces.length + easel.bench.level().blocks.length === 0;
  if (isBlank || savedLevels(library).some((level) => isSavedAs(level, draft))) return replace();
  const text = `"${draft.title}" has not been saved to the Index as it is now.`;
  const options = [
    { label: 'Keep working on it', run: () => undefined },
    { label: 'Discard it', run: replace },
  ];
  navigator.open(createOptionsDialog(workshop, { title: 'Unsaved draft', text, options }));
}

export const startAfresh = (workshop: Workshop): void => replaceDraft(workshop, blankDraft());

export function openSaved(workshop: Workshop): void {
  const options = savedLevels(workshop.library).map((level) => ({
    label: level.title,
    run: () => replaceDraft(workshop, draftOf(level)),
  }));
  if (options.length === 0) return say(workshop.easel, 'Nothing has been saved yet.', 'dim');
  workshop.navigator.open(createOptionsDialog(workshop, { title: WORKSHOP_PACK.title, options }));
}
