import { readFileSync } from 'node:fs';
import { normalizePack } from '@void-gladiator/proof-core';
import { describe, expect, test } from 'vitest';
import { createMemoryLibrary } from '../testing/memory-library.ts';
import { openWorkshop } from '../testing/workshop-driver.ts';
import { createPackForSharing } from './saved-proofs.ts';
import { levelToDraft } from './draft-json.ts';

const packOf = (fields, level) => ({
  version: 1,
  id: 'workshop',
  legend: { r: { thing: 'rock' } },
  levels: [{ id: 'old', title: 'Old', rows: ['r.'], ...level }],
  ...fields,
});

function openWithSaved(source) {
  const library = createMemoryLibrary();
  library.install(normalizePack(source).pack);
  return openWorkshop(library);
}

const saved = ({ library }) => library.packs()[0];
const sharedRules = (level) => createPackForSharing(levelToDraft(level)).pack.source.rules;

test.each(['NOT', 'HAS', 'OPEN', 'SHUT', 'TEXT'])('a draft has rules 2 only with %s', (word) => {
  const workshop = openWorkshop();
  workshop.paint(`ROCK ${word}`);
  expect([workshop.library.loadDraft().rules, sharedRules(workshop.stored())]).toEqual([2, 2]);
  expect(openWorkshop(workshop.library).frame().board.tiles[1].tile.text).toBe(word);
  workshop.point('right_click', 1, 0);
  expect([workshop.library.loadDraft().rules, sharedRules(workshop.stored())]).toEqual([1, 1]);
});

describe('My Workshop', () => {
  test.each([{}, { rules: 1 }, { Rules: 1 }])('has rules 2 while a proof needs it: %o', (rules) => {
    const source = packOf(rules);
    const workshop = openWithSaved(source);
    workshop.paint('NOT');
    workshop.menu('Save');
    expect(saved(workshop).language.rules).toBe(2);
    expect(saved(workshop).source.levels[0]).toEqual(source.levels[0]);
    expect(sharedRules(saved(workshop).levels[0])).toBe(1);
    workshop.paint('ROCK');
    workshop.menu('Save');
    workshop.choose('Replace');
    expect(saved(workshop).language.rules).toBe(1);
  });

  test('keeps rules 2 for its other proofs', () => {
    const workshop = openWithSaved(packOf({ rules: 2, legend: { r: { word: 'has' } } }));
    workshop.paint('rock');
    workshop.menu('Save');
    expect([saved(workshop).language.rules, saved(workshop).levels.length]).toEqual([2, 2]);
  });
});

describe('a pack with its own noun OPEN', () => {
  const source = packOf({
    nouns: { open: { glyph: 'o', color: 'red' } },
    legend: { r: { word: 'open' } },
  });

  test('takes a proof with rules 1, and refuses one whose OPEN is the property', () => {
    const workshop = openWithSaved(source);
    workshop.paint('OPEN');
    workshop.menu('Save');
    expect(workshop.message()).toContain('has its own noun OPEN');
    expect(saved(workshop).levels).toHaveLength(1);
    workshop.paint('rock');
    workshop.menu('Save');
    expect(saved(workshop).levels).toHaveLength(2);
  });

  test('is not opened as a draft, where the noun would become the property', () => {
    const workshop = openWithSaved(source);
    workshop.menu('Open');
    workshop.choose('Old');
    expect(workshop.message()).toContain('own word OPEN');
    expect(workshop.frame().board.tiles).toEqual([]);
    expect(openWorkshop(createMemoryLibrary(source)).message()).toContain('own word OPEN');
  });
});

describe('a proof with a lesson and claims', () => {
  const fields = { lesson: 'Look.', mustForm: ['ROCK IS NOT WIN'], mustBreak: ['ROCK IS PUSH'] };

  function editAndSave(edit) {
    const workshop = openWithSaved(packOf({ rules: 2 }, fields));
    workshop.menu('Open');
    workshop.choose('Old');
    edit(workshop);
    workshop.menu('Save');
    workshop.choose('Replace');
    return saved(workshop);
  }

  const fillLevelForm = (values) => (workshop) => (workshop.menu('Title'), workshop.fill(values));

  test('keeps them while its board is unchanged', () => {
    const { source } = editAndSave(fillLevelForm({ Hint: 'East.' }));
    expect(source).toMatchObject({ rules: 2, levels: [{ ...fields, hint: 'East.' }] });
  });

  test.each([
    ['painted', (workshop) => workshop.paint('wall')],
    ['resized', fillLevelForm({ Width: '9' })],
  ])('keeps only the lesson once its board is %s', (_, edit) => {
    expect(editAndSave(edit).levels[0]).toMatchObject({
      lesson: 'Look.',
      mustForm: [],
      mustBreak: [],
    });
  });
});

test('the first release’s stored draft opens whole, and keeps rules 1', () => {
  const file = new URL('../../../persistence/fixtures/v1/proofs/draft.json', import.meta.url);
  const source = JSON.parse(readFileSync(file, 'utf8')).pack;
  const workshop = openWorkshop(createMemoryLibrary(source));
  workshop.menu('Save');
  const [before, after] = [normalizePack(source).pack, saved(workshop)].map(
    ({ levels }) => levels[0],
  );
  expect(before.pieces).not.toEqual([]);
  expect({ ...after, id: before.id }).toEqual(before);
});
